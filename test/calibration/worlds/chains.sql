-- The readers of a summary, in five kinds of world. Each comes with fixed and with varied lengths,
-- and with runs that go on after a failure, that stop at it, and half of each.
CREATE TABLE chain_kinds (
    name text, seed int, p float8, rho float8, kind rho_kind, weak_p float8, planted text
);
INSERT INTO chain_kinds VALUES
    ('independent',   1, 0.95,  0,   'exchangeable', 1,   NULL),
    ('hard runs',     2, 0.95,  0.2, 'exchangeable', 1,   'hard_runs'),
    ('bursts',        3, 0.95,  0.3, 'markov',       1,   'bursts'),
    ('rising hazard', 4, 0.97,  3,   'cascade',      1,   'rising_hazard'),
    ('weak step',     5, 0.95,  0,   'exchangeable', 0.85, 'weak_step'); -- step 7 has a second way to fail

CREATE TABLE chain_worlds AS
SELECT concat_ws(', ', k.name, l.name, e.name) AS world, k.name AS kind_name, l.shortest, e.stopping
FROM chain_kinds k,
     (VALUES ('fixed', 20), ('varied', 5)) l (name, shortest),
     (VALUES ('go on', 0), ('mixed', 0.5), ('stop', 1)) e (name, stopping);

-- The truth, from each world's definition
CREATE FUNCTION chain_survival(k chain_kinds, step int) RETURNS float8 LANGUAGE sql AS $$
    SELECT chain_success(k.p, step, k.rho, k.kind) * CASE WHEN step >= 7 THEN k.weak_p ELSE 1 END
$$;

CREATE TABLE chain_truths AS
SELECT world,
       1 - sum(reach * (stopping * (before - after) + (1 - stopping) * failure))
           / sum(reach * (stopping * before + 1 - stopping)) AS step_success,
       avg(after) FILTER (WHERE step >= shortest) AS chain_success
FROM chain_worlds JOIN chain_kinds k ON k.name = kind_name,
     generate_series(1, 20) step,
     least(1, (21.0 - step) / (21 - shortest)) reach,
     chain_survival(k, step - 1) before,
     chain_survival(k, step) after,
     LATERAL (SELECT CASE WHEN k.kind = 'cascade' OR k.rho = 0 THEN 1 - after / before ELSE 1 - k.p END) f (failure)
GROUP BY world;

-- One pool of runs for each kind, cut up in each of the six ways
CREATE FUNCTION chain_draw(run bigint, salt int) RETURNS float8 LANGUAGE sql AS $$
    SELECT (hashint8extended(run, salt) & 65535)::float8 / 65536
$$;

CREATE UNLOGGED TABLE chain_pool AS
SELECT k.name AS kind_name, run_id - 1 AS run,
       CASE WHEN chain_draw(run_id, 1) < k.weak_p THEN steps ELSE overlay(steps PLACING 'x' FROM 7) END AS steps
FROM chain_kinds k,
     LATERAL (SELECT (s).run_id, trace_agg((s).step, (s).ok)::text AS steps
              FROM (SELECT simulate(230 * :sets, 20, k.p, k.rho, k.kind, seed => k.seed + 100 * :seed) AS s OFFSET 0) simulated
              GROUP BY 1) runs;

CREATE FUNCTION chain_cut(steps text, run bigint, w chain_worlds) RETURNS trace LANGUAGE sql AS $$
    SELECT left(steps, least(w.shortest + floor(chain_draw(run, 2) * (21 - w.shortest))::int,
                             CASE WHEN chain_draw(run, 3) < w.stopping THEN nullif(strpos(steps, 'x'), 0) END))::trace
$$;

-- The same runs serve twice: as sets of 30 and of 200, and as sets of 1000 merged from those.
-- A job succeeds 9 times in 10 after a clean run, and otherwise 3.
CREATE UNLOGGED TABLE chain_tens AS
SELECT world, ten, s
FROM chain_worlds w,
     LATERAL (SELECT run / 10 AS ten,
                     summarize(t, chain_draw(run, 4) < CASE WHEN is_clean(t) THEN 0.9 ELSE 0.3 END) AS s
              FROM (SELECT run, chain_cut(steps, run, w) AS t
                    FROM chain_pool WHERE kind_name = w.kind_name OFFSET 0) cut
              GROUP BY 1) tens;

