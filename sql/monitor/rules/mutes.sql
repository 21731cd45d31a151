
CREATE FUNCTION agentrel._muted_list(source text) RETURNS agentrel._muted_tenants[]
LANGUAGE sql STABLE
RETURN ARRAY(SELECT m FROM agentrel._muted_tenants m WHERE m.source = $1 ORDER BY 1);
COMMENT ON FUNCTION agentrel._muted_list IS 'The muted tenants of a source, to tell whether they have changed.';

-- A watch must not hold the other tenants against a past that had this one, so its past begins anew three weeks ago
CREATE FUNCTION agentrel._follow_mutes(source text, was agentrel._muted_tenants[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    until timestamptz := (SELECT max(seen_to) FROM agentrel._progress p WHERE p.source = $1);
    since timestamptz := agentrel._floor(until, '24 hours') - interval '504 hours';
    mutes agentrel._muted_tenants[] := agentrel._muted_list(source);
BEGIN
    IF until IS NULL OR was = mutes THEN
        RETURN;
    END IF;
    PERFORM agentrel._store_vitals_of_all(source, agentrel._starts(agentrel._between(since, until + interval '1 hour'), '1 hour'));
    INSERT INTO agentrel._watch_restarts
    SELECT $1, '', l.workflow, topic, since
    FROM unnest(was || mutes) m
    JOIN agentrel._labels l ON (l.source, l.tenant) = ($1, m.tenant) AND m.workflow IN (l.workflow, '')
    WHERE topic <> 'target' AND NOT (m = ANY (was) AND m = ANY (mutes))
    ON CONFLICT DO NOTHING;
    DELETE FROM agentrel._watch_states s WHERE (s.source, tenant) = ($1, '') AND midnight > since;
    UPDATE agentrel._watches w SET open_from = least(open_from, since), due_at = '-infinity' WHERE (w.source, tenant) = ($1, '');
END
$$;
COMMENT ON FUNCTION agentrel._follow_mutes IS 'Has the watches over all tenants look again, if the muted tenants have changed.';

CREATE FUNCTION agentrel._end_mutes(source text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    was agentrel._muted_tenants[];
BEGIN
    IF EXISTS (SELECT FROM agentrel._mutes m WHERE m.source = $1 AND until <= statement_timestamp()) THEN
        was := agentrel._muted_list(source);
        DELETE FROM agentrel._mutes m WHERE m.source = $1 AND until <= statement_timestamp();
        PERFORM agentrel._follow_mutes(source, was);
    END IF;
END
$$;
COMMENT ON FUNCTION agentrel._end_mutes IS 'Deletes the mutes whose time is up.';

CREATE FUNCTION agentrel._mute_of(source text, rule text, tenant text, workflow text, until timestamptz)
RETURNS agentrel._mutes LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    looks_at text := (SELECT r.looks_at FROM agentrel._rules() r WHERE r.rule = rule);
BEGIN
    PERFORM agentrel._lock_source(source);
    IF looks_at IS NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = format('there is no rule %L', rule),
            HINT = format('The rules are %s.', (SELECT string_agg(r.rule, ', ') FROM agentrel._rules() r));
    ELSIF workflow <> '' AND looks_at IN ('requests', 'the source') THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the rule %s looks at %s, and knows no workflow', rule, looks_at);
    ELSIF (until > statement_timestamp()) IS NOT TRUE THEN
        RAISE invalid_parameter_value USING MESSAGE = format('until must be in the future, not %L', until);
    END IF;
    RETURN (source, rule, agentrel._label_or_any(tenant), agentrel._label_or_any(workflow), until);
END
$$;
COMMENT ON FUNCTION agentrel._mute_of IS 'A row of _mutes, under its source''s lock, or an error if it makes no sense.';

CREATE FUNCTION agentrel.mute(source text, rule text, tenant text DEFAULT NULL, workflow text DEFAULT NULL,
                              until timestamptz DEFAULT 'infinity')
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    given agentrel._mutes := agentrel._mute_of(source, rule, tenant, workflow, until);
    was agentrel._muted_tenants[] := agentrel._muted_list(source);
BEGIN
    PERFORM agentrel._warn_if_unseen(agentrel._lock_source(source), given.tenant, given.workflow);
    INSERT INTO agentrel._mutes SELECT given.* ON CONFLICT ON CONSTRAINT _mutes_pkey DO UPDATE SET until = given.until;
    PERFORM agentrel._follow_mutes(source, was);
END
$$;
COMMENT ON FUNCTION agentrel.mute IS 'Keeps the alerts of a rule off the pager. They are still recorded.';

CREATE FUNCTION agentrel.unmute(source text, rule text, tenant text DEFAULT NULL, workflow text DEFAULT NULL)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    given agentrel._mutes := agentrel._mute_of(source, rule, tenant, workflow, 'infinity');
    was agentrel._muted_tenants[] := agentrel._muted_list(source);
BEGIN
    DELETE FROM agentrel._mutes m
    WHERE (m.source, m.rule, m.tenant, m.workflow) = (given.source, given.rule, given.tenant, given.workflow);
    IF NOT FOUND THEN
        RAISE WARNING 'there is no such mute' USING HINT = 'The view agentrel.mutes lists them.';
    END IF;
    PERFORM agentrel._follow_mutes(source, was);
END
$$;
COMMENT ON FUNCTION agentrel.unmute IS 'Ends the mute that was given with these arguments.';
