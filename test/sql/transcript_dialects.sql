\i test/prelude.sql
SET client_min_messages = warning;

-- One run in each dialect: "find" passes, "pay" fails, and "mail" gets no result
CREATE TABLE dialects (name text, doc jsonb);
INSERT INTO dialects VALUES
('OpenAI chat', '[{"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "find", "arguments": "{\"q\": 1}"}}]},
    {"role": "tool", "tool_call_id": "1", "content": "found"},
    {"choices": [{"message": {"role": "assistant", "tool_calls": [{"id": "2", "function": {"name": "pay"}}, {"id": "3", "function": {"name": "mail"}}]}}]},
    {"role": "tool", "tool_call_id": "2", "content": "ValueError: no funds"}]'),
('Responses', '{"input": [{"role": "user", "content": "go"}, {"type": "reasoning", "id": "r"},
    {"type": "function_call", "id": "x", "call_id": "1", "name": "find", "arguments": "{\"q\": 1}", "status": "completed"},
    {"type": "function_call_output", "call_id": "1", "output": "found"}],
    "output": [{"type": "mcp_call", "id": "2", "name": "pay", "error": "no funds"},
    {"type": "custom_tool_call", "call_id": "3", "name": "mail", "status": "completed"}]}'),
('Anthropic', '{"messages": [{"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "find", "input": {"q": 1}},
    {"type": "tool_use", "id": "2", "name": "pay"}, {"type": "server_tool_use", "id": "3", "name": "mail"}]},
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "2", "is_error": true, "content": "no funds"},
    {"type": "tool_result", "tool_use_id": "1"}]}]}'),
('Gemini', '{"contents": [{"parts": [{"text": "go"}]}, {"role": "model", "parts": [{"functionCall": {"name": "find", "args": {"q": 1}}},
    {"function_call": {"name": "pay"}}, {"functionCall": {"name": "mail"}}]},
    {"role": "user", "parts": [{"functionResponse": {"name": "pay", "response": {"error": "no funds"}}},
    {"functionResponse": {"name": "find", "response": {"output": "found"}}}]}]}'),
('Google ADK', '{"events": [{"author": "a", "actions": {}},
    {"content": {"role": "model", "parts": [{"functionCall": {"id": "1", "name": "find", "args": {"q": 1}}},
    {"functionCall": {"id": "2", "name": "pay"}}, {"functionCall": {"id": "3", "name": "mail"}}]}},
    {"content": {"role": "user", "parts": [{"functionResponse": {"id": "1", "response": {"status": "success"}}},
    {"functionResponse": {"id": "2", "response": {"status": "error", "error_message": "no funds"}}}]}}]}'),
('Gemini CLI', '{"messages": [{"type": "info", "content": "hi"}, {"type": "gemini", "toolCalls": [
    {"id": "1", "name": "find", "args": {"q": 1}, "status": "success"},
    {"id": "2", "name": "pay", "status": "error", "result": [{"functionResponse": {"response": {"error": "no funds"}}}]},
    {"id": "3", "name": "mail", "status": "cancelled"}]}]}'),
('Bedrock', '[{"output": {"message": {"role": "assistant", "content": [{"toolUse": {"toolUseId": "1", "name": "find", "input": {"q": 1}}},
    {"toolUse": {"toolUseId": "2", "name": "pay"}}, {"toolUse": {"toolUseId": "3", "name": "mail"}}]}}},
    {"role": "user", "content": [{"toolResult": {"toolUseId": "1", "content": [{"json": {"rows": 1}}]}},
    {"toolResult": {"toolUseId": "2", "status": "error", "content": [{"text": "no funds"}]}}]}]'),
('LangChain, with calls both in the content and in a list', '[{"type": "human", "content": "go"},
    {"type": "ai", "content": [{"type": "tool_use", "id": "1", "name": "find", "input": {"q": 1}}],
     "tool_calls": [{"id": "1", "name": "find", "args": {"q": 1}, "type": "tool_call"}, {"id": "2", "name": "pay"}, {"id": "3", "name": "mail"}]},
    {"type": "tool", "tool_call_id": "1", "status": "success", "content": "found"},
    {"type": "tool", "tool_call_id": "2", "status": "error", "content": "no funds"}]'),
('LangChain, as dicts', '[{"type": "ai", "data": {"content": "", "tool_calls": [{"id": "1", "name": "find", "args": {"q": 1}}],
     "invalid_tool_calls": [{"id": "2", "name": "pay", "args": "{", "error": "no funds"}]}},
    {"type": "tool", "data": {"tool_call_id": "1", "content": "found"}},
    {"type": "ai", "data": {"additional_kwargs": {"function_call": {"name": "mail"}}}}]'),
