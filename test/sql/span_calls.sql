\i test/prelude.sql

-- Rules that take a trace's whole tree give the same steps and runs from OTLP, Phoenix, MLflow and a table
CREATE TABLE given (n serial, trace int, id text, parent text, lasts int, status text, attributes jsonb, message text, ends int);
INSERT INTO given (trace, id, parent, lasts, status, attributes, message) VALUES
    -- A client's span over the server's, by way of a request. Only the server's fails, or only the last try counts.
    (1, 'agent', NULL, 7, 'UNSET', '{"gen_ai.operation.name": "invoke_agent"}', NULL),
    (1, 'a', 'agent', 2, 'UNSET', '{"tool.name": "mcp__shop__pay", "input.value": "{\"sum\": 1}"}', NULL),
    (1, 'post', 'a', 1, 'UNSET', '{}', NULL),
    (1, 'tools/call pay', 'post', 0, 'ERROR', '{"mcp.method.name": "tools/call"}', 'no funds'),
    (1, 'b', 'agent', 2, 'UNSET', '{"tool.name": "find"}', NULL),
    (1, 'b1', 'b', 0, 'ERROR', '{"tool.name": "find", "input.value": "q"}', 'busy'),
    (1, 'b2', 'b', 0, 'UNSET', '{"tool.name": "find", "input.value": "q"}', NULL),
    -- These are other calls: by their arguments, by their name, by their id, and since both passed
    (2, 'a', NULL, 3, 'OK', '{"tool.name": "walk", "input.value": "{\"depth\": 1}", "gen_ai.tool.call.id": "1"}', NULL),
    (2, 'b', 'a', 0, 'OK', '{"tool.name": "walk", "input.value": "{\"depth\": 2}"}', NULL),
    (2, 'c', 'a', 0, 'OK', '{"tool.name": "sidewalk"}', NULL),
    (2, 'd', 'a', 0, 'OK', '{"tool.name": "walk", "gen_ai.tool.call.id": "2"}', NULL),
    (11, 'a', NULL, 2, 'OK', '{"tool.name": "batch"}', NULL),
    (11, 'b', 'a', 0, 'OK', '{"tool.name": "batch"}', NULL),
    (11, 'c', 'a', 0, 'OK', '{"tool.name": "batch"}', NULL),
    -- Two instrumentors side by side; then two equal calls side by side; then ADK's span for them both
    (3, 'agent', NULL, 9, 'OK', '{"openinference.span.kind": "AGENT"}', NULL),
    (3, 'a', 'agent', 2, 'OK', '{"openinference.span.kind": "LLM", "llm.model_name": "m", "llm.token_count.total": 7}', NULL),
    (3, 'b', 'agent', 1, 'OK', '{"gen_ai.operation.name": "chat", "gen_ai.usage.input_tokens": 7, "gen_ai.usage.cost": 2}', NULL),
    (3, 'c', 'agent', 2, 'OK', '{"openinference.span.kind": "TOOL", "tool.name": "mail"}', NULL),
    (3, 'd', 'agent', 1, 'ERROR', '{"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "mail"}', 'no box'),
    (3, 'e', 'agent', 2, 'OK', '{"tool.name": "roll", "input.value": "6"}', NULL),
    (3, 'f', 'agent', 1, 'OK', '{"tool.name": "roll", "input.value": "6"}', NULL),
    (3, 'g', 'agent', 0, 'OK', '{"gen_ai.tool.name": "(merged tools)"}', NULL),
    -- The same for embeddings, in a stream that broke
    (12, 'agent', NULL, 9, 'UNSET', '{"ai.operationId": "ai.streamText", "ai.response.finishReason": "error"}', NULL),
    (12, 'a', 'agent', 2, 'OK', '{"openinference.span.kind": "EMBEDDING", "llm.token_count.total": 7}', NULL),
    (12, 'b', 'agent', 1, 'OK', '{"gen_ai.operation.name": "embeddings", "gen_ai.usage.input_tokens": 7}', NULL),
    -- Claude Code's stages, and failures that only an output shows
    (4, 'agent', NULL, 9, 'UNSET', '{"gen_ai.operation.name": "invoke_agent"}', NULL),
    (4, 'a', 'agent', 2, 'UNSET', '{"gen_ai.tool.name": "Bash"}', NULL),
    (4, 'a1', 'a', 0, 'UNSET', '{"span.type": "tool.blocked_on_user", "decision": "accept"}', NULL),
    (4, 'a2', 'a', 0, 'ERROR', '{"span.type": "tool.execution"}', 'exit 1'),
    (4, 'b', 'agent', 1, 'UNSET', '{"gen_ai.tool.name": "Write"}', NULL),
    (4, 'b1', 'b', 0, 'UNSET', '{"span.type": "tool.blocked_on_user", "decision": "reject"}', NULL),
    (4, 'c', 'agent', 0, 'OK', '{"tool.name": "slow", "output.value": "Tool ''slow'' timed out after 2 seconds."}', NULL),
    (4, 'd', 'agent', 0, 'OK', '{"tool.name": "post", "output.value": "{\"isError\": true, \"content\": [{\"text\": \"no room\"}]}"}', NULL),
    (4, 'e', 'agent', 0, 'OK', '{"tool.name": "grep", "output.value": "Error: in line 3"}', NULL),
    (13, 'a', NULL, 0, 'OK', '{"tool.name": "book", "output.value": "Error: no seat"}', NULL),
    (13, 'b', NULL, 0, 'UNSET', '{"lk.function_tool.name": "dial", "lk.function_tool.is_error": true, "lk.pii.function_tool.output": "busy"}', NULL),
    -- A turn repeats the counts below it: in Codex, and in Agenta, where a second instrumentor does too
    (14, 'turn', NULL, 2, 'UNSET', '{"codex.turn.token_usage.total_tokens": 7}', NULL),
    (14, 'a', 'turn', 0, 'UNSET', '{"gen_ai.usage.input_tokens": 3}', NULL),
    (14, 'b', 'turn', 0, 'UNSET', '{"gen_ai.usage.input_tokens": 4}', NULL),
    (15, 'turn', NULL, 3, 'OK', '{"ag.type.node": "workflow", "ag.metrics.tokens.cumulative.total": 7}', NULL),
    (15, 'a', 'turn', 2, 'OK', '{"ag.type.node": "chat", "ag.metrics.unit.tokens.total": 7, "ag.metrics.unit.costs.total": 2}', NULL),
    (15, 'b', 'turn', 1, 'OK', '{"gen_ai.operation.name": "chat", "gen_ai.usage.input_tokens": 7}', NULL),
    -- The root is OK although its agent crashed; and one that got over that, and ends after its root
    (5, 'root', NULL, 1, 'OK', '{"openinference.span.kind": "AGENT"}', NULL),
    (5, 'agent', 'root', 0, 'ERROR', '{"openinference.span.kind": "AGENT"}', 'Max turns exceeded'),
    (6, 'root', NULL, 1, 'OK', '{"openinference.span.kind": "AGENT"}', NULL),
    (6, 'agent', 'root', 0, 'ERROR', '{"openinference.span.kind": "AGENT"}', 'Max turns exceeded'),
    (6, 'model', 'root', 5, 'OK', '{"openinference.span.kind": "LLM", "llm.model_name": "m"}', NULL),
    -- A pause; one that is over; a cancel that fails the root without a word; and a timeout, which is none
    (7, 'root', NULL, 1, 'OK', '{}', NULL),
    (7, 'a', 'root', 0, 'ERROR', '{"tool.name": "refund"}', 'langgraph.errors.GraphInterrupt: approve?'),
    (8, 'root', NULL, 2, 'OK', '{}', NULL),
    (8, 'a', 'root', 0, 'ERROR', '{"tool.name": "refund", "error.type": "ApprovalRequired"}', NULL),
    (8, 'b', 'root', 0, 'OK', '{"tool.name": "refund"}', NULL),
    (9, 'root', NULL, 1, 'ERROR', '{}', NULL),
    (9, 'a', 'root', 0, 'ERROR', '{"tool.name": "find"}', 'CancelledError'),
    (10, 'a', NULL, 0, 'ERROR', '{"tool.name": "find"}', 'AbortError: the operation was aborted due to timeout');
