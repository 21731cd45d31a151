
-- From rows to records. A run's record keeps every row that was ever read, so only the changed slices are read again.

CREATE FUNCTION agentrel._run_key(source text, run_id text) RETURNS bigint
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN hashtextextended(run_id COLLATE "C", hashtextextended(source COLLATE "C", 0));
COMMENT ON FUNCTION agentrel._run_key IS 'The key of _run_records.';

CREATE FUNCTION agentrel._merge_runs(run_id text, rules agentrel._run_rules, fresh bytea, stored bytea, read tstzmultirange,
                                     seen tstzmultirange, always boolean)
RETURNS SETOF agentrel._run LANGUAGE c STABLE PARALLEL SAFE ROWS 1 AS 'MODULE_PATHNAME', 'runs_with_stored';
COMMENT ON FUNCTION agentrel._merge_runs IS
    'The runs of one id, from fresh and stored parts; unless always, only if they have changed.';

CREATE FUNCTION agentrel._slices_of(parts bytea) RETURNS SETOF agentrel._slice_rows
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE ROWS 100 AS 'MODULE_PATHNAME', 'slices_of_parts';
COMMENT ON FUNCTION agentrel._slices_of IS 'What some parts hold of each slice.';

CREATE TYPE agentrel._found_records AS (places tid[], parts bytea, counted boolean);
COMMENT ON TYPE agentrel._found_records IS 'Where some records of one run id lie, all their rows, and whether they all count.';

-- Many tenants may use one id, so only those named are fetched, unless a row's tenant depends on the others
CREATE FUNCTION agentrel._records_of(id_key bigint, run_id text, tenants text[], renames boolean)
RETURNS SETOF agentrel._found_records LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT array_agg(place), string_agg(parts, ''), every(counted)
    FROM (SELECT renames OR '' = ANY (tenants) OR EXISTS (SELECT FROM agentrel._run_records WHERE key = id_key AND borrows)
          OFFSET 0) id (needs_all),
         LATERAL (SELECT r.ctid, r.parts, counted FROM agentrel._run_records r
                  WHERE needs_all AND key = id_key AND r.run_id = $2
                  UNION ALL
                  SELECT r.* FROM (SELECT DISTINCT unnest(tenants)) t (name),
                       LATERAL (SELECT r.ctid, r.parts, counted FROM agentrel._run_records r
                                WHERE (key, tenant) = (id_key, name) AND r.run_id = $2 OFFSET 0) r
                  WHERE NOT needs_all) found (place, parts, counted);
END;
COMMENT ON FUNCTION agentrel._records_of IS 'One row: the records of some tenants'' runs of an id.';

CREATE TYPE agentrel._changed_run AS (
    tenant text COLLATE "C",
    run_id text COLLATE "C",
    workflow text COLLATE "C",
    started_at timestamptz,
    finished_at timestamptz,
    row_times tstzrange,
    -- Whether it had no record
    is_new boolean,
    gone boolean,
    has_steps boolean,
    signals agentrel._signals[]
);
COMMENT ON TYPE agentrel._changed_run IS 'What is still needed of a run once its record is stored.';

CREATE FUNCTION agentrel._moved_run(tenant text, run_id text, workflow text, started_at timestamptz) RETURNS agentrel._changed_run
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (tenant, run_id, workflow, started_at, NULL, tstzrange(started_at, started_at, '[]'), false, false, false,
        NULL)::agentrel._changed_run;
COMMENT ON FUNCTION agentrel._moved_run IS 'A run as the tenant that it has left has it: with no signals.';

CREATE TYPE agentrel._stored_runs AS (
    runs agentrel._changed_run[],
    -- Those whose rows now belong to another tenant
    moved agentrel._changed_run[],
    -- Those that were left as they are, to be read whole, and when their rows may be
    in_doubt agentrel._run_name[],
    times_in_doubt tstzrange,
    slices agentrel._slice_rows[],
    arrivals_of_tenants agentrel._arrival[]
);
COMMENT ON TYPE agentrel._stored_runs IS 'The runs that a read has changed, and what it found in its slices.';

