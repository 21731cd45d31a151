
-- How intake honours what people have forgotten and renamed

CREATE FUNCTION agentrel._name_hash(source text, VARIADIC names text[]) RETURNS bigint
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN CASE WHEN names[1] IS NOT NULL THEN hash_array_extended(names COLLATE "C", hashtextextended(source COLLATE "C", 0)) END;
COMMENT ON FUNCTION agentrel._name_hash IS 'Stands for a name that must not be kept; NULL for none.';

CREATE FUNCTION agentrel._is_forgotten(source text, tenant text, workflow text, "time" timestamptz) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM agentrel._forgotten f
                   WHERE f.source = $1 AND times @> $4
                     AND (tenant_hash IS NULL OR tenant_hash = agentrel._name_hash($1, $2))
                     AND (workflow_hash IS NULL OR workflow_hash = agentrel._name_hash($1, $3)));
END
$$;
COMMENT ON FUNCTION agentrel._is_forgotten(text, text, text, timestamptz) IS
    'Whether forget has deleted what began at a time.';

CREATE FUNCTION agentrel._is_forgotten(source text, run agentrel._run) RETURNS boolean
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
COMMENT ON FUNCTION agentrel._is_forgotten(text, agentrel._run) IS 'Whether forget has deleted a run.';

-- Its later rows alone may name neither its tenant nor its workflow
CREATE FUNCTION agentrel._marks_of_run(source text, slice timestamptz, run_id text, tenant text, workflow text,
                                       borrows boolean, last_row_at timestamptz)
RETURNS SETOF agentrel._forgotten_runs LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT slice, source, agentrel._name_hash(source, run_id, its_tenant, its_workflow),
           greatest(now(), last_row_at + interval '24 hours')
    FROM unnest(ARRAY[tenant, CASE WHEN borrows THEN 'unknown' ELSE tenant END]) its_tenant,
         unnest(ARRAY[workflow, 'unknown']) its_workflow;
END;
COMMENT ON FUNCTION agentrel._marks_of_run IS 'The rows of _forgotten_runs for a run.';

-- With the forgotten run out of the way, they would seem to be another tenant's
CREATE FUNCTION agentrel._may_be_forgotten(source text, run_id text, read_from timestamptz) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM agentrel._forgotten_runs f
                   WHERE (f.source, run_hash) = ($1, agentrel._name_hash($1, $2, '', 'unknown')) AND until >= read_from);
END
$$;
COMMENT ON FUNCTION agentrel._may_be_forgotten IS 'Whether the rows of an id that name no tenant may be a forgotten run''s.';

CREATE FUNCTION agentrel._unless_forgotten(source text, tenant text, "time" timestamptz) RETURNS text
LANGUAGE sql STABLE RETURN CASE WHEN NOT agentrel._is_forgotten(source, tenant, NULL, "time") THEN tenant END;
COMMENT ON FUNCTION agentrel._unless_forgotten IS 'The tenant of a request, or NULL if forget has deleted it.';

CREATE FUNCTION agentrel._remember_again(source text, period tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    UPDATE agentrel._forgotten f SET times = times - multirange(period) WHERE f.source = $1 AND times && period;
    DELETE FROM agentrel._forgotten f WHERE f.source = $1 AND isempty(times);
    DELETE FROM agentrel._forgotten_runs f WHERE f.source = $1 AND time >= lower(period) AND time < upper(period);
END
$$;
COMMENT ON FUNCTION agentrel._remember_again IS 'Lets a backfill bring a period back.';

CREATE FUNCTION agentrel._renamed(pass agentrel._pass, tenant text, "time" timestamptz) RETURNS text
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
COMMENT ON FUNCTION agentrel._renamed IS 'The present name of the tenant that a row of some time names.';
