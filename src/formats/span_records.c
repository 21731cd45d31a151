/* The formats differ only in their keys. What each records is put in OpenInference's attributes. */
#include "postgres.h"

#include "utils/builtins.h"

#include "formats/failures.h"
#include "formats/json_builder.h"
#include "formats/otlp_attributes.h"
#include "formats/span_records.h"
#include "formats/times.h"
#include "formats/usage.h"

enum
{
	ID,
	TRACE_ID,
	PARENT_ID,
	NAME,
	KIND,
	START,
	END,
	STATUS,
	FAILURE,
	MESSAGE,
	ATTRIBUTES,
	EVENTS,
	METADATA,
	CHILDREN,
	INPUT,
	OUTPUT,
	MODEL,
	USER,
	TOKENS,
	INPUT_TOKENS,
	OUTPUT_TOKENS,
	USAGE_PARTS,
	USAGE,
	COST,
	INPUT_COST,
	OUTPUT_COST,
	CONTEXT,
	TRACE,
	SCORES,
	FEEDBACK,
	ROLE,
	RECORD_SLOTS
};

static const Keyword recordKeys[] = {
	/* A table of spans */
	{"span_id", ID},
	{"context.span_id", ID},
	{"id", ID},
	{"trace_id", TRACE_ID},
	{"context.trace_id", TRACE_ID},
	{"run_id", TRACE_ID},
	{"context", CONTEXT},
	{"parent_span_id", PARENT_ID},
	{"parent_id", PARENT_ID},
	{"name", NAME},
	{"span_name", NAME},
	{"step_name", NAME},
	{"span_kind", KIND},
	{"kind", KIND},
	{"start_time", START},
	{"started_at", START},
	{"ts", START},
	{"end_time", END},
	{"ended_at", END},
	{"finished_at", END},
	{"status_code", STATUS},
	{"status", STATUS},
	{"ok", STATUS},
	{"error", FAILURE},
	{"status_message", MESSAGE},
	{"attributes", ATTRIBUTES},
	{"span_attributes", ATTRIBUTES},
	{"events", EVENTS},
	{"arguments", INPUT},
	{"model", MODEL},
	{"tokens", TOKENS},
	{"cost", COST},
	{"role", ROLE}, /* only a message has one */

	/* LangSmith */
	{"parent_run_id", PARENT_ID},
	{"run_type", KIND},
	{"child_runs", CHILDREN},
	{"inputs", INPUT},
	{"outputs", OUTPUT},
	{"extra", METADATA},
	{"total_tokens", TOKENS},
	{"prompt_tokens", INPUT_TOKENS},
	{"completion_tokens", OUTPUT_TOKENS},
	{"total_cost", COST},
	{"prompt_cost", INPUT_COST},
	{"completion_cost", OUTPUT_COST},
	{"feedback_stats", FEEDBACK},

	/* Langfuse */
	{"parent_observation_id", PARENT_ID},
	{"type", KIND},
	{"timestamp", START},
	{"level", STATUS},
	{"observations", CHILDREN},
	{"trace", TRACE},
	{"scores", SCORES},
	{"input", INPUT},
	{"output", OUTPUT},
	{"metadata", METADATA},
	{"provided_model_name", MODEL},
	{"user_id", USER},
	{"usage_details", USAGE_PARTS},
	{"usage", USAGE},
	{"total_usage", TOKENS},
	{"input_usage", INPUT_TOKENS},
	{"output_usage", OUTPUT_TOKENS},
	{"input_cost", INPUT_COST},
	{"output_cost", OUTPUT_COST},
	{"calculated_total_cost", COST},
	{"cost_details", COST},
	{"calculated_input_cost", INPUT_COST},
	{"calculated_output_cost", OUTPUT_COST},
	{NULL}};

/* What a record takes from the one that holds it */
typedef struct Holder
{
	const char *traceId;
	const char *id;
	Jsonb *resource;
} Holder;

static bool
IsLangfuseTrace(const Field *slots)
{
	return FieldIsArray(&slots[CHILDREN]) && FieldIsNamed(&slots[CHILDREN], "observations") &&
		   !FieldIsEmpty(&slots[ID]) && !FieldIsPresent(&slots[TRACE_ID]) &&
		   FieldIsPresent(&slots[START]);
}