CREATE FUNCTION agentrel._records_in(source text, slices tstzmultirange, starts timestamptz[])
RETURNS TABLE (run_id text, tenant text) LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT run_id, tenant FROM agentrel._run_records r WHERE r.source = $1 AND time = ANY (starts)
    UNION ALL
    SELECT run_id, tenant FROM agentrel._run_records r
    WHERE r.source = $1 AND last_row_at >= lower(slices) AND spans_from < upper(slices)
      AND tstzrange(spans_from, last_row_at, '[]') && slices;
END;
COMMENT ON FUNCTION agentrel._records_in IS 'The stored runs that may have a row in some slices, some of them twice.';

-- One statement, so that what outgrows work_mem goes to disk. Nothing in it has an estimate, so no join may loop.
-- Rows are known to be gone only where sees_all says that the read left none out, of the named runs or else of all.
CREATE FUNCTION agentrel._store_records(pass agentrel._pass, times tstzmultirange, sees_all boolean, always boolean,
                                        named agentrel._run_name[], OUT stored agentrel._stored_runs)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off SET enable_sort = off AS $$
DECLARE
    whole tstzmultirange := CASE WHEN sees_all THEN times ELSE '{}' END;
    slices tstzmultirange := CASE WHEN named = '{}' THEN whole ELSE '{}' END;
    starts timestamptz[] := agentrel._starts(slices, agentrel._slice());
    progress agentrel._progress := agentrel._progress_of(pass);
    seen tstzmultirange := progress.covered - progress.unread - progress.unreadable;
    cost_budget float8 := agentrel._lowest_cost_budget(pass.source);
    forgets boolean := EXISTS (SELECT FROM agentrel._forgotten WHERE source = pass.source);
    renames boolean := (pass.rules).renames <> '{}';
    watched text[] := agentrel._tenants_watched(pass.source);
    held bigint[] := progress.held_runs;
