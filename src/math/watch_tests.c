/* The tests of a workflow's measures. The file of each rule says which it has, and how strict. */
#include <math.h>

#include "math/measures.h"
#include "math/watch_tests.h"

typedef struct Slot
{
	const char *name;
	Measure measure;
	bool daily; /* if so, the slot before it is the hourly one of its measure */
} Slot;

/* What can be tested. Stored by position. */
static const Slot slots[TESTS] = {
	{"jobs", MEASURE_JOBS, false},         {"jobs", MEASURE_JOBS, true},
	{"verdicts", MEASURE_VERDICTS, false}, {"verdicts", MEASURE_VERDICTS, true},
	{"broken", MEASURE_BROKEN, false},     {"flawed", MEASURE_FLAWED, false},
	{"flawed", MEASURE_FLAWED, true},      {"stepless", MEASURE_STEPLESS, false},
	{"cost", MEASURE_COST, false},         {"seconds", MEASURE_SECONDS, false},
	{"10 minutes", MEASURE_LATE, false},   {"1 hour", MEASURE_LATE + 1, false},
	{"4 hours", MEASURE_LATE + 2, false},  {"24 hours", MEASURE_LATE + 3, false},
	{"tokens", MEASURE_TOKENS, false},
};

#define JOB_TEST 0
#define VERDICT_TEST 2
#define FLAWED_TEST 5
#define SECONDS_TEST 9
#define FIRST_LATE_TEST 10
#define LAST_LATE_TEST (FIRST_LATE_TEST + DEADLINES - 1)

bool
AddContrast(Tests *tests, Topic topic, const char *measure, bool daily, Contrast contrast)
{
	for (int i = 0; i < TESTS && topic < TESTED_TOPICS; i++)
	{
		Test *test = &tests->tests[i];
		int place = test->contrasts[0].threshold > 0;

		if (slots[i].daily != daily || strcmp(slots[i].name, measure) != 0 ||
			test->contrasts[place].threshold > 0)
			continue;
		tests->topics[i] = topic;
		test->isAmount = slots[i].measure == MEASURE_COST || slots[i].measure == MEASURE_TOKENS ||
						 slots[i].measure == MEASURE_SECONDS;
		test->daily = daily;
		test->contrasts[place] = contrast;
		return true;
	}
	return false;
}

/* Whether any test of a topic fires */
static bool
IsFiring(const Watch *watch, Topic topic)
{
	for (int i = 0; i < TESTS; i++)
		if (watch->tests->topics[i] == topic && watch->state.tests[i].firing)
			return true;
	return false;
}

/* Ends a test's alarm, and with its last the topic's */
static void
Calm(Watch *watch, int index, EventKind kind, int64_t hour)
{
	TestState *state = &watch->state.tests[index];
	Topic topic = watch->tests->topics[index];
	bool wasFiring = state->firing;

	*state = (TestState){.usual = state->usual};
	if (!wasFiring || IsFiring(watch, topic))
		return;
	ReportCalm(watch, kind, topic, hour);
	watch->state.quietFrom[topic] = hour + HOUR_SECONDS;
}

/* Starts a test's alarm, and with its first the topic's */
static void
Fire(Watch *watch, int index, int64_t hour)
{
	const Test *test = &watch->tests->tests[index];
	Topic topic = watch->tests->topics[index];
	TestState *state = &watch->state.tests[index];
	int64_t quietFrom = watch->state.quietFrom[topic];
	int64_t start = state->onset > quietFrom ? state->onset : quietFrom;
	double value = state->recorded / state->observed.runs;
	double usual = MeanOfSums(state->usual);

	if (!IsFiring(watch, topic))
		watch->report(watch, (Event){.kind = EVENT_FIRES,
									 .topic = topic,
									 .hour = hour,
									 .start = start,
									 .onset = state->onset,
									 .measure = slots[index].name,
									 .bad = state->recorded,
									 .runs = state->observed.runs,
									 .value = test->isAmount ? exp(value) : value,
									 .usual = test->isAmount ? exp(usual) : usual});
	state->firing = true;
}

/* Takes one hour or day into a test that fires */
static void
LookForRecovery(Watch *watch, int index, Look look)
{
	TestState *state = &watch->state.tests[index];
	Topic topic = watch->tests->topics[index];

	if (IsOpenUntil(watch, look.hour, look.hour + HOUR_SECONDS + watch->settle) ||
		!WeighRecovery(&watch->tests->tests[index], state, look))
		return;
	LearnHabit(&watch->state.habits[index], state,
			   topic == TOPIC_SUCCESS || topic == TOPIC_STEPS || topic == TOPIC_STEPLESS);
	Calm(watch, index, EVENT_CLEARS, look.start);
}

/* Takes one hour or day into a test that does not fire */
static void
LookForHarm(Watch *watch, int index, Look look)
{
	const Test *test = &watch->tests->tests[index];
	TestState *state = &watch->state.tests[index];
	bool enough = look.mayFire && IsEnough(watch, watch->tests->topics[index], look.hour,
										   WeighHarm(test, state, look) - watch->caution);

	SuspectLook(test, state, look);
	if (enough)
		Fire(watch, index, look.hour);
	else if (!look.mayFire || state->evidence[0] + state->evidence[1] == 0)
		AcquitLooks(test, state);
}

/* Takes one hour or day into a test */
static void
LookAt(Watch *watch, int index, Look look)
{
	if (look.sums.runs == 0 && !watch->state.tests[index].firing)
		watch->state.tests[index].usual.started += fmin(look.sums.started, HOUR_WEIGHT);
	else if (watch->state.tests[index].firing)
		LookForRecovery(watch, index, look);
	else
		LookForHarm(watch, index, look);
}

