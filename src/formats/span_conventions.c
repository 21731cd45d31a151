#include "postgres.h"

#include "utils/builtins.h"

#include "formats/span_conventions.h"

#define MCP_TOOL_CALL "tools/call"
#define LIVEKIT_OUTPUTS "lk.pii.function_tool.output", "lk.function_tool.output"

typedef struct TextPair
{
	const char *key;
	const char *value;
} TextPair;

/* The words of GenAI, of Mastra, and of MLflow, Langfuse and Traceloop, to those of OpenInference
 */
static const TextPair families[] = {
	{"execute_tool", "TOOL"},    {"chat", "LLM"},
	{"text_completion", "LLM"},  {"generate_content", "LLM"},
	{"embeddings", "EMBEDDING"}, {"retrieval", "RETRIEVER"},
	{"invoke_agent", "AGENT"},

	{"tool_call", "TOOL"},       {"mcp_tool_call", "TOOL"},
	{"model_generation", "LLM"}, {"agent_run", "AGENT"},

	{"chat_model", "LLM"},       {"generation", "LLM"},
	{"completion", "LLM"},       {NULL},
};

/* The AI SDK's operations. Those that call a model are the inner ones, which start with "do". */
static const TextPair operations[] = {
	{"ai.toolCall", "TOOL"},
	{"ai.generateText.doGenerate", "LLM"},
	{"ai.generateObject.doGenerate", "LLM"},
	{"ai.streamText.doStream", "LLM"},
	{"ai.streamObject.doStream", "LLM"},
	{"ai.embed.doEmbed", "EMBEDDING"},
	{"ai.embedMany.doEmbed", "EMBEDDING"},
	{"ai.generateText", "AGENT"},
	{"ai.generateObject", "AGENT"},
	{"ai.streamText", "AGENT"},
	{"ai.streamObject", "AGENT"},
	{NULL},
};

/* Vendors' own marks of failure, which some of them put on a span whose status is OK */
static const TextPair failureMarks[] = {
	{"gen_ai.tool.status", "error"}, /* Strands */
	{"tool.status", "error"},
	{"langfuse.observation.level", "error"},
	{"logfire.level_num", "17"}, /* error */
	{"logfire.level_num", "21"}, /* fatal */
	{"otel.status_code", "error"},
	{"ai.response.finishReason", "error"}, /* a stream that broke */
	{"gen_ai.response.finish_reasons", "[\"error\"]"},
	{"lk.function_tool.is_error", "true"}, /* LiveKit */
	{"success", "false"},                  /* Claude Code */
	{"error", "true"},                     /* OpenTracing and Jaeger */
	{NULL},
};

static const char *const resultKeys[] = {"output.value",
										 "gen_ai.tool.call.result",
										 "ai.toolCall.result",
										 "tool_response",
										 "gcp.vertex.agent.tool_response",
										 "mlflow.spanOutputs",
										 "traceloop.entity.output",
										 "langfuse.observation.output",
										 LIVEKIT_OUTPUTS,
										 NULL};

static const char *
LookUp(const TextPair *pairs, const char *key)
{
	for (; key != NULL && pairs->key != NULL; pairs++)
		if (pg_strcasecmp(pairs->key, key) == 0)
			return pairs->value;
	return NULL;
}

/* Finds a key whole, or below any of its dotted prefixes */
static bool
FindAttribute(JsonbContainer *object, const char *key, JsonbValue *found)
{
	if (object == NULL || !JsonContainerIsObject(object))
		return false;
	if (getKeyJsonValueFromContainer(object, key, strlen(key), found) != NULL)
		return true;
	for (const char *dot = strchr(key, '.'); dot != NULL; dot = strchr(dot + 1, '.'))
		if (getKeyJsonValueFromContainer(object, key, dot - key, found) != NULL &&
			found->type == jbvBinary && FindAttribute(found->val.binary.data, dot + 1, found))
			return true;
	return false;
}

/* The first of these attributes that has a value. MLflow encodes each as JSON, even a null. */
static Field
FirstAttribute(JsonbContainer *attributes, const char *const *keys)
{
	Field found = {.name = "attribute"};

	for (; *keys != NULL; keys++)
		if (FindAttribute(attributes, *keys, &found.value) && FieldIsPresent(&found) &&
			!FieldIs(&found, "") && !FieldIs(&found, "null") && !FieldIs(&found, "\"\""))
			return found;
	return (Field){0};
}