BEGIN
    -- The ids that were read, those that should have been, and those that are named
    WITH ids AS (
        SELECT run_id, agentrel._run_key(pass.source, run_id) AS id_key, array_agg(tenant) AS tenants,
               string_agg(part, '') FILTER (WHERE NOT is_withheld) AS parts,
               string_agg(part, '') FILTER (WHERE is_withheld) AS withheld
        FROM (SELECT run_id COLLATE "C", coalesce(agentrel._label(tenant), '') COLLATE "C" AS tenant, part
              FROM agentrel._parts(pass.relations, times) WHERE NOT isempty(times)
              UNION ALL
              SELECT run_id, tenant, NULL FROM agentrel._records_in(pass.source, slices, starts)
              UNION ALL
              SELECT run_id, tenant, NULL FROM unnest(named)) p,
             LATERAL (SELECT forgets AND tenant = '' AND agentrel._may_be_forgotten(pass.source, run_id, lower(times)))
                 w (is_withheld)
        GROUP BY run_id OFFSET 0),
    of_id AS MATERIALIZED (
        SELECT *, CASE WHEN EXISTS (SELECT FROM agentrel._run_records WHERE key = id_key OFFSET 0)
                       THEN (SELECT r FROM agentrel._records_of(id_key, run_id, tenants, renames) r) END AS old
        FROM ids),
    run AS MATERIALIZED (
        SELECT (old).places IS NOT NULL AS had_records, agentrel._floor(started_at, agentrel._slice()) AS slice, id_key,
               started_at >= pass.retained_from AND NOT (forgets AND agentrel._is_forgotten(pass.source, r)) AS is_kept,
               CASE WHEN agentrel._may_offend(actions, cost, cost_budget, steps, trajectory) AND tenant <> ''
                    THEN agentrel._signals_of_run(pass.source, r) END AS signals,
               held <> '{}' AND counted AND (old).counted IS NOT TRUE
                   AND (agentrel._name_hash(pass.source, r.run_id, tenant) IN (SELECT unnest(held))
                        OR agentrel._name_hash(pass.source, r.run_id, '') IN (SELECT unnest(held))) AS is_held,
               -- An id whose rows are withheld cannot be read whole
               in_doubt AND NOT isempty(slices)
                   AND NOT (forgets AND agentrel._may_be_forgotten(pass.source, id.run_id, '-infinity')) AS is_put_off,
               r.*
        FROM of_id id, agentrel._merge_runs(id.run_id, pass.rules, id.parts, (old).parts, whole, seen, always) r
        WHERE id.run_id <> ''),
    sure AS NOT MATERIALIZED (SELECT * FROM run WHERE NOT is_put_off),
    known AS MATERIALIZED (SELECT run_id, tenant, borrows, gone, first_row_at, last_row_at, is_put_off FROM run WHERE had_records),
    known_ids AS MATERIALIZED (
        SELECT run_id, tenants, (old).places, is_put_off
        FROM of_id JOIN (SELECT DISTINCT run_id, is_put_off FROM known) changed USING (run_id) WHERE (old).places IS NOT NULL),

    deleted AS (
        DELETE FROM agentrel._run_records WHERE ctid = ANY (ARRAY(SELECT unnest(places) FROM known_ids WHERE NOT is_put_off))
        RETURNING time, tenant, run_id, workflow, started_at),
    -- Half a run would look clean, so one with unreadable rows is still running
    inserted AS (
        INSERT INTO agentrel._run_records
        SELECT slice, id_key, started_at, last_row_at,
               CASE WHEN first_row_at < slice OR last_row_at - slice >= agentrel._slice() THEN first_row_at END,
               CASE WHEN is_held THEN pass.as_of ELSE due_at END, seconds, cost,
               tokens, steps, step_rows + run_rows, counted AND NOT is_held, timed AND NOT is_held, task IS NOT NULL, claimed,
               verified, escalated, harmful, cut_short, gone, borrows, pass.source, tenant, workflow, model, version,
               CASE WHEN is_held THEN 'running' ELSE ending END, run_id, trajectory, parts
        FROM sure WHERE is_kept
        RETURNING time, tenant, run_id),
    marked AS (
        INSERT INTO agentrel._forgotten_runs
        SELECT mark.* FROM sure, agentrel._marks_of_run(pass.source, slice, run_id, tenant, workflow, borrows, last_row_at) mark
        WHERE forgets AND NOT is_kept
        ON CONFLICT DO NOTHING),
    noted AS (
        INSERT INTO agentrel._changed_hours
        SELECT DISTINCT agentrel._floor(time, '1 hour'), pass.source, tenant
        FROM (SELECT time, tenant FROM deleted UNION ALL SELECT time, tenant FROM inserted) changed)

    SELECT ARRAY(SELECT (tenant, run_id, workflow, started_at, finished_at, tstzrange(first_row_at, last_row_at, '[]'),
                         stored_from IS NULL, gone, steps > 0, signals)::agentrel._changed_run
                 FROM sure WHERE is_kept),
           ARRAY(SELECT agentrel._moved_run(tenant, run_id, workflow, started_at) FROM deleted d
                 WHERE NOT EXISTS (SELECT FROM inserted i WHERE (i.tenant, i.run_id) = (d.tenant, d.run_id))),
           ARRAY(SELECT DISTINCT (unnest(tenants), run_id)::agentrel._run_name
                 FROM (SELECT run_id, tenants, is_put_off FROM known_ids
                       UNION ALL
                       SELECT run_id, ARRAY[tenant, CASE WHEN borrows THEN '' ELSE tenant END], is_put_off FROM known) names
                 WHERE is_put_off),
           -- A row that is gone may be anywhere
           (SELECT CASE WHEN bool_or(gone) THEN tstzrange(least(min(first_row_at), progress.recorded_from), NULL)
                        ELSE tstzrange(min(first_row_at), max(last_row_at), '[]') END
            FROM known WHERE is_put_off),
           ARRAY(SELECT agentrel._slices_of(string_agg(parts, ''))
                 FROM (SELECT parts, sum(length(parts)) OVER (ROWS UNBOUNDED PRECEDING) AS bytes
                       FROM (SELECT coalesce(parts || withheld, parts, withheld) AS parts FROM of_id) all_read) p
                 GROUP BY bytes / 20000000),
           ARRAY(SELECT (tenant, s.last_row_at, arrivals)::agentrel._arrival
                 FROM run, agentrel._slices_of(parts) s
                 WHERE watched <> '{}' AND tenant = ANY (watched) AND is_kept)
    INTO stored;
