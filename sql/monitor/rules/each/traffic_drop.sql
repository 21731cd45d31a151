
-- Its test is in src/math/watch_volume.c
CREATE FUNCTION agentrel._rule_traffic_drop() RETURNS agentrel._rule LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._new_rule(
    rule => 'traffic_drop', looks_at => 'a workflow', topic => 'traffic', worse => -1, only_of_all => true,
    headline => 'Runs have stopped, or nearly',
    meaning => 'A workflow has a third or less of the runs that are usual for this hour and weekday.',
    first_step => 'Check what starts its runs, such as a scheduler, a queue or a webhook. Then check that runs are still being recorded.',
    wordings => ARRAY[
        ['runs', '{runs} runs started {period}, against {usual} a week earlier']]);
COMMENT ON FUNCTION agentrel._rule_traffic_drop IS 'The rule traffic_drop.';

-- Runs that are loaded in batches seem to stop before each, so a silence is judged only once its rows are due

CREATE FUNCTION agentrel._runs_in(vitals bytea) RETURNS bigint
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'vitals_runs';
COMMENT ON FUNCTION agentrel._runs_in IS 'How many runs some vitals are of.';

-- New runs are late if their hour was well over at the last refresh
CREATE FUNCTION agentrel._note_deliveries(source text, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET enable_nestloop = on AS $$
DECLARE
    last_refresh timestamptz := (SELECT least(rolled_up_to, as_of) FROM agentrel._sources WHERE name = source);
BEGIN
    UPDATE agentrel._watches w
    SET (newest_hour, newest_runs, waits) = (
        SELECT hour, runs, CASE WHEN first_new IS NULL THEN w.waits
                                WHEN hour > w.newest_hour THEN wait || w.waits[:71]
                                ELSE greatest(wait, w.waits[1]) || w.waits[2:] END
        FROM (SELECT max(time) AS hour, (array_agg(runs ORDER BY time DESC))[1] AS runs,
                     min(time) FILTER (WHERE time > w.newest_hour OR runs > w.newest_runs) AS first_new
              FROM (SELECT time, sum(agentrel._runs_in(vitals)) AS runs
                    FROM agentrel._vitals_of_all v
                    WHERE (v.source, v.workflow) = ($1, w.workflow) AND time BETWEEN coalesce(w.newest_hour, '-infinity') AND as_of
                    GROUP BY time) hours) news,
             LATERAL (SELECT CASE WHEN first_new < last_refresh - interval '70 minutes'
                                  THEN extract(epoch FROM least(as_of - first_new, '168 hours'))::integer ELSE 0 END) l (wait))
    WHERE (w.source, w.tenant) = ($1, '') AND w.workflow <> '' AND due_at = '-infinity';
END
$$;
COMMENT ON FUNCTION agentrel._note_deliveries IS 'Notes how late the new runs of each workflow came, for its last 72 hours with any.';

CREATE FUNCTION agentrel._silence_of(source text, as_of timestamptz) RETURNS interval
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT greatest(as_of - last_row_at, '0') FROM agentrel._arrivals a
            WHERE (a.source, tenant, kind) = ($1, '', 'runs') AND time <= as_of ORDER BY time DESC LIMIT 1);
END
$$;
COMMENT ON FUNCTION agentrel._silence_of IS 'For how long a source has had no row of any run.';

-- Until a refresh has seen new runs come, a source that is silent as a whole may be loaded nightly.
-- Once there is a day to go by, a single long wait was a fault, and no habit.
CREATE FUNCTION agentrel._seconds_late(waits integer[], silence interval) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    IF waits IS NULL THEN
        RETURN extract(epoch FROM least(silence, '26 hours'));
    END IF;
    RETURN (SELECT CASE WHEN wait > 0 THEN wait + 3600 ELSE 0 END FROM unnest(waits) wait
            ORDER BY wait DESC OFFSET (cardinality(waits) >= 24)::integer LIMIT 1);
END
$$;
COMMENT ON FUNCTION agentrel._seconds_late IS 'How long the runs of a workflow may keep refresh waiting.';
