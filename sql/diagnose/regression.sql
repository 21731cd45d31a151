
-- When success fell, and what came in then

CREATE TYPE agentrel._trial_counts AS (time timestamptz, successes bigint, trials bigint);
COMMENT ON TYPE agentrel._trial_counts IS 'One bucket of the runs, by one measure of success.';

-- A measure is watched only where it has both outcomes, and clean runs only where there are no verdicts
CREATE FUNCTION agentrel._measures(buckets agentrel._bucket[], has_steps boolean)
RETURNS TABLE (measure text, series agentrel._trial_counts[]) LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT measure, array_agg((time, successes, trials)::agentrel._trial_counts)
    FROM unnest(buckets) b, agentrel._outcomes_in(b) o, agentrel._measured(o)
    WHERE trials > 0 AND time IS NOT NULL
      AND CASE measure WHEN 'runs that take a step' THEN has_steps
                       WHEN 'runs with no failed step' THEN (SELECT sum(succeeded + failed_checks) = 0 FROM unnest(buckets))
                       ELSE measure <> 'runs that are not lost' END
    GROUP BY measure
    HAVING sum(successes) BETWEEN 1 AND sum(trials) - 1;
END;
COMMENT ON FUNCTION agentrel._measures IS 'The measures of success that a workflow has, over time.';

CREATE FUNCTION agentrel._change_in(series agentrel._trial_counts[], period tstzrange) RETURNS agentrel.change_point_row
LANGUAGE sql STABLE PARALLEL SAFE
RETURN (SELECT agentrel.change_point(time, successes, trials) FROM unnest(series) WHERE time <@ period);
COMMENT ON FUNCTION agentrel._change_in IS 'The likeliest change within a period.';

CREATE FUNCTION agentrel._end_of_dip(series agentrel._trial_counts[]) RETURNS timestamptz
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT next_time
    FROM (SELECT time, next_time, greatest(0, max(surplus) OVER (ORDER BY time)) - surplus AS shortfall
          FROM (SELECT time, lead(time) OVER (ORDER BY time) AS next_time,
                       sum(sum(successes - usual * trials)) OVER (ORDER BY time) AS surplus
                FROM unnest(series), (SELECT sum(successes) / sum(trials) FROM unnest(series)) overall (usual)
                GROUP BY time) running) dips
    ORDER BY shortfall DESC, time LIMIT 1;
END;
COMMENT ON FUNCTION agentrel._end_of_dip IS 'The first time after the stretch that falls furthest short of the usual success.';

-- change_point finds one change, so a fall that was mended, or that came after a gain, needs a shorter period.
-- Several measures and periods of every workflow are searched, so a fall must be clearer than change_point asks.
CREATE FUNCTION agentrel._falls(series agentrel._trial_counts[])
RETURNS TABLE (period tstzrange, fall agentrel.change_point_row) LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH mended (period, fall) AS (
        SELECT tstzrange(NULL, mended_at), c
        FROM agentrel._end_of_dip(series) mended_at, agentrel._change_in(series, tstzrange(NULL, mended_at)) c,
             LATERAL (SELECT sum(successes)::float8 / sum(trials), sum(trials) FROM unnest(series) WHERE time >= mended_at)
                 later (success, runs)
        WHERE c.before - c.after >= 0.05 AND later.success > (c.before + c.after) / 2
          AND (c.before - c.after) * c.runs_after >= 0.005 * (c.runs + later.runs)
          AND agentrel._surely_fell(c.before, c.runs_before, c.after, c.runs_after, 0.999)
          AND agentrel._surely_fell(later.success, later.runs, c.after, c.runs_after, 0.999))
    SELECT period, fall FROM mended
    UNION ALL
    SELECT rest, c
    FROM agentrel._change_in(series, '(,)') whole,
         tstzrange(coalesce((SELECT upper(period) FROM mended),
                            CASE whole.verdict WHEN 'better' THEN whole.changed_at END), NULL) rest,
         agentrel._change_in(series, rest) c
    WHERE c.before - c.after >= 0.01 AND agentrel._surely_fell(c.before, c.runs_before, c.after, c.runs_after, 0.99);
END;
COMMENT ON FUNCTION agentrel._falls IS 'The worst fall that was mended, and one that lasts, each with the period that was searched.';

-- It came in if its share of the runs grew threefold. To be named, it must hold a quarter of the loss, and be to blame.
CREATE FUNCTION agentrel._newcomers(buckets agentrel._bucket[], fall agentrel._fall)
RETURNS TABLE (kind text, label text, share_before float8, share_after float8) LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH searched (buckets) AS (SELECT ARRAY(SELECT b FROM unnest(buckets) b WHERE time <@ (fall).period)),
    measured (cells) AS MATERIALIZED (SELECT agentrel._cells(buckets, (fall).measure) FROM searched),
    share AS MATERIALIZED (
        SELECT kind, label,
               coalesce(sum(trials) FILTER (WHERE time < c.changed_at), 0)::float8 / c.runs_before AS share_before,
               sum(trials) FILTER (WHERE time >= c.changed_at)::float8 / c.runs_after AS share_after,
               sum(trials * c.before - successes) FILTER (WHERE time >= c.changed_at) / c.runs_after AS share_lost
        FROM measured, unnest(cells), LATERAL (VALUES ('model', model), ('version', version)) labels (kind, label),
             LATERAL (SELECT ((fall).change).*) c
        WHERE label IS NOT NULL
        GROUP BY kind, label, c.runs_before, c.runs_after)
    SELECT DISTINCT ON (kind) kind, label, share_before, share_after
    FROM share, measured,
         LATERAL (SELECT coalesce(4 * share_lost, share_after), ((fall).change).before - ((fall).change).after) loss (reach, size)
    WHERE CASE WHEN share_after >= 3 * share_before AND reach >= size
               THEN agentrel._is_to_blame(agentrel._hours_beside(cells, kind, label), ((fall).change).changed_at_high, size) END
    ORDER BY kind, reach DESC, label;
