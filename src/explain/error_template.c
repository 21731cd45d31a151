/*
 * What is left of an error message once all that varies, or may be secret, is masked. A word stays
 * only if it is a common one, and does not stand where a name or a value does; a number, only if it
 * is an HTTP status. Nothing is learned, so a message always has the same template, and counts by
 * template can be merged.
 */
#include "postgres.h"

#include "lib/stringinfo.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "utils/builtins.h"

#include "explain/common_words.h"
#include "explain/error_template.h"
#include "explain/http_status.h"

#define MASK '*'
#define MAX_TEMPLATE_BYTES 160
#define TRACEBACK "Traceback (most recent call last)"

#define SPACES " \t\r\n\f\v"
#define WORD_BREAKS SPACES ",;:=()[]{}<>|\"`'"

/* Lists of words, each with a space on both sides */
#define SECRET_ENDINGS                                                                             \
	" password passwd pwd passphrase passcode secret token key apikey bearer basic authorization " \
	"credential credentials cookie signature "
#define LINKING_WORDS " is was has been the a an of "
#define VERDICT_WORDS                                                                               \
	" for in on to and or not no too must does did cannot expired invalid incorrect wrong missing " \
	"required revoked rejected provided already error failed mismatch value constraint count "      \
	"limit budget usage "
#define PROSE_KEYS " message msg error detail details reason description error_description "

/* What the words so far say of the next */
typedef enum Expecting
{
	ANY_WORD,
	MAYBE_SECRET, /* "the password ..." */
	SECRET,       /* "password: ..." */
	MORE_SECRET,  /* "password: correct ...", up to a word that says what is wrong with it */
	VALUE,        /* "name=..." */
	PROSE         /* "message": ... */
} Expecting;

typedef struct Masker
{
	const char *start;
	const char *next;
	const char *end;
	Expecting expecting;
	bool inSentence; /* whether it has had a word in lower case, or a mask */
	StringInfo out;
} Masker;

typedef enum Match
{
	WHOLE,
	END
} Match;

static void MaskText(const char *start, const char *end, StringInfo out);

static bool
IsOneOf(char byte, const char *bytes)
{
	return byte != '\0' && strchr(bytes, byte) != NULL;
}

static bool
IsUpper(char byte)
{
	return byte >= 'A' && byte <= 'Z';
}

static bool
IsLower(char byte)
{
	return byte >= 'a' && byte <= 'z';
}

static bool
IsDigit(char byte)
{
	return byte >= '0' && byte <= '9';
}

static bool
IsAlphanumeric(char byte)
{
	return IsUpper(byte) || IsLower(byte) || IsDigit(byte);
}

/* Whether a word is, or ends with, one of a list, in any case */
static bool
IsListed(Label word, const char *list, Match match)
{
	for (const char *entry = list + 1; *entry != '\0';)
	{
		int length = strchr(entry, ' ') - entry;

		if ((match == WHOLE ? word.length == length : word.length >= length) &&
			pg_strncasecmp(word.bytes + (match == END ? word.length - length : 0), entry, length) ==
				0)
			return true;
		entry += length + 1;
	}
	return false;
}

