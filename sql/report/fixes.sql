
-- The findings of diagnose, as a list of things to do

CREATE FUNCTION agentrel._finding_headline(finding text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE finding
    WHEN 'no_steps' THEN 'Runs end without a step'
    WHEN 'unfinished' THEN 'Runs never finish'
    WHEN 'failing_step' THEN 'A step keeps failing'
    WHEN 'missing_step' THEN 'Runs skip a step'
    WHEN 'extra_step' THEN 'Runs take a step too many'
    WHEN 'wrong_arguments' THEN 'A step is given wrong values'
    WHEN 'unsolved_tasks' THEN 'Some tasks are never solved'
    WHEN 'segment' THEN 'Losses gather in one group'
    WHEN 'loops' THEN 'Runs go round in loops'
    WHEN 'overspend' THEN 'A cap on runs would save much'
    WHEN 'false_claims' THEN '&ldquo;Done&rdquo; was not done'
    WHEN 'regression' THEN 'Success fell'
    WHEN 'harmful' THEN 'Runs did harm'
    WHEN 'unexplained_failures' THEN 'Lost jobs with no known reason'
    WHEN 'weak_step' THEN 'One position fails far more than the rest'
    WHEN 'hard_runs' THEN 'Some runs fail more steps than others'
    WHEN 'bursts' THEN 'Failures come in bursts'
    WHEN 'rising_hazard' THEN 'Risk grows as a run goes on'
    WHEN 'falling_hazard' THEN 'Runs mostly fail early'
    WHEN 'unexplained_gap' THEN 'Step success does not predict whole runs'
    WHEN 'retries_hide_failures' THEN 'Retries hide failures'
    WHEN 'too_little_data' THEN 'Too little data to tell'
    WHEN 'healthy' THEN 'Nothing stands out'
    ELSE initcap(replace(finding, '_', ' '))
END;
COMMENT ON FUNCTION agentrel._finding_headline IS 'A finding in a few plain words.';

-- A workflow's findings keep their order, so one that has no jobs_lost takes that of the next
CREATE FUNCTION agentrel._report_faults(findings agentrel.diagnose_row[]) RETURNS agentrel.diagnose_row[]
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ARRAY(
    SELECT findings[ordinality]
    FROM unnest(findings) WITH ORDINALITY
    WHERE finding NOT IN ('healthy', 'too_little_data')
    ORDER BY finding = 'unexplained_failures',
             max(jobs_lost) OVER (PARTITION BY workflow, finding = 'unexplained_failures' ORDER BY rank DESC) DESC NULLS LAST,
             rank, ordinality);
COMMENT ON FUNCTION agentrel._report_faults IS 'The findings of all workflows, costliest first, and what is unexplained last.';

CREATE FUNCTION agentrel._report_cost(d agentrel.diagnose_row) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN (d).jobs_lost >= 0.5 AND (d).finding <> 'unexplained_failures'
            THEN 'costs about ' || agentrel._say_count((d).jobs_lost::numeric, 'job') END;
COMMENT ON FUNCTION agentrel._report_cost IS 'The jobs that a fix would win back.';

CREATE FUNCTION agentrel._report_top_fix(faults agentrel.diagnose_row[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT concat('<p class="lead"><b>Fix first</b>', ', in ' || agentrel._html_name(nullif(workflow, 'unknown')), ': ',
                  lower(agentrel._finding_headline(finding) COLLATE "C") COLLATE "default", ' (<b>' || agentrel._html(subject) || '</b>)',
                  ', which <b class="worse">' || agentrel._report_cost(d) || '</b>', '.</p><p>', agentrel._html(advice), '</p>')
    FROM unnest(faults[:1]) d;
END;
COMMENT ON FUNCTION agentrel._report_top_fix IS 'The first sentence of the page; NULL if nothing was found.';

CREATE FUNCTION agentrel._report_run_list(d agentrel.diagnose_row, evidence agentrel._report_evidence) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT string_agg(agentrel._html_code(id), ' ' ORDER BY place, id COLLATE "C")
    FROM (SELECT id, min(place)
          FROM (SELECT * FROM unnest((d).example_runs) WITH ORDINALITY
                UNION ALL
                SELECT run_id, NULL FROM unnest((evidence).examples) WHERE (d).finding = 'harmful' AND harmful AND workflow = (d).workflow)
              named (id, place)
          GROUP BY id) ids (id, place);
END;
COMMENT ON FUNCTION agentrel._report_run_list IS 'The ids of a finding''s examples, and of the runs that did harm.';

CREATE FUNCTION agentrel._report_fix(d agentrel.diagnose_row, evidence agentrel._report_evidence, time_zone text, opened boolean)
RETURNS text LANGUAGE sql STABLE
RETURN format(E'<li><h3><span>%s &middot; %s</span>%s</h3><p>%s</p><p class="aside">%s</p>%s%s</li>\n',
              agentrel._html_name((d).workflow),
              concat_ws(CASE (d).finding WHEN 'regression' THEN ' with ' ELSE ': ' END,
                        agentrel._finding_headline((d).finding), agentrel._html((d).subject)),
              '<span class="worse">' || agentrel._report_cost(d) || '</span>',
              agentrel._html(agentrel._in_zone((d).detail, time_zone)), agentrel._html((d).advice),
              agentrel._html_aside('Example runs: ' || agentrel._report_run_list(d, evidence)),
              coalesce(agentrel._report_example(d, evidence, opened),
                       agentrel._html_aside('To see its steps, someone who may read the traces can type ' || agentrel._html_code(
                           'SELECT * FROM agentrel.run_steps(' || quote_literal((evidence).steps) || ', '
                           || quote_literal((d).example_runs[1]) || ');'))));
COMMENT ON FUNCTION agentrel._report_fix IS 'One thing to fix.';

CREATE FUNCTION agentrel._report_fixes(faults agentrel.diagnose_row[], findings agentrel.diagnose_row[],
                                       evidence agentrel._report_evidence, time_zone text) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT concat(
        (SELECT coalesce('<ol class="fixes">' || string_agg(agentrel._report_fix(faults[place], evidence, time_zone, place = 1),
                                                            '' ORDER BY place)
                         || '</ol>', '<p>Nothing was found.</p>')
         FROM generate_series(1, least(cardinality(faults), 20)) place),
        agentrel._html_left_out(cardinality(faults), 20, 'more finding'),
        (SELECT string_agg(agentrel._html_aside(format('%s: %s.', agentrel._finding_headline(finding), names)), '' ORDER BY finding)
         FROM (SELECT finding, array_to_string((array_agg(agentrel._html_name(workflow) ORDER BY ordinality))[:10], ', ')
                               || CASE WHEN count(*) > 10 THEN ' and ' || agentrel._say_count(count(*) - 10, 'more workflow') ELSE '' END
               FROM unnest(findings) WITH ORDINALITY WHERE finding IN ('healthy', 'too_little_data')
               GROUP BY finding) rest (finding, names)),
        agentrel._html_aside(CASE WHEN faults <> '{}' THEN concat_ws(' ',
            'What a finding costs is the jobs that a fix would win back. That can differ from the lost jobs with its reason.',
            CASE WHEN NOT (evidence).show_values AND (evidence).examples <> '{}'
                 THEN 'Errors are masked, and arguments show only their keys, in red where the two runs gave different values.' END) END))
    WHERE (findings[1]).workflow IS NOT NULL;
END;
COMMENT ON FUNCTION agentrel._report_fixes IS 'The list of things to fix, and then the workflows that have none.';
