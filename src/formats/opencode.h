/* What opencode exports, and the lines that it prints. Slots are an entry's entryKeys. */
#ifndef AGENTREL_FORMATS_OPENCODE_H
#define AGENTREL_FORMATS_OPENCODE_H

#include "formats/transcript_messages.h"

/* Fills in the time and the model of a message that has them in its header */
extern void ReadOpencodeHeader(Field *slots);

/* Tells whether the entry is a line that it printed, and has been read */
extern bool ReadOpencodeLine(Transcript *transcript, const Field *slots);

#endif
