/*
 * The tool calls of a transcript. Dialects differ in their words more than in their shape, so most
 * are tables of words over one walk. Each file calls only those below it:
 *
 *   tool_calls.c             writes the rows
 *   transcript_read.c        documents, and the lines of logs
 *   claude_code.c, codex.c   the lines that only those logs have
 *   opencode.c               the same for opencode
 *   forks.c                  the messages that a fork has copied
 *   streams.c                the chunks of a streamed reply
 *   transcript_messages.c    messages
 *   transcript_parts.c       the calls and results in them
 *   transcript.c             pairs results with calls
 *   transcript_usage.c       gives the tokens to the calls
 *   reply.c, failures.c      whether a result is a failure, as for spans
 */
#ifndef AGENTREL_FORMATS_TRANSCRIPT_H
#define AGENTREL_FORMATS_TRANSCRIPT_H

#include "datatype/timestamp.h"

#include "formats/reply.h"
#include "formats/transcript_usage.h"

#define TRANSCRIPT_HINT "The manual's page on transcripts lists the formats that are read."

/* A result without an id finds its call by name, or else by order */
typedef enum QueueKind
{
	BY_ID,
	BY_NAME,
	BY_ORDER,
	QUEUE_KINDS
} QueueKind;

/* A step: a call, or a result whose call is missing */
typedef struct ToolCall
{
	const char *id;
	const char *name;
	Jsonb *arguments;
	TimestampTz time; /* DT_NOBEGIN if unknown */
	int64 tokens;
	Reply reply;
	const int64 *ofReply; /* stands for the model's reply that made it, if that has an id */
	bool answered;
	bool hasUnreadResult;
	bool mayBeRefusal; /* its error may as well be what a person typed in refusing it */
	bool inContent;    /* a part of its message's content, which a list of calls may repeat */
	struct ToolCall *next[QUEUE_KINDS];
} ToolCall;

/* The calls with one key, in the latest turn that made any. Answered ones leave lazily. */
typedef struct CallQueue
{
	ToolCall *first;
	ToolCall *last;
	int turn;
} CallQueue;

/* What tells the messages that a session has copied from its own. Its values are as written. */
typedef struct Session
{
	JsonbValue id;
	JsonbValue began;
	bool hasMessages;
	bool inCopy;
	bool isPastCopy;
} Session;

/* Where in a session of Codex the reader is */
typedef struct CodexSession
{
	bool justBegan;
	bool inCopy;     /* of the session that it was forked from */
	bool hasRecords; /* of tokens, which its events then repeat */
	TimestampTz began;
	TimestampTz latest; /* of the lines of the copy */
	double runningTotal;
} CodexSession;

typedef struct Transcript
{
	MemoryContext lasting;
	const text *errorPattern; /* NULL for the default */

	List *calls;
	int turn; /* calls of one turn were made together */
	TextMap byId;
	TextMap byName;
	CallQueue byOrder;

	/* The run as a whole */
	TokenCount tokens;
	double cost; /* -1 if unknown */
	const char *model;
	JsonbValue firstTime; /* as written */
	JsonbValue lastTime;
	StepStatus stop; /* a person's cancel or a pause, if nothing has gone on since */

	bool hasMessages;
	bool isLog;              /* of Claude Code, Codex or Gemini CLI */
	bool awaitsUser;         /* whether the user's next message is the latest call's result */
	const char *signOfCalls; /* a word, in what was not read, that stands for a call */
	const Field *time;       /* of the entry being read, or NULL */
	ToolCall *lastUnmarked;  /* the latest result, if it is an error that may be a refusal */
	bool hasReply;           /* a whole message of the model */
	bool hasChunks;
	List *streamedCalls; /* the ids of the calls in them */
	TextMap seenLines;
	Session session;
	CodexSession codex;
	struct Transcript *copy; /* what a fork has of its parent; NULL in that itself */
} Transcript;

/* Adds a call; or returns the one that it repeats */
extern ToolCall *TranscriptAddCall(Transcript *transcript, const char *id, const char *name,
								   const Field *arguments);
extern void TranscriptAddResult(Transcript *transcript, const char *id, const char *name,
								Reply reply);
extern void TranscriptSetReply(Transcript *transcript, ToolCall *call, Reply reply);
extern ToolCall *TranscriptLatestCall(const Transcript *transcript, const char *id);
extern bool TranscriptRepeatsCall(Transcript *transcript, const char *id);

/* The first call of the latest turn that has no result yet, of this tool unless that is NULL */
extern ToolCall *TranscriptOpenCall(Transcript *transcript, const char *name);

#endif
