/*
 * Walks a transcript: a list of entries, bare or under a key. An entry is a message, a call or a
 * result, or a line of a log that wraps one. Logs have many other lines, and gain more with each
 * version: those are passed over, unless they hold a call.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "formats/claude_code.h"
#include "formats/codex.h"
#include "formats/forks.h"
#include "formats/opencode.h"
#include "formats/span_files.h"
#include "formats/streams.h"
#include "formats/times.h"
#include "formats/transcript_messages.h"
#include "formats/transcript_parts.h"
#include "formats/transcript_read.h"
#include "formats/usage.h"

#define SEVERAL_HINT                                                                               \
	"If the document holds several transcripts, pass each by itself, as with jsonb_array_elements."

/* Where a document keeps its entries. SWE-agent's "trajectory" is a digest of its "history". */
static const Keyword listKeys[] = {
	{"messages", 0},     {"history", 0},      {"steps", 0},      {"contents", 0},    {"events", 0},
	{"items", 0},        {"traj", 0},         {"trajectory", 0}, {"transcript", 0},  {"input", 0},
	{"conversation", 0}, {"chat_history", 0}, {"samples", 0},    {"simulations", 0}, {NULL}};

static const Keyword signsOfCalls[] = {{"tool_calls", 0},
									   {"tool_call", 0},
									   {"tool-call", 0},
									   {"tool.call", 0},
									   {"tool_use", 0},
									   {"function_call", 0},
									   {NULL}};

static void ReadEntry(Transcript *transcript, const Field *entry, Role implied);

/* Looks through an entry that is passed over, in case the transcript ends with no call found */
static void
NoteSignOfCalls(Transcript *transcript, const Field *entry)
{
	if (transcript->calls == NIL && transcript->signOfCalls == NULL && !transcript->isLog)
		transcript->signOfCalls = FieldFindWithin(entry, signsOfCalls);
}

/* Whether an entry is a whole transcript: an array, or an object with a list of entries */
static bool
FindList(const Field *document, Field *list)
{
	if (FieldIsObject(document))
	{
		Field role = FieldMember(document, "role");

		FieldPick(document, listKeys, list, 1);
		return FieldIsArray(list) && !FieldIsPresent(&role);
	}
	*list = *document;
	return FieldIsArray(list);
}

/* Reads what a response of an API or a line of a log holds, and tells whether the entry is one */
static bool
ReadWrapper(Transcript *transcript, const Field *slots, Role role)
{
	const Field *content = &slots[CONTENT];
	bool onlyNamesRole =
		role != ROLE_TOOL && !FieldIsPresent(content) && !FieldIsPresent(&slots[CALLS]);
	bool isBare = role == ROLE_NONE && !FieldIsPresent(&slots[TYPE]);

	if (FieldIsObject(&slots[WRAPPED]) && (!FieldIsPresent(&slots[ROLE]) || onlyNamesRole))
	{
		Field innerRole = FieldMember(&slots[WRAPPED], "role");

		if (role == ROLE_NONE && !FieldIsPresent(&innerRole) && !IsToolPart(&slots[WRAPPED]))
			RefuseUnknownCall(transcript, &slots[TYPE], &slots[WRAPPED]);
		ReadEntry(transcript, &slots[WRAPPED], role);
	}
	else if (FieldIsObject(&slots[FIELDS]) && role != ROLE_NONE && !FieldIsPresent(content))
		ReadEntry(transcript, &slots[FIELDS], role);
	else if (isBare && FieldIsObject(content))
		ReadEntry(transcript, content, ROLE_NONE);
	else if (isBare && FieldIsObject(&slots[REPLIES]))
		ReadEntry(transcript, &slots[REPLIES], ROLE_NONE);
	else if (isBare && FieldIsArray(&slots[REPLIES]))
	{
		int64 *ofResponse;

		transcript->hasMessages |=
			FieldIsEmpty(&slots[REPLIES]) || FieldIsNamed(&slots[REPLIES], "candidates");
		BeginModelReply(&transcript->tokens, &slots[ID]);
		ofResponse = transcript->tokens.ofReply;
		for (int i = 0; i < FieldLength(&slots[REPLIES]); i++)
		{
			Field reply = FieldElement(&slots[REPLIES], i);

			ReadEntry(transcript, &reply, ROLE_NONE);
		}

		/* Each chunk of Gemini's stream is a response, with the counts so far */
		if (FieldIsPresent(&slots[ID]) && FieldIsNamed(&slots[ID], "response_id"))
			transcript->tokens.ofReply = ofResponse;
	}
	else
		return false;
	CountTokens(&transcript->tokens, UsageOf(slots));
	return true;
}

