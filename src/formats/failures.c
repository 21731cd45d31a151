#include "postgres.h"

#include "catalog/pg_collation.h"
#include "common/string.h"
#include "utils/builtins.h"
#include "utils/formatting.h"

#include "formats/failures.h"

#define MAX_GAP_BYTES 300
#define MAX_PREFIXES 3
#define TYPE_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_."

#define CLAUDE_ERROR_TAG "<tool_use_error>"

/*
 * A person's stop in any product's words. It must be of the call itself, and not of an order or
 * the like that the tool reports on. A bare cancel is how JavaScript words an AbortError.
 */
#define CALL_WORD                                                                                  \
	"(the|this|a|tool|function|call|use|operation|request|command|execution|invocation|permission|action|question|run|to)"
#define STOP_WORD "(cancell?ed|rejected|denied|declined|aborted|interrupted|dismissed)"
#define STOP_PATTERN                                                                                              \
	"^((" CALL_WORD " )*(was |has been )?" STOP_WORD " by (the )?user"                                            \
	"|(the )?user (has )?" STOP_WORD "( " CALL_WORD ")*"                                                          \
	"|(the |this )?(tool call|tool execution|tool call execution|operation|request) (was )?(cancell?ed|aborted))" \
	"($|[.:!] ?| \\()"

/*
 * How replies start. A star is any words within the line, "$" is the end, and the first match
 * counts. One that starts with a star is only looked for in errors.
 */
