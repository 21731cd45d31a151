/* Messages: whose each is, and where it keeps its calls and results */
#include "postgres.h"

#include "formats/failures.h"
#include "formats/transcript_messages.h"
#include "formats/transcript_parts.h"
#include "formats/usage.h"

const Keyword entryKeys[] = {{"role", ROLE},
							 {"type", TYPE},
							 {"kind", TYPE}, /* Pydantic AI */
							 {"id", ID},
							 {"response_id", ID}, /* Gemini */
							 {"uuid", LINE_ID},   /* Claude Code */
							 {"session_id", SESSION_ID},
							 {"forked_from", COPIED},
							 {"model", MODEL},
							 {"model_name", MODEL},
							 {"timestamp", TIME},
							 {"created_at", TIME},
							 {"created", TIME},
							 {"usage", USAGE},
							 {"usage_metadata", USAGE},      /* LangChain, Gemini */
							 {"metrics", USAGE},             /* ATIF, Agno */
							 {"tokens", USAGE},              /* Gemini CLI */
							 {"models_usage", USAGE},        /* AutoGen */
							 {"token_usage", USAGE},         /* smolagents */
							 {"eval_count", USAGE},          /* Ollama */
							 {"response_metadata", DETAILS}, /* LangChain */
							 {"extra", DETAILS},             /* mini-swe-agent */
							 {"metadata", DETAILS},          /* AI SDK */
							 {"meta", DETAILS},              /* Haystack */
							 {"parts", CONTENT},
							 {"content", CONTENT},

							 {"tool_calls", CALLS},
							 {"tool_invocations", CALLS}, /* AI SDK 4 */
							 {"function_call", SINGLE_CALL},
							 {"invalid_tool_calls", INVALID_CALLS}, /* LangChain */
							 {"additional_kwargs", RAW_FIELDS},
							 {"tool_results", RESULTS},
							 {"tool_responses", RESULTS}, /* AutoGen 0.2 */
							 {"tool_messages", RESULTS},  /* tau2-bench */
							 {"action", ACTION},          /* SWE-agent */

							 {"step_id", STEP_ID}, /* ATIF */
							 {"source", SOURCE},
							 {"observation", OBSERVATION},
							 {"is_copied_context", COPIED},

							 {"message", WRAPPED}, /* Claude Code, and a choice of OpenAI's */
							 {"payload", WRAPPED}, /* Codex */
							 {"item", WRAPPED},
							 {"kwargs", FIELDS}, /* LangChain */
							 {"data", FIELDS},
							 {"info", HEADER}, /* opencode */
							 {"part", PART},
							 {"choices", REPLIES},
							 {"candidates", REPLIES},
							 {"output", REPLIES},

							 /* These repeat what other keys have */
							 {"tool_call_chunks", UNUSED},
							 {"tool_use_result", UNUSED},
							 {NULL}};

/* A message's role; or its type or class, where it has no role */
static const Keyword roles[] = {{"assistant", ROLE_MODEL},
								{"user", ROLE_OTHER},
								{"tool", ROLE_TOOL},
								{"system", ROLE_OTHER},
								{"developer", ROLE_OTHER},
								{"function", ROLE_TOOL},
								{"model", ROLE_MODEL}, /* Gemini */
								{"gemini", ROLE_MODEL},
								{"agent", ROLE_MODEL},        /* ATIF */
								{"ipython", ROLE_TOOL},       /* Llama */
								{"session_meta", ROLE_OTHER}, /* Hermes */
								{"exit", ROLE_OTHER},         /* mini-swe-agent */
								{"request", ROLE_OTHER},      /* Pydantic AI */
								{"response", ROLE_MODEL},
								{"tool_result", ROLE_TOOL}, /* pi */
								{"bash_execution", ROLE_OTHER},

								/* LangChain */
								{"human", ROLE_OTHER},
								{"ai", ROLE_MODEL},
								{"HumanMessage", ROLE_OTHER},
								{"SystemMessage", ROLE_OTHER},
								{"AIMessage", ROLE_MODEL},
								{"AIMessageChunk", ROLE_MODEL},
								{"ToolMessage", ROLE_TOOL},
								{"FunctionMessage", ROLE_TOOL},

								/* AutoGen */
								{"TextMessage", ROLE_OTHER},
								{"UserMessage", ROLE_OTHER},
								{"AssistantMessage", ROLE_CALLS},
								{"ToolCallRequestEvent", ROLE_CALLS},
								{"ToolCallExecutionEvent", ROLE_RESULTS},
								{"FunctionExecutionResultMessage", ROLE_RESULTS},
								{"ToolCallSummaryMessage", ROLE_SUMMARY},
								{NULL}};

