/* Tells which run each row of one id belongs to. The order in which rows came has no say. */
#include "postgres.h"

#include <ctype.h>

#include "miscadmin.h"

#include "monitor/runs.h"

/* How far a step without a tenant may lie outside its run, as clocks and writers disagree */
#define SLACK USECS_PER_HOUR

/* A run with a row this long before a rename may be under way */
#define UNDER_WAY USECS_PER_DAY

/* Gives the rows of an old name the new one, up to the start of a run that began after the rename
 */
static void
ApplyRename(const RowList *lists, const Rename *rename)
{
	TimestampTz nextStart = DT_NOEND;
	bool underWay = false;

	for (int pass = 0; pass < 2; pass++)
		for (const RowList *list = lists; list < lists + 2; list++)
			for (int i = 0; i < list->count; i++)
			{
				RunRow *row = list->rows[i];
				Label *name = rename->ofTenant ? &row->tenant : &row->workflow;

				if (CompareLabels(*name, rename->old) != 0)
					continue;
				if (pass == 1)
					*name =
						row->row.ts < (underWay ? nextStart : rename->until) ? rename->new : *name;
				else if (row->row.ts < rename->until)
					underWay |= row->row.ts + UNDER_WAY >= rename->until;
				else if (!row->row.isStep)
					nextStart = Min(nextStart, row->row.ts);
			}
}

void
ApplyRenames(RowList fresh, RowList stored, const RunRules *rules)
{
	for (int i = 0; i < rules->renameCount; i++)
		ApplyRename((RowList[]){fresh, stored}, &rules->renames[i]);
}

/* 0 for no, 1 for yes, 2 for no answer */
static int
RankAnswer(const SourceRow *row, RowFlag yes, RowFlag no)
{
	return row->flags & no ? 0 : row->flags & yes ? 1 : 2;
}

/* The latest counts; between equals, the worse news */
bool
Supersedes(const SourceRow *a, const SourceRow *b)
{
	int order[] = {COMPARE(b->updatedAt, a->updatedAt),
				   COMPARE(b->finishedAt, a->finishedAt),
				   RankAnswer(a, ROW_PASSED, ROW_FAILED) - RankAnswer(b, ROW_PASSED, ROW_FAILED),
				   COMPARE(b->flags & ROW_HARMFUL, a->flags & ROW_HARMFUL),
				   COMPARE(b->flags & ROW_ESCALATED, a->flags & ROW_ESCALATED),
				   RankAnswer(a, ROW_CLAIMED, ROW_UNCLAIMED) -
					   RankAnswer(b, ROW_CLAIMED, ROW_UNCLAIMED),
				   COMPARE(a->ts, b->ts),
				   CompareOptionalLabels(a->labels[LABEL_WORKFLOW], b->labels[LABEL_WORKFLOW]),
				   CompareOptionalLabels(a->labels[LABEL_MODEL], b->labels[LABEL_MODEL]),
				   CompareOptionalLabels(a->labels[LABEL_VERSION], b->labels[LABEL_VERSION]),
				   CompareOptionalLabels(a->labels[LABEL_TASK], b->labels[LABEL_TASK]),
				   COMPARE(b->cost, a->cost),
				   COMPARE(b->tokens, a->tokens),
				   COMPARE(b->flags, a->flags),
				   CompareLabels(a->details, b->details)};

	for (Size i = 0; i < lengthof(order); i++)
		if (order[i] != 0)
			return order[i] < 0;
	return false;
}

/* By tenant, with the rows that have none first */
static int
CompareTenants(const RunRow *a, const RunRow *b)
{
	int order = CompareNames(a->tenant, b->tenant);

	if (order == 0)
		order = CompareNames(a->origin, b->origin);
	return order != 0 ? order : CompareByPlace(a, b);
}

/* Whether two rows are of one tenant, and were so before any rename that matters */
static inline bool
ShareTenant(const RunRow *a, const RunRow *b)
{
	return CompareNames(a->tenant, b->tenant) == 0 && CompareNames(a->origin, b->origin) == 0;
}

/* Where the rows of the tenant at this place end, in a list by tenant */
static int
EndOfTenant(RowList list, int start)
{
	int end = start + 1;

	while (end < list.count && ShareTenant(list.rows[end], list.rows[end - 1]))
		end++;
	return end;
}

