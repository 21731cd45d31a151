-- Follows test/monitoring.sql. Simulated rows come late, change and go at random, over tenants that share run ids.
-- The model is a copy of each table that never loses a row, unless forget takes it.

\getenv seed AGENTREL_SEED
\if :{?seed} \else \set seed 0.42 \endif
SELECT setseed(:seed) \g /dev/null

ALTER TABLE steps ADD cost numeric DEFAULT floor(random() * 1e6);
ALTER TABLE runs ADD version text DEFAULT 'v' || nullif(floor(random() * 3), 0);
CREATE TABLE deleted_steps (LIKE steps);
CREATE TABLE deleted_runs (LIKE runs);
CREATE TABLE deleted_requests (LIKE requests);
CREATE VIEW all_steps AS TABLE steps UNION ALL TABLE deleted_steps;
CREATE VIEW all_runs AS TABLE runs UNION ALL TABLE deleted_runs;
CREATE VIEW all_requests AS TABLE requests UNION ALL TABLE deleted_requests;
CREATE TABLE clock AS SELECT t('20:00') AS now;
CREATE TABLE forgotten (tenant text, hours tstzrange);
CREATE TABLE happened (what text);
CREATE SEQUENCE ids;

CREATE FUNCTION one_of(VARIADIC choices anyarray) RETURNS anyelement LANGUAGE sql
AS $$ SELECT choices[1 + floor(random() * cardinality(choices))] $$;

CREATE VIEW model_runs AS
WITH of_steps AS (
    SELECT run_id, tenant, min(ts) AS started, max(ts) AS last, trajectory_agg(step, ok, step_name) AS trajectory,
           (SELECT sum(cost) FROM (SELECT max(cost) AS cost FROM all_steps a WHERE (a.run_id, a.tenant) = (s.run_id, s.tenant)
                                   GROUP BY step, ts, ok) attempts) AS cost
    FROM all_steps s GROUP BY 1, 2),
of_source AS (
    SELECT 'steps' AS source, run_id, tenant, started, NULL AS version, trajectory, cost, NULL::boolean AS verified,
           CASE WHEN last <= now - interval '5 minutes' THEN 'unchecked' ELSE 'running' END AS ending
    FROM of_steps, clock
    UNION ALL
    SELECT 'both', run_id, tenant, coalesce(ts, started), version, trajectory, cost, verified,
           CASE WHEN finished_at IS NULL THEN CASE WHEN coalesce(ts, started) <= now - interval '6 hours' THEN 'hung' ELSE 'running' END
                WHEN verified THEN 'succeeded' WHEN verified IS NULL THEN 'unchecked'
                WHEN trajectory IS NULL THEN 'died' ELSE 'failed' END
    FROM of_steps FULL JOIN all_runs USING (run_id, tenant), clock)
SELECT *, ending NOT IN ('hung', 'running') AS is_job FROM of_source r
WHERE NOT EXISTS (SELECT FROM forgotten f WHERE f.tenant = r.tenant AND started <@ hours);

CREATE VIEW model_requests AS
SELECT * FROM all_requests r WHERE NOT EXISTS (SELECT FROM forgotten f WHERE f.tenant = r.tenant AND ts <@ hours);

CREATE FUNCTION differences(a text, b text) RETURNS text LANGUAGE sql
RETURN rows_of(format('WITH a AS (%s), b AS (%s) (SELECT 1, * FROM a EXCEPT ALL SELECT 1, * FROM b) '
                      'UNION ALL (SELECT 2, * FROM b EXCEPT ALL SELECT 2, * FROM a)', a, b));

