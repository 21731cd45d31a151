
CREATE FUNCTION agentrel._vitals(started_at timestamptz, ending text, timed boolean, trajectory agentrel.trajectory,
                                 claimed boolean, verified boolean, seconds float8, cost float8, tokens float8) RETURNS bytea
    AS 'MODULE_PATHNAME', 'run_vitals' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._vitals IS 'What the alert rules need to know of a run, in a form that merges.';

CREATE FUNCTION agentrel._overdue_after(typical_seconds float8) RETURNS float8
    AS 'MODULE_PATHNAME', 'overdue_after' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._overdue_after IS 'After how many seconds a run is overdue, in findings and alerts alike.';

CREATE FUNCTION agentrel._vitals_as_sound(bytea) RETURNS bytea
    AS 'MODULE_PATHNAME', 'vitals_as_sound' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._vitals_as_sound IS 'The vitals of as many runs, none of which went wrong.';

CREATE FUNCTION agentrel._vitals_merge(bytea, bytea) RETURNS bytea
    AS 'MODULE_PATHNAME', 'vitals_merge' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._vitals_merge IS 'aggregate transition and combine function';

CREATE AGGREGATE agentrel._vitals_agg(bytea) (
    SFUNC = agentrel._vitals_merge,
    STYPE = bytea,
    SSPACE = 64,
    COMBINEFUNC = agentrel._vitals_merge,
    PARALLEL = SAFE
);
COMMENT ON AGGREGATE agentrel._vitals_agg(bytea) IS 'The vitals of many runs together.';