/* The times at which a tenant's run may have a row */
typedef struct Span
{
	Label tenant;
	TimestampTz first;
	TimestampTz last;
} Span;

/* From its first row to its finish; without a finish it may go on for ever */
static Span
SpanOf(RunRow *const *rows, int count)
{
	Span span = {rows[0]->tenant, DT_NOEND, DT_NOBEGIN};
	bool finished = false;

	for (int i = 0; i < count; i++)
	{
		const SourceRow *row = &rows[i]->row;

		if (!(row->flags & ROW_HAS_TS))
			return (Span){span.tenant, DT_NOBEGIN, DT_NOEND};
		span.first = Min(span.first, row->ts - SLACK);
		span.last = Max(span.last, Max(row->ts, row->finishedAt));
		finished |= (row->flags & ROW_HAS_FINISH) != 0;
	}
	span.last = finished && span.last != DT_NOEND ? span.last + SLACK : DT_NOEND;
	return span;
}

/* The tenant of the one run that was under way at a row's time, if there is just one */
static Label
OnlyTenantAt(const Span *spans, int count, const SourceRow *row)
{
	Label found = NO_LABEL;

	CHECK_FOR_INTERRUPTS();
	for (int i = 0; i < count; i++)
	{
		if (row->flags & ROW_HAS_TS && (row->ts < spans[i].first || row->ts > spans[i].last))
			continue;
		if (found.length > 0)
			return NO_LABEL;
		found = spans[i].tenant;
	}
	return found;
}

/* Whether an id is a UUID or a trace id, which no two tenants or workflows share */
static bool
IsRandomId(Label id)
{
	for (int i = 0; i < id.length; i++)
		if (!isxdigit((uint8) id.bytes[i]) && id.bytes[i] != '-')
			return false;
	return id.length >= 32;
}

/* Finds a tenant for the rows that name none, which are the first of the list */
static void
LendTenants(RowList list, bool isUnique)
{
	int nameless = EndOfTenant(list, 0);
	Span *spans = palloc(sizeof(Span) * list.count);
	int count = 0;

	for (int start = nameless, end; start < list.count; start = end)
	{
		end = EndOfTenant(list, start);
		spans[count++] = SpanOf(list.rows + start, end - start);
	}
	for (int i = 0; i < nameless; i++)
	{
		if (count == 0)
			list.rows[i]->tenant = UNKNOWN_LABEL;
		else if (count == 1 && isUnique)
			list.rows[i]->tenant = spans[0].tenant;
		else
			list.rows[i]->tenant = OnlyTenantAt(spans, count, &list.rows[i]->row);
	}
}

/* The rows that each begin a run: own rows, or without any the steps with the lowest number */
static int
CountOpeners(RowList list)
{
	const SourceRow *first = &list.rows[0]->row;
	int count = 1;

	if (first->isStep && !(first->flags & ROW_HAS_STEP))
		return 0;
	while (count < list.count && list.rows[count]->row.isStep == first->isStep &&
		   list.rows[count]->row.step == first->step)
		count++;
	return count;
}

/* Two rows of one start are an earlier and a later word on one run, if updated_at says so */
static bool
OpenTwoRuns(const RunRow *a, const RunRow *b)
{
	return a->workflow.length > 0 && b->workflow.length > 0 &&
		   CompareLabels(a->workflow, b->workflow) != 0 &&
		   (a->row.ts != b->row.ts || a->row.updatedAt == b->row.updatedAt);
}

/* The workflow of a row's run: its own if that opened one, or else the last to open before it */
static Label
WorkflowOf(const RunRow *row, RunRow *const *openers, int count)
{
	Label found = NO_LABEL;

	CHECK_FOR_INTERRUPTS();
	for (int i = 0; i < count; i++)
	{
		if (openers[i]->workflow.length == 0)
			continue;
		if (CompareLabels(openers[i]->workflow, row->workflow) == 0)
			return row->workflow;
		if (found.length == 0 || openers[i]->row.ts <= row->row.ts)
			found = openers[i]->workflow;
	}
	return found;
}

