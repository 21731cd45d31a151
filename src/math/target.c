/* Judges how fast a workflow burns the error budget that its target leaves */
#include <math.h>
#include <stddef.h>

#include "math/interval.h"
#include "math/measures.h"
#include "math/rates.h"
#include "math/target.h"
#include "math/watch_tests.h"

/* The fast burn of Sloth and Pyrra, which spends 2% of a month's budget in an hour */
#define FAST_BURN 14.4

/* The log likelihood ratio at which a burn is not the bad luck of a healthy workflow */
#define NOT_BAD_LUCK 10.0

/* How fast a healthy workflow may burn its budget in the worst hours of its day */
#define HEALTHY_BURN 0.75

/* The counts of one hour */
static TargetHour
CountHour(int64_t hour, const Vitals *vitals, int64_t hung)
{
	int64_t succeeded = Ended(vitals, ANSWER_YES, ANY, ANY);
	int64_t gaveUp = Ended(vitals, NO_ANSWER, ANSWER_NO, ANY);
	int64_t survived = Ended(vitals, ANY, ANY, ANY) - gaveUp;
	int64_t good = succeeded + Ended(vitals, NO_ANSWER, NO_ANSWER, COURSE_CLEAN) +
				   Ended(vitals, NO_ANSWER, ANSWER_YES, COURSE_CLEAN) +
				   Ended(vitals, NO_ANSWER, ANSWER_YES, COURSE_NONE);

	return (TargetHour){hour,
						(double) (succeeded + Ended(vitals, ANSWER_NO, ANY, ANY)),
						(double) succeeded,
						(double) survived,
						(double) (gaveUp + hung),
						(double) (survived - Ended(vitals, NO_ANSWER, NO_ANSWER, COURSE_NONE)),
						(double) good};
}

/* The counts of up to 24 hours that end with this one */
static TargetHour
CountHours(const Target *target, int64_t hour, int64_t hours)
{
	TargetHour sum = {0};

	for (const TargetHour *h = target->day; h < target->day + 24; h++)
		if (h->hour > hour - hours * HOUR_SECONDS && h->hour <= hour)
			sum = (TargetHour){hour,
							   sum.judged + h->judged,
							   sum.succeeded + h->succeeded,
							   sum.survived + h->survived,
							   sum.lost + h->lost,
							   sum.known + h->known,
							   sum.good + h->good};
	return sum;
}

/* Where only a sample of the survivors has a verdict, so large a sample of the lost runs counts */
static Score
ScoreOf(TargetHour counts, bool byVerdicts)
{
	double sampled = counts.survived > 0 ? counts.judged / counts.survived : 1;

	if (byVerdicts || counts.known == counts.judged)
		return (Score){counts.succeeded, counts.judged + round(counts.lost * sampled)};
	return (Score){counts.good, counts.known + counts.lost};
}

Score
ScoreOfVitals(const Vitals *vitals, double leastRuns)
{
	TargetHour counts = CountHour(0, vitals, vitals->hung);

	return ScoreOf(counts, counts.judged >= leastRuns);
}

static Estimate
Limits(Score score, double confidence)
{
	return Wilson(score.successes / score.trials, score.trials, NormalCritical(confidence));
}

/* The share of bad runs, in budgets */
static double
Burn(const Target *target, Score score)
{
	return (1 - score.successes / score.trials) / (1 - target->share);
}

/* A budget of 20% cannot burn over 5 times too fast, so the factor is the root of the most there is
 */
static double
FastBurn(const Target *target)
{
	return fmin(FAST_BURN, sqrt(1 / (1 - target->share)));
}

static bool
IsSurelyBelow(const Target *target, Score score, double confidence)
{
	return score.trials >= target->leastRuns && score.successes < target->share * score.trials &&
		   Limits(score, confidence).high < target->share;
}

/*
 * Every tenant is looked at every hour, so a healthy one is now and then surely below its target
 * by chance, where its runs are few. Where they are many, this asks nothing more.
 */
