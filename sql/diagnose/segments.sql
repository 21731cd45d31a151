
-- Values of the columns of runs that hold more than their share of the losses

CREATE FUNCTION agentrel._say_segment(name text, value text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN name || ' = ' || value;
COMMENT ON FUNCTION agentrel._say_segment IS 'The subject of a segment.';

CREATE FUNCTION agentrel._segments_of(segments agentrel._segment[], columns text[], own_values text[]) RETURNS text[]
LANGUAGE sql STABLE STRICT PARALLEL SAFE
RETURN ARRAY(SELECT agentrel._say_segment(columns[place], value) FROM unnest(segments) WHERE value = agentrel._label(own_values[place]));
COMMENT ON FUNCTION agentrel._segments_of IS 'The subjects of the segments that a run with these values is in.';

-- A version or a model that only came with a fall is left to the finding of a regression
CREATE FUNCTION agentrel._find_segments(e agentrel._evidence, t agentrel._totals, faults agentrel._finding[])
RETURNS SETOF agentrel._finding LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT 'segment', agentrel._say_segment(name, value), s.runs, CASE WHEN (t).judged > 0 THEN s.jobs_lost END, 0,
           s.jobs_lost / CASE WHEN of_jobs THEN (t).checked_share ELSE 1 END,
           concat(format('With %s "%s", %s were lost, against about %s of the others%s.', name, value,
                         agentrel._say_part(lost, s.runs, CASE WHEN of_jobs THEN 'checked job' ELSE 'job' END),
                         agentrel._say_percent(greatest(0, lost - s.jobs_lost) / s.runs),
                         CASE WHEN EXISTS (SELECT FROM unnest((e).reasons) WHERE in_task) THEN ' at the same tasks' END),
                  format(' About the same runs have %s "', (e).columns[alike_place]) || alike_value || '".'),
           CASE WHEN is_release THEN 'Compare it with the others on the same tasks.'
                ELSE 'See what differs in these runs. A column that is set once a run is over may be an effect, and not the cause.' END,
           s.example_runs
    FROM unnest((e).segments) WITH ORDINALITY s,
         LATERAL (SELECT (e).columns[place], (e).segment_measure = 'checked jobs that succeed') given (name, of_jobs),
         LATERAL (SELECT name IN ('version', 'model')) kind (is_release)
    WHERE value IS NOT NULL
      AND CASE WHEN NOT is_release THEN true
               WHEN EXISTS (SELECT FROM unnest(faults) WHERE finding = 'regression' AND subject IN (value, alike_value)) THEN false
               ELSE agentrel._is_to_blame(agentrel._hours_beside(agentrel._cells((e).buckets, (e).segment_measure), name, value),
                                          NULL, NULL) END
    ORDER BY ordinality LIMIT 5;
END;
COMMENT ON FUNCTION agentrel._find_segments IS 'The five surest segments.';
