#ifndef AGENTREL_EXPLAIN_ERROR_TEMPLATE_H
#define AGENTREL_EXPLAIN_ERROR_TEMPLATE_H

#include "support/label.h"

/* The message with a star for all but its common words */
extern text *ErrorTemplate(const text *message);

#endif
