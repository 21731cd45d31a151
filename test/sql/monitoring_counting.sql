\i test/prelude.sql
\i test/monitoring.sql

-- Every kind of run has the ending that the manual's table gives it

CREATE TABLE kinds AS
SELECT row_number() OVER () AS run_id, t('09:00') - age AS ts, CASE WHEN finished THEN t('09:00') END AS finished_at, *
FROM unnest('{1 minute, 2 days}'::interval[]) age, unnest('{t, f}'::boolean[]) finished, unnest('{t, f}'::boolean[]) has_step,
     unnest('{t, f, NULL}'::boolean[]) verified, unnest('{t, f, NULL}'::boolean[]) claimed,
     unnest('{t, f}'::boolean[]) cancelled, unnest('{t, f}'::boolean[]) waiting;
CREATE VIEW kind_steps AS SELECT run_id, ts, true AS ok FROM kinds WHERE has_step;
CREATE VIEW wanted AS
SELECT source, run_id::text, verified, CASE
    WHEN NOT (finished OR cancelled) THEN CASE WHEN waiting THEN 'waiting' WHEN age > '1 day' THEN 'hung' ELSE 'running' END
    WHEN verified THEN 'succeeded'
    WHEN cancelled AND verified IS NULL THEN 'cancelled'
    WHEN NOT verified OR NOT claimed THEN CASE WHEN source = 'both' AND NOT has_step THEN 'died' ELSE 'failed' END
    ELSE 'unchecked' END AS ending
FROM kinds, unnest('{both, runs}'::text[]) source;
SELECT add_source('both', 'kind_steps', 'kinds'), add_source('runs', runs => 'kinds');
CALL refresh(as_of => t('10:00'));
SELECT expect_rows('in the rollups',
    $$SELECT source, key, sum(value::int) FROM runs_daily d, jsonb_each_text(to_jsonb(d))
      WHERE key IN (SELECT ending FROM wanted) AND value <> '0' GROUP BY 1, 2$$,
    rows_of('SELECT source, ending, count(*) FROM wanted GROUP BY 1, 2'));
SELECT expect_rows('run by run',
    $$SELECT run_id, ending FROM _runs(_relations('test.kind_steps', 'test.kinds', NULL), as_of => t('10:00'))$$,
    rows_of($$SELECT run_id, ending FROM wanted WHERE source = 'both'$$)) \g /dev/null
SELECT expect('job success is of the runs that are over and have a verdict', (report(rollup(summary))).job_success,
              (SELECT avg(verified::int) FROM wanted WHERE ending IN ('succeeded', 'failed', 'died'))::float8)
FROM runs_daily WHERE source = 'both';

-- Time spent waiting for a person

CALL start_over();
ALTER TABLE runs ADD waiting boolean;
SELECT add_source('s', runs => 'runs');
INSERT INTO runs (run_id, ts, waiting) VALUES ('asks', t('01:00'), false), ('quick', t('01:00'), false);
UPDATE runs SET finished_at = t('01:01') WHERE run_id = 'quick';
CALL refresh('s', t('05:00'));
UPDATE runs SET waiting = true WHERE run_id = 'asks';
CALL refresh('s', t('05:01'));
CALL refresh('s', t('100:00'));
SELECT expect_rows('a run that waits is not hung', 'SELECT waiting, hung, running FROM runs_daily', '(1,0,0)');
UPDATE runs SET waiting = false;
CALL refresh('s', t('100:01'));
SELECT expect_rows('nor is it once it goes on', 'SELECT waiting, hung, running FROM runs_daily', '(0,0,1)');
CALL refresh('s', t('124:01'));
SELECT expect_rows('until abandon_after has passed again', 'SELECT waiting, hung, running FROM runs_daily', '(0,1,0)');
UPDATE runs SET finished_at = t('124:02') WHERE run_id = 'asks';
CALL refresh('s', t('124:03'));
SELECT expect_rows('and its time is in no figure', 'SELECT jobs, (efficiency(seconds)).total FROM runs_daily', '(2,60)');

-- Retries, parallel calls and causes

