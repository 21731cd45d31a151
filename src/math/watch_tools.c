/* Remembers which tools pass and how they fail, and follows each new cause until the tool passes */
#include <math.h>

#include "math/host.h"
#include "math/rates.h"
#include "math/watch_tests.h"

#define LEAST_CALLS 8

/* One run that tries again and again says little of the tool */
#define LEAST_RUNS 3

#define FORTNIGHT_SECONDS ((int64_t) 2 * WEEK_SECONDS)
#define SEEN_BITS (64 * SEEN_WORDS)

/* FNV-1a. Stored states hold these, so it must not change. */
static uint64_t
Hash(uint64_t seed, Label label)
{
	uint64_t hash = seed ^ UINT64_C(0xCBF29CE484222325);

	for (int i = 0; i < label.length; i++)
		hash = (hash ^ (unsigned char) label.bytes[i]) * UINT64_C(0x100000001B3);
	return (hash ^ hash >> 32) | 1;
}

static void
Note(Tools *tools, uint64_t hash)
{
	for (int shift = 1; shift < 32; shift += 16)
		tools->seen[0][(hash >> shift) % SEEN_BITS / 64] |= UINT64_C(1) << (hash >> shift) % 64;
}

static bool
WasSeen(const Tools *tools, uint64_t hash)
{
	for (int shift = 1; shift < 32; shift += 16)
	{
		uint64_t word = (hash >> shift) % SEEN_BITS / 64;

		if (((tools->seen[0][word] | tools->seen[1][word]) >> (hash >> shift) % 64 & 1) == 0)
			return false;
	}
	return true;
}

static bool
AnyFires(const Tools *tools)
{
	for (int i = 0; i < STREAKS; i++)
		if (tools->streaks[i].firing)
			return true;
	return false;
}

/* The hashes of the tools that passed in an hour, followed by 0 */
static uint64_t *
PassedTools(const Hour *hour)
{
	int names = 1;
	int count = 0;
	uint64_t *passed;

	for (int p = 0; p < hour->profileCount; p++)
		names += hour->profiles[p]->nameCount;
	passed = mathHost.allocate(sizeof(uint64_t) * names);
	for (int p = 0; p < hour->profileCount; p++)
	{
		const Profile *profile = hour->profiles[p];
		uint64_t *failed = passed + count;

		/* Each place first counts a name's failures, and is read before it is overwritten */
		for (int i = 0; i < profile->causeCount; i++)
			failed[profile->causes[i].name] += profile->causes[i].counts[CAUSE_FAILED];
		for (int i = 0; i < profile->nameCount; i++)
		{
			bool didPass = (uint64_t) profile->names[i].counts[NAME_CALLS] > failed[i];

			failed[i] = 0;
			if (didPass)
				passed[count++] = Hash(0, profile->names[i].label);
		}
	}
	return passed;
}

static bool
IsAmong(const uint64_t *hashes, uint64_t hash)
{
	while (*hashes != 0 && *hashes != hash)
		hashes++;
	return *hashes != 0;
}

/* The streak of a cause, which begins here if the cause is new and the tool has worked; or NULL */
static Streak *
StreakOf(Watch *watch, uint64_t tool, uint64_t cause, int64_t hour)
{
	Tools *tools = &watch->state.tools;
	Streak *room = NULL;

	for (Streak *streak = tools->streaks; streak < tools->streaks + STREAKS; streak++)
		if (streak->tool == 0)
			room = streak;
		else if (streak->cause == cause)
			return streak;
	if (room == NULL || !KnowsItsSteps(watch) || WasSeen(tools, cause) || !WasSeen(tools, tool))
		return NULL;
	*room =
		(Streak){.tool = tool, .cause = cause, .firing = false, .onset = hour, .lastSeen = hour};
	return room;
}

static void
TakeFailures(Watch *watch, int64_t hour, Label name, const CauseEntry *entry,
			 const uint64_t *passed)
{
	Tools *tools = &watch->state.tools;
	uint64_t tool = Hash(0, name);
	uint64_t cause = Hash(tool, entry->label);
	Streak *streak = StreakOf(watch, tool, cause, hour);
	bool alsoPassed;

	if (streak == NULL)
	{
		Note(tools, cause);
		return;
	}
	alsoPassed = IsAmong(passed, tool);
	streak->lastSeen = hour;
	streak->calls += (double) entry->counts[CAUSE_FAILED];
	streak->runs += (double) entry->counts[CAUSE_RUNS];

	/* An hour does not say whether its failures came after its passes, so only a few count */
	if (alsoPassed && streak->onset == hour)
		streak->calls = fmin(streak->calls, LEAST_CALLS / 2.0);
	if (streak->firing || alsoPassed || streak->calls < LEAST_CALLS || streak->runs < LEAST_RUNS)
		return;
	if (!AnyFires(tools))
		watch->report(watch, (Event){.kind = EVENT_FIRES,
									 .topic = TOPIC_TOOL,
									 .hour = hour,
									 .start = streak->onset,
									 .onset = streak->onset,
									 .measure = "calls",
									 .bad = streak->calls,
									 .runs = streak->runs,
									 .value = streak->calls,
									 .usual = LEAST_CALLS,
									 .about = name,
									 .cause = entry->label});
	streak->firing = true;
}

/* The cause of an outage does not become known, so that it is noticed again */
static void
EndStreak(Watch *watch, Streak *streak, int64_t hour)
{
	bool wasFiring = streak->firing;

	if (!wasFiring)
		Note(&watch->state.tools, streak->cause);
	*streak = (Streak){0};
	if (wasFiring && !AnyFires(&watch->state.tools))
		ReportCalm(watch, EVENT_CLEARS, TOPIC_TOOL, hour);
}

void
WatchTools(Watch *watch, const Hour *hour)
{
	Tools *tools = &watch->state.tools;
	int64_t fortnight = FloorDivide(hour->start, FORTNIGHT_SECONDS) * FORTNIGHT_SECONDS;
	uint64_t *passed = PassedTools(hour);

	if (fortnight != tools->fortnight)
	{
		memcpy(tools->seen[1], tools->seen[0], sizeof(tools->seen[0]));
		memset(tools->seen[0], 0, sizeof(tools->seen[0]));
		tools->fortnight = fortnight;
	}
	for (int p = 0; p < hour->profileCount; p++)
		for (int i = 0; i < hour->profiles[p]->causeCount; i++)
		{
			const CauseEntry *entry = &hour->profiles[p]->causes[i];
			Label name = hour->profiles[p]->names[entry->name].label;

			if (entry->counts[CAUSE_FAILED] > 0 && name.length > 0)
				TakeFailures(watch, hour->start, name, entry, passed);
		}
	for (Streak *streak = tools->streaks; streak < tools->streaks + STREAKS; streak++)
		if (streak->tool != 0 && streak->onset < hour->start &&
			(IsAmong(passed, streak->tool) || streak->lastSeen + WEEK_SECONDS < hour->start))
			EndStreak(watch, streak, hour->start);
	for (int i = 0; passed[i] != 0; i++)
		Note(tools, passed[i]);
}

bool
ForgetStreaks(Watch *watch)
{
	Tools *tools = &watch->state.tools;
	bool wasFiring = AnyFires(tools);

	for (int i = 0; i < STREAKS; i++)
		if (tools->streaks[i].tool != 0)
			Note(tools, tools->streaks[i].cause);
	memset(tools->streaks, 0, sizeof(tools->streaks));
	return wasFiring;
}
