
-- The page of the incident may tell of other tenants, so this one is written from the tenant's runs alone
CREATE FUNCTION agentrel._write_tenants_pages(source text, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM agentrel._readers WHERE tenants <> '{}') THEN
        RETURN;
    END IF;
    UPDATE agentrel._alerts a
    SET (first_detail, advice) = (SELECT detail, coalesce(first_step, (agentrel._rule_named(a.rule)).first_step)
                                  FROM agentrel._page_for(a, a.tenant, a.first_detail, agentrel._usual_until(a), as_of))
    WHERE id = ANY (ARRAY(
        SELECT id FROM agentrel._alerts new
        WHERE new.source = $1 AND closed_at = 'infinity' AND advice IS NULL AND tenant IN (SELECT unnest(tenants) FROM agentrel._readers)
          AND rule = ANY (ARRAY(SELECT rule FROM agentrel._rules() WHERE agentrel._has_runs_behind(rule)))
          AND id = (SELECT id FROM agentrel._alerts own WHERE (own.incident, own.tenant) = (new.incident, new.tenant)
                    ORDER BY own.rule <> 'escalation', id LIMIT 1)
        ORDER BY id LIMIT 20));
END
$$;
COMMENT ON FUNCTION agentrel._write_tenants_pages IS
    'Gives a cause to each tenant''s first alert in an incident, if the tenant has a reader; a few in each refresh.';

-- forget may have taken the page away meanwhile
CREATE FUNCTION agentrel._write_awaited_pages(source text, as_of timestamptz, most integer) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    UPDATE agentrel._incidents i
    SET awaits_cause = false,
        (detail, first_step, quoted_tenants, onset, share) = (
            SELECT page.* FROM agentrel._alerts a,
                               agentrel._page_for(a, i.tenant, i.detail, agentrel._usual_until(a), least(i.ended_at, as_of)) page
            WHERE a.id = i.id)
    WHERE id = ANY (ARRAY(
        SELECT id FROM agentrel._incidents waiting
        WHERE waiting.source = $1 AND awaits_cause AND detail IS NOT NULL AND EXISTS (SELECT FROM agentrel._alerts a WHERE a.id = waiting.id)
        ORDER BY ended_at IS NOT NULL, began_muted, id LIMIT most));
END
$$;
COMMENT ON FUNCTION agentrel._write_awaited_pages IS 'Adds the cause to some pages that went out without.';

-- One call that passes ends an alert of tool_down, and the other rules need longer to find a tool that fails most calls
CREATE FUNCTION agentrel._tool_still_fails(i agentrel._incidents, as_of timestamptz) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN i.rule = 'tool_down' AND i.opened_at > as_of - agentrel._lately()
       AND (SELECT agentrel._bad_share(agentrel._sample(a, i.tenant, i.onset, as_of, as_of)) >= i.share / 2
            FROM agentrel._alerts a WHERE id = i.id) IS TRUE;
END
$$;
COMMENT ON FUNCTION agentrel._tool_still_fails IS 'Whether a young incident of tool_down goes on, whatever its alerts say.';

-- The alerts of small tenants take long to resolve, and do not keep an incident going that was judged over all of them
CREATE FUNCTION agentrel._end_incidents(source text, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    UPDATE agentrel._incidents i SET ended_at = as_of
    WHERE i.source = $1 AND ended_at IS NULL
      AND CASE WHEN EXISTS (SELECT FROM agentrel._alerts a
                            WHERE (a.source, a.incident) = ($1, i.id) AND closed_at = 'infinity' AND a.rule <> 'escalation'
                              AND (a.tenant IN (i.tenant, '') OR i.share IS NULL
                                   OR NOT EXISTS (SELECT FROM agentrel._alerts wide
                                                  WHERE (wide.incident, wide.tenant) = (i.id, '') AND wide.rule <> 'escalation')))
               THEN false ELSE NOT agentrel._tool_still_fails(i, as_of) END;
END
$$;
COMMENT ON FUNCTION agentrel._end_incidents IS 'Takes the incidents off the pager whose alerts have resolved.';

CREATE FUNCTION agentrel._update_incidents(source text, as_of timestamptz, announce boolean) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
    pages_left integer := 25;
    new record;
    changed bigint;
BEGIN
    IF NOT EXISTS (SELECT FROM agentrel._alerts a WHERE a.source = $1 AND closed_at = 'infinity')
       AND NOT EXISTS (SELECT FROM agentrel._incidents i WHERE i.source = $1 AND ended_at IS NULL)
       AND NOT EXISTS (SELECT FROM agentrel._incidents i WHERE i.source = $1 AND awaits_cause) THEN
        RETURN;
    END IF;
    FOR new IN
        SELECT CASE WHEN workflow IS NULL THEN '' ELSE agentrel._workflow_of(workflow) END AS workflow,
               array_agg(id ORDER BY EXISTS (SELECT FROM agentrel._muted_alerts m WHERE m.id = a.id), id) AS ids
        FROM agentrel._alerts a
        WHERE a.source = $1 AND closed_at = 'infinity' AND incident IS NULL AND (rule, subject) <> ('stale', 'refresh')
        GROUP BY 1, CASE WHEN workflow IS NULL THEN tenant END
        ORDER BY min(id)
    LOOP
        pages_left := agentrel._group_alerts(source, new.workflow, new.ids, as_of, pages_left);
    END LOOP;
    PERFORM agentrel._write_awaited_pages(source, as_of, pages_left);
    PERFORM agentrel._end_incidents(source, as_of);
    FOR changed IN SELECT agentrel._review_incidents(source, as_of) LOOP
        PERFORM agentrel._notify(changed) WHERE announce;
    END LOOP;
    PERFORM agentrel._write_tenants_pages(source, as_of);
END
$$;
COMMENT ON FUNCTION agentrel._update_incidents IS 'Brings the incidents of a source into line with its alerts and its latest runs.';

CREATE FUNCTION agentrel._drop_incidents(source text, erased_tenant text) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    WITH dropped AS (
        DELETE FROM agentrel._incidents i
        WHERE i.source = $1 AND (tenant = erased_tenant OR NOT EXISTS (SELECT FROM agentrel._alerts a WHERE a.id = i.id))
        RETURNING id),
    escalations AS (DELETE FROM agentrel._alerts WHERE id IN (TABLE dropped) AND rule = 'escalation')
    UPDATE agentrel._alerts SET incident = NULL WHERE incident IN (TABLE dropped) AND rule <> 'escalation'
$$;
COMMENT ON FUNCTION agentrel._drop_incidents IS
    'Deletes the incidents that have lost their first alert or their tenant. What still fires of them is then in none.';
