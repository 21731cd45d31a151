/*
 * Holds the rows that were read against the stored ones. A row has no key of its own, so each
 * stored one is paired with the fresh one that it most likely became. One without a partner stays.
 */
#include "postgres.h"

#include "access/xact.h"
#include "miscadmin.h"

#include "monitor/runs.h"

/* What only refresh knows of a row, what is never stored, and what any update may set */
#define NOT_CONTENTS                                                                               \
	(ROW_RESUMED | ROW_GONE | ROW_CUT | ROW_HAS_HASH | ROW_HAS_DETAILS | ROW_HAS_UPDATE)

#define RETURN_IF_ORDERED(comparison)                                                              \
	do                                                                                             \
	{                                                                                              \
		int order_ = (comparison);                                                                 \
		if (order_ != 0)                                                                           \
			return order_;                                                                         \
	} while (0)

/* What holds for all the rows of one relation in a merge */
typedef struct Merge
{
	const Periods *read;
	const Periods *seen;
	TimestampTz now;
	const RunRow *firstInPlace; /* the oldest step that was read again; NULL if there is none */
	bool allHaveLeft;           /* several steps, every one, and as many have come */
	const RunRow *moved;        /* a stored row that has gone to another tenant, or NULL */
	bool stepsAreGone;
	bool changed;
	bool inDoubt;
} Merge;

/* Every column but the time, the number and the tenant */
static int
CompareContents(const SourceRow *a, const SourceRow *b)
{
	RETURN_IF_ORDERED(COMPARE(a->flags & ~NOT_CONTENTS, b->flags & ~NOT_CONTENTS));
	for (int i = 0; i < ROW_LABELS; i++)
		RETURN_IF_ORDERED(CompareLabels(a->labels[i], b->labels[i]));
	RETURN_IF_ORDERED(COMPARE(a->finishedAt, b->finishedAt));
	RETURN_IF_ORDERED(COMPARE(a->call, b->call));
	RETURN_IF_ORDERED(COMPARE(a->arguments, b->arguments));
	RETURN_IF_ORDERED(COMPARE(a->cost, b->cost));
	return COMPARE(a->tokens, b->tokens);
}

/* Only the row's tenant has changed */
static int
CompareMoved(const RunRow *a, const RunRow *b)
{
	RETURN_IF_ORDERED(CompareByPlace(a, b));
	return CompareContents(&a->row, &b->row);
}

/* Whether a row that changed in more has moved too: with another, or by its very exact time */
static bool
HasMovedToo(const RunRow *fresh, const RunRow *stored, const Merge *merge)
{
	return stored->row.ts % USECS_PER_SEC != 0 ||
		   (merge->moved != NULL && CompareLabels(merge->moved->tenant, stored->tenant) == 0);
}

/* Nothing has changed */
static int
CompareWhole(const RunRow *a, const RunRow *b)
{
	RETURN_IF_ORDERED(CompareMoved(a, b));
	RETURN_IF_ORDERED(COMPARE(a->row.updatedAt, b->row.updatedAt));
	return CompareLabels(a->row.tenant, b->row.tenant);
}

/* Its contents have changed, such as its outcome */
static int
CompareUpdated(const RunRow *a, const RunRow *b)
{
	RETURN_IF_ORDERED(CompareByPlace(a, b));
	RETURN_IF_ORDERED(CompareLabels(a->row.labels[LABEL_STEP_ID], b->row.labels[LABEL_STEP_ID]));
	return CompareLabels(a->tenant, b->tenant);
}

/* Only its number has, as where a view numbers steps and an earlier one came late */
static int
CompareRenumbered(const RunRow *a, const RunRow *b)
{
	RETURN_IF_ORDERED(COMPARE(a->row.ts, b->row.ts));
	RETURN_IF_ORDERED(CompareContents(&a->row, &b->row));
	return CompareLabels(a->tenant, b->tenant);
}

