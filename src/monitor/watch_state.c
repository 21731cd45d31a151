/* The state of a watch in a bytea */
#include "postgres.h"

#include <math.h>

#include "libpq/pqformat.h"
#if PG_VERSION_NUM >= 160000
#include "varatt.h"
#endif

#include "support/label.h"
#include "monitor/watch_state.h"

#define STATE_VERSION 3

StaticAssertDecl(TESTED_TOPICS == 6 && TESTS == 15 && HABITS == 2,
				 "another topic or test needs another STATE_VERSION");

typedef enum Stage
{
	STAGE_CALM,
	STAGE_SUSPECT,
	STAGE_FIRING,
	STAGE_UNUSED
} Stage;

/* Appends five float8 */
static void
PutSums(StringInfo out, Sums sums)
{
	pq_sendfloat8(out, sums.hours);
	pq_sendfloat8(out, sums.started);
	pq_sendfloat8(out, sums.runs);
	pq_sendfloat8(out, sums.sum);
	pq_sendfloat8(out, sums.squares);
}

/* Appends one test. Without an observed hour it has nothing but its baseline. */
static void
PutTest(StringInfo out, const TestState *test)
{
	Stage stage = test->firing                                  ? STAGE_FIRING
				  : test->observed.hours > 0                    ? STAGE_SUSPECT
				  : test->usual.started + test->usual.hours > 0 ? STAGE_CALM
																: STAGE_UNUSED;

	pq_sendbyte(out, stage);
	if (stage == STAGE_UNUSED)
		return;
	PutSums(out, test->usual);
	if (stage == STAGE_CALM)
		return;
	PutSums(out, test->suspect);
	PutSums(out, test->observed);
	pq_sendfloat8(out, test->recorded);
	pq_sendfloat8(out, test->evidence[0]);
	pq_sendfloat8(out, test->evidence[1]);
	pq_sendfloat8(out, test->recovery);
	pq_sendint64(out, test->onset);
}

/* Appends whether an alarm fires, its onset, and its figures */
static void
PutAlarm(StringInfo out, bool firing, int64 onset, int count, const double *figures)
{
	pq_sendbyte(out, firing);
	pq_sendint64(out, onset);
	for (int i = 0; i < count; i++)
		pq_sendfloat8(out, figures[i]);
}

/* Appends which places are taken, and what is in them */
static void
PutHabits(StringInfo out, const Habits *habits)
{
	const Habit *places[] = {&habits->episode, &habits->known[0], &habits->known[1]};
	uint8 used = 0;

	for (int i = 0; i <= HABITS; i++)
		used |= (places[i]->hours != 0) << i;
	pq_sendbyte(out, used);
	for (int i = 0; i <= HABITS; i++)
	{
		if (places[i]->hours == 0)
			continue;
		pq_sendint32(out, places[i]->hours);
		pq_sendbyte(out, places[i]->alarms);
		pq_sendint64(out, places[i]->lastSeen);
		pq_sendfloat8(out, places[i]->peak);
		pq_sendfloat8(out, places[i]->allowed);
	}
}

static void
PutName(StringInfo out, Label name)
{
	uint8 bytes[MAX_LABEL_BYTES + 2];

	pq_sendbytes(out, (char *) bytes, (int) (PutLabel(bytes, name) - bytes));
}

static void
PutTools(StringInfo out, const Tools *tools)
{
	for (int age = 0; age < 2; age++)
	{
		uint8 used = 0;

		for (int i = 0; i < SEEN_WORDS; i++)
			used |= (tools->seen[age][i] != 0) << i;
		pq_sendbyte(out, used);
		for (int i = 0; i < SEEN_WORDS; i++)
			if (tools->seen[age][i] != 0)
				pq_sendint64(out, tools->seen[age][i]);
	}
	pq_sendint64(out, tools->fortnight);
	for (const Streak *s = tools->streaks; s < tools->streaks + STREAKS; s++)
	{
		pq_sendbyte(out, s->tool != 0);
		if (s->tool == 0)
			continue;
		pq_sendint64(out, s->tool);
		pq_sendint64(out, s->cause);
		pq_sendint64(out, s->lastSeen);
		PutAlarm(out, s->firing, s->onset, 2, (double[]){s->calls, s->runs});
	}
}