/* The test of the workflow's deadline, or of a later one if most runs never meet that */
static int
LateTest(const WatchState *state)
{
	int index = FIRST_LATE_TEST + DeadlineFor(exp(MeanOfSums(state->tests[SECONDS_TEST].usual)));

	while (index < LAST_LATE_TEST && MeanOfSums(state->tests[index].usual) > 0.5)
		index++;
	return index;
}

bool
KnowsItsSteps(const Watch *watch)
{
	return watch->state.tests[FLAWED_TEST].usual.runs >= LEAST_BASELINE_RUNS;
}

int64_t
DeadlineOf(const Watch *watch)
{
	return DEADLINE(LateTest(&watch->state) - FIRST_LATE_TEST);
}

/* Leaves out the failures that show only because more runs than usual were checked */
static Sums
AtUsualChecking(Sums jobs, Sums verdicts, const WatchState *state)
{
	double usual = 1.25 * ExpectedRuns(state->tests[VERDICT_TEST].usual, verdicts);

	if (verdicts.runs > usual && ExpectedRuns(state->tests[JOB_TEST].usual, jobs) > usual)
	{
		double kept = jobs.sum > 0 ? 1 - verdicts.sum * (1 - usual / verdicts.runs) / jobs.sum : 1;

		jobs.sum *= kept;
		jobs.squares *= kept * kept;
	}
	return jobs;
}

/* Adds an hour to the day of a daily test. One that has fired by itself counts as usual. */
static void
AddToDay(Watch *watch, int index, Sums sums, double recorded)
{
	const TestState *hourly = &watch->state.tests[index - 1];
	Sums *suspect = &watch->todaySuspect[index];
	const TestState *daily = &watch->state.tests[index];

	watch->todayRecorded[index] += recorded;
	*suspect = MixSums(*suspect, 1, sums, 1);
	if (hourly->firing && !daily->firing)
		suspect->sum =
			suspect->runs * MeanOfSums(daily->usual.runs > 0 ? daily->usual : hourly->usual);
	if (hourly->firing || hourly->observed.hours == 0)
	{
		watch->today[index] = MixSums(watch->today[index], 1, *suspect, 1);
		*suspect = (Sums){0};
	}
}

/* Empties the day of a daily test */
static void
ForgetDay(Watch *watch, int index)
{
	watch->today[index] = watch->todaySuspect[index] = (Sums){0};
	watch->todayRecorded[index] = 0;
}

void
TestHour(Watch *watch, const Hour *const *byTopic)
{
	int64_t hour = byTopic[0]->start;
	int64_t age = watch->asOf - hour;
	int lateTest = LateTest(&watch->state);
	Look look = {0};

	for (int i = 0; i < TESTS; i++)
	{
		const Test *test = &watch->tests->tests[i];
		const Hour *runs = byTopic[watch->tests->topics[i]];
		const TestState *state = &watch->state.tests[i];
		Sums sums;

		if (slots[i].daily)
		{
			AddToDay(watch, i, look.sums, look.recorded);
			continue;
		}
		sums = MeasureHour(slots[i].measure, runs, watch->asOf);
		look = (Look){sums, sums.sum, hour, hour, 0, true};
		if (i == JOB_TEST)
			look.sums = AtUsualChecking(sums, MeasureHour(MEASURE_VERDICTS, runs, watch->asOf),
										&watch->state);
		else if (i >= FIRST_LATE_TEST && i <= LAST_LATE_TEST)
		{
			look.undecided = (double) (OpenRuns(&runs->vitals) -
									   Overdue(&runs->vitals, i - FIRST_LATE_TEST, age));
			look.mayFire = i == lateTest;
		}
		if (!state->firing)
			look.sums = WithoutHabits(&watch->state.habits[i], test, state->usual, hour, look.sums);
		LookAt(watch, i, look);
		NoteEpisode(&watch->state.habits[i], test, state, hour, sums);
	}
}

void
TestDay(Watch *watch, bool isOver)
{
	int64_t lastHour = watch->day + DAY_SECONDS - HOUR_SECONDS;

	for (int i = 0; i < TESTS; i++)
	{
		Sums sums = MixSums(watch->today[i], 1, watch->todaySuspect[i], 1);

		sums.squares = 1;
		if (isOver && sums.runs > 0)
			LookAt(watch, i, (Look){sums, watch->todayRecorded[i], watch->day, lastHour, 0, true});
		ForgetDay(watch, i);
	}
}

void
CalmTests(Watch *watch, Topic topic, EventKind kind, int64_t hour)
{
	for (int i = 0; i < TESTS; i++)
		if (watch->tests->topics[i] == topic)
			Calm(watch, i, kind, hour);
}

void
ForgetTests(Watch *watch, Topic topic)
{
	for (int i = 0; i < TESTS; i++)
		if (watch->tests->topics[i] == topic)
		{
			watch->state.tests[i] = (TestState){0};
			watch->state.habits[i] = (Habits){0};
			ForgetDay(watch, i);
		}
}

int64_t
HungRuns(const Watch *watch, const Hour *hour)
{
	for (int i = FIRST_LATE_TEST; i <= LAST_LATE_TEST; i++)
		if (watch->state.tests[i].firing)
			return hour->vitals.hung +
				   Overdue(&hour->vitals, i - FIRST_LATE_TEST, watch->asOf - hour->start);
	return hour->vitals.hung;
}
