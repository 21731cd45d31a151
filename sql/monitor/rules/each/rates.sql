
CREATE FUNCTION agentrel._rule_human_rate() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'human_rate', looks_at => 'requests',
    headline => 'Agents are sending far faster than people',
    meaning => 'In one minute a tenant''s agents sent many times what its people typically do.',
    first_step => 'Look for a run that loops or fans out, and limit the tenant if others suffer.');
COMMENT ON FUNCTION agentrel._rule_human_rate IS 'The rule human_rate.';

CREATE FUNCTION agentrel._rule_rate_limit() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'rate_limit', looks_at => 'requests',
    headline => 'Requests are over the rate limit',
    meaning => 'In one minute a tenant sent more requests than its limit.',
    first_step => 'Find which agent is sending, and slow it down or raise the limit.');
COMMENT ON FUNCTION agentrel._rule_rate_limit IS 'The rule rate_limit.';

CREATE FUNCTION agentrel._rule_throttled() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'throttled', looks_at => 'requests',
    headline => 'Many requests are being refused',
    meaning => 'In one minute a tenant got more responses of 429 than its limit.',
    first_step => 'Lower how many of its agents run at once, or ask for more quota.');
COMMENT ON FUNCTION agentrel._rule_throttled IS 'The rule throttled.';

CREATE FUNCTION agentrel._rate_signals(source text, hours agentrel._traffic_hour[]) RETURNS agentrel._signals[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT (hour, source, tenant, rule, '', false, greatest(started_at, hour),
                least(ended_at, hour + interval '1 hour'), hold, peak, threshold,
                format(wording, peak, threshold::numeric, factor, human_rate), NULL, NULL)::agentrel._signals
        FROM unnest(hours) h,
             LATERAL (VALUES ('human_rate', agent, (factor * human_rate)::float8,
                              '%s agent requests in a minute, above %s: %s times the typical human rate of %s'),
                             ('rate_limit', total, rate_limit, '%s requests in a minute, above the limit of %s'),
                             ('throttled', throttled, max_throttled, '%s responses of 429 in a minute, above %s')
                     ) rules (rule, traffic, threshold, wording),
             agentrel.breaches(traffic, threshold, hold => '0')
        WHERE ended_at > hour)
$$;
COMMENT ON FUNCTION agentrel._rate_signals IS 'The test of the rules human_rate, rate_limit and throttled.';
