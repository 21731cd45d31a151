-- The alert rules on workflows, in drills and in quiet worlds. Simulated runs are turned into the vitals that
-- refresh would store, and given to the code that refresh gives them to. The last part goes through refresh itself.
\i test/workloads.sql
CALL reseed(0.13);

-- The tenant 0 is all of them
CREATE TABLE past (tenant int, hour _hour);
CREATE INDEX ON past (tenant);

-- What a refresh at some time knows of the hours from another on
CREATE FUNCTION vitals_at(runs simulated_run[], since timestamptz, as_of timestamptz) RETURNS SETOF past LANGUAGE sql STABLE AS $$
    SELECT coalesce(tenant, 0),
           (hour, _vitals_agg(vitals), rollup(profile), array_agg((_cohort('version', version), jobs, lost)::_cohort_jobs), NULL)::_hour
    FROM (SELECT _floor(ts, '1 hour') AS hour, version, tenant,
                 _vitals_agg(_vitals(ts, now_ending, true, trajectory, claimed, verdict, seconds, cost, NULL)) AS vitals,
                 profile_agg('run', trajectory, verdict) FILTER (WHERE now_ending = 'unchecked') AS profile,
                 count(*) FILTER (WHERE now_ending = 'unchecked') AS jobs,
                 count(*) FILTER (WHERE now_ending = 'unchecked' AND NOT coalesce(verdict, claimed)) AS lost
          FROM unnest(runs),
               LATERAL (SELECT CASE WHEN finished_at <= as_of THEN ending ELSE 'running' END,
                               CASE WHEN judged_at <= as_of THEN verified END) n (now_ending, verdict)
          WHERE ts >= since AND ts <= as_of GROUP BY 1, 2, 3) versions
    GROUP BY hour, ROLLUP (tenant) HAVING grouping(tenant) = 1 OR tenant IS NOT NULL
$$;

-- The alerts that one watch raises, with every rule on. Hours before since are taken from the table past.
CREATE FUNCTION alerts_at(runs simulated_run[], since timestamptz, as_of timestamptz, whose int DEFAULT 0, target float8 DEFAULT NULL,
                          caution float8 DEFAULT 0)
RETURNS TABLE (rule text, start timestamptz) LANGUAGE sql STABLE AS $$
    SELECT rule, start
    FROM (SELECT array_agg(hour ORDER BY (hour).time)
          FROM (SELECT * FROM past WHERE (hour).time < since UNION ALL SELECT * FROM vitals_at(runs, since, as_of)) v
          WHERE tenant = whose) h (hours),
         _watch(NULL, hours, whose = 0, as_of, 300, 0, target, 20, caution => caution) JOIN _rules() USING (topic)
    WHERE kind = 'fires'
$$;

-- Looks twelve times within the limit
CREATE FUNCTION delay_of(drill drills) RETURNS interval LANGUAGE plpgsql AS $$
DECLARE
    onset timestamptz := timestamptz '2026-01-08Z' + random() * interval '24 hours';
    since timestamptz := _floor(onset, '1 hour') - interval '1 hour';
    runs simulated_run[] := ARRAY(SELECT r FROM simulate_runs(drill.usual, onset - interval '7 days', onset) r)
                         || ARRAY(SELECT r FROM simulate_runs(drill.usual || drill.change, onset, onset + drill.within) r);
    caution float8 := _caution_among(array_fill(24 * 50, ARRAY[coalesce((drill.usual ->> 'peers')::int, 1)]));
BEGIN
    TRUNCATE past;
    INSERT INTO past SELECT * FROM vitals_at(runs, '-infinity', onset);
    runs := ARRAY(SELECT r FROM unnest(runs) r WHERE ts >= since);
    RETURN (SELECT delay FROM generate_series(1, 12) look, LATERAL (SELECT drill.within * look / 12) d (delay)
            WHERE drill.rule IN (SELECT rule FROM alerts_at(runs, since, onset + delay, caution => caution)
                                 WHERE start >= since - interval '2 days')
            LIMIT 1);
END $$;

