#include "postgres.h"

#include "catalog/pg_collation.h"
#include "common/hashfn.h"
#include "utils/builtins.h"

#include "formats/command_output.h"
#include "formats/crashes.h"
#include "formats/failures.h"
#include "formats/reply.h"

/* Replies are wrapped in a few layers; what lies deeper is the tool's data */
#define MAX_WRAPPERS 4

/* How replies start that report a failure; not "Errors found: 0" or "Error rate: 2%" */
#define DEFAULT_ERROR_PATTERN                                                                      \
	"(?i)^\\s*\\[?(error([]:!,\\s]|$)(?!\\s*(0|none|null)\\s*$"                                    \
	"|(rate|count|log|handling|budget)s?(\\s*([:=\\d]|$)|\\s+(is|are|was|were|for|of|by)\\M))"     \
	"|[\\w.]+(error|exception)[:(]|exception:|traceback \\(|failed to |fatal:)"

enum
{
	FAILED_FLAG,
	TIMEOUT_FLAG,
	PASSED_FLAG,
	STATUS,
	EXIT_CODE,
	ERROR_VALUE,
	TYPE,
	BODY,
	DETAILS,
	MARK_SLOTS
};

static const Keyword markKeys[] = {{"is_error", FAILED_FLAG},        /* Anthropic, MCP, AutoGen */
								   {"tool_call_error", FAILED_FLAG}, /* Agno */
								   {"timed_out", TIMEOUT_FLAG},
								   {"success", PASSED_FLAG},
								   {"ok", PASSED_FLAG},
								   {"status", STATUS},  /* LangChain, Bedrock, Responses */
								   {"state", STATUS},   /* AI SDK */
								   {"outcome", STATUS}, /* Pydantic AI, Gemini */
								   {"exit_code", EXIT_CODE},
								   {"return_code", EXIT_CODE},
								   {"exit_status", EXIT_CODE},
								   {"error", ERROR_VALUE},      /* Inspect AI, Gemini, Responses */
								   {"error_text", ERROR_VALUE}, /* AI SDK */
								   {"err", ERROR_VALUE},        /* Codex */
								   {"part_kind", TYPE},
								   {"type", TYPE},
								   {"content", BODY},
								   {"output", BODY},
								   {"result", BODY},
								   {"response", BODY},
								   {"aggregated_output", BODY}, /* Codex */
								   {"value", BODY},             /* AI SDK */
								   {"json", BODY},              /* Bedrock */
								   {"text", BODY},
								   {"return_value", BODY},
								   {"data", BODY},
								   {"kwargs", BODY},      /* LangChain */
								   {"metadata", DETAILS}, /* Codex */
								   {"extra", DETAILS},    /* mini-swe-agent, ATIF */
								   {NULL}};

/* What has been found out about a reply */
typedef struct Verdict
{
	StepStatus stated;  /* by flags and exit codes */
	StepStatus worded;  /* by a framework's sentence */
	const char *error;  /* the innermost that an object reports */
	const char *steady; /* the reply without its timings, where it has any */
	const char *inner;  /* the innermost words of a reply that is wrapped */
} Verdict;

static void JudgeBody(const Field *body, int depth, Verdict *verdict);

/* Most replies can be ruled out by their first word, far quicker than by the default pattern */
static bool
MayMatchDefault(const char *reply)
{
	const char *word = reply + strspn(reply, " \t\r\n\f\v[");
	char after = word[strcspn(word, " \t\r\n\"{:(")];

	return after == ':' || after == '(' || (*word != '\0' && strchr("eEtTfF", *word) != NULL);
}

/* Matches in the C locale, so that the database's own changes nothing */
bool
MatchesErrorPattern(const text *pattern, const char *reply)
{
	if (pattern == NULL && !MayMatchDefault(reply))
		return false;
	return DatumGetBool(DirectFunctionCall2Coll(
		textregexeq, C_COLLATION_OID, CStringGetTextDatum(reply),
		pattern != NULL ? PointerGetDatum(pattern) : CStringGetTextDatum(DEFAULT_ERROR_PATTERN)));
}

/* What a tool replied: its text blocks, a line each, or whatever else it gave */
static char *
ReplyText(const Field *body)
{
	StringInfoData text;

	if (!FieldIsArray(body))
		return FieldIsPresent(body) ? FieldAsText(body) : pstrdup("");

	initStringInfo(&text);
	for (int i = 0; i < FieldLength(body); i++)
	{
		Field block = FieldElement(body, i);
		Field part = FieldIsObject(&block) ? FieldMemberOr(&block, "text", "json") : block;

		if (FieldIsPresent(&part))
			appendStringInfo(&text, "%s%s", text.len > 0 ? "\n" : "", FieldAsText(&part));
	}
	return text.data;
}

