
-- What the watches over all tenants read

CREATE FUNCTION agentrel._cohort(kind text, name text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE RETURN agentrel._label(kind || ' "' || nullif(name, 'unknown') || '"');
COMMENT ON FUNCTION agentrel._cohort IS 'A version or a model as an alert names it; NULL for none.';

CREATE VIEW agentrel._muted_tenants AS
SELECT source, tenant, workflow, topic
FROM agentrel._mutes JOIN agentrel._rules() USING (rule)
WHERE tenant <> '' AND looks_at = 'a workflow';
COMMENT ON VIEW agentrel._muted_tenants IS 'The tenants that a rule leaves out of its alerts over all tenants, in a workflow or in any.';

CREATE FUNCTION agentrel._muted_for(mutes agentrel._muted_tenants[], tenant text, workflow text) RETURNS text[]
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT DISTINCT topic FROM unnest(mutes) m WHERE m.tenant = $2 AND m.workflow IN ($3, '') ORDER BY 1);
COMMENT ON FUNCTION agentrel._muted_for IS 'The topics of the rules that leave out a tenant''s workflow.';

CREATE FUNCTION agentrel._store_vitals_of_all(source text, hours timestamptz[]) RETURNS void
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
COMMENT ON FUNCTION agentrel._store_vitals_of_all IS 'Recomputes some hours of _vitals_of_all.';
