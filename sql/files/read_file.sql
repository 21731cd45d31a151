
-- read_file. src/files tells what a file holds, and reads labels, verdicts and plain rows. The
-- functions here hand transcripts, spans and BrowserBash logs to their readers.

-- "chosen" holds the keys and paths that the caller named
CREATE FUNCTION agentrel._csv_documents(content text, chosen text) RETURNS SETOF agentrel.json_documents_row
AS 'MODULE_PATHNAME', 'csv_documents' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._csv_documents IS 'The rows of a CSV file as objects; none if it has no header that we know.';

CREATE FUNCTION agentrel._csv_header(content text, chosen text) RETURNS text
AS 'MODULE_PATHNAME', 'csv_header' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._csv_header IS 'A CSV file up to the end of its header, or NULL.';

CREATE FUNCTION agentrel._file_entries(documents agentrel.json_documents_row[], name text, verdict text, task text,
                                       workflow text, are_labels boolean DEFAULT false)
RETURNS SETOF agentrel._file_entry
AS 'MODULE_PATHNAME', 'file_entries' LANGUAGE c STABLE PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._file_entries IS 'The runs in the documents of a file.';

CREATE FUNCTION agentrel._refuse_as_no_runs(doc jsonb) RETURNS void
AS 'MODULE_PATHNAME', 'refuse_as_no_runs' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._refuse_as_no_runs IS 'Raises no_data_found, and says what the document has instead.';

CREATE FUNCTION agentrel._is_json(content text) RETURNS boolean
AS 'MODULE_PATHNAME', 'is_json' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._is_json IS 'Whether a text starts as an object or an array does.';

