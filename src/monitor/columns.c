/* From the columns of a user's row to a packed one. The arguments follow agentrel._columns(). */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/timestamp.h"

#include "aggregates/step_order.h"
#include "monitor/parts.h"
#include "support/aggregate.h"

/* Of the packed rows of one run id and tenant. It holds far more rows than a run keeps. */
#define MAX_PART_BYTES (200 * 1024 * 1024)

/* The arguments that both relations begin with, then those of each */
enum
{
	ARG_KEYLESS = 1,
	ARG_HASH,
	ARG_TS,
	ARG_UPDATED_AT,
	ARG_WORKFLOW,
	ARG_MODEL,
	ARG_COST,
	ARG_TOKENS,
	ARG_OK,
	ARG_NAME,
	ARG_CAUSE,

	ARG_STEP = ARG_CAUSE + 1,
	ARG_STEP_ID,
	ARG_CALL,
	ARG_ARGUMENTS,
	ARG_TIER,
	ARG_CONFIRMED,
	ARG_ID_NUMBER,
	ARG_KEEPS_DIGEST,

	ARG_FINISHED_AT = ARG_CAUSE + 1,
	ARG_CLAIMED,
	ARG_ESCALATED,
	ARG_HARMFUL,
	ARG_CANCELLED,
	ARG_WAITING,
	ARG_EXTRAS
};

/* The flag, if the argument is true */
static inline uint32
FlagIfTrue(FunctionCallInfo fcinfo, int argument, RowFlag flag)
{
	return !PG_ARGISNULL(argument) && PG_GETARG_BOOL(argument) ? flag : 0;
}

/* One flag for true, another for false, and none for NULL */
static inline uint32
FlagOfAnswer(FunctionCallInfo fcinfo, int argument, RowFlag yes, RowFlag no)
{
	return PG_ARGISNULL(argument) ? 0 : PG_GETARG_BOOL(argument) ? yes : no;
}

/* Reads a time or a number, and returns the flag if there is one */
static inline uint32
GetInteger(FunctionCallInfo fcinfo, int argument, int64 *field, RowFlag flag)
{
	*field = PG_ARGISNULL(argument) ? 0 : PG_GETARG_INT64(argument);
	return PG_ARGISNULL(argument) ? 0 : flag;
}

/* The same for a cost or a count of tokens. What no amount can be is unknown. */
static inline uint32
GetAmount(FunctionCallInfo fcinfo, int argument, double *field, RowFlag flag)
{
	*field = PG_ARGISNULL(argument) ? -1 : PG_GETARG_FLOAT8(argument);
	return *field >= 0 && *field <= MAX_ROW_AMOUNT ? flag : 0;
}

/* Reads the arguments that both relations have */
static inline void
GetSharedColumns(FunctionCallInfo fcinfo, SourceRow *row)
{
	row->flags = FlagIfTrue(fcinfo, ARG_KEYLESS, ROW_KEYLESS) |
				 FlagOfAnswer(fcinfo, ARG_OK, ROW_PASSED, ROW_FAILED) |
				 GetInteger(fcinfo, ARG_TS, &row->ts, ROW_HAS_TS) |
				 GetInteger(fcinfo, ARG_UPDATED_AT, &row->updatedAt, ROW_HAS_UPDATE) |
				 GetAmount(fcinfo, ARG_COST, &row->cost, ROW_HAS_COST) |
				 GetAmount(fcinfo, ARG_TOKENS, &row->tokens, ROW_HAS_TOKENS);
	if (unlikely(TIMESTAMP_NOT_FINITE(row->ts)))
		row->flags = ROW_KEYLESS;
	if (!PG_ARGISNULL(ARG_HASH))
	{
		row->hash = PG_GETARG_UINT32(ARG_HASH);
		row->flags |= ROW_HAS_HASH;
	}
	row->labels[LABEL_WORKFLOW] = PG_GETARG_LABEL(ARG_WORKFLOW);
	row->labels[LABEL_MODEL] = PG_GETARG_LABEL(ARG_MODEL);
	row->labels[LABEL_NAME] = PG_GETARG_LABEL(ARG_NAME);
	row->labels[LABEL_CAUSE] = PG_GETARG_LABEL(ARG_CAUSE);
}

/* Whether a label is this lower-case word, in any case */
static bool
IsWord(Label label, const char *word)
{
	int at = 0;

	while (at < label.length && (uint8) word[at] == pg_ascii_tolower(label.bytes[at]))
		at++;
	return at == label.length && word[at] == '\0';
}

/* Reads a tier. An unknown word must not pass for harmless. */
static bool
IsIrreversible(Label tier)
{
	Label word = tier;

	for (; word.length > 0 && word.bytes[0] == ' '; word.length--)
		word.bytes++;
	while (word.length > 0 && word.bytes[word.length - 1] == ' ')
		word.length--;
	if (IsWord(word, "undoable") || IsWord(word, "reversible"))
		return false;
	if (!IsWord(word, "irreversible"))
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("tier must be undoable, reversible or irreversible, not %s",
							   quote_literal_cstr(pnstrdup(tier.bytes, tier.length)))));
	return true;
}

/* Reads the digest of a step's arguments, which begins with a hash of them all */
static inline void
GetArguments(FunctionCallInfo fcinfo, SourceRow *row)
{
	const bytea *digest = PG_GETARG_BYTEA_PP(ARG_ARGUMENTS);

	row->details = (Label){VARDATA_ANY(digest), VARSIZE_ANY_EXHDR(digest)};
	if (row->details.length < (int) sizeof(row->arguments))
		return;
	memcpy(&row->arguments, row->details.bytes, sizeof(row->arguments));
	row->flags |= ROW_HAS_ARGUMENTS | FlagIfTrue(fcinfo, ARG_KEEPS_DIGEST, ROW_HAS_DETAILS);
}

