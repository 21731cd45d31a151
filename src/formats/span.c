#include "postgres.h"

#include "common/hashfn.h"

#include "formats/crashes.h"
#include "formats/failures.h"
#include "formats/reply.h"
#include "formats/span.h"
#include "formats/span_usage.h"

/* The name of the span in which ADK repeats the calls of a turn */
#define MERGED_TOOLS "(merged tools)"

static void
HashArguments(Span *span, const Field *arguments)
{
	JsonbIterator *members = NULL;
	Field member;

	if (!FieldIsPresent(arguments))
		return;
	span->arguments = FieldHash(arguments, 0) | 1;
	span->argumentKeys = FieldIsObject(arguments);
	while (FieldNextMember(arguments, &members, &member))
		span->argumentKeys = hash_bytes_extended((const unsigned char *) member.name,
												 strlen(member.name), span->argumentKeys);
}

/* Claude Code has a span below each call for the wait for approval, and one for the work */
static bool
IsStage(const SpanFacts *facts, JsonbContainer *attributes)
{
	const char *type = SpanAttribute(attributes, KEYS("span.type"));

	return (type != NULL && StartsWith(type, "tool.")) ||
		   (facts->name != NULL && StartsWith(facts->name, "claude_code.tool."));
}

/* Whether an exception left the span. One that is only recorded may have been handled. */
static bool
HasEscaped(JsonbContainer *exception)
{
	const char *escaped = SpanAttribute(exception, KEYS("exception.escaped"));

	return escaped != NULL && pg_strcasecmp(escaped, "true") == 0;
}

/* Other spans than a tool's may pass any words on, so only a traceback tells of their crash */
static const char *
TracebackOf(const Span *span, JsonbContainer *attributes)
{
	const char *output = span->family != FAMILY_LLM ? SpanResultWords(attributes) : "";
	Field input;

	if (!StartsWith(output, TRACEBACK) || !IsOnlyError(output))
		return NULL;
	input = SpanArguments(attributes);
	return MayShowError(span->name, &input, output) ? NULL : output;
}

/* The outcome and the error of a span whose kind is known. Only a tool's arguments are given. */
static Reply
JudgeSpan(const SpanFacts *facts, const Span *span, JsonbContainer *attributes,
		  const Field *arguments)
{
	Reply reply = {.outcome = facts->status};

	if (IsStop(facts->status))
		return (Reply){.outcome = facts->status, .error = facts->message};
	if (facts->status == STEP_FAILED || SpanIsMarkedFailed(attributes, facts->status) ||
		HasEscaped(facts->exception))
	{
		reply.error = SpanError(facts->message, facts->exception, attributes);
		reply.outcome = MeaningOfError(reply.error);
		return reply;
	}
	if (span->isStage)
	{
		Field decision = SpanJson(attributes, KEYS("decision"));

		if (FieldIs(&decision, "reject") || FieldIs(&decision, "cancelled"))
			return (Reply){.outcome = STEP_SKIPPED};
	}

	/* A framework that catches a tool's error or timeout may leave its span OK */
	if (span->family == FAMILY_TOOL)
	{
		Field result = SpanResult(attributes);
		Reply told = JudgeOutput(&result, span->name, arguments);

		if (told.outcome != STEP_UNKNOWN && told.outcome != STEP_PASSED)
			return told;
	}
	else if ((reply.error = TracebackOf(span, attributes)) != NULL)
		return (Reply){.outcome = MeaningOfError(reply.error), .error = reply.error};

	/* Instrumentation sets a status only on failure, so to end without one is to succeed */
	if (facts->end != NOT_ENDED)
		reply.outcome = STEP_PASSED;
	return reply;
}

Span *
DescribeSpan(const SpanFacts *facts, MemoryContext lasting)
{
	JsonbContainer *attributes = facts->attributes != NULL ? &facts->attributes->root : NULL;
	Span *span = MemoryContextAllocZero(lasting, sizeof(Span));
	const char *kind = SpanKind(attributes, &span->convention);
	Field arguments = {0};
	Reply reply;

	if (facts->kind != NULL && (kind == NULL || pg_strcasecmp(facts->kind, "unknown") != 0))
		kind = facts->kind;
	span->traceId = KeepText(lasting, facts->traceId);
	span->id = MemoryContextStrdup(lasting, facts->id);
	span->parentId = KeepText(lasting, facts->parentId);
	span->start = facts->start;
	span->end = facts->end;
	span->kind = KeepText(lasting, kind);
	span->family = SpanFamilyOf(kind);
	span->name = KeepText(lasting, SpanStepName(attributes, facts->name));
	span->model = KeepText(lasting, SpanModel(attributes));
	span->user = KeepText(lasting, SpanAttribute(attributes, KEYS("user.id", "langfuse.user.id")));
	span->amounts[AMOUNT_TOKENS] = SpanTokens(attributes);
	span->amounts[AMOUNT_COST] = SpanCost(attributes);
	span->isStage = IsStage(facts, attributes);
	span->isSummary = span->name != NULL && strcmp(span->name, MERGED_TOOLS) == 0;
	if (span->family >= FAMILY_LLM)
		span->callId = KeepText(lasting, SpanCallId(attributes));
	if (span->family == FAMILY_TOOL)
		arguments = SpanArguments(attributes);
	HashArguments(span, &arguments);

	reply = JudgeSpan(facts, span, attributes, &arguments);
	span->outcome = reply.outcome;
	span->error = KeepText(lasting, reply.error);
	return span;
}
