#include "postgres.h"

#include <math.h>

#include "catalog/pg_collation.h"
#include "utils/builtins.h"
#include "utils/formatting.h"

#include "files/run.h"

/* A mean of full marks may fall short by rounding */
#define FULL_MARKS (1 - 1e-6)
#define MAX_LIKELY_VERDICTS 8
#define MAX_LIKELY_DEPTH 3

/* The names of evaluations that measure something bad, and of those that measure its absence */
#define BAD_NAMES                                                                                  \
	"hallucinat|toxic|bias|harm(?!less)|unsafe|unfaithful|incorrect|irrelevan|refus|frustrat"      \
	"|violat|jailbreak|injection|malicious|profan|contradict|distance|perplexity|mistake|error"    \
	"|fail|leak|violen|sexual|nsfw|abus|offensive|spam|misuse|unethical|criminal|stereotyp|attack" \
	"|noise|wrong|inaccura|incomplete|ungrounded|invalid|defect|flagged|omission|latency"          \
	"|(^|[^a-z])(pii|loss|risk|hate)"
#define GOOD_NAMES                                                                                 \
	"(^|[.])((no|non|not|without)[^a-z]|unbiased)|[^a-z]free$|pass[^a-z]*(or[^a-z]*)?fail"

static bool
NameMatches(const char *name, const char *pattern)
{
	return DatumGetBool(DirectFunctionCall2Coll(
		texticregexeq, C_COLLATION_OID, CStringGetTextDatum(name), CStringGetTextDatum(pattern)));
}

bool
MayBeHighWhenBad(const char *name)
{
	return name != NULL && NameMatches(name, BAD_NAMES) && !NameMatches(name, GOOD_NAMES);
}

PG_FUNCTION_INFO_V1(may_be_high_when_bad);
Datum
may_be_high_when_bad(PG_FUNCTION_ARGS)
{
	PG_RETURN_BOOL(MayBeHighWhenBad(text_to_cstring(PG_GETARG_TEXT_PP(0))));
}

/* Whether a 1 or a "yes" may mean a bad run. A path that compares says itself what passes. */
static bool
MayBeUpsideDown(const Choice *choice, JsonbValue value)
{
	static const char *const plain[] = {"pass", "passed", "fail", "failed", "correct", "incorrect",
										"C",    "I",      "P",    "N",      NULL};

	return choice->mayBeHighWhenBad && !JsonIsAnyWord(value, plain) &&
		   !(value.type == jbvBool && choice->text != NULL &&
			 strpbrk(choice->text, "<>=!") != NULL);
}

/* Only full marks are a success. A score above 1 is on a scale that cannot be known. */
static bool
ParseVerdict(JsonbValue value, Flag *verdict, double *score)
{
	/* Inspect AI's grades: correct, incorrect, partial and no answer */
	static const char *const failing[] = {"I", "P", "N", "partial", NULL};

	*score = NAN;
	if (ParseStatus(value, verdict))
		return true;
	if (JsonIsWord(value, "C") || JsonIsAnyWord(value, failing))
		*verdict = FlagOf(JsonIsWord(value, "C"));
	else if (!ParseNumber(value, score))
		return false;
	else if (*score <= 1)
		*verdict = FlagOf(*score >= FULL_MARKS);
	return true;
}

/*
 * Langfuse lists a trace's scores, of any number of raters. This is one that the majority agrees
 * with, or else one that is no verdict. A tie has none.
 */
static JsonbValue
FindScore(JsonbValue scores, const char *name)
{
	JsonbValue sides[2] = {NO_VALUE, NO_VALUE};
	int lead = 0;

	for (int i = 0; i < JsonLength(scores); i++)
	{
		JsonbValue given = JsonElement(scores, i);
		JsonbValue label = JsonAt(given, "string_value");
		JsonbValue value = IsBlank(label) ? JsonAt(given, "value") : label;
		Flag verdict;
		double score;

		if (!JsonIsWord(JsonAt(given, "name"), name) || IsBlank(value) ||
			!IsBlank(JsonAt(given, "observation_id")))
			continue;
		if (!ParseVerdict(value, &verdict, &score) || verdict == FLAG_NULL)
			return value;
		sides[verdict == FLAG_TRUE] = value;
		lead += verdict == FLAG_TRUE ? 1 : -1;
	}
	return lead != 0 ? sides[lead > 0] : NO_VALUE;
}

