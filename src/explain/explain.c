/* The rows of the type _reason: every lost run, and each success that shows a trusted sign */
#include "postgres.h"

#include <math.h>

#include "explain/beside.h"
#include "explain/loop_names.h"
#include "explain/prices.h"
#include "explain/unsolved.h"

static const struct
{
	const char *reason;
	const char *sign;
} words[SIGN_KINDS] = {[SIGN_NO_STEPS] = {"no_steps", "no_steps"},
					   [SIGN_LOOPS] = {"loops", "loops"},
					   [SIGN_ENDS_FAILED] = {"failing_step", "ends_failed"},
					   [SIGN_FAILED] = {"failing_step", "failed"},
					   [SIGN_STUMBLED] = {"failing_step", "stumbled"},
					   [SIGN_MISSING] = {"missing_step", "missing"},
					   [SIGN_FEWER_CALLS] = {"missing_step", "fewer_calls"},
					   [SIGN_EXTRA] = {"extra_step", "extra"},
					   [SIGN_MORE_CALLS] = {"extra_step", "more_calls"},
					   [SIGN_RARE_VALUE] = {"wrong_arguments", "rare_value"},
					   [SIGN_NO_VALUE] = {"wrong_arguments", "no_value"},
					   [SIGN_MISSING_VALUE] = {"missing_step", "missing_value"}};

/* What a row says of its run */
typedef struct Line
{
	const char *reason;
	const char *sign;
	int32 name;
	int32 key;
	int32 cause;
	Table table;
	bool inTask;
	bool sure;
	double otherwise; /* the chance that it would have succeeded without its reason */
} Line;

static int32
NameAt(const Run *run, int32 step)
{
	return step == NO_STEP ? NO_NUMBER : run->calls[step].name;
}

static int32
CauseAt(const Run *run, int32 step)
{
	return step == NO_STEP ? NO_NUMBER : run->calls[step].cause;
}

/* Repeats that go with losing are no harmless poll, so equal arguments are enough */
static bool
IsLoop(const Run *run, const Sign *sign)
{
	if (sign->kind != SIGN_EXTRA && sign->kind != SIGN_MORE_CALLS)
		return false;
	for (int32 i = 0; i < run->length; i++)
		if (run->calls[i].name == sign->name && run->calls[i].repeated)
			return true;
	return false;
}

static Line
LineOfReason(const Run *run, const Reason *reason, int32 loopsOn)
{
	const Sign *sign = reason->sign;
	int32 step = sign->kind == SIGN_LOOPS ? loopsOn : reason->step;

	return (Line){.reason = IsLoop(run, sign) ? words[SIGN_LOOPS].reason : words[sign->kind].reason,
				  .sign = words[sign->kind].sign,
				  .name = sign->kind < FIRST_SIGN_OF_NAME ? NameAt(run, step) : sign->name,
				  .key = sign->key,
				  .cause = CauseAt(run, step),
				  .table = reason->table,
				  .sure = reason->sure};
}

/* Of a lost run whose steps give no reason. It names the last that failed, as a place to start. */
static Line
LineOfGroup(const Run *run, const RunGroup *group, bool unsolved)
{
	int32 step = run->length - 1;

	while (step != NO_STEP && !run->calls[step].failed)
		step--;
	return (Line){.reason = unsolved ? "unsolved_tasks" : NULL,
				  .sign = unsolved ? "unsolved" : "none",
				  .name = NameAt(run, step),
				  .key = NO_NUMBER,
				  .cause = CauseAt(run, step),
				  .table = {.lost = group->count - group->successes, .succeeded = group->successes},
				  .sure = unsolved};
}

