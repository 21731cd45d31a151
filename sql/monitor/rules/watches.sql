
-- The rules that look at a workflow. Each tenant's workflow has a watch, as have each workflow over all tenants
-- and the whole source.
-- A watch sleeps until its runs change or time alone matters, and then reads on from its last midnight before that.

CREATE FUNCTION agentrel._wake_watches(source text, since timestamptz) RETURNS void
LANGUAGE sql
BEGIN ATOMIC
    UPDATE agentrel._watches w SET open_from = least(open_from, since), due_at = '-infinity' WHERE w.source = _wake_watches.source;
END;
COMMENT ON FUNCTION agentrel._wake_watches IS 'Has a source''s workflows judged again from a time on.';

-- For the kind state, hour is its midnight. For the kind due, hour and start are due_at and open_from.
CREATE TYPE agentrel._event AS (
    -- fires, clears, gone, state or due
    kind text,
    topic text,
    hour timestamptz,
    start timestamptz,
    -- The figures are of the hours from onset to hour
    onset timestamptz,
    measure text,
    bad float8,
    runs float8,
    value float8,
    usual float8,
    about text,
    cause text,
    state bytea
);
COMMENT ON TYPE agentrel._event IS 'Something that a watch has to say.';

CREATE TYPE agentrel._hour AS (time timestamptz, vitals bytea, profile agentrel.profile, cohorts agentrel._cohort_jobs[], muted_for text[]);
COMMENT ON TYPE agentrel._hour IS 'What a watch reads of an hour, or of one model''s runs in it.';

CREATE FUNCTION agentrel._watch(state bytea, hours agentrel._hour[], is_whole boolean, as_of timestamptz, settle_seconds bigint,
                                late_seconds bigint DEFAULT 0, target float8 DEFAULT NULL, min_runs bigint DEFAULT NULL,
                                target_from timestamptz DEFAULT NULL, target_fires boolean DEFAULT false,
                                raised_topics text[] DEFAULT NULL, raised_hours timestamptz[] DEFAULT NULL,
                                restarted_topics text[] DEFAULT NULL, restarted_hours timestamptz[] DEFAULT NULL,
                                tests agentrel._test[] DEFAULT agentrel._tests(), caution float8 DEFAULT 0)
RETURNS SETOF agentrel._event LANGUAGE c IMMUTABLE PARALLEL SAFE ROWS 2 AS 'MODULE_PATHNAME', 'watch_hours';
COMMENT ON FUNCTION agentrel._watch IS 'Tests some hours of one workflow against its past, and against a target.';

CREATE TYPE agentrel._watched AS (
    tenant text,
    workflow text,
    -- From when it read, and from when it was held to its target
    read_from timestamptz,
    open_from timestamptz,
    kept_before timestamptz,
    target float8,
    events agentrel._event[]
);
COMMENT ON TYPE agentrel._watched IS 'What came of waking one watch.';

CREATE FUNCTION agentrel._hours_since(source text, tenant text, workflow text, since timestamptz)
RETURNS SETOF agentrel._hour LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT time, vitals, profile, NULL::agentrel._cohort_jobs[], NULL::text[] FROM agentrel._runs_hourly h
    WHERE $2 <> '' AND (h.source || '', h.tenant, h.workflow) = ($1, $2, $3) AND time >= since AND vitals IS NOT NULL
    UNION ALL
    SELECT time, vitals, profile, cohorts, muted_for FROM agentrel._vitals_of_all v
    WHERE $2 = '' AND (v.source, v.workflow) = ($1, $3) AND time >= since;
END;
COMMENT ON FUNCTION agentrel._hours_since IS 'The hours that one watch reads.';

-- Each tenant is one more chance of a false page, or part of one if it has under 300 runs a day. The thresholds allow for four.
CREATE FUNCTION agentrel._caution_among(runs_in_a_day bigint[]) RETURNS float8 LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT ln(greatest(1, sum(least(1, runs / 300::float8)) / 4)) FROM unnest(runs_in_a_day) runs);
COMMENT ON FUNCTION agentrel._caution_among IS 'How much more evidence an alert on one of some tenants takes.';

