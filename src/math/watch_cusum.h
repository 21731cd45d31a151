/*
 * The sequential test of one measure against its own past.
 *
 * It is a CUSUM: it adds up the log likelihood ratio of "worse" to "as usual, give or take a
 * tolerance", never below 0, and fires at a threshold. While that sum is above 0 the hours are
 * suspect, and wait. They join the baseline if it returns to 0, and never if it fires, so an outage
 * cannot become the baseline. Hourly tests tolerate a daily cycle. Daily tests see whole cycles,
 * and so can find a smaller fall.
 */
#ifndef AGENTREL_MATH_WATCH_CUSUM_H
#define AGENTREL_MATH_WATCH_CUSUM_H

#include <stdbool.h>
#include <stdint.h>

/* No hour weighs more than this many runs in a baseline, or the busy hours would set it alone */
#define HOUR_WEIGHT 30

/* A baseline forgets at this pace, in hours that had runs */
#define HOURLY_MEMORY 168.0

/* Until it has seen a day, a baseline may stand at the top of a cycle */
#define YOUNG_HOURS 20

#define LEAST_BASELINE_RUNS 20

#define CONTRASTS 2

/* How far above the baseline is still usual, and how far is worse, in share or in logarithm */
typedef struct Contrast
{
	double usual;
	double worse;
	double threshold; /* 0 if there is no such contrast */
} Contrast;

typedef struct Test
{
	bool isAmount; /* of logarithms, and not of a share */
	bool daily;
	Contrast contrasts[CONTRASTS]; /* a large change soon, and a smaller one where runs are many */
} Test;

/* Of a share, where sum counts the bad runs, or of logarithms */
typedef struct Sums
{
	double hours;
	double started;
	double runs; /* those that the measure applies to */
	double sum;
	double squares;
} Sums;

typedef struct TestState
{
	Sums usual;
	Sums suspect;    /* weighted as the baseline is */
	Sums observed;   /* the same hours, unweighted */
	double recorded; /* their sum before any was left out, which is what an alert quotes */
	double evidence[2];
	double recovery;
	int64_t onset;
	bool firing;
} TestState;

/* An hour or a day, as one test sees it */
typedef struct Look
{
	Sums sums;
	double recorded; /* sums.sum before any was left out */
	int64_t start;
	int64_t hour;     /* its last */
	double undecided; /* runs that may yet prove bad */
	bool mayFire;
} Look;

/* a times its weight, plus b times its own */
extern Sums MixSums(Sums a, double weightA, Sums b, double weightB);

/* 0 for no runs */
extern double MeanOfSums(Sums sums);

/* To how many of these runs the measure would usually apply */
extern double ExpectedRuns(Sums usual, Sums sums);

/* Adds a look to the evidence of harm, and returns how far that is past its threshold */
extern double WeighHarm(const Test *test, TestState *state, Look look);

/* Adds a look to the suspect ones */
extern void SuspectLook(const Test *test, TestState *state, Look look);

/* Has the suspect looks join the baseline */
extern void AcquitLooks(const Test *test, TestState *state);

/* Adds a look to the evidence that a firing test is back to usual, and returns whether it is */
extern bool WeighRecovery(const Test *test, TestState *state, Look look);

#endif
