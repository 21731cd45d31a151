\i test/prelude.sql

-- The logs of Claude Code, Codex and Gemini CLI, in shapes that the live tests cannot bring about
SET client_min_messages = warning;
CREATE FUNCTION marks(VARIADIC lines jsonb[]) RETURNS text LANGUAGE sql AS $$
    SELECT concat_ws(' ', trace_agg(step, ok), sum(tokens)) FROM tool_calls(to_jsonb(lines))
$$;

CREATE FUNCTION claude_call(id text, uuid text DEFAULT NULL) RETURNS jsonb LANGUAGE sql
RETURN format('{"type": "assistant", "uuid": "%s", "message": {"id": "m%s", "role": "assistant", "model": "m", "usage": {"input_tokens": 10},
                "content": [{"type": "tool_use", "id": "%2$s", "name": "Bash", "input": {}}]}}', coalesce(uuid, 'c' || id), id)::jsonb;
CREATE FUNCTION claude_result(id text, error text DEFAULT NULL, more jsonb DEFAULT '{}') RETURNS jsonb LANGUAGE sql
RETURN format('{"type": "user", "uuid": "r%s", "message": {"role": "user", "content": [%s]}}', id,
              jsonb_build_object('type', 'tool_result', 'tool_use_id', id, 'is_error', error IS NOT NULL, 'content', error))::jsonb || more;
CREATE FUNCTION claude_answer(id text) RETURNS jsonb LANGUAGE sql RETURN jsonb_set(claude_call(id), '{message,content}', '"done"');

SELECT expect('passed over: ' || line,
              ARRAY[marks(claude_call('1'), line::jsonb, claude_result('1')), marks(claude_answer('1'), line::jsonb),
                    CASE WHEN line ~ '^{' AND line !~ 'toolUseId' THEN marks(line::jsonb, claude_call('2')) ELSE '? 10' END], '{. 10,"",? 10}')
FROM unnest(ARRAY['{"type": "tools-used", "tools": ["Bash"]}', '{"type": "tool_stats", "tool": "Bash", "tool_calls": {"count": 2}}',
                  '{"type": "tool-timing", "toolUseId": "1", "name": "Bash"}', '{"type": "function_list", "payload": {"names": ["a"]}}',
                  '{"type": "todo", "items": [{"text": "a"}]}', '{"type": "note", "message": {"role": "reviewer", "content": "a"}}',
                  '{"type": "event_msg"}', '[1]', '"a"', '{"type": "note", "timestamp": "noon"}',
                  '{"type": "api-request-blob", "sessionId": "s", "message": {"role": "user", "content": [{"type": "tool_result"}]}}']) line;
SELECT expect_error($$SELECT marks(claude_call('1'), '{"type": "tool-run", "name": "Bash", "input": {"command": "ls"}}')$$, '22023', 'found "tool-run"');
SELECT expect('Claude Code: ' || error, marks(claude_call('1'), claude_result('1', error, more::jsonb)), want) FROM (VALUES
    ('The user doesn''t want to take this action right now.', '{}', '? 10'), ('Permission to use Bash with command rm has been denied.', '{}', '? 10'),
    ('<tool_use_error>Cancelled: parallel tool call Bash errored</tool_use_error>', '{}', '? 10'),
    ('Permission to read /etc has been denied.', '{}', '? 10'), (E'Bash operation blocked by hook:\n- no', '{}', '? 10'),
    ('ls in ''/'' was blocked. For security, Claude Code may only list files in the allowed directories', '{}', '? 10'),
    (E'Exit code 1\nBash operation blocked by hook:', '{}', 'x 10'),
    ('in new words', '{"toolDenialKind": "user-rejected"}', '? 10'), ('in new words', '{"permissionDecision": {"decision": "reject"}}', '? 10'),
    ('in new words', '{"tool_result_meta": [{"id": "1", "non_execution_kind": "user-rejected"}]}', '? 10'),
    ('Exit code 1 The user doesn''t want to', '{"permissionDecision": {"decision": "accept"}}', 'x 10'), ('Permission denied', '{}', 'x 10')) v(error, more, want);