static void
PickRecord(const Field *object, Field *slots)
{
	FieldPick(object, recordKeys, slots, RECORD_SLOTS);

	/* What Langfuse's page downloads has the trace beside its observations */
	if (FieldIsObject(&slots[TRACE]) && !FieldIsPresent(&slots[ID]))
	{
		Field trace = slots[TRACE];
		Field observations = slots[CHILDREN];

		FieldPick(&trace, recordKeys, slots, RECORD_SLOTS);
		for (int i = 0; i < RECORD_SLOTS; i++)
			slots[i].parent = object;
		if (FieldIsPresent(&observations))
			slots[CHILDREN] = observations;
	}

	/* Phoenix and Python's console exporter */
	if (FieldIsObject(&slots[CONTEXT]) && !FieldIsPresent(&slots[TRACE_ID]))
	{
		Field id = FieldMember(&slots[CONTEXT], "span_id");

		slots[TRACE_ID] = FieldMember(&slots[CONTEXT], "trace_id");
		if (FieldIsPresent(&id))
			slots[ID] = id;
	}
}

/* Whether an object has one of the keys for a parent, even as a null */
static bool
HasParentKey(const Field *object)
{
	JsonbIterator *members = NULL;
	Field member;

	while (FieldNextMember(object, &members, &member))
	{
		Field key = {.value = JsonText(member.name)};

		if (FieldWordOr(&key, recordKeys, -1) == PARENT_ID)
			return true;
	}
	return false;
}

bool
IsSpanRecord(const Field *object)
{
	Field slots[RECORD_SLOTS];

	PickRecord(object, slots);
	if (!FieldIsPresent(&slots[ID]) || FieldIsPresent(&slots[ROLE]))
		return false;
	if (FieldIsNamed(&slots[KIND], "run_type") || IsLangfuseTrace(slots))
		return true;
	return FieldIsPresent(&slots[TRACE_ID]) &&
		   (!FieldIsNamed(&slots[ID], "id") || FieldIsNamed(&slots[STATUS], "level") ||
			HasParentKey(object));
}

/* Exports have 0 for whatever they did not count */
static void
PushAmount(JsonBuilder *builder, const char *key, double amount)
{
	if (amount > 0)
		JsonPushMember(builder, key, JsonAmount(amount));
}

/* The first of a list of lists */
static Field
Innermost(Field list)
{
	while (FieldIsArray(&list) && !FieldIsEmpty(&list))
		list = FieldElement(&list, 0);
	return list;
}

/* Before LangSmith's server has totalled them, the counts are where the model's client left them */
static double
TokensOfOutput(const Field *slots)
{
	const Field *output = &slots[OUTPUT];
	Field generation = Innermost(FieldAt(output, KEYS("generations")));
	Field ofResponse = FieldIs(&slots[KIND], "llm") ? FieldAt(output, KEYS("usage")) : (Field){0};
	Field places[] = {FieldAt(output, KEYS("usage_metadata")),
					  FieldAt(&slots[METADATA], KEYS("metadata", "usage_metadata")),
					  FieldAt(output, KEYS("llm_output", "token_usage")),
					  FieldAt(&generation, KEYS("message", "kwargs", "usage_metadata")),
					  ofResponse};
	double tokens = -1;

	for (size_t i = 0; tokens <= 0 && i < lengthof(places); i++)
		tokens = TokensOfObject(&places[i]);
	return tokens;
}

static double
TokensOfRecord(const Field *slots)
{
	Field parts = FieldDecoded(&slots[USAGE_PARTS]);
	Usage own = {FieldAsAmount(&slots[TOKENS]), FieldAsAmount(&slots[INPUT_TOKENS]),
				 FieldAsAmount(&slots[OUTPUT_TOKENS]), -1, -1};
	double tokens = Max(TotalOfParts(&parts), TokensOfUsage(own));

	if (tokens <= 0)
		tokens = TokensOfObject(&slots[USAGE]);
	return tokens > 0 ? tokens : TokensOfOutput(slots);
}

