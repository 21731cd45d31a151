#include "postgres.h"

#include <math.h>

#include "access/htup_details.h"
#include "utils/builtins.h"
#include "utils/timestamp.h"

#include "files/run.h"
#include "formats/documents.h"
#include "formats/failures.h"
#include "formats/usage.h"

#define STEP_COLUMNS 13

static bool
NamesStep(const Record *record)
{
	return RecordHas(record, STEP) || RecordHas(record, STEP_ID) || RecordHas(record, STEP_NAME) ||
		   RecordHas(record, OK);
}

static bool
MayHaveOutcome(const Record *record)
{
	return record->keys[OK] || record->keys[STATUS] || record->keys[SUCCESS] ||
		   record->keys[IS_ERROR] || record->keys[EXIT_CODE] || record->keys[ERROR_TEXT];
}

/* Whether an item of a list is a step, as apart from a message */
bool
IsPlainStep(JsonbValue value)
{
	Record record;

	RecordRead(&record, value);
	return !RecordHas(&record, ROLE) && !RecordHas(&record, MESSAGE) && !JsonHas(value, "type") &&
		   !JsonHas(value, "source") &&
		   (RecordHas(&record, OK) || RecordHas(&record, STEP_NAME) ||
			(MayHaveOutcome(&record) && (RecordHas(&record, STEP) || RecordHas(&record, NAME))));
}

/* A row that names no step is a run's own if it says how a job ended, or nothing of an outcome */
static bool
IsStepRow(const Reading *reading, const Record *record)
{
	if (RecordHas(record, ENTRIES) && strcmp(record->keys[ENTRIES], "steps") == 0)
		return false;
	if (NamesStep(record))
		return true;
	if (record->keys[VERDICT] || record->keys[SCORE] || record->keys[CLAIMED] ||
		record->keys[CANCELLED] || record->keys[WAITING] || reading->verdict.text)
		return RecordHas(record, NAME) && MayHaveOutcome(record) && !record->keys[SCORE];
	return MayHaveOutcome(record) &&
		   (RecordHas(record, NAME) || !(record->keys[SUCCESS] || record->keys[FINISHED_AT]));
}

bool
HasError(const Record *record)
{
	static const char *const nothing[] = {"false", "0", NULL};
	JsonbValue error = record->values[ERROR_TEXT];

	if (error.type == jbvBinary)
		return JsonContainerSize(error.val.binary.data) > 0;
	return !IsBlank(error) && JsonText(error) != NULL &&
		   !JsonIsAnyWord(JsonString(JsonText(error)), nothing);
}

/* The stop that a row's status or error tells of, or STEP_UNKNOWN */
static StepStatus
StopOfRow(const Record *record)
{
	Field word = {.value = record->values[STATUS]};
	int status = FieldWordOr(&word, statusWords, STEP_UNKNOWN);

	if (status == STATUS_REPLIED || status == STEP_PASSED)
		return STEP_UNKNOWN;
	if (!IsStop(status) && HasError(record))
		status = MeaningOfError(JsonText(record->values[ERROR_TEXT]));
	return IsStop(status) ? status : STEP_UNKNOWN;
}

/* A total, or else the counts in a provider's words; NAN without either */
static double
TokensOfRow(const Record *record)
{
	Field counts = {.value = RecordHas(record, TOKEN_PART) ? record->object
														   : JsonMember(record->object, "usage")};
	double tokens = RecordNumber(record, TOKENS);

	if (!isnan(tokens))
		return tokens;
	tokens = TokensOfObject(&counts);
	return tokens >= 0 ? tokens : NAN;
}

/* The row's own "ok" decides, else a stop, else any mark of failure. Without a mark of either kind,
 * the key "error" does. */
static Flag
ReadOutcome(const Record *record)
{
	Flag ok = RecordFlag(record, OK);
	Flag success = RecordFlag(record, SUCCESS);
	Flag isError = RecordFlag(record, IS_ERROR);
	double exitCode = RecordNumber(record, EXIT_CODE);
	Flag status = FLAG_NULL;

	if (ok == FLAG_NULL && StopOfRow(record) != STEP_UNKNOWN)
		return FLAG_NULL;
	if (ok == FLAG_NULL && !ParseStatus(record->values[STATUS], &status))
		RecordRefuse(record, STATUS,
					 "Write a word such as \"ok\" or \"error\", or give the row an \"ok\".");
	ok = ok != FLAG_NULL ? ok : status;
	if (ok != FLAG_NULL && success != FLAG_NULL && ok != success)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the step's \"%s\" contradicts its outcome", record->keys[SUCCESS]),
						errhint("If that is the run's verdict, name it as the verdict.")));

	if (RecordHas(record, OK) && ok != FLAG_NULL)
		return ok;
	if (ok == FLAG_FALSE || success == FLAG_FALSE || isError == FLAG_TRUE || fabs(exitCode) > 0)
		return FLAG_FALSE;
	if (ok == FLAG_TRUE || success == FLAG_TRUE || isError == FLAG_FALSE || exitCode == 0)
		return FLAG_TRUE;
	if (HasError(record) && IsBlank(record->values[STATUS]))
		return FLAG_FALSE;
	if (record->keys[ERROR_TEXT] == NULL || record->keys[OK] || record->keys[SUCCESS] ||
		record->keys[STATUS])
		return FLAG_NULL;
	return FLAG_TRUE;
}

