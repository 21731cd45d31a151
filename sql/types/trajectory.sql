
CREATE TYPE agentrel.trajectory;

CREATE FUNCTION agentrel._trajectory_in(cstring) RETURNS agentrel.trajectory
    AS 'MODULE_PATHNAME', 'trajectory_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._trajectory_in IS 'text input';

CREATE FUNCTION agentrel._trajectory_out(agentrel.trajectory) RETURNS cstring
    AS 'MODULE_PATHNAME', 'trajectory_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._trajectory_out IS 'text output';

CREATE FUNCTION agentrel._trajectory_recv(internal) RETURNS agentrel.trajectory
    AS 'MODULE_PATHNAME', 'trajectory_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._trajectory_recv IS 'binary input';

CREATE FUNCTION agentrel.trajectory_send(agentrel.trajectory) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel.trajectory_send IS 'binary output';

CREATE TYPE agentrel.trajectory (
    INPUT = agentrel._trajectory_in, OUTPUT = agentrel._trajectory_out,
    RECEIVE = agentrel._trajectory_recv, SEND = agentrel.trajectory_send, STORAGE = extended);
COMMENT ON TYPE agentrel.trajectory IS 'one run, with the name, outcome, cause and call of each step';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CREATE FUNCTION agentrel._trajectory_eq(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
COMMENT ON FUNCTION agentrel._trajectory_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.trajectory, agentrel.trajectory) IS 'equal';

CREATE FUNCTION agentrel._trajectory_ne(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON FUNCTION agentrel._trajectory_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.trajectory, agentrel.trajectory) IS 'not equal';

CREATE FUNCTION agentrel._trajectory_lt(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON FUNCTION agentrel._trajectory_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.trajectory, agentrel.trajectory) IS 'less than';

CREATE FUNCTION agentrel._trajectory_le(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON FUNCTION agentrel._trajectory_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.trajectory, agentrel.trajectory) IS 'less than or equal';

CREATE FUNCTION agentrel._trajectory_gt(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON FUNCTION agentrel._trajectory_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.trajectory, agentrel.trajectory) IS 'greater than';

CREATE FUNCTION agentrel._trajectory_ge(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON FUNCTION agentrel._trajectory_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.trajectory, agentrel.trajectory) IS 'greater than or equal';

CREATE FUNCTION agentrel._trajectory_cmp(agentrel.trajectory, agentrel.trajectory) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.trajectory_ops DEFAULT FOR TYPE agentrel.trajectory USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._trajectory_cmp(agentrel.trajectory, agentrel.trajectory);
COMMENT ON FUNCTION agentrel._trajectory_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.trajectory_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.trajectory_ops USING btree IS 'sorts values by their bytes';

CREATE FUNCTION agentrel._trajectory_hash(agentrel.trajectory) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION agentrel._trajectory_hash_extended(agentrel.trajectory, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.trajectory_ops DEFAULT FOR TYPE agentrel.trajectory USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._trajectory_hash(agentrel.trajectory),
    FUNCTION 2 agentrel._trajectory_hash_extended(agentrel.trajectory, bigint);
COMMENT ON FUNCTION agentrel._trajectory_hash IS 'hash';
COMMENT ON FUNCTION agentrel._trajectory_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.trajectory_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.trajectory_ops USING hash IS 'hashes values';
