# shellcheck shell=bash
# A refresh that is cancelled, or whose server dies, loses and doubles nothing.
source test/lib.sh

cluster_start crash
database_create crash
sql >/dev/null <<'SQL'
-- The first day is more than a batch. The gate holds up the read of the second.
CREATE TABLE steps AS
SELECT n / 1000 AS run_id, timestamptz '2026-01-01 22:00Z' + n / 1000 * interval '15 seconds' AS ts, n % 4000 > 0 AS ok
FROM generate_series(0, 479999) n
UNION ALL SELECT n, '2026-01-02 08:00Z', n % 4 > 0 FROM generate_series(1000, 1119) n;
CREATE TABLE requests AS SELECT timestamptz '2026-01-01 05:00Z' AS ts, 'a' AS tenant FROM generate_series(1, 70);
CREATE INDEX ON steps (ts);
CREATE TABLE closed AS SELECT;

CREATE FUNCTION gate(timestamptz) RETURNS text LANGUAGE plpgsql STABLE AS $$ BEGIN RETURN (SELECT pg_sleep(600) FROM public.closed); END $$;
CREATE VIEW gated AS SELECT *, CASE WHEN ts >= '2026-01-02 08:00Z' THEN gate(ts) END AS model FROM steps;
SELECT agentrel.add_source('s', steps => 'gated', requests => 'requests', lookback => '0'),
       agentrel.set_policy('s', rate_limit => 60);
SQL

refresh="CALL agentrel.refresh(as_of => '2026-01-02 12:00Z')"
waiting="FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
totals() {
    sql -c "SELECT (SELECT sum(runs) || '/' || sum(clean_runs) FROM agentrel.reliability_daily),
                   (SELECT sum(agent_requests) FROM agentrel.request_rates), (SELECT string_agg(rule, ' ' ORDER BY rule) FROM agentrel.alerts)"
}
cancel_a_refresh() {
    sql -c "$refresh" 2>>"$WORK/messages" &
    wait_for "SELECT pg_cancel_backend(pid) $waiting"
    if wait $!; then fail "the refresh went on after a cancel"; fi
}

cancel_a_refresh
grep -q 'NOTICE.*read runs up to 2026-01-01 2' "$WORK/messages" || fail "no progress notice: $(cat "$WORK/messages")"
done_so_far=$(sql -c 'SELECT count(*) FROM agentrel._run_records')
check "a cancel keeps the first batch, and nothing of the second" "$((done_so_far >= 240 && done_so_far <= 480))" 1
cancel_a_refresh
check "health tells of it" "$(sql -c "SELECT last_error ~ '2 refreshes have not finished' FROM agentrel.health")" t

sql -c "$refresh" 2>/dev/null &
wait_for "SELECT true $waiting"
kill -KILL "$(sql -c "SELECT pid $waiting")"
wait
wait_for 'SELECT true'
grep -q 'automatic recovery in progress' "$WORK/crash/log" || fail "the server did not crash"
check "so does a crash" "$(sql -c 'SELECT count(*) FROM agentrel._run_records')" "$done_so_far"
cancel_a_refresh
check "in the end an alert fires" "$(sql -c "SELECT subject FROM agentrel.alerts WHERE state = 'firing'")" refresh

sql -c 'DELETE FROM closed' -c "$refresh"
check "the next refresh completes it, with the alerts of the first" "$(totals)" '600/450|70|rate_limit stale'
check "and all is well" "$(sql -c "SELECT last_error, (SELECT count(*) FROM agentrel.alerts WHERE state = 'firing') FROM agentrel.health")" '|0'

sql -c 'DELETE FROM steps' -c "CALL agentrel.backfill('s', '2026-01-01Z', '2026-01-03Z')" 2>"$WORK/messages"
grep -q 'NOTICE.*read runs up to' "$WORK/messages" || fail "the deleted rows were compared in one batch: $(cat "$WORK/messages")"
