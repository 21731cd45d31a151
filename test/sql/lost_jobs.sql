\i test/prelude.sql
-- Each workflow has 40 tasks of 15 trials, or no tasks. Every fifth run has its fault, and every 31st is lost for no reason.

CREATE TABLE runs AS
SELECT fault || kind || n AS run_id, fault || kind AS workflow, CASE kind WHEN ' in tasks' THEN n / 15 END AS task, n,
       CASE WHEN n % 5 = 0 THEN fault END AS fault, CASE WHEN (fault, n % 5) <> ('hangs', 0) THEN now() END AS finished_at,
       n % 5 > 0 AND n % 31 > 0 AS verified
FROM unnest('{skips, stops, adds, pays twice, wrong value, no value, fails, dies, hangs, loops, wrong then skips}'::text[]) fault,
     unnest('{" in tasks", ""}'::text[]) kind, generate_series(0, 599) n;

-- "browse" is optional and "search" often fails, both harmlessly. A note is free text, and ten currencies are all good.
CREATE TABLE steps AS
SELECT run_id, step, step_name,
       NOT (step_name = 'search' AND n % 3 = 0 OR (fault, step_name) IS NOT DISTINCT FROM ('fails', 'pay')) AS ok,
       CASE step_name WHEN 'pay' THEN jsonb_strip_nulls(jsonb_build_object(
           'note', md5(run_id), 'amount', CASE WHEN fault IS DISTINCT FROM 'no value' THEN coalesce(task, n) END,
           'currency', CASE WHEN fault ~ '^wrong' THEN 'XXX' ELSE 'C' || coalesce(task, n / 7) % 10 END)) END AS arguments,
       step_name AS call, 'card ' || n || ' was declined' AS error
FROM runs, unnest('{search, browse, poll, poll, poll, pay, pay, refund, receipt, close}'::text[]) WITH ORDINALITY s (step_name, step)
WHERE CASE WHEN fault = 'dies' THEN false
           WHEN step_name = 'browse' THEN n % 2 = 0
           WHEN step_name = 'poll' THEN fault = 'loops'
           WHEN step = 7 THEN fault = 'pays twice'
           WHEN step_name = 'refund' THEN fault = 'adds'
           WHEN fault IN ('stops', 'hangs') THEN step < 6
           WHEN fault = 'fails' THEN step <= 6
           WHEN fault ~ 'skips' THEN step_name <> 'receipt'
           ELSE true END;
CREATE VIEW verdicts AS SELECT run_id, workflow, task, finished_at, verified FROM runs;
ANALYZE runs, steps;

CREATE TABLE wanted (fault, reason) AS
VALUES ('skips', 'missing_step receipt'), ('stops', 'missing_step pay'), ('adds', 'extra_step refund'), ('pays twice', 'extra_step pay'),
       ('wrong value', 'wrong_arguments pay currency'), ('no value', 'wrong_arguments pay amount'), ('fails', 'failing_step pay'),
       ('dies', 'no_steps'), ('hangs', 'unfinished'), ('loops', 'loops poll'), ('wrong then skips', 'wrong_arguments pay currency');
CREATE TABLE lost AS SELECT * FROM lost_jobs('steps', 'verdicts');
CREATE TABLE found AS SELECT * FROM diagnose('steps', 'verdicts');

SELECT expect('a row for each lost job', array_agg(run_id ORDER BY run_id), ARRAY(SELECT run_id FROM runs WHERE NOT verified ORDER BY 1))
FROM lost;
SELECT expect(l.workflow, array_agg(DISTINCT concat_ws(' ', l.reason, CASE WHEN fault <> 'hangs' THEN step_name END, argument)),
              ARRAY[min(w.reason)])
FROM lost l JOIN runs USING (run_id) JOIN wanted w USING (fault) GROUP BY l.workflow ORDER BY l.workflow;
SELECT expect('jobs that are lost for no reason get none', count(reason), 0) FROM lost JOIN runs USING (run_id) WHERE fault IS NULL;
SELECT expect('every row has a sentence, and no value', every(detail ~ '^[A-Z].*\.$' AND detail !~ 'XXX|card \d')) FROM lost;
SELECT expect('the evidence', detail, 'It never called "receipt". In its task, so did 2 of 2 other lost jobs, and 0 of 12 successful ones.')
FROM lost WHERE run_id = 'skips in tasks520';
SELECT expect('the cause', detail ~ '"pay" \(card \* was declined\)') FROM lost WHERE run_id = 'fails5';
SELECT expect('beside is a success of the same task, and browses if the lost run did',
              every((b.verified AND b.workflow = r.workflow AND b.task IS NOT DISTINCT FROM r.task
                     AND (b.n % 2 = r.n % 2 OR r.fault = 'dies')) IS TRUE))
