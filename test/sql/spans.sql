\i test/prelude.sql

-- What a span's attributes say, in each convention
SELECT expect('tokens of ' || attributes::text, span_tokens(attributes), want) FROM (VALUES
    ('{"llm.token_count.prompt": 10, "llm.token_count.completion": "5", "llm.token_count.prompt_details.cache_read": 8}'::jsonb, 15::bigint),
    ('{"llm": {"token_count": {"prompt": 10, "completion": 5, "total": 19}}}', 19),
    ('{"gen_ai.usage.input_tokens": 10, "gen_ai.usage.cache_read.input_tokens": 8, "ai.usage.inputTokens": 10}', 10),
    ('{"gen_ai": {"usage.prompt_tokens": 1, "usage": {"completion_tokens": 2}}}', 3),
    ('{"ai.usage.totalTokens": 0}', 0),
    ('{"llm.token_count": {"prompt": 3, "completion": 2, "total": 5, "prompt_details": {"cache_read": 40, "cache_write": 10}}}', 55),
    ('{"gen_ai.usage.input_tokens": 3, "gen_ai.usage.output_tokens": 2, "gen_ai.usage.reasoning_tokens": 70}', 75),
    ('{"gen_ai.usage.input_tokens": 3, "gen_ai.usage.output_tokens": 20, "gen_ai.usage.reasoning_tokens": 7}', 23),
    ('{"llm.usage.completion_tokens": 4}', 4), ('{"input_tokens": 100, "output_tokens": 2, "cache_read_tokens": 40}', 142),
    ('{"langfuse.observation.usage_details": "{\"input\": 9, \"input_cached_tokens\": 4, \"output\": 1}"}', 14),
    ('{"mlflow.chat.tokenUsage": "{\"input_tokens\": 9, \"output_tokens\": 1}"}', 10),
    ('{"gen_ai.usage.input_tokens": 3, "gen_ai.usage.input_tokens.cached": 40, "gen_ai.usage.input_tokens.cache_write": 7}', 50),
    ('{"gen_ai.usage.output_tokens": 9, "gen_ai.usage.output_tokens.audio": 4, "gen_ai.request.max_tokens": 99, "gen_ai.usage.cost": 70}', 9),
    ('{"ai.usage": {"inputTokens": 9, "inputTokenDetails": {"noCacheTokens": 9, "cacheWriteTokens": 5}, "tokens_per_second": 80}}', 9),
    ('{"llm.token_count.prompt": 0, "mlflow.chat.tokenUsage": "{\"total_tokens\": 0}", "gen_ai.usage.input_tokens": 6}', 6),
    ('{"braintrust.metrics": "{\"prompt_tokens\": 9, \"completion_tokens\": 1}"}', 10), ('{"ai.usage.tokens": "\"8\""}', 8),
    ('{"lk.llm_metrics": "{\"prompt_tokens\": 9, \"prompt_cached_tokens\": 4, \"total_tokens\": 10, \"tokens_per_second\": 80}"}', 10),
    ('{"lk.realtime_model_metrics": "{\"total_tokens\": 10}", "gen_ai.usage.input_tokens": 9, "gen_ai.usage.output_tokens": 1}', 10),
    ('{"lk.tts_metrics": "{\"input_tokens\": 9, \"output_tokens\": 1}"}', 10), ('{"lk.tts_metrics": "{\"input_tokens\": 0}"}', NULL),
    ('{"ag.metrics.unit.tokens.prompt": 9.0, "ag.metrics.unit.tokens.completion": 1}', 10), ('{"ag.metrics.acc.tokens.total": 10}', 10),
    ('{"ag": {"metrics": {"tokens": {"incremental": {"total": 4}, "cumulative": {"total": 10}}, "duration": {"cumulative": 99}}}}', 10),
    ('{"codex.turn.token_usage": {"input_tokens": 9, "cached_input_tokens": 1, "non_cached_input_tokens": 8, "cache_write_input_tokens": 2,
                                  "output_tokens": 3, "reasoning_output_tokens": 2}}', 12),
    ('{"llm.token_count.total": "many", "gen_ai.usage.input_tokens": -1}', NULL),
    ('{"llm.token_count.total": 1e30}', NULL), ('{"llm": 1}', NULL), ('[]', NULL), ('7', NULL)) v(attributes, want);
SELECT expect('cost of ' || attributes::text, span_cost(attributes), want) FROM (VALUES
    ('{"llm.cost.total": 0.25}'::jsonb, 0.25::float8), ('{"operation.cost": "1e-3"}', 0.001), ('{"gen_ai.usage.cost": "NaN"}', NULL),
    ('{"llm": {"cost": {"prompt": 0.25, "completion": 1}}}', 1.25), ('{"gen_ai.usage.output_cost": 2}', 2),
    ('{"llm.cost.total": 0, "llm.cost.prompt": 1, "llm.cost.prompt_details.input": 1, "llm.cost.completion": 2}', 3),
    ('{"llm.cost.prompt_details": {"input": 1, "cache_read": 2}, "llm.cost.completion_details.output": 4}', 7),
    ('{"gen_ai.cost.input_tokens": 1, "gen_ai.cost.output_tokens": 2, "gen_ai.usage.total_tokens": 50}', 3),
    ('{"ag.metrics.unit.costs.total": 3, "ag.metrics.unit.tokens.total": 50}', 3),
    ('{"ag.metrics.costs.cumulative": {"prompt": 1, "completion": 2}}', 3),
    ('{"mlflow.llm.cost": "{\"input_cost\": 1, \"output_cost\": 2}"}', 3),
    ('{"langfuse.observation.cost_details": {"input": 1, "output": 2, "total": 4}}', 4)) v(attributes, want);
