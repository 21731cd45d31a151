# shellcheck shell=bash
# The command on a database without the extension: reading tables and stores, and loading files.
source test/command.sh

stores=$PGDATABASE
createdb command_plain
export PGDATABASE=command_plain
sql <<'SQL'
CREATE TYPE tool AS ENUM ('search', 'pay');
CREATE SCHEMA "My App";
CREATE TABLE "My App".calls AS
SELECT run_id, step, (enum_range(NULL::tool))[step] AS step_name, NOT (step = 2 AND run_id % 4 = 0) AS ok, 'secret' AS prompt,
       timestamp '2026-03-01 23:59:30' + (run_id - 1) / 100 * interval '1 day' + step * interval '20 seconds' AS ts
FROM generate_series(1, 300) run_id, generate_series(1, 2) step;
CREATE VIEW jobs AS SELECT run_id, min(ts) AS ts, every(ok) AS paid FROM "My App".calls GROUP BY run_id;
CREATE ROLE command_reader LOGIN;
GRANT USAGE ON SCHEMA "My App" TO command_reader;
GRANT SELECT (run_id, step, step_name, ok, ts) ON "My App".calls TO command_reader;
GRANT SELECT ON jobs TO command_reader;
REVOKE TEMP ON DATABASE command_plain FROM PUBLIC;
ALTER ROLE command_reader SET datestyle = 'SQL, DMY';
ALTER ROLE command_reader SET timezone = 'Asia/Tokyo';
SQL

url="postgresql://command_reader:hunter2@/command_plain?host=$PGHOST"
input=(--db "$url" --steps '"My App".calls' --runs jobs)
exits 0 diagnose "${input[@]}"
says output 'These look like one: "paid"'
exits 0 diagnose "${input[@]}" --verdict paid
says output 'failing_step: pay (jobs lost: 75)'
lacks output hunter2
eval "$(tail -n 1 output)" >shown
says shown '2 FAILED pay'

# Each run goes past midnight, and is read whole
exits 0 diagnose "${input[@]}" --verdict paid --since 2026-03-02 --until 2026-03-03 --format json
check "a day" "$(totals)" "runs=100 steps=200 failed_steps=25 succeeded=75 failed=25"
exits 0 diagnose --steps '"My App".calls' --format json
check "libpq's variables" "$(totals)" "runs=300 steps=600 failed_steps=75 unchecked=300"

sql -c 'CREATE VIEW unnumbered AS SELECT (run_id + 1) / 2 AS run_id, run_id % 2 AS workflow, ts, ok FROM "My App".calls'
exits 0 diagnose --steps unnumbered --format json
check "two workflows that share their ids" "$(totals)" "runs=300 steps=600 failed_steps=75 unchecked=300"

refused 'has no table "nothing"' diagnose --db "$url" --steps nothing
refused 'missing column "ok"' diagnose --db "$url" --steps jobs
refused 'unknown trace store' diagnose --db "$url" --store feenix
for slip in "${url/command_plain/nothing}" "${url/hunter2/a@hunter2}" "${url/hunter2/hunter2/a}" "$url&hunter2" "password=a hunter2"; do
    exits 2 diagnose --db "$slip"
    lacks error hunter2
done
exits 2 diagnose "$url"
lacks error hunter2

