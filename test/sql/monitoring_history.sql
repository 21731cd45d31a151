\i test/prelude.sql
\i test/monitoring.sql

-- No figure falls because rows vanished

SELECT add_source('s', steps => 'steps', runs => 'runs', requests => 'requests');
CALL add_run('early', '01:10', '.');
CALL add_run('long', '02:50', 'x..', pace => '1 hour');
CALL add_run('recent', '11:50', '.x');
INSERT INTO runs (run_id, ts, finished_at, tenant) SELECT run_id, min(ts), max(ts), 'acme' FROM steps GROUP BY 1;
CALL add_requests('01:10', 3);
CALL add_requests('11:50', 4);
CALL refresh('s', t('12:00'));
CREATE VIEW figures AS
SELECT (SELECT sum(agent_requests) FROM request_rates_daily) AS requests, sum(runs) AS runs, sum(steps) AS steps,
       sum(failed_steps) AS failed, sum(judged_runs) AS judged, (SELECT gone_runs FROM health)
FROM reliability_daily;

DELETE FROM steps WHERE NOT ok;
DELETE FROM requests WHERE ctid = (SELECT max(ctid) FROM requests);
CALL refresh('s', t('12:01'));
SELECT expect_rows('within the lookback', 'TABLE figures', '(7,3,6,2,0,1)');
DELETE FROM runs WHERE run_id = 'early';
DELETE FROM requests WHERE ts < t('02:00');
CALL backfill('s', t('0'), t('12:00'));
SELECT expect_rows('nor in a backfill', 'TABLE figures', '(7,3,6,2,0,3)');

UPDATE runs SET verified = true;
INSERT INTO steps VALUES ('long', 4, t('12:02'), false, 'acme');
CALL add_requests('11:50:01', 1);
CALL refresh('s', t('12:03'));
SELECT expect_rows('a run that has lost rows still gains others', 'TABLE figures', '(8,3,7,3,2,3)');
INSERT INTO steps VALUES ('recent', 2, t('11:50:01'), false, 'acme', 'w', 'm1');
CALL refresh('s', t('12:04'));
SELECT expect_rows('a row that comes back counts once', 'TABLE figures', '(8,3,7,3,2,2)');
TRUNCATE steps, runs, requests;
CALL refresh('s', t('100:00'));
CALL backfill('s', t('0'), t('100:00'));
SELECT expect_rows('nor does a clean-up during a pause take anything', 'TABLE figures', '(8,3,7,3,2,3)');

-- Nor does a clean-up have old hours judged by today's settings

CALL start_over();
SELECT add_source('s', steps => 'steps', requests => 'requests'), set_policy('s', rate_limit => 5, irreversible_budget => 0);
CALL add_run('pays', '01:00', '..');
UPDATE steps SET tier = 'irreversible';
CALL add_requests('01:00', 9);
CALL add_requests('01:07', 1, is_agent => false);
CALL refresh('s', t('01:30'));
CALL refresh('s', t('10:00'));
SELECT reset_policy('s');
DELETE FROM steps WHERE step = 1;
DELETE FROM requests WHERE is_agent;
CALL refresh('s', t('40:00'));
SELECT expect_rows('their alerts stay as they were', $$SELECT rule, value, detail ~ 'ground|late' FROM alerts$$, '(irreversible,2,f) (rate_limit,9,f)');
SELECT expect_rows('and so do their limits', 'SELECT rate_limit, gone_runs FROM request_rates_hourly, health', '(5,1)');

-- Changes that are no deletions

CALL start_over();
SELECT add_source('s', steps => 'steps', settle => '0');
CALL add_run('a', '09:00', '.x.');
CALL refresh('s', t('09:30'));
CREATE PROCEDURE change(label text, statement text, want text) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE statement;
    CALL refresh('s', t('09:30'));
    PERFORM expect_rows(label, 'SELECT tenant, workflow, steps, failed_steps, gone_runs FROM reliability_daily, health', want);
