/* The figures of an hour that a watch can test */
#include <math.h>

#include "math/measures.h"

/* A deadline suits a workflow whose typical run fits into it this often */
#define DEADLINE_ROOM 4

int64_t
Ended(const Vitals *vitals, int verdict, int claim, int course)
{
	int64_t runs = 0;

	for (int v = verdict == ANY ? 0 : verdict; v < (verdict == ANY ? ANSWERS : verdict + 1); v++)
		for (int c = claim == ANY ? 0 : claim; c < (claim == ANY ? ANSWERS : claim + 1); c++)
			for (int s = course == ANY ? 0 : course; s < (course == ANY ? COURSES : course + 1);
				 s++)
				runs += vitals->ended[v][c][s];
	return runs;
}

int
DeadlineFor(double typicalSeconds)
{
	int deadline = 0;

	while (deadline < DEADLINES - 1 && DEADLINE_ROOM * typicalSeconds > (double) DEADLINE(deadline))
		deadline++;
	return deadline;
}

/* The open runs that started in the first minutes of their hour */
static int64_t
OpenBefore(const Vitals *vitals, int64_t minutes)
{
	int64_t runs = 0;

	for (int64_t minute = 0; minute < minutes; minute++)
		runs += vitals->running[minute];
	return runs;
}

int64_t
Overdue(const Vitals *vitals, int deadline, int64_t age)
{
	int64_t minutes = (age - DEADLINE(deadline)) / 60;

	return OpenBefore(vitals, minutes < 60 ? minutes : 60);
}

int64_t
OpenRuns(const Vitals *vitals)
{
	return OpenBefore(vitals, 60);
}

int64_t
StartedRuns(const Vitals *vitals)
{
	return Ended(vitals, ANY, ANY, ANY) + OpenRuns(vitals) + vitals->hung + vitals->settling;
}

double
ShareEvidence(double bad, double runs, double low, double high)
{
	return bad * log(high / low) + (runs - bad) * log((1 - high) / (1 - low));
}

/* The sums of a share. Its square comes from pairs of runs, which chance does not inflate. */
static Sums
ShareOf(int64_t bad, int64_t runs)
{
	double squares = runs > 1 ? (double) bad * (double) (bad - 1) / (double) (runs - 1) : 0;

	return (Sums){.runs = (double) runs, .sum = (double) bad, .squares = squares};
}

/* The sums of logarithms */
static Sums
AmountsOf(Logarithms logs)
{
	return (Sums){.runs = (double) logs.count,
				  .sum = (double) logs.sum / LOG_PARTS,
				  .squares = (double) logs.squares / (LOG_PARTS * LOG_PARTS)};
}

/* All but hours and started */
static Sums
MeasureRuns(Measure measure, const Vitals *vitals, int64_t age, int64_t ended, int64_t started)
{
	int deadline = (int) measure - MEASURE_LATE;
	int64_t failed = Ended(vitals, ANSWER_NO, ANY, ANY);
	int64_t stepless = Ended(vitals, ANY, ANY, COURSE_NONE);

	switch (measure)
	{
		case MEASURE_JOBS:
			return ShareOf(failed + Ended(vitals, NO_ANSWER, ANSWER_NO, ANY),
						   ended - Ended(vitals, NO_ANSWER, NO_ANSWER, ANY));
		case MEASURE_VERDICTS:
			return ShareOf(failed, failed + Ended(vitals, ANSWER_YES, ANY, ANY));
		case MEASURE_FLAWED:
			return ShareOf(ended - stepless - Ended(vitals, ANY, ANY, COURSE_CLEAN),
						   ended - stepless);
		case MEASURE_BROKEN:
			return ShareOf(Ended(vitals, ANY, ANY, COURSE_BROKEN), ended - stepless);
		case MEASURE_STEPLESS:
			return ShareOf(stepless, ended);
		case MEASURE_COST:
			return AmountsOf(vitals->cost);
		case MEASURE_TOKENS:
			return AmountsOf(vitals->tokens);
		case MEASURE_SECONDS:
			return AmountsOf(vitals->seconds);
		default:
			return ShareOf(vitals->endedLate[deadline] + Overdue(vitals, deadline, age) +
							   vitals->hung,
						   started);
	}
}

Sums
MeasureHour(Measure measure, const Hour *hour, int64_t asOf)
{
	const Vitals *vitals = &hour->vitals;
	Sums sums = MeasureRuns(measure, vitals, asOf - hour->start, hour->ended, hour->started);

	/* What was not counted must not pass for a past without such runs */
	if (vitals->coarse > 0 && measure != MEASURE_VERDICTS && measure != MEASURE_FLAWED &&
		measure != MEASURE_STEPLESS)
		return (Sums){0};
	sums.hours = 1;
	sums.started = (double) hour->started;
	return sums;
}
