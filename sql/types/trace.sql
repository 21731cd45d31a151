
CREATE TYPE agentrel.trace;

CREATE FUNCTION agentrel._trace_in(cstring) RETURNS agentrel.trace
    AS 'MODULE_PATHNAME', 'trace_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._trace_in IS 'text input';

CREATE FUNCTION agentrel._trace_out(agentrel.trace) RETURNS cstring
    AS 'MODULE_PATHNAME', 'trace_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._trace_out IS 'text output';

CREATE FUNCTION agentrel._trace_recv(internal) RETURNS agentrel.trace
    AS 'MODULE_PATHNAME', 'trace_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._trace_recv IS 'binary input';

CREATE FUNCTION agentrel.trace_send(agentrel.trace) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel.trace_send IS 'binary output';

CREATE TYPE agentrel.trace (
    INPUT = agentrel._trace_in, OUTPUT = agentrel._trace_out,
    RECEIVE = agentrel._trace_recv, SEND = agentrel.trace_send, STORAGE = extended);
COMMENT ON TYPE agentrel.trace IS 'one run, a character a step: . passed, x failed, r retried, ? unknown';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CREATE FUNCTION agentrel._trace_eq(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
COMMENT ON FUNCTION agentrel._trace_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.trace, agentrel.trace) IS 'equal';

CREATE FUNCTION agentrel._trace_ne(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON FUNCTION agentrel._trace_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.trace, agentrel.trace) IS 'not equal';

CREATE FUNCTION agentrel._trace_lt(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON FUNCTION agentrel._trace_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.trace, agentrel.trace) IS 'less than';

CREATE FUNCTION agentrel._trace_le(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON FUNCTION agentrel._trace_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.trace, agentrel.trace) IS 'less than or equal';

CREATE FUNCTION agentrel._trace_gt(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON FUNCTION agentrel._trace_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.trace, agentrel.trace) IS 'greater than';

CREATE FUNCTION agentrel._trace_ge(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON FUNCTION agentrel._trace_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.trace, agentrel.trace) IS 'greater than or equal';

CREATE FUNCTION agentrel._trace_cmp(agentrel.trace, agentrel.trace) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.trace_ops DEFAULT FOR TYPE agentrel.trace USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._trace_cmp(agentrel.trace, agentrel.trace);
COMMENT ON FUNCTION agentrel._trace_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.trace_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.trace_ops USING btree IS 'sorts values by their bytes';

CREATE FUNCTION agentrel._trace_hash(agentrel.trace) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION agentrel._trace_hash_extended(agentrel.trace, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.trace_ops DEFAULT FOR TYPE agentrel.trace USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._trace_hash(agentrel.trace),
    FUNCTION 2 agentrel._trace_hash_extended(agentrel.trace, bigint);
COMMENT ON FUNCTION agentrel._trace_hash IS 'hash';
COMMENT ON FUNCTION agentrel._trace_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.trace_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.trace_ops USING hash IS 'hashes values';
