-- Incidents from end to end. Each drill is a workflow of one simulated source, at each of five volumes, and goes wrong at a
-- random minute. The source is refreshed every minute, or in a quick study every ten and at one volume.
CALL reseed(0.22);
SET client_min_messages = warning;

-- change sets columns of the runs after the onset, where since is their age; NULL is no page at all
CREATE TABLE incident_drills (name text, within interval, says text, blames boolean, change text);
INSERT INTO incident_drills VALUES
    ('a service fails for 90 minutes', '1 hour', '"pay" failed.*rate_limit', false,
     $$fails = true, cause = 'rate_limit' WHERE dice < 0.7 AND since < '90 minutes'$$),
    ('the same, with a target', '1 hour', '"pay" failed.*rate_limit', false,
     $$fails = true, cause = 'rate_limit' WHERE dice < 0.7 AND since < '90 minutes'$$),
    ('success falls from 92% to 68%', '4 hours', '"pay" failed', false, 'fails = dice < 0.32'),
    ('the same, over 400 tenants', '4 hours', '"pay" failed', false, 'fails = dice < 0.32'),
    ('a release fails', '2 hours', '"pay" failed', true, $$version = 'v2', fails = dice < 0.6$$),
    ('a release to half the runs fails', '2 hours', '"pay" failed', true,
     $$version = CASE WHEN coin THEN 'v2' ELSE 'v1' END, fails = fails OR coin AND dice < 0.9$$),
    ('a release to half the runs meets an outage', '2 hours', '"pay" failed', false,
     $$version = CASE WHEN coin THEN 'v2' ELSE 'v1' END, fails = dice < 0.5$$),
    ('a release to four runs in five meets an outage', '2 hours', '"pay" failed', false,
     $$version = CASE WHEN random() < 0.8 THEN 'v2' ELSE 'v1' END, fails = dice < 0.5$$),
    ('a canary of a tenth fails', '4 hours', '', true, $$version = 'v2', fails = true WHERE dice < 0.1$$),
    ('a release skips a step, with no verdicts', '2 hours', 'never called "mail"', true, $$version = 'v2', skips = true$$),
    ('tokens rise fivefold', '4 hours', 'tokens', false, 'tokens = tokens * 5'),
    ('a tenant with 3 runs an hour loses its key', '4 hours', 'auth', false, $$fails = true, cause = 'auth' WHERE tenant = 'small'$$),
    ('an outage beside a muted tenant that always fails', '1 hour', '"pay" failed', false, 'fails = fails OR dice < 0.7'),
    ('a target is set that 2,000 small tenants have never met', '10 minutes', 'below the target.*"pay" failed', false, 'fails = fails'),
    ('verdicts are wrong for an hour, and then corrected', '1 hour', 'fell to', false,
     $$wronged = true WHERE dice < 0.7 AND since < '1 hour'$$),
    ('runs stop', '2 hours', 'runs started', false, 'ts = NULL'),
    ('a harmless canary', NULL, NULL, false, $$version = 'v2' WHERE dice < 0.1$$);

CREATE TABLE trials (workflow text, name text, volume int, onset timestamptz);
CREATE TABLE planned (run_id bigint, ts timestamptz, since interval, tenant text, workflow text, version text, dice float8, coin boolean,
                      fails boolean, cause text, skips boolean, checked boolean, tokens int, wronged boolean DEFAULT false);
CREATE INDEX ON planned (workflow, since);
CREATE TABLE incident_runs (run_id bigint, ts timestamptz, finished_at timestamptz, tenant text, workflow text, version text,
                            claimed boolean, verified boolean, tokens int, updated_at timestamptz);
CREATE TABLE incident_steps (run_id bigint, step int, ts timestamptz, tenant text, step_name text, ok boolean, failure_mode text);
CREATE INDEX ON incident_runs (ts);
CREATE INDEX ON incident_steps (ts);
CREATE INDEX ON incident_runs (updated_at);
CREATE INDEX ON incident_runs (run_id);
CREATE INDEX ON incident_steps (run_id);
CREATE TABLE sightings (at timestamptz, id bigint, workflow text, detail text);
CREATE TABLE outcomes (name text, volume int, pages bigint, delay interval, lasted interval, has_cause boolean, blamed boolean,
                       is_kept boolean);

CREATE PROCEDURE plan_drills(start timestamptz, volumes int[], chosen text) LANGUAGE plpgsql AS $$
DECLARE
    trial record;
