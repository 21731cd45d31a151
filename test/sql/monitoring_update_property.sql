\i test/prelude.sql
\i test/monitoring.sql

-- However rows are corrected, a source that saw each version ends up like one that sees only the last

-- Each row has a token, so one that counts twice shows
CREATE VIEW numbered AS SELECT *, 1 AS tokens FROM steps;
CREATE VIEW keyless AS SELECT run_id, ts, ok, tenant, workflow, model, step_name, tokens, updated_at FROM numbered;
CREATE VIEW with_ids AS
SELECT run_id, 'call ' || step AS step_id, ts, ok, tenant, workflow, model, step_name, tokens, updated_at FROM numbered;
CREATE VIEW bare AS SELECT run_id, step, ts, ok, step_name, tokens, updated_at FROM numbered;

-- Each is what to set in the steps and in the run's own row, and when it looks just like a clean-up and a new row:
-- in steps without a key, or if updated_at stays as it was
CREATE TABLE corrections (of_steps text, of_run text, beyond text[] DEFAULT '{}');
INSERT INTO corrections VALUES
    ($$tenant = tenant || '+'$$, $$tenant = tenant || '+'$$, '{}'),
    ($$workflow = workflow || '+'$$, $$workflow = workflow || '+'$$, '{}'),
    ($$model = 'm2'$$, $$model = 'm2'$$, '{}'),
    ('ok = ok <> (step = 2)', NULL, '{}'),
    ($$step_name = upper(step_name)$$, NULL, '{}'),
    (NULL, 'verified = NOT verified', '{}'),
    ($$ts = ts + (step = 3)::int * interval '1 ms'$$, NULL, '{}'),
    ($$ts = ts + (step = 3)::int * interval '11 minutes'$$, NULL, '{}'),
    ($$ts = ts - interval '2 hours'$$, $$ts = ts - interval '2 hours', finished_at = finished_at - interval '2 hours'$$, '{}'),
    ($$ts = ts - interval '3 days'$$, $$ts = ts - interval '3 days', finished_at = finished_at - interval '3 days'$$, '{}'),
    ($$ts = ts + interval '7 minutes'$$, $$ts = ts + interval '7 minutes', finished_at = finished_at + interval '7 minutes'$$,
     '{keyless}'),
    (NULL, $$ts = ts - interval '20 minutes'$$, '{}'),
    ($$ts = ts + interval '1 second', ok = NOT ok$$, NULL, '{keyless, untold}'),
    ($$ts = ts - interval '1 hour', workflow = 'w2'$$, $$ts = ts - interval '1 hour', workflow = 'w2'$$, '{keyless, untold}'),
    ($$tenant = 't3', ok = NOT ok$$, $$tenant = 't3', verified = NULL$$, '{untold}');

-- A NULL time leaves updated_at alone
CREATE PROCEDURE correct(id text, shape text, at timestamptz) LANGUAGE plpgsql AS $$
DECLARE
    one corrections := (SELECT c FROM corrections c WHERE shape <> ALL (beyond) AND (at IS NOT NULL OR 'untold' <> ALL (beyond))
                        ORDER BY random() LIMIT 1);
BEGIN
    EXECUTE coalesce('UPDATE steps SET updated_at = $2, ' || one.of_steps || ' WHERE run_id = $1', 'SELECT') USING id, at;
    EXECUTE coalesce('UPDATE runs SET updated_at = $2, ' || one.of_run || ' WHERE run_id = $1', 'SELECT') USING id, at;
END $$;

CREATE PROCEDURE make_runs(shape text, seed float8, runs int, pace interval) LANGUAGE plpgsql AS $$
BEGIN
    CALL start_over();
    PERFORM setseed(seed), add_source('s', shape::regclass, 'runs');
    INSERT INTO runs (run_id, ts, tenant, workflow, model, verified)
    SELECT n, t('10:00') + random() * interval '18 hours', 't' || n % 3, 'w' || n % 2, 'm1', random() < 0.8
    FROM generate_series(1, runs) n;
    UPDATE runs SET finished_at = ts + 4.5 * pace;
    INSERT INTO steps (run_id, step, ts, ok, tenant, workflow, model, step_name)
    SELECT run_id, step, ts + step * pace, random() < 0.8, tenant, workflow, model, 'tool' || step % 2
    FROM runs, generate_series(1, 4) step;
    -- Some own rows are dated after the run's first steps
    UPDATE runs SET ts = ts + 2.5 * pace WHERE random() < 0.3;
END $$;

CREATE FUNCTION differences_from_fresh(shape text, at timestamptz) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM add_source('fresh', shape::regclass, 'runs');
    CALL refresh(NULL, at);
    RETURN rows_of($q$
        SELECT time, tenant, workflow, model, started, succeeded, min(source)
        FROM runs_hourly GROUP BY 1, 2, 3, 4, 5, 6, summary::text, profile::text, seconds::text, tokens::text HAVING count(*) = 1$q$)
        || rows_of('SELECT gone_runs FROM health WHERE gone_runs > 0');
END $$;

CREATE FUNCTION differences(shape text, seed float8) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    at timestamptz := t('30:00');
    id text;
BEGIN
    CALL make_runs(shape, seed, 40, '2 minutes');
    FOR round IN 1..3 LOOP
        CALL refresh('s', at);
        at := at + interval '10 minutes';
        FOR id IN SELECT run_id FROM runs WHERE random() < 0.6 LOOP
            CALL correct(id, shape, at);
        END LOOP;
    END LOOP;
    RETURN differences_from_fresh(shape, at);
END $$;

SELECT expect(shape, differences(shape, seed), '')
FROM unnest('{numbered, with_ids, keyless, bare}'::text[]) shape, unnest('{0.1, 0.2}'::float8[]) seed;

-- Without updated_at, the slices of one run have their turns in different refreshes, and in any order
CREATE FUNCTION differences_untold(shape text, seed float8) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    at timestamptz := t('30:00');
    id text;
BEGIN
    CALL make_runs(shape, seed, 100, '20 minutes');
    CALL refresh('s', at);
    FOR id IN SELECT run_id FROM runs LOOP
        CALL correct(id, shape, NULL);
    END LOOP;
    WHILE at < t('54:00') LOOP
        at := at + interval '90 minutes';
        CALL refresh('s', at);
    END LOOP;
    RETURN differences_from_fresh(shape, at);
END $$;

SELECT expect(shape || ', without updated_at', differences_untold(shape, 0.3), '')
FROM unnest('{numbered, with_ids, keyless, bare}'::text[]) shape;
CALL start_over();
