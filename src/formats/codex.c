#include "postgres.h"

#include "formats/codex.h"
#include "formats/failures.h"
#include "formats/times.h"
#include "formats/usage.h"

/* A fork writes its copy in one go, and no model answers as soon as this */
#define MAX_COPY_GAP_USECS 250000

/* So many scripts of one turn, up to this size, are searched for a command */
#define MAX_SCRIPTS_TRIED 16
#define MAX_SCRIPT_BYTES 10000

typedef enum LineType
{
	LINE_OTHER,
	LINE_SESSION,
	LINE_EVENT,
	LINE_TOKENS,
	LINE_REPEAT,
	LINE_STREAM_START,
	LINE_TURN_END
} LineType;

static const Keyword lineTypes[] = {{"session_meta", LINE_SESSION},
									{"event_msg", LINE_EVENT},
									{"token_usage_record", LINE_TOKENS},
									{"compacted", LINE_REPEAT},
									{"thread.started", LINE_STREAM_START},
									{"turn.completed", LINE_TURN_END},
									{NULL}};

/* Whether a line was written right after the one before */
static bool
FollowsAtOnce(CodexSession *session, const Field *time)
{
	TimestampTz before = session->latest;

	if (FieldIsEmpty(time))
		return false;
	session->latest = ReadTime(time);
	return session->latest >= before && session->latest - MAX_COPY_GAP_USECS <= before;
}

/* Whether an event starts a turn that is no older than the session, and so is its own */
static bool
StartsOwnTurn(const CodexSession *session, const Field *event)
{
	Field type = FieldAt(event, KEYS("type"));
	Field started = FieldAt(event, KEYS("started_at"));

	return FieldIs(&type, "task_started") && FieldIsPresent(&started) &&
		   ReadTime(&started) > session->began - USECS_PER_SEC;
}

/*
 * A fork, and a subagent, may start with a copy of its parent's lines, the first of them included,
 * all stamped with the time of the fork. Later versions only point to the parent's file.
 */
static void
TrackCopy(CodexSession *session, LineType type, const Field *slots)
{
	const Field *payload = &slots[WRAPPED];
	bool mayBeCopy = session->inCopy || (session->justBegan && type == LINE_SESSION);

	session->inCopy =
		mayBeCopy && FollowsAtOnce(session, &slots[TIME]) && !StartsOwnTurn(session, payload);
	session->justBegan = type == LINE_SESSION && !session->inCopy && !FieldIsEmpty(&slots[TIME]);
	if (session->justBegan)
	{
		Field parent = FieldAt(payload, KEYS("forked_from_id"));
		Field pointer = FieldAt(payload, KEYS("history_base"));

		session->began = session->latest = ReadTime(&slots[TIME]);
		session->inCopy = FieldIsPresent(&parent) && !FieldIsPresent(&pointer);
		session->hasRecords = false;
		session->runningTotal = 0;
	}
}

/* Counts come after their reply, whether or not it had an id */
static void
CountReply(Transcript *transcript, const Field *usage)
{
	transcript->tokens.ofReply = NULL;
	CountTokens(&transcript->tokens, usage);
	EndModelReply(&transcript->tokens);
}

/* Codex reports after each reply, and again whenever its rate limits change */
static void
CountRunningTokens(Transcript *transcript, const Field *info)
{
	CodexSession *session = &transcript->codex;
	Field total = FieldMember(info, "total_token_usage");
	Field latest = FieldMember(info, "last_token_usage");
	double runningTotal = TokensOfObject(&total);
	double added = runningTotal - session->runningTotal;

	if (runningTotal >= 0)
		session->runningTotal = runningTotal;
	if (session->inCopy || session->hasRecords || (runningTotal >= 0 && added == 0))
		return;
	if (!FieldIsPresent(&latest) && added > 0)
		CountTokensUpTo(&transcript->tokens, (double) transcript->tokens.total + added);
	CountReply(transcript, &latest);
}

/* The running script that holds a command; else the first that runs, or that is waited for */
static ToolCall *
ScriptOf(Transcript *transcript, const Field *item)
{
	ToolCall *first = TranscriptOpenCall(transcript, "exec");
	Field words = FieldAt(item, KEYS("command"));
	Field command = FieldIsArray(&words) && !FieldIsEmpty(&words)
						? FieldElement(&words, FieldLength(&words) - 1)
						: words;
	ToolCall *script =
		first != NULL && first->next[BY_NAME] != NULL && FieldIsString(&command) ? first : NULL;

	for (int i = 0; script != NULL && i < MAX_SCRIPTS_TRIED; i++, script = script->next[BY_NAME])
	{
		Field source =
			script->arguments != NULL ? FieldRoot(script->arguments, "script") : (Field){0};

		if (!script->answered && FieldIsString(&source) &&
			source.value.val.string.len <= MAX_SCRIPT_BYTES &&
			strstr(FieldAsText(&source), FieldAsText(&command)) != NULL)
			return script;
	}
	return first != NULL ? first : TranscriptOpenCall(transcript, "wait");
}

