
-- A regression or a segment finds a group of runs that loses too many jobs, and cannot tell which of them would have
-- been lost anyway. So it is no single job's reason, but accounts for a number of those whose steps give none.

-- A profile does not tell versions apart, so any part of a bucket may hold all its jobs that have a reason
CREATE FUNCTION agentrel._segment_hours_of_rollups(e agentrel._evidence, faults agentrel._finding[])
RETURNS agentrel._segment_hour[] LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH bucket AS (SELECT row_number() OVER () AS number, b FROM unnest((e).buckets) b),
    explained AS (
        SELECT number, sum(jobs) AS jobs
        FROM (SELECT number, f.jobs * signs / nullif(sum(signs) OVER (PARTITION BY f.finding, f.subject), 0) AS jobs
              FROM bucket, agentrel._jobs_at_steps(e, faults) f, agentrel._signs_in(b, f.finding, f.subject) signs) spread
        GROUP BY number)
    SELECT array_agg(((b).time, segments, runs, lost - (b).hung - coalesce(jobs, 0))::agentrel._segment_hour)
    FROM bucket LEFT JOIN explained USING (number),
         LATERAL (SELECT agentrel._segments_of((e).segments, (e).columns, ARRAY[version, model]), sum(trials), sum(trials - successes)
                  FROM unnest(agentrel._cells(ARRAY[b], 'runs that are not lost'))
                  GROUP BY 1) part (segments, runs, lost);
END;
COMMENT ON FUNCTION agentrel._segment_hours_of_rollups IS 'An estimate of what raw rows would give.';

-- A run counts for the costliest group that it is in. The group takes the jobs that it surely has beyond the runs of no group,
-- or the part of its cost that no reason and no costlier group could cover, if that is more than the error of the cost.
CREATE FUNCTION agentrel._share_among_groups(groups agentrel._weak_group[], segment_hours agentrel._segment_hour[],
                                             lost bigint, unexplained bigint)
RETURNS SETOF agentrel._group_share LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH suspect AS (
        SELECT fault, period, round(round((fault).jobs_lost::numeric, 1)) AS cost,
               row_number() OVER costliest AS place,
               lost - unexplained + coalesce(sum((fault).jobs_lost) OVER costliest - (fault).jobs_lost, 0)::numeric AS covered
        FROM unnest(groups) WITH ORDINALITY
        WINDOW costliest AS (ORDER BY (fault).jobs_lost DESC NULLS LAST, ordinality)),
    own AS (
        SELECT (SELECT min(place) FROM suspect WHERE coalesce(s.time <@ period, (fault).subject = ANY (s.segments))) AS place,
               sum(s.runs) AS runs, greatest(0, sum(s.unexplained))::numeric AS jobs
        FROM unnest(segment_hours) s
        GROUP BY 1),
    rest AS (
        SELECT sum(runs) FILTER (WHERE place IS NULL) AS runs, greatest(0, unexplained - sum(jobs) FILTER (WHERE place IS NOT NULL)) AS jobs
        FROM own),
    taken AS (
        SELECT fault, place,
               round(least(cost, own.jobs, greatest(
                   0, CASE WHEN cost - covered >= least(cost, 2 * sqrt(abs(cost))) THEN cost - covered END,
                   CASE WHEN rest.runs > 0 AND agentrel._surely_fell(own.jobs / own.runs, own.runs, usual, rest.runs, 0.9)
                        THEN own.jobs - usual * own.runs END))) AS jobs
        FROM suspect JOIN own USING (place), rest, least(1, rest.jobs / rest.runs) usual)
    SELECT fault, least(jobs, unexplained - before)::bigint
    FROM (SELECT *, sum(jobs) OVER (ORDER BY place) - jobs AS before FROM taken) so_far
    WHERE jobs > 0 AND before < unexplained
    ORDER BY place;
END;
COMMENT ON FUNCTION agentrel._share_among_groups IS 'How many of the jobs without a reason each group accounts for.';
