-- diagnose, on rows of steps and runs. Each data set is a workflow of 600 runs over six days. They are slow to
-- make, so there is one for every ten of the other worlds' data sets.
CALL reseed(0.15);

-- A run takes 4 to 12 steps over five names, each of which fails now and then at no cost. A fault is the share of the runs
-- that it strikes, and loses their jobs; release is what success falls by for the last third of the time.
CREATE TABLE diagnosis_worlds (world, base, checked, noise, culprit, looping, dying, hanging, lying, runaway, release, wanted) AS
VALUES ('healthy', .97::float8, 1::float8, 0::float8, 0::float8, 0::float8, 0::float8, 0::float8, 0::float8, 0::float8, 0::float8,
        '{healthy}'::text[]),
       ('healthy, a noisy tool',             .97,  1,  .35, 0,   0,   0,   0,   0,  0,   0,  '{healthy}'),
       ('healthy, a third checked',          .98,  .3, 0,   0,   0,   0,   0,   0,  0,   0,  '{healthy}'),
       ('healthy, none checked',             .97,  0,  0,   0,   0,   0,   0,   0,  0,   0,  '{healthy}'),
       ('a costly tool and a noisy one',     .9,   1,  .35, .1,  0,   0,   0,   0,  0,   0,  '{failing_step culprit}'),
       ('a costly tool, none checked',       .9,   0,  0,   .15, 0,   0,   0,   0,  0,   0,  '{failing_step culprit}'),
       ('a costly tool, then a loop',        .97,  1,  .35, .2,  .06, 0,   0,   0,  0,   0,  '{failing_step culprit, loops poll}'),
       ('a loop, then a costly tool',        .97,  1,  0,   .06, .2,  0,   0,   0,  0,   0,  '{loops poll, failing_step culprit}'),
       ('runs die, then a costly tool',      .97,  1,  0,   .1,  0,   .4,  0,   0,  0,   0,  '{no_steps, failing_step culprit}'),
       ('runs hang, then a costly tool',     .97,  .5, 0,   .08, 0,   0,   .25, 0,  0,   0,  '{unfinished, failing_step culprit}'),
       ('a bad release, then a costly tool', .97,  1,  0,   .05, 0,   0,   0,   0,  0,   .5, '{regression new, failing_step culprit}'),
       ('a slightly bad release',            .95,  1,  .35, 0,   0,   0,   0,   0,  0,   .2, '{regression new}'),
       ('false claims, then a costly tool',  .75,  1,  0,   .08, 0,   0,   0,   1,  0,   0,  '{false_claims, failing_step culprit}'),
       ('runs that spend and fail',          .97,  1,  0,   0,   0,   0,   0,   0,  .05, 0,  '{overspend cost}');

CREATE UNLOGGED TABLE diagnosis_runs (
    run_id bigint, workflow int, ts timestamptz, finished_at timestamptz, version text, claimed boolean, verified boolean,
    cost float8, length int, spoiled_at int, loops boolean);
CREATE UNLOGGED TABLE diagnosis_steps (run_id bigint, step int, ok boolean, step_name text, call text);
CREATE VIEW recorded_runs AS SELECT run_id, workflow, ts, finished_at, version, claimed, verified, cost FROM diagnosis_runs;

CREATE FUNCTION diagnose_world(w diagnosis_worlds, sets int) RETURNS SETOF diagnose_row LANGUAGE plpgsql AS $$
BEGIN
    TRUNCATE diagnosis_runs, diagnosis_steps;
    INSERT INTO diagnosis_runs
    SELECT i, i % sets, ts, CASE WHEN NOT hangs THEN ts + '1 minute' END, CASE WHEN is_new THEN 'new' ELSE 'old' END,
           CASE WHEN NOT dies THEN good OR random() < w.lying END, CASE WHEN NOT dies AND random() < w.checked THEN good END,
           (1 + random()) * CASE WHEN runs_away THEN 20 ELSE 1 END, CASE WHEN dies THEN 0 ELSE length END,
           CASE WHEN spoiled THEN 1 + floor(length * random()) END, loops
    FROM (SELECT *, luck < w.base - w.release * is_new::int AND NOT (spoiled OR loops OR runs_away) AS good
          FROM (SELECT i, timestamptz '2026-01-01Z' + i / (100.0 * sets) * interval '24 hours' AS ts, i >= 400 * sets AS is_new,
                       4 + floor(9 * random()) AS length, random() AS luck, random() < w.culprit AS spoiled,
                       random() < w.looping AS loops, random() < w.dying AS dies, random() < w.hanging AS hangs,
                       random() < w.runaway AS runs_away
                FROM generate_series(0, 600 * sets - 1) i) draws) runs;

    INSERT INTO diagnosis_steps
    SELECT run_id, step, CASE name WHEN 'poll' THEN true WHEN 'culprit' THEN step IS DISTINCT FROM spoiled_at
                                   ELSE random() >= CASE name WHEN 'noisy' THEN greatest(w.noise, .01) ELSE .01 END END,
           name, least(step, length + 1)
    FROM (SELECT run_id, step, spoiled_at, length,
                 CASE WHEN step > length THEN 'poll' WHEN step = spoiled_at THEN 'culprit'
                      ELSE (ARRAY['culprit', 'noisy', 'a', 'b', 'c'])[1 + floor(5 * random())] END AS name
          FROM diagnosis_runs, generate_series(1, length + 4 * (loops AND length > 0)::int) step) named;
    ANALYZE diagnosis_runs, diagnosis_steps;
    RETURN QUERY SELECT * FROM diagnose('diagnosis_steps', 'recorded_runs');
END $$;

CREATE TABLE diagnoses AS
SELECT world, wanted, array_agg(concat_ws(' ', finding, subject) ORDER BY rank) AS found
FROM diagnosis_worlds w, diagnose_world(w, greatest(4, :sets / 10)) GROUP BY world, wanted, workflow;

INSERT INTO promises
SELECT CASE wanted WHEN '{healthy}' THEN 'diagnose says healthy, and nothing else' ELSE 'diagnose lists the faults first, costliest first' END,
       world, CASE wanted WHEN '{healthy}' THEN found ELSE found[:cardinality(wanted)] END = wanted, .9
FROM diagnoses
UNION ALL
SELECT 'diagnose does not blame the noisy tool', world, 'failing_step noisy' <> ALL (found), .95
FROM diagnoses JOIN diagnosis_worlds USING (world) WHERE noise > 0;
