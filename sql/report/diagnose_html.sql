
-- The report on raw rows, which needs no source and no times

CREATE FUNCTION agentrel._read_report(relations agentrel._relation[], period tstzrange, time_zone text, example_ids text[])
RETURNS agentrel._report LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    r agentrel._report;
    evidence agentrel._report_evidence;
    untimed bigint;
BEGIN
    WITH run AS MATERIALIZED (
        SELECT agentrel._as_report_run(run) AS brief, run_id, tenant, workflow, model, started_at, ending, counted, claimed,
               verified, harmful, trajectory, cost, tokens, seconds, agentrel._floor(started_at, '1 hour') AS hour
        FROM agentrel._runs(relations, period, as_of => agentrel._diagnosed_as_of(relations)) run
        WHERE NOT agentrel._is_left_out(agentrel._flaw_of(started_at, tenant, run_rows, cut_short, period)))
    SELECT ARRAY(SELECT (hour, workflow, model, started, (c).succeeded, (c).failed, (c).died, (c).hung, (c).unchecked, (c).running,
                         (c).judged_runs, 0, (c).cancelled, (c).waiting)::agentrel.endings_row
                 FROM (SELECT hour, workflow, model, count(*) AS started, agentrel._count_runs(claimed, verified, false, harmful, ending) AS c
                       FROM run
                       GROUP BY 1, 2, 3) counts),
           ARRAY(SELECT (workflow, model, agentrel.summarize(trajectory::agentrel.trace, verified),
                         agentrel.profile_agg(run_id, trajectory, verified), agentrel.spend_agg(cost, verified),
                         agentrel.spend_agg(tokens, verified), agentrel.spend_agg(seconds, verified), count(*) FILTER (WHERE harmful),
                         count(verified) FILTER (WHERE claimed), count(*) FILTER (WHERE claimed AND NOT verified))::agentrel._report_group
                 FROM run
                 WHERE counted
                 GROUP BY workflow, model),
           ARRAY(SELECT (hour, workflow, (report).clean_runs, (report).runs)::agentrel._clean_runs
                 FROM (SELECT hour, workflow, agentrel.report(agentrel.summarize(trajectory::agentrel.trace, verified))
                       FROM run
                       WHERE counted AND verified IS NULL
                       GROUP BY 1, 2) hours),
           ARRAY(SELECT brief FROM run ORDER BY md5(run_id), tenant, workflow LIMIT agentrel._sample_size()),
           ARRAY(SELECT brief FROM run WHERE run_id = ANY (example_ids)
                 UNION
                 (SELECT brief FROM run WHERE harmful AND counted ORDER BY run_id, tenant LIMIT 50)),
           agentrel._report_period(min(started_at), max(started_at), time_zone), count(*) - count(started_at)
    INTO r.endings, r.groups, r.clean, evidence.sample, evidence.examples, r.period, untimed
    FROM run;

    r.evidence := evidence;
    IF untimed > 0 AND r.period IS NULL THEN
        r.period := 'These runs have no times, so the page shows no period, no durations and no charts over time.';
    ELSIF untimed > 0 THEN
        r.period := format('%s. The charts over time leave out %s with no time.', r.period, agentrel._say_count(untimed, 'run'));
    END IF;
    RETURN r;
END
$$;
COMMENT ON FUNCTION agentrel._read_report IS 'What a page shows of some raw rows, apart from the findings.';

-- diagnose has given the warnings already
CREATE FUNCTION agentrel._read_losses(steps regclass, runs regclass, since timestamptz, until timestamptz,
                                      INOUT examples agentrel._report_run[], OUT losses agentrel._loss[])
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET client_min_messages = error AS $$
BEGIN
    WITH job AS MATERIALIZED (
        SELECT run_id, tenant, workflow, reason, beside,
               CASE WHEN reason NOT IN ('no_steps', 'unfinished') THEN step_name END AS step_name
        FROM agentrel.lost_jobs(steps, runs, since, until))
    SELECT ARRAY(SELECT (run_id, tenant, workflow, e.task, e.ending, e.harmful, e.steps, e.passed, e.failed, job.beside)::agentrel._report_run
                 FROM unnest(examples) e LEFT JOIN job USING (run_id, tenant, workflow)),
           ARRAY(SELECT (workflow, reason, step_name, count(*))::agentrel._loss FROM job GROUP BY workflow, reason, step_name)
    INTO examples, losses;
END
$$;
COMMENT ON FUNCTION agentrel._read_losses IS 'The counts of lost_jobs, and some examples with the successes that it sets them beside.';

CREATE FUNCTION agentrel.diagnose_html(steps regclass DEFAULT NULL, runs regclass DEFAULT NULL, since timestamptz DEFAULT NULL,
                                       until timestamptz DEFAULT NULL, time_zone text DEFAULT 'UTC',
                                       show_values boolean DEFAULT false, title text DEFAULT NULL)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off SET extra_float_digits = 1 AS $$
DECLARE
    period tstzrange := agentrel._period_between(since, until);
    diagnosed agentrel._diagnosed[];
    findings agentrel.diagnose_row[];
    evidence agentrel._report_evidence;
    r agentrel._report;
BEGIN
    PERFORM agentrel._require_time_zone(time_zone);
    diagnosed := ARRAY(SELECT d FROM agentrel._diagnose_rows(steps, runs, since, until) d);
    findings := ARRAY(SELECT finding FROM unnest(diagnosed));
    r := agentrel._read_report(agentrel._relations_to_diagnose(steps, runs, period), period, time_zone, agentrel._example_ids(findings));
    evidence := r.evidence;
    evidence.steps := agentrel._relation_name(steps);
    evidence.show_values := show_values IS TRUE;
    SELECT * INTO evidence.examples, r.losses FROM agentrel._read_losses(steps, runs, since, until, evidence.examples);
    r.losses := agentrel._with_groups(r.losses, diagnosed);
    r.time_zone := time_zone;
    r.has_steps := steps IS NOT NULL;
    r.findings := findings;
    r.evidence := evidence;
    RETURN agentrel._report_page(title, r);
END
$$;
COMMENT ON FUNCTION agentrel.diagnose_html IS 'The findings of diagnose, with the runs behind them, as one self-contained page.';
