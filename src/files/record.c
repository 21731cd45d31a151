#include "postgres.h"

#include <limits.h>

#include "mb/pg_wchar.h"
#include "port/pg_bitutils.h"

#include "files/record.h"

#define MAX_SPELLINGS 15
#define QUOTED_BYTES 60

/* Of two keys for one slot, the earlier counts */
static const char *const keys[SLOTS][MAX_SPELLINGS] = {
	[RUN_ID] = {"run_id", "run", "trace_id", "trial_name"},
	[SESSION_ID] = {"session_id", "conversation_id", "episode_id", "job_id"},
	[OWN_ID] = {"id", "uuid"},
	[TENANT] = {"tenant", "tenant_id"},
	[WORKFLOW] = {"workflow", "workflow_name", "suite_name"},
	[TASK] = {"task_id", "instance_id", "user_task_id", "scenario_id", "problem_id", "task_name",
			  "task"},
	[MODEL] = {"model", "model_name", "model_name_or_path", "pipeline_name"},
	[VERSION] = {"version", "agent_version"},
	[VERDICT] = {"verified", "is_resolved", "resolved", "utility", "is_correct", "correct",
				 "solved"},
	[SCORE] = {"reward", "score"},
	[CLAIMED] = {"claimed"},
	[HARMFUL] = {"harmful"},
	[ESCALATED] = {"escalated"},
	[CANCELLED] = {"cancelled", "canceled"},
	[WAITING] = {"waiting"},
	[FINISHED_AT] = {"finished_at", "ended_at", "end_time", "completed_at", "trial_ended_at"},
	[STARTED_AT] = {"ts", "ts_ms", "ts_ns", "started_at", "start_time", "trial_started_at",
					"timestamp", "created_at", "time"},
	[SUCCESS] = {"success", "succeeded", "passed"},
	[STATUS] = {"status"},
	[NAME] = {"name"},
	[COST] = {"cost", "total_cost", "cost_usd", "agent_cost"},
	[TOKENS] = {"tokens", "total_tokens"},
	[TOKEN_PART] = {"input_tokens", "output_tokens", "prompt_tokens", "completion_tokens"},
	[STEP] = {"step", "step_no", "step_number", "step_index"},
	[STEP_ID] = {"step_id"},
	[STEP_NAME] = {"step_name", "tool", "tool_name"},
	[OK] = {"ok"},
	[IS_ERROR] = {"is_error"},
	[EXIT_CODE] = {"exit_code", "return_code"},
	[ERROR_TEXT] = {"error", "error_message", "exception_info"},
	[FAILURE_MODE] = {"failure_mode", "error_class", "error_type"},
	[ARGUMENTS] = {"arguments", "args", "tool_input", "parameters", "params"},
	[CALL_HASH] = {"call"},
	[TIER] = {"tier"},
	[CONFIRMED] = {"confirmed"},
	[ENTRIES] = {"messages", "history", "steps", "contents", "events", "items", "traj",
				 "trajectory", "transcript", "input", "conversation", "chat_history"},
	[ROLE] = {"role"},
	[MESSAGE] = {"message", "payload", "tool_calls", "parts"},
};

/* Where Inspect AI, tau2-bench, Harbor, ATIF, SWE-agent and OpenHands put them */
static const struct
{
	Slot slot;
	const char *path;
} nested[] = {
	{SCORE, "reward_info.reward"},
	{SCORE, "verifier_result.rewards.reward"},
	{VERDICT, "report.resolved"},
	{VERDICT, "test_result.report.resolved"},
	{VERDICT, "info.resolved"},
	{TASK, "metadata.task_id"},
	{WORKFLOW, "eval.task"},
	{WORKFLOW, "info.environment_info.domain_name"},
	{WORKFLOW, "dataset_name"},
	{MODEL, "eval.model"},
	{MODEL, "info.agent_info.llm"},
	{MODEL, "agent_info.model_info.name"},
	{MODEL, "agent.model_name"},
	{MODEL, "info.config.model.model_name"},
	{MODEL, "metadata.model"},
	{VERSION, "agent_info.version"},
	{VERSION, "agent.version"},
	{COST, "agent_result.cost_usd"},
	{COST, "info.model_stats.instance_cost"},
};