SELECT expect(label, span_call(a) = span_call(b), want) FROM (VALUES
    ('one call in two conventions', '{"input.value": "a", "output.value": "b"}'::jsonb, '{"ai": {"toolCall": {"args": "a", "result": "b"}}}'::jsonb, true),
    ('another result', '{"input.value": "a", "output.value": "b"}', '{"input.value": "a", "output.value": "c"}', false),
    ('the same text, split elsewhere', '{"input.value": "ab"}', '{"input.value": "a", "output.value": "b"}', false),
    ('the id of a call is no part of it', '{"input.value": "a", "output.value": {"tool_call_id": "1", "what happened": 1}}',
                                          '{"input.value": "a", "output.value": {"tool_call_id": "22", "what happened": 1}}', true),
    ('what follows the id is', '{"input.value": "a", "output.value": {"tool_call_id": "1", "what happened": 1}}',
                               '{"input.value": "a", "output.value": {"tool_call_id": "1", "what happened": 2}}', false),
    ('ADK without content', '{"gcp.vertex.agent": {"tool_call_args": "{}", "tool_response": "{}"}}', '{"input.value": "{}"}', NULL),
    ('a tool without parameters', '{"gcp.vertex.agent": {"tool_call_args": "{}", "tool_response": "a"}}',
                                  '{"input.value": {}, "output.value": "a"}', true),
    ('no arguments', '{"output.value": "b"}', '{"output.value": "b"}', NULL),
    ('hidden arguments', '{"input.value": "__REDACTED__"}', '{"input.value": "__REDACTED__"}', NULL)) v(label, a, b, want);

-- Roots. A span is id<parent:kind.
CREATE FUNCTION roots(spans text) RETURNS text[] LANGUAGE sql AS $$
    SELECT span_roots(m[1], nullif(m[2], ''), nullif(m[3], '')) FROM regexp_matches(spans, '(\w+)<(\w*):(\w*)', 'g') m
$$;
SELECT expect(label, roots(spans), want) FROM (VALUES
    ('a root outranks an orphan', 'a<:CHAIN b<lost:AGENT a<:CHAIN', '{a}'::text[]), ('its own parent', 'a<a:TOOL', '{a}'),
    ('called from another service', 'a<remote: b<a:TOOL', '{a}'), ('two agents', 'a<remote:AGENT b<remote:invoke_agent', '{a,b}'),
    ('killed after one call', 'a<lost:execute_tool b<a:', '{}'), ('killed after two nodes', 'a<lost:AGENT b<lost:CHAIN', '{}'),
    ('no spans', '', NULL)) v(label, spans, want);

-- Totals
SELECT expect('no amount is not nothing spent', span_total(id, NULL, NULL, amount), NULL) FROM (VALUES ('a', NULL::float8), (NULL, 1)) v(id, amount);
SELECT expect('a model call does not include the agent that its tool called', span_total(id, parent, kind, amount), 14)
FROM (VALUES ('agent', NULL, 'AGENT', 10), ('model', 'agent', 'LLM', 10), ('tool', 'model', 'execute_tool', NULL),
             ('helper', 'tool', 'AGENT', 4), ('inner', 'helper', 'LLM', 4)) v(id, parent, kind, amount);
SELECT expect(label, (SELECT span_total(id, parent, kind, amount)
                      FROM unnest('{agent,first,last,tool}'::text[], '{NULL,agent,agent,agent}'::text[], '{AGENT,LLM,LLM,TOOL}'::text[], amounts)
                           s(id, parent, kind, amount)), want)
FROM (VALUES ('an agent that knows more than its calls', '{8,NULL,2,NULL}'::float8[], 8), ('one that saw only the last', '{2,3,2,NULL}', 5),
             ('one that includes its tool', '{9,3,2,4}', 9), ('one that does not', '{5,3,2,4}', 9)) v(label, amounts, want);
SELECT expect('the innermost failure, as stored views look for it', span_total(id, parent, NULL, amount), 0)
FROM (VALUES ('a', NULL, 1), ('b', 'a', 0)) v(id, parent, amount);
SELECT expect('a window can go on', array_agg(total), '{5,5,7,7}')
FROM (SELECT span_total(id, parent, NULL, amount) OVER (ORDER BY n) AS total
      FROM (VALUES (1, 'a', NULL, 5), (2, 'b', 'a', 4), (3, 'c', 'a', 3), (4, 'c', 'a', NULL)) v(n, id, parent, amount)) w;
