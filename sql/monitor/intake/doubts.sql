
-- A row whose time or tenant has changed is one row only if its old and its new place are read at once.
-- Their slices may have their turns a day apart, so a run that may have such a row is read whole, by id.

CREATE FUNCTION agentrel._read_whole(pass agentrel._pass, runs agentrel._run_name[], times tstzmultirange, always boolean)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relations agentrel._relation[] := pass.relations;
    relation agentrel._relation;
    some_runs agentrel._run_name[];
    borrow boolean;
BEGIN
    FOR some_runs, borrow IN
        SELECT array_agg((tenant, run_id)::agentrel._run_name), bool_or(tenant = '')
        FROM (SELECT *, dense_rank() OVER (ORDER BY run_id COLLATE "C") AS number FROM unnest(runs)) numbered
        GROUP BY number / 50000
    LOOP
        FOR i IN 1..cardinality(relations) LOOP
            relation := relations[i];
            -- A row without a tenant would bring in the records of tenants whose rows are not read
            relation.only_rows := concat_ws(' AND ', agentrel._runs_filter(relation, some_runs, (pass.rules).renames <> '{}'),
                                            CASE WHEN NOT borrow THEN agentrel._tenant_key(relation) || $t$::text <> ''$t$ END);
            pass.relations[i] := relation;
        END LOOP;
        PERFORM agentrel._store_runs(pass, times, true, always, some_runs);
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._read_whole IS 'Holds all the rows that some runs have at some times against their records.';

CREATE FUNCTION agentrel._settle_doubts(pass agentrel._pass, runs agentrel._run_name[], slices tstzmultirange,
                                        row_times tstzrange, always boolean)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    times tstzmultirange := agentrel._retained(pass, multirange(range_merge(range_merge(slices), row_times)));
BEGIN
    PERFORM agentrel._read_whole(pass, runs, times + agentrel._unseen_around(pass, range_merge(slices)), always);
EXCEPTION WHEN OTHERS THEN
    IF NOT agentrel._is_bad_row(SQLSTATE) THEN RAISE; END IF;
    PERFORM agentrel._read_whole(pass, runs, agentrel._retained(pass, slices), always);
END
$$;
COMMENT ON FUNCTION agentrel._settle_doubts IS
    'Stores the runs that a read of some slices has left in doubt; from those alone, if they have a bad row elsewhere.';
