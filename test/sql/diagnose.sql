\i test/prelude.sql
-- Each workflow has 1,000 runs of three steps over ten days, and one fault that is placed by arithmetic

CREATE TABLE runs AS
SELECT workflow || n AS run_id, workflow, 't' || n % 3 AS tenant, n, ts,
       CASE WHEN (workflow, n % 10) <> ('hangs', 0) THEN ts + '1 minute' END AS finished_at,
       CASE WHEN workflow = 'new model' AND n >= 600 THEN 'small' ELSE 'large' END AS model,
       CASE WHEN workflow = 'taken back' AND n BETWEEN 200 AND 399 OR workflow = 'crashes' AND n >= 700 THEN 'v2' ELSE 'v1' END AS version,
       CASE workflow WHEN 'lies' THEN true WHEN 'gives up' THEN n % 4 > 0 END AS claimed,
       CASE WHEN workflow IN ('unchecked', 'gives up') OR workflow IN ('dies', 'crashes') AND stepless THEN NULL
            WHEN workflow = 'sampled' AND n / 10 % 2 = 1 THEN NULL
            WHEN workflow IN ('costly', 'sampled', 'loops', 'lies', 'runs away') THEN n % 10 > 0
            WHEN workflow = 'new model' THEN n < 600 OR n % 4 > 0
            WHEN workflow = 'taken back' THEN n NOT BETWEEN 200 AND 399 OR n % 2 > 0
            WHEN workflow IN ('all broken', 'ids in names') THEN false
            ELSE true END AS verified,
       (workflow, n) = ('harms', 5) AS harmful,
       CASE WHEN (workflow, n % 10) = ('runs away', 0) THEN 21 ELSE 1 END AS cost, stepless
FROM unnest('{healthy, noisy, costly, sampled, unchecked, dies, needs no step, hangs, loops, lies, runs away, new model,
              taken back, crashes, harms, gives up, all broken, ids in names}'::text[]) workflow,
     generate_series(0, 999) n,
     LATERAL (SELECT timestamptz '2026-03-01Z' + n / 25 * interval '6 hours' AS ts,
                     workflow IN ('dies', 'needs no step') AND n % 4 = 0 OR workflow = 'crashes' AND n >= 700 AND n % 2 = 0 AS stepless) s;

CREATE TABLE steps AS
SELECT run_id, step, ts + step * interval '1 second' AS ts, tenant,
       CASE WHEN step > 3 THEN 'poll' WHEN workflow = 'ids in names' THEN 'get ' || n || '/' || step
            ELSE (ARRAY['search', 'view', 'pay'])[step] END AS step_name,
       NOT (workflow IN ('noisy', 'costly') AND step = 1 AND n % 3 = 0
            OR workflow IN ('costly', 'sampled', 'unchecked') AND step = 3 AND n % 10 = 0
            OR workflow IN ('all broken', 'ids in names')) AS ok,
       CASE WHEN n % 50 = 0 THEN 'auth' ELSE 'timeout' END AS failure_mode, least(step, 4)::text AS call, 10 AS tokens
FROM runs, generate_series(1, CASE WHEN (workflow, n % 10) = ('loops', 0) THEN 6 ELSE 3 END) step
WHERE NOT stepless;
ANALYZE runs, steps;

CREATE TABLE found AS SELECT * FROM diagnose('steps', 'runs') WITH ORDINALITY;
CREATE FUNCTION listed(name text) RETURNS text LANGUAGE sql
RETURN (SELECT string_agg(concat_ws(' ', finding, subject, runs, round(jobs_lost)), ', ' ORDER BY rank) FROM found WHERE workflow = name);
CREATE FUNCTION says(name text, words text) RETURNS text LANGUAGE sql
RETURN expect(format('%s says "%s"', name, words), (SELECT bool_or(strpos(detail, words) > 0) FROM found WHERE workflow = name));

