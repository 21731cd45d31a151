
CREATE FUNCTION agentrel._rule_no_steps() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'no_steps', looks_at => 'a workflow', topic => 'stepless',
    headline => 'Runs take no step',
    meaning => 'Many more runs than usual end before any step has an outcome.',
    first_step => 'Check what a run needs to start: keys, quota and the last deploy. Then check that steps are still being recorded.',
    tests => agentrel._tests_of('{stepless}', 'hour', tolerated => 0.15, worse => 0.45, threshold => 14)
          || agentrel._tests_of('{stepless}', 'hour', tolerated => 0.15, worse => 0.25, threshold => 16),
    behind => $$counted AND agentrel.is_clean(trajectory::agentrel.trace) IS NULL$$,
    wordings => ARRAY[
        ['stepless', '{bad} of {runs} runs {period} took no step, against a usual {usual%}']]);
COMMENT ON FUNCTION agentrel._rule_no_steps IS 'The rule no_steps.';
