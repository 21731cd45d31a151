
-- A source's report reads the public views, so it can show no more than they do. These functions narrow them to what it is about.

CREATE TYPE agentrel._report_scope AS (source text, tenant text, since timestamptz, until timestamptz, time_zone text);
COMMENT ON TYPE agentrel._report_scope IS 'What a report covers: whole hours of a source, and one tenant or (NULL) all.';

-- It stops at 1970, so that a period meant as "all time" has one too
CREATE FUNCTION agentrel._period_before(scope agentrel._report_scope) RETURNS agentrel._report_scope
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ((scope).source, (scope).tenant,
        to_timestamp(greatest(2 * extract(epoch FROM (scope).since) - extract(epoch FROM (scope).until), 0)),
        (scope).since, 'UTC')::agentrel._report_scope;
COMMENT ON FUNCTION agentrel._period_before IS 'As many hours again, ending where the scope begins.';

CREATE FUNCTION agentrel._report_tenants(scope agentrel._report_scope) RETURNS text[]
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN nullif(ARRAY[(scope).tenant], ARRAY[NULL]);
COMMENT ON FUNCTION agentrel._report_tenants IS 'The tenant as a list; NULL for all.';

CREATE FUNCTION agentrel._report_endings(scope agentrel._report_scope) RETURNS agentrel.endings_row[]
LANGUAGE sql STABLE
RETURN ARRAY(SELECT e
             FROM agentrel.endings((scope).source, (scope).since, (scope).until, agentrel._report_tenants(scope),
                                   time_zone => (scope).time_zone) e
             WHERE (scope).since < (scope).until);
COMMENT ON FUNCTION agentrel._report_endings IS 'How the runs in scope ended.';

CREATE FUNCTION agentrel._endings_in(buckets agentrel._bucket[]) RETURNS agentrel.endings_row[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(SELECT (time, workflow, model, ended + hung + running + cancelled + waiting, succeeded, failed_checks + gave_up - died, died,
                     hung, unchecked, running, succeeded + failed_checks, escalated, cancelled, waiting)::agentrel.endings_row
             FROM unnest(buckets));
COMMENT ON FUNCTION agentrel._endings_in IS 'What endings gives in UTC, without a second reading of the rollups.';

-- Buckets are UTC days, so other days are made from hours
CREATE FUNCTION agentrel._report_clean(scope agentrel._report_scope, endings agentrel.endings_row[], buckets agentrel._bucket[])
RETURNS agentrel._clean_runs[] LANGUAGE sql STABLE
BEGIN ATOMIC
    WITH unchecked AS (SELECT workflow FROM unnest(endings) GROUP BY workflow HAVING sum(judged_runs) = 0)
    SELECT array_agg((time, workflow, r.clean_runs, r.runs)::agentrel._clean_runs)
    FROM (SELECT time, workflow COLLATE "default", summary
          FROM unnest(buckets)
          WHERE (scope).time_zone = 'UTC'
          UNION ALL
          SELECT time, workflow COLLATE "default", agentrel.rollup(summary)
          FROM agentrel.runs_hourly
          WHERE (scope).time_zone <> 'UTC' AND EXISTS (TABLE unchecked) AND source = (scope).source
            AND time >= (scope).since AND time < (scope).until AND coalesce(tenant = (scope).tenant, true)
          GROUP BY 1, 2) summaries
    JOIN unchecked USING (workflow),
    agentrel.report(summary) r;
END;
COMMENT ON FUNCTION agentrel._report_clean IS 'The clean runs over time of the workflows that have no verdicts.';

-- Never the text of an error: a page for one tenant may be made by a role that sees them all
CREATE FUNCTION agentrel._report_warnings(scope agentrel._report_scope) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT string_agg(agentrel._html_warning(warning), '')
    FROM agentrel.health h,
         LATERAL (SELECT max(newest_row_at), count(*) FILTER (WHERE has_agents AND human_rate IS NULL)
                  FROM agentrel.tenants t
                  WHERE t.source = h.source AND coalesce(t.tenant = (scope).tenant, true)) tenants (newest_row_at, unwatched),
         least((scope).until, now()) due,
         LATERAL (VALUES
             (agentrel._say_lag(h, due, agentrel._html_time(h.refreshed_at, (scope).time_zone))),
             (CASE WHEN tenants.newest_row_at < due - greatest(((scope).until - (scope).since) / 7, '1 hour')
                       THEN format('The newest data is from %s, well before the end of the period.',
                                   agentrel._html_time(tenants.newest_row_at, (scope).time_zone)) END),
             (CASE WHEN h.skipped_rows > 0 AND (scope).tenant IS NULL
                       THEN format('Left out, in this period or another: %s that could not be used.',
                                   agentrel._say_count(h.skipped_rows, 'row')) END),
             (CASE WHEN tenants.unwatched > 0
                       THEN format('For %s, the typical human rate is not known, so agents that outpace people raise no alert.',
                                   agentrel._say_count(tenants.unwatched, 'tenant')) END)) w (warning)
    WHERE h.source = (scope).source;
END;
COMMENT ON FUNCTION agentrel._report_warnings IS 'What the page would otherwise pass over in silence.';
