#include "postgres.h"

#include <ctype.h>

#include "common/string.h"
#include "utils/formatting.h"

#include "formats/crashes.h"
#include "formats/reply.h"

#define BLANKS " \t\r\n"

/* In the name of a tool, or as the program of a command */
static const char *const showingWords[] = {
	"cat",  "echo", "error", "errors", "exception", "grep",      "head", "journalctl", "log",
	"logs", "read", "rg",    "stderr", "tail",      "traceback", "view", "viewer",     NULL};

/* How such a tool says that it could not get at the text */
static const char *const missWords[] = {"no such file",      "not found",      "does not exist",
										"permission denied", "is a directory", NULL};

static bool
IsIndented(const char *line)
{
	return *line == ' ' || *line == '\t';
}

/* The start of the line that a place is in */
static const char *
LineStart(const char *text, const char *place)
{
	while (place > text && place[-1] != '\n')
		place--;
	return place;
}

/* An error ends with its first line or its details; in Python, with the line after its frames */
bool
IsOnlyError(const char *text)
{
	const char *end;
	const char *last;

	text += strspn(text, BLANKS);
	if (!MatchesErrorPattern(NULL, text))
		return false;
	for (end = text + strlen(text); strchr(BLANKS, end[-1]) != NULL;)
		end--;
	last = LineStart(text, end);
	return last == text || IsIndented(last) ||
		   (StartsWith(text, TRACEBACK) && IsIndented(LineStart(text, last - 1)));
}

static bool
IsShowingWord(const char *word, size_t length)
{
	for (const char *const *known = showingWords; *known != NULL; known++)
		if (strlen(*known) == length && pg_strncasecmp(word, *known, length) == 0)
			return true;
	return false;
}

/* Looks at each word of a name such as get_pod_logs or readFile */
static bool
HasShowingWord(const char *name)
{
	const char *word = name;

	for (const char *next = name; *next != '\0'; next++)
	{
		CHECK_FOR_INTERRUPTS();
		if (!isalpha((unsigned char) *next))
			word = next + 1;
		else if (!isalpha((unsigned char) next[1]) ||
				 (islower((unsigned char) *next) && isupper((unsigned char) next[1])))
		{
			if (IsShowingWord(word, next + 1 - word))
				return true;
			word = next + 1;
		}
	}
	return false;
}

/* Whether an argument is a command that shows text, a log, or the words that the error starts with
 */
static bool
AsksForText(const Field *argument, const char *error)
{
	const char *text = FieldIsString(argument) ? FieldAsText(argument) : "";
	size_t length = strlen(text);
	size_t program = strcspn(text, " ");
	bool isCommand = argument->parent == NULL || FieldIsNamed(argument, "command") ||
					 FieldIsNamed(argument, "cmd");

	return (isCommand && program < length && IsShowingWord(text, program)) ||
		   pg_str_endswith(text, ".log") ||
		   (length >= strlen("error") && pg_strncasecmp(error, text, length) == 0);
}

static bool
TellsOfMiss(const char *error)
{
	const char *words = asc_tolower(error, strlen(error));

	for (const char *const *miss = missWords; *miss != NULL; miss++)
		if (strstr(words, *miss) != NULL)
			return true;
	return false;
}

bool
MayShowError(const char *name, const Field *arguments, const char *error)
{
	JsonbIterator *members = NULL;
	Field argument;
	bool shows;

	error += strspn(error, BLANKS);
	shows = (name != NULL && HasShowingWord(name)) || AsksForText(arguments, error);
	while (!shows && FieldNextMember(arguments, &members, &argument))
		shows = AsksForText(&argument, error);
	return shows && !TellsOfMiss(error);
}
