-- agentrel gate. Its two sides are two inputs, or two versions or models in one.

CREATE TABLE side_runs (run_id text, tenant text, workflow text, task text, version text, verified boolean, claimed boolean,
                        cancelled boolean);
CREATE TABLE side_steps (run_id text, tenant text, step bigint, step_name text, ok boolean, arguments jsonb, error text,
                         failure_mode text, call text);

-- The two inputs may use the same ids
CREATE FUNCTION set_aside(side text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM keep_scope();
    INSERT INTO side_runs
    SELECT side || ':' || run_id, tenant, workflow, task, side, verified, claimed, cancelled FROM public.runs;
    INSERT INTO side_steps
    SELECT side || ':' || run_id, tenant, step, step_name, ok, arguments, error, failure_mode, call FROM public.steps;
    UPDATE notes SET line = initcap(side) || ': ' || line, rank = rank + 100 WHERE rank < 100 AND side = 'old';
    UPDATE notes SET line = initcap(side) || ': ' || line, rank = rank + 200 WHERE rank < 100;
    DROP TABLE public.steps, public.runs, outcomes CASCADE;
    TRUNCATE stepless_workflows, likely_verdicts;
END
$$;

CREATE FUNCTION join_sides() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    -- A harness may name its workflow after the run
    IF NOT EXISTS (SELECT FROM side_runs GROUP BY workflow HAVING min(version) <> max(version)) THEN
        UPDATE side_runs SET workflow = NULL;
    END IF;
    CREATE TABLE public.runs AS TABLE side_runs;
    IF EXISTS (TABLE side_steps) THEN
        CREATE TABLE public.steps AS TABLE side_steps;
    END IF;
    CALL find_outcomes();
END
$$;

CREATE PROCEDURE choose_sides(old text, new text) LANGUAGE plpgsql AS $$
DECLARE
    by_version boolean := (SELECT bool_or(version = old) AND bool_or(version = new) FROM outcomes);
BEGIN
    CREATE TABLE sides AS
    SELECT o.*, label = new AS is_new
    FROM outcomes o, LATERAL (SELECT CASE WHEN by_version THEN version ELSE model END) l (label)
    WHERE label IN (old, new) AND ending NOT IN ('cancelled', 'waiting');
    IF (SELECT count(DISTINCT is_new) FROM sides) < 2 THEN
        RAISE '"%" and "%" are not two versions, or two models, of these runs', old, new
            USING HINT = (SELECT format('They have %s.', string_agg(format('"%s"', label), ', '))
                          FROM (SELECT DISTINCT label FROM outcomes, unnest(ARRAY[version, model]) label
                                WHERE label IS NOT NULL ORDER BY 1 LIMIT 10) labels);
    END IF;
END
$$;

-- Runs of fixed tasks are compared task by task, and live traffic as a whole
CREATE FUNCTION decide(old text, new text, tolerated_loss float8) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    has_tasks boolean;
    has_workflows boolean;
    answer agentrel.gate_row;
BEGIN
    CALL choose_sides(coalesce(old, 'old'), coalesce(new, 'new'));
    IF NOT EXISTS (SELECT FROM sides WHERE verified IS NOT NULL) THEN
        RAISE 'the gate needs verdicts' USING DETAIL = coalesce((SELECT min(line) FROM notes WHERE rank % 100 = 0), '');
    END IF;
    SELECT bool_or(task IS NOT NULL), min(workflow) <> max(workflow) INTO has_tasks, has_workflows FROM sides;
    UPDATE sides SET task = concat(CASE WHEN has_workflows THEN workflow || '/' END, coalesce(task, 'unknown')) WHERE has_tasks;
    IF has_tasks THEN
        SELECT (g.answer).* INTO answer
        FROM (SELECT agentrel.gate(verified, is_new, task, tolerated_loss) AS answer FROM sides) g;
    ELSE
        SELECT (g.answer).* INTO answer FROM (SELECT agentrel.canary(verified, is_new, tolerated_loss) AS answer FROM sides) g;
    END IF;
    CREATE TABLE decision AS SELECT (answer).*, tolerated_loss, has_tasks, old IS NULL AS has_two_inputs;
    CALL find_differences();
    RETURN answer.decision;
END
$$;

-- Many names are tried, so only a gap of three standard errors counts
CREATE FUNCTION surely_differs(a numeric, of_a numeric, b numeric, of_b numeric) RETURNS boolean LANGUAGE sql AS $$
    SELECT abs(a / of_a - b / of_b) > greatest(0.02, 3 * sqrt(share * (1 - share) * (1 / of_a + 1 / of_b)))
    FROM (SELECT (a + b) / (of_a + of_b)) pooled (share)
$$;

CREATE PROCEDURE find_differences() LANGUAGE plpgsql AS $$
BEGIN
    CREATE TABLE differences AS
    WITH totals AS (SELECT count(*) FILTER (WHERE NOT is_new) AS old_all, count(*) FILTER (WHERE is_new) AS new_all FROM sides),
    counts (is_new, kind, subject, runs, example) AS (
        SELECT is_new, c.kind, c.subject, c.runs, c.example
        FROM (SELECT is_new, agentrel.profile_agg(run_id, trajectory, verified) AS profile FROM sides GROUP BY is_new) p,
             agentrel.by_name(profile) n,
             LATERAL (VALUES ('calls', n.name, n.runs, NULL),
                      ('fails in', n.name, n.failed_runs, n.example_runs[1])) c (kind, subject, runs, example)
        UNION ALL
        SELECT s.is_new, 'loses the job to', concat(j.reason, ': ' || j.step_name, ' (' || j.argument || ')'), count(*),
               min(j.run_id)
        FROM inputs() i, agentrel.lost_jobs(i.steps, i.runs) j
        JOIN sides s ON (s.run_id, s.tenant, s.workflow) = (j.run_id, j.tenant, j.workflow)
        WHERE j.reason NOT IN ('unsolved_tasks', 'failing_step')
        GROUP BY 1, 3)
    SELECT kind, subject, old_runs::float8 / old_all AS old_share, new_runs::float8 / new_all AS new_share, example
    FROM totals,
         (SELECT kind, subject, coalesce(sum(runs) FILTER (WHERE NOT is_new), 0) AS old_runs,
                 coalesce(sum(runs) FILTER (WHERE is_new), 0) AS new_runs, min(example) FILTER (WHERE is_new) AS example
          FROM counts
          GROUP BY 1, 2) both_sides
    WHERE surely_differs(old_runs, old_all, new_runs, new_all)
    ORDER BY kind = 'calls', abs(old_runs::float8 / old_all - new_runs::float8 / new_all) DESC, subject
    LIMIT 8;
END
$$;

CREATE FUNCTION points(difference float8) RETURNS text LANGUAGE sql
RETURN to_char(100 * difference, 'FMS990.0');

CREATE FUNCTION say_success(of_new boolean) RETURNS text LANGUAGE sql AS $$
    SELECT coalesce(percent(avg(verified::int)) || ' of ' || say(count(verified), 'run'), 'unknown')
    FROM sides
    WHERE is_new = of_new
$$;

CREATE FUNCTION say_decision() RETURNS text LANGUAGE sql AS $$
    SELECT d.decision || ': ' ||
           CASE WHEN d.decision = 'pass' THEN 'a loss of over ' || tolerance || ' is ruled out'
                WHEN d.decision = 'fail' THEN 'the new version is surely worse, perhaps by over ' || tolerance
                WHEN note ~ 'missing_trials' THEN 'the new version has fewer trials than the old; run as many, or leave some old ones out'
                WHEN note ~ 'missing_verdicts|no_(old|new)_runs' THEN 'too many runs have no verdict'
                WHEN has_tasks AND tasks = 0 THEN 'the two versions have no task in common'
                ELSE 'a loss of over ' || tolerance || ' is neither shown nor ruled out' END
    FROM decision d, concat(trim_scale(round(100 * tolerated_loss::numeric, 2)), ' points') tolerance
$$;

CREATE FUNCTION say_evidence() RETURNS SETOF text LANGUAGE sql AS $$
    SELECT unnest(ARRAY[
        format('Job success: old %s, new %s.', say_success(false), say_success(true)),
        'Change: ' || points(difference) || ' points'
            || concat(' (likely ' || points(difference_low) || ' to ' || points(difference_high) || ')',
                      CASE WHEN has_tasks THEN ', over ' || say(tasks, 'task') END, '.'),
        CASE WHEN NOT has_tasks
             THEN 'The runs name no task, so they are compared as live traffic. --task KEY pairs them, which decides sooner.' END,
        CASE WHEN old_unjudged + new_unjudged > 0
             THEN format('Runs without a verdict: old %s, new %s.', say(old_unjudged), say(new_unjudged)) END,
        'Without a verdict on one side: ' || say(nullif(unpaired_tasks, 0), 'task') || '.',
        'Tasks that lost most: ' || nullif(array_to_string(worst_tasks, ', '), '') || '.',
        'This would probably decide it: ' || nullif(more, '') || '.'])
    FROM decision, concat_ws(', or ', say(more_tasks, 'more task'), say(more_trials, 'more trial') || ' of each task') more
$$;

CREATE FUNCTION difference_lines() RETURNS SETOF printed LANGUAGE sql AS $$
    SELECT 'heading', 'What the new version does differently'
    WHERE EXISTS (TABLE differences)
    UNION ALL
    SELECT 'paragraph', 'No step is surely called, or fails, more or less often.'
    WHERE NOT EXISTS (TABLE differences) AND to_regclass('public.steps') IS NOT NULL
    UNION ALL
    SELECT 'summary',
           format('It %s %s in %s of its runs; the old one in %s.', kind,
                  CASE WHEN kind LIKE 'loses%' THEN subject ELSE '"' || subject || '"' END,
                  percent(new_share), percent(old_share))
    FROM differences
$$;

CREATE FUNCTION show_lost_job(input text) RETURNS text LANGUAGE sql AS $$
    SELECT show_command(input, CASE WHEN has_two_inputs THEN substr(run_id, length('new:') + 1) ELSE run_id END, tenant, workflow)
    FROM (SELECT s.*, d.has_two_inputs
          FROM sides s, decision d
          WHERE d.decision <> 'pass' AND is_new AND NOT verified
          ORDER BY run_id IN (SELECT example FROM differences LIMIT 1) DESC NULLS LAST,
                   task = ANY (worst_tasks) DESC NULLS LAST, run_id
          LIMIT 1) typical
$$;

CREATE FUNCTION gate_lines(input text) RETURNS SETOF printed LANGUAGE sql AS $$
    SELECT 'heading', say_decision()
    UNION ALL SELECT 'summary', say_evidence()
    UNION ALL SELECT * FROM difference_lines()
    UNION ALL SELECT 'paragraph', 'The input:' WHERE EXISTS (TABLE notes)
    UNION ALL SELECT CASE style WHEN 'text' THEN 'summary' ELSE style END, line FROM input_lines()
    UNION ALL SELECT * FROM next_lines(show_lost_job(input), 'read a job that it lost',
                                       typed(input, 'diagnose'), 'see what is left to fix')
$$;

CREATE FUNCTION gate_json() RETURNS jsonb LANGUAGE sql AS $$
    SELECT to_jsonb(decision.*) - 'has_tasks' - 'has_two_inputs'
           || jsonb_build_object('differences',
                                 (SELECT coalesce(jsonb_agg(to_jsonb(d) - 'example' ORDER BY ctid), '[]') FROM differences d))
    FROM decision
$$;
