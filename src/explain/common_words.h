#ifndef AGENTREL_EXPLAIN_COMMON_WORDS_H
#define AGENTREL_EXPLAIN_COMMON_WORDS_H

#include "support/label.h"

/* Whether some letters are a word that errors are written in, or a plain form of one */
extern bool IsCommonWord(Label letters);

#endif
