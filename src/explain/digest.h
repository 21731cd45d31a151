/*
 * What a call was given, without its values: a hash of the whole, and then each key with a hash of
 * its value. Nested keys are joined by dots. A digest is never stored, so its form may change.
 */
#ifndef AGENTREL_EXPLAIN_DIGEST_H
#define AGENTREL_EXPLAIN_DIGEST_H

#include "support/label.h"

/* Later keys count only in the hash of the whole */
#define MAX_KEYS 32

typedef struct Argument
{
	Label key; /* empty where the call was given one bare value */
	uint32 value;
} Argument;

/* Of the whole */
static inline uint64
HashOfDigest(const bytea *digest)
{
	uint64 hash = 0;

	memcpy(&hash, VARDATA_ANY(digest), Min(VARSIZE_ANY_EXHDR(digest), sizeof(hash)));
	return hash;
}

/* Points at the first key of a digest */
static inline ByteCursor
OpenDigest(const bytea *digest)
{
	const uint8 *start = (const uint8 *) VARDATA_ANY(digest);
	Size size = VARSIZE_ANY_EXHDR(digest);

	return (ByteCursor){.next = start + Min(size, sizeof(uint64)), .end = start + size};
}

/* Reads the next key, if there is one */
static inline bool
NextArgument(ByteCursor *cursor, Argument *argument)
{
	if (cursor->next >= cursor->end)
		return false;
	argument->key = GetLabel(cursor);
	if (cursor->end - cursor->next < (int) sizeof(uint32))
		return false;
	memcpy(&argument->value, cursor->next, sizeof(uint32));
	cursor->next += sizeof(uint32);
	return true;
}

#endif