('LangChain, dumped', '[{"lc": 1, "type": "constructor", "id": ["langchain", "AIMessage"], "kwargs": {
     "tool_calls": [{"id": "1", "name": "find", "args": {"q": 1}}, {"id": "2", "name": "pay"}, {"id": "3", "name": "mail"}]}},
    {"lc": 1, "type": "constructor", "id": ["langchain", "ToolMessage"], "kwargs": {"tool_call_id": "1", "content": "found"}},
    {"lc": 1, "type": "constructor", "id": ["langchain", "ToolMessage"], "kwargs": {"tool_call_id": "2", "status": "error", "content": "no funds"}}]'),
('Inspect AI', '{"samples": [{"input": [], "messages": [{"role": "assistant", "tool_calls": [{"id": "1", "function": "find", "arguments": {"q": 1}},
    {"id": "2", "function": "pay"}, {"id": "3", "function": "mail"}]}, {"id": "m", "role": "tool", "tool_call_id": "1", "function": "find"},
    {"role": "tool", "tool_call_id": "2", "content": "", "error": {"type": "limit", "message": "no funds"}}]}]}'),
('Agno', '[{"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "find", "arguments": {"q": 1}}},
    {"id": "2", "function": {"name": "pay"}}, {"id": "3", "function": {"name": "mail"}}]},
    {"role": "tool", "tool_call_id": "1", "tool_call_error": false}, {"role": "tool", "tool_name": "pay", "tool_call_error": true, "content": "no funds"}]'),
('AutoGen', '[{"type": "ToolCallRequestEvent", "content": [{"id": "1", "name": "find", "arguments": "{\"q\": 1}"}, {"id": "", "name": "pay"}]},
    {"type": "ToolCallExecutionEvent", "content": [{"call_id": "1", "is_error": false}, {"call_id": "", "name": "pay", "is_error": true, "content": "no funds"}]},
    {"type": "ToolCallSummaryMessage", "tool_calls": [{"id": "1", "name": "find"}]}, {"type": "AssistantMessage", "content": [{"id": "3", "name": "mail"}]}]'),
('Pydantic AI', '[{"kind": "response", "parts": [{"part_kind": "tool-call", "tool_name": "find", "tool_call_id": "1", "args": {"q": 1}},
    {"part_kind": "tool-call", "tool_name": "pay", "tool_call_id": "2"}, {"part_kind": "tool-call", "tool_name": "mail", "tool_call_id": "3"}]},
    {"kind": "request", "parts": [{"part_kind": "tool-return", "tool_call_id": "1", "outcome": "success"},
    {"part_kind": "retry-prompt", "tool_name": "pay", "tool_call_id": "2", "content": "no funds"}, {"part_kind": "retry-prompt", "tool_call_id": "9"}]}]'),
('AI SDK, for the model', '[{"role": "assistant", "content": [{"type": "tool-call", "toolCallId": "1", "toolName": "find", "input": {"q": 1}},
    {"type": "tool-call", "toolCallId": "2", "toolName": "pay"}, {"type": "tool-call", "toolCallId": "3", "toolName": "mail"}]},
    {"role": "tool", "content": [{"type": "tool-result", "toolCallId": "1", "output": {"type": "json", "value": 1}},
    {"type": "tool-result", "toolCallId": "2", "output": {"type": "error-text", "value": "no funds"}}]}]'),
('AI SDK, for the page', '[{"role": "assistant", "parts": [{"type": "step-start"},
    {"type": "tool-find", "toolCallId": "1", "state": "output-available", "input": {"q": 1}, "output": 1},
    {"type": "dynamic-tool", "toolName": "pay", "toolCallId": "2", "state": "output-error", "errorText": "no funds"},
    {"type": "tool-invocation", "toolInvocation": {"toolName": "mail", "toolCallId": "3", "state": "call"}}],
    "toolInvocations": [{"toolName": "mail", "toolCallId": "3", "state": "call"}]}]'),
('opencode', '{"messages": [{"info": {"role": "assistant"}, "parts": [
    {"type": "tool", "callID": "1", "tool": "find", "state": {"status": "completed", "input": {"q": 1}, "output": "found"}},
    {"type": "tool", "callID": "2", "tool": "pay", "state": {"status": "error", "error": "no funds"}},
    {"type": "tool", "callID": "3", "tool": "mail", "state": {"status": "running"}}]}]}'),
('ATIF', '{"steps": [{"step_id": 1, "source": "agent", "is_copied_context": true, "tool_calls": [{"function_name": "old"}]},
    {"step_id": 2, "source": "agent", "message": "", "tool_calls": [{"tool_call_id": "1", "function_name": "find", "arguments": {"q": 1}},
    {"tool_call_id": "2", "function_name": "pay"}], "observation": {"results": [{"source_call_id": "2", "content": "Error: no funds"},
    {"content": "found"}, {"content": "The sandbox was reset."}]}},
    {"step_id": 3, "source": "agent", "tool_calls": [{"tool_call_id": "3", "function_name": "mail"}]},
    {"step_id": 4, "source": "system", "observation": {"results": [{"content": "Summarised."}]}}]}'),
