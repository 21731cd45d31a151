/* From the parts of one run id to its runs, as rows of the type _run */
#include "postgres.h"

#include "access/htup_details.h"
#include "executor/executor.h"
#include "miscadmin.h"
#include "utils/array.h"
#include "utils/timestamp.h"

#include "monitor/runs.h"
#include "support/aggregate.h"
#include "types/trajectory.h"

/* Rows are allocated this many at a time, so that pointers to them last */
#define ROWS_AT_ONCE 32

enum
{
	ARG_RUN_ID,
	ARG_RULES,
	ARG_FRESH,
	ARG_STORED,
	ARG_READ,
	ARG_SEEN,
	ARG_ALWAYS
};

typedef RunRow *RowPointer;

#define ST_SORT SortRowPointers
#define ST_ELEMENT_TYPE RowPointer
#define ST_COMPARE(a, b, order) (*(order))(*(a), *(b))
#define ST_COMPARE_ARG_TYPE RowOrder
#define ST_CHECK_FOR_INTERRUPTS
#define ST_SCOPE static
#define ST_DEFINE
#include "lib/sort_template.h"

void
SortRows(RowList list, RowOrder order)
{
	SortRowPointers(list.rows, list.count, &order);
}

int
CompareByPlace(const RunRow *a, const RunRow *b)
{
	if (a->row.isStep != b->row.isStep)
		return a->row.isStep ? 1 : -1;
	if (a->row.step != b->row.step)
		return a->row.step < b->row.step ? -1 : 1;
	return COMPARE(a->row.ts, b->row.ts);
}

/* The bytes that a row's labels take in a trajectory, at most */
static inline Size
LabelBytesOf(const SourceRow *row)
{
	return LabelOr(row->labels[LABEL_NAME], UNKNOWN_LABEL).length + row->labels[LABEL_CAUSE].length;
}

/* Keeps the first rows, as many as a trajectory holds */
static void
CutShort(RowList *list)
{
	Size bytes = 0;
	int steps = 0;
	int kept = 0;

	/* Rows this few are within both limits */
	if (list->count <= MAX_RUN_LABEL_BYTES / (2 * MAX_LABEL_BYTES))
		return;
	SortRows(*list, CompareByPlace);
	for (; kept < list->count; kept++)
	{
		bytes += LabelBytesOf(&list->rows[kept]->row);
		steps += list->rows[kept]->row.isStep;
		if (bytes > MAX_RUN_LABEL_BYTES || steps > MAX_RUN_STEPS ||
			kept - steps > MAX_RUN_STEPS / 8)
		{
			list->rows[kept - 1]->row.flags |= ROW_CUT;
			break;
		}
	}
	list->count = kept;
}

/* The rows in an argument that belong to a run. Its memory is bounded, however many there are. */
static RowList
GetRows(FunctionCallInfo fcinfo, int argument)
{
	RowList list = {palloc(sizeof(RunRow *) * ROWS_AT_ONCE), 0};
	int capacity = ROWS_AT_ONCE;
	int allocated = 0;
	RowReader reader;

	if (PG_ARGISNULL(argument))
		return list;
	for (reader = ReadParts(PG_GETARG_DATUM(argument));;)
	{
		RunRow *next;

		if (list.count == MAX_RUN_STEPS + MAX_RUN_STEPS / 4)
			CutShort(&list);
		if (list.count == allocated)
		{
			RunRow *block = palloc(sizeof(RunRow) * ROWS_AT_ONCE);

			if (allocated == capacity)
				list.rows = repalloc(list.rows, sizeof(RunRow *) * (capacity *= 2));
			for (int i = 0; i < ROWS_AT_ONCE; i++)
				list.rows[allocated++] = &block[i];
		}
		next = list.rows[list.count];
		if (!NextRow(&reader, &next->row))
			break;
		next->tenant = next->row.tenant;
		next->workflow = next->row.labels[LABEL_WORKFLOW];
		next->origin = NO_LABEL;
		next->wasStored = argument == ARG_STORED;
		list.count += !(next->row.flags & ROW_KEYLESS);
	}
	CutShort(&list);
	return list;
}

/* A column of a composite value, which must not be NULL */
static Datum
GetField(HeapTupleHeader value, AttrNumber number)
{
	bool isNull;
	Datum field = GetAttributeByNum(value, number, &isNull);

	CheckStateShape(!isNull);
	return field;
}

