-- The findings on steps, arguments, tasks and segments. Each data set is a workflow with 20 harmless columns, and steps that are
-- optional, fail and take values at random. They are slow to make, so there is one for every ten of the other worlds' data sets.
CALL reseed(0.17);

-- Tasks differ in difficulty and in the tools that they use. A fault strikes one run in ten, and loses four in five of those jobs.
CREATE TABLE reason_worlds (world, runs, tasks, fault) AS
VALUES ('no tasks, 100 runs', 100, NULL::int, NULL), ('no tasks, 1,000 runs', 1000, NULL, NULL),
       ('50 tasks of 4 trials', 200, 50, NULL), ('40 tasks of 10 trials, in batches', 400, 40, NULL),
       ('20 tasks of 30 trials, in batches', 600, 20, NULL),
       ('a skipped step, no tasks', 600, NULL, 'missing_step receipt'), ('a skipped step, in tasks', 600, 30, 'missing_step receipt'),
       ('an extra step, in tasks', 600, 30, 'extra_step refund'), ('a wrong value, in tasks', 600, 30, 'wrong_arguments pay'),
       ('a bad region, in tasks', 600, 30, 'segment region = 0');

SELECT string_agg(format('floor(%s * random()) AS harmless_%s', 2 + i % 9, i), ', ') AS harmless FROM generate_series(1, 20) i \gset
CREATE UNLOGGED TABLE reason_draws AS
SELECT row_number() OVER () AS run_id, world, fault, world || data_set AS workflow, n * tasks / runs AS task,
       timestamptz '2026-01-01Z' + n * interval '6 minutes' AS ts, floor(10 * random()) AS region,
       CASE WHEN tasks IS NULL THEN 0.85 ELSE 0.98 - 0.55 * (n * tasks / runs / tasks::float8) ^ 2 END AS chance
FROM reason_worlds, generate_series(1, greatest(4, :sets / 10)) data_set, generate_series(0, runs - 1) n;
CREATE UNLOGGED TABLE reason_runs AS
SELECT run_id, workflow, task, ts, CASE WHEN fault ~ '^segment' THEN region END AS region, :harmless,
       random() < chance * CASE WHEN fault IS NOT NULL AND region = 0 THEN 0.2 ELSE 1 END AS verified
FROM reason_draws;
CREATE UNLOGGED TABLE reason_steps AS
SELECT run_id, step, CASE name WHEN 'tool' THEN name || floor(coalesce(task, 0) / 8 + 4 * random() ^ 3) ELSE name END AS step_name,
       random() > CASE name WHEN 'tool' THEN 0.4 * (1 - chance) ELSE 0 END AS ok,
       jsonb_build_object('note', random(), 'page', floor(5 * random() ^ 4),
                          'amount', CASE WHEN name = 'pay' AND fault ~ '^wrong' AND region = 0 THEN -1 ELSE task END) AS arguments
FROM reason_draws, unnest('{search, tool, tool, browse, pay, refund, receipt}'::text[]) WITH ORDINALITY s (name, step)
WHERE CASE name WHEN 'browse' THEN random() + 0 * run_id < 0.9
                WHEN 'refund' THEN fault ~ '^extra' AND region = 0
                WHEN 'receipt' THEN (fault ~ '^missing' AND region = 0) IS NOT TRUE
                ELSE true END;
ANALYZE reason_runs, reason_steps;

CREATE TABLE reasons_found AS
SELECT world, fault, coalesce(array_agg(concat_ws(' ', finding, subject)) FILTER (
           WHERE finding IN ('missing_step', 'extra_step', 'wrong_arguments', 'unsolved_tasks', 'segment')), '{}') AS found,
       bool_or(finding IN ('regression', 'failing_step')) AS blames_hard_tasks
FROM diagnose('reason_steps', 'reason_runs') JOIN (SELECT DISTINCT workflow, world, fault FROM reason_draws) w USING (workflow)
GROUP BY workflow, world, fault;

INSERT INTO promises
SELECT 'diagnose finds no step, value, task or segment where nothing is wrong', world, found = '{}', .95
FROM reasons_found WHERE fault IS NULL
UNION ALL
SELECT 'diagnose does not take hard tasks for a regression or a failing step', world, NOT blames_hard_tasks, .9
FROM reasons_found WHERE fault IS NULL
UNION ALL
SELECT 'diagnose finds a planted step, value or segment, and no other', world, found = ARRAY[fault], .9
FROM reasons_found WHERE fault IS NOT NULL;
