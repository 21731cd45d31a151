#include "postgres.h"

#include "executor/executor.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/typcache.h"

#include "files/run.h"
#include "formats/streams.h"

#define STEPS_COLUMN 22
#define MAX_NAMED_KEYS 12

/* Says what was there instead, so that its writer can see what to change */
static void __attribute__((noreturn)) RefuseAsNoRuns(JsonbValue first)
{
	StringInfoData keys;
	List *likely;
	int count = 0;

	while (JsonIsArray(first))
		first = JsonElement(first, 0);
	if (IsStreamChunk(&(Field){.value = first, .name = "document"}))
		RefuseStream();
	likely = LikelyVerdicts(first, false);
	initStringInfo(&keys);
	for (Members members = JsonMembers(first); JsonNext(&members) && count++ < MAX_NAMED_KEYS;)
		appendStringInfo(&keys, "%s\"%s\"", keys.len > 0 ? ", " : "", Abridge(members.key));
	ereport(ERROR, (errcode(ERRCODE_NO_RUNS),
					errmsg("it holds no transcript, spans, results or rows with a run_id"),
					keys.len > 0 ? errdetail("Its keys are %s.", keys.data) : 0,
					likely != NIL
						? errhint("If it lists results, name their verdict, which may be \"%s\".",
								  text_to_cstring(linitial(likely)))
						: 0));
}

static JsonbValue
JoinEntries(const List *entries)
{
	List *values = NIL;

	for (int i = 0; i < list_length(entries); i++)
		values = lappend(values, &((Entry *) list_nth(entries, i))->value);
	return JsonArrayOf(values);
}

/* The lines are one transcript, unless their run_id says otherwise */
static void
ReadLog(Reading *reading)
{
	TextMap byId = TextMapEmpty(CurrentMemoryContext, sizeof(List *));
	List *ids = NIL;
	const char *id = "";

	for (int i = 0; i < list_length(reading->entries); i++)
	{
		Entry *line = list_nth(reading->entries, i);
		const char *own = JsonText(JsonMember(line->value, "run_id"));
		List **lines;

		if (own != NULL && JsonHas(line->value, "role"))
			id = own;
		lines = TextMapEnter(&byId, id);
		if (*lines == NIL)
			ids = lappend(ids, (char *) id);
		*lines = lappend(*lines, line);
	}
	for (int i = 0; i < list_length(ids); i++)
	{
		Entry *log = palloc(sizeof(Entry));
		Run *run;

		id = list_nth(ids, i);
		*log = (Entry){ENTRY_TRANSCRIPT, JoinEntries(*(List **) TextMapFind(&byId, id)), NO_VALUE,
					   1, 0};
		reading->current = log;
		ReadWholeRun(reading, log, true);
		run = llast(reading->runs);
		run->isLog = true;
		run->id = *id != '\0' ? id : run->id;
	}
}

/* Each entry is a run, or a row of one */
static void
ReadEntries(Reading *reading, const int *counts)
{
	const char *suffix = reading->name != NULL ? strrchr(reading->name, '.') : NULL;
	bool isLines =
		suffix != NULL && (strcmp(suffix, ".jsonl") == 0 || strcmp(suffix, ".ndjson") == 0);
	int skipped = 0;

	for (int i = 0; i < list_length(reading->entries); i++)
	{
		Entry *entry = list_nth(reading->entries, i);
		bool isAlone = list_length(reading->entries) == 1 && entry->item == 0 && entry->line == 1;
		Record record;

		reading->current = entry;
		if (entry->kind == ENTRY_OTHER || entry->kind == ENTRY_MESSAGE)
		{
			/* Among transcripts, a trial without one crashed */
			RecordRead(&record, entry->value);
			if (counts[ENTRY_ROW] > 0)
				entry->kind = ENTRY_ROW;
			else if (RecordHas(&record, TASK) || RecordHas(&record, OWN_ID))
				entry->kind = ENTRY_RESULT;
			else
			{
				skipped++;
				continue;
			}
		}
		if (entry->kind == ENTRY_RESULT && counts[ENTRY_TRANSCRIPT] > 0)
			entry->kind = ENTRY_TRANSCRIPT;
		if (entry->kind == ENTRY_ROW)
			ReadRow(reading, entry);
		else
			ReadWholeRun(reading, entry, isAlone && !isLines);
	}
	reading->current = NULL;
	SettleRows(reading);
	if (skipped > 0)
		ereport(WARNING, (errmsg_plural("skipped %d entry that is no run",
										"skipped %d entries that are no runs", skipped, skipped)));
}

