
CREATE TYPE agentrel.spend;

CREATE FUNCTION agentrel._spend_in(cstring) RETURNS agentrel.spend
    AS 'MODULE_PATHNAME', 'spend_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._spend_in IS 'text input';

CREATE FUNCTION agentrel._spend_out(agentrel.spend) RETURNS cstring
    AS 'MODULE_PATHNAME', 'spend_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._spend_out IS 'text output';

CREATE FUNCTION agentrel._spend_recv(internal) RETURNS agentrel.spend
    AS 'MODULE_PATHNAME', 'spend_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._spend_recv IS 'binary input';

CREATE FUNCTION agentrel.spend_send(agentrel.spend) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel.spend_send IS 'binary output';

CREATE TYPE agentrel.spend (
    INPUT = agentrel._spend_in, OUTPUT = agentrel._spend_out,
    RECEIVE = agentrel._spend_recv, SEND = agentrel.spend_send, STORAGE = extended);
COMMENT ON TYPE agentrel.spend IS 'what many runs spent, of money, tokens, seconds or steps';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CREATE FUNCTION agentrel._spend_eq(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
COMMENT ON FUNCTION agentrel._spend_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.spend, agentrel.spend) IS 'equal';

CREATE FUNCTION agentrel._spend_ne(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON FUNCTION agentrel._spend_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.spend, agentrel.spend) IS 'not equal';

CREATE FUNCTION agentrel._spend_lt(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON FUNCTION agentrel._spend_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.spend, agentrel.spend) IS 'less than';

CREATE FUNCTION agentrel._spend_le(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON FUNCTION agentrel._spend_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.spend, agentrel.spend) IS 'less than or equal';

CREATE FUNCTION agentrel._spend_gt(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON FUNCTION agentrel._spend_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.spend, agentrel.spend) IS 'greater than';

CREATE FUNCTION agentrel._spend_ge(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON FUNCTION agentrel._spend_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.spend, agentrel.spend) IS 'greater than or equal';

CREATE FUNCTION agentrel._spend_cmp(agentrel.spend, agentrel.spend) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.spend_ops DEFAULT FOR TYPE agentrel.spend USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._spend_cmp(agentrel.spend, agentrel.spend);
COMMENT ON FUNCTION agentrel._spend_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.spend_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.spend_ops USING btree IS 'sorts values by their bytes';

CREATE FUNCTION agentrel._spend_hash(agentrel.spend) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION agentrel._spend_hash_extended(agentrel.spend, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.spend_ops DEFAULT FOR TYPE agentrel.spend USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._spend_hash(agentrel.spend),
    FUNCTION 2 agentrel._spend_hash_extended(agentrel.spend, bigint);
COMMENT ON FUNCTION agentrel._spend_hash IS 'hash';
COMMENT ON FUNCTION agentrel._spend_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.spend_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.spend_ops USING hash IS 'hashes values';
