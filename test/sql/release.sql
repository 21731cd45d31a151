\i test/prelude.sql

-- Runs written as text, a character a run: . passed, x failed, ? has no verdict
CREATE FUNCTION runs(old text, new text) RETURNS TABLE (ok boolean, is_new boolean) LANGUAGE sql AS $$
    SELECT nullif(run, '?') = '.', is_new FROM (VALUES (old, false), (new, true)) v(runs, is_new), string_to_table(runs, NULL) run
$$;

-- Each kind of task is how many there are, their old runs and their new ones
CREATE FUNCTION gate_of(tolerance float8, kinds text[]) RETURNS gate_row LANGUAGE sql AS $$
    SELECT gate(ok, is_new, k || '-' || i, tolerance)
    FROM generate_subscripts(kinds, 1) k, generate_series(1, kinds[k][1]::int) i, runs(kinds[k][2], kinds[k][3])
$$;

-- Each side is its passed, failed and unjudged runs
CREATE FUNCTION side(counts int[]) RETURNS text
LANGUAGE sql AS $$ SELECT repeat('.', counts[1]) || repeat('x', counts[2]) || repeat('?', counts[3]) $$;
CREATE FUNCTION canary_of(tolerance float8, old int[], new int[]) RETURNS gate_row
LANGUAGE sql AS $$ SELECT canary(ok, is_new, tolerance) FROM runs(side(old), side(new)) $$;

CREATE FUNCTION figures(g gate_row) RETURNS float8[]
LANGUAGE sql AS $$ SELECT ARRAY[g.difference, g.difference_low, g.difference_high] $$;

-- The ends are roots of the score equation, found by scipy
SELECT expect_near('gate', figures(g), '{-.1083333, -.2157421, .0085823}'),
       expect('with its counts and tasks', (decision, old_runs, new_runs, worst_tasks, tasks, unpaired_tasks)::text,
              '(wait,120,120,{},60,0)')
FROM gate_of(.1, '{{3, .., xx}, {12, .., .x}, {40, .x, x.}, {5, x., ..}}') g;
SELECT expect_near('tasks that agree leave a width', figures(gate_of(.05, '{{100, ., .}}')), '{0, -.0369935, .0369935}');