static void
ReadFile(Reading *reading)
{
	int counts[ENTRY_KINDS] = {0};
	int runs;

	for (int i = 0; i < list_length(reading->entries); i++)
		counts[((Entry *) list_nth(reading->entries, i))->kind]++;
	runs =
		counts[ENTRY_TRANSCRIPT] + counts[ENTRY_ROW] + counts[ENTRY_RESULT] + counts[ENTRY_LABELS];

	reading->current = linitial(reading->entries);
	if (counts[ENTRY_SPANS] > 0)
		AddRun(reading, "spans")->document = JoinEntries(reading->entries);
	else if (counts[ENTRY_BROWSERBASH] > counts[ENTRY_MESSAGE] + counts[ENTRY_ROW])
		AddRun(reading, "BrowserBash")->isLog = true;
	else if (counts[ENTRY_MESSAGE] >= runs)
		ReadLog(reading);
	else
		ReadEntries(reading, counts);
	reading->current = NULL;
	SettleVerdicts(reading);
}

static void
ReportPlace(void *state)
{
	const Reading *reading = state;

	if (reading->current != NULL)
		errcontext("%s", DescribePlace(reading->current));
}

static Choice
GetChoice(FunctionCallInfo fcinfo, int argument)
{
	Choice choice = {PG_ARGISNULL(argument) ? NULL : text_to_cstring(PG_GETARG_TEXT_PP(argument))};
	bool hasMode;

	choice.mayBeHighWhenBad = MayBeHighWhenBad(choice.text);
	if (choice.text == NULL || strchr(choice.text, '$') == NULL)
		return choice;

	/* In lax mode, a test of a key that is absent would be false, and not unknown */
	hasMode = strncmp(choice.text, "strict ", 7) == 0 || strncmp(choice.text, "lax ", 4) == 0;
	choice.path = DirectFunctionCall1(
		jsonpath_in, CStringGetDatum(psprintf("%s%s", hasMode ? "" : "strict ", choice.text)));
	return choice;
}

/* Takes an array of json_documents_row */
static void
AddDocuments(Reading *reading, ArrayType *array, bool areLabels)
{
	ArrayIterator documents = array_create_iterator(array, 0, NULL);
	JsonbValue header = NO_VALUE;
	Datum document;
	bool isNull;

	while (array_iterate(documents, &document, &isNull))
	{
		HeapTupleHeader columns = isNull ? NULL : DatumGetHeapTupleHeader(document);
		Datum line = GetAttributeByNum(columns, 1, &isNull);
		Datum value = isNull ? 0 : GetAttributeByNum(columns, 2, &isNull);
		Entry entry = {areLabels ? ENTRY_RESULT : ENTRY_OTHER,
					   isNull ? NO_VALUE : JsonRoot(DatumGetJsonbP(value)), header,
					   DatumGetInt64(line), 0};

		if (IsHarnessHeader(entry.value))
			header = entry.value;
		else if (areLabels && JsonIsObject(entry.value))
			AddEntry(reading, entry);
		else if (!areLabels)
			AddDocument(reading, entry, 0);
	}
}

/* _file_entries(documents, name, verdict, task, workflow, are_labels) */
PG_FUNCTION_INFO_V1(file_entries);
Datum
file_entries(PG_FUNCTION_ARGS)
{
	Reading reading = {.name = PG_ARGISNULL(1) ? NULL : text_to_cstring(PG_GETARG_TEXT_PP(1)),
					   .verdict = GetChoice(fcinfo, 2),
					   .task = GetChoice(fcinfo, 3),
					   .workflow = GetChoice(fcinfo, 4),
					   .runsOfRows = TextMapEmpty(CurrentMemoryContext, sizeof(Run *)),
					   .varyingFields = TextMapEmpty(CurrentMemoryContext, 0)};
	ErrorContextCallback place = {error_context_stack, ReportPlace, &reading};
	Row row;

	RowSetBegin(&row, fcinfo);
	reading.runType = lookup_rowtype_tupdesc_copy(TupleDescAttr(row.description, 0)->atttypid, -1);
	reading.stepType = lookup_rowtype_tupdesc_copy(
		get_element_type(TupleDescAttr(reading.runType, STEPS_COLUMN)->atttypid), -1);
	if (!PG_ARGISNULL(0))
		AddDocuments(&reading, PG_GETARG_ARRAYTYPE_P(0), !PG_ARGISNULL(5) && PG_GETARG_BOOL(5));

	error_context_stack = &place;
	if (reading.entries != NIL)
		ReadFile(&reading);
	error_context_stack = place.previous;
	for (int i = 0; i < list_length(reading.runs); i++)
		WriteRun(&reading, list_nth(reading.runs, i), &row);
	return (Datum) 0;
}

/* _refuse_as_no_runs(document) */
PG_FUNCTION_INFO_V1(refuse_as_no_runs);
Datum
refuse_as_no_runs(PG_FUNCTION_ARGS)
{
	RefuseAsNoRuns(JsonRoot(PG_GETARG_JSONB_P(0)));
}