static const Keyword sentences[] = {
	/* Claude Code */
	{"The user doesn't want to", STEP_CANCELLED},
	{"[Request interrupted by user", STEP_CANCELLED},
	{"User rejected tool use", STEP_CANCELLED},
	{"User denied via IDE", STEP_CANCELLED},
	{"The user stopped this call", STEP_CANCELLED},
	{"The user interrupted this script", STEP_CANCELLED},
	{"The agent proposed a plan that was rejected by the user", STEP_CANCELLED},
	{"Tool call rejected -- ", STEP_CANCELLED},
	{"[Tool call refused by user", STEP_CANCELLED},
	{"Interrupted by user", STEP_CANCELLED},
	{"Command aborted before execution", STEP_CANCELLED},
	{"Exit code *\n[Request interrupted by user", STEP_CANCELLED},
	{"Claude requested permissions to ", STEP_SKIPPED},
	{"Permission for this *denied", STEP_SKIPPED},
	{"Permission to use *has been denied", STEP_SKIPPED},
	{"Permission to read *has been denied", STEP_SKIPPED},
	{"Permission to edit *has been denied", STEP_SKIPPED},
	{"Permission prompt was aborted", STEP_CANCELLED},
	{"Tool permission request *aborted", STEP_CANCELLED},
	{"Tool permission request failed: AbortError", STEP_CANCELLED},
	{"The caller cancelled the call before it ran", STEP_SKIPPED},
	{"The call was cancelled before it was sent", STEP_SKIPPED},
	{"WebFetch denied access to ", STEP_SKIPPED},
	{"Slash command execution blocked by permission rules", STEP_SKIPPED},
	{"Output redirection to *was blocked", STEP_SKIPPED},
	{"* was blocked. For security, Claude Code may only", STEP_SKIPPED},
	{"Execution stopped by PreToolUse hook", STEP_SKIPPED},
	{"PreToolUse:* hook ", STEP_SKIPPED},
	{"* operation blocked by hook:", STEP_SKIPPED},
	{"This command requires approval", STEP_SKIPPED},
	{"This Bash command contains multiple operations.*approval", STEP_SKIPPED},
	{"Sibling tool call errored", STEP_SKIPPED},
	{"Cancelled: parallel tool call", STEP_SKIPPED},
	{"Streaming fallback - tool execution discarded", STEP_SKIPPED},
	{"[Tool call skipped", STEP_SKIPPED},
	{"[Tool call interrupted", STEP_SKIPPED},
	{"[Tool call did not complete", STEP_SKIPPED},
	{"[Tool call not ", STEP_SKIPPED},
	{"[Tool call stopped while running", STEP_SKIPPED},
	{"[Tool call result not in this copy", STEP_SKIPPED},
	{"[Tool call went to the user's app and no result came", STEP_SKIPPED},
	{CLAUDE_ERROR_TAG "Cancelled: ", STEP_SKIPPED},
	{CLAUDE_ERROR_TAG, STEP_FAILED},

	/* Codex */
	{"aborted$", STEP_CANCELLED},
	{"aborted by user", STEP_CANCELLED},
	{"command aborted by user", STEP_CANCELLED},
	{"aborted before MCP handoff: ", STEP_SKIPPED},
	{"aborted before handler start: ", STEP_SKIPPED},
	{"rejected by user", STEP_CANCELLED},
	{"exec command rejected by user", STEP_CANCELLED},
	{"patch rejected by user", STEP_CANCELLED},
	{"user rejected MCP tool call", STEP_CANCELLED},
	{"user cancelled MCP tool call", STEP_CANCELLED},
	{"MCP tool call cancelled", STEP_SKIPPED},
	{"Command blocked by PreToolUse hook: ", STEP_SKIPPED},
	{"Tool call blocked by PreToolUse hook: ", STEP_SKIPPED},
	{"This action was rejected due to unacceptable risk", STEP_SKIPPED},
	{"automatic approval review denied the action", STEP_SKIPPED},
	{"rejected by configuration", STEP_SKIPPED},
	{"patch rejected: *approval settings", STEP_SKIPPED},
	{"approval policy is *; reject command", STEP_SKIPPED},
	{"approval required by policy", STEP_SKIPPED},
	{"`*` rejected: ", STEP_SKIPPED},
	{"exec_command failed*Rejected(", STEP_SKIPPED},
	{"exec_command failed", STEP_FAILED},
	{"exec command rejected", STEP_FAILED},
	{"write_stdin failed:", STEP_FAILED},
	{"collab * failed", STEP_FAILED},
	{"resources/* failed: ", STEP_FAILED},
	{"apply_patch verification failed", STEP_FAILED},
	{"unable to locate image", STEP_FAILED},
	{"unable to process image", STEP_FAILED},
	{"failed to parse function arguments", STEP_FAILED},
	{"execution error:", STEP_FAILED},
	{"tool call error:", STEP_FAILED},
	{"command timed out after ", STEP_FAILED},
	{"unsupported call:", STEP_FAILED},
	{"unsupported custom tool call:", STEP_FAILED},

	/* Gemini CLI */
	{"[Operation Cancelled]", STEP_CANCELLED},
	{"Command was cancelled by user", STEP_CANCELLED},
	{"User cancelled tool execution", STEP_CANCELLED},
	{"User denied execution", STEP_CANCELLED},
	{"User dismissed ask_user dialog", STEP_CANCELLED},
	{"User cancelled entering Plan Mode", STEP_CANCELLED},
	{"User cancelled the plan approval dialog", STEP_CANCELLED},
	{"Plan rejected. *feedback", STEP_CANCELLED},
	{"Web search was cancelled.$", STEP_CANCELLED},
	{"Tool call cancelled while in queue", STEP_CANCELLED},
	{"Authentication cancelled by user", STEP_CANCELLED},
	{"Tool execution blocked: ", STEP_SKIPPED},
	{"Agent execution stopped by hook: ", STEP_SKIPPED},
	{"Tool execution *denied by policy", STEP_SKIPPED},
	{"Tool execution for *requires user confirmation", STEP_SKIPPED},
	{"Command was automatically cancelled because it exceeded", STEP_FAILED},

	/* OpenAI Agents SDK */
	{"Tool execution was not approved", STEP_CANCELLED},
	{"Tool '*' timed out after ", STEP_FAILED},
	{"An error occurred while running the tool", STEP_FAILED},
	{"An error occurred while parsing tool arguments", STEP_FAILED},

	/* LangChain, LangGraph, MCP */
	{"User rejected the tool call", STEP_CANCELLED},
	{"(Interrupt(value=", STEP_WAITING},
	{"[Interrupt(value=", STEP_WAITING},
	{"Tool call * was cancelled - another message came in", STEP_SKIPPED},
	{"Error executing tool", STEP_FAILED},
	{"Error invoking tool", STEP_FAILED},
	{"Error calling tool", STEP_FAILED},
	{"MCP error -32800", STEP_CANCELLED},
	{"MCP error -", STEP_FAILED},
	{"Error: * is not a valid tool, try one of", STEP_FAILED},
	{"Input validation error: ", STEP_FAILED},
	{"Unknown tool: ", STEP_FAILED},

	/* Pydantic AI */
	{"The tool call was denied", STEP_CANCELLED},
	{"Tool not executed - ", STEP_SKIPPED},
	{"Output tool not used - ", STEP_SKIPPED},

	/* Google ADK */
	{"This tool call is rejected", STEP_CANCELLED},
	{"This tool call requires confirmation", STEP_WAITING},

	/* AI SDK, Mastra, opencode, pi */
	{"Tool execution denied.", STEP_CANCELLED},
	{"Tool call execution denied.", STEP_CANCELLED},
	{"Tool call was not approved by the user", STEP_CANCELLED},
	{"The user rejected permission", STEP_CANCELLED},
	{"Tool execution aborted$", STEP_CANCELLED},
	{"Operation aborted$", STEP_CANCELLED},
	{"The user has specified a rule which prevents", STEP_SKIPPED},
	{"Skipped due to queued user message", STEP_SKIPPED},

	/* SWE-agent, mini-swe-agent */
	{"Your proposed edit has introduced new syntax error", STEP_FAILED},
	{"Your action could not be parsed", STEP_FAILED},
	{"No replacement was performed", STEP_FAILED},
	{"The command '*' was cancelled because it took more than", STEP_FAILED},
	{COMMAND_RAISED, STEP_FAILED},
	{COMMAND_TIMED_OUT, STEP_FAILED},

	{"I encountered an error while trying to use the tool", STEP_FAILED}, /* CrewAI */
	{"Workflow * has been cancelled", STEP_CANCELLED},                    /* DBOS */
	{"Awaited * was cancelled", STEP_CANCELLED},
	{"context canceled$", STEP_CANCELLED}, /* Go */
	{"rpc error: code = Canceled", STEP_CANCELLED},
	{"Encountered error: ", STEP_FAILED},                           /* LlamaIndex */
	{"An error occurred while invoking the function", STEP_FAILED}, /* Semantic Kernel */
	{"Tool execution failed", STEP_FAILED},
	{"Tool execution timed out", STEP_FAILED},
	{"Command timed out after ", STEP_FAILED},
	{NULL}};