/* The line that ends what Claude Code or Gemini CLI prints has the counts that the others lack */
static void
ReadResultLine(Transcript *transcript, const Field *line)
{
	Field usage = FieldMemberOr(line, "usage", "stats");
	Field byModel = FieldMember(line, "model_usage"); /* with subagents and helpers */
	Field cost = FieldMember(line, "total_cost_usd");

	ReadListedDenials(transcript, line);
	CountTokensUpTo(&transcript->tokens, TokensOfObject(&usage));
	CountTokensUpTo(&transcript->tokens, TokensOfModels(&byModel));
	transcript->cost = Max(transcript->cost, FieldAsAmount(&cost));
}

/* An entry that is no message and wraps none */
static void
ReadItem(Transcript *transcript, const Field *entry, const Field *slots)
{
	Field list;

	if (ReadPart(transcript, entry) || ReadContent(transcript, &slots[CONTENT], ROLE_NONE))
		transcript->hasMessages = true;
	else if (FieldIs(&slots[TYPE], "result"))
		ReadResultLine(transcript, entry);
	else if (entry->name == NULL && !transcript->isLog && !FieldIsPresent(&slots[TYPE]) &&
			 FindList(entry, &list))
		FieldRefuseWithHint(entry, "one message, not a whole transcript", SEVERAL_HINT);
	else
	{
		if (FieldIsObject(&slots[FIELDS]))
			RefuseUnknownCall(transcript, &slots[TYPE], &slots[FIELDS]);
		NoteSignOfCalls(transcript, entry);
	}
}

/* Gemini CLI starts with a line about its session, and may restate its messages in a later one */
static bool
ReadGeminiLine(Transcript *transcript, const Field *entry, const Field *slots)
{
	Field project =
		FieldIsPresent(&slots[SESSION_ID]) ? FieldMember(entry, "projectHash") : (Field){0};
	Field changes;
	Field messages;

	if (FieldIsPresent(&project) || FieldIs(&slots[TYPE], "gemini"))
		transcript->isLog = transcript->hasMessages = true;
	if (FieldIs(&slots[TYPE], "info") && FieldIs(&slots[CONTENT], "Request_cancelled."))
		transcript->stop = STEP_CANCELLED;
	if (!transcript->isLog || FieldIsPresent(&slots[TYPE]) || FieldIsPresent(&slots[ROLE]))
		return false;
	changes = FieldMember(entry, "$set");
	messages = FieldIsObject(&changes) ? FieldMember(&changes, "messages") : changes;
	for (int i = 0; FieldIsArray(&messages) && i < FieldLength(&messages); i++)
	{
		Field message = FieldElement(&messages, i);

		ReadEntry(transcript, &message, ROLE_NONE);
	}
	return FieldIsPresent(&changes);
}

/* Notes the run's model, and the first and the last of its times */
static void
NoteRun(Transcript *transcript, const Field *slots)
{
	const Field *model = &slots[MODEL];

	/* Claude Code puts brackets around the model of a message that it made up itself */
	if (transcript->model == NULL && FieldIsString(model) && *FieldAsText(model) != '<')
		transcript->model = KeepText(transcript->lasting, FieldAsText(model));
	if (FieldIsEmpty(&slots[TIME]))
		return;
	transcript->time = &slots[TIME];

	/* Only a call's time must be readable, since any line of a log may have that key */
	if (!LooksLikeTime(&slots[TIME]))
		return;
	if (transcript->firstTime.type == jbvNull)
		transcript->firstTime = slots[TIME].value;
	transcript->lastTime = slots[TIME].value;
}