INSERT INTO drills
VALUES ('success falls from 88% to 65% for one of 100 such tenants', 'success_drop', '4 hours', '{"peers": 100}', '{"success": 0.65}');
CREATE TABLE delays AS SELECT name, within, delay_of(d) AS delay FROM drills d, generate_series(1, :sets / 16);
INSERT INTO promises SELECT 'an alert fires in time', name, delay IS NOT NULL, 0.9 FROM delays;

-- Traffic on a weekday, in workflows whose weekends are quiet. From about an hour of that day on, it is a share of the usual.
-- A page is due from 08:00, or from a later fall.
CREATE TABLE weeks (name text, usual jsonb);
INSERT INTO weeks VALUES ('office hours', '{"night": 0.1, "weekend": 0.1}'), ('day and night', '{"weekend": 0.15, "volume_swing": 0.3}');
CREATE TABLE falls (name text, from_hour int, share float8, within interval);
INSERT INTO falls VALUES ('runs stop overnight', 0, 0, '2 hours'), ('runs fall to a tenth overnight', 0, 0.1, '3 hours'),
                         ('runs fall to a tenth in mid-day', 11, 0.1, '3 hours');

CREATE FUNCTION delay_of(week weeks, fall falls) RETURNS interval LANGUAGE plpgsql AS $$
DECLARE
    day timestamptz := timestamptz '2026-01-19Z' + floor(random() * 4) * interval '24 hours';
    onset timestamptz := day + (fall.from_hour + 4 * random()) * interval '1 hour';
    due timestamptz := CASE WHEN week.usual ? 'night' THEN greatest(onset, day + interval '8 hours') ELSE onset END;
    runs simulated_run[] := ARRAY(SELECT r FROM simulate_runs(week.usual, day - interval '360 hours', onset) r)
                         || ARRAY(SELECT r FROM simulate_runs(week.usual || jsonb_build_object('each_hour', 50 * fall.share),
                                                              onset, onset + interval '24 hours') r);
BEGIN
    TRUNCATE past;
    INSERT INTO past SELECT * FROM vitals_at(runs, '-infinity', 'infinity');
    runs := ARRAY(SELECT r FROM unnest(runs) r WHERE ts >= day);
    RETURN (SELECT greatest(as_of - due, '0') FROM generate_series(onset, onset + interval '24 hours', '10 minutes') as_of
            WHERE 'traffic_drop' IN (SELECT rule FROM alerts_at(runs, _floor(as_of, '1 hour'), as_of) WHERE start >= day - interval '6 hours')
            LIMIT 1);
END $$;

CREATE TABLE fall_delays AS
SELECT f.name, f.within, w.name AS week, delay_of(w, f) AS delay FROM weeks w, falls f, generate_series(1, greatest(1, :sets / 80));
INSERT INTO promises SELECT 'a fall in traffic fires in time', name, (delay <= within) IS TRUE, 0.9 FROM fall_delays;

CREATE TABLE all_tenants (world text, LIKE _hour);

-- An alert that a later refresh withdraws has still paged. So it also looks every ten minutes in the three worst hours of the
-- whole and in the worst of each tenant, and at some times when runs and verdicts are still to come.
CREATE FUNCTION false_alerts_of(world quiet_worlds) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE
    born CONSTANT timestamptz := timestamptz '2026-01-01Z' + random() * interval '24 hours';
    runs simulated_run[] := ARRAY(SELECT r FROM simulate_runs(world.usual, born, born + interval '30 days') r);
    -- Ten points below what it reaches, where its verdicts come at once
    target float8 := CASE WHEN NOT world.usual ?| '{verdict_hours, checked, failure_pace}' THEN 0.78 END;
    lag interval := (SELECT max(greatest(finished_at, judged_at) - ts) FROM unnest(runs));
    -- Refresh takes it anew from each day, and here one day stands for all
    caution float8 := _caution_among(ARRAY(SELECT count(*) FROM unnest(runs)
                                           WHERE ts >= '2026-01-14Z' AND ts < '2026-01-15Z' GROUP BY tenant));
