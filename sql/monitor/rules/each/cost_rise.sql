
CREATE FUNCTION agentrel._rule_cost_rise() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'cost_rise', looks_at => 'a workflow', topic => 'cost',
    headline => 'Runs cost more',
    meaning => 'The typical run costs more than twice what is usual for this workflow or, without a cost, takes twice the tokens.',
    first_step => 'Compare the model and the number of steps with an earlier run. If the cost is intended, accept it as usual.',
    -- Three times the usual, against one and a half
    tests => agentrel._tests_of('{cost, tokens}', 'hour', tolerated => 0.4, worse => 1.1, threshold => 14),
    behind => $$counted AND coalesce(nullif(cost, 0), tokens) > threshold$$,
    wordings => ARRAY[
        ['cost', 'the typical run cost {value}, against a usual {usual}, over {runs} runs {period}'],
        ['tokens', 'the typical run took {value} tokens, against a usual {usual}, over {runs} runs {period}']]);
COMMENT ON FUNCTION agentrel._rule_cost_rise IS 'The rule cost_rise.';