/* A flag that is true or false; anything else says nothing */
static StepStatus
OutcomeOfFlag(const Field *flag, bool meansFailure)
{
	static const Keyword words[] = {{"true", true}, {"false", false}, {NULL}};
	int value = FieldWordOr(flag, words, -1);

	if (value < 0)
		return STEP_UNKNOWN;
	return value == meansFailure ? STEP_FAILED : STEP_PASSED;
}

/* Zero passes, any other number fails */
static StepStatus
OutcomeOfExitCode(const Field *code)
{
	Numeric number = FieldAsNumeric(code);

	if (number == NULL)
		return STEP_UNKNOWN;
	return strcmp(numeric_normalize(number), "0") == 0 ? STEP_PASSED : STEP_FAILED;
}

/* Whether the value of a key named "error" reports one. A number there is a measurement. */
static bool
ReportsError(const Field *error)
{
	static const Keyword none[] = {{"false", true}, {"none", true}, {"null", true}, {NULL}};

	return !FieldIsEmpty(error) && error->value.type != jbvNumeric &&
		   !FieldWordOr(error, none, false);
}

/* The outcome that an object's marks state, but for its status word */
static StepStatus
OutcomeOfMarks(const Field *marks)
{
	StepStatus outcomes[] = {OutcomeOfFlag(&marks[FAILED_FLAG], true),
							 OutcomeOfFlag(&marks[PASSED_FLAG], false),
							 OutcomeOfExitCode(&marks[EXIT_CODE])};
	StepStatus stated = STEP_UNKNOWN;
	StepStatus ofType = FieldWordOr(&marks[TYPE], resultTypes, STEP_UNKNOWN);
	Field inner[MARK_SLOTS];

	for (size_t i = 0; i < lengthof(outcomes); i++)
		stated = Max(stated, outcomes[i]);
	if (ofType != STEP_UNKNOWN)
		return ofType;
	if ((stated == STEP_UNKNOWN && ReportsError(&marks[ERROR_VALUE])) ||
		FieldHasWord(&marks[TYPE], "tool_result_error") ||
		OutcomeOfFlag(&marks[TIMEOUT_FLAG], true) == STEP_FAILED)
		return STEP_FAILED;

	/* Details, the outcome of a shell call of Responses, and Rust's Ok hold marks a level down */
	for (int slot = PASSED_FLAG; slot < MARK_SLOTS; slot++)
		if ((slot == DETAILS || slot <= STATUS) && FieldIsObject(&marks[slot]))
		{
			StepStatus flagged;
			StepStatus exited;

			FieldPick(&marks[slot], markKeys, inner, MARK_SLOTS);
			if (!FieldIsPresent(&inner[EXIT_CODE]))
				inner[EXIT_CODE] = FieldMember(&marks[slot], "exit"); /* opencode */
			flagged = OutcomeOfFlag(&inner[FAILED_FLAG], true);
			exited = FieldIs(&inner[TYPE], "timeout") ? STEP_FAILED
													  : OutcomeOfExitCode(&inner[EXIT_CODE]);
			stated = Max(stated, Max(flagged, exited));
		}
	return stated;
}

/* The error that an object reports, with its type; or NULL */
static const char *
ReportedError(const Field *error)
{
	Field type = FieldAt(error, KEYS("type"));
	Field message = FieldAt(error, KEYS("message"));

	if (FieldIsPresent(&message))
		return FieldIsPresent(&type) ? psprintf("%s: %s", FieldAsText(&type), FieldAsText(&message))
									 : FieldAsText(&message);
	return ReportsError(error) && error->value.type != jbvBool ? FieldAsText(error) : NULL;
}

/* A reply in words, or JSON in a string */
static void
JudgeText(const Field *body, int depth, Verdict *verdict)
{
	const char *text = FieldAsText(body);
	const char *start = text + strspn(text, " \t\r\n");
	CommandOutput output;
	StepStatus worded;

	if (*start == '{')
	{
		Field document = FieldDecoded(body);

		if (FieldIsObject(&document))
			JudgeBody(&document, depth, verdict);
		return;
	}
	output = ReadCommandOutput(start);
	worded = MeaningOfReply(output.words != NULL ? output.words : start);
	verdict->stated = Max(verdict->stated, output.outcome);
	verdict->worded = Max(verdict->worded, worded);
	if (output.words != NULL)
		verdict->steady = output.words;
}

