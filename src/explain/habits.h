/* What the successes of one group do: the names that they call, how often, and with what values */
#ifndef AGENTREL_EXPLAIN_HABITS_H
#define AGENTREL_EXPLAIN_HABITS_H

#include "explain/workflow.h"

/* What this share of the successes do, or fewer, is rare */
#define RARE 0.2

/* A key to which the successes of a group give more values holds free text, or ids */
#define MAX_VALUES 1000

/* More calls of one name in a run count as this many */
#define MAX_CALLS 15

/* Arrays by verdict are indexed by Run.lost */
#define SUCCEEDED 0
#define LOST 1

/* A name in the run that is being read */
typedef struct NameInRun
{
	int64 visit;
	int32 tried;
	int32 done;
	int32 firstDone;
	int32 lastDone;
	int32 lastFailed;
} NameInRun;

typedef struct NameInGroup
{
	int32 group;
	int32 runs[2];                /* that did it */
	int32 byCalls[MAX_CALLS + 1]; /* successes, by how often they did it */
	int64 calls;                  /* of the successes */
	int64 placeSum;               /* of the step at which successes first did it */
	int32 firstUsualKey;
	NameInRun inRun;
} NameInGroup;

/* A key in the run that is being read */
typedef struct KeyInRun
{
	int64 visit;
	int32 usualValues;
	bool hasRareValue;
} KeyInRun;

typedef struct KeyInGroup
{
	int32 group;
	int32 successes;
	int32 values; /* that the successes gave */
	double uses;  /* the sum of those values' successes, and of their squares */
	double useSquares;
	int32 usualValues[2]; /* that a run with this verdict is expected to give */
	int32 nextUsualKey;
	KeyInRun inRun;
} KeyInGroup;

typedef struct ValueInGroup
{
	int64 visit;
	int32 key;
	int32 successes;
} ValueInGroup;

typedef struct UsualName
{
	int32 name;
	float place;
	Label label;
} UsualName;

typedef struct Habits
{
	const Workflow *workflow;
	NameInGroup *names;
	KeyInGroup *keys;
	int64 visit; /* counts the readings of a run */
	MemoryContext groupContext;

	/* Of the group that is being read */
	int32 group;
	int32 runs[2];
	int32 runsWithSteps[2];
	LIST_OF(int32) groupNames;
	LIST_OF(int32) groupKeys;
	LIST_OF(UsualName) usualNames;
	Dictionary *valueNumbers;
	LIST_OF(ValueInGroup) values;

	/* Of the run that is being read */
	int32 run;
	bool lost;
	LIST_OF(int32) runNames;
} Habits;

extern Habits CreateHabits(const Workflow *workflow);

/* Counts the runs of a group, in place of the last */
extern void LearnHabits(Habits *habits, const RunGroup *group);

/* Begins to read a run of that group, by counting the calls of each of its names */
extern const Run *VisitRun(Habits *habits, int32 number);

/* NULL if no success gave it */
extern ValueInGroup *FindValue(const Habits *habits, const KeyValue *given);

static inline bool
IsRare(double part, double whole)
{
	return whole > 0 && part <= RARE * whole;
}

/* Whether a run that lacks what so many of these successes have is the odd one out */
static inline bool
IsExpected(int32 having, int32 successes, bool lost)
{
	int32 others = successes - !lost;

	return having > 0 && IsRare(others - having, others);
}

static inline float
UsualPlace(const NameInGroup *name)
{
	return (float) ((double) name->placeSum / name->runs[SUCCEEDED]);
}

#endif
