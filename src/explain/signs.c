/*
 * Marks where each run departs from the habits of its group. A success is held against the other
 * successes, so a mark is as easily had by a success as by a run that was lost for no reason in its
 * steps.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "explain/habits.h"
#include "explain/signs.h"

/* A run may lack much more than it has, so these keep the work in step with its length */
#define MAX_MISSING_NAMES 8
#define MAX_USUAL_KEYS 64

/* A sign that most of this many successes show is no reason, and its marks are not kept */
#define ENOUGH_TO_DROP 10

static Sign *
SignOf(const Signs *found, const Habits *habits, SignKind kind, int32 subject)
{
	Sign *ofKeys = SignOfName(found, FIRST_SIGN_OF_NAME, habits->workflow->names.labels.count);

	if (kind < FIRST_SIGN_OF_NAME)
		return &found->signs[kind];
	if (kind < FIRST_SIGN_OF_KEY)
		return SignOfName(found, kind, subject);
	return &ofKeys[SIGNS_OF_KEY * subject + kind - FIRST_SIGN_OF_KEY];
}

static void
ListSigns(Signs *found, const Habits *habits)
{
	const Workflow *workflow = habits->workflow;
	int32 names = workflow->names.labels.count;
	int32 keys = workflow->keys.labels.count;

	found->count = FIRST_SIGN_OF_NAME + SIGNS_OF_NAME * names + SIGNS_OF_KEY * keys;
	found->signs = NEW_ARRAY(Sign, found->count);
	for (SignKind kind = 0; kind < SIGN_KINDS; kind++)
	{
		if (kind < FIRST_SIGN_OF_NAME)
			*SignOf(found, habits, kind, 0) =
				(Sign){.kind = kind, .name = NO_NUMBER, .key = NO_NUMBER};
		else if (kind < FIRST_SIGN_OF_KEY)
			for (int32 i = 0; i < names; i++)
				*SignOf(found, habits, kind, i) = (Sign){.kind = kind, .name = i, .key = NO_NUMBER};
		else
			for (int32 i = 0; i < keys; i++)
				*SignOf(found, habits, kind, i) =
					(Sign){.kind = kind, .name = workflow->nameOfKey.items[i], .key = i};
	}
}

static Mark *
AddMark(Signs *found, const Habits *habits, SignKind kind, int32 subject, int32 step)
{
	Sign *sign = SignOf(found, habits, kind, subject);
	Mark *mark = APPEND(found->marks);
	Table *table;

	if (sign->tally == 0)
	{
		*APPEND(found->tallies) = (Tally){.sign = sign};
		sign->tally = found->tallies.count;
	}
	table = &found->tallies.items[sign->tally - 1].table;
	++*(habits->lost ? &table->lostWith : &table->succeededWith);
	*mark = (Mark){.run = habits->run, .tally = sign->tally - 1, .step = step};
	return mark;
}

static void
MarkGap(Signs *found, const Habits *habits, SignKind kind, int32 subject, int32 afterStep,
		const NameInGroup *name)
{
	Mark *mark = AddMark(found, habits, kind, subject, afterStep);

	mark->after = true;
	mark->usualPlace = UsualPlace(name);
}

/* A missing step belongs after the last one that the run took of those that usually precede it */
static void
MarkMissingNames(Signs *found, const Habits *habits, const Run *run)
{
	int32 after = NO_STEP;
	int missing = 0;

	for (int32 i = 0; i < habits->usualNames.count && missing < MAX_MISSING_NAMES; i++)
	{
		int32 number = habits->usualNames.items[i].name;
		const NameInGroup *name = &habits->names[number];

		if (name->inRun.visit == habits->visit)
			after =
				Max(after, name->inRun.done > 0 ? name->inRun.firstDone : name->inRun.lastFailed);
		else if (IsExpected(name->runs[SUCCEEDED], habits->runsWithSteps[SUCCEEDED], run->lost))
		{
			MarkGap(found, habits, SIGN_MISSING, number, after, name);
			missing++;
		}
	}
}

/* The other successes that did a name from least to most times */
static int32
SuccessesWithCalls(const Habits *habits, const NameInGroup *name, int32 least, int32 most)
{
	int32 successes = -!habits->lost;

	for (int32 calls = Min(least, MAX_CALLS); calls <= Min(most, MAX_CALLS); calls++)
		successes += name->byCalls[calls];
	return successes;
}

