
CREATE FUNCTION agentrel._rule_slow_runs() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'slow_runs', looks_at => 'a workflow', topic => 'seconds',
    headline => 'Runs take longer',
    meaning => 'The typical run takes more than twice as long as is usual for this workflow.',
    first_step => 'See whether runs take more steps or slower ones. For slower ones, check the model''s provider and the tools.',
    -- Three times the usual, against one and a half
    tests => agentrel._tests_of('{seconds}', 'hour', tolerated => 0.4, worse => 1.1, threshold => 14),
    behind => $$counted AND seconds > threshold$$,
    wordings => ARRAY[
        ['seconds', 'the typical run took {value} seconds, against a usual {usual}, over {runs} runs {period}']]);
COMMENT ON FUNCTION agentrel._rule_slow_runs IS 'The rule slow_runs.';