static void
AppendLine(RowArray *rows, const Workflow *workflow, const Run *run, Line line, const Run *beside)
{
	Row *row = &rows->row;

	RowAddLabel(row, run->id);
	RowAddLabelOrNull(row, LabelNumbered(&workflow->tenants, run->tenant));
	RowAddLabelOrNull(row, LabelNumbered(&workflow->tasks, run->task));
	RowAddBool(row, line.inTask);
	RowAddBool(row, run->lost);
	RowAddText(row, line.reason);
	RowAddText(row, line.sign);
	RowAddLabelOrNull(row, LabelNumbered(&workflow->names, line.name));
	RowAddLabelOrNull(row, LabelNumbered(&workflow->keys, line.key));
	RowAddLabelOrNull(row, LabelNumbered(&workflow->causes, line.cause));
	RowAddInt(row, (int64) line.table.lost);
	RowAddInt(row, (int64) line.table.lostWith);
	RowAddInt(row, (int64) line.table.succeeded);
	RowAddInt(row, (int64) line.table.succeededWith);
	RowAddBool(row, line.sure);
	RowAddFloat(row, run->checked ? line.otherwise - !run->lost : NAN);
	RowAddInt(row, run->length);
	RowAddInt(row, (int64) ShapeOf(workflow, run));
	RowAddLabelOrNull(row, beside != NULL ? beside->id : NO_LABEL);
	RowArrayAppend(rows);
}

/* Of the checked runs outside the unsolved tasks */
static double
SuccessWhereSolved(const Workflow *workflow, const RunGroup *groups, int32 groupCount,
				   const bool *unsolved)
{
	double checked = 0;
	double succeeded = 0;

	for (int32 i = 0; i < groupCount; i++)
	{
		succeeded += groups[i].successes;
		for (int32 j = 0; !unsolved[i] && j < groups[i].count; j++)
			checked += workflow->runs.items[groups[i].runs[j]].checked;
	}
	return succeeded / fmax(1, checked);
}

static Datum
Explain(FunctionCallInfo fcinfo, bool findsBeside)
{
	const Workflow *workflow = (Workflow *) PG_GETARG_POINTER(0);
	int32 groupCount;
	const RunGroup *groups = GroupRuns(workflow, &groupCount);
	Reason *reasons = FindReasons(workflow, groups, groupCount);
	const bool *unsolved = FindUnsolved(workflow, groups, groupCount);
	const int32 *loopsOn = NameLoops(workflow);
	const Run **beside = findsBeside
							 ? FindBeside(workflow, groups, groupCount, reasons)
							 : NEW_ARRAY(const Run *, workflow->runs.count + workflow->hung.count);
	double success = SuccessWhereSolved(workflow, groups, groupCount, unsolved);
	RowArray rows;

	PriceReasons(workflow, groups, groupCount, reasons);
	RowArrayBegin(&rows, fcinfo);
	for (int32 i = 0; i < groupCount; i++)
	{
		for (int32 j = 0; j < groups[i].count; j++)
		{
			int32 number = groups[i].runs[j];
			const Run *run = &workflow->runs.items[number];
			bool hasReason = reasons[number].sign != NULL;
			Line line;

			if (!hasReason && !run->lost)
				continue;
			line = hasReason ? LineOfReason(run, &reasons[number], loopsOn[number])
							 : LineOfGroup(run, &groups[i], unsolved[i]);
			line.inTask = groups[i].isTask;
			line.otherwise = hasReason ? reasons[number].otherwise : success;
			AppendLine(&rows, workflow, run, line, beside[number]);
		}
	}
	for (int32 i = 0; i < workflow->hung.count; i++)
	{
		const Run *run = &workflow->hung.items[i];

		AppendLine(&rows, workflow, run,
				   (Line){.reason = "unfinished",
						  .sign = "hung",
						  .inTask = run->task != NO_NUMBER,
						  .name = NameAt(run, run->length - 1),
						  .key = NO_NUMBER,
						  .cause = NO_NUMBER},
				   beside[workflow->runs.count + i]);
	}
	return RowArrayFinish(&rows);
}

/* Finishes _reasons */
PG_FUNCTION_INFO_V1(explain_reasons);
Datum
explain_reasons(PG_FUNCTION_ARGS)
{
	return Explain(fcinfo, false);
}

/* Finishes _reasons_beside */
PG_FUNCTION_INFO_V1(explain_reasons_beside);
Datum
explain_reasons_beside(PG_FUNCTION_ARGS)
{
	return Explain(fcinfo, true);
}
