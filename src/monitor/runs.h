/* The stages between the parts of one run id and its runs; parts.h has the overview */
#ifndef AGENTREL_MONITOR_RUNS_H
#define AGENTREL_MONITOR_RUNS_H

#include "monitor/parts.h"
#include "monitor/periods.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* A row, with the names under which it counts */
typedef struct RunRow
{
	SourceRow row; /* first, so that a pointer to either serves */
	Label tenant;  /* absent until it is known */
	Label workflow;
	Label origin; /* the tenant as it was named, where several that are now one each had this id */
	bool wasStored;
} RunRow;

/* Pointers, since these are sorted often */
typedef struct RowList
{
	RunRow **rows;
	int count;
} RowList;

/* A tenant or a workflow whose runs from before some time count under another name */
typedef struct Rename
{
	bool ofTenant;
	Label old;
	Label new;
	TimestampTz until;
} Rename;

/* The type _run_rules */
typedef struct RunRules
{
	bool hasSteps;
	bool finishes; /* whether the runs relation has finished_at */
	Datum settle;
	Datum abandonAfter;
	TimestampTz asOf;
	Rename *renames; /* oldest first */
	int renameCount;
} RunRules;

/* Every row of either side once. Stored rows that the read should have seen are marked as gone. */
typedef struct Merged
{
	RowList rows;
	bool changed; /* whether they differ from what was stored */
	bool inDoubt; /* whether a row may have gone to, or come from, where nobody has looked */
} Merged;

/* merge.c. At the seen times that were not read, rows are known to be as they are stored. */
extern Merged MergeWithStored(RowList fresh, RowList stored, const Periods *read,
							  const Periods *seen, TimestampTz asOf);

/* owners.c */
extern void ApplyRenames(RowList fresh, RowList stored, const RunRules *rules);

/* Sorts the rows by run, each run's own rows first. Those whose tenant cannot be told have none. */
extern void GroupIntoRuns(RowList list, Label id);
extern bool InOneRun(const RunRow *a, const RunRow *b);

/* Of a run's own rows, whether the first is the later word */
extern bool Supersedes(const SourceRow *a, const SourceRow *b);

/* assemble.c. Adds the columns of _run from tenant to parts. */
extern void RowAddRun(Row *row, RowList list, const RunRules *rules, bool isStored);

/* The rows of one part share the very bytes of their tenant, which spares comparing those */
static inline int
CompareNames(Label a, Label b)
{
	return a.bytes == b.bytes && a.length == b.length ? 0 : CompareLabels(a, b);
}

/* By their bytes, with an absent one last */
static inline int
CompareOptionalLabels(Label a, Label b)
{
	return a.length == 0 || b.length == 0 ? COMPARE(b.length, a.length) : CompareLabels(a, b);
}

/* For SortRows */
typedef int (*RowOrder)(const RunRow *a, const RunRow *b);

/* Quick where the rows are in order already, as they mostly are */
extern void SortRows(RowList list, RowOrder order);

/* Own rows first, then steps in the order that they were taken */
extern int CompareByPlace(const RunRow *a, const RunRow *b);

#endif