/* An entry of any kind. Its wrapper may imply its role. */
static void
ReadEntry(Transcript *transcript, const Field *entry, Role implied)
{
	const Field *outerTime = transcript->time;
	Field slots[ENTRY_SLOTS];

	check_stack_depth();
	if (!FieldIsObject(entry) && transcript->isLog &&
		!(FieldIsArray(entry) && FieldFindWithin(entry, signsOfCalls)))
		return;
	if (!FieldIsObject(entry))
		FieldRefuseWithHint(entry, "a message",
							FieldIsArray(entry) ? SEVERAL_HINT : TRANSCRIPT_HINT);
	FieldPick(entry, entryKeys, slots, ENTRY_SLOTS);
	ReadOpencodeHeader(slots);
	if (transcript->copy != NULL && entry->name == NULL && IsCopiedEntry(transcript, entry, slots))
	{
		transcript->hasMessages = true;
		ReadEntry(transcript->copy, entry, implied);
		return;
	}
	if (IsRepeatedClaudeLine(transcript, slots) || PassOverChunk(transcript, entry, slots))
		return;
	NoteRun(transcript, slots);
	if (ReadCodexLine(transcript, entry, slots))
	{
		/* It takes an item only to pass over a copy */
		if (transcript->copy != NULL && FieldIs(&slots[TYPE], "response_item"))
			ReadEntry(transcript->copy, entry, implied);
	}
	else if (!ReadGeminiLine(transcript, entry, slots) && !ReadOpencodeLine(transcript, slots))
	{
		Role role = RoleOf(transcript, slots);

		if (role == ROLE_NONE)
			role = implied;
		if (ReadWrapper(transcript, slots, role))
		{
			ReadClaudeDenials(transcript, entry, slots);
			ReadCodexDenial(transcript, slots);
		}
		else if (role != ROLE_NONE)
			ReadMessage(transcript, entry, slots, role);
		else
			ReadItem(transcript, entry, slots);
	}
	transcript->time = outerTime;
}

/* The entries of a list, each in scratch memory */
static void
ReadEntries(Transcript *transcript, const Field *list)
{
	MemoryContext scratch =
		AllocSetContextCreate(transcript->lasting, "transcript entry", ALLOCSET_DEFAULT_SIZES);

	MemoryContextSwitchTo(scratch);
	for (int i = 0; i < FieldLength(list); i++)
	{
		Field entry = FieldElement(list, i);

		ReadEntry(transcript, &entry, ROLE_NONE);
		MemoryContextReset(scratch);
	}
	MemoryContextSwitchTo(transcript->lasting);
	MemoryContextDelete(scratch);
}

/* Calls in a second list, or in a response, must not let the first pass for a run without any */
static void
NoteCallsBeside(Transcript *transcript, const Field *document, const Field *list,
				const Keyword *keys)
{
	for (const Keyword *key = keys; key->word != NULL; key++)
	{
		Field other = FieldMember(document, key->word);

		if (other.value.type == jbvBinary &&
			other.value.val.binary.data != list->value.val.binary.data)
			NoteSignOfCalls(transcript, &other);
	}
}

/* What a document says that it spent. That may include other files', so its messages come first. */
static void
ReadTotals(Transcript *transcript, const Field *document, const Field *slots)
{
	Field byModel = FieldAt(document, KEYS("model_usage"));     /* Inspect AI */
	Field final = FieldAt(document, KEYS("final_metrics"));     /* ATIF */
	Field stats = FieldAt(&slots[HEADER], KEYS("model_stats")); /* SWE-agent */
	Field costs[] = {FieldAt(&final, KEYS("total_cost_usd")),
					 FieldAt(&stats, KEYS("instance_cost")), FieldAt(document, KEYS("agent_cost"))};
	const Field *totals[] = {&slots[USAGE], &final, &stats};
	double tokens = TokensOfModels(&byModel);

	for (size_t i = 0; tokens <= 0 && i < lengthof(totals); i++)
		tokens = TokensOfObject(totals[i]);
	if (!transcript->tokens.known && tokens > 0)
		CountTokensUpTo(&transcript->tokens, tokens);
	for (size_t i = 0; transcript->cost < 0 && i < lengthof(costs); i++)
		transcript->cost = FieldAsAmount(&costs[i]);
}

