/* _watch: some hours of one workflow, to what its rules make of them */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "executor/executor.h"
#include "miscadmin.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/timestamp.h"

#include "math/measures.h"
#include "math/rates.h"
#include "math/target.h"
#include "math/watch_tests.h"
#include "support/arguments.h"
#include "support/label.h"
#include "types/profile.h"
#include "monitor/vitals.h"
#include "monitor/watch_state.h"

/* Enough that a verdict two days late needs no reading of all history */
#define KEPT_STATES 3

/* _watch_restarts stores these */
static const char *const topicNames[TOPICS] = {"success", "steps",   "stepless", "unfinished",
											   "cost",    "seconds", "target",   "traffic",
											   "skipped", "canary",  "tool"};

typedef struct KeptState
{
	int64 midnight;
	WatchState state;
	WholeState *whole;
} KeptState;

typedef struct Reporter
{
	Watch watch; /* first, so that the callbacks can find the rest */
	Row row;
	KeptState states[KEPT_STATES];
	int64 stateCount;
} Reporter;

/* The tests of a call, which are kept for the next */
typedef struct ReadTests
{
	Tests tests;
	ArrayType *argument;
} ReadTests;

/* The arguments of _watch */
enum
{
	ARG_STATE,
	ARG_HOURS,
	ARG_IS_WHOLE,
	ARG_AS_OF,
	ARG_SETTLE,
	ARG_LATE_ROWS,
	ARG_TARGET,
	ARG_MIN_RUNS,
	ARG_TARGET_FROM,
	ARG_TARGET_FIRES,
	ARG_RAISED,
	ARG_RESTARTED = ARG_RAISED + 2,
	ARG_TESTS = ARG_RESTARTED + 2,
	ARG_CAUTION
};

/* The elements of an array that has no NULL */
static int
ElementsOf(Datum value, Datum **elements)
{
	ArrayType *array = DatumGetArrayTypeP(value);
	int16 length;
	bool byValue;
	char alignment;
	int count;

	get_typlenbyvalalign(ARR_ELEMTYPE(array), &length, &byValue, &alignment);
	deconstruct_array(array, ARR_ELEMTYPE(array), length, byValue, alignment, elements, NULL,
					  &count);
	return count;
}

/* The same of an argument, which has none if it is NULL */
static int
Elements(FunctionCallInfo fcinfo, int n, Datum **elements)
{
	return PG_ARGISNULL(n) ? 0 : ElementsOf(PG_GETARG_DATUM(n), elements);
}

/* Two array arguments in a row, of one length */
static int
Pairs(FunctionCallInfo fcinfo, int n, Datum **first, Datum **second)
{
	int count = Elements(fcinfo, n, first);

	if (Elements(fcinfo, n + 1, second) != count)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the hours and what goes with them must be equally many")));
	return count;
}

/* A time as the watch counts it */
static int64
SecondOf(Datum time)
{
	return CheckBetween("a time, in seconds from 2000,",
						FloorDivide(DatumGetTimestampTz(time), USECS_PER_SEC), -4000 * YEAR_SECONDS,
						10000 * YEAR_SECONDS);
}

/* TOPICS for a name that is none */
static Topic
TopicOf(Datum name)
{
	const char *given = TextDatumGetCString(name);
	Topic topic = 0;

	while (topic < TOPICS && strcmp(given, topicNames[topic]) != 0)
		topic++;
	return topic;
}

/* From an array of topics and one of hours; other topics are passed over */
static Marks
ReadMarks(FunctionCallInfo fcinfo, int n)
{
	Datum *topics = NULL;
	Datum *hours = NULL;
	int count = Pairs(fcinfo, n, &topics, &hours);
	Marks marks = {palloc(sizeof(Mark) * count), 0};

	for (int i = 0; i < count; i++)
	{
		Topic topic = TopicOf(topics[i]);

		if (topic < TOPICS)
			marks.marks[marks.count++] = (Mark){topic, SecondOf(hours[i])};
	}
	return marks;
}

/* Adds a second as a timestamptz */
static void
RowAddSecond(Row *row, int64 second)
{
	RowAddDatum(row, TimestampTzGetDatum(second == NEVER ? DT_NOEND : second * USECS_PER_SEC));
}

