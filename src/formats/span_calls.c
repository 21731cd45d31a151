#include "postgres.h"

#include "formats/span_calls.h"
#include "formats/text_map.h"

/* Of the calls that run side by side under one name, so many can find their twins */
#define MAX_TWINS_TRIED 32

#define NAME_SEPARATORS "_.:/- "

/* Whether two names are one, or one is the other after a prefix, as in mcp__shop__stock */
static bool
SameName(const char *a, const char *b)
{
	const char *longer;
	const char *shorter;
	size_t prefix;

	if (a == NULL || b == NULL)
		return false;
	longer = strlen(a) > strlen(b) ? a : b;
	shorter = longer == a ? b : a;
	prefix = strlen(longer) - strlen(shorter);
	return strcmp(longer + prefix, shorter) == 0 &&
		   (prefix == 0 || strchr(NAME_SEPARATORS, longer[prefix - 1]) != NULL);
}

static bool
SameId(const Span *a, const Span *b)
{
	return a->callId != NULL && b->callId != NULL && strcmp(a->callId, b->callId) == 0;
}

/*
 * Whether two spans of tools may be one call. A layer may give the call an id of its own, and wrap
 * its arguments: so those only tell calls apart in one convention, and in one shape.
 */
static bool
MayBeOneToolCall(const Span *a, const Span *b)
{
	bool idsDiffer =
		a->convention == b->convention && a->callId != NULL && b->callId != NULL && !SameId(a, b);
	bool argumentsDiffer =
		a->argumentKeys != 0 && a->argumentKeys == b->argumentKeys && a->arguments != b->arguments;

	return !idsDiffer && !argumentsDiffer && (SameId(a, b) || SameName(a->name, b->name));
}

/* Whether a span has what its call is wanted for: a tool's arguments, or a model's tokens */
static bool
IsFull(const Span *span)
{
	return span->family == FAMILY_TOOL ? span->arguments != 0 : span->amounts[AMOUNT_TOKENS] >= 0;
}

/* Lets one span count for another. Of two reports on one call, the weightier stands. */
static void
JoinSpan(Span *span, Span *into, bool takesOutcome)
{
	span->same = into;
	if (span->family == into->family && into->fuller == NULL && !IsFull(into) && IsFull(span))
		into->fuller = span;
	if (!takesOutcome || (span->outcome == STEP_PASSED && into->outcome < STEP_PASSED))
		return;
	if (span->outcome > into->outcome ||
		(span->outcome == STEP_WAITING && into->outcome == STEP_PASSED))
	{
		into->outcome = span->outcome;
		into->error = span->error;
	}
	else if (into->error == NULL && span->outcome == into->outcome)
		into->error = span->error;
}

/* For each span, the call that it lies in with no agent or other call between; or NULL */
static Span **
FindHosts(const SpanTree *tree)
{
	Span **hosts = palloc0(tree->count * sizeof(Span *));

	for (int i = 0; i < tree->count; i++)
	{
		Span *parent = tree->spans[i]->parent;

		if (parent != NULL && parent->family != FAMILY_AGENT)
			hosts[i] = parent->family == FAMILY_OTHER ? hosts[parent->index] : parent;
	}
	return hosts;
}

/* The spans inside a call that may be that call again: one report of it, or its tries */
typedef struct InnerSpans
{
	int count;
	int passed;
	const Span *last;
} InnerSpans;

static bool
MayRepeat(const Span *span, const Span *host)
{
	return host != NULL && span->family == host->family &&
		   (span->family != FAMILY_TOOL || MayBeOneToolCall(span, host));
}

/* A tool may be tried several times, but passes once. Several calls of a model are each billed. */
static bool
Repeats(const Span *span, const Span *host, const InnerSpans *inner)
{
	return MayRepeat(span, host) &&
		   (SameId(span, host) ||
			(span->family == FAMILY_TOOL ? inner->passed : inner->count) <= 1);
}

