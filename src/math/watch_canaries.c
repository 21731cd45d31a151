/* Holds each new version and model against the runs beside it, hour by hour */
#include <math.h>

#include "math/measures.h"

/* How much worse than the rest a canary may be, and how much of the way from there to all is
 * failing */
#define TOLERATED 0.1
#define FAILING 0.7

#define THRESHOLD 10.0
#define RECOVERY 7.0

static bool
AnyFires(const Canary *canaries)
{
	for (int i = 0; i < CANARIES; i++)
		if (canaries[i].firing)
			return true;
	return false;
}

/* The log likelihood ratio of failing to being like runs of which this share is bad */
static double
EvidenceOfFailing(Cohort cohort, double share)
{
	double low = share + TOLERATED;

	return low < 0.95 ? ShareEvidence(cohort.bad, cohort.runs, low, low + FAILING * (1 - low)) : 0;
}

static void
Calm(Canary *canary)
{
	*canary =
		(Canary){.name = canary->name, .newUntil = canary->newUntil, .lastSeen = canary->lastSeen};
}

/* Gives a name a place. Where names are too many to remember, an old one could pass for new. */
static void
Follow(Watch *watch, Label name, int64_t hour)
{
	Canary *canaries = watch->whole->canaries;
	Canary *room = NULL;
	bool isNew;

	for (Canary *canary = canaries; canary < canaries + CANARIES; canary++)
		if (IsSameLabel(canary->name, name))
			return;
		else if (!canary->firing &&
				 (room == NULL || (room->name.length > 0 && (canary->name.length == 0 ||
															 canary->lastSeen < room->lastSeen))))
			room = canary;
	if (room == NULL)
		return;
	isNew = watch->whole->volume.hours > 24 &&
			(room->name.length == 0 || room->lastSeen < hour - DAY_SECONDS);
	*room =
		(Canary){.name = name, .newUntil = isNew ? hour + WEEK_SECONDS : hour, .lastSeen = hour};
}

/* It has recovered if its runs are well again, or if those that it should have had stay away */
static void
LookForRecovery(Watch *watch, Canary *canary, int64_t hour, Cohort own, Cohort all)
{
	if (own.runs == 0)
		canary->evidence += all.runs * canary->runs / (canary->runs + canary->othersRuns);
	else if (IsOpenUntil(watch, hour, hour + HOUR_SECONDS + watch->settle))
		return;
	else
		canary->evidence = fmax(
			0, canary->evidence - EvidenceOfFailing(own, canary->othersBad / canary->othersRuns));
	if (canary->evidence < RECOVERY)
		return;
	Calm(canary);
	if (!AnyFires(watch->whole->canaries))
		ReportCalm(watch, EVENT_CLEARS, TOPIC_CANARY, hour);
}

static void
LookForHarm(Watch *watch, Canary *canary, int64_t hour, Cohort own, Cohort all)
{
	double evidence = EvidenceOfFailing(own, all.bad / all.runs);

	/* In its first hour it may have met an outage that the earlier runs missed */
	if (hour + WEEK_SECONDS == canary->newUntil)
		evidence = fmin(evidence, THRESHOLD / 2);
	if (canary->evidence == 0)
		canary->onset = hour;
	canary->evidence += evidence;
	canary->runs += own.runs;
	canary->bad += own.bad;
	canary->othersRuns += all.runs - own.runs;
	canary->othersBad += fmax(0, all.bad - own.bad);
	if (canary->evidence <= 0)
		Calm(canary);
	else if (IsEnough(watch, TOPIC_CANARY, hour, canary->evidence - THRESHOLD))
	{
		if (!AnyFires(watch->whole->canaries))
			watch->report(watch, (Event){.kind = EVENT_FIRES,
										 .topic = TOPIC_CANARY,
										 .hour = hour,
										 .start = canary->onset,
										 .onset = canary->onset,
										 .measure = "failed",
										 .bad = canary->bad,
										 .runs = canary->runs,
										 .value = canary->bad / canary->runs,
										 .usual = canary->othersBad / canary->othersRuns,
										 .about = canary->name});
		canary->firing = true;
		canary->evidence = 0;
	}
}

void
WatchCanaries(Watch *watch, const Hour *hour)
{
	Canary *canaries = watch->whole->canaries;
	Cohort all = {.runs = (double) hour->ended,
				  .bad = (double) (Ended(&hour->vitals, ANSWER_NO, ANY, ANY) +
								   Ended(&hour->vitals, NO_ANSWER, ANSWER_NO, ANY))};

	for (int i = 0; i < hour->cohortCount; i++)
		Follow(watch, hour->cohorts[i].name, hour->start);
	for (Canary *canary = canaries; canary < canaries + CANARIES && canary->name.length > 0;
		 canary++)
	{
		Cohort own = {0};

		for (int i = 0; i < hour->cohortCount; i++)
			if (IsSameLabel(hour->cohorts[i].name, canary->name))
			{
				own.runs += hour->cohorts[i].runs;
				own.bad += hour->cohorts[i].bad;
			}
		if (own.runs > 0)
			canary->lastSeen = hour->start;
		if (canary->firing)
			LookForRecovery(watch, canary, hour->start, own, all);
		else if (hour->start < canary->newUntil && own.runs > 0 && 2 * own.runs <= all.runs)
			LookForHarm(watch, canary, hour->start, own, all);
	}
}

bool
ForgetCanaries(Watch *watch)
{
	Canary *canaries = watch->whole->canaries;
	bool wasFiring = AnyFires(canaries);

	for (Canary *canary = canaries; canary < canaries + CANARIES; canary++)
		*canary = (Canary){
			.name = canary->name, .newUntil = canary->lastSeen, .lastSeen = canary->lastSeen};
	return wasFiring;
}