FROM lost JOIN runs r USING (run_id) LEFT JOIN runs b ON b.run_id = beside;

-- Without its fault, a job would have been lost one time in 31
SELECT expect(workflow, (finding, runs, round(jobs_lost / 116, 1))::text, format('(%s,120,1.0)', split_part(reason, ' ', 1)))
FROM (SELECT workflow, finding, runs, jobs_lost::numeric FROM found WHERE rank = 1) f
JOIN wanted ON fault = replace(workflow, ' in tasks', '') ORDER BY workflow;
SELECT expect('one finding, and then the jobs without a reason',
              every(listed[2:] = '{unexplained_failures 16}'))
FROM (SELECT array_agg(finding || ' ' || runs ORDER BY rank) AS listed FROM found WHERE finding <> 'overspend' GROUP BY workflow) w;
SELECT expect('examples have the fault, in three tasks', every(tasks = 3))
FROM found, LATERAL (SELECT count(DISTINCT coalesce(task, n)) FROM runs WHERE run_id = ANY (example_runs) AND fault IS NOT NULL) e (tasks)
WHERE rank = 1;

CREATE VIEW shuffled_steps AS SELECT * FROM steps ORDER BY md5(run_id || step);
CREATE VIEW shuffled_runs AS SELECT * FROM runs ORDER BY md5(run_id);
SELECT expect('the order of the rows changes nothing', ARRAY(SELECT l FROM lost_jobs('shuffled_steps', 'shuffled_runs') l),
              ARRAY(SELECT l FROM lost_jobs('steps', 'verdicts') l));

-- Without the column call, equal arguments tell a loop. Every run also polls, which looks the same and does no harm.
CREATE TABLE repeats AS
SELECT n AS run_id, workflow, step, CASE WHEN step <= 4 THEN 'poll' ELSE 'search' END AS step_name, true AS ok, n % 5 > 0 AS verified,
       jsonb_build_object('page', CASE WHEN step > 4 AND workflow = 'pages on' THEN step ELSE 5 END) AS arguments
FROM generate_series(1, 600) n, LATERAL (SELECT CASE WHEN n <= 300 THEN 'repeats' ELSE 'pages on' END) w (workflow),
     generate_series(1, CASE n % 5 WHEN 0 THEN 8 ELSE 5 END) step;
SELECT expect('a loop of passing calls', array_agg(DISTINCT concat_ws(' ', workflow, reason, step_name)),
              '{pages on wrong_arguments search, repeats loops search}')
FROM lost_jobs('repeats', 'repeats');
SELECT expect('is the one finding', array_agg(concat_ws(' ', finding, subject, runs, jobs_lost, example_runs[1]::int % 5)),
              '{loops search 60 60 0}')
FROM diagnose('repeats', 'repeats') WHERE workflow = 'repeats' AND finding <> 'overspend';
CREATE VIEW answers_change AS SELECT *, step::text AS call FROM repeats WHERE workflow = 'repeats';
SELECT expect('but not where the answers are known to change', array_agg(DISTINCT reason), '{extra_step}')
FROM lost_jobs('answers_change', 'answers_change');
CREATE VIEW edits AS
SELECT n AS run_id, step, (ARRAY['test', 'edit'])[1 + step % 2] AS step_name, step % 2 = 1 OR n % 5 > 0 AS ok, n % 5 > 0 AS verified
FROM generate_series(1, 300) n, generate_series(1, CASE n % 5 WHEN 0 THEN 8 ELSE 2 END) step;
SELECT expect('a loop is named for its step that fails, as in diagnose', array_agg(DISTINCT step_name), '{test}')
FROM (SELECT reason, step_name FROM lost_jobs('edits', 'edits') UNION SELECT finding, subject FROM diagnose('edits', 'edits')) named
WHERE reason = 'loops';
CREATE VIEW quiet_edits AS SELECT run_id, step, step_name, ok OR (run_id, step) <> (5, 2) AS ok, step_name AS call, verified FROM edits;
SELECT expect('also in the runs in which it does not', array_agg(DISTINCT step_name), '{test}')
FROM (SELECT reason, step_name FROM lost_jobs('quiet_edits', 'quiet_edits')
      UNION SELECT finding, subject FROM diagnose('quiet_edits', 'quiet_edits')) named
WHERE reason = 'loops';

-- From the rollups, which know the names of steps but not their arguments

