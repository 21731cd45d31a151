
-- A watch judges whole hours and fires once, so a recovery or a turn for the worse is looked for in the latest runs

CREATE FUNCTION agentrel._lately() RETURNS interval LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN interval '45 minutes';
COMMENT ON FUNCTION agentrel._lately IS 'How far back the latest runs of an incident reach.';

CREATE FUNCTION agentrel._parts_to_review(i agentrel._incident_states) RETURNS SETOF agentrel._alerts
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT DISTINCT ON (rule) a.* FROM agentrel._alerts a JOIN agentrel._rules() USING (rule)
    WHERE (source, incident) = ((i).source, (i).id) AND closed_at = 'infinity' AND looks_at = 'a workflow'
    ORDER BY rule, tenant <> '', id;
END;
COMMENT ON FUNCTION agentrel._parts_to_review IS 'One alert for each rule on workflows that fires in an incident.';

CREATE FUNCTION agentrel._usual_share_in(alert agentrel._alerts, tenant text, as_of timestamptz) RETURNS float8
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF alert.usual_share IS NULL THEN
        alert.usual_share := agentrel._usual_share(alert, agentrel._usual_runs(alert, tenant, as_of));
        UPDATE agentrel._alerts SET usual_share = alert.usual_share WHERE id = alert.id;
    END IF;
    RETURN alert.usual_share;
END
$$;
COMMENT ON FUNCTION agentrel._usual_share_in IS 'The usual share of bad runs by an alert''s rule, which is worked out once.';

CREATE FUNCTION agentrel._is_as_usual(runs agentrel._sampled[], since timestamptz, usual float8, deviations float8) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT avg(bad::int) <= usual + 0.02 + deviations * sqrt(usual * (1 - usual) / nullif(count(*), 0))
        FROM unnest(runs) WHERE started_at >= since) IS TRUE;
COMMENT ON FUNCTION agentrel._is_as_usual IS 'Whether the runs since some time are within chance of the usual share.';

-- Runs that still wait for their verdict look well, so about as many must have one as before
CREATE FUNCTION agentrel._has_recovered(i agentrel._incident_states, lead agentrel._alerts, runs agentrel._sampled[], as_of timestamptz)
RETURNS boolean LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    since timestamptz := as_of - agentrel._lately();
    part agentrel._alerts;
BEGIN
    IF (SELECT agentrel._is_below(count(*) FILTER (WHERE bad AND is_late), count(*) FILTER (WHERE is_late),
                                  avg(bad::int) FILTER (WHERE NOT is_late), 0.999)
               AND 2 * avg(judged::int) FILTER (WHERE is_late) >= avg(judged::int) FILTER (WHERE NOT is_late)
        FROM unnest(runs), LATERAL (SELECT started_at >= since) l (is_late) WHERE started_at >= i.onset) IS NOT TRUE
       OR NOT agentrel._is_as_usual(runs, since, agentrel._usual_share_in(lead, i.tenant, as_of), 1.5) THEN
        RETURN false;
    END IF;
    FOR part IN SELECT * FROM agentrel._parts_to_review(i) WHERE id <> lead.id LOOP
        IF NOT agentrel._has_runs_behind(part.rule) THEN
            RETURN false;
        ELSIF NOT agentrel._is_as_usual(agentrel._sample(part, i.tenant, since, as_of, as_of), since,
                                        agentrel._usual_share_in(part, i.tenant, as_of), 2.5) THEN
            RETURN false;
        END IF;
    END LOOP;
    RETURN true;
END
$$;
COMMENT ON FUNCTION agentrel._has_recovered IS
    'Whether the latest runs are surely better than those before, and as usual by every rule that fires.';

-- The alerts that still fire move to the new incident
CREATE FUNCTION agentrel._escalate(i agentrel._incident_states, tenant text, part agentrel._alerts, what text, since timestamptz,
                                   as_of timestamptz)
RETURNS bigint LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    alert agentrel._alerts;
    is_part boolean := tenant NOT IN (i.tenant, '');
BEGIN
    INSERT INTO agentrel._alerts (source, tenant, rule, subject, workflow, started_at, closed_at, detail)
    VALUES (i.source, $2, 'escalation', i.workflow, i.workflow, since, 'infinity',
            format('an earlier incident (%s) %s', lower((agentrel._rule_named(part.rule)).headline), what))
    RETURNING * INTO alert;
    PERFORM agentrel._open_incident(alert, tenant, part.id, agentrel._page_for(part, tenant, alert.detail, since, as_of), as_of);
    UPDATE agentrel._alerts a SET incident = alert.id, usual_share = NULL
    WHERE (source, incident) = (i.source, i.id) AND closed_at = 'infinity' AND rule <> 'escalation' AND (NOT is_part OR a.tenant = $2);
    UPDATE agentrel._incidents SET ended_at = coalesce(ended_at, as_of) WHERE id = i.id AND NOT is_part;
    RETURN alert.id;
