/* Keeps the hours of a test's short alarms, and allows for those that come back */
#include <math.h>

#include "math/rates.h"
#include "math/vitals.h"
#include "math/watch_habits.h"

/* Long enough to last over a weekend */
#define MEMORY_SECONDS ((int64_t) 4 * DAY_SECONDS)

/* A longer alarm is not about the time of day */
#define LONGEST_SECONDS ((int64_t) 16 * HOUR_SECONDS)

/* By how many hours a batch may come early or late */
#define DRIFT 3

/* An outage stays one, however punctual it is */
#define MOST_FAILURES_ALLOWED 0.35

/* Fewer runs say little of how high an hour is */
#define LEAST_RUNS 10

#define ALL_DAY 0xFFFFFF

static uint32_t
BitOf(int64_t hour)
{
	return UINT32_C(1) << (FloorDivide(hour, HOUR_SECONDS) - 24 * FloorDivide(hour, DAY_SECONDS));
}

/* Whether a habit is still remembered at a time, and lies near any of some hours of the day */
static bool
IsNear(const Habit *habit, uint32_t hours, int64_t time)
{
	if (habit->hours == 0 || habit->lastSeen < time - MEMORY_SECONDS)
		return false;
	for (int i = 0; i < DRIFT; i++)
		hours = (hours | hours << 1 | hours >> 23 | hours >> 1 | hours << 23) & ALL_DAY;
	return (habit->hours & hours) != 0;
}

/* The same runs, with a mean that is lower by so much */
static Sums
Lowered(const Test *test, Sums sums, double by)
{
	double sum = sums.sum - by * sums.runs;

	if (test->isAmount)
		sums.squares = fmax(0, sums.squares - by * (sums.sum + sum));
	else
		sums.squares *= pow(sum / sums.sum, 2);
	sums.sum = sum;
	return sums;
}

Sums
WithoutHabits(Habits *habits, const Test *test, Sums usual, int64_t hour, Sums sums)
{
	double rise = MeanOfSums(sums) - MeanOfSums(usual);
	double allowed = 0;

	if (sums.runs == 0 || rise <= test->contrasts[0].usual)
		return sums;
	for (Habit *habit = habits->known; habit < habits->known + HABITS; habit++)
		if (habit->allowed > 0 && IsNear(habit, BitOf(hour), hour))
		{
			allowed = fmax(allowed, habit->allowed);
			if (2 * rise > habit->allowed)
				habit->lastSeen = hour;
		}
	return allowed > 0 ? Lowered(test, sums, fmin(rise, allowed)) : sums;
}

void
NoteEpisode(Habits *habits, const Test *test, const TestState *state, int64_t hour, Sums sums)
{
	Habit *episode = &habits->episode;
	double rise = MeanOfSums(sums) - MeanOfSums(state->usual);

	if (state->observed.hours == 0)
		*episode = (Habit){0};
	else if (sums.runs > 0 && 2 * rise > test->contrasts[0].usual + test->contrasts[0].worse)
	{
		episode->hours |= BitOf(hour);
		episode->lastSeen = hour;
		if (sums.runs >= LEAST_RUNS)
			episode->peak = fmax(episode->peak, rise);
	}
}

void
LearnHabit(Habits *habits, const TestState *state, bool isFailure)
{
	Habit episode = habits->episode;
	Habit *room = habits->known;

	if (episode.hours == 0 || episode.lastSeen - state->onset > LONGEST_SECONDS)
		return;
	episode.alarms = 1;
	episode.peak = fmax(episode.peak, MeanOfSums(state->observed) - MeanOfSums(state->usual));
	for (Habit *habit = habits->known; habit < habits->known + HABITS; habit++)
	{
		if (IsNear(habit, episode.hours, episode.lastSeen))
		{
			/* An outage that comes back the same day is not a second day's */
			episode.alarms =
				habit->alarms +
				(episode.lastSeen - habit->lastSeen > DAY_SECONDS / 2 && habit->alarms < 3);
			if (episode.alarms >= (isFailure ? 3 : 2))
				episode.allowed = fmin(fmin(episode.peak, habit->peak),
									   isFailure ? MOST_FAILURES_ALLOWED : INFINITY);
			*habit = episode;
			return;
		}
		if (room->hours != 0 && (habit->hours == 0 || habit->lastSeen < room->lastSeen))
			room = habit;
	}
	*room = episode;
}
