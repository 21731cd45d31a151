
-- A row passes these folders in turn, and docs/refresh.md tells the story:
--
--   changes   finds the five-minute slices whose rows are not as they were last read
--   intake    reads those, and adds their rows to what is stored of each run or second
--   rollup    turns the runs and seconds that changed into hours and days
--   rules     turns hours into signals, and signals into alerts
--
-- Each stage leaves its successor's work in a table, so a refresh can be cut off anywhere.

CREATE TYPE agentrel._pass AS (
    source text,
    -- runs or requests; NULL once both are done
    kind text,
    relations agentrel._relation[],
    rules agentrel._run_rules,
    as_of timestamptz,
    lookback interval,
    retained_from timestamptz,
    -- The hours of a backfill; empty in a refresh
    backfill tstzrange
);
COMMENT ON TYPE agentrel._pass IS 'What one transaction of refresh or backfill knows about its source.';

CREATE FUNCTION agentrel._up_to_as_of(pass agentrel._pass, period tstzrange) RETURNS tstzrange
LANGUAGE sql STABLE
RETURN tstzrange(lower(period), greatest(lower(period), least(upper(period), (pass).as_of + interval '1 us')));
COMMENT ON FUNCTION agentrel._up_to_as_of IS 'A period without what comes after as_of.';

CREATE FUNCTION agentrel._retained(pass agentrel._pass, times tstzmultirange) RETURNS tstzmultirange
LANGUAGE sql STABLE RETURN times * agentrel._between((pass).retained_from, (pass).as_of + interval '1 us');
COMMENT ON FUNCTION agentrel._retained IS 'Some periods without what comes after as_of, or is past retention.';

-- The clock has a say, so that an as_of in the future cannot erase history
CREATE FUNCTION agentrel._present(as_of timestamptz) RETURNS timestamptz
LANGUAGE sql STABLE RETURN least(as_of, now());
COMMENT ON FUNCTION agentrel._present IS 'How far a refresh has really come.';

CREATE FUNCTION agentrel._window_start(source agentrel._sources) RETURNS timestamptz
LANGUAGE sql STABLE RETURN agentrel._floor((source).rolled_up_to - (source).lookback, '1 hour');
COMMENT ON FUNCTION agentrel._window_start IS
    'The hour in which the lookback of the last refresh began; NULL before the first.';

CREATE FUNCTION agentrel._progress_of(pass agentrel._pass, OUT stored agentrel._progress)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    SELECT * INTO stored FROM agentrel._progress WHERE (source, kind) = (pass.source, pass.kind);
END
$$;
COMMENT ON FUNCTION agentrel._progress_of IS 'The work that is left, as it is now.';

CREATE FUNCTION agentrel._begin_pass(source agentrel._sources, kind text, as_of timestamptz, backfill tstzrange)
RETURNS agentrel._pass LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    pass agentrel._pass := (source.name, kind, NULL, NULL, NULL, source.lookback, NULL, backfill);
    progress agentrel._progress := agentrel._progress_of(pass);
BEGIN
    pass.as_of := greatest(as_of, source.rolled_up_to, progress.seen_to);
    pass.retained_from := agentrel._floor(agentrel._present(pass.as_of) - source.retention, '24 hours');
    IF kind IS NULL THEN
        RETURN pass;
    ELSIF progress.source IS NULL THEN
        INSERT INTO agentrel._progress (source, kind, read_from) VALUES (source.name, kind, pass.retained_from);
    END IF;
    pass.relations := CASE kind
        WHEN 'runs' THEN agentrel._registered_relations(source.steps, source.runs, NULL, source.registered_by)
        ELSE agentrel._registered_relations(NULL, NULL, source.requests, source.registered_by) END;
    pass.rules := agentrel._rules_for(pass.relations, source.settle, source.abandon_after, pass.as_of, ARRAY(
        SELECT (of_tenant, old_name, new_name, renamed_at)::agentrel._rename FROM agentrel._renames r
        WHERE r.source = source.name ORDER BY renamed_at));
    RETURN pass;
END
$$;
COMMENT ON FUNCTION agentrel._begin_pass IS 'Looks a source over at the start of a transaction.';

-- An hour whose runs have no records is compared whole, and so is one whose people's requests were counted whole
CREATE FUNCTION agentrel._whole_hours_before(pass agentrel._pass) RETURNS timestamptz
LANGUAGE sql STABLE
RETURN CASE (pass).kind WHEN 'runs' THEN (agentrel._progress_of(pass)).recorded_from
                        ELSE agentrel._floor(agentrel._present((pass).as_of) - (pass).lookback, '1 hour') END;
COMMENT ON FUNCTION agentrel._whole_hours_before IS 'Before this time an hour is read whole or not at all.';

CREATE FUNCTION agentrel._add_unread(pass agentrel._pass, times tstzmultirange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old tstzmultirange := times * agentrel._between('-infinity', agentrel._whole_hours_before(pass));
    slices tstzmultirange := agentrel._widen(agentrel._retained(pass, times + agentrel._widen(old, '1 hour')), agentrel._slice());
BEGIN
    UPDATE agentrel._progress SET unread = unread + slices, covered = covered + slices
    WHERE (source, kind) = (pass.source, pass.kind) AND NOT isempty(slices);
END
$$;
COMMENT ON FUNCTION agentrel._add_unread IS 'Notes times whose rows have to be read.';

CREATE FUNCTION agentrel._add_unjudged(pass agentrel._pass, since timestamptz, until timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    UPDATE agentrel._progress
    SET unjudged = unjudged + agentrel._widen(agentrel._retained(pass, agentrel._between(since, until)), '1 hour')
    WHERE (source, kind) = (pass.source, pass.kind);
END
$$;
COMMENT ON FUNCTION agentrel._add_unjudged IS 'Notes hours that the rules have to look at.';
