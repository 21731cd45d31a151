
-- Mastra. A run is a trace. Its older store updates a span's row; the newer adds one when it ends.

CREATE FUNCTION agentrel._mastra_ok(outcome text, stop_reason text, error jsonb, attributes jsonb) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN stop_reason = 'timeout' THEN false
            WHEN outcome IS NOT NULL
            THEN agentrel.is_ok(outcome, failed => '{limit,blocked}', pending => '{suspend,abort,interrupted,unknown}')
            WHEN attributes ->> 'status' IN ('suspended', 'paused', 'waiting', 'canceled') THEN NULL
            ELSE (error <> 'null' OR attributes -> 'success' = 'false' OR attributes ->> 'status' IN ('failed', 'tripwire')) IS NOT TRUE END;
COMMENT ON FUNCTION agentrel._mastra_ok IS 'whether a Mastra span that has ended passed';

-- TABLE stands for the table of spans
CREATE FUNCTION agentrel._mastra_spans() RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN $$(
    SELECT s."traceId" AS trace_id, s."spanId" AS span_id, s."parentSpanId" AS parent_id, s."spanType" AS kind, s.name,
           s."startedAt" AS ts, c.ended_at, c.entity, CASE WHEN stop.reason IS NULL THEN o.ok END AS ok, stop.reason AS stop,
           e.error, :if(TABLE.input) nullif(s.input, 'null') :else NULL::jsonb :end AS arguments,
           coalesce(:if(TABLE.organizationId TABLE.userId) s."organizationId", s."userId" :else NULL::text :end) AS tenant,
           :if(TABLE.entityVersionId) s."entityVersionId" :else NULL::text :end AS version,
           coalesce(:if(TABLE.model) s.model, :end c.attributes ->> 'model') AS model,
           :if(TABLE.input) agentrel._call(s.input::text, c.output::text) :else NULL::text :end AS call,
           agentrel.span_tokens(jsonb_build_object('ai', jsonb_build_object('usage', c.attributes -> 'usage'))) AS tokens
    FROM :schema.TABLE s,
    LATERAL (SELECT :if(TABLE.isPending) CASE WHEN NOT s."isPending" THEN s."endedAt" END :else s."endedAt" :end AS ended_at,
                    :if(TABLE.entityId) s."entityId" :else NULL::text :end AS entity,
                    :if(TABLE.attributes) s.attributes :else NULL::jsonb :end AS attributes,
                    :if(TABLE.output) s.output :else NULL::jsonb :end AS output,
                    :if(TABLE.outcome) s.outcome :else NULL::text :end AS outcome,
                    :if(TABLE.stopReason) s."stopReason" :else NULL::text :end AS stop_reason) c,
    -- A tool may end well, with a failure or a person's refusal for its result
    LATERAL (SELECT CASE WHEN s."spanType" IN ('tool_call', 'mcp_tool_call') AND coalesce(c.outcome, 'error') IN ('success', 'error')
                         THEN agentrel._output_error(c.output, coalesce(c.entity, s.name, ''),
                                                     coalesce(:if(TABLE.input) s.input, :end 'null'::jsonb)) END) told(error),
    -- Where there is no outcome, an agent says in its output that it was stopped, or waits
    LATERAL (SELECT CASE WHEN c.ended_at IS NULL THEN NULL
                         WHEN told.error IS NOT NULL THEN false
                         WHEN s."spanType" = 'agent_run' AND c.outcome IS NULL AND c.output ->> 'status' IN ('aborted', 'suspended') THEN NULL
                         ELSE agentrel._mastra_ok(c.outcome, c.stop_reason, s.error, c.attributes) END) o(ok),
    LATERAL (SELECT CASE WHEN NOT o.ok THEN coalesce(agentrel._json_error(s.error), c.output ->> 'message', told.error, c.stop_reason) END) e(error),
    LATERAL (SELECT CASE WHEN NOT o.ok THEN agentrel._stop(e.error)
                         WHEN c.outcome = 'suspend' OR c.output ->> 'status' = 'suspended' AND o.ok IS NULL
                              OR c.attributes ->> 'status' IN ('suspended', 'paused') THEN 'waiting'
                         WHEN c.outcome = 'abort' OR c.output ->> 'status' = 'aborted' AND o.ok IS NULL
                              OR c.attributes ->> 'status' = 'canceled' THEN 'cancelled' END) stop(reason)
    :if(TABLE.isPending)
    WHERE NOT EXISTS (SELECT FROM :schema.TABLE later
                      WHERE (later."traceId", later."spanId") = (s."traceId", s."spanId") AND later."endedAt" > s."endedAt" OFFSET 0) :end)$$;
