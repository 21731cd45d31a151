
-- From what a watch has to say to signals, and their words

CREATE FUNCTION agentrel._percent_of(share float8) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN trim_scale(round(100 * share::numeric, 1))::text || '%';
COMMENT ON FUNCTION agentrel._percent_of IS 'A share as the text of an alert gives it.';

CREATE FUNCTION agentrel._three_digits(amount float8) RETURNS numeric
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN amount > 0 THEN trim_scale(round(amount::numeric, 2 - floor(log(amount))::int)) ELSE 0 END;
COMMENT ON FUNCTION agentrel._three_digits IS 'An amount as the text of an alert gives it.';

-- Names come from users, so they go in last and only once
CREATE FUNCTION agentrel._figures_of(e agentrel._event, wordings text[], OUT value float8, OUT threshold float8, OUT detail text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    pair text[];
BEGIN
    value := CASE e.topic WHEN 'success' THEN 1 - e.value ELSE e.value END;
    threshold := CASE e.topic WHEN 'success' THEN 1 - e.usual ELSE e.usual END;
    FOREACH pair SLICE 1 IN ARRAY wordings LOOP
        detail := CASE WHEN pair[1] IN (e.measure, '') THEN pair[2] ELSE detail END;
    END LOOP;
    FOREACH pair SLICE 1 IN ARRAY ARRAY[
        ['{value%}', agentrel._percent_of(value)], ['{usual%}', agentrel._percent_of(threshold)],
        ['{value}', agentrel._three_digits(value)::text],
        ['{usual}', CASE e.topic WHEN 'target' THEN threshold::numeric ELSE agentrel._three_digits(threshold) END::text],
        ['{runs}', e.runs::text], ['{bad}', round(e.bad)::text], ['{good}', (e.runs - round(e.bad))::text], ['{measure}', e.measure],
        ['{period}', format('from %s to %s UTC', agentrel._clock(e.onset), agentrel._clock(e.hour + interval '1 hour'))],
        ['%', '%%'], ['{about}', '%1$s'], ['{cause}', '%2$s']]
    LOOP
        detail := replace(detail, pair[1], pair[2]);
    END LOOP;
    detail := format(detail, e.about, coalesce(e.cause, 'unknown'));
    IF e.topic = 'unfinished' THEN
        threshold := extract(epoch FROM e.measure::interval);
    END IF;
END
$$;
COMMENT ON FUNCTION agentrel._figures_of IS 'The figures and the text of an alert on a workflow.';

-- A watch fires once, so the week before counts too: the tenant that runs alone at night is not the only one.
CREATE FUNCTION agentrel._adds_to_others(source text, workflow text, period tstzrange) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    first_name text;
    name text;
BEGIN
    FOR name IN SELECT CASE $2 WHEN '' THEN d.workflow ELSE d.tenant END FROM agentrel._runs_daily d
                WHERE d.source = $1 AND $2 IN (d.workflow, '')
                  AND time >= agentrel._floor(lower(period), '24 hours') - interval '168 hours' AND time < upper(period)
    LOOP
        first_name := coalesce(first_name, name);
        IF name <> first_name THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN false;
END
$$;
COMMENT ON FUNCTION agentrel._adds_to_others IS
    'Whether an alert over all tenants, or all workflows, may say what that of a single one would not.';

CREATE FUNCTION agentrel._workflow_signals(source text, watched agentrel._watched[]) RETURNS SETOF agentrel._signals
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET enable_nestloop = on AS $$
#variable_conflict use_variable
DECLARE
    has_steps boolean := (SELECT steps IS NOT NULL FROM agentrel._sources WHERE name = source);
BEGIN
    RETURN QUERY
    SELECT hour, source, tenant, rule, workflow, kind <> 'fires', start, NULL::timestamptz, interval '0', f.value, f.threshold,
           CASE WHEN kind = 'gone' THEN 'the workflow has had no run for a week'
                ELSE f.detail || CASE workflow WHEN '' THEN '; they name no workflow' ELSE '' END END,
           workflow, e.about
    FROM unnest(watched) w, unnest(events) e JOIN agentrel._rules() USING (topic)
    LEFT JOIN LATERAL (SELECT * FROM agentrel._figures_of(e, wordings) WHERE kind = 'fires' OFFSET 0) f ON true
    WHERE CASE WHEN hour < kept_before THEN false
               WHEN workflow = '' AND e.topic <> 'unfinished' AND NOT (e.topic = 'stepless' AND has_steps) THEN false
               WHEN e.topic = 'target' AND target IS NULL THEN false
               WHEN tenant = '' AND kind = 'fires' AND NOT only_of_all
               THEN agentrel._adds_to_others(source, workflow, tstzrange(onset, hour + interval '1 hour'))
               ELSE true END;

    -- A target that has been unset
    RETURN QUERY
    SELECT open_from, source, w.tenant, 'reliability', w.workflow, true, open_from, NULL::timestamptz, interval '0', NULL::float8,
           NULL::float8, 'it has no target any more', w.workflow, NULL::text
    FROM unnest(watched) w
    WHERE target IS NULL AND isfinite(open_from)
      AND EXISTS (SELECT FROM agentrel._alerts a
                  WHERE (a.source, rule) = (source, 'reliability') AND closed_at >= (SELECT min(open_from) FROM unnest(watched)))
      AND (SELECT NOT all_clear FROM agentrel._signals s
           WHERE (s.source, s.tenant, rule, subject) = (source, w.tenant, 'reliability', w.workflow) AND started_at < open_from
           ORDER BY started_at DESC LIMIT 1);
END
$$;
COMMENT ON FUNCTION agentrel._workflow_signals IS 'The signals of the rules on workflows, from what their watches said.';
