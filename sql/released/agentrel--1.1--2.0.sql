\echo Use "ALTER EXTENSION agentrel UPDATE" to load this file. \quit

-- Whoever can create objects in the schema can plant overloads that others then run
DO $$
BEGIN
    IF EXISTS (SELECT
               FROM pg_catalog.pg_namespace n,
                    pg_catalog.aclexplode(coalesce(n.nspacl, pg_catalog.acldefault('n', n.nspowner))) a
               LEFT JOIN pg_catalog.pg_roles r ON r.oid OPERATOR(pg_catalog.=) a.grantee
               WHERE n.nspname OPERATOR(pg_catalog.=) 'agentrel'
                 AND a.privilege_type OPERATOR(pg_catalog.=) 'CREATE'
                 AND r.rolsuper IS NOT TRUE)
       OR EXISTS (SELECT
                  FROM pg_catalog.pg_namespace n
                  JOIN pg_catalog.pg_roles r ON r.oid OPERATOR(pg_catalog.=) n.nspowner
                  WHERE n.nspname OPERATOR(pg_catalog.=) 'agentrel' AND NOT r.rolsuper)
    THEN
        RAISE insufficient_privilege USING
            MESSAGE = 'roles that are not superusers can create objects in schema "agentrel"',
            HINT = 'Rename or drop that schema; the extension makes its own.';
    END IF;
END
$$;

-- Nothing in the schema may capture a name in this script
SET LOCAL search_path = pg_catalog, pg_temp;

-- An update is these files of sql/updates in turn, and needs no edit when code, views or private tables change:
--
--   tools.sql         what the others call, in a schema that lasts as long as the update
--   set_aside.sql     moves the earlier release into the schema agentrel_earlier
--   (replay.awk)      runs the install script. What is defined again comes back, so users' objects keep their hold on it.
--   RELEASE.sql       written by hand: copies the rows of the private tables, and converts those that changed their meaning
--   drop_earlier.sql  drops what has not come back, or stops if a user's object needs it
--   rights.sql        grants again what was granted

CREATE SCHEMA agentrel_update;
CREATE SCHEMA agentrel_earlier;

DO $$
BEGIN
    CREATE FUNCTION agentrel_update.outside_extension(statement text) RETURNS void
    LANGUAGE c STRICT AS 'MODULE_PATHNAME', 'run_outside_extension';
EXCEPTION WHEN undefined_function THEN
    RAISE object_not_in_prerequisite_state USING
        MESSAGE = 'this connection has loaded the earlier library of agentrel',
        HINT = 'Run the update in a new connection.';
END
$$;

-- The name of the fresh object is the one that the earlier will have when it is back
CREATE FUNCTION agentrel_update.twins(kind text, name name) RETURNS TABLE (earlier text, fresh text)
LANGUAGE sql STABLE AS $$
    SELECT 'ROUTINE ' || e.oid::regprocedure, 'ROUTINE ' || f.oid::regprocedure
    FROM pg_proc e JOIN pg_proc f USING (proname, proargtypes)
    WHERE proname = name AND kind NOT IN ('VIEW', 'TYPE')
      AND (e.pronamespace, f.pronamespace) = ('agentrel_earlier'::regnamespace, 'agentrel'::regnamespace)
    UNION ALL
    SELECT format('%s agentrel_earlier.%I', kind, name), format('%s agentrel.%I', kind, name)
    FROM pg_class
    WHERE (relname, relnamespace) = (name, 'agentrel_earlier'::regnamespace)
      AND (kind, relkind) IN (('VIEW', 'v'), ('TYPE', 'c'))
$$;

CREATE FUNCTION agentrel_update.columns_of(relation regclass) RETURNS text[]
LANGUAGE sql STABLE AS $$
    SELECT array_agg(format('%I %s', attname, format_type(atttypid, atttypmod))
                     || CASE WHEN attcollation <> typcollation THEN ' COLLATE ' || attcollation::regcollation ELSE '' END
                     ORDER BY attnum)
    FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
    WHERE attrelid = relation AND attnum > 0 AND NOT attisdropped
$$;

-- A row type may only gain columns at its end, which stored values then read as NULL
CREATE PROCEDURE agentrel_update.widen(type text, wanted text[]) LANGUAGE plpgsql AS $$
DECLARE
    present text[] := agentrel_update.columns_of(type::regclass);
    added text;
BEGIN
    IF present <> wanted[:cardinality(present)] THEN
        RAISE invalid_table_definition;
    END IF;
    FOREACH added IN ARRAY wanted[cardinality(present) + 1:] LOOP
        EXECUTE format('ALTER TYPE %s ADD ATTRIBUTE %s CASCADE', type, added);
    END LOOP;
END
$$;

-- Runs a CREATE. If the earlier release has that object, and it can take the new definition, it comes back instead.
CREATE PROCEDURE agentrel_update.put(statement text) LANGUAGE plpgsql AS $$
DECLARE
    kind text := split_part(statement, ' ', 2);
    name text := substring(left(statement, 100) FROM 'agentrel[.]"?([a-z0-9_]+)');
    twin record;
    columns text[];
BEGIN
    BEGIN
        EXECUTE statement;
    EXCEPTION WHEN duplicate_object OR duplicate_function THEN
        -- Base types, enums, operators and casts were never set aside
        RETURN;
    END;
    SELECT * INTO twin FROM agentrel_update.twins(kind, name) WHERE kind NOT IN ('OPERATOR', 'CAST');
    IF FOUND THEN
        BEGIN
            columns := CASE kind WHEN 'TYPE' THEN agentrel_update.columns_of(to_regclass('agentrel.' || name)) END;
            EXECUTE 'DROP ' || twin.fresh;
            EXECUTE format('ALTER %s SET SCHEMA agentrel', twin.earlier);
            IF kind = 'TYPE' THEN
                CALL agentrel_update.widen('agentrel.' || name, columns);
            ELSE
                EXECUTE overlay(statement PLACING 'CREATE OR REPLACE' FROM 1 FOR length('CREATE'));
            END IF;
        EXCEPTION WHEN invalid_table_definition OR invalid_function_definition OR dependent_objects_still_exist THEN
            NULL;
        END;
    END IF;
END
$$;

-- Columns go by their names. One that is new, or may no longer be NULL, takes its default.
CREATE PROCEDURE agentrel_update.copy_tables_except(VARIADIC converted name[]) LANGUAGE plpgsql AS $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format('INSERT INTO %s (%s) SELECT %s FROM %s', f.oid::regclass,
                      string_agg(quote_ident(a.attname), ', '),
                      string_agg(format('coalesce(%I, %s)', a.attname, coalesce(pg_get_expr(adbin, adrelid), 'NULL')), ', '),
                      e.oid::regclass)
        FROM pg_class e
        JOIN pg_class f USING (relname, relkind)
        JOIN pg_attribute a ON a.attrelid = f.oid AND a.attnum > 0
        JOIN pg_attribute was ON (was.attrelid, was.attname) = (e.oid, a.attname)
        LEFT JOIN pg_attrdef ON (adrelid, adnum) = (f.oid, a.attnum) AND a.attnotnull
        WHERE (e.relnamespace, f.relnamespace) = ('agentrel_earlier'::regnamespace, 'agentrel'::regnamespace)
          AND relkind = 'r' AND relname <> ALL (converted)
        GROUP BY e.oid, f.oid
    LOOP
        EXECUTE statement;
    END LOOP;
END
$$;

-- Waits for a batch of refresh that is under way
LOCK agentrel._sources;

-- No role may add a trigger any more, since it would run with the rights of refresh
CREATE TABLE agentrel_update.grants AS
SELECT relname, relkind, attname, privilege_type, grantee, is_grantable,
       nullif(grantor, relowner) AS grantor, ordinality AS place
FROM agentrel._own_relations() c,
     LATERAL (SELECT NULL::name, relacl
              UNION ALL
              SELECT attname, attacl FROM pg_attribute WHERE attrelid = c.oid AND NOT attisdropped) lists (attname, list),
     aclexplode(list) WITH ORDINALITY
WHERE grantee <> relowner AND (relkind = 'S' OR privilege_type IN ('SELECT', 'INSERT', 'UPDATE', 'DELETE'));
CREATE TABLE agentrel_update.relations AS SELECT relname, relkind FROM agentrel._own_relations();
ALTER EXTENSION agentrel DROP TABLE agentrel_update.grants;
ALTER EXTENSION agentrel DROP TABLE agentrel_update.relations;

DO $$
DECLARE
    object text;
BEGIN
    FOREACH object IN ARRAY ARRAY(
        WITH member AS (
            SELECT classid, objid FROM pg_depend
            WHERE deptype = 'e' AND refobjid = (SELECT oid FROM pg_extension WHERE extname = 'agentrel'))
        SELECT 'ROUTINE ' || oid::regprocedure
        FROM pg_proc JOIN member ON (classid, objid) = (tableoid, oid)
        WHERE pronamespace = 'agentrel'::regnamespace
        UNION ALL
        SELECT CASE relkind WHEN 'r' THEN 'TABLE ' ELSE 'VIEW ' END || oid::regclass
        FROM agentrel._own_relations()
        WHERE relkind = 'v' OR relkind = 'r' AND starts_with(relname, '_')
        UNION ALL
        SELECT 'TYPE ' || reltype::regtype
        FROM pg_class JOIN member ON (classid, objid) = ('pg_type'::regclass, reltype)
        WHERE relkind = 'c')
    LOOP
        -- Only this takes a table off the list of those to dump
        IF starts_with(object, 'TABLE') THEN
            EXECUTE 'ALTER EXTENSION agentrel DROP ' || object;
        END IF;
        EXECUTE format('ALTER %s SET SCHEMA agentrel_earlier', object);
    END LOOP;
END
$$;

CALL agentrel_update.put($put$CREATE TYPE agentrel.profile;

$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_in(cstring) RETURNS agentrel.profile
    AS 'MODULE_PATHNAME', 'profile_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._profile_in IS 'text input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_out(agentrel.profile) RETURNS cstring
    AS 'MODULE_PATHNAME', 'profile_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._profile_out IS 'text output';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_recv(internal) RETURNS agentrel.profile
    AS 'MODULE_PATHNAME', 'profile_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._profile_recv IS 'binary input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.profile_send(agentrel.profile) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.profile_send IS 'binary output';

CALL agentrel_update.put($put$CREATE TYPE agentrel.profile (
    INPUT = agentrel._profile_in, OUTPUT = agentrel._profile_out,
    RECEIVE = agentrel._profile_recv, SEND = agentrel.profile_send, STORAGE = extended);
$put$);
COMMENT ON TYPE agentrel.profile IS 'many runs, by the names of their steps';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_eq(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._profile_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.profile, agentrel.profile) IS 'equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_ne(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._profile_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.profile, agentrel.profile) IS 'not equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_lt(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._profile_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.profile, agentrel.profile) IS 'less than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_le(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._profile_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.profile, agentrel.profile) IS 'less than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_gt(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._profile_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.profile, agentrel.profile) IS 'greater than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_ge(agentrel.profile, agentrel.profile) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.profile, RIGHTARG = agentrel.profile, FUNCTION = agentrel._profile_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._profile_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.profile, agentrel.profile) IS 'greater than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_cmp(agentrel.profile, agentrel.profile) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.profile_ops DEFAULT FOR TYPE agentrel.profile USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._profile_cmp(agentrel.profile, agentrel.profile);
$put$);
COMMENT ON FUNCTION agentrel._profile_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.profile_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.profile_ops USING btree IS 'sorts values by their bytes';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_hash(agentrel.profile) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_hash_extended(agentrel.profile, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.profile_ops DEFAULT FOR TYPE agentrel.profile USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._profile_hash(agentrel.profile),
    FUNCTION 2 agentrel._profile_hash_extended(agentrel.profile, bigint);
$put$);
COMMENT ON FUNCTION agentrel._profile_hash IS 'hash';
COMMENT ON FUNCTION agentrel._profile_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.profile_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.profile_ops USING hash IS 'hashes values';

CALL agentrel_update.put($put$CREATE TYPE agentrel.rho_kind AS ENUM ('exchangeable', 'markov', 'cascade');
$put$);
COMMENT ON TYPE agentrel.rho_kind IS 'how failures depend on each other: hard runs, bursts, or a rising hazard';

CALL agentrel_update.put($put$CREATE TYPE agentrel.bounds AS (low float8, high float8);
$put$);
COMMENT ON TYPE agentrel.bounds IS 'the two ends of a range';

CALL agentrel_update.put($put$CREATE TYPE agentrel.spend;

$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_in(cstring) RETURNS agentrel.spend
    AS 'MODULE_PATHNAME', 'spend_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._spend_in IS 'text input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_out(agentrel.spend) RETURNS cstring
    AS 'MODULE_PATHNAME', 'spend_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._spend_out IS 'text output';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_recv(internal) RETURNS agentrel.spend
    AS 'MODULE_PATHNAME', 'spend_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._spend_recv IS 'binary input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.spend_send(agentrel.spend) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.spend_send IS 'binary output';

CALL agentrel_update.put($put$CREATE TYPE agentrel.spend (
    INPUT = agentrel._spend_in, OUTPUT = agentrel._spend_out,
    RECEIVE = agentrel._spend_recv, SEND = agentrel.spend_send, STORAGE = extended);
$put$);
COMMENT ON TYPE agentrel.spend IS 'what many runs spent, of money, tokens, seconds or steps';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_eq(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._spend_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.spend, agentrel.spend) IS 'equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_ne(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._spend_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.spend, agentrel.spend) IS 'not equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_lt(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._spend_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.spend, agentrel.spend) IS 'less than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_le(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._spend_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.spend, agentrel.spend) IS 'less than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_gt(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._spend_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.spend, agentrel.spend) IS 'greater than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_ge(agentrel.spend, agentrel.spend) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.spend, RIGHTARG = agentrel.spend, FUNCTION = agentrel._spend_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._spend_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.spend, agentrel.spend) IS 'greater than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_cmp(agentrel.spend, agentrel.spend) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.spend_ops DEFAULT FOR TYPE agentrel.spend USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._spend_cmp(agentrel.spend, agentrel.spend);
$put$);
COMMENT ON FUNCTION agentrel._spend_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.spend_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.spend_ops USING btree IS 'sorts values by their bytes';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_hash(agentrel.spend) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_hash_extended(agentrel.spend, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.spend_ops DEFAULT FOR TYPE agentrel.spend USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._spend_hash(agentrel.spend),
    FUNCTION 2 agentrel._spend_hash_extended(agentrel.spend, bigint);
$put$);
COMMENT ON FUNCTION agentrel._spend_hash IS 'hash';
COMMENT ON FUNCTION agentrel._spend_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.spend_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.spend_ops USING hash IS 'hashes values';

CALL agentrel_update.put($put$CREATE TYPE agentrel.summary;

$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_in(cstring) RETURNS agentrel.summary
    AS 'MODULE_PATHNAME', 'summary_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summary_in IS 'text input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_out(agentrel.summary) RETURNS cstring
    AS 'MODULE_PATHNAME', 'summary_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summary_out IS 'text output';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_recv(internal) RETURNS agentrel.summary
    AS 'MODULE_PATHNAME', 'summary_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summary_recv IS 'binary input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.summary_send(agentrel.summary) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.summary_send IS 'binary output';

CALL agentrel_update.put($put$CREATE TYPE agentrel.summary (
    INPUT = agentrel._summary_in, OUTPUT = agentrel._summary_out,
    RECEIVE = agentrel._summary_recv, SEND = agentrel.summary_send, STORAGE = extended);
$put$);
COMMENT ON TYPE agentrel.summary IS 'counts over many runs, which merge exactly';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_eq(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._summary_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.summary, agentrel.summary) IS 'equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_ne(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._summary_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.summary, agentrel.summary) IS 'not equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_lt(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._summary_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.summary, agentrel.summary) IS 'less than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_le(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._summary_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.summary, agentrel.summary) IS 'less than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_gt(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._summary_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.summary, agentrel.summary) IS 'greater than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_ge(agentrel.summary, agentrel.summary) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.summary, RIGHTARG = agentrel.summary, FUNCTION = agentrel._summary_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._summary_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.summary, agentrel.summary) IS 'greater than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_cmp(agentrel.summary, agentrel.summary) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.summary_ops DEFAULT FOR TYPE agentrel.summary USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._summary_cmp(agentrel.summary, agentrel.summary);
$put$);
COMMENT ON FUNCTION agentrel._summary_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.summary_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.summary_ops USING btree IS 'sorts values by their bytes';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_hash(agentrel.summary) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_hash_extended(agentrel.summary, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.summary_ops DEFAULT FOR TYPE agentrel.summary USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._summary_hash(agentrel.summary),
    FUNCTION 2 agentrel._summary_hash_extended(agentrel.summary, bigint);
$put$);
COMMENT ON FUNCTION agentrel._summary_hash IS 'hash';
COMMENT ON FUNCTION agentrel._summary_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.summary_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.summary_ops USING hash IS 'hashes values';

CALL agentrel_update.put($put$CREATE TYPE agentrel.trace;

$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_in(cstring) RETURNS agentrel.trace
    AS 'MODULE_PATHNAME', 'trace_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trace_in IS 'text input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_out(agentrel.trace) RETURNS cstring
    AS 'MODULE_PATHNAME', 'trace_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trace_out IS 'text output';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_recv(internal) RETURNS agentrel.trace
    AS 'MODULE_PATHNAME', 'trace_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trace_recv IS 'binary input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.trace_send(agentrel.trace) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.trace_send IS 'binary output';

CALL agentrel_update.put($put$CREATE TYPE agentrel.trace (
    INPUT = agentrel._trace_in, OUTPUT = agentrel._trace_out,
    RECEIVE = agentrel._trace_recv, SEND = agentrel.trace_send, STORAGE = extended);
$put$);
COMMENT ON TYPE agentrel.trace IS 'one run, a character a step: . passed, x failed, r retried, ? unknown';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_eq(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trace_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.trace, agentrel.trace) IS 'equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_ne(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trace_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.trace, agentrel.trace) IS 'not equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_lt(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trace_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.trace, agentrel.trace) IS 'less than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_le(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trace_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.trace, agentrel.trace) IS 'less than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_gt(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trace_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.trace, agentrel.trace) IS 'greater than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_ge(agentrel.trace, agentrel.trace) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.trace, RIGHTARG = agentrel.trace, FUNCTION = agentrel._trace_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trace_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.trace, agentrel.trace) IS 'greater than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_cmp(agentrel.trace, agentrel.trace) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.trace_ops DEFAULT FOR TYPE agentrel.trace USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._trace_cmp(agentrel.trace, agentrel.trace);
$put$);
COMMENT ON FUNCTION agentrel._trace_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.trace_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.trace_ops USING btree IS 'sorts values by their bytes';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_hash(agentrel.trace) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_hash_extended(agentrel.trace, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.trace_ops DEFAULT FOR TYPE agentrel.trace USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._trace_hash(agentrel.trace),
    FUNCTION 2 agentrel._trace_hash_extended(agentrel.trace, bigint);
$put$);
COMMENT ON FUNCTION agentrel._trace_hash IS 'hash';
COMMENT ON FUNCTION agentrel._trace_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.trace_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.trace_ops USING hash IS 'hashes values';

CALL agentrel_update.put($put$CREATE TYPE agentrel.traffic;

$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_in(cstring) RETURNS agentrel.traffic
    AS 'MODULE_PATHNAME', 'traffic_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._traffic_in IS 'text input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_out(agentrel.traffic) RETURNS cstring
    AS 'MODULE_PATHNAME', 'traffic_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._traffic_out IS 'text output';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_recv(internal) RETURNS agentrel.traffic
    AS 'MODULE_PATHNAME', 'traffic_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._traffic_recv IS 'binary input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.traffic_send(agentrel.traffic) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.traffic_send IS 'binary output';

CALL agentrel_update.put($put$CREATE TYPE agentrel.traffic (
    INPUT = agentrel._traffic_in, OUTPUT = agentrel._traffic_out,
    RECEIVE = agentrel._traffic_recv, SEND = agentrel.traffic_send, STORAGE = extended);
$put$);
COMMENT ON TYPE agentrel.traffic IS 'requests in each whole second';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_eq(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._traffic_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.traffic, agentrel.traffic) IS 'equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_ne(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._traffic_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.traffic, agentrel.traffic) IS 'not equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_lt(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._traffic_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.traffic, agentrel.traffic) IS 'less than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_le(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._traffic_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.traffic, agentrel.traffic) IS 'less than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_gt(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._traffic_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.traffic, agentrel.traffic) IS 'greater than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_ge(agentrel.traffic, agentrel.traffic) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.traffic, RIGHTARG = agentrel.traffic, FUNCTION = agentrel._traffic_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._traffic_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.traffic, agentrel.traffic) IS 'greater than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_cmp(agentrel.traffic, agentrel.traffic) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.traffic_ops DEFAULT FOR TYPE agentrel.traffic USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._traffic_cmp(agentrel.traffic, agentrel.traffic);
$put$);
COMMENT ON FUNCTION agentrel._traffic_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.traffic_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.traffic_ops USING btree IS 'sorts values by their bytes';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_hash(agentrel.traffic) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_hash_extended(agentrel.traffic, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.traffic_ops DEFAULT FOR TYPE agentrel.traffic USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._traffic_hash(agentrel.traffic),
    FUNCTION 2 agentrel._traffic_hash_extended(agentrel.traffic, bigint);
$put$);
COMMENT ON FUNCTION agentrel._traffic_hash IS 'hash';
COMMENT ON FUNCTION agentrel._traffic_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.traffic_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.traffic_ops USING hash IS 'hashes values';

CALL agentrel_update.put($put$CREATE TYPE agentrel.trajectory;

$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_in(cstring) RETURNS agentrel.trajectory
    AS 'MODULE_PATHNAME', 'trajectory_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_in IS 'text input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_out(agentrel.trajectory) RETURNS cstring
    AS 'MODULE_PATHNAME', 'trajectory_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_out IS 'text output';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_recv(internal) RETURNS agentrel.trajectory
    AS 'MODULE_PATHNAME', 'trajectory_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_recv IS 'binary input';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.trajectory_send(agentrel.trajectory) RETURNS bytea
    AS 'byteasend' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.trajectory_send IS 'binary output';

CALL agentrel_update.put($put$CREATE TYPE agentrel.trajectory (
    INPUT = agentrel._trajectory_in, OUTPUT = agentrel._trajectory_out,
    RECEIVE = agentrel._trajectory_recv, SEND = agentrel.trajectory_send, STORAGE = extended);
$put$);
COMMENT ON TYPE agentrel.trajectory IS 'one run, with the name, outcome, cause and call of each step';

-- GROUP BY, EXCEPT and comparing rows need these. Equal values have equal bytes, so bytea's functions serve.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_eq(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'byteaeq' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.= (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_eq, HASHES, MERGES,
    COMMUTATOR = OPERATOR(agentrel.=), NEGATOR = OPERATOR(agentrel.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trajectory_eq IS 'equal';
COMMENT ON OPERATOR agentrel.= (agentrel.trajectory, agentrel.trajectory) IS 'equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_ne(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'byteane' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<> (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_ne,
    COMMUTATOR = OPERATOR(agentrel.<>), NEGATOR = OPERATOR(agentrel.=), RESTRICT = neqsel, JOIN = neqjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trajectory_ne IS 'not equal';
COMMENT ON OPERATOR agentrel.<> (agentrel.trajectory, agentrel.trajectory) IS 'not equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_lt(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'bytealt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.< (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_lt,
    COMMUTATOR = OPERATOR(agentrel.>), NEGATOR = OPERATOR(agentrel.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trajectory_lt IS 'less than';
COMMENT ON OPERATOR agentrel.< (agentrel.trajectory, agentrel.trajectory) IS 'less than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_le(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'byteale' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.<= (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_le,
    COMMUTATOR = OPERATOR(agentrel.>=), NEGATOR = OPERATOR(agentrel.>), RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trajectory_le IS 'less than or equal';
COMMENT ON OPERATOR agentrel.<= (agentrel.trajectory, agentrel.trajectory) IS 'less than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_gt(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'byteagt' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.> (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_gt,
    COMMUTATOR = OPERATOR(agentrel.<), NEGATOR = OPERATOR(agentrel.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trajectory_gt IS 'greater than';
COMMENT ON OPERATOR agentrel.> (agentrel.trajectory, agentrel.trajectory) IS 'greater than';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_ge(agentrel.trajectory, agentrel.trajectory) RETURNS boolean
    AS 'byteage' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR agentrel.>= (
    LEFTARG = agentrel.trajectory, RIGHTARG = agentrel.trajectory, FUNCTION = agentrel._trajectory_ge,
    COMMUTATOR = OPERATOR(agentrel.<=), NEGATOR = OPERATOR(agentrel.<), RESTRICT = scalargesel, JOIN = scalargejoinsel);
$put$);
COMMENT ON FUNCTION agentrel._trajectory_ge IS 'greater than or equal';
COMMENT ON OPERATOR agentrel.>= (agentrel.trajectory, agentrel.trajectory) IS 'greater than or equal';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_cmp(agentrel.trajectory, agentrel.trajectory) RETURNS integer
    AS 'byteacmp' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.trajectory_ops DEFAULT FOR TYPE agentrel.trajectory USING btree AS
    OPERATOR 1 agentrel.<, OPERATOR 2 agentrel.<=, OPERATOR 3 agentrel.=, OPERATOR 4 agentrel.>=, OPERATOR 5 agentrel.>,
    FUNCTION 1 agentrel._trajectory_cmp(agentrel.trajectory, agentrel.trajectory);
$put$);
COMMENT ON FUNCTION agentrel._trajectory_cmp IS 'btree comparison';
COMMENT ON OPERATOR CLASS agentrel.trajectory_ops USING btree IS 'sorts values by their bytes';
COMMENT ON OPERATOR FAMILY agentrel.trajectory_ops USING btree IS 'sorts values by their bytes';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_hash(agentrel.trajectory) RETURNS integer
    AS 'hashvarlena' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_hash_extended(agentrel.trajectory, bigint) RETURNS bigint
    AS 'hashvarlenaextended' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE OPERATOR CLASS agentrel.trajectory_ops DEFAULT FOR TYPE agentrel.trajectory USING hash AS
    OPERATOR 1 agentrel.=,
    FUNCTION 1 agentrel._trajectory_hash(agentrel.trajectory),
    FUNCTION 2 agentrel._trajectory_hash_extended(agentrel.trajectory, bigint);
$put$);
COMMENT ON FUNCTION agentrel._trajectory_hash IS 'hash';
COMMENT ON FUNCTION agentrel._trajectory_hash_extended IS 'seeded hash';
COMMENT ON OPERATOR CLASS agentrel.trajectory_ops USING hash IS 'hashes values';
COMMENT ON OPERATOR FAMILY agentrel.trajectory_ops USING hash IS 'hashes values';

-- For aggregates whose state is an array of counts
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._counts_combine(bigint[], bigint[]) RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'counts_combine' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._counts_combine(bigint[], bigint[]) IS 'aggregate combine function';

-- For aggregates whose state is a table of counts by key
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._count_table_combine(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'count_table_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._count_table_combine(internal, internal) IS 'aggregate combine function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._count_table_serialize(internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'count_table_serialize' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._count_table_serialize(internal) IS 'aggregate serial function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._count_table_deserialize(bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'count_table_deserialize' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._count_table_deserialize(bytea, internal) IS 'aggregate deserial function';

CALL agentrel_update.put($put$CREATE TYPE agentrel.change_point_row AS (
    verdict text,
    changed_at timestamptz, changed_at_low timestamptz, changed_at_high timestamptz,
    before float8,
    after float8,
    runs_before bigint,
    runs_after bigint,
    runs bigint,
    skipped bigint,
    note text
);
$put$);
COMMENT ON TYPE agentrel.change_point_row IS 'the result of change_point';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._change_point_combine(bytea, bytea) RETURNS bytea
    AS 'MODULE_PATHNAME', 'change_point_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._change_point_combine(bytea, bytea)
    IS 'aggregate combine function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._change_point_final(bytea) RETURNS agentrel.change_point_row
    AS 'MODULE_PATHNAME', 'change_point_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._change_point_final(bytea)
    IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._change_point_add(bytea, timestamptz, boolean) RETURNS bytea
    AS 'MODULE_PATHNAME', 'change_point_add_run' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._change_point_add(bytea, timestamptz, boolean)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.change_point(ts timestamptz, ok boolean) (
    SFUNC = agentrel._change_point_add,
    STYPE = bytea,
    SSPACE = 32768,
    COMBINEFUNC = agentrel._change_point_combine,
    FINALFUNC = agentrel._change_point_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.change_point(timestamptz, boolean)
    IS 'whether and when success changed, from a row for each run';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._change_point_add(bytea, timestamp, boolean) RETURNS bytea
    AS 'MODULE_PATHNAME', 'change_point_add_run' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._change_point_add(bytea, timestamp, boolean)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.change_point(ts timestamp, ok boolean) (
    SFUNC = agentrel._change_point_add,
    STYPE = bytea,
    SSPACE = 32768,
    COMBINEFUNC = agentrel._change_point_combine,
    FINALFUNC = agentrel._change_point_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.change_point(timestamp, boolean)
    IS 'whether and when success changed, from a row for each run with times in UTC';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._change_point_add(bytea, timestamptz, bigint, bigint) RETURNS bytea
    AS 'MODULE_PATHNAME', 'change_point_add_counts' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._change_point_add(bytea, timestamptz, bigint, bigint)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.change_point(ts timestamptz, successes bigint, trials bigint) (
    SFUNC = agentrel._change_point_add,
    STYPE = bytea,
    SSPACE = 32768,
    COMBINEFUNC = agentrel._change_point_combine,
    FINALFUNC = agentrel._change_point_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.change_point(timestamptz, bigint, bigint)
    IS 'whether and when success changed, from counted rows';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._change_point_add(bytea, timestamp, bigint, bigint) RETURNS bytea
    AS 'MODULE_PATHNAME', 'change_point_add_counts' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._change_point_add(bytea, timestamp, bigint, bigint)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.change_point(ts timestamp, successes bigint, trials bigint) (
    SFUNC = agentrel._change_point_add,
    STYPE = bytea,
    SSPACE = 32768,
    COMBINEFUNC = agentrel._change_point_combine,
    FINALFUNC = agentrel._change_point_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.change_point(timestamp, bigint, bigint)
    IS 'whether and when success changed, from counted rows with times in UTC';

CALL agentrel_update.put($put$CREATE TYPE agentrel.clustered_row AS (
    clusters bigint,
    runs bigint,
    step_success float8, step_success_low float8, step_success_high float8,
    chain_success float8, chain_success_low float8, chain_success_high float8,
    job_success float8, job_success_low float8, job_success_high float8,
    design_effect float8,
    empty_runs bigint,
    judged_runs bigint,
    note text
);
$put$);
COMMENT ON TYPE agentrel.clustered_row IS 'the result of clustered';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._clustered_add(internal, agentrel.summary) RETURNS internal
    AS 'MODULE_PATHNAME', 'clustered_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._clustered_add(internal, agentrel.summary)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._clustered_final(internal) RETURNS agentrel.clustered_row
    AS 'MODULE_PATHNAME', 'clustered_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._clustered_final(internal)
    IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.clustered(summary agentrel.summary) (
    SFUNC = agentrel._clustered_add,
    STYPE = internal,
    SSPACE = 4096,
    COMBINEFUNC = agentrel._count_table_combine,
    SERIALFUNC = agentrel._count_table_serialize,
    DESERIALFUNC = agentrel._count_table_deserialize,
    FINALFUNC = agentrel._clustered_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.clustered(agentrel.summary)
    IS 'success rates from a summary for each task, user or tenant, whose runs may be alike';

CALL agentrel_update.put($put$CREATE TYPE agentrel.compare_row AS (
    old_runs bigint,
    new_runs bigint,
    raw_difference float8,
    difference float8, difference_low float8, difference_high float8,
    verdict text,
    note text
);
$put$);
COMMENT ON TYPE agentrel.compare_row IS 'the result of compare';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._compare_add(bigint[], boolean, boolean) RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'compare_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._compare_add(bigint[], boolean, boolean)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._compare_final(bigint[]) RETURNS agentrel.compare_row
    AS 'MODULE_PATHNAME', 'compare_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._compare_final(bigint[]) IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.compare(ok boolean, is_new boolean) (
    SFUNC = agentrel._compare_add,
    STYPE = bigint[],
    SSPACE = 72,
    INITCOND = '{0, 0, 0, 0, 0, 0}',
    COMBINEFUNC = agentrel._counts_combine,
    FINALFUNC = agentrel._compare_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.compare(boolean, boolean)
    IS 'the success of new runs minus that of old ones';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._compare_strata_final(internal) RETURNS agentrel.compare_row
    AS 'MODULE_PATHNAME', 'compare_strata_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._compare_strata_final(internal) IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._compare_strata_add(internal, boolean, boolean, text) RETURNS internal
    AS 'MODULE_PATHNAME', 'compare_add_text' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._compare_strata_add(internal, boolean, boolean, text)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.compare(ok boolean, is_new boolean, stratum text) (
    SFUNC = agentrel._compare_strata_add,
    STYPE = internal,
    SSPACE = 1024,
    COMBINEFUNC = agentrel._count_table_combine,
    SERIALFUNC = agentrel._count_table_serialize,
    DESERIALFUNC = agentrel._count_table_deserialize,
    FINALFUNC = agentrel._compare_strata_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.compare(boolean, boolean, text)
    IS 'the success of new runs minus that of old ones, like against like';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._compare_strata_add(internal, boolean, boolean, bigint) RETURNS internal
    AS 'MODULE_PATHNAME', 'compare_add_bigint' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._compare_strata_add(internal, boolean, boolean, bigint)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.compare(ok boolean, is_new boolean, stratum bigint) (
    SFUNC = agentrel._compare_strata_add,
    STYPE = internal,
    SSPACE = 1024,
    COMBINEFUNC = agentrel._count_table_combine,
    SERIALFUNC = agentrel._count_table_serialize,
    DESERIALFUNC = agentrel._count_table_deserialize,
    FINALFUNC = agentrel._compare_strata_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.compare(boolean, boolean, bigint)
    IS 'the success of new runs minus that of old ones, like against like';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._compare_strata_add(internal, boolean, boolean, uuid) RETURNS internal
    AS 'MODULE_PATHNAME', 'compare_add_uuid' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._compare_strata_add(internal, boolean, boolean, uuid)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.compare(ok boolean, is_new boolean, stratum uuid) (
    SFUNC = agentrel._compare_strata_add,
    STYPE = internal,
    SSPACE = 1024,
    COMBINEFUNC = agentrel._count_table_combine,
    SERIALFUNC = agentrel._count_table_serialize,
    DESERIALFUNC = agentrel._count_table_deserialize,
    FINALFUNC = agentrel._compare_strata_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.compare(boolean, boolean, uuid)
    IS 'the success of new runs minus that of old ones, like against like';

CALL agentrel_update.put($put$CREATE TYPE agentrel.judge_row AS (
    runs bigint,
    labelled bigint,
    judged_success float8,
    success float8, success_low float8, success_high float8,
    sensitivity float8, sensitivity_low float8, sensitivity_high float8,
    specificity float8, specificity_low float8, specificity_high float8,
    unjudged bigint,
    note text
);
$put$);
COMMENT ON TYPE agentrel.judge_row IS 'the result of judge';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._judge_add(bigint[], boolean, boolean) RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'answers_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._judge_add(bigint[], boolean, boolean)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._judge_final(bigint[]) RETURNS agentrel.judge_row
    AS 'MODULE_PATHNAME', 'judge_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._judge_final(bigint[])
    IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.judge(judged boolean, truth boolean) (
    SFUNC = agentrel._judge_add,
    STYPE = bigint[],
    SSPACE = 96,
    INITCOND = '{0, 0, 0, 0, 0, 0, 0, 0, 0}',
    COMBINEFUNC = agentrel._counts_combine,
    FINALFUNC = agentrel._judge_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.judge(boolean, boolean)
    IS 'the success that a judge reports, corrected by a random sample of true labels';

CALL agentrel_update.put($put$CREATE TYPE agentrel.second_check_row AS (
    missed bigint,
    caught bigint,
    catch_rate float8, catch_rate_low float8, catch_rate_high float8,
    catch_rate_if_independent float8,
    wrongly_rejected bigint,
    runs bigint,
    skipped bigint,
    note text
);
$put$);
COMMENT ON TYPE agentrel.second_check_row IS 'the result of second_check';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._second_check_add(bigint[], boolean, boolean, boolean) RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'answers_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._second_check_add(bigint[], boolean, boolean, boolean)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._second_check_final(bigint[]) RETURNS agentrel.second_check_row
    AS 'MODULE_PATHNAME', 'second_check_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._second_check_final(bigint[])
    IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.second_check(first boolean, second boolean, truth boolean) (
    SFUNC = agentrel._second_check_add,
    STYPE = bigint[],
    SSPACE = 240,
    INITCOND = '{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}',
    COMBINEFUNC = agentrel._counts_combine,
    FINALFUNC = agentrel._second_check_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.second_check(boolean, boolean, boolean)
    IS 'how many of the bad jobs that one check passes are caught by another';

CALL agentrel_update.put($put$CREATE TYPE agentrel.outcomes_row AS (
    jobs bigint,
    correct bigint,
    escalated bigint,
    harmful bigint,
    failed bigint,
    unverified bigint,
    claims bigint,
    checked_claims bigint,
    false_claim_rate float8, false_claim_rate_low float8, false_claim_rate_high float8,
    false_claim_floor float8,
    false_claim_ceiling float8,
    note text
);
$put$);
COMMENT ON TYPE agentrel.outcomes_row IS 'the result of outcomes';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._outcomes_final(bigint[]) RETURNS agentrel.outcomes_row
    AS 'MODULE_PATHNAME', 'outcomes_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._outcomes_final(bigint[]) IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._outcomes_add(bigint[], boolean, boolean) RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'outcomes_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._outcomes_add(bigint[], boolean, boolean)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.outcomes(claimed boolean, verified boolean) (
    SFUNC = agentrel._outcomes_add,
    STYPE = bigint[],
    SSPACE = 88,
    INITCOND = '{0, 0, 0, 0, 0, 0, 0, 0}',
    COMBINEFUNC = agentrel._counts_combine,
    FINALFUNC = agentrel._outcomes_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.outcomes(boolean, boolean)
    IS 'how jobs ended, and how often a claim of success was false';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._outcomes_add(bigint[], boolean, boolean, boolean, boolean)
RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'outcomes_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._outcomes_add(bigint[], boolean, boolean, boolean, boolean)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.outcomes(claimed boolean, verified boolean, escalated boolean, harmful boolean) (
    SFUNC = agentrel._outcomes_add,
    STYPE = bigint[],
    SSPACE = 88,
    INITCOND = '{0, 0, 0, 0, 0, 0, 0, 0}',
    COMBINEFUNC = agentrel._counts_combine,
    FINALFUNC = agentrel._outcomes_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.outcomes(boolean, boolean, boolean, boolean)
    IS 'how jobs ended, and how often a claim of success was false';
-- Trajectories and profiles, to a profile. The state is a bytea, so that Citus can split these.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_combine(bytea, bytea) RETURNS bytea
    AS 'MODULE_PATHNAME', 'profile_combine' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._profile_combine IS 'aggregate combine function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_final(bytea) RETURNS agentrel.profile
    AS 'MODULE_PATHNAME', 'profile_final' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._profile_final IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_add(bytea, run_id text, trajectory agentrel.trajectory, succeeded boolean)
    RETURNS bytea AS 'MODULE_PATHNAME', 'profile_add_run' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._profile_add(bytea, text, agentrel.trajectory, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.profile_agg(run_id text, trajectory agentrel.trajectory, succeeded boolean) (
    SFUNC = agentrel._profile_add, STYPE = bytea, SSPACE = 2048,
    FINALFUNC = agentrel._profile_final, COMBINEFUNC = agentrel._profile_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.profile_agg(text, agentrel.trajectory, boolean)
    IS 'the profile of many runs, from one row a run';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_add(bytea, run_id text, trajectory agentrel.trajectory, succeeded boolean, has_task boolean)
    RETURNS bytea AS 'MODULE_PATHNAME', 'profile_add_run' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._profile_add(bytea, text, agentrel.trajectory, boolean, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel._profile_agg(run_id text, trajectory agentrel.trajectory, succeeded boolean, has_task boolean) (
    SFUNC = agentrel._profile_add, STYPE = bytea, SSPACE = 2048,
    FINALFUNC = agentrel._profile_final, COMBINEFUNC = agentrel._profile_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel._profile_agg(text, agentrel.trajectory, boolean, boolean)
    IS 'the same for rollups, which cannot tell tasks apart and so must know if there are any';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_add(bytea, profile agentrel.profile) RETURNS bytea
    AS 'MODULE_PATHNAME', 'profile_add_profile' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._profile_add(bytea, agentrel.profile) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.rollup(profile agentrel.profile) (
    SFUNC = agentrel._profile_add, STYPE = bytea, SSPACE = 2048,
    FINALFUNC = agentrel._profile_final, COMBINEFUNC = agentrel._profile_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.rollup(agentrel.profile) IS 'merges profiles of different runs';

CALL agentrel_update.put($put$CREATE TYPE agentrel.gate_row AS (
    decision text,
    old_runs bigint,
    new_runs bigint,
    old_unjudged bigint,
    new_unjudged bigint,
    difference float8, difference_low float8, difference_high float8,
    worst_tasks text[],
    tasks bigint,
    unpaired_tasks bigint,
    skipped bigint,
    note text,
    more_tasks bigint,
    more_trials bigint
);
$put$);
COMMENT ON TYPE agentrel.gate_row IS 'the result of gate and canary';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._gate_add(internal, boolean, boolean, text, float8) RETURNS internal
    AS 'MODULE_PATHNAME', 'gate_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._gate_add(internal, boolean, boolean, text, float8)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._gate_final(internal) RETURNS agentrel.gate_row
    AS 'MODULE_PATHNAME', 'gate_final' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._gate_final(internal)
    IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.gate(ok boolean, is_new boolean, task text, tolerated_loss float8) (
    SFUNC = agentrel._gate_add,
    STYPE = internal,
    SSPACE = 4096,
    COMBINEFUNC = agentrel._count_table_combine,
    SERIALFUNC = agentrel._count_table_serialize,
    DESERIALFUNC = agentrel._count_table_deserialize,
    FINALFUNC = agentrel._gate_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.gate(boolean, boolean, text, float8)
    IS 'whether a new version may ship, from runs of both versions on the same tasks';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._canary_add(float8[], boolean, boolean, float8) RETURNS float8[]
    AS 'MODULE_PATHNAME', 'canary_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._canary_add(float8[], boolean, boolean, float8)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._canary_combine(float8[], float8[]) RETURNS float8[]
    AS 'MODULE_PATHNAME', 'canary_combine' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._canary_combine(float8[], float8[])
    IS 'aggregate combine function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._canary_final(float8[]) RETURNS agentrel.gate_row
    AS 'MODULE_PATHNAME', 'canary_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._canary_final(float8[])
    IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.canary(ok boolean, is_new boolean, tolerated_loss float8) (
    SFUNC = agentrel._canary_add,
    STYPE = float8[],
    SSPACE = 88,
    INITCOND = '{0, 0, 0, 0, 0, 0, 0, NaN}',
    COMBINEFUNC = agentrel._canary_combine,
    FINALFUNC = agentrel._canary_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.canary(boolean, boolean, float8)
    IS 'whether a new version may ship, from live traffic; it may be read as often as wished';

-- Runs and spends, to a spend. The state is a bytea, so that Citus can split these.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_combine(bytea, bytea) RETURNS bytea
    AS 'MODULE_PATHNAME', 'spend_combine' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._spend_combine IS 'aggregate combine function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_final(bytea) RETURNS agentrel.spend
    AS 'MODULE_PATHNAME', 'spend_final' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._spend_final IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_add(bytea, amount float8, succeeded boolean) RETURNS bytea
    AS 'MODULE_PATHNAME', 'spend_add_run' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._spend_add(bytea, float8, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.spend_agg(amount float8, succeeded boolean) (
    SFUNC = agentrel._spend_add, STYPE = bytea, SSPACE = 1024,
    FINALFUNC = agentrel._spend_final, COMBINEFUNC = agentrel._spend_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.spend_agg(float8, boolean) IS 'what many runs spent, from one row a run';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._spend_add(bytea, spend agentrel.spend) RETURNS bytea
    AS 'MODULE_PATHNAME', 'spend_add_spend' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._spend_add(bytea, agentrel.spend) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.rollup(spend agentrel.spend) (
    SFUNC = agentrel._spend_add, STYPE = bytea, SSPACE = 1024,
    FINALFUNC = agentrel._spend_final, COMBINEFUNC = agentrel._spend_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.rollup(agentrel.spend) IS 'merges spends of different runs';

-- The step rows of many runs, to a summary: one aggregate for each type of run id and each way to order steps

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_combine(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_combine' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_combine IS 'aggregate combine function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_serialize(internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'summarize_serialize' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_serialize IS 'aggregate serial function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_deserialize(bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_deserialize' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_deserialize IS 'aggregate deserial function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_final(internal) RETURNS agentrel.summary
    AS 'MODULE_PATHNAME', 'summarize_final' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_final IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id uuid, step bigint, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_uuid_by_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, uuid, bigint, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id uuid, step bigint, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 512, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(uuid, bigint, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id uuid, step integer, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_uuid_by_integer' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, uuid, integer, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id uuid, step integer, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 512, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(uuid, integer, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id uuid, step smallint, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_uuid_by_smallint' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, uuid, smallint, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id uuid, step smallint, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 512, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(uuid, smallint, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id uuid, ts timestamptz, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_uuid_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, uuid, timestamptz, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id uuid, ts timestamptz, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 512, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(uuid, timestamptz, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id uuid, ts timestamp, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_uuid_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, uuid, timestamp, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id uuid, ts timestamp, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 512, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(uuid, timestamp, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id bigint, step bigint, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_bigint_by_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, bigint, bigint, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id bigint, step bigint, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 512, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(bigint, bigint, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id bigint, step integer, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_bigint_by_integer' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, bigint, integer, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id bigint, step integer, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 512, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(bigint, integer, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id bigint, step smallint, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_bigint_by_smallint' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, bigint, smallint, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id bigint, step smallint, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 512, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(bigint, smallint, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id bigint, ts timestamptz, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_bigint_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, bigint, timestamptz, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id bigint, ts timestamptz, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 512, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(bigint, timestamptz, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id bigint, ts timestamp, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_bigint_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, bigint, timestamp, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id bigint, ts timestamp, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 512, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(bigint, timestamp, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id text, step bigint, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_text_by_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, text, bigint, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id text, step bigint, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 768, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(text, bigint, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id text, step integer, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_text_by_integer' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, text, integer, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id text, step integer, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 768, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(text, integer, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id text, step smallint, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_text_by_smallint' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, text, smallint, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id text, step smallint, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 768, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(text, smallint, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id text, ts timestamptz, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_text_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, text, timestamptz, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id text, ts timestamptz, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 768, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(text, timestamptz, boolean) IS 'the summary of many runs, in one pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summarize_add(internal, run_id text, ts timestamp, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'summarize_text_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summarize_add(internal, text, timestamp, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(run_id text, ts timestamp, ok boolean) (
    SFUNC = agentrel._summarize_add, STYPE = internal, SSPACE = 768, FINALFUNC = agentrel._summarize_final,
    COMBINEFUNC = agentrel._summarize_combine, SERIALFUNC = agentrel._summarize_serialize,
    DESERIALFUNC = agentrel._summarize_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(text, timestamp, boolean) IS 'the summary of many runs, in one pass';

-- Traces and summaries, to a summary. The state is a bytea, so that Citus can split these.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_combine(bytea, bytea) RETURNS bytea
    AS 'MODULE_PATHNAME', 'summary_combine' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summary_combine IS 'aggregate combine function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_final(bytea) RETURNS agentrel.summary
    AS 'MODULE_PATHNAME', 'summary_final' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summary_final IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_add(bytea, trace agentrel.trace) RETURNS bytea
    AS 'MODULE_PATHNAME', 'summary_add_trace' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summary_add(bytea, agentrel.trace) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(trace agentrel.trace) (
    SFUNC = agentrel._summary_add, STYPE = bytea, SSPACE = 1024,
    FINALFUNC = agentrel._summary_final, COMBINEFUNC = agentrel._summary_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(agentrel.trace) IS 'the summary of many runs, from one row a run';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_add(bytea, trace agentrel.trace, succeeded boolean) RETURNS bytea
    AS 'MODULE_PATHNAME', 'summary_add_trace' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summary_add(bytea, agentrel.trace, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.summarize(trace agentrel.trace, succeeded boolean) (
    SFUNC = agentrel._summary_add, STYPE = bytea, SSPACE = 1024,
    FINALFUNC = agentrel._summary_final, COMBINEFUNC = agentrel._summary_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.summarize(agentrel.trace, boolean)
    IS 'the summary of many runs, from one row a run with the job''s own verdict';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._summary_add(bytea, summary agentrel.summary) RETURNS bytea
    AS 'MODULE_PATHNAME', 'summary_add_summary' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._summary_add(bytea, agentrel.summary) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.rollup(summary agentrel.summary) (
    SFUNC = agentrel._summary_add, STYPE = bytea, SSPACE = 1024,
    FINALFUNC = agentrel._summary_final, COMBINEFUNC = agentrel._summary_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.rollup(agentrel.summary) IS 'merges summaries of different runs';

CALL agentrel_update.put($put$CREATE TYPE agentrel.time_horizon_row AS (
    p50 float8, p50_low float8, p50_high float8,
    p80 float8, p80_low float8, p80_high float8,
    intercept float8,
    slope float8,
    note text
);
$put$);
COMMENT ON TYPE agentrel.time_horizon_row IS 'the result of time_horizon';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._time_horizon_final(internal) RETURNS agentrel.time_horizon_row
    AS 'MODULE_PATHNAME', 'time_horizon_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._time_horizon_final(internal) IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._time_horizon_add(internal, float8, boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'time_horizon_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._time_horizon_add(internal, float8, boolean)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.time_horizon(minutes float8, ok boolean) (
    SFUNC = agentrel._time_horizon_add,
    STYPE = internal,
    SSPACE = 4096,
    COMBINEFUNC = agentrel._count_table_combine,
    SERIALFUNC = agentrel._count_table_serialize,
    DESERIALFUNC = agentrel._count_table_deserialize,
    FINALFUNC = agentrel._time_horizon_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.time_horizon(float8, boolean)
    IS 'the lengths of task at which success falls to 50% and to 80%';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._time_horizon_add(internal, float8, boolean, float8) RETURNS internal
    AS 'MODULE_PATHNAME', 'time_horizon_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._time_horizon_add(internal, float8, boolean, float8)
    IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.time_horizon(minutes float8, ok boolean, weight float8) (
    SFUNC = agentrel._time_horizon_add,
    STYPE = internal,
    SSPACE = 4096,
    COMBINEFUNC = agentrel._count_table_combine,
    SERIALFUNC = agentrel._count_table_serialize,
    DESERIALFUNC = agentrel._count_table_deserialize,
    FINALFUNC = agentrel._time_horizon_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.time_horizon(float8, boolean, float8)
    IS 'the lengths of task at which success falls to 50% and to 80%, from weighted attempts';

-- The step rows of one run, to its trace

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_agg_combine(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'trace_agg_combine' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trace_agg_combine IS 'aggregate combine function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_agg_serialize(internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'trace_agg_serialize' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trace_agg_serialize IS 'aggregate serial function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_agg_deserialize(bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'trace_agg_deserialize' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trace_agg_deserialize IS 'aggregate deserial function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_agg_final(internal) RETURNS agentrel.trace
    AS 'MODULE_PATHNAME', 'trace_agg_final' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trace_agg_final IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_agg_add(internal, step bigint, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'trace_agg_by_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trace_agg_add(internal, bigint, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.trace_agg(step bigint, ok boolean) (
    SFUNC = agentrel._trace_agg_add, STYPE = internal, SSPACE = 96, FINALFUNC = agentrel._trace_agg_final,
    COMBINEFUNC = agentrel._trace_agg_combine, SERIALFUNC = agentrel._trace_agg_serialize,
    DESERIALFUNC = agentrel._trace_agg_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.trace_agg(bigint, boolean) IS 'the trace of one run';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_agg_add(internal, ts timestamptz, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'trace_agg_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trace_agg_add(internal, timestamptz, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.trace_agg(ts timestamptz, ok boolean) (
    SFUNC = agentrel._trace_agg_add, STYPE = internal, SSPACE = 96, FINALFUNC = agentrel._trace_agg_final,
    COMBINEFUNC = agentrel._trace_agg_combine, SERIALFUNC = agentrel._trace_agg_serialize,
    DESERIALFUNC = agentrel._trace_agg_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.trace_agg(timestamptz, boolean) IS 'the trace of one run';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trace_agg_add(internal, ts timestamp, ok boolean) RETURNS internal
    AS 'MODULE_PATHNAME', 'trace_agg_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trace_agg_add(internal, timestamp, boolean) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.trace_agg(ts timestamp, ok boolean) (
    SFUNC = agentrel._trace_agg_add, STYPE = internal, SSPACE = 96, FINALFUNC = agentrel._trace_agg_final,
    COMBINEFUNC = agentrel._trace_agg_combine, SERIALFUNC = agentrel._trace_agg_serialize,
    DESERIALFUNC = agentrel._trace_agg_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.trace_agg(timestamp, boolean) IS 'the trace of one run';

-- Requests and traffic, to traffic. The state is a bytea, so that Citus can split these.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_combine(bytea, bytea) RETURNS bytea
    AS 'MODULE_PATHNAME', 'traffic_combine' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._traffic_combine IS 'aggregate combine function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_final(bytea) RETURNS agentrel.traffic
    AS 'MODULE_PATHNAME', 'traffic_final' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._traffic_final IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_add(bytea, ts timestamptz) RETURNS bytea
    AS 'MODULE_PATHNAME', 'traffic_add_row' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._traffic_add(bytea, timestamptz) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.traffic_agg(ts timestamptz) (
    SFUNC = agentrel._traffic_add, STYPE = bytea, SSPACE = 1024,
    FINALFUNC = agentrel._traffic_final, COMBINEFUNC = agentrel._traffic_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.traffic_agg(timestamptz) IS 'requests a second, from one row a request';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_add(bytea, ts timestamp) RETURNS bytea
    AS 'MODULE_PATHNAME', 'traffic_add_row' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._traffic_add(bytea, timestamp) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.traffic_agg(ts timestamp) (
    SFUNC = agentrel._traffic_add, STYPE = bytea, SSPACE = 1024,
    FINALFUNC = agentrel._traffic_final, COMBINEFUNC = agentrel._traffic_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.traffic_agg(timestamp) IS 'requests a second, from times in UTC';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_add(bytea, ts timestamptz, requests bigint) RETURNS bytea
    AS 'MODULE_PATHNAME', 'traffic_add_row' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._traffic_add(bytea, timestamptz, bigint) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.traffic_agg(ts timestamptz, requests bigint) (
    SFUNC = agentrel._traffic_add, STYPE = bytea, SSPACE = 1024,
    FINALFUNC = agentrel._traffic_final, COMBINEFUNC = agentrel._traffic_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.traffic_agg(timestamptz, bigint) IS 'requests a second, from counted rows';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_add(bytea, ts timestamp, requests bigint) RETURNS bytea
    AS 'MODULE_PATHNAME', 'traffic_add_row' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._traffic_add(bytea, timestamp, bigint) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.traffic_agg(ts timestamp, requests bigint) (
    SFUNC = agentrel._traffic_add, STYPE = bytea, SSPACE = 1024,
    FINALFUNC = agentrel._traffic_final, COMBINEFUNC = agentrel._traffic_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.traffic_agg(timestamp, bigint)
    IS 'requests a second, from counted rows with times in UTC';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_add(bytea, traffic agentrel.traffic) RETURNS bytea
    AS 'MODULE_PATHNAME', 'traffic_add_traffic' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._traffic_add(bytea, agentrel.traffic) IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.rollup(traffic agentrel.traffic) (
    SFUNC = agentrel._traffic_add, STYPE = bytea, SSPACE = 1024,
    FINALFUNC = agentrel._traffic_final, COMBINEFUNC = agentrel._traffic_combine, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.rollup(agentrel.traffic) IS 'adds up traffic';
-- The step rows of one run, to its trajectory

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_agg_combine(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'trajectory_agg_combine' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_agg_combine IS 'aggregate combine function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_agg_serialize(internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'trajectory_agg_serialize' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_agg_serialize IS 'aggregate serial function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_agg_deserialize(bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'trajectory_agg_deserialize' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_agg_deserialize IS 'aggregate deserial function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_agg_final(internal) RETURNS agentrel.trajectory
    AS 'MODULE_PATHNAME', 'trajectory_agg_final' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_agg_final IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_agg_add(internal, step bigint, ok boolean, name text)
    RETURNS internal AS 'MODULE_PATHNAME', 'trajectory_agg_by_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_agg_add(internal, bigint, boolean, text)
    IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.trajectory_agg(step bigint, ok boolean, name text) (
    SFUNC = agentrel._trajectory_agg_add, STYPE = internal, SSPACE = 256, FINALFUNC = agentrel._trajectory_agg_final,
    COMBINEFUNC = agentrel._trajectory_agg_combine, SERIALFUNC = agentrel._trajectory_agg_serialize,
    DESERIALFUNC = agentrel._trajectory_agg_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.trajectory_agg(bigint, boolean, text)
    IS 'the trajectory of one run';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_agg_add(internal, step bigint, ok boolean, name text, cause text, call text)
    RETURNS internal AS 'MODULE_PATHNAME', 'trajectory_agg_by_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_agg_add(internal, bigint, boolean, text, text, text)
    IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.trajectory_agg(step bigint, ok boolean, name text, cause text, call text) (
    SFUNC = agentrel._trajectory_agg_add, STYPE = internal, SSPACE = 256, FINALFUNC = agentrel._trajectory_agg_final,
    COMBINEFUNC = agentrel._trajectory_agg_combine, SERIALFUNC = agentrel._trajectory_agg_serialize,
    DESERIALFUNC = agentrel._trajectory_agg_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.trajectory_agg(bigint, boolean, text, text, text)
    IS 'the trajectory of one run, with causes and calls';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_agg_add(internal, ts timestamptz, ok boolean, name text)
    RETURNS internal AS 'MODULE_PATHNAME', 'trajectory_agg_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_agg_add(internal, timestamptz, boolean, text)
    IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.trajectory_agg(ts timestamptz, ok boolean, name text) (
    SFUNC = agentrel._trajectory_agg_add, STYPE = internal, SSPACE = 256, FINALFUNC = agentrel._trajectory_agg_final,
    COMBINEFUNC = agentrel._trajectory_agg_combine, SERIALFUNC = agentrel._trajectory_agg_serialize,
    DESERIALFUNC = agentrel._trajectory_agg_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.trajectory_agg(timestamptz, boolean, text)
    IS 'the trajectory of one run';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_agg_add(internal, ts timestamptz, ok boolean, name text, cause text, call text)
    RETURNS internal AS 'MODULE_PATHNAME', 'trajectory_agg_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_agg_add(internal, timestamptz, boolean, text, text, text)
    IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.trajectory_agg(ts timestamptz, ok boolean, name text, cause text, call text) (
    SFUNC = agentrel._trajectory_agg_add, STYPE = internal, SSPACE = 256, FINALFUNC = agentrel._trajectory_agg_final,
    COMBINEFUNC = agentrel._trajectory_agg_combine, SERIALFUNC = agentrel._trajectory_agg_serialize,
    DESERIALFUNC = agentrel._trajectory_agg_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.trajectory_agg(timestamptz, boolean, text, text, text)
    IS 'the trajectory of one run, with causes and calls';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_agg_add(internal, ts timestamp, ok boolean, name text)
    RETURNS internal AS 'MODULE_PATHNAME', 'trajectory_agg_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_agg_add(internal, timestamp, boolean, text)
    IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.trajectory_agg(ts timestamp, ok boolean, name text) (
    SFUNC = agentrel._trajectory_agg_add, STYPE = internal, SSPACE = 256, FINALFUNC = agentrel._trajectory_agg_final,
    COMBINEFUNC = agentrel._trajectory_agg_combine, SERIALFUNC = agentrel._trajectory_agg_serialize,
    DESERIALFUNC = agentrel._trajectory_agg_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.trajectory_agg(timestamp, boolean, text)
    IS 'the trajectory of one run';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_agg_add(internal, ts timestamp, ok boolean, name text, cause text, call text)
    RETURNS internal AS 'MODULE_PATHNAME', 'trajectory_agg_by_time' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_agg_add(internal, timestamp, boolean, text, text, text)
    IS 'aggregate transition function';
CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.trajectory_agg(ts timestamp, ok boolean, name text, cause text, call text) (
    SFUNC = agentrel._trajectory_agg_add, STYPE = internal, SSPACE = 256, FINALFUNC = agentrel._trajectory_agg_final,
    COMBINEFUNC = agentrel._trajectory_agg_combine, SERIALFUNC = agentrel._trajectory_agg_serialize,
    DESERIALFUNC = agentrel._trajectory_agg_deserialize, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.trajectory_agg(timestamp, boolean, text, text, text)
    IS 'the trajectory of one run, with causes and calls';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.chain_success(p float8, steps bigint) RETURNS float8
    AS 'MODULE_PATHNAME', 'chain_success' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.chain_success(float8, bigint)
    IS 'the chance that every step passes, if steps are independent';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.chain_success(p float8, steps bigint, rho float8, kind agentrel.rho_kind)
RETURNS float8
    AS 'MODULE_PATHNAME', 'chain_success' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.chain_success(float8, bigint, float8, agentrel.rho_kind)
    IS 'the chance that every step passes, under one kind of dependence';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.frechet_bounds(p float8, steps bigint) RETURNS agentrel.bounds
    AS 'MODULE_PATHNAME', 'chain_bounds' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.frechet_bounds(float8, bigint)
    IS 'the range of chain success under any dependence';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.required_step_success(target float8, steps bigint) RETURNS float8
    AS 'MODULE_PATHNAME', 'chain_required_step_success' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.required_step_success(float8, bigint)
    IS 'the step success at which independent steps reach a target';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.max_steps(p float8, target float8) RETURNS bigint
    AS 'MODULE_PATHNAME', 'chain_max_steps' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.max_steps(float8, float8)
    IS 'the longest chain of independent steps that reaches a target';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.retry_success(p float8, attempts bigint, detection float8 DEFAULT 1)
RETURNS float8
    AS 'MODULE_PATHNAME', 'chain_retry_success' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.retry_success(float8, bigint, float8)
    IS 'the success of a step that is retried when a failure is noticed';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.expected_steps(p float8, steps bigint, checkpoint_every bigint DEFAULT NULL,
                                        checkpoint_cost float8 DEFAULT 0) RETURNS float8
    AS 'MODULE_PATHNAME', 'chain_expected_steps' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.expected_steps(float8, bigint, bigint, float8)
    IS 'the mean work until a chain finishes clean, redoing each segment that fails';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.proportion_interval(successes numeric, trials numeric,
                                             confidence float8 DEFAULT 0.95) RETURNS agentrel.bounds
    AS 'MODULE_PATHNAME', 'proportion_interval' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.proportion_interval(numeric, numeric, float8)
    IS 'the Wilson interval for a share';

CALL agentrel_update.put($put$CREATE TYPE agentrel.checkpoints_row AS (
    after_steps int[],
    expected_steps float8,
    expected_steps_without float8,
    note text
);
$put$);
COMMENT ON TYPE agentrel.checkpoints_row IS 'the result of checkpoints';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.checkpoints(p float8[], cost float8 DEFAULT 1)
RETURNS agentrel.checkpoints_row
    AS 'MODULE_PATHNAME', 'checkpoints_plan' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.checkpoints(float8[], float8)
    IS 'the checks that make a chain with these step rates cheapest to finish';

CREATE TABLE IF NOT EXISTS agentrel.failure_patterns (
    -- Matching once refuses a broken expression here, and not in the middle of a refresh
    pattern text PRIMARY KEY CHECK (('' ~* pattern) IS NOT NULL),
    failure_mode text NOT NULL CHECK (failure_mode <> ''),
    priority int NOT NULL DEFAULT 0
);
COMMENT ON TABLE agentrel.failure_patterns IS
    'Your own regular expressions for classify_failure, tried before the built-in ones, highest priority first.';

-- The built-in phrases are in code, since a dump would not keep edits to rows that the extension had put in the table
CALL agentrel_update.put($put$CREATE FUNCTION agentrel.classify_failure(message text, status int DEFAULT NULL) RETURNS text
AS 'MODULE_PATHNAME', 'classify_failure' LANGUAGE c STABLE PARALLEL SAFE COST 100;
$put$);
COMMENT ON FUNCTION agentrel.classify_failure IS 'A first guess at why a step failed, from its message and HTTP status.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.error_template(message text) RETURNS text
AS 'MODULE_PATHNAME', 'error_template' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 100;
$put$);
COMMENT ON FUNCTION agentrel.error_template IS 'An error message with a star for all but its common words.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._failure_cause(error text) RETURNS text
AS 'MODULE_PATHNAME', 'failure_cause' LANGUAGE c STABLE STRICT PARALLEL SAFE COST 100;
$put$);
COMMENT ON FUNCTION agentrel._failure_cause IS 'The failure mode of a message that classify_failure knows, and else its template.';
CALL agentrel_update.put($put$CREATE TYPE agentrel.dependence_row AS (
    kind agentrel.rho_kind,
    rho float8,
    rho_low float8,
    rho_high float8,
    step_success float8,
    note text
);
$put$);
COMMENT ON TYPE agentrel.dependence_row IS 'a row of dependence';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.dependence(summary agentrel.summary, confidence float8 DEFAULT 0.95)
RETURNS SETOF agentrel.dependence_row
AS 'MODULE_PATHNAME', 'summary_dependence' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 1000 ROWS 3;
$put$);
COMMENT ON FUNCTION agentrel.dependence(agentrel.summary, float8) IS
    'each kind of rho with its interval, and the step rate that goes with it';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.rho(summary agentrel.summary, kind agentrel.rho_kind) RETURNS float8
AS 'MODULE_PATHNAME', 'summary_rho' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 500;
$put$);
COMMENT ON FUNCTION agentrel.rho(agentrel.summary, agentrel.rho_kind) IS
    'one kind of rho; dependence says why where it is NULL';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.icc(summary agentrel.summary) RETURNS float8
AS 'MODULE_PATHNAME', 'summary_icc' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
$put$);
COMMENT ON FUNCTION agentrel.icc(agentrel.summary) IS
    'the correlation between steps of one run, estimated without a model';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._digest_arguments(arguments jsonb) RETURNS bytea
AS 'MODULE_PATHNAME', 'digest_jsonb_arguments' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
$put$);
COMMENT ON FUNCTION agentrel._digest_arguments(jsonb) IS 'The keys of a call''s arguments, with a hash for each value.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._digest_arguments(arguments text) RETURNS bytea
AS 'MODULE_PATHNAME', 'digest_text_arguments' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 50;
$put$);
COMMENT ON FUNCTION agentrel._digest_arguments(text) IS 'The same for text, which is one value unless it is JSON.';

CALL agentrel_update.put($put$CREATE TYPE agentrel.efficiency_row AS (
    runs bigint,
    unpriced_runs bigint,
    total float8,
    p50 float8,
    p95 float8,
    p99 float8,
    per_success float8, per_success_low float8, per_success_high float8,
    wasted float8,
    judged_runs bigint,
    successes bigint,
    note text
);
$put$);
COMMENT ON TYPE agentrel.efficiency_row IS 'the result of efficiency';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.efficiency(spend agentrel.spend, confidence float8 DEFAULT 0.95)
RETURNS agentrel.efficiency_row
    AS 'MODULE_PATHNAME', 'spend_efficiency' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.efficiency IS 'what a run and a success cost, and the share spent on failed jobs';

CALL agentrel_update.put($put$CREATE TYPE agentrel.cutoff_row AS (
    cap float8,
    runs_cut bigint,
    successes_lost bigint,
    saved float8,
    note text
);
$put$);
COMMENT ON TYPE agentrel.cutoff_row IS 'the result of cutoff';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.cutoff(spend agentrel.spend, tolerated_loss float8 DEFAULT 0.05)
RETURNS agentrel.cutoff_row
    AS 'MODULE_PATHNAME', 'spend_cutoff' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.cutoff IS 'the lowest cap on a run that is expected to stop at most this share of successes';
CALL agentrel_update.put($put$CREATE TYPE agentrel.findings_row AS (
    finding text,
    detail text,
    advice text
);
$put$);
COMMENT ON TYPE agentrel.findings_row IS 'a row of findings';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.findings(summary agentrel.summary) RETURNS SETOF agentrel.findings_row
AS 'MODULE_PATHNAME', 'summary_findings' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 1000 ROWS 3;
$put$);
COMMENT ON FUNCTION agentrel.findings(agentrel.summary) IS
    'the patterns in the failures, in words, each with something to try';
CALL agentrel_update.put($put$CREATE TYPE agentrel.forecast_row AS (
    steps bigint,
    estimate float8,
    estimate_low float8,
    estimate_high float8,
    extrapolated boolean,
    independent float8,
    exchangeable float8,
    markov float8,
    cascade float8,
    note text
);
$put$);
COMMENT ON TYPE agentrel.forecast_row IS 'the result of forecast';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.forecast(summary agentrel.summary, steps bigint, confidence float8 DEFAULT 0.95)
RETURNS agentrel.forecast_row
AS 'MODULE_PATHNAME', 'summary_forecast' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 1000;
$put$);
COMMENT ON FUNCTION agentrel.forecast(agentrel.summary, bigint, float8) IS
    'how often a chain of this length will be clean, beside what each model predicts';

CALL agentrel_update.put($put$CREATE TYPE agentrel.horizon_row AS (
    steps bigint,
    extrapolated boolean,
    note text
);
$put$);
COMMENT ON TYPE agentrel.horizon_row IS 'the result of horizon';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.horizon(summary agentrel.summary, target float8 DEFAULT 0.5)
RETURNS agentrel.horizon_row
AS 'MODULE_PATHNAME', 'summary_horizon' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 500;
$put$);
COMMENT ON FUNCTION agentrel.horizon(agentrel.summary, float8) IS
    'the longest chain whose forecast is at least the target';

CALL agentrel_update.put($put$CREATE TYPE agentrel.pass_k_row AS (
    k int,
    tasks bigint,
    short_tasks bigint,
    pass_at_k float8, pass_at_k_low float8, pass_at_k_high float8,
    pass_hat_k float8, pass_hat_k_low float8, pass_hat_k_high float8,
    pass_hat_k_se float8,
    note text
);
$put$);
COMMENT ON TYPE agentrel.pass_k_row IS 'a row of pass_k';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.pass_k(summary agentrel.summary, confidence float8 DEFAULT 0.95)
RETURNS SETOF agentrel.pass_k_row
    AS 'MODULE_PATHNAME', 'summary_pass_k' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE ROWS 10;
$put$);
COMMENT ON FUNCTION agentrel.pass_k(agentrel.summary, float8)
    IS 'how often any, and all, of k trials of a task succeed';
-- The readers of a profile

CALL agentrel_update.put($put$CREATE TYPE agentrel.by_name_row AS (
    name text,
    calls bigint,
    failed bigint,
    failure_rate float8,
    failure_rate_low float8,
    failure_rate_high float8,
    runs bigint,
    failed_runs bigint,
    looping_runs bigint,
    clean_runs_gained bigint,
    jobs_lost float8,
    jobs_lost_low float8,
    jobs_lost_high float8,
    example_runs text[],
    retried bigint,
    unknown_calls bigint,
    note text
);
$put$);
COMMENT ON TYPE agentrel.by_name_row IS 'a row of by_name';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.by_name(profile agentrel.profile, confidence float8 DEFAULT 0.95)
    RETURNS SETOF agentrel.by_name_row
    AS 'MODULE_PATHNAME', 'profile_by_name' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 100 ROWS 20;
$put$);
COMMENT ON FUNCTION agentrel.by_name IS 'how often each name fails, and how many jobs that seems to lose';

CALL agentrel_update.put($put$CREATE TYPE agentrel.by_cause_row AS (
    name text, cause text, failed bigint, retried bigint, runs bigint, example_runs text[], note text);
$put$);
COMMENT ON TYPE agentrel.by_cause_row IS 'a row of by_cause';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.by_cause(profile agentrel.profile) RETURNS SETOF agentrel.by_cause_row
    AS 'MODULE_PATHNAME', 'profile_by_cause' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE ROWS 20;
$put$);
COMMENT ON FUNCTION agentrel.by_cause IS 'why the steps of each name fail, with example runs';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._step_failures(profile agentrel.profile)
    RETURNS TABLE (step_name text, failure_mode text, steps bigint, failed_steps bigint)
    AS 'MODULE_PATHNAME', 'profile_step_failures' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE ROWS 10;
$put$);
COMMENT ON FUNCTION agentrel._step_failures IS 'the rows that a profile gives the views of step failures';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._run_kinds(profile agentrel.profile)
    RETURNS TABLE (kind text, runs bigint, failed_jobs bigint, succeeded_jobs bigint, loop_steps bigint,
                   example_runs text[])
    AS 'MODULE_PATHNAME', 'profile_run_kinds' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE ROWS 3;
$put$);
COMMENT ON FUNCTION agentrel._run_kinds IS 'the plain, looping and stepless runs of a profile, whatever their names';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._clean_jobs(profile agentrel.profile)
    RETURNS TABLE (name text, lost bigint, succeeded bigint, lost_last bigint, usual_place float8,
                   all_lost bigint, all_succeeded bigint, all_with_task bigint)
    AS 'MODULE_PATHNAME', 'profile_clean_jobs' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE ROWS 20;
$put$);
COMMENT ON FUNCTION agentrel._clean_jobs IS 'of the judged runs with no failed step, those that called each name';

-- Request rates

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.requests(traffic agentrel.traffic) RETURNS bigint
    AS 'MODULE_PATHNAME', 'traffic_requests' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.requests IS 'the number of requests';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.peak_rate(traffic agentrel.traffic, width interval DEFAULT '1 minute') RETURNS bigint
    AS 'MODULE_PATHNAME', 'traffic_peak_rate' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.peak_rate IS 'the most requests in any sliding window';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.typical_rate(traffic agentrel.traffic) RETURNS float8
    AS 'MODULE_PATHNAME', 'traffic_typical_rate' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.typical_rate IS 'the median over the UTC clock minutes that have a request';

CALL agentrel_update.put($put$CREATE TYPE agentrel.rate_series_row AS (time timestamptz, requests bigint, peak bigint);
$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel.rate_series(traffic agentrel.traffic, width interval DEFAULT '1 minute')
    RETURNS SETOF agentrel.rate_series_row
    AS 'MODULE_PATHNAME', 'traffic_rate_series' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE ROWS 60;
$put$);
COMMENT ON TYPE agentrel.rate_series_row IS 'a row of rate_series';
COMMENT ON FUNCTION agentrel.rate_series IS 'requests and their sliding peak, for each clock bucket that has a request';

CALL agentrel_update.put($put$CREATE TYPE agentrel.breaches_row AS (started_at timestamptz, ended_at timestamptz, peak bigint, peak_at timestamptz);
$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel.breaches(traffic agentrel.traffic, threshold float8, width interval DEFAULT '1 minute',
                                  hold interval DEFAULT '5 minutes') RETURNS SETOF agentrel.breaches_row
    AS 'MODULE_PATHNAME', 'traffic_breaches' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE ROWS 2;
$put$);
COMMENT ON TYPE agentrel.breaches_row IS 'a row of breaches';
COMMENT ON FUNCTION agentrel.breaches IS 'the episodes in which a sliding window holds more requests than the threshold';

CALL agentrel_update.put($put$CREATE TYPE agentrel.rate_alerts_row AS (
    rule text, started_at timestamptz, ended_at timestamptz, peak bigint, threshold float8, baseline float8);
$put$);
CALL agentrel_update.put($put$CREATE FUNCTION agentrel.rate_alerts(agent agentrel.traffic, human agentrel.traffic, factor float8 DEFAULT 10,
                                     rate_limit float8 DEFAULT NULL, human_rate float8 DEFAULT NULL,
                                     hold interval DEFAULT '5 minutes') RETURNS SETOF agentrel.rate_alerts_row
    AS 'MODULE_PATHNAME', 'traffic_rate_alerts' LANGUAGE c IMMUTABLE PARALLEL SAFE ROWS 2;
$put$);
COMMENT ON TYPE agentrel.rate_alerts_row IS 'a row of rate_alerts';
COMMENT ON FUNCTION agentrel.rate_alerts IS 'the episodes in which agents far outpace people, or all requests pass a limit';
CALL agentrel_update.put($put$CREATE TYPE agentrel.report_row AS (
    runs bigint,
    empty_runs bigint,
    incomplete_runs bigint,
    steps bigint,
    failed_steps bigint,
    retried_steps bigint,
    unknown_steps bigint,
    step_success float8,
    step_success_low float8,
    step_success_high float8,
    first_try_success float8,
    clean_runs bigint,
    chain_success float8,
    chain_success_low float8,
    chain_success_high float8,
    independent float8,
    frechet_low float8,
    frechet_high float8,
    judged_runs bigint,
    job_success float8,
    job_success_low float8,
    job_success_high float8,
    recovery float8,
    silent_failure float8,
    note text
);
$put$);
COMMENT ON TYPE agentrel.report_row IS 'the result of report';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.report(summary agentrel.summary, confidence float8 DEFAULT 0.95)
RETURNS agentrel.report_row
AS 'MODULE_PATHNAME', 'summary_report' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
$put$);
COMMENT ON FUNCTION agentrel.report(agentrel.summary, float8) IS
    'step, chain and job success with their intervals, beside p^n and the Frechet bounds';

CALL agentrel_update.put($put$CREATE TYPE agentrel.by_step_row AS (
    step bigint,
    reached bigint,
    failed bigint,
    at_risk bigint,
    first_failures bigint,
    hazard float8,
    hazard_low float8,
    hazard_high float8,
    survival float8,
    survival_low float8,
    survival_high float8,
    independent float8,
    failure_after_failure float8,
    stands_out boolean,
    note text
);
$put$);
COMMENT ON TYPE agentrel.by_step_row IS 'a row of by_step';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.by_step(summary agentrel.summary, confidence float8 DEFAULT 0.95)
RETURNS SETOF agentrel.by_step_row
AS 'MODULE_PATHNAME', 'summary_by_step' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100 ROWS 30;
$put$);
COMMENT ON FUNCTION agentrel.by_step(agentrel.summary, float8) IS
    'for each position, the risk of a first failure and the share of runs still clean';

CALL agentrel_update.put($put$CREATE TYPE agentrel.by_length_row AS (
    steps bigint,
    runs bigint,
    chain_success float8,
    chain_success_low float8,
    chain_success_high float8,
    independent float8,
    judged_runs bigint,
    job_success float8,
    job_success_low float8,
    job_success_high float8,
    note text
);
$put$);
COMMENT ON TYPE agentrel.by_length_row IS 'a row of by_length';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.by_length(summary agentrel.summary, confidence float8 DEFAULT 0.95)
RETURNS SETOF agentrel.by_length_row
AS 'MODULE_PATHNAME', 'summary_by_length' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100 ROWS 30;
$put$);
COMMENT ON FUNCTION agentrel.by_length(agentrel.summary, float8) IS
    'chain and job success for each length of run';

CALL agentrel_update.put($put$CREATE TYPE agentrel.simulate_row AS (run_id bigint, step int, ok boolean);
$put$);
COMMENT ON TYPE agentrel.simulate_row IS 'a simulated step';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._simulate_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'simulate_support' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._simulate_support(internal) IS 'planner support for simulate';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.simulate(runs bigint, steps bigint, p float8, rho float8 DEFAULT 0,
                                  kind agentrel.rho_kind DEFAULT 'exchangeable',
                                  stop_on_failure boolean DEFAULT false, seed bigint DEFAULT 0)
RETURNS SETOF agentrel.simulate_row
    AS 'MODULE_PATHNAME', 'simulate_next' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE
    SUPPORT agentrel._simulate_support;
$put$);
COMMENT ON FUNCTION agentrel.simulate(bigint, bigint, float8, float8, agentrel.rho_kind, boolean, bigint)
    IS 'simulated steps with a known truth, the same for a seed on every platform';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.chain_success(p float8[]) RETURNS float8
    AS 'MODULE_PATHNAME', 'step_rates_success' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.chain_success(float8[])
    IS 'the chance that independent steps with these rates all pass';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.frechet_bounds(p float8[]) RETURNS agentrel.bounds
    AS 'MODULE_PATHNAME', 'step_rates_bounds' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.frechet_bounds(float8[])
    IS 'the range of chain success for steps with these rates, under any dependence';

-- The state holds: steps, steps without a rate, product, sum of failure rates, lowest rate
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._step_rates_add(float8[], float8) RETURNS float8[]
    AS 'MODULE_PATHNAME', 'step_rates_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._step_rates_add(float8[], float8) IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._step_rates_combine(float8[], float8[]) RETURNS float8[]
    AS 'MODULE_PATHNAME', 'step_rates_combine' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._step_rates_combine(float8[], float8[])
    IS 'aggregate combine function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._chain_success_final(float8[]) RETURNS float8
    AS 'MODULE_PATHNAME', 'step_rates_success_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._chain_success_final(float8[]) IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._frechet_bounds_final(float8[]) RETURNS agentrel.bounds
    AS 'MODULE_PATHNAME', 'step_rates_bounds_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._frechet_bounds_final(float8[]) IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.chain_success_agg(p float8) (
    SFUNC = agentrel._step_rates_add,
    STYPE = float8[],
    SSPACE = 64,
    INITCOND = '{0, 0, 1, 0, 1}',
    COMBINEFUNC = agentrel._step_rates_combine,
    FINALFUNC = agentrel._chain_success_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.chain_success_agg(float8)
    IS 'chain_success over a row for each step; NULL if any rate is NULL';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.frechet_bounds_agg(p float8) (
    SFUNC = agentrel._step_rates_add,
    STYPE = float8[],
    SSPACE = 64,
    INITCOND = '{0, 0, 1, 0, 1}',
    COMBINEFUNC = agentrel._step_rates_combine,
    FINALFUNC = agentrel._frechet_bounds_final,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel.frechet_bounds_agg(float8)
    IS 'frechet_bounds over a row for each step; NULL if any rate is NULL';

-- Traces: one run

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.trace(outcomes boolean[]) RETURNS agentrel.trace
    AS 'MODULE_PATHNAME', 'trace_from_array' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
CALL agentrel_update.put($put$CREATE CAST (boolean[] AS agentrel.trace) WITH FUNCTION agentrel.trace(boolean[]) AS ASSIGNMENT;
$put$);
COMMENT ON FUNCTION agentrel.trace IS 'the trace of these outcomes, where NULL is unknown';
COMMENT ON CAST (boolean[] AS agentrel.trace) IS 'the trace of these outcomes, where NULL is unknown';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.steps(trace agentrel.trace) RETURNS bigint
    AS 'MODULE_PATHNAME', 'trace_steps' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.steps IS 'the number of steps with a known outcome';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.failed_steps(trace agentrel.trace) RETURNS bigint
    AS 'MODULE_PATHNAME', 'trace_failed_steps' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.failed_steps IS 'the number of steps that failed and never passed';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.unknown_steps(trace agentrel.trace) RETURNS bigint
    AS 'MODULE_PATHNAME', 'trace_unknown_steps' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.unknown_steps IS 'the number of steps with no outcome';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.first_failure(trace agentrel.trace) RETURNS integer
    AS 'MODULE_PATHNAME', 'trace_first_failure' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.first_failure IS 'the position, from 1, of the first failed step; NULL if none';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.is_clean(trace agentrel.trace) RETURNS boolean
    AS 'MODULE_PATHNAME', 'trace_is_clean' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.is_clean IS 'whether no step failed; NULL if no step is known';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.is_ok(status text, passed text[] DEFAULT '{}', failed text[] DEFAULT '{}',
                               pending text[] DEFAULT '{}') RETURNS boolean
    AS 'MODULE_PATHNAME', 'is_ok_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.is_ok(text, text[], text[], text[])
    IS 'reads a status word as passed, failed or no verdict; an unknown word is an error';

-- STABLE, since an enum's labels can be renamed
CALL agentrel_update.put($put$CREATE FUNCTION agentrel.is_ok(status anyenum, passed text[] DEFAULT '{}', failed text[] DEFAULT '{}',
                               pending text[] DEFAULT '{}') RETURNS boolean
    AS 'MODULE_PATHNAME', 'is_ok_enum' LANGUAGE c STABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel.is_ok(anyenum, text[], text[], text[])
    IS 'reads an enum label as passed, failed or no verdict; an unknown label is an error';
-- The readers of a trajectory

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trajectory_trace(agentrel.trajectory) RETURNS agentrel.trace
    AS 'MODULE_PATHNAME', 'trajectory_trace' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._trajectory_trace IS 'the cast to trace';
CALL agentrel_update.put($put$CREATE CAST (agentrel.trajectory AS agentrel.trace) WITH FUNCTION agentrel._trajectory_trace AS ASSIGNMENT;
$put$);
COMMENT ON CAST (agentrel.trajectory AS agentrel.trace) IS 'the outcomes of the steps, without their names';

CALL agentrel_update.put($put$CREATE TYPE agentrel.loops_row AS (
    first_step int, last_step int, period int, repeats int, names text[], failed_steps bigint);
$put$);
COMMENT ON TYPE agentrel.loops_row IS 'a row of loops';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.loops(trajectory agentrel.trajectory, repeats int DEFAULT 3) RETURNS SETOF agentrel.loops_row
    AS 'MODULE_PATHNAME', 'trajectory_loops' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE ROWS 1;
$put$);
COMMENT ON FUNCTION agentrel.loops IS 'where a run repeats itself';

-- The rows of the readers of spans and transcripts

CALL agentrel_update.put($put$CREATE TYPE agentrel.otlp_spans_row AS (
    run_id text, step bigint, ts timestamptz, ok boolean, step_name text, model text, error text,
    span_id text, parent_id text, kind text, ended_at timestamptz, attributes jsonb, resource jsonb,
    arguments jsonb
);
$put$);
COMMENT ON TYPE agentrel.otlp_spans_row IS 'an OpenTelemetry span';

CALL agentrel_update.put($put$CREATE TYPE agentrel.otlp_steps_row AS (
    run_id text, step bigint, ts timestamptz, ok boolean, step_name text, model text, error text,
    span_id text, parent_id text, kind text, ended_at timestamptz, attributes jsonb, resource jsonb,
    arguments jsonb
);
$put$);
COMMENT ON TYPE agentrel.otlp_steps_row IS 'an OpenTelemetry span that counts as a step';

CALL agentrel_update.put($put$CREATE TYPE agentrel.otlp_runs_row AS (
    run_id text, ts timestamptz, finished_at timestamptz, tenant text, workflow text, model text,
    claimed boolean, cancelled boolean, waiting boolean, tokens bigint, cost float8,
    attributes jsonb, resource jsonb
);
$put$);
COMMENT ON TYPE agentrel.otlp_runs_row IS 'a trace, as a run';

CALL agentrel_update.put($put$CREATE TYPE agentrel.tool_calls_row AS (
    step bigint, ok boolean, step_name text, error text, call_id text,
    arguments jsonb, call text, ts timestamptz, tokens bigint
);
$put$);
COMMENT ON TYPE agentrel.tool_calls_row IS 'a tool call, with its result, time and tokens';

-- No function returns this, but users' tables may hold it
CALL agentrel_update.put($put$CREATE TYPE agentrel.message_steps_row AS (
    step bigint, ok boolean, step_name text, error text, call_id text
);
$put$);
COMMENT ON TYPE agentrel.message_steps_row IS 'a tool call and its result';

CALL agentrel_update.put($put$CREATE TYPE agentrel.browserbash_steps_row AS (
    run bigint, test text, cell text, step bigint, ok boolean, step_name text, error text,
    cached boolean
);
$put$);
COMMENT ON TYPE agentrel.browserbash_steps_row IS 'a step of a BrowserBash run';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.browserbash_steps(ndjson text) RETURNS SETOF agentrel.browserbash_steps_row
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 1000 ROWS 20;
$put$);
COMMENT ON FUNCTION agentrel.browserbash_steps IS 'the steps in a BrowserBash log';

CALL agentrel_update.put($put$CREATE TYPE agentrel.browserbash_run_row AS (
    run bigint, test text, cell text, status text, claimed boolean, verified boolean,
    checks_passed bigint, checks_failed bigint, steps_executed bigint, duration_ms bigint
);
$put$);
COMMENT ON TYPE agentrel.browserbash_run_row IS 'what a BrowserBash run claimed, and what was checked';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.browserbash_run(ndjson text) RETURNS SETOF agentrel.browserbash_run_row
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 1000 ROWS 1;
$put$);
COMMENT ON FUNCTION agentrel.browserbash_run IS 'the claim and the verdict of each run in a BrowserBash log';

CALL agentrel_update.put($put$CREATE TYPE agentrel.json_documents_row AS (line bigint, doc jsonb);
$put$);
COMMENT ON TYPE agentrel.json_documents_row IS 'a JSON document and the line that it starts on';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.json_documents(content text, skip_bad_lines boolean DEFAULT false)
RETURNS SETOF agentrel.json_documents_row
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 1000 ROWS 100;
$put$);
COMMENT ON FUNCTION agentrel.json_documents IS 'the documents in the text of a JSON or JSON-lines file';

-- A document of spans is OTLP, an export of Langfuse or LangSmith, or the rows of a table; or an array of those

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.otlp_spans(doc jsonb) RETURNS SETOF agentrel.otlp_spans_row
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 1000 ROWS 100;
$put$);
COMMENT ON FUNCTION agentrel.otlp_spans IS 'every span of a document of spans';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.otlp_steps(doc jsonb, kinds text[] DEFAULT NULL)
RETURNS SETOF agentrel.otlp_steps_row
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 1000 ROWS 100;
$put$);
COMMENT ON FUNCTION agentrel.otlp_steps IS
    'the leaves and innermost failures, or the spans of some kinds, of a document of spans, once for each call';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.otlp_runs(doc jsonb) RETURNS SETOF agentrel.otlp_runs_row
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 1000 ROWS 1;
$put$);
COMMENT ON FUNCTION agentrel.otlp_runs IS 'a run for each trace of a document of spans, from its whole tree';

-- What spans mean, in any convention. Users' views call the private functions too, so those stay.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.span_call(attributes jsonb) RETURNS text
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 20;
$put$);
COMMENT ON FUNCTION agentrel.span_call IS 'a hash of a span''s arguments and result, or NULL if it recorded no arguments';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.span_tokens(attributes jsonb) RETURNS bigint
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 20;
$put$);
COMMENT ON FUNCTION agentrel.span_tokens IS 'the input and output tokens that a span reports';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.span_cost(attributes jsonb) RETURNS float8
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;
$put$);
COMMENT ON FUNCTION agentrel.span_cost IS 'the cost that a span reports';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_kind(attributes jsonb) RETURNS text
AS 'MODULE_PATHNAME', 'span_kind' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;
$put$);
COMMENT ON FUNCTION agentrel._span_kind IS 'the kind that a span''s attributes give it';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_arguments(attributes jsonb) RETURNS jsonb
AS 'MODULE_PATHNAME', 'span_arguments' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 20;
$put$);
COMMENT ON FUNCTION agentrel._span_arguments IS 'what a span was called with, or NULL if that was not recorded';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_of_kinds(kind text, kinds text[]) RETURNS boolean
AS 'MODULE_PATHNAME', 'span_is_of_kinds' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 5;
$put$);
COMMENT ON FUNCTION agentrel._is_of_kinds IS 'whether a span''s kind is one of these, in any convention''s word';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._stop(error text) RETURNS text
AS 'MODULE_PATHNAME', 'stop_of_error' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;
$put$);
COMMENT ON FUNCTION agentrel._stop IS 'cancelled, waiting or skipped for an error that is no failure, and else NULL';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._output_error(output jsonb, tool text, arguments jsonb) RETURNS text
AS 'MODULE_PATHNAME', 'error_of_output' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 20;
$put$);
COMMENT ON FUNCTION agentrel._output_error IS 'the failure or the stop that a tool''s output tells of, or NULL';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_total_add(internal, text, text, text, float8) RETURNS internal
AS 'MODULE_PATHNAME', 'span_total_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._span_total_add IS 'adds a span to span_total';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_total_final(internal) RETURNS float8
AS 'MODULE_PATHNAME', 'span_total_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._span_total_final IS 'finishes span_total';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.span_total(span_id text, parent_id text, kind text, amount float8) (
    SFUNC = agentrel._span_total_add, STYPE = internal, FINALFUNC = agentrel._span_total_final, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.span_total(text, text, text, float8) IS
    'the tokens or cost of a trace, without what a parent repeats of the spans below it';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_roots_add(internal, text, text, text) RETURNS internal
AS 'MODULE_PATHNAME', 'span_roots_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._span_roots_add IS 'adds a span to span_roots';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_roots_final(internal) RETURNS text[]
AS 'MODULE_PATHNAME', 'span_roots_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._span_roots_final IS 'finishes span_roots';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel.span_roots(span_id text, parent_id text, kind text) (
    SFUNC = agentrel._span_roots_add, STYPE = internal, FINALFUNC = agentrel._span_roots_final, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel.span_roots(text, text, text) IS
    'the ids of the root spans of a trace; none while it is under way, or if it was killed';

-- The stores give these two the spans of a trace: id, parent, kind, cost, name, start, end, whether its
-- status is OK, its status message, events and attributes; and then a pattern for the errors to ignore.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._add_stored_span(internal, text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                          text, jsonb, jsonb, text)
RETURNS internal AS 'MODULE_PATHNAME', 'stored_span_add' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 50;
$put$);
COMMENT ON FUNCTION agentrel._add_stored_span IS 'adds a span to _run_of_spans';

CALL agentrel_update.put($put$CREATE TYPE agentrel._stored_run AS (
    finished_at timestamptz, tenant text, model text, claimed boolean, cancelled boolean, waiting boolean,
    tokens bigint, cost float8
);
$put$);
COMMENT ON TYPE agentrel._stored_run IS 'what the spans of a trace say of its run';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._finish_stored_run(internal) RETURNS agentrel._stored_run
AS 'MODULE_PATHNAME', 'stored_run_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._finish_stored_run IS 'finishes _run_of_spans';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel._run_of_spans(text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                        text, jsonb, jsonb, text) (
    SFUNC = agentrel._add_stored_span, STYPE = internal, FINALFUNC = agentrel._finish_stored_run, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel._run_of_spans(text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                            text, jsonb, jsonb, text) IS 'the run of a trace, as otlp_runs gives it';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._add_stored_step(internal, text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                          text, jsonb, jsonb, text, kinds text[])
RETURNS internal AS 'MODULE_PATHNAME', 'stored_span_add' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 50;
$put$);
COMMENT ON FUNCTION agentrel._add_stored_step IS 'adds a span to _steps_of_spans';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._finish_stored_steps(internal) RETURNS jsonb
AS 'MODULE_PATHNAME', 'stored_steps_final' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._finish_stored_steps IS 'finishes _steps_of_spans';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel._steps_of_spans(text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                          text, jsonb, jsonb, text, text[]) (
    SFUNC = agentrel._add_stored_step, STYPE = internal, FINALFUNC = agentrel._finish_stored_steps, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel._steps_of_spans(text, text, text, float8, text, timestamptz, timestamptz, boolean,
                                              text, jsonb, jsonb, text, text[]) IS
    'the steps that otlp_steps finds in a trace: the ok, name, kind, model, error, tokens and cost of each, by span id';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.tool_calls(doc jsonb, error_pattern text DEFAULT NULL)
RETURNS SETOF agentrel.tool_calls_row
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 1000 ROWS 20;
$put$);
COMMENT ON FUNCTION agentrel.tool_calls IS 'the tool calls of a transcript: a list of messages, a trajectory or an agent''s log';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._read_transcript(
    doc jsonb,
    OUT calls agentrel.tool_calls_row[], OUT ts timestamptz, OUT finished_at timestamptz, OUT model text,
    OUT tokens bigint, OUT cost float8, OUT cancelled boolean, OUT waiting boolean,
    OUT copied_calls agentrel.tool_calls_row[], OUT doubtful_calls agentrel.tool_calls_row[])
AS 'MODULE_PATHNAME', 'read_transcript' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 1000;
$put$);
COMMENT ON FUNCTION agentrel._read_transcript IS 'the calls of a transcript, and what it says of its run';

-- No table of monitoring has a foreign key: a parallel pg_restore would lose rows to them.
-- Where a table has a tenant, '' stands for the whole source. No real tenant has that name.

CREATE TABLE agentrel._sources (
    name text PRIMARY KEY,
    -- Qualified names, since a regclass dies when its view is recreated
    steps text,
    runs text,
    requests text,
    lookback interval NOT NULL,
    settle interval NOT NULL,
    abandon_after interval NOT NULL,
    retention interval NOT NULL,
    -- The role that must be able to read all of those relations. A name, since a dump must load without the role.
    registered_by name NOT NULL DEFAULT current_user,
    attempted_at timestamptz,
    refreshed_at timestamptz,
    rolled_up_to timestamptz,
    -- Signals from here on have yet to become alerts
    unannounced_from timestamptz,
    last_error text,
    -- Refreshes begun since one last came to its end
    unfinished_attempts integer NOT NULL DEFAULT 0
);
COMMENT ON TABLE agentrel._sources IS
    'Each source''s settings and progress. Whoever writes a source''s rollups locks its row first.';

CREATE TABLE agentrel._readers (
    reader regrole PRIMARY KEY,
    tenants text[]
);
COMMENT ON TABLE agentrel._readers IS 'The tenants that each role may read. NULL is all of them.';

CREATE TABLE agentrel._renames (
    source text,
    of_tenant boolean,
    old_name text,
    -- Runs that begin later keep the old name, which may be someone else's by then
    renamed_at timestamptz,
    new_name text NOT NULL,
    PRIMARY KEY (source, of_tenant, old_name, renamed_at)
);
COMMENT ON TABLE agentrel._renames IS 'The tenants and workflows whose old rows count under a new name.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._rename AS (of_tenant boolean, old_name text, new_name text, renamed_at timestamptz);
$put$);
COMMENT ON TYPE agentrel._rename IS 'A row of _renames.';

-- Names are hashed, so that an erased tenant leaves none behind. NULL is any.
CREATE TABLE agentrel._forgotten (
    source text NOT NULL,
    tenant_hash bigint,
    workflow_hash bigint,
    times tstzmultirange NOT NULL
);
ALTER TABLE agentrel._forgotten REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._forgotten IS 'What forget has deleted, and only a backfill may bring back.';

CREATE TABLE agentrel._forgotten_runs (
    time timestamptz NOT NULL,
    source text,
    run_hash bigint,
    -- A run of that id that begins later is another
    until timestamptz NOT NULL,
    PRIMARY KEY (source, run_hash)
);
CREATE INDEX _forgotten_runs_source_time_idx ON agentrel._forgotten_runs (source, time);
COMMENT ON TABLE agentrel._forgotten_runs IS 'The runs among those whose later rows would otherwise begin new runs.';

-- The type of a column says how hours merge into days; see _merge_query
CREATE TABLE agentrel._runs_daily (
    time timestamptz,
    source text,
    tenant text,
    workflow text,
    model text,
    -- The columns of _run_counts
    succeeded integer NOT NULL,
    failed integer NOT NULL,
    died integer NOT NULL,
    unchecked integer NOT NULL,
    cancelled integer NOT NULL,
    waiting integer NOT NULL,
    hung integer NOT NULL,
    running integer NOT NULL,
    judged_runs integer NOT NULL,
    correct integer NOT NULL,
    escalated integer NOT NULL,
    harmful integer NOT NULL,
    unverified integer NOT NULL,
    claims integer NOT NULL,
    checked_claims integer NOT NULL,
    false_claims integer NOT NULL,
    -- The runs that have lost rows since they were counted
    gone_runs integer NOT NULL,
    summary agentrel.summary,
    profile agentrel.profile,
    cost agentrel.spend,
    tokens agentrel.spend,
    seconds agentrel.spend,
    steps agentrel.spend,
    -- The least id of such a run, as a label
    example_hung text COLLATE "C",
    example_failed text COLLATE "C",
    example_false_claim text COLLATE "C",
    PRIMARY KEY (time, source, tenant, workflow, model)
);
CREATE INDEX _runs_daily_tenant_workflow_time_idx ON agentrel._runs_daily (tenant, workflow, time);
COMMENT ON TABLE agentrel._runs_daily IS 'Runs, by the UTC day of their start.';

-- The large tables have no primary key: an index on time and source alone is a fifth of the size
CREATE TABLE agentrel._runs_hourly (
    LIKE agentrel._runs_daily,
    -- To tell whether some have gone, once the hour's runs have no records
    rows integer NOT NULL,
    -- What the alert rules need to know
    vitals bytea
);
CREATE INDEX _runs_hourly_time_source_idx ON agentrel._runs_hourly (time, source);
CREATE INDEX _runs_hourly_tenant_workflow_time_idx ON agentrel._runs_hourly (tenant, workflow, time);
ALTER TABLE agentrel._runs_hourly REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._runs_hourly IS 'Runs, by the hour of their start.';

-- Of runs that have no profile. Only its counts of steps mean anything, so only step_failures_* read it.
ALTER TABLE agentrel._runs_hourly ADD step_counts agentrel.profile;
ALTER TABLE agentrel._runs_daily ADD step_counts agentrel.profile;

-- Five labels can be too wide for a primary key, and a publication needs some identity
CREATE TABLE agentrel._versions_hourly (
    time timestamptz NOT NULL,
    source text NOT NULL,
    tenant text NOT NULL,
    workflow text NOT NULL,
    model text NOT NULL,
    version text NOT NULL,
    succeeded integer NOT NULL,
    failed integer NOT NULL,
    died integer NOT NULL,
    unchecked integer NOT NULL,
    cancelled integer NOT NULL,
    waiting integer NOT NULL,
    hung integer NOT NULL,
    running integer NOT NULL,
    judged_runs integer NOT NULL
);
CREATE INDEX _versions_hourly_time_source_idx ON agentrel._versions_hourly (time, source);
CREATE INDEX _versions_hourly_tenant_time_idx ON agentrel._versions_hourly (tenant, time);
ALTER TABLE agentrel._versions_hourly REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._versions_hourly IS 'How the runs that have a version ended, by the hour of their start.';

CREATE TABLE agentrel._versions_daily (LIKE agentrel._versions_hourly INCLUDING INDEXES);
ALTER TABLE agentrel._versions_daily REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._versions_daily IS '_versions_hourly by UTC day.';

CREATE TABLE agentrel._labels (
    source text,
    tenant text,
    workflow text,
    model text,
    PRIMARY KEY (source, tenant, workflow, model)
);
COMMENT ON TABLE agentrel._labels IS 'The distinct labels of _runs_daily.';

CREATE TABLE agentrel._tenants (
    source text,
    tenant text,
    newest_row_at timestamptz NOT NULL,
    has_agents boolean NOT NULL DEFAULT false,
    observed_human_rate float8,
    PRIMARY KEY (source, tenant)
);
COMMENT ON TABLE agentrel._tenants IS
    'The tenants that have rollups, with the median human rate as of their latest agent request.';

CREATE TABLE agentrel._arrivals (
    time timestamptz,
    source text,
    -- runs, for the steps and runs relations, or requests
    kind text,
    -- A tenant has rows of its own only while it has a stale_after
    tenant text,
    last_row_at timestamptz NOT NULL,
    arrivals agentrel.traffic NOT NULL,
    PRIMARY KEY (source, tenant, time, kind)
);
CREATE INDEX _arrivals_source_time_idx ON agentrel._arrivals (source, time);
COMMENT ON TABLE agentrel._arrivals IS 'The seconds that had rows, by hour: the evidence for silence.';

CREATE TABLE agentrel._skipped_rows (
    time timestamptz,
    source text,
    -- The relation, for rows without a key; tenantless, for rows that fit the runs of several tenants or of none
    kind text,
    tenant text,
    skipped_rows bigint NOT NULL,
    PRIMARY KEY (source, time, kind, tenant)
);
COMMENT ON TABLE agentrel._skipped_rows IS 'Rows that were read and are in no rollup.';

CREATE TABLE agentrel._policies (
    source text,
    tenant text,
    factor float8,
    human_rate float8,
    fallback_human_rate float8,
    hold interval,
    rate_limit float8,
    max_throttled bigint,
    target float8,
    min_runs bigint,
    irreversible_budget bigint,
    stale_after interval,
    cost_budget float8,
    -- '' is any workflow
    workflow text DEFAULT '',
    PRIMARY KEY (source, tenant, workflow)
);
COMMENT ON TABLE agentrel._policies IS 'Alert settings as they were set. NULL is unset.';

CREATE TABLE agentrel._signals (
    time timestamptz NOT NULL,
    source text NOT NULL,
    tenant text NOT NULL,
    rule text NOT NULL,
    subject text NOT NULL,
    all_clear boolean NOT NULL,
    started_at timestamptz NOT NULL,
    -- NULL lasts until the next all-clear
    ended_at timestamptz,
    hold interval NOT NULL,
    value float8,
    threshold float8,
    detail text,
    workflow text,
    -- The step, version or model that the rule found at fault
    about text
);
CREATE INDEX _signals_source_time_idx ON agentrel._signals (source, time);
CREATE INDEX _signals_source_started_at_idx ON agentrel._signals (source, started_at);
CREATE INDEX _signals_source_tenant_rule_subject_started_at_idx
    ON agentrel._signals (source, tenant, rule, subject, started_at);
ALTER TABLE agentrel._signals REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._signals IS 'What each rule makes of each hour. Alerts are these, joined into episodes.';

CREATE SEQUENCE IF NOT EXISTS agentrel._alert_ids;
COMMENT ON SEQUENCE agentrel._alert_ids IS 'The ids of alerts.';

CREATE TABLE agentrel._alerts (
    id bigint PRIMARY KEY DEFAULT nextval('agentrel._alert_ids'),
    source text NOT NULL,
    tenant text NOT NULL,
    rule text NOT NULL,
    subject text NOT NULL,
    started_at timestamptz NOT NULL,
    ended_at timestamptz,
    -- A signal up to this time would prolong it; infinity while it fires
    closed_at timestamptz NOT NULL,
    value float8,
    threshold float8,
    detail text,
    workflow text,
    -- The start of the signal that gave the value
    worst_at timestamptz,
    -- The text as it first was, since a pager takes a new text for a new alert
    first_detail text,
    acknowledged_at timestamptz,
    acknowledged_by text,
    -- How far the source had been read then
    acknowledged_to timestamptz,
    about text,
    -- NULL if it was over when first seen, and so never paged
    incident bigint,
    -- Whether it has paged and its signals are gone, so that nothing changes it any more
    withdrawn boolean NOT NULL DEFAULT false,
    -- What its tenant's readers are told to do, once it has a page for them
    advice text,
    -- The share of its incident's runs that were like those behind it before it began
    usual_share float8
);
CREATE INDEX _alerts_incident_tenant_idx ON agentrel._alerts (incident, tenant) WHERE incident IS NOT NULL;
CREATE INDEX _alerts_firing_idx ON agentrel._alerts (source, incident, rule, tenant) WHERE closed_at = 'infinity';
CREATE INDEX _alerts_source_closed_at_idx ON agentrel._alerts (source, closed_at);
CREATE INDEX _alerts_to_blank_idx ON agentrel._alerts (source) WHERE withdrawn AND detail IS NULL;
CREATE INDEX _alerts_started_at_idx ON agentrel._alerts (started_at);
COMMENT ON TABLE agentrel._alerts IS 'Alert episodes.';

CREATE TABLE agentrel._incidents (
    -- That of its first alert
    id bigint PRIMARY KEY,
    source text NOT NULL,
    -- '' where several are hit
    tenant text NOT NULL,
    workflow text NOT NULL,
    rule text NOT NULL,
    subject text NOT NULL,
    started_at timestamptz NOT NULL,
    -- The as_of of the refreshes that opened it, last looked at its runs, and took it off the pager
    opened_at timestamptz NOT NULL,
    reviewed_at timestamptz NOT NULL,
    ended_at timestamptz,
    -- Whether it ended because its latest runs were well, whatever its alerts do
    recovered boolean NOT NULL DEFAULT false,
    began_muted boolean NOT NULL,
    -- The alert whose rule tells its bad runs from the good, when those began, and their share since
    judged_by bigint NOT NULL,
    onset timestamptz,
    share float8,
    -- The page. forget takes it away if it quotes a tenant that is forgotten.
    detail text,
    first_step text,
    quoted_tenants text[] NOT NULL DEFAULT '{}',
    -- Whether its page has only its alert's figures, until a refresh has time to read its runs
    awaits_cause boolean NOT NULL DEFAULT false
);
CREATE INDEX _incidents_source_workflow_tenant_idx ON agentrel._incidents (source, workflow, tenant, ended_at);
CREATE INDEX _incidents_source_ended_at_idx ON agentrel._incidents (source, ended_at);
CREATE INDEX _incidents_awaiting_idx ON agentrel._incidents (source) WHERE awaits_cause;
COMMENT ON TABLE agentrel._incidents IS 'The alerts that belong together and page once.';

-- A mute holds for any tenant, or any workflow, where that is ''
CREATE TABLE agentrel._mutes (
    source text,
    rule text,
    tenant text,
    workflow text,
    until timestamptz NOT NULL,
    PRIMARY KEY (source, rule, tenant, workflow)
);
COMMENT ON TABLE agentrel._mutes IS 'The rules whose alerts are recorded, but page nobody.';

-- What refresh remembers, so that it reads only what has changed and loses nothing that it has read

CREATE TABLE agentrel._progress (
    source text,
    -- runs, for the steps and runs relations, or requests. One goes on when the other fails.
    kind text,
    -- A hash of all that decides what rows come to
    settings text,
    -- When changes were last looked for, and a hash for each group of old rows that had a recent updated_at then
    seen_to timestamptz,
    seen_updates bigint[] NOT NULL DEFAULT '{}',
    -- Whether that was with an as_of in the future
    ran_ahead boolean NOT NULL DEFAULT false,
    -- Every run that started from here on has a record
    recorded_from timestamptz NOT NULL DEFAULT '-infinity',
    -- No earlier row was ever read. Those, and rows without a usable time, are untimed.
    read_from timestamptz NOT NULL,
    untimed_rows bigint NOT NULL DEFAULT 0,
    -- The times of which the refresh or backfill that is under way sees every row
    covered tstzmultirange NOT NULL DEFAULT '{}',
    -- Slices to read; those of them to recompute though no row has changed; and those that had a bad row
    unread tstzmultirange NOT NULL DEFAULT '{}',
    outdated tstzmultirange NOT NULL DEFAULT '{}',
    unreadable tstzmultirange NOT NULL DEFAULT '{}',
    -- A hash for each run that has rows in those, which is not over until they are read
    held_runs bigint[] NOT NULL DEFAULT '{}',
    -- Hours for the rules to look at
    unjudged tstzmultirange NOT NULL DEFAULT '{}',
    PRIMARY KEY (source, kind)
);
COMMENT ON TABLE agentrel._progress IS 'How far refresh has come with each half of a source, and what work is left.';

CREATE TABLE agentrel._fingerprints (
    time timestamptz,
    rows bigint NOT NULL,
    hash bigint NOT NULL,
    source text,
    -- steps, runs or requests
    kind text,
    PRIMARY KEY (source, kind, time)
);
COMMENT ON TABLE agentrel._fingerprints IS
    'The count and the summed hashes of each slice''s rows, as they were last read.';

CREATE TABLE agentrel._clocks (
    source text,
    kind text,
    newest_row_at timestamptz NOT NULL,
    -- How many whole hours ahead of the clock the newest row lay when it came, and in how many refreshes in a row
    hours_ahead integer NOT NULL DEFAULT 0,
    sightings integer NOT NULL DEFAULT 0,
    PRIMARY KEY (source, kind)
);
COMMENT ON TABLE agentrel._clocks IS 'The newest row of each relation, to notice one that is written in local time.';

-- Most columns are those of _run
CREATE TABLE agentrel._run_records (
    -- The slice of its start
    time timestamptz NOT NULL,
    -- A hash of source and run_id, as an id can be too long to index
    key bigint NOT NULL,
    started_at timestamptz NOT NULL,
    last_row_at timestamptz NOT NULL,
    -- Its first row, if it has one outside that slice
    spans_from timestamptz,
    due_at timestamptz,
    seconds float8,
    cost float8,
    tokens float8,
    steps integer NOT NULL,
    rows integer NOT NULL,
    counted boolean NOT NULL,
    timed boolean NOT NULL,
    has_task boolean NOT NULL,
    claimed boolean,
    verified boolean,
    escalated boolean NOT NULL,
    harmful boolean NOT NULL,
    cut_short boolean NOT NULL,
    gone boolean NOT NULL,
    borrows boolean NOT NULL,
    source text NOT NULL,
    -- '' for the rows of an id whose tenant cannot be told
    tenant text COLLATE "C" NOT NULL,
    workflow text COLLATE "C" NOT NULL,
    model text COLLATE "C" NOT NULL,
    version text COLLATE "C",
    ending text COLLATE "C" NOT NULL,
    run_id text COLLATE "C" NOT NULL,
    trajectory agentrel.trajectory,
    parts bytea NOT NULL
);
CREATE INDEX _run_records_key_tenant_idx ON agentrel._run_records (key, tenant);
CREATE INDEX _run_records_time_source_idx ON agentrel._run_records (time, source);
CREATE INDEX _run_records_borrows_idx ON agentrel._run_records (key) WHERE borrows;
CREATE INDEX _run_records_due_idx ON agentrel._run_records (source, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX _run_records_open_idx ON agentrel._run_records (source, time) WHERE ending IN ('waiting', 'hung', 'running');
CREATE INDEX _run_records_long_idx ON agentrel._run_records (source, last_row_at, spans_from) WHERE spans_from IS NOT NULL;
CREATE INDEX _run_records_cut_idx ON agentrel._run_records (source) WHERE cut_short;
ALTER TABLE agentrel._run_records REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._run_records IS 'Each run of the last month, with every row that it ever had, packed.';

CREATE TABLE agentrel._changed_hours (
    time timestamptz NOT NULL,
    source text NOT NULL,
    tenant text COLLATE "C" NOT NULL
);
CREATE INDEX _changed_hours_source_time_idx ON agentrel._changed_hours (source, time);
ALTER TABLE agentrel._changed_hours REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._changed_hours IS
    'The hours of each tenant whose records have changed since they were rolled up.';

CREATE TABLE agentrel._request_seconds (
    time timestamptz NOT NULL,
    source text NOT NULL,
    tenant text NOT NULL,
    -- The hour's last 59 seconds stand apart, as the next hour's sliding minutes reach them
    is_tail boolean NOT NULL,
    agent agentrel.traffic,
    human agentrel.traffic,
    throttled agentrel.traffic
);
CREATE INDEX _request_seconds_source_time_tenant_idx ON agentrel._request_seconds (source, time, tenant);
ALTER TABLE agentrel._request_seconds REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._request_seconds IS 'Requests to the second, by hour.';

CREATE TABLE agentrel._human_minutes (
    time timestamptz,
    source text,
    tenant text,
    active_minutes bigint NOT NULL,
    -- frequencies[i] times, a person made rates[i] requests in a minute
    rates bigint[] NOT NULL,
    frequencies bigint[] NOT NULL,
    PRIMARY KEY (source, time, tenant)
);
COMMENT ON TABLE agentrel._human_minutes IS
    'A histogram of human request rates, by hour, or by slice where the hour could still change.';

CREATE TABLE agentrel._baselines (
    time timestamptz,
    source text,
    tenant text,
    human_rate float8,
    PRIMARY KEY (source, time, tenant)
);
COMMENT ON TABLE agentrel._baselines IS 'The median of _human_minutes over the 7 days before each hour.';

CREATE TABLE agentrel._refusals (
    time timestamptz,
    source text,
    tenant text,
    refused agentrel.traffic,
    -- Those with a retry_after, at their own second and at the one when the wait was over
    waits_begun agentrel.traffic,
    waits_ended agentrel.traffic,
    PRIMARY KEY (source, time, tenant)
);
COMMENT ON TABLE agentrel._refusals IS 'The requests of agents that got a 429, by slice.';

CREATE TABLE agentrel._rates_by_minute (
    time timestamptz NOT NULL,
    source text NOT NULL,
    tenant text NOT NULL,
    agent_requests bigint NOT NULL,
    human_requests bigint NOT NULL,
    throttled bigint NOT NULL,
    peak bigint NOT NULL,
    threshold float8,
    total_peak bigint NOT NULL,
    rate_limit float8
);
CREATE INDEX _rates_by_minute_time_source_idx ON agentrel._rates_by_minute (time, source);
CREATE INDEX _rates_by_minute_tenant_time_idx ON agentrel._rates_by_minute (tenant, time);
ALTER TABLE agentrel._rates_by_minute REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._rates_by_minute IS 'Requests, by each minute that has one.';

CREATE TABLE agentrel._rates_hourly (LIKE agentrel._rates_by_minute INCLUDING INDEXES);
ALTER TABLE agentrel._rates_hourly REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._rates_hourly IS '_rates_by_minute by hour.';

CREATE TABLE agentrel._rates_daily (LIKE agentrel._rates_by_minute INCLUDING INDEXES);
ALTER TABLE agentrel._rates_daily REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._rates_daily IS '_rates_hourly by UTC day.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._cohort_jobs AS (name text, jobs integer, lost integer);
$put$);
COMMENT ON TYPE agentrel._cohort_jobs IS 'The jobs of one version or one model, and those that failed or died.';

CREATE TABLE agentrel._vitals_of_all (
    time timestamptz,
    source text,
    -- '' is the whole source, in which only runs without a workflow go wrong
    workflow text,
    vitals bytea NOT NULL,
    profile agentrel.profile,
    cohorts agentrel._cohort_jobs[],
    -- Tenants that are muted for some rules have rows apart, which name the topics of those
    muted_for text[],
    PRIMARY KEY (source, workflow, time, muted_for)
);
CREATE INDEX _vitals_of_all_source_time_idx ON agentrel._vitals_of_all (source, time);
COMMENT ON TABLE agentrel._vitals_of_all IS 'What a watch needs of each hour, over all tenants.';

-- A refresh updates a row several times, which is cheap while its page has room and no index changes
CREATE TABLE agentrel._watches (
    source text,
    tenant text,
    workflow text,
    -- The first hour whose signals may be out of date
    open_from timestamptz NOT NULL,
    -- When they will be: at once after a change, or else when the passing of time alone matters
    due_at timestamptz NOT NULL,
    -- Earlier hours were held to another target, and only a backfill holds them to this one
    target_from timestamptz,
    -- Earlier hours were judged by other rules, and only a backfill changes their signals
    kept_before timestamptz,
    -- Whether its signals have changed since they last became alerts
    has_news boolean NOT NULL DEFAULT false,
    -- Over all tenants, the newest hour and its runs, and how many seconds late the rows of the last hours came
    newest_hour timestamptz,
    newest_runs bigint,
    waits integer[],
    PRIMARY KEY (source, tenant, workflow)
) WITH (fillfactor = 50);
COMMENT ON TABLE agentrel._watches IS 'Each workflow of each tenant, and of all tenants, with what is left to judge.';

CREATE TABLE agentrel._watch_states (
    source text,
    tenant text,
    workflow text,
    midnight timestamptz,
    state bytea NOT NULL,
    PRIMARY KEY (source, tenant, workflow, midnight)
);
COMMENT ON TABLE agentrel._watch_states IS
    'What each watch had learnt by its last few midnights, so that it need not read all history again.';

CREATE TABLE agentrel._watch_restarts (
    source text,
    tenant text,
    workflow text,
    topic text,
    time timestamptz,
    PRIMARY KEY (source, tenant, workflow, topic, time)
);
COMMENT ON TABLE agentrel._watch_restarts IS 'The hours from which a person took a new level for the usual one.';

-- *= alone could only be joined by sorting whole rows, so the labels are there to be hashed
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._same_row(target regclass) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = auto AS $$
BEGIN
    RETURN (SELECT string_agg(format('fresh.%1$I = stored.%1$I AND ', attname), '') || 'fresh.* *= stored.*'
            FROM pg_attribute
            WHERE attrelid = target AND attnotnull AND attname <> 'source'
              AND atttypid IN ('text'::regtype, 'timestamptz'::regtype));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._same_row IS 'A condition that the rows fresh and stored of a table are identical.';

-- Most of a window comes out as it did a minute ago, and rewriting that would bloat the table.
-- The newest hours have no statistics yet, which tempts the planner into a quadratic loop.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._replace_rows(fresh anyarray, source text, period tstzrange, scope text DEFAULT 'true')
RETURNS timestamptz LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp
SET enable_nestloop = off SET enable_mergejoin = off AS $$
DECLARE
    target regclass := pg_typeof(fresh[1])::text;
    in_scope text := 'stored.source = $2 AND stored.time >= lower($3) AND stored.time < upper($3) AND ' || scope;
    same_row text := agentrel._same_row(target);
    first_deleted timestamptz;
    first_inserted timestamptz;
BEGIN
    EXECUTE format($sql$
        WITH deleted AS (
            DELETE FROM %s stored WHERE %s AND NOT EXISTS (SELECT FROM unnest($1) fresh WHERE %s) RETURNING time)
        SELECT min(time) FROM deleted$sql$, target, in_scope, same_row)
    INTO first_deleted USING fresh, source, period;

    IF cardinality(fresh) > 0 THEN
        EXECUTE format($sql$
            WITH inserted AS (
                INSERT INTO %1$s SELECT * FROM unnest($1) fresh
                WHERE NOT EXISTS (SELECT FROM %1$s stored WHERE %2$s AND %3$s) RETURNING time)
            SELECT min(time) FROM inserted$sql$, target, in_scope, same_row)
        INTO first_inserted USING fresh, source, period;
    END IF;
    RETURN least(first_deleted, first_inserted);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._replace_rows IS
    'Makes an array of a table''s rows its content for a period. Returns the first time that changed, or NULL.';

-- Bodies written with RETURN are bound when the extension is installed, so no search_path
-- reaches them, and unlike functions that pin the path they are inlined.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._floor(ts timestamptz, width interval) RETURNS timestamptz
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN date_bin(width, ts, timestamptz '2000-01-01 00:00Z');
$put$);
COMMENT ON FUNCTION agentrel._floor IS 'The start of the UTC minute, hour or day that holds a time.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._ceiling(ts timestamptz, width interval) RETURNS timestamptz
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._floor(ts + width - interval '1 microsecond', width);
$put$);
COMMENT ON FUNCTION agentrel._ceiling IS 'The first start of a UTC hour or day that is not before a time.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._end_of_hour(ts timestamptz) RETURNS timestamptz
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._floor(ts, '1 hour') + interval '1 hour';
$put$);
COMMENT ON FUNCTION agentrel._end_of_hour IS 'The end of the UTC hour that holds a time.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._whole_days(period tstzrange) RETURNS tstzrange
LANGUAGE sql STABLE PARALLEL SAFE
RETURN tstzrange(agentrel._floor(lower(period), '24 hours'), agentrel._ceiling(upper(period), '24 hours'));
$put$);
COMMENT ON FUNCTION agentrel._whole_days IS 'The UTC days that a period touches.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._slice() RETURNS interval
LANGUAGE sql STABLE PARALLEL SAFE RETURN interval '5 minutes';
$put$);
COMMENT ON FUNCTION agentrel._slice IS 'The width of a slice, the least that refresh reads.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._period(ts timestamptz, width interval) RETURNS tstzrange
LANGUAGE sql STABLE PARALLEL SAFE
RETURN tstzrange(agentrel._floor(ts, width), agentrel._floor(ts, width) + width);
$put$);
COMMENT ON FUNCTION agentrel._period IS 'The slice, or the UTC hour or day, that holds a time.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._widen(periods tstzmultirange, width interval) RETURNS tstzmultirange
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT coalesce(range_agg(tstzrange(agentrel._floor(lower(p), width), agentrel._ceiling(upper(p), width))), '{}')
            FROM unnest(periods) p);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._widen IS 'The slices, or the UTC hours or days, that some periods touch.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._starts(periods tstzmultirange, width interval) RETURNS timestamptz[]
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN ARRAY(SELECT generate_series(lower(p), upper(p) - width, width) FROM unnest(agentrel._widen(periods, width)) p);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._starts IS 'The starts of the slices or hours that some periods touch, which an index can look up.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._first_slices(slices tstzmultirange, n integer) RETURNS tstzmultirange
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT agentrel._between(lower(slices), max(start) + agentrel._slice()) * slices
            FROM (SELECT generate_series(lower(p), upper(p) - agentrel._slice(), agentrel._slice()) FROM unnest(slices) p
                  LIMIT n) first (start));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._first_slices IS 'The first n of some slices.';

-- Each period is a term of a query, and each slice a probe of an index
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._first_periods(slices tstzmultirange) RETURNS tstzmultirange
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN agentrel._first_slices((SELECT range_agg(p) FROM (SELECT unnest(slices) LIMIT 50) first (p)), 8064);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._first_periods IS 'As many of some slices as one query should name: 50 periods, and four weeks.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._first_half(slices tstzmultirange) RETURNS tstzmultirange
LANGUAGE sql STABLE RETURN agentrel._first_slices(slices, cardinality(agentrel._starts(slices, agentrel._slice())) / 2);
$put$);
COMMENT ON FUNCTION agentrel._first_half IS 'The first half of some slices; none of a single one.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._between(since timestamptz, until timestamptz) RETURNS tstzmultirange
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN since < until THEN multirange(tstzrange(since, until)) ELSE '{}' END;
$put$);
COMMENT ON FUNCTION agentrel._between IS 'The time between two times; none if one is NULL, or they are out of order.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._label(value text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN octet_length(value) <= 200 OR length(value) <= 200 THEN nullif(value, '')
            ELSE left(value, 167) || '~' || left(encode(sha256(convert_to(value, 'UTF8')), 'hex'), 32) END;
$put$);
COMMENT ON FUNCTION agentrel._label IS 'A label short enough to index and still distinct; NULL if it is empty.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._tenant_label(value text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE RETURN coalesce(agentrel._label(value), 'unknown');
$put$);
COMMENT ON FUNCTION agentrel._tenant_label IS 'The tenant under which a request counts.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._period_between(since timestamptz, until timestamptz) RETURNS tstzrange
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF coalesce(since, '-infinity') >= coalesce(until, 'infinity') THEN
        RAISE invalid_parameter_value USING MESSAGE = format('since must be before until, not "%s" and "%s"', since, until);
    END IF;
    RETURN tstzrange(nullif(since, '-infinity'), nullif(until, 'infinity'));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._period_between IS 'The period from since until until, unbounded where one is NULL or infinite.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._vitals(started_at timestamptz, ending text, timed boolean, trajectory agentrel.trajectory,
                                 claimed boolean, verified boolean, seconds float8, cost float8, tokens float8) RETURNS bytea
    AS 'MODULE_PATHNAME', 'run_vitals' LANGUAGE C IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._vitals IS 'What the alert rules need to know of a run, in a form that merges.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._overdue_after(typical_seconds float8) RETURNS float8
    AS 'MODULE_PATHNAME', 'overdue_after' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._overdue_after IS 'After how many seconds a run is overdue, in findings and alerts alike.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._vitals_as_sound(bytea) RETURNS bytea
    AS 'MODULE_PATHNAME', 'vitals_as_sound' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._vitals_as_sound IS 'The vitals of as many runs, none of which went wrong.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._vitals_merge(bytea, bytea) RETURNS bytea
    AS 'MODULE_PATHNAME', 'vitals_merge' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._vitals_merge IS 'aggregate transition and combine function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel._vitals_agg(bytea) (
    SFUNC = agentrel._vitals_merge,
    STYPE = bytea,
    SSPACE = 64,
    COMBINEFUNC = agentrel._vitals_merge,
    PARALLEL = SAFE
);
$put$);
COMMENT ON AGGREGATE agentrel._vitals_agg(bytea) IS 'The vitals of many runs together.';

-- An administrator changes monitoring and runs refresh, with rights of its own on the extension's tables

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._own_relations()
RETURNS TABLE (oid oid, relname name, relkind "char", relowner oid, relacl aclitem[], reloptions text[])
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT c.oid, relname, relkind, relowner, relacl, reloptions
    FROM pg_extension e
    JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
    JOIN pg_class c ON (c.tableoid, c.oid) = (d.classid, d.objid)
    WHERE e.extname = 'agentrel' AND relkind IN ('r', 'v', 'S')
$$;
$put$);
COMMENT ON FUNCTION agentrel._own_relations IS 'The tables, views and sequences of the extension.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._grantee_name(grantee oid) RETURNS text
LANGUAGE sql STABLE RETURN CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END;
$put$);
COMMENT ON FUNCTION agentrel._grantee_name IS 'A role of an access list, as GRANT takes it.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._require_administrator() RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    stranger text;
BEGIN
    IF NOT has_table_privilege('agentrel._sources', 'UPDATE') THEN
        RAISE insufficient_privilege USING
            MESSAGE = format('role "%s" is not an administrator of agentrel', current_user),
            HINT = 'A superuser makes it one with agentrel.grant_admin().';
    END IF;
    -- GRANT ALL lets a role add one, and it would run with the rights of refresh
    SELECT format('trigger %I on %s', tgname, tgrelid::regclass) INTO stranger
    FROM pg_extension e JOIN pg_trigger t ON tgrelid = ANY (e.extconfig)
    WHERE extname = 'agentrel' AND tgrelid <> 'agentrel.failure_patterns'::regclass AND NOT tgisinternal
      AND (tgfoid <> 'agentrel._sign_source'::regproc OR tgqual IS NOT NULL)
    LIMIT 1;
    IF FOUND THEN
        RAISE insufficient_privilege USING MESSAGE = format('%s would run with the rights of other roles', stranger),
            HINT = 'Drop it. To act on alerts, LISTEN to agentrel_alerts.';
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._require_administrator IS
    'Refuses a role that may not change monitoring, and tables that are not safe to change.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._require_grantor(role regrole) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._require_administrator();
    IF NOT EXISTS (SELECT FROM pg_roles WHERE oid = role) THEN
        RAISE invalid_parameter_value USING MESSAGE = format('role must name a role, not %L', role);
    -- GRANT itself would only warn
    ELSIF NOT has_table_privilege('agentrel.alerts', 'SELECT WITH GRANT OPTION') THEN
        RAISE insufficient_privilege USING
            MESSAGE = format('role "%s" may not grant rights on the views of agentrel', current_user);
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._require_grantor IS 'Refuses a caller that may not grant, and a role that does not exist.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._relations_to_grant(role regrole) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._require_grantor(role);
    IF EXISTS (SELECT FROM agentrel._own_relations() WHERE NOT pg_has_role(relowner, 'USAGE')) THEN
        RAISE insufficient_privilege USING MESSAGE = 'only a superuser may choose the administrators of agentrel';
    END IF;
    -- Or the grant on the views would bring back tenants that were taken away
    DELETE FROM agentrel._readers WHERE reader = role AND reader NOT IN (SELECT reader FROM agentrel._live_readers);
    RETURN (SELECT string_agg(oid::regclass::text, ', ') FROM agentrel._own_relations() WHERE relkind <> 'S');
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._relations_to_grant IS
    'Every table and view of the extension as a list for GRANT, if the caller may grant them to a role.';

-- Not TRIGGER, with which an administrator could have refresh run code of its own
CALL agentrel_update.put($put$CREATE FUNCTION agentrel.grant_admin(role regrole) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %s TO %s', agentrel._relations_to_grant(role), role);
    EXECUTE format('GRANT ALL ON agentrel._alert_ids TO %s', role);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.grant_admin IS
    'Lets a role manage sources and policies, run refresh, read every tenant, and dump monitoring.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.revoke_admin(role regrole) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE format('REVOKE ALL ON %s, agentrel._alert_ids FROM %s', agentrel._relations_to_grant(role), role);
    PERFORM agentrel.grant_read(reader, tenants) FROM agentrel._readers WHERE reader = role;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.revoke_admin IS 'Takes back what grant_admin gave a role. What grant_read gave it stays.';

-- A role's tenants last only while it holds a right on one of our views, so REVOKE and DROP OWNED take them away too
CALL agentrel_update.put($put$CREATE VIEW agentrel._live_readers AS
SELECT reader, tenants
FROM agentrel._readers
WHERE EXISTS (SELECT
              FROM pg_shdepend d
              JOIN pg_class c ON (c.tableoid, c.oid) = (d.classid, d.objid)
              WHERE (d.refclassid, d.refobjid, d.deptype) = ('pg_authid'::regclass, reader, 'a')
                AND d.dbid = (SELECT oid FROM pg_database WHERE datname = current_database())
                AND c.relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'agentrel._readers'::regclass)
                AND c.relkind = 'v' AND NOT starts_with(c.relname, '_'));
$put$);
COMMENT ON VIEW agentrel._live_readers IS 'The rows of _readers that are in force.';

CALL agentrel_update.put($put$CREATE VIEW agentrel._own_grants AS
SELECT tenants FROM agentrel._live_readers WHERE pg_has_role(reader, 'USAGE');
$put$);
COMMENT ON VIEW agentrel._own_grants IS 'What grant_read gave the current role, and the roles that it inherits from.';

CALL agentrel_update.put($put$CREATE VIEW agentrel._reader AS
SELECT has_table_privilege('agentrel._sources'::regclass, 'SELECT')
       OR EXISTS (SELECT FROM agentrel._own_grants WHERE tenants IS NULL) AS sees_all;
$put$);
COMMENT ON VIEW agentrel._reader IS 'Whether the current role may read every tenant.';

CALL agentrel_update.put($put$CREATE VIEW agentrel._own_tenants AS
SELECT tenant FROM agentrel._own_grants, unnest(tenants) tenant;
$put$);
COMMENT ON VIEW agentrel._own_tenants IS 'The tenants granted by name to the current role.';

-- A source's name can be a customer's, so it shows only to those who have a tenant in it
CALL agentrel_update.put($put$CREATE VIEW agentrel._own_sources AS
SELECT s.*, r.sees_all
FROM agentrel._sources s, agentrel._reader r
WHERE r.sees_all OR s.name IN (SELECT source FROM agentrel._tenants JOIN agentrel._own_tenants USING (tenant));
$put$);
COMMENT ON VIEW agentrel._own_sources IS 'The sources that the current role may know of.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._monitoring_views() RETURNS SETOF regclass
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT oid::regclass FROM agentrel._own_relations()
    WHERE relkind = 'v' AND (NOT starts_with(relname, '_') OR relname = '_readable_sources')
      AND 'security_barrier=true' = ANY (reloptions);
END;
$put$);
COMMENT ON FUNCTION agentrel._monitoring_views IS 'The views that readers may read.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._views_to_grant(role regrole) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._require_grantor(role);
    RETURN (SELECT string_agg(view::text, ', ') FROM agentrel._monitoring_views() view
            WHERE has_table_privilege(view, 'SELECT WITH GRANT OPTION'));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._views_to_grant IS
    'The monitoring views as a list for GRANT, if the caller may grant them to a role.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.grant_read(role regrole, tenants text[] DEFAULT NULL) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE format('GRANT SELECT ON %s TO %s', agentrel._views_to_grant(role), role);
    IF EXISTS (SELECT FROM unnest(tenants) tenant WHERE coalesce(tenant, '') = '') THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('tenants must not hold a NULL or empty name: %s', tenants),
            HINT = 'Rows without a tenant belong to the tenant "unknown".';
    END IF;
    INSERT INTO agentrel._readers
    SELECT role, CASE WHEN tenants IS NOT NULL THEN ARRAY(SELECT agentrel._label(t) FROM unnest(tenants) t) END
    ON CONFLICT (reader) DO UPDATE SET tenants = excluded.tenants;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.grant_read IS
    'Lets a role read the monitoring views, for all tenants or the named ones. Replaces its earlier grant.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.revoke_read(role regrole) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE format('REVOKE SELECT ON %s FROM %s', agentrel._views_to_grant(role), role);
    DELETE FROM agentrel._readers WHERE reader = role;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.revoke_read IS 'Takes back what grant_read gave a role.';

-- The views of runs. Each has a twin by day, which differs in nothing but its table.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._jobs(succeeded integer, failed integer, died integer, unchecked integer) RETURNS bigint
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN succeeded::bigint + failed + died + unchecked;
$put$);
COMMENT ON FUNCTION agentrel._jobs IS 'The runs that came to their own end, whose steps and verdicts count.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.runs_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs + cancelled + waiting + hung + running AS started,
       succeeded::bigint, failed::bigint, died::bigint, unchecked::bigint, cancelled::bigint, waiting::bigint,
       hung::bigint, running::bigint, judged_runs::bigint,
       jobs, correct::bigint, escalated::bigint, harmful::bigint, unverified::bigint, claims::bigint,
       checked_claims::bigint, false_claims::bigint, example_hung, example_failed, example_false_claim,
       summary, profile, cost, tokens, seconds, steps
FROM agentrel._runs_hourly, LATERAL (SELECT agentrel._jobs(succeeded, failed, died, unchecked) AS jobs) j
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
$put$);
COMMENT ON VIEW agentrel.runs_hourly IS 'All that is kept of the runs that started in each hour.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.runs_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs + cancelled + waiting + hung + running AS started,
       succeeded::bigint, failed::bigint, died::bigint, unchecked::bigint, cancelled::bigint, waiting::bigint,
       hung::bigint, running::bigint, judged_runs::bigint,
       jobs, correct::bigint, escalated::bigint, harmful::bigint, unverified::bigint, claims::bigint,
       checked_claims::bigint, false_claims::bigint, example_hung, example_failed, example_false_claim,
       summary, profile, cost, tokens, seconds, steps
FROM agentrel._runs_daily, LATERAL (SELECT agentrel._jobs(succeeded, failed, died, unchecked) AS jobs) j
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
$put$);
COMMENT ON VIEW agentrel.runs_daily IS 'All that is kept of the runs that started on each UTC day.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.versions_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, version,
       succeeded::bigint, failed::bigint, died::bigint, unchecked::bigint, cancelled::bigint, waiting::bigint,
       hung::bigint, running::bigint, judged_runs::bigint
FROM agentrel._versions_hourly
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
$put$);
COMMENT ON VIEW agentrel.versions_hourly IS 'How the runs of each version that started in each hour ended.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.versions_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, version,
       succeeded::bigint, failed::bigint, died::bigint, unchecked::bigint, cancelled::bigint, waiting::bigint,
       hung::bigint, running::bigint, judged_runs::bigint
FROM agentrel._versions_daily
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
$put$);
COMMENT ON VIEW agentrel.versions_daily IS 'How the runs of each version that started on each UTC day ended.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.profiles_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs AS runs, hung, profile
FROM agentrel.runs_hourly
WHERE jobs + hung > 0;
$put$);
COMMENT ON VIEW agentrel.profiles_hourly IS 'The profile of the runs that started in each hour.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.profiles_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs AS runs, hung, profile
FROM agentrel.runs_daily
WHERE jobs + hung > 0;
$put$);
COMMENT ON VIEW agentrel.profiles_daily IS 'The profile of the runs that started on each UTC day.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.spend_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs AS runs, hung, cost, tokens, seconds, steps
FROM agentrel.runs_hourly
WHERE jobs + hung + cancelled > 0;
$put$);
COMMENT ON VIEW agentrel.spend_hourly IS 'What was spent by the runs that started in each hour.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.spend_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs AS runs, hung, cost, tokens, seconds, steps
FROM agentrel.runs_daily
WHERE jobs + hung + cancelled > 0;
$put$);
COMMENT ON VIEW agentrel.spend_daily IS 'What was spent by the runs that started on each UTC day.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._both(one agentrel.profile, other agentrel.profile) RETURNS agentrel.profile
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN other IS NULL THEN one
            ELSE (SELECT agentrel.rollup(profile) FROM (VALUES (one), (other)) parts (profile)) END;
$put$);
COMMENT ON FUNCTION agentrel._both IS 'Two profiles merged.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.step_failures_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, step_name, failure_mode, f.steps, failed_steps
FROM agentrel._runs_hourly, agentrel._step_failures(agentrel._both(profile, step_counts)) f
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
$put$);
COMMENT ON VIEW agentrel.step_failures_hourly IS
    'Steps by name and failure mode, of the runs that started in each hour.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.step_failures_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, step_name, failure_mode, f.steps, failed_steps
FROM agentrel._runs_daily, agentrel._step_failures(agentrel._both(profile, step_counts)) f
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
$put$);
COMMENT ON VIEW agentrel.step_failures_daily IS
    'Steps by name and failure mode, of the runs that started on each UTC day.';

-- Behind its own barrier, report runs once a row, and not at all if no figure is selected
CALL agentrel_update.put($put$CREATE VIEW agentrel._reports_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, agentrel.report(summary), hung, summary
FROM agentrel.runs_hourly
WHERE jobs + hung > 0;
$put$);
COMMENT ON VIEW agentrel._reports_hourly IS 'reliability_hourly, with the report as one column.';

CALL agentrel_update.put($put$CREATE VIEW agentrel._reports_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, agentrel.report(summary), hung, summary
FROM agentrel.runs_daily
WHERE jobs + hung > 0;
$put$);
COMMENT ON VIEW agentrel._reports_daily IS 'reliability_daily, with the report as one column.';

-- Where all runs hung there is no summary, and the counts are 0
CALL agentrel_update.put($put$CREATE VIEW agentrel.reliability_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model,
       coalesce((report).runs, 0) AS runs, coalesce((report).empty_runs, 0) AS empty_runs,
       coalesce((report).incomplete_runs, 0) AS incomplete_runs, coalesce((report).steps, 0) AS steps,
       coalesce((report).failed_steps, 0) AS failed_steps, coalesce((report).retried_steps, 0) AS retried_steps,
       coalesce((report).unknown_steps, 0) AS unknown_steps, (report).step_success, (report).step_success_low,
       (report).step_success_high, (report).first_try_success, coalesce((report).clean_runs, 0) AS clean_runs,
       (report).chain_success, (report).chain_success_low, (report).chain_success_high, (report).independent,
       (report).frechet_low, (report).frechet_high, coalesce((report).judged_runs, 0) AS judged_runs,
       (report).job_success, (report).job_success_low, (report).job_success_high, (report).recovery,
       (report).silent_failure, (report).note, hung, summary
FROM agentrel._reports_hourly;
$put$);
COMMENT ON VIEW agentrel.reliability_hourly IS 'The report and summary of the runs that started in each hour.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.reliability_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model,
       coalesce((report).runs, 0) AS runs, coalesce((report).empty_runs, 0) AS empty_runs,
       coalesce((report).incomplete_runs, 0) AS incomplete_runs, coalesce((report).steps, 0) AS steps,
       coalesce((report).failed_steps, 0) AS failed_steps, coalesce((report).retried_steps, 0) AS retried_steps,
       coalesce((report).unknown_steps, 0) AS unknown_steps, (report).step_success, (report).step_success_low,
       (report).step_success_high, (report).first_try_success, coalesce((report).clean_runs, 0) AS clean_runs,
       (report).chain_success, (report).chain_success_low, (report).chain_success_high, (report).independent,
       (report).frechet_low, (report).frechet_high, coalesce((report).judged_runs, 0) AS judged_runs,
       (report).job_success, (report).job_success_low, (report).job_success_high, (report).recovery,
       (report).silent_failure, (report).note, hung, summary
FROM agentrel._reports_daily;
$put$);
COMMENT ON VIEW agentrel.reliability_daily IS 'The report and summary of the runs that started on each UTC day.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.request_rates WITH (security_barrier) AS
SELECT time, source, tenant, agent_requests, human_requests, throttled, peak, threshold, total_peak, rate_limit
FROM agentrel._rates_by_minute
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
$put$);
COMMENT ON VIEW agentrel.request_rates IS 'Each tenant''s requests and sliding-minute peaks, by minute.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.request_rates_hourly WITH (security_barrier) AS
SELECT time, source, tenant, agent_requests, human_requests, throttled, peak, threshold, total_peak, rate_limit
FROM agentrel._rates_hourly
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
$put$);
COMMENT ON VIEW agentrel.request_rates_hourly IS 'Each tenant''s requests and sliding-minute peaks, by hour.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.request_rates_daily WITH (security_barrier) AS
SELECT time, source, tenant, agent_requests, human_requests, throttled, peak, threshold, total_peak, rate_limit
FROM agentrel._rates_daily
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
$put$);
COMMENT ON VIEW agentrel.request_rates_daily IS 'Each tenant''s requests and sliding-minute peaks, by UTC day.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.labels WITH (security_barrier) AS
SELECT source, tenant, workflow, model
FROM agentrel._labels
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
$put$);
COMMENT ON VIEW agentrel.labels IS 'Each source, tenant, workflow and model that has runs.';

-- Each rule has a file in the folder each, and a place in _rule_list

CALL agentrel_update.put($put$CREATE TYPE agentrel._test AS (topic text, measure text, period text, tolerated float8, worse float8, threshold float8);
$put$);
COMMENT ON TYPE agentrel._test IS 'A sequential test of each hour or day against the usual; see src/math/watch_cusum.h.';

-- It weighs a rise by worse against one by tolerated, in share or in logarithm, and fires at a log likelihood ratio of
-- threshold. The figures were set by scripts/calibrate, for 9 drills in 10 and a false alert a month among 200 workflows.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._tests_of(measures text[], period text, tolerated float8, worse float8, threshold float8)
RETURNS agentrel._test[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT (NULL, measure, period, tolerated, worse, threshold)::agentrel._test FROM unnest(measures) measure);
$put$);
COMMENT ON FUNCTION agentrel._tests_of IS 'The same test of several measures; see src/math/measures.h.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._rule AS (
    rule text,
    -- requests, a run, a workflow, an incident or the source: what judges it, and what its subject is
    looks_at text,
    -- For a rule on a workflow, its name in the events of _watch
    topic text,
    -- 1 where a higher value is worse, -1 where a lower one is
    worse integer,
    -- Whether it never judges a tenant by itself, and whether it shares an incident with no other rule
    only_of_all boolean,
    pages_alone boolean,
    -- A condition for the runs behind an alert, on the columns of _run, its threshold and about, and as_of
    behind text,
    -- Pairs of a measure, or '' for any, and the text of its alert; see _figures_of
    wordings text[],
    headline text,
    meaning text,
    first_step text,
    tests agentrel._test[]
);
$put$);
COMMENT ON TYPE agentrel._rule IS 'All that is said of a rule.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._new_rule(rule text, looks_at text, headline text, meaning text, first_step text, topic text DEFAULT NULL,
                                   worse integer DEFAULT 1, only_of_all boolean DEFAULT false, pages_alone boolean DEFAULT false,
                                   behind text DEFAULT NULL, wordings text[] DEFAULT NULL, tests agentrel._test[] DEFAULT NULL)
RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (rule, looks_at, topic, worse, only_of_all, pages_alone, behind, wordings, headline, meaning, first_step, tests)::agentrel._rule;
$put$);
COMMENT ON FUNCTION agentrel._new_rule IS 'A rule from its named parts.';

-- Of the alerts that begin together, the one whose rule comes first gives the page its headline
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_list() RETURNS agentrel._rule[]
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY[
        agentrel._rule_traffic_drop(), agentrel._rule_no_steps(), agentrel._rule_unfinished(),
        agentrel._rule_success_drop(), agentrel._rule_failing_steps(), agentrel._rule_tool_down(),
        agentrel._rule_failing_canary(), agentrel._rule_skipped_step(), agentrel._rule_reliability(),
        agentrel._rule_cost_rise(), agentrel._rule_slow_runs(), agentrel._rule_escalation(),
        agentrel._rule_loop(), agentrel._rule_repeated_action(), agentrel._rule_irreversible(),
        agentrel._rule_cost_budget(), agentrel._rule_human_rate(), agentrel._rule_rate_limit(),
        agentrel._rule_throttled(), agentrel._rule_no_backoff(), agentrel._rule_stale()];
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._rule_list IS 'Every alert rule, in order.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rules() RETURNS SETOF agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT * FROM unnest(agentrel._rule_list());
END;
$put$);
COMMENT ON FUNCTION agentrel._rules IS 'Every alert rule.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._tests() RETURNS agentrel._test[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT (r.topic, measure, period, tolerated, t.worse, threshold)::agentrel._test
             FROM agentrel._rules() r, unnest(tests) t);
$put$);
COMMENT ON FUNCTION agentrel._tests IS 'The tests of every rule, for _watch.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_named(name text) RETURNS agentrel._rule
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    its agentrel._rule;
BEGIN
    FOREACH its IN ARRAY agentrel._rule_list() LOOP
        IF its.rule = name THEN
            RETURN its;
        END IF;
    END LOOP;
    RETURN NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._rule_named IS 'One alert rule; NULL if there is none of that name.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._offence AS (
    rule text,
    first_at timestamptz,
    last_at timestamptz,
    value float8,
    threshold float8,
    detail text
);
$put$);
COMMENT ON TYPE agentrel._offence IS 'What a rule holds against a run.';

-- The wording takes the peak and the threshold
CALL agentrel_update.put($put$CREATE TYPE agentrel._ceiling AS (rule text, traffic agentrel.traffic, threshold float8, wording text);
$put$);
COMMENT ON TYPE agentrel._ceiling IS 'The most requests that a rule allows some traffic in a minute.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rules_on(looks_at text) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT rule FROM agentrel._rules() r WHERE r.looks_at = $1);
$put$);
COMMENT ON FUNCTION agentrel._rules_on IS 'The names of one kind of rule.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._scope_of(looks_at text) RETURNS text LANGUAGE sql STABLE
RETURN format('rule = ANY (%L)', agentrel._rules_on(looks_at));
$put$);
COMMENT ON FUNCTION agentrel._scope_of IS 'A condition for the signals of one kind of rule.';

CALL agentrel_update.put($put$CREATE TYPE agentrel.alert_rules_row AS (rule text, headline text, meaning text, first_step text);
$put$);
COMMENT ON TYPE agentrel.alert_rules_row IS 'a row of alert_rules';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.alert_rules() RETURNS SETOF agentrel.alert_rules_row LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT rule, headline, meaning, first_step FROM agentrel._rules();
END;
$put$);
COMMENT ON FUNCTION agentrel.alert_rules IS 'What each alert rule means, and what to do first when it fires.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._usual_min_runs() RETURNS bigint LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN 20;
$put$);
COMMENT ON FUNCTION agentrel._usual_min_runs IS 'The default of min_runs.';

-- add_source gives each source its own row of _policies
CALL agentrel_update.put($put$CREATE VIEW agentrel._policies_in_force AS
SELECT own.source, own.tenant,
       coalesce(own.factor, shared.factor, 10) AS factor,
       coalesce(own.human_rate, shared.human_rate) AS human_rate,
       coalesce(own.fallback_human_rate, shared.fallback_human_rate) AS fallback_human_rate,
       coalesce(own.hold, shared.hold, '5 minutes') AS hold,
       coalesce(own.rate_limit, shared.rate_limit) AS rate_limit,
       coalesce(own.max_throttled, shared.max_throttled, 10) AS max_throttled,
       coalesce(own.target, shared.target) AS target,
       coalesce(own.min_runs, shared.min_runs, agentrel._usual_min_runs()) AS min_runs,
       coalesce(own.irreversible_budget, shared.irreversible_budget) AS irreversible_budget,
       -- Not inherited: a busy source can have idle tenants
       own.stale_after
FROM agentrel._policies own
JOIN agentrel._policies shared ON (shared.source, shared.tenant, shared.workflow) = (own.source, '', '')
WHERE own.workflow = '';
$put$);
COMMENT ON VIEW agentrel._policies_in_force IS 'Each policy, filled in from its source''s and from the defaults.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._most_specific(policies agentrel._policies[])
RETURNS TABLE (target float8, min_runs bigint, irreversible_budget bigint, cost_budget float8)
LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT (array_remove(array_agg(p.target), NULL))[1],
           coalesce((array_remove(array_agg(p.min_runs), NULL))[1], agentrel._usual_min_runs()),
           (array_remove(array_agg(p.irreversible_budget), NULL))[1],
           (array_remove(array_agg(p.cost_budget), NULL))[1]
    FROM (SELECT * FROM unnest(policies) ORDER BY workflow = '', tenant = '') p;
END;
$put$);
COMMENT ON FUNCTION agentrel._most_specific IS
    'Each setting for runs, from the first that has it: the tenant''s workflow, the workflow, the tenant, the source.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.policies WITH (security_barrier) AS
SELECT own.source, nullif(own.tenant, '') AS tenant, p.factor, p.human_rate, p.fallback_human_rate, p.hold, p.rate_limit,
       p.max_throttled, s.target, s.min_runs, s.irreversible_budget, own.stale_after,
       nullif(own.workflow, '') AS workflow, s.cost_budget
FROM agentrel._policies own,
     LATERAL (SELECT * FROM agentrel._policies_in_force p
              WHERE p.source = own.source AND p.tenant IN (own.tenant, '')
              ORDER BY p.tenant = '' LIMIT 1) p,
     agentrel._most_specific(ARRAY(SELECT wider FROM agentrel._policies wider
                                   WHERE wider.source = own.source AND wider.tenant IN (own.tenant, '')
                                     AND wider.workflow IN (own.workflow, ''))) s
WHERE (SELECT sees_all FROM agentrel._reader) OR own.tenant IN (TABLE agentrel._own_tenants)
   -- The name of a workflow can be a customer's
   OR own.tenant = '' AND own.source IN (SELECT name FROM agentrel._own_sources)
      AND (own.workflow = ''
           OR (own.source, own.workflow) IN (SELECT source, workflow FROM agentrel._labels JOIN agentrel._own_tenants USING (tenant)));
$put$);
COMMENT ON VIEW agentrel.policies IS
    'The alert settings in force for each source, and for each tenant and workflow that has its own.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.sources WITH (security_barrier) AS
SELECT name,
       CASE WHEN sees_all THEN steps END AS steps,
       CASE WHEN sees_all THEN runs END AS runs,
       CASE WHEN sees_all THEN requests END AS requests,
       lookback, settle, abandon_after, retention
FROM agentrel._own_sources;
$put$);
COMMENT ON VIEW agentrel.sources IS 'The registered sources and their settings.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.tenants WITH (security_barrier) AS
SELECT t.source, t.tenant, t.newest_row_at, t.has_agents,
       (SELECT coalesce(p.human_rate, t.observed_human_rate, p.fallback_human_rate)
        FROM agentrel._policies_in_force p
        WHERE p.source = t.source AND p.tenant IN (t.tenant, '')
        ORDER BY p.tenant = '' LIMIT 1) AS human_rate
FROM agentrel._tenants t
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
$put$);
COMMENT ON VIEW agentrel.tenants IS 'Each tenant that has runs or requests, with its typical human rate.';

-- One that has begun and not ended may simply be under way
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._unfinished(attempts integer) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN attempts > 1
            THEN format('the last %s refreshes have not finished; is a timeout or a cancel stopping them?', attempts) END;
$put$);
COMMENT ON FUNCTION agentrel._unfinished IS 'The error of a source whose refreshes keep being cut short.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_clock(kind text, hours_ahead integer) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN format('New %s keep arriving with a ts %s hours in the %s. The likely cause is the time zone: a timestamp is read as UTC.',
              kind, abs(hours_ahead), CASE WHEN hours_ahead < 0 THEN 'past' ELSE 'future' END);
$put$);
COMMENT ON FUNCTION agentrel._say_clock IS 'What health says of a relation that seems to be written in local time.';

CALL agentrel_update.put($put$CREATE VIEW agentrel._source_notes AS
SELECT source, agentrel._say_clock(kind, hours_ahead) AS note
FROM agentrel._clocks
WHERE sightings >= 3
UNION ALL
SELECT source, format('Run %s is too long, and only its first %s steps count.', agentrel._label(run_id), steps) COLLATE "default"
FROM agentrel._run_records
WHERE cut_short AND ((SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants));
$put$);
COMMENT ON VIEW agentrel._source_notes IS 'What is amiss in the rows of each source, short of an error.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.health WITH (security_barrier) AS
SELECT s.name AS source, s.refreshed_at,
       extract(epoch FROM statement_timestamp() - s.refreshed_at)::float8 AS seconds_since_refresh,
       (SELECT max(newest_row_at) FROM agentrel.tenants WHERE source = s.name) AS newest_row_at,
       (SELECT coalesce(sum(skipped_rows), 0)::bigint
        FROM (SELECT source, tenant, skipped_rows FROM agentrel._skipped_rows
              UNION ALL
              SELECT source, '', untimed_rows FROM agentrel._progress) skipped
        WHERE source = s.name AND (s.sees_all OR tenant IN (TABLE agentrel._own_tenants))) AS skipped_rows,
       (SELECT count(*) FROM agentrel.tenants WHERE source = s.name AND has_agents AND human_rate IS NULL)
           AS tenants_without_baseline,
       -- An error can quote any tenant's data
       CASE WHEN s.sees_all THEN coalesce(agentrel._unfinished(s.unfinished_attempts), s.last_error)
            WHEN s.last_error IS NOT NULL THEN 'the last refresh failed'
            ELSE agentrel._unfinished(s.unfinished_attempts) END AS last_error,
       (SELECT coalesce(sum(gone_runs), 0) FROM agentrel._runs_daily
        WHERE source = s.name AND (s.sees_all OR tenant IN (TABLE agentrel._own_tenants))) AS gone_runs,
       (SELECT string_agg(note, ' ' ORDER BY note)
        FROM (SELECT note FROM agentrel._source_notes WHERE source = s.name ORDER BY 1 LIMIT 10) first) AS note
FROM agentrel._own_sources s;
$put$);
COMMENT ON VIEW agentrel.health IS 'Whether each source is being refreshed, and what it leaves out.';

CALL agentrel_update.put($put$CREATE VIEW agentrel._own_names AS
WITH RECURSIVE names AS (
    SELECT source, of_tenant, name
    FROM agentrel.labels, LATERAL (VALUES (true, tenant), (false, workflow)) present (of_tenant, name)
    UNION
    SELECT source, of_tenant, old_name FROM names JOIN agentrel._renames USING (source, of_tenant) WHERE new_name = name)
TABLE names;
$put$);
COMMENT ON VIEW agentrel._own_names IS
    'The names, present and former, of the tenants and workflows that the current role may see.';

-- A reader who may read a source's relations learns nothing from their names
CALL agentrel_update.put($put$CREATE VIEW agentrel._readable_sources WITH (security_barrier) AS
SELECT name, CASE WHEN readable THEN steps END AS steps, CASE WHEN readable THEN runs END AS runs,
       readable, settle, abandon_after, sees_all,
       ARRAY(SELECT (of_tenant, old_name, new_name, renamed_at)::agentrel._rename FROM agentrel._renames
             WHERE source = name AND readable AND (sees_all OR (source, of_tenant, new_name) IN (TABLE agentrel._own_names))
             ORDER BY renamed_at) AS renames
FROM agentrel._own_sources,
     LATERAL (SELECT sees_all OR coalesce(bool_and(has_any_column_privilege(c.oid, 'SELECT')), coalesce(steps, runs) IS NULL)
              FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
              WHERE format('%I.%I', nspname, relname) IN (steps, runs)) r (readable);
$put$);
COMMENT ON VIEW agentrel._readable_sources IS 'What runs needs to know of a source, for any reader.';

-- An alert without a tenant has figures over all of them, unless it is about the source itself
CALL agentrel_update.put($put$CREATE VIEW agentrel._own_alerts AS
SELECT id, source, tenant, rule, subject, started_at, ended_at, closed_at, value, threshold, detail,
       CASE looks_at WHEN 'a workflow' THEN nullif(subject, '') ELSE workflow END AS workflow,
       coalesce(first_detail, detail) AS first_detail, acknowledged_at, acknowledged_by, acknowledged_to,
       headline, coalesce(advice, first_step) AS first_step, about, incident
FROM agentrel._alerts LEFT JOIN agentrel._rules() USING (rule)
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants)
   OR tenant = '' AND looks_at = 'the source' AND source IN (SELECT name FROM agentrel._own_sources);
$put$);
COMMENT ON VIEW agentrel._own_alerts IS 'The alerts that the current role may see.';

CALL agentrel_update.put($put$CREATE VIEW agentrel._muted_alerts AS
SELECT id FROM agentrel._alerts a
WHERE EXISTS (SELECT FROM agentrel._mutes m
              WHERE (m.source, m.rule) = (a.source, a.rule) AND m.tenant IN (a.tenant, '')
                AND m.workflow IN (coalesce(a.workflow, a.subject), '') AND until > statement_timestamp());
$put$);
COMMENT ON VIEW agentrel._muted_alerts IS 'The alerts that a mute covers now.';

CALL agentrel_update.put($put$CREATE VIEW agentrel._incident_states AS
SELECT i.*, (SELECT acknowledged_to FROM agentrel._alerts a WHERE a.id = i.id) AS acknowledged_to,
       EXISTS (SELECT FROM agentrel._mutes m
               WHERE (m.source, m.rule) = (i.source, i.rule) AND m.tenant IN (i.tenant, '') AND m.workflow IN (i.workflow, '')
                 AND until > statement_timestamp()) AS muted
FROM agentrel._incidents i;
$put$);
COMMENT ON VIEW agentrel._incident_states IS 'Each incident, and what people have done about it.';

-- To a tenant's reader an incident is that tenant's alerts in it, and the first of them has a page of its own
CALL agentrel_update.put($put$CREATE VIEW agentrel.alerts WITH (security_barrier) AS
SELECT id, source, nullif(tenant, '') AS tenant, rule, nullif(subject, '') AS subject,
       CASE WHEN ended_at IS NULL THEN 'firing' ELSE 'resolved' END AS state,
       started_at, ended_at, value, threshold, detail, workflow, headline, first_step, acknowledged_at, acknowledged_by,
       EXISTS (SELECT FROM agentrel._muted_alerts m WHERE m.id = a.id) AS muted,
       page.incident, page.cause, about
FROM agentrel._own_alerts a
LEFT JOIN LATERAL (
    -- An alert that has moved on to an escalation still tells of the page that it opened
    (SELECT i.id, i.detail FROM agentrel._incidents i
     WHERE (SELECT sees_all FROM agentrel._reader) AND i.id = ANY (ARRAY[a.id, a.incident]) ORDER BY i.id <> a.id LIMIT 1)
    UNION ALL
    (SELECT own.id, coalesce(own.first_detail, own.detail) FROM agentrel._alerts own
     WHERE NOT (SELECT sees_all FROM agentrel._reader) AND (own.incident, own.tenant) = (a.incident, a.tenant)
     ORDER BY own.rule <> 'escalation', own.id LIMIT 1)) page (incident, cause) ON true;
$put$);
COMMENT ON VIEW agentrel.alerts IS 'A row for each alert episode. The tenant is NULL where it concerns a whole source.';

-- A pager tells its rows apart by their text, so none of it is NULL and none changes
CALL agentrel_update.put($put$CREATE VIEW agentrel.pager WITH (security_barrier) AS
SELECT id, source, tenant, workflow, rule, subject, headline, coalesce(detail, meaning) AS detail,
       coalesce(i.first_step, r.first_step) AS first_step, started_at
FROM agentrel._incident_states i JOIN agentrel._rules() r USING (rule)
WHERE (SELECT sees_all FROM agentrel._reader) AND ended_at IS NULL AND acknowledged_to IS NULL AND NOT muted
UNION ALL
SELECT id, source, tenant, coalesce(workflow, ''), rule, subject, headline, first_detail, first_step, started_at
FROM (SELECT DISTINCT ON (coalesce(incident, id), tenant) *,
             bool_or(closed_at = 'infinity') OVER (PARTITION BY coalesce(incident, id), tenant) AS fires
      FROM (SELECT * FROM agentrel._own_alerts
            WHERE NOT (SELECT sees_all FROM agentrel._reader)
              AND incident IN (SELECT id FROM agentrel._incident_states WHERE ended_at IS NULL AND acknowledged_to IS NULL)
            UNION ALL
            -- A refresh that fails gets no further than its own alert
            SELECT * FROM agentrel._own_alerts WHERE closed_at = 'infinity' AND incident IS NULL) a
      WHERE NOT EXISTS (SELECT FROM agentrel._muted_alerts m WHERE m.id = a.id)
      ORDER BY coalesce(incident, id), tenant, rule <> 'escalation', id) first
WHERE fires AND acknowledged_at IS NULL;
$put$);
COMMENT ON VIEW agentrel.pager IS 'A row for each incident that lasts, and is neither acknowledged nor muted.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.alert_status WITH (security_barrier) AS
SELECT source, tenant, rule, max(firing) AS firing
FROM (SELECT source, t.tenant, rule, 0 AS firing
      FROM agentrel._tenants t, agentrel._rules()
      WHERE looks_at <> 'the source' AND NOT only_of_all
      UNION ALL
      -- A refresh that no longer runs can raise no alert, so this row also watches the clock
      SELECT p.source, p.tenant, 'stale',
             CASE WHEN p.tenant = '' AND coalesce(s.refreshed_at + p.stale_after < statement_timestamp(),
                                                  p.stale_after IS NOT NULL)
                   AND NOT EXISTS (SELECT FROM agentrel._mutes m WHERE (m.source, m.rule, m.tenant) = (p.source, 'stale', '')
                                     AND until > statement_timestamp()) THEN 1 ELSE 0 END
      FROM agentrel._policies p JOIN agentrel._sources s ON s.name = p.source
      WHERE p.workflow = '' AND (p.tenant = '' OR p.stale_after IS NOT NULL)
      UNION ALL
      SELECT source, tenant, rule, (NOT EXISTS (SELECT FROM agentrel._muted_alerts m WHERE m.id = a.id))::int
      FROM agentrel._alerts a WHERE closed_at = 'infinity') status
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants)
   OR tenant = '' AND rule = 'stale' AND source IN (SELECT name FROM agentrel._own_sources)
GROUP BY source, tenant, rule;
$put$);
COMMENT ON VIEW agentrel.alert_status IS
    'Whether each rule is firing (1) or not (0). The tenant is empty where it concerns a whole source.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.mutes WITH (security_barrier) AS
SELECT source, rule, nullif(tenant, '') AS tenant, nullif(workflow, '') AS workflow, until
FROM agentrel._mutes
WHERE until > statement_timestamp()
  AND ((SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants)
       OR (tenant, workflow) = ('', '') AND source IN (SELECT name FROM agentrel._own_sources));
$put$);
COMMENT ON VIEW agentrel.mutes IS 'The mutes in force.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._target_score(vitals bytea, min_runs bigint, OUT runs bigint, OUT good_runs bigint)
    AS 'MODULE_PATHNAME', 'vitals_score' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._target_score IS 'The runs that count toward a target, and those that went well.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._burn_rate(runs bigint, good_runs bigint, target float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN (runs - good_runs) / nullif(runs * (1 - target), 0);
$put$);
COMMENT ON FUNCTION agentrel._burn_rate IS 'The bad runs, as a multiple of those that a target allows.';

CALL agentrel_update.put($put$CREATE VIEW agentrel.budgets WITH (security_barrier) AS
SELECT w.source, nullif(w.tenant, '') AS tenant, w.workflow, p.target, month.runs, month.good_runs,
       month.good_runs::float8 / nullif(month.runs, 0) AS success,
       1 - agentrel._burn_rate(month.runs, month.good_runs, p.target) AS budget_left,
       agentrel._burn_rate(day.runs, day.good_runs, p.target) AS burn_rate,
       agentrel._burn_rate(latest.runs, latest.good_runs, p.target) AS fast_burn_rate
FROM agentrel._watches w
JOIN (SELECT name, agentrel._floor(rolled_up_to, '1 hour') AS hour FROM agentrel._sources
      WHERE name IN (SELECT source FROM agentrel._policies WHERE target IS NOT NULL)) s ON s.name = w.source,
     agentrel._most_specific(ARRAY(SELECT p FROM agentrel._policies p
                                   WHERE p.source = w.source AND p.tenant IN (w.tenant, '') AND p.workflow IN (w.workflow, ''))) p,
     LATERAL (SELECT agentrel._vitals_agg(vitals), agentrel._vitals_agg(vitals) FILTER (WHERE time > hour - interval '24 hours'),
                     agentrel._vitals_agg(vitals) FILTER (WHERE time >= hour - interval '1 hour')
              FROM (SELECT time, vitals FROM agentrel._runs_hourly h
                    WHERE w.tenant <> '' AND (h.source || '', h.tenant, h.workflow) = (w.source, w.tenant, w.workflow)
                    UNION ALL
                    SELECT time, vitals FROM agentrel._vitals_of_all h
                    WHERE w.tenant = '' AND (h.source, h.workflow) = (w.source, w.workflow) AND 'target' <> ALL (muted_for)) hours
              WHERE p.target IS NOT NULL AND time > hour - interval '720 hours') vitals (of_month, of_day, of_latest),
     agentrel._target_score(of_month, p.min_runs) month, agentrel._target_score(of_day, p.min_runs) day,
     -- The latest hours go by verdicts if the day does
     agentrel._target_score(of_latest, CASE WHEN (agentrel._target_score(of_day, 0)) = day THEN 1 ELSE p.min_runs END) latest
WHERE w.workflow <> '' AND of_month IS NOT NULL
  AND ((SELECT sees_all FROM agentrel._reader) OR w.tenant IN (TABLE agentrel._own_tenants));
$put$);
COMMENT ON VIEW agentrel.budgets IS 'The error budget of each target over 30 days. The tenant is NULL for a workflow as a whole.';

-- The columns of a source. A new one goes here, in parts.sql and src/monitor/columns.c, and wherever it is used.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._columns() RETURNS TABLE (kind text, name text, class text, required boolean)
LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    VALUES ('steps', 'run_id', 'id', true), ('steps', 'ts', 'time', true), ('steps', 'ok', 'boolean', true),
           ('steps', 'step', 'integer', false), ('steps', 'step_id', 'id', false),
           ('steps', 'updated_at', 'time', false), ('steps', 'tenant', 'label', false),
           ('steps', 'workflow', 'label', false), ('steps', 'model', 'label', false),
           ('steps', 'step_name', 'label', false), ('steps', 'failure_mode', 'label', false),
           ('steps', 'error', 'text', false), ('steps', 'arguments', 'text', false),
           ('steps', 'tier', 'label', false), ('steps', 'confirmed', 'boolean', false),
           ('steps', 'call', 'id', false), ('steps', 'cost', 'amount', false), ('steps', 'tokens', 'amount', false),

           ('runs', 'run_id', 'id', true), ('runs', 'ts', 'time', true),
           ('runs', 'finished_at', 'time', false), ('runs', 'updated_at', 'time', false),
           ('runs', 'tenant', 'label', false), ('runs', 'workflow', 'label', false),
           ('runs', 'model', 'label', false), ('runs', 'claimed', 'boolean', false),
           ('runs', 'verified', 'boolean', false), ('runs', 'escalated', 'boolean', false),
           ('runs', 'harmful', 'boolean', false), ('runs', 'cancelled', 'boolean', false),
           ('runs', 'waiting', 'boolean', false),
           ('runs', 'version', 'label', false), ('runs', 'task', 'label', false),
           ('runs', 'cost', 'amount', false), ('runs', 'tokens', 'amount', false),

           ('requests', 'ts', 'time', true), ('requests', 'tenant', 'label', true),
           ('requests', 'is_agent', 'boolean', false), ('requests', 'actor', 'id', false),
           ('requests', 'status', 'number', false), ('requests', 'requests', 'number', false),
           ('requests', 'retry_after', 'amount', false);
END;
$put$);
COMMENT ON FUNCTION agentrel._columns IS 'The columns that each kind of relation may have.';

-- A table that is registered as it stands may well use one of these common words for something else
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._why_ignored(relation regclass, name text, type text, is_for_refresh boolean) RETURNS text
LANGUAGE sql STABLE
RETURN CASE WHEN name NOT IN ('call', 'cost', 'tokens', 'version', 'task', 'retry_after', 'arguments', 'error', 'cancelled',
                              'waiting') THEN NULL
            WHEN name IN ('cost', 'tokens', 'retry_after')
                 AND type NOT IN ('smallint', 'integer', 'bigint', 'numeric', 'real', 'double precision')
            THEN format('it has type %s, not a number', type)
            WHEN name IN ('cancelled', 'waiting') AND type <> 'boolean' THEN format('it has type %s, not boolean', type)
            WHEN name NOT IN ('cancelled', 'waiting') AND type = 'boolean' THEN 'it has type boolean, not text'
            WHEN NOT is_for_refresh AND NOT has_column_privilege(relation, name, 'SELECT') THEN 'the role may not read it' END;
$put$);
COMMENT ON FUNCTION agentrel._why_ignored IS 'Why an optional column is not read, or NULL.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._relation AS (
    -- steps, runs or requests
    kind text,
    name text,
    -- The type of each column, and apart from those the reason for each one that is ignored
    types jsonb,
    ignored jsonb,
    -- True in refresh. Everything else reads with its caller's rights.
    read_as_owner boolean,
    -- A condition that leaves rows out of every read, or NULL
    only_rows text,
    -- Further columns of runs to read, into _run.extras
    extras text[]
);
$put$);
COMMENT ON TYPE agentrel._relation IS 'One relation of a source, and how to read it.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._base_type(type regtype) RETURNS regtype
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN coalesce((SELECT agentrel._base_type(typbasetype) FROM pg_type WHERE oid = type AND typtype = 'd'), type);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._base_type IS 'The type under any domains.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._relation_name(relation regclass) RETURNS text
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    qualified text := (SELECT format('%s.%I', relnamespace::regnamespace, relname) FROM pg_class
                       WHERE oid = relation AND relkind IN ('r', 'p', 'v', 'm', 'f'));
BEGIN
    IF qualified IS NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s is not a table or a view', relation);
    END IF;
    RETURN qualified;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._relation_name IS 'The qualified name of a table or view.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._relations(steps text, runs text, requests text, registered_by name DEFAULT NULL)
RETURNS agentrel._relation[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp
SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN ARRAY(
        SELECT (SELECT (kind, agentrel._relation_name(name::regclass),
                        coalesce(jsonb_object_agg(attname, type) FILTER (WHERE reason IS NULL), '{}'),
                        coalesce(jsonb_object_agg(attname, reason) FILTER (WHERE reason IS NOT NULL), '{}'),
                        registered_by IS NOT NULL, NULL, NULL)::agentrel._relation
                FROM pg_attribute, format_type(agentrel._base_type(atttypid), -1) type,
                     agentrel._why_ignored(attrelid, attname, type, registered_by IS NOT NULL) reason
                WHERE attrelid = name::regclass AND attnum > 0 AND NOT attisdropped)
        FROM (VALUES ('steps', steps), ('runs', runs), ('requests', requests)) given (kind, name)
        WHERE name IS NOT NULL);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._relations IS
    'Describes some relations as they are now: for refresh if a role registered them, else for the caller.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_number(type text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN type IN ('smallint', 'integer', 'bigint', 'numeric');
$put$);
COMMENT ON FUNCTION agentrel._is_number IS 'Whether a type holds exact numbers.';

-- Where a view offers both, the timestamp is computed from the epoch column, which has the index
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._column(relation agentrel._relation, name text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN name IN ('ts', 'updated_at', 'finished_at') AND (relation).types ? (name || '_ms') THEN name || '_ms'
            WHEN name IN ('ts', 'updated_at', 'finished_at') AND (relation).types ? (name || '_ns') THEN name || '_ns'
            WHEN (relation).types ? name THEN name END;
$put$);
COMMENT ON FUNCTION agentrel._column IS 'The column that serves under a name: an epoch stand-in, itself, or NULL.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._id_type(relation agentrel._relation) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN (relation).types ->> 'run_id' IN ('smallint', 'integer') THEN 'bigint'
            WHEN (relation).types ->> 'run_id' = 'character varying' THEN 'text'
            ELSE (relation).types ->> 'run_id' END;
$put$);
COMMENT ON FUNCTION agentrel._id_type IS 'The type in which run ids are looked up.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._column_faults(relations agentrel._relation[]) RETURNS SETOF text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
    SELECT CASE WHEN type IS NULL THEN format('%s relation %s is missing column "%s"', r.kind, r.name, c.name)
                ELSE format('column "%s" of %s relation %s has type %s, not %s', actual, r.kind, r.name, type, wanted)
           END
    FROM unnest(relations) r
    JOIN agentrel._columns() c USING (kind),
    agentrel._column(r, c.name) actual,
    jsonb_extract_path_text(r.types, actual) type,
    LATERAL (SELECT CASE
        WHEN actual <> c.name OR class = 'number' THEN CASE WHEN NOT agentrel._is_number(type) THEN 'an integer' END
        WHEN class = 'integer' AND type NOT IN ('smallint', 'integer', 'bigint') THEN 'an integer'
        WHEN class = 'time' AND type NOT LIKE 'timestamp with% time zone' THEN 'timestamptz or timestamp'
        WHEN class = 'boolean' AND type <> 'boolean' THEN 'boolean'
        WHEN c.name = 'run_id' AND (type LIKE '%[]' OR type IN ('json', 'xml')) THEN 'one that can be a key'
    END) fault (wanted)
    WHERE wanted IS NOT NULL OR required AND type IS NULL
    UNION ALL
    SELECT format('column "run_id" has type %s in %s but %s in %s',
                  s.types ->> 'run_id', s.name, r.types ->> 'run_id', r.name)
    FROM unnest(relations) s, unnest(relations) r
    WHERE (s.kind, r.kind) = ('steps', 'runs') AND agentrel._id_type(s) <> agentrel._id_type(r);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._column_faults IS 'A sentence for each missing or mistyped column.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._refuse_columns(faults text) RETURNS void
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE invalid_parameter_value USING MESSAGE = faults,
        HINT = 'Rename or cast the columns in a view. agentrel.is_ok() reads status words, and ::boolean reads 1 and 0.';
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._refuse_columns IS 'Raises what is wrong with some columns, if anything.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._usable_relations(steps text, runs text, requests text, registered_by name DEFAULT NULL)
RETURNS agentrel._relation[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relations agentrel._relation[] := agentrel._relations(steps, runs, requests, registered_by);
BEGIN
    PERFORM agentrel._refuse_columns(string_agg(fault, '; ')) FROM agentrel._column_faults(relations) fault;
    RETURN relations;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._usable_relations IS
    'Describes the relations of a source, or says what is wrong with their columns.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._without_columns(relation agentrel._relation, VARIADIC names text[]) RETURNS agentrel._relation
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    relation.types := relation.types - names;
    RETURN relation;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._without_columns IS 'A relation as if it lacked some columns.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._columns_read(relation agentrel._relation) RETURNS SETOF text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT actual FROM agentrel._columns(), agentrel._column(relation, name) actual
    WHERE kind = (relation).kind AND actual IS NOT NULL;
END;
$put$);
COMMENT ON FUNCTION agentrel._columns_read IS 'The columns of a relation that mean something to us.';

-- The text of every query that reads a user's relation. Filters convert their bounds and leave
-- the column alone, so that the user's indexes serve.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._time_value(relation agentrel._relation, name text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    actual text := agentrel._column(relation, name);
BEGIN
    RETURN format(CASE WHEN actual IS NULL THEN 'NULL::timestamptz'
                       WHEN actual = name || '_ms' THEN $t$timestamptz 'epoch' + %I * interval '1 ms'$t$
                       -- Divided as integers: a float would round 59.999999999 s into the next minute
                       WHEN actual = name || '_ns' THEN $t$timestamptz 'epoch' + %I::bigint / 1000 * interval '1 us'$t$
                       WHEN relation.types ->> name LIKE '%without%' THEN $t$%I AT TIME ZONE 'UTC'$t$
                       ELSE '%I::timestamptz' END, actual);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._time_value IS 'An expression for a time column as timestamptz.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._time_bound(relation agentrel._relation, name text, comparison text, bound timestamptz)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET datestyle = ISO SET timezone = UTC AS $$
DECLARE
    actual text := agentrel._column(relation, name);
BEGIN
    RETURN CASE WHEN actual IS NULL THEN 'false' ELSE quote_ident(actual) || ' ' || comparison || ' ' || CASE
        WHEN actual = name || '_ms' THEN ceil(extract(epoch FROM bound) * 1e3)::text
        WHEN actual = name || '_ns' THEN ceil(extract(epoch FROM bound) * 1e9)::text
        -- As a timestamp, the literal loses its +00
        ELSE quote_literal(bound) END END;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._time_bound IS 'A condition that a time column is < or >= a time; NULL without one.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._time_filter(relation agentrel._relation, name text, period tstzrange) RETURNS text
LANGUAGE sql STABLE
RETURN CASE WHEN isempty(period) THEN 'false'
            ELSE concat_ws(' AND ', agentrel._time_bound(relation, name, '>=', coalesce(lower(period), '0001-01-01Z')),
                           agentrel._time_bound(relation, name, '<', upper(period))) END;
$put$);
COMMENT ON FUNCTION agentrel._time_filter IS 'A condition that a time column lies in a half-open period.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._times_filter(relation agentrel._relation, times tstzmultirange) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT coalesce('(' || string_agg(agentrel._time_filter(relation, 'ts', period), ' OR ') || ')', 'false')
            FROM unnest(times) period);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._times_filter IS 'A condition that ts lies in one of some periods.';

-- A constant array, unlike a join, reaches the indexes under any view. An id may be from before a change of type.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._id_filter(relation agentrel._relation, run_ids text[]) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    type text := agentrel._id_type(relation);
BEGIN
    BEGIN
        -- Any other type could bring code of its own, which must run only in a read
        IF type IN ('bigint', 'numeric', 'uuid') THEN
            EXECUTE format('SELECT $1::%s[]', type) USING run_ids;
        END IF;
    EXCEPTION WHEN data_exception THEN
        run_ids := ARRAY(SELECT id FROM unnest(run_ids) id
                         WHERE id ~ CASE type WHEN 'uuid' THEN '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
                                         ELSE '^-?[0-9]{1,18}$' END);
    END;
    RETURN format('run_id = ANY (%L::%s[])', run_ids, type);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._id_filter IS 'A condition that a row belongs to one of some runs.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._run_name AS (tenant text, run_id text);
$put$);
COMMENT ON TYPE agentrel._run_name IS 'The tenant and the id of a run.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._runs_filter(relation agentrel._relation, runs agentrel._run_name[], renames boolean) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT agentrel._id_filter(relation, array_agg(run_id)) || CASE
                WHEN relation.types ? 'tenant' AND NOT renames
                  AND bool_and(tenant NOT IN ('unknown', '') AND octet_length(tenant) < 200)
                THEN format($t$ AND coalesce(nullif(tenant::text, '') || ' ' || run_id::text = ANY (%L::text[]), true)$t$,
                            array_agg(tenant || ' ' || run_id)) ELSE '' END
            FROM unnest(runs));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._runs_filter IS 'The same, without the rows that are surely of other tenants'' runs.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._column_value(relation agentrel._relation, name text, class text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN CASE WHEN class = 'time' THEN agentrel._time_value(relation, name)
                ELSE format(CASE class WHEN 'label' THEN 'agentrel._label(%s::text) COLLATE "C"'
                                       WHEN 'id' THEN $t$nullif(%s::text COLLATE "C", '')$t$
                                       WHEN 'text' THEN '%s::text'
                                       WHEN 'amount' THEN '%s::float8'
                                       WHEN 'boolean' THEN '%s::boolean'
                                       ELSE '%s::bigint' END,
                            CASE WHEN relation.types ? name THEN name
                                 WHEN name = 'confirmed' THEN 'true'
                                 WHEN name = 'requests' THEN '1'
                                 ELSE 'NULL' END) END;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._column_value IS 'An expression for a column in its standard type, or for its absence.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._select(relation agentrel._relation, filter text) RETURNS text
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT format('(SELECT %s, %s AS step_id_number, %s AS keyless FROM %s WHERE %s) source',
                  string_agg(format('%s AS %I', agentrel._column_value(relation, name, class), name), ', '),
                  CASE WHEN agentrel._is_number(relation.types ->> 'step_id') THEN 'step_id::numeric'
                       ELSE 'NULL::numeric' END,
                  coalesce(string_agg(agentrel._column_value(relation, name, class) || ' IS NULL', ' OR ')
                               FILTER (WHERE name IN ('run_id', 'step', 'requests') AND relation.types ? name),
                           'false'),
                  relation.name, filter)
    FROM agentrel._columns() WHERE kind = relation.kind
$$;
$put$);
COMMENT ON FUNCTION agentrel._select IS
    'A FROM item with every column of the relation''s kind, and keyless for rows that must be skipped.';

-- Labels stay as they are, for C or a later query to shorten once for many rows
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._arguments(relation agentrel._relation, VARIADIC names text[]) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT string_agg(agentrel._column_value(relation, name, CASE WHEN class IN ('label', 'id') THEN 'text'
                                                                          ELSE class END), ', ' ORDER BY place)
            FROM unnest(names) WITH ORDINALITY given (name, place) JOIN agentrel._columns() USING (name)
            WHERE kind = relation.kind);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._arguments IS 'Some columns in their standard types, as a list.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._keyless(relation agentrel._relation) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN (relation).kind = 'requests' THEN CASE WHEN (relation).types ? 'requests' THEN 'requests IS NULL'
                                                        ELSE 'false' END
            WHEN agentrel._id_type(relation) IN ('bigint', 'uuid', 'numeric') THEN 'run_id IS NULL'
            ELSE 'coalesce(octet_length(run_id::text), 0) = 0' END
       || CASE WHEN (relation).kind = 'steps' AND (relation).types ? 'step' THEN ' OR step IS NULL' ELSE '' END;
$put$);
COMMENT ON FUNCTION agentrel._keyless IS 'A condition that a row lacks what it needs to count.';

-- Citus groups on its workers only by the bare column that a table is distributed by
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._tenant_key(relation agentrel._relation) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN NOT (relation).types ? 'tenant' THEN 'NULL::text'
            WHEN (relation).types ->> 'tenant' IN ('smallint', 'integer', 'bigint', 'uuid', 'text', 'character varying')
            THEN 'tenant' ELSE 'tenant::text' END;
$put$);
COMMENT ON FUNCTION agentrel._tenant_key IS 'An expression to group a relation''s rows by their tenant.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._row_hash(VARIADIC "any") RETURNS integer
LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'row_hash';
$put$);
COMMENT ON FUNCTION agentrel._row_hash IS 'A hash of values of any types, NULL among them.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._hash_value(relation agentrel._relation) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT format('agentrel._row_hash(%s)', string_agg(quote_ident(name), ', '))
            FROM agentrel._columns_read(relation) name);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._hash_value IS 'An expression that changes when anything in a row does that we read.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._from(relation agentrel._relation, filter text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (relation).name || ' WHERE (' || filter || ')' || coalesce(' AND (' || (relation).only_rows || ')', '');
$put$);
COMMENT ON FUNCTION agentrel._from IS 'What follows FROM in a query for the rows that meet a condition.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._read(query text, as_owner_of regclass) RETURNS SETOF record
LANGUAGE c STABLE SET search_path = pg_catalog, pg_temp SET enable_nestloop = on SET enable_mergejoin = on
SET enable_sort = on AS 'MODULE_PATHNAME', 'read_relation';
$put$);
COMMENT ON FUNCTION agentrel._read IS 'The rows of a query on a user''s relation, which it leaves unlocked.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._owner_of(relation agentrel._relation) RETURNS regclass
LANGUAGE sql STABLE RETURN CASE WHEN (relation).read_as_owner THEN (relation).name::regclass END;
$put$);
COMMENT ON FUNCTION agentrel._owner_of IS 'The argument as_owner_of for reading a relation.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._count_rows(relation agentrel._relation, filter text) RETURNS bigint
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT rows FROM agentrel._read('SELECT count(*) FROM ' || agentrel._from(relation, filter),
                                            agentrel._owner_of(relation)) r (rows bigint));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._count_rows IS 'The number of rows that meet a condition.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._end_time(relation agentrel._relation, which text, period tstzrange) RETURNS timestamptz
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT ts FROM agentrel._read(
        format('SELECT %s FROM (SELECT %s(%3$I) AS %3$I FROM %4$s) found', agentrel._time_value(relation, 'ts'), which,
               agentrel._column(relation, 'ts'), agentrel._from(relation, agentrel._time_filter(relation, 'ts', period))),
        agentrel._owner_of(relation)) r (ts timestamptz));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._end_time IS 'The min or the max of the times of the rows in a period, or NULL.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._distinct_values(relation agentrel._relation, name text, filter text) RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(SELECT value FROM agentrel._read(
        format('SELECT %1$I::text FROM (SELECT %1$I::text FROM %2$s GROUP BY 1) found', name,
               agentrel._from(relation, filter)),
        agentrel._owner_of(relation)) r (value text)
        WHERE value <> '');
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._distinct_values IS
    'The values that a column has in the rows that meet a condition, as text.';

-- Bad data, a subquery with two rows, a constraint of a domain, a limit, or an error that a function raises
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_bad_row(sqlstate text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN left(sqlstate, 2) IN ('22', '21', '23', '54', 'P0', '2F', '38');
$put$);
COMMENT ON FUNCTION agentrel._is_bad_row IS 'Whether an error can be that of single rows, and not of a whole relation.';

-- Rows are packed into parts where they lie, so that a shard sends one small value for a run

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._pack_steps_add(
    internal, keyless boolean, hash integer, ts timestamptz, updated_at timestamptz, workflow text, model text,
    cost float8, tokens float8, ok boolean, step_name text, cause text, step bigint, step_id text, call text,
    digest bytea, tier text, confirmed boolean, step_id_number float8, keeps_digest boolean)
RETURNS internal LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'steps_pack_add';
$put$);
COMMENT ON FUNCTION agentrel._pack_steps_add IS 'Transition function of _pack_steps.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._pack_steps_final(internal) RETURNS bytea
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'steps_pack_final';
$put$);
COMMENT ON FUNCTION agentrel._pack_steps_final IS 'Final function of _pack_steps.';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel._pack_steps(
    boolean, integer, timestamptz, timestamptz, text, text, float8, float8, boolean, text, text, bigint, text, text,
    bytea, text, boolean, float8, boolean) (
    STYPE = internal, SSPACE = 768, SFUNC = agentrel._pack_steps_add, FINALFUNC = agentrel._pack_steps_final,
    PARALLEL = SAFE);
$put$);
COMMENT ON FUNCTION agentrel._pack_steps IS 'The step rows of one run, packed.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._step_part(tenant text, packed bytea) RETURNS bytea
LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'steps_as_part';
$put$);
COMMENT ON FUNCTION agentrel._step_part IS 'Packed steps as a part.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._run_part(
    tenant text, keyless boolean, hash integer, ts timestamptz, updated_at timestamptz, workflow text, model text,
    cost float8, tokens float8, verified boolean, version text, task text, finished_at timestamptz, claimed boolean,
    escalated boolean, harmful boolean, cancelled boolean, waiting boolean, extras text[])
RETURNS bytea LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'run_as_part';
$put$);
COMMENT ON FUNCTION agentrel._run_part IS 'A row of the runs relation as a part.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._shared_arguments(relation agentrel._relation) RETURNS text
LANGUAGE sql STABLE
RETURN concat_ws(', ', agentrel._keyless(relation),
                 CASE WHEN (relation).read_as_owner THEN agentrel._hash_value(relation) ELSE 'NULL' END,
                 agentrel._arguments(relation, 'ts', 'updated_at', 'workflow', 'model', 'cost', 'tokens'));
$put$);
COMMENT ON FUNCTION agentrel._shared_arguments IS 'The arguments that _pack_steps and _run_part both begin with.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._step_arguments(relation agentrel._relation) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    mode text := agentrel._arguments(relation, 'failure_mode');
    by_id boolean := relation.types ? 'step_id' AND NOT relation.types ? 'step';
BEGIN
    RETURN concat_ws(', ',
        agentrel._shared_arguments(relation), agentrel._arguments(relation, 'ok', 'step_name'),
        CASE WHEN NOT relation.types ? 'error' THEN mode
             ELSE format($t$CASE WHEN NOT ok THEN coalesce(nullif(nullif(%1$s, ''), 'other'),
                                                           agentrel._failure_cause(error::text), %1$s) END$t$, mode) END,
        agentrel._arguments(relation, 'step'), CASE WHEN by_id THEN 'step_id::text' ELSE 'NULL' END,
        agentrel._arguments(relation, 'call'),
        CASE WHEN NOT relation.types ? 'arguments' THEN 'NULL'
             WHEN relation.types ->> 'arguments' = 'jsonb' THEN 'agentrel._digest_arguments(arguments::jsonb)'
             ELSE 'agentrel._digest_arguments(arguments::text)' END,
        agentrel._arguments(relation, 'tier', 'confirmed'),
        CASE WHEN by_id AND agentrel._is_number(relation.types ->> 'step_id') THEN 'step_id::float8' ELSE 'NULL' END,
        (NOT relation.read_as_owner)::text);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._step_arguments IS 'The arguments of _pack_steps.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._run_arguments(relation agentrel._relation) RETURNS text
LANGUAGE sql STABLE
RETURN concat_ws(', ', agentrel._shared_arguments(relation),
                 agentrel._arguments(relation, 'verified', 'version', 'task', 'finished_at', 'claimed',
                                     'escalated', 'harmful', 'cancelled', 'waiting'),
                 (SELECT coalesce('ARRAY[' || string_agg(format('%I::text', name), ', ' ORDER BY place) || ']', 'NULL')
                  FROM unnest((relation).extras) WITH ORDINALITY extra (name, place)));
$put$);
COMMENT ON FUNCTION agentrel._run_arguments IS 'The arguments of _run_part that follow the tenant.';

-- Grouped by nothing but the bare run_id and tenant, which Citus can do on its workers
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._parts_query(relation agentrel._relation, filter text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF relation.kind = 'runs' THEN
        RETURN format('SELECT run_id::text, %1$s::text, agentrel._run_part(%1$s::text, %2$s) FROM %3$s',
                      agentrel._tenant_key(relation), agentrel._run_arguments(relation), agentrel._from(relation, filter));
    END IF;
    RETURN format($sql$
        SELECT run_id::text, tenant::text, agentrel._step_part(tenant::text, packed)
        FROM (SELECT run_id, %s AS tenant, agentrel._pack_steps(%s) AS packed FROM %s GROUP BY 1, 2) steps$sql$,
        agentrel._tenant_key(relation), agentrel._step_arguments(relation), agentrel._from(relation, filter));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._parts_query IS 'A query for the parts in the steps or the runs relation.';

-- Stable functions share their caller's snapshot, so both relations are seen at one moment.
-- Runs go first, which spares sorting their rows.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._parts(relations agentrel._relation[], times tstzmultirange, run_ids text[] DEFAULT NULL)
RETURNS TABLE (run_id text, tenant text, part bytea) LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT p.*
    FROM unnest(ARRAY(SELECT r FROM unnest(relations) r WHERE kind <> 'requests' ORDER BY kind)) r,
         agentrel._read(agentrel._parts_query(r, concat_ws(' AND ',
             CASE WHEN agentrel._column(r, 'ts') IS NULL OR times = '{(,)}' THEN 'true'
                  ELSE agentrel._times_filter(r, times) END,
             CASE WHEN run_ids IS NOT NULL THEN agentrel._id_filter(r, run_ids) END)),
             agentrel._owner_of(r)) p (run_id text, tenant text, part bytea);
END;
$put$);
COMMENT ON FUNCTION agentrel._parts IS 'The parts in some periods, of some runs or of all.';

-- Refresh reads a relation as its owner. So the role that registered it must be able to read all of it too,
-- or a source would show that role what it may not see.

-- Administrators may write to _sources, as a restore must. None may register in the name of another role.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._sign_source() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = NEW.registered_by AND pg_has_role(oid, 'USAGE'))
       AND (NEW.steps, NEW.runs, NEW.requests, NEW.registered_by)
           IS DISTINCT FROM (OLD.steps, OLD.runs, OLD.requests, OLD.registered_by)
    THEN
        NEW.registered_by := current_user;
    END IF;
    RETURN NEW;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._sign_source IS 'Keeps _sources.registered_by true.';

CREATE OR REPLACE TRIGGER sign BEFORE INSERT OR UPDATE OF steps, runs, requests, registered_by ON agentrel._sources
FOR EACH ROW EXECUTE FUNCTION agentrel._sign_source();

-- A view reads what is under it with its owner's rights, unless it is security_invoker. A partition needs no right of its own.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._relations_under(relation regclass)
RETURNS TABLE (under regclass, is_checked boolean, is_own boolean)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
    WITH RECURSIVE reached (oid, is_checked, is_own) AS (
        SELECT $1::oid, true, true
        UNION
        SELECT next.*
        FROM reached u JOIN pg_class c USING (oid),
             LATERAL (SELECT EXISTS (SELECT FROM pg_options_to_table(c.reloptions)
                                     WHERE option_name = 'security_invoker' AND option_value::boolean)) view (is_invoker),
             LATERAL (SELECT d.refobjid, is_invoker, is_invoker
                      FROM pg_rewrite r
                      JOIN pg_depend d ON (d.classid, d.objid, d.refclassid) = (r.tableoid, r.oid, 'pg_class'::regclass)
                      WHERE r.ev_class = c.oid AND c.relkind = 'v' AND d.refobjid <> c.oid
                      UNION ALL
                      SELECT inhrelid, false, u.is_own FROM pg_inherits
                      WHERE inhparent = c.oid AND u.is_own AND EXISTS (SELECT FROM pg_foreign_table)) next)
    SELECT u.oid::regclass, u.is_checked, u.is_own FROM reached u;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._relations_under IS
    'What a query on a relation reads; whether with its own user mappings, and whether its own rights are checked there.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._why_unreadable(relation agentrel._relation, reader pg_roles) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    top regclass := relation.name;
BEGIN
    RETURN (
        SELECT min(CASE
            WHEN is_checked AND NOT CASE WHEN c.oid <> top THEN has_table_privilege(reader.oid, c.oid, 'SELECT')
                                         ELSE has_schema_privilege(reader.oid, relnamespace, 'USAGE')
                                              AND (SELECT bool_and(has_column_privilege(reader.oid, top, name, 'SELECT'))
                                                   FROM agentrel._columns_read($1) name) END
            THEN format('permission denied for %s', u.under)
            WHEN is_checked AND relrowsecurity AND NOT reader.rolbypassrls
                 AND (relforcerowsecurity OR NOT pg_has_role(reader.oid, relowner, 'USAGE'))
            THEN format('row-level security would hide rows of %s', u.under)
            WHEN is_own AND relkind = 'f'
                 AND (SELECT bool_or(umuser IN (0, reader.oid))
                      FROM pg_foreign_table JOIN pg_user_mappings ON srvid = ftserver WHERE ftrelid = c.oid) IS FALSE
            THEN format('there is no user mapping for %s', u.under) END)
        FROM agentrel._relations_under(top) u JOIN pg_class c ON c.oid = u.under);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._why_unreadable IS
    'Why a role could not read all of a relation, or NULL. It runs none of the relation''s code.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._registered_relations(steps text, runs text, requests text, registered_by name)
RETURNS agentrel._relation[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    reader pg_roles;
    relations agentrel._relation[];
    fault text;
BEGIN
    SELECT * INTO reader FROM pg_roles WHERE rolname = registered_by;
    IF NOT FOUND THEN
        RAISE insufficient_privilege USING MESSAGE = format(
            'role "%s", which registered the source, no longer exists; name its relations again in alter_source',
            registered_by);
    END IF;
    relations := agentrel._usable_relations(steps, runs, requests, registered_by);
    fault := (SELECT min(agentrel._why_unreadable(r, reader)) FROM unnest(relations) r WHERE NOT reader.rolsuper);
    IF fault IS NOT NULL THEN
        RAISE insufficient_privilege USING
            MESSAGE = format('%s: role "%s" registers the source, so it must be able to read all of it', fault, registered_by);
    END IF;
    RETURN relations;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._registered_relations IS
    'Describes the relations of a source for refresh, or says why it may not read them.';

-- From parts to runs, for refresh, diagnose and the lists of runs alike

CALL agentrel_update.put($put$CREATE TYPE agentrel._action AS (
    -- Its place in the trajectory, from 1
    step integer,
    ts timestamptz,
    name text COLLATE "C",
    -- A hash of its arguments, or without those of its call
    call bigint,
    -- Whether an attempt passed, and whether one failed or has no outcome
    done boolean,
    possible boolean,
    confirmed boolean
);
$put$);
COMMENT ON TYPE agentrel._action IS 'An irreversible step.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._run AS (
    run_id text COLLATE "C",
    -- '' for the rows of an id whose tenant cannot be told, which make no run
    tenant text COLLATE "C",
    workflow text COLLATE "C",
    model text COLLATE "C",
    version text COLLATE "C",
    task text COLLATE "C",
    started_at timestamptz,
    finished_at timestamptz,
    ending text COLLATE "C",
    -- Whether it is a job, whose steps and verdict count: succeeded, failed, died or unchecked
    counted boolean,
    -- Whether it can be overdue: its source says when runs finish, and it has not waited for a person
    timed boolean,
    -- When the passing of time alone changes its ending
    due_at timestamptz,
    seconds float8,
    claimed boolean,
    verified boolean,
    escalated boolean,
    harmful boolean,
    cost float8,
    tokens float8,
    steps integer,
    -- Each is NULL without such a step
    trajectory agentrel.trajectory,
    step_times timestamptz[],
    actions agentrel._action[],
    -- The digest of each step's arguments, and the columns in _relation.extras. Refresh reads neither.
    step_arguments bytea[],
    extras text[],
    -- Its rows in each relation
    step_rows integer,
    run_rows integer,
    first_row_at timestamptz,
    last_row_at timestamptz,
    -- Whether rows were past a limit, have vanished since refresh read them, or name no tenant
    cut_short boolean,
    gone boolean,
    borrows boolean,
    -- The time of its first row that refresh had stored before
    stored_from timestamptz,
    -- All its rows, for refresh to store
    parts bytea,
    -- Whether rows of its id may have gone to, or come from, a time at which refresh has not looked
    in_doubt boolean
);
$put$);
COMMENT ON TYPE agentrel._run IS 'One run.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._run_rules AS (
    has_steps boolean,
    -- Whether the source says when its runs finish
    finishes boolean,
    settle interval,
    abandon_after interval,
    as_of timestamptz,
    renames agentrel._rename[]
);
$put$);
COMMENT ON TYPE agentrel._run_rules IS 'All that decides what the rows of a run come to.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._finishes(relations agentrel._relation[]) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM unnest(relations) r WHERE r.kind = 'runs' AND agentrel._column(r, 'finished_at') IS NOT NULL);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._finishes IS 'Whether a source says when its runs finish.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rules_for(relations agentrel._relation[], settle interval, abandon_after interval,
                                    as_of timestamptz, renames agentrel._rename[])
RETURNS agentrel._run_rules LANGUAGE sql STABLE
RETURN (EXISTS (SELECT FROM unnest(relations) WHERE kind = 'steps'), agentrel._finishes(relations), settle, abandon_after,
        as_of, renames)::agentrel._run_rules;
$put$);
COMMENT ON FUNCTION agentrel._rules_for IS 'The rules for the runs of some relations.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._assemble_runs(run_id text, rules agentrel._run_rules, parts bytea)
RETURNS SETOF agentrel._run LANGUAGE c STABLE STRICT PARALLEL SAFE ROWS 1 AS 'MODULE_PATHNAME', 'runs_of_parts';
$put$);
COMMENT ON FUNCTION agentrel._assemble_runs IS 'The runs of one id, from all their parts.';

-- Unlike refresh this has no record of a run's other rows, so it looks for them at all other times, by id
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._runs(relations agentrel._relation[], period tstzrange DEFAULT '(,)',
                               settle interval DEFAULT '5 minutes', abandon_after interval DEFAULT '1 day',
                               as_of timestamptz DEFAULT now(), renames agentrel._rename[] DEFAULT '{}')
RETURNS SETOF agentrel._run LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET timezone = UTC
SET datestyle = ISO SET jit = off SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    rules agentrel._run_rules := agentrel._rules_for(relations, settle, abandon_after, as_of, renames);
    -- For all time every row is read, also one whose ts is NULL or after as_of
    seen tstzrange := CASE period WHEN '(,)' THEN period ELSE tstzrange(NULL, as_of + interval '1 us') END;
    -- Rows without a time are all read at once, and are of every period
    timed boolean := (SELECT bool_and(agentrel._column(r, 'ts') IS NOT NULL) FROM unnest(relations) r
                      WHERE kind <> 'requests');
    inside tstzrange := CASE WHEN timed THEN period * seen ELSE seen END;
BEGIN
    IF timed IS NULL OR isempty(inside) THEN
        RETURN;
    END IF;
    RETURN QUERY
    -- Parts are kept aside only if their ids are needed first
    WITH part AS MATERIALIZED (SELECT * FROM agentrel._parts(relations, multirange(inside)) WHERE inside <> seen),
    ids AS (
        SELECT array_agg(id) AS run_ids
        FROM (SELECT p.run_id AS id, row_number() OVER () AS number FROM part p WHERE p.run_id <> '' GROUP BY 1) numbered
        GROUP BY number / 50000)
    SELECT run.*
    FROM (SELECT p.run_id AS id, string_agg(p.part, '') AS parts
          FROM (SELECT * FROM agentrel._parts(relations, multirange(inside)) WHERE inside = seen
                UNION ALL
                TABLE part
                UNION ALL
                SELECT p.* FROM ids, agentrel._parts(relations, multirange(seen) - multirange(inside), run_ids) p
                WHERE inside <> seen) p
          GROUP BY 1) whole,
         agentrel._assemble_runs(id, rules, parts) run
    WHERE (run.started_at <@ period) IS NOT FALSE;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._runs IS
    'The runs that started in a period, running ones too, each read whole with the caller''s rights.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_lost(ending text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN ending IN ('failed', 'died', 'hung');
$put$);
COMMENT ON FUNCTION agentrel._is_lost IS 'Whether a run with this ending lost its job.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._run_counts AS (
    succeeded bigint,
    failed bigint,
    died bigint,
    unchecked bigint,
    cancelled bigint,
    waiting bigint,
    hung bigint,
    running bigint,
    -- The rest are of jobs. Those that gave up unchecked are failed + died - (judged_runs - succeeded).
    judged_runs bigint,
    correct bigint,
    escalated bigint,
    harmful bigint,
    unverified bigint,
    claims bigint,
    checked_claims bigint,
    false_claims bigint
);
$put$);
COMMENT ON TYPE agentrel._run_counts IS 'Some runs by their ending, and their jobs as outcomes counts them.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._count_runs_add(bigint[], boolean, boolean, boolean, boolean, text) RETURNS bigint[]
LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'count_runs_add';
$put$);
COMMENT ON FUNCTION agentrel._count_runs_add IS 'Transition function of _count_runs.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._count_runs_final(bigint[]) RETURNS agentrel._run_counts
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'count_runs_final';
$put$);
COMMENT ON FUNCTION agentrel._count_runs_final IS 'Final function of _count_runs.';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel._count_runs(claimed boolean, verified boolean, escalated boolean, harmful boolean, ending text) (
    STYPE = bigint[], SSPACE = 160, INITCOND = '{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}',
    SFUNC = agentrel._count_runs_add, FINALFUNC = agentrel._count_runs_final, PARALLEL = SAFE);
$put$);
COMMENT ON FUNCTION agentrel._count_runs IS 'Turns runs into counts.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_source(name text) RETURNS agentrel._sources
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    source agentrel._sources;
BEGIN
    PERFORM agentrel._require_administrator();
    SELECT * INTO source FROM agentrel._sources s WHERE s.name = _find_source.name;
    IF NOT FOUND THEN
        RAISE invalid_parameter_value USING MESSAGE = format('there is no source %L', name),
            HINT = 'The view agentrel.sources lists them.';
    END IF;
    RETURN source;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._find_source IS 'A source, for an administrator.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._lock_source(name text) RETURNS agentrel._sources
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._require_administrator();
    PERFORM FROM agentrel._sources s WHERE s.name = _lock_source.name FOR UPDATE;
    RETURN agentrel._find_source(name);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._lock_source IS 'A source, locked against other writers until the transaction ends.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._require_range(name text, value anycompatible, low anycompatible, high anycompatible)
RETURNS void LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF value NOT BETWEEN low AND high THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('%s must be between %s and %s, not %s', name, low, high, value);
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._require_range IS 'Refuses a setting outside its range. NULL passes.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._validate_source(source agentrel._sources) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    r agentrel._relation;
BEGIN
    IF num_nonnulls(source.steps, source.runs, source.requests) = 0 THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('source %L needs at least one of steps, runs and requests', source.name);
    ELSIF num_nulls(source.lookback, source.settle, source.abandon_after, source.retention) > 0 THEN
        RAISE null_value_not_allowed USING MESSAGE = 'lookback, settle, abandon_after and retention must not be NULL';
    END IF;
    PERFORM agentrel._require_range('lookback', source.lookback, '0', '100 years'),
            agentrel._require_range('settle', source.settle, '0', '100 years'),
            agentrel._require_range('abandon_after', source.abandon_after, '1 second', '100 years'),
            agentrel._require_range('retention', source.retention, '1 day', '1000 years');

    FOREACH r IN ARRAY agentrel._registered_relations(source.steps, source.runs, source.requests, source.registered_by) LOOP
        IF (SELECT relpersistence = 't' FROM pg_class WHERE oid = r.name::regclass) THEN
            RAISE invalid_parameter_value USING
                MESSAGE = format('%s is temporary, so a scheduled refresh could not read it', r.name);
        END IF;
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._validate_source IS 'Refuses settings that refresh could not work with.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.add_source(
    name text, steps regclass DEFAULT NULL, runs regclass DEFAULT NULL, requests regclass DEFAULT NULL,
    lookback interval DEFAULT '2 hours', settle interval DEFAULT '5 minutes', abandon_after interval DEFAULT '1 day',
    retention interval DEFAULT '400 days')
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    source agentrel._sources;
BEGIN
    PERFORM agentrel._require_administrator();
    IF (octet_length(name) BETWEEN 1 AND 200) IS NOT TRUE THEN
        RAISE invalid_parameter_value USING MESSAGE = format('name must be 1 to 200 bytes long, not %L', name);
    END IF;
    SELECT name, agentrel._relation_name(steps), agentrel._relation_name(runs), agentrel._relation_name(requests),
           lookback, settle, abandon_after, retention, current_user
    INTO source;
    source.unfinished_attempts := 0;
    PERFORM agentrel._validate_source(source);

    INSERT INTO agentrel._sources SELECT source.* ON CONFLICT DO NOTHING;
    IF NOT FOUND THEN
        RAISE invalid_parameter_value USING MESSAGE = format('source %L already exists', name),
            HINT = 'agentrel.alter_source() changes it.';
    END IF;
    INSERT INTO agentrel._policies (source, tenant) VALUES (name, '');
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.add_source IS 'Registers up to three tables or views for refresh to roll up.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.alter_source(
    name text, steps regclass DEFAULT NULL, runs regclass DEFAULT NULL, requests regclass DEFAULT NULL,
    lookback interval DEFAULT NULL, settle interval DEFAULT NULL, abandon_after interval DEFAULT NULL,
    retention interval DEFAULT NULL)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    source agentrel._sources := agentrel._lock_source(name);
BEGIN
    UPDATE agentrel._sources s
    SET steps = coalesce(agentrel._relation_name(steps), s.steps),
        runs = coalesce(agentrel._relation_name(runs), s.runs),
        requests = coalesce(agentrel._relation_name(requests), s.requests),
        lookback = coalesce(lookback, s.lookback),
        settle = coalesce(settle, s.settle),
        abandon_after = coalesce(abandon_after, s.abandon_after),
        retention = coalesce(retention, s.retention),
        registered_by = CASE WHEN num_nonnulls(steps, runs, requests) > 0 THEN current_user ELSE s.registered_by END
    WHERE s.name = name
    RETURNING s.* INTO source;
    PERFORM agentrel._validate_source(source);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.alter_source IS 'Changes a source. NULL leaves a setting as it is.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._tables_with(column_name name) RETURNS SETOF regclass
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT attrelid::regclass
    FROM pg_extension e JOIN pg_attribute a ON a.attrelid = ANY (e.extconfig)
    WHERE e.extname = 'agentrel' AND a.attname = column_name
    ORDER BY attrelid
$$;
$put$);
COMMENT ON FUNCTION agentrel._tables_with IS 'The extension''s tables that have a column of this name.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.drop_source(name text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    owned regclass;
BEGIN
    PERFORM agentrel._lock_source(name);
    FOR owned IN SELECT agentrel._tables_with('source') LOOP
        EXECUTE format('DELETE FROM %s WHERE source = $1', owned) USING name;
    END LOOP;
    DELETE FROM agentrel._sources s WHERE s.name = drop_source.name;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.drop_source IS
    'Removes a source with its rollups, policies and alerts. Its own tables stay.';

-- A row passes these folders in turn, and docs/refresh.md tells the story:
--
--   changes   finds the five-minute slices whose rows are not as they were last read
--   intake    reads those, and adds their rows to what is stored of each run or second
--   rollup    turns the runs and seconds that changed into hours and days
--   rules     turns hours into signals, and signals into alerts
--
-- Each stage leaves its successor's work in a table, so a refresh can be cut off anywhere.

CALL agentrel_update.put($put$CREATE TYPE agentrel._pass AS (
    source text,
    -- runs or requests; NULL once both are done
    kind text,
    relations agentrel._relation[],
    rules agentrel._run_rules,
    as_of timestamptz,
    lookback interval,
    retained_from timestamptz,
    -- The hours of a backfill; empty in a refresh
    backfill tstzrange
);
$put$);
COMMENT ON TYPE agentrel._pass IS 'What one transaction of refresh or backfill knows about its source.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._up_to_as_of(pass agentrel._pass, period tstzrange) RETURNS tstzrange
LANGUAGE sql STABLE
RETURN tstzrange(lower(period), greatest(lower(period), least(upper(period), (pass).as_of + interval '1 us')));
$put$);
COMMENT ON FUNCTION agentrel._up_to_as_of IS 'A period without what comes after as_of.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._retained(pass agentrel._pass, times tstzmultirange) RETURNS tstzmultirange
LANGUAGE sql STABLE RETURN times * agentrel._between((pass).retained_from, (pass).as_of + interval '1 us');
$put$);
COMMENT ON FUNCTION agentrel._retained IS 'Some periods without what comes after as_of, or is past retention.';

-- The clock has a say, so that an as_of in the future cannot erase history
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._present(as_of timestamptz) RETURNS timestamptz
LANGUAGE sql STABLE RETURN least(as_of, now());
$put$);
COMMENT ON FUNCTION agentrel._present IS 'How far a refresh has really come.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._window_start(source agentrel._sources) RETURNS timestamptz
LANGUAGE sql STABLE RETURN agentrel._floor((source).rolled_up_to - (source).lookback, '1 hour');
$put$);
COMMENT ON FUNCTION agentrel._window_start IS
    'The hour in which the lookback of the last refresh began; NULL before the first.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._progress_of(pass agentrel._pass, OUT stored agentrel._progress)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    SELECT * INTO stored FROM agentrel._progress WHERE (source, kind) = (pass.source, pass.kind);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._progress_of IS 'The work that is left, as it is now.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._begin_pass(source agentrel._sources, kind text, as_of timestamptz, backfill tstzrange)
RETURNS agentrel._pass LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    pass agentrel._pass := (source.name, kind, NULL, NULL, NULL, source.lookback, NULL, backfill);
    progress agentrel._progress := agentrel._progress_of(pass);
BEGIN
    pass.as_of := greatest(as_of, source.rolled_up_to, progress.seen_to);
    pass.retained_from := agentrel._floor(agentrel._present(pass.as_of) - source.retention, '24 hours');
    IF kind IS NULL THEN
        RETURN pass;
    ELSIF progress.source IS NULL THEN
        INSERT INTO agentrel._progress (source, kind, read_from) VALUES (source.name, kind, pass.retained_from);
    END IF;
    pass.relations := CASE kind
        WHEN 'runs' THEN agentrel._registered_relations(source.steps, source.runs, NULL, source.registered_by)
        ELSE agentrel._registered_relations(NULL, NULL, source.requests, source.registered_by) END;
    pass.rules := agentrel._rules_for(pass.relations, source.settle, source.abandon_after, pass.as_of, ARRAY(
        SELECT (of_tenant, old_name, new_name, renamed_at)::agentrel._rename FROM agentrel._renames r
        WHERE r.source = source.name ORDER BY renamed_at));
    RETURN pass;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._begin_pass IS 'Looks a source over at the start of a transaction.';

-- An hour whose runs have no records is compared whole, and so is one whose people's requests were counted whole
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._whole_hours_before(pass agentrel._pass) RETURNS timestamptz
LANGUAGE sql STABLE
RETURN CASE (pass).kind WHEN 'runs' THEN (agentrel._progress_of(pass)).recorded_from
                        ELSE agentrel._floor(agentrel._present((pass).as_of) - (pass).lookback, '1 hour') END;
$put$);
COMMENT ON FUNCTION agentrel._whole_hours_before IS 'Before this time an hour is read whole or not at all.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._add_unread(pass agentrel._pass, times tstzmultirange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old tstzmultirange := times * agentrel._between('-infinity', agentrel._whole_hours_before(pass));
    slices tstzmultirange := agentrel._widen(agentrel._retained(pass, times + agentrel._widen(old, '1 hour')), agentrel._slice());
BEGIN
    UPDATE agentrel._progress SET unread = unread + slices, covered = covered + slices
    WHERE (source, kind) = (pass.source, pass.kind) AND NOT isempty(slices);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._add_unread IS 'Notes times whose rows have to be read.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._add_unjudged(pass agentrel._pass, since timestamptz, until timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    UPDATE agentrel._progress
    SET unjudged = unjudged + agentrel._widen(agentrel._retained(pass, agentrel._between(since, until)), '1 hour')
    WHERE (source, kind) = (pass.source, pass.kind);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._add_unjudged IS 'Notes hours that the rules have to look at.';

-- The fingerprint of a slice is its number of rows and the sum of their hashes. Taking it costs little more than a scan.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._slice_value(relation agentrel._relation, name text) RETURNS text
LANGUAGE sql STABLE
RETURN format($t$date_bin(%L, %s, '2000-01-01Z')$t$, agentrel._slice(), agentrel._time_value(relation, name));
$put$);
COMMENT ON FUNCTION agentrel._slice_value IS 'An expression for the slice of a time column.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._changed_in(pass agentrel._pass, relation agentrel._relation, slices tstzmultirange)
RETURNS tstzmultirange LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    starts timestamptz[] := agentrel._starts(slices, agentrel._slice());
    half tstzmultirange;
BEGIN
    RETURN (
        SELECT coalesce(range_agg(agentrel._period(time, agentrel._slice())), '{}')
        FROM agentrel._read(format('SELECT %s, count(*), sum(%s) FROM %s GROUP BY 1',
                                   agentrel._slice_value(relation, 'ts'), agentrel._hash_value(relation),
                                   agentrel._from(relation, agentrel._times_filter(relation, agentrel._retained(pass, slices)))),
                            agentrel._owner_of(relation)) fresh (time timestamptz, rows bigint, hash bigint)
        FULL JOIN (SELECT * FROM agentrel._fingerprints
                   WHERE (source, kind) = (pass.source, relation.kind) AND time = ANY (starts)) stored USING (time)
        WHERE (fresh.rows, fresh.hash) IS DISTINCT FROM (stored.rows, stored.hash));
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    -- A slice with a bad row counts as changed, and intake then finds whose row it is
    half := agentrel._first_half(slices);
    RETURN CASE WHEN isempty(half) THEN slices
                ELSE agentrel._changed_in(pass, relation, half) + agentrel._changed_in(pass, relation, slices - half) END;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._changed_in IS 'Those of some slices in which a relation is not as it was last read.';

-- In pieces of about two million rows, going by the last read, so that no one read keeps its lock for long
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._changed_slices(pass agentrel._pass, slices tstzmultirange) RETURNS tstzmultirange
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    changed tstzmultirange := '{}';
    piece tstzmultirange;
    starts timestamptz[];
    relation agentrel._relation;
BEGIN
    WHILE NOT isempty(slices) LOOP
        piece := agentrel._first_periods(slices);
        starts := agentrel._starts(piece, agentrel._slice());
        SELECT piece - agentrel._between(min(time) + agentrel._slice(), 'infinity') INTO piece
        FROM (SELECT time, sum(rows) OVER (ORDER BY time) AS so_far FROM agentrel._fingerprints
              WHERE source = pass.source AND kind IN ('steps', 'runs', 'requests') AND time = ANY (starts)) counts
        WHERE so_far > 2000000;
        slices := slices - piece;
        FOREACH relation IN ARRAY pass.relations LOOP
            changed := changed + agentrel._changed_in(pass, relation, piece);
        END LOOP;
    END LOOP;
    RETURN changed;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._changed_slices IS
    'Those of some slices in which any relation is not as it was last read.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._slice_rows AS (
    -- The relation
    kind text,
    time timestamptz,
    rows bigint,
    hash bigint,
    keyless_rows bigint,
    last_row_at timestamptz,
    arrivals agentrel.traffic
);
$put$);
COMMENT ON TYPE agentrel._slice_rows IS 'What a read found in one slice of one relation.';

-- They are taken from the very rows that were read, so no change can slip in between
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_fingerprints(pass agentrel._pass, slices tstzmultirange, found agentrel._slice_rows[])
RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    starts timestamptz[] := agentrel._starts(slices, agentrel._slice());
    kinds text[] := ARRAY(SELECT kind FROM unnest(pass.relations));
BEGIN
    DELETE FROM agentrel._fingerprints WHERE source = pass.source AND kind = ANY (kinds) AND time = ANY (starts);
    INSERT INTO agentrel._fingerprints
    SELECT time, sum(rows), sum(hash), pass.source, kind FROM unnest($3) GROUP BY kind, time;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._store_fingerprints IS 'Notes what some slices held when they were read.';

-- Where to look for changes before the lookback

-- A slice is looked at whenever it reaches one of these ages. They lie under a day apart for a week, and under
-- a week apart for 30 days. So each refresh does a share of the work in step with the time since the last.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._slices_to_revisit(last_seen timestamptz, present timestamptz) RETURNS tstzmultirange
LANGUAGE sql STABLE
RETURN (SELECT range_agg(agentrel._between(agentrel._floor(last_seen - age, agentrel._slice()),
                                           agentrel._floor(present - age, agentrel._slice())))
        FROM unnest('{22, 44, 66, 88, 110, 132, 154, 176, 314, 452, 590, 728}'::int[]) hours,
             make_interval(hours => hours) age);
$put$);
COMMENT ON FUNCTION agentrel._slices_to_revisit IS 'The old slices whose turn has come between two refreshes.';

-- A row stays among the recently updated for a whole lookback, so each group of them is followed up only once
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._slices_updated(pass agentrel._pass, since timestamptz, seen bigint[], OUT slices tstzmultirange,
                                         OUT updates bigint[])
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    SELECT coalesce(range_agg(agentrel._period(slice, agentrel._slice())) FILTER (WHERE known IS NULL), '{}'),
           coalesce(array_agg(update ORDER BY update), '{}')
    INTO slices, updates
    FROM unnest(pass.relations) r
    CROSS JOIN LATERAL agentrel._read(
        CASE WHEN r.kind <> 'requests' AND agentrel._column(r, 'updated_at') IS NOT NULL THEN format(
            'SELECT %s, %s, sum(agentrel._row_hash(%I, %I)) FROM %s GROUP BY 1, 2', agentrel._slice_value(r, 'ts'),
            agentrel._slice_value(r, 'updated_at'), agentrel._column(r, 'ts'), agentrel._column(r, 'updated_at'),
            agentrel._from(r, agentrel._time_filter(r, 'ts', tstzrange(pass.retained_from, since)) || ' AND '
                              || agentrel._time_filter(r, 'updated_at', tstzrange(since, NULL)))) END,
        agentrel._owner_of(r)) found (slice timestamptz, updated timestamptz, hash bigint)
    CROSS JOIN LATERAL hashtextextended(concat(r.kind, slice, updated), hash) update
    LEFT JOIN unnest(seen) known ON known = update;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._slices_updated IS
    'The slices before a time with a row whose updated_at is new, and what to remember of them.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._hours_ahead(newest timestamptz, last_seen timestamptz, present timestamptz) RETURNS integer
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT CASE WHEN (latest < -0.75 OR earliest > 0.5) AND hours BETWEEN earliest - 0.25 AND latest + 0.25
                    THEN hours ELSE 0 END
        FROM (SELECT extract(epoch FROM newest - present) / 3600,
                     extract(epoch FROM newest - last_seen) / 3600) ahead (earliest, latest),
             LATERAL (SELECT ceil(earliest - 0.25)::int) whole (hours));
$put$);
COMMENT ON FUNCTION agentrel._hours_ahead IS
    'By how many whole hours a row that came between two times was ahead of the clock; else 0.';

-- A relation that is written in local time, loaded in batches or read from a replica gets its newest rows before the lookback
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._follow_clock(pass agentrel._pass, relation agentrel._relation, last_seen timestamptz)
RETURNS tstzmultirange LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    present timestamptz := agentrel._present(pass.as_of);
    was agentrel._clocks := (SELECT c FROM agentrel._clocks c WHERE (source, kind) = (pass.source, relation.kind));
    since timestamptz := greatest(was.newest_row_at + interval '1 us', present - interval '192 hours', pass.retained_from);
    -- No time zone is further ahead
    newest timestamptz := agentrel._end_time(relation, 'max',
                                             range_merge(agentrel._between(since, now() + interval '15 hours')));
    ahead integer := CASE WHEN last_seen IS NULL OR was.source IS NULL THEN 0
                          ELSE agentrel._hours_ahead(newest, last_seen, present) END;
BEGIN
    IF newest IS NULL OR newest <= was.newest_row_at THEN
        RETURN '{}';
    END IF;
    INSERT INTO agentrel._clocks AS c VALUES (pass.source, relation.kind, newest)
    ON CONFLICT (source, kind) DO UPDATE
    SET newest_row_at = newest, hours_ahead = ahead,
        sightings = CASE WHEN ahead = 0 THEN 0 WHEN abs(ahead - c.hours_ahead) <= 1 THEN least(c.sightings, 100) + 1
                         ELSE 1 END;
    RETURN agentrel._between(since, newest + interval '1 us');
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._follow_clock IS
    'Notes a relation''s newest row, and returns the times since the one before.';

-- How a refresh and a backfill begin: by finding the slices to read

-- When this changes the lookback is recomputed, so a table of settings that intake or a rule reads belongs here
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._settings_of(pass agentrel._pass) RETURNS text
LANGUAGE sql STABLE
RETURN encode(sha256(textsend(concat(
    (pass).relations, (pass).lookback, ((pass).rules).settle, ((pass).rules).abandon_after,
    ARRAY(SELECT p FROM agentrel._policies p WHERE p.source = (pass).source
          ORDER BY tenant COLLATE "C", workflow COLLATE "C")))), 'hex');
$put$);
COMMENT ON FUNCTION agentrel._settings_of IS 'The value of _progress.settings.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._count_untimed(pass agentrel._pass, progress agentrel._progress) RETURNS bigint
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    -- Years of rows from before retention are too many to count more than once a day
    IF progress.untimed_rows > 10000 AND progress.seen_to >= agentrel._floor(agentrel._present(pass.as_of), '24 hours') THEN
        RETURN progress.untimed_rows;
    END IF;
    RETURN (SELECT sum(agentrel._count_rows(r, format(
                       '%I IS NULL OR %s OR %s', agentrel._column(r, 'ts'),
                       agentrel._time_bound(r, 'ts', '<', progress.read_from),
                       agentrel._time_bound(r, 'ts', '>=', greatest(pass.as_of, now()) + interval '24 hours'))))
            FROM unnest(pass.relations) r);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._count_untimed IS
    'The rows that no read finds: without a time, from before the first day that retention kept, or over a day ahead.';

-- Work that an earlier refresh left undone goes on as it was planned
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._cover(pass agentrel._pass, times tstzmultirange) RETURNS void
LANGUAGE sql
BEGIN ATOMIC
    UPDATE agentrel._progress SET covered = times + CASE WHEN isempty(unread) THEN '{}' ELSE covered END
    WHERE (source, kind) = ((pass).source, (pass).kind);
END;
$put$);
COMMENT ON FUNCTION agentrel._cover IS 'Begins _progress.covered anew.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._recompute(pass agentrel._pass, times tstzmultirange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._add_unread(pass, times);
    UPDATE agentrel._progress SET outdated = outdated + agentrel._widen(times, '1 hour') * unread
    WHERE (source, kind) = (pass.source, pass.kind) AND NOT isempty(times);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._recompute IS 'Notes times to read and recompute, whether or not a row has changed.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._plan_first_refresh(pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    first_row_at timestamptz := (SELECT min(agentrel._end_time(r, 'min', tstzrange(pass.retained_from, NULL)))
                                 FROM unnest(pass.relations) r);
BEGIN
    PERFORM agentrel._cover(pass, agentrel._between(pass.retained_from, 'infinity')),
            agentrel._add_unread(pass, agentrel._between(first_row_at, 'infinity'));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._plan_first_refresh IS 'Has every row read that retention would keep.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._plan_later_refresh(pass agentrel._pass, progress agentrel._progress, since timestamptz,
                                             newest tstzmultirange)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    present timestamptz := agentrel._present(pass.as_of);
    updated record := agentrel._slices_updated(pass, since, progress.seen_updates);
    suspects tstzmultirange := agentrel._widen(
        agentrel._retained(pass, agentrel._between(since, 'infinity') + updated.slices + newest
                                 + agentrel._slices_to_revisit(progress.seen_to, present)), agentrel._slice());
    -- These are read in any case. After a pause that is most of the suspects.
    known tstzmultirange := agentrel._widen(progress.unreadable + CASE
        WHEN progress.seen_to < present - interval '1 hour' THEN agentrel._between(progress.seen_to, pass.as_of)
        ELSE '{}' END,
        agentrel._slice());
BEGIN
    PERFORM agentrel._cover(pass, suspects + agentrel._between(since, 'infinity'));
    PERFORM agentrel._add_unread(pass, known + agentrel._changed_slices(pass, suspects - known - progress.unread));
    UPDATE agentrel._progress SET seen_updates = updated.updates, unreadable = '{}', held_runs = '{}'
    WHERE (source, kind) = (pass.source, pass.kind);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._plan_later_refresh IS
    'Has those slices read that have changed, of the lookback and of some before it.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._plan_refresh(pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    progress agentrel._progress := agentrel._progress_of(pass);
    present timestamptz := agentrel._present(pass.as_of);
    -- Where the lookback began last time
    since timestamptz := greatest(agentrel._floor(least(progress.seen_to, present) - pass.lookback, agentrel._slice()),
                                  pass.retained_from);
    newest tstzmultirange := (SELECT range_agg(agentrel._follow_clock(pass, r, progress.seen_to))
                              FROM unnest(pass.relations) r);
    settings text := agentrel._settings_of(pass);
BEGIN
    IF progress.seen_to IS NULL THEN
        PERFORM agentrel._plan_first_refresh(pass);
    ELSE
        PERFORM agentrel._plan_later_refresh(pass, progress, since, newest);
        PERFORM agentrel._recompute(pass, agentrel._between(agentrel._floor(since, '1 hour'), pass.as_of + interval '1 us'))
        WHERE settings IS DISTINCT FROM progress.settings;
        PERFORM agentrel._undo_future(pass) WHERE progress.ran_ahead;
    END IF;
    UPDATE agentrel._progress p
    SET settings = settings, seen_to = present, ran_ahead = pass.as_of > now() + interval '1 minute',
        untimed_rows = agentrel._count_untimed(pass, progress)
    WHERE (p.source, p.kind) = (pass.source, pass.kind);

    -- An hour that was still filling is judged again, changed or not
    PERFORM agentrel._add_unjudged(pass, since, 'infinity') WHERE pass.kind = 'runs';
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._plan_refresh IS 'Begins the refresh of the runs, or of the requests.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._by(ts timestamptz, latest timestamptz) RETURNS timestamptz
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN CASE WHEN isfinite(ts) THEN least(ts, latest) ELSE ts END;
$put$);
COMMENT ON FUNCTION agentrel._by IS 'A time, or the latest that it may be. NULL and infinity stay.';

-- It took runs for over or hung that are not, and dated alerts and incidents ahead
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._undo_future(pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    since timestamptz := (agentrel._progress_of(pass)).seen_to
                         - greatest((pass.rules).abandon_after, (pass.rules).settle, pass.lookback);
BEGIN
    PERFORM agentrel._recompute(pass, agentrel._between(since, pass.as_of + interval '1 us'));
    DELETE FROM agentrel._signals WHERE source = pass.source AND time > pass.as_of;
    PERFORM agentrel._wake_watches(pass.source, agentrel._floor(since, '1 hour')) WHERE pass.kind = 'runs';
    UPDATE agentrel._alerts
    SET (started_at, ended_at, closed_at, worst_at, acknowledged_to) = (
        agentrel._by(started_at, pass.as_of), agentrel._by(ended_at, pass.as_of), agentrel._by(closed_at, pass.as_of),
        agentrel._by(worst_at, pass.as_of), agentrel._by(acknowledged_to, pass.as_of))
    WHERE source = pass.source AND closed_at > pass.as_of;
    UPDATE agentrel._incidents
    SET (started_at, opened_at, reviewed_at, ended_at, onset) = (
        agentrel._by(started_at, pass.as_of), agentrel._by(opened_at, pass.as_of), agentrel._by(reviewed_at, pass.as_of),
        agentrel._by(ended_at, pass.as_of), agentrel._by(onset, pass.as_of)),
        recovered = recovered AND ended_at <= pass.as_of
    WHERE source = pass.source AND greatest(reviewed_at, ended_at) > pass.as_of;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._undo_future IS 'Has that recomputed which an as_of in the future may have changed.';

-- Baselines look back a week
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._backfill_reach(source agentrel._sources, pass agentrel._pass) RETURNS tstzmultirange
LANGUAGE sql STABLE
RETURN agentrel._between(greatest(lower((pass).backfill), (pass).retained_from),
                         least(greatest(upper((pass).backfill), agentrel._end_of_hour((source).rolled_up_to)),
                               upper((pass).backfill) + interval '168 hours', agentrel._end_of_hour((pass).as_of)));
$put$);
COMMENT ON FUNCTION agentrel._backfill_reach IS 'The hours that a backfill judges again.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._plan_backfill(source agentrel._sources, pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    reach tstzmultirange := agentrel._backfill_reach(source, pass);
    hours tstzmultirange := agentrel._retained(pass, multirange(pass.backfill));
BEGIN
    IF lower(pass.backfill) < pass.retained_from THEN
        RAISE NOTICE 'source "%": % before % are past retention', pass.source, pass.kind, pass.retained_from;
    END IF;
    PERFORM agentrel._remember_again(pass.source, pass.backfill), agentrel._cover(pass, hours),
            agentrel._recompute(pass, hours);
    UPDATE agentrel._progress p
    SET read_from = least(read_from, lower(hours)), unreadable = unreadable - agentrel._widen(hours, '1 hour')
    WHERE (p.source, p.kind) = (pass.source, pass.kind);
    IF pass.kind = 'runs' THEN
        -- Also where no row is left, to count the runs that are gone
        INSERT INTO agentrel._changed_hours
        SELECT DISTINCT time, h.source, tenant FROM agentrel._runs_hourly h
        WHERE h.source = pass.source AND time >= lower(hours) AND time < upper(hours);
        PERFORM agentrel._wake_watches(pass.source, lower(reach));
        UPDATE agentrel._watches w SET target_from = lower(reach) WHERE w.source = pass.source AND target_from > lower(reach);
        UPDATE agentrel._watches w SET kept_before = lower(reach) WHERE w.source = pass.source AND kept_before > lower(reach);
    END IF;
    PERFORM agentrel._add_unjudged(pass, lower(reach), upper(reach));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._plan_backfill IS 'Begins the backfill of the runs, or of the requests.';

-- How intake honours what people have forgotten and renamed

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._name_hash(source text, VARIADIC names text[]) RETURNS bigint
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN CASE WHEN names[1] IS NOT NULL THEN hash_array_extended(names COLLATE "C", hashtextextended(source COLLATE "C", 0)) END;
$put$);
COMMENT ON FUNCTION agentrel._name_hash IS 'Stands for a name that must not be kept; NULL for none.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_forgotten(source text, tenant text, workflow text, "time" timestamptz) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM agentrel._forgotten f
                   WHERE f.source = $1 AND times @> $4
                     AND (tenant_hash IS NULL OR tenant_hash = agentrel._name_hash($1, $2))
                     AND (workflow_hash IS NULL OR workflow_hash = agentrel._name_hash($1, $3)));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._is_forgotten(text, text, text, timestamptz) IS
    'Whether forget has deleted what began at a time.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_forgotten(source text, run agentrel._run) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    -- What is stored was not forgotten, though a rename may have given it a name that was
    RETURN (run.started_at < run.stored_from) IS NOT FALSE
       AND (agentrel._is_forgotten($1, run.tenant COLLATE "default", run.workflow COLLATE "default", run.started_at)
            OR EXISTS (SELECT FROM agentrel._forgotten_runs f
                       WHERE (f.source, run_hash) = ($1, agentrel._name_hash($1, run.run_id, run.tenant, run.workflow))
                         AND run.started_at < CASE run.run_rows WHEN 0 THEN until ELSE time + interval '1 hour' END));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._is_forgotten(text, agentrel._run) IS 'Whether forget has deleted a run.';

-- Its later rows alone may name neither its tenant nor its workflow
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._marks_of_run(source text, slice timestamptz, run_id text, tenant text, workflow text,
                                       borrows boolean, last_row_at timestamptz)
RETURNS SETOF agentrel._forgotten_runs LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT slice, source, agentrel._name_hash(source, run_id, its_tenant, its_workflow),
           greatest(now(), last_row_at + interval '24 hours')
    FROM unnest(ARRAY[tenant, CASE WHEN borrows THEN 'unknown' ELSE tenant END]) its_tenant,
         unnest(ARRAY[workflow, 'unknown']) its_workflow;
END;
$put$);
COMMENT ON FUNCTION agentrel._marks_of_run IS 'The rows of _forgotten_runs for a run.';

-- With the forgotten run out of the way, they would seem to be another tenant's
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._may_be_forgotten(source text, run_id text, read_from timestamptz) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM agentrel._forgotten_runs f
                   WHERE (f.source, run_hash) = ($1, agentrel._name_hash($1, $2, '', 'unknown')) AND until >= read_from);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._may_be_forgotten IS 'Whether the rows of an id that name no tenant may be a forgotten run''s.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._unless_forgotten(source text, tenant text, "time" timestamptz) RETURNS text
LANGUAGE sql STABLE RETURN CASE WHEN NOT agentrel._is_forgotten(source, tenant, NULL, "time") THEN tenant END;
$put$);
COMMENT ON FUNCTION agentrel._unless_forgotten IS 'The tenant of a request, or NULL if forget has deleted it.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._remember_again(source text, period tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    UPDATE agentrel._forgotten f SET times = times - multirange(period) WHERE f.source = $1 AND times && period;
    DELETE FROM agentrel._forgotten f WHERE f.source = $1 AND isempty(times);
    DELETE FROM agentrel._forgotten_runs f WHERE f.source = $1 AND time >= lower(period) AND time < upper(period);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._remember_again IS 'Lets a backfill bring a period back.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._renamed(pass agentrel._pass, tenant text, "time" timestamptz) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    step agentrel._rename;
BEGIN
    FOREACH step IN ARRAY (pass.rules).renames LOOP
        IF step.of_tenant AND step.old_name = tenant AND $3 < step.renamed_at THEN
            tenant := step.new_name;
        END IF;
    END LOOP;
    RETURN tenant;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._renamed IS 'The present name of the tenant that a row of some time names.';

-- What a read says of its slices as a whole: their fingerprints, when rows came, and which had no key

CALL agentrel_update.put($put$CREATE TYPE agentrel._arrival AS (tenant text, last_row_at timestamptz, arrivals agentrel.traffic);
$put$);
COMMENT ON TYPE agentrel._arrival IS 'When rows of one tenant came, within one hour.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._tenants_watched(source text) RETURNS text[]
LANGUAGE sql STABLE
RETURN ARRAY(SELECT tenant FROM agentrel._policies p WHERE p.source = $1 AND tenant <> '' AND stale_after IS NOT NULL);
$put$);
COMMENT ON FUNCTION agentrel._tenants_watched IS 'The tenants whose own silence raises an alert.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._merge_traffic(
    stored_agent agentrel.traffic, stored_human agentrel.traffic, stored_throttled agentrel.traffic,
    fresh_agent agentrel.traffic, fresh_human agentrel.traffic, fresh_throttled agentrel.traffic, read tstzmultirange,
    steady agentrel.traffic,
    OUT agent agentrel.traffic, OUT human agentrel.traffic, OUT throttled agentrel.traffic, OUT lost_at timestamptz)
LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'traffic_with_stored';
$put$);
COMMENT ON FUNCTION agentrel._merge_traffic IS
    'Each second as it was read, unless it had more requests when it was stored; and the last read second that had.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._same_seconds(agentrel.traffic, agentrel.traffic) RETURNS agentrel.traffic
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'traffic_same_seconds';
$put$);
COMMENT ON FUNCTION agentrel._same_seconds IS 'The seconds in which two traffics have the same count; NULL if there are none.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._note_arrivals(pass agentrel._pass, slices agentrel._arrival[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    INSERT INTO agentrel._arrivals AS a
    SELECT agentrel._floor(last_row_at, '1 hour'), pass.source, pass.kind, tenant, max(last_row_at), agentrel.rollup(arrivals)
    FROM unnest(slices)
    GROUP BY 1, tenant
    ON CONFLICT (source, tenant, time, kind) DO UPDATE
    SET last_row_at = greatest(a.last_row_at, excluded.last_row_at),
        arrivals = (agentrel._merge_traffic(a.arrivals, NULL, NULL, excluded.arrivals, NULL, NULL, NULL, NULL)).agent;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._note_arrivals IS 'Adds to the seconds that are known to have had rows.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._note_skipped(pass agentrel._pass, slices tstzmultirange, found agentrel._slice_rows[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    DELETE FROM agentrel._skipped_rows
    WHERE source = pass.source AND time >= lower(slices) AND time < upper(slices) AND time <@ slices
      AND kind IN (SELECT kind FROM unnest(pass.relations));
    INSERT INTO agentrel._skipped_rows
    SELECT time, pass.source, r.kind, label, sum(rows)
    FROM unnest(pass.relations) r,
         agentrel._read(format('SELECT %s, %s::text, count(*) FROM %s GROUP BY 1, 2', agentrel._slice_value(r, 'ts'),
                               agentrel._tenant_key(r), agentrel._from(r, format('%s AND (%s)',
                                   agentrel._times_filter(r, agentrel._retained(pass, slices)), agentrel._keyless(r)))),
                        agentrel._owner_of(r)) skipped (time timestamptz, tenant text, rows bigint),
         agentrel._renamed(pass, agentrel._tenant_label(tenant), time) label
    WHERE r.kind = ANY (ARRAY(SELECT kind FROM unnest($3) WHERE keyless_rows > 0))
      AND NOT agentrel._is_forgotten(pass.source, label, NULL, time)
    GROUP BY time, r.kind, label;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._note_skipped IS 'Replaces the count of the rows of some slices that have no key.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._note_slices(pass agentrel._pass, slices tstzmultirange, sees_all boolean,
                                      found agentrel._slice_rows[], of_tenants agentrel._arrival[])
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._note_arrivals(pass, of_tenants || ARRAY(SELECT ('', last_row_at, arrivals)::agentrel._arrival
                                                              FROM unnest($4)));
    PERFORM agentrel._store_fingerprints(pass, slices, $4), agentrel._note_skipped(pass, slices, $4) WHERE sees_all;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._note_slices IS 'Notes what a read found in some slices.';

-- Runs that outlast the lookback are looked up by id, so that nobody waits for the turn of their old slices

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._reach(pass agentrel._pass) RETURNS interval
LANGUAGE sql STABLE RETURN least(greatest(((pass).rules).abandon_after, interval '24 hours'), interval '168 hours');
$put$);
COMMENT ON FUNCTION agentrel._reach IS 'How far from a run''s known rows refresh looks for others.';

-- Also before retention, or the end of a run from then would look like a whole one
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._unseen_around(pass agentrel._pass, times tstzrange) RETURNS tstzmultirange
LANGUAGE sql STABLE
RETURN agentrel._between(lower(times) - agentrel._reach(pass),
                         least(upper(times) + agentrel._reach(pass), (pass).as_of + interval '1 us'))
       - (agentrel._progress_of(pass)).covered;
$put$);
COMMENT ON FUNCTION agentrel._unseen_around IS 'The times near a period at which this refresh does not look anyway.';

-- A long run that is written when it ends has rows before the lookback
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._follow_runs(pass agentrel._pass, runs agentrel._run_name[], around tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    unseen tstzmultirange := agentrel._unseen_around(pass, around);
    relations agentrel._relation[] := pass.relations;
    relation agentrel._relation;
BEGIN
    IF isempty(unseen) THEN
        RETURN;
    END IF;
    FOR start IN 1..cardinality(runs) BY 50000 LOOP
        FOR i IN 1..cardinality(relations) LOOP
            relation := relations[i];
            relation.only_rows := agentrel._runs_filter(relation, runs[start:start + 49999], (pass.rules).renames <> '{}');
            pass.relations[i] := relation;
        END LOOP;
        PERFORM agentrel._store_runs(pass, unseen, false, false);
    END LOOP;
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    -- Only a read by time can tell whose row is bad
    PERFORM agentrel._add_unread(pass, unseen);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._follow_runs IS 'Reads the unseen rows that some runs have around a period.';

-- Runs that died unseen pile up for ever, so a hung one is watched for a week only
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._open_runs(pass agentrel._pass)
RETURNS TABLE (tenant text, run_id text, "time" timestamptz, ending text) LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT tenant, run_id, time, ending
    FROM (SELECT * FROM agentrel._run_records
          WHERE source = (pass).source AND ending IN ('waiting', 'hung', 'running')
            AND (ending <> 'hung' OR time >= (pass).as_of - ((pass).rules).abandon_after - interval '168 hours')
          UNION ALL
          SELECT * FROM agentrel._run_records
          WHERE source = (pass).source AND ending = 'unchecked' AND spans_from IS NOT NULL
            AND last_row_at - started_at > '30 minutes' AND last_row_at >= (pass).as_of - (pass).lookback) open
    WHERE time < agentrel._present((pass).as_of) - (pass).lookback;
END;
$put$);
COMMENT ON FUNCTION agentrel._open_runs IS
    'The runs that began before the lookback, and are not over or may be about to get a verdict.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._look_up_open_runs(pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
DECLARE
    runs agentrel._relation := (SELECT r FROM unnest(pass.relations) r WHERE kind = 'runs');
    changed agentrel._run_name[];
    since timestamptz;
BEGIN
    WITH open AS MATERIALIZED (SELECT * FROM agentrel._open_runs(pass)),
    reads AS (
        SELECT array_agg(run_id) AS run_ids, tstzrange(min(time) - agentrel._reach(pass), NULL) AS times
        FROM (SELECT run_id, time, row_number() OVER (ORDER BY time) AS number FROM open) numbered
        GROUP BY number / 50000)
    SELECT array_agg(DISTINCT (open.tenant, open.run_id)::agentrel._run_name), min(time) INTO changed, since
    FROM reads
    CROSS JOIN LATERAL agentrel._read(
        format('SELECT run_id::text, %s::text, %s FROM %s', agentrel._tenant_key(runs),
               agentrel._arguments(runs, 'finished_at', 'cancelled', 'waiting', 'verified'),
               agentrel._from(runs, agentrel._id_filter(runs, run_ids) || ' AND '
                                    || agentrel._time_filter(runs, 'ts', agentrel._up_to_as_of(pass, times)))),
        agentrel._owner_of(runs))
        now (run_id text, tenant text, finished_at timestamptz, cancelled boolean, waiting boolean, verified boolean)
    JOIN open ON open.run_id = now.run_id COLLATE "C"
    WHERE (now.tenant IS NULL OR agentrel._renamed(pass, agentrel._tenant_label(now.tenant), time) = open.tenant)
      AND CASE ending WHEN 'unchecked' THEN verified IS NOT NULL
                      ELSE finished_at <= pass.as_of OR cancelled OR coalesce(waiting, false) <> (ending = 'waiting') END;
    PERFORM agentrel._follow_runs(pass, changed, tstzrange(since, pass.as_of)) WHERE changed IS NOT NULL;
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    -- Only a read by time can tell whose row is bad
    PERFORM agentrel._add_unread(pass, (SELECT range_agg(agentrel._period(time, agentrel._slice()))
                                        FROM agentrel._open_runs(pass))
                                       - (agentrel._progress_of(pass)).covered);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._look_up_open_runs IS
    'Reads the old runs whose ending has changed, which no updated_at need tell.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._review_open_runs(pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    due agentrel._run_name[];
BEGIN
    IF EXISTS (SELECT FROM unnest(pass.relations) WHERE kind = 'runs') AND EXISTS (SELECT FROM agentrel._open_runs(pass)) THEN
        PERFORM agentrel._look_up_open_runs(pass);
    END IF;
    FOR due IN
        SELECT array_agg((tenant, run_id)::agentrel._run_name)
        FROM (SELECT tenant, run_id, row_number() OVER () AS number FROM agentrel._run_records
              WHERE source = pass.source AND due_at <= pass.as_of) numbered
        GROUP BY number / 50000
    LOOP
        PERFORM agentrel._store_runs(pass, '{}', false, true, due);
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._review_open_runs IS
    'Brings the runs that were not over up to date, also those that time alone has ended.';

-- A row that cannot be read fails the whole query. So a batch is halved until its tenant and its slice are found.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._tenants_in(pass agentrel._pass, slices tstzmultirange) RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(SELECT '' UNION
                 SELECT unnest(agentrel._distinct_values(r, 'tenant', agentrel._times_filter(r, slices)))
                 FROM unnest(pass.relations) r WHERE types ? 'tenant'
                 ORDER BY 1);
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    RETURN '{""}';
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._tenants_in IS
    'The tenants that have rows in some slices, as those name them, and '''' for none.';

-- A relation without a tenant goes by the run ids of the other
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._only_tenants(pass agentrel._pass, tenants text[], slices tstzmultirange)
RETURNS agentrel._relation[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    theirs text := format($t$coalesce(tenant::text, '') = ANY (%L::text[])$t$, tenants);
    negated text := CASE WHEN '' = ANY (tenants) THEN 'NOT ' ELSE '' END;
    lender agentrel._relation := (SELECT r FROM unnest(pass.relations) r WHERE types ? 'tenant' LIMIT 1);
    relation agentrel._relation;
    relations agentrel._relation[];
BEGIN
    FOREACH relation IN ARRAY pass.relations LOOP
        relation.only_rows := CASE WHEN relation.types ? 'tenant' THEN theirs
            ELSE negated || agentrel._id_filter(relation, agentrel._distinct_values(lender, 'run_id', format('%s AND %s%s',
                agentrel._time_filter(lender, 'ts', tstzrange(lower(slices) - agentrel._reach(pass), upper(slices))),
                negated, theirs))) END;
        relations := relations || relation;
    END LOOP;
    RETURN relations;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._only_tenants IS 'The relations of a pass, narrowed to the rows of some tenants.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._can_read(pass agentrel._pass, slices tstzmultirange) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM count(*) FROM agentrel._parts(pass.relations, agentrel._retained(pass, slices));
    PERFORM agentrel._read_requests(pass, period) FROM unnest(slices) period WHERE pass.kind = 'requests';
    RETURN true;
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    RETURN false;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._can_read IS 'Whether some slices have no bad row.';

-- It gives up after a while. The next refresh goes on from there, as the good slices are gone by then.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._bad_slices(pass agentrel._pass, slices tstzmultirange, OUT bad tstzmultirange)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    untried tstzmultirange[] := ARRAY[slices];
    half tstzmultirange;
BEGIN
    bad := slices;
    FOR try IN 1..600 LOOP
        EXIT WHEN try > cardinality(untried);
        half := agentrel._first_half(untried[try]);
        IF agentrel._can_read(pass, untried[try]) THEN
            bad := bad - untried[try];
        ELSIF NOT isempty(half) THEN
            untried := untried || ARRAY[untried[try] - half, half];
        END IF;
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._bad_slices IS 'Those of some slices that have a bad row, or may have.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._hold_back(pass agentrel._pass, slices tstzmultirange, tenant text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    UPDATE agentrel._progress SET unreadable = unreadable + slices WHERE (source, kind) = (pass.source, pass.kind);
    BEGIN
        UPDATE agentrel._progress
        SET held_runs = held_runs || ARRAY(
            SELECT DISTINCT agentrel._name_hash(pass.source, run_id, coalesce(tenant, ''))
            FROM unnest(pass.relations) r,
                 unnest(agentrel._distinct_values(r, 'run_id', agentrel._times_filter(r, slices))) run_id)
        WHERE (source, kind) = (pass.source, 'runs') AND pass.kind = 'runs';
    EXCEPTION WHEN OTHERS THEN
        -- The very ids are what is bad
        IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    END;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._hold_back IS 'Leaves some slices for the next refresh, and notes the runs that have rows in them.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._take_in_around(pass agentrel._pass, slices tstzmultirange, tenant text,
                                         sees_all boolean, error text)
RETURNS text LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    -- If the rows can be read, it is what they come to that fails
    bad tstzmultirange := coalesce(nullif(agentrel._bad_slices(pass, slices), '{}'), slices);
    good tstzmultirange := slices - bad;
    is_erased boolean := tenant IS NOT NULL AND agentrel._is_forgotten(pass.source, tenant, NULL, lower(bad))
                         AND agentrel._is_forgotten(pass.source, tenant, NULL, upper(bad) - agentrel._slice());
BEGIN
    PERFORM agentrel._hold_back(pass, bad, tenant) WHERE NOT is_erased;
    WHILE NOT isempty(good) LOOP
        PERFORM agentrel._take_in(pass, agentrel._first_periods(good), sees_all);
        good := good - agentrel._first_periods(good);
    END LOOP;
    RETURN CASE WHEN NOT is_erased THEN format('%s (among the %s%s from %s to %s)', error, pass.kind,
                                               ' of tenant ' || quote_literal(tenant), lower(bad), upper(bad)) END;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._take_in_around IS 'Reads the good slices of one tenant, and returns what to say of the others.';

-- By tenant first, so that however many bad rows one has, the others get through
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._take_in_what_can_be_read(pass agentrel._pass, slices tstzmultirange, tenants text[]) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    narrowed agentrel._pass := pass;
    sees_all boolean := tenants IS NULL;
    middle integer;
BEGIN
    IF NOT sees_all THEN
        narrowed.relations := agentrel._only_tenants(pass, tenants, slices);
    END IF;
    PERFORM agentrel._take_in(narrowed, slices, sees_all);
    RETURN NULL;
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    tenants := coalesce(tenants, agentrel._tenants_in(pass, slices));
    middle := cardinality(tenants) / 2;
    IF middle = 0 THEN
        RETURN agentrel._take_in_around(
            narrowed, slices, agentrel._renamed(pass, agentrel._label(tenants[1]), lower(slices)), sees_all, SQLERRM);
    END IF;
    RETURN least(agentrel._take_in_what_can_be_read(pass, slices, tenants[:middle]),
                 agentrel._take_in_what_can_be_read(pass, slices, tenants[middle + 1:]));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._take_in_what_can_be_read IS
    'Reads some slices, of some tenants or of all, and returns the error of any bad row that it had to leave.';

-- How much one transaction reads

-- After a clean-up there is nothing to read, and as much to compare. Counting needs no order, so it serves with any
-- index and on shards.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rows_in(pass agentrel._pass, slices tstzmultirange) RETURNS bigint
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    starts timestamptz[] := CASE pass.kind WHEN 'runs' THEN agentrel._starts(slices, agentrel._slice()) END;
BEGIN
    RETURN greatest((SELECT sum(agentrel._count_rows(r, agentrel._times_filter(r, slices))) FROM unnest(pass.relations) r),
                    (SELECT sum(rows) FROM agentrel._run_records WHERE source = pass.source AND time = ANY (starts)));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._rows_in IS 'How many rows some slices have, or had if that is more.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._next_batch(pass agentrel._pass, unread tstzmultirange, OUT batch tstzmultirange)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    enough CONSTANT bigint := 400000;
    candidates tstzmultirange := agentrel._first_periods(unread);
    n integer := 4;
    further tstzmultirange;
    rows bigint;
    total bigint := 0;
BEGIN
    batch := '{}';
    IF agentrel._first_slices(candidates, 2) = candidates THEN
        batch := candidates;
    END IF;
    WHILE batch <> candidates AND total < enough LOOP
        further := agentrel._first_slices(candidates - batch, n);
        rows := agentrel._rows_in(pass, further);
        IF total + rows <= 1.5 * enough OR n = 1 THEN
            batch := batch + further;
            total := total + rows;
            n := least(ceil(n * (enough - total) / (rows + 1.0)), 8 * n, 2016);
        ELSE
            n := greatest(floor(n * (enough - total) / rows::numeric), 1);
        END IF;
    END LOOP;
    -- Old hours of requests are counted whole
    IF pass.kind = 'requests' AND batch <> unread AND agentrel._floor(upper(batch), '1 hour') > lower(batch) THEN
        batch := batch * agentrel._between('-infinity', agentrel._floor(upper(batch), '1 hour'));
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._next_batch IS 'The first of some slices, as many as one transaction reads.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._take_in(pass agentrel._pass, slices tstzmultirange, sees_all boolean) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF pass.kind = 'runs' THEN
        PERFORM agentrel._take_in_runs(pass, slices, sees_all);
    ELSE
        PERFORM agentrel._take_in_requests(pass, period, sees_all, agentrel._read_requests(pass, period))
        FROM unnest(slices) period;
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._take_in IS 'Reads some slices, and adds their rows to what is stored.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._read_next(pass agentrel._pass, unread tstzmultirange, OUT error text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    batch tstzmultirange := agentrel._next_batch(pass, unread);
BEGIN
    error := agentrel._take_in_what_can_be_read(pass, batch, NULL);
    UPDATE agentrel._progress p SET unread = p.unread - batch, outdated = outdated - batch
    WHERE (source, kind) = (pass.source, pass.kind);
    IF batch <> unread THEN
        RAISE NOTICE 'source "%": read % up to % of %', pass.source, pass.kind, upper(batch), upper(unread);
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._read_next IS 'Reads the next batch of unread slices.';

-- A row whose time or tenant has changed is one row only if its old and its new place are read at once.
-- Their slices may have their turns a day apart, so a run that may have such a row is read whole, by id.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._read_whole(pass agentrel._pass, runs agentrel._run_name[], times tstzmultirange, always boolean)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relations agentrel._relation[] := pass.relations;
    relation agentrel._relation;
    some_runs agentrel._run_name[];
    borrow boolean;
BEGIN
    FOR some_runs, borrow IN
        SELECT array_agg((tenant, run_id)::agentrel._run_name), bool_or(tenant = '')
        FROM (SELECT *, dense_rank() OVER (ORDER BY run_id COLLATE "C") AS number FROM unnest(runs)) numbered
        GROUP BY number / 50000
    LOOP
        FOR i IN 1..cardinality(relations) LOOP
            relation := relations[i];
            -- A row without a tenant would bring in the records of tenants whose rows are not read
            relation.only_rows := concat_ws(' AND ', agentrel._runs_filter(relation, some_runs, (pass.rules).renames <> '{}'),
                                            CASE WHEN NOT borrow THEN agentrel._tenant_key(relation) || $t$::text <> ''$t$ END);
            pass.relations[i] := relation;
        END LOOP;
        PERFORM agentrel._store_runs(pass, times, true, always, some_runs);
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._read_whole IS 'Holds all the rows that some runs have at some times against their records.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._settle_doubts(pass agentrel._pass, runs agentrel._run_name[], slices tstzmultirange,
                                        row_times tstzrange, always boolean)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    times tstzmultirange := agentrel._retained(pass, multirange(range_merge(range_merge(slices), row_times)));
BEGIN
    PERFORM agentrel._read_whole(pass, runs, times + agentrel._unseen_around(pass, range_merge(slices)), always);
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    PERFORM agentrel._read_whole(pass, runs, agentrel._retained(pass, slices), always);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._settle_doubts IS
    'Stores the runs that a read of some slices has left in doubt; from those alone, if they have a bad row elsewhere.';

-- From rows to each tenant's requests by the second. A second that has lost requests keeps what it had.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._requests_query(pass agentrel._pass, period tstzrange, query text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relation agentrel._relation := pass.relations[1];
BEGIN
    RETURN format(query, format(
        '(SELECT %s, %s, %s, %s FROM %s) requests (tenant, hash, slice, ts, is_agent, actor, status, requests, retry_after)',
        agentrel._tenant_key(relation), agentrel._hash_value(relation), agentrel._slice_value(relation, 'ts'),
        agentrel._arguments(relation, 'ts', 'is_agent', 'actor', 'status', 'requests', 'retry_after'),
        agentrel._from(relation, agentrel._time_filter(relation, 'ts', agentrel._up_to_as_of(pass, period)))));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._requests_query IS
    'A query with the requests of a period in the place of its %s. Their tenant is the bare column, and not yet a label.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._sender(pass agentrel._pass, tenant text, sent_at timestamptz, is_plain boolean) RETURNS text
LANGUAGE sql STABLE
RETURN CASE WHEN is_plain THEN agentrel._tenant_label(tenant)
            ELSE agentrel._unless_forgotten((pass).source,
                                            agentrel._renamed(pass, agentrel._tenant_label(tenant), sent_at), sent_at) END;
$put$);
COMMENT ON FUNCTION agentrel._sender IS 'The tenant under which a request counts; NULL if it is forgotten.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_plain(pass agentrel._pass) RETURNS boolean
LANGUAGE sql STABLE
RETURN ((pass).rules).renames = '{}' AND NOT EXISTS (SELECT FROM agentrel._forgotten WHERE source = (pass).source);
$put$);
COMMENT ON FUNCTION agentrel._is_plain IS 'Whether nothing of a source was ever renamed or forgotten.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._request_hour AS (
    tenant text,
    time timestamptz,
    is_tail boolean,
    last_row_at timestamptz,
    agent agentrel.traffic,
    human agentrel.traffic,
    throttled agentrel.traffic
);
$put$);
COMMENT ON TYPE agentrel._request_hour IS
    'Some of a tenant''s requests within one hour, or within its last 59 seconds.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._request_hours(pass agentrel._pass, period tstzrange) RETURNS agentrel._request_hour[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    is_plain boolean := agentrel._is_plain(pass);
BEGIN
    RETURN ARRAY(
        SELECT (sender, agentrel._floor(start, '1 hour'), is_tail, last_row_at, agent, human,
                throttled)::agentrel._request_hour
        -- A name may have changed, or been forgotten, within an hour
        FROM agentrel._read(agentrel._requests_query(pass, period, format($sql$
                 SELECT tenant::text, start, is_tail, last_row_at, agent, human, throttled
                 FROM (SELECT tenant, date_bin(%L, ts, '2000-01-01Z') AS start,
                              date_bin('1 hour', ts, '2000-01-01 00:59:01Z') > date_bin('1 hour', ts, '2000-01-01Z') AS is_tail,
                              max(ts) AS last_row_at,
                              agentrel.traffic_agg(ts, requests) FILTER (WHERE is_agent IS NOT FALSE) AS agent,
                              agentrel.traffic_agg(ts, requests) FILTER (WHERE NOT is_agent) AS human,
                              agentrel.traffic_agg(ts, requests) FILTER (WHERE status = 429) AS throttled
                       FROM %%s WHERE requests <> 0 GROUP BY 1, 2, 3) hours$sql$,
                 CASE WHEN is_plain THEN '1 hour' ELSE '1 minute' END)),
                 agentrel._owner_of(pass.relations[1]))
                 r (tenant text, start timestamptz, is_tail boolean, last_row_at timestamptz, agent agentrel.traffic,
                    human agentrel.traffic, throttled agentrel.traffic),
             LATERAL (SELECT agentrel._sender(pass, tenant, start, is_plain)) named (sender)
        WHERE sender IS NOT NULL);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._request_hours IS 'Reads the requests of some slices.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._request_slices(pass agentrel._pass, period tstzrange) RETURNS agentrel._slice_rows[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(
        SELECT ('requests', slice, rows, hash, keyless_rows, last_row_at, arrivals)::agentrel._slice_rows
        FROM agentrel._read(agentrel._requests_query(pass, period, $sql$
                 SELECT slice, count(*), sum(hash), count(*) FILTER (WHERE requests IS NULL), max(ts),
                        agentrel.traffic_agg(ts)
                 FROM %s GROUP BY 1$sql$), agentrel._owner_of(pass.relations[1]))
             r (slice timestamptz, rows bigint, hash bigint, keyless_rows bigint, last_row_at timestamptz,
                arrivals agentrel.traffic));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._request_slices IS 'Reads what some slices of requests hold as a whole.';

-- kept_until has, for each tenant that has lost requests of the period, the end of the last hour or slice in which it has
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_traffic(pass agentrel._pass, period tstzrange, hours agentrel._request_hour[],
                                        slices agentrel._slice_rows[], OUT changed_hours tstzmultirange, OUT kept_until jsonb)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
DECLARE
    read tstzmultirange := multirange(agentrel._up_to_as_of(pass, period));
    old_before timestamptz := agentrel._whole_hours_before(pass);
BEGIN
    WITH fresh AS (
        SELECT time, tenant, is_tail, agentrel.rollup(agent) AS agent, agentrel.rollup(human) AS human,
               agentrel.rollup(throttled) AS throttled
        FROM unnest(hours)
        GROUP BY 1, 2, 3),
    -- The seconds that have as many rows as ever, of all tenants together
    steady AS MATERIALIZED (
        SELECT time, agentrel._same_seconds(a.arrivals, fresh.arrivals) AS seconds
        FROM (SELECT agentrel._floor(time, '1 hour') AS time, agentrel.rollup(arrivals) AS arrivals
              FROM unnest(slices) GROUP BY 1) fresh
        JOIN agentrel._arrivals a USING (time)
        WHERE (source, tenant, kind) = (pass.source, '', 'requests') AND a.time >= lower(period) - interval '1 hour'
          AND a.time < upper(period)
          AND NOT EXISTS (SELECT FROM agentrel._forgotten f WHERE f.source = pass.source AND times && period)),
    merged AS MATERIALIZED (
        SELECT time, tenant, is_tail, m.*, s.ctid AS place,
               ROW(m.agent, m.human, m.throttled)::record *<> ROW(s.agent, s.human, s.throttled)::record AS is_new
        FROM fresh f
        FULL JOIN (SELECT ctid, * FROM agentrel._request_seconds
                   WHERE source = pass.source AND time >= agentrel._floor(lower(period), '1 hour') AND time < upper(period)) s
            USING (time, tenant, is_tail)
        LEFT JOIN steady USING (time),
        agentrel._merge_traffic(s.agent, s.human, s.throttled, f.agent, f.human, f.throttled, read, seconds) m),
    deleted AS (
        DELETE FROM agentrel._request_seconds
        WHERE ctid = ANY (ARRAY(SELECT place FROM merged WHERE is_new AND place IS NOT NULL))),
    inserted AS (
        INSERT INTO agentrel._request_seconds
        SELECT time, pass.source, tenant, is_tail, agent, human, throttled FROM merged WHERE is_new)
    SELECT (SELECT coalesce(range_agg(agentrel._period(time, '1 hour')), '{}')
            FROM (SELECT DISTINCT time FROM merged WHERE is_new) new),
           coalesce(jsonb_object_agg(tenant, upper(agentrel._period(
               lost_at, CASE WHEN lost_at < old_before THEN '1 hour' ELSE agentrel._slice() END))), '{}')
    INTO changed_hours, kept_until
    FROM (SELECT tenant, max(lost_at) AS lost_at FROM merged WHERE lost_at IS NOT NULL GROUP BY tenant) losses;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._store_traffic IS 'Adds some slices to the stored traffic of their hours.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_kept(kept_until jsonb, tenant text, "time" timestamptz) RETURNS boolean
LANGUAGE sql STABLE PARALLEL SAFE RETURN coalesce("time" < (kept_until ->> tenant)::timestamptz, false);
$put$);
COMMENT ON FUNCTION agentrel._is_kept IS
    'Whether what is stored of a tenant at a time must stay, by the result of _store_traffic.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._human_histograms(pass agentrel._pass, period tstzrange, kept_until jsonb)
RETURNS agentrel._human_minutes[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old_before timestamptz := agentrel._whole_hours_before(pass);
    whole_hours tstzmultirange := agentrel._between(agentrel._ceiling(lower(period), '1 hour'),
                                                    agentrel._floor(least(upper(period), old_before), '1 hour'));
    is_plain boolean := agentrel._is_plain(pass);
BEGIN
    RETURN ARRAY(
        WITH people (tenant, minute, rate) AS (
            SELECT agentrel._sender(pass, name, minute, is_plain) COLLATE "C", minute, sum(requests)::bigint
            FROM agentrel._read(agentrel._requests_query(pass, period, $sql$
                SELECT tenant::text, minute, actor, requests::bigint
                FROM (SELECT tenant, date_bin('1 minute', ts, '2000-01-01Z') AS minute, actor, sum(requests) AS requests
                      FROM %s WHERE NOT is_agent AND requests <> 0 GROUP BY 1, 2, 3) people$sql$),
                agentrel._owner_of(pass.relations[1])) r (name text, minute timestamptz, actor text, requests bigint)
            GROUP BY 1, 2, nullif(actor, '')),
        bins AS (
            SELECT agentrel._floor(minute, CASE WHEN minute <@ whole_hours THEN '1 hour' ELSE agentrel._slice() END) AS time,
                   tenant, rate, count(*) AS frequency, count(*) FILTER (WHERE opens_minute) AS minutes
            FROM (SELECT *, row_number() OVER (PARTITION BY minute, tenant) = 1 AS opens_minute FROM people) minutes
            GROUP BY 1, 2, 3)
        SELECT (time, pass.source, tenant, sum(minutes),
                array_agg(rate ORDER BY rate), array_agg(frequency ORDER BY rate))::agentrel._human_minutes
        FROM bins WHERE tenant IS NOT NULL AND NOT agentrel._is_kept(kept_until, tenant, time)
        GROUP BY time, tenant);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._human_histograms IS 'Reads the rows of _human_minutes for some slices.';

-- Waits are cut at an hour, so that each hour is judged with the one before it alone
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._read_refusals(pass agentrel._pass, period tstzrange, kept_until jsonb) RETURNS agentrel._refusals[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    is_plain boolean := agentrel._is_plain(pass);
BEGIN
    RETURN ARRAY(
        SELECT (slice, pass.source, label, agentrel.rollup(refused), agentrel.rollup(waits_begun),
                agentrel.rollup(waits_ended))::agentrel._refusals
        FROM agentrel._read(agentrel._requests_query(pass, period, $sql$
                 SELECT tenant::text, slice, refused, waits_begun, waits_ended
                 FROM (SELECT tenant, slice, agentrel.traffic_agg(ts, requests) AS refused,
                              agentrel.traffic_agg(ts, requests) FILTER (WHERE retry_after > 0) AS waits_begun,
                              agentrel.traffic_agg(ts + least(retry_after, 3600) * interval '1 second', requests)
                                  FILTER (WHERE retry_after > 0) AS waits_ended
                       FROM %s WHERE status = 429 AND requests <> 0 AND is_agent IS NOT FALSE GROUP BY 1, 2) slices$sql$),
                 agentrel._owner_of(pass.relations[1]))
                 r (tenant text, slice timestamptz, refused agentrel.traffic, waits_begun agentrel.traffic,
                    waits_ended agentrel.traffic),
             agentrel._sender(pass, tenant, slice, is_plain) label
        WHERE label IS NOT NULL AND NOT agentrel._is_kept(kept_until, label, slice)
        GROUP BY slice, label);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._read_refusals IS 'Reads the rows of _refusals for some slices.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._requests_read AS (slices agentrel._slice_rows[], hours agentrel._request_hour[]);
$put$);
COMMENT ON TYPE agentrel._requests_read IS 'The requests of some slices, and their fingerprints.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._read_requests(pass agentrel._pass, period tstzrange) RETURNS agentrel._requests_read
LANGUAGE sql STABLE RETURN (agentrel._request_slices(pass, period),
                            agentrel._request_hours(pass, period))::agentrel._requests_read;
$put$);
COMMENT ON FUNCTION agentrel._read_requests IS 'Reads both with one snapshot.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._take_in_requests(pass agentrel._pass, period tstzrange, sees_all boolean,
                                           read agentrel._requests_read)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    hours agentrel._request_hour[] := (read).hours;
    stored record := agentrel._store_traffic(pass, period, hours, CASE WHEN sees_all THEN read.slices END);
    kept_until jsonb := stored.kept_until;
    not_kept text := format('NOT agentrel._is_kept(%L, stored.tenant, stored.time)', kept_until);
    watched text[] := agentrel._tenants_watched(pass.source);
    people_changed timestamptz := agentrel._floor(agentrel._replace_rows(
        CASE WHEN EXISTS (SELECT FROM unnest(hours) WHERE human IS NOT NULL)
             THEN agentrel._human_histograms(pass, period, kept_until)
             ELSE '{}' END, pass.source, period, not_kept), '1 hour');
    refusals_changed timestamptz := agentrel._replace_rows(
        CASE WHEN EXISTS (SELECT FROM unnest(hours) WHERE throttled IS NOT NULL)
             THEN agentrel._read_refusals(pass, period, kept_until) ELSE '{}' END, pass.source, period, not_kept);
    -- Old hours were judged by the settings of their time, so short of a backfill only new requests reopen one
    reopened tstzmultirange := multirange(period) * (stored.changed_hours + (agentrel._progress_of(pass)).outdated
                                                     + agentrel._between(agentrel._whole_hours_before(pass), 'infinity'));
    -- Baselines look back a week, waits an hour, and sliding minutes a minute
    reach interval := CASE WHEN people_changed IS NOT NULL
                                AND (upper(period) > agentrel._whole_hours_before(pass) OR period && pass.backfill)
                           THEN '168 hours' WHEN refusals_changed IS NOT NULL THEN '1 hour' ELSE '1 minute' END;
BEGIN
    INSERT INTO agentrel._tenants AS t
    SELECT pass.source, tenant, max(last_row_at) FROM unnest(hours) GROUP BY tenant
    ON CONFLICT (source, tenant) DO UPDATE SET newest_row_at = excluded.newest_row_at
    WHERE excluded.newest_row_at > t.newest_row_at;

    PERFORM agentrel._note_slices(pass, multirange(period), sees_all, read.slices, ARRAY(
        SELECT (tenant, last_row_at, traffic)::agentrel._arrival FROM unnest(hours), unnest(ARRAY[agent, human]) traffic
        WHERE watched <> '{}' AND tenant = ANY (watched) AND traffic IS NOT NULL));
    DELETE FROM agentrel._baselines
    WHERE source = pass.source AND time > people_changed AND time < agentrel._ceiling(upper(period) + reach, '1 hour');
    PERFORM agentrel._add_unjudged(pass, lower(changed), upper(changed) + reach) FROM unnest(reopened) changed;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._take_in_requests IS
    'Stores the requests of some slices, and drops the baselines that this changes.';

-- From rows to records. A run's record keeps every row that was ever read, so only the changed slices are read again.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._run_key(source text, run_id text) RETURNS bigint
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN hashtextextended(run_id COLLATE "C", hashtextextended(source COLLATE "C", 0));
$put$);
COMMENT ON FUNCTION agentrel._run_key IS 'The key of _run_records.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._merge_runs(run_id text, rules agentrel._run_rules, fresh bytea, stored bytea, read tstzmultirange,
                                     seen tstzmultirange, always boolean)
RETURNS SETOF agentrel._run LANGUAGE c STABLE PARALLEL SAFE ROWS 1 AS 'MODULE_PATHNAME', 'runs_with_stored';
$put$);
COMMENT ON FUNCTION agentrel._merge_runs IS
    'The runs of one id, from fresh and stored parts; unless always, only if they have changed.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._slices_of(parts bytea) RETURNS SETOF agentrel._slice_rows
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE ROWS 100 AS 'MODULE_PATHNAME', 'slices_of_parts';
$put$);
COMMENT ON FUNCTION agentrel._slices_of IS 'What some parts hold of each slice.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._found_records AS (places tid[], parts bytea, counted boolean);
$put$);
COMMENT ON TYPE agentrel._found_records IS 'Where some records of one run id lie, all their rows, and whether they all count.';

-- Many tenants may use one id, so only those named are fetched, unless a row's tenant depends on the others
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._records_of(id_key bigint, run_id text, tenants text[], renames boolean)
RETURNS SETOF agentrel._found_records LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT array_agg(place), string_agg(parts, ''), every(counted)
    FROM (SELECT renames OR '' = ANY (tenants) OR EXISTS (SELECT FROM agentrel._run_records WHERE key = id_key AND borrows)
          OFFSET 0) id (needs_all),
         LATERAL (SELECT r.ctid, r.parts, counted FROM agentrel._run_records r
                  WHERE needs_all AND key = id_key AND r.run_id = $2
                  UNION ALL
                  SELECT r.* FROM (SELECT DISTINCT unnest(tenants)) t (name),
                       LATERAL (SELECT r.ctid, r.parts, counted FROM agentrel._run_records r
                                WHERE (key, tenant) = (id_key, name) AND r.run_id = $2 OFFSET 0) r
                  WHERE NOT needs_all) found (place, parts, counted);
END;
$put$);
COMMENT ON FUNCTION agentrel._records_of IS 'One row: the records of some tenants'' runs of an id.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._changed_run AS (
    tenant text COLLATE "C",
    run_id text COLLATE "C",
    workflow text COLLATE "C",
    started_at timestamptz,
    finished_at timestamptz,
    row_times tstzrange,
    -- Whether it had no record
    is_new boolean,
    gone boolean,
    has_steps boolean,
    signals agentrel._signals[]
);
$put$);
COMMENT ON TYPE agentrel._changed_run IS 'What is still needed of a run once its record is stored.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._moved_run(tenant text, run_id text, workflow text, started_at timestamptz) RETURNS agentrel._changed_run
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (tenant, run_id, workflow, started_at, NULL, tstzrange(started_at, started_at, '[]'), false, false, false,
        NULL)::agentrel._changed_run;
$put$);
COMMENT ON FUNCTION agentrel._moved_run IS 'A run as the tenant that it has left has it: with no signals.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._stored_runs AS (
    runs agentrel._changed_run[],
    -- Those whose rows now belong to another tenant
    moved agentrel._changed_run[],
    -- Those that were left as they are, to be read whole, and when their rows may be
    in_doubt agentrel._run_name[],
    times_in_doubt tstzrange,
    slices agentrel._slice_rows[],
    arrivals_of_tenants agentrel._arrival[]
);
$put$);
COMMENT ON TYPE agentrel._stored_runs IS 'The runs that a read has changed, and what it found in its slices.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._records_in(source text, slices tstzmultirange, starts timestamptz[])
RETURNS TABLE (run_id text, tenant text) LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT run_id, tenant FROM agentrel._run_records r WHERE r.source = $1 AND time = ANY (starts)
    UNION ALL
    SELECT run_id, tenant FROM agentrel._run_records r
    WHERE r.source = $1 AND last_row_at >= lower(slices) AND spans_from < upper(slices)
      AND tstzrange(spans_from, last_row_at, '[]') && slices;
END;
$put$);
COMMENT ON FUNCTION agentrel._records_in IS 'The stored runs that may have a row in some slices, some of them twice.';

-- One statement, so that what outgrows work_mem goes to disk. Nothing in it has an estimate, so no join may loop.
-- Rows are known to be gone only where sees_all says that the read left none out, of the named runs or else of all.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_records(pass agentrel._pass, times tstzmultirange, sees_all boolean, always boolean,
                                        named agentrel._run_name[], OUT stored agentrel._stored_runs)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off SET enable_sort = off AS $$
DECLARE
    whole tstzmultirange := CASE WHEN sees_all THEN times ELSE '{}' END;
    slices tstzmultirange := CASE WHEN named = '{}' THEN whole ELSE '{}' END;
    starts timestamptz[] := agentrel._starts(slices, agentrel._slice());
    progress agentrel._progress := agentrel._progress_of(pass);
    seen tstzmultirange := progress.covered - progress.unread - progress.unreadable;
    cost_budget float8 := agentrel._lowest_cost_budget(pass.source);
    forgets boolean := EXISTS (SELECT FROM agentrel._forgotten WHERE source = pass.source);
    renames boolean := (pass.rules).renames <> '{}';
    watched text[] := agentrel._tenants_watched(pass.source);
    held bigint[] := progress.held_runs;
BEGIN
    -- The ids that were read, those that should have been, and those that are named
    WITH ids AS (
        SELECT run_id, agentrel._run_key(pass.source, run_id) AS id_key, array_agg(tenant) AS tenants,
               string_agg(part, '') FILTER (WHERE NOT is_withheld) AS parts,
               string_agg(part, '') FILTER (WHERE is_withheld) AS withheld
        FROM (SELECT run_id COLLATE "C", coalesce(agentrel._label(tenant), '') COLLATE "C" AS tenant, part
              FROM agentrel._parts(pass.relations, times) WHERE NOT isempty(times)
              UNION ALL
              SELECT run_id, tenant, NULL FROM agentrel._records_in(pass.source, slices, starts)
              UNION ALL
              SELECT run_id, tenant, NULL FROM unnest(named)) p,
             LATERAL (SELECT forgets AND tenant = '' AND agentrel._may_be_forgotten(pass.source, run_id, lower(times)))
                 w (is_withheld)
        GROUP BY run_id OFFSET 0),
    of_id AS MATERIALIZED (
        SELECT *, CASE WHEN EXISTS (SELECT FROM agentrel._run_records WHERE key = id_key OFFSET 0)
                       THEN (SELECT r FROM agentrel._records_of(id_key, run_id, tenants, renames) r) END AS old
        FROM ids),
    run AS MATERIALIZED (
        SELECT (old).places IS NOT NULL AS had_records, agentrel._floor(started_at, agentrel._slice()) AS slice, id_key,
               started_at >= pass.retained_from AND NOT (forgets AND agentrel._is_forgotten(pass.source, r)) AS is_kept,
               CASE WHEN agentrel._may_offend(actions, cost, cost_budget, steps, trajectory) AND tenant <> ''
                    THEN agentrel._signals_of_run(pass.source, r) END AS signals,
               held <> '{}' AND counted AND (old).counted IS NOT TRUE
                   AND (agentrel._name_hash(pass.source, r.run_id, tenant) IN (SELECT unnest(held))
                        OR agentrel._name_hash(pass.source, r.run_id, '') IN (SELECT unnest(held))) AS is_held,
               -- An id whose rows are withheld cannot be read whole
               in_doubt AND NOT isempty(slices)
                   AND NOT (forgets AND agentrel._may_be_forgotten(pass.source, id.run_id, '-infinity')) AS is_put_off,
               r.*
        FROM of_id id, agentrel._merge_runs(id.run_id, pass.rules, id.parts, (old).parts, whole, seen, always) r
        WHERE id.run_id <> ''),
    sure AS NOT MATERIALIZED (SELECT * FROM run WHERE NOT is_put_off),
    known AS MATERIALIZED (SELECT run_id, tenant, borrows, gone, first_row_at, last_row_at, is_put_off FROM run WHERE had_records),
    known_ids AS MATERIALIZED (
        SELECT run_id, tenants, (old).places, is_put_off
        FROM of_id JOIN (SELECT DISTINCT run_id, is_put_off FROM known) changed USING (run_id) WHERE (old).places IS NOT NULL),

    deleted AS (
        DELETE FROM agentrel._run_records WHERE ctid = ANY (ARRAY(SELECT unnest(places) FROM known_ids WHERE NOT is_put_off))
        RETURNING time, tenant, run_id, workflow, started_at),
    -- Half a run would look clean, so one with unreadable rows is still running
    inserted AS (
        INSERT INTO agentrel._run_records
        SELECT slice, id_key, started_at, last_row_at,
               CASE WHEN first_row_at < slice OR last_row_at - slice >= agentrel._slice() THEN first_row_at END,
               CASE WHEN is_held THEN pass.as_of ELSE due_at END, seconds, cost,
               tokens, steps, step_rows + run_rows, counted AND NOT is_held, timed AND NOT is_held, task IS NOT NULL, claimed,
               verified, escalated, harmful, cut_short, gone, borrows, pass.source, tenant, workflow, model, version,
               CASE WHEN is_held THEN 'running' ELSE ending END, run_id, trajectory, parts
        FROM sure WHERE is_kept
        RETURNING time, tenant, run_id),
    marked AS (
        INSERT INTO agentrel._forgotten_runs
        SELECT mark.* FROM sure, agentrel._marks_of_run(pass.source, slice, run_id, tenant, workflow, borrows, last_row_at) mark
        WHERE forgets AND NOT is_kept
        ON CONFLICT DO NOTHING),
    noted AS (
        INSERT INTO agentrel._changed_hours
        SELECT DISTINCT agentrel._floor(time, '1 hour'), pass.source, tenant
        FROM (SELECT time, tenant FROM deleted UNION ALL SELECT time, tenant FROM inserted) changed)

    SELECT ARRAY(SELECT (tenant, run_id, workflow, started_at, finished_at, tstzrange(first_row_at, last_row_at, '[]'),
                         stored_from IS NULL, gone, steps > 0, signals)::agentrel._changed_run
                 FROM sure WHERE is_kept),
           ARRAY(SELECT agentrel._moved_run(tenant, run_id, workflow, started_at) FROM deleted d
                 WHERE NOT EXISTS (SELECT FROM inserted i WHERE (i.tenant, i.run_id) = (d.tenant, d.run_id))),
           ARRAY(SELECT DISTINCT (unnest(tenants), run_id)::agentrel._run_name
                 FROM (SELECT run_id, tenants, is_put_off FROM known_ids
                       UNION ALL
                       SELECT run_id, ARRAY[tenant, CASE WHEN borrows THEN '' ELSE tenant END], is_put_off FROM known) names
                 WHERE is_put_off),
           -- A row that is gone may be anywhere
           (SELECT CASE WHEN bool_or(gone) THEN tstzrange(least(min(first_row_at), progress.recorded_from), NULL)
                        ELSE tstzrange(min(first_row_at), max(last_row_at), '[]') END
            FROM known WHERE is_put_off),
           ARRAY(SELECT agentrel._slices_of(string_agg(parts, ''))
                 FROM (SELECT parts, sum(length(parts)) OVER (ROWS UNBOUNDED PRECEDING) AS bytes
                       FROM (SELECT coalesce(parts || withheld, parts, withheld) AS parts FROM of_id) all_read) p
                 GROUP BY bytes / 20000000),
           ARRAY(SELECT (tenant, s.last_row_at, arrivals)::agentrel._arrival
                 FROM run, agentrel._slices_of(parts) s
                 WHERE watched <> '{}' AND tenant = ANY (watched) AND is_kept)
    INTO stored;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._store_records IS
    'Adds the rows of some times to the records of their runs, and looks at some other runs anew.';

-- Only for a run that has news, or the runs that cross from one old hour into the next would open them all
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._reopen_old_hours(pass agentrel._pass, runs agentrel._changed_run[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    progress agentrel._progress := agentrel._progress_of(pass);
    news tstzmultirange := multirange(pass.backfill) + agentrel._between(progress.recorded_from, 'infinity');
BEGIN
    PERFORM agentrel._add_unread(pass, range_agg(agentrel._period(started_at, '1 hour')) - progress.covered)
    FROM unnest(runs)
    WHERE isfinite(progress.recorded_from) AND started_at < progress.recorded_from
      AND (row_times && news OR finished_at <@ news)
    HAVING count(*) > 0;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._reopen_old_hours IS
    'Has the hours of some runs read whole, if their other runs have no records.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_runs(pass agentrel._pass, times tstzmultirange, sees_all boolean, always boolean,
                                     named agentrel._run_name[] DEFAULT '{}', OUT stored agentrel._stored_runs)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    stored := agentrel._store_records(pass, times, sees_all, always, named);
    IF cardinality(stored.moved) > 0 THEN
        PERFORM agentrel._disown_runs(pass.source, stored.moved);
    END IF;
    IF cardinality(stored.runs) > 0 THEN
        PERFORM agentrel._replace_run_signals(pass.source, stored.runs, always),
                agentrel._reopen_old_hours(pass, stored.runs);
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._store_runs IS 'Stores the records of some runs, and what follows from each alone.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._take_in_runs(pass agentrel._pass, slices tstzmultirange, sees_all boolean) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    progress agentrel._progress := agentrel._progress_of(pass);
    always boolean := slices && progress.outdated;
    stored agentrel._stored_runs := agentrel._store_runs(pass, agentrel._retained(pass, slices), sees_all, always);
BEGIN
    PERFORM agentrel._note_slices(pass, slices, sees_all, stored.slices, stored.arrivals_of_tenants);
    IF stored.in_doubt <> '{}' THEN
        PERFORM agentrel._settle_doubts(pass, stored.in_doubt, slices, stored.times_in_doubt, always);
    END IF;
    IF NOT isempty(agentrel._unseen_around(pass, range_merge(slices))) THEN
        PERFORM agentrel._follow_runs(pass, ARRAY(SELECT (tenant, run_id)::agentrel._run_name FROM unnest(stored.runs)
                                                  WHERE is_new OR NOT row_times <@ progress.covered), range_merge(slices));
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._take_in_runs IS 'Reads the steps and runs of some slices.';

-- The rules on single runs need a run's steps, so they are applied as it is stored

-- Rows that are gone, or that were never recorded, take no signal away
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._replace_run_signals(source text, runs agentrel._changed_run[], always boolean) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
DECLARE
    times tstzrange := (SELECT tstzrange(min(lower(row_times)) - interval '1 hour', max(upper(row_times)), '[]')
                        FROM unnest(runs));
    first_change timestamptz;
BEGIN
    WITH deleted AS (
        DELETE FROM agentrel._signals s USING unnest(runs) r
        WHERE s.source = $1 AND s.time BETWEEN lower(times) AND upper(times)
          AND s.rule = ANY (ARRAY(SELECT rule FROM agentrel._rules() WHERE looks_at = 'a run'))
          AND (s.tenant, s.subject) = (r.tenant, agentrel._label(r.run_id))
          AND (s.workflow = r.workflow OR NOT is_new) IS NOT FALSE
          AND (NOT gone AND (NOT is_new OR always AND has_steps) OR s.rule IN (SELECT rule FROM unnest(signals)))
        RETURNING time),
    inserted AS (
        INSERT INTO agentrel._signals
        SELECT s.* FROM unnest(runs), unnest(signals) s WHERE signals IS NOT NULL
        RETURNING time)
    SELECT agentrel._floor(min(time), '1 hour') INTO first_change FROM (TABLE deleted UNION ALL TABLE inserted) changed;
    PERFORM agentrel._note_signals(source, first_change) WHERE first_change IS NOT NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._replace_run_signals IS 'Stores what the rules on single runs make of some runs.';

-- The words of an alert may quote such runs. One that still has ground gets new words, and _blank_disowned sees to the rest.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._disown_runs(source text, runs agentrel._changed_run[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
DECLARE
    since timestamptz := (SELECT agentrel._floor(min(started_at), '1 hour') FROM unnest(runs));
BEGIN
    PERFORM agentrel._replace_run_signals(source, runs, false);
    WITH named AS (
        SELECT tenant, 'a run' AS looks_at, agentrel._label(run_id) AS subject, started_at FROM unnest(runs)
        UNION
        SELECT tenant, looks_at, workflow, agentrel._floor(started_at, '1 hour')
        FROM unnest(runs), unnest('{a workflow, an incident}'::text[]) looks_at),
    silenced AS (
        UPDATE agentrel._alerts a
        SET first_detail = NULL, advice = NULL, detail = CASE WHEN looks_at = 'an incident' THEN detail END
        FROM named JOIN agentrel._rules() r USING (looks_at)
        WHERE a.source = $1 AND a.closed_at >= since AND a.tenant <> ''
          AND (a.tenant, a.rule, a.subject) = (named.tenant, r.rule, named.subject)
          AND (looks_at = 'a run' OR named.started_at BETWEEN a.started_at - interval '25 hours' AND a.closed_at)
        RETURNING a.tenant, a.subject),
    woken AS (
        UPDATE agentrel._watches w SET has_news = true WHERE w.source = $1 AND (tenant, workflow) IN (TABLE silenced))
    SELECT since INTO since FROM silenced LIMIT 1;
    PERFORM agentrel._note_signals(source, since) WHERE since IS NOT NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._disown_runs IS 'Takes some runs out of the signals and alerts of tenants that no longer have them.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._blank_disowned(source text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    WITH blanked AS (
        UPDATE agentrel._alerts a
        SET (subject, workflow, about, value, threshold) = ROW('', NULL, NULL, NULL, NULL),
            detail = 'resolved: the runs behind it turned out to be another tenant''s'
        WHERE a.source = $1 AND withdrawn AND detail IS NULL
        RETURNING id)
    UPDATE agentrel._incidents SET subject = '', detail = NULL, first_step = NULL WHERE id IN (TABLE blanked) AND ended_at IS NOT NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._blank_disowned IS 'Leaves only its rule and its times to an alert that paged the wrong tenant.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._policy(source text, tenant text) RETURNS SETOF agentrel._policies_in_force
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT * FROM agentrel._policies_in_force p
    WHERE p.source = _policy.source AND p.tenant IN (_policy.tenant, '')
    ORDER BY p.tenant = '' LIMIT 1;
END;
$put$);
COMMENT ON FUNCTION agentrel._policy IS 'The policy that governs a tenant: its own, or else its source''s.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._workflow_policy(source text, tenant text, workflow text)
RETURNS TABLE (target float8, min_runs bigint, irreversible_budget bigint, cost_budget float8) LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT s.target, s.min_runs, s.irreversible_budget, s.cost_budget
    FROM (SELECT array_agg(p) FROM agentrel._policies p
          WHERE p.source = _workflow_policy.source AND p.tenant IN (_workflow_policy.tenant, '')
            AND p.workflow IN (_workflow_policy.workflow, '')) given (policies), agentrel._most_specific(policies) s;
END;
$put$);
COMMENT ON FUNCTION agentrel._workflow_policy IS 'The settings that govern the runs of a tenant''s workflow.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._policy_holder(tenant text) RETURNS text
LANGUAGE sql STABLE
RETURN CASE WHEN tenant IS NULL THEN '' ELSE coalesce(agentrel._label(tenant), 'unknown') END;
$put$);
COMMENT ON FUNCTION agentrel._policy_holder IS 'The key of _policies for a tenant argument, where an empty one is unknown.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._label_or_any(name text) RETURNS text
LANGUAGE sql STABLE RETURN coalesce(agentrel._label(name), '');
$put$);
COMMENT ON FUNCTION agentrel._label_or_any IS 'The key for another tenant or workflow argument. An empty one is any, as in pager.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._validate_policy(policy agentrel._policies) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF policy.target > 1 AND policy.target <= 100 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('target must be between 0 and 1, not %s', policy.target),
            HINT = format('For %s percent, write %s.', policy.target, trim_scale(policy.target::numeric / 100));
    END IF;
    IF policy.workflow <> '' AND num_nonnulls(policy.factor, policy.human_rate, policy.fallback_human_rate, policy.hold,
                                              policy.rate_limit, policy.max_throttled, policy.stale_after) > 0 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'a workflow has no settings for requests or for silence',
            HINT = 'It takes target, min_runs, irreversible_budget and cost_budget.';
    END IF;
    PERFORM agentrel._require_range('cost_budget', policy.cost_budget, 0, 1e15),
            agentrel._require_range('factor', policy.factor, 1e-6, 1e15),
            agentrel._require_range('human_rate', policy.human_rate, 1e-6, 1e15),
            agentrel._require_range('fallback_human_rate', policy.fallback_human_rate, 1e-6, 1e15),
            agentrel._require_range('hold', policy.hold, '0', '7 days'),
            agentrel._require_range('rate_limit', policy.rate_limit, 0, 1e15),
            agentrel._require_range('max_throttled', policy.max_throttled, 0, 1e15),
            agentrel._require_range('target', policy.target, 0, 1),
            agentrel._require_range('min_runs', policy.min_runs, 1, 1e15),
            agentrel._require_range('irreversible_budget', policy.irreversible_budget, 0, 1e15),
            agentrel._require_range('stale_after', policy.stale_after, '1 second', '366 days');
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._validate_policy IS 'Refuses alert settings that make no sense.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._warn_if_unseen(source agentrel._sources, tenant text, workflow text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
BEGIN
    -- Before the first refresh nothing has been seen
    IF source.rolled_up_to IS NULL THEN
        RETURN;
    ELSIF tenant <> '' AND NOT EXISTS (SELECT FROM agentrel._tenants t WHERE (t.source, t.tenant) = (source.name, tenant)) THEN
        RAISE WARNING 'source "%" has never had a tenant "%"', source.name, tenant
            USING HINT = 'The view agentrel.tenants lists the tenants.';
    ELSIF workflow <> '' AND NOT EXISTS (SELECT FROM agentrel._watches w
                                         WHERE (w.source, w.tenant, w.workflow) = (source.name, tenant, workflow))
          AND NOT EXISTS (SELECT FROM agentrel._labels l
                          WHERE (l.source, l.workflow) = (source.name, workflow) AND tenant IN (l.tenant, '')) THEN
        RAISE WARNING 'source "%" has never had a workflow "%"%', source.name, workflow,
                      coalesce(' of tenant "' || nullif(tenant, '') || '"', '')
            USING HINT = 'The view agentrel.labels lists the workflows.';
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._warn_if_unseen IS 'Warns of a name that is probably misspelt.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._own_target(source text, tenant text, workflow text) RETURNS float8[]
LANGUAGE sql STABLE
RETURN (SELECT ARRAY[max(target), max(min_runs)] FROM agentrel._policies p
        WHERE (p.source, p.tenant, p.workflow) = (_own_target.source, _own_target.tenant, _own_target.workflow));
$put$);
COMMENT ON FUNCTION agentrel._own_target IS 'The target and min_runs of one row of _policies.';

-- Setting the same again changes nothing, or a job that does so each hour would keep late verdicts from being judged
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._note_target(source agentrel._sources, tenant text, workflow text, was float8[]) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    UPDATE agentrel._watches w
    SET target_from = CASE WHEN EXISTS (SELECT FROM agentrel._policies closer
                                        WHERE closer.source = $1.name AND closer.tenant IN (w.tenant, '')
                                          AND closer.workflow IN (w.workflow, '') AND closer.target IS NOT NULL
                                          AND (closer.workflow <> '', closer.tenant <> '') > ($3 <> '', $2 <> ''))
                           THEN target_from ELSE agentrel._window_start($1) END,
        open_from = least(open_from, agentrel._window_start($1)), due_at = '-infinity'
    WHERE w.source = $1.name AND $2 IN (w.tenant, '') AND $3 IN (w.workflow, '') AND was <> agentrel._own_target($1.name, $2, $3)
$$;
$put$);
COMMENT ON FUNCTION agentrel._note_target IS 'If a row of _policies has a new target, holds its workflows to that from the lookback on.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.set_policy(
    source text, tenant text DEFAULT NULL, factor float8 DEFAULT NULL, human_rate float8 DEFAULT NULL,
    fallback_human_rate float8 DEFAULT NULL, hold interval DEFAULT NULL, rate_limit float8 DEFAULT NULL,
    max_throttled bigint DEFAULT NULL, target float8 DEFAULT NULL, min_runs bigint DEFAULT NULL,
    irreversible_budget bigint DEFAULT NULL, stale_after interval DEFAULT NULL, workflow text DEFAULT NULL,
    cost_budget float8 DEFAULT NULL)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    locked agentrel._sources := agentrel._lock_source(source);
    given agentrel._policies := (source, agentrel._policy_holder(tenant), factor, human_rate, fallback_human_rate,
                                 hold, rate_limit, max_throttled, target, min_runs, irreversible_budget, stale_after,
                                 cost_budget, agentrel._label_or_any(workflow));
    was float8[] := agentrel._own_target(source, given.tenant, given.workflow);
BEGIN
    PERFORM agentrel._validate_policy(given), agentrel._warn_if_unseen(locked, given.tenant, given.workflow);
    UPDATE agentrel._policies p
    SET factor = coalesce(factor, p.factor),
        human_rate = coalesce(human_rate, p.human_rate),
        fallback_human_rate = coalesce(fallback_human_rate, p.fallback_human_rate),
        hold = coalesce(hold, p.hold),
        rate_limit = coalesce(rate_limit, p.rate_limit),
        max_throttled = coalesce(max_throttled, p.max_throttled),
        target = coalesce(target, p.target),
        min_runs = coalesce(min_runs, p.min_runs),
        irreversible_budget = coalesce(irreversible_budget, p.irreversible_budget),
        stale_after = coalesce(stale_after, p.stale_after),
        cost_budget = coalesce(cost_budget, p.cost_budget)
    WHERE (p.source, p.tenant, p.workflow) = (source, given.tenant, given.workflow);
    IF NOT FOUND THEN
        INSERT INTO agentrel._policies SELECT given.*;
    END IF;
    PERFORM agentrel._note_target(locked, given.tenant, given.workflow, was);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.set_policy IS
    'Sets alert settings for a source, a tenant or a workflow. NULL leaves a setting as it is.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.reset_policy(source text, tenant text DEFAULT NULL, settings text[] DEFAULT NULL,
                                      workflow text DEFAULT NULL)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    locked agentrel._sources := agentrel._lock_source(source);
    known text[] := ARRAY(SELECT attname FROM pg_attribute
                          WHERE attrelid = 'agentrel._policies'::regclass AND attnum > 2
                            AND attname <> 'workflow' ORDER BY attnum);
    holder text := agentrel._policy_holder(tenant);
    its_workflow text := agentrel._label_or_any(workflow);
    was float8[] := agentrel._own_target(source, holder, its_workflow);
    setting text;
BEGIN
    FOREACH setting IN ARRAY coalesce(settings, known) LOOP
        IF array_position(known, setting) IS NULL THEN
            RAISE invalid_parameter_value USING MESSAGE = format('there is no setting %L', setting),
                HINT = format('The settings are %s.', array_to_string(known, ', '));
        END IF;
        EXECUTE format('UPDATE agentrel._policies SET %I = NULL WHERE (source, tenant, workflow) = ($1, $2, $3)', setting)
        USING source, holder, its_workflow;
    END LOOP;
    EXECUTE format($sql$DELETE FROM agentrel._policies WHERE source = $1 AND tenant || workflow <> '' AND num_nonnulls(%s) = 0$sql$,
                   array_to_string(known, ', ')) USING source;
    PERFORM agentrel._note_target(locked, holder, its_workflow, was);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.reset_policy IS
    'Unsets the named alert settings of a source, a tenant or a workflow, or all of them.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_by_hour(source text, period tstzrange)
RETURNS TABLE (hour timestamptz, tenant text, agent agentrel.traffic, human agentrel.traffic, throttled agentrel.traffic)
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT time + shift, t.tenant, t.agent, t.human, t.throttled
    FROM agentrel._request_seconds t, (VALUES (interval '0'), ('1 hour')) shifts (shift)
    WHERE t.source = _traffic_by_hour.source AND time >= lower(period) - interval '1 hour' AND time < upper(period)
      AND (is_tail OR shift = '0') AND time + shift <@ period;
END;
$put$);
COMMENT ON FUNCTION agentrel._traffic_by_hour IS 'The pieces of traffic that each hour''s sliding minutes reach.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._histogram_add(internal, bigint[], bigint[]) RETURNS internal
LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'histogram_add';
$put$);
COMMENT ON FUNCTION agentrel._histogram_add IS 'Transition function of _histogram_median.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._histogram_remove(internal, bigint[], bigint[]) RETURNS internal
LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'histogram_remove';
$put$);
COMMENT ON FUNCTION agentrel._histogram_remove IS 'Inverse transition function of _histogram_median.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._histogram_final(internal) RETURNS float8
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'histogram_median';
$put$);
COMMENT ON FUNCTION agentrel._histogram_final IS 'Final function of _histogram_median.';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel._histogram_median(rates bigint[], frequencies bigint[]) (
    STYPE = internal, SFUNC = agentrel._histogram_add, FINALFUNC = agentrel._histogram_final,
    MSTYPE = internal, MSFUNC = agentrel._histogram_add, MINVFUNC = agentrel._histogram_remove,
    MFINALFUNC = agentrel._histogram_final, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel._histogram_median(bigint[], bigint[]) IS
    'The median of histograms together. Over a sliding frame it reads each only twice.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._missing_baselines(source text, period tstzrange) RETURNS TABLE ("time" timestamptz, tenant text)
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT hour, tenant FROM agentrel._traffic_by_hour(source, period)
    EXCEPT
    SELECT time, tenant FROM agentrel._baselines b WHERE b.source = $1 AND time >= lower(period) AND time < upper(period);
END;
$put$);
COMMENT ON FUNCTION agentrel._missing_baselines IS 'The hours of each tenant that have requests and no baseline.';

-- Each looks back a week, so those of the next week cost little more
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._fill_baselines(source text, period tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
#variable_conflict use_variable
BEGIN
    IF NOT EXISTS (SELECT FROM agentrel._missing_baselines(source, period)) THEN
        RETURN;
    END IF;
    period := tstzrange(lower(period), upper(period) + interval '144 hours');
    WITH missing AS MATERIALIZED (SELECT * FROM agentrel._missing_baselines(source, period)),
    timeline AS (
        SELECT agentrel._floor(time, '1 hour') AS time, tenant, false AS wanted, active_minutes, rates, frequencies
        FROM agentrel._human_minutes h
        WHERE h.source = source AND tenant IN (SELECT tenant FROM missing)
          AND time >= (SELECT min(time) - interval '168 hours' FROM missing) AND time < upper(period)
        UNION ALL
        SELECT time, tenant, true, NULL, NULL, NULL FROM missing)
    INSERT INTO agentrel._baselines
    SELECT time, source, tenant, CASE WHEN active_minutes >= 30 THEN median END
    FROM (SELECT time, tenant, wanted, sum(active_minutes) OVER week AS active_minutes,
                 agentrel._histogram_median(rates, frequencies) OVER week AS median
          FROM timeline
          WINDOW week AS (PARTITION BY tenant ORDER BY time
                          RANGE BETWEEN '168 hours' PRECEDING AND '1 hour' PRECEDING)) medians
    WHERE wanted;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._fill_baselines IS 'Works out the baselines that the hours of a period lack.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._note_baselines(source text, period tstzrange) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp SET enable_nestloop = on AS $$
    WITH latest AS MATERIALIZED (
        SELECT tenant, hour IS NOT NULL AS has_agents,
               (SELECT human_rate FROM agentrel._baselines b WHERE (b.source, b.time, b.tenant) = ($1, hour, t.tenant))
        FROM (SELECT DISTINCT tenant FROM agentrel._rates_hourly r
              WHERE r.source = $1 AND time >= lower(period) AND time < upper(period)) t,
             LATERAL (SELECT max(time) FROM agentrel._rates_daily r
                      WHERE (r.source || '', r.tenant) = ($1, t.tenant) AND agent_requests > 0) days (day),
             LATERAL (SELECT max(time) FROM agentrel._rates_hourly r
                      WHERE (r.source || '', r.tenant) = ($1, t.tenant) AND time >= day AND time < day + interval '24 hours'
                        AND agent_requests > 0) agents (hour))
    UPDATE agentrel._tenants t SET has_agents = l.has_agents, observed_human_rate = l.human_rate
    FROM latest l
    WHERE (t.source, t.tenant) = ($1, l.tenant)
      AND (t.has_agents, t.observed_human_rate) IS DISTINCT FROM (l.has_agents, l.human_rate)
$$;
$put$);
COMMENT ON FUNCTION agentrel._note_baselines IS
    'Notes the latest baseline of each tenant that had requests in a period.';

-- What follows from the hours of runs: their days, their labels, and the watches that have to look at them

-- The columns of the result say what to do. Text is a key, or if it can be NULL an example, of which the least stays.
-- A count is summed, and anything else is merged.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._merge_query(rows text, result regclass, width interval) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT format('SELECT agentrel._floor(time, %L), %s FROM %s GROUP BY 1, %s', width,
                          string_agg(format(CASE WHEN is_key THEN '%I'
                                                 WHEN atttypid = 'text'::regtype THEN 'min(%I)'
                                                 WHEN atttypid = 'integer'::regtype THEN 'sum(%I)'
                                                 WHEN atttypid = 'bytea'::regtype THEN 'agentrel._vitals_agg(%I)'
                                                 ELSE 'agentrel.rollup(%I)' END, attname), ', ' ORDER BY attnum),
                          rows, string_agg(quote_ident(attname), ', ') FILTER (WHERE is_key))
            FROM pg_attribute, LATERAL (SELECT atttypid = 'text'::regtype AND attnotnull) k (is_key)
            WHERE attrelid = result AND attnum > 1 AND NOT attisdropped);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._merge_query IS 'A query that merges the rows of a FROM item into those of a rollup.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._merge_days(hourly regclass, daily regclass, source text, days tstzrange, tenants text[])
RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    wanted CONSTANT text := ' WHERE source = $1 AND time >= lower($2) AND time < upper($2) AND tenant IN (SELECT unnest($3))';
BEGIN
    EXECUTE 'DELETE FROM ' || daily || wanted USING source, days, tenants;
    EXECUTE format('INSERT INTO %s %s', daily, agentrel._merge_query(hourly || wanted, daily, '24 hours'))
    USING source, days, tenants;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._merge_days IS 'Recomputes some tenants'' days from their hours.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._hour_hash AS (time timestamptz, tenant text, workflow text, hash integer);
$put$);
COMMENT ON TYPE agentrel._hour_hash IS 'Stands for what the watches read of one row of _runs_hourly.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._hour_hashes(source text, hours timestamptz[]) RETURNS SETOF agentrel._hour_hash
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT time, tenant, workflow, agentrel._row_hash(model, vitals, profile)
    FROM agentrel._runs_hourly h WHERE h.source = $1 AND time = ANY (hours);
END;
$put$);
COMMENT ON FUNCTION agentrel._hour_hashes IS 'What the watches read of some hours.';

-- A watch that is woken for an old hour reads much of its history again, which a clean-up must not bring about
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._wake_changed(source text, hours timestamptz[], before agentrel._hour_hash[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    INSERT INTO agentrel._watches AS w
    SELECT $1, coalesce(tenant, ''), coalesce(workflow, ''), min(time), '-infinity'
    FROM (SELECT time, tenant, workflow
          FROM unnest(before) old FULL JOIN agentrel._hour_hashes($1, hours) new USING (time, tenant, workflow, hash)
          WHERE old.hash IS NULL OR new.hash IS NULL) changed
    GROUP BY GROUPING SETS ((tenant, workflow), (workflow), ())
    HAVING count(*) > 0
    ON CONFLICT ON CONSTRAINT _watches_pkey DO UPDATE
    SET open_from = least(w.open_from, excluded.open_from), due_at = excluded.due_at
    WHERE w.open_from > excluded.open_from OR w.due_at > excluded.due_at;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._wake_changed IS 'Wakes the watches whose runs of some hours are not as they were.';

-- As subqueries with LIMIT these are one probe each, where an anti-join could read all of history
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._drop_unused_labels(source text, tenants text[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = on AS $$
BEGIN
    DELETE FROM agentrel._labels l
    WHERE l.source = $1 AND l.tenant = ANY (tenants)
      AND (SELECT time FROM agentrel._runs_daily d
           WHERE (d.tenant, d.workflow) = (l.tenant, l.workflow)
             AND (d.source || '', d.model) = ($1, l.model) LIMIT 1) IS NULL;
    DELETE FROM agentrel._tenants t
    WHERE t.source = $1 AND t.tenant = ANY (tenants)
      AND (SELECT tenant FROM agentrel._labels l WHERE (l.source, l.tenant) = ($1, t.tenant) LIMIT 1) IS NULL
      AND (SELECT time FROM agentrel._rates_daily r WHERE (r.source || '', r.tenant) = ($1, t.tenant) LIMIT 1) IS NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._drop_unused_labels IS
    'Drops those labels and tenants, of some tenants, that have no rollup left.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_day(source text, day tstzrange, hours timestamptz[], tenants text[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._merge_days('agentrel._runs_hourly', 'agentrel._runs_daily', source, day, tenants),
            agentrel._merge_days('agentrel._versions_hourly', 'agentrel._versions_daily', source, day, tenants),
            agentrel._store_vitals_of_all(source, hours);
    INSERT INTO agentrel._labels
    SELECT $1, tenant, workflow, model FROM agentrel._runs_daily d
    WHERE d.source = $1 AND time = lower(day) AND tenant IN (SELECT unnest(tenants))
    ON CONFLICT DO NOTHING;
    PERFORM agentrel._drop_unused_labels(source, tenants);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._store_day IS 'Recomputes what follows from some tenants'' hours of one day.';

-- From the records of runs to their hours, one day at a time

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._changed_in_day(source text, day tstzrange) RETURNS TABLE (hour timestamptz, tenant text)
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT DISTINCT time, tenant FROM agentrel._changed_hours c
    WHERE c.source = $1 AND time >= lower(day) AND time < upper(day);
END;
$put$);
COMMENT ON FUNCTION agentrel._changed_in_day IS 'The hours of each tenant that have to be rolled up.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._started(h agentrel._runs_hourly) RETURNS bigint
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._jobs((h).succeeded, (h).failed, (h).died, (h).unchecked)
       + (h).cancelled + (h).waiting + (h).hung + (h).running;
$put$);
COMMENT ON FUNCTION agentrel._started IS 'All the runs of a row of _runs_hourly.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._group AS (hour timestamptz, tenant text COLLATE "C");
$put$);
COMMENT ON TYPE agentrel._group IS 'The runs of one tenant in one hour.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._missing_from_records(source text, hours timestamptz[])
RETURNS TABLE (hour timestamptz, tenant text, runs numeric, over numeric, judged numeric, rows numeric) LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT hour, tenant, sum(runs), sum(over), sum(judged), sum(rows)
    FROM (SELECT time, tenant COLLATE "C", agentrel._started(h), agentrel._started(h) - waiting - hung - running,
                 judged_runs, rows
          FROM agentrel._runs_hourly h WHERE h.source = $1 AND time = ANY (hours)
          UNION ALL
          SELECT agentrel._floor(time, '1 hour'), tenant, -1, -(counted OR ending = 'cancelled')::int,
                 -(counted AND verified IS NOT NULL)::int, -rows
          FROM agentrel._run_records r
          WHERE r.source = $1 AND time >= hours[1] AND time < hours[cardinality(hours)] + interval '1 hour'
            AND agentrel._floor(time, '1 hour') = ANY (hours) AND tenant <> '')
         counts (hour, tenant, runs, over, judged, rows)
    GROUP BY hour, tenant;
END;
$put$);
COMMENT ON FUNCTION agentrel._missing_from_records IS 'By how much the stored figures of some hours exceed their records.';

-- Without their old records, only the signals know such runs by id
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._moved_from(source text, groups agentrel._group[]) RETURNS agentrel._changed_run[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT agentrel._moved_run(g.tenant, '', workflow, hour)
        FROM unnest(groups) g JOIN agentrel._runs_hourly h ON (h.time, h.source, h.tenant) = (hour, $1, g.tenant)
        UNION
        SELECT agentrel._moved_run(g.tenant, subject, workflow, s.time)
        FROM unnest(groups) g
        JOIN agentrel._signals s ON (s.source, s.tenant) = ($1, g.tenant) AND s.time >= hour AND s.time < hour + interval '1 hour'
        JOIN agentrel._rules() USING (rule)
        WHERE looks_at = 'a run'
          AND NOT EXISTS (SELECT FROM agentrel._run_records r
                          WHERE (r.time, r.source, r.tenant, agentrel._label(run_id)) = (s.time, $1, g.tenant, subject)))
$$;
$put$);
COMMENT ON FUNCTION agentrel._moved_from IS 'What is known of the runs that have left some tenants'' old hours.';

-- Such an hour's records are only those that its rows give now, so a tenant's figures are replaced only if nothing
-- is missing from them, or if an update has moved all that is missing to other tenants. A backfill knows of no update.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._keep_old_hours(pass agentrel._pass, hours timestamptz[]) RETURNS agentrel._group[]
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
DECLARE
    progress agentrel._progress := agentrel._progress_of(pass);
    old timestamptz[] := ARRAY(SELECT hour FROM unnest(hours) hour WHERE hour < progress.recorded_from);
    read_whole tstzmultirange := progress.covered - progress.unreadable;
    kept agentrel._group[];
    donors agentrel._group[];
BEGIN
    IF old = '{}' THEN
        RETURN '{}';
    END IF;
    WITH balance AS MATERIALIZED (
        SELECT *, agentrel._period(hour, '1 hour') <@ read_whole AS is_read,
               greatest(runs, over, judged, rows) > 0 AS is_short,
               (sum(runs) OVER whole, sum(over) OVER whole, sum(judged) OVER whole, sum(rows) OVER whole) = (0, 0, 0, 0)
               AND isempty(pass.backfill) AS has_moved
        FROM agentrel._missing_from_records(pass.source, old)
        WINDOW whole AS (PARTITION BY hour)),
    short AS MATERIALIZED (SELECT * FROM balance WHERE is_short AND NOT has_moved),
    noted AS (INSERT INTO agentrel._changed_hours SELECT hour, pass.source, tenant FROM balance WHERE is_short AND is_read),
    counted AS (
        UPDATE agentrel._runs_hourly h
        SET gone_runs = CASE WHEN h.ctid = first THEN greatest(runs, over, judged, 1) ELSE 0 END
        FROM short JOIN (SELECT time AS hour, tenant COLLATE "C", min(ctid) AS first FROM agentrel._runs_hourly
                         WHERE source = pass.source AND time = ANY (old) GROUP BY 1, 2) one USING (hour, tenant)
        WHERE h.source = pass.source AND h.time = ANY (old) AND (h.time, h.tenant) = (hour, short.tenant) AND is_read)
    -- What a clean-up has left of a tenant's runs may no longer name that tenant
    SELECT ARRAY(SELECT (hour, tenant)::agentrel._group FROM short UNION SELECT (hour, 'unknown')::agentrel._group FROM short),
           ARRAY(SELECT (hour, tenant)::agentrel._group FROM balance WHERE is_short AND has_moved)
    INTO kept, donors;
    PERFORM agentrel._disown_runs(pass.source, agentrel._moved_from(pass.source, donors)) WHERE donors <> '{}';
    RETURN kept;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._keep_old_hours IS
    'Of the hours from before the records, those that keep their figures. It counts their lost runs.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._changed_records(source text, day tstzrange, slices timestamptz[], kept agentrel._group[])
RETURNS SETOF agentrel._run_records LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT * FROM agentrel._run_records r
    WHERE r.source = $1 AND time = ANY (slices)
      AND (agentrel._floor(time, '1 hour'), tenant) IN (SELECT * FROM agentrel._changed_in_day($1, day))
      AND NOT EXISTS (SELECT FROM unnest(kept) k
                      WHERE (k.hour, k.tenant) = (agentrel._floor(time, '1 hour'), r.tenant));
END;
$put$);
COMMENT ON FUNCTION agentrel._changed_records IS 'The records of the hours that have to be rolled up.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._clear_hours(rollup regclass, source text, day tstzrange, hours timestamptz[],
                                      kept agentrel._group[])
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE format($sql$
        DELETE FROM %s h
        WHERE source = $1 AND time = ANY ($3) AND (time, tenant) IN (SELECT * FROM agentrel._changed_in_day($1, $2))
          AND NOT EXISTS (SELECT FROM unnest($4) k
                          WHERE (k.hour, k.tenant) = (h.time, h.tenant))$sql$, rollup)
    USING source, day, hours, kept;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._clear_hours IS 'Deletes the rows of a rollup that are about to be replaced.';

-- What a cancelled run cost was spent all the same
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_hours(source text, day tstzrange, slices timestamptz[], kept agentrel._group[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    WITH groups AS MATERIALIZED (
        SELECT agentrel._floor(time, '1 hour') AS hour, tenant, workflow, model, max(last_row_at) AS newest_row_at,
               count(version) > 0 AS has_versions,
               agentrel._count_runs(claimed, verified, escalated, harmful, ending) AS counts,
               count(*) FILTER (WHERE gone) AS gone_runs,
               agentrel.summarize(trajectory::agentrel.trace, verified) FILTER (WHERE counted) AS summary,
               agentrel._profile_agg(run_id, trajectory, verified, has_task) FILTER (WHERE counted) AS profile,
               agentrel.spend_agg(cost, verified) FILTER (WHERE counted OR ending = 'cancelled') AS cost,
               agentrel.spend_agg(tokens, verified) FILTER (WHERE counted OR ending = 'cancelled') AS tokens,
               agentrel.spend_agg(seconds, verified) FILTER (WHERE counted) AS seconds,
               agentrel.spend_agg(steps, verified) FILTER (WHERE counted) AS steps,
               min(run_id) FILTER (WHERE ending = 'hung') AS hung,
               min(run_id) FILTER (WHERE ending IN ('failed', 'died')) AS failed,
               min(run_id) FILTER (WHERE counted AND claimed AND NOT verified) AS false_claim,
               sum(rows) AS rows,
               agentrel._vitals_agg(agentrel._vitals(started_at, ending, timed, trajectory, claimed, verified, seconds,
                                                     cost, tokens)) AS vitals
        FROM agentrel._changed_records($1, day, slices, kept)
        GROUP BY 1, 2, 3, 4),
    hours AS (
        INSERT INTO agentrel._runs_hourly
        SELECT hour, $1, tenant, workflow, model, (counts).*, gone_runs, summary, profile, cost, tokens, seconds, steps,
               agentrel._label(hung), agentrel._label(failed), agentrel._label(false_claim), rows, vitals
        FROM groups WHERE tenant <> ''),
    versions AS (
        INSERT INTO agentrel._versions_hourly
        SELECT hour, $1, tenant, workflow, model, version, (c).succeeded, (c).failed, (c).died, (c).unchecked, (c).cancelled,
               (c).waiting, (c).hung, (c).running, (c).judged_runs
        FROM (SELECT agentrel._floor(time, '1 hour') AS hour, tenant, workflow, model, version,
                     agentrel._count_runs(claimed, verified, escalated, harmful, ending) AS c
              FROM agentrel._changed_records($1, day, slices, kept)
              WHERE version IS NOT NULL AND tenant <> '' AND EXISTS (SELECT FROM groups WHERE has_versions)
              GROUP BY 1, 2, 3, 4, 5) counted),
    tenantless AS (
        INSERT INTO agentrel._skipped_rows
        SELECT hour, $1, 'tenantless', '', sum(rows) FROM groups WHERE tenant = '' GROUP BY hour)
    INSERT INTO agentrel._tenants AS t
    SELECT $1, tenant, max(newest_row_at) FROM groups WHERE tenant <> '' GROUP BY tenant
    ON CONFLICT ON CONSTRAINT _tenants_pkey DO UPDATE SET newest_row_at = excluded.newest_row_at
    WHERE excluded.newest_row_at > t.newest_row_at;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._store_hours IS 'Rolls up the records of the changed hours of a day.';

-- The newest rows have no statistics yet, which would tempt the planner into a quadratic loop
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._roll_up_day(pass agentrel._pass, day tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off SET enable_mergejoin = off AS $$
DECLARE
    hours timestamptz[] := ARRAY(SELECT DISTINCT hour FROM agentrel._changed_in_day(pass.source, day) ORDER BY 1);
    slices timestamptz[] := ARRAY(SELECT generate_series(hour, hour + interval '1 hour' - agentrel._slice(), agentrel._slice())
                                  FROM unnest(hours) hour);
    kept agentrel._group[] := agentrel._keep_old_hours(pass, hours);
    before agentrel._hour_hash[] := ARRAY(SELECT h FROM agentrel._hour_hashes(pass.source, hours) h);
BEGIN
    PERFORM agentrel._clear_hours('agentrel._runs_hourly', pass.source, day, hours, kept),
            agentrel._clear_hours('agentrel._versions_hourly', pass.source, day, hours, kept);
    DELETE FROM agentrel._skipped_rows
    WHERE (source, kind) = (pass.source, 'tenantless') AND time >= lower(day) AND time < upper(day)
      AND (time, tenant) IN (SELECT * FROM agentrel._changed_in_day(pass.source, day));
    PERFORM agentrel._store_hours(pass.source, day, slices, kept);
    PERFORM agentrel._wake_changed(pass.source, hours, before);

    PERFORM agentrel._store_day(pass.source, day, hours,
                                ARRAY(SELECT DISTINCT tenant FROM agentrel._changed_in_day(pass.source, day)));
    DELETE FROM agentrel._changed_hours WHERE source = pass.source AND time >= lower(day) AND time < upper(day);
    PERFORM agentrel._add_unjudged(pass, hours[1], upper(day));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._roll_up_day IS 'Recomputes the changed hours of a day, and all that follows from them.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._day_to_roll_up(pass agentrel._pass, unread tstzmultirange) RETURNS tstzrange
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT agentrel._period(time, '24 hours') FROM agentrel._changed_hours
            WHERE source = pass.source AND pass.kind = 'runs'
              AND time < coalesce(agentrel._floor(lower(unread), '24 hours'), 'infinity')
            ORDER BY time LIMIT 1);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._day_to_roll_up IS
    'The first day with changed hours, if all its rows are read; else NULL.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._traffic_hour AS (
    hour timestamptz,
    tenant text,
    -- Each begins 59 seconds before the hour
    agent agentrel.traffic,
    total agentrel.traffic,
    throttled agentrel.traffic,
    -- Decimal, as 4.35 times 100 falls short of 435 in floating point
    human_rate numeric,
    factor numeric,
    rate_limit float8,
    max_throttled bigint,
    hold interval
);
$put$);
COMMENT ON TYPE agentrel._traffic_hour IS 'An hour of a tenant''s traffic, with the limits that apply to it.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._minute AS (
    time timestamptz,
    agent_requests bigint,
    human_requests bigint,
    throttled bigint,
    peak bigint,
    total_peak bigint
);
$put$);
COMMENT ON TYPE agentrel._minute IS
    'The requests of one clock minute, and the peaks of the sliding minutes that end in it.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._minutes_of(agent agentrel.traffic, total agentrel.traffic,
                                     throttled agentrel.traffic, since timestamptz)
RETURNS SETOF agentrel._minute LANGUAGE c IMMUTABLE PARALLEL SAFE ROWS 5 AS 'MODULE_PATHNAME', 'minutes_of_traffic';
$put$);
COMMENT ON FUNCTION agentrel._minutes_of IS 'Each minute from a time on that has a request.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._traffic_hours(source text, period tstzrange) RETURNS agentrel._traffic_hour[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
#variable_conflict use_variable
BEGIN
    RETURN ARRAY(
        SELECT (hour, tenant, agent, total, throttled, coalesce(p.human_rate, b.human_rate, p.fallback_human_rate),
                p.factor, p.rate_limit, p.max_throttled, p.hold)::agentrel._traffic_hour
        FROM (SELECT hour, tenant, agentrel.rollup(traffic) FILTER (WHERE is_agent) AS agent,
                     agentrel.rollup(traffic) AS total,
                     agentrel.rollup(throttled) FILTER (WHERE is_agent) AS throttled
              FROM agentrel._traffic_by_hour(source, period),
                   LATERAL (VALUES (true, agent), (false, human)) senders (is_agent, traffic)
              GROUP BY hour, tenant) t
        LEFT JOIN (SELECT time, tenant, human_rate FROM agentrel._baselines b
                   WHERE b.source = source AND time >= lower(period) AND time < upper(period)) b (hour) USING (hour, tenant)
        LEFT JOIN (SELECT tenant, tenant AS holder FROM agentrel._policies_in_force p WHERE p.source = source) own
            USING (tenant)
        JOIN (SELECT tenant AS holder, human_rate, fallback_human_rate, factor, rate_limit, max_throttled, hold
              FROM agentrel._policies_in_force p WHERE p.source = source) p ON p.holder = coalesce(own.holder, ''));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._traffic_hours IS 'The stored traffic of a period, ready to be judged.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._count_minutes(source text, hours agentrel._traffic_hour[])
RETURNS agentrel._rates_by_minute[] LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT (time, source, tenant, agent_requests, human_requests, m.throttled, peak, threshold, total_peak,
                rate_limit)::agentrel._rates_by_minute
        FROM (SELECT *, (factor * human_rate)::float8 AS threshold FROM unnest(hours) OFFSET 0) h,
             agentrel._minutes_of(agent, total, h.throttled, hour) m)
$$;
$put$);
COMMENT ON FUNCTION agentrel._count_minutes IS 'The rows of _rates_by_minute for some hours of traffic.';

-- Most hours pass no limit, and need not be searched for when they did
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._hours_over_a_limit(hours agentrel._traffic_hour[]) RETURNS agentrel._traffic_hour[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT h FROM unnest(hours) h
        WHERE agentrel.peak_rate(agent) > factor * human_rate OR agentrel.peak_rate(total) > rate_limit
           OR agentrel.peak_rate(throttled) > max_throttled)
$$;
$put$);
COMMENT ON FUNCTION agentrel._hours_over_a_limit IS
    'Those of some hours of traffic that a rule may hold something against.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._coarsen_rates(source text, period tstzrange, finer regclass, coarser regclass, width interval)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    -- The thresholds are those that stood at the peaks, so that a peak above one is a breach
    EXECUTE format($sql$
        SELECT agentrel._replace_rows(ARRAY(
            SELECT (bucket, $1, tenant, sum(agent_requests), sum(human_requests), sum(throttled),
                    max(peak), (max(ARRAY[peak, threshold]))[2],
                    max(total_peak), (max(ARRAY[total_peak, rate_limit]))[2])::%s
            FROM %s, LATERAL (SELECT agentrel._floor(time, $3)) b (bucket)
            WHERE source = $1 AND time >= lower($2) AND time < upper($2)
            GROUP BY bucket, tenant), $1, $2)$sql$, coarser, finer)
    USING source, period, width;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._coarsen_rates IS 'Recomputes a period of one table of rates from a finer one.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._roll_up_rates(source text, period tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    hours agentrel._traffic_hour[];
BEGIN
    PERFORM agentrel._fill_baselines(source, period);
    hours := agentrel._traffic_hours(source, period);
    IF agentrel._replace_rows(agentrel._count_minutes(source, hours), source, period) IS NOT NULL THEN
        PERFORM agentrel._coarsen_rates(source, period, 'agentrel._rates_by_minute', 'agentrel._rates_hourly', '1 hour');
        PERFORM agentrel._coarsen_rates(source, agentrel._whole_days(period),
                                        'agentrel._rates_hourly', 'agentrel._rates_daily', '24 hours');
    END IF;
    PERFORM agentrel._judge_requests(source, period, agentrel._hours_over_a_limit(hours)),
            agentrel._note_baselines(source, period);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._roll_up_rates IS
    'Recomputes the rates of some whole hours from their stored traffic, and judges them.';

-- What the watches over all tenants read

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._cohort(kind text, name text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE RETURN agentrel._label(kind || ' "' || nullif(name, 'unknown') || '"');
$put$);
COMMENT ON FUNCTION agentrel._cohort IS 'A version or a model as an alert names it; NULL for none.';

CALL agentrel_update.put($put$CREATE VIEW agentrel._muted_tenants AS
SELECT source, tenant, workflow, topic
FROM agentrel._mutes JOIN agentrel._rules() USING (rule)
WHERE tenant <> '' AND looks_at = 'a workflow';
$put$);
COMMENT ON VIEW agentrel._muted_tenants IS 'The tenants that a rule leaves out of its alerts over all tenants, in a workflow or in any.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._muted_for(mutes agentrel._muted_tenants[], tenant text, workflow text) RETURNS text[]
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT DISTINCT topic FROM unnest(mutes) m WHERE m.tenant = $2 AND m.workflow IN ($3, '') ORDER BY 1);
$put$);
COMMENT ON FUNCTION agentrel._muted_for IS 'The topics of the rules that leave out a tenant''s workflow.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_vitals_of_all(source text, hours timestamptz[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    mutes agentrel._muted_tenants[] := agentrel._muted_list(source);
    muted text[] := ARRAY(SELECT DISTINCT tenant FROM unnest(mutes));
BEGIN
    DELETE FROM agentrel._vitals_of_all v
    WHERE v.source = $1 AND time = ANY (hours) AND time >= (SELECT min(hour) FROM unnest(hours) hour);
    WITH of_model AS MATERIALIZED (
        SELECT time, workflow, model, agentrel._vitals_agg(vitals) AS vitals, agentrel.rollup(profile) AS profile,
               sum(agentrel._jobs(succeeded, failed, died, unchecked)) AS jobs, sum(failed + died) AS lost,
               CASE WHEN tenant = ANY (muted) THEN agentrel._muted_for(mutes, tenant, workflow) ELSE '{}' END AS muted_for
        FROM agentrel._runs_hourly h
        WHERE h.source = $1 AND time = ANY (hours) AND vitals IS NOT NULL
        GROUP BY time, workflow, model, muted_for),
    cohorts AS (
        SELECT time, workflow, muted_for, array_agg((name, jobs, lost)::agentrel._cohort_jobs ORDER BY name COLLATE "C") AS cohorts
        FROM (SELECT time, workflow, muted_for, agentrel._cohort('model', model), jobs, lost FROM of_model
              UNION ALL
              SELECT time, workflow,
                     CASE WHEN tenant = ANY (muted) THEN agentrel._muted_for(mutes, tenant, workflow) ELSE '{}' END AS muted_for,
                     agentrel._cohort('version', version), sum(agentrel._jobs(succeeded, failed, died, unchecked)), sum(failed + died)
              FROM agentrel._versions_hourly h
              WHERE h.source = $1 AND time = ANY (hours)
              GROUP BY time, workflow, version, muted_for) c (time, workflow, muted_for, name, jobs, lost)
        WHERE name IS NOT NULL
        GROUP BY 1, 2, 3)
    INSERT INTO agentrel._vitals_of_all
    SELECT time, $1, workflow, vitals, profile, cohorts, muted_for
    FROM (SELECT time, workflow, muted_for, agentrel._vitals_agg(vitals) AS vitals, agentrel.rollup(profile) AS profile
          FROM of_model GROUP BY 1, 2, 3) of_workflow
    LEFT JOIN cohorts USING (time, workflow, muted_for)
    UNION ALL
    -- A run that dies before its first step may name no workflow, and then only the whole source has a past for it
    SELECT time, $1, '', agentrel._vitals_agg(CASE workflow WHEN 'unknown' THEN vitals ELSE agentrel._vitals_as_sound(vitals) END),
           NULL, NULL, muted_for
    FROM of_model GROUP BY time, muted_for;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._store_vitals_of_all IS 'Recomputes some hours of _vitals_of_all.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._note_signals(source text, since timestamptz) RETURNS void
LANGUAGE sql
BEGIN ATOMIC
    UPDATE agentrel._sources SET unannounced_from = since WHERE name = source AND (unannounced_from <= since) IS NOT TRUE;
END;
$put$);
COMMENT ON FUNCTION agentrel._note_signals IS 'Notes that signals from some time on have yet to become alerts.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._notify(VARIADIC alert_ids bigint[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    PERFORM pg_notify('agentrel_alerts', alert_id::text) FROM unnest(alert_ids) alert_id
    WHERE (SELECT id FROM agentrel._muted_alerts WHERE id = alert_id) IS NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._notify IS
    'Announces changes of state. Any role can listen, so the id is all that it says.';

-- Time alone changes no alert on a workflow, so those of a mass outage cost nothing while their signals stay as they are
CALL agentrel_update.put($put$CREATE VIEW agentrel._settled_watches AS
SELECT source, tenant, workflow AS subject, agentrel._rules_on('a workflow') AS rules
FROM agentrel._watches
WHERE NOT has_news;
$put$);
COMMENT ON VIEW agentrel._settled_watches IS 'The watches whose alerts are in line with their signals.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._alerts_reaching(source text, since timestamptz) RETURNS SETOF agentrel._alerts
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT * FROM agentrel._alerts a
    WHERE a.source = _alerts_reaching.source AND closed_at >= since AND NOT withdrawn
      AND rule <> 'escalation' AND (rule, subject) <> ('stale', 'refresh')
      AND NOT EXISTS (SELECT FROM agentrel._settled_watches w
                      WHERE (w.source, w.tenant, w.subject) = ($1, a.tenant, a.subject) AND a.rule = ANY (rules));
END;
$put$);
COMMENT ON FUNCTION agentrel._alerts_reaching IS 'The alerts that signals from some time on could change.';

-- So that an alert costs no more after months than after a day
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._early_signals(alert agentrel._alerts, until timestamptz) RETURNS SETOF agentrel._signals
LANGUAGE sql STABLE
BEGIN ATOMIC
    WITH own AS NOT MATERIALIZED (
        SELECT * FROM agentrel._signals s
        WHERE (s.source, s.tenant, s.rule, s.subject) = ((alert).source, (alert).tenant, (alert).rule, (alert).subject)),
    last AS (SELECT max(started_at) AS started_at FROM own WHERE started_at < until)
    SELECT time, source, tenant, rule, subject, all_clear, started_at,
           CASE WHEN ended_at IS NOT NULL THEN greatest(ended_at, (TABLE last)) END, hold, value, threshold, detail, workflow, about
    FROM (SELECT (alert).started_at UNION SELECT (alert).worst_at UNION TABLE last) wanted (start),
         LATERAL (SELECT * FROM own WHERE started_at = start OFFSET 0) s;
END;
$put$);
COMMENT ON FUNCTION agentrel._early_signals IS
    'Stands in for an alert''s signals before a time: the first, the worst and the last, with no gap between them.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._signals_reaching(source text, since timestamptz) RETURNS SETOF agentrel._signals
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT * FROM agentrel._signals s
    WHERE s.source = _signals_reaching.source AND started_at >= since
      AND NOT EXISTS (SELECT FROM agentrel._settled_watches w
                      WHERE (w.source, w.tenant, w.subject) = ($1, s.tenant, s.subject) AND s.rule = ANY (rules))
    UNION ALL
    SELECT s.*
    FROM agentrel._alerts_reaching(source, since) a,
         -- A worst signal that may have changed can leave any earlier one the worst
         LATERAL (SELECT CASE WHEN a.worst_at < since - interval '24 hours' THEN since - interval '24 hours' END) c (cut),
         LATERAL (SELECT * FROM agentrel._early_signals(a, cut) WHERE cut IS NOT NULL
                  UNION ALL
                  SELECT * FROM agentrel._signals s
                  WHERE (s.source, s.tenant, s.rule, s.subject) = (a.source, a.tenant, a.rule, a.subject)
                    AND s.started_at >= coalesce(cut, a.started_at) AND s.started_at < since OFFSET 0) s;
END;
$put$);
COMMENT ON FUNCTION agentrel._signals_reaching IS
    'The signals from some time on, and the earlier ones of _alerts_reaching.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._clock(ts timestamptz) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE RETURN to_char(ts AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI');
$put$);
COMMENT ON FUNCTION agentrel._clock IS 'A time as the text of an alert gives it, in UTC.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._episodes(pass agentrel._pass, since timestamptz) RETURNS SETOF agentrel._alerts
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    -- Where silence means missing data, only a later request shows that a burst is over
    requests_until timestamptz := CASE
        WHEN EXISTS (SELECT FROM agentrel._policy(pass.source, '') WHERE stale_after IS NOT NULL)
        THEN (SELECT last_row_at FROM agentrel._arrivals WHERE (source, tenant, kind) = (pass.source, '', 'requests')
              ORDER BY time DESC LIMIT 1) END;
BEGIN
    RETURN QUERY
    WITH bounded AS (
        SELECT *, coalesce(ended_at, min(started_at) FILTER (WHERE all_clear) OVER backwards, 'infinity') AS ends
        FROM agentrel._signals_reaching(pass.source, since)
        WHERE started_at <= pass.as_of
        WINDOW backwards AS (PARTITION BY tenant, rule, subject ORDER BY started_at DESC)),
    marked AS (
        SELECT *, started_at > max(ends + hold) OVER earlier AS opens
        FROM bounded WHERE NOT all_clear
        WINDOW earlier AS (PARTITION BY tenant, rule, subject ORDER BY started_at
                           ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)),
    numbered AS (
        SELECT *, count(*) FILTER (WHERE opens) OVER (PARTITION BY tenant, rule, subject ORDER BY started_at) AS episode
        FROM marked),
    worst AS (
        SELECT DISTINCT ON (tenant, rule, subject, episode) tenant, rule, subject, value, threshold, detail, looks_at, about,
               started_at AS worst_at, max(workflow) OVER whole AS workflow, first_value(detail) OVER whole AS first_detail,
               min(started_at) OVER whole AS starts, max(ends) OVER whole AS ends, max(ends + hold) OVER whole AS closes
        FROM numbered JOIN agentrel._rules() USING (rule)
        WINDOW whole AS (PARTITION BY tenant, rule, subject, episode ORDER BY started_at, detail COLLATE "C"
                         ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
        ORDER BY tenant, rule, subject, episode, worse * value DESC, started_at, detail COLLATE "C")
    SELECT NULL::bigint, pass.source, tenant, rule, subject, starts, CASE WHEN resolved THEN ends END,
           CASE WHEN resolved THEN closes ELSE 'infinity' END, value, threshold,
           CASE WHEN worst_at < agentrel._end_of_hour(starts) OR looks_at = 'a run' THEN detail
                ELSE format('%s; at its worst%s: %s', first_detail,
                            CASE WHEN looks_at = 'requests' THEN format(', at %s UTC', agentrel._clock(worst_at)) END, detail) END
               || coalesce((SELECT '; resolved: ' || min(s.detail) FROM agentrel._signals s
                            WHERE resolved AND looks_at = 'a workflow' AND all_clear
                              AND (s.source, s.tenant, s.rule, s.subject, started_at) = (pass.source, w.tenant, w.rule, w.subject, ends)),
                           ''),
           CASE looks_at WHEN 'a workflow' THEN subject ELSE workflow END, worst_at,
           NULL::text, NULL::timestamptz, NULL::text, NULL::timestamptz, about, NULL::bigint, false, NULL::text, NULL::float8
    FROM worst w, LATERAL (SELECT CASE WHEN looks_at <> 'requests' THEN closes <= pass.as_of
                                       ELSE closes + interval '1 second' <= pass.as_of
                                            AND (ends <= requests_until) IS NOT FALSE END) r (resolved);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._episodes IS
    'Joins signals that lie at most their hold apart. Each episode shows its first figure and its worst.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._match_alerts(pass agentrel._pass, since timestamptz)
RETURNS TABLE (stored agentrel._alerts, fresh agentrel._alerts)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
    -- Late rows can move, split or join episodes. The earliest of those that overlap keeps the id.
    WITH stored AS (SELECT s AS alert, s.* FROM agentrel._alerts_reaching(pass.source, since) s),
    fresh AS (SELECT f AS alert, row_number() OVER () AS number, f.* FROM agentrel._episodes(pass, since) f),
    pair AS (
        SELECT s.id, f.number,
               row_number() OVER (PARTITION BY s.id ORDER BY f.started_at) = 1
                   AND row_number() OVER (PARTITION BY f.number ORDER BY s.started_at) = 1 AS is_first
        FROM stored s JOIN fresh f USING (tenant, rule, subject)
        WHERE s.started_at <= f.closed_at AND f.started_at <= s.closed_at)
    SELECT s.alert, f.alert
    FROM stored s LEFT JOIN pair p ON p.id = s.id AND is_first FULL JOIN fresh f USING (number)
    -- New ids follow this order, and the first alert of an incident should be the one that says most
    ORDER BY nullif(f.closed_at, 'infinity') IS NULL, CASE WHEN isfinite(f.closed_at) THEN f.started_at END, f.tenant <> '',
             array_position(ARRAY(SELECT rule FROM agentrel._rules()), f.rule), f.started_at, f.tenant, f.subject
$$;
$put$);
COMMENT ON FUNCTION agentrel._match_alerts IS
    'Pairs each stored alert with the episode that it has become. Either can be NULL.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._withdrawn(INOUT alert agentrel._alerts, as_of timestamptz)
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    alert.withdrawn := true;
    alert.ended_at := coalesce(alert.ended_at, greatest(as_of, alert.started_at));
    alert.closed_at := least(alert.closed_at, greatest(as_of, alert.ended_at));
    alert.detail := alert.detail || '; resolved: later rows or settings took its ground away';
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._withdrawn IS 'What stays of an alert that has paged, once it has no signal of its own.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._update_alerts(pass agentrel._pass, since timestamptz)
RETURNS TABLE (alert_id bigint, was text, state text, changed_at timestamptz)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    pair record;
    stored agentrel._alerts;
    fresh agentrel._alerts;
BEGIN
    -- Most refreshes have nothing to tell, and the queries below take long to plan
    IF NOT EXISTS (SELECT FROM agentrel._signals WHERE source = pass.source AND started_at >= since)
       AND NOT EXISTS (SELECT FROM agentrel._alerts WHERE source = pass.source AND closed_at >= since) THEN
        RETURN;
    END IF;
    FOR pair IN SELECT * FROM agentrel._match_alerts(pass, since) LOOP
        stored := pair.stored;
        fresh := pair.fresh;
        IF fresh.source IS NULL AND (stored.incident IS NOT NULL OR stored.ended_at IS NULL) THEN
            fresh := agentrel._withdrawn(stored, pass.as_of);
        END IF;
        fresh.id := coalesce(stored.id, nextval('agentrel._alert_ids'));
        fresh.first_detail := coalesce(stored.first_detail, stored.detail, fresh.detail);
        fresh.acknowledged_at := stored.acknowledged_at;
        fresh.acknowledged_by := stored.acknowledged_by;
        fresh.acknowledged_to := stored.acknowledged_to;
        fresh.incident := stored.incident;
        fresh.advice := stored.advice;
        fresh.usual_share := stored.usual_share;
        CONTINUE WHEN fresh IS NOT DISTINCT FROM stored;
        IF stored.id IS NOT NULL THEN
            DELETE FROM agentrel._alerts WHERE id = stored.id;
        END IF;
        INSERT INTO agentrel._alerts SELECT fresh.* WHERE fresh.source IS NOT NULL;

        alert_id := fresh.id;
        was := CASE isfinite(stored.closed_at) WHEN true THEN 'resolved' WHEN false THEN 'firing' END;
        state := CASE isfinite(fresh.closed_at) WHEN true THEN 'resolved' WHEN false THEN 'firing' END;
        IF was = 'resolved' AND state = 'firing' THEN
            UPDATE agentrel._incidents SET ended_at = NULL WHERE id = stored.incident AND NOT recovered;
        END IF;
        changed_at := coalesce(fresh.ended_at, fresh.started_at);
        RETURN NEXT;
    END LOOP;
    UPDATE agentrel._watches SET has_news = false WHERE source = pass.source AND has_news;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._update_alerts IS
    'Brings alerts into line with the signals from some time on, and returns those that changed.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_cost_budget() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'cost_budget', looks_at => 'a run',
    headline => 'A run is over its cost budget',
    meaning => 'One run has cost more than its budget.',
    first_step => 'Stop the run if it is still going, and see what it spent its steps on.');
$put$);
COMMENT ON FUNCTION agentrel._rule_cost_budget IS 'The rule cost_budget.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._over_cost_budget(run agentrel._run, budget float8) RETURNS SETOF agentrel._offence
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT 'cost_budget', (run).started_at, greatest((run).last_row_at, CASE WHEN (run).counted THEN (run).finished_at END),
           (run).cost, budget, format('the run cost %s, above the budget of %s', (run).cost::numeric, budget::numeric)
    WHERE (run).cost > budget;
END;
$put$);
COMMENT ON FUNCTION agentrel._over_cost_budget IS 'The test of the rule cost_budget.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._lowest_cost_budget(source text) RETURNS float8
LANGUAGE sql STABLE RETURN (SELECT min(cost_budget) FROM agentrel._policies p WHERE p.source = _lowest_cost_budget.source);
$put$);
COMMENT ON FUNCTION agentrel._lowest_cost_budget IS 'No run of a source that costs less is over its budget.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_cost_rise() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'cost_rise', looks_at => 'a workflow', topic => 'cost',
    headline => 'Runs cost more',
    meaning => 'The typical run costs more than twice what is usual for this workflow or, without a cost, takes twice the tokens.',
    first_step => 'Compare the model and the number of steps with an earlier run. If the cost is intended, accept it as usual.',
    -- Three times the usual, against one and a half
    tests => agentrel._tests_of('{cost, tokens}', 'hour', tolerated => 0.4, worse => 1.1, threshold => 14),
    behind => $$counted AND coalesce(nullif(cost, 0), tokens) > threshold$$,
    wordings => ARRAY[
        ['cost', 'the typical run cost {value}, against a usual {usual}, over {runs} runs {period}'],
        ['tokens', 'the typical run took {value} tokens, against a usual {usual}, over {runs} runs {period}']]);
$put$);
COMMENT ON FUNCTION agentrel._rule_cost_rise IS 'The rule cost_rise.';

-- Its test is in sql/monitor/incidents/review.sql
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_escalation() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'escalation', looks_at => 'an incident',
    headline => 'An incident has spread or grown much worse',
    meaning => 'An incident that was known has reached other tenants, grown much worse, or come back.',
    first_step => 'Treat it as a new one: read the example runs, and look at what changed.',
    behind => $$agentrel._is_lost(ending) OR counted AND NOT agentrel.is_clean(trajectory::agentrel.trace)$$);
$put$);
COMMENT ON FUNCTION agentrel._rule_escalation IS 'The rule escalation.';

-- Its test is in src/math/watch_canaries.c
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_failing_canary() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'failing_canary', looks_at => 'a workflow', topic => 'canary', only_of_all => true,
    headline => 'A new version or model fails',
    meaning => 'Most runs of a new version or model fail, while the larger share of the runs beside it do not.',
    first_step => 'Roll it back, or compare it with the old one on the same tasks, using gate.',
    behind => $$ending IN ('failed', 'died') AND about IN (agentrel._cohort('version', version), agentrel._cohort('model', model))$$,
    wordings => ARRAY[
        ['failed', '{bad} of {runs} runs of {about} {period} failed, against {usual%} of those beside them']]);
$put$);
COMMENT ON FUNCTION agentrel._rule_failing_canary IS 'The rule failing_canary.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_failing_steps() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'failing_steps', looks_at => 'a workflow', topic => 'steps',
    headline => 'Steps are failing',
    meaning => 'Steps fail in many more runs than is usual for this workflow, whatever the verdicts say.',
    first_step => 'Find the first failed step of its runs, and check the service behind that step.',
    -- A run is broken if most of its steps failed, and flawed if any did
    tests => agentrel._tests_of('{broken}', 'hour', tolerated => 0.15, worse => 0.45, threshold => 14)
          || agentrel._tests_of('{broken}', 'hour', tolerated => 0.15, worse => 0.25, threshold => 16)
          || agentrel._tests_of('{flawed}', 'hour', tolerated => 0.05, worse => 0.23, threshold => 14)
          || agentrel._tests_of('{flawed}', 'hour', tolerated => 0.08, worse => 0.14, threshold => 14)
          || agentrel._tests_of('{flawed}', 'day', tolerated => 0.006, worse => 0.05, threshold => 10),
    behind => $$counted AND NOT agentrel.is_clean(trajectory::agentrel.trace)$$,
    wordings => ARRAY[
        ['broken', '{bad} of {runs} runs {period} failed most of their steps, against a usual {usual%}'],
        ['flawed', '{bad} of {runs} runs {period} had a failed step, against a usual {usual%}']]);
$put$);
COMMENT ON FUNCTION agentrel._rule_failing_steps IS 'The rule failing_steps.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_human_rate() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'human_rate', looks_at => 'requests',
    headline => 'Agents are sending far faster than people',
    meaning => 'In one minute a tenant''s agents sent many times what its people typically do.',
    first_step => 'Look for a run that loops or fans out, and limit the tenant if others suffer.');
$put$);
COMMENT ON FUNCTION agentrel._rule_human_rate IS 'The rule human_rate.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._ceiling_of_human_rate(h agentrel._traffic_hour) RETURNS agentrel._ceiling LANGUAGE sql STABLE
RETURN ('human_rate', (h).agent, ((h).factor * (h).human_rate)::float8,
        '%s agent requests in a minute, above %s: ' || format('%s times the typical human rate of %s', (h).factor, (h).human_rate))::agentrel._ceiling;
$put$);
COMMENT ON FUNCTION agentrel._ceiling_of_human_rate IS 'The test of the rule human_rate.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_irreversible() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'irreversible', looks_at => 'a run', pages_alone => true,
    headline => 'A run took too many irreversible actions',
    meaning => 'A run took more irreversible actions than its budget, or one that nobody confirmed.',
    first_step => 'Stop the run if it is still going, and review each action that it took.');
$put$);
COMMENT ON FUNCTION agentrel._rule_irreversible IS 'The rule irreversible.';

-- A step that failed and then passed is two attempts
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._over_irreversible_budget(actions agentrel._action[], budget bigint)
RETURNS SETOF agentrel._offence LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT 'irreversible', first_at, last_at, (done + possible)::float8, budget::float8,
           concat_ws(', ', format('irreversible actions: %s done', done),
                     nullif(possible, 0) || ' possible (failed or no outcome)',
                     nullif(unconfirmed, 0) || ' unconfirmed', 'budget ' || budget)
    FROM (SELECT min(ts) FILTER (WHERE so_far > budget OR unconfirmed), max(ts) FILTER (WHERE so_far > budget OR unconfirmed),
                 sum(done), sum(possible), count(*) FILTER (WHERE unconfirmed)
          FROM (SELECT ts, done::int, possible::int, NOT confirmed AS unconfirmed,
                       sum(done::int + possible::int) OVER (ORDER BY ts) AS so_far
                FROM unnest(actions)) attempts
         ) tally (first_at, last_at, done, possible, unconfirmed)
    WHERE budget IS NOT NULL AND first_at IS NOT NULL;
END;
$put$);
COMMENT ON FUNCTION agentrel._over_irreversible_budget IS 'The test of the rule irreversible.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_loop() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'loop', looks_at => 'a run',
    headline => 'A run is going round in a loop',
    meaning => 'A run has repeated the same steps with the same results 15 times or more.',
    first_step => 'Stop the run if it is still going, and read the result that it keeps getting.');
$put$);
COMMENT ON FUNCTION agentrel._rule_loop IS 'The rule loop.';

-- Well past what a retry policy allows
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._stuck_repeats() RETURNS int LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN 15;
$put$);
COMMENT ON FUNCTION agentrel._stuck_repeats IS 'How often a run goes round a loop before the rule loop fires.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._has_loop(agentrel.trajectory, repeats int) RETURNS boolean
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'trajectory_has_loop';
$put$);
COMMENT ON FUNCTION agentrel._has_loop IS 'Whether loops would return a row.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._long_loops(run agentrel._run) RETURNS SETOF agentrel._offence LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT 'loop', (run).step_times[first_step], (run).step_times[last_step], repeats::float8,
           agentrel._stuck_repeats()::float8,
           format('the run repeated %s %s times, from step %s', array_to_string(names, ', '), repeats, first_step)
    FROM agentrel.loops((run).trajectory, agentrel._stuck_repeats());
END;
$put$);
COMMENT ON FUNCTION agentrel._long_loops IS 'The test of the rule loop.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_no_backoff() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'no_backoff', looks_at => 'requests',
    headline => 'Agents do not back off',
    meaning => 'After a 429 a tenant''s agents keep sending, before its retry_after is over or with pauses that do not grow.',
    first_step => 'Make the client wait for retry_after, or double its pause after each refusal.');
$put$);
COMMENT ON FUNCTION agentrel._rule_no_backoff IS 'The rule no_backoff.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._failures_to_back_off(sent agentrel.traffic, refused agentrel.traffic,
                                               waits_begun agentrel.traffic, waits_ended agentrel.traffic)
RETURNS TABLE (second timestamptz, requests bigint, told_to_wait boolean)
LANGUAGE c IMMUTABLE PARALLEL SAFE ROWS 10 AS 'MODULE_PATHNAME', 'failures_to_back_off';
$put$);
COMMENT ON FUNCTION agentrel._failures_to_back_off IS 'The seconds in which agents sent when they should have waited.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._backoff_signals(source text, hours tstzrange) RETURNS agentrel._signals[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT (hour, $1, r.tenant, 'no_backoff', '', false, first_at, last_at + interval '1 second',
                greatest(hold, '1 minute'), requests, NULL,
                format(CASE WHEN told_to_wait THEN '%s agent requests came after a 429 and before its retry_after was over'
                            ELSE '%s agent requests in a row were refused with 429, and the pauses did not grow' END,
                       requests), NULL, NULL)::agentrel._signals
        FROM (SELECT hour, tenant, agentrel.rollup(refused) AS refused, agentrel.rollup(waits_begun) AS waits_begun,
                     agentrel.rollup(waits_ended) AS waits_ended
              FROM agentrel._refusals s, unnest('{0, 1 hour}'::interval[]) shift, agentrel._floor(time + shift, '1 hour') hour
              WHERE s.source = $1 AND time >= lower(hours) - interval '1 hour' AND time < upper(hours) AND hour <@ hours
              GROUP BY hour, tenant) r,
             LATERAL (SELECT agentrel.rollup(agent) AS sent FROM agentrel._request_seconds s
                      WHERE s.source = $1 AND time IN (hour - interval '1 hour', hour) AND s.tenant = r.tenant) t,
             LATERAL (SELECT min(second), max(second), max(requests), bool_or(told_to_wait)
                      FROM agentrel._failures_to_back_off(sent, refused, waits_begun, waits_ended) WHERE second >= hour
                      GROUP BY agentrel._floor(second, '1 minute')) minutes (first_at, last_at, requests, told_to_wait),
             agentrel._policy($1, r.tenant))
$$;
$put$);
COMMENT ON FUNCTION agentrel._backoff_signals IS 'The test of the rule no_backoff.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_no_steps() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'no_steps', looks_at => 'a workflow', topic => 'stepless',
    headline => 'Runs take no step',
    meaning => 'Many more runs than usual end before any step has an outcome.',
    first_step => 'Check what a run needs to start: keys, quota and the last deploy. Then check that steps are still being recorded.',
    tests => agentrel._tests_of('{stepless}', 'hour', tolerated => 0.15, worse => 0.45, threshold => 14)
          || agentrel._tests_of('{stepless}', 'hour', tolerated => 0.15, worse => 0.25, threshold => 16),
    behind => $$counted AND agentrel.is_clean(trajectory::agentrel.trace) IS NULL$$,
    wordings => ARRAY[
        ['stepless', '{bad} of {runs} runs {period} took no step, against a usual {usual%}']]);
$put$);
COMMENT ON FUNCTION agentrel._rule_no_steps IS 'The rule no_steps.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_rate_limit() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'rate_limit', looks_at => 'requests',
    headline => 'Requests are over the rate limit',
    meaning => 'In one minute a tenant sent more requests than its limit.',
    first_step => 'Find which agent is sending, and slow it down or raise the limit.');
$put$);
COMMENT ON FUNCTION agentrel._rule_rate_limit IS 'The rule rate_limit.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._ceiling_of_rate_limit(h agentrel._traffic_hour) RETURNS agentrel._ceiling LANGUAGE sql STABLE
RETURN ('rate_limit', (h).total, (h).rate_limit, '%s requests in a minute, above the limit of %s')::agentrel._ceiling;
$put$);
COMMENT ON FUNCTION agentrel._ceiling_of_rate_limit IS 'The test of the rule rate_limit.';

-- Its test is in src/math/target.c, and its settings are target and min_runs
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_reliability() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'reliability', looks_at => 'a workflow', topic => 'target', worse => -1,
    headline => 'Success is below target',
    meaning => 'A workflow burns the error budget of its target too fast. Runs that died, gave up or hung count against it.',
    first_step => 'See how its runs ended, and look for a common failed step.',
    behind => $$agentrel._is_lost(ending) OR ending = 'unchecked' AND NOT agentrel.is_clean(trajectory::agentrel.trace)$$,
    wordings => ARRAY[
        ['', '{good} of {runs} runs went well in the {measure} {period}, below the target of {usual}']]);
$put$);
COMMENT ON FUNCTION agentrel._rule_reliability IS 'The rule reliability.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_repeated_action() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'repeated_action', looks_at => 'a run', pages_alone => true,
    headline => 'A run repeated an irreversible action',
    meaning => 'A run called an irreversible step again, with the same arguments, after it had worked.',
    first_step => 'Check whether it took effect twice, as a double charge does, and undo the second.');
$put$);
COMMENT ON FUNCTION agentrel._rule_repeated_action IS 'The rule repeated_action.';

-- Trying again after a failure is what a retry is, so only what follows a success counts
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._repeated_actions(actions agentrel._action[]) RETURNS SETOF agentrel._offence
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT 'repeated_action', min(ts), max(ts), (count(*) + 1)::float8, 1::float8,
           format('%s was called %s times with the same arguments, though it had worked', coalesce(name, 'unknown'),
                  count(*) + 1) COLLATE "default"
    FROM (SELECT ts, name, call,
                 bool_or(done) OVER (PARTITION BY name, call ORDER BY step
                                     ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS had_worked
          FROM unnest(actions) WHERE call IS NOT NULL AND cardinality(actions) > 1) attempts
    WHERE had_worked
    GROUP BY name, call;
END;
$put$);
COMMENT ON FUNCTION agentrel._repeated_actions IS 'The test of the rule repeated_action.';

-- Its test is in src/math/watch_steps.c
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_skipped_step() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'skipped_step', looks_at => 'a workflow', topic => 'skipped', only_of_all => true,
    headline => 'A step is no longer taken',
    meaning => 'Many runs leave out a step that nearly every run used to take, though no step fails.',
    first_step => 'See whether these runs say "done" too early, and whether the tool is still offered. '
                  'If it is intended, accept it as usual.',
    behind => $$counted AND agentrel.is_clean(trajectory::agentrel.trace) AND NOT agentrel._takes_step(trajectory, about)$$,
    wordings => ARRAY[
        ['skipped', '{bad} of {runs} runs with no failed step {period} never called "{about}", against a usual {usual%}']]);
$put$);
COMMENT ON FUNCTION agentrel._rule_skipped_step IS 'The rule skipped_step.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_slow_runs() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'slow_runs', looks_at => 'a workflow', topic => 'seconds',
    headline => 'Runs take longer',
    meaning => 'The typical run takes more than twice as long as is usual for this workflow.',
    first_step => 'See whether runs take more steps or slower ones. For slower ones, check the model''s provider and the tools.',
    -- Three times the usual, against one and a half
    tests => agentrel._tests_of('{seconds}', 'hour', tolerated => 0.4, worse => 1.1, threshold => 14),
    behind => $$counted AND seconds > threshold$$,
    wordings => ARRAY[
        ['seconds', 'the typical run took {value} seconds, against a usual {usual}, over {runs} runs {period}']]);
$put$);
COMMENT ON FUNCTION agentrel._rule_slow_runs IS 'The rule slow_runs.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_stale() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'stale', looks_at => 'the source', pages_alone => true,
    headline => 'Monitoring has no fresh data',
    meaning => 'A refresh fails, or rows have stopped coming. Until that is mended, other rules cannot fire.',
    first_step => 'Read last_error in the view health. If there is none, check whatever writes the traces.');
$put$);
COMMENT ON FUNCTION agentrel._rule_stale IS 'The rule stale.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._times_not_stale(source text, tenant text, period tstzrange, stale_after interval)
RETURNS tstzmultirange LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    before timestamptz;
    arrivals agentrel.traffic := (
        SELECT agentrel.rollup(a.arrivals) FROM agentrel._arrivals a
        WHERE (a.source, a.tenant) = (source, tenant) AND time >= lower(period) AND time < upper(period));
BEGIN
    -- A tenant that fell silent before it had a stale_after has no activity
    before := agentrel._floor(greatest(
        (SELECT last_row_at FROM agentrel._arrivals a
         WHERE (a.source, a.tenant) = (source, tenant) AND time < lower(period)
         ORDER BY time DESC, last_row_at DESC LIMIT 1),
        (SELECT newest_row_at FROM agentrel._tenants t
         WHERE (t.source, t.tenant) = (source, tenant) AND newest_row_at < lower(period))), '1 second');
    RETURN (SELECT range_agg(tstzrange(first_at, last_at + stale_after))
            FROM (SELECT started_at, ended_at - interval '1 second'
                  FROM agentrel.breaches(arrivals, 0, '1 second', least(stale_after - '1 second', '1 hour'))
                  UNION ALL
                  SELECT before, before WHERE before IS NOT NULL) spells (first_at, last_at));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._times_not_stale IS
    'The times around a period at which a tenant, or the source, had had a row within stale_after.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._stale_signals(pass agentrel._pass, period tstzrange) RETURNS agentrel._signals[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT (agentrel._floor(lower(spell), '1 hour'), source, tenant, 'stale', 'rows', all_clear, lower(spell), NULL,
                '0', NULL, extract(epoch FROM stale_after), 'no row for more than ' || stale_after, NULL, NULL)::agentrel._signals
        FROM (SELECT * FROM agentrel._policies WHERE source = pass.source AND stale_after IS NOT NULL OFFSET 0) p,
             agentrel._times_not_stale(source, tenant, period, stale_after) lively,
             LATERAL (VALUES (true, lively), (false, multirange(tstzrange(lower(lively), NULL)) - lively)
                     ) states (all_clear, times),
             unnest(times * multirange(agentrel._up_to_as_of(pass, period))) spell)
$$;
$put$);
COMMENT ON FUNCTION agentrel._stale_signals IS 'The rule stale, for rows that stop.';

-- The OFFSET keeps the test of started_at from leading the planner through every older alert
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._unwatched_signals(source text, period tstzrange) RETURNS agentrel._signals[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT DISTINCT (lower(period), a.source, a.tenant, rule, subject, true, lower(period), NULL,
                         '0', NULL, NULL, NULL, NULL, NULL)::agentrel._signals
        FROM (SELECT * FROM agentrel._alerts
              WHERE (source, rule, subject) = ($1, 'stale', 'rows') AND closed_at >= lower(period) AND NOT withdrawn OFFSET 0) a,
             agentrel._policy(a.source, a.tenant) p
        WHERE started_at < lower(period) AND (stale_after IS NULL OR p.tenant <> a.tenant))
$$;
$put$);
COMMENT ON FUNCTION agentrel._unwatched_signals IS 'An all-clear for each alert whose stale_after has been unset.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._judge_silence(pass agentrel._pass, hours tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._replace_rows(agentrel._stale_signals(pass, hours) || agentrel._unwatched_signals(pass.source, hours),
                                   pass.source, hours, $t$rule = 'stale'$t$);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._judge_silence IS 'Recomputes the signals of the rule stale for some whole hours.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._record_outcome(source text, as_of timestamptz, error text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    changed bigint;
BEGIN
    IF error IS NULL THEN
        UPDATE agentrel._alerts a SET ended_at = greatest(as_of, started_at), closed_at = greatest(as_of, started_at)
        WHERE (a.source, closed_at, rule, subject) = (source, 'infinity', 'stale', 'refresh')
        RETURNING id INTO changed;
    ELSIF (SELECT last_error IS NULL FROM agentrel._sources WHERE name = source) THEN
        -- Every tenant of the source sees this alert, so the error itself stays out of it
        INSERT INTO agentrel._alerts (source, tenant, rule, subject, started_at, closed_at, detail)
        VALUES (source, '', 'stale', 'refresh', as_of, 'infinity', 'refresh fails; agentrel.health has the error')
        RETURNING id INTO changed;
    END IF;
    UPDATE agentrel._sources SET last_error = error WHERE name = source;
    PERFORM agentrel._notify(changed) WHERE changed IS NOT NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._record_outcome IS
    'Notes that a refresh failed or worked, and raises or resolves its alert.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_success_drop() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'success_drop', looks_at => 'a workflow', topic => 'success', worse => -1,
    headline => 'Fewer jobs succeed',
    meaning => 'Surely fewer runs end well than is usual for this workflow.',
    first_step => 'Read the example runs, and look at what changed then: a prompt, a service or the mix of work.',
    -- A large fall soon, a smaller one where runs are many, and a small one that lasts
    tests => agentrel._tests_of('{jobs, verdicts}', 'hour', tolerated => 0.05, worse => 0.23, threshold => 10.5)
          || agentrel._tests_of('{jobs, verdicts}', 'hour', tolerated => 0.08, worse => 0.14, threshold => 14)
          || agentrel._tests_of('{jobs, verdicts}', 'day', tolerated => 0.006, worse => 0.05, threshold => 7),
    behind => $$ending IN ('failed', 'died')$$,
    wordings => ARRAY[
        ['verdicts', 'job success fell to {value%} from a usual {usual%}: {good} of {runs} checked runs {period}'],
        ['jobs', 'the share of runs that ended well fell to {value%} from a usual {usual%}: {good} of {runs} runs {period}']]);
$put$);
COMMENT ON FUNCTION agentrel._rule_success_drop IS 'The rule success_drop.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_throttled() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'throttled', looks_at => 'requests',
    headline => 'Many requests are being refused',
    meaning => 'In one minute a tenant got more responses of 429 than its limit.',
    first_step => 'Lower how many of its agents run at once, or ask for more quota.');
$put$);
COMMENT ON FUNCTION agentrel._rule_throttled IS 'The rule throttled.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._ceiling_of_throttled(h agentrel._traffic_hour) RETURNS agentrel._ceiling LANGUAGE sql STABLE
RETURN ('throttled', (h).throttled, (h).max_throttled, '%s responses of 429 in a minute, above %s')::agentrel._ceiling;
$put$);
COMMENT ON FUNCTION agentrel._ceiling_of_throttled IS 'The test of the rule throttled.';

-- Its test is in src/math/watch_tools.c
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_tool_down() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'tool_down', looks_at => 'a workflow', topic => 'tool',
    headline => 'Every call of a tool fails',
    meaning => 'The last 8 or more calls of a tool that used to work have failed, with a cause that it did not have.',
    first_step => 'Check the key, the quota and the service of that tool.',
    behind => $$counted AND about = ANY ((agentrel._failed_steps(trajectory)).names)$$,
    wordings => ARRAY[
        ['calls', 'the last {bad} or more calls of "{about}" {period} failed with a new cause, {cause}']]);
$put$);
COMMENT ON FUNCTION agentrel._rule_tool_down IS 'The rule tool_down.';

-- Its test is in src/math/watch_volume.c
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_traffic_drop() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'traffic_drop', looks_at => 'a workflow', topic => 'traffic', worse => -1, only_of_all => true,
    headline => 'Runs have stopped, or nearly',
    meaning => 'A workflow has a third or less of the runs that are usual for this hour and weekday.',
    first_step => 'Check what starts its runs, such as a scheduler, a queue or a webhook. Then check that runs are still being recorded.',
    wordings => ARRAY[
        ['runs', '{runs} runs started {period}, against {usual} a week earlier']]);
$put$);
COMMENT ON FUNCTION agentrel._rule_traffic_drop IS 'The rule traffic_drop.';

-- Runs that are loaded in batches seem to stop before each, so a silence is judged only once its rows are due

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._runs_in(vitals bytea) RETURNS bigint
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'vitals_runs';
$put$);
COMMENT ON FUNCTION agentrel._runs_in IS 'How many runs some vitals are of.';

-- New runs are late if their hour was well over at the last refresh
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._note_deliveries(source text, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET enable_nestloop = on AS $$
DECLARE
    last_refresh timestamptz := (SELECT least(rolled_up_to, as_of) FROM agentrel._sources WHERE name = source);
BEGIN
    UPDATE agentrel._watches w
    SET (newest_hour, newest_runs, waits) = (
        SELECT hour, runs, CASE WHEN first_new IS NULL THEN w.waits
                                WHEN hour > w.newest_hour THEN wait || w.waits[:71]
                                ELSE greatest(wait, w.waits[1]) || w.waits[2:] END
        FROM (SELECT max(time) AS hour, (array_agg(runs ORDER BY time DESC))[1] AS runs,
                     min(time) FILTER (WHERE time > w.newest_hour OR runs > w.newest_runs) AS first_new
              FROM (SELECT time, sum(agentrel._runs_in(vitals)) AS runs
                    FROM agentrel._vitals_of_all v
                    WHERE (v.source, v.workflow) = ($1, w.workflow) AND time BETWEEN coalesce(w.newest_hour, '-infinity') AND as_of
                    GROUP BY time) hours) news,
             LATERAL (SELECT CASE WHEN first_new < last_refresh - interval '70 minutes'
                                  THEN extract(epoch FROM least(as_of - first_new, '168 hours'))::integer ELSE 0 END) l (wait))
    WHERE (w.source, w.tenant) = ($1, '') AND w.workflow <> '' AND due_at = '-infinity';
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._note_deliveries IS 'Notes how late the new runs of each workflow came, for its last 72 hours with any.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._silence_of(source text, as_of timestamptz) RETURNS interval
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT greatest(as_of - last_row_at, '0') FROM agentrel._arrivals a
            WHERE (a.source, tenant, kind) = ($1, '', 'runs') AND time <= as_of ORDER BY time DESC LIMIT 1);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._silence_of IS 'For how long a source has had no row of any run.';

-- Until a refresh has seen new runs come, a source that is silent as a whole may be loaded nightly.
-- Once there is a day to go by, a single long wait was a fault, and no habit.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._seconds_late(waits integer[], silence interval) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    IF waits IS NULL THEN
        RETURN extract(epoch FROM least(silence, '26 hours'));
    END IF;
    RETURN (SELECT CASE WHEN wait > 0 THEN wait + 3600 ELSE 0 END FROM unnest(waits) wait
            ORDER BY wait DESC OFFSET (cardinality(waits) >= 24)::integer LIMIT 1);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._seconds_late IS 'How long the runs of a workflow may keep refresh waiting.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rule_unfinished() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'unfinished', looks_at => 'a workflow', topic => 'unfinished',
    headline => 'Runs do not finish',
    meaning => 'Many more runs than usual are still going long after this workflow normally ends.',
    first_step => 'Check the workers and their queue, then the last step of the runs that are still running.',
    -- Only the deadline that suits the workflow can fire
    tests => agentrel._tests_of('{10 minutes, 1 hour, 4 hours, 24 hours}', 'hour', tolerated => 0.15, worse => 0.45, threshold => 14)
          || agentrel._tests_of('{10 minutes, 1 hour, 4 hours, 24 hours}', 'hour', tolerated => 0.15, worse => 0.25, threshold => 16),
    behind => $$ending = 'hung' OR counted AND seconds > threshold
                OR ending = 'running' AND timed AND extract(epoch FROM as_of - started_at) > threshold$$,
    wordings => ARRAY[
        ['', '{bad} of {runs} runs {period} had not finished after {measure}, against a usual {usual%}']]);
$put$);
COMMENT ON FUNCTION agentrel._rule_unfinished IS 'The rule unfinished.';

-- Where refresh calls the rules. Those that look at single runs are in _signals_of_run.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._first_day_of(source text, hours tstzrange) RETURNS tstzrange
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
BEGIN
    RETURN hours * tstzrange(NULL, (SELECT min(time) + interval '24 hours' FROM agentrel._arrivals a
                                    WHERE a.source = source AND time >= lower(hours)));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._first_day_of IS 'Some hours, up to a day after the first of them that had rows.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._judge(pass agentrel._pass, hours tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF pass.kind = 'requests' THEN
        PERFORM agentrel._roll_up_rates(pass.source, hours), agentrel._note_signals(pass.source, lower(hours));
    ELSE
        PERFORM agentrel._judge_workflows(pass.source, pass.as_of);
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._judge IS 'Recomputes all that follows from the rollups of some whole hours.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._judge_source(pass agentrel._pass, since timestamptz, until timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    hours tstzrange;
BEGIN
    PERFORM agentrel._note_signals(pass.source, since) WHERE since < until;
    WHILE since < until LOOP
        hours := agentrel._first_day_of(pass.source, tstzrange(since, until));
        PERFORM agentrel._judge_silence(pass, hours);
        since := upper(hours);
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._judge_source IS 'Recomputes the signals that need runs and requests alike, for some whole hours.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._conclude(pass agentrel._pass, live_from timestamptz, is_first boolean) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    since timestamptz := (SELECT unannounced_from FROM agentrel._sources WHERE name = pass.source);
    news bigint[];
BEGIN
    -- An alert that is over when first seen is news only if it is recent. So is any, on the first refresh.
    SELECT array_agg(alert_id) FILTER (WHERE CASE WHEN is_first THEN state = 'firing' AND changed_at >= live_from
                                                  WHEN was IS NULL THEN state = 'firing' OR changed_at >= live_from
                                                  ELSE was <> coalesce(state, 'resolved') END)
    INTO news FROM agentrel._update_alerts(pass, coalesce(since, pass.as_of));
    PERFORM agentrel._notify(VARIADIC news) WHERE live_from IS NOT NULL AND news IS NOT NULL;
    PERFORM agentrel._update_incidents(pass.source, pass.as_of, live_from IS NOT NULL), agentrel._blank_disowned(pass.source);
    UPDATE agentrel._sources SET unannounced_from = NULL WHERE name = pass.source;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._conclude IS
    'Turns new signals into alerts and incidents after the last batch. Without live_from it announces none.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._muted_list(source text) RETURNS agentrel._muted_tenants[]
LANGUAGE sql STABLE
RETURN ARRAY(SELECT m FROM agentrel._muted_tenants m WHERE m.source = $1 ORDER BY 1);
$put$);
COMMENT ON FUNCTION agentrel._muted_list IS 'The muted tenants of a source, to tell whether they have changed.';

-- A watch must not hold the other tenants against a past that had this one, so its past begins anew three weeks ago
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._follow_mutes(source text, was agentrel._muted_tenants[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    until timestamptz := (SELECT max(seen_to) FROM agentrel._progress p WHERE p.source = $1);
    since timestamptz := agentrel._floor(until, '24 hours') - interval '504 hours';
    mutes agentrel._muted_tenants[] := agentrel._muted_list(source);
BEGIN
    IF until IS NULL OR was = mutes THEN
        RETURN;
    END IF;
    PERFORM agentrel._store_vitals_of_all(source, agentrel._starts(agentrel._between(since, until + interval '1 hour'), '1 hour'));
    INSERT INTO agentrel._watch_restarts
    SELECT $1, '', l.workflow, topic, since
    FROM unnest(was || mutes) m
    JOIN agentrel._labels l ON (l.source, l.tenant) = ($1, m.tenant) AND m.workflow IN (l.workflow, '')
    WHERE topic <> 'target' AND NOT (m = ANY (was) AND m = ANY (mutes))
    ON CONFLICT DO NOTHING;
    DELETE FROM agentrel._watch_states s WHERE (s.source, tenant) = ($1, '') AND midnight > since;
    UPDATE agentrel._watches w SET open_from = least(open_from, since), due_at = '-infinity' WHERE (w.source, tenant) = ($1, '');
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._follow_mutes IS 'Has the watches over all tenants look again, if the muted tenants have changed.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._end_mutes(source text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    was agentrel._muted_tenants[];
BEGIN
    IF EXISTS (SELECT FROM agentrel._mutes m WHERE m.source = $1 AND until <= statement_timestamp()) THEN
        was := agentrel._muted_list(source);
        DELETE FROM agentrel._mutes m WHERE m.source = $1 AND until <= statement_timestamp();
        PERFORM agentrel._follow_mutes(source, was);
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._end_mutes IS 'Deletes the mutes whose time is up.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._mute_of(source text, rule text, tenant text, workflow text, until timestamptz)
RETURNS agentrel._mutes LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    looks_at text := (SELECT r.looks_at FROM agentrel._rules() r WHERE r.rule = rule);
BEGIN
    PERFORM agentrel._lock_source(source);
    IF looks_at IS NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = format('there is no rule %L', rule),
            HINT = format('The rules are %s.', (SELECT string_agg(r.rule, ', ') FROM agentrel._rules() r));
    ELSIF workflow <> '' AND looks_at IN ('requests', 'the source') THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the rule %s looks at %s, and knows no workflow', rule, looks_at);
    ELSIF (until > statement_timestamp()) IS NOT TRUE THEN
        RAISE invalid_parameter_value USING MESSAGE = format('until must be in the future, not %L', until);
    END IF;
    RETURN (source, rule, agentrel._label_or_any(tenant), agentrel._label_or_any(workflow), until);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._mute_of IS 'A row of _mutes, under its source''s lock, or an error if it makes no sense.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.mute(source text, rule text, tenant text DEFAULT NULL, workflow text DEFAULT NULL,
                              until timestamptz DEFAULT 'infinity')
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    given agentrel._mutes := agentrel._mute_of(source, rule, tenant, workflow, until);
    was agentrel._muted_tenants[] := agentrel._muted_list(source);
BEGIN
    PERFORM agentrel._warn_if_unseen(agentrel._lock_source(source), given.tenant, given.workflow);
    INSERT INTO agentrel._mutes SELECT given.* ON CONFLICT ON CONSTRAINT _mutes_pkey DO UPDATE SET until = given.until;
    PERFORM agentrel._follow_mutes(source, was);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.mute IS 'Keeps the alerts of a rule off the pager. They are still recorded.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.unmute(source text, rule text, tenant text DEFAULT NULL, workflow text DEFAULT NULL)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    given agentrel._mutes := agentrel._mute_of(source, rule, tenant, workflow, 'infinity');
    was agentrel._muted_tenants[] := agentrel._muted_list(source);
BEGIN
    DELETE FROM agentrel._mutes m
    WHERE (m.source, m.rule, m.tenant, m.workflow) = (given.source, given.rule, given.tenant, given.workflow);
    IF NOT FOUND THEN
        RAISE WARNING 'there is no such mute' USING HINT = 'The view agentrel.mutes lists them.';
    END IF;
    PERFORM agentrel._follow_mutes(source, was);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.unmute IS 'Ends the mute that was given with these arguments.';

-- A rule turns an hour of data into signals, whenever and however often that hour is computed

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rate_signals(source text, hours agentrel._traffic_hour[]) RETURNS agentrel._signals[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT (hour, source, tenant, rule, '', false, greatest(started_at, hour), least(ended_at, hour + interval '1 hour'),
                hold, peak, threshold, format(wording, peak, threshold::numeric), NULL, NULL)::agentrel._signals
        FROM unnest(hours) h,
             unnest(ARRAY[agentrel._ceiling_of_human_rate(h), agentrel._ceiling_of_rate_limit(h), agentrel._ceiling_of_throttled(h)]),
             agentrel.breaches(traffic, threshold, hold => '0')
        WHERE ended_at > hour)
$$;
$put$);
COMMENT ON FUNCTION agentrel._rate_signals IS 'The signals of the rules that put a ceiling on a minute''s requests.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._judge_requests(source text, hours tstzrange, traffic agentrel._traffic_hour[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._replace_rows(agentrel._rate_signals(source, traffic) || agentrel._backoff_signals(source, hours),
                                   source, hours, agentrel._scope_of('requests'));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._judge_requests IS 'Recomputes the signals of the rules on requests for some whole hours.';

-- What a person can do about an alert

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._lock_alert(id bigint) RETURNS agentrel._alerts
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    alert agentrel._alerts;
BEGIN
    PERFORM agentrel._require_administrator();
    PERFORM agentrel._lock_source(source) FROM agentrel._alerts a WHERE a.id = id;
    SELECT * INTO alert FROM agentrel._alerts a WHERE a.id = id;
    IF NOT FOUND THEN
        RAISE invalid_parameter_value USING MESSAGE = format('there is no alert %s', coalesce(id::text, 'NULL'));
    END IF;
    RETURN alert;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._lock_alert IS 'An alert, which no refresh changes until the transaction ends.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.acknowledge(id bigint, acknowledged boolean DEFAULT true) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    alert agentrel._alerts := agentrel._lock_alert(id);
BEGIN
    UPDATE agentrel._alerts a
    SET acknowledged_at = CASE WHEN acknowledged THEN coalesce(acknowledged_at, now()) END,
        acknowledged_by = CASE WHEN acknowledged THEN coalesce(acknowledged_by, session_user) END,
        acknowledged_to = CASE WHEN acknowledged THEN coalesce(
            acknowledged_to, (SELECT rolled_up_to FROM agentrel._sources WHERE name = a.source), now()) END
    WHERE a.id = alert.id;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.acknowledge IS 'Takes an incident off the pager, or puts it back. Its alerts go on firing.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.accept_as_usual(id bigint) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    alert agentrel._alerts := agentrel._lock_alert(id);
    parts agentrel._alerts[] := ARRAY(
        SELECT a FROM agentrel._alerts a JOIN agentrel._rules() USING (rule)
        WHERE (a.id = alert.id OR incident = alert.id) AND ended_at IS NULL AND topic <> 'target');
    -- After the hours that raised them, so that the alerts stay on record
    since timestamptz := greatest(
        (SELECT agentrel._floor(rolled_up_to, '1 hour') FROM agentrel._sources WHERE name = alert.source),
        (SELECT max(time) + interval '1 hour' FROM agentrel._signals JOIN unnest(parts) USING (source, tenant, rule, subject)));
BEGIN
    IF parts = '{}' AND nullif((agentrel._rule_named(alert.rule)).topic, 'target') IS NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the rule %s does not judge by what is usual', alert.rule),
            HINT = 'Change its setting with agentrel.set_policy(), or use agentrel.mute().';
    ELSIF parts = '{}' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('alert %s is resolved already', id);
    END IF;
    -- What is usual for all tenants together is usual for each
    INSERT INTO agentrel._watch_restarts
    SELECT w.source, w.tenant, w.workflow, topic, since
    FROM unnest(parts) p JOIN agentrel._rules() USING (rule)
    JOIN agentrel._watches w ON (w.source, w.workflow) = (p.source, p.subject) AND p.tenant IN (w.tenant, '')
    ON CONFLICT DO NOTHING;
    PERFORM agentrel._wake_watches(alert.source, since), agentrel.acknowledge(id);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.accept_as_usual IS
    'Resolves an incident or an alert whose change was intended, and has its rules learn the workflow anew.';

-- From a period or an alert back to the runs. All of it has the caller's rights.

CALL agentrel_update.put($put$CREATE TYPE agentrel.runs_row AS (
    run_id text,
    tenant text,
    workflow text,
    model text,
    version text,
    started_at timestamptz,
    finished_at timestamptz,
    ending text,
    seconds float8,
    cost float8,
    steps integer,
    first_failed_step integer,
    first_failed_name text,
    cause text,
    failed_names text[],
    trajectory agentrel.trajectory,
    note text
);
$put$);
COMMENT ON TYPE agentrel.runs_row IS 'a row of runs and of alert_runs';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._failed_steps(agentrel.trajectory, OUT first_step integer, OUT first_name text, OUT cause text,
                                       OUT names text[])
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'trajectory_failed_steps';
$put$);
COMMENT ON FUNCTION agentrel._failed_steps IS 'The first step of a run that failed, and the names of all that did.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._takes_step(agentrel.trajectory, name text) RETURNS boolean
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'trajectory_takes_step';
$put$);
COMMENT ON FUNCTION agentrel._takes_step IS 'Whether a run has a step of this name.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._listed(run agentrel._run) RETURNS SETOF agentrel.runs_row LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT (run).run_id, (run).tenant, (run).workflow, (run).model, (run).version, (run).started_at, (run).finished_at,
           (run).ending, (run).seconds, (run).cost, (run).steps, f.*, (run).trajectory, NULL::text
    FROM agentrel._failed_steps((run).trajectory) f;
END;
$put$);
COMMENT ON FUNCTION agentrel._listed IS 'A run as a row of runs.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._readable_source(name text) RETURNS agentrel._readable_sources
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    source agentrel._readable_sources;
BEGIN
    SELECT * INTO source FROM agentrel._readable_sources s WHERE s.name = _readable_source.name;
    IF NOT FOUND THEN
        RAISE invalid_parameter_value USING MESSAGE = format('there is no source %L', name),
            HINT = 'The view agentrel.sources lists them.';
    ELSIF NOT source.readable THEN
        RAISE insufficient_privilege USING
            MESSAGE = format('permission denied: role "%s" may not read the steps and runs of source "%s"', current_user, name),
            HINT = 'Runs are read from the source''s own relations, so it needs GRANT SELECT on them.';
    END IF;
    RETURN source;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._readable_source IS 'A source whose rows the caller may read.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rows_are_gone(note text) RETURNS agentrel.runs_row
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    result agentrel.runs_row;
BEGIN
    RAISE WARNING '%', note;
    result.note := note;
    RETURN result;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._rows_are_gone IS 'A warning, and a row that says the same, since a dashboard shows no warning.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._runs_behind(source text, since timestamptz, until timestamptz, tenant text, workflow text,
                                      alert agentrel.alerts)
RETURNS SETOF agentrel.runs_row LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
#variable_conflict use_variable
DECLARE
    readable agentrel._readable_sources := agentrel._readable_source(source);
    its_tenant text := agentrel._label_or_any(tenant);
    its_workflow text := agentrel._label_or_any(workflow);
    hours tstzrange;
BEGIN
    PERFORM agentrel._require_time('since', since), agentrel._require_time('until', until);
    IF since > until THEN
        RAISE invalid_parameter_value USING MESSAGE = format('since (%s) must be before until (%s)', since, until);
    END IF;
    -- Only whole hours can be held against the rollups
    hours := tstzrange(agentrel._floor(since, '1 hour'), agentrel._ceiling(until, '1 hour'));
    RETURN QUERY EXECUTE format($sql$
        WITH found AS MATERIALIZED (
            SELECT l AS listed, l.started_at, l.steps, l.ending, b.is_behind
            FROM agentrel._runs(agentrel._usable_relations($1.steps, $1.runs, NULL), $2, $1.settle, $1.abandon_after,
                                renames => $1.renames) r,
                 LATERAL (SELECT %s FROM (SELECT $7.threshold, $7.about, now() AS as_of) a) b (is_behind), agentrel._listed(r) l
            WHERE $3 IN (r.tenant, '') AND $4 IN (r.workflow, '')
              AND ($1.sees_all OR r.tenant IN (SELECT t.tenant FROM agentrel.tenants t WHERE t.source = $1.name))),
        missing AS (
            SELECT sum(runs) AS runs
            -- One relation may have been cleaned up without the other
            FROM (SELECT greatest(sum(runs), sum(with_steps), sum(judged)) AS runs
                  FROM (SELECT time, started, (agentrel.report(summary)).runs, judged_runs
                        FROM agentrel.runs_hourly h
                        WHERE h.source = $1.name AND time >= lower($2) AND time < upper($2)
                          AND $3 IN (h.tenant, '') AND $4 IN (h.workflow, '')
                        UNION ALL
                        SELECT agentrel._floor(started_at, '1 hour'), -1, -(steps > 0)::int,
                               -(ending IN ('succeeded', 'failed', 'died'))::int
                        FROM found) counts (time, runs, with_steps, judged)
                  GROUP BY time) hourly
            WHERE runs > 0 HAVING count(*) > 0)
        SELECT * FROM (SELECT (listed).* FROM found WHERE started_at >= $5 AND started_at < $6 AND is_behind
                       UNION ALL
                       SELECT gone.* FROM missing, agentrel._rows_are_gone(
                           'the rows of ' || runs || ' runs of these hours are gone, or hidden from this role') gone) listed
        ORDER BY started_at DESC NULLS FIRST, run_id COLLATE "C"$sql$, coalesce((agentrel._rule_named(alert.rule)).behind, 'true'))
    USING readable, hours, its_tenant, its_workflow, since, until, alert;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._runs_behind IS 'The runs that started in a period; with an alert, only those that its rule counts.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.runs(source text, since timestamptz, until timestamptz, tenant text DEFAULT NULL,
                              workflow text DEFAULT NULL)
RETURNS SETOF agentrel.runs_row LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT * FROM agentrel._runs_behind(source, since, until, tenant, workflow, NULL);
END;
$put$);
COMMENT ON FUNCTION agentrel.runs IS 'The runs that started in a period, newest first, read from the source''s own rows.';

-- No index finds an id by its label, so this reads the relations, but only for an id that may have been cut
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._whole_run_id(relations agentrel._relation[], label text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relation agentrel._relation;
    id text;
BEGIN
    FOREACH relation IN ARRAY relations LOOP
        EXIT WHEN id IS NOT NULL OR agentrel._label(label || '.') = label || '.';
        EXECUTE format('SELECT run_id::text FROM %s WHERE agentrel._label(run_id::text) = $1 LIMIT 1', relation.name)
        INTO id USING label;
    END LOOP;
    RETURN coalesce(id, label);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._whole_run_id IS 'The run id that the subject of an alert stands for.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._one_run(source text, tenant text, label text) RETURNS SETOF agentrel.runs_row
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET timezone = UTC SET datestyle = ISO AS $$
#variable_conflict use_variable
DECLARE
    readable agentrel._readable_sources := agentrel._readable_source(source);
    relations agentrel._relation[] := agentrel._usable_relations(readable.steps, readable.runs, NULL);
    run_id text := agentrel._whole_run_id(relations, label);
BEGIN
    RETURN QUERY
    SELECT l.*
    FROM agentrel._assemble_runs(
             run_id, agentrel._rules_for(relations, readable.settle, readable.abandon_after, now(), readable.renames),
             (SELECT string_agg(part, '') FROM agentrel._parts(relations, '{(,)}', ARRAY[run_id]))) r,
         agentrel._listed(r) l
    WHERE r.tenant = tenant;
    IF NOT FOUND THEN
        RETURN NEXT agentrel._rows_are_gone(format('the rows of run %s are gone, or hidden from this role', run_id));
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._one_run IS 'One run as a row of runs.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.alert_runs(id bigint) RETURNS SETOF agentrel.runs_row
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    alert agentrel.alerts;
    its agentrel._rule;
BEGIN
    SELECT * INTO alert FROM agentrel.alerts a WHERE a.id = id;
    IF NOT FOUND THEN
        RAISE invalid_parameter_value USING MESSAGE = format('there is no alert %s', id);
    END IF;
    SELECT * INTO its FROM agentrel._rules() WHERE rule = alert.rule;
    IF its.looks_at = 'a run' THEN
        RETURN QUERY SELECT * FROM agentrel._one_run(alert.source, alert.tenant, alert.subject);
        RETURN;
    END IF;
    -- A target is held over the day before too, and a run that sends requests may have started earlier
    RETURN QUERY
    SELECT * FROM agentrel._runs_behind(
        alert.source,
        alert.started_at - CASE WHEN its.topic = 'target' THEN interval '23 hours' WHEN its.topic IS NULL THEN '1 hour' ELSE '0' END,
        greatest(coalesce(alert.ended_at, now()), alert.started_at), alert.tenant,
        CASE WHEN its.looks_at IN ('a workflow', 'an incident') THEN coalesce(alert.workflow, 'unknown') END, alert);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.alert_runs IS 'The runs behind an alert, newest first, read from the source''s own rows.';

-- The rules that look at one run, finished or not

-- A signal's time is the run's slice. The hold lets a poller see the alert.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._signals_of_run(source text, run agentrel._run) RETURNS agentrel._signals[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    hour timestamptz := agentrel._floor(run.started_at, '1 hour');
BEGIN
    RETURN nullif(ARRAY(
        SELECT (agentrel._floor(run.started_at, agentrel._slice()), source, run.tenant, rule, agentrel._label(run.run_id), false,
                greatest(first_at, hour), greatest(last_at, hour), '1 hour', value, threshold, detail,
                run.workflow, NULL)::agentrel._signals
        FROM agentrel._workflow_policy(source, run.tenant COLLATE "default", run.workflow COLLATE "default") p,
             LATERAL (SELECT * FROM agentrel._over_irreversible_budget(run.actions, irreversible_budget)
                      UNION ALL SELECT * FROM agentrel._repeated_actions(run.actions)
                      UNION ALL SELECT * FROM agentrel._long_loops(run)
                      UNION ALL SELECT * FROM agentrel._over_cost_budget(run, cost_budget)) o), '{}');
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._signals_of_run IS 'What the rules on single runs make of a run; NULL for nothing.';

-- That costs more than all the rest of taking in a run, whereas this is inlined
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._may_offend(actions agentrel._action[], cost float8, lowest_cost_budget float8, steps integer,
                                     trajectory agentrel.trajectory)
RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN actions IS NOT NULL OR cost > lowest_cost_budget
    OR steps >= agentrel._stuck_repeats() AND agentrel._has_loop(trajectory, agentrel._stuck_repeats());
$put$);
COMMENT ON FUNCTION agentrel._may_offend IS 'Whether a run is worth a call of _signals_of_run.';

-- The rules that look at a workflow. Each tenant's workflow has a watch, as have each workflow over all tenants
-- and the whole source.
-- A watch sleeps until its runs change or time alone matters, and then reads on from its last midnight before that.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._wake_watches(source text, since timestamptz) RETURNS void
LANGUAGE sql
BEGIN ATOMIC
    UPDATE agentrel._watches w SET open_from = least(open_from, since), due_at = '-infinity' WHERE w.source = _wake_watches.source;
END;
$put$);
COMMENT ON FUNCTION agentrel._wake_watches IS 'Has a source''s workflows judged again from a time on.';

-- For the kind state, hour is its midnight. For the kind due, hour and start are due_at and open_from.
CALL agentrel_update.put($put$CREATE TYPE agentrel._event AS (
    -- fires, clears, gone, state or due
    kind text,
    topic text,
    hour timestamptz,
    start timestamptz,
    -- The figures are of the hours from onset to hour
    onset timestamptz,
    measure text,
    bad float8,
    runs float8,
    value float8,
    usual float8,
    about text,
    cause text,
    state bytea
);
$put$);
COMMENT ON TYPE agentrel._event IS 'Something that a watch has to say.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._hour AS (time timestamptz, vitals bytea, profile agentrel.profile, cohorts agentrel._cohort_jobs[], muted_for text[]);
$put$);
COMMENT ON TYPE agentrel._hour IS 'What a watch reads of an hour, or of one model''s runs in it.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._watch(state bytea, hours agentrel._hour[], is_whole boolean, as_of timestamptz, settle_seconds bigint,
                                late_seconds bigint DEFAULT 0, target float8 DEFAULT NULL, min_runs bigint DEFAULT NULL,
                                target_from timestamptz DEFAULT NULL, target_fires boolean DEFAULT false,
                                raised_topics text[] DEFAULT NULL, raised_hours timestamptz[] DEFAULT NULL,
                                restarted_topics text[] DEFAULT NULL, restarted_hours timestamptz[] DEFAULT NULL,
                                tests agentrel._test[] DEFAULT agentrel._tests(), caution float8 DEFAULT 0)
RETURNS SETOF agentrel._event LANGUAGE c IMMUTABLE PARALLEL SAFE ROWS 2 AS 'MODULE_PATHNAME', 'watch_hours';
$put$);
COMMENT ON FUNCTION agentrel._watch IS 'Tests some hours of one workflow against its past, and against a target.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._watched AS (
    tenant text,
    workflow text,
    -- From when it read, and from when it was held to its target
    read_from timestamptz,
    open_from timestamptz,
    kept_before timestamptz,
    target float8,
    events agentrel._event[]
);
$put$);
COMMENT ON TYPE agentrel._watched IS 'What came of waking one watch.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._hours_since(source text, tenant text, workflow text, since timestamptz)
RETURNS SETOF agentrel._hour LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT time, vitals, profile, NULL::agentrel._cohort_jobs[], NULL::text[] FROM agentrel._runs_hourly h
    WHERE $2 <> '' AND (h.source || '', h.tenant, h.workflow) = ($1, $2, $3) AND time >= since AND vitals IS NOT NULL
    UNION ALL
    SELECT time, vitals, profile, cohorts, muted_for FROM agentrel._vitals_of_all v
    WHERE $2 = '' AND (v.source, v.workflow) = ($1, $3) AND time >= since;
END;
$put$);
COMMENT ON FUNCTION agentrel._hours_since IS 'The hours that one watch reads.';

-- Each tenant is one more chance of a false page, or part of one if it has under 300 runs a day. The thresholds allow for four.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._caution_among(runs_in_a_day bigint[]) RETURNS float8 LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT ln(greatest(1, sum(least(1, runs / 300::float8)) / 4)) FROM unnest(runs_in_a_day) runs);
$put$);
COMMENT ON FUNCTION agentrel._caution_among IS 'How much more evidence an alert on one of some tenants takes.';

-- Yesterday may have been a day off, so this weekday of last week counts too
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._cautions(source text, as_of timestamptz) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    today timestamptz := agentrel._floor(as_of, '24 hours');
BEGIN
    RETURN (SELECT jsonb_object_agg(workflow, caution)
            FROM (SELECT workflow, max(caution) AS caution
                  FROM unnest(ARRAY[today - interval '24 hours', today - interval '168 hours']) day,
                       LATERAL (SELECT workflow, agentrel._caution_among(array_agg(runs)) AS caution
                                FROM (SELECT workflow, sum(agentrel._jobs(succeeded, failed, died, unchecked))::bigint AS runs
                                      FROM agentrel._runs_daily d WHERE (time, d.source) = (day, $1) GROUP BY tenant, workflow) tenants
                                GROUP BY workflow) days
                  WHERE caution > 0 GROUP BY workflow) crowded);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._cautions IS 'That caution for each workflow of a source that needs any.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._run_watches(source text, due agentrel._watches[], cautions jsonb, as_of timestamptz)
RETURNS agentrel._watched[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET enable_nestloop = on AS $$
#variable_conflict use_variable
DECLARE
    -- No refresh returns to an hour after the lookback
    settle bigint := (SELECT ceil(extract(epoch FROM least(s.settle, lookback))) FROM agentrel._sources s WHERE name = source);
    silence interval := agentrel._silence_of(source, as_of);
    tenants text[] := ARRAY(SELECT DISTINCT tenant FROM unnest(due));
    has_targets boolean := EXISTS (SELECT FROM agentrel._policies p WHERE p.source = source AND target IS NOT NULL);
    has_restarts boolean := EXISTS (SELECT FROM agentrel._watch_restarts r WHERE r.source = source);
BEGIN
    RETURN ARRAY(
        WITH raised AS MATERIALIZED (
            SELECT tenant, subject AS workflow, array_agg(topic) AS topics, array_agg(time) AS hours
            FROM agentrel._signals s JOIN agentrel._rules() USING (rule)
            WHERE s.source = source AND time >= as_of - interval '3 hours' - settle * interval '1 second'
              AND tenant || '' = ANY (tenants) AND topic IS NOT NULL AND NOT all_clear
            GROUP BY 1, 2)
        SELECT (w.tenant, w.workflow, coalesce(midnight, '-infinity'), held_from, kept_before, p.target, ARRAY(
                    SELECT e FROM agentrel._watch(state, v.hours, w.tenant = '' AND w.workflow <> '', as_of, settle,
                                                  CASE w.tenant WHEN '' THEN agentrel._seconds_late(waits, silence) END,
                                                  p.target, p.min_runs, held_from, target_fires, raised.topics, raised.hours,
                                                  restarted.topics, restarted.hours,
                                                  caution => CASE WHEN w.tenant <> '' THEN (cautions -> w.workflow)::float8 END) e)
               )::agentrel._watched
        FROM unnest(due) w
        CROSS JOIN greatest(open_from, target_from, kept_before) held_from
        LEFT JOIN raised USING (tenant, workflow)
        LEFT JOIN LATERAL (SELECT * FROM agentrel._workflow_policy(source, w.tenant, w.workflow)
                           WHERE has_targets AND w.workflow <> '' OFFSET 0) p ON true
        LEFT JOIN LATERAL (SELECT NOT all_clear AS target_fires FROM agentrel._signals s
                           WHERE p.target IS NOT NULL
                             AND (s.source, s.tenant, rule, subject) = (source, w.tenant, 'reliability', w.workflow)
                             AND started_at < held_from
                           ORDER BY started_at DESC LIMIT 1) last_signal ON true
        -- A target is held over the day that ends with each hour
        LEFT JOIN LATERAL (SELECT midnight, state FROM agentrel._watch_states s
                           WHERE (s.source, s.tenant, s.workflow) = (source, w.tenant, w.workflow)
                             AND midnight <= open_from - CASE WHEN p.target IS NULL THEN interval '0' ELSE '23 hours' END
                           ORDER BY midnight DESC LIMIT 1) s ON true,
        -- Profiles are large, and the tests that read them forget within five weeks
        LATERAL (SELECT array_agg((time, vitals, CASE WHEN time > as_of - interval '840 hours' THEN profile END, cohorts,
                                   muted_for)::agentrel._hour ORDER BY time) AS hours
                 FROM agentrel._hours_since(source, w.tenant, w.workflow, coalesce(midnight, '-infinity'))) v,
        LATERAL (SELECT array_agg(topic) AS topics, array_agg(time) AS hours FROM agentrel._watch_restarts r
                 WHERE has_restarts AND (r.source, r.tenant, r.workflow) = (source, w.tenant, w.workflow)) restarted);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._run_watches IS 'Runs some watches of a source.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._put_watches_to_sleep(source text, watched agentrel._watched[], changed agentrel._signals[]) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    WITH fresh AS MATERIALIZED (
        SELECT tenant, workflow, read_from, ARRAY(SELECT hour FROM unnest(events) WHERE kind = 'state' ORDER BY 1) AS midnights
        FROM unnest(watched)),
    forgotten AS (
        DELETE FROM agentrel._watch_states
        WHERE ctid = ANY (ARRAY(
            SELECT s.ctid FROM fresh f,
                 LATERAL (SELECT ctid FROM agentrel._watch_states s
                          WHERE (s.source, s.tenant, s.workflow) = ($1, f.tenant, f.workflow) AND midnight <> ALL (midnights)
                            AND (midnight > read_from OR midnight < midnights[cardinality(midnights)] - interval '72 hours')
                          OFFSET 0) s))),
    remembered AS (
        INSERT INTO agentrel._watch_states AS s
        SELECT $1, tenant, workflow, hour, state FROM unnest(watched) w, unnest(events) e WHERE kind = 'state'
        ON CONFLICT (source, tenant, workflow, midnight) DO UPDATE SET state = excluded.state WHERE s.state <> excluded.state)
    INSERT INTO agentrel._watches AS w (source, tenant, workflow, open_from, due_at, has_news)
    SELECT $1, tenant, workflow, start, hour, (tenant, workflow) IN (SELECT tenant, subject FROM unnest(changed))
    FROM unnest(watched) woken, unnest(events) e WHERE kind = 'due'
    ON CONFLICT (source, tenant, workflow) DO UPDATE
    SET open_from = excluded.open_from, due_at = excluded.due_at, has_news = w.has_news OR excluded.has_news
$$;
$put$);
COMMENT ON FUNCTION agentrel._put_watches_to_sleep IS 'Stores what some watches have learnt, when they are due, and which have news.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._judge_watches(source text, due agentrel._watches[], cautions jsonb, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off SET enable_seqscan = off SET jit = off AS $$
#variable_conflict use_variable
DECLARE
    watched agentrel._watched[];
    changed agentrel._signals[];
BEGIN
    watched := agentrel._run_watches(source, due, cautions, as_of);
    WITH stored AS MATERIALIZED (
        SELECT s.ctid AS place, s AS signal
        FROM agentrel._signals s JOIN agentrel._rules() USING (rule)
        JOIN unnest(watched) w ON (w.tenant, w.workflow) = (s.tenant, s.subject)
        WHERE s.source = source AND topic IS NOT NULL AND time >= (SELECT min(read_from) FROM unnest(watched))
          AND time >= greatest(kept_before, CASE topic WHEN 'target' THEN open_from ELSE read_from END)),
    fresh AS MATERIALIZED (SELECT s AS signal FROM agentrel._workflow_signals(source, watched) s),
    deleted AS (
        DELETE FROM agentrel._signals s
        WHERE ctid = ANY (ARRAY(SELECT place FROM stored WHERE NOT EXISTS (SELECT FROM fresh WHERE fresh.signal = stored.signal)))
        RETURNING s),
    inserted AS (
        INSERT INTO agentrel._signals AS s
        SELECT (signal).* FROM (TABLE fresh EXCEPT SELECT signal FROM stored) added RETURNING s)
    SELECT ARRAY(TABLE deleted UNION ALL TABLE inserted) INTO changed;

    PERFORM agentrel._note_signals(source, min(started_at)) FROM unnest(changed) HAVING count(*) > 0;
    PERFORM agentrel._put_watches_to_sleep(source, watched, changed);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._judge_watches IS 'Brings the signals of some watches up to date.';

-- A few at a time, so that memory does not follow the number of tenants
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._judge_workflows(source text, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    due agentrel._watches[];
    cautions jsonb;
BEGIN
    PERFORM agentrel._end_mutes(source), agentrel._note_deliveries(source, as_of);
    FOR due IN
        SELECT array_agg(w)
        FROM (SELECT w, row_number() OVER () AS number FROM agentrel._watches w WHERE w.source = source AND due_at <= as_of) d
        GROUP BY number / 2000
    LOOP
        cautions := coalesce(cautions, agentrel._cautions(source, as_of), '{}');
        PERFORM agentrel._judge_watches(source, due, cautions, as_of);
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._judge_workflows IS 'Brings the signals of the rules on workflows up to date.';

-- From what a watch has to say to signals, and their words

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._percent_of(share float8) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN trim_scale(round(100 * share::numeric, 1))::text || '%';
$put$);
COMMENT ON FUNCTION agentrel._percent_of IS 'A share as the text of an alert gives it.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._three_digits(amount float8) RETURNS numeric
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN amount > 0 THEN trim_scale(round(amount::numeric, 2 - floor(log(amount))::int)) ELSE 0 END;
$put$);
COMMENT ON FUNCTION agentrel._three_digits IS 'An amount as the text of an alert gives it.';

-- Names come from users, so they go in last and only once
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._figures_of(e agentrel._event, wordings text[], OUT value float8, OUT threshold float8, OUT detail text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    pair text[];
BEGIN
    value := CASE e.topic WHEN 'success' THEN 1 - e.value ELSE e.value END;
    threshold := CASE e.topic WHEN 'success' THEN 1 - e.usual ELSE e.usual END;
    FOREACH pair SLICE 1 IN ARRAY wordings LOOP
        detail := CASE WHEN pair[1] IN (e.measure, '') THEN pair[2] ELSE detail END;
    END LOOP;
    FOREACH pair SLICE 1 IN ARRAY ARRAY[
        ['{value%}', agentrel._percent_of(value)], ['{usual%}', agentrel._percent_of(threshold)],
        ['{value}', agentrel._three_digits(value)::text],
        ['{usual}', CASE e.topic WHEN 'target' THEN threshold::numeric ELSE agentrel._three_digits(threshold) END::text],
        ['{runs}', e.runs::text], ['{bad}', round(e.bad)::text], ['{good}', (e.runs - round(e.bad))::text], ['{measure}', e.measure],
        ['{period}', format('from %s to %s UTC', agentrel._clock(e.onset), agentrel._clock(e.hour + interval '1 hour'))],
        ['%', '%%'], ['{about}', '%1$s'], ['{cause}', '%2$s']]
    LOOP
        detail := replace(detail, pair[1], pair[2]);
    END LOOP;
    detail := format(detail, e.about, coalesce(e.cause, 'unknown'));
    IF e.topic = 'unfinished' THEN
        threshold := extract(epoch FROM e.measure::interval);
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._figures_of IS 'The figures and the text of an alert on a workflow.';

-- A watch fires once, so the week before counts too: the tenant that runs alone at night is not the only one.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._adds_to_others(source text, workflow text, period tstzrange) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    first_name text;
    name text;
BEGIN
    FOR name IN SELECT CASE $2 WHEN '' THEN d.workflow ELSE d.tenant END FROM agentrel._runs_daily d
                WHERE d.source = $1 AND $2 IN (d.workflow, '')
                  AND time >= agentrel._floor(lower(period), '24 hours') - interval '168 hours' AND time < upper(period)
    LOOP
        first_name := coalesce(first_name, name);
        IF name <> first_name THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN false;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._adds_to_others IS
    'Whether an alert over all tenants, or all workflows, may say what that of a single one would not.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._workflow_signals(source text, watched agentrel._watched[]) RETURNS SETOF agentrel._signals
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET enable_nestloop = on AS $$
#variable_conflict use_variable
DECLARE
    has_steps boolean := (SELECT steps IS NOT NULL FROM agentrel._sources WHERE name = source);
BEGIN
    RETURN QUERY
    SELECT hour, source, tenant, rule, workflow, kind <> 'fires', start, NULL::timestamptz, interval '0', f.value, f.threshold,
           CASE WHEN kind = 'gone' THEN 'the workflow has had no run for a week'
                ELSE f.detail || CASE workflow WHEN '' THEN '; they name no workflow' ELSE '' END END,
           workflow, e.about
    FROM unnest(watched) w, unnest(events) e JOIN agentrel._rules() USING (topic)
    LEFT JOIN LATERAL (SELECT * FROM agentrel._figures_of(e, wordings) WHERE kind = 'fires' OFFSET 0) f ON true
    WHERE CASE WHEN hour < kept_before THEN false
               WHEN workflow = '' AND e.topic <> 'unfinished' AND NOT (e.topic = 'stepless' AND has_steps) THEN false
               WHEN e.topic = 'target' AND target IS NULL THEN false
               WHEN tenant = '' AND kind = 'fires' AND NOT only_of_all
               THEN agentrel._adds_to_others(source, workflow, tstzrange(onset, hour + interval '1 hour'))
               ELSE true END;

    -- A target that has been unset
    RETURN QUERY
    SELECT open_from, source, w.tenant, 'reliability', w.workflow, true, open_from, NULL::timestamptz, interval '0', NULL::float8,
           NULL::float8, 'it has no target any more', w.workflow, NULL::text
    FROM unnest(watched) w
    WHERE target IS NULL AND isfinite(open_from)
      AND EXISTS (SELECT FROM agentrel._alerts a
                  WHERE (a.source, rule) = (source, 'reliability') AND closed_at >= (SELECT min(open_from) FROM unnest(watched)))
      AND (SELECT NOT all_clear FROM agentrel._signals s
           WHERE (s.source, s.tenant, rule, subject) = (source, w.tenant, 'reliability', w.workflow) AND started_at < open_from
           ORDER BY started_at DESC LIMIT 1);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._workflow_signals IS 'The signals of the rules on workflows, from what their watches said.';

-- A refresh or a backfill is a row of short transactions, each under the lock of its source

CALL agentrel_update.put($put$CREATE TYPE agentrel._attempt AS (
    source text,
    as_of timestamptz,
    -- The hours of a backfill; empty in a refresh
    backfill tstzrange,
    -- Of requests and runs, those that are left, and whether the first has been planned
    kinds text[],
    planned boolean,
    -- Since when a relation has been locked by someone else
    waiting_since timestamptz,
    -- Whether the requests or the runs failed as a whole, and what went wrong in either
    lost_a_kind boolean,
    errors text[],
    done boolean
);
$put$);
COMMENT ON TYPE agentrel._attempt IS 'What a refresh or a backfill carries from one transaction to the next.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._new_attempt(source agentrel._sources, as_of timestamptz, backfill tstzrange)
RETURNS agentrel._attempt
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ((source).name, as_of, backfill,
        array_remove(ARRAY[CASE WHEN (source).requests IS NOT NULL THEN 'requests' END,
                           CASE WHEN coalesce((source).steps, (source).runs) IS NOT NULL THEN 'runs' END], NULL),
        false, NULL, false, NULL, (source).name IS NULL)::agentrel._attempt;
$put$);
COMMENT ON FUNCTION agentrel._new_attempt IS 'An attempt that has yet to begin.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._next_kind(INOUT attempt agentrel._attempt)
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    attempt.kinds := attempt.kinds[2:];
    attempt.planned := false;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._next_kind IS 'Goes on from the requests to the runs, or from those to the end.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._judge_next(pass agentrel._pass, unjudged tstzmultirange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    -- The rules of runs keep track of what has changed themselves
    hours tstzrange := CASE pass.kind WHEN 'runs' THEN range_merge(unjudged)
                                      ELSE agentrel._first_day_of(pass.source, (SELECT unnest(unjudged) LIMIT 1)) END;
BEGIN
    PERFORM agentrel._judge(pass, hours);
    UPDATE agentrel._progress p SET unjudged = p.unjudged - multirange(hours) WHERE (source, kind) = (pass.source, pass.kind);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._judge_next IS 'Has the rules look at the rollups, a day of requests at a time.';

-- A transaction goes on to the next stage, but never does one stage twice
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._work(source agentrel._sources, pass agentrel._pass, INOUT attempt agentrel._attempt)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    is_first boolean := NOT attempt.planned;
    unread tstzmultirange;
    day tstzrange;
    error text;
BEGIN
    IF is_first THEN
        PERFORM CASE WHEN isempty(pass.backfill) THEN agentrel._plan_refresh(pass)
                     ELSE agentrel._plan_backfill(source, pass) END;
        attempt.planned := true;
    END IF;

    unread := (agentrel._progress_of(pass)).unread;
    IF isempty(unread) AND is_first OR NOT isempty(unread) AND agentrel._day_to_roll_up(pass, unread) IS NULL THEN
        error := CASE WHEN NOT isempty(unread) THEN agentrel._read_next(pass, unread) END;
        attempt.errors := coalesce(attempt.errors, nullif(array_remove(ARRAY[error], NULL), '{}'));
        PERFORM agentrel._review_open_runs(pass) WHERE pass.kind = 'runs' AND isempty((agentrel._progress_of(pass)).unread);
        unread := (agentrel._progress_of(pass)).unread;
    END IF;

    day := agentrel._day_to_roll_up(pass, unread);
    PERFORM agentrel._roll_up_day(pass, day) WHERE day IS NOT NULL;

    IF isempty(unread) AND agentrel._day_to_roll_up(pass, unread) IS NULL THEN
        PERFORM agentrel._judge_next(pass, unjudged) FROM agentrel._progress_of(pass) WHERE NOT isempty(unjudged);
        IF isempty((agentrel._progress_of(pass)).unjudged) THEN
            attempt := agentrel._next_kind(attempt);
        END IF;
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._work IS 'Does one transaction''s share of the work on the runs, or on the requests.';

-- Plans that scan would make the cost follow the history. Refresh waits for a lock far less than deadlock_timeout,
-- so that it is the one to give way.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._advance(attempt agentrel._attempt) RETURNS agentrel._attempt
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET timezone = UTC SET datestyle = ISO
SET intervalstyle = postgres SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_custom_plan
SET lock_timeout = '50ms' AS $$
DECLARE
    source agentrel._sources := agentrel._find_source(attempt.source);
    pass agentrel._pass := agentrel._begin_pass(source, attempt.kinds[1], attempt.as_of, attempt.backfill);
BEGIN
    IF pass.kind IS NOT NULL THEN
        RETURN agentrel._work(source, pass, attempt);
    END IF;
    PERFORM CASE WHEN isempty(pass.backfill) THEN agentrel._finish_refresh(source, pass, attempt)
                 ELSE agentrel._finish_backfill(source, pass) END;
    PERFORM agentrel._drop_old_records(source, pass.as_of);
    attempt.done := true;
    RETURN attempt;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._advance IS 'Does one transaction''s share of a refresh or a backfill.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._advance_for_administrator(attempt agentrel._attempt) RETURNS agentrel._attempt
LANGUAGE c STRICT AS 'MODULE_PATHNAME', 'advance_for_administrator';
$put$);
COMMENT ON FUNCTION agentrel._advance_for_administrator IS
    '_advance, with the rights that it needs to read each relation as its owner.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._try_to_advance(attempt agentrel._attempt) RETURNS agentrel._attempt
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    waiting_since timestamptz := attempt.waiting_since;
BEGIN
    PERFORM pg_sleep(0.2) WHERE waiting_since IS NOT NULL;
    attempt.waiting_since := NULL;
    PERFORM FROM agentrel._sources WHERE name = attempt.source FOR UPDATE;
    attempt.done := NOT FOUND;
    BEGIN
        RETURN CASE WHEN attempt.done THEN attempt ELSE agentrel._advance_for_administrator(attempt) END;
    EXCEPTION WHEN OTHERS OR assert_failure THEN
        -- Lock not available, or deadlock detected
        IF SQLSTATE IN ('55P03', '40P01') AND (clock_timestamp() - waiting_since > interval '10 seconds') IS NOT TRUE THEN
            attempt.waiting_since := coalesce(waiting_since, clock_timestamp());
            RETURN attempt;
        ELSIF NOT isempty(attempt.backfill) THEN
            RAISE;
        ELSIF attempt.kinds = '{}' THEN
            PERFORM agentrel._end_attempt(attempt.source, attempt.as_of, SQLERRM);
            attempt.done := true;
        END IF;
        attempt.errors := attempt.errors || SQLERRM;
        attempt.lost_a_kind := true;
        RETURN agentrel._next_kind(attempt);
    END;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._try_to_advance IS
    '_advance under the source''s lock. It waits out others'' locks, and a refresh notes a failure instead of raising it.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._can_commit() RETURNS boolean
LANGUAGE c AS 'MODULE_PATHNAME', 'transaction_can_commit';
$put$);
COMMENT ON FUNCTION agentrel._can_commit IS 'Whether the calling procedure may COMMIT.';

-- Under repeatable read, a transaction that has waited for a source could not see what was done to it
CALL agentrel_update.put($put$CREATE PROCEDURE agentrel._next_transaction() LANGUAGE plpgsql AS $$
BEGIN
    IF agentrel._can_commit() THEN
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    END IF;
END
$$;
$put$);
COMMENT ON PROCEDURE agentrel._next_transaction IS 'Commits, unless the caller is in a transaction block.';

-- A procedure that commits cannot pin its search_path, so these use no operator and qualify every name
CALL agentrel_update.put($put$CREATE PROCEDURE agentrel._see_through(INOUT attempt agentrel._attempt) LANGUAGE plpgsql AS $$
BEGIN
    WHILE NOT attempt.done LOOP
        CALL agentrel._next_transaction();
        attempt := agentrel._try_to_advance(attempt);
    END LOOP;
END
$$;
$put$);
COMMENT ON PROCEDURE agentrel._see_through IS 'Takes a refresh or a backfill of one source to its end.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._begin_backfill(name text, since timestamptz, until timestamptz) RETURNS agentrel._attempt
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET timezone = UTC AS $$
DECLARE
    source agentrel._sources;
BEGIN
    PERFORM agentrel._require_time('since', since), agentrel._require_time('until', until);
    IF since >= until THEN
        RAISE invalid_parameter_value USING MESSAGE = format('since (%s) must be before until (%s)', since, until);
    END IF;
    source := agentrel._find_source(name);
    -- It sees what the last refresh saw, unless it reaches further
    RETURN agentrel._new_attempt(
        source, CASE WHEN until <= agentrel._ceiling(source.rolled_up_to, '1 hour') THEN source.rolled_up_to ELSE now() END,
        tstzrange(agentrel._floor(since, '1 hour'), agentrel._ceiling(until, '1 hour')));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._begin_backfill IS 'Starts a backfill, or refuses a period that is empty or has no end.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._finish_backfill(source agentrel._sources, pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    reach tstzmultirange := agentrel._backfill_reach(source, pass);
    gone bigint := (SELECT sum(gone_runs) FROM agentrel._runs_hourly h
                    WHERE h.source = pass.source AND time >= lower(pass.backfill) AND time < upper(pass.backfill));
BEGIN
    IF gone > 0 THEN
        RAISE WARNING 'source "%": rows of % stored runs are gone, and their figures stay; if a view was corrected, forget the period first',
                      pass.source, gone
            USING DETAIL = 'Runs that have a new id or a new time now count twice.',
                  HINT = format('Call agentrel.forget(%L, since => %L, until => %L), and backfill again.', pass.source,
                                lower(pass.backfill), upper(pass.backfill));
    END IF;
    PERFORM agentrel._judge_source(pass, lower(reach), upper(reach));
    PERFORM agentrel._conclude(pass, NULL, false);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._finish_backfill IS 'The end of a backfill. It announces no alert.';

CALL agentrel_update.put($put$CREATE PROCEDURE agentrel.backfill(source text, since timestamptz, until timestamptz)
LANGUAGE plpgsql AS $$
DECLARE
    attempt agentrel._attempt := agentrel._begin_backfill(source, since, until);
BEGIN
    CALL agentrel._see_through(attempt);
    IF agentrel._can_commit() THEN COMMIT; END IF;
    -- Only now, so that one tenant's bad row keeps no other's rows out
    IF attempt.errors IS NOT NULL THEN
        RAISE data_exception USING MESSAGE = attempt.errors[1];
    END IF;
END
$$;
$put$);
COMMENT ON PROCEDURE agentrel.backfill IS
    'Recomputes the hours of a period, from the rows that it has now.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._begin_attempt(source text, as_of timestamptz) RETURNS agentrel._attempt
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    attempted agentrel._sources;
BEGIN
    UPDATE agentrel._sources SET attempted_at = clock_timestamp(), unfinished_attempts = unfinished_attempts + 1
    WHERE name = source RETURNING * INTO attempted;
    -- A refresh that is cancelled can record nothing, so a later one speaks for it
    PERFORM agentrel._record_outcome(source, as_of, agentrel._unfinished(attempted.unfinished_attempts - 1))
    WHERE attempted.unfinished_attempts > 3;
    RETURN agentrel._new_attempt(attempted, as_of, 'empty');
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._begin_attempt IS 'Starts the refresh of a source, and sends it to the back of the queue.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._end_attempt(source text, as_of timestamptz, error text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._record_outcome(source, as_of, error);
    UPDATE agentrel._sources SET unfinished_attempts = 0 WHERE name = source;
    IF error IS NOT NULL THEN
        RAISE WARNING 'could not refresh all of source "%": %', source, error;
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._end_attempt IS 'Notes that a refresh came to its end, and with what error.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._finish_refresh(source agentrel._sources, pass agentrel._pass, attempt agentrel._attempt)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    since timestamptz := greatest(agentrel._window_start(source), pass.retained_from);
BEGIN
    -- Where a relation was not read, silence means nothing
    IF NOT attempt.lost_a_kind THEN
        PERFORM agentrel._judge_source(pass, since, agentrel._end_of_hour(pass.as_of));
        -- An as_of in the future must not make later refreshes skip the present
        UPDATE agentrel._sources SET rolled_up_to = greatest(rolled_up_to, agentrel._present(pass.as_of))
        WHERE name = source.name;
    END IF;
    PERFORM agentrel._apply_retention(source.name, pass.retained_from);
    PERFORM agentrel._conclude(pass, pass.as_of - source.lookback, source.refreshed_at IS NULL);
    UPDATE agentrel._sources SET refreshed_at = now() WHERE name = source.name AND attempt.errors IS NULL;
    PERFORM agentrel._end_attempt(source.name, pass.as_of, nullif(concat_ws('; ', VARIADIC
        attempt.errors || agentrel._left_behind(ARRAY[source.steps, source.runs, source.requests])), ''));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._finish_refresh IS 'The end of a refresh: silence, retention and alerts.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._require_time(name text, value timestamptz) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF value IS NULL THEN
        RAISE null_value_not_allowed USING MESSAGE = format('%s must not be NULL', name);
    END IF;
    PERFORM agentrel._require_range(name, value, '1900-01-01Z', '9999-12-31Z');
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._require_time IS 'Refuses a time that is NULL, infinite or absurd.';

-- By attempt, not by success: a source that always runs into a timeout would always be first
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._refresh_order(source text, as_of timestamptz) RETURNS text[]
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._require_administrator(), agentrel._require_time('as_of', as_of);
    IF as_of > now() + interval '744 hours' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('as_of must be at most 31 days ahead, not %s', as_of);
    ELSIF source IS NOT NULL THEN
        RETURN ARRAY[(agentrel._find_source(source)).name];
    END IF;
    RETURN ARRAY(SELECT name FROM agentrel._sources ORDER BY attempted_at NULLS FIRST, name);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._refresh_order IS 'The sources to refresh, the one that has waited longest first.';

CALL agentrel_update.put($put$CREATE PROCEDURE agentrel.refresh(source text DEFAULT NULL, as_of timestamptz DEFAULT now())
LANGUAGE plpgsql AS $$
DECLARE
    name pg_catalog.text;
    attempt agentrel._attempt;
BEGIN
    FOREACH name IN ARRAY agentrel._refresh_order(source, as_of) LOOP
        CALL agentrel._next_transaction();
        attempt := agentrel._begin_attempt(name, as_of);
        CALL agentrel._see_through(attempt);
    END LOOP;
    IF agentrel._can_commit() THEN COMMIT; END IF;
END
$$;
$put$);
COMMENT ON PROCEDURE agentrel.refresh IS 'Brings the rollups and alerts of one source, or of all, up to date.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._has_pg_cron() RETURNS boolean
LANGUAGE sql STABLE RETURN EXISTS (SELECT FROM pg_extension WHERE extname = 'pg_cron');
$put$);
COMMENT ON FUNCTION agentrel._has_pg_cron IS 'Whether pg_cron is installed in this database.';

-- SECURITY DEFINER, as pg_cron shows its settings only to superusers
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._pg_cron_database() RETURNS text
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp
RETURN (SELECT setting FROM pg_settings WHERE name = 'cron.database_name' AND setting <> current_database());
$put$);
COMMENT ON FUNCTION agentrel._pg_cron_database IS 'The other database in which pg_cron lives, if there is one.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._job_name() RETURNS text
LANGUAGE sql STABLE RETURN ('agentrel_' || current_database())::name::text;
$put$);
COMMENT ON FUNCTION agentrel._job_name IS 'The name of this database''s pg_cron job.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.schedule(schedule text DEFAULT '* * * * *') RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    command CONSTANT text := 'CALL agentrel.refresh()';
    psql CONSTANT text := format($t$psql -X -d '%s' -c '%s'$t$, replace(current_database(), '''', $t$'\''$t$), command);
BEGIN
    PERFORM agentrel._require_administrator();
    IF schedule IS NULL THEN
        RAISE null_value_not_allowed USING MESSAGE = 'schedule must not be NULL';
    ELSIF agentrel._has_pg_cron() THEN
        RETURN agentrel._describe_job(cron.schedule(agentrel._job_name(), schedule, command));
    END IF;

    RAISE WARNING 'nothing was scheduled, as pg_cron is not installed in this database';
    IF agentrel._pg_cron_database() IS NOT NULL THEN
        RETURN format(E'Not scheduled. pg_cron lives in database %I. Run this there:\n'
                      '  SELECT cron.schedule_in_database(%L, %L, %L, %L);',
                      agentrel._pg_cron_database(), agentrel._job_name(), schedule, command, current_database());
    END IF;
    RETURN format(E'Not scheduled. Install pg_cron and call this again, or add this line to a crontab:\n'
                  '  %s %s\n'
                  'A systemd timer with OnCalendar=minutely can run the same command.', schedule, psql);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.schedule IS
    'Has pg_cron call refresh, every minute by default, or explains the other ways.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.unschedule() RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._require_administrator();
    IF agentrel._has_pg_cron() THEN
        PERFORM cron.unschedule(jobid) FROM cron.job WHERE jobname::text = agentrel._job_name();
        RETURN CASE WHEN FOUND THEN 'Unscheduled.' ELSE 'Nothing was scheduled.' END;
    ELSIF agentrel._pg_cron_database() IS NOT NULL THEN
        RETURN format(E'Not unscheduled. pg_cron lives in database %I. Run this there:\n  SELECT cron.unschedule(%L);',
                      agentrel._pg_cron_database(), agentrel._job_name());
    END IF;
    RETURN 'pg_cron is not installed. Remove the crontab line or systemd timer that calls agentrel.refresh().';
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.unschedule IS 'Removes the job that schedule made.';

-- Whether a job of pg_cron can connect. It cannot run before schedule() commits, so this reads the signs.

-- NULL where the first line that may match has a pattern, a host's name or a demand for encryption
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._hba_method(ip inet, db text, role text) RETURNS text
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT (array_agg(CASE WHEN (patterned OR named_host OR type NOT IN ('local', 'host')) IS NOT TRUE THEN auth_method END
                      ORDER BY position) || 'reject'::text)[1]
    FROM (SELECT *, row_number() OVER () AS position FROM pg_hba_file_rules) rule,
         LATERAL (SELECT EXISTS (SELECT FROM unnest(database || user_name) name WHERE name ~ '^/|^same(role|group)$') AS patterned,
                         netmask IS NULL AND address NOT IN ('all', 'samehost', 'samenet', 'localhost') AS named_host,
                         -- pg_has_role makes a superuser a member of everything
                         ARRAY(SELECT '+' || g.rolname FROM pg_roles g, pg_roles me
                               WHERE me.rolname = role AND pg_has_role(me.oid, g.oid, 'MEMBER')
                                 AND (NOT me.rolsuper OR g.oid = me.oid
                                      OR (g.oid, me.oid) IN (SELECT roleid, member FROM pg_auth_members))) AS groups) facts
    WHERE (type = 'local') = (ip IS NULL)
      AND CASE WHEN netmask IS NULL THEN true
               WHEN family(netmask::inet) = family(ip) THEN ip & netmask::inet = address::inet & netmask::inet END
      AND (patterned OR database && ARRAY['all', db, CASE WHEN db = role THEN 'sameuser' END]
                        AND user_name && (ARRAY['all', role] || groups))
$$;
$put$);
COMMENT ON FUNCTION agentrel._hba_method IS
    'How pg_hba.conf treats a connection from an address, or with NULL by a socket.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._login_method(host text, db text, role text) RETURNS text
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT CASE WHEN host ~ '^([/@]|$)' THEN agentrel._hba_method(NULL, db, role)
                WHEN host NOT IN ('localhost', '127.0.0.1', '::1') THEN NULL
                WHEN count(*) = 0 THEN 'not listening'
                WHEN count(DISTINCT method) = 1 AND count(method) = count(*) THEN min(method) END
    FROM (VALUES ('127.0.0.1', '0.0.0.0'), ('::1', '::')) loopback (ip, every), agentrel._hba_method(ip::inet, db, role) method
    WHERE host IN ('localhost', ip)
      AND regexp_split_to_array(current_setting('listen_addresses'), '[ ,]+') && ARRAY['*', 'localhost', ip, every]
$$;
$put$);
COMMENT ON FUNCTION agentrel._login_method IS
    'How the server treats a connection that it makes to a host, or NULL if that is not certain.';

-- SECURITY DEFINER, to read the server's settings. It tells only of a job of the caller's own.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._job_obstacle(id bigint, OUT obstacle text, OUT certain boolean)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    j record;
    last_run record;
    method text;
BEGIN
    SELECT nodename, database, username, rolcanlogin INTO STRICT j
    FROM cron.job JOIN pg_roles r ON rolname = username
    WHERE jobid = id AND jobname::text = agentrel._job_name() AND pg_has_role(session_user, r.oid, 'MEMBER');
    SELECT status, return_message INTO last_run FROM cron.job_run_details
    WHERE jobid = id AND status IN ('succeeded', 'failed') ORDER BY runid DESC LIMIT 1;

    certain := true;
    IF NOT j.rolcanlogin THEN
        obstacle := format('role %I may not log in', j.username);
    ELSIF current_setting('cron.use_background_workers')::boolean THEN
        RETURN;
    ELSIF last_run.return_message = 'connection failed' THEN
        obstacle := 'its last run failed to connect';
    ELSE
        method := agentrel._login_method(j.nodename, j.database, j.username);
        IF method = 'not listening' THEN
            obstacle := format('the server does not listen on %s', j.nodename);
        ELSIF method = 'reject' THEN
            obstacle := format('pg_hba.conf does not let role %I in from %s', j.username, j.nodename);
        ELSIF method IS DISTINCT FROM 'trust' AND last_run.status IS NULL THEN
            obstacle := format('role %I has to log in from %s by %s', j.username, j.nodename, coalesce(method, 'some method'));
            certain := false;
        END IF;
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._job_obstacle IS 'What keeps a job of pg_cron from connecting, or may.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._describe_job(job bigint) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    found_out record := agentrel._job_obstacle(job);
    fate text := CASE WHEN found_out.certain THEN 'cannot connect' ELSE 'may be unable to connect' END;
BEGIN
    IF found_out.obstacle IS NULL THEN
        RETURN format('Scheduled as pg_cron job %s.', job);
    END IF;
    RAISE WARNING 'pg_cron job % %: %', job, fate, found_out.obstacle;
    RETURN format(E'Not %s. pg_cron job %s was added, but %s: %s.\n'
                  'It needs a role that can log in, and either cron.use_background_workers = on, or a cron.host where\n'
                  'pg_hba.conf trusts that role or the server''s .pgpass has its password.\n'
                  'Call this again after the job''s next run, to see whether it connected.',
                  CASE WHEN found_out.certain THEN 'running' ELSE 'confirmed' END, job, fate, found_out.obstacle);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._describe_job IS 'What schedule says of the job that it added.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._selection AS (source text, tenant text, workflow text, hours tstzrange);
$put$);
COMMENT ON TYPE agentrel._selection IS 'A part of a source''s history. NULL is any tenant, or any workflow.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._name_argument(argument text, name text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF name = '' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s must not be empty', argument),
            HINT = 'Rows without one count under "unknown".';
    END IF;
    RETURN agentrel._label(name);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._name_argument IS
    'A tenant or a workflow as it is stored. An empty one must not pass for any.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._delete_selected(chosen agentrel._selection, VARIADIC tables regclass[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    owned regclass;
BEGIN
    FOREACH owned IN ARRAY tables LOOP
        EXECUTE concat('DELETE FROM ', owned, ' WHERE source = ', quote_literal(chosen.source),
                       ' AND tenant = ' || quote_literal(chosen.tenant), ' AND workflow = ' || quote_literal(chosen.workflow),
                       CASE WHEN chosen.hours <> '(,)' THEN ' AND time <@ $1' END)
        USING chosen.hours;
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._delete_selected IS 'Deletes the rows of a selection from some tables.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._former_names(source text, of_tenant boolean, name text) RETURNS SETOF text
LANGUAGE sql STABLE
BEGIN ATOMIC
    WITH RECURSIVE names (name) AS (
        SELECT $3
        UNION
        SELECT old_name FROM names JOIN agentrel._renames r ON (r.source, r.of_tenant, new_name) = ($1, $2, names.name))
    TABLE names;
END;
$put$);
COMMENT ON FUNCTION agentrel._former_names IS 'A name, and all that were renamed to it.';

-- Runs are marked one by one too, since the later rows of one would look like a run that began after the period
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._forget_records(chosen agentrel._selection) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    WITH deleted AS (
        DELETE FROM agentrel._run_records
        WHERE source = chosen.source AND time <@ chosen.hours
          AND tenant = coalesce(chosen.tenant, tenant) AND workflow = coalesce(chosen.workflow, workflow)
        RETURNING *),
    tenantless AS (
        DELETE FROM agentrel._run_records
        WHERE (source, tenant) = (chosen.source, '') AND key IN (SELECT key FROM deleted) AND chosen.tenant IS NOT NULL
        RETURNING *)
    INSERT INTO agentrel._forgotten_runs
    SELECT mark.*
    FROM (TABLE deleted UNION ALL TABLE tenantless) r,
         agentrel._marks_of_run(source, time, run_id, tenant, workflow, borrows, last_row_at) mark
    ON CONFLICT DO NOTHING
$$;
$put$);
COMMENT ON FUNCTION agentrel._forget_records IS 'Deletes the records of a selection, and sees that they stay away.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._redo_days_and_watches(source text, hours timestamptz[], tenants text[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    since timestamptz := (SELECT min(hour) FROM unnest(hours) hour);
BEGIN
    PERFORM agentrel._store_day(source, day, of_day, tenants)
    FROM (SELECT agentrel._period(hour, '24 hours'), array_agg(hour) FROM unnest(hours) hour GROUP BY 1) days (day, of_day);
    DELETE FROM agentrel._watch_states s WHERE s.source = $1 AND tenant = ANY (tenants || ''::text) AND midnight > since;
    UPDATE agentrel._watches w SET open_from = least(open_from, since), due_at = '-infinity'
    WHERE w.source = $1 AND tenant = ANY (tenants || ''::text) AND since IS NOT NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._redo_days_and_watches IS
    'Recomputes what follows from some hours that a person has changed.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._forget_runs(chosen agentrel._selection) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    hours timestamptz[];
    tenants text[];
BEGIN
    SELECT array_agg(DISTINCT time), array_agg(DISTINCT tenant) INTO hours, tenants
    FROM agentrel._runs_hourly
    WHERE source = chosen.source AND time <@ chosen.hours
      AND tenant = coalesce(chosen.tenant, tenant) AND workflow = coalesce(chosen.workflow, workflow);
    PERFORM agentrel._forget_records(chosen),
            agentrel._delete_selected(chosen, 'agentrel._runs_hourly', 'agentrel._versions_hourly',
                                      'agentrel._watch_restarts');
    PERFORM agentrel._redo_days_and_watches(chosen.source, hours, tenants);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._forget_runs IS 'Deletes all that is kept of the runs of a selection.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._tables_without_workflow() RETURNS regclass[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT '{agentrel._request_seconds, agentrel._human_minutes, agentrel._refusals, agentrel._baselines,
             agentrel._rates_by_minute, agentrel._rates_hourly, agentrel._rates_daily, agentrel._skipped_rows,
             agentrel._changed_hours}'::regclass[]
$$;
$put$);
COMMENT ON FUNCTION agentrel._tables_without_workflow IS 'The tables of history by tenant and time: of requests, above all.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._forget_without_workflow(chosen agentrel._selection) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    tenants text[] := ARRAY(SELECT tenant FROM agentrel._tenants
                            WHERE source = chosen.source AND tenant = coalesce(chosen.tenant, tenant));
    -- Only the days at its ends can have hours left
    ends timestamptz[] := array_remove(ARRAY[lower(chosen.hours), upper(chosen.hours)], NULL);
BEGIN
    PERFORM agentrel._delete_selected(chosen, VARIADIC agentrel._tables_without_workflow());
    PERFORM agentrel._coarsen_rates(chosen.source, agentrel._period(time, '24 hours'), 'agentrel._rates_hourly',
                                    'agentrel._rates_daily', '24 hours')
    FROM unnest(ends) time;
    PERFORM agentrel._drop_unused_labels(chosen.source, tenants);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._forget_without_workflow IS 'Deletes what is kept of a selection by its tenant alone.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._forget_alerts(chosen agentrel._selection) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._delete_selected(chosen, 'agentrel._signals');
    DELETE FROM agentrel._alerts
    WHERE source = chosen.source AND started_at <@ chosen.hours AND (rule, subject) <> ('stale', 'refresh')
      AND tenant = coalesce(chosen.tenant, tenant) AND (chosen.workflow IS NULL OR workflow = chosen.workflow);
    UPDATE agentrel._incidents SET detail = NULL, first_step = NULL, quoted_tenants = '{}'
    WHERE source = chosen.source AND workflow = coalesce(chosen.workflow, workflow)
      AND tstzrange(least(started_at, opened_at), opened_at, '[]') && chosen.hours
      AND (chosen.tenant IS NULL OR chosen.tenant = ANY (quoted_tenants || tenant));
    PERFORM agentrel._drop_incidents(chosen.source,
                                     CASE WHEN chosen.workflow IS NULL AND chosen.hours = '(,)' THEN chosen.tenant END);
    PERFORM agentrel._update_incidents(name, rolled_up_to, false)
    FROM agentrel._sources WHERE name = chosen.source AND rolled_up_to IS NOT NULL;
    -- One that began earlier may have lost signals
    UPDATE agentrel._watches SET has_news = true
    WHERE source = chosen.source AND tenant = coalesce(chosen.tenant, tenant)
      AND workflow = coalesce(chosen.workflow, workflow)
      AND NOT lower_inf(chosen.hours);
    PERFORM agentrel._note_signals(chosen.source, lower(chosen.hours)) WHERE NOT lower_inf(chosen.hours);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._forget_alerts IS 'Deletes the alerts that began in a selection.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._erase_tenant(source text, tenant text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    names text[] := ARRAY(SELECT agentrel._former_names(source, true, tenant));
BEGIN
    PERFORM agentrel._delete_selected((source, tenant, NULL, '(,)')::agentrel._selection,
                                      VARIADIC ARRAY(SELECT agentrel._tables_with('tenant')));
    -- Rows under an old name would otherwise come back under it
    INSERT INTO agentrel._forgotten
    SELECT $1, agentrel._name_hash($1, old_name), NULL, agentrel._between('-infinity', renamed_at)
    FROM agentrel._renames r WHERE r.source = $1 AND of_tenant AND new_name = ANY (names);
    DELETE FROM agentrel._renames r WHERE r.source = $1 AND of_tenant AND new_name = ANY (names);
    UPDATE agentrel._readers
    SET tenants = ARRAY(SELECT name FROM unnest(tenants) name
                        WHERE name <> ALL (names) OR name IN (SELECT t.tenant FROM agentrel._tenants t))
    WHERE tenants && names;
    UPDATE agentrel._sources SET last_error = 'the last refresh failed' WHERE name = $1 AND strpos(last_error, $2) > 0;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._erase_tenant IS 'Takes the name of a tenant out of every table, settings included.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.forget(source text, tenant text DEFAULT NULL, workflow text DEFAULT NULL,
                                since timestamptz DEFAULT NULL, until timestamptz DEFAULT NULL)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET timezone = UTC SET jit = off AS $$
DECLARE
    locked agentrel._sources := agentrel._lock_source(source);
    period tstzrange := agentrel._period_between(since, until);
    chosen agentrel._selection := (source, agentrel._name_argument('tenant', tenant),
                                   agentrel._name_argument('workflow', workflow),
                                   tstzrange(agentrel._floor(lower(period), '1 hour'),
                                             agentrel._ceiling(upper(period), '1 hour')));
BEGIN
    IF num_nonnulls(tenant, workflow) = 0 AND period = '(,)' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'forget needs a tenant, a workflow, since or until',
            HINT = 'agentrel.drop_source() deletes a whole source.';
    END IF;
    PERFORM agentrel._warn_if_unseen(locked, coalesce(chosen.tenant, ''), coalesce(chosen.workflow, ''));

    -- What begins after now is new, and counts
    INSERT INTO agentrel._forgotten
    VALUES (source, agentrel._name_hash(source, chosen.tenant), agentrel._name_hash(source, chosen.workflow),
            multirange(chosen.hours) * agentrel._between('-infinity', clock_timestamp()));
    PERFORM agentrel._forget_runs(chosen), agentrel._forget_alerts(chosen);
    PERFORM agentrel._forget_without_workflow(chosen) WHERE workflow IS NULL;
    PERFORM agentrel._erase_tenant(source, chosen.tenant) WHERE workflow IS NULL AND period = '(,)';
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.forget IS 'Deletes the stored figures and alerts of a tenant, a workflow or some hours.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rename_in(source text, label name, old_name text, new_name text, VARIADIC tables regclass[])
RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    owned regclass;
BEGIN
    FOREACH owned IN ARRAY tables LOOP
        EXECUTE format($sql$
            WITH moved AS (DELETE FROM %1$s WHERE source = $1 AND %2$I = $2 RETURNING *)
            INSERT INTO %1$s SELECT %3$s FROM moved ON CONFLICT DO NOTHING$sql$,
            owned, label, agentrel._columns_renamed(owned, label))
        USING source, old_name, new_name;
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._rename_in IS
    'Gives the rows of a tenant or a workflow a new name. Where that has such a row already, it stays.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._columns_renamed(owned regclass, label name) RETURNS text
LANGUAGE sql STABLE
RETURN (SELECT string_agg(CASE attname WHEN label THEN '$3 AS ' ELSE '' END || quote_ident(attname), ', ' ORDER BY attnum)
        FROM pg_attribute WHERE attrelid = owned AND attnum > 0 AND NOT attisdropped);
$put$);
COMMENT ON FUNCTION agentrel._columns_renamed IS
    'The columns of a table as a select list, with $3 in the place of one.';

-- If the rows were renamed first and some deleted, a backfill has stored old hours under both names
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._drop_twins(source text, old_name text, new_name text) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    WITH hours AS (
        SELECT time, tenant, sum(gone_runs) AS gone, sum(agentrel._started(h)) AS runs
        FROM agentrel._runs_hourly h WHERE h.source = $1 AND tenant IN (old_name, new_name) GROUP BY 1, 2),
    lesser AS (
        SELECT time, CASE WHEN new.runs >= old.runs THEN old_name ELSE new_name END
        FROM hours old JOIN hours new USING (time)
        WHERE (old.tenant, new.tenant) = (old_name, new_name) AND old.gone = old.runs AND new.gone < new.runs
          AND time < (SELECT recorded_from FROM agentrel._progress p WHERE (p.source, kind) = ($1, 'runs'))),
    versions AS (DELETE FROM agentrel._versions_hourly v WHERE v.source = $1 AND (time, tenant) IN (TABLE lesser))
    DELETE FROM agentrel._runs_hourly h WHERE h.source = $1 AND (time, tenant) IN (TABLE lesser)
$$;
$put$);
COMMENT ON FUNCTION agentrel._drop_twins IS 'Of the hours that a tenant has under an old and a new name, keeps the fuller.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rename_runs(source text, label name, old_name text, new_name text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    rollup regclass;
    hours timestamptz[];
    tenants text[];
BEGIN
    EXECUTE format('SELECT array_agg(DISTINCT time), array_agg(DISTINCT tenant)
                    FROM agentrel._runs_hourly WHERE source = $1 AND %I = $2', label)
    INTO hours, tenants USING source, old_name;
    PERFORM agentrel._drop_twins(source, old_name, new_name) WHERE label = 'tenant';
    FOREACH rollup IN ARRAY '{agentrel._runs_hourly, agentrel._versions_hourly}'::regclass[] LOOP
        EXECUTE format('WITH moved AS (DELETE FROM %1$s WHERE source = $1 AND %2$I IN ($2, $3) RETURNING %3$s)
                        INSERT INTO %1$s %4$s',
                       rollup, label, agentrel._columns_renamed(rollup, label),
                       agentrel._merge_query('moved', rollup, '1 hour'))
        USING source, old_name, new_name;
    END LOOP;

    -- A run that has rows under both names becomes one at the next refresh
    EXECUTE format($sql$
        UPDATE agentrel._run_records r
        SET %1$I = $3, due_at = CASE WHEN EXISTS (SELECT FROM agentrel._run_records o WHERE o.key = r.key AND o.%1$I = $3)
                                     THEN '-infinity' ELSE due_at END
        WHERE source = $1 AND %1$I = $2$sql$, label)
    USING source, old_name, new_name;
    PERFORM agentrel._rename_in(source, label, old_name, new_name, 'agentrel._watches', 'agentrel._watch_restarts');
    EXECUTE format('DELETE FROM agentrel._watch_states WHERE source = $1 AND %I = $2', label) USING source, old_name;
    PERFORM agentrel._redo_days_and_watches(source, hours, tenants || CASE label WHEN 'tenant' THEN ARRAY[new_name] END);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._rename_runs IS 'Adds the runs of a tenant or a workflow to those of a new name.';

-- Hours that both names have are read and judged again
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rename_requests(source text, old_name text, new_name text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    shared tstzmultirange;
    shared_days timestamptz[] := ARRAY(SELECT time FROM agentrel._rates_daily r
                                       WHERE r.source = $1 AND tenant IN (old_name, new_name)
                                       GROUP BY time HAVING count(*) > 1);
BEGIN
    SELECT coalesce(range_agg(agentrel._period(time, '1 hour')), '{}') INTO shared
    FROM (SELECT time FROM agentrel._rates_hourly r WHERE r.source = $1 AND tenant IN (old_name, new_name)
          GROUP BY time HAVING count(*) > 1) hours;
    UPDATE agentrel._request_seconds new
    SET (agent, human, throttled) = (
        SELECT agentrel.rollup(agent), agentrel.rollup(human), agentrel.rollup(throttled)
        FROM (VALUES (old.agent, old.human, old.throttled),
                     (new.agent, new.human, new.throttled)) two (agent, human, throttled))
    FROM agentrel._request_seconds old
    WHERE (old.source, old.tenant, new.source, new.tenant) = ($1, old_name, $1, new_name)
      AND (old.time, old.is_tail) = (new.time, new.is_tail);
    DELETE FROM agentrel._request_seconds old USING agentrel._request_seconds new
    WHERE (old.source, old.tenant, new.source, new.tenant) = ($1, old_name, $1, new_name)
      AND (old.time, old.is_tail) = (new.time, new.is_tail);
    DELETE FROM agentrel._rates_by_minute r WHERE (r.source, tenant) = ($1, old_name) AND time <@ shared;
    DELETE FROM agentrel._rates_hourly r WHERE (r.source, tenant) = ($1, old_name) AND time <@ shared;
    DELETE FROM agentrel._rates_daily r WHERE (r.source, tenant) = ($1, old_name) AND time = ANY (shared_days);
    PERFORM agentrel._rename_in(source, 'tenant', old_name, new_name, VARIADIC agentrel._tables_without_workflow());
    PERFORM agentrel._coarsen_rates(source, agentrel._period(day, '24 hours'), 'agentrel._rates_hourly',
                                    'agentrel._rates_daily', '24 hours')
    FROM unnest(shared_days) day;
    UPDATE agentrel._progress p SET unread = unread + shared, unjudged = unjudged + shared
    WHERE (p.source, kind) = ($1, 'requests');
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._rename_requests IS 'Adds the requests of a tenant to those of a new name.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rename_alerts(source text, label name, old_name text, new_name text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    owned regclass;
BEGIN
    -- The subject of an alert on a workflow is that workflow
    FOREACH owned IN ARRAY '{agentrel._signals, agentrel._alerts}'::regclass[] LOOP
        EXECUTE format('UPDATE %s SET subject = $3 WHERE $4 AND source = $1 AND subject = $2 AND (%s OR rule = ''escalation'')',
                       owned, agentrel._scope_of('a workflow'))
        USING source, old_name, new_name, label = 'workflow';
        EXECUTE format('UPDATE %1$s SET %2$I = $3 WHERE source = $1 AND %2$I = $2', owned, label)
        USING source, old_name, new_name;
    END LOOP;
    -- The alerts of the two names may now be one
    UPDATE agentrel._watches w SET has_news = true
    WHERE w.source = $1 AND CASE label WHEN 'tenant' THEN tenant ELSE workflow END IN (old_name, new_name);
    UPDATE agentrel._incidents i
    SET workflow = new_name,
        subject = CASE WHEN subject = old_name AND (agentrel._rule_named(rule)).looks_at <> 'a run' THEN new_name
                       ELSE subject END
    WHERE i.source = $1 AND label = 'workflow' AND workflow = old_name;
    UPDATE agentrel._incidents i
    SET tenant = CASE tenant WHEN old_name THEN new_name ELSE tenant END,
        quoted_tenants = array_replace(quoted_tenants, old_name, new_name),
        detail = replace(detail, 'tenant "' || old_name || '"', 'tenant "' || new_name || '"')
    WHERE i.source = $1 AND label = 'tenant' AND old_name = ANY (quoted_tenants || tenant);
    PERFORM agentrel._rename_in(source, label, old_name, new_name, 'agentrel._policies', 'agentrel._mutes');
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._rename_alerts IS 'Gives the alerts and settings of a tenant or a workflow a new name.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.rename(source text, tenant text DEFAULT NULL, workflow text DEFAULT NULL, new_name text DEFAULT NULL)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET timezone = UTC SET jit = off AS $$
#variable_conflict use_variable
DECLARE
    locked agentrel._sources := agentrel._lock_source(source);
    label name := CASE WHEN tenant IS NULL THEN 'workflow' ELSE 'tenant' END;
    old_name text := agentrel._name_argument(label, coalesce(tenant, workflow));
BEGIN
    new_name := agentrel._name_argument('new_name', new_name);
    IF num_nonnulls(tenant, workflow) <> 1 OR new_name IS NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = 'rename needs either a tenant or a workflow, and a new_name';
    ELSIF old_name IN (new_name, 'unknown') THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s "%s" cannot be renamed to "%s"', label, old_name, new_name),
            HINT = 'For rows without a name, give them one in the view, and backfill.';
    END IF;
    PERFORM agentrel._warn_if_unseen(locked, agentrel._label_or_any(tenant), agentrel._label_or_any(workflow));

    INSERT INTO agentrel._renames VALUES (source, label = 'tenant', old_name, clock_timestamp(), new_name);
    INSERT INTO agentrel._forgotten
    SELECT source, CASE label WHEN 'tenant' THEN agentrel._name_hash(source, new_name) ELSE tenant_hash END,
           CASE label WHEN 'workflow' THEN agentrel._name_hash(source, new_name) ELSE workflow_hash END, times
    FROM agentrel._forgotten f
    WHERE f.source = source
      AND agentrel._name_hash(source, old_name) = CASE label WHEN 'tenant' THEN tenant_hash ELSE workflow_hash END;
    IF label = 'tenant' THEN
        PERFORM agentrel._rename_requests(source, old_name, new_name),
                agentrel._rename_in(source, label, old_name, new_name, 'agentrel._tenants', 'agentrel._arrivals');
    END IF;
    -- Mutes first, since the hours over all tenants leave the muted out
    PERFORM agentrel._rename_alerts(source, label, old_name, new_name),
            agentrel._rename_runs(source, label, old_name, new_name);

    IF label = 'tenant' AND EXISTS (SELECT FROM agentrel._readers WHERE old_name = ANY (tenants)) THEN
        RAISE WARNING 'readers of tenant "%" do not see "%"', old_name, new_name
            USING HINT = 'Call agentrel.grant_read() for them again.';
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.rename IS
    'Carries the history, alerts and settings of a tenant or a workflow over to a new name.';

-- What goes by age

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._drop_old_records(source agentrel._sources, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    -- Late rows are looked for during 30 days, and a run that is not over needs its record
    needed interval := greatest(interval '720 hours', source.lookback, source.settle, source.abandon_after);
    until timestamptz := agentrel._floor(agentrel._present(as_of) - needed - interval '24 hours', '24 hours');
BEGIN
    IF EXISTS (SELECT FROM agentrel._progress p WHERE p.source = $1.name AND NOT isempty(unread))
       OR EXISTS (SELECT FROM agentrel._changed_hours c WHERE c.source = $1.name) THEN
        RETURN;
    END IF;
    -- Old records are left by the passing of a day, or by a read of old hours
    UPDATE agentrel._progress p SET recorded_from = greatest(recorded_from, until)
    WHERE p.source = $1.name AND (recorded_from < until OR lower(covered) < until);
    IF NOT FOUND THEN
        RETURN;
    END IF;
    -- A run that crosses the end of its hour stays known, or its end would be a new run once a clean-up took its start
    DELETE FROM agentrel._run_records r
    WHERE r.source = $1.name AND time < until AND last_row_at < agentrel._end_of_hour(time)
      AND ending NOT IN ('waiting', 'running');
    DELETE FROM agentrel._fingerprints f WHERE f.source = $1.name AND kind IN ('steps', 'runs', 'requests') AND time < until;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._drop_old_records IS
    'Deletes what is kept of single runs, once their hours are a month old.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._drop_idle_watches(source text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = on AS $$
BEGIN
    WITH gone AS (
        DELETE FROM agentrel._watches w
        WHERE w.source = $1 AND due_at = 'infinity'
          AND NOT EXISTS (SELECT FROM agentrel._labels l
                          WHERE l.source = $1 AND (l.tenant, l.workflow) = (w.tenant, w.workflow))
          AND NOT EXISTS (SELECT FROM agentrel._vitals_of_all v WHERE (v.source, '', v.workflow) = ($1, w.tenant, w.workflow))
        RETURNING tenant, workflow)
    DELETE FROM agentrel._watch_states s USING gone WHERE (s.source, s.tenant, s.workflow) = ($1, gone.tenant, gone.workflow);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._drop_idle_watches IS 'Drops the watches of workflows that have no run left.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._apply_retention(source text, retained_from timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    tenants text[] := ARRAY(SELECT tenant FROM agentrel._runs_daily d WHERE d.source = source AND time < retained_from
                            UNION
                            SELECT tenant FROM agentrel._rates_daily d WHERE d.source = source AND time < retained_from);
    rollup regclass;
BEGIN
    -- Every day that had a row has activity, so on most refreshes nothing else need be asked
    IF tenants <> '{}' OR EXISTS (SELECT FROM agentrel._arrivals a WHERE a.source = source AND time < retained_from) THEN
        FOR rollup IN SELECT agentrel._tables_with('time') EXCEPT SELECT 'agentrel._signals' LOOP
            EXECUTE format('DELETE FROM %s WHERE source = $1 AND time < $2', rollup) USING source, retained_from;
        END LOOP;
        DELETE FROM agentrel._forgotten f WHERE f.source = source AND upper(times) < retained_from;
        DELETE FROM agentrel._renames r WHERE r.source = source AND renamed_at < retained_from;
        PERFORM agentrel._drop_unused_labels(source, tenants), agentrel._drop_idle_watches(source);
    END IF;
    -- An incident that is not yet that old needs its first alert
    DELETE FROM agentrel._alerts a
    WHERE a.source = source AND closed_at < retained_from
      AND NOT EXISTS (SELECT FROM agentrel._alerts part WHERE part.incident = a.id AND part.closed_at >= retained_from);
    PERFORM agentrel._drop_incidents(source, NULL) WHERE FOUND;
    -- An alert that stays keeps its signals, however old
    DELETE FROM agentrel._signals s
    WHERE s.source = source AND time < retained_from
      AND NOT EXISTS (SELECT FROM agentrel._alerts a
                      WHERE (a.source, a.tenant, a.rule, a.subject) = (source, s.tenant, s.rule, s.subject)
                        AND s.started_at BETWEEN a.started_at AND a.closed_at);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._apply_retention IS 'Deletes a source''s rollups and resolved alerts from before a time.';

CALL agentrel_update.put($put$CREATE TYPE agentrel.check_source_row AS (finding text, rows bigint, treated_as text);
$put$);
COMMENT ON TYPE agentrel.check_source_row IS 'A row of check_source.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._check_columns(relation agentrel._relation) RETURNS SETOF agentrel.check_source_row
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT 'other columns: ' || string_agg(quote_ident(other), ', ' ORDER BY other), NULL::bigint, 'ignored'
    FROM jsonb_object_keys(relation.types) other
    WHERE NOT EXISTS (SELECT FROM agentrel._columns()
                      WHERE kind = relation.kind AND other IN (name, agentrel._column(relation, name)))
    HAVING count(*) > 0
    UNION ALL
    SELECT format('column %I: %s', key, value), NULL, 'ignored' FROM jsonb_each_text(relation.ignored)
$$;
$put$);
COMMENT ON FUNCTION agentrel._check_columns IS 'The columns that refresh would not read, one of which may be misnamed.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._check_indexes(relation agentrel._relation) RETURNS SETOF agentrel.check_source_row
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    SELECT 'no usable index on ' || string_agg(DISTINCT actual, ' or '), NULL::bigint,
           'scanned whole at every refresh; ' || advice
    FROM agentrel._columns(), agentrel._column(relation, name) actual,
         LATERAL (SELECT agentrel._index_advice(relation, name) WHERE actual IS NOT NULL) a (advice)
    WHERE kind = relation.kind AND name IN ('ts', 'updated_at', 'run_id')
    GROUP BY advice ORDER BY 1, 3
$$;
$put$);
COMMENT ON FUNCTION agentrel._check_indexes IS 'The indexes that refresh would miss.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._check_row_security(relation agentrel._relation) RETURNS SETOF agentrel.check_source_row
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
BEGIN
    EXECUTE format('SELECT FROM %s LIMIT 0', relation.name);
EXCEPTION WHEN insufficient_privilege THEN
    RETURN QUERY SELECT 'row-level security applies', NULL::bigint, 'refused by add_source, since rows would be missing';
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._check_row_security IS 'Whether a policy may hide rows, of a relation that can be read.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.check_source(steps regclass DEFAULT NULL, runs regclass DEFAULT NULL, requests regclass DEFAULT NULL)
RETURNS SETOF agentrel.check_source_row LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relations agentrel._relation[] := agentrel._relations(
        agentrel._relation_name(steps), agentrel._relation_name(runs), agentrel._relation_name(requests));
BEGIN
    IF cardinality(relations) = 0 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'check_source needs at least one of steps, runs and requests';
    END IF;
    RETURN QUERY SELECT fault, NULL::bigint, 'refused by add_source' FROM agentrel._column_faults(relations) fault;
    IF NOT FOUND THEN
        RETURN QUERY
        WITH singly AS MATERIALIZED (SELECT r.kind, f.* FROM unnest(relations) r, agentrel._check_rows(r) f),
        found AS MATERIALIZED (
            TABLE singly
            UNION ALL
            SELECT * FROM agentrel._check_runs(relations) WHERE finding NOT IN (SELECT finding FROM singly))
        SELECT r.kind || ': ' || f.finding, f.rows, f.treated_as
        FROM unnest(relations) r,
             LATERAL (SELECT finding, rows, treated_as FROM found WHERE kind = r.kind
                      UNION ALL SELECT * FROM agentrel._check_row_security(r)
                      UNION ALL SELECT * FROM agentrel._check_indexes(r)
                      UNION ALL SELECT * FROM agentrel._check_columns(r)) f;
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.check_source IS
    'What is in the relations of a would-be source, and how refresh would treat it. Changes nothing.';

-- What the rows of a would-be source show, one by one and put together as refresh does

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._row_checks(relation agentrel._relation)
RETURNS TABLE (finding text, condition text, treated_as text) LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT finding, condition, treated_as
    FROM (VALUES
        (NULL, 'ts', 'rows', 'true', 'read'),
        (NULL, 'ts', 'NULL keys', 'keyless OR ts IS NULL', 'skipped, and counted in health'),
        (NULL, 'ts', 'times in the future', $t$ts > now() + '1 minute'$t$, 'not read until then; is the time zone UTC?'),
        (NULL, 'ts', 'times over 400 days ago', $t$ts < now() - interval '400 days'$t$,
         'left out, unless retention is longer'),
        (NULL, 'tenant', 'no tenant', 'tenant IS NULL', 'the tenant of their run, or else "unknown"'),
        ('steps', 'tier', 'unknown tiers', $t$lower(btrim(tier)) NOT IN ('undoable', 'reversible', 'irreversible')$t$,
         'an error at refresh'),
        (NULL, 'cost', 'costs that are negative or no number', $t$cost < 0 OR cost >= 'infinity'$t$, 'unknown'),
        (NULL, 'tokens', 'tokens that are negative or no number', $t$tokens < 0 OR tokens >= 'infinity'$t$, 'unknown'),
        ('runs', 'finished_at', 'unfinished runs', 'finished_at IS NULL',
         'counted once finished, or as hung after abandon_after'),
        ('runs', 'claimed', 'claims without a verdict', 'claimed AND verified IS NULL', 'unverified, never a success'),
        ('requests', 'is_agent', 'is_agent is NULL', 'is_agent IS NULL', 'agent requests'),
        ('requests', 'ts', 'human requests', 'NOT is_agent', 'the basis of the typical human rate'),
        ('requests', 'requests', 'negative counts', 'requests < 0', 'an error at refresh')
    ) checks (kind, needs, finding, condition, treated_as)
    WHERE coalesce(kind, relation.kind) = relation.kind AND agentrel._column(relation, needs) IS NOT NULL
      AND needs IN (SELECT name FROM agentrel._columns() c WHERE c.kind = relation.kind)
$$;
$put$);
COMMENT ON FUNCTION agentrel._row_checks IS 'What a single row of a relation can show.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._check_rows(relation agentrel._relation) RETURNS SETOF agentrel.check_source_row
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    counts bigint[];
BEGIN
    EXECUTE format('SELECT ARRAY[%s] FROM %s',
                   (SELECT string_agg(format('count(*) FILTER (WHERE %s)', condition), ', ' ORDER BY ordinality)
                    FROM agentrel._row_checks(relation) WITH ORDINALITY),
                   agentrel._select(relation, 'true'))
    INTO counts;
    RETURN QUERY SELECT c.finding, counts[ordinality], c.treated_as FROM agentrel._row_checks(relation) WITH ORDINALITY c
                 WHERE counts[ordinality] > 0 OR c.finding IN ('rows', 'human requests');
EXCEPTION WHEN data_exception OR raise_exception THEN
    RETURN QUERY SELECT 'cannot be read: ' || SQLERRM, NULL::bigint, 'an error at refresh';
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._check_rows IS 'The findings that single rows show.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._run_findings(relations agentrel._relation[])
RETURNS TABLE (kind text, finding text, rows numeric, treated_as text)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    WITH run AS (
        SELECT run_id, tenant, step_rows, run_rows, steps, marks, length(translate(marks, '.x?', '')) AS retried,
               steps - (SELECT count(DISTINCT time) FROM unnest(step_times) time
                        WHERE NOT EXISTS (SELECT FROM unnest(relations) WHERE kind = 'steps' AND types ? 'step')
                        HAVING count(*) > 0) AS tied
        FROM agentrel._runs(relations), LATERAL (SELECT trajectory::agentrel.trace::text) t (marks)),
    id AS (
        SELECT sum(step_rows - steps - retried) AS repeats, sum(retried) AS retried, sum(tied) AS tied,
               sum(length(translate(marks, '.xr', ''))) AS unknown, sum(steps) AS steps,
               count(*) FILTER (WHERE marks ~ '^[^x]*x[?]*$') AS stopped,
               bool_or(marks ~ '[xr]') AS fails, bool_or(marks ~ '[.]') AS passes,
               count(*) FILTER (WHERE step_rows > 0 AND tenant <> '') AS with_steps, count(*) FILTER (WHERE run_rows > 0) AS with_rows,
               sum(run_rows) AS run_rows, sum(step_rows) FILTER (WHERE tenant = '') AS nameless,
               sum(step_rows) FILTER (WHERE run_rows = 0) AS orphans
        FROM run GROUP BY run_id),
    total AS (
        SELECT sum(repeats) AS repeats, sum(retried) AS retried, sum(tied) AS tied, sum(unknown) AS unknown,
               sum(stopped) AS stopped, sum(greatest(with_steps - 1, 0)) AS shared,
               sum(steps) * (bool_or(passes) AND NOT bool_or(fails))::int AS flawless,
               sum(run_rows - with_rows) AS repeated_runs, coalesce(sum(orphans), 0) AS orphans,
               coalesce(sum(nameless), 0) AS ambiguous
        FROM id)
    SELECT f.*
    FROM total, LATERAL (VALUES
        ('steps', 'duplicates', repeats, 'merged into their step'),
        ('steps', 'retries', retried, 'one step that passed, counted in retried_steps'),
        ('steps', 'tied times', tied,
         CASE WHEN EXISTS (SELECT FROM unnest(relations) WHERE kind = 'steps' AND types ? 'step_id') THEN 'ordered by step_id'
              ELSE 'each a step, duplicates too, passed before failed; add step or step_id' END),
        ('steps', 'unknown outcomes', unknown, 'left out, but they keep their position'),
        ('steps', 'runs that stop at a failure', stopped, 'counted; rho needs runs that go on'),
        ('steps', 'runs with the run_id of another tenant or workflow', shared, 'separate runs'),
        ('steps', 'nothing ever fails', flawless, 'all passed; does ok see failures?'),
        ('runs', 'duplicates', repeated_runs, 'the latest row of each run counts'),
        ('runs', 'steps without a run', orphans - ambiguous, 'runs without a verdict; unfinished, where there is finished_at'),
        ('runs', 'steps whose tenant cannot be told', ambiguous, 'skipped, and counted in health; give the steps a tenant')
    ) f (kind, finding, rows, treated_as)
    WHERE f.rows > 0
$$;
$put$);
COMMENT ON FUNCTION agentrel._run_findings IS 'The findings that the rows of a run show together.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._check_runs(relations agentrel._relation[])
RETURNS TABLE (kind text, finding text, rows bigint, treated_as text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    -- An unknown tier is a finding of its own, and would stop this one
    RETURN QUERY SELECT f.kind, f.finding, f.rows::bigint, f.treated_as FROM agentrel._run_findings(ARRAY(
        SELECT agentrel._without_columns(r, 'tier') FROM unnest(relations) r)) f;
EXCEPTION WHEN data_exception OR raise_exception OR program_limit_exceeded THEN
    RETURN QUERY SELECT max(r.kind), 'cannot be read: ' || SQLERRM, NULL::bigint, 'an error at refresh'
                 FROM unnest(relations) r WHERE r.kind <> 'requests';
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._check_runs IS '_run_findings, or why the runs cannot be put together.';

-- Only the planner can see through views, so the advice is read from the plan of a query like refresh's

CALL agentrel_update.put($put$CREATE TYPE agentrel._scan AS (relation regclass, alias text, index_name text, index_condition text, conditions text);
$put$);
COMMENT ON TYPE agentrel._scan IS 'A node of a plan, with its table if it reads one.';

-- A plan from Citus names a shard, which only a worker has: the table's name and a number
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._planned_table(schema text, name text) RETURNS regclass
LANGUAGE sql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
    SELECT coalesce(to_regclass(format('%I.%I', schema, name)),
                    to_regclass(format('%I.%I', schema, regexp_replace(name, '_[0-9]+$', ''))))
$$;
$put$);
COMMENT ON FUNCTION agentrel._planned_table IS 'The table that a plan names.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._whole_table(part regclass) RETURNS regclass
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT coalesce(pg_partition_root(part),
                    (SELECT inhparent::regclass FROM pg_inherits JOIN pg_class c ON c.oid = inhrelid
                     WHERE inhrelid = part AND inhseqno = 1 AND relname ~ '_[0-9]+_chunk$'),
                    part)
$$;
$put$);
COMMENT ON FUNCTION agentrel._whole_table IS
    'The table that a partition or a chunk belongs to, or else the table itself.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._plan_nodes(query text) RETURNS agentrel._scan[]
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off AS $$
DECLARE
    plan json;
BEGIN
    EXECUTE 'EXPLAIN (VERBOSE, FORMAT JSON) ' || query INTO plan;
    RETURN ARRAY(
        SELECT (agentrel._planned_table(node ->> 'Schema', node ->> 'Relation Name'),
                node ->> 'Alias', node ->> 'Index Name', node ->> 'Index Cond',
                concat_ws(' ', node ->> 'Index Cond', node ->> 'Filter', node ->> 'Join Filter'))::agentrel._scan
        FROM jsonb_path_query(plan::jsonb, 'strict $.** ? (exists (@."Node Type"))') node
        -- A compressed chunk of TimescaleDB keeps bounds of its own, and takes no index
        WHERE (node ->> 'Relation Name' ~ '^compress_hyper_|_compressed$' AND node ->> 'Schema' = '_timescaledb_internal')
              IS NOT TRUE);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._plan_nodes IS
    'The nodes of a query''s plan, where the planner uses any index that it can.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._scan_columns(scan agentrel._scan)
RETURNS TABLE (reference text, key text, indexed boolean) LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT format(reference, scan.alias, attname), format(key, attname),
           key = '%I' AND EXISTS (
               SELECT FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid JOIN pg_am am ON am.oid = c.relam
               WHERE indrelid = attrelid AND indkey[0] = attnum AND indisvalid
                 -- BRIN cannot find the first row of a period, nor a hash index any period
                 AND (amname = 'btree' OR amname = 'hash' AND base::text !~ '^timestamp')
                 AND (indpred IS NULL OR c.relname = scan.index_name))
    FROM pg_attribute, agentrel._base_type(atttypid) base,
         LATERAL (VALUES ('(%I.%I', '%I'),
                         ('((%I.%I)::' || base, CASE WHEN base <> atttypid THEN '%I' END),
                         ('((%I.%I)::text', CASE WHEN base = 'varchar'::regtype THEN '%I'
                                                 WHEN base <> 'text'::regtype THEN '(%I::text)' END)
                 ) forms (reference, key)
    WHERE attrelid = scan.relation AND attnum > 0 AND NOT attisdropped AND key IS NOT NULL
    ORDER BY attnum
$$;
$put$);
COMMENT ON FUNCTION agentrel._scan_columns IS
    'Each way in which a plan can name a column of a scan, the index key for it, and whether an index starts with that.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._create_index(relation regclass, keys text) RETURNS text
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT format('CREATE INDEX ON %s (%s)', agentrel._whole_table(relation), keys)
$$;
$put$);
COMMENT ON FUNCTION agentrel._create_index IS
    'The statement for an index, on the whole of a partitioned table or a hypertable.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._filter_advice(nodes agentrel._scan[], comparison text) RETURNS SETOF text
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT CASE WHEN key IS NOT NULL THEN agentrel._create_index(scan.relation, key)
                ELSE 'the view computes this column, or hides it under a window or an aggregate; '
                     'expose a stored column (ts_ms and ts_ns take epoch numbers)' END
    FROM unnest(nodes) scan
    LEFT JOIN agentrel._scan_columns(scan) ON strpos(conditions, reference || comparison) > 0
    WHERE strpos(conditions, comparison) > 0
      AND NOT CASE WHEN key NOT LIKE '(%' THEN indexed ELSE coalesce(strpos(index_condition, comparison) > 0, false) END
$$;
$put$);
COMMENT ON FUNCTION agentrel._filter_advice IS 'What each table needs before an index can serve a comparison.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._join_advice(nodes agentrel._scan[]) RETURNS SETOF text
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT agentrel._create_index(scan.relation, string_agg(key, ', '))
    FROM unnest(nodes) scan, agentrel._scan_columns(scan),
         LATERAL (SELECT regexp_replace(substr(reference, 2), $t$\W$t$, $t$\\\&$t$, 'g')) r (pattern)
    WHERE index_condition IS NULL
      -- Somewhere it is equated with another column
      AND EXISTS (SELECT FROM unnest(nodes) node
                  WHERE node.conditions ~ format($t$\(%1$s = \(?[[:alpha:]_"]|[\w")] = %1$s\)$t$, pattern))
    GROUP BY scan.relation, scan.alias
    HAVING NOT bool_or(indexed)
$$;
$put$);
COMMENT ON FUNCTION agentrel._join_advice IS 'An index for each table that a view joins without one.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._index_advice(relation agentrel._relation, name text) RETURNS SETOF text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET timezone = UTC SET datestyle = ISO
SET array_nulls = on AS $$
DECLARE
    filter text := CASE name WHEN 'run_id' THEN agentrel._id_filter(relation, ARRAY[NULL, NULL])
        ELSE agentrel._time_filter(relation, name, tstzrange(date_trunc('second', now()), NULL)) END;
    -- The filter as a plan prints it
    comparison text := CASE name WHEN 'run_id' THEN $t$ = ANY ('{NULL,NULL}'$t$
        ELSE $t$ >= '$t$ || substring(filter FROM $t$>= '?([^+]*)$t$) END;
    nodes agentrel._scan[] := agentrel._plan_nodes('SELECT * FROM ' || agentrel._select(relation, filter));
BEGIN
    RETURN QUERY SELECT agentrel._filter_advice(nodes, comparison);
    -- Until the filter has its index, the order of the joins means nothing
    IF NOT FOUND THEN
        RETURN QUERY SELECT agentrel._join_advice(nodes);
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._index_advice IS 'What it takes to find rows by a column without a scan.';

-- Why each job was lost, from where its run departs from those that succeed. src/explain/workflow.h has the method.

CALL agentrel_update.put($put$CREATE TYPE agentrel._reason AS (
    run_id text COLLATE "C",
    tenant text COLLATE "C",
    task text COLLATE "C",
    -- False where it has no task, or is alone in it, and is held against all such runs
    in_task boolean,
    -- False for a success that shows a sign which goes with losing
    lost boolean,
    reason text COLLATE "C",
    -- Which form the reason takes
    sign text COLLATE "C",
    step_name text COLLATE "C",
    argument text COLLATE "C",
    cause text COLLATE "C",
    -- The runs that it was held against, and those of them that show the same sign
    losses int,
    losses_alike int,
    successes int,
    successes_alike int,
    -- Whether the sign is sure enough for a finding
    sure boolean,
    -- Its part in the jobs that the reason lost; NULL without a verdict
    jobs_lost float8,
    steps int,
    -- A hash of the names of its steps
    shape bigint,
    beside text COLLATE "C"
);
$put$);
COMMENT ON TYPE agentrel._reason IS 'The reason of one run.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._task_cost AS (
    finding text,
    subject text COLLATE "C",
    jobs_lost float8,
    jobs_lost_low float8,
    jobs_lost_high float8,
    -- What it seems to lose if tasks are ignored
    jobs_lost_pooled float8
);
$put$);
COMMENT ON TYPE agentrel._task_cost IS 'The jobs that a fault loses among runs of the same task.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._segment AS (
    -- The column, from 1. All else is NULL if it only restates the verdict.
    place int,
    value text,
    runs bigint,
    lost bigint,
    jobs_lost float8,
    example_runs text[],
    -- A value of another column that about the same runs have
    alike_place int,
    alike_value text
);
$put$);
COMMENT ON TYPE agentrel._segment IS 'A value that holds more than its share of the losses.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._hour_beside AS (time timestamptz, successes bigint, trials bigint, others_successes bigint, others_trials bigint);
$put$);
COMMENT ON TYPE agentrel._hour_beside IS 'The runs of one version or model in an hour, and the other runs of that hour.';

-- diagnose reads raw rows and diagnose_source reads rollups. Each merges what it read into one
-- _evidence for each workflow, and everything that is said of a workflow is said from that.

CALL agentrel_update.put($put$CREATE TYPE agentrel.diagnose_row AS (
    workflow text,
    rank int,
    finding text,
    subject text,
    runs bigint,
    jobs_lost float8,
    detail text,
    advice text,
    example_runs text[]
);
$put$);
COMMENT ON TYPE agentrel.diagnose_row IS 'a row of diagnose and diagnose_source';

CALL agentrel_update.put($put$CREATE TYPE agentrel._diagnosed AS (finding agentrel.diagnose_row, jobs bigint);
$put$);
COMMENT ON TYPE agentrel._diagnosed IS 'A row of diagnose and, for a regression or a segment, the lost jobs that are put down to it.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._outcomes AS (
    ended bigint,
    succeeded bigint,
    failed_checks bigint,
    gave_up bigint,
    hung bigint,
    with_steps bigint,
    -- NULL where it is not known
    clean bigint
);
$put$);
COMMENT ON TYPE agentrel._outcomes IS 'All that a measure of success is taken from.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._version_runs AS (version text COLLATE "C", outcomes agentrel._outcomes);
$put$);
COMMENT ON TYPE agentrel._version_runs IS 'The runs of one version that ended or hung.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._bucket AS (
    -- The hour or day in which the runs started; NULL if they have no time
    time timestamptz,
    workflow text COLLATE "C",
    model text COLLATE "C",
    versions agentrel._version_runs[],
    -- The jobs: those with the verdict yes, with the verdict no, that gave up without one, and the rest
    ended bigint,
    succeeded bigint,
    failed_checks bigint,
    gave_up bigint,
    unchecked bigint,
    hung bigint,
    running bigint,
    cancelled bigint,
    waiting bigint,
    died bigint,
    -- Of the unchecked, those that do not say that they are done
    unclaimed bigint,
    escalated bigint,
    harmful bigint,
    checked_claims bigint,
    false_claims bigint,
    failed_run text COLLATE "C",
    hung_run text COLLATE "C",
    false_claim_run text COLLATE "C",
    summary agentrel.summary,
    profile agentrel.profile,
    cost agentrel.spend,
    tokens agentrel.spend,
    seconds agentrel.spend,
    steps agentrel.spend
);
$put$);
COMMENT ON TYPE agentrel._bucket IS 'The runs of one time, workflow and model, with an example of each bad ending.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._bucket_of(
    "time" timestamptz, workflow text, model text, versions agentrel._version_runs[], c agentrel._run_counts,
    failed_run text, hung_run text, false_claim_run text, summary agentrel.summary, profile agentrel.profile,
    cost agentrel.spend, tokens agentrel.spend, seconds agentrel.spend, steps agentrel.spend)
RETURNS agentrel._bucket LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ("time", workflow, model, versions, (c).succeeded + (c).failed + (c).died + (c).unchecked, (c).succeeded,
        (c).judged_runs - (c).succeeded, (c).succeeded + (c).failed + (c).died - (c).judged_runs, (c).unchecked, (c).hung,
        (c).running, (c).cancelled, (c).waiting, (c).died, (c).unchecked - ((c).claims - (c).checked_claims),
        (c).escalated, (c).harmful, (c).checked_claims, (c).false_claims, failed_run, hung_run,
        false_claim_run, summary, profile, cost, tokens, seconds, steps)::agentrel._bucket;
$put$);
COMMENT ON FUNCTION agentrel._bucket_of IS 'A bucket, from the counts of its runs.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._fall AS (measure text, period tstzrange, change agentrel.change_point_row, size float8);
$put$);
COMMENT ON TYPE agentrel._fall IS 'A fall in one measure within a period, and its size with the task held fixed.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._segment_hour AS (time timestamptz, segments text[], runs bigint, unexplained float8);
$put$);
COMMENT ON TYPE agentrel._segment_hour IS 'The runs of one time that are in the same segments, and their lost jobs whose steps give no reason.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._evidence AS (
    workflow text,
    -- False where only runs are recorded, so that taking no step means nothing
    has_steps boolean,
    -- Read for their counts and summaries alone: the rest is merged below
    buckets agentrel._bucket[],
    profile agentrel.profile,
    cost agentrel.spend,
    tokens agentrel.spend,
    seconds agentrel.spend,
    steps agentrel.spend,
    falls agentrel._fall[],
    -- With the names of the columns that were searched, and the measure that they were searched by
    segments agentrel._segment[],
    columns text[],
    segment_measure text,
    -- Only raw rows give the rest
    reasons agentrel._reason[],
    task_costs agentrel._task_cost[],
    harmful_runs text[],
    -- Only where there is a fall or a segment
    segment_hours agentrel._segment_hour[]
);
$put$);
COMMENT ON TYPE agentrel._evidence IS 'All that is known of one workflow''s runs, merged.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._totals AS (
    summary agentrel.summary,
    started bigint,
    ended bigint,
    hung bigint,
    running bigint,
    cancelled bigint,
    waiting bigint,
    judged bigint,
    succeeded bigint,
    gave_up bigint,
    harmful bigint,
    checked_claims bigint,
    false_claims bigint,
    with_steps bigint,
    clean bigint,
    -- Of the runs in the profile
    profiled bigint,
    profiled_with_steps bigint,
    -- Runs that die early are seldom checked, so these two are shares of the runs that took a step
    checked_share float8,
    confirmed_share float8
);
$put$);
COMMENT ON TYPE agentrel._totals IS 'A workflow''s counts over the whole period.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._verdicts(r agentrel.report_row) RETURNS TABLE (judged bigint, succeeded bigint)
LANGUAGE sql IMMUTABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT coalesce((r).judged_runs, 0), coalesce((r).job_success * (r).judged_runs, 0)::bigint;
END;
$put$);
COMMENT ON FUNCTION agentrel._verdicts IS 'The checked jobs of a report, and their successes.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._add_up(evidence agentrel._evidence) RETURNS agentrel._totals
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT summary, ended + hung + running, ended, hung, running, cancelled, waiting, v.judged, v.succeeded, gave_up, harmful,
           checked_claims, false_claims, coalesce(r.runs, 0), coalesce(r.clean_runs, 0), k.runs, k.with_steps,
           coalesce(nullif(k.checked, 0)::float8 / k.with_steps, judged::float8 / nullif(ended, 0)),
           coalesce(nullif(k.confirmed, 0)::float8 / k.with_steps, succeeded::float8 / nullif(ended, 0))
    FROM (SELECT agentrel.rollup(summary) AS summary, sum(ended) AS ended, sum(hung) AS hung,
                 sum(running) AS running, sum(cancelled) AS cancelled, sum(waiting) AS waiting,
                 sum(gave_up) AS gave_up, sum(harmful) AS harmful,
                 sum(checked_claims) AS checked_claims, sum(false_claims) AS false_claims
          FROM unnest((evidence).buckets)) s,
         agentrel.report(summary) r, agentrel._verdicts(r) v,
         (SELECT coalesce(sum(runs), 0) AS runs, coalesce(sum(runs) FILTER (WHERE took_steps), 0) AS with_steps,
                 sum(succeeded_jobs + failed_jobs) FILTER (WHERE took_steps) AS checked,
                 sum(succeeded_jobs) FILTER (WHERE took_steps) AS confirmed
          FROM agentrel._run_kinds((evidence).profile), LATERAL (SELECT kind <> 'stepless') k (took_steps)) k;
END;
$put$);
COMMENT ON FUNCTION agentrel._add_up IS 'The totals of a workflow.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._finding AS (
    finding text,
    subject text,
    runs bigint,
    jobs_lost float8,
    -- The checked jobs whose failure it accounts for
    failed_jobs float8,
    -- Ranks a finding whose jobs_lost is NULL. For a regression or a segment it is the loss over all runs, checked or not.
    runs_spoiled float8,
    detail text,
    advice text,
    example_runs text[]
);
$put$);
COMMENT ON TYPE agentrel._finding IS 'A finding before it is ranked.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._weak_group AS (fault agentrel._finding, period tstzrange);
$put$);
COMMENT ON TYPE agentrel._weak_group IS 'A regression with the time that it lasted, or a segment.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._group_share AS (fault agentrel._finding, jobs bigint);
$put$);
COMMENT ON TYPE agentrel._group_share IS 'The lost jobs that are put down to a group.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._unexplained_jobs(t agentrel._totals, faults agentrel._finding[]) RETURNS float8
LANGUAGE sql STABLE PARALLEL SAFE
RETURN greatest(0, (t).judged - (t).succeeded - (SELECT coalesce(sum(failed_jobs), 0) FROM unnest(faults)));
$put$);
COMMENT ON FUNCTION agentrel._unexplained_jobs IS 'The failed jobs that these findings do not account for.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._least_share(part numeric, whole numeric) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN whole > 0 THEN (agentrel.proportion_interval(part, whole)).low ELSE 0 END;
$put$);
COMMENT ON FUNCTION agentrel._least_share IS 'The share that a part surely reaches, whatever chance did.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._most_share(part numeric, whole numeric) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN 1 - agentrel._least_share(whole - part, whole);
$put$);
COMMENT ON FUNCTION agentrel._most_share IS 'The share that a part surely stays under.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._surely_fell(before float8, runs_before numeric, after float8, runs_after numeric, confidence float8)
RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (agentrel.proportion_interval(round(after * runs_after)::numeric, runs_after, confidence)).high
       < (agentrel.proportion_interval(round(before * runs_before)::numeric, runs_before, confidence)).low;
$put$);
COMMENT ON FUNCTION agentrel._surely_fell IS 'Whether the intervals of two shares lie apart, the later one below.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._latest_examples(buckets agentrel._bucket[], kind text, period tstzrange DEFAULT '(,)')
RETURNS text[] LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(SELECT run_id
             FROM unnest(buckets) s,
                  LATERAL (SELECT CASE kind WHEN 'failed' THEN failed_run WHEN 'hung' THEN hung_run
                                            WHEN 'false_claim' THEN false_claim_run END) example (run_id)
             WHERE run_id IS NOT NULL AND (time <@ period) IS NOT FALSE
             ORDER BY time DESC NULLS LAST, model LIMIT 3);
$put$);
COMMENT ON FUNCTION agentrel._latest_examples IS 'Three recent runs that failed, hung, or made a false claim.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_count(n numeric, noun text DEFAULT NULL) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN to_char(n, 'FM999,999,999,999,999,999,990') || coalesce(' ' || noun || CASE WHEN round(n) = 1 THEN '' ELSE 's' END, '');
$put$);
COMMENT ON FUNCTION agentrel._say_count IS 'A whole number, with its noun if there is one.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_percent(share float8) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN share > 0 AND share < 0.001 THEN 'under 0.1'
            WHEN share < 1 AND share > 0.999 THEN 'over 99.9'
            ELSE trim_scale(round(100 * share::numeric, (share NOT BETWEEN 0.02 AND 0.98)::int))::text END || '%';
$put$);
COMMENT ON FUNCTION agentrel._say_percent IS 'A share as a percentage, never rounded to none or all.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_part(part numeric, whole numeric, noun text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._say_count(part) || ' of ' || agentrel._say_count(whole, noun)
       || ' (' || agentrel._say_percent(part::float8 / nullif(whole, 0)) || ')';
$put$);
COMMENT ON FUNCTION agentrel._say_part IS '"3 of 12 runs (25%)"; NULL where the whole is 0.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_amount(amount float8, measure text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN amount >= 100 OR amount = 0 THEN agentrel._say_count(amount::numeric)
            ELSE trim_scale(round(amount::numeric, 2 - floor(log(amount))::int))::text END
       || ' ' || rtrim(CASE measure WHEN 'cost' THEN 'cost units' ELSE measure END,
                       CASE WHEN amount = 1 AND measure <> 's' THEN 's' ELSE '' END);
$put$);
COMMENT ON FUNCTION agentrel._say_amount IS 'An amount of cost, tokens, seconds or steps, to three digits or more.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_time(ts timestamptz) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN to_char(ts AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI "UTC"');
$put$);
COMMENT ON FUNCTION agentrel._say_time IS 'A time in UTC, to the minute.';

-- Steps without a name are counted under "unknown"
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_name(name text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE name WHEN 'unknown' THEN 'An unnamed step' ELSE '"' || name || '"' END;
$put$);
COMMENT ON FUNCTION agentrel._say_name IS 'A step''s name, to begin a sentence.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._advise_on(reason text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE reason
    WHEN 'missing_step' THEN 'Say in the prompt that the job needs this step, and check that it was taken before a run may end.'
    WHEN 'failing_step' THEN 'Make this step''s error message say what to try next.'
    WHEN 'loops' THEN 'Stop a run at its third identical call, and tell the agent that it is repeating itself or hand the job '
                      'to a person.'
    WHEN 'extra_step' THEN 'This goes with losing, and may be the cause or only a symptom. If the job does not need it, '
                           'say so in the tool''s description or take the tool away.'
    WHEN 'wrong_arguments' THEN 'See where the value came from. Say in the tool''s description what to send, '
                                'and have the tool refuse what cannot be right.'
END || ' Read an example beside a run that succeeded.';
$put$);
COMMENT ON FUNCTION agentrel._advise_on IS 'What to try about the reason of some jobs.';

-- The ways to count success, and the runs of each model and version by them

-- A release that crashes or gives up leaves no verdicts, so success is not watched by those alone
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._measured(o agentrel._outcomes) RETURNS TABLE (measure text, successes bigint, trials bigint)
LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    VALUES ('checked jobs that succeed', (o).succeeded, (o).succeeded + (o).failed_checks),
           ('runs that finish', (o).ended, (o).ended + (o).hung),
           ('runs that take a step', (o).with_steps, (o).ended),
           ('runs that do not give up', (o).ended - (o).gave_up, (o).ended),
           ('runs that get a verdict', (o).succeeded + (o).failed_checks, (o).ended),
           ('runs with no failed step', (o).clean, (o).with_steps),
           ('runs that are not lost', (o).ended - (o).failed_checks - (o).gave_up, (o).ended + (o).hung);
END;
$put$);
COMMENT ON FUNCTION agentrel._measured IS 'Some runs by each measure of success.';

-- The same for one run, as an expression, since it is asked of every run
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_good(measure text, ending text, verified boolean, trajectory agentrel.trajectory) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN ending IN ('cancelled', 'waiting', 'running') THEN NULL
            WHEN measure = 'runs that are not lost' THEN ending IN ('succeeded', 'unchecked')
            WHEN measure = 'runs that finish' THEN ending <> 'hung'
            WHEN ending = 'hung' THEN NULL
            WHEN measure = 'checked jobs that succeed' THEN verified
            WHEN measure = 'runs that take a step' THEN trajectory IS NOT NULL
            WHEN measure = 'runs that do not give up' THEN verified IS NOT NULL OR ending = 'unchecked'
            WHEN measure = 'runs that get a verdict' THEN verified IS NOT NULL
            ELSE agentrel.is_clean(trajectory::agentrel.trace) END;
$put$);
COMMENT ON FUNCTION agentrel._is_good IS 'Whether a run is a success by a measure; NULL if the measure leaves it out.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._outcomes_of(c agentrel._run_counts, with_steps bigint, clean bigint) RETURNS agentrel._outcomes
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ((c).succeeded + (c).failed + (c).died + (c).unchecked, (c).succeeded, (c).judged_runs - (c).succeeded,
        (c).succeeded + (c).failed + (c).died - (c).judged_runs, (c).hung, with_steps, clean)::agentrel._outcomes;
$put$);
COMMENT ON FUNCTION agentrel._outcomes_of IS 'Outcomes, from the counts of some runs.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._outcomes_in(b agentrel._bucket) RETURNS SETOF agentrel._outcomes
LANGUAGE sql IMMUTABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT (b).ended, (b).succeeded, (b).failed_checks, (b).gave_up, (b).hung, coalesce(runs, 0), coalesce(clean_runs, 0)
    FROM agentrel.report((b).summary);
END;
$put$);
COMMENT ON FUNCTION agentrel._outcomes_in IS 'The outcomes of a bucket.';

-- Where few runs are checked, those that give up would outweigh them, so verdicts alone count
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._segment_measure(buckets agentrel._bucket[]) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT CASE WHEN sum(succeeded + failed_checks) = 0 OR sum(unchecked) <= 0.1 * sum(ended) THEN 'runs that are not lost'
                    ELSE 'checked jobs that succeed' END
        FROM unnest(buckets));
$put$);
COMMENT ON FUNCTION agentrel._segment_measure IS 'The measure by which the runs of a workflow are searched for segments.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._cell AS (time timestamptz, model text, version text, successes bigint, trials bigint);
$put$);
COMMENT ON TYPE agentrel._cell IS 'The runs of one time, model and version, by one measure. An unknown label is NULL.';

-- Rollups do not count a version's steps. Those are known if it had the bucket to itself, or all runs without a step died.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._cells(buckets agentrel._bucket[], measure text) RETURNS agentrel._cell[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(
    SELECT (b.time, nullif(b.model, 'unknown'), cell.version, cell.successes, cell.trials)::agentrel._cell
    FROM unnest(buckets) b, agentrel._outcomes_in(b) o, agentrel._measured(o) whole,
         LATERAL (WITH own AS (SELECT version, successes, trials
                               FROM unnest(b.versions),
                                    agentrel._measured(CASE WHEN ((outcomes).ended, (outcomes).hung) = (o.ended, o.hung) THEN o
                                                            ELSE outcomes END) m
                               WHERE m.measure = whole.measure)
                  SELECT version, CASE WHEN sum(successes) OVER () <= whole.successes THEN successes END AS successes, trials
                  FROM own
                  UNION ALL
                  SELECT NULL, greatest(0, whole.successes - coalesce(sum(successes), 0)), whole.trials - coalesce(sum(trials), 0)
                  FROM own) cell
    WHERE whole.measure = _cells.measure AND cell.trials > 0);
$put$);
COMMENT ON FUNCTION agentrel._cells IS 'Buckets split by version.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._hours_beside(cells agentrel._cell[], kind text, label text) RETURNS agentrel._hour_beside[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(
    SELECT (time, sum(successes) FILTER (WHERE is_own), sum(trials) FILTER (WHERE is_own),
            sum(successes) FILTER (WHERE NOT is_own), sum(trials) FILTER (WHERE NOT is_own))::agentrel._hour_beside
    FROM unnest(cells),
         LATERAL (SELECT CASE kind WHEN 'model' THEN model ELSE version END IS NOT DISTINCT FROM label) side (is_own)
    GROUP BY time
    HAVING bool_or(is_own));
$put$);
COMMENT ON FUNCTION agentrel._hours_beside IS 'The runs of a model or a version beside the others, for _is_to_blame.';

-- Reading raw rows, for diagnose and lost_jobs, and saying what was left out

-- As for a source, except that ts may be missing where nothing needs it.
-- No finding reads the columns that only alerts use, so they may mean something else here.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._relations_to_diagnose(steps regclass, runs regclass, period tstzrange) RETURNS agentrel._relation[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relations agentrel._relation[] := ARRAY(
        SELECT agentrel._without_columns(r, 'tier', 'confirmed', 'escalated')
        FROM unnest(agentrel._relations(agentrel._relation_name(steps), agentrel._relation_name(runs), NULL)) r);
    faults text;
BEGIN
    SELECT string_agg(fault, '; ') INTO faults
    FROM (SELECT agentrel._column_faults(ARRAY(
              SELECT (kind, name, '{"ts": "timestamp with time zone"}' || types, ignored, false, NULL, NULL)::agentrel._relation
              FROM unnest(relations)))
          UNION ALL
          SELECT format('steps relation %s needs a column "step" or "ts", to put its steps in order', name)
          FROM unnest(relations) r WHERE kind = 'steps' AND agentrel._column(r, 'ts') IS NULL AND NOT types ? 'step'
          UNION ALL
          SELECT 'since and until need a column "ts"'
          FROM unnest(relations) r HAVING period <> '(,)' AND every(agentrel._column(r, 'ts') IS NULL)) f (fault);
    IF relations = '{}' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'this call needs steps or runs',
            HINT = 'For a source that is monitored, call diagnose_source.';
    END IF;
    PERFORM agentrel._refuse_columns(faults);
    RETURN relations;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._relations_to_diagnose IS 'Describes the relations, or says what is wrong with their columns.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._warn_of_unread(relation agentrel._relation, period tstzrange, as_of timestamptz) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ts text := agentrel._column(relation, 'ts');
    bounded boolean := period <> '(,)' AND ts IS NOT NULL;
    keyless text := CASE WHEN bounded THEN format('%I IS NULL OR %s AND (%s)', ts, agentrel._time_filter(relation, 'ts', period),
                                                  agentrel._keyless(relation))
                         ELSE agentrel._keyless(relation) END;
    infinite text := CASE ts WHEN 'ts' THEN $t$ts IN ('infinity', '-infinity')$t$ ELSE 'false' END;
    future text := CASE WHEN bounded THEN agentrel._time_filter(relation, 'ts', period * tstzrange(as_of + '1 us', NULL))
                        ELSE 'false' END;
    fault text;
    unread bigint;
    ignored record;
BEGIN
    FOR fault, unread IN EXECUTE format($sql$
        SELECT CASE WHEN %2$s THEN $1 WHEN %3$s THEN 'an infinite ts' ELSE 'a ts in the future' END, count(*)
        FROM %1$s WHERE %2$s OR %3$s OR %4$s GROUP BY 1 ORDER BY 1$sql$, relation.name, keyless, infinite, future)
        USING 'no ' || concat_ws(' or ', 'run_id', CASE WHEN relation.kind = 'steps' AND relation.types ? 'step' THEN 'step' END,
                                 CASE WHEN bounded THEN ts END)
    LOOP
        RAISE WARNING 'left out % of % with %', agentrel._say_count(unread, 'row'), relation.name, fault;
    END LOOP;
    FOR ignored IN SELECT * FROM jsonb_each_text(relation.ignored) LOOP
        RAISE WARNING 'ignored column "%" of %: %', ignored.key, relation.name, ignored.value;
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._warn_of_unread IS 'Warns of the rows and columns that diagnose cannot use.';

-- Without finished_at no run can be told to be running, so each counts as it stands. The far time fits in nanoseconds.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._diagnosed_as_of(relations agentrel._relation[]) RETURNS timestamptz
LANGUAGE sql STABLE
RETURN CASE WHEN agentrel._finishes(relations) THEN now() ELSE '2200-01-01Z' END;
$put$);
COMMENT ON FUNCTION agentrel._diagnosed_as_of IS 'The time at which raw runs are looked at.';

-- A run without a time would be in every period, and outweigh the runs of a short one
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._flaw_of(started_at timestamptz, tenant text, run_rows int, cut_short boolean, period tstzrange)
RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN started_at IS NULL AND period <> '(,)' THEN 'no time'
            WHEN tenant = '' THEN 'no tenant'
            WHEN cut_short THEN 'too long'
            WHEN run_rows = 0 THEN 'no row' END;
$put$);
COMMENT ON FUNCTION agentrel._flaw_of IS 'What is wrong with the rows of a run, or NULL.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_left_out(flaw text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN coalesce(flaw IN ('no time', 'no tenant'), false);
$put$);
COMMENT ON FUNCTION agentrel._is_left_out IS 'Whether a run with this flaw is left out of every figure.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._flawed_runs AS (flaw text, runs bigint, example_run text);
$put$);
COMMENT ON TYPE agentrel._flawed_runs IS 'The runs with one flaw.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._warn_of_flaws(flawed agentrel._flawed_runs[], relations agentrel._relation[]) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    runs_name text := (SELECT name FROM unnest(relations) WHERE kind = 'runs');
    f agentrel._flawed_runs;
BEGIN
    FOR f IN SELECT * FROM unnest(flawed) ORDER BY flaw LOOP
        IF f.flaw = 'no time' THEN
            RAISE WARNING 'left out % with no ts in any row', agentrel._say_count(f.runs, 'run');
        ELSIF f.flaw = 'no tenant' THEN
            RAISE WARNING 'left out rows of % whose tenant cannot be told', agentrel._say_count(f.runs, 'run id')
                USING HINT = 'Give steps and runs both a tenant.';
        ELSIF f.flaw = 'too long' THEN
            RAISE WARNING 'counted only the first steps of run %, which is too long', agentrel._label(f.example_run)
                USING DETAIL = format('That is so of %s in all.', agentrel._say_count(f.runs, 'run')),
                      HINT = 'Check that different runs have different ids.';
        ELSIF runs_name IS NOT NULL THEN
            RAISE WARNING 'found steps of % with no row in %', agentrel._say_count(f.runs, 'run'), runs_name
                USING DETAIL = CASE WHEN agentrel._finishes(relations) THEN 'Such a run counts as unfinished.'
                                    ELSE 'Such a run has no verdict.' END,
                      HINT = 'Check that run_id and tenant agree, and that both relations are filtered alike.';
        END IF;
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._warn_of_flaws IS 'Warns of the runs that were left out, or read in part.';

-- The first three aggregates share their state, where a query calls them alike

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._explain_add(internal, run_id text, tenant text, task text, ending text, verified boolean,
                                      trajectory agentrel.trajectory, step_arguments bytea[])
RETURNS internal AS 'MODULE_PATHNAME', 'explain_add' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._explain_add IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._reasons_final(internal) RETURNS agentrel._reason[]
AS 'MODULE_PATHNAME', 'explain_reasons' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._reasons_final IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel._reasons(text, text, text, text, boolean, agentrel.trajectory, bytea[]) (
    SFUNC = agentrel._explain_add, STYPE = internal, FINALFUNC = agentrel._reasons_final, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel._reasons(text, text, text, text, boolean, agentrel.trajectory, bytea[])
    IS 'The reasons of the lost jobs of one workflow.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._reasons_beside_final(internal) RETURNS agentrel._reason[]
AS 'MODULE_PATHNAME', 'explain_reasons_beside' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._reasons_beside_final IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel._reasons_beside(text, text, text, text, boolean, agentrel.trajectory, bytea[]) (
    SFUNC = agentrel._explain_add, STYPE = internal, FINALFUNC = agentrel._reasons_beside_final, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel._reasons_beside(text, text, text, text, boolean, agentrel.trajectory, bytea[])
    IS 'The same, each with the success that is most like it.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._within_tasks_final(internal) RETURNS agentrel._task_cost[]
AS 'MODULE_PATHNAME', 'explain_within_tasks' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._within_tasks_final IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel._within_tasks(text, text, text, text, boolean, agentrel.trajectory, bytea[]) (
    SFUNC = agentrel._explain_add, STYPE = internal, FINALFUNC = agentrel._within_tasks_final, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel._within_tasks(text, text, text, text, boolean, agentrel.trajectory, bytea[])
    IS 'What each failing name, loops and taking no step cost when the task is held fixed.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._segments_add(internal, example_run text, task text, lost bigint, succeeded bigint,
                                       own_columns int, column_values text[])
RETURNS internal AS 'MODULE_PATHNAME', 'segments_add' LANGUAGE c IMMUTABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._segments_add IS 'aggregate transition function';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._segments_final(internal) RETURNS agentrel._segment[]
AS 'MODULE_PATHNAME', 'segments_final' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._segments_final IS 'aggregate final function';

CALL agentrel_update.put($put$CREATE AGGREGATE agentrel._segments(text, text, bigint, bigint, int, text[]) (
    SFUNC = agentrel._segments_add, STYPE = internal, FINALFUNC = agentrel._segments_final, PARALLEL = SAFE);
$put$);
COMMENT ON AGGREGATE agentrel._segments(text, text, bigint, bigint, int, text[])
    IS 'The values of some columns that hold more than their share of the losses, the surest first.';

-- When a version or a model is to blame. Findings and alerts share this rule.

-- An outage strikes all runs of an hour alike, so a suspect must be worse than those beside it. Too few ran beside it
-- if they leave open that it is as much worse as success fell. Then it must have come no later than the fall.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_to_blame(hours agentrel._hour_beside[], fell_by timestamptz, fall float8) RETURNS boolean
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT coalesce(shortfall > margin OR (shortfall + margin >= fall * weight OR weight IS NULL) AND came_at <= fell_by, false)
    FROM (SELECT sum(weight * (others_successes::float8 / others_trials - successes::float8 / trials)) AS shortfall,
                 1.96 * sqrt(1 + sum(weight * success * (1 - success) * runs / (runs - 1))) AS margin,
                 sum(weight) AS weight
          FROM unnest(hours),
               LATERAL (SELECT (trials + others_trials)::float8) hour (runs),
               LATERAL (SELECT trials / runs * others_trials, (successes + others_successes) / runs) pooled (weight, success)
          WHERE trials > 0 AND others_trials > 0 AND successes IS NOT NULL) beside,
         (SELECT min(time) FROM unnest(hours)) first (came_at);
END;
$put$);
COMMENT ON FUNCTION agentrel._is_to_blame IS
    'Whether a suspect is to blame, from each hour in which it ran, the latest that the fall may have begun, and its size.';

CALL agentrel_update.put($put$CREATE TYPE agentrel.lost_jobs_row AS (
    run_id text,
    tenant text,
    workflow text,
    task text,
    reason text,
    step_name text,
    argument text,
    detail text,
    beside text
);
$put$);
COMMENT ON TYPE agentrel.lost_jobs_row IS 'a row of lost_jobs';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_sign(sign text, step_name text, argument text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN format(CASE sign WHEN 'no_steps' THEN 'took no step'
                        WHEN 'loops' THEN 'went round in a loop at %s'
                        WHEN 'ends_failed' THEN 'ended on a failure of %s'
                        WHEN 'failed' THEN 'failed at the last call of %s'
                        WHEN 'stumbled' THEN 'had a call of %s fail'
                        WHEN 'missing' THEN 'never called %s'
                        WHEN 'fewer_calls' THEN 'called %s less often than usual'
                        WHEN 'missing_value' THEN 'left out a usual call of %s, going by %s'
                        WHEN 'extra' THEN 'called %s'
                        WHEN 'more_calls' THEN 'called %s more often than usual'
                        WHEN 'rare_value' THEN 'gave %s an unusual value for %s'
                        WHEN 'no_value' THEN 'gave %s no value for %s' END,
              coalesce('"' || nullif(step_name, 'unknown') || '"', 'an unnamed step'),
              coalesce('"' || argument || '"', 'its argument'));
$put$);
COMMENT ON FUNCTION agentrel._say_sign IS 'What a run did that shows a sign, to follow "It".';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_reason(r agentrel._reason) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN (r).sign = 'hung'
            THEN 'It never finished.' || coalesce(' Its last step was "' || nullif((r).step_name, 'unknown') || '".', '')
            WHEN (r).sign IN ('none', 'unsolved')
            THEN concat(CASE WHEN (r).sign = 'unsolved' THEN format('None of the %s runs of its task succeeded.', (r).losses)
                             WHEN (r).successes = 0 THEN 'No run succeeded that it could be compared with.'
                             ELSE format('Nothing in its steps surely sets it apart from the %s that succeeded.',
                                         agentrel._say_count((r).successes, 'run')) END,
                        CASE WHEN (r).steps = 0 THEN ' It has no step.' END,
                        ' ' || agentrel._say_name((r).step_name) || ' failed in it' || coalesce(' (' || (r).cause || ').', '.'))
            ELSE format('It %s%s. %s, so did %s of %s, and %s of %s.',
                        agentrel._say_sign((r).sign, (r).step_name, (r).argument),
                        CASE WHEN (r).reason = 'failing_step' THEN ' (' || (r).cause || ')'
                             WHEN (r).reason = 'loops' AND (r).sign <> 'loops' THEN ' (in a loop, with the same arguments)' END,
                        CASE WHEN (r).in_task THEN 'In its task' ELSE 'In its workflow' END,
                        agentrel._say_count((r).losses_alike - 1), agentrel._say_count((r).losses - 1, 'other lost job'),
                        agentrel._say_count((r).successes_alike), agentrel._say_count((r).successes, 'successful one')) END;
$put$);
COMMENT ON FUNCTION agentrel._say_reason IS 'The reason of one lost job with its evidence, or why there is none.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.lost_jobs(steps regclass DEFAULT NULL, runs regclass DEFAULT NULL,
                                   since timestamptz DEFAULT NULL, until timestamptz DEFAULT NULL)
RETURNS SETOF agentrel.lost_jobs_row LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
#variable_conflict use_column
DECLARE
    period tstzrange := agentrel._period_between(since, until);
    relations agentrel._relation[] := agentrel._relations_to_diagnose(steps, runs, period);
    as_of timestamptz := agentrel._diagnosed_as_of(relations);
    part record;
BEGIN
    PERFORM agentrel._warn_of_unread(r, period, as_of) FROM unnest(relations) r;
    FOR part IN
        WITH run AS MATERIALIZED (
            SELECT workflow, run_id, tenant, task, ending, verified, trajectory, step_arguments,
                   agentrel._flaw_of(started_at, tenant, run_rows, cut_short, period) AS flaw
            FROM agentrel._runs(relations, period, as_of => as_of))
        SELECT workflow, agentrel._reasons_beside(run_id, tenant, task, ending, verified, trajectory, step_arguments) AS reasons,
               NULL AS flawed
        FROM run WHERE NOT agentrel._is_left_out(flaw) GROUP BY workflow
        UNION ALL
        SELECT NULL, NULL, ARRAY(SELECT (flaw, count(*), min(run_id))::agentrel._flawed_runs FROM run WHERE flaw IS NOT NULL GROUP BY flaw)
        ORDER BY workflow
    LOOP
        PERFORM agentrel._warn_of_flaws(part.flawed, relations);
        RETURN QUERY
        SELECT run_id, tenant, part.workflow, task, reason,
               CASE WHEN reason <> 'unsolved_tasks' THEN step_name END, CASE WHEN reason = 'wrong_arguments' THEN argument END,
               agentrel._say_reason(r), beside
        FROM unnest(part.reasons) r
        WHERE lost
        ORDER BY task, length(run_id), run_id, tenant;
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.lost_jobs IS 'Each lost job, with its reason and the success that is most like it.';

CALL agentrel_update.put($put$CREATE TYPE agentrel.run_steps_row AS (
    step bigint,
    step_name text,
    ok boolean,
    arguments text,
    error text,
    ts timestamptz,
    difference text,
    first_difference boolean,
    beside_step bigint,
    beside_step_name text,
    beside_ok boolean,
    beside_arguments text,
    beside_error text
);
$put$);
COMMENT ON TYPE agentrel.run_steps_row IS 'a row of run_steps';

CALL agentrel_update.put($put$CREATE TYPE agentrel._step AS (
    tenant text COLLATE "C",
    workflow text COLLATE "C",
    step bigint,
    step_id text COLLATE "C",
    id_number numeric,
    step_name text COLLATE "C",
    ok boolean,
    arguments text COLLATE "C",
    error text COLLATE "C",
    ts timestamptz
);
$put$);
COMMENT ON TYPE agentrel._step IS 'A row of steps as it was recorded, or the step that some rows make.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rows_of_id(relation agentrel._relation, run_id text) RETURNS agentrel._step[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    query text := format(
        'SELECT %s, %s FROM %s',
        agentrel._arguments(relation, 'tenant', 'workflow', 'step', 'step_id', 'step_name', 'ok', 'arguments', 'call', 'error',
                            'failure_mode', 'ts'),
        CASE WHEN agentrel._is_number(relation.types ->> 'step_id') THEN 'step_id::numeric' ELSE 'NULL::numeric' END,
        agentrel._from(relation, format('%s AND NOT (%s)', agentrel._id_filter(relation, ARRAY[run_id]), agentrel._keyless(relation))));
BEGIN
    RETURN ARRAY(
        SELECT (agentrel._label(tenant), agentrel._label(workflow), step, nullif(step_id, ''), id_number, nullif(step_name, ''), ok,
                coalesce(arguments, call), coalesce(nullif(error, ''), CASE WHEN NOT ok THEN failure_mode END), ts)::agentrel._step
        FROM agentrel._read(query, NULL) r (tenant text, workflow text, step bigint, step_id text, step_name text, ok boolean,
                                            arguments text, call text, error text, failure_mode text, ts timestamptz,
                                            id_number numeric));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._rows_of_id IS 'The step rows of one run id, read with the caller''s rights.';

-- Tenants may each have a run of one id, and so may workflows, whose runs then share their first step number.
-- The run to compare with may be of another tenant, if the given one has no such run.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._rows_of_run(relation agentrel._relation, run_id text, of_tenant text, of_workflow text, or_other boolean)
RETURNS agentrel._step[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    kept agentrel._step[] := agentrel._rows_of_id(relation, run_id);
    owners text[] := ARRAY(SELECT DISTINCT tenant FROM unnest(kept) WHERE tenant IS NOT NULL ORDER BY 1);
BEGIN
    IF of_tenant = ANY (owners) OR of_tenant IS NOT NULL AND NOT or_other THEN
        kept := ARRAY(SELECT s FROM unnest(kept) s WHERE tenant = of_tenant OR tenant IS NULL AND owners <@ ARRAY[of_tenant]);
    ELSIF cardinality(owners) > 1 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s tenants have a run "%s"', cardinality(owners), run_id),
            HINT = format('Say which, as in tenant => %L.', owners[1]);
    END IF;

    owners := ARRAY(SELECT DISTINCT workflow FROM unnest(kept)
                    WHERE workflow IS NOT NULL AND step IS NOT DISTINCT FROM (SELECT min(step) FROM unnest(kept)) ORDER BY 1);
    IF cardinality(owners) > 1 AND of_workflow IS NOT NULL THEN
        kept := ARRAY(SELECT s FROM unnest(kept) s WHERE workflow = of_workflow);
    ELSIF cardinality(owners) > 1 AND relation.types ? 'step' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s workflows have a run "%s"', cardinality(owners), run_id),
            HINT = format('Say which, as in workflow => %L.', owners[1]);
    END IF;

    IF kept = '{}' THEN
        RAISE WARNING 'found no step of run "%" in %', run_id, relation.name
            USING DETAIL = 'Either it took none, or there is no such run.';
    END IF;
    RETURN kept;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._rows_of_run IS 'The step rows of one run, or an error if its id does not tell which.';

-- Rows with one number, or else one step_id, are attempts at one step, which passed if any did.
-- But rows with other names, or that passed with other arguments, are calls made side by side.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._steps_of_rows(step_rows agentrel._step[]) RETURNS agentrel._step[]
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH named AS (
        SELECT *, coalesce(step_name, min(step_name) OVER (PARTITION BY place)) AS name, CASE WHEN ok THEN arguments END AS passed_with
        FROM (SELECT *, coalesce(step::text, 'id ' || step_id, ordinality::text) AS place FROM unnest(step_rows) WITH ORDINALITY) r),
    merged AS (
        SELECT min(tenant) AS tenant, min(workflow) AS workflow, min(step) AS step, min(step_id) AS step_id,
               min(id_number) AS id_number, name, bool_or(ok) AS ok, min(ts) AS ts,
               (array_agg(arguments ORDER BY arguments IS NULL, ok DESC NULLS LAST, ts DESC, arguments))[1] AS arguments,
               (array_agg(error ORDER BY error IS NULL, ok, ts DESC, error))[1] AS error
        FROM (SELECT *, coalesce(passed_with, min(passed_with) OVER (PARTITION BY place, name)) AS call FROM named) r
        GROUP BY place, name, call)
    SELECT ARRAY(SELECT (tenant, workflow, coalesce(step, row_number() OVER in_order), step_id, id_number, name, ok, arguments, error,
                         ts)::agentrel._step
                 FROM merged
                 WINDOW in_order AS (ORDER BY step, ts, id_number, step_id, ok DESC NULLS LAST, name, arguments)
                 ORDER BY row_number() OVER in_order);
END;
$put$);
COMMENT ON FUNCTION agentrel._steps_of_rows IS 'The steps that the rows of one run make, in order.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._align(first bigint[], second bigint[]) RETURNS TABLE (first_place int, second_place int)
AS 'MODULE_PATHNAME', 'align_steps' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._align IS 'Lines up two lists of hashes, pairing those whose high halves are equal.';

-- Arguments are compared by their digests, in which 4 is 4.0 and the order of keys means nothing
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._step_hashes(steps agentrel._step[]) RETURNS bigint[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(SELECT (hashtext(coalesce(step_name, ''))::bigint << 32)
                    | (hashtext(concat(ok, agentrel._digest_arguments(arguments)))::bigint & 4294967295)
             FROM unnest(steps));
$put$);
COMMENT ON FUNCTION agentrel._step_hashes IS 'For each step, a hash of its name over one of its outcome and arguments.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.run_steps(steps regclass, run_id text, beside text DEFAULT NULL, tenant text DEFAULT NULL,
                                   workflow text DEFAULT NULL)
RETURNS SETOF agentrel.run_steps_row LANGUAGE plpgsql STABLE ROWS 20 SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    relation agentrel._relation;
    own agentrel._step[];
    other agentrel._step[];
BEGIN
    IF steps IS NULL OR run_id IS NULL THEN
        RAISE null_value_not_allowed USING MESSAGE = 'run_steps needs steps and a run_id';
    END IF;
    relation := (agentrel._relations_to_diagnose(steps, NULL, '(,)'))[1];
    own := agentrel._steps_of_rows(agentrel._rows_of_run(relation, run_id, agentrel._label(tenant), agentrel._label(workflow), false));
    IF beside IS NULL THEN
        RETURN QUERY
        SELECT step, step_name, ok, arguments, error, ts, NULL, NULL::boolean, NULL::bigint, NULL, NULL::boolean, NULL, NULL
        FROM unnest(own);
        RETURN;
    END IF;

    other := agentrel._steps_of_rows(agentrel._rows_of_run(relation, beside, coalesce(agentrel._label(tenant), own[1].tenant),
                                                           coalesce(agentrel._label(workflow), own[1].workflow), true));
    RETURN QUERY
    SELECT a.step, a.step_name, a.ok, a.arguments, a.error, a.ts,
           difference, difference IS NOT NULL AND count(difference) OVER (ORDER BY line.ordinality) = 1,
           b.step, b.step_name, b.ok, b.arguments, b.error
    FROM agentrel._align(agentrel._step_hashes(own), agentrel._step_hashes(other)) WITH ORDINALITY line
    LEFT JOIN unnest(own) WITH ORDINALITY a ON a.ordinality = first_place
    LEFT JOIN unnest(other) WITH ORDINALITY b ON b.ordinality = second_place
    CROSS JOIN LATERAL (
        SELECT CASE WHEN first_place IS NULL THEN 'missing'
                    WHEN second_place IS NULL THEN 'extra'
                    WHEN a.ok IS DISTINCT FROM b.ok THEN 'outcome'
                    WHEN agentrel._digest_arguments(a.arguments) IS DISTINCT FROM agentrel._digest_arguments(b.arguments)
                    THEN 'arguments' END) compared (difference)
    ORDER BY line.ordinality;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.run_steps IS 'The steps of one run, alone or lined up beside those of another.';

-- Findings from the reasons of single jobs, and the count of those that have none

-- One run from each of the tasks with the most, of the commonest sequence of steps there
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._typical_runs(reasons agentrel._reason[], reason text, step_name text) RETURNS text[]
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH job AS (
        SELECT run_id, task, count(*) OVER (PARTITION BY task) AS of_task, count(*) OVER (PARTITION BY task, shape) AS of_shape,
               abs(steps - avg(steps) OVER (PARTITION BY task)) AS oddness
        FROM (SELECT run_id, CASE WHEN in_task THEN task END AS task, shape, steps
              FROM unnest(reasons) r
              WHERE lost AND r.reason IS NOT DISTINCT FROM _typical_runs.reason
                AND (r.step_name = _typical_runs.step_name OR _typical_runs.step_name IS NULL)) r)
    SELECT ARRAY(SELECT run_id
                 FROM (SELECT *, row_number() OVER (PARTITION BY task ORDER BY of_shape DESC, oddness, length(run_id) DESC, run_id DESC)
                       FROM job) ranked (run_id, task, of_task, of_shape, oddness, turn)
                 WHERE turn = 1 OR task IS NULL OR of_task = (SELECT count(*) FROM job)
                 ORDER BY turn, of_task DESC, task LIMIT 3);
END;
$put$);
COMMENT ON FUNCTION agentrel._typical_runs IS 'Up to three lost jobs with a reason, at any step if none is named.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._best_examples(reasons agentrel._reason[], finding text, subject text, found text[]) RETURNS text[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN coalesce(
    nullif(CASE WHEN finding IN ('failing_step', 'missing_step', 'extra_step', 'wrong_arguments')
                THEN agentrel._typical_runs(reasons, finding, subject)
                WHEN finding = 'loops'
                THEN coalesce(nullif(agentrel._typical_runs(reasons, finding, subject), '{}'), agentrel._typical_runs(reasons, finding, NULL))
                WHEN finding IN ('no_steps', 'unfinished', 'unsolved_tasks') THEN agentrel._typical_runs(reasons, finding, NULL)
                WHEN finding = 'unexplained_failures' THEN agentrel._typical_runs(reasons, NULL, NULL) END, '{}'),
    ARRAY(SELECT run_id
          FROM (SELECT DISTINCT ON (coalesce(task, run_id)) run_id, place
                FROM unnest(found) WITH ORDINALITY example (run_id, place)
                LEFT JOIN (SELECT run_id, min(task) AS task FROM unnest(reasons) WHERE run_id = ANY (found) GROUP BY 1) r USING (run_id)
                ORDER BY coalesce(task, run_id), place) first_of_task
          ORDER BY place));
$put$);
COMMENT ON FUNCTION agentrel._best_examples IS 'Typical runs where the finding is a reason; else those that it found, one for a task.';

-- A step whose failures mostly do no harm has no finding yet, though it may lose the jobs that end on one.
-- Nor has a loop that only arguments show, since a profile holds none.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_departures(e agentrel._evidence, t agentrel._totals, faults agentrel._finding[])
RETURNS SETOF agentrel._finding LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH form AS (
        SELECT reason, step_name, sign, argument, count(*) FILTER (WHERE lost) AS jobs, sum(jobs_lost) AS jobs_lost,
               count(jobs_lost) FILTER (WHERE lost) AS checked, bool_or(sure) AS sure, bool_or(in_task) AS in_tasks,
               avg(successes_alike::float8 / greatest(1, successes)) FILTER (WHERE lost) AS share_of_successes
        FROM unnest((e).reasons)
        WHERE reason IN ('missing_step', 'extra_step', 'wrong_arguments')
           OR reason = 'loops' AND sign <> 'loops'
           OR reason = 'failing_step' AND (SELECT count(*) < 5 FROM unnest(faults) WHERE finding = 'failing_step')
              AND step_name NOT IN (SELECT subject FROM unnest(faults) WHERE finding IN ('failing_step', 'loops') AND subject IS NOT NULL)
        GROUP BY 1, 2, 3, 4),
    step AS (
        SELECT reason, step_name, sum(jobs) AS jobs, sum(jobs_lost) AS jobs_lost, sum(checked) AS checked,
               array_agg(format('%s %s, against %s of the runs that succeed%s.', agentrel._say_count(jobs, 'lost job'),
                                agentrel._say_sign(sign, step_name, argument), agentrel._say_percent(share_of_successes),
                                CASE WHEN in_tasks THEN ' at their tasks' END)
                         ORDER BY jobs DESC, sign, argument) FILTER (WHERE jobs > 0) AS sentences
        FROM form
        GROUP BY 1, 2
        HAVING bool_or(sure) AND sum(jobs) >= greatest(3, 0.002 * (t).judged) AND (sum(jobs_lost) >= 1) IS NOT FALSE)
    SELECT reason, step_name, jobs::bigint, jobs_lost, checked, jobs,
           concat_ws(' ', array_to_string(sentences[:3], ' '),
                     CASE reason WHEN 'loops' THEN 'Each went round in a loop, with the same arguments.' END,
                     CASE WHEN place = 5 AND steps > 5
                          THEN format('Not shown: %s.', agentrel._say_count(steps - 5, 'cheaper step')) END),
           agentrel._advise_on(reason), '{}'::text[]
    FROM (SELECT *, count(*) OVER (PARTITION BY reason) AS steps,
                 row_number() OVER (PARTITION BY reason ORDER BY round(jobs_lost::numeric, 6) DESC NULLS LAST, jobs DESC, step_name) AS place
          FROM step) ranked
    WHERE place <= 5
    ORDER BY reason, place;
END;
$put$);
COMMENT ON FUNCTION agentrel._find_departures IS 'The five costliest steps of each reason.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_unsolved(e agentrel._evidence) RETURNS SETOF agentrel._finding
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH job AS (SELECT * FROM unnest((e).reasons) WHERE reason = 'unsolved_tasks'),
    task AS (SELECT task, max(losses) AS trials FROM job GROUP BY 1)
    SELECT 'unsolved_tasks', NULL, count(*), sum(jobs_lost), count(jobs_lost), count(*),
           concat_ws(' ',
               (SELECT format('No run solved %s, in %s or more each: %s%s.', agentrel._say_count(count(*), 'task'),
                              agentrel._say_count(min(trials), 'trial'),
                              array_to_string((array_agg('"' || task || '"' ORDER BY trials DESC, length(task), task))[:5], ', '),
                              ' and ' || nullif(greatest(0, count(*) - 5), 0) || ' more')
                FROM task),
               (SELECT format('%s failed in %s.', agentrel._say_name(step_name), agentrel._say_count(count(*), 'such run'))
                FROM job WHERE step_name IS NOT NULL
                GROUP BY step_name HAVING 2 * count(*) >= (SELECT count(*) FROM job)
                ORDER BY step_name LIMIT 1)),
           'Do one of these tasks by hand. The agent may lack a tool or a fact that it needs, or the check may be wrong.',
           '{}'::text[]
    FROM job
    HAVING count(*) > 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._find_unsolved IS 'Tasks that no run solves.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._lost(t agentrel._totals) RETURNS bigint
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (t).judged - (t).succeeded + (t).gave_up + (t).hung;
$put$);
COMMENT ON FUNCTION agentrel._lost IS 'The jobs that failed, died or hung.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._jobs_at_steps(e agentrel._evidence, faults agentrel._finding[])
RETURNS TABLE (finding text, subject text, jobs float8) LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT finding, subject, CASE finding WHEN 'no_steps' THEN (SELECT sum(died) FROM unnest((e).buckets)) ELSE failed_jobs END
    FROM unnest(faults)
    WHERE finding IN ('no_steps', 'failing_step', 'loops', 'missing_step', 'extra_step');
END;
$put$);
COMMENT ON FUNCTION agentrel._jobs_at_steps IS 'The lost jobs that each finding on steps accounts for, going by rollups.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._signs_in(b agentrel._bucket, finding text, subject text) RETURNS numeric
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE finding
    WHEN 'no_steps' THEN (b).died
    WHEN 'failing_step' THEN (SELECT sum(runs) FROM agentrel.by_cause((b).profile) WHERE name = subject AND failed > 0)
    WHEN 'loops' THEN (SELECT failed_jobs FROM agentrel._run_kinds((b).profile) WHERE kind = 'looping')
    WHEN 'extra_step' THEN (SELECT lost FROM agentrel._clean_jobs((b).profile) WHERE name = subject)
    WHEN 'missing_step' THEN (SELECT max(all_lost) - coalesce(max(lost) FILTER (WHERE name = subject), 0)
                              FROM agentrel._clean_jobs((b).profile)) END;
$put$);
COMMENT ON FUNCTION agentrel._signs_in IS 'How often a bucket shows the fault that a finding on steps is about.';

-- Rollups know no single jobs, so there it is what the findings leave.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._jobs_without_reason(e agentrel._evidence, t agentrel._totals, faults agentrel._finding[]) RETURNS bigint
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN (e).reasons IS NOT NULL THEN (SELECT count(*) FROM unnest((e).reasons) WHERE lost AND reason IS NULL)
            ELSE (SELECT greatest(0, agentrel._lost(t) - (t).hung - coalesce(sum(jobs), 0))::bigint FROM agentrel._jobs_at_steps(e, faults)) END;
$put$);
COMMENT ON FUNCTION agentrel._jobs_without_reason IS 'How many lost jobs have no reason in their steps.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_without_reason(e agentrel._evidence, t agentrel._totals, jobs bigint, shares agentrel._group_share[])
RETURNS text LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN jobs > 0 THEN concat(CASE WHEN ((e).reasons IS NULL OR shares <> '{}') AND jobs < agentrel._lost(t) THEN 'About ' END,
                                      agentrel._say_part(jobs, agentrel._lost(t), 'lost job'),
                                      CASE jobs WHEN 1 THEN ' has' ELSE ' have' END, ' no reason.',
                                      (SELECT ' Another ' || string_agg(format('%s put down to %s',
                                                  agentrel._say_count(s.jobs) || CASE s.jobs WHEN 1 THEN ' is' ELSE ' are' END,
                                                  CASE (fault).finding WHEN 'segment' THEN (fault).subject
                                                       ELSE concat('the fall in success', ' with ' || (fault).subject) END), ', and ') || '.'
                                       FROM unnest(shares) s))
            WHEN agentrel._lost(t) > 0 THEN 'Every lost job has a reason.' END;
$put$);
COMMENT ON FUNCTION agentrel._say_without_reason IS 'How many of the lost jobs have no reason; NULL if none was lost.';

-- It closes a list of findings. By itself it keeps a workflow that fails often from passing for healthy.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_unexplained(e agentrel._evidence, t agentrel._totals, faults agentrel._finding[], jobs bigint,
                                           shares agentrel._group_share[])
RETURNS SETOF agentrel._finding LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT 'unexplained_failures', NULL, coalesce(nullif(jobs, 0), agentrel._lost(t)), NULL::float8, 0, NULL::float8,
           concat_ws(' ', agentrel._say_without_reason(e, t, jobs, shares),
               (SELECT 'A false "done" hides a loss, and is not its reason.' FROM unnest(faults) WHERE finding = 'false_claims'),
               CASE WHEN faults = '{}' AND jobs < agentrel._lost(t) - (t).hung
                    THEN format('No one reason is common among the %s.', agentrel._say_count(agentrel._lost(t))) END,
               agentrel._say_count(nullif(alone, 0)) || ' had no success to be compared with.',
               CASE WHEN (t).gave_up > 0 THEN agentrel._say_part((t).gave_up, (t).ended, 'run') || ' gave up.' END),
           CASE WHEN (e).reasons IS NULL THEN 'Diagnose the raw rows, where tasks and arguments are compared too. '
                WHEN NOT (e).has_steps THEN 'Record the steps, to learn where these runs go wrong. '
                WHEN 2 * alone > jobs THEN 'Run these tasks more often, or with a stronger model, to have successes to compare with. '
                ELSE '' END
           || 'Read a few of these runs: their answer may be wrong where their steps are right. It helps to record each '
              'step''s arguments and each run''s task, and to keep ids out of the names of steps.',
           -- A bucket keeps one lost run, which may have any reason that the bucket shows
           agentrel._latest_examples(ARRAY(SELECT b FROM unnest((e).buckets) b
                                           WHERE NOT EXISTS (SELECT FROM unnest(faults) WHERE agentrel._signs_in(b, finding, subject) > 0)),
                                     'failed')
    FROM (SELECT least(count(*), jobs) FROM unnest((e).reasons) WHERE lost AND reason IS NULL AND successes = 0) uncompared (alone),
         LATERAL (SELECT (t).judged - (t).succeeded) checked (failed)
    WHERE CASE WHEN faults <> '{}' THEN jobs > 0
               ELSE (e).has_steps AND failed >= greatest(2, 0.05 * (t).judged)
                    OR (t).judged >= 30 AND agentrel._least_share(failed, (t).judged) > 0.2
                    OR (t).ended >= 30 AND agentrel._least_share((t).gave_up, (t).ended) > 0.2 END
    UNION ALL
    SELECT 'unexplained_failures', NULL, flawed, NULL, 0, flawed,
           agentrel._say_part(flawed, (t).with_steps, 'run') || ' had a failed step, and no one step, loop or date accounts for it.',
           'Read a few of these runs. Check that each step is named for its tool, with no id in the name.', '{}'
    FROM (SELECT (t).with_steps - (t).clean) runs (flawed)
    WHERE agentrel._lost(t) = 0 AND (t).judged = 0 AND (t).with_steps >= 30 AND agentrel._least_share(flawed, (t).with_steps) > 0.5
      AND NOT EXISTS (SELECT FROM unnest(faults) WHERE finding IN ('no_steps', 'failing_step', 'regression'));
END;
$put$);
COMMENT ON FUNCTION agentrel._find_unexplained IS 'The lost jobs that have no reason; or, where none is known, many failed steps.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_closing(e agentrel._evidence, t agentrel._totals, finding text, unexplained bigint) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN nullif(concat_ws(' ',
    CASE WHEN finding <> 'unexplained_failures' THEN agentrel._say_without_reason(e, t, unexplained, '{}') END,
    (SELECT string_agg(format('Column "%s" only restates the verdict.', (e).columns[place]), ' ' ORDER BY place)
     FROM unnest((e).segments) WHERE value IS NULL),
    CASE WHEN (t).profiled < (t).ended
         THEN format('%s were rolled up without the names of their steps, and so were not searched for reasons.',
                     agentrel._say_part((t).ended - (t).profiled, (t).ended, 'run')) END,
    CASE WHEN finding NOT IN ('healthy', 'too_little_data')
         THEN 'Not counted: ' || nullif(concat_ws(' and ', agentrel._say_count(nullif((t).cancelled, 0), 'cancelled run'),
                                                  agentrel._say_count(nullif((t).waiting, 0), 'waiting run')), '') || '.' END), '');
$put$);
COMMENT ON FUNCTION agentrel._say_closing IS 'What the last row of a workflow says of the whole.';

-- Values of the columns of runs that hold more than their share of the losses

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_segment(name text, value text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN name || ' = ' || value;
$put$);
COMMENT ON FUNCTION agentrel._say_segment IS 'The subject of a segment.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._segments_of(segments agentrel._segment[], columns text[], own_values text[]) RETURNS text[]
LANGUAGE sql STABLE STRICT PARALLEL SAFE
RETURN ARRAY(SELECT agentrel._say_segment(columns[place], value) FROM unnest(segments) WHERE value = agentrel._label(own_values[place]));
$put$);
COMMENT ON FUNCTION agentrel._segments_of IS 'The subjects of the segments that a run with these values is in.';

-- A version or a model that only came with a fall is left to the finding of a regression
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_segments(e agentrel._evidence, t agentrel._totals, faults agentrel._finding[])
RETURNS SETOF agentrel._finding LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT 'segment', agentrel._say_segment(name, value), s.runs, CASE WHEN (t).judged > 0 THEN s.jobs_lost END, 0,
           s.jobs_lost / CASE WHEN of_jobs THEN (t).checked_share ELSE 1 END,
           concat(format('With %s "%s", %s were lost, against about %s of the others%s.', name, value,
                         agentrel._say_part(lost, s.runs, CASE WHEN of_jobs THEN 'checked job' ELSE 'job' END),
                         agentrel._say_percent(greatest(0, lost - s.jobs_lost) / s.runs),
                         CASE WHEN EXISTS (SELECT FROM unnest((e).reasons) WHERE in_task) THEN ' at the same tasks' END),
                  format(' About the same runs have %s "', (e).columns[alike_place]) || alike_value || '".'),
           CASE WHEN is_release THEN 'Compare it with the others on the same tasks.'
                ELSE 'See what differs in these runs. A column that is set once a run is over may be an effect, and not the cause.' END,
           s.example_runs
    FROM unnest((e).segments) WITH ORDINALITY s,
         LATERAL (SELECT (e).columns[place], (e).segment_measure = 'checked jobs that succeed') given (name, of_jobs),
         LATERAL (SELECT name IN ('version', 'model')) kind (is_release)
    WHERE value IS NOT NULL
      AND CASE WHEN NOT is_release THEN true
               WHEN EXISTS (SELECT FROM unnest(faults) WHERE finding = 'regression' AND subject IN (value, alike_value)) THEN false
               ELSE agentrel._is_to_blame(agentrel._hours_beside(agentrel._cells((e).buckets, (e).segment_measure), name, value),
                                          NULL, NULL) END
    ORDER BY ordinality LIMIT 5;
END;
$put$);
COMMENT ON FUNCTION agentrel._find_segments IS 'The five surest segments.';

-- Missing and extra steps from a profile, for rollups. Only the runs with no failed step are compared, since a failure
-- changes what a run does next. Without tasks to hold fixed, hard tasks would pass for extra steps.

-- A bucket keeps one lost run, which is an example only if all its lost runs would be
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._examples_lacking(buckets agentrel._bucket[], step_name text, lacking boolean) RETURNS text[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._latest_examples(ARRAY(
    SELECT b
    FROM unnest(buckets) b
    WHERE failed_checks > 0
      AND (SELECT max(all_lost) = failed_checks + gave_up
                  AND coalesce(max(lost) FILTER (WHERE name = step_name), 0) = CASE WHEN lacking THEN 0 ELSE max(all_lost) END
           FROM agentrel._clean_jobs(profile))), 'failed');
$put$);
COMMENT ON FUNCTION agentrel._examples_lacking IS 'Up to three lost runs that surely lack a step, or surely have it.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_skipped_steps(e agentrel._evidence, t agentrel._totals, names agentrel.by_name_row[],
                                             faults agentrel._finding[])
RETURNS SETOF agentrel._finding LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH step AS (
        SELECT *, 1 - 0.01 / count(*) OVER () AS confidence,
               all_with_task > 0.1 * (all_lost + all_succeeded) AS has_tasks, succeeded >= 0.8 * all_succeeded AS is_usual
        FROM agentrel._clean_jobs((e).profile)
        WHERE (e).reasons IS NULL AND all_lost > 0 AND all_succeeded > 0),
    looped AS (SELECT name, looping_runs FROM unnest(names) WHERE looping_runs > 0 AND 'loops' IN (SELECT finding FROM unnest(faults))),
    -- A run that stops early lacks every later step, and counts for the first of them only.
    -- It lacks the step before this one too, and ends on neither that nor a later one; or it ends in a loop at an earlier one.
    usual AS (
        SELECT *, greatest(0, least(all_lost - lag(lost, 1, all_lost) OVER in_order,
                                    all_lost - sum(lost_last) OVER (in_order ROWS BETWEEN 1 PRECEDING AND UNBOUNDED FOLLOWING)),
                           least(all_lost - lost, (SELECT coalesce(sum(least(earlier.lost_last, n.looping_runs)), 0)
                                                   FROM looped n JOIN step earlier USING (name)
                                                   WHERE (earlier.usual_place >= step.usual_place) IS NOT TRUE))) AS stopped
        FROM step WHERE is_usual
        WINDOW in_order AS (ORDER BY usual_place, name COLLATE "C")),
    sign (reason, sign, name, jobs, successes, all_lost, all_succeeded, confidence, has_tasks) AS (
        SELECT 'missing_step', 'missing', name, all_lost - lost - stopped, all_succeeded - succeeded,
               all_lost - stopped, all_succeeded, confidence, has_tasks
        FROM usual WHERE NOT has_tasks OR succeeded >= 0.95 * all_succeeded
        UNION ALL
        SELECT 'extra_step', 'extra', name, lost, succeeded, all_lost, all_succeeded, confidence, has_tasks
        FROM step WHERE NOT has_tasks AND succeeded <= 0.2 * all_succeeded
                    AND name NOT IN (SELECT subject FROM unnest(faults) WHERE finding = 'loops' AND subject IS NOT NULL)),
    found AS (
        SELECT *, row_number() OVER (PARTITION BY reason ORDER BY clean_loss DESC, name COLLATE "C") AS place
        FROM sign,
             LATERAL (SELECT (jobs + successes)::float8 * (all_succeeded - successes)
                             / nullif(all_succeeded - successes + all_lost - jobs, 0) - successes) price (clean_loss)
        WHERE CASE WHEN jobs >= 3 AND jobs::float8 * all_succeeded >= 2.0 * successes * all_lost
                   THEN agentrel._surely_fell(jobs::float8 / all_lost, all_lost, successes::float8 / all_succeeded, all_succeeded,
                                              confidence) END)
    SELECT reason, name, (jobs * scale)::bigint, clean_loss * scale, jobs * scale, jobs * scale,
           concat_ws(' ',
               format('%s %s, against %s of the runs that succeed.', agentrel._say_count(jobs, 'lost job'),
                      agentrel._say_sign(sign, name, NULL), agentrel._say_percent(successes::float8 / all_succeeded)),
               CASE WHEN (jobs * scale)::bigint > jobs
                    THEN format('That is among runs with no failed step, and stands for about %s in all.',
                                agentrel._say_count((jobs * scale)::numeric)) END,
               CASE WHEN has_tasks THEN 'Rollups do not tell tasks apart, so check it on the raw rows.' END),
           agentrel._advise_on(reason), agentrel._examples_lacking((e).buckets, name, reason = 'missing_step')
    FROM found,
         LATERAL (SELECT least(sum(succeeded_jobs) / all_succeeded, sum(failed_jobs) / jobs)::float8
                  FROM agentrel._run_kinds((e).profile) WHERE kind <> 'stepless') all_runs (scale)
    WHERE place <= 5 AND clean_loss * scale >= 0.002 * (t).judged
    ORDER BY reason, place;
END;
$put$);
COMMENT ON FUNCTION agentrel._find_skipped_steps IS 'The five costliest steps that lost jobs lack, and that they alone take.';

-- Findings on how runs ended

-- Successes are taken as a share of all runs, so a run that died before it could be checked counts too.
-- One that says it is done and has no verdict may be a chat that needed no tool, and does not.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_no_steps(e agentrel._evidence, t agentrel._totals) RETURNS SETOF agentrel._finding
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT 'no_steps', NULL, k.runs,
           CASE WHEN others_succeeded > 0 THEN expected - k.succeeded_jobs - due_to_tasks END,
           k.failed_jobs, k.runs - k.succeeded_jobs,
           concat_ws(' ', agentrel._say_part(k.runs, (t).profiled, 'run') || ' ended without taking a step.',
               CASE WHEN judged = 0 THEN 'None of them was checked.'
                    ELSE concat(agentrel._say_part(k.succeeded_jobs, judged, 'checked one'), ' succeeded',
                                ', against ' || agentrel._say_percent(others_succeeded::float8 / nullif(others_judged, 0))
                                    || ' of the other runs', '.',
                                ' ' || agentrel._say_count(nullif(k.runs - judged, 0)) || ' had no check.') END),
           'Read the example runs. Look for a crash at start-up, a first model call that is refused, or an agent that answers '
           'without using its tools. If they did take steps, check that those are recorded under the same run id.',
           k.example_runs
    FROM (SELECT kind, succeeded_jobs, failed_jobs, example_runs,
                 least(runs, succeeded_jobs + (SELECT sum(died + unclaimed) FROM unnest((e).buckets)))::bigint AS runs
          FROM agentrel._run_kinds((e).profile)) k,
         LATERAL (SELECT k.succeeded_jobs + k.failed_jobs) own (judged),
         (SELECT sum(runs), sum(succeeded_jobs + failed_jobs), sum(succeeded_jobs)
          FROM agentrel._run_kinds((e).profile) WHERE kind <> 'stepless') rest (others, others_judged, others_succeeded),
         LATERAL (SELECT k.runs::float8 * others_succeeded / nullif(others, 0)) like_others (expected),
         -- What the checked ones would have lost anyway, their tasks being harder
         LATERAL (SELECT coalesce(max(greatest(0, jobs_lost_pooled - jobs_lost)) FILTER (WHERE jobs_lost IS NOT NULL), 0),
                         bool_or(jobs_lost_high < 0.5 * jobs_lost_pooled AND jobs_lost_low <= 0)
                  FROM unnest((e).task_costs) WHERE finding = 'no_steps') within (due_to_tasks, all_due_to_tasks)
    WHERE (e).has_steps AND kind = 'stepless' AND k.runs >= greatest(2, 0.005 * (t).profiled)
      AND (all_due_to_tasks AND 2 * judged > k.runs) IS NOT TRUE
      AND (agentrel._most_share(k.succeeded_jobs, k.runs) < agentrel._least_share(others_succeeded, others)
           OR k.runs >= 0.05 * (t).profiled
              AND (k.succeeded_jobs = 0 OR expected >= 5 AND k.succeeded_jobs <= expected * 2 / 3));
END;
$put$);
COMMENT ON FUNCTION agentrel._find_no_steps IS 'Runs that take no step, unless they fare as well as the others.';

-- A run that is still running counts once it is overdue, as for the alert; if no run has finished, only where many are
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_unfinished(e agentrel._evidence, t agentrel._totals) RETURNS SETOF agentrel._finding
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT 'unfinished', NULL, unfinished, CASE WHEN (t).judged > 0 THEN unfinished * (t).confirmed_share END, 0, unfinished,
           concat(agentrel._say_part(unfinished, (t).started, 'run'), ' never finished.',
                  ' Of those that did, 99 in 100 took at most ' || agentrel._say_amount(nullif(usual.p99, 0), 'seconds') || '.',
                  ' ' || agentrel._say_count(nullif(unfinished - (t).hung, 0)) || ' still count as running, but are overdue.'),
           format('Find the last step of the %s. Give each tool call and each run a timeout, and record an end '
                  'when a run crashes or is killed.', CASE (t).hung WHEN 0 THEN 'runs that are still running' ELSE 'example runs' END),
           agentrel._latest_examples((e).buckets, 'hung')
    FROM agentrel.efficiency((e).seconds) usual,
         LATERAL (SELECT (t).hung + coalesce(sum(running), 0)
                  FROM unnest((e).buckets),
                       -- A bucket of the rollups that starts at midnight may be a whole day
                       LATERAL (SELECT CASE WHEN (e).reasons IS NULL AND time = agentrel._floor(time, '24 hours') THEN 86400 ELSE 3600 END)
                           bucket (width)
                  WHERE extract(epoch FROM now() - time) > width + agentrel._overdue_after(coalesce(usual.p50, 0))
                    AND (usual.p99 IS NOT NULL OR (t).ended = 0 AND (t).running >= 30)) overdue (unfinished)
    WHERE unfinished >= 0.005 * (t).started AND unfinished > 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._find_unfinished IS 'Runs that never end.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_harm(e agentrel._evidence, t agentrel._totals) RETURNS SETOF agentrel._finding
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT 'harmful', NULL, (t).harmful, NULL::float8, 0, (t).harmful,
           agentrel._say_part((t).harmful, (t).ended, 'run') || ' did harm, by the runs'' own column "harmful".',
           'Read every one. Have a person confirm the actions that cannot be undone.', coalesce((e).harmful_runs, '{}')
    WHERE (t).harmful > 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._find_harm IS 'Runs that were flagged as harmful.';

-- An agent that always says "done" makes a false claim of every failure, so this takes only the jobs that are left
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_false_claims(e agentrel._evidence, t agentrel._totals, faults agentrel._finding[])
RETURNS SETOF agentrel._finding LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT 'false_claims', NULL, (t).false_claims, lost, lost, 0,
           format('The agent said "done" and the check disagreed in %s.',
                  agentrel._say_part((t).false_claims, (t).checked_claims, 'checked claim')),
           'Do not take the agent''s word. Check the result before a job counts as done, and give the agent that check '
           'as a tool.',
           agentrel._latest_examples((e).buckets, 'false_claim')
    FROM least((t).false_claims, agentrel._unexplained_jobs(t, faults)) lost
    WHERE (t).false_claims >= 2 AND agentrel._least_share((t).false_claims, (t).checked_claims) > 0.05;
END;
$put$);
COMMENT ON FUNCTION agentrel._find_false_claims IS 'Jobs that were called done and were not.';

-- Findings on the names of steps

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._loses_verdicts(note text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN coalesce(strpos(note, 'missing_verdicts') > 0, false);
$put$);
COMMENT ON FUNCTION agentrel._loses_verdicts IS 'Whether by_name notes that the runs in which a name fails go unchecked.';

-- The fit over all runs allows for other names and for length, and the count within tasks allows for hard tasks.
-- So the smaller counts, except that the fit gains whatever loss easy tasks had hidden.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._held_within_tasks(fitted float8, within float8, cost agentrel._task_cost) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN (cost).finding IS NULL OR fitted IS NULL THEN fitted
            ELSE least(coalesce(within, 0), fitted + greatest(0, (cost).jobs_lost - (cost).jobs_lost_pooled)) END;
$put$);
COMMENT ON FUNCTION agentrel._held_within_tasks IS 'A loss, or an end of its interval, with the task held fixed if there are tasks.';

-- The more names fail, the surer each must be, or one of many would be blamed by chance.
-- Where a failure mostly crashes the run, the few that were checked are the lucky ones, and give no price.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._names(profile agentrel.profile, costs agentrel._task_cost[]) RETURNS agentrel.by_name_row[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(SELECT jsonb_populate_record(n, CASE
                        WHEN agentrel._loses_verdicts(note) THEN '{"jobs_lost": null, "jobs_lost_low": null, "jobs_lost_high": null}'
                        WHEN c.finding IS NULL OR n.jobs_lost IS NULL THEN '{}'
                        ELSE jsonb_build_object(
                            'jobs_lost', agentrel._held_within_tasks(n.jobs_lost, c.jobs_lost, c),
                            'jobs_lost_low', agentrel._held_within_tasks(n.jobs_lost_low, c.jobs_lost_low, c),
                            'jobs_lost_high', agentrel._held_within_tasks(n.jobs_lost_high, coalesce(c.jobs_lost_high, failed_runs), c))
                        END)
             FROM agentrel.by_name(profile, 1 - 0.05 / greatest(1, (SELECT count(*) FROM agentrel.by_name(profile)
                                                                    WHERE failed_runs >= 5))) n
             LEFT JOIN unnest(costs) c ON c.finding = 'failing_step' AND c.subject = n.name
             WHERE name IS NOT NULL);
$put$);
COMMENT ON FUNCTION agentrel._names IS 'by_name within tasks, with intervals that hold for all the names at once.';

-- Where verdicts cannot price a name, it must end runs unchecked; or fail with others, in runs that lose enough jobs;
-- or fail in a tenth of the runs, or far more often than the other names
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._costly_names(names agentrel.by_name_row[], t agentrel._totals)
RETURNS SETOF agentrel.by_name_row LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT n.*
    FROM unnest(names) n, (SELECT sum(failed), sum(calls) FROM unnest(names)) every_name (failed, calls),
         -- What runs with a failed step lose beyond the others, and no priced name accounts for
         (SELECT (1 - silent_failure - recovery) * ((t).with_steps - (t).clean)
                 - (SELECT coalesce(sum(jobs_lost), 0) / nullif((t).checked_share, 0) FROM unnest(names) WHERE jobs_lost_low > 0)
          FROM agentrel.report((t).summary)) flawed (lost)
    WHERE CASE WHEN n.jobs_lost IS NOT NULL THEN n.jobs_lost_low > 0 AND n.jobs_lost >= 0.002 * (t).judged
               WHEN n.failed_runs < greatest(3, 0.01 * (t).profiled_with_steps) THEN false
               WHEN agentrel._loses_verdicts(n.note) OR n.note = 'inseparable' AND flawed.lost >= n.failed_runs / 2.0 THEN true
               WHEN n.failed_runs < 5 AND (t).judged >= 30 THEN false
               -- It cannot spoil more jobs than fail
               ELSE agentrel._most_share((t).judged - (t).succeeded, (t).judged) > 0.1
                    AND (agentrel._least_share(n.failed_runs, (t).profiled_with_steps) > 0.1
                         OR n.failure_rate_low > 2 * agentrel._most_share(every_name.failed - n.failed, every_name.calls - n.calls))
          END;
END;
$put$);
COMMENT ON FUNCTION agentrel._costly_names IS 'The names that surely cost jobs or, without verdicts, clean runs.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_cause(profile agentrel.profile, step_name text, failures bigint) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN (SELECT format('The commonest cause is "%s", in %s.', cause, agentrel._say_part(failed, failures, 'failure'))
        FROM agentrel.by_cause(profile)
        WHERE name = step_name AND cause <> 'unknown' AND failed > 0
        ORDER BY failed DESC, cause COLLATE "C" LIMIT 1);
$put$);
COMMENT ON FUNCTION agentrel._say_cause IS 'The commonest known cause of a name''s failures.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_failing_steps(e agentrel._evidence, t agentrel._totals, names agentrel.by_name_row[])
RETURNS SETOF agentrel._finding LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT 'failing_step', name, failed_runs, jobs_lost, jobs_lost, greatest(clean_runs_gained, failed_runs / 2.0),
           concat_ws(' ',
               format('%s failed in %s, in %s.', agentrel._say_name(name), agentrel._say_part(failed, calls, 'call'),
                      agentrel._say_count(failed_runs, 'run')),
               CASE WHEN jobs_lost IS NULL
                    THEN format('Nothing else failed in %s of them. %s', agentrel._say_count(clean_runs_gained),
                                CASE WHEN (t).judged = 0 THEN 'No job was checked, so what it costs is unknown.'
                                     WHEN agentrel._loses_verdicts(note)
                                     THEN 'Such runs are checked far less often than the others, as if the failure ended them, '
                                          'so what it costs is unknown.'
                                     ELSE 'The checks cannot tell how many jobs it costs.' END)
                    ELSE format('Going by runs %sin which it did not fail, that lost about %s (likely %s to %s).',
                                CASE WHEN (e).task_costs <> '{}' THEN 'of the same tasks ' END,
                                agentrel._say_count(round(jobs_lost::numeric, 1), 'job'), agentrel._say_count(ceil(jobs_lost_low)::numeric),
                                agentrel._say_count(jobs_lost_high::numeric)) END,
               agentrel._say_cause((e).profile, name, failed),
               CASE WHEN place = 5 AND costly > 5
                    THEN format('Not shown: %s.', agentrel._say_count(costly - 5, 'cheaper name')) END),
           CASE name WHEN 'unknown' THEN 'Give the steps a step_name, to learn which tool it is.'
                     ELSE 'Read this step''s errors in the example runs. Retry it if they pass by themselves. If the agent calls '
                          'it wrongly, make its description and its error message say what to send.' END,
           example_runs
    FROM (SELECT *, count(*) OVER () AS costly,
                 row_number() OVER (ORDER BY jobs_lost DESC NULLS LAST, clean_runs_gained DESC, name COLLATE "C") AS place
          FROM agentrel._costly_names(names, t)) n
    WHERE place <= 5;
END;
$put$);
COMMENT ON FUNCTION agentrel._find_failing_steps IS 'The five costliest names.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_noisiest(names agentrel.by_name_row[], t agentrel._totals, faults agentrel._finding[])
RETURNS text LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT format('%s fails most, in %s%s.', agentrel._say_name(name), agentrel._say_part(failed, calls, 'call'),
                  CASE WHEN jobs_lost IS NULL THEN ''
                       WHEN jobs_lost_high <= 0.15 * failed_runs * (t).checked_share THEN ', but that costs few jobs or none'
                       ELSE ', but it is unclear whether that costs jobs' END)
    FROM (SELECT * FROM unnest(names) WHERE failed > 0 ORDER BY failed DESC, name COLLATE "C" LIMIT 1) noisiest
    WHERE name NOT IN (SELECT name FROM agentrel._costly_names(names, t))
      AND NOT EXISTS (SELECT FROM unnest(faults) WHERE finding = 'failing_step' AND subject = name)
      AND (failure_rate >= 0.1 OR (t).ended < 30);
END;
$put$);
COMMENT ON FUNCTION agentrel._say_noisiest IS 'Why the name that fails most is no finding; NULL if it is one, or fails seldom.';

-- A tool that often fails will fail three times running by chance, so a few harmless loops are no finding
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_loops(e agentrel._evidence, t agentrel._totals, names agentrel.by_name_row[])
RETURNS SETOF agentrel._finding LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT 'loops', worst.name, k.runs,
           CASE WHEN fare_worse THEN agentrel._held_within_tasks(judged * others_success - k.succeeded_jobs, c.jobs_lost, c) END,
           k.failed_jobs, CASE WHEN judged = 0 THEN k.runs ELSE 0 END,
           concat(agentrel._say_part(k.runs, (t).profiled_with_steps, 'run'), ' repeated the same steps three times or more',
                  ', most often "' || nullif(worst.name, 'unknown') || '"', '. ',
                  'The loops took ', agentrel._say_part(k.loop_steps, steps.total::numeric, 'step'),
                  ', or about ' || agentrel._say_amount(price.total * k.loop_steps / steps.total, price.measure)
                      || ' at the mean for a step', '.',
                  ' Of those runs, ' || agentrel._say_part(k.succeeded_jobs, judged, 'checked one') || ' succeeded'
                      || coalesce(', against ' || agentrel._say_percent(others_success) || ' of the others', '') || '.'),
           agentrel._advise_on('loops'), k.example_runs
    FROM agentrel._run_kinds((e).profile) k
    JOIN agentrel._run_kinds((e).profile) plain ON plain.kind = 'plain'
    LEFT JOIN unnest((e).task_costs) c ON c.finding = 'loops'
    CROSS JOIN agentrel.efficiency((e).steps) steps
    CROSS JOIN LATERAL (SELECT k.succeeded_jobs + k.failed_jobs, plain.succeeded_jobs + plain.failed_jobs) j (judged, others_judged)
    CROSS JOIN LATERAL (SELECT plain.succeeded_jobs::float8 / nullif(others_judged, 0),
                               agentrel._most_share(k.succeeded_jobs, judged)
                                   < agentrel._least_share(plain.succeeded_jobs, others_judged)
                               AND agentrel._held_within_tasks(1, c.jobs_lost_low, c) > 0)
        verdicts (others_success, fare_worse)
    LEFT JOIN (SELECT name FROM unnest(names) WHERE looping_runs > 0
               ORDER BY looping_runs DESC, failed DESC, name COLLATE "C" LIMIT 1) worst ON true
    -- The steps are those of all runs, so a run without a price is taken at the mean
    LEFT JOIN (SELECT measure, total * runs / (runs - unpriced_runs) AS total
               FROM (VALUES ('cost', (e).cost), ('tokens', (e).tokens)) m (measure, spend), agentrel.efficiency(spend)
               WHERE total > 0 ORDER BY measure LIMIT 1) price ON true
    WHERE k.kind = 'looping' AND k.runs > 0
      AND (k.loop_steps >= 0.02 * steps.total
           OR k.runs >= greatest(3, 0.002 * (t).profiled_with_steps) AND fare_worse
           OR k.runs >= greatest(3, 0.01 * (t).profiled_with_steps) AND k.succeeded_jobs <= k.failed_jobs);
END;
$put$);
COMMENT ON FUNCTION agentrel._find_loops IS 'Runs that repeat themselves, and what that spent.';

-- Long runs that succeed are no waste, so most of the runs that a cap stops must be failing ones.
-- A cap of 0 would stop every run that does anything.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_overspend(e agentrel._evidence, t agentrel._totals) RETURNS SETOF agentrel._finding
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT 'overspend', measure, c.runs_cut, NULL::float8, 0, 0,
           format('Stopping each run at %s would have saved %s (%s of the total). '
                  'It would have cut short %s, and lost %s of the %s known to have succeeded%s.',
                  agentrel._say_amount(c.cap, measure), agentrel._say_amount(c.saved * spent.total, measure),
                  agentrel._say_percent(c.saved), agentrel._say_count(c.runs_cut, 'run'),
                  agentrel._say_count(c.successes_lost::numeric), agentrel._say_count(spent.successes),
                  CASE WHEN spent.successes < (t).succeeded THEN ' that have an amount' END),
           'Set that cap. A run that goes on so long mostly fails, so start it afresh or hand it to a person.', '{}'::text[]
    FROM (VALUES (1, 'cost', (e).cost), (2, 'tokens', (e).tokens), (3, 'steps', (e).steps), (4, 'seconds', (e).seconds))
             m (preference, measure, spend),
         unnest('{0.01, 0.05}'::float8[]) tolerated_loss, agentrel.cutoff(spend, tolerated_loss) c, agentrel.efficiency(spend) spent
    WHERE c.cap > 0 AND c.saved >= 0.15 AND c.successes_lost < 0.5 * c.runs_cut * (t).checked_share
      AND (t).judged - (t).succeeded + (t).gave_up >= 0.5 * c.runs_cut * (t).checked_share
    ORDER BY preference, tolerated_loss LIMIT 1;
END;
$put$);
COMMENT ON FUNCTION agentrel._find_overspend IS 'The gentlest cap that saves much.';

-- When success fell, and what came in then

CALL agentrel_update.put($put$CREATE TYPE agentrel._trial_counts AS (time timestamptz, successes bigint, trials bigint);
$put$);
COMMENT ON TYPE agentrel._trial_counts IS 'One bucket of the runs, by one measure of success.';

-- A measure is watched only where it has both outcomes, and clean runs only where there are no verdicts
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._measures(buckets agentrel._bucket[], has_steps boolean)
RETURNS TABLE (measure text, series agentrel._trial_counts[]) LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT measure, array_agg((time, successes, trials)::agentrel._trial_counts)
    FROM unnest(buckets) b, agentrel._outcomes_in(b) o, agentrel._measured(o)
    WHERE trials > 0 AND time IS NOT NULL
      AND CASE measure WHEN 'runs that take a step' THEN has_steps
                       WHEN 'runs with no failed step' THEN (SELECT sum(succeeded + failed_checks) = 0 FROM unnest(buckets))
                       ELSE measure <> 'runs that are not lost' END
    GROUP BY measure
    HAVING sum(successes) BETWEEN 1 AND sum(trials) - 1;
END;
$put$);
COMMENT ON FUNCTION agentrel._measures IS 'The measures of success that a workflow has, over time.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._change_in(series agentrel._trial_counts[], period tstzrange) RETURNS agentrel.change_point_row
LANGUAGE sql STABLE PARALLEL SAFE
RETURN (SELECT agentrel.change_point(time, successes, trials) FROM unnest(series) WHERE time <@ period);
$put$);
COMMENT ON FUNCTION agentrel._change_in IS 'The likeliest change within a period.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._end_of_dip(series agentrel._trial_counts[]) RETURNS timestamptz
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT next_time
    FROM (SELECT time, next_time, greatest(0, max(surplus) OVER (ORDER BY time)) - surplus AS shortfall
          FROM (SELECT time, lead(time) OVER (ORDER BY time) AS next_time,
                       sum(sum(successes - usual * trials)) OVER (ORDER BY time) AS surplus
                FROM unnest(series), (SELECT sum(successes) / sum(trials) FROM unnest(series)) overall (usual)
                GROUP BY time) running) dips
    ORDER BY shortfall DESC, time LIMIT 1;
END;
$put$);
COMMENT ON FUNCTION agentrel._end_of_dip IS 'The first time after the stretch that falls furthest short of the usual success.';

-- change_point finds one change, so a fall that was mended, or that came after a gain, needs a shorter period.
-- Several measures and periods of every workflow are searched, so a fall must be clearer than change_point asks.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._falls(series agentrel._trial_counts[])
RETURNS TABLE (period tstzrange, fall agentrel.change_point_row) LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH mended (period, fall) AS (
        SELECT tstzrange(NULL, mended_at), c
        FROM agentrel._end_of_dip(series) mended_at, agentrel._change_in(series, tstzrange(NULL, mended_at)) c,
             LATERAL (SELECT sum(successes)::float8 / sum(trials), sum(trials) FROM unnest(series) WHERE time >= mended_at)
                 later (success, runs)
        WHERE c.before - c.after >= 0.05 AND later.success > (c.before + c.after) / 2
          AND (c.before - c.after) * c.runs_after >= 0.005 * (c.runs + later.runs)
          AND agentrel._surely_fell(c.before, c.runs_before, c.after, c.runs_after, 0.999)
          AND agentrel._surely_fell(later.success, later.runs, c.after, c.runs_after, 0.999))
    SELECT period, fall FROM mended
    UNION ALL
    SELECT rest, c
    FROM agentrel._change_in(series, '(,)') whole,
         tstzrange(coalesce((SELECT upper(period) FROM mended),
                            CASE whole.verdict WHEN 'better' THEN whole.changed_at END), NULL) rest,
         agentrel._change_in(series, rest) c
    WHERE c.before - c.after >= 0.01 AND agentrel._surely_fell(c.before, c.runs_before, c.after, c.runs_after, 0.99);
END;
$put$);
COMMENT ON FUNCTION agentrel._falls IS 'The worst fall that was mended, and one that lasts, each with the period that was searched.';

-- It came in if its share of the runs grew threefold. To be named, it must hold a quarter of the loss, and be to blame.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._newcomers(buckets agentrel._bucket[], fall agentrel._fall)
RETURNS TABLE (kind text, label text, share_before float8, share_after float8) LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH searched (buckets) AS (SELECT ARRAY(SELECT b FROM unnest(buckets) b WHERE time <@ (fall).period)),
    measured (cells) AS MATERIALIZED (SELECT agentrel._cells(buckets, (fall).measure) FROM searched),
    share AS MATERIALIZED (
        SELECT kind, label,
               coalesce(sum(trials) FILTER (WHERE time < c.changed_at), 0)::float8 / c.runs_before AS share_before,
               sum(trials) FILTER (WHERE time >= c.changed_at)::float8 / c.runs_after AS share_after,
               sum(trials * c.before - successes) FILTER (WHERE time >= c.changed_at) / c.runs_after AS share_lost
        FROM measured, unnest(cells), LATERAL (VALUES ('model', model), ('version', version)) labels (kind, label),
             LATERAL (SELECT ((fall).change).*) c
        WHERE label IS NOT NULL
        GROUP BY kind, label, c.runs_before, c.runs_after)
    SELECT DISTINCT ON (kind) kind, label, share_before, share_after
    FROM share, measured,
         LATERAL (SELECT coalesce(4 * share_lost, share_after), ((fall).change).before - ((fall).change).after) loss (reach, size)
    WHERE CASE WHEN share_after >= 3 * share_before AND reach >= size
               THEN agentrel._is_to_blame(agentrel._hours_beside(cells, kind, label), ((fall).change).changed_at_high, size) END
    ORDER BY kind, reach DESC, label;
END;
$put$);
COMMENT ON FUNCTION agentrel._newcomers IS 'The model, and the version, that came in with a fall and are to blame for it.';

-- Verdicts may come days late, and until then the latest runs are unchecked, or count as having given up
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._outlasts_late_verdicts(buckets agentrel._bucket[], measure text, period tstzrange,
                                                 fall agentrel.change_point_row)
RETURNS boolean LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH side AS (
        SELECT time >= (fall).changed_at AS is_after, max(time) AS last_at,
               sum(failed_checks + gave_up) / nullif(sum(succeeded + failed_checks + gave_up + unchecked), 0) AS failing,
               coalesce(sum(succeeded + failed_checks) / nullif(sum(succeeded + failed_checks + unchecked), 0), 1) AS checked
        FROM unnest(buckets) WHERE time <@ period GROUP BY 1)
    SELECT CASE measure
               WHEN 'runs that get a verdict'
               THEN (fall).before * (fall).runs_before >= 30 AND (fall).after <= (fall).before / 2
                    AND later.last_at - (fall).changed_at >= '72 hours'
               WHEN 'runs that do not give up'
               THEN later.failing - earlier.failing >= ((fall).before - (fall).after) / 2 AND later.checked >= earlier.checked / 2
               ELSE true END
    FROM side earlier, side later WHERE later.is_after AND NOT earlier.is_after;
END;
$put$);
COMMENT ON FUNCTION agentrel._outlasts_late_verdicts IS 'Whether a fall is more than verdicts that have yet to come would make.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._falls_in(buckets agentrel._bucket[], has_steps boolean) RETURNS SETOF agentrel._fall
LANGUAGE sql STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT measure, period, fall, (fall).before - (fall).after
    FROM agentrel._measures(buckets, has_steps), agentrel._falls(series)
    WHERE agentrel._outlasts_late_verdicts(buckets, measure, period, fall);
END;
$put$);
COMMENT ON FUNCTION agentrel._falls_in IS 'The falls in each measure of a workflow, whatever its tasks.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_regression(e agentrel._evidence, t agentrel._totals) RETURNS SETOF agentrel._weak_group
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT DISTINCT ON (upper_inf(period))
          ('regression', came.subject, (fall).runs_after, jobs_lost, CASE WHEN of_jobs THEN lost END,
           -- More or fewer runs may be checked since the fall than before it
           CASE WHEN of_jobs THEN size * (SELECT sum(ended) FROM unnest((e).buckets) WHERE time <@ lasted)
                ELSE coalesce(jobs_lost / (t).checked_share, lost) END,
           concat_ws(' ',
               format('The share of %s fell from %s of %s to %s of %s, around %s.', measure,
                      agentrel._say_percent((fall).before), agentrel._say_count((fall).runs_before),
                      agentrel._say_percent((fall).after), agentrel._say_count((fall).runs_after),
                      agentrel._say_time((fall).changed_at)),
               CASE WHEN size < 0.75 * ((fall).before - (fall).after)
                    THEN format('Among runs of the same task it fell by %s; the rest is harder tasks.',
                                agentrel._say_count(100 * size::numeric, 'point')) END,
               CASE WHEN (fall).changed_at_high - (fall).changed_at_low > '6 hours'
                    THEN format('It may have been as early as %s, or as late as %s.',
                                agentrel._say_time((fall).changed_at_low), agentrel._say_time((fall).changed_at_high)) END,
               coalesce(came.words, 'No new model or version explains it.'),
               'It rose again around ' || agentrel._say_time(upper(period)) || '.'),
           CASE WHEN measure = 'runs that get a verdict'
                THEN 'Nobody knows how those jobs went. See whether the runs crash, or whether the checks are late or have stopped.'
                WHEN came.subject IS NULL
                THEN 'Look at what else changed then: a prompt, a tool, a service that it calls, or the mix of work.'
                WHEN upper_inf(period) THEN 'Roll that back, or compare it with the old one on the same tasks.'
                ELSE 'Before that ships again, compare it with the old one on the same tasks.' END,
           agentrel._latest_examples((e).buckets,
                                     CASE WHEN measure = 'runs that finish' THEN 'hung'
                                          WHEN of_jobs OR measure = 'runs that do not give up' THEN 'failed' END,
                                     lasted))::agentrel._finding,
           lasted
    FROM unnest((e).falls) f (measure, period, fall, size), tstzrange((fall).changed_at, upper(period)) lasted,
         LATERAL (SELECT size * (fall).runs_after, measure = 'checked jobs that succeed') loss (lost, of_jobs),
         LATERAL (SELECT CASE WHEN of_jobs THEN lost
                              WHEN (t).judged > 0 AND measure <> 'runs that get a verdict' THEN lost * (t).confirmed_share END)
             jobs (jobs_lost),
         LATERAL (SELECT (array_agg(label ORDER BY share_after - share_before DESC, kind DESC))[1],
                         string_agg(format('%s "%s" came in then, going from %s of the runs to %s.', initcap(kind), label,
                                           agentrel._say_percent(share_before), agentrel._say_percent(share_after)),
                                    ' ' ORDER BY kind DESC)
                  FROM agentrel._newcomers((e).buckets, f)) came (subject, words)
    ORDER BY upper_inf(period), jobs_lost DESC NULLS LAST, lost DESC, measure;
END;
$put$);
COMMENT ON FUNCTION agentrel._find_regression IS 'The costliest fall that was mended, and the costliest that lasts.';

-- A regression or a segment finds a group of runs that loses too many jobs, and cannot tell which of them would have
-- been lost anyway. So it is no single job's reason, but accounts for a number of those whose steps give none.

-- A profile does not tell versions apart, so any part of a bucket may hold all its jobs that have a reason
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._segment_hours_of_rollups(e agentrel._evidence, faults agentrel._finding[])
RETURNS agentrel._segment_hour[] LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH bucket AS (SELECT row_number() OVER () AS number, b FROM unnest((e).buckets) b),
    explained AS (
        SELECT number, sum(jobs) AS jobs
        FROM (SELECT number, f.jobs * signs / nullif(sum(signs) OVER (PARTITION BY f.finding, f.subject), 0) AS jobs
              FROM bucket, agentrel._jobs_at_steps(e, faults) f, agentrel._signs_in(b, f.finding, f.subject) signs) spread
        GROUP BY number)
    SELECT array_agg(((b).time, segments, runs, lost - (b).hung - coalesce(jobs, 0))::agentrel._segment_hour)
    FROM bucket LEFT JOIN explained USING (number),
         LATERAL (SELECT agentrel._segments_of((e).segments, (e).columns, ARRAY[version, model]), sum(trials), sum(trials - successes)
                  FROM unnest(agentrel._cells(ARRAY[b], 'runs that are not lost'))
                  GROUP BY 1) part (segments, runs, lost);
END;
$put$);
COMMENT ON FUNCTION agentrel._segment_hours_of_rollups IS 'An estimate of what raw rows would give.';

-- A run counts for the costliest group that it is in. The group takes the jobs that it surely has beyond the runs of no group,
-- or the part of its cost that no reason and no costlier group could cover, if that is more than the error of the cost.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._share_among_groups(groups agentrel._weak_group[], segment_hours agentrel._segment_hour[],
                                             lost bigint, unexplained bigint)
RETURNS SETOF agentrel._group_share LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH suspect AS (
        SELECT fault, period, round(round((fault).jobs_lost::numeric, 1)) AS cost,
               row_number() OVER costliest AS place,
               lost - unexplained + coalesce(sum((fault).jobs_lost) OVER costliest - (fault).jobs_lost, 0)::numeric AS covered
        FROM unnest(groups) WITH ORDINALITY
        WINDOW costliest AS (ORDER BY (fault).jobs_lost DESC NULLS LAST, ordinality)),
    own AS (
        SELECT (SELECT min(place) FROM suspect WHERE coalesce(s.time <@ period, (fault).subject = ANY (s.segments))) AS place,
               sum(s.runs) AS runs, greatest(0, sum(s.unexplained))::numeric AS jobs
        FROM unnest(segment_hours) s
        GROUP BY 1),
    rest AS (
        SELECT sum(runs) FILTER (WHERE place IS NULL) AS runs, greatest(0, unexplained - sum(jobs) FILTER (WHERE place IS NOT NULL)) AS jobs
        FROM own),
    taken AS (
        SELECT fault, place,
               round(least(cost, own.jobs, greatest(
                   0, CASE WHEN cost - covered >= least(cost, 2 * sqrt(abs(cost))) THEN cost - covered END,
                   CASE WHEN rest.runs > 0 AND agentrel._surely_fell(own.jobs / own.runs, own.runs, usual, rest.runs, 0.9)
                        THEN own.jobs - usual * own.runs END))) AS jobs
        FROM suspect JOIN own USING (place), rest, least(1, rest.jobs / rest.runs) usual)
    SELECT fault, least(jobs, unexplained - before)::bigint
    FROM (SELECT *, sum(jobs) OVER (ORDER BY place) - jobs AS before FROM taken) so_far
    WHERE jobs > 0 AND before < unexplained
    ORDER BY place;
END;
$put$);
COMMENT ON FUNCTION agentrel._share_among_groups IS 'How many of the jobs without a reason each group accounts for.';

-- From the evidence on a workflow to its rows

-- A pattern is left out where a fault already accounts for it, or where failed steps surely cost under five points of success.
-- A weak position may hold a harmless tool, so it is also left out where verdicts have priced the names.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_patterns(e agentrel._evidence, t agentrel._totals, names agentrel.by_name_row[],
                                        faults agentrel._finding[])
RETURNS SETOF agentrel._finding LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT finding, NULL, (t).with_steps, NULL::float8, 0, NULL::float8,
           regexp_replace(detail, ' [(][a-z]+ rho [^)]*[)]', ''), advice, '{}'::text[]
    FROM (SELECT *, bool_or(finding = 'weak_step') OVER () AS by_position FROM agentrel.findings((t).summary) WITH ORDINALITY) found,
         agentrel.report((t).summary) r,
         LATERAL (SELECT round(((t).with_steps - (t).clean) * (t).checked_share)::numeric) flawed (judged)
    WHERE CASE WHEN finding IN ('consistent_with_independence', 'too_little_data', 'recovers', 'silent_failures') THEN false
               WHEN finding = 'no_steps' THEN (e).has_steps AND (t).profiled = 0
               WHEN finding = 'retries_hide_failures' THEN true
               WHEN finding IN ('weak_step', 'rising_hazard', 'falling_hazard') AND by_position
                    AND (EXISTS (SELECT FROM unnest(faults) f WHERE f.finding = 'failing_step' AND f.subject <> 'unknown')
                         OR (SELECT every(n.jobs_lost IS NOT NULL AND n.name <> 'unknown') FROM unnest(names) n
                             WHERE n.failed_runs >= 0.02 * (t).with_steps AND n.failed_runs >= 5)) THEN false
               ELSE (agentrel._least_share(round(r.recovery * judged)::numeric, judged)
                     > 0.95 - coalesce(r.silent_failure, 0)) IS NOT TRUE END
    ORDER BY ordinality;
END;
$put$);
COMMENT ON FUNCTION agentrel._find_patterns IS 'Those rows of findings that call for action.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_nothing(e agentrel._evidence, t agentrel._totals) RETURNS agentrel._finding
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT CASE WHEN enough THEN 'healthy' ELSE 'too_little_data' END, NULL, (t).started, NULL::float8, 0, NULL::float8,
           concat_ws(' ',
               CASE WHEN enough THEN format('Nothing stands out in %s.', agentrel._say_count((t).started, 'run'))
                    WHEN (t).ended >= 30
                    THEN format('Only %s had a verdict or a step with an outcome, which is too few to tell.',
                                agentrel._say_part(known, (t).ended, 'run'))
                    ELSE format('With %s to go by, it is too early to tell.', agentrel._say_count(known, 'run')) END,
               coalesce(agentrel._say_part((t).succeeded, (t).judged, 'checked job') || ' succeeded.', 'No job was checked.'),
               agentrel._say_part((t).clean, (t).with_steps, 'run') || ' had no failed step.',
               (SELECT string_agg(format('%s: %s.', ending, agentrel._say_count(runs)), ' ' ORDER BY ending)
                FROM (VALUES ('Not checked', CASE WHEN (t).judged > 0 THEN (t).ended - (t).judged - (t).gave_up END),
                             ('Steps without an outcome', CASE WHEN r.steps > 0 THEN r.unknown_steps END),
                             ('Gave up', (t).gave_up), ('Never finished', (t).hung), ('Still running', (t).running),
                             ('Cancelled', (t).cancelled), ('Waiting for a person', (t).waiting),
                             ('Took no step', CASE WHEN (e).has_steps THEN (t).ended - (t).with_steps - unrecorded END),
                             ('No step has an outcome', unrecorded)) rest (ending, runs)
                WHERE runs > 0)),
           CASE WHEN NOT enough THEN 'It takes 30 runs that have ended, each with a verdict or with outcomes for its steps.'
                WHEN (t).judged = 0 THEN 'Record in "verified" whether each job was done: steps can pass while the job fails.'
                ELSE 'Nothing to do.' END,
           '{}'::text[]
    FROM agentrel.report((t).summary) r,
         LATERAL (SELECT greatest((t).judged, CASE WHEN r.steps > 0 THEN r.runs END)) runs (known),
         -- A summary takes a run whose steps all lack an outcome for an empty one, and a profile does not
         greatest(0, (t).profiled_with_steps - (t).with_steps) unrecorded,
         LATERAL (SELECT known >= 30) data (enough);
END;
$put$);
COMMENT ON FUNCTION agentrel._find_nothing IS 'The one row of a workflow that has no finding.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._diagnose_workflow(e agentrel._evidence) RETURNS SETOF agentrel._diagnosed
LANGUAGE plpgsql STABLE PARALLEL SAFE ROWS 3 SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    t agentrel._totals := agentrel._add_up(e);
    names agentrel.by_name_row[] := agentrel._names(e.profile, e.task_costs);
    groups agentrel._weak_group[] := ARRAY(SELECT g FROM agentrel._find_regression(e, t) g);
    faults agentrel._finding[];
    shares agentrel._group_share[] := '{}';
    unexplained bigint;
BEGIN
    faults := ARRAY(SELECT f FROM agentrel._find_no_steps(e, t) f
                    UNION ALL SELECT f FROM agentrel._find_unfinished(e, t) f
                    UNION ALL SELECT fault FROM unnest(groups)
                    UNION ALL SELECT f FROM agentrel._find_failing_steps(e, t, names) f
                    UNION ALL SELECT f FROM agentrel._find_loops(e, t, names) f);
    faults := faults || ARRAY(SELECT f FROM agentrel._find_departures(e, t, faults) f
                              UNION ALL SELECT f FROM agentrel._find_skipped_steps(e, t, names, faults) f
                              UNION ALL SELECT f FROM agentrel._find_unsolved(e) f
                              UNION ALL SELECT f FROM agentrel._find_segments(e, t, faults) f);
    faults := faults || ARRAY(SELECT f FROM agentrel._find_false_claims(e, t, faults) f
                              UNION ALL SELECT f FROM agentrel._find_harm(e, t) f
                              UNION ALL SELECT f FROM agentrel._find_overspend(e, t) f);
    faults := faults || ARRAY(SELECT f FROM agentrel._find_patterns(e, t, names, faults) f);
    unexplained := agentrel._jobs_without_reason(e, t, faults);
    groups := groups || ARRAY(SELECT (f, NULL)::agentrel._weak_group FROM unnest(faults) f WHERE finding = 'segment');
    IF groups <> '{}' THEN
        shares := ARRAY(SELECT s FROM agentrel._share_among_groups(groups, coalesce(e.segment_hours, agentrel._segment_hours_of_rollups(e, faults)),
                                                                   agentrel._lost(t), unexplained) s);
        unexplained := unexplained - (SELECT coalesce(sum(jobs), 0) FROM unnest(shares));
    END IF;
    faults := faults || ARRAY(SELECT f FROM agentrel._find_unexplained(e, t, faults, unexplained, shares) f);
    IF faults = '{}' THEN
        faults := ARRAY[agentrel._find_nothing(e, t)];
    END IF;

    RETURN QUERY
    SELECT (e.workflow, place::int, finding, subject, runs, round(jobs_lost::numeric, 1)::float8,
           concat_ws(' ', detail,
               CASE WHEN t.checked_share < 0.9 AND jobs_lost BETWEEN 1 AND 0.9 * loss AND finding <> 'false_claims'
                    THEN format('Only %s of runs are checked, so the loss over all runs is nearer %s.',
                                agentrel._say_percent(t.checked_share),
                                agentrel._say_count(loss::numeric, 'job')) END,
               CASE WHEN place = coalesce(min(place) FILTER (WHERE finding = 'failing_step') OVER (), cardinality(faults))
                    THEN agentrel._say_noisiest(names, t, faults) END,
               CASE WHEN place = cardinality(faults) THEN agentrel._say_closing(e, t, finding, unexplained) END),
           advice, agentrel._best_examples(e.reasons, finding, subject, example_runs))::agentrel.diagnose_row,
           (SELECT jobs FROM unnest(shares) WHERE fault = faults[ranked.ordinality])
    FROM (SELECT *, row_number() OVER (ORDER BY finding = 'unexplained_failures', loss DESC NULLS LAST, ordinality) AS place
          FROM unnest(faults) WITH ORDINALITY,
               LATERAL (SELECT CASE WHEN jobs_lost IS NULL OR finding IN ('regression', 'segment') THEN runs_spoiled
                                    WHEN finding IN ('false_claims', 'missing_step', 'extra_step', 'wrong_arguments', 'unsolved_tasks')
                                    THEN jobs_lost / t.checked_share
                                    ELSE least(jobs_lost / t.checked_share, runs) END) of_all_runs (loss)) ranked
    ORDER BY place;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._diagnose_workflow IS 'The findings on one workflow, costliest first.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._diagnose_workflows(evidence agentrel._evidence[]) RETURNS SETOF agentrel._diagnosed
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    (SELECT found.* FROM unnest(evidence) e, agentrel._diagnose_workflow(e) found, LATERAL (SELECT (found.finding).*) d
     WINDOW workflow AS (PARTITION BY d.workflow)
     ORDER BY bool_and(d.finding IN ('healthy', 'too_little_data')) OVER workflow, max(d.jobs_lost) OVER workflow DESC NULLS LAST,
              max(d.runs) OVER workflow DESC, d.workflow COLLATE "C", d.rank)
    UNION ALL
    SELECT (NULL, 1, 'too_little_data', NULL, 0, NULL, 'There are no runs.',
            'Check the period, and that traces are being written.', '{}')::agentrel.diagnose_row, NULL
    WHERE coalesce(cardinality(evidence), 0) = 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._diagnose_workflows IS 'The findings on each workflow, from the workflow with the costliest.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._diagnose_buckets(buckets agentrel._bucket[], has_steps boolean) RETURNS SETOF agentrel._diagnosed
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT * FROM agentrel._diagnose_workflows(ARRAY(
        SELECT (workflow, has_steps, own, profile, cost, tokens, seconds, steps,
                ARRAY(SELECT f FROM agentrel._falls_in(own, has_steps) f),
                (SELECT agentrel._segments(NULL, NULL, greatest(0, trials - successes), successes, 2, ARRAY[version, model])
                 FROM unnest(agentrel._cells(own, measure))),
                '{version, model}', measure, NULL, NULL, NULL, NULL)::agentrel._evidence
        FROM (SELECT workflow, array_agg(b) AS own, agentrel.rollup(profile) AS profile, agentrel.rollup(cost) AS cost,
                     agentrel.rollup(tokens) AS tokens, agentrel.rollup(seconds) AS seconds, agentrel.rollup(steps) AS steps
              FROM unnest(buckets) b GROUP BY workflow) merged,
             agentrel._segment_measure(own) measure));
END;
$put$);
COMMENT ON FUNCTION agentrel._diagnose_buckets IS 'The findings in some buckets.';

-- diagnose: the evidence from raw rows

-- One table may serve as both relations, and the columns of its steps then say nothing of a run
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._with_extras(relations agentrel._relation[]) RETURNS agentrel._relation[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    runs agentrel._relation := (SELECT r FROM unnest(relations) r WHERE kind = 'runs');
BEGIN
    runs.extras := ARRAY(
        SELECT attname
        FROM pg_attribute
        JOIN pg_type ON pg_type.oid = agentrel._base_type(atttypid)
        WHERE attrelid = runs.name::regclass AND runs.types ? attname
          AND typcategory IN ('B', 'E', 'N', 'S')
          AND has_column_privilege(attrelid, attnum, 'SELECT')
          AND attname NOT IN (SELECT agentrel._columns_read(r) FROM unnest(relations) r WHERE r.name = runs.name)
        ORDER BY attnum);
    RETURN ARRAY(SELECT CASE kind WHEN 'runs' THEN runs ELSE r END FROM unnest(relations) r);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._with_extras IS 'The relations, set to read the other columns of runs that may mark a segment.';

-- Compiling these one-off queries would take longer than running them
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._raw_evidence(relations agentrel._relation[], wanted tstzrange,
                                       OUT evidence agentrel._evidence[], OUT flawed agentrel._flawed_runs[])
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    has_steps boolean := EXISTS (SELECT FROM unnest(relations) WHERE kind = 'steps');
    columns text[] := '{version, model, tenant}'::text[] || (SELECT extras FROM unnest(relations) WHERE kind = 'runs');
BEGIN
    WITH seen AS MATERIALIZED (
        SELECT agentrel._floor(started_at, '1 hour') AS hour, workflow, model, version, tenant, task, run_id, counted, ending,
               claimed, verified, harmful, trajectory, step_arguments, extras, cost, tokens, seconds, steps,
               agentrel._flaw_of(started_at, tenant, run_rows, cut_short, wanted) AS flaw
        FROM agentrel._runs(relations, wanted, as_of => agentrel._diagnosed_as_of(relations))),
    run AS NOT MATERIALIZED (
        SELECT *, ARRAY[version, nullif(model, 'unknown'), nullif(tenant, 'unknown')] || extras AS column_values
        FROM seen WHERE NOT agentrel._is_left_out(flaw)),
    by_version AS (
        SELECT hour, workflow, model, array_agg((version, outcomes)::agentrel._version_runs) AS versions
        FROM (SELECT hour, workflow, model, version,
                     agentrel._outcomes_of(agentrel._count_runs(claimed, verified, false, harmful, ending),
                                           count(*) FILTER (WHERE counted AND steps > 0),
                                           count(*) FILTER (WHERE counted AND agentrel.is_clean(trajectory::agentrel.trace))) AS outcomes
              FROM run WHERE version IS NOT NULL GROUP BY 1, 2, 3, 4) counts
        GROUP BY 1, 2, 3),
    by_hour AS (
        SELECT hour, workflow, model, agentrel._count_runs(claimed, verified, false, harmful, ending) AS counts,
               min(run_id) FILTER (WHERE ending IN ('failed', 'died')) AS failed_run,
               min(run_id) FILTER (WHERE ending = 'hung') AS hung_run,
               min(run_id) FILTER (WHERE counted AND claimed AND NOT verified) AS false_claim_run,
               agentrel.summarize(trajectory::agentrel.trace, verified) FILTER (WHERE counted) AS summary
        FROM run GROUP BY 1, 2, 3),
    over_time AS MATERIALIZED (
        SELECT workflow, buckets, agentrel._segment_measure(buckets) AS segment_measure
        FROM (SELECT workflow,
                     array_agg(agentrel._bucket_of(hour, workflow, model, versions, counts, failed_run, hung_run, false_claim_run,
                                                   summary, NULL, NULL, NULL, NULL, NULL)) AS buckets
              FROM by_hour LEFT JOIN by_version USING (hour, workflow, model) GROUP BY workflow) b),
    -- A profile for each hour would be most of the memory, so these are merged at once
    merged AS (
        SELECT workflow, agentrel.profile_agg(run_id, trajectory, verified) FILTER (WHERE counted) AS profile,
               agentrel.spend_agg(cost, verified) FILTER (WHERE counted) AS cost,
               agentrel.spend_agg(tokens, verified) FILTER (WHERE counted) AS tokens,
               agentrel.spend_agg(seconds, verified) FILTER (WHERE counted) AS seconds,
               agentrel.spend_agg(steps, verified) FILTER (WHERE counted) AS steps,
               agentrel._reasons(run_id, tenant, task, ending, verified, trajectory, step_arguments) AS reasons,
               agentrel._within_tasks(run_id, tenant, task, ending, verified, trajectory, step_arguments) AS task_costs,
               (array_agg(run_id ORDER BY hour DESC, run_id) FILTER (WHERE counted AND harmful))[:3] AS harmful_runs
        FROM run GROUP BY workflow),
    segmented AS (
        SELECT workflow, agentrel._segments(run_id, task, (NOT is_good)::int, is_good::int, 3, column_values) AS segments
        FROM run JOIN over_time USING (workflow),
             LATERAL (SELECT agentrel._is_good(segment_measure, ending, verified, trajectory)) measured (is_good)
        WHERE run.extras IS NOT NULL OR cardinality(columns) = 3
        GROUP BY workflow),
    fall AS MATERIALIZED (SELECT workflow, f FROM over_time, agentrel._falls_in(buckets, has_steps) f),
    -- As for reasons, the runs that are alone in their task are held against each other
    around_fall AS (
        SELECT workflow, (f).measure, (f).period, is_good, is_after, CASE WHEN count(task) OVER same_task > 1 THEN task END AS task,
               count(task) OVER same_task <= 1 OR bool_or(is_after) OVER same_task AND bool_or(NOT is_after) OVER same_task AS is_shared
        FROM fall JOIN run USING (workflow),
             LATERAL (SELECT hour >= ((f).change).changed_at, agentrel._is_good((f).measure, ending, verified, trajectory))
                 side (is_after, is_good)
        WHERE hour <@ (f).period AND workflow IN (SELECT workflow FROM run WHERE task IS NOT NULL)
        WINDOW same_task AS (PARTITION BY workflow, (f).measure, (f).period, task)),
    -- Where tasks come in batches, the one that straddles a fall proves nothing: the fall was placed to fit it
    within_tasks AS (
        SELECT workflow, measure, period, agentrel.compare(is_good, is_after, task) AS within,
               count(DISTINCT task) FILTER (WHERE is_shared) >= 3 OR avg(is_shared::int) >= 0.5 AS can_tell
        FROM around_fall
        GROUP BY 1, 2, 3 HAVING count(task) > 0),
    held AS (
        SELECT fall.workflow,
               array_agg(((f).measure, (f).period, (f).change, least((f).size, -(within).difference))::agentrel._fall) AS falls
        FROM fall LEFT JOIN within_tasks w ON (w.workflow, w.measure, w.period) = (fall.workflow, (f).measure, (f).period)
        WHERE can_tell IS NULL OR can_tell AND (within).verdict = 'worse'
        GROUP BY 1),
    by_segments AS (
        SELECT workflow, array_agg((hour, own_segments, runs, unexplained)::agentrel._segment_hour) AS segment_hours
        FROM (SELECT workflow, hour, agentrel._segments_of(nullif(segments, '{}'), columns, column_values) AS own_segments, count(*) AS runs,
                     count(*) FILTER (WHERE agentrel._is_lost(ending) AND (workflow, run_id, tenant) IN (
                         SELECT m.workflow, r.run_id, r.tenant FROM merged m, unnest(reasons) r WHERE lost AND reason IS NULL)) AS unexplained
              FROM run JOIN (held FULL JOIN (SELECT * FROM segmented WHERE segments <> '{}') s USING (workflow)) USING (workflow)
              WHERE counted OR ending = 'hung'
              GROUP BY 1, 2, 3) counts
        GROUP BY workflow)
    SELECT ARRAY(SELECT (workflow, has_steps, buckets, profile, cost, tokens, seconds, steps, falls,
                         segments, columns, segment_measure, reasons, task_costs, harmful_runs, segment_hours)::agentrel._evidence
                 FROM over_time JOIN merged USING (workflow) LEFT JOIN segmented USING (workflow)
                 LEFT JOIN held USING (workflow) LEFT JOIN by_segments USING (workflow)),
           ARRAY(SELECT (flaw, count(*), min(run_id))::agentrel._flawed_runs FROM seen WHERE flaw IS NOT NULL GROUP BY flaw)
    INTO evidence, flawed;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._raw_evidence IS 'The evidence on each workflow, in one reading of the relations.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._diagnose_rows(steps regclass, runs regclass, since timestamptz, until timestamptz)
RETURNS SETOF agentrel._diagnosed LANGUAGE plpgsql STABLE ROWS 20 SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    period tstzrange := agentrel._period_between(since, until);
    relations agentrel._relation[] := agentrel._with_extras(agentrel._relations_to_diagnose(steps, runs, period));
    raw record;
BEGIN
    PERFORM agentrel._warn_of_unread(r, period, agentrel._diagnosed_as_of(relations)) FROM unnest(relations) r;
    raw := agentrel._raw_evidence(relations, period);
    PERFORM agentrel._warn_of_flaws(raw.flawed, relations);
    RETURN QUERY SELECT * FROM agentrel._diagnose_workflows(raw.evidence);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._diagnose_rows IS 'The findings in raw rows, with a warning of what is left out.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.diagnose(steps regclass DEFAULT NULL, runs regclass DEFAULT NULL,
                                  since timestamptz DEFAULT NULL, until timestamptz DEFAULT NULL)
RETURNS SETOF agentrel.diagnose_row LANGUAGE plpgsql STABLE ROWS 20 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY SELECT (finding).* FROM agentrel._diagnose_rows(steps, runs, since, until);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.diagnose IS 'What to fix first in each workflow, from raw steps and runs.';

-- diagnose_source: the evidence from rollups. It reads the public views with its caller's rights, so it shows no more than they do.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._grain(since timestamptz, until timestamptz) RETURNS interval
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN extract(epoch FROM until) - extract(epoch FROM since) <= 48 * 3600 THEN interval '1 hour' ELSE '24 hours' END;
$put$);
COMMENT ON FUNCTION agentrel._grain IS 'The width of a period''s buckets.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._stretches(since timestamptz, until timestamptz)
RETURNS TABLE (grain text, since timestamptz, until timestamptz) LANGUAGE sql STABLE PARALLEL SAFE ROWS 3
BEGIN ATOMIC
    SELECT stretch.*
    FROM agentrel._grain(_stretches.since, _stretches.until) width,
         LATERAL (SELECT agentrel._ceiling(_stretches.since, '24 hours'), agentrel._floor(_stretches.until, '24 hours'))
             days (first, last),
         LATERAL (SELECT 'hourly', _stretches.since, _stretches.until WHERE width = '1 hour'
                  UNION ALL
                  SELECT * FROM (VALUES ('hourly', _stretches.since, first), ('daily', first, last),
                                        ('hourly', last, _stretches.until)) v
                  WHERE width <> '1 hour') stretch (grain, since, until)
    WHERE stretch.since < stretch.until;
END;
$put$);
COMMENT ON FUNCTION agentrel._stretches IS 'A period as whole UTC days, which are quick to read, and the hours around them.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._buckets(sources text[], since timestamptz, until timestamptz,
                                  tenants text[], workflows text[], models text[])
RETURNS SETOF agentrel._bucket LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    stretch record;
    wanted text := 'time >= $1 AND time < $2 AND ($3 IS NULL OR source = ANY ($3)) AND ($4 IS NULL OR tenant = ANY ($4))
                    AND ($5 IS NULL OR workflow = ANY ($5)) AND ($6 IS NULL OR model = ANY ($6))';
BEGIN
    FOR stretch IN SELECT * FROM agentrel._stretches(since, until) LOOP
        RETURN QUERY EXECUTE format($sql$
            SELECT (bucket).*
            FROM (SELECT time, workflow, model, array_agg((version, outcomes)::agentrel._version_runs) AS versions
                  FROM (SELECT time, workflow, model, version,
                               (sum(succeeded + failed + died + unchecked), sum(succeeded), sum(judged_runs - succeeded),
                                sum(succeeded + failed + died - judged_runs), sum(hung), sum(succeeded + failed + unchecked),
                                NULL)::agentrel._outcomes AS outcomes
                        FROM agentrel.versions_%1$s WHERE %2$s GROUP BY 1, 2, 3, 4) counts
                  GROUP BY 1, 2, 3) versions
            RIGHT JOIN (SELECT time, workflow, model,
                               (sum(succeeded), sum(failed), sum(died), sum(unchecked), sum(cancelled), sum(waiting), sum(hung),
                                sum(running), sum(judged_runs), sum(correct), sum(escalated), sum(harmful), sum(unverified),
                                sum(claims), sum(checked_claims), sum(false_claims))::agentrel._run_counts AS counts,
                               min(example_failed) AS failed_run, min(example_hung) AS hung_run,
                               min(example_false_claim) AS false_claim_run, agentrel.rollup(summary) AS summary,
                               agentrel.rollup(profile) AS profile, agentrel.rollup(cost) AS cost, agentrel.rollup(tokens) AS tokens,
                               agentrel.rollup(seconds) AS seconds, agentrel.rollup(steps) AS steps
                        FROM agentrel.runs_%1$s WHERE %2$s GROUP BY 1, 2, 3) runs USING (time, workflow, model),
            agentrel._bucket_of(time, workflow, model, versions, counts, failed_run, hung_run, false_claim_run, summary,
                                profile, cost, tokens, seconds, steps) bucket$sql$,
            stretch.grain, wanted)
        USING stretch.since, stretch.until, sources, tenants, workflows, models;
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._buckets IS 'The hours that start in a period, merged over tenants. A NULL list means all.';

-- A tenant's reader is not shown a source's relations, and must go by whether a step was ever taken
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._has_steps(source text) RETURNS boolean
LANGUAGE sql STABLE
RETURN (SELECT steps IS NOT NULL
               OR runs IS NULL AND EXISTS (SELECT FROM agentrel.runs_daily d
                                           WHERE d.source = _has_steps.source
                                             AND (died > 0 OR (agentrel.report(summary)).steps > 0))
        FROM agentrel.sources WHERE name = source);
$put$);
COMMENT ON FUNCTION agentrel._has_steps IS 'False for a source that has no steps relation.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._stored_labels(labels text[]) RETURNS text[]
LANGUAGE sql STABLE STRICT PARALLEL SAFE
RETURN ARRAY(SELECT agentrel._label(label) FROM unnest(labels) label);
$put$);
COMMENT ON FUNCTION agentrel._stored_labels IS 'Labels as the rollups hold them.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._say_lag(h agentrel.health, due timestamptz, refreshed_on text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN (h).last_error IS NOT NULL THEN 'The last refresh of this source failed, so figures may be missing.'
            WHEN (h).refreshed_at IS NULL THEN 'This source has never been refreshed.'
            WHEN (h).refreshed_at < due - interval '1 hour'
            THEN format('This source was last refreshed on %s. What happened since is missing.', refreshed_on) END;
$put$);
COMMENT ON FUNCTION agentrel._say_lag IS 'Why a source''s rollups may not reach a time; NULL if they do.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._diagnose_rollups(source text, since timestamptz, until timestamptz, tenants text[], workflows text[], models text[])
RETURNS SETOF agentrel._diagnosed LANGUAGE plpgsql STABLE ROWS 20 SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    period tstzrange := agentrel._period_between(since, until);
    lag text;
BEGIN
    PERFORM agentrel._require_readable_source(source);
    SELECT agentrel._say_lag(h, least(until, now()), agentrel._say_time(refreshed_at)) INTO lag
    FROM agentrel.health h WHERE h.source = _diagnose_rollups.source;
    IF lag IS NOT NULL THEN
        RAISE WARNING 'the rollups of source "%" are behind', source USING DETAIL = lag;
    END IF;
    RETURN QUERY
    SELECT * FROM agentrel._diagnose_buckets(
        ARRAY(SELECT b FROM agentrel._buckets(ARRAY[source], coalesce(lower(period), '-infinity'), coalesce(upper(period), 'infinity'),
                                              agentrel._stored_labels(tenants), agentrel._stored_labels(workflows),
                                              agentrel._stored_labels(models)) b),
        agentrel._has_steps(source));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._diagnose_rollups IS 'The findings in the rollups of a source, with a warning if those are behind.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.diagnose_source(source text, since timestamptz, until timestamptz, tenants text[] DEFAULT NULL,
                                         workflows text[] DEFAULT NULL, models text[] DEFAULT NULL)
RETURNS SETOF agentrel.diagnose_row LANGUAGE plpgsql STABLE ROWS 20 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY SELECT (finding).* FROM agentrel._diagnose_rollups(source, since, until, tenants, workflows, models);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.diagnose_source IS 'What to fix first in each workflow, from the rollups of a source.';

-- Alerts say that something is wrong, hour by hour. An incident is the alerts that belong together, and it pages once:
--
--   samples   draws the runs of an incident, and the usual ones, from their records
--   causes    holds the one against the other, and writes the page
--   grouping  has each new alert join an incident, or open one
--   review    ends an incident whose runs are well again, and pages anew for one that has spread or grown worse
--   update    calls those at the end of a refresh
--
-- None of this runs while no alert fires.

CALL agentrel_update.put($put$CREATE TYPE agentrel._sampled AS (
    started_at timestamptz,
    tenant text,
    run_id text,
    version text,
    model text,
    trajectory agentrel.trajectory,
    judged boolean,
    -- Whether the rule of the alert counts it
    bad boolean
);
$put$);
COMMENT ON TYPE agentrel._sampled IS 'A run that has ended, or is overdue.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._workflow_of(workflow text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN coalesce(nullif(workflow, ''), 'unknown');
$put$);
COMMENT ON FUNCTION agentrel._workflow_of IS 'The workflow of an alert''s runs. One over a whole source is of the runs that name none.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._most_sampled() RETURNS integer LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN 2000;
$put$);
COMMENT ON FUNCTION agentrel._most_sampled IS 'The most runs that are read of any period.';

-- The key is a hash, so its order draws evenly from the whole period. The steps of runaway runs would not fit in memory.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._sample(alert agentrel._alerts, tenant text, since timestamptz, until timestamptz, as_of timestamptz)
RETURNS agentrel._sampled[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    its agentrel._rule := agentrel._rule_named(alert.rule);
    runs agentrel._sampled[];
BEGIN
    EXECUTE format($sql$
        SELECT coalesce(array_agg((started_at, tenant, run_id, version, model, CASE WHEN steps <= 2000 THEN trajectory END,
                                   verified IS NOT NULL, bad)::agentrel._sampled ORDER BY started_at, run_id), '{}')
        FROM (SELECT started_at, tenant, run_id, version, model, trajectory, steps, verified, ending, counted, timed, seconds, cost, tokens
              FROM agentrel._run_records
              WHERE source = $1.source AND time >= agentrel._floor($3, agentrel._slice()) AND time <= $4
                AND started_at >= $3 AND started_at < $4 AND workflow = agentrel._workflow_of($1.workflow)
                AND ending NOT IN ('cancelled', 'waiting') AND tenant <> '' AND $2 IN (tenant, '')
                AND ($2 <> '' OR tenant NOT IN (SELECT m.tenant FROM agentrel._muted_tenants m
                                                WHERE m.source = $1.source AND m.workflow IN ($1.workflow, '') AND topic = $6))
              ORDER BY key LIMIT agentrel._most_sampled()) r,
             LATERAL (SELECT (%s) IS TRUE FROM (SELECT $1.threshold, $1.about, $5 AS as_of) a OFFSET 0) b (bad)
        WHERE counted OR bad$sql$, its.behind)
    INTO runs USING alert, tenant, since, until, as_of, its.topic;
    RETURN runs;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._sample IS 'Some runs of an alert''s workflow, in order. An empty tenant is all that are not muted for its rule.';

-- A target is held over the day before its alert too
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._trouble_from(alert agentrel._alerts) RETURNS timestamptz
LANGUAGE sql STABLE
RETURN (alert).started_at - CASE (alert).rule WHEN 'reliability' THEN interval '3 hours' ELSE '0' END;
$put$);
COMMENT ON FUNCTION agentrel._trouble_from IS 'From when the runs of an alert are surely not the usual ones.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._usual_until(alert agentrel._alerts) RETURNS timestamptz
LANGUAGE sql STABLE RETURN agentrel._trouble_from(alert) - interval '1 hour';
$put$);
COMMENT ON FUNCTION agentrel._usual_until IS 'Until when they surely are, since trouble late in an hour does not show in that hour.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._usual_runs(alert agentrel._alerts, tenant text, as_of timestamptz) RETURNS agentrel._sampled[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    until timestamptz := agentrel._usual_until(alert);
    runs agentrel._sampled[] := agentrel._sample(alert, tenant, until - interval '24 hours', until, as_of);
BEGIN
    RETURN CASE WHEN cardinality(runs) >= 40 THEN runs
                ELSE agentrel._sample(alert, tenant, until - interval '96 hours', until, as_of) END;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._usual_runs IS 'The runs of the day before an alert or, if those are few, of four days.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._bad_share(runs agentrel._sampled[], since timestamptz DEFAULT '-infinity') RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT avg(bad::int)::float8 FROM unnest(runs) WHERE started_at >= since);
$put$);
COMMENT ON FUNCTION agentrel._bad_share IS 'The share of some runs that is bad; NULL for no runs.';

-- A sample counts unchecked runs by their steps, so it can be held to a target only if the target does the same
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._usual_share(alert agentrel._alerts, usual agentrel._sampled[]) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN (alert).rule = 'reliability'
                 AND (SELECT bool_or(judged) AND bool_or(bad AND NOT judged) FROM unnest(usual)) IS NOT TRUE
            THEN 1 - (alert).threshold
            ELSE coalesce(agentrel._bad_share(usual), 0) END;
$put$);
COMMENT ON FUNCTION agentrel._usual_share IS 'The share of bad runs at which all is well.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_above(bad numeric, runs numeric, share float8, confidence float8) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN runs > 0 THEN (agentrel.proportion_interval(bad, runs, confidence)).low > share ELSE false END;
$put$);
COMMENT ON FUNCTION agentrel._is_above IS 'Whether a share of bad runs is surely above another.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_below(bad numeric, runs numeric, share float8, confidence float8) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN agentrel._is_above(runs - bad, runs, 1 - share, confidence);
$put$);
COMMENT ON FUNCTION agentrel._is_below IS 'Whether a share of bad runs is surely below another.';

-- The trouble began where the bad runs from there on most exceed a share halfway between the usual one and its own
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._onset_at(runs agentrel._sampled[], usual float8, share float8, OUT likeliest timestamptz, OUT latest timestamptz)
LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH walk AS (
        SELECT started_at, sum(bad::int - usual - greatest(0.03, (share - usual) / 2)) OVER (ORDER BY started_at DESC) AS excess
        FROM unnest(runs))
    SELECT min(started_at) FILTER (WHERE excess = most), max(started_at) FILTER (WHERE excess >= most - 2)
    FROM walk, (SELECT max(excess) FROM walk) top (most);
END;
$put$);
COMMENT ON FUNCTION agentrel._onset_at IS 'The onset of a trouble in which so large a share of the runs is bad.';

-- The first guesses are made with a share that the calm start of the sample dilutes
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._onset(runs agentrel._sampled[], usual float8, OUT likeliest timestamptz, OUT latest timestamptz)
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    likeliest := '-infinity';
    FOR guess IN 1..3 LOOP
        SELECT * INTO likeliest, latest FROM agentrel._onset_at(runs, usual, agentrel._bad_share(runs, likeliest));
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._onset IS 'The run with which the trouble most likely began, and the latest with which it may have.';

-- The tolerance is that of a daily cycle
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._hits_others(runs agentrel._sampled[], usual agentrel._sampled[], known text[], confidence float8)
RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT agentrel._is_above(count(*) FILTER (WHERE bad), count(*),
                              (SELECT avg(bad::int) + 0.06 FROM unnest(usual) WHERE tenant <> ALL (known) HAVING count(*) >= 20),
                              confidence) IS TRUE
    FROM unnest(runs) WHERE tenant <> ALL (known);
END;
$put$);
COMMENT ON FUNCTION agentrel._hits_others IS 'Whether the runs of all but some tenants are surely worse than they usually are.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._main_tenant(runs agentrel._sampled[], usual float8, least_part float8, confidence float8)
RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT tenant
    FROM (SELECT tenant, sum(bad::int - usual) AS excess, sum(sum(bad::int - usual)) OVER () AS all_excess,
                 count(*) AS own, sum(bad::int) AS own_bad, sum(count(*)) OVER () - count(*) AS others,
                 sum(sum(bad::int)) OVER () - sum(bad::int) AS others_bad
          FROM unnest(runs) GROUP BY tenant) tenants
    WHERE excess >= greatest(3, least_part * all_excess) AND others >= 15
      AND agentrel._is_below(others_bad, others, (agentrel.proportion_interval(own_bad, own, confidence)).low, confidence)
    ORDER BY excess DESC, tenant COLLATE "C" LIMIT 1;
END;
$put$);
COMMENT ON FUNCTION agentrel._main_tenant IS
    'The tenant that has so large a part of the bad runs beyond the usual, and fares surely worse than the others.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._cause AS (words text, first_step text);
$put$);
COMMENT ON TYPE agentrel._cause IS 'What changed, and what to do about it.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._profile_of(runs agentrel._sampled[]) RETURNS agentrel.profile
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT agentrel.profile_agg(run_id, trajectory, NULL::boolean) FROM unnest(runs));
$put$);
COMMENT ON FUNCTION agentrel._profile_of IS 'The profile of some runs.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._failures_in(runs agentrel._sampled[]) RETURNS TABLE (name text, cause text, hit bigint, share float8)
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT name, cause, least(runs, failed), least(runs, failed)::float8 / cardinality($1)
    FROM agentrel.by_cause(agentrel._profile_of($1)) WHERE name IS NOT NULL;
END;
$put$);
COMMENT ON FUNCTION agentrel._failures_in IS 'In how many of some runs each step fails with each cause.';

-- Like a skipped step, it must account for a quarter of the bad runs beyond the usual. A step that fails as often in the good
-- runs may be harmless, so it ranks last, and where nothing has changed it is not named.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._failing_step(runs agentrel._sampled[], usual agentrel._sampled[], excess float8)
RETURNS agentrel._cause LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH was AS MATERIALIZED (SELECT name, cause, share AS usual_share FROM agentrel._failures_in(usual)),
    good AS MATERIALIZED (SELECT name, share FROM agentrel._failures_in(ARRAY(SELECT r FROM unnest($1) r WHERE NOT bad))),
    by_step AS (
        SELECT name, least(sum(hit), cardinality($1)) AS hit,
               coalesce((SELECT sum(usual_share) FROM was WHERE was.name = now.name), 0) AS usually,
               coalesce((SELECT sum(share) FROM good WHERE good.name = now.name), 0) AS in_good_runs,
               nullif((array_agg(cause ORDER BY share - coalesce(usual_share, 0) DESC, cause COLLATE "C"))[1], 'unknown') AS cause
        FROM agentrel._failures_in($1) now LEFT JOIN was USING (name, cause)
        GROUP BY name)
    SELECT (concat(agentrel._say_name(name), ' failed in ', agentrel._say_part(hit, cardinality($1), 'run'),
                   CASE WHEN usual <> '{}' THEN ', against a usual ' || agentrel._say_percent(least(usually, 1)) END,
                   ', mostly with ' || cause, '.'),
            concat('Check the service behind ', coalesce('"' || nullif(name, 'unknown') || '"', 'the step that fails'),
                   ', whose calls fail with ' || cause, '.'))::agentrel._cause
    FROM by_step, LATERAL (SELECT CASE WHEN usual = '{}' THEN least(in_good_runs, 1) ELSE usually END) e (expected)
    WHERE agentrel._is_above(hit, cardinality($1), expected, 0.99) AND hit - expected * cardinality($1) >= greatest(2, excess / 4)
    ORDER BY hit - greatest(usually, in_good_runs) * cardinality($1) DESC, name COLLATE "C" LIMIT 1;
END;
$put$);
COMMENT ON FUNCTION agentrel._failing_step IS 'The step that fails most beyond the usual, with its cause.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._skipped_step(runs agentrel._sampled[], usual agentrel._sampled[], excess float8)
RETURNS agentrel._cause LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH clean (now, was) AS MATERIALIZED (
        SELECT ARRAY(SELECT r FROM unnest($1) r WHERE agentrel.is_clean(r.trajectory::agentrel.trace)),
               ARRAY(SELECT r FROM unnest($2) r WHERE agentrel.is_clean(r.trajectory::agentrel.trace)))
    SELECT (format('%s was not called in %s with no failed step, against a usual %s.', agentrel._say_name(name),
                   agentrel._say_part(skipped, cardinality(now), 'run'), agentrel._say_percent(usually)),
            format('See why runs end without "%s": whether the tool is still offered, and what the prompt says of it.',
                   name))::agentrel._cause
    FROM clean, agentrel.by_name(agentrel._profile_of(was)) step,
         LATERAL (SELECT 1 - step.runs::float8 / cardinality(was)) u (usually),
         LATERAL (SELECT count(*) FROM unnest(now) WHERE usually <= 0.2 AND NOT agentrel._takes_step(trajectory, name)) s (skipped)
    WHERE cardinality(was) >= 20 AND agentrel._is_above(skipped, cardinality(now), usually + 0.02, 0.99)
      AND skipped - usually * cardinality(now) >= greatest(3, excess / 4)
    ORDER BY skipped - usually * cardinality(now) DESC, name COLLATE "C" LIMIT 1;
END;
$put$);
COMMENT ON FUNCTION agentrel._skipped_step IS 'The step that nearly every run took, and that most runs now leave out.';

-- A page goes out on few runs. So while others still run beside a suspect, it is not enough that it came in time.
-- They do if any ran after the first fifth of its runs: those that have a small share often skip a longer stretch.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._guilty_release(runs agentrel._sampled[], usual float8, onset timestamptz, latest_onset timestamptz)
RETURNS agentrel._cause LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH labelled AS MATERIALIZED (
        SELECT started_at, bad, started_at >= onset AS is_after, agentrel._cohort('version', version) AS version,
               agentrel._cohort('model', model) AS model
        FROM unnest($1)),
    suspects AS MATERIALIZED (
        SELECT name, greatest(min(started_at), onset) AS since,
               percentile_disc(0.2) WITHIN GROUP (ORDER BY started_at) FILTER (WHERE is_after) AS rolled_out_by,
               count(*) FILTER (WHERE is_after) AS runs, count(*) FILTER (WHERE is_after AND bad) AS bad,
               count(*) FILTER (WHERE NOT is_after) AS runs_before, count(*) FILTER (WHERE NOT is_after AND bad) AS bad_before
        FROM labelled, unnest(ARRAY[version, model]) name
        WHERE name IS NOT NULL
        GROUP BY name HAVING count(*) FILTER (WHERE is_after AND bad) >= 3
        ORDER BY count(*) FILTER (WHERE is_after AND bad) - usual * count(*) FILTER (WHERE is_after) DESC, name LIMIT 4),
    weighed AS (
        SELECT s.*, beside.*, s.bad::float8 / s.runs AS share,
               all_before >= 20 AND s.runs * all_before >= 3 * runs_before * all_after AS is_new,
               agentrel._is_below(bad_before, runs_before, (usual + s.bad::float8 / s.runs) / 2, 0.95) AS was_well
        FROM suspects s,
             (SELECT count(*) FILTER (WHERE NOT is_after), count(*) FILTER (WHERE is_after) FROM labelled) sizes (all_before, all_after),
             LATERAL (SELECT array_agg((first_at, own - own_bad, own, others - others_bad, others)::agentrel._hour_beside)
                                 FILTER (WHERE own > 0) AS hours,
                             sum(others_bad) / nullif(sum(others), 0) AS others_share, bool_or(others_stay) AS others_stay
                      FROM (SELECT min(started_at) FILTER (WHERE is_own), count(*) FILTER (WHERE is_own),
                                   count(*) FILTER (WHERE is_own AND l.bad), count(*) FILTER (WHERE NOT is_own),
                                   count(*) FILTER (WHERE NOT is_own AND l.bad), bool_or(NOT is_own AND started_at >= rolled_out_by)
                            FROM labelled l, LATERAL (SELECT (name IN (version, model)) IS TRUE) o (is_own)
                            WHERE started_at >= since
                            GROUP BY agentrel._floor(started_at, '1 hour'))
                           h (first_at, own, own_bad, others, others_bad, others_stay)) beside)
    SELECT (string_agg(format('It is %s that is to blame: %s of its runs are hit%s.', name, agentrel._say_percent(share),
                              CASE WHEN others_stay THEN ', and ' || agentrel._say_percent(others_share::float8) || ' of those beside them'
                                   ELSE ', and it came in then' END), ' ' ORDER BY name DESC),
            CASE WHEN bool_or(is_new) THEN format('Roll back %s.', string_agg(name, ' and ' ORDER BY name DESC) FILTER (WHERE is_new))
                 ELSE format('Move runs away from %s, and check what only it depends on.', max(name)) END)::agentrel._cause
    FROM weighed
    WHERE (is_new OR was_well) AND (others_share > usual + (share - usual) / 3 AND others_stay) IS NOT TRUE
      AND agentrel._is_to_blame(hours, CASE WHEN is_new AND NOT was_well AND NOT others_stay THEN latest_onset ELSE '-infinity' END,
                                share - usual)
    HAVING count(*) > 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._guilty_release IS 'The version or model that is to blame, from the runs before and after an onset.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._tenants_hit(runs agentrel._sampled[], OUT words text, OUT named text[])
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT format('It hits %s of %s, most of all %s.', count(*) FILTER (WHERE bad > 0), agentrel._say_count(count(*), 'tenant'),
                  string_agg('tenant "' || tenant || '"', ', ' ORDER BY place) FILTER (WHERE place <= 3 AND bad > 0)),
           array_agg(tenant) FILTER (WHERE place <= 3 AND bad > 0)
    FROM (SELECT tenant, sum(bad::int) AS bad, row_number() OVER (ORDER BY sum(bad::int) DESC, tenant COLLATE "C") AS place
          FROM unnest(runs) GROUP BY tenant) tenants
    HAVING count(*) > 1 AND max(bad) > 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._tenants_hit IS 'How many tenants have bad runs, and the three with the most.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._page AS (detail text, first_step text, quoted_tenants text[], onset timestamptz, share float8);
$put$);
COMMENT ON TYPE agentrel._page IS 'The columns of _incidents that come from its runs.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._figures_in(alert agentrel._alerts, tenant text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN (alert).tenant NOT IN (tenant, '') THEN 'for tenant "' || (alert).tenant || '", ' ELSE '' END
       || coalesce((alert).first_detail, (alert).detail);
$put$);
COMMENT ON FUNCTION agentrel._figures_in IS 'The first words of a page, which say whose figures they are if the incident is wider.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._write_page(alert agentrel._alerts, figures text, runs agentrel._sampled[], usual agentrel._sampled[],
                                     OUT page agentrel._page)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    usually float8 := coalesce(agentrel._bad_share(usual), 0);
    onset record;
    is_sample boolean := cardinality(runs) > agentrel._most_sampled() * 0.9;
    hit agentrel._sampled[];
    excess float8;
    release agentrel._cause;
    step agentrel._cause;
    tenants record;
    examples record;
BEGIN
    onset := agentrel._onset(runs, usually);
    -- A target can be missed though nothing has changed, and then the commonest fault is the news
    IF alert.rule = 'reliability' AND usually > 1 - alert.threshold AND agentrel._bad_share(runs) < usually + 0.1 THEN
        is_sample := is_sample OR cardinality(usual) > agentrel._most_sampled() * 0.9;
        runs := usual || runs;
        usual := '{}';
        usually := 0;
        onset.likeliest := (runs[1]).started_at;
    END IF;
    hit := ARRAY(SELECT r FROM unnest(runs) r WHERE started_at >= onset.likeliest);
    page.onset := onset.likeliest;
    page.share := agentrel._bad_share(hit);
    excess := (page.share - usually) * cardinality(hit);
    release := agentrel._guilty_release(usual || runs, usually, onset.likeliest, onset.latest);
    -- An alert on a skipped step has said it all
    step := CASE WHEN alert.rule <> 'skipped_step'
                 THEN coalesce(agentrel._failing_step(hit, usual, excess), agentrel._skipped_step(hit, usual, excess)) END;
    SELECT * INTO tenants FROM agentrel._tenants_hit(hit);
    SELECT 'See ' || string_agg('run ' || agentrel._label(run_id), ', ' ORDER BY started_at DESC) || '.' AS words,
           array_agg(tenant) AS named
    INTO examples
    FROM (SELECT * FROM unnest(hit) WHERE bad ORDER BY started_at DESC, run_id LIMIT 3) latest;

    page.detail := concat_ws(' ', figures || '.', CASE WHEN is_sample THEN 'The rest is from a sample of the runs.' END,
                             step.words, release.words, tenants.words, examples.words);
    page.first_step := coalesce(release.first_step, step.first_step);
    page.quoted_tenants := ARRAY(SELECT DISTINCT unnest(tenants.named || examples.named || nullif(alert.tenant, '')) EXCEPT SELECT NULL);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._write_page IS 'Says what sets the runs of an incident apart from the usual ones.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._page_for(alert agentrel._alerts, tenant text, figures text, since timestamptz, as_of timestamptz)
RETURNS agentrel._page LANGUAGE sql STABLE
RETURN agentrel._write_page(alert, figures, agentrel._sample(alert, tenant, since, as_of + interval '1 us', as_of),
                            agentrel._usual_runs(alert, tenant, as_of));
$put$);
COMMENT ON FUNCTION agentrel._page_for IS 'The page for the runs of one tenant, or of all, from some time on.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._has_runs_behind(rule text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT looks_at = 'a workflow' AND behind IS NOT NULL FROM agentrel._rule_named(rule));
$put$);
COMMENT ON FUNCTION agentrel._has_runs_behind IS 'Whether a rule tells bad runs from good ones, so that a sample can be held to it.';

-- An alert of a rule that the incident does not have must have begun with it, or before anyone dealt with it
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._belongs(a agentrel._alerts, its agentrel._rule, i agentrel._incident_states, theirs agentrel._rule,
                                  rule_fires boolean, as_of timestamptz)
RETURNS boolean LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE
    WHEN (its).looks_at = 'the source' OR (a).rule <> (i).rule AND ((its).pages_alone OR (theirs).pages_alone) THEN false
    WHEN ((its).looks_at = 'requests') <> ((theirs).looks_at = 'requests') THEN false
    WHEN (theirs).looks_at = 'a run' AND (a).rule <> (i).rule THEN false
    -- The review finds out whether the trouble is back
    WHEN (i).ended_at IS NOT NULL
    THEN (its).behind IS NOT NULL AND (theirs).behind IS NOT NULL AND (a).started_at >= (i).started_at - interval '3 hours'
         AND ((a).started_at < (i).ended_at OR (its).topic = 'target' AND coalesce((theirs).topic, '') NOT IN ('cost', 'seconds'))
    WHEN (its).looks_at = 'a run' AND (i).acknowledged_to IS NOT NULL AND (i).tenant <> '' THEN false
    WHEN rule_fires OR (its).topic = 'target' AND coalesce((theirs).topic, '') NOT IN ('cost', 'seconds', 'traffic', 'skipped')
    THEN true
    WHEN (i).acknowledged_to IS NOT NULL
    THEN (a).started_at <= (i).started_at OR (a).started_at < agentrel._floor((i).acknowledged_to, '1 hour')
         OR (a).started_at <= (i).opened_at AND as_of < (i).opened_at + interval '2 hours'
    ELSE (a).started_at <= (i).opened_at + CASE WHEN (i).muted THEN interval '0' ELSE '2 hours' END END;
$put$);
COMMENT ON FUNCTION agentrel._belongs IS 'Whether an alert belongs to an incident of its workflow that covers its tenant.';

-- An alert over all tenants that only one of them has raised is passed as that tenant's. The alerts of a mass outage
-- have no statistics yet, so the search among an incident's parts leaves the planner only the index by tenant.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._join_incidents(source text, workflow text, ids bigint[], as_tenant text, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET enable_nestloop = on
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    WITH choice AS MATERIALIZED (
        SELECT a.id, a.tenant, best.id AS incident
        FROM agentrel._alerts a JOIN agentrel._rules() its USING (rule),
             LATERAL (SELECT i.id
                      FROM agentrel._incident_states i
                      WHERE i.source = $1 AND i.workflow = ANY (ARRAY[$2, CASE $2 WHEN 'unknown' THEN '' END])
                        AND i.tenant = ANY (ARRAY['', coalesce(nullif(a.tenant, ''), as_tenant)])
                        AND (i.ended_at IS NULL OR i.ended_at > as_of - interval '24 hours')
                        AND (NOT (i.began_muted AND i.muted) OR EXISTS (SELECT FROM agentrel._muted_alerts m WHERE m.id = a.id))
                        AND agentrel._belongs(a, its, i, agentrel._rule_named(i.rule), EXISTS (
                                SELECT FROM agentrel._alerts part
                                WHERE (part.incident, part.rule) = (i.id, a.rule) AND part.ended_at IS NULL
                                  AND part.tenant = ANY (ARRAY['', a.tenant, as_tenant]) AND part.about IS NOT DISTINCT FROM a.about)
                                OR its.looks_at = 'a run' AND a.rule = i.rule, as_of)
                      ORDER BY i.ended_at IS NULL DESC, i.id DESC LIMIT 1) best
        WHERE a.id = ANY (ids) AND a.incident IS NULL),
    joined AS (UPDATE agentrel._alerts a SET incident = c.incident FROM choice c WHERE a.id = c.id)
    -- An incident that only lacked its ground for a while is the same one
    UPDATE agentrel._incidents i
    SET reviewed_at = '-infinity',
        ended_at = CASE WHEN recovered OR NOT EXISTS (SELECT FROM agentrel._alerts a WHERE a.id = i.id AND withdrawn)
                             OR NOT EXISTS (SELECT FROM choice c WHERE c.incident = i.id AND c.tenant IN (i.tenant, ''))
                        THEN ended_at END
    WHERE id IN (SELECT incident FROM choice) AND ended_at IS NOT NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._join_incidents IS 'Adds some new alerts of one workflow to the incidents that they belong to.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._tenants_in_trouble(source text, workflow text) RETURNS text[]
LANGUAGE sql STABLE
RETURN ARRAY(SELECT tenant FROM agentrel._incidents i JOIN agentrel._rules() USING (rule)
             WHERE (i.source, i.workflow) = ($1, $2) AND tenant <> '' AND ended_at IS NULL AND behind IS NOT NULL);
$put$);
COMMENT ON FUNCTION agentrel._tenants_in_trouble IS 'The tenants that have an incident of their own in a workflow.';

-- A page goes out minutes after the onset, and the calm hours of its sample would hide those minutes
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._since_onset(runs agentrel._sampled[], troubled agentrel._sampled[], usually float8)
RETURNS agentrel._sampled[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT r FROM agentrel._onset(troubled, usually), unnest(runs) r WHERE started_at >= likeliest);
$put$);
COMMENT ON FUNCTION agentrel._since_onset IS 'Those of some runs that started once the trouble of others had begun.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_alone(tenant text, runs agentrel._sampled[], usual agentrel._sampled[], usually float8, known text[])
RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN NOT agentrel._hits_others(runs, usual, known || tenant, 0.95)
   AND NOT agentrel._hits_others(agentrel._since_onset(runs, ARRAY(SELECT r FROM unnest(runs) r WHERE r.tenant = $1), usually),
                                 usual, known || tenant, 0.99);
$put$);
COMMENT ON FUNCTION agentrel._is_alone IS 'Whether a tenant''s trouble spares the others, but for some that are known to have their own.';

-- Chance decides which watch fires first, so the runs say whom the incident hits
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._whom_it_hits(alert agentrel._alerts, as_of timestamptz) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    runs agentrel._sampled[] := agentrel._sample(alert, '', agentrel._trouble_from(alert), as_of + interval '1 us', as_of);
    usual agentrel._sampled[] := agentrel._usual_runs(alert, '', as_of);
    usually float8 := agentrel._usual_share(alert, usual);
    known text[] := agentrel._tenants_in_trouble(alert.source, alert.workflow);
    main text := agentrel._main_tenant(runs, usually, 0.5, 0.5);
BEGIN
    IF alert.tenant <> '' THEN
        RETURN CASE WHEN agentrel._is_alone(alert.tenant, runs, usual, usually, known) THEN alert.tenant ELSE '' END;
    ELSIF main = ANY (known) AND NOT agentrel._hits_others(runs, usual, known, 0.99) THEN
        RETURN main;
    END IF;
    runs := ARRAY(SELECT r FROM unnest(runs) r WHERE tenant <> ALL (known));
    main := coalesce(agentrel._main_tenant(runs, usually, 0.75, 0.99),
                     agentrel._main_tenant(agentrel._since_onset(runs, runs, usually), usually, 0.75, 0.99));
    RETURN CASE WHEN main IS NOT NULL AND agentrel._is_alone(main, runs, usual, usually, known) THEN main ELSE '' END;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._whom_it_hits IS 'The one tenant that an alert is about, or an empty text for several.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_widespread(alert agentrel._alerts) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT count(*) = 3
            FROM (SELECT DISTINCT tenant FROM agentrel._alerts a
                  WHERE (source, rule, workflow) = (alert.source, alert.rule, alert.workflow) AND closed_at = 'infinity' AND tenant <> ''
                    AND started_at BETWEEN alert.started_at - interval '2 hours' AND alert.started_at + interval '2 hours'
                    AND about IS NOT DISTINCT FROM alert.about AND NOT EXISTS (SELECT FROM agentrel._muted_alerts m WHERE m.id = a.id)
                  LIMIT 3) tenants);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._is_widespread IS 'Whether three tenants got the same alert at about the same time.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._open_incident(alert agentrel._alerts, tenant text, judged_by bigint, page agentrel._page, as_of timestamptz)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    -- It may have opened one before, if forget has since taken away the one that it moved to
    DELETE FROM agentrel._incidents WHERE id = alert.id;
    INSERT INTO agentrel._incidents (id, source, tenant, workflow, rule, subject, started_at, opened_at, reviewed_at, began_muted,
                                     judged_by, onset, share, detail, first_step, quoted_tenants, awaits_cause)
    VALUES (alert.id, alert.source, $2, coalesce(alert.workflow, ''), alert.rule, alert.subject, alert.started_at, as_of, as_of,
            EXISTS (SELECT FROM agentrel._muted_alerts m WHERE m.id = alert.id), $3, page.onset, page.share,
            coalesce(page.detail, agentrel._figures_in(alert, $2)), page.first_step,
            coalesce(page.quoted_tenants, array_remove(ARRAY[alert.tenant], '')),
            page.detail IS NULL AND agentrel._has_runs_behind(alert.rule));
    UPDATE agentrel._alerts SET incident = id WHERE id = alert.id;
    -- What a tenant's incident shows over all tenants is this one's from now on
    UPDATE agentrel._alerts a SET incident = alert.id, usual_share = NULL
    FROM agentrel._incidents i
    WHERE $2 = '' AND (i.source, i.workflow) = (alert.source, alert.workflow) AND i.tenant <> '' AND i.ended_at IS NULL
      AND (a.source, a.incident, a.rule, a.tenant) = (i.source, i.id, alert.rule, '') AND a.closed_at = 'infinity' AND a.id <> i.id;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._open_incident IS 'Makes an alert the first of a new incident.';

-- Reading runs takes time, so a refresh writes only so many pages from them. Any others get their cause from a later one.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._group_alerts(source text, workflow text, ids bigint[], as_of timestamptz, INOUT pages_left integer)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    next_id bigint;
    alert agentrel._alerts;
    is_muted boolean;
    reads_runs boolean;
    hit text;
BEGIN
    PERFORM agentrel._join_incidents(source, workflow, ids, '', as_of);
    FOREACH next_id IN ARRAY ids LOOP
        SELECT * INTO alert FROM agentrel._alerts WHERE id = next_id AND incident IS NULL;
        CONTINUE WHEN NOT FOUND;
        is_muted := EXISTS (SELECT FROM agentrel._muted_alerts WHERE id = next_id);
        reads_runs := pages_left > 0 AND agentrel._has_runs_behind(alert.rule);
        pages_left := pages_left - reads_runs::int;
        hit := CASE WHEN is_muted THEN alert.tenant
                    WHEN alert.tenant <> '' AND agentrel._is_widespread(alert) THEN ''
                    WHEN reads_runs THEN agentrel._whom_it_hits(alert, as_of)
                    ELSE alert.tenant END;
        PERFORM agentrel._join_incidents(source, workflow, ARRAY[next_id], hit, as_of) WHERE alert.tenant = '' AND hit <> '';
        CONTINUE WHEN (SELECT incident IS NOT NULL FROM agentrel._alerts WHERE id = next_id);

        PERFORM agentrel._open_incident(alert, hit, alert.id, CASE WHEN reads_runs THEN agentrel._page_for(
                    alert, hit, agentrel._figures_in(alert, hit), agentrel._usual_until(alert), as_of) END, as_of);
        PERFORM agentrel._join_incidents(
            source, workflow,
            ARRAY(SELECT id FROM agentrel._alerts WHERE id = ANY (ids) AND incident IS NULL AND (hit = '' OR tenant IN (hit, ''))),
            CASE alert.tenant WHEN '' THEN hit ELSE '' END, as_of);
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._group_alerts IS 'Finds an incident for each new alert of one workflow, in the order given.';

-- A watch judges whole hours and fires once, so a recovery or a turn for the worse is looked for in the latest runs

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._lately() RETURNS interval LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN interval '45 minutes';
$put$);
COMMENT ON FUNCTION agentrel._lately IS 'How far back the latest runs of an incident reach.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._parts_to_review(i agentrel._incident_states) RETURNS SETOF agentrel._alerts
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT DISTINCT ON (rule) a.* FROM agentrel._alerts a JOIN agentrel._rules() USING (rule)
    WHERE (source, incident) = ((i).source, (i).id) AND closed_at = 'infinity' AND looks_at = 'a workflow'
    ORDER BY rule, tenant <> '', id;
END;
$put$);
COMMENT ON FUNCTION agentrel._parts_to_review IS 'One alert for each rule on workflows that fires in an incident.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._usual_share_in(alert agentrel._alerts, tenant text, as_of timestamptz) RETURNS float8
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF alert.usual_share IS NULL THEN
        alert.usual_share := agentrel._usual_share(alert, agentrel._usual_runs(alert, tenant, as_of));
        UPDATE agentrel._alerts SET usual_share = alert.usual_share WHERE id = alert.id;
    END IF;
    RETURN alert.usual_share;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._usual_share_in IS 'The usual share of bad runs by an alert''s rule, which is worked out once.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_as_usual(runs agentrel._sampled[], since timestamptz, usual float8, deviations float8) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT avg(bad::int) <= usual + 0.02 + deviations * sqrt(usual * (1 - usual) / nullif(count(*), 0))
        FROM unnest(runs) WHERE started_at >= since) IS TRUE;
$put$);
COMMENT ON FUNCTION agentrel._is_as_usual IS 'Whether the runs since some time are within chance of the usual share.';

-- Runs that still wait for their verdict look well, so about as many must have one as before
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._has_recovered(i agentrel._incident_states, lead agentrel._alerts, runs agentrel._sampled[], as_of timestamptz)
RETURNS boolean LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    since timestamptz := as_of - agentrel._lately();
    part agentrel._alerts;
BEGIN
    IF (SELECT agentrel._is_below(count(*) FILTER (WHERE bad AND is_late), count(*) FILTER (WHERE is_late),
                                  avg(bad::int) FILTER (WHERE NOT is_late), 0.999)
               AND 2 * avg(judged::int) FILTER (WHERE is_late) >= avg(judged::int) FILTER (WHERE NOT is_late)
        FROM unnest(runs), LATERAL (SELECT started_at >= since) l (is_late) WHERE started_at >= i.onset) IS NOT TRUE
       OR NOT agentrel._is_as_usual(runs, since, agentrel._usual_share_in(lead, i.tenant, as_of), 1.5) THEN
        RETURN false;
    END IF;
    FOR part IN SELECT * FROM agentrel._parts_to_review(i) WHERE id <> lead.id LOOP
        IF NOT agentrel._has_runs_behind(part.rule) THEN
            RETURN false;
        ELSIF NOT agentrel._is_as_usual(agentrel._sample(part, i.tenant, since, as_of, as_of), since,
                                        agentrel._usual_share_in(part, i.tenant, as_of), 2.5) THEN
            RETURN false;
        END IF;
    END LOOP;
    RETURN true;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._has_recovered IS
    'Whether the latest runs are surely better than those before, and as usual by every rule that fires.';

-- The alerts that still fire move to the new incident
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._escalate(i agentrel._incident_states, tenant text, part agentrel._alerts, what text, since timestamptz,
                                   as_of timestamptz)
RETURNS bigint LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    alert agentrel._alerts;
    is_part boolean := tenant NOT IN (i.tenant, '');
BEGIN
    INSERT INTO agentrel._alerts (source, tenant, rule, subject, workflow, started_at, closed_at, detail)
    VALUES (i.source, $2, 'escalation', i.workflow, i.workflow, since, 'infinity',
            format('an earlier incident (%s) %s', lower((agentrel._rule_named(part.rule)).headline), what))
    RETURNING * INTO alert;
    PERFORM agentrel._open_incident(alert, tenant, part.id, agentrel._page_for(part, tenant, alert.detail, since, as_of), as_of);
    UPDATE agentrel._alerts a SET incident = alert.id, usual_share = NULL
    WHERE (source, incident) = (i.source, i.id) AND closed_at = 'infinity' AND rule <> 'escalation' AND (NOT is_part OR a.tenant = $2);
    UPDATE agentrel._incidents SET ended_at = coalesce(ended_at, as_of) WHERE id = i.id AND NOT is_part;
    RETURN alert.id;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._escalate IS 'Pages anew for the alerts of an incident, or for one tenant''s, and returns the new id.';

-- The share of runs that cost more than usual cannot grow past all, so there the measure is twice the cost that paged
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_much_worse(i agentrel._incident_states, lead agentrel._alerts, runs agentrel._sampled[], as_of timestamptz)
RETURNS boolean LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF (agentrel._rule_named(lead.rule)).topic IN ('cost', 'seconds') THEN
        lead.threshold := 2 * lead.value;
        runs := agentrel._sample(lead, i.tenant, as_of - 3 * agentrel._lately(), as_of, as_of);
        i.share := CASE WHEN i.rule <> 'escalation' THEN 0.4 END;
    END IF;
    RETURN (SELECT agentrel._is_above(count(*) FILTER (WHERE bad), count(*), i.share + 0.15, 0.999)
                   OR agentrel._is_above(count(*) FILTER (WHERE bad AND is_late), count(*) FILTER (WHERE is_late), i.share + 0.15, 0.999)
            FROM unnest(runs), LATERAL (SELECT started_at >= as_of - agentrel._lately()) l (is_late)
            WHERE started_at >= i.opened_at) IS TRUE;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._is_much_worse IS 'Whether surely 15 points more of the runs are bad than when the incident paged.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._review_open(i agentrel._incident_states, as_of timestamptz) RETURNS bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lead agentrel._alerts := (SELECT a FROM agentrel._alerts a WHERE id = i.judged_by);
    since timestamptz := as_of - 3 * agentrel._lately();
    runs agentrel._sampled[];
    part agentrel._alerts;
BEGIN
    IF lead.id IS NULL THEN
        RETURN NULL;
    END IF;
    runs := agentrel._sample(lead, i.tenant, since, as_of, as_of);
    IF agentrel._has_recovered(i, lead, runs, as_of) THEN
        UPDATE agentrel._incidents SET ended_at = as_of, recovered = true WHERE id = i.id;
        RETURN NULL;
    END IF;
    -- An incident that has eased is held to that, and one that went without a page gets its share now
    UPDATE agentrel._incidents
    SET onset = coalesce(onset, since),
        share = least(share, (SELECT (agentrel.proportion_interval(count(*) FILTER (WHERE bad), nullif(count(*), 0), 0.999)).high
                              FROM unnest(runs) WHERE started_at >= coalesce(i.onset, i.opened_at)))
    WHERE id = i.id;

    -- A later page has told of it already
    IF EXISTS (SELECT FROM agentrel._incidents later
               WHERE (source, workflow) = (i.source, i.workflow) AND tenant IN (i.tenant, '') AND id > i.id AND share IS NOT NULL
                 AND NOT began_muted AND (ended_at IS NULL OR ended_at > since)) THEN
        RETURN NULL;
    END IF;
    FOR part IN SELECT * FROM agentrel._parts_to_review(i) WHERE i.tenant <> '' AND tenant = '' AND agentrel._has_runs_behind(rule) LOOP
        IF agentrel._hits_others(agentrel._sample(part, '', since, as_of, as_of), agentrel._usual_runs(part, '', as_of),
                                 agentrel._tenants_in_trouble(i.source, i.workflow), 0.999) THEN
            RETURN agentrel._escalate(i, '', part, 'has spread to other tenants', since, as_of);
        END IF;
    END LOOP;
    -- Someone is on the way to a page that has just gone out
    IF (i.muted OR i.acknowledged_to IS NOT NULL OR i.opened_at < as_of - interval '3 hours')
       AND agentrel._is_much_worse(i, lead, runs, as_of) THEN
        RETURN agentrel._escalate(i, i.tenant, lead, 'has grown much worse', greatest(i.opened_at, as_of - agentrel._lately()), as_of);
    END IF;
    RETURN NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._review_open IS 'Ends or escalates an incident if its latest runs say so. Returns the id of an escalation.';

-- Within a day a smaller rise could be the daily cycle
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._review_ended(i agentrel._incident_states, as_of timestamptz) RETURNS bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    since timestamptz := greatest(i.ended_at - agentrel._lately() / 3, as_of - interval '24 hours');
    tolerance float8 := CASE WHEN i.ended_at > as_of - interval '24 hours' THEN 0.06 ELSE 0.01 END;
    part agentrel._alerts;
    runs agentrel._sampled[];
    usual float8;
    left_behind text;
BEGIN
    FOR part IN SELECT * FROM agentrel._parts_to_review(i) WHERE agentrel._has_runs_behind(rule) LOOP
        runs := agentrel._sample(part, i.tenant, since, as_of, as_of);
        usual := agentrel._usual_share_in(part, i.tenant, as_of);
        IF (SELECT agentrel._is_above(count(*) FILTER (WHERE bad), count(*), usual + tolerance, 0.9999)
                   OR agentrel._is_above(count(*) FILTER (WHERE bad AND is_late), count(*) FILTER (WHERE is_late), usual + 0.15, 0.9999)
            FROM unnest(runs), LATERAL (SELECT started_at >= as_of - agentrel._lately()) l (is_late)) THEN
            left_behind := CASE WHEN i.tenant = '' THEN agentrel._main_tenant(runs, usual, 0.75, 0.99) END;
            EXIT;
        END IF;
        SELECT tenant INTO left_behind FROM unnest(runs) r
        WHERE i.tenant = '' AND EXISTS (SELECT FROM agentrel._alerts a
                                        WHERE (a.source, a.incident, a.rule, a.tenant) = (i.source, i.id, part.rule, r.tenant)
                                          AND closed_at = 'infinity')
        GROUP BY tenant HAVING count(*) >= 8 AND agentrel._is_above(count(*) FILTER (WHERE bad), count(*), usual + 0.15, 0.9999)
        ORDER BY count(*) DESC, tenant LIMIT 1;
        EXIT WHEN left_behind IS NOT NULL;
        part := NULL;
    END LOOP;
    IF part.id IS NULL THEN
        RETURN NULL;
    END IF;
    -- A tenant's page needs an alert of its own to last by
    RETURN agentrel._escalate(i, coalesce((SELECT min(tenant) FROM agentrel._alerts
                                           WHERE (incident, tenant, closed_at) = (i.id, left_behind, 'infinity')), i.tenant),
                              part, 'is back, or was not over', since, as_of);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._review_ended IS 'Escalates an incident that has ended, if an alert of it still fires with reason.';

-- A few in each refresh, those first that have waited longest
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._review_incidents(source text, as_of timestamptz) RETURNS SETOF bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    i agentrel._incident_states;
    escalation bigint;
BEGIN
    FOR i IN
        SELECT * FROM agentrel._incident_states s
        WHERE id = ANY (ARRAY(SELECT DISTINCT incident FROM agentrel._alerts a WHERE a.source = $1 AND closed_at = 'infinity'))
          AND reviewed_at <= as_of - CASE WHEN ended_at < as_of - interval '3 hours' THEN interval '30 minutes' ELSE '5 minutes' END
          AND (SELECT agentrel._has_runs_behind(rule) FROM agentrel._alerts a WHERE a.id = s.judged_by)
        ORDER BY reviewed_at, id LIMIT 10
    LOOP
        UPDATE agentrel._incidents SET reviewed_at = as_of WHERE id = i.id;
        escalation := CASE WHEN i.ended_at IS NULL THEN agentrel._review_open(i, as_of) ELSE agentrel._review_ended(i, as_of) END;
        IF escalation IS NOT NULL THEN
            RETURN NEXT escalation;
        END IF;
    END LOOP;
    RETURN QUERY
    UPDATE agentrel._alerts a SET ended_at = greatest(as_of, a.started_at), closed_at = greatest(as_of, a.started_at)
    WHERE a.source = $1 AND closed_at = 'infinity' AND rule = 'escalation'
      AND (SELECT own.ended_at IS NOT NULL FROM agentrel._incidents own WHERE own.id = a.id)
    RETURNING id;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._review_incidents IS
    'Looks at the latest runs of the incidents that are due. Returns the escalations that began or ended.';

-- The page of the incident may tell of other tenants, so this one is written from the tenant's runs alone
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._write_tenants_pages(source text, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM agentrel._readers WHERE tenants <> '{}') THEN
        RETURN;
    END IF;
    UPDATE agentrel._alerts a
    SET (first_detail, advice) = (SELECT detail, coalesce(first_step, (agentrel._rule_named(a.rule)).first_step)
                                  FROM agentrel._page_for(a, a.tenant, a.first_detail, agentrel._usual_until(a), as_of))
    WHERE id = ANY (ARRAY(
        SELECT id FROM agentrel._alerts new
        WHERE new.source = $1 AND closed_at = 'infinity' AND advice IS NULL AND tenant IN (SELECT unnest(tenants) FROM agentrel._readers)
          AND rule = ANY (ARRAY(SELECT rule FROM agentrel._rules() WHERE agentrel._has_runs_behind(rule)))
          AND id = (SELECT id FROM agentrel._alerts own WHERE (own.incident, own.tenant) = (new.incident, new.tenant)
                    ORDER BY own.rule <> 'escalation', id LIMIT 1)
        ORDER BY id LIMIT 20));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._write_tenants_pages IS
    'Gives a cause to each tenant''s first alert in an incident, if the tenant has a reader; a few in each refresh.';

-- forget may have taken the page away meanwhile
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._write_awaited_pages(source text, as_of timestamptz, most integer) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    UPDATE agentrel._incidents i
    SET awaits_cause = false,
        (detail, first_step, quoted_tenants, onset, share) = (
            SELECT page.* FROM agentrel._alerts a,
                               agentrel._page_for(a, i.tenant, i.detail, agentrel._usual_until(a), least(i.ended_at, as_of)) page
            WHERE a.id = i.id)
    WHERE id = ANY (ARRAY(
        SELECT id FROM agentrel._incidents waiting
        WHERE waiting.source = $1 AND awaits_cause AND detail IS NOT NULL AND EXISTS (SELECT FROM agentrel._alerts a WHERE a.id = waiting.id)
        ORDER BY ended_at IS NOT NULL, began_muted, id LIMIT most));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._write_awaited_pages IS 'Adds the cause to some pages that went out without.';

-- One call that passes ends an alert of tool_down, and the other rules need longer to find a tool that fails most calls
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._tool_still_fails(i agentrel._incidents, as_of timestamptz) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN i.rule = 'tool_down' AND i.opened_at > as_of - agentrel._lately()
       AND (SELECT agentrel._bad_share(agentrel._sample(a, i.tenant, i.onset, as_of, as_of)) >= i.share / 2
            FROM agentrel._alerts a WHERE id = i.id) IS TRUE;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._tool_still_fails IS 'Whether a young incident of tool_down goes on, whatever its alerts say.';

-- The alerts of small tenants take long to resolve, and do not keep an incident going that was judged over all of them
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._end_incidents(source text, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    UPDATE agentrel._incidents i SET ended_at = as_of
    WHERE i.source = $1 AND ended_at IS NULL
      AND CASE WHEN EXISTS (SELECT FROM agentrel._alerts a
                            WHERE (a.source, a.incident) = ($1, i.id) AND closed_at = 'infinity' AND a.rule <> 'escalation'
                              AND (a.tenant IN (i.tenant, '') OR i.share IS NULL
                                   OR NOT EXISTS (SELECT FROM agentrel._alerts wide
                                                  WHERE (wide.incident, wide.tenant) = (i.id, '') AND wide.rule <> 'escalation')))
               THEN false ELSE NOT agentrel._tool_still_fails(i, as_of) END;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._end_incidents IS 'Takes the incidents off the pager whose alerts have resolved.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._update_incidents(source text, as_of timestamptz, announce boolean) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
    pages_left integer := 25;
    new record;
    changed bigint;
BEGIN
    IF NOT EXISTS (SELECT FROM agentrel._alerts a WHERE a.source = $1 AND closed_at = 'infinity')
       AND NOT EXISTS (SELECT FROM agentrel._incidents i WHERE i.source = $1 AND ended_at IS NULL)
       AND NOT EXISTS (SELECT FROM agentrel._incidents i WHERE i.source = $1 AND awaits_cause) THEN
        RETURN;
    END IF;
    FOR new IN
        SELECT CASE WHEN workflow IS NULL THEN '' ELSE agentrel._workflow_of(workflow) END AS workflow,
               array_agg(id ORDER BY EXISTS (SELECT FROM agentrel._muted_alerts m WHERE m.id = a.id), id) AS ids
        FROM agentrel._alerts a
        WHERE a.source = $1 AND closed_at = 'infinity' AND incident IS NULL AND (rule, subject) <> ('stale', 'refresh')
        GROUP BY 1, CASE WHEN workflow IS NULL THEN tenant END
        ORDER BY min(id)
    LOOP
        pages_left := agentrel._group_alerts(source, new.workflow, new.ids, as_of, pages_left);
    END LOOP;
    PERFORM agentrel._write_awaited_pages(source, as_of, pages_left);
    PERFORM agentrel._end_incidents(source, as_of);
    FOR changed IN SELECT agentrel._review_incidents(source, as_of) LOOP
        PERFORM agentrel._notify(changed) WHERE announce;
    END LOOP;
    PERFORM agentrel._write_tenants_pages(source, as_of);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._update_incidents IS 'Brings the incidents of a source into line with its alerts and its latest runs.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._drop_incidents(source text, erased_tenant text) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    WITH dropped AS (
        DELETE FROM agentrel._incidents i
        WHERE i.source = $1 AND (tenant = erased_tenant OR NOT EXISTS (SELECT FROM agentrel._alerts a WHERE a.id = i.id))
        RETURNING id),
    escalations AS (DELETE FROM agentrel._alerts WHERE id IN (TABLE dropped) AND rule = 'escalation')
    UPDATE agentrel._alerts SET incident = NULL WHERE incident IN (TABLE dropped) AND rule <> 'escalation'
$$;
$put$);
COMMENT ON FUNCTION agentrel._drop_incidents IS
    'Deletes the incidents that have lost their first alert or their tenant. What still fires of them is then in none.';

-- Whatever a user wrote reaches the page through _html. Every other argument named for
-- content holds markup.

-- A browser breaks a line after a hyphen, but not between the other parts of a name. A number stays whole.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html(words text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN regexp_replace(replace(replace(replace(replace(replace(words COLLATE "C", '&', '&amp;'), '<', '&lt;'), '>', '&gt;'),
                                              '"', '&quot;'), '''', '&#39;'),
                      '([^ _/.][_/]+(?=[^ ])|[^ 0-9_/.][.](?=[[:alnum:]])|[0-9][.](?=[[:alpha:]]))', E'\\1<wbr>', 'g') COLLATE "default";
$put$);
COMMENT ON FUNCTION agentrel._html IS 'Text as markup that shows it, and may wrap after an underscore, a slash or a dot.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_name(name text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '<b class="name">' || agentrel._html(name) || '</b>';
$put$);
COMMENT ON FUNCTION agentrel._html_name IS 'A workflow, model, tenant or step.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_rate(part numeric, whole numeric) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN coalesce(agentrel._say_percent(part::float8 / nullif(whole, 0)) || ' <small>of&nbsp;' || agentrel._say_count(whole) || '</small>',
                '&ndash;');
$put$);
COMMENT ON FUNCTION agentrel._html_rate IS 'A percentage, with the count that it is over.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_code(words text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '<code>' || agentrel._html(words) || '</code>';
$put$);
COMMENT ON FUNCTION agentrel._html_code IS 'A run id, or something to type.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_time(ts timestamptz, time_zone text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN to_char(ts AT TIME ZONE time_zone, 'FMDD Mon YYYY HH24:MI');
$put$);
COMMENT ON FUNCTION agentrel._html_time IS 'A time to the minute.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._clock_in_zone(clock text, time_zone text) RETURNS text
LANGUAGE sql STABLE STRICT PARALLEL SAFE
RETURN (SELECT to_char((day + right(clock, 5)::time) AT TIME ZONE 'UTC' AT TIME ZONE time_zone, 'YYYY-MM-DD HH24:MI')
        FROM CAST(make_date(left(clock, 4)::int, substr(clock, 6, 2)::int, 1) + (substr(clock, 9, 2)::int - 1) AS date) day
        WHERE to_char(day::timestamp, 'YYYY-MM-DD') = left(clock, 10));
$put$);
COMMENT ON FUNCTION agentrel._clock_in_zone IS 'A time in UTC, as a sentence gives it, in another zone; NULL if there is no such day.';

-- Alerts are stored as sentences, so their times can only be found by their form. What is in quotes is a user's name.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._in_zone(words text, time_zone text) RETURNS text
LANGUAGE sql STABLE STRICT PARALLEL SAFE
BEGIN ATOMIC
    SELECT string_agg(coalesce(CASE WHEN part[2] IS NULL THEN '' ELSE agentrel._clock_in_zone(part[2], time_zone) || ' to ' END
                               || agentrel._clock_in_zone(part[3], time_zone) || ' ' || time_zone, part[1]), '' ORDER BY place)
    FROM CAST('[12][0-9]{3}-(?:0[1-9]|1[0-2])-[0-3][0-9] (?:[01][0-9]|2[0-3]):[0-5][0-9]' AS text) clock,
         regexp_matches(words COLLATE "C", format('("[^"]*"|(?:(%s) to )?(%1$s) UTC|[^"12]+|.)', clock), 'g') WITH ORDINALITY m (part, place);
END;
$put$);
COMMENT ON FUNCTION agentrel._in_zone IS 'The sentences of a finding or an alert, with their times in a zone.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_period(since timestamptz, until timestamptz, time_zone text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._html_time(since, time_zone) || ' to ' || agentrel._html_time(until, time_zone) || ' ' || agentrel._html(time_zone);
$put$);
COMMENT ON FUNCTION agentrel._report_period IS 'The line under the title, which names the zone of the times on the page.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_section(title text, content text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '<section><h2>' || title || '</h2>' || content || E'</section>\n';
$put$);
COMMENT ON FUNCTION agentrel._html_section IS 'A titled section; NULL if it has no content.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_aside(content text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN coalesce('<p class="aside">' || nullif(content, '') || '</p>', '');
$put$);
COMMENT ON FUNCTION agentrel._html_aside IS 'A remark in small print, or nothing.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_warning(content text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '<p class="warning">' || content || '</p>';
$put$);
COMMENT ON FUNCTION agentrel._html_warning IS 'A remark that must not be missed; NULL without content.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_figure(workflow text, content text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '<figure><h3>' || agentrel._html_name(workflow) || '</h3>' || content || E'</figure>\n';
$put$);
COMMENT ON FUNCTION agentrel._html_figure IS 'A picture of one workflow; NULL if it has no content.';

-- On a phone a row becomes a card, so each cell carries its heading
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_row(headings text[], VARIADIC cells text[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN (SELECT '<tr>' || string_agg(format('<td data-heading="%s">%s</td>', heading, cell), '' ORDER BY n) || E'</tr>\n'
        FROM unnest(headings, cells) WITH ORDINALITY c (heading, cell, n) WHERE heading IS NOT NULL);
$put$);
COMMENT ON FUNCTION agentrel._html_row IS 'A table row. A column whose heading is NULL is left out.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_table(class text, headings text[], content text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN format(E'<table class="%s"><thead><tr><th>%s</th></tr></thead>\n', class, array_to_string(headings, '</th><th>'))
       || content || '</table>';
$put$);
COMMENT ON FUNCTION agentrel._html_table IS 'A table; NULL if it has no rows.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_left_out(total bigint, shown bigint, noun text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._html_aside(CASE WHEN total > shown THEN format('Not shown: %s.', agentrel._say_count(total - shown, noun)) END);
$put$);
COMMENT ON FUNCTION agentrel._html_left_out IS 'Owns up to a list that was cut short.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_style() RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN $css$
:root { color-scheme: light; --page: #f3f5f8; --card: #fff; --ink: #1c2533; --quiet: #566174; --rule: #e1e6ee; --tint: #edf0f5;
        --name: #1d55ad; --bad: #b92b27; --line: #2463c4; --band: #d5e3f8; --amber: #b86e00; --marked: #fff3dc }
@media screen and (prefers-color-scheme: dark) {
    :root { color-scheme: dark; --page: #11151b; --card: #1a2029; --ink: #e4e9f1; --quiet: #a3aebf; --rule: #303948; --tint: #283140;
            --name: #8db8ff; --bad: #ff8f87; --line: #6ea5ff; --band: #273c5c; --amber: #f0b04a; --marked: #3a2f18 }
}
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 'Segoe UI', Helvetica, Arial, sans-serif;
       print-color-adjust: exact }
main { max-width: 980px; margin: auto; padding: 28px 20px; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 26px }
h2 { margin: 0 0 12px; font-size: 18px }
h3 { margin: 0 0 4px; font-size: 15px }
p { margin: 0 0 10px }
small, .aside, .key, th, dd, footer { color: var(--quiet); font-size: 13px; font-weight: normal }
code { padding: 1px 5px; border-radius: 4px; background: var(--tint); font-size: 12px }
.aside, .key { margin: 8px 0 0 }
.lead { margin: 12px 0; font-size: 17px }
.warning { margin: 12px 0; padding: 10px 14px; border-left: 4px solid var(--amber); background: var(--marked) }
section { margin: 14px 0; padding: 16px 18px; border: 1px solid var(--rule); border-radius: 8px; background: var(--card) }
.name { color: var(--name) }
.worse { color: var(--bad) }

table { width: 100%; margin-top: 8px; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 6px 14px 6px 0; text-align: left; vertical-align: top }
td { border-top: 1px solid var(--rule) }
th, .figures td:not(:first-child) { overflow-wrap: normal }
td :is(.name, span) { display: inline-block; min-width: 8em; overflow-wrap: anywhere }
.figures :is(th, td):not(:first-child) { padding: 6px 0 6px 12px; text-align: right }
.figures td small, .steps td small, .incidents small { display: block }
.incidents small::first-letter { text-transform: uppercase }
.incidents td:first-child .name { display: inline }
.incidents td + td { min-width: 6em }

.succeeded { --colour: #2e9b5f } .failed { --colour: #dc4a3b } .died { --colour: #9a4fb8 } .hung { --colour: #d9930d }
.unchecked { --colour: #8d99ab } .cancelled { --colour: #a08468 } .waiting { --colour: #35a9ad } .running { --colour: #7fadee }
.reason { --colour: #dc4a3b } .skipped { --colour: #d9930d }
.unexplained { --colour: repeating-linear-gradient(135deg, #8d99ab 0 3px, var(--tint) 3px 6px) }
.bar { display: flex; height: 14px }
.bar i { flex-basis: 0; min-width: 2px; background: var(--colour) }
.bar .rest { min-width: 0; background: none }
div.bar { gap: 1px; height: 20px; margin-bottom: 4px; border-radius: 4px; overflow: hidden }
div.before { height: 8px }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(125px, 1fr)); gap: 14px; margin-top: 14px }
.tiles > div { padding-top: 6px; border-top: 3px solid var(--colour) }
.tiles > div > * { display: block }
.tiles b { font-size: 26px; line-height: 1.2 }
.bars { margin: 8px 0 0; padding: 0; list-style: none; font-size: 13px }
.bars li { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 2fr) minmax(3em, max-content); gap: 8px;
           align-items: center; padding: 3px 0 }
.bars .name { display: inline-block }
.bars li > b { text-align: right; white-space: nowrap }
.path li { position: relative; margin-left: 4px; padding-left: 14px; border-left: 2px solid var(--line) }
.path li::before { content: ''; position: absolute; left: -5px; width: 8px; height: 8px; border-radius: 4px; background: var(--line) }

.fixes { margin: 0; padding: 0 0 0 28px }
.fixes li { padding: 10px 0 8px 2px; border-top: 1px solid var(--rule) }
.fixes li::marker { font-weight: bold }
.fixes p { margin: 0 0 4px }
.fixes h3 { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 16px }
summary { padding: 4px 0; color: var(--name); font-size: 13px; cursor: pointer }
.steps { table-layout: fixed; margin: 0 0 6px; font-size: 13px }
.steps :is(th, td) { padding: 4px 6px; overflow-wrap: anywhere }
.steps .differs { background: var(--marked) }

.charts { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 20px 28px; margin-top: 12px }
figure { margin: 0 }
svg { display: block; width: 100%; height: auto; fill: var(--quiet); font-size: 13px }
svg .grid { stroke: var(--rule) }
svg .band { fill: var(--band); stroke: var(--band) }
svg .beside { fill: none; stroke: var(--amber); stroke-width: 1.5; stroke-dasharray: 5 4 }
svg .observed { fill: none; stroke: var(--line); stroke-width: 2.2; stroke-linejoin: round }
circle { fill: var(--line) }
.key span { display: inline-block; margin-right: 14px }
.key i { display: inline-block; width: 18px; height: 10px; margin-right: 6px; vertical-align: middle; background: var(--colour) }
.key .observed { height: 3px; background: var(--line) }
.key .band { background: var(--band) }
.key .beside { height: 0; border-top: 2px dashed var(--amber) }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 14px; margin: 0 0 12px; font-size: 13px }
dd { margin: 0 }

@media screen and (max-width: 900px) {
    main { padding: 16px 10px }
    h1 { font-size: 20px }
    section { padding: 14px 12px }
    .charts, dl { grid-template-columns: minmax(0, 1fr) }
    table:not(.steps) thead { display: none }
    table:not(.steps) tr { display: flex; flex-wrap: wrap; gap: 4px 18px; padding: 8px 0; border-top: 1px solid var(--rule) }
    table:not(.steps) tbody tr td { padding: 0; border: 0; text-align: left }
    table:not(.steps) td:first-child { width: 100% }
    table:not(.steps) td + td::before { content: attr(data-heading); display: block; color: var(--quiet); font-size: 12px }
}
@media print {
    body { background: none; font-size: 12px }
    main { padding: 0 }
    section { padding: 12px 0; border-width: 1px 0 0; border-radius: 0 }
    small, code, .aside, .key, th, dl, dd, footer, summary, .steps, .bars { font-size: 10px }
    tr, figure, footer, .tiles, .fixes li { break-inside: avoid }
    h2, h3, .key, summary, thead { break-after: avoid }
    .figures :is(th, td):not(:first-child) { padding-left: 6px }
    ::details-content { content-visibility: visible }
}
$css$;
$put$);
COMMENT ON FUNCTION agentrel._html_style IS 'The style sheet of the report.';

-- The policy keeps the page from loading or running anything, whatever it comes to hold
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_page(title text, content text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN format($html$<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>%s</style>
</head>
<body><main>
<h1>%s</h1>
%s
</main></body>
</html>$html$, replace(title, '<wbr>', ''), agentrel._html_style(), title, content);
$put$);
COMMENT ON FUNCTION agentrel._html_page IS 'A whole page.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._chart_point AS (
    x float8,
    label text,
    sublabel text,
    observed float8,
    low float8,
    high float8,
    beside float8
);
$put$);
COMMENT ON TYPE agentrel._chart_point IS 'A share with its interval, and another to draw beside it. A NULL share is a gap.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._chart_y(share float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN round(10 * (158 - 148 * share)) / 10;
$put$);
COMMENT ON FUNCTION agentrel._chart_y IS 'Where a share is drawn. The axis is always 0 to 100%.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._chart_place(points agentrel._chart_point[]) RETURNS agentrel._chart_point[]
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(
    SELECT (round(62 + 340 * coalesce((x - min(x) OVER ()) / nullif(max(x) OVER () - min(x) OVER (), 0), 0.5)),
            label, sublabel, agentrel._chart_y(observed), agentrel._chart_y(low), agentrel._chart_y(high),
            agentrel._chart_y(beside))::agentrel._chart_point
    FROM unnest(points) ORDER BY x);
$put$);
COMMENT ON FUNCTION agentrel._chart_place IS 'The points in order, in the coordinates of the picture.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._chart_axes(placed agentrel._chart_point[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN (SELECT string_agg(format('<path d="M44 %sH428" class="grid"/><text x="38" y="%1$s" dy="4" text-anchor="end">%2$s%%</text>',
                                 agentrel._chart_y(percent / 100.0), percent), '')
        FROM generate_series(0, 100, 25) percent)
    || (SELECT string_agg(format('<text x="%s" y="177" text-anchor="middle">%s</text>', x, label)
                          || coalesce('<text x="' || x || '" y="192" text-anchor="middle">' || sublabel || '</text>', ''), '')
        FROM unnest(placed) WITH ORDINALITY
        WHERE (ordinality - 1) % ceil(cardinality(placed) / 5.0) = 0);
$put$);
COMMENT ON FUNCTION agentrel._chart_axes IS 'Grid lines, and as many labels as fit.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._chart_lines(placed agentrel._chart_point[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT format('<path d="%s" class="band"/><path d="%s" class="beside"/><path d="%s" class="observed"/>',
                  string_agg(CASE WHEN low_before IS NULL THEN format('M%s %sh1V%sh-1z', x, low, high)
                                  ELSE format('M%s %sL%s %sV%sL%1$s %6$sz', x_before, low_before, x, low, high, high_before)
                             END, '' ORDER BY x) FILTER (WHERE low IS NOT NULL),
                  string_agg(CASE WHEN beside_before IS NULL THEN 'M' ELSE 'L' END || x || ' ' || beside, '' ORDER BY x),
                  string_agg(CASE WHEN observed_before IS NULL THEN 'M' ELSE 'L' END || x || ' ' || observed, '' ORDER BY x))
    FROM (SELECT *, lag(x) OVER w AS x_before, lag(low) OVER w AS low_before, lag(high) OVER w AS high_before,
                 lag(observed) OVER w AS observed_before, lag(beside) OVER w AS beside_before
          FROM unnest(placed) WINDOW w AS (ORDER BY x)) p;
END;
$put$);
COMMENT ON FUNCTION agentrel._chart_lines IS 'The band of the interval, the dashed line and the observed one, broken at gaps.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._line_chart(description text, points agentrel._chart_point[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT format('<svg viewBox="0 0 440 198" role="img" aria-label="%s">%s%s%s</svg>',
                  description, agentrel._chart_axes(placed), agentrel._chart_lines(placed),
                  (SELECT string_agg(format('<circle cx="%s" cy="%s" r="2"/>', x, observed), '')
                   FROM unnest(placed) WHERE observed IS NOT NULL))
    FROM (SELECT agentrel._chart_place(points) OFFSET 0) p(placed)
    WHERE cardinality(points) > 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._line_chart IS 'Shares along an axis, as SVG; NULL without points.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._line_chart_key(observed text, beside text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN format('<p class="key"><span><i class="observed"></i>%s</span> <span><i class="band"></i>likely range</span> '
              '<span><i class="beside"></i>%s</span></p>', observed, beside);
$put$);
COMMENT ON FUNCTION agentrel._line_chart_key IS 'The legend of _line_chart.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._bar_part(class text, amount numeric) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN amount > 0 THEN format('<i class="%s" style="flex-grow: %s"></i>', class, amount) ELSE '' END;
$put$);
COMMENT ON FUNCTION agentrel._bar_part IS 'A stretch of a bar, as long as its share of all the amounts in that bar.';

-- Plain markup, since text in SVG cannot wrap
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._bar_row(label text, parts text, amount numeric, longest numeric) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN format('<li><span>%s</span><span class="bar">%s%s</span><b>%s</b></li>',
              label, parts, agentrel._bar_part('rest', longest - amount), agentrel._say_count(amount));
$put$);
COMMENT ON FUNCTION agentrel._bar_row IS 'A labelled bar, with the amount that its parts add up to.';

-- Every run that started, by how it ended, for the report and the dashboards

CALL agentrel_update.put($put$CREATE TYPE agentrel.endings_row AS (
    time timestamptz,
    workflow text,
    model text,
    started bigint,
    succeeded bigint,
    failed bigint,
    died bigint,
    hung bigint,
    unchecked bigint,
    running bigint,
    judged_runs bigint,
    escalated bigint,
    cancelled bigint,
    waiting bigint
);
$put$);
COMMENT ON TYPE agentrel.endings_row IS 'a row of endings';

-- What is hidden from the caller gets the same error as what does not exist
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._require_readable_source(source text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM agentrel.sources WHERE name = source) THEN
        RAISE invalid_parameter_value USING MESSAGE = format('there is no source "%s" that you may read', source),
            HINT = 'See the view agentrel.sources.';
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._require_readable_source IS 'Refuses a source that the caller cannot see.';

-- PostgreSQL reads an offset the POSIX way, in which UTC+5 lies west of Greenwich
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._require_time_zone(time_zone text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF time_zone IS NULL OR time_zone ~ '^[^/]*[+-][0-9]|^[0-9]|^$' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('time_zone must be the name of a time zone, not %L', time_zone),
            HINT = 'For example America/New_York. The view pg_timezone_names lists them.';
    END IF;
    PERFORM now() AT TIME ZONE time_zone;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._require_time_zone IS 'Refuses what is not the name of a time zone.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.endings(source text, since timestamptz, until timestamptz, tenants text[] DEFAULT NULL,
                                 workflows text[] DEFAULT NULL, models text[] DEFAULT NULL, time_zone text DEFAULT 'UTC')
RETURNS SETOF agentrel.endings_row LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    period tstzrange := agentrel._period_between(since, until);
    stretch record;
BEGIN
    PERFORM agentrel._require_readable_source(source), agentrel._require_time_zone(time_zone);
    since := coalesce(lower(period), '-infinity');
    until := coalesce(upper(period), 'infinity');
    -- The daily rollups are of UTC days, so other days are added up from hours
    FOR stretch IN
        SELECT grain, s.since, s.until, 'time' AS bucket
        FROM agentrel._stretches(endings.since, endings.until) s
        WHERE time_zone = 'UTC'
        UNION ALL
        SELECT 'hourly', endings.since, endings.until,
               CASE agentrel._grain(endings.since, endings.until) WHEN '1 hour' THEN 'time'
                    ELSE $t$CASE WHEN day >= $2 AND day < date_trunc('day', $3, $7) THEN day ELSE time END$t$ END
        WHERE time_zone <> 'UTC'
    LOOP
        RETURN QUERY EXECUTE format($query$
            SELECT %s, workflow, model, sum(started)::bigint, sum(succeeded)::bigint, sum(failed)::bigint, sum(died)::bigint,
                   sum(hung)::bigint, sum(unchecked)::bigint, sum(running)::bigint, sum(judged_runs)::bigint,
                   sum(escalated)::bigint, sum(cancelled)::bigint, sum(waiting)::bigint
            FROM agentrel.%I, LATERAL (SELECT date_trunc('day', time, $7) AS day) local
            WHERE source = $1 AND time >= $2 AND time < $3 AND ($4 IS NULL OR tenant = ANY ($4))
              AND ($5 IS NULL OR workflow = ANY ($5)) AND ($6 IS NULL OR model = ANY ($6))
            GROUP BY 1, 2, 3$query$, stretch.bucket, 'runs_' || stretch.grain)
        USING source, stretch.since, stretch.until, agentrel._stored_labels(tenants),
              agentrel._stored_labels(workflows), agentrel._stored_labels(models), time_zone;
    END LOOP;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.endings IS 'How the runs that started in a period ended, by hour or day, workflow and model.';

-- The lost jobs of a source by their reason, for the report and the dashboards

CALL agentrel_update.put($put$CREATE TYPE agentrel._loss AS (workflow text, reason text, subject text, jobs bigint);
$put$);
COMMENT ON TYPE agentrel._loss IS 'The lost jobs of a workflow that have one reason, at one step or in one group.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._with_groups(losses agentrel._loss[], diagnosed agentrel._diagnosed[]) RETURNS agentrel._loss[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(
    SELECT (workflow, reason, subject, sum(jobs))::agentrel._loss
    FROM (SELECT * FROM unnest(losses)
          UNION ALL
          SELECT (finding).workflow, moved.*
          FROM unnest(diagnosed), LATERAL (VALUES ((finding).finding, (finding).subject, jobs), (NULL, NULL, -jobs)) moved) parts
    GROUP BY workflow, reason, subject
    HAVING sum(jobs) > 0);
$put$);
COMMENT ON FUNCTION agentrel._with_groups IS 'Moves to each regression and segment its part of the jobs whose steps give no reason.';

-- Rollups hold no single runs, and one job can count toward two findings. The findings say how many
-- jobs have no reason, and those on steps share the other failed jobs by what each of them costs.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._share_out_losses(endings agentrel.endings_row[], diagnosed agentrel._diagnosed[])
RETURNS agentrel._loss[] LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH findings AS (SELECT (finding).*, jobs AS of_group FROM unnest(diagnosed)),
    lost AS (
        SELECT workflow, failed + died AS jobs, hung, stepless, greatest(0, failed + died - unexplained - stepless) AS at_steps
        FROM (SELECT workflow, sum(failed) AS failed, sum(died) AS died, sum(hung) AS hung FROM unnest(endings) GROUP BY workflow) e
        JOIN (SELECT workflow, coalesce(sum(CASE finding WHEN 'unexplained_failures' THEN runs ELSE of_group END), 0) AS unexplained,
                     bool_or(finding = 'no_steps') AS often_dies
              FROM findings
              GROUP BY workflow) f USING (workflow),
        LATERAL (SELECT CASE WHEN often_dies THEN greatest(0, least(died, failed + died - unexplained)) ELSE 0 END) s (stepless)),
    -- Rounding the running totals keeps the sum whole
    reasons AS (
        SELECT workflow, finding AS reason, subject,
               round(at_steps * sum(cost) OVER so_far / sum(cost) OVER whole)
                   - round(at_steps * (sum(cost) OVER so_far - cost) / sum(cost) OVER whole) AS jobs
        FROM findings JOIN lost USING (workflow), CAST(jobs_lost AS numeric) cost
        WHERE finding IN ('failing_step', 'loops', 'missing_step', 'extra_step') AND cost > 0
        WINDOW whole AS (PARTITION BY workflow), so_far AS (whole ORDER BY rank))
    SELECT agentrel._with_groups(array_agg((workflow, reason, subject, jobs)::agentrel._loss), diagnosed)
    FROM (TABLE reasons
          UNION ALL
          SELECT workflow, rest.*
          FROM lost
          LEFT JOIN (SELECT workflow, sum(jobs) AS shared FROM reasons GROUP BY workflow) s USING (workflow),
          LATERAL (VALUES ('no_steps', NULL, stepless), ('unfinished', NULL, hung),
                          (NULL, NULL, jobs - stepless - coalesce(shared, 0))) rest) parts;
END;
$put$);
COMMENT ON FUNCTION agentrel._share_out_losses IS 'Shares out the lost jobs among the findings on the same rollups.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._lost_by_reason(source text, since timestamptz, until timestamptz, tenants text[] DEFAULT NULL,
                                        workflows text[] DEFAULT NULL, models text[] DEFAULT NULL)
RETURNS SETOF agentrel._loss LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
BEGIN
    RETURN QUERY
    SELECT * FROM unnest(agentrel._share_out_losses(
        ARRAY(SELECT e FROM agentrel.endings(source, since, until, tenants, workflows, models) e),
        ARRAY(SELECT d FROM agentrel._diagnose_rollups(source, since, until, tenants, workflows, models) d)));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._lost_by_reason IS 'The lost jobs of each workflow of a source by their reason, which is NULL for the rest.';

-- report_html reads a source's rollups, and diagnose_html reads raw rows. Each fills a _report, and
-- the page is drawn from that. All is read with the caller's rights.

CALL agentrel_update.put($put$CREATE TYPE agentrel._report_group AS (
    workflow text,
    model text,
    summary agentrel.summary,
    profile agentrel.profile,
    cost agentrel.spend,
    tokens agentrel.spend,
    seconds agentrel.spend,
    harmful bigint,
    checked_claims bigint,
    false_claims bigint
);
$put$);
COMMENT ON TYPE agentrel._report_group IS 'Some jobs of one workflow and model.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._clean_runs AS (time timestamptz, workflow text, clean_runs bigint, runs bigint);
$put$);
COMMENT ON TYPE agentrel._clean_runs IS 'The runs of an hour or day that had no failed step, of those with steps.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._report_run AS (
    run_id text,
    tenant text,
    workflow text,
    task text,
    ending text,
    harmful boolean,
    steps integer,
    -- The names of the steps that it got through, and of those that failed, each in the order of its first call
    passed text[],
    failed text[],
    -- For an example, the success to set it beside
    beside text
);
$put$);
COMMENT ON TYPE agentrel._report_run IS 'What the report knows of a single run.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._report_evidence AS (
    -- The steps relation; NULL where the caller may not know it
    steps text,
    show_values boolean,
    -- Both are empty where the caller may not read raw rows
    sample agentrel._report_run[],
    examples agentrel._report_run[]
);
$put$);
COMMENT ON TYPE agentrel._report_evidence IS 'The single runs behind a report.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._report AS (
    time_zone text,
    -- The rest of the line under the title
    period text,
    warnings text,
    has_steps boolean,
    endings agentrel.endings_row[],
    -- Of the period before; NULL where there is none
    before agentrel.endings_row[],
    groups agentrel._report_group[],
    clean agentrel._clean_runs[],
    findings agentrel.diagnose_row[],
    losses agentrel._loss[],
    evidence agentrel._report_evidence,
    -- These three are of a source alone
    open_incidents bigint,
    incidents text,
    budgets text
);
$put$);
COMMENT ON TYPE agentrel._report IS 'All that a page shows.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._report_workflow AS (workflow text, endings agentrel.endings_row[], groups agentrel._report_group[]);
$put$);
COMMENT ON TYPE agentrel._report_workflow IS 'What the report has read of one workflow.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_workflows(endings agentrel.endings_row[], groups agentrel._report_group[],
                                           findings agentrel.diagnose_row[]) RETURNS agentrel._report_workflow[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(
    SELECT (workflow, ended.rows, merged.rows)::agentrel._report_workflow
    FROM (SELECT workflow, array_agg(e) FROM unnest(endings) e GROUP BY workflow) ended (workflow, rows)
    LEFT JOIN (SELECT workflow, array_agg(g) FROM unnest(groups) g GROUP BY workflow) merged (workflow, rows) USING (workflow)
    LEFT JOIN (SELECT workflow, min(ordinality) FROM unnest(findings) WITH ORDINALITY GROUP BY workflow)
        found (workflow, place) USING (workflow)
    ORDER BY place, workflow COLLATE "C");
$put$);
COMMENT ON FUNCTION agentrel._report_workflows IS 'The workflows in the order of diagnose, so that a list cut short keeps the worst.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_page(title text, r agentrel._report) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    workflows agentrel._report_workflow[] := agentrel._report_workflows(r.endings, r.groups, r.findings);
    faults agentrel.diagnose_row[] := agentrel._report_faults(r.findings);
BEGIN
    RETURN agentrel._html_page('Agent reliability' || coalesce(': ' || agentrel._html(title), ''), concat(
        agentrel._html_aside(r.period),
        agentrel._report_top_fix(faults),
        agentrel._report_lead(r.endings, r.before, r.open_incidents),
        r.warnings,
        agentrel._html_section('How the runs ended', agentrel._report_overview(r.endings, r.before, r.groups, r.has_steps)),
        agentrel._html_section('Why jobs were lost', agentrel._report_losses(workflows, r.losses)),
        agentrel._html_section('What to fix first', agentrel._report_fixes(faults, r.findings, r.evidence, r.time_zone)),
        agentrel._html_section('Where lost runs leave the usual path', agentrel._report_paths(workflows, (r.evidence).sample)),
        agentrel._html_section('Incidents', r.incidents),
        agentrel._html_section('Error budgets', r.budgets),
        agentrel._html_section('Workflows', agentrel._report_workflow_table(workflows, r.before, r.has_steps)),
        agentrel._html_section('Job success over time', agentrel._report_job_success(workflows, r.time_zone)),
        agentrel._html_section('Runs with no failed step, over time', agentrel._report_clean_runs(workflows, r.clean, r.time_zone)),
        agentrel._html_section('What a success takes', agentrel._report_spending(workflows)),
        agentrel._html_section('From steps to runs', agentrel._report_chains(workflows)),
        agentrel._html_section('Why steps failed', agentrel._report_failures(r.groups)),
        '<footer>A run is one attempt at a job. A job succeeded if a check of its result says so, whatever the agent claimed; '
        'job success is the share of checked jobs that did. A job is lost if its run failed, died or hung. A likely range is a '
        '95% confidence interval. Findings rest on what goes together, and do not prove a cause. Made by agentrel.</footer>'));
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._report_page IS 'The sections of the report, in order.';

-- A source's report reads the public views, so it can show no more than they do. These functions narrow them to what it is about.

CALL agentrel_update.put($put$CREATE TYPE agentrel._report_scope AS (source text, tenant text, since timestamptz, until timestamptz, time_zone text);
$put$);
COMMENT ON TYPE agentrel._report_scope IS 'What a report covers: whole hours of a source, and one tenant or (NULL) all.';

-- It stops at 1970, so that a period meant as "all time" has one too
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._period_before(scope agentrel._report_scope) RETURNS agentrel._report_scope
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ((scope).source, (scope).tenant,
        to_timestamp(greatest(2 * extract(epoch FROM (scope).since) - extract(epoch FROM (scope).until), 0)),
        (scope).since, 'UTC')::agentrel._report_scope;
$put$);
COMMENT ON FUNCTION agentrel._period_before IS 'As many hours again, ending where the scope begins.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_tenants(scope agentrel._report_scope) RETURNS text[]
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN nullif(ARRAY[(scope).tenant], ARRAY[NULL]);
$put$);
COMMENT ON FUNCTION agentrel._report_tenants IS 'The tenant as a list; NULL for all.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_endings(scope agentrel._report_scope) RETURNS agentrel.endings_row[]
LANGUAGE sql STABLE
RETURN ARRAY(SELECT e
             FROM agentrel.endings((scope).source, (scope).since, (scope).until, agentrel._report_tenants(scope),
                                   time_zone => (scope).time_zone) e
             WHERE (scope).since < (scope).until);
$put$);
COMMENT ON FUNCTION agentrel._report_endings IS 'How the runs in scope ended.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._endings_in(buckets agentrel._bucket[]) RETURNS agentrel.endings_row[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(SELECT (time, workflow, model, ended + hung + running + cancelled + waiting, succeeded, failed_checks + gave_up - died, died,
                     hung, unchecked, running, succeeded + failed_checks, escalated, cancelled, waiting)::agentrel.endings_row
             FROM unnest(buckets));
$put$);
COMMENT ON FUNCTION agentrel._endings_in IS 'What endings gives in UTC, without a second reading of the rollups.';

-- Buckets are UTC days, so other days are made from hours
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_clean(scope agentrel._report_scope, endings agentrel.endings_row[], buckets agentrel._bucket[])
RETURNS agentrel._clean_runs[] LANGUAGE sql STABLE
BEGIN ATOMIC
    WITH unchecked AS (SELECT workflow FROM unnest(endings) GROUP BY workflow HAVING sum(judged_runs) = 0)
    SELECT array_agg((time, workflow, r.clean_runs, r.runs)::agentrel._clean_runs)
    FROM (SELECT time, workflow COLLATE "default", summary
          FROM unnest(buckets)
          WHERE (scope).time_zone = 'UTC'
          UNION ALL
          SELECT time, workflow COLLATE "default", agentrel.rollup(summary)
          FROM agentrel.runs_hourly
          WHERE (scope).time_zone <> 'UTC' AND EXISTS (TABLE unchecked) AND source = (scope).source
            AND time >= (scope).since AND time < (scope).until AND coalesce(tenant = (scope).tenant, true)
          GROUP BY 1, 2) summaries
    JOIN unchecked USING (workflow),
    agentrel.report(summary) r;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_clean IS 'The clean runs over time of the workflows that have no verdicts.';

-- Never the text of an error: a page for one tenant may be made by a role that sees them all
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_warnings(scope agentrel._report_scope) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT string_agg(agentrel._html_warning(warning), '')
    FROM agentrel.health h,
         LATERAL (SELECT max(newest_row_at), count(*) FILTER (WHERE has_agents AND human_rate IS NULL)
                  FROM agentrel.tenants t
                  WHERE t.source = h.source AND coalesce(t.tenant = (scope).tenant, true)) tenants (newest_row_at, unwatched),
         least((scope).until, now()) due,
         LATERAL (VALUES
             (agentrel._say_lag(h, due, agentrel._html_time(h.refreshed_at, (scope).time_zone))),
             (CASE WHEN tenants.newest_row_at < due - greatest(((scope).until - (scope).since) / 7, '1 hour')
                       THEN format('The newest data is from %s, well before the end of the period.',
                                   agentrel._html_time(tenants.newest_row_at, (scope).time_zone)) END),
             (CASE WHEN h.skipped_rows > 0 AND (scope).tenant IS NULL
                       THEN format('Left out, in this period or another: %s that could not be used.',
                                   agentrel._say_count(h.skipped_rows, 'row')) END),
             (CASE WHEN tenants.unwatched > 0
                       THEN format('For %s, the typical human rate is not known, so agents that outpace people raise no alert.',
                                   agentrel._say_count(tenants.unwatched, 'tenant')) END)) w (warning)
    WHERE h.source = (scope).source;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_warnings IS 'What the page would otherwise pass over in silence.';

-- Reading the single runs that a page shows

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._passed_names(agentrel.trajectory) RETURNS text[]
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'trajectory_passed_names';
$put$);
COMMENT ON FUNCTION agentrel._passed_names IS 'The names that a run called without failing, in the order of the first such call.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._sample_size() RETURNS integer LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN 10000;
$put$);
COMMENT ON FUNCTION agentrel._sample_size IS 'The most runs from which a page draws the usual path, and picks a success.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._as_report_run(run agentrel._run) RETURNS agentrel._report_run
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ((run).run_id, (run).tenant, (run).workflow, (run).task, (run).ending, (run).harmful, coalesce((run).steps, 0),
        coalesce(agentrel._passed_names((run).trajectory), '{}'), (agentrel._failed_steps((run).trajectory)).names,
        NULL)::agentrel._report_run;
$put$);
COMMENT ON FUNCTION agentrel._as_report_run IS 'What a page needs of a run.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._only_runs(relations agentrel._relation[], run_ids text[]) RETURNS agentrel._relation[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relation agentrel._relation;
    narrowed agentrel._relation[] := '{}';
BEGIN
    FOREACH relation IN ARRAY relations LOOP
        relation.only_rows := concat_ws(' AND ', relation.only_rows, agentrel._id_filter(relation, run_ids));
        narrowed := narrowed || relation;
    END LOOP;
    RETURN narrowed;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._only_runs IS 'Relations without the rows of other ids.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._example_ids(findings agentrel.diagnose_row[]) RETURNS text[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(SELECT DISTINCT id FROM unnest(findings) f, unnest(f.example_runs) id);
$put$);
COMMENT ON FUNCTION agentrel._example_ids IS 'The ids that some findings give as examples.';

-- Of its own tenant, where an id names one run, and of its own task, where like is set beside like
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._likest_success(run agentrel._report_run, sample agentrel._report_run[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT run_id
    FROM (SELECT passed, steps, failed IS NULL AS clean, min(run_id COLLATE "C") AS run_id
          FROM unnest(sample)
          WHERE ending = 'succeeded' AND steps > 0 AND harmful IS NOT TRUE AND run_id <> (run).run_id
            AND (workflow, tenant, task) IS NOT DISTINCT FROM ((run).workflow, (run).tenant, (run).task)
          GROUP BY 1, 2, 3) kinds
    ORDER BY clean DESC, cardinality(passed) - 2 * (SELECT count(*) FROM unnest(passed) name WHERE name = ANY ((run).passed)),
             passed <> (run).passed, abs(steps - (run).steps), run_id
    LIMIT 1;
END;
$put$);
COMMENT ON FUNCTION agentrel._likest_success IS 'The id of the success in a sample whose steps are most like a run''s.';

-- A finding names no tenant, so an id that lost runs of two tenants share is passed over.
-- A finding on the pattern of failures names no run at all, and takes one with the commonest first failure.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._example_of(d agentrel.diagnose_row, evidence agentrel._report_evidence) RETURNS agentrel._report_run
LANGUAGE sql STABLE PARALLEL SAFE
RETURN coalesce(
    (SELECT run
     FROM (SELECT r AS run, run_id, lost, count(*) OVER (PARTITION BY run_id, lost) AS alike, bool_or(lost) OVER (PARTITION BY run_id) AS any_lost
           FROM unnest((evidence).examples) r, LATERAL (SELECT agentrel._is_lost(ending)) l (lost)
           WHERE workflow = (d).workflow AND (run_id = ANY ((d).example_runs) OR (d).finding = 'harmful' AND harmful)) named
     WHERE alike = 1 AND lost = any_lost
     ORDER BY array_position((d).example_runs, run_id), run_id COLLATE "C"
     LIMIT 1),
    (SELECT r
     FROM unnest((evidence).sample) r
     WHERE (d).finding IN ('weak_step', 'hard_runs', 'bursts', 'rising_hazard', 'falling_hazard', 'unexplained_gap')
       AND workflow = (d).workflow AND failed IS NOT NULL
     ORDER BY count(*) OVER (PARTITION BY failed[1]) DESC, ending <> 'failed', run_id COLLATE "C", tenant COLLATE "C"
     LIMIT 1));
$put$);
COMMENT ON FUNCTION agentrel._example_of IS 'The run that a finding opens onto, or NULL.';

-- A run's steps beside those of a success. The page gets mailed, so unless it is asked for the values
-- it shows the template of an error, and only the keys of arguments.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._argument_object(arguments text) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN CASE WHEN arguments ~ '^[[:space:]]*[{]' THEN arguments::jsonb END;
EXCEPTION WHEN data_exception OR program_limit_exceeded OR statement_too_complex THEN
    RETURN NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._argument_object IS 'Arguments as a JSON object; NULL if they are anything else.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._abridged(words text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._html(left(words, 300)) || CASE WHEN length(words) > 300 THEN '&hellip;' ELSE '' END;
$put$);
COMMENT ON FUNCTION agentrel._abridged IS 'The start of a text, as markup.';

-- A key can be data too, as in a map from people to amounts. So unless it is spelled like a parameter, it is masked.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_keys(own jsonb, other jsonb) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT string_agg(format(CASE WHEN differs THEN '<b class="worse">%s</b>' ELSE '%s' END,
                             agentrel._abridged(CASE WHEN key COLLATE "C" ~ '^[a-z]{1,12}([A-Z_][a-z]{1,12}){0,4}$' THEN key
                                                     ELSE agentrel.error_template(key) END)), ', ' ORDER BY key COLLATE "C")
    FROM (SELECT key, other IS NOT NULL AND value IS DISTINCT FROM other -> key AS differs
          FROM jsonb_each(own)
          ORDER BY 2 DESC, key COLLATE "C"
          LIMIT 12) keys;
END;
$put$);
COMMENT ON FUNCTION agentrel._html_keys IS 'The keys of some arguments, marked where another call gave another value.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_step(step bigint, name text, ok boolean, arguments text, other_arguments text, error text,
                                    show_values boolean) RETURNS text
LANGUAGE sql STABLE
RETURN concat(
    step, '. ', agentrel._abridged(coalesce(name, 'unnamed step')),
    CASE WHEN NOT ok THEN ' <b class="worse">failed</b>' WHEN ok IS NULL THEN ' <i>no outcome</i>' END,
    '<small>' || CASE WHEN show_values THEN agentrel._abridged(arguments)
                      ELSE agentrel._html_keys(agentrel._argument_object(arguments), agentrel._argument_object(other_arguments)) END
              || '</small>',
    '<small class="worse">' || agentrel._abridged(CASE WHEN show_values THEN error ELSE agentrel.error_template(error) END) || '</small>');
$put$);
COMMENT ON FUNCTION agentrel._html_step IS 'One step, with its arguments and its error.';

-- A long run is cut down to the steps around the one that the finding is about
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._html_steps(lines agentrel.run_steps_row[], headings text[], subject text, show_values boolean) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT agentrel._html_table('steps', headings, string_agg(concat(
               CASE WHEN difference IS NULL THEN '<tr><td>' ELSE '<tr class="differs"><td>' END,
               CASE WHEN step IS NULL THEN '<i>not taken</i>'
                    ELSE agentrel._html_step(step, step_name, ok, arguments, beside_arguments, error, show_values) END,
               CASE WHEN cardinality(headings) > 1 THEN '</td><td>' || CASE
                    WHEN beside_step IS NULL THEN '<i>not taken</i>'
                    ELSE agentrel._html_step(beside_step, beside_step_name, beside_ok, beside_arguments, arguments, beside_error,
                                             show_values) END END,
               E'</td></tr>\n'), '' ORDER BY ordinality))
           || agentrel._html_left_out(cardinality(lines), count(*), 'more step')
    FROM unnest(lines) WITH ORDINALITY,
         (SELECT greatest(1, least(ordinality - 8, cardinality(lines) - 19))
          FROM unnest(lines) WITH ORDINALITY, LATERAL (SELECT difference IS NOT NULL OR ok IS FALSE) o (odd)
          ORDER BY odd AND (subject IN (step_name, beside_step_name)) IS TRUE DESC, odd DESC, ordinality
          LIMIT 1) shown (first)
    WHERE ordinality BETWEEN first AND first + 19;
END;
$put$);
COMMENT ON FUNCTION agentrel._html_steps IS 'Rows of run_steps as a table; NULL if there are none.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_example(d agentrel.diagnose_row, evidence agentrel._report_evidence, opened boolean) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET client_min_messages = error AS $$
DECLARE
    run agentrel._report_run := agentrel._example_of(d, evidence);
    beside text;
    lines agentrel.run_steps_row[];
BEGIN
    IF run.run_id IS NULL OR evidence.steps IS NULL THEN
        RETURN NULL;
    END IF;
    beside := coalesce(run.beside, agentrel._likest_success(run, evidence.sample));
    IF run.steps > 0 THEN
        lines := ARRAY(SELECT s FROM agentrel.run_steps(evidence.steps::regclass, run.run_id, beside, run.tenant, run.workflow) s);
    ELSIF beside IS NOT NULL THEN
        -- Steps under its id could only be another run's
        lines := ARRAY(SELECT (NULL, NULL, NULL, NULL, NULL, NULL, 'missing', NULL, step, step_name, ok, arguments, error)::agentrel.run_steps_row
                       FROM agentrel.run_steps(evidence.steps::regclass, beside, NULL, run.tenant, run.workflow));
    END IF;
    RETURN format('<details%s><summary>A typical run%s</summary>%s</details>',
                  CASE WHEN opened THEN ' open' END, CASE WHEN beside IS NOT NULL THEN ', beside one that succeeded' END,
                  coalesce(agentrel._html_steps(lines, array_remove(ARRAY[agentrel._html_code(run.run_id) || ' ' || run.ending,
                                                                          agentrel._html_code(beside) || ' succeeded'], NULL),
                                                d.subject, evidence.show_values),
                           agentrel._html_aside(agentrel._html_code(run.run_id) || ' has no step on record.')));
-- The id of the success is one that several tenants have
EXCEPTION WHEN invalid_parameter_value THEN
    RETURN NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._report_example IS 'What a finding opens onto; NULL if no run of it can be read.';

-- How steps add up to runs

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_survival(summary agentrel.summary) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT agentrel._line_chart(
               'Share of runs with no failed step so far, by step',
               (0, 'start', NULL, 1, 1, 1, 1)::agentrel._chart_point
               || array_agg((step, 'step ' || step, NULL, survival, survival_low, survival_high, independent)::agentrel._chart_point))
    FROM (SELECT *, count(*) OVER () AS steps FROM agentrel.by_step(summary) WHERE survival IS NOT NULL) s
    -- A long run is thinned to what the picture can show
    WHERE step % ceil(steps / 100.0) = 0 OR step = steps
    HAVING count(*) > 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_survival IS 'The chart of survival by step.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_chain(headings text[], workflow text, summary agentrel.summary) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT agentrel._html_row(headings,
        agentrel._html_name(workflow), agentrel._html_rate(r.steps - r.failed_steps, r.steps),
        concat(agentrel._html_rate(r.clean_runs, r.runs),
               ' <small>likely ' || agentrel._say_percent(r.chain_success_low) || ' to ' || agentrel._say_percent(r.chain_success_high) || '</small>',
               ' <small>besides ' || agentrel._say_count(nullif(r.empty_runs, 0)) || ' with no known step</small>'),
        coalesce(agentrel._say_percent(r.independent), '&ndash;'),
        coalesce(agentrel._say_percent(r.frechet_low) || ' to ' || agentrel._say_percent(r.frechet_high), '&ndash;'),
        coalesce((SELECT round(rho::numeric, 2) || coalesce(' <small>likely ' || round(rho_low::numeric, 2) || ' to '
                                                            || round(rho_high::numeric, 2) || '</small>', '')
                  FROM agentrel.dependence(summary) WHERE kind = 'exchangeable'), '&ndash;'))
    FROM agentrel.report(summary) r;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_chain IS 'One workflow''s line of the table.';

-- By workflow: pooled, an easy one and a hard one would look like a pattern
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_chains(workflows agentrel._report_workflow[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT '<dl><dt>Chain success</dt><dd>The share of runs in which no step failed.</dd>'
           '<dt>If independent</dt><dd>What chain success would be if each step failed by chance alone, at the usual rate.</dd>'
           '<dt>Fr&eacute;chet bounds</dt><dd>The least and the most that it could be at these step rates, however failures go together.</dd>'
           '<dt>Rho</dt><dd>How far failures gather in the same runs: 0 is not at all, and at 1 a run fails every step or none.</dd></dl>'
           || agentrel._html_table('figures', headings,
                                   string_agg(agentrel._report_chain(headings, workflow, summary), '' ORDER BY ordinality))
           || agentrel._html_left_out(cardinality(workflows), 24, 'more workflow')
           || coalesce(agentrel._line_chart_key('runs with no failed step so far', 'if independent') || '<div class="charts">'
                       || string_agg(agentrel._html_figure(workflow, agentrel._report_survival(summary)), '' ORDER BY ordinality)
                              FILTER (WHERE ordinality <= 6) || '</div>', '')
    FROM unnest(workflows[:24]) WITH ORDINALITY w,
         LATERAL (SELECT agentrel.rollup(summary) FROM unnest(w.groups)) merged (summary),
         CAST('{Workflow, Steps passed, Chain success, If independent, Fr&eacute;chet bounds, Rho}' AS text[]) headings
    GROUP BY headings HAVING max((agentrel.report(summary)).runs) > 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_chains IS 'Chain success, its bounds and rho for the first workflows, with survival by step.';

-- The report on raw rows, which needs no source and no times

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._read_report(relations agentrel._relation[], period tstzrange, time_zone text, example_ids text[])
RETURNS agentrel._report LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    r agentrel._report;
    evidence agentrel._report_evidence;
    untimed bigint;
BEGIN
    WITH run AS MATERIALIZED (
        SELECT agentrel._as_report_run(run) AS brief, run_id, tenant, workflow, model, started_at, ending, counted, claimed,
               verified, harmful, trajectory, cost, tokens, seconds, agentrel._floor(started_at, '1 hour') AS hour
        FROM agentrel._runs(relations, period, as_of => agentrel._diagnosed_as_of(relations)) run
        WHERE NOT agentrel._is_left_out(agentrel._flaw_of(started_at, tenant, run_rows, cut_short, period)))
    SELECT ARRAY(SELECT (hour, workflow, model, started, (c).succeeded, (c).failed, (c).died, (c).hung, (c).unchecked, (c).running,
                         (c).judged_runs, 0, (c).cancelled, (c).waiting)::agentrel.endings_row
                 FROM (SELECT hour, workflow, model, count(*) AS started, agentrel._count_runs(claimed, verified, false, harmful, ending) AS c
                       FROM run
                       GROUP BY 1, 2, 3) counts),
           ARRAY(SELECT (workflow, model, agentrel.summarize(trajectory::agentrel.trace, verified),
                         agentrel.profile_agg(run_id, trajectory, verified), agentrel.spend_agg(cost, verified),
                         agentrel.spend_agg(tokens, verified), agentrel.spend_agg(seconds, verified), count(*) FILTER (WHERE harmful),
                         count(verified) FILTER (WHERE claimed), count(*) FILTER (WHERE claimed AND NOT verified))::agentrel._report_group
                 FROM run
                 WHERE counted
                 GROUP BY workflow, model),
           ARRAY(SELECT (hour, workflow, (report).clean_runs, (report).runs)::agentrel._clean_runs
                 FROM (SELECT hour, workflow, agentrel.report(agentrel.summarize(trajectory::agentrel.trace, verified))
                       FROM run
                       WHERE counted AND verified IS NULL
                       GROUP BY 1, 2) hours),
           ARRAY(SELECT brief FROM run ORDER BY md5(run_id), tenant, workflow LIMIT agentrel._sample_size()),
           ARRAY(SELECT brief FROM run WHERE run_id = ANY (example_ids)
                 UNION
                 (SELECT brief FROM run WHERE harmful AND counted ORDER BY run_id, tenant LIMIT 50)),
           agentrel._report_period(min(started_at), max(started_at), time_zone), count(*) - count(started_at)
    INTO r.endings, r.groups, r.clean, evidence.sample, evidence.examples, r.period, untimed
    FROM run;

    r.evidence := evidence;
    IF untimed > 0 AND r.period IS NULL THEN
        r.period := 'These runs have no times, so the page shows no period, no durations and no charts over time.';
    ELSIF untimed > 0 THEN
        r.period := format('%s. The charts over time leave out %s with no time.', r.period, agentrel._say_count(untimed, 'run'));
    END IF;
    RETURN r;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._read_report IS 'What a page shows of some raw rows, apart from the findings.';

-- diagnose has given the warnings already
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._read_losses(steps regclass, runs regclass, since timestamptz, until timestamptz,
                                      INOUT examples agentrel._report_run[], OUT losses agentrel._loss[])
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET client_min_messages = error AS $$
BEGIN
    WITH job AS MATERIALIZED (
        SELECT run_id, tenant, workflow, reason, beside,
               CASE WHEN reason NOT IN ('no_steps', 'unfinished') THEN step_name END AS step_name
        FROM agentrel.lost_jobs(steps, runs, since, until))
    SELECT ARRAY(SELECT (run_id, tenant, workflow, e.task, e.ending, e.harmful, e.steps, e.passed, e.failed, job.beside)::agentrel._report_run
                 FROM unnest(examples) e LEFT JOIN job USING (run_id, tenant, workflow)),
           ARRAY(SELECT (workflow, reason, step_name, count(*))::agentrel._loss FROM job GROUP BY workflow, reason, step_name)
    INTO examples, losses;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._read_losses IS 'The counts of lost_jobs, and some examples with the successes that it sets them beside.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.diagnose_html(steps regclass DEFAULT NULL, runs regclass DEFAULT NULL, since timestamptz DEFAULT NULL,
                                       until timestamptz DEFAULT NULL, time_zone text DEFAULT 'UTC',
                                       show_values boolean DEFAULT false, title text DEFAULT NULL)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off SET extra_float_digits = 1 AS $$
DECLARE
    period tstzrange := agentrel._period_between(since, until);
    diagnosed agentrel._diagnosed[];
    findings agentrel.diagnose_row[];
    evidence agentrel._report_evidence;
    r agentrel._report;
BEGIN
    PERFORM agentrel._require_time_zone(time_zone);
    diagnosed := ARRAY(SELECT d FROM agentrel._diagnose_rows(steps, runs, since, until) d);
    findings := ARRAY(SELECT finding FROM unnest(diagnosed));
    r := agentrel._read_report(agentrel._relations_to_diagnose(steps, runs, period), period, time_zone, agentrel._example_ids(findings));
    evidence := r.evidence;
    evidence.steps := agentrel._relation_name(steps);
    evidence.show_values := show_values IS TRUE;
    SELECT * INTO evidence.examples, r.losses FROM agentrel._read_losses(steps, runs, since, until, evidence.examples);
    r.losses := agentrel._with_groups(r.losses, diagnosed);
    r.time_zone := time_zone;
    r.has_steps := steps IS NOT NULL;
    r.findings := findings;
    r.evidence := evidence;
    RETURN agentrel._report_page(title, r);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.diagnose_html IS 'The findings of diagnose, with the runs behind them, as one self-contained page.';

-- Why steps failed

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_failures(groups agentrel._report_group[]) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT agentrel._html_table('figures', headings, string_agg(agentrel._html_row(headings,
               agentrel._html_name(step_name), '<span>' || agentrel._html(failure_mode) || '</span>', agentrel._say_count(failed),
               agentrel._html_rate(failed, calls)), '' ORDER BY place) FILTER (WHERE place <= 5))
           || agentrel._html_aside(format('The commonest, of %s. The step that fails most often need not be the one that loses jobs.',
                                          agentrel._say_count(sum(failed), 'failed step')))
    FROM (SELECT step_name, failure_mode, sum(failed_steps) AS failed, sum(sum(steps)) OVER (PARTITION BY step_name) AS calls,
                 row_number() OVER (ORDER BY sum(failed_steps) DESC, step_name COLLATE "C", failure_mode COLLATE "C") AS place
          FROM agentrel._step_failures((SELECT agentrel.rollup(profile) FROM unnest(groups))) GROUP BY 1, 2) f,
         CAST('{Step, Cause, Failures, Share of its calls}' AS text[]) headings
    WHERE failed > 0 GROUP BY headings;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_failures IS 'The commonest failure modes, with the steps that they strike.';

-- The findings of diagnose, as a list of things to do

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._finding_headline(finding text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE finding
    WHEN 'no_steps' THEN 'Runs end without a step'
    WHEN 'unfinished' THEN 'Runs never finish'
    WHEN 'failing_step' THEN 'A step keeps failing'
    WHEN 'missing_step' THEN 'Runs skip a step'
    WHEN 'extra_step' THEN 'Runs take a step too many'
    WHEN 'wrong_arguments' THEN 'A step is given wrong values'
    WHEN 'unsolved_tasks' THEN 'Some tasks are never solved'
    WHEN 'segment' THEN 'Losses gather in one group'
    WHEN 'loops' THEN 'Runs go round in loops'
    WHEN 'overspend' THEN 'A cap on runs would save much'
    WHEN 'false_claims' THEN '&ldquo;Done&rdquo; was not done'
    WHEN 'regression' THEN 'Success fell'
    WHEN 'harmful' THEN 'Runs did harm'
    WHEN 'unexplained_failures' THEN 'Lost jobs with no known reason'
    WHEN 'weak_step' THEN 'One position fails far more than the rest'
    WHEN 'hard_runs' THEN 'Some runs fail more steps than others'
    WHEN 'bursts' THEN 'Failures come in bursts'
    WHEN 'rising_hazard' THEN 'Risk grows as a run goes on'
    WHEN 'falling_hazard' THEN 'Runs mostly fail early'
    WHEN 'unexplained_gap' THEN 'Step success does not predict whole runs'
    WHEN 'retries_hide_failures' THEN 'Retries hide failures'
    WHEN 'too_little_data' THEN 'Too little data to tell'
    WHEN 'healthy' THEN 'Nothing stands out'
    ELSE initcap(replace(finding, '_', ' '))
END;
$put$);
COMMENT ON FUNCTION agentrel._finding_headline IS 'A finding in a few plain words.';

-- A workflow's findings keep their order, so one that has no jobs_lost takes that of the next
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_faults(findings agentrel.diagnose_row[]) RETURNS agentrel.diagnose_row[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(
    SELECT findings[ordinality]
    FROM unnest(findings) WITH ORDINALITY
    WHERE finding NOT IN ('healthy', 'too_little_data')
    ORDER BY finding = 'unexplained_failures',
             max(jobs_lost) OVER (PARTITION BY workflow, finding = 'unexplained_failures' ORDER BY rank DESC) DESC NULLS LAST,
             rank, ordinality);
$put$);
COMMENT ON FUNCTION agentrel._report_faults IS 'The findings of all workflows, costliest first, and what is unexplained last.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_cost(d agentrel.diagnose_row) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN (d).jobs_lost >= 0.5 AND (d).finding <> 'unexplained_failures'
            THEN 'costs about ' || agentrel._say_count((d).jobs_lost::numeric, 'job') END;
$put$);
COMMENT ON FUNCTION agentrel._report_cost IS 'The jobs that a fix would win back.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_top_fix(faults agentrel.diagnose_row[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT concat('<p class="lead"><b>Fix first</b>', ', in ' || agentrel._html_name(nullif(workflow, 'unknown')), ': ',
                  lower(agentrel._finding_headline(finding) COLLATE "C") COLLATE "default", ' (<b>' || agentrel._html(subject) || '</b>)',
                  ', which <b class="worse">' || agentrel._report_cost(d) || '</b>', '.</p><p>', agentrel._html(advice), '</p>')
    FROM unnest(faults[:1]) d;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_top_fix IS 'The first sentence of the page; NULL if nothing was found.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_run_list(d agentrel.diagnose_row, evidence agentrel._report_evidence) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT string_agg(agentrel._html_code(id), ' ' ORDER BY place, id COLLATE "C")
    FROM (SELECT id, min(place)
          FROM (SELECT * FROM unnest((d).example_runs) WITH ORDINALITY
                UNION ALL
                SELECT run_id, NULL FROM unnest((evidence).examples) WHERE (d).finding = 'harmful' AND harmful AND workflow = (d).workflow)
              named (id, place)
          GROUP BY id) ids (id, place);
END;
$put$);
COMMENT ON FUNCTION agentrel._report_run_list IS 'The ids of a finding''s examples, and of the runs that did harm.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_fix(d agentrel.diagnose_row, evidence agentrel._report_evidence, time_zone text, opened boolean)
RETURNS text LANGUAGE sql STABLE
RETURN format(E'<li><h3><span>%s &middot; %s</span>%s</h3><p>%s</p><p class="aside">%s</p>%s%s</li>\n',
              agentrel._html_name((d).workflow),
              concat_ws(CASE (d).finding WHEN 'regression' THEN ' with ' ELSE ': ' END,
                        agentrel._finding_headline((d).finding), agentrel._html((d).subject)),
              '<span class="worse">' || agentrel._report_cost(d) || '</span>',
              agentrel._html(agentrel._in_zone((d).detail, time_zone)), agentrel._html((d).advice),
              agentrel._html_aside('Example runs: ' || agentrel._report_run_list(d, evidence)),
              coalesce(agentrel._report_example(d, evidence, opened),
                       agentrel._html_aside('To see its steps, someone who may read the traces can type ' || agentrel._html_code(
                           'SELECT * FROM agentrel.run_steps(' || quote_literal((evidence).steps) || ', '
                           || quote_literal((d).example_runs[1]) || ');'))));
$put$);
COMMENT ON FUNCTION agentrel._report_fix IS 'One thing to fix.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_fixes(faults agentrel.diagnose_row[], findings agentrel.diagnose_row[],
                                       evidence agentrel._report_evidence, time_zone text) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT concat(
        (SELECT coalesce('<ol class="fixes">' || string_agg(agentrel._report_fix(faults[place], evidence, time_zone, place = 1),
                                                            '' ORDER BY place)
                         || '</ol>', '<p>Nothing was found.</p>')
         FROM generate_series(1, least(cardinality(faults), 20)) place),
        agentrel._html_left_out(cardinality(faults), 20, 'more finding'),
        (SELECT string_agg(agentrel._html_aside(format('%s: %s.', agentrel._finding_headline(finding), names)), '' ORDER BY finding)
         FROM (SELECT finding, array_to_string((array_agg(agentrel._html_name(workflow) ORDER BY ordinality))[:10], ', ')
                               || CASE WHEN count(*) > 10 THEN ' and ' || agentrel._say_count(count(*) - 10, 'more workflow') ELSE '' END
               FROM unnest(findings) WITH ORDINALITY WHERE finding IN ('healthy', 'too_little_data')
               GROUP BY finding) rest (finding, names)),
        agentrel._html_aside(CASE WHEN faults <> '{}' THEN concat_ws(' ',
            'What a finding costs is the jobs that a fix would win back. That can differ from the lost jobs with its reason.',
            CASE WHEN NOT (evidence).show_values AND (evidence).examples <> '{}'
                 THEN 'Errors are masked, and arguments show only their keys, in red where the two runs gave different values.' END) END))
    WHERE (findings[1]).workflow IS NOT NULL;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_fixes IS 'The list of things to fix, and then the workflows that have none.';

-- Incidents and error budgets. A page for one tenant may be made by a role that sees them all, and must hold
-- no figure or name of the others. So it shows that tenant's own alerts, and not the cause of their incident.

CALL agentrel_update.put($put$CREATE TYPE agentrel._report_incident AS (
    workflow text,
    tenants text[],
    headline text,
    detail text,
    started_at timestamptz,
    ended_at timestamptz,
    -- What people have done about it
    response text
);
$put$);
COMMENT ON TYPE agentrel._report_incident IS 'An incident, in the words of its first alert.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_incidents(scope agentrel._report_scope) RETURNS agentrel._report_incident[]
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT array_agg((workflow, tenants, headline, detail, started_at, ended_at, response)::agentrel._report_incident
                     ORDER BY ended_at IS NOT NULL, started_at DESC, workflow COLLATE "C", tenants COLLATE "C", headline)
    FROM (SELECT min(workflow) AS workflow, array_agg(DISTINCT tenant) AS tenants, (array_agg(headline ORDER BY id))[1] AS headline,
                 (array_agg(words ORDER BY id))[1] AS detail, min(started_at) AS started_at,
                 CASE WHEN every(ended_at IS NOT NULL) THEN max(ended_at) END AS ended_at,
                 CASE WHEN every(muted) THEN 'muted' WHEN bool_or(acknowledged_at IS NOT NULL) THEN 'acknowledged' END AS response
          FROM agentrel.alerts,
               LATERAL (SELECT CASE WHEN (scope).tenant IS NULL THEN coalesce(cause, detail)
                                    WHEN tenant IS NOT NULL THEN detail END) w (words)
          WHERE source = (scope).source AND ((scope).tenant IS NULL OR coalesce(tenant = (scope).tenant, rule = 'stale'))
          GROUP BY coalesce(incident, id)) incidents
    WHERE started_at < (scope).until AND (ended_at IS NULL OR ended_at >= (scope).since);
END;
$put$);
COMMENT ON FUNCTION agentrel._report_incidents IS 'The incidents that overlap the period: the open ones, then the latest.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_incident_table(incidents agentrel._report_incident[], time_zone text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT agentrel._html_table('incidents', headings, string_agg(agentrel._html_row(headings,
               concat(agentrel._html_name(workflow) || ' &middot; ', agentrel._html(headline),
                      '<small>' || agentrel._html(agentrel._in_zone(detail, time_zone)) || '</small>'),
               CASE WHEN array_position(tenants, NULL) > 0 THEN '<i>all</i>'
                    WHEN cardinality(tenants) > 1 THEN agentrel._say_count(cardinality(tenants), 'tenant')
                    ELSE agentrel._html_name(tenants[1]) END,
               agentrel._html_time(started_at, time_zone),
               coalesce(agentrel._html_time(ended_at, time_zone),
                        concat('<b class="worse">still open</b>', ' <small>' || response || '</small>'))), '' ORDER BY ordinality))
           || agentrel._html_left_out(cardinality(incidents), 20, 'more incident')
    FROM unnest(incidents[:20]) WITH ORDINALITY, CAST('{What happened, Tenant, Started, Ended}' AS text[]) headings
    GROUP BY headings;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_incident_table IS 'The first incidents; NULL if there are none.';

-- A tenant's budget is shown where it is asked for, has a target of its own, or is all that the caller may see
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_budgets(scope agentrel._report_scope) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
    WITH whole AS (
        SELECT * FROM agentrel.budgets WHERE source = (scope).source AND tenant IS NULL AND (scope).tenant IS NULL),
    listed AS (
        TABLE whole
        UNION ALL
        SELECT * FROM agentrel.budgets
        WHERE source = (scope).source AND tenant = ANY (CASE
            WHEN (scope).tenant IS NOT NULL THEN ARRAY[(scope).tenant]
            WHEN EXISTS (TABLE whole) THEN ARRAY(SELECT tenant FROM agentrel.policies WHERE source = (scope).source)
            ELSE ARRAY(SELECT tenant FROM agentrel.tenants WHERE source = (scope).source) END))
    SELECT '<p>A target allows some runs to go wrong, and that is its budget. These are the 30 days up to the last refresh.</p>'
           || agentrel._html_table('figures', headings, string_agg(agentrel._html_row(headings,
                  agentrel._html_name(workflow), coalesce(agentrel._html_name(tenant), '<i>all</i>'), agentrel._say_percent(target),
                  agentrel._html_rate(good_runs, runs),
                  CASE WHEN budget_left < 0 THEN '<b class="worse">overspent</b> <small>by ' || agentrel._say_count(100 * -budget_left::numeric) || '%</small>'
                       ELSE coalesce(agentrel._say_percent(budget_left), '&ndash;') END,
                  coalesce(round(burn_rate::numeric, 1) || '&times; <small>what it allows</small>', '&ndash;')), '' ORDER BY place)
                  FILTER (WHERE place <= 24))
           || agentrel._html_left_out(count(*), 24, 'more budget')
    FROM (SELECT *, row_number() OVER (ORDER BY tenant IS NOT NULL, budget_left, workflow COLLATE "C", tenant COLLATE "C") AS place
          FROM listed) ranked,
         CAST('{Workflow, Tenant, Target, Went well, Budget left, Spent in the last day}' AS text[]) headings
    GROUP BY headings;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_budgets IS 'The error budgets, the most spent first; NULL without a target.';

-- One picture for each workflow, that accounts for all its lost jobs

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._reason_in_words(reason text, subject text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN format(CASE reason WHEN 'no_steps' THEN 'Took no step'
                          WHEN 'unfinished' THEN 'Never finished'
                          WHEN 'failing_step' THEN 'Failed at %s'
                          WHEN 'loops' THEN 'Looped at %s'
                          WHEN 'missing_step' THEN 'Skipped %s'
                          WHEN 'extra_step' THEN 'Extra call of %s'
                          WHEN 'wrong_arguments' THEN 'Wrong value for %s'
                          WHEN 'unsolved_tasks' THEN 'No run solves the task'
                          WHEN 'regression' THEN 'Came with %s'
                          WHEN 'segment' THEN 'Gathered in %s'
                          ELSE 'No reason found' END,
              coalesce(subject, CASE reason WHEN 'regression' THEN 'a fall in success' ELSE 'a step' END));
$put$);
COMMENT ON FUNCTION agentrel._reason_in_words IS 'A reason, with its step or group given as markup.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_loss(losses agentrel._loss[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH ranked AS (
        SELECT *, row_number() OVER (ORDER BY jobs DESC, reason, subject COLLATE "C") AS place
        FROM unnest(losses)
        WHERE reason IS NOT NULL),
    -- Past the first few, the subjects of a reason share a bar
    parts (place, reason, subject, jobs, class) AS (
        SELECT min(place), reason,
               CASE WHEN count(*) = 1 THEN agentrel._html_name(nullif(min(subject), 'unknown'))
                    WHEN reason <> 'regression'
                    THEN 'one of ' || agentrel._say_count(count(*), CASE reason WHEN 'segment' THEN 'other group' ELSE 'other step' END) END,
               sum(jobs), 'reason'
        FROM ranked
        GROUP BY reason, least(place, 7)
        UNION ALL
        SELECT NULL, NULL, NULL, coalesce(sum(jobs), 0), 'unexplained' FROM unnest(losses) WHERE reason IS NULL)
    SELECT format('<p>%s lost, %s with a reason.</p><div class="bar">%s</div><ul class="bars">%s</ul>',
                  agentrel._say_count(sum(jobs), 'job'), agentrel._say_count(coalesce(sum(jobs) FILTER (WHERE reason IS NOT NULL), 0)),
                  string_agg(agentrel._bar_part(class, jobs), '' ORDER BY place),
                  string_agg(agentrel._bar_row(agentrel._reason_in_words(reason, subject), agentrel._bar_part(class, jobs),
                                               jobs, longest), '' ORDER BY place))
    FROM parts, (SELECT max(jobs) FROM parts) bars (longest);
END;
$put$);
COMMENT ON FUNCTION agentrel._report_loss IS 'The lost jobs of one workflow by reason, the unexplained ones last.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_losses(workflows agentrel._report_workflow[], losses agentrel._loss[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT '<div class="charts">'
           || string_agg(agentrel._html_figure(workflow, agentrel._report_loss(own)), '' ORDER BY place) FILTER (WHERE place <= 24)
           || '</div>' || agentrel._html_left_out(count(*), 24, 'more workflow')
    FROM (SELECT workflow, own, row_number() OVER (ORDER BY ordinality) AS place
          FROM unnest(workflows) WITH ORDINALITY
          JOIN (SELECT workflow, array_agg(l) AS own FROM unnest(losses) l GROUP BY workflow) by_workflow USING (workflow)) listed;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_losses IS 'The pictures of lost jobs by reason.';

-- How the runs ended

-- Where nothing was checked no run can count as a success, and that says nothing about the agent
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._ending_counts(endings agentrel.endings_row[], has_steps boolean)
RETURNS TABLE (place int, ending text, meaning text, runs numeric, started numeric, rare boolean)
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT place, ending, meaning, runs, started, place > 5
    FROM (SELECT sum(started) AS started, sum(succeeded) AS succeeded, sum(failed) AS failed, sum(died) AS died,
                 sum(hung) AS hung, sum(unchecked) AS unchecked, sum(cancelled) AS cancelled, sum(waiting) AS waiting,
                 sum(running) AS running, sum(judged_runs) > 0 AS has_verdicts
          FROM unnest(endings)) e,
         LATERAL (VALUES (1, 'succeeded', 'A check of the result passed.', CASE WHEN has_verdicts THEN succeeded END),
                         (2, 'failed', 'The check failed, or the agent gave up.', CASE WHEN has_verdicts OR failed > 0 THEN failed END),
                         (3, 'died', 'Failed before taking a step.', CASE WHEN has_steps THEN died END),
                         (4, 'hung', 'Never finished.', hung),
                         (5, 'unchecked', 'Finished, and nothing checked the result.', unchecked),
                         (6, 'cancelled', 'Stopped by a person.', cancelled),
                         (7, 'waiting', 'Paused for a person.', waiting),
                         (8, 'running', 'Not over yet.', running)) kinds (place, ending, meaning, runs);
END;
$put$);
COMMENT ON FUNCTION agentrel._ending_counts IS 'The runs with each ending; NULL where that is not known.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_lead(endings agentrel.endings_row[], before agentrel.endings_row[], open_incidents bigint) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT '<p>' || concat_ws(' ',
        coalesce('<b>' || agentrel._say_count(now.started, 'run') || '</b> started', 'No run started')
            || coalesce(', against ' || agentrel._say_count(earlier.started) || ' in the period before.', '.'),
        CASE WHEN now.judged > 0
             THEN concat('<b>', agentrel._say_part(now.succeeded, now.judged, 'checked job'), '</b> succeeded',
                         ', against ' || agentrel._say_part(earlier.succeeded, earlier.judged, NULL), '.')
             WHEN now.started > 0 THEN 'No result was checked, so whether the jobs succeeded is not known.' END,
        '<b class="worse">' || agentrel._say_part(nullif(now.broken, 0), now.started, 'run') || '</b> died or hung.',
        '<b class="worse">' || agentrel._say_count(nullif(open_incidents, 0), 'incident') || '</b>'
            || CASE open_incidents WHEN 1 THEN ' is' ELSE ' are' END || ' still open.') || '</p>'
    FROM (SELECT sum(started), sum(succeeded), sum(judged_runs), sum(died + hung) FROM unnest(endings))
             now (started, succeeded, judged, broken),
         (SELECT sum(started), sum(succeeded), sum(judged_runs) FROM unnest(before)) earlier (started, succeeded, judged);
END;
$put$);
COMMENT ON FUNCTION agentrel._report_lead IS 'The period in a few sentences.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_split(endings agentrel.endings_row[], class text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN (SELECT '<div class="' || class || '">' || string_agg(agentrel._bar_part(ending, runs), '' ORDER BY place) || '</div>'
        FROM agentrel._ending_counts(endings, true)
        WHERE runs > 0);
$put$);
COMMENT ON FUNCTION agentrel._report_split IS 'One bar of all the runs, split by their endings.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_overview(endings agentrel.endings_row[], before agentrel.endings_row[],
                                          groups agentrel._report_group[], has_steps boolean) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT agentrel._report_split(endings, 'bar') || concat(
        agentrel._report_split(before, 'bar before'), '<div class="tiles">',
        string_agg(format('<div class="%s"><span>%s</span><b>%s</b><span>%s</span>%s<small>%s</small></div>',
                          now.ending, initcap(now.ending COLLATE "C"), coalesce(agentrel._say_count(now.runs), '&ndash;'),
                          CASE WHEN now.runs IS NULL THEN 'not known' ELSE agentrel._html_rate(now.runs, now.started) END,
                          CASE WHEN before <> '{}'
                               THEN '<span><small>Before:</small> ' || agentrel._html_rate(earlier.runs, earlier.started) || '</span>' END,
                          now.meaning), '' ORDER BY place),
        '</div>',
        agentrel._html_aside(concat_ws(' ',
            CASE WHEN before <> '{}' THEN 'The thin bar, and &ldquo;Before&rdquo;, are the same number of hours just before this period.' END,
            (SELECT agentrel._say_part(sum(false_claims), sum(checked_claims), 'checked claim') || ' of &ldquo;done&rdquo; proved false.'
             FROM unnest(groups)),
            -- A zero here may only mean that it is not recorded
            (SELECT 'Did harm: ' || agentrel._say_count(sum(harmful), 'run') || '.' FROM unnest(groups) HAVING sum(harmful) > 0),
            (SELECT 'Handed to a person: ' || agentrel._say_count(sum(escalated), 'run') || '.'
             FROM unnest(endings) HAVING sum(escalated) > 0))))
    FROM agentrel._ending_counts(endings, has_steps) now JOIN agentrel._ending_counts(before, has_steps) earlier USING (place)
    WHERE NOT now.rare OR now.runs > 0 OR earlier.runs > 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_overview IS 'Every run by its ending, against the period before.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_workflow_table(workflows agentrel._report_workflow[], before agentrel.endings_row[], has_steps boolean)
RETURNS text LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT agentrel._html_table('figures', headings, string_agg(agentrel._html_row(headings, VARIADIC
               ARRAY[agentrel._html_name(workflow), agentrel._say_count(started)]
               || ARRAY(SELECT coalesce(agentrel._say_count(runs), '&ndash;') FROM agentrel._ending_counts(w.endings, has_steps) ORDER BY place)
               || ARRAY[agentrel._html_rate(succeeded, judged), agentrel._html_rate(succeeded_before, judged_before)]), '' ORDER BY ordinality))
           || agentrel._html_left_out(cardinality(workflows), 50, 'more workflow')
    FROM unnest(workflows[:50]) WITH ORDINALITY w
    LEFT JOIN (SELECT workflow, sum(succeeded), sum(judged_runs) FROM unnest(before) GROUP BY workflow)
        earlier (workflow, succeeded_before, judged_before) USING (workflow),
    LATERAL (SELECT sum(started), sum(succeeded), sum(judged_runs) FROM unnest(w.endings)) now (started, succeeded, judged),
    (SELECT '{Workflow, Started}' || array_agg(CASE WHEN NOT rare OR runs > 0 THEN initcap(ending) END ORDER BY place)
            || ARRAY['Job success', CASE WHEN before <> '{}' THEN 'Before' END]
     FROM agentrel._ending_counts(ARRAY(SELECT e FROM unnest(workflows[:50]) listed, unnest(listed.endings) e), true)) h (headings)
    GROUP BY headings;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_workflow_table IS 'How the runs of each workflow ended.';

-- Where lost runs leave the usual path. The path is the steps that nine in ten successes of a task get
-- through, in their usual order. A lost run leaves it at the first of them that it never got through.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._path_exits(runs agentrel._report_run[])
RETURNS TABLE (stage text, step_name text, place numeric, failed bigint, skipped bigint) LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH run AS (SELECT *, coalesce(task, '') AS peers FROM unnest(runs) WITH ORDINALITY),
    solved AS (SELECT peers, count(*) AS successes FROM run WHERE ending = 'succeeded' GROUP BY peers),
    usual AS (
        SELECT peers, name, avg(place) AS place
        FROM run JOIN solved USING (peers), unnest(passed) WITH ORDINALITY p (name, place)
        WHERE ending = 'succeeded' AND name <> 'unknown'
        GROUP BY peers, successes, name
        HAVING count(*) >= 0.9 * successes),
    exits AS (
        SELECT DISTINCT ON (ordinality) name, name = ANY (run.failed) IS TRUE AS failed,
               CASE WHEN steps = 0 THEN 'start' WHEN successes IS NULL THEN 'unsolved' WHEN name IS NULL THEN 'end' ELSE 'step' END AS stage
        FROM run
        LEFT JOIN solved USING (peers)
        LEFT JOIN usual ON usual.peers = run.peers AND steps > 0 AND name <> ALL (passed)
        WHERE agentrel._is_lost(ending)
        ORDER BY ordinality, place, name COLLATE "C")
    SELECT coalesce(stage, 'step'), name, place, count(*) FILTER (WHERE failed), count(*) FILTER (WHERE NOT failed)
    FROM exits FULL JOIN (SELECT name, avg(place) AS place FROM usual GROUP BY name) path USING (name)
    GROUP BY 1, 2, 3;
END;
$put$);
COMMENT ON FUNCTION agentrel._path_exits IS 'The lost runs of a workflow that left at each usual step, before them all, or after.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_path(runs agentrel._report_run[], lost numeric) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH exits AS (
        SELECT *, failed + skipped AS jobs,
               stage <> 'step' OR row_number() OVER (PARTITION BY stage ORDER BY failed + skipped DESC, place, step_name COLLATE "C") <= 10
                   AS shown
        FROM agentrel._path_exits(runs))
    SELECT '<ol class="bars path">' || string_agg(agentrel._bar_row(
               CASE stage WHEN 'start' THEN 'Before any step' WHEN 'end' THEN 'Took every usual step' ELSE agentrel._html_name(step_name) END,
               agentrel._bar_part('failed', failed)
                   || agentrel._bar_part(CASE stage WHEN 'start' THEN 'died' WHEN 'end' THEN 'unchecked' ELSE 'skipped' END, skipped),
               jobs, longest), '' ORDER BY stage <> 'start', stage = 'end', place, step_name COLLATE "C")
               FILTER (WHERE shown AND stage <> 'unsolved') || '</ol>'
           || agentrel._html_aside(concat_ws(' ',
               CASE WHEN sum(jobs) < lost THEN format('A sample: %s.', agentrel._say_part(sum(jobs), lost, 'lost job')) END,
               'Left at other steps: ' || agentrel._say_count(nullif(sum(jobs) FILTER (WHERE NOT shown), 0)) || '.',
               'With no success of their task to go by: ' || agentrel._say_count(sum(jobs) FILTER (WHERE stage = 'unsolved')) || '.'))
    FROM exits, (SELECT max(jobs) FROM exits WHERE stage <> 'unsolved') bars (longest)
    HAVING bool_or(stage = 'step') AND sum(jobs) > 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_path IS 'The usual path of one workflow; NULL without one, or without a lost run.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_paths(workflows agentrel._report_workflow[], sample agentrel._report_run[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT '<p>The steps that nearly all successes of a task take, in their usual order. Each lost run counts at the first that it '
           'did not get through.</p><p class="key"><span><i class="skipped"></i>never called it</span> '
           '<span><i class="failed"></i>called it, and it failed</span></p><div class="charts">'
           || string_agg(agentrel._html_figure(workflow, agentrel._report_path(runs, lost)), '' ORDER BY ordinality)
           || '</div>' || agentrel._html_left_out(cardinality(workflows), 24, 'more workflow')
    FROM unnest(workflows[:24]) WITH ORDINALITY w
    JOIN (SELECT workflow, array_agg(r) AS runs FROM unnest(sample) r GROUP BY workflow) by_workflow USING (workflow),
    LATERAL (SELECT sum(failed + died + hung) FROM unnest(w.endings)) e (lost);
END;
$put$);
COMMENT ON FUNCTION agentrel._report_paths IS 'The pictures of where lost runs leave the path.';

-- What is hidden from the caller gets the same error as what does not exist
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._check_report_scope(scope agentrel._report_scope) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT (isfinite(scope.since) AND isfinite(scope.until) AND scope.since < scope.until) THEN
        RAISE invalid_parameter_value USING MESSAGE =
            format('since must be before until, and both finite, not "%s" and "%s"', scope.since, scope.until);
    ELSIF agentrel._ceiling(scope.since, '1 hour') >= scope.until THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('no hour starts between "%s" and "%s"', scope.since, scope.until),
            HINT = 'A report covers whole UTC hours.';
    END IF;
    PERFORM agentrel._require_readable_source(scope.source), agentrel._require_time_zone(scope.time_zone);
    IF scope.tenant IS NOT NULL
       AND NOT EXISTS (SELECT FROM agentrel.tenants WHERE (source, tenant) = (scope.source, scope.tenant)) THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('source "%s" has no tenant "%s" that you may read', scope.source, scope.tenant),
            HINT = 'See the view agentrel.tenants.';
    END IF;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._check_report_scope IS 'Refuses a report that would be empty by mistake.';

-- Compiling these one-off queries would take far longer than running them
CALL agentrel_update.put($put$CREATE FUNCTION agentrel.report_html(source text, since timestamptz, until timestamptz, tenant text DEFAULT NULL,
                                     time_zone text DEFAULT 'UTC', show_values boolean DEFAULT false)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off SET extra_float_digits = 1 AS $$
DECLARE
    scope agentrel._report_scope := ROW(source, coalesce(agentrel._label(tenant), tenant), since, until, time_zone);
    buckets agentrel._bucket[];
    diagnosed agentrel._diagnosed[];
    incidents agentrel._report_incident[];
    r agentrel._report;
BEGIN
    IF num_nulls(source, since, until) > 0 THEN
        RETURN NULL;
    END IF;
    PERFORM agentrel._check_report_scope(scope);
    scope.since := agentrel._ceiling(since, '1 hour');
    scope.until := agentrel._ceiling(until, '1 hour');
    -- Merging the tenants' rollups is most of the work, so it is done once for all the sections
    buckets := ARRAY(SELECT b FROM agentrel._buckets(ARRAY[source], scope.since, scope.until, agentrel._report_tenants(scope), NULL, NULL) b);

    r.time_zone := time_zone;
    r.period := agentrel._report_period(scope.since, scope.until, time_zone);
    r.warnings := agentrel._report_warnings(scope);
    r.has_steps := agentrel._has_steps(source);
    r.endings := CASE time_zone WHEN 'UTC' THEN agentrel._endings_in(buckets) ELSE agentrel._report_endings(scope) END;
    r.before := agentrel._report_endings(agentrel._period_before(scope));
    r.groups := ARRAY(SELECT (workflow, model, summary, profile, cost, tokens, seconds, harmful, checked_claims,
                              false_claims)::agentrel._report_group
                      FROM unnest(buckets));
    r.clean := agentrel._report_clean(scope, r.endings, buckets);
    diagnosed := ARRAY(SELECT d FROM agentrel._diagnose_buckets(buckets, r.has_steps) d);
    r.findings := ARRAY(SELECT finding FROM unnest(diagnosed));
    r.losses := agentrel._share_out_losses(r.endings, diagnosed);
    r.evidence := agentrel._source_evidence(scope, r.endings, r.findings, show_values IS TRUE);
    incidents := agentrel._report_incidents(scope);
    r.open_incidents := (SELECT count(*) FROM unnest(incidents) WHERE ended_at IS NULL);
    r.incidents := coalesce(agentrel._report_incident_table(incidents, time_zone), '<p>None in this period.</p>');
    r.budgets := agentrel._report_budgets(scope);
    RETURN agentrel._report_page(concat(source, ', ' || tenant), r);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel.report_html IS
    'One self-contained page on the hours of a source that start from since and before until.';

-- The single runs behind a source's report, for a caller who may read its raw rows

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._runs_in_scope(scope agentrel._report_scope, source agentrel._readable_sources,
                                        relations agentrel._relation[], since timestamptz)
RETURNS SETOF agentrel._report_run LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT (agentrel._as_report_run(r)).*
    FROM agentrel._runs(relations, tstzrange(since, (scope).until), (source).settle, (source).abandon_after,
                        renames => (source).renames) r
    WHERE coalesce(r.tenant = (scope).tenant, true)
      AND r.tenant IN (SELECT t.tenant FROM agentrel.tenants t WHERE t.source = (scope).source)
    ORDER BY started_at DESC, run_id, tenant
    LIMIT agentrel._sample_size();
END;
$put$);
COMMENT ON FUNCTION agentrel._runs_in_scope IS 'The latest runs that a report covers, of the tenants that the caller may see.';

-- Only to read less. Other tenants' rows of the same ids stay, or a step that names no tenant could pass for this one's.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._only_tenant(relations agentrel._relation[], tenant text, period tstzrange) RETURNS agentrel._relation[]
LANGUAGE sql STABLE
RETURN coalesce((SELECT agentrel._only_runs(relations, agentrel._distinct_values(r, 'run_id',
                            format('tenant::text = %L AND %s', tenant, agentrel._time_filter(r, 'ts', period))))
                 FROM unnest(relations) r
                 WHERE types ? 'tenant' AND tenant <> 'unknown' AND length(tenant) < 200
                 ORDER BY kind
                 LIMIT 1),
                relations);
$put$);
COMMENT ON FUNCTION agentrel._only_tenant IS 'Relations without the ids that a tenant did not use in a period.';

-- By day, then by hour, then by the part of an hour, so that a busy source is read no longer than a quiet one
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._sampled_since(scope agentrel._report_scope, endings agentrel.endings_row[]) RETURNS timestamptz
LANGUAGE sql STABLE
BEGIN ATOMIC
    WITH days AS (
        SELECT time, sum(sum(started)) OVER (ORDER BY time DESC) AS so_far
        FROM unnest(endings)
        GROUP BY time),
    last_needed AS (SELECT max(time) AS time FROM days WHERE so_far > agentrel._sample_size()),
    hours AS (
        SELECT time, sum(started) AS runs, sum(sum(started)) OVER (ORDER BY time DESC) AS so_far
        FROM agentrel.runs_hourly
        WHERE source = (scope).source AND coalesce(tenant = (scope).tenant, true)
          AND time >= (TABLE last_needed) AND time < (scope).until
        GROUP BY time)
    SELECT coalesce((SELECT time + least('1 hour', greatest(now() - time, '0')) * ((so_far - agentrel._sample_size()) / runs)
                     FROM hours
                     WHERE so_far > agentrel._sample_size()
                     ORDER BY time DESC
                     LIMIT 1),
                    (scope).since);
END;
$put$);
COMMENT ON FUNCTION agentrel._sampled_since IS 'The time since which about a sample''s worth of runs started.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._source_evidence(scope agentrel._report_scope, endings agentrel.endings_row[],
                                          findings agentrel.diagnose_row[], show_values boolean)
RETURNS agentrel._report_evidence LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    source agentrel._readable_sources := (SELECT s FROM agentrel._readable_sources s WHERE name = scope.source);
    unread agentrel._report_evidence := ROW(CASE WHEN agentrel._has_steps(scope.source) THEN coalesce(source.steps, 'steps') END,
                                            show_values, '{}', '{}');
    relations agentrel._relation[];
    period tstzrange := tstzrange(scope.since, scope.until);
    sampled tstzrange;
    ids text[] := agentrel._example_ids(agentrel._report_faults(findings));
BEGIN
    IF NOT source.readable OR num_nonnulls(source.steps, source.runs) = 0 OR endings = '{}' THEN
        RETURN unread;
    END IF;
    relations := agentrel._usable_relations(source.steps, source.runs, NULL);
    sampled := tstzrange(agentrel._sampled_since(scope, endings), scope.until);
    -- Rollups keep no example of harm
    IF EXISTS (SELECT FROM unnest(findings) WHERE finding = 'harmful') THEN
        ids := ids || ARRAY(SELECT id
                            FROM unnest(agentrel._only_tenant(relations, scope.tenant, period)) r,
                                 unnest(agentrel._distinct_values(r, 'run_id', 'harmful AND '
                                     || agentrel._time_filter(r, 'ts', period))) id
                            WHERE kind = 'runs' AND types ? 'harmful'
                            ORDER BY id COLLATE "C"
                            LIMIT 50);
    END IF;

    RETURN ROW(source.steps, show_values,
               ARRAY(SELECT r FROM agentrel._runs_in_scope(scope, source,
                   CASE WHEN source.renames = '{}' THEN agentrel._only_tenant(relations, scope.tenant, sampled) ELSE relations END,
                   lower(sampled)) r),
               ARRAY(SELECT r FROM agentrel._runs_in_scope(scope, source, agentrel._only_runs(relations, ids), scope.since) r));
-- The figures stand without the raw rows, which may be forbidden, gone or broken
EXCEPTION WHEN syntax_error_or_access_rule_violation OR invalid_schema_name OR data_exception THEN
    RETURN unread;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._source_evidence IS 'The latest runs of a report, and its examples.';

-- What a success costs, by model

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_amount(amount float8, measure text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN measure <> 'seconds' THEN split_part(agentrel._say_amount(amount, measure), ' ', 1)
            WHEN amount < 120 THEN agentrel._say_amount(amount, 's')
            WHEN amount < 7200 THEN agentrel._say_amount(amount / 60, 'min')
            ELSE agentrel._say_amount(amount / 3600, 'h') END;
$put$);
COMMENT ON FUNCTION agentrel._report_amount IS 'An amount under a heading that names its measure.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_per_success(e agentrel.efficiency_row, measure text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN concat(
    coalesce(agentrel._report_amount((e).per_success, measure) || ' <small>over ' || agentrel._say_count((e).successes)
                 || CASE (e).successes WHEN 1 THEN ' success' ELSE ' successes' END || '</small>', '&ndash;'),
    ' <small>likely ' || agentrel._report_amount((e).per_success_low, measure) || ' to '
        || agentrel._report_amount((e).per_success_high, measure) || '</small>',
    CASE WHEN (e).per_success IS NULL THEN ' <small>a typical run: ' || agentrel._report_amount((e).p50, measure) || '</small>' END,
    ' <small>unknown for ' || agentrel._say_count(nullif((e).unpriced_runs, 0), 'run') || '</small>');
$put$);
COMMENT ON FUNCTION agentrel._report_per_success IS 'What a success takes of one measure, and the runs behind that.';

-- Models are compared within a workflow, since one may be given the harder work
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_spending(workflows agentrel._report_workflow[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH models AS (
        SELECT w.workflow, model, agentrel.report(agentrel.rollup(summary)) AS report,
               agentrel.efficiency(agentrel.rollup(cost)) AS cost, agentrel.efficiency(agentrel.rollup(tokens)) AS tokens,
               agentrel.efficiency(agentrel.rollup(seconds)) AS seconds, row_number() OVER (ORDER BY w.ordinality, model) AS place
        FROM unnest(workflows) WITH ORDINALITY w, unnest(w.groups) g
        GROUP BY w.ordinality, w.workflow, model)
    SELECT agentrel._html_table('figures', headings, string_agg(agentrel._html_row(headings,
               agentrel._html_name(workflow), '<span>' || agentrel._html(model) || '</span>', agentrel._html_rate(succeeded, judged),
               agentrel._report_per_success(cost, 'cost'), agentrel._report_per_success(tokens, 'tokens'),
               agentrel._report_per_success(seconds, 'seconds')), '' ORDER BY place) FILTER (WHERE place <= 24))
           || agentrel._html_aside('Per success is all that the checked runs spent, failed ones too, over their successes.')
           || agentrel._html_left_out(count(*), 24, 'more row')
    FROM models, agentrel._verdicts(report),
         (SELECT ARRAY['Workflow', 'Model', 'Job success', CASE WHEN count((cost).p50) > 0 THEN 'Cost per success' END,
                       CASE WHEN count((tokens).p50) > 0 THEN 'Tokens per success' END,
                       CASE WHEN max((seconds).p50) > 0 THEN 'Time per success' END]
          FROM models HAVING count(coalesce((cost).p50, (tokens).p50, nullif((seconds).p50, 0))) > 0) h (headings)
    GROUP BY headings;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_spending IS 'Cost, tokens and time per success, for each workflow and model that records any.';

-- Success over time. Each workflow has its own chart, since a change in the mix of work would look like a change in success.

CALL agentrel_update.put($put$CREATE TYPE agentrel._time_axis AS (unit text, time_zone text, times timestamptz[]);
$put$);
COMMENT ON TYPE agentrel._time_axis IS 'The hours, days or months along some charts.';

-- Hours are left as they are, since in some zones they begin at half past
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._axis_time(ts timestamptz, unit text, time_zone text) RETURNS timestamptz
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE unit WHEN 'hour' THEN ts ELSE date_trunc(unit, ts, time_zone) END;
$put$);
COMMENT ON FUNCTION agentrel._axis_time IS 'The point of an axis at which an hour is drawn.';

-- A long period's rows are by day, so rows at midnights alone are drawn by day however few they are
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._axis_for(workflows agentrel._report_workflow[], time_zone text) RETURNS agentrel._time_axis
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT unit, time_zone,
           ARRAY(SELECT agentrel._axis_time(ts, unit, time_zone) FROM generate_series(first, last, pace) ts
                 UNION
                 SELECT agentrel._axis_time(last, unit, time_zone))
    FROM (SELECT min(time), max(time), every(time = date_trunc('day', time, time_zone))
          FROM unnest(workflows) w, unnest(w.endings)) span (first, last, by_day),
         LATERAL (SELECT CASE WHEN last - first > '400 days' THEN 'month'
                              WHEN last - first >= '48 hours' OR by_day THEN 'day'
                              ELSE 'hour' END) u (unit),
         CAST(CASE unit WHEN 'hour' THEN '1 hour' WHEN 'day' THEN '12 hours' ELSE '600 hours' END AS interval) pace
    WHERE first IS NOT NULL;
END;
$put$);
COMMENT ON FUNCTION agentrel._axis_for IS 'An axis that spans the runs of some workflows; NULL if they have no times.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_trend(description text, counts agentrel._trial_counts[], endings agentrel.endings_row[],
                                       axis agentrel._time_axis) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT agentrel._line_chart(description, array_agg((
               extract(epoch FROM time),
               to_char(local, CASE (axis).unit WHEN 'hour' THEN 'HH24:MI' WHEN 'day' THEN 'FMDD Mon' ELSE 'Mon' END),
               to_char(local, CASE (axis).unit WHEN 'hour' THEN 'FMDD Mon YY' ELSE 'YYYY' END),
               successes / trials, likely.low, likely.high, broken / started)::agentrel._chart_point))
    FROM unnest((axis).times) time
    LEFT JOIN (SELECT agentrel._axis_time(time, (axis).unit, (axis).time_zone), sum(successes), sum(trials)
               FROM unnest(counts)
               WHERE trials > 0
               GROUP BY 1) series (time, successes, trials) USING (time)
    LEFT JOIN (SELECT agentrel._axis_time(time, (axis).unit, (axis).time_zone), sum(died + hung), nullif(sum(started), 0)
               FROM unnest(endings)
               WHERE EXISTS (SELECT FROM unnest(endings) WHERE died + hung > 0)
               GROUP BY 1) ended (time, broken, started) USING (time),
    LATERAL (SELECT time AT TIME ZONE (axis).time_zone) l (local),
    agentrel.proportion_interval(successes, trials) likely
    HAVING count(trials) > 0;
END;
$put$);
COMMENT ON FUNCTION agentrel._report_trend IS 'A share over time, beside the runs that died or hung; NULL if it has no point.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_job_success(workflows agentrel._report_workflow[], time_zone text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT agentrel._line_chart_key('succeeded, of the checked jobs', 'died or hung, of all runs') || '<div class="charts">'
           || string_agg(agentrel._html_figure(workflow, agentrel._report_trend(
                  'Job success over time', ARRAY(SELECT (time, succeeded, judged_runs)::agentrel._trial_counts FROM unnest(endings)),
                  endings, axis)), '' ORDER BY ordinality)
           || '</div>' || agentrel._html_left_out(max(cardinality(checked)), 6, 'more workflow')
    FROM (SELECT ARRAY(SELECT w FROM unnest(workflows) w WHERE EXISTS (SELECT FROM unnest(w.endings) WHERE judged_runs > 0))) c (checked),
         unnest(checked[:6]) WITH ORDINALITY,
         (SELECT agentrel._axis_for(workflows, time_zone) OFFSET 0) a (axis);
END;
$put$);
COMMENT ON FUNCTION agentrel._report_job_success IS 'The charts of job success, for the first workflows that have verdicts.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._report_clean_runs(workflows agentrel._report_workflow[], clean agentrel._clean_runs[], time_zone text)
RETURNS text LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT '<p>No job of these workflows was checked, so their success is not known. A job can fail although every step passes.</p>'
           || agentrel._line_chart_key('no failed step', 'died or hung, of all runs') || '<div class="charts">'
           || string_agg(agentrel._html_figure(w.workflow, agentrel._report_trend(
                  'Runs with no failed step, over time',
                  ARRAY(SELECT (time, clean_runs, runs)::agentrel._trial_counts FROM unnest(clean) WHERE workflow = w.workflow),
                  endings, axis)), '' ORDER BY ordinality)
           || '</div>' || agentrel._html_left_out(max(cardinality(unchecked)), 6, 'more workflow')
    FROM (SELECT ARRAY(SELECT w FROM unnest(workflows) w WHERE NOT EXISTS (SELECT FROM unnest(w.endings) WHERE judged_runs > 0))) c (unchecked),
         unnest(unchecked[:6]) WITH ORDINALITY w,
         (SELECT agentrel._axis_for(workflows, time_zone) OFFSET 0) a (axis);
END;
$put$);
COMMENT ON FUNCTION agentrel._report_clean_runs IS 'The charts of clean runs, for the first workflows that have no verdicts.';

-- What the views over trace stores have in common. These stay for as long as users' views do.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._from_epoch_us(microseconds bigint) RETURNS timestamptz
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (timestamp 'epoch' + microseconds * interval '1 microsecond') AT TIME ZONE 'UTC';
$put$);
COMMENT ON FUNCTION agentrel._from_epoch_us IS 'the time of a count of microseconds since 1970';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._status_ok(status text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN agentrel.is_ok(status, pending => '{unset}');
$put$);
COMMENT ON FUNCTION agentrel._status_ok IS 'whether a span''s status is OK, or NULL if it is unset';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_no_failure(error text, ignore_errors text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN agentrel._stop(error) IS NOT NULL OR (error ~ ignore_errors) IS TRUE;
$put$);
COMMENT ON FUNCTION agentrel._is_no_failure IS 'whether an error only reports a stop, or matches the pattern of those to ignore';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._failure_mode(error text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE RETURN CASE WHEN error IS NOT NULL THEN agentrel.classify_failure(error) END;
$put$);
COMMENT ON FUNCTION agentrel._failure_mode IS 'classify_failure, or NULL without an error';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._call(arguments text, result text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel.span_call(jsonb_object('{input.value,output.value}', ARRAY[arguments, result]));
$put$);
COMMENT ON FUNCTION agentrel._call IS 'span_call, for a store that has columns for the arguments and the result';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._amount(number text) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN number ~* '^[0-9]{1,15}([.][0-9]{1,40})?(e-[0-9]{1,2})?$' THEN number::float8 END;
$put$);
COMMENT ON FUNCTION agentrel._amount IS 'a price or a count of tokens, or NULL if the text is none';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._json_or_null(content text) RETURNS jsonb
AS 'MODULE_PATHNAME', 'json_or_null' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
$put$);
COMMENT ON FUNCTION agentrel._json_or_null IS 'JSON that a store keeps as text, which may hold what a cast to jsonb refuses';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._json_error(error jsonb) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN coalesce(nullif(concat_ws(': ', nullif(error ->> 'name', ''), nullif(error ->> 'message', '')), ''), error #>> '{}');
$put$);
COMMENT ON FUNCTION agentrel._json_error IS 'the type and message of a JavaScript error';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._error_pattern(types text[]) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT $re$^(?:\w+\.)*(?:$re$ || string_agg(regexp_replace(type, '[[:punct:]]', $re$\\\&$re$, 'g'), '|')
               || $re$)(?!\w)$re$
        FROM unnest(types) type);
$put$);
COMMENT ON FUNCTION agentrel._error_pattern IS
    'matches an error that starts with one of these types, with or without its module';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_step(trace_id text, span_id text, steps jsonb) RETURNS jsonb
AS 'MODULE_PATHNAME', 'find_step' LANGUAGE C STABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._find_step IS
    'a span''s member of the steps of its trace, or false; without steps, by those that this call was given before, or NULL';

-- Which spans are steps depends on their whole trace, which must not be read again for each span.
-- So _find_step is first asked without the steps, and LIMIT stops there if it has kept them.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._join_step(trace_id text, steps_query text) RETURNS text
LANGUAGE sql STABLE
RETURN format($$
    JOIN LATERAL (SELECT step
                  FROM (SELECT agentrel._find_step(%s::text, s.span_id, steps) AS step
                        FROM (SELECT NULL::jsonb UNION ALL SELECT (%s) OFFSET 0) tries (steps) OFFSET 0) answers
                  WHERE step IS NOT NULL
                  LIMIT 1) own ON jsonb_typeof(own.step) = 'object'$$, trace_id, steps_query);
$put$);
COMMENT ON FUNCTION agentrel._join_step IS 'joins the span s, if it is a step, to own.step from _steps_of_spans';

-- Evaluations, as verdicts. A verdict is right or absent: one whose scale or direction is in doubt is NULL.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._score(label text, score float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN abs(score) < 'Infinity' THEN score
            WHEN label ~* '^ *-?[0-9]{1,15}([.][0-9]{1,40})?(e[-+]?[0-9]{1,2})? *$' THEN label::float8 END;
$put$);
COMMENT ON FUNCTION agentrel._score IS 'the score of an evaluation, or the number in its label; NULL unless finite';

-- "Yes" answers the evaluation's own question, so it has a direction, as a score does
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._vote(label text, score float8, pass_score float8, higher_is_better boolean,
                               is_from_0_to_1 boolean)
RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (
    SELECT CASE WHEN number IS NOT NULL AND pass_score IS NOT NULL
                THEN CASE higher_is_better WHEN true THEN number >= pass_score WHEN false THEN number <= pass_score END
                WHEN word = ANY ('{pass, passed, correct, success, factual, grounded, faithful, relevant, safe, non-toxic}')
                THEN true
                WHEN word = ANY ('{fail, failed, incorrect, failure, hallucinated, ungrounded, unfaithful, irrelevant,
                                   unrelated, unsafe, toxic}')
                THEN false
                WHEN word IN ('yes', 'true', 'no', 'false') THEN (word IN ('yes', 'true')) = higher_is_better
                WHEN number IS NOT NULL
                THEN CASE WHEN is_from_0_to_1 AND number BETWEEN 0 AND 1 THEN (number >= 0.5) = higher_is_better END
                WHEN word IN ('ok', 'succeeded', 'completed') THEN true
                -- With NaN for a score, it is the judge that broke
                WHEN word IN ('error', 'exception', 'timeout', 'crashed') AND score IS NULL THEN false END
    FROM lower(btrim(label) COLLATE "C") word, agentrel._score(label, score) number);
$put$);
COMMENT ON FUNCTION agentrel._vote IS 'whether one evaluation passed, by its label or its score';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._may_be_high_when_bad(verdict text) RETURNS boolean
AS 'MODULE_PATHNAME', 'may_be_high_when_bad' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._may_be_high_when_bad IS 'whether an evaluation is named for something bad';

-- A 1 passes on a scale from 0 to 1, and fails on one from 1 to 5. One stray score does not change the scale.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._scale_query(evaluations text) RETURNS text
LANGUAGE sql STABLE
RETURN format($$(
    SELECT count(*) FILTER (WHERE number NOT BETWEEN 0 AND 1)
               <= greatest(count(*) FILTER (WHERE number > 0 AND number < 1), count(number) / 20)
    FROM (SELECT agentrel._score(label, score) FROM (%s) e WHERE word = :verdict LIMIT 100) sample (number))$$, evaluations);
$put$);
COMMENT ON FUNCTION agentrel._scale_query IS 'a subquery for whether a sample of the scores is on a scale from 0 to 1';

-- Each rater's last word counts once. Where nobody is named, a tie is taken for a correction.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._majority_query(votes text) RETURNS text
LANGUAGE sql STABLE
RETURN format($$(
    SELECT CASE WHEN 2 * count(*) FILTER (WHERE vote) <> count(*) THEN 2 * count(*) FILTER (WHERE vote) > count(*)
                WHEN count(rater) < 2 THEN (array_agg(vote ORDER BY given_at DESC, vote))[1] END
    FROM (SELECT *, row_number() OVER (PARTITION BY rater ORDER BY given_at DESC, vote) AS age
          FROM (SELECT rater, given_at, :vote AS vote
                FROM (%s OFFSET 0) given (rater, given_at, label, score) OFFSET 0) votes) ranked
    WHERE :verdict IS NOT NULL AND vote IS NOT NULL AND (age = 1 OR rater IS NULL))$$, votes);
$put$);
COMMENT ON FUNCTION agentrel._majority_query IS 'a subquery for a verdict, from a query for its raters, times, labels and scores';

-- create_views
--
-- A store is a function _store_NAME(from_schema) that lists the columns that it needs, the views
-- that it makes, and a query for the words that kinds and verdict could be. A table that it can do
-- without is listed with no columns.
--
-- In a query, :schema stands for the store's schema, :kinds for the kinds in lower case, :verdict
-- for the evaluation's name and :ignore_errors for a pattern; an option that was not given is NULL,
-- and one that no view uses is refused. :vote is the verdict of the columns "label" and "score".
-- ":if(table.column ...) A :else B :end" is A where the store has those columns, and otherwise B. Both
-- must have one type, or the view could not be renewed. For the same reason a new column goes last.
--
-- A refresh must not read all history. So the queries use no WITH, window or GROUP BY, which would
-- keep its bounds from the indexes, and OFFSET 0 holds a subquery to one look-up a row.

CALL agentrel_update.put($put$CREATE TYPE agentrel._store AS (columns jsonb, views json, choices json);
$put$);
COMMENT ON TYPE agentrel._store IS 'a trace store: its columns by table, and its queries by kind of view and by option';

CALL agentrel_update.put($put$CREATE TYPE agentrel.create_views_row AS (relation regclass, kind text);
$put$);
COMMENT ON TYPE agentrel.create_views_row IS 'a view that create_views made';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._find_table(schema text, name text) RETURNS oid
LANGUAGE sql STABLE
RETURN (SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
        WHERE n.nspname = _find_table.schema AND c.relname = _find_table.name AND c.relkind IN ('r', 'p', 'v', 'm', 'f'));
$put$);
COMMENT ON FUNCTION agentrel._find_table IS 'a table or view, or NULL';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._has_column(schema text, table_name text, name text) RETURNS boolean
LANGUAGE sql STABLE
RETURN EXISTS (SELECT FROM pg_attribute
               WHERE attrelid = agentrel._find_table(schema, table_name) AND attname = _has_column.name);
$put$);
COMMENT ON FUNCTION agentrel._has_column IS 'whether a table exists and has a column';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._known_stores() RETURNS text[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(SELECT substr(proname, length('_store_') + 1) FROM pg_proc
                 WHERE pronamespace = 'agentrel'::regnamespace AND starts_with(proname, '_store_')
                   AND prorettype = 'agentrel._store'::regtype ORDER BY 1)
$$;
$put$);
COMMENT ON FUNCTION agentrel._known_stores IS 'the names of the trace stores';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._describe_store(store text, from_schema text) RETURNS agentrel._store
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    known text[] := agentrel._known_stores();
    description agentrel._store;
BEGIN
    IF (store = ANY (known)) IS NOT TRUE THEN
        RAISE invalid_parameter_value USING MESSAGE = format('unknown trace store %L', store),
            HINT = format('The stores are %s.', array_to_string(known, ', '));
    END IF;
    EXECUTE format('SELECT * FROM agentrel.%I($1)', '_store_' || store) INTO description USING from_schema;
    RETURN description;
END $$;
$put$);
COMMENT ON FUNCTION agentrel._describe_store IS 'the description of a trace store, by its name';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._locate_store(store text, schemas text[]) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    tables text[] := ARRAY(SELECT jsonb_object_keys((agentrel._describe_store(store, NULL)).columns));
    best text;
BEGIN
    -- Stores share table names, so the schema with the most of them wins
    SELECT schema INTO best
    FROM unnest(schemas) WITH ORDINALITY s(schema, position), unnest(tables) name
    WHERE agentrel._find_table(schema, name) IS NOT NULL
    GROUP BY schema, position ORDER BY count(*) DESC, position LIMIT 1;
    IF NOT FOUND THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('found no table of %s (%s) in schema "%s"', store, array_to_string(tables, ', '),
                             (SELECT string_agg(DISTINCT s, '" or "') FROM unnest(schemas) s)),
            HINT = 'Name the store''s schema with from_schema. It must be in this database.';
    END IF;
    RETURN best;
END $$;
$put$);
COMMENT ON FUNCTION agentrel._locate_store IS 'the one of these schemas that holds a trace store';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._check_store_columns(store text, schema text, columns jsonb) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    missing text;
BEGIN
    SELECT string_agg(DISTINCT CASE WHEN agentrel._find_table(schema, t.key) IS NULL THEN format('table %I', t.key)
                                    ELSE format('column %I.%I', t.key, name) END, ', ')
    INTO missing
    FROM jsonb_each(columns) t, jsonb_array_elements_text(t.value) name
    WHERE NOT agentrel._has_column(schema, t.key, name);
    IF missing IS NOT NULL THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('schema "%s" lacks what the %s views read: %s', schema, store, missing),
            HINT = 'The manual lists the versions of each store that the views were written for.';
    END IF;
END $$;
$put$);
COMMENT ON FUNCTION agentrel._check_store_columns IS 'refuses a schema that lacks a table or column of a trace store';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._check_store_option(store text, views json, option text, words text[]) RETURNS void
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF words IS NOT NULL AND strpos(views::text, ':' || option) = 0 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s does not apply to %s', option, store);
    ELSIF cardinality(words) = 0 OR EXISTS (SELECT FROM unnest(words) word WHERE (word <> '') IS NOT TRUE) THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('%s must not be empty, or hold an empty string or a NULL', option);
    END IF;
END $$;
$put$);
COMMENT ON FUNCTION agentrel._check_store_option IS 'refuses an option that is empty or would have no effect';

-- A view that named a column which its owner may not read would stop working altogether
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._usable_columns(schema text, views json) RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    usable text[];
    denied text;
BEGIN
    SELECT array_agg(name) FILTER (WHERE allowed), string_agg(name, ', ' ORDER BY name) FILTER (WHERE NOT allowed)
    INTO usable, denied
    FROM (SELECT DISTINCT name, has_column_privilege(attrelid, attnum, 'SELECT') AS allowed
          FROM json_each_text(views) v, regexp_matches(v.value, ':if[(]([^)]*)[)]', 'g') condition,
               regexp_split_to_table(condition[1], ' ') name
          JOIN pg_attribute ON attrelid = agentrel._find_table(schema, split_part(name, '.', 1))
                           AND attname = split_part(name, '.', 2)) present;
    IF denied IS NOT NULL THEN
        RAISE WARNING 'the views do without what role "%" may not read: %', current_user, denied
            USING HINT = 'Grant it SELECT on those, and call create_views again.';
    END IF;
    RETURN coalesce(usable, '{}');
END $$;
$put$);
COMMENT ON FUNCTION agentrel._usable_columns IS 'the optional columns of a store that are there, and may be read';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._choose_branches(template text, usable text[]) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    pieces text[];
    branches text;
BEGIN
    -- The last :if holds no other
    WHILE strpos(template, ':if(') > 0 LOOP
        branches := split_part(split_part(template, ':if(', -1), ':end', 1);
        pieces := string_to_array(substr(branches, strpos(branches, ')') + 1), ':else');
        template := replace(template, ':if(' || branches || ':end',
                         CASE WHEN string_to_array(split_part(branches, ')', 1), ' ') <@ usable THEN pieces[1]
                              ELSE coalesce(pieces[2], '') END);
    END LOOP;
    RETURN template;
END $$;
$put$);
COMMENT ON FUNCTION agentrel._choose_branches IS 'a store''s query for the columns that it has';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._fill_store_query(query text, usable text[], schema text, kinds text[], verdict text,
                                           ignore_errors text[])
RETURNS text LANGUAGE sql STABLE
-- One call of format puts all the values in, so that none is taken for a placeholder
RETURN format(replace(replace(replace(replace(replace(agentrel._choose_branches(query, usable), '%', '%%'), ':schema', '%1$I'),
                                      ':kinds', '%2$L::text[]'), ':verdict', '%3$L::text'), ':ignore_errors', '%4$L::text'),
              schema, lower(kinds::text), verdict, agentrel._error_pattern(ignore_errors));
$put$);
COMMENT ON FUNCTION agentrel._fill_store_query IS 'a store''s query with the schema and the options put in';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._view_mark() RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN 'Made by agentrel.create_views, which may replace it.';
$put$);
COMMENT ON FUNCTION agentrel._view_mark IS 'how the comment of a view of create_views starts, in any release';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._create_store_view(schema text, name text, query text, from_schema text) RETURNS regclass
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ours boolean := starts_with(obj_description(agentrel._find_table(schema, name), 'pg_class'), agentrel._view_mark());
BEGIN
    EXECUTE format('CREATE %s VIEW %I.%I AS %s', CASE WHEN ours THEN 'OR REPLACE' END, schema, name, query);
    EXECUTE format('COMMENT ON VIEW %I.%I IS %L', schema, name, agentrel._view_mark() || ' Schema: ' || from_schema);
    RETURN format('%I.%I', schema, name)::regclass;
END $$;
$put$);
COMMENT ON FUNCTION agentrel._create_store_view IS 'makes a view, replacing only one that it made before';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._check_score_options(verdict text, pass_score float8, higher_is_better boolean) RETURNS void
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF verdict IS NULL AND (pass_score IS NOT NULL OR higher_is_better IS NOT NULL) THEN
        RAISE invalid_parameter_value USING MESSAGE = 'pass_score and higher_is_better need a verdict';
    ELSIF NOT abs(pass_score) < 'Infinity' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('pass_score must be a finite number, not %s', pass_score);
    END IF;
END $$;
$put$);
COMMENT ON FUNCTION agentrel._check_score_options IS 'refuses a passing score or a direction that cannot apply';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._create_views(store text, from_schema text, into_schema text, kinds text[], verdict text,
                                       ignore_errors text[], pass_score float8, higher_is_better boolean, path text[])
RETURNS SETOF agentrel.create_views_row
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET standard_conforming_strings = on AS $$
DECLARE
    description agentrel._store;
    made agentrel.create_views_row;
    usable text[];
    query text;
    vote text;
BEGIN
    from_schema := agentrel._locate_store(store, CASE WHEN from_schema IS NULL THEN path || ARRAY[store, 'public']
                                                      ELSE ARRAY[from_schema] END);
    into_schema := coalesce(into_schema, path[1]);
    IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = into_schema) THEN
        RAISE invalid_parameter_value USING HINT = 'Name one that exists with into_schema.',
            MESSAGE = concat('there is no schema ', '"' || into_schema || '" ', 'to make the views in');
    END IF;
    description := agentrel._describe_store(store, from_schema);
    PERFORM agentrel._check_store_columns(store, from_schema, description.columns),
            agentrel._check_store_option(store, description.views, 'kinds', kinds),
            agentrel._check_store_option(store, description.views, 'verdict', nullif(ARRAY[verdict], ARRAY[NULL])),
            agentrel._check_store_option(store, description.views, 'ignore_errors', ignore_errors),
            agentrel._check_score_options(verdict, pass_score, higher_is_better);
    higher_is_better := coalesce(higher_is_better, nullif(NOT agentrel._may_be_high_when_bad(verdict), false));
    usable := agentrel._usable_columns(from_schema, description.views);

    -- Before the views, whose locks would hold up their readers for as long as this scans
    IF kinds IS NOT NULL THEN
        query := agentrel._fill_store_query(description.choices ->> 'kinds', usable, from_schema, NULL, NULL, NULL);
        PERFORM agentrel._warn_of_unmatched('kinds', kinds, query, 'agentrel._is_of_kinds(lower(word), ARRAY[lower(wanted)])');
    END IF;
    IF verdict IS NOT NULL THEN
        query := agentrel._fill_store_query(description.choices ->> 'verdict', usable, from_schema, NULL, NULL, NULL);
        PERFORM agentrel._warn_of_unmatched('verdict', ARRAY[verdict], query, 'word = wanted'),
                agentrel._warn_of_labels(verdict, query),
                agentrel._warn_of_scores(verdict, query, pass_score, higher_is_better);
    END IF;

    vote := format('agentrel._vote(label, score, %L, %L, %s)', pass_score, higher_is_better,
                   CASE WHEN verdict IS NULL OR pass_score IS NOT NULL THEN 'NULL'
                        ELSE agentrel._scale_query(coalesce(description.choices ->> 'sample',
                                                            description.choices ->> 'verdict')) END);
    FOR made.kind, query IN SELECT * FROM json_each_text(description.views) LOOP
        made.relation := agentrel._create_store_view(into_schema, store || '_' || made.kind,
            agentrel._fill_store_query(replace(query, ':vote', vote), usable, from_schema, kinds, verdict, ignore_errors),
            from_schema);
        RETURN NEXT made;
    END LOOP;
END $$;
$put$);
COMMENT ON FUNCTION agentrel._create_views IS 'create_views, given the caller''s schemas';

-- Does not pin search_path, as it has to see the caller's
CALL agentrel_update.put($put$CREATE FUNCTION agentrel.create_views(store text, from_schema text DEFAULT NULL, into_schema text DEFAULT NULL,
                                      kinds text[] DEFAULT NULL, verdict text DEFAULT NULL,
                                      ignore_errors text[] DEFAULT NULL, pass_score float8 DEFAULT NULL,
                                      higher_is_better boolean DEFAULT NULL)
RETURNS SETOF agentrel.create_views_row LANGUAGE sql
BEGIN ATOMIC
    SELECT * FROM agentrel._create_views(lower(store COLLATE "C") COLLATE "default", from_schema, into_schema, kinds, verdict,
                                         ignore_errors, pass_score, higher_is_better,
                                         array_remove(array_remove(current_schemas(false)::text[], 'agentrel'), 'pg_catalog'));
END;
$put$);
COMMENT ON FUNCTION agentrel.create_views IS
    'makes views of steps, runs or requests over the tables of phoenix, mlflow, mastra, dify, litellm or dbos';

-- DBOS

-- A pickle names its class just before the opcode \223, and the first short string after that is
-- the message. Nothing is unpickled: these are only matches on its bytes.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._dbos_error(error text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN error ~ '^gA[SUVW][A-Za-z0-9+/]+={0,2}$' AND length(error) % 4 = 0
            THEN array_to_string(regexp_match(encode(decode(error, 'base64'), 'escape'),
                     $re$\\224\\214(?:\\\\|[^\\])(\w+)\\224\\223\\224(?:\\214(?:\\[0-9]{3}|\\\\|[^\\])([^\\]*))?$re$), ': ')
            WHEN starts_with(error, '{')
            -- Newer versions wrap it in "json", and a step that ran out of tries lists their errors
            THEN (SELECT agentrel._json_error(coalesce(thrown #> '{errors,-1}', thrown))
                  FROM agentrel._json_or_null(error) whole, coalesce(whole -> 'json', whole) thrown) END;
$put$);
COMMENT ON FUNCTION agentrel._dbos_error IS 'the type and message in a pickled or JSON error, or NULL';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_dbos(from_schema text) RETURNS agentrel._store
LANGUAGE sql STABLE
BEGIN ATOMIC
SELECT
    '{"workflow_status": ["workflow_uuid", "status", "name", "authenticated_user", "application_version",
                          "created_at", "updated_at"],
      "operation_outputs": ["workflow_uuid", "function_id", "function_name", "error", "started_at_epoch_ms"]}'::jsonb,
    json_build_object('steps', $$
        SELECT w.workflow_uuid AS run_id, o.function_id AS step,
               -- The workflow's start, since a step's own time can be NULL and has no index
               agentrel._from_epoch_us(w.created_at * 1000) AS ts, w.created_at AS ts_ms,
               CASE WHEN NOT agentrel._is_no_failure(o.error, :ignore_errors) THEN o.error IS NULL END AS ok,
               w.authenticated_user AS tenant, w.name AS workflow, o.function_name AS step_name,
               o.error, agentrel._failure_mode(o.error) AS failure_mode,
               agentrel._from_epoch_us(o.started_at_epoch_ms * 1000) AS started_at
        FROM :schema.workflow_status w, LATERAL (
            SELECT o.function_id, o.function_name, o.started_at_epoch_ms,
                   CASE WHEN e.error IS NOT NULL THEN coalesce(agentrel._dbos_error(e.error), e.error) END AS error
            FROM :schema.operation_outputs o,
            -- The row of a child workflow only starts it
            LATERAL (SELECT coalesce(o.error :if(operation_outputs.child_workflow_id),
                CASE WHEN o.child_workflow_id IS NOT NULL AND NOT starts_with(o.function_name, 'DBOS.')
                     THEN (SELECT result.error FROM :schema.operation_outputs result
                           WHERE result.workflow_uuid = o.workflow_uuid AND result.function_id > o.function_id
                             AND result.function_name || '' = 'DBOS.getResult' AND result.child_workflow_id || '' = o.child_workflow_id
                           ORDER BY result.function_id DESC LIMIT 1) END :end)) e(error)
            WHERE o.workflow_uuid = w.workflow_uuid
              AND CASE WHEN :kinds IS NULL THEN (starts_with(o.function_name, 'DBOS.') OR o.function_name = 'getStatus') IS NOT TRUE
                       ELSE lower(o.function_name) = ANY (:kinds) END
              -- A fork starts with copies of steps that its original took
              :if(workflow_status.forked_from)
              AND (w.forked_from IS NOT NULL AND o.started_at_epoch_ms < w.created_at) IS NOT TRUE :end
            UNION ALL
            -- DBOS records a step when it ends, so the one that never did has no row
            SELECT (SELECT coalesce(max(function_id) + 1, 0) FROM :schema.operation_outputs WHERE workflow_uuid = w.workflow_uuid),
                   '(unfinished step)', NULL, $$ || cut_short || $$
            WHERE $$ || cut_short || $$ IS NOT NULL) o
    $$, 'runs', $$
        SELECT w.workflow_uuid AS run_id, agentrel._from_epoch_us(w.created_at * 1000) AS ts, w.created_at AS ts_ms,
               CASE WHEN c.claim IS NOT NULL OR upper(w.status) = 'CANCELLED'
                    THEN agentrel._from_epoch_us(w.updated_at * 1000) END AS finished_at,
               w.updated_at AS updated_at_ms, w.authenticated_user AS tenant, w.name AS workflow,
               c.claim AS claimed, NULL::boolean AS verified, w.application_version, w.application_version AS version,
               upper(w.status) = 'CANCELLED' AND c.claim IS NULL AS cancelled,
               -- A wait for a message records its time limit as a sleep at once, and itself only when it is over
               CASE WHEN upper(w.status) = 'PENDING'
                    THEN (SELECT bool_or(function_name = 'DBOS.sleep' AND function_id = last.id AND last.id > 0)
                                 AND NOT bool_or(function_id = last.id - 1)
                          FROM :schema.operation_outputs,
                               (SELECT max(function_id + 0) FROM :schema.operation_outputs
                                WHERE workflow_uuid = w.workflow_uuid) last (id)
                          WHERE workflow_uuid = w.workflow_uuid) END IS TRUE AS waiting
        FROM :schema.workflow_status w,
        LATERAL (SELECT CASE WHEN $$ || cut_short || $$ IS NOT NULL THEN false
                             ELSE agentrel.is_ok(w.status, pending => '{enqueued,delayed}') END) c(claim)
    $$),
    json_build_object('kinds', 'SELECT function_name AS word FROM :schema.operation_outputs')
FROM (VALUES ($$
    CASE WHEN upper(w.status) IN ('MAX_RECOVERY_ATTEMPTS_EXCEEDED', 'RETRIES_EXCEEDED')
         THEN 'the workflow exceeded its recovery attempts'
         -- A timeout and a person both cancel a workflow
         :if(workflow_status.workflow_deadline_epoch_ms)
         WHEN upper(w.status) = 'CANCELLED' AND w.updated_at >= w.workflow_deadline_epoch_ms THEN 'the workflow timed out' :end
    END$$)) parts (cut_short);
END;
$put$);
COMMENT ON FUNCTION agentrel._store_dbos IS 'the views over DBOS';

-- Dify

-- The tries of the node n. Newer versions give a node one row, and list its earlier tries in that.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._dify_tries() RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN $$(
    SELECT agentrel.is_ok(n.status, failed => '{retry}', pending => '{paused,stopped}') AS ok,
           n.error::text, :if(workflow_node_executions.inputs) n.inputs::text :else NULL::text :end AS inputs,
           :if(workflow_node_executions.outputs) n.outputs::text :else NULL::text :end AS outputs,
           :if(workflow_node_executions.execution_metadata) agentrel._json_or_null(n.execution_metadata::text)
           :else NULL::jsonb :end AS metadata
    :if(workflow_node_executions.process_data)
    UNION ALL
    SELECT false, try ->> 'error', try ->> 'inputs', try ->> 'outputs', try -> 'execution_metadata'
    FROM jsonb_path_query(CASE WHEN strpos(n.process_data::text, '__dify_retry_history') > 0
                               THEN agentrel._json_or_null(n.process_data::text) END, '$.__dify_retry_history[*]') try :end)$$;
$put$);
COMMENT ON FUNCTION agentrel._dify_tries IS 'a subquery of the tries of a node';

-- When a run is stopped, or fails in one branch, Dify fails the nodes that are still running with the run's error
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._dify_cut_short() RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN $$
    CASE WHEN n.status <> 'failed' THEN false
         WHEN r.status = 'stopped' THEN starts_with(n.error, 'Aborted') :if(workflow_runs.error) OR n.error = r.error :end
         :if(workflow_runs.error workflow_node_executions.inputs workflow_node_executions.finished_at)
         WHEN n.error = r.error AND n.inputs IS NULL AND n.finished_at >= r.finished_at
         THEN EXISTS (SELECT FROM :schema.workflow_node_executions cause
                      WHERE cause.workflow_run_id = n.workflow_run_id AND cause.status = 'failed'
                        AND (cause.inputs IS NOT NULL OR cause.finished_at < r.finished_at) OFFSET 0) :end
    END IS TRUE$$;
$put$);
COMMENT ON FUNCTION agentrel._dify_cut_short IS 'whether the node n of the run r failed only because the run ended';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._dify_http_error(outputs text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT concat_ws(': ', 'HTTP ' || (reply ->> 'status_code'), nullif(left(reply ->> 'body', 200), ''))
        FROM agentrel._json_or_null(outputs) reply
        WHERE agentrel._amount(reply ->> 'status_code') >= 400);
$put$);
COMMENT ON FUNCTION agentrel._dify_http_error IS 'the error in the outputs of an HTTP node, which succeeds whatever the server answered';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_dify(from_schema text) RETURNS agentrel._store
LANGUAGE sql STABLE
RETURN ROW(
    '{"workflow_runs": ["id", "tenant_id", "app_id", "triggered_from", "status", "created_at", "finished_at"],
      "workflow_node_executions": ["workflow_run_id", "index", "node_id", "node_type", "title", "status", "error",
                                   "created_at"]}',
    json_build_object('steps', $$
        SELECT r.id AS run_id,
               -- Rows with one number are tries of one step, so two nodes must never share one
               n.index * 1000000::bigint + abs(hashtext(coalesce(n.node_id, '')) % 1000000) AS step,
               n.created_at AS ts,
               CASE WHEN e.error IS NULL THEN o.ok
                    WHEN NOT agentrel._is_no_failure(e.error, :ignore_errors) THEN false END AS ok,
               r.tenant_id AS tenant, r.app_id AS workflow, n.title::text AS step_name, n.node_type::text AS kind,
               e.error, CASE WHEN NOT o.ok OR e.error IS NOT NULL THEN agentrel.classify_failure(e.error) END AS failure_mode,
               n.index, agentrel._call(try.inputs, try.outputs) AS call,
               agentrel._amount(try.metadata ->> 'total_price') AS cost,
               agentrel._amount(try.metadata ->> 'total_tokens')::bigint AS tokens,
               agentrel._json_or_null(try.inputs) AS arguments
        FROM :schema.workflow_node_executions n
        JOIN :schema.workflow_runs r ON r.id = n.workflow_run_id,
        LATERAL $$ || agentrel._dify_tries() || $$ try,
        LATERAL (SELECT CASE WHEN NOT $$ || agentrel._dify_cut_short() || $$ THEN try.ok END) o(ok),
        LATERAL (SELECT CASE WHEN NOT o.ok THEN try.error
                             WHEN o.ok AND n.node_type = 'http-request' THEN agentrel._dify_http_error(try.outputs) END) e(error)
        WHERE (r.triggered_from LIKE '%debugging') IS NOT TRUE
          AND CASE WHEN :kinds IS NOT NULL THEN lower(n.node_type) = ANY (:kinds)
                   -- An iteration or a loop repeats the error of a node inside it, if there is one
                   WHEN n.node_type IN ('iteration', 'loop')
                   THEN n.status IN ('failed', 'exception')
                        AND NOT EXISTS (SELECT FROM :schema.workflow_node_executions inside
                                        WHERE inside.workflow_run_id = n.workflow_run_id AND inside.index > n.index
                                          AND inside.status IN ('failed', 'exception') OFFSET 0)
                   ELSE true END
    $$, 'runs', $$
        SELECT r.id AS run_id, r.created_at AS ts, r.finished_at, r.tenant_id AS tenant, r.app_id AS workflow,
               agentrel.is_ok(r.status, passed => '{partial-succeeded}', pending => '{scheduled,paused,stopped}') AS claimed,
               NULL::boolean AS verified, :if(workflow_runs.version) r.version::text :else NULL::text :end AS version,
               spent.cost,
               -- It is 0 until the run ends, and may stay so if the run fails
               CASE WHEN r.finished_at IS NOT NULL
                    THEN greatest(:if(workflow_runs.total_tokens) r.total_tokens, :end spent.tokens) END::bigint AS tokens,
               r.status = 'stopped' AS cancelled, r.status = 'paused' AS waiting
        FROM :schema.workflow_runs r
        -- An iteration or a loop also repeats what the nodes inside it spent
        LEFT JOIN LATERAL (SELECT sum(agentrel._amount(try.metadata ->> 'total_price')) AS cost,
                                  sum(agentrel._amount(try.metadata ->> 'total_tokens')) AS tokens
                           FROM :schema.workflow_node_executions n, LATERAL $$ || agentrel._dify_tries() || $$ try
                           WHERE n.workflow_run_id = r.id AND n.node_type NOT IN ('iteration', 'loop')) spent ON true
        WHERE (r.triggered_from LIKE '%debugging') IS NOT TRUE
    $$),
    json_build_object('kinds', 'SELECT node_type AS word FROM :schema.workflow_node_executions'))::agentrel._store;
$put$);
COMMENT ON FUNCTION agentrel._store_dify IS 'the views over Dify';

-- Only the views that earlier releases made call these. Those views are the user's, and their dumps name them.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_tool_name(attributes jsonb) RETURNS text
AS 'MODULE_PATHNAME', 'span_tool_name' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;
$put$);
COMMENT ON FUNCTION agentrel._span_tool_name IS 'the tool that a span called';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_model(attributes jsonb) RETURNS text
AS 'MODULE_PATHNAME', 'span_model' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;
$put$);
COMMENT ON FUNCTION agentrel._span_model IS 'the model that a span called';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_marked_failed(attributes jsonb, status_is_unset boolean) RETURNS boolean
AS 'MODULE_PATHNAME', 'span_is_marked_failed' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;
$put$);
COMMENT ON FUNCTION agentrel._is_marked_failed IS 'whether a span''s attributes report a failure';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_reason(message text, events jsonb, attributes jsonb) RETURNS text
AS 'MODULE_PATHNAME', 'span_reason' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 20;
$put$);
COMMENT ON FUNCTION agentrel._span_reason IS 'why a span failed, starting with the type of its last exception';

-- It sees one score at a time. To pass over those of another scale would leave only its 1s, as passes.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._verdict(label text, score float8) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    vote boolean := agentrel._vote(label, score, NULL, true, true);
BEGIN
    IF vote IS NULL AND agentrel._score(label, score) IS NOT NULL THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('the score of a verdict must be between 0 and 1, not %s', agentrel._score(label, score)),
            HINT = 'For another scale, call create_views again with pass_score.';
    END IF;
    RETURN vote;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._verdict IS 'whether an evaluation passed, by its label or else its score';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_error(message text, events jsonb) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN agentrel._span_reason(message, events, NULL);
$put$);
COMMENT ON FUNCTION agentrel._span_error IS 'why a span failed';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_ok(status text, attributes jsonb) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN agentrel._is_marked_failed(attributes, status = 'UNSET') THEN false ELSE agentrel.is_ok(status) END;
$put$);
COMMENT ON FUNCTION agentrel._span_ok IS 'whether a span passed, by its status and its attributes';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._mlflow_error(content text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT agentrel._span_error(span #>> '{status,message}', span -> 'events') FROM agentrel._json_or_null(content) span);
$put$);
COMMENT ON FUNCTION agentrel._mlflow_error IS 'why an MLflow span failed';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._mlflow_model(content text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN strpos(content, 'model') > 0 THEN agentrel._span_model(agentrel._json_or_null(content) -> 'attributes') END;
$put$);
COMMENT ON FUNCTION agentrel._mlflow_model IS 'the model that an MLflow span called';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._mlflow_tokens(attributes jsonb) RETURNS bigint
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN agentrel.span_tokens(attributes);
$put$);
COMMENT ON FUNCTION agentrel._mlflow_tokens IS 'the tokens that an MLflow span reports';

-- A view follows a table that is renamed or moved. When a store then writes to a new table of the
-- old name, as after LiteLLM's partitioning script, the view goes on working and gets no more rows.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._left_behind(relations text[]) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
BEGIN
    RETURN (
        WITH RECURSIVE reads (view, relation) AS (
            SELECT 0::oid, agentrel._find_table(part[1], part[2]) FROM unnest(relations) name, parse_ident(name) part
            UNION
            SELECT r.ev_class, d.refobjid
            FROM reads JOIN pg_rewrite r ON r.ev_class = reads.relation
            JOIN pg_depend d ON (d.classid, d.objid, d.refclassid) = (r.tableoid, r.oid, 'pg_class'::regclass)
            WHERE d.refobjid <> r.ev_class)
        SELECT format('view %s reads %s, which was renamed or moved, so it may get no new rows; call create_views again',
                      view::regclass, relation::regclass)
        FROM reads JOIN pg_class t ON t.oid = relation AND t.relkind <> 'c', obj_description(view, 'pg_class') comment
        -- The oldest views do not say which schema they were made over
        WHERE CASE WHEN starts_with(comment, agentrel._view_mark())
                   THEN agentrel._find_table(substring(comment FROM ' Schema: (.*)'), t.relname) <> relation
                        OR t.relname <> ALL (ARRAY(SELECT jsonb_object_keys((agentrel._describe_store(store, NULL)).columns)
                                                   FROM unnest(agentrel._known_stores()) store)) END
        ORDER BY view::regclass::text, relation::regclass::text LIMIT 1);
END $$;
$put$);
COMMENT ON FUNCTION agentrel._left_behind IS
    'says if a view of create_views, among or under these relations, reads a table that its store no longer writes';

-- LiteLLM

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_litellm(from_schema text) RETURNS agentrel._store
LANGUAGE sql STABLE
RETURN ROW(
    '{"LiteLLM_SpendLogs": ["request_id", "startTime", "team_id", "api_key", "end_user", "model", "model_group",
                            "status", "metadata"]}',
    json_build_object('requests', $$
        SELECT l.request_id, l."startTime" AS ts, coalesce(nullif(l.team_id, ''), nullif(l.api_key, '')) AS tenant,
               nullif(l.end_user, '') AS actor,
               CASE WHEN agentrel.is_ok(l.status) THEN 200
                    -- While a model's deployments cool down the proxy answers 429, but logs no code
                    WHEN e.class LIKE 'RouterRateLimitError%' OR e.message ~ 'No (deployments|healthy deployment) available'
                    THEN 429
                    ELSE substring(l.metadata #>> '{error_information,error_code}' FROM '^[1-5][0-9][0-9]$')::int END AS status,
               agentrel.is_ok(l.status) AS ok, coalesce(nullif(l.model_group, ''), nullif(l.model, '')) AS model,
               :if(LiteLLM_SpendLogs.spend) l.spend::float8 :else NULL::float8 :end AS cost,
               greatest(:if(LiteLLM_SpendLogs.total_tokens) l.total_tokens, :end
                        :if(LiteLLM_SpendLogs.prompt_tokens LiteLLM_SpendLogs.completion_tokens)
                        l.prompt_tokens::bigint + l.completion_tokens, :end NULL::bigint) AS tokens,
               nullif(concat_ws(': ', nullif(e.class, ''), nullif(e.message, '')), '') AS error
        FROM :schema."LiteLLM_SpendLogs" l,
        LATERAL (SELECT l.metadata #>> '{error_information,error_class}',
                        l.metadata #>> '{error_information,error_message}') e (class, message)
        WHERE ('litellm-internal-health-check' IN (l.team_id, l.api_key)) IS NOT TRUE
    $$), NULL)::agentrel._store;
$put$);
COMMENT ON FUNCTION agentrel._store_litellm IS 'the view over LiteLLM';

-- Mastra. A run is a trace. Its older store updates a span's row; the newer adds one when it ends.

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._mastra_ok(outcome text, stop_reason text, error jsonb, attributes jsonb) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN stop_reason = 'timeout' THEN false
            WHEN outcome IS NOT NULL
            THEN agentrel.is_ok(outcome, failed => '{limit,blocked}', pending => '{suspend,abort,interrupted,unknown}')
            WHEN attributes ->> 'status' IN ('suspended', 'paused', 'waiting', 'canceled') THEN NULL
            ELSE (error <> 'null' OR attributes -> 'success' = 'false' OR attributes ->> 'status' IN ('failed', 'tripwire')) IS NOT TRUE END;
$put$);
COMMENT ON FUNCTION agentrel._mastra_ok IS 'whether a Mastra span that has ended passed';

-- TABLE stands for the table of spans
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._mastra_spans() RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN $$(
    SELECT s."traceId" AS trace_id, s."spanId" AS span_id, s."parentSpanId" AS parent_id, s."spanType" AS kind, s.name,
           s."startedAt" AS ts, c.ended_at, c.entity, CASE WHEN stop.reason IS NULL THEN o.ok END AS ok, stop.reason AS stop,
           e.error, :if(TABLE.input) nullif(s.input, 'null') :else NULL::jsonb :end AS arguments,
           coalesce(:if(TABLE.organizationId TABLE.userId) s."organizationId", s."userId" :else NULL::text :end) AS tenant,
           :if(TABLE.entityVersionId) s."entityVersionId" :else NULL::text :end AS version,
           coalesce(:if(TABLE.model) s.model, :end c.attributes ->> 'model') AS model,
           :if(TABLE.input) agentrel._call(s.input::text, c.output::text) :else NULL::text :end AS call,
           agentrel.span_tokens(jsonb_build_object('ai', jsonb_build_object('usage', c.attributes -> 'usage'))) AS tokens
    FROM :schema.TABLE s,
    LATERAL (SELECT :if(TABLE.isPending) CASE WHEN NOT s."isPending" THEN s."endedAt" END :else s."endedAt" :end AS ended_at,
                    :if(TABLE.entityId) s."entityId" :else NULL::text :end AS entity,
                    :if(TABLE.attributes) s.attributes :else NULL::jsonb :end AS attributes,
                    :if(TABLE.output) s.output :else NULL::jsonb :end AS output,
                    :if(TABLE.outcome) s.outcome :else NULL::text :end AS outcome,
                    :if(TABLE.stopReason) s."stopReason" :else NULL::text :end AS stop_reason) c,
    -- A tool may end well, with a failure or a person's refusal for its result
    LATERAL (SELECT CASE WHEN s."spanType" IN ('tool_call', 'mcp_tool_call') AND coalesce(c.outcome, 'error') IN ('success', 'error')
                         THEN agentrel._output_error(c.output, coalesce(c.entity, s.name, ''),
                                                     coalesce(:if(TABLE.input) s.input, :end 'null'::jsonb)) END) told(error),
    -- Where there is no outcome, an agent says in its output that it was stopped, or waits
    LATERAL (SELECT CASE WHEN c.ended_at IS NULL THEN NULL
                         WHEN told.error IS NOT NULL THEN false
                         WHEN s."spanType" = 'agent_run' AND c.outcome IS NULL AND c.output ->> 'status' IN ('aborted', 'suspended') THEN NULL
                         ELSE agentrel._mastra_ok(c.outcome, c.stop_reason, s.error, c.attributes) END) o(ok),
    LATERAL (SELECT CASE WHEN NOT o.ok THEN coalesce(agentrel._json_error(s.error), c.output ->> 'message', told.error, c.stop_reason) END) e(error),
    LATERAL (SELECT CASE WHEN NOT o.ok THEN agentrel._stop(e.error)
                         WHEN c.outcome = 'suspend' OR c.output ->> 'status' = 'suspended' AND o.ok IS NULL
                              OR c.attributes ->> 'status' IN ('suspended', 'paused') THEN 'waiting'
                         WHEN c.outcome = 'abort' OR c.output ->> 'status' = 'aborted' AND o.ok IS NULL
                              OR c.attributes ->> 'status' = 'canceled' THEN 'cancelled' END) stop(reason)
    :if(TABLE.isPending)
    WHERE NOT EXISTS (SELECT FROM :schema.TABLE later
                      WHERE (later."traceId", later."spanId") = (s."traceId", s."spanId") AND later."endedAt" > s."endedAt" OFFSET 0) :end)$$;
$put$);
COMMENT ON FUNCTION agentrel._mastra_spans IS 'a subquery of the spans, once each';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_mastra(from_schema text) RETURNS agentrel._store
LANGUAGE sql STABLE
BEGIN ATOMIC
SELECT
    '{"mastra_ai_spans": [], "mastra_span_events": [], "mastra_scorers": [], "mastra_score_events": []}'::jsonb
        || jsonb_build_object(span_table, '["traceId", "spanId", "parentSpanId", "name", "spanType", "startedAt", "endedAt", "error"]'::jsonb),
    json_build_object('steps', format($$
        SELECT s.trace_id AS run_id, s.span_id AS step_id, s.ts,
               CASE WHEN (s.error ~ :ignore_errors) IS NOT TRUE THEN s.ok END AS ok,
               r.tenant, coalesce(r.entity, r.name) AS workflow, s.model,
               coalesce(CASE WHEN NOT starts_with(s.kind, 'model_') THEN s.entity END, s.name) AS step_name, s.kind,
               s.error, agentrel._failure_mode(s.error) AS failure_mode,
               s.call, s.tokens, s.arguments
        FROM %1$s s, LATERAL (SELECT * FROM %2$s r WHERE r.trace_id = s.trace_id ORDER BY r.ts + '0 s', r.span_id LIMIT 1) r
        WHERE CASE WHEN :kinds IS NOT NULL THEN agentrel._is_of_kinds(s.kind, :kinds)
                   WHEN NOT agentrel._is_of_kinds(s.kind, '{TOOL,workflow_step}') THEN false
                   -- A step that holds a workflow or an agent repeats the failure of a step inside it
                   WHEN NOT s.ok
                   THEN (SELECT agentrel._steps_of_spans(
                                    o.span_id, o.parent_id, NULL, NULL, NULL, 'epoch', 'epoch',
                                    o.ok IS NOT FALSE OR NOT agentrel._is_of_kinds(o.kind, '{TOOL,workflow_step}'),
                                    NULL, NULL, NULL, NULL, NULL) ? s.span_id
                         FROM %1$s o WHERE o.trace_id = s.trace_id)
                   ELSE true END
    $$, spans, roots), 'runs', format($$
        SELECT r.trace_id AS run_id, r.ts, CASE WHEN last.stop IS DISTINCT FROM 'waiting' THEN last.ended_at END AS finished_at, v.updated_at,
               r.tenant, coalesce(r.entity, r.name) AS workflow,
               coalesce(r.model, (SELECT s.model FROM %1$s s WHERE s.trace_id = r.trace_id AND s.kind || '' = 'model_generation'
                                  ORDER BY s.ts + '0 s', s.span_id LIMIT 1)) AS model,
               CASE WHEN (last.error ~ :ignore_errors) IS NOT TRUE THEN last.ok END AS claimed,
               %4$s AS verified, v.score, r.version, v.task,
               -- Usage repeats on three kinds of span. That of embeddings comes on top, as what a tool spent does.
               (SELECT agentrel.span_total(s.span_id, s.parent_id, CASE WHEN s.kind LIKE '%%embedding' THEN 'TOOL' ELSE s.kind END,
                                           s.tokens)::bigint
                FROM %1$s s WHERE s.trace_id = r.trace_id) AS tokens,
               last.stop IS NOT DISTINCT FROM 'cancelled' AS cancelled, last.stop IS NOT DISTINCT FROM 'waiting' AS waiting
        FROM %2$s r
        -- A run that is resumed goes on in a child of the span that was suspended
        CROSS JOIN LATERAL (SELECT s.ended_at, s.stop, s.ok, s.error FROM %1$s s
                            WHERE s.trace_id = r.trace_id AND s.kind || '' IN ('agent_run', 'workflow_run')
                              AND (s.parent_id IS NOT DISTINCT FROM r.parent_id
                                   OR r.stop = 'waiting' AND (s.kind, s.entity) IS NOT DISTINCT FROM (r.kind, r.entity))
                            ORDER BY s.ts + '0 s' DESC, s.span_id = r.span_id, s.span_id LIMIT 1) last
        LEFT JOIN (SELECT * FROM %3$s v
                   WHERE v.word = :verdict
                     AND NOT EXISTS (SELECT FROM %3$s later
                                     WHERE later.trace_id = v.trace_id AND later.word = v.word
                                       AND (later.updated_at + '0 s', later.id) > (v.updated_at, v.id) OFFSET 0)) v
               ON v.trace_id = r.trace_id
        WHERE NOT EXISTS (SELECT FROM %2$s earlier
                          WHERE earlier.trace_id = r.trace_id AND (earlier.ts + '0 s', earlier.span_id) < (r.ts, r.span_id) OFFSET 0)
    $$, spans, roots, scores, agentrel._majority_query(format($$
        SELECT NULL::text, v.updated_at, NULL::text, v.score
        FROM %s v
        WHERE v.trace_id = r.trace_id AND v.word = :verdict$$, scores)))),
    json_build_object('kinds', format('SELECT "spanType" AS word FROM :schema.%I', span_table),
                      'verdict', format('SELECT word, NULL::text AS label, score FROM %s v', scores))
FROM (SELECT CASE WHEN agentrel._find_table(from_schema, 'mastra_span_events') IS NULL THEN 'mastra_ai_spans'
                  ELSE 'mastra_span_events' END) chosen (span_table),
     replace(agentrel._mastra_spans(), 'TABLE', span_table) spans,
     format($$(SELECT * FROM %s r
               WHERE r.kind || '' IN ('agent_run', 'workflow_run')
                 AND (r.parent_id IS NULL OR NOT EXISTS (SELECT FROM :schema.%I parent
                                                         WHERE (parent."traceId", parent."spanId") = (r.trace_id, r.parent_id) OFFSET 0)))$$,
            spans, span_table) roots,
     -- The scores of whole runs, and not of a step or of an agent that a tool called
     format($$(SELECT * FROM (
                   :if(mastra_score_events.scorerId)
                   SELECT "traceId", "spanId", "scorerId", score, "timestamp", "scoreId", NULL::text FROM :schema.mastra_score_events
                   :else :if(mastra_scorers.scorerId)
                   SELECT "traceId", :if(mastra_scorers.spanId) "spanId" :else NULL::text :end, "scorerId", score, "createdAt", id,
                          :if(mastra_scorers.datasetItemId) "datasetItemId" :else NULL::text :end
                   FROM :schema.mastra_scorers
                   :else SELECT NULL::text, NULL::text, NULL::text, NULL::float8, NULL::timestamp, NULL::text, NULL::text :end :end
               ) v (trace_id, span_id, word, score, updated_at, id, task)
               WHERE NOT EXISTS (SELECT FROM :schema.%1$I judged
                                 JOIN :schema.%1$I parent ON (parent."traceId", parent."spanId") = (judged."traceId", judged."parentSpanId")
                                 WHERE (judged."traceId", judged."spanId") = (v.trace_id, v.span_id)
                                   AND parent."spanType" <> judged."spanType" OFFSET 0))$$, span_table) scores;
END;
$put$);
COMMENT ON FUNCTION agentrel._store_mastra IS 'the views over Mastra';

-- MLflow

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._mlflow_traces() RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN $$(
    SELECT t.request_id, t.timestamp_ms, t.execution_time_ms, t.status,
           :if(experiments.experiment_id) (SELECT name FROM :schema.experiments e WHERE e.experiment_id = t.experiment_id)::text
           :else t.experiment_id::text :end AS workflow,
           (SELECT u.value::text FROM :schema.trace_request_metadata u
            WHERE u.request_id = t.request_id AND u.key = 'mlflow.trace.user') AS tenant
    FROM :schema.trace_info t
    WHERE NOT EXISTS (SELECT FROM :schema.trace_tags tag
                      WHERE tag.request_id = t.request_id
                        AND CASE tag.key WHEN 'mlflow.trace.sourceScorer' THEN true
                                         -- What evaluate makes of a row of data, when it calls no agent
                                         WHEN 'mlflow.eval.requestId'
                                         THEN (SELECT count(*) = 1 AND min(s.name) = 'root_span' FROM :schema.spans s
                                               WHERE s.trace_id = t.request_id) END OFFSET 0)
      AND NOT EXISTS (SELECT FROM :schema.trace_request_metadata judge
                      WHERE judge.request_id = t.request_id AND judge.key = 'mlflow.trace.sourceScorer' OFFSET 0)
      :if(experiments.lifecycle_stage)
      AND t.experiment_id <> ALL (ARRAY(SELECT experiment_id FROM :schema.experiments WHERE lifecycle_stage = 'deleted')) :end)$$;
$put$);
COMMENT ON FUNCTION agentrel._mlflow_traces IS 'a subquery of the traces that are runs of an agent';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._mlflow_verdicts() RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN $$(
    SELECT a.trace_id, a.name, btrim(a.value, '"') AS label, a.valid AND a.error IS NULL AS counts,
           :if(assessments.last_updated_timestamp) a.last_updated_timestamp :else NULL::bigint :end AS updated_at_ms,
           :if(assessments.assessment_id) a.assessment_id :else a.value :end::text AS id,
           :if(assessments.source_id) nullif(nullif(a.source_id, 'default'), '') :else NULL :end::text AS rater
    FROM :schema.assessments a
    WHERE (:if(assessments.assessment_type) a.assessment_type = 'feedback' :else true :end) IS TRUE
      -- Feedback on a span inside the trace is not about the job
      :if(assessments.span_id)
      AND (a.span_id IS NULL
           OR NOT EXISTS (SELECT FROM :schema.spans judged
                          JOIN :schema.spans parent ON (parent.trace_id, parent.span_id) = (judged.trace_id, judged.parent_span_id)
                          WHERE (judged.trace_id, judged.span_id) = (a.trace_id, a.span_id) OFFSET 0)) :end)$$;
$put$);
COMMENT ON FUNCTION agentrel._mlflow_verdicts IS 'a subquery of the feedback on whole runs, with its times where the table has them';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_mlflow(from_schema text) RETURNS agentrel._store
LANGUAGE sql STABLE
BEGIN ATOMIC
SELECT
    '{"trace_info": ["request_id", "experiment_id", "timestamp_ms", "execution_time_ms", "status"],
      "spans": ["trace_id", "span_id", "parent_span_id", "name", "type", "status", "start_time_unix_nano",
                "end_time_unix_nano", "content"],
      "assessments": ["trace_id", "name", "value", "valid", "error"],
      "trace_tags": ["request_id", "key"],
      "trace_request_metadata": ["request_id", "key", "value"],
      "experiments": [], "trace_metrics": [], "span_metrics": []}'::jsonb,
    json_build_object('steps', format($$
        SELECT s.trace_id::text AS run_id, s.span_id::text AS step_id,
               agentrel._from_epoch_us(s.start_time_unix_nano / 1000) AS ts, s.start_time_unix_nano AS ts_ns,
               (own.step -> 'ok')::boolean AS ok, t.tenant, t.workflow, own.step ->> 'model' AS model,
               own.step ->> 'name' AS step_name, own.step ->> 'kind' AS kind,
               own.step ->> 'error' AS error, agentrel._failure_mode(own.step ->> 'error') AS failure_mode,
               agentrel.span_call(agentrel._json_or_null(s.content) -> 'attributes') AS call,
               coalesce(%3$s, (own.step -> 'cost')::float8) AS cost, (own.step -> 'tokens')::bigint AS tokens,
               agentrel._span_arguments(agentrel._json_or_null(s.content) -> 'attributes') AS arguments
        FROM :schema.spans s
        CROSS JOIN LATERAL (SELECT * FROM %1$s t WHERE t.request_id = s.trace_id OFFSET 0) t %2$s
    $$, agentrel._mlflow_traces(), agentrel._join_step('t.request_id', format(
        'SELECT agentrel._steps_of_spans(%s, :kinds) FROM %s s WHERE s.trace_id = t.request_id', format(span, 'NULL'), spans)),
        cost), 'runs', format($$
        SELECT t.request_id::text AS run_id, agentrel._from_epoch_us(t.timestamp_ms * 1000) AS ts, t.timestamp_ms AS ts_ms,
               CASE WHEN NOT o.is_over THEN NULL
                    WHEN (tree.run).waiting IS NOT TRUE
                    THEN greatest(agentrel._from_epoch_us((t.timestamp_ms + coalesce(t.execution_time_ms, 0)) * 1000),
                                  (tree.run).finished_at) END AS finished_at,
               v.updated_at_ms, t.tenant, t.workflow, (tree.run).model,
               CASE WHEN NOT o.is_over OR (tree.run).waiting THEN NULL
                    WHEN (tree.run).finished_at IS NULL THEN c.claim
                    WHEN (tree.run).claimed IS NOT NULL THEN (tree.run).claimed AND c.claim IS NOT FALSE END AS claimed,
               %5$s AS verified, l.label, agentrel._amount(l.label) AS score,
               (SELECT m.value::text FROM :schema.trace_request_metadata m
                WHERE m.request_id = t.request_id AND m.key IN ('mlflow.modelId', 'mlflow.source.git.commit') AND m.value <> ''
                ORDER BY m.key <> 'mlflow.modelId' LIMIT 1) AS version,
               -- A hash of the inputs of a row that evaluate gave the agent
               :if(trace_tags.value) (SELECT tag.value::text FROM :schema.trace_tags tag
                                      WHERE tag.request_id = t.request_id AND tag.key = 'mlflow.eval.requestId')
               :else NULL::text :end AS task,
               (tree.run).cost,
               -- The server adds a parent's tokens to its children's. The SDK may instead take only the parent's.
               CASE WHEN c.claim IS NOT NULL AND NOT tree.from_otlp THEN greatest(n.tokens::bigint, (tree.run).tokens)
                    ELSE coalesce((tree.run).tokens, n.tokens::bigint) END AS tokens,
               o.is_over AND (tree.run).cancelled AS cancelled, (tree.run).waiting
        FROM %1$s t
        LEFT JOIN LATERAL (SELECT agentrel._run_of_spans(%4$s) AS run, bool_or(s.from_otlp) AS from_otlp,
                                  bool_or(s.parent_span_id IS NULL) AS has_own_root
                           FROM %2$s s
                           WHERE s.trace_id = t.request_id) tree ON true
        CROSS JOIN LATERAL (SELECT agentrel.is_ok(t.status, pending => '{in_progress,state_unspecified,trace_status_unspecified}')) c(claim)
        -- MLflow leaves a trace in progress for good if its root's parent is in another service
        CROSS JOIN LATERAL (SELECT c.claim IS NOT NULL OR (upper(t.status) <> 'IN_PROGRESS' AND t.execution_time_ms IS NOT NULL)
                                   OR (tree.from_otlp AND NOT tree.has_own_root AND (tree.run).finished_at IS NOT NULL) IS TRUE) o(is_over)
        CROSS JOIN LATERAL (SELECT :if(trace_metrics.value) (SELECT m.value FROM :schema.trace_metrics m
                                                             WHERE m.request_id = t.request_id AND m.key = 'total_tokens')
                                   :else NULL::float8 :end) n(tokens)
        CROSS JOIN LATERAL (SELECT (SELECT a.label FROM %3$s a WHERE a.trace_id = t.request_id AND a.name = :verdict AND a.counts
                                    ORDER BY a.updated_at_ms + 0 DESC, a.label COLLATE "C" LIMIT 1)) l(label)
        LEFT JOIN (SELECT a.trace_id, a.updated_at_ms FROM %3$s a
                   WHERE a.name = :verdict AND a.updated_at_ms IS NOT NULL
                     AND NOT EXISTS (SELECT FROM %3$s later
                                     WHERE later.trace_id = a.trace_id AND later.name = a.name
                                       AND (later.updated_at_ms + 0, later.id) > (a.updated_at_ms, a.id) OFFSET 0)) v
               ON v.trace_id = t.request_id
    $$, agentrel._mlflow_traces(), spans, agentrel._mlflow_verdicts(), format(span, cost), agentrel._majority_query(format($$
        SELECT rater, updated_at_ms, label, NULL::float8
        FROM %s a
        WHERE a.trace_id = t.request_id AND a.name = :verdict AND a.counts$$, agentrel._mlflow_verdicts())))),
    json_build_object('kinds', $$SELECT coalesce(nullif(type, 'UNKNOWN'), agentrel._span_kind(agentrel._json_or_null(content) -> 'attributes'),
                                                 type) AS word
                                 FROM :schema.spans$$,
                      'verdict', format('SELECT name AS word, label, NULL::float8 AS score FROM %s a WHERE counts',
                                        agentrel._mlflow_verdicts()))
FROM (VALUES (
    -- A span that came as OTLP has its type and its failures only in its content
    $$(SELECT s.trace_id, s.span_id, s.parent_span_id, s.name, s.type, s.status, s.start_time_unix_nano,
              s.end_time_unix_nano, s.type IS NULL OR s.status = 'UNSET' AS from_otlp, c.parsed
       FROM :schema.spans s, LATERAL (SELECT agentrel._json_or_null(s.content) OFFSET 0) c (parsed))$$,
    $$s.span_id, s.parent_span_id, s.type, %s, s.name, agentrel._from_epoch_us(s.start_time_unix_nano / 1000),
      agentrel._from_epoch_us(s.end_time_unix_nano / 1000), agentrel._status_ok(s.status),
      s.parsed #>> '{status,message}', s.parsed -> 'events', s.parsed -> 'attributes', :ignore_errors$$,
    $$:if(span_metrics.value) (SELECT m.value::float8 FROM :schema.span_metrics m
                               WHERE m.trace_id = s.trace_id AND m.span_id = s.span_id AND m.key = 'total_cost')
      :else NULL::float8 :end$$)) parts (spans, span, cost);
END;
$put$);
COMMENT ON FUNCTION agentrel._store_mlflow IS 'the views over MLflow';

-- Arize Phoenix

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._phoenix_kind(kind text, attributes jsonb) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN coalesce(nullif(kind, 'UNKNOWN'), agentrel._span_kind(attributes), kind);
$put$);
COMMENT ON FUNCTION agentrel._phoenix_kind IS 'a span''s kind, also in the conventions that Phoenix does not know';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._phoenix_is_production(project text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN project !~ '^(evaluators|playground|assistant_agent|(Experiment|dataset-evaluator)-[0-9a-f]{24})$';
$put$);
COMMENT ON FUNCTION agentrel._phoenix_is_production IS 'whether a project is not one that Phoenix makes for itself';

-- A verdict is on the trace or on its root span. The join has a condition for each direction: from a
-- trace to its latest verdict, and from a verdict that came late to its trace.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._phoenix_verdict_join(roots text) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
SELECT format($$
    LEFT JOIN (SELECT trace_rowid, trace_rowid AS rowid, false AS on_span, name, identifier, label, score, updated_at
               FROM :schema.trace_annotations
               :if(span_annotations.updated_at span_annotations.identifier)
               UNION ALL
               SELECT (SELECT s.trace_rowid FROM :schema.spans s WHERE s.id = span_rowid), span_rowid, true,
                      name, identifier, label, score, updated_at
               FROM :schema.span_annotations :end) a
           ON t.id = ANY (ARRAY[a.trace_rowid]) AND (a.name = :verdict) IS TRUE AND a.rowid = ANY (ARRAY(SELECT rowid %1$s))
          AND (a.on_span, a.identifier) IS NOT DISTINCT FROM (SELECT (on_span, identifier) %1$s)$$, latest)
FROM format($$
    FROM (SELECT trace_rowid AS rowid, false AS on_span, name, identifier, updated_at
          FROM :schema.trace_annotations WHERE trace_rowid = t.id
          :if(span_annotations.updated_at span_annotations.identifier)
          UNION ALL
          SELECT span_rowid, true, name, identifier, updated_at
          FROM :schema.span_annotations WHERE span_rowid = ANY (%s) :end OFFSET 0) v
    WHERE name = :verdict ORDER BY updated_at DESC, on_span, identifier DESC, rowid LIMIT 1$$, roots) latest;
END;
$put$);
COMMENT ON FUNCTION agentrel._phoenix_verdict_join IS 'joins the trace t to its latest verdict, a';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._store_phoenix(from_schema text) RETURNS agentrel._store
LANGUAGE sql STABLE
BEGIN ATOMIC
SELECT
    '{"projects": ["id", "name"],
      "traces": ["id", "project_rowid", "trace_id", "start_time"],
      "spans": ["id", "trace_rowid", "span_id", "parent_id", "name", "span_kind", "start_time", "end_time",
                "attributes", "events", "status_code", "status_message"],
      "trace_annotations": ["trace_rowid", "name", "label", "score", "identifier", "updated_at"],
      "experiment_runs": ["id", "experiment_id", "dataset_example_id", "repetition_number", "error"],
      "experiment_run_annotations": ["experiment_run_id", "name", "label", "score"],
      "span_annotations": [], "span_costs": []}'::jsonb,
    json_build_object('steps', format($$
        SELECT t.trace_id::text AS run_id, s.span_id::text AS step_id, s.start_time AS ts,
               (own.step -> 'ok')::boolean AS ok, p.name::text AS workflow, own.step ->> 'model' AS model,
               own.step ->> 'name' AS step_name, own.step ->> 'kind' AS kind,
               own.step ->> 'error' AS error, agentrel._failure_mode(own.step ->> 'error') AS failure_mode,
               agentrel.span_call(s.attributes) AS call, coalesce(%1$s, (own.step -> 'cost')::float8) AS cost,
               (own.step -> 'tokens')::bigint AS tokens, agentrel._span_arguments(s.attributes) AS arguments
        FROM :schema.spans s
        JOIN :schema.traces t ON t.id = s.trace_rowid
        JOIN :schema.projects p ON p.id = t.project_rowid %2$s
        WHERE agentrel._phoenix_is_production(p.name)
          -- The sum leaves the index on span_id, which suits long traces too
          AND NOT EXISTS (SELECT FROM :schema.spans again
                          WHERE again.span_id = s.span_id AND again.trace_rowid + 0 = s.trace_rowid
                            AND again.id > s.id OFFSET 0)
    $$, cost, agentrel._join_step('t.id', format(
        'SELECT agentrel._steps_of_spans(%s, :kinds) FROM :schema.spans s WHERE s.trace_rowid = t.id',
        format(span, 'NULL')))), 'runs', format($$
        SELECT t.trace_id::text AS run_id, t.start_time AS ts, (tree.run).finished_at, a.updated_at, (tree.run).tenant,
               p.name::text AS workflow, (tree.run).model, (tree.run).claimed, %3$s AS verified, a.label::text, a.score,
               (tree.run).cost, (tree.run).tokens, (tree.run).cancelled, (tree.run).waiting
        FROM :schema.traces t
        JOIN :schema.projects p ON p.id = t.project_rowid
        LEFT JOIN LATERAL (SELECT agentrel._run_of_spans(%1$s)
                           FROM :schema.spans s
                           WHERE s.trace_rowid = t.id) tree (run) ON true %2$s
        WHERE agentrel._phoenix_is_production(p.name)
    $$, format(span, cost), agentrel._phoenix_verdict_join(roots), agentrel._majority_query(format($$
        SELECT identifier, updated_at, label, score
        FROM :schema.trace_annotations
        WHERE trace_rowid = t.id AND name || '' = :verdict
        :if(span_annotations.updated_at span_annotations.identifier)
        UNION ALL
        SELECT identifier, updated_at, label, score
        FROM :schema.span_annotations
        WHERE span_rowid = ANY (%s) AND name || '' = :verdict :end$$, roots))), 'trials', $$
        SELECT r.experiment_id, r.dataset_example_id AS task_id, r.repetition_number AS trial,
               CASE WHEN :verdict IS NULL THEN NULL
                    WHEN (r.error <> '') IS NOT TRUE THEN :vote
                    WHEN NOT agentrel._is_no_failure(r.error, :ignore_errors) THEN false END AS success,
               a.label::text, a.score, r.error::text
        FROM :schema.experiment_runs r
        LEFT JOIN :schema.experiment_run_annotations a ON a.experiment_run_id = r.id AND a.name = :verdict
    $$),
    json_build_object('kinds', 'SELECT agentrel._phoenix_kind(span_kind, attributes) AS word FROM :schema.spans', 'verdict', $$
        SELECT name AS word, label, score FROM :schema.trace_annotations
        UNION ALL SELECT name, label, score FROM :schema.experiment_run_annotations
        :if(span_annotations.updated_at span_annotations.identifier)
        UNION ALL SELECT a.name, a.label, a.score FROM :schema.span_annotations a JOIN :schema.spans s ON s.id = a.span_rowid
                  WHERE NOT EXISTS (SELECT FROM :schema.spans parent
                                    WHERE parent.span_id = s.parent_id AND parent.trace_rowid = s.trace_rowid OFFSET 0) :end
    $$, 'sample', $$
        -- A limit over them all would not keep each from reading all of its index
        (SELECT name AS word, label, score FROM :schema.trace_annotations WHERE name = :verdict LIMIT 100)
        :if(span_annotations.updated_at span_annotations.identifier)
        UNION ALL (SELECT name, label, score FROM :schema.span_annotations WHERE name = :verdict LIMIT 100) :end
        UNION ALL (SELECT name, label, score FROM :schema.experiment_run_annotations WHERE name = :verdict LIMIT 100)
    $$)
FROM (VALUES ($$:if(span_costs.total_cost) (SELECT sum(c.total_cost) FROM :schema.span_costs c WHERE c.span_rowid = s.id)
                :else NULL::float8 :end$$,
              -- The row ids of the roots. Nearly every trace has a span without a parent, which is quicker to find.
              $$(SELECT coalesce(array_agg(id) FILTER (WHERE parent_id IS NULL), ARRAY(
                     SELECT r.id FROM :schema.spans r WHERE r.trace_rowid = t.id AND r.span_id || '' = ANY (
                         (SELECT agentrel.span_roots(o.span_id, o.parent_id, agentrel._phoenix_kind(o.span_kind, o.attributes))
                          FROM :schema.spans o WHERE o.trace_rowid = t.id)::text[])))
                 FROM :schema.spans WHERE trace_rowid = t.id)::bigint[]$$,
              $$s.span_id, s.parent_id, s.span_kind, %s, s.name, s.start_time, s.end_time,
                agentrel._status_ok(s.status_code), s.status_message, s.events, s.attributes, :ignore_errors$$)
     ) parts (cost, roots, span);
END;
$put$);
COMMENT ON FUNCTION agentrel._store_phoenix IS 'the views over Arize Phoenix';

-- What create_views says of options that are allowed, but would leave the views empty or the runs unjudged

-- The list comes from a sample, so that only a word that is wrong costs a scan of the store
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._warn_of_unmatched(option text, words text[], choices text, matches text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    unmatched text;
    listed text;
BEGIN
    EXECUTE format('SELECT string_agg(quote_literal(wanted), '', '') FROM unnest($1) wanted
                    WHERE NOT EXISTS (SELECT FROM (%s) choices WHERE %s OFFSET 0)', choices, matches)
    INTO unmatched USING words;
    IF unmatched IS NOT NULL THEN
        EXECUTE format('SELECT string_agg(quote_literal(word), '', '' ORDER BY word COLLATE "C")
                        FROM (SELECT word FROM (SELECT word FROM (%s) choices WHERE word IS NOT NULL LIMIT 100000) sample
                              GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 30) commonest', choices) INTO listed;
        RAISE WARNING 'nothing in the store matches % % so far', option, unmatched
            USING DETAIL = format('It has %s.', coalesce(listed, 'none'));
    END IF;
END $$;
$put$);
COMMENT ON FUNCTION agentrel._warn_of_unmatched IS 'warns of an option that matches nothing, as a misspelt one would';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._warn_of_labels(verdict text, choices text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    unread text;
BEGIN
    EXECUTE format($q$SELECT string_agg(quote_literal(label), ', ' ORDER BY label COLLATE "C")
                      FROM (SELECT DISTINCT left(label, 40) AS label
                            FROM (SELECT label, score FROM (%s) choices WHERE word = $1 LIMIT 10000) sample
                            WHERE agentrel._score(label, score) IS NULL AND lower(label) NOT IN ('', 'unknown', 'null', 'nan')
                              AND agentrel._vote(label, NULL, NULL, true, true) IS NULL
                            ORDER BY 1 LIMIT 10) labels$q$, choices) INTO unread USING verdict;
    IF unread IS NOT NULL THEN
        RAISE WARNING 'these labels of % are neither a pass nor a failure, and give no verdict: %', quote_literal(verdict), unread
            USING HINT = 'To count them, make a view of your own over the column "label".';
    END IF;
END $$;
$put$);
COMMENT ON FUNCTION agentrel._warn_of_labels IS 'warns of labels that leave their runs unjudged';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._warn_of_scores(verdict text, choices text, pass_score float8, higher_is_better boolean)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    low float8;
    high float8;
    labels_suffice boolean;
BEGIN
    EXECUTE format($q$SELECT min(number), max(number), bool_and(agentrel._vote(label, score, $2, NULL, true) IS NOT NULL)
                      FROM (SELECT label, score, agentrel._score(label, score) AS number
                            FROM (%s) choices
                            WHERE word = $1 LIMIT 10000) sample$q$, choices)
    INTO low, high, labels_suffice USING verdict, pass_score;
    IF higher_is_better IS NULL AND labels_suffice IS NOT TRUE THEN
        RAISE WARNING 'a high score of % may mean a bad run, so its scores give no verdict', quote_literal(verdict)
            USING HINT = 'Give higher_is_better => false if it does, or true if it does not.';
    END IF;
    IF pass_score IS NULL AND (low < 0 OR high > 1) THEN
        RAISE WARNING 'the scores of % run from % to %, and a scale other than 0 to 1 gives no verdict',
                      quote_literal(verdict), low, high
            USING HINT = 'Give the score that just passes as pass_score.';
    END IF;
END $$;
$put$);
COMMENT ON FUNCTION agentrel._warn_of_scores IS 'warns of scores whose scale or direction is in doubt';

CALL agentrel_update.put($put$CREATE TYPE agentrel.file_step AS (
    step bigint,
    step_id text,
    step_name text,
    ok boolean,
    arguments jsonb,
    error text,
    failure_mode text,
    call text,
    ts timestamptz,
    cost float8,
    tokens float8,
    tier text,
    confirmed boolean
);
$put$);
COMMENT ON TYPE agentrel.file_step IS 'a step of a run in a file';

CALL agentrel_update.put($put$CREATE TYPE agentrel.read_file_row AS (
    format text,
    run_id text,
    tenant text,
    workflow text,
    task text,
    model text,
    version text,
    ts timestamptz,
    finished_at timestamptz,
    unfinished boolean,
    verified boolean,
    claimed boolean,
    harmful boolean,
    escalated boolean,
    cancelled boolean,
    waiting boolean,
    cost float8,
    tokens float8,
    verdict_key text,
    score float8,
    likely_verdicts text[],
    fields jsonb,
    steps agentrel.file_step[]
);
$put$);
COMMENT ON TYPE agentrel.read_file_row IS 'a run in a file';

CALL agentrel_update.put($put$CREATE TYPE agentrel._file_run AS (
    run agentrel.read_file_row,
    -- Those of an earlier session, which are not among its steps
    copied_calls agentrel.tool_calls_row[],
    -- The failed ones that a person may have refused
    doubtful_calls agentrel.tool_calls_row[]
);
$put$);
COMMENT ON TYPE agentrel._file_run IS 'A run in a file, with the calls that the command remarks on.';

CALL agentrel_update.put($put$CREATE TYPE agentrel._file_entry AS (
    run agentrel.read_file_row,
    -- A transcript or spans, for their reader
    doc jsonb,
    -- Whether it takes all of the file's lines
    is_log boolean,
    place text
);
$put$);
COMMENT ON TYPE agentrel._file_entry IS 'A run in a file, before its calls are read.';

-- read_file. src/files tells what a file holds, and reads labels, verdicts and plain rows. The
-- functions here hand transcripts, spans and BrowserBash logs to their readers.

-- "chosen" holds the keys and paths that the caller named
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._csv_documents(content text, chosen text) RETURNS SETOF agentrel.json_documents_row
AS 'MODULE_PATHNAME', 'csv_documents' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._csv_documents IS 'The rows of a CSV file as objects; none if it has no header that we know.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._csv_header(content text, chosen text) RETURNS text
AS 'MODULE_PATHNAME', 'csv_header' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._csv_header IS 'A CSV file up to the end of its header, or NULL.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._file_entries(documents agentrel.json_documents_row[], name text, verdict text, task text,
                                       workflow text, are_labels boolean DEFAULT false)
RETURNS SETOF agentrel._file_entry
AS 'MODULE_PATHNAME', 'file_entries' LANGUAGE c STABLE PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._file_entries IS 'The runs in the documents of a file.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._refuse_as_no_runs(doc jsonb) RETURNS void
AS 'MODULE_PATHNAME', 'refuse_as_no_runs' LANGUAGE c STABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._refuse_as_no_runs IS 'Raises no_data_found, and says what the document has instead.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._is_json(content text) RETURNS boolean
AS 'MODULE_PATHNAME', 'is_json' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
$put$);
COMMENT ON FUNCTION agentrel._is_json IS 'Whether a text starts as an object or an array does.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._file_documents(content text, chosen text) RETURNS agentrel.json_documents_row[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT agentrel._is_json(content) THEN
        IF agentrel._csv_header(content, chosen) IS NOT NULL THEN
            RETURN ARRAY(SELECT agentrel._csv_documents(content, chosen));
        ELSIF content !~ $re$\S$re$ THEN
            RAISE no_data_found USING MESSAGE = 'it is empty';
        ELSIF content ~ $re$^\s*(event: [^\n]*\n)?data: ?\{$re$ THEN
            RAISE invalid_parameter_value USING MESSAGE = 'it is a raw stream of server-sent events',
                HINT = 'Save the messages that the SDK makes of them, with the tools'' results.';
        ELSIF strpos(content, E'\n{') = 0 THEN
            RAISE no_data_found USING MESSAGE = 'it is neither JSON, nor CSV with a column run_id',
                DETAIL = format('It starts with "%s".', substring(content FROM $re$\S[^\r\n]{0,80}$re$));
        END IF;
    END IF;

    -- Allowing for torn lines costs a second reading of the first document
    BEGIN
        RETURN ARRAY(SELECT agentrel.json_documents(content));
    EXCEPTION WHEN data_exception THEN
        RETURN ARRAY(SELECT agentrel.json_documents(content, skip_bad_lines => true));
    END;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._file_documents IS 'The documents of a file of JSON, JSON lines or CSV.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._with_calls(run agentrel.read_file_row, doc jsonb) RETURNS agentrel._file_run
LANGUAGE plpgsql STABLE AS $$
DECLARE
    copied agentrel.tool_calls_row[];
    doubtful agentrel.tool_calls_row[];
BEGIN
    SELECT ARRAY(SELECT (c.step, c.call_id, c.step_name, c.ok, c.arguments, c.error, NULL, c.call, c.ts, NULL, c.tokens,
                         NULL, NULL)::agentrel.file_step
                 FROM pg_catalog.unnest(t.calls) c),
           least(run.ts, t.ts), greatest(run.finished_at, t.finished_at), coalesce(run.model, t.model),
           coalesce(run.cost, t.cost), coalesce(run.tokens, t.tokens),
           coalesce(run.cancelled, t.cancelled), coalesce(run.waiting, t.waiting), t.copied_calls, t.doubtful_calls
    INTO run.steps, run.ts, run.finished_at, run.model, run.cost, run.tokens, run.cancelled, run.waiting, copied, doubtful
    FROM agentrel._read_transcript(doc) t;
    RETURN (run, copied, doubtful);
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._with_calls IS 'A run with what the reader of transcripts finds in it.';

-- A trace has no place for a verdict or a task, so those are attributes of its root. The root's own
-- status is the field root_ok, and decides no job unless the caller names it as the verdict.
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._span_runs(doc jsonb, verdict text, task text, workflow text) RETURNS SETOF agentrel.read_file_row
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY
    WITH run AS MATERIALIZED (SELECT * FROM agentrel.otlp_runs(doc)),
    labelled AS (
        SELECT (e.run).*
        FROM agentrel._file_entries(
            ARRAY(SELECT (1, coalesce(r.resource, '{}') || coalesce(r.attributes, '{}')
                             || jsonb_build_object('run_id', r.run_id, 'root_ok', r.claimed))::agentrel.json_documents_row
                  FROM run r),
            NULL, verdict, task, workflow, are_labels => true) e),
    steps AS (
        SELECT s.run_id,
               array_agg((s.step, s.span_id, s.step_name, s.ok, s.arguments, s.error, NULL, agentrel.span_call(s.attributes),
                          s.ts, agentrel.span_cost(s.attributes), agentrel.span_tokens(s.attributes), NULL,
                              NULL)::agentrel.file_step
                         ORDER BY s.step) AS steps
        FROM agentrel.otlp_steps(doc) s
        GROUP BY s.run_id)
    SELECT 'spans', r.run_id, coalesce(r.tenant, l.tenant),
           CASE WHEN _span_runs.workflow IS NULL THEN coalesce(r.workflow, l.workflow) ELSE l.workflow END, l.task, r.model,
           coalesce(r.resource ->> 'service.version', l.version), r.ts, r.finished_at, r.finished_at IS NULL,
           l.verified, nullif(r.claimed, false), l.harmful, l.escalated, r.cancelled, r.waiting, r.cost, r.tokens::float8,
           l.verdict_key, l.score, l.likely_verdicts, l.fields, coalesce(s.steps, '{}')
    FROM run r
    LEFT JOIN labelled l ON l.run_id = r.run_id
    LEFT JOIN steps s ON s.run_id = r.run_id;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._span_runs IS 'A run for each trace.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._browserbash_runs(content text, name text) RETURNS SETOF agentrel.read_file_row
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT 'BrowserBash', format('browserbash-%s@%s', run, hash), NULL, 'browserbash', r.test, NULL, NULL,
           NULL::timestamptz, NULL::timestamptz, r.status IS NULL,
           r.verified, r.claimed, NULL::boolean, NULL::boolean, NULL::boolean, NULL::boolean, NULL::float8, NULL::float8,
           CASE WHEN r.verified IS NOT NULL THEN 'assertions' END, NULL::float8, '{}'::text[],
           jsonb_strip_nulls(jsonb_build_object('cell', r.cell)), coalesce(s.steps, '{}')
    FROM agentrel.browserbash_run(content) r
    LEFT JOIN (SELECT run, array_agg((step, NULL, step_name, ok, NULL, error, NULL, NULL, NULL, NULL, NULL, NULL,
                                      NULL)::agentrel.file_step ORDER BY step) AS steps
               FROM agentrel.browserbash_steps(content)
               GROUP BY run) s USING (run),
         left(encode(sha256(convert_to(coalesce(name, content), 'UTF8')), 'hex'), 12) hash;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._browserbash_runs IS 'The runs of a BrowserBash log.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._file_runs(content text, name text, verdict text, task text, workflow text)
RETURNS SETOF agentrel._file_run LANGUAGE plpgsql STABLE ROWS 100
SET search_path = pg_catalog, pg_temp SET timezone = UTC SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    -- Other JSON may pass for a transcript without calls, or be refused as a broken one
    signs CONSTANT text :=
        $re$"(assistant|user|human|ai|agent|model|thread\.started|tool_?calls?|tool_use|function_call)" *[,}:\r\n]$re$;
    strong_signs CONSTANT text := ': *"(assistant|tool_?call|tool_use|function_call|response[.]created)"|"tool_?calls"';
    entry agentrel._file_entry;
    no_calls CONSTANT agentrel.tool_calls_row[] := '{}';
    result agentrel._file_run;
    reading_calls boolean := false;
    is_trace boolean := false;
    detail text;
    hint text;
BEGIN
    FOR entry IN
        SELECT *
        FROM agentrel._file_entries(agentrel._file_documents(content, concat_ws(' ', verdict, task, workflow)),
                                    name, verdict, task, workflow)
        WHERE content IS NOT NULL
    LOOP
        IF (entry.run).format = 'spans' THEN
            RETURN QUERY SELECT r, no_calls, no_calls FROM agentrel._span_runs(entry.doc, verdict, task, workflow) r;
        ELSIF (entry.run).format = 'BrowserBash' THEN
            RETURN QUERY SELECT r, no_calls, no_calls FROM agentrel._browserbash_runs(content, name) r;
        ELSIF entry.doc IS NULL THEN
            RETURN NEXT (entry.run, no_calls, no_calls);
        ELSE
            reading_calls := true;
            result := agentrel._with_calls(entry.run, entry.doc);
            reading_calls := false;
            is_trace := is_trace OR cardinality((result.run).steps) > 0 OR (result.run).verdict_key IS NOT NULL
                        OR left(content, 1000000) ~* signs;
            IF NOT is_trace THEN
                PERFORM agentrel._refuse_as_no_runs(entry.doc);
            END IF;
            RETURN NEXT result;
        END IF;
    END LOOP;
    IF NOT FOUND AND content IS NOT NULL THEN
        RAISE no_data_found USING MESSAGE = 'it holds no runs';
    END IF;
EXCEPTION WHEN data_exception THEN
    IF reading_calls AND NOT is_trace AND left(content, 1000000) !~* strong_signs THEN
        PERFORM agentrel._refuse_as_no_runs(entry.doc);
    ELSIF NOT reading_calls OR entry.is_log THEN
        RAISE;
    END IF;
    GET STACKED DIAGNOSTICS detail = PG_EXCEPTION_DETAIL, hint = PG_EXCEPTION_HINT;
    RAISE USING ERRCODE = SQLSTATE, MESSAGE = entry.place || ': ' || SQLERRM, DETAIL = detail, HINT = hint;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._file_runs IS 'What read_file returns, and more for the command.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel.read_file(content text, name text DEFAULT NULL, verdict text DEFAULT NULL, task text DEFAULT NULL,
                                   workflow text DEFAULT NULL)
RETURNS SETOF agentrel.read_file_row LANGUAGE sql STABLE ROWS 100 AS $$
    SELECT (r.run).* FROM agentrel._file_runs(content, name, verdict, task, workflow) r
$$;
$put$);
COMMENT ON FUNCTION agentrel.read_file IS
    'The runs in the text of a file, in any format that agentrel reads, with their verdicts and steps.';

-- A large file is read in pieces, if its lines do not depend on each other
CALL agentrel_update.put($put$CREATE FUNCTION agentrel._piece_header(first_piece text, verdict text, task text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET client_min_messages = error AS $$
DECLARE
    chosen text := concat_ws(' ', verdict, task);
BEGIN
    IF NOT agentrel._is_json(first_piece) AND agentrel._csv_header(first_piece, chosen) IS NOT NULL THEN
        RETURN agentrel._csv_header(first_piece, chosen);
    END IF;
    RETURN (SELECT CASE WHEN NOT bool_or(is_log) THEN '' END
            FROM agentrel._file_entries((agentrel._file_documents(first_piece, chosen))[:1000], NULL, verdict, task, NULL));
EXCEPTION WHEN data_exception OR no_data_found THEN
    RETURN NULL;
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._piece_header IS
    'The text that each later piece of a file must start with; NULL if it must be read whole.';

-- The rows of a dump of 1.0 or 1.1 fit only that release's tables. Those of _activity come first, even if there are none.
CALL agentrel_update.put($put$CREATE VIEW agentrel._activity ("time", source, kind, tenant, first_row_at, last_row_at, skipped_rows, arrivals) AS
SELECT '', '', '', '', '', '', '', '' WHERE false;
$put$);
COMMENT ON VIEW agentrel._activity IS 'Stops the restore of a dump that needs the update.';

CALL agentrel_update.put($put$CREATE FUNCTION agentrel._refuse_old_dump() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE object_not_in_prerequisite_state USING
        MESSAGE = 'this dump is of agentrel 1.0 or 1.1, and does not load into a later version',
        HINT = 'In a new database, run CREATE EXTENSION agentrel VERSION ''1.1'', restore the dump, '
               'and then run ALTER EXTENSION agentrel UPDATE. '
               'The restore will find that the schema exists, which is harmless.';
END
$$;
$put$);
COMMENT ON FUNCTION agentrel._refuse_old_dump IS 'Says how to restore such a dump.';

CREATE OR REPLACE TRIGGER refuse BEFORE INSERT ON agentrel._activity
FOR EACH STATEMENT EXECUTE FUNCTION agentrel._refuse_old_dump();
-- COPY takes no view without one of these
CREATE OR REPLACE TRIGGER refuse_row INSTEAD OF INSERT ON agentrel._activity
FOR EACH ROW EXECUTE FUNCTION agentrel._refuse_old_dump();

-- From 1.1, whose tables may still hold hours as 1.0 rolled them up

-- The types hold on to their functions, so those take the place of the fresh ones under their private names
DO $$
DECLARE
    f record;
BEGIN
    FOR f IN
        SELECT p.oid::regprocedure AS earlier, proname AS name, fresh.oid::regprocedure AS fresh
        FROM pg_type t
        JOIN pg_proc p ON p.oid IN (typinput, typoutput, typreceive) AND pronamespace = 'agentrel_earlier'::regnamespace
        JOIN LATERAL (SELECT oid FROM pg_proc WHERE proname = '_' || p.proname AND pronamespace = typnamespace) fresh ON true
    LOOP
        EXECUTE format('DROP FUNCTION %s', f.fresh);
        EXECUTE format('ALTER FUNCTION %s SET SCHEMA agentrel', f.earlier);
        EXECUTE format('ALTER FUNCTION %s RENAME TO %I', f.earlier, '_' || f.name);
    END LOOP;
END
$$;

-- Fingerprints and the states of watches start empty, and refresh makes them again
CALL agentrel_update.copy_tables_except('_fingerprints', '_watch_states', '_tenants', '_skipped_rows',
                                        '_runs_hourly', '_runs_daily', '_versions_hourly', '_versions_daily');

-- Runs

CREATE FUNCTION agentrel_update.vitals_of_counts(stepless bigint, clean bigint, flawed bigint, succeeded bigint,
                                                 failed bigint, hung bigint) RETURNS bytea
LANGUAGE c STRICT AS 'MODULE_PATHNAME', 'vitals_of_counts';

-- A profile that gives one row of step_failures_hourly
CREATE FUNCTION agentrel_update.step_counts(name text, cause text, steps bigint, failed bigint) RETURNS agentrel.profile
LANGUAGE sql RETURN (
    format('v1 plain(runs=1) name "%s"(runs=1 calls=%2$s call_squares=%2$s', replace(name, '"', '""'), steps)
    || CASE WHEN failed = 0 THEN ')'
            ELSE format(' failed_runs=1 failed_squares=%1$s products=%1$s) cause "%2$s"(runs=1 failed=%1$s)',
                        failed, replace(cause, '"', '""')) END)::agentrel.profile;

-- The runs without a step and with the verdict no, which a summary writes as the shape 0/0-
CREATE FUNCTION agentrel_update.stepless_failures(summary agentrel.summary) RETURNS bigint
LANGUAGE sql RETURN coalesce((SELECT coalesce(found[1]::bigint, 1)
                              FROM regexp_matches(summary::text, '[[ ]0/0-(?:[*]([0-9]+))?') found), 0);

-- 1.0 kept its verdicts only in the summary, and did not count the runs that gave up: they are among the unchecked
INSERT INTO agentrel._runs_hourly (
    time, source, tenant, workflow, model, succeeded, failed, died, unchecked, cancelled, waiting, hung, running,
    judged_runs, correct, escalated, harmful, unverified, claims, checked_claims, false_claims, gone_runs,
    summary, profile, cost, tokens, seconds, steps, example_hung, example_failed, example_false_claim,
    rows, vitals, step_counts)
SELECT time, source, tenant, workflow, model, n.succeeded, n.lost - died, died, jobs - n.succeeded - n.lost, 0, 0,
       abandoned, coalesce(still_open, 0),
       n.judged, correct, escalated, harmful, unverified, claims, checked_claims, false_claims, 0,
       summary, profile, cost, tokens, seconds, h.steps, example_abandoned, example_failed, example_false_claim,
       coalesce(r.steps + r.unknown_steps + r.retried_steps, 0),
       -- Vitals were kept for all the models together
       CASE WHEN v.vitals IS NULL
            THEN agentrel_update.vitals_of_counts(jobs - stepped, clean, stepped - clean,
                                                  n.succeeded, n.judged - n.succeeded, abandoned)
            WHEN model = min(model) OVER (PARTITION BY time, source, tenant, workflow) THEN v.vitals END,
       step_counts
FROM agentrel_earlier._runs_hourly h
LEFT JOIN agentrel_earlier._vitals_hourly v USING (time, source, tenant, workflow)
LEFT JOIN (SELECT time, source, tenant, workflow, model,
                  agentrel.rollup(agentrel_update.step_counts(step_name, failure_mode, steps, failed_steps)) AS step_counts
           FROM agentrel_earlier._step_failures_hourly
           GROUP BY 1, 2, 3, 4, 5) f USING (time, source, tenant, workflow, model)
CROSS JOIN agentrel.report(summary) r
CROSS JOIN LATERAL (SELECT coalesce(r.runs, 0), coalesce(r.clean_runs, 0), coalesce(r.judged_runs, 0),
                           coalesce(r.job_success * r.judged_runs, 0)::bigint) s (stepped, clean, judged, succeeded)
CROSS JOIN LATERAL (SELECT coalesce(h.succeeded + refuted, s.judged), coalesce(h.succeeded, s.succeeded),
                           coalesce(refuted + gave_up, s.judged - s.succeeded)) n (judged, succeeded, lost)
CROSS JOIN LATERAL (SELECT CASE WHEN source IN (SELECT name FROM agentrel._sources WHERE steps IS NULL) THEN 0
                                ELSE coalesce(stepless_refuted + stepless_gave_up,
                                              agentrel_update.stepless_failures(summary))
                           END) d (died);

-- Only recent slices tell which version's runs died. Elsewhere it has the deaths that the other runs cannot have had.
INSERT INTO agentrel._versions_hourly (
    time, source, tenant, workflow, model, version, succeeded, failed, died, unchecked, cancelled, waiting, hung, running,
    judged_runs)
SELECT time, source, tenant, workflow, model, version, v.succeeded, lost - d.died, d.died, v.unchecked, 0, 0, abandoned,
       still_open, v.succeeded + refuted
FROM agentrel_earlier._versions_hourly v
LEFT JOIN agentrel._runs_hourly h USING (time, source, tenant, workflow, model)
LEFT JOIN (SELECT agentrel._floor(time, '1 hour') AS time, source, tenant, workflow, model, version,
                  sum(stepless_refuted + stepless_gave_up) AS stepless
           FROM agentrel_earlier._runs_by_slice
           GROUP BY 1, 2, 3, 4, 5, 6) s USING (time, source, tenant, workflow, model, version)
CROSS JOIN LATERAL (SELECT refuted + gave_up) l (lost)
CROSS JOIN LATERAL (SELECT least(greatest(stepless, lost - h.failed, 0), lost, h.died)) d (died);

DO $$
BEGIN
    EXECUTE 'INSERT INTO agentrel._runs_daily '
            || agentrel._merge_query('agentrel._runs_hourly', 'agentrel._runs_daily', '24 hours');
    EXECUTE 'INSERT INTO agentrel._versions_daily '
            || agentrel._merge_query('agentrel._versions_hourly', 'agentrel._versions_daily', '24 hours');
END
$$;

SELECT agentrel._store_vitals_of_all(source, array_agg(DISTINCT time))
FROM agentrel._runs_hourly
GROUP BY source, agentrel._floor(time, '24 hours');

-- When rows came, and which were skipped

INSERT INTO agentrel._tenants (source, tenant, newest_row_at, has_agents, observed_human_rate)
SELECT source, tenant,
       coalesce((SELECT max(last_row_at) FROM agentrel_earlier._activity a WHERE (a.source, a.tenant) = (t.source, t.tenant)),
                (SELECT max(time) FROM agentrel._runs_hourly h WHERE (h.source, h.tenant) = (t.source, t.tenant)),
                '-infinity'),
       has_agents, observed_human_rate
FROM agentrel_earlier._tenants t;

INSERT INTO agentrel._arrivals (time, source, kind, tenant, last_row_at, arrivals)
SELECT time, source, CASE kind WHEN 'requests' THEN kind ELSE 'runs' END, whose,
       agentrel._floor(max(last_row_at), '1 second'), agentrel.rollup(arrivals)
FROM agentrel_earlier._activity,
     LATERAL (SELECT '' UNION ALL SELECT tenant WHERE tenant = ANY (agentrel._tenants_watched(source))) w (whose)
GROUP BY 1, 2, 3, 4;

INSERT INTO agentrel._skipped_rows (time, source, kind, tenant, skipped_rows)
SELECT time, source, kind, tenant, sum(skipped_rows)
FROM (SELECT time, source, kind, tenant, skipped_rows FROM agentrel_earlier._skipped_rows
      UNION ALL
      SELECT time, source, kind, tenant, skipped_rows FROM agentrel_earlier._activity WHERE skipped_rows > 0) skipped
GROUP BY 1, 2, 3, 4;

-- How far refresh has come. No run has a record yet, so the hours with runs that may still change are read again.
INSERT INTO agentrel._progress (
    source, kind, seen_to, ran_ahead, recorded_from, read_from, untimed_rows, covered, unread, unjudged)
SELECT name, kind, CASE WHEN seen > now() THEN now() ELSE seen END, coalesce(seen > now(), false),
       coalesce(agentrel._end_of_hour(greatest(seen, (SELECT max(time) FROM agentrel._runs_hourly WHERE source = name))),
                '-infinity'),
       coalesce(read_from, agentrel._floor(least(seen, now()) - retention, '24 hours')),
       CASE WHEN kind = 'runs' OR coalesce(steps, runs) IS NULL THEN untimed_rows ELSE 0 END,
       work, work, coalesce(unjudged, '{}')
FROM agentrel_earlier._sources s
CROSS JOIN LATERAL (SELECT 'runs' WHERE coalesce(steps, runs) IS NOT NULL
                    UNION ALL
                    SELECT 'requests' WHERE requests IS NOT NULL) kinds (kind)
LEFT JOIN agentrel_earlier._lanes l ON (l.source, l.lane) = (name, kind)
CROSS JOIN LATERAL (SELECT coalesce(seen_to, rolled_up_to)) last_refresh (seen)
CROSS JOIN LATERAL (
    SELECT coalesce(agentrel._widen(range_agg(times), '1 hour'), '{}')
    FROM (SELECT unnest(pending + unreadable + unmerged)
          UNION ALL
          SELECT agentrel._period(time, '1 hour') FROM agentrel._runs_hourly h
          WHERE kind = 'runs' AND h.source = name
            AND (running > 0 OR hung > 0 AND time >= seen - abandon_after - interval '169 hours')
          UNION ALL
          SELECT agentrel._period(time, '1 hour') FROM agentrel_earlier._run_hours h
          WHERE kind = 'runs' AND h.source = name AND due_at IS NOT NULL) left_over (times)) left_over (work);

-- A source of 1.0 has no watches. What it made of a target before the lookback stands.
INSERT INTO agentrel._watches (source, tenant, workflow, open_from, due_at, target_from)
SELECT source, tenant, workflow, since, '-infinity', since
FROM (SELECT source, coalesce(tenant, '') AS tenant, coalesce(workflow, '') AS workflow, max(time) AS last_hour
      FROM agentrel._runs_hourly
      GROUP BY GROUPING SETS ((source, tenant, workflow), (source, workflow), (source))) watched
JOIN agentrel._sources s ON name = source
CROSS JOIN least(agentrel._window_start(s), last_hour + interval '1 hour') since
ON CONFLICT DO NOTHING;

-- Past alerts stay as earlier rules raised them. Today's rules take over a day back, or a day before one that still fires.
UPDATE agentrel._watches w
SET kept_before = greatest(last_resolved, agentrel._floor(least(s.rolled_up_to, first_firing) - interval '24 hours', '1 hour')),
    has_news = s.unannounced_from IS NOT NULL
FROM agentrel._watches same
JOIN agentrel._sources s ON s.name = same.source
LEFT JOIN (SELECT source, tenant, subject AS workflow, agentrel._end_of_hour(max(ended_at)) AS last_resolved,
                  min(started_at) FILTER (WHERE ended_at IS NULL) AS first_firing
           FROM agentrel._alerts JOIN agentrel._rules() USING (rule)
           WHERE looks_at = 'a workflow'
           GROUP BY 1, 2, 3) alerts USING (source, tenant, workflow)
WHERE (w.source, w.tenant, w.workflow) = (same.source, same.tenant, same.workflow);

-- Rights. A dump of 1.0 could not grant what 1.1 added, so 1.1 gave those views to PUBLIC and let in only readers,
-- and extended administrators' rights when they first came by. Here both count as new, and so get plain grants.
WITH later AS (
    DELETE FROM agentrel_update.relations r
    WHERE relname = ANY ('{_known_runs, _slices, _runs_by_slice, _lanes, _fingerprints, _skipped_rows, _refusals, _mutes,
                           _versions_hourly, _versions_daily, _vitals_hourly, _watches, _watch_states, _watch_restarts,
                           _own_alerts, _muted_alerts}')
       OR relname IN (SELECT relname FROM agentrel_update.grants WHERE grantee = 0)
          AND relname = ANY ('{_readable_sources, mutes, pager, profiles_hourly, profiles_daily, runs_hourly, runs_daily,
                               spend_hourly, spend_daily, versions_hourly, versions_daily}')
    RETURNING relname, relkind)
DELETE FROM agentrel_update.grants
WHERE grantee = 0 AND relname IN (SELECT relname FROM later WHERE relkind = 'v');

-- The server hides the notices of an extension's script, but not INFO
DO $$
BEGIN
    IF EXISTS (SELECT FROM pg_views WHERE viewname ~ '^(phoenix|mlflow|mastra|dify|dbos|litellm)_(steps|runs|requests)$') THEN
        RAISE INFO 'the views that create_views made still work; call it again, with the same options, for their new columns';
    END IF;
END
$$;

-- The functions that have not come back, each with those that now have its name
CREATE VIEW agentrel_update.successors AS
SELECT e.oid::regprocedure AS earlier, f.oid::regprocedure AS fresh, proname, e.proacl,
       e.prorettype = f.prorettype AND f.proargnames[:e.pronargs] = e.proargnames AS only_gained_arguments
FROM pg_proc e JOIN pg_proc f USING (proname)
WHERE (e.pronamespace, f.pronamespace) = ('agentrel_earlier'::regnamespace, 'agentrel'::regnamespace);

-- They keep their rights
DO $$
DECLARE
    pair record;
BEGIN
    FOR pair IN SELECT * FROM agentrel_update.successors WHERE proacl IS NOT NULL LOOP
        PERFORM agentrel_update.outside_extension(format('REVOKE ALL ON ROUTINE %s FROM PUBLIC', pair.fresh));
        PERFORM agentrel_update.outside_extension(format('GRANT EXECUTE ON ROUTINE %s TO %s %s', pair.fresh,
                    agentrel._grantee_name(grantee), CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END))
        FROM aclexplode(pair.proacl);
    END LOOP;
END
$$;

-- A user's view means the same with a function that has gained optional arguments, so it is given that one
DO $$
DECLARE
    need record;
BEGIN
    FOR need IN
        SELECT DISTINCT v.oid::regclass AS view, v.reloptions, proname
        FROM agentrel_update.successors
        JOIN pg_depend d ON (d.refclassid, d.refobjid) = ('pg_proc'::regclass, earlier)
        JOIN pg_rewrite r ON (r.tableoid, r.oid) = (d.classid, d.objid)
        JOIN pg_class v ON v.oid = ev_class
        WHERE only_gained_arguments AND relkind = 'v' AND relnamespace <> 'agentrel_earlier'::regnamespace
    LOOP
        PERFORM agentrel_update.outside_extension(format(
            'CREATE OR REPLACE VIEW %s %s AS %s', need.view, 'WITH (' || array_to_string(need.reloptions, ', ') || ')',
            replace(pg_get_viewdef(need.view), format('agentrel_earlier.%s(', need.proname),
                    format('agentrel.%s(', need.proname))));
    END LOOP;
END
$$;
DROP VIEW agentrel_update.successors;

CREATE FUNCTION agentrel_update.what_users_need() RETURNS TABLE (needer text, needed text, needed_id oid)
LANGUAGE sql STABLE AS $$
    WITH earlier (classid, objid) AS (
        SELECT tableoid, oid FROM pg_proc WHERE pronamespace = 'agentrel_earlier'::regnamespace
        UNION ALL SELECT tableoid, oid FROM pg_class WHERE relnamespace = 'agentrel_earlier'::regnamespace
        UNION ALL SELECT tableoid, oid FROM pg_type WHERE typnamespace = 'agentrel_earlier'::regnamespace
        UNION ALL SELECT tableoid, oid FROM pg_constraint WHERE connamespace = 'agentrel_earlier'::regnamespace)
    SELECT DISTINCT
           replace(pg_describe_object(user_of.classid, user_of.objid, column_number), 'agentrel_earlier.', 'agentrel.'),
           replace(pg_describe_object(e.classid, e.objid, 0), 'agentrel_earlier.', 'agentrel.'), e.objid
    FROM earlier e
    JOIN pg_depend d ON (d.refclassid, d.refobjid) = (e.classid, e.objid) AND d.deptype IN ('n', 'a')
    LEFT JOIN pg_rewrite r ON (r.tableoid, r.oid) = (d.classid, d.objid)
    LEFT JOIN pg_attrdef a ON (a.tableoid, a.oid) = (d.classid, d.objid)
    LEFT JOIN pg_trigger t ON (t.tableoid, t.oid) = (d.classid, d.objid),
    -- A view's rule stands for the view, and a default for its column
    LATERAL (SELECT CASE WHEN coalesce(ev_class, adrelid) IS NULL THEN d.classid ELSE 'pg_class'::regclass END,
                    coalesce(ev_class, adrelid, d.objid), coalesce(adnum, d.objsubid))
        user_of (classid, objid, column_number)
    WHERE (user_of.classid, user_of.objid) NOT IN (TABLE earlier)
      AND NOT EXISTS (SELECT FROM pg_proc p WHERE p.oid = tgfoid AND pronamespace = 'agentrel'::regnamespace)
$$;

-- A row type that has lost a column stays for those who stored its values, and is theirs from now on
DO $$
DECLARE
    type name;
BEGIN
    FOR type IN
        SELECT relname FROM pg_class c JOIN pg_type t ON t.oid = reltype
        WHERE relnamespace = 'agentrel_earlier'::regnamespace AND relkind = 'c'
          AND ARRAY[c.oid, t.oid, typarray] && ARRAY(SELECT needed_id FROM agentrel_update.what_users_need())
    LOOP
        EXECUTE format('ALTER EXTENSION agentrel DROP TYPE agentrel_earlier.%1$I;
                        ALTER TYPE agentrel_earlier.%1$I RENAME TO %2$I;
                        ALTER TYPE agentrel_earlier.%2$I SET SCHEMA agentrel', type, 'old_' || type);
        RAISE INFO 'type agentrel.% has changed; the values that you stored are now of type agentrel.old_%', type, type;
    END LOOP;
END
$$;

DO $$
DECLARE
    needers text;
    needs text;
BEGIN
    SELECT string_agg(DISTINCT needer, ', '),
           string_agg(format('%s needs %s.', needer, needed), chr(10) ORDER BY needer, needed)
    INTO needers, needs
    FROM agentrel_update.what_users_need();
    IF needers IS NOT NULL THEN
        RAISE dependent_objects_still_exist USING
            MESSAGE = format('cannot update agentrel, which drops or changes what these need: %s', needers),
            DETAIL = needs,
            HINT = 'Save their definitions and drop them, or give such a column another type. Then update, '
                   'and create them again with the names that CHANGELOG.md gives. Nothing has been changed.';
    END IF;
END
$$;

-- Nothing outside it needs anything in it
DROP SCHEMA agentrel_earlier CASCADE;

-- pg_dump leaves out the rows of an extension's table unless it is registered. A dropped role would
-- be dumped as a number, which another cluster may give to someone else.
DO $$
DECLARE
    relation regclass;
BEGIN
    FOR relation IN SELECT oid FROM agentrel._own_relations() WHERE relkind IN ('r', 'S') ORDER BY oid LOOP
        PERFORM pg_extension_config_dump(relation, CASE relation
            WHEN 'agentrel._readers'::regclass THEN 'WHERE reader IN (SELECT oid FROM pg_catalog.pg_roles)' ELSE '' END);
    END LOOP;
END
$$;

-- The installing role's default privileges would hand out every tenant
DO $$
DECLARE
    relation regclass;
    grantee text;
BEGIN
    FOR relation, grantee IN
        SELECT DISTINCT c.oid, agentrel._grantee_name(a.grantee)
        FROM agentrel._own_relations() c, aclexplode(c.relacl) a
        WHERE a.grantee <> c.relowner
    LOOP
        EXECUTE format('REVOKE ALL ON %s FROM %s CASCADE', relation, grantee);
    END LOOP;
END
$$;

-- Whoever had a right on every private table has it on the new tables and views too, and a reader may read each new view
WITH private AS (SELECT relname FROM agentrel_update.relations WHERE relkind = 'r' AND starts_with(relname, '_')),
held_on_all AS (
    SELECT grantee, privilege_type FROM agentrel_update.grants JOIN private USING (relname) WHERE attname IS NULL
    GROUP BY 1, 2 HAVING count(DISTINCT relname) = (SELECT count(*) FROM private))
INSERT INTO agentrel_update.grants
SELECT c.relname, c.relkind, NULL, privilege_type, grantee, is_grantable, grantor, place
FROM agentrel._own_relations() c, agentrel_update.grants g
WHERE c.relkind <> 'S' AND attname IS NULL AND c.relname NOT IN (SELECT relname FROM agentrel_update.relations)
  AND (g.relname = '_sources' AND (grantee, privilege_type) IN (TABLE held_on_all)
       OR (g.relname, privilege_type) = ('reliability_daily', 'SELECT') AND c.oid IN (SELECT agentrel._monitoring_views()));

-- In their old order and by their old grantors, so that each of those can still revoke its own
DO $$
DECLARE
    updater text := current_setting('role');
    g record;
BEGIN
    FOR g IN
        SELECT c.oid::regclass AS relation, k.*
        FROM agentrel_update.grants k JOIN agentrel._own_relations() c USING (relname)
        WHERE attname IS NULL OR attname IN (SELECT a.attname FROM pg_attribute a WHERE attrelid = c.oid)
        ORDER BY attname NULLS FIRST, grantor IS NOT NULL, place
    LOOP
        PERFORM agentrel_update.outside_extension(concat(
            CASE WHEN has_table_privilege(g.grantor, g.relation,
                                          replace(g.privilege_type, 'USAGE', 'UPDATE') || ' WITH GRANT OPTION')
                 THEN format('SET LOCAL ROLE %s;', g.grantor::regrole) END,
            format('GRANT %s %s ON %s TO %s %s;', g.privilege_type, '(' || quote_ident(g.attname) || ')', g.relation,
                   agentrel._grantee_name(g.grantee), CASE WHEN g.is_grantable THEN 'WITH GRANT OPTION' END),
            format('SET LOCAL ROLE %I', updater)));
    END LOOP;
END
$$;

DROP SCHEMA agentrel_update CASCADE;
