#ifndef AGENTREL_EXPLAIN_LOOP_NAMES_H
#define AGENTREL_EXPLAIN_LOOP_NAMES_H

#include "explain/workflow.h"

/* By run, the step that its first loop is named for; NO_STEP if it has none */
extern int32 *NameLoops(const Workflow *workflow);

#endif
