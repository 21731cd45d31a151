\i test/prelude.sql
\i test/monitoring.sql

-- Rows that change, through the kinds of views that people write

CREATE VIEW figures AS
SELECT tenant, sum(started) AS runs, sum(succeeded) AS succeeded, sum(l.steps) AS steps, (SELECT gone_runs FROM health)
FROM runs_daily JOIN reliability_daily l USING (source, time, tenant, workflow, model) GROUP BY 1;

CREATE VIEW joined AS SELECT run_id, s.ts, ok, r.tenant, r.workflow FROM steps s LEFT JOIN runs r USING (run_id);
SELECT add_source('s', steps => 'joined', runs => 'runs');
CALL add_run('a', '09:00', '..?');
CALL refresh('s', t('09:10'));
INSERT INTO runs (run_id, ts, finished_at, tenant, workflow, verified)
VALUES ('a', t('09:00'), t('09:11'), 'acme', 'w', true);
CALL refresh('s', t('09:20'));
SELECT expect_rows('steps that get their tenant late', 'TABLE figures', '(acme,1,1,2,0)');
CREATE OR REPLACE VIEW joined AS
SELECT run_id, s.ts, ok, r.tenant, r.workflow, step, 'call ' || step AS step_id FROM steps s LEFT JOIN runs r USING (run_id);
CALL refresh('s', t('09:21'));
SELECT expect_rows('or a number and an id', 'TABLE figures', '(acme,1,1,2,0)');
UPDATE steps SET ok = false, ts = ts + '20 seconds' WHERE step = 3;
CALL refresh('s', t('09:22'));
SELECT expect_rows('or an outcome with a new time', 'TABLE figures', '(acme,1,1,3,0)');

UPDATE runs SET verified = NULL;
CALL refresh('s', t('09:23'));
SELECT expect_rows('a verdict that vanishes is taken for a clean-up', 'SELECT succeeded FROM figures', '(1)');
UPDATE runs SET updated_at = t('09:24');
CALL refresh('s', t('09:24'));
SELECT expect_rows('unless updated_at says otherwise', 'SELECT succeeded FROM figures', '(0)');

CALL start_over();
CREATE TABLE billing AS SELECT 'a' AS run_id, 'acme' AS tenant, 2.5 AS cost, 700 AS tokens;
CREATE VIEW billed AS SELECT run_id, ts, finished_at, verified, b.tenant, cost, tokens FROM runs LEFT JOIN billing b USING (run_id);
SELECT add_source('s', runs => 'billed');
INSERT INTO runs (run_id, ts, finished_at, verified) VALUES ('a', t('09:00'), t('09:01'), true);
CALL refresh('s', t('09:10'));
DELETE FROM billing;
CALL refresh('s', t('09:11'));
SELECT expect_rows('a tenant, a cost and tokens outlast the row that a view joins for them',
                   'SELECT tenant, succeeded, (efficiency(cost)).total, (efficiency(tokens)).total FROM runs_daily', '(acme,1,2.5,700)');

CALL start_over();
CREATE VIEW summed AS
SELECT run_id, min(ts) AS ts, max(ts) AS finished_at, count(*) AS cost, bool_and(ok) AS verified FROM steps GROUP BY 1;
SELECT add_source('s', steps => 'steps', runs => 'summed');
CALL add_run('a', '09:00', 'x..');
CALL refresh('s', t('09:10'));
DELETE FROM steps WHERE step = 1;
CALL refresh('s', t('09:11'));
SELECT expect_rows('a run that is summed from its steps outlasts them',
                   'SELECT failed, (efficiency(cost)).total FROM runs_daily', '(1,3)');

CALL start_over();
SELECT add_source('s', requests => 'requests');
CALL add_requests('09:00', 5, tenant => NULL);
CALL refresh('s', t('09:10'));
UPDATE requests SET tenant = 'acme';
CALL refresh('s', t('09:11'));
SELECT expect_rows('requests follow their tenant', 'SELECT tenant, agent_requests FROM request_rates_daily', '(acme,5)');

-- A run that changes its tenant and more

