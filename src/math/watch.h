/*
 * Watches one workflow, hour by hour. watch.c has the hours and days, and gives them to:
 *
 *   watch_tests     the measures, each with a watch_cusum and its watch_habits
 *   watch_tools     tools whose calls all fail
 *   watch_volume    runs that stop
 *   watch_steps     steps that are no longer taken
 *   watch_canaries  new versions and models
 */
#ifndef AGENTREL_MATH_WATCH_H
#define AGENTREL_MATH_WATCH_H

#include <stdbool.h>

#include "math/watch_canaries.h"
#include "math/watch_habits.h"
#include "math/watch_steps.h"
#include "math/watch_tools.h"
#include "math/watch_volume.h"

/* What a finding is about. A topic fires while any of its tests does. Stored by position. */
typedef enum Topic
{
	TOPIC_SUCCESS,
	TOPIC_STEPS,
	TOPIC_STEPLESS,
	TOPIC_UNFINISHED,
	TOPIC_COST,
	TOPIC_SECONDS,

	/* These are judged apart, in math/target.h and math/watch_*.h */
	TOPIC_TARGET,
	TOPIC_TRAFFIC,
	TOPIC_SKIPPED,
	TOPIC_CANARY,
	TOPIC_TOOL,
	TOPICS
} Topic;

#define TESTS 15
#define TESTED_TOPICS TOPIC_TARGET
#define WEEK_SECONDS (7 * DAY_SECONDS)
#define NEVER INT64_MAX

/* What the rules test, in the order of the slots in watch_tests.c */
typedef struct Tests
{
	Test tests[TESTS];
	Topic topics[TESTS];
} Tests;

/* All that a watch remembers at a midnight. Times are seconds, and 0 is some midnight of UTC. */
typedef struct WatchState
{
	int64_t idleFrom;                 /* the end of the last hour that had runs */
	int64_t quietFrom[TESTED_TOPICS]; /* no new alert starts earlier */
	TestState tests[TESTS];
	Habits habits[TESTS];
	Tools tools;
} WatchState;

/* What only the watch over all tenants of a workflow remembers */
typedef struct WholeState
{
	Volume volume;
	UsualStep steps[USUAL_STEPS];
	Canary canaries[CANARIES];
} WholeState;

typedef enum EventKind
{
	EVENT_FIRES,
	EVENT_CLEARS,
	EVENT_GONE
} EventKind;

typedef struct Event
{
	EventKind kind;
	Topic topic;
	int64_t hour;
	int64_t start; /* of the alert, or of the calm */
	int64_t onset; /* the figures are of the hours from onset to hour */
	const char *measure;
	double bad;
	double runs;
	double value;
	double usual;
	Label about; /* a step, a version or a model */
	Label cause;
} Event;

/* An hour that means something for a topic */
typedef struct Mark
{
	Topic topic;
	int64_t hour;
} Mark;

typedef struct Marks
{
	Mark *marks;
	int count;
} Marks;

typedef struct Watch
{
	const Tests *tests;
	int64_t asOf;
	int64_t settle;
	int64_t lateRows; /* how late the source is known to deliver its rows */
	double caution;   /* is added to the threshold of each test */
	Marks raised;     /* where it fired when it last looked */
	Marks restarts;   /* where a person took the new level for the usual one */
	void (*report)(struct Watch *, Event);
	void (*remember)(struct Watch *, int64_t midnight);

	int64_t targetFrom; /* earlier hours are not held to the target again */
	bool targetFires;   /* as of that time, and then of the hour in hand */
	WholeState *whole;  /* NULL for one tenant */

	WatchState state;
	Sums today[TESTS];
	Sums todaySuspect[TESTS];
	double todayRecorded[TESTS];
	int64_t day;      /* the start of the day in hand, or NEVER */
	int64_t openFrom; /* the first hour that time alone may change */
	int64_t dueAt;    /* and when */
} Watch;

/* Call once the fields before state are set, with a remembered state or NULL */
extern void BeginWatch(Watch *watch, const WatchState *state);

/* Takes the hours that have runs, in order. Each topic's is without the tenants muted for it. */
extern void WatchHour(Watch *watch, const Hour *const *byTopic);

extern void EndWatch(Watch *watch);

/* Whether the passing of time alone can still change an hour before a time, which it notes */
extern bool IsOpenUntil(Watch *watch, int64_t hour, int64_t until);

/* Whether evidence that is this far past its threshold fires, or goes on firing */
extern bool IsEnough(Watch *watch, Topic topic, int64_t hour, double margin);

extern void ReportCalm(Watch *watch, EventKind kind, Topic topic, int64_t hour);

extern bool HasMark(Marks marks, Topic topic, int64_t hour);

#endif