/* That of the own row that counts, or else of the first step */
static Label
WorkflowOfRun(RowList list)
{
	const RunRow *own = NULL;
	const RunRow *first;
	Label label = NO_LABEL;
	int i = 0;

	for (; i < list.count && !list.rows[i]->row.isStep; i++)
		if (own == NULL || Supersedes(&list.rows[i]->row, &own->row))
			own = list.rows[i];
	if (own != NULL && own->workflow.length > 0)
		return own->workflow;
	for (first = i < list.count ? list.rows[i] : NULL; i < list.count; i++)
	{
		const RunRow *step = list.rows[i];

		if (step->row.flags & ROW_HAS_STEP ? step->row.step != first->row.step
										   : step->row.ts != first->row.ts)
			break;
		if (CompareOptionalLabels(step->workflow, label) < 0)
			label = step->workflow;
	}
	return LabelOr(label, UNKNOWN_LABEL);
}

/* By the run of one tenant */
static int
CompareWorkflows(const RunRow *a, const RunRow *b)
{
	int order = CompareNames(a->workflow, b->workflow);

	return order != 0 ? order : CompareByPlace(a, b);
}

/* Of steps at one time, those that name no workflow come last */
static int
CompareTimes(const RunRow *a, const RunRow *b)
{
	int order = CompareByPlace(a, b);

	return order != 0 ? order : CompareOptionalLabels(a->workflow, b->workflow);
}

/*
 * Steps with neither numbers nor a row of their run do not show where one starts, so each workflow
 * has a run. A step that names none goes with the one before it.
 */
static void
SplitUnnumbered(RowList list)
{
	Label latest = UNKNOWN_LABEL;

	SortRows(list, CompareTimes);
	for (int i = list.count - 1; i >= 0; i--)
		latest = LabelOr(list.rows[i]->workflow, latest);
	for (int i = 0; i < list.count; i++)
		latest = list.rows[i]->workflow = LabelOr(list.rows[i]->workflow, latest);
	SortRows(list, CompareWorkflows);
}

/* Gives each of one tenant's rows the workflow of its run. Workflows may each have a run of the id.
 */
static void
SplitByWorkflow(RowList list, Label id)
{
	int openers = CountOpeners(list);
	const RunRow *named = NULL;
	bool several = false;
	Label *workflows;

	if (openers == 0 && !IsRandomId(id))
	{
		SplitUnnumbered(list);
		return;
	}
	for (int i = 0; i < openers; i++)
	{
		if (named == NULL && list.rows[i]->workflow.length > 0)
			named = list.rows[i];
		several |= named != NULL && OpenTwoRuns(named, list.rows[i]);
	}
	if (!several)
	{
		Label workflow = WorkflowOfRun(list);

		for (int i = 0; i < list.count; i++)
			list.rows[i]->workflow = workflow;
		return;
	}
	workflows = palloc(sizeof(Label) * list.count);
	for (int i = 0; i < list.count; i++)
		workflows[i] = WorkflowOf(list.rows[i], list.rows, openers);
	for (int i = 0; i < list.count; i++)
		list.rows[i]->workflow = workflows[i];
	SortRows(list, CompareWorkflows);
}

/* Keeps the runs of one id apart where tenants that each began one have become one tenant */
static void
SplitByOrigin(RowList list)
{
	int openers = CountOpeners(list);
	Label first = list.rows[0]->row.tenant;
	bool several = false;

	for (int i = 1; i < openers; i++)
		several |= first.length > 0 && list.rows[i]->row.tenant.length > 0 &&
				   CompareLabels(list.rows[i]->row.tenant, first) != 0;
	if (!several)
		return;
	for (int i = 0; i < list.count; i++)
		list.rows[i]->origin = LabelOr(list.rows[i]->row.tenant, first);
	SortRows(list, CompareTenants);
}

void
GroupIntoRuns(RowList list, Label id)
{
	SortRows(list, CompareTenants);
	if (list.count > 0 && list.rows[0]->tenant.length == 0)
	{
		LendTenants(list, IsRandomId(id));
		SortRows(list, CompareTenants);
	}
	for (int start = 0, end; start < list.count; start = end)
	{
		SplitByOrigin((RowList){list.rows + start, EndOfTenant(list, start) - start});
		end = EndOfTenant(list, start);
		SplitByWorkflow((RowList){list.rows + start, end - start}, id);
	}
}

bool
InOneRun(const RunRow *a, const RunRow *b)
{
	return ShareTenant(a, b) && CompareNames(a->workflow, b->workflow) == 0;
}
