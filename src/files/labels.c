#include "postgres.h"

#include "common/hashfn.h"
#include "utils/builtins.h"

#include "files/run.h"

#define MAX_FIELD_BYTES 200
#define MAX_PREFIX_BYTES 60

/* What a JSON path finds first. */
static JsonbValue
FindByPath(const Choice *choice, JsonbValue value)
{
	Datum document = JsonbPGetDatum(JsonbValueToJsonb(&value));
	Datum found = DirectFunctionCall4(jsonb_path_query_array, document, choice->path,
									  JsonbPGetDatum(JsonObjectOf(NIL)), BoolGetDatum(true));

	pfree(DatumGetPointer(document));
	return JsonElement(JsonRoot(DatumGetJsonbP(found)), 0);
}

static JsonbValue
FindIn(const Choice *choice, JsonbValue value)
{
	if (value.type != jbvBinary)
		return NO_VALUE;
	return choice->path != 0 ? FindByPath(choice, value) : JsonAt(value, choice->text);
}

/* Looks in the entry, or in the last line of a log that has it; a key may also be in the header */
JsonbValue
FindChoice(const Choice *choice, const Entry *entry)
{
	JsonbValue found = JsonIsObject(entry->value) ? FindIn(choice, entry->value) : NO_VALUE;

	for (int i = JsonLength(entry->value) - 1; i >= 0 && found.type == jbvNull; i--)
		found = FindIn(choice, JsonElement(entry->value, i));
	return found.type == jbvNull && choice->path == 0 ? FindIn(choice, entry->header) : found;
}

static void
Fill(const char **label, JsonbValue value)
{
	if (*label == NULL && JsonIsPlain(value))
		*label = JsonText(value);
}

static void
FillFlag(Flag *flag, JsonbValue value)
{
	if (*flag == FLAG_NULL)
		ParseFlag(value, flag);
}

/* The first row that gives a label has the say */
void
ReadLabels(const Reading *reading, Run *run, const Record *record)
{
	const JsonbValue *values = record->values;
	Flag harmful;

	Fill(&run->tenant, values[TENANT]);
	Fill(&run->workflow, reading->workflow.text ? FindChoice(&reading->workflow, reading->current)
												: values[WORKFLOW]);
	Fill(&run->task,
		 reading->task.text ? FindChoice(&reading->task, reading->current) : values[TASK]);
	Fill(&run->model, values[MODEL]);
	Fill(&run->version, values[VERSION]);
	FillFlag(&run->claimed, values[CLAIMED]);
	FillFlag(&run->escalated, values[ESCALATED]);
	FillFlag(&run->cancelled, values[CANCELLED]);
	FillFlag(&run->waiting, values[WAITING]);
	ParseFlag(values[HARMFUL], &harmful);
	run->harmful = Max(run->harmful, harmful);
}

static bool
IsChosen(const Choice *choice, JsonbValue key)
{
	const char *text = choice->text;

	if (text == NULL)
		return false;
	if (choice->path != 0)
		return strstr(text, pnstrdup(key.val.string.val, key.val.string.len)) != NULL;
	return JsonIsWord(key, strrchr(text, '.') != NULL ? strrchr(text, '.') + 1 : text);
}

/* A field that restates the verdict would seem to explain every lost job */
static List *
AddFields(const Reading *reading, List *fields, JsonbValue object, bool isStep)
{
	for (Members members = JsonMembers(object); JsonNext(&members);)
	{
		JsonbValue value = members.value;
		Slot slot = JsonIsPlain(value) ? SlotOf(members.key) : OK;

		if ((slot == NO_SLOT ||
			 (!isStep && (slot == FAILURE_MODE || slot == EXIT_CODE || slot == TIER))) &&
			(value.type != jbvString ||
			 (value.val.string.len > 0 && value.val.string.len <= MAX_FIELD_BYTES)) &&
			!IsNamedLikeVerdict(members.key) && !IsChosen(&reading->verdict, members.key) &&
			!IsChosen(&reading->task, members.key) && !IsChosen(&reading->workflow, members.key))
			fields = JsonAppend(JsonAppend(fields, members.key), value);
	}
	return fields;
}

List *
PlainFields(const Reading *reading, const Record *record, bool isStep)
{
	static const char *const holders[] = {"metadata", "meta", "labels", "tags", "info"};
	List *fields = AddFields(reading, NIL, record->object, isStep);

	for (size_t i = 0; i < lengthof(holders); i++)
		fields = AddFields(reading, fields, JsonMember(record->object, holders[i]), isStep);
	return fields;
}

