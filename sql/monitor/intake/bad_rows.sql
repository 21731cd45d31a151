
-- A row that cannot be read fails the whole query. So a batch is halved until its tenant and its slice are found.

CREATE FUNCTION agentrel._tenants_in(pass agentrel._pass, slices tstzmultirange) RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(SELECT '' UNION
                 SELECT unnest(agentrel._distinct_values(r, 'tenant', agentrel._times_filter(r, slices)))
                 FROM unnest(pass.relations) r WHERE types ? 'tenant'
                 ORDER BY 1);
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    RETURN '{""}';
END
$$;
COMMENT ON FUNCTION agentrel._tenants_in IS
    'The tenants that have rows in some slices, as those name them, and '''' for none.';

-- A relation without a tenant goes by the run ids of the other
CREATE FUNCTION agentrel._only_tenants(pass agentrel._pass, tenants text[], slices tstzmultirange)
RETURNS agentrel._relation[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    theirs text := format($t$coalesce(tenant::text, '') = ANY (%L::text[])$t$, tenants);
    negated text := CASE WHEN '' = ANY (tenants) THEN 'NOT ' ELSE '' END;
    lender agentrel._relation := (SELECT r FROM unnest(pass.relations) r WHERE types ? 'tenant' LIMIT 1);
    relation agentrel._relation;
    relations agentrel._relation[];
BEGIN
    FOREACH relation IN ARRAY pass.relations LOOP
        relation.only_rows := CASE WHEN relation.types ? 'tenant' THEN theirs
            ELSE negated || agentrel._id_filter(relation, agentrel._distinct_values(lender, 'run_id', format('%s AND %s%s',
                agentrel._time_filter(lender, 'ts', tstzrange(lower(slices) - agentrel._reach(pass), upper(slices))),
                negated, theirs))) END;
        relations := relations || relation;
    END LOOP;
    RETURN relations;
END
$$;
COMMENT ON FUNCTION agentrel._only_tenants IS 'The relations of a pass, narrowed to the rows of some tenants.';

CREATE FUNCTION agentrel._can_read(pass agentrel._pass, slices tstzmultirange) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM count(*) FROM agentrel._parts(pass.relations, agentrel._retained(pass, slices));
    PERFORM agentrel._read_requests(pass, period) FROM unnest(slices) period WHERE pass.kind = 'requests';
    RETURN true;
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    RETURN false;
END
$$;
COMMENT ON FUNCTION agentrel._can_read IS 'Whether some slices have no bad row.';

-- It gives up after a while. The next refresh goes on from there, as the good slices are gone by then.
CREATE FUNCTION agentrel._bad_slices(pass agentrel._pass, slices tstzmultirange, OUT bad tstzmultirange)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    untried tstzmultirange[] := ARRAY[slices];
    half tstzmultirange;
BEGIN
    bad := slices;
    FOR try IN 1..600 LOOP
        EXIT WHEN try > cardinality(untried);
        half := agentrel._first_half(untried[try]);
        IF agentrel._can_read(pass, untried[try]) THEN
            bad := bad - untried[try];
        ELSIF NOT isempty(half) THEN
            untried := untried || ARRAY[untried[try] - half, half];
        END IF;
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._bad_slices IS 'Those of some slices that have a bad row, or may have.';

CREATE FUNCTION agentrel._hold_back(pass agentrel._pass, slices tstzmultirange, tenant text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    UPDATE agentrel._progress SET unreadable = unreadable + slices WHERE (source, kind) = (pass.source, pass.kind);
    BEGIN
        UPDATE agentrel._progress
        SET held_runs = held_runs || ARRAY(
            SELECT DISTINCT agentrel._name_hash(pass.source, run_id, coalesce(tenant, ''))
            FROM unnest(pass.relations) r,
                 unnest(agentrel._distinct_values(r, 'run_id', agentrel._times_filter(r, slices))) run_id)
        WHERE (source, kind) = (pass.source, 'runs') AND pass.kind = 'runs';
    EXCEPTION WHEN OTHERS THEN
        -- The very ids are what is bad
        IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    END;
END
$$;
COMMENT ON FUNCTION agentrel._hold_back IS 'Leaves some slices for the next refresh, and notes the runs that have rows in them.';

CREATE FUNCTION agentrel._take_in_around(pass agentrel._pass, slices tstzmultirange, tenant text,
                                         sees_all boolean, error text)
RETURNS text LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    -- If the rows can be read, it is what they come to that fails
    bad tstzmultirange := coalesce(nullif(agentrel._bad_slices(pass, slices), '{}'), slices);
    good tstzmultirange := slices - bad;
    is_erased boolean := tenant IS NOT NULL AND agentrel._is_forgotten(pass.source, tenant, NULL, lower(bad))
                         AND agentrel._is_forgotten(pass.source, tenant, NULL, upper(bad) - agentrel._slice());
BEGIN
    PERFORM agentrel._hold_back(pass, bad, tenant) WHERE NOT is_erased;
    WHILE NOT isempty(good) LOOP
        PERFORM agentrel._take_in(pass, agentrel._first_periods(good), sees_all);
        good := good - agentrel._first_periods(good);
    END LOOP;
    RETURN CASE WHEN NOT is_erased THEN format('%s (among the %s%s from %s to %s)', error, pass.kind,
                                               ' of tenant ' || quote_literal(tenant), lower(bad), upper(bad)) END;
END
$$;
COMMENT ON FUNCTION agentrel._take_in_around IS 'Reads the good slices of one tenant, and returns what to say of the others.';

-- By tenant first, so that however many bad rows one has, the others get through
CREATE FUNCTION agentrel._take_in_what_can_be_read(pass agentrel._pass, slices tstzmultirange, tenants text[]) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    narrowed agentrel._pass := pass;
    sees_all boolean := tenants IS NULL;
    middle integer;
BEGIN
    IF NOT sees_all THEN
        narrowed.relations := agentrel._only_tenants(pass, tenants, slices);
    END IF;
    PERFORM agentrel._take_in(narrowed, slices, sees_all);
    RETURN NULL;
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    tenants := coalesce(tenants, agentrel._tenants_in(pass, slices));
    middle := cardinality(tenants) / 2;
    IF middle = 0 THEN
        RETURN agentrel._take_in_around(
            narrowed, slices, agentrel._renamed(pass, agentrel._label(tenants[1]), lower(slices)), sees_all, SQLERRM);
    END IF;
    RETURN least(agentrel._take_in_what_can_be_read(pass, slices, tenants[:middle]),
                 agentrel._take_in_what_can_be_read(pass, slices, tenants[middle + 1:]));
END
$$;
COMMENT ON FUNCTION agentrel._take_in_what_can_be_read IS
    'Reads some slices, of some tenants or of all, and returns the error of any bad row that it had to leave.';