/* How replies end */
static const Keyword endings[] = {
	{"\n\nFix the errors and try again.", STEP_FAILED},                       /* Pydantic AI */
	{"\n Please fix your mistakes.", STEP_FAILED},                            /* LangGraph */
	{"\n\nCommand aborted", STEP_CANCELLED},                                  /* pi */
	{"<error>Command was aborted before completion</error>", STEP_CANCELLED}, /* Claude Code */
	{" was cancelled before receiving a response", STEP_CANCELLED},           /* Codex */

	/* Python's text for a result of MCP, LangChain or LlamaIndex */
	{" isError=True", STEP_FAILED},
	{" isError=True)", STEP_FAILED},
	{" status='error'", STEP_FAILED},
	{" status='error')", STEP_FAILED},
	{" is_error=True)", STEP_FAILED},
	{NULL}};

/* What opencode says in the tags with which it ends a command's output */
static const Keyword remarks[] = {{" tool terminated command after exceeding timeout", STEP_FAILED},
								  {"\nUser aborted the command", STEP_CANCELLED},
								  {NULL}};

/* Exceptions that are no failure */
static const Keyword exceptions[] = {{"GraphInterrupt", STEP_WAITING}, /* LangGraph */
									 {"NodeInterrupt", STEP_WAITING},
									 {"ParentCommand", STEP_SKIPPED},
									 {"ApprovalRequired", STEP_WAITING}, /* Pydantic AI */
									 {"CallDeferred", STEP_WAITING},
									 {"InterruptException", STEP_WAITING}, /* Strands */
									 {"WaitingForEvent", STEP_WAITING},    /* LlamaIndex */
									 {"WorkflowCancelledByUser", STEP_CANCELLED},
									 {"HumanFeedbackPending", STEP_WAITING},    /* CrewAI */
									 {"RunCancelledException", STEP_CANCELLED}, /* Agno */
									 {"DBOSWorkflowCancelledError", STEP_CANCELLED},
									 {"DBOSAwaitedWorkflowCancelledError", STEP_CANCELLED},
									 {"CancelledError", STEP_CANCELLED}, /* Python */
									 {"KeyboardInterrupt", STEP_CANCELLED},
									 {"GeneratorExit", STEP_SKIPPED},
									 {"AbortError", STEP_CANCELLED}, /* JavaScript */
									 {"APIUserAbortError", STEP_CANCELLED},
									 {"CancellationException", STEP_CANCELLED},      /* Java */
									 {"OperationCanceledException", STEP_CANCELLED}, /* .NET */
									 {"approval", STEP_CANCELLED}, /* Inspect AI */
									 {"cancelled", STEP_CANCELLED},
									 {NULL}};

