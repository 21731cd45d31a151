
-- The lost jobs of a source by their reason, for the report and the dashboards

CREATE TYPE agentrel._loss AS (workflow text, reason text, subject text, jobs bigint);
COMMENT ON TYPE agentrel._loss IS 'The lost jobs of a workflow that have one reason, at one step or in one group.';

CREATE FUNCTION agentrel._with_groups(losses agentrel._loss[], diagnosed agentrel._diagnosed[]) RETURNS agentrel._loss[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(
    SELECT (workflow, reason, subject, sum(jobs))::agentrel._loss
    FROM (SELECT * FROM unnest(losses)
          UNION ALL
          SELECT (finding).workflow, moved.*
          FROM unnest(diagnosed), LATERAL (VALUES ((finding).finding, (finding).subject, jobs), (NULL, NULL, -jobs)) moved) parts
    GROUP BY workflow, reason, subject
    HAVING sum(jobs) > 0);
COMMENT ON FUNCTION agentrel._with_groups IS 'Moves to each regression and segment its part of the jobs whose steps give no reason.';

-- Rollups hold no single runs, and one job can count toward two findings. The findings say how many
-- jobs have no reason, and those on steps share the other failed jobs by what each of them costs.
CREATE FUNCTION agentrel._share_out_losses(endings agentrel.endings_row[], diagnosed agentrel._diagnosed[])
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
COMMENT ON FUNCTION agentrel._share_out_losses IS 'Shares out the lost jobs among the findings on the same rollups.';

CREATE FUNCTION agentrel._lost_by_reason(source text, since timestamptz, until timestamptz, tenants text[] DEFAULT NULL,
                                        workflows text[] DEFAULT NULL, models text[] DEFAULT NULL)
RETURNS SETOF agentrel._loss LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
BEGIN
    RETURN QUERY
    SELECT * FROM unnest(agentrel._share_out_losses(
        ARRAY(SELECT e FROM agentrel.endings(source, since, until, tenants, workflows, models) e),
        ARRAY(SELECT d FROM agentrel._diagnose_rollups(source, since, until, tenants, workflows, models) d)));
END
$$;
COMMENT ON FUNCTION agentrel._lost_by_reason IS 'The lost jobs of each workflow of a source by their reason, which is NULL for the rest.';
