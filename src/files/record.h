/* An object of a file, with its members sorted by what they mean */
#ifndef AGENTREL_FILES_RECORD_H
#define AGENTREL_FILES_RECORD_H

#include "files/values.h"

typedef enum Slot
{
	/* Of a run */
	RUN_ID,
	SESSION_ID,
	OWN_ID,
	TENANT,
	WORKFLOW,
	TASK,
	MODEL,
	VERSION,
	VERDICT,
	SCORE, /* a verdict, except on a step's row */
	CLAIMED,
	HARMFUL,
	ESCALATED,
	CANCELLED,
	WAITING,
	FINISHED_AT,

	/* Of either */
	STARTED_AT,
	SUCCESS,
	STATUS,
	NAME,
	COST,
	TOKENS,
	TOKEN_PART,

	/* Of a step */
	STEP,
	STEP_ID,
	STEP_NAME,
	OK,
	IS_ERROR,
	EXIT_CODE,
	ERROR_TEXT,
	FAILURE_MODE,
	ARGUMENTS,
	CALL_HASH,
	TIER,
	CONFIRMED,

	/* Of a transcript, and of a message in it */
	ENTRIES,
	ROLE,
	MESSAGE,

	SLOTS,
	NO_SLOT = SLOTS
} Slot;

typedef struct Record
{
	JsonbValue object;
	JsonbValue values[SLOTS];
	const char *keys[SLOTS]; /* also of a key whose value is null */
} Record;

extern Slot SlotOf(JsonbValue key);

extern void RecordRead(Record *record, JsonbValue object);

/* Fills empty slots from where harnesses put things: deeper in the record, or in a file's header */
extern void RecordReadNested(Record *record, JsonbValue object);

static inline bool
RecordHas(const Record *record, Slot slot)
{
	return record->values[slot].type != jbvNull;
}

/* These raise an error that names the key and the value */
extern Flag RecordFlag(const Record *record, Slot slot);
extern double RecordNumber(const Record *record, Slot slot);
extern TimestampTz RecordTime(const Record *record, Slot slot);
extern void RecordRefuse(const Record *record, Slot slot, const char *hint)
	__attribute__((noreturn));

/* The start of a value, for a message */
extern char *Abridge(JsonbValue value);

#endif
