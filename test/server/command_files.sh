# shellcheck shell=bash
# The command on files and folders: what it finds, what it joins, and what it refuses.
source test/command.sh

# A folder with every format. In each, a step named after the format fails in every second run.
mkdir -p all/deep/er all/node_modules
for n in $(seq 40); do
    good=$((n % 2)) word=$([ $((n % 2)) = 1 ] && echo passed || echo failed)
    printf '{"Run ID": %s, "Tool": "row\\u001b[2J\\u009b", "status": "%s", "ts": %s000}\r\n' "$n" "$word" $((1772000000 + n)) >>"all/it's steps.jsonl"
    printf '%s;<b>rows;%s\n' "$n" $good >>runs.body
    printf '{"task_id": %s, "reward": %s.0, "traj": %s}\n' "$n" $good "$(messages "chat:$([ $good = 1 ] || echo 'Error: seat 12 is taken')")" >>all/deep/trials.jsonl
    printf '{"type": "step", "step": 1, "status": "%s", "action": "click"}\n{"type": "run_end", "status": "%s"}\n' "$word" "$word" >>all/browser.ndjson
    span "$n" 1 '' 1 >>all/roots.jsonl
    span "$n" 2 0000000000000001 $((2 - good)) >>all/deep/er/leaves.jsonl
done
{ printf 'Runs of March\n\nRun ID;Workflow;Verified\n' && cat runs.body; } >all/runs.csv
gzip all/deep/trials.jsonl
printf '{"run_id": 41, "sta' >>"all/it's steps.jsonl"
echo '{"name": "not a trace"}' >all/package.json
echo '[]' >all/todo.json
echo 'Notes' >all/README.md
printf 'city,people\nOslo,700000\n' >all/cities.csv
messages chat:fine >all/node_modules/fixture.json
ln -s .. all/deep/circle

exits 0 diagnose all all/runs.csv
says output 'Read 6 files of BrowserBash, rows, spans, transcripts. Passed over 4 unrelated files.'
says output '160 runs, 160 steps (80 failed)'
says error 'skipped 1 line that is not JSON: line 41'
check "each format's failing step" "$(findings | grep failing_step | LC_ALL=C sort)" \
    "<b>rows failing_step: row?[2J?
browserbash failing_step: click
traced failing_step: otel
transcripts failing_step: chat"
says output 'Chain success 50%: 20 of 40 runs with steps had no failed step. Fréchet bounds 50% to 50%, rho'
lacks output $'\e'

# The last line works as typed
eval "$(tail -n 1 output)" >shown 2>/dev/null
says shown FAILED

# What cannot be read is named, and the rest is read
mkdir bad
printf '%s\n' '{"run_id": "x", "ok": true}' '{"run_id": "x", "ok": true, "ts": "01/02/2026"}' >bad/dates.jsonl
printf 'run_id,ok,error\na,true,\nb,false,"never closed\nc,true,\n' >bad/quote.csv
printf 'run_id,ok,error\nb,false,caf\xe9\n' >bad/latin.csv
messages chat:fine >bad/torn.json && truncate --size 120 bad/torn.json
seq 9000 | sed 's/.*/{"run_id": "z&", "ok": true}/' | gzip >bad/short.jsonl.gz && truncate --size 9000 bad/short.jsonl.gz
messages chat:fine >bad/good.json
exits 2 diagnose bad missing.json all/package.json --format json
check "the rest" "$(totals)" "runs=1 steps=1 unchecked=1"
says error '"bad/dates.jsonl": line 2: cannot read the ts "01/02/2026"'
says error '"bad/quote.csv": line 3: a quote is never closed'
says error '"bad/latin.csv": it is not UTF-8'
says error '"bad/torn.json": line 1: invalid input syntax for type json'
says error '"bad/short.jsonl.gz": its gzip data is damaged or cut short'
says error '"missing.json": No such file'
says error '"all/package.json": it holds no transcript'