END $$;
CALL change('an outcome', 'UPDATE steps SET ok = true', '(acme,w,3,0,0)');
CALL change('a time', $$UPDATE steps SET ts = ts + '10 minutes' WHERE step = 3$$, '(acme,w,3,0,0)');
CALL change('the numbers', 'UPDATE steps SET step = 10 * step', '(acme,w,3,0,0)');
CALL change('a workflow', $$UPDATE steps SET workflow = 'v'$$, '(acme,v,3,0,0)');
CALL change('a tenant', $$UPDATE steps SET tenant = 'other'$$, '(other,v,3,0,0)');
SELECT expect_rows('are all followed', 'SELECT tenant FROM tenants', '(other)');

-- Hours of over 30 days ago

CALL start_over();
SELECT add_source('s', steps => 'steps');
CALL add_runs('01:00', 3, 3);
CALL add_runs('01:00', 1, 1, 'other');
CALL add_run('two steps', '02:00', 'x.');
CALL add_run('across', '03:59', 'x.', pace => '2 minutes');
CALL add_run('next', '04:10', '.');
CALL refresh('s', t('40 days'));
SELECT expect_rows('only a run that crosses an hour keeps its record', 'SELECT run_id FROM _run_records', '(across)');
DELETE FROM steps WHERE NOT ok OR (run_id, tenant) = ('01:00:00 1', 'acme');
CALL add_run('late', '01:30', 'x', 'other');
CALL backfill('s', t('0'), t('5:00'));
SELECT expect_rows('one is replaced only where nothing is missing, and the end of a run is no new one', 'TABLE hours',
                   '(1,5,4) (2,1,0) (3,1,0) (4,1,1)');
SELECT expect('health counts the runs that have lost rows', gone_runs, 3::bigint) FROM health;
UPDATE steps SET ok = false, updated_at = t('40 days 00:10') WHERE run_id = 'next';
CALL refresh('s', t('40 days 00:10'));
SELECT expect_rows('updated_at reaches them too', 'SELECT * FROM hours WHERE hour = 4', '(4,1,0)');

UPDATE steps SET run_id = 'new ' || run_id WHERE run_id = 'across';
SET client_min_messages = warning;
CALL backfill('s', t('3:00'), t('5:00'));
SET client_min_messages = error;

-- Late rows are found without updated_at, however often refresh runs

CREATE PROCEDURE find_late_rows(every interval) LANGUAGE plpgsql AS $$
DECLARE
    start CONSTANT interval := '31 days';
    now interval := start;
BEGIN
    CALL start_over();
    PERFORM add_source('s', runs => 'runs', requests => 'requests');
    INSERT INTO runs (run_id, ts, finished_at) SELECT n, ts, ts FROM generate_series(1, 240) n, t(start - n * interval '3 hours') ts;
    CALL refresh('s', t(now));
    UPDATE runs SET verified = true;
    INSERT INTO requests (ts, tenant) SELECT ts, 'acme' FROM runs;
    WHILE now + every <= start + interval '1 day' LOOP
        now := now + every;
        CALL refresh('s', t(now));
    END LOOP;
    PERFORM expect('the last week within a day', sum(succeeded), 56::numeric) FROM runs_hourly WHERE time >= t(start - '7 days');
    PERFORM expect('and not all at once', sum(succeeded) < 120) FROM runs_daily;
    FOR day IN 2..7 LOOP
        CALL refresh('s', t(start + day * interval '1 day'));
    END LOOP;
    PERFORM expect('30 days within a week', sum(succeeded), 240::numeric) FROM runs_daily;
    PERFORM expect('requests too', sum(agent_requests), 240::numeric) FROM request_rates_daily;
END $$;
CALL find_late_rows('97 minutes');
CALL find_late_rows('12 hours');

-- A table in local time

CREATE FUNCTION note_for(ahead interval) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    CALL start_over();
    PERFORM add_source('s', steps => 'steps', settle => '0');
    FOR n IN 1..5 LOOP
        CALL add_run(n::text, '30:00' + n * interval '10 minutes' + ahead, '.');
        CALL refresh('s', t('30:01' + n * interval '10 minutes'));
    END LOOP;
    RETURN (SELECT concat((SELECT sum(started) FROM runs_daily), ' ', substring(note FROM '\d+ hours in the \w+.*time zone')) FROM health);
