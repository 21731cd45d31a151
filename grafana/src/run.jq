include "panels";
include "queries";
include "status";

dashboard("run"; "now-7d"; labels[:3] + [
  first_of("run"; "Run"; "SELECT example_failed FROM agentrel.runs_daily
WHERE \(all_chosen(["source", "tenant", "workflow"]))
  AND time >= \(floor_to("'24 hours'"; range_start)) AND time < \(until) AND example_failed IS NOT NULL
GROUP BY 1 ORDER BY max(time) DESC, 1 LIMIT 100")
]; []; [
  # The view sources hides the relations from the reader of some tenants, even from one who may read them
  (table("Steps"; "The first 1,000 steps of the chosen run, whatever the time range. This reads raw rows, so the data source's role needs SELECT on the source's steps.";
"SELECT step AS \"Step\", step_name AS \"Name\", CASE WHEN ok THEN 'Passed' WHEN NOT ok THEN 'Failed' ELSE 'Unknown' END AS \"Outcome\",
       left(arguments, 1000) AS \"Arguments\", left(error, 1000) AS \"Error\", ts AS \"Time\"
FROM (SELECT name, steps FROM agentrel._readable_sources WHERE \(chosen("source"; "name")) AND steps IS NOT NULL) sources,
  unnest(\(values_of("run"))) run,
  agentrel.run_steps(steps::regclass, run, NULL, \(only("tenant")),
    \(only("workflow"))) WITH ORDINALITY
ORDER BY name, run, ordinality LIMIT 1000") | size(24; 22) | field("Step"; whole + width(70)) | field("Name"; width(220))
   | field("Outcome"; width(100) + coloured({Passed: "green", Failed: "red"})) | field("Time"; width(210)))
]) | .refresh = ""