-- Claude Code 2.0.5 has no mark for a refusal with feedback
\set old '{"version": "2.0.5"}'
\set stop '{"type": "user", "uuid": "s", "message": {"role": "user", "content": [{"type": "text", "text": "[Request interrupted by user for tool use]"}]}}'
SELECT expect(label, (SELECT concat(trace_agg(step, ok), ' ', cardinality(doubtful_calls)) FROM unnest(calls)), want)
FROM (VALUES ('feedback that ends the turn', ARRAY[claude_result('1'), claude_result('2', 'test it first', :'old'), :'stop'], '.? 0'),
             ('and the next call with it', ARRAY[claude_result('1', 'test it first', :'old'),
                                                 claude_result('2', 'The user doesn''t want to take this action right now.', :'old'), :'stop'], '?? 0'),
             ('feedback or an error', ARRAY[claude_result('1', 'test it first', :'old'), claude_result('2')], 'x. 1'),
             ('one before a refusal', ARRAY[claude_result('1', 'no rule', :'old'), claude_result('2', 'test it first', :'old'), :'stop'], 'x? 1'),
             ('one before a pass', ARRAY[claude_result('1', 'no rule', :'old'), claude_result('2'), :'stop'], 'x. 1'),
             ('one of an earlier reply', ARRAY[claude_result('1', 'no rule', :'old'), claude_answer('3'), :'stop'], 'x? 1'),
             ('errors in their frames', ARRAY[claude_result('1', '<tool_use_error>no', :'old'), claude_result('2', 'Exit code 1', :'old'), :'stop'], 'xx 0'),
             ('words of a tool', ARRAY[claude_result('1', 'fatal: no', :'old'), claude_result('2', E'a\nb', :'old')], 'xx 0'),
             ('a later version', ARRAY[claude_result('1'), claude_result('2', 'no', '{"version": "2.1.358", "permissionDecision": {}}'), :'stop'], '.x 0'))
     v(label, results, want), _read_transcript(to_jsonb(ARRAY[claude_call('1'), claude_call('2')] || results));
SELECT expect('no outcome: ' || replace(words, E'\n', ' '), marks(jsonb_build_object('role', 'tool', 'content', words) || mark::jsonb), '?')
FROM (VALUES
    -- Claude Code flags them as errors
    ('{"is_error": true}', ARRAY[E'a\n<error>Command was aborted before completion</error>', 'Command aborted before execution',
        '[Tool call not completed: your task was stopped.]', '[Tool call not run: a message from the user arrived first]',
        '[Tool call stopped while running: the turn was ended]', '[Tool call refused by user]', '[Tool call result not in this copy: a]',
        '[Tool call went to the user''s app and no result came, so]', 'The user stopped this call before it finished.',
        'The user interrupted this script, so it stopped.', 'The agent proposed a plan that was rejected by the user. The user chose',
        'Tool call rejected -- yielding control', 'User denied via IDE', 'Tool permission request failed: AbortError',
        'Tool permission request aborted', 'The caller cancelled the call before it ran.', 'The call was cancelled before it was sent, so']),
    -- Codex flags nothing
    ('{}', ARRAY['command aborted by user', 'aborted before MCP handoff: budget', 'aborted before handler start: budget',
        'request_permissions was cancelled before receiving a response', 'MCP tool call cancelled before approval',
        'Command blocked by PreToolUse hook: no', 'Tool call blocked by PreToolUse hook: no', 'rejected by configuration',
        'This action was rejected due to unacceptable risk.', 'automatic approval review denied the action']),
    -- Gemini CLI has some as errors, and some as successes
    ('{"status": "error"}', ARRAY['Tool call cancelled while in queue.', 'Tool execution blocked: no', 'Agent execution stopped by hook: no',
        'Authentication cancelled by user.']),
    ('{"status": "success"}', ARRAY['User dismissed ask_user dialog without answering.', 'User cancelled entering Plan Mode.',
        'User cancelled the plan approval dialog. The', 'Plan rejected. User feedback: no', 'Plan rejected. No feedback provided.',
        'Web search was cancelled.'])) v(mark, wordings), unnest(wordings) words;
SELECT expect('the last line of its stream lists refusals, in whatever words',
              marks(claude_call('1'), claude_result('1', 'add a test first'), claude_call('2'), claude_result('2', 'add a test first'),
                    '{"type": "result", "permission_denials": [{"tool_use_id": "2"}, {"tool_use_id": "3"}, 4]}'), 'x? 20');
\set copy '{"forkedFrom": {"sessionId": "s"}}'
SELECT expect('a session that is written again under new ids', marks(claude_call('1'), claude_result('1', 'no'), claude_call('1', 'new'),
                                                                     claude_result('1', 'no', '{"uuid": "newer"}'), claude_call('2')), 'x? 20');
