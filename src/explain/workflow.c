/* Keeps the runs of a workflow, with a number for each name and a hash for each value */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/hashfn.h"
#include "miscadmin.h"

#include "explain/digest.h"
#include "explain/workflow.h"
#include "math/host.h"
#include "math/loops.h"
#include "support/aggregate.h"
#include "types/trajectory.h"

/* Only names or keys with ids in them are so many, and no two runs share those */
#define MAX_LABELS 100000

enum
{
	ARG_RUN_ID = 1,
	ARG_TENANT,
	ARG_TASK,
	ARG_ENDING,
	ARG_VERIFIED,
	ARG_TRAJECTORY,
	ARG_ARGUMENTS
};

typedef struct Digests
{
	Datum *digests;
	bool *nulls;
	int count;
} Digests;

static void
PlaceLoop(Run *run, Trajectory steps)
{
	bool *inLoop = palloc0(steps.length);
	int32 first = 0;

	run->loopsAt = run->loopsUntil = NO_STEP;
	if (steps.length == 0 || FindLoops(steps, USUAL_REPEATS, inLoop, NULL) == 0)
		return;
	while (!inLoop[first])
		first++;
	run->loopsAt = run->loopsUntil = first;
	while (run->loopsUntil < steps.length && inLoop[run->loopsUntil])
		run->loopsUntil++;
}

/* Where a step has no call, its arguments stand for one. A poll then looks like a loop too. */
static void
FindRepeats(Call *calls, Trajectory steps, Digests given)
{
	bool *inLoop = palloc(steps.length);
	const NamedStep *named = steps.steps;

	steps.steps =
		memcpy(palloc(sizeof(NamedStep) * steps.length), named, sizeof(NamedStep) * steps.length);
	for (int32 i = 0; i < given.count; i++)
		if (named[i].call == NO_CALL && !given.nulls[i])
			steps.steps[i].call = HashOfDigest((bytea *) DatumGetPointer(given.digests[i]));
	FindLoops(steps, USUAL_REPEATS, inLoop, NULL);
	for (int32 i = 0; i < steps.length; i++)
		calls[i].repeated = inLoop[i];
}

/* Writes the values of one call, and counts them */
static int
ReadValues(Workflow *workflow, int32 name, Datum digest, KeyValue *values)
{
	ByteCursor cursor = OpenDigest((bytea *) DatumGetPointer(digest));
	Argument argument;
	int count = 0;

	while (count < MAX_KEYS && NextArgument(&cursor, &argument))
	{
		int32 key = NumberLabel(&workflow->keys, argument.key, name, MAX_LABELS);

		if (key == workflow->nameOfKey.count)
			*APPEND(workflow->nameOfKey) = name;
		if (key != NO_NUMBER)
			values[count++] = (KeyValue){key, argument.value};
	}
	return count;
}

/* Fills in a run's calls and values, which share one allocation */
static void
ReadCalls(Workflow *workflow, Run *run, Trajectory steps, Digests given, MemoryContext scratch)
{
	Size callBytes = sizeof(Call) * steps.length;
	Call *calls = MemoryContextAlloc(scratch, callBytes);
	KeyValue *values = MemoryContextAlloc(scratch, sizeof(KeyValue) * MAX_KEYS * given.count);
	int32 valueCount = 0;

	for (int32 i = 0; i < steps.length; i++)
	{
		Call *call = &calls[i];

		PollOnTurn(i + 1);
		*call = (Call){.name = NumberLabel(&workflow->names, steps.steps[i].name, 0, MAX_LABELS),
					   .failed = steps.steps[i].outcome == OUTCOME_FAILED};
		call->cause = (int16) (call->failed ? NumberLabel(&workflow->causes, steps.steps[i].cause,
														  0, PG_INT16_MAX)
											: NO_NUMBER);
		if (i < given.count && !given.nulls[i] && !call->failed && call->name != NO_NUMBER)
			call->valueCount =
				ReadValues(workflow, call->name, given.digests[i], values + valueCount);
		valueCount += call->valueCount;
	}
	run->calls = memcpy(palloc(callBytes + sizeof(KeyValue) * valueCount), calls, callBytes);
	run->values = memcpy(run->calls + steps.length, values, sizeof(KeyValue) * valueCount);
}

static bool
IsWord(Label label, const char *word)
{
	return CompareLabels(label, (Label){word, (int32) strlen(word)}) == 0;
}

