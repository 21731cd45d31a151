
CREATE FUNCTION agentrel._rule_rate_limit() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'rate_limit', looks_at => 'requests',
    headline => 'Requests are over the rate limit',
    meaning => 'In one minute a tenant sent more requests than its limit.',
    first_step => 'Find which agent is sending, and slow it down or raise the limit.');
COMMENT ON FUNCTION agentrel._rule_rate_limit IS 'The rule rate_limit.';

CREATE FUNCTION agentrel._ceiling_of_rate_limit(h agentrel._traffic_hour) RETURNS agentrel._ceiling LANGUAGE sql STABLE
RETURN ('rate_limit', (h).total, (h).rate_limit, '%s requests in a minute, above the limit of %s')::agentrel._ceiling;
COMMENT ON FUNCTION agentrel._ceiling_of_rate_limit IS 'The test of the rule rate_limit.';
