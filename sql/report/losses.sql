
-- One picture for each workflow, that accounts for all its lost jobs

CREATE FUNCTION agentrel._reason_in_words(reason text, subject text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN format(CASE reason WHEN 'no_steps' THEN 'Took no step'
                          WHEN 'unfinished' THEN 'Never finished'
                          WHEN 'failing_step' THEN 'Failed at %s'
                          WHEN 'loops' THEN 'Looped at %s'
                          WHEN 'missing_step' THEN 'Skipped %s'
                          WHEN 'extra_step' THEN 'Extra call of %s'
                          WHEN 'wrong_arguments' THEN 'Wrong value for %s'
                          WHEN 'unsolved_tasks' THEN 'No run solves the task'
                          WHEN 'regression' THEN 'Came with %s'
                          WHEN 'segment' THEN 'Gathered in %s'
                          ELSE 'No reason found' END,
              coalesce(subject, CASE reason WHEN 'regression' THEN 'a fall in success' ELSE 'a step' END));
COMMENT ON FUNCTION agentrel._reason_in_words IS 'A reason, with its step or group given as markup.';

CREATE FUNCTION agentrel._report_loss(losses agentrel._loss[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH ranked AS (
        SELECT *, row_number() OVER (ORDER BY jobs DESC, reason, subject COLLATE "C") AS place
        FROM unnest(losses)
        WHERE reason IS NOT NULL),
    -- Past the first few, the subjects of a reason share a bar
    parts (place, reason, subject, jobs, class) AS (
        SELECT min(place), reason,
               CASE WHEN count(*) = 1 THEN agentrel._html_name(nullif(min(subject), 'unknown'))
                    WHEN reason <> 'regression'
                    THEN 'one of ' || agentrel._say_count(count(*), CASE reason WHEN 'segment' THEN 'other group' ELSE 'other step' END) END,
               sum(jobs), 'reason'
        FROM ranked
        GROUP BY reason, least(place, 7)
        UNION ALL
        SELECT NULL, NULL, NULL, coalesce(sum(jobs), 0), 'unexplained' FROM unnest(losses) WHERE reason IS NULL)
    SELECT format('<p>%s lost, %s with a reason.</p><div class="bar">%s</div><ul class="bars">%s</ul>',
                  agentrel._say_count(sum(jobs), 'job'), agentrel._say_count(coalesce(sum(jobs) FILTER (WHERE reason IS NOT NULL), 0)),
                  string_agg(agentrel._bar_part(class, jobs), '' ORDER BY place),
                  string_agg(agentrel._bar_row(agentrel._reason_in_words(reason, subject), agentrel._bar_part(class, jobs),
                                               jobs, longest), '' ORDER BY place))
    FROM parts, (SELECT max(jobs) FROM parts) bars (longest);
END;
COMMENT ON FUNCTION agentrel._report_loss IS 'The lost jobs of one workflow by reason, the unexplained ones last.';

CREATE FUNCTION agentrel._report_losses(workflows agentrel._report_workflow[], losses agentrel._loss[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT '<div class="charts">'
           || string_agg(agentrel._html_figure(workflow, agentrel._report_loss(own)), '' ORDER BY place) FILTER (WHERE place <= 24)
           || '</div>' || agentrel._html_left_out(count(*), 24, 'more workflow')
    FROM (SELECT workflow, own, row_number() OVER (ORDER BY ordinality) AS place
          FROM unnest(workflows) WITH ORDINALITY
          JOIN (SELECT workflow, array_agg(l) AS own FROM unnest(losses) l GROUP BY workflow) by_workflow USING (workflow)) listed;
END;
COMMENT ON FUNCTION agentrel._report_losses IS 'The pictures of lost jobs by reason.';
