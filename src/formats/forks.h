/*
 * A fork of a session starts with a copy of its parent's messages, whose calls and tokens are the
 * parent's. Codex gives its copy new times, and is left to codex.c.
 */
#ifndef AGENTREL_FORMATS_FORKS_H
#define AGENTREL_FORMATS_FORKS_H

#include "formats/transcript_messages.h"

/* Takes the header of a document, which may say when its session began */
extern void NoteSessionHeader(Transcript *transcript, const Field *header);

/* Takes each entry in turn, with its entryKeys */
extern bool IsCopiedEntry(Transcript *transcript, const Field *entry, const Field *slots);

/* The calls that were copied from a session that the transcript does not hold */
extern List *CallsLeftOut(const Transcript *transcript);

#endif
