#include "postgres.h"

#include "formats/streams.h"
#include "formats/transcript_messages.h"
#include "formats/transcript_parts.h"

static bool
IsChunk(const Field *entry, const Field *slots)
{
	static const Keyword anthropicTypes[] = {{"message_delta", true},
											 {"content_block_start", true},
											 {"content_block_delta", true},
											 {NULL}};
	const Field *type = &slots[TYPE];
	Field mark;

	if (FieldIsArray(&slots[REPLIES]) && FieldIsNamed(&slots[REPLIES], "choices"))
	{
		mark = FieldIsEmpty(&slots[REPLIES]) ? (Field){0} : FieldElement(&slots[REPLIES], 0);
		if (FieldAt(&mark, KEYS("message")).value.type != jbvNull)
			return false;
		if (FieldAt(&mark, KEYS("delta")).value.type != jbvNull)
			return true;
		mark = FieldMember(entry, "object");
		return FieldIs(&mark, "chat.completion.chunk");
	}

	/* pi prints this type too, around a message of its own */
	if (FieldIs(type, "message_start"))
	{
		mark = FieldAt(&slots[WRAPPED], KEYS("type"));
		return FieldIs(&mark, "message");
	}
	return FieldWordOr(type, anthropicTypes, false) ||
		   (FieldIsString(type) && StartsWith(FieldAsText(type), "response."));
}

bool
IsStreamChunk(const Field *entry)
{
	Field slots[ENTRY_SLOTS];

	if (!FieldIsObject(entry))
		return false;
	FieldPick(entry, entryKeys, slots, ENTRY_SLOTS);
	return IsChunk(entry, slots);
}

static void
NoteCall(Transcript *transcript, const Field *call)
{
	Field id = FieldIsObject(call) ? FieldMemberOr(call, "call_id", "id") : (Field){0};

	if (!FieldIsEmpty(&id))
		transcript->streamedCalls =
			KeepInList(transcript->lasting, transcript->streamedCalls,
					   MemoryContextStrdup(transcript->lasting, FieldAsText(&id)));
}

bool
PassOverChunk(Transcript *transcript, const Field *entry, const Field *slots)
{
	Field part;

	if (!IsChunk(entry, slots))
		return false;
	transcript->hasChunks = true;
	part = FieldMemberOr(entry, "content_block", "item");
	if (IsToolPart(&part))
		NoteCall(transcript, &part);
	for (int i = 0; FieldIsArray(&slots[REPLIES]) && i < FieldLength(&slots[REPLIES]); i++)
	{
		Field choice = FieldElement(&slots[REPLIES], i);
		Field calls = FieldAt(&choice, KEYS("delta", "tool_calls"));

		for (int j = 0; FieldIsArray(&calls) && j < FieldLength(&calls); j++)
		{
			part = FieldElement(&calls, j);
			NoteCall(transcript, &part);
		}
	}
	return true;
}

void
RefuseUnjoinedChunks(const Transcript *transcript)
{
	ListCell *cell;

	if (transcript->hasChunks && !transcript->hasReply && transcript->calls == NIL &&
		!transcript->isLog)
		RefuseStream();
	foreach (cell, transcript->streamedCalls)
		if (TranscriptLatestCall(transcript, lfirst(cell)) == NULL)
			RefuseStream();
}

void
RefuseStream(void)
{
	ereport(ERROR,
			(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			 errmsg("invalid transcript: a model's reply is only in the chunks of a stream"),
			 errhint("Save the messages that the SDK makes of them, with the tools' results.")));
}