SELECT expect(label, concat_ws(' ', decision, note), want)
FROM (VALUES ('no change', .05, '{{100, ., .}}'::text[], 'pass'),
             ('many trials of few tasks', .05, '{{10, ...................., ....................}}', 'wait too_few_tasks'),
             ('a sure loss that may be large', .05, '{{90, ., .}, {10, ., x}}', 'fail'),
             ('a sure loss that is small', .05, '{{980, ., .}, {20, ., x}}', 'pass'),
             ('a sure gain, with no tolerance', 0, '{{20, ., .}, {10, x, .}}', 'pass'),
             ('nine new runs in ten crash', .05, '{{100, ., .}, {900, ., ?}}', 'wait missing_verdicts,unpaired_tasks'),
             ('crashes too few to matter', .05, '{{980, .., ..}, {20, .., .?}}', 'pass missing_verdicts'),
             ('crashes too few to be sure of', .05, '{{97, .., ..}, {3, .., .?}}', 'wait missing_verdicts'),
             ('a loss and crashes', .05, '{{100, ..., .x?}}', 'fail missing_verdicts'),
             ('both sides are sampled', .05, '{{100, .?, .?}, {30, .?, ??}, {30, ??, .?}}', 'pass unpaired_tasks'),
             ('crashes behind a sample', .05, '{{200, ..??????????????????????, .???????????????????????}}', 'wait missing_verdicts'),
             ('the new side skips tasks', .05, '{{100, ., .}, {10, ., ""}}', 'wait missing_verdicts,unpaired_tasks'),
             ('it skips one that never passed', .05, '{{100, ., .}, {1, x, ""}}', 'pass missing_verdicts,unpaired_tasks'),
             ('it has further tasks', .05, '{{100, ., .}, {10, "", x}}', 'pass unpaired_tasks'),
             ('runs crash before they name their task', .05, '{{100, .., .}, {1, "", ??????????}}',
              'wait missing_verdicts,missing_trials,unpaired_tasks'),
             ('whole tasks crash behind gaps in the old verdicts', .05, '{{1750, .......?, ........}, {250, .......?, ????????}}',
              'wait missing_verdicts,unpaired_tasks'),
             ('so do most of their trials', .05, '{{1750, .......?, ........}, {250, .......?, .???????}}', 'wait missing_verdicts'),
             ('or both of two', .05, '{{1500, .., ..}, {250, .?, ..}, {250, .?, ??}}', 'wait missing_verdicts,unpaired_tasks'),
             ('dead trials write no row', .05, '{{100, ...., ....}, {100, ...., ..}}', 'wait missing_verdicts,missing_trials'),
             ('one of each task', .05, '{{200, ........, .......}}', 'wait missing_verdicts,missing_trials'),
             ('as many as the old side lacks verdicts', .05, '{{200, ...?, ...}}', 'wait missing_verdicts,missing_trials'),
             ('of a side with more trials', .05, '{{120, .., ....}, {80, .., ..}}', 'wait missing_verdicts,missing_trials'),
             ('of tasks with uneven trials', .05, '{{200, ...., ...}, {200, ........, ......}}', 'wait missing_verdicts,missing_trials'),
             ('too few to matter', .05, '{{198, ...., ....}, {2, ...., ...}}', 'pass missing_verdicts,missing_trials'),
             ('as many on both sides', .05, '{{180, ...., ....}, {10, ...., ...}, {10, ..., ....}}', 'pass'),
             ('half of each task', .05, '{{200, ........, ....}}', 'wait missing_verdicts,missing_trials'),
             ('all but one', .05, '{{200, ........, .}}', 'wait missing_verdicts,missing_trials'),
             ('half of uneven trials', .05, '{{200, ...., ..}, {200, ........, ....}}', 'wait missing_verdicts,missing_trials'),
             ('uneven trials, down to two', .05, '{{200, ...., ..}, {200, ........, ..}}', 'wait missing_verdicts,missing_trials'),
             ('more new trials than old', .05, '{{200, ...., ........}}', 'pass'),
             ('no task is shared', .05, '{{9, ., ""}, {9, "", .}}', 'wait missing_verdicts,unpaired_tasks'),
             ('no new run', 1, '{{9, ., ""}}', 'wait no_new_runs,missing_verdicts,unpaired_tasks')) v(label, tolerance, kinds, want),
     gate_of(tolerance, kinds);
SELECT expect('a task that is missing is among the worst', (gate_of(.05, '{{1, .., .x}, {1, .., ""}, {9, ., .}}')).worst_tasks, '{2-1,1-1}');
SELECT expect('NULL is a task, and not the empty one', (gate(ok, is_new, task, .05)).worst_tasks, '{"",NULL}')
FROM runs('........', 'xxxxxxxx'), unnest('{NULL, ""}'::text[]) task;
SELECT expect(label, concat_ws(' ', decision, worst_tasks), want)
FROM (VALUES ('tasks that fall by chance are not listed', '{{200, ..., ...}, {3, ..., xxx}, {3, xxx, ...}}'::text[], 'pass {}'),
             -- 1 in 184,756 and 1 in 20, by Fisher's test
             ('one that surely fell is', '{{200, ..., ...}, {1, .........., xxxxxxxxxx}, {1, ..., xxx}}', 'pass {2-1}'),
             ('and all are once the gate fails', '{{40, .., ..}, {2, .., .x}, {9, .., xx}}', 'fail {3-1,3-2,3-3,3-4,3-5}'),
             ('or trials are missing', '{{200, ...., ....}, {1, ...., ..}}', 'pass {2-1}')) v(label, kinds, want),
     gate_of(.05, kinds);

SELECT expect('with the tasks that it asks for it decides, and with a third of them it does not',
              ARRAY[decision, (gate_of(.05, ARRAY[[(30 + more_tasks)::text, '.', '.']])).decision,
                    (gate_of(.05, ARRAY[[(30 + more_tasks / 3)::text, '.', '.']])).decision, more_trials::text],
              '{wait, pass, wait, NULL}')
