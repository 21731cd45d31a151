/* Vitals in a bytea */
#include "postgres.h"

#include "common/int.h"
#include "fmgr.h"
#if PG_VERSION_NUM >= 160000
#include "varatt.h"
#endif

#include "support/varint.h"
#include "monitor/vitals.h"

#define VITALS_VERSION 1

/* A figure's place is that in the struct, which has nothing but int64 and so no padding */
StaticAssertDecl(offsetof(Vitals, running) == 48 * sizeof(int64), "a new figure goes last");

/* So that all the figures together fit in 63 bits */
#define MAX_FIGURE (INT64CONST(1) << 55)

bytea *
EncodeVitals(const Vitals *vitals)
{
	const int64 *figures = (const int64 *) vitals;
	uint8 bytes[1 + VITAL_FIGURES * (1 + MAX_VARINT_BYTES)];
	uint8 *out = PutVarint(bytes, VITALS_VERSION);
	bytea *result;

	for (int i = 0; i < VITAL_FIGURES; i++)
		if (figures[i] != 0)
			out = PutVarint(PutVarint(out, i), ZigzagFrom(0, figures[i]));
	result = palloc(VARHDRSZ + (out - bytes));
	SET_VARSIZE(result, VARHDRSZ + (out - bytes));
	memcpy(VARDATA(result), bytes, out - bytes);
	return result;
}

void
AddStoredVitals(Vitals *sum, Datum stored)
{
	const bytea *value = DatumGetByteaPP(stored);
	ByteCursor cursor = ReadBytes(VARDATA_ANY(value), VARSIZE_ANY_EXHDR(value));
	int64 *figures = (int64 *) sum;

	if (GetVarint(&cursor) != VITALS_VERSION)
		BreakReader(&cursor);
	while (HasBytes(&cursor))
	{
		int64 *figure = &figures[GetVarintUpTo(&cursor, VITAL_FIGURES - 1)];
		bool isSigned =
			figure == &sum->cost.sum || figure == &sum->seconds.sum || figure == &sum->tokens.sum;
		int64 least = isSigned ? -MAX_FIGURE : 0;

		if (pg_add_s64_overflow(*figure, ZigzagOnto(0, GetVarint(&cursor)), figure) ||
			*figure < least || *figure > MAX_FIGURE)
			BreakReader(&cursor);
	}
	if (cursor.broken)
		ereport(ERROR, (errcode(ERRCODE_INVALID_BINARY_REPRESENTATION),
						errmsg("these bytes are not the vitals of runs")));
}
