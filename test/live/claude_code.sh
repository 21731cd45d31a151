# shellcheck shell=bash
# Claude Code: its session file, a fork of it, what it prints, and its spans.
source test/live.sh

stage_coding_agent claude_code <<'END'
('first', 'Bash', '{"command": "ls ."}', true, NULL),
('first', 'Bash', '{"command": "ls missing"}', false, '^Exit code 2\n.*missing'),
('first', 'Edit', '{"file_path": "{HOME}/missing.txt", "old_string": "a", "new_string": "b"}', false, 'does not exist'),
('first', 'Bash', '{"command": "touch refused"}', NULL, NULL),
('fork', 'Bash', '{"command": "ls -a"}', true, NULL)
END
claude=(env ANTHROPIC_BASE_URL=http://127.0.0.1:8099 ANTHROPIC_API_KEY=dummy
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 DISABLE_AUTOUPDATER=1
    # Its spans go to the mock
    CLAUDE_CODE_ENABLE_TELEMETRY=1 CLAUDE_CODE_ENHANCED_TELEMETRY_BETA=1 OTEL_LOG_TOOL_DETAILS=1
    OTEL_TRACES_EXPORTER=otlp OTEL_EXPORTER_OTLP_PROTOCOL=http/json OTEL_EXPORTER_OTLP_ENDPOINT=http://127.0.0.1:8099
    "$LIVE_DIR"/agents/node_modules/@anthropic-ai/claude-code-linux-*/claude -p 'Follow the script.' --allowedTools 'Bash(ls *)')

play_script first "${claude[@]}" --output-format stream-json --verbose
first=$(echo "$STAGE"/.claude/projects/*/*.jsonl)
grep '^{' "$STAGE/log" >"$STAGE/printed.jsonl"
load_files "$first" "$STAGE/printed.jsonl" "$STAGE/spans.jsonl"
play_script fork "${claude[@]}" --continue --fork-session
load_files "$(find "$STAGE/.claude/projects" -name '*.jsonl' ! -path "$first")"

verify <<'END'
\i test/live/coding_agent.sql
SELECT doc AS first FROM sessions WHERE n = 1 \gset
SELECT doc AS printed FROM sessions WHERE n = 2 \gset
SELECT doc AS spans FROM sessions WHERE n = 3 \gset
SELECT doc AS fork FROM sessions WHERE n = 4 \gset
SELECT :'first'::jsonb || :'fork' AS together \gset
CALL check_session(:'first', 'first');
CALL check_session(:'printed', 'first');
CALL check_session(:'together', 'first', 'fork');
CALL check_session(:'fork', 'fork');

-- A session at a terminal queues no prompt
SELECT jsonb_path_query_array(:'fork', '$[*] ? (@.type != "queue-operation")') AS unqueued \gset
CALL check_session(:'unqueued', 'fork');

-- An edit that is found invalid gets no span
SELECT expect('spans', array_agg((step_name, ok, arguments #>> '{}')::text ORDER BY step),
              ARRAY(SELECT (tool, ok, arguments ->> 'command')::text FROM calls WHERE (script, tool) = ('first', 'Bash') ORDER BY n))
FROM otlp_steps(:'spans', '{TOOL}');
SELECT expect('the run', (claimed, tokens)::text, (true, (SELECT sum(tokens) FROM bill WHERE script = 'first'))::text) FROM otlp_runs(:'spans');
END
check_version 'Claude Code' @anthropic-ai/claude-code
