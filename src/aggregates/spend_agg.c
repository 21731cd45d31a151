/*
 * spend_agg and rollup(spend).
 *
 * The state is the totals and a hash table of bins, changed in place. It is one plain bytea, and
 * untrusted, for the reasons given in backlog.h; that also rules out the server's hash tables.
 */
#include "postgres.h"

#include "common/hashfn.h"
#include "miscadmin.h"

#include "aggregates/tally.h"
#include "support/aggregate.h"
#include "support/arguments.h"
#include "types/spend.h"

#define ST_SORT SortBins
#define ST_ELEMENT_TYPE SpendBin
#define ST_COMPARE(a, b) (((a)->number > (b)->number) - ((a)->number < (b)->number))
#define ST_CHECK_FOR_INTERRUPTS
#define ST_SCOPE static
#define ST_DEFINE
#include "lib/sort_template.h"

#define FIRST_SLOTS 4
#define MOST_SLOTS 16384
#define VACANT (-1)

/* Among many groups a bin is seldom in the cache. Counting runs in batches overlaps the waits. */
#define BATCH_SIZE 63

typedef struct BinTable
{
	int32 varlenaHeader;
	uint16 slotCount; /* a power of two */
	uint16 used;
	SpendTotal totals[VERDICT_COUNT];
	uint16 waiting;
	uint16
		batch[BATCH_SIZE]; /* runs not yet in a bin: its number times VERDICT_COUNT, plus theirs */
	SpendBin slots[FLEXIBLE_ARRAY_MEMBER];
} BinTable;

#define TABLE_SIZE(slotCount) (offsetof(BinTable, slots) + sizeof(SpendBin) * (slotCount))

/* A state as a table, if its header is possible */
static inline BinTable *
CheckTable(bytea *state)
{
	BinTable *table = (BinTable *) state;

	CheckStateShape(VARSIZE(table) >= TABLE_SIZE(1) &&
					VARSIZE(table) == TABLE_SIZE(table->slotCount) && table->waiting < BATCH_SIZE);
	return table;
}

/* A total of a state, if it is possible */
static inline SpendTotal
CheckTotal(SpendTotal total)
{
	CheckStateShape((uint64) total.whole < TOTAL_BASE && (uint64) total.fraction < TOTAL_BASE);
	return total;
}

/* An empty table */
static BinTable *
NewTable(int slotCount)
{
	BinTable *table = palloc0(TABLE_SIZE(slotCount));

	SET_VARSIZE(table, TABLE_SIZE(slotCount));
	table->slotCount = slotCount;
	for (int i = 0; i < slotCount; i++)
		table->slots[i].number = VACANT;
	return table;
}

/* The first argument, made on first use */
static inline BinTable *
GetTable(FunctionCallInfo fcinfo)
{
	bytea *state = (bytea *) PG_GETARG_POINTER(0);

	AggregateContext(fcinfo);
	if (PG_ARGISNULL(0))
		return NewTable(FIRST_SLOTS);

	/* Testing here saves a call on every row */
	return CheckTable(VARATT_IS_EXTENDED(state) ? PG_GETARG_BYTEA_P(0) : state);
}

/*
 * The slot of a bin, or the vacant one where it belongs. Neighbours start side by side, which keeps
 * the busy bins in few cache lines, and leave a crowded stretch each by its own odd stride.
 */
static inline SpendBin *
FindSlot(BinTable *table, int64 number)
{
	uint32 place = (uint32) number;

	for (int tries = 0;; tries++)
	{
		SpendBin *slot = &table->slots[place & (table->slotCount - 1)];

		if (likely(slot->number == number) || slot->number == VACANT)
			return slot;
		CheckStateShape(tries < table->slotCount);
		place += murmurhash32((uint32) number) | 1;
	}
}

/* A table of the same runs, with twice the slots */
static pg_noinline BinTable *
GrowTable(const BinTable *table)
{
	BinTable *larger;

	CheckStateShape(table->slotCount < MOST_SLOTS);
	larger = NewTable(2 * table->slotCount);
	larger->used = table->used;
	memcpy(larger->totals, table->totals, sizeof(table->totals));
	for (const SpendBin *bin = table->slots; bin < table->slots + table->slotCount; bin++)
	{
		if (bin->number != VACANT)
			*FindSlot(larger, bin->number) = *bin;
	}
	return larger;
}

/* The counts of a bin, which start at zero; the table may move */
static inline int64 *
RunsOfBin(BinTable **table, int64 number)
{
	SpendBin *slot = FindSlot(*table, number);

	if (unlikely(slot->number == VACANT))
	{
		if (4 * ++(*table)->used > 3 * (*table)->slotCount)
		{
			*table = GrowTable(*table);
			slot = FindSlot(*table, number);
		}
		slot->number = number;
	}
	return slot->runs;
}