CREATE TABLE calls (run_id text, n int, step_name text, ok boolean, arguments jsonb, error text, failure_mode text);
INSERT INTO calls (run_id, n, step_name, ok, arguments) VALUES
    ('retried', 1, 'a', false, '{"x": 1, "y": 2}'), ('retried', 2, 'a', false, '{"y": 2, "x": 1}'), ('retried', 3, 'a', true, '{"x": 1, "y": 2}'),
    ('never passes', 1, 'a', false, '1'), ('never passes', 2, 'a', false, '1'),
    ('other arguments', 1, 'a', false, '1'), ('other arguments', 2, 'a', true, '2'),
    ('other tool', 1, 'a', false, '1'), ('other tool', 2, 'b', true, '1'),
    ('not the next', 1, 'a', false, '1'), ('not the next', 2, 'b', true, '1'), ('not the next', 3, 'a', true, '1'),
    ('not recorded', 1, 'a', false, NULL), ('not recorded', 2, 'a', true, NULL);
CREATE VIEW numbered AS SELECT *, n AS step FROM calls;
CREATE VIEW timed AS SELECT run_id, t(n * interval '1 second') AS ts, step_name, ok, arguments::text FROM calls;
SELECT expect_rows('a call that is repeated at once and passes is one step, if ' || name,
                   format($$SELECT run_id, trajectory::trace FROM _runs(_relations(%L, NULL, NULL))$$, 'test.' || name),
                   '("never passes",xx) ("not recorded",x.) ("not the next",x..) ("other arguments",x.) ("other tool",x.) (retried,r)')
FROM unnest('{numbered, timed}'::text[]) name;

TRUNCATE calls;
INSERT INTO calls (run_id, n, step_name, ok, error, failure_mode) VALUES
    ('a', 1, 'charge', false, 'card 4242 is blocked', NULL), ('a', 1, 'look', true, 'ignored', NULL),
    ('a', 2, 'mail', false, 'request timed out', 'other'), ('a', 3, 'send', false, 'request timed out', 'own'),
    ('a', 4, 'sign', false, NULL, 'other');
SELECT expect('tools that share a number are steps, and an error gives the cause where no mode does', trajectory::text,
              'v1 xcharge:"card * is blocked" .look xmail:timeout xsend:own xsign:other')
FROM _runs(_relations('test.numbered', NULL, NULL));

CALL start_over();
CREATE VIEW charges AS
SELECT run_id, t('09:00') AS ts, step, true AS ok, 'irreversible' AS tier, 'charge' AS step_name, call, arguments
FROM (VALUES ('same order', 1, 'receipt 1', 'order 1'), ('same order', 2, 'receipt 2', 'order 1'),
             ('two orders', 1, 'done', 'order 1'), ('two orders', 2, 'done', 'order 2'),
             ('no arguments', 1, 'done', NULL), ('no arguments', 2, 'done', NULL)) v (run_id, step, call, arguments);
SELECT add_source('s', 'charges');
CALL refresh('s', t('09:30'));
SELECT expect_rows('a repeated action goes by its arguments, and else by its call', 'SELECT subject FROM alerts',
                   '("no arguments") ("same order")');

-- Workflows that number their own runs

CALL start_over();
SELECT add_source('steps', 'steps'), add_source('both', 'steps', 'runs');
INSERT INTO steps (run_id, step, ts, ok, workflow) VALUES
    ('1', 1, t('09:00'), true, 'a'), ('1', 2, t('09:01'), true, 'a'), ('1', 1, t('10:00'), false, 'b'), ('1', 2, t('10:01'), false, NULL),
    ('handed on', 1, t('09:00'), true, 'a'), ('handed on', 2, t('09:01'), true, 'b');
INSERT INTO runs (run_id, ts, finished_at, workflow) VALUES
    ('1', t('09:00'), t('09:02'), 'a'), ('1', t('10:00'), t('10:02'), 'b'), ('handed on', t('09:00'), t('09:02'), 'a');
CALL refresh(as_of => t('09:30'));
CALL refresh(as_of => t('10:30'));
SELECT expect_rows('each has its own run, and a run that changes hands is one',
                   'SELECT source, workflow, runs, steps, failed_steps FROM reliability_daily',
                   '(both,a,2,4,0) (both,b,1,2,2) (steps,a,2,4,0) (steps,b,1,2,2)');

