
-- Alerts say that something is wrong, hour by hour. An incident is the alerts that belong together, and it pages once:
--
--   samples   draws the runs of an incident, and the usual ones, from their records
--   causes    holds the one against the other, and writes the page
--   grouping  has each new alert join an incident, or open one
--   review    ends an incident whose runs are well again, and pages anew for one that has spread or grown worse
--   update    calls those at the end of a refresh
--
-- None of this runs while no alert fires.

CREATE TYPE agentrel._sampled AS (
    started_at timestamptz,
    tenant text,
    run_id text,
    version text,
    model text,
    trajectory agentrel.trajectory,
    judged boolean,
    -- Whether the rule of the alert counts it
    bad boolean
);
COMMENT ON TYPE agentrel._sampled IS 'A run that has ended, or is overdue.';

CREATE FUNCTION agentrel._workflow_of(workflow text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN coalesce(nullif(workflow, ''), 'unknown');
COMMENT ON FUNCTION agentrel._workflow_of IS 'The workflow of an alert''s runs. One over a whole source is of the runs that name none.';

CREATE FUNCTION agentrel._most_sampled() RETURNS integer LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN 2000;
COMMENT ON FUNCTION agentrel._most_sampled IS 'The most runs that are read of any period.';

-- The key is a hash, so its order draws evenly from the whole period. The steps of runaway runs would not fit in memory.
CREATE FUNCTION agentrel._sample(alert agentrel._alerts, tenant text, since timestamptz, until timestamptz, as_of timestamptz)
RETURNS agentrel._sampled[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    its agentrel._rule := agentrel._rule_named(alert.rule);
    runs agentrel._sampled[];
BEGIN
    EXECUTE format($sql$
        SELECT coalesce(array_agg((started_at, tenant, run_id, version, model, CASE WHEN steps <= 2000 THEN trajectory END,
                                   verified IS NOT NULL, bad)::agentrel._sampled ORDER BY started_at, run_id), '{}')
        FROM (SELECT started_at, tenant, run_id, version, model, trajectory, steps, verified, ending, counted, timed, seconds, cost, tokens
              FROM agentrel._run_records
              WHERE source = $1.source AND time >= agentrel._floor($3, agentrel._slice()) AND time <= $4
                AND started_at >= $3 AND started_at < $4 AND workflow = agentrel._workflow_of($1.workflow)
                AND ending NOT IN ('cancelled', 'waiting') AND tenant <> '' AND $2 IN (tenant, '')
                AND ($2 <> '' OR tenant NOT IN (SELECT m.tenant FROM agentrel._muted_tenants m
                                                WHERE m.source = $1.source AND m.workflow IN ($1.workflow, '') AND topic = $6))
              ORDER BY key LIMIT agentrel._most_sampled()) r,
             LATERAL (SELECT (%s) IS TRUE FROM (SELECT $1.threshold, $1.about, $5 AS as_of) a OFFSET 0) b (bad)
        WHERE counted OR bad$sql$, its.behind)
    INTO runs USING alert, tenant, since, until, as_of, its.topic;
    RETURN runs;
END
$$;
COMMENT ON FUNCTION agentrel._sample IS 'Some runs of an alert''s workflow, in order. An empty tenant is all that are not muted for its rule.';

-- A target is held over the day before its alert too
CREATE FUNCTION agentrel._trouble_from(alert agentrel._alerts) RETURNS timestamptz
LANGUAGE sql STABLE
RETURN (alert).started_at - CASE (alert).rule WHEN 'reliability' THEN interval '3 hours' ELSE '0' END;
COMMENT ON FUNCTION agentrel._trouble_from IS 'From when the runs of an alert are surely not the usual ones.';

CREATE FUNCTION agentrel._usual_until(alert agentrel._alerts) RETURNS timestamptz
LANGUAGE sql STABLE RETURN agentrel._trouble_from(alert) - interval '1 hour';
COMMENT ON FUNCTION agentrel._usual_until IS 'Until when they surely are, since trouble late in an hour does not show in that hour.';

CREATE FUNCTION agentrel._usual_runs(alert agentrel._alerts, tenant text, as_of timestamptz) RETURNS agentrel._sampled[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    until timestamptz := agentrel._usual_until(alert);
    runs agentrel._sampled[] := agentrel._sample(alert, tenant, until - interval '24 hours', until, as_of);
BEGIN
    RETURN CASE WHEN cardinality(runs) >= 40 THEN runs
                ELSE agentrel._sample(alert, tenant, until - interval '96 hours', until, as_of) END;
END
$$;
COMMENT ON FUNCTION agentrel._usual_runs IS 'The runs of the day before an alert or, if those are few, of four days.';

CREATE FUNCTION agentrel._bad_share(runs agentrel._sampled[], since timestamptz DEFAULT '-infinity') RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT avg(bad::int)::float8 FROM unnest(runs) WHERE started_at >= since);
COMMENT ON FUNCTION agentrel._bad_share IS 'The share of some runs that is bad; NULL for no runs.';

-- A sample counts unchecked runs by their steps, so it can be held to a target only if the target does the same
CREATE FUNCTION agentrel._usual_share(alert agentrel._alerts, usual agentrel._sampled[]) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN (alert).rule = 'reliability'
                 AND (SELECT bool_or(judged) AND bool_or(bad AND NOT judged) FROM unnest(usual)) IS NOT TRUE
            THEN 1 - (alert).threshold
            ELSE coalesce(agentrel._bad_share(usual), 0) END;
COMMENT ON FUNCTION agentrel._usual_share IS 'The share of bad runs at which all is well.';

CREATE FUNCTION agentrel._is_above(bad numeric, runs numeric, share float8, confidence float8) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN runs > 0 THEN (agentrel.proportion_interval(bad, runs, confidence)).low > share ELSE false END;
COMMENT ON FUNCTION agentrel._is_above IS 'Whether a share of bad runs is surely above another.';

CREATE FUNCTION agentrel._is_below(bad numeric, runs numeric, share float8, confidence float8) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN agentrel._is_above(runs - bad, runs, 1 - share, confidence);
COMMENT ON FUNCTION agentrel._is_below IS 'Whether a share of bad runs is surely below another.';

-- The trouble began where the bad runs from there on most exceed a share halfway between the usual one and its own
CREATE FUNCTION agentrel._onset_at(runs agentrel._sampled[], usual float8, share float8, OUT likeliest timestamptz, OUT latest timestamptz)
LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH walk AS (
        SELECT started_at, sum(bad::int - usual - greatest(0.03, (share - usual) / 2)) OVER (ORDER BY started_at DESC) AS excess
        FROM unnest(runs))
    SELECT min(started_at) FILTER (WHERE excess = most), max(started_at) FILTER (WHERE excess >= most - 2)
    FROM walk, (SELECT max(excess) FROM walk) top (most);
END;
COMMENT ON FUNCTION agentrel._onset_at IS 'The onset of a trouble in which so large a share of the runs is bad.';

-- The first guesses are made with a share that the calm start of the sample dilutes
CREATE FUNCTION agentrel._onset(runs agentrel._sampled[], usual float8, OUT likeliest timestamptz, OUT latest timestamptz)
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    likeliest := '-infinity';
    FOR guess IN 1..3 LOOP
        SELECT * INTO likeliest, latest FROM agentrel._onset_at(runs, usual, agentrel._bad_share(runs, likeliest));
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._onset IS 'The run with which the trouble most likely began, and the latest with which it may have.';

-- The tolerance is that of a daily cycle
CREATE FUNCTION agentrel._hits_others(runs agentrel._sampled[], usual agentrel._sampled[], known text[], confidence float8)
RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT agentrel._is_above(count(*) FILTER (WHERE bad), count(*),
                              (SELECT avg(bad::int) + 0.06 FROM unnest(usual) WHERE tenant <> ALL (known) HAVING count(*) >= 20),
                              confidence) IS TRUE
    FROM unnest(runs) WHERE tenant <> ALL (known);
END;
COMMENT ON FUNCTION agentrel._hits_others IS 'Whether the runs of all but some tenants are surely worse than they usually are.';

CREATE FUNCTION agentrel._main_tenant(runs agentrel._sampled[], usual float8, least_part float8, confidence float8)
RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT tenant
    FROM (SELECT tenant, sum(bad::int - usual) AS excess, sum(sum(bad::int - usual)) OVER () AS all_excess,
                 count(*) AS own, sum(bad::int) AS own_bad, sum(count(*)) OVER () - count(*) AS others,
                 sum(sum(bad::int)) OVER () - sum(bad::int) AS others_bad
          FROM unnest(runs) GROUP BY tenant) tenants
    WHERE excess >= greatest(3, least_part * all_excess) AND others >= 15
      AND agentrel._is_below(others_bad, others, (agentrel.proportion_interval(own_bad, own, confidence)).low, confidence)
    ORDER BY excess DESC, tenant COLLATE "C" LIMIT 1;
END;
COMMENT ON FUNCTION agentrel._main_tenant IS
    'The tenant that has so large a part of the bad runs beyond the usual, and fares surely worse than the others.';