/* Reads an array of _rename */
static void
GetRenames(Datum value, RunRules *rules)
{
	ArrayType *array = DatumGetArrayTypeP(value);
	Datum *items;

	deconstruct_array(array, ARR_ELEMTYPE(array), -1, false, TYPALIGN_DOUBLE, &items, NULL,
					  &rules->renameCount);
	rules->renames = palloc(sizeof(Rename) * rules->renameCount);
	for (int i = 0; i < rules->renameCount; i++)
	{
		HeapTupleHeader item = DatumGetHeapTupleHeader(items[i]);

		rules->renames[i] =
			(Rename){DatumGetBool(GetField(item, 1)), LabelOfDatum(GetField(item, 2)),
					 LabelOfDatum(GetField(item, 3)), DatumGetTimestampTz(GetField(item, 4))};
	}
}

/* Reads a value of _run_rules */
static RunRules
GetRules(HeapTupleHeader value)
{
	RunRules rules = {.hasSteps = DatumGetBool(GetField(value, 1)),
					  .finishes = DatumGetBool(GetField(value, 2)),
					  .settle = GetField(value, 3),
					  .abandonAfter = GetField(value, 4),
					  .asOf = DatumGetTimestampTz(GetField(value, 5))};

	GetRenames(GetField(value, 6), &rules);
	return rules;
}

/* Appends the runs of these rows */
static void
AppendRuns(Row *row, FunctionCallInfo fcinfo, RowList list, const RunRules *rules, bool areStored,
		   bool inDoubt)
{
	text *id = PG_GETARG_TEXT_PP(ARG_RUN_ID);

	GroupIntoRuns(list, (Label){VARDATA_ANY(id), VARSIZE_ANY_EXHDR(id)});
	for (int start = 0, end; start < list.count; start = end)
	{
		for (end = start + 1; end < list.count && InOneRun(list.rows[start], list.rows[end]);)
			end++;
		RowAddDatum(row, PointerGetDatum(id));
		RowAddRun(row, (RowList){list.rows + start, end - start}, rules, areStored);
		RowAddBool(row, inDoubt);
		RowSetAppend(row);
	}
}

/* _assemble_runs(run_id, rules, parts) */
PG_FUNCTION_INFO_V1(runs_of_parts);
Datum
runs_of_parts(PG_FUNCTION_ARGS)
{
	RunRules rules = GetRules(PG_GETARG_HEAPTUPLEHEADER(ARG_RULES));
	RowList list = GetRows(fcinfo, ARG_FRESH);
	Row row;

	RowSetBegin(&row, fcinfo);
	ApplyRenames(list, (RowList){NULL, 0}, &rules);
	AppendRuns(&row, fcinfo, list, &rules, false, false);
	return (Datum) 0;
}

/* _merge_runs(run_id, rules, fresh, stored, read, seen, always) */
PG_FUNCTION_INFO_V1(runs_with_stored);
Datum
runs_with_stored(PG_FUNCTION_ARGS)
{
	RunRules rules;
	Periods read;
	Periods seen;
	RowList fresh;
	RowList stored;
	Merged merged;
	Row row;

	RowSetBegin(&row, fcinfo);
	if (PG_ARGISNULL(ARG_RUN_ID) || PG_ARGISNULL(ARG_RULES) || PG_ARGISNULL(ARG_READ) ||
		PG_ARGISNULL(ARG_SEEN))
		return (Datum) 0;
	rules = GetRules(PG_GETARG_HEAPTUPLEHEADER(ARG_RULES));
	read = GetPeriods(fcinfo, ARG_READ);
	seen = GetPeriods(fcinfo, ARG_SEEN);
	fresh = GetRows(fcinfo, ARG_FRESH);
	stored = GetRows(fcinfo, ARG_STORED);
	ApplyRenames(fresh, stored, &rules);
	merged = MergeWithStored(fresh, stored, &read, &seen, rules.asOf);
	CutShort(&merged.rows);
	if (merged.changed || (!PG_ARGISNULL(ARG_ALWAYS) && PG_GETARG_BOOL(ARG_ALWAYS)))
		AppendRuns(&row, fcinfo, merged.rows, &rules, true, merged.inDoubt);
	return (Datum) 0;
}
