#include "postgres.h"

#include <math.h>

#include "aggregates/step_order.h"
#include "monitor/steps.h"

/* Orders rows by their numbers if they have those, or else by time and id */
static Trajectory
OrderRows(RowList list, int32 *stepOfRow)
{
	NamedRow *named = palloc(sizeof(NamedRow) * list.count);
	StepOrder order = BY_TIME;
	Trajectory trajectory;

	for (int i = 0; i < list.count; i++)
	{
		const SourceRow *row = &list.rows[i]->row;

		named[i] = (NamedRow){.key = row->flags & ROW_HAS_STEP ? row->step : row->ts,
							  .step = {.name = row->labels[LABEL_NAME],
									   .cause = row->labels[LABEL_CAUSE],
									   .call = row->call,
									   .outcome = row->flags & ROW_OUTCOME},
							  .id = row->labels[LABEL_STEP_ID],
							  .idNumber = row->idNumber};
		if (row->flags & ROW_HAS_STEP)
			order = BY_NUMBER;
		else if (named[i].id.length > 0 && order == BY_TIME)
			order = BY_ID;
	}
	trajectory = MergeRows(named, list.count, order, stepOfRow);
	pfree(named);
	return trajectory;
}

/* A step was given what its row that passed was given, or else its last */
static bool
HasLastWord(const SourceRow *row, const SourceRow *other)
{
	if (other == NULL || (row->flags ^ other->flags) & ROW_PASSED)
		return other == NULL || row->flags & ROW_PASSED;
	return row->ts != other->ts ? row->ts > other->ts : row->arguments < other->arguments;
}

/* Gathers the facts of each step from its rows */
static void
GatherFacts(RunSteps *steps)
{
	for (int i = 0; i < steps->trajectory.length; i++)
		steps->facts[i] = (StepFacts){.ts = DT_NOEND};
	for (int i = 0; i < steps->rows.count; i++)
	{
		const SourceRow *row = &steps->rows.rows[i]->row;
		StepFacts *facts = &steps->facts[steps->stepOfRow[i]];

		facts->flags |= row->flags;
		if (row->flags & ROW_HAS_TS)
			facts->ts = Min(facts->ts, row->ts);
		if (row->flags & ROW_HAS_ARGUMENTS && HasLastWord(row, facts->given))
			facts->given = row;
	}
}

/* Whether a step failed, and the next one calls its tool with the same arguments */
static bool
IsTriedAgain(const RunSteps *steps, int i)
{
	const NamedStep *named = steps->trajectory.steps;
	const StepFacts *facts = steps->facts;

	return named[i].outcome == OUTCOME_FAILED && facts[i].given != NULL &&
		   facts[i + 1].given != NULL &&
		   facts[i].given->arguments == facts[i + 1].given->arguments &&
		   CompareLabels(named[i].name, named[i + 1].name) == 0;
}

/* Makes one step of the failed calls that are repeated until one passes, as if they shared a number
 */
static bool
JoinRetries(RunSteps *steps)
{
	NamedStep *named = steps->trajectory.steps;
	int length = steps->trajectory.length;
	int32 *places = palloc(sizeof(int32) * length);
	int count = 0;

	for (int start = 0, last; start < length; start = last + 1)
	{
		for (last = start; last + 1 < length && IsTriedAgain(steps, last);)
			last++;
		for (int i = start; i <= last; i++)
		{
			places[i] = count;
			if (i < last && named[last].outcome & OUTCOME_PASSED)
			{
				named[last].outcome = OUTCOME_RETRIED;
				if (CompareOptionalLabels(named[i].cause, named[last].cause) < 0)
					named[last].cause = named[i].cause;
			}
			else
				named[count++] = named[i];
		}
	}
	for (int i = 0; i < steps->rows.count; i++)
		steps->stepOfRow[i] = places[steps->stepOfRow[i]];
	steps->trajectory.length = count;
	return count < length;
}

RunSteps
MergeSteps(RowList rows)
{
	RunSteps steps = {.rows = rows};

	if (rows.count == 0)
		return steps;
	steps.stepOfRow = palloc(sizeof(int32) * rows.count);
	steps.trajectory = OrderRows(rows, steps.stepOfRow);
	steps.facts = palloc(sizeof(StepFacts) * steps.trajectory.length);
	GatherFacts(&steps);
	if (JoinRetries(&steps))
		GatherFacts(&steps);
	return steps;
}

/* Rows of one step with the same time and outcome are copies of one attempt */
typedef struct Attempt
{
	int32 step;
	Outcome outcome;
	TimestampTz ts;
	double amount;
} Attempt;

/* For qsort */
static int
CompareAttempts(const void *first, const void *second)
{
	const Attempt *a = first;
	const Attempt *b = second;

	if (a->step != b->step)
		return COMPARE(a->step, b->step);
	return a->ts != b->ts ? COMPARE(a->ts, b->ts) : COMPARE(a->outcome, b->outcome);
}

double
SumAttempts(const RunSteps *steps, RowFlag which)
{
	Attempt *attempts = palloc(sizeof(Attempt) * steps->rows.count);
	double total = 0;
	double most = 0;
	int count = 0;

	for (int i = 0; i < steps->rows.count; i++)
	{
		const SourceRow *row = &steps->rows.rows[i]->row;

		if (row->flags & which)
			attempts[count++] = (Attempt){steps->stepOfRow[i], row->flags & ROW_OUTCOME, row->ts,
										  which == ROW_HAS_COST ? row->cost : row->tokens};
	}
	qsort(attempts, count, sizeof(Attempt), CompareAttempts);
	for (int i = 0; i < count; i++)
	{
		most = Max(most, attempts[i].amount);
		if (i + 1 == count || CompareAttempts(&attempts[i], &attempts[i + 1]) != 0)
		{
			total += most;
			most = 0;
		}
	}
	pfree(attempts);
	return count == 0 ? NAN : Min(total, MAX_ROW_AMOUNT);
}