('Claude Code, with a line written twice', '[{"type": "summary"},
    {"type": "assistant", "uuid": "a", "message": {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "find", "input": {"q": 1}}]}},
    {"type": "assistant", "uuid": "b", "message": {"role": "assistant", "content": [{"type": "tool_use", "id": "2", "name": "pay"}]}},
    {"type": "assistant", "uuid": "a", "message": {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "find", "input": {"q": 1}}]}},
    {"type": "progress", "toolUseID": "1", "data": {"message": {"role": "assistant", "content": [{"type": "tool_use", "id": "9"}]}}},
    {"type": "user", "uuid": "c", "toolUseResult": {"stdout": ""}, "message": {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1"},
    {"type": "tool_result", "tool_use_id": "2", "is_error": true, "content": "no funds"}]}},
    {"type": "assistant", "uuid": "d", "message": {"role": "assistant", "content": [{"type": "tool_use", "id": "3", "name": "mail"}]}}]'),
('Codex, with a failure that only an event shows', '[{"type": "session_meta", "payload": {}}, {"type": "turn_context", "payload": {"model": "m"}},
    {"type": "response_item", "payload": {"type": "function_call", "call_id": "1", "name": "find", "arguments": "{\"q\": 1}"}},
    {"type": "response_item", "payload": {"type": "function_call", "call_id": "2", "name": "pay"}},
    {"type": "event_msg", "payload": {"type": "exec_command_end", "call_id": "1", "exit_code": 0}},
    {"type": "event_msg", "payload": {"type": "mcp_tool_call_end", "call_id": "2", "result": {"Err": "no funds"}}},
    {"type": "response_item", "payload": {"type": "function_call_output", "call_id": "1", "output": "found"}},
    {"type": "response_item", "payload": {"type": "function_call_output", "call_id": "2", "output": "sorry"}},
    {"type": "response_item", "payload": {"type": "function_call", "call_id": "3", "name": "mail"}}]'),
('codex exec', '[{"type": "thread.started"},
    {"type": "item.started", "item": {"id": "1", "type": "mcp_tool_call", "tool": "find", "arguments": {"q": 1}, "status": "in_progress"}},
    {"type": "item.completed", "item": {"id": "1", "type": "mcp_tool_call", "tool": "find", "status": "completed"}},
    {"type": "item.completed", "item": {"id": "2", "type": "mcp_tool_call", "tool": "pay", "status": "failed", "error": {"message": "no funds"}}},
    {"type": "item.started", "item": {"id": "3", "type": "mcp_tool_call", "tool": "mail", "status": "in_progress"}}, {"type": "turn.completed"}]');

SELECT expect(name, concat_ws(' ', trace_agg(step, ok), string_agg(step_name, ',' ORDER BY step), min(arguments::text) FILTER (WHERE step = 1),
                              string_agg(substring(error FROM 'no funds'), '')),
              '.x? find,pay,mail {"q": 1} no funds')
FROM dialects LEFT JOIN tool_calls(doc) ON true GROUP BY name ORDER BY name COLLATE "C";
SELECT expect('an array of one transcript is that transcript', count(*), 0) FROM dialects
WHERE ARRAY(SELECT c FROM tool_calls(doc) c) IS DISTINCT FROM ARRAY(SELECT c FROM tool_calls(jsonb_build_array(doc)) c);

CREATE FUNCTION marks(doc jsonb) RETURNS text LANGUAGE sql AS $$
    SELECT string_agg(concat(step_name, CASE WHEN ok THEN '.' WHEN NOT ok THEN 'x' ELSE '?' END, error), ' ') FROM tool_calls(doc)