TRUNCATE steps;
INSERT INTO steps (run_id, step, ts, ok, workflow) VALUES
    ('apart', 1, t('09:00'), true, NULL), ('apart', 2, t('09:01'), true, 'a'),
    ('apart', 1, t('10:00'), false, 'b'), ('apart', 2, t('10:01'), false, NULL),
    ('at once', 1, t('09:00'), true, 'a'), ('at once', 1, t('09:00'), false, 'b'),
    ('at once', 2, t('09:01'), false, 'b'), ('at once', 2, t('09:02'), true, 'a'),
    (md5(''), 1, t('09:00'), true, 'b'), (md5(''), 2, t('09:01'), false, 'a');
CREATE VIEW unnumbered AS SELECT run_id, ts, ok, workflow FROM steps;
CREATE VIEW untimed AS SELECT run_id, step, ok, workflow FROM steps WHERE run_id <> 'apart';
SELECT add_source('unnumbered', 'unnumbered');
CALL refresh('unnumbered', t('09:30'));
CALL refresh('unnumbered', t('10:30'));
SELECT expect_rows('so too where steps have no numbers, unless the id is random',
                   $$SELECT workflow, runs, steps, failed_steps FROM reliability_daily WHERE source = 'unnumbered'$$,
                   '(a,2,4,0) (b,3,6,5)');
CREATE VIEW apart AS SELECT * FROM unnumbered WHERE run_id = 'apart';
SELECT expect_rows('in diagnose too', $$SELECT DISTINCT workflow FROM diagnose('apart')$$, '(a) (b)');
SELECT expect_rows('and where they have no times',
                   $$SELECT workflow, trajectory::trace FROM _runs(_relations_to_diagnose('untimed', NULL, '(,)'))$$,
                   '(a,..) (b,.x) (b,xx)');

-- Amounts and versions

CALL start_over();
ALTER TABLE steps ADD cost numeric, ADD tokens int, ADD call text;
ALTER TABLE runs ADD cost real, ADD tokens jsonb, ADD version int, ADD task uuid;
SELECT add_source('s', 'steps', 'runs');
INSERT INTO runs (run_id, ts, finished_at, claimed, verified, cost, tokens, version) VALUES
    ('priced', t('09:00'), t('09:01'), true, true, 10, '{}', 1), ('summed', t('09:00'), t('09:02'), true, false, NULL, '{}', 2),
    ('gave up', t('09:00'), t('08:00'), false, NULL, 'NaN', NULL, 2), ('open', t('09:00'), NULL, NULL, NULL, 5, NULL, NULL);
INSERT INTO steps (run_id, step, ts, ok, cost, tokens, step_name, call) VALUES
    ('priced', 1, t('09:00'), true, 99, 7, 'a', NULL),
    ('summed', 1, t('09:00'), false, 1, NULL, 'a', 'x'), ('summed', 1, t('09:00'), false, 1, NULL, 'a', 'x'),
    ('summed', 1, t('09:01'), false, 2, NULL, 'a', 'x'), ('summed', 2, t('09:01'), false, -5, NULL, 'a', 'x'),
    ('summed', 3, t('09:01'), false, 4, NULL, 'a', 'x');
CALL refresh('s', t('10:00'));
SELECT expect_rows('a run''s own cost comes first, a copy of a row costs nothing, and nonsense is unpriced',
    'SELECT (efficiency(s)).total, (efficiency(s)).unpriced_runs FROM spend_daily, unnest(ARRAY[cost, tokens, seconds, steps]) s',
    '(17,1) (180,1) (4,0) (7,2)');
SELECT expect_rows('every run that started has one ending',
    'SELECT started, succeeded, failed, died, running, judged_runs, example_failed, example_false_claim FROM runs_daily',
    '(4,1,1,1,1,2,"gave up",summed)');
SELECT expect_rows('by version too', 'SELECT version, succeeded, failed, died FROM versions_hourly', '(1,1,0,0) (2,0,1,1)');
SELECT expect_rows('calls show a loop', 'SELECT name, looping_runs FROM profiles_hourly, by_name(profile) WHERE name = ''a''', '(a,1)');

SELECT expect_rows('runs are read whole in any period',
    $$SELECT run_id, ending, steps FROM _runs(_relations('test.steps', 'test.runs', NULL), tstzrange(t('09:00'), t('09:00:01')),
                                               as_of => t('10:00'))$$,
    '("gave up",died,0) (open,running,0) (priced,succeeded,1) (summed,failed,3)');
CALL start_over();
