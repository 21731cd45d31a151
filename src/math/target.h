/* A target leaves an error budget. It burns fast over an hour, or slowly over the day until then.
 */
#ifndef AGENTREL_MATH_TARGET_H
#define AGENTREL_MATH_TARGET_H

#include "math/watch.h"

typedef struct TargetHour
{
	int64_t hour;
	double judged;
	double succeeded;
	double survived; /* ended, and not lost */
	double lost;     /* hung, or gave up without a verdict */
	double known;    /* survivors with a verdict, a step or a claim */
	double good;     /* of those, by the first of the three that they have */
} TargetHour;

typedef struct Target
{
	double share;
	double leastRuns;
	TargetHour day[24]; /* by the hour of the day */
} Target;

/* Good runs among those that count toward a target */
typedef struct Score
{
	double successes;
	double trials;
} Score;

/* By verdicts if there are that many, and otherwise by steps too */
extern Score ScoreOfVitals(const Vitals *vitals, double leastRuns);

/* Reports to the watch whether this hour fires, clears or, being in doubt, does neither */
extern void HoldToTarget(Watch *watch, Target *target, const Hour *runs);

#endif
