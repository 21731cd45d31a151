
CREATE TABLE agentrel.failure_patterns (
    -- Matching once refuses a broken expression here, and not in the middle of a refresh
    pattern text PRIMARY KEY CHECK (('' ~* pattern) IS NOT NULL),
    failure_mode text NOT NULL CHECK (failure_mode <> ''),
    priority int NOT NULL DEFAULT 0
);
COMMENT ON TABLE agentrel.failure_patterns IS
    'Your own regular expressions for classify_failure, tried before the built-in ones, highest priority first.';

-- The built-in phrases are in code, since a dump would not keep edits to rows that the extension had put in the table
CREATE FUNCTION agentrel.classify_failure(message text, status int DEFAULT NULL) RETURNS text
AS 'MODULE_PATHNAME', 'classify_failure' LANGUAGE c STABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION agentrel.classify_failure IS 'A first guess at why a step failed, from its message and HTTP status.';

CREATE FUNCTION agentrel.error_template(message text) RETURNS text
AS 'MODULE_PATHNAME', 'error_template' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 100;
COMMENT ON FUNCTION agentrel.error_template IS 'An error message with a star for all but its common words.';

CREATE FUNCTION agentrel._failure_cause(error text) RETURNS text
AS 'MODULE_PATHNAME', 'failure_cause' LANGUAGE c STABLE STRICT PARALLEL SAFE COST 100;
COMMENT ON FUNCTION agentrel._failure_cause IS 'The failure mode of a message that classify_failure knows, and else its template.';