SELECT expect_error($$SELECT span_total('a', NULL, NULL, 'NaN')$$, '22023', 'finite');
SELECT expect_error($$SET LOCAL agentrel.max_memory = '1MB'; SELECT span_total(n::text, NULL, NULL, 1) FROM generate_series(1, 100000) n$$, '53400', 'one trace at a time');

SELECT FROM setseed(0.25);
CREATE TABLE forest AS
SELECT trace, 's' || s AS id, 's' || floor(random() * s) AS parent, CASE WHEN random() < 0.3 THEN floor(random() * 100) END AS amount,
       CASE WHEN random() < 0.2 THEN 'TOOL' ELSE 'CHAIN' END AS kind
FROM generate_series(1, 60) trace, generate_series(1, 20) s;

-- A tool's spending comes on top of what its callers report, unless they also report what is spent beside it
CREATE FUNCTION spent(of_trace int, span text, OUT direct float8, OUT in_tools float8) LANGUAGE plpgsql AS $$
DECLARE
    own forest := (SELECT f FROM forest f WHERE (trace, id) = (of_trace, span));
BEGIN
    SELECT sum(s.direct), sum(s.in_tools) INTO direct, in_tools FROM forest, spent(trace, id) s WHERE (trace, parent) = (of_trace, span);
    IF own.kind = 'TOOL' THEN
        SELECT NULL, greatest(own.amount, direct + in_tools, direct, in_tools) INTO direct, in_tools;
    ELSE
        direct := CASE WHEN direct IS NULL THEN own.amount ELSE greatest(direct, own.amount - coalesce(in_tools, 0)) END;
    END IF;
END $$;
SELECT expect('totals of random trees, shuffled and with copies',
    ARRAY(SELECT span_total(id, parent, kind, amount ORDER BY random()) FROM forest, generate_series(0, trace % 3) GROUP BY trace ORDER BY trace),
    ARRAY(SELECT greatest(direct + in_tools, direct, in_tools) FROM generate_series(1, 60) trace, spent(trace, 's0') ORDER BY trace));

-- An OK span whose output is nothing but an error, from a tool that was not to show such text
\set traceback 'Traceback (most recent call last):\n  File "a.py", line 1\n    f()\nKeyError: 1\n'
CREATE FUNCTION mark(kind text, name text, input text, output text) RETURNS text LANGUAGE sql AS $$
    SELECT trace_agg(step, ok)::text
    FROM otlp_steps(jsonb_build_object('trace_id', 't', 'span_id', 's', 'ts', 1, 'ended_at', 2, 'status', 'OK', 'name', name, 'kind', kind,
                                       'attributes', jsonb_build_object('input.value', input, 'output.value', output)))
$$;
SELECT expect('output: ' || replace(output, E'\n', ' '), mark('TOOL', 'book', '{}', output), want)
FROM (VALUES ('x', ARRAY['Error: no seat', E'\nValueError: no seat\n', 'Failed to book', :'traceback', '{"result": "Error: no seat"}',
                         '[{"type": "text", "text": "Error: no seat"}]', E'TypeError: a\n    at f (a.js:1)\n    at g (a.js:2)',
                         E'ValidationError: 1 error\nseat\n  Field required', :'traceback' || E'\nDuring handling:\n\n' || :'traceback']),
             ('.', ARRAY['', 'Errors found: 0', 'error: none', E'Error: a\nError: b', E'Error: a\nRetried, and booked', :'traceback' || 'Booked',
                         E'Started\n' || :'traceback', '{"isError": false, "content": [{"text": "Error: a"}]}', '{"last": "Error: a"}']),
             ('?', ARRAY['Error: GraphInterrupt(approve?)'])) v(want, outputs), unnest(outputs) output;
SELECT expect(concat_ws(' ', kind, name, left(input, 30), left(output, 30)), mark(kind, name, input, output), want) FROM (VALUES
    ('TOOL', 'get_pod_logs', NULL, :'traceback', '.'), ('TOOL', 'readFile', NULL, 'Error: a', '.'), ('TOOL', 'login', NULL, 'Error: a', 'x'),
    ('TOOL', 'readFile', NULL, 'Error: File not found', 'x'), ('TOOL', 'bash', '{"command": "tail -n 4 out"}', :'traceback', '.'),
    ('TOOL', 'bash', '{"command": "python a.py"}', :'traceback', 'x'), ('TOOL', 'open', '{"path": "app.log"}', 'Error: a', '.'),
    ('TOOL', 'search', '{"q": "error"}', 'Error: a', '.'), ('TOOL', 'mail', '{"text": "read of an error"}', 'Error: a', 'x'),
    ('CHAIN', 'plan', NULL, :'traceback', 'x'), (NULL, 'plan', NULL, :'traceback', 'x'), ('CHAIN', 'parse', :'traceback', :'traceback', '.'),
    ('CHAIN', 'parse', NULL, 'Error: a', '.'), ('LLM', 'chat', NULL, :'traceback', '.')) v(kind, name, input, output, want);
