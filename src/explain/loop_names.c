/*
 * A loop of several steps is named as the finding on loops is: for the step that loops in the most
 * runs, and then for the one that fails most. So one loop has one name in all its runs.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "explain/loop_names.h"

typedef struct NameCounts
{
	int32 loopingRuns;
	int64 failures;
	const Run *lastLooping;
} NameCounts;

static NameCounts *
CountNames(const Workflow *workflow)
{
	NameCounts *counts = NEW_ARRAY(NameCounts, workflow->names.labels.count);

	for (int32 i = 0; i < workflow->runs.count; i++)
	{
		const Run *run = &workflow->runs.items[i];

		CHECK_FOR_INTERRUPTS();
		for (int32 step = 0; step < run->length; step++)
		{
			NameCounts *name;

			if (run->calls[step].name == NO_NUMBER)
				continue;
			name = &counts[run->calls[step].name];
			name->failures += run->calls[step].failed;
			if (step >= run->loopsAt && step < run->loopsUntil && name->lastLooping != run)
			{
				name->loopingRuns++;
				name->lastLooping = run;
			}
		}
	}
	return counts;
}

static bool
IsBetterName(const Workflow *workflow, const NameCounts *counts, int32 name, int32 other)
{
	if (name == NO_NUMBER || other == NO_NUMBER)
		return name != NO_NUMBER;
	if (counts[name].loopingRuns != counts[other].loopingRuns)
		return counts[name].loopingRuns > counts[other].loopingRuns;
	if (counts[name].failures != counts[other].failures)
		return counts[name].failures > counts[other].failures;
	return CompareLabels(LabelNumbered(&workflow->names, name),
						 LabelNumbered(&workflow->names, other)) < 0;
}

int32 *
NameLoops(const Workflow *workflow)
{
	const NameCounts *counts = CountNames(workflow);
	int32 *steps = NEW_ARRAY(int32, workflow->runs.count);

	for (int32 i = 0; i < workflow->runs.count; i++)
	{
		const Run *run = &workflow->runs.items[i];

		CHECK_FOR_INTERRUPTS();
		steps[i] = run->loopsAt;
		for (int32 step = run->loopsAt + 1; step < run->loopsUntil; step++)
			if (IsBetterName(workflow, counts, run->calls[step].name, run->calls[steps[i]].name))
				steps[i] = step;
	}
	return steps;
}
