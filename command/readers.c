/* Pieces go round the connections and are awaited in turn, so messages keep the order of the files
 */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "readers.h"

#define MAX_READERS 4

/* A larger piece is read alone, as it takes several times its size in memory */
#define MAX_SHARED_BYTES (16 << 20)

#define NO_RUNS "P0002"
#define NOT_UTF8 "22021"

typedef struct Reader
{
	PGconn *connection;
	InputFile *file; /* NULL if it is idle */
	bool hasFirstPiece;
} Reader;

static Reader readers[MAX_READERS];
static int turn = 0;

static int
CountReaders(void)
{
	static long count = 0;

	if (count == 0)
		count = sysconf(_SC_NPROCESSORS_ONLN);
	return count < 1 ? 1 : count > MAX_READERS ? MAX_READERS : (int) count;
}

/* Returns the result's value, if it has one */
static char *
Await(Reader *reader)
{
	InputFile *file = reader->file;
	char *value = NULL;
	PGresult *result;

	while (file != NULL && (result = PQgetResult(reader->connection)) != NULL)
	{
		const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);

		if (!Succeeded(result) && (state == NULL || PQstatus(reader->connection) != CONNECTION_OK))
			Fail("the private server stopped while reading \"%s\"; it may have run out of memory",
				 file->shownPath);
		if (Succeeded(result) && PQntuples(result) > 0 && !PQgetisnull(result, 0, 0))
			value = Format("%s", PQgetvalue(result, 0, 0));
		else if (!Succeeded(result) && file->fault == NULL)
		{
			file->holdsNoRuns = reader->hasFirstPiece && strcmp(state, NO_RUNS) == 0;
			file->fault = strcmp(state, NOT_UTF8) == 0
							  ? "it is not UTF-8. Save it as UTF-8, or convert it with iconv."
							  : Explain(result);
		}
		PQclear(result);
	}
	reader->file = NULL;
	return value;
}

/* The text goes as it is, unquoted */
static Reader *
Send(InputFile *file, const char *sql, const char *text, size_t length)
{
	static size_t pieces = 0;
	char *number = Format("%zu", ++pieces);
	const char *values[] = {text, number, file->shownPath, file->lastingName, file->stamp};
	const int lengths[] = {(int) length, 0, 0, 0, 0};
	const int formats[] = {1, 0, 0, 0, 0};
	Reader *reader = &readers[turn];

	free(Await(reader));
	if (reader->connection == NULL)
		reader->connection = ConnectToServer();
	ShowWarnings(reader->connection, file->isExpected ? file->shownPath : "");
	if (!PQsendQueryParams(reader->connection, sql, 5, NULL, values, lengths, formats, 0))
		Fail("%s", PQerrorMessage(reader->connection));
	reader->file = file;
	reader->hasFirstPiece = file->linesSent == 0;
	free(number);
	return reader;
}

static void
AwaitAll(void)
{
	for (int i = 0; i < CountReaders(); i++)
		free(Await(&readers[(turn + i) % CountReaders()]));
}

/* Also gives back the memory of the connections */
void
AwaitPieces(void)
{
	AwaitAll();
	for (int i = 0; i < CountReaders(); i++)
	{
		PQfinish(readers[i].connection);
		readers[i].connection = NULL;
	}
}

void
SendPiece(InputFile *file, const char *text, size_t length)
{
	if (length > MAX_SHARED_BYTES)
		AwaitAll();
	Send(file, "SELECT add_piece($1, $2, $3, $4, $5)", text, length);
	turn = (turn + 1) % CountReaders();
	if (length > MAX_SHARED_BYTES)
		AwaitPieces();
}

char *
PieceHeader(InputFile *file, const char *text, size_t length)
{
	return Await(Send(file, "SELECT piece_header($1, $2, $3, $4, $5)", text, length));
}
