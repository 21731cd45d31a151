-- agentrel diagnose

CREATE TABLE findings AS
SELECT d.* FROM inputs() i, agentrel.diagnose(i.steps, i.runs) d;

CREATE FUNCTION endings() RETURNS TABLE (ending text, runs bigint) LANGUAGE sql AS $$
    SELECT e.ending, coalesce(o.runs, 0)
    FROM unnest('{succeeded, failed, died, hung, cancelled, unchecked, waiting, running}'::text[]) WITH
        ORDINALITY e (ending, place)
    LEFT JOIN (SELECT ending, count(*) AS runs FROM outcomes GROUP BY ending) o USING (ending)
    ORDER BY place
$$;

-- As everywhere, a step that passed on a retry is one step, and has not failed
CREATE FUNCTION count_steps(OUT steps numeric, OUT failed_steps numeric, OUT unknown_steps numeric, OUT retried_steps numeric)
LANGUAGE sql AS $$
    SELECT coalesce(sum(agentrel.steps(trace) + agentrel.unknown_steps(trace)), 0), coalesce(sum(agentrel.failed_steps(trace)), 0),
           sum(agentrel.unknown_steps(trace)), sum(length(translate(trace::text, '.x?', '')))
    FROM outcomes, LATERAL (SELECT trajectory::agentrel.trace) t (trace)
$$;

CREATE FUNCTION ending_lines() RETURNS SETOF printed LANGUAGE sql AS $$
    SELECT 'heading',
           concat(say((SELECT count(*) FROM outcomes), 'run'),
                  ', ' || say(nullif(steps, 0), 'step') || ' (' ||
                  concat_ws(', ', say(failed_steps) || ' failed', say(nullif(retried_steps, 0)) || ' passed on a retry',
                            say(nullif(unknown_steps, 0)) || ' with no outcome') || ')')
    FROM count_steps()
    UNION ALL
    SELECT 'code', format('%-10s %*s %7s', ending, length(say(sum(runs) OVER ())), say(runs),
                          percent((runs / sum(runs) OVER ())::float8))
    FROM endings()
    WHERE runs > 0
$$;

CREATE FUNCTION say_chains(r agentrel.report_row, rho float8) RETURNS text LANGUAGE sql
RETURN CASE WHEN (r).runs > 0 THEN
    concat('Chain success ', percent((r).chain_success), ': ', say((r).clean_runs), ' of ', say((r).runs, 'run'),
           ' with steps had no failed step. ',
           'Fréchet bounds ', coalesce(percent((r).frechet_low) || ' to ' || percent((r).frechet_high), 'unknown'),
           ', rho ', coalesce(round(rho::numeric, 2)::text, 'unknown'), '.') END;

CREATE FUNCTION workflow_lines() RETURNS SETOF printed LANGUAGE sql AS $$
    WITH places AS (
        SELECT workflow COLLATE "C", row_number() OVER (ORDER BY min(ctid)) AS place
        FROM findings
        GROUP BY 1),
    figures AS (
        SELECT workflow, count(*) AS runs, count(verified) FILTER (WHERE counted) AS judged,
               count(*) FILTER (WHERE ending = 'succeeded') AS succeeded,
               agentrel.summarize(trajectory::agentrel.trace, verified) FILTER (WHERE counted) AS summary
        FROM outcomes
        GROUP BY workflow)
    SELECT style, line
    FROM (SELECT workflow, 0 AS rank, l.*
          FROM figures,
               LATERAL (VALUES (1, 'heading', workflow),
                               (2, 'summary', 'Job success ' || percent(succeeded::float8 / nullif(judged, 0)) || ': '
                                || say(succeeded)
                                              || ' of ' || say(judged, 'run') || ' with a verdict.'),
                               (3, 'summary', say_chains(agentrel.report(summary), agentrel.rho(summary, 'exchangeable'))))
                   l (n, style, line)
          UNION ALL
          SELECT workflow, rank, l.*
          FROM findings,
               LATERAL (VALUES (1, 'finding', concat(rank, '. ', finding, ': ' || subject,
                                                     ' (jobs lost: ' || nullif(say(jobs_lost::numeric), '0') || ')')),
                               (2, 'detail', detail),
                               (3, 'detail', 'Advice: ' || nullif(advice, 'Nothing to do.')),
                               (4, 'detail', 'Examples: ' || nullif(array_to_string(example_runs, ', '), '')))
                   l (n, style, line)) lines
    LEFT JOIN places USING (workflow)
    ORDER BY place, workflow, rank, n
$$;

CREATE FUNCTION show_example(input text) RETURNS text LANGUAGE sql AS $$
    SELECT show_command(input, run_id, tenant, workflow)
    FROM (SELECT o.*
          FROM findings f
          JOIN outcomes o ON o.run_id = f.example_runs[1] AND o.workflow = f.workflow
          ORDER BY f.ctid, o.ending = 'succeeded', o.tenant
          LIMIT 1) example
$$;

CREATE FUNCTION diagnose_lines(input text) RETURNS SETOF printed LANGUAGE sql AS $$
    SELECT * FROM input_lines()
    UNION ALL SELECT * FROM ending_lines()
    UNION ALL SELECT * FROM workflow_lines()
    UNION ALL SELECT * FROM next_lines(show_example(input), 'read an example', typed(input, 'sql'), 'look around')
$$;

CREATE FUNCTION diagnose_json() RETURNS json LANGUAGE sql AS $$
    SELECT json_build_object(
        'totals', (SELECT json_object_agg(name, n)
                   FROM (SELECT t.*
                         FROM count_steps(),
                              LATERAL (VALUES ('runs', (SELECT count(*) FROM outcomes)), ('steps', steps),
                                       ('failed_steps', failed_steps)) t
                         UNION ALL
                         SELECT * FROM endings()) totals (name, n)),
        'findings', (SELECT coalesce(json_agg(findings ORDER BY ctid), '[]') FROM findings))
$$;
