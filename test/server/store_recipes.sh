# shellcheck shell=bash
# The manual's recipes for OTLP and LangGraph, on simulated rows.
source test/lib.sh
source test/stores/recipe.sh

sql <<'END'
CREATE FUNCTION span(id text, parent text, started timestamptz, ended timestamptz, attributes jsonb) RETURNS jsonb LANGUAGE sql AS $$
    SELECT jsonb_build_object('traceId', 't', 'spanId', id, 'parentSpanId', parent, 'startTimeUnixNano', extract(epoch FROM started) * 1e9,
               'endTimeUnixNano', extract(epoch FROM ended) * 1e9, 'attributes',
               (SELECT jsonb_agg(jsonb_build_object('key', key, 'value', jsonb_build_object('stringValue', value))) FROM jsonb_each_text(attributes)))
$$;
CREATE TABLE spans AS
SELECT span(id, parent, t + started * interval '1 s', t + hours * interval '1 h', attributes::jsonb), hours
FROM date_trunc('hour', now() - interval '12 hours') t, (VALUES
    ('z', 'agent', 1, 1, '{"tool.name": "find", "input.value": "q"}'), ('y', 'agent', 1, 1, '{"gen_ai.tool.name": "pay", "error.type": "timeout"}'),
    ('model', 'agent', 2, 1, '{"llm.token_count.total": 7, "llm.cost.total": 0.5}'), ('slow', 'agent', 3, 9, '{"tool.name": "wait"}'),
    ('agent', 'gateway', 0, 9, '{"openinference.span.kind": "AGENT", "llm.token_count.total": 7}')) v(id, parent, started, hours, attributes);
CREATE VIEW batches AS
SELECT format('{"scopeSpans": [{"spans": %s}]}', jsonb_agg(span))::jsonb AS doc FROM spans WHERE hours <= current_setting('test.hours')::int GROUP BY hours;
END
export PGOPTIONS='-c test.hours=1'
recipe 'A table of spans' | sql >/dev/null
check "before the slow spans end" \
    "$(sql -c "CALL agentrel.refresh(as_of => now() - interval '5 hours')" -c 'SELECT count(finished_at) FROM otel_runs')" 0
export PGOPTIONS='-c test.hours=9'
recipe 'A table of spans' | sed -n '/^INSERT/,/;$/p' | sql
check "steps of one millisecond keep their order" \
    "$(sql -c "SELECT string_agg(concat(step_name, error, call IS NOT NULL), ' ' ORDER BY step) FROM otel_steps")" "findt paytimeoutf waitf"
check "the run" "$(sql -c 'SELECT claimed, tokens, cost FROM otel_runs')" "t|7|0.5"
check "a refresh finds spans that started hours ago" \
    "$(sql -c 'CALL agentrel.refresh()' -c 'SELECT sum(runs), sum(steps) FROM agentrel.reliability_daily')" "1|3"
sql -c "INSERT INTO otel_spans (trace_id, span_id, parent_id, ts, ended_at, ok, attributes)
        VALUES ('t', 'first', 'gateway', now() - interval '13 hours', now() - interval '13 hours', false,
                jsonb_build_object('openinference.span.kind', 'AGENT', 'llm.token_count.total', 3))"
check "two agents under one gateway are one run" "$(sql -c 'SELECT claimed, tokens FROM otel_runs')" "f|10"

sql <<'END'
CREATE TABLE checkpoints AS
SELECT 'thread' AS thread_id, '' AS checkpoint_ns, n::text AS checkpoint_id, (n - 1)::text AS parent_checkpoint_id,
       jsonb_build_object('ts', now() + n * interval '1 s') AS checkpoint,
       jsonb_build_object('source', CASE WHEN n IN (1, 5) THEN 'input' ELSE 'loop' END) AS metadata
FROM generate_series(1, 9) n;
CREATE TABLE checkpoint_writes AS
SELECT 'thread' AS thread_id, '' AS checkpoint_ns, n::text AS checkpoint_id, 'task' AS task_id, channel,
       convert_to(CASE channel WHEN 'messages' THEN format('[{"id": ["messages", "%s"], "kwargs": %s}]', class, value) ELSE value END, 'UTF8') AS blob
FROM (VALUES (1, 'messages', 'ToolMessage', '{"name": "history"}'),
             (2, 'messages', 'AIMessage', '{"tool_calls": [{"id": "a", "args": 7}]}'),
             (3, 'messages', 'ToolMessage', '{"name": "find", "tool_call_id": "a", "content": "\u0000"}'), (4, '__error__', NULL, '{"name": "GraphInterrupt"}'),
             (6, 'messages', 'ToolMessage', '{"name": "pay", "status": "error", "content": "no"}'), (7, 'branch:to:model', NULL, 'not JSON'),
             (8, '__error__', NULL, '{"name": "RangeError", "message": "far"}'),
             (9, 'messages', 'ToolMessage', '{"name": "drop", "status": "error", "content": "User rejected the tool call for `drop`"}')) v(n, channel, class, value);
END
recipe "LangGraph's steps" | sql >/dev/null
check "LangGraph" "$(sql -c "SELECT string_agg(concat_ws('/', run_id, step_name, ok, error, arguments), ' ' ORDER BY ts) FROM langgraph_steps")" \
    "1/find/t/7 5/pay/f/no 5/(node error)/f/far 5/drop"