END
$$;
COMMENT ON FUNCTION agentrel._escalate IS 'Pages anew for the alerts of an incident, or for one tenant''s, and returns the new id.';

-- The share of runs that cost more than usual cannot grow past all, so there the measure is twice the cost that paged
CREATE FUNCTION agentrel._is_much_worse(i agentrel._incident_states, lead agentrel._alerts, runs agentrel._sampled[], as_of timestamptz)
RETURNS boolean LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF (agentrel._rule_named(lead.rule)).topic IN ('cost', 'seconds') THEN
        lead.threshold := 2 * lead.value;
        runs := agentrel._sample(lead, i.tenant, as_of - 3 * agentrel._lately(), as_of, as_of);
        i.share := CASE WHEN i.rule <> 'escalation' THEN 0.4 END;
    END IF;
    RETURN (SELECT agentrel._is_above(count(*) FILTER (WHERE bad), count(*), i.share + 0.15, 0.999)
                   OR agentrel._is_above(count(*) FILTER (WHERE bad AND is_late), count(*) FILTER (WHERE is_late), i.share + 0.15, 0.999)
            FROM unnest(runs), LATERAL (SELECT started_at >= as_of - agentrel._lately()) l (is_late)
            WHERE started_at >= i.opened_at) IS TRUE;
END
$$;
COMMENT ON FUNCTION agentrel._is_much_worse IS 'Whether surely 15 points more of the runs are bad than when the incident paged.';

CREATE FUNCTION agentrel._review_open(i agentrel._incident_states, as_of timestamptz) RETURNS bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lead agentrel._alerts := (SELECT a FROM agentrel._alerts a WHERE id = i.judged_by);
    since timestamptz := as_of - 3 * agentrel._lately();
    runs agentrel._sampled[];
    part agentrel._alerts;
BEGIN
    IF lead.id IS NULL THEN
        RETURN NULL;
    END IF;
    runs := agentrel._sample(lead, i.tenant, since, as_of, as_of);
    IF agentrel._has_recovered(i, lead, runs, as_of) THEN
        UPDATE agentrel._incidents SET ended_at = as_of, recovered = true WHERE id = i.id;
        RETURN NULL;
    END IF;
    -- An incident that has eased is held to that, and one that went without a page gets its share now
    UPDATE agentrel._incidents
    SET onset = coalesce(onset, since),
        share = least(share, (SELECT (agentrel.proportion_interval(count(*) FILTER (WHERE bad), nullif(count(*), 0), 0.999)).high
                              FROM unnest(runs) WHERE started_at >= coalesce(i.onset, i.opened_at)))
    WHERE id = i.id;

    -- A later page has told of it already
    IF EXISTS (SELECT FROM agentrel._incidents later
               WHERE (source, workflow) = (i.source, i.workflow) AND tenant IN (i.tenant, '') AND id > i.id AND share IS NOT NULL
                 AND NOT began_muted AND (ended_at IS NULL OR ended_at > since)) THEN
        RETURN NULL;
    END IF;
    FOR part IN SELECT * FROM agentrel._parts_to_review(i) WHERE i.tenant <> '' AND tenant = '' AND agentrel._has_runs_behind(rule) LOOP
        IF agentrel._hits_others(agentrel._sample(part, '', since, as_of, as_of), agentrel._usual_runs(part, '', as_of),
                                 agentrel._tenants_in_trouble(i.source, i.workflow), 0.999) THEN
            RETURN agentrel._escalate(i, '', part, 'has spread to other tenants', since, as_of);
        END IF;
    END LOOP;
    -- Someone is on the way to a page that has just gone out
    IF (i.muted OR i.acknowledged_to IS NOT NULL OR i.opened_at < as_of - interval '3 hours')
       AND agentrel._is_much_worse(i, lead, runs, as_of) THEN
        RETURN agentrel._escalate(i, i.tenant, lead, 'has grown much worse', greatest(i.opened_at, as_of - agentrel._lately()), as_of);
    END IF;
    RETURN NULL;
