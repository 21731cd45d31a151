
CREATE FUNCTION agentrel._traffic_by_hour(source text, period tstzrange)
RETURNS TABLE (hour timestamptz, tenant text, agent agentrel.traffic, human agentrel.traffic, throttled agentrel.traffic)
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT time + shift, t.tenant, t.agent, t.human, t.throttled
    FROM agentrel._request_seconds t, (VALUES (interval '0'), ('1 hour')) shifts (shift)
    WHERE t.source = _traffic_by_hour.source AND time >= lower(period) - interval '1 hour' AND time < upper(period)
      AND (is_tail OR shift = '0') AND time + shift <@ period;
END;
COMMENT ON FUNCTION agentrel._traffic_by_hour IS 'The pieces of traffic that each hour''s sliding minutes reach.';

CREATE FUNCTION agentrel._histogram_add(internal, bigint[], bigint[]) RETURNS internal
LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'histogram_add';
COMMENT ON FUNCTION agentrel._histogram_add IS 'Transition function of _histogram_median.';

CREATE FUNCTION agentrel._histogram_remove(internal, bigint[], bigint[]) RETURNS internal
LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'histogram_remove';
COMMENT ON FUNCTION agentrel._histogram_remove IS 'Inverse transition function of _histogram_median.';

CREATE FUNCTION agentrel._histogram_final(internal) RETURNS float8
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'histogram_median';
COMMENT ON FUNCTION agentrel._histogram_final IS 'Final function of _histogram_median.';

CREATE AGGREGATE agentrel._histogram_median(rates bigint[], frequencies bigint[]) (
    STYPE = internal, SFUNC = agentrel._histogram_add, FINALFUNC = agentrel._histogram_final,
    MSTYPE = internal, MSFUNC = agentrel._histogram_add, MINVFUNC = agentrel._histogram_remove,
    MFINALFUNC = agentrel._histogram_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE agentrel._histogram_median(bigint[], bigint[]) IS
    'The median of histograms together. Over a sliding frame it reads each only twice.';

CREATE FUNCTION agentrel._missing_baselines(source text, period tstzrange) RETURNS TABLE ("time" timestamptz, tenant text)
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT hour, tenant FROM agentrel._traffic_by_hour(source, period)
    EXCEPT
    SELECT time, tenant FROM agentrel._baselines b WHERE b.source = $1 AND time >= lower(period) AND time < upper(period);
END;
COMMENT ON FUNCTION agentrel._missing_baselines IS 'The hours of each tenant that have requests and no baseline.';

-- Each looks back a week, so those of the next week cost little more
CREATE FUNCTION agentrel._fill_baselines(source text, period tstzrange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
#variable_conflict use_variable
BEGIN
    IF NOT EXISTS (SELECT FROM agentrel._missing_baselines(source, period)) THEN
        RETURN;
    END IF;
    period := tstzrange(lower(period), upper(period) + interval '144 hours');
    WITH missing AS MATERIALIZED (SELECT * FROM agentrel._missing_baselines(source, period)),
    timeline AS (
        SELECT agentrel._floor(time, '1 hour') AS time, tenant, false AS wanted, active_minutes, rates, frequencies
        FROM agentrel._human_minutes h
        WHERE h.source = source AND tenant IN (SELECT tenant FROM missing)
          AND time >= (SELECT min(time) - interval '168 hours' FROM missing) AND time < upper(period)
        UNION ALL
        SELECT time, tenant, true, NULL, NULL, NULL FROM missing)
    INSERT INTO agentrel._baselines
    SELECT time, source, tenant, CASE WHEN active_minutes >= 30 THEN median END
    FROM (SELECT time, tenant, wanted, sum(active_minutes) OVER week AS active_minutes,
                 agentrel._histogram_median(rates, frequencies) OVER week AS median
          FROM timeline
          WINDOW week AS (PARTITION BY tenant ORDER BY time
                          RANGE BETWEEN '168 hours' PRECEDING AND '1 hour' PRECEDING)) medians
    WHERE wanted;
END
$$;
COMMENT ON FUNCTION agentrel._fill_baselines IS 'Works out the baselines that the hours of a period lack.';

CREATE FUNCTION agentrel._note_baselines(source text, period tstzrange) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp SET enable_nestloop = on AS $$
    WITH latest AS MATERIALIZED (
        SELECT tenant, hour IS NOT NULL AS has_agents,
               (SELECT human_rate FROM agentrel._baselines b WHERE (b.source, b.time, b.tenant) = ($1, hour, t.tenant))
        FROM (SELECT DISTINCT tenant FROM agentrel._rates_hourly r
              WHERE r.source = $1 AND time >= lower(period) AND time < upper(period)) t,
             LATERAL (SELECT max(time) FROM agentrel._rates_daily r
                      WHERE (r.source || '', r.tenant) = ($1, t.tenant) AND agent_requests > 0) days (day),
             LATERAL (SELECT max(time) FROM agentrel._rates_hourly r
                      WHERE (r.source || '', r.tenant) = ($1, t.tenant) AND time >= day AND time < day + interval '24 hours'
                        AND agent_requests > 0) agents (hour))
    UPDATE agentrel._tenants t SET has_agents = l.has_agents, observed_human_rate = l.human_rate
    FROM latest l
    WHERE (t.source, t.tenant) = ($1, l.tenant)
      AND (t.has_agents, t.observed_human_rate) IS DISTINCT FROM (l.has_agents, l.human_rate)
$$;
COMMENT ON FUNCTION agentrel._note_baselines IS
    'Notes the latest baseline of each tenant that had requests in a period.';
