\i test/prelude.sql
SELECT setseed(0.6) \g /dev/null

-- Runs assembled from parts equal the direct aggregates, whatever the labels

CREATE TABLE steps AS
SELECT n % 7 AS run_id, n % 3000 AS step, timestamptz '2026-01-01Z' + random() * interval '1 hour' AS ts,
       (ARRAY[true, false, NULL])[1 + n % 11 % 3] AS ok, 'call ' || n % 5 AS call, n % 4 AS tokens,
       CASE WHEN n % 50 = 0 THEN repeat(md5(n::text), 200) ELSE repeat('name', n % 40) || n % 900 END AS step_name,
       'mode ' || n % 3 AS failure_mode, CASE WHEN n % 1000 = 0 THEN 'IRREVERSIBLE ' ELSE ' undoable' END AS tier
FROM generate_series(1, 30000) n;
SELECT expect('many and long labels', count(*) FILTER (WHERE r.trajectory = s.trajectory AND r.tokens = s.tokens), 7::bigint),
       expect('irreversible steps', sum(cardinality(actions)), (SELECT count(DISTINCT (run_id, step, step_name)) FROM steps WHERE tier ~ 'IRR'))
FROM _runs(_relations('test.steps', NULL, NULL)) r
JOIN (SELECT run_id::text, trajectory_agg(step, ok, step_name, failure_mode, call) AS trajectory, sum(tokens) AS tokens
      FROM steps GROUP BY 1) s USING (run_id);

-- Of a run's own rows the same one counts, in whatever order they lie
CREATE TABLE runs AS
SELECT n % 40 AS run_id, timestamptz '2026-01-01Z' AS ts, (ARRAY[true, false, NULL])[1 + floor(3 * random())] AS verified,
       (ARRAY[true, false, NULL])[1 + floor(3 * random())] AS claimed, random() < 0.1 AS harmful, random() < 0.1 AS escalated,
       (ARRAY['a', 'b', NULL])[1 + floor(3 * random())] AS version, nullif(floor(3 * random()), 0) AS cost
FROM generate_series(1, 400) n;
CREATE TABLE shuffled AS SELECT * FROM runs ORDER BY random();
SELECT expect('duplicates in any order', array_agg(r::text ORDER BY run_id),
              ARRAY(SELECT s::text FROM _runs(_relations(NULL, 'test.shuffled', NULL)) s ORDER BY run_id))
FROM _runs(_relations(NULL, 'test.runs', NULL)) r;

-- Anyone can pass bytes for parts

CREATE FUNCTION is_refused(parts bytea) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    rules _run_rules := (true, true, '0', '1 day', now(), ARRAY[(true, 't', 'u', now())::_rename]);
BEGIN
    PERFORM r::text FROM _assemble_runs('id', rules, parts) r;
    PERFORM r::text FROM _merge_runs('id', rules, (TABLE sample), parts, '{(,)}', '{}', true) r;
    PERFORM s::text FROM _slices_of(parts) s;
    RETURN false;
EXCEPTION WHEN data_exception THEN
    RETURN true;
END $$;
CREATE TABLE sample AS
SELECT _step_part('t', _pack_steps(false, 1, ts, ts, 'w', 'm', 1, 2, ok, 'name', 'mode', NULL, step::text, call,
                                   _digest_arguments(call), 'irreversible', true, step, true))
       || _run_part(NULL, false, 1, min(ts), min(ts), 'w', 'm', 1, 2, true, 'v', 'task', max(ts), true, true, true, true, true,
                    '{a, NULL}') AS parts
FROM (SELECT * FROM steps LIMIT 3) s;
SELECT expect('damaged parts are read or refused', bool_or(refused) AND NOT bool_and(refused))
FROM (SELECT is_refused(CASE WHEN n % 10 = 0 THEN substr(parts, 1, place) ELSE set_byte(parts, place, floor(256 * random())::int) END)
      FROM sample, generate_series(1, 4000) n, LATERAL (SELECT n % length(parts)) p (place)) tries (refused);
SELECT expect('no steps are no part', _step_part('t', NULL), NULL);

-- The hash of a row

SELECT expect('every value, its place and NULL tell', count(DISTINCT _row_hash(a, b, c, d)), count(*))
FROM unnest('{0, 1, NULL}'::int[]) a, unnest('{0, 1, NULL}'::int[]) b, unnest('{"", a, aaaaaaaa, aaaaaaaaa, NULL}'::text[]) c,
     unnest(ARRAY[md5('a'), md5('b'), NULL]::uuid[]) d;
SELECT expect('compression does not', bool_and(_row_hash(step_name) = _row_hash(step_name || ''))) FROM steps;
SELECT expect('a bare literal has one', _row_hash('a') <> _row_hash('b'));
