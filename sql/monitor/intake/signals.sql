
-- The rules on single runs need a run's steps, so they are applied as it is stored

-- Rows that are gone, or that were never recorded, take no signal away
CREATE FUNCTION agentrel._replace_run_signals(source text, runs agentrel._changed_run[], always boolean) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
DECLARE
    times tstzrange := (SELECT tstzrange(min(lower(row_times)) - interval '1 hour', max(upper(row_times)), '[]')
                        FROM unnest(runs));
    first_change timestamptz;
BEGIN
    WITH deleted AS (
        DELETE FROM agentrel._signals s USING unnest(runs) r
        WHERE s.source = $1 AND s.time BETWEEN lower(times) AND upper(times)
          AND s.rule = ANY (ARRAY(SELECT rule FROM agentrel._rules() WHERE looks_at = 'a run'))
          AND (s.tenant, s.subject) = (r.tenant, agentrel._label(r.run_id))
          AND (s.workflow = r.workflow OR NOT is_new) IS NOT FALSE
          AND (NOT gone AND (NOT is_new OR always AND has_steps) OR s.rule IN (SELECT rule FROM unnest(signals)))
        RETURNING time),
    inserted AS (
        INSERT INTO agentrel._signals
        SELECT s.* FROM unnest(runs), unnest(signals) s WHERE signals IS NOT NULL
        RETURNING time)
    SELECT agentrel._floor(min(time), '1 hour') INTO first_change FROM (TABLE deleted UNION ALL TABLE inserted) changed;
    PERFORM agentrel._note_signals(source, first_change) WHERE first_change IS NOT NULL;
END
$$;
COMMENT ON FUNCTION agentrel._replace_run_signals IS 'Stores what the rules on single runs make of some runs.';

-- The words of an alert may quote such runs. One that still has ground gets new words, and _blank_disowned sees to the rest.
CREATE FUNCTION agentrel._disown_runs(source text, runs agentrel._changed_run[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
DECLARE
    since timestamptz := (SELECT agentrel._floor(min(started_at), '1 hour') FROM unnest(runs));
BEGIN
    PERFORM agentrel._replace_run_signals(source, runs, false);
    WITH named AS (
        SELECT tenant, 'a run' AS looks_at, agentrel._label(run_id) AS subject, started_at FROM unnest(runs)
        UNION
        SELECT tenant, looks_at, workflow, agentrel._floor(started_at, '1 hour')
        FROM unnest(runs), unnest('{a workflow, an incident}'::text[]) looks_at),
    silenced AS (
        UPDATE agentrel._alerts a
        SET first_detail = NULL, advice = NULL, detail = CASE WHEN looks_at = 'an incident' THEN detail END
        FROM named JOIN agentrel._rules() r USING (looks_at)
        WHERE a.source = $1 AND a.closed_at >= since AND a.tenant <> ''
          AND (a.tenant, a.rule, a.subject) = (named.tenant, r.rule, named.subject)
          AND (looks_at = 'a run' OR named.started_at BETWEEN a.started_at - interval '25 hours' AND a.closed_at)
        RETURNING a.tenant, a.subject),
    woken AS (
        UPDATE agentrel._watches w SET has_news = true WHERE w.source = $1 AND (tenant, workflow) IN (TABLE silenced))
    SELECT since INTO since FROM silenced LIMIT 1;
    PERFORM agentrel._note_signals(source, since) WHERE since IS NOT NULL;
END
$$;
COMMENT ON FUNCTION agentrel._disown_runs IS 'Takes some runs out of the signals and alerts of tenants that no longer have them.';

CREATE FUNCTION agentrel._blank_disowned(source text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    WITH blanked AS (
        UPDATE agentrel._alerts a
        SET (subject, workflow, about, value, threshold) = ROW('', NULL, NULL, NULL, NULL),
            detail = 'resolved: the runs behind it turned out to be another tenant''s'
        WHERE a.source = $1 AND withdrawn AND detail IS NULL
        RETURNING id)
    UPDATE agentrel._incidents SET subject = '', detail = NULL, first_step = NULL WHERE id IN (TABLE blanked) AND ended_at IS NOT NULL;
END
$$;
COMMENT ON FUNCTION agentrel._blank_disowned IS 'Leaves only its rule and its times to an alert that paged the wrong tenant.';
