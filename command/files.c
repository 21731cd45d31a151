/* Cuts files into pieces for the private server. Each file is kept whole or not at all. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "readers.h"
#include "stream.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define PIECE_BYTES (1 << 20)
#define MAX_UNCUT_BYTES (4 << 20)
#define MAX_WHOLE_MB 250 /* about what a jsonb holds */
#define MAX_WHOLE_BYTES (MAX_WHOLE_MB * (size_t) 1000000)

typedef struct Progress
{
	double bytesDone; /* of the files before this one */
	double bytesInAll;
} Progress;

/* The same however the path was typed, and after the file is gzipped */
static char *
LastingName(const char *path)
{
	char *real = realpath(path, NULL);
	char *name = Printable(real != NULL ? real : path);

	if (EndsWith(name, ".gz"))
		name[strlen(name) - 3] = '\0';
	free(real);
	return name;
}

/* Its volume, inode and time of change. Packing a file gives it a new inode, as another volume
 * does. */
static char *
Stamp(const char *path, bool isPacked)
{
	struct stat status;

	if (stat(path, &status) != 0)
		return NULL;
	return Format("%llx%s %llx %lld.%09ld", (unsigned long long) status.st_dev, isPacked ? "z" : "",
				  (unsigned long long) status.st_ino, (long long) status.st_mtim.tv_sec,
				  status.st_mtim.tv_nsec);
}

/* The length up to the buffer's last line break. In CSV, one between quotes is none. */
static size_t
WholeLines(const Stream *stream, bool isCsv)
{
	const char *text = stream->buffer;
	size_t length = 0;
	bool quoted = false;
	bool mayQuote = true;

	if (!isCsv)
	{
		for (length = stream->length; length > 0 && text[length - 1] != '\n';)
			length--;
		return length;
	}
	for (size_t i = 0; i < stream->length; i++)
	{
		if (text[i] == '"' && (quoted || mayQuote))
		{
			quoted = !quoted;
			mayQuote = true;
		}
		else if (!quoted && text[i] != ' ')
			mayQuote = strchr(",;\t|\r\n", text[i]) != NULL;
		if (text[i] == '\n' && !quoted)
			length = i + 1;
	}
	return length;
}

/* Reads on until there is a piece of whole lines, or the rest of the file, and returns its length
 */
static size_t
NextPiece(Stream *stream, size_t wanted, bool isCsv)
{
	for (; stream->length <= MAX_WHOLE_BYTES; wanted = stream->length * 5 / 4)
	{
		size_t length;

		StreamFill(stream, wanted);
		if (stream->ended || stream->fault != NULL)
			break;
		length = WholeLines(stream, isCsv);
		if (length > 0)
			return length;
	}
	return stream->length;
}

static size_t
CountLines(const char *text, size_t length)
{
	size_t count = 0;

	for (const char *next = text; (next = memchr(next, '\n', text + length - next)) != NULL; next++)
		count++;
	return count;
}

/* A log that is still being written may end in mid-character */
static size_t
WholeCharacters(const char *text, size_t length)
{
	size_t start = length;
	unsigned code;

	while (start > 0 && length - start < 3 && (text[start - 1] & 0xC0) == 0x80)
		start--;
	if (start == 0 || (text[start - 1] & 0xC0) != 0xC0 || CharacterAt(text + start - 1, &code) > 0)
		return length;
	return start - 1;
}

/* A later piece gets the header again, and empty lines for those before it, so that messages count
 * right */
static void
TakePiece(InputFile *file, Stream *stream, const char *header, size_t length)
{
	size_t before = file->linesSent == 0
						? 0
						: strlen(header) + file->linesSent - CountLines(header, strlen(header));

	if (stream->fault == NULL && length > MAX_WHOLE_BYTES)
		stream->fault = Format(
			"it holds a document or a log of over %d MB. Split it, or write a run on each line.",
			MAX_WHOLE_MB);
	if (stream->fault != NULL)
		return;

	if (before == 0)
		SendPiece(file, stream->buffer, WholeCharacters(stream->buffer, length));
	else
	{
		char *text = Resize(NULL, before + length + 1);

		memset(stpcpy(text, header), '\n', before - strlen(header));
		memcpy(text + before, stream->buffer, length);
		SendPiece(file, text, before + WholeCharacters(stream->buffer, length));
		free(text);
	}
	file->linesSent += CountLines(stream->buffer, length);
	StreamTake(stream, length);
}

static void
SendText(InputFile *file, Stream *stream, const Progress *progress)
{
	size_t length = NextPiece(stream, MAX_UNCUT_BYTES, false);
	char *header = NULL;

	/* A file of one line ends right after it */
	StreamFill(stream, length + 1);
	if (!stream->ended && stream->fault == NULL && length <= MAX_WHOLE_BYTES)
		header = PieceHeader(file, stream->buffer, length);
	if (header == NULL && file->fault == NULL)
	{
		StreamFill(stream, MAX_WHOLE_BYTES + 1);
		TakePiece(file, stream, "", stream->length);
	}

	/* Pieces grow with the empty lines before them, which so never outweigh them */
	while (header != NULL && file->fault == NULL && stream->fault == NULL &&
		   (length = NextPiece(stream, PIECE_BYTES + file->linesSent / 2, *header != '\0')) > 0)
	{
		TakePiece(file, stream, header, length);
		ShowProgress((progress->bytesDone + (double) StreamPosition(stream)) / progress->bytesInAll,
					 "Reading files");
	}
	free(header);
}

static void
ReadFile(InputFile *file, const Progress *progress)
{
	Stream stream;

	StreamOpen(&stream, file->path);
	StreamFill(&stream, 1);
	file->shownPath = Printable(file->path);
	file->lastingName = stream.isPipe ? NULL : LastingName(file->path);
	file->stamp = stream.isPipe ? NULL : Stamp(file->path, stream.unpacker != NULL);
	file->isExpected = file->named || HasTraceSuffix(file->path);
	if (stream.fault == NULL && !file->isExpected &&
		stream.buffer[strspn(stream.buffer, " \r\n")] != '{')
		stream.fault = "it is no JSON";
	if (stream.fault == NULL)
		SendText(file, &stream, progress);
	if (file->fault == NULL)
		file->fault = stream.fault;
	StreamClose(&stream);
}

static void
SettleFile(PGconn *server, const InputFile *file, FileList *list)
{
	if (file->fault == NULL)
		return;
	if (file->linesSent > 0)
		QueryValue(server, "INSERT INTO failed_files VALUES ($1)", file->shownPath, END);
	if (!file->named && (file->holdsNoRuns || !file->isExpected))
		list->unrelated++;
	else
	{
		Warn("cannot read \"%s\": %s", file->shownPath, file->fault);
		list->unreadable++;
	}
}

/* Makes the tables steps and runs, and tells whether every file could be read */
bool
ReadFiles(PGconn *server, FileList *list)
{
	Progress progress = {0, 1};

	for (size_t i = 0; i < list->count; i++)
		progress.bytesInAll += (double) list->files[i].size;
	for (size_t i = 0; i < list->count; i++)
	{
		ReadFile(&list->files[i], &progress);
		progress.bytesDone += (double) list->files[i].size;
		ShowProgress(progress.bytesDone / progress.bytesInAll, "Reading files");
	}
	AwaitPieces();
	for (size_t i = 0; i < list->count; i++)
		SettleFile(server, &list->files[i], list);

	ShowProgress(-1, "Joining the runs");
	QueryValue(server, "SELECT join_files($1, $2)", Format("%zu", list->unrelated),
			   Format("%zu", list->unreadable), END);
	return list->unreadable == 0;
}
