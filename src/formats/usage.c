#include "postgres.h"

#include <math.h>

#include "formats/usage.h"

enum
{
	TOTAL,
	INPUT,
	OUTPUT,
	CACHE_READ,
	CACHE_WRITE,
	REASONING,

	/* Unless there is a total, these are never part of the input or the output */
	EXTRA_CACHE_READ,
	EXTRA_CACHE_WRITE,
	EXTRA_REASONING,
	EXTRA_INPUT,

	/* Objects */
	INPUT_DETAILS,
	OUTPUT_DETAILS,
	BILLED,
	USAGE_SLOTS
};

static const Keyword usageKeys[] = {
	{"total_tokens", TOTAL},
	{"input_tokens", INPUT},
	{"output_tokens", OUTPUT},
	{"prompt_tokens", INPUT},
	{"completion_tokens", OUTPUT},
	{"cached_input_tokens", CACHE_READ},
	{"cached_tokens", CACHE_READ},
	{"cache_read_tokens", CACHE_READ},
	{"cache_write_tokens", CACHE_WRITE},
	{"cache_creation_tokens", CACHE_WRITE},
	{"reasoning_tokens", REASONING},
	{"reasoning_output_tokens", REASONING},
	{"prompt_tokens_details", INPUT_DETAILS},
	{"input_tokens_details", INPUT_DETAILS},
	{"input_token_details", INPUT_DETAILS},
	{"completion_tokens_details", OUTPUT_DETAILS},
	{"output_tokens_details", OUTPUT_DETAILS},
	{"output_token_details", OUTPUT_DETAILS},

	/* Anthropic, Bedrock */
	{"cache_read_input_tokens", EXTRA_CACHE_READ},
	{"cache_creation_input_tokens", EXTRA_CACHE_WRITE},
	{"cache_write_input_tokens", CACHE_WRITE},
	{"input_token_count", INPUT},
	{"output_token_count", OUTPUT},

	/* Gemini */
	{"total_token_count", TOTAL},
	{"prompt_token_count", INPUT},
	{"candidates_token_count", OUTPUT},
	{"thoughts_token_count", EXTRA_REASONING},
	{"tool_use_prompt_token_count", EXTRA_INPUT},
	{"total_input_tokens", INPUT},
	{"total_output_tokens", OUTPUT},

	/* Gemini CLI, opencode, pi */
	{"total", TOTAL},
	{"input", INPUT},
	{"output", OUTPUT},
	{"thoughts", EXTRA_REASONING},
	{"reasoning", EXTRA_REASONING},
	{"tool", EXTRA_INPUT},
	{"cache", EXTRA_CACHE_READ}, /* in parts */
	{"cache_read", EXTRA_CACHE_READ},
	{"cache_write", EXTRA_CACHE_WRITE},

	{"input_tokens_cache_read", EXTRA_CACHE_READ}, /* Inspect AI */
	{"input_tokens_cache_write", EXTRA_CACHE_WRITE},
	{"total_prompt_tokens", INPUT}, /* ATIF */
	{"total_completion_tokens", OUTPUT},
	{"request_tokens", INPUT}, /* Pydantic AI */
	{"response_tokens", OUTPUT},
	{"tokens_sent", INPUT}, /* SWE-agent */
	{"tokens_received", OUTPUT},
	{"prompt_eval_count", INPUT}, /* Ollama */
	{"eval_count", OUTPUT},
	{"billed_units", BILLED},              /* Cohere */
	{"cache_creation", EXTRA_CACHE_WRITE}, /* LangChain's details, and Anthropic's in parts */
	{NULL}};

/* A part that is larger than the whole was counted beside it */
static double
WithPart(double whole, double part)
{
	return part > whole ? AddAmounts(whole, part) : whole;
}

double
TokensOfUsage(Usage usage)
{
	double input = usage.input >= 0 || usage.total < 0 ? WithPart(usage.input, usage.cached) : -1;
	double output =
		usage.output >= 0 || usage.total < 0 ? WithPart(usage.output, usage.reasoning) : -1;

	return Max(usage.total, AddAmounts(input, output));
}

/* The cached or the reasoning tokens among the details of the input or of the output */
static double
TokensOfDetails(const Field *details)
{
	Field fields[USAGE_SLOTS];
	double sum = -1;

	if (!FieldIsObject(details))
		return -1;
	FieldPick(details, usageKeys, fields, USAGE_SLOTS);
	for (int i = CACHE_READ; i <= EXTRA_REASONING; i++)
		sum = AddAmounts(sum, FieldAsAmount(&fields[i]));
	return sum;
}

double
TokensOfObject(const Field *counts)
{
	Field fields[USAGE_SLOTS];
	double n[USAGE_SLOTS];
	double extraCache;
	Usage usage;

	if (!FieldIsObject(counts))
		return -1;
	FieldPick(counts, usageKeys, fields, USAGE_SLOTS);
	if (FieldIsObject(&fields[BILLED]))
	{
		Field billed = fields[BILLED];

		FieldPick(&billed, usageKeys, fields, USAGE_SLOTS);
	}
	for (int i = 0; i < INPUT_DETAILS; i++)
		n[i] = i <= OUTPUT ? FieldAsAmount(&fields[i]) : TotalOfParts(&fields[i]);

	extraCache = AddAmounts(n[EXTRA_CACHE_READ], n[EXTRA_CACHE_WRITE]);
	usage = (Usage){n[TOTAL], n[INPUT], n[OUTPUT], AddAmounts(n[CACHE_READ], n[CACHE_WRITE]),
					n[REASONING]};
	usage.cached = fmax(usage.cached, TokensOfDetails(&fields[INPUT_DETAILS]));
	usage.reasoning = fmax(usage.reasoning, TokensOfDetails(&fields[OUTPUT_DETAILS]));

	/* Gateways that speak OpenAI's words pass Anthropic's counts on, but add them to the prompt */
	if (n[TOTAL] > 0 || FieldIsNamed(&fields[INPUT], "prompt_tokens"))
		usage.cached = Max(usage.cached, extraCache);
	else
	{
		if (extraCache >= 0)
			usage.input = AddAmounts(usage.input, AddAmounts(extraCache, n[CACHE_WRITE]));
		usage.input = AddAmounts(usage.input, n[EXTRA_INPUT]);
		usage.output = AddAmounts(usage.output, n[EXTRA_REASONING]);
	}
	return TokensOfUsage(usage);
}

double
TokensOfModels(const Field *byModel)
{
	JsonbIterator *models = NULL;
	Field counts;
	double tokens = -1;

	while (FieldNextMember(byModel, &models, &counts))
		tokens = AddAmounts(tokens, TokensOfObject(&counts));
	return tokens;
}

double
TotalOfParts(const Field *parts)
{
	JsonbIterator *members = NULL;
	Field part;
	double sum = -1;
	double total = FieldAsAmount(parts);

	while (FieldNextMember(parts, &members, &part))
		if (pg_strncasecmp(part.name, "total", strlen("total")) == 0)
			total = FieldAsAmount(&part);
		else
			sum = AddAmounts(sum, FieldAsAmount(&part));
	return total > 0 ? total : Max(total, sum);
}