# A store gives what its views give where the extension is installed
(cd "$ROOT" && PGDATABASE=$stores sql -f test/stores/world.sql -c "CALL simulate_runs(60, '2026-03-01', '3 minutes')" -c 'CALL write_stores()')
for store in phoenix mlflow mastra dify dbos; do
    pg_dump -n $store "$stores" | sql >/dev/null
    PGDATABASE=$stores sql -c "SELECT FROM agentrel.create_views('$store')" >/dev/null
    since=$(PGDATABASE=$stores sql -c "SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY ts) FROM ${store}_runs")
    want=$(PGDATABASE=$stores sql -c "SELECT count(DISTINCT r.run_id), count(s.run_id), count(*) FILTER (WHERE NOT ok)
                                      FROM ${store}_runs r LEFT JOIN ${store}_steps s USING (run_id) WHERE r.ts >= '$since'")
    [[ $want != *'|0' ]] || fail "$store has no failed step to find"
    check "$store" "$(ask "SELECT (SELECT count(*) FROM runs), count(*), count(*) FILTER (WHERE NOT ok) FROM steps" \
        --db command_plain --store $store --since "$since")" "$want"
done

# Loading again, by another path or packed, and loading what has grown, counts nothing twice
loaded() {
    sql -c "SELECT (SELECT count(*) FROM runs), count(*), count(ok), count(*) FILTER (WHERE NOT ok) FROM steps"
}
echo '{"task_id": 1, "reward": 0}' >result.json
exits 0 load result.json --db command_plain
exits 0 diagnose --db command_plain --format json
check "a result without steps" "$(totals)" "runs=1 failed=1"
sql -c 'DROP TABLE steps, runs'

mkdir traces
{ claude_call one 1 false && claude_call one 2; } >traces/session.jsonl
echo "{\"reward\": 1, \"region\": \"eu\", \"messages\": $(messages a:fine)}" >traces/trials.jsonl
messages a:fine >traces/chat.json
printf '%s\n' run_id,tool,ok r,look,true r,look,true >traces/rows.csv
span 1 2 0000000000000001 2 >traces/spans.jsonl
exits 0 load traces --db command_plain
says output 'Added 5 runs to runs, and 7 steps to steps.'
check "the first load" "$(loaded)" "5|7|6|1"
gzip traces/chat.json
exits 0 load "$PWD"/traces/../traces/* --db command_plain
says output 'Added 0 runs to runs, and 0 steps to steps. Already there: 5 runs, in which 0 rows changed.'

{ claude_call one 1 false && claude_call one 2 true && claude_call one 3 false; } >traces/session.jsonl
echo "{\"reward\": 0, \"messages\": $(messages a:fine)}" >>traces/trials.jsonl
rm traces/chat.json.gz && messages a:fine b:fine >traces/chat.json
printf '%s\n' r,look,true r,pay,false >>traces/rows.csv
span 1 1 '' 1 >>traces/spans.jsonl
exits 0 load traces --db command_plain
check "after they grew" "$(loaded)" "6|12|12|3"
check "the order of rows" "$(sql -c "SELECT string_agg(step || step_name, ' ' ORDER BY step) FROM steps WHERE run_id = 'r'")" "1look 2look 3look 4pay"
exits 0 diagnose traces --format json
from_files=$(totals)
exits 0 diagnose --db command_plain --format json
check "the loaded runs" "$(totals)" "$from_files"

{ claude_call fork 1 false && claude_call fork 9 false; } >fork.jsonl
exits 0 load fork.jsonl --db command_plain
check "a fork" "$(loaded) $(sql -c "SELECT tokens FROM runs WHERE run_id = 'fork'")" "7|13|13|3 100"
refused 'there is a table jobs that load did not make' load fork.jsonl --db command_plain --runs jobs

echo '{"run_id": "case 1", "model": "old", "verified": true}' >old.jsonl
echo '{"run_id": "case 1", "model": "new", "verified": false}' >new.jsonl
exits 0 load old.jsonl --db command_plain --steps trial_steps --runs trials
refused 'another run with the id "case 1"' load new.jsonl --db command_plain --steps trial_steps --runs trials
check "a reused id overwrites nothing" "$(sql -c 'SELECT model, verified FROM trials')" "old|t"

# Files whose runs have no ids move, and grow before or after that. Equal ones are still two.
load_moved() {
    exits 0 load "$@" --db command_plain --steps moved_steps --runs moved_runs
    sql -c 'SELECT (SELECT count(*) FROM moved_runs), count(*) FROM moved_steps'
}
timed_log() {
    for n in $(seq "$1"); do claude_call x "$n" false; done | sed 's/"sessionId": "x", //'
}
mkdir -p inbox/{1,2}
messages a:fine | tee inbox/{1,2}/chat.json >/dev/null
timed_log 1 >inbox/log.jsonl
echo "{\"reward\": 1, \"messages\": $(messages a:fine)}" >inbox/trials.jsonl
check "before the move" "$(load_moved inbox)" "4|4"
mv inbox kept && mv kept/trials.jsonl kept/march.jsonl && timed_log 2 >kept/log.jsonl
check "moved, renamed and grown" "$(load_moved kept)" "4|5"
messages a:fine b:fine >kept/2/chat.json
check "grown since" "$(load_moved kept)" "4|6"
mkdir -p inbox/1 && messages c:fine >inbox/1/chat.json
check "another file in the old place" "$(load_moved inbox) $(load_moved inbox kept)" "5|7 5|7"
cp result.json other.json
check "a bare result may come twice" "$(load_moved result.json) $(load_moved other.json)" "6|7 7|7"
says output 'count twice if this is its copy: 1 run.'

# A file of bare results is followed too. Its equal, written in the same instant, is another model's.
sql -c 'DROP TABLE moved_steps, moved_runs'
mkdir -p models/{a,b}
printf '{"task_id": %s, "reward": %s}\n' 1 0 1 0 2 1 | tee models/{a,b}/results.jsonl >/dev/null
touch -r models/a/results.jsonl models/b/results.jsonl
check "two models" "$(load_moved models/a) $(load_moved models/b)" "3|0 6|0"
mv models old && mv old/a/results.jsonl old/a/march.jsonl
check "results that moved" "$(load_moved old/a) $(load_moved old)" "6|0 6|0"
lacks output 'count twice'
mv old/a/march.jsonl old/a/spring.jsonl && echo '{"task_id": 2, "reward": 1}' >>old/a/spring.jsonl
check "renamed and grown" "$(load_moved old)" "7|0"
gzip old/b/results.jsonl && mv old/b packed
check "packed and moved" "$(load_moved packed)" "7|0"
gzip -dc packed/results.jsonl.gz >rerun.jsonl && rm -r packed
check "equal results of a later day" "$(load_moved rerun.jsonl)" "10|0"
mv rerun.jsonl other.jsonl && printf '{"task_id": %s, "reward": %s}\n' 1 0 1 1 2 1 3 1 >other.jsonl
check "other results under the same inode" "$(load_moved other.jsonl)" "14|0"
echo "{\"reward\": 1, \"messages\": $(messages a:fine)}" >monday.jsonl
check "a trial" "$(load_moved monday.jsonl)" "15|1"
mv monday.jsonl week.jsonl && echo "{\"reward\": 1, \"messages\": $(messages b:fine)}" >>week.jsonl
check "trials, renamed and grown" "$(load_moved week.jsonl)" "16|2"
cp other.jsonl copy.jsonl && echo '{"task_id": 4, "reward": 1}' >>copy.jsonl
check "a copy that has grown may be a longer rerun" "$(load_moved copy.jsonl)" "21|2"
says output 'count twice if this is its copy: 4 runs.'

# A load is killed after it has written its steps, while it waits to write its runs
messages x:fine y:fine >late.json
mkfifo hold
sql <hold >/dev/null &
holder=$!
exec 3>hold
echo 'BEGIN; LOCK runs IN SHARE MODE;' >&3
wait_for "SELECT count(*) = 1 FROM pg_locks WHERE relation = 'runs'::regclass AND mode = 'ShareLock' AND granted"
TMPDIR=$WORK/tmp LD_PRELOAD=${SERVER_PRELOAD:-} "$AGENTREL" load late.json --db command_plain 3>&- &
wait_for "SELECT count(*) = 1 FROM pg_locks WHERE relation = 'runs'::regclass AND NOT granted"
kill -KILL $!
exec 3>&-
wait $holder
wait_for "SELECT count(*) = 0 FROM pg_stat_activity WHERE application_name = 'agentrel'"
check "a killed load" "$(loaded)" "7|13|13|3"
exits 0 load late.json --db command_plain
check "and the next" "$(loaded)" "8|15|15|3"

# The tables are ready to be a source
sql -c 'CREATE EXTENSION agentrel' -c "SELECT FROM agentrel.add_source('loaded', 'steps', 'runs', retention => '100 years')" \
    -c 'SET client_min_messages = warning' -c 'CALL agentrel.refresh()' >/dev/null
check "the runs that have a time" "$(sql -c 'SELECT sum(started) FROM agentrel.runs_daily')" 3