/* A reply that is an object. A status other than "error" may be that of an order or a job. */
static void
JudgeObject(const Field *object, int depth, Verdict *verdict)
{
	Field marks[MARK_SLOTS];
	StepStatus stated;

	FieldPick(object, markKeys, marks, MARK_SLOTS);
	stated = FieldIs(&marks[STATUS], "error") ? STEP_FAILED : OutcomeOfMarks(marks);
	verdict->stated = Max(verdict->stated, stated);
	if (stated == STEP_FAILED && ReportedError(&marks[ERROR_VALUE]) != NULL)
		verdict->error = ReportedError(&marks[ERROR_VALUE]);

	/* What a command printed does not overrule its exit code */
	if (stated != STEP_UNKNOWN && FieldIsObject(&marks[DETAILS]) && FieldIsString(&marks[BODY]))
		verdict->steady = FieldAsText(&marks[BODY]);
	else if (!FieldIsPresent(&marks[EXIT_CODE]) && FieldIsPresent(&marks[BODY]))
	{
		if (!FieldIsObject(&marks[BODY]))
			verdict->inner = ReplyText(&marks[BODY]);
		JudgeBody(&marks[BODY], depth + 1, verdict);
	}
}

/* A reply of any shape. In an array only blocks of content count: other objects are data. */
static void
JudgeBody(const Field *body, int depth, Verdict *verdict)
{
	static const Keyword blockKeys[] = {
		{"text", 0}, {"json", 0}, {"function_response", 0}, {"stdout", 1}, {NULL}};

	if (depth > MAX_WRAPPERS)
		return;
	if (FieldIsString(body))
		JudgeText(body, depth, verdict);
	else if (FieldIsObject(body))
		JudgeObject(body, depth, verdict);
	for (int i = 0; FieldIsArray(body) && i < FieldLength(body); i++)
	{
		Field block = FieldElement(body, i);
		Field held[2];

		if (!FieldIsObject(&block))
			continue;
		FieldPick(&block, blockKeys, held, lengthof(held));
		JudgeBody(FieldIsPresent(&held[1]) ? &block : &held[0], depth + 1, verdict);
	}

	/* Codex has the header in one block, and the output in the next */
	if (FieldIsArray(body) && verdict->steady != NULL && *verdict->steady == '\0')
		verdict->steady = ReadCommandOutput(ReplyText(body)).words;
}

/* The words of a failure: what a command printed, else the innermost error, else the reply */
static const char *
ErrorText(const Field *body, const char *replyText, const Verdict *verdict)
{
	if (verdict->steady != NULL && *verdict->steady != '\0')
		return verdict->steady;
	if (*replyText != '\0' && !FieldIsObject(body))
		return replyText;
	if (verdict->error != NULL)
		return verdict->error;
	if (verdict->inner != NULL && *verdict->inner != '\0')
		return verdict->inner;
	return FieldIsEmpty(body) ? NULL : FieldAsText(body);
}

/* Frameworks report a stop as an error, whose words may lie in any of these */
static StepStatus
FailureOrStop(const char *error, const Verdict *verdict)
{
	const char *texts[] = {error, verdict->error, verdict->inner};

	for (size_t i = 0; i < lengthof(texts); i++)
		if (IsStop(MeaningOfError(texts[i])))
			return MeaningOfError(texts[i]);
	return STEP_FAILED;
}

/* What marks and sentences say, or STEP_UNKNOWN */
static StepStatus
OutcomeOfVerdict(const Verdict *verdict)
{
	return verdict->stated != STEP_UNKNOWN ? verdict->stated : verdict->worded;
}

/* The same for the same reply, pictures and all */
static uint64
HashReply(const Field *marks, const Verdict *verdict)
{
	if (verdict->steady != NULL)
		return hash_bytes_extended((const unsigned char *) verdict->steady, strlen(verdict->steady),
								   0);
	return FieldHash(&marks[FieldIsEmpty(&marks[BODY]) ? ERROR_VALUE : BODY], 0);
}

/* Whether a reply that nothing marks as a failure is one by the user's pattern, or by the default
 */
static bool
SoundsFailed(const text *pattern, const char *replyText, const Verdict *verdict)
{
	return MatchesErrorPattern(pattern, replyText) ||
		   (verdict->inner != NULL && MatchesErrorPattern(pattern, verdict->inner));
}

