
-- What a read says of its slices as a whole: their fingerprints, when rows came, and which had no key

CREATE TYPE agentrel._arrival AS (tenant text, last_row_at timestamptz, arrivals agentrel.traffic);
COMMENT ON TYPE agentrel._arrival IS 'When rows of one tenant came, within one hour.';

CREATE FUNCTION agentrel._tenants_watched(source text) RETURNS text[]
LANGUAGE sql STABLE
RETURN ARRAY(SELECT tenant FROM agentrel._policies p WHERE p.source = $1 AND tenant <> '' AND stale_after IS NOT NULL);
COMMENT ON FUNCTION agentrel._tenants_watched IS 'The tenants whose own silence raises an alert.';

CREATE FUNCTION agentrel._merge_traffic(
    stored_agent agentrel.traffic, stored_human agentrel.traffic, stored_throttled agentrel.traffic,
    fresh_agent agentrel.traffic, fresh_human agentrel.traffic, fresh_throttled agentrel.traffic, read tstzmultirange,
    steady agentrel.traffic,
    OUT agent agentrel.traffic, OUT human agentrel.traffic, OUT throttled agentrel.traffic, OUT lost_at timestamptz)
LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'traffic_with_stored';
COMMENT ON FUNCTION agentrel._merge_traffic IS
    'Each second as it was read, unless it had more requests when it was stored; and the last read second that had.';

CREATE FUNCTION agentrel._same_seconds(agentrel.traffic, agentrel.traffic) RETURNS agentrel.traffic
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'traffic_same_seconds';
COMMENT ON FUNCTION agentrel._same_seconds IS 'The seconds in which two traffics have the same count; NULL if there are none.';

CREATE FUNCTION agentrel._note_arrivals(pass agentrel._pass, slices agentrel._arrival[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    INSERT INTO agentrel._arrivals AS a
    SELECT agentrel._floor(last_row_at, '1 hour'), pass.source, pass.kind, tenant, max(last_row_at), agentrel.rollup(arrivals)
    FROM unnest(slices)
    GROUP BY 1, tenant
    ON CONFLICT (source, tenant, time, kind) DO UPDATE
    SET last_row_at = greatest(a.last_row_at, excluded.last_row_at),
        arrivals = (agentrel._merge_traffic(a.arrivals, NULL, NULL, excluded.arrivals, NULL, NULL, NULL, NULL)).agent;
END
$$;
COMMENT ON FUNCTION agentrel._note_arrivals IS 'Adds to the seconds that are known to have had rows.';

CREATE FUNCTION agentrel._note_skipped(pass agentrel._pass, slices tstzmultirange, found agentrel._slice_rows[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    DELETE FROM agentrel._skipped_rows
    WHERE source = pass.source AND time >= lower(slices) AND time < upper(slices) AND time <@ slices
      AND kind IN (SELECT kind FROM unnest(pass.relations));
    INSERT INTO agentrel._skipped_rows
    SELECT time, pass.source, r.kind, label, sum(rows)
    FROM unnest(pass.relations) r,
         agentrel._read(format('SELECT %s, %s::text, count(*) FROM %s GROUP BY 1, 2', agentrel._slice_value(r, 'ts'),
                               agentrel._tenant_key(r), agentrel._from(r, format('%s AND (%s)',
                                   agentrel._times_filter(r, agentrel._retained(pass, slices)), agentrel._keyless(r)))),
                        agentrel._owner_of(r)) skipped (time timestamptz, tenant text, rows bigint),
         agentrel._renamed(pass, agentrel._tenant_label(tenant), time) label
    WHERE r.kind = ANY (ARRAY(SELECT kind FROM unnest($3) WHERE keyless_rows > 0))
      AND NOT agentrel._is_forgotten(pass.source, label, NULL, time)
    GROUP BY time, r.kind, label;
END
$$;
COMMENT ON FUNCTION agentrel._note_skipped IS 'Replaces the count of the rows of some slices that have no key.';

CREATE FUNCTION agentrel._note_slices(pass agentrel._pass, slices tstzmultirange, sees_all boolean,
                                      found agentrel._slice_rows[], of_tenants agentrel._arrival[])
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._note_arrivals(pass, of_tenants || ARRAY(SELECT ('', last_row_at, arrivals)::agentrel._arrival
                                                              FROM unnest($4)));
    PERFORM agentrel._store_fingerprints(pass, slices, $4), agentrel._note_skipped(pass, slices, $4) WHERE sees_all;
END
$$;
COMMENT ON FUNCTION agentrel._note_slices IS 'Notes what a read found in some slices.';