/* Adds a label, or NULL for an absent one */
static void
RowAddName(Row *row, Label label)
{
	if (label.length == 0)
		RowAddNull(row);
	else
		RowAddLabel(row, label);
}

/* Appends a row of any kind; state may be NULL */
static void
AppendRow(Row *row, const char *kind, const char *topic, Event event, bytea *state)
{
	RowAddText(row, kind);
	RowAddText(row, topic);
	RowAddSecond(row, event.hour);
	RowAddSecond(row, event.start);
	RowAddSecond(row, event.onset);
	RowAddText(row, event.measure);
	RowAddFloat(row, event.bad);
	RowAddFloat(row, event.runs);
	RowAddFloat(row, event.value);
	RowAddFloat(row, event.usual);
	RowAddName(row, event.about);
	RowAddName(row, event.cause);
	if (state == NULL)
		RowAddNull(row);
	else
		RowAddOwned(row, PointerGetDatum(state));
	RowSetAppend(row);
}

/* Watch.report */
static void
Report(Watch *watch, Event event)
{
	static const char *const kinds[] = {"fires", "clears", "gone"};

	AppendRow(&((Reporter *) watch)->row, kinds[event.kind], topicNames[event.topic], event, NULL);
}

/* Watch.remember */
static void
Remember(Watch *watch, int64_t midnight)
{
	Reporter *reporter = (Reporter *) watch;

	KeptState *kept = &reporter->states[reporter->stateCount++ % KEPT_STATES];

	kept->midnight = midnight;
	kept->state = watch->state;
	if (watch->whole != NULL)
		*kept->whole = *watch->whole;
}

/* A field of a row that must not be NULL */
static Datum
Field(Datum row, AttrNumber number)
{
	bool isNull;
	Datum value = GetAttributeByNum(DatumGetHeapTupleHeader(row), number, &isNull);

	if (isNull)
		ereport(ERROR,
				(errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
				 errmsg("an hour needs a time and vitals, and a cohort or a test all its fields")));
	return value;
}

/* Adds a row of the type _test */
static void
AddTest(Tests *tests, Datum row)
{
	const char *measure = TextDatumGetCString(Field(row, 2));
	const char *period = TextDatumGetCString(Field(row, 3));
	Contrast contrast = {CheckPositive("tolerated", DatumGetFloat8(Field(row, 4))),
						 CheckPositive("worse", DatumGetFloat8(Field(row, 5))),
						 CheckPositive("threshold", DatumGetFloat8(Field(row, 6)))};

	if (!AddContrast(tests, TopicOf(Field(row, 1)), measure, strcmp(period, "day") == 0, contrast))
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				 errmsg("a watch has no room for a test of \"%s\" by the %s", measure, period)));
}

/* A query gives every watch the same tests, so they are read once */
static const Tests *
TestsOf(FunctionCallInfo fcinfo)
{
	ArrayType *argument = PG_GETARG_ARRAYTYPE_P(ARG_TESTS);
	ReadTests *read = fcinfo->flinfo->fn_extra;
	Tests tests = {0};
	Datum *rows = NULL;
	int count;

	if (read != NULL && VARSIZE(read->argument) == VARSIZE(argument) &&
		memcmp(read->argument, argument, VARSIZE(argument)) == 0)
		return &read->tests;
	count = Elements(fcinfo, ARG_TESTS, &rows);
	for (int i = 0; i < count; i++)
		AddTest(&tests, rows[i]);
	if (read == NULL)
		read = MemoryContextAlloc(fcinfo->flinfo->fn_mcxt, sizeof(ReadTests));
	else
		pfree(read->argument);
	*read = (ReadTests){tests, MemoryContextAlloc(fcinfo->flinfo->fn_mcxt, VARSIZE(argument))};
	memcpy(read->argument, argument, VARSIZE(argument));
	fcinfo->flinfo->fn_extra = read;
	return &read->tests;
}