SELECT expect('a branch, which marks what it copied', marks(claude_call('1') || :'copy', claude_result('1', 'no', :'copy'), claude_call('2')), '? 10');
SELECT expect('a fork''s own call has only its own tokens', array_agg(tokens ORDER BY step), '{20,10}')
FROM tool_calls(jsonb_build_array(claude_call('1'), claude_result('1'), claude_answer('2'), claude_call('3')));
SELECT expect(label, (model, tokens, cancelled)::text, want) FROM (VALUES
    ('a chat', jsonb_build_array(claude_answer('1')), '(m,10,f)'),
    ('a session that a person stopped', jsonb_build_array(claude_call('1'), claude_result('1', '[Request interrupted by user for tool use]')), '(m,10,t)'),
    ('and one that went on', jsonb_build_array(claude_call('1'), claude_result('1', '[Request interrupted by user]'), claude_answer('2')), '(m,20,f)')) v(label, doc, want),
    _read_transcript(doc);

-- Forks. Each parent has a call that fails at second 1, and each fork begins at 10 and has a call that passes at 11.
CREATE FUNCTION stamped(session text, second int, line jsonb) RETURNS jsonb LANGUAGE sql
RETURN line || jsonb_build_object('sessionId', session, 'timestamp', second);
CREATE FUNCTION claude_turn(session text, second int, mark jsonb DEFAULT '{}') RETURNS jsonb LANGUAGE sql
RETURN jsonb_build_array(stamped(session, second, claude_call(second::text) || mark),
                         stamped(session, second, claude_result(second::text, CASE second WHEN 1 THEN 'no' END)));
CREATE FUNCTION pi_turn(second int) RETURNS jsonb LANGUAGE sql
RETURN format('[{"type": "message", "timestamp": %s, "message": {"role": "assistant", "usage": {"totalTokens": 10},
                 "content": [{"type": "toolCall", "id": "%1$s", "name": "bash"}]}},
                {"type": "message", "timestamp": %1$s, "message": {"role": "toolResult", "toolCallId": "%1$s", "isError": %s}}]',
              second, (second = 1)::text)::jsonb;
CREATE FUNCTION opencode(began int, VARIADIC seconds int[]) RETURNS jsonb LANGUAGE sql AS $$
    SELECT format('{"info": {"time": {"created": %s}}, "messages": [%s]}', began, string_agg(format(
        '{"info": {"role": "assistant", "time": {"created": %s}, "tokens": {"total": 10}},
          "parts": [{"type": "tool", "callID": "%1$s", "tool": "bash", "state": {"status": "%s"}}]}',
        second, CASE second WHEN 1 THEN 'error' ELSE 'completed' END), ', '))::jsonb
    FROM unnest(seconds) second
$$;
\set queued '{"type": "queue-operation"}'
\set prompt '{"type": "user", "uuid": "p", "message": {"role": "user", "content": "go"}}'
CREATE TABLE forks (label, parent, fork) AS VALUES
    ('Claude Code, by the time of its first prompt', stamped('a', 0, :'queued') || claude_turn('a', 1),
     jsonb_build_array(stamped('b', 10, :'queued'), stamped('b', 0, :'prompt')) || claude_turn('b', 1) || claude_turn('b', 11)),
    ('Claude Code, by the session that paid', stamped('a', 0, :'prompt') || claude_turn('a', 1),
     stamped('b', 0, :'prompt') || claude_turn('b', 1, '{"requestSessionId": "a"}') || claude_turn('b', 11)),
    ('pi', '{"type": "session", "timestamp": 5}' || pi_turn(1),
     '{"type": "session", "timestamp": 10, "parentSession": "a"}' || pi_turn(1) || pi_turn(11)),
    ('opencode', opencode(0, 1), opencode(10, 1, 11));
SELECT expect(label || ': ' || how, (SELECT concat_ws(' ', trace_agg(step, ok), sum(tokens)) FROM tool_calls(doc)), want)
FROM forks, LATERAL (VALUES ('the parent', parent, 'x 10'), ('the fork', fork, '. 10'),
                            ('both', parent || fork, 'x. 20'), ('both, the fork first', fork || parent, '.x 20')) v(how, doc, want)