-- finding, subject, runs, jobs_lost
SELECT expect(workflow, listed(workflow), wanted)
FROM (VALUES ('healthy', 'healthy 1000'), ('noisy', 'healthy 1000'), ('needs no step', 'healthy 1000'),
             ('costly', 'failing_step pay 100 100'), ('sampled', 'failing_step pay 100 50'), ('unchecked', 'failing_step pay 100'),
             ('dies', 'no_steps 250 250'), ('hangs', 'unfinished 100 100'), ('loops', 'loops poll 100 100'),
             ('lies', 'false_claims 100 100, unexplained_failures 100'), ('runs away', 'overspend cost 100, unexplained_failures 100'),
             ('new model', 'regression small 400 100'), ('taken back', 'regression v2 200 100'),
             ('crashes', 'no_steps 150 150, regression v2 300 150'), ('harms', 'harmful 1'),
             ('gives up', 'unexplained_failures 250'), ('ids in names', 'unexplained_failures 1000'),
             ('all broken', 'failing_step pay 1000, failing_step search 1000, failing_step view 1000')) w (workflow, wanted);

SELECT says(workflow, words)
FROM (VALUES ('noisy', '"search" fails most, in 334 of 1,000 calls (33%), but that costs few jobs or none.'),
             ('costly', '"search" fails most'), ('costly', 'The commonest cause is "timeout", in 80 of 100 failures (80%).'),
             ('sampled', 'Only 50% of runs are checked, so the loss over all runs is nearer 100 jobs.'),
             ('unchecked', 'No job was checked'), ('needs no step', 'Took no step: 250.'),
             ('dies', '250 of 1,000 runs (25%) ended without taking a step. None of them was checked.'),
             ('hangs', 'took at most 60 seconds'), ('loops', '300 of 3,300 steps (9%), or about 90.9 cost units'),
             ('runs away', 'Stopping each run at 1 cost unit would have saved 2,000 cost units (67% of the total)'),
             ('new model', 'from 100% of 600 to 75% of 400, around 2026-03-07 00:00 UTC'),
             ('new model', 'Every lost job has a reason.'), ('lies', 'A false "done" hides a loss'),
             ('taken back', 'It rose again around 2026-03-05 00:00 UTC.')) w (workflow, words);

SELECT expect('examples have the fault', every(cardinality(example_runs) = 3 AND (
                  SELECT every(CASE finding WHEN 'no_steps' THEN stepless WHEN 'unfinished' THEN finished_at IS NULL
                                            WHEN 'regression' THEN n >= 600 AND NOT verified ELSE n % 10 = 0 END)
                  FROM runs WHERE run_id = ANY (example_runs))))
FROM found WHERE workflow IN ('costly', 'dies', 'hangs', 'loops', 'lies', 'new model') AND rank = 1;
SELECT expect('and so do those of harm', example_runs, '{harms5}') FROM found WHERE finding = 'harmful';
SELECT expect('the costliest workflow is first, and the healthy are last', listing[:2] || listing[cardinality(listing) - 2:],
              '{dies, crashes, healthy, needs no step, noisy}')
FROM (SELECT array_agg(workflow ORDER BY ordinality) AS listing FROM found WHERE rank = 1) l;
SELECT expect('no row is empty, or speaks of statistics', count(*), 0)
FROM found WHERE (detail || advice ~* '\mrho\M|interval|signific|  ') IS NOT FALSE;

-- The rollups give the same, to the role that may see them

SELECT add_source('diagnosed', 'steps', 'runs') \g /dev/null
CALL refresh('diagnosed', '2026-03-13Z');
SELECT expect('rollups agree with raw rows', array_agg((workflow, rank, finding, subject, runs, jobs_lost)::text),
              ARRAY(SELECT (workflow, rank, finding, subject, runs, jobs_lost)::text FROM found WHERE workflow <> 'all broken' ORDER BY ordinality))
FROM diagnose_source('diagnosed', NULL, NULL) WHERE workflow <> 'all broken';
SELECT expect('over two days, to the letter',
              ARRAY(SELECT detail FROM diagnose_source('diagnosed', '2026-03-06 03:00Z', '2026-03-08Z') WHERE workflow !~ 'broken|ids'),
              ARRAY(SELECT detail FROM diagnose('steps', 'runs', '2026-03-06 03:00Z', '2026-03-08Z') WHERE workflow !~ 'broken|ids'));
SELECT expect('days and the hours around them count each run once', runs,
              (SELECT count(*) FROM runs WHERE workflow = 'healthy' AND ts >= '2026-03-02 06:00Z' AND ts < '2026-03-08 18:00Z'))
FROM diagnose_source('diagnosed', '2026-03-02 05:30Z', '2026-03-08 17:30Z', workflows => '{healthy}', models => '{large}');

