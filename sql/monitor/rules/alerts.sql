
CREATE FUNCTION agentrel._note_signals(source text, since timestamptz) RETURNS void
LANGUAGE sql
BEGIN ATOMIC
    UPDATE agentrel._sources SET unannounced_from = since WHERE name = source AND (unannounced_from <= since) IS NOT TRUE;
END;
COMMENT ON FUNCTION agentrel._note_signals IS 'Notes that signals from some time on have yet to become alerts.';

CREATE FUNCTION agentrel._notify(VARIADIC alert_ids bigint[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    PERFORM pg_notify('agentrel_alerts', alert_id::text) FROM unnest(alert_ids) alert_id
    WHERE (SELECT id FROM agentrel._muted_alerts WHERE id = alert_id) IS NULL;
END
$$;
COMMENT ON FUNCTION agentrel._notify IS
    'Announces changes of state. Any role can listen, so the id is all that it says.';

-- Time alone changes no alert on a workflow, so those of a mass outage cost nothing while their signals stay as they are
CREATE VIEW agentrel._settled_watches AS
SELECT source, tenant, workflow AS subject, agentrel._rules_on('a workflow') AS rules
FROM agentrel._watches
WHERE NOT has_news;
COMMENT ON VIEW agentrel._settled_watches IS 'The watches whose alerts are in line with their signals.';

CREATE FUNCTION agentrel._alerts_reaching(source text, since timestamptz) RETURNS SETOF agentrel._alerts
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT * FROM agentrel._alerts a
    WHERE a.source = _alerts_reaching.source AND closed_at >= since AND NOT withdrawn
      AND rule <> 'escalation' AND (rule, subject) <> ('stale', 'refresh')
      AND NOT EXISTS (SELECT FROM agentrel._settled_watches w
                      WHERE (w.source, w.tenant, w.subject) = ($1, a.tenant, a.subject) AND a.rule = ANY (rules));
END;
COMMENT ON FUNCTION agentrel._alerts_reaching IS 'The alerts that signals from some time on could change.';

-- So that an alert costs no more after months than after a day
CREATE FUNCTION agentrel._early_signals(alert agentrel._alerts, until timestamptz) RETURNS SETOF agentrel._signals
LANGUAGE sql STABLE
BEGIN ATOMIC
    WITH own AS NOT MATERIALIZED (
        SELECT * FROM agentrel._signals s
        WHERE (s.source, s.tenant, s.rule, s.subject) = ((alert).source, (alert).tenant, (alert).rule, (alert).subject)),
    last AS (SELECT max(started_at) AS started_at FROM own WHERE started_at < until)
    SELECT time, source, tenant, rule, subject, all_clear, started_at,
           CASE WHEN ended_at IS NOT NULL THEN greatest(ended_at, (TABLE last)) END, hold, value, threshold, detail, workflow, about
    FROM (SELECT (alert).started_at UNION SELECT (alert).worst_at UNION TABLE last) wanted (start),
         LATERAL (SELECT * FROM own WHERE started_at = start OFFSET 0) s;
END;
COMMENT ON FUNCTION agentrel._early_signals IS
    'Stands in for an alert''s signals before a time: the first, the worst and the last, with no gap between them.';

CREATE FUNCTION agentrel._signals_reaching(source text, since timestamptz) RETURNS SETOF agentrel._signals
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT * FROM agentrel._signals s
    WHERE s.source = _signals_reaching.source AND started_at >= since
      AND NOT EXISTS (SELECT FROM agentrel._settled_watches w
                      WHERE (w.source, w.tenant, w.subject) = ($1, s.tenant, s.subject) AND s.rule = ANY (rules))
    UNION ALL
    SELECT s.*
    FROM agentrel._alerts_reaching(source, since) a,
         -- A worst signal that may have changed can leave any earlier one the worst
         LATERAL (SELECT CASE WHEN a.worst_at < since - interval '24 hours' THEN since - interval '24 hours' END) c (cut),
         LATERAL (SELECT * FROM agentrel._early_signals(a, cut) WHERE cut IS NOT NULL
                  UNION ALL
                  SELECT * FROM agentrel._signals s
                  WHERE (s.source, s.tenant, s.rule, s.subject) = (a.source, a.tenant, a.rule, a.subject)
                    AND s.started_at >= coalesce(cut, a.started_at) AND s.started_at < since OFFSET 0) s;
END;
COMMENT ON FUNCTION agentrel._signals_reaching IS
    'The signals from some time on, and the earlier ones of _alerts_reaching.';

CREATE FUNCTION agentrel._clock(ts timestamptz) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE RETURN to_char(ts AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI');
COMMENT ON FUNCTION agentrel._clock IS 'A time as the text of an alert gives it, in UTC.';

CREATE FUNCTION agentrel._episodes(pass agentrel._pass, since timestamptz) RETURNS SETOF agentrel._alerts
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    -- Where silence means missing data, only a later request shows that a burst is over
    requests_until timestamptz := CASE
        WHEN EXISTS (SELECT FROM agentrel._policy(pass.source, '') WHERE stale_after IS NOT NULL)
        THEN (SELECT last_row_at FROM agentrel._arrivals WHERE (source, tenant, kind) = (pass.source, '', 'requests')
              ORDER BY time DESC LIMIT 1) END;
BEGIN
    RETURN QUERY
    WITH bounded AS (
        SELECT *, coalesce(ended_at, min(started_at) FILTER (WHERE all_clear) OVER backwards, 'infinity') AS ends
        FROM agentrel._signals_reaching(pass.source, since)
        WHERE started_at <= pass.as_of
        WINDOW backwards AS (PARTITION BY tenant, rule, subject ORDER BY started_at DESC)),
    marked AS (
        SELECT *, started_at > max(ends + hold) OVER earlier AS opens
        FROM bounded WHERE NOT all_clear
        WINDOW earlier AS (PARTITION BY tenant, rule, subject ORDER BY started_at
                           ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)),
    numbered AS (
        SELECT *, count(*) FILTER (WHERE opens) OVER (PARTITION BY tenant, rule, subject ORDER BY started_at) AS episode
        FROM marked),
    worst AS (
        SELECT DISTINCT ON (tenant, rule, subject, episode) tenant, rule, subject, value, threshold, detail, looks_at, about,
               started_at AS worst_at, max(workflow) OVER whole AS workflow, first_value(detail) OVER whole AS first_detail,
               min(started_at) OVER whole AS starts, max(ends) OVER whole AS ends, max(ends + hold) OVER whole AS closes
        FROM numbered JOIN agentrel._rules() USING (rule)
        WINDOW whole AS (PARTITION BY tenant, rule, subject, episode ORDER BY started_at, detail COLLATE "C"
                         ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
        ORDER BY tenant, rule, subject, episode, worse * value DESC, started_at, detail COLLATE "C")
    SELECT NULL::bigint, pass.source, tenant, rule, subject, starts, CASE WHEN resolved THEN ends END,
           CASE WHEN resolved THEN closes ELSE 'infinity' END, value, threshold,
           CASE WHEN worst_at < agentrel._end_of_hour(starts) OR looks_at = 'a run' THEN detail
                ELSE format('%s; at its worst%s: %s', first_detail,
                            CASE WHEN looks_at = 'requests' THEN format(', at %s UTC', agentrel._clock(worst_at)) END, detail) END
               || coalesce((SELECT '; resolved: ' || min(s.detail) FROM agentrel._signals s
                            WHERE resolved AND looks_at = 'a workflow' AND all_clear
                              AND (s.source, s.tenant, s.rule, s.subject, started_at) = (pass.source, w.tenant, w.rule, w.subject, ends)),
                           ''),
           CASE looks_at WHEN 'a workflow' THEN subject ELSE workflow END, worst_at,
           NULL::text, NULL::timestamptz, NULL::text, NULL::timestamptz, about, NULL::bigint, false, NULL::text, NULL::float8
    FROM worst w, LATERAL (SELECT CASE WHEN looks_at <> 'requests' THEN closes <= pass.as_of
                                       ELSE closes + interval '1 second' <= pass.as_of
                                            AND (ends <= requests_until) IS NOT FALSE END) r (resolved);
END
$$;
COMMENT ON FUNCTION agentrel._episodes IS
    'Joins signals that lie at most their hold apart. Each episode shows its first figure and its worst.';

CREATE FUNCTION agentrel._match_alerts(pass agentrel._pass, since timestamptz)
RETURNS TABLE (stored agentrel._alerts, fresh agentrel._alerts)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
    -- Late rows can move, split or join episodes. The earliest of those that overlap keeps the id.
    WITH stored AS (SELECT s AS alert, s.* FROM agentrel._alerts_reaching(pass.source, since) s),
    fresh AS (SELECT f AS alert, row_number() OVER () AS number, f.* FROM agentrel._episodes(pass, since) f),
    pair AS (
        SELECT s.id, f.number,
               row_number() OVER (PARTITION BY s.id ORDER BY f.started_at) = 1
                   AND row_number() OVER (PARTITION BY f.number ORDER BY s.started_at) = 1 AS is_first
        FROM stored s JOIN fresh f USING (tenant, rule, subject)
        WHERE s.started_at <= f.closed_at AND f.started_at <= s.closed_at)
    SELECT s.alert, f.alert
    FROM stored s LEFT JOIN pair p ON p.id = s.id AND is_first FULL JOIN fresh f USING (number)
    -- New ids follow this order, and the first alert of an incident should be the one that says most
    ORDER BY nullif(f.closed_at, 'infinity') IS NULL, CASE WHEN isfinite(f.closed_at) THEN f.started_at END, f.tenant <> '',
             array_position(ARRAY(SELECT rule FROM agentrel._rules()), f.rule), f.started_at, f.tenant, f.subject
$$;
COMMENT ON FUNCTION agentrel._match_alerts IS
    'Pairs each stored alert with the episode that it has become. Either can be NULL.';

CREATE FUNCTION agentrel._withdrawn(INOUT alert agentrel._alerts, as_of timestamptz)
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    alert.withdrawn := true;
    alert.ended_at := coalesce(alert.ended_at, greatest(as_of, alert.started_at));
    alert.closed_at := least(alert.closed_at, greatest(as_of, alert.ended_at));
    alert.detail := alert.detail || '; resolved: later rows or settings took its ground away';
END
$$;
COMMENT ON FUNCTION agentrel._withdrawn IS 'What stays of an alert that has paged, once it has no signal of its own.';

CREATE FUNCTION agentrel._update_alerts(pass agentrel._pass, since timestamptz)
RETURNS TABLE (alert_id bigint, was text, state text, changed_at timestamptz)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    pair record;
    stored agentrel._alerts;
    fresh agentrel._alerts;
BEGIN
    -- Most refreshes have nothing to tell, and the queries below take long to plan
    IF NOT EXISTS (SELECT FROM agentrel._signals WHERE source = pass.source AND started_at >= since)
       AND NOT EXISTS (SELECT FROM agentrel._alerts WHERE source = pass.source AND closed_at >= since) THEN
        RETURN;
    END IF;
    FOR pair IN SELECT * FROM agentrel._match_alerts(pass, since) LOOP
        stored := pair.stored;
        fresh := pair.fresh;
        IF fresh.source IS NULL AND (stored.incident IS NOT NULL OR stored.ended_at IS NULL) THEN
            fresh := agentrel._withdrawn(stored, pass.as_of);
        END IF;
        fresh.id := coalesce(stored.id, nextval('agentrel._alert_ids'));
        fresh.first_detail := coalesce(stored.first_detail, stored.detail, fresh.detail);
        fresh.acknowledged_at := stored.acknowledged_at;
        fresh.acknowledged_by := stored.acknowledged_by;
        fresh.acknowledged_to := stored.acknowledged_to;
        fresh.incident := stored.incident;
        fresh.advice := stored.advice;
        fresh.usual_share := stored.usual_share;
        CONTINUE WHEN fresh IS NOT DISTINCT FROM stored;
        IF stored.id IS NOT NULL THEN
            DELETE FROM agentrel._alerts WHERE id = stored.id;
        END IF;
        INSERT INTO agentrel._alerts SELECT fresh.* WHERE fresh.source IS NOT NULL;

        alert_id := fresh.id;
        was := CASE isfinite(stored.closed_at) WHEN true THEN 'resolved' WHEN false THEN 'firing' END;
        state := CASE isfinite(fresh.closed_at) WHEN true THEN 'resolved' WHEN false THEN 'firing' END;
        IF was = 'resolved' AND state = 'firing' THEN
            UPDATE agentrel._incidents SET ended_at = NULL WHERE id = stored.incident AND NOT recovered;
        END IF;
        changed_at := coalesce(fresh.ended_at, fresh.started_at);
        RETURN NEXT;
    END LOOP;
    UPDATE agentrel._watches SET has_news = false WHERE source = pass.source AND has_news;
END
$$;
COMMENT ON FUNCTION agentrel._update_alerts IS
    'Brings alerts into line with the signals from some time on, and returns those that changed.';
