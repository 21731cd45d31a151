/*
 * Products spell their counts in many ways, but keep them in a few namespaces. So a count is told
 * by the words of its key. Of several for one thing the largest stands: the rest are its parts, or
 * the zeros of an instrumentor that did not see it.
 */
#include "postgres.h"

#include <math.h>

#include "formats/span.h"
#include "formats/span_conventions.h"
#include "formats/span_usage.h"
#include "formats/usage.h"

#define MAX_KEY_BYTES 100

typedef enum Part
{
	TOTAL,
	INPUT,
	OUTPUT,
	CACHE_READ,
	CACHE_WRITE,
	REASONING,
	PARTS
} Part;

static const Keyword namespaces[] = {{"llm.token_count.", AMOUNT_TOKENS},
									 {"llm.usage.", AMOUNT_TOKENS},
									 {"gen_ai.usage.", AMOUNT_TOKENS},
									 {"gen_ai.aggregated_usage.", AMOUNT_TOKENS},
									 {"ai.usage.", AMOUNT_TOKENS},
									 {"llm.cost.", AMOUNT_COST},
									 {"gen_ai.cost.", AMOUNT_COST},
									 {"codex.turn.token_usage.", AMOUNT_TOKENS},

									 /* Agenta, as it is sent and as it is stored. A span's own
										count is part of its cumulative one. */
									 {"ag.metrics.unit.tokens.", AMOUNT_TOKENS},
									 {"ag.metrics.unit.costs.", AMOUNT_COST},
									 {"ag.metrics.acc.tokens.", AMOUNT_TOKENS},
									 {"ag.metrics.acc.costs.", AMOUNT_COST},
									 {"ag.metrics.tokens.", AMOUNT_TOKENS},
									 {"ag.metrics.costs.", AMOUNT_COST},
									 {NULL}};

/* The first that is in a key counts. PARTS is for what is no amount of its own. */
static const Keyword partWords[] = {
	{"nocache", PARTS},     {"cache_miss", PARTS},  {"uncached", PARTS},
	{"non_cached", PARTS},  {"per_", PARTS},        {"_ms", PARTS},
	{"time", PARTS},        {"write", CACHE_WRITE}, {"creat", CACHE_WRITE},
	{"cache", CACHE_READ},  {"reason", REASONING},  {"thought", REASONING},
	{"input", INPUT},       {"prompt", INPUT},      {"output", OUTPUT},
	{"completion", OUTPUT}, {"total", TOTAL},       {NULL}};

typedef struct Counts
{
	SpanAmount wanted;
	double largest[PARTS];
	double details; /* the sum of the parts of parts */
	char key[MAX_KEY_BYTES + 2];
} Counts;

static Part
PartOfKey(const char *key)
{
	for (const Keyword *word = partWords; word->word != NULL; word++)
		if (strstr(key, word->word) != NULL)
			return word->meaning;
	return strcmp(key, "tokens.") == 0 || StartsWith(key, "cost") || *key == '\0' ? TOTAL : PARTS;
}

static void
AddCount(Counts *counts, const Keyword *space, const Field *value)
{
	const char *key = counts->key + strlen(space->word);
	bool isCost = space->meaning == AMOUNT_COST || strstr(key, "cost") != NULL;
	Part part = isCost == (counts->wanted == AMOUNT_COST) ? PartOfKey(key) : PARTS;
	Field number;
	double amount;

	if (part == PARTS)
		return;
	number = FieldDecoded(value);
	amount = FieldAsAmount(&number);
	if (isCost && strstr(key, "details.") != NULL)
		counts->details = AddAmounts(counts->details, amount);
	else
		counts->largest[part] = Max(counts->largest[part], amount);
}

/* The namespace that a key is in, or leads to */
static const Keyword *
NamespaceOf(const char *key)
{
	for (const Keyword *space = namespaces; space->word != NULL; space++)
	{
		int i = 0;

		while (key[i] != '\0' && key[i] == space->word[i])
			i++;
		if (key[i] == '\0' || space->word[i] == '\0')
			return space;
	}
	return NULL;
}

