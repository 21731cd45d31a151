
CREATE FUNCTION agentrel._rule_failing_steps() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'failing_steps', looks_at => 'a workflow', topic => 'steps',
    headline => 'Steps are failing',
    meaning => 'Steps fail in many more runs than is usual for this workflow, whatever the verdicts say.',
    first_step => 'Find the first failed step of its runs, and check the service behind that step.',
    -- A run is broken if most of its steps failed, and flawed if any did
    tests => agentrel._tests_of('{broken}', 'hour', tolerated => 0.15, worse => 0.45, threshold => 14)
          || agentrel._tests_of('{broken}', 'hour', tolerated => 0.15, worse => 0.25, threshold => 16)
          || agentrel._tests_of('{flawed}', 'hour', tolerated => 0.05, worse => 0.23, threshold => 14)
          || agentrel._tests_of('{flawed}', 'hour', tolerated => 0.08, worse => 0.14, threshold => 14)
          || agentrel._tests_of('{flawed}', 'day', tolerated => 0.006, worse => 0.05, threshold => 10),
    behind => $$counted AND NOT agentrel.is_clean(trajectory::agentrel.trace)$$,
    wordings => ARRAY[
        ['broken', '{bad} of {runs} runs {period} failed most of their steps, against a usual {usual%}'],
        ['flawed', '{bad} of {runs} runs {period} had a failed step, against a usual {usual%}']]);
COMMENT ON FUNCTION agentrel._rule_failing_steps IS 'The rule failing_steps.';
