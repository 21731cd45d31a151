
-- From the evidence on a workflow to its rows

-- A pattern is left out where a fault already accounts for it, or where failed steps surely cost under five points of success.
-- A weak position may hold a harmless tool, so it is also left out where verdicts have priced the names.
CREATE FUNCTION agentrel._find_patterns(e agentrel._evidence, t agentrel._totals, names agentrel.by_name_row[],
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
COMMENT ON FUNCTION agentrel._find_patterns IS 'Those rows of findings that call for action.';

CREATE FUNCTION agentrel._find_nothing(e agentrel._evidence, t agentrel._totals) RETURNS agentrel._finding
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
COMMENT ON FUNCTION agentrel._find_nothing IS 'The one row of a workflow that has no finding.';

CREATE FUNCTION agentrel._diagnose_workflow(e agentrel._evidence) RETURNS SETOF agentrel._diagnosed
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
COMMENT ON FUNCTION agentrel._diagnose_workflow IS 'The findings on one workflow, costliest first.';

CREATE FUNCTION agentrel._diagnose_workflows(evidence agentrel._evidence[]) RETURNS SETOF agentrel._diagnosed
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
COMMENT ON FUNCTION agentrel._diagnose_workflows IS 'The findings on each workflow, from the workflow with the costliest.';

CREATE FUNCTION agentrel._diagnose_buckets(buckets agentrel._bucket[], has_steps boolean) RETURNS SETOF agentrel._diagnosed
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
COMMENT ON FUNCTION agentrel._diagnose_buckets IS 'The findings in some buckets.';