/* Empties the batch into the bins, and returns the table that holds them */
static pg_noinline BinTable *
CountBatch(BinTable *table)
{
	const uint16 *batch = table->batch;
	int waiting = table->waiting;

	table->waiting = 0;
	for (int i = 0; i < waiting; i++)
	{
		int64 *runs = &RunsOfBin(&table, batch[i] / VERDICT_COUNT)[batch[i] % VERDICT_COUNT];

		*runs = CheckCount(*runs) + 1;
	}
	return table;
}

/* Adds to the total of a verdict */
static inline void
AddTotal(BinTable *table, Verdict verdict, SpendTotal adding)
{
	table->totals[verdict] = SumOfTotals(CheckTotal(table->totals[verdict]), adding);
	if (unlikely(table->totals[verdict].whole >= TOTAL_BASE))
		ereport(ERROR, (errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
						errmsg("the total of a spend must be below %g", (double) TOTAL_BASE),
						errhint("Give the amounts in a larger unit.")));
}

/* Adds a spend to the state, and returns it */
static Datum
AddSpend(FunctionCallInfo fcinfo, Spend spend)
{
	BinTable *table = CountBatch(GetTable(fcinfo));

	for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
		AddTotal(table, verdict, spend.totals[verdict]);
	for (const SpendBin *bin = spend.bins; bin < spend.bins + spend.binCount; bin++)
	{
		int64 *runs = RunsOfBin(&table, bin->number);

		for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
			runs[verdict] = CheckCount(CheckCount(runs[verdict]) + bin->runs[verdict]);
	}
	PG_RETURN_POINTER(table);
}

/* What a state holds, with its bins in no order. A copy is aligned, and ours to change. */
static Spend
ListBins(Datum state)
{
	const BinTable *table = CountBatch(CheckTable(DatumGetByteaPCopy(state)));
	Spend spend = {.bins = palloc(sizeof(SpendBin) * table->slotCount)};

	for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
		spend.totals[verdict] = CheckTotal(table->totals[verdict]);
	for (const SpendBin *bin = table->slots; bin < table->slots + table->slotCount; bin++)
	{
		if (bin->number == VACANT)
			continue;
		for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
			CheckCount(bin->runs[verdict]);
		spend.bins[spend.binCount++] = *bin;
	}
	return spend;
}

/* Adds a row to spend_agg; not strict, because a run without a price or a verdict is still a run */
PG_FUNCTION_INFO_V1(spend_add_run);
Datum
spend_add_run(PG_FUNCTION_ARGS)
{
	BinTable *table = GetTable(fcinfo);
	Verdict verdict = PG_GETARG_VERDICT(2);
	int number = UNPRICED_BIN;

	if (!PG_ARGISNULL(1))
	{
		double amount = PG_GETARG_FLOAT8(1);

		if (unlikely(!(amount >= 0 && amount <= MAX_AMOUNT)))
			ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
							errmsg("amount must be between 0 and %g, not %s", MAX_AMOUNT,
								   FormatDouble(amount)),
							errhint("Give NULL for an amount that is unknown.")));
		number = BinOfAmount(amount);
		AddTotal(table, verdict, TotalOfAmount(amount));
	}
	table->batch[table->waiting++] = number * VERDICT_COUNT + verdict;
	PG_RETURN_POINTER(table->waiting == BATCH_SIZE ? CountBatch(table) : table);
}

/* Adds a row to rollup */
PG_FUNCTION_INFO_V1(spend_add_spend);
Datum
spend_add_spend(PG_FUNCTION_ARGS)
{
	return PG_ARGISNULL(1) ? UnchangedState(fcinfo) : AddSpend(fcinfo, PG_GETARG_SPEND(1));
}

/* Combines two states */
PG_FUNCTION_INFO_V1(spend_combine);
Datum
spend_combine(PG_FUNCTION_ARGS)
{
	if (PG_ARGISNULL(1))
		return UnchangedState(fcinfo);
	return AddSpend(fcinfo, ListBins(PG_GETARG_DATUM(1)));
}

/* Finishes spend_agg and rollup */
PG_FUNCTION_INFO_V1(spend_final);
Datum
spend_final(PG_FUNCTION_ARGS)
{
	Spend spend = ListBins(PG_GETARG_DATUM(0));

	SortBins(spend.bins, spend.binCount);
	PG_RETURN_BYTEA_P(EncodeSpend(CheckSpend(&spend)));
}
