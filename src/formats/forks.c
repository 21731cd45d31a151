#include "postgres.h"

#include "formats/forks.h"
#include "formats/times.h"

static void
NoteBeginning(Session *session, const Field *time)
{
	*session = (Session){.id = session->id, .began = time->value};
}

/* Of opencode, where no message but a copy is older than its session */
void
NoteSessionHeader(Transcript *transcript, const Field *header)
{
	Field created = FieldAt(header, KEYS("time", "created"));

	if (FieldIsPresent(&created))
		NoteBeginning(&transcript->session, &created);
}

/* Whether both are strings, and differ */
static bool
Differ(const JsonbValue *a, const JsonbValue *b)
{
	return a->type == jbvString && b->type == jbvString &&
		   (a->val.string.len != b->val.string.len ||
			memcmp(a->val.string.val, b->val.string.val, a->val.string.len) != 0);
}

/* A line that is no message may tell when the session began */
static void
ReadRemark(Session *session, const Field *line, const Field *slots)
{
	/* Claude Code queues the first prompt before it writes any message */
	if (FieldIs(&slots[TYPE], "queue-operation") && !session->hasMessages &&
		session->began.type == jbvNull)
		NoteBeginning(session, &slots[TIME]);
	else if (FieldIs(&slots[TYPE], "session")) /* pi */
	{
		Field parent = FieldMemberOr(line, "parentSession", "branchedFrom");

		NoteBeginning(session, FieldIsPresent(&parent) ? &slots[TIME] : &parent);
	}
}

static bool
IsOlderThanSession(const Session *session, const Field *time)
{
	Field began = {.value = session->began, .name = "transcript"};

	return !FieldIsEmpty(&began) && !FieldIsEmpty(time) && ReadTime(time) < ReadTime(&began);
}

bool
IsCopiedEntry(Transcript *transcript, const Field *entry, const Field *slots)
{
	Session *session = &transcript->session;
	const JsonbValue *id = &slots[SESSION_ID].value;
	Field paidBy;

	if (Differ(id, &session->id))
		*session = (Session){0};
	if (id->type == jbvString)
		session->id = *id;

	/* ATIF marks its copies, and so does a branch of Claude Code */
	if (FieldIsPresent(&slots[COPIED]) && FieldIsNamed(&slots[COPIED], "is_copied_context"))
		return FieldBool(&slots[COPIED]);
	if (FieldIsObject(&slots[COPIED]) && FieldIsObject(&slots[WRAPPED]))
	{
		transcript->isLog = session->hasMessages = true;
		return true;
	}
	if (!FieldIsObject(&slots[WRAPPED]) && !FieldIsObject(&slots[HEADER]))
	{
		ReadRemark(session, entry, slots);
		return session->inCopy;
	}
	session->hasMessages = true;
	if (session->isPastCopy)
		return false;
	if (!FieldIs(&slots[TYPE], "assistant"))
		return session->inCopy || IsOlderThanSession(session, &slots[TIME]);

	/* Claude Code names the session of a reply that it copies. Its results follow it. */
	paidBy = FieldMember(entry, "requestSessionId");
	session->inCopy = Differ(&paidBy.value, id);
	session->isPastCopy = !session->inCopy && !IsOlderThanSession(session, &slots[TIME]);
	if (session->inCopy && transcript->calls == NIL)
		transcript->firstTime = transcript->lastTime = session->began;
	return !session->isPastCopy;
}

static bool
SameArguments(const Jsonb *a, const Jsonb *b)
{
	if (a == NULL || b == NULL)
		return a == b;
	return VARSIZE(a) == VARSIZE(b) && memcmp(a, b, VARSIZE(a)) == 0;
}

List *
CallsLeftOut(const Transcript *transcript)
{
	List *leftOut = NIL;
	ListCell *cell;

	foreach (cell, transcript->copy->calls)
	{
		ToolCall *copied = lfirst(cell);
		const ToolCall *own = TranscriptLatestCall(transcript, copied->id);

		if (own == NULL || OrderTexts(own->name, copied->name) != 0 ||
			!SameArguments(own->arguments, copied->arguments))
			leftOut = lappend(leftOut, copied);
	}
	return leftOut;
}
