
CREATE FUNCTION agentrel._rule_success_drop() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'success_drop', looks_at => 'a workflow', topic => 'success', worse => -1,
    headline => 'Fewer jobs succeed',
    meaning => 'Surely fewer runs end well than is usual for this workflow.',
    first_step => 'Read the example runs, and look at what changed then: a prompt, a service or the mix of work.',
    -- A large fall soon, a smaller one where runs are many, and a small one that lasts
    tests => agentrel._tests_of('{jobs, verdicts}', 'hour', tolerated => 0.05, worse => 0.23, threshold => 10.5)
          || agentrel._tests_of('{jobs, verdicts}', 'hour', tolerated => 0.08, worse => 0.14, threshold => 14)
          || agentrel._tests_of('{jobs, verdicts}', 'day', tolerated => 0.006, worse => 0.05, threshold => 7),
    behind => $$ending IN ('failed', 'died')$$,
    wordings => ARRAY[
        ['verdicts', 'job success fell to {value%} from a usual {usual%}: {good} of {runs} checked runs {period}'],
        ['jobs', 'the share of runs that ended well fell to {value%} from a usual {usual%}: {good} of {runs} runs {period}']]);
COMMENT ON FUNCTION agentrel._rule_success_drop IS 'The rule success_drop.';