/* Harnesses without function calling have the model write these in its text */
static const char *const callTags[] = {"<tool_call>",  "<function=",      "<function_calls>",
									   "[TOOL_CALLS]", "\nAction Input:", "Calling tools:\n"};

/* Notes a call that the model wrote as text. The agents whose logs we know run none such. */
static void
FindCallInText(Transcript *transcript, const Field *content)
{
	Field text = FieldIsObject(content) ? FieldMember(content, "text") : *content;
	bool wanted = transcript->calls == NIL && !transcript->isLog;
	const char *words = wanted ? FieldAsText(&text) : NULL;

	for (size_t i = 0; words != NULL && i < lengthof(callTags); i++)
		if (strstr(words, callTags[i]) != NULL)
			transcript->signOfCalls = callTags[i];
}

bool
ReadContent(Transcript *transcript, const Field *content, Role role)
{
	bool hadTools = false;

	if (!FieldIsArray(content))
	{
		hadTools = role != ROLE_TOOL && ReadPart(transcript, content);
		if (role == ROLE_MODEL)
			FindCallInText(transcript, content);
		return hadTools;
	}
	for (int i = 0; i < FieldLength(content); i++)
	{
		Field part = FieldElement(content, i);

		if (ReadPart(transcript, &part))
			hadTools = true;
		else if (role == ROLE_MODEL)
			FindCallInText(transcript, &part);
	}
	return hadTools;
}

/* Parts that were kept in a column of text are JSON in a string. Any other content stays as it is.
 */
static Field
DecodeContent(const Transcript *transcript, const Field *message, const Field *content, Role role)
{
	Field parts;

	if (transcript->isLog || !FieldIsString(content) || FieldIsEmpty(content) ||
		*content->value.val.string.val != '[' || (role == ROLE_TOOL && NamesCall(message)))
		return *content;
	parts = FieldDecoded(content);
	for (int i = 0; FieldIsArray(&parts) && i < FieldLength(&parts); i++)
	{
		Field part = FieldElement(&parts, i);

		if (IsToolPart(&part))
			return (Field){.value = parts.value, .parent = content->parent, .name = content->name};
	}
	return *content;
}

/* The calls that a message lists, in the first of the places where it may */
static void
ReadListedCalls(Transcript *transcript, const Field *slots)
{
	Field raw[ENTRY_SLOTS];

	if (FieldIsEmpty(&slots[CALLS]) && FieldIsEmpty(&slots[INVALID_CALLS]) &&
		FieldIsObject(&slots[RAW_FIELDS]) && !FieldIsEmpty(&slots[RAW_FIELDS]))
	{
		FieldPick(&slots[RAW_FIELDS], entryKeys, raw, ENTRY_SLOTS);
		slots = raw;
	}
	ReadCalls(transcript, &slots[CALLS]);
	ReadCalls(transcript, &slots[INVALID_CALLS]);
	if (FieldIsEmpty(&slots[CALLS]) && !FieldIsEmpty(&slots[SINGLE_CALL]))
		ReadCalls(transcript, &slots[SINGLE_CALL]);
}

/* Without function calling, SWE-agent's call is a command line, named by its first word */
static void
ReadAction(Transcript *transcript, const Field *action)
{
	const char *command = FieldAsText(action);

	command += strspn(command, " \t\r\n");
	TranscriptAddCall(transcript, NULL, pnstrdup(command, strcspn(command, " \t\r\n")), action);
	transcript->awaitsUser = true;
}

static const char *
FirstText(const Field *content)
{
	Field first =
		FieldIsArray(content) && !FieldIsEmpty(content) ? FieldElement(content, 0) : *content;
	Field text = FieldIsObject(&first) ? FieldMember(&first, "text") : first;

	return FieldIsString(&text) ? FieldAsText(&text) : "";
}

/* Whether a user's message is the output of a command, as in SWE-agent and mini-swe-agent */
static bool
IsCommandOutput(const Transcript *transcript, const char *words)
{
	return transcript->awaitsUser || StartsWith(words, "<returncode>") ||
		   StartsWith(words, COMMAND_RAISED) || StartsWith(words, COMMAND_TIMED_OUT);
}

