
CREATE TYPE agentrel._relation AS (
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
COMMENT ON TYPE agentrel._relation IS 'One relation of a source, and how to read it.';

CREATE FUNCTION agentrel._base_type(type regtype) RETURNS regtype
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN coalesce((SELECT agentrel._base_type(typbasetype) FROM pg_type WHERE oid = type AND typtype = 'd'), type);
END
$$;
COMMENT ON FUNCTION agentrel._base_type IS 'The type under any domains.';

CREATE FUNCTION agentrel._relation_name(relation regclass) RETURNS text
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
COMMENT ON FUNCTION agentrel._relation_name IS 'The qualified name of a table or view.';

CREATE FUNCTION agentrel._relations(steps text, runs text, requests text, registered_by name DEFAULT NULL)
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
COMMENT ON FUNCTION agentrel._relations IS
    'Describes some relations as they are now: for refresh if a role registered them, else for the caller.';

CREATE FUNCTION agentrel._is_number(type text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN type IN ('smallint', 'integer', 'bigint', 'numeric');
COMMENT ON FUNCTION agentrel._is_number IS 'Whether a type holds exact numbers.';

-- Where a view offers both, the timestamp is computed from the epoch column, which has the index
CREATE FUNCTION agentrel._column(relation agentrel._relation, name text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN name IN ('ts', 'updated_at', 'finished_at') AND (relation).types ? (name || '_ms') THEN name || '_ms'
            WHEN name IN ('ts', 'updated_at', 'finished_at') AND (relation).types ? (name || '_ns') THEN name || '_ns'
            WHEN (relation).types ? name THEN name END;
COMMENT ON FUNCTION agentrel._column IS 'The column that serves under a name: an epoch stand-in, itself, or NULL.';

CREATE FUNCTION agentrel._id_type(relation agentrel._relation) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN (relation).types ->> 'run_id' IN ('smallint', 'integer') THEN 'bigint'
            WHEN (relation).types ->> 'run_id' = 'character varying' THEN 'text'
            ELSE (relation).types ->> 'run_id' END;
COMMENT ON FUNCTION agentrel._id_type IS 'The type in which run ids are looked up.';

CREATE FUNCTION agentrel._column_faults(relations agentrel._relation[]) RETURNS SETOF text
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
COMMENT ON FUNCTION agentrel._column_faults IS 'A sentence for each missing or mistyped column.';

CREATE FUNCTION agentrel._refuse_columns(faults text) RETURNS void
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE invalid_parameter_value USING MESSAGE = faults,
        HINT = 'Rename or cast the columns in a view. agentrel.is_ok() reads status words, and ::boolean reads 1 and 0.';
END
$$;
COMMENT ON FUNCTION agentrel._refuse_columns IS 'Raises what is wrong with some columns, if anything.';

CREATE FUNCTION agentrel._usable_relations(steps text, runs text, requests text, registered_by name DEFAULT NULL)
RETURNS agentrel._relation[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relations agentrel._relation[] := agentrel._relations(steps, runs, requests, registered_by);
BEGIN
    PERFORM agentrel._refuse_columns(string_agg(fault, '; ')) FROM agentrel._column_faults(relations) fault;
    RETURN relations;
END
$$;
COMMENT ON FUNCTION agentrel._usable_relations IS
    'Describes the relations of a source, or says what is wrong with their columns.';

CREATE FUNCTION agentrel._without_columns(relation agentrel._relation, VARIADIC names text[]) RETURNS agentrel._relation
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    relation.types := relation.types - names;
    RETURN relation;
END
$$;
COMMENT ON FUNCTION agentrel._without_columns IS 'A relation as if it lacked some columns.';

CREATE FUNCTION agentrel._columns_read(relation agentrel._relation) RETURNS SETOF text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT actual FROM agentrel._columns(), agentrel._column(relation, name) actual
    WHERE kind = (relation).kind AND actual IS NOT NULL;
END;
COMMENT ON FUNCTION agentrel._columns_read IS 'The columns of a relation that mean something to us.';