BEGIN
    TRUNCATE trials, planned, incident_runs, incident_steps, sightings;
    INSERT INTO trials SELECT name || ' at ' || volume, name, volume, start + random() * interval '1 hour'
    FROM incident_drills, unnest(volumes) volume WHERE name ~ chosen;
    INSERT INTO planned
    SELECT row_number() OVER (), ts, ts - onset,
           CASE WHEN name ~ 'loses its key' AND n % (volume / 3) = 0 THEN 'small'
                ELSE 't' || floor(random() * CASE WHEN name ~ '400' THEN 400 WHEN name ~ '2,000' THEN 2000 ELSE 4 END) END,
           workflow, 'v1', random(), random() < 0.5, random() < CASE WHEN name ~ 'never met' THEN 0.5 ELSE 0.08 END, 'timeout', false,
           name !~ 'no verdicts', 1000 * exp(random() + random() - 1)
    FROM trials, LATERAL (SELECT CASE name WHEN 'runs stop' THEN 176 ELSE 27 END + 5) h (hours), generate_series(1, hours * volume) n,
         LATERAL (SELECT start + (5 - hours + (n - CASE WHEN name ~ 'loses its key' THEN 0 ELSE random() * 30 END) / volume) * interval '1 hour') t (ts);
    UPDATE planned SET fails = true, tenant = 'test' WHERE workflow ~ 'muted' AND tenant = 't0';
    FOR trial IN SELECT * FROM trials JOIN incident_drills USING (name) LOOP
        EXECUTE format('UPDATE planned SET %s %s workflow = $1 AND since >= ''0''', trial.change,
                       CASE WHEN trial.change ~ 'WHERE' THEN 'AND' ELSE 'WHERE' END) USING trial.workflow;
    END LOOP;
    INSERT INTO incident_runs
    SELECT run_id, ts, ts + interval '20 seconds', tenant, workflow, version, true, CASE WHEN checked THEN NOT (fails OR wronged) END,
           tokens, ts
    FROM planned WHERE ts IS NOT NULL ORDER BY ts;
    INSERT INTO incident_steps
    SELECT run_id, step, ts, tenant, name, NOT (fails AND name = 'pay'), CASE WHEN fails AND name = 'pay' THEN cause END
    FROM planned, unnest('{pay, mail}'::text[]) WITH ORDINALITY s (name, step)
    WHERE ts IS NOT NULL AND NOT (skips AND name = 'mail') ORDER BY ts;
    ANALYZE incident_runs, incident_steps;
END $$;

CREATE PROCEDURE run_incident_drills(volumes int[], pace interval, chosen text DEFAULT '', length interval DEFAULT '5 hours') LANGUAGE plpgsql AS $$
DECLARE
    start timestamptz := timestamptz '2026-01-12Z' + floor(random() * 24) * interval '1 hour';
    as_of timestamptz;
BEGIN
    CALL plan_drills(start, volumes, chosen);
    PERFORM add_source('incidents', 'incident_steps', 'incident_runs', lookback => '15 minutes', retention => '100 years');
    PERFORM set_policy('incidents', workflow => workflow, target => 0.85) FROM trials WHERE name ~ 'with a target';
    PERFORM mute('incidents', rule, 'test') FROM alert_rules();
    FOR as_of IN SELECT generate_series(start, start + length, pace) LOOP
        PERFORM set_policy('incidents', workflow => workflow, target => 0.9)
        FROM trials WHERE name ~ 'never met' AND onset <@ tstzrange(as_of - pace, as_of);
        UPDATE incident_runs SET verified = true, updated_at = as_of
        WHERE run_id = ANY (ARRAY(SELECT run_id FROM trials JOIN planned USING (workflow)
                                  WHERE name ~ 'corrected' AND onset + '1 hour' <@ tstzrange(as_of - pace, as_of)
                                    AND since >= '0' AND wronged AND NOT fails));
        CALL refresh('incidents', as_of);
        INSERT INTO sightings SELECT as_of, id, workflow, detail FROM pager WHERE source = 'incidents';
    END LOOP;
    INSERT INTO outcomes
    SELECT name, volume, count(DISTINCT (id, detail)) FILTER (WHERE id IS NOT NULL), min(at) - onset, max(at) - onset,
           bool_and(detail ~ says), coalesce(bool_or(detail ~ '"v2"'), false), every(id IN (SELECT id FROM alerts))
    FROM trials JOIN incident_drills USING (name) LEFT JOIN sightings USING (workflow)
    GROUP BY name, volume, onset;
    PERFORM drop_source('incidents');
END $$;
SELECT CASE WHEN :sets < 200 THEN $$CALL run_incident_drills('{50}', '10 minutes')$$
            ELSE $$CALL run_incident_drills('{50, 70, 100, 140, 200}', '1 minute')$$ END
FROM generate_series(1, greatest(1, :sets / 400)) \gexec
-- A rate of 5% takes more trials to tell
SELECT $$CALL run_incident_drills('{46, 47, 48, 49, 50, 51, 52, 53, 54, 55}', '1 minute', 'meets an outage', '3 hours')$$
FROM generate_series(1, :sets / 400) \gexec

CREATE VIEW judged_outcomes AS
SELECT *, CASE WHEN within IS NULL THEN pages = 0
               ELSE (pages = 1 AND delay BETWEEN '0' AND within AND has_cause AND blamed = blames AND is_kept) IS TRUE END AS is_right
FROM outcomes JOIN incident_drills USING (name);
INSERT INTO promises SELECT 'an incident pages once, in time, with its cause', name, is_right, 0.9 FROM judged_outcomes
UNION ALL
SELECT 'a page ends within an hour of the outage', name, (lasted < '150 minutes') IS TRUE, 0.9 FROM outcomes WHERE name ~ '90 minutes|with a target' AND volume >= 100
UNION ALL
SELECT 'an innocent release is not blamed', name, NOT blamed, 0.95 FROM outcomes WHERE name ~ 'meets an outage';

\pset format aligned
\pset tuples_only off
\pset footer off
\echo Incident drills, through refresh
SELECT name AS drill, within, count(*) AS trials, count(*) FILTER (WHERE is_right) AS right, sum(pages) AS pages,
       count(*) FILTER (WHERE has_cause) AS "with cause", count(*) FILTER (WHERE blamed) AS "blame v2",
       date_trunc('minute', percentile_disc(0.5) WITHIN GROUP (ORDER BY delay)) AS "half by", date_trunc('minute', max(delay)) AS "all by",
       date_trunc('minute', max(lasted) FILTER (WHERE name ~ '90 minutes|with a target')) AS "ended by"
FROM judged_outcomes GROUP BY 1, 2 ORDER BY 1;
\pset format unaligned
\pset tuples_only on

DROP TABLE incident_drills, trials, planned, incident_runs, incident_steps, sightings, outcomes CASCADE;
RESET client_min_messages;