END
$$;
COMMENT ON FUNCTION agentrel._store_records IS
    'Adds the rows of some times to the records of their runs, and looks at some other runs anew.';

-- Only for a run that has news, or the runs that cross from one old hour into the next would open them all
CREATE FUNCTION agentrel._reopen_old_hours(pass agentrel._pass, runs agentrel._changed_run[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    progress agentrel._progress := agentrel._progress_of(pass);
    news tstzmultirange := multirange(pass.backfill) + agentrel._between(progress.recorded_from, 'infinity');
BEGIN
    PERFORM agentrel._add_unread(pass, range_agg(agentrel._period(started_at, '1 hour')) - progress.covered)
    FROM unnest(runs)
    WHERE isfinite(progress.recorded_from) AND started_at < progress.recorded_from
      AND (row_times && news OR finished_at <@ news)
    HAVING count(*) > 0;
END
$$;
COMMENT ON FUNCTION agentrel._reopen_old_hours IS
    'Has the hours of some runs read whole, if their other runs have no records.';

CREATE FUNCTION agentrel._store_runs(pass agentrel._pass, times tstzmultirange, sees_all boolean, always boolean,
                                     named agentrel._run_name[] DEFAULT '{}', OUT stored agentrel._stored_runs)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    stored := agentrel._store_records(pass, times, sees_all, always, named);
    IF cardinality(stored.moved) > 0 THEN
        PERFORM agentrel._disown_runs(pass.source, stored.moved);
    END IF;
    IF cardinality(stored.runs) > 0 THEN
        PERFORM agentrel._replace_run_signals(pass.source, stored.runs, always),
                agentrel._reopen_old_hours(pass, stored.runs);
    END IF;
END
$$;
COMMENT ON FUNCTION agentrel._store_runs IS 'Stores the records of some runs, and what follows from each alone.';

CREATE FUNCTION agentrel._take_in_runs(pass agentrel._pass, slices tstzmultirange, sees_all boolean) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    progress agentrel._progress := agentrel._progress_of(pass);
    always boolean := slices && progress.outdated;
    stored agentrel._stored_runs := agentrel._store_runs(pass, agentrel._retained(pass, slices), sees_all, always);
BEGIN
    PERFORM agentrel._note_slices(pass, slices, sees_all, stored.slices, stored.arrivals_of_tenants);
    IF stored.in_doubt <> '{}' THEN
        PERFORM agentrel._settle_doubts(pass, stored.in_doubt, slices, stored.times_in_doubt, always);
    END IF;
    IF NOT isempty(agentrel._unseen_around(pass, range_merge(slices))) THEN
        PERFORM agentrel._follow_runs(pass, ARRAY(SELECT (tenant, run_id)::agentrel._run_name FROM unnest(stored.runs)
                                                  WHERE is_new OR NOT row_times <@ progress.covered), range_merge(slices));
    END IF;
END
$$;
COMMENT ON FUNCTION agentrel._take_in_runs IS 'Reads the steps and runs of some slices.';