# The standard input, and files that are read in pieces
awk 'BEGIN { print "run_id,step,ok,error"; for (n = 1; n <= 30000; n++) printf "%d,%d,%s,\"%0300d\n\"\"\"\n", n % 7000, n, n % 10 ? "t" : "f", n }' >large.csv
gzip -c large.csv | exits 0 diagnose - --format json
check "rows in pieces" "$(totals)" "runs=7000 steps=30000 failed_steps=3000 unchecked=7000"
echo '1,1,maybe,' >>large.csv
exits 2 diagnose large.csv bad/good.json --format json
says error 'line 60002: cannot read the ok "maybe"'
check "nothing of a file that fails halfway" "$(totals)" "runs=1 steps=1 unchecked=1"
line=$(messages "read:$(printf '%05000d' 0)" edit:Error:)
for n in $(seq 2000); do echo "{\"reward\": $((n % 2)), \"messages\": $line}"; done >large.jsonl
exits 0 diagnose large.jsonl --format json
check "transcripts in pieces" "$(totals)" "runs=2000 steps=4000 failed_steps=2000 succeeded=1000 failed=1000"

# A forked session repeats calls, and a subagent has its parent's id
mkdir -p projects/app/one/subagents
{ claude_call one 1 false && claude_call one 2 true; } >projects/app/one.jsonl
{ claude_call fork 1 false && claude_call fork 2 true && claude_call fork 3 false; } >projects/app/fork.jsonl
claude_call one 4 false | sed 's/^{/{"agentId": "helper", /' >projects/app/one/subagents/agent-helper.jsonl
cp projects/app/one.jsonl projects/backup.jsonl
check "sessions" "$(ask "SELECT run_id, workflow, model, tokens, (SELECT count(*) FROM steps s WHERE s.run_id = r.run_id) FROM runs r ORDER BY 1" projects)" \
    "fork|claude-code|large|100|1
one|claude-code|large|200|2
one/helper|claude-code|large|100|1"

# Forks that mark their copy, with their parent and without; and an error that may be a person's words
mkdir forks
{ claude_call a 1 false && claude_call a 2 true; } >parent.jsonl
for n in 3 4; do
    { sed "s/^{/{\"forkedFrom\": {}, /; s/\"a\"/\"$n\"/" parent.jsonl && claude_call $n $n false; } >forks/$n.jsonl
done
exits 0 diagnose forks
says output 'Left out, as copied from a session that is not among these files: 2 calls.'
says output '2 runs, 2 steps (0 failed)'
lacks output refusal
exits 0 diagnose forks parent.jsonl
lacks output 'Left out'
says output '3 runs, 4 steps (1 failed)'
says output 'writes a refusal with feedback the same way: 1 call.'

# Harnesses that keep verdicts apart from transcripts: SWE-bench for two models, and Terminal-Bench in both its layouts
for model in a b; do
    mkdir -p swe/$model/{trajs,logs/app__1}
    echo "{\"info\": {\"config\": {\"model\": {\"model_name\": \"$model\"}}}, \"messages\": $(messages bash:fine)}" | tee swe/$model/trajs/app__{1,2}.traj.json >/dev/null
done
echo '{"resolved_ids": ["app__1"], "unresolved_ids": ["app__2"], "error_ids": ["app__2"]}' >swe/a/results.json
echo '{"resolved_ids": ["app__2"], "unresolved_ids": [], "empty_patch_ids": ["app__1"]}' >swe/b/results.json
echo '{"app__1": {"patch_exists": true, "resolved": true}}' >swe/a/logs/app__1/report.json
mkdir -p swe/old/maze/maze.1 swe/job/fix__x/agent
echo '{"run_id": "old", "dataset_name": "core", "agent_name": "t", "n_attempts": 1, "model_name": "c"}' >swe/old/run_metadata.json
echo '{"trial_name": "maze.1", "task_id": "maze", "is_resolved": null}' >swe/old/maze/maze.1/results.json
echo "{\"results\": [$(cat swe/old/maze/maze.1/results.json)], \"unresolved_ids\": [\"maze\"]}" >swe/old/results.json
echo '{"trial_name": "fix__x", "task_name": "fix", "task_id": {}, "agent_info": {"model_info": {"name": "d"}},
       "verifier_result": {"rewards": {"reward": 1.0}}}' >swe/job/fix__x/result.json
messages bash:fine bash:fine >swe/job/fix__x/agent/trajectory.json
messages bash:fine >swe/job/fix__x/agent/debug.json
check "verdicts from other files" "$(ask "SELECT model, task, verified, (SELECT count(*) FROM steps s WHERE s.run_id = r.run_id) FROM runs r ORDER BY 1, 2" swe)" \
    "a|app__1|t|1