BEGIN
    TRUNCATE past;
    INSERT INTO past SELECT * FROM vitals_at(runs, '-infinity', 'infinity');
    INSERT INTO all_tenants SELECT world.name, (hour).* FROM past WHERE tenant = 0;
    RETURN (
        WITH hours AS MATERIALIZED (
            SELECT whose, _floor(ts, '1 hour') AS hour, sum(fails::int - 0.2::float8) AS excess
            FROM unnest(runs), LATERAL (VALUES (0), (tenant)) w (whose) GROUP BY 1, 2),
        ranked AS (
            SELECT *, row_number() OVER (PARTITION BY whose ORDER BY lately DESC, hour) AS place
            FROM (SELECT *, sum(excess) OVER (PARTITION BY whose ORDER BY hour ROWS 2 PRECEDING) AS lately FROM hours) h),
        look (whose, as_of) AS MATERIALIZED (
            SELECT whose, hour + tenth * interval '10 minutes' FROM ranked, generate_series(1, 6) tenth
            WHERE place <= CASE whose WHEN 0 THEN 3 ELSE 1 END
            UNION ALL SELECT whose, min(hour) + random() ^ 2 * (max(hour) - min(hour)) FROM hours GROUP BY whose
            UNION ALL SELECT 0, born + random() ^ 2 * interval '30 days' FROM generate_series(1, 5)),
        seen AS (
            SELECT whose, as_of, _floor(as_of - lag, '1 hour') AS since, array_agg(r) AS recent
            FROM unnest(runs) r JOIN (SELECT *, generate_series(_floor(as_of - lag, '1 hour'), as_of, '1 hour') AS hour FROM look) l
                ON hour = _floor(ts, '1 hour') AND whose IN (0, tenant)
            GROUP BY whose, as_of
            UNION ALL
            SELECT whose, born + interval '30 days', 'infinity', NULL FROM hours GROUP BY whose)
        SELECT ARRAY(SELECT CASE whose WHEN 0 THEN '' ELSE 'a tenant''s ' END || rule
                     FROM seen, alerts_at(recent, since, as_of, whose, target, CASE WHEN whose > 0 THEN caution END)
                     GROUP BY whose, rule, start));
END $$;

INSERT INTO quiet_worlds
SELECT '100 tenants', usual || '{"tenants": 100, "each_hour": 500}' FROM quiet_worlds WHERE name = 'worst when busiest' AND :sets >= 400;
CREATE TABLE false_alerts AS SELECT name, false_alerts_of(w) AS rules FROM quiet_worlds w, generate_series(1, ceil(:sets / 72.0)::int);
INSERT INTO promises SELECT 'a workflow has no false alert in 30 days', name, rules = '{}', 0.99 FROM false_alerts;

-- Where runs are that many, it is the tolerance alone that keeps a cycle from firing
INSERT INTO promises
SELECT 'all tenants together have no false alert', world,
       NOT EXISTS (SELECT FROM _watch(NULL, hours, false, '2026-01-31Z', 300) WHERE kind = 'fires'), 1
FROM (SELECT world, array_agg((time, vitals, NULL, NULL, NULL)::_hour ORDER BY time) AS hours
      FROM (SELECT world, time, _vitals_agg(vitals) AS vitals FROM all_tenants GROUP BY 1, 2) merged GROUP BY 1) w
WHERE :sets >= 400;

-- End to end, for the rules on single runs and on requests. Those on workflows go through refresh in incidents.sql.
SET client_min_messages = warning;
CREATE TABLE drill_runs (run_id int, ts timestamptz, finished_at timestamptz, tenant text, workflow text);
CREATE TABLE drill_steps (run_id int, step int, ts timestamptz, ok boolean, step_name text, call text, tier text);
CREATE TABLE drill_requests (ts timestamptz, tenant text, status int, retry_after int);
CREATE INDEX ON drill_runs (ts);
CREATE INDEX ON drill_steps (ts);
CREATE INDEX ON drill_runs (run_id);
CREATE INDEX ON drill_steps (run_id);

CREATE PROCEDURE run_drills() LANGUAGE plpgsql AS $$
DECLARE
    as_of timestamptz := timestamptz '2026-01-12Z' + random() * interval '24 hours';
    pace interval := (2 + 10 * random()) * interval '1 second';
