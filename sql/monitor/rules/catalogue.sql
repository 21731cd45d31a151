
-- Each rule has a file in the folder each, and a place in _rule_list

CREATE TYPE agentrel._test AS (topic text, measure text, period text, tolerated float8, worse float8, threshold float8);
COMMENT ON TYPE agentrel._test IS 'A sequential test of each hour or day against the usual; see src/math/watch_cusum.h.';

-- It weighs a rise by worse against one by tolerated, in share or in logarithm, and fires at a log likelihood ratio of
-- threshold. The figures were set by scripts/calibrate, for 9 drills in 10 and a false alert a month among 200 workflows.
CREATE FUNCTION agentrel._tests_of(measures text[], period text, tolerated float8, worse float8, threshold float8)
RETURNS agentrel._test[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT (NULL, measure, period, tolerated, worse, threshold)::agentrel._test FROM unnest(measures) measure);
COMMENT ON FUNCTION agentrel._tests_of IS 'The same test of several measures; see src/math/measures.h.';

CREATE TYPE agentrel._rule AS (
    rule text,
    -- requests, a run, a workflow, an incident or the source: what judges it, and what its subject is
    looks_at text,
    -- For a rule on a workflow, its name in the events of _watch
    topic text,
    -- 1 where a higher value is worse, -1 where a lower one is
    worse integer,
    -- Whether it never judges a tenant by itself, and whether it shares an incident with no other rule
    only_of_all boolean,
    pages_alone boolean,
    -- A condition for the runs behind an alert, on the columns of _run, its threshold and about, and as_of
    behind text,
    -- Pairs of a measure, or '' for any, and the text of its alert; see _figures_of
    wordings text[],
    headline text,
    meaning text,
    first_step text,
    tests agentrel._test[]
);
COMMENT ON TYPE agentrel._rule IS 'All that is said of a rule.';

CREATE FUNCTION agentrel._new_rule(rule text, looks_at text, headline text, meaning text, first_step text, topic text DEFAULT NULL,
                                   worse integer DEFAULT 1, only_of_all boolean DEFAULT false, pages_alone boolean DEFAULT false,
                                   behind text DEFAULT NULL, wordings text[] DEFAULT NULL, tests agentrel._test[] DEFAULT NULL)
RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (rule, looks_at, topic, worse, only_of_all, pages_alone, behind, wordings, headline, meaning, first_step, tests)::agentrel._rule;
COMMENT ON FUNCTION agentrel._new_rule IS 'A rule from its named parts.';

-- Of the alerts that begin together, the one whose rule comes first gives the page its headline
CREATE FUNCTION agentrel._rule_list() RETURNS agentrel._rule[]
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY[
        agentrel._rule_traffic_drop(), agentrel._rule_no_steps(), agentrel._rule_unfinished(),
        agentrel._rule_success_drop(), agentrel._rule_failing_steps(), agentrel._rule_tool_down(),
        agentrel._rule_failing_canary(), agentrel._rule_skipped_step(), agentrel._rule_reliability(),
        agentrel._rule_cost_rise(), agentrel._rule_slow_runs(), agentrel._rule_escalation(),
        agentrel._rule_loop(), agentrel._rule_repeated_action(), agentrel._rule_irreversible(),
        agentrel._rule_cost_budget(), agentrel._rule_human_rate(), agentrel._rule_rate_limit(),
        agentrel._rule_throttled(), agentrel._rule_no_backoff(), agentrel._rule_stale()];
END
$$;
COMMENT ON FUNCTION agentrel._rule_list IS 'Every alert rule, in order.';

CREATE FUNCTION agentrel._rules() RETURNS SETOF agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT * FROM unnest(agentrel._rule_list());
END;
COMMENT ON FUNCTION agentrel._rules IS 'Every alert rule.';

CREATE FUNCTION agentrel._tests() RETURNS agentrel._test[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT (r.topic, measure, period, tolerated, t.worse, threshold)::agentrel._test
             FROM agentrel._rules() r, unnest(tests) t);
COMMENT ON FUNCTION agentrel._tests IS 'The tests of every rule, for _watch.';

CREATE FUNCTION agentrel._rule_named(name text) RETURNS agentrel._rule
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    its agentrel._rule;
BEGIN
    FOREACH its IN ARRAY agentrel._rule_list() LOOP
        IF its.rule = name THEN
            RETURN its;
        END IF;
    END LOOP;
    RETURN NULL;
END
$$;
COMMENT ON FUNCTION agentrel._rule_named IS 'One alert rule; NULL if there is none of that name.';

CREATE TYPE agentrel._offence AS (
    rule text,
    first_at timestamptz,
    last_at timestamptz,
    value float8,
    threshold float8,
    detail text
);
COMMENT ON TYPE agentrel._offence IS 'What a rule holds against a run.';

-- The wording takes the peak and the threshold
CREATE TYPE agentrel._ceiling AS (rule text, traffic agentrel.traffic, threshold float8, wording text);
COMMENT ON TYPE agentrel._ceiling IS 'The most requests that a rule allows some traffic in a minute.';

CREATE FUNCTION agentrel._rules_on(looks_at text) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT rule FROM agentrel._rules() r WHERE r.looks_at = $1);
COMMENT ON FUNCTION agentrel._rules_on IS 'The names of one kind of rule.';

CREATE FUNCTION agentrel._scope_of(looks_at text) RETURNS text LANGUAGE sql STABLE
RETURN format('rule = ANY (%L)', agentrel._rules_on(looks_at));
COMMENT ON FUNCTION agentrel._scope_of IS 'A condition for the signals of one kind of rule.';

CREATE TYPE agentrel.alert_rules_row AS (rule text, headline text, meaning text, first_step text);
COMMENT ON TYPE agentrel.alert_rules_row IS 'a row of alert_rules';

CREATE FUNCTION agentrel.alert_rules() RETURNS SETOF agentrel.alert_rules_row LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT rule, headline, meaning, first_step FROM agentrel._rules();
END;
COMMENT ON FUNCTION agentrel.alert_rules IS 'What each alert rule means, and what to do first when it fires.';
