
-- From the records of runs to their hours, one day at a time

CREATE FUNCTION agentrel._changed_in_day(source text, day tstzrange) RETURNS TABLE (hour timestamptz, tenant text)
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT DISTINCT time, tenant FROM agentrel._changed_hours c
    WHERE c.source = $1 AND time >= lower(day) AND time < upper(day);
END;
COMMENT ON FUNCTION agentrel._changed_in_day IS 'The hours of each tenant that have to be rolled up.';

CREATE FUNCTION agentrel._started(h agentrel._runs_hourly) RETURNS bigint
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._jobs((h).succeeded, (h).failed, (h).died, (h).unchecked)
       + (h).cancelled + (h).waiting + (h).hung + (h).running;
COMMENT ON FUNCTION agentrel._started IS 'All the runs of a row of _runs_hourly.';

CREATE TYPE agentrel._group AS (hour timestamptz, tenant text COLLATE "C");
COMMENT ON TYPE agentrel._group IS 'The runs of one tenant in one hour.';

CREATE FUNCTION agentrel._missing_from_records(source text, hours timestamptz[])
RETURNS TABLE (hour timestamptz, tenant text, runs numeric, over numeric, judged numeric, rows numeric) LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT hour, tenant, sum(runs), sum(over), sum(judged), sum(rows)
    FROM (SELECT time, tenant COLLATE "C", agentrel._started(h), agentrel._started(h) - waiting - hung - running,
                 judged_runs, rows
          FROM agentrel._runs_hourly h WHERE h.source = $1 AND time = ANY (hours)
          UNION ALL
          SELECT agentrel._floor(time, '1 hour'), tenant, -1, -(counted OR ending = 'cancelled')::int,
                 -(counted AND verified IS NOT NULL)::int, -rows
          FROM agentrel._run_records r
          WHERE r.source = $1 AND time >= hours[1] AND time < hours[cardinality(hours)] + interval '1 hour'
            AND agentrel._floor(time, '1 hour') = ANY (hours) AND tenant <> '')
         counts (hour, tenant, runs, over, judged, rows)
    GROUP BY hour, tenant;
END;
COMMENT ON FUNCTION agentrel._missing_from_records IS 'By how much the stored figures of some hours exceed their records.';

-- Without their old records, only the signals know such runs by id
CREATE FUNCTION agentrel._moved_from(source text, groups agentrel._group[]) RETURNS agentrel._changed_run[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT agentrel._moved_run(g.tenant, '', workflow, hour)
        FROM unnest(groups) g JOIN agentrel._runs_hourly h ON (h.time, h.source, h.tenant) = (hour, $1, g.tenant)
        UNION
        SELECT agentrel._moved_run(g.tenant, subject, workflow, s.time)
        FROM unnest(groups) g
        JOIN agentrel._signals s ON (s.source, s.tenant) = ($1, g.tenant) AND s.time >= hour AND s.time < hour + interval '1 hour'
        JOIN agentrel._rules() USING (rule)
        WHERE looks_at = 'a run'
          AND NOT EXISTS (SELECT FROM agentrel._run_records r
                          WHERE (r.time, r.source, r.tenant, agentrel._label(run_id)) = (s.time, $1, g.tenant, subject)))
$$;
COMMENT ON FUNCTION agentrel._moved_from IS 'What is known of the runs that have left some tenants'' old hours.';

-- Such an hour's records are only those that its rows give now, so a tenant's figures are replaced only if nothing
-- is missing from them, or if an update has moved all that is missing to other tenants. A backfill knows of no update.
CREATE FUNCTION agentrel._keep_old_hours(pass agentrel._pass, hours timestamptz[]) RETURNS agentrel._group[]
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
DECLARE
    progress agentrel._progress := agentrel._progress_of(pass);
    old timestamptz[] := ARRAY(SELECT hour FROM unnest(hours) hour WHERE hour < progress.recorded_from);
    read_whole tstzmultirange := progress.covered - progress.unreadable;
    kept agentrel._group[];
    donors agentrel._group[];
