-- Simulated workflows for the alert rules: how they usually run, what goes wrong in each drill, and worlds in
-- which nothing does. A workload is a JSON object with any of the keys of simulate_runs.

CREATE TYPE simulated_run AS (
    ts timestamptz, seconds float8, finished_at timestamptz, fails boolean, claimed boolean, verified boolean,
    judged_at timestamptz, cost float8, trajectory trajectory, marks text, ending text, version text, tenant int);

CREATE FUNCTION simulate_runs(workload jsonb, since timestamptz, until timestamptz) RETURNS SETOF simulated_run
LANGUAGE plpgsql AS $$
DECLARE
    w record;
    luck int := 1e6 * random();
    shapes CONSTANT text[] := '{..., ..x, xxx, ..x, .x., r..}';
    trajectories trajectory[] := ARRAY(
        SELECT trajectory_agg(step, ok, 'tool ' || step, CASE WHEN NOT ok THEN 'cause ' || shape END, NULL)
        FROM unnest(shapes) WITH ORDINALITY s (marks, shape), string_to_table(marks, NULL) WITH ORDINALITY m (mark, step),
             unnest(CASE mark WHEN 'r' THEN '{f, t}' ELSE ARRAY[mark = '.'] END) ok
        GROUP BY shape ORDER BY shape);
BEGIN
    -- Volume and success follow the day. phase is how many hours success peaks after volume; most others are shares.
    -- A batch multiplies the runs of two night hours that shift from day to day, and churn is how much of the traffic comes and goes.
    -- So many tenants run at a time, the nth with about an nth of the first one's runs. Each gives way to a new one after some days
    -- or weeks, and has a success of its own, within 2 points, and a cost.
    SELECT * INTO w
    FROM jsonb_to_record('{"success": 0.88, "success_swing": 0, "volume_swing": 0, "phase": 0, "stepless": 0.02,
                           "broken": 0, "hung": 0, "checked": 1, "honest": 0, "verdict_hours": 0, "failure_hours": 0,
                           "seconds": 60, "failure_pace": 1, "cost": 0.05, "each_hour": 50, "weekend": 1, "night": 1,
                           "batch": 0, "churn": 0, "cancelled": 0, "waiting": 0, "release_hours": 1e6, "tenants": 1}' || workload)
         AS w (success float8, success_swing float8, volume_swing float8, phase float8, stepless float8, broken float8,
               hung float8, checked float8, honest float8, verdict_hours float8, failure_hours float8, seconds float8,
               failure_pace float8, cost float8, each_hour float8, weekend float8, night float8, batch float8, churn float8,
               cancelled float8, waiting float8, release_hours float8, tenants int);
    RETURN QUERY
    SELECT ts, seconds, ts + seconds * interval '1 second', fails, NOT gives_up, CASE WHEN checked AND NOT gives_up THEN NOT fails END,
           ts + CASE WHEN fails THEN w.failure_hours ELSE w.verdict_hours END * interval '1 hour',
           cost, trajectories[shape], shapes[shape],
           CASE WHEN random() < w.cancelled THEN 'cancelled' WHEN random() < w.waiting THEN 'waiting' ELSE 'unchecked' END,
           -- Each release is a canary of a tenth for its first six hours
           'v' || floor((date_part('epoch', ts) / 3600 + CASE WHEN random() < 0.1 THEN 6 ELSE 0 END) / w.release_hours), tenant
    FROM (SELECT ts, tenant, fails, fails AND random() < w.honest AS gives_up, random() < w.checked AS checked,
                 -- Log-logistic: one run in twenty is over 4.4 times the typical cost, or 2.4 times the typical time
                 CASE WHEN random() >= w.hung
                      THEN w.seconds * CASE WHEN fails THEN w.failure_pace ELSE 1 END * (1 / (1 - random() * 0.9999) - 0.9999) ^ 0.3
                 END AS seconds,
                 w.cost * 2 ^ trait * sqrt(1 / (1 - random() * 0.9999) - 0.9999) AS cost,
                 CASE WHEN random() < w.stepless THEN NULL WHEN random() < w.broken THEN 3
                      WHEN random() < CASE WHEN fails THEN 0.6 ELSE 0.1 END THEN CASE WHEN random() < 0.9 THEN 2 WHEN random() < 0.9 THEN 4 ELSE 5 END
                      WHEN random() < 0.1 THEN 6 ELSE 1 END AS shape
          FROM (SELECT ts, tenant, trait, random() > w.success + 0.04 * trait + w.success_swing * sin(angle - w.phase * pi() / 12) AS fails
                FROM (SELECT since + (until - since) * part AS ts, date_part('epoch', since + (until - since) * part) * pi() / 43200 AS angle, place
                      FROM (SELECT random() AS part, CASE WHEN w.tenants > 1 THEN floor((w.tenants + 1) ^ random())::int END AS place
                            FROM generate_series(1, (w.each_hour * (1 + w.volume_swing) * greatest(1, w.batch)
                                                     * extract(epoch FROM until - since) / 3600)::int)) p) t,
                     LATERAL (SELECT place + 100 * floor((angle / 2 / pi() + luck) / (8 + place * 7 % 20))::int) n (tenant),
                     LATERAL (SELECT coalesce((hashint4(tenant) & 255) / 255::float8 - 0.5, 0)) d (trait)
                WHERE random() * (1 + w.volume_swing) * greatest(1, w.batch)
                      < (1 + w.volume_swing * sin(angle)) * (1 - w.churn * (hashint4((angle / 23)::int + luck) & 255) / 255)
                        * CASE WHEN w.batch > 0 AND date_part('hour', ts) - (hashint4(date_part('doy', ts)::int + luck) & 3) IN (1, 2)
                               THEN w.batch
                               WHEN date_part('isodow', ts) > 5 THEN least(w.weekend, w.night)
                               WHEN date_part('hour', ts) NOT BETWEEN 8 AND 17 THEN w.night ELSE 1 END) started) runs;
