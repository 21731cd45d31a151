
-- What spans mean, in any convention. Users' views call the private functions too, so those stay.

CREATE FUNCTION agentrel.span_call(attributes jsonb) RETURNS text
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 20;
COMMENT ON FUNCTION agentrel.span_call IS 'a hash of a span''s arguments and result, or NULL if it recorded no arguments';

CREATE FUNCTION agentrel.span_tokens(attributes jsonb) RETURNS bigint
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 20;
COMMENT ON FUNCTION agentrel.span_tokens IS 'the input and output tokens that a span reports';

CREATE FUNCTION agentrel.span_cost(attributes jsonb) RETURNS float8
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION agentrel.span_cost IS 'the cost that a span reports';

CREATE FUNCTION agentrel._span_kind(attributes jsonb) RETURNS text
AS 'MODULE_PATHNAME', 'span_kind' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION agentrel._span_kind IS 'the kind that a span''s attributes give it';

CREATE FUNCTION agentrel._span_arguments(attributes jsonb) RETURNS jsonb
AS 'MODULE_PATHNAME', 'span_arguments' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 20;
COMMENT ON FUNCTION agentrel._span_arguments IS 'what a span was called with, or NULL if that was not recorded';

CREATE FUNCTION agentrel._is_of_kinds(kind text, kinds text[]) RETURNS boolean
AS 'MODULE_PATHNAME', 'span_is_of_kinds' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 5;
COMMENT ON FUNCTION agentrel._is_of_kinds IS 'whether a span''s kind is one of these, in any convention''s word';

CREATE FUNCTION agentrel._stop(error text) RETURNS text
AS 'MODULE_PATHNAME', 'stop_of_error' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION agentrel._stop IS 'cancelled, waiting or skipped for an error that is no failure, and else NULL';

CREATE FUNCTION agentrel._output_error(output jsonb, tool text, arguments jsonb) RETURNS text
AS 'MODULE_PATHNAME', 'error_of_output' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 20;
COMMENT ON FUNCTION agentrel._output_error IS 'the failure or the stop that a tool''s output tells of, or NULL';

CREATE FUNCTION agentrel._span_total_add(internal, text, text, text, float8) RETURNS internal
AS 'MODULE_PATHNAME', 'span_total_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._span_total_add IS 'adds a span to span_total';

CREATE FUNCTION agentrel._span_total_final(internal) RETURNS float8
AS 'MODULE_PATHNAME', 'span_total_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._span_total_final IS 'finishes span_total';

CREATE AGGREGATE agentrel.span_total(span_id text, parent_id text, kind text, amount float8) (
    SFUNC = agentrel._span_total_add, STYPE = internal, FINALFUNC = agentrel._span_total_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE agentrel.span_total(text, text, text, float8) IS
    'the tokens or cost of a trace, without what a parent repeats of the spans below it';

CREATE FUNCTION agentrel._span_roots_add(internal, text, text, text) RETURNS internal
AS 'MODULE_PATHNAME', 'span_roots_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._span_roots_add IS 'adds a span to span_roots';

CREATE FUNCTION agentrel._span_roots_final(internal) RETURNS text[]
AS 'MODULE_PATHNAME', 'span_roots_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._span_roots_final IS 'finishes span_roots';

CREATE AGGREGATE agentrel.span_roots(span_id text, parent_id text, kind text) (
    SFUNC = agentrel._span_roots_add, STYPE = internal, FINALFUNC = agentrel._span_roots_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE agentrel.span_roots(text, text, text) IS
    'the ids of the root spans of a trace; none while it is under way, or if it was killed';

-- The stores give these two the spans of a trace: id, parent, kind, cost, name, start, end, whether its
-- status is OK, its status message, events and attributes; and then a pattern for the errors to ignore.

CREATE FUNCTION agentrel._add_stored_span(internal, text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                          text, jsonb, jsonb, text)
RETURNS internal AS 'MODULE_PATHNAME', 'stored_span_add' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 50;
COMMENT ON FUNCTION agentrel._add_stored_span IS 'adds a span to _run_of_spans';

CREATE TYPE agentrel._stored_run AS (
    finished_at timestamptz, tenant text, model text, claimed boolean, cancelled boolean, waiting boolean,
    tokens bigint, cost float8
);
COMMENT ON TYPE agentrel._stored_run IS 'what the spans of a trace say of its run';

CREATE FUNCTION agentrel._finish_stored_run(internal) RETURNS agentrel._stored_run
AS 'MODULE_PATHNAME', 'stored_run_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._finish_stored_run IS 'finishes _run_of_spans';

CREATE AGGREGATE agentrel._run_of_spans(text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                        text, jsonb, jsonb, text) (
    SFUNC = agentrel._add_stored_span, STYPE = internal, FINALFUNC = agentrel._finish_stored_run, PARALLEL = SAFE);
COMMENT ON AGGREGATE agentrel._run_of_spans(text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                            text, jsonb, jsonb, text) IS 'the run of a trace, as otlp_runs gives it';

CREATE FUNCTION agentrel._add_stored_step(internal, text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                          text, jsonb, jsonb, text, kinds text[])
RETURNS internal AS 'MODULE_PATHNAME', 'stored_span_add' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 50;
COMMENT ON FUNCTION agentrel._add_stored_step IS 'adds a span to _steps_of_spans';

CREATE FUNCTION agentrel._finish_stored_steps(internal) RETURNS jsonb
AS 'MODULE_PATHNAME', 'stored_steps_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._finish_stored_steps IS 'finishes _steps_of_spans';

CREATE AGGREGATE agentrel._steps_of_spans(text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                          text, jsonb, jsonb, text, text[]) (
    SFUNC = agentrel._add_stored_step, STYPE = internal, FINALFUNC = agentrel._finish_stored_steps, PARALLEL = SAFE);
COMMENT ON AGGREGATE agentrel._steps_of_spans(text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                              text, jsonb, jsonb, text, text[]) IS
    'the steps that otlp_steps finds in a trace: the ok, name, kind, model, error, tokens and cost of each, by span id';
