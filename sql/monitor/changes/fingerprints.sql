
-- The fingerprint of a slice is its number of rows and the sum of their hashes. Taking it costs little more than a scan.

CREATE FUNCTION agentrel._slice_value(relation agentrel._relation, name text) RETURNS text
LANGUAGE sql STABLE
RETURN format($t$date_bin(%L, %s, '2000-01-01Z')$t$, agentrel._slice(), agentrel._time_value(relation, name));
COMMENT ON FUNCTION agentrel._slice_value IS 'An expression for the slice of a time column.';

CREATE FUNCTION agentrel._changed_in(pass agentrel._pass, relation agentrel._relation, slices tstzmultirange)
RETURNS tstzmultirange LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    starts timestamptz[] := agentrel._starts(slices, agentrel._slice());
    half tstzmultirange;
BEGIN
    RETURN (
        SELECT coalesce(range_agg(agentrel._period(time, agentrel._slice())), '{}')
        FROM agentrel._read(format('SELECT %s, count(*), sum(%s) FROM %s GROUP BY 1',
                                   agentrel._slice_value(relation, 'ts'), agentrel._hash_value(relation),
                                   agentrel._from(relation, agentrel._times_filter(relation, agentrel._retained(pass, slices)))),
                            agentrel._owner_of(relation)) fresh (time timestamptz, rows bigint, hash bigint)
        FULL JOIN (SELECT * FROM agentrel._fingerprints
                   WHERE (source, kind) = (pass.source, relation.kind) AND time = ANY (starts)) stored USING (time)
        WHERE (fresh.rows, fresh.hash) IS DISTINCT FROM (stored.rows, stored.hash));
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    -- A slice with a bad row counts as changed, and intake then finds whose row it is
    half := agentrel._first_half(slices);
    RETURN CASE WHEN isempty(half) THEN slices
                ELSE agentrel._changed_in(pass, relation, half) + agentrel._changed_in(pass, relation, slices - half) END;
END
$$;
COMMENT ON FUNCTION agentrel._changed_in IS 'Those of some slices in which a relation is not as it was last read.';

-- In pieces of about two million rows, going by the last read, so that no one read keeps its lock for long
CREATE FUNCTION agentrel._changed_slices(pass agentrel._pass, slices tstzmultirange) RETURNS tstzmultirange
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    changed tstzmultirange := '{}';
    piece tstzmultirange;
    starts timestamptz[];
    relation agentrel._relation;
BEGIN
    WHILE NOT isempty(slices) LOOP
        piece := agentrel._first_periods(slices);
        starts := agentrel._starts(piece, agentrel._slice());
        SELECT piece - agentrel._between(min(time) + agentrel._slice(), 'infinity') INTO piece
        FROM (SELECT time, sum(rows) OVER (ORDER BY time) AS so_far FROM agentrel._fingerprints
              WHERE source = pass.source AND kind IN ('steps', 'runs', 'requests') AND time = ANY (starts)) counts
        WHERE so_far > 2000000;
        slices := slices - piece;
        FOREACH relation IN ARRAY pass.relations LOOP
            changed := changed + agentrel._changed_in(pass, relation, piece);
        END LOOP;
    END LOOP;
    RETURN changed;
END
$$;
COMMENT ON FUNCTION agentrel._changed_slices IS
    'Those of some slices in which any relation is not as it was last read.';

CREATE TYPE agentrel._slice_rows AS (
    -- The relation
    kind text,
    time timestamptz,
    rows bigint,
    hash bigint,
    keyless_rows bigint,
    last_row_at timestamptz,
    arrivals agentrel.traffic
);
COMMENT ON TYPE agentrel._slice_rows IS 'What a read found in one slice of one relation.';

-- They are taken from the very rows that were read, so no change can slip in between
CREATE FUNCTION agentrel._store_fingerprints(pass agentrel._pass, slices tstzmultirange, found agentrel._slice_rows[])
RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    starts timestamptz[] := agentrel._starts(slices, agentrel._slice());
    kinds text[] := ARRAY(SELECT kind FROM unnest(pass.relations));
BEGIN
    DELETE FROM agentrel._fingerprints WHERE source = pass.source AND kind = ANY (kinds) AND time = ANY (starts);
    INSERT INTO agentrel._fingerprints
    SELECT time, sum(rows), sum(hash), pass.source, kind FROM unnest($3) GROUP BY kind, time;
END
$$;
COMMENT ON FUNCTION agentrel._store_fingerprints IS 'Notes what some slices held when they were read.';