END
$$;
COMMENT ON FUNCTION agentrel._review_open IS 'Ends or escalates an incident if its latest runs say so. Returns the id of an escalation.';

-- Within a day a smaller rise could be the daily cycle
CREATE FUNCTION agentrel._review_ended(i agentrel._incident_states, as_of timestamptz) RETURNS bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    since timestamptz := greatest(i.ended_at - agentrel._lately() / 3, as_of - interval '24 hours');
    tolerance float8 := CASE WHEN i.ended_at > as_of - interval '24 hours' THEN 0.06 ELSE 0.01 END;
    part agentrel._alerts;
    runs agentrel._sampled[];
    usual float8;
    left_behind text;
BEGIN
    FOR part IN SELECT * FROM agentrel._parts_to_review(i) WHERE agentrel._has_runs_behind(rule) LOOP
        runs := agentrel._sample(part, i.tenant, since, as_of, as_of);
        usual := agentrel._usual_share_in(part, i.tenant, as_of);
        IF (SELECT agentrel._is_above(count(*) FILTER (WHERE bad), count(*), usual + tolerance, 0.9999)
                   OR agentrel._is_above(count(*) FILTER (WHERE bad AND is_late), count(*) FILTER (WHERE is_late), usual + 0.15, 0.9999)
            FROM unnest(runs), LATERAL (SELECT started_at >= as_of - agentrel._lately()) l (is_late)) THEN
            left_behind := CASE WHEN i.tenant = '' THEN agentrel._main_tenant(runs, usual, 0.75, 0.99) END;
            EXIT;
        END IF;
        SELECT tenant INTO left_behind FROM unnest(runs) r
        WHERE i.tenant = '' AND EXISTS (SELECT FROM agentrel._alerts a
                                        WHERE (a.source, a.incident, a.rule, a.tenant) = (i.source, i.id, part.rule, r.tenant)
                                          AND closed_at = 'infinity')
        GROUP BY tenant HAVING count(*) >= 8 AND agentrel._is_above(count(*) FILTER (WHERE bad), count(*), usual + 0.15, 0.9999)
        ORDER BY count(*) DESC, tenant LIMIT 1;
        EXIT WHEN left_behind IS NOT NULL;
        part := NULL;
    END LOOP;
    IF part.id IS NULL THEN
        RETURN NULL;
    END IF;
    -- A tenant's page needs an alert of its own to last by
    RETURN agentrel._escalate(i, coalesce((SELECT min(tenant) FROM agentrel._alerts
                                           WHERE (incident, tenant, closed_at) = (i.id, left_behind, 'infinity')), i.tenant),
                              part, 'is back, or was not over', since, as_of);
END
$$;
COMMENT ON FUNCTION agentrel._review_ended IS 'Escalates an incident that has ended, if an alert of it still fires with reason.';

-- A few in each refresh, those first that have waited longest
CREATE FUNCTION agentrel._review_incidents(source text, as_of timestamptz) RETURNS SETOF bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    i agentrel._incident_states;
    escalation bigint;
BEGIN
    FOR i IN
        SELECT * FROM agentrel._incident_states s
        WHERE id = ANY (ARRAY(SELECT DISTINCT incident FROM agentrel._alerts a WHERE a.source = $1 AND closed_at = 'infinity'))
          AND reviewed_at <= as_of - CASE WHEN ended_at < as_of - interval '3 hours' THEN interval '30 minutes' ELSE '5 minutes' END
          AND (SELECT agentrel._has_runs_behind(rule) FROM agentrel._alerts a WHERE a.id = s.judged_by)
        ORDER BY reviewed_at, id LIMIT 10
    LOOP
        UPDATE agentrel._incidents SET reviewed_at = as_of WHERE id = i.id;
        escalation := CASE WHEN i.ended_at IS NULL THEN agentrel._review_open(i, as_of) ELSE agentrel._review_ended(i, as_of) END;
        IF escalation IS NOT NULL THEN
            RETURN NEXT escalation;
        END IF;
    END LOOP;
    RETURN QUERY
    UPDATE agentrel._alerts a SET ended_at = greatest(as_of, a.started_at), closed_at = greatest(as_of, a.started_at)
    WHERE a.source = $1 AND closed_at = 'infinity' AND rule = 'escalation'
      AND (SELECT own.ended_at IS NOT NULL FROM agentrel._incidents own WHERE own.id = a.id)
    RETURNING id;
END
$$;
COMMENT ON FUNCTION agentrel._review_incidents IS
    'Looks at the latest runs of the incidents that are due. Returns the escalations that began or ended.';
