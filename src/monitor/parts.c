/*
 * Packs rows into parts, and reads them back.
 *
 * A part is its kind, its tenant, a length and its rows. A row's head has its outcome, and a bit
 * that says whether its shape differs from the last row's: its other flags, over a bit for each
 * label that it has. Then come the fields that the shape announces. Times and step numbers are
 * differences from the last. A label is 0 and its text, or the number of an earlier one.
 */
#include "postgres.h"

#include "common/int.h"
#include "miscadmin.h"
#include "port/pg_bswap.h"
#include "utils/timestamp.h"

#include "monitor/parts.h"
#include "support/aggregate.h"

/* Sizes that fill the server's chunks, and hold a run of some thirty steps */
#define RECENT_LABELS 24
#define FIRST_CAPACITY 512

/* The head, the shape and the fields */
#define ROW_ROOM (17 * MAX_VARINT_BYTES)

/* In a row's head, over its outcome */
#define NEW_SHAPE 4
#define NEXT_STEP 8  /* its number is one more than the last, and is not written */
#define NAME_SHIFT 4 /* the number of its name, if that is at most NAMES_IN_HEAD */
#define NAMES_IN_HEAD 7

/* A time is counted in the largest of these units that it fits, or else written as it is */
static const int64 timeUnits[] = {USECS_PER_SEC, 1000, 1};
#define UNIT_BITS 2
#define WHOLE_TIME 3
#define MAX_TIME_STEP (INT64CONST(1) << 60)

struct Packer
{
	uint8 *bytes;
	uint32 used;
	uint32 capacity;
	TimestampTz lastTs;
	int64 lastStep;
	uint64 lastShape;
	uint32 labelCount;

	/* By a hash of the label. One that was pushed out, or lies too far in, is written again. */
	struct
	{
		uint16 offset; /* of its length; 0 if there is none */
		uint16 number;
	} recent[RECENT_LABELS];
};

Packer *
PackerCreate(MemoryContext context)
{
	Packer *packer = MemoryContextAllocZero(context, sizeof(Packer));

	packer->capacity = FIRST_CAPACITY;
	packer->bytes = MemoryContextAlloc(context, FIRST_CAPACITY);
	return packer;
}

/* Makes room for this many more bytes */
static pg_noinline void
GrowPacker(Packer *packer, Size adding)
{
	Size capacity = 2 * (Size) packer->capacity + adding;

	packer->bytes = repalloc(packer->bytes, capacity);
	packer->capacity = capacity;
}

/* The slot of a label that is not empty */
static inline int
SlotOf(Label label)
{
	const uint8 *bytes = (const uint8 *) label.bytes;

	return (bytes[0] * 7 + bytes[label.length - 1] + label.length * 3) % RECENT_LABELS;
}

/* Writes a label that is not empty. Where there is a head, a low number goes into that. */
static inline uint8 *
PackLabel(Packer *packer, uint8 *out, Label label, uint8 *head)
{
	int slot = SlotOf(label);
	Size offset = out + 1 - packer->bytes;

	if (packer->recent[slot].offset != 0)
	{
		uint8 *known = packer->bytes + packer->recent[slot].offset;
		ByteCursor written = ReadBytes(known, out - known);
		uint16 number = packer->recent[slot].number;

		if (CompareLabels(GetLabel(&written), label) == 0)
		{
			if (head == NULL || number > NAMES_IN_HEAD)
				return PutVarint(out, number);
			*head |= number << NAME_SHIFT;
			return out;
		}
	}
	packer->labelCount++;
	if (offset <= PG_UINT16_MAX)
	{
		packer->recent[slot].offset = offset;
		packer->recent[slot].number = packer->labelCount;
	}
	return PutLabel(PutVarint(out, 0), label);
}

/* Writes eight bytes in network order */
static inline uint8 *
PutWord(uint8 *out, const void *field)
{
	uint64 word;

	memcpy(&word, field, sizeof(word));
	word = pg_hton64(word);
	return (uint8 *) memcpy(out, &word, sizeof(word)) + sizeof(word);
}

