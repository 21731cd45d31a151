/*
 * The events in which OpenAI and Anthropic stream a reply. They have calls in fragments and no
 * results, so they are passed over where the whole reply is there too, and else refused.
 */
#ifndef AGENTREL_FORMATS_STREAMS_H
#define AGENTREL_FORMATS_STREAMS_H

#include "formats/transcript.h"

extern bool IsStreamChunk(const Field *entry);

/* Notes the calls that a chunk begins, and tells whether the entry is a chunk */
extern bool PassOverChunk(Transcript *transcript, const Field *entry, const Field *slots);

/* Refuses a transcript that has a call, or all of its replies, only in chunks */
extern void RefuseUnjoinedChunks(const Transcript *transcript);

extern void RefuseStream(void) __attribute__((noreturn));

#endif
