/* Tokens and costs, as providers and frameworks count them. Each is -1 where it is not known. */
#ifndef AGENTREL_FORMATS_USAGE_H
#define AGENTREL_FORMATS_USAGE_H

#include "formats/field.h"

typedef struct Usage
{
	double total;
	double input;
	double output;
	double cached;    /* read and written */
	double reasoning; /* most count it in the output, and the cache in the input */
} Usage;

/* All that was billed */
extern double TokensOfUsage(Usage usage);

/* The same, for an object of counts in any provider's words */
extern double TokensOfObject(const Field *counts);

/* The same, for an object that has such counts for each model */
extern double TokensOfModels(const Field *byModel);

/* A number, or an object with a total or else with its parts, as Langfuse's details are */
extern double TotalOfParts(const Field *parts);

/* Adds two amounts, of which either may be unknown */
static inline double
AddAmounts(double a, double b)
{
	return a < 0 ? b : a + Max(b, 0);
}

#endif