CREATE ROLE regress_diagnoser;
SET ROLE regress_diagnoser;
SELECT expect_error($$SELECT diagnose('test.steps')$$, '42501', 'permission denied for table steps');
SELECT expect_error($$SELECT diagnose_source('diagnosed', NULL, NULL)$$, '42501', 'permission denied');
RESET ROLE;
SELECT grant_read('regress_diagnoser', '{t1}') \g /dev/null
GRANT SELECT ON steps, runs TO regress_diagnoser;
BEGIN READ ONLY;
SET LOCAL ROLE regress_diagnoser;
SELECT expect('a tenant''s reader counts its own runs', runs, 83) FROM diagnose_source('diagnosed', NULL, NULL, workflows => '{dies}');
SELECT expect('and is shown its own examples', every(substring(run_id FROM '\d+$')::int % 3 = 1))
FROM diagnose_source('diagnosed', NULL, NULL), unnest(example_runs) run_id;
SELECT expect('and nothing of another tenant', detail, 'There are no runs.') FROM diagnose_source('diagnosed', NULL, NULL, '{t2}');
SELECT expect('diagnose needs only SELECT, and writes nothing', runs, 100)
FROM diagnose('test.steps', 'test.runs', '2026-03-01Z', '2026-03-02Z') WHERE workflow = 'healthy';
COMMIT;
SELECT expect_error($$SELECT diagnose_source('other', NULL, NULL)$$, '22023', 'no source "other"');

UPDATE _runs_daily SET profile = NULL WHERE source = 'diagnosed' AND time < '2026-03-06Z';
SELECT expect('days that were rolled up without names are counted', bool_or(detail ~ '500 of 1,000 runs .50%. were rolled up without'))
FROM diagnose_source('diagnosed', NULL, NULL, workflows => '{new model}');
UPDATE _sources SET last_error = 'broken' WHERE name = 'diagnosed';
SELECT expect('a failed refresh is warned of', count(*), 1) FROM diagnose_source('diagnosed', NULL, NULL, workflows => '{healthy}');
SELECT revoke_read('regress_diagnoser'), drop_source('diagnosed') \g /dev/null
DROP OWNED BY regress_diagnoser;
DROP ROLE regress_diagnoser;

-- Failures that leave no verdict, or no change in time. Version 2 comes in at run 600 unless it was there all along.

CREATE VIEW quiet_runs AS
SELECT workflow || n AS run_id, workflow, n, ts, CASE WHEN workflow <> 'all hang' THEN ts + '1 minute' END AS finished_at,
       CASE WHEN workflow = 'weak version' THEN (n % 8 = 0)::int WHEN workflow ~ '^release' THEN (n >= 600)::int ELSE 0 END + 1 AS version,
       CASE WHEN workflow = 'release gives up' THEN n < 600 OR n % 4 > 0 WHEN workflow ~ '^late' THEN n % 8 > 0 END AS claimed,
       CASE workflow WHEN 'ends the run' THEN nullif(n % 20 > 0, false) WHEN 'release unchecked' THEN nullif(n < 600, false)
            WHEN 'release gives up' THEN nullif(n < 600 OR n % 4 > 0, false) WHEN 'late verdicts' THEN CASE WHEN n < 800 THEN n % 8 > 0 END
            WHEN 'checks begin late' THEN CASE WHEN n >= 750 THEN n < 900 END WHEN 'together' THEN n % 20 > 0
            WHEN 'late good news' THEN nullif(n < 800, false) WHEN 'a harmless pair' THEN n % 10 <> 1
            WHEN 'weak version' THEN n % 8 > 0 WHEN 'dear but unchecked' THEN nullif(n % 4 > 0, false) END AS verified,
       CASE WHEN workflow = 'dear but unchecked' AND n % 4 = 0 THEN 20 ELSE 1 END AS cost
FROM unnest('{ends the run, release unchecked, release gives up, late verdicts, checks begin late, together, weak version,
              dear but unchecked, all hang, late good news, a harmless pair}'::text[]) workflow, generate_series(0, 999) n,
     LATERAL (SELECT CASE workflow WHEN 'all hang' THEN now() - interval '5 hours'
                                   ELSE timestamptz '2026-03-01Z' + n / 25 * interval '6 hours' END) t (ts);