static NullableDatum
TextColumn(JsonbValue value)
{
	const char *text = JsonText(value);

	return (NullableDatum){text != NULL ? CStringGetTextDatum(text) : 0, text == NULL};
}

static NullableDatum
FlagColumn(Flag flag)
{
	return (NullableDatum){BoolGetDatum(flag == FLAG_TRUE), flag == FLAG_NULL};
}

static NullableDatum
NumberColumn(double number)
{
	return (NullableDatum){Float8GetDatum(number), isnan(number)};
}

static NullableDatum
StepColumn(const Record *record)
{
	double step = RecordNumber(record, STEP);

	if (isnan(step))
		return (NullableDatum){0, true};
	if (step != rint(step) || fabs(step) > 1e15)
		RecordRefuse(record, STEP, "A step's number is a whole number.");
	return (NullableDatum){Int64GetDatum((int64) step), false};
}

/* CSV holds JSON as text */
static NullableDatum
ArgumentsColumn(JsonbValue value)
{
	Jsonb *parsed =
		value.type == jbvString && JsonText(value) != NULL ? DocumentOrNull(JsonText(value)) : NULL;

	if (value.type == jbvNull)
		return (NullableDatum){0, true};
	return (NullableDatum){JsonbPGetDatum(parsed != NULL && !JB_ROOT_IS_SCALAR(parsed)
											  ? parsed
											  : JsonbValueToJsonb(&value)),
						   false};
}

static void
AddStep(Reading *reading, Run *run, const Record *record)
{
	const JsonbValue *given = record->values;
	Flag ok = ReadOutcome(record);
	TimestampTz time = RecordTime(record, STARTED_AT);
	NullableDatum columns[STEP_COLUMNS] = {
		StepColumn(record),
		TextColumn(given[STEP_ID]),
		TextColumn(given[RecordHas(record, STEP_NAME) ? STEP_NAME : NAME]),
		FlagColumn(ok),
		ArgumentsColumn(given[ARGUMENTS]),
		TextColumn(HasError(record) ? given[ERROR_TEXT] : NO_VALUE),
		TextColumn(given[FAILURE_MODE]),
		TextColumn(given[CALL_HASH]),
		{TimestampTzGetDatum(time), time == NO_TIME},
		NumberColumn(RecordNumber(record, COST)),
		NumberColumn(TokensOfRow(record)),
		TextColumn(given[TIER]),
		FlagColumn(RecordFlag(record, CONFIRMED))};
	Datum values[STEP_COLUMNS];
	bool nulls[STEP_COLUMNS];

	if (reading->stepType->natts != STEP_COLUMNS)
		elog(ERROR, "file_step has other columns than this library writes");
	for (int i = 0; i < STEP_COLUMNS; i++)
	{
		values[i] = columns[i].value;
		nulls[i] = columns[i].isnull;
	}
	run->recordsSteps = true;
	run->steps = lappend(run->steps, DatumGetPointer(HeapTupleGetDatum(
										 heap_form_tuple(reading->stepType, values, nulls))));
	reading->steps++;
	reading->outcomes += MayHaveOutcome(record);
}

void
ReadListedSteps(Reading *reading, Run *run, JsonbValue list)
{
	run->recordsSteps = true;
	for (int i = 0; i < JsonLength(list); i++)
	{
		Record step;

		RecordRead(&step, JsonElement(list, i));
		AddStep(reading, run, &step);
	}
}