const char *
SpanAttribute(JsonbContainer *attributes, const char *const *keys)
{
	Field found = FirstAttribute(attributes, keys);

	if (FieldIsString(&found) && *found.value.val.string.val == '"')
		found = FieldDecoded(&found);
	return FieldAsText(&found);
}

static const char *
AttributeText(JsonbContainer *attributes, const char *key)
{
	return SpanAttribute(attributes, KEYS(key));
}

Field
SpanJson(JsonbContainer *attributes, const char *const *keys)
{
	Field found = FirstAttribute(attributes, keys);

	/* JSON that was a string already is encoded twice by MLflow */
	if (FieldIsString(&found) && *found.value.val.string.val == '"')
		found = FieldDecoded(&found);
	return FieldDecoded(&found);
}

/* MCP's conventions name a span for its method and its tool, and need name the tool nowhere else */
const char *
SpanStepName(JsonbContainer *attributes, const char *spanName)
{
	const char *tool = SpanAttribute(attributes, KEYS("tool.name", "gen_ai.tool.name",
													  "ai.toolCall.name", "lk.function_tool.name"));

	if (tool == NULL && spanName != NULL && StartsWith(spanName, MCP_TOOL_CALL " "))
		return spanName + strlen(MCP_TOOL_CALL " ");
	return tool != NULL ? tool : spanName;
}

const char *
SpanModel(JsonbContainer *attributes)
{
	return SpanAttribute(attributes, KEYS("llm.model_name", "gen_ai.request.model", "ai.model.id",
										  "mlflow.llm.model", "langfuse.observation.model.name",
										  "gen_ai.response.model", "embedding.model_name"));
}

const char *
SpanKind(JsonbContainer *attributes, int *convention)
{
	static const char *const keys[] = {"openinference.span.kind",   "gen_ai.operation.name",
									   "mlflow.spanType",           "traceloop.span.kind",
									   "langfuse.observation.type", "langsmith.span.kind",
									   "llm.request.type"};
	const char *unknown = NULL;
	const char *kind;

	for (*convention = 0; *convention < (int) lengthof(keys); ++*convention)
	{
		kind = AttributeText(attributes, keys[*convention]);
		if (kind != NULL && pg_strcasecmp(kind, "unknown") != 0)
			return kind;
		if (unknown == NULL)
			unknown = kind;
	}
	kind = LookUp(operations, AttributeText(attributes, "ai.operationId"));
	if (kind != NULL)
		return kind;

	++*convention;
	kind = SpanAttribute(attributes, KEYS("mcp.method.name", "rpc.method"));
	if (SpanStepName(attributes, NULL) != NULL ||
		(kind != NULL && strcmp(kind, MCP_TOOL_CALL) == 0))
		return "TOOL";

	/* Agenta calls a span a task if it knows no better, so it has the last word */
	++*convention;
	kind = SpanAttribute(attributes, KEYS("ag.type.span", "ag.type.node"));
	return kind != NULL ? kind : unknown;
}

const char *
SpanCallId(JsonbContainer *attributes)
{
	return SpanAttribute(attributes,
						 KEYS("gen_ai.tool.call.id", "ai.toolCall.id", "tool_call.id", "tool.id",
							  "lk.function_tool.id", "gen_ai.response.id", "ai.response.id"));
}

Field
SpanResult(JsonbContainer *attributes)
{
	return SpanJson(attributes, resultKeys);
}

const char *
SpanResultWords(JsonbContainer *attributes)
{
	Field result = FirstAttribute(attributes, resultKeys);

	return FieldIsString(&result) ? SpanAttribute(attributes, resultKeys) : "";
}

Field
SpanArguments(JsonbContainer *attributes)
{
	Field arguments = SpanJson(
		attributes, KEYS("input.value", "gen_ai.tool.call.arguments", "ai.toolCall.args",
						 "tool_arguments", "gcp.vertex.agent.tool_call_args", "mlflow.spanInputs",
						 "traceloop.entity.input", "langfuse.observation.input", "full_command",
						 "lk.pii.function_tool.arguments", "lk.function_tool.arguments"));

	if (FieldIs(&arguments, "__REDACTED__") || FieldIs(&arguments, "<REDACTED>"))
		return (Field){0};

	/* With content turned off, ADK writes {} for both the arguments and the reply */
	if (FieldIsObject(&arguments) && FieldIsEmpty(&arguments))
	{
		Field reply = SpanJson(attributes, KEYS("gcp.vertex.agent.tool_response"));

		if (FieldIsObject(&reply) && FieldIsEmpty(&reply))
			return (Field){0};
	}
	return arguments;
}

