/*
 * Whether a tool failed, by what it replied. A stop comes first, then a mark of failure, on the
 * result or in the reply that it wraps: frameworks call a result a success whenever the tool raised
 * no exception. Next comes the tool's own mark of success, and last the wording.
 */
#ifndef AGENTREL_FORMATS_REPLY_H
#define AGENTREL_FORMATS_REPLY_H

#include "formats/field.h"
#include "formats/steps.h"

typedef struct Reply
{
	StepStatus outcome;
	const char *error;
	uint64 hash;
} Reply;

/* Reads a message or a part that holds a result. The user's pattern may be NULL, for the default.
 */
extern Reply JudgeResult(const Field *result, const text *pattern);

/* Reads what a span says that its tool returned. If that tells nothing, STEP_UNKNOWN. */
extern Reply JudgeOutput(const Field *output, const char *name, const Field *arguments);

/* Whether an object has a mark of failure, or of a stop. It may have any other status. */
extern bool StatesFailure(const Field *result);

/* Whether a call has its result in it */
extern bool CarriesResult(const Field *call);

extern bool MatchesErrorPattern(const text *pattern, const char *reply);

#endif