CREATE VIEW quiet_steps AS
SELECT run_id, step, ts, (ARRAY['search', 'charge', 'receipt'])[step] AS step_name,
       NOT (workflow = 'ends the run' AND (step = 1 AND n % 3 = 0 OR step = 2 AND n % 20 = 0)
            OR workflow IN ('together', 'a harmless pair') AND step > 1 AND n % 20 = 0
            OR workflow = 'a harmless pair' AND step = 1 AND n % 10 = 1) AS ok
FROM quiet_runs, generate_series(1, 3) step;
DELETE FROM found;
INSERT INTO found SELECT * FROM diagnose('quiet_steps', 'quiet_runs') WITH ORDINALITY;
SELECT expect(workflow, listed(workflow) ~ wanted)
FROM (VALUES ('ends the run', '^failing_step charge 50$'), ('release unchecked', '^regression 2 400$'),
             ('release gives up', '^regression 2 400 90, unexplained_failures 10$'), ('checks begin late', '^regression 100 100$'),
             ('together', '^failing_step charge 50, failing_step receipt 50'), ('dear but unchecked', '^healthy 1000$'),
             ('late good news', '^healthy 1000$'), ('a harmless pair', '^failing_step search 100 100(?!.*failing_step)'),
             ('late verdicts', '^unexplained_failures 125$'), ('all hang', '^unfinished 1000$')) w (workflow, wanted);
SELECT says(workflow, words)
FROM (VALUES ('release unchecked', 'runs that get a verdict fell from 100% of 600 to 0% of 400'), ('dear but unchecked', 'Not checked: 250.'),
             ('release gives up', 'runs that do not give up fell from 100% of 600 to 75% of 400'),
             ('weak version', 'With version "2", 125 of 125 jobs (100%) were lost, against about 0% of the others.'),
             ('all hang', '1,000 still count as running')) w (workflow, words);
SELECT expect('no more jobs are lost than ran since the fall', detail !~ 'nearer') FROM found WHERE workflow = 'checks begin late';
SELECT expect('a weak version is not healthy without steps either', subject, 'version = 2')
FROM diagnose(runs => 'quiet_runs') WHERE workflow = 'weak version' AND rank = 1;

-- Less to go by

CREATE VIEW bare_steps AS SELECT run_id, step, ok, step_name FROM steps WHERE run_id ~ '^(costly|hangs)';
CREATE VIEW bare_runs AS SELECT run_id, workflow, verified, finished_at FROM runs WHERE workflow IN ('costly', 'hangs');
CREATE VIEW timed_steps AS SELECT run_id, ts + '100 years' AS ts, ok FROM steps WHERE run_id ~ '^costly';
CREATE FUNCTION heads(steps regclass, runs regclass DEFAULT NULL) RETURNS text LANGUAGE sql
RETURN (SELECT string_agg(concat_ws(' ', finding, subject, d.runs), ', ') FROM diagnose(steps, heads.runs) d WHERE rank = 1);
SELECT expect('no ts', heads('bare_steps', 'bare_runs'), 'failing_step pay 100, unfinished 100');
SELECT expect('no runs', heads('bare_steps'), 'failing_step search 334');
SELECT expect('no steps', heads(NULL, 'bare_runs'), 'unfinished 100, healthy 1000');
SELECT expect('no names, and a clock that is ahead', heads('timed_steps'), 'failing_step unknown 400');

CREATE VIEW epoch_steps AS SELECT run_id, extract(epoch FROM ts)::bigint * 1000000000 AS ts_ns, ok FROM steps WHERE run_id ~ '^healthy';
SELECT expect('a period with one end, in nanoseconds', runs, 100) FROM diagnose('epoch_steps', since => '2026-03-10Z');

CREATE TABLE few AS SELECT * FROM bare_steps LIMIT 0;
SELECT expect('no rows', heads('few'), 'too_little_data 0');
INSERT INTO few VALUES ('a', 1, true, 'x'), ('b', 1, false, 'x'), (NULL, 1, false, 'x'), ('a', NULL, false, 'x');
ALTER TABLE few ADD cost text;
SELECT expect('two runs', heads('few'), 'too_little_data 2');

CREATE VIEW tiered AS SELECT *, 'gold' AS tier, 'yes' AS confirmed FROM bare_steps;
SELECT expect('columns that only alerts read', heads('tiered'), 'failing_step search 334');

