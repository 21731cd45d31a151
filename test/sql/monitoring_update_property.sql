\i test/prelude.sql
\i test/monitoring.sql

-- However rows are corrected, a source that saw each version ends up like one that sees only the last

-- Each row has a token, so one that counts twice shows
CREATE VIEW numbered AS SELECT *, 1 AS tokens FROM steps;
CREATE VIEW keyless AS SELECT run_id, ts, ok, tenant, workflow, model, step_name, tokens, updated_at FROM numbered;
CREATE VIEW with_ids AS
SELECT run_id, 'call ' || step AS step_id, ts, ok, tenant, workflow, model, step_name, tokens, updated_at FROM numbered;
CREATE VIEW bare AS SELECT run_id, step, ts, ok, step_name, tokens, updated_at FROM numbered;

-- Each is what to set in the steps and in the run's own row, and the kinds of steps relation that cannot follow it
CREATE TABLE corrections (of_steps text, of_run text, beyond text[] DEFAULT '{}');
INSERT INTO corrections VALUES
    ($$tenant = tenant || '+'$$, $$tenant = tenant || '+'$$, '{}'),
    ($$workflow = workflow || '+'$$, $$workflow = workflow || '+'$$, '{}'),
    ($$model = 'm2'$$, $$model = 'm2'$$, '{}'),
    ('ok = ok <> (step = 2)', NULL, '{}'),
    ($$step_name = upper(step_name)$$, NULL, '{}'),
    (NULL, 'verified = NOT verified', '{}'),
    ($$ts = ts + (step = 3)::int * interval '1 ms'$$, NULL, '{}'),
    ($$ts = ts - interval '2 hours'$$, $$ts = ts - interval '2 hours', finished_at = finished_at - interval '2 hours'$$, '{}'),
    ($$ts = ts + interval '7 minutes'$$, $$ts = ts + interval '7 minutes', finished_at = finished_at + interval '7 minutes'$$,
     '{keyless}'),
    (NULL, $$ts = ts - interval '20 minutes'$$, '{}'),
    ($$ts = ts + interval '1 second', ok = NOT ok$$, NULL, '{keyless}'),
    ($$ts = ts - interval '1 hour', workflow = 'w2'$$, $$ts = ts - interval '1 hour', workflow = 'w2'$$, '{keyless}'),
    ($$tenant = 't3', ok = NOT ok$$, $$tenant = 't3', verified = NULL$$, '{}');

CREATE PROCEDURE correct(id text, shape text, at timestamptz) LANGUAGE plpgsql AS $$
DECLARE
    one corrections := (SELECT c FROM corrections c WHERE shape <> ALL (beyond) ORDER BY random() LIMIT 1);
BEGIN
    EXECUTE coalesce('UPDATE steps SET updated_at = $2, ' || one.of_steps || ' WHERE run_id = $1', 'SELECT') USING id, at;
    EXECUTE coalesce('UPDATE runs SET updated_at = $2, ' || one.of_run || ' WHERE run_id = $1', 'SELECT') USING id, at;
END $$;

CREATE FUNCTION differences(shape text, seed float8) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    at timestamptz := t('30:00');
    id text;
BEGIN
    CALL start_over();
    PERFORM setseed(seed), add_source('s', shape::regclass, 'runs');
    INSERT INTO runs (run_id, ts, tenant, workflow, model, verified)
    SELECT n, t('10:00') + random() * interval '19 hours', 't' || n % 3, 'w' || n % 2, 'm1', random() < 0.8
    FROM generate_series(1, 40) n;
    UPDATE runs SET finished_at = ts + interval '9 minutes';
    INSERT INTO steps (run_id, step, ts, ok, tenant, workflow, model, step_name)
    SELECT run_id, step, ts + step * interval '2 minutes', random() < 0.8, tenant, workflow, model, 'tool' || step % 2
    FROM runs, generate_series(1, 4) step;
    FOR round IN 1..3 LOOP
        CALL refresh('s', at);
        at := at + interval '10 minutes';
        FOR id IN SELECT run_id FROM runs WHERE random() < 0.6 LOOP
            CALL correct(id, shape, at);
        END LOOP;
    END LOOP;
    PERFORM add_source('fresh', shape::regclass, 'runs');
    CALL refresh(NULL, at);
    RETURN rows_of($q$
        SELECT time, tenant, workflow, model, started, succeeded, min(source)
        FROM runs_hourly GROUP BY 1, 2, 3, 4, 5, 6, summary::text, profile::text, seconds::text, tokens::text HAVING count(*) = 1$q$);
END $$;

SELECT expect(shape, differences(shape, seed), '')
FROM unnest('{numbered, with_ids, keyless, bare}'::text[]) shape, unnest('{0.1, 0.2}'::float8[]) seed;
CALL start_over();
