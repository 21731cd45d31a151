
-- diagnose reads raw rows and diagnose_source reads rollups. Each merges what it read into one
-- _evidence for each workflow, and everything that is said of a workflow is said from that.

CREATE TYPE agentrel.diagnose_row AS (
    workflow text,
    rank int,
    finding text,
    subject text,
    runs bigint,
    jobs_lost float8,
    detail text,
    advice text,
    example_runs text[]
);
COMMENT ON TYPE agentrel.diagnose_row IS 'a row of diagnose and diagnose_source';

CREATE TYPE agentrel._diagnosed AS (finding agentrel.diagnose_row, jobs bigint);
COMMENT ON TYPE agentrel._diagnosed IS 'A row of diagnose and, for a regression or a segment, the lost jobs that are put down to it.';

CREATE TYPE agentrel._outcomes AS (
    ended bigint,
    succeeded bigint,
    failed_checks bigint,
    gave_up bigint,
    hung bigint,
    with_steps bigint,
    -- NULL where it is not known
    clean bigint
);
COMMENT ON TYPE agentrel._outcomes IS 'All that a measure of success is taken from.';

CREATE TYPE agentrel._version_runs AS (version text COLLATE "C", outcomes agentrel._outcomes);
COMMENT ON TYPE agentrel._version_runs IS 'The runs of one version that ended or hung.';

CREATE TYPE agentrel._bucket AS (
    -- The hour or day in which the runs started; NULL if they have no time
    time timestamptz,
    workflow text COLLATE "C",
    model text COLLATE "C",
    versions agentrel._version_runs[],
    -- The jobs: those with the verdict yes, with the verdict no, that gave up without one, and the rest
    ended bigint,
    succeeded bigint,
    failed_checks bigint,
    gave_up bigint,
    unchecked bigint,
    hung bigint,
    running bigint,
    cancelled bigint,
    waiting bigint,
    died bigint,
    -- Of the unchecked, those that do not say that they are done
    unclaimed bigint,
    escalated bigint,
    harmful bigint,
    checked_claims bigint,
    false_claims bigint,
    failed_run text COLLATE "C",
    hung_run text COLLATE "C",
    false_claim_run text COLLATE "C",
    summary agentrel.summary,
    profile agentrel.profile,
    cost agentrel.spend,
    tokens agentrel.spend,
    seconds agentrel.spend,
    steps agentrel.spend
);
COMMENT ON TYPE agentrel._bucket IS 'The runs of one time, workflow and model, with an example of each bad ending.';

CREATE FUNCTION agentrel._bucket_of(
    "time" timestamptz, workflow text, model text, versions agentrel._version_runs[], c agentrel._run_counts,
    failed_run text, hung_run text, false_claim_run text, summary agentrel.summary, profile agentrel.profile,
    cost agentrel.spend, tokens agentrel.spend, seconds agentrel.spend, steps agentrel.spend)
RETURNS agentrel._bucket LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ("time", workflow, model, versions, (c).succeeded + (c).failed + (c).died + (c).unchecked, (c).succeeded,
        (c).judged_runs - (c).succeeded, (c).succeeded + (c).failed + (c).died - (c).judged_runs, (c).unchecked, (c).hung,
        (c).running, (c).cancelled, (c).waiting, (c).died, (c).unchecked - ((c).claims - (c).checked_claims),
        (c).escalated, (c).harmful, (c).checked_claims, (c).false_claims, failed_run, hung_run,
        false_claim_run, summary, profile, cost, tokens, seconds, steps)::agentrel._bucket;
COMMENT ON FUNCTION agentrel._bucket_of IS 'A bucket, from the counts of its runs.';

CREATE TYPE agentrel._fall AS (measure text, period tstzrange, change agentrel.change_point_row, size float8);
COMMENT ON TYPE agentrel._fall IS 'A fall in one measure within a period, and its size with the task held fixed.';

CREATE TYPE agentrel._segment_hour AS (time timestamptz, segments text[], runs bigint, unexplained float8);
COMMENT ON TYPE agentrel._segment_hour IS 'The runs of one time that are in the same segments, and their lost jobs whose steps give no reason.';

CREATE TYPE agentrel._evidence AS (
    workflow text,
    -- False where only runs are recorded, so that taking no step means nothing
    has_steps boolean,
    -- Read for their counts and summaries alone: the rest is merged below
    buckets agentrel._bucket[],
    profile agentrel.profile,
    cost agentrel.spend,
    tokens agentrel.spend,
    seconds agentrel.spend,
    steps agentrel.spend,
    falls agentrel._fall[],
    -- With the names of the columns that were searched, and the measure that they were searched by
    segments agentrel._segment[],
    columns text[],
    segment_measure text,
    -- Only raw rows give the rest
    reasons agentrel._reason[],
    task_costs agentrel._task_cost[],
    harmful_runs text[],
    -- Only where there is a fall or a segment
    segment_hours agentrel._segment_hour[]
);
COMMENT ON TYPE agentrel._evidence IS 'All that is known of one workflow''s runs, merged.';

CREATE TYPE agentrel._totals AS (
    summary agentrel.summary,
    started bigint,
    ended bigint,
    hung bigint,
    running bigint,
    cancelled bigint,
    waiting bigint,
    judged bigint,
    succeeded bigint,
    gave_up bigint,
    harmful bigint,
    checked_claims bigint,
    false_claims bigint,
    with_steps bigint,
    clean bigint,
    -- Of the runs in the profile
    profiled bigint,
    profiled_with_steps bigint,
    -- Runs that die early are seldom checked, so these two are shares of the runs that took a step
    checked_share float8,
    confirmed_share float8
);
COMMENT ON TYPE agentrel._totals IS 'A workflow''s counts over the whole period.';

