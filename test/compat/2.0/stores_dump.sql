
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA agentrel;

CREATE SCHEMA dbos;

CREATE SCHEMA dify;

CREATE SCHEMA litellm;

CREATE SCHEMA mastra;

CREATE SCHEMA mlflow;

CREATE SCHEMA phoenix;

CREATE EXTENSION IF NOT EXISTS agentrel WITH SCHEMA agentrel;

COMMENT ON EXTENSION agentrel IS 'reliability of AI agents, measured from their traces';

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE dbos.operation_outputs (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    function_name text,
    error text,
    started_at_epoch_ms bigint,
    child_workflow_id text
);

CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    application_version text,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    workflow_deadline_epoch_ms bigint,
    forked_from text
);

CREATE TABLE dify.workflow_node_executions (
    workflow_run_id uuid,
    index integer,
    node_id character varying(255),
    node_type character varying(255),
    title character varying(255),
    status character varying(255),
    error text,
    created_at timestamp without time zone NOT NULL,
    inputs text,
    outputs text,
    execution_metadata text,
    process_data text,
    finished_at timestamp without time zone
);

CREATE TABLE dify.workflow_runs (
    id uuid NOT NULL,
    tenant_id uuid,
    app_id uuid,
    triggered_from character varying(255),
    status character varying(255),
    created_at timestamp without time zone NOT NULL,
    finished_at timestamp without time zone,
    error text,
    version character varying(255),
    total_tokens bigint DEFAULT 0
);

CREATE TABLE litellm."LiteLLM_SpendLogs" (
    request_id text NOT NULL,
    "startTime" timestamp(3) without time zone NOT NULL,
    team_id text,
    api_key text DEFAULT ''::text,
    end_user text,
    model text DEFAULT ''::text,
    model_group text DEFAULT ''::text,
    status text,
    metadata jsonb DEFAULT '{}'::jsonb,
    spend double precision DEFAULT 0,
    total_tokens integer DEFAULT 0,
    prompt_tokens integer DEFAULT 0,
    completion_tokens integer DEFAULT 0
);

CREATE TABLE mastra.mastra_ai_spans (
    "traceId" text NOT NULL,
    "spanId" text NOT NULL,
    "parentSpanId" text,
    name text DEFAULT 'span'::text NOT NULL,
    "spanType" text NOT NULL,
    "startedAt" timestamp without time zone NOT NULL,
    "endedAt" timestamp without time zone,
    outcome text,
    "stopReason" text,
    error jsonb,
    "entityId" text,
    "entityVersionId" text,
    "organizationId" text,
    "userId" text,
    model text,
    attributes jsonb,
    input jsonb,
    output jsonb
);

CREATE TABLE mastra.mastra_scorers (
    id text DEFAULT gen_random_uuid() NOT NULL,
    "scorerId" text NOT NULL,
    "traceId" text,
    "spanId" text,
    score double precision NOT NULL,
    "createdAt" timestamp without time zone NOT NULL,
    "datasetItemId" text
);

CREATE TABLE mlflow.assessments (
    assessment_id character varying(50) DEFAULT gen_random_uuid() NOT NULL,
    trace_id character varying(50) NOT NULL,
    name character varying(250),
    assessment_type character varying(50) DEFAULT 'feedback'::character varying,
    value text,
    error text,
    valid boolean DEFAULT true,
    last_updated_timestamp bigint NOT NULL,
    span_id character varying(50),
    source_id character varying(250) DEFAULT 'default'::character varying
);

CREATE TABLE mlflow.experiments (
    experiment_id integer NOT NULL,
    name character varying(256) NOT NULL,
    lifecycle_stage character varying(32) DEFAULT 'active'::character varying
);

CREATE TABLE mlflow.span_metrics (
    trace_id character varying(50) NOT NULL,
    span_id character varying(50) NOT NULL,
    key character varying(250) NOT NULL,
    value double precision
);

CREATE TABLE mlflow.spans (
    trace_id character varying(50) NOT NULL,
    span_id character varying(50) NOT NULL,
    parent_span_id character varying(50),
    name text,
    type character varying(500),
    status character varying(50) NOT NULL,
    start_time_unix_nano bigint NOT NULL,
    end_time_unix_nano bigint,
    content text DEFAULT '{}'::text NOT NULL
);

CREATE TABLE mlflow.trace_info (
    request_id character varying(50) NOT NULL,
    experiment_id integer NOT NULL,
    timestamp_ms bigint NOT NULL,
    execution_time_ms bigint,
    status character varying(50) NOT NULL
);

CREATE TABLE mlflow.trace_metrics (
    request_id character varying(50) NOT NULL,
    key character varying(250) NOT NULL,
    value double precision
);

CREATE TABLE mlflow.trace_request_metadata (
    request_id character varying(50) NOT NULL,
    key character varying(250) NOT NULL,
    value character varying(8000)
);

CREATE TABLE mlflow.trace_tags (
    request_id character varying(50) NOT NULL,
    key character varying(250) NOT NULL,
    value character varying(8000)
);

CREATE TABLE phoenix.experiment_run_annotations (
    experiment_run_id integer,
    name character varying,
    label character varying,
    score double precision
);

CREATE TABLE phoenix.experiment_runs (
    id integer NOT NULL,
    experiment_id integer,
    dataset_example_id integer,
    repetition_number integer,
    error character varying
);

CREATE TABLE phoenix.projects (
    id integer NOT NULL,
    name character varying NOT NULL
);

CREATE TABLE phoenix.span_annotations (
    span_rowid integer NOT NULL,
    name character varying NOT NULL,
    label character varying,
    score double precision,
    identifier character varying DEFAULT ''::character varying NOT NULL,
    updated_at timestamp with time zone NOT NULL
);

CREATE TABLE phoenix.span_costs (
    span_rowid bigint NOT NULL,
    total_cost double precision
);

CREATE TABLE phoenix.spans (
    id integer NOT NULL,
    trace_rowid integer NOT NULL,
    span_id character varying NOT NULL,
    parent_id character varying,
    name character varying,
    span_kind character varying,
    start_time timestamp with time zone NOT NULL,
    end_time timestamp with time zone NOT NULL,
    attributes jsonb DEFAULT '{}'::jsonb,
    events jsonb DEFAULT '[]'::jsonb,
    status_code character varying NOT NULL,
    status_message character varying DEFAULT ''::character varying
);

CREATE SEQUENCE phoenix.spans_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE phoenix.spans_id_seq OWNED BY phoenix.spans.id;

CREATE TABLE phoenix.trace_annotations (
    trace_rowid integer NOT NULL,
    name character varying NOT NULL,
    label character varying,
    score double precision,
    identifier character varying DEFAULT ''::character varying NOT NULL,
    updated_at timestamp with time zone NOT NULL
);

CREATE TABLE phoenix.traces (
    id integer NOT NULL,
    project_rowid integer NOT NULL,
    trace_id character varying NOT NULL,
    start_time timestamp with time zone NOT NULL,
    end_time timestamp with time zone
);

CREATE VIEW public.dbos_runs AS
 SELECT w.workflow_uuid AS run_id,
    agentrel._from_epoch_us((w.created_at * 1000)) AS ts,
    w.created_at AS ts_ms,
        CASE
            WHEN ((c.claim IS NOT NULL) OR (upper(w.status) = 'CANCELLED'::text)) THEN agentrel._from_epoch_us((w.updated_at * 1000))
            ELSE NULL::timestamp with time zone
        END AS finished_at,
    w.updated_at AS updated_at_ms,
    w.authenticated_user AS tenant,
    w.name AS workflow,
    c.claim AS claimed,
    NULL::boolean AS verified,
    w.application_version,
    w.application_version AS version,
    ((upper(w.status) = 'CANCELLED'::text) AND (c.claim IS NULL)) AS cancelled,
    (
        CASE
            WHEN (upper(w.status) = 'PENDING'::text) THEN ( SELECT (bool_or(((operation_outputs.function_name = 'DBOS.sleep'::text) AND (operation_outputs.function_id = last.id) AND (last.id > 0))) AND (NOT bool_or((operation_outputs.function_id = (last.id - 1)))))
               FROM dbos.operation_outputs,
                ( SELECT max((operation_outputs_1.function_id + 0)) AS max
                       FROM dbos.operation_outputs operation_outputs_1
                      WHERE (operation_outputs_1.workflow_uuid = w.workflow_uuid)) last(id)
              WHERE (operation_outputs.workflow_uuid = w.workflow_uuid))
            ELSE NULL::boolean
        END IS TRUE) AS waiting
   FROM dbos.workflow_status w,
    LATERAL ( SELECT
                CASE
                    WHEN (
                    CASE
                        WHEN (upper(w.status) = ANY (ARRAY['MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text, 'RETRIES_EXCEEDED'::text])) THEN 'the workflow exceeded its recovery attempts'::text
                        WHEN ((upper(w.status) = 'CANCELLED'::text) AND (w.updated_at >= w.workflow_deadline_epoch_ms)) THEN 'the workflow timed out'::text
                        ELSE NULL::text
                    END IS NOT NULL) THEN false
                    ELSE agentrel.is_ok(w.status, pending => '{enqueued,delayed}'::text[])
                END AS is_ok) c(claim);

COMMENT ON VIEW public.dbos_runs IS 'Made by agentrel.create_views, which may replace it. Schema: dbos';

CREATE VIEW public.dbos_steps AS
 SELECT w.workflow_uuid AS run_id,
    o.function_id AS step,
    agentrel._from_epoch_us((w.created_at * 1000)) AS ts,
    w.created_at AS ts_ms,
        CASE
            WHEN (NOT agentrel._is_no_failure(o.error, NULL::text)) THEN (o.error IS NULL)
            ELSE NULL::boolean
        END AS ok,
    w.authenticated_user AS tenant,
    w.name AS workflow,
    o.function_name AS step_name,
    o.error,
    agentrel._failure_mode(o.error) AS failure_mode,
    agentrel._from_epoch_us((o.started_at_epoch_ms * 1000)) AS started_at
   FROM dbos.workflow_status w,
    LATERAL ( SELECT o_1.function_id,
            o_1.function_name,
            o_1.started_at_epoch_ms,
                CASE
                    WHEN (e.error IS NOT NULL) THEN COALESCE(agentrel._dbos_error(e.error), e.error)
                    ELSE NULL::text
                END AS error
           FROM dbos.operation_outputs o_1,
            LATERAL ( SELECT COALESCE(o_1.error,
                        CASE
                            WHEN ((o_1.child_workflow_id IS NOT NULL) AND (NOT starts_with(o_1.function_name, 'DBOS.'::text))) THEN ( SELECT result.error
                               FROM dbos.operation_outputs result
                              WHERE ((result.workflow_uuid = o_1.workflow_uuid) AND (result.function_id > o_1.function_id) AND ((result.function_name || ''::text) = 'DBOS.getResult'::text) AND ((result.child_workflow_id || ''::text) = o_1.child_workflow_id))
                              ORDER BY result.function_id DESC
                             LIMIT 1)
                            ELSE NULL::text
                        END) AS "coalesce") e(error)
          WHERE ((o_1.workflow_uuid = w.workflow_uuid) AND
                CASE
                    WHEN (NULL::text[] IS NULL) THEN ((starts_with(o_1.function_name, 'DBOS.'::text) OR (o_1.function_name = 'getStatus'::text)) IS NOT TRUE)
                    ELSE (lower(o_1.function_name) = ANY (NULL::text[]))
                END AND (((w.forked_from IS NOT NULL) AND (o_1.started_at_epoch_ms < w.created_at)) IS NOT TRUE))
        UNION ALL
         SELECT ( SELECT COALESCE((max(operation_outputs.function_id) + 1), 0) AS "coalesce"
                   FROM dbos.operation_outputs
                  WHERE (operation_outputs.workflow_uuid = w.workflow_uuid)) AS "coalesce",
            '(unfinished step)'::text,
            NULL::bigint,
                CASE
                    WHEN (upper(w.status) = ANY (ARRAY['MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text, 'RETRIES_EXCEEDED'::text])) THEN 'the workflow exceeded its recovery attempts'::text
                    WHEN ((upper(w.status) = 'CANCELLED'::text) AND (w.updated_at >= w.workflow_deadline_epoch_ms)) THEN 'the workflow timed out'::text
                    ELSE NULL::text
                END AS "case"
          WHERE (
                CASE
                    WHEN (upper(w.status) = ANY (ARRAY['MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text, 'RETRIES_EXCEEDED'::text])) THEN 'the workflow exceeded its recovery attempts'::text
                    WHEN ((upper(w.status) = 'CANCELLED'::text) AND (w.updated_at >= w.workflow_deadline_epoch_ms)) THEN 'the workflow timed out'::text
                    ELSE NULL::text
                END IS NOT NULL)) o;

COMMENT ON VIEW public.dbos_steps IS 'Made by agentrel.create_views, which may replace it. Schema: dbos';

CREATE VIEW public.dify_runs AS
 SELECT r.id AS run_id,
    r.created_at AS ts,
    r.finished_at,
    r.tenant_id AS tenant,
    r.app_id AS workflow,
    agentrel.is_ok((r.status)::text, passed => '{partial-succeeded}'::text[], pending => '{scheduled,paused,stopped}'::text[]) AS claimed,
    NULL::boolean AS verified,
    (r.version)::text AS version,
    spent.cost,
    (
        CASE
            WHEN (r.finished_at IS NOT NULL) THEN GREATEST((r.total_tokens)::double precision, spent.tokens)
            ELSE NULL::double precision
        END)::bigint AS tokens,
    ((r.status)::text = 'stopped'::text) AS cancelled,
    ((r.status)::text = 'paused'::text) AS waiting
   FROM (dify.workflow_runs r
     LEFT JOIN LATERAL ( SELECT sum(agentrel._amount((try.metadata ->> 'total_price'::text))) AS cost,
            sum(agentrel._amount((try.metadata ->> 'total_tokens'::text))) AS tokens
           FROM dify.workflow_node_executions n,
            LATERAL ( SELECT agentrel.is_ok((n.status)::text, failed => '{retry}'::text[], pending => '{paused,stopped}'::text[]) AS ok,
                    n.error,
                    n.inputs,
                    n.outputs,
                    agentrel._json_or_null(n.execution_metadata) AS metadata
                UNION ALL
                 SELECT false,
                    (try_1.try ->> 'error'::text),
                    (try_1.try ->> 'inputs'::text),
                    (try_1.try ->> 'outputs'::text),
                    (try_1.try -> 'execution_metadata'::text)
                   FROM jsonb_path_query(
                        CASE
                            WHEN (strpos(n.process_data, '__dify_retry_history'::text) > 0) THEN agentrel._json_or_null(n.process_data)
                            ELSE NULL::jsonb
                        END, '$."__dify_retry_history"[*]'::jsonpath) try_1(try)) try
          WHERE ((n.workflow_run_id = r.id) AND ((n.node_type)::text <> ALL ((ARRAY['iteration'::character varying, 'loop'::character varying])::text[])))) spent ON (true))
  WHERE (((r.triggered_from)::text ~~ '%debugging'::text) IS NOT TRUE);

COMMENT ON VIEW public.dify_runs IS 'Made by agentrel.create_views, which may replace it. Schema: dify';

CREATE VIEW public.dify_steps AS
 SELECT r.id AS run_id,
    ((n.index * (1000000)::bigint) + abs((hashtext((COALESCE(n.node_id, ''::character varying))::text) % 1000000))) AS step,
    n.created_at AS ts,
        CASE
            WHEN (e.error IS NULL) THEN o.ok
            WHEN (NOT agentrel._is_no_failure(e.error, NULL::text)) THEN false
            ELSE NULL::boolean
        END AS ok,
    r.tenant_id AS tenant,
    r.app_id AS workflow,
    (n.title)::text AS step_name,
    (n.node_type)::text AS kind,
    e.error,
        CASE
            WHEN ((NOT o.ok) OR (e.error IS NOT NULL)) THEN agentrel.classify_failure(e.error)
            ELSE NULL::text
        END AS failure_mode,
    n.index,
    agentrel._call(try.inputs, try.outputs) AS call,
    agentrel._amount((try.metadata ->> 'total_price'::text)) AS cost,
    (agentrel._amount((try.metadata ->> 'total_tokens'::text)))::bigint AS tokens,
    agentrel._json_or_null(try.inputs) AS arguments
   FROM (dify.workflow_node_executions n
     JOIN dify.workflow_runs r ON ((r.id = n.workflow_run_id))),
    LATERAL ( SELECT agentrel.is_ok((n.status)::text, failed => '{retry}'::text[], pending => '{paused,stopped}'::text[]) AS ok,
            n.error,
            n.inputs,
            n.outputs,
            agentrel._json_or_null(n.execution_metadata) AS metadata
        UNION ALL
         SELECT false,
            (try_1.try ->> 'error'::text),
            (try_1.try ->> 'inputs'::text),
            (try_1.try ->> 'outputs'::text),
            (try_1.try -> 'execution_metadata'::text)
           FROM jsonb_path_query(
                CASE
                    WHEN (strpos(n.process_data, '__dify_retry_history'::text) > 0) THEN agentrel._json_or_null(n.process_data)
                    ELSE NULL::jsonb
                END, '$."__dify_retry_history"[*]'::jsonpath) try_1(try)) try,
    LATERAL ( SELECT
                CASE
                    WHEN (NOT (
                    CASE
                        WHEN ((n.status)::text <> 'failed'::text) THEN false
                        WHEN ((r.status)::text = 'stopped'::text) THEN (starts_with(n.error, 'Aborted'::text) OR (n.error = r.error))
                        WHEN ((n.error = r.error) AND (n.inputs IS NULL) AND (n.finished_at >= r.finished_at)) THEN (EXISTS ( SELECT
                           FROM dify.workflow_node_executions cause
                          WHERE ((cause.workflow_run_id = n.workflow_run_id) AND ((cause.status)::text = 'failed'::text) AND ((cause.inputs IS NOT NULL) OR (cause.finished_at < r.finished_at)))
                         OFFSET 0))
                        ELSE NULL::boolean
                    END IS TRUE)) THEN try.ok
                    ELSE NULL::boolean
                END AS "case") o(ok),
    LATERAL ( SELECT
                CASE
                    WHEN (NOT o.ok) THEN try.error
                    WHEN (o.ok AND ((n.node_type)::text = 'http-request'::text)) THEN agentrel._dify_http_error(try.outputs)
                    ELSE NULL::text
                END AS "case") e(error)
  WHERE ((((r.triggered_from)::text ~~ '%debugging'::text) IS NOT TRUE) AND
        CASE
            WHEN (NULL::text[] IS NOT NULL) THEN (lower((n.node_type)::text) = ANY (NULL::text[]))
            WHEN ((n.node_type)::text = ANY ((ARRAY['iteration'::character varying, 'loop'::character varying])::text[])) THEN (((n.status)::text = ANY ((ARRAY['failed'::character varying, 'exception'::character varying])::text[])) AND (NOT (EXISTS ( SELECT
               FROM dify.workflow_node_executions inside
              WHERE ((inside.workflow_run_id = n.workflow_run_id) AND (inside.index > n.index) AND ((inside.status)::text = ANY ((ARRAY['failed'::character varying, 'exception'::character varying])::text[])))
             OFFSET 0))))
            ELSE true
        END);

COMMENT ON VIEW public.dify_steps IS 'Made by agentrel.create_views, which may replace it. Schema: dify';

CREATE TABLE public.kept_dbos_runs (
    run_id text,
    ts timestamp with time zone,
    ts_ms bigint,
    finished_at timestamp with time zone,
    updated_at_ms bigint,
    tenant text,
    workflow text,
    claimed boolean,
    verified boolean,
    application_version text,
    version text,
    cancelled boolean,
    waiting boolean
);

CREATE TABLE public.kept_dbos_steps (
    run_id text,
    step integer,
    ts timestamp with time zone,
    ts_ms bigint,
    ok boolean,
    tenant text,
    workflow text,
    step_name text,
    error text,
    failure_mode text,
    started_at timestamp with time zone
);

CREATE TABLE public.kept_dify_runs (
    run_id uuid,
    ts timestamp without time zone,
    finished_at timestamp without time zone,
    tenant uuid,
    workflow uuid,
    claimed boolean,
    verified boolean,
    version text,
    cost double precision,
    tokens bigint,
    cancelled boolean,
    waiting boolean
);

CREATE TABLE public.kept_dify_steps (
    run_id uuid,
    step bigint,
    ts timestamp without time zone,
    ok boolean,
    tenant uuid,
    workflow uuid,
    step_name text,
    kind text,
    error text,
    failure_mode text,
    index integer,
    call text,
    cost double precision,
    tokens bigint,
    arguments jsonb
);

CREATE TABLE public.kept_litellm_requests (
    request_id text,
    ts timestamp(3) without time zone,
    tenant text,
    actor text,
    status integer,
    ok boolean,
    model text,
    cost double precision,
    tokens bigint,
    error text
);

CREATE TABLE public.kept_mastra_runs (
    run_id text,
    ts timestamp without time zone,
    finished_at timestamp without time zone,
    updated_at timestamp without time zone,
    tenant text,
    workflow text,
    model text,
    claimed boolean,
    verified boolean,
    score double precision,
    version text,
    task text,
    tokens bigint,
    cancelled boolean,
    waiting boolean
);

CREATE TABLE public.kept_mastra_steps (
    run_id text,
    step_id text,
    ts timestamp without time zone,
    ok boolean,
    tenant text,
    workflow text,
    model text,
    step_name text,
    kind text,
    error text,
    failure_mode text,
    call text,
    tokens bigint,
    arguments jsonb
);

CREATE TABLE public.kept_mlflow_runs (
    run_id text,
    ts timestamp with time zone,
    ts_ms bigint,
    finished_at timestamp with time zone,
    updated_at_ms bigint,
    tenant text,
    workflow text,
    model text,
    claimed boolean,
    verified boolean,
    label text,
    score double precision,
    version text,
    task text,
    cost double precision,
    tokens bigint,
    cancelled boolean,
    waiting boolean
);

CREATE TABLE public.kept_mlflow_steps (
    run_id text,
    step_id text,
    ts timestamp with time zone,
    ts_ns bigint,
    ok boolean,
    tenant text,
    workflow text,
    model text,
    step_name text,
    kind text,
    error text,
    failure_mode text,
    call text,
    cost double precision,
    tokens bigint,
    arguments jsonb
);

CREATE TABLE public.kept_phoenix_runs (
    run_id text,
    ts timestamp with time zone,
    finished_at timestamp with time zone,
    updated_at timestamp with time zone,
    tenant text,
    workflow text,
    model text,
    claimed boolean,
    verified boolean,
    label text,
    score double precision,
    cost double precision,
    tokens bigint,
    cancelled boolean,
    waiting boolean
);

CREATE TABLE public.kept_phoenix_steps (
    run_id text,
    step_id text,
    ts timestamp with time zone,
    ok boolean,
    workflow text,
    model text,
    step_name text,
    kind text,
    error text,
    failure_mode text,
    call text,
    cost double precision,
    tokens bigint,
    arguments jsonb
);

CREATE TABLE public.kept_phoenix_trials (
    experiment_id integer,
    task_id integer,
    trial integer,
    success boolean,
    label text,
    score double precision,
    error text
);

CREATE TABLE public.kept_summaries (
    source text,
    summary agentrel.summary
);

CREATE VIEW public.litellm_requests AS
 SELECT l.request_id,
    l."startTime" AS ts,
    COALESCE(NULLIF(l.team_id, ''::text), NULLIF(l.api_key, ''::text)) AS tenant,
    NULLIF(l.end_user, ''::text) AS actor,
        CASE
            WHEN agentrel.is_ok(l.status) THEN 200
            WHEN ((e.class ~~ 'RouterRateLimitError%'::text) OR (e.message ~ 'No (deployments|healthy deployment) available'::text)) THEN 429
            ELSE ("substring"((l.metadata #>> '{error_information,error_code}'::text[]), '^[1-5][0-9][0-9]$'::text))::integer
        END AS status,
    agentrel.is_ok(l.status) AS ok,
    COALESCE(NULLIF(l.model_group, ''::text), NULLIF(l.model, ''::text)) AS model,
    l.spend AS cost,
    GREATEST((l.total_tokens)::bigint, ((l.prompt_tokens)::bigint + l.completion_tokens), NULL::bigint) AS tokens,
    NULLIF(concat_ws(': '::text, NULLIF(e.class, ''::text), NULLIF(e.message, ''::text)), ''::text) AS error
   FROM litellm."LiteLLM_SpendLogs" l,
    LATERAL ( SELECT (l.metadata #>> '{error_information,error_class}'::text[]) AS "?column?",
            (l.metadata #>> '{error_information,error_message}'::text[]) AS "?column?") e(class, message)
  WHERE ((('litellm-internal-health-check'::text = l.team_id) OR ('litellm-internal-health-check'::text = l.api_key)) IS NOT TRUE);

COMMENT ON VIEW public.litellm_requests IS 'Made by agentrel.create_views, which may replace it. Schema: litellm';

CREATE VIEW public.mastra_runs AS
 SELECT r.trace_id AS run_id,
    r.ts,
        CASE
            WHEN (last.stop IS DISTINCT FROM 'waiting'::text) THEN last.ended_at
            ELSE NULL::timestamp without time zone
        END AS finished_at,
    v.updated_at,
    r.tenant,
    COALESCE(r.entity, r.name) AS workflow,
    COALESCE(r.model, ( SELECT s.model
           FROM ( SELECT s_1."traceId" AS trace_id,
                    s_1."spanId" AS span_id,
                    s_1."parentSpanId" AS parent_id,
                    s_1."spanType" AS kind,
                    s_1.name,
                    s_1."startedAt" AS ts,
                    c.ended_at,
                    c.entity,
                        CASE
                            WHEN (stop.reason IS NULL) THEN o.ok
                            ELSE NULL::boolean
                        END AS ok,
                    stop.reason AS stop,
                    e.error,
                    NULLIF(s_1.input, 'null'::jsonb) AS arguments,
                    COALESCE(s_1."organizationId", s_1."userId") AS tenant,
                    s_1."entityVersionId" AS version,
                    COALESCE(s_1.model, (c.attributes ->> 'model'::text)) AS model,
                    agentrel._call((s_1.input)::text, (c.output)::text) AS call,
                    agentrel.span_tokens(jsonb_build_object('ai', jsonb_build_object('usage', (c.attributes -> 'usage'::text)))) AS tokens
                   FROM mastra.mastra_ai_spans s_1,
                    LATERAL ( SELECT s_1."endedAt" AS ended_at,
                            s_1."entityId" AS entity,
                            s_1.attributes,
                            s_1.output,
                            s_1.outcome,
                            s_1."stopReason" AS stop_reason) c,
                    LATERAL ( SELECT
                                CASE
                                    WHEN ((s_1."spanType" = ANY (ARRAY['tool_call'::text, 'mcp_tool_call'::text])) AND (COALESCE(c.outcome, 'error'::text) = ANY (ARRAY['success'::text, 'error'::text]))) THEN agentrel._output_error(c.output, COALESCE(c.entity, s_1.name, ''::text), COALESCE(s_1.input, 'null'::jsonb))
                                    ELSE NULL::text
                                END AS "case") told(error),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (c.ended_at IS NULL) THEN NULL::boolean
                                    WHEN (told.error IS NOT NULL) THEN false
                                    WHEN ((s_1."spanType" = 'agent_run'::text) AND (c.outcome IS NULL) AND ((c.output ->> 'status'::text) = ANY (ARRAY['aborted'::text, 'suspended'::text]))) THEN NULL::boolean
                                    ELSE agentrel._mastra_ok(c.outcome, c.stop_reason, s_1.error, c.attributes)
                                END AS _mastra_ok) o(ok),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (NOT o.ok) THEN COALESCE(agentrel._json_error(s_1.error), (c.output ->> 'message'::text), told.error, c.stop_reason)
                                    ELSE NULL::text
                                END AS "case") e(error),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (NOT o.ok) THEN agentrel._stop(e.error)
                                    WHEN ((c.outcome = 'suspend'::text) OR (((c.output ->> 'status'::text) = 'suspended'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = ANY (ARRAY['suspended'::text, 'paused'::text]))) THEN 'waiting'::text
                                    WHEN ((c.outcome = 'abort'::text) OR (((c.output ->> 'status'::text) = 'aborted'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = 'canceled'::text)) THEN 'cancelled'::text
                                    ELSE NULL::text
                                END AS "case") stop(reason)) s
          WHERE ((s.trace_id = r.trace_id) AND ((s.kind || ''::text) = 'model_generation'::text))
          ORDER BY (s.ts + '00:00:00'::interval), s.span_id
         LIMIT 1)) AS model,
        CASE
            WHEN ((last.error ~ '^(?:\w+\.)*(?:GraphInterrupt)(?!\w)'::text) IS NOT TRUE) THEN last.ok
            ELSE NULL::boolean
        END AS claimed,
    ( SELECT
                CASE
                    WHEN ((2 * count(*) FILTER (WHERE ranked.vote)) <> count(*)) THEN ((2 * count(*) FILTER (WHERE ranked.vote)) > count(*))
                    WHEN (count(ranked.rater) < 2) THEN (array_agg(ranked.vote ORDER BY ranked.given_at DESC, ranked.vote))[1]
                    ELSE NULL::boolean
                END AS "case"
           FROM ( SELECT votes.rater,
                    votes.given_at,
                    votes.vote,
                    row_number() OVER (PARTITION BY votes.rater ORDER BY votes.given_at DESC, votes.vote) AS age
                   FROM ( SELECT given.rater,
                            given.given_at,
                            agentrel._vote(given.label, given.score, NULL::double precision, true, ( SELECT (count(*) FILTER (WHERE ((sample.number < (0)::double precision) OR (sample.number > (1)::double precision))) <= GREATEST(count(*) FILTER (WHERE ((sample.number > (0)::double precision) AND (sample.number < (1)::double precision))), (count(sample.number) / 20)))
                                   FROM ( SELECT agentrel._score(e.label, e.score) AS _score
   FROM ( SELECT v_1.word,
      NULL::text AS label,
      v_1.score
     FROM ( SELECT v_2.trace_id,
        v_2.span_id,
        v_2.word,
        v_2.score,
        v_2.updated_at,
        v_2.id,
        v_2.task
       FROM ( SELECT mastra_scorers."traceId",
          mastra_scorers."spanId",
          mastra_scorers."scorerId",
          mastra_scorers.score,
          mastra_scorers."createdAt",
          mastra_scorers.id,
          mastra_scorers."datasetItemId"
         FROM mastra.mastra_scorers) v_2(trace_id, span_id, word, score, updated_at, id, task)
      WHERE (NOT (EXISTS ( SELECT
         FROM (mastra.mastra_ai_spans judged
           JOIN mastra.mastra_ai_spans parent ON (((parent."traceId" = judged."traceId") AND (parent."spanId" = judged."parentSpanId"))))
        WHERE (((judged."traceId" = v_2.trace_id) AND (judged."spanId" = v_2.span_id)) AND (parent."spanType" <> judged."spanType"))
       OFFSET 0)))) v_1) e
  WHERE (e.word = 'correctness'::text)
 LIMIT 100) sample(number))) AS vote
                           FROM ( SELECT NULL::text AS text,
                                    v_1.updated_at,
                                    NULL::text AS text,
                                    v_1.score
                                   FROM ( SELECT v_2.trace_id,
    v_2.span_id,
    v_2.word,
    v_2.score,
    v_2.updated_at,
    v_2.id,
    v_2.task
   FROM ( SELECT mastra_scorers."traceId",
      mastra_scorers."spanId",
      mastra_scorers."scorerId",
      mastra_scorers.score,
      mastra_scorers."createdAt",
      mastra_scorers.id,
      mastra_scorers."datasetItemId"
     FROM mastra.mastra_scorers) v_2(trace_id, span_id, word, score, updated_at, id, task)
  WHERE (NOT (EXISTS ( SELECT
     FROM (mastra.mastra_ai_spans judged
       JOIN mastra.mastra_ai_spans parent ON (((parent."traceId" = judged."traceId") AND (parent."spanId" = judged."parentSpanId"))))
    WHERE (((judged."traceId" = v_2.trace_id) AND (judged."spanId" = v_2.span_id)) AND (parent."spanType" <> judged."spanType"))
   OFFSET 0)))) v_1
                                  WHERE ((v_1.trace_id = r.trace_id) AND (v_1.word = 'correctness'::text))
                                 OFFSET 0) given(rater, given_at, label, score)
                         OFFSET 0) votes) ranked
          WHERE (('correctness'::text IS NOT NULL) AND (ranked.vote IS NOT NULL) AND ((ranked.age = 1) OR (ranked.rater IS NULL)))) AS verified,
    v.score,
    r.version,
    v.task,
    ( SELECT (agentrel.span_total(s.span_id, s.parent_id,
                CASE
                    WHEN (s.kind ~~ '%embedding'::text) THEN 'TOOL'::text
                    ELSE s.kind
                END, (s.tokens)::double precision))::bigint AS span_total
           FROM ( SELECT s_1."traceId" AS trace_id,
                    s_1."spanId" AS span_id,
                    s_1."parentSpanId" AS parent_id,
                    s_1."spanType" AS kind,
                    s_1.name,
                    s_1."startedAt" AS ts,
                    c.ended_at,
                    c.entity,
                        CASE
                            WHEN (stop.reason IS NULL) THEN o.ok
                            ELSE NULL::boolean
                        END AS ok,
                    stop.reason AS stop,
                    e.error,
                    NULLIF(s_1.input, 'null'::jsonb) AS arguments,
                    COALESCE(s_1."organizationId", s_1."userId") AS tenant,
                    s_1."entityVersionId" AS version,
                    COALESCE(s_1.model, (c.attributes ->> 'model'::text)) AS model,
                    agentrel._call((s_1.input)::text, (c.output)::text) AS call,
                    agentrel.span_tokens(jsonb_build_object('ai', jsonb_build_object('usage', (c.attributes -> 'usage'::text)))) AS tokens
                   FROM mastra.mastra_ai_spans s_1,
                    LATERAL ( SELECT s_1."endedAt" AS ended_at,
                            s_1."entityId" AS entity,
                            s_1.attributes,
                            s_1.output,
                            s_1.outcome,
                            s_1."stopReason" AS stop_reason) c,
                    LATERAL ( SELECT
                                CASE
                                    WHEN ((s_1."spanType" = ANY (ARRAY['tool_call'::text, 'mcp_tool_call'::text])) AND (COALESCE(c.outcome, 'error'::text) = ANY (ARRAY['success'::text, 'error'::text]))) THEN agentrel._output_error(c.output, COALESCE(c.entity, s_1.name, ''::text), COALESCE(s_1.input, 'null'::jsonb))
                                    ELSE NULL::text
                                END AS "case") told(error),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (c.ended_at IS NULL) THEN NULL::boolean
                                    WHEN (told.error IS NOT NULL) THEN false
                                    WHEN ((s_1."spanType" = 'agent_run'::text) AND (c.outcome IS NULL) AND ((c.output ->> 'status'::text) = ANY (ARRAY['aborted'::text, 'suspended'::text]))) THEN NULL::boolean
                                    ELSE agentrel._mastra_ok(c.outcome, c.stop_reason, s_1.error, c.attributes)
                                END AS _mastra_ok) o(ok),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (NOT o.ok) THEN COALESCE(agentrel._json_error(s_1.error), (c.output ->> 'message'::text), told.error, c.stop_reason)
                                    ELSE NULL::text
                                END AS "case") e(error),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (NOT o.ok) THEN agentrel._stop(e.error)
                                    WHEN ((c.outcome = 'suspend'::text) OR (((c.output ->> 'status'::text) = 'suspended'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = ANY (ARRAY['suspended'::text, 'paused'::text]))) THEN 'waiting'::text
                                    WHEN ((c.outcome = 'abort'::text) OR (((c.output ->> 'status'::text) = 'aborted'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = 'canceled'::text)) THEN 'cancelled'::text
                                    ELSE NULL::text
                                END AS "case") stop(reason)) s
          WHERE (s.trace_id = r.trace_id)) AS tokens,
    (NOT (last.stop IS DISTINCT FROM 'cancelled'::text)) AS cancelled,
    (NOT (last.stop IS DISTINCT FROM 'waiting'::text)) AS waiting
   FROM ((( SELECT r_1.trace_id,
            r_1.span_id,
            r_1.parent_id,
            r_1.kind,
            r_1.name,
            r_1.ts,
            r_1.ended_at,
            r_1.entity,
            r_1.ok,
            r_1.stop,
            r_1.error,
            r_1.arguments,
            r_1.tenant,
            r_1.version,
            r_1.model,
            r_1.call,
            r_1.tokens
           FROM ( SELECT s."traceId" AS trace_id,
                    s."spanId" AS span_id,
                    s."parentSpanId" AS parent_id,
                    s."spanType" AS kind,
                    s.name,
                    s."startedAt" AS ts,
                    c.ended_at,
                    c.entity,
                        CASE
                            WHEN (stop.reason IS NULL) THEN o.ok
                            ELSE NULL::boolean
                        END AS ok,
                    stop.reason AS stop,
                    e.error,
                    NULLIF(s.input, 'null'::jsonb) AS arguments,
                    COALESCE(s."organizationId", s."userId") AS tenant,
                    s."entityVersionId" AS version,
                    COALESCE(s.model, (c.attributes ->> 'model'::text)) AS model,
                    agentrel._call((s.input)::text, (c.output)::text) AS call,
                    agentrel.span_tokens(jsonb_build_object('ai', jsonb_build_object('usage', (c.attributes -> 'usage'::text)))) AS tokens
                   FROM mastra.mastra_ai_spans s,
                    LATERAL ( SELECT s."endedAt" AS ended_at,
                            s."entityId" AS entity,
                            s.attributes,
                            s.output,
                            s.outcome,
                            s."stopReason" AS stop_reason) c,
                    LATERAL ( SELECT
                                CASE
                                    WHEN ((s."spanType" = ANY (ARRAY['tool_call'::text, 'mcp_tool_call'::text])) AND (COALESCE(c.outcome, 'error'::text) = ANY (ARRAY['success'::text, 'error'::text]))) THEN agentrel._output_error(c.output, COALESCE(c.entity, s.name, ''::text), COALESCE(s.input, 'null'::jsonb))
                                    ELSE NULL::text
                                END AS "case") told(error),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (c.ended_at IS NULL) THEN NULL::boolean
                                    WHEN (told.error IS NOT NULL) THEN false
                                    WHEN ((s."spanType" = 'agent_run'::text) AND (c.outcome IS NULL) AND ((c.output ->> 'status'::text) = ANY (ARRAY['aborted'::text, 'suspended'::text]))) THEN NULL::boolean
                                    ELSE agentrel._mastra_ok(c.outcome, c.stop_reason, s.error, c.attributes)
                                END AS _mastra_ok) o(ok),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (NOT o.ok) THEN COALESCE(agentrel._json_error(s.error), (c.output ->> 'message'::text), told.error, c.stop_reason)
                                    ELSE NULL::text
                                END AS "case") e(error),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (NOT o.ok) THEN agentrel._stop(e.error)
                                    WHEN ((c.outcome = 'suspend'::text) OR (((c.output ->> 'status'::text) = 'suspended'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = ANY (ARRAY['suspended'::text, 'paused'::text]))) THEN 'waiting'::text
                                    WHEN ((c.outcome = 'abort'::text) OR (((c.output ->> 'status'::text) = 'aborted'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = 'canceled'::text)) THEN 'cancelled'::text
                                    ELSE NULL::text
                                END AS "case") stop(reason)) r_1
          WHERE (((r_1.kind || ''::text) = ANY (ARRAY['agent_run'::text, 'workflow_run'::text])) AND ((r_1.parent_id IS NULL) OR (NOT (EXISTS ( SELECT
                   FROM mastra.mastra_ai_spans parent
                  WHERE ((parent."traceId" = r_1.trace_id) AND (parent."spanId" = r_1.parent_id))
                 OFFSET 0)))))) r
     CROSS JOIN LATERAL ( SELECT s.ended_at,
            s.stop,
            s.ok,
            s.error
           FROM ( SELECT s_1."traceId" AS trace_id,
                    s_1."spanId" AS span_id,
                    s_1."parentSpanId" AS parent_id,
                    s_1."spanType" AS kind,
                    s_1.name,
                    s_1."startedAt" AS ts,
                    c.ended_at,
                    c.entity,
                        CASE
                            WHEN (stop.reason IS NULL) THEN o.ok
                            ELSE NULL::boolean
                        END AS ok,
                    stop.reason AS stop,
                    e.error,
                    NULLIF(s_1.input, 'null'::jsonb) AS arguments,
                    COALESCE(s_1."organizationId", s_1."userId") AS tenant,
                    s_1."entityVersionId" AS version,
                    COALESCE(s_1.model, (c.attributes ->> 'model'::text)) AS model,
                    agentrel._call((s_1.input)::text, (c.output)::text) AS call,
                    agentrel.span_tokens(jsonb_build_object('ai', jsonb_build_object('usage', (c.attributes -> 'usage'::text)))) AS tokens
                   FROM mastra.mastra_ai_spans s_1,
                    LATERAL ( SELECT s_1."endedAt" AS ended_at,
                            s_1."entityId" AS entity,
                            s_1.attributes,
                            s_1.output,
                            s_1.outcome,
                            s_1."stopReason" AS stop_reason) c,
                    LATERAL ( SELECT
                                CASE
                                    WHEN ((s_1."spanType" = ANY (ARRAY['tool_call'::text, 'mcp_tool_call'::text])) AND (COALESCE(c.outcome, 'error'::text) = ANY (ARRAY['success'::text, 'error'::text]))) THEN agentrel._output_error(c.output, COALESCE(c.entity, s_1.name, ''::text), COALESCE(s_1.input, 'null'::jsonb))
                                    ELSE NULL::text
                                END AS "case") told(error),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (c.ended_at IS NULL) THEN NULL::boolean
                                    WHEN (told.error IS NOT NULL) THEN false
                                    WHEN ((s_1."spanType" = 'agent_run'::text) AND (c.outcome IS NULL) AND ((c.output ->> 'status'::text) = ANY (ARRAY['aborted'::text, 'suspended'::text]))) THEN NULL::boolean
                                    ELSE agentrel._mastra_ok(c.outcome, c.stop_reason, s_1.error, c.attributes)
                                END AS _mastra_ok) o(ok),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (NOT o.ok) THEN COALESCE(agentrel._json_error(s_1.error), (c.output ->> 'message'::text), told.error, c.stop_reason)
                                    ELSE NULL::text
                                END AS "case") e(error),
                    LATERAL ( SELECT
                                CASE
                                    WHEN (NOT o.ok) THEN agentrel._stop(e.error)
                                    WHEN ((c.outcome = 'suspend'::text) OR (((c.output ->> 'status'::text) = 'suspended'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = ANY (ARRAY['suspended'::text, 'paused'::text]))) THEN 'waiting'::text
                                    WHEN ((c.outcome = 'abort'::text) OR (((c.output ->> 'status'::text) = 'aborted'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = 'canceled'::text)) THEN 'cancelled'::text
                                    ELSE NULL::text
                                END AS "case") stop(reason)) s
          WHERE ((s.trace_id = r.trace_id) AND ((s.kind || ''::text) = ANY (ARRAY['agent_run'::text, 'workflow_run'::text])) AND ((NOT (s.parent_id IS DISTINCT FROM r.parent_id)) OR ((r.stop = 'waiting'::text) AND (NOT ((s.kind IS DISTINCT FROM r.kind) OR (s.entity IS DISTINCT FROM r.entity))))))
          ORDER BY (s.ts + '00:00:00'::interval) DESC, (s.span_id = r.span_id), s.span_id
         LIMIT 1) last)
     LEFT JOIN ( SELECT v_1.trace_id,
            v_1.span_id,
            v_1.word,
            v_1.score,
            v_1.updated_at,
            v_1.id,
            v_1.task
           FROM ( SELECT v_2.trace_id,
                    v_2.span_id,
                    v_2.word,
                    v_2.score,
                    v_2.updated_at,
                    v_2.id,
                    v_2.task
                   FROM ( SELECT mastra_scorers."traceId",
                            mastra_scorers."spanId",
                            mastra_scorers."scorerId",
                            mastra_scorers.score,
                            mastra_scorers."createdAt",
                            mastra_scorers.id,
                            mastra_scorers."datasetItemId"
                           FROM mastra.mastra_scorers) v_2(trace_id, span_id, word, score, updated_at, id, task)
                  WHERE (NOT (EXISTS ( SELECT
                           FROM (mastra.mastra_ai_spans judged
                             JOIN mastra.mastra_ai_spans parent ON (((parent."traceId" = judged."traceId") AND (parent."spanId" = judged."parentSpanId"))))
                          WHERE (((judged."traceId" = v_2.trace_id) AND (judged."spanId" = v_2.span_id)) AND (parent."spanType" <> judged."spanType"))
                         OFFSET 0)))) v_1
          WHERE ((v_1.word = 'correctness'::text) AND (NOT (EXISTS ( SELECT
                   FROM ( SELECT v_2.trace_id,
                            v_2.span_id,
                            v_2.word,
                            v_2.score,
                            v_2.updated_at,
                            v_2.id,
                            v_2.task
                           FROM ( SELECT mastra_scorers."traceId",
                                    mastra_scorers."spanId",
                                    mastra_scorers."scorerId",
                                    mastra_scorers.score,
                                    mastra_scorers."createdAt",
                                    mastra_scorers.id,
                                    mastra_scorers."datasetItemId"
                                   FROM mastra.mastra_scorers) v_2(trace_id, span_id, word, score, updated_at, id, task)
                          WHERE (NOT (EXISTS ( SELECT
                                   FROM (mastra.mastra_ai_spans judged
                                     JOIN mastra.mastra_ai_spans parent ON (((parent."traceId" = judged."traceId") AND (parent."spanId" = judged."parentSpanId"))))
                                  WHERE (((judged."traceId" = v_2.trace_id) AND (judged."spanId" = v_2.span_id)) AND (parent."spanType" <> judged."spanType"))
                                 OFFSET 0)))) later
                  WHERE ((later.trace_id = v_1.trace_id) AND (later.word = v_1.word) AND (ROW((later.updated_at + '00:00:00'::interval), later.id) > ROW(v_1.updated_at, v_1.id)))
                 OFFSET 0))))) v ON ((v.trace_id = r.trace_id)))
  WHERE (NOT (EXISTS ( SELECT
           FROM ( SELECT r_1.trace_id,
                    r_1.span_id,
                    r_1.parent_id,
                    r_1.kind,
                    r_1.name,
                    r_1.ts,
                    r_1.ended_at,
                    r_1.entity,
                    r_1.ok,
                    r_1.stop,
                    r_1.error,
                    r_1.arguments,
                    r_1.tenant,
                    r_1.version,
                    r_1.model,
                    r_1.call,
                    r_1.tokens
                   FROM ( SELECT s."traceId" AS trace_id,
                            s."spanId" AS span_id,
                            s."parentSpanId" AS parent_id,
                            s."spanType" AS kind,
                            s.name,
                            s."startedAt" AS ts,
                            c.ended_at,
                            c.entity,
                                CASE
                                    WHEN (stop.reason IS NULL) THEN o.ok
                                    ELSE NULL::boolean
                                END AS ok,
                            stop.reason AS stop,
                            e.error,
                            NULLIF(s.input, 'null'::jsonb) AS arguments,
                            COALESCE(s."organizationId", s."userId") AS tenant,
                            s."entityVersionId" AS version,
                            COALESCE(s.model, (c.attributes ->> 'model'::text)) AS model,
                            agentrel._call((s.input)::text, (c.output)::text) AS call,
                            agentrel.span_tokens(jsonb_build_object('ai', jsonb_build_object('usage', (c.attributes -> 'usage'::text)))) AS tokens
                           FROM mastra.mastra_ai_spans s,
                            LATERAL ( SELECT s."endedAt" AS ended_at,
                                    s."entityId" AS entity,
                                    s.attributes,
                                    s.output,
                                    s.outcome,
                                    s."stopReason" AS stop_reason) c,
                            LATERAL ( SELECT
CASE
 WHEN ((s."spanType" = ANY (ARRAY['tool_call'::text, 'mcp_tool_call'::text])) AND (COALESCE(c.outcome, 'error'::text) = ANY (ARRAY['success'::text, 'error'::text]))) THEN agentrel._output_error(c.output, COALESCE(c.entity, s.name, ''::text), COALESCE(s.input, 'null'::jsonb))
 ELSE NULL::text
END AS "case") told(error),
                            LATERAL ( SELECT
CASE
 WHEN (c.ended_at IS NULL) THEN NULL::boolean
 WHEN (told.error IS NOT NULL) THEN false
 WHEN ((s."spanType" = 'agent_run'::text) AND (c.outcome IS NULL) AND ((c.output ->> 'status'::text) = ANY (ARRAY['aborted'::text, 'suspended'::text]))) THEN NULL::boolean
 ELSE agentrel._mastra_ok(c.outcome, c.stop_reason, s.error, c.attributes)
END AS _mastra_ok) o(ok),
                            LATERAL ( SELECT
CASE
 WHEN (NOT o.ok) THEN COALESCE(agentrel._json_error(s.error), (c.output ->> 'message'::text), told.error, c.stop_reason)
 ELSE NULL::text
END AS "case") e(error),
                            LATERAL ( SELECT
CASE
 WHEN (NOT o.ok) THEN agentrel._stop(e.error)
 WHEN ((c.outcome = 'suspend'::text) OR (((c.output ->> 'status'::text) = 'suspended'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = ANY (ARRAY['suspended'::text, 'paused'::text]))) THEN 'waiting'::text
 WHEN ((c.outcome = 'abort'::text) OR (((c.output ->> 'status'::text) = 'aborted'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = 'canceled'::text)) THEN 'cancelled'::text
 ELSE NULL::text
END AS "case") stop(reason)) r_1
                  WHERE (((r_1.kind || ''::text) = ANY (ARRAY['agent_run'::text, 'workflow_run'::text])) AND ((r_1.parent_id IS NULL) OR (NOT (EXISTS ( SELECT
                           FROM mastra.mastra_ai_spans parent
                          WHERE ((parent."traceId" = r_1.trace_id) AND (parent."spanId" = r_1.parent_id))
                         OFFSET 0)))))) earlier
          WHERE ((earlier.trace_id = r.trace_id) AND (ROW((earlier.ts + '00:00:00'::interval), earlier.span_id) < ROW(r.ts, r.span_id)))
         OFFSET 0)));

COMMENT ON VIEW public.mastra_runs IS 'Made by agentrel.create_views, which may replace it. Schema: mastra';

CREATE VIEW public.mastra_steps AS
 SELECT s.trace_id AS run_id,
    s.span_id AS step_id,
    s.ts,
        CASE
            WHEN ((s.error ~ '^(?:\w+\.)*(?:GraphInterrupt)(?!\w)'::text) IS NOT TRUE) THEN s.ok
            ELSE NULL::boolean
        END AS ok,
    r.tenant,
    COALESCE(r.entity, r.name) AS workflow,
    s.model,
    COALESCE(
        CASE
            WHEN (NOT starts_with(s.kind, 'model_'::text)) THEN s.entity
            ELSE NULL::text
        END, s.name) AS step_name,
    s.kind,
    s.error,
    agentrel._failure_mode(s.error) AS failure_mode,
    s.call,
    s.tokens,
    s.arguments
   FROM ( SELECT s_1."traceId" AS trace_id,
            s_1."spanId" AS span_id,
            s_1."parentSpanId" AS parent_id,
            s_1."spanType" AS kind,
            s_1.name,
            s_1."startedAt" AS ts,
            c.ended_at,
            c.entity,
                CASE
                    WHEN (stop.reason IS NULL) THEN o.ok
                    ELSE NULL::boolean
                END AS ok,
            stop.reason AS stop,
            e.error,
            NULLIF(s_1.input, 'null'::jsonb) AS arguments,
            COALESCE(s_1."organizationId", s_1."userId") AS tenant,
            s_1."entityVersionId" AS version,
            COALESCE(s_1.model, (c.attributes ->> 'model'::text)) AS model,
            agentrel._call((s_1.input)::text, (c.output)::text) AS call,
            agentrel.span_tokens(jsonb_build_object('ai', jsonb_build_object('usage', (c.attributes -> 'usage'::text)))) AS tokens
           FROM mastra.mastra_ai_spans s_1,
            LATERAL ( SELECT s_1."endedAt" AS ended_at,
                    s_1."entityId" AS entity,
                    s_1.attributes,
                    s_1.output,
                    s_1.outcome,
                    s_1."stopReason" AS stop_reason) c,
            LATERAL ( SELECT
                        CASE
                            WHEN ((s_1."spanType" = ANY (ARRAY['tool_call'::text, 'mcp_tool_call'::text])) AND (COALESCE(c.outcome, 'error'::text) = ANY (ARRAY['success'::text, 'error'::text]))) THEN agentrel._output_error(c.output, COALESCE(c.entity, s_1.name, ''::text), COALESCE(s_1.input, 'null'::jsonb))
                            ELSE NULL::text
                        END AS "case") told(error),
            LATERAL ( SELECT
                        CASE
                            WHEN (c.ended_at IS NULL) THEN NULL::boolean
                            WHEN (told.error IS NOT NULL) THEN false
                            WHEN ((s_1."spanType" = 'agent_run'::text) AND (c.outcome IS NULL) AND ((c.output ->> 'status'::text) = ANY (ARRAY['aborted'::text, 'suspended'::text]))) THEN NULL::boolean
                            ELSE agentrel._mastra_ok(c.outcome, c.stop_reason, s_1.error, c.attributes)
                        END AS _mastra_ok) o(ok),
            LATERAL ( SELECT
                        CASE
                            WHEN (NOT o.ok) THEN COALESCE(agentrel._json_error(s_1.error), (c.output ->> 'message'::text), told.error, c.stop_reason)
                            ELSE NULL::text
                        END AS "case") e(error),
            LATERAL ( SELECT
                        CASE
                            WHEN (NOT o.ok) THEN agentrel._stop(e.error)
                            WHEN ((c.outcome = 'suspend'::text) OR (((c.output ->> 'status'::text) = 'suspended'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = ANY (ARRAY['suspended'::text, 'paused'::text]))) THEN 'waiting'::text
                            WHEN ((c.outcome = 'abort'::text) OR (((c.output ->> 'status'::text) = 'aborted'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = 'canceled'::text)) THEN 'cancelled'::text
                            ELSE NULL::text
                        END AS "case") stop(reason)) s,
    LATERAL ( SELECT r_1.trace_id,
            r_1.span_id,
            r_1.parent_id,
            r_1.kind,
            r_1.name,
            r_1.ts,
            r_1.ended_at,
            r_1.entity,
            r_1.ok,
            r_1.stop,
            r_1.error,
            r_1.arguments,
            r_1.tenant,
            r_1.version,
            r_1.model,
            r_1.call,
            r_1.tokens
           FROM ( SELECT r_2.trace_id,
                    r_2.span_id,
                    r_2.parent_id,
                    r_2.kind,
                    r_2.name,
                    r_2.ts,
                    r_2.ended_at,
                    r_2.entity,
                    r_2.ok,
                    r_2.stop,
                    r_2.error,
                    r_2.arguments,
                    r_2.tenant,
                    r_2.version,
                    r_2.model,
                    r_2.call,
                    r_2.tokens
                   FROM ( SELECT s_1."traceId" AS trace_id,
                            s_1."spanId" AS span_id,
                            s_1."parentSpanId" AS parent_id,
                            s_1."spanType" AS kind,
                            s_1.name,
                            s_1."startedAt" AS ts,
                            c.ended_at,
                            c.entity,
                                CASE
                                    WHEN (stop.reason IS NULL) THEN o.ok
                                    ELSE NULL::boolean
                                END AS ok,
                            stop.reason AS stop,
                            e.error,
                            NULLIF(s_1.input, 'null'::jsonb) AS arguments,
                            COALESCE(s_1."organizationId", s_1."userId") AS tenant,
                            s_1."entityVersionId" AS version,
                            COALESCE(s_1.model, (c.attributes ->> 'model'::text)) AS model,
                            agentrel._call((s_1.input)::text, (c.output)::text) AS call,
                            agentrel.span_tokens(jsonb_build_object('ai', jsonb_build_object('usage', (c.attributes -> 'usage'::text)))) AS tokens
                           FROM mastra.mastra_ai_spans s_1,
                            LATERAL ( SELECT s_1."endedAt" AS ended_at,
                                    s_1."entityId" AS entity,
                                    s_1.attributes,
                                    s_1.output,
                                    s_1.outcome,
                                    s_1."stopReason" AS stop_reason) c,
                            LATERAL ( SELECT
CASE
 WHEN ((s_1."spanType" = ANY (ARRAY['tool_call'::text, 'mcp_tool_call'::text])) AND (COALESCE(c.outcome, 'error'::text) = ANY (ARRAY['success'::text, 'error'::text]))) THEN agentrel._output_error(c.output, COALESCE(c.entity, s_1.name, ''::text), COALESCE(s_1.input, 'null'::jsonb))
 ELSE NULL::text
END AS "case") told(error),
                            LATERAL ( SELECT
CASE
 WHEN (c.ended_at IS NULL) THEN NULL::boolean
 WHEN (told.error IS NOT NULL) THEN false
 WHEN ((s_1."spanType" = 'agent_run'::text) AND (c.outcome IS NULL) AND ((c.output ->> 'status'::text) = ANY (ARRAY['aborted'::text, 'suspended'::text]))) THEN NULL::boolean
 ELSE agentrel._mastra_ok(c.outcome, c.stop_reason, s_1.error, c.attributes)
END AS _mastra_ok) o(ok),
                            LATERAL ( SELECT
CASE
 WHEN (NOT o.ok) THEN COALESCE(agentrel._json_error(s_1.error), (c.output ->> 'message'::text), told.error, c.stop_reason)
 ELSE NULL::text
END AS "case") e(error),
                            LATERAL ( SELECT
CASE
 WHEN (NOT o.ok) THEN agentrel._stop(e.error)
 WHEN ((c.outcome = 'suspend'::text) OR (((c.output ->> 'status'::text) = 'suspended'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = ANY (ARRAY['suspended'::text, 'paused'::text]))) THEN 'waiting'::text
 WHEN ((c.outcome = 'abort'::text) OR (((c.output ->> 'status'::text) = 'aborted'::text) AND (o.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = 'canceled'::text)) THEN 'cancelled'::text
 ELSE NULL::text
END AS "case") stop(reason)) r_2
                  WHERE (((r_2.kind || ''::text) = ANY (ARRAY['agent_run'::text, 'workflow_run'::text])) AND ((r_2.parent_id IS NULL) OR (NOT (EXISTS ( SELECT
                           FROM mastra.mastra_ai_spans parent
                          WHERE ((parent."traceId" = r_2.trace_id) AND (parent."spanId" = r_2.parent_id))
                         OFFSET 0)))))) r_1
          WHERE (r_1.trace_id = s.trace_id)
          ORDER BY (r_1.ts + '00:00:00'::interval), r_1.span_id
         LIMIT 1) r
  WHERE
        CASE
            WHEN ('{tool,llm}'::text[] IS NOT NULL) THEN agentrel._is_of_kinds(s.kind, '{tool,llm}'::text[])
            WHEN (NOT agentrel._is_of_kinds(s.kind, '{TOOL,workflow_step}'::text[])) THEN false
            WHEN (NOT s.ok) THEN ( SELECT (agentrel._steps_of_spans(o.span_id, o.parent_id, NULL::text, NULL::double precision, NULL::text, '1970-01-01 00:00:00+00'::timestamp with time zone, '1970-01-01 00:00:00+00'::timestamp with time zone, ((o.ok IS NOT FALSE) OR (NOT agentrel._is_of_kinds(o.kind, '{TOOL,workflow_step}'::text[]))), NULL::text, NULL::jsonb, NULL::jsonb, NULL::text, NULL::text[]) ? s.span_id)
               FROM ( SELECT s_1."traceId" AS trace_id,
                        s_1."spanId" AS span_id,
                        s_1."parentSpanId" AS parent_id,
                        s_1."spanType" AS kind,
                        s_1.name,
                        s_1."startedAt" AS ts,
                        c.ended_at,
                        c.entity,
                            CASE
                                WHEN (stop.reason IS NULL) THEN o_1.ok
                                ELSE NULL::boolean
                            END AS ok,
                        stop.reason AS stop,
                        e.error,
                        NULLIF(s_1.input, 'null'::jsonb) AS arguments,
                        COALESCE(s_1."organizationId", s_1."userId") AS tenant,
                        s_1."entityVersionId" AS version,
                        COALESCE(s_1.model, (c.attributes ->> 'model'::text)) AS model,
                        agentrel._call((s_1.input)::text, (c.output)::text) AS call,
                        agentrel.span_tokens(jsonb_build_object('ai', jsonb_build_object('usage', (c.attributes -> 'usage'::text)))) AS tokens
                       FROM mastra.mastra_ai_spans s_1,
                        LATERAL ( SELECT s_1."endedAt" AS ended_at,
                                s_1."entityId" AS entity,
                                s_1.attributes,
                                s_1.output,
                                s_1.outcome,
                                s_1."stopReason" AS stop_reason) c,
                        LATERAL ( SELECT
                                    CASE
WHEN ((s_1."spanType" = ANY (ARRAY['tool_call'::text, 'mcp_tool_call'::text])) AND (COALESCE(c.outcome, 'error'::text) = ANY (ARRAY['success'::text, 'error'::text]))) THEN agentrel._output_error(c.output, COALESCE(c.entity, s_1.name, ''::text), COALESCE(s_1.input, 'null'::jsonb))
ELSE NULL::text
                                    END AS "case") told(error),
                        LATERAL ( SELECT
                                    CASE
WHEN (c.ended_at IS NULL) THEN NULL::boolean
WHEN (told.error IS NOT NULL) THEN false
WHEN ((s_1."spanType" = 'agent_run'::text) AND (c.outcome IS NULL) AND ((c.output ->> 'status'::text) = ANY (ARRAY['aborted'::text, 'suspended'::text]))) THEN NULL::boolean
ELSE agentrel._mastra_ok(c.outcome, c.stop_reason, s_1.error, c.attributes)
                                    END AS _mastra_ok) o_1(ok),
                        LATERAL ( SELECT
                                    CASE
WHEN (NOT o_1.ok) THEN COALESCE(agentrel._json_error(s_1.error), (c.output ->> 'message'::text), told.error, c.stop_reason)
ELSE NULL::text
                                    END AS "case") e(error),
                        LATERAL ( SELECT
                                    CASE
WHEN (NOT o_1.ok) THEN agentrel._stop(e.error)
WHEN ((c.outcome = 'suspend'::text) OR (((c.output ->> 'status'::text) = 'suspended'::text) AND (o_1.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = ANY (ARRAY['suspended'::text, 'paused'::text]))) THEN 'waiting'::text
WHEN ((c.outcome = 'abort'::text) OR (((c.output ->> 'status'::text) = 'aborted'::text) AND (o_1.ok IS NULL)) OR ((c.attributes ->> 'status'::text) = 'canceled'::text)) THEN 'cancelled'::text
ELSE NULL::text
                                    END AS "case") stop(reason)) o
              WHERE (o.trace_id = s.trace_id))
            ELSE true
        END;

COMMENT ON VIEW public.mastra_steps IS 'Made by agentrel.create_views, which may replace it. Schema: mastra';

CREATE VIEW public.mlflow_runs AS
 SELECT (t.request_id)::text AS run_id,
    agentrel._from_epoch_us((t.timestamp_ms * 1000)) AS ts,
    t.timestamp_ms AS ts_ms,
        CASE
            WHEN (NOT o.is_over) THEN NULL::timestamp with time zone
            WHEN ((tree.run).waiting IS NOT TRUE) THEN GREATEST(agentrel._from_epoch_us(((t.timestamp_ms + COALESCE(t.execution_time_ms, (0)::bigint)) * 1000)), (tree.run).finished_at)
            ELSE NULL::timestamp with time zone
        END AS finished_at,
    v.updated_at_ms,
    t.tenant,
    t.workflow,
    (tree.run).model AS model,
        CASE
            WHEN ((NOT o.is_over) OR (tree.run).waiting) THEN NULL::boolean
            WHEN ((tree.run).finished_at IS NULL) THEN c.claim
            WHEN ((tree.run).claimed IS NOT NULL) THEN ((tree.run).claimed AND (c.claim IS NOT FALSE))
            ELSE NULL::boolean
        END AS claimed,
    ( SELECT
                CASE
                    WHEN ((2 * count(*) FILTER (WHERE ranked.vote)) <> count(*)) THEN ((2 * count(*) FILTER (WHERE ranked.vote)) > count(*))
                    WHEN (count(ranked.rater) < 2) THEN (array_agg(ranked.vote ORDER BY ranked.given_at DESC, ranked.vote))[1]
                    ELSE NULL::boolean
                END AS "case"
           FROM ( SELECT votes.rater,
                    votes.given_at,
                    votes.vote,
                    row_number() OVER (PARTITION BY votes.rater ORDER BY votes.given_at DESC, votes.vote) AS age
                   FROM ( SELECT given.rater,
                            given.given_at,
                            agentrel._vote(given.label, given.score, NULL::double precision, true, ( SELECT (count(*) FILTER (WHERE ((sample.number < (0)::double precision) OR (sample.number > (1)::double precision))) <= GREATEST(count(*) FILTER (WHERE ((sample.number > (0)::double precision) AND (sample.number < (1)::double precision))), (count(sample.number) / 20)))
                                   FROM ( SELECT agentrel._score(e.label, e.score) AS _score
   FROM ( SELECT a.name AS word,
      a.label,
      NULL::double precision AS score
     FROM ( SELECT a_1.trace_id,
        a_1.name,
        btrim(a_1.value, '"'::text) AS label,
        (a_1.valid AND (a_1.error IS NULL)) AS counts,
        a_1.last_updated_timestamp AS updated_at_ms,
        (a_1.assessment_id)::text AS id,
        NULLIF(NULLIF((a_1.source_id)::text, 'default'::text), ''::text) AS rater
       FROM mlflow.assessments a_1
      WHERE ((((a_1.assessment_type)::text = 'feedback'::text) IS TRUE) AND ((a_1.span_id IS NULL) OR (NOT (EXISTS ( SELECT
         FROM (mlflow.spans judged
           JOIN mlflow.spans parent ON ((((parent.trace_id)::text = (judged.trace_id)::text) AND ((parent.span_id)::text = (judged.parent_span_id)::text))))
        WHERE (((judged.trace_id)::text = (a_1.trace_id)::text) AND ((judged.span_id)::text = (a_1.span_id)::text))
       OFFSET 0)))))) a
    WHERE a.counts) e
  WHERE ((e.word)::text = 'correctness'::text)
 LIMIT 100) sample(number))) AS vote
                           FROM ( SELECT a.rater,
                                    a.updated_at_ms,
                                    a.label,
                                    NULL::double precision AS float8
                                   FROM ( SELECT a_1.trace_id,
    a_1.name,
    btrim(a_1.value, '"'::text) AS label,
    (a_1.valid AND (a_1.error IS NULL)) AS counts,
    a_1.last_updated_timestamp AS updated_at_ms,
    (a_1.assessment_id)::text AS id,
    NULLIF(NULLIF((a_1.source_id)::text, 'default'::text), ''::text) AS rater
   FROM mlflow.assessments a_1
  WHERE ((((a_1.assessment_type)::text = 'feedback'::text) IS TRUE) AND ((a_1.span_id IS NULL) OR (NOT (EXISTS ( SELECT
     FROM (mlflow.spans judged
       JOIN mlflow.spans parent ON ((((parent.trace_id)::text = (judged.trace_id)::text) AND ((parent.span_id)::text = (judged.parent_span_id)::text))))
    WHERE (((judged.trace_id)::text = (a_1.trace_id)::text) AND ((judged.span_id)::text = (a_1.span_id)::text))
   OFFSET 0)))))) a
                                  WHERE (((a.trace_id)::text = (t.request_id)::text) AND ((a.name)::text = 'correctness'::text) AND a.counts)
                                 OFFSET 0) given(rater, given_at, label, score)
                         OFFSET 0) votes) ranked
          WHERE (('correctness'::text IS NOT NULL) AND (ranked.vote IS NOT NULL) AND ((ranked.age = 1) OR (ranked.rater IS NULL)))) AS verified,
    l.label,
    agentrel._amount(l.label) AS score,
    ( SELECT (m.value)::text AS value
           FROM mlflow.trace_request_metadata m
          WHERE (((m.request_id)::text = (t.request_id)::text) AND ((m.key)::text = ANY ((ARRAY['mlflow.modelId'::character varying, 'mlflow.source.git.commit'::character varying])::text[])) AND ((m.value)::text <> ''::text))
          ORDER BY ((m.key)::text <> 'mlflow.modelId'::text)
         LIMIT 1) AS version,
    ( SELECT (tag.value)::text AS value
           FROM mlflow.trace_tags tag
          WHERE (((tag.request_id)::text = (t.request_id)::text) AND ((tag.key)::text = 'mlflow.eval.requestId'::text))) AS task,
    (tree.run).cost AS cost,
        CASE
            WHEN ((c.claim IS NOT NULL) AND (NOT tree.from_otlp)) THEN GREATEST((n.tokens)::bigint, (tree.run).tokens)
            ELSE COALESCE((tree.run).tokens, (n.tokens)::bigint)
        END AS tokens,
    (o.is_over AND (tree.run).cancelled) AS cancelled,
    (tree.run).waiting AS waiting
   FROM ((((((( SELECT t_1.request_id,
            t_1.timestamp_ms,
            t_1.execution_time_ms,
            t_1.status,
            (( SELECT e.name
                   FROM mlflow.experiments e
                  WHERE (e.experiment_id = t_1.experiment_id)))::text AS workflow,
            ( SELECT (u.value)::text AS value
                   FROM mlflow.trace_request_metadata u
                  WHERE (((u.request_id)::text = (t_1.request_id)::text) AND ((u.key)::text = 'mlflow.trace.user'::text))) AS tenant
           FROM mlflow.trace_info t_1
          WHERE ((NOT (EXISTS ( SELECT
                   FROM mlflow.trace_tags tag
                  WHERE (((tag.request_id)::text = (t_1.request_id)::text) AND
                        CASE tag.key
                            WHEN 'mlflow.trace.sourceScorer'::text THEN true
                            WHEN 'mlflow.eval.requestId'::text THEN ( SELECT ((count(*) = 1) AND (min(s.name) = 'root_span'::text))
                               FROM mlflow.spans s
                              WHERE ((s.trace_id)::text = (t_1.request_id)::text))
                            ELSE NULL::boolean
                        END)
                 OFFSET 0))) AND (NOT (EXISTS ( SELECT
                   FROM mlflow.trace_request_metadata judge
                  WHERE (((judge.request_id)::text = (t_1.request_id)::text) AND ((judge.key)::text = 'mlflow.trace.sourceScorer'::text))
                 OFFSET 0))) AND (t_1.experiment_id <> ALL (ARRAY( SELECT experiments.experiment_id
                   FROM mlflow.experiments
                  WHERE ((experiments.lifecycle_stage)::text = 'deleted'::text)))))) t
     LEFT JOIN LATERAL ( SELECT agentrel._run_of_spans((s.span_id)::text, (s.parent_span_id)::text, (s.type)::text, ( SELECT m.value
                   FROM mlflow.span_metrics m
                  WHERE (((m.trace_id)::text = (s.trace_id)::text) AND ((m.span_id)::text = (s.span_id)::text) AND ((m.key)::text = 'total_cost'::text))), s.name, agentrel._from_epoch_us((s.start_time_unix_nano / 1000)), agentrel._from_epoch_us((s.end_time_unix_nano / 1000)), agentrel._status_ok((s.status)::text), (s.parsed #>> '{status,message}'::text[]), (s.parsed -> 'events'::text), (s.parsed -> 'attributes'::text), '^(?:\w+\.)*(?:GraphInterrupt)(?!\w)'::text) AS run,
            bool_or(s.from_otlp) AS from_otlp,
            bool_or((s.parent_span_id IS NULL)) AS has_own_root
           FROM ( SELECT s_1.trace_id,
                    s_1.span_id,
                    s_1.parent_span_id,
                    s_1.name,
                    s_1.type,
                    s_1.status,
                    s_1.start_time_unix_nano,
                    s_1.end_time_unix_nano,
                    ((s_1.type IS NULL) OR ((s_1.status)::text = 'UNSET'::text)) AS from_otlp,
                    c_1.parsed
                   FROM mlflow.spans s_1,
                    LATERAL ( SELECT agentrel._json_or_null(s_1.content) AS _json_or_null
                         OFFSET 0) c_1(parsed)) s
          WHERE ((s.trace_id)::text = (t.request_id)::text)) tree ON (true))
     CROSS JOIN LATERAL ( SELECT agentrel.is_ok((t.status)::text, pending => '{in_progress,state_unspecified,trace_status_unspecified}'::text[]) AS is_ok) c(claim))
     CROSS JOIN LATERAL ( SELECT ((c.claim IS NOT NULL) OR ((upper((t.status)::text) <> 'IN_PROGRESS'::text) AND (t.execution_time_ms IS NOT NULL)) OR ((tree.from_otlp AND (NOT tree.has_own_root) AND ((tree.run).finished_at IS NOT NULL)) IS TRUE)) AS "?column?") o(is_over))
     CROSS JOIN LATERAL ( SELECT ( SELECT m.value
                   FROM mlflow.trace_metrics m
                  WHERE (((m.request_id)::text = (t.request_id)::text) AND ((m.key)::text = 'total_tokens'::text))) AS value) n(tokens))
     CROSS JOIN LATERAL ( SELECT ( SELECT a.label
                   FROM ( SELECT a_1.trace_id,
                            a_1.name,
                            btrim(a_1.value, '"'::text) AS label,
                            (a_1.valid AND (a_1.error IS NULL)) AS counts,
                            a_1.last_updated_timestamp AS updated_at_ms,
                            (a_1.assessment_id)::text AS id,
                            NULLIF(NULLIF((a_1.source_id)::text, 'default'::text), ''::text) AS rater
                           FROM mlflow.assessments a_1
                          WHERE ((((a_1.assessment_type)::text = 'feedback'::text) IS TRUE) AND ((a_1.span_id IS NULL) OR (NOT (EXISTS ( SELECT
                                   FROM (mlflow.spans judged
                                     JOIN mlflow.spans parent ON ((((parent.trace_id)::text = (judged.trace_id)::text) AND ((parent.span_id)::text = (judged.parent_span_id)::text))))
                                  WHERE (((judged.trace_id)::text = (a_1.trace_id)::text) AND ((judged.span_id)::text = (a_1.span_id)::text))
                                 OFFSET 0)))))) a
                  WHERE (((a.trace_id)::text = (t.request_id)::text) AND ((a.name)::text = 'correctness'::text) AND a.counts)
                  ORDER BY (a.updated_at_ms + 0) DESC, (a.label COLLATE "C")
                 LIMIT 1) AS label) l(label))
     LEFT JOIN ( SELECT a.trace_id,
            a.updated_at_ms
           FROM ( SELECT a_1.trace_id,
                    a_1.name,
                    btrim(a_1.value, '"'::text) AS label,
                    (a_1.valid AND (a_1.error IS NULL)) AS counts,
                    a_1.last_updated_timestamp AS updated_at_ms,
                    (a_1.assessment_id)::text AS id,
                    NULLIF(NULLIF((a_1.source_id)::text, 'default'::text), ''::text) AS rater
                   FROM mlflow.assessments a_1
                  WHERE ((((a_1.assessment_type)::text = 'feedback'::text) IS TRUE) AND ((a_1.span_id IS NULL) OR (NOT (EXISTS ( SELECT
                           FROM (mlflow.spans judged
                             JOIN mlflow.spans parent ON ((((parent.trace_id)::text = (judged.trace_id)::text) AND ((parent.span_id)::text = (judged.parent_span_id)::text))))
                          WHERE (((judged.trace_id)::text = (a_1.trace_id)::text) AND ((judged.span_id)::text = (a_1.span_id)::text))
                         OFFSET 0)))))) a
          WHERE (((a.name)::text = 'correctness'::text) AND (a.updated_at_ms IS NOT NULL) AND (NOT (EXISTS ( SELECT
                   FROM ( SELECT a_1.trace_id,
                            a_1.name,
                            btrim(a_1.value, '"'::text) AS label,
                            (a_1.valid AND (a_1.error IS NULL)) AS counts,
                            a_1.last_updated_timestamp AS updated_at_ms,
                            (a_1.assessment_id)::text AS id,
                            NULLIF(NULLIF((a_1.source_id)::text, 'default'::text), ''::text) AS rater
                           FROM mlflow.assessments a_1
                          WHERE ((((a_1.assessment_type)::text = 'feedback'::text) IS TRUE) AND ((a_1.span_id IS NULL) OR (NOT (EXISTS ( SELECT
                                   FROM (mlflow.spans judged
                                     JOIN mlflow.spans parent ON ((((parent.trace_id)::text = (judged.trace_id)::text) AND ((parent.span_id)::text = (judged.parent_span_id)::text))))
                                  WHERE (((judged.trace_id)::text = (a_1.trace_id)::text) AND ((judged.span_id)::text = (a_1.span_id)::text))
                                 OFFSET 0)))))) later
                  WHERE (((later.trace_id)::text = (a.trace_id)::text) AND ((later.name)::text = (a.name)::text) AND (ROW((later.updated_at_ms + 0), later.id) > ROW(a.updated_at_ms, a.id)))
                 OFFSET 0))))) v ON (((v.trace_id)::text = (t.request_id)::text)));

COMMENT ON VIEW public.mlflow_runs IS 'Made by agentrel.create_views, which may replace it. Schema: mlflow';

CREATE VIEW public.mlflow_steps AS
 SELECT (s.trace_id)::text AS run_id,
    (s.span_id)::text AS step_id,
    agentrel._from_epoch_us((s.start_time_unix_nano / 1000)) AS ts,
    s.start_time_unix_nano AS ts_ns,
    ((own.step -> 'ok'::text))::boolean AS ok,
    t.tenant,
    t.workflow,
    (own.step ->> 'model'::text) AS model,
    (own.step ->> 'name'::text) AS step_name,
    (own.step ->> 'kind'::text) AS kind,
    (own.step ->> 'error'::text) AS error,
    agentrel._failure_mode((own.step ->> 'error'::text)) AS failure_mode,
    agentrel.span_call((agentrel._json_or_null(s.content) -> 'attributes'::text)) AS call,
    COALESCE(( SELECT m.value
           FROM mlflow.span_metrics m
          WHERE (((m.trace_id)::text = (s.trace_id)::text) AND ((m.span_id)::text = (s.span_id)::text) AND ((m.key)::text = 'total_cost'::text))), ((own.step -> 'cost'::text))::double precision) AS cost,
    ((own.step -> 'tokens'::text))::bigint AS tokens,
    agentrel._span_arguments((agentrel._json_or_null(s.content) -> 'attributes'::text)) AS arguments
   FROM ((mlflow.spans s
     CROSS JOIN LATERAL ( SELECT t_1.request_id,
            t_1.timestamp_ms,
            t_1.execution_time_ms,
            t_1.status,
            t_1.workflow,
            t_1.tenant
           FROM ( SELECT t_2.request_id,
                    t_2.timestamp_ms,
                    t_2.execution_time_ms,
                    t_2.status,
                    (( SELECT e.name
                           FROM mlflow.experiments e
                          WHERE (e.experiment_id = t_2.experiment_id)))::text AS workflow,
                    ( SELECT (u.value)::text AS value
                           FROM mlflow.trace_request_metadata u
                          WHERE (((u.request_id)::text = (t_2.request_id)::text) AND ((u.key)::text = 'mlflow.trace.user'::text))) AS tenant
                   FROM mlflow.trace_info t_2
                  WHERE ((NOT (EXISTS ( SELECT
                           FROM mlflow.trace_tags tag
                          WHERE (((tag.request_id)::text = (t_2.request_id)::text) AND
                                CASE tag.key
                                    WHEN 'mlflow.trace.sourceScorer'::text THEN true
                                    WHEN 'mlflow.eval.requestId'::text THEN ( SELECT ((count(*) = 1) AND (min(s_1.name) = 'root_span'::text))
                                       FROM mlflow.spans s_1
                                      WHERE ((s_1.trace_id)::text = (t_2.request_id)::text))
                                    ELSE NULL::boolean
                                END)
                         OFFSET 0))) AND (NOT (EXISTS ( SELECT
                           FROM mlflow.trace_request_metadata judge
                          WHERE (((judge.request_id)::text = (t_2.request_id)::text) AND ((judge.key)::text = 'mlflow.trace.sourceScorer'::text))
                         OFFSET 0))) AND (t_2.experiment_id <> ALL (ARRAY( SELECT experiments.experiment_id
                           FROM mlflow.experiments
                          WHERE ((experiments.lifecycle_stage)::text = 'deleted'::text)))))) t_1
          WHERE ((t_1.request_id)::text = (s.trace_id)::text)
         OFFSET 0) t)
     JOIN LATERAL ( SELECT answers.step
           FROM ( SELECT agentrel._find_step((t.request_id)::text, (s.span_id)::text, tries.steps) AS step
                   FROM ( SELECT NULL::jsonb AS jsonb
                        UNION ALL
                         SELECT ( SELECT agentrel._steps_of_spans((s_1.span_id)::text, (s_1.parent_span_id)::text, (s_1.type)::text, NULL::double precision, s_1.name, agentrel._from_epoch_us((s_1.start_time_unix_nano / 1000)), agentrel._from_epoch_us((s_1.end_time_unix_nano / 1000)), agentrel._status_ok((s_1.status)::text), (s_1.parsed #>> '{status,message}'::text[]), (s_1.parsed -> 'events'::text), (s_1.parsed -> 'attributes'::text), '^(?:\w+\.)*(?:GraphInterrupt)(?!\w)'::text, '{tool,llm}'::text[]) AS _steps_of_spans
                                   FROM ( SELECT s_2.trace_id,
    s_2.span_id,
    s_2.parent_span_id,
    s_2.name,
    s_2.type,
    s_2.status,
    s_2.start_time_unix_nano,
    s_2.end_time_unix_nano,
    ((s_2.type IS NULL) OR ((s_2.status)::text = 'UNSET'::text)) AS from_otlp,
    c.parsed
   FROM mlflow.spans s_2,
    LATERAL ( SELECT agentrel._json_or_null(s_2.content) AS _json_or_null
   OFFSET 0) c(parsed)) s_1
                                  WHERE ((s_1.trace_id)::text = (t.request_id)::text)) AS _steps_of_spans
                 OFFSET 0) tries(steps)
                 OFFSET 0) answers
          WHERE (answers.step IS NOT NULL)
         LIMIT 1) own ON ((jsonb_typeof(own.step) = 'object'::text)));

COMMENT ON VIEW public.mlflow_steps IS 'Made by agentrel.create_views, which may replace it. Schema: mlflow';

CREATE VIEW public.phoenix_runs AS
 SELECT (t.trace_id)::text AS run_id,
    t.start_time AS ts,
    (tree.run).finished_at AS finished_at,
    a.updated_at,
    (tree.run).tenant AS tenant,
    (p.name)::text AS workflow,
    (tree.run).model AS model,
    (tree.run).claimed AS claimed,
    ( SELECT
                CASE
                    WHEN ((2 * count(*) FILTER (WHERE ranked.vote)) <> count(*)) THEN ((2 * count(*) FILTER (WHERE ranked.vote)) > count(*))
                    WHEN (count(ranked.rater) < 2) THEN (array_agg(ranked.vote ORDER BY ranked.given_at DESC, ranked.vote))[1]
                    ELSE NULL::boolean
                END AS "case"
           FROM ( SELECT votes.rater,
                    votes.given_at,
                    votes.vote,
                    row_number() OVER (PARTITION BY votes.rater ORDER BY votes.given_at DESC, votes.vote) AS age
                   FROM ( SELECT given.rater,
                            given.given_at,
                            agentrel._vote((given.label)::text, given.score, NULL::double precision, true, ( SELECT (count(*) FILTER (WHERE ((sample.number < (0)::double precision) OR (sample.number > (1)::double precision))) <= GREATEST(count(*) FILTER (WHERE ((sample.number > (0)::double precision) AND (sample.number < (1)::double precision))), (count(sample.number) / 20)))
                                   FROM ( SELECT agentrel._score((e.label)::text, e.score) AS _score
   FROM (( SELECT trace_annotations.name AS word,
      trace_annotations.label,
      trace_annotations.score
     FROM phoenix.trace_annotations
    WHERE ((trace_annotations.name)::text = 'correctness'::text)
   LIMIT 100)
  UNION ALL
  ( SELECT span_annotations.name,
      span_annotations.label,
      span_annotations.score
     FROM phoenix.span_annotations
    WHERE ((span_annotations.name)::text = 'correctness'::text)
   LIMIT 100)
  UNION ALL
  ( SELECT experiment_run_annotations.name,
      experiment_run_annotations.label,
      experiment_run_annotations.score
     FROM phoenix.experiment_run_annotations
    WHERE ((experiment_run_annotations.name)::text = 'correctness'::text)
   LIMIT 100)) e
  WHERE ((e.word)::text = 'correctness'::text)
 LIMIT 100) sample(number))) AS vote
                           FROM ( SELECT trace_annotations.identifier,
                                    trace_annotations.updated_at,
                                    trace_annotations.label,
                                    trace_annotations.score
                                   FROM phoenix.trace_annotations
                                  WHERE ((trace_annotations.trace_rowid = t.id) AND (((trace_annotations.name)::text || ''::text) = 'correctness'::text))
                                UNION ALL
                                 SELECT span_annotations.identifier,
                                    span_annotations.updated_at,
                                    span_annotations.label,
                                    span_annotations.score
                                   FROM phoenix.span_annotations
                                  WHERE ((span_annotations.span_rowid = ANY ((( SELECT COALESCE(array_agg(spans.id) FILTER (WHERE (spans.parent_id IS NULL)), ARRAY( SELECT r.id
     FROM phoenix.spans r
    WHERE ((r.trace_rowid = t.id) AND (((r.span_id)::text || ''::text) = ANY (( SELECT agentrel.span_roots((o.span_id)::text, (o.parent_id)::text, agentrel._phoenix_kind((o.span_kind)::text, o.attributes)) AS span_roots
       FROM phoenix.spans o
      WHERE (o.trace_rowid = t.id))::text[]))))) AS "coalesce"
   FROM phoenix.spans
  WHERE (spans.trace_rowid = t.id)))::bigint[])) AND (((span_annotations.name)::text || ''::text) = 'correctness'::text))
                         OFFSET 0) given(rater, given_at, label, score)
                         OFFSET 0) votes) ranked
          WHERE (('correctness'::text IS NOT NULL) AND (ranked.vote IS NOT NULL) AND ((ranked.age = 1) OR (ranked.rater IS NULL)))) AS verified,
    (a.label)::text AS label,
    a.score,
    (tree.run).cost AS cost,
    (tree.run).tokens AS tokens,
    (tree.run).cancelled AS cancelled,
    (tree.run).waiting AS waiting
   FROM (((phoenix.traces t
     JOIN phoenix.projects p ON ((p.id = t.project_rowid)))
     LEFT JOIN LATERAL ( SELECT agentrel._run_of_spans((s.span_id)::text, (s.parent_id)::text, (s.span_kind)::text, ( SELECT sum(c.total_cost) AS sum
                   FROM phoenix.span_costs c
                  WHERE (c.span_rowid = s.id)), (s.name)::text, s.start_time, s.end_time, agentrel._status_ok((s.status_code)::text), (s.status_message)::text, s.events, s.attributes, '^(?:\w+\.)*(?:GraphInterrupt)(?!\w)'::text) AS _run_of_spans
           FROM phoenix.spans s
          WHERE (s.trace_rowid = t.id)) tree(run) ON (true))
     LEFT JOIN ( SELECT trace_annotations.trace_rowid,
            trace_annotations.trace_rowid AS rowid,
            false AS on_span,
            trace_annotations.name,
            trace_annotations.identifier,
            trace_annotations.label,
            trace_annotations.score,
            trace_annotations.updated_at
           FROM phoenix.trace_annotations
        UNION ALL
         SELECT ( SELECT s.trace_rowid
                   FROM phoenix.spans s
                  WHERE (s.id = span_annotations.span_rowid)) AS trace_rowid,
            span_annotations.span_rowid,
            true,
            span_annotations.name,
            span_annotations.identifier,
            span_annotations.label,
            span_annotations.score,
            span_annotations.updated_at
           FROM phoenix.span_annotations) a ON (((t.id = ANY (ARRAY[a.trace_rowid])) AND (((a.name)::text = 'correctness'::text) IS TRUE) AND (a.rowid = ANY (ARRAY( SELECT v.rowid
           FROM ( SELECT trace_annotations.trace_rowid AS rowid,
                    false AS on_span,
                    trace_annotations.name,
                    trace_annotations.identifier,
                    trace_annotations.updated_at
                   FROM phoenix.trace_annotations
                  WHERE (trace_annotations.trace_rowid = t.id)
                UNION ALL
                 SELECT span_annotations.span_rowid,
                    true,
                    span_annotations.name,
                    span_annotations.identifier,
                    span_annotations.updated_at
                   FROM phoenix.span_annotations
                  WHERE (span_annotations.span_rowid = ANY ((( SELECT COALESCE(array_agg(spans.id) FILTER (WHERE (spans.parent_id IS NULL)), ARRAY( SELECT r.id
                                   FROM phoenix.spans r
                                  WHERE ((r.trace_rowid = t.id) AND (((r.span_id)::text || ''::text) = ANY (( SELECT agentrel.span_roots((o.span_id)::text, (o.parent_id)::text, agentrel._phoenix_kind((o.span_kind)::text, o.attributes)) AS span_roots
   FROM phoenix.spans o
  WHERE (o.trace_rowid = t.id))::text[]))))) AS "coalesce"
                           FROM phoenix.spans
                          WHERE (spans.trace_rowid = t.id)))::bigint[]))
         OFFSET 0) v
          WHERE ((v.name)::text = 'correctness'::text)
          ORDER BY v.updated_at DESC, v.on_span, v.identifier DESC, v.rowid
         LIMIT 1))) AND (NOT (ROW(a.on_span, a.identifier) IS DISTINCT FROM ( SELECT ROW(v.on_span, v.identifier) AS "row"
           FROM ( SELECT trace_annotations.trace_rowid AS rowid,
                    false AS on_span,
                    trace_annotations.name,
                    trace_annotations.identifier,
                    trace_annotations.updated_at
                   FROM phoenix.trace_annotations
                  WHERE (trace_annotations.trace_rowid = t.id)
                UNION ALL
                 SELECT span_annotations.span_rowid,
                    true,
                    span_annotations.name,
                    span_annotations.identifier,
                    span_annotations.updated_at
                   FROM phoenix.span_annotations
                  WHERE (span_annotations.span_rowid = ANY ((( SELECT COALESCE(array_agg(spans.id) FILTER (WHERE (spans.parent_id IS NULL)), ARRAY( SELECT r.id
                                   FROM phoenix.spans r
                                  WHERE ((r.trace_rowid = t.id) AND (((r.span_id)::text || ''::text) = ANY (( SELECT agentrel.span_roots((o.span_id)::text, (o.parent_id)::text, agentrel._phoenix_kind((o.span_kind)::text, o.attributes)) AS span_roots
   FROM phoenix.spans o
  WHERE (o.trace_rowid = t.id))::text[]))))) AS "coalesce"
                           FROM phoenix.spans
                          WHERE (spans.trace_rowid = t.id)))::bigint[]))
         OFFSET 0) v
          WHERE ((v.name)::text = 'correctness'::text)
          ORDER BY v.updated_at DESC, v.on_span, v.identifier DESC, v.rowid
         LIMIT 1))))))
  WHERE agentrel._phoenix_is_production((p.name)::text);

COMMENT ON VIEW public.phoenix_runs IS 'Made by agentrel.create_views, which may replace it. Schema: phoenix';

CREATE VIEW public.phoenix_steps AS
 SELECT (t.trace_id)::text AS run_id,
    (s.span_id)::text AS step_id,
    s.start_time AS ts,
    ((own.step -> 'ok'::text))::boolean AS ok,
    (p.name)::text AS workflow,
    (own.step ->> 'model'::text) AS model,
    (own.step ->> 'name'::text) AS step_name,
    (own.step ->> 'kind'::text) AS kind,
    (own.step ->> 'error'::text) AS error,
    agentrel._failure_mode((own.step ->> 'error'::text)) AS failure_mode,
    agentrel.span_call(s.attributes) AS call,
    COALESCE(( SELECT sum(c.total_cost) AS sum
           FROM phoenix.span_costs c
          WHERE (c.span_rowid = s.id)), ((own.step -> 'cost'::text))::double precision) AS cost,
    ((own.step -> 'tokens'::text))::bigint AS tokens,
    agentrel._span_arguments(s.attributes) AS arguments
   FROM (((phoenix.spans s
     JOIN phoenix.traces t ON ((t.id = s.trace_rowid)))
     JOIN phoenix.projects p ON ((p.id = t.project_rowid)))
     JOIN LATERAL ( SELECT answers.step
           FROM ( SELECT agentrel._find_step((t.id)::text, (s.span_id)::text, tries.steps) AS step
                   FROM ( SELECT NULL::jsonb AS jsonb
                        UNION ALL
                         SELECT ( SELECT agentrel._steps_of_spans((s_1.span_id)::text, (s_1.parent_id)::text, (s_1.span_kind)::text, NULL::double precision, (s_1.name)::text, s_1.start_time, s_1.end_time, agentrel._status_ok((s_1.status_code)::text), (s_1.status_message)::text, s_1.events, s_1.attributes, '^(?:\w+\.)*(?:GraphInterrupt)(?!\w)'::text, '{tool,llm}'::text[]) AS _steps_of_spans
                                   FROM phoenix.spans s_1
                                  WHERE (s_1.trace_rowid = t.id)) AS _steps_of_spans
                 OFFSET 0) tries(steps)
                 OFFSET 0) answers
          WHERE (answers.step IS NOT NULL)
         LIMIT 1) own ON ((jsonb_typeof(own.step) = 'object'::text)))
  WHERE (agentrel._phoenix_is_production((p.name)::text) AND (NOT (EXISTS ( SELECT
           FROM phoenix.spans again
          WHERE (((again.span_id)::text = (s.span_id)::text) AND ((again.trace_rowid + 0) = s.trace_rowid) AND (again.id > s.id))
         OFFSET 0))));

COMMENT ON VIEW public.phoenix_steps IS 'Made by agentrel.create_views, which may replace it. Schema: phoenix';

CREATE VIEW public.phoenix_trials AS
 SELECT r.experiment_id,
    r.dataset_example_id AS task_id,
    r.repetition_number AS trial,
        CASE
            WHEN ('correctness'::text IS NULL) THEN NULL::boolean
            WHEN (((r.error)::text <> ''::text) IS NOT TRUE) THEN agentrel._vote((a.label)::text, a.score, NULL::double precision, true, ( SELECT (count(*) FILTER (WHERE ((sample.number < (0)::double precision) OR (sample.number > (1)::double precision))) <= GREATEST(count(*) FILTER (WHERE ((sample.number > (0)::double precision) AND (sample.number < (1)::double precision))), (count(sample.number) / 20)))
               FROM ( SELECT agentrel._score((e.label)::text, e.score) AS _score
                       FROM (( SELECT trace_annotations.name AS word,
                                trace_annotations.label,
                                trace_annotations.score
                               FROM phoenix.trace_annotations
                              WHERE ((trace_annotations.name)::text = 'correctness'::text)
                             LIMIT 100)
                            UNION ALL
                            ( SELECT span_annotations.name,
                                span_annotations.label,
                                span_annotations.score
                               FROM phoenix.span_annotations
                              WHERE ((span_annotations.name)::text = 'correctness'::text)
                             LIMIT 100)
                            UNION ALL
                            ( SELECT experiment_run_annotations.name,
                                experiment_run_annotations.label,
                                experiment_run_annotations.score
                               FROM phoenix.experiment_run_annotations
                              WHERE ((experiment_run_annotations.name)::text = 'correctness'::text)
                             LIMIT 100)) e
                      WHERE ((e.word)::text = 'correctness'::text)
                     LIMIT 100) sample(number)))
            WHEN (NOT agentrel._is_no_failure((r.error)::text, '^(?:\w+\.)*(?:GraphInterrupt)(?!\w)'::text)) THEN false
            ELSE NULL::boolean
        END AS success,
    (a.label)::text AS label,
    a.score,
    (r.error)::text AS error
   FROM (phoenix.experiment_runs r
     LEFT JOIN phoenix.experiment_run_annotations a ON (((a.experiment_run_id = r.id) AND ((a.name)::text = 'correctness'::text))));

COMMENT ON VIEW public.phoenix_trials IS 'Made by agentrel.create_views, which may replace it. Schema: phoenix';

ALTER TABLE ONLY phoenix.spans ALTER COLUMN id SET DEFAULT nextval('phoenix.spans_id_seq'::regclass);

COPY agentrel._alerts (id, source, tenant, rule, subject, started_at, ended_at, closed_at, value, threshold, detail, workflow, worst_at, first_detail, acknowledged_at, acknowledged_by, acknowledged_to, about, incident, withdrawn, advice, usual_share) FROM stdin;
\.

COPY agentrel._arrivals ("time", source, kind, tenant, last_row_at, arrivals) FROM stdin;
2026-01-02 00:00:00+00	dbos	runs		2026-01-02 00:50:00+00	v1 2026-01-02T00:40:00Z=5 +600=6
2026-01-02 01:00:00+00	dbos	runs		2026-01-02 01:50:00+00	v1 2026-01-02T01:00:00Z=7 +600=8 +600=9 +600=4 +600=5 +600=6
2026-01-02 00:00:00+00	dify	runs		2026-01-02 00:50:20+00	v1 2026-01-02T00:40:00Z=1 +4=1 +4=1 +4=1 +4=1 +2=1 +582=1 +4=1 +4=1 +2=1 +2=1 +4=1 +4=1
2026-01-02 01:00:00+00	dify	runs		2026-01-02 01:50:20+00	v1 2026-01-02T01:00:00Z=1 +4=1 +4=1 +4=1 +4=1 +4=1 +2=1 +2=1 +576=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +572=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +568=1 +4=1 +4=1 +4=1 +588=1 +4=1 +4=1 +4=1 +4=1 +584=1 +4=1 +4=1 +2=1 +2=1 +4=1 +4=1
2026-01-02 00:00:00+00	litellm	requests		2026-01-02 00:50:20+00	v1 2026-01-02T00:40:04Z=1 +4=1 +4=1 +4=1 +2=1 +586=1 +4=1 +2=1 +2=1 +4=1 +4=1
2026-01-02 01:00:00+00	litellm	requests		2026-01-02 01:50:20+00	v1 2026-01-02T01:00:04Z=1 +4=1 +4=1 +4=1 +4=1 +2=1 +2=1 +580=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +576=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +572=1 +4=1 +4=1 +592=1 +4=1 +4=1 +4=1 +588=1 +4=1 +2=1 +2=1 +4=1 +4=1
2026-01-02 00:00:00+00	mastra	runs		2026-01-02 00:50:20+00	v1 2026-01-02T00:40:00Z=1 +4=1 +4=1 +4=1 +4=1 +2=1 +582=1 +4=1 +4=1 +2=1 +2=1 +4=1 +4=1
2026-01-02 01:00:00+00	mastra	runs		2026-01-02 01:50:20+00	v1 2026-01-02T01:00:00Z=1 +4=1 +4=1 +4=1 +4=1 +4=1 +2=1 +2=1 +576=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +572=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +568=1 +4=1 +4=1 +4=1 +588=1 +4=1 +4=1 +4=1 +4=1 +584=1 +4=1 +4=1 +2=1 +2=1 +4=1 +4=1
2026-01-02 00:00:00+00	mlflow	runs		2026-01-02 00:50:20+00	v1 2026-01-02T00:40:00Z=1 +4=1 +4=1 +4=1 +4=1 +2=1 +582=1 +4=1 +4=1 +2=1 +2=1 +4=1 +4=1
2026-01-02 01:00:00+00	mlflow	runs		2026-01-02 01:50:20+00	v1 2026-01-02T01:00:00Z=1 +4=1 +4=1 +4=1 +4=1 +4=1 +2=1 +2=1 +576=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +572=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +568=1 +4=1 +4=1 +4=1 +588=1 +4=1 +4=1 +4=1 +4=1 +584=1 +4=1 +4=1 +2=1 +2=1 +4=1 +4=1
2026-01-02 00:00:00+00	phoenix	runs		2026-01-02 00:50:20+00	v1 2026-01-02T00:40:00Z=1 +4=1 +4=1 +4=1 +4=1 +2=1 +582=1 +4=1 +4=1 +2=1 +2=1 +4=1 +4=1
2026-01-02 01:00:00+00	phoenix	runs		2026-01-02 01:50:20+00	v1 2026-01-02T01:00:00Z=1 +4=1 +4=1 +4=1 +4=1 +4=1 +2=1 +2=1 +576=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +572=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +568=1 +4=1 +4=1 +4=1 +588=1 +4=1 +4=1 +4=1 +4=1 +584=1 +4=1 +4=1 +2=1 +2=1 +4=1 +4=1
\.

COPY agentrel._baselines ("time", source, tenant, human_rate) FROM stdin;
2026-01-02 01:00:00+00	litellm	team0	\N
2026-01-02 00:00:00+00	litellm	team1	\N
2026-01-02 01:00:00+00	litellm	team1	\N
2026-01-02 00:00:00+00	litellm	team2	\N
2026-01-02 01:00:00+00	litellm	team2	\N
\.

COPY agentrel._changed_hours ("time", source, tenant) FROM stdin;
\.

COPY agentrel._clocks (source, kind, newest_row_at, hours_ahead, sightings) FROM stdin;
dbos	steps	2026-01-02 01:50:00+00	0	0
dbos	runs	2026-01-02 01:50:00+00	0	0
dify	steps	2026-01-02 01:50:20+00	0	0
dify	runs	2026-01-02 01:50:00+00	0	0
litellm	requests	2026-01-02 01:50:20+00	0	0
mastra	steps	2026-01-02 01:50:20+00	0	0
mastra	runs	2026-01-02 01:50:00+00	0	0
mlflow	steps	2026-01-02 01:50:20+00	0	0
mlflow	runs	2026-01-02 01:50:00+00	0	0
phoenix	steps	2026-01-02 01:50:20+00	0	0
phoenix	runs	2026-01-02 01:50:00+00	0	0
\.

COPY agentrel._fingerprints ("time", rows, hash, source, kind) FROM stdin;
2026-01-02 01:50:00+00	1	-1966461973	dbos	runs
2026-01-02 01:30:00+00	3	-1353277066	dbos	steps
2026-01-02 01:50:00+00	5	2089430095	dbos	steps
2026-01-02 01:20:00+00	1	1614702472	dbos	runs
2026-01-02 01:10:00+00	7	6134555595	dbos	steps
2026-01-02 01:00:00+00	6	-332715027	dbos	steps
2026-01-02 01:10:00+00	1	1735642029	dbos	runs
2026-01-02 00:40:00+00	4	3244824619	dbos	steps
2026-01-02 01:00:00+00	1	-1147551619	dbos	runs
2026-01-02 01:30:00+00	1	2139552892	dbos	runs
2026-01-02 01:40:00+00	1	-1899702705	dbos	runs
2026-01-02 00:40:00+00	1	1795419037	dbos	runs
2026-01-02 00:50:00+00	5	-1265247831	dbos	steps
2026-01-02 01:40:00+00	4	965831417	dbos	steps
2026-01-02 01:20:00+00	8	-2970671037	dbos	steps
2026-01-02 00:50:00+00	1	-2045498189	dbos	runs
2026-01-02 01:50:00+00	1	398588362	dify	runs
2026-01-02 01:30:00+00	3	-1434538896	dify	steps
2026-01-02 01:50:00+00	6	-894619052	dify	steps
2026-01-02 01:20:00+00	1	-525069776	dify	runs
2026-01-02 01:10:00+00	7	719101443	dify	steps
2026-01-02 01:00:00+00	7	6821651455	dify	steps
2026-01-02 01:10:00+00	1	-413683467	dify	runs
2026-01-02 00:40:00+00	5	-1736906376	dify	steps
2026-01-02 01:00:00+00	1	2085272969	dify	runs
2026-01-02 01:30:00+00	1	-1369269942	dify	runs
2026-01-02 01:40:00+00	1	529707447	dify	runs
2026-01-02 00:40:00+00	1	1436981695	dify	runs
2026-01-02 00:50:00+00	6	-150715969	dify	steps
2026-01-02 01:40:00+00	4	1398395208	dify	steps
2026-01-02 01:20:00+00	8	3655648052	dify	steps
2026-01-02 00:50:00+00	1	-318371696	dify	runs
2026-01-02 01:20:00+00	8	-6395831033	litellm	requests
2026-01-02 01:50:00+00	6	-2318758028	litellm	requests
2026-01-02 01:10:00+00	7	-801028910	litellm	requests
2026-01-02 00:50:00+00	6	1315768346	litellm	requests
2026-01-02 01:00:00+00	7	-255542981	litellm	requests
2026-01-02 01:40:00+00	4	-1981559816	litellm	requests
2026-01-02 00:40:00+00	5	-3853464245	litellm	requests
2026-01-02 01:30:00+00	3	1672766753	litellm	requests
2026-01-02 01:50:00+00	1	-96559455	mastra	runs
2026-01-02 01:30:00+00	3	-151167085	mastra	steps
2026-01-02 01:50:00+00	6	1111410768	mastra	steps
2026-01-02 01:20:00+00	1	-1894800429	mastra	runs
2026-01-02 01:10:00+00	7	-257451999	mastra	steps
2026-01-02 01:00:00+00	7	-3376498243	mastra	steps
2026-01-02 01:10:00+00	1	2108879157	mastra	runs
2026-01-02 00:40:00+00	5	-2991339844	mastra	steps
2026-01-02 01:00:00+00	1	1491994215	mastra	runs
2026-01-02 01:30:00+00	1	-225064359	mastra	runs
2026-01-02 01:40:00+00	1	1194260040	mastra	runs
2026-01-02 00:40:00+00	1	-898586956	mastra	runs
2026-01-02 00:50:00+00	6	-4065355679	mastra	steps
2026-01-02 01:40:00+00	4	3247317638	mastra	steps
2026-01-02 01:20:00+00	8	8292608791	mastra	steps
2026-01-02 00:50:00+00	1	1334466716	mastra	runs
2026-01-02 01:50:00+00	1	1934555938	mlflow	runs
2026-01-02 01:30:00+00	3	-2926522156	mlflow	steps
2026-01-02 01:50:00+00	6	-3094945304	mlflow	steps
2026-01-02 01:20:00+00	1	2136326658	mlflow	runs
2026-01-02 01:10:00+00	7	-3183655468	mlflow	steps
2026-01-02 01:00:00+00	7	-2824896422	mlflow	steps
2026-01-02 01:10:00+00	1	856737883	mlflow	runs
2026-01-02 00:40:00+00	5	1334123240	mlflow	steps
2026-01-02 01:00:00+00	1	-641532498	mlflow	runs
2026-01-02 01:30:00+00	1	-815557113	mlflow	runs
2026-01-02 01:40:00+00	1	-500551495	mlflow	runs
2026-01-02 00:40:00+00	1	1933670616	mlflow	runs
2026-01-02 00:50:00+00	6	609145897	mlflow	steps
2026-01-02 01:40:00+00	4	1823151677	mlflow	steps
2026-01-02 01:20:00+00	8	1180320963	mlflow	steps
2026-01-02 00:50:00+00	1	-93299268	mlflow	runs
2026-01-02 01:50:00+00	1	-123888491	phoenix	runs
2026-01-02 01:30:00+00	3	1363170867	phoenix	steps
2026-01-02 01:50:00+00	6	957441025	phoenix	steps
2026-01-02 01:20:00+00	1	-936511837	phoenix	runs
2026-01-02 01:10:00+00	7	7073036558	phoenix	steps
2026-01-02 01:00:00+00	7	248498518	phoenix	steps
2026-01-02 01:10:00+00	1	-779288636	phoenix	runs
2026-01-02 00:40:00+00	5	3152545710	phoenix	steps
2026-01-02 01:00:00+00	1	1067774080	phoenix	runs
2026-01-02 01:30:00+00	1	-494010735	phoenix	runs
2026-01-02 01:40:00+00	1	310564739	phoenix	runs
2026-01-02 00:40:00+00	1	1539614426	phoenix	runs
2026-01-02 00:50:00+00	6	5144554164	phoenix	steps
2026-01-02 01:40:00+00	4	-498837022	phoenix	steps
2026-01-02 01:20:00+00	8	-5398730406	phoenix	steps
2026-01-02 00:50:00+00	1	-1458274785	phoenix	runs
\.

COPY agentrel._forgotten (source, tenant_hash, workflow_hash, times) FROM stdin;
\.

COPY agentrel._forgotten_runs ("time", source, run_hash, until) FROM stdin;
\.

COPY agentrel._human_minutes ("time", source, tenant, active_minutes, rates, frequencies) FROM stdin;
\.

COPY agentrel._incidents (id, source, tenant, workflow, rule, subject, started_at, opened_at, reviewed_at, ended_at, recovered, began_muted, judged_by, onset, share, detail, first_step, quoted_tenants, awaits_cause) FROM stdin;
\.

COPY agentrel._labels (source, tenant, workflow, model) FROM stdin;
dbos	team0	app0	unknown
dbos	team0	app1	unknown
dbos	team1	app0	unknown
dbos	team1	app1	unknown
dbos	team2	app0	unknown
dbos	team2	app1	unknown
dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown
dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	unknown
dify	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown
dify	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	unknown
dify	f14fdaa9-867d-a24b-5431-436473ac8fc6	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown
dify	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	unknown
mastra	team0	app0	unknown
mastra	team0	app1	unknown
mastra	team1	app0	unknown
mastra	team1	app1	unknown
mastra	team2	app0	unknown
mastra	team2	app1	unknown
mlflow	team0	app0	unknown
mlflow	team0	app1	unknown
mlflow	team1	app0	unknown
mlflow	team1	app1	unknown
mlflow	team2	app0	unknown
mlflow	team2	app1	unknown
phoenix	team0	app0	unknown
phoenix	team0	app1	unknown
phoenix	team1	app0	unknown
phoenix	team1	app1	unknown
phoenix	team2	app0	unknown
phoenix	team2	app1	unknown
\.

COPY agentrel._mutes (source, rule, tenant, workflow, until) FROM stdin;
\.

COPY agentrel._policies (source, tenant, factor, human_rate, fallback_human_rate, hold, rate_limit, max_throttled, target, min_runs, irreversible_budget, stale_after, cost_budget, workflow) FROM stdin;
phoenix		\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	
mlflow		\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	
mastra		\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	
dify		\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	
dbos		\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	
litellm		\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	
\.

COPY agentrel._progress (source, kind, settings, seen_to, seen_updates, ran_ahead, recorded_from, read_from, untimed_rows, covered, unread, outdated, unreadable, held_runs, unjudged) FROM stdin;
mastra	runs	8c36e45ac261efd6262df09c558c1f232080876a0626b9303f82836f1f467fd2	2026-01-02 02:30:00+00	{}	f	2025-12-02 00:00:00+00	1926-01-02 00:00:00+00	0	{["1926-01-02 00:00:00+00",infinity)}	{}	{}	{}	{}	{}
dbos	runs	613b67859f14ad747958900820f4b58fd1882a3f83a1c30634131ac16c0d1e3f	2026-01-02 02:30:00+00	{}	f	2025-12-02 00:00:00+00	1926-01-02 00:00:00+00	0	{["1926-01-02 00:00:00+00",infinity)}	{}	{}	{}	{}	{}
mlflow	runs	f8eb1ee38972c5b098c6b0ec2f858b667597f0e564b6b4c4124a80c1f043e3b0	2026-01-02 02:30:00+00	{}	f	2025-12-02 00:00:00+00	1926-01-02 00:00:00+00	0	{["1926-01-02 00:00:00+00",infinity)}	{}	{}	{}	{}	{}
dify	runs	6c1305e5fe9e831c8e146883f5daa1c57d8915e33ec04c91689c41f0bfa9f787	2026-01-02 02:30:00+00	{}	f	2025-12-02 00:00:00+00	1926-01-02 00:00:00+00	0	{["1926-01-02 00:00:00+00",infinity)}	{}	{}	{}	{}	{}
litellm	requests	0fb651c091d460901888612d033d06cec77829efad8fe3f9ed38c15d4fb7befa	2026-01-02 02:30:00+00	{}	f	2025-12-02 00:00:00+00	1926-01-02 00:00:00+00	0	{["1926-01-02 00:00:00+00",infinity)}	{}	{}	{}	{}	{}
phoenix	runs	027d9c32c3ff28e85b74a4960cf25276c0664091376b9e432bede79d85df642c	2026-01-02 02:30:00+00	{}	f	2025-12-02 00:00:00+00	1926-01-02 00:00:00+00	0	{["1926-01-02 00:00:00+00",infinity)}	{}	{}	{}	{}	{}
\.

COPY agentrel._rates_by_minute ("time", source, tenant, agent_requests, human_requests, throttled, peak, threshold, total_peak, rate_limit) FROM stdin;
2026-01-02 01:10:00+00	litellm	team1	7	0	0	7	\N	7	\N
2026-01-02 01:40:00+00	litellm	team1	4	0	0	4	\N	4	\N
2026-01-02 00:40:00+00	litellm	team1	5	0	1	5	\N	5	\N
2026-01-02 01:00:00+00	litellm	team0	7	0	1	7	\N	7	\N
2026-01-02 01:30:00+00	litellm	team0	3	0	0	3	\N	3	\N
2026-01-02 01:20:00+00	litellm	team2	8	0	0	8	\N	8	\N
2026-01-02 01:50:00+00	litellm	team2	6	0	1	6	\N	6	\N
2026-01-02 00:50:00+00	litellm	team2	6	0	1	6	\N	6	\N
\.

COPY agentrel._rates_daily ("time", source, tenant, agent_requests, human_requests, throttled, peak, threshold, total_peak, rate_limit) FROM stdin;
2026-01-02 00:00:00+00	litellm	team0	10	0	1	7	\N	7	\N
2026-01-02 00:00:00+00	litellm	team1	16	0	1	7	\N	7	\N
2026-01-02 00:00:00+00	litellm	team2	20	0	2	8	\N	8	\N
\.

COPY agentrel._rates_hourly ("time", source, tenant, agent_requests, human_requests, throttled, peak, threshold, total_peak, rate_limit) FROM stdin;
2026-01-02 00:00:00+00	litellm	team1	5	0	1	5	\N	5	\N
2026-01-02 00:00:00+00	litellm	team2	6	0	1	6	\N	6	\N
2026-01-02 01:00:00+00	litellm	team0	10	0	1	7	\N	7	\N
2026-01-02 01:00:00+00	litellm	team1	11	0	0	7	\N	7	\N
2026-01-02 01:00:00+00	litellm	team2	14	0	1	8	\N	8	\N
\.

COPY agentrel._readers (reader, tenants) FROM stdin;
compat_reader	\N
\.

COPY agentrel._refusals ("time", source, tenant, refused, waits_begun, waits_ended) FROM stdin;
2026-01-02 01:00:00+00	litellm	team0	v1 2026-01-02T01:00:20Z=1	\N	\N
2026-01-02 01:50:00+00	litellm	team2	v1 2026-01-02T01:50:08Z=1	\N	\N
2026-01-02 00:50:00+00	litellm	team2	v1 2026-01-02T00:50:08Z=1	\N	\N
2026-01-02 00:40:00+00	litellm	team1	v1 2026-01-02T00:40:16Z=1	\N	\N
\.

COPY agentrel._renames (source, of_tenant, old_name, renamed_at, new_name) FROM stdin;
\.

COPY agentrel._request_seconds ("time", source, tenant, is_tail, agent, human, throttled) FROM stdin;
2026-01-02 00:00:00+00	litellm	team2	f	v1 2026-01-02T00:50:04Z=1 +4=1 +2=1 +2=1 +4=1 +4=1	\N	v1 2026-01-02T00:50:08Z=1
2026-01-02 01:00:00+00	litellm	team1	f	v1 2026-01-02T01:10:04Z=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +1776=1 +4=1 +4=1 +4=1	\N	\N
2026-01-02 00:00:00+00	litellm	team1	f	v1 2026-01-02T00:40:04Z=1 +4=1 +4=1 +4=1 +2=1	\N	v1 2026-01-02T00:40:16Z=1
2026-01-02 01:00:00+00	litellm	team0	f	v1 2026-01-02T01:00:04Z=1 +4=1 +4=1 +4=1 +4=1 +2=1 +2=1 +1780=1 +4=1 +4=1	\N	v1 2026-01-02T01:00:20Z=1
2026-01-02 01:00:00+00	litellm	team2	f	v1 2026-01-02T01:20:04Z=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +4=1 +1772=1 +4=1 +2=1 +2=1 +4=1 +4=1	\N	v1 2026-01-02T01:50:08Z=1
\.

COPY agentrel._run_records ("time", key, started_at, last_row_at, spans_from, due_at, seconds, cost, tokens, steps, rows, counted, timed, has_task, claimed, verified, escalated, harmful, cut_short, gone, borrows, source, tenant, workflow, model, version, ending, run_id, trajectory, parts) FROM stdin;
2026-01-02 01:50:00+00	6674259691079173076	2026-01-02 01:50:00+00	2026-01-02 01:50:00+00	\N	\N	22	\N	\N	5	6	t	t	f	f	\N	f	f	f	f	f	dbos	team2	app0	unknown	v1	failed	26301f15-7945-fefa-0615-9d99b917c72e	v1 .tool1 .tool2 .tool3 .tool4 xtool5:"Error: broke"	\\x00057465616d3218048591c002c08cbcba18b001b0010004617070300002763101057465616d3252058503c08cbcba18040004617070300005746f6f6c31010004010005746f6f6c32010004010005746f6f6c33010004010005746f6f6c34068d030004010005746f6f6c35000c4572726f723a2062726f6b65
2026-01-02 01:40:00+00	2173549748517875959	2026-01-02 01:40:00+00	2026-01-02 01:40:00+00	\N	\N	18	\N	\N	4	5	t	t	f	t	\N	f	f	f	f	f	dbos	team1	app1	unknown	v1	unchecked	1903a1cc-3945-6c45-5720-fcf5ce530712	v1 .tool1 .tool2 .tool3 .tool4	\\x00057465616d3118048591c00180e7bbba18900190010004617070310002763101057465616d313705850380e7bbba18040004617070310005746f6f6c31010004010005746f6f6c32010004010005746f6f6c33010004010005746f6f6c34
2026-01-02 01:10:00+00	-6789741057373361022	2026-01-02 01:10:00+00	2026-01-02 01:10:00+00	\N	\N	30	\N	\N	7	8	t	t	f	t	\N	f	f	f	f	f	dbos	team1	app0	unknown	v1	unchecked	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	v1 .tool1 .tool2 .tool3 .tool4 .tool5 .tool6 .tool7	\\x00057465616d3118048591c001c0f6baba18f001f0010004617070300002763101057465616d3158058503c0f6baba18040004617070300005746f6f6c31010004010005746f6f6c32010004010005746f6f6c33010004010005746f6f6c34010004010005746f6f6c35010004010005746f6f6c36010004010005746f6f6c37
2026-01-02 00:40:00+00	-2324405211346856209	2026-01-02 00:40:00+00	2026-01-02 00:40:00+00	\N	\N	20	\N	\N	4	5	t	t	f	t	\N	f	f	f	f	f	dbos	team1	app1	unknown	v1	unchecked	b7f86a38-be91-c3c1-64ae-ba52940975e8	v1 .tool1 .tool2 .tool3 xtool4:"Error: broke"	\\x00057465616d3118048591c0018086baba18a001a0010004617070310002763101057465616d31470585038086baba18040004617070310005746f6f6c31010004010005746f6f6c32010004010005746f6f6c33068d030004010005746f6f6c34000c4572726f723a2062726f6b65
2026-01-02 01:00:00+00	8412298953853641725	2026-01-02 01:00:00+00	2026-01-02 01:00:00+00	\N	\N	26	\N	\N	6	7	t	t	f	t	\N	f	f	f	f	f	dbos	team0	app1	unknown	v1	unchecked	b33622e4-8beb-cdb0-0b37-a0498b39e8f9	v1 .tool1 .tool2 .tool3 .tool4 .tool5 .tool6	\\x00057465616d3018048591c00180d1baba18d001d0010004617070310002763101057465616d304d05850380d1baba18040004617070310005746f6f6c31010004010005746f6f6c32010004010005746f6f6c33010004010005746f6f6c34010004010005746f6f6c35010004010005746f6f6c36
2026-01-02 00:50:00+00	7925762137264197021	2026-01-02 00:50:00+00	2026-01-02 00:50:00+00	\N	\N	22	\N	\N	5	6	t	t	f	f	\N	f	f	f	f	f	dbos	team2	app0	unknown	v1	failed	53df4857-3ea7-7141-2c78-e3a48bf0b437	v1 .tool1 .tool2 .tool3 xtool4:"Error: broke" .tool5	\\x00057465616d3218048591c002c0abbaba18b001b0010004617070300002763101057465616d3254058503c0abbaba18040004617070300005746f6f6c31010004010005746f6f6c32010004010005746f6f6c33068d030004010005746f6f6c34000c4572726f723a2062726f6b650585030004010005746f6f6c35
2026-01-02 01:30:00+00	-4185100842202043873	2026-01-02 01:30:00+00	2026-01-02 01:30:00+00	\N	\N	14	\N	\N	3	4	t	t	f	t	\N	f	f	f	f	f	dbos	team0	app0	unknown	v1	unchecked	23621423-f48b-d1d8-2c83-00120b9e2cd8	v1 .tool1 .tool2 .tool3	\\x00057465616d3016048591c001c0c1bbba1870700004617070300002763101057465616d302c058503c0c1bbba18040004617070300005746f6f6c31010004010005746f6f6c32010004010005746f6f6c33
2026-01-02 01:20:00+00	-3505538802927835351	2026-01-02 01:20:00+00	2026-01-02 01:20:00+00	\N	\N	34	\N	\N	8	9	t	t	f	f	\N	f	f	f	f	f	dbos	team2	app1	unknown	v1	failed	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	v1 .tool1 .tool2 .tool3 .tool4 xtool5:"Error: broke" .tool6 .tool7 .tool8	\\x00057465616d3218048591c002809cbbba18900290020004617070310002763101057465616d327a058503809cbbba18040004617070310005746f6f6c31010004010005746f6f6c32010004010005746f6f6c33010004010005746f6f6c34068d030004010005746f6f6c35000c4572726f723a2062726f6b6505850300040004617070310005746f6f6c36010004080005746f6f6c37010004080005746f6f6c38
2026-01-02 01:50:00+00	-1561930554885195403	2026-01-02 01:50:00+00	2026-01-02 01:50:20+00	\N	\N	22	\N	0	5	7	t	t	f	f	\N	f	f	f	f	f	dify	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown	\N	failed	26301f15-7945-fefa-0615-9d99b917c72e	v1 .tool1 rtool2 .tool3 .tool4 xtool5	\\x002436303936326162312d643564312d316434372d393634342d6233346331383265613238333a0481c1c002c08cbcba18b0010000000000000000002438353231366433362d636331352d633033652d663462622d653131366533363966386632012436303936326162312d643564312d316434372d393634342d62333463313832656132383373058503e08cbcba18dc8ebd01002438353231366433362d636331352d633033652d663462622d6531313665333639663866320005746f6f6c310220e898a601010005746f6f6c3231100001011098d34d010005746f6f6c33012086f141010005746f6f6c340220bc8ad901010005746f6f6c35
2026-01-02 01:40:00+00	7954939284202085697	2026-01-02 01:40:00+00	2026-01-02 01:40:16+00	\N	\N	18	\N	0	4	5	t	t	f	t	\N	f	f	f	f	f	dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	unknown	\N	unchecked	1903a1cc-3945-6c45-5720-fcf5ce530712	v1 .tool1 .tool2 .tool3 .tool4	\\x002432643562326233642d323435342d623234652d323065642d3432633662363535373436353a0481c1c00180e7bbba1890010000000000000000002466393265613138332d396463312d366437332d393664622d333538333635646137303636012432643562326233642d323435342d623234652d323065642d3432633662363535373436358601058503a0e7bbba18dc8ebd01002466393265613138332d396463312d366437332d393664622d3335383336356461373036360005746f6f6c310120e898a601002466393265613138332d396463312d366437332d393664622d3335383336356461373036360005746f6f6c32012098d34d030005746f6f6c33012086f141030005746f6f6c34
2026-01-02 01:10:00+00	-8887848237337862599	2026-01-02 01:10:00+00	2026-01-02 01:10:28+00	\N	\N	30	\N	0	7	8	t	t	f	t	\N	f	f	f	f	f	dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown	\N	unchecked	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	v1 .tool1 .tool2 .tool3 .tool4 .tool5 .tool6 .tool7	\\x002432643562326233642d323435342d623234652d323065642d3432633662363535373436353a0481c1c001c0f6baba18f0010000000000000000002438353231366433362d636331352d633033652d663462622d653131366533363966386632012432643562326233642d323435342d623234652d323065642d3432633662363535373436358901058503e0f6baba18dc8ebd01002438353231366433362d636331352d633033652d663462622d6531313665333639663866320005746f6f6c310120e898a601010005746f6f6c32012098d34d010005746f6f6c33012086f141010005746f6f6c340120bc8ad901010005746f6f6c350120a6d851010005746f6f6c360120f4fd43010005746f6f6c37
2026-01-02 00:40:00+00	-7523473106422426623	2026-01-02 00:40:00+00	2026-01-02 00:40:18+00	\N	\N	20	\N	0	4	6	t	t	f	t	\N	f	f	f	f	f	dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	unknown	\N	unchecked	b7f86a38-be91-c3c1-64ae-ba52940975e8	v1 .tool1 .tool2 .tool3 xtool4	\\x002432643562326233642d323435342d623234652d323065642d3432633662363535373436353a0481c1c0018086baba18a0010000000000000000002466393265613138332d396463312d366437332d393664622d333538333635646137303636012432643562326233642d323435342d623234652d323065642d3432633662363535373436358a01058503a086baba18dc8ebd01002466393265613138332d396463312d366437332d393664622d3335383336356461373036360005746f6f6c310120e898a601002466393265613138332d396463312d366437332d393664622d3335383336356461373036360005746f6f6c32012098d34d030005746f6f6c33022086f141030005746f6f6c3462100003
2026-01-02 01:00:00+00	9134354049553374549	2026-01-02 01:00:00+00	2026-01-02 01:00:24+00	\N	\N	26	\N	0	6	8	t	t	f	t	\N	f	f	f	f	f	dify	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	unknown	\N	unchecked	b33622e4-8beb-cdb0-0b37-a0498b39e8f9	v1 .tool1 .tool2 .tool3 .tool4 rtool5 .tool6	\\x002466313466646161392d383637642d613234622d353433312d3433363437336163386663363a0481c1c00180d1baba18d0010000000000000000002466393265613138332d396463312d366437332d393664622d333538333635646137303636012466313466646161392d383637642d613234622d353433312d343336343733616338666336a501058503a0d1baba18dc8ebd01002466393265613138332d396463312d366437332d393664622d3335383336356461373036360005746f6f6c310120e898a601002466393265613138332d396463312d366437332d393664622d3335383336356461373036360005746f6f6c32012098d34d030005746f6f6c33012086f141030005746f6f6c340220bc8ad901030005746f6f6c35711000030110a6d851030005746f6f6c36
2026-01-02 00:50:00+00	8569768179551373563	2026-01-02 00:50:00+00	2026-01-02 00:50:20+00	\N	\N	22	\N	0	5	7	t	t	f	f	\N	f	f	f	f	f	dify	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown	\N	failed	53df4857-3ea7-7141-2c78-e3a48bf0b437	v1 .tool1 rtool2 .tool3 xtool4 .tool5	\\x002436303936326162312d643564312d316434372d393634342d6233346331383265613238333a0481c1c002c0abbaba18b0010000000000000000002438353231366433362d636331352d633033652d663462622d653131366533363966386632012436303936326162312d643564312d316434372d393634342d62333463313832656132383373058503e0abbaba18dc8ebd01002438353231366433362d636331352d633033652d663462622d6531313665333639663866320005746f6f6c310220e898a601010005746f6f6c3231100001011098d34d010005746f6f6c33022086f141010005746f6f6c340120bc8ad901010005746f6f6c35
2026-01-02 01:30:00+00	-8915029713271829246	2026-01-02 01:30:00+00	2026-01-02 01:30:12+00	\N	\N	14	\N	0	3	4	t	t	f	t	\N	f	f	f	f	f	dify	f14fdaa9-867d-a24b-5431-436473ac8fc6	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown	\N	unchecked	23621423-f48b-d1d8-2c83-00120b9e2cd8	v1 .tool1 .tool2 .tool3	\\x002466313466646161392d383637642d613234622d353433312d343336343733616338666336390481c1c001c0c1bbba18700000000000000000002438353231366433362d636331352d633033652d663462622d653131366533363966386632012466313466646161392d383637642d613234622d353433312d34333634373361633866633654058503e0c1bbba18dc8ebd01002438353231366433362d636331352d633033652d663462622d6531313665333639663866320005746f6f6c310120e898a601010005746f6f6c32012098d34d010005746f6f6c33
2026-01-02 01:20:00+00	1571111876992916726	2026-01-02 01:20:00+00	2026-01-02 01:20:32+00	\N	\N	34	\N	0	8	9	t	t	f	f	\N	f	f	f	f	f	dify	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	unknown	\N	failed	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	v1 .tool1 .tool2 .tool3 .tool4 xtool5 .tool6 .tool7 .tool8	\\x002436303936326162312d643564312d316434372d393634342d6233346331383265613238333a0481c1c002809cbbba1890020000000000000000002466393265613138332d396463312d366437332d393664622d333538333635646137303636012436303936326162312d643564312d316434372d393634342d623334633138326561323833bc01058503a09cbbba18dc8ebd01002466393265613138332d396463312d366437332d393664622d3335383336356461373036360005746f6f6c310120e898a601002466393265613138332d396463312d366437332d393664622d3335383336356461373036360005746f6f6c32012098d34d030005746f6f6c33012086f141030005746f6f6c340220bc8ad901030005746f6f6c350120a6d851030005746f6f6c360120f4fd43030005746f6f6c370120a0ad8801030005746f6f6c38
2026-01-02 01:40:00+00	-2690582889977916219	2026-01-02 01:40:00+00	2026-01-02 01:40:16+00	\N	\N	18	\N	\N	4	5	t	t	f	t	\N	f	f	f	f	f	mastra	team1	app1	unknown	\N	unchecked	1903a1cc-3945-6c45-5720-fcf5ce530712	v1 .tool1 .tool2 .tool3 .tool4	\\x00057465616d3112048181c00180e7bbba18900100046170703101057465616d317b059501a0e7bbba180004617070310005746f6f6c310010633830303763356562396562623835630120010005746f6f6c320010363237333430656333373139303139360120010005746f6f6c330010383062643636313633323632366339640120010005746f6f6c34001061616465343830613064613934343761
2026-01-02 01:50:00+00	-3745243834235818667	2026-01-02 01:50:00+00	2026-01-02 01:50:20+00	\N	\N	22	\N	\N	6	7	t	t	f	f	t	f	f	f	f	f	mastra	team2	app0	unknown	\N	succeeded	26301f15-7945-fefa-0615-9d99b917c72e	v1 .tool1 xtool2 .tool2 .tool3 .tool4 xtool5	\\x00057465616d3215058191c002c08cbcba18a0e608b00100046170703001057465616d32ac01059501e08cbcba180004617070300005746f6f6c310010643333626164376464633430613561620220010005746f6f6c320010333133633232613830373962643539344110010010333833333562313665353965653165380110010005746f6f6c330010393666343537633739663336313662320120010005746f6f6c340010303734663437383935323833626230370220010005746f6f6c35001030636465366430373065323433373461
2026-01-02 01:10:00+00	-149704991516060443	2026-01-02 01:10:00+00	2026-01-02 01:10:28+00	\N	\N	30	\N	\N	7	8	t	t	f	t	f	f	f	f	f	f	mastra	team1	app0	unknown	\N	failed	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	v1 .tool1 .tool2 .tool3 .tool4 .tool5 .tool6 .tool7	\\x00057465616d3115068191c001c0f6baba18e0e608f00100046170703001057465616d31cf01059501e0f6baba180004617070300005746f6f6c310010613264313139376635323531656364390120010005746f6f6c320010316136396662303066363636613062650120010005746f6f6c330010666239666636646439366339663763650120010005746f6f6c340010613463313961323162346135373234340120010005746f6f6c350010313534383661333433616231383030380120010005746f6f6c360010363431366135393562623837326337650120010005746f6f6c37001062643563626363323530356162323938
2026-01-02 00:40:00+00	4491725028858248568	2026-01-02 00:40:00+00	2026-01-02 00:40:18+00	\N	\N	20	\N	\N	5	6	t	t	f	t	t	f	f	f	f	f	mastra	team1	app1	unknown	\N	succeeded	b7f86a38-be91-c3c1-64ae-ba52940975e8	v1 .tool1 .tool2 .tool3 xtool4 xtool4	\\x00057465616d3115058191c0018086baba1890e608a00100046170703101057465616d319601059501a086baba180004617070310005746f6f6c3100106636313838643162316164326433356201200004617070310005746f6f6c320010396430343765653633383361313166300120040005746f6f6c330010303032393530386461353035643834620220040005746f6f6c3400103066303165323263373433306532636202100409001030613032363533663363663034353234
2026-01-02 01:00:00+00	296555779359673374	2026-01-02 01:00:00+00	2026-01-02 01:00:24+00	\N	\N	26	\N	\N	7	8	t	t	f	t	t	f	f	f	f	f	mastra	team0	app1	unknown	\N	succeeded	b33622e4-8beb-cdb0-0b37-a0498b39e8f9	v1 .tool1 .tool2 .tool3 .tool4 xtool5 .tool5 .tool6	\\x00057465616d3015058191c00180d1baba18c0e608d00100046170703101057465616d30c901059501a0d1baba180004617070310005746f6f6c310010323234383062343439303066626362340120010005746f6f6c320010343230613739303166383731623237390120010005746f6f6c330010366665316132643336376361316336610120010005746f6f6c340010386663633435393363393530363433320220010005746f6f6c350010383832613461333632633165393632640110010a0010353061633338616563313164383731310110010005746f6f6c36001066663565366532633361336664343161
2026-01-02 00:50:00+00	-1437888736612571552	2026-01-02 00:50:00+00	2026-01-02 00:50:20+00	\N	\N	22	\N	\N	6	7	t	t	f	f	t	f	f	f	f	f	mastra	team2	app0	unknown	\N	succeeded	53df4857-3ea7-7141-2c78-e3a48bf0b437	v1 .tool1 xtool2 .tool2 .tool3 xtool4 .tool5	\\x00057465616d3215058191c002c0abbaba18a0e608b00100046170703001057465616d32ac01059501e0abbaba180004617070300005746f6f6c310010313465646462303361316338333663360220010005746f6f6c320010396336363738316534653637373763394110010010306562336230323361393732313338360110010005746f6f6c330010316433633830333635326633363863380220010005746f6f6c340010636564613166366432663033623465330120010005746f6f6c35001063366361633937613838656331303531
2026-01-02 01:30:00+00	5287356473583313719	2026-01-02 01:30:00+00	2026-01-02 01:30:12+00	\N	\N	14	\N	\N	3	4	t	t	f	t	t	f	f	f	f	f	mastra	team0	app0	unknown	\N	succeeded	23621423-f48b-d1d8-2c83-00120b9e2cd8	v1 .tool1 .tool2 .tool3	\\x00057465616d3014058191c001c0c1bbba18e0e5087000046170703001057465616d305f059501e0c1bbba180004617070300005746f6f6c310010303663633564316431373964383832650120010005746f6f6c320010653363633663373532363365303862330120010005746f6f6c33001065663630643062323439613266636566
2026-01-02 01:20:00+00	7768312314307931603	2026-01-02 01:20:00+00	2026-01-02 01:20:32+00	\N	\N	34	\N	\N	8	9	t	t	f	f	t	f	f	f	f	f	mastra	team2	app1	unknown	\N	succeeded	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	v1 .tool1 .tool2 .tool3 .tool4 xtool5 .tool6 .tool7 .tool8	\\x00057465616d3215058191c002809cbbba1880e708900200046170703101057465616d32f001059501a09cbbba180004617070310005746f6f6c3100103938333931326239356238316238376501200004617070310005746f6f6c320010383764636237623862366535363635380120040005746f6f6c330010343032663265633639303261306461300120040005746f6f6c340010373563336339303633316662366630660220040005746f6f6c350010343938356431623533313635363063660120040005746f6f6c360010666135393164623439346239373863390120040005746f6f6c370010303239613162386536313263316465620120040005746f6f6c38001061333365393865336134616535643963
2026-01-02 01:40:00+00	7500035142830716476	2026-01-02 01:40:00+00	2026-01-02 01:40:16+00	\N	\N	18	\N	\N	4	5	t	t	f	t	\N	f	f	f	f	f	mlflow	team1	app1	unknown	\N	unchecked	1903a1cc-3945-6c45-5720-fcf5ce530712	v1 .tool1 .tool2 .tool3 .tool4	\\x00057465616d3112048181c00180e7bbba18900100046170703101057465616d317b059501a0e7bbba180004617070310005746f6f6c310010633830303763356562396562623835630120010005746f6f6c320010363237333430656333373139303139360120010005746f6f6c330010383062643636313633323632366339640120010005746f6f6c34001061616465343830613064613934343761
2026-01-02 01:50:00+00	-6374890027367942467	2026-01-02 01:50:00+00	2026-01-02 01:50:20+00	\N	\N	22	\N	\N	6	7	t	t	f	f	t	f	f	f	f	f	mlflow	team2	app0	unknown	\N	succeeded	26301f15-7945-fefa-0615-9d99b917c72e	v1 .tool1 xtool2 .tool2 .tool3 .tool4 xtool5	\\x00057465616d3215058191c002c08cbcba18a0e608b00100046170703001057465616d32ac01059501e08cbcba180004617070300005746f6f6c310010643333626164376464633430613561620220010005746f6f6c320010333133633232613830373962643539344110010010333833333562313665353965653165380110010005746f6f6c330010393666343537633739663336313662320120010005746f6f6c340010303734663437383935323833626230370220010005746f6f6c35001030636465366430373065323433373461
2026-01-02 01:10:00+00	5219188324366867387	2026-01-02 01:10:00+00	2026-01-02 01:10:28+00	\N	\N	30	\N	\N	7	8	t	t	f	t	f	f	f	f	f	f	mlflow	team1	app0	unknown	\N	failed	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	v1 .tool1 .tool2 .tool3 .tool4 .tool5 .tool6 .tool7	\\x00057465616d3115068191c001c0f6baba18e0e608f00100046170703001057465616d31cf01059501e0f6baba180004617070300005746f6f6c310010613264313139376635323531656364390120010005746f6f6c320010316136396662303066363636613062650120010005746f6f6c330010666239666636646439366339663763650120010005746f6f6c340010613463313961323162346135373234340120010005746f6f6c350010313534383661333433616231383030380120010005746f6f6c360010363431366135393562623837326337650120010005746f6f6c37001062643563626363323530356162323938
2026-01-02 00:40:00+00	-2721798468221254111	2026-01-02 00:40:00+00	2026-01-02 00:40:18+00	\N	\N	20	\N	\N	5	6	t	t	f	t	t	f	f	f	f	f	mlflow	team1	app1	unknown	\N	succeeded	b7f86a38-be91-c3c1-64ae-ba52940975e8	v1 .tool1 .tool2 .tool3 xtool4 xtool4	\\x00057465616d3115058191c0018086baba1890e608a00100046170703101057465616d319601059501a086baba180004617070310005746f6f6c3100106636313838643162316164326433356201200004617070310005746f6f6c320010396430343765653633383361313166300120040005746f6f6c330010303032393530386461353035643834620220040005746f6f6c3400103066303165323263373433306532636202100409001030613032363533663363663034353234
2026-01-02 01:00:00+00	-7518804756940440249	2026-01-02 01:00:00+00	2026-01-02 01:00:24+00	\N	\N	26	\N	\N	7	8	t	t	f	t	t	f	f	f	f	f	mlflow	team0	app1	unknown	\N	succeeded	b33622e4-8beb-cdb0-0b37-a0498b39e8f9	v1 .tool1 .tool2 .tool3 .tool4 xtool5 .tool5 .tool6	\\x00057465616d3015058191c00180d1baba18c0e608d00100046170703101057465616d30c901059501a0d1baba180004617070310005746f6f6c310010323234383062343439303066626362340120010005746f6f6c320010343230613739303166383731623237390120010005746f6f6c330010366665316132643336376361316336610120010005746f6f6c340010386663633435393363393530363433320220010005746f6f6c350010383832613461333632633165393632640110010a0010353061633338616563313164383731310110010005746f6f6c36001066663565366532633361336664343161
2026-01-02 00:50:00+00	3202004910092371550	2026-01-02 00:50:00+00	2026-01-02 00:50:20+00	\N	\N	22	\N	\N	6	7	t	t	f	f	t	f	f	f	f	f	mlflow	team2	app0	unknown	\N	succeeded	53df4857-3ea7-7141-2c78-e3a48bf0b437	v1 .tool1 xtool2 .tool2 .tool3 xtool4 .tool5	\\x00057465616d3215058191c002c0abbaba18a0e608b00100046170703001057465616d32ac01059501e0abbaba180004617070300005746f6f6c310010313465646462303361316338333663360220010005746f6f6c320010396336363738316534653637373763394110010010306562336230323361393732313338360110010005746f6f6c330010316433633830333635326633363863380220010005746f6f6c340010636564613166366432663033623465330120010005746f6f6c35001063366361633937613838656331303531
2026-01-02 01:30:00+00	2240381093460839800	2026-01-02 01:30:00+00	2026-01-02 01:30:12+00	\N	\N	14	\N	\N	3	4	t	t	f	t	t	f	f	f	f	f	mlflow	team0	app0	unknown	\N	succeeded	23621423-f48b-d1d8-2c83-00120b9e2cd8	v1 .tool1 .tool2 .tool3	\\x00057465616d3014058191c001c0c1bbba18e0e5087000046170703001057465616d305f059501e0c1bbba180004617070300005746f6f6c310010303663633564316431373964383832650120010005746f6f6c320010653363633663373532363365303862330120010005746f6f6c33001065663630643062323439613266636566
2026-01-02 01:20:00+00	-8987091432106473177	2026-01-02 01:20:00+00	2026-01-02 01:20:32+00	\N	\N	34	\N	\N	8	9	t	t	f	f	t	f	f	f	f	f	mlflow	team2	app1	unknown	\N	succeeded	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	v1 .tool1 .tool2 .tool3 .tool4 xtool5 .tool6 .tool7 .tool8	\\x00057465616d3215058191c002809cbbba1880e708900200046170703101057465616d32f001059501a09cbbba180004617070310005746f6f6c3100103938333931326239356238316238376501200004617070310005746f6f6c320010383764636237623862366535363635380120040005746f6f6c330010343032663265633639303261306461300120040005746f6f6c340010373563336339303633316662366630660220040005746f6f6c350010343938356431623533313635363063660120040005746f6f6c360010666135393164623439346239373863390120040005746f6f6c370010303239613162386536313263316465620120040005746f6f6c38001061333365393865336134616535643963
2026-01-02 01:40:00+00	-3837563960123269080	2026-01-02 01:40:00+00	2026-01-02 01:40:16+00	\N	\N	18	\N	\N	4	5	t	t	f	t	\N	f	f	f	f	t	phoenix	team1	app1	unknown	\N	unchecked	1903a1cc-3945-6c45-5720-fcf5ce530712	v1 .tool1 .tool2 .tool3 .tool4	\\x00057465616d3112048181c00180e7bbba18900100046170703101007b059501a0e7bbba180004617070310005746f6f6c310010633830303763356562396562623835630120010005746f6f6c320010363237333430656333373139303139360120010005746f6f6c330010383062643636313633323632366339640120010005746f6f6c34001061616465343830613064613934343761
2026-01-02 01:50:00+00	-217057676804207666	2026-01-02 01:50:00+00	2026-01-02 01:50:20+00	\N	\N	22	\N	\N	6	7	t	t	f	f	t	f	f	f	f	t	phoenix	team2	app0	unknown	\N	succeeded	26301f15-7945-fefa-0615-9d99b917c72e	v1 .tool1 xtool2 .tool2 .tool3 .tool4 xtool5	\\x00057465616d3215058191c002c08cbcba18a0e608b0010004617070300100ac01059501e08cbcba180004617070300005746f6f6c310010643333626164376464633430613561620220010005746f6f6c320010333133633232613830373962643539344110010010333833333562313665353965653165380110010005746f6f6c330010393666343537633739663336313662320120010005746f6f6c340010303734663437383935323833626230370220010005746f6f6c35001030636465366430373065323433373461
2026-01-02 01:10:00+00	-8845569443507411444	2026-01-02 01:10:00+00	2026-01-02 01:10:28+00	\N	\N	30	\N	\N	7	8	t	t	f	t	f	f	f	f	f	t	phoenix	team1	app0	unknown	\N	failed	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	v1 .tool1 .tool2 .tool3 .tool4 .tool5 .tool6 .tool7	\\x00057465616d3115068191c001c0f6baba18e0e608f0010004617070300100cf01059501e0f6baba180004617070300005746f6f6c310010613264313139376635323531656364390120010005746f6f6c320010316136396662303066363636613062650120010005746f6f6c330010666239666636646439366339663763650120010005746f6f6c340010613463313961323162346135373234340120010005746f6f6c350010313534383661333433616231383030380120010005746f6f6c360010363431366135393562623837326337650120010005746f6f6c37001062643563626363323530356162323938
2026-01-02 00:40:00+00	1281213693715233759	2026-01-02 00:40:00+00	2026-01-02 00:40:18+00	\N	\N	20	\N	\N	5	6	t	t	f	t	t	f	f	f	f	t	phoenix	team1	app1	unknown	\N	succeeded	b7f86a38-be91-c3c1-64ae-ba52940975e8	v1 .tool1 .tool2 .tool3 xtool4 xtool4	\\x00057465616d3115058191c0018086baba1890e608a00100046170703101009601059501a086baba180004617070310005746f6f6c3100106636313838643162316164326433356201200004617070310005746f6f6c320010396430343765653633383361313166300120040005746f6f6c330010303032393530386461353035643834620220040005746f6f6c3400103066303165323263373433306532636202100409001030613032363533663363663034353234
2026-01-02 01:00:00+00	8350810823695717922	2026-01-02 01:00:00+00	2026-01-02 01:00:24+00	\N	\N	26	\N	\N	7	8	t	t	f	t	t	f	f	f	f	t	phoenix	team0	app1	unknown	\N	succeeded	b33622e4-8beb-cdb0-0b37-a0498b39e8f9	v1 .tool1 .tool2 .tool3 .tool4 xtool5 .tool5 .tool6	\\x00057465616d3015058191c00180d1baba18c0e608d0010004617070310100c901059501a0d1baba180004617070310005746f6f6c310010323234383062343439303066626362340120010005746f6f6c320010343230613739303166383731623237390120010005746f6f6c330010366665316132643336376361316336610120010005746f6f6c340010386663633435393363393530363433320220010005746f6f6c350010383832613461333632633165393632640110010a0010353061633338616563313164383731310110010005746f6f6c36001066663565366532633361336664343161
2026-01-02 00:50:00+00	7414605733192495940	2026-01-02 00:50:00+00	2026-01-02 00:50:20+00	\N	\N	22	\N	\N	6	7	t	t	f	f	t	f	f	f	f	t	phoenix	team2	app0	unknown	\N	succeeded	53df4857-3ea7-7141-2c78-e3a48bf0b437	v1 .tool1 xtool2 .tool2 .tool3 xtool4 .tool5	\\x00057465616d3215058191c002c0abbaba18a0e608b0010004617070300100ac01059501e0abbaba180004617070300005746f6f6c310010313465646462303361316338333663360220010005746f6f6c320010396336363738316534653637373763394110010010306562336230323361393732313338360110010005746f6f6c330010316433633830333635326633363863380220010005746f6f6c340010636564613166366432663033623465330120010005746f6f6c35001063366361633937613838656331303531
2026-01-02 01:30:00+00	-7762852232870730404	2026-01-02 01:30:00+00	2026-01-02 01:30:12+00	\N	\N	14	\N	\N	3	4	t	t	f	t	t	f	f	f	f	t	phoenix	team0	app0	unknown	\N	succeeded	23621423-f48b-d1d8-2c83-00120b9e2cd8	v1 .tool1 .tool2 .tool3	\\x00057465616d3014058191c001c0c1bbba18e0e5087000046170703001005f059501e0c1bbba180004617070300005746f6f6c310010303663633564316431373964383832650120010005746f6f6c320010653363633663373532363365303862330120010005746f6f6c33001065663630643062323439613266636566
2026-01-02 01:20:00+00	-7565197878199705499	2026-01-02 01:20:00+00	2026-01-02 01:20:32+00	\N	\N	34	\N	\N	8	9	t	t	f	f	t	f	f	f	f	t	phoenix	team2	app1	unknown	\N	succeeded	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	v1 .tool1 .tool2 .tool3 .tool4 xtool5 .tool6 .tool7 .tool8	\\x00057465616d3215058191c002809cbbba1880e70890020004617070310100f001059501a09cbbba180004617070310005746f6f6c3100103938333931326239356238316238376501200004617070310005746f6f6c320010383764636237623862366535363635380120040005746f6f6c330010343032663265633639303261306461300120040005746f6f6c340010373563336339303633316662366630660220040005746f6f6c350010343938356431623533313635363063660120040005746f6f6c360010666135393164623439346239373863390120040005746f6f6c370010303239613162386536313263316465620120040005746f6f6c38001061333365393865336134616535643963
\.

COPY agentrel._runs_daily ("time", source, tenant, workflow, model, succeeded, failed, died, unchecked, cancelled, waiting, hung, running, judged_runs, correct, escalated, harmful, unverified, claims, checked_claims, false_claims, gone_runs, summary, profile, cost, tokens, seconds, steps, example_hung, example_failed, example_false_claim, step_counts) FROM stdin;
2026-01-02 00:00:00+00	dbos	team0	app0	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=3 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/3] reached=[1*3] failed_at=[0*3] at_risk=[1*3] first_failures=[0*3] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/14 14=0/0/1	v1 total=0/0/3 3=0/0/1	\N	\N	\N	\N
2026-01-02 00:00:00+00	dbos	team0	app1	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=6 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/6] reached=[1*6] failed_at=[0*6] at_risk=[1*6] first_failures=[0*6] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1) name tool6(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/26 26=0/0/1	v1 total=0/0/6 6=0/0/1	\N	\N	\N	\N
2026-01-02 00:00:00+00	dbos	team1	app0	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=7 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/7] reached=[1*7] failed_at=[0*7] at_risk=[1*7] first_failures=[0*7] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1) name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/30 30=0/0/1	v1 total=0/0/7 7=0/0/1	\N	\N	\N	\N
2026-01-02 00:00:00+00	dbos	team1	app1	unknown	0	0	0	2	0	0	0	0	0	0	0	0	2	2	0	0	0	v1 runs=2 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[0/4 1/4x] reached=[2*4] failed_at=[0*3 1] at_risk=[2*4] first_failures=[0*3 1] after_pass=[1 1 3] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=2) name tool1(runs=2 calls=2 call_squares=2) name tool2(runs=2 calls=2 call_squares=2) name tool3(runs=2 calls=2 call_squares=2) name tool4(runs=2 calls=2 call_squares=2 passed_last=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:b7f86a38-be91-c3c1-64ae-ba52940975e8]	v1 total=0/0/0 unpriced=0/0/2	v1 total=0/0/0 unpriced=0/0/2	v1 total=0/0/38 18=0/0/1 20=0/0/1	v1 total=0/0/8 4=0/0/2	\N	\N	\N	\N
2026-01-02 00:00:00+00	dbos	team2	app0	unknown	0	2	0	0	0	0	0	0	0	0	0	0	2	0	0	0	0	v1 runs=2 steps=10 failed=2 retried=0 unknown=0 incomplete=0 shapes=[1/5 1/5x] reached=[2*5] failed_at=[0*3 1*2] at_risk=[2*4 1] first_failures=[0*3 1*2] after_pass=[2 2 7] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=2) name tool1(runs=2 calls=2 call_squares=2) name tool2(runs=2 calls=2 call_squares=2) name tool3(runs=2 calls=2 call_squares=2) name tool4(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=2 calls=2 call_squares=2 passed_last=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:26301f15-7945-fefa-0615-9d99b917c72e]	v1 total=0/0/0 unpriced=0/0/2	v1 total=0/0/0 unpriced=0/0/2	v1 total=0/0/44 22=0/0/2	v1 total=0/0/10 5=0/0/2	\N	26301f15-7945-fefa-0615-9d99b917c72e	\N	\N
2026-01-02 00:00:00+00	dbos	team2	app1	unknown	0	1	0	0	0	0	0	0	0	0	0	0	1	0	0	0	0	v1 runs=1 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/8] reached=[1*8] failed_at=[0*4 1 0*3] at_risk=[1*5 0*3] first_failures=[0*4 1 0*3] after_pass=[1 1 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/34 34=0/0/1	v1 total=0/0/8 8=0/0/1	\N	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	\N	\N
2026-01-02 00:00:00+00	dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=7 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/7] reached=[1*7] failed_at=[0*7] at_risk=[1*7] first_failures=[0*7] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1) name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/30 30=0/0/1	v1 total=0/0/7 7=0/0/1	\N	\N	\N	\N
2026-01-02 00:00:00+00	dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	unknown	0	0	0	2	0	0	0	0	0	0	0	0	2	2	0	0	0	v1 runs=2 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[0/4 1/4x] reached=[2*4] failed_at=[0*3 1] at_risk=[2*4] first_failures=[0*3 1] after_pass=[1 1 3] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=2) name tool1(runs=2 calls=2 call_squares=2) name tool2(runs=2 calls=2 call_squares=2) name tool3(runs=2 calls=2 call_squares=2) name tool4(runs=2 calls=2 call_squares=2 passed_last=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=1 failed=1)[4:b7f86a38-be91-c3c1-64ae-ba52940975e8]	v1 total=0/0/0 unpriced=0/0/2	v1 total=0/0/0 0=0/0/2	v1 total=0/0/38 18=0/0/1 20=0/0/1	v1 total=0/0/8 4=0/0/2	\N	\N	\N	\N
2026-01-02 00:00:00+00	dify	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown	0	2	0	0	0	0	0	0	0	0	0	0	2	0	0	0	0	v1 runs=2 steps=10 failed=2 retried=2 unknown=0 incomplete=0 shapes=[1/5 1/5x] reached=[2*5] failed_at=[0*3 1*2] at_risk=[2*4 1] first_failures=[0*3 1*2] after_pass=[2 2 7] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=2) name tool1(runs=2 calls=2 call_squares=2) name tool2(runs=2 calls=2 call_squares=2) cause unknown(runs=2 retried=2)[1:53df4857-3ea7-7141-2c78-e3a48bf0b437 1:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=2 calls=2 call_squares=2) name tool4(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=1 failed=1)[4:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=2 calls=2 call_squares=2 passed_last=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=1 failed=1)[4:26301f15-7945-fefa-0615-9d99b917c72e]	v1 total=0/0/0 unpriced=0/0/2	v1 total=0/0/0 0=0/0/2	v1 total=0/0/44 22=0/0/2	v1 total=0/0/10 5=0/0/2	\N	26301f15-7945-fefa-0615-9d99b917c72e	\N	\N
2026-01-02 00:00:00+00	dify	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	unknown	0	1	0	0	0	0	0	0	0	0	0	0	1	0	0	0	0	v1 runs=1 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/8] reached=[1*8] failed_at=[0*4 1 0*3] at_risk=[1*5 0*3] first_failures=[0*4 1 0*3] after_pass=[1 1 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=1 failed=1)[4:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/34 34=0/0/1	v1 total=0/0/8 8=0/0/1	\N	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	\N	\N
2026-01-02 00:00:00+00	dify	f14fdaa9-867d-a24b-5431-436473ac8fc6	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=3 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/3] reached=[1*3] failed_at=[0*3] at_risk=[1*3] first_failures=[0*3] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/14 14=0/0/1	v1 total=0/0/3 3=0/0/1	\N	\N	\N	\N
2026-01-02 00:00:00+00	dify	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=6 failed=0 retried=1 unknown=0 incomplete=0 shapes=[0/6] reached=[1*6] failed_at=[0*6] at_risk=[1*6] first_failures=[0*6] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1) cause unknown(runs=1 retried=1)[1:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/26 26=0/0/1	v1 total=0/0/6 6=0/0/1	\N	\N	\N	\N
2026-01-02 00:00:00+00	mastra	team0	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=3 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/3+] reached=[1*3] failed_at=[0*3] at_risk=[1*3] first_failures=[0*3] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1 clean_places=1) name tool3(runs=1 calls=1 call_squares=1 passed_last=1 clean_succeeded_jobs=1 clean_places=2) set 3[](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=14/0/0 14=1/0/0	v1 total=3/0/0 3=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	mastra	team0	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=7 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/7+] reached=[1*7] failed_at=[0*4 1 0*2] at_risk=[1*5 0*2] first_failures=[0*4 1 0*2] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=1 calls=1 call_squares=1 passed_last=1) set 7[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=26/0/0 26=1/0/0	v1 total=7/0/0 7=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	mastra	team1	app0	unknown	0	1	0	0	0	0	0	0	1	0	0	0	0	1	1	1	0	v1 runs=1 steps=7 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/7-] reached=[1*7] failed_at=[0*7] at_risk=[1*7] first_failures=[0*7] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 failed_jobs=1 clean_failed_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool3(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool4(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool5(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool6(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1 clean_failed_jobs=1 clean_failed_last=1) set 7[](failed_jobs=1)	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/30/0 30=0/1/0	v1 total=0/7/0 7=0/1/0	\N	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	\N
2026-01-02 00:00:00+00	mastra	team1	app1	unknown	1	0	0	1	0	0	0	0	1	1	0	0	1	2	1	0	0	v1 runs=2 steps=9 failed=2 retried=0 unknown=0 incomplete=0 shapes=[0/4 2/5x+] reached=[2*4 1] failed_at=[0*3 1*2] at_risk=[2*4 0] first_failures=[0*3 1 0] after_pass=[1 1 3] after_failure=[1 1 1] burst_pairs=0	v1 plain(runs=2 succeeded_jobs=1) name tool1(runs=2 calls=2 call_squares=2) name tool2(runs=2 calls=2 call_squares=2) name tool3(runs=2 calls=2 call_squares=2) name tool4(runs=2 calls=3 call_squares=5 passed_last=1 failed_runs=1 failed_squares=4 products=4 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=2)[3:b7f86a38-be91-c3c1-64ae-ba52940975e8] set 5x[4](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/1	v1 total=0/0/0 unpriced=1/0/1	v1 total=20/0/18 18=0/0/1 20=1/0/0	v1 total=5/0/4 4=0/0/1 5=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	mastra	team2	app0	unknown	2	0	0	0	0	0	0	0	2	2	0	0	0	0	0	0	0	v1 runs=2 steps=12 failed=4 retried=0 unknown=0 incomplete=0 shapes=[2/6+ 2/6x+] reached=[2*6] failed_at=[0 2 0*2 1*2] at_risk=[2*2 0*4] first_failures=[0 2 0*4] after_pass=[4 8 14] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=2 succeeded_jobs=2) name tool1(runs=2 calls=2 call_squares=2) name tool2(runs=2 calls=4 call_squares=8 failed_runs=2 failed_squares=2 products=4 succeeded_jobs=2) cause unknown(runs=2 failed=2)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437 3:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=2 calls=2 call_squares=2) name tool4(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=2 calls=2 call_squares=2 passed_last=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] set 6[2 4](succeeded_jobs=1) set 6x[2 5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=2/0/0	v1 total=0/0/0 unpriced=2/0/0	v1 total=44/0/0 22=2/0/0	v1 total=12/0/0 6=2/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	mastra	team2	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/8+] reached=[1*8] failed_at=[0*4 1 0*3] at_risk=[1*5 0*3] first_failures=[0*4 1 0*3] after_pass=[1 1 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1) set 8[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=34/0/0 34=1/0/0	v1 total=8/0/0 8=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	mlflow	team0	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=3 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/3+] reached=[1*3] failed_at=[0*3] at_risk=[1*3] first_failures=[0*3] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1 clean_places=1) name tool3(runs=1 calls=1 call_squares=1 passed_last=1 clean_succeeded_jobs=1 clean_places=2) set 3[](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=14/0/0 14=1/0/0	v1 total=3/0/0 3=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	mlflow	team0	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=7 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/7+] reached=[1*7] failed_at=[0*4 1 0*2] at_risk=[1*5 0*2] first_failures=[0*4 1 0*2] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=1 calls=1 call_squares=1 passed_last=1) set 7[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=26/0/0 26=1/0/0	v1 total=7/0/0 7=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	mlflow	team1	app0	unknown	0	1	0	0	0	0	0	0	1	0	0	0	0	1	1	1	0	v1 runs=1 steps=7 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/7-] reached=[1*7] failed_at=[0*7] at_risk=[1*7] first_failures=[0*7] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 failed_jobs=1 clean_failed_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool3(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool4(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool5(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool6(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1 clean_failed_jobs=1 clean_failed_last=1) set 7[](failed_jobs=1)	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/30/0 30=0/1/0	v1 total=0/7/0 7=0/1/0	\N	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	\N
2026-01-02 00:00:00+00	mlflow	team1	app1	unknown	1	0	0	1	0	0	0	0	1	1	0	0	1	2	1	0	0	v1 runs=2 steps=9 failed=2 retried=0 unknown=0 incomplete=0 shapes=[0/4 2/5x+] reached=[2*4 1] failed_at=[0*3 1*2] at_risk=[2*4 0] first_failures=[0*3 1 0] after_pass=[1 1 3] after_failure=[1 1 1] burst_pairs=0	v1 plain(runs=2 succeeded_jobs=1) name tool1(runs=2 calls=2 call_squares=2) name tool2(runs=2 calls=2 call_squares=2) name tool3(runs=2 calls=2 call_squares=2) name tool4(runs=2 calls=3 call_squares=5 passed_last=1 failed_runs=1 failed_squares=4 products=4 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=2)[3:b7f86a38-be91-c3c1-64ae-ba52940975e8] set 5x[4](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/1	v1 total=0/0/0 unpriced=1/0/1	v1 total=20/0/18 18=0/0/1 20=1/0/0	v1 total=5/0/4 4=0/0/1 5=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	mlflow	team2	app0	unknown	2	0	0	0	0	0	0	0	2	2	0	0	0	0	0	0	0	v1 runs=2 steps=12 failed=4 retried=0 unknown=0 incomplete=0 shapes=[2/6+ 2/6x+] reached=[2*6] failed_at=[0 2 0*2 1*2] at_risk=[2*2 0*4] first_failures=[0 2 0*4] after_pass=[4 8 14] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=2 succeeded_jobs=2) name tool1(runs=2 calls=2 call_squares=2) name tool2(runs=2 calls=4 call_squares=8 failed_runs=2 failed_squares=2 products=4 succeeded_jobs=2) cause unknown(runs=2 failed=2)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437 3:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=2 calls=2 call_squares=2) name tool4(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=2 calls=2 call_squares=2 passed_last=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] set 6[2 4](succeeded_jobs=1) set 6x[2 5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=2/0/0	v1 total=0/0/0 unpriced=2/0/0	v1 total=44/0/0 22=2/0/0	v1 total=12/0/0 6=2/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	mlflow	team2	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/8+] reached=[1*8] failed_at=[0*4 1 0*3] at_risk=[1*5 0*3] first_failures=[0*4 1 0*3] after_pass=[1 1 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1) set 8[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=34/0/0 34=1/0/0	v1 total=8/0/0 8=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	phoenix	team0	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=3 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/3+] reached=[1*3] failed_at=[0*3] at_risk=[1*3] first_failures=[0*3] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1 clean_places=1) name tool3(runs=1 calls=1 call_squares=1 passed_last=1 clean_succeeded_jobs=1 clean_places=2) set 3[](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=14/0/0 14=1/0/0	v1 total=3/0/0 3=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	phoenix	team0	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=7 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/7+] reached=[1*7] failed_at=[0*4 1 0*2] at_risk=[1*5 0*2] first_failures=[0*4 1 0*2] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=1 calls=1 call_squares=1 passed_last=1) set 7[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=26/0/0 26=1/0/0	v1 total=7/0/0 7=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	phoenix	team1	app0	unknown	0	1	0	0	0	0	0	0	1	0	0	0	0	1	1	1	0	v1 runs=1 steps=7 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/7-] reached=[1*7] failed_at=[0*7] at_risk=[1*7] first_failures=[0*7] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 failed_jobs=1 clean_failed_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool3(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool4(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool5(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool6(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1 clean_failed_jobs=1 clean_failed_last=1) set 7[](failed_jobs=1)	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/30/0 30=0/1/0	v1 total=0/7/0 7=0/1/0	\N	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	\N
2026-01-02 00:00:00+00	phoenix	team1	app1	unknown	1	0	0	1	0	0	0	0	1	1	0	0	1	2	1	0	0	v1 runs=2 steps=9 failed=2 retried=0 unknown=0 incomplete=0 shapes=[0/4 2/5x+] reached=[2*4 1] failed_at=[0*3 1*2] at_risk=[2*4 0] first_failures=[0*3 1 0] after_pass=[1 1 3] after_failure=[1 1 1] burst_pairs=0	v1 plain(runs=2 succeeded_jobs=1) name tool1(runs=2 calls=2 call_squares=2) name tool2(runs=2 calls=2 call_squares=2) name tool3(runs=2 calls=2 call_squares=2) name tool4(runs=2 calls=3 call_squares=5 passed_last=1 failed_runs=1 failed_squares=4 products=4 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=2)[3:b7f86a38-be91-c3c1-64ae-ba52940975e8] set 5x[4](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/1	v1 total=0/0/0 unpriced=1/0/1	v1 total=20/0/18 18=0/0/1 20=1/0/0	v1 total=5/0/4 4=0/0/1 5=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	phoenix	team2	app0	unknown	2	0	0	0	0	0	0	0	2	2	0	0	0	0	0	0	0	v1 runs=2 steps=12 failed=4 retried=0 unknown=0 incomplete=0 shapes=[2/6+ 2/6x+] reached=[2*6] failed_at=[0 2 0*2 1*2] at_risk=[2*2 0*4] first_failures=[0 2 0*4] after_pass=[4 8 14] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=2 succeeded_jobs=2) name tool1(runs=2 calls=2 call_squares=2) name tool2(runs=2 calls=4 call_squares=8 failed_runs=2 failed_squares=2 products=4 succeeded_jobs=2) cause unknown(runs=2 failed=2)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437 3:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=2 calls=2 call_squares=2) name tool4(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=2 calls=2 call_squares=2 passed_last=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] set 6[2 4](succeeded_jobs=1) set 6x[2 5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=2/0/0	v1 total=0/0/0 unpriced=2/0/0	v1 total=44/0/0 22=2/0/0	v1 total=12/0/0 6=2/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	phoenix	team2	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/8+] reached=[1*8] failed_at=[0*4 1 0*3] at_risk=[1*5 0*3] first_failures=[0*4 1 0*3] after_pass=[1 1 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1) set 8[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=34/0/0 34=1/0/0	v1 total=8/0/0 8=1/0/0	\N	\N	\N	\N
\.

COPY agentrel._runs_hourly ("time", source, tenant, workflow, model, succeeded, failed, died, unchecked, cancelled, waiting, hung, running, judged_runs, correct, escalated, harmful, unverified, claims, checked_claims, false_claims, gone_runs, summary, profile, cost, tokens, seconds, steps, example_hung, example_failed, example_false_claim, rows, vitals, step_counts) FROM stdin;
2026-01-02 00:00:00+00	dbos	team1	app1	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=4 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/4x] reached=[1*4] failed_at=[0*3 1] at_risk=[1*4] first_failures=[0*3 1] after_pass=[1 1 3] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:b7f86a38-be91-c3c1-64ae-ba52940975e8]	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/20 20=0/0/1	v1 total=0/0/4 4=0/0/1	\N	\N	\N	5	\\x0106022b022c80032d80c004	\N
2026-01-02 00:00:00+00	dbos	team2	app0	unknown	0	1	0	0	0	0	0	0	0	0	0	0	1	0	0	0	0	v1 runs=1 steps=5 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/5] reached=[1*5] failed_at=[0*3 1 0] at_risk=[1*4 0] first_failures=[0*3 1 0] after_pass=[1 1 3] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/22 22=0/0/1	v1 total=0/0/5 5=0/0/1	\N	53df4857-3ea7-7141-2c78-e3a48bf0b437	\N	6	\\x010a022b022c8c032dc8e404	\N
2026-01-02 01:00:00+00	dbos	team0	app0	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=3 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/3] reached=[1*3] failed_at=[0*3] at_risk=[1*3] first_failures=[0*3] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/14 14=0/0/1	v1 total=0/0/3 3=0/0/1	\N	\N	\N	4	\\x0105022b022cd2022da2be03	\N
2026-01-02 01:00:00+00	dbos	team0	app1	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=6 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/6] reached=[1*6] failed_at=[0*6] at_risk=[1*6] first_failures=[0*6] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1) name tool6(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/26 26=0/0/1	v1 total=0/0/6 6=0/0/1	\N	\N	\N	7	\\x0105022b022ca2032dc2aa05	\N
2026-01-02 01:00:00+00	dbos	team1	app0	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=7 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/7] reached=[1*7] failed_at=[0*7] at_risk=[1*7] first_failures=[0*7] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1) name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/30 30=0/0/1	v1 total=0/0/7 7=0/0/1	\N	\N	\N	8	\\x0105022b022cb4032dc8e605	\N
2026-01-02 01:00:00+00	dbos	team1	app1	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=4 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/4] reached=[1*4] failed_at=[0*4] at_risk=[1*4] first_failures=[0*4] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/18 18=0/0/1	v1 total=0/0/4 4=0/0/1	\N	\N	\N	5	\\x0105022b022cf2022de29604	\N
2026-01-02 01:00:00+00	dbos	team2	app0	unknown	0	1	0	0	0	0	0	0	0	0	0	0	1	0	0	0	0	v1 runs=1 steps=5 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/5x] reached=[1*5] failed_at=[0*4 1] at_risk=[1*5] first_failures=[0*4 1] after_pass=[1 1 4] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:26301f15-7945-fefa-0615-9d99b917c72e]	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/22 22=0/0/1	v1 total=0/0/5 5=0/0/1	\N	26301f15-7945-fefa-0615-9d99b917c72e	\N	6	\\x010a022b022c8c032dc8e404	\N
2026-01-02 01:00:00+00	dbos	team2	app1	unknown	0	1	0	0	0	0	0	0	0	0	0	0	1	0	0	0	0	v1 runs=1 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/8] reached=[1*8] failed_at=[0*4 1 0*3] at_risk=[1*5 0*3] first_failures=[0*4 1 0*3] after_pass=[1 1 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/34 34=0/0/1	v1 total=0/0/8 8=0/0/1	\N	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	\N	9	\\x010a022b022cc4032d889e06	\N
2026-01-02 00:00:00+00	dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=4 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/4x] reached=[1*4] failed_at=[0*3 1] at_risk=[1*4] first_failures=[0*3 1] after_pass=[1 1 3] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=1 failed=1)[4:b7f86a38-be91-c3c1-64ae-ba52940975e8]	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/20 20=0/0/1	v1 total=0/0/4 4=0/0/1	\N	\N	\N	6	\\x0106022b022c80032d80c004	\N
2026-01-02 00:00:00+00	dify	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown	0	1	0	0	0	0	0	0	0	0	0	0	1	0	0	0	0	v1 runs=1 steps=5 failed=1 retried=1 unknown=0 incomplete=0 shapes=[1/5] reached=[1*5] failed_at=[0*3 1 0] at_risk=[1*4 0] first_failures=[0*3 1 0] after_pass=[1 1 3] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) cause unknown(runs=1 retried=1)[1:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=1 failed=1)[4:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/22 22=0/0/1	v1 total=0/0/5 5=0/0/1	\N	53df4857-3ea7-7141-2c78-e3a48bf0b437	\N	7	\\x010a022b022c8c032dc8e404	\N
2026-01-02 01:00:00+00	dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=7 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/7] reached=[1*7] failed_at=[0*7] at_risk=[1*7] first_failures=[0*7] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1) name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/30 30=0/0/1	v1 total=0/0/7 7=0/0/1	\N	\N	\N	8	\\x0105022b022cb4032dc8e605	\N
2026-01-02 01:00:00+00	dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=4 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/4] reached=[1*4] failed_at=[0*4] at_risk=[1*4] first_failures=[0*4] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/18 18=0/0/1	v1 total=0/0/4 4=0/0/1	\N	\N	\N	5	\\x0105022b022cf2022de29604	\N
2026-01-02 01:00:00+00	dify	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown	0	1	0	0	0	0	0	0	0	0	0	0	1	0	0	0	0	v1 runs=1 steps=5 failed=1 retried=1 unknown=0 incomplete=0 shapes=[1/5x] reached=[1*5] failed_at=[0*4 1] at_risk=[1*5] first_failures=[0*4 1] after_pass=[1 1 4] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) cause unknown(runs=1 retried=1)[1:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=1 failed=1)[4:26301f15-7945-fefa-0615-9d99b917c72e]	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/22 22=0/0/1	v1 total=0/0/5 5=0/0/1	\N	26301f15-7945-fefa-0615-9d99b917c72e	\N	7	\\x010a022b022c8c032dc8e404	\N
2026-01-02 01:00:00+00	dify	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	unknown	0	1	0	0	0	0	0	0	0	0	0	0	1	0	0	0	0	v1 runs=1 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/8] reached=[1*8] failed_at=[0*4 1 0*3] at_risk=[1*5 0*3] first_failures=[0*4 1 0*3] after_pass=[1 1 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=1 failed=1)[4:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/34 34=0/0/1	v1 total=0/0/8 8=0/0/1	\N	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	\N	9	\\x010a022b022cc4032d889e06	\N
2026-01-02 01:00:00+00	dify	f14fdaa9-867d-a24b-5431-436473ac8fc6	85216d36-cc15-c03e-f4bb-e116e369f8f2	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=3 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/3] reached=[1*3] failed_at=[0*3] at_risk=[1*3] first_failures=[0*3] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/14 14=0/0/1	v1 total=0/0/3 3=0/0/1	\N	\N	\N	4	\\x0105022b022cd2022da2be03	\N
2026-01-02 01:00:00+00	dify	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=6 failed=0 retried=1 unknown=0 incomplete=0 shapes=[0/6] reached=[1*6] failed_at=[0*6] at_risk=[1*6] first_failures=[0*6] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1) cause unknown(runs=1 retried=1)[1:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 0=0/0/1	v1 total=0/0/26 26=0/0/1	v1 total=0/0/6 6=0/0/1	\N	\N	\N	8	\\x0105022b022ca2032dc2aa05	\N
2026-01-02 00:00:00+00	mastra	team1	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=5 failed=2 retried=0 unknown=0 incomplete=0 shapes=[2/5x+] reached=[1*5] failed_at=[0*3 1*2] at_risk=[1*4 0] first_failures=[0*3 1 0] after_pass=[1 1 3] after_failure=[1 1 1] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=4 products=4 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=2)[3:b7f86a38-be91-c3c1-64ae-ba52940975e8] set 5x[4](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=20/0/0 20=1/0/0	v1 total=5/0/0 5=1/0/0	\N	\N	\N	6	\\x0112022b022c80032d80c004	\N
2026-01-02 00:00:00+00	mastra	team2	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=6 failed=2 retried=0 unknown=0 incomplete=0 shapes=[2/6+] reached=[1*6] failed_at=[0 1 0*2 1 0] at_risk=[1*2 0*4] first_failures=[0 1 0*4] after_pass=[2 4 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=1 calls=1 call_squares=1 passed_last=1) set 6[2 4](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=22/0/0 22=1/0/0	v1 total=6/0/0 6=1/0/0	\N	\N	\N	7	\\x0116022b022c8c032dc8e404	\N
2026-01-02 01:00:00+00	mastra	team0	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=3 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/3+] reached=[1*3] failed_at=[0*3] at_risk=[1*3] first_failures=[0*3] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1 clean_places=1) name tool3(runs=1 calls=1 call_squares=1 passed_last=1 clean_succeeded_jobs=1 clean_places=2) set 3[](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=14/0/0 14=1/0/0	v1 total=3/0/0 3=1/0/0	\N	\N	\N	4	\\x0111022b022cd2022da2be03	\N
2026-01-02 01:00:00+00	mastra	team0	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=7 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/7+] reached=[1*7] failed_at=[0*4 1 0*2] at_risk=[1*5 0*2] first_failures=[0*4 1 0*2] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=1 calls=1 call_squares=1 passed_last=1) set 7[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=26/0/0 26=1/0/0	v1 total=7/0/0 7=1/0/0	\N	\N	\N	8	\\x0112022b022ca2032dc2aa05	\N
2026-01-02 01:00:00+00	mastra	team1	app0	unknown	0	1	0	0	0	0	0	0	1	0	0	0	0	1	1	1	0	v1 runs=1 steps=7 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/7-] reached=[1*7] failed_at=[0*7] at_risk=[1*7] first_failures=[0*7] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 failed_jobs=1 clean_failed_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool3(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool4(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool5(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool6(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1 clean_failed_jobs=1 clean_failed_last=1) set 7[](failed_jobs=1)	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/30/0 30=0/1/0	v1 total=0/7/0 7=0/1/0	\N	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	8	\\x011d022b022cb4032dc8e605	\N
2026-01-02 01:00:00+00	mastra	team1	app1	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=4 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/4] reached=[1*4] failed_at=[0*4] at_risk=[1*4] first_failures=[0*4] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/18 18=0/0/1	v1 total=0/0/4 4=0/0/1	\N	\N	\N	5	\\x0105022b022cf2022de29604	\N
2026-01-02 01:00:00+00	mastra	team2	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=6 failed=2 retried=0 unknown=0 incomplete=0 shapes=[2/6x+] reached=[1*6] failed_at=[0 1 0*3 1] at_risk=[1*2 0*4] first_failures=[0 1 0*4] after_pass=[2 4 8] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] set 6x[2 5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=22/0/0 22=1/0/0	v1 total=6/0/0 6=1/0/0	\N	\N	\N	7	\\x0116022b022c8c032dc8e404	\N
2026-01-02 01:00:00+00	mastra	team2	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/8+] reached=[1*8] failed_at=[0*4 1 0*3] at_risk=[1*5 0*3] first_failures=[0*4 1 0*3] after_pass=[1 1 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1) set 8[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=34/0/0 34=1/0/0	v1 total=8/0/0 8=1/0/0	\N	\N	\N	9	\\x0116022b022cc4032d889e06	\N
2026-01-02 00:00:00+00	mlflow	team1	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=5 failed=2 retried=0 unknown=0 incomplete=0 shapes=[2/5x+] reached=[1*5] failed_at=[0*3 1*2] at_risk=[1*4 0] first_failures=[0*3 1 0] after_pass=[1 1 3] after_failure=[1 1 1] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=4 products=4 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=2)[3:b7f86a38-be91-c3c1-64ae-ba52940975e8] set 5x[4](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=20/0/0 20=1/0/0	v1 total=5/0/0 5=1/0/0	\N	\N	\N	6	\\x0112022b022c80032d80c004	\N
2026-01-02 00:00:00+00	mlflow	team2	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=6 failed=2 retried=0 unknown=0 incomplete=0 shapes=[2/6+] reached=[1*6] failed_at=[0 1 0*2 1 0] at_risk=[1*2 0*4] first_failures=[0 1 0*4] after_pass=[2 4 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=1 calls=1 call_squares=1 passed_last=1) set 6[2 4](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=22/0/0 22=1/0/0	v1 total=6/0/0 6=1/0/0	\N	\N	\N	7	\\x0116022b022c8c032dc8e404	\N
2026-01-02 01:00:00+00	mlflow	team0	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=3 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/3+] reached=[1*3] failed_at=[0*3] at_risk=[1*3] first_failures=[0*3] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1 clean_places=1) name tool3(runs=1 calls=1 call_squares=1 passed_last=1 clean_succeeded_jobs=1 clean_places=2) set 3[](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=14/0/0 14=1/0/0	v1 total=3/0/0 3=1/0/0	\N	\N	\N	4	\\x0111022b022cd2022da2be03	\N
2026-01-02 01:00:00+00	mlflow	team0	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=7 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/7+] reached=[1*7] failed_at=[0*4 1 0*2] at_risk=[1*5 0*2] first_failures=[0*4 1 0*2] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=1 calls=1 call_squares=1 passed_last=1) set 7[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=26/0/0 26=1/0/0	v1 total=7/0/0 7=1/0/0	\N	\N	\N	8	\\x0112022b022ca2032dc2aa05	\N
2026-01-02 01:00:00+00	mlflow	team1	app0	unknown	0	1	0	0	0	0	0	0	1	0	0	0	0	1	1	1	0	v1 runs=1 steps=7 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/7-] reached=[1*7] failed_at=[0*7] at_risk=[1*7] first_failures=[0*7] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 failed_jobs=1 clean_failed_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool3(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool4(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool5(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool6(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1 clean_failed_jobs=1 clean_failed_last=1) set 7[](failed_jobs=1)	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/30/0 30=0/1/0	v1 total=0/7/0 7=0/1/0	\N	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	8	\\x011d022b022cb4032dc8e605	\N
2026-01-02 01:00:00+00	mlflow	team1	app1	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=4 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/4] reached=[1*4] failed_at=[0*4] at_risk=[1*4] first_failures=[0*4] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/18 18=0/0/1	v1 total=0/0/4 4=0/0/1	\N	\N	\N	5	\\x0105022b022cf2022de29604	\N
2026-01-02 01:00:00+00	mlflow	team2	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=6 failed=2 retried=0 unknown=0 incomplete=0 shapes=[2/6x+] reached=[1*6] failed_at=[0 1 0*3 1] at_risk=[1*2 0*4] first_failures=[0 1 0*4] after_pass=[2 4 8] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] set 6x[2 5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=22/0/0 22=1/0/0	v1 total=6/0/0 6=1/0/0	\N	\N	\N	7	\\x0116022b022c8c032dc8e404	\N
2026-01-02 01:00:00+00	mlflow	team2	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/8+] reached=[1*8] failed_at=[0*4 1 0*3] at_risk=[1*5 0*3] first_failures=[0*4 1 0*3] after_pass=[1 1 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1) set 8[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=34/0/0 34=1/0/0	v1 total=8/0/0 8=1/0/0	\N	\N	\N	9	\\x0116022b022cc4032d889e06	\N
2026-01-02 00:00:00+00	phoenix	team1	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=5 failed=2 retried=0 unknown=0 incomplete=0 shapes=[2/5x+] reached=[1*5] failed_at=[0*3 1*2] at_risk=[1*4 0] first_failures=[0*3 1 0] after_pass=[1 1 3] after_failure=[1 1 1] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=4 products=4 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=2)[3:b7f86a38-be91-c3c1-64ae-ba52940975e8] set 5x[4](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=20/0/0 20=1/0/0	v1 total=5/0/0 5=1/0/0	\N	\N	\N	6	\\x0112022b022c80032d80c004	\N
2026-01-02 00:00:00+00	phoenix	team2	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=6 failed=2 retried=0 unknown=0 incomplete=0 shapes=[2/6+] reached=[1*6] failed_at=[0 1 0*2 1 0] at_risk=[1*2 0*4] first_failures=[0 1 0*4] after_pass=[2 4 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=1 calls=1 call_squares=1 passed_last=1) set 6[2 4](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=22/0/0 22=1/0/0	v1 total=6/0/0 6=1/0/0	\N	\N	\N	7	\\x0116022b022c8c032dc8e404	\N
2026-01-02 01:00:00+00	phoenix	team0	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=3 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/3+] reached=[1*3] failed_at=[0*3] at_risk=[1*3] first_failures=[0*3] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_succeeded_jobs=1 clean_places=1) name tool3(runs=1 calls=1 call_squares=1 passed_last=1 clean_succeeded_jobs=1 clean_places=2) set 3[](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=14/0/0 14=1/0/0	v1 total=3/0/0 3=1/0/0	\N	\N	\N	4	\\x0111022b022cd2022da2be03	\N
2026-01-02 01:00:00+00	phoenix	team0	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	1	1	0	0	v1 runs=1 steps=7 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/7+] reached=[1*7] failed_at=[0*4 1 0*2] at_risk=[1*5 0*2] first_failures=[0*4 1 0*2] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=1 calls=1 call_squares=1 passed_last=1) set 7[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=26/0/0 26=1/0/0	v1 total=7/0/0 7=1/0/0	\N	\N	\N	8	\\x0112022b022ca2032dc2aa05	\N
2026-01-02 01:00:00+00	phoenix	team1	app0	unknown	0	1	0	0	0	0	0	0	1	0	0	0	0	1	1	1	0	v1 runs=1 steps=7 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/7-] reached=[1*7] failed_at=[0*7] at_risk=[1*7] first_failures=[0*7] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=1 failed_jobs=1 clean_failed_jobs=1) name tool1(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool2(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool3(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool4(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool5(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool6(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1 clean_failed_jobs=1 clean_failed_last=1) set 7[](failed_jobs=1)	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/0/0 unpriced=0/1/0	v1 total=0/30/0 30=0/1/0	v1 total=0/7/0 7=0/1/0	\N	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	8	\\x011d022b022cb4032dc8e605	\N
2026-01-02 01:00:00+00	phoenix	team1	app1	unknown	0	0	0	1	0	0	0	0	0	0	0	0	1	1	0	0	0	v1 runs=1 steps=4 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/4] reached=[1*4] failed_at=[0*4] at_risk=[1*4] first_failures=[0*4] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 passed_last=1)	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/0 unpriced=0/0/1	v1 total=0/0/18 18=0/0/1	v1 total=0/0/4 4=0/0/1	\N	\N	\N	5	\\x0105022b022cf2022de29604	\N
2026-01-02 01:00:00+00	phoenix	team2	app0	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=6 failed=2 retried=0 unknown=0 incomplete=0 shapes=[2/6x+] reached=[1*6] failed_at=[0 1 0*3 1] at_risk=[1*2 0*4] first_failures=[0 1 0*4] after_pass=[2 4 8] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] set 6x[2 5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=22/0/0 22=1/0/0	v1 total=6/0/0 6=1/0/0	\N	\N	\N	7	\\x0116022b022c8c032dc8e404	\N
2026-01-02 01:00:00+00	phoenix	team2	app1	unknown	1	0	0	0	0	0	0	0	1	1	0	0	0	0	0	0	0	v1 runs=1 steps=8 failed=1 retried=0 unknown=0 incomplete=0 shapes=[1/8+] reached=[1*8] failed_at=[0*4 1 0*3] at_risk=[1*5 0*3] first_failures=[0*4 1 0*3] after_pass=[1 1 6] after_failure=[0 0 0] burst_pairs=0	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1) name tool5(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1) set 8[5](succeeded_jobs=1)	v1 total=0/0/0 unpriced=1/0/0	v1 total=0/0/0 unpriced=1/0/0	v1 total=34/0/0 34=1/0/0	v1 total=8/0/0 8=1/0/0	\N	\N	\N	9	\\x0116022b022cc4032d889e06	\N
\.

COPY agentrel._signals ("time", source, tenant, rule, subject, all_clear, started_at, ended_at, hold, value, threshold, detail, workflow, about) FROM stdin;
\.

COPY agentrel._skipped_rows ("time", source, kind, tenant, skipped_rows) FROM stdin;
\.

COPY agentrel._sources (name, steps, runs, requests, lookback, settle, abandon_after, retention, registered_by, attempted_at, refreshed_at, rolled_up_to, unannounced_from, last_error, unfinished_attempts) FROM stdin;
mastra	public.mastra_steps	public.mastra_runs	\N	02:00:00	00:05:00	1 day	100 years	postgres	2027-01-02 04:52:51.204526+00	2027-01-02 04:52:51.277687+00	2026-01-02 02:30:00+00	\N	\N	0
dbos	public.dbos_steps	public.dbos_runs	\N	02:00:00	00:05:00	1 day	100 years	postgres	2027-01-02 04:52:50.978222+00	2027-01-02 04:52:51.081929+00	2026-01-02 02:30:00+00	\N	\N	0
mlflow	public.mlflow_steps	public.mlflow_runs	\N	02:00:00	00:05:00	1 day	100 years	postgres	2027-01-02 04:52:51.291595+00	2027-01-02 04:52:51.338348+00	2026-01-02 02:30:00+00	\N	\N	0
dify	public.dify_steps	public.dify_runs	\N	02:00:00	00:05:00	1 day	100 years	postgres	2027-01-02 04:52:51.116963+00	2027-01-02 04:52:51.154914+00	2026-01-02 02:30:00+00	\N	\N	0
phoenix	public.phoenix_steps	public.phoenix_runs	\N	02:00:00	00:05:00	1 day	100 years	postgres	2027-01-02 04:52:51.351428+00	2027-01-02 04:52:51.391091+00	2026-01-02 02:30:00+00	\N	\N	0
litellm	\N	\N	public.litellm_requests	02:00:00	00:05:00	1 day	100 years	postgres	2027-01-02 04:52:51.16738+00	2027-01-02 04:52:51.191943+00	2026-01-02 02:30:00+00	\N	\N	0
\.

COPY agentrel._tenants (source, tenant, newest_row_at, has_agents, observed_human_rate) FROM stdin;
dbos	team1	2026-01-02 01:40:00+00	f	\N
dbos	team0	2026-01-02 01:30:00+00	f	\N
dbos	team2	2026-01-02 01:50:00+00	f	\N
dify	f14fdaa9-867d-a24b-5431-436473ac8fc6	2026-01-02 01:30:12+00	f	\N
dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	2026-01-02 01:40:16+00	f	\N
dify	60962ab1-d5d1-1d47-9644-b34c182ea283	2026-01-02 01:50:20+00	f	\N
litellm	team0	2026-01-02 01:30:12+00	t	\N
litellm	team1	2026-01-02 01:40:16+00	t	\N
litellm	team2	2026-01-02 01:50:20+00	t	\N
mastra	team1	2026-01-02 01:40:16+00	f	\N
mastra	team0	2026-01-02 01:30:12+00	f	\N
mastra	team2	2026-01-02 01:50:20+00	f	\N
mlflow	team1	2026-01-02 01:40:16+00	f	\N
mlflow	team0	2026-01-02 01:30:12+00	f	\N
mlflow	team2	2026-01-02 01:50:20+00	f	\N
phoenix	team1	2026-01-02 01:40:16+00	f	\N
phoenix	team0	2026-01-02 01:30:12+00	f	\N
phoenix	team2	2026-01-02 01:50:20+00	f	\N
\.

COPY agentrel._versions_daily ("time", source, tenant, workflow, model, version, succeeded, failed, died, unchecked, cancelled, waiting, hung, running, judged_runs) FROM stdin;
2026-01-02 00:00:00+00	dbos	team0	app0	unknown	v1	0	0	0	1	0	0	0	0	0
2026-01-02 00:00:00+00	dbos	team0	app1	unknown	v1	0	0	0	1	0	0	0	0	0
2026-01-02 00:00:00+00	dbos	team1	app0	unknown	v1	0	0	0	1	0	0	0	0	0
2026-01-02 00:00:00+00	dbos	team1	app1	unknown	v1	0	0	0	2	0	0	0	0	0
2026-01-02 00:00:00+00	dbos	team2	app0	unknown	v1	0	2	0	0	0	0	0	0	0
2026-01-02 00:00:00+00	dbos	team2	app1	unknown	v1	0	1	0	0	0	0	0	0	0
\.

COPY agentrel._versions_hourly ("time", source, tenant, workflow, model, version, succeeded, failed, died, unchecked, cancelled, waiting, hung, running, judged_runs) FROM stdin;
2026-01-02 00:00:00+00	dbos	team1	app1	unknown	v1	0	0	0	1	0	0	0	0	0
2026-01-02 00:00:00+00	dbos	team2	app0	unknown	v1	0	1	0	0	0	0	0	0	0
2026-01-02 01:00:00+00	dbos	team0	app0	unknown	v1	0	0	0	1	0	0	0	0	0
2026-01-02 01:00:00+00	dbos	team0	app1	unknown	v1	0	0	0	1	0	0	0	0	0
2026-01-02 01:00:00+00	dbos	team1	app0	unknown	v1	0	0	0	1	0	0	0	0	0
2026-01-02 01:00:00+00	dbos	team1	app1	unknown	v1	0	0	0	1	0	0	0	0	0
2026-01-02 01:00:00+00	dbos	team2	app0	unknown	v1	0	1	0	0	0	0	0	0	0
2026-01-02 01:00:00+00	dbos	team2	app1	unknown	v1	0	1	0	0	0	0	0	0	0
\.

COPY agentrel._vitals_of_all ("time", source, workflow, vitals, profile, cohorts, muted_for) FROM stdin;
2026-01-02 00:00:00+00	dbos	app0	\\x010a022b022c8c032dc8e404	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=1 calls=1 call_squares=1 passed_last=1)	{"(\\"version \\"\\"v1\\"\\"\\",1,1)"}	{}
2026-01-02 00:00:00+00	dbos	app1	\\x0106022b022c80032d80c004	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:b7f86a38-be91-c3c1-64ae-ba52940975e8]	{"(\\"version \\"\\"v1\\"\\"\\",1,0)"}	{}
2026-01-02 01:00:00+00	dbos	app0	\\x0105040a022b062c92092db2890e	v1 plain(runs=3) name tool1(runs=3 calls=3 call_squares=3) name tool2(runs=3 calls=3 call_squares=3) name tool3(runs=3 calls=3 call_squares=3 passed_last=1) name tool4(runs=2 calls=2 call_squares=2) name tool5(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:26301f15-7945-fefa-0615-9d99b917c72e] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1)	{"(\\"version \\"\\"v1\\"\\"\\",3,1)"}	{}
2026-01-02 01:00:00+00	dbos	app1	\\x0105040a022b062cd8092dacdf0f	v1 plain(runs=3) name tool1(runs=3 calls=3 call_squares=3) name tool2(runs=3 calls=3 call_squares=3) name tool3(runs=3 calls=3 call_squares=3) name tool4(runs=3 calls=3 call_squares=3 passed_last=1) name tool5(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause "Error: broke"(runs=1 failed=1)[4:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f] name tool6(runs=2 calls=2 call_squares=2 passed_last=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1)	{"(\\"version \\"\\"v1\\"\\"\\",3,1)"}	{}
2026-01-02 01:00:00+00	dbos		\\x01010c2b0c2cea122ddee81d	\N	\N	{}
2026-01-02 00:00:00+00	dbos		\\x0101042b042c8c062dc8a409	\N	\N	{}
2026-01-02 00:00:00+00	dify	85216d36-cc15-c03e-f4bb-e116e369f8f2	\\x010a022b022c8c032dc8e404	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) cause unknown(runs=1 retried=1)[1:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=1 failed=1)[4:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=1 calls=1 call_squares=1 passed_last=1)	\N	{}
2026-01-02 01:00:00+00	dify	85216d36-cc15-c03e-f4bb-e116e369f8f2	\\x0105040a022b062c92092db2890e	v1 plain(runs=3) name tool1(runs=3 calls=3 call_squares=3) name tool2(runs=3 calls=3 call_squares=3) cause unknown(runs=1 retried=1)[1:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=3 calls=3 call_squares=3 passed_last=1) name tool4(runs=2 calls=2 call_squares=2) name tool5(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=1 failed=1)[4:26301f15-7945-fefa-0615-9d99b917c72e] name tool6(runs=1 calls=1 call_squares=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1)	\N	{}
2026-01-02 00:00:00+00	dify	f92ea183-9dc1-6d73-96db-358365da7066	\\x0106022b022c80032d80c004	v1 plain(runs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=1 failed=1)[4:b7f86a38-be91-c3c1-64ae-ba52940975e8]	\N	{}
2026-01-02 01:00:00+00	dify	f92ea183-9dc1-6d73-96db-358365da7066	\\x0105040a022b062cd8092dacdf0f	v1 plain(runs=3) name tool1(runs=3 calls=3 call_squares=3) name tool2(runs=3 calls=3 call_squares=3) name tool3(runs=3 calls=3 call_squares=3) name tool4(runs=3 calls=3 call_squares=3 passed_last=1) name tool5(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 sole_runs=1) cause unknown(runs=2 failed=1 retried=1)[4:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f 1:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=2 calls=2 call_squares=2 passed_last=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1)	\N	{}
2026-01-02 01:00:00+00	dify		\\x01010c2b0c2cea122ddee81d	\N	\N	{}
2026-01-02 00:00:00+00	dify		\\x0101042b042c8c062dc8a409	\N	\N	{}
2026-01-02 00:00:00+00	mastra	app0	\\x0116022b022c8c032dc8e404	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=1 calls=1 call_squares=1 passed_last=1) set 6[2 4](succeeded_jobs=1)	\N	{}
2026-01-02 01:00:00+00	mastra	app0	\\x01110216021d022b062c92092db2890e	v2 plain(runs=3 failed_jobs=1 succeeded_jobs=2 clean_failed_jobs=1 clean_succeeded_jobs=1) name tool1(runs=3 calls=3 call_squares=3 clean_succeeded_jobs=1 clean_failed_jobs=1) name tool2(runs=3 calls=4 call_squares=6 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1 clean_succeeded_jobs=1 clean_places=1 clean_failed_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=3 calls=3 call_squares=3 passed_last=1 clean_succeeded_jobs=1 clean_places=2 clean_failed_jobs=1) name tool4(runs=2 calls=2 call_squares=2 clean_failed_jobs=1) name tool5(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1 clean_failed_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] name tool6(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1 clean_failed_jobs=1 clean_failed_last=1) set 3[](succeeded_jobs=1) set 7[](failed_jobs=1) set 6x[2 5](succeeded_jobs=1)	\N	{}
2026-01-02 00:00:00+00	mastra	app1	\\x0112022b022c80032d80c004	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=4 products=4 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=2)[3:b7f86a38-be91-c3c1-64ae-ba52940975e8] set 5x[4](succeeded_jobs=1)	\N	{}
2026-01-02 01:00:00+00	mastra	app1	\\x010502120216022b062cd8092dacdf0f	v1 plain(runs=3 succeeded_jobs=2) name tool1(runs=3 calls=3 call_squares=3) name tool2(runs=3 calls=3 call_squares=3) name tool3(runs=3 calls=3 call_squares=3) name tool4(runs=3 calls=3 call_squares=3 passed_last=1) name tool5(runs=2 calls=3 call_squares=5 failed_runs=2 failed_squares=2 products=3 sole_runs=2 succeeded_jobs=2) cause unknown(runs=2 failed=2)[3:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f 3:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=2 calls=2 call_squares=2 passed_last=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1) set 7[5](succeeded_jobs=1) set 8[5](succeeded_jobs=1)	\N	{}
2026-01-02 01:00:00+00	mastra		\\x01010c2b0c2cea122ddee81d	\N	\N	{}
2026-01-02 00:00:00+00	mastra		\\x0101042b042c8c062dc8a409	\N	\N	{}
2026-01-02 00:00:00+00	mlflow	app0	\\x0116022b022c8c032dc8e404	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=1 calls=1 call_squares=1 passed_last=1) set 6[2 4](succeeded_jobs=1)	\N	{}
2026-01-02 01:00:00+00	mlflow	app0	\\x01110216021d022b062c92092db2890e	v2 plain(runs=3 failed_jobs=1 succeeded_jobs=2 clean_failed_jobs=1 clean_succeeded_jobs=1) name tool1(runs=3 calls=3 call_squares=3 clean_succeeded_jobs=1 clean_failed_jobs=1) name tool2(runs=3 calls=4 call_squares=6 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1 clean_succeeded_jobs=1 clean_places=1 clean_failed_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=3 calls=3 call_squares=3 passed_last=1 clean_succeeded_jobs=1 clean_places=2 clean_failed_jobs=1) name tool4(runs=2 calls=2 call_squares=2 clean_failed_jobs=1) name tool5(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1 clean_failed_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] name tool6(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1 clean_failed_jobs=1 clean_failed_last=1) set 3[](succeeded_jobs=1) set 7[](failed_jobs=1) set 6x[2 5](succeeded_jobs=1)	\N	{}
2026-01-02 00:00:00+00	mlflow	app1	\\x0112022b022c80032d80c004	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=4 products=4 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=2)[3:b7f86a38-be91-c3c1-64ae-ba52940975e8] set 5x[4](succeeded_jobs=1)	\N	{}
2026-01-02 01:00:00+00	mlflow	app1	\\x010502120216022b062cd8092dacdf0f	v1 plain(runs=3 succeeded_jobs=2) name tool1(runs=3 calls=3 call_squares=3) name tool2(runs=3 calls=3 call_squares=3) name tool3(runs=3 calls=3 call_squares=3) name tool4(runs=3 calls=3 call_squares=3 passed_last=1) name tool5(runs=2 calls=3 call_squares=5 failed_runs=2 failed_squares=2 products=3 sole_runs=2 succeeded_jobs=2) cause unknown(runs=2 failed=2)[3:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f 3:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=2 calls=2 call_squares=2 passed_last=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1) set 7[5](succeeded_jobs=1) set 8[5](succeeded_jobs=1)	\N	{}
2026-01-02 01:00:00+00	mlflow		\\x01010c2b0c2cea122ddee81d	\N	\N	{}
2026-01-02 00:00:00+00	mlflow		\\x0101042b042c8c062dc8a409	\N	\N	{}
2026-01-02 00:00:00+00	phoenix	app0	\\x0116022b022c8c032dc8e404	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=1 call_squares=1 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1) cause unknown(runs=1 failed=1)[3:53df4857-3ea7-7141-2c78-e3a48bf0b437] name tool5(runs=1 calls=1 call_squares=1 passed_last=1) set 6[2 4](succeeded_jobs=1)	\N	{}
2026-01-02 01:00:00+00	phoenix	app0	\\x01110216021d022b062c92092db2890e	v2 plain(runs=3 failed_jobs=1 succeeded_jobs=2 clean_failed_jobs=1 clean_succeeded_jobs=1) name tool1(runs=3 calls=3 call_squares=3 clean_succeeded_jobs=1 clean_failed_jobs=1) name tool2(runs=3 calls=4 call_squares=6 failed_runs=1 failed_squares=1 products=2 succeeded_jobs=1 clean_succeeded_jobs=1 clean_places=1 clean_failed_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] name tool3(runs=3 calls=3 call_squares=3 passed_last=1 clean_succeeded_jobs=1 clean_places=2 clean_failed_jobs=1) name tool4(runs=2 calls=2 call_squares=2 clean_failed_jobs=1) name tool5(runs=2 calls=2 call_squares=2 failed_runs=1 failed_squares=1 products=1 succeeded_jobs=1 clean_failed_jobs=1) cause unknown(runs=1 failed=1)[3:26301f15-7945-fefa-0615-9d99b917c72e] name tool6(runs=1 calls=1 call_squares=1 clean_failed_jobs=1) name tool7(runs=1 calls=1 call_squares=1 passed_last=1 clean_failed_jobs=1 clean_failed_last=1) set 3[](succeeded_jobs=1) set 7[](failed_jobs=1) set 6x[2 5](succeeded_jobs=1)	\N	{}
2026-01-02 00:00:00+00	phoenix	app1	\\x0112022b022c80032d80c004	v1 plain(runs=1 succeeded_jobs=1) name tool1(runs=1 calls=1 call_squares=1) name tool2(runs=1 calls=1 call_squares=1) name tool3(runs=1 calls=1 call_squares=1) name tool4(runs=1 calls=2 call_squares=4 failed_runs=1 failed_squares=4 products=4 sole_runs=1 succeeded_jobs=1) cause unknown(runs=1 failed=2)[3:b7f86a38-be91-c3c1-64ae-ba52940975e8] set 5x[4](succeeded_jobs=1)	\N	{}
2026-01-02 01:00:00+00	phoenix	app1	\\x010502120216022b062cd8092dacdf0f	v1 plain(runs=3 succeeded_jobs=2) name tool1(runs=3 calls=3 call_squares=3) name tool2(runs=3 calls=3 call_squares=3) name tool3(runs=3 calls=3 call_squares=3) name tool4(runs=3 calls=3 call_squares=3 passed_last=1) name tool5(runs=2 calls=3 call_squares=5 failed_runs=2 failed_squares=2 products=3 sole_runs=2 succeeded_jobs=2) cause unknown(runs=2 failed=2)[3:c8f8a45b-555e-241b-a007-6bf3ec9a5a7f 3:b33622e4-8beb-cdb0-0b37-a0498b39e8f9] name tool6(runs=2 calls=2 call_squares=2 passed_last=1) name tool7(runs=1 calls=1 call_squares=1) name tool8(runs=1 calls=1 call_squares=1 passed_last=1) set 7[5](succeeded_jobs=1) set 8[5](succeeded_jobs=1)	\N	{}
2026-01-02 01:00:00+00	phoenix		\\x01010c2b0c2cea122ddee81d	\N	\N	{}
2026-01-02 00:00:00+00	phoenix		\\x0101042b042c8c062dc8a409	\N	\N	{}
\.

COPY agentrel._watch_restarts (source, tenant, workflow, topic, "time") FROM stdin;
\.

COPY agentrel._watch_states (source, tenant, workflow, midnight, state) FROM stdin;
\.

COPY agentrel._watches (source, tenant, workflow, open_from, due_at, target_from, kept_before, has_news, newest_hour, newest_runs, waits) FROM stdin;
dbos			2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dbos	team2	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dbos	team1	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dbos	team2	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dbos	team1	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dbos	team0	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dbos	team0	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dbos		app1	2026-01-02 02:00:00+00	2026-01-02 03:00:00+00	\N	\N	f	2026-01-02 01:00:00+00	3	\N
dbos		app0	2026-01-02 02:00:00+00	2026-01-02 03:00:00+00	\N	\N	f	2026-01-02 01:00:00+00	3	\N
dify			2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dify	f14fdaa9-867d-a24b-5431-436473ac8fc6	85216d36-cc15-c03e-f4bb-e116e369f8f2	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dify	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dify	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dify	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dify	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
dify		f92ea183-9dc1-6d73-96db-358365da7066	2026-01-02 02:00:00+00	2026-01-02 03:00:00+00	\N	\N	f	2026-01-02 01:00:00+00	3	\N
dify		85216d36-cc15-c03e-f4bb-e116e369f8f2	2026-01-02 02:00:00+00	2026-01-02 03:00:00+00	\N	\N	f	2026-01-02 01:00:00+00	3	\N
phoenix			2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
phoenix	team2	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mastra			2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mastra	team2	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mastra	team1	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mastra	team2	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mastra	team1	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mastra	team0	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mastra	team0	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mastra		app1	2026-01-02 02:00:00+00	2026-01-02 03:00:00+00	\N	\N	f	2026-01-02 01:00:00+00	3	\N
mastra		app0	2026-01-02 02:00:00+00	2026-01-02 03:00:00+00	\N	\N	f	2026-01-02 01:00:00+00	3	\N
phoenix	team1	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
phoenix	team2	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mlflow			2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mlflow	team2	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mlflow	team1	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mlflow	team2	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mlflow	team1	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mlflow	team0	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mlflow	team0	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
mlflow		app1	2026-01-02 02:00:00+00	2026-01-02 03:00:00+00	\N	\N	f	2026-01-02 01:00:00+00	3	\N
mlflow		app0	2026-01-02 02:00:00+00	2026-01-02 03:00:00+00	\N	\N	f	2026-01-02 01:00:00+00	3	\N
phoenix	team1	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
phoenix	team0	app1	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
phoenix	team0	app0	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
phoenix		app1	2026-01-02 02:00:00+00	2026-01-02 03:00:00+00	\N	\N	f	2026-01-02 01:00:00+00	3	\N
phoenix		app0	2026-01-02 02:00:00+00	2026-01-02 03:00:00+00	\N	\N	f	2026-01-02 01:00:00+00	3	\N
\.

COPY agentrel.failure_patterns (pattern, failure_mode, priority) FROM stdin;
\.

COPY dbos.operation_outputs (workflow_uuid, function_id, function_name, error, started_at_epoch_ms, child_workflow_id) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	3	DBOS.sleep	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	2	tool1	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	4	tool2	\N	1767314408000	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	6	tool3	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	8	tool4	{"name":"Error","message":"broke"}	1767314418000	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	3	DBOS.sleep	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	2	tool1	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	4	tool2	\N	1767315010000	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	6	tool3	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	8	tool4	{"name":"Error","message":"broke"}	1767315016000	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	10	tool5	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	2	tool1	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	3	DBOS.sleep	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	4	tool2	\N	1767315608000	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	6	tool3	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	8	tool4	\N	1767315616000	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	10	tool5	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	12	tool6	\N	1767315624000	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	2	tool1	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	3	DBOS.sleep	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	4	tool2	\N	1767316208000	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	6	tool3	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	8	tool4	\N	1767316216000	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	10	tool5	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	12	tool6	\N	1767316224000	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	14	tool7	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	3	DBOS.sleep	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	2	tool1	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	4	tool2	\N	1767316808000	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	6	tool3	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	8	tool4	\N	1767316816000	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	10	tool5	{"name":"Error","message":"broke"}	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	12	tool6	\N	1767316824000	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	14	tool7	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	16	tool8	\N	1767316832000	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	2	tool1	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	3	DBOS.sleep	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	4	tool2	\N	1767317408000	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	6	tool3	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	2	tool1	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	3	DBOS.sleep	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	4	tool2	\N	1767318008000	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	6	tool3	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	8	tool4	\N	1767318016000	\N
26301f15-7945-fefa-0615-9d99b917c72e	3	DBOS.sleep	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	2	tool1	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	4	tool2	\N	1767318610000	\N
26301f15-7945-fefa-0615-9d99b917c72e	6	tool3	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	8	tool4	\N	1767318616000	\N
26301f15-7945-fefa-0615-9d99b917c72e	10	tool5	{"name":"Error","message":"broke"}	\N	\N
\.

COPY dbos.workflow_status (workflow_uuid, status, name, authenticated_user, application_version, created_at, updated_at, workflow_deadline_epoch_ms, forked_from) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	SUCCESS	app1	team1	v1	1767314400000	1767314420000	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	ERROR	app0	team2	v1	1767315000000	1767315022000	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	SUCCESS	app1	team0	v1	1767315600000	1767315626000	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	SUCCESS	app0	team1	v1	1767316200000	1767316230000	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	ERROR	app1	team2	v1	1767316800000	1767316834000	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	SUCCESS	app0	team0	v1	1767317400000	1767317414000	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	SUCCESS	app1	team1	v1	1767318000000	1767318018000	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	ERROR	app0	team2	v1	1767318600000	1767318622000	\N	\N
\.

COPY dify.workflow_node_executions (workflow_run_id, index, node_id, node_type, title, status, error, created_at, inputs, outputs, execution_metadata, process_data, finished_at) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	1	node1	tool	tool1	succeeded	\N	2026-01-02 00:40:04	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	2	node2	tool	tool2	succeeded	\N	2026-01-02 00:40:08	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	3	node3	tool	tool3	succeeded	\N	2026-01-02 00:40:12	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	4	node4	tool	tool4	retry	\N	2026-01-02 00:40:16	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	4	node4	tool	tool4	exception	\N	2026-01-02 00:40:18	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	1	node1	tool	tool1	succeeded	\N	2026-01-02 00:50:04	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	2	node2	tool	tool2	retry	\N	2026-01-02 00:50:08	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	2	node2	tool	tool2	succeeded	\N	2026-01-02 00:50:10	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	3	node3	tool	tool3	succeeded	\N	2026-01-02 00:50:12	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	4	node4	tool	tool4	failed	\N	2026-01-02 00:50:16	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	5	node5	tool	tool5	succeeded	\N	2026-01-02 00:50:20	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	1	node1	tool	tool1	succeeded	\N	2026-01-02 01:00:04	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	2	node2	tool	tool2	succeeded	\N	2026-01-02 01:00:08	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	3	node3	tool	tool3	succeeded	\N	2026-01-02 01:00:12	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	4	node4	tool	tool4	succeeded	\N	2026-01-02 01:00:16	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	5	node5	tool	tool5	retry	\N	2026-01-02 01:00:20	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	5	node5	tool	tool5	succeeded	\N	2026-01-02 01:00:22	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	6	node6	tool	tool6	succeeded	\N	2026-01-02 01:00:24	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	1	node1	tool	tool1	succeeded	\N	2026-01-02 01:10:04	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	2	node2	tool	tool2	succeeded	\N	2026-01-02 01:10:08	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	3	node3	tool	tool3	succeeded	\N	2026-01-02 01:10:12	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	4	node4	tool	tool4	succeeded	\N	2026-01-02 01:10:16	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	5	node5	tool	tool5	succeeded	\N	2026-01-02 01:10:20	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	6	node6	tool	tool6	succeeded	\N	2026-01-02 01:10:24	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	7	node7	tool	tool7	succeeded	\N	2026-01-02 01:10:28	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	1	node1	tool	tool1	succeeded	\N	2026-01-02 01:20:04	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	2	node2	tool	tool2	succeeded	\N	2026-01-02 01:20:08	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	3	node3	tool	tool3	succeeded	\N	2026-01-02 01:20:12	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	4	node4	tool	tool4	succeeded	\N	2026-01-02 01:20:16	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	5	node5	tool	tool5	failed	\N	2026-01-02 01:20:20	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	6	node6	tool	tool6	succeeded	\N	2026-01-02 01:20:24	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	7	node7	tool	tool7	succeeded	\N	2026-01-02 01:20:28	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	8	node8	tool	tool8	succeeded	\N	2026-01-02 01:20:32	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	1	node1	tool	tool1	succeeded	\N	2026-01-02 01:30:04	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	2	node2	tool	tool2	succeeded	\N	2026-01-02 01:30:08	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	3	node3	tool	tool3	succeeded	\N	2026-01-02 01:30:12	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	1	node1	tool	tool1	succeeded	\N	2026-01-02 01:40:04	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	2	node2	tool	tool2	succeeded	\N	2026-01-02 01:40:08	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	3	node3	tool	tool3	succeeded	\N	2026-01-02 01:40:12	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	4	node4	tool	tool4	succeeded	\N	2026-01-02 01:40:16	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	1	node1	tool	tool1	succeeded	\N	2026-01-02 01:50:04	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	2	node2	tool	tool2	retry	\N	2026-01-02 01:50:08	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	2	node2	tool	tool2	succeeded	\N	2026-01-02 01:50:10	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	3	node3	tool	tool3	succeeded	\N	2026-01-02 01:50:12	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	4	node4	tool	tool4	succeeded	\N	2026-01-02 01:50:16	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	5	node5	tool	tool5	failed	\N	2026-01-02 01:50:20	\N	\N	\N	\N	\N
\.

COPY dify.workflow_runs (id, tenant_id, app_id, triggered_from, status, created_at, finished_at, error, version, total_tokens) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	app-run	succeeded	2026-01-02 00:40:00	2026-01-02 00:40:20	\N	\N	0
53df4857-3ea7-7141-2c78-e3a48bf0b437	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	app-run	failed	2026-01-02 00:50:00	2026-01-02 00:50:22	\N	\N	0
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	app-run	succeeded	2026-01-02 01:00:00	2026-01-02 01:00:26	\N	\N	0
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	app-run	partial-succeeded	2026-01-02 01:10:00	2026-01-02 01:10:30	\N	\N	0
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	app-run	failed	2026-01-02 01:20:00	2026-01-02 01:20:34	\N	\N	0
23621423-f48b-d1d8-2c83-00120b9e2cd8	f14fdaa9-867d-a24b-5431-436473ac8fc6	85216d36-cc15-c03e-f4bb-e116e369f8f2	app-run	partial-succeeded	2026-01-02 01:30:00	2026-01-02 01:30:14	\N	\N	0
1903a1cc-3945-6c45-5720-fcf5ce530712	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	app-run	succeeded	2026-01-02 01:40:00	2026-01-02 01:40:18	\N	\N	0
26301f15-7945-fefa-0615-9d99b917c72e	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	app-run	failed	2026-01-02 01:50:00	2026-01-02 01:50:22	\N	\N	0
\.

COPY litellm."LiteLLM_SpendLogs" (request_id, "startTime", team_id, api_key, end_user, model, model_group, status, metadata, spend, total_tokens, prompt_tokens, completion_tokens) FROM stdin;
1/1/0	2026-01-02 00:40:04	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
1/2/0	2026-01-02 00:40:08	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
1/3/0	2026-01-02 00:40:12	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
1/4/0	2026-01-02 00:40:16	team1		\N			failure	{"error_information": {"error_code": "429"}}	0	0	0	0
1/4/1	2026-01-02 00:40:18	team1		\N			failure	{"error_information": {"error_code": ""}}	0	0	0	0
2/1/0	2026-01-02 00:50:04	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
2/2/0	2026-01-02 00:50:08	team2		\N			failure	{"error_information": {"error_code": "429"}}	0	0	0	0
2/2/1	2026-01-02 00:50:10	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
2/3/0	2026-01-02 00:50:12	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
2/4/0	2026-01-02 00:50:16	team2		\N			failure	{"error_information": {"error_code": ""}}	0	0	0	0
2/5/0	2026-01-02 00:50:20	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
3/1/0	2026-01-02 01:00:04	team0		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
3/2/0	2026-01-02 01:00:08	team0		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
3/3/0	2026-01-02 01:00:12	team0		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
3/4/0	2026-01-02 01:00:16	team0		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
3/5/0	2026-01-02 01:00:20	team0		\N			failure	{"error_information": {"error_code": "429"}}	0	0	0	0
3/5/1	2026-01-02 01:00:22	team0		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
3/6/0	2026-01-02 01:00:24	team0		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
4/1/0	2026-01-02 01:10:04	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
4/2/0	2026-01-02 01:10:08	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
4/3/0	2026-01-02 01:10:12	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
4/4/0	2026-01-02 01:10:16	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
4/5/0	2026-01-02 01:10:20	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
4/6/0	2026-01-02 01:10:24	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
4/7/0	2026-01-02 01:10:28	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
5/1/0	2026-01-02 01:20:04	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
5/2/0	2026-01-02 01:20:08	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
5/3/0	2026-01-02 01:20:12	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
5/4/0	2026-01-02 01:20:16	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
5/5/0	2026-01-02 01:20:20	team2		\N			failure	{"error_information": {"error_code": ""}}	0	0	0	0
5/6/0	2026-01-02 01:20:24	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
5/7/0	2026-01-02 01:20:28	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
5/8/0	2026-01-02 01:20:32	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
6/1/0	2026-01-02 01:30:04	team0		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
6/2/0	2026-01-02 01:30:08	team0		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
6/3/0	2026-01-02 01:30:12	team0		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
7/1/0	2026-01-02 01:40:04	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
7/2/0	2026-01-02 01:40:08	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
7/3/0	2026-01-02 01:40:12	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
7/4/0	2026-01-02 01:40:16	team1		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
8/1/0	2026-01-02 01:50:04	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
8/2/0	2026-01-02 01:50:08	team2		\N			failure	{"error_information": {"error_code": "429"}}	0	0	0	0
8/2/1	2026-01-02 01:50:10	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
8/3/0	2026-01-02 01:50:12	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
8/4/0	2026-01-02 01:50:16	team2		\N			success	{"error_information": {"error_code": ""}}	0	0	0	0
8/5/0	2026-01-02 01:50:20	team2		\N			failure	{"error_information": {"error_code": ""}}	0	0	0	0
\.

COPY mastra.mastra_ai_spans ("traceId", "spanId", "parentSpanId", name, "spanType", "startedAt", "endedAt", outcome, "stopReason", error, "entityId", "entityVersionId", "organizationId", "userId", model, attributes, input, output) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	8be5fabc9209e792	\N	span	agent_run	2026-01-02 00:40:00	2026-01-02 00:40:20	success	\N	\N	app1	\N	team1	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	570de6252486ebfb	8be5fabc9209e792	span	model_step	2026-01-02 00:40:01	2026-01-02 00:40:20	success	\N	\N	app1	\N	team1	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	f6188d1b1ad2d35b	570de6252486ebfb	span	tool_call	2026-01-02 00:40:04	2026-01-02 00:40:05	success	\N	\N	tool1	\N	team1	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	9d047ee6383a11f0	570de6252486ebfb	span	tool_call	2026-01-02 00:40:08	2026-01-02 00:40:09	success	\N	\N	tool2	\N	team1	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0029508da505d84b	570de6252486ebfb	span	tool_call	2026-01-02 00:40:12	2026-01-02 00:40:13	success	\N	\N	tool3	\N	team1	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0f01e22c7430e2cb	570de6252486ebfb	span	tool_call	2026-01-02 00:40:16	2026-01-02 00:40:17	error	\N	\N	tool4	\N	team1	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0a02653f3cf04524	570de6252486ebfb	span	tool_call	2026-01-02 00:40:18	2026-01-02 00:40:19	error	\N	\N	tool4	\N	team1	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	9d17270e998dc8cf	\N	span	agent_run	2026-01-02 00:50:00	2026-01-02 00:50:22	error	\N	\N	app0	\N	team2	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	e4901916f2555dbf	9d17270e998dc8cf	span	model_step	2026-01-02 00:50:01	2026-01-02 00:50:22	error	\N	\N	app0	\N	team2	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	14eddb03a1c836c6	e4901916f2555dbf	span	tool_call	2026-01-02 00:50:04	2026-01-02 00:50:05	success	\N	\N	tool1	\N	team2	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	9c66781e4e6777c9	e4901916f2555dbf	span	tool_call	2026-01-02 00:50:08	2026-01-02 00:50:09	error	\N	\N	tool2	\N	team2	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	0eb3b023a9721386	e4901916f2555dbf	span	tool_call	2026-01-02 00:50:10	2026-01-02 00:50:11	success	\N	\N	tool2	\N	team2	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	1d3c803652f368c8	e4901916f2555dbf	span	tool_call	2026-01-02 00:50:12	2026-01-02 00:50:13	success	\N	\N	tool3	\N	team2	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	ceda1f6d2f03b4e3	e4901916f2555dbf	span	tool_call	2026-01-02 00:50:16	2026-01-02 00:50:17	error	\N	\N	tool4	\N	team2	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	c6cac97a88ec1051	e4901916f2555dbf	span	tool_call	2026-01-02 00:50:20	2026-01-02 00:50:21	success	\N	\N	tool5	\N	team2	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	f65e0d739ab0f266	\N	span	agent_run	2026-01-02 01:00:00	2026-01-02 01:00:26	success	\N	\N	app1	\N	team0	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	7e58cb997942b15a	f65e0d739ab0f266	span	model_step	2026-01-02 01:00:01	2026-01-02 01:00:26	success	\N	\N	app1	\N	team0	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	22480b44900fbcb4	7e58cb997942b15a	span	tool_call	2026-01-02 01:00:04	2026-01-02 01:00:05	success	\N	\N	tool1	\N	team0	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	420a7901f871b279	7e58cb997942b15a	span	tool_call	2026-01-02 01:00:08	2026-01-02 01:00:09	success	\N	\N	tool2	\N	team0	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	6fe1a2d367ca1c6a	7e58cb997942b15a	span	tool_call	2026-01-02 01:00:12	2026-01-02 01:00:13	success	\N	\N	tool3	\N	team0	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	8fcc4593c9506432	7e58cb997942b15a	span	tool_call	2026-01-02 01:00:16	2026-01-02 01:00:17	success	\N	\N	tool4	\N	team0	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	882a4a362c1e962d	7e58cb997942b15a	span	tool_call	2026-01-02 01:00:20	2026-01-02 01:00:21	error	\N	\N	tool5	\N	team0	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	50ac38aec11d8711	7e58cb997942b15a	span	tool_call	2026-01-02 01:00:22	2026-01-02 01:00:23	success	\N	\N	tool5	\N	team0	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	ff5e6e2c3a3fd41a	7e58cb997942b15a	span	tool_call	2026-01-02 01:00:24	2026-01-02 01:00:25	success	\N	\N	tool6	\N	team0	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	916ca1212cc7e7ef	\N	span	agent_run	2026-01-02 01:10:00	2026-01-02 01:10:30	success	\N	\N	app0	\N	team1	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	08d4001a4943b11f	916ca1212cc7e7ef	span	model_step	2026-01-02 01:10:01	2026-01-02 01:10:30	success	\N	\N	app0	\N	team1	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	a2d1197f5251ecd9	08d4001a4943b11f	span	tool_call	2026-01-02 01:10:04	2026-01-02 01:10:05	success	\N	\N	tool1	\N	team1	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	1a69fb00f666a0be	08d4001a4943b11f	span	tool_call	2026-01-02 01:10:08	2026-01-02 01:10:09	success	\N	\N	tool2	\N	team1	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	fb9ff6dd96c9f7ce	08d4001a4943b11f	span	tool_call	2026-01-02 01:10:12	2026-01-02 01:10:13	success	\N	\N	tool3	\N	team1	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	a4c19a21b4a57244	08d4001a4943b11f	span	tool_call	2026-01-02 01:10:16	2026-01-02 01:10:17	success	\N	\N	tool4	\N	team1	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	15486a343ab18008	08d4001a4943b11f	span	tool_call	2026-01-02 01:10:20	2026-01-02 01:10:21	success	\N	\N	tool5	\N	team1	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	6416a595bb872c7e	08d4001a4943b11f	span	tool_call	2026-01-02 01:10:24	2026-01-02 01:10:25	success	\N	\N	tool6	\N	team1	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	bd5cbcc2505ab298	08d4001a4943b11f	span	tool_call	2026-01-02 01:10:28	2026-01-02 01:10:29	success	\N	\N	tool7	\N	team1	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	91385fa236d02973	\N	span	agent_run	2026-01-02 01:20:00	2026-01-02 01:20:34	error	\N	\N	app1	\N	team2	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	60f1cd149b476743	91385fa236d02973	span	model_step	2026-01-02 01:20:01	2026-01-02 01:20:34	error	\N	\N	app1	\N	team2	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	983912b95b81b87e	60f1cd149b476743	span	tool_call	2026-01-02 01:20:04	2026-01-02 01:20:05	success	\N	\N	tool1	\N	team2	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	87dcb7b8b6e56658	60f1cd149b476743	span	tool_call	2026-01-02 01:20:08	2026-01-02 01:20:09	success	\N	\N	tool2	\N	team2	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	402f2ec6902a0da0	60f1cd149b476743	span	tool_call	2026-01-02 01:20:12	2026-01-02 01:20:13	success	\N	\N	tool3	\N	team2	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	75c3c90631fb6f0f	60f1cd149b476743	span	tool_call	2026-01-02 01:20:16	2026-01-02 01:20:17	success	\N	\N	tool4	\N	team2	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	4985d1b5316560cf	60f1cd149b476743	span	tool_call	2026-01-02 01:20:20	2026-01-02 01:20:21	error	\N	\N	tool5	\N	team2	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	fa591db494b978c9	60f1cd149b476743	span	tool_call	2026-01-02 01:20:24	2026-01-02 01:20:25	success	\N	\N	tool6	\N	team2	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	029a1b8e612c1deb	60f1cd149b476743	span	tool_call	2026-01-02 01:20:28	2026-01-02 01:20:29	success	\N	\N	tool7	\N	team2	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	a33e98e3a4ae5d9c	60f1cd149b476743	span	tool_call	2026-01-02 01:20:32	2026-01-02 01:20:33	success	\N	\N	tool8	\N	team2	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	edc67a3647df6fc9	\N	span	agent_run	2026-01-02 01:30:00	2026-01-02 01:30:14	success	\N	\N	app0	\N	team0	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	0bb90fee9e028c89	edc67a3647df6fc9	span	model_step	2026-01-02 01:30:01	2026-01-02 01:30:14	success	\N	\N	app0	\N	team0	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	06cc5d1d179d882e	0bb90fee9e028c89	span	tool_call	2026-01-02 01:30:04	2026-01-02 01:30:05	success	\N	\N	tool1	\N	team0	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	e3cc6c75263e08b3	0bb90fee9e028c89	span	tool_call	2026-01-02 01:30:08	2026-01-02 01:30:09	success	\N	\N	tool2	\N	team0	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	ef60d0b249a2fcef	0bb90fee9e028c89	span	tool_call	2026-01-02 01:30:12	2026-01-02 01:30:13	success	\N	\N	tool3	\N	team0	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	9f0741932ccb08fe	\N	span	agent_run	2026-01-02 01:40:00	2026-01-02 01:40:18	success	\N	\N	app1	\N	team1	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	3e136f88c483532c	9f0741932ccb08fe	span	model_step	2026-01-02 01:40:01	2026-01-02 01:40:18	success	\N	\N	app1	\N	team1	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	c8007c5eb9ebb85c	3e136f88c483532c	span	tool_call	2026-01-02 01:40:04	2026-01-02 01:40:05	success	\N	\N	tool1	\N	team1	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	627340ec37190196	3e136f88c483532c	span	tool_call	2026-01-02 01:40:08	2026-01-02 01:40:09	success	\N	\N	tool2	\N	team1	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	80bd661632626c9d	3e136f88c483532c	span	tool_call	2026-01-02 01:40:12	2026-01-02 01:40:13	success	\N	\N	tool3	\N	team1	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	aade480a0da9447a	3e136f88c483532c	span	tool_call	2026-01-02 01:40:16	2026-01-02 01:40:17	success	\N	\N	tool4	\N	team1	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	60242ce2c32fc2ac	\N	span	agent_run	2026-01-02 01:50:00	2026-01-02 01:50:22	error	\N	\N	app0	\N	team2	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	7307fe22149b2103	60242ce2c32fc2ac	span	model_step	2026-01-02 01:50:01	2026-01-02 01:50:22	error	\N	\N	app0	\N	team2	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	d33bad7ddc40a5ab	7307fe22149b2103	span	tool_call	2026-01-02 01:50:04	2026-01-02 01:50:05	success	\N	\N	tool1	\N	team2	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	313c22a8079bd594	7307fe22149b2103	span	tool_call	2026-01-02 01:50:08	2026-01-02 01:50:09	error	\N	\N	tool2	\N	team2	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	38335b16e59ee1e8	7307fe22149b2103	span	tool_call	2026-01-02 01:50:10	2026-01-02 01:50:11	success	\N	\N	tool2	\N	team2	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	96f457c79f3616b2	7307fe22149b2103	span	tool_call	2026-01-02 01:50:12	2026-01-02 01:50:13	success	\N	\N	tool3	\N	team2	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	074f47895283bb07	7307fe22149b2103	span	tool_call	2026-01-02 01:50:16	2026-01-02 01:50:17	success	\N	\N	tool4	\N	team2	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	0cde6d070e24374a	7307fe22149b2103	span	tool_call	2026-01-02 01:50:20	2026-01-02 01:50:21	error	\N	\N	tool5	\N	team2	\N	\N	\N	\N	\N
\.

COPY mastra.mastra_scorers (id, "scorerId", "traceId", "spanId", score, "createdAt", "datasetItemId") FROM stdin;
51ac04eb-97f5-4339-963f-7359b58a2b85	correctness	b7f86a38-be91-c3c1-64ae-ba52940975e8	8be5fabc9209e792	1	2026-01-02 05:40:18	\N
ff993dbc-7f52-4217-bdb6-7f357ac3b712	correctness	b7f86a38-be91-c3c1-64ae-ba52940975e8	8be5fabc9209e792	0	2026-01-02 05:40:17	\N
1eec8f29-26c6-4f96-9a32-882ebd375665	correctness	53df4857-3ea7-7141-2c78-e3a48bf0b437	9d17270e998dc8cf	0	2026-01-02 05:50:19	\N
2b34a52c-9bac-4554-bf8e-c127afbf21c0	correctness	53df4857-3ea7-7141-2c78-e3a48bf0b437	9d17270e998dc8cf	1	2026-01-02 05:50:20	\N
382ad5e9-ea85-4a2a-a9e0-efe3fe97c98a	correctness	b33622e4-8beb-cdb0-0b37-a0498b39e8f9	f65e0d739ab0f266	0	2026-01-02 06:00:23	\N
1227b8d2-06ab-4dd3-b117-ff66a7ac5df6	correctness	b33622e4-8beb-cdb0-0b37-a0498b39e8f9	f65e0d739ab0f266	1	2026-01-02 06:00:24	\N
1fb6fec3-8456-4182-8788-acc1e194696e	correctness	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	916ca1212cc7e7ef	1	2026-01-02 06:10:27	\N
c569dbf8-8083-4347-874e-26c09a5a8cd0	correctness	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	916ca1212cc7e7ef	0	2026-01-02 06:10:28	\N
15968d8d-0e2f-41a4-b2c4-564b432f0c54	correctness	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	91385fa236d02973	0	2026-01-02 06:20:31	\N
f66db9ef-a394-4148-b733-d1df37f1fa18	correctness	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	91385fa236d02973	1	2026-01-02 06:20:32	\N
852f02a0-6f8b-4911-8041-77401dbb43af	correctness	23621423-f48b-d1d8-2c83-00120b9e2cd8	edc67a3647df6fc9	0	2026-01-02 06:30:11	\N
110aeb45-b964-4741-975a-78dbc679e928	correctness	23621423-f48b-d1d8-2c83-00120b9e2cd8	edc67a3647df6fc9	1	2026-01-02 06:30:12	\N
3131dbb0-2ef8-4d82-b295-5b331d026a39	correctness	26301f15-7945-fefa-0615-9d99b917c72e	60242ce2c32fc2ac	1	2026-01-02 06:50:20	\N
b4b2e8be-f240-49df-8fee-5bcce93a7413	correctness	26301f15-7945-fefa-0615-9d99b917c72e	60242ce2c32fc2ac	0	2026-01-02 06:50:19	\N
\.

COPY mlflow.assessments (assessment_id, trace_id, name, assessment_type, value, error, valid, last_updated_timestamp, span_id, source_id) FROM stdin;
3652c2b6-5f05-4095-8c42-45951b2ce551	b7f86a38-be91-c3c1-64ae-ba52940975e8	correctness	feedback	"yes"	\N	t	1767332418000	\N	default
91609131-7108-410f-8243-562c08df76a8	b7f86a38-be91-c3c1-64ae-ba52940975e8	correctness	feedback	"no"	\N	f	1767332417999	\N	default
d9ac60e7-f624-4f6c-8594-bff7be454a14	53df4857-3ea7-7141-2c78-e3a48bf0b437	correctness	feedback	0.0	\N	t	1767333019999	\N	default
ec3a0e51-5e3e-412d-9065-f325e9e572e1	53df4857-3ea7-7141-2c78-e3a48bf0b437	correctness	feedback	1	\N	t	1767333020000	\N	default
29582893-28b5-4fb7-bce8-644e9c4ae6a9	b33622e4-8beb-cdb0-0b37-a0498b39e8f9	correctness	feedback	false	\N	f	1767333623999	\N	default
ceace0e8-1348-451a-a9c6-99da7be945f4	b33622e4-8beb-cdb0-0b37-a0498b39e8f9	correctness	feedback	true	\N	t	1767333624000	\N	default
e056fb95-66aa-481e-800e-0ae654769b61	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	correctness	feedback	"yes"	\N	t	1767334227999	\N	default
ac3c212c-58aa-4fd5-b2fe-83d75b5ba7bc	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	correctness	feedback	"no"	\N	t	1767334228000	\N	default
d0a8faa7-5746-4ea3-87d6-02af5e241c6f	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	correctness	feedback	0.0	\N	f	1767334831999	\N	default
ece8fbe1-a77f-46da-a387-968e09eb953e	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	correctness	feedback	1	\N	t	1767334832000	\N	default
6a4375a4-fcd4-47fe-85e3-36cad6cec241	23621423-f48b-d1d8-2c83-00120b9e2cd8	correctness	feedback	false	\N	t	1767335411999	\N	default
72fe93a4-7122-46ea-8c9e-2084a7895a4b	23621423-f48b-d1d8-2c83-00120b9e2cd8	correctness	feedback	true	\N	t	1767335412000	\N	default
03726768-2ffd-4189-9e72-88ee42006620	26301f15-7945-fefa-0615-9d99b917c72e	correctness	feedback	1	\N	t	1767336620000	\N	default
da4c3fec-e7b0-4c43-91d8-77542d3e41f3	26301f15-7945-fefa-0615-9d99b917c72e	correctness	feedback	0.0	\N	t	1767336619999	\N	default
\.

COPY mlflow.experiments (experiment_id, name, lifecycle_stage) FROM stdin;
0	app0	active
1	app1	active
\.

COPY mlflow.span_metrics (trace_id, span_id, key, value) FROM stdin;
\.

COPY mlflow.spans (trace_id, span_id, parent_span_id, name, type, status, start_time_unix_nano, end_time_unix_nano, content) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	8be5fabc9209e792	\N	agent	AGENT	UNSET	1767314400000000000	1767314420000000000	{}
b7f86a38-be91-c3c1-64ae-ba52940975e8	570de6252486ebfb	8be5fabc9209e792	chain	CHAIN	UNSET	1767314401000000000	1767314420000000000	{}
b7f86a38-be91-c3c1-64ae-ba52940975e8	f6188d1b1ad2d35b	570de6252486ebfb	tool1	TOOL	UNSET	1767314404000000000	1767314405000000000	{}
b7f86a38-be91-c3c1-64ae-ba52940975e8	9d047ee6383a11f0	570de6252486ebfb	tool2	TOOL	OK	1767314408000000000	1767314409000000000	{}
b7f86a38-be91-c3c1-64ae-ba52940975e8	0029508da505d84b	570de6252486ebfb	tool3	TOOL	UNSET	1767314412000000000	1767314413000000000	{}
b7f86a38-be91-c3c1-64ae-ba52940975e8	0f01e22c7430e2cb	570de6252486ebfb	tool4	TOOL	ERROR	1767314416000000000	1767314417000000000	{}
b7f86a38-be91-c3c1-64ae-ba52940975e8	0a02653f3cf04524	570de6252486ebfb	tool4	TOOL	ERROR	1767314418000000000	1767314419000000000	{}
53df4857-3ea7-7141-2c78-e3a48bf0b437	9d17270e998dc8cf	\N	agent	AGENT	ERROR	1767315000000000000	1767315022000000000	{}
53df4857-3ea7-7141-2c78-e3a48bf0b437	e4901916f2555dbf	9d17270e998dc8cf	chain	CHAIN	ERROR	1767315001000000000	1767315022000000000	{}
53df4857-3ea7-7141-2c78-e3a48bf0b437	14eddb03a1c836c6	e4901916f2555dbf	tool1	TOOL	UNSET	1767315004000000000	1767315005000000000	{}
53df4857-3ea7-7141-2c78-e3a48bf0b437	9c66781e4e6777c9	e4901916f2555dbf	tool2	TOOL	ERROR	1767315008000000000	1767315009000000000	{}
53df4857-3ea7-7141-2c78-e3a48bf0b437	0eb3b023a9721386	e4901916f2555dbf	tool2	TOOL	OK	1767315010000000000	1767315011000000000	{}
53df4857-3ea7-7141-2c78-e3a48bf0b437	1d3c803652f368c8	e4901916f2555dbf	tool3	TOOL	UNSET	1767315012000000000	1767315013000000000	{}
53df4857-3ea7-7141-2c78-e3a48bf0b437	ceda1f6d2f03b4e3	e4901916f2555dbf	tool4	TOOL	ERROR	1767315016000000000	1767315017000000000	{}
53df4857-3ea7-7141-2c78-e3a48bf0b437	c6cac97a88ec1051	e4901916f2555dbf	tool5	TOOL	UNSET	1767315020000000000	1767315021000000000	{}
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	f65e0d739ab0f266	\N	agent	AGENT	UNSET	1767315600000000000	1767315626000000000	{}
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	7e58cb997942b15a	f65e0d739ab0f266	chain	CHAIN	UNSET	1767315601000000000	1767315626000000000	{}
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	22480b44900fbcb4	7e58cb997942b15a	tool1	TOOL	UNSET	1767315604000000000	1767315605000000000	{}
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	420a7901f871b279	7e58cb997942b15a	tool2	TOOL	OK	1767315608000000000	1767315609000000000	{}
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	6fe1a2d367ca1c6a	7e58cb997942b15a	tool3	TOOL	UNSET	1767315612000000000	1767315613000000000	{}
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	8fcc4593c9506432	7e58cb997942b15a	tool4	TOOL	OK	1767315616000000000	1767315617000000000	{}
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	882a4a362c1e962d	7e58cb997942b15a	tool5	TOOL	ERROR	1767315620000000000	1767315621000000000	{}
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	50ac38aec11d8711	7e58cb997942b15a	tool5	TOOL	UNSET	1767315622000000000	1767315623000000000	{}
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	ff5e6e2c3a3fd41a	7e58cb997942b15a	tool6	TOOL	OK	1767315624000000000	1767315625000000000	{}
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	916ca1212cc7e7ef	\N	agent	AGENT	UNSET	1767316200000000000	1767316230000000000	{}
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	08d4001a4943b11f	916ca1212cc7e7ef	chain	CHAIN	UNSET	1767316201000000000	1767316230000000000	{}
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	a2d1197f5251ecd9	08d4001a4943b11f	tool1	TOOL	UNSET	1767316204000000000	1767316205000000000	{}
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	1a69fb00f666a0be	08d4001a4943b11f	tool2	TOOL	OK	1767316208000000000	1767316209000000000	{}
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	fb9ff6dd96c9f7ce	08d4001a4943b11f	tool3	TOOL	UNSET	1767316212000000000	1767316213000000000	{}
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	a4c19a21b4a57244	08d4001a4943b11f	tool4	TOOL	OK	1767316216000000000	1767316217000000000	{}
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	15486a343ab18008	08d4001a4943b11f	tool5	TOOL	UNSET	1767316220000000000	1767316221000000000	{}
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	6416a595bb872c7e	08d4001a4943b11f	tool6	TOOL	OK	1767316224000000000	1767316225000000000	{}
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	bd5cbcc2505ab298	08d4001a4943b11f	tool7	TOOL	UNSET	1767316228000000000	1767316229000000000	{}
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	91385fa236d02973	\N	agent	AGENT	ERROR	1767316800000000000	1767316834000000000	{}
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	60f1cd149b476743	91385fa236d02973	chain	CHAIN	ERROR	1767316801000000000	1767316834000000000	{}
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	983912b95b81b87e	60f1cd149b476743	tool1	TOOL	UNSET	1767316804000000000	1767316805000000000	{}
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	87dcb7b8b6e56658	60f1cd149b476743	tool2	TOOL	OK	1767316808000000000	1767316809000000000	{}
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	402f2ec6902a0da0	60f1cd149b476743	tool3	TOOL	UNSET	1767316812000000000	1767316813000000000	{}
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	75c3c90631fb6f0f	60f1cd149b476743	tool4	TOOL	OK	1767316816000000000	1767316817000000000	{}
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	4985d1b5316560cf	60f1cd149b476743	tool5	TOOL	ERROR	1767316820000000000	1767316821000000000	{}
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	fa591db494b978c9	60f1cd149b476743	tool6	TOOL	OK	1767316824000000000	1767316825000000000	{}
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	029a1b8e612c1deb	60f1cd149b476743	tool7	TOOL	UNSET	1767316828000000000	1767316829000000000	{}
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	a33e98e3a4ae5d9c	60f1cd149b476743	tool8	TOOL	OK	1767316832000000000	1767316833000000000	{}
23621423-f48b-d1d8-2c83-00120b9e2cd8	edc67a3647df6fc9	\N	agent	AGENT	UNSET	1767317400000000000	1767317414000000000	{}
23621423-f48b-d1d8-2c83-00120b9e2cd8	0bb90fee9e028c89	edc67a3647df6fc9	chain	CHAIN	UNSET	1767317401000000000	1767317414000000000	{}
23621423-f48b-d1d8-2c83-00120b9e2cd8	06cc5d1d179d882e	0bb90fee9e028c89	tool1	TOOL	UNSET	1767317404000000000	1767317405000000000	{}
23621423-f48b-d1d8-2c83-00120b9e2cd8	e3cc6c75263e08b3	0bb90fee9e028c89	tool2	TOOL	OK	1767317408000000000	1767317409000000000	{}
23621423-f48b-d1d8-2c83-00120b9e2cd8	ef60d0b249a2fcef	0bb90fee9e028c89	tool3	TOOL	UNSET	1767317412000000000	1767317413000000000	{}
1903a1cc-3945-6c45-5720-fcf5ce530712	9f0741932ccb08fe	\N	agent	AGENT	UNSET	1767318000000000000	1767318018000000000	{}
1903a1cc-3945-6c45-5720-fcf5ce530712	3e136f88c483532c	9f0741932ccb08fe	chain	CHAIN	UNSET	1767318001000000000	1767318018000000000	{}
1903a1cc-3945-6c45-5720-fcf5ce530712	c8007c5eb9ebb85c	3e136f88c483532c	tool1	TOOL	UNSET	1767318004000000000	1767318005000000000	{}
1903a1cc-3945-6c45-5720-fcf5ce530712	627340ec37190196	3e136f88c483532c	tool2	TOOL	OK	1767318008000000000	1767318009000000000	{}
1903a1cc-3945-6c45-5720-fcf5ce530712	80bd661632626c9d	3e136f88c483532c	tool3	TOOL	UNSET	1767318012000000000	1767318013000000000	{}
1903a1cc-3945-6c45-5720-fcf5ce530712	aade480a0da9447a	3e136f88c483532c	tool4	TOOL	OK	1767318016000000000	1767318017000000000	{}
26301f15-7945-fefa-0615-9d99b917c72e	60242ce2c32fc2ac	\N	agent	AGENT	ERROR	1767318600000000000	1767318622000000000	{}
26301f15-7945-fefa-0615-9d99b917c72e	7307fe22149b2103	60242ce2c32fc2ac	chain	CHAIN	ERROR	1767318601000000000	1767318622000000000	{}
26301f15-7945-fefa-0615-9d99b917c72e	d33bad7ddc40a5ab	7307fe22149b2103	tool1	TOOL	UNSET	1767318604000000000	1767318605000000000	{}
26301f15-7945-fefa-0615-9d99b917c72e	313c22a8079bd594	7307fe22149b2103	tool2	TOOL	ERROR	1767318608000000000	1767318609000000000	{}
26301f15-7945-fefa-0615-9d99b917c72e	38335b16e59ee1e8	7307fe22149b2103	tool2	TOOL	OK	1767318610000000000	1767318611000000000	{}
26301f15-7945-fefa-0615-9d99b917c72e	96f457c79f3616b2	7307fe22149b2103	tool3	TOOL	UNSET	1767318612000000000	1767318613000000000	{}
26301f15-7945-fefa-0615-9d99b917c72e	074f47895283bb07	7307fe22149b2103	tool4	TOOL	OK	1767318616000000000	1767318617000000000	{}
26301f15-7945-fefa-0615-9d99b917c72e	0cde6d070e24374a	7307fe22149b2103	tool5	TOOL	ERROR	1767318620000000000	1767318621000000000	{}
\.

COPY mlflow.trace_info (request_id, experiment_id, timestamp_ms, execution_time_ms, status) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	1	1767314400000	20000	OK
53df4857-3ea7-7141-2c78-e3a48bf0b437	0	1767315000000	22000	ERROR
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	1	1767315600000	26000	OK
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	0	1767316200000	30000	OK
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	1	1767316800000	34000	ERROR
23621423-f48b-d1d8-2c83-00120b9e2cd8	0	1767317400000	14000	OK
1903a1cc-3945-6c45-5720-fcf5ce530712	1	1767318000000	18000	OK
26301f15-7945-fefa-0615-9d99b917c72e	0	1767318600000	22000	ERROR
\.

COPY mlflow.trace_metrics (request_id, key, value) FROM stdin;
\.

COPY mlflow.trace_request_metadata (request_id, key, value) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	mlflow.trace.user	team1
53df4857-3ea7-7141-2c78-e3a48bf0b437	mlflow.trace.user	team2
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	mlflow.trace.user	team0
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	mlflow.trace.user	team1
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	mlflow.trace.user	team2
23621423-f48b-d1d8-2c83-00120b9e2cd8	mlflow.trace.user	team0
1903a1cc-3945-6c45-5720-fcf5ce530712	mlflow.trace.user	team1
26301f15-7945-fefa-0615-9d99b917c72e	mlflow.trace.user	team2
\.

COPY mlflow.trace_tags (request_id, key, value) FROM stdin;
\.

COPY phoenix.experiment_run_annotations (experiment_run_id, name, label, score) FROM stdin;
\.

COPY phoenix.experiment_runs (id, experiment_id, dataset_example_id, repetition_number, error) FROM stdin;
\.

COPY phoenix.projects (id, name) FROM stdin;
0	app0
1	app1
\.

COPY phoenix.span_annotations (span_rowid, name, label, score, identifier, updated_at) FROM stdin;
6	correctness	\N	1	2	2026-01-02 05:40:17+00
6	correctness	\N	1	1	2026-01-02 05:40:16+00
15	correctness	incorrect	\N	3	2026-01-02 05:50:20+00
15	correctness	correct	\N	1	2026-01-02 05:50:18+00
26	correctness	\N	0	3	2026-01-02 06:00:24+00
26	correctness	\N	1	1	2026-01-02 06:00:22+00
36	correctness	correct	\N	3	2026-01-02 06:10:28+00
46	correctness	\N	0	3	2026-01-02 06:20:32+00
51	correctness	correct	\N	2	2026-01-02 06:30:11+00
51	correctness	correct	\N	1	2026-01-02 06:30:10+00
51	correctness	incorrect	\N	3	2026-01-02 06:30:12+00
69	correctness	correct	\N	2	2026-01-02 06:50:19+00
69	correctness	correct	\N	1	2026-01-02 06:50:18+00
\.

COPY phoenix.span_costs (span_rowid, total_cost) FROM stdin;
\.

COPY phoenix.spans (id, trace_rowid, span_id, parent_id, name, span_kind, start_time, end_time, attributes, events, status_code, status_message) FROM stdin;
1	1	f6188d1b1ad2d35b	570de6252486ebfb	tool1	TOOL	2026-01-02 00:40:04+00	2026-01-02 00:40:05+00	{"user": {"id": "team1"}}	[]	UNSET	
2	1	9d047ee6383a11f0	570de6252486ebfb	tool2	TOOL	2026-01-02 00:40:08+00	2026-01-02 00:40:09+00	{}	[]	OK	
3	1	0029508da505d84b	570de6252486ebfb	tool3	TOOL	2026-01-02 00:40:12+00	2026-01-02 00:40:13+00	{}	[]	UNSET	
4	1	0f01e22c7430e2cb	570de6252486ebfb	tool4	TOOL	2026-01-02 00:40:16+00	2026-01-02 00:40:17+00	{}	[]	ERROR	
5	1	0a02653f3cf04524	570de6252486ebfb	tool4	TOOL	2026-01-02 00:40:18+00	2026-01-02 00:40:19+00	{}	[]	ERROR	
6	1	8be5fabc9209e792	\N	agent	AGENT	2026-01-02 00:40:00+00	2026-01-02 00:40:20+00	{"user": {"id": "team1"}}	[]	UNSET	
7	1	570de6252486ebfb	8be5fabc9209e792	chain	CHAIN	2026-01-02 00:40:01+00	2026-01-02 00:40:20+00	{}	[]	UNSET	
8	2	14eddb03a1c836c6	e4901916f2555dbf	tool1	TOOL	2026-01-02 00:50:04+00	2026-01-02 00:50:05+00	{"user": {"id": "team2"}}	[]	UNSET	
9	2	14eddb03a1c836c6	e4901916f2555dbf	tool1	TOOL	2026-01-02 00:50:04+00	2026-01-02 00:50:05+00	{"user": {"id": "team2"}}	[]	UNSET	
10	2	9c66781e4e6777c9	e4901916f2555dbf	tool2	TOOL	2026-01-02 00:50:08+00	2026-01-02 00:50:09+00	{}	[]	ERROR	
11	2	0eb3b023a9721386	e4901916f2555dbf	tool2	TOOL	2026-01-02 00:50:10+00	2026-01-02 00:50:11+00	{}	[]	OK	
12	2	1d3c803652f368c8	e4901916f2555dbf	tool3	TOOL	2026-01-02 00:50:12+00	2026-01-02 00:50:13+00	{}	[]	UNSET	
13	2	ceda1f6d2f03b4e3	e4901916f2555dbf	tool4	TOOL	2026-01-02 00:50:16+00	2026-01-02 00:50:17+00	{}	[]	ERROR	
14	2	c6cac97a88ec1051	e4901916f2555dbf	tool5	TOOL	2026-01-02 00:50:20+00	2026-01-02 00:50:21+00	{}	[]	UNSET	
15	2	9d17270e998dc8cf	\N	agent	AGENT	2026-01-02 00:50:00+00	2026-01-02 00:50:22+00	{"user": {"id": "team2"}}	[]	ERROR	
16	2	e4901916f2555dbf	9d17270e998dc8cf	chain	CHAIN	2026-01-02 00:50:01+00	2026-01-02 00:50:22+00	{}	[]	ERROR	
17	3	22480b44900fbcb4	7e58cb997942b15a	tool1	TOOL	2026-01-02 01:00:04+00	2026-01-02 01:00:05+00	{"user": {"id": "team0"}}	[]	UNSET	
18	3	22480b44900fbcb4	7e58cb997942b15a	tool1	TOOL	2026-01-02 01:00:04+00	2026-01-02 01:00:05+00	{"user": {"id": "team0"}}	[]	UNSET	
19	3	420a7901f871b279	7e58cb997942b15a	tool2	TOOL	2026-01-02 01:00:08+00	2026-01-02 01:00:09+00	{}	[]	OK	
20	3	6fe1a2d367ca1c6a	7e58cb997942b15a	tool3	TOOL	2026-01-02 01:00:12+00	2026-01-02 01:00:13+00	{}	[]	UNSET	
21	3	8fcc4593c9506432	7e58cb997942b15a	tool4	TOOL	2026-01-02 01:00:16+00	2026-01-02 01:00:17+00	{}	[]	OK	
22	3	882a4a362c1e962d	7e58cb997942b15a	tool5	TOOL	2026-01-02 01:00:20+00	2026-01-02 01:00:21+00	{}	[]	ERROR	
23	3	50ac38aec11d8711	7e58cb997942b15a	tool5	TOOL	2026-01-02 01:00:22+00	2026-01-02 01:00:23+00	{}	[]	UNSET	
24	3	ff5e6e2c3a3fd41a	7e58cb997942b15a	tool6	TOOL	2026-01-02 01:00:24+00	2026-01-02 01:00:25+00	{}	[]	OK	
25	3	7e58cb997942b15a	f65e0d739ab0f266	chain	CHAIN	2026-01-02 01:00:01+00	2026-01-02 01:00:26+00	{}	[]	UNSET	
26	3	f65e0d739ab0f266	\N	agent	AGENT	2026-01-02 01:00:00+00	2026-01-02 01:00:26+00	{"user": {"id": "team0"}}	[]	UNSET	
27	4	a2d1197f5251ecd9	08d4001a4943b11f	tool1	TOOL	2026-01-02 01:10:04+00	2026-01-02 01:10:05+00	{"user": {"id": "team1"}}	[]	UNSET	
28	4	1a69fb00f666a0be	08d4001a4943b11f	tool2	TOOL	2026-01-02 01:10:08+00	2026-01-02 01:10:09+00	{}	[]	OK	
29	4	fb9ff6dd96c9f7ce	08d4001a4943b11f	tool3	TOOL	2026-01-02 01:10:12+00	2026-01-02 01:10:13+00	{}	[]	UNSET	
30	4	a4c19a21b4a57244	08d4001a4943b11f	tool4	TOOL	2026-01-02 01:10:16+00	2026-01-02 01:10:17+00	{}	[]	OK	
31	4	15486a343ab18008	08d4001a4943b11f	tool5	TOOL	2026-01-02 01:10:20+00	2026-01-02 01:10:21+00	{}	[]	UNSET	
32	4	6416a595bb872c7e	08d4001a4943b11f	tool6	TOOL	2026-01-02 01:10:24+00	2026-01-02 01:10:25+00	{}	[]	OK	
33	4	6416a595bb872c7e	08d4001a4943b11f	tool6	TOOL	2026-01-02 01:10:24+00	2026-01-02 01:10:25+00	{}	[]	OK	
34	4	bd5cbcc2505ab298	08d4001a4943b11f	tool7	TOOL	2026-01-02 01:10:28+00	2026-01-02 01:10:29+00	{}	[]	UNSET	
35	4	08d4001a4943b11f	916ca1212cc7e7ef	chain	CHAIN	2026-01-02 01:10:01+00	2026-01-02 01:10:30+00	{}	[]	UNSET	
36	4	916ca1212cc7e7ef	\N	agent	AGENT	2026-01-02 01:10:00+00	2026-01-02 01:10:30+00	{"user": {"id": "team1"}}	[]	UNSET	
37	5	983912b95b81b87e	60f1cd149b476743	tool1	TOOL	2026-01-02 01:20:04+00	2026-01-02 01:20:05+00	{"user": {"id": "team2"}}	[]	UNSET	
38	5	87dcb7b8b6e56658	60f1cd149b476743	tool2	TOOL	2026-01-02 01:20:08+00	2026-01-02 01:20:09+00	{}	[]	OK	
39	5	402f2ec6902a0da0	60f1cd149b476743	tool3	TOOL	2026-01-02 01:20:12+00	2026-01-02 01:20:13+00	{}	[]	UNSET	
40	5	402f2ec6902a0da0	60f1cd149b476743	tool3	TOOL	2026-01-02 01:20:12+00	2026-01-02 01:20:13+00	{}	[]	UNSET	
41	5	75c3c90631fb6f0f	60f1cd149b476743	tool4	TOOL	2026-01-02 01:20:16+00	2026-01-02 01:20:17+00	{}	[]	OK	
42	5	4985d1b5316560cf	60f1cd149b476743	tool5	TOOL	2026-01-02 01:20:20+00	2026-01-02 01:20:21+00	{}	[]	ERROR	
43	5	fa591db494b978c9	60f1cd149b476743	tool6	TOOL	2026-01-02 01:20:24+00	2026-01-02 01:20:25+00	{}	[]	OK	
44	5	029a1b8e612c1deb	60f1cd149b476743	tool7	TOOL	2026-01-02 01:20:28+00	2026-01-02 01:20:29+00	{}	[]	UNSET	
45	5	a33e98e3a4ae5d9c	60f1cd149b476743	tool8	TOOL	2026-01-02 01:20:32+00	2026-01-02 01:20:33+00	{}	[]	OK	
46	5	91385fa236d02973	\N	agent	AGENT	2026-01-02 01:20:00+00	2026-01-02 01:20:34+00	{"user": {"id": "team2"}}	[]	ERROR	
47	5	60f1cd149b476743	91385fa236d02973	chain	CHAIN	2026-01-02 01:20:01+00	2026-01-02 01:20:34+00	{}	[]	ERROR	
48	6	06cc5d1d179d882e	0bb90fee9e028c89	tool1	TOOL	2026-01-02 01:30:04+00	2026-01-02 01:30:05+00	{"user": {"id": "team0"}}	[]	UNSET	
49	6	e3cc6c75263e08b3	0bb90fee9e028c89	tool2	TOOL	2026-01-02 01:30:08+00	2026-01-02 01:30:09+00	{}	[]	OK	
50	6	ef60d0b249a2fcef	0bb90fee9e028c89	tool3	TOOL	2026-01-02 01:30:12+00	2026-01-02 01:30:13+00	{}	[]	UNSET	
51	6	edc67a3647df6fc9	\N	agent	AGENT	2026-01-02 01:30:00+00	2026-01-02 01:30:14+00	{"user": {"id": "team0"}}	[]	UNSET	
52	6	0bb90fee9e028c89	edc67a3647df6fc9	chain	CHAIN	2026-01-02 01:30:01+00	2026-01-02 01:30:14+00	{}	[]	UNSET	
53	7	c8007c5eb9ebb85c	3e136f88c483532c	tool1	TOOL	2026-01-02 01:40:04+00	2026-01-02 01:40:05+00	{"user": {"id": "team1"}}	[]	UNSET	
54	7	627340ec37190196	3e136f88c483532c	tool2	TOOL	2026-01-02 01:40:08+00	2026-01-02 01:40:09+00	{}	[]	OK	
55	7	80bd661632626c9d	3e136f88c483532c	tool3	TOOL	2026-01-02 01:40:12+00	2026-01-02 01:40:13+00	{}	[]	UNSET	
56	7	80bd661632626c9d	3e136f88c483532c	tool3	TOOL	2026-01-02 01:40:12+00	2026-01-02 01:40:13+00	{}	[]	UNSET	
57	7	aade480a0da9447a	3e136f88c483532c	tool4	TOOL	2026-01-02 01:40:16+00	2026-01-02 01:40:17+00	{}	[]	OK	
58	7	3e136f88c483532c	9f0741932ccb08fe	chain	CHAIN	2026-01-02 01:40:01+00	2026-01-02 01:40:18+00	{}	[]	UNSET	
59	7	9f0741932ccb08fe	\N	agent	AGENT	2026-01-02 01:40:00+00	2026-01-02 01:40:18+00	{"user": {"id": "team1"}}	[]	UNSET	
60	7	9f0741932ccb08fe	\N	agent	AGENT	2026-01-02 01:40:00+00	2026-01-02 01:40:18+00	{"user": {"id": "team1"}}	[]	UNSET	
61	8	d33bad7ddc40a5ab	7307fe22149b2103	tool1	TOOL	2026-01-02 01:50:04+00	2026-01-02 01:50:05+00	{"user": {"id": "team2"}}	[]	UNSET	
62	8	313c22a8079bd594	7307fe22149b2103	tool2	TOOL	2026-01-02 01:50:08+00	2026-01-02 01:50:09+00	{}	[]	ERROR	
63	8	38335b16e59ee1e8	7307fe22149b2103	tool2	TOOL	2026-01-02 01:50:10+00	2026-01-02 01:50:11+00	{}	[]	OK	
64	8	96f457c79f3616b2	7307fe22149b2103	tool3	TOOL	2026-01-02 01:50:12+00	2026-01-02 01:50:13+00	{}	[]	UNSET	
65	8	96f457c79f3616b2	7307fe22149b2103	tool3	TOOL	2026-01-02 01:50:12+00	2026-01-02 01:50:13+00	{}	[]	UNSET	
66	8	074f47895283bb07	7307fe22149b2103	tool4	TOOL	2026-01-02 01:50:16+00	2026-01-02 01:50:17+00	{}	[]	OK	
67	8	0cde6d070e24374a	7307fe22149b2103	tool5	TOOL	2026-01-02 01:50:20+00	2026-01-02 01:50:21+00	{}	[]	ERROR	
68	8	7307fe22149b2103	60242ce2c32fc2ac	chain	CHAIN	2026-01-02 01:50:01+00	2026-01-02 01:50:22+00	{}	[]	ERROR	
69	8	60242ce2c32fc2ac	\N	agent	AGENT	2026-01-02 01:50:00+00	2026-01-02 01:50:22+00	{"user": {"id": "team2"}}	[]	ERROR	
70	8	7307fe22149b2103	60242ce2c32fc2ac	chain	CHAIN	2026-01-02 01:50:01+00	2026-01-02 01:50:22+00	{}	[]	ERROR	
\.

COPY phoenix.trace_annotations (trace_rowid, name, label, score, identifier, updated_at) FROM stdin;
1	correctness	\N	0	3	2026-01-02 05:40:18+00
2	correctness	correct	\N	2	2026-01-02 05:50:19+00
3	correctness	\N	1	2	2026-01-02 06:00:23+00
4	correctness	incorrect	\N	2	2026-01-02 06:10:27+00
4	correctness	incorrect	\N	1	2026-01-02 06:10:26+00
5	correctness	\N	1	1	2026-01-02 06:20:30+00
5	correctness	\N	1	2	2026-01-02 06:20:31+00
8	correctness	incorrect	\N	3	2026-01-02 06:50:20+00
\.

COPY phoenix.traces (id, project_rowid, trace_id, start_time, end_time) FROM stdin;
1	1	b7f86a38-be91-c3c1-64ae-ba52940975e8	2026-01-02 00:40:00+00	2026-01-02 00:40:20+00
2	0	53df4857-3ea7-7141-2c78-e3a48bf0b437	2026-01-02 00:50:00+00	2026-01-02 00:50:22+00
3	1	b33622e4-8beb-cdb0-0b37-a0498b39e8f9	2026-01-02 01:00:00+00	2026-01-02 01:00:26+00
4	0	0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	2026-01-02 01:10:00+00	2026-01-02 01:10:30+00
5	1	c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	2026-01-02 01:20:00+00	2026-01-02 01:20:34+00
6	0	23621423-f48b-d1d8-2c83-00120b9e2cd8	2026-01-02 01:30:00+00	2026-01-02 01:30:14+00
7	1	1903a1cc-3945-6c45-5720-fcf5ce530712	2026-01-02 01:40:00+00	2026-01-02 01:40:18+00
8	0	26301f15-7945-fefa-0615-9d99b917c72e	2026-01-02 01:50:00+00	2026-01-02 01:50:22+00
\.

COPY public.kept_dbos_runs (run_id, ts, ts_ms, finished_at, updated_at_ms, tenant, workflow, claimed, verified, application_version, version, cancelled, waiting) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	2026-01-02 00:40:00+00	1767314400000	2026-01-02 00:40:20+00	1767314420000	team1	app1	t	\N	v1	v1	f	f
53df4857-3ea7-7141-2c78-e3a48bf0b437	2026-01-02 00:50:00+00	1767315000000	2026-01-02 00:50:22+00	1767315022000	team2	app0	f	\N	v1	v1	f	f
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	2026-01-02 01:00:00+00	1767315600000	2026-01-02 01:00:26+00	1767315626000	team0	app1	t	\N	v1	v1	f	f
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	2026-01-02 01:10:00+00	1767316200000	2026-01-02 01:10:30+00	1767316230000	team1	app0	t	\N	v1	v1	f	f
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	2026-01-02 01:20:00+00	1767316800000	2026-01-02 01:20:34+00	1767316834000	team2	app1	f	\N	v1	v1	f	f
23621423-f48b-d1d8-2c83-00120b9e2cd8	2026-01-02 01:30:00+00	1767317400000	2026-01-02 01:30:14+00	1767317414000	team0	app0	t	\N	v1	v1	f	f
1903a1cc-3945-6c45-5720-fcf5ce530712	2026-01-02 01:40:00+00	1767318000000	2026-01-02 01:40:18+00	1767318018000	team1	app1	t	\N	v1	v1	f	f
26301f15-7945-fefa-0615-9d99b917c72e	2026-01-02 01:50:00+00	1767318600000	2026-01-02 01:50:22+00	1767318622000	team2	app0	f	\N	v1	v1	f	f
\.

COPY public.kept_dbos_steps (run_id, step, ts, ts_ms, ok, tenant, workflow, step_name, error, failure_mode, started_at) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	2	2026-01-02 00:40:00+00	1767314400000	t	team1	app1	tool1	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	4	2026-01-02 00:40:00+00	1767314400000	t	team1	app1	tool2	\N	\N	2026-01-02 00:40:08+00
b7f86a38-be91-c3c1-64ae-ba52940975e8	6	2026-01-02 00:40:00+00	1767314400000	t	team1	app1	tool3	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	8	2026-01-02 00:40:00+00	1767314400000	f	team1	app1	tool4	Error: broke	other	2026-01-02 00:40:18+00
53df4857-3ea7-7141-2c78-e3a48bf0b437	2	2026-01-02 00:50:00+00	1767315000000	t	team2	app0	tool1	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	4	2026-01-02 00:50:00+00	1767315000000	t	team2	app0	tool2	\N	\N	2026-01-02 00:50:10+00
53df4857-3ea7-7141-2c78-e3a48bf0b437	6	2026-01-02 00:50:00+00	1767315000000	t	team2	app0	tool3	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	8	2026-01-02 00:50:00+00	1767315000000	f	team2	app0	tool4	Error: broke	other	2026-01-02 00:50:16+00
53df4857-3ea7-7141-2c78-e3a48bf0b437	10	2026-01-02 00:50:00+00	1767315000000	t	team2	app0	tool5	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	2	2026-01-02 01:00:00+00	1767315600000	t	team0	app1	tool1	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	4	2026-01-02 01:00:00+00	1767315600000	t	team0	app1	tool2	\N	\N	2026-01-02 01:00:08+00
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	6	2026-01-02 01:00:00+00	1767315600000	t	team0	app1	tool3	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	8	2026-01-02 01:00:00+00	1767315600000	t	team0	app1	tool4	\N	\N	2026-01-02 01:00:16+00
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	10	2026-01-02 01:00:00+00	1767315600000	t	team0	app1	tool5	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	12	2026-01-02 01:00:00+00	1767315600000	t	team0	app1	tool6	\N	\N	2026-01-02 01:00:24+00
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	2	2026-01-02 01:10:00+00	1767316200000	t	team1	app0	tool1	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	4	2026-01-02 01:10:00+00	1767316200000	t	team1	app0	tool2	\N	\N	2026-01-02 01:10:08+00
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	6	2026-01-02 01:10:00+00	1767316200000	t	team1	app0	tool3	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	8	2026-01-02 01:10:00+00	1767316200000	t	team1	app0	tool4	\N	\N	2026-01-02 01:10:16+00
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	10	2026-01-02 01:10:00+00	1767316200000	t	team1	app0	tool5	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	12	2026-01-02 01:10:00+00	1767316200000	t	team1	app0	tool6	\N	\N	2026-01-02 01:10:24+00
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	14	2026-01-02 01:10:00+00	1767316200000	t	team1	app0	tool7	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	2	2026-01-02 01:20:00+00	1767316800000	t	team2	app1	tool1	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	4	2026-01-02 01:20:00+00	1767316800000	t	team2	app1	tool2	\N	\N	2026-01-02 01:20:08+00
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	6	2026-01-02 01:20:00+00	1767316800000	t	team2	app1	tool3	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	8	2026-01-02 01:20:00+00	1767316800000	t	team2	app1	tool4	\N	\N	2026-01-02 01:20:16+00
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	10	2026-01-02 01:20:00+00	1767316800000	f	team2	app1	tool5	Error: broke	other	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	12	2026-01-02 01:20:00+00	1767316800000	t	team2	app1	tool6	\N	\N	2026-01-02 01:20:24+00
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	14	2026-01-02 01:20:00+00	1767316800000	t	team2	app1	tool7	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	16	2026-01-02 01:20:00+00	1767316800000	t	team2	app1	tool8	\N	\N	2026-01-02 01:20:32+00
23621423-f48b-d1d8-2c83-00120b9e2cd8	2	2026-01-02 01:30:00+00	1767317400000	t	team0	app0	tool1	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	4	2026-01-02 01:30:00+00	1767317400000	t	team0	app0	tool2	\N	\N	2026-01-02 01:30:08+00
23621423-f48b-d1d8-2c83-00120b9e2cd8	6	2026-01-02 01:30:00+00	1767317400000	t	team0	app0	tool3	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	2	2026-01-02 01:40:00+00	1767318000000	t	team1	app1	tool1	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	4	2026-01-02 01:40:00+00	1767318000000	t	team1	app1	tool2	\N	\N	2026-01-02 01:40:08+00
1903a1cc-3945-6c45-5720-fcf5ce530712	6	2026-01-02 01:40:00+00	1767318000000	t	team1	app1	tool3	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	8	2026-01-02 01:40:00+00	1767318000000	t	team1	app1	tool4	\N	\N	2026-01-02 01:40:16+00
26301f15-7945-fefa-0615-9d99b917c72e	2	2026-01-02 01:50:00+00	1767318600000	t	team2	app0	tool1	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	4	2026-01-02 01:50:00+00	1767318600000	t	team2	app0	tool2	\N	\N	2026-01-02 01:50:10+00
26301f15-7945-fefa-0615-9d99b917c72e	6	2026-01-02 01:50:00+00	1767318600000	t	team2	app0	tool3	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	8	2026-01-02 01:50:00+00	1767318600000	t	team2	app0	tool4	\N	\N	2026-01-02 01:50:16+00
26301f15-7945-fefa-0615-9d99b917c72e	10	2026-01-02 01:50:00+00	1767318600000	f	team2	app0	tool5	Error: broke	other	\N
\.

COPY public.kept_dify_runs (run_id, ts, finished_at, tenant, workflow, claimed, verified, version, cost, tokens, cancelled, waiting) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	2026-01-02 00:40:00	2026-01-02 00:40:20	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	t	\N	\N	\N	0	f	f
53df4857-3ea7-7141-2c78-e3a48bf0b437	2026-01-02 00:50:00	2026-01-02 00:50:22	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	f	\N	\N	\N	0	f	f
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	2026-01-02 01:00:00	2026-01-02 01:00:26	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	t	\N	\N	\N	0	f	f
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	2026-01-02 01:10:00	2026-01-02 01:10:30	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	t	\N	\N	\N	0	f	f
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	2026-01-02 01:20:00	2026-01-02 01:20:34	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	f	\N	\N	\N	0	f	f
23621423-f48b-d1d8-2c83-00120b9e2cd8	2026-01-02 01:30:00	2026-01-02 01:30:14	f14fdaa9-867d-a24b-5431-436473ac8fc6	85216d36-cc15-c03e-f4bb-e116e369f8f2	t	\N	\N	\N	0	f	f
1903a1cc-3945-6c45-5720-fcf5ce530712	2026-01-02 01:40:00	2026-01-02 01:40:18	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	t	\N	\N	\N	0	f	f
26301f15-7945-fefa-0615-9d99b917c72e	2026-01-02 01:50:00	2026-01-02 01:50:22	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	f	\N	\N	\N	0	f	f
\.

COPY public.kept_dify_steps (run_id, step, ts, ok, tenant, workflow, step_name, kind, error, failure_mode, index, call, cost, tokens, arguments) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	1549230	2026-01-02 00:40:04	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	tool1	tool	\N	\N	1	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	2910690	2026-01-02 00:40:08	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	tool2	tool	\N	\N	2	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	3546798	2026-01-02 00:40:12	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	tool3	tool	\N	\N	3	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	4086513	2026-01-02 00:40:16	f	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	tool4	tool	\N	\N	4	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	4086513	2026-01-02 00:40:18	f	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	tool4	tool	\N	\N	4	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	1549230	2026-01-02 00:50:04	t	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool1	tool	\N	\N	1	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	2910690	2026-01-02 00:50:08	f	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool2	tool	\N	\N	2	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	2910690	2026-01-02 00:50:10	t	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool2	tool	\N	\N	2	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	3546798	2026-01-02 00:50:12	t	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool3	tool	\N	\N	3	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	4086513	2026-01-02 00:50:16	f	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool4	tool	\N	\N	4	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	5864847	2026-01-02 00:50:20	t	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool5	tool	\N	\N	5	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	1549230	2026-01-02 01:00:04	t	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	tool1	tool	\N	\N	1	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	2910690	2026-01-02 01:00:08	t	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	tool2	tool	\N	\N	2	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	3546798	2026-01-02 01:00:12	t	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	tool3	tool	\N	\N	3	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	4086513	2026-01-02 01:00:16	t	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	tool4	tool	\N	\N	4	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	5864847	2026-01-02 01:00:20	f	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	tool5	tool	\N	\N	5	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	5864847	2026-01-02 01:00:22	t	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	tool5	tool	\N	\N	5	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	6534050	2026-01-02 01:00:24	t	f14fdaa9-867d-a24b-5431-436473ac8fc6	f92ea183-9dc1-6d73-96db-358365da7066	tool6	tool	\N	\N	6	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	1549230	2026-01-02 01:10:04	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool1	tool	\N	\N	1	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	2910690	2026-01-02 01:10:08	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool2	tool	\N	\N	2	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	3546798	2026-01-02 01:10:12	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool3	tool	\N	\N	3	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	4086513	2026-01-02 01:10:16	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool4	tool	\N	\N	4	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	5864847	2026-01-02 01:10:20	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool5	tool	\N	\N	5	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	6534050	2026-01-02 01:10:24	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool6	tool	\N	\N	6	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	7090972	2026-01-02 01:10:28	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool7	tool	\N	\N	7	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	1549230	2026-01-02 01:20:04	t	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	tool1	tool	\N	\N	1	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	2910690	2026-01-02 01:20:08	t	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	tool2	tool	\N	\N	2	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	3546798	2026-01-02 01:20:12	t	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	tool3	tool	\N	\N	3	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	4086513	2026-01-02 01:20:16	t	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	tool4	tool	\N	\N	4	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	5864847	2026-01-02 01:20:20	f	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	tool5	tool	\N	\N	5	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	6534050	2026-01-02 01:20:24	t	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	tool6	tool	\N	\N	6	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	7090972	2026-01-02 01:20:28	t	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	tool7	tool	\N	\N	7	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	8207980	2026-01-02 01:20:32	t	60962ab1-d5d1-1d47-9644-b34c182ea283	f92ea183-9dc1-6d73-96db-358365da7066	tool8	tool	\N	\N	8	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	1549230	2026-01-02 01:30:04	t	f14fdaa9-867d-a24b-5431-436473ac8fc6	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool1	tool	\N	\N	1	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	2910690	2026-01-02 01:30:08	t	f14fdaa9-867d-a24b-5431-436473ac8fc6	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool2	tool	\N	\N	2	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	3546798	2026-01-02 01:30:12	t	f14fdaa9-867d-a24b-5431-436473ac8fc6	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool3	tool	\N	\N	3	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	1549230	2026-01-02 01:40:04	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	tool1	tool	\N	\N	1	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	2910690	2026-01-02 01:40:08	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	tool2	tool	\N	\N	2	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	3546798	2026-01-02 01:40:12	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	tool3	tool	\N	\N	3	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	4086513	2026-01-02 01:40:16	t	2d5b2b3d-2454-b24e-20ed-42c6b6557465	f92ea183-9dc1-6d73-96db-358365da7066	tool4	tool	\N	\N	4	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	1549230	2026-01-02 01:50:04	t	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool1	tool	\N	\N	1	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	2910690	2026-01-02 01:50:08	f	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool2	tool	\N	\N	2	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	2910690	2026-01-02 01:50:10	t	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool2	tool	\N	\N	2	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	3546798	2026-01-02 01:50:12	t	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool3	tool	\N	\N	3	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	4086513	2026-01-02 01:50:16	t	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool4	tool	\N	\N	4	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	5864847	2026-01-02 01:50:20	f	60962ab1-d5d1-1d47-9644-b34c182ea283	85216d36-cc15-c03e-f4bb-e116e369f8f2	tool5	tool	\N	\N	5	\N	\N	\N	\N
\.

COPY public.kept_litellm_requests (request_id, ts, tenant, actor, status, ok, model, cost, tokens, error) FROM stdin;
1/1/0	2026-01-02 00:40:04	team1	\N	200	t	\N	0	0	\N
1/2/0	2026-01-02 00:40:08	team1	\N	200	t	\N	0	0	\N
1/3/0	2026-01-02 00:40:12	team1	\N	200	t	\N	0	0	\N
1/4/0	2026-01-02 00:40:16	team1	\N	429	f	\N	0	0	\N
1/4/1	2026-01-02 00:40:18	team1	\N	\N	f	\N	0	0	\N
2/1/0	2026-01-02 00:50:04	team2	\N	200	t	\N	0	0	\N
2/2/0	2026-01-02 00:50:08	team2	\N	429	f	\N	0	0	\N
2/2/1	2026-01-02 00:50:10	team2	\N	200	t	\N	0	0	\N
2/3/0	2026-01-02 00:50:12	team2	\N	200	t	\N	0	0	\N
2/4/0	2026-01-02 00:50:16	team2	\N	\N	f	\N	0	0	\N
2/5/0	2026-01-02 00:50:20	team2	\N	200	t	\N	0	0	\N
3/1/0	2026-01-02 01:00:04	team0	\N	200	t	\N	0	0	\N
3/2/0	2026-01-02 01:00:08	team0	\N	200	t	\N	0	0	\N
3/3/0	2026-01-02 01:00:12	team0	\N	200	t	\N	0	0	\N
3/4/0	2026-01-02 01:00:16	team0	\N	200	t	\N	0	0	\N
3/5/0	2026-01-02 01:00:20	team0	\N	429	f	\N	0	0	\N
3/5/1	2026-01-02 01:00:22	team0	\N	200	t	\N	0	0	\N
3/6/0	2026-01-02 01:00:24	team0	\N	200	t	\N	0	0	\N
4/1/0	2026-01-02 01:10:04	team1	\N	200	t	\N	0	0	\N
4/2/0	2026-01-02 01:10:08	team1	\N	200	t	\N	0	0	\N
4/3/0	2026-01-02 01:10:12	team1	\N	200	t	\N	0	0	\N
4/4/0	2026-01-02 01:10:16	team1	\N	200	t	\N	0	0	\N
4/5/0	2026-01-02 01:10:20	team1	\N	200	t	\N	0	0	\N
4/6/0	2026-01-02 01:10:24	team1	\N	200	t	\N	0	0	\N
4/7/0	2026-01-02 01:10:28	team1	\N	200	t	\N	0	0	\N
5/1/0	2026-01-02 01:20:04	team2	\N	200	t	\N	0	0	\N
5/2/0	2026-01-02 01:20:08	team2	\N	200	t	\N	0	0	\N
5/3/0	2026-01-02 01:20:12	team2	\N	200	t	\N	0	0	\N
5/4/0	2026-01-02 01:20:16	team2	\N	200	t	\N	0	0	\N
5/5/0	2026-01-02 01:20:20	team2	\N	\N	f	\N	0	0	\N
5/6/0	2026-01-02 01:20:24	team2	\N	200	t	\N	0	0	\N
5/7/0	2026-01-02 01:20:28	team2	\N	200	t	\N	0	0	\N
5/8/0	2026-01-02 01:20:32	team2	\N	200	t	\N	0	0	\N
6/1/0	2026-01-02 01:30:04	team0	\N	200	t	\N	0	0	\N
6/2/0	2026-01-02 01:30:08	team0	\N	200	t	\N	0	0	\N
6/3/0	2026-01-02 01:30:12	team0	\N	200	t	\N	0	0	\N
7/1/0	2026-01-02 01:40:04	team1	\N	200	t	\N	0	0	\N
7/2/0	2026-01-02 01:40:08	team1	\N	200	t	\N	0	0	\N
7/3/0	2026-01-02 01:40:12	team1	\N	200	t	\N	0	0	\N
7/4/0	2026-01-02 01:40:16	team1	\N	200	t	\N	0	0	\N
8/1/0	2026-01-02 01:50:04	team2	\N	200	t	\N	0	0	\N
8/2/0	2026-01-02 01:50:08	team2	\N	429	f	\N	0	0	\N
8/2/1	2026-01-02 01:50:10	team2	\N	200	t	\N	0	0	\N
8/3/0	2026-01-02 01:50:12	team2	\N	200	t	\N	0	0	\N
8/4/0	2026-01-02 01:50:16	team2	\N	200	t	\N	0	0	\N
8/5/0	2026-01-02 01:50:20	team2	\N	\N	f	\N	0	0	\N
\.

COPY public.kept_mastra_runs (run_id, ts, finished_at, updated_at, tenant, workflow, model, claimed, verified, score, version, task, tokens, cancelled, waiting) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	2026-01-02 00:40:00	2026-01-02 00:40:20	2026-01-02 05:40:18	team1	app1	\N	t	t	1	\N	\N	\N	f	f
53df4857-3ea7-7141-2c78-e3a48bf0b437	2026-01-02 00:50:00	2026-01-02 00:50:22	2026-01-02 05:50:20	team2	app0	\N	f	t	1	\N	\N	\N	f	f
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	2026-01-02 01:00:00	2026-01-02 01:00:26	2026-01-02 06:00:24	team0	app1	\N	t	t	1	\N	\N	\N	f	f
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	2026-01-02 01:10:00	2026-01-02 01:10:30	2026-01-02 06:10:28	team1	app0	\N	t	f	0	\N	\N	\N	f	f
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	2026-01-02 01:20:00	2026-01-02 01:20:34	2026-01-02 06:20:32	team2	app1	\N	f	t	1	\N	\N	\N	f	f
23621423-f48b-d1d8-2c83-00120b9e2cd8	2026-01-02 01:30:00	2026-01-02 01:30:14	2026-01-02 06:30:12	team0	app0	\N	t	t	1	\N	\N	\N	f	f
1903a1cc-3945-6c45-5720-fcf5ce530712	2026-01-02 01:40:00	2026-01-02 01:40:18	\N	team1	app1	\N	t	\N	\N	\N	\N	\N	f	f
26301f15-7945-fefa-0615-9d99b917c72e	2026-01-02 01:50:00	2026-01-02 01:50:22	2026-01-02 06:50:20	team2	app0	\N	f	t	1	\N	\N	\N	f	f
\.

COPY public.kept_mastra_steps (run_id, step_id, ts, ok, tenant, workflow, model, step_name, kind, error, failure_mode, call, tokens, arguments) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	f6188d1b1ad2d35b	2026-01-02 00:40:04	t	team1	app1	\N	tool1	tool_call	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	9d047ee6383a11f0	2026-01-02 00:40:08	t	team1	app1	\N	tool2	tool_call	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0029508da505d84b	2026-01-02 00:40:12	t	team1	app1	\N	tool3	tool_call	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0f01e22c7430e2cb	2026-01-02 00:40:16	f	team1	app1	\N	tool4	tool_call	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0a02653f3cf04524	2026-01-02 00:40:18	f	team1	app1	\N	tool4	tool_call	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	14eddb03a1c836c6	2026-01-02 00:50:04	t	team2	app0	\N	tool1	tool_call	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	9c66781e4e6777c9	2026-01-02 00:50:08	f	team2	app0	\N	tool2	tool_call	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	0eb3b023a9721386	2026-01-02 00:50:10	t	team2	app0	\N	tool2	tool_call	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	1d3c803652f368c8	2026-01-02 00:50:12	t	team2	app0	\N	tool3	tool_call	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	ceda1f6d2f03b4e3	2026-01-02 00:50:16	f	team2	app0	\N	tool4	tool_call	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	c6cac97a88ec1051	2026-01-02 00:50:20	t	team2	app0	\N	tool5	tool_call	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	22480b44900fbcb4	2026-01-02 01:00:04	t	team0	app1	\N	tool1	tool_call	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	420a7901f871b279	2026-01-02 01:00:08	t	team0	app1	\N	tool2	tool_call	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	6fe1a2d367ca1c6a	2026-01-02 01:00:12	t	team0	app1	\N	tool3	tool_call	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	8fcc4593c9506432	2026-01-02 01:00:16	t	team0	app1	\N	tool4	tool_call	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	882a4a362c1e962d	2026-01-02 01:00:20	f	team0	app1	\N	tool5	tool_call	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	50ac38aec11d8711	2026-01-02 01:00:22	t	team0	app1	\N	tool5	tool_call	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	ff5e6e2c3a3fd41a	2026-01-02 01:00:24	t	team0	app1	\N	tool6	tool_call	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	a2d1197f5251ecd9	2026-01-02 01:10:04	t	team1	app0	\N	tool1	tool_call	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	1a69fb00f666a0be	2026-01-02 01:10:08	t	team1	app0	\N	tool2	tool_call	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	fb9ff6dd96c9f7ce	2026-01-02 01:10:12	t	team1	app0	\N	tool3	tool_call	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	a4c19a21b4a57244	2026-01-02 01:10:16	t	team1	app0	\N	tool4	tool_call	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	15486a343ab18008	2026-01-02 01:10:20	t	team1	app0	\N	tool5	tool_call	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	6416a595bb872c7e	2026-01-02 01:10:24	t	team1	app0	\N	tool6	tool_call	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	bd5cbcc2505ab298	2026-01-02 01:10:28	t	team1	app0	\N	tool7	tool_call	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	983912b95b81b87e	2026-01-02 01:20:04	t	team2	app1	\N	tool1	tool_call	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	87dcb7b8b6e56658	2026-01-02 01:20:08	t	team2	app1	\N	tool2	tool_call	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	402f2ec6902a0da0	2026-01-02 01:20:12	t	team2	app1	\N	tool3	tool_call	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	75c3c90631fb6f0f	2026-01-02 01:20:16	t	team2	app1	\N	tool4	tool_call	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	4985d1b5316560cf	2026-01-02 01:20:20	f	team2	app1	\N	tool5	tool_call	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	fa591db494b978c9	2026-01-02 01:20:24	t	team2	app1	\N	tool6	tool_call	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	029a1b8e612c1deb	2026-01-02 01:20:28	t	team2	app1	\N	tool7	tool_call	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	a33e98e3a4ae5d9c	2026-01-02 01:20:32	t	team2	app1	\N	tool8	tool_call	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	06cc5d1d179d882e	2026-01-02 01:30:04	t	team0	app0	\N	tool1	tool_call	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	e3cc6c75263e08b3	2026-01-02 01:30:08	t	team0	app0	\N	tool2	tool_call	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	ef60d0b249a2fcef	2026-01-02 01:30:12	t	team0	app0	\N	tool3	tool_call	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	c8007c5eb9ebb85c	2026-01-02 01:40:04	t	team1	app1	\N	tool1	tool_call	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	627340ec37190196	2026-01-02 01:40:08	t	team1	app1	\N	tool2	tool_call	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	80bd661632626c9d	2026-01-02 01:40:12	t	team1	app1	\N	tool3	tool_call	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	aade480a0da9447a	2026-01-02 01:40:16	t	team1	app1	\N	tool4	tool_call	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	d33bad7ddc40a5ab	2026-01-02 01:50:04	t	team2	app0	\N	tool1	tool_call	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	313c22a8079bd594	2026-01-02 01:50:08	f	team2	app0	\N	tool2	tool_call	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	38335b16e59ee1e8	2026-01-02 01:50:10	t	team2	app0	\N	tool2	tool_call	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	96f457c79f3616b2	2026-01-02 01:50:12	t	team2	app0	\N	tool3	tool_call	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	074f47895283bb07	2026-01-02 01:50:16	t	team2	app0	\N	tool4	tool_call	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	0cde6d070e24374a	2026-01-02 01:50:20	f	team2	app0	\N	tool5	tool_call	\N	\N	\N	\N	\N
\.

COPY public.kept_mlflow_runs (run_id, ts, ts_ms, finished_at, updated_at_ms, tenant, workflow, model, claimed, verified, label, score, version, task, cost, tokens, cancelled, waiting) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	2026-01-02 00:40:00+00	1767314400000	2026-01-02 00:40:20+00	1767332418000	team1	app1	\N	t	t	yes	\N	\N	\N	\N	\N	f	f
53df4857-3ea7-7141-2c78-e3a48bf0b437	2026-01-02 00:50:00+00	1767315000000	2026-01-02 00:50:22+00	1767333020000	team2	app0	\N	f	t	1	1	\N	\N	\N	\N	f	f
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	2026-01-02 01:00:00+00	1767315600000	2026-01-02 01:00:26+00	1767333624000	team0	app1	\N	t	t	true	\N	\N	\N	\N	\N	f	f
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	2026-01-02 01:10:00+00	1767316200000	2026-01-02 01:10:30+00	1767334228000	team1	app0	\N	t	f	no	\N	\N	\N	\N	\N	f	f
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	2026-01-02 01:20:00+00	1767316800000	2026-01-02 01:20:34+00	1767334832000	team2	app1	\N	f	t	1	1	\N	\N	\N	\N	f	f
23621423-f48b-d1d8-2c83-00120b9e2cd8	2026-01-02 01:30:00+00	1767317400000	2026-01-02 01:30:14+00	1767335412000	team0	app0	\N	t	t	true	\N	\N	\N	\N	\N	f	f
1903a1cc-3945-6c45-5720-fcf5ce530712	2026-01-02 01:40:00+00	1767318000000	2026-01-02 01:40:18+00	\N	team1	app1	\N	t	\N	\N	\N	\N	\N	\N	\N	f	f
26301f15-7945-fefa-0615-9d99b917c72e	2026-01-02 01:50:00+00	1767318600000	2026-01-02 01:50:22+00	1767336620000	team2	app0	\N	f	t	1	1	\N	\N	\N	\N	f	f
\.

COPY public.kept_mlflow_steps (run_id, step_id, ts, ts_ns, ok, tenant, workflow, model, step_name, kind, error, failure_mode, call, cost, tokens, arguments) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	f6188d1b1ad2d35b	2026-01-02 00:40:04+00	1767314404000000000	t	team1	app1	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	9d047ee6383a11f0	2026-01-02 00:40:08+00	1767314408000000000	t	team1	app1	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0029508da505d84b	2026-01-02 00:40:12+00	1767314412000000000	t	team1	app1	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0f01e22c7430e2cb	2026-01-02 00:40:16+00	1767314416000000000	f	team1	app1	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0a02653f3cf04524	2026-01-02 00:40:18+00	1767314418000000000	f	team1	app1	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	14eddb03a1c836c6	2026-01-02 00:50:04+00	1767315004000000000	t	team2	app0	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	9c66781e4e6777c9	2026-01-02 00:50:08+00	1767315008000000000	f	team2	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	0eb3b023a9721386	2026-01-02 00:50:10+00	1767315010000000000	t	team2	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	1d3c803652f368c8	2026-01-02 00:50:12+00	1767315012000000000	t	team2	app0	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	ceda1f6d2f03b4e3	2026-01-02 00:50:16+00	1767315016000000000	f	team2	app0	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	c6cac97a88ec1051	2026-01-02 00:50:20+00	1767315020000000000	t	team2	app0	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	22480b44900fbcb4	2026-01-02 01:00:04+00	1767315604000000000	t	team0	app1	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	420a7901f871b279	2026-01-02 01:00:08+00	1767315608000000000	t	team0	app1	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	6fe1a2d367ca1c6a	2026-01-02 01:00:12+00	1767315612000000000	t	team0	app1	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	8fcc4593c9506432	2026-01-02 01:00:16+00	1767315616000000000	t	team0	app1	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	882a4a362c1e962d	2026-01-02 01:00:20+00	1767315620000000000	f	team0	app1	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	50ac38aec11d8711	2026-01-02 01:00:22+00	1767315622000000000	t	team0	app1	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	ff5e6e2c3a3fd41a	2026-01-02 01:00:24+00	1767315624000000000	t	team0	app1	\N	tool6	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	a2d1197f5251ecd9	2026-01-02 01:10:04+00	1767316204000000000	t	team1	app0	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	1a69fb00f666a0be	2026-01-02 01:10:08+00	1767316208000000000	t	team1	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	fb9ff6dd96c9f7ce	2026-01-02 01:10:12+00	1767316212000000000	t	team1	app0	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	a4c19a21b4a57244	2026-01-02 01:10:16+00	1767316216000000000	t	team1	app0	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	15486a343ab18008	2026-01-02 01:10:20+00	1767316220000000000	t	team1	app0	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	6416a595bb872c7e	2026-01-02 01:10:24+00	1767316224000000000	t	team1	app0	\N	tool6	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	bd5cbcc2505ab298	2026-01-02 01:10:28+00	1767316228000000000	t	team1	app0	\N	tool7	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	983912b95b81b87e	2026-01-02 01:20:04+00	1767316804000000000	t	team2	app1	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	87dcb7b8b6e56658	2026-01-02 01:20:08+00	1767316808000000000	t	team2	app1	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	402f2ec6902a0da0	2026-01-02 01:20:12+00	1767316812000000000	t	team2	app1	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	75c3c90631fb6f0f	2026-01-02 01:20:16+00	1767316816000000000	t	team2	app1	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	4985d1b5316560cf	2026-01-02 01:20:20+00	1767316820000000000	f	team2	app1	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	fa591db494b978c9	2026-01-02 01:20:24+00	1767316824000000000	t	team2	app1	\N	tool6	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	029a1b8e612c1deb	2026-01-02 01:20:28+00	1767316828000000000	t	team2	app1	\N	tool7	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	a33e98e3a4ae5d9c	2026-01-02 01:20:32+00	1767316832000000000	t	team2	app1	\N	tool8	TOOL	\N	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	06cc5d1d179d882e	2026-01-02 01:30:04+00	1767317404000000000	t	team0	app0	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	e3cc6c75263e08b3	2026-01-02 01:30:08+00	1767317408000000000	t	team0	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	ef60d0b249a2fcef	2026-01-02 01:30:12+00	1767317412000000000	t	team0	app0	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	c8007c5eb9ebb85c	2026-01-02 01:40:04+00	1767318004000000000	t	team1	app1	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	627340ec37190196	2026-01-02 01:40:08+00	1767318008000000000	t	team1	app1	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	80bd661632626c9d	2026-01-02 01:40:12+00	1767318012000000000	t	team1	app1	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	aade480a0da9447a	2026-01-02 01:40:16+00	1767318016000000000	t	team1	app1	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	d33bad7ddc40a5ab	2026-01-02 01:50:04+00	1767318604000000000	t	team2	app0	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	313c22a8079bd594	2026-01-02 01:50:08+00	1767318608000000000	f	team2	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	38335b16e59ee1e8	2026-01-02 01:50:10+00	1767318610000000000	t	team2	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	96f457c79f3616b2	2026-01-02 01:50:12+00	1767318612000000000	t	team2	app0	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	074f47895283bb07	2026-01-02 01:50:16+00	1767318616000000000	t	team2	app0	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	0cde6d070e24374a	2026-01-02 01:50:20+00	1767318620000000000	f	team2	app0	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
\.

COPY public.kept_phoenix_runs (run_id, ts, finished_at, updated_at, tenant, workflow, model, claimed, verified, label, score, cost, tokens, cancelled, waiting) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	2026-01-02 00:40:00+00	2026-01-02 00:40:20+00	2026-01-02 05:40:18+00	team1	app1	\N	t	t	\N	0	\N	\N	f	f
53df4857-3ea7-7141-2c78-e3a48bf0b437	2026-01-02 00:50:00+00	2026-01-02 00:50:22+00	2026-01-02 05:50:20+00	team2	app0	\N	f	t	incorrect	\N	\N	\N	f	f
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	2026-01-02 01:00:00+00	2026-01-02 01:00:26+00	2026-01-02 06:00:24+00	team0	app1	\N	t	t	\N	0	\N	\N	f	f
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	2026-01-02 01:10:00+00	2026-01-02 01:10:30+00	2026-01-02 06:10:28+00	team1	app0	\N	t	f	correct	\N	\N	\N	f	f
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	2026-01-02 01:20:00+00	2026-01-02 01:20:34+00	2026-01-02 06:20:32+00	team2	app1	\N	f	t	\N	0	\N	\N	f	f
23621423-f48b-d1d8-2c83-00120b9e2cd8	2026-01-02 01:30:00+00	2026-01-02 01:30:14+00	2026-01-02 06:30:12+00	team0	app0	\N	t	t	incorrect	\N	\N	\N	f	f
1903a1cc-3945-6c45-5720-fcf5ce530712	2026-01-02 01:40:00+00	2026-01-02 01:40:18+00	\N	team1	app1	\N	t	\N	\N	\N	\N	\N	f	f
26301f15-7945-fefa-0615-9d99b917c72e	2026-01-02 01:50:00+00	2026-01-02 01:50:22+00	2026-01-02 06:50:20+00	team2	app0	\N	f	t	incorrect	\N	\N	\N	f	f
\.

COPY public.kept_phoenix_steps (run_id, step_id, ts, ok, workflow, model, step_name, kind, error, failure_mode, call, cost, tokens, arguments) FROM stdin;
b7f86a38-be91-c3c1-64ae-ba52940975e8	f6188d1b1ad2d35b	2026-01-02 00:40:04+00	t	app1	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	9d047ee6383a11f0	2026-01-02 00:40:08+00	t	app1	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0029508da505d84b	2026-01-02 00:40:12+00	t	app1	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0f01e22c7430e2cb	2026-01-02 00:40:16+00	f	app1	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
b7f86a38-be91-c3c1-64ae-ba52940975e8	0a02653f3cf04524	2026-01-02 00:40:18+00	f	app1	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	14eddb03a1c836c6	2026-01-02 00:50:04+00	t	app0	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	9c66781e4e6777c9	2026-01-02 00:50:08+00	f	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	0eb3b023a9721386	2026-01-02 00:50:10+00	t	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	1d3c803652f368c8	2026-01-02 00:50:12+00	t	app0	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	ceda1f6d2f03b4e3	2026-01-02 00:50:16+00	f	app0	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
53df4857-3ea7-7141-2c78-e3a48bf0b437	c6cac97a88ec1051	2026-01-02 00:50:20+00	t	app0	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	22480b44900fbcb4	2026-01-02 01:00:04+00	t	app1	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	420a7901f871b279	2026-01-02 01:00:08+00	t	app1	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	6fe1a2d367ca1c6a	2026-01-02 01:00:12+00	t	app1	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	8fcc4593c9506432	2026-01-02 01:00:16+00	t	app1	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	882a4a362c1e962d	2026-01-02 01:00:20+00	f	app1	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	50ac38aec11d8711	2026-01-02 01:00:22+00	t	app1	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
b33622e4-8beb-cdb0-0b37-a0498b39e8f9	ff5e6e2c3a3fd41a	2026-01-02 01:00:24+00	t	app1	\N	tool6	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	a2d1197f5251ecd9	2026-01-02 01:10:04+00	t	app0	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	1a69fb00f666a0be	2026-01-02 01:10:08+00	t	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	fb9ff6dd96c9f7ce	2026-01-02 01:10:12+00	t	app0	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	a4c19a21b4a57244	2026-01-02 01:10:16+00	t	app0	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	15486a343ab18008	2026-01-02 01:10:20+00	t	app0	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	6416a595bb872c7e	2026-01-02 01:10:24+00	t	app0	\N	tool6	TOOL	\N	\N	\N	\N	\N	\N
0efc63d8-9b2a-95c1-5569-97d0cbf0db1a	bd5cbcc2505ab298	2026-01-02 01:10:28+00	t	app0	\N	tool7	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	983912b95b81b87e	2026-01-02 01:20:04+00	t	app1	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	87dcb7b8b6e56658	2026-01-02 01:20:08+00	t	app1	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	402f2ec6902a0da0	2026-01-02 01:20:12+00	t	app1	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	75c3c90631fb6f0f	2026-01-02 01:20:16+00	t	app1	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	4985d1b5316560cf	2026-01-02 01:20:20+00	f	app1	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	fa591db494b978c9	2026-01-02 01:20:24+00	t	app1	\N	tool6	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	029a1b8e612c1deb	2026-01-02 01:20:28+00	t	app1	\N	tool7	TOOL	\N	\N	\N	\N	\N	\N
c8f8a45b-555e-241b-a007-6bf3ec9a5a7f	a33e98e3a4ae5d9c	2026-01-02 01:20:32+00	t	app1	\N	tool8	TOOL	\N	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	06cc5d1d179d882e	2026-01-02 01:30:04+00	t	app0	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	e3cc6c75263e08b3	2026-01-02 01:30:08+00	t	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
23621423-f48b-d1d8-2c83-00120b9e2cd8	ef60d0b249a2fcef	2026-01-02 01:30:12+00	t	app0	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	c8007c5eb9ebb85c	2026-01-02 01:40:04+00	t	app1	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	627340ec37190196	2026-01-02 01:40:08+00	t	app1	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	80bd661632626c9d	2026-01-02 01:40:12+00	t	app1	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
1903a1cc-3945-6c45-5720-fcf5ce530712	aade480a0da9447a	2026-01-02 01:40:16+00	t	app1	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	d33bad7ddc40a5ab	2026-01-02 01:50:04+00	t	app0	\N	tool1	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	313c22a8079bd594	2026-01-02 01:50:08+00	f	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	38335b16e59ee1e8	2026-01-02 01:50:10+00	t	app0	\N	tool2	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	96f457c79f3616b2	2026-01-02 01:50:12+00	t	app0	\N	tool3	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	074f47895283bb07	2026-01-02 01:50:16+00	t	app0	\N	tool4	TOOL	\N	\N	\N	\N	\N	\N
26301f15-7945-fefa-0615-9d99b917c72e	0cde6d070e24374a	2026-01-02 01:50:20+00	f	app0	\N	tool5	TOOL	\N	\N	\N	\N	\N	\N
\.

COPY public.kept_phoenix_trials (experiment_id, task_id, trial, success, label, score, error) FROM stdin;
\.

COPY public.kept_summaries (source, summary) FROM stdin;
dbos	v1 runs=8 steps=42 failed=4 retried=0 unknown=0 incomplete=0 shapes=[0/3 0/4 1/4x 1/5 1/5x 0/6 0/7 1/8] reached=[8*3 7 5 3 2 1] failed_at=[0*3 2*2 0*3] at_risk=[8*3 7 4 2 1 0] first_failures=[0*3 2*2 0*3] after_pass=[4 4 16] after_failure=[0 0 0] burst_pairs=0
dify	v1 runs=8 steps=42 failed=4 retried=3 unknown=0 incomplete=0 shapes=[0/3 0/4 1/4x 1/5 1/5x 0/6 0/7 1/8] reached=[8*3 7 5 3 2 1] failed_at=[0*3 2*2 0*3] at_risk=[8*3 7 4 2 1 0] first_failures=[0*3 2*2 0*3] after_pass=[4 4 16] after_failure=[0 0 0] burst_pairs=0
mastra	v1 runs=8 steps=46 failed=8 retried=0 unknown=0 incomplete=0 shapes=[0/3+ 0/4 2/5x+ 2/6+ 2/6x+ 0/7- 1/7+ 1/8+] reached=[8*3 7 6 5 3 1] failed_at=[0 2 0 1 4 1 0*2] at_risk=[8*2 6 5 3 1*2 0] first_failures=[0 2 0 1 2 0*3] after_pass=[7 11 28] after_failure=[1 1 1] burst_pairs=0
mlflow	v1 runs=8 steps=46 failed=8 retried=0 unknown=0 incomplete=0 shapes=[0/3+ 0/4 2/5x+ 2/6+ 2/6x+ 0/7- 1/7+ 1/8+] reached=[8*3 7 6 5 3 1] failed_at=[0 2 0 1 4 1 0*2] at_risk=[8*2 6 5 3 1*2 0] first_failures=[0 2 0 1 2 0*3] after_pass=[7 11 28] after_failure=[1 1 1] burst_pairs=0
phoenix	v1 runs=8 steps=46 failed=8 retried=0 unknown=0 incomplete=0 shapes=[0/3+ 0/4 2/5x+ 2/6+ 2/6x+ 0/7- 1/7+ 1/8+] reached=[8*3 7 6 5 3 1] failed_at=[0 2 0 1 4 1 0*2] at_risk=[8*2 6 5 3 1*2 0] first_failures=[0 2 0 1 2 0*3] after_pass=[7 11 28] after_failure=[1 1 1] burst_pairs=0
\.

SELECT pg_catalog.setval('agentrel._alert_ids', 1, false);

SELECT pg_catalog.setval('phoenix.spans_id_seq', 70, true);

ALTER TABLE ONLY dbos.operation_outputs
    ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);

ALTER TABLE ONLY dbos.workflow_status
    ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);

ALTER TABLE ONLY dify.workflow_runs
    ADD CONSTRAINT workflow_runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY litellm."LiteLLM_SpendLogs"
    ADD CONSTRAINT "LiteLLM_SpendLogs_pkey" PRIMARY KEY (request_id);

ALTER TABLE ONLY mastra.mastra_ai_spans
    ADD CONSTRAINT mastra_ai_spans_pkey PRIMARY KEY ("traceId", "spanId");

ALTER TABLE ONLY mastra.mastra_scorers
    ADD CONSTRAINT mastra_scorers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY mlflow.assessments
    ADD CONSTRAINT assessments_pkey PRIMARY KEY (assessment_id);

ALTER TABLE ONLY mlflow.experiments
    ADD CONSTRAINT experiments_pkey PRIMARY KEY (experiment_id);

ALTER TABLE ONLY mlflow.span_metrics
    ADD CONSTRAINT span_metrics_pkey PRIMARY KEY (trace_id, span_id, key);

ALTER TABLE ONLY mlflow.spans
    ADD CONSTRAINT spans_pkey PRIMARY KEY (trace_id, span_id);

ALTER TABLE ONLY mlflow.trace_info
    ADD CONSTRAINT trace_info_pkey PRIMARY KEY (request_id);

ALTER TABLE ONLY mlflow.trace_metrics
    ADD CONSTRAINT trace_metrics_pkey PRIMARY KEY (request_id, key);

ALTER TABLE ONLY mlflow.trace_request_metadata
    ADD CONSTRAINT trace_request_metadata_pkey PRIMARY KEY (request_id, key);

ALTER TABLE ONLY mlflow.trace_tags
    ADD CONSTRAINT trace_tags_pkey PRIMARY KEY (request_id, key);

ALTER TABLE ONLY phoenix.experiment_run_annotations
    ADD CONSTRAINT experiment_run_annotations_experiment_run_id_name_key UNIQUE (experiment_run_id, name);

ALTER TABLE ONLY phoenix.experiment_runs
    ADD CONSTRAINT experiment_runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY phoenix.projects
    ADD CONSTRAINT projects_name_key UNIQUE (name);

ALTER TABLE ONLY phoenix.projects
    ADD CONSTRAINT projects_pkey PRIMARY KEY (id);

ALTER TABLE ONLY phoenix.span_annotations
    ADD CONSTRAINT span_annotations_name_span_rowid_identifier_key UNIQUE (name, span_rowid, identifier);

ALTER TABLE ONLY phoenix.spans
    ADD CONSTRAINT spans_pkey PRIMARY KEY (id);

ALTER TABLE ONLY phoenix.trace_annotations
    ADD CONSTRAINT trace_annotations_name_trace_rowid_identifier_key UNIQUE (name, trace_rowid, identifier);

ALTER TABLE ONLY phoenix.traces
    ADD CONSTRAINT traces_pkey PRIMARY KEY (id);

ALTER TABLE ONLY phoenix.traces
    ADD CONSTRAINT traces_trace_id_key UNIQUE (trace_id);

CREATE INDEX workflow_status_created_at_idx ON dbos.workflow_status USING btree (created_at);

CREATE INDEX workflow_node_executions_workflow_run_id_idx ON dify.workflow_node_executions USING btree (workflow_run_id);

CREATE INDEX workflow_runs_created_at_id_idx ON dify.workflow_runs USING btree (created_at, id);

CREATE INDEX "LiteLLM_SpendLogs_startTime_idx" ON litellm."LiteLLM_SpendLogs" USING btree ("startTime");

CREATE INDEX "mastra_ai_spans_parentSpanId_startedAt_idx" ON mastra.mastra_ai_spans USING btree ("parentSpanId", "startedAt" DESC);

CREATE INDEX "mastra_ai_spans_spanType_startedAt_idx" ON mastra.mastra_ai_spans USING btree ("spanType", "startedAt" DESC);

CREATE INDEX "mastra_ai_spans_startedAt_idx" ON mastra.mastra_ai_spans USING btree ("startedAt" DESC) WHERE ("parentSpanId" IS NULL);

CREATE INDEX "mastra_scorers_traceId_spanId_createdAt_idx" ON mastra.mastra_scorers USING btree ("traceId", "spanId", "createdAt" DESC);

CREATE INDEX assessments_assessment_type_idx ON mlflow.assessments USING btree (assessment_type);

CREATE INDEX assessments_last_updated_timestamp_idx ON mlflow.assessments USING btree (last_updated_timestamp);

CREATE INDEX assessments_trace_id_idx ON mlflow.assessments USING btree (trace_id);

CREATE INDEX trace_info_experiment_id_timestamp_ms_idx ON mlflow.trace_info USING btree (experiment_id, timestamp_ms);

CREATE INDEX span_annotations_span_rowid_idx ON phoenix.span_annotations USING btree (span_rowid);

CREATE INDEX span_costs_span_rowid_idx ON phoenix.span_costs USING btree (span_rowid);

CREATE INDEX spans_parent_id_idx ON phoenix.spans USING btree (parent_id);

CREATE INDEX spans_span_id_idx ON phoenix.spans USING btree (span_id);

CREATE INDEX spans_start_time_idx ON phoenix.spans USING btree (start_time);

CREATE INDEX spans_trace_rowid_idx ON phoenix.spans USING btree (trace_rowid);

CREATE INDEX trace_annotations_trace_rowid_idx ON phoenix.trace_annotations USING btree (trace_rowid);

CREATE INDEX traces_project_rowid_start_time_idx ON phoenix.traces USING btree (project_rowid, start_time DESC);

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._signals TO compat_admin;

GRANT ALL ON SEQUENCE agentrel._alert_ids TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._alerts TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._watches TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._settled_watches TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._sources TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._incidents TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._mutes TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._incident_states TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._changed_hours TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._run_records TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._rates_by_minute TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._progress TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._muted_tenants TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._renames TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._readers TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._live_readers TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._own_grants TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._own_tenants TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._reader TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._tenants TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._own_sources TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._runs_daily TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.runs_daily TO compat_admin;
GRANT SELECT ON TABLE agentrel.runs_daily TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.sources TO compat_admin;
GRANT SELECT ON TABLE agentrel.sources TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._runs_hourly TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._vitals_of_all TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._human_minutes TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._forgotten TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._policies TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._forgotten_runs TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._request_seconds TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._baselines TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._policies_in_force TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._refusals TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._labels TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.labels TO compat_admin;
GRANT SELECT ON TABLE agentrel.labels TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._own_names TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._readable_sources TO compat_admin;
GRANT SELECT ON TABLE agentrel._readable_sources TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.budgets TO compat_admin;
GRANT SELECT ON TABLE agentrel.budgets TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.policies TO compat_admin;
GRANT SELECT ON TABLE agentrel.policies TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.tenants TO compat_admin;
GRANT SELECT ON TABLE agentrel.tenants TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.runs_hourly TO compat_admin;
GRANT SELECT ON TABLE agentrel.runs_hourly TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._muted_alerts TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._own_alerts TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.alerts TO compat_admin;
GRANT SELECT ON TABLE agentrel.alerts TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._clocks TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._skipped_rows TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._source_notes TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.health TO compat_admin;
GRANT SELECT ON TABLE agentrel.health TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._activity TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._arrivals TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._fingerprints TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._rates_daily TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._rates_hourly TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._reports_daily TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._reports_hourly TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._versions_daily TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._versions_hourly TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._watch_restarts TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel._watch_states TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.alert_status TO compat_admin;
GRANT SELECT ON TABLE agentrel.alert_status TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.failure_patterns TO compat_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.mutes TO compat_admin;
GRANT SELECT ON TABLE agentrel.mutes TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.pager TO compat_admin;
GRANT SELECT ON TABLE agentrel.pager TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.profiles_daily TO compat_admin;
GRANT SELECT ON TABLE agentrel.profiles_daily TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.profiles_hourly TO compat_admin;
GRANT SELECT ON TABLE agentrel.profiles_hourly TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.reliability_daily TO compat_admin;
GRANT SELECT ON TABLE agentrel.reliability_daily TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.reliability_hourly TO compat_admin;
GRANT SELECT ON TABLE agentrel.reliability_hourly TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.request_rates TO compat_admin;
GRANT SELECT ON TABLE agentrel.request_rates TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.request_rates_daily TO compat_admin;
GRANT SELECT ON TABLE agentrel.request_rates_daily TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.request_rates_hourly TO compat_admin;
GRANT SELECT ON TABLE agentrel.request_rates_hourly TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.spend_daily TO compat_admin;
GRANT SELECT ON TABLE agentrel.spend_daily TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.spend_hourly TO compat_admin;
GRANT SELECT ON TABLE agentrel.spend_hourly TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.step_failures_daily TO compat_admin;
GRANT SELECT ON TABLE agentrel.step_failures_daily TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.step_failures_hourly TO compat_admin;
GRANT SELECT ON TABLE agentrel.step_failures_hourly TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.versions_daily TO compat_admin;
GRANT SELECT ON TABLE agentrel.versions_daily TO compat_reader;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE agentrel.versions_hourly TO compat_admin;
GRANT SELECT ON TABLE agentrel.versions_hourly TO compat_reader;

GRANT SELECT ON TABLE public.dbos_runs TO compat_admin;

GRANT SELECT ON TABLE public.dbos_steps TO compat_admin;

GRANT SELECT ON TABLE public.dify_runs TO compat_admin;

GRANT SELECT ON TABLE public.dify_steps TO compat_admin;

GRANT SELECT ON TABLE public.kept_dbos_runs TO compat_admin;

GRANT SELECT ON TABLE public.kept_dbos_steps TO compat_admin;

GRANT SELECT ON TABLE public.kept_dify_runs TO compat_admin;

GRANT SELECT ON TABLE public.kept_dify_steps TO compat_admin;

GRANT SELECT ON TABLE public.kept_litellm_requests TO compat_admin;

GRANT SELECT ON TABLE public.kept_mastra_runs TO compat_admin;

GRANT SELECT ON TABLE public.kept_mastra_steps TO compat_admin;

GRANT SELECT ON TABLE public.kept_mlflow_runs TO compat_admin;

GRANT SELECT ON TABLE public.kept_mlflow_steps TO compat_admin;

GRANT SELECT ON TABLE public.kept_phoenix_runs TO compat_admin;

GRANT SELECT ON TABLE public.kept_phoenix_steps TO compat_admin;

GRANT SELECT ON TABLE public.kept_phoenix_trials TO compat_admin;

GRANT SELECT ON TABLE public.kept_summaries TO compat_admin;

GRANT SELECT ON TABLE public.litellm_requests TO compat_admin;

GRANT SELECT ON TABLE public.mastra_runs TO compat_admin;

GRANT SELECT ON TABLE public.mastra_steps TO compat_admin;

GRANT SELECT ON TABLE public.mlflow_runs TO compat_admin;

GRANT SELECT ON TABLE public.mlflow_steps TO compat_admin;

GRANT SELECT ON TABLE public.phoenix_runs TO compat_admin;

GRANT SELECT ON TABLE public.phoenix_steps TO compat_admin;

GRANT SELECT ON TABLE public.phoenix_trials TO compat_admin;

