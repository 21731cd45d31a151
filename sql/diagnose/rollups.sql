
-- diagnose_source: the evidence from rollups. It reads the public views with its caller's rights, so it shows no more than they do.

CREATE FUNCTION agentrel._grain(since timestamptz, until timestamptz) RETURNS interval
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN extract(epoch FROM until) - extract(epoch FROM since) <= 48 * 3600 THEN interval '1 hour' ELSE '24 hours' END;
COMMENT ON FUNCTION agentrel._grain IS 'The width of a period''s buckets.';

CREATE FUNCTION agentrel._stretches(since timestamptz, until timestamptz)
RETURNS TABLE (grain text, since timestamptz, until timestamptz) LANGUAGE sql STABLE PARALLEL SAFE ROWS 3
BEGIN ATOMIC
    SELECT stretch.*
    FROM agentrel._grain(_stretches.since, _stretches.until) width,
         LATERAL (SELECT agentrel._ceiling(_stretches.since, '24 hours'), agentrel._floor(_stretches.until, '24 hours'))
             days (first, last),
         LATERAL (SELECT 'hourly', _stretches.since, _stretches.until WHERE width = '1 hour'
                  UNION ALL
                  SELECT * FROM (VALUES ('hourly', _stretches.since, first), ('daily', first, last),
                                        ('hourly', last, _stretches.until)) v
                  WHERE width <> '1 hour') stretch (grain, since, until)
    WHERE stretch.since < stretch.until;
END;
COMMENT ON FUNCTION agentrel._stretches IS 'A period as whole UTC days, which are quick to read, and the hours around them.';

CREATE FUNCTION agentrel._buckets(sources text[], since timestamptz, until timestamptz,
                                  tenants text[], workflows text[], models text[])
RETURNS SETOF agentrel._bucket LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    stretch record;
    wanted text := 'time >= $1 AND time < $2 AND ($3 IS NULL OR source = ANY ($3)) AND ($4 IS NULL OR tenant = ANY ($4))
                    AND ($5 IS NULL OR workflow = ANY ($5)) AND ($6 IS NULL OR model = ANY ($6))';
BEGIN
    FOR stretch IN SELECT * FROM agentrel._stretches(since, until) LOOP
        RETURN QUERY EXECUTE format($sql$
            SELECT (bucket).*
            FROM (SELECT time, workflow, model, array_agg((version, outcomes)::agentrel._version_runs) AS versions
                  FROM (SELECT time, workflow, model, version,
                               (sum(succeeded + failed + died + unchecked), sum(succeeded), sum(judged_runs - succeeded),
                                sum(succeeded + failed + died - judged_runs), sum(hung), sum(succeeded + failed + unchecked),
                                NULL)::agentrel._outcomes AS outcomes
                        FROM agentrel.versions_%1$s WHERE %2$s GROUP BY 1, 2, 3, 4) counts
                  GROUP BY 1, 2, 3) versions
            RIGHT JOIN (SELECT time, workflow, model,
                               (sum(succeeded), sum(failed), sum(died), sum(unchecked), sum(cancelled), sum(waiting), sum(hung),
                                sum(running), sum(judged_runs), sum(correct), sum(escalated), sum(harmful), sum(unverified),
                                sum(claims), sum(checked_claims), sum(false_claims))::agentrel._run_counts AS counts,
                               min(example_failed) AS failed_run, min(example_hung) AS hung_run,
                               min(example_false_claim) AS false_claim_run, agentrel.rollup(summary) AS summary,
                               agentrel.rollup(profile) AS profile, agentrel.rollup(cost) AS cost, agentrel.rollup(tokens) AS tokens,
                               agentrel.rollup(seconds) AS seconds, agentrel.rollup(steps) AS steps
                        FROM agentrel.runs_%1$s WHERE %2$s GROUP BY 1, 2, 3) runs USING (time, workflow, model),
            agentrel._bucket_of(time, workflow, model, versions, counts, failed_run, hung_run, false_claim_run, summary,
                                profile, cost, tokens, seconds, steps) bucket$sql$,
            stretch.grain, wanted)
        USING stretch.since, stretch.until, sources, tenants, workflows, models;
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._buckets IS 'The hours that start in a period, merged over tenants. A NULL list means all.';

-- A tenant's reader is not shown a source's relations, and must go by whether a step was ever taken
CREATE FUNCTION agentrel._has_steps(source text) RETURNS boolean
LANGUAGE sql STABLE
RETURN (SELECT steps IS NOT NULL
               OR runs IS NULL AND EXISTS (SELECT FROM agentrel.runs_daily d
                                           WHERE d.source = _has_steps.source
                                             AND (died > 0 OR (agentrel.report(summary)).steps > 0))
        FROM agentrel.sources WHERE name = source);
COMMENT ON FUNCTION agentrel._has_steps IS 'False for a source that has no steps relation.';

CREATE FUNCTION agentrel._stored_labels(labels text[]) RETURNS text[]
LANGUAGE sql STABLE STRICT PARALLEL SAFE
RETURN ARRAY(SELECT agentrel._label(label) FROM unnest(labels) label);
COMMENT ON FUNCTION agentrel._stored_labels IS 'Labels as the rollups hold them.';

CREATE FUNCTION agentrel._say_lag(h agentrel.health, due timestamptz, refreshed_on text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN (h).last_error IS NOT NULL THEN 'The last refresh of this source failed, so figures may be missing.'
            WHEN (h).refreshed_at IS NULL THEN 'This source has never been refreshed.'
            WHEN (h).refreshed_at < due - interval '1 hour'
            THEN format('This source was last refreshed on %s. What happened since is missing.', refreshed_on) END;
COMMENT ON FUNCTION agentrel._say_lag IS 'Why a source''s rollups may not reach a time; NULL if they do.';

CREATE FUNCTION agentrel._diagnose_rollups(source text, since timestamptz, until timestamptz, tenants text[], workflows text[], models text[])
RETURNS SETOF agentrel._diagnosed LANGUAGE plpgsql STABLE ROWS 20 SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    period tstzrange := agentrel._period_between(since, until);
    lag text;
BEGIN
    PERFORM agentrel._require_readable_source(source);
    SELECT agentrel._say_lag(h, least(until, now()), agentrel._say_time(refreshed_at)) INTO lag
    FROM agentrel.health h WHERE h.source = _diagnose_rollups.source;
    IF lag IS NOT NULL THEN
        RAISE WARNING 'the rollups of source "%" are behind', source USING DETAIL = lag;
    END IF;
    RETURN QUERY
    SELECT * FROM agentrel._diagnose_buckets(
        ARRAY(SELECT b FROM agentrel._buckets(ARRAY[source], coalesce(lower(period), '-infinity'), coalesce(upper(period), 'infinity'),
                                              agentrel._stored_labels(tenants), agentrel._stored_labels(workflows),
                                              agentrel._stored_labels(models)) b),
        agentrel._has_steps(source));
END
$$;
COMMENT ON FUNCTION agentrel._diagnose_rollups IS 'The findings in the rollups of a source, with a warning if those are behind.';

CREATE FUNCTION agentrel.diagnose_source(source text, since timestamptz, until timestamptz, tenants text[] DEFAULT NULL,
                                         workflows text[] DEFAULT NULL, models text[] DEFAULT NULL)
RETURNS SETOF agentrel.diagnose_row LANGUAGE plpgsql STABLE ROWS 20 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY SELECT (finding).* FROM agentrel._diagnose_rollups(source, since, until, tenants, workflows, models);
END
$$;
COMMENT ON FUNCTION agentrel.diagnose_source IS 'What to fix first in each workflow, from the rollups of a source.';
