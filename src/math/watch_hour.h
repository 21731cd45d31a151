/* What a watch is given of one hour */
#ifndef AGENTREL_MATH_WATCH_HOUR_H
#define AGENTREL_MATH_WATCH_HOUR_H

#include <stdbool.h>
#include <string.h>

#include "math/profile.h"
#include "math/vitals.h"

/* The jobs of one version or one model */
typedef struct Cohort
{
	Label name;
	double runs;
	double bad;
} Cohort;

/* Its labels last as long as the watch */
typedef struct Hour
{
	int64_t start;
	Vitals vitals;
	int64_t started; /* two sums of the vitals, which every test needs */
	int64_t ended;
	Profile **profiles; /* of runs that have none in common */
	int profileCount;
	Cohort *cohorts; /* a name may come more than once */
	int cohortCount;
} Hour;

struct Watch;

static inline bool
IsSameLabel(Label a, Label b)
{
	return a.length == b.length && (a.length == 0 || memcmp(a.bytes, b.bytes, a.length) == 0);
}

#endif
