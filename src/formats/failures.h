/*
 * What each framework calls a failure, and what only looks like one: a person's cancel or refusal,
 * a pause for approval, or a call that was dropped because another failed. Every reader and every
 * view over a trace store asks here.
 */
#ifndef AGENTREL_FORMATS_FAILURES_H
#define AGENTREL_FORMATS_FAILURES_H

#include "formats/field.h"
#include "formats/steps.h"

/* How mini-swe-agent begins the output of a command that did not end by itself */
#define COMMAND_RAISED "<exception>"
#define COMMAND_TIMED_OUT "The last command <command>"

/* What Claude Code answers the calls that a stop kept from starting, and how it notes that stop */
#define CLAUDE_NOT_STARTED "The user doesn't want to take this action"
#define CLAUDE_INTERRUPTED "[Request interrupted by user for tool use]"

/* A status word means a StepStatus, or only that the tool replied */
#define STATUS_REPLIED (STEP_CANCELLED + 1)

extern const Keyword statusWords[];

/* The codes of a span's status, as numbers and by name */
extern const Keyword otlpCodes[];

/* The types of a part, or of the object that holds its reply, that mean a StepStatus */
extern const Keyword resultTypes[];

/* A failure or a stop if a reply is a framework's sentence for one; else STEP_UNKNOWN */
extern StepStatus MeaningOfReply(const char *text);

/* The stop that an error reports, by its type or its words; else STEP_FAILED. It may be NULL. */
extern StepStatus MeaningOfError(const char *error);

#endif
