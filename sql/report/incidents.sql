
-- Incidents and error budgets. A page for one tenant may be made by a role that sees them all, and must hold
-- no figure or name of the others. So it shows that tenant's own alerts, and not the cause of their incident.

CREATE TYPE agentrel._report_incident AS (
    workflow text,
    tenants text[],
    headline text,
    detail text,
    started_at timestamptz,
    ended_at timestamptz,
    -- What people have done about it
    response text
);
COMMENT ON TYPE agentrel._report_incident IS 'An incident, in the words of its first alert.';

CREATE FUNCTION agentrel._report_incidents(scope agentrel._report_scope) RETURNS agentrel._report_incident[]
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT array_agg((workflow, tenants, headline, detail, started_at, ended_at, response)::agentrel._report_incident
                     ORDER BY ended_at IS NOT NULL, started_at DESC, workflow COLLATE "C", tenants COLLATE "C", headline)
    FROM (SELECT min(workflow) AS workflow, array_agg(DISTINCT tenant) AS tenants, (array_agg(headline ORDER BY id))[1] AS headline,
                 (array_agg(words ORDER BY id))[1] AS detail, min(started_at) AS started_at,
                 CASE WHEN every(ended_at IS NOT NULL) THEN max(ended_at) END AS ended_at,
                 CASE WHEN every(muted) THEN 'muted' WHEN bool_or(acknowledged_at IS NOT NULL) THEN 'acknowledged' END AS response
          FROM agentrel.alerts,
               LATERAL (SELECT CASE WHEN (scope).tenant IS NULL THEN coalesce(cause, detail)
                                    WHEN tenant IS NOT NULL THEN detail END) w (words)
          WHERE source = (scope).source AND ((scope).tenant IS NULL OR coalesce(tenant = (scope).tenant, rule = 'stale'))
          GROUP BY coalesce(incident, id)) incidents
    WHERE started_at < (scope).until AND (ended_at IS NULL OR ended_at >= (scope).since);
END;
COMMENT ON FUNCTION agentrel._report_incidents IS 'The incidents that overlap the period: the open ones, then the latest.';

CREATE FUNCTION agentrel._report_incident_table(incidents agentrel._report_incident[], time_zone text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT agentrel._html_table('incidents', headings, string_agg(agentrel._html_row(headings,
               concat(agentrel._html_name(workflow) || ' &middot; ', agentrel._html(headline),
                      '<small>' || agentrel._html(agentrel._in_zone(detail, time_zone)) || '</small>'),
               CASE WHEN array_position(tenants, NULL) > 0 THEN '<i>all</i>'
                    WHEN cardinality(tenants) > 1 THEN agentrel._say_count(cardinality(tenants), 'tenant')
                    ELSE agentrel._html_name(tenants[1]) END,
               agentrel._html_time(started_at, time_zone),
               coalesce(agentrel._html_time(ended_at, time_zone),
                        concat('<b class="worse">still open</b>', ' <small>' || response || '</small>'))), '' ORDER BY ordinality))
           || agentrel._html_left_out(cardinality(incidents), 20, 'more incident')
    FROM unnest(incidents[:20]) WITH ORDINALITY, CAST('{What happened, Tenant, Started, Ended}' AS text[]) headings
    GROUP BY headings;
END;
COMMENT ON FUNCTION agentrel._report_incident_table IS 'The first incidents; NULL if there are none.';

-- A tenant's budget is shown where it is asked for, has a target of its own, or is all that the caller may see
CREATE FUNCTION agentrel._report_budgets(scope agentrel._report_scope) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
    WITH whole AS (
        SELECT * FROM agentrel.budgets WHERE source = (scope).source AND tenant IS NULL AND (scope).tenant IS NULL),
    listed AS (
        TABLE whole
        UNION ALL
        SELECT * FROM agentrel.budgets
        WHERE source = (scope).source AND tenant = ANY (CASE
            WHEN (scope).tenant IS NOT NULL THEN ARRAY[(scope).tenant]
            WHEN EXISTS (TABLE whole) THEN ARRAY(SELECT tenant FROM agentrel.policies WHERE source = (scope).source)
            ELSE ARRAY(SELECT tenant FROM agentrel.tenants WHERE source = (scope).source) END))
    SELECT '<p>A target allows some runs to go wrong, and that is its budget. These are the 30 days up to the last refresh.</p>'
           || agentrel._html_table('figures', headings, string_agg(agentrel._html_row(headings,
                  agentrel._html_name(workflow), coalesce(agentrel._html_name(tenant), '<i>all</i>'), agentrel._say_percent(target),
                  agentrel._html_rate(good_runs, runs),
                  CASE WHEN budget_left < 0 THEN '<b class="worse">overspent</b> <small>by ' || agentrel._say_count(100 * -budget_left::numeric) || '%</small>'
                       ELSE coalesce(agentrel._say_percent(budget_left), '&ndash;') END,
                  coalesce(round(burn_rate::numeric, 1) || '&times; <small>what it allows</small>', '&ndash;')), '' ORDER BY place)
                  FILTER (WHERE place <= 24))
           || agentrel._html_left_out(count(*), 24, 'more budget')
    FROM (SELECT *, row_number() OVER (ORDER BY tenant IS NOT NULL, budget_left, workflow COLLATE "C", tenant COLLATE "C") AS place
          FROM listed) ranked,
         CAST('{Workflow, Tenant, Target, Went well, Budget left, Spent in the last day}' AS text[]) headings
    GROUP BY headings;
END;
COMMENT ON FUNCTION agentrel._report_budgets IS 'The error budgets, the most spent first; NULL without a target.';