/* What a document has beside its list: the response to a request, and the usage of the whole */
static void
ReadResponse(Transcript *transcript, const Field *document, const Field *list)
{
	static const Keyword responseKeys[] = {{"output", 0}, {"choices", 0}, {"response", 0}, {NULL}};
	Field slots[ENTRY_SLOTS];

	FieldPick(document, entryKeys, slots, ENTRY_SLOTS);
	if (FieldIsNamed(list, "input") && FieldIsArray(&slots[REPLIES]))
		ReadEntries(transcript, &slots[REPLIES]);
	NoteCallsBeside(transcript, document, list, listKeys);
	NoteCallsBeside(transcript, document, list, responseKeys);
	ReadTotals(transcript, document, slots);
	if (transcript->model == NULL && FieldIsString(&slots[MODEL]))
		transcript->model = FieldAsText(&slots[MODEL]);
}

/* A list of entries, a list of one such list, or a single entry */
static void
ReadDocument(Transcript *transcript, const Field *document)
{
	Field list;
	Field inner;
	Field only;
	Field header = FieldAt(document, KEYS("info"));

	check_stack_depth();
	if (!FindList(document, &list))
	{
		/* A request of Responses may have a prompt in place of a list */
		if (FieldIsString(&list) && FieldIsNamed(&list, "input"))
		{
			Field model = FieldMember(document, "model");

			transcript->hasMessages = FieldIsPresent(&model);
		}
		if (FieldIsObject(document))
			ReadEntry(transcript, document, ROLE_NONE);
		return;
	}

	NoteSessionHeader(transcript, &header);
	only = FieldLength(&list) == 1 ? FieldElement(&list, 0) : (Field){0};
	if (FindList(&only, &inner))
		ReadDocument(transcript, &only);
	else
		ReadEntries(transcript, &list);
	transcript->hasMessages |= FieldIsEmpty(&list);
	if (FieldIsObject(document))
		ReadResponse(transcript, document, &list);
}

/* Names the first thing that should have been a message */
static void
RefuseDocument(const Field *document)
{
	Field list;
	Field first;

	if (!FindList(document, &list))
		FieldRefuseWithHint(FieldIsPresent(&list) ? &list : document, "an array of messages",
							TRANSCRIPT_HINT);
	first = FieldElement(&list, 0);
	FieldRefuseWithHint(&first, "a message", TRANSCRIPT_HINT);
}

/* Calls or results that were passed over must not leave a run to look as if it had none */
static void
RefuseMissedCalls(const Transcript *transcript)
{
	ListCell *cell;

	if (transcript->calls == NIL && transcript->signOfCalls != NULL && !transcript->isLog)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("invalid transcript: its tool calls are in an unknown format"),
						errdetail("No call was found, yet it has \"%s\".", transcript->signOfCalls),
						errhint(TRANSCRIPT_HINT)));
	foreach (cell, transcript->calls)
	{
		const ToolCall *call = lfirst(cell);

		if (call->hasUnreadResult && call->reply.outcome == STEP_UNKNOWN)
			ereport(ERROR,
					(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
					 errmsg("invalid transcript: the result of call %d is in an unknown format",
							foreach_current_index(cell) + 1),
					 errhint(TRANSCRIPT_HINT)));
	}
}

static Transcript *
EmptyTranscript(const text *errorPattern)
{
	MemoryContext lasting = CurrentMemoryContext;
	Transcript *transcript = palloc(sizeof(Transcript));

	*transcript = (Transcript){.lasting = lasting,
							   .errorPattern = errorPattern,
							   .cost = -1,
							   .byId = TextMapEmpty(lasting, sizeof(CallQueue)),
							   .byName = TextMapEmpty(lasting, sizeof(CallQueue)),
							   .tokens.byReply = TextMapEmpty(lasting, sizeof(int64)),
							   .seenLines = TextMapEmpty(lasting, 0)};
	return transcript;
}

Transcript *
ReadTranscript(Jsonb *document, const text *errorPattern)
{
	Transcript *transcript = EmptyTranscript(errorPattern);
	Field root = FieldRoot(document, "transcript");

	transcript->copy = EmptyTranscript(errorPattern);
	transcript->copy->isLog = true;
	if (HoldsSpans(&root))
		FieldRefuseWithHint(&root, "an array of messages",
							"These are spans: read them with otlp_steps.");
	ReadDocument(transcript, &root);
	RefuseUnjoinedChunks(transcript);
	if (!transcript->hasMessages)
		RefuseDocument(&root);
	RefuseMissedCalls(transcript);
	SettleTokens(&transcript->tokens);
	return transcript;
}
