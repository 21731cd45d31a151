/* Takes a watch through its hours and days, and keeps track of what time alone may change */
#include "math/rates.h"
#include "math/watch_tests.h"

/* An alert of the last hours is withdrawn only if its evidence falls by this much */
#define WITHDRAWAL 4.0

bool
HasMark(Marks marks, Topic topic, int64_t hour)
{
	for (int i = 0; i < marks.count; i++)
		if (marks.marks[i].topic == topic && marks.marks[i].hour == hour)
			return true;
	return false;
}

bool
IsOpenUntil(Watch *watch, int64_t hour, int64_t until)
{
	if (until <= watch->asOf)
		return false;
	watch->openFrom = hour < watch->openFrom ? hour : watch->openFrom;
	watch->dueAt = until < watch->dueAt ? until : watch->dueAt;
	return true;
}

bool
IsEnough(Watch *watch, Topic topic, int64_t hour, double margin)
{
	return margin >= 0 || (margin >= -WITHDRAWAL && HasMark(watch->raised, topic, hour) &&
						   IsOpenUntil(watch, hour, hour + (int64_t) 3 * HOUR_SECONDS));
}

void
ReportCalm(Watch *watch, EventKind kind, Topic topic, int64_t hour)
{
	watch->report(watch, (Event){.kind = kind, .topic = topic, .hour = hour, .start = hour});
}

/* Tests the day in hand, if it is over */
static void
CloseDay(Watch *watch)
{
	int64_t midnight;
	bool isOver;

	if (watch->day == NEVER)
		return;
	midnight = watch->day + DAY_SECONDS;
	isOver = !IsOpenUntil(watch, midnight - HOUR_SECONDS, midnight + watch->settle);
	TestDay(watch, isOver);
	watch->day = NEVER;
	if (!isOver)
		return;
	if (watch->whole != NULL)
		CountSilence(watch, midnight);
	watch->remember(watch, midnight);
}

/* Ends the alarms of a topic. Those that follow names forget them. */
static void
CalmTopic(Watch *watch, Topic topic, EventKind kind, int64_t hour)
{
	CalmTests(watch, topic, kind, hour);
	if ((topic == TOPIC_TOOL && ForgetStreaks(watch)) ||
		(topic == TOPIC_SKIPPED && watch->whole != NULL && ForgetSteps(watch)) ||
		(topic == TOPIC_CANARY && watch->whole != NULL && ForgetCanaries(watch)))
		ReportCalm(watch, kind, topic, hour);
}

/* Ends every alarm of a workflow that has had no run for a week before some time */
static void
NoticeAbsence(Watch *watch, int64_t until)
{
	int64_t gone;

	if (watch->state.idleFrom == NEVER)
		return;
	gone = watch->state.idleFrom + WEEK_SECONDS;
	if (gone > until)
		return;
	for (Topic topic = 0; topic < TOPICS; topic++)
		CalmTopic(watch, topic, EVENT_GONE, gone);
	if (!watch->targetFires || gone < watch->targetFrom)
		return;
	ReportCalm(watch, EVENT_GONE, TOPIC_TARGET, gone);
	watch->targetFires = false;
}

/* Forgets the past of the topics that were restarted after the last hour with runs, up to a time */
static void
Restart(Watch *watch, int64_t until)
{
	for (int m = 0; m < watch->restarts.count; m++)
	{
		Mark mark = watch->restarts.marks[m];

		if (watch->state.idleFrom == NEVER || mark.hour < watch->state.idleFrom ||
			mark.hour > until)
			continue;
		CalmTopic(watch, mark.topic, EVENT_CLEARS, mark.hour);
		ForgetTests(watch, mark.topic);
	}
}

void
BeginWatch(Watch *watch, const WatchState *state)
{
	if (state != NULL)
		watch->state = *state;
	else
	{
		watch->state.idleFrom = NEVER;
		for (int topic = 0; topic < TESTED_TOPICS; topic++)
			watch->state.quietFrom[topic] = INT64_MIN;
	}
	watch->day = watch->openFrom = watch->dueAt = NEVER;
}

/* Notes when the next of an hour's open runs will miss a deadline */
static void
AwaitDeadlines(Watch *watch, int64_t hour, const Vitals *vitals)
{
	for (int64_t minute = 0; minute < 60; minute++)
		for (int i = 0; i < DEADLINES && vitals->running[minute] > 0; i++)
			IsOpenUntil(watch, hour, hour + 60 * (minute + 1) + DEADLINE(i));
}

void
WatchHour(Watch *watch, const Hour *const *byTopic)
{
	int64_t hour = byTopic[0]->start;
	int64_t day = FloorDivide(hour, DAY_SECONDS) * DAY_SECONDS;

	if (day != watch->day)
		CloseDay(watch);
	if (watch->whole != NULL)
		CountSilence(watch, hour);
	Restart(watch, hour);
	NoticeAbsence(watch, hour);
	watch->day = day;
	watch->state.idleFrom = hour + HOUR_SECONDS;
	AwaitDeadlines(watch, hour, &byTopic[TOPIC_UNFINISHED]->vitals);
	WatchTools(watch, byTopic[TOPIC_TOOL]);
	if (watch->whole != NULL)
	{
		CountRuns(watch, byTopic[TOPIC_TRAFFIC]);
		WatchSteps(watch, byTopic[TOPIC_SKIPPED]);
		WatchCanaries(watch, byTopic[TOPIC_CANARY]);
	}
	TestHour(watch, byTopic);
}

void
EndWatch(Watch *watch)
{
	CloseDay(watch);
	if (watch->whole != NULL)
		CountSilence(watch, watch->asOf + 1);
	Restart(watch, watch->asOf);
	NoticeAbsence(watch, watch->asOf);
	if (watch->state.idleFrom != NEVER)
		IsOpenUntil(watch, watch->state.idleFrom + WEEK_SECONDS,
					watch->state.idleFrom + WEEK_SECONDS);
}