static void
ReadRunRow(Reading *reading, Run *run, const Record *record)
{
	static const char *const decisions[] = {"rejected", "denied", "declined", NULL};
	TimestampTz start = RecordTime(record, STARTED_AT);
	JsonbValue status = record->values[STATUS];
	StepStatus stop = StopOfRow(record);

	if (run->start == NO_TIME || (start != NO_TIME && start < run->start))
		run->start = start;
	run->end = Max(run->end, RecordTime(record, FINISHED_AT));
	run->unfinished = run->end == NO_TIME && (run->unfinished || record->keys[FINISHED_AT] != NULL);
	run->cost = fmax(run->cost, RecordNumber(record, COST));
	run->tokens = fmax(run->tokens, TokensOfRow(record));
	run->fields = list_concat(run->fields, PlainFields(reading, record, false));

	/* A run that ends as "rejected" or "denied" may have decided just that */
	if (stop == STEP_CANCELLED && !JsonIsAnyWord(status, decisions))
		run->cancelled = FLAG_TRUE;
	else if (stop == STEP_WAITING)
		run->waiting = FLAG_TRUE;
	else if (JsonIsWord(status, "running") || JsonIsWord(status, "pending"))
		run->unfinished = run->end == NO_TIME;
	else if (run->claimed == FLAG_NULL && !ParseStatus(status, &run->claimed))
		run->fields = JsonAppend(JsonAppend(run->fields, JsonString("status")), status);
	if (RecordHas(record, ENTRIES) && strcmp(record->keys[ENTRIES], "steps") == 0)
		ReadListedSteps(reading, run, record->values[ENTRIES]);
}

/* Marks the fields that one step has and another lacks, or has otherwise */
static void
MarkVarying(Reading *reading, const List *fields, const List *others)
{
	for (int i = 0; i < list_length(fields); i += 2)
	{
		const char *key = JsonText(*(JsonbValue *) list_nth(fields, i));
		bool same = key == NULL || TextMapFind(&reading->varyingFields, key) != NULL;

		for (int j = 0; j < list_length(others) && !same; j += 2)
			same = JsonEquals(list_nth(fields, i), list_nth(others, j)) &&
				   JsonEquals(list_nth(fields, i + 1), list_nth(others, j + 1));
		if (!same)
			TextMapEnter(&reading->varyingFields, key);
	}
}

/* A field of steps is their run's if it never changes within a run */
static void
ReadStepRow(Reading *reading, Run *run, const Record *record)
{
	List *fields = PlainFields(reading, record, true);

	if (run->steps == NIL)
		run->stepFields = fields;
	else
	{
		MarkVarying(reading, fields, run->stepFields);
		MarkVarying(reading, run->stepFields, fields);
	}
	AddStep(reading, run, record);
}

/* Runs of two tenants, or of two workflows, may share an id */
static Run *
FindRun(Reading *reading, const Record *record)
{
	Run labels = {0};
	const char *id = JsonText(record->values[RecordHas(record, RUN_ID) ? RUN_ID : SESSION_ID]);
	Run **run;

	if (id == NULL)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE), errmsg("the row has no run_id")));
	ReadLabels(reading, &labels, record);
	run = TextMapEnter(&reading->runsOfRows,
					   psprintf("%s\n%s\n%s", id, labels.tenant ? labels.tenant : "",
								labels.workflow ? labels.workflow : ""));
	if (*run == NULL)
		*run = AddRun(reading, "rows");
	(*run)->id = id;
	return *run;
}

void
ReadRow(Reading *reading, const Entry *entry)
{
	Record record;
	Run *run;
	bool isStep;

	RecordRead(&record, entry->value);

	/* What the caller calls the verdict is nothing else */
	if (reading->verdict.text != NULL && SlotOf(JsonString(reading->verdict.text)) != NO_SLOT)
	{
		Slot slot = SlotOf(JsonString(reading->verdict.text));

		record.values[slot] = NO_VALUE;
		record.keys[slot] = NULL;
	}
	isStep = IsStepRow(reading, &record);
	if (!isStep)
		RecordReadNested(&record, entry->value);
	run = FindRun(reading, &record);
	ReadLabels(reading, run, &record);
	ReadVerdict(reading, run, &record, isStep);
	if (isStep)
		ReadStepRow(reading, run, &record);
	else
		ReadRunRow(reading, run, &record);
}

void
SettleRows(Reading *reading)
{
	if (reading->steps > 0 && reading->outcomes == 0)
		ereport(
			ERROR,
			(errcode(ERRCODE_INVALID_PARAMETER_VALUE), errmsg("no step has an outcome"),
			 errhint(
				 "Give each an \"ok\", \"status\", \"is_error\", \"exit_code\" or \"error\".")));
	for (int i = 0; i < list_length(reading->runs); i++)
	{
		Run *run = list_nth(reading->runs, i);

		for (int j = 0; j < list_length(run->stepFields); j += 2)
			if (TextMapFind(&reading->varyingFields,
							JsonText(*(JsonbValue *) list_nth(run->stepFields, j))) == NULL)
				run->fields = lappend(lappend(run->fields, list_nth(run->stepFields, j)),
									  list_nth(run->stepFields, j + 1));
	}
}
