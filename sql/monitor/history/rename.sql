
CREATE FUNCTION agentrel._rename_in(source text, label name, old_name text, new_name text, VARIADIC tables regclass[])
RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    owned regclass;
BEGIN
    FOREACH owned IN ARRAY tables LOOP
        EXECUTE format($sql$
            WITH moved AS (DELETE FROM %1$s WHERE source = $1 AND %2$I = $2 RETURNING *)
            INSERT INTO %1$s SELECT %3$s FROM moved ON CONFLICT DO NOTHING$sql$,
            owned, label, agentrel._columns_renamed(owned, label))
        USING source, old_name, new_name;
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._rename_in IS
    'Gives the rows of a tenant or a workflow a new name. Where that has such a row already, it stays.';

CREATE FUNCTION agentrel._columns_renamed(owned regclass, label name) RETURNS text
LANGUAGE sql STABLE
RETURN (SELECT string_agg(CASE attname WHEN label THEN '$3 AS ' ELSE '' END || quote_ident(attname), ', ' ORDER BY attnum)
        FROM pg_attribute WHERE attrelid = owned AND attnum > 0 AND NOT attisdropped);
COMMENT ON FUNCTION agentrel._columns_renamed IS
    'The columns of a table as a select list, with $3 in the place of one.';

-- If the rows were renamed first and some deleted, a backfill has stored old hours under both names
CREATE FUNCTION agentrel._drop_twins(source text, old_name text, new_name text) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    WITH hours AS (
        SELECT time, tenant, sum(gone_runs) AS gone, sum(agentrel._started(h)) AS runs
        FROM agentrel._runs_hourly h WHERE h.source = $1 AND tenant IN (old_name, new_name) GROUP BY 1, 2),
    lesser AS (
        SELECT time, CASE WHEN new.runs >= old.runs THEN old_name ELSE new_name END
        FROM hours old JOIN hours new USING (time)
        WHERE (old.tenant, new.tenant) = (old_name, new_name) AND old.gone = old.runs AND new.gone < new.runs
          AND time < (SELECT recorded_from FROM agentrel._progress p WHERE (p.source, kind) = ($1, 'runs'))),
    versions AS (DELETE FROM agentrel._versions_hourly v WHERE v.source = $1 AND (time, tenant) IN (TABLE lesser))
    DELETE FROM agentrel._runs_hourly h WHERE h.source = $1 AND (time, tenant) IN (TABLE lesser)
$$;
COMMENT ON FUNCTION agentrel._drop_twins IS 'Of the hours that a tenant has under an old and a new name, keeps the fuller.';