WHERE jsonb_typeof(fork) = 'array' OR how !~ 'both';
SELECT expect(label || ': what is left out of ' || how, ARRAY(SELECT call_id FROM unnest(copied_calls)), want::text[])
FROM forks, LATERAL (VALUES ('the parent', parent, '{}'), ('the fork', fork, '{1}'), ('both', fork || parent, '{}')) v(how, doc, want),
     _read_transcript(doc)
WHERE jsonb_typeof(fork) = 'array' OR how !~ 'both';
SELECT expect('what ATIF leaves out', cardinality(copied_calls), 2)
FROM _read_transcript('{"steps": [{"step_id": 1, "source": "agent", "is_copied_context": true, "tool_calls": [{"tool_call_id": "1"}, {"tool_call_id": "2"}]}]}');
SELECT expect(label || ': the fork''s run starts with it', extract(epoch FROM ts) BETWEEN 10 AND 11) FROM forks, read_file(fork::text);
SELECT expect('a prompt that is queued during the first reply starts no fork',
              (SELECT count(*) FROM tool_calls(jsonb_build_array(stamped('a', 0, :'prompt'), stamped('a', 2, :'queued')) || claude_turn('a', 1))), 1);

CREATE FUNCTION codex(second float8, type text, payload text) RETURNS jsonb LANGUAGE sql
RETURN jsonb_build_object('timestamp', 1000 + second, 'type', type, 'payload', payload::jsonb);
CREATE FUNCTION codex_call(second float8, id text, script text DEFAULT '') RETURNS jsonb LANGUAGE sql
RETURN codex(second, 'response_item', format('{"type": "custom_tool_call", "call_id": "%s", "name": "exec", "input": "%s"}', id, script));
CREATE FUNCTION codex_output(id text, output text) RETURNS jsonb LANGUAGE sql
RETURN codex(50, 'response_item', format('{"type": "custom_tool_call_output", "call_id": "%s", "output": %s}', id, to_jsonb(output)));
CREATE FUNCTION codex_tokens(second float8, total int, latest int) RETURNS jsonb LANGUAGE sql
RETURN codex(second, 'event_msg', jsonb_build_object('type', 'token_count', 'info', jsonb_strip_nulls(jsonb_build_object(
           'total_token_usage', jsonb_build_object('total_tokens', total),
           'last_token_usage', CASE WHEN latest > 0 THEN jsonb_build_object('total_tokens', latest) END)))::text);
SELECT codex(0, 'session_meta', '{"forked_from_id": "parent"}') AS fork, codex(0, 'session_meta', '{}') AS session,
       codex(50, 'event_msg', '{"type": "item_completed", "item": {"id": "e", "command": ["sh", "make"], "status": "failed", "exit_code": 2}}') AS failure \gset

SELECT expect(label, marks(VARIADIC head || ARRAY[codex_call(0.02, 'old'), codex_tokens(0.02, 700, 700)] || middle
                           || ARRAY[codex_tokens(second, 700, 700), codex_call(second, 'new'), codex_tokens(second, 900, 200)]), want)
FROM (VALUES ('Codex: a fork', ARRAY[:'fork', :'session']::jsonb[], '{}'::jsonb[], 5, '? 200'),
             ('a subagent', ARRAY[:'session', :'session']::jsonb[], '{}', 5, '? 200'),
             ('a fork that goes on at once', ARRAY[:'fork']::jsonb[], ARRAY[codex(0.03, 'event_msg', '{"type": "task_started", "started_at": 1000}')], 0.04, '? 200'),
             ('no fork', ARRAY[:'session']::jsonb[], '{}', 5, '?? 900')) v(label, head, middle, second, want);
SELECT expect('what a fork of Codex leaves out', ARRAY(SELECT call_id FROM unnest(copied_calls)), '{old}')
FROM _read_transcript(jsonb_build_array(:'fork'::jsonb, codex_call(0.02, 'old'), codex_call(5, 'new')));
SELECT expect('running totals alone', marks(codex_call(1, '1'), codex_tokens(1, 5, 0), codex_tokens(2, 12, 0)), '? 12');
SELECT expect('a failed command belongs to the script that has it',
              marks(codex_call(1, '1', 'ls'), codex_call(1, '2', 'make'), :'failure',
                    codex_output('1', E'Script completed\nOutput:\nError'), codex_output('2', E'Script completed\nOutput:\n')), '.x');
