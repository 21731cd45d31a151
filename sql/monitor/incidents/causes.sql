
CREATE TYPE agentrel._cause AS (words text, first_step text);
COMMENT ON TYPE agentrel._cause IS 'What changed, and what to do about it.';

CREATE FUNCTION agentrel._profile_of(runs agentrel._sampled[]) RETURNS agentrel.profile
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (SELECT agentrel.profile_agg(run_id, trajectory, NULL::boolean) FROM unnest(runs));
COMMENT ON FUNCTION agentrel._profile_of IS 'The profile of some runs.';

CREATE FUNCTION agentrel._failures_in(runs agentrel._sampled[]) RETURNS TABLE (name text, cause text, hit bigint, share float8)
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT name, cause, least(runs, failed), least(runs, failed)::float8 / cardinality($1)
    FROM agentrel.by_cause(agentrel._profile_of($1)) WHERE name IS NOT NULL;
END;
COMMENT ON FUNCTION agentrel._failures_in IS 'In how many of some runs each step fails with each cause.';

-- Like a skipped step, it must account for a quarter of the bad runs beyond the usual. A step that fails as often in the good
-- runs may be harmless, so it ranks last, and where nothing has changed it is not named.
CREATE FUNCTION agentrel._failing_step(runs agentrel._sampled[], usual agentrel._sampled[], excess float8)
RETURNS agentrel._cause LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH was AS MATERIALIZED (SELECT name, cause, share AS usual_share FROM agentrel._failures_in(usual)),
    good AS MATERIALIZED (SELECT name, share FROM agentrel._failures_in(ARRAY(SELECT r FROM unnest($1) r WHERE NOT bad))),
    by_step AS (
        SELECT name, least(sum(hit), cardinality($1)) AS hit,
               coalesce((SELECT sum(usual_share) FROM was WHERE was.name = now.name), 0) AS usually,
               coalesce((SELECT sum(share) FROM good WHERE good.name = now.name), 0) AS in_good_runs,
               nullif((array_agg(cause ORDER BY share - coalesce(usual_share, 0) DESC, cause COLLATE "C"))[1], 'unknown') AS cause
        FROM agentrel._failures_in($1) now LEFT JOIN was USING (name, cause)
        GROUP BY name)
    SELECT (concat(agentrel._say_name(name), ' failed in ', agentrel._say_part(hit, cardinality($1), 'run'),
                   CASE WHEN usual <> '{}' THEN ', against a usual ' || agentrel._say_percent(least(usually, 1)) END,
                   ', mostly with ' || cause, '.'),
            concat('Check the service behind ', coalesce('"' || nullif(name, 'unknown') || '"', 'the step that fails'),
                   ', whose calls fail with ' || cause, '.'))::agentrel._cause
    FROM by_step, LATERAL (SELECT CASE WHEN usual = '{}' THEN least(in_good_runs, 1) ELSE usually END) e (expected)
    WHERE agentrel._is_above(hit, cardinality($1), expected, 0.99) AND hit - expected * cardinality($1) >= greatest(2, excess / 4)
    ORDER BY hit - greatest(usually, in_good_runs) * cardinality($1) DESC, name COLLATE "C" LIMIT 1;
END;
COMMENT ON FUNCTION agentrel._failing_step IS 'The step that fails most beyond the usual, with its cause.';

CREATE FUNCTION agentrel._skipped_step(runs agentrel._sampled[], usual agentrel._sampled[], excess float8)
RETURNS agentrel._cause LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH clean (now, was) AS MATERIALIZED (
        SELECT ARRAY(SELECT r FROM unnest($1) r WHERE agentrel.is_clean(r.trajectory::agentrel.trace)),
               ARRAY(SELECT r FROM unnest($2) r WHERE agentrel.is_clean(r.trajectory::agentrel.trace)))
    SELECT (format('%s was not called in %s with no failed step, against a usual %s.', agentrel._say_name(name),
                   agentrel._say_part(skipped, cardinality(now), 'run'), agentrel._say_percent(usually)),
            format('See why runs end without "%s": whether the tool is still offered, and what the prompt says of it.',
                   name))::agentrel._cause
    FROM clean, agentrel.by_name(agentrel._profile_of(was)) step,
         LATERAL (SELECT 1 - step.runs::float8 / cardinality(was)) u (usually),
         LATERAL (SELECT count(*) FROM unnest(now) WHERE usually <= 0.2 AND NOT agentrel._takes_step(trajectory, name)) s (skipped)
    WHERE cardinality(was) >= 20 AND agentrel._is_above(skipped, cardinality(now), usually + 0.02, 0.99)
      AND skipped - usually * cardinality(now) >= greatest(3, excess / 4)
    ORDER BY skipped - usually * cardinality(now) DESC, name COLLATE "C" LIMIT 1;
