/* Holds the number of runs in each hour against the same hour of earlier days and weeks */
#include <math.h>

#include "math/measures.h"
#include "math/watch_tests.h"

#define WEEK_HOURS 168

/* As shares of the usual number of runs: what is still normal, and what is a fall */
#define STILL_NORMAL 0.6
#define FALLEN 0.2

/* The evidence that fires. It can be low, since the usual is the least of several hours. */
#define THRESHOLD 7.0
#define RECOVERY 7.0

/* How often silence is looked at while runs are expected */
#define LOOK_SECONDS 300

/* The runs of the hour so many before the next; NAN where the past does not reach */
static double
RunsAgo(const Volume *volume, int hours)
{
	return hours <= volume->hours ? volume->runs[hours - 1] : NAN;
}

/* The least of an hour and its neighbours, so that a batch or the clocks may shift by one */
static double
LevelAgo(const Volume *volume, int hours)
{
	if (hours > volume->hours)
		return NAN;
	return fmin(RunsAgo(volume, hours),
				fmin(RunsAgo(volume, hours - 1), RunsAgo(volume, hours + 1)));
}

/* What the next hour had on this weekday and on most other days, which one busy day cannot raise */
static double
UsualRuns(const Volume *volume)
{
	double onWeekday = fmin(LevelAgo(volume, WEEK_HOURS), LevelAgo(volume, 2 * WEEK_HOURS));
	double onMostDays = 0;
	double levels[7];

	if (volume->hours < WEEK_HOURS || onWeekday == 0)
		return 0;
	for (int day = 0; day < 7; day++)
		levels[day] = LevelAgo(volume, 24 * (day + 1));
	for (int day = 0; day < 7; day++)
	{
		int asBusy = 0;

		for (int other = 0; other < 7; other++)
			asBusy += levels[other] >= levels[day];
		if (asBusy >= 4)
			onMostDays = fmax(onMostDays, levels[day]);
	}
	return fmin(onWeekday, onMostDays);
}

/*
 * How many times more this time of day varies from day to day than runs that come one by one would.
 * A working day is not held against a day off.
 */
static double
Burstiness(const Volume *volume)
{
	double squares = 0;
	double runs = 0;

	for (int day = 24; day < WEEK_HOURS; day += 24)
	{
		double later = 0;
		double earlier = 0;
		double daySquares = 0;

		for (int hours = day - 2; hours <= day + 2 && hours + 24 <= volume->hours; hours++)
		{
			later += RunsAgo(volume, hours);
			earlier += RunsAgo(volume, hours + 24);
			daySquares += pow(RunsAgo(volume, hours) - RunsAgo(volume, hours + 24), 2);
		}
		if (later <= 3 * earlier && earlier <= 3 * later)
		{
			squares += daySquares;
			runs += later + earlier;
		}
	}
	return runs > 0 ? fmax(1, squares / runs) : INFINITY;
}

/* The log likelihood ratio of a fall to a normal hour */
static double
EvidenceOfFall(double runs, double expected)
{
	return (STILL_NORMAL - FALLEN) * expected - runs * log(STILL_NORMAL / FALLEN);
}

/* The share of an hour that lies before a time */
static double
PartBefore(int64_t hour, int64_t time)
{
	return fmin(1, fmax(0, (double) (time - hour) / HOUR_SECONDS));
}

static void
Calm(Watch *watch, EventKind kind, int64_t hour)
{
	Volume *volume = &watch->whole->volume;

	if (volume->firing)
		ReportCalm(watch, kind, TOPIC_TRAFFIC, hour);
	volume->firing = false;
	volume->evidence = volume->seen = volume->expected = volume->watched = 0;
}

/* Rows may be written only when their run ends, so the latest minutes are not judged */
static void
LookForFall(Watch *watch, int64_t hour, double runs)
{
	Volume *volume = &watch->whole->volume;
	int64_t lag = watch->settle + DeadlineOf(watch) + watch->lateRows;
	double usual = UsualRuns(volume);
	double part = PartBefore(hour, watch->asOf - lag);

	if (part < 1)
		IsOpenUntil(watch, hour, usual > 0 ? watch->asOf + LOOK_SECONDS : hour + HOUR_SECONDS);
	if (usual == 0 && runs > 0)
		Calm(watch, EVENT_CLEARS, hour);
	if (usual == 0 || part == 0)
		return;
	if (volume->evidence == 0)
		volume->onset = hour;
	volume->evidence += EvidenceOfFall(runs, usual * part) / Burstiness(volume);
	volume->seen += runs;
	volume->expected += RunsAgo(volume, WEEK_HOURS) * part;
	volume->watched += part;
	if (volume->evidence <= 0)
		Calm(watch, EVENT_CLEARS, hour);
	else if (volume->watched >= 1 &&
			 IsEnough(watch, TOPIC_TRAFFIC, hour, volume->evidence - THRESHOLD))
	{
		watch->report(watch, (Event){.kind = EVENT_FIRES,
									 .topic = TOPIC_TRAFFIC,
									 .hour = hour,
									 .start = volume->onset,
									 .onset = volume->onset,
									 .measure = "runs",
									 .bad = 0,
									 .runs = volume->seen,
									 .value = volume->seen,
									 .usual = volume->expected});
		volume->firing = true;
		volume->evidence = 0;
	}
}

static void
LookForReturn(Watch *watch, int64_t hour, double runs)
{
	Volume *volume = &watch->whole->volume;
	double expected = RunsAgo(volume, WEEK_HOURS) * PartBefore(hour, watch->asOf);

	IsOpenUntil(watch, hour, hour + HOUR_SECONDS);
	volume->evidence = fmax(0, volume->evidence - EvidenceOfFall(runs, expected));
	if (volume->evidence >= RECOVERY)
		Calm(watch, EVENT_CLEARS, hour);
}

/* Judges the next hour, and adds it to the past. An hour of an alert never becomes usual. */
static void
CountHour(Watch *watch, int64_t hour, double runs)
{
	Volume *volume = &watch->whole->volume;
	bool wasFiring = volume->firing;

	if (HasMark(watch->restarts, TOPIC_TRAFFIC, hour))
	{
		Calm(watch, EVENT_CLEARS, hour);
		volume->hours = 0;
		wasFiring = false;
	}
	if (volume->firing)
		LookForReturn(watch, hour, runs);
	else
		LookForFall(watch, hour, runs);
	if (wasFiring || volume->firing)
		runs = fmax(runs, RunsAgo(volume, WEEK_HOURS));
	memmove(volume->runs + 1, volume->runs, sizeof(double) * (VOLUME_HOURS - 1));
	volume->runs[0] = runs;
	volume->hours += volume->hours < VOLUME_HOURS;
	volume->next = hour + HOUR_SECONDS;
}

void
CountSilence(Watch *watch, int64_t until)
{
	Volume *volume = &watch->whole->volume;

	while (volume->hours > 0 && volume->next < until)
	{
		if (volume->next - WEEK_SECONDS < watch->state.idleFrom)
			CountHour(watch, volume->next, 0);
		else
		{
			Calm(watch, EVENT_GONE, volume->next);
			volume->hours = 0;
		}
	}
}

void
CountRuns(Watch *watch, const Hour *hour)
{
	CountHour(watch, hour->start, (double) (hour->started + hour->vitals.setAside));
}