SELECT expect('and to none that is over', marks(codex_call(1, '1', 'make'), codex_output('1', 'Script completed'), :'failure'), '.');
SELECT expect('a refusal outweighs its event', marks(codex_call(1, '1'), :'failure', codex_output('1', 'exec command rejected by user')), '?');
SELECT expect(format('codex exec: exit code %s, "%s"', code, output), marks('{"type": "thread.started"}', jsonb_build_object(
           'type', 'item.completed', 'item', jsonb_build_object('id', 'a', 'type', 'command_execution', 'status', 'failed',
                                                                'exit_code', code, 'aggregated_output', output))), want)
FROM (VALUES (NULL, '', '?'), (-1, 'exec command rejected by user', '?'), (-1, '`rm a` rejected: policy forbids it', '?'),
             (1, '', 'x'), (-1, '', 'x'), (NULL, 'no shell', 'x'), (-1, 'execution error: no shell', 'x'),
             (1, 'rejected by user', 'x')) v(code, output, want);
SELECT expect('an aborted turn', cancelled)
FROM _read_transcript(jsonb_build_array(codex_call(1, '1'), codex(2, 'event_msg', '{"type": "turn_aborted"}')));

CREATE FUNCTION gemini(status text, response jsonb) RETURNS jsonb LANGUAGE sql
RETURN format('{"id": "m", "type": "gemini", "tokens": {"input": 5, "output": 2, "thoughts": 3}, "toolCalls": [{"id": "1", "name": "run_shell_command",
                "status": "%s", "result": [{"functionResponse": {"response": %s}}]}]}', status, response)::jsonb;
SELECT expect('Gemini CLI: ' || replace(output, E'\n', ' '), marks(gemini('success', jsonb_build_object('output', output))), want) FROM (VALUES
    (E'Output: Exit Code: 2\nand more\nProcess Group PGID: 1', '. 10'), (E'Output: a\nSignal: 9\nProcess Group PGID: 1', 'x 10'),
    (E'Command: a\nOutput: b\nError: (none)\nExit Code: 0\nSignal: (none)\nBackground PIDs: (none)', '. 10'),
    (E'Command: a\nOutput: b\nExit Code: 1\nSignal: (none)', 'x 10'), ('Command was cancelled by user before it could complete.', '? 10'),
    (E'<untrusted_context>\nCommand was automatically cancelled because it exceeded the timeout', 'x 10')) v(output, want);
SELECT expect('a cancel has an error too', marks(gemini('cancelled', '{"error": "no"}')), '? 10');
SELECT expect('a request that was cancelled', cancelled)
FROM _read_transcript(jsonb_build_array(gemini('success', '{}'), '{"type": "info", "content": "Request cancelled."}'::jsonb));
SELECT expect('a line of an unknown kind may have any time', extract(epoch FROM finished_at), 5)
FROM _read_transcript(stamped('a', 5, claude_call('1')) || '[{"type": "new", "timestamp": "today"}, {"type": "new", "created": true}]');
SELECT expect('messages that are restated', marks(gemini('scheduled', '{}'), format('{"$set": {"messages": [%s]}}', gemini('error', '{}'))::jsonb), 'x 10');

SELECT expect('what opencode prints', marks('{"type": "step_start", "sessionID": "s", "part": {"id": "a", "type": "step-start"}}',
    '{"type": "tool_use", "sessionID": "s", "part": {"type": "tool", "tool": "bash", "callID": "1", "state": {"status": "completed", "metadata": {"exit": 2}}}}',
    '{"type": "step_finish", "sessionID": "s", "part": {"type": "step-finish", "tokens": {"total": 7}}}', '{"type": "text", "sessionID": "s", "part": {"type": "text"}}',
    '{"type": "step_finish", "sessionID": "s", "part": {"type": "step-finish", "tokens": {"total": 3}}}'), 'x 10');

-- The same kinds, in other formats
SELECT expect('no outcome: ' || result, marks(jsonb_build_object('role', 'tool') || result::jsonb), '?') FROM unnest(ARRAY[
    '{"content": "Tool execution was not approved."}', '{"status": "error", "content": "User rejected the tool call for `pay`"}',
    '{"status": "error", "content": "Error: GraphInterrupt(approve?)"}', '{"outcome": "denied"}', '{"content": {"type": "execution-denied"}}',
    '{"error": {"type": "approval", "message": "no"}}', '{"content": {"error": "This tool call is rejected."}}']) result;
