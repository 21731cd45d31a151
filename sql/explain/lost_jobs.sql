
CREATE TYPE agentrel.lost_jobs_row AS (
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
COMMENT ON TYPE agentrel.lost_jobs_row IS 'a row of lost_jobs';

CREATE FUNCTION agentrel._say_sign(sign text, step_name text, argument text) RETURNS text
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
COMMENT ON FUNCTION agentrel._say_sign IS 'What a run did that shows a sign, to follow "It".';

CREATE FUNCTION agentrel._say_reason(r agentrel._reason) RETURNS text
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
COMMENT ON FUNCTION agentrel._say_reason IS 'The reason of one lost job with its evidence, or why there is none.';

CREATE FUNCTION agentrel.lost_jobs(steps regclass DEFAULT NULL, runs regclass DEFAULT NULL,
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
COMMENT ON FUNCTION agentrel.lost_jobs IS 'Each lost job, with its reason and the success that is most like it.';
