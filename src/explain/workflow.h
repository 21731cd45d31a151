/*
 * Why were these jobs lost? Runs that succeed at a task are alike, and a lost one departs from
 * them somewhere.
 *
 *	workflow.c   keeps the runs of one workflow that succeeded or were lost
 *	habits.c     counts what the successes of each task do
 *	signs.c      marks where each run departs from that
 *	reasons.c    decides which marks to trust, and takes the earliest in each run
 *	loop_names.c picks the step that each loop is named for
 *	prices.c     reckons how each run would have fared without its reason
 *	unsolved.c   finds the tasks that no run solves
 *	beside.c     finds the success that is most like a lost run
 *	explain.c    returns all that as rows
 */
#ifndef AGENTREL_EXPLAIN_WORKFLOW_H
#define AGENTREL_EXPLAIN_WORKFLOW_H

#include "explain/lists.h"

typedef struct Call
{
	int32 name;  /* NO_NUMBER past the limit on names */
	int16 cause; /* of a failure; or NO_NUMBER */
	bool failed : 1;
	bool repeated : 1; /* it would be in a loop, if equal arguments meant equal results */
	uint8 valueCount;  /* none of a call that failed */
} Call;

typedef struct KeyValue
{
	int32 key; /* which is of one name */
	uint32 hash;
} KeyValue;

#define NO_STEP (-1)

typedef struct Run
{
	Label id;
	int32 tenant;
	int32 task; /* or NO_NUMBER */
	bool lost;
	bool checked; /* false if it is lost without a verdict */
	bool died;
	int32 length;
	int32 loopsAt;    /* the first step of a loop, or NO_STEP */
	int32 loopsUntil; /* the step after that loop */
	Call *calls;
	KeyValue *values; /* call by call */
} Run;

typedef struct Workflow
{
	LIST_OF(Run) runs;
	LIST_OF(Run) hung; /* cut short, and so compared with nothing */
	int64 steps;       /* a run without any counts as one */
	Labels tenants;
	Labels tasks;
	Labels names;
	Labels causes;
	Labels keys;
	LIST_OF(int32) nameOfKey;
} Workflow;

/* The runs of one group */
typedef struct RunGroup
{
	const int32 *runs;
	int32 count;
	int32 successes;
	bool isTask;
} RunGroup;

/* The last is that of the runs that share no task, and may be empty */
extern RunGroup *GroupRuns(const Workflow *workflow, int32 *count);

/* A copy with the verdicts of each group dealt out afresh, whatever the order of the runs */
extern Workflow ShuffleVerdicts(const Workflow *workflow, const RunGroup *groups, int32 groupCount,
								int seed);

/* A copy in which one of so many parts of the successes is lost, whatever the order of the runs */
extern Workflow LoseSuccesses(const Workflow *workflow, int part, int parts);

static inline Label
LabelNumbered(const Labels *labels, int32 number)
{
	return number == NO_NUMBER ? NO_LABEL : labels->labels.items[number];
}

#endif
