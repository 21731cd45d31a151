/*
 * Spans, from any file or store. Each goes through the same rules:
 *
 *   span_conventions.c, span_usage.c   what its attributes mean
 *   span.c                             what it says by itself: its kind, outcome and amounts
 *   crashes.c                          an output that is nothing but an error
 *   span_tree.c                        its place in its trace: roots and totals
 *   span_calls.c                       which spans report one and the same call
 *   span_trace.c                       which are steps, and how the run ended
 *
 * Files come in through span_files.c, and the views over trace stores through span_aggregates.c.
 */
#ifndef AGENTREL_FORMATS_SPAN_H
#define AGENTREL_FORMATS_SPAN_H

#include "formats/span_conventions.h"

#define NOT_ENDED PG_INT64_MIN

/* What a file or a store recorded. Only the id and the start are needed. */
typedef struct SpanFacts
{
	const char *traceId;
	const char *id;
	const char *parentId;
	const char *name;
	const char *kind;
	int64 start; /* in one unit throughout a trace */
	int64 end;
	StepStatus status; /* STEP_UNKNOWN if it is unset */
	const char *message;
	JsonbContainer *exception;
	Jsonb *attributes;
} SpanFacts;

typedef enum SpanAmount
{
	AMOUNT_TOKENS,
	AMOUNT_COST,
	AMOUNTS
} SpanAmount;

typedef struct Span
{
	const char *traceId;
	const char *id;
	const char *parentId; /* NULL if it names none */
	int position;         /* in the input */
	int64 start;
	int64 end;
	StepStatus outcome;
	SpanFamily family;
	const char *kind;
	const char *name;
	const char *model;
	const char *error;
	const char *user;
	double amounts[AMOUNTS]; /* negative where unknown */

	/* What tells one call from another */
	int convention;
	const char *callId;
	uint64 argumentKeys; /* hashes, or 0 */
	uint64 arguments;
	bool isStage;   /* of its parent's call */
	bool isSummary; /* of calls that have spans of their own */

	/* Kept only for files */
	Jsonb *attributes;
	Jsonb *resource;

	/* Its place among the others, which starts as zeros */
	struct Span *original; /* of the copies that were delivered, the one that counts */
	struct Span *parent;   /* NULL too if that was never exported */
	struct Span *same;     /* the span that counts for this call, if it is another */
	struct Span *fuller;   /* a span of the same call that says more of it */
	bool isTwin;           /* whether "same" lies beside it, and not above */
	int index;             /* in its tree's order */
} Span;

/* Applies the rules for a single span. The result is in the context; the garbage is not. */
extern Span *DescribeSpan(const SpanFacts *facts, MemoryContext lasting);

#endif