CREATE FUNCTION agentrel._rename_runs(source text, label name, old_name text, new_name text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    rollup regclass;
    hours timestamptz[];
    tenants text[];
BEGIN
    EXECUTE format('SELECT array_agg(DISTINCT time), array_agg(DISTINCT tenant)
                    FROM agentrel._runs_hourly WHERE source = $1 AND %I = $2', label)
    INTO hours, tenants USING source, old_name;
    PERFORM agentrel._drop_twins(source, old_name, new_name) WHERE label = 'tenant';
    FOREACH rollup IN ARRAY '{agentrel._runs_hourly, agentrel._versions_hourly}'::regclass[] LOOP
        EXECUTE format('WITH moved AS (DELETE FROM %1$s WHERE source = $1 AND %2$I IN ($2, $3) RETURNING %3$s)
                        INSERT INTO %1$s %4$s',
                       rollup, label, agentrel._columns_renamed(rollup, label),
                       agentrel._merge_query('moved', rollup, '1 hour'))
        USING source, old_name, new_name;
    END LOOP;

    -- A run that has rows under both names becomes one at the next refresh
    EXECUTE format($sql$
        UPDATE agentrel._run_records r
        SET %1$I = $3, due_at = CASE WHEN EXISTS (SELECT FROM agentrel._run_records o WHERE o.key = r.key AND o.%1$I = $3)
                                     THEN '-infinity' ELSE due_at END
        WHERE source = $1 AND %1$I = $2$sql$, label)
    USING source, old_name, new_name;
    PERFORM agentrel._rename_in(source, label, old_name, new_name, 'agentrel._watches', 'agentrel._watch_restarts');
    EXECUTE format('DELETE FROM agentrel._watch_states WHERE source = $1 AND %I = $2', label) USING source, old_name;
    PERFORM agentrel._redo_days_and_watches(source, hours, tenants || CASE label WHEN 'tenant' THEN ARRAY[new_name] END);
END
$$;
COMMENT ON FUNCTION agentrel._rename_runs IS 'Adds the runs of a tenant or a workflow to those of a new name.';

-- Hours that both names have are read and judged again
CREATE FUNCTION agentrel._rename_requests(source text, old_name text, new_name text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    shared tstzmultirange;
    shared_days timestamptz[] := ARRAY(SELECT time FROM agentrel._rates_daily r
                                       WHERE r.source = $1 AND tenant IN (old_name, new_name)
                                       GROUP BY time HAVING count(*) > 1);
BEGIN
    SELECT coalesce(range_agg(agentrel._period(time, '1 hour')), '{}') INTO shared
    FROM (SELECT time FROM agentrel._rates_hourly r WHERE r.source = $1 AND tenant IN (old_name, new_name)
          GROUP BY time HAVING count(*) > 1) hours;
    UPDATE agentrel._request_seconds new
    SET (agent, human, throttled) = (
        SELECT agentrel.rollup(agent), agentrel.rollup(human), agentrel.rollup(throttled)
        FROM (VALUES (old.agent, old.human, old.throttled),
                     (new.agent, new.human, new.throttled)) two (agent, human, throttled))
    FROM agentrel._request_seconds old
    WHERE (old.source, old.tenant, new.source, new.tenant) = ($1, old_name, $1, new_name)
      AND (old.time, old.is_tail) = (new.time, new.is_tail);
    DELETE FROM agentrel._request_seconds old USING agentrel._request_seconds new
    WHERE (old.source, old.tenant, new.source, new.tenant) = ($1, old_name, $1, new_name)
      AND (old.time, old.is_tail) = (new.time, new.is_tail);
    DELETE FROM agentrel._rates_by_minute r WHERE (r.source, tenant) = ($1, old_name) AND time <@ shared;
    DELETE FROM agentrel._rates_hourly r WHERE (r.source, tenant) = ($1, old_name) AND time <@ shared;
    DELETE FROM agentrel._rates_daily r WHERE (r.source, tenant) = ($1, old_name) AND time = ANY (shared_days);
    PERFORM agentrel._rename_in(source, 'tenant', old_name, new_name, VARIADIC agentrel._tables_without_workflow());
    PERFORM agentrel._coarsen_rates(source, agentrel._period(day, '24 hours'), 'agentrel._rates_hourly',
                                    'agentrel._rates_daily', '24 hours')
    FROM unnest(shared_days) day;
    UPDATE agentrel._progress p SET unread = unread + shared, unjudged = unjudged + shared
    WHERE (p.source, kind) = ($1, 'requests');
END
$$;
COMMENT ON FUNCTION agentrel._rename_requests IS 'Adds the requests of a tenant to those of a new name.';

CREATE FUNCTION agentrel._rename_alerts(source text, label name, old_name text, new_name text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    owned regclass;
BEGIN
    -- The subject of an alert on a workflow is that workflow
    FOREACH owned IN ARRAY '{agentrel._signals, agentrel._alerts}'::regclass[] LOOP
        EXECUTE format('UPDATE %s SET subject = $3 WHERE $4 AND source = $1 AND subject = $2 AND (%s OR rule = ''escalation'')',
                       owned, agentrel._scope_of('a workflow'))
        USING source, old_name, new_name, label = 'workflow';
        EXECUTE format('UPDATE %1$s SET %2$I = $3 WHERE source = $1 AND %2$I = $2', owned, label)
        USING source, old_name, new_name;
    END LOOP;
    -- The alerts of the two names may now be one
    UPDATE agentrel._watches w SET has_news = true
    WHERE w.source = $1 AND CASE label WHEN 'tenant' THEN tenant ELSE workflow END IN (old_name, new_name);
    UPDATE agentrel._incidents i
    SET workflow = new_name,
        subject = CASE WHEN subject = old_name AND (agentrel._rule_named(rule)).looks_at <> 'a run' THEN new_name
                       ELSE subject END
    WHERE i.source = $1 AND label = 'workflow' AND workflow = old_name;
    UPDATE agentrel._incidents i
    SET tenant = CASE tenant WHEN old_name THEN new_name ELSE tenant END,
        quoted_tenants = array_replace(quoted_tenants, old_name, new_name),
        detail = replace(detail, 'tenant "' || old_name || '"', 'tenant "' || new_name || '"')
    WHERE i.source = $1 AND label = 'tenant' AND old_name = ANY (quoted_tenants || tenant);
    PERFORM agentrel._rename_in(source, label, old_name, new_name, 'agentrel._policies', 'agentrel._mutes');
END
$$;
COMMENT ON FUNCTION agentrel._rename_alerts IS 'Gives the alerts and settings of a tenant or a workflow a new name.';

CREATE FUNCTION agentrel.rename(source text, tenant text DEFAULT NULL, workflow text DEFAULT NULL, new_name text DEFAULT NULL)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET timezone = UTC SET jit = off AS $$
#variable_conflict use_variable
DECLARE
    locked agentrel._sources := agentrel._lock_source(source);
    label name := CASE WHEN tenant IS NULL THEN 'workflow' ELSE 'tenant' END;
    old_name text := agentrel._name_argument(label, coalesce(tenant, workflow));
BEGIN
    new_name := agentrel._name_argument('new_name', new_name);
    IF num_nonnulls(tenant, workflow) <> 1 OR new_name IS NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = 'rename needs either a tenant or a workflow, and a new_name';
    ELSIF old_name IN (new_name, 'unknown') THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s "%s" cannot be renamed to "%s"', label, old_name, new_name),
            HINT = 'For rows without a name, give them one in the view, and backfill.';
    END IF;
    PERFORM agentrel._warn_if_unseen(locked, agentrel._label_or_any(tenant), agentrel._label_or_any(workflow));

    INSERT INTO agentrel._renames VALUES (source, label = 'tenant', old_name, clock_timestamp(), new_name);
    INSERT INTO agentrel._forgotten
    SELECT source, CASE label WHEN 'tenant' THEN agentrel._name_hash(source, new_name) ELSE tenant_hash END,
           CASE label WHEN 'workflow' THEN agentrel._name_hash(source, new_name) ELSE workflow_hash END, times
    FROM agentrel._forgotten f
    WHERE f.source = source
      AND agentrel._name_hash(source, old_name) = CASE label WHEN 'tenant' THEN tenant_hash ELSE workflow_hash END;
    IF label = 'tenant' THEN
        PERFORM agentrel._rename_requests(source, old_name, new_name),
                agentrel._rename_in(source, label, old_name, new_name, 'agentrel._tenants', 'agentrel._arrivals');
    END IF;
    -- Mutes first, since the hours over all tenants leave the muted out
    PERFORM agentrel._rename_alerts(source, label, old_name, new_name),
            agentrel._rename_runs(source, label, old_name, new_name);

    IF label = 'tenant' AND EXISTS (SELECT FROM agentrel._readers WHERE old_name = ANY (tenants)) THEN
        RAISE WARNING 'readers of tenant "%" do not see "%"', old_name, new_name
            USING HINT = 'Call agentrel.grant_read() for them again.';
    END IF;
END
$$;
COMMENT ON FUNCTION agentrel.rename IS
    'Carries the history, alerts and settings of a tenant or a workflow over to a new name.';