SELECT expect('in any words: ' || replace(error, E'\n', ' '), marks(jsonb_build_object('role', 'tool', 'is_error', true, 'content', error)), want)
FROM (VALUES ('?', ARRAY['Error: Operation cancelled by user', 'The user has declined to run this tool. Go on.', 'Permission denied by the user',
                         'This operation was aborted', E'Exit code 137\n[Request interrupted by user for tool use]', E'a\n\nCommand aborted',
                         E'Traceback (most recent call last):\n  File "a"\nlanggraph.errors.GraphInterrupt: approve?']),
             ('x', ARRAY['Permission denied', 'Access denied for user root', 'Order was cancelled by user', 'User cancelled the order already',
                         'Request rejected', 'Request aborted: timeout', 'Aborted', E'Traceback (most recent call last):\n  File "a"\nKeyError: 1',
                         E'Traceback (most recent call last):\nCancelledError\nTraceback (most recent call last):\nTimeoutError'])) v(want, errors),
     unnest(errors) error;
SELECT expect('called a success: ' || replace(reply, E'\n', ' '),
              marks(jsonb_build_object('role', 'tool', 'status', 'success', 'content', reply)), want)
FROM (VALUES (E'Error: KeyError(1)\n Please fix your mistakes.', 'x'), ('meta=None content=[] isError=True', 'x'), ('{"timed_out": true}', 'x'),
             (E'a\n<bash_metadata>\nbash tool terminated command after exceeding timeout 9 ms\n</bash_metadata>', 'x'),
             (E'a\n<shell_metadata>\nUser aborted the command\n</shell_metadata>', '?'), ('User declined the tool call', '?'),
             ('{"timed_out": false}', '.'), ('Request cancelled by user', '.'), ('cancelled', '.')) v(reply, want);
SELECT expect('the bill of Claude Code has its helpers', marks(claude_call('1'),
    '{"type": "result", "usage": {"input_tokens": 10}, "modelUsage": {"a": {"inputTokens": 10}, "b": {"cacheReadInputTokens": 7, "inputTokens": 9}}}'), '? 26');
SELECT expect('a timeout that is called a success', marks('{"role": "tool", "status": "success", "content": "Tool ''a'' timed out after 1 seconds."}'), 'x');
SELECT expect('a call that is approved, and then runs', marks('{"role": "model", "parts": [{"functionCall": {"id": "1", "name": "a"}}]}',
    '{"parts": [{"functionResponse": {"id": "1", "response": {"error": "This tool call requires confirmation, please approve or reject."}}}]}',
    '{"parts": [{"functionResponse": {"id": "1", "response": {"result": 1}}}]}'), '.');
SELECT expect('parts in a string', marks('{"role": "user", "content": "[1, 2]"}',
    jsonb_build_object('role', 'assistant', 'content', '[{"type": "tool_use", "id": "1", "name": "a"}]'),
    jsonb_build_object('role', 'user', 'content', '[{"type": "tool_result", "tool_use_id": "1", "is_error": true}]')), 'x');
SELECT expect('tokens: ' || label, (SELECT sum(tokens) FROM tool_calls(
           jsonb_build_object('messages', jsonb_build_array('{"role": "assistant", "tool_calls": [{"id": "1"}]}' || message::jsonb)) || beside::jsonb)), 15)
