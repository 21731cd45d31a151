/* The members that a message may have, or the line of a log that wraps it */
#ifndef AGENTREL_FORMATS_TRANSCRIPT_MESSAGES_H
#define AGENTREL_FORMATS_TRANSCRIPT_MESSAGES_H

#include "formats/transcript.h"

enum
{
	ROLE,
	TYPE,
	STEP_ID,
	SOURCE,
	ID,
	LINE_ID,
	SESSION_ID,
	MODEL,
	TIME,
	USAGE,
	DETAILS,
	CONTENT,
	CALLS,
	SINGLE_CALL,
	INVALID_CALLS,
	RAW_FIELDS,
	RESULTS,
	OBSERVATION,
	ACTION,
	COPIED,
	WRAPPED,
	FIELDS,
	HEADER,
	PART,
	REPLIES,
	UNUSED,
	ENTRY_SLOTS
};

typedef enum Role
{
	ROLE_NONE,
	ROLE_OTHER,
	ROLE_MODEL,
	ROLE_TOOL,
	ROLE_CALLS, /* its content is a list of calls */
	ROLE_RESULTS,
	ROLE_SUMMARY /* it repeats earlier messages */
} Role;

/* For FieldPick */
extern const Keyword entryKeys[];

/* The role that an entry gives itself, or ROLE_NONE */
extern Role RoleOf(Transcript *transcript, const Field *slots);

/* The object with an entry's counts of tokens, which may be absent */
extern const Field *UsageOf(const Field *slots);

/* Reads a message's content, and tells whether it had a call or a result */
extern bool ReadContent(Transcript *transcript, const Field *content, Role role);

extern void ReadMessage(Transcript *transcript, const Field *message, const Field *slots,
						Role role);

#endif