/* The topics that a row of the type _hour is muted for, a bit for each */
static uint32
MutedTopics(Datum row)
{
	bool isNull;
	Datum array = GetAttributeByNum(DatumGetHeapTupleHeader(row), 5, &isNull);
	Datum *names = NULL;
	uint32 topics = 0;

	for (int i = isNull ? 0 : ElementsOf(array, &names); i > 0; i--)
		topics |= 1U << TopicOf(names[i - 1]);
	return topics;
}

/* Adds a row of the type _hour. A watch keeps labels, so what they point into goes to lasting. */
static void
AddToHour(Hour *hour, Datum row, MemoryContext lasting)
{
	bool hasNoProfile;
	bool hasNoCohorts;
	Datum profile = GetAttributeByNum(DatumGetHeapTupleHeader(row), 3, &hasNoProfile);
	Datum cohorts = GetAttributeByNum(DatumGetHeapTupleHeader(row), 4, &hasNoCohorts);
	MemoryContext passing = MemoryContextSwitchTo(lasting);
	ByteCursor body = hasNoProfile ? (ByteCursor){0} : DatumGetStoredBody(&ProfileType, profile);
	Datum *elements = NULL;
	int count = hasNoCohorts ? 0 : ElementsOf(cohorts, &elements);

	if (count > 0)
		hour->cohorts = hour->cohorts == NULL
							? palloc(sizeof(Cohort) * count)
							: repalloc(hour->cohorts, sizeof(Cohort) * (hour->cohortCount + count));
	for (int i = 0; i < count; i++)
		hour->cohorts[hour->cohortCount++] =
			(Cohort){LabelOfDatum(Field(elements[i], 1)), DatumGetInt32(Field(elements[i], 2)),
					 DatumGetInt32(Field(elements[i], 3))};
	MemoryContextSwitchTo(passing);
	AddStoredVitals(&hour->vitals, Field(row, 2));
	if (!hasNoProfile)
		hour->profiles[hour->profileCount++] = DecodeProfile(body);
}

/* Adds up those rows of an hour that are muted for none of some topics */
static Hour *
ReadHour(const Datum *rows, int count, uint32 topics, MemoryContext lasting)
{
	Hour *hour = palloc0(sizeof(Hour));

	hour->start = SecondOf(Field(rows[0], 1));
	hour->profiles = palloc(sizeof(Profile *) * count);
	for (int i = 0; i < count; i++)
		if (topics == 0 || (MutedTopics(rows[i]) & topics) == 0)
			AddToHour(hour, rows[i], lasting);
	hour->started = StartedRuns(&hour->vitals);
	hour->ended = Ended(&hour->vitals, ANY, ANY, ANY);
	return hour;
}

/* Gives each topic its hour. Returns false if all of the rows are muted for every topic. */
static bool
ReadHourByTopic(const Datum *rows, int count, const Hour **byTopic, MemoryContext lasting)
{
	const Hour *all = ReadHour(rows, count, 0, lasting);
	uint32 mutedInAny = 0;
	uint32 mutedInAll = (1U << TOPICS) - 1;

	for (int i = 0; i < count; i++)
	{
		uint32 muted = MutedTopics(rows[i]);

		mutedInAny |= muted;
		mutedInAll &= muted;
	}
	for (Topic topic = 0; topic < TOPICS; topic++)
		byTopic[topic] =
			mutedInAny >> topic & 1 ? ReadHour(rows, count, 1U << topic, lasting) : all;
	return mutedInAll != (1U << TOPICS) - 1;
}

/* Feeds the watch each hour up to as_of. The rows of an hour lie together. */
static void
WatchHours(FunctionCallInfo fcinfo, Watch *watch, Target *target)
{
	Datum *rows = NULL;
	int count = Elements(fcinfo, ARG_HOURS, &rows);
	MemoryContext perHour =
		AllocSetContextCreate(CurrentMemoryContext, "watched hour", ALLOCSET_DEFAULT_SIZES);
	MemoryContext lasting = MemoryContextSwitchTo(perHour);

	for (int first = 0, next = 0; first < count; first = next)
	{
		int64 hour = SecondOf(Field(rows[first], 1));
		const Hour *byTopic[TOPICS];

		CHECK_FOR_INTERRUPTS();
		if (IsOpenUntil(watch, hour, hour))
			break;
		while (next < count && SecondOf(Field(rows[next], 1)) == hour)
			next++;
		if (ReadHourByTopic(rows + first, next - first, byTopic, lasting))
		{
			WatchHour(watch, byTopic);
			if (target != NULL)
				HoldToTarget(watch, target, byTopic[TOPIC_TARGET]);
		}
		MemoryContextReset(perHour);
	}
	MemoryContextSwitchTo(lasting);
	MemoryContextDelete(perHour);
}