CREATE UNLOGGED TABLE chain_sets AS
SELECT world, CASE WHEN ten % 23 < 3 THEN 30 ELSE 200 END AS size, agentrel.rollup(s) AS s
FROM chain_tens GROUP BY 1, 2, ten / 23
UNION ALL
SELECT world, 1000, agentrel.rollup(s) FROM chain_tens GROUP BY world, ten / 100 HAVING count(*) = 100;

CREATE VIEW chain_cases AS
SELECT *, k AS definition
FROM chain_sets JOIN chain_worlds USING (world) JOIN chain_truths USING (world)
JOIN chain_kinds k ON k.name = kind_name;

INSERT INTO estimates
SELECT e.estimator, world, size, true, e.truth, e.estimate, e.low, e.high
FROM chain_cases c, report(s) r,
     LATERAL (VALUES
         ('step_success', c.step_success, r.step_success, r.step_success_low, r.step_success_high),
         ('chain_success', c.chain_success, r.chain_success, r.chain_success_low, r.chain_success_high),
         ('job_success', 0.3 + 0.6 * c.chain_success, r.job_success, r.job_success_low, r.job_success_high)
     ) e (estimator, truth, estimate, low, high)
WHERE size < 1000;

INSERT INTO estimates
SELECT e.estimator, world, size, true, e.truth, e.estimate, e.low, e.high
FROM chain_cases, by_step(s) b,
     LATERAL (VALUES
         ('survival at step 10', chain_survival(definition, 10), b.survival, b.survival_low, b.survival_high),
         ('hazard at step 10', 1 - chain_survival(definition, 10) / chain_survival(definition, 9),
          b.hazard, b.hazard_low, b.hazard_high)
     ) e (estimator, truth, estimate, low, high)
WHERE size < 1000 AND b.step = 10;

-- Outside its model a rho is compared with 0: how often it shows dependence of a kind that is not there
INSERT INTO estimates
SELECT d.kind || ' rho', world, size, d.kind = c.kind AND weak_p = 1 OR name = 'independent',
       CASE WHEN d.kind = c.kind THEN c.rho ELSE 0 END, d.rho, d.rho_low, d.rho_high
FROM chain_cases c, dependence(s) d
WHERE stopping < 1 OR d.kind = 'cascade';

INSERT INTO estimates
SELECT 'icc', world, size, true, rho, icc(s), NULL, NULL, false
FROM chain_cases WHERE size < 1000 AND stopping = 0 AND name IN ('independent', 'hard runs');

INSERT INTO estimates
SELECT 'forecast of 40 steps', world, size, true, chain_survival(definition, 40),
       f.estimate, f.estimate_low, f.estimate_high
FROM chain_cases, forecast(s, 40) f;

INSERT INTO estimates
SELECT 'horizon at 0.25, in steps', world, size, true, t.steps, h.steps, NULL, NULL, false
FROM chain_cases
JOIN (SELECT name, max(step) AS steps FROM chain_kinds k, generate_series(1, 100) step
      WHERE chain_survival(k, step) >= 0.25 AND name = 'independent' GROUP BY name) t USING (name),
     horizon(s, 0.25) h
WHERE size < 1000;

-- Power has its target at 20 steps, and where runs go on far enough to show the pattern
INSERT INTO alarms
SELECT alarm, world, alarm IS NOT DISTINCT FROM planted, alarm = ANY (found),
       alarm IS DISTINCT FROM planted OR shortest = 20 AND (stopping < 1 OR alarm IN ('weak_step', 'rising_hazard'))
FROM (SELECT *, ARRAY(SELECT finding FROM findings(s)) AS found FROM chain_cases WHERE size = 1000 OFFSET 0) c,
     unnest('{weak_step,hard_runs,bursts,rising_hazard}'::text[]) alarm;
