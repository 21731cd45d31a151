/* The lines of Claude Code's session files and of its stream. Slots are a line's entryKeys. */
#ifndef AGENTREL_FORMATS_CLAUDE_CODE_H
#define AGENTREL_FORMATS_CLAUDE_CODE_H

#include "formats/transcript_messages.h"

/* Whether a line only repeats others. It also tells the transcript that it is such a log. */
extern bool IsRepeatedClaudeLine(Transcript *transcript, const Field *slots);

/* Takes the outcome from the results of a line, once read, if it says that their calls never ran */
extern void ReadClaudeDenials(Transcript *transcript, const Field *line, const Field *slots);

/* The same for the line that ends its stream, which lists those calls */
extern void ReadListedDenials(Transcript *transcript, const Field *line);

#endif