/* The values of a step that is itself extra say nothing more. This must not go by the verdict. */
static inline bool
IsSeldomTaken(const Habits *habits, const NameInGroup *name)
{
	return IsRare(name->runs[SUCCEEDED], habits->runsWithSteps[SUCCEEDED]);
}

static void
MarkName(Signs *found, const Habits *habits, int32 number)
{
	const NameInGroup *name = &habits->names[number];
	const NameInRun *own = &name->inRun;
	int32 callers = name->runs[SUCCEEDED] - !habits->lost;

	if (own->tried > own->done)
		AddMark(found, habits, own->lastFailed > own->lastDone ? SIGN_FAILED : SIGN_STUMBLED,
				number, own->lastFailed);
	if (own->done == 0)
		return;
	if (IsRare(callers, habits->runsWithSteps[SUCCEEDED] - !habits->lost))
		AddMark(found, habits, SIGN_EXTRA, number, own->firstDone);
	if (IsSeldomTaken(habits, name))
		return;
	if (IsRare(SuccessesWithCalls(habits, name, own->done, MAX_CALLS), callers))
		AddMark(found, habits, SIGN_MORE_CALLS, number, own->lastDone);
	if (IsRare(SuccessesWithCalls(habits, name, 1, own->tried), callers))
		MarkGap(found, habits, SIGN_FEWER_CALLS, number, own->lastDone, name);
}

/* A value is rare beside a typical one of its key, so that ten equally good ones are not */
static void
MarkValue(Signs *found, const Habits *habits, const KeyValue *given, int32 step,
		  const NameInGroup *name)
{
	KeyInGroup *key = &habits->keys[given->key];
	int32 callers = name->runs[SUCCEEDED];
	int32 others = callers - !habits->lost;
	int32 successes = 0;
	ValueInGroup *value;

	if (key->inRun.visit != habits->visit)
		key->inRun = (KeyInRun){.visit = habits->visit};
	if (key->values > MAX_VALUES || others == 0 || IsSeldomTaken(habits, name))
		return;
	value = FindValue(habits, given);
	if (value != NULL)
	{
		if (value->visit == habits->visit)
			return;
		value->visit = habits->visit;
		successes = value->successes - !habits->lost;
		key->inRun.usualValues += IsExpected(value->successes, callers, habits->lost);
	}
	if (key->inRun.hasRareValue ||
		(successes > 0 && !IsRare(successes, key->useSquares / key->uses * others / callers)))
		return;
	key->inRun.hasRareValue = true;
	AddMark(found, habits, SIGN_RARE_VALUE, given->key, step);
}

/* Comes after the run's values are read */
static void
MarkMissingValues(Signs *found, const Habits *habits, const NameInGroup *name)
{
	int32 number = name->firstUsualKey;

	for (int i = 0; i < MAX_USUAL_KEYS && number != NO_NUMBER; i++)
	{
		const KeyInGroup *key = &habits->keys[number];

		if (key->inRun.visit != habits->visit)
		{
			if (IsExpected(key->successes, name->runs[SUCCEEDED], habits->lost))
				AddMark(found, habits, SIGN_NO_VALUE, number, name->inRun.firstDone);
		}
		else if (key->values <= MAX_VALUES && !key->inRun.hasRareValue &&
				 key->inRun.usualValues < key->usualValues[habits->lost])
		{
			/* With as many calls as usual, one of them was given another value */
			if ((name->inRun.done + 0.5) * name->runs[SUCCEEDED] <= (double) name->calls)
				MarkGap(found, habits, SIGN_MISSING_VALUE, number, name->inRun.lastDone, name);
			else
				AddMark(found, habits, SIGN_RARE_VALUE, number, name->inRun.lastDone);
		}
		number = key->nextUsualKey;
	}
}

static void
MarkRun(Signs *found, Habits *habits, int32 number)
{
	const Run *run = VisitRun(habits, number);
	const KeyValue *value = run->values;

	if (run->length == 0)
	{
		int32 others = habits->runs[SUCCEEDED] - !run->lost;

		if (others - habits->runsWithSteps[SUCCEEDED] <= RARE * others)
			AddMark(found, habits, SIGN_NO_STEPS, 0, NO_STEP);
		return;
	}
	if (run->loopsAt != NO_STEP)
		AddMark(found, habits, SIGN_LOOPS, 0, run->loopsAt);
	if (run->calls[run->length - 1].failed)
		AddMark(found, habits, SIGN_ENDS_FAILED, 0, run->length - 1);
	MarkMissingNames(found, habits, run);
	for (int32 i = 0; i < run->length; i++)
		for (int j = 0; j < run->calls[i].valueCount; j++)
			MarkValue(found, habits, value++, i, &habits->names[run->calls[i].name]);
	for (int32 i = 0; i < habits->runNames.count; i++)
	{
		const NameInGroup *name = &habits->names[habits->runNames.items[i]];

		MarkName(found, habits, habits->runNames.items[i]);
		if (name->inRun.done > 0 && !IsSeldomTaken(habits, name))
			MarkMissingValues(found, habits, name);
	}
}

