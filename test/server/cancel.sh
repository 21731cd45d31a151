# shellcheck shell=bash
# Each call that an argument can lengthen acts on a cancel.
#
# The backend cancels itself just before the call, so no time is measured. Any statement is cancelled
# in the end, so a sequence, which outlasts the error, shows where: it is set to 2 just after the call.
source test/lib.sh
export PGOPTIONS='-c search_path=public,agentrel -c max_parallel_workers_per_gather=0'

sql >/dev/null <<'SQL'
CREATE SEQUENCE witness MINVALUE 0;
CREATE AGGREGATE cancel_at_end(int) (SFUNC = int4larger, STYPE = int, FINALFUNC = pg_cancel_backend);

CREATE TABLE texts AS
SELECT (SELECT summarize(t::trace) FROM unnest(ARRAY[repeat('.', 49999) || 'x', 'x.', '..x.']) t)::text AS long_text,
       (SELECT summarize((repeat('.', i) || repeat('x', i % 50) || '.')::trace) FROM generate_series(1, 1500) i)::text AS ragged_text,
       (SELECT traffic_agg(to_timestamp(i * 70)) FROM generate_series(1, 100000) i)::text AS busy_text,
       (SELECT trajectory_agg(i, i % 3 > 0, 'n' || i % 5, 'c', (i % 7)::text) FROM generate_series(1, 100000) i)::text AS path_text,
       (SELECT profile_agg(run_id::text, t, run_id % 3 > 0)
        FROM (SELECT run_id, trajectory_agg(step, ok, 'n' || step) AS t FROM simulate(3000, 40, 0.8) GROUP BY 1) runs)::text AS sets_text,
       100000 AS n;

-- Made in memory, since the server would act on the cancel while it fetched a stored value
CREATE VIEW arguments AS
SELECT long_text::summary AS long, ragged_text::summary AS ragged, busy_text::traffic AS busy, path_text::trajectory AS path,
       sets_text::profile AS many_sets, long_text || '' AS long_text, busy_text || '' AS busy_text,
       path_text || '' AS path_text, sets_text || '' AS sets_text,
       array_fill(0.999::float8, ARRAY[n]) AS rates, array_fill('è'::text, ARRAY[n]) AS words, repeat('x', n)::bytea AS bytes, n
FROM texts OFFSET 0;
CREATE TABLE one_run AS SELECT summarize('.'::trace, true);
CREATE VIEW numbers AS SELECT generate_series(1, n) AS i FROM texts;

CREATE TABLE calls (call text, statement text, witness bigint);
INSERT INTO calls
SELECT call, format($$SELECT (%s) IS NULL, setval('witness', 2) FROM arguments
                      WHERE setval('witness', 1) = 1 AND pg_cancel_backend(pg_backend_pid())$$, call)
FROM unnest(ARRAY['by_step(long)', 'by_length(ragged)', 'dependence(ragged)', 'rho(ragged, ''exchangeable'')',
                  'rho(ragged, ''cascade'')', 'findings(ragged)', 'forecast(long, 2000000)', 'horizon(long)',
                  'pass_k(ragged)', 'checkpoints(rates)', 'is_ok(''é'', words, ''{é}'')', 'peak_rate(busy)',
                  'typical_rate(busy)', 'rate_series(busy)', 'breaches(busy, 0, hold => ''0'')',
                  'rate_alerts(busy, busy, 0.5, 1, hold => ''0'')', 'busy::text', 'loops(path)', 'path::text',
                  'by_name(many_sets)', 'many_sets::text', 'long_text::summary', 'busy_text::traffic',
                  'path_text::trajectory', 'sets_text::profile',
                  -- The server's own sha512 never looks for a cancel, which this test must notice
                  'sha512(bytes)']) call
UNION ALL
-- Transition functions, of which the last never looks
SELECT call, format($$SELECT %s IS NULL, max(setval('witness', 2))
                      FROM (SELECT *, generate_series(1, 2) AS turn FROM arguments OFFSET 0) twice
                      WHERE CASE turn WHEN 1 THEN true
                                      ELSE setval('witness', 1) = 1 AND pg_cancel_backend(pg_backend_pid()) END$$, call)
FROM unnest(ARRAY['rollup(busy)', 'rollup(long)', 'rollup(many_sets)', 'profile_agg(''r'', path, true)',
                  'clustered(long)', 'count(bytes)']) call
UNION ALL
-- Final functions, likewise
SELECT call, format($$SELECT cancel_at_end(pg_backend_pid()), %s IS NULL, setval('witness', 2) FROM numbers
                      WHERE (SELECT setval('witness', 1)) = 1$$, call)
FROM unnest(ARRAY['trace_agg(-i, true)', 'summarize(i, 1, true)', 'summarize(1, to_timestamp(-i), true)',
                  'traffic_agg(to_timestamp(-i))', 'compare(i % 3 = 0, i % 2 = 0, i / 2)',
                  'time_horizon(i, i % 7 * 20000 > i)', 'trajectory_agg(-i, true, i::text)',
                  'gate(i % 3 = 0, i % 2 = 0, (i / 2)::text, 0.05)', 'change_point(to_timestamp(i), i % 3 = 0)',
                  'summarize((repeat(''.'', i % 500) || ''x'')::trace)', 'spend_agg(i, true)',
                  'rollup(format(''v1 total=%s/0/0 %1$s=1/0/0'', 1 + i % 99)::spend)', 'clustered((TABLE one_run))',
                  'avg(i)']) call;
SQL

sql -v ON_ERROR_STOP=0 >/dev/null 2>"$WORK/errors" <<'SQL'
SELECT $$SELECT setval('witness', 0)$$, statement, format($$UPDATE calls SET witness = currval('witness') WHERE call = %L$$, call)
FROM calls \gexec
SQL

check "errors other than the cancel" "$(grep ERROR "$WORK/errors" | grep -v 'due to user request' | sort -u || true)" ""
check "calls that ran on" "$(sql -c "SELECT string_agg(call, ' ' ORDER BY call) FROM calls WHERE witness IS DISTINCT FROM 1")" \
    'avg(i) count(bytes) sha512(bytes)'
