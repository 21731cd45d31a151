\i test/prelude.sql

-- One run as Langfuse and LangSmith export it: "find" passes, "pay" fails, and two calls of a model spend 30 tokens
CREATE TABLE spans (id text, parent text, type text, name text, start timestamp, error text, tokens int);
INSERT INTO spans VALUES ('r', NULL, 'chain', 'desk', '2026-01-01 10:00:00', NULL, NULL), ('a', 'r', 'llm', 'ask', '2026-01-01 10:00:01', NULL, 10),
    ('b', 'r', 'tool', 'find', '2026-01-01 10:00:03', NULL, NULL), ('c', 'r', 'chain', 'node', '2026-01-01 10:00:05', 'no funds', NULL),
    ('d', 'c', 'tool', 'pay', '2026-01-01 10:00:06', 'no funds', NULL), ('e', 'r', 'llm', 'ask', '2026-01-01 10:00:08', NULL, 20);
CREATE VIEW langfuse AS
SELECT id, jsonb_build_object(
    'id', id, 'traceId', 'r', 'parentObservationId', parent, 'name', name, 'startTime', start, 'endTime', start + '1 s',
    'type', CASE type WHEN 'llm' THEN 'GENERATION' ELSE upper(type) END, 'input', jsonb_build_object('q', id),
    'level', CASE WHEN error IS NULL THEN 'DEFAULT' ELSE 'ERROR' END, 'statusMessage', error, 'model', CASE type WHEN 'llm' THEN 'm' END,
    'usageDetails', jsonb_strip_nulls(jsonb_build_object('input', tokens - 4, 'input_cached_tokens', 0 * tokens + 4)),
    'costDetails', jsonb_strip_nulls(jsonb_build_object('input', tokens / 8.0, 'output', tokens / 8.0))) AS doc
FROM spans;
CREATE VIEW langsmith AS
SELECT id, parent, jsonb_build_object(
    'id', id, 'trace_id', 'r', 'parent_run_id', parent, 'name', name, 'start_time', start, 'end_time', start + '1 s', 'run_type', type,
    'inputs', jsonb_build_object('q', id), 'error', error, 'events', '[]'::jsonb,
    'extra', jsonb_build_object('metadata', jsonb_build_object('ls_model_name', CASE type WHEN 'llm' THEN 'm' END)),
    'total_tokens', coalesce(tokens, 30 * (parent IS NULL)::int), 'total_cost', (tokens / 4.0)::text) AS doc
FROM spans;
CREATE FUNCTION with_children(run text) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    RETURN (SELECT doc - '{trace_id, parent_run_id}'::text[] FROM langsmith WHERE id = run)
           || jsonb_build_object('child_runs', (SELECT jsonb_agg(with_children(id)) FROM langsmith WHERE parent = run));
END $$;
CREATE TABLE exports AS
SELECT 'Langfuse, a trace' AS name, jsonb_build_object('id', 'r', 'timestamp', '2026-01-01T10:00:00Z', 'name', 'desk', 'observations', jsonb_agg(doc),
                                                       'input', '[{"role": "user", "content": "pay"}]'::jsonb) AS doc FROM langfuse
UNION ALL SELECT 'Langfuse, observations', jsonb_agg(doc) FROM langfuse
UNION ALL SELECT 'Langfuse, a download', jsonb_build_object('trace', '{"id": "r", "timestamp": 1}'::jsonb, 'observations', jsonb_agg(doc)) FROM langfuse
UNION ALL SELECT 'Langfuse, a page', jsonb_build_object('data', jsonb_agg(doc), 'meta', '{}'::jsonb) FROM langfuse
UNION ALL SELECT 'LangSmith, flat', jsonb_agg(doc ORDER BY id) FROM langsmith
UNION ALL SELECT 'LangSmith, nested', with_children('r');

SELECT expect(name, string_agg((step_name, ok, error, arguments ->> 'q')::text, '' ORDER BY step), '(ask,t,,a)(find,t,,b)(pay,f,"no funds",d)(ask,t,,e)')
FROM exports, otlp_steps(doc) GROUP BY name ORDER BY name COLLATE "C";
SELECT expect(name || ': the run', (run_id, finished_at - ts, workflow, model, claimed, tokens, cost)::text, '(r,00:00:09,desk,m,t,30,7.5)')
FROM exports, otlp_runs(doc) ORDER BY name COLLATE "C";
SELECT expect_error(format('SELECT tool_calls(%L)', doc), '22023', 'otlp_steps') FROM exports;

SELECT expect('a trace whose observations have no root claims nothing', (finished_at - ts, tenant, claimed, (SELECT count(*) FROM otlp_steps(doc)))::text, want)
FROM (VALUES ('[]'::jsonb, '(00:00:00,ann,,0)'),
             ((SELECT jsonb_agg(doc - 'parentObservationId') FROM langfuse WHERE id IN ('b', 'd')), '(00:00:07,ann,,2)')) v(observations, want),
     jsonb_build_object('id', 'r', 'timestamp', '2026-01-01T10:00:00Z', 'userId', 'ann', 'observations', observations) doc, otlp_runs(doc);
SELECT expect('LangSmith: ' || fields, (finished_at IS NOT NULL, claimed, cancelled, waiting)::text, want)
FROM (VALUES ('{"status": "pending"}', '(f,,f,f)'), ('{"status": "interrupted", "end_time": 2}', '(f,,f,t)'),
             ('{"error": "CancelledError()\n\nTraceback", "end_time": 2}', '(t,,t,f)'), ('{"status": "error", "end_time": 2}', '(t,f,f,f)')) v(fields, want),
     otlp_runs('{"id": "r", "run_type": "chain", "start_time": 1}' || fields::jsonb);
SELECT expect_error(format('SELECT otlp_steps(%L)', doc), '22023', pattern) FROM (VALUES
    ('{"id": "t", "timestamp": 1, "observations": ["a"]}', 'an observation at \$.observations\[0\].*only their ids'),
    ('{"id": "", "timestamp": 1, "observations": []}', 'an object with "resourceSpans"'),
    ('{"trace_id": "t", "span_id": "a"}', 'a span with "start_time"'),
    ('{"trace_id": "t", "span_id": "a", "ts": 1, "status": "odd"}', 'a status .* found "odd"'),
    ('{"trace_id": "t", "span_id": "a", "ts": "9999-01-01T00:00:00"}', 'a time from 1970 to 2262'),
    ('{"id": "a", "parent_run_id": "r", "run_type": "tool", "start_time": 1}', 'a span with "trace_id"')) v(doc, pattern);

SELECT expect('tokens under ' || more, tokens, 7)
FROM unnest(ARRAY['{"inputUsage": 5, "outputUsage": 2}', '{"outputs": {"usage": {"total_tokens": 7}}}',
                  '{"extra": {"metadata": {"usage_metadata": {"total_tokens": 7}}}}',
                  '{"outputs": {"generations": [[{"message": {"kwargs": {"usage_metadata": {"total_tokens": 7}}}}]]}}']) more,
     otlp_runs('{"id": "a", "run_type": "llm", "start_time": 1, "end_time": 2, "total_tokens": 0}' || more::jsonb);

SELECT expect_error(format(reader, doc), '22023', 'Langfuse''s ingestion API')
FROM format('{"type": "span-update", "id": "e", "body": {"id": "s", "traceId": "t"}}') event,
     unnest(ARRAY[event, format('{"batch": [%s]}', event)]) doc, unnest(ARRAY['SELECT otlp_steps(%L)', 'SELECT read_file(%L)']) reader;