CREATE FUNCTION agentrel._file_documents(content text, chosen text) RETURNS agentrel.json_documents_row[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT agentrel._is_json(content) THEN
        IF agentrel._csv_header(content, chosen) IS NOT NULL THEN
            RETURN ARRAY(SELECT agentrel._csv_documents(content, chosen));
        ELSIF content !~ $re$\S$re$ THEN
            RAISE no_data_found USING MESSAGE = 'it is empty';
        ELSIF content ~ $re$^\s*(event: [^\n]*\n)?data: ?\{$re$ THEN
            RAISE invalid_parameter_value USING MESSAGE = 'it is a raw stream of server-sent events',
                HINT = 'Save the messages that the SDK makes of them, with the tools'' results.';
        ELSIF strpos(content, E'\n{') = 0 THEN
            RAISE no_data_found USING MESSAGE = 'it is neither JSON, nor CSV with a column run_id',
                DETAIL = format('It starts with "%s".', substring(content FROM $re$\S[^\r\n]{0,80}$re$));
        END IF;
    END IF;

    -- Allowing for torn lines costs a second reading of the first document
    BEGIN
        RETURN ARRAY(SELECT agentrel.json_documents(content));
    EXCEPTION WHEN data_exception THEN
        RETURN ARRAY(SELECT agentrel.json_documents(content, skip_bad_lines => true));
    END;
END
$$;
COMMENT ON FUNCTION agentrel._file_documents IS 'The documents of a file of JSON, JSON lines or CSV.';

CREATE FUNCTION agentrel._with_calls(run agentrel.read_file_row, doc jsonb) RETURNS agentrel._file_run
LANGUAGE plpgsql STABLE AS $$
DECLARE
    copied agentrel.tool_calls_row[];
    doubtful agentrel.tool_calls_row[];
BEGIN
    SELECT ARRAY(SELECT (c.step, c.call_id, c.step_name, c.ok, c.arguments, c.error, NULL, c.call, c.ts, NULL, c.tokens,
                         NULL, NULL)::agentrel.file_step
                 FROM pg_catalog.unnest(t.calls) c),
           least(run.ts, t.ts), greatest(run.finished_at, t.finished_at), coalesce(run.model, t.model),
           coalesce(run.cost, t.cost), coalesce(run.tokens, t.tokens),
           coalesce(run.cancelled, t.cancelled), coalesce(run.waiting, t.waiting), t.copied_calls, t.doubtful_calls
    INTO run.steps, run.ts, run.finished_at, run.model, run.cost, run.tokens, run.cancelled, run.waiting, copied, doubtful
    FROM agentrel._read_transcript(doc) t;
    RETURN (run, copied, doubtful);
END
$$;
COMMENT ON FUNCTION agentrel._with_calls IS 'A run with what the reader of transcripts finds in it.';

-- A trace has no place for a verdict or a task, so those are attributes of its root. The root's own
-- status is the field root_ok, and decides no job unless the caller names it as the verdict.
CREATE FUNCTION agentrel._span_runs(doc jsonb, verdict text, task text, workflow text) RETURNS SETOF agentrel.read_file_row
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY
    WITH run AS MATERIALIZED (SELECT * FROM agentrel.otlp_runs(doc)),
    labelled AS (
        SELECT (e.run).*
        FROM agentrel._file_entries(
            ARRAY(SELECT (1, coalesce(r.resource, '{}') || coalesce(r.attributes, '{}')
                             || jsonb_build_object('run_id', r.run_id, 'root_ok', r.claimed))::agentrel.json_documents_row
                  FROM run r),
            NULL, verdict, task, workflow, are_labels => true) e),
    steps AS (
        SELECT s.run_id,
               array_agg((s.step, s.span_id, s.step_name, s.ok, s.arguments, s.error, NULL, agentrel.span_call(s.attributes),
                          s.ts, agentrel.span_cost(s.attributes), agentrel.span_tokens(s.attributes), NULL,
                              NULL)::agentrel.file_step
                         ORDER BY s.step) AS steps
        FROM agentrel.otlp_steps(doc) s
        GROUP BY s.run_id)
    SELECT 'spans', r.run_id, coalesce(r.tenant, l.tenant),
           CASE WHEN _span_runs.workflow IS NULL THEN coalesce(r.workflow, l.workflow) ELSE l.workflow END, l.task, r.model,
           coalesce(r.resource ->> 'service.version', l.version), r.ts, r.finished_at, r.finished_at IS NULL,
           l.verified, nullif(r.claimed, false), l.harmful, l.escalated, r.cancelled, r.waiting, r.cost, r.tokens::float8,
           l.verdict_key, l.score, l.likely_verdicts, l.fields, coalesce(s.steps, '{}')
    FROM run r
    LEFT JOIN labelled l ON l.run_id = r.run_id
    LEFT JOIN steps s ON s.run_id = r.run_id;
END
$$;
COMMENT ON FUNCTION agentrel._span_runs IS 'A run for each trace.';

CREATE FUNCTION agentrel._browserbash_runs(content text, name text) RETURNS SETOF agentrel.read_file_row
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT 'BrowserBash', format('browserbash-%s@%s', run, hash), NULL, 'browserbash', r.test, NULL, NULL,
           NULL::timestamptz, NULL::timestamptz, r.status IS NULL,
           r.verified, r.claimed, NULL::boolean, NULL::boolean, NULL::boolean, NULL::boolean, NULL::float8, NULL::float8,
           CASE WHEN r.verified IS NOT NULL THEN 'assertions' END, NULL::float8, '{}'::text[],
           jsonb_strip_nulls(jsonb_build_object('cell', r.cell)), coalesce(s.steps, '{}')
    FROM agentrel.browserbash_run(content) r
    LEFT JOIN (SELECT run, array_agg((step, NULL, step_name, ok, NULL, error, NULL, NULL, NULL, NULL, NULL, NULL,
                                      NULL)::agentrel.file_step ORDER BY step) AS steps
               FROM agentrel.browserbash_steps(content)
               GROUP BY run) s USING (run),
         left(encode(sha256(convert_to(coalesce(name, content), 'UTF8')), 'hex'), 12) hash;
END
$$;
COMMENT ON FUNCTION agentrel._browserbash_runs IS 'The runs of a BrowserBash log.';

CREATE FUNCTION agentrel._file_runs(content text, name text, verdict text, task text, workflow text)
RETURNS SETOF agentrel._file_run LANGUAGE plpgsql STABLE ROWS 100
SET search_path = pg_catalog, pg_temp SET timezone = UTC SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    -- Other JSON may pass for a transcript without calls, or be refused as a broken one
    signs CONSTANT text :=
        $re$"(assistant|user|human|ai|agent|model|thread\.started|tool_?calls?|tool_use|function_call)" *[,}:\r\n]$re$;
    strong_signs CONSTANT text := ': *"(assistant|tool_?call|tool_use|function_call|response[.]created)"|"tool_?calls"';
    entry agentrel._file_entry;
    no_calls CONSTANT agentrel.tool_calls_row[] := '{}';
    result agentrel._file_run;
    reading_calls boolean := false;
    is_trace boolean := false;
    detail text;
    hint text;
BEGIN
    FOR entry IN
        SELECT *
        FROM agentrel._file_entries(agentrel._file_documents(content, concat_ws(' ', verdict, task, workflow)),
                                    name, verdict, task, workflow)
        WHERE content IS NOT NULL
    LOOP
        IF (entry.run).format = 'spans' THEN
            RETURN QUERY SELECT r, no_calls, no_calls FROM agentrel._span_runs(entry.doc, verdict, task, workflow) r;
        ELSIF (entry.run).format = 'BrowserBash' THEN
            RETURN QUERY SELECT r, no_calls, no_calls FROM agentrel._browserbash_runs(content, name) r;
        ELSIF entry.doc IS NULL THEN
            RETURN NEXT (entry.run, no_calls, no_calls);
        ELSE
            reading_calls := true;
            result := agentrel._with_calls(entry.run, entry.doc);
            reading_calls := false;
            is_trace := is_trace OR cardinality((result.run).steps) > 0 OR (result.run).verdict_key IS NOT NULL
                        OR left(content, 1000000) ~* signs;
            IF NOT is_trace THEN
                PERFORM agentrel._refuse_as_no_runs(entry.doc);
            END IF;
            RETURN NEXT result;
        END IF;
    END LOOP;
    IF NOT FOUND AND content IS NOT NULL THEN
        RAISE no_data_found USING MESSAGE = 'it holds no runs';
    END IF;
EXCEPTION WHEN data_exception THEN
    IF reading_calls AND NOT is_trace AND left(content, 1000000) !~* strong_signs THEN
        PERFORM agentrel._refuse_as_no_runs(entry.doc);
    ELSIF NOT reading_calls OR entry.is_log THEN
        RAISE;
    END IF;
    GET STACKED DIAGNOSTICS detail = PG_EXCEPTION_DETAIL, hint = PG_EXCEPTION_HINT;
    RAISE USING ERRCODE = SQLSTATE, MESSAGE = entry.place || ': ' || SQLERRM, DETAIL = detail, HINT = hint;
END
$$;
COMMENT ON FUNCTION agentrel._file_runs IS 'What read_file returns, and more for the command.';

CREATE FUNCTION agentrel.read_file(content text, name text DEFAULT NULL, verdict text DEFAULT NULL, task text DEFAULT NULL,
                                   workflow text DEFAULT NULL)
RETURNS SETOF agentrel.read_file_row LANGUAGE sql STABLE ROWS 100 AS $$
    SELECT (r.run).* FROM agentrel._file_runs(content, name, verdict, task, workflow) r
$$;
COMMENT ON FUNCTION agentrel.read_file IS
    'The runs in the text of a file, in any format that agentrel reads, with their verdicts and steps.';

-- A large file is read in pieces, if its lines do not depend on each other
CREATE FUNCTION agentrel._piece_header(first_piece text, verdict text, task text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET client_min_messages = error AS $$
DECLARE
    chosen text := concat_ws(' ', verdict, task);
BEGIN
    IF NOT agentrel._is_json(first_piece) AND agentrel._csv_header(first_piece, chosen) IS NOT NULL THEN
        RETURN agentrel._csv_header(first_piece, chosen);
    END IF;
    RETURN (SELECT CASE WHEN NOT bool_or(is_log) THEN '' END
            FROM agentrel._file_entries((agentrel._file_documents(first_piece, chosen))[:1000], NULL, verdict, task, NULL));
EXCEPTION WHEN data_exception OR no_data_found THEN
    RETURN NULL;
END
$$;
COMMENT ON FUNCTION agentrel._piece_header IS
    'The text that each later piece of a file must start with; NULL if it must be read whole.';
