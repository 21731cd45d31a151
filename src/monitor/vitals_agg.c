/* The vitals of one run, of runs that were only counted, and of many together */
#include "postgres.h"

#include <math.h>

#include "utils/timestamp.h"

#include "math/measures.h"
#include "math/summary.h"
#include "math/target.h"
#include "monitor/ending.h"
#include "support/arguments.h"
#include "support/label.h"
#include "support/row.h"
#include "types/trajectory.h"
#include "monitor/vitals.h"

#define PG_GETARG_ANSWER(n)                                                                        \
	(PG_ARGISNULL(n) ? NO_ANSWER : PG_GETARG_BOOL(n) ? ANSWER_YES : ANSWER_NO)
#define PG_GETARG_AMOUNT(n) (PG_ARGISNULL(n) ? NAN : PG_GETARG_FLOAT8(n))

/* A step that was retried has passed */
static Course
CourseOf(Trajectory run)
{
	int32 known = 0;
	int32 failed = 0;

	for (int i = 0; i < run.length; i++)
	{
		known += run.steps[i].outcome != OUTCOME_UNKNOWN;
		failed += run.steps[i].outcome == OUTCOME_FAILED;
	}
	if (failed == 0)
		return known == 0 ? COURSE_NONE : COURSE_CLEAN;
	return failed > known - failed ? COURSE_BROKEN : COURSE_FLAWED;
}

/* Nothing, for an amount that has no logarithm */
static Logarithms
LogarithmOf(double amount)
{
	int64 parts;

	if (!isfinite(amount) || amount <= 0)
		return (Logarithms){0};
	parts = lround(log(amount) * LOG_PARTS);
	return (Logarithms){1, parts, parts * parts};
}

/* _vitals(started_at, ending, timed, trajectory, claimed, verified, seconds, cost, tokens) */
PG_FUNCTION_INFO_V1(run_vitals);
Datum
run_vitals(PG_FUNCTION_ARGS)
{
	Ending ending = PG_ARGISNULL(1) ? ENDING_CANCELLED : EndingNamed(PG_GETARG_LABEL(1));
	Vitals vitals = {0};

	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();

	/* What a person stopped, or keeps waiting, says nothing of the agent */
	if (ending == ENDING_CANCELLED || ending == ENDING_WAITING)
		vitals.setAside = 1;
	else if (ending == ENDING_HUNG)
		vitals.hung = 1;
	else if (ending == ENDING_RUNNING && PG_GETARG_ANSWER(2) != ANSWER_YES)
		vitals.settling = 1;
	else if (ending == ENDING_RUNNING)
	{
		int64 intoHour = PG_GETARG_TIMESTAMPTZ(0) % USECS_PER_HOUR;

		vitals.running[(intoHour + (intoHour < 0 ? USECS_PER_HOUR : 0)) / USECS_PER_MINUTE] = 1;
	}
	else
	{
		Course course = PG_ARGISNULL(3) ? COURSE_NONE : CourseOf(PG_GETARG_TRAJECTORY(3));
		double seconds = PG_GETARG_AMOUNT(6);

		vitals.ended[PG_GETARG_ANSWER(5)][PG_GETARG_ANSWER(4)][course] = 1;
		for (int i = 0; i < DEADLINES; i++)
			vitals.endedLate[i] = seconds > (double) DEADLINE(i);
		vitals.seconds = LogarithmOf(seconds);
		vitals.cost = LogarithmOf(PG_GETARG_AMOUNT(7));
		if (vitals.cost.count == 0)
			vitals.tokens = LogarithmOf(PG_GETARG_AMOUNT(8));
	}
	PG_RETURN_BYTEA_P(EncodeVitals(&vitals));
}

/* _overdue_after(typical_seconds) */
PG_FUNCTION_INFO_V1(overdue_after);
Datum
overdue_after(PG_FUNCTION_ARGS)
{
	PG_RETURN_FLOAT8((double) DEADLINE(DeadlineFor(PG_GETARG_FLOAT8(0))));
}

