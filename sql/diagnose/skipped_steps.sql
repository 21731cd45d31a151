
-- Missing and extra steps from a profile, for rollups. Only the runs with no failed step are compared, since a failure
-- changes what a run does next. Without tasks to hold fixed, hard tasks would pass for extra steps.

-- A bucket keeps one lost run, which is an example only if all its lost runs would be
CREATE FUNCTION agentrel._examples_lacking(buckets agentrel._bucket[], step_name text, lacking boolean) RETURNS text[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._latest_examples(ARRAY(
    SELECT b
    FROM unnest(buckets) b
    WHERE failed_checks > 0
      AND (SELECT max(all_lost) = failed_checks + gave_up
                  AND coalesce(max(lost) FILTER (WHERE name = step_name), 0) = CASE WHEN lacking THEN 0 ELSE max(all_lost) END
           FROM agentrel._clean_jobs(profile))), 'failed');
COMMENT ON FUNCTION agentrel._examples_lacking IS 'Up to three lost runs that surely lack a step, or surely have it.';

CREATE FUNCTION agentrel._find_skipped_steps(e agentrel._evidence, t agentrel._totals, names agentrel.by_name_row[],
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
COMMENT ON FUNCTION agentrel._find_skipped_steps IS 'The five costliest steps that lost jobs lack, and that they alone take.';