/* _watch */
PG_FUNCTION_INFO_V1(watch_hours);
Datum
watch_hours(PG_FUNCTION_ARGS)
{
	Reporter *reporter = palloc0(sizeof(Reporter));
	Watch *watch = &reporter->watch;
	Target target = {0};

	if (PG_ARGISNULL(ARG_AS_OF) || PG_ARGISNULL(ARG_SETTLE) || PG_ARGISNULL(ARG_TESTS))
		ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
						errmsg("as_of, settle_seconds and tests must not be NULL")));
	watch->tests = TestsOf(fcinfo);
	watch->asOf = SecondOf(PG_GETARG_DATUM(ARG_AS_OF));
	watch->settle =
		CheckBetween("settle_seconds", PG_GETARG_INT64(ARG_SETTLE), 0, 100 * YEAR_SECONDS);
	if (!PG_ARGISNULL(ARG_LATE_ROWS))
		watch->lateRows =
			CheckBetween("late_seconds", PG_GETARG_INT64(ARG_LATE_ROWS), 0, YEAR_SECONDS);
	watch->caution = PG_ARGISNULL(ARG_CAUTION) ? 0 : PG_GETARG_FLOAT8(ARG_CAUTION);
	watch->targetFrom = PG_ARGISNULL(ARG_TARGET_FROM) ||
								TIMESTAMP_IS_NOBEGIN(PG_GETARG_TIMESTAMPTZ(ARG_TARGET_FROM))
							? INT64_MIN
						: TIMESTAMP_IS_NOEND(PG_GETARG_TIMESTAMPTZ(ARG_TARGET_FROM))
							? NEVER
							: SecondOf(PG_GETARG_DATUM(ARG_TARGET_FROM));
	watch->targetFires = !PG_ARGISNULL(ARG_TARGET_FIRES) && PG_GETARG_BOOL(ARG_TARGET_FIRES);
	watch->raised = ReadMarks(fcinfo, ARG_RAISED);
	watch->restarts = ReadMarks(fcinfo, ARG_RESTARTED);
	watch->report = Report;
	watch->remember = Remember;
	if (!PG_ARGISNULL(ARG_IS_WHOLE) && PG_GETARG_BOOL(ARG_IS_WHOLE))
	{
		watch->whole = palloc0(sizeof(WholeState));
		for (int i = 0; i < KEPT_STATES; i++)
			reporter->states[i].whole = palloc(sizeof(WholeState));
	}
	if (!PG_ARGISNULL(ARG_TARGET) && !PG_ARGISNULL(ARG_MIN_RUNS))
	{
		target.share = CheckProbability("target", PG_GETARG_FLOAT8(ARG_TARGET));
		target.leastRuns = (double) CheckAtLeast("min_runs", PG_GETARG_INT64(ARG_MIN_RUNS), 1);
	}

	RowSetBegin(&reporter->row, fcinfo);
	BeginWatch(watch, PG_ARGISNULL(ARG_STATE)
						  ? NULL
						  : DecodeWatchState(PG_GETARG_BYTEA_PP(ARG_STATE), watch->whole));
	WatchHours(fcinfo, watch, target.leastRuns > 0 ? &target : NULL);
	EndWatch(watch);

	for (int i = 0; i < Min(reporter->stateCount, KEPT_STATES); i++)
		AppendRow(&reporter->row, "state", NULL, (Event){.hour = reporter->states[i].midnight},
				  EncodeWatchState(&reporter->states[i].state, reporter->states[i].whole));
	AppendRow(&reporter->row, "due", NULL, (Event){.hour = watch->dueAt, .start = watch->openFrom},
			  NULL);
	return (Datum) 0;
}
