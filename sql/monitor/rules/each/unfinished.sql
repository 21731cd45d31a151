
CREATE FUNCTION agentrel._rule_unfinished() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'unfinished', looks_at => 'a workflow', topic => 'unfinished',
    headline => 'Runs do not finish',
    meaning => 'Many more runs than usual are still going long after this workflow normally ends.',
    first_step => 'Check the workers and their queue, then the last step of the runs that are still running.',
    -- Only the deadline that suits the workflow can fire
    tests => agentrel._tests_of('{10 minutes, 1 hour, 4 hours, 24 hours}', 'hour', tolerated => 0.15, worse => 0.45, threshold => 14)
          || agentrel._tests_of('{10 minutes, 1 hour, 4 hours, 24 hours}', 'hour', tolerated => 0.15, worse => 0.25, threshold => 16),
    behind => $$ending = 'hung' OR counted AND seconds > threshold
                OR ending = 'running' AND timed AND extract(epoch FROM as_of - started_at) > threshold$$,
    wordings => ARRAY[
        ['', '{bad} of {runs} runs {period} had not finished after {measure}, against a usual {usual%}']]);
COMMENT ON FUNCTION agentrel._rule_unfinished IS 'The rule unfinished.';
