include "panels";
include "queries";
include "status";
include "alerts";
include "chains";

def ending_names: ending_colours | keys_unsorted;
# Without a verdict, how many succeeded is not known
def ending_sum: if . == "Succeeded" then "CASE WHEN sum(judged_runs) > 0 THEN sum(succeeded) END" else "sum(\(ascii_downcase))" end;
def ending_sums: ending_names | map("\(ending_sum) AS \"\(.)\"") | join(", ");
def job_success: "(sum(succeeded) / nullif(sum(judged_runs), 0))::float8";
def to_runs(set): link("List these runs"; "runs"; set; ["source", "tenant", "workflow", "model"] - (set | keys));
def to_workflow: to_runs({workflow: "Workflow"});

def ending_counts(from; to): "SELECT ARRAY[sum(started), \(ending_names | map(ending_sum) | join(", "))] AS runs
  FROM \(each_source("endings"; from; to))";

dashboard("reliability"; "now-7d"; labels + [charted_workflow, time_zone]; incident_marks(for_chosen_workflows); (status | map(size(8; 3))) + [
  (table("How the runs ended"; "Every run that started. Succeeded: a check passed. Failed: a check failed, or the agent gave up. Died: failed before taking a step. Hung: never finished. Unchecked: finished, with no check. Cancelled and waiting: stopped or paused for a person. Before is as many hours just before the time range.";
"WITH now AS (\(ending_counts(since; until))),
before AS (\(ending_counts(since_before; since)))
SELECT ending AS \"Ending\", now.runs[n] AS \"Runs\", (now.runs[n] / nullif(now.runs[1], 0))::float8 AS \"Share\",
       before.runs[n] AS \"Runs before\", (before.runs[n] / nullif(before.runs[1], 0))::float8 AS \"Share before\"
FROM now, before, unnest('{Started, \(ending_names | join(", "))}'::text[]) WITH ORDINALITY e (ending, n)
WHERE coalesce(now.runs[1], before.runs[1]) > 0 AND (n <= 6 OR greatest(now.runs[n], before.runs[n]) > 0)
ORDER BY n") | size(10; 10) | field("Ending"; width(150) + coloured(ending_colours) + to_runs({ending: "Ending"}))
   | fields(["Runs", "Runs before"]; whole + {noValue: "-"}) | fields(["Share", "Share before"]; share)),

  (over_time("Runs, by how they ended"; "By the hour in which they started; over more than two days, by day.";
"WITH ended AS (SELECT \(bucket) AS time, \(ending_sums)
  FROM \(local_endings)
  GROUP BY 1)
SELECT * FROM \(run_grid) LEFT JOIN ended USING (time)
WHERE EXISTS (TABLE ended) ORDER BY time") | size(14; 10) | stacked_bars
   | reduce (ending_colours | to_entries[]) as $ending (.; field($ending.key; {color: fixed($ending.value)}))),

  (table("Lost jobs by reason"; "Every run that failed, died or hung, counted once. The rollups know no task and no argument, so lost_jobs can explain more.";
"SELECT source AS \"Source\", workflow AS \"Workflow\", coalesce(\(in_words("reason")), 'No reason found') AS \"Reason\",
       subject AS \"Step or group\", jobs AS \"Lost jobs\", (jobs / sum(jobs) OVER whole)::float8 AS \"Share of the workflow\"
FROM \(each_source("_lost_by_reason"; since; until))
WINDOW whole AS (PARTITION BY source, workflow)
ORDER BY sum(jobs) OVER whole DESC, source, workflow, reason IS NULL, jobs DESC, reason, subject
LIMIT 200") | size(24; 9) | field("Source"; width(90)) | field("Workflow"; to_runs({source: "Source", workflow: "Workflow"}))
   | field("Lost jobs"; whole + width(100)) | field("Share of the workflow"; share + bar("red") + width(400))),

  # A workflow's findings keep their order, so one that has no jobs_lost takes that of the next
  (table("What to fix first"; "The findings of diagnose, costliest first; 200 at most. They rest on what goes together, and do not prove a cause.";
"SELECT source AS \"Source\", workflow AS \"Workflow\", \(in_words("finding")) AS \"Finding\",
       CASE WHEN finding IN ('failing_step', 'missing_step', 'extra_step', 'loops') THEN subject END AS \"Step\",
       jobs_lost AS \"Jobs lost\", detail AS \"Detail\", advice AS \"What to try\", example_runs[1] AS \"Example run\"
FROM \(each_source("diagnose_source"; since; until)) WITH ORDINALITY
WHERE workflow IS NOT NULL
ORDER BY finding IN ('healthy', 'too_little_data'), finding = 'unexplained_failures',
         max(jobs_lost) OVER (PARTITION BY source, workflow, finding = 'unexplained_failures' ORDER BY rank DESC) DESC NULLS LAST,
         rank, ordinality, source
LIMIT 200") | size(24; 16) | field("Source"; width(90))
   | field("Workflow"; width(120) + to_runs({source: "Source", workflow: "Workflow"}))
   | field("Step"; width(100))
   | field("Finding"; width(120)) | field("Jobs lost"; whole + width(90))
   | field("Example run"; width(170) + link("The steps of this run"; "run"; {source: "Source", workflow: "Workflow", run: "Example run"}; ["tenant"]))),

  incident_list(for_chosen_workflows),
  budgets,

  (over_time("Job success"; "The share of checked jobs that succeeded, in the eight workflows with the most checked jobs.";
"WITH ended AS (SELECT \(bucket) AS time, workflow, sum(judged_runs) AS judged, \(job_success) AS success
  FROM \(local_endings)
  GROUP BY 1, 2),
top AS (SELECT workflow FROM ended WHERE judged > 0 GROUP BY workflow ORDER BY sum(judged) DESC, workflow LIMIT 8)
SELECT time, workflow, success
FROM \(run_grid) CROSS JOIN top LEFT JOIN ended USING (time, workflow)
ORDER BY time, workflow") | size(10; 9) | shares | named_by("workflow")),

  (table("Changes in job success"; "Each workflow's likeliest single change, the largest fall first. Unsteady: success moves by more than chance, apart from any one change.";
"SELECT workflow AS \"Workflow\", concat_ws(', ', (c).verdict, replace((c).note, '_', ' ')) AS \"Change\", (c).changed_at AS \"Around\",
       (c).before AS \"Before\", (c).runs_before AS \"Jobs before\", (c).after AS \"After\", (c).runs_after AS \"Jobs after\"
FROM (SELECT workflow, agentrel.change_point(time, succeeded, judged_runs) AS c
  FROM \(local_endings)
  WHERE judged_runs > 0 GROUP BY workflow) changes
ORDER BY (c).verdict = 'worse' DESC NULLS LAST, abs((c).before - (c).after) * (c).runs_after DESC NULLS LAST, workflow
LIMIT 200") | size(14; 9) | field("Workflow"; to_workflow) | field("Around"; width(170))
   | field("Change"; coloured({worse: "red", "worse, unsteady": "red"}))
   | fields(["Before", "After"]; share + width(80)) | fields(["Jobs before", "Jobs after"]; whole + width(105))),

  (table("Workflows"; "How the runs of each ended; the 500 with the most that went wrong. Job success is over the checked jobs.";
"SELECT workflow AS \"Workflow\", sum(started) AS \"Started\", \(ending_sums),
       \(job_success) AS \"Job success\", sum(judged_runs) AS \"Checked jobs\"
FROM \(endings)
GROUP BY workflow ORDER BY \(went_wrong) DESC, sum(started) DESC, workflow LIMIT 500") | size(24; 7)
   | defaults(whole) | field("Workflow"; width(260) + {unit: "string"} + to_workflow) | field("Job success"; share)),

  (table("Cost and time per success"; "All that the checked runs spent, failed ones too, over their successes. Runs whose amount is unknown are left out of it.";
"\(rollups("workflow, model, jobs, succeeded, cost, tokens, seconds")),
merged AS (SELECT workflow, model, sum(jobs) AS jobs, sum(succeeded) AS succeeded,
                  agentrel.efficiency(agentrel.rollup(cost)) AS cost, agentrel.efficiency(agentrel.rollup(tokens)) AS tokens,
                  agentrel.efficiency(agentrel.rollup(seconds)) AS seconds
           FROM runs GROUP BY workflow, model)
SELECT workflow AS \"Workflow\", model AS \"Model\", jobs AS \"Runs\", succeeded AS \"Successes\", (cost).per_success AS \"Cost\",
       (tokens).per_success AS \"Tokens\", (seconds).per_success AS \"Time\", (seconds).p50 AS \"Typical run\",
       concat_ws('; ',
                 \(["cost", "tokens", "seconds"] | map("CASE WHEN (\(.)).p50 IS NOT NULL THEN nullif((\(.)).unpriced_runs, 0) || ' without \(.)' END")
                   | join(",\n                 "))) AS \"Runs left out\"
FROM merged WHERE jobs > 0
ORDER BY sum(jobs) OVER (PARTITION BY workflow) DESC, workflow, model LIMIT 500") | size(24; 9)
   | field("Model"; to_runs({workflow: "Workflow", model: "Model"})) | fields(["Runs", "Successes", "Tokens"]; whole)
   | fields(["Time", "Typical run"]; {unit: "s"}) | field("Runs left out"; width(300)))
] + chain_charts + [
  (table("Why steps failed"; "The 50 commonest pairs of step and cause. The step that fails most often need not be the one that loses jobs.";
"\(rollups("profile")),
merged AS (SELECT agentrel.rollup(profile) AS profile FROM runs)
SELECT name AS \"Step\", cause AS \"Cause\", c.failed AS \"Failures\", calls AS \"Calls\", c.failed::float8 / calls AS \"Share of calls\"
FROM merged, agentrel.by_cause(profile) c JOIN agentrel.by_name(profile) USING (name)
WHERE c.failed > 0 ORDER BY c.failed DESC, 1, 2 LIMIT 50") | size(12; 9)
   | field("Step"; to_runs({step: "Step"})) | fields(["Failures", "Calls"]; whole + width(100)) | field("Share of calls"; share + width(120)))
]) | .refresh = "5m"
