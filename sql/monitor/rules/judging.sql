
-- Where refresh calls the rules. Those that look at single runs are in _signals_of_run.

CREATE FUNCTION agentrel._first_day_of(source text, hours tstzrange) RETURNS tstzrange
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
BEGIN
    RETURN hours * tstzrange(NULL, (SELECT min(time) + interval '24 hours' FROM agentrel._arrivals a
                                    WHERE a.source = source AND time >= lower(hours)));
END
$$;
COMMENT ON FUNCTION agentrel._first_day_of IS 'Some hours, up to a day after the first of them that had rows.';

CREATE FUNCTION agentrel._judge(pass agentrel._pass, hours tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF pass.kind = 'requests' THEN
        PERFORM agentrel._roll_up_rates(pass.source, hours), agentrel._note_signals(pass.source, lower(hours));
    ELSE
        PERFORM agentrel._judge_workflows(pass.source, pass.as_of);
    END IF;
END
$$;
COMMENT ON FUNCTION agentrel._judge IS 'Recomputes all that follows from the rollups of some whole hours.';

CREATE FUNCTION agentrel._judge_source(pass agentrel._pass, since timestamptz, until timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    hours tstzrange;
BEGIN
    PERFORM agentrel._note_signals(pass.source, since) WHERE since < until;
    WHILE since < until LOOP
        hours := agentrel._first_day_of(pass.source, tstzrange(since, until));
        PERFORM agentrel._judge_silence(pass, hours);
        since := upper(hours);
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._judge_source IS 'Recomputes the signals that need runs and requests alike, for some whole hours.';

CREATE FUNCTION agentrel._conclude(pass agentrel._pass, live_from timestamptz, is_first boolean) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    since timestamptz := (SELECT unannounced_from FROM agentrel._sources WHERE name = pass.source);
    news bigint[];
BEGIN
    -- An alert that is over when first seen is news only if it is recent. So is any, on the first refresh.
    SELECT array_agg(alert_id) FILTER (WHERE CASE WHEN is_first THEN state = 'firing' AND changed_at >= live_from
                                                  WHEN was IS NULL THEN state = 'firing' OR changed_at >= live_from
                                                  ELSE was <> coalesce(state, 'resolved') END)
    INTO news FROM agentrel._update_alerts(pass, coalesce(since, pass.as_of));
    PERFORM agentrel._notify(VARIADIC news) WHERE live_from IS NOT NULL AND news IS NOT NULL;
    PERFORM agentrel._update_incidents(pass.source, pass.as_of, live_from IS NOT NULL), agentrel._blank_disowned(pass.source);
    UPDATE agentrel._sources SET unannounced_from = NULL WHERE name = pass.source;
END
$$;
COMMENT ON FUNCTION agentrel._conclude IS
    'Turns new signals into alerts and incidents after the last batch. Without live_from it announces none.';
