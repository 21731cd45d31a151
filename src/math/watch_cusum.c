/* Weighs the hours or days of one measure against its baseline */
#include <math.h>

#include "math/measures.h"

#define DAILY_MEMORY 336.0

/* The height of a cycle that the contrasts allow for, and the least that is ever allowed for */
#define DAILY_SWING 0.05
#define LEAST_SWING 0.03

#define RECOVERY 7.0

/* Runs that all cost the same are no reason to trust a few of them */
#define LEAST_VARIANCE 0.25

Sums
MixSums(Sums a, double weightA, Sums b, double weightB)
{
	return (Sums){a.hours * weightA + b.hours * weightB, a.started * weightA + b.started * weightB,
				  a.runs * weightA + b.runs * weightB, a.sum * weightA + b.sum * weightB,
				  a.squares * weightA + b.squares * weightB};
}

double
MeanOfSums(Sums sums)
{
	return sums.runs > 0 ? sums.sum / sums.runs : 0;
}

/* Of one run's logarithm, or of the true share from hour to hour */
static double
Variance(Sums sums)
{
	return sums.runs > 0 ? sums.squares / sums.runs - MeanOfSums(sums) * MeanOfSums(sums) : 0;
}

double
ExpectedRuns(Sums usual, Sums sums)
{
	return usual.started > 0 ? sums.started * usual.runs / usual.started : 0;
}

/*
 * How much more than DAILY_SWING a share surely moves from hour to hour, or, down to a floor, how
 * much less. A sine's height is the root of twice its variance.
 */
static double
ExtraSwing(Sums usual)
{
	double chance = MeanOfSums(usual) * (1 - MeanOfSums(usual)) * usual.hours / usual.runs;
	double error = chance * sqrt(2 / usual.hours);
	double most = sqrt(2 * fmax(0, Variance(usual) + error));
	double least = sqrt(2 * fmax(0, Variance(usual) - 2 * error));

	return fmax(LEAST_SWING, fmax(least, fmin(most, DAILY_SWING))) - DAILY_SWING;
}

/*
 * The baseline, raised by as much as it may be wrong. A daily test finds so small a fall that a
 * few lucky runs would keep all later ones suspect, so it takes Agresti and Coull's wider error.
 */
static double
Baseline(const Test *test, Sums usual)
{
	double added = test->daily ? 4.5 : 1;
	double share = (usual.sum + added) / (usual.runs + 2 * added);
	double error = sqrt(share * (1 - share) / usual.runs);

	if (test->isAmount)
		return MeanOfSums(usual) + 2 * sqrt(fmax(Variance(usual), 0) / usual.runs);
	if (test->daily)
		return MeanOfSums(usual) + fmax(0, 3 * error - 0.01);
	return MeanOfSums(usual) + fmax(0, 3 * error - 0.02) +
		   (usual.hours < YOUNG_HOURS ? DAILY_SWING : ExtraSwing(usual));
}

/* The log likelihood ratio of the level high to the level low; 0 where a share cannot be so high */
static double
Evidence(const Test *test, Sums usual, Sums sums, double low, double high)
{
	if (test->isAmount)
	{
		/* One huge run raises its hour's variance with the mean, and so proves nothing */
		double variance = fmax(LEAST_VARIANCE, fmax(Variance(usual), Variance(sums)));

		return sums.runs * (high - low) * (fmin(MeanOfSums(sums), high) - (low + high) / 2) /
			   variance;
	}
	if (low >= 0.999)
		return 0;
	return ShareEvidence(sums.sum, sums.runs, low, fmin(high, 1 - (1 - low) / 4));
}

/* Whether a baseline is enough to judge by */
static bool
CanJudge(const Test *test, Sums usual, Sums sums)
{
	/* A daily baseline counts its days in squares. Part of a day is part of a cycle. */
	return usual.runs >= LEAST_BASELINE_RUNS &&
		   (!test->daily || (usual.squares > 1 && sums.hours >= usual.hours / usual.squares - 4));
}

double
WeighHarm(const Test *test, TestState *state, Look look)
{
	double margin = -INFINITY;
	double base;

	if (!CanJudge(test, state->usual, look.sums))
		return margin;
	base = Baseline(test, state->usual);

	/* Failures may end first, or be judged first, so runs that are still due count as good */
	if (!test->isAmount)
		look.sums.runs = fmax(look.sums.runs, ExpectedRuns(state->usual, look.sums));
	for (int i = 0; i < CONTRASTS && test->contrasts[i].threshold > 0; i++)
	{
		Contrast contrast = test->contrasts[i];

		state->evidence[i] =
			fmax(0, state->evidence[i] + Evidence(test, state->usual, look.sums,
												  base + contrast.usual, base + contrast.worse));
		margin = fmax(margin, state->evidence[i] - contrast.threshold);
	}
	return margin;
}

void
SuspectLook(const Test *test, TestState *state, Look look)
{
	double weight = test->daily ? 1 : HOUR_WEIGHT / fmax(look.sums.runs, HOUR_WEIGHT);
	Sums weighted = MixSums(look.sums, weight, look.sums, 0);

	if (state->observed.hours == 0)
		state->onset = look.start;
	weighted.hours = look.sums.hours;
	if (!test->isAmount && !test->daily && look.sums.runs == 1)
		weighted.squares = look.sums.sum * MeanOfSums(state->usual);
	state->suspect = MixSums(state->suspect, 1, weighted, 1);
	state->observed = MixSums(state->observed, 1, look.sums, 1);
	state->recorded += look.recorded;
}

void
AcquitLooks(const Test *test, TestState *state)
{
	double kept = exp(-state->suspect.hours / (test->daily ? DAILY_MEMORY : HOURLY_MEMORY));

	*state = (TestState){.usual = MixSums(state->usual, kept, state->suspect, 1)};
}

/* Missing data is no evidence */
bool
WeighRecovery(const Test *test, TestState *state, Look look)
{
	Contrast contrast = test->contrasts[0];
	double base = Baseline(test, state->usual);
	double outage =
		fmax(fmin(MeanOfSums(state->observed), base + contrast.worse), base + contrast.usual);

	if (look.sums.runs < (test->daily ? 0.8 : 0.5) * ExpectedRuns(state->usual, look.sums))
		return false;
	look.sums.sum += look.undecided;
	state->recovery = fmax(0, state->recovery - Evidence(test, state->usual, look.sums,
														 base + contrast.usual / 2, outage));
	return state->recovery >= RECOVERY;
}