static void
PutWhole(StringInfo out, const WholeState *whole)
{
	const Volume *v = &whole->volume;

	pq_sendint64(out, v->next);
	pq_sendint16(out, v->hours);
	for (int i = 0; i < v->hours; i++)
		pq_sendint32(out, (uint32) fmin(v->runs[i], PG_INT32_MAX));
	PutAlarm(out, v->firing, v->onset, 4,
			 (double[]){v->evidence, v->seen, v->expected, v->watched});
	for (const UsualStep *s = whole->steps; s < whole->steps + USUAL_STEPS; s++)
	{
		PutName(out, s->name);
		if (s->name.length > 0)
			PutAlarm(out, s->firing, s->onset, 7,
					 (double[]){s->hours, s->runs, s->taken, s->lapses, s->evidence, s->observed,
								s->skipped});
	}
	for (const Canary *c = whole->canaries; c < whole->canaries + CANARIES; c++)
	{
		PutName(out, c->name);
		if (c->name.length == 0)
			continue;
		pq_sendint64(out, c->newUntil);
		pq_sendint64(out, c->lastSeen);
		PutAlarm(out, c->firing, c->onset, 5,
				 (double[]){c->evidence, c->runs, c->bad, c->othersRuns, c->othersBad});
	}
}

bytea *
EncodeWatchState(const WatchState *state, const WholeState *whole)
{
	StringInfoData out;

	pq_begintypsend(&out);
	pq_sendbyte(&out, STATE_VERSION);
	pq_sendint64(&out, state->idleFrom);
	for (int i = 0; i < TESTED_TOPICS; i++)
		pq_sendint64(&out, state->quietFrom[i]);
	for (int i = 0; i < TESTS; i++)
	{
		PutTest(&out, &state->tests[i]);
		PutHabits(&out, &state->habits[i]);
	}
	PutTools(&out, &state->tools);
	if (whole != NULL)
		PutWhole(&out, whole);
	return pq_endtypsend(&out);
}

/* Reads a big-endian number of so many bytes */
static uint64
GetFixed(ByteCursor *cursor, int bytes)
{
	uint64 value = 0;

	if (cursor->end - cursor->next < bytes)
		return BreakReader(cursor);
	while (bytes-- > 0)
		value = value << 8 | *cursor->next++;
	return value;
}

/* Reads a finite float8 of at least least */
static double
GetFloat(ByteCursor *cursor, double least)
{
	uint64 bits = GetFixed(cursor, sizeof(bits));
	double value;

	memcpy(&value, &bits, sizeof(value));
	return isfinite(value) && value >= least ? value : (double) BreakReader(cursor);
}

/* Reads a time that arithmetic is safe with, or INT64_MIN where it may be unset */
static int64
GetTime(ByteCursor *cursor, bool mayBeUnset)
{
	int64 second = (int64) GetFixed(cursor, sizeof(second));

	if ((second > -5000 * YEAR_SECONDS && second < 11000 * YEAR_SECONDS) ||
		(mayBeUnset && second == INT64_MIN))
		return second;
	return (int64) BreakReader(cursor);
}

/* Undoes PutSums. A sum of logarithms can be negative. */
static void
GetSums(ByteCursor *cursor, Sums *sums)
{
	sums->hours = GetFloat(cursor, 0);
	sums->started = GetFloat(cursor, 0);
	sums->runs = GetFloat(cursor, 0);
	sums->sum = GetFloat(cursor, -INFINITY);
	sums->squares = GetFloat(cursor, 0);
}

/* Undoes PutTest, into a zeroed test */
static void
GetTest(ByteCursor *cursor, TestState *test)
{
	uint64 stage = GetFixed(cursor, 1);

	if (stage > STAGE_UNUSED)
		BreakReader(cursor);
	if (stage == STAGE_UNUSED)
		return;
	GetSums(cursor, &test->usual);
	if (stage == STAGE_CALM)
		return;
	test->firing = stage == STAGE_FIRING;
	GetSums(cursor, &test->suspect);
	GetSums(cursor, &test->observed);
	test->recorded = GetFloat(cursor, -INFINITY);
	test->evidence[0] = GetFloat(cursor, 0);
	test->evidence[1] = GetFloat(cursor, 0);
	test->recovery = GetFloat(cursor, 0);
	test->onset = GetTime(cursor, false);
}