COMMENT ON FUNCTION agentrel._mastra_spans IS 'a subquery of the spans, once each';

CREATE FUNCTION agentrel._store_mastra(from_schema text) RETURNS agentrel._store
LANGUAGE sql STABLE
BEGIN ATOMIC
SELECT
    '{"mastra_ai_spans": [], "mastra_span_events": [], "mastra_scorers": [], "mastra_score_events": []}'::jsonb
        || jsonb_build_object(span_table, '["traceId", "spanId", "parentSpanId", "name", "spanType", "startedAt", "endedAt", "error"]'::jsonb),
    json_build_object('steps', format($$
        SELECT s.trace_id AS run_id, s.span_id AS step_id, s.ts,
               CASE WHEN (s.error ~ :ignore_errors) IS NOT TRUE THEN s.ok END AS ok,
               r.tenant, coalesce(r.entity, r.name) AS workflow, s.model,
               coalesce(CASE WHEN NOT starts_with(s.kind, 'model_') THEN s.entity END, s.name) AS step_name, s.kind,
               s.error, agentrel._failure_mode(s.error) AS failure_mode,
               s.call, s.tokens, s.arguments
        FROM %1$s s, LATERAL (SELECT * FROM %2$s r WHERE r.trace_id = s.trace_id ORDER BY r.ts + '0 s', r.span_id LIMIT 1) r
        WHERE CASE WHEN :kinds IS NOT NULL THEN agentrel._is_of_kinds(s.kind, :kinds)
                   WHEN NOT agentrel._is_of_kinds(s.kind, '{TOOL,workflow_step}') THEN false
                   -- A step that holds a workflow or an agent repeats the failure of a step inside it
                   WHEN NOT s.ok
                   THEN (SELECT agentrel._steps_of_spans(
                                    o.span_id, o.parent_id, NULL, NULL, NULL, 'epoch', 'epoch',
                                    o.ok IS NOT FALSE OR NOT agentrel._is_of_kinds(o.kind, '{TOOL,workflow_step}'),
                                    NULL, NULL, NULL, NULL, NULL) ? s.span_id
                         FROM %1$s o WHERE o.trace_id = s.trace_id)
                   ELSE true END
    $$, spans, roots), 'runs', format($$
        SELECT r.trace_id AS run_id, r.ts, CASE WHEN last.stop IS DISTINCT FROM 'waiting' THEN last.ended_at END AS finished_at, v.updated_at,
               r.tenant, coalesce(r.entity, r.name) AS workflow,
               coalesce(r.model, (SELECT s.model FROM %1$s s WHERE s.trace_id = r.trace_id AND s.kind || '' = 'model_generation'
                                  ORDER BY s.ts + '0 s', s.span_id LIMIT 1)) AS model,
               CASE WHEN (last.error ~ :ignore_errors) IS NOT TRUE THEN last.ok END AS claimed,
               %4$s AS verified, v.score, r.version, v.task,
               -- Usage repeats on three kinds of span. That of embeddings comes on top, as what a tool spent does.
               (SELECT agentrel.span_total(s.span_id, s.parent_id, CASE WHEN s.kind LIKE '%%embedding' THEN 'TOOL' ELSE s.kind END,
                                           s.tokens)::bigint
                FROM %1$s s WHERE s.trace_id = r.trace_id) AS tokens,
               last.stop IS NOT DISTINCT FROM 'cancelled' AS cancelled, last.stop IS NOT DISTINCT FROM 'waiting' AS waiting
        FROM %2$s r
        -- A run that is resumed goes on in a child of the span that was suspended
        CROSS JOIN LATERAL (SELECT s.ended_at, s.stop, s.ok, s.error FROM %1$s s
                            WHERE s.trace_id = r.trace_id AND s.kind || '' IN ('agent_run', 'workflow_run')
                              AND (s.parent_id IS NOT DISTINCT FROM r.parent_id
                                   OR r.stop = 'waiting' AND (s.kind, s.entity) IS NOT DISTINCT FROM (r.kind, r.entity))
                            ORDER BY s.ts + '0 s' DESC, s.span_id = r.span_id, s.span_id LIMIT 1) last
        LEFT JOIN (SELECT * FROM %3$s v
                   WHERE v.word = :verdict
                     AND NOT EXISTS (SELECT FROM %3$s later
                                     WHERE later.trace_id = v.trace_id AND later.word = v.word
                                       AND (later.updated_at + '0 s', later.id) > (v.updated_at, v.id) OFFSET 0)) v
               ON v.trace_id = r.trace_id
        WHERE NOT EXISTS (SELECT FROM %2$s earlier
                          WHERE earlier.trace_id = r.trace_id AND (earlier.ts + '0 s', earlier.span_id) < (r.ts, r.span_id) OFFSET 0)
    $$, spans, roots, scores, agentrel._majority_query(format($$
        SELECT NULL::text, v.updated_at, NULL::text, v.score
        FROM %s v
        WHERE v.trace_id = r.trace_id AND v.word = :verdict$$, scores)))),
    json_build_object('kinds', format('SELECT "spanType" AS word FROM :schema.%I', span_table),
                      'verdict', format('SELECT word, NULL::text AS label, score FROM %s v', scores))