END $$;
SELECT expect('in the west its rows count at once', note_for('-8 hours'), '5 8 hours in the past. The likely cause is the time zone'),
       expect('in the east they wait', note_for('2 hours'), ' 2 hours in the future. The likely cause is the time zone'),
       expect('a lag is no time zone', note_for('-20 minutes') || note_for('-150 minutes'), '5 5 ');

-- A load that is days behind

CREATE FUNCTION hours_of_load(retention interval) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    CALL start_over();
    PERFORM add_source('s', steps => 'steps', retention => retention);
    CALL add_run('known', '01:00', '.');
    CALL refresh('s', t('240:00'));
    CALL add_run('too old', '47:00', '.');
    CALL add_run('early', '50:00', '.');
    CALL add_run('late', '200:00', '.');
    CALL refresh('s', t('240:01'));
    RETURN rows_of('SELECT hour FROM hours WHERE hour > 1');
END $$;
SELECT expect('rows after the newest known one count at once, from eight days back', hours_of_load('30 days'), '(200) (50)'),
       expect('but not from before retention', hours_of_load('3 days'), '(200)');

-- Retention

CALL start_over();
SELECT add_source('s', steps => 'steps', retention => '3 days'), set_policy('s', target => 0.9);
CALL add_runs('02:00', 0, 20);
CALL refresh('s', t('03:00'));
CALL add_run('kept', '30:00', '.', 'other');
CALL refresh('s', t('95:59'));
SELECT expect_rows('whole days are kept', 'TABLE hours', '(2,20,0) (30,1,1)');
CALL refresh('s', t('96:00'));
SELECT expect_rows('and then go', 'TABLE hours', '(30,1,1)');
SELECT expect_rows('with their labels', 'SELECT tenant FROM labels UNION ALL SELECT tenant FROM tenants '
                   'UNION ALL SELECT tenant FROM step_failures_daily', '(other) (other) (other)');

-- A backfill follows runs out of its period

CALL start_over();
SELECT add_source('s', steps => 'steps');
CALL add_run('r', '10:01', '..');
CALL refresh('s', t('20:00'));
INSERT INTO steps (run_id, step, ts, ok, tenant) VALUES ('r', 0, t('09:58'), true, 'acme');
CALL backfill('s', t('09:00'), t('10:00'));
SELECT expect_rows('a late first step moves its run', 'TABLE hours', '(9,1,1)');
CALL refresh('s', t('40 days'));
INSERT INTO steps (run_id, step, ts, ok, tenant) VALUES ('r', 3, t('12:00'), false, 'acme');
CALL backfill('s', t('12:00'), t('13:00'));
SELECT expect_rows('a late last step reaches the hour of the start, however old', 'TABLE hours', '(9,1,0)');

-- An as_of in the future does no lasting harm

CALL start_over();
SELECT add_source('s', runs => 'runs');
INSERT INTO runs (run_id, ts) VALUES ('a', now() - interval '20 hours');
CALL refresh(as_of => now() + interval '30 days');
SELECT expect_rows('it takes a run for hung', 'SELECT hung, running FROM runs_daily', '(1,0)');
BEGIN;
CALL refresh();
COMMIT;
SELECT expect_rows('and the next refresh, also in a transaction, does not', 'SELECT hung, running FROM runs_daily', '(0,1)');

CALL start_over();
SELECT add_source('s', steps => 'steps'), set_policy('s', stale_after => '1 day', irreversible_budget => 0);
INSERT INTO steps (run_id, step, ts, ok, tier) VALUES ('pays', 1, now() - interval '1 minute', true, 'irreversible');
CALL refresh();
CALL refresh(as_of => now() + interval '30 days');
SELECT expect_rows('it pages for a silence to come, and ends a page too soon', 'SELECT rule FROM pager', '(stale)');
CALL refresh();
SELECT expect_rows('which the next refresh undoes', 'SELECT rule FROM pager', '(irreversible)');
SELECT expect_rows('and nothing stays dated ahead', $$
    SELECT FROM alerts WHERE greatest(started_at, ended_at) > now()
    UNION ALL SELECT FROM _incidents WHERE greatest(started_at, opened_at, reviewed_at, ended_at) > now()$$, '');
CALL start_over();
