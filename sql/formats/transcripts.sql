
CREATE FUNCTION agentrel.tool_calls(doc jsonb, error_pattern text DEFAULT NULL)
RETURNS SETOF agentrel.tool_calls_row
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 1000 ROWS 20;
COMMENT ON FUNCTION agentrel.tool_calls IS 'the tool calls of a transcript: a list of messages, a trajectory or an agent''s log';

CREATE FUNCTION agentrel._read_transcript(
    doc jsonb,
    OUT calls agentrel.tool_calls_row[], OUT ts timestamptz, OUT finished_at timestamptz, OUT model text,
    OUT tokens bigint, OUT cost float8, OUT cancelled boolean, OUT waiting boolean,
    OUT copied_calls agentrel.tool_calls_row[], OUT doubtful_calls agentrel.tool_calls_row[])
AS 'MODULE_PATHNAME', 'read_transcript' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION agentrel._read_transcript IS 'the calls of a transcript, and what it says of its run';
