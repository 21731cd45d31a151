
-- Runs that outlast the lookback are looked up by id, so that nobody waits for the turn of their old slices

CREATE FUNCTION agentrel._reach(pass agentrel._pass) RETURNS interval
LANGUAGE sql STABLE RETURN least(greatest(((pass).rules).abandon_after, interval '24 hours'), interval '168 hours');
COMMENT ON FUNCTION agentrel._reach IS 'How far from a run''s known rows refresh looks for others.';

-- Also before retention, or the end of a run from then would look like a whole one
CREATE FUNCTION agentrel._unseen_around(pass agentrel._pass, times tstzrange) RETURNS tstzmultirange
LANGUAGE sql STABLE
RETURN agentrel._between(lower(times) - agentrel._reach(pass),
                         least(upper(times) + agentrel._reach(pass), (pass).as_of + interval '1 us'))
       - (agentrel._progress_of(pass)).covered;
COMMENT ON FUNCTION agentrel._unseen_around IS 'The times near a period at which this refresh does not look anyway.';

-- A long run that is written when it ends has rows before the lookback
CREATE FUNCTION agentrel._follow_runs(pass agentrel._pass, runs agentrel._run_name[], around tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    unseen tstzmultirange := agentrel._unseen_around(pass, around);
    relations agentrel._relation[] := pass.relations;
    relation agentrel._relation;
BEGIN
    IF isempty(unseen) THEN
        RETURN;
    END IF;
    FOR start IN 1..cardinality(runs) BY 50000 LOOP
        FOR i IN 1..cardinality(relations) LOOP
            relation := relations[i];
            relation.only_rows := agentrel._runs_filter(relation, runs[start:start + 49999], (pass.rules).renames <> '{}');
            pass.relations[i] := relation;
        END LOOP;
        PERFORM agentrel._store_runs(pass, unseen, false, false);
    END LOOP;
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    -- Only a read by time can tell whose row is bad
    PERFORM agentrel._add_unread(pass, unseen);
END
$$;
COMMENT ON FUNCTION agentrel._follow_runs IS 'Reads the unseen rows that some runs have around a period.';

-- Runs that died unseen pile up for ever, so a hung one is watched for a week only
CREATE FUNCTION agentrel._open_runs(pass agentrel._pass)
RETURNS TABLE (tenant text, run_id text, "time" timestamptz, ending text) LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT tenant, run_id, time, ending
    FROM (SELECT * FROM agentrel._run_records
          WHERE source = (pass).source AND ending IN ('waiting', 'hung', 'running')
            AND (ending <> 'hung' OR time >= (pass).as_of - ((pass).rules).abandon_after - interval '168 hours')
          UNION ALL
          SELECT * FROM agentrel._run_records
          WHERE source = (pass).source AND ending = 'unchecked' AND spans_from IS NOT NULL
            AND last_row_at - started_at > '30 minutes' AND last_row_at >= (pass).as_of - (pass).lookback) open
    WHERE time < agentrel._present((pass).as_of) - (pass).lookback;
END;
COMMENT ON FUNCTION agentrel._open_runs IS
    'The runs that began before the lookback, and are not over or may be about to get a verdict.';

CREATE FUNCTION agentrel._look_up_open_runs(pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
DECLARE
    runs agentrel._relation := (SELECT r FROM unnest(pass.relations) r WHERE kind = 'runs');
    changed agentrel._run_name[];
    since timestamptz;
BEGIN
    WITH open AS MATERIALIZED (SELECT * FROM agentrel._open_runs(pass)),
    reads AS (
        SELECT array_agg(run_id) AS run_ids, tstzrange(min(time) - agentrel._reach(pass), NULL) AS times
        FROM (SELECT run_id, time, row_number() OVER (ORDER BY time) AS number FROM open) numbered
        GROUP BY number / 50000)
    SELECT array_agg(DISTINCT (open.tenant, open.run_id)::agentrel._run_name), min(time) INTO changed, since
    FROM reads
    CROSS JOIN LATERAL agentrel._read(
        format('SELECT run_id::text, %s::text, %s FROM %s', agentrel._tenant_key(runs),
               agentrel._arguments(runs, 'finished_at', 'cancelled', 'waiting', 'verified'),
               agentrel._from(runs, agentrel._id_filter(runs, run_ids) || ' AND '
                                    || agentrel._time_filter(runs, 'ts', agentrel._up_to_as_of(pass, times)))),
        agentrel._owner_of(runs))
        now (run_id text, tenant text, finished_at timestamptz, cancelled boolean, waiting boolean, verified boolean)
    JOIN open ON open.run_id = now.run_id COLLATE "C"
    WHERE (now.tenant IS NULL OR agentrel._renamed(pass, agentrel._tenant_label(now.tenant), time) = open.tenant)
      AND CASE ending WHEN 'unchecked' THEN verified IS NOT NULL
                      ELSE finished_at <= pass.as_of OR cancelled OR coalesce(waiting, false) <> (ending = 'waiting') END;
    PERFORM agentrel._follow_runs(pass, changed, tstzrange(since, pass.as_of)) WHERE changed IS NOT NULL;
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    -- Only a read by time can tell whose row is bad
    PERFORM agentrel._add_unread(pass, (SELECT range_agg(agentrel._period(time, agentrel._slice()))
                                        FROM agentrel._open_runs(pass))
                                       - (agentrel._progress_of(pass)).covered);
END
$$;
COMMENT ON FUNCTION agentrel._look_up_open_runs IS
    'Reads the old runs whose ending has changed, which no updated_at need tell.';

CREATE FUNCTION agentrel._review_open_runs(pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    due agentrel._run_name[];
BEGIN
    IF EXISTS (SELECT FROM unnest(pass.relations) WHERE kind = 'runs') AND EXISTS (SELECT FROM agentrel._open_runs(pass)) THEN
        PERFORM agentrel._look_up_open_runs(pass);
    END IF;
    FOR due IN
        SELECT array_agg((tenant, run_id)::agentrel._run_name)
        FROM (SELECT tenant, run_id, row_number() OVER () AS number FROM agentrel._run_records
              WHERE source = pass.source AND due_at <= pass.as_of) numbered
        GROUP BY number / 50000
    LOOP
        PERFORM agentrel._store_runs(pass, '{}', false, true, due);
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._review_open_runs IS
    'Brings the runs that were not over up to date, also those that time alone has ended.';