/* Reads what PutWord wrote */
static inline void
GetWord(ByteCursor *cursor, void *field)
{
	uint64 word;

	CheckStateShape(cursor->end - cursor->next >= (ptrdiff_t) sizeof(word));
	memcpy(&word, cursor->next, sizeof(word));
	cursor->next += sizeof(word);
	word = pg_ntoh64(word);
	memcpy(field, &word, sizeof(word));
}

/* Writes a time as its distance from another */
static inline uint8 *
PutTime(uint8 *out, TimestampTz from, TimestampTz time)
{
	int64 step;

	if (pg_sub_s64_overflow(time, from, &step) || step < -MAX_TIME_STEP || step > MAX_TIME_STEP)
		return PutVarint(PutVarint(out, WHOLE_TIME), ZigzagFrom(0, time));
	if (step % 1000 != 0)
		return PutVarint(out, ZigzagFrom(0, step) << UNIT_BITS | 2);
	if (step % USECS_PER_SEC != 0)
		return PutVarint(out, ZigzagFrom(0, step / 1000) << UNIT_BITS | 1);
	return PutVarint(out, ZigzagFrom(0, step / USECS_PER_SEC) << UNIT_BITS);
}

/* Writes the times of a row */
static inline uint8 *
PackTimes(Packer *packer, uint8 *out, const SourceRow *row)
{
	if (row->flags & ROW_HAS_TS)
	{
		out = PutTime(out, packer->lastTs, row->ts);
		packer->lastTs = row->ts;
	}
	if (row->flags & ROW_HAS_UPDATE)
		out = PutTime(out, packer->lastTs, row->updatedAt);
	if (row->flags & ROW_HAS_FINISH)
		out = PutTime(out, packer->lastTs, row->finishedAt);
	if (row->flags & ROW_RESUMED)
		out = PutTime(out, packer->lastTs, row->resumedAt);
	return out;
}

void
PackRow(Packer *packer, const SourceRow *row)
{
	Size room = ROW_ROOM + (row->flags & ROW_HAS_DETAILS ? row->details.length : 0);
	uint64 shape = (uint64) (row->flags & ~ROW_OUTCOME) << ROW_LABELS;
	uint8 *head;
	uint8 *out;

	for (int i = 0; i < ROW_LABELS; i++)
	{
		room += 1 + LabelRoom(row->labels[i]);
		shape |= (uint64) (row->labels[i].length > 0) << i;
	}
	if (unlikely(packer->used + room > packer->capacity))
		GrowPacker(packer, room);

	out = head = packer->bytes + packer->used;
	*out++ = (row->flags & ROW_OUTCOME) | (shape != packer->lastShape ? NEW_SHAPE : 0);
	if (shape != packer->lastShape)
		out = PutVarint(out, packer->lastShape = shape);
	out = PackTimes(packer, out, row);
	if (row->flags & ROW_HAS_STEP)
	{
		if ((uint64) row->step == (uint64) packer->lastStep + 1)
			*head |= NEXT_STEP;
		else
			out = PutVarint(out, ZigzagFrom(packer->lastStep, row->step));
		packer->lastStep = row->step;
	}
	if (row->flags & ROW_HAS_HASH)
		out = (uint8 *) Pack((char *) out, &(uint32){pg_hton32(row->hash)}, sizeof(uint32));
	if (row->flags & ROW_HAS_CALL)
		out = PutWord(out, &row->call);
	if (row->flags & ROW_HAS_ARGUMENTS)
		out = PutWord(out, &row->arguments);
	if (row->flags & ROW_HAS_ID_NUMBER)
		out = PutWord(out, &row->idNumber);
	if (row->flags & ROW_HAS_COST)
		out = PutWord(out, &row->cost);
	if (row->flags & ROW_HAS_TOKENS)
		out = PutWord(out, &row->tokens);
	if (row->flags & ROW_HAS_DETAILS)
		out = PutLabel(out, row->details);
	for (int i = 0; i < ROW_LABELS; i++)
		if (row->labels[i].length > 0)
			out = PackLabel(packer, out, row->labels[i], i == LABEL_NAME ? head : NULL);
	packer->used = out - packer->bytes;
}