BEGIN
    TRUNCATE drill_runs, drill_steps, drill_requests;
    INSERT INTO drill_runs (run_id, ts, tenant, workflow)
    SELECT -n, as_of - interval '10 minutes', 't', name
    FROM unnest('{a loop of 20, a repeated action, polling, two different actions}'::text[]) WITH ORDINALITY u (name, n);
    INSERT INTO drill_steps
    SELECT -n, step, as_of - (41 - step) * pace, true, 'tool ' || step % 2, CASE WHEN n > 2 THEN step::text ELSE 'same' END,
           CASE WHEN n % 2 = 0 THEN 'irreversible' END
    FROM generate_series(1, 4) n, generate_series(1, CASE WHEN n % 2 = 0 THEN 3 ELSE 40 END) step;
    INSERT INTO drill_requests
    SELECT as_of - interval '10 minutes' + pause, tenant, 429, retry_after
    FROM generate_series(0, 11) try,
         LATERAL (VALUES ('sending before retry_after', try * pace, 120), ('sending with no backoff', try * pace, NULL),
                         ('waiting for retry_after', try * interval '5 seconds', 5),
                         ('backing off', (least(2 ^ try, 64) + 32 * greatest(try - 6, 0)) * interval '1 second', NULL)
                 ) t (tenant, pause, retry_after);
    ANALYZE drill_runs, drill_steps;

    PERFORM add_source('drills', 'drill_steps', 'drill_runs', 'drill_requests', retention => '100 years');
    CALL refresh('drills', as_of);
    INSERT INTO promises
    SELECT 'refresh raises the alert in time', name,
           EXISTS (SELECT FROM alerts a WHERE name IN (workflow, tenant) AND a.rule = d.rule AND detail ~ words), 0.9
    FROM (VALUES ('a loop of 20', 'loop', '20 times'),
                 ('a repeated action', 'repeated_action', '2 times'), ('sending before retry_after', 'no_backoff', 'retry_after'),
                 ('sending with no backoff', 'no_backoff', 'did not grow')) d (name, rule, words)
    UNION ALL
    SELECT 'refresh stays quiet', name, NOT EXISTS (SELECT FROM alerts WHERE name IN (workflow, tenant) AND rule <> 'throttled'), 1
    FROM unnest('{polling, two different actions, waiting for retry_after, backing off}'::text[]) name;
    PERFORM drop_source('drills');
END $$;
SELECT 'CALL run_drills()' FROM generate_series(1, greatest(1, :sets / 200)) \gexec

\pset format aligned
\pset tuples_only off
\pset footer off
\echo Alert drills, from simulated rollups: the delay in half of the trials, and in nine of ten
SELECT name AS drill, within, count(*) AS trials, count(delay) AS "in time",
       percentile_disc(0.5) WITHIN GROUP (ORDER BY coalesce(delay, '99 days')) AS half,
       percentile_disc(0.9) WITHIN GROUP (ORDER BY coalesce(delay, '99 days')) AS "nine of ten"
FROM delays GROUP BY 1, 2 ORDER BY 1;
\echo Falls in traffic, from simulated rollups
SELECT name AS drill, week, count(*) AS trials, count(delay) AS fired, count(*) FILTER (WHERE delay <= '2 hours') AS "in 2 hours",
       date_trunc('minute', percentile_disc(0.5) WITHIN GROUP (ORDER BY delay)) AS "half by", date_trunc('minute', max(delay)) AS "all by"
FROM fall_delays GROUP BY 1, 2 ORDER BY 1, 2;
\echo Quiet worlds, from simulated rollups: false alerts in 30 days
SELECT name AS world, count(*) AS workflows, sum(cardinality(rules)) AS alerts,
       string_agg(nullif(array_to_string(rules, ', '), ''), '; ') AS rules
FROM false_alerts GROUP BY ROLLUP (1) ORDER BY 1;
\pset format unaligned
\pset tuples_only on

DROP TABLE past, delays, weeks, falls, fall_delays, all_tenants, false_alerts, drill_runs, drill_steps, drill_requests CASCADE;
DROP TABLE drills, quiet_worlds CASCADE;
DROP TYPE simulated_run CASCADE;
RESET client_min_messages;