/* Spans inside one of the same call. What lies between them, such as a request, only carries it. */
static void
JoinNested(const SpanTree *tree)
{
	Span **hosts = FindHosts(tree);
	InnerSpans *inside = palloc0(tree->count * sizeof(InnerSpans));

	for (int i = 0; i < tree->count; i++)
		if (MayRepeat(tree->spans[i], hosts[i]))
		{
			const Span *span = tree->spans[i];
			InnerSpans *inner = &inside[hosts[i]->index];

			inner->count++;
			inner->passed += span->outcome == STEP_PASSED;
			if (inner->last == NULL || inner->last->start < span->start)
				inner->last = span;
		}
	for (int i = 0; i < tree->count; i++)
	{
		Span *span = tree->spans[i];
		Span *host = hosts[i];

		if (host == NULL)
			continue;
		if (span->isStage && host->family == FAMILY_TOOL)
			JoinSpan(span, CountingSpan(host), true);
		else if (Repeats(span, host, &inside[host->index]))
		{
			JoinSpan(span, CountingSpan(host), inside[host->index].last == span);
			for (Span *between = span->parent; between != host && between->same == NULL;
				 between = between->parent)
				between->same = span->same;
		}
	}
}

/* What twins have in common: the last word of a tool's name, or the count of a model's tokens */
static const char *
TwinKey(const Span *span)
{
	const char *word;

	if ((span->family == FAMILY_LLM || span->family == FAMILY_EMBEDDING) &&
		span->amounts[AMOUNT_TOKENS] > 0)
		return psprintf("/%d/%.0f", span->family, span->amounts[AMOUNT_TOKENS]);
	if (span->family != FAMILY_TOOL || span->name == NULL)
		return NULL;
	word = span->name + strlen(span->name);
	while (word > span->name && strchr(NAME_SEPARATORS, word[-1]) == NULL)
		word--;
	return word;
}

/* Whether two spans with one key, of which the second started later, are two instrumentors' */
static bool
AreTwins(const Span *first, const Span *second)
{
	if (first->end == NOT_ENDED || second->start >= first->end ||
		(first->family == FAMILY_TOOL && !MayBeOneToolCall(first, second)))
		return false;
	if (SameId(first, second))
		return first->parent == second->parent || first->convention != second->convention;
	return first->convention != second->convention &&
		   (first->callId == NULL || second->callId == NULL);
}

/* Spans of one call that lie side by side. What the second spent, the first has too. */
static void
JoinTwins(const SpanTree *tree)
{
	TextMap unpaired = TextMapEmpty(CurrentMemoryContext, sizeof(List *));
	List *calls = NIL;
	ListCell *cell;

	for (int i = 0; i < tree->count; i++)
		if (tree->spans[i]->same == NULL && TwinKey(tree->spans[i]) != NULL)
			calls = lappend(calls, tree->spans[i]);
	list_sort(calls, OrderSpansByStart);
	foreach (cell, calls)
	{
		Span *span = lfirst(cell);
		List **earlier = TextMapEnter(&unpaired, TwinKey(span));
		int i = 0;

		while (i < list_length(*earlier) && !AreTwins(list_nth(*earlier, i), span))
			i++;
		if (i < list_length(*earlier))
		{
			JoinSpan(span, list_nth(*earlier, i), true);
			span->isTwin = true;
			*earlier = list_delete_nth_cell(*earlier, i);
		}
		else
			*earlier = lappend(i < MAX_TWINS_TRIED ? *earlier : list_delete_first(*earlier), span);
	}
}

/* Leaves the amounts of a model's call with only one of its twins, and with none inside the other
 */
static void
MoveAmountsOfTwins(const SpanTree *tree)
{
	for (int i = 0; i < tree->count; i++)
	{
		Span *span = tree->spans[i];

		span->isTwin |= span->same != NULL && span->same->isTwin;
		for (int amount = 0; span->isTwin && amount < AMOUNTS; amount++)
		{
			double *kept = &CountingSpan(span)->amounts[amount];

			*kept = Max(*kept, span->amounts[amount]);
			span->amounts[amount] = -1;
		}
	}
}

void
JoinSameCalls(const SpanTree *tree)
{
	JoinNested(tree);
	JoinTwins(tree);
	MoveAmountsOfTwins(tree);
}
