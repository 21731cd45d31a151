
CREATE FUNCTION agentrel._has_runs_behind(rule text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT looks_at = 'a workflow' AND behind IS NOT NULL FROM agentrel._rule_named(rule));
COMMENT ON FUNCTION agentrel._has_runs_behind IS 'Whether a rule tells bad runs from good ones, so that a sample can be held to it.';

-- An alert of a rule that the incident does not have must have begun with it, or before anyone dealt with it
CREATE FUNCTION agentrel._belongs(a agentrel._alerts, its agentrel._rule, i agentrel._incident_states, theirs agentrel._rule,
                                  rule_fires boolean, as_of timestamptz)
RETURNS boolean LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE
    WHEN (its).looks_at = 'the source' OR (a).rule <> (i).rule AND ((its).pages_alone OR (theirs).pages_alone) THEN false
    WHEN ((its).looks_at = 'requests') <> ((theirs).looks_at = 'requests') THEN false
    WHEN (theirs).looks_at = 'a run' AND (a).rule <> (i).rule THEN false
    -- The review finds out whether the trouble is back
    WHEN (i).ended_at IS NOT NULL
    THEN (its).behind IS NOT NULL AND (theirs).behind IS NOT NULL AND (a).started_at >= (i).started_at - interval '3 hours'
         AND ((a).started_at < (i).ended_at OR (its).topic = 'target' AND coalesce((theirs).topic, '') NOT IN ('cost', 'seconds'))
    WHEN (its).looks_at = 'a run' AND (i).acknowledged_to IS NOT NULL AND (i).tenant <> '' THEN false
    WHEN rule_fires OR (its).topic = 'target' AND coalesce((theirs).topic, '') NOT IN ('cost', 'seconds', 'traffic', 'skipped')
    THEN true
    WHEN (i).acknowledged_to IS NOT NULL
    THEN (a).started_at <= (i).started_at OR (a).started_at < agentrel._floor((i).acknowledged_to, '1 hour')
         OR (a).started_at <= (i).opened_at AND as_of < (i).opened_at + interval '2 hours'
    ELSE (a).started_at <= (i).opened_at + CASE WHEN (i).muted THEN interval '0' ELSE '2 hours' END END;
COMMENT ON FUNCTION agentrel._belongs IS 'Whether an alert belongs to an incident of its workflow that covers its tenant.';

