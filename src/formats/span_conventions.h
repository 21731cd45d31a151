/*
 * What a span's attributes mean, whichever convention wrote them.
 *
 * Attributes are a JSON object, or a null pointer for none. Its keys may be flat, as "tool.name",
 * or nested as Phoenix keeps them.
 */
#ifndef AGENTREL_FORMATS_SPAN_CONVENTIONS_H
#define AGENTREL_FORMATS_SPAN_CONVENTIONS_H

#include "utils/array.h"

#include "formats/field.h"
#include "formats/steps.h"

/* What every convention has a word for. From FAMILY_LLM on, a span is a call. */
typedef enum SpanFamily
{
	FAMILY_OTHER,
	FAMILY_AGENT,
	FAMILY_LLM,
	FAMILY_EMBEDDING,
	FAMILY_RETRIEVER,
	FAMILY_TOOL
} SpanFamily;

/* The first of these attributes that has a value: as text, or as the JSON that it holds */
extern const char *SpanAttribute(JsonbContainer *attributes, const char *const *keys);
extern Field SpanJson(JsonbContainer *attributes, const char *const *keys);

/* Also numbers the convention that gave it, which tells two instrumentors apart */
extern const char *SpanKind(JsonbContainer *attributes, int *convention);

/* The tool's name, else the span's, which may be NULL */
extern const char *SpanStepName(JsonbContainer *attributes, const char *spanName);
extern const char *SpanModel(JsonbContainer *attributes);

/* The id of a tool's call or of a model's response */
extern const char *SpanCallId(JsonbContainer *attributes);

/* Absent where they were not recorded */
extern Field SpanArguments(JsonbContainer *attributes);
extern Field SpanResult(JsonbContainer *attributes);

/* The result if it is text, and else "". It parses no object. */
extern const char *SpanResultWords(JsonbContainer *attributes);

/* Whether the attributes report a failure. An unset status is STEP_UNKNOWN. */
extern bool SpanIsMarkedFailed(JsonbContainer *attributes, StepStatus status);

/* Whether these attributes of an event tell of an exception */
extern bool SpanEventIsException(JsonbContainer *event);

/* The attributes of the last exception in an array of events, as the trace stores keep them */
extern JsonbContainer *SpanLastException(JsonbContainer *events);

/* Why a span failed, from its status message, the attributes of its last exception, and its own */
extern const char *SpanError(const char *message, JsonbContainer *exception,
							 JsonbContainer *attributes);

extern SpanFamily SpanFamilyOf(const char *kind);

/* Whether a kind, or its family, is among those of an array of text */
extern bool SpanIsOfKinds(const char *kind, ArrayType *kinds);

#endif