FROM gate_of(.05, '{{30, ., .}}');
SELECT expect('trials help where tasks vary by luck alone', decision = 'wait' AND more_trials BETWEEN 1 AND 20 AND more_tasks > 100)
FROM gate_of(.05, '{{50, .x, ..}, {50, .., .x}, {100, .x, .x}}');
SELECT expect('neither is asked for once it has decided, or waits for verdicts', num_nonnulls(more_tasks, more_trials), 0)
FROM (VALUES ('{{100, ., .}}'::text[]), ('{{100, ., x}}'), ('{{100, ., .}, {900, ., ?}}')) v(kinds), gate_of(.05, kinds);

-- The likelihood intervals are from scipy's binomial distribution
SELECT expect_near('canary, ' || want, figures(c), ends::float8[]), expect('and its decision', decision, want)
FROM (VALUES ('{1800, 200, 0}'::int[], '{895, 105, 0}'::int[], '{-.005, -.0430578, .0303593}', 'pass'),
             ('{1800, 200, 0}', '{800, 200, 0}', '{-.1, -.1455809, -.0566126}', 'fail'),
             ('{18, 2, 0}', '{20, 0, 0}', '{.1, -.3367443, .6014529}', 'wait')) v(old, new, ends, want),
     canary_of(.05, old, new) c;
SELECT expect(label, concat_ws(' ', decision, old_unjudged, new_unjudged, note), want)
FROM (VALUES ('live crashes', '{2000, 0, 0}'::int[], '{1000, 0, 100}'::int[], 'wait 0 100 missing_verdicts'),
             ('few live crashes', '{2000, 0, 0}', '{2000, 0, 10}', 'pass 0 10 missing_verdicts'),
             ('a live sample', '{500, 0, 4500}', '{250, 0, 2250}', 'pass 4500 2250'),
             ('live crashes behind a sample', '{900, 0, 17100}', '{500, 0, 17500}', 'wait 17100 17500 missing_verdicts'),
             ('only the old side crashes', '{1000, 0, 500}', '{1000, 0, 0}', 'pass 500 0'),
             ('every new run crashes', '{100, 0, 0}', '{0, 0, 50}', 'wait 0 50 no_new_runs,missing_verdicts')) v(label, old, new, want),
     canary_of(.05, old, new);

SELECT expect('no rows never pass', gate(true, true, 'a', .05)::text || canary(true, true, .05),
              '(wait,0,0,0,0,,,,{},0,0,0,no_old_runs,,)(wait,0,0,0,0,,,,,,,0,no_old_runs,,)')
WHERE false;

SELECT FROM setseed(.7);
CREATE TABLE trials AS
SELECT i, CASE WHEN random() < .9 THEN random() < i % 400 / 400.0 END AS ok, CASE WHEN i % 70 > 0 THEN random() < .5 END AS is_new,
       repeat((i % 400)::text, 1 + i % 50) AS task
FROM generate_series(1, 6000) i;
CREATE VIEW decisions AS
SELECT gate(ok, is_new, task, .05) AS g, canary(ok, is_new, .05) AS c,
       gate(ok, is_new, task, .05) FILTER (WHERE i = 5999)::text || canary(ok, is_new, .05) FILTER (WHERE i = 5999) AS one_row
FROM trials;
CREATE FUNCTION exact(g gate_row) RETURNS text
LANGUAGE sql AS $$ SELECT (to_jsonb(g) - '{difference, difference_low, difference_high}'::text[])::text $$;

CALL use_workers(0);
CREATE TABLE serial AS TABLE decisions;
SELECT expect_near('gate, against plain SQL', (SELECT ARRAY[(g).difference, (g).tasks, (g).new_unjudged, (c).new_unjudged] FROM serial),
                   ARRAY[avg(difference), count(difference), sum(unjudged), sum(unjudged)], 1e-12)
FROM (SELECT task, avg(ok::int) FILTER (WHERE is_new) - avg(ok::int) FILTER (WHERE NOT is_new) AS difference,
             count(*) FILTER (WHERE is_new AND ok IS NULL) AS unjudged
      FROM trials GROUP BY task) t;
