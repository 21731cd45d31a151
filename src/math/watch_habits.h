/*
 * Learns the hours of the day in which a measure is always higher, as when a nightly batch has
 * dearer or harder jobs. An alarm that comes and goes at about the same hours on several days is a
 * habit, and from then on those hours are allowed as much.
 */
#ifndef AGENTREL_MATH_WATCH_HABITS_H
#define AGENTREL_MATH_WATCH_HABITS_H

#include "math/watch_cusum.h"

#define HABITS 2

typedef struct Habit
{
	uint32_t hours; /* a bit for each hour of the day; 0 in a free place */
	int32_t alarms;
	int64_t lastSeen;
	double peak;    /* above the usual, in its last alarm */
	double allowed; /* the lower peak of its last two */
} Habit;

typedef struct Habits
{
	Habit episode; /* the high hours since the test was last calm */
	Habit known[HABITS];
} Habits;

/* An hour without as much of its rise as is a habit at that time */
extern Sums WithoutHabits(Habits *habits, const Test *test, Sums usual, int64_t hour, Sums sums);

/* Adds an hour to the episode, after the test has seen it */
extern void NoteEpisode(Habits *habits, const Test *test, const TestState *state, int64_t hour,
						Sums sums);

/* Learns from an alarm that clears. Failures are slower to become a habit, and only some can. */
extern void LearnHabit(Habits *habits, const TestState *state, bool isFailure);

#endif