FROM (SELECT CASE WHEN agentrel._find_table(from_schema, 'mastra_span_events') IS NULL THEN 'mastra_ai_spans'
                  ELSE 'mastra_span_events' END) chosen (span_table),
     replace(agentrel._mastra_spans(), 'TABLE', span_table) spans,
     format($$(SELECT * FROM %s r
               WHERE r.kind || '' IN ('agent_run', 'workflow_run')
                 AND (r.parent_id IS NULL OR NOT EXISTS (SELECT FROM :schema.%I parent
                                                         WHERE (parent."traceId", parent."spanId") = (r.trace_id, r.parent_id) OFFSET 0)))$$,
            spans, span_table) roots,
     -- The scores of whole runs, and not of a step or of an agent that a tool called
     format($$(SELECT * FROM (
                   :if(mastra_score_events.scorerId)
                   SELECT "traceId", "spanId", "scorerId", score, "timestamp", "scoreId", NULL::text FROM :schema.mastra_score_events
                   :else :if(mastra_scorers.scorerId)
                   SELECT "traceId", :if(mastra_scorers.spanId) "spanId" :else NULL::text :end, "scorerId", score, "createdAt", id,
                          :if(mastra_scorers.datasetItemId) "datasetItemId" :else NULL::text :end
                   FROM :schema.mastra_scorers
                   :else SELECT NULL::text, NULL::text, NULL::text, NULL::float8, NULL::timestamp, NULL::text, NULL::text :end :end
               ) v (trace_id, span_id, word, score, updated_at, id, task)
               WHERE NOT EXISTS (SELECT FROM :schema.%1$I judged
                                 JOIN :schema.%1$I parent ON (parent."traceId", parent."spanId") = (judged."traceId", judged."parentSpanId")
                                 WHERE (judged."traceId", judged."spanId") = (v.trace_id, v.span_id)
                                   AND parent."spanType" <> judged."spanType" OFFSET 0))$$, span_table) scores;
END;
COMMENT ON FUNCTION agentrel._store_mastra IS 'the views over Mastra';
