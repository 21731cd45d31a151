\i test/prelude.sql
\i test/stores/world.sql

-- With the indexes that check_source asks for, a routine refresh reads no more for a longer history.
-- Even the short one outlasts the lookback and the five hours that a verdict takes, so both have the same news.
SELECT date_trunc('hour', now()) - interval '30 minutes' AS until, interval '10 minutes' AS spacing, 60 AS runs, 'small' AS size \gset
\i test/stores/history.sql
\set runs 600
\set size large
\i test/stores/history.sql

SELECT expect('the indexes that the manual lists', array_agg(wanted ORDER BY wanted),
              '{dbos_large.workflow_status (updated_at),dify_large.workflow_node_executions (created_at),
                "mastra_large.mastra_ai_spans (\"startedAt\")","mastra_large.mastra_scorers (\"createdAt\")",
                mlflow_large.spans (start_time_unix_nano),mlflow_large.trace_info (timestamp_ms),
                phoenix_large.span_annotations (updated_at),phoenix_large.trace_annotations (updated_at),phoenix_large.traces (start_time)}')
FROM advice, substring(statement FROM ' ON (.*)') wanted WHERE source LIKE '%large';

-- Leaves out the two tables of runs that the planner may join whole while they are this small
CREATE FUNCTION rows_read(schema text) RETURNS numeric LANGUAGE sql AS $$
    SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
    WHERE relnamespace = schema::regnamespace AND relname !~ '^(traces|workflow_runs)_'
$$;
CREATE FUNCTION rows_of_refresh(source text, as_of timestamptz) RETURNS numeric LANGUAGE plpgsql AS $$
DECLARE
    before numeric := rows_read(source);
BEGIN
    CALL refresh(source, as_of);
    RETURN rows_read(source) - before;
END $$;
SELECT expect(store || ': rows read with ten times the history',
              rows_of_refresh(store || '_large', :'until') / rows_of_refresh(store || '_small', :'until') <= 1.5)
FROM unnest('{phoenix,mlflow,mastra,dify,litellm,dbos}'::text[]) store;
SELECT expect('no source broke', string_agg(last_error, '; '), NULL) FROM health;

SELECT format('SELECT FROM drop_source(%L)', name), format('DROP SCHEMA %I CASCADE', name) FROM sources \gexec