/* Adds a run, unless its ending is neither a success nor a loss */
PG_FUNCTION_INFO_V1(explain_add);
Datum
explain_add(PG_FUNCTION_ARGS)
{
	MemoryContext context = AggregateContext(fcinfo);
	Workflow *workflow = PG_ARGISNULL(0) ? MemoryContextAllocZero(context, sizeof(Workflow))
										 : (Workflow *) PG_GETARG_POINTER(0);
	Label ending = PG_GETARG_LABEL(ARG_ENDING);
	Label task = PG_GETARG_LABEL(ARG_TASK);
	Label tenant = PG_GETARG_LABEL(ARG_TENANT);
	const text *id = PG_ARGISNULL(ARG_RUN_ID) ? NULL : PG_GETARG_TEXT_PP(ARG_RUN_ID);
	bool hung = IsWord(ending, "hung");
	Run run = {.died = IsWord(ending, "died"), .checked = !hung && !PG_ARGISNULL(ARG_VERIFIED)};
	Trajectory steps = {0};
	Digests given = {0};
	MemoryContext scratch;

	run.lost = hung || run.died || IsWord(ending, "failed");
	if (id == NULL || (!run.lost && !IsWord(ending, "succeeded")))
		PG_RETURN_POINTER(workflow);
	if (!PG_ARGISNULL(ARG_TRAJECTORY))
		steps = PG_GETARG_TRAJECTORY(ARG_TRAJECTORY);
	if (!PG_ARGISNULL(ARG_ARGUMENTS))
		deconstruct_array(PG_GETARG_ARRAYTYPE_P(ARG_ARGUMENTS), BYTEAOID, -1, false, TYPALIGN_INT,
						  &given.digests, &given.nulls, &given.count);
	given.count = Min(given.count, steps.length);
	run.length = steps.length;
	PlaceLoop(&run, steps);

	CheckAggregateMemory(context, sizeof(Call) * steps.length,
						 "Take a shorter period, or raise the setting.");
	scratch = MemoryContextSwitchTo(context);
	run.id = CopyLabel((Label){VARDATA_ANY(id), VARSIZE_ANY_EXHDR(id)});
	run.tenant = NumberLabel(&workflow->tenants, tenant, 0, PG_INT32_MAX);
	run.task = task.length > 0 ? NumberLabel(&workflow->tasks, task, 0, PG_INT32_MAX) : NO_NUMBER;
	ReadCalls(workflow, &run, steps, given, scratch);
	workflow->steps += Max(1, run.length);
	if (hung)
		*APPEND(workflow->hung) = run;
	else
		*APPEND(workflow->runs) = run;
	MemoryContextSwitchTo(scratch);
	if (given.count >= USUAL_REPEATS)
		FindRepeats(run.calls, steps, given);
	PG_RETURN_POINTER(workflow);
}

RunGroup *
GroupRuns(const Workflow *workflow, int32 *count)
{
	const Run *runs = workflow->runs.items;
	int32 *tasks = NEW_ARRAY(int32, workflow->runs.count);
	Groups found;
	RunGroup *groups;

	for (int32 i = 0; i < workflow->runs.count; i++)
		tasks[i] = runs[i].task;
	found = GroupByTask(tasks, workflow->runs.count, workflow->tasks.labels.count);
	groups = NEW_ARRAY(RunGroup, found.count);
	for (int32 i = 0; i < found.count; i++)
	{
		RunGroup *group = &groups[i];

		*group = (RunGroup){.runs = found.rows + found.starts[i],
							.count = found.starts[i + 1] - found.starts[i],
							.isTask = i < found.count - 1};
		for (int32 j = 0; j < group->count; j++)
			group->successes += !runs[group->runs[j]].lost;
	}
	*count = found.count;
	return groups;
}

typedef struct Lot
{
	uint64 lot;
	Run *run;
} Lot;

static int
CompareLots(const void *a, const void *b)
{
	return (((const Lot *) a)->lot > ((const Lot *) b)->lot) -
		   (((const Lot *) a)->lot < ((const Lot *) b)->lot);
}

static uint64
DrawLot(const Workflow *workflow, const Run *run, int seed)
{
	Label tenant = LabelNumbered(&workflow->tenants, run->tenant);

	return hash_bytes_extended(
		(const uint8 *) run->id.bytes, run->id.length,
		hash_bytes_extended((const uint8 *) tenant.bytes, tenant.length, seed));
}

/* The copy has verdicts of its own, and shares the rest */
static Workflow
CopyWorkflow(const Workflow *workflow)
{
	Workflow copy = *workflow;

	copy.runs.items = memcpy(NEW_ARRAY(Run, workflow->runs.count), workflow->runs.items,
							 sizeof(Run) * workflow->runs.count);
	return copy;
}

Workflow
ShuffleVerdicts(const Workflow *workflow, const RunGroup *groups, int32 groupCount, int seed)
{
	Workflow shuffled = CopyWorkflow(workflow);
	Lot *lots = NEW_ARRAY(Lot, workflow->runs.count);

	for (const RunGroup *group = groups; group < groups + groupCount; group++)
	{
		CHECK_FOR_INTERRUPTS();
		for (int32 i = 0; i < group->count; i++)
		{
			Run *run = &shuffled.runs.items[group->runs[i]];

			lots[i] = (Lot){DrawLot(workflow, run, seed), run};
		}
		qsort(lots, group->count, sizeof(Lot), CompareLots);
		for (int32 i = 0; i < group->count; i++)
			lots[i].run->lost = i >= group->successes;
	}
	return shuffled;
}

Workflow
LoseSuccesses(const Workflow *workflow, int part, int parts)
{
	Workflow copy = CopyWorkflow(workflow);

	for (Run *run = copy.runs.items; run < copy.runs.items + copy.runs.count; run++)
		run->lost |= DrawLot(workflow, run, 0) % parts == (uint64) part;
	return copy;
}