/* Only its time has */
static int
CompareRetimed(const RunRow *a, const RunRow *b)
{
	RETURN_IF_ORDERED(CompareLabels(a->tenant, b->tenant));
	if (!a->row.isStep)
		return CompareLabels(a->workflow, b->workflow);
	RETURN_IF_ORDERED(COMPARE(a->row.step, b->row.step));
	return CompareContents(&a->row, &b->row);
}

/* Whether a step has a number or an id */
static bool
HasKey(const SourceRow *row)
{
	return row->flags & ROW_HAS_STEP || row->labels[LABEL_STEP_ID].length > 0;
}

/*
 * Without a key, a step that looks the same may be the next one, with the last cleaned up. But a
 * clean-up would have taken the older steps too.
 */
static bool
IsNoNextStep(const RunRow *fresh, const RunRow *stored, const Merge *merge)
{
	const RunRow *first = merge->firstInPlace;

	return !stored->row.isStep || HasKey(&stored->row) ||
		   (first != NULL && first->row.ts < stored->row.ts &&
			CompareLabels(first->tenant, stored->tenant) == 0);
}

/* Only its time zone has, and those lie whole quarters of an hour apart */
static int
CompareRezoned(const RunRow *a, const RunRow *b)
{
	RETURN_IF_ORDERED(CompareRetimed(a, b));
	return COMPARE(a->row.ts % (15 * USECS_PER_MINUTE), b->row.ts % (15 * USECS_PER_MINUTE));
}

/* Whether the whole run may have moved */
static bool
AllHaveLeft(const RunRow *fresh, const RunRow *stored, const Merge *merge)
{
	return merge->allHaveLeft;
}

/* The same time and tool, whatever else has changed */
static int
CompareMoments(const RunRow *a, const RunRow *b)
{
	RETURN_IF_ORDERED(COMPARE(a->row.ts, b->row.ts));
	return a->row.isStep ? CompareLabels(a->row.labels[LABEL_NAME], b->row.labels[LABEL_NAME]) : 0;
}

/* Whether a row has since got a tenant, as by a join, or its view a number or an id for it */
static bool
GainedKey(const RunRow *fresh, const RunRow *stored, const Merge *merge)
{
	return (stored->row.tenant.length == 0) != (fresh->row.tenant.length == 0) ||
		   (CompareLabels(fresh->tenant, stored->tenant) == 0 &&
			((fresh->row.flags ^ stored->row.flags) & ROW_HAS_STEP ||
			 (fresh->row.labels[LABEL_STEP_ID].length == 0) !=
				 (stored->row.labels[LABEL_STEP_ID].length == 0)));
}

/* The same number and id, or none */
static int
CompareKeys(const RunRow *a, const RunRow *b)
{
	RETURN_IF_ORDERED(CompareLabels(a->tenant, b->tenant));
	RETURN_IF_ORDERED(COMPARE(a->row.step, b->row.step));
	return CompareLabels(a->row.labels[LABEL_STEP_ID], b->row.labels[LABEL_STEP_ID]);
}

/* The same step, at whatever time */
static int
CompareSteps(const RunRow *a, const RunRow *b)
{
	RETURN_IF_ORDERED(CompareKeys(a, b));
	return CompareLabels(a->row.labels[LABEL_NAME], b->row.labels[LABEL_NAME]);
}

/* Whether a step without an outcome may have gone on to become another row: nothing has fallen */
static bool
WasRunning(const SourceRow *fresh, const SourceRow *stored)
{
	return !(stored->flags & ROW_OUTCOME) &&
		   (!(fresh->flags & ROW_HAS_COST) || fresh->cost >= stored->cost) &&
		   (!(fresh->flags & ROW_HAS_TOKENS) || fresh->tokens >= stored->tokens);
}

/* Whether updated_at says so, or the row was that of a step that was still running */
static bool
WasOverwritten(const RunRow *fresh, const RunRow *stored, const Merge *merge)
{
	bool isLater = fresh->row.updatedAt > stored->row.updatedAt;

	if (!stored->row.isStep)
		return isLater;
	return HasKey(&stored->row) && (isLater || WasRunning(&fresh->row, &stored->row));
}

