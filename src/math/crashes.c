#include "math/crashes.h"

#include <stdlib.h>

#include "math/host.h"

/* A task is suspect if sampling would leave it so few verdicts this seldom, or it has none */
#define SELDOM 0.05

/* The score at which more tasks are suspect, or fewer rows are new, than chance explains */
#define SURELY 2.3

/* A side was run evenly if this share of the tasks has the same number of rows */
#define EVEN 0.8

/* Sampling is reckoned for so many trials of a task; with more, the shares of each side tell */
#define MOST_TRIALS 1000

static int64_t
OldRows(const int64_t *cells)
{
	return OldRuns(cells) + cells[OLD_UNJUDGED];
}

static int64_t
NewRows(const int64_t *cells)
{
	return NewRuns(cells) + cells[NEW_UNJUDGED];
}

/* The fewest missing verdicts that make a task of so many trials suspect, and the chance of that */
static int64_t
FewestSuspect(int64_t trials, double unjudged, double *chance)
{
	double n = (double) trials;
	int64_t fewest = trials;

	*chance = pow(unjudged, n);
	for (; fewest > 1; fewest--)
	{
		double k = (double) fewest - 1;
		double next = exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) + k * log(unjudged) +
						  (n - k) * log1p(-unjudged));

		if (!(*chance + next <= SELDOM))
			break;
		*chance += next;
	}
	return fewest;
}

/* Sampling cannot be the cause where the old side has every verdict, and other tests see to that */
static bool
FindWholeTasks(const int64_t *const *tasks, int64_t taskCount, const int64_t *all, double *shares)
{
	double unjudged = Ratio(all[OLD_UNJUDGED], OldRows(all));
	double tried = 0;
	double suspect = 0;
	double expected = 0;
	bool found;

	for (int64_t i = 0; all[OLD_UNJUDGED] > 0 && i < taskCount; i++)
	{
		int64_t trials = NewRows(tasks[i]);
		double chance;

		mathHost.poll();
		if (OldRuns(tasks[i]) == 0 || trials == 0 || trials > MOST_TRIALS)
			continue;
		if (tasks[i][NEW_UNJUDGED] >= FewestSuspect(trials, unjudged, &chance))
			shares[i] = Ratio(tasks[i][NEW_UNJUDGED], trials);
		tried++;
		suspect += shares[i] > 0;
		expected += chance;
	}

	/* The old side's share is itself a sample, which doubles the variance */
	found = suspect > expected && Deviance(suspect, tried, expected / tried) > 2 * SURELY * SURELY;
	for (int64_t i = 0; i < taskCount; i++)
		shares[i] *= found ? 1 - expected / suspect : 0;
	return found;
}

/* How many rows one side has in the tasks that both ran */
typedef struct Rows
{
	double median;
	double total;
	bool even;
} Rows;

static int
CompareCounts(const void *a, const void *b)
{
	return (*(const int64_t *) a > *(const int64_t *) b) -
		   (*(const int64_t *) a < *(const int64_t *) b);
}

static Rows
CountRows(const int64_t *const *tasks, int64_t taskCount, int64_t (*rowsOf)(const int64_t *))
{
	int64_t *counts = mathHost.allocate(sizeof(int64_t) * (taskCount + 1));
	int64_t shared = 0;
	int64_t median;
	double usual = 0;
	Rows rows = {0};

	for (int64_t i = 0; i < taskCount; i++)
		if (OldRows(tasks[i]) > 0 && NewRows(tasks[i]) > 0)
			counts[shared++] = rowsOf(tasks[i]);
	qsort(counts, shared, sizeof(int64_t), CompareCounts);
	median = counts[shared / 2];
	for (int64_t i = 0; i < shared; i++)
	{
		usual += counts[i] == median;
		rows.total += (double) counts[i];
	}
	rows.median = (double) median;
	rows.even = usual >= EVEN * (double) shared;
	return rows;
}

/* The share of so many trials that a task's rows fall short of */
static double
Shortfall(int64_t rows, double planned)
{
	return fmax(0, 1 - (double) rows / planned);
}

/*
 * The new side was meant to have as many trials as the old, or as its own usual task if that has
 * more. Rows cannot tell a side that is smaller on purpose from one whose trials died.
 */
static double
MissingShare(const int64_t *cells, Rows before, Rows after)
{
	if (before.even)
		return Shortfall(NewRows(cells), fmax(before.median, after.median)) -
			   Shortfall(OldRows(cells), before.median);
	if (before.total - after.total > SURELY * sqrt(before.total + after.total))
		return 1 - after.total / before.total;
	return after.even ? Shortfall(NewRows(cells), after.median) : 0;
}

/* Rows that only lack their version are not missing, and have a rule of their own */
static bool
FindMissingTrials(const int64_t *const *tasks, int64_t taskCount, int64_t skipped, double *shares)
{
	Rows before = CountRows(tasks, taskCount, OldRows);
	Rows after = CountRows(tasks, taskCount, NewRows);
	double *missing = mathHost.allocate(sizeof(double) * (taskCount + 1));
	double rows = (double) -skipped;

	for (int64_t i = 0; i < taskCount; i++)
	{
		PollOnTurn(i);
		if (OldRows(tasks[i]) > 0 && NewRows(tasks[i]) > 0)
			missing[i] = MissingShare(tasks[i], before, after);
		rows += missing[i] * fmax(fmax(before.median, after.median), (double) OldRows(tasks[i]));
	}
	for (int64_t i = 0; rows > 0.5 && i < taskCount; i++)
		shares[i] += (1 - shares[i]) * missing[i];
	return rows > 0.5;
}

Crashes
FindCrashes(const int64_t *const *tasks, int64_t taskCount, const int64_t *all, int64_t skipped)
{
	Crashes crashes = {.shares = mathHost.allocate(sizeof(double) * (taskCount + 1))};

	crashes.wholeTasks = FindWholeTasks(tasks, taskCount, all, crashes.shares);
	crashes.missingTrials = FindMissingTrials(tasks, taskCount, skipped, crashes.shares);
	return crashes;
}