/* Gives a call the failure that an event reports, and that its reply may not show */
static void
ReadFailure(Transcript *transcript, ToolCall *call, const Field *report)
{
	Reply reply;

	if (call == NULL || !StatesFailure(report))
		return;
	reply = JudgeResult(report, NULL);
	reply.hash = 0;
	TranscriptSetReply(transcript, call, reply);
}

/*
 * An item that ran inside a script has an id of its own. One that ends after its call was answered
 * ran in the background, and the call that looks at it reports how it ended.
 */
static void
ReadCompletedItem(Transcript *transcript, const Field *item)
{
	Field id = FieldMember(item, "id");
	ToolCall *call = TranscriptLatestCall(transcript, FieldAsText(&id));

	if (call == NULL)
		call = ScriptOf(transcript, item);
	if (call != NULL && !call->answered)
		ReadFailure(transcript, call, item);
}

/* Events repeat the items. They add the tokens, the failures of commands, and a person's stop. */
static void
ReadEvent(Transcript *transcript, const Field *event)
{
	Field type = FieldMember(event, "type");
	Field info = FieldMember(event, "info");
	Field item = FieldMember(event, "item");
	Field id = FieldMember(event, "call_id");

	if (FieldIs(&type, "token_count") && FieldIsObject(&info))
		CountRunningTokens(transcript, &info);
	else if (transcript->codex.inCopy)
		return;
	else if (FieldIs(&type, "turn_aborted"))
		transcript->stop = STEP_CANCELLED;
	else if (FieldIs(&type, "item_completed") && FieldIsObject(&item))
		ReadCompletedItem(transcript, &item);
	else if (FieldHasWord(&type, "end") && FieldIsPresent(&id))
	{
		ToolCall *call = TranscriptLatestCall(transcript, FieldAsText(&id));

		ReadFailure(transcript, call != NULL ? call : ScriptOf(transcript, event), event);
	}
}

bool
ReadCodexLine(Transcript *transcript, const Field *line, const Field *slots)
{
	LineType type = FieldWordOr(&slots[TYPE], lineTypes, LINE_OTHER);
	const Field *payload = &slots[WRAPPED];

	if (type == LINE_SESSION || type == LINE_STREAM_START)
		transcript->isLog = transcript->hasMessages = true;
	else if (FieldIs(&slots[TYPE], "response_item"))
		transcript->isLog = true;
	if (line->name == NULL)
		TrackCopy(&transcript->codex, type, slots);

	if (type == LINE_EVENT && FieldIsObject(payload))
		ReadEvent(transcript, payload);
	else if (type == LINE_TOKENS && !transcript->codex.inCopy)
	{
		Field usage = FieldAt(payload, KEYS("usage"));

		transcript->codex.hasRecords |= TokensOfObject(&usage) >= 0;
		CountReply(transcript, &usage);
	}
	else if (type == LINE_TURN_END)
		CountReply(transcript, &slots[USAGE]);
	return type != LINE_OTHER || transcript->codex.inCopy;
}

/*
 * "codex exec --json" says that a refused command failed, but has neither an exit code nor output
 * for it. Earlier versions have the code -1, and the refusal's words.
 */
void
ReadCodexDenial(Transcript *transcript, const Field *slots)
{
	static const Keyword keys[] = {
		{"id", 0}, {"status", 1}, {"exit_code", 2}, {"aggregated_output", 3}, {NULL}};
	Field marks[4];
	StepStatus stop = STEP_UNKNOWN;
	ToolCall *call;

	if (!FieldIs(&slots[TYPE], "item.completed") || !FieldIsObject(&slots[WRAPPED]))
		return;
	FieldPick(&slots[WRAPPED], keys, marks, lengthof(marks));
	call = TranscriptLatestCall(transcript, FieldAsText(&marks[0]));
	if (call == NULL || !FieldIs(&marks[1], "failed") || !FieldIsString(&marks[3]))
		return;
	if (!FieldIsPresent(&marks[2]) && FieldIsEmpty(&marks[3]))
		stop = STEP_SKIPPED;
	else if (OrderTexts(FieldAsText(&marks[2]), "-1") == 0)
		stop = MeaningOfError(FieldAsText(&marks[3]));
	TranscriptSetReply(transcript, call, (Reply){.outcome = stop});
}