-- An alert over all tenants that only one of them has raised is passed as that tenant's. The alerts of a mass outage
-- have no statistics yet, so the search among an incident's parts leaves the planner only the index by tenant.
CREATE FUNCTION agentrel._join_incidents(source text, workflow text, ids bigint[], as_tenant text, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET enable_nestloop = on
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    WITH choice AS MATERIALIZED (
        SELECT a.id, a.tenant, best.id AS incident
        FROM agentrel._alerts a JOIN agentrel._rules() its USING (rule),
             LATERAL (SELECT i.id
                      FROM agentrel._incident_states i
                      WHERE i.source = $1 AND i.workflow = ANY (ARRAY[$2, CASE $2 WHEN 'unknown' THEN '' END])
                        AND i.tenant = ANY (ARRAY['', coalesce(nullif(a.tenant, ''), as_tenant)])
                        AND (i.ended_at IS NULL OR i.ended_at > as_of - interval '24 hours')
                        AND (NOT (i.began_muted AND i.muted) OR EXISTS (SELECT FROM agentrel._muted_alerts m WHERE m.id = a.id))
                        AND agentrel._belongs(a, its, i, agentrel._rule_named(i.rule), EXISTS (
                                SELECT FROM agentrel._alerts part
                                WHERE (part.incident, part.rule) = (i.id, a.rule) AND part.ended_at IS NULL
                                  AND part.tenant = ANY (ARRAY['', a.tenant, as_tenant]) AND part.about IS NOT DISTINCT FROM a.about)
                                OR its.looks_at = 'a run' AND a.rule = i.rule, as_of)
                      ORDER BY i.ended_at IS NULL DESC, i.id DESC LIMIT 1) best
        WHERE a.id = ANY (ids) AND a.incident IS NULL),
    joined AS (UPDATE agentrel._alerts a SET incident = c.incident FROM choice c WHERE a.id = c.id)
    -- An incident that only lacked its ground for a while is the same one
    UPDATE agentrel._incidents i
    SET reviewed_at = '-infinity',
        ended_at = CASE WHEN recovered OR NOT EXISTS (SELECT FROM agentrel._alerts a WHERE a.id = i.id AND withdrawn)
                             OR NOT EXISTS (SELECT FROM choice c WHERE c.incident = i.id AND c.tenant IN (i.tenant, ''))
                        THEN ended_at END
    WHERE id IN (SELECT incident FROM choice) AND ended_at IS NOT NULL;
END
$$;
COMMENT ON FUNCTION agentrel._join_incidents IS 'Adds some new alerts of one workflow to the incidents that they belong to.';

CREATE FUNCTION agentrel._tenants_in_trouble(source text, workflow text) RETURNS text[]
LANGUAGE sql STABLE
RETURN ARRAY(SELECT tenant FROM agentrel._incidents i JOIN agentrel._rules() USING (rule)
             WHERE (i.source, i.workflow) = ($1, $2) AND tenant <> '' AND ended_at IS NULL AND behind IS NOT NULL);
COMMENT ON FUNCTION agentrel._tenants_in_trouble IS 'The tenants that have an incident of their own in a workflow.';

-- A page goes out minutes after the onset, and the calm hours of its sample would hide those minutes
CREATE FUNCTION agentrel._since_onset(runs agentrel._sampled[], troubled agentrel._sampled[], usually float8)
RETURNS agentrel._sampled[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT r FROM agentrel._onset(troubled, usually), unnest(runs) r WHERE started_at >= likeliest);
COMMENT ON FUNCTION agentrel._since_onset IS 'Those of some runs that started once the trouble of others had begun.';

CREATE FUNCTION agentrel._is_alone(tenant text, runs agentrel._sampled[], usual agentrel._sampled[], usually float8, known text[])
RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN NOT agentrel._hits_others(runs, usual, known || tenant, 0.95)
   AND NOT agentrel._hits_others(agentrel._since_onset(runs, ARRAY(SELECT r FROM unnest(runs) r WHERE r.tenant = $1), usually),
                                 usual, known || tenant, 0.99);
COMMENT ON FUNCTION agentrel._is_alone IS 'Whether a tenant''s trouble spares the others, but for some that are known to have their own.';

-- Chance decides which watch fires first, so the runs say whom the incident hits
CREATE FUNCTION agentrel._whom_it_hits(alert agentrel._alerts, as_of timestamptz) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    runs agentrel._sampled[] := agentrel._sample(alert, '', agentrel._trouble_from(alert), as_of + interval '1 us', as_of);
    usual agentrel._sampled[] := agentrel._usual_runs(alert, '', as_of);
    usually float8 := agentrel._usual_share(alert, usual);
    known text[] := agentrel._tenants_in_trouble(alert.source, alert.workflow);
    main text := agentrel._main_tenant(runs, usually, 0.5, 0.5);
BEGIN
    IF alert.tenant <> '' THEN
        RETURN CASE WHEN agentrel._is_alone(alert.tenant, runs, usual, usually, known) THEN alert.tenant ELSE '' END;
    ELSIF main = ANY (known) AND NOT agentrel._hits_others(runs, usual, known, 0.99) THEN
        RETURN main;
    END IF;
    runs := ARRAY(SELECT r FROM unnest(runs) r WHERE tenant <> ALL (known));
    main := coalesce(agentrel._main_tenant(runs, usually, 0.75, 0.99),
                     agentrel._main_tenant(agentrel._since_onset(runs, runs, usually), usually, 0.75, 0.99));
    RETURN CASE WHEN main IS NOT NULL AND agentrel._is_alone(main, runs, usual, usually, known) THEN main ELSE '' END;
END
$$;
COMMENT ON FUNCTION agentrel._whom_it_hits IS 'The one tenant that an alert is about, or an empty text for several.';

CREATE FUNCTION agentrel._is_widespread(alert agentrel._alerts) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT count(*) = 3
            FROM (SELECT DISTINCT tenant FROM agentrel._alerts a
                  WHERE (source, rule, workflow) = (alert.source, alert.rule, alert.workflow) AND closed_at = 'infinity' AND tenant <> ''
                    AND started_at BETWEEN alert.started_at - interval '2 hours' AND alert.started_at + interval '2 hours'
                    AND about IS NOT DISTINCT FROM alert.about AND NOT EXISTS (SELECT FROM agentrel._muted_alerts m WHERE m.id = a.id)
                  LIMIT 3) tenants);