ByteCursor
PackedRows(const Packer *packer)
{
	return ReadBytes(packer->bytes, packer->used);
}

void
AppendPart(StringInfo out, bool ofSteps, Label tenant, ByteCursor rows)
{
	uint8 head[2 * MAX_VARINT_BYTES + MAX_LABEL_BYTES];
	int size = (int) (rows.end - rows.next);
	const uint8 *end = PutVarint(PutLabel(PutVarint(head, ofSteps), tenant), size);

	appendBinaryStringInfo(out, (char *) head, (int) (end - head));
	appendBinaryStringInfo(out, (const char *) rows.next, size);
}

bytea *
StoreRows(SourceRow *const *rows, int count)
{
	Packer *packer = PackerCreate(CurrentMemoryContext);
	StringInfoData out;

	initStringInfo(&out);
	appendStringInfoSpaces(&out, VARHDRSZ);
	for (int i = 0; i < count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		rows[i]->flags &= ~(ROW_HAS_HASH | ROW_HAS_DETAILS);
		PackRow(packer, rows[i]);
		if (i + 1 < count && rows[i + 1]->isStep == rows[i]->isStep &&
			CompareLabels(rows[i + 1]->tenant, rows[i]->tenant) == 0)
			continue;
		AppendPart(&out, rows[i]->isStep, rows[i]->tenant, PackedRows(packer));
		*packer = (Packer){.bytes = packer->bytes, .capacity = packer->capacity};
	}
	SET_VARSIZE(out.data, out.len);
	return (bytea *) out.data;
}

RowReader
ReadParts(Datum parts)
{
	const bytea *bytes = DatumGetByteaPP(parts);

	return (RowReader){.parts = ReadBytes(VARDATA_ANY(bytes), VARSIZE_ANY_EXHDR(bytes)),
					   .labels = palloc(sizeof(Label) * RECENT_LABELS),
					   .labelCapacity = RECENT_LABELS};
}

/* A label in its own words, which must be text */
static Label
GetCheckedLabel(ByteCursor *cursor)
{
	Label label = GetLabel(cursor);

	CheckStateShape(LabelFault(label) == NULL);
	return label;
}

/* Reads a length, and passes over that many bytes */
static inline ByteCursor
GetSized(ByteCursor *cursor)
{
	uint64 size = GetVarint(cursor);

	CheckStateShape(!cursor->broken && size <= (uint64) (cursor->end - cursor->next));
	cursor->next += size;
	return ReadBytes(cursor->next - size, size);
}

/* Moves on to the next part that has a row, if there is one */
static bool
NextPart(RowReader *reader)
{
	while (!HasBytes(&reader->rows))
	{
		if (!HasBytes(&reader->parts))
			return false;
		CHECK_FOR_INTERRUPTS();
		reader->ofSteps = GetVarintUpTo(&reader->parts, 1);
		reader->tenant = GetCheckedLabel(&reader->parts);
		reader->rows = GetSized(&reader->parts);
		reader->lastTs = reader->lastStep = 0;
		reader->shape = 0;
		reader->labelCount = 0;
	}
	return true;
}

/* Reads what PackLabel wrote */
static inline Label
UnpackLabel(RowReader *reader, uint64 inHead)
{
	uint64 number = inHead > 0 ? inHead : GetVarint(&reader->rows);

	CheckStateShape(number <= (uint64) reader->labelCount);
	if (number > 0)
		return reader->labels[number - 1];
	if (reader->labelCount == reader->labelCapacity)
		reader->labels = repalloc(reader->labels, sizeof(Label) * (reader->labelCapacity *= 2));
	return reader->labels[reader->labelCount++] = GetCheckedLabel(&reader->rows);
}

