
CREATE FUNCTION agentrel._rule_human_rate() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'human_rate', looks_at => 'requests',
    headline => 'Agents are sending far faster than people',
    meaning => 'In one minute a tenant''s agents sent many times what its people typically do.',
    first_step => 'Look for a run that loops or fans out, and limit the tenant if others suffer.');
COMMENT ON FUNCTION agentrel._rule_human_rate IS 'The rule human_rate.';

CREATE FUNCTION agentrel._ceiling_of_human_rate(h agentrel._traffic_hour) RETURNS agentrel._ceiling LANGUAGE sql STABLE
RETURN ('human_rate', (h).agent, ((h).factor * (h).human_rate)::float8,
        '%s agent requests in a minute, above %s: ' || format('%s times the typical human rate of %s', (h).factor, (h).human_rate))::agentrel._ceiling;
COMMENT ON FUNCTION agentrel._ceiling_of_human_rate IS 'The test of the rule human_rate.';
