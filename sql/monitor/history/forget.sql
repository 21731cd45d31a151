
CREATE TYPE agentrel._selection AS (source text, tenant text, workflow text, hours tstzrange);
COMMENT ON TYPE agentrel._selection IS 'A part of a source''s history. NULL is any tenant, or any workflow.';

CREATE FUNCTION agentrel._name_argument(argument text, name text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF name = '' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s must not be empty', argument),
            HINT = 'Rows without one count under "unknown".';
    END IF;
    RETURN agentrel._label(name);
END
$$;
COMMENT ON FUNCTION agentrel._name_argument IS
    'A tenant or a workflow as it is stored. An empty one must not pass for any.';

CREATE FUNCTION agentrel._delete_selected(chosen agentrel._selection, VARIADIC tables regclass[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    owned regclass;
BEGIN
    FOREACH owned IN ARRAY tables LOOP
        EXECUTE concat('DELETE FROM ', owned, ' WHERE source = ', quote_literal(chosen.source),
                       ' AND tenant = ' || quote_literal(chosen.tenant), ' AND workflow = ' || quote_literal(chosen.workflow),
                       CASE WHEN chosen.hours <> '(,)' THEN ' AND time <@ $1' END)
        USING chosen.hours;
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._delete_selected IS 'Deletes the rows of a selection from some tables.';

CREATE FUNCTION agentrel._former_names(source text, of_tenant boolean, name text) RETURNS SETOF text
LANGUAGE sql STABLE
BEGIN ATOMIC
    WITH RECURSIVE names (name) AS (
        SELECT $3
        UNION
        SELECT old_name FROM names JOIN agentrel._renames r ON (r.source, r.of_tenant, new_name) = ($1, $2, names.name))
    TABLE names;
END;
COMMENT ON FUNCTION agentrel._former_names IS 'A name, and all that were renamed to it.';

-- Runs are marked one by one too, since the later rows of one would look like a run that began after the period
CREATE FUNCTION agentrel._forget_records(chosen agentrel._selection) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    WITH deleted AS (
        DELETE FROM agentrel._run_records
        WHERE source = chosen.source AND time <@ chosen.hours
          AND tenant = coalesce(chosen.tenant, tenant) AND workflow = coalesce(chosen.workflow, workflow)
        RETURNING *),
    tenantless AS (
        DELETE FROM agentrel._run_records
        WHERE (source, tenant) = (chosen.source, '') AND key IN (SELECT key FROM deleted) AND chosen.tenant IS NOT NULL
        RETURNING *)
    INSERT INTO agentrel._forgotten_runs
    SELECT mark.*
    FROM (TABLE deleted UNION ALL TABLE tenantless) r,
         agentrel._marks_of_run(source, time, run_id, tenant, workflow, borrows, last_row_at) mark
    ON CONFLICT DO NOTHING
$$;
COMMENT ON FUNCTION agentrel._forget_records IS 'Deletes the records of a selection, and sees that they stay away.';

CREATE FUNCTION agentrel._redo_days_and_watches(source text, hours timestamptz[], tenants text[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    since timestamptz := (SELECT min(hour) FROM unnest(hours) hour);
BEGIN
    PERFORM agentrel._store_day(source, day, of_day, tenants)
    FROM (SELECT agentrel._period(hour, '24 hours'), array_agg(hour) FROM unnest(hours) hour GROUP BY 1) days (day, of_day);
    DELETE FROM agentrel._watch_states s WHERE s.source = $1 AND tenant = ANY (tenants || ''::text) AND midnight > since;
    UPDATE agentrel._watches w SET open_from = least(open_from, since), due_at = '-infinity'
    WHERE w.source = $1 AND tenant = ANY (tenants || ''::text) AND since IS NOT NULL;
END
$$;
COMMENT ON FUNCTION agentrel._redo_days_and_watches IS
    'Recomputes what follows from some hours that a person has changed.';

CREATE FUNCTION agentrel._forget_runs(chosen agentrel._selection) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    hours timestamptz[];
    tenants text[];
BEGIN
    SELECT array_agg(DISTINCT time), array_agg(DISTINCT tenant) INTO hours, tenants
    FROM agentrel._runs_hourly
    WHERE source = chosen.source AND time <@ chosen.hours
      AND tenant = coalesce(chosen.tenant, tenant) AND workflow = coalesce(chosen.workflow, workflow);
    PERFORM agentrel._forget_records(chosen),
            agentrel._delete_selected(chosen, 'agentrel._runs_hourly', 'agentrel._versions_hourly',
                                      'agentrel._watch_restarts');
    PERFORM agentrel._redo_days_and_watches(chosen.source, hours, tenants);
END
$$;
COMMENT ON FUNCTION agentrel._forget_runs IS 'Deletes all that is kept of the runs of a selection.';

CREATE FUNCTION agentrel._tables_without_workflow() RETURNS regclass[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT '{agentrel._request_seconds, agentrel._human_minutes, agentrel._refusals, agentrel._baselines,
             agentrel._rates_by_minute, agentrel._rates_hourly, agentrel._rates_daily, agentrel._skipped_rows,
             agentrel._changed_hours}'::regclass[]
$$;
COMMENT ON FUNCTION agentrel._tables_without_workflow IS 'The tables of history by tenant and time: of requests, above all.';

CREATE FUNCTION agentrel._forget_without_workflow(chosen agentrel._selection) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    tenants text[] := ARRAY(SELECT tenant FROM agentrel._tenants
                            WHERE source = chosen.source AND tenant = coalesce(chosen.tenant, tenant));
    -- Only the days at its ends can have hours left
    ends timestamptz[] := array_remove(ARRAY[lower(chosen.hours), upper(chosen.hours)], NULL);
BEGIN
    PERFORM agentrel._delete_selected(chosen, VARIADIC agentrel._tables_without_workflow());
    PERFORM agentrel._coarsen_rates(chosen.source, agentrel._period(time, '24 hours'), 'agentrel._rates_hourly',
                                    'agentrel._rates_daily', '24 hours')
    FROM unnest(ends) time;
    PERFORM agentrel._drop_unused_labels(chosen.source, tenants);
END
$$;
COMMENT ON FUNCTION agentrel._forget_without_workflow IS 'Deletes what is kept of a selection by its tenant alone.';

CREATE FUNCTION agentrel._forget_alerts(chosen agentrel._selection) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._delete_selected(chosen, 'agentrel._signals');
    DELETE FROM agentrel._alerts
    WHERE source = chosen.source AND started_at <@ chosen.hours AND (rule, subject) <> ('stale', 'refresh')
      AND tenant = coalesce(chosen.tenant, tenant) AND (chosen.workflow IS NULL OR workflow = chosen.workflow);
    UPDATE agentrel._incidents SET detail = NULL, first_step = NULL, quoted_tenants = '{}'
    WHERE source = chosen.source AND workflow = coalesce(chosen.workflow, workflow)
      AND tstzrange(least(started_at, opened_at), opened_at, '[]') && chosen.hours
      AND (chosen.tenant IS NULL OR chosen.tenant = ANY (quoted_tenants || tenant));
    PERFORM agentrel._drop_incidents(chosen.source,
                                     CASE WHEN chosen.workflow IS NULL AND chosen.hours = '(,)' THEN chosen.tenant END);
    PERFORM agentrel._update_incidents(name, rolled_up_to, false)
    FROM agentrel._sources WHERE name = chosen.source AND rolled_up_to IS NOT NULL;
    -- One that began earlier may have lost signals
    UPDATE agentrel._watches SET has_news = true
    WHERE source = chosen.source AND tenant = coalesce(chosen.tenant, tenant)
      AND workflow = coalesce(chosen.workflow, workflow)
      AND NOT lower_inf(chosen.hours);
    PERFORM agentrel._note_signals(chosen.source, lower(chosen.hours)) WHERE NOT lower_inf(chosen.hours);
END
$$;
COMMENT ON FUNCTION agentrel._forget_alerts IS 'Deletes the alerts that began in a selection.';

CREATE FUNCTION agentrel._erase_tenant(source text, tenant text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    names text[] := ARRAY(SELECT agentrel._former_names(source, true, tenant));
BEGIN
    PERFORM agentrel._delete_selected((source, tenant, NULL, '(,)')::agentrel._selection,
                                      VARIADIC ARRAY(SELECT agentrel._tables_with('tenant')));
    -- Rows under an old name would otherwise come back under it
    INSERT INTO agentrel._forgotten
    SELECT $1, agentrel._name_hash($1, old_name), NULL, agentrel._between('-infinity', renamed_at)
    FROM agentrel._renames r WHERE r.source = $1 AND of_tenant AND new_name = ANY (names);
    DELETE FROM agentrel._renames r WHERE r.source = $1 AND of_tenant AND new_name = ANY (names);
    UPDATE agentrel._readers
    SET tenants = ARRAY(SELECT name FROM unnest(tenants) name
                        WHERE name <> ALL (names) OR name IN (SELECT t.tenant FROM agentrel._tenants t))
    WHERE tenants && names;
    UPDATE agentrel._sources SET last_error = 'the last refresh failed' WHERE name = $1 AND strpos(last_error, $2) > 0;
END
$$;
COMMENT ON FUNCTION agentrel._erase_tenant IS 'Takes the name of a tenant out of every table, settings included.';

CREATE FUNCTION agentrel.forget(source text, tenant text DEFAULT NULL, workflow text DEFAULT NULL,
                                since timestamptz DEFAULT NULL, until timestamptz DEFAULT NULL)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET timezone = UTC SET jit = off AS $$
DECLARE
    locked agentrel._sources := agentrel._lock_source(source);
    period tstzrange := agentrel._period_between(since, until);
    chosen agentrel._selection := (source, agentrel._name_argument('tenant', tenant),
                                   agentrel._name_argument('workflow', workflow),
                                   tstzrange(agentrel._floor(lower(period), '1 hour'),
                                             agentrel._ceiling(upper(period), '1 hour')));
BEGIN
    IF num_nonnulls(tenant, workflow) = 0 AND period = '(,)' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'forget needs a tenant, a workflow, since or until',
            HINT = 'agentrel.drop_source() deletes a whole source.';
    END IF;
    PERFORM agentrel._warn_if_unseen(locked, coalesce(chosen.tenant, ''), coalesce(chosen.workflow, ''));

    -- What begins after now is new, and counts
    INSERT INTO agentrel._forgotten
    VALUES (source, agentrel._name_hash(source, chosen.tenant), agentrel._name_hash(source, chosen.workflow),
            multirange(chosen.hours) * agentrel._between('-infinity', clock_timestamp()));
    PERFORM agentrel._forget_runs(chosen), agentrel._forget_alerts(chosen);
    PERFORM agentrel._forget_without_workflow(chosen) WHERE workflow IS NULL;
    PERFORM agentrel._erase_tenant(source, chosen.tenant) WHERE workflow IS NULL AND period = '(,)';
END
$$;
COMMENT ON FUNCTION agentrel.forget IS 'Deletes the stored figures and alerts of a tenant, a workflow or some hours.';