END;
COMMENT ON FUNCTION agentrel._newcomers IS 'The model, and the version, that came in with a fall and are to blame for it.';

-- Verdicts may come days late, and until then the latest runs are unchecked, or count as having given up
CREATE FUNCTION agentrel._outlasts_late_verdicts(buckets agentrel._bucket[], measure text, period tstzrange,
                                                 fall agentrel.change_point_row)
RETURNS boolean LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH side AS (
        SELECT time >= (fall).changed_at AS is_after, max(time) AS last_at,
               sum(failed_checks + gave_up) / nullif(sum(succeeded + failed_checks + gave_up + unchecked), 0) AS failing,
               coalesce(sum(succeeded + failed_checks) / nullif(sum(succeeded + failed_checks + unchecked), 0), 1) AS checked
        FROM unnest(buckets) WHERE time <@ period GROUP BY 1)
    SELECT CASE measure
               WHEN 'runs that get a verdict'
               THEN (fall).before * (fall).runs_before >= 30 AND (fall).after <= (fall).before / 2
                    AND later.last_at - (fall).changed_at >= '72 hours'
               WHEN 'runs that do not give up'
               THEN later.failing - earlier.failing >= ((fall).before - (fall).after) / 2 AND later.checked >= earlier.checked / 2
               ELSE true END
    FROM side earlier, side later WHERE later.is_after AND NOT earlier.is_after;
END;
COMMENT ON FUNCTION agentrel._outlasts_late_verdicts IS 'Whether a fall is more than verdicts that have yet to come would make.';

CREATE FUNCTION agentrel._falls_in(buckets agentrel._bucket[], has_steps boolean) RETURNS SETOF agentrel._fall
LANGUAGE sql STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
    SELECT measure, period, fall, (fall).before - (fall).after
    FROM agentrel._measures(buckets, has_steps), agentrel._falls(series)
    WHERE agentrel._outlasts_late_verdicts(buckets, measure, period, fall);
END;
COMMENT ON FUNCTION agentrel._falls_in IS 'The falls in each measure of a workflow, whatever its tasks.';

CREATE FUNCTION agentrel._find_regression(e agentrel._evidence, t agentrel._totals) RETURNS SETOF agentrel._weak_group
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT DISTINCT ON (upper_inf(period))
          ('regression', came.subject, (fall).runs_after, jobs_lost, CASE WHEN of_jobs THEN lost END,
           -- More or fewer runs may be checked since the fall than before it
           CASE WHEN of_jobs THEN size * (SELECT sum(ended) FROM unnest((e).buckets) WHERE time <@ lasted)
                ELSE coalesce(jobs_lost / (t).checked_share, lost) END,
           concat_ws(' ',
               format('The share of %s fell from %s of %s to %s of %s, around %s.', measure,
                      agentrel._say_percent((fall).before), agentrel._say_count((fall).runs_before),
                      agentrel._say_percent((fall).after), agentrel._say_count((fall).runs_after),
                      agentrel._say_time((fall).changed_at)),
               CASE WHEN size < 0.75 * ((fall).before - (fall).after)
                    THEN format('Among runs of the same task it fell by %s; the rest is harder tasks.',
                                agentrel._say_count(100 * size::numeric, 'point')) END,
               CASE WHEN (fall).changed_at_high - (fall).changed_at_low > '6 hours'
                    THEN format('It may have been as early as %s, or as late as %s.',
                                agentrel._say_time((fall).changed_at_low), agentrel._say_time((fall).changed_at_high)) END,
               coalesce(came.words, 'No new model or version explains it.'),
               'It rose again around ' || agentrel._say_time(upper(period)) || '.'),
           CASE WHEN measure = 'runs that get a verdict'
                THEN 'Nobody knows how those jobs went. See whether the runs crash, or whether the checks are late or have stopped.'
                WHEN came.subject IS NULL
                THEN 'Look at what else changed then: a prompt, a tool, a service that it calls, or the mix of work.'
                WHEN upper_inf(period) THEN 'Roll that back, or compare it with the old one on the same tasks.'
                ELSE 'Before that ships again, compare it with the old one on the same tasks.' END,
           agentrel._latest_examples((e).buckets,
                                     CASE WHEN measure = 'runs that finish' THEN 'hung'
                                          WHEN of_jobs OR measure = 'runs that do not give up' THEN 'failed' END,
                                     lasted))::agentrel._finding,
           lasted
    FROM unnest((e).falls) f (measure, period, fall, size), tstzrange((fall).changed_at, upper(period)) lasted,
         LATERAL (SELECT size * (fall).runs_after, measure = 'checked jobs that succeed') loss (lost, of_jobs),
         LATERAL (SELECT CASE WHEN of_jobs THEN lost
                              WHEN (t).judged > 0 AND measure <> 'runs that get a verdict' THEN lost * (t).confirmed_share END)
             jobs (jobs_lost),
         LATERAL (SELECT (array_agg(label ORDER BY share_after - share_before DESC, kind DESC))[1],
                         string_agg(format('%s "%s" came in then, going from %s of the runs to %s.', initcap(kind), label,
                                           agentrel._say_percent(share_before), agentrel._say_percent(share_after)),
                                    ' ' ORDER BY kind DESC)
                  FROM agentrel._newcomers((e).buckets, f)) came (subject, words)
    ORDER BY upper_inf(period), jobs_lost DESC NULLS LAST, lost DESC, measure;
END;
COMMENT ON FUNCTION agentrel._find_regression IS 'The costliest fall that was mended, and the costliest that lasts.';
