\i test/prelude.sql

-- Damages good documents at random. A reader must give rows or refuse the input; FUZZ_ROUNDS makes the run longer.
\set rounds 3000
\getenv rounds FUZZ_ROUNDS
SET client_min_messages = error;
SELECT FROM setseed(0.25);

CREATE TABLE seeds (format text, doc jsonb);
INSERT INTO seeds VALUES ('otlp', '[{"resourceSpans": [{"resource": {"attributes": [{"key": "r", "value": {"boolValue": true}}]},
    "scopeSpans": [{"scope": {}, "spans": [
        {"traceId": "AAECAwQFBgcICQoLDA0O/w==", "spanId": "+/8AAAAAAAE=", "startTimeUnixNano": 1, "name": "a", "status": {"code": 2},
         "events": [{"attributes": [{"key": "exception.type", "value": {"stringValue": "E"}}]}]},
        {"traceId": "000102030405060708090a0b0c0d0eff", "spanId": "02", "parentSpanId": "fbff000000000001",
         "startTimeUnixNano": "2", "endTimeUnixNano": "3", "status": {"code": "STATUS_CODE_OK", "message": ""},
         "attributes": [{"key": "openinference.span.kind", "value": {"stringValue": "TOOL"}},
             {"key": "a", "value": {"arrayValue": {"values": [{"intValue": "1"}, {"doubleValue": 0.5}]}}},
             {"key": "o", "value": {"kvlistValue": {"values": [{"key": "k", "value": {"bytesValue": "AA=="}}]}}}]}]}]}]},
    {"resource": {}, "scopeSpans": [{"spans": [
        {"traceId": "000102030405060708090a0b0c0d0eff", "spanId": "03", "parentSpanId": "02", "startTimeUnixNano": 2, "endTimeUnixNano": 3,
         "attributes": [{"key": "error.type", "value": {"stringValue": "E"}}, {"key": "ai.toolCall.name", "value": {"stringValue": "t"}},
             {"key": "input.value", "value": {"stringValue": "{}"}}, {"key": "llm.cost.total", "value": {"doubleValue": 0.5}},
             {"key": "gen_ai.usage.input_tokens", "value": {"intValue": 7}}, {"key": "llm", "value": {"kvlistValue": {"values": [
                 {"key": "cost.prompt_details.input", "value": {"stringValue": "\"1\""}}]}}}, {"key": "logfire.level_num", "value": {"intValue": 17}},
             {"key": "gen_ai.tool.status", "value": {"stringValue": "error"}}, {"key": "mlflow.spanType", "value": {"stringValue": "\"TOOL\""}}]}]}]},
    {"resourceLogs": []}]'),
    ('messages', '[{"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "a"}}, {"id": "1", "function": {}}]},
        {"role": "tool", "tool_call_id": "1", "content": "Error: \"é\""}, {"role": "tool", "content": {"type": "x"}, "status": "error"},
        {"role": "assistant", "content": [{"type": "tool_use", "id": "2", "name": "b"}], "function_call": {"name": "c"}},
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "2", "is_error": true, "content": [{"text": "no"}]}]}]'),
    ('items', '{"input": [{"type": "function_call", "call_id": "1", "name": "a", "arguments": "{\"a\": [1]}", "timestamp": "2026-01-01T00:00:00Z"},
        {"type": "function_call_output", "call_id": "1", "output": "{\"output\": \"x\", \"metadata\": {\"exit_code\": 1}}"},
        {"role": "model", "parts": [{"functionCall": {"name": "b", "args": {}}}], "usageMetadata": {"totalTokenCount": 3}},
        {"role": "ai", "eval_count": 0, "meta": {"usage": {"billed_units": {"input_tokens": 1, "input_token_details": {"cache_read": 2}}}}},
        {"role": "tool", "content": "Traceback (\n a\nE: Cancelled by user\n</bash_metadata>"},
        {"content": {"parts": [{"functionResponse": {"name": "b", "response": {"error": {"type": "t", "message": "m"}}}}]}},
        {"info": {"role": "assistant"}, "parts": [{"type": "tool-c", "state": "output-error"}, {"type": "tool", "state": {"input": 1}}]},
        {"id": ["AIMessage"], "kwargs": {"content": "<tool_call>", "invalid_tool_calls": [{"id": "2"}], "additional_kwargs": {"tool_calls": []}}},
        {"role": "assistant", "action": "ls -F"}, {"role": "user", "content": "<returncode>1"}, {"role": "tool", "tool_call_ids": ["2", "3"]}],
        "output": [{"choices": [{"message": {"role": "assistant"}}], "created": 1767225600}], "usage": {"input_tokens": 1}}'),
    ('logs', '[{"uuid": "u", "message": {"role": "assistant", "id": "m", "usage": {"input_tokens": 1}, "content": [{"type": "tool_use", "id": "1"}]}},
        {"type": "event_msg", "payload": {"type": "exec_command_end", "call_id": "1", "exit_code": 1, "result": {"Ok": {"isError": true}}}},
        {"type": "event_msg", "payload": {"type": "token_count", "info": {"total_token_usage": {"total": 2}, "last_token_usage": {"total": 2}}}},
        {"payload": {"type": "shell_call_output", "call_id": "1", "output": [{"text": "Wall time: 1\nExit code: 1\nOutput:\n"}, {"stdout": ""}]}},
        {"item": {"type": "command_execution", "id": "2", "status": "in_progress"}}, {"type": "turn.completed", "usage": {"output_tokens": 1}},
        {"step_id": 1, "source": "agent", "tool_calls": [{"function_name": "a"}], "observation": {"results": [{"content": "x"}]}},
        {"type": "ToolCallRequestEvent", "content": [{"id": "3"}]}, {"type": "ToolCallExecutionEvent", "content": [{"call_id": "3"}]}]'),
    ('claude', '[{"type": "tools-used", "tools": ["a"], "sessionId": "s"}, {"type": "api-request-blob", "sessionId": "s", "message": {"role": "user"}},
        {"type": "assistant", "uuid": "1", "timestamp": "2026-01-01T00:00:00Z", "message": {"role": "assistant", "id": "m", "model": "m",
         "usage": {"input_tokens": 1, "cache": {"read": 2}, "cost": {"total": 0.5}}, "content": [{"type": "tool_use", "id": "1", "name": "a", "input": "{}"}]}},
        {"type": "user", "uuid": "2", "toolDenialKind": "k", "permissionDecision": {"decision": "reject"},
         "tool_result_meta": [{"id": "1", "non_execution_kind": "k"}], "message": {"role": "user", "content": [
            {"type": "tool_result", "tool_use_id": "1", "is_error": true, "content": "<tool_use_error>Error: a.CancelledError: Tool ''a'' timed"}]}},
        {"type": "tool-time", "data": {"call_id": "1"}}, {"type": "result", "modelUsage": {"m": {"inputTokens": 9}}, "total_cost_usd": 1}]'),
    ('codex', '[{"type": "session_meta", "timestamp": 1, "payload": {"forked_from_id": "p"}}, {"type": "session_meta", "timestamp": 1, "payload": {}},
        {"type": "response_item", "timestamp": 1, "payload": {"type": "function_call", "call_id": "0"}},
        {"type": "event_msg", "timestamp": 1, "payload": {"type": "task_started", "started_at": 1}},
        {"type": "response_item", "payload": {"type": "custom_tool_call", "call_id": "1", "name": "exec", "input": "a"}},
        {"type": "response_item", "payload": {"type": "custom_tool_call", "call_id": "2", "name": "exec", "input": "b"}},
        {"type": "token_usage_record", "payload": {"usage": {"total_tokens": 2}}},
        {"type": "event_msg", "payload": {"type": "item_completed", "item": {"id": "e", "command": ["sh", "b"], "status": "failed", "exit_code": 2}}},
        {"type": "response_item", "payload": {"type": "custom_tool_call_output", "call_id": "1",
         "output": [{"text": "Script failed\nWall time 1\nOutput:\n"}, {"text": "Script error:\nno"}]}},
        {"type": "event_msg", "payload": {"type": "turn_aborted"}}]'),
    ('gemini', '[{"sessionId": "s", "projectHash": "p"}, {"id": "m", "type": "gemini", "toolCalls": [{"id": "1", "name": "a", "status": "scheduled"}]},
        {"$set": {"messages": [{"id": "m", "type": "gemini", "tokens": {"input": 1, "thoughts": 1}, "toolCalls": [{"id": "1", "name": "a", "status": "success",
         "result": [{"functionResponse": {"response": {"output": "<untrusted_context>\nOutput: a\nExit Code: 2\nSignal: 9\n</untrusted_context>"}}}]}]}]}},
        {"type": "user", "content": [{"functionResponse": {"id": "1", "response": {"error": "[Operation Cancelled]"}}}]}]'),
    ('forks', '[{"type": "queue-operation", "sessionId": "b", "timestamp": 5},
        {"type": "assistant", "sessionId": "b", "requestSessionId": "a", "timestamp": 1, "message": {"role": "assistant"}},
        {"type": "result", "permission_denials": [{"tool_use_id": "1"}]}, {"type": "session", "timestamp": 5, "parentSession": "a"},
        {"type": "message", "timestamp": 1, "message": {"role": "toolResult", "toolCallId": "1"}},
        {"type": "message", "timestamp": 6, "message": {"role": "assistant", "content": [{"type": "toolCall", "id": "1"}]}},
        {"type": "item.completed", "item": {"id": "2", "type": "command_execution", "status": "failed", "exit_code": -1, "aggregated_output": "`a` rejected: "}}]'),
    ('streams', '[{"type": "message_start", "message": {"type": "message"}}, {"type": "content_block_start", "content_block": {"type": "tool_use", "id": "1"}},
        {"type": "response.output_item.added", "item": {"type": "function_call", "call_id": "1"}}, {"object": "chat.completion.chunk", "choices": []},
        {"choices": [{"delta": {"tool_calls": [{"id": "1"}]}}]}, {"responseId": "r", "candidates": [], "usageMetadata": {"totalTokenCount": 1}},
        {"type": "assistant", "uuid": "0", "forkedFrom": {}, "message": {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "input": {}}]}},
        {"type": "assistant", "uuid": "1", "message": {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "input": {}}]}},
        {"type": "user", "uuid": "2", "version": "2", "message": {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "is_error": true, "content": "no"}]}},
        {"type": "user", "uuid": "3", "message": {"role": "user", "content": [{"type": "text", "text": "[Request interrupted by user for tool use]"}]}}]'),
    ('outputs', '[{"trace_id": "t", "span_id": "1", "ts": 1, "ended_at": 2, "name": "plan", "input": "tail a",
         "output": "Traceback (most recent call last):\n a\nE: not found\n", "attributes": {"ag.type.node": "task", "codex.turn.token_usage.total_tokens": 2}},
        {"trace_id": "t", "span_id": "2", "parent_id": "1", "ts": 1, "attributes": {"lk.function_tool.name": "getLogs", "lk.function_tool.is_error": false,
         "lk.function_tool.arguments": {"cmd": "cat a"}, "lk.function_tool.output": {"result": "Error: a\n b"}, "lk.tts_metrics": "{\"input_tokens\": 1}"}},
        {"trace_id": "t", "span_id": "3", "ts": 1, "kind": "tool", "input": {"q": "error", "cmd": "ls a"}, "output": [{"text": "Error: a"}],
         "attributes": {"ag": {"metrics": {"costs": {"cumulative": {"total": 1}}}}}},
        {"trace_id": "t", "span_id": "4", "ts": 1, "spare": {"batch": [{"type": "span-create", "body": {}}]}}]'),
    ('opencode', '{"info": {"time": {"created": 5}}, "messages": [{"info": {"role": "assistant", "time": {"created": 1}}, "parts": []},
        {"info": {"role": "assistant", "modelID": "m", "time": {"created": 6}}, "parts": [{"type": "tool", "state": {"status": "error"}}]},
        {"type": "tool_use", "sessionID": "s", "part": {"type": "tool", "callID": "1", "state": {"status": "completed", "metadata": {"exit": 2}}}},
        {"type": "step_finish", "sessionID": "s", "part": {"tokens": {"input": 1, "cache": {"read": 2}}, "cost": 0.5}}]}'),
    ('records', '[{"id": "t", "timestamp": "2026-01-01T00:00:00Z", "name": "n", "userId": "u", "scores": [1], "observations": [
            {"id": "1", "type": "TOOL", "name": "a", "startTime": 1, "endTime": 3, "input": {"a": 1}, "level": "ERROR", "statusMessage": "GraphInterrupt"},
            {"id": "2", "type": "GENERATION", "startTime": 1, "endTime": 3, "usageDetails": {"input": 1}, "costDetails": {"total": 0.5}}]},
        {"runs": [{"id": "r", "run_type": "chain", "start_time": 1, "end_time": 9, "status": "interrupted", "child_runs": [
            {"id": "3", "run_type": "tool", "name": "a", "start_time": 2, "error": "no", "outputs": {"isError": true}, "total_tokens": 2},
            {"id": "7", "run_type": "llm", "start_time": 3, "outputs": {"generations": [[{"message": {"kwargs": {"usage_metadata": {"total": 1}}}}]]}}]}]},
        {"trace_id": "t", "span_id": "4", "parent_id": "1", "name": "tools/call a", "ts": 2, "ended_at": 3, "status": {"code": 2, "message": "m"},
         "attributes": {"mcp.method.name": "tools/call", "gen_ai.tool.call.id": "c", "output.value": "\"{}\""}, "events": [{"attributes": {"exception.type": "E"}}]},
        {"context": {"trace_id": "t", "span_id": "5"}, "parent_id": "t", "ts": 2, "ended_at": 3, "ok": true,
         "attributes": [{"key": "gen_ai.tool.name", "value": {"stringValue": "a"}}]},
        {"trace_id": "t", "span_id": "6", "parent_id": "5", "ts": 2, "kind": "agent", "attributes": {"span.type": "tool.blocked_on_user", "decision": "reject"}}]'),
    ('files', '[{"run_id": 1, "tool": "a", "status": "error", "error": "Cancelled by user", "input_tokens": 1, "args": "{}", "ts": 1772357400},
        {"run_id": 1, "step": 2, "exit_code": 0, "usage": {"billed_units": {"input_tokens": 1}}, "region": "eu"},
        {"run_id": 1, "status": "paused", "scores": [{"name": "v", "value": 1}, {"name": "v", "stringValue": "fail"}]},
        {"run_id": 2, "v": 4, "steps": [{"tool": "a", "ok": true}]}, {"task_id": 1, "reward_info": {"reward": 1}, "messages": [{"role": "user"}]}]'),
    ('browserbash', '[{"type": "test_start", "test": "a"}, {"type": "step", "step": 1, "status": "running", "action": "x", "test": "a"},
        {"type": "step", "step": 1, "status": "failed", "remark": "é\n", "cached": true, "test": "a"},
        {"type": "step", "step": 1, "status": "passed", "test": "a", "cell": "b"},
        {"type": "run_end", "status": "passed", "duration_ms": 1, "steps_executed": 1, "test": "a",
         "assertions": {"details": [{"passed": true}, {"passed": false, "judged": true}]}}, {"type": "test_end", "test": "a"}]');