/*
 * The results of an ATIF step. One without an id answers a waiting call; if the step has calls but
 * none waits, it is a remark of the harness.
 */
static void
ReadObservation(Transcript *transcript, const Field *observation, int callCount)
{
	Field results = FieldMember(observation, "results");

	for (int i = 0; i < FieldLengthOrZero(&results); i++)
	{
		Field result = FieldElement(&results, i);
		Field id = FieldMember(&result, "source_call_id");

		if (FieldIsPresent(&id) || callCount == 0 || i < callCount)
			ReadResult(transcript, &result);
	}
}

/* Ollama has its counts on the response itself */
const Field *
UsageOf(const Field *slots)
{
	return FieldIsNamed(&slots[USAGE], "eval_count") ? slots[USAGE].parent : &slots[USAGE];
}

/* Takes the first of the counts among a provider's details that is not 0, unless one is known */
static void
FindUsage(const Field *details, Field *usage)
{
	static const Keyword keys[] = {{"token_usage", 0},
								   {"usage", 1},
								   {"usage_metadata", 2},
								   {"total_usage", 3},
								   {"tokens", 4},
								   {"token_count", 4},
								   {"estimated_token_usage", 4},
								   {"amazon-bedrock-invocationMetrics", 4},
								   {"response", 5},
								   {"metadata", 5},
								   {NULL}};
	Field places[6];
	Field *deeper = &places[5];

	if (!FieldIsObject(details) || TokensOfObject(usage) > 0)
		return;
	FieldPick(details, keys, places, lengthof(places));
	*deeper = FieldAt(deeper, KEYS("usage"));
	for (size_t i = 0; i < lengthof(places) && TokensOfObject(usage) <= 0; i++)
		if (TokensOfObject(&places[i]) >= 0)
			*usage = places[i];
}

/* Counts the tokens and the cost of a model's message, wherever it has them */
static void
ReadUsage(Transcript *transcript, const Field *slots)
{
	Field cost = FieldIsObject(&slots[HEADER]) ? FieldAt(&slots[HEADER], KEYS("cost"))
											   : FieldAt(&slots[USAGE], KEYS("cost"));
	Field usage = *UsageOf(slots);

	FindUsage(&slots[HEADER], &usage);
	FindUsage(&slots[DETAILS], &usage);
	FindUsage(&slots[RAW_FIELDS], &usage);

	/* LangChain may have the counts loose among the details */
	if (FieldIsPresent(&slots[DETAILS]) && FieldIsNamed(&slots[DETAILS], "response_metadata") &&
		TokensOfObject(&usage) < 0)
		usage = slots[DETAILS];
	CountTokens(&transcript->tokens, &usage);
	transcript->cost = AddAmounts(transcript->cost, TotalOfParts(&cost));
}

/* A message of the model, with its calls */
static void
ReadModelMessage(Transcript *transcript, const Field *slots, const Field *content)
{
	int before = list_length(transcript->calls);

	transcript->hasReply = true;
	transcript->awaitsUser = false;
	transcript->stop = STEP_UNKNOWN;
	BeginModelReply(&transcript->tokens, &slots[ID]);
	ReadUsage(transcript, slots);
	if (!ReadContent(transcript, content, ROLE_MODEL) || !FieldIsArray(content) ||
		!FieldIsPresent(&slots[CALLS]) || !FieldIsNamed(&slots[CALLS], "tool_invocations"))
		ReadListedCalls(transcript, slots);
	if (list_length(transcript->calls) == before && FieldIsString(&slots[ACTION]) &&
		!FieldIsEmpty(&slots[ACTION]))
		ReadAction(transcript, &slots[ACTION]);
	ReadResults(transcript, &slots[RESULTS]);
	if (FieldIsObject(&slots[OBSERVATION]))
	{
		/* No earlier call is answered here */
		if (list_length(transcript->calls) == before)
			transcript->byOrder.first = NULL;
		ReadObservation(transcript, &slots[OBSERVATION], list_length(transcript->calls) - before);
	}
}

/* For Gemini, Agno joins the results of a turn in one message, and lists them as its calls */
static bool
ListsResults(const Field *calls)
{
	Field first = FieldIsArray(calls) && !FieldIsEmpty(calls) ? FieldElement(calls, 0) : *calls;
	Field content = FieldIsObject(&first) ? FieldMember(&first, "content") : (Field){0};

	return FieldIsPresent(&content);
}

