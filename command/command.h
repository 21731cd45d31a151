/*
 * The agentrel command. It starts a private server, fills the tables steps and runs there from
 * files or from a database, and prints what a query returns. What is said, and every rule, is SQL:
 * in the extension, or in command/sql.
 */
#ifndef AGENTREL_COMMAND_H
#define AGENTREL_COMMAND_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

#include <libpq-fe.h>

#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))

enum
{
	EXIT_GATE_FAILS = 1,
	EXIT_TROUBLE = 2,
	EXIT_GATE_WAITS = 3
};

typedef enum Verb
{
	DIAGNOSE,
	SHOW,
	REPORT,
	GATE,
	LOAD,
	SQL,
	VERBS
} Verb;

/* What was typed; NULL where nothing was */
typedef struct Options
{
	Verb verb;
	char **subjects; /* the run to show, or the gate's two sides */
	char **paths;
	int pathCount;
	const char *db;
	const char *steps;
	const char *runs;
	const char *store;
	const char *schema;
	const char *kinds;
	const char *passScore;
	const char *since;
	const char *until;
	const char *verdict;
	const char *task;
	const char *workflow;
	const char *tenant;
	const char *beside;
	const char *toleratedLoss;
	const char *output;
	const char *timeZone;
	const char *showValues; /* takes no value, and is "" if given */
	const char *format;
	bool readsDatabase;
} Options;

typedef struct InputFile
{
	char *path;
	off_t size;
	bool named; /* as apart from found in a folder */

	/* Known once it is opened */
	char *shownPath;
	char *lastingName; /* NULL for a pipe */
	char *stamp;       /* the same */
	bool isExpected;   /* to hold runs, going by its name */
	size_t linesSent;
	const char *fault; /* why it cannot be read */
	bool holdsNoRuns;
} InputFile;

typedef struct FileList
{
	InputFile *files;
	size_t count;
	size_t unrelated;
	size_t unreadable;
} FileList;

typedef struct Script
{
	const char *name;
	const char *text;
} Script;

extern const Script scripts[];

/* options.c */
extern Options ReadOptions(int argc, char **argv);
extern char *InputAsTyped(const Options *options, char **paths, int pathCount);

/* server.c */
extern PGconn *StartServer(void);
extern PGconn *ConnectToServer(void);
extern FILE *ScratchFile(void);
extern int RunPsql(bool onTerminal);

/* query.c: the parameters are texts, and end with END */
#define END ((const char *) &scripts)
extern PGresult *Query(PGconn *connection, const char *sql, ...);
extern char *QueryValue(PGconn *connection, const char *sql, ...);
extern void Execute(PGconn *connection, const char *sql);
extern void RunScript(PGconn *connection, const char *name);
extern const char *ScriptText(const char *name);
extern bool Succeeded(const PGresult *result);
extern char *Explain(const PGresult *result);
extern void Copy(PGconn *from, const char *copyOut, PGconn *to, const char *copyIn);
extern void ShowWarnings(PGconn *connection, const char *place);

/* walk.c, files.c */
extern FileList FindFiles(char **paths, int count);
extern bool HasTraceSuffix(const char *path);
extern bool ReadFiles(PGconn *server, FileList *list);

/* remote.c */
extern PGconn *ConnectRemote(const Options *options);
extern char *WithoutPassword(const char *db);
extern void CopyRemote(PGconn *remote, PGconn *server, const Options *options);
extern void LoadRemote(PGconn *server, PGconn *remote, const Options *options);

/* terminal.c */
extern void PrintLines(const PGresult *lines, const char *format);
extern void PrintJson(const char *json);
extern void ShowProgress(double share, const char *activity);
extern void HideProgress(void);
extern void Warn(const char *format, ...) PRINTF_LIKE;
extern void Fail(const char *format, ...) PRINTF_LIKE __attribute__((noreturn));

/* text.c */
extern void *Resize(void *memory, size_t size);
extern char *Format(const char *format, ...) PRINTF_LIKE;
extern bool EndsWith(const char *text, const char *end);
extern int CharacterAt(const char *text, unsigned *code);
extern char *Printable(const char *text);
extern char *Redact(const char *argument);

#endif