/* Walks attributes that may be nested. Their key so far has this length, and ends in a dot. */
static void
FindCounts(Counts *counts, JsonbContainer *object, size_t above)
{
	JsonbIterator *members = JsonbIteratorInit(object);
	JsonbIteratorToken token;
	JsonbValue name;

	while ((token = JsonbIteratorNext(&members, &name, true)) != WJB_DONE)
	{
		size_t length = above;
		const Keyword *space;
		Field value = {.name = "attribute"};

		CHECK_FOR_INTERRUPTS();
		if (token != WJB_KEY || above + name.val.string.len > MAX_KEY_BYTES)
			continue;
		memcpy(counts->key + above, name.val.string.val, name.val.string.len);
		length += name.val.string.len;
		counts->key[length++] = '.';
		counts->key[length] = '\0';
		space = NamespaceOf(counts->key);
		if (space == NULL)
			continue;
		for (size_t i = above; i < length; i++)
			counts->key[i] = pg_ascii_tolower(counts->key[i]);
		JsonbIteratorNext(&members, &value.value, true);
		if (FieldIsObject(&value))
			FindCounts(counts, value.value.val.binary.data, length);
		else if (length >= strlen(space->word))
			AddCount(counts, space, &value);
	}
}

static Counts
CountsOf(JsonbContainer *attributes, SpanAmount wanted)
{
	Counts counts = {.wanted = wanted, .details = -1};

	for (int i = 0; i < PARTS; i++)
		counts.largest[i] = -1;
	if (attributes != NULL && JsonContainerIsObject(attributes))
		FindCounts(&counts, attributes, 0);
	return counts;
}

static double
Amount(JsonbContainer *attributes, const char *const *keys)
{
	Field found = SpanJson(attributes, keys);

	return FieldAsAmount(&found);
}

/* Claude Code's own names, in which the cache is no part of the input */
static double
TokensOfPlainKeys(JsonbContainer *attributes)
{
	double sum = -1;

	for (const char *const *key =
			 KEYS("input_tokens", "output_tokens", "cache_read_tokens", "cache_creation_tokens");
		 *key != NULL; key++)
		sum = AddAmounts(sum, Amount(attributes, KEYS(*key)));
	return sum;
}

double
SpanTokens(JsonbContainer *attributes)
{
	Counts counts = CountsOf(attributes, AMOUNT_TOKENS);
	const double *n = counts.largest;
	Usage usage = {n[TOTAL], n[INPUT], n[OUTPUT], AddAmounts(n[CACHE_READ], n[CACHE_WRITE]),
				   n[REASONING]};
	Field object = SpanJson(attributes, KEYS("mlflow.chat.tokenUsage", "langsmith.usage_metadata",
											 "braintrust.metrics", "llm.token_counts",
											 "lk.llm_metrics", "lk.realtime_model_metrics"));
	Field speech = SpanJson(attributes, KEYS("lk.tts_metrics"));
	Field parts = SpanJson(attributes, KEYS("langfuse.observation.usage_details"));
	double tokens = TokensOfUsage(usage);

	tokens = fmax(tokens, fmax(TokensOfObject(&object), TotalOfParts(&parts)));

	/* LiveKit has zeros for speech that is not billed by the token */
	if (TokensOfObject(&speech) > 0)
		tokens = fmax(tokens, TokensOfObject(&speech));
	return tokens > 0 ? tokens : fmax(tokens, TokensOfPlainKeys(attributes));
}

double
SpanCost(JsonbContainer *attributes)
{
	Counts counts = CountsOf(attributes, AMOUNT_COST);
	double cost = counts.largest[TOTAL];

	if (cost <= 0)
	{
		Field parts =
			SpanJson(attributes, KEYS("operation.cost", "cost_usd",
									  "langfuse.observation.cost_details", "mlflow.llm.cost"));

		cost = fmax(cost, TotalOfParts(&parts));
	}
	if (cost > 0)
		return cost;
	return fmax(cost,
				fmax(AddAmounts(counts.largest[INPUT], counts.largest[OUTPUT]), counts.details));
}
