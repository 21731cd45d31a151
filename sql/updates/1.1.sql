
-- From 1.1, whose tables may still hold hours as 1.0 rolled them up

-- The types hold on to their functions, so those take the place of the fresh ones under their private names
DO $$
DECLARE
    f record;
BEGIN
    FOR f IN
        SELECT p.oid::regprocedure AS earlier, proname AS name, fresh.oid::regprocedure AS fresh
        FROM pg_type t
        JOIN pg_proc p ON p.oid IN (typinput, typoutput, typreceive) AND pronamespace = 'agentrel_earlier'::regnamespace
        JOIN LATERAL (SELECT oid FROM pg_proc WHERE proname = '_' || p.proname AND pronamespace = typnamespace) fresh ON true
    LOOP
        EXECUTE format('DROP FUNCTION %s', f.fresh);
        EXECUTE format('ALTER FUNCTION %s SET SCHEMA agentrel', f.earlier);
        EXECUTE format('ALTER FUNCTION %s RENAME TO %I', f.earlier, '_' || f.name);
    END LOOP;
END
$$;

-- Fingerprints and the states of watches start empty, and refresh makes them again
CALL agentrel_update.copy_tables_except('_fingerprints', '_watch_states', '_tenants', '_skipped_rows',
                                        '_runs_hourly', '_runs_daily', '_versions_hourly', '_versions_daily');

-- Runs

CREATE FUNCTION agentrel_update.vitals_of_counts(stepless bigint, clean bigint, flawed bigint, succeeded bigint,
                                                 failed bigint, hung bigint) RETURNS bytea
LANGUAGE c STRICT AS 'MODULE_PATHNAME', 'vitals_of_counts';

-- A profile that gives one row of step_failures_hourly
CREATE FUNCTION agentrel_update.step_counts(name text, cause text, steps bigint, failed bigint) RETURNS agentrel.profile
LANGUAGE sql RETURN (
    format('v1 plain(runs=1) name "%s"(runs=1 calls=%2$s call_squares=%2$s', replace(name, '"', '""'), steps)
    || CASE WHEN failed = 0 THEN ')'
            ELSE format(' failed_runs=1 failed_squares=%1$s products=%1$s) cause "%2$s"(runs=1 failed=%1$s)',
                        failed, replace(cause, '"', '""')) END)::agentrel.profile;

-- The runs without a step and with the verdict no, which a summary writes as the shape 0/0-
CREATE FUNCTION agentrel_update.stepless_failures(summary agentrel.summary) RETURNS bigint
LANGUAGE sql RETURN coalesce((SELECT coalesce(found[1]::bigint, 1)
                              FROM regexp_matches(summary::text, '[[ ]0/0-(?:[*]([0-9]+))?') found), 0);

-- 1.0 kept its verdicts only in the summary, and did not count the runs that gave up: they are among the unchecked
INSERT INTO agentrel._runs_hourly (
    time, source, tenant, workflow, model, succeeded, failed, died, unchecked, cancelled, waiting, hung, running,
    judged_runs, correct, escalated, harmful, unverified, claims, checked_claims, false_claims, gone_runs,
    summary, profile, cost, tokens, seconds, steps, example_hung, example_failed, example_false_claim,
    rows, vitals, step_counts)
SELECT time, source, tenant, workflow, model, n.succeeded, n.lost - died, died, jobs - n.succeeded - n.lost, 0, 0,
       abandoned, coalesce(still_open, 0),
       n.judged, correct, escalated, harmful, unverified, claims, checked_claims, false_claims, 0,
       summary, profile, cost, tokens, seconds, h.steps, example_abandoned, example_failed, example_false_claim,
       coalesce(r.steps + r.unknown_steps + r.retried_steps, 0),
       -- Vitals were kept for all the models together
       CASE WHEN v.vitals IS NULL
            THEN agentrel_update.vitals_of_counts(jobs - stepped, clean, stepped - clean,
                                                  n.succeeded, n.judged - n.succeeded, abandoned)
            WHEN model = min(model) OVER (PARTITION BY time, source, tenant, workflow) THEN v.vitals END,
       step_counts
FROM agentrel_earlier._runs_hourly h
LEFT JOIN agentrel_earlier._vitals_hourly v USING (time, source, tenant, workflow)
LEFT JOIN (SELECT time, source, tenant, workflow, model,
                  agentrel.rollup(agentrel_update.step_counts(step_name, failure_mode, steps, failed_steps)) AS step_counts
           FROM agentrel_earlier._step_failures_hourly
           GROUP BY 1, 2, 3, 4, 5) f USING (time, source, tenant, workflow, model)
