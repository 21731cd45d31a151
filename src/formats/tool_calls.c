/* The rows of a transcript: a step for each call, and for each result whose call is missing */
#include "postgres.h"

#include "common/hashfn.h"
#include "utils/array.h"
#include "utils/lsyscache.h"
#include "utils/timestamp.h"
#include "utils/typcache.h"

#include "formats/forks.h"
#include "formats/times.h"
#include "formats/transcript_read.h"

static void
AddTime(Row *row, TimestampTz time)
{
	if (TIMESTAMP_IS_NOBEGIN(time))
		RowAddNull(row);
	else
		RowAddDatum(row, TimestampTzGetDatum(time));
}

/* The columns of a tool_calls_row */
static void
AddCall(Row *row, const Transcript *transcript, const List *calls, int index)
{
	const ToolCall *call = list_nth(calls, index);
	uint64 hash = hash_combine64(call->reply.hash, call->reply.outcome);
	char digits[2 * sizeof(hash) + 1];

	if (call->arguments != NULL)
		hash = hash_bytes_extended((unsigned char *) VARDATA(call->arguments),
								   VARSIZE(call->arguments) - VARHDRSZ, hash);
	snprintf(digits, sizeof(digits), "%016llx", (unsigned long long) hash);

	RowAddInt(row, index + 1);
	RowAddStatus(row, call->reply.outcome);
	RowAddText(row, call->name);
	RowAddText(row, call->reply.outcome == STEP_FAILED ? call->reply.error : NULL);
	RowAddText(row, call->id);
	RowAddJsonb(row, call->arguments);
	RowAddText(row, digits);
	AddTime(row, call->time);
	if (transcript->tokens.known)
		RowAddInt(row, call->tokens);
	else
		RowAddNull(row);
}

/* The failed calls that a person may have refused */
static List *
DoubtfulCalls(const Transcript *transcript)
{
	List *doubtful = NIL;
	ListCell *cell;

	foreach (cell, transcript->calls)
	{
		ToolCall *call = lfirst(cell);

		if (call->mayBeRefusal && call->reply.outcome == STEP_FAILED)
			doubtful = lappend(doubtful, call);
	}
	return doubtful;
}

/* Says what the rows cannot */
static void
ReportLimits(const Transcript *transcript)
{
	int copied = list_length(CallsLeftOut(transcript));
	int doubtful = list_length(DoubtfulCalls(transcript));

	if (copied > 0)
		ereport(NOTICE, (errmsg_plural("left out %d call that was copied from an earlier session",
									   "left out %d calls that were copied from an earlier session",
									   copied, copied),
						 errhint("Calls and their tokens count in the session that made them.")));
	if (doubtful > 0)
		ereport(
			NOTICE,
			(errmsg_plural("%d failed call may have been refused instead",
						   "%d failed calls may have been refused instead", doubtful, doubtful),
			 errdetail(
				 "This version of Claude Code writes a person's feedback as it does a tool's error.")));
}

PG_FUNCTION_INFO_V1(tool_calls);
Datum
tool_calls(PG_FUNCTION_ARGS)
{
	const text *pattern = PG_ARGISNULL(1) ? NULL : PG_GETARG_TEXT_PP(1);
	const Transcript *transcript;
	Row row;

	/* A bad pattern is an error even where no tool replied */
	if (pattern != NULL)
		MatchesErrorPattern(pattern, "");
	RowSetBegin(&row, fcinfo);
	if (PG_ARGISNULL(0))
		return (Datum) 0;
	transcript = ReadTranscript(PG_GETARG_JSONB_P(0), pattern);
	ReportLimits(transcript);
	for (int i = 0; i < list_length(transcript->calls); i++)
	{
		AddCall(&row, transcript, transcript->calls, i);
		RowSetAppend(&row);
	}
	return (Datum) 0;
}

/* The calls as an array of this type */
static Datum
ArrayOfCalls(const Transcript *transcript, const List *calls, Oid arrayType)
{
	Oid rowType = get_element_type(arrayType);
	TupleDesc description = lookup_rowtype_tupdesc_copy(rowType, -1);
	Datum *rows = palloc(list_length(calls) * sizeof(Datum));

	for (int i = 0; i < list_length(calls); i++)
	{
		Row row = {.description = description};

		CHECK_FOR_INTERRUPTS();
		AddCall(&row, transcript, calls, i);
		rows[i] = RowFinish(&row);
	}
	return PointerGetDatum(construct_array(rows, list_length(calls), rowType, -1, false, 'd'));
}

static TimestampTz
TimeOfValue(JsonbValue value)
{
	Field time = {.value = value, .name = "transcript"};

	return FieldIsPresent(&time) ? ReadTime(&time) : DT_NOBEGIN;
}

/* The calls and the run of a transcript, in one pass */
PG_FUNCTION_INFO_V1(read_transcript);
Datum
read_transcript(PG_FUNCTION_ARGS)
{
	const Transcript *transcript = ReadTranscript(PG_GETARG_JSONB_P(0), NULL);
	TimestampTz first = TimeOfValue(transcript->firstTime);
	TimestampTz last = TimeOfValue(transcript->lastTime);
	ListCell *cell;
	Oid callsType;
	Row row;

	/* The lines that a resumed session copies come after its own first one */
	foreach (cell, transcript->calls)
		if (!TIMESTAMP_IS_NOBEGIN(((ToolCall *) lfirst(cell))->time))
		{
			first = Min(first, ((ToolCall *) lfirst(cell))->time);
			last = Max(last, ((ToolCall *) lfirst(cell))->time);
		}
	ReportLimits(transcript);
	RowBegin(&row, fcinfo);
	callsType = TupleDescAttr(row.description, 0)->atttypid;
	RowAddDatum(&row, ArrayOfCalls(transcript, transcript->calls, callsType));
	AddTime(&row, first);
	AddTime(&row, Max(first, last));
	RowAddText(&row, transcript->model);
	RowAddAmounts(&row, transcript->tokens.known ? (double) transcript->tokens.total : -1,
				  transcript->cost);
	RowAddBool(&row, transcript->stop == STEP_CANCELLED);
	RowAddBool(&row, transcript->stop == STEP_WAITING);
	RowAddDatum(&row, ArrayOfCalls(transcript, CallsLeftOut(transcript), callsType));
	RowAddDatum(&row, ArrayOfCalls(transcript, DoubtfulCalls(transcript), callsType));
	return RowFinish(&row);
}