CREATE VIEW live_runs AS
SELECT run_id, workflow, task, verified, timestamptz '2026-03-01Z' + n * interval '1 minute' AS ts
FROM runs WHERE workflow IN ('skips', 'stops', 'adds', 'fails', 'adds in tasks');
CREATE VIEW live_steps AS SELECT run_id, step, step_name, ok, ts FROM steps JOIN live_runs USING (run_id);
SET client_min_messages = error;
SELECT add_source('explained', 'live_steps', 'live_runs') \g /dev/null
CALL refresh('explained', '2026-03-02Z');
SELECT expect('from rollups', array_agg(concat_ws(' ', workflow, finding, subject, runs) ORDER BY workflow),
              '{adds extra_step refund 120, fails failing_step pay 120, skips missing_step receipt 120, stops missing_step pay 120}')
FROM diagnose_source('explained', NULL, NULL) WHERE finding <> 'unexplained_failures';
SELECT drop_source('explained') \g /dev/null
RESET client_min_messages;

-- Less to go by

CREATE TABLE few (run_id, step, step_name, ok, verified) AS
VALUES ('a', 1, 'pay', true, true), ('b', 1, 'pay', false, false), ('c', 1, 'look', true, false), ('d', 1, 'pay', true, NULL);
SELECT expect('four runs show only what is plain', array_agg(concat_ws(' ', run_id, reason, beside)), '{b failing_step a, c a}')
FROM lost_jobs('few', 'few');
SELECT expect('no verdicts, no lost jobs', count(*), 0) FROM lost_jobs('few');
SELECT expect('no steps, no reasons', (count(*), count(reason))::text, '(2,0)') FROM lost_jobs(runs => 'few');

CREATE TABLE paused AS
SELECT n AS run_id, n % 3 = 0 AS cancelled, n % 3 = 1 AS waiting, false AS claimed, CASE WHEN n % 3 <> 1 THEN now() END AS finished_at
FROM generate_series(1, 9) n;
SELECT expect('cancelled and waiting runs are not lost', array_agg(run_id), '{2, 5, 8}') FROM lost_jobs(runs => 'paused');

CREATE TABLE numbered AS
SELECT n AS run_id, tenant, 1 AS step, true AS ok, CASE WHEN (tenant, n) = ('a', 2) THEN 'other' ELSE 'pay' END AS step_name,
       (tenant, n) <> ('a', 1) AS verified
FROM generate_series(1, 2) n, unnest('{a, b}'::text[]) tenant;
SELECT expect('where tenants share ids, beside is of the same tenant', (tenant, run_id, beside)::text, '(a,1,2)')
FROM lost_jobs('numbered', 'numbered');

-- Tasks that no run solves: ten of fifty, where the others succeed this often
CREATE TABLE trials AS
SELECT world || n AS run_id, world AS workflow, n % 50 AS task, n % 50 >= 10 AND n / 50 % every = 0 AS verified
FROM (VALUES ('sure', 8, 1), ('too few trials', 2, 1), ('all tasks are hard', 8, 8), ('many trials', 24, 24)) w (world, trials, every),
     generate_series(0, 50 * trials - 1) n;
SELECT expect('unsolved tasks', array_agg(concat_ws(' ', workflow, jobs) ORDER BY workflow), '{many trials 240, sure 80}')
FROM (SELECT workflow, count(*) AS jobs FROM lost_jobs(runs => 'trials') WHERE reason = 'unsolved_tasks' GROUP BY 1) u;

-- Steps at random, and verdicts that go by the task alone. Hard tasks use other tools, and send other values.
SELECT setseed(.2) \g /dev/null
CREATE TABLE innocent_runs AS
SELECT n AS run_id, n % 20 AS workflow, n / 20 % 15 AS task, random() < 0.3 + 0.04 * (n / 20 % 15) AS verified
FROM generate_series(0, 2999) n;
CREATE TABLE innocent_steps AS
SELECT run_id, step, 'tool' || floor(task / 3 + 3 * random() ^ 3) AS step_name, random() > 0.3 - 0.02 * task AS ok,
       floor(task + 4 * random() ^ 4)::text AS arguments
FROM innocent_runs, generate_series(1, 2 + run_id % 7 / 2) step;
SELECT expect('the innocent are seldom blamed', avg((reason IS NOT NULL)::int) < 0.02) FROM lost_jobs('innocent_steps', 'innocent_runs');

SELECT expect_error($$SELECT lost_jobs()$$, '22023', 'needs steps or runs');
SELECT expect_error($$SELECT lost_jobs('runs')$$, '22023', 'missing column "ok"');
SELECT expect_error($$SELECT lost_jobs('few', 'few', '2026-03-01Z')$$, '22023', 'need a column "ts"');
SET agentrel.max_memory = '64kB';
SELECT expect_error($$SELECT _reasons(n::text, NULL, NULL, 'failed', false, 'v1 .a', NULL) FROM generate_series(1, 10000) n$$,
                    '53400', 'max_memory.*shorter period');
