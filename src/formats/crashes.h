/*
 * A framework that catches a tool's exception may hand it on as the output, and leave the span OK.
 * So an output that is nothing but an error is a failure, unless the tool was to show such text.
 */
#ifndef AGENTREL_FORMATS_CRASHES_H
#define AGENTREL_FORMATS_CRASHES_H

#include "formats/field.h"

#define TRACEBACK "Traceback (most recent call last):"

/* Whether a text starts as an error does, and has nothing else after that error */
extern bool IsOnlyError(const char *text);

/* Whether a call may have read or found that error. The name may be NULL, the arguments absent. */
extern bool MayShowError(const char *name, const Field *arguments, const char *error);

#endif