/* Adds a row of the steps relation */
PG_FUNCTION_INFO_V1(steps_pack_add);
Datum
steps_pack_add(PG_FUNCTION_ARGS)
{
	Packer *packer =
		PG_ARGISNULL(0) ? PackerCreate(AggregateContext(fcinfo)) : (Packer *) PG_GETARG_POINTER(0);
	ByteCursor packed = PackedRows(packer);
	Label tier = PG_GETARG_LABEL(ARG_TIER);
	SourceRow row;

	if (unlikely(packed.end - packed.next > MAX_PART_BYTES))
		PG_RETURN_POINTER(packer);
	GetSharedColumns(fcinfo, &row);
	row.flags |= GetInteger(fcinfo, ARG_STEP, &row.step, ROW_HAS_STEP);
	row.labels[LABEL_STEP_ID] = PG_GETARG_LABEL(ARG_STEP_ID);
	if (!PG_ARGISNULL(ARG_ID_NUMBER))
	{
		row.idNumber = PG_GETARG_FLOAT8(ARG_ID_NUMBER);
		row.flags |= ROW_HAS_ID_NUMBER;
	}
	if (!PG_ARGISNULL(ARG_CALL))
	{
		row.call = CallOfRow(PG_GETARG_DATUM(ARG_CALL), row.flags & ROW_OUTCOME);
		row.flags |= ROW_HAS_CALL;
	}
	if (!PG_ARGISNULL(ARG_ARGUMENTS))
		GetArguments(fcinfo, &row);
	if (tier.length > 0 && !(row.flags & ROW_KEYLESS) && IsIrreversible(tier))
		row.flags |= ROW_IRREVERSIBLE | FlagIfTrue(fcinfo, ARG_CONFIRMED, ROW_CONFIRMED);
	PackRow(packer, &row);

	/* The last row that fits says that others may follow it */
	packed = PackedRows(packer);
	if (unlikely(packed.end - packed.next > MAX_PART_BYTES))
	{
		row.flags |= ROW_CUT;
		PackRow(packer, &row);
	}
	PG_RETURN_POINTER(packer);
}

/* The packed rows, which steps_as_part makes a part */
PG_FUNCTION_INFO_V1(steps_pack_final);
Datum
steps_pack_final(PG_FUNCTION_ARGS)
{
	ByteCursor rows = PackedRows((Packer *) PG_GETARG_POINTER(0));

	PG_RETURN_BYTEA_P(
		cstring_to_text_with_len((const char *) rows.next, (int) (rows.end - rows.next)));
}

/* A part of these rows, for the tenant in the first argument */
static Datum
MakePart(FunctionCallInfo fcinfo, bool ofSteps, ByteCursor rows)
{
	StringInfoData part;

	initStringInfo(&part);
	appendStringInfoSpaces(&part, VARHDRSZ);
	AppendPart(&part, ofSteps, PG_GETARG_LABEL(0), rows);
	SET_VARSIZE(part.data, part.len);
	PG_RETURN_BYTEA_P(part.data);
}

/* Apart from the aggregate, so that a tenant becomes text once for a run, not once for a row */
PG_FUNCTION_INFO_V1(steps_as_part);
Datum
steps_as_part(PG_FUNCTION_ARGS)
{
	const bytea *rows;

	if (PG_ARGISNULL(1))
		PG_RETURN_NULL();
	rows = PG_GETARG_BYTEA_PP(1);
	return MakePart(fcinfo, true, ReadBytes(VARDATA_ANY(rows), VARSIZE_ANY_EXHDR(rows)));
}

/* The other columns of a run as one label after another, where NULL is an empty one */
static Label
PackExtras(ArrayType *extras)
{
	Datum *values;
	bool *nulls;
	int count;
	uint8 *start;
	uint8 *out;

	deconstruct_array(extras, TEXTOID, -1, false, TYPALIGN_INT, &values, &nulls, &count);
	out = start = palloc((Size) count * (2 + MAX_LABEL_BYTES));
	for (int i = 0; i < count; i++)
		out = PutLabel(out, nulls[i] ? NO_LABEL : LabelOfDatum(values[i]));
	return (Label){(char *) start, (int32) (out - start)};
}

/* The part of one row of the runs relation */
PG_FUNCTION_INFO_V1(run_as_part);
Datum
run_as_part(PG_FUNCTION_ARGS)
{
	Packer *packer = PackerCreate(CurrentMemoryContext);
	SourceRow row = {0};

	GetSharedColumns(fcinfo, &row);
	row.flags |= GetInteger(fcinfo, ARG_FINISHED_AT, &row.finishedAt, ROW_HAS_FINISH) |
				 FlagOfAnswer(fcinfo, ARG_CLAIMED, ROW_CLAIMED, ROW_UNCLAIMED) |
				 FlagIfTrue(fcinfo, ARG_ESCALATED, ROW_ESCALATED) |
				 FlagIfTrue(fcinfo, ARG_HARMFUL, ROW_HARMFUL) |
				 FlagIfTrue(fcinfo, ARG_CANCELLED, ROW_CANCELLED) |
				 FlagIfTrue(fcinfo, ARG_WAITING, ROW_WAITING);
	if (!PG_ARGISNULL(ARG_EXTRAS))
	{
		row.details = PackExtras(PG_GETARG_ARRAYTYPE_P(ARG_EXTRAS));
		row.flags |= ROW_HAS_DETAILS;
	}
	PackRow(packer, &row);
	return MakePart(fcinfo, false, PackedRows(packer));
}
