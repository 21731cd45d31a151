
-- What is hidden from the caller gets the same error as what does not exist
CREATE FUNCTION agentrel._check_report_scope(scope agentrel._report_scope) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT (isfinite(scope.since) AND isfinite(scope.until) AND scope.since < scope.until) THEN
        RAISE invalid_parameter_value USING MESSAGE =
            format('since must be before until, and both finite, not "%s" and "%s"', scope.since, scope.until);
    ELSIF agentrel._ceiling(scope.since, '1 hour') >= scope.until THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('no hour starts between "%s" and "%s"', scope.since, scope.until),
            HINT = 'A report covers whole UTC hours.';
    END IF;
    PERFORM agentrel._require_readable_source(scope.source), agentrel._require_time_zone(scope.time_zone);
    IF scope.tenant IS NOT NULL
       AND NOT EXISTS (SELECT FROM agentrel.tenants WHERE (source, tenant) = (scope.source, scope.tenant)) THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('source "%s" has no tenant "%s" that you may read', scope.source, scope.tenant),
            HINT = 'See the view agentrel.tenants.';
    END IF;
END
$$;
COMMENT ON FUNCTION agentrel._check_report_scope IS 'Refuses a report that would be empty by mistake.';

-- Compiling these one-off queries would take far longer than running them
CREATE FUNCTION agentrel.report_html(source text, since timestamptz, until timestamptz, tenant text DEFAULT NULL,
                                     time_zone text DEFAULT 'UTC', show_values boolean DEFAULT false)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off SET extra_float_digits = 1 AS $$
DECLARE
    scope agentrel._report_scope := ROW(source, coalesce(agentrel._label(tenant), tenant), since, until, time_zone);
    buckets agentrel._bucket[];
    diagnosed agentrel._diagnosed[];
    incidents agentrel._report_incident[];
    r agentrel._report;
BEGIN
    IF num_nulls(source, since, until) > 0 THEN
        RETURN NULL;
    END IF;
    PERFORM agentrel._check_report_scope(scope);
    scope.since := agentrel._ceiling(since, '1 hour');
    scope.until := agentrel._ceiling(until, '1 hour');
    -- Merging the tenants' rollups is most of the work, so it is done once for all the sections
    buckets := ARRAY(SELECT b FROM agentrel._buckets(ARRAY[source], scope.since, scope.until, agentrel._report_tenants(scope), NULL, NULL) b);

    r.time_zone := time_zone;
    r.period := agentrel._report_period(scope.since, scope.until, time_zone);
    r.warnings := agentrel._report_warnings(scope);
    r.has_steps := agentrel._has_steps(source);
    r.endings := CASE time_zone WHEN 'UTC' THEN agentrel._endings_in(buckets) ELSE agentrel._report_endings(scope) END;
    r.before := agentrel._report_endings(agentrel._period_before(scope));
    r.groups := ARRAY(SELECT (workflow, model, summary, profile, cost, tokens, seconds, harmful, checked_claims,
                              false_claims)::agentrel._report_group
                      FROM unnest(buckets));
    r.clean := agentrel._report_clean(scope, r.endings, buckets);
    diagnosed := ARRAY(SELECT d FROM agentrel._diagnose_buckets(buckets, r.has_steps) d);
    r.findings := ARRAY(SELECT finding FROM unnest(diagnosed));
    r.losses := agentrel._share_out_losses(r.endings, diagnosed);
    r.evidence := agentrel._source_evidence(scope, r.endings, r.findings, show_values IS TRUE);
    incidents := agentrel._report_incidents(scope);
    r.open_incidents := (SELECT count(*) FROM unnest(incidents) WHERE ended_at IS NULL);
    r.incidents := coalesce(agentrel._report_incident_table(incidents, time_zone), '<p>None in this period.</p>');
    r.budgets := agentrel._report_budgets(scope);
    RETURN agentrel._report_page(concat(source, ', ' || tenant), r);
END
$$;
COMMENT ON FUNCTION agentrel.report_html IS
    'One self-contained page on the hours of a source that start from since and before until.';
