
-- A rule turns an hour of data into signals, whenever and however often that hour is computed

CREATE FUNCTION agentrel._rate_signals(source text, hours agentrel._traffic_hour[]) RETURNS agentrel._signals[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT (hour, source, tenant, rule, '', false, greatest(started_at, hour), least(ended_at, hour + interval '1 hour'),
                hold, peak, threshold, format(wording, peak, threshold::numeric), NULL, NULL)::agentrel._signals
        FROM unnest(hours) h,
             unnest(ARRAY[agentrel._ceiling_of_human_rate(h), agentrel._ceiling_of_rate_limit(h), agentrel._ceiling_of_throttled(h)]),
             agentrel.breaches(traffic, threshold, hold => '0')
        WHERE ended_at > hour)
$$;
COMMENT ON FUNCTION agentrel._rate_signals IS 'The signals of the rules that put a ceiling on a minute''s requests.';

CREATE FUNCTION agentrel._judge_requests(source text, hours tstzrange, traffic agentrel._traffic_hour[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._replace_rows(agentrel._rate_signals(source, traffic) || agentrel._backoff_signals(source, hours),
                                   source, hours, agentrel._scope_of('requests'));
END
$$;
COMMENT ON FUNCTION agentrel._judge_requests IS 'Recomputes the signals of the rules on requests for some whole hours.';