a|app__2|f|1
b|app__1|f|1
b|app__2|t|1
c|maze|f|0
d|fix|t|2"
exits 0 diagnose swe --format json
check "a result without a transcript has not died" "$(totals)" "runs=6 steps=6 succeeded=3 failed=3"

# A copy of rows counts once, and the rest of a run joins it; but each day's runs are others, though they share ids
mkdir -p rows/monday rows/tuesday
printf '%s\n' run_id,step,ok 1,1,t 1,2,t 2,1,t >rows/monday/steps.csv
printf '%s\n' run_id,step,ok 1,1,t 1,2,t 2,1,t 2,2,f >copy.csv
printf '%s\n' run_id,step,ok 1,3,f >rest.csv
exits 0 diagnose rows copy.csv rest.csv --format json
check "rows in several files" "$(totals)" "runs=2 steps=5 failed_steps=2 unchecked=2"
printf '%s\n' run_id,step,ok 1,1,f 2,1,t >rows/tuesday/steps.csv
printf '%s\n' run_id,verified 1,t 2,t >rows/monday/runs.csv
printf '%s\n' run_id,verified 1,f 2,t >rows/tuesday/runs.csv
check "two days" "$(ask "SELECT run_id, verified, every(ok) FROM runs JOIN steps USING (run_id) GROUP BY 1, 2 ORDER BY 1" rows | xargs)" \
    "1|t|t 1-2|f|f 2|t|t 2-2|t|t"

# A retry is one step, and workflows may each count their runs from 1
printf '%s\n' run_id,workflow,tool,arguments,ok 1,shop,pay,7,f 1,shop,pay,7,t 1,shop,mail,7, 1,desk,look,7,f >retried.csv
exits 0 diagnose retried.csv
says output '2 runs, 3 steps (1 failed, 1 passed on a retry, 1 with no outcome)'
says output 'for sharing an id with another workflow: 2 runs'
exits 0 diagnose retried.csv --format json
check "a retry" "$(totals)" "runs=2 steps=3 failed_steps=1 unchecked=2"

{ span 1 1 '' 2 && span 2 1 '' 1; } >crashed.jsonl
exits 0 diagnose crashed.jsonl
says output 'Unchecked, though its root span failed: 1 run.'
exits 0 diagnose crashed.jsonl --verdict root_ok --format json
check "a failed root" "$(totals)" "runs=2 steps=2 failed_steps=1 succeeded=1 failed=1"

# No verdict is said first. Other fields are columns, and no time is invented.
for n in $(seq 60); do
    echo "{\"job\": $n, \"serverRegion\": \"r$((n % 3))\", \"review\": {\"grade\": $((n % 3 == 0 ? 1 : 5))}, \"messages\": $(messages look:fine)}"
done >graded.jsonl
exits 0 diagnose graded.jsonl
[[ $(head -n 1 output) = 'No verdict was found'*'"review.grade"'* ]] || fail "$(cat output)"
exits 0 diagnose graded.jsonl --verdict review.grade
says output '"review.grade" goes up to 5'
lacks output succeeded
exits 0 diagnose graded.jsonl --verdict '$.review.grade >= 4'
says output 'segment: server_region = r0'
check "times" "$(ask "SELECT count(ts), (SELECT count(ts) FROM steps), count(DISTINCT task) FROM runs" graded.jsonl --task job)" "0|0|60"

# Runs ahead of now count, beside one that never ended and one with no time
printf '%s\n' run_id,ts,finished_at,verified a,2126-01-01,2126-01-02,true b,2026-01-01,2026-01-02,false c,2026-01-03,, >times.csv
echo '{"run_id": "d", "verified": true}' >untimed.json
exits 0 diagnose times.csv untimed.json --format json
check "times" "$(totals)" "runs=4 succeeded=2 failed=1 hung=1"
exits 0 diagnose times.csv untimed.json --since 2026-01-01 --until 2026-01-02 --format json
check "a period" "$(totals)" "runs=1 failed=1"
says error 'Left out, for having no time: 1 run.'

check "files left behind" "$(ls -A "$WORK/tmp")" ""
