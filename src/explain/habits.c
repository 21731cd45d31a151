#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"

#include "explain/habits.h"

static inline NameInGroup *
VisitName(Habits *habits, int32 number)
{
	NameInGroup *name = &habits->names[number];

	if (name->group != habits->group)
	{
		*name = (NameInGroup){.group = habits->group, .firstUsualKey = NO_NUMBER};
		*APPEND(habits->groupNames) = number;
	}
	if (name->inRun.visit != habits->visit)
	{
		name->inRun = (NameInRun){.visit = habits->visit, .lastDone = NO_STEP};
		*APPEND(habits->runNames) = number;
	}
	return name;
}

const Run *
VisitRun(Habits *habits, int32 number)
{
	const Run *run = &habits->workflow->runs.items[number];

	CHECK_FOR_INTERRUPTS();
	habits->visit++;
	habits->run = number;
	habits->lost = run->lost;
	habits->runNames.count = 0;
	for (int32 i = 0; i < run->length; i++)
	{
		NameInRun *name;

		if (run->calls[i].name == NO_NUMBER)
			continue;
		name = &VisitName(habits, run->calls[i].name)->inRun;
		name->tried++;
		if (run->calls[i].failed)
			name->lastFailed = i;
		else
		{
			name->firstDone = name->done++ == 0 ? i : name->firstDone;
			name->lastDone = i;
		}
	}
	return run;
}

static inline Label
BytesOfValue(const KeyValue *value)
{
	return (Label){(const char *) value, sizeof(KeyValue)};
}

ValueInGroup *
FindValue(const Habits *habits, const KeyValue *given)
{
	int32 number = DictionaryFind(habits->valueNumbers, BytesOfValue(given), 0);

	return number == NO_NUMBER ? NULL : &habits->values.items[number];
}

static void
CountValue(Habits *habits, const KeyValue *given)
{
	KeyInGroup *key = &habits->keys[given->key];
	ValueInGroup *value;
	int32 number;

	if (key->group != habits->group)
	{
		*key = (KeyInGroup){.group = habits->group};
		*APPEND(habits->groupKeys) = given->key;
	}
	if (habits->lost)
		return;
	key->successes += key->inRun.visit != habits->visit;
	key->inRun.visit = habits->visit;
	if (key->values > MAX_VALUES)
		return;

	number = DictionaryNumber(habits->valueNumbers, BytesOfValue(given), 0);
	if (number == habits->values.count)
	{
		*APPEND(habits->values) = (ValueInGroup){.key = given->key};
		key->values++;
	}
	value = &habits->values.items[number];
	if (value->visit == habits->visit)
		return;
	value->visit = habits->visit;
	key->uses++;
	key->useSquares += 2 * value->successes++ + 1;
}

static void
CountRun(Habits *habits, int32 number)
{
	const Run *run = VisitRun(habits, number);
	const KeyValue *value = run->values;

	habits->runs[run->lost]++;
	habits->runsWithSteps[run->lost] += run->length > 0;
	for (int32 i = 0; i < habits->runNames.count; i++)
	{
		NameInGroup *name = &habits->names[habits->runNames.items[i]];

		name->runs[run->lost] += name->inRun.done > 0;
		if (run->lost || name->inRun.done == 0)
			continue;
		name->byCalls[Min(name->inRun.done, MAX_CALLS)]++;
		name->calls += name->inRun.done;
		name->placeSum += name->inRun.firstDone;
	}
	for (int32 i = 0; i < run->length; i++)
		for (int j = 0; j < run->calls[i].valueCount; j++)
			CountValue(habits, value++);
}

static int
CompareUsualNames(const void *first, const void *second, void *unused)
{
	const UsualName *a = first;
	const UsualName *b = second;

	if (a->place < b->place || a->place > b->place)
		return a->place < b->place ? -1 : 1;
	return CompareLabels(a->label, b->label);
}

/* Lists the names, keys and values that some run may be expected to have */
static void
ListUsual(Habits *habits)
{
	const Workflow *workflow = habits->workflow;

	for (int32 i = 0; i < habits->groupNames.count; i++)
	{
		int32 number = habits->groupNames.items[i];
		const NameInGroup *name = &habits->names[number];

		if (2 * name->runs[SUCCEEDED] >= Max(1, habits->runsWithSteps[SUCCEEDED]))
			*APPEND(habits->usualNames) =
				(UsualName){number, UsualPlace(name), LabelNumbered(&workflow->names, number)};
	}
	qsort_interruptible(habits->usualNames.items, habits->usualNames.count, sizeof(UsualName),
						CompareUsualNames, NULL);
	for (int32 i = 0; i < habits->groupKeys.count; i++)
	{
		int32 number = habits->groupKeys.items[i];
		NameInGroup *name = &habits->names[workflow->nameOfKey.items[number]];

		if (2 * habits->keys[number].successes < Max(1, name->runs[SUCCEEDED]))
			continue;
		habits->keys[number].nextUsualKey = name->firstUsualKey;
		name->firstUsualKey = number;
	}
	for (int32 i = 0; i < habits->values.count; i++)
	{
		const ValueInGroup *value = &habits->values.items[i];
		int32 callers = habits->names[workflow->nameOfKey.items[value->key]].runs[SUCCEEDED];

		for (int lost = SUCCEEDED; lost <= LOST; lost++)
			habits->keys[value->key].usualValues[lost] +=
				IsExpected(value->successes, callers, lost);
	}
}

void
LearnHabits(Habits *habits, const RunGroup *group)
{
	MemoryContext outer = MemoryContextSwitchTo(habits->groupContext);

	MemoryContextReset(habits->groupContext);
	habits->group++;
	memset(habits->runs, 0, sizeof(habits->runs));
	memset(habits->runsWithSteps, 0, sizeof(habits->runsWithSteps));
	habits->groupNames.count = habits->groupKeys.count = 0;
	habits->usualNames.count = habits->values.count = 0;
	habits->valueNumbers = DictionaryCreate(31);
	for (int32 i = 0; i < group->count; i++)
		CountRun(habits, group->runs[i]);
	MemoryContextSwitchTo(outer);
	ListUsual(habits);
}

Habits
CreateHabits(const Workflow *workflow)
{
	Habits habits = {.workflow = workflow,
					 .names = NEW_ARRAY(NameInGroup, workflow->names.labels.count),
					 .keys = NEW_ARRAY(KeyInGroup, workflow->keys.labels.count),
					 .groupContext = CreateScratch()};

	/* These outlast the context that they are filled in */
	(void) APPEND(habits.groupNames);
	(void) APPEND(habits.groupKeys);
	(void) APPEND(habits.usualNames);
	(void) APPEND(habits.values);
	(void) APPEND(habits.runNames);
	return habits;
}
