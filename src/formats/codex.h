/* The lines of Codex's session files, and of "codex exec --json" */
#ifndef AGENTREL_FORMATS_CODEX_H
#define AGENTREL_FORMATS_CODEX_H

#include "formats/transcript_messages.h"

/* Takes a line with its entryKeys, and tells whether nothing more is to be read of it */
extern bool ReadCodexLine(Transcript *transcript, const Field *line, const Field *slots);

/* Takes the outcome from the command of a line, once read, if that was refused */
extern void ReadCodexDenial(Transcript *transcript, const Field *slots);

#endif
