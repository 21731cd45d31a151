
CREATE TYPE agentrel.traffic;

CREATE FUNCTION agentrel._traffic_in(cstring) RETURNS agentrel.traffic
    AS 'MODULE_PATHNAME', 'traffic_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._traffic_in IS 'text input';

CREATE FUNCTION agentrel._traffic_out(agentrel.traffic) RETURNS cstring
    AS 'MODULE_PATHNAME', 'traffic_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._traffic_out IS 'text output';

CREATE FUNCTION agentrel._traffic_recv(internal) RETURNS agentrel.traffic
    AS 'MODULE_PATHNAME', 'traffic_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._traffic_recv IS 'binary input';

CREATE FUNCTION agentrel.traffic_send(agentrel.traffic) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel.traffic_send IS 'binary output';

CREATE TYPE agentrel.traffic (
    INPUT = agentrel._traffic_in, OUTPUT = agentrel._traffic_out,
    RECEIVE = agentrel._traffic_recv, SEND = agentrel.traffic_send, STORAGE = extended);
COMMENT ON TYPE agentrel.traffic IS 'requests in each whole second';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CREATE FUNCTION agentrel._traffic_eq(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
COMMENT ON FUNCTION agentrel._traffic_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.traffic, agentrel.traffic) IS 'equal';

CREATE FUNCTION agentrel._traffic_ne(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON FUNCTION agentrel._traffic_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.traffic, agentrel.traffic) IS 'not equal';

CREATE FUNCTION agentrel._traffic_lt(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON FUNCTION agentrel._traffic_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.traffic, agentrel.traffic) IS 'less than';

CREATE FUNCTION agentrel._traffic_le(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON FUNCTION agentrel._traffic_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.traffic, agentrel.traffic) IS 'less than or equal';

CREATE FUNCTION agentrel._traffic_gt(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON FUNCTION agentrel._traffic_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.traffic, agentrel.traffic) IS 'greater than';

CREATE FUNCTION agentrel._traffic_ge(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON FUNCTION agentrel._traffic_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.traffic, agentrel.traffic) IS 'greater than or equal';

CREATE FUNCTION agentrel._traffic_cmp(agentrel.traffic, agentrel.traffic) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.traffic_ops DEFAULT FOR TYPE agentrel.traffic USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._traffic_cmp(agentrel.traffic, agentrel.traffic);
COMMENT ON FUNCTION agentrel._traffic_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.traffic_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.traffic_ops USING btree IS 'sorts values by their bytes';

CREATE FUNCTION agentrel._traffic_hash(agentrel.traffic) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION agentrel._traffic_hash_extended(agentrel.traffic, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.traffic_ops DEFAULT FOR TYPE agentrel.traffic USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._traffic_hash(agentrel.traffic),
    FUNCTION 2 agentrel._traffic_hash_extended(agentrel.traffic, bigint);
COMMENT ON FUNCTION agentrel._traffic_hash IS 'hash';
COMMENT ON FUNCTION agentrel._traffic_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.traffic_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.traffic_ops USING hash IS 'hashes values';
