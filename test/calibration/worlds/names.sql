-- by_name: whether jobs_lost finds the culprit, and the intervals of jobs_lost and failure_rate
CALL reseed(0.11);

-- Runs plan 4 to 32 steps, over five names. A failure of "culprit" spoils the job with the chance harm, and
-- no other name matters. Success falls by hardness over that range of lengths. The rates are for a call.
CREATE TABLE name_worlds (world text, harm float8, hardness float8, culprit_rate float8, harmless_rate float8,
                          follows float8, ends_run boolean, harmless_is_last boolean);
INSERT INTO name_worlds VALUES
    ('harmless follows the culprit', .6, 0, .06, .02, .7, false, false),
    ('long runs are harder', .5, .5, .04, .12, 0, false, false),
    ('harmless is noisy', .6, 0, .04, .35, 0, false, false),
    ('the culprit ends the run', 1, 0, .05, .1, 0, true, false),
    ('the culprit ends the run, long runs are harder', 1, .5, .05, .1, 0, true, false),
    ('harmless is always last, long runs are harder', .5, .5, .04, .2, 0, false, true);

-- One run: ease is its chance of success had the culprit never failed, and risk the share of that which is lost
CREATE FUNCTION name_run(w name_worlds, OUT t trajectory, OUT ease float8, OUT risk float8) LANGUAGE plpgsql AS $$
DECLARE
    planned int := 4 + floor(29 * random());
    steps text := 'v1';
    spoiled boolean := false;
    name text;
    failed boolean;
BEGIN
    FOR step IN 1..planned LOOP
        name := (ARRAY['culprit', 'harmless', 'a', 'b', 'c'])[1 + floor(5 * random())];
        IF w.harmless_is_last THEN
            name := CASE WHEN step = planned THEN 'harmless' ELSE replace(name, 'harmless', 'd') END;
        END IF;
        failed := random() < CASE name WHEN 'culprit' THEN w.culprit_rate
                                       WHEN 'harmless' THEN w.harmless_rate + w.follows * spoiled::int ELSE .02 END;
        steps := steps || CASE WHEN failed THEN ' x' ELSE ' .' END || name;
        spoiled := spoiled OR failed AND name = 'culprit';
        EXIT WHEN spoiled AND w.ends_run;
    END LOOP;
    t := steps;
    ease := .9 - w.hardness * (planned - 4) / 28;
    risk := w.harm * spoiled::int;
END $$;

-- A data set draws its runs from this stock, and draws their verdicts afresh
SELECT greatest(2000, 20 * :sets) AS stocked \gset
CREATE TABLE name_stock AS
SELECT world, pick, (r).*
FROM (SELECT world, pick, name_run(w) AS r FROM name_worlds w, generate_series(1, :stocked) pick OFFSET 0) runs;
ANALYZE name_stock;

-- The truth is the count of jobs that failed, and would have succeeded had the culprit never failed
CREATE FUNCTION name_sets(world text, size int, sets int, stocked int) RETURNS TABLE (p profile, truth bigint)
LANGUAGE sql AS $$
    SELECT profile_agg(NULL, t, luck < ease * (1 - risk)), count(*) FILTER (WHERE luck >= ease * (1 - risk) AND luck < ease)
    FROM (SELECT generate_series(0, size * sets - 1) / size AS data_set, 1 + floor(stocked * random())::int AS pick,
                 random() AS luck) draws
    JOIN name_stock s USING (pick)
    WHERE s.world = name_sets.world
    GROUP BY data_set
$$;

CREATE TABLE name_fits AS
SELECT world, size, name, place, CASE name WHEN 'culprit' THEN truth ELSE 0 END AS truth, jobs_lost, jobs_lost_low, jobs_lost_high
FROM name_worlds, unnest('{200, 2000}'::int[]) size, name_sets(world, size, :sets, :stocked),
     LATERAL (SELECT *, rank() OVER (ORDER BY jobs_lost DESC NULLS LAST) AS place FROM by_name(p)) n
WHERE name IN ('culprit', 'harmless');

INSERT INTO promises
SELECT 'jobs_lost puts the culprit first, at 2,000 runs', world, place = 1, .95
FROM name_fits WHERE size = 2000 AND name = 'culprit'
UNION ALL
SELECT format('jobs_lost covers the truth of %s, at 2,000 runs', name), world,
       (truth BETWEEN jobs_lost_low AND jobs_lost_high) IS TRUE, .9
FROM name_fits WHERE size = 2000;

INSERT INTO alarms
SELECT 'jobs_lost blames a name', world, name = 'culprit', (jobs_lost_low > 0) IS TRUE FROM name_fits WHERE size = 2000;

-- As shares of the runs, so that the bias is on the scale of the others
INSERT INTO estimates
SELECT 'jobs_lost, a share of the runs', world || ': ' || name, size, true,
       truth::float8 / size, jobs_lost / size, jobs_lost_low / size, jobs_lost_high / size
FROM name_fits WHERE size = 200;

-- In a run that is in trouble, calls fail at one rate, and in the others at a lower one
INSERT INTO estimates
SELECT 'failure_rate', world, size, true, truth, failure_rate, failure_rate_low, failure_rate_high
FROM (SELECT world, size, troubled * bad_rate + (1 - troubled) * good_rate AS truth, profile_agg(NULL, t, NULL) AS p
      FROM (SELECT *, (SELECT trajectory_agg(step, random() >= rate, 'tool') FROM generate_series(1, calls) step) AS t
            FROM (SELECT *, CASE WHEN random() < troubled THEN bad_rate ELSE good_rate END AS rate,
                         1 + floor(8 * random())::int AS calls
                  FROM (VALUES ('calls fail apart', 0::float8, 0::float8, .1::float8),
                               ('calls fail together', .2, .8, .02),
                               ('all calls of a run fail, or none', .15, 1, 0)) w(world, troubled, bad_rate, good_rate),
                       unnest('{30, 200}'::int[]) size, generate_series(1, :sets) data_set, generate_series(1, size) run
                  OFFSET 0) runs) trajectories
      GROUP BY world, size, troubled, bad_rate, good_rate, data_set) g,
     by_name(p);