BEGIN
    IF old = '{}' THEN
        RETURN '{}';
    END IF;
    WITH balance AS MATERIALIZED (
        SELECT *, agentrel._period(hour, '1 hour') <@ read_whole AS is_read,
               greatest(runs, over, judged, rows) > 0 AS is_short,
               (sum(runs) OVER whole, sum(over) OVER whole, sum(judged) OVER whole, sum(rows) OVER whole) = (0, 0, 0, 0)
               AND isempty(pass.backfill) AS has_moved
        FROM agentrel._missing_from_records(pass.source, old)
        WINDOW whole AS (PARTITION BY hour)),
    short AS MATERIALIZED (SELECT * FROM balance WHERE is_short AND NOT has_moved),
    noted AS (INSERT INTO agentrel._changed_hours SELECT hour, pass.source, tenant FROM balance WHERE is_short AND is_read),
    counted AS (
        UPDATE agentrel._runs_hourly h
        SET gone_runs = CASE WHEN h.ctid = first THEN greatest(runs, over, judged, 1) ELSE 0 END
        FROM short JOIN (SELECT time AS hour, tenant COLLATE "C", min(ctid) AS first FROM agentrel._runs_hourly
                         WHERE source = pass.source AND time = ANY (old) GROUP BY 1, 2) one USING (hour, tenant)
        WHERE h.source = pass.source AND h.time = ANY (old) AND (h.time, h.tenant) = (hour, short.tenant) AND is_read)
    -- What a clean-up has left of a tenant's runs may no longer name that tenant
    SELECT ARRAY(SELECT (hour, tenant)::agentrel._group FROM short UNION SELECT (hour, 'unknown')::agentrel._group FROM short),
           ARRAY(SELECT (hour, tenant)::agentrel._group FROM balance WHERE is_short AND has_moved)
    INTO kept, donors;
    PERFORM agentrel._disown_runs(pass.source, agentrel._moved_from(pass.source, donors)) WHERE donors <> '{}';
    RETURN kept;
END
$$;
COMMENT ON FUNCTION agentrel._keep_old_hours IS
    'Of the hours from before the records, those that keep their figures. It counts their lost runs.';

CREATE FUNCTION agentrel._changed_records(source text, day tstzrange, slices timestamptz[], kept agentrel._group[])
RETURNS SETOF agentrel._run_records LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT * FROM agentrel._run_records r
    WHERE r.source = $1 AND time = ANY (slices)
      AND (agentrel._floor(time, '1 hour'), tenant) IN (SELECT * FROM agentrel._changed_in_day($1, day))
      AND NOT EXISTS (SELECT FROM unnest(kept) k
                      WHERE (k.hour, k.tenant) = (agentrel._floor(time, '1 hour'), r.tenant));
END;
COMMENT ON FUNCTION agentrel._changed_records IS 'The records of the hours that have to be rolled up.';

CREATE FUNCTION agentrel._clear_hours(rollup regclass, source text, day tstzrange, hours timestamptz[],
                                      kept agentrel._group[])
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE format($sql$
        DELETE FROM %s h
        WHERE source = $1 AND time = ANY ($3) AND (time, tenant) IN (SELECT * FROM agentrel._changed_in_day($1, $2))
          AND NOT EXISTS (SELECT FROM unnest($4) k
                          WHERE (k.hour, k.tenant) = (h.time, h.tenant))$sql$, rollup)
    USING source, day, hours, kept;
END
$$;
COMMENT ON FUNCTION agentrel._clear_hours IS 'Deletes the rows of a rollup that are about to be replaced.';

