/*
 * The runs in a file's documents. read_file, in sql/files, hands the transcripts and the spans
 * among them to their readers.
 *
 *   csv.c        a CSV file as documents
 *   entries.c    what each document is, and the lists of runs in it
 *   file.c       what the file is, going by its entries
 *   harnesses.c  the lists and verdicts that only one harness writes
 *   labels.c     a run's labels and other fields
 *   verdict.c    its verdict
 *   rows.c       plain rows of steps and runs
 *   run.c        the rows of the result
 */
#ifndef AGENTREL_FILES_RUN_H
#define AGENTREL_FILES_RUN_H

#include "files/record.h"
#include "formats/text_map.h"
#include "support/row.h"

/* The class "no data", as apart from bad data */
#define ERRCODE_NO_RUNS ERRCODE_NO_DATA_FOUND

typedef enum EntryKind
{
	ENTRY_OTHER,
	ENTRY_MESSAGE,
	ENTRY_TRANSCRIPT,
	ENTRY_ROW,
	ENTRY_RESULT, /* a verdict on a task, without a run id or steps */
	ENTRY_LABELS, /* of the runs in other files of its folder */
	ENTRY_SPANS,
	ENTRY_BROWSERBASH,
	ENTRY_KINDS
} EntryKind;

/* A document, or an item of a list in one */
typedef struct Entry
{
	EntryKind kind;
	JsonbValue value;
	JsonbValue header; /* the object that holds its list */
	int line;
	int item; /* from 1; 0 for a document */
} Entry;

/* Where the caller says that something is */
typedef struct Choice
{
	const char *text; /* NULL if they did not */
	Datum path;       /* if that is a JSON path and no key */
	bool mayBeHighWhenBad;
} Choice;

typedef struct Run
{
	const char *format;
	const char *id;
	const char *tenant;
	const char *workflow;
	const char *task;
	const char *model;
	const char *version;
	TimestampTz start;
	TimestampTz end;
	bool unfinished;
	Flag verified;
	Flag claimed;
	Flag harmful;
	Flag escalated;
	Flag cancelled;
	Flag waiting;
	double cost;
	double tokens;
	const char *verdictKey;
	double score;
	List *likelyVerdicts; /* of keys */
	List *fields;         /* keys and values in turn */
	List *stepFields;     /* the same, of its first step */
	bool recordsSteps;
	List *steps;         /* of file_step values */
	JsonbValue document; /* for another reader */
	bool isLog;          /* whether it takes all of the file's lines */
	const Entry *entry;
} Run;

typedef struct Reading
{
	const char *name; /* of the file; NULL if it has none */
	Choice verdict;
	Choice task;
	Choice workflow;
	TupleDesc runType;
	TupleDesc stepType;

	List *entries;
	const Entry *current; /* for errors */
	List *runs;

	TextMap runsOfRows;
	TextMap varyingFields;
	int steps;
	int outcomes;
	bool hasDoubtfulVerdicts;
	int oddVerdicts;
	const char *oddVerdict;
} Reading;

/* run.c */
extern Run *AddRun(Reading *reading, const char *format);
extern void WriteRun(const Reading *reading, const Run *run, Row *row);
extern char *DescribePlace(const Entry *entry);

/* entries.c */
extern void AddDocument(Reading *reading, Entry entry, int depth);
extern void AddEntry(Reading *reading, Entry entry);

/* harnesses.c */
extern bool IsHarnessHeader(JsonbValue document);
extern bool AddHarnessEntries(Reading *reading, Entry entry);
extern void ReadHarnessRun(Run *run, Record *record);

/* labels.c */
extern JsonbValue FindChoice(const Choice *choice, const Entry *entry);
extern void ReadLabels(const Reading *reading, Run *run, const Record *record);
extern List *PlainFields(const Reading *reading, const Record *record, bool isStep);
extern void ReadWholeRun(Reading *reading, const Entry *entry, bool mayGrow);

/* verdict.c */
extern bool MayBeHighWhenBad(const char *name);
extern void ReadVerdict(Reading *reading, Run *run, const Record *record, bool isStep);
extern bool IsNamedLikeVerdict(JsonbValue key);
extern List *LikelyVerdicts(JsonbValue object, bool isStep);
extern void SettleVerdicts(Reading *reading);

/* rows.c */
extern bool IsPlainStep(JsonbValue value);
extern bool HasError(const Record *record);
extern void ReadListedSteps(Reading *reading, Run *run, JsonbValue list);
extern void ReadRow(Reading *reading, const Entry *entry);
extern void SettleRows(Reading *reading);

#endif