END
$$;
COMMENT ON FUNCTION agentrel._is_widespread IS 'Whether three tenants got the same alert at about the same time.';

CREATE FUNCTION agentrel._open_incident(alert agentrel._alerts, tenant text, judged_by bigint, page agentrel._page, as_of timestamptz)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    -- It may have opened one before, if forget has since taken away the one that it moved to
    DELETE FROM agentrel._incidents WHERE id = alert.id;
    INSERT INTO agentrel._incidents (id, source, tenant, workflow, rule, subject, started_at, opened_at, reviewed_at, began_muted,
                                     judged_by, onset, share, detail, first_step, quoted_tenants, awaits_cause)
    VALUES (alert.id, alert.source, $2, coalesce(alert.workflow, ''), alert.rule, alert.subject, alert.started_at, as_of, as_of,
            EXISTS (SELECT FROM agentrel._muted_alerts m WHERE m.id = alert.id), $3, page.onset, page.share,
            coalesce(page.detail, agentrel._figures_in(alert, $2)), page.first_step,
            coalesce(page.quoted_tenants, array_remove(ARRAY[alert.tenant], '')),
            page.detail IS NULL AND agentrel._has_runs_behind(alert.rule));
    UPDATE agentrel._alerts SET incident = id WHERE id = alert.id;
    -- What a tenant's incident shows over all tenants is this one's from now on
    UPDATE agentrel._alerts a SET incident = alert.id, usual_share = NULL
    FROM agentrel._incidents i
    WHERE $2 = '' AND (i.source, i.workflow) = (alert.source, alert.workflow) AND i.tenant <> '' AND i.ended_at IS NULL
      AND (a.source, a.incident, a.rule, a.tenant) = (i.source, i.id, alert.rule, '') AND a.closed_at = 'infinity' AND a.id <> i.id;
END
$$;
COMMENT ON FUNCTION agentrel._open_incident IS 'Makes an alert the first of a new incident.';

-- Reading runs takes time, so a refresh writes only so many pages from them. Any others get their cause from a later one.
CREATE FUNCTION agentrel._group_alerts(source text, workflow text, ids bigint[], as_of timestamptz, INOUT pages_left integer)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    next_id bigint;
    alert agentrel._alerts;
    is_muted boolean;
    reads_runs boolean;
    hit text;
BEGIN
    PERFORM agentrel._join_incidents(source, workflow, ids, '', as_of);
    FOREACH next_id IN ARRAY ids LOOP
        SELECT * INTO alert FROM agentrel._alerts WHERE id = next_id AND incident IS NULL;
        CONTINUE WHEN NOT FOUND;
        is_muted := EXISTS (SELECT FROM agentrel._muted_alerts WHERE id = next_id);
        reads_runs := pages_left > 0 AND agentrel._has_runs_behind(alert.rule);
        pages_left := pages_left - reads_runs::int;
        hit := CASE WHEN is_muted THEN alert.tenant
                    WHEN alert.tenant <> '' AND agentrel._is_widespread(alert) THEN ''
                    WHEN reads_runs THEN agentrel._whom_it_hits(alert, as_of)
                    ELSE alert.tenant END;
        PERFORM agentrel._join_incidents(source, workflow, ARRAY[next_id], hit, as_of) WHERE alert.tenant = '' AND hit <> '';
        CONTINUE WHEN (SELECT incident IS NOT NULL FROM agentrel._alerts WHERE id = next_id);

        PERFORM agentrel._open_incident(alert, hit, alert.id, CASE WHEN reads_runs THEN agentrel._page_for(
                    alert, hit, agentrel._figures_in(alert, hit), agentrel._usual_until(alert), as_of) END, as_of);
        PERFORM agentrel._join_incidents(
            source, workflow,
            ARRAY(SELECT id FROM agentrel._alerts WHERE id = ANY (ids) AND incident IS NULL AND (hit = '' OR tenant IN (hit, ''))),
            CASE alert.tenant WHEN '' THEN hit ELSE '' END, as_of);
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._group_alerts IS 'Finds an incident for each new alert of one workflow, in the order given.';