CREATE TABLE parts AS
WITH RECURSIVE walk(format, path, value) AS (
    SELECT format, '{}'::text[], doc FROM seeds
    UNION ALL
    SELECT format, path || key, child
    FROM walk, LATERAL (SELECT * FROM jsonb_each(CASE jsonb_typeof(value) WHEN 'object' THEN value END)
                        UNION ALL
                        SELECT (n - 1)::text, e FROM jsonb_array_elements(CASE jsonb_typeof(value) WHEN 'array' THEN value END)
                                                     WITH ORDINALITY a(e, n)) c(key, child))
SELECT * FROM walk WHERE path <> '{}';

CREATE FUNCTION any_of(choices anyarray) RETURNS anyelement LANGUAGE sql AS $$
    SELECT choices[1 + floor(random() * cardinality(choices))]
$$;

-- Drops a part, or puts an odd value or another part in its place
CREATE FUNCTION reshape(doc jsonb, paths text[], spares jsonb[]) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    path text[] := any_of(paths);
    odd jsonb[] := ARRAY['null', 'true', '0', '-1', '2', '1.5', '1e400', '9223372036854775807', '""', '"0"', '"1e999999"', '"____"',
                         '"============"', '"AAAAAAAAAAAA"', '"ééééééééééé=="', '[]', '{}', '[[]]', '[null]', '{"": {}}'];
