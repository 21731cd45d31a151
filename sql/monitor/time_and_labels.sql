
-- Bodies written with RETURN are bound when the extension is installed, so no search_path
-- reaches them, and unlike functions that pin the path they are inlined.

CREATE FUNCTION agentrel._floor(ts timestamptz, width interval) RETURNS timestamptz
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN date_bin(width, ts, timestamptz '2000-01-01 00:00Z');
COMMENT ON FUNCTION agentrel._floor IS 'The start of the UTC minute, hour or day that holds a time.';

CREATE FUNCTION agentrel._ceiling(ts timestamptz, width interval) RETURNS timestamptz
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._floor(ts + width - interval '1 microsecond', width);
COMMENT ON FUNCTION agentrel._ceiling IS 'The first start of a UTC hour or day that is not before a time.';

CREATE FUNCTION agentrel._end_of_hour(ts timestamptz) RETURNS timestamptz
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._floor(ts, '1 hour') + interval '1 hour';
COMMENT ON FUNCTION agentrel._end_of_hour IS 'The end of the UTC hour that holds a time.';

CREATE FUNCTION agentrel._whole_days(period tstzrange) RETURNS tstzrange
LANGUAGE sql STABLE PARALLEL SAFE
RETURN tstzrange(agentrel._floor(lower(period), '24 hours'), agentrel._ceiling(upper(period), '24 hours'));
COMMENT ON FUNCTION agentrel._whole_days IS 'The UTC days that a period touches.';

CREATE FUNCTION agentrel._slice() RETURNS interval
LANGUAGE sql STABLE PARALLEL SAFE RETURN interval '5 minutes';
COMMENT ON FUNCTION agentrel._slice IS 'The width of a slice, the least that refresh reads.';

CREATE FUNCTION agentrel._period(ts timestamptz, width interval) RETURNS tstzrange
LANGUAGE sql STABLE PARALLEL SAFE
RETURN tstzrange(agentrel._floor(ts, width), agentrel._floor(ts, width) + width);
COMMENT ON FUNCTION agentrel._period IS 'The slice, or the UTC hour or day, that holds a time.';

CREATE FUNCTION agentrel._widen(periods tstzmultirange, width interval) RETURNS tstzmultirange
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT coalesce(range_agg(tstzrange(agentrel._floor(lower(p), width), agentrel._ceiling(upper(p), width))), '{}')
            FROM unnest(periods) p);
END
$$;
COMMENT ON FUNCTION agentrel._widen IS 'The slices, or the UTC hours or days, that some periods touch.';

CREATE FUNCTION agentrel._starts(periods tstzmultirange, width interval) RETURNS timestamptz[]
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN ARRAY(SELECT generate_series(lower(p), upper(p) - width, width) FROM unnest(agentrel._widen(periods, width)) p);
END
$$;
COMMENT ON FUNCTION agentrel._starts IS 'The starts of the slices or hours that some periods touch, which an index can look up.';

CREATE FUNCTION agentrel._first_slices(slices tstzmultirange, n integer) RETURNS tstzmultirange
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT agentrel._between(lower(slices), max(start) + agentrel._slice()) * slices
            FROM (SELECT generate_series(lower(p), upper(p) - agentrel._slice(), agentrel._slice()) FROM unnest(slices) p
                  LIMIT n) first (start));
END
$$;
COMMENT ON FUNCTION agentrel._first_slices IS 'The first n of some slices.';

-- Each period is a term of a query, and each slice a probe of an index
CREATE FUNCTION agentrel._first_periods(slices tstzmultirange) RETURNS tstzmultirange
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN agentrel._first_slices((SELECT range_agg(p) FROM (SELECT unnest(slices) LIMIT 50) first (p)), 8064);
END
$$;
COMMENT ON FUNCTION agentrel._first_periods IS 'As many of some slices as one query should name: 50 periods, and four weeks.';

CREATE FUNCTION agentrel._first_half(slices tstzmultirange) RETURNS tstzmultirange
LANGUAGE sql STABLE RETURN agentrel._first_slices(slices, cardinality(agentrel._starts(slices, agentrel._slice())) / 2);
COMMENT ON FUNCTION agentrel._first_half IS 'The first half of some slices; none of a single one.';

CREATE FUNCTION agentrel._between(since timestamptz, until timestamptz) RETURNS tstzmultirange
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN since < until THEN multirange(tstzrange(since, until)) ELSE '{}' END;
COMMENT ON FUNCTION agentrel._between IS 'The time between two times; none if one is NULL, or they are out of order.';

CREATE FUNCTION agentrel._label(value text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN octet_length(value) <= 200 OR length(value) <= 200 THEN nullif(value, '')
            ELSE left(value, 167) || '~' || left(encode(sha256(convert_to(value, 'UTF8')), 'hex'), 32) END;
COMMENT ON FUNCTION agentrel._label IS 'A label short enough to index and still distinct; NULL if it is empty.';

CREATE FUNCTION agentrel._tenant_label(value text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE RETURN coalesce(agentrel._label(value), 'unknown');
COMMENT ON FUNCTION agentrel._tenant_label IS 'The tenant under which a request counts.';

CREATE FUNCTION agentrel._period_between(since timestamptz, until timestamptz) RETURNS tstzrange
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF coalesce(since, '-infinity') >= coalesce(until, 'infinity') THEN
        RAISE invalid_parameter_value USING MESSAGE = format('since must be before until, not "%s" and "%s"', since, until);
    END IF;
    RETURN tstzrange(nullif(since, '-infinity'), nullif(until, 'infinity'));
END
$$;
COMMENT ON FUNCTION agentrel._period_between IS 'The period from since until until, unbounded where one is NULL or infinite.';
