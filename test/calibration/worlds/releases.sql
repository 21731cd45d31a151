-- gate, canary, and the note missing_verdicts
CALL reseed(0.13);

-- The size is the number of tasks, whose old chances are even between lowest and highest. The new version
-- multiplies each by kept, breaks some outright and mends others. Some runs are not judged, and some new ones crash.
CREATE TABLE gates AS
SELECT world, size, crashes, change, (1 - crashes) * (old_rate + change) - old_rate AS change_with_crashes,
       gate(ok, is_new, task::text, .05) AS g, compare(ok, is_new) AS c
FROM (SELECT world, size, data_set, task, is_new, crashes, old_rate,
             mended + (1 - broken - mended) * kept * old_rate - old_rate AS change,
             CASE WHEN random() < judged * (1 - crashes * is_new::int)
                  THEN random() < CASE WHEN NOT is_new THEN chance WHEN fate < broken THEN 0 WHEN fate >= 1 - mended THEN 1
                                       ELSE kept * chance END END AS ok
      FROM (SELECT *, (lowest + highest) / 2 AS old_rate, lowest + (highest - lowest) * random() AS chance, random() AS fate
            FROM (VALUES ('no change', 2, .1::float8, 1::float8, 1::float8, 0::float8, 0::float8, 1::float8, 0::float8),
                         ('no change, half judged', 2, .1, 1, 1, 0, 0, .5, 0),
                         ('no change, few failures', 1, .99, 1, 1, 0, 0, 1, 0),
                         ('a loss just over the tolerance', 1, .9, 1, .945, 0, 0, 1, 0),
                         ('a few tasks break', 2, .98, 1, 1, .052, 0, 1, 0),
                         ('a few tasks mend, the rest slip', 2, .2, .4, .9, 0, .042, 1, 0),
                         ('a large loss', 2, .5, 1, .7, 0, 0, 1, 0),
                         ('crashes', 1, .96, 1, 1, 0, 0, 1, .06),
                         ('crashes, half judged', 2, .98, 1, 1, 0, 0, .5, .4))
                     w(world, trials, lowest, highest, kept, broken, mended, judged, crashes),
                 unnest('{30, 200}'::int[]) size, generate_series(1, :sets) data_set, generate_series(1, size) task) tasks,
           unnest('{f, t}'::boolean[]) is_new, generate_series(1, trials)) runs
GROUP BY world, size, crashes, change, old_rate, data_set;

INSERT INTO estimates
SELECT 'gate', world, size, true, change, (g).difference, (g).difference_low, (g).difference_high FROM gates;

INSERT INTO promises
SELECT 'gate does not pass a loss over the tolerance', world || ', ' || size || ' tasks', (g).decision <> 'pass', .95
FROM gates WHERE change_with_crashes < -.05
UNION ALL
SELECT 'gate does not fail what is no worse', world || ', ' || size || ' tasks', (g).decision <> 'fail', .95
FROM gates WHERE change_with_crashes >= 0
UNION ALL
SELECT 'gate decides a clear case on 200 tasks', world, (g).decision = CASE WHEN change < 0 THEN 'fail' ELSE 'pass' END, .9
FROM gates WHERE size = 200 AND world IN ('a large loss', 'no change, few failures');

INSERT INTO alarms
SELECT alarm, world, crashes > 0, coalesce(note LIKE '%missing_verdicts%', false)
FROM gates, LATERAL (VALUES ('gate says missing_verdicts', (g).note), ('compare says missing_verdicts', (c).note)) a(alarm, note)
WHERE size = 200;

-- Deaths that the share without a verdict does not show, among 200 tasks that succeed nine times in ten
CREATE TABLE hidden_deaths AS
SELECT world, dying, gate(CASE WHEN random() >= CASE WHEN NOT is_new THEN unjudged WHEN task % 8 = 0 THEN of_task ELSE new_unjudged END
                               THEN random() < .9 END, is_new, task::text, .05) AS g