BEGIN
    RETURN CASE floor(random() * 4) WHEN 0 THEN doc #- path
                                    WHEN 1 THEN jsonb_set(doc, path, any_of(odd))
                                    WHEN 2 THEN jsonb_set(doc, path, any_of(spares))
                                    ELSE jsonb_insert(doc, path, doc #> path) END;
EXCEPTION WHEN data_exception THEN
    RETURN doc;
END $$;

CREATE FUNCTION garble(content text) RETURNS text LANGUAGE sql AS $$
    SELECT overlay(content PLACING any_of(ARRAY['', '"', '\', '\u', '\u0000', '\ud83d', '\ude00', '{', '}', '[', ']', ',', ':', E'\n', E'\r',
                                                U&'\FEFF', 'NaN', '-Infinity', '9', '_', repeat('[', 50000)])
                   FROM 1 + floor(random() * length(content))::int FOR any_of(ARRAY[0, 0, 1, 5, 100000]))
$$;

-- Reads every column, and passes the steps on
CREATE FUNCTION feed(format text, content text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    BEGIN
        PERFORM r::text FROM read_file(content, 'a.json', any_of(ARRAY[NULL, 'v', '$.v > 3'])) r;
    EXCEPTION WHEN data_exception OR no_data_found THEN
        IF format = 'files' THEN
            RAISE data_exception;
        END IF;
    END;
    CASE format
    WHEN 'files' THEN NULL;
    WHEN 'otlp', 'records', 'outputs' THEN
        -- It has to tell spans from a transcript before it refuses them
        BEGIN
            PERFORM FROM json_documents(content), tool_calls(doc);
        EXCEPTION WHEN data_exception THEN NULL;
        END;
        PERFORM r::text FROM json_documents(content), otlp_runs(doc) r;
        PERFORM s::text, span_call(attributes), span_tokens(attributes), span_cost(attributes) FROM json_documents(content), otlp_spans(doc) s;
        PERFORM report(summarize(run_id, step, ok)) FROM json_documents(content), otlp_steps(doc, any_of(ARRAY[NULL, '{tool}'])::text[]);
    WHEN 'browserbash' THEN
        PERFORM d::text FROM json_documents(content, skip_bad_lines => true) d;
        PERFORM r::text FROM browserbash_run(content) r;
        PERFORM max(s::text), report(summarize(run, step, ok)) FROM browserbash_steps(content) s;
    ELSE
        PERFORM classify_failure(content);
        PERFORM max(c::text), trace_agg(step, ok) FROM json_documents(content), tool_calls(doc) c;
        PERFORM _read_transcript(doc)::text FROM json_documents(content);
    END CASE;
END $$;

-- The share of the inputs that was accepted
CREATE FUNCTION fuzz(kind text, seed jsonb, rounds bigint) RETURNS float8 LANGUAGE plpgsql AS $$
DECLARE
    paths text[] := ARRAY(SELECT path::text FROM parts WHERE format = kind);
    spares jsonb[] := ARRAY(SELECT value FROM parts WHERE format = kind);
    accepted bigint := 0;
    doc jsonb;
    content text;
BEGIN
    FOR round IN 1..rounds LOOP
        doc := seed;
        FOR change IN 0..floor(random() * 3) LOOP
            doc := coalesce(reshape(doc, paths, spares), doc);
        END LOOP;
        content := CASE kind WHEN 'browserbash' THEN (SELECT string_agg(e::text, E'\n') FROM jsonb_array_elements(doc) e) ELSE doc::text END;
        IF random() < 0.3 THEN
            content := garble(content);
        END IF;
        BEGIN
            PERFORM feed(kind, content);
            accepted := accepted + 1;
        EXCEPTION
            WHEN data_exception OR program_limit_exceeded THEN NULL;
            WHEN OTHERS THEN RAISE '% (%) for %', SQLERRM, SQLSTATE, content;
        END;
    END LOOP;
    RETURN accepted::float8 / rounds;
END $$;

SELECT expect(format || ': some inputs read and some refused', fuzz(format, doc, :rounds / 5) BETWEEN 0.1 AND 0.9) FROM seeds;