SELECT expect('and its worst tasks', (SELECT (gate(ok AND (NOT is_new OR i % 3 > 0), is_new, task, .05)).worst_tasks FROM trials WHERE ok IS NOT NULL),
              (array_agg(task ORDER BY round(difference, 12), task COLLATE "C"))[:5])
FROM (SELECT task, avg((ok AND i % 3 > 0)::int) FILTER (WHERE is_new) - avg(ok::int) FILTER (WHERE NOT is_new) AS difference
      FROM trials WHERE ok IS NOT NULL GROUP BY task) t;
SELECT expect('rows of neither version are counted', ARRAY[(g).skipped, (c).skipped], ARRAY[6000 / 70, 6000 / 70]) FROM serial;
SELECT expect('and are no task', gate(true, CASE WHEN i > 1 THEN i = 2 END, NULL, .05)::text ~ ',\{\},1,0,1,too_few_tasks')
FROM generate_series(1, 3) i;
SELECT expect(format('%s in 200 new runs record no version', lost), ARRAY[(g).decision, (g).note, (c).decision, (c).note], wanted)
FROM (VALUES (9, '{pass, NULL, pass, NULL}'::text[]), (11, '{wait, missing_versions, wait, missing_versions}')) w (lost, wanted),
     LATERAL (SELECT gate(true, version, task::text, .05) AS g, canary(true, version, .05) AS c
              FROM generate_series(1, 200) task, generate_series(1, 200) trial, unnest('{f, t}'::boolean[]) is_new,
                   LATERAL (SELECT CASE WHEN NOT is_new OR trial > lost THEN is_new END) v (version)) d;
SELECT expect('they cannot hide a large gain', (canary(n % 2 = 0, CASE WHEN n > 10 THEN n % 2 = 0 END, 0)).decision, 'pass')
FROM generate_series(1, 1000) n;
SELECT expect('any order', exact(gate(ok, is_new, task, .05 ORDER BY md5(i::text))), (SELECT exact(g) FROM serial)) FROM trials;
SELECT expect('under OVER', exact(w.g) || w.c, exact(s.g) || s.c)
FROM (SELECT gate(ok, is_new, task, .05) OVER so_far AS g, canary(ok, is_new, .05) OVER so_far AS c
      FROM trials WINDOW so_far AS (ORDER BY i / 1000) ORDER BY i DESC LIMIT 1) w, serial s;

CALL use_workers(2);
SELECT expect('the plan is parallel', plan_of('TABLE decisions') ~ 'PARTIAL gate.*PARTIAL canary');
CREATE TABLE in_parallel AS TABLE decisions;
SELECT expect('parallel', exact(p.g) || p.c || p.one_row, exact(s.g) || s.c || s.one_row), expect_near('but for rounding', figures(p.g), figures(s.g), 1e-12)
FROM serial s, in_parallel p;
CALL use_workers(0);

SELECT expect_error(format('SELECT %s%s) FROM trials', call, tolerance), '22', message)
FROM unnest(ARRAY['gate(ok, is_new, task, ', 'canary(ok, is_new, ']) call,
     (VALUES ('5', 'not 5.*0.05 for 5%'), ('-.05', 'between 0 and 1, not -0.05'), ('NULL', 'not NULL'), ('''NaN''', 'not NaN'),
             ('i % 2 / 10.0', 'same in every row, not both 0 and 0.1')) v(tolerance, message);
SELECT expect_error($$SELECT _canary_combine('{0, 0, 0, 0, 0, 0, 0, .1}', '{0, 0, 0, 0, 0, 0, 0, .2}')$$, '22023', 'not both 0.1 and 0.2');
SELECT expect_error($$SELECT _canary_final('{NaN, 0, 0, 0, 0, 0, 0, .1}')$$, '22023', 'malformed');
SET agentrel.max_memory = '128kB';
SELECT expect_error('SELECT gate(ok, is_new, i::text, .05) FROM trials', '53400', 'agentrel.max_memory.*tasks');