/* Takes from a supply as much of an amount as it has */
static int64
Take(int64 *supply, int64 amount)
{
	int64 taken = Min(*supply, amount);

	*supply -= taken;
	return taken;
}

/*
 * vitals_of_counts(stepless, clean, flawed, succeeded, failed, hung), which only the update calls.
 * The counts do not say which runs had which verdict, so successes go to the best runs and failures
 * to the worst.
 */
PG_FUNCTION_INFO_V1(vitals_of_counts);
Datum
vitals_of_counts(PG_FUNCTION_ARGS)
{
	static const Course bestFirst[] = {COURSE_CLEAN, COURSE_FLAWED, COURSE_NONE};
	int64 counts[6];
	Vitals vitals = {0};

	for (int i = 0; i < 6; i++)
		counts[i] = CheckBetween("count", PG_GETARG_INT64(i), 0, MAX_COUNT);
	for (int i = 0; i < 3; i++)
		vitals.ended[ANSWER_YES][NO_ANSWER][bestFirst[i]] = Take(&counts[3], counts[bestFirst[i]]);
	for (int i = 2; i >= 0; i--)
	{
		Course course = bestFirst[i];
		int64 rest = counts[course] - vitals.ended[ANSWER_YES][NO_ANSWER][course];

		vitals.ended[ANSWER_NO][NO_ANSWER][course] = Take(&rest, counts[4]);
		vitals.ended[NO_ANSWER][NO_ANSWER][course] = rest;
		counts[4] -= vitals.ended[ANSWER_NO][NO_ANSWER][course];
	}
	vitals.hung = counts[5];
	vitals.coarse = 1;
	PG_RETURN_BYTEA_P(EncodeVitals(&vitals));
}

/* _vitals_as_sound(vitals): as many runs that took as long, but all ended clean and in time */
PG_FUNCTION_INFO_V1(vitals_as_sound);
Datum
vitals_as_sound(PG_FUNCTION_ARGS)
{
	Vitals vitals = {0};
	Vitals sound;

	AddStoredVitals(&vitals, PG_GETARG_DATUM(0));
	sound = (Vitals){.seconds = vitals.seconds, .coarse = vitals.coarse};
	sound.ended[NO_ANSWER][NO_ANSWER][COURSE_CLEAN] = StartedRuns(&vitals);
	PG_RETURN_BYTEA_P(EncodeVitals(&sound));
}

/* _target_score(vitals, min_runs) */
PG_FUNCTION_INFO_V1(vitals_score);
Datum
vitals_score(PG_FUNCTION_ARGS)
{
	Vitals vitals = {0};
	Score score;
	Row row;

	AddStoredVitals(&vitals, PG_GETARG_DATUM(0));
	score = ScoreOfVitals(&vitals, (double) PG_GETARG_INT64(1));
	RowBegin(&row, fcinfo);
	RowAddInt(&row, (int64) score.trials);
	RowAddInt(&row, (int64) score.successes);
	return RowFinish(&row);
}

/* _runs_in */
PG_FUNCTION_INFO_V1(vitals_runs);
Datum
vitals_runs(PG_FUNCTION_ARGS)
{
	Vitals vitals = {0};

	AddStoredVitals(&vitals, PG_GETARG_DATUM(0));
	PG_RETURN_INT64(StartedRuns(&vitals) + vitals.setAside);
}

/* The transition and combine function of _vitals_agg */
PG_FUNCTION_INFO_V1(vitals_merge);
Datum
vitals_merge(PG_FUNCTION_ARGS)
{
	Vitals sum = {0};

	AddStoredVitals(&sum, PG_GETARG_DATUM(0));
	AddStoredVitals(&sum, PG_GETARG_DATUM(1));
	PG_RETURN_BYTEA_P(EncodeVitals(&sum));
}
