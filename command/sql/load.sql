-- agentrel load: what is sent to remote_load.sql, and what is said afterwards

-- The file_keys of the runs without ids, as remote_load.sql lists them
CREATE VIEW keys_to_load AS
SELECT run_id, tenant,
       ARRAY[run_id, content_key, stamp[1], stamp[2], stamp[3], sum(hash) OVER (PARTITION BY file ORDER BY part)::text,
             sum(hash) OVER (PARTITION BY file)::text] AS file_keys
FROM (SELECT run_id, m.tenant, content_key, file, part,
             hashtextextended((task, model, verified, cost, tokens, ts, fields, calls)::text,
                              row_number() OVER (PARTITION BY file ORDER BY part)) AS hash
      FROM merged_runs m
      LEFT JOIN (SELECT run_id, sum(hashtext(concat(step_name, call))) AS calls FROM public.steps GROUP BY run_id) s USING (run_id)
      WHERE is_made_up(run_id)) hashed
LEFT JOIN (SELECT file, min(stamp) AS stamp FROM file_stamps GROUP BY file) stamps USING (file);

CREATE VIEW runs_to_load AS
SELECT m.run_id, m.tenant, m.workflow, m.task, m.model, m.version, m.ts, m.finished_at, m.verified, m.claimed, m.harmful,
       m.escalated, m.cancelled, m.waiting, m.cost, m.tokens, m.has_end,
       k.file_keys,
       (SELECT jsonb_object_agg(c.name, m.fields ->> key) FROM field_columns c, unnest(c.keys) key WHERE m.fields ? key) AS fields
FROM merged_runs m
LEFT JOIN keys_to_load k ON k.run_id = m.run_id AND coalesce(k.tenant, '') = coalesce(m.tenant, '')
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
             ('warning', 'Added, though equal results without ids came from another file, and count twice if this is its copy: '
              || say(nullif(equal_results, 0), 'run') || '.'),
             ('warning', 'Without a time, so that diagnose reads them but monitoring does not: '
              || say(nullif(undated, 0), 'run') || '.'),
             ('paragraph', 'Next, diagnose all that is loaded:'),
             ('command', typed(input, 'diagnose'))) l
$$;
