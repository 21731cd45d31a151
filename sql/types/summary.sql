
CREATE TYPE agentrel.summary;

CREATE FUNCTION agentrel._summary_in(cstring) RETURNS agentrel.summary
    AS 'MODULE_PATHNAME', 'summary_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._summary_in IS 'text input';

CREATE FUNCTION agentrel._summary_out(agentrel.summary) RETURNS cstring
    AS 'MODULE_PATHNAME', 'summary_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._summary_out IS 'text output';

CREATE FUNCTION agentrel._summary_recv(internal) RETURNS agentrel.summary
    AS 'MODULE_PATHNAME', 'summary_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._summary_recv IS 'binary input';

CREATE FUNCTION agentrel.summary_send(agentrel.summary) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel.summary_send IS 'binary output';

CREATE TYPE agentrel.summary (
    INPUT = agentrel._summary_in, OUTPUT = agentrel._summary_out,
    RECEIVE = agentrel._summary_recv, SEND = agentrel.summary_send, STORAGE = extended);
COMMENT ON TYPE agentrel.summary IS 'counts over many runs, which merge exactly';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CREATE FUNCTION agentrel._summary_eq(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
COMMENT ON FUNCTION agentrel._summary_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.summary, agentrel.summary) IS 'equal';

CREATE FUNCTION agentrel._summary_ne(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON FUNCTION agentrel._summary_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.summary, agentrel.summary) IS 'not equal';

CREATE FUNCTION agentrel._summary_lt(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON FUNCTION agentrel._summary_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.summary, agentrel.summary) IS 'less than';

CREATE FUNCTION agentrel._summary_le(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON FUNCTION agentrel._summary_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.summary, agentrel.summary) IS 'less than or equal';

CREATE FUNCTION agentrel._summary_gt(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON FUNCTION agentrel._summary_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.summary, agentrel.summary) IS 'greater than';

CREATE FUNCTION agentrel._summary_ge(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON FUNCTION agentrel._summary_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.summary, agentrel.summary) IS 'greater than or equal';

CREATE FUNCTION agentrel._summary_cmp(agentrel.summary, agentrel.summary) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.summary_ops DEFAULT FOR TYPE agentrel.summary USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._summary_cmp(agentrel.summary, agentrel.summary);
COMMENT ON FUNCTION agentrel._summary_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.summary_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.summary_ops USING btree IS 'sorts values by their bytes';

CREATE FUNCTION agentrel._summary_hash(agentrel.summary) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION agentrel._summary_hash_extended(agentrel.summary, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.summary_ops DEFAULT FOR TYPE agentrel.summary USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._summary_hash(agentrel.summary),
    FUNCTION 2 agentrel._summary_hash_extended(agentrel.summary, bigint);
COMMENT ON FUNCTION agentrel._summary_hash IS 'hash';
COMMENT ON FUNCTION agentrel._summary_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.summary_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.summary_ops USING hash IS 'hashes values';
