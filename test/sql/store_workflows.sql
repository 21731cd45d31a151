\i test/prelude.sql
\i test/stores/schemas.sql

-- DBOS
INSERT INTO dbos.workflow_status (workflow_uuid, status, application_version, created_at, updated_at, workflow_deadline_epoch_ms, forked_from)
VALUES ('a', 'SUCCESS', 'v1', 0, 9, NULL, NULL), ('b', 'CANCELLED', 'v1', 0, 9, 8, NULL), ('c', 'CANCELLED', 'v1', 0, 9, 10, NULL),
       ('d', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED', 'v1', 0, 9, NULL, NULL), ('e', 'SUCCESS', 'v2', 5, 9, NULL, 'a');
INSERT INTO dbos.operation_outputs VALUES
    ('a', 0, 'getStatus', NULL, 1, NULL), ('a', 1, 'child', NULL, 1, 'a-1'), ('a', 2, 'child', NULL, 1, 'a-2'),
    ('a', 3, 'DBOS.getResult', NULL, 1, 'a-2'), ('a', 4, 'DBOS.getResult', '{"json": {"name": "SeatError", "message": "say \"no\""}}', 1, 'a-1'),
    ('a', 5, 'nested', '{"cause": {"name": "Inner", "message": "inner"}, "name": "Outer", "message": "outer"}', 1, NULL),
    ('a', 6, 'tries', '{"json": {"errors": [{"name": "First", "message": "1"}, {"name": "Last", "message": "2"}], "name": "Error"}}', 1, NULL),
    ('a', 7, 'torn', '{"name": "Err', 1, NULL),
    ('b', 0, 'book', NULL, 1, NULL), ('c', 0, 'book', NULL, 1, NULL), ('e', 0, 'copied', 'x', 1, NULL), ('e', 1, 'book', NULL, 6, NULL);
SELECT FROM create_views('dbos');
SELECT expect('steps', string_agg(run_id || '/' || t::text, ' ' ORDER BY run_id), 'a/x.xxx b/.x c/. d/x e/.')
FROM (SELECT run_id, trace_agg(step, ok) AS t FROM dbos_steps GROUP BY 1) g;
SELECT expect('errors', array_agg(error ORDER BY step), ARRAY['SeatError: say "no"', NULL, 'Outer: outer', 'Last: 2', '{"name": "Err'])
FROM dbos_steps WHERE run_id = 'a';
SELECT expect('a timeout is one', failure_mode, 'timeout') FROM dbos_steps WHERE run_id = 'b' AND NOT ok;
SELECT expect('runs', string_agg((claimed, version)::text, '' ORDER BY run_id), '(t,v1)(f,v1)(,v1)(f,v1)(t,v2)') FROM dbos_runs;
INSERT INTO dbos.workflow_status (workflow_uuid, status, created_at, updated_at) VALUES ('recv', 'PENDING', 0, 0), ('sleep', 'PENDING', 0, 0);
INSERT INTO dbos.operation_outputs VALUES ('recv', 0, 'ask'), ('recv', 2, 'DBOS.sleep'), ('sleep', 0, 'ask'), ('sleep', 1, 'DBOS.sleep');
SELECT expect('stops', string_agg((run_id, cancelled, waiting)::text, '' ORDER BY run_id), '(c,t,f)(recv,f,t)') FROM dbos_runs WHERE cancelled OR waiting;

-- Dify
INSERT INTO dify.workflow_runs (id, status, error, version, total_tokens, created_at, finished_at)
SELECT md5(run)::uuid, status, error, run, tokens, '2026-01-01', CASE WHEN status <> 'running' THEN timestamp '2026-01-02' END
FROM (VALUES ('1', 'stopped', 'Stopped by user.', 30), ('2', 'failed', 'Aborted by peer', 0), ('3', 'running', NULL, 0)) v(run, status, error, tokens);
INSERT INTO dify.workflow_node_executions (workflow_run_id, "index", node_type, status, error, inputs, outputs, execution_metadata, created_at)
SELECT md5(run)::uuid, n, type, status, error, inputs, outputs, metadata, '2026-01-01' FROM (VALUES
    ('1', 1, 'iteration', 'succeeded', NULL, NULL, NULL, '{"total_tokens": 30, "total_price": "0.75"}'),
    ('1', 2, 'llm', 'succeeded', NULL, '{"q": 1}', '{"a": 1}', '{"total_tokens": 10, "total_price": "0.25"}'),
    ('1', 3, 'agent', 'succeeded', NULL, '{"q": 1}', '{"a": 1}', '{"agent_log": [{"total_price": 9}], "total_tokens": 20, "total_price": 0.5}'),
    ('1', 4, 'tool', 'failed', 'no seat', '{"q": 1}', NULL, '{torn'), ('1', 5, 'llm', 'failed', 'Aborted: User requested stop', NULL, NULL, NULL),
    ('1', 6, 'llm', 'failed', 'Stopped by user.', NULL, NULL, NULL),
    ('2', 1, 'tool', 'failed', 'Aborted by peer', NULL, NULL, NULL), ('2', 2, 'iteration', 'failed', 'not a list', NULL, NULL, NULL))
    v(run, n, type, status, error, inputs, outputs, metadata);
SELECT FROM create_views('dify');
SELECT expect('Stop is no failure, and an iteration can fail by itself', array_agg(t::text ORDER BY version), '{..x??,xx}')
FROM (SELECT run_id, trace_agg(step, ok) AS t FROM dify_steps GROUP BY 1) g JOIN dify_runs USING (run_id);
SELECT expect('steps', (count(call), count(DISTINCT call), sum(tokens), sum(cost))::text, '(3,2,30,0.75)') FROM dify_steps;
SELECT expect('runs', string_agg((tokens, cost)::text, '' ORDER BY version), '(30,0.75)(0,)(,)') FROM dify_runs;

SELECT expect('stops', string_agg((cancelled, waiting)::text, '' ORDER BY version), '(t,f)(f,f)(f,f)') FROM dify_runs;
SELECT expect('arguments', array_agg(DISTINCT arguments), ARRAY['{"q": 1}'::jsonb, NULL]) FROM dify_steps;

TRUNCATE dify.workflow_runs, dify.workflow_node_executions;
INSERT INTO dify.workflow_runs (id, status, error, version, created_at, finished_at)
SELECT md5(run)::uuid, status, error, run, '2026-01-01', CASE WHEN status <> 'paused' THEN timestamp '2026-01-02' END
FROM (VALUES ('1', 'failed', 'no price'), ('2', 'failed', 'out of time'), ('3', 'succeeded', NULL), ('4', 'paused', NULL)) v(run, status, error);
INSERT INTO dify.workflow_node_executions (workflow_run_id, "index", node_type, status, error, inputs, outputs, process_data, created_at, finished_at)
SELECT md5(run)::uuid, n, type, status, error, inputs, outputs, process_data, '2026-01-01', ended::timestamp FROM (VALUES
    ('1', 1, 'code', 'failed', 'no price', NULL, NULL, NULL, '2026-01-01'), ('1', 2, 'llm', 'failed', 'no price', NULL, NULL, NULL, '2026-01-02'),
    ('2', 1, 'llm', 'failed', 'out of time', NULL, NULL, NULL, '2026-01-02'),
    ('3', 1, 'http-request', 'succeeded', NULL, NULL, '{"status_code": 302}', NULL, NULL),
    ('3', 2, 'http-request', 'succeeded', NULL, NULL, '{"status_code": 429, "body": "slow down"}', NULL, NULL),
    ('3', 3, 'code', 'succeeded', NULL, NULL, '{"status_code": 500}', '{"__dify_retry_history": []}', NULL),
    ('3', 4, 'llm', 'succeeded', 'busy', '{}', NULL, '{"__dify_retry_history": [{"error": "busy", "execution_metadata": {"total_tokens": 5}}]}', NULL),
    ('4', 1, 'human-input', 'paused', NULL, NULL, NULL, NULL, NULL)) v(run, n, type, status, error, inputs, outputs, process_data, ended);
SELECT expect('a branch that is cut short, a timeout, HTTP errors and a retry', array_agg(t::text ORDER BY version), '{x?,x,.x.r,?}')
FROM (SELECT run_id, trace_agg(step, ok) AS t FROM dify_steps GROUP BY 1) g JOIN dify_runs USING (run_id);
SELECT expect('their errors', array_agg(error ORDER BY step), '{HTTP 429: slow down,busy}') FROM dify_steps WHERE run_id = md5('3')::uuid AND NOT ok;
SELECT expect('a failed try''s tokens, and a pause', string_agg((tokens, finished_at IS NOT NULL, waiting)::text, '' ORDER BY version), '(5,t,f)(,f,t)')
FROM dify_runs WHERE version > '2';

-- LiteLLM
INSERT INTO litellm."LiteLLM_SpendLogs" (request_id, "startTime", team_id, spend, total_tokens)
VALUES ('1', '2026-01-01', NULL, 0.5, 7), ('2', '2026-01-01', 'litellm-internal-health-check', 1, 1);
SELECT FROM create_views('litellm');
SELECT expect('requests', string_agg((request_id, cost, tokens)::text, ''), '(1,0.5,7)') FROM litellm_requests;
UPDATE litellm."LiteLLM_SpendLogs" SET status = 'failure', prompt_tokens = 8, completion_tokens = 1,
    metadata = '{"error_information": {"error_code": "", "error_class": "ValueError", "error_message": "No healthy deployment available"}}';
SELECT expect('a cooldown', (status, tokens, error)::text, '(429,9,"ValueError: No healthy deployment available")') FROM litellm_requests;

-- Mastra
INSERT INTO mastra.mastra_ai_spans ("traceId", "spanId", "parentSpanId", "spanType", "entityId", outcome, error, attributes, input, output, "startedAt", "endedAt")
SELECT trace, id, parent, type, entity, outcome, error::jsonb, attributes::jsonb, CASE WHEN type LIKE '%tool_call' THEN jsonb '{"q": 1}' END, output::jsonb,
       timestamp '2026-01-01' + row_number() OVER () * interval '1 s', CASE WHEN outcome IS NOT NULL THEN timestamp '2026-01-02' END
FROM (VALUES
    ('agent', 'r', NULL, 'agent_run', 'desk', 'success', NULL, NULL, NULL),
    ('agent', 'g', 'r', 'model_generation', 'desk', 'success', NULL, '{"model": "m1", "usage": {"inputTokens": 9, "outputTokens": 1, "inputDetails": {"cacheRead": 4}}}', NULL),
    ('agent', 's', 'g', 'model_step', 'desk', 'success', NULL, '{"usage": {"inputTokens": 9, "outputTokens": 1}}', NULL),
    ('agent', 'i', 's', 'model_inference', 'desk', 'success', NULL, '{"usage": {"inputTokens": 9, "outputTokens": 1}}', NULL),
    ('agent', 'a', 's', 'tool_call', 'book', 'error', '{"name": "SeatError", "message": "no seat", "stack": "at"}', NULL, NULL),
    ('agent', 'b', 's', 'mcp_tool_call', 'mail', 'success', NULL, NULL, '{"isError": true, "content": [{"text": "no such box"}]}'),
    ('agent', 'c', 's', 'tool_call', 'ask', 'success', NULL, NULL, NULL),
    ('agent', 'child', 'c', 'agent_run', 'helper', 'success', NULL, NULL, NULL),
    ('agent', 'g2', 'child', 'model_generation', 'helper', 'success', NULL, '{"model": "m2", "usage": {"inputTokens": 5}}', NULL),
    ('called', 'r', 'remote', 'workflow_run', 'order', 'error', '{"message": "declined"}', NULL, NULL),
    ('called', 'a', 'r', 'workflow_step', 'payment', 'error', '{"message": "declined"}', NULL, NULL),
    ('called', 'w', 'a', 'workflow_run', 'payment', 'error', '{"message": "declined"}', NULL, NULL),
    ('called', 'b', 'w', 'workflow_step', 'charge', 'error', '{"message": "declined"}', NULL, NULL),
    ('killed', 'r', NULL, 'agent_run', 'desk', NULL, NULL, NULL, NULL), ('killed', 'a', 'r', 'tool_call', 'book', NULL, NULL, NULL, NULL),
    ('resumed', 'r', NULL, 'workflow_run', 'order', 'suspend', NULL, '{"status": "suspended"}', NULL),
    ('resumed', 'a', 'r', 'workflow_step', 'approve', 'suspend', NULL, '{"status": "suspended"}', NULL),
    ('resumed', 'r2', 'r', 'workflow_run', 'order', 'success', NULL, NULL, NULL), ('resumed', 'b', 'r2', 'workflow_step', 'approve', 'success', NULL, NULL, NULL),
    ('stopped', 'r', NULL, 'agent_run', 'desk', 'abort', NULL, NULL, '{"status": "aborted"}'),
    ('waits', 'r', NULL, 'workflow_run', 'order', 'suspend', NULL, '{"status": "suspended"}', NULL),
    ('scorer', 'r', NULL, 'scorer_run', 'v', 'success', NULL, NULL, NULL), ('scorer', 'j', 'r', 'agent_run', 'judge', 'success', NULL, NULL, NULL),
    ('scorer', 'a', 'j', 'tool_call', 'read', 'success', NULL, NULL, NULL)) v(trace, id, parent, type, entity, outcome, error, attributes, output);
UPDATE mastra.mastra_ai_spans SET "userId" = 'user1', "organizationId" = CASE "traceId" WHEN 'agent' THEN 'team1' END WHERE "spanId" = 'r';
INSERT INTO mastra.mastra_scorers ("scorerId", "traceId", "spanId", score, "createdAt")
VALUES ('v', 'agent', 'r', 0, '2026-01-03'), ('v', 'agent', 'r', 0.9, '2026-01-04'), ('v', 'agent', 'child', 0, '2026-01-05'),
       ('w', 'agent', 'r', 0, '2026-01-05'), ('v', 'called', 'b', 1, '2026-01-03'), ('v', 'resumed', 'r2', 0.1, '2026-01-03');

CREATE PROCEDURE check_mastra(store text) LANGUAGE plpgsql AS $$
BEGIN
    PERFORM create_views('mastra', verdict => 'v');
    PERFORM expect(store || ': steps', string_agg(concat(run_id, '/', step_name, CASE WHEN ok THEN '.' WHEN NOT ok THEN 'x' ELSE '?' END, error), ' ' ORDER BY ts),
                   'agent/bookxSeatError: no seat agent/mailxno such box agent/ask. called/chargexdeclined killed/book? resumed/approve? resumed/approve.'),
            expect(store || ': calls', count(DISTINCT call), 2)
    FROM mastra_steps;
    PERFORM expect(store || ': runs', string_agg((run_id, finished_at IS NOT NULL, tenant, workflow, model, claimed, verified, tokens)::text, ' ' ORDER BY run_id),
                   '(agent,t,team1,desk,m1,t,t,15) (called,t,user1,order,,f,,) (killed,f,user1,desk,,,,) (resumed,t,user1,order,,t,f,) '
                   '(stopped,t,user1,desk,,,,) (waits,f,user1,order,,,,)')
    FROM mastra_runs;
    PERFORM expect(store || ': stops', string_agg((run_id, cancelled, waiting)::text, '' ORDER BY run_id), '(stopped,t,f)(waits,f,t)')
    FROM mastra_runs WHERE cancelled OR waiting;
    PERFORM expect(store || ': arguments', count(*), 4) FROM mastra_steps WHERE arguments = '{"q": 1}';
    DROP VIEW mastra_steps, mastra_runs;
END $$;
CALL check_mastra('the older store');

-- The newer has no outcome, and a row for a span's start that stays when it ends
CREATE TABLE mastra.mastra_span_events AS
SELECT "traceId", "spanId", "parentSpanId", name, "spanType", "entityId", "organizationId", "userId", input, pending AS "isPending",
       "startedAt" AT TIME ZONE 'UTC' AS "startedAt", CASE WHEN pending THEN "startedAt" ELSE "endedAt" END AT TIME ZONE 'UTC' AS "endedAt",
       CASE WHEN NOT pending THEN error END AS error, CASE WHEN NOT pending THEN attributes END AS attributes, CASE WHEN NOT pending THEN output END AS output
FROM mastra.mastra_ai_spans, unnest('{t,f}'::boolean[]) pending WHERE pending OR "endedAt" IS NOT NULL;
CREATE TABLE mastra.mastra_score_events AS
SELECT id AS "scoreId", "scorerId", "traceId", "spanId", score, "createdAt" AT TIME ZONE 'UTC' AS "timestamp" FROM mastra.mastra_scorers;
DROP TABLE mastra.mastra_scorers;
CALL check_mastra('the newer store');

DROP TABLE mastra.mastra_span_events, mastra.mastra_score_events;
UPDATE mastra.mastra_ai_spans SET "stopReason" = 'timeout' WHERE "traceId" = 'stopped';
UPDATE mastra.mastra_ai_spans SET outcome = 'limit', "stopReason" = 'max_steps' WHERE ("traceId", "spanId") = ('agent', 'r');
UPDATE mastra.mastra_ai_spans SET outcome = NULL, attributes = '{"success": false}', output = '{"error": true, "message": "invalid input"}' WHERE "spanId" = 'c';
SELECT FROM create_views('mastra');
SELECT expect('a tool that refuses its arguments raises nothing', (ok, error)::text, '(f,"invalid input")') FROM mastra_steps WHERE step_id = 'c';
UPDATE mastra.mastra_ai_spans SET outcome = 'success', attributes = NULL, output = '"Tool call was not approved by the user"' WHERE "spanId" = 'c';
SELECT expect('a call that a person declined', ok, NULL) FROM mastra_steps WHERE step_id = 'c';
UPDATE mastra.mastra_ai_spans SET output = '{"success": false, "error": "no room"}' WHERE "spanId" = 'c';
SELECT expect('a failure in the output, as for any span', (ok, error)::text, '(f,"no room")') FROM mastra_steps WHERE step_id = 'c';
UPDATE mastra.mastra_ai_spans SET output = '"Error: no room"' WHERE "spanId" = 'c';
SELECT expect('an output that is only an error', (ok, error)::text, '(f,"Error: no room")') FROM mastra_steps WHERE step_id = 'c';
UPDATE mastra.mastra_ai_spans SET output = '"cancelled"' WHERE "spanId" = 'c';
SELECT expect('a tool that cancels something', ok) FROM mastra_steps WHERE step_id = 'c';
INSERT INTO mastra.mastra_ai_spans ("traceId", "spanId", "parentSpanId", "spanType", "startedAt", attributes)
VALUES ('agent', 'embed', 'g', 'rag_embedding', '2026-01-01 01:00', '{"usage": {"inputTokens": 3}}');
SELECT expect('embeddings come on top', tokens, 18) FROM mastra_runs WHERE run_id = 'agent';
SELECT FROM create_views('mastra', kinds => '{LLM}');
SELECT expect('a limit or a timeout is a failure', array_agg(claimed), '{f,f}') FROM mastra_runs WHERE run_id IN ('agent', 'stopped');
SELECT expect('model calls as steps', array_agg(model || ' ' || tokens ORDER BY ts), '{m1 10,m2 5}') FROM mastra_steps;

SET client_min_messages = warning;
DROP SCHEMA phoenix, mlflow, mastra, dify, litellm, dbos CASCADE;