$$;
SELECT expect(label, marks(doc::jsonb), want) FROM (VALUES
    ('SWE-agent: a list of ids', '{"trajectory": [{}], "history": [{"role": "assistant", "action": "a", "tool_calls": [{"id": "1", "name": "a"},
        {"id": "2", "name": "b"}]}, {"role": "tool", "tool_call_ids": ["2", "1"], "content": "Error"}]}', 'axError bxError'),
    ('SWE-agent: commands in text', '[{"role": "assistant", "action": " ls -F\n"}, {"role": "user", "content": "a.py"},
        {"role": "user", "content": "Error"}, {"role": "assistant", "action": "submit"}]', 'ls. submit?'),
    ('mini-swe-agent', '[{"role": "assistant", "content": "ls"}, {"role": "user", "content": [{"type": "text", "text": "<returncode>2</returncode>"}]},
        {"role": "tool", "content": "no", "extra": {"returncode": 1}}, {"role": "exit"}]', 'x<returncode>2</returncode> xno'),
    ('ATIF without calls', '[{"step_id": 1, "source": "agent", "tool_calls": [{"function_name": "a"}]},
        {"step_id": 2, "source": "agent", "observation": {"results": [{"content": "$"}]}}]', 'a? .'),
    ('tools that the provider runs', '[{"type": "web_search_call", "id": "1", "status": "completed"},
        {"type": "command_execution", "id": "2", "exit_code": 3, "status": "failed"}, {"type": "shell_call", "call_id": "3"},
        {"type": "shell_call_output", "call_id": "3", "output": [{"stdout": "", "outcome": {"type": "exit", "exit_code": 0}}]},
        {"role": "model", "parts": [{"executableCode": {"code": "1/0"}}, {"codeExecutionResult": {"outcome": "OUTCOME_FAILED", "output": "zero"}}]}]',
        'web_search. command_executionxExit code 3 shell. code_executionxzero'),
    ('results in a list, and a user with tools', '[{"role": "user", "tool_calls": [{"id": "1", "name": "a"}, {"id": "2", "name": "b"}]},
        {"role": "tool", "tool_messages": [{"id": "2", "error": true, "content": "no"}, {"id": "1", "error": false}]}]', 'a. bxno'),
    ('results with only an id of their own', '[{"role": "assistant", "tool_calls": [{"id": "1", "name": "a"}, {"id": "2", "name": "b"}]},
        {"role": "tool", "id": "2", "error": true}, {"role": "tool", "id": "m"}]', 'a. bx'),
    ('one id for all the calls of a turn', '[{"role": "assistant", "tool_calls": [{"id": "0", "name": "a"}, {"id": "0", "name": "b"}]},
        {"role": "tool", "tool_call_id": "0", "name": "b", "content": "Error"}, {"role": "tool", "tool_call_id": "0", "name": "a"}]', 'a. bxError'),
    ('Agno: results joined in one message', '[{"role": "assistant", "tool_calls": [{"id": "1", "name": "a"}, {"id": "2", "name": "b"}]},
        {"role": "tool", "content": ["ok", "Error"], "tool_calls": [{"tool_call_id": "1", "content": "ok"}, {"tool_call_id": "2", "content": "Error"}]}]',
        'a. bxError'),
    ('a message without a role', '[{"role": "user"}, {"content": [{"type": "tool_use", "name": "a"}]}]', 'a?'),
    ('a role outside its message', '[{"role": "assistant", "message": {"content": [{"type": "tool_use", "name": "a"}]}}]', 'a?'),
    ('lines that share only their id', '[{"uuid": "u", "message": {"role": "model", "parts": [{"text": "hm"}]}},
        {"uuid": "u", "message": {"role": "model", "parts": [{"functionCall": {"name": "a"}}]}}]', 'a?'),
    ('an empty call', '[{"role": "assistant", "function_call": {"name": "", "arguments": ""}}]', NULL),
    ('a prompt', '{"model": "m", "input": "hi"}', NULL),
    ('a log that has only begun', '[{"type": "file-history-snapshot"}]', NULL)) v(label, doc, want);

-- Whatever the order of the results, and whichever of id and name they have, each call gets its own
SELECT FROM setseed(0.5);
CREATE TABLE calls AS
SELECT run, n / 4 AS turn, n, 'tool' || n % 4 AS name, 'id' || n % 4 AS id, random() < 0.3 AS failed, random() < 0.9 AS answered,
       (ARRAY['name', 'tool_call_id', 'neither'])[1 + floor(random() * 3)] AS dropped
FROM generate_series(1, 100) run, generate_series(0, 19) n;
SELECT expect('shuffled results', count(*) FILTER (WHERE c.ok IS NOT DISTINCT FROM CASE WHEN answered THEN NOT failed END), 2000)
FROM (SELECT run, jsonb_agg(message ORDER BY turn, place) AS doc
      FROM (SELECT run, turn, -1 AS place, jsonb_build_object('role', 'assistant', 'tool_calls',
                                                              jsonb_agg(jsonb_build_object('id', id, 'name', name) ORDER BY n)) AS message
            FROM calls GROUP BY run, turn
            UNION ALL
            SELECT run, turn, random(), jsonb_build_object('role', 'tool', 'tool_call_id', id, 'name', name, 'is_error', failed) - dropped
            FROM calls WHERE answered) m
      GROUP BY run) runs
CROSS JOIN tool_calls(doc) c JOIN calls ON (calls.run, n + 1) = (runs.run, c.step);
