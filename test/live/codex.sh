# shellcheck shell=bash
# Codex: a model that calls its tools from scripts, a fork of that session, and a model that calls them directly, with what it prints.
source test/live.sh

stage_coding_agent codex <<'END'
('scripts', 'exec', to_jsonb('text((await tools.exec_command({cmd: "ls ."})).output)'::text), true, NULL),
('scripts', 'exec', to_jsonb('text((await tools.exec_command({cmd: "ls missing"})).output)'::text), false, '^Exit code 2\n.*missing'),
('scripts', 'exec', to_jsonb('await tools.apply_patch("*** Begin Patch\n*** Delete File: missing\n*** End Patch")'::text), false, '^apply_patch'),
('scripts', 'exec', to_jsonb('await tools.exec_command({cmd: "touch refused"})'::text), NULL, NULL),
('fork', 'exec', to_jsonb('text(6 * 7)'::text), true, NULL),
('direct', 'exec_command', '{"cmd": "ls ."}', true, NULL),
('direct', 'exec_command', '{"cmd": "ls missing"}', false, '^Exit code 2\n.*missing'),
('direct', 'apply_patch', '"*** Begin Patch\n*** Delete File: missing\n*** End Patch"', false, '^apply_patch'),
('direct', 'exec_command', '{"cmd": "touch refused"}', NULL, NULL)
END
mkdir -p "$STAGE/.codex/rules"
echo 'prefix_rule(pattern = ["touch"], decision = "prompt")' >"$STAGE/.codex/rules/default.rules"
cat >"$STAGE/.codex/config.toml" <<'END'
model_provider = "mock"
sandbox_mode = "workspace-write"
check_for_update_on_startup = false
analytics.enabled = false
model_providers.mock = {name = "mock", base_url = "http://127.0.0.1:8099/v1", env_key = "MOCK_KEY", wire_api = "responses"}
END

# play_codex SCRIPT ARGUMENT...: plays it, and loads the session's file
play_codex() {
    play_script "$1" env MOCK_KEY=dummy "$LIVE_DIR/agents/node_modules/.bin/codex" exec "${@:2}" --skip-git-repo-check 'Follow the script.'
    SESSION=$(find "$STAGE/.codex/sessions" -name 'rollout-*.jsonl' -newer "$STAGE/$1" | sort | tail -n 1)
    load_files "$SESSION"
}
play_codex scripts
play_codex fork fork "$(head -n 1 "$SESSION" | jq -r .payload.id)"
play_codex direct -m gpt-5.5 --json
grep '^{' "$STAGE/log" >"$STAGE/printed.jsonl"
load_files "$STAGE/printed.jsonl"

verify <<'END'
\i test/live/coding_agent.sql
SELECT format('CALL check_session(%L, %L)', doc, ('{scripts,fork,direct}'::text[])[n]) FROM sessions WHERE n < 4 ORDER BY n \gexec
SELECT expect('sessions', count(*), 4) FROM sessions;

-- It prints nothing of a patch that does not apply
SELECT expect('what it prints', (array_agg(ok ORDER BY step), sum(tokens))::text,
              (ARRAY(SELECT ok FROM calls WHERE (script, tool) = ('direct', 'exec_command') ORDER BY n),
               (SELECT sum(tokens) FROM bill WHERE script = 'direct'))::text)
FROM tool_calls((SELECT doc FROM sessions WHERE n = 4));
END
check_version Codex @openai/codex
