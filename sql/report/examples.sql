
-- A run's steps beside those of a success. The page gets mailed, so unless it is asked for the values
-- it shows the template of an error, and only the keys of arguments.

CREATE FUNCTION agentrel._argument_object(arguments text) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN CASE WHEN arguments ~ '^[[:space:]]*[{]' THEN arguments::jsonb END;
EXCEPTION WHEN data_exception OR program_limit_exceeded OR statement_too_complex THEN
    RETURN NULL;
END
$$;
COMMENT ON FUNCTION agentrel._argument_object IS 'Arguments as a JSON object; NULL if they are anything else.';

CREATE FUNCTION agentrel._abridged(words text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN agentrel._html(left(words, 300)) || CASE WHEN length(words) > 300 THEN '&hellip;' ELSE '' END;
COMMENT ON FUNCTION agentrel._abridged IS 'The start of a text, as markup.';

-- A key can be data too, as in a map from people to amounts. So unless it is spelled like a parameter, it is masked.
CREATE FUNCTION agentrel._html_keys(own jsonb, other jsonb) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT string_agg(format(CASE WHEN differs THEN '<b class="worse">%s</b>' ELSE '%s' END,
                             agentrel._abridged(CASE WHEN key COLLATE "C" ~ '^[a-z]{1,12}([A-Z_][a-z]{1,12}){0,4}$' THEN key
                                                     ELSE agentrel.error_template(key) END)), ', ' ORDER BY key COLLATE "C")
    FROM (SELECT key, other IS NOT NULL AND value IS DISTINCT FROM other -> key AS differs
          FROM jsonb_each(own)
          ORDER BY 2 DESC, key COLLATE "C"
          LIMIT 12) keys;
END;
COMMENT ON FUNCTION agentrel._html_keys IS 'The keys of some arguments, marked where another call gave another value.';

CREATE FUNCTION agentrel._html_step(step bigint, name text, ok boolean, arguments text, other_arguments text, error text,
                                    show_values boolean) RETURNS text
LANGUAGE sql STABLE
RETURN concat(
    step, '. ', agentrel._abridged(coalesce(name, 'unnamed step')),
    CASE WHEN NOT ok THEN ' <b class="worse">failed</b>' WHEN ok IS NULL THEN ' <i>no outcome</i>' END,
    '<small>' || CASE WHEN show_values THEN agentrel._abridged(arguments)
                      ELSE agentrel._html_keys(agentrel._argument_object(arguments), agentrel._argument_object(other_arguments)) END
              || '</small>',
    '<small class="worse">' || agentrel._abridged(CASE WHEN show_values THEN error ELSE agentrel.error_template(error) END) || '</small>');
COMMENT ON FUNCTION agentrel._html_step IS 'One step, with its arguments and its error.';

-- A long run is cut down to the steps around the one that the finding is about
CREATE FUNCTION agentrel._html_steps(lines agentrel.run_steps_row[], headings text[], subject text, show_values boolean) RETURNS text
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT agentrel._html_table('steps', headings, string_agg(concat(
               CASE WHEN difference IS NULL THEN '<tr><td>' ELSE '<tr class="differs"><td>' END,
               CASE WHEN step IS NULL THEN '<i>not taken</i>'
                    ELSE agentrel._html_step(step, step_name, ok, arguments, beside_arguments, error, show_values) END,
               CASE WHEN cardinality(headings) > 1 THEN '</td><td>' || CASE
                    WHEN beside_step IS NULL THEN '<i>not taken</i>'
                    ELSE agentrel._html_step(beside_step, beside_step_name, beside_ok, beside_arguments, arguments, beside_error,
                                             show_values) END END,
               E'</td></tr>\n'), '' ORDER BY ordinality))
           || agentrel._html_left_out(cardinality(lines), count(*), 'more step')
    FROM unnest(lines) WITH ORDINALITY,
         (SELECT greatest(1, least(ordinality - 8, cardinality(lines) - 19))
          FROM unnest(lines) WITH ORDINALITY, LATERAL (SELECT difference IS NOT NULL OR ok IS FALSE) o (odd)
          ORDER BY odd AND (subject IN (step_name, beside_step_name)) IS TRUE DESC, odd DESC, ordinality
          LIMIT 1) shown (first)
    WHERE ordinality BETWEEN first AND first + 19;
END;
COMMENT ON FUNCTION agentrel._html_steps IS 'Rows of run_steps as a table; NULL if there are none.';

CREATE FUNCTION agentrel._report_example(d agentrel.diagnose_row, evidence agentrel._report_evidence, opened boolean) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET client_min_messages = error AS $$
DECLARE
    run agentrel._report_run := agentrel._example_of(d, evidence);
    beside text;
    lines agentrel.run_steps_row[];
BEGIN
    IF run.run_id IS NULL OR evidence.steps IS NULL THEN
        RETURN NULL;
    END IF;
    beside := coalesce(run.beside, agentrel._likest_success(run, evidence.sample));
    IF run.steps > 0 THEN
        lines := ARRAY(SELECT s FROM agentrel.run_steps(evidence.steps::regclass, run.run_id, beside, run.tenant, run.workflow) s);
    ELSIF beside IS NOT NULL THEN
        -- Steps under its id could only be another run's
        lines := ARRAY(SELECT (NULL, NULL, NULL, NULL, NULL, NULL, 'missing', NULL, step, step_name, ok, arguments, error)::agentrel.run_steps_row
                       FROM agentrel.run_steps(evidence.steps::regclass, beside, NULL, run.tenant, run.workflow));
    END IF;
    RETURN format('<details%s><summary>A typical run%s</summary>%s</details>',
                  CASE WHEN opened THEN ' open' END, CASE WHEN beside IS NOT NULL THEN ', beside one that succeeded' END,
                  coalesce(agentrel._html_steps(lines, array_remove(ARRAY[agentrel._html_code(run.run_id) || ' ' || run.ending,
                                                                          agentrel._html_code(beside) || ' succeeded'], NULL),
                                                d.subject, evidence.show_values),
                           agentrel._html_aside(agentrel._html_code(run.run_id) || ' has no step on record.')));
-- The id of the success is one that several tenants have
EXCEPTION WHEN invalid_parameter_value THEN
    RETURN NULL;
END
$$;
COMMENT ON FUNCTION agentrel._report_example IS 'What a finding opens onto; NULL if no run of it can be read.';