-- Yesterday may have been a day off, so this weekday of last week counts too
CREATE FUNCTION agentrel._cautions(source text, as_of timestamptz) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    today timestamptz := agentrel._floor(as_of, '24 hours');
BEGIN
    RETURN (SELECT jsonb_object_agg(workflow, caution)
            FROM (SELECT workflow, max(caution) AS caution
                  FROM unnest(ARRAY[today - interval '24 hours', today - interval '168 hours']) day,
                       LATERAL (SELECT workflow, agentrel._caution_among(array_agg(runs)) AS caution
                                FROM (SELECT workflow, sum(agentrel._jobs(succeeded, failed, died, unchecked))::bigint AS runs
                                      FROM agentrel._runs_daily d WHERE (time, d.source) = (day, $1) GROUP BY tenant, workflow) tenants
                                GROUP BY workflow) days
                  WHERE caution > 0 GROUP BY workflow) crowded);
END
$$;
COMMENT ON FUNCTION agentrel._cautions IS 'That caution for each workflow of a source that needs any.';

CREATE FUNCTION agentrel._run_watches(source text, due agentrel._watches[], cautions jsonb, as_of timestamptz)
RETURNS agentrel._watched[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET enable_nestloop = on AS $$
#variable_conflict use_variable
DECLARE
    -- No refresh returns to an hour after the lookback
    settle bigint := (SELECT ceil(extract(epoch FROM least(s.settle, lookback))) FROM agentrel._sources s WHERE name = source);
    silence interval := agentrel._silence_of(source, as_of);
    tenants text[] := ARRAY(SELECT DISTINCT tenant FROM unnest(due));
    has_targets boolean := EXISTS (SELECT FROM agentrel._policies p WHERE p.source = source AND target IS NOT NULL);
    has_restarts boolean := EXISTS (SELECT FROM agentrel._watch_restarts r WHERE r.source = source);
BEGIN
    RETURN ARRAY(
        WITH raised AS MATERIALIZED (
            SELECT tenant, subject AS workflow, array_agg(topic) AS topics, array_agg(time) AS hours
            FROM agentrel._signals s JOIN agentrel._rules() USING (rule)
            WHERE s.source = source AND time >= as_of - interval '3 hours' - settle * interval '1 second'
              AND tenant || '' = ANY (tenants) AND topic IS NOT NULL AND NOT all_clear
            GROUP BY 1, 2)
        SELECT (w.tenant, w.workflow, coalesce(midnight, '-infinity'), held_from, kept_before, p.target, ARRAY(
                    SELECT e FROM agentrel._watch(state, v.hours, w.tenant = '' AND w.workflow <> '', as_of, settle,
                                                  CASE w.tenant WHEN '' THEN agentrel._seconds_late(waits, silence) END,
                                                  p.target, p.min_runs, held_from, target_fires, raised.topics, raised.hours,
                                                  restarted.topics, restarted.hours,
                                                  caution => CASE WHEN w.tenant <> '' THEN (cautions -> w.workflow)::float8 END) e)
               )::agentrel._watched
        FROM unnest(due) w
        CROSS JOIN greatest(open_from, target_from, kept_before) held_from
        LEFT JOIN raised USING (tenant, workflow)
        LEFT JOIN LATERAL (SELECT * FROM agentrel._workflow_policy(source, w.tenant, w.workflow)
                           WHERE has_targets AND w.workflow <> '' OFFSET 0) p ON true
        LEFT JOIN LATERAL (SELECT NOT all_clear AS target_fires FROM agentrel._signals s
                           WHERE p.target IS NOT NULL
                             AND (s.source, s.tenant, rule, subject) = (source, w.tenant, 'reliability', w.workflow)
                             AND started_at < held_from
                           ORDER BY started_at DESC LIMIT 1) last_signal ON true
        -- A target is held over the day that ends with each hour
        LEFT JOIN LATERAL (SELECT midnight, state FROM agentrel._watch_states s
                           WHERE (s.source, s.tenant, s.workflow) = (source, w.tenant, w.workflow)
                             AND midnight <= open_from - CASE WHEN p.target IS NULL THEN interval '0' ELSE '23 hours' END
                           ORDER BY midnight DESC LIMIT 1) s ON true,
        -- Profiles are large, and the tests that read them forget within five weeks
        LATERAL (SELECT array_agg((time, vitals, CASE WHEN time > as_of - interval '840 hours' THEN profile END, cohorts,
                                   muted_for)::agentrel._hour ORDER BY time) AS hours
                 FROM agentrel._hours_since(source, w.tenant, w.workflow, coalesce(midnight, '-infinity'))) v,
        LATERAL (SELECT array_agg(topic) AS topics, array_agg(time) AS hours FROM agentrel._watch_restarts r
                 WHERE has_restarts AND (r.source, r.tenant, r.workflow) = (source, w.tenant, w.workflow)) restarted);
END
$$;
COMMENT ON FUNCTION agentrel._run_watches IS 'Runs some watches of a source.';

CREATE FUNCTION agentrel._put_watches_to_sleep(source text, watched agentrel._watched[], changed agentrel._signals[]) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    WITH fresh AS MATERIALIZED (
        SELECT tenant, workflow, read_from, ARRAY(SELECT hour FROM unnest(events) WHERE kind = 'state' ORDER BY 1) AS midnights
        FROM unnest(watched)),
    forgotten AS (
        DELETE FROM agentrel._watch_states
        WHERE ctid = ANY (ARRAY(
            SELECT s.ctid FROM fresh f,
                 LATERAL (SELECT ctid FROM agentrel._watch_states s
                          WHERE (s.source, s.tenant, s.workflow) = ($1, f.tenant, f.workflow) AND midnight <> ALL (midnights)
                            AND (midnight > read_from OR midnight < midnights[cardinality(midnights)] - interval '72 hours')
                          OFFSET 0) s))),
    remembered AS (
        INSERT INTO agentrel._watch_states AS s
        SELECT $1, tenant, workflow, hour, state FROM unnest(watched) w, unnest(events) e WHERE kind = 'state'
        ON CONFLICT (source, tenant, workflow, midnight) DO UPDATE SET state = excluded.state WHERE s.state <> excluded.state)
    INSERT INTO agentrel._watches AS w (source, tenant, workflow, open_from, due_at, has_news)
    SELECT $1, tenant, workflow, start, hour, (tenant, workflow) IN (SELECT tenant, subject FROM unnest(changed))
    FROM unnest(watched) woken, unnest(events) e WHERE kind = 'due'
    ON CONFLICT (source, tenant, workflow) DO UPDATE
    SET open_from = excluded.open_from, due_at = excluded.due_at, has_news = w.has_news OR excluded.has_news
$$;
COMMENT ON FUNCTION agentrel._put_watches_to_sleep IS 'Stores what some watches have learnt, when they are due, and which have news.';

CREATE FUNCTION agentrel._judge_watches(source text, due agentrel._watches[], cautions jsonb, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off SET enable_seqscan = off SET jit = off AS $$
#variable_conflict use_variable
DECLARE
    watched agentrel._watched[];
    changed agentrel._signals[];
BEGIN
    watched := agentrel._run_watches(source, due, cautions, as_of);
    WITH stored AS MATERIALIZED (
        SELECT s.ctid AS place, s AS signal
        FROM agentrel._signals s JOIN agentrel._rules() USING (rule)
        JOIN unnest(watched) w ON (w.tenant, w.workflow) = (s.tenant, s.subject)
        WHERE s.source = source AND topic IS NOT NULL AND time >= (SELECT min(read_from) FROM unnest(watched))
          AND time >= greatest(kept_before, CASE topic WHEN 'target' THEN open_from ELSE read_from END)),
    fresh AS MATERIALIZED (SELECT s AS signal FROM agentrel._workflow_signals(source, watched) s),
    deleted AS (
        DELETE FROM agentrel._signals s
        WHERE ctid = ANY (ARRAY(SELECT place FROM stored WHERE NOT EXISTS (SELECT FROM fresh WHERE fresh.signal = stored.signal)))
        RETURNING s),
    inserted AS (
        INSERT INTO agentrel._signals AS s
        SELECT (signal).* FROM (TABLE fresh EXCEPT SELECT signal FROM stored) added RETURNING s)
    SELECT ARRAY(TABLE deleted UNION ALL TABLE inserted) INTO changed;

    PERFORM agentrel._note_signals(source, min(started_at)) FROM unnest(changed) HAVING count(*) > 0;
    PERFORM agentrel._put_watches_to_sleep(source, watched, changed);
END
$$;
COMMENT ON FUNCTION agentrel._judge_watches IS 'Brings the signals of some watches up to date.';

-- A few at a time, so that memory does not follow the number of tenants
CREATE FUNCTION agentrel._judge_workflows(source text, as_of timestamptz) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    due agentrel._watches[];
    cautions jsonb;
BEGIN
    PERFORM agentrel._end_mutes(source), agentrel._note_deliveries(source, as_of);
    FOR due IN
        SELECT array_agg(w)
        FROM (SELECT w, row_number() OVER () AS number FROM agentrel._watches w WHERE w.source = source AND due_at <= as_of) d
        GROUP BY number / 2000
    LOOP
        cautions := coalesce(cautions, agentrel._cautions(source, as_of), '{}');
        PERFORM agentrel._judge_watches(source, due, cautions, as_of);
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._judge_workflows IS 'Brings the signals of the rules on workflows up to date.';
