
CREATE FUNCTION agentrel._rule_throttled() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'throttled', looks_at => 'requests',
    headline => 'Many requests are being refused',
    meaning => 'In one minute a tenant got more responses of 429 than its limit.',
    first_step => 'Lower how many of its agents run at once, or ask for more quota.');
COMMENT ON FUNCTION agentrel._rule_throttled IS 'The rule throttled.';

CREATE FUNCTION agentrel._ceiling_of_throttled(h agentrel._traffic_hour) RETURNS agentrel._ceiling LANGUAGE sql STABLE
RETURN ('throttled', (h).throttled, (h).max_throttled, '%s responses of 429 in a minute, above %s')::agentrel._ceiling;
COMMENT ON FUNCTION agentrel._ceiling_of_throttled IS 'The test of the rule throttled.';
