\i test/prelude.sql
\i test/monitoring.sql

-- How many rows refresh reads of its own tables, with four times the history. Simulated: 12 runs an hour, of 3 steps.
INSERT INTO runs (run_id, ts, finished_at, tenant, workflow, verified, updated_at)
SELECT n, ts, ts + interval '1 minute', 't' || n % 2, 'w', n % 7 > 0, ts + interval '1 minute'
FROM generate_series(1, 13 * 24 * 12) n, t(n * interval '5 minutes') ts;
INSERT INTO steps (run_id, step, ts, ok, tenant)
SELECT run_id, step, ts + step * interval '1 second', verified OR step < 3, tenant FROM runs, generate_series(1, 3) step;
INSERT INTO requests SELECT ts, tenant, verified FROM runs;
ANALYZE steps, runs, requests;

CREATE TABLE shapes (shape text, of_steps text, of_runs text, requests text);
INSERT INTO shapes VALUES
    ('every column', '*', '*', 'some_requests'),
    ('no tenant', 'run_id, step, ts, ok', 'run_id, ts, finished_at, verified', NULL),
    ('a tenant for the runs alone', 'run_id, step, ts, ok', 'run_id, ts, tenant, verified', NULL),
    ('a tenant for some rows', 'run_id, step, ts, ok, CASE WHEN step > 1 THEN tenant END AS tenant', '*', NULL),
    ('steps alone', 'run_id, step, ts, ok, tenant', NULL, NULL),
    ('runs alone', NULL, '*', NULL),
    ('an alert for each run', $$run_id, step, ts, ok, tenant, 'irreversible' AS tier, 'pay' AS call$$, '*', NULL);

-- Without a commit, the queue of changed hours cannot skip what was taken off it
CREATE FUNCTION rows_read(prefix text DEFAULT '') RETURNS numeric LANGUAGE sql
RETURN (SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
        WHERE relnamespace = 'agentrel'::regnamespace AND relname !~ '^_changed_hours' AND relname ^@ prefix);

-- A function, so that refresh does not commit and reset the counters
CREATE TABLE work (shape text, days int, refresh text, rows numeric, of_alerts numeric);
CREATE FUNCTION measure(shape text, days int, refresh text, as_of interval) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    before numeric := rows_read();
    alerts_before numeric := rows_read('_alerts');
BEGIN
    CALL refresh('s', t(as_of));
    PERFORM expect('the refresh worked', last_error, NULL) FROM health;
    INSERT INTO work VALUES (shape, days, refresh, rows_read() - before, rows_read('_alerts') - alerts_before);
END $$;

-- The dead rows of the last source would count as read, and VACUUM leaves them while autovacuum analyzes any table
CREATE PROCEDURE outwait_others() LANGUAGE plpgsql AS $$
BEGIN
    FOR try IN 1..600 LOOP
        PERFORM pg_stat_clear_snapshot();
        EXIT WHEN NOT EXISTS (SELECT FROM pg_stat_activity
                              WHERE pid <> pg_backend_pid() AND greatest(age(backend_xmin), age(backend_xid)) > 0);
        PERFORM pg_sleep(0.05);
    END LOOP;
END $$;

-- The first refresh plans with the statistics of empty tables
SELECT string_agg(oid::regclass::text, ', ') AS own FROM pg_class WHERE relnamespace = 'agentrel'::regnamespace AND relkind = 'r' \gset
SELECT format('CREATE VIEW some_steps AS SELECT %s FROM steps WHERE ts > %L', coalesce(of_steps, '*'), since),
       format('CREATE VIEW some_runs AS SELECT %s FROM runs WHERE ts > %L', coalesce(of_runs, '*'), since),
       format('CREATE VIEW some_requests AS SELECT * FROM requests WHERE ts > %L', since),
       'CALL outwait_others()', 'VACUUM (INDEX_CLEANUP ON, ANALYZE) ' || :'own',
       format($$SELECT FROM add_source('s', %L, %L, %L), set_policy('s', target => 0.5)$$,
              CASE WHEN of_steps > '' THEN 'some_steps' END, CASE WHEN of_runs > '' THEN 'some_runs' END, requests),
       format($$SELECT FROM measure(%L, %s, 'first', '12 days')$$, shape, days),
       $$CALL refresh('s', t('12 days 00:05'))$$,
       'ANALYZE ' || :'own',
       format($$SELECT FROM measure(%L, %s, 'routine', '12 days 00:20')$$, shape, days),
       $$SELECT FROM drop_source('s')$$, 'DROP VIEW some_steps, some_runs, some_requests'
FROM shapes, unnest('{3, 12}'::int[]) days, t('12 days' - days * interval '1 day') since \gexec

SELECT expect(format('%s: a %s refresh reads %s', shape, refresh, wanted), long.rows BETWEEN 1 AND 1.3 * growth * short.rows)
FROM (VALUES ('first', 4, 'in step with the history'), ('routine', 1, 'no more')) w (refresh, growth, wanted)
JOIN work short USING (refresh) JOIN work long USING (shape, refresh)
WHERE short.days < long.days ORDER BY shape, refresh;

-- Small tables are read whole, which can hide the growth of one in the totals above
SELECT expect('a routine refresh reads far fewer alerts than there are', of_alerts BETWEEN 1 AND days * 24 * 12 / 4)
FROM work WHERE (shape, days, refresh) = ('an alert for each run', 12, 'routine');

-- An id that 3,000 tenants share. A list of them all for each would not fit.
CALL start_over();
SELECT FROM add_source('s', runs => 'runs');
INSERT INTO runs (run_id, ts, finished_at, tenant) SELECT '1', t('09:00'), t('09:01'), n FROM generate_series(1, 3000) n;
CALL refresh('s', t('09:10'));
SET work_mem = '4MB';
SET temp_file_limit = '10MB';
UPDATE runs SET verified = true;
CALL refresh('s', t('09:11'));
DELETE FROM runs;
CALL refresh('s', t('09:12'));
SELECT expect_rows('its runs change and go in little space',
                   'SELECT last_error, gone_runs, (SELECT sum(succeeded) FROM runs_daily) FROM health', '(,3000,3000)');
CALL start_over();