/* One way in which a stored row may have become a fresh one */
typedef struct Pairing
{
	RowOrder order;

	/* NULL for any that are equal */
	bool (*allows)(const RunRow *fresh, const RunRow *stored, const Merge *merge);
} Pairing;

/* Gives a fresh row the stored one's flags of a group, if it has none of them */
static bool
FillFlags(SourceRow *fresh, const SourceRow *stored, uint32 group)
{
	if (fresh->flags & group || !(stored->flags & group))
		return false;
	fresh->flags |= stored->flags & group;
	return true;
}

/*
 * A value that turns NULL with no later updated_at has most likely lost the row that a view joins
 * for it, so it is kept. Returns whether one was.
 */
static bool
KeepLostValues(RunRow *fresh, const RunRow *stored)
{
	SourceRow *row = &fresh->row;
	bool kept = false;

	if (row->updatedAt > stored->row.updatedAt)
		return false;
	if (row->tenant.length == 0 && stored->row.tenant.length > 0)
	{
		row->tenant = stored->row.tenant;
		fresh->tenant = stored->tenant;
		kept = true;
	}
	for (int i = LABEL_WORKFLOW; i <= LABEL_NAME; i++)
		row->labels[i] = LabelOr(row->labels[i], stored->row.labels[i]);
	fresh->workflow = LabelOr(fresh->workflow, stored->workflow);
	if (FillFlags(row, &stored->row, ROW_HAS_COST))
		row->cost = stored->row.cost;
	if (FillFlags(row, &stored->row, ROW_HAS_TOKENS))
		row->tokens = stored->row.tokens;
	if (!row->isStep)
		kept |= FillFlags(row, &stored->row, ROW_OUTCOME) |
				FillFlags(row, &stored->row, ROW_CLAIMED | ROW_UNCLAIMED);
	return kept;
}

/* Gives a fresh row what refresh knew of the stored one */
static void
Inherit(RunRow *fresh, const RunRow *stored, Merge *merge)
{
	SourceRow *row = &fresh->row;

	fresh->wasStored = true;
	if (row->isStep && row->ts == stored->row.ts &&
		(merge->firstInPlace == NULL || row->ts < merge->firstInPlace->row.ts))
		merge->firstInPlace = fresh;
	row->flags |= stored->row.flags & (ROW_RESUMED | ROW_CUT);
	row->resumedAt = stored->row.resumedAt;
	if (stored->tenant.length > 0 && CompareNames(fresh->tenant, stored->tenant) != 0)
		merge->moved = stored;
	if (stored->row.flags & ROW_WAITING && !(row->flags & ROW_WAITING))
	{
		row->flags |= ROW_RESUMED;
		row->resumedAt = merge->now;
	}
	if (KeepLostValues(fresh, stored))
		row->flags |= ROW_GONE;

	/* A view may add a run's amounts up from its steps */
	if (merge->stepsAreGone)
	{
		row->cost = Max(row->cost, stored->row.cost);
		row->tokens = Max(row->tokens, stored->row.tokens);
	}
	merge->changed |= (stored->row.flags & ROW_GONE) != 0;
}

/* Takes the rows that pair in one way off both lists */
static void
PairRows(RowList *fresh, RowList *stored, Pairing pairing, Merge *merge)
{
	RowList a = *fresh;
	RowList b = *stored;
	int i = 0;
	int j = 0;

	if (a.count == 0 || b.count == 0)
		return;
	SortRows(a, pairing.order);
	SortRows(b, pairing.order);
	fresh->count = stored->count = 0;
	while (i < a.count || j < b.count)
	{
		int side = i == a.count ? 1 : j == b.count ? -1 : pairing.order(a.rows[i], b.rows[j]);

		CHECK_FOR_INTERRUPTS();
		if (side < 0)
			fresh->rows[fresh->count++] = a.rows[i++];
		else if (side > 0 ||
				 (pairing.allows != NULL && !pairing.allows(a.rows[i], b.rows[j], merge)))
			stored->rows[stored->count++] = b.rows[j++];
		else
			Inherit(a.rows[i++], b.rows[j++], merge);
	}
}

