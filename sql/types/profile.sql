
CREATE TYPE agentrel.profile;

CREATE FUNCTION agentrel._profile_in(cstring) RETURNS agentrel.profile
    AS 'MODULE_PATHNAME', 'profile_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._profile_in IS 'text input';

CREATE FUNCTION agentrel._profile_out(agentrel.profile) RETURNS cstring
    AS 'MODULE_PATHNAME', 'profile_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._profile_out IS 'text output';

CREATE FUNCTION agentrel._profile_recv(internal) RETURNS agentrel.profile
    AS 'MODULE_PATHNAME', 'profile_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._profile_recv IS 'binary input';

CREATE FUNCTION agentrel.profile_send(agentrel.profile) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel.profile_send IS 'binary output';

CREATE TYPE agentrel.profile (
    INPUT = agentrel._profile_in, OUTPUT = agentrel._profile_out,
    RECEIVE = agentrel._profile_recv, SEND = agentrel.profile_send, STORAGE = extended);
COMMENT ON TYPE agentrel.profile IS 'many runs, by the names of their steps';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CREATE FUNCTION agentrel._profile_eq(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
COMMENT ON FUNCTION agentrel._profile_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.profile, agentrel.profile) IS 'equal';

CREATE FUNCTION agentrel._profile_ne(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON FUNCTION agentrel._profile_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.profile, agentrel.profile) IS 'not equal';

CREATE FUNCTION agentrel._profile_lt(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON FUNCTION agentrel._profile_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.profile, agentrel.profile) IS 'less than';

CREATE FUNCTION agentrel._profile_le(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON FUNCTION agentrel._profile_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.profile, agentrel.profile) IS 'less than or equal';

CREATE FUNCTION agentrel._profile_gt(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON FUNCTION agentrel._profile_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.profile, agentrel.profile) IS 'greater than';

CREATE FUNCTION agentrel._profile_ge(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON FUNCTION agentrel._profile_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.profile, agentrel.profile) IS 'greater than or equal';

CREATE FUNCTION agentrel._profile_cmp(agentrel.profile, agentrel.profile) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.profile_ops DEFAULT FOR TYPE agentrel.profile USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._profile_cmp(agentrel.profile, agentrel.profile);
COMMENT ON FUNCTION agentrel._profile_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.profile_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.profile_ops USING btree IS 'sorts values by their bytes';

CREATE FUNCTION agentrel._profile_hash(agentrel.profile) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION agentrel._profile_hash_extended(agentrel.profile, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE OPERATOR CLASS agentrel.profile_ops DEFAULT FOR TYPE agentrel.profile USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._profile_hash(agentrel.profile),
    FUNCTION 2 agentrel._profile_hash_extended(agentrel.profile, bigint);
COMMENT ON FUNCTION agentrel._profile_hash IS 'hash';
COMMENT ON FUNCTION agentrel._profile_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.profile_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.profile_ops USING hash IS 'hashes values';
