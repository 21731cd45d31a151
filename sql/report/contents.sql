
-- report_html reads a source's rollups, and diagnose_html reads raw rows. Each fills a _report, and
-- the page is drawn from that. All is read with the caller's rights.

CREATE TYPE agentrel._report_group AS (
    workflow text,
    model text,
    summary agentrel.summary,
    profile agentrel.profile,
    cost agentrel.spend,
    tokens agentrel.spend,
    seconds agentrel.spend,
    harmful bigint,
    checked_claims bigint,
    false_claims bigint
);
COMMENT ON TYPE agentrel._report_group IS 'Some jobs of one workflow and model.';

CREATE TYPE agentrel._clean_runs AS (time timestamptz, workflow text, clean_runs bigint, runs bigint);
COMMENT ON TYPE agentrel._clean_runs IS 'The runs of an hour or day that had no failed step, of those with steps.';

CREATE TYPE agentrel._report_run AS (
    run_id text,
    tenant text,
    workflow text,
    task text,
    ending text,
    harmful boolean,
    steps integer,
    -- The names of the steps that it got through, and of those that failed, each in the order of its first call
    passed text[],
    failed text[],
    -- For an example, the success to set it beside
    beside text
);
COMMENT ON TYPE agentrel._report_run IS 'What the report knows of a single run.';

CREATE TYPE agentrel._report_evidence AS (
    -- The steps relation; NULL where the caller may not know it
    steps text,
    show_values boolean,
    -- Both are empty where the caller may not read raw rows
    sample agentrel._report_run[],
    examples agentrel._report_run[]
);
COMMENT ON TYPE agentrel._report_evidence IS 'The single runs behind a report.';

CREATE TYPE agentrel._report AS (
    time_zone text,
    -- The rest of the line under the title
    period text,
    warnings text,
    has_steps boolean,
    endings agentrel.endings_row[],
    -- Of the period before; NULL where there is none
    before agentrel.endings_row[],
    groups agentrel._report_group[],
    clean agentrel._clean_runs[],
    findings agentrel.diagnose_row[],
    losses agentrel._loss[],
    evidence agentrel._report_evidence,
    -- These three are of a source alone
    open_incidents bigint,
    incidents text,
    budgets text
);
COMMENT ON TYPE agentrel._report IS 'All that a page shows.';

CREATE TYPE agentrel._report_workflow AS (workflow text, endings agentrel.endings_row[], groups agentrel._report_group[]);
COMMENT ON TYPE agentrel._report_workflow IS 'What the report has read of one workflow.';

CREATE FUNCTION agentrel._report_workflows(endings agentrel.endings_row[], groups agentrel._report_group[],
                                           findings agentrel.diagnose_row[]) RETURNS agentrel._report_workflow[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(
    SELECT (workflow, ended.rows, merged.rows)::agentrel._report_workflow
    FROM (SELECT workflow, array_agg(e) FROM unnest(endings) e GROUP BY workflow) ended (workflow, rows)
    LEFT JOIN (SELECT workflow, array_agg(g) FROM unnest(groups) g GROUP BY workflow) merged (workflow, rows) USING (workflow)
    LEFT JOIN (SELECT workflow, min(ordinality) FROM unnest(findings) WITH ORDINALITY GROUP BY workflow)
        found (workflow, place) USING (workflow)
    ORDER BY place, workflow COLLATE "C");
COMMENT ON FUNCTION agentrel._report_workflows IS 'The workflows in the order of diagnose, so that a list cut short keeps the worst.';

CREATE FUNCTION agentrel._report_page(title text, r agentrel._report) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    workflows agentrel._report_workflow[] := agentrel._report_workflows(r.endings, r.groups, r.findings);
    faults agentrel.diagnose_row[] := agentrel._report_faults(r.findings);
BEGIN
    RETURN agentrel._html_page('Agent reliability' || coalesce(': ' || agentrel._html(title), ''), concat(
        agentrel._html_aside(r.period),
        agentrel._report_top_fix(faults),
        agentrel._report_lead(r.endings, r.before, r.open_incidents),
        r.warnings,
        agentrel._html_section('How the runs ended', agentrel._report_overview(r.endings, r.before, r.groups, r.has_steps)),
        agentrel._html_section('Why jobs were lost', agentrel._report_losses(workflows, r.losses)),
        agentrel._html_section('What to fix first', agentrel._report_fixes(faults, r.findings, r.evidence, r.time_zone)),
        agentrel._html_section('Where lost runs leave the usual path', agentrel._report_paths(workflows, (r.evidence).sample)),
        agentrel._html_section('Incidents', r.incidents),
        agentrel._html_section('Error budgets', r.budgets),
        agentrel._html_section('Workflows', agentrel._report_workflow_table(workflows, r.before, r.has_steps)),
        agentrel._html_section('Job success over time', agentrel._report_job_success(workflows, r.time_zone)),
        agentrel._html_section('Runs with no failed step, over time', agentrel._report_clean_runs(workflows, r.clean, r.time_zone)),
        agentrel._html_section('What a success takes', agentrel._report_spending(workflows)),
        agentrel._html_section('From steps to runs', agentrel._report_chains(workflows)),
        agentrel._html_section('Why steps failed', agentrel._report_failures(r.groups)),
        '<footer>A run is one attempt at a job. A job succeeded if a check of its result says so, whatever the agent claimed; '
        'job success is the share of checked jobs that did. A job is lost if its run failed, died or hung. A likely range is a '
        '95% confidence interval. Findings rest on what goes together, and do not prove a cause. Made by agentrel.</footer>'));
END
$$;
COMMENT ON FUNCTION agentrel._report_page IS 'The sections of the report, in order.';