CREATE VIEW no_outcomes AS SELECT run_id, step, NULL::boolean AS ok FROM bare_steps;
SELECT expect('steps without outcomes are steps', detail ~ '^Only 0 of 2,000 runs .* No step has an outcome: 2,000.$' AND detail !~ 'Took no')
FROM diagnose('no_outcomes');

CREATE VIEW loop_steps AS SELECT * FROM steps WHERE run_id ~ '^loops';
CREATE VIEW half_priced AS SELECT run_id, CASE WHEN n < 500 THEN 33 END AS cost FROM runs WHERE workflow = 'loops';
SELECT expect('loops are priced by the runs that have a price', detail ~ '300 of 3,300 steps .9%., or about 3,000 cost units')
FROM diagnose('loop_steps', 'half_priced') WHERE finding = 'loops';

-- Each of these warns of what it leaves out, or cannot match
CREATE VIEW undated_runs AS SELECT run_id, verified FROM runs WHERE workflow = 'dies';
CREATE VIEW dated_steps AS SELECT * FROM steps WHERE run_id ~ '^dies';
SELECT expect('250 runs have no time, and are of no period', (finding, runs)::text, '(healthy,75)')
FROM diagnose('dated_steps', 'undated_runs', '2026-03-01Z', '2026-03-02Z');
CREATE VIEW renamed_runs AS SELECT upper(run_id) AS run_id, true AS verified FROM undated_runs;
SELECT expect('750 runs match no row, and a cap of 0 steps is no advice', count(*) FILTER (WHERE finding = 'overspend'), 0)
FROM diagnose('dated_steps', 'renamed_runs');
CREATE TABLE odd_times AS
SELECT n AS run_id, ts, ts AS finished_at
FROM unnest(ARRAY['infinity', '-infinity', NULL, now() + '1 day', now() - interval '1 day']) WITH ORDINALITY u (ts, n);
SELECT expect('two times are infinite', detail ~ '^1 of 3 runs') FROM diagnose(runs => 'odd_times') WHERE rank = 1;
SELECT expect('and a period also drops the missing one and the future one', runs, 1)
FROM diagnose(runs => 'odd_times', since => '2000-01-01Z');

CREATE TABLE recent AS
SELECT n AS run_id, ts, CASE WHEN n > 30 THEN ts + '1 minute' END AS finished_at, true AS verified
FROM generate_series(1, 100) n, LATERAL (SELECT now() - CASE WHEN n <= 10 THEN interval '1 minute' ELSE '4 hours' END) t (ts);
SELECT expect('runs of a minute that have been open for hours', heads(NULL, 'recent'), 'unfinished 20');

-- In "hard", a step fails only in tasks that always fail. In "causes", it fails in some runs of every task.
CREATE TABLE trials AS
SELECT workflow || n AS run_id, workflow, CASE workflow WHEN 'hard' THEN n % 10 ELSE n % 7 END AS task, n % 10 > 0 AS verified,
       1 AS step, n % 20 > 0 AS ok, 'book' AS step_name
FROM unnest('{hard, causes}'::text[]) workflow, generate_series(1, 400) n;
SELECT expect('a step is blamed only within tasks', array_agg(workflow || ' ' || finding ORDER BY workflow),
              '{causes failing_step, hard unsolved_tasks}')
FROM diagnose('trials', 'trials') WHERE finding <> 'unexplained_failures';

-- "book" fails in one run of seven. In "crashes" it then has no verdict, and in "a few survive" those that have one succeeded.
CREATE TABLE crashes AS
SELECT workflow || n AS run_id, workflow, 1 AS step, n % 7 > 0 AS ok, 'book' AS step_name,
       CASE WHEN n % 7 > 0 OR workflow = 'a few survive' AND n % 70 = 0 THEN true END AS verified
FROM unnest('{crashes, a few survive}'::text[]) workflow, generate_series(1, 1400) n;
SELECT expect(workflow, (finding, subject, runs, jobs_lost, detail ~ 'checked far less often')::text, '(failing_step,book,200,,t)')
FROM diagnose('crashes', 'crashes') WHERE rank = 1;

