#include "postgres.h"

#include "formats/otlp_read.h"
#include "formats/span_files.h"
#include "formats/span_records.h"

/* The list in a page of an API's answer; absent if the object is none */
static Field
ListOfPage(const Field *page)
{
	static const Keyword listKeys[] = {
		{"data", 0}, {"runs", 0}, {"observations", 0}, {"spans", 0}, {NULL}};
	Field list;

	FieldPick(page, listKeys, &list, 1);
	if (FieldIsArray(&list) && !FieldIsEmpty(&list))
	{
		Field first = FieldElement(&list, 0);

		if (FieldIsObject(&first) && IsSpanRecord(&first))
			return list;
	}
	return (Field){0};
}

/* What Langfuse's earlier SDKs send it: a batch of changes to its records, or one such change */
static bool
IsIngestion(const Field *object)
{
	static const Keyword types[] = {{"trace-create", true},       {"span-create", true},
									{"span-update", true},        {"generation-create", true},
									{"generation-update", true},  {"observation-create", true},
									{"observation-update", true}, {"event-create", true},
									{"score-create", true},       {NULL}};
	Field batch = FieldMember(object, "batch");
	Field event = FieldIsArray(&batch) && !FieldIsEmpty(&batch) ? FieldElement(&batch, 0) : *object;
	Field type = FieldAt(&event, KEYS("type"));
	Field body = FieldAt(&event, KEYS("body"));

	return FieldWordOr(&type, types, false) && FieldIsObject(&body);
}

bool
HoldsSpans(const Field *document)
{
	Field first = *document;
	Field list;

	while (FieldIsArray(&first) && !FieldIsEmpty(&first))
		first = FieldElement(&first, 0);
	if (!FieldIsObject(&first))
		return false;
	list = ListOfPage(&first);
	return IsOtlp(&first) || IsSpanRecord(&first) || FieldIsPresent(&list) || IsIngestion(&first);
}

/* A document, or arrays of them to any depth, as jsonb_agg makes of files that hold arrays */
static void
ReadDocument(SpanReader *reader, const Field *document)
{
	Field list = *document;

	check_stack_depth();
	if (!FieldIsArray(document))
	{
		bool isRecord;

		if (IsOtlp(document))
		{
			ReadOtlp(reader, document);
			return;
		}
		BeginSpan(reader);
		isRecord = IsSpanRecord(document);
		MemoryContextSwitchTo(reader->lasting);
		if (isRecord)
		{
			ReadSpanRecord(reader, document);
			return;
		}
		if (IsIngestion(document))
			ereport(
				ERROR,
				(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				 errmsg(
					 "these are events for Langfuse's ingestion API, which hold only changes to spans"),
				 errhint("Export the traces or the observations from Langfuse.")));
		list = ListOfPage(document);
		if (!FieldIsPresent(&list) && !FieldHasOnly(document, KEYS("resource", "schemaUrl")))
			FieldRefuseWithHint(
				document, "an object with \"resourceSpans\" or \"batches\"",
				"Exports of Langfuse and LangSmith are read too, and rows with \"trace_id\" and \"span_id\".");
	}
	for (int i = 0; i < FieldLengthOrZero(&list); i++)
	{
		Field part = FieldElement(&list, i);

		ReadDocument(reader, &part);
	}
}

List *
ReadSpans(Jsonb *document)
{
	SpanReader reader = {.lasting = CurrentMemoryContext};
	Field root = FieldRoot(document, "OTLP document");

	reader.scratch = AllocSetContextCreate(reader.lasting, "span", ALLOCSET_DEFAULT_SIZES);
	ReadDocument(&reader, &root);
	MemoryContextDelete(reader.scratch);
	return reader.spans;
}
