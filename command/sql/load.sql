-- agentrel load: what is sent to remote_load.sql, and what is said afterwards

CREATE VIEW runs_to_load AS
SELECT m.run_id, m.tenant, m.workflow, m.task, m.model, m.version, m.ts, m.finished_at, m.verified, m.claimed, m.harmful,
       m.escalated, m.cancelled, m.waiting, m.cost, m.tokens, m.has_end,
       CASE WHEN is_made_up(m.run_id) THEN ARRAY[m.run_id, m.content_key] END AS file_keys,
       (SELECT jsonb_object_agg(c.name, m.fields ->> key) FROM field_columns c, unnest(c.keys) key WHERE m.fields ? key) AS fields
FROM merged_runs m
WHERE EXISTS (SELECT FROM public.runs r WHERE r.run_id = m.run_id AND coalesce(r.tenant, '') = coalesce(m.tenant, ''));

CREATE VIEW steps_to_load AS TABLE public.steps;

CREATE FUNCTION load_lines(added json, steps text, runs text, input text) RETURNS SETOF printed LANGUAGE sql AS $$
    SELECT * FROM input_lines()
    UNION ALL
    SELECT l.*
    FROM json_to_record(added) a (new_runs bigint, changed_runs bigint, new_steps bigint, changed_steps bigint,
                                 equal_results bigint),
         (SELECT count(*) AS all_runs, count(*) - count(ts) AS undated FROM public.runs) r,
         LATERAL (VALUES
             ('paragraph', format('Added %s to %s, and %s to %s.', say(new_runs, 'run'), runs, say(new_steps, 'step'), steps)),
             ('text', 'Already there: ' || say(nullif(all_runs - new_runs, 0), 'run')
                      || format(', in which %s changed.', say(changed_runs + changed_steps, 'row'))),
             ('warning', 'Added, though equal results without ids came from another path, and count twice if that was a move: '
              || say(nullif(equal_results, 0), 'run') || '.'),
             ('warning', 'Without a time, so that diagnose reads them but monitoring does not: '
              || say(nullif(undated, 0), 'run') || '.'),
             ('paragraph', 'Next, diagnose all that is loaded:'),
             ('command', typed(input, 'diagnose'))) l
$$;