END;
COMMENT ON FUNCTION agentrel._skipped_step IS 'The step that nearly every run took, and that most runs now leave out.';

-- A page goes out on few runs. So while others still run beside a suspect, it is not enough that it came in time.
-- They do if any ran after the first fifth of its runs: those that have a small share often skip a longer stretch.
CREATE FUNCTION agentrel._guilty_release(runs agentrel._sampled[], usual float8, onset timestamptz, latest_onset timestamptz)
RETURNS agentrel._cause LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH labelled AS MATERIALIZED (
        SELECT started_at, bad, started_at >= onset AS is_after, agentrel._cohort('version', version) AS version,
               agentrel._cohort('model', model) AS model
        FROM unnest($1)),
    suspects AS MATERIALIZED (
        SELECT name, greatest(min(started_at), onset) AS since,
               percentile_disc(0.2) WITHIN GROUP (ORDER BY started_at) FILTER (WHERE is_after) AS rolled_out_by,
               count(*) FILTER (WHERE is_after) AS runs, count(*) FILTER (WHERE is_after AND bad) AS bad,
               count(*) FILTER (WHERE NOT is_after) AS runs_before, count(*) FILTER (WHERE NOT is_after AND bad) AS bad_before
        FROM labelled, unnest(ARRAY[version, model]) name
        WHERE name IS NOT NULL
        GROUP BY name HAVING count(*) FILTER (WHERE is_after AND bad) >= 3
        ORDER BY count(*) FILTER (WHERE is_after AND bad) - usual * count(*) FILTER (WHERE is_after) DESC, name LIMIT 4),
    weighed AS (
        SELECT s.*, beside.*, s.bad::float8 / s.runs AS share,
               all_before >= 20 AND s.runs * all_before >= 3 * runs_before * all_after AS is_new,
               agentrel._is_below(bad_before, runs_before, (usual + s.bad::float8 / s.runs) / 2, 0.95) AS was_well
        FROM suspects s,
             (SELECT count(*) FILTER (WHERE NOT is_after), count(*) FILTER (WHERE is_after) FROM labelled) sizes (all_before, all_after),
             LATERAL (SELECT array_agg((first_at, own - own_bad, own, others - others_bad, others)::agentrel._hour_beside)
                                 FILTER (WHERE own > 0) AS hours,
                             sum(others_bad) / nullif(sum(others), 0) AS others_share, bool_or(others_stay) AS others_stay
                      FROM (SELECT min(started_at) FILTER (WHERE is_own), count(*) FILTER (WHERE is_own),
                                   count(*) FILTER (WHERE is_own AND l.bad), count(*) FILTER (WHERE NOT is_own),
                                   count(*) FILTER (WHERE NOT is_own AND l.bad), bool_or(NOT is_own AND started_at >= rolled_out_by)
                            FROM labelled l, LATERAL (SELECT (name IN (version, model)) IS TRUE) o (is_own)
                            WHERE started_at >= since
                            GROUP BY agentrel._floor(started_at, '1 hour'))
                           h (first_at, own, own_bad, others, others_bad, others_stay)) beside)
    SELECT (string_agg(format('It is %s that is to blame: %s of its runs are hit%s.', name, agentrel._say_percent(share),
                              CASE WHEN others_stay THEN ', and ' || agentrel._say_percent(others_share::float8) || ' of those beside them'
                                   ELSE ', and it came in then' END), ' ' ORDER BY name DESC),
            CASE WHEN bool_or(is_new) THEN format('Roll back %s.', string_agg(name, ' and ' ORDER BY name DESC) FILTER (WHERE is_new))
                 ELSE format('Move runs away from %s, and check what only it depends on.', max(name)) END)::agentrel._cause
    FROM weighed
    WHERE (is_new OR was_well) AND (others_share > usual + (share - usual) / 3 AND others_stay) IS NOT TRUE
      AND agentrel._is_to_blame(hours, CASE WHEN is_new AND NOT was_well AND NOT others_stay THEN latest_onset ELSE '-infinity' END,
                                share - usual)
    HAVING count(*) > 0;
END;
COMMENT ON FUNCTION agentrel._guilty_release IS 'The version or model that is to blame, from the runs before and after an onset.';