CREATE FUNCTION figures_after_move(start interval, marks text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    CALL start_over();
    PERFORM add_source('s', steps => 'steps', runs => 'runs');
    CALL add_run('a', start, marks);
    INSERT INTO runs (run_id, ts, tenant) VALUES ('a', t(start), 'acme');
    CALL refresh('s', t('09:10'));
    UPDATE steps SET tenant = 'other', ok = true, updated_at = t('09:11');
    UPDATE runs SET tenant = 'other', finished_at = t('09:11'), verified = true;
    CALL refresh('s', t('09:11'));
    RETURN rows_of('SELECT tenant, started, succeeded FROM runs_daily');
END $$;
SELECT expect('its changed rows follow the others', figures_after_move('09:00', '.?'), '(other,1,1)');
SELECT expect('or are known by their microsecond', figures_after_move('09:00:00.123456', '??'), '(other,1,1)');
SELECT expect('failing both, it is a clean-up and a new run', figures_after_move('09:00', '??'), '(acme,1,0) (other,1,1)');

-- Steps without a number or an id, whose times change

CREATE VIEW keyless AS SELECT run_id, ts, ok, tenant FROM steps;
CREATE FUNCTION steps_after(change text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    CALL start_over();
    PERFORM add_source('s', steps => 'keyless');
    CALL add_run('a', '09:00', '....');
    CALL refresh('s', t('09:50'));
    EXECUTE change;
    CALL refresh('s', t('10:20'));
    RETURN rows_of('SELECT steps, gone_runs FROM figures');
END $$;
SELECT expect(what, steps_after(change), want)
FROM (VALUES ('one that moves counts once', $$UPDATE steps SET ts = ts + '7 seconds' WHERE step = 3$$, '(4,0)'),
             ('so do all, moved west', $$UPDATE steps SET ts = ts - interval '1 hour'$$, '(4,0)'),
             ('or east', $$UPDATE steps SET ts = ts + '45 minutes'$$, '(4,0)'),
             ('the oldest is taken for cleaned up', $$UPDATE steps SET ts = ts + '7 seconds' WHERE step = 1$$, '(5,1)'),
             ('as are steps that give way to as many next ones',
              $$DELETE FROM steps; CALL add_run('a', '09:00:04', '....')$$, '(8,1)')) v (what, change, want);

-- A step without an outcome gives way to one with, at another time

CREATE VIEW growing AS SELECT run_id, step, ts, ok, failure_mode::int AS tokens FROM steps;
CREATE FUNCTION tokens_after(tokens int) RETURNS float8 LANGUAGE plpgsql AS $$
BEGIN
    CALL start_over();
    PERFORM add_source('s', steps => 'growing');
    INSERT INTO steps (run_id, step, ts, failure_mode) VALUES ('a', 1, t('09:00'), 100);
    CALL refresh('s', t('09:10'));
    UPDATE steps SET (ts, ok, failure_mode) = (t('09:11'), true, tokens);
    CALL refresh('s', t('09:20'));
    RETURN (SELECT (efficiency(d.tokens)).total FROM runs_daily d);
END $$;
SELECT expect('with more tokens it has ended', tokens_after(150), 150::float8);
SELECT expect('with fewer it was cleaned up, and tried again', tokens_after(30), 130::float8);

-- A run that is read whole, as its time has changed without updated_at

CREATE VIEW paid AS SELECT run_id, step, ts, tenant, is_ok(failure_mode) AS ok, 1 AS tokens FROM steps;
CREATE FUNCTION figures_after_retime(besides text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    CALL start_over();
    PERFORM add_source('s', steps => 'paid');
    CALL add_run('a', '01:00', '..', pace => '10 minutes');
    CALL add_run('a', '03:00', '..', tenant => 'other');
    CALL add_run('newest', '08:59', '.', tenant => 'third');
    CALL refresh('s', t('09:00'));
    UPDATE steps SET ts = ts + '7 hours' WHERE tenant = 'acme';
    EXECUTE besides;
    CALL refresh('s', t('09:01'));
    RETURN rows_of($q$SELECT tenant, extract(hour FROM time), (efficiency(tokens)).total, (SELECT gone_runs FROM health)
                      FROM runs_hourly WHERE tenant <> 'third'$q$);
END $$;
SELECT expect(what, figures_after_retime(besides), '(acme,8,2,0) (other,3,2,0)')
FROM (VALUES ('it moves at once, and leaves another tenant''s run of its id alone', 'SELECT'),
             ('also if a late row of that id has no tenant', $$CALL add_run('a', '05:00', '.', tenant => NULL)$$),
             ('or the other has a bad row', $$UPDATE steps SET failure_mode = 'odd' WHERE tenant = 'other'$$)) v (what, besides);
SELECT expect('with a bad row of its own, its new rows still count',
              figures_after_retime($$INSERT INTO steps (run_id, step, ts, tenant, failure_mode)
                                     VALUES ('a', 3, t('05:00'), 'acme', 'odd')$$), '(acme,1,4,0) (other,3,2,0)');

-- Hours of over 30 days ago

CALL start_over();
SELECT add_source('s', runs => 'runs');
INSERT INTO runs (run_id, ts, finished_at, tenant, workflow)
SELECT n, t('01:00'), t('01:01'), 'acme', 'w' FROM generate_series(1, 4) n;
CALL refresh('s', t('40 days'));
UPDATE runs SET workflow = 'v', updated_at = t('40 days 00:01') WHERE run_id = '1';
CALL refresh('s', t('40 days 00:01'));
UPDATE runs SET tenant = 'other', updated_at = t('40 days 00:02') WHERE run_id = '2';
CALL refresh('s', t('40 days 00:02'));
SELECT expect_rows('an old run that moves counts once', 'SELECT tenant, workflow, started FROM runs_daily',
                   '(acme,v,1) (acme,w,2) (other,w,1)');

CALL start_over();
SELECT add_source('s', steps => 'steps', runs => 'runs');
CALL add_run('cut', '01:10', '...', tenant => NULL);
INSERT INTO runs (run_id, ts, finished_at, tenant) VALUES ('cut', t('01:10'), t('01:11'), 'acme');
CALL refresh('s', t('40 days'));
DELETE FROM runs;
DELETE FROM steps WHERE step = 1;
CALL backfill('s', t('0'), t('5:00'));
SELECT expect_rows('what a clean-up leaves of it is no new run', 'SELECT tenant, started FROM runs_daily', '(acme,1)');

-- Rows that cannot be read

CALL start_over();
CREATE VIEW worded AS SELECT run_id, step, ts, tenant, is_ok(failure_mode) AS ok FROM steps;
SELECT add_source('s', steps => 'worded');
INSERT INTO steps (run_id, step, ts, tenant, failure_mode)
SELECT n, 1, t(n * interval '5 minutes'), 'acme', CASE WHEN n % 4 = 0 THEN 'odd' ELSE 'ok' END FROM generate_series(1, 160) n;
CALL refresh('s', t('14:00'));
SELECT expect_rows('many keep no others out', 'SELECT sum(started) FROM runs_daily', '(120)');
INSERT INTO steps (run_id, step, ts, tenant, failure_mode)
VALUES ('half', 1, t('14:01'), 'other', 'ok'), ('half', 2, t('14:11'), 'other', 'odd');
CALL refresh('s', t('14:30'));
SELECT expect_rows('half a run is not over', $$SELECT running, unchecked FROM runs_daily WHERE tenant = 'other'$$, '(1,0)');
UPDATE steps SET failure_mode = 'error' WHERE failure_mode = 'odd';
CALL refresh('s', t('14:31'));
SELECT expect_rows('until its row is mended',
                   $$SELECT runs, failed_steps FROM reliability_daily WHERE tenant = 'other'$$, '(1,1)');

CALL start_over();
CREATE VIEW judged AS
SELECT run_id, ts, finished_at, tenant, (SELECT ok FROM steps s WHERE s.run_id = r.run_id) AS verified FROM runs r;
SELECT add_source('s', runs => 'judged');
CALL add_run('two verdicts', '09:00', '..');
INSERT INTO runs (run_id, ts, finished_at, tenant)
VALUES ('two verdicts', t('09:00'), t('09:01'), 'acme'), ('b', t('09:00'), t('09:01'), 'other');
CALL refresh('s', t('09:10'));
SELECT expect_rows('a subquery with two rows is a bad row too', 'SELECT tenant FROM runs_daily', '(other)');

CALL start_over();