CROSS JOIN agentrel.report(summary) r
CROSS JOIN LATERAL (SELECT coalesce(r.runs, 0), coalesce(r.clean_runs, 0), coalesce(r.judged_runs, 0),
                           coalesce(r.job_success * r.judged_runs, 0)::bigint) s (stepped, clean, judged, succeeded)
CROSS JOIN LATERAL (SELECT coalesce(h.succeeded + refuted, s.judged), coalesce(h.succeeded, s.succeeded),
                           coalesce(refuted + gave_up, s.judged - s.succeeded)) n (judged, succeeded, lost)
CROSS JOIN LATERAL (SELECT CASE WHEN source IN (SELECT name FROM agentrel._sources WHERE steps IS NULL) THEN 0
                                ELSE coalesce(stepless_refuted + stepless_gave_up,
                                              agentrel_update.stepless_failures(summary))
                           END) d (died);

-- Only recent slices tell which version's runs died. Elsewhere it has the deaths that the other runs cannot have had.
INSERT INTO agentrel._versions_hourly (
    time, source, tenant, workflow, model, version, succeeded, failed, died, unchecked, cancelled, waiting, hung, running,
    judged_runs)
SELECT time, source, tenant, workflow, model, version, v.succeeded, lost - d.died, d.died, v.unchecked, 0, 0, abandoned,
       still_open, v.succeeded + refuted
FROM agentrel_earlier._versions_hourly v
LEFT JOIN agentrel._runs_hourly h USING (time, source, tenant, workflow, model)
LEFT JOIN (SELECT agentrel._floor(time, '1 hour') AS time, source, tenant, workflow, model, version,
                  sum(stepless_refuted + stepless_gave_up) AS stepless
           FROM agentrel_earlier._runs_by_slice
           GROUP BY 1, 2, 3, 4, 5, 6) s USING (time, source, tenant, workflow, model, version)
CROSS JOIN LATERAL (SELECT refuted + gave_up) l (lost)
CROSS JOIN LATERAL (SELECT least(greatest(stepless, lost - h.failed, 0), lost, h.died)) d (died);

DO $$
BEGIN
    EXECUTE 'INSERT INTO agentrel._runs_daily '
            || agentrel._merge_query('agentrel._runs_hourly', 'agentrel._runs_daily', '24 hours');
    EXECUTE 'INSERT INTO agentrel._versions_daily '
            || agentrel._merge_query('agentrel._versions_hourly', 'agentrel._versions_daily', '24 hours');
END
$$;

SELECT agentrel._store_vitals_of_all(source, array_agg(DISTINCT time))
FROM agentrel._runs_hourly
GROUP BY source, agentrel._floor(time, '24 hours');

-- When rows came, and which were skipped

INSERT INTO agentrel._tenants (source, tenant, newest_row_at, has_agents, observed_human_rate)
SELECT source, tenant,
       coalesce((SELECT max(last_row_at) FROM agentrel_earlier._activity a WHERE (a.source, a.tenant) = (t.source, t.tenant)),
                (SELECT max(time) FROM agentrel._runs_hourly h WHERE (h.source, h.tenant) = (t.source, t.tenant)),
                '-infinity'),
       has_agents, observed_human_rate
FROM agentrel_earlier._tenants t;

INSERT INTO agentrel._arrivals (time, source, kind, tenant, last_row_at, arrivals)
SELECT time, source, CASE kind WHEN 'requests' THEN kind ELSE 'runs' END, whose,
       agentrel._floor(max(last_row_at), '1 second'), agentrel.rollup(arrivals)
FROM agentrel_earlier._activity,
     LATERAL (SELECT '' UNION ALL SELECT tenant WHERE tenant = ANY (agentrel._tenants_watched(source))) w (whose)
GROUP BY 1, 2, 3, 4;

INSERT INTO agentrel._skipped_rows (time, source, kind, tenant, skipped_rows)
SELECT time, source, kind, tenant, sum(skipped_rows)
FROM (SELECT time, source, kind, tenant, skipped_rows FROM agentrel_earlier._skipped_rows
      UNION ALL
      SELECT time, source, kind, tenant, skipped_rows FROM agentrel_earlier._activity WHERE skipped_rows > 0) skipped
GROUP BY 1, 2, 3, 4;

-- How far refresh has come. No run has a record yet, so the hours with runs that may still change are read again.
INSERT INTO agentrel._progress (
    source, kind, seen_to, ran_ahead, recorded_from, read_from, untimed_rows, covered, unread, unjudged)