/* Reads a time, which may be infinite */
static inline TimestampTz
UnpackTime(RowReader *reader)
{
	uint64 packed = GetVarint(&reader->rows);
	int unit = (int) (packed & ((1 << UNIT_BITS) - 1));
	TimestampTz time = unit == WHOLE_TIME
						   ? ZigzagOnto(0, GetVarint(&reader->rows))
						   : (int64) (reader->lastTs + (uint64) ZigzagOnto(0, packed >> UNIT_BITS) *
														   timeUnits[unit]);

	CheckStateShape(IS_VALID_TIMESTAMP(time) || TIMESTAMP_NOT_FINITE(time));
	return time;
}

bool
NextRow(RowReader *reader, SourceRow *row)
{
	ByteCursor *bytes = &reader->rows;
	uint64 head;

	if (!HasBytes(bytes) && !NextPart(reader))
		return false;
	CHECK_FOR_INTERRUPTS();
	head = GetVarint(bytes);
	if (head & NEW_SHAPE)
		reader->shape = GetVarint(bytes);
	row->flags = (uint32) (reader->shape >> ROW_LABELS | (head & ROW_OUTCOME));
	row->isStep = reader->ofSteps;
	row->tenant = reader->tenant;
	if (row->flags & ROW_HAS_TS)
		reader->lastTs = UnpackTime(reader);
	row->ts = row->flags & ROW_HAS_TS ? reader->lastTs : 0;
	row->updatedAt = row->flags & ROW_HAS_UPDATE ? UnpackTime(reader) : DT_NOBEGIN;
	row->finishedAt = row->flags & ROW_HAS_FINISH ? UnpackTime(reader) : DT_NOBEGIN;
	row->resumedAt = row->flags & ROW_RESUMED ? UnpackTime(reader) : DT_NOBEGIN;
	if (row->flags & ROW_HAS_STEP)
		reader->lastStep =
			ZigzagOnto(reader->lastStep, head & NEXT_STEP ? ZigzagFrom(0, 1) : GetVarint(bytes));
	row->step = row->flags & ROW_HAS_STEP ? reader->lastStep : 0;
	row->call = row->arguments = NO_CALL;
	row->idNumber = row->cost = row->tokens = 0;
	row->hash = 0;
	row->details = NO_LABEL;
	if (row->flags & ROW_HAS_HASH)
	{
		CheckStateShape(bytes->end - bytes->next >= (ptrdiff_t) sizeof(uint32));
		bytes->next =
			(const uint8 *) Unpack((const char *) bytes->next, &row->hash, sizeof(uint32));
		row->hash = pg_ntoh32(row->hash);
	}
	if (row->flags & ROW_HAS_CALL)
		GetWord(bytes, &row->call);
	if (row->flags & ROW_HAS_ARGUMENTS)
		GetWord(bytes, &row->arguments);
	if (row->flags & ROW_HAS_ID_NUMBER)
		GetWord(bytes, &row->idNumber);
	if (row->flags & ROW_HAS_COST)
		GetWord(bytes, &row->cost);
	if (row->flags & ROW_HAS_TOKENS)
		GetWord(bytes, &row->tokens);
	if (row->flags & ROW_HAS_DETAILS)
	{
		ByteCursor details = GetSized(bytes);

		row->details = (Label){(const char *) details.next, (int32) (details.end - details.next)};
	}
	for (int i = 0; i < ROW_LABELS; i++)
		row->labels[i] = reader->shape >> i & 1
							 ? UnpackLabel(reader, i == LABEL_NAME ? head >> NAME_SHIFT : 0)
							 : NO_LABEL;
	CheckStateShape(!bytes->broken && !TIMESTAMP_NOT_FINITE(row->ts));
	return true;
}