const Keyword statusWords[] = {{"success", STEP_PASSED},
							   {"ok", STEP_PASSED},
							   {"outcome_ok", STEP_PASSED},

							   {"error", STEP_FAILED},
							   {"failed", STEP_FAILED},
							   {"timeout", STEP_FAILED},
							   {"timed_out", STEP_FAILED},
							   {"incomplete", STEP_FAILED},
							   {"output-error", STEP_FAILED},
							   {"outcome_failed", STEP_FAILED},
							   {"outcome_deadline_exceeded", STEP_FAILED},

							   {"completed", STATUS_REPLIED},
							   {"result", STATUS_REPLIED},
							   {"output-available", STATUS_REPLIED},

							   {"cancelled", STEP_CANCELLED},
							   {"canceled", STEP_CANCELLED},
							   {"interrupted", STEP_CANCELLED},
							   {"aborted", STEP_CANCELLED},
							   {"denied", STEP_CANCELLED},
							   {"declined", STEP_CANCELLED},
							   {"rejected", STEP_CANCELLED},
							   {"output-denied", STEP_CANCELLED},
							   {"skipped", STEP_SKIPPED},
							   {"approval-requested", STEP_WAITING},
							   {"awaiting_approval", STEP_WAITING},
							   {"waiting", STEP_WAITING},
							   {"paused", STEP_WAITING},
							   {"suspended", STEP_WAITING},

							   {"unset", STEP_UNKNOWN},
							   {"in_progress", STEP_UNKNOWN},
							   {"pending", STEP_UNKNOWN},
							   {"running", STEP_UNKNOWN},
							   {"calling", STEP_UNKNOWN},
							   {"searching", STEP_UNKNOWN},
							   {"generating", STEP_UNKNOWN},
							   {"interpreting", STEP_UNKNOWN},
							   {"validating", STEP_UNKNOWN},
							   {"scheduled", STEP_UNKNOWN},
							   {"executing", STEP_UNKNOWN},
							   {"call", STEP_UNKNOWN},
							   {"partial-call", STEP_UNKNOWN},
							   {"input-streaming", STEP_UNKNOWN},
							   {"input-available", STEP_UNKNOWN},
							   {"approval-responded", STEP_UNKNOWN},
							   {NULL}};

const Keyword otlpCodes[] = {{"0", STEP_UNKNOWN},
							 {"1", STEP_PASSED},
							 {"2", STEP_FAILED},
							 {"STATUS_CODE_UNSET", STEP_UNKNOWN},
							 {"STATUS_CODE_OK", STEP_PASSED},
							 {"STATUS_CODE_ERROR", STEP_FAILED},
							 {"UNSET", STEP_UNKNOWN},
							 {"OK", STEP_PASSED},
							 {"ERROR", STEP_FAILED},
							 {NULL}};

const Keyword resultTypes[] = {{"error", STEP_FAILED},
							   {"tool-error", STEP_FAILED}, /* AI SDK */
							   {"error-text", STEP_FAILED},
							   {"error-json", STEP_FAILED},
							   {"execution-denied", STEP_CANCELLED},
							   {"tool-output-denied", STEP_CANCELLED},
							   {"retry-prompt", STEP_FAILED},      /* Pydantic AI */
							   {"invalid_tool_call", STEP_FAILED}, /* LangChain */
							   {NULL}};

static bool
StartsWithSentence(const char *text, const char *sentence)
{
	for (; *sentence != '\0' && *sentence != '*'; sentence++, text++)
	{
		if (*sentence == '$')
			return *text == '\0';
		if (*text != *sentence)
			return false;
	}
	if (*sentence == '\0')
		return true;
	for (int gap = 0; gap < MAX_GAP_BYTES && text[gap] != '\0'; gap++)
		if (StartsWith(text + gap, sentence + 1) || text[gap] == '\n')
			return StartsWith(text + gap, sentence + 1);
	return false;
}

static StepStatus
MeaningOfEnding(const char *text)
{
	size_t length = strlen(text);
	const char *tail = text + length - Min(length, MAX_GAP_BYTES);

	for (const Keyword *ending = endings; ending->word != NULL; ending++)
		if (pg_str_endswith(tail, ending->word))
			return ending->meaning;
	for (const Keyword *remark = remarks; remark->word != NULL; remark++)
		if (pg_str_endswith(tail, "_metadata>") && strstr(tail, remark->word) != NULL)
			return remark->meaning;
	return STEP_UNKNOWN;
}