/* Adds the group to a sign's contrast, if some of these runs showed the sign or could have */
static void
CloseSign(Signs *found, const Habits *habits, SignKind kind, int32 subject, const int32 *runs,
		  bool possible)
{
	Sign *sign = SignOf(found, habits, kind, subject);
	Table *table = sign->tally > 0 ? &found->tallies.items[sign->tally - 1].table : &(Table){0};

	table->lost = runs[LOST];
	table->succeeded = runs[SUCCEEDED];
	if (possible || sign->tally > 0)
		AddTable(&sign->contrast, *table, 1);
	sign->tally = 0;
}

static void
CloseSigns(Signs *found, const Habits *habits)
{
	const int32 *withSteps = habits->runsWithSteps;

	CloseSign(found, habits, SIGN_NO_STEPS, 0, habits->runs,
			  IsExpected(withSteps[SUCCEEDED], habits->runs[SUCCEEDED], true));
	CloseSign(found, habits, SIGN_LOOPS, 0, withSteps, true);
	CloseSign(found, habits, SIGN_ENDS_FAILED, 0, withSteps, true);
	for (int32 i = 0; i < habits->groupNames.count; i++)
	{
		int32 name = habits->groupNames.items[i];
		const int32 *callers = habits->names[name].runs;

		CloseSign(found, habits, SIGN_FAILED, name, withSteps, true);
		CloseSign(found, habits, SIGN_STUMBLED, name, withSteps, true);
		CloseSign(found, habits, SIGN_MISSING, name, withSteps,
				  IsExpected(callers[SUCCEEDED], withSteps[SUCCEEDED], true));
		CloseSign(found, habits, SIGN_EXTRA, name, withSteps, false);
		CloseSign(found, habits, SIGN_FEWER_CALLS, name, callers, callers[SUCCEEDED] > 0);
		CloseSign(found, habits, SIGN_MORE_CALLS, name, callers, callers[SUCCEEDED] > 0);
	}
	for (int32 i = 0; i < habits->groupKeys.count; i++)
	{
		int32 number = habits->groupKeys.items[i];
		const KeyInGroup *key = &habits->keys[number];
		const int32 *callers = habits->names[habits->workflow->nameOfKey.items[number]].runs;

		CloseSign(found, habits, SIGN_RARE_VALUE, number, callers,
				  callers[SUCCEEDED] > 0 && key->values <= MAX_VALUES);
		CloseSign(found, habits, SIGN_NO_VALUE, number, callers,
				  IsExpected(key->successes, callers[SUCCEEDED], true));
		CloseSign(found, habits, SIGN_MISSING_VALUE, number, callers,
				  key->usualValues[LOST] > 0 && key->values <= MAX_VALUES);
	}
}

static void
DropCommonMarks(Signs *found, int32 first)
{
	int32 kept = first;

	for (int32 i = first; i < found->marks.count; i++)
	{
		const Table *table = &found->tallies.items[found->marks.items[i].tally].table;

		if (table->succeeded < ENOUGH_TO_DROP || 2 * table->succeededWith <= table->succeeded)
			found->marks.items[kept++] = found->marks.items[i];
	}
	found->marks.count = kept;
}

Signs
FindSigns(const Workflow *workflow, const RunGroup *groups, int32 groupCount)
{
	Habits habits = CreateHabits(workflow);
	Signs found = {0};

	ListSigns(&found, &habits);
	for (const RunGroup *group = groups; group < groups + groupCount; group++)
	{
		int32 firstMark = found.marks.count;

		LearnHabits(&habits, group);
		for (int32 i = 0; i < group->count; i++)
			MarkRun(&found, &habits, group->runs[i]);
		CloseSigns(&found, &habits);
		DropCommonMarks(&found, firstMark);
	}
	MemoryContextDelete(habits.groupContext);
	return found;
}
