
CREATE FUNCTION agentrel._rule_stale() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'stale', looks_at => 'the source', pages_alone => true,
    headline => 'Monitoring has no fresh data',
    meaning => 'A refresh fails, or rows have stopped coming. Until that is mended, other rules cannot fire.',
    first_step => 'Read last_error in the view health. If there is none, check whatever writes the traces.');
COMMENT ON FUNCTION agentrel._rule_stale IS 'The rule stale.';

CREATE FUNCTION agentrel._times_not_stale(source text, tenant text, period tstzrange, stale_after interval)
RETURNS tstzmultirange LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    before timestamptz;
    arrivals agentrel.traffic := (
        SELECT agentrel.rollup(a.arrivals) FROM agentrel._arrivals a
        WHERE (a.source, a.tenant) = (source, tenant) AND time >= lower(period) AND time < upper(period));
BEGIN
    -- A tenant that fell silent before it had a stale_after has no activity
    before := agentrel._floor(greatest(
        (SELECT last_row_at FROM agentrel._arrivals a
         WHERE (a.source, a.tenant) = (source, tenant) AND time < lower(period)
         ORDER BY time DESC, last_row_at DESC LIMIT 1),
        (SELECT newest_row_at FROM agentrel._tenants t
         WHERE (t.source, t.tenant) = (source, tenant) AND newest_row_at < lower(period))), '1 second');
    RETURN (SELECT range_agg(tstzrange(first_at, last_at + stale_after))
            FROM (SELECT started_at, ended_at - interval '1 second'
                  FROM agentrel.breaches(arrivals, 0, '1 second', least(stale_after - '1 second', '1 hour'))
                  UNION ALL
                  SELECT before, before WHERE before IS NOT NULL) spells (first_at, last_at));
END
$$;
COMMENT ON FUNCTION agentrel._times_not_stale IS
    'The times around a period at which a tenant, or the source, had had a row within stale_after.';

CREATE FUNCTION agentrel._stale_signals(pass agentrel._pass, period tstzrange) RETURNS agentrel._signals[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT (agentrel._floor(lower(spell), '1 hour'), source, tenant, 'stale', 'rows', all_clear, lower(spell), NULL,
                '0', NULL, extract(epoch FROM stale_after), 'no row for more than ' || stale_after, NULL, NULL)::agentrel._signals
        FROM (SELECT * FROM agentrel._policies WHERE source = pass.source AND stale_after IS NOT NULL OFFSET 0) p,
             agentrel._times_not_stale(source, tenant, period, stale_after) lively,
             LATERAL (VALUES (true, lively), (false, multirange(tstzrange(lower(lively), NULL)) - lively)
                     ) states (all_clear, times),
             unnest(times * multirange(agentrel._up_to_as_of(pass, period))) spell)
$$;
COMMENT ON FUNCTION agentrel._stale_signals IS 'The rule stale, for rows that stop.';

-- The OFFSET keeps the test of started_at from leading the planner through every older alert
CREATE FUNCTION agentrel._unwatched_signals(source text, period tstzrange) RETURNS agentrel._signals[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT DISTINCT (lower(period), a.source, a.tenant, rule, subject, true, lower(period), NULL,
                         '0', NULL, NULL, NULL, NULL, NULL)::agentrel._signals
        FROM (SELECT * FROM agentrel._alerts
              WHERE (source, rule, subject) = ($1, 'stale', 'rows') AND closed_at >= lower(period) AND NOT withdrawn OFFSET 0) a,
             agentrel._policy(a.source, a.tenant) p
        WHERE started_at < lower(period) AND (stale_after IS NULL OR p.tenant <> a.tenant))
$$;
COMMENT ON FUNCTION agentrel._unwatched_signals IS 'An all-clear for each alert whose stale_after has been unset.';

CREATE FUNCTION agentrel._judge_silence(pass agentrel._pass, hours tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._replace_rows(agentrel._stale_signals(pass, hours) || agentrel._unwatched_signals(pass.source, hours),
                                   pass.source, hours, $t$rule = 'stale'$t$);
END
$$;
COMMENT ON FUNCTION agentrel._judge_silence IS 'Recomputes the signals of the rule stale for some whole hours.';

CREATE FUNCTION agentrel._record_outcome(source text, as_of timestamptz, error text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    changed bigint;
BEGIN
    IF error IS NULL THEN
        UPDATE agentrel._alerts a SET ended_at = greatest(as_of, started_at), closed_at = greatest(as_of, started_at)
        WHERE (a.source, closed_at, rule, subject) = (source, 'infinity', 'stale', 'refresh')
        RETURNING id INTO changed;
    ELSIF (SELECT last_error IS NULL FROM agentrel._sources WHERE name = source) THEN
        -- Every tenant of the source sees this alert, so the error itself stays out of it
        INSERT INTO agentrel._alerts (source, tenant, rule, subject, started_at, closed_at, detail)
        VALUES (source, '', 'stale', 'refresh', as_of, 'infinity', 'refresh fails; agentrel.health has the error')
        RETURNING id INTO changed;
    END IF;
    UPDATE agentrel._sources SET last_error = error WHERE name = source;
    PERFORM agentrel._notify(changed) WHERE changed IS NOT NULL;
END
$$;
COMMENT ON FUNCTION agentrel._record_outcome IS
    'Notes that a refresh failed or worked, and raises or resolves its alert.';