static char *
LowerFirstLine(const char *text)
{
	int length = 0;

	while (length < MAX_GAP_BYTES && text[length] != '\0' && text[length] != '\n' &&
		   !IS_HIGHBIT_SET(text[length]))
		length++;
	return asc_tolower(text, length);
}

/* A reply that is no error may be a tool's report of a cancel, unless it speaks of the tool */
static bool
SoundsStopped(const char *text, bool isError)
{
	char *line = LowerFirstLine(text);
	bool mayBe = isError ? strstr(line, "user") || strstr(line, "cancel") || strstr(line, "abort")
						 : strstr(line, "user") && strstr(line, "tool");

	return mayBe && DatumGetBool(DirectFunctionCall2Coll(textregexeq, C_COLLATION_OID,
														 CStringGetTextDatum(line),
														 CStringGetTextDatum(STOP_PATTERN)));
}

static StepStatus
MeaningOfSentence(const char *text, bool isError)
{
	for (const Keyword *sentence = sentences; sentence->word != NULL; sentence++)
		if ((*sentence->word == '*' ? isError : *sentence->word == *text) &&
			StartsWithSentence(text, sentence->word))
			return sentence->meaning;
	return SoundsStopped(text, isError) ? STEP_CANCELLED : STEP_UNKNOWN;
}

/* A timer cancels in the same way as a person does, but says so */
static bool
TellsOfTimeout(const char *error)
{
	char *line = asc_tolower(error, Min(strcspn(error, "\n"), MAX_GAP_BYTES));

	return strstr(line, "timeout") || strstr(line, "timed out") || strstr(line, "deadline");
}

/* The meaning of the type that a text starts with, with or without its module */
static StepStatus
MeaningOfType(const char *text, size_t length)
{
	const char *type = text + length;

	while (type > text && type[-1] != '.')
		type--;
	length -= type - text;
	if (type[length] != '\0' && strchr(":(\n", type[length]) == NULL)
		return STEP_UNKNOWN;
	for (const Keyword *exception = exceptions; exception->word != NULL; exception++)
		if (strlen(exception->word) == length && StartsWith(type, exception->word))
			return exception->meaning;
	return STEP_UNKNOWN;
}

StepStatus
MeaningOfReply(const char *text)
{
	StepStatus meaning = MeaningOfEnding(text);

	return meaning != STEP_UNKNOWN ? meaning : MeaningOfSentence(text, false);
}

/* Python names the exception in the first line after a traceback's frames */
static const char *
SkipTraceback(const char *error)
{
	const char *line = error;

	if (error == NULL || !StartsWith(error, "Traceback (") ||
		strstr(error + 1, "\nTraceback (") != NULL)
		return error;
	do
		line = strchr(line, '\n');
	while (line != NULL && *++line == ' ');
	return line != NULL ? line : error;
}

/* Each layer that passes an error on may put its own type before it */
StepStatus
MeaningOfError(const char *error)
{
	const char *start = SkipTraceback(error);
	const char *text = start;

	if (error != NULL && MeaningOfEnding(error) == STEP_CANCELLED)
		return STEP_CANCELLED;
	for (int i = 0; text != NULL && i <= MAX_PREFIXES; i++)
	{
		size_t length = strspn(text, TYPE_LETTERS);
		StepStatus meaning = MeaningOfType(text, length);
		bool mayBeTimer = meaning == STEP_CANCELLED || strstr(LowerFirstLine(text), "user") == NULL;

		if (meaning == STEP_UNKNOWN)
			meaning = MeaningOfSentence(text, true);
		if (meaning == STEP_CANCELLED && mayBeTimer && TellsOfTimeout(start))
			break;
		if (IsStop(meaning))
			return meaning;

		if (StartsWith(text, CLAUDE_ERROR_TAG))
			text += strlen(CLAUDE_ERROR_TAG);
		else
			text = StartsWith(text + length, ": ") ? text + length + 2 : NULL;
	}
	return STEP_FAILED;
}

/* The same for the views: "cancelled", "waiting" or "skipped", and NULL for a failure */
PG_FUNCTION_INFO_V1(stop_of_error);
Datum
stop_of_error(PG_FUNCTION_ARGS)
{
	StepStatus stop = MeaningOfError(text_to_cstring(PG_GETARG_TEXT_PP(0)));

	if (!IsStop(stop))
		PG_RETURN_NULL();
	PG_RETURN_TEXT_P(cstring_to_text(stop == STEP_WAITING   ? "waiting"
									 : stop == STEP_SKIPPED ? "skipped"
															: "cancelled"));
}