CREATE FUNCTION agentrel._verdicts(r agentrel.report_row) RETURNS TABLE (judged bigint, succeeded bigint)
LANGUAGE sql IMMUTABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT coalesce((r).judged_runs, 0), coalesce((r).job_success * (r).judged_runs, 0)::bigint;
END;
COMMENT ON FUNCTION agentrel._verdicts IS 'The checked jobs of a report, and their successes.';

CREATE FUNCTION agentrel._add_up(evidence agentrel._evidence) RETURNS agentrel._totals
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT summary, ended + hung + running, ended, hung, running, cancelled, waiting, v.judged, v.succeeded, gave_up, harmful,
           checked_claims, false_claims, coalesce(r.runs, 0), coalesce(r.clean_runs, 0), k.runs, k.with_steps,
           coalesce(nullif(k.checked, 0)::float8 / k.with_steps, judged::float8 / nullif(ended, 0)),
           coalesce(nullif(k.confirmed, 0)::float8 / k.with_steps, succeeded::float8 / nullif(ended, 0))
    FROM (SELECT agentrel.rollup(summary) AS summary, sum(ended) AS ended, sum(hung) AS hung,
                 sum(running) AS running, sum(cancelled) AS cancelled, sum(waiting) AS waiting,
                 sum(gave_up) AS gave_up, sum(harmful) AS harmful,
                 sum(checked_claims) AS checked_claims, sum(false_claims) AS false_claims
          FROM unnest((evidence).buckets)) s,
         agentrel.report(summary) r, agentrel._verdicts(r) v,
         (SELECT coalesce(sum(runs), 0) AS runs, coalesce(sum(runs) FILTER (WHERE took_steps), 0) AS with_steps,
                 sum(succeeded_jobs + failed_jobs) FILTER (WHERE took_steps) AS checked,
                 sum(succeeded_jobs) FILTER (WHERE took_steps) AS confirmed
          FROM agentrel._run_kinds((evidence).profile), LATERAL (SELECT kind <> 'stepless') k (took_steps)) k;
END;
COMMENT ON FUNCTION agentrel._add_up IS 'The totals of a workflow.';

CREATE TYPE agentrel._finding AS (
    finding text,
    subject text,
    runs bigint,
    jobs_lost float8,
    -- The checked jobs whose failure it accounts for
    failed_jobs float8,
    -- Ranks a finding whose jobs_lost is NULL. For a regression or a segment it is the loss over all runs, checked or not.
    runs_spoiled float8,
    detail text,
    advice text,
    example_runs text[]
);
COMMENT ON TYPE agentrel._finding IS 'A finding before it is ranked.';

CREATE TYPE agentrel._weak_group AS (fault agentrel._finding, period tstzrange);
COMMENT ON TYPE agentrel._weak_group IS 'A regression with the time that it lasted, or a segment.';

CREATE TYPE agentrel._group_share AS (fault agentrel._finding, jobs bigint);
COMMENT ON TYPE agentrel._group_share IS 'The lost jobs that are put down to a group.';

CREATE FUNCTION agentrel._unexplained_jobs(t agentrel._totals, faults agentrel._finding[]) RETURNS float8
LANGUAGE sql STABLE PARALLEL SAFE
RETURN greatest(0, (t).judged - (t).succeeded - (SELECT coalesce(sum(failed_jobs), 0) FROM unnest(faults)));
COMMENT ON FUNCTION agentrel._unexplained_jobs IS 'The failed jobs that these findings do not account for.';

CREATE FUNCTION agentrel._least_share(part numeric, whole numeric) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN whole > 0 THEN (agentrel.proportion_interval(part, whole)).low ELSE 0 END;
COMMENT ON FUNCTION agentrel._least_share IS 'The share that a part surely reaches, whatever chance did.';

CREATE FUNCTION agentrel._most_share(part numeric, whole numeric) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN 1 - agentrel._least_share(whole - part, whole);
COMMENT ON FUNCTION agentrel._most_share IS 'The share that a part surely stays under.';

CREATE FUNCTION agentrel._surely_fell(before float8, runs_before numeric, after float8, runs_after numeric, confidence float8)
RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (agentrel.proportion_interval(round(after * runs_after)::numeric, runs_after, confidence)).high
       < (agentrel.proportion_interval(round(before * runs_before)::numeric, runs_before, confidence)).low;
COMMENT ON FUNCTION agentrel._surely_fell IS 'Whether the intervals of two shares lie apart, the later one below.';

CREATE FUNCTION agentrel._latest_examples(buckets agentrel._bucket[], kind text, period tstzrange DEFAULT '(,)')
RETURNS text[] LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(SELECT run_id
             FROM unnest(buckets) s,
                  LATERAL (SELECT CASE kind WHEN 'failed' THEN failed_run WHEN 'hung' THEN hung_run
                                            WHEN 'false_claim' THEN false_claim_run END) example (run_id)
             WHERE run_id IS NOT NULL AND (time <@ period) IS NOT FALSE
             ORDER BY time DESC NULLS LAST, model LIMIT 3);
COMMENT ON FUNCTION agentrel._latest_examples IS 'Three recent runs that failed, hung, or made a false claim.';
