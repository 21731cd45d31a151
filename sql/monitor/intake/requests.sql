
-- From rows to each tenant's requests by the second. A second that has lost requests keeps what it had.

CREATE FUNCTION agentrel._requests_query(pass agentrel._pass, period tstzrange, query text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relation agentrel._relation := pass.relations[1];
BEGIN
    RETURN format(query, format(
        '(SELECT %s, %s, %s, %s FROM %s) requests (tenant, hash, slice, ts, is_agent, actor, status, requests, retry_after)',
        agentrel._tenant_key(relation), agentrel._hash_value(relation), agentrel._slice_value(relation, 'ts'),
        agentrel._arguments(relation, 'ts', 'is_agent', 'actor', 'status', 'requests', 'retry_after'),
        agentrel._from(relation, agentrel._time_filter(relation, 'ts', agentrel._up_to_as_of(pass, period)))));
END
$$;
COMMENT ON FUNCTION agentrel._requests_query IS
    'A query with the requests of a period in the place of its %s. Their tenant is the bare column, and not yet a label.';

CREATE FUNCTION agentrel._sender(pass agentrel._pass, tenant text, sent_at timestamptz, is_plain boolean) RETURNS text
LANGUAGE sql STABLE
RETURN CASE WHEN is_plain THEN agentrel._tenant_label(tenant)
            ELSE agentrel._unless_forgotten((pass).source,
                                            agentrel._renamed(pass, agentrel._tenant_label(tenant), sent_at), sent_at) END;
COMMENT ON FUNCTION agentrel._sender IS 'The tenant under which a request counts; NULL if it is forgotten.';

CREATE FUNCTION agentrel._is_plain(pass agentrel._pass) RETURNS boolean
LANGUAGE sql STABLE
RETURN ((pass).rules).renames = '{}' AND NOT EXISTS (SELECT FROM agentrel._forgotten WHERE source = (pass).source);
COMMENT ON FUNCTION agentrel._is_plain IS 'Whether nothing of a source was ever renamed or forgotten.';

CREATE TYPE agentrel._request_hour AS (
    tenant text,
    time timestamptz,
    is_tail boolean,
    last_row_at timestamptz,
    agent agentrel.traffic,
    human agentrel.traffic,
    throttled agentrel.traffic
);
COMMENT ON TYPE agentrel._request_hour IS
    'Some of a tenant''s requests within one hour, or within its last 59 seconds.';

CREATE FUNCTION agentrel._request_hours(pass agentrel._pass, period tstzrange) RETURNS agentrel._request_hour[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    is_plain boolean := agentrel._is_plain(pass);
BEGIN
    RETURN ARRAY(
        SELECT (sender, agentrel._floor(start, '1 hour'), is_tail, last_row_at, agent, human,
                throttled)::agentrel._request_hour
        -- A name may have changed, or been forgotten, within an hour
        FROM agentrel._read(agentrel._requests_query(pass, period, format($sql$
                 SELECT tenant::text, start, is_tail, last_row_at, agent, human, throttled
                 FROM (SELECT tenant, date_bin(%L, ts, '2000-01-01Z') AS start,
                              date_bin('1 hour', ts, '2000-01-01 00:59:01Z') > date_bin('1 hour', ts, '2000-01-01Z') AS is_tail,
                              max(ts) AS last_row_at,
                              agentrel.traffic_agg(ts, requests) FILTER (WHERE is_agent IS NOT FALSE) AS agent,
                              agentrel.traffic_agg(ts, requests) FILTER (WHERE NOT is_agent) AS human,
                              agentrel.traffic_agg(ts, requests) FILTER (WHERE status = 429) AS throttled
                       FROM %%s WHERE requests <> 0 GROUP BY 1, 2, 3) hours$sql$,
                 CASE WHEN is_plain THEN '1 hour' ELSE '1 minute' END)),
                 agentrel._owner_of(pass.relations[1]))
                 r (tenant text, start timestamptz, is_tail boolean, last_row_at timestamptz, agent agentrel.traffic,
                    human agentrel.traffic, throttled agentrel.traffic),
             LATERAL (SELECT agentrel._sender(pass, tenant, start, is_plain)) named (sender)
        WHERE sender IS NOT NULL);
END
$$;
COMMENT ON FUNCTION agentrel._request_hours IS 'Reads the requests of some slices.';

CREATE FUNCTION agentrel._request_slices(pass agentrel._pass, period tstzrange) RETURNS agentrel._slice_rows[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(
        SELECT ('requests', slice, rows, hash, keyless_rows, last_row_at, arrivals)::agentrel._slice_rows
        FROM agentrel._read(agentrel._requests_query(pass, period, $sql$
                 SELECT slice, count(*), sum(hash), count(*) FILTER (WHERE requests IS NULL), max(ts),
                        agentrel.traffic_agg(ts)
                 FROM %s GROUP BY 1$sql$), agentrel._owner_of(pass.relations[1]))
             r (slice timestamptz, rows bigint, hash bigint, keyless_rows bigint, last_row_at timestamptz,
                arrivals agentrel.traffic));
END
$$;
COMMENT ON FUNCTION agentrel._request_slices IS 'Reads what some slices of requests hold as a whole.';

-- kept_until has, for each tenant that has lost requests of the period, the end of the last hour or slice in which it has
CREATE FUNCTION agentrel._store_traffic(pass agentrel._pass, period tstzrange, hours agentrel._request_hour[],
                                        slices agentrel._slice_rows[], OUT changed_hours tstzmultirange, OUT kept_until jsonb)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = off AS $$
DECLARE
    read tstzmultirange := multirange(agentrel._up_to_as_of(pass, period));
    old_before timestamptz := agentrel._whole_hours_before(pass);
BEGIN
    WITH fresh AS (
        SELECT time, tenant, is_tail, agentrel.rollup(agent) AS agent, agentrel.rollup(human) AS human,
               agentrel.rollup(throttled) AS throttled
        FROM unnest(hours)
        GROUP BY 1, 2, 3),
    -- The seconds that have as many rows as ever, of all tenants together
    steady AS MATERIALIZED (
        SELECT time, agentrel._same_seconds(a.arrivals, fresh.arrivals) AS seconds
        FROM (SELECT agentrel._floor(time, '1 hour') AS time, agentrel.rollup(arrivals) AS arrivals
              FROM unnest(slices) GROUP BY 1) fresh
        JOIN agentrel._arrivals a USING (time)
        WHERE (source, tenant, kind) = (pass.source, '', 'requests') AND a.time >= lower(period) - interval '1 hour'
          AND a.time < upper(period)
          AND NOT EXISTS (SELECT FROM agentrel._forgotten f WHERE f.source = pass.source AND times && period)),
    merged AS MATERIALIZED (
        SELECT time, tenant, is_tail, m.*, s.ctid AS place,
               ROW(m.agent, m.human, m.throttled)::record *<> ROW(s.agent, s.human, s.throttled)::record AS is_new
        FROM fresh f
        FULL JOIN (SELECT ctid, * FROM agentrel._request_seconds
                   WHERE source = pass.source AND time >= agentrel._floor(lower(period), '1 hour') AND time < upper(period)) s
            USING (time, tenant, is_tail)
        LEFT JOIN steady USING (time),
        agentrel._merge_traffic(s.agent, s.human, s.throttled, f.agent, f.human, f.throttled, read, seconds) m),
    deleted AS (
        DELETE FROM agentrel._request_seconds
        WHERE ctid = ANY (ARRAY(SELECT place FROM merged WHERE is_new AND place IS NOT NULL))),
    inserted AS (
        INSERT INTO agentrel._request_seconds
        SELECT time, pass.source, tenant, is_tail, agent, human, throttled FROM merged WHERE is_new)
    SELECT (SELECT coalesce(range_agg(agentrel._period(time, '1 hour')), '{}')
            FROM (SELECT DISTINCT time FROM merged WHERE is_new) new),
           coalesce(jsonb_object_agg(tenant, upper(agentrel._period(
               lost_at, CASE WHEN lost_at < old_before THEN '1 hour' ELSE agentrel._slice() END))), '{}')
    INTO changed_hours, kept_until
    FROM (SELECT tenant, max(lost_at) AS lost_at FROM merged WHERE lost_at IS NOT NULL GROUP BY tenant) losses;
END
$$;
COMMENT ON FUNCTION agentrel._store_traffic IS 'Adds some slices to the stored traffic of their hours.';

CREATE FUNCTION agentrel._is_kept(kept_until jsonb, tenant text, "time" timestamptz) RETURNS boolean
LANGUAGE sql STABLE PARALLEL SAFE RETURN coalesce("time" < (kept_until ->> tenant)::timestamptz, false);
COMMENT ON FUNCTION agentrel._is_kept IS
    'Whether what is stored of a tenant at a time must stay, by the result of _store_traffic.';

CREATE FUNCTION agentrel._human_histograms(pass agentrel._pass, period tstzrange, kept_until jsonb)
RETURNS agentrel._human_minutes[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old_before timestamptz := agentrel._whole_hours_before(pass);
    whole_hours tstzmultirange := agentrel._between(agentrel._ceiling(lower(period), '1 hour'),
                                                    agentrel._floor(least(upper(period), old_before), '1 hour'));
    is_plain boolean := agentrel._is_plain(pass);
BEGIN
    RETURN ARRAY(
        WITH people (tenant, minute, rate) AS (
            SELECT agentrel._sender(pass, name, minute, is_plain) COLLATE "C", minute, sum(requests)::bigint
            FROM agentrel._read(agentrel._requests_query(pass, period, $sql$
                SELECT tenant::text, minute, actor, requests::bigint
                FROM (SELECT tenant, date_bin('1 minute', ts, '2000-01-01Z') AS minute, actor, sum(requests) AS requests
                      FROM %s WHERE NOT is_agent AND requests <> 0 GROUP BY 1, 2, 3) people$sql$),
                agentrel._owner_of(pass.relations[1])) r (name text, minute timestamptz, actor text, requests bigint)
            GROUP BY 1, 2, nullif(actor, '')),
        bins AS (
            SELECT agentrel._floor(minute, CASE WHEN minute <@ whole_hours THEN '1 hour' ELSE agentrel._slice() END) AS time,
                   tenant, rate, count(*) AS frequency, count(*) FILTER (WHERE opens_minute) AS minutes
            FROM (SELECT *, row_number() OVER (PARTITION BY minute, tenant) = 1 AS opens_minute FROM people) minutes
            GROUP BY 1, 2, 3)
        SELECT (time, pass.source, tenant, sum(minutes),
                array_agg(rate ORDER BY rate), array_agg(frequency ORDER BY rate))::agentrel._human_minutes
        FROM bins WHERE tenant IS NOT NULL AND NOT agentrel._is_kept(kept_until, tenant, time)
        GROUP BY time, tenant);
END
$$;
COMMENT ON FUNCTION agentrel._human_histograms IS 'Reads the rows of _human_minutes for some slices.';

-- Waits are cut at an hour, so that each hour is judged with the one before it alone
CREATE FUNCTION agentrel._read_refusals(pass agentrel._pass, period tstzrange, kept_until jsonb) RETURNS agentrel._refusals[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    is_plain boolean := agentrel._is_plain(pass);
BEGIN
    RETURN ARRAY(
        SELECT (slice, pass.source, label, agentrel.rollup(refused), agentrel.rollup(waits_begun),
                agentrel.rollup(waits_ended))::agentrel._refusals
        FROM agentrel._read(agentrel._requests_query(pass, period, $sql$
                 SELECT tenant::text, slice, refused, waits_begun, waits_ended
                 FROM (SELECT tenant, slice, agentrel.traffic_agg(ts, requests) AS refused,
                              agentrel.traffic_agg(ts, requests) FILTER (WHERE retry_after > 0) AS waits_begun,
                              agentrel.traffic_agg(ts + least(retry_after, 3600) * interval '1 second', requests)
                                  FILTER (WHERE retry_after > 0) AS waits_ended
                       FROM %s WHERE status = 429 AND requests <> 0 AND is_agent IS NOT FALSE GROUP BY 1, 2) slices$sql$),
                 agentrel._owner_of(pass.relations[1]))
                 r (tenant text, slice timestamptz, refused agentrel.traffic, waits_begun agentrel.traffic,
                    waits_ended agentrel.traffic),
             agentrel._sender(pass, tenant, slice, is_plain) label
        WHERE label IS NOT NULL AND NOT agentrel._is_kept(kept_until, label, slice)
        GROUP BY slice, label);
END
$$;
COMMENT ON FUNCTION agentrel._read_refusals IS 'Reads the rows of _refusals for some slices.';

CREATE TYPE agentrel._requests_read AS (slices agentrel._slice_rows[], hours agentrel._request_hour[]);
COMMENT ON TYPE agentrel._requests_read IS 'The requests of some slices, and their fingerprints.';

CREATE FUNCTION agentrel._read_requests(pass agentrel._pass, period tstzrange) RETURNS agentrel._requests_read
LANGUAGE sql STABLE RETURN (agentrel._request_slices(pass, period),
                            agentrel._request_hours(pass, period))::agentrel._requests_read;
COMMENT ON FUNCTION agentrel._read_requests IS 'Reads both with one snapshot.';

CREATE FUNCTION agentrel._take_in_requests(pass agentrel._pass, period tstzrange, sees_all boolean,
                                           read agentrel._requests_read)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    hours agentrel._request_hour[] := (read).hours;
    stored record := agentrel._store_traffic(pass, period, hours, CASE WHEN sees_all THEN read.slices END);
    kept_until jsonb := stored.kept_until;
    not_kept text := format('NOT agentrel._is_kept(%L, stored.tenant, stored.time)', kept_until);
    watched text[] := agentrel._tenants_watched(pass.source);
    people_changed timestamptz := agentrel._floor(agentrel._replace_rows(
        CASE WHEN EXISTS (SELECT FROM unnest(hours) WHERE human IS NOT NULL)
             THEN agentrel._human_histograms(pass, period, kept_until)
             ELSE '{}' END, pass.source, period, not_kept), '1 hour');
    refusals_changed timestamptz := agentrel._replace_rows(
        CASE WHEN EXISTS (SELECT FROM unnest(hours) WHERE throttled IS NOT NULL)
             THEN agentrel._read_refusals(pass, period, kept_until) ELSE '{}' END, pass.source, period, not_kept);
    -- Old hours were judged by the settings of their time, so short of a backfill only new requests reopen one
    reopened tstzmultirange := multirange(period) * (stored.changed_hours + (agentrel._progress_of(pass)).outdated
                                                     + agentrel._between(agentrel._whole_hours_before(pass), 'infinity'));
    -- Baselines look back a week, waits an hour, and sliding minutes a minute
    reach interval := CASE WHEN people_changed IS NOT NULL
                                AND (upper(period) > agentrel._whole_hours_before(pass) OR period && pass.backfill)
                           THEN '168 hours' WHEN refusals_changed IS NOT NULL THEN '1 hour' ELSE '1 minute' END;
BEGIN
    INSERT INTO agentrel._tenants AS t
    SELECT pass.source, tenant, max(last_row_at) FROM unnest(hours) GROUP BY tenant
    ON CONFLICT (source, tenant) DO UPDATE SET newest_row_at = excluded.newest_row_at
    WHERE excluded.newest_row_at > t.newest_row_at;

    PERFORM agentrel._note_slices(pass, multirange(period), sees_all, read.slices, ARRAY(
        SELECT (tenant, last_row_at, traffic)::agentrel._arrival FROM unnest(hours), unnest(ARRAY[agent, human]) traffic
        WHERE watched <> '{}' AND tenant = ANY (watched) AND traffic IS NOT NULL));
    DELETE FROM agentrel._baselines
    WHERE source = pass.source AND time > people_changed AND time < agentrel._ceiling(upper(period) + reach, '1 hour');
    PERFORM agentrel._add_unjudged(pass, lower(changed), upper(changed) + reach) FROM unnest(reopened) changed;
END
$$;
COMMENT ON FUNCTION agentrel._take_in_requests IS
    'Stores the requests of some slices, and drops the baselines that this changes.';