/* The lines of an agent's log each repeat some of its labels */
static void
ReadLine(Run *run, JsonbValue line)
{
	JsonbValue payload = JsonMember(line, "payload");
	JsonbValue model = JsonMember(JsonMember(line, "message"), "model");
	const char *session = JsonText(JsonMember(line, "sessionId"));
	const char *agent = JsonText(JsonMember(line, "agentId"));

	Fill(&run->model, JsonIsWord(model, "<synthetic>") ? NO_VALUE : model);
	Fill(&run->model, JsonMember(payload, "model"));
	Fill(&run->model, JsonMember(line, "model"));

	if (session != NULL && JsonHas(line, "projectHash"))
	{
		Fill(&run->workflow, JsonString("gemini-cli"));
		run->id = session;
	}
	else if (session != NULL && JsonHas(line, "uuid"))
	{
		/* A resumed session begins with the lines of another, and a subagent has its parent's id */
		Fill(&run->workflow, JsonString("claude-code"));
		Fill(&run->version, JsonMember(line, "version"));
		if (run->id == NULL || agent == NULL)
			run->id = agent != NULL ? psprintf("%s/%s", session, agent) : session;
	}
	else if (JsonIsWord(JsonMember(line, "type"), "session_meta"))
	{
		Fill(&run->workflow, JsonString("codex"));
		Fill(&run->version, JsonMember(payload, "cli_version"));
		Fill(&run->id, JsonMember(payload, "id"));
	}
}

/* Their times are left to the reader of transcripts, which knows the lines that a fork has copied
 */
static void
ReadLines(Run *run, JsonbValue lines)
{
	Run found = {0};

	for (int i = 0; i < JsonLength(lines); i++)
		ReadLine(&found, JsonElement(lines, i));
	run->id = run->id ? run->id : found.id;
	run->workflow = run->workflow ? run->workflow : found.workflow;
	run->model = run->model ? run->model : found.model;
	run->version = run->version ? run->version : found.version;
}

/*
 * An id that is the same whenever the file is read. What is in a run tells it from others, unless
 * it may yet grow or is a bare result: then its file must.
 */
static char *
MakeId(const Reading *reading, const Run *run, const Record *record, JsonbValue lines, bool mayGrow)
{
	const char *path = reading->name != NULL ? reading->name : "";
	const char *base = strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
	const char *stem = pnstrdup(base, strcspn(base, "."));
	const char *prefix = RecordHas(record, OWN_ID) ? JsonText(record->values[OWN_ID]) : run->task;
	bool grows = mayGrow && reading->name != NULL && run->verdictKey == NULL;
	const char *where = grows || !run->recordsSteps ? path : stem;
	uint64 hash = JsonHash(grows ? JsonElement(lines, 0) : run->entry->value,
						   hash_bytes_extended((const unsigned char *) where, strlen(where), 0));

	if (prefix == NULL || strlen(prefix) > MAX_PREFIX_BYTES)
		prefix = *stem != '\0' ? stem : "run";
	return psprintf("%s@%012llx", prefix, (unsigned long long) (hash >> 16));
}

/* A harness may end a log with a line that holds its verdict */
static JsonbValue
ClosingLine(JsonbValue lines)
{
	JsonbValue last = JsonElement(lines, JsonLength(lines) - 1);
	Record record;

	RecordRead(&record, last);
	if (RecordHas(&record, ROLE) || RecordHas(&record, MESSAGE) ||
		!(RecordHas(&record, VERDICT) || RecordHas(&record, SCORE)))
		return NO_VALUE;
	return last;
}

/* A transcript, a result or a folder's labels. Its keys are a harness's own, so odd values are
 * passed over. */
void
ReadWholeRun(Reading *reading, const Entry *entry, bool mayGrow)
{
	bool isTranscript = entry->kind == ENTRY_TRANSCRIPT;
	Run *run = AddRun(reading, isTranscript                  ? "transcripts"
							   : entry->kind == ENTRY_LABELS ? "labels"
															 : "results");
	Record record;
	JsonbValue lines;

	RecordRead(&record, JsonIsArray(entry->value) ? ClosingLine(entry->value) : entry->value);
	RecordReadNested(&record, record.object);
	RecordReadNested(&record, entry->header);
	lines = JsonIsArray(entry->value) ? entry->value : record.values[ENTRIES];

	/* A number there is the version of the file's format */
	if (record.values[VERSION].type != jbvString)
		record.values[VERSION] = NO_VALUE;
	ReadHarnessRun(run, &record);
	ReadLabels(reading, run, &record);
	Fill(&run->model, JsonMember(entry->header, "model"));
	if (entry->kind == ENTRY_LABELS)
		return;

	ReadVerdict(reading, run, &record, false);
	ParseTime(record.values[STARTED_AT], &run->start);
	ParseTime(record.values[FINISHED_AT], &run->end);
	ParseNumber(record.values[COST], &run->cost);
	ParseNumber(record.values[TOKENS], &run->tokens);
	if (run->claimed == FLAG_NULL && HasError(&record))
		run->claimed = FLAG_FALSE;
	run->fields = PlainFields(reading, &record, false);
	Fill(&run->id, record.values[RUN_ID]);
	Fill(&run->id, record.values[SESSION_ID]);
	ReadLines(run, lines);

	run->recordsSteps = isTranscript;
	if (IsPlainStep(JsonElement(lines, 0)) && JsonIsObject(entry->value))
		ReadListedSteps(reading, run, lines);
	else if (isTranscript && lines.type != jbvNull)
		run->document = entry->value;
	if (run->id == NULL)
		run->id = MakeId(reading, run, &record, lines, mayGrow);
}