UPDATE given SET ends = n + lasts;
\i test/stores/same_spans.sql

CREATE VIEW rows AS
SELECT jsonb_agg(jsonb_build_object('trace_id', 't' || trace, 'span_id', id, 'parent_id', parent, 'name', id, 'status', status,
                                    'started_at', to_timestamp(n), 'ended_at', to_timestamp(ends), 'status_message', message,
                                    'attributes', attributes)) AS doc
FROM given;
SELECT FROM unnest('{phoenix,mlflow}'::text[]) store, create_views(store, kinds => '{TOOL}');
CREATE VIEW steps AS
SELECT 'otlp' AS store, run_id, ts, step_name, ok, error, arguments FROM otlp_steps((TABLE document), '{TOOL}')
UNION ALL SELECT 'rows', run_id, ts, step_name, ok, error, arguments FROM otlp_steps((TABLE rows), '{TOOL}')
UNION ALL SELECT 'phoenix', run_id, ts, step_name, ok, error, arguments FROM phoenix_steps
UNION ALL SELECT 'mlflow', run_id, ts, step_name, ok, error, arguments FROM mlflow_steps;
CREATE VIEW runs AS
SELECT 'otlp' AS store, run_id, finished_at, model, claimed, cancelled, waiting, tokens, cost FROM otlp_runs((TABLE document))
UNION ALL SELECT 'rows', run_id, finished_at, model, claimed, cancelled, waiting, tokens, cost FROM otlp_runs((TABLE rows))
UNION ALL SELECT 'phoenix', run_id, finished_at, model, claimed, cancelled, waiting, tokens, cost FROM phoenix_runs
UNION ALL SELECT 'mlflow', run_id, finished_at, model, claimed, cancelled, waiting, tokens, cost FROM mlflow_runs;