static const char *
FamilyName(const char *kind)
{
	const char *family = LookUp(families, kind);

	return family != NULL ? family : kind;
}

SpanFamily
SpanFamilyOf(const char *kind)
{
	static const char *const names[] = {[FAMILY_AGENT] = "AGENT",
										[FAMILY_LLM] = "LLM",
										[FAMILY_EMBEDDING] = "EMBEDDING",
										[FAMILY_RETRIEVER] = "RETRIEVER",
										[FAMILY_TOOL] = "TOOL"};
	const char *name = FamilyName(kind);

	for (SpanFamily family = FAMILY_AGENT; name != NULL && family <= FAMILY_TOOL; family++)
		if (pg_strcasecmp(name, names[family]) == 0)
			return family;
	return FAMILY_OTHER;
}

bool
SpanIsOfKinds(const char *kind, ArrayType *kinds)
{
	const char *family = FamilyName(kind);
	ArrayIterator words = array_create_iterator(kinds, 0, NULL);
	bool found = false;
	bool isNull;
	Datum word;

	while (kind != NULL && !found && array_iterate(words, &word, &isNull))
	{
		char *wanted = isNull ? pstrdup("") : TextDatumGetCString(word);

		CHECK_FOR_INTERRUPTS();
		/* GenAI's one word for a tool is as good as the family's */
		found = pg_strcasecmp(wanted, kind) == 0 ||
				pg_strcasecmp(pg_strcasecmp(wanted, "execute_tool") == 0 ? "TOOL" : wanted,
							  family) == 0;
		pfree(wanted);
	}
	array_free_iterator(words);
	return found;
}

bool
SpanIsMarkedFailed(JsonbContainer *attributes, StepStatus status)
{
	for (const TextPair *mark = failureMarks; mark->key != NULL; mark++)
	{
		const char *value = AttributeText(attributes, mark->key);

		if (value != NULL && pg_strcasecmp(value, mark->value) == 0)
			return true;
	}
	/* OpenTelemetry lets a program overrule its instrumentation with OK */
	return status == STEP_UNKNOWN && AttributeText(attributes, "error.type") != NULL;
}

bool
SpanEventIsException(JsonbContainer *event)
{
	return SpanAttribute(event, KEYS("exception.type", "exception.message")) != NULL;
}

static bool
StartsWithWord(const char *text, const char *word)
{
	size_t length = strlen(word);

	return strncmp(text, word, length) == 0 && !isalnum((unsigned char) text[length]);
}

const char *
SpanError(const char *message, JsonbContainer *exception, JsonbContainer *attributes)
{
	const char *type = AttributeText(exception, "exception.type");
	const char *dot;

	if (type == NULL)
		type = AttributeText(attributes, "error.type");
	if (message == NULL || *message == '\0')
		message = AttributeText(exception, "exception.message");
	if (message == NULL)
		message =
			SpanAttribute(attributes, KEYS("error.message", "langfuse.observation.status_message",
										   "otel.status_description", LIVEKIT_OUTPUTS));
	if (type == NULL || message == NULL)
		return type != NULL ? type : message;

	/* Python's SDK starts the message with the type, less its module */
	dot = strrchr(type, '.');
	if (StartsWithWord(message, type) ||
		(dot != NULL && dot[1] != '\0' && StartsWithWord(message, dot + 1)))
		return message;
	return psprintf("%s: %s", type, message);
}

JsonbContainer *
SpanLastException(JsonbContainer *events)
{
	if (events == NULL || !JsonContainerIsArray(events))
		return NULL;
	for (int i = (int) JsonContainerSize(events) - 1; i >= 0; i--)
	{
		JsonbValue *event = getIthJsonbValueFromContainer(events, i);

		CHECK_FOR_INTERRUPTS();
		if (event->type == jbvBinary &&
			FindAttribute(event->val.binary.data, "attributes", event) &&
			event->type == jbvBinary && SpanEventIsException(event->val.binary.data))
			return event->val.binary.data;
	}
	return NULL;
}
