-- A routine refresh where the alerts of 20 simulated tenants have fired without a break for 50 days, against 5
\i bench/lib/dense.sql
SET client_min_messages = warning;

-- Each tenant is over its rate limit every five minutes, and all its runs fail
CREATE TABLE days50_requests AS
SELECT ts, 't' || n AS tenant, 100 AS requests
FROM generate_series(timestamptz '2026-03-01 12:00Z' - interval '50 days', '2026-03-01 12:00Z', '5 minutes') ts,
     generate_series(1, ceil(20 * :scale)::int) n;
CREATE TABLE days50_runs AS SELECT row_number() OVER () AS run_id, ts, tenant, false AS verified FROM days50_requests;
SELECT format('CREATE TABLE days5_%1$s AS SELECT * FROM days50_%1$s WHERE ts > ''2026-02-24 12:00Z''', kind)
FROM unnest('{runs, requests}'::text[]) kind \gexec
SELECT format('CREATE INDEX ON %s_%s', name, keys)
FROM unnest('{days5, days50}'::text[]) name, unnest('{runs (ts), runs (run_id), requests (ts)}'::text[]) keys \gexec
VACUUM ANALYZE;

SELECT add_source(name, runs => (name || '_runs')::regclass, requests => (name || '_requests')::regclass),
       set_policy(name, rate_limit => 60, target => 0.8)
FROM unnest('{days5, days50}'::text[]) name \g /dev/null
CALL refresh(as_of => '2026-03-01 11:20Z');
VACUUM ANALYZE;
SELECT versus('alerts that have fired for 50 days, against 5', repeat(a_minute_later('days50') || ';', 5),
              repeat(a_minute_later('days5') || ';', 5), 'times', 1.5);
SELECT expect('those of each tenant have', count(*), 2 * ceil(20 * :scale)::bigint)
FROM alerts
WHERE tenant LIKE 't%' AND state = 'firing' AND rule IN ('rate_limit', 'reliability') AND started_at < '2026-01-15Z' \g /dev/null