static bool
StartsWith(const char *at, const char *end, const char *prefix)
{
	return end - at >= (ptrdiff_t) strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

/* The name of a class, such as shop.StockError, is code and not data */
static bool
NamesError(Label word)
{
	const char *end = word.bytes + word.length;

	for (const char *at = word.bytes; at < end; at++)
		if (!IsUpper(*at) && !IsLower(*at) && !IsOneOf(*at, "._"))
			return false;
	return StartsWith(Max(word.bytes, end - strlen("Error")), end, "Error") ||
		   StartsWith(Max(word.bytes, end - strlen("Exception")), end, "Exception");
}

/* Whether each part is common, in a word such as "can't", "send_money" or "maxRetries" */
static bool
HasCommonParts(Label word)
{
	const char *end = word.bytes + word.length;

	for (const char *at = word.bytes; at < end;)
	{
		const char *start = at;

		while (at < end && IsUpper(*at))
			at++;
		while (at < end && IsLower(*at))
			at++;
		if (at > start ? !IsCommonWord((Label){start, at - start}) : !IsOneOf(*at++, "_-'&#*?!"))
			return false;
	}
	return true;
}

/* Within a sentence a capital marks a name, even one made of common words */
static bool
MayStay(Label word, bool inSentence)
{
	bool isCapitalized = word.length > 1 && IsUpper(word.bytes[0]) && IsLower(word.bytes[1]);

	return NamesError(word) || (!(inSentence && isCapitalized) && HasCommonParts(word));
}

/* Masks with only punctuation between them become one, so that lists of any length agree */
static void
AddMask(Masker *masker)
{
	StringInfo out = masker->out;
	int length = out->len;

	while (length > 0 && IsOneOf(out->data[length - 1], " ,:-"))
		length--;
	if (length > 0 && out->data[length - 1] == MASK)
		out->len = length - 1;
	appendStringInfoChar(out, MASK);
	masker->expecting = ANY_WORD;
	masker->inSentence = true;
}

static bool
IsInWord(const Masker *masker, const char *at)
{
	if (*at == '\'')
		return at > masker->next + 1 && at + 1 < masker->end && IsLower(at[1]);
	return !IsOneOf(*at, WORD_BREAKS);
}

/* Moves to the next space, or to what closes a bracket or a quotation */
static void
SkipValue(Masker *masker)
{
	const char *start = masker->next;

	while (masker->next < masker->end && !IsOneOf(*masker->next, SPACES))
		masker->next++;
	while (masker->next > start + 1 && IsOneOf(masker->next[-1], ".,;:)]}>"))
		masker->next--;
}

static int
StatusLengthAt(const Masker *masker, const char *at)
{
	bool maybeSecret = masker->expecting == MAYBE_SECRET || masker->expecting == SECRET ||
					   masker->expecting == MORE_SECRET;

	return maybeSecret ? 0 : HttpStatusLength(masker->start, at, masker->end);
}

static void
AddStatus(Masker *masker, Label status)
{
	appendBinaryStringInfo(masker->out, status.bytes, status.length);
	masker->expecting = ANY_WORD;
	masker->inSentence = true;
}

static void
ReadWord(Masker *masker)
{
	const char *end = masker->next;
	Label word = {masker->next, 0};
	Expecting expected = masker->expecting;
	bool afterSecret = expected == MAYBE_SECRET || expected == MORE_SECRET;
	int statusLength = StatusLengthAt(masker, masker->next);

	if (statusLength > 0)
	{
		AddStatus(masker, (Label){masker->next, statusLength});
		masker->next += statusLength;
		return;
	}
	while (end < masker->end && IsInWord(masker, end))
		end++;
	while (end > word.bytes + 1 && IsOneOf(end[-1], ".!?"))
		end--;
	word.length = end - word.bytes;

	if (IsListed(word, " bearer basic ", WHOLE) ||
		(afterSecret && IsListed(word, LINKING_WORDS " - ", WHOLE)) ||
		(afterSecret && IsListed(word, VERDICT_WORDS, WHOLE) && StartsWith(end, masker->end, ":")))
		masker->expecting = MAYBE_SECRET;
	else if (expected == VALUE || expected == SECRET || StartsWith(end, masker->end, "://") ||
			 StartsWith(end, masker->end, ":\\") ||
			 (afterSecret && !IsListed(word, VERDICT_WORDS, WHOLE) &&
			  !IsListed(word, SECRET_ENDINGS, WHOLE)))
	{
		SkipValue(masker);
		AddMask(masker);
		if (expected == SECRET || expected == MORE_SECRET)
			masker->expecting = MORE_SECRET;
		return;
	}
	else if (!MayStay(word, masker->inSentence))
	{
		masker->next = end;
		AddMask(masker);
		if (IsListed(word, SECRET_ENDINGS, END))
			masker->expecting = MAYBE_SECRET;
		return;
	}
	else
		masker->expecting = IsListed(word, SECRET_ENDINGS, END) ? MAYBE_SECRET : ANY_WORD;

	appendBinaryStringInfo(masker->out, word.bytes, word.length);
	masker->inSentence |= IsLower(word.bytes[0]);
	masker->next = end;
}

/* The mark that closes a quotation that opens here, or NULL */
static const char *
ClosingMark(const Masker *masker)
{
	static const char *const marks[][2] = {{"\"", "\""},
										   {"'", "'"},
										   {"`", "`"},
										   {"\xE2\x80\x9C", "\xE2\x80\x9D"},
										   {"\xE2\x80\x98", "\xE2\x80\x99"},
										   {"\xC2\xAB", "\xC2\xBB"},
										   {"\xE3\x80\x8C", "\xE3\x80\x8D"}};
	int known = GetDatabaseEncoding() == PG_UTF8 ? lengthof(marks) : 3;

	for (int i = 0; i < known; i++)
		if (StartsWith(masker->next, masker->end, marks[i][0]))
			return marks[i][1];
	return NULL;
}

/* In an error that came as JSON, the keys and the message are the wording, and stay */
static void
ReadQuotation(Masker *masker, const char *mark)
{
	const char *start = masker->next + strlen(mark);
	const char *end = start;
	Label inside;
	StringInfo out = masker->out;
	bool isKey =
		out->len > 0 &&
		IsOneOf(out->data[out->len - 1 - (out->len > 1 && out->data[out->len - 1] == ' ')], "{,");

	while (end < masker->end &&
		   !(StartsWith(end, masker->end, mark) &&
			 !(*mark == '\'' && end + 1 < masker->end && IsAlphanumeric(end[1]))))
		end += *end == '\\' && end + 1 < masker->end ? 2 : 1;
	inside = (Label){start, end - start};
	masker->next = Min(end + strlen(mark), masker->end);
	isKey = isKey && StartsWith(masker->next, masker->end, ":");

	if (isKey || masker->expecting == PROSE)
	{
		MaskText(start, end, out);
		masker->expecting = !isKey ? ANY_WORD : IsListed(inside, PROSE_KEYS, WHOLE) ? PROSE : VALUE;
	}
	else if (inside.length > 0 && StatusLengthAt(masker, start) == inside.length)
		AddStatus(masker, inside);
	else
		AddMask(masker);
}

/* Returns false at the end of the first line that is whole: what follows is a stack or an output */
static bool
ReadSpace(Masker *masker)
{
	StringInfo out = masker->out;
	bool endsLine = false;

	for (; masker->next < masker->end && IsOneOf(*masker->next, SPACES); masker->next++)
		endsLine |= *masker->next == '\n';
	if (out->len == 0 || out->data[out->len - 1] == ' ')
		return true;
	if (endsLine && !IsOneOf(out->data[out->len - 1], ":,{["))
		return false;
	appendStringInfoChar(out, ' ');
	return true;
}

static void
ReadPunctuation(Masker *masker)
{
	char byte = *masker->next++;

	if (IsOneOf(byte, ":=") && masker->expecting == MAYBE_SECRET)
		masker->expecting = SECRET;
	else if (byte == '=')
		masker->expecting = VALUE;
	else if (IsOneOf(byte, ".,;"))
		masker->expecting = ANY_WORD;
	if (IsOneOf(byte, ".!?:"))
		masker->inSentence = false;
	appendStringInfoChar(masker->out, byte);
}

static void
MaskText(const char *start, const char *end, StringInfo out)
{
	Masker masker = {start, start, end, ANY_WORD, false, out};

	check_stack_depth();
	while (masker.next < end && out->len < MAX_TEMPLATE_BYTES)
	{
		const char *mark = ClosingMark(&masker);
		bool endsSentence = IsOneOf(*masker.next, ".!?") &&
							(masker.next + 1 == end || IsOneOf(masker.next[1], WORD_BREAKS));

		CHECK_FOR_INTERRUPTS();
		if (mark != NULL)
			ReadQuotation(&masker, mark);
		else if (IsOneOf(*masker.next, SPACES))
		{
			if (!ReadSpace(&masker))
				break;
		}
		else if (!endsSentence && IsInWord(&masker, masker.next))
			ReadWord(&masker);
		else
			ReadPunctuation(&masker);
	}
}

/* Python puts the error under its stack, on the first line that is not indented */
static const char *
SkipTraceback(const char *start, const char *end)
{
	if (!StartsWith(start, end, TRACEBACK))
		return start;
	for (const char *at = start; at + 1 < end; at++)
		if (*at == '\n' && !IsOneOf(at[1], SPACES))
			return at + 1;
	return start;
}

text *
ErrorTemplate(const text *message)
{
	const char *start = VARDATA_ANY(message);
	const char *end = start + VARSIZE_ANY_EXHDR(message);
	StringInfoData out;
	int length;

	initStringInfo(&out);
	MaskText(SkipTraceback(start, end), end, &out);
	length = Min(out.len, MAX_TEMPLATE_BYTES);
	while (length > 0 && out.data[length - 1] == ' ')
		length--;
	return cstring_to_text_with_len(out.data, length);
}

PG_FUNCTION_INFO_V1(error_template);
Datum
error_template(PG_FUNCTION_ARGS)
{
	PG_RETURN_TEXT_P(ErrorTemplate(PG_GETARG_TEXT_PP(0)));
}