/* The rows of one relation, in a list of their own */
static RowList
RowsOf(RowList list, bool ofSteps)
{
	RowList found = {palloc(sizeof(RunRow *) * list.count), 0};

	for (int i = 0; i < list.count; i++)
		if (list.rows[i]->row.isStep == ofSteps)
			found.rows[found.count++] = list.rows[i];
	return found;
}

/* Whether a row of one list has the key of a row of the other */
static bool
ShareKey(RowList a, RowList b)
{
	if (a.count == 0 || b.count == 0)
		return false;
	SortRows(a, CompareKeys);
	SortRows(b, CompareKeys);
	for (int i = 0, j = 0; i < a.count && j < b.count;)
	{
		int side = CompareKeys(a.rows[i], b.rows[j]);

		if (side == 0)
			return true;
		i += side < 0;
		j += side > 0;
	}
	return false;
}

/* Appends the stored rows of one relation that no fresh one has replaced */
static void
KeepUnpaired(RowList *all, RowList fresh, RowList stored, Merge *merge)
{
	static const Pairing inPlace[] = {
		{CompareUpdated, NULL}, {CompareMoved, NULL}, {CompareRenumbered, NULL}};
	static const Pairing ofMissing[] = {{CompareMoments, GainedKey},
										{CompareByPlace, HasMovedToo},
										{CompareRetimed, IsNoNextStep},
										{CompareRezoned, AllHaveLeft},
										{CompareSteps, WasOverwritten}};
	RowList missing = {stored.rows, 0};
	RowList unseen = {palloc(sizeof(RunRow *) * stored.count), 0};

	PairRows(&fresh, &stored, (Pairing){CompareWhole, NULL}, merge);
	merge->changed |= fresh.count > 0;
	for (Size i = 0; i < lengthof(inPlace); i++)
		PairRows(&fresh, &stored, inPlace[i], merge);

	/* Only a row that has just left its place can have moved to another */
	for (int i = 0; i < stored.count; i++)
	{
		RunRow *row = stored.rows[i];
		bool wasThere = !(row->row.flags & ROW_GONE);

		if (wasThere && InPeriods(merge->read, row->row.ts))
		{
			missing.rows[missing.count++] = row;
			continue;
		}
		all->rows[all->count++] = row;
		if (wasThere && !InPeriods(merge->seen, row->row.ts))
			unseen.rows[unseen.count++] = row;
	}
	merge->inDoubt |= missing.count > 0 || merge->moved != NULL || ShareKey(fresh, unseen);

	merge->allHaveLeft =
		merge->firstInPlace == NULL && missing.count == fresh.count && missing.count > 1;

	/* A run's own row that moves as its steps go is made from them, and was whole before */
	for (Size i = 0; i < lengthof(ofMissing) && !merge->stepsAreGone; i++)
		PairRows(&fresh, &missing, ofMissing[i], merge);
	for (int i = 0; i < missing.count; i++)
	{
		merge->changed = true;
		missing.rows[i]->row.flags |= ROW_GONE;
		all->rows[all->count++] = missing.rows[i];
	}
}

Merged
MergeWithStored(RowList fresh, RowList stored, const Periods *read, const Periods *seen,
				TimestampTz asOf)
{
	Merge merge = {
		.read = read, .seen = seen, .now = Min(asOf, GetCurrentTransactionStartTimestamp())};
	RowList all = {palloc(sizeof(RunRow *) * (fresh.count + stored.count)), fresh.count};

	if (stored.count == 0)
		return (Merged){fresh, fresh.count > 0, false};
	memcpy(all.rows, fresh.rows, sizeof(RunRow *) * fresh.count);
	KeepUnpaired(&all, RowsOf(fresh, true), RowsOf(stored, true), &merge);
	for (int i = fresh.count; i < all.count; i++)
		merge.stepsAreGone |= (all.rows[i]->row.flags & ROW_GONE) != 0;
	KeepUnpaired(&all, RowsOf(fresh, false), RowsOf(stored, false), &merge);
	return (Merged){all, merge.changed, merge.inDoubt};
}