/* The result's own marks must be ones that we know */
Reply
JudgeResult(const Field *result, const text *pattern)
{
	Field marks[MARK_SLOTS];
	Verdict verdict = {0};
	Reply reply = {0};
	int status = STATUS_REPLIED;
	const char *replyText;

	FieldPick(result, markKeys, marks, MARK_SLOTS);
	if (FieldIsPresent(&marks[FAILED_FLAG]))
		FieldBool(&marks[FAILED_FLAG]);
	if (FieldIsPresent(&marks[STATUS]) && !FieldIsObject(&marks[STATUS]))
		status =
			FieldWord(&marks[STATUS], statusWords, "a status such as \"success\" or \"error\"");
	if (status != STATUS_REPLIED && IsStop(status))
		return (Reply){.outcome = status};

	verdict.stated = status == STEP_FAILED ? STEP_FAILED : OutcomeOfMarks(marks);
	if (status == STEP_UNKNOWN && verdict.stated != STEP_FAILED)
		return reply;
	replyText = ReplyText(&marks[BODY]);
	if (!FieldIsPresent(&marks[EXIT_CODE]))
		JudgeBody(&marks[BODY], 0, &verdict);
	else if (OutcomeOfExitCode(&marks[EXIT_CODE]) == STEP_FAILED)
		verdict.steady = CommandError(FieldAsText(&marks[EXIT_CODE]), replyText);

	reply.outcome = OutcomeOfVerdict(&verdict);
	if (reply.outcome == STEP_UNKNOWN && status != STEP_PASSED)
		reply.outcome = SoundsFailed(pattern, replyText, &verdict) ? STEP_FAILED : STEP_PASSED;
	else if (reply.outcome == STEP_UNKNOWN || reply.outcome == STEP_PASSED)
		reply.outcome = pattern != NULL && SoundsFailed(pattern, replyText, &verdict) ? STEP_FAILED
																					  : STEP_PASSED;

	if (reply.outcome == STEP_FAILED)
	{
		reply.error = ReportedError(&marks[ERROR_VALUE]);
		if (reply.error == NULL)
			reply.error = ErrorText(&marks[BODY], replyText, &verdict);
		reply.outcome = FailureOrStop(reply.error, &verdict);
	}
	reply.hash = HashReply(marks, &verdict);
	return reply;
}

Reply
JudgeOutput(const Field *output, const char *name, const Field *arguments)
{
	Verdict verdict = {0};
	Reply reply = {0};

	JudgeBody(output, 0, &verdict);
	reply.outcome = OutcomeOfVerdict(&verdict);
	if (reply.outcome == STEP_UNKNOWN)
	{
		const char *words = FieldIsObject(output) ? verdict.inner : ReplyText(output);

		if (words != NULL && IsOnlyError(words) && !MayShowError(name, arguments, words))
			reply.outcome = STEP_FAILED;
	}
	if (reply.outcome != STEP_UNKNOWN && reply.outcome != STEP_PASSED)
		reply.error = ErrorText(output, ReplyText(output), &verdict);
	if (reply.outcome == STEP_FAILED)
		reply.outcome = FailureOrStop(reply.error, &verdict);
	return reply;
}

/* The same for the views: the words of a failure or of a stop, which _stop tells apart; else NULL
 */
PG_FUNCTION_INFO_V1(error_of_output);
Datum
error_of_output(PG_FUNCTION_ARGS)
{
	Field output = FieldRoot(PG_GETARG_JSONB_P(0), "output");
	Field arguments = FieldRoot(PG_GETARG_JSONB_P(2), "arguments");
	Reply reply = JudgeOutput(&output, text_to_cstring(PG_GETARG_TEXT_PP(1)), &arguments);

	if (reply.outcome == STEP_UNKNOWN || reply.outcome == STEP_PASSED)
		PG_RETURN_NULL();
	if (IsStop(reply.outcome) && !IsStop(MeaningOfError(reply.error)))
		reply.error = "cancelled";
	PG_RETURN_TEXT_P(cstring_to_text(reply.error != NULL ? reply.error : ""));
}

/* What an object's status word says of its outcome, if it is a word that we know */
static StepStatus
OutcomeOfStatus(const Field *marks)
{
	int status = FieldWordOr(&marks[STATUS], statusWords, STEP_UNKNOWN);

	return status != STATUS_REPLIED ? status : STEP_UNKNOWN;
}

bool
StatesFailure(const Field *result)
{
	Field marks[MARK_SLOTS];
	Field inner[MARK_SLOTS];

	FieldPick(result, markKeys, marks, MARK_SLOTS);
	if (FieldIsObject(&marks[BODY]))
	{
		FieldPick(&marks[BODY], markKeys, inner, MARK_SLOTS);
		if (OutcomeOfMarks(inner) == STEP_FAILED)
			return true;
	}
	return OutcomeOfMarks(marks) >= STEP_FAILED || OutcomeOfStatus(marks) >= STEP_FAILED;
}

/* "completed" may only mean that the model wrote all of the call */
bool
CarriesResult(const Field *call)
{
	Field marks[MARK_SLOTS];

	FieldPick(call, markKeys, marks, MARK_SLOTS);
	return FieldIsPresent(&marks[BODY]) || OutcomeOfMarks(marks) != STEP_UNKNOWN ||
		   OutcomeOfStatus(marks) != STEP_UNKNOWN;
}
