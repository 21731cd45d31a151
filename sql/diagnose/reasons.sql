
-- Findings from the reasons of single jobs, and the count of those that have none

-- One run from each of the tasks with the most, of the commonest sequence of steps there
CREATE FUNCTION agentrel._typical_runs(reasons agentrel._reason[], reason text, step_name text) RETURNS text[]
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
COMMENT ON FUNCTION agentrel._typical_runs IS 'Up to three lost jobs with a reason, at any step if none is named.';

CREATE FUNCTION agentrel._best_examples(reasons agentrel._reason[], finding text, subject text, found text[]) RETURNS text[]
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
COMMENT ON FUNCTION agentrel._best_examples IS 'Typical runs where the finding is a reason; else those that it found, one for a task.';

-- A step whose failures mostly do no harm has no finding yet, though it may lose the jobs that end on one.
-- Nor has a loop that only arguments show, since a profile holds none.
CREATE FUNCTION agentrel._find_departures(e agentrel._evidence, t agentrel._totals, faults agentrel._finding[])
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
COMMENT ON FUNCTION agentrel._find_departures IS 'The five costliest steps of each reason.';

CREATE FUNCTION agentrel._find_unsolved(e agentrel._evidence) RETURNS SETOF agentrel._finding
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
COMMENT ON FUNCTION agentrel._find_unsolved IS 'Tasks that no run solves.';

CREATE FUNCTION agentrel._lost(t agentrel._totals) RETURNS bigint
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (t).judged - (t).succeeded + (t).gave_up + (t).hung;
COMMENT ON FUNCTION agentrel._lost IS 'The jobs that failed, died or hung.';

CREATE FUNCTION agentrel._jobs_at_steps(e agentrel._evidence, faults agentrel._finding[])
RETURNS TABLE (finding text, subject text, jobs float8) LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT finding, subject, CASE finding WHEN 'no_steps' THEN (SELECT sum(died) FROM unnest((e).buckets)) ELSE failed_jobs END
    FROM unnest(faults)
    WHERE finding IN ('no_steps', 'failing_step', 'loops', 'missing_step', 'extra_step');
END;
COMMENT ON FUNCTION agentrel._jobs_at_steps IS 'The lost jobs that each finding on steps accounts for, going by rollups.';

CREATE FUNCTION agentrel._signs_in(b agentrel._bucket, finding text, subject text) RETURNS numeric
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE finding
    WHEN 'no_steps' THEN (b).died
    WHEN 'failing_step' THEN (SELECT sum(runs) FROM agentrel.by_cause((b).profile) WHERE name = subject AND failed > 0)
    WHEN 'loops' THEN (SELECT failed_jobs FROM agentrel._run_kinds((b).profile) WHERE kind = 'looping')
    WHEN 'extra_step' THEN (SELECT lost FROM agentrel._clean_jobs((b).profile) WHERE name = subject)
    WHEN 'missing_step' THEN (SELECT max(all_lost) - coalesce(max(lost) FILTER (WHERE name = subject), 0)
                              FROM agentrel._clean_jobs((b).profile)) END;
COMMENT ON FUNCTION agentrel._signs_in IS 'How often a bucket shows the fault that a finding on steps is about.';

-- Rollups know no single jobs, so there it is what the findings leave.
CREATE FUNCTION agentrel._jobs_without_reason(e agentrel._evidence, t agentrel._totals, faults agentrel._finding[]) RETURNS bigint
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN (e).reasons IS NOT NULL THEN (SELECT count(*) FROM unnest((e).reasons) WHERE lost AND reason IS NULL)
            ELSE (SELECT greatest(0, agentrel._lost(t) - (t).hung - coalesce(sum(jobs), 0))::bigint FROM agentrel._jobs_at_steps(e, faults)) END;
COMMENT ON FUNCTION agentrel._jobs_without_reason IS 'How many lost jobs have no reason in their steps.';

CREATE FUNCTION agentrel._say_without_reason(e agentrel._evidence, t agentrel._totals, jobs bigint, shares agentrel._group_share[])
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
COMMENT ON FUNCTION agentrel._say_without_reason IS 'How many of the lost jobs have no reason; NULL if none was lost.';

-- It closes a list of findings. By itself it keeps a workflow that fails often from passing for healthy.
CREATE FUNCTION agentrel._find_unexplained(e agentrel._evidence, t agentrel._totals, faults agentrel._finding[], jobs bigint,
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
COMMENT ON FUNCTION agentrel._find_unexplained IS 'The lost jobs that have no reason; or, where none is known, many failed steps.';

CREATE FUNCTION agentrel._say_closing(e agentrel._evidence, t agentrel._totals, finding text, unexplained bigint) RETURNS text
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
COMMENT ON FUNCTION agentrel._say_closing IS 'What the last row of a workflow says of the whole.';
