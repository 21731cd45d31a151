/*
 * The way of a row, by file:
 *
 *   columns.c   a row of the user's relation becomes a SourceRow
 *   parts.c     the rows of one run id and tenant are packed where they lie, as a part
 *   merge.c     what was read is held against what is stored, so that no row is lost
 *   owners.c    each row finds its tenant and its workflow, and so its run
 *   assemble.c  a run's rows become its steps, its ending and its amounts
 *
 * runs.c calls the last three. Parts are joined by concatenation. Refresh stores them, so their
 * format only grows, and anyone can pass such bytes, so reading trusts nothing in them.
 */
#ifndef AGENTREL_MONITOR_PARTS_H
#define AGENTREL_MONITOR_PARTS_H

#include "datatype/timestamp.h"

#include "support/label.h"

/* A larger cost or count of tokens is taken for unknown, as a negative one is */
#define MAX_ROW_AMOUNT 1e15

/* These are stored, so a new one goes last */
typedef enum RowFlag
{
	ROW_PASSED = OUTCOME_PASSED, /* for a run's own row, its verdict */
	ROW_FAILED = OUTCOME_FAILED,
	ROW_OUTCOME = ROW_PASSED | ROW_FAILED, /* to mask with */
	ROW_HAS_TS = 1 << 2,
	ROW_HAS_STEP = 1 << 3,
	ROW_HAS_HASH = 1 << 4,
	ROW_HAS_ARGUMENTS = 1 << 5,
	ROW_HAS_UPDATE = 1 << 6,
	ROW_HAS_COST = 1 << 7,
	ROW_HAS_TOKENS = 1 << 8,
	ROW_HAS_CALL = 1 << 9,
	ROW_HAS_ID_NUMBER = 1 << 10,
	ROW_IRREVERSIBLE = 1 << 11,
	ROW_CONFIRMED = 1 << 12,
	ROW_KEYLESS = 1 << 13, /* it belongs to no run, and is only counted */
	ROW_HAS_DETAILS = 1 << 14,
	ROW_HAS_FINISH = 1 << 15,
	ROW_CLAIMED = 1 << 16,
	ROW_UNCLAIMED = 1 << 17,
	ROW_ESCALATED = 1 << 18,
	ROW_HARMFUL = 1 << 19,
	ROW_CANCELLED = 1 << 20,
	ROW_WAITING = 1 << 21,
	ROW_RESUMED = 1 << 22, /* refresh saw it waiting, and then no longer */
	ROW_GONE = 1 << 23,    /* it is stored, and its relation no longer has it */
	ROW_CUT = 1 << 24      /* later rows of its run were past a limit */
} RowFlag;

typedef enum RowLabel
{
	LABEL_WORKFLOW,
	LABEL_MODEL,
	LABEL_NAME,
	LABEL_CAUSE,
	LABEL_STEP_ID,
	ROW_LABELS,

	/* A run's own row has these in the place of a step's */
	LABEL_VERSION = LABEL_NAME,
	LABEL_TASK = LABEL_CAUSE
} RowLabel;

/* A row of the steps or the runs relation. A field means nothing without its flag. */
typedef struct SourceRow
{
	uint32 flags;
	uint32 hash; /* of the user's row, for the fingerprint of its slice; never stored */
	TimestampTz ts;
	TimestampTz updatedAt;
	TimestampTz finishedAt;
	TimestampTz resumedAt;
	int64 step;
	uint64 call;
	uint64 arguments; /* a hash */
	double idNumber;
	double cost;
	double tokens;
	Label labels[ROW_LABELS];

	/* For diagnose, and never stored: the digest of a step's arguments, or a run's other columns */
	Label details;

	/* These two are those of its part */
	Label tenant;
	bool isStep;
} SourceRow;

/* Rows on their way into a part */
typedef struct Packer Packer;

extern Packer *PackerCreate(MemoryContext context);
extern void PackRow(Packer *packer, const SourceRow *row);
extern ByteCursor PackedRows(const Packer *packer);

/* Appends a part of these packed rows to a value */
extern void AppendPart(StringInfo out, bool ofSteps, Label tenant, ByteCursor rows);

/* Packs rows as they are stored: without hash and details, a part for each relation and tenant */
extern bytea *StoreRows(SourceRow *const *rows, int count);

/* A walk through the rows of some parts, whose bytes must outlast the rows */
typedef struct RowReader
{
	ByteCursor parts;
	ByteCursor rows;
	bool ofSteps;
	Label tenant;
	TimestampTz lastTs;
	int64 lastStep;
	uint64 shape;
	Label *labels;
	int labelCount;
	int labelCapacity;
} RowReader;

extern RowReader ReadParts(Datum parts);
extern bool NextRow(RowReader *reader, SourceRow *row);

#endif