/* The record's own attributes, over what its other keys say */
static Jsonb *
ReadAttributes(const Field *record, const Field *slots)
{
	Field own = FieldDecoded(&slots[ATTRIBUTES]);
	Field costs = FieldDecoded(&slots[COST]);
	Field model = FieldAt(&slots[METADATA], KEYS("metadata", "ls_model_name"));
	double cost = TotalOfParts(&costs);
	JsonBuilder builder = {0};
	JsonbIterator *members = NULL;
	Field member;

	if (FieldIsArray(&own) && own.parent == record)
		own = FieldRoot(OtlpReadAttributes(record), "attributes");
	if (!FieldIsPresent(&own))
	{
		/* Where Langfuse keeps those of a span that came as OTLP */
		Field metadata = FieldDecoded(&slots[METADATA]);

		own = FieldAt(&metadata, KEYS("attributes"));
	}
	if (!FieldIsPresent(&model))
		model = FieldAt(&slots[METADATA], KEYS("invocation_params", "model"));
	if (cost <= 0)
		cost = AddAmounts(FieldAsAmount(&slots[INPUT_COST]), FieldAsAmount(&slots[OUTPUT_COST]));

	JsonPush(&builder, WJB_BEGIN_OBJECT, NULL);
	JsonPushMember(&builder, "input.value", slots[INPUT].value);
	JsonPushMember(&builder, "output.value", slots[OUTPUT].value);
	JsonPushMember(&builder, "llm.model_name",
				   FieldIsPresent(&slots[MODEL]) ? slots[MODEL].value : model.value);
	JsonPushMember(&builder, "user.id", slots[USER].value);
	JsonPushMember(&builder, "metadata", slots[METADATA].value);
	JsonPushMember(&builder, "feedback_stats", slots[FEEDBACK].value);
	PushAmount(&builder, "llm.token_count.total", TokensOfRecord(slots));
	PushAmount(&builder, "llm.cost.total", cost);
	while (FieldNextMember(&own, &members, &member))
		JsonPushMember(&builder, member.name, member.value);
	return JsonFinishObject(&builder);
}

/* Reads the status, which is a word, a number of OTLP's, an object with either, or "ok" */
static void
ReadStatus(const Field *slots, SpanFacts *facts)
{
	static const Keyword flagsAndLevels[] = {{"true", STEP_PASSED},     {"false", STEP_FAILED},
											 {"debug", STEP_UNKNOWN},   {"default", STEP_UNKNOWN},
											 {"warning", STEP_UNKNOWN}, {NULL}};
	Field code = slots[STATUS];
	Field message = slots[FieldIsEmpty(&slots[FAILURE]) ? MESSAGE : FAILURE];
	int status = STEP_UNKNOWN;

	if (FieldIsObject(&code))
	{
		if (FieldIsEmpty(&message))
			message = FieldMemberOr(&slots[STATUS], "message", "description");
		code = FieldMemberOr(&slots[STATUS], "code", "status_code");
	}
	if (!FieldIsEmpty(&code))
		status = FieldWordOr(&code, otlpCodes, FieldWordOr(&code, flagsAndLevels, -1));
	if (status < 0)
		status = FieldWord(&code, statusWords, "a status such as \"ok\" or \"error\"");
	if (status == STATUS_REPLIED)
		status = STEP_PASSED;

	/* LangSmith has a word of its own for a pause, and may have an error without a status */
	if (FieldIs(&code, "interrupted") && FieldIsNamed(&slots[KIND], "run_type"))
		status = FieldIsEmpty(&message) ? STEP_WAITING : STEP_FAILED;
	else if (message.value.type == jbvBool)
		status = message.value.val.boolean ? STEP_FAILED : status;
	else if (!FieldIsEmpty(&slots[FAILURE]) && !IsStop(status))
		status = STEP_FAILED;
	facts->status = status;
	facts->message = message.value.type != jbvBool ? FieldAsText(&message) : NULL;
}

static int64
ReadNanoseconds(const Field *time)
{
	int64 microseconds = ReadTime(time) - UNIX_EPOCH_USECS;

	if (microseconds < 0 || microseconds > PG_INT64_MAX / 1000)
		FieldRefuse(time, "a time from 1970 to 2262");
	return microseconds * 1000;
}

static const char *
RequireText(const Field *record, const Field *slot, const char *expected)
{
	if (FieldIsEmpty(slot))
		FieldRefuse(record, expected);
	return FieldAsText(slot);
}