-- What a cancelled run cost was spent all the same
CREATE FUNCTION agentrel._store_hours(source text, day tstzrange, slices timestamptz[], kept agentrel._group[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    WITH groups AS MATERIALIZED (
        SELECT agentrel._floor(time, '1 hour') AS hour, tenant, workflow, model, max(last_row_at) AS newest_row_at,
               count(version) > 0 AS has_versions,
               agentrel._count_runs(claimed, verified, escalated, harmful, ending) AS counts,
               count(*) FILTER (WHERE gone) AS gone_runs,
               agentrel.summarize(trajectory::agentrel.trace, verified) FILTER (WHERE counted) AS summary,
               agentrel._profile_agg(run_id, trajectory, verified, has_task) FILTER (WHERE counted) AS profile,
               agentrel.spend_agg(cost, verified) FILTER (WHERE counted OR ending = 'cancelled') AS cost,
               agentrel.spend_agg(tokens, verified) FILTER (WHERE counted OR ending = 'cancelled') AS tokens,
               agentrel.spend_agg(seconds, verified) FILTER (WHERE counted) AS seconds,
               agentrel.spend_agg(steps, verified) FILTER (WHERE counted) AS steps,
               min(run_id) FILTER (WHERE ending = 'hung') AS hung,
               min(run_id) FILTER (WHERE ending IN ('failed', 'died')) AS failed,
               min(run_id) FILTER (WHERE counted AND claimed AND NOT verified) AS false_claim,
               sum(rows) AS rows,
               agentrel._vitals_agg(agentrel._vitals(started_at, ending, timed, trajectory, claimed, verified, seconds,
                                                     cost, tokens)) AS vitals
        FROM agentrel._changed_records($1, day, slices, kept)
        GROUP BY 1, 2, 3, 4),
    hours AS (
        INSERT INTO agentrel._runs_hourly
        SELECT hour, $1, tenant, workflow, model, (counts).*, gone_runs, summary, profile, cost, tokens, seconds, steps,
               agentrel._label(hung), agentrel._label(failed), agentrel._label(false_claim), rows, vitals
        FROM groups WHERE tenant <> ''),
    versions AS (
        INSERT INTO agentrel._versions_hourly
        SELECT hour, $1, tenant, workflow, model, version, (c).succeeded, (c).failed, (c).died, (c).unchecked, (c).cancelled,
               (c).waiting, (c).hung, (c).running, (c).judged_runs
        FROM (SELECT agentrel._floor(time, '1 hour') AS hour, tenant, workflow, model, version,
                     agentrel._count_runs(claimed, verified, escalated, harmful, ending) AS c
              FROM agentrel._changed_records($1, day, slices, kept)
              WHERE version IS NOT NULL AND tenant <> '' AND EXISTS (SELECT FROM groups WHERE has_versions)
              GROUP BY 1, 2, 3, 4, 5) counted),
    tenantless AS (
        INSERT INTO agentrel._skipped_rows
        SELECT hour, $1, 'tenantless', '', sum(rows) FROM groups WHERE tenant = '' GROUP BY hour)
    INSERT INTO agentrel._tenants AS t
    SELECT $1, tenant, max(newest_row_at) FROM groups WHERE tenant <> '' GROUP BY tenant
    ON CONFLICT ON CONSTRAINT _tenants_pkey DO UPDATE SET newest_row_at = excluded.newest_row_at
    WHERE excluded.newest_row_at > t.newest_row_at;
END
$$;
COMMENT ON FUNCTION agentrel._store_hours IS 'Rolls up the records of the changed hours of a day.';

-- The newest rows have no statistics yet, which would tempt the planner into a quadratic loop
CREATE FUNCTION agentrel._roll_up_day(pass agentrel._pass, day tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off SET enable_mergejoin = off AS $$
DECLARE
    hours timestamptz[] := ARRAY(SELECT DISTINCT hour FROM agentrel._changed_in_day(pass.source, day) ORDER BY 1);
    slices timestamptz[] := ARRAY(SELECT generate_series(hour, hour + interval '1 hour' - agentrel._slice(), agentrel._slice())
                                  FROM unnest(hours) hour);
    kept agentrel._group[] := agentrel._keep_old_hours(pass, hours);
    before agentrel._hour_hash[] := ARRAY(SELECT h FROM agentrel._hour_hashes(pass.source, hours) h);
BEGIN
    PERFORM agentrel._clear_hours('agentrel._runs_hourly', pass.source, day, hours, kept),
            agentrel._clear_hours('agentrel._versions_hourly', pass.source, day, hours, kept);
    DELETE FROM agentrel._skipped_rows
    WHERE (source, kind) = (pass.source, 'tenantless') AND time >= lower(day) AND time < upper(day)
      AND (time, tenant) IN (SELECT * FROM agentrel._changed_in_day(pass.source, day));
    PERFORM agentrel._store_hours(pass.source, day, slices, kept);
    PERFORM agentrel._wake_changed(pass.source, hours, before);

    PERFORM agentrel._store_day(pass.source, day, hours,
                                ARRAY(SELECT DISTINCT tenant FROM agentrel._changed_in_day(pass.source, day)));
    DELETE FROM agentrel._changed_hours WHERE source = pass.source AND time >= lower(day) AND time < upper(day);
    PERFORM agentrel._add_unjudged(pass, hours[1], upper(day));
END
$$;
COMMENT ON FUNCTION agentrel._roll_up_day IS 'Recomputes the changed hours of a day, and all that follows from them.';

CREATE FUNCTION agentrel._day_to_roll_up(pass agentrel._pass, unread tstzmultirange) RETURNS tstzrange
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT agentrel._period(time, '24 hours') FROM agentrel._changed_hours
            WHERE source = pass.source AND pass.kind = 'runs'
              AND time < coalesce(agentrel._floor(lower(unread), '24 hours'), 'infinity')
            ORDER BY time LIMIT 1);
END
$$;
COMMENT ON FUNCTION agentrel._day_to_roll_up IS
    'The first day with changed hours, if all its rows are read; else NULL.';