CREATE FUNCTION agentrel._tenants_hit(runs agentrel._sampled[], OUT words text, OUT named text[])
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT format('It hits %s of %s, most of all %s.', count(*) FILTER (WHERE bad > 0), agentrel._say_count(count(*), 'tenant'),
                  string_agg('tenant "' || tenant || '"', ', ' ORDER BY place) FILTER (WHERE place <= 3 AND bad > 0)),
           array_agg(tenant) FILTER (WHERE place <= 3 AND bad > 0)
    FROM (SELECT tenant, sum(bad::int) AS bad, row_number() OVER (ORDER BY sum(bad::int) DESC, tenant COLLATE "C") AS place
          FROM unnest(runs) GROUP BY tenant) tenants
    HAVING count(*) > 1 AND max(bad) > 0;
END;
COMMENT ON FUNCTION agentrel._tenants_hit IS 'How many tenants have bad runs, and the three with the most.';

CREATE TYPE agentrel._page AS (detail text, first_step text, quoted_tenants text[], onset timestamptz, share float8);
COMMENT ON TYPE agentrel._page IS 'The columns of _incidents that come from its runs.';

CREATE FUNCTION agentrel._figures_in(alert agentrel._alerts, tenant text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN (alert).tenant NOT IN (tenant, '') THEN 'for tenant "' || (alert).tenant || '", ' ELSE '' END
       || coalesce((alert).first_detail, (alert).detail);
COMMENT ON FUNCTION agentrel._figures_in IS 'The first words of a page, which say whose figures they are if the incident is wider.';

CREATE FUNCTION agentrel._write_page(alert agentrel._alerts, figures text, runs agentrel._sampled[], usual agentrel._sampled[],
                                     OUT page agentrel._page)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    usually float8 := coalesce(agentrel._bad_share(usual), 0);
    onset record;
    is_sample boolean := cardinality(runs) > agentrel._most_sampled() * 0.9;
    hit agentrel._sampled[];
    excess float8;
    release agentrel._cause;
    step agentrel._cause;
    tenants record;
    examples record;
BEGIN
    onset := agentrel._onset(runs, usually);
    -- A target can be missed though nothing has changed, and then the commonest fault is the news
    IF alert.rule = 'reliability' AND usually > 1 - alert.threshold AND agentrel._bad_share(runs) < usually + 0.1 THEN
        is_sample := is_sample OR cardinality(usual) > agentrel._most_sampled() * 0.9;
        runs := usual || runs;
        usual := '{}';
        usually := 0;
        onset.likeliest := (runs[1]).started_at;
    END IF;
    hit := ARRAY(SELECT r FROM unnest(runs) r WHERE started_at >= onset.likeliest);
    page.onset := onset.likeliest;
    page.share := agentrel._bad_share(hit);
    excess := (page.share - usually) * cardinality(hit);
    release := agentrel._guilty_release(usual || runs, usually, onset.likeliest, onset.latest);
    -- An alert on a skipped step has said it all
    step := CASE WHEN alert.rule <> 'skipped_step'
                 THEN coalesce(agentrel._failing_step(hit, usual, excess), agentrel._skipped_step(hit, usual, excess)) END;
    SELECT * INTO tenants FROM agentrel._tenants_hit(hit);
    SELECT 'See ' || string_agg('run ' || agentrel._label(run_id), ', ' ORDER BY started_at DESC) || '.' AS words,
           array_agg(tenant) AS named
    INTO examples
    FROM (SELECT * FROM unnest(hit) WHERE bad ORDER BY started_at DESC, run_id LIMIT 3) latest;

    page.detail := concat_ws(' ', figures || '.', CASE WHEN is_sample THEN 'The rest is from a sample of the runs.' END,
                             step.words, release.words, tenants.words, examples.words);
    page.first_step := coalesce(release.first_step, step.first_step);
    page.quoted_tenants := ARRAY(SELECT DISTINCT unnest(tenants.named || examples.named || nullif(alert.tenant, '')) EXCEPT SELECT NULL);
END
$$;
COMMENT ON FUNCTION agentrel._write_page IS 'Says what sets the runs of an incident apart from the usual ones.';

CREATE FUNCTION agentrel._page_for(alert agentrel._alerts, tenant text, figures text, since timestamptz, as_of timestamptz)
RETURNS agentrel._page LANGUAGE sql STABLE
RETURN agentrel._write_page(alert, figures, agentrel._sample(alert, tenant, since, as_of + interval '1 us', as_of),
                            agentrel._usual_runs(alert, tenant, as_of));
COMMENT ON FUNCTION agentrel._page_for IS 'The page for the runs of one tenant, or of all, from some time on.';
