
-- diagnose: the evidence from raw rows

-- One table may serve as both relations, and the columns of its steps then say nothing of a run
CREATE FUNCTION agentrel._with_extras(relations agentrel._relation[]) RETURNS agentrel._relation[]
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
COMMENT ON FUNCTION agentrel._with_extras IS 'The relations, set to read the other columns of runs that may mark a segment.';

-- Compiling these one-off queries would take longer than running them
CREATE FUNCTION agentrel._raw_evidence(relations agentrel._relation[], wanted tstzrange,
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
COMMENT ON FUNCTION agentrel._raw_evidence IS 'The evidence on each workflow, in one reading of the relations.';

CREATE FUNCTION agentrel._diagnose_rows(steps regclass, runs regclass, since timestamptz, until timestamptz)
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
COMMENT ON FUNCTION agentrel._diagnose_rows IS 'The findings in raw rows, with a warning of what is left out.';

CREATE FUNCTION agentrel.diagnose(steps regclass DEFAULT NULL, runs regclass DEFAULT NULL,
                                  since timestamptz DEFAULT NULL, until timestamptz DEFAULT NULL)
RETURNS SETOF agentrel.diagnose_row LANGUAGE plpgsql STABLE ROWS 20 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY SELECT (finding).* FROM agentrel._diagnose_rows(steps, runs, since, until);
END
$$;
COMMENT ON FUNCTION agentrel.diagnose IS 'What to fix first in each workflow, from raw steps and runs.';