CREATE TABLE many AS
SELECT n AS run_id, 1 AS step, n % 2 > 0 AS ok, 'tool' || n % 7 AS step_name, n % 2 > 0 AS verified FROM generate_series(1, 700) n;
SELECT expect('five names are shown, and the rest counted', (count(*), bool_or(detail ~ 'Not shown: 2 cheaper names'))::text, '(5,t)')
FROM diagnose('many', 'many') WHERE finding = 'failing_step';

CREATE VIEW noisy_runs AS SELECT run_id, n % 2 = 0 AS verified FROM runs WHERE workflow = 'noisy' AND n < 200;
CREATE VIEW noisy_steps AS SELECT * FROM steps WHERE run_id IN (SELECT run_id FROM noisy_runs);
SELECT expect('a harmless tool is not blamed by its position', array_agg(finding), '{unexplained_failures}')
FROM diagnose('noisy_steps', 'noisy_runs');

CREATE VIEW some_priced AS SELECT run_id, verified, CASE WHEN n < 500 THEN cost END AS cost FROM runs WHERE workflow = 'runs away';
SELECT expect('a cap loses successes of those that have a cost', detail ~ 'lost 0 of the 450 known to have succeeded')
FROM diagnose(runs => 'some_priced') WHERE finding = 'overspend';

CREATE VIEW chats AS SELECT run_id, true AS claimed, verified FROM runs WHERE workflow = 'dies';
SELECT expect('chats that say they are done need no step', heads('dated_steps', 'chats'), 'healthy 1000');

CREATE VIEW all_hung AS SELECT * FROM runs WHERE finished_at IS NULL;
SELECT expect('every run hangs', heads(NULL, 'all_hung'), 'unfinished 100');

-- Odd little workflows, in which any rate may be 0 or 1 and any column NULL
SELECT setseed(.15) \g /dev/null
CREATE FUNCTION odds() RETURNS float8 LANGUAGE sql RETURN (ARRAY[0, 0.5, 0.9, 1])[1 + floor(4 * random())];
CREATE TABLE odd_runs AS
SELECT 1000 * w + n AS run_id, w AS workflow, ts, CASE WHEN random() < ends THEN ts END AS finished_at, n / 40 AS version,
       CASE WHEN random() < checked THEN random() < good END AS verified, random() < good AS claimed,
       nullif(floor(3 * random()) * good, 2) AS cost, random() < moves AS moves, passes
FROM (SELECT w, ceil(80 * random() ^ 2)::int AS size, sqrt(odds()) AS ends, odds() AS checked, odds() AS good, odds() AS moves,
             odds() AS passes FROM generate_series(1, 100) w) worlds,
     generate_series(1, size) n, LATERAL (SELECT timestamptz '2026-03-01Z' + n * interval '1 hour') t (ts);
CREATE TABLE odd_steps AS
SELECT run_id, step, CASE WHEN workflow % 9 > 0 THEN random() < passes END AS ok, nullif(step % 3, 0) AS step_name
FROM odd_runs, generate_series(1, 1 + run_id % 9) step WHERE moves;
SELECT expect('each has whole rows, ranked from 1; none that mostly fails is healthy', count(*) FILTER (WHERE holds), 100)
FROM (SELECT max(rank) = count(*) AND every((detail || advice || example_runs::text !~ '  | [.,]|NaN' AND runs > 0) IS TRUE)
             AND NOT (bool_or(finding = 'healthy') AND (SELECT count(*) > 30 AND avg((NOT verified)::int) > 0.5 FROM odd_runs r
                                                        WHERE r.workflow::text = d.workflow AND verified IS NOT NULL)) AS holds
      FROM diagnose('odd_steps', 'odd_runs') d GROUP BY workflow) w;

CREATE VIEW unordered AS SELECT run_id, ok FROM steps;
CREATE VIEW worded AS SELECT run_id, step, 'ok'::text AS ok FROM steps;
SELECT expect_error($$SELECT diagnose()$$, '22023', 'needs steps or runs');
SELECT expect_error($$SELECT diagnose('unordered')$$, '22023', 'needs a column "step" or "ts"');
SELECT expect_error($$SELECT diagnose('worded')$$, '22023', '"ok" .* has type text, not boolean');
SELECT expect_error($$SELECT diagnose('bare_steps', since => '2026-03-01Z')$$, '22023', 'need a column "ts"');
SELECT expect_error($$SELECT diagnose('steps', 'runs', '2026-03-02Z', '2026-03-01Z')$$, '22023', 'since must be before until');