void
ReadVerdict(Reading *reading, Run *run, const Record *record, bool isStep)
{
	Slot slot = VERDICT;
	const char *key = reading->verdict.text;
	JsonbValue value;
	Flag verdict;
	double score;

	if (key != NULL)
	{
		value = FindChoice(&reading->verdict, reading->current);
		if (JsonHas(value, "value"))
			value = JsonMember(value, "value");
		else if (value.type == jbvNull)
			value = FindScore(JsonMember(record->object, "scores"), key);
	}
	else
	{
		if (!isStep && !RecordHas(record, slot))
			slot = RecordHas(record, SUCCESS) ? SUCCESS : SCORE;
		key = record->keys[slot];
		value = record->values[slot];
	}

	if (value.type != jbvNull && !ParseVerdict(value, &verdict, &score))
	{
		if (reading->oddVerdicts++ == 0)
			reading->oddVerdict =
				psprintf("%s \"%s\" at %s", key, Abridge(value), DescribePlace(reading->current));
	}
	else if (value.type != jbvNull && MayBeUpsideDown(&reading->verdict, value))
		reading->hasDoubtfulVerdicts = true;
	else if (value.type != jbvNull)
	{
		run->verdictKey = key;
		run->score = fmax(run->score, score);

		/* Where the rows of a run disagree, it failed */
		if (verdict != FLAG_NULL && run->verified != FLAG_FALSE)
			run->verified = verdict;
	}
	if (run->verdictKey == NULL && run->likelyVerdicts == NIL)
		run->likelyVerdicts = LikelyVerdicts(record->object, isStep);
}

bool
IsNamedLikeVerdict(JsonbValue key)
{
	static const char *const words[] = {
		"score",  "reward",  "grade",  "pass",  "correct", "succe", "solved", "verdict",
		"result", "outcome", "accura", "verif", "rating",  "judge", "label",  NULL};
	const char *name = asc_tolower(key.val.string.val, key.val.string.len);

	for (const char *const *word = words; *word != NULL; word++)
		if (strstr(name, *word) != NULL)
			return true;
	return false;
}

static List *
AddLikely(List *found, JsonbValue object, const char *above, bool isNamed, int depth, bool isStep)
{
	for (Members members = JsonMembers(object);
		 JsonNext(&members) && list_length(found) < MAX_LIKELY_VERDICTS;)
	{
		bool named = isNamed || IsNamedLikeVerdict(members.key);
		Slot slot = depth == 1 ? SlotOf(members.key) : NO_SLOT;
		char *path;
		Flag flag;
		double score;

		if (slot != NO_SLOT && slot != SCORE && slot != VERDICT &&
			(isStep || (slot != STATUS && slot != SUCCESS)))
			continue;
		path = psprintf("%s%.*s", above, members.key.val.string.len, members.key.val.string.val);
		if (JsonIsObject(members.value) && depth < MAX_LIKELY_DEPTH)
			found =
				AddLikely(found, members.value, psprintf("%s.", path), named, depth + 1, isStep);
		else if (JsonIsPlain(members.value) && !IsBlank(members.value) &&
				 (named ? ParseVerdict(members.value, &flag, &score)
						: ParseStatus(members.value, &flag) && flag != FLAG_NULL))
			found = lappend(found, cstring_to_text(path));
	}
	return found;
}

List *
LikelyVerdicts(JsonbValue object, bool isStep)
{
	return AddLikely(NIL, object, "", false, 1, isStep);
}

/* On a scale of 1 to 5, a 1 is no success */
void
SettleVerdicts(Reading *reading)
{
	TextMap scaled = TextMapEmpty(CurrentMemoryContext, 0);

	for (int i = 0; i < list_length(reading->runs); i++)
	{
		const Run *run = list_nth(reading->runs, i);

		if (run->score > 1)
			TextMapEnter(&scaled, run->verdictKey);
	}
	for (int i = 0; i < list_length(reading->runs); i++)
	{
		Run *run = list_nth(reading->runs, i);

		if (!isnan(run->score) && TextMapFind(&scaled, run->verdictKey) != NULL)
			run->verified = FLAG_NULL;
	}
	if (reading->hasDoubtfulVerdicts)
		ereport(
			WARNING,
			(errmsg("the verdict \"%s\" was left out, as a high value may mean a bad run",
					reading->verdict.text),
			 errhint(
				 "Say what passes with a JSON path, as in $.toxicity < 0.5 or $.flagged == false.")));
	if (reading->oddVerdicts > 0)
		ereport(WARNING,
				(errmsg_plural("%d verdict is no known word and was left out: %s",
							   "%d verdicts are no known word and were left out, first %s",
							   reading->oddVerdicts, reading->oddVerdicts, reading->oddVerdict),
				 errhint("A JSON path can test it, as in $.grade == \"good\".")));
}
