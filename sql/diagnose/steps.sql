
-- Findings on the names of steps

CREATE FUNCTION agentrel._loses_verdicts(note text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN coalesce(strpos(note, 'missing_verdicts') > 0, false);
COMMENT ON FUNCTION agentrel._loses_verdicts IS 'Whether by_name notes that the runs in which a name fails go unchecked.';

-- The fit over all runs allows for other names and for length, and the count within tasks allows for hard tasks.
-- So the smaller counts, except that the fit gains whatever loss easy tasks had hidden.
CREATE FUNCTION agentrel._held_within_tasks(fitted float8, within float8, cost agentrel._task_cost) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN (cost).finding IS NULL OR fitted IS NULL THEN fitted
            ELSE least(coalesce(within, 0), fitted + greatest(0, (cost).jobs_lost - (cost).jobs_lost_pooled)) END;
COMMENT ON FUNCTION agentrel._held_within_tasks IS 'A loss, or an end of its interval, with the task held fixed if there are tasks.';

-- The more names fail, the surer each must be, or one of many would be blamed by chance.
-- Where a failure mostly crashes the run, the few that were checked are the lucky ones, and give no price.
CREATE FUNCTION agentrel._names(profile agentrel.profile, costs agentrel._task_cost[]) RETURNS agentrel.by_name_row[]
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
COMMENT ON FUNCTION agentrel._names IS 'by_name within tasks, with intervals that hold for all the names at once.';

-- Where verdicts cannot price a name, it must end runs unchecked; or fail with others, in runs that lose enough jobs;
-- or fail in a tenth of the runs, or far more often than the other names
CREATE FUNCTION agentrel._costly_names(names agentrel.by_name_row[], t agentrel._totals)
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
COMMENT ON FUNCTION agentrel._costly_names IS 'The names that surely cost jobs or, without verdicts, clean runs.';

CREATE FUNCTION agentrel._say_cause(profile agentrel.profile, step_name text, failures bigint) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN (SELECT format('The commonest cause is "%s", in %s.', cause, agentrel._say_part(failed, failures, 'failure'))
        FROM agentrel.by_cause(profile)
        WHERE name = step_name AND cause <> 'unknown' AND failed > 0
        ORDER BY failed DESC, cause COLLATE "C" LIMIT 1);
COMMENT ON FUNCTION agentrel._say_cause IS 'The commonest known cause of a name''s failures.';

CREATE FUNCTION agentrel._find_failing_steps(e agentrel._evidence, t agentrel._totals, names agentrel.by_name_row[])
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
COMMENT ON FUNCTION agentrel._find_failing_steps IS 'The five costliest names.';

CREATE FUNCTION agentrel._say_noisiest(names agentrel.by_name_row[], t agentrel._totals, faults agentrel._finding[])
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
COMMENT ON FUNCTION agentrel._say_noisiest IS 'Why the name that fails most is no finding; NULL if it is one, or fails seldom.';

-- A tool that often fails will fail three times running by chance, so a few harmless loops are no finding
CREATE FUNCTION agentrel._find_loops(e agentrel._evidence, t agentrel._totals, names agentrel.by_name_row[])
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
COMMENT ON FUNCTION agentrel._find_loops IS 'Runs that repeat themselves, and what that spent.';

-- Long runs that succeed are no waste, so most of the runs that a cap stops must be failing ones.
-- A cap of 0 would stop every run that does anything.
CREATE FUNCTION agentrel._find_overspend(e agentrel._evidence, t agentrel._totals) RETURNS SETOF agentrel._finding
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
COMMENT ON FUNCTION agentrel._find_overspend IS 'The gentlest cap that saves much.';