static bool
IsMoreThanBadLuck(const Target *target, Score score)
{
	double bad = score.trials - score.successes;

	return ShareEvidence(bad, score.trials, fmax(HEALTHY_BURN * (1 - target->share), 1e-9),
						 fmin(bad / score.trials, 1 - 1e-9)) >= NOT_BAD_LUCK;
}

/* Whether the hours since some time are surely above the target, so that the day's burn is over */
static bool
HasRecovered(const Target *target, int64_t hour, bool byVerdicts)
{
	for (int hours = 1; hours < 24; hours++)
	{
		Score score = ScoreOf(CountHours(target, hour, hours), byVerdicts);

		if (score.successes > target->share * score.trials &&
			Limits(score, 0.99).low > target->share)
			return true;
	}
	return false;
}

/*
 * Only the latest runs can tell, since the day's may be mostly from before the outage. Half as many
 * in a whole day will do, so that an alert can end once traffic has thinned.
 */
static bool
IsBackAtTarget(const Target *target, int64_t hour, bool byVerdicts)
{
	Score score = {0};

	for (int hours = 1; hours <= 24 && score.trials < target->leastRuns; hours++)
		score = ScoreOf(CountHours(target, hour, hours), byVerdicts);
	return 2 * score.trials >= target->leastRuns && score.successes / score.trials >= target->share;
}

/*
 * An hour still filling is judged anew at every refresh, so it takes stronger evidence to fire than
 * to go on firing, and cannot clear. Clearing takes an estimate at the target: a mere lack of
 * evidence would flap.
 */
void
HoldToTarget(Watch *watch, Target *target, const Hour *runs)
{
	int64_t hour = runs->start;
	TargetHour *now =
		&target->day[FloorDivide(hour, HOUR_SECONDS) - 24 * FloorDivide(hour, DAY_SECONDS)];
	bool filling = IsOpenUntil(watch, hour, hour + HOUR_SECONDS + watch->settle);
	bool wasRaised = HasMark(watch->raised, TOPIC_TARGET, hour);
	double confidence = filling && !wasRaised ? 0.999 : 0.95;
	bool dayBurns = false;
	bool byVerdicts;
	TargetHour day;

	*now = CountHour(hour, &runs->vitals, HungRuns(watch, runs));
	if (hour < watch->targetFrom)
		return;
	day = CountHours(target, hour, 24);
	byVerdicts = day.judged >= target->leastRuns;

	/* Before any verdict is in, the lost runs may be enough to tell, so the second round takes the
	 * rest for good */
	for (int round = 0; round < 2; round++)
	{
		Score ofHour = round == 0 ? ScoreOf(*now, byVerdicts)
								  : (Score){now->survived, now->survived + now->lost};
		Score ofDay =
			round == 0 ? ScoreOf(day, byVerdicts) : (Score){day.survived, day.survived + day.lost};
		bool isFast =
			IsSurelyBelow(target, ofHour, confidence) && Burn(target, ofHour) >= FastBurn(target);
		bool isSlow =
			IsSurelyBelow(target, ofDay, confidence) && !HasRecovered(target, hour, byVerdicts);
		Score score = isFast ? ofHour : ofDay;
		bool burns =
			isFast || (isSlow && (wasRaised || ofHour.successes < target->share * ofHour.trials));

		if (burns && (watch->targetFires || wasRaised || IsMoreThanBadLuck(target, score) ||
					  (isSlow && IsMoreThanBadLuck(target, ofDay))))
		{
			watch->report(watch, (Event){.kind = EVENT_FIRES,
										 .topic = TOPIC_TARGET,
										 .hour = hour,
										 .start = hour,
										 .onset = isFast ? hour : hour + HOUR_SECONDS - DAY_SECONDS,
										 .measure = isFast ? "hour" : "day",
										 .bad = score.trials - score.successes,
										 .runs = score.trials,
										 .value = Limits(score, 0.95).high,
										 .usual = target->share});
			watch->targetFires = true;
			return;
		}
		dayBurns = dayBurns || isSlow;
	}
	if (!watch->targetFires || filling || dayBurns || !IsBackAtTarget(target, hour, byVerdicts))
		return;
	ReportCalm(watch, EVENT_CLEARS, TOPIC_TARGET, hour);
	watch->targetFires = false;
}