FROM (VALUES
    ('LangChain', '{"response_metadata": {"usage": {"input_tokens": 1, "cache_read_input_tokens": 10, "output_tokens": 4}}}', '{}'),
    ('LangChain, twice', '{"usage_metadata": {"total_tokens": 15}, "response_metadata": {"token_usage": {"total_tokens": 9}}}', '{}'),
    ('LiteLLM', '{"usage": {"prompt_tokens": 11, "cache_read_input_tokens": 10, "completion_tokens": 4}}', '{}'),
    ('a total without the cache', '{"usage": {"input_tokens": 1, "cached_tokens": 10, "output_tokens": 4, "total_tokens": 5}}', '{}'),
    ('Gemini', '{"usageMetadata": {"promptTokenCount": 10, "candidatesTokenCount": 4, "thoughtsTokenCount": 1}}', '{}'),
    ('opencode', '{"info": {"tokens": {"input": 5, "output": 4, "reasoning": 3, "cache": {"read": 2, "write": 1}}}}', '{}'),
    ('reasoning beside the output', '{"usage": {"prompt_tokens": 3, "completion_tokens": 2, "total_tokens": 5, "completion_tokens_details": {"reasoning_tokens": 10}}}', '{}'),
    ('a cache beside the input', '{"usage_metadata": {"input_tokens": 5, "input_token_details": {"cache_read": 4, "cache_creation": 6}}}', '{}'),
    ('and inside it', '{"usage": {"input_tokens": 15, "input_tokens_details": {"cached_tokens": 10}}}', '{}'),
    ('LangChain, streamed', '{"usage_metadata": {"total_tokens": 0}, "response_metadata": {"estimatedTokenUsage": {"totalTokens": 15}}}', '{}'),
    ('Bedrock', '{"additional_kwargs": {"amazon-bedrock-invocationMetrics": {"inputTokenCount": 10, "outputTokenCount": 5}}}', '{}'),
    ('Cohere', '{"usage": {"billed_units": {"input_tokens": 10, "output_tokens": 5}, "tokens": {"input_tokens": 90}}}', '{}'),
    ('Ollama', '{"prompt_eval_count": 10, "eval_count": 5}', '{}'),
    ('AutoGen', '{"role": "TextMessage", "models_usage": {"prompt_tokens": 10, "completion_tokens": 5}}', '{}'),
    ('Inspect AI', '{}', '{"model_usage": {"a": {"total_tokens": 10}, "b": {"input_tokens": 1, "input_tokens_cache_read": 4}}}'),
    ('ATIF', '{}', '{"final_metrics": {"total_prompt_tokens": 10, "total_completion_tokens": 5}}'),
    ('SWE-agent', '{}', '{"info": {"model_stats": {"tokens_sent": 10, "tokens_received": 5}}}')) v(label, message, beside);

-- Streams: chunks alone are refused for what they are, and beside their whole reply they add nothing
CREATE TABLE streams (api, chunks) AS VALUES
    ('OpenAI', jsonb '[{"choices": [{"delta": {"role": "assistant", "content": "a"}}]}, {"choices": [{"delta": {"tool_calls": [{"id": "1"}]}}]},
                       {"object": "chat.completion.chunk", "choices": [], "usage": {"total_tokens": 9}}]'),
    ('Anthropic', '[{"type": "message_start", "message": {"type": "message", "role": "assistant", "usage": {"input_tokens": 5}}},
                    {"type": "content_block_start", "content_block": {"type": "tool_use", "id": "1"}}, {"type": "message_stop"}]'),
    ('Responses', '[{"type": "response.created"}, {"type": "response.output_item.added", "item": {"type": "function_call", "id": "i", "call_id": "1"}},
                    {"type": "response.output_item.done", "item": {"type": "function_call", "id": "i", "call_id": "1"}}]');
\set whole '{"role": "assistant", "usage": {"total_tokens": 9}, "tool_calls": [{"id": "%s"}]}'
SELECT expect_error(format(reader, doc), '22023', 'only in the chunks of a stream')
FROM streams, unnest(ARRAY[chunks, '{"role": "user"}' || (chunks - 2 - 1), format(:'whole', 'other')::jsonb || chunks]) doc,
     unnest(ARRAY['SELECT tool_calls(%L)', 'SELECT read_file(%L)']) reader;
SELECT expect(api || ': chunks beside their reply', concat(count(*), ' ', sum(tokens)), '1 9')
FROM streams, tool_calls(chunks || format(:'whole', '1')::jsonb) GROUP BY api ORDER BY api COLLATE "C";
SELECT expect_error(format('SELECT read_file(%L)', content), '22023', 'server-sent events')
FROM unnest(ARRAY[E'data: {"choices": []}\n\ndata: [DONE]', E'event: ping\r\ndata: {"type": "ping"}']) content;
SELECT expect('Gemini''s chunks have the counts so far', sum(tokens), 12 + 20)
FROM tool_calls((SELECT jsonb_agg(format('{"responseId": "%s", "usageMetadata": {"totalTokenCount": %s},
                                           "candidates": [{"content": {"role": "model", "parts": [%s]}}]}', id, total, part)::jsonb)
                 FROM (VALUES ('a', 10, '{"text": "a"}'), ('a', 12, '{"functionCall": {"name": "f"}}'), ('b', 20, '{"text": "b"}')) v(id, total, part)));

-- What the rows cannot say
RESET client_min_messages;
SELECT marks(claude_call('1') || :'copy', claude_call('2') || :'copy', claude_call('3'), claude_result('3', 'test it first', :'old'));
SELECT cardinality(steps) FROM read_file((SELECT fork::text FROM forks WHERE label = 'pi'));
