/* Reads spans out of OTLP documents, as specified and as real exporters write them */
#include "postgres.h"

#include "common/base64.h"
#include "utils/builtins.h"
#include "utils/formatting.h"

#include "formats/failures.h"
#include "formats/otlp_attributes.h"
#include "formats/otlp_read.h"

#define TRACE_ID_BYTES 16
#define SPAN_ID_BYTES 8

/* An id in lower-case hex, from hex or base64, and any other as it is. NULL if blank or zero. */
static const char *
ReadId(const Field *field, int bytes)
{
	char *id = FieldIsPresent(field) ? FieldString(field) : pstrdup("");
	int length = strlen(id);
	char raw[TRACE_ID_BYTES + 2];

	if (id[strspn(id, "0123456789abcdefABCDEF")] == '\0')
	{
		for (int i = 0; i < length; i++)
			id[i] = pg_ascii_tolower(id[i]);
	}
	else if (length == (bytes + 2) / 3 * 4 &&
			 pg_b64_decode(id, length, (void *) raw, sizeof(raw)) == bytes)
	{
		id = palloc0(2 * bytes + 1);
		hex_encode(raw, bytes, id);
	}
	return id[strspn(id, "0")] == '\0' ? NULL : id;
}

/* An id that a span cannot do without */
static const char *
RequireId(const Field *span, const char *key, int bytes)
{
	Field field = FieldMember(span, key);
	const char *id = ReadId(&field, bytes);

	if (id == NULL)
		FieldRefuse(&field, "an id that is not empty or all zeros");
	return id;
}

/*
 * OTLP has receivers ignore the members that they do not know. But where one that is needed is
 * missing, and another has the word in its key or its text, ignoring that would lose it.
 */
static void
RefuseMisplaced(const Field *missing, JsonbIteratorToken place, const char *word)
{
	JsonbIterator *members = JsonbIteratorInit(missing->parent->value.val.binary.data);
	JsonbIteratorToken token;
	JsonbValue found;

	while ((token = JsonbIteratorNext(&members, &found, true)) != WJB_DONE)
	{
		CHECK_FOR_INTERRUPTS();
		if (token == place && found.type == jbvString &&
			strstr(asc_tolower(found.val.string.val, found.val.string.len), word) != NULL)
			FieldRefuse(missing->parent, psprintf("an object with \"%s\"", missing->name));
	}
}

/* What the status says. An unset one gives STEP_UNKNOWN. */
static StepStatus
ReadStatus(const Field *span, const Field *status)
{
	/* Flattened exports have the code on the span itself */
	Field code = FieldIsPresent(status) ? FieldMemberOr(status, "code", "statusCode")
										: FieldMember(span, "statusCode");

	if (FieldIsPresent(&code))
		return FieldWord(&code, otlpCodes, "0 (unset), 1 (ok) or 2 (error)");
	if (FieldIsPresent(status) && !FieldHasOnly(status, KEYS("message")))
		RefuseMisplaced(&code, WJB_VALUE, "error");
	return STEP_UNKNOWN;
}

/* The attributes of the last exception that the span recorded */
static JsonbContainer *
ReadException(const Field *span)
{
	Field events = FieldMember(span, "events");

	for (int i = FieldLengthOrZero(&events) - 1; i >= 0; i--)
	{
		Field event = FieldElement(&events, i);
		Jsonb *attributes = OtlpReadAttributes(&event);

		if (SpanEventIsException(&attributes->root))
			return &attributes->root;
	}
	return NULL;
}

static SpanFacts
ReadSpan(const Field *field)
{
	Field parent = FieldMember(field, "parentSpanId");
	Field name = FieldMember(field, "name");
	Field start = FieldMember(field, "startTimeUnixNano");
	Field end = FieldMember(field, "endTimeUnixNano");
	Field status = FieldMember(field, "status");
	Field message;
	SpanFacts facts = {.attributes = OtlpReadAttributes(field), .name = FieldAsText(&name)};

	facts.traceId = RequireId(field, "traceId", TRACE_ID_BYTES);
	facts.id = RequireId(field, "spanId", SPAN_ID_BYTES);
	facts.parentId = ReadId(&parent, SPAN_ID_BYTES);
	facts.start = FieldCount(&start);
	facts.end = FieldIsPresent(&end) && FieldCount(&end) != 0 ? FieldCount(&end) : NOT_ENDED;
	facts.status = ReadStatus(field, &status);
	message = FieldIsPresent(&status) ? FieldMember(&status, "message")
									  : FieldMember(field, "statusMessage");
	facts.message = FieldAsText(&message);
	facts.exception = ReadException(field);
	return facts;
}

/* Writers leave an empty list out */
static int
CountListed(const Field *list)
{
	if (!FieldIsPresent(list) &&
		!FieldHasOnly(list->parent, KEYS("resource", "scope", "schemaUrl")))
		RefuseMisplaced(list, WJB_KEY, "span");
	return FieldLengthOrZero(list);
}

/* The spans of one instrumentation scope */
static void
ReadScope(SpanReader *reader, const Field *scope, Jsonb *resource)
{
	Field spans = FieldMember(scope, "spans");
	int count = CountListed(&spans);

	for (int i = 0; i < count; i++)
	{
		Field field = FieldElement(&spans, i);
		SpanFacts facts;

		BeginSpan(reader);
		facts = ReadSpan(&field);
		EndSpan(reader, &facts, resource);
	}
}

/* The spans of one process */
static void
ReadResource(SpanReader *reader, const Field *batch)
{
	Field scopes = FieldMemberOr(batch, "scopeSpans", "instrumentationLibrarySpans");
	Field resource = FieldMember(batch, "resource");
	int count = CountListed(&scopes);
	Jsonb *attributes = OtlpReadAttributes(&resource);

	for (int i = 0; i < count; i++)
	{
		Field scope = FieldElement(&scopes, i);

		ReadScope(reader, &scope, attributes);
	}
}

/* Whether an object is one resource with no wrapper, as Java's exporter writes it, or no traces */
static bool
IsBareOrSpanless(const Field *document)
{
	for (const char *const *key =
			 KEYS("scopeSpans", "instrumentationLibrarySpans", "resourceLogs", "resourceMetrics",
				  "resourceProfiles", "scopeLogs", "scopeMetrics");
		 *key != NULL; key++)
	{
		Field member = FieldMember(document, *key);

		if (FieldIsPresent(&member))
			return true;
	}
	return false;
}

bool
IsOtlp(const Field *document)
{
	Field batches = FieldMemberOr(document, "resourceSpans", "batches");

	return FieldIsPresent(&batches) || IsBareOrSpanless(document);
}

void
ReadOtlp(SpanReader *reader, const Field *document)
{
	Field batches = FieldMemberOr(document, "resourceSpans", "batches");

	if (!FieldIsPresent(&batches) && IsBareOrSpanless(document))
		ReadResource(reader, document);
	for (int i = 0; i < FieldLengthOrZero(&batches); i++)
	{
		Field batch = FieldElement(&batches, i);

		ReadResource(reader, &batch);
	}
}