/* Undoes PutHabits */
static void
GetHabits(ByteCursor *cursor, Habits *habits)
{
	Habit *places[] = {&habits->episode, &habits->known[0], &habits->known[1]};
	uint64 used = GetFixed(cursor, 1);

	for (int i = 0; i <= HABITS; i++)
	{
		if ((used >> i & 1) == 0)
			continue;
		places[i]->hours = (uint32) GetFixed(cursor, 4);
		places[i]->alarms = (int32) GetFixed(cursor, 1);
		places[i]->lastSeen = GetTime(cursor, false);
		places[i]->peak = GetFloat(cursor, 0);
		places[i]->allowed = GetFloat(cursor, 0);
	}
}

/* Undoes PutAlarm */
static void
GetAlarm(ByteCursor *cursor, bool *firing, int64_t *onset, int count, double *const *figures)
{
	*firing = GetFixed(cursor, 1) != 0;
	*onset = GetTime(cursor, false);
	for (int i = 0; i < count; i++)
		*figures[i] = GetFloat(cursor, 0);
}

static void
GetTools(ByteCursor *cursor, Tools *tools)
{
	for (int age = 0; age < 2; age++)
	{
		uint64 used = GetFixed(cursor, 1);

		for (int i = 0; i < SEEN_WORDS; i++)
			if (used >> i & 1)
				tools->seen[age][i] = GetFixed(cursor, 8);
	}
	tools->fortnight = GetTime(cursor, false);
	for (Streak *s = tools->streaks; s < tools->streaks + STREAKS; s++)
	{
		if (GetFixed(cursor, 1) == 0)
			continue;
		s->tool = GetFixed(cursor, 8);
		s->cause = GetFixed(cursor, 8);
		s->lastSeen = GetTime(cursor, false);
		GetAlarm(cursor, &s->firing, &s->onset, 2, (double *[]){&s->calls, &s->runs});
	}
}

static void
GetWhole(ByteCursor *cursor, WholeState *whole)
{
	Volume *v = &whole->volume;

	v->next = GetTime(cursor, false);
	v->hours = (int32) GetFixed(cursor, 2);
	if (v->hours > VOLUME_HOURS)
		v->hours = (int32) BreakReader(cursor);
	for (int i = 0; i < v->hours; i++)
		v->runs[i] = (double) GetFixed(cursor, 4);
	GetAlarm(cursor, &v->firing, &v->onset, 4,
			 (double *[]){&v->evidence, &v->seen, &v->expected, &v->watched});
	for (UsualStep *s = whole->steps; s < whole->steps + USUAL_STEPS; s++)
	{
		s->name = GetLabel(cursor);
		if (s->name.length > 0)
			GetAlarm(cursor, &s->firing, &s->onset, 7,
					 (double *[]){&s->hours, &s->runs, &s->taken, &s->lapses, &s->evidence,
								  &s->observed, &s->skipped});
	}
	for (Canary *c = whole->canaries; c < whole->canaries + CANARIES; c++)
	{
		c->name = GetLabel(cursor);
		if (c->name.length == 0)
			continue;
		c->newUntil = GetTime(cursor, false);
		c->lastSeen = GetTime(cursor, false);
		GetAlarm(cursor, &c->firing, &c->onset, 5,
				 (double *[]){&c->evidence, &c->runs, &c->bad, &c->othersRuns, &c->othersBad});
	}
}

WatchState *
DecodeWatchState(const bytea *bytes, WholeState *whole)
{
	ByteCursor cursor = ReadBytes(VARDATA_ANY(bytes), VARSIZE_ANY_EXHDR(bytes));
	WatchState *state = palloc0(sizeof(WatchState));

	if (GetFixed(&cursor, 1) != STATE_VERSION)
		BreakReader(&cursor);
	state->idleFrom = GetTime(&cursor, false);
	for (int i = 0; i < TESTED_TOPICS; i++)
		state->quietFrom[i] = GetTime(&cursor, true);
	for (int i = 0; i < TESTS; i++)
	{
		GetTest(&cursor, &state->tests[i]);
		GetHabits(&cursor, &state->habits[i]);
	}
	GetTools(&cursor, &state->tools);
	if (whole != NULL && HasBytes(&cursor))
		GetWhole(&cursor, whole);

	/* Silence is counted hour by hour, from where the last run left off */
	if (whole != NULL && whole->volume.hours > 0 && whole->volume.next < state->idleFrom)
		BreakReader(&cursor);
	if (cursor.broken || HasBytes(&cursor))
		ereport(ERROR, (errcode(ERRCODE_INVALID_BINARY_REPRESENTATION),
						errmsg("these bytes are not the state of a watch"),
						errhint("After TRUNCATE agentrel._watch_states, refresh learns each "
								"workflow anew from its rollups.")));
	return state;
}