SELECT name, kind, CASE WHEN seen > now() THEN now() ELSE seen END, coalesce(seen > now(), false),
       coalesce(agentrel._end_of_hour(greatest(seen, (SELECT max(time) FROM agentrel._runs_hourly WHERE source = name))),
                '-infinity'),
       coalesce(read_from, agentrel._floor(least(seen, now()) - retention, '24 hours')),
       CASE WHEN kind = 'runs' OR coalesce(steps, runs) IS NULL THEN untimed_rows ELSE 0 END,
       work, work, coalesce(unjudged, '{}')
FROM agentrel_earlier._sources s
CROSS JOIN LATERAL (SELECT 'runs' WHERE coalesce(steps, runs) IS NOT NULL
                    UNION ALL
                    SELECT 'requests' WHERE requests IS NOT NULL) kinds (kind)
LEFT JOIN agentrel_earlier._lanes l ON (l.source, l.lane) = (name, kind)
CROSS JOIN LATERAL (SELECT coalesce(seen_to, rolled_up_to)) last_refresh (seen)
CROSS JOIN LATERAL (
    SELECT coalesce(agentrel._widen(range_agg(times), '1 hour'), '{}')
    FROM (SELECT unnest(pending + unreadable + unmerged)
          UNION ALL
          SELECT agentrel._period(time, '1 hour') FROM agentrel._runs_hourly h
          WHERE kind = 'runs' AND h.source = name
            AND (running > 0 OR hung > 0 AND time >= seen - abandon_after - interval '169 hours')
          UNION ALL
          SELECT agentrel._period(time, '1 hour') FROM agentrel_earlier._run_hours h
          WHERE kind = 'runs' AND h.source = name AND due_at IS NOT NULL) left_over (times)) left_over (work);

-- A source of 1.0 has no watches. What it made of a target before the lookback stands.
INSERT INTO agentrel._watches (source, tenant, workflow, open_from, due_at, target_from)
SELECT source, tenant, workflow, since, '-infinity', since
FROM (SELECT source, coalesce(tenant, '') AS tenant, coalesce(workflow, '') AS workflow, max(time) AS last_hour
      FROM agentrel._runs_hourly
      GROUP BY GROUPING SETS ((source, tenant, workflow), (source, workflow), (source))) watched
JOIN agentrel._sources s ON name = source
CROSS JOIN least(agentrel._window_start(s), last_hour + interval '1 hour') since
ON CONFLICT DO NOTHING;

-- Past alerts stay as earlier rules raised them. Today's rules take over a day back, or a day before one that still fires.
UPDATE agentrel._watches w
SET kept_before = greatest(last_resolved, agentrel._floor(least(s.rolled_up_to, first_firing) - interval '24 hours', '1 hour')),
    has_news = s.unannounced_from IS NOT NULL
FROM agentrel._watches same
JOIN agentrel._sources s ON s.name = same.source
LEFT JOIN (SELECT source, tenant, subject AS workflow, agentrel._end_of_hour(max(ended_at)) AS last_resolved,
                  min(started_at) FILTER (WHERE ended_at IS NULL) AS first_firing
           FROM agentrel._alerts JOIN agentrel._rules() USING (rule)
           WHERE looks_at = 'a workflow'
           GROUP BY 1, 2, 3) alerts USING (source, tenant, workflow)
WHERE (w.source, w.tenant, w.workflow) = (same.source, same.tenant, same.workflow);

-- Rights. A dump of 1.0 could not grant what 1.1 added, so 1.1 gave those views to PUBLIC and let in only readers,
-- and extended administrators' rights when they first came by. Here both count as new, and so get plain grants.
WITH later AS (
    DELETE FROM agentrel_update.relations r
    WHERE relname = ANY ('{_known_runs, _slices, _runs_by_slice, _lanes, _fingerprints, _skipped_rows, _refusals, _mutes,
                           _versions_hourly, _versions_daily, _vitals_hourly, _watches, _watch_states, _watch_restarts,
                           _own_alerts, _muted_alerts}')
       OR relname IN (SELECT relname FROM agentrel_update.grants WHERE grantee = 0)
          AND relname = ANY ('{_readable_sources, mutes, pager, profiles_hourly, profiles_daily, runs_hourly, runs_daily,
                               spend_hourly, spend_daily, versions_hourly, versions_daily}')
    RETURNING relname, relkind)
DELETE FROM agentrel_update.grants
WHERE grantee = 0 AND relname IN (SELECT relname FROM later WHERE relkind = 'v');

-- The server hides the notices of an extension's script, but not INFO
DO $$
BEGIN
    IF EXISTS (SELECT FROM pg_views WHERE viewname ~ '^(phoenix|mlflow|mastra|dify|dbos|litellm)_(steps|runs|requests)$') THEN
        RAISE INFO 'the views that create_views made still work; call it again, with the same options, for their new columns';
    END IF;
END
$$;