END $$;

CREATE TABLE drills (name text, rule text, within interval, usual jsonb, change jsonb);
INSERT INTO drills VALUES
    ('success falls from 88% to 65%', 'success_drop', '4 hours', '{}', '{"success": 0.65}'),
    ('the same, and half the failures give up unchecked', 'success_drop', '4 hours', '{"honest": 0.5}', '{"success": 0.65}'),
    ('success falls from 90% to 85%', 'success_drop', '3 days', '{"success": 0.9}', '{"success": 0.85}'),
    ('six runs in ten take no step', 'no_steps', '2 hours', '{}', '{"stepless": 0.6}'),
    ('runs stop finishing', 'unfinished', '2 hours', '{}', '{"hung": 1}'),
    ('every step fails, with few verdicts', 'failing_steps', '2 hours', '{"checked": 0.01}', '{"broken": 1, "success": 0}'),
    ('cost triples', 'cost_rise', '4 hours', '{}', '{"cost": 0.15}'),
    ('duration triples', 'slow_runs', '4 hours', '{}', '{"seconds": 180}');

-- Each workflow is new on its first day, and has a daily cycle in volume, and of 5 points either way in success
CREATE TABLE quiet_worlds (name text, usual jsonb);
INSERT INTO quiet_worlds
SELECT name, '{"success_swing": 0.05, "volume_swing": 0.8, "tenants": 6}' || usual::jsonb
FROM (VALUES ('best when busiest', '{}'),
             ('worst when busiest', '{"phase": 12}'),
             ('verdicts a day late', '{"phase": 6, "verdict_hours": 24, "failure_hours": 24}'),
             ('only good verdicts a day late', '{"phase": 18, "verdict_hours": 24, "honest": 0.3}'),
             ('often no step, and one verdict in ten', '{"phase": 12, "stepless": 0.6, "checked": 0.1, "honest": 0.5, "success": 0.7}'),
             ('takes hours, and fails early', '{"phase": 6, "seconds": 10800, "failure_pace": 0.02}'),
             ('office hours, with cancels and approvals', '{"volume_swing": 0, "night": 0, "cancelled": 0.1, "waiting": 0.2}'),
             ('quiet weekends, and a release every other day', '{"weekend": 0.1, "release_hours": 50}'),
             ('a nightly batch that shifts', '{"volume_swing": 0, "each_hour": 30, "night": 0.05, "batch": 3}'),
             ('many tenants, and traffic that comes and goes', '{"churn": 0.6, "release_hours": 100, "each_hour": 150, "tenants": 20}'),
             ('few runs', '{"each_hour": 2}')) w (name, usual);