FROM (VALUES ('whole tasks crash, and the old side has gaps', true, .125, 0, 1, 0),
             ('most trials of some tasks crash, and the old side has gaps', true, .1, 0, .8, 0),
             ('dead trials write no row', true, 0, 0, 0, .1),
             ('both sides have gaps', false, .125, .125, .125, 0)) w(world, dying, unjudged, new_unjudged, of_task, no_row),
     generate_series(1, greatest(40, :sets / 10)) data_set, generate_series(1, 200) task, generate_series(1, 8) trial,
     unnest('{f, t}'::boolean[]) is_new
WHERE NOT is_new OR random() + 0 * (data_set + task + trial) >= no_row
GROUP BY world, dying, data_set;

INSERT INTO promises
SELECT CASE WHEN dying THEN 'gate does not pass a loss over the tolerance' ELSE 'gate decides a clear case on 200 tasks' END,
       world, ((g).decision = 'pass') <> dying, .9
FROM hidden_deaths
UNION ALL
SELECT 'gate lists no task of an unchanged agent', size || ' tasks', (g).worst_tasks = '{}', .9 FROM gates WHERE world = 'no change';

-- 1,000 looks at a growing stream, with so many more old and new runs before each. A look is the final function on
-- the running counts, which gives what the aggregate would without a row for each run.
CREATE FUNCTION some_of(runs int, chance float8) RETURNS int LANGUAGE sql VOLATILE AS $$
    SELECT (random() < chance)::int + (runs > 1 AND random() < chance)::int + (runs > 2 AND random() < chance)::int
           + (runs > 3 AND random() < chance)::int + (runs > 4 AND random() < chance)::int
$$;

CREATE TABLE canaries AS
SELECT world, new_rate * (1 - crashes) - old_rate AS change, tolerance, looks.*
FROM (VALUES ('no change', .8::float8, .8::float8, 0::float8, .02::float8, 5, 5),
             ('no change, rare failures, a small canary', .99, .99, 0, .005, 5, 1),
             ('a loss just over the tolerance', .7, .649, 0, .05, 5, 5),
             ('a loss just over the tolerance, rare failures', .999, .978, 0, .02, 5, 1),
             ('crashes just over the tolerance', .95, .95, .054, .05, 3, 3),
             ('a large loss', .85, .7, 0, .05, 1, 1),
             ('no change, a wide tolerance', .9, .9, 0, .1, 1, 1)) w(world, old_rate, new_rate, crashes, tolerance, old_step, new_step),
     generate_series(1, :sets) data_set,
     LATERAL (SELECT bool_or((c).decision = 'pass') AS passed, bool_or((c).decision = 'fail') AS failed,
                     bool_and(coalesce(new_rate - old_rate BETWEEN (c).difference_low AND (c).difference_high, true)) AS covered
              FROM (SELECT _canary_final(ARRAY[look * old_step - sum(old_passed) OVER so_far, sum(old_passed) OVER so_far,
                                               sum(new_judged - new_passed) OVER so_far, sum(new_passed) OVER so_far,
                                               0, look * new_step - sum(new_judged) OVER so_far, 0, tolerance]) AS c
                    FROM (SELECT *, CASE WHEN new_judged > 0 THEN some_of(new_judged, new_rate) ELSE 0 END AS new_passed
                          FROM (SELECT look, some_of(old_step, old_rate) AS old_passed, some_of(new_step, 1 - crashes) AS new_judged
                                FROM generate_series(1, 1000) look WHERE data_set > 0) arrivals OFFSET 0) steps
                    WINDOW so_far AS (ORDER BY look ROWS UNBOUNDED PRECEDING) OFFSET 0) l) looks;

INSERT INTO promises
SELECT 'in 1,000 looks canary never passes a loss over the tolerance', world, NOT passed, .95 FROM canaries WHERE change < -tolerance
UNION ALL
SELECT 'in 1,000 looks canary never fails what is no worse', world, NOT failed, .95 FROM canaries WHERE change >= 0
UNION ALL
SELECT 'in 1,000 looks the interval of canary always covers', world, covered, .95 FROM canaries
UNION ALL
SELECT 'canary decides a clear case in 1,000 runs a side', world, CASE WHEN change < 0 THEN failed ELSE passed END, .9
FROM canaries WHERE world IN ('a large loss', 'no change, a wide tolerance');
