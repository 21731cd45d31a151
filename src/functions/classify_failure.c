/* Why a step failed: by the patterns of the user, by our phrases, or else in its own words */
#include "postgres.h"

#include <ctype.h>

#include "access/table.h"
#include "access/tableam.h"
#include "access/xact.h"
#include "catalog/namespace.h"
#include "catalog/pg_collation.h"
#include "executor/tuptable.h"
#include "nodes/makefuncs.h"
#include "regex/regex.h"
#include "utils/builtins.h"
#include "utils/memutils.h"
#include "utils/snapmgr.h"

#include "explain/error_template.h"
#include "functions/failure_phrases.h"

#if PG_VERSION_NUM >= 190000
#define table_beginscan(table, snapshot, count, keys)                                              \
	table_beginscan(table, snapshot, count, keys, SO_NONE)
#endif

/* A row of failure_patterns */
typedef struct Pattern
{
	text *expression;
	text *mode;
	int priority;
} Pattern;

/* Those rows in the order in which they are tried, as one command saw them */
typedef struct Patterns
{
	MemoryContext memory;
	TimestampTz statement;
	CommandId command;
	List *list;
} Patterns;

static int
ComparePatterns(const ListCell *first, const ListCell *second)
{
	const Pattern *a = lfirst(first);
	const Pattern *b = lfirst(second);

	if (a->priority != b->priority)
		return a->priority > b->priority ? -1 : 1;
	return strcmp(text_to_cstring(a->expression), text_to_cstring(b->expression));
}

/* Reads the table whatever the caller's rights, since only what a pattern gives is ever shown */
static List *
ReadPatterns(void)
{
	Relation table =
		table_openrv(makeRangeVar("agentrel", "failure_patterns", -1), AccessShareLock);
	TupleTableSlot *slot = table_slot_create(table, NULL);
	TableScanDesc scan = table_beginscan(table, GetActiveSnapshot(), 0, NULL);
	List *list = NIL;

	while (table_scan_getnextslot(scan, ForwardScanDirection, slot))
	{
		Pattern *pattern = palloc(sizeof(Pattern));

		slot_getallattrs(slot);
		*pattern =
			(Pattern){DatumGetTextPCopy(slot->tts_values[0]),
					  DatumGetTextPCopy(slot->tts_values[1]), DatumGetInt32(slot->tts_values[2])};
		list = lappend(list, pattern);
	}
	table_endscan(scan);
	ExecDropSingleTupleTableSlot(slot);
	table_close(table, NoLock);
	list_sort(list, ComparePatterns);
	return list;
}

/* A call in PL/pgSQL keeps fn_extra from one command to the next */
static const List *
GetPatterns(FmgrInfo *call)
{
	Patterns *patterns = call->fn_extra;
	MemoryContext caller;

	if (patterns != NULL && patterns->statement == GetCurrentStatementStartTimestamp() &&
		patterns->command == GetActiveSnapshot()->curcid)
		return patterns->list;

	call->fn_extra = NULL;
	if (patterns != NULL)
		MemoryContextDelete(patterns->memory);
	caller = MemoryContextSwitchTo(
		AllocSetContextCreate(call->fn_mcxt, "failure patterns", ALLOCSET_SMALL_SIZES));
	patterns = palloc(sizeof(Patterns));
	*patterns = (Patterns){CurrentMemoryContext, GetCurrentStatementStartTimestamp(),
						   GetActiveSnapshot()->curcid, ReadPatterns()};
	MemoryContextSwitchTo(caller);
	call->fn_extra = patterns;
	return patterns->list;
}

/* The mode that the user's own patterns give a message, or NULL */
static const char *
ModeOfPatterns(FmgrInfo *call, text *message)
{
	const List *patterns = GetPatterns(call);
	ListCell *cell;

	foreach (cell, patterns)
	{
		const Pattern *pattern = lfirst(cell);

		if (RE_compile_and_execute(pattern->expression, VARDATA_ANY(message),
								   VARSIZE_ANY_EXHDR(message), REG_ADVANCED | REG_ICASE,
								   DEFAULT_COLLATION_OID, 0, NULL))
			return text_to_cstring(pattern->mode);
	}
	return NULL;
}

/* The mode of an HTTP status that leaves no doubt, or NULL */
static const char *
ModeOfClearStatus(int status)
{
	if (status == 429)
		return "rate_limit";
	if (status == 401 || status == 407)
		return "login_state";
	return status == 408 || status == 504 ? "timeout" : NULL;
}

/* The mode of any other status, for when the message says no more */
static const char *
ModeOfVagueStatus(int status)
{
	if (status == 400 || status == 422)
		return "bad_request";
	if (status == 403)
		return "permission";
	if (status == 404)
		return "not_found";
	if (status == 413)
		return "context_overflow";
	return status >= 500 && status <= 599 ? "server_error" : "other";
}

/* The mode of a message, or NULL */
static const char *
ModeOfMessage(const text *message)
{
	static PhraseIndex *index = NULL;
	const Phrase *phrase;

	if (index == NULL)
	{
		MemoryContext caller = MemoryContextSwitchTo(TopMemoryContext);

		index = PhraseIndexBuild(failurePhrases);
		MemoryContextSwitchTo(caller);
	}
	phrase = PhraseFind(index, VARDATA_ANY(message), VARSIZE_ANY_EXHDR(message));
	return phrase != NULL ? phrase->meaning : NULL;
}

/* The failure mode for a message and a status, either of which may be NULL */
PG_FUNCTION_INFO_V1(classify_failure);
Datum
classify_failure(PG_FUNCTION_ARGS)
{
	text *message = PG_ARGISNULL(0) ? NULL : PG_GETARG_TEXT_PP(0);
	int status = PG_ARGISNULL(1) ? 0 : PG_GETARG_INT32(1);
	const char *mode = message != NULL ? ModeOfPatterns(fcinfo->flinfo, message) : NULL;

	if (PG_ARGISNULL(0) && PG_ARGISNULL(1))
		PG_RETURN_NULL();
	if (mode == NULL)
		mode = ModeOfClearStatus(status);
	if (mode == NULL && message != NULL)
		mode = ModeOfMessage(message);
	PG_RETURN_TEXT_P(cstring_to_text(mode != NULL ? mode : ModeOfVagueStatus(status)));
}

/* Whether masking has left anything to read */
static bool
HasLetters(const text *template)
{
	for (Size i = 0; i < VARSIZE_ANY_EXHDR(template); i++)
		if (isalpha((unsigned char) VARDATA_ANY(template)[i]))
			return true;
	return false;
}

/* The mode of a message if it has one, and else its template. A blank message has no cause. */
PG_FUNCTION_INFO_V1(failure_cause);
Datum
failure_cause(PG_FUNCTION_ARGS)
{
	text *message = PG_GETARG_TEXT_PP(0);
	const char *mode = ModeOfPatterns(fcinfo->flinfo, message);
	text *cause;

	if (mode == NULL)
		mode = ModeOfMessage(message);
	cause = mode != NULL ? cstring_to_text(mode) : ErrorTemplate(message);
	if (VARSIZE_ANY_EXHDR(cause) == 0)
		PG_RETURN_NULL();
	PG_RETURN_TEXT_P(mode != NULL || HasLetters(cause) ? cause : cstring_to_text("other"));
}
