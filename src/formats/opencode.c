#include "postgres.h"

#include "formats/opencode.h"
#include "formats/transcript_parts.h"
#include "formats/usage.h"

void
ReadOpencodeHeader(Field *slots)
{
	if (!FieldIsObject(&slots[HEADER]))
		return;
	if (!FieldIsPresent(&slots[TIME]))
		slots[TIME] = FieldAt(&slots[HEADER], KEYS("time", "created"));
	if (!FieldIsPresent(&slots[MODEL]))
		slots[MODEL] = FieldAt(&slots[HEADER], KEYS("modelID"));
}

/* It prints the parts of its messages, a line each. The last part of a reply has its counts. */
bool
ReadOpencodeLine(Transcript *transcript, const Field *slots)
{
	const Field *part = &slots[PART];

	if (!FieldIsObject(part) || !FieldIsString(&slots[TYPE]) || !FieldIsPresent(&slots[SESSION_ID]))
		return false;
	transcript->isLog = transcript->hasMessages = true;
	if (FieldIs(&slots[TYPE], "step_finish"))
	{
		Field tokens = FieldMember(part, "tokens");
		Field cost = FieldMember(part, "cost");

		CountTokens(&transcript->tokens, &tokens);
		EndModelReply(&transcript->tokens);
		transcript->cost = AddAmounts(transcript->cost, FieldAsAmount(&cost));
	}
	else
		ReadPart(transcript, part);
	return true;
}
