
-- Where to look for changes before the lookback

-- A slice is looked at whenever it reaches one of these ages. They lie under a day apart for a week, and under
-- a week apart for 30 days. So each refresh does a share of the work in step with the time since the last.
CREATE FUNCTION agentrel._slices_to_revisit(last_seen timestamptz, present timestamptz) RETURNS tstzmultirange
LANGUAGE sql STABLE
RETURN (SELECT range_agg(agentrel._between(agentrel._floor(last_seen - age, agentrel._slice()),
                                           agentrel._floor(present - age, agentrel._slice())))
        FROM unnest('{22, 44, 66, 88, 110, 132, 154, 176, 314, 452, 590, 728}'::int[]) hours,
             make_interval(hours => hours) age);
COMMENT ON FUNCTION agentrel._slices_to_revisit IS 'The old slices whose turn has come between two refreshes.';

-- A row stays among the recently updated for a whole lookback, so each group of them is followed up only once
CREATE FUNCTION agentrel._slices_updated(pass agentrel._pass, since timestamptz, seen bigint[], OUT slices tstzmultirange,
                                         OUT updates bigint[])
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    SELECT coalesce(range_agg(agentrel._period(slice, agentrel._slice())) FILTER (WHERE known IS NULL), '{}'),
           coalesce(array_agg(update ORDER BY update), '{}')
    INTO slices, updates
    FROM unnest(pass.relations) r
    CROSS JOIN LATERAL agentrel._read(
        CASE WHEN r.kind <> 'requests' AND agentrel._column(r, 'updated_at') IS NOT NULL THEN format(
            'SELECT %s, %s, sum(agentrel._row_hash(%I, %I)) FROM %s GROUP BY 1, 2', agentrel._slice_value(r, 'ts'),
            agentrel._slice_value(r, 'updated_at'), agentrel._column(r, 'ts'), agentrel._column(r, 'updated_at'),
            agentrel._from(r, agentrel._time_filter(r, 'ts', tstzrange(pass.retained_from, since)) || ' AND '
                              || agentrel._time_filter(r, 'updated_at', tstzrange(since, NULL)))) END,
        agentrel._owner_of(r)) found (slice timestamptz, updated timestamptz, hash bigint)
    CROSS JOIN LATERAL hashtextextended(concat(r.kind, slice, updated), hash) update
    LEFT JOIN unnest(seen) known ON known = update;
END
$$;
COMMENT ON FUNCTION agentrel._slices_updated IS
    'The slices before a time with a row whose updated_at is new, and what to remember of them.';

CREATE FUNCTION agentrel._hours_ahead(newest timestamptz, last_seen timestamptz, present timestamptz) RETURNS integer
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT CASE WHEN (latest < -0.75 OR earliest > 0.5) AND hours BETWEEN earliest - 0.25 AND latest + 0.25
                    THEN hours ELSE 0 END
        FROM (SELECT extract(epoch FROM newest - present) / 3600,
                     extract(epoch FROM newest - last_seen) / 3600) ahead (earliest, latest),
             LATERAL (SELECT ceil(earliest - 0.25)::int) whole (hours));
COMMENT ON FUNCTION agentrel._hours_ahead IS
    'By how many whole hours a row that came between two times was ahead of the clock; else 0.';

-- A relation that is written in local time, loaded in batches or read from a replica gets its newest rows before the lookback
CREATE FUNCTION agentrel._follow_clock(pass agentrel._pass, relation agentrel._relation, last_seen timestamptz)
RETURNS tstzmultirange LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    present timestamptz := agentrel._present(pass.as_of);
    was agentrel._clocks := (SELECT c FROM agentrel._clocks c WHERE (source, kind) = (pass.source, relation.kind));
    since timestamptz := greatest(was.newest_row_at + interval '1 us', present - interval '192 hours', pass.retained_from);
    -- No time zone is further ahead
    newest timestamptz := agentrel._end_time(relation, 'max',
                                             range_merge(agentrel._between(since, now() + interval '15 hours')));
    ahead integer := CASE WHEN last_seen IS NULL OR was.source IS NULL THEN 0
                          ELSE agentrel._hours_ahead(newest, last_seen, present) END;
BEGIN
    IF newest IS NULL OR newest <= was.newest_row_at THEN
        RETURN '{}';
    END IF;
    INSERT INTO agentrel._clocks AS c VALUES (pass.source, relation.kind, newest)
    ON CONFLICT (source, kind) DO UPDATE
    SET newest_row_at = newest, hours_ahead = ahead,
        sightings = CASE WHEN ahead = 0 THEN 0 WHEN abs(ahead - c.hours_ahead) <= 1 THEN least(c.sightings, 100) + 1
                         ELSE 1 END;
    RETURN agentrel._between(since, newest + interval '1 us');
END
$$;
COMMENT ON FUNCTION agentrel._follow_clock IS
    'Notes a relation''s newest row, and returns the times since the one before.';