CREATE PROCEDURE compare_with_model(grain text, suffix text, tenants text[] DEFAULT '{a, b}') LANGUAGE sql AS $body$
    SELECT expect(format('%s at %s', view, now), differences(format(stored, suffix), format(model, grain, tenants)), '')
    FROM clock, (VALUES
        ('runs',
         'SELECT source, time, tenant, started, succeeded, failed, died, unchecked, hung, running, summary::text,
                 (efficiency(cost)).total, ARRAY(SELECT (name, calls, failed) FROM by_name(profile) ORDER BY 1)::text FROM runs_%s',
         $$SELECT source, date_trunc(%L, started), tenant, count(*), count(*) FILTER (WHERE ending = 'succeeded'),
                  count(*) FILTER (WHERE ending = 'failed'), count(*) FILTER (WHERE ending = 'died'),
                  count(*) FILTER (WHERE ending = 'unchecked'), count(*) FILTER (WHERE ending = 'hung'),
                  count(*) FILTER (WHERE ending = 'running'), (summarize(trajectory::trace, verified) FILTER (WHERE is_job))::text,
                  sum(cost) FILTER (WHERE is_job)::float8,
                  (SELECT coalesce(array_agg((name, calls, failed) ORDER BY name), '{}')::text
                   FROM by_name((SELECT profile_agg(r.run_id, r.trajectory, r.verified) FILTER (WHERE r.is_job))))
           FROM model_runs r WHERE tenant = ANY (%L) GROUP BY 1, 2, 3$$),
        ('versions',
         'SELECT source, time, tenant, version, succeeded + failed + died + unchecked + hung + running FROM versions_%s',
         'SELECT source, date_trunc(%L, started), tenant, version, count(*) FROM model_runs
          WHERE version IS NOT NULL AND tenant = ANY (%L) GROUP BY 1, 2, 3, 4'),
        ('requests',
         'SELECT time, tenant, agent_requests, human_requests, throttled FROM request_rates_%s',
         'SELECT date_trunc(%L, ts), tenant, count(*) FILTER (WHERE is_agent), count(*) FILTER (WHERE NOT is_agent),
                 count(*) FILTER (WHERE status = 429)
          FROM model_requests WHERE tenant = ANY (%L) GROUP BY 1, 2')) views (view, stored, model)
$body$;

-- New rows and changes, up to some age. A run's first step is at its start, so that it keeps its hour.
CREATE PROCEDURE disturb(now timestamptz, age interval) LANGUAGE sql AS $$
    WITH new AS (
        INSERT INTO runs (run_id, ts, tenant, workflow, finished_at)
        SELECT id, now - random() ^ 2 * age, tenant, 'w', one_of(now, now, NULL)
        FROM (SELECT nextval('ids') FROM generate_series(1, 4)) i (id), unnest('{a, b}'::text[]) tenant WHERE random() < 0.8
        RETURNING *)
    INSERT INTO steps (run_id, step, ts, ok, tenant, workflow, step_name)
    SELECT run_id, 1, ts, random() < 0.8, tenant, 'w', tenant || 1 FROM new WHERE random() < 0.9;
    -- Further steps and retries, some hours after the start. Not of a deleted one without an outcome: that looks like its end.
    INSERT INTO steps (run_id, step, ts, ok, tenant, workflow, step_name)
    SELECT run_id, step, started + random() ^ 4 * (now - started), one_of(true, true, false, NULL), tenant, 'w', tenant || step % 2
    FROM (SELECT run_id, tenant, min(ts) AS started, max(step) + one_of(0, 1, 1) AS step FROM all_steps GROUP BY 1, 2 ORDER BY 1, 2) r,
         generate_series(1, 2)
    WHERE started > now - age AND random() < 0.3
      AND (run_id, tenant, step) NOT IN (SELECT run_id, tenant, step FROM deleted_steps WHERE ok IS NULL);
    UPDATE steps SET ok = one_of(true, false) WHERE ts > now - age AND random() < 0.1;
    UPDATE runs SET verified = one_of(true, false), finished_at = coalesce(finished_at, now) WHERE ts > now - age AND random() < 0.3;
    INSERT INTO requests
    SELECT now - random() ^ 2 * age, one_of('a'::text, 'b'), random() < 0.7, NULL, one_of(200, 429) FROM generate_series(1, 8);
    UPDATE requests SET is_agent = NOT is_agent WHERE ts > now - age AND random() < 0.1;
$$;

-- Single rows of any age, or all of one tenant from before some time
CREATE PROCEDURE clean_up(share float8, whose text, before timestamptz) LANGUAGE sql AS $$
    WITH gone AS (DELETE FROM steps WHERE random() < share OR tenant = whose AND ts < before RETURNING *)
    INSERT INTO deleted_steps TABLE gone;
    WITH gone AS (DELETE FROM runs WHERE random() < share OR tenant = whose AND ts < before RETURNING *)
    INSERT INTO deleted_runs TABLE gone;
    WITH gone AS (DELETE FROM requests WHERE random() < share OR tenant = whose AND ts < before RETURNING *)
    INSERT INTO deleted_requests TABLE gone;
$$;

-- A refresh that dies after some of its transactions
CREATE PROCEDURE kill_a_refresh(source text, as_of timestamptz) LANGUAGE plpgsql AS $$
DECLARE
    attempt _attempt := _begin_attempt(source, as_of);
BEGIN
    FOR i IN 1..one_of(1, 2, 3) LOOP
        EXIT WHEN attempt.done;
        attempt := _try_to_advance(attempt);
    END LOOP;
    INSERT INTO happened SELECT 'kill' WHERE NOT attempt.done;
END $$;

-- Refreshes for a while, with pauses of any length
CREATE PROCEDURE let_pass(span interval) LANGUAGE plpgsql AS $$
DECLARE
    start timestamptz := (SELECT now FROM clock);
    share float8;
BEGIN
    FOR share IN SELECT random() FROM generate_series(1, one_of(0, 1, 2)) ORDER BY 1 LOOP
        CALL kill_a_refresh(one_of('steps'::text, 'both'), start + share * span);
    END LOOP;
    UPDATE clock SET now = start + span;
    CALL refresh(as_of => start + span);
END $$;

-- What was forgotten comes back from the rows that are left, so the model needs none of the others
CREATE PROCEDURE forget_some(whose text, now timestamptz) LANGUAGE plpgsql AS $$
DECLARE
    since timestamptz := date_trunc('hour', now - random() * interval '5 days');
    hours tstzrange := tstzrange(since, least(since + interval '2 days', date_trunc('hour', now)));
BEGIN
    IF NOT isempty(hours) THEN
        PERFORM forget(name, whose, since => lower(hours), until => upper(hours)) FROM sources;
        INSERT INTO forgotten VALUES (whose, hours);
        INSERT INTO happened VALUES ('forget');
    END IF;
END $$;

CREATE PROCEDURE backfill_all(now timestamptz) LANGUAGE plpgsql AS $$
BEGIN
    -- Of a forgotten run, all rows or none are left, so that it has one start in both sources
    CREATE TEMP TABLE lost ON COMMIT DROP AS
    SELECT run_id, tenant FROM (SELECT run_id, tenant FROM deleted_steps UNION SELECT run_id, tenant FROM deleted_runs) d
    WHERE (run_id, tenant) NOT IN (SELECT run_id, tenant FROM model_runs);
    DELETE FROM steps WHERE (run_id, tenant) IN (TABLE lost);
    DELETE FROM runs WHERE (run_id, tenant) IN (TABLE lost);
    DELETE FROM deleted_steps WHERE (run_id, tenant) IN (TABLE lost);
    DELETE FROM deleted_runs WHERE (run_id, tenant) IN (TABLE lost);
    DELETE FROM deleted_requests r USING forgotten f WHERE f.tenant = r.tenant AND ts <@ hours;
    DELETE FROM forgotten;
    CALL backfill('steps', t('-30 days'), now);
    CALL backfill('both', t('-30 days'), now);
    INSERT INTO happened VALUES ('backfill');
END $$;

-- Changes are given as long to be found as the manual promises for their age
CREATE PROCEDURE play_a_round() LANGUAGE plpgsql AS $$
DECLARE
    now timestamptz := (SELECT now FROM clock);
    kind int := one_of(1, 1, 2, 2, 3);
BEGIN
    CALL clean_up(one_of(0.0, 0.03), one_of('a'::text, NULL, NULL, NULL), now - random() * interval '20 days');
    IF random() < 0.2 THEN
        CALL forget_some(one_of('a'::text, 'b'), now);
    END IF;
    CALL disturb(now, ('{2 hours, 7 days, 30 days}'::interval[])[kind]);
    CALL let_pass(('{3 minutes, 1 day, 7 days}'::interval[])[kind]);
    IF random() < 0.15 THEN
        SELECT clock.now INTO now FROM clock;
        CALL backfill_all(now);
    END IF;
    CALL compare_with_model('hour', 'hourly');
END $$;

SELECT add_source('steps', steps => 'steps'),
       add_source('both', steps => 'steps', runs => 'runs', requests => 'requests', abandon_after => '6 hours');
CALL refresh(as_of => t('20:00'));