/* A message of neither a model nor a tool, which may still hold a result */
static void
ReadUserMessage(Transcript *transcript, const Field *message, const Field *content)
{
	const char *words;

	if (ReadContent(transcript, content, ROLE_OTHER))
		return;
	words = FirstText(content);
	if (IsCommandOutput(transcript, words))
	{
		ReadResult(transcript, message);
		transcript->awaitsUser = false;
	}
	else if (transcript->isLog && *words == '[' && MeaningOfReply(words) == STEP_CANCELLED)
		transcript->stop = STEP_CANCELLED;
}

void
ReadMessage(Transcript *transcript, const Field *message, const Field *slots, Role role)
{
	Field content = DecodeContent(transcript, message, &slots[CONTENT], role);

	transcript->hasMessages = true;
	transcript->turn++;
	if (role == ROLE_SUMMARY)
		return;
	if (role != ROLE_TOOL)
		RefuseUnreadCalls(transcript, message, entryKeys);

	/* AutoGen has a model's words in messages that may as well be a person's */
	if (role != ROLE_MODEL && FieldIsNamed(&slots[USAGE], "models_usage"))
	{
		BeginModelReply(&transcript->tokens, &slots[ID]);
		ReadUsage(transcript, slots);
	}

	if (role == ROLE_MODEL)
		ReadModelMessage(transcript, slots, &content);
	else if (role == ROLE_CALLS && FieldIsArray(&content))
		ReadCalls(transcript, &content);
	else if (role == ROLE_RESULTS || !FieldIsEmpty(&slots[RESULTS]))
		ReadResults(transcript, role == ROLE_RESULTS ? &content : &slots[RESULTS]);
	else if (ListsResults(&slots[CALLS]))
		ReadResults(transcript, &slots[CALLS]);
	else if (role != ROLE_TOOL)
		ReadUserMessage(transcript, message, &content);
	else if (!ReadContent(transcript, &content, role))
	{
		ReadResult(transcript, message);
		transcript->awaitsUser = false;
	}

	/* In some benchmarks the user has tools too */
	if (role == ROLE_OTHER && !ListsResults(&slots[CALLS]))
		ReadListedCalls(transcript, slots);
}

/* A role that we do not know is passed over, unless it may be that of a tool or of a model */
static Role
ReadRole(Transcript *transcript, const Field *word, const Field *slots)
{
	Role role = FieldWordOr(word, roles, ROLE_NONE);

	if (role == ROLE_NONE && (!FieldIsEmpty(&slots[CALLS]) || NamesCall(slots[ROLE].parent) ||
							  (!transcript->isLog && TranscriptOpenCall(transcript, NULL) != NULL)))
		FieldRefuse(word, "a role such as \"user\", \"assistant\" or \"tool\"");
	return role;
}

Role
RoleOf(Transcript *transcript, const Field *slots)
{
	if (FieldIsPresent(&slots[ROLE]))
		return ReadRole(transcript, &slots[ROLE], slots);
	if (FieldIsPresent(&slots[STEP_ID]) && FieldIsPresent(&slots[SOURCE]))
		return ReadRole(transcript, &slots[SOURCE], slots);
	if (FieldIsObject(&slots[HEADER]) && FieldIsArray(&slots[CONTENT]))
	{
		Field role = FieldMember(&slots[HEADER], "role");

		return ReadRole(transcript, &role, slots);
	}

	/* LangChain's dumps end their id with the class */
	if (FieldIsObject(&slots[FIELDS]) && FieldIsArray(&slots[ID]) && !FieldIsEmpty(&slots[ID]))
	{
		Field class = FieldElement(&slots[ID], FieldLength(&slots[ID]) - 1);

		return FieldWordOr(&class, roles, ROLE_NONE);
	}

	/* These types are parts, too; and Gemini's user may go without a role */
	if (FieldHasWord(&slots[TYPE], "tool_result") ||
		(FieldHasWord(&slots[TYPE], "function") && !FieldIsPresent(&slots[CONTENT]) &&
		 !FieldIsPresent(&slots[FIELDS])))
		return ROLE_NONE;
	return FieldWordOr(&slots[TYPE], roles,
					   FieldIsArray(&slots[CONTENT]) && FieldIsNamed(&slots[CONTENT], "parts")
						   ? ROLE_OTHER
						   : ROLE_NONE);
}
