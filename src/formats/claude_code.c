#include "postgres.h"

#include "formats/claude_code.h"
#include "formats/failures.h"

/* Whether a line has the marks of this log, or of Qwen Code's, which took them over */
static bool
IsClaudeLine(const Field *slots)
{
	const Field *type = &slots[TYPE];

	if (FieldIs(type, "summary") || FieldIs(type, "file-history-snapshot"))
		return true;
	if (FieldIsPresent(&slots[SESSION_ID]) &&
		(FieldIs(type, "queue-operation") || FieldIs(type, "tools-used") ||
		 FieldHasWord(type, "api-request")))
		return true;
	return !FieldIsEmpty(&slots[LINE_ID]) && FieldIsObject(&slots[WRAPPED]);
}

bool
IsRepeatedClaudeLine(Transcript *transcript, const Field *slots)
{
	Field content;
	const char *key;

	if (!IsClaudeLine(slots))
		return false;
	transcript->isLog = transcript->tokens.paysBack = true;

	/* A log that has no more than its first lines is still one */
	transcript->hasMessages |= !FieldIsObject(&slots[WRAPPED]);

	/* These keep the messages that were sent to the model once more */
	if (FieldHasWord(&slots[TYPE], "api-request"))
	{
		transcript->hasMessages = true;
		return true;
	}
	if (FieldIsEmpty(&slots[LINE_ID]) || !FieldIsObject(&slots[WRAPPED]))
		return false;

	/* A resumed session writes its lines again; Qwen Code gives one id to all lines of a message */
	content = FieldMemberOr(&slots[WRAPPED], "content", "parts");
	key = psprintf("%s " UINT64_FORMAT, FieldAsText(&slots[LINE_ID]), FieldHash(&content, 0));
	if (TextMapFind(&transcript->seenLines, key) != NULL)
		return true;
	TextMapEnter(&transcript->seenLines, key);
	return false;
}

/* Marks the call that an object names by this key */
static void
MarkDenied(Transcript *transcript, const Field *object, const char *key)
{
	Field id = FieldAt(object, KEYS(key));
	ToolCall *call = TranscriptLatestCall(transcript, FieldAsText(&id));

	if (call != NULL)
		TranscriptSetReply(transcript, call, (Reply){.outcome = STEP_SKIPPED});
}

/* Whether an error has none of the frames that Claude Code puts around a tool's own */
static bool
IsBareError(const Reply *reply)
{
	return reply->outcome == STEP_FAILED && reply->error != NULL &&
		   !StartsWith(reply->error, "Exit code ") && MeaningOfReply(reply->error) == STEP_UNKNOWN;
}

/*
 * Earlier versions write what a person typed in refusing a call just as they write its error. If
 * the refusal also ended the turn, that is noted right after it, or after the calls that it kept
 * from starting. Otherwise there is no telling, but for words that only a tool would write.
 */
static void
ReadUnmarkedRefusal(Transcript *transcript, const Field *part, bool isUnmarked)
{
	Field id = FieldAt(part, KEYS("tool_use_id"));
	Field text = FieldAt(part, KEYS(FieldIsPresent(&id) ? "content" : "text"));
	ToolCall *call = TranscriptLatestCall(transcript, FieldAsText(&id));
	const char *words = FieldIsString(&text) ? FieldAsText(&text) : "";

	if (call != NULL && StartsWith(words, CLAUDE_NOT_STARTED))
		return;
	if (call == NULL && transcript->lastUnmarked != NULL && strcmp(words, CLAUDE_INTERRUPTED) == 0)
		TranscriptSetReply(transcript, transcript->lastUnmarked,
						   (Reply){.outcome = STEP_CANCELLED});
	transcript->lastUnmarked =
		isUnmarked && call != NULL && IsBareError(&call->reply) ? call : NULL;
	if (transcript->lastUnmarked != NULL)
		call->mayBeRefusal = strchr(call->reply.error, '\n') == NULL &&
							 !MatchesErrorPattern(NULL, call->reply.error);
}

/* The words of a denial are many, and change; these marks are surer */
void
ReadClaudeDenials(Transcript *transcript, const Field *line, const Field *slots)
{
	static const Keyword markKeys[] = {{"toolDenialKind", 0},
									   {"permissionDecision", 1},
									   {"tool_result_meta", 2},
									   {"version", 3},
									   {NULL}};
	Field marks[4];
	Field decision;
	Field results;

	if (FieldIs(&slots[TYPE], "assistant"))
		transcript->lastUnmarked = NULL;
	if (!transcript->isLog || !FieldIs(&slots[TYPE], "user"))
		return;
	FieldPick(line, markKeys, marks, lengthof(marks));
	decision = FieldAt(&marks[1], KEYS("decision"));
	results = FieldAt(&slots[WRAPPED], KEYS("content"));
	if (FieldIsArray(&results) && !FieldIsEmpty(&results))
	{
		Field result = FieldElement(&results, 0);

		if (FieldIsPresent(&marks[0]) || FieldIs(&decision, "reject"))
			MarkDenied(transcript, &result, "tool_use_id");

		/* What it prints has no version on each line, and lists its denials at the end */
		ReadUnmarkedRefusal(transcript, &result,
							FieldIsPresent(&marks[3]) && !FieldIsPresent(&marks[1]));
	}
	for (int i = 0; FieldIsArray(&marks[2]) && i < FieldLength(&marks[2]); i++)
	{
		Field ofResult = FieldElement(&marks[2], i);
		Field kind = FieldAt(&ofResult, KEYS("non_execution_kind"));

		if (FieldIsPresent(&kind))
			MarkDenied(transcript, &ofResult, "id");
	}
}

void
ReadListedDenials(Transcript *transcript, const Field *line)
{
	Field denials = FieldMember(line, "permission_denials");

	for (int i = 0; FieldIsArray(&denials) && i < FieldLength(&denials); i++)
	{
		Field denial = FieldElement(&denials, i);

		MarkDenied(transcript, &denial, "tool_use_id");
	}
}
