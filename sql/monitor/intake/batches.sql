
-- How much one transaction reads

-- After a clean-up there is nothing to read, and as much to compare. Counting needs no order, so it serves with any
-- index and on shards.
CREATE FUNCTION agentrel._rows_in(pass agentrel._pass, slices tstzmultirange) RETURNS bigint
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    starts timestamptz[] := CASE pass.kind WHEN 'runs' THEN agentrel._starts(slices, agentrel._slice()) END;
BEGIN
    RETURN greatest((SELECT sum(agentrel._count_rows(r, agentrel._times_filter(r, slices))) FROM unnest(pass.relations) r),
                    (SELECT sum(rows) FROM agentrel._run_records WHERE source = pass.source AND time = ANY (starts)));
END
$$;
COMMENT ON FUNCTION agentrel._rows_in IS 'How many rows some slices have, or had if that is more.';

CREATE FUNCTION agentrel._next_batch(pass agentrel._pass, unread tstzmultirange, OUT batch tstzmultirange)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    enough CONSTANT bigint := 400000;
    candidates tstzmultirange := agentrel._first_periods(unread);
    n integer := 4;
    further tstzmultirange;
    rows bigint;
    total bigint := 0;
BEGIN
    batch := '{}';
    IF agentrel._first_slices(candidates, 2) = candidates THEN
        batch := candidates;
    END IF;
    WHILE batch <> candidates AND total < enough LOOP
        further := agentrel._first_slices(candidates - batch, n);
        rows := agentrel._rows_in(pass, further);
        IF total + rows <= 1.5 * enough OR n = 1 THEN
            batch := batch + further;
            total := total + rows;
            n := least(ceil(n * (enough - total) / (rows + 1.0)), 8 * n, 2016);
        ELSE
            n := greatest(floor(n * (enough - total) / rows::numeric), 1);
        END IF;
    END LOOP;
    -- Old hours of requests are counted whole
    IF pass.kind = 'requests' AND batch <> unread AND agentrel._floor(upper(batch), '1 hour') > lower(batch) THEN
        batch := batch * agentrel._between('-infinity', agentrel._floor(upper(batch), '1 hour'));
    END IF;
END
$$;
COMMENT ON FUNCTION agentrel._next_batch IS 'The first of some slices, as many as one transaction reads.';

CREATE FUNCTION agentrel._take_in(pass agentrel._pass, slices tstzmultirange, sees_all boolean) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF pass.kind = 'runs' THEN
        PERFORM agentrel._take_in_runs(pass, slices, sees_all);
    ELSE
        PERFORM agentrel._take_in_requests(pass, period, sees_all, agentrel._read_requests(pass, period))
        FROM unnest(slices) period;
    END IF;
END
$$;
COMMENT ON FUNCTION agentrel._take_in IS 'Reads some slices, and adds their rows to what is stored.';

CREATE FUNCTION agentrel._read_next(pass agentrel._pass, unread tstzmultirange, OUT error text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    batch tstzmultirange := agentrel._next_batch(pass, unread);
BEGIN
    error := agentrel._take_in_what_can_be_read(pass, batch, NULL);
    UPDATE agentrel._progress p SET unread = p.unread - batch, outdated = outdated - batch
    WHERE (source, kind) = (pass.source, pass.kind);
    IF batch <> unread THEN
        RAISE NOTICE 'source "%": read % up to % of %', pass.source, pass.kind, upper(batch), upper(unread);
    END IF;
END
$$;
COMMENT ON FUNCTION agentrel._read_next IS 'Reads the next batch of unread slices.';