static void
ReadFacts(const Field *record, const Field *slots, SpanFacts *facts)
{
	Field events = FieldDecoded(&slots[EVENTS]);

	if (FieldIsEmpty(&slots[START]))
		FieldRefuse(record, "a span with \"start_time\"");
	facts->name = FieldAsText(&slots[NAME]);
	facts->start = ReadNanoseconds(&slots[START]);
	facts->end = FieldIsEmpty(&slots[END]) ? NOT_ENDED : ReadNanoseconds(&slots[END]);
	facts->attributes = ReadAttributes(record, slots);
	facts->exception =
		FieldIsArray(&events) ? SpanLastException(events.value.val.binary.data) : NULL;
	ReadStatus(slots, facts);

	/* A column of this name may also hold OpenTelemetry's own kinds, such as "client" */
	facts->kind = FieldAsText(&slots[KIND]);
	if (SpanFamilyOf(facts->kind) == FAMILY_OTHER &&
		SpanKind(&facts->attributes->root, &(int){0}) != NULL)
		facts->kind = NULL;

	/* An event has no length, and a table without ends has only what is over */
	if (facts->status == STEP_UNKNOWN && facts->end == NOT_ENDED &&
		(FieldIs(&slots[KIND], "event") || FieldIs(&slots[STATUS], "unset")))
		facts->end = facts->start;
}

static void
ReadRecord(SpanReader *reader, const Field *record, Holder holder)
{
	Field slots[RECORD_SLOTS];
	SpanFacts facts = {0};
	const Span *span;

	check_stack_depth();
	BeginSpan(reader);
	PickRecord(record, slots);
	facts.id = RequireText(record, &slots[ID], "a span with \"span_id\" or \"id\"");
	facts.parentId = FieldIsEmpty(&slots[PARENT_ID]) ? holder.id : FieldAsText(&slots[PARENT_ID]);
	facts.traceId = FieldIsEmpty(&slots[TRACE_ID]) ? holder.traceId : FieldAsText(&slots[TRACE_ID]);
	if (facts.traceId == NULL)
		facts.traceId = facts.parentId == NULL
							? facts.id
							: RequireText(record, &slots[TRACE_ID], "a span with \"trace_id\"");
	ReadFacts(record, slots, &facts);
	EndSpan(reader, &facts, holder.resource);

	span = llast(reader->spans);
	for (int i = 0; i < FieldLengthOrZero(&slots[CHILDREN]); i++)
	{
		Field child = FieldElement(&slots[CHILDREN], i);

		ReadRecord(reader, &child, (Holder){span->traceId, span->id, holder.resource});
	}
}

static int
CountTopmost(const Field *observations)
{
	int count = 0;

	for (int i = 0; i < FieldLength(observations); i++)
	{
		Field observation = FieldElement(observations, i);
		Field parent;

		if (!FieldIsObject(&observation))
			FieldRefuseWithHint(
				&observation, "an observation",
				"Langfuse's list of traces has only their ids. Export each trace by itself, or the observations.");
		parent = FieldMember(&observation, "parentObservationId");
		count += FieldIsEmpty(&parent);
	}
	return count;
}

/*
 * A trace of Langfuse lends its name, user and scores to its observations, as a resource does.
 * Unless one of them holds all the rest, it is also their root, which claims nothing.
 */
static void
ReadLangfuseTrace(SpanReader *reader, const Field *slots)
{
	Holder holder = {.traceId = FieldAsText(&slots[ID])};
	JsonBuilder builder = {0};

	JsonPush(&builder, WJB_BEGIN_OBJECT, NULL);
	JsonPushMember(&builder, "service.name", slots[NAME].value);
	JsonPushMember(&builder, "user.id", slots[USER].value);
	JsonPushMember(&builder, "metadata", slots[METADATA].value);
	JsonPushMember(&builder, "scores", slots[SCORES].value);
	holder.resource = JsonFinishObject(&builder);

	if (CountTopmost(&slots[CHILDREN]) != 1)
	{
		SpanFacts root = {holder.traceId, holder.traceId, .name = FieldAsText(&slots[NAME]),
						  .status = STEP_SKIPPED, .attributes = holder.resource};

		root.start = root.end = ReadNanoseconds(&slots[START]);
		EndSpan(reader, &root, holder.resource);
		((Span *) llast(reader->spans))->isSummary = true;
		holder.id = holder.traceId;
	}
	for (int i = 0; i < FieldLength(&slots[CHILDREN]); i++)
	{
		Field observation = FieldElement(&slots[CHILDREN], i);

		ReadRecord(reader, &observation, holder);
	}
}

void
ReadSpanRecord(SpanReader *reader, const Field *object)
{
	Field slots[RECORD_SLOTS];

	PickRecord(object, slots);
	if (IsLangfuseTrace(slots))
		ReadLangfuseTrace(reader, slots);
	else
		ReadRecord(reader, object, (Holder){0});
}