/* The slot of a key, and its place among that slot's keys */
static Slot
FindKey(JsonbValue key, int *place)
{
	/* For each letter, a bit for each slot that has a key that starts with it */
	static uint64 slotsByLetter[UCHAR_MAX + 1];
	unsigned char first = key.val.string.len > 0 ? pg_ascii_tolower(*key.val.string.val) : '\0';

	StaticAssertStmt(SLOTS <= 64, "a slot is a bit");
	if (slotsByLetter[(unsigned char) *keys[RUN_ID][0]] == 0)
		for (Slot slot = 0; slot < SLOTS; slot++)
			for (const char *const *word = keys[slot]; *word != NULL; word++)
				slotsByLetter[(unsigned char) **word] |= UINT64CONST(1) << slot;

	for (uint64 slots = slotsByLetter[first]; slots != 0; slots &= slots - 1)
	{
		Slot slot = pg_rightmost_one_pos64(slots);

		for (*place = 0; keys[slot][*place] != NULL; ++*place)
			if ((unsigned char) *keys[slot][*place] == first && JsonIsWord(key, keys[slot][*place]))
				return slot;
	}
	return NO_SLOT;
}

Slot
SlotOf(JsonbValue key)
{
	int place;

	return FindKey(key, &place);
}

/* Whether a value is of the type that a slot takes */
static bool
Fits(Slot slot, JsonbValue value)
{
	if (slot == ENTRIES)
		return JsonIsArray(value) && !JsonIsPlain(JsonElement(value, 0));
	if (slot == MESSAGE)
		return value.type == jbvBinary;
	if (value.type == jbvString && value.val.string.len == 0)
		return false;
	return slot == ARGUMENTS || slot == ERROR_TEXT ? value.type != jbvNull : JsonIsPlain(value);
}

void
RecordRead(Record *record, JsonbValue object)
{
	int places[SLOTS] = {0};

	*record = (Record){.object = object};
	for (Members members = JsonMembers(object); JsonNext(&members);)
	{
		int place;
		Slot slot = FindKey(members.key, &place);

		if (slot == NO_SLOT)
			continue;
		if (Fits(slot, members.value) && (!RecordHas(record, slot) || place < places[slot]))
		{
			record->values[slot] = members.value;
			record->keys[slot] = keys[slot][place];
			places[slot] = place;
		}
		else if (record->keys[slot] == NULL && IsBlank(members.value))
			record->keys[slot] = keys[slot][place];
	}
}

void
RecordReadNested(Record *record, JsonbValue object)
{
	for (size_t i = 0; i < lengthof(nested); i++)
	{
		Slot slot = nested[i].slot;
		JsonbValue value = RecordHas(record, slot) ? NO_VALUE : JsonAt(object, nested[i].path);

		if (Fits(slot, value))
		{
			record->values[slot] = value;
			record->keys[slot] = nested[i].path;
		}
	}
}

char *
Abridge(JsonbValue value)
{
	char *text = JsonText(value);

	if (text == NULL)
		return "";
	if (strlen(text) <= QUOTED_BYTES)
		return text;
	return psprintf("%.*s...", pg_mbcliplen(text, strlen(text), QUOTED_BYTES), text);
}

void
RecordRefuse(const Record *record, Slot slot, const char *hint)
{
	ereport(ERROR,
			(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			 errmsg("cannot read the %s \"%s\"", record->keys[slot], Abridge(record->values[slot])),
			 errhint("%s", hint)));
}

Flag
RecordFlag(const Record *record, Slot slot)
{
	Flag flag;

	if (!ParseFlag(record->values[slot], &flag))
		RecordRefuse(record, slot, "Write true or false.");
	return flag;
}

double
RecordNumber(const Record *record, Slot slot)
{
	double number;

	if (!ParseNumber(record->values[slot], &number))
		RecordRefuse(record, slot,
					 "Write a number as 1234.5, with no unit or thousands separator.");
	return number;
}

TimestampTz
RecordTime(const Record *record, Slot slot)
{
	TimestampTz time;

	if (!ParseTime(record->values[slot], &time))
		RecordRefuse(record, slot,
					 "Write a time as 2026-03-01T09:30:00Z, or as seconds since 1970.");
	return time;
}