SELECT expect(format('steps of %s', run_id), array_agg(got), array_fill(want, '{4}'))
FROM (SELECT store, run_id, string_agg(concat(step_name, arguments, CASE WHEN ok THEN '.' WHEN NOT ok THEN 'x' || error ELSE '?' END), ', ' ORDER BY ts)
      FROM steps GROUP BY 1, 2) s(store, run_id, got)
FULL JOIN (VALUES ('t1', 'mcp__shop__pay{"sum": 1}xno funds, find"q".'), ('t2', 'walk{"depth": 1}., walk{"depth": 2}., sidewalk., walk.'),
                  ('t3', 'mailxno box, roll"6"., roll"6".'),
                  ('t4', 'Bashxexit 1, Write?, slowxTool ''slow'' timed out after 2 seconds., postxno room, grep.'),
                  ('t7', 'refund?'), ('t8', 'refund?, refund.'), ('t9', 'find?'), ('t11', 'batch., batch., batch.'),
                  ('t13', 'bookxError: no seat, dialxbusy'),
                  ('t10', 'findxAbortError: the operation was aborted due to timeout')) v(run_id, want) USING (run_id)
GROUP BY run_id, want ORDER BY run_id COLLATE "C";

SELECT expect(format('run %s', run_id), array_agg((finished_at IS NOT NULL, model, claimed, cancelled, waiting, tokens, cost)::text),
              array_fill(want, '{4}'))
FROM runs JOIN (VALUES ('t1', '(t,,t,f,f,,)'), ('t3', '(t,m,t,f,f,7,2)'), ('t5', '(t,,f,f,f,,)'), ('t6', '(t,m,t,f,f,,)'), ('t7', '(f,,,f,t,,)'),
                       ('t8', '(t,,t,f,f,,)'), ('t9', '(t,,,t,f,,)'), ('t10', '(t,,f,f,f,,)'), ('t12', '(t,,f,f,f,7,)'),
                       ('t14', '(t,,t,f,f,7,)'), ('t15', '(t,,t,f,f,7,2)')) v(run_id, want) USING (run_id)
GROUP BY run_id, want ORDER BY run_id COLLATE "C";
SELECT expect('a run ends with its last span', array_agg(DISTINCT finished_at), ARRAY[to_timestamp((SELECT max(ends) FROM given WHERE trace = 6))])
FROM runs WHERE run_id = 't6';
SELECT expect('without kinds, too, a call is one step', string_agg(step_name, ' ' ORDER BY run_id, step),
              'mcp__shop__pay find a mail roll roll Bash Write slow post grep')
FROM otlp_steps((TABLE document)) WHERE run_id IN ('t1', 't3', 't4');
SELECT expect('spans that were kept in a table read the same',
              ARRAY(SELECT (run_id, step, ok, step_name, error, arguments)::text
                    FROM otlp_steps((SELECT jsonb_agg(s) FROM otlp_spans((TABLE document)) s))),
              ARRAY(SELECT (run_id, step, ok, step_name, error, arguments)::text FROM otlp_steps((TABLE document))));

-- A view reads a trace once, and not again for each of its spans
INSERT INTO phoenix.traces VALUES (99, 1, 'long', 'epoch');
INSERT INTO phoenix.spans (id, trace_rowid, span_id, span_kind, start_time, end_time, status_code)
SELECT 1000 + n, 99, 'long' || n, 'TOOL', to_timestamp(n), to_timestamp(n), 'OK' FROM generate_series(1, 500) n;
CREATE FUNCTION spans_read() RETURNS numeric LANGUAGE sql
RETURN (SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relnamespace = 'phoenix'::regnamespace);
SET client_min_messages = warning;
ANALYZE phoenix.spans, phoenix.traces, phoenix.projects;
BEGIN;
SET LOCAL max_parallel_workers_per_gather = 0;
SELECT spans_read() AS before \gset
SELECT expect('a long trace', count(ok), 500) FROM phoenix_steps WHERE run_id = 'long';
SELECT expect('is read a few times', spans_read() - :before BETWEEN 1000 AND 5000);
COMMIT;

DROP SCHEMA phoenix, mlflow, mastra, dify, litellm, dbos CASCADE;
