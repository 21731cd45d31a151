-- Which parts are one run, which are copies, and which only share an id.

-- Which spans are steps depends on the whole trace, so one that lies in several pieces is read again from them all
CREATE PROCEDURE reread_split_traces() LANGUAGE plpgsql SET client_min_messages = error AS $$
DECLARE
    split record;
BEGIN
    FOR split IN
        SELECT pieces, array_agg(run_id) AS run_ids, min(file) AS file
        FROM (SELECT run_id, array_agg(piece ORDER BY piece) AS pieces, min(file) AS file
              FROM parts
              WHERE format = 'spans'
              GROUP BY run_id
              HAVING count(*) > 1) traces
        GROUP BY pieces
    LOOP
        INSERT INTO parts
        SELECT nextval('parts_part_seq'), NULL, split.file, NULL, r.*
        FROM scope s,
             agentrel.read_file((SELECT string_agg(doc::text, E'\n' ORDER BY piece, line)
                                 FROM span_pieces, agentrel.json_documents(content, true)
                                 WHERE piece = ANY (split.pieces)), NULL, s.verdict, s.task, s.workflow) r
        WHERE r.run_id IN (SELECT unnest(split.run_ids));
    END LOOP;
    DELETE FROM parts
    WHERE format = 'spans' AND piece IS NOT NULL AND run_id IN (SELECT run_id FROM parts WHERE piece IS NULL);
END
$$;

CREATE FUNCTION first_calls(steps agentrel.file_step[], n int) RETURNS text[] LANGUAGE sql IMMUTABLE AS $$
    SELECT ARRAY(SELECT md5((step_id, step_name, arguments)::text) FROM unnest(steps[:n]))
$$;

-- Another file may have the same run under its own id, or an earlier state of it
CREATE PROCEDURE drop_copies() LANGUAGE plpgsql AS $$
DECLARE
    copies bigint;
BEGIN
    DELETE FROM parts p
    USING (SELECT part, first_value(part) OVER (PARTITION BY format, tenant, run_id
                                                ORDER BY cardinality(steps) DESC, verified IS NULL, part) AS fullest
           FROM parts
           WHERE format IN ('transcripts', 'results') AND NOT is_made_up(run_id)
             AND run_id IN (SELECT run_id FROM parts GROUP BY run_id HAVING count(*) > 1)) same,
          parts f
    WHERE p.part = same.part AND f.part = same.fullest AND p.file <> f.file
      AND (p.task, p.ts, p.model) IS NOT DISTINCT FROM (f.task, f.ts, f.model) AND (p.verified = f.verified) IS NOT FALSE
      AND first_calls(p.steps, cardinality(p.steps)) = first_calls(f.steps, cardinality(p.steps));
    GET DIAGNOSTICS copies = ROW_COUNT;

    -- SWE-bench has each result in its summary, and again in a folder named after the instance
    WITH reports AS (SELECT name, task, verified FROM parts WHERE format = 'results'
                     AND task = (folders(name))[cardinality(folders(name))]),
    summed AS (
        SELECT p.part, count(*) AS reports,
               row_number() OVER (PARTITION BY p.task, p.verified ORDER BY max(nearness(p.name, r.name)) DESC, p.part) AS place
        FROM parts p
        JOIN reports r USING (task, verified)
        WHERE p.format = 'results' AND p.verdict_key = 'resolved' AND p.task <> ALL (folders(p.name))
        GROUP BY p.part, p.task, p.verified),
    dropped AS (DELETE FROM parts WHERE part IN (SELECT part FROM summed WHERE place <= reports) RETURNING part)
    SELECT copies + count(*) INTO copies FROM dropped;
    PERFORM note(30, 'text', 'Counted once, though in several files: %s.', copies, 'run');
END
$$;

-- What a fork has copied counts in its parent, and so nowhere if that was not given
CREATE PROCEDURE note_unsure_calls() LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM parts WHERE cardinality(copied_calls) > 0) THEN
        PERFORM note(33, 'warning', 'Left out, as copied from a session that is not among these files: %s.', count(*), 'call')
        FROM (SELECT c.call_id, c.step_name, md5(c.arguments::text) FROM parts, unnest(copied_calls) c
              EXCEPT
              SELECT s.step_id, s.step_name, md5(s.arguments::text) FROM parts, unnest(steps) s WHERE format = 'transcripts') missing;
    END IF;
    PERFORM note(33, 'text', 'Counted as failed, though earlier Claude Code writes a refusal with feedback the same way: %s.',
                 count(DISTINCT c.call_id), 'call')
    FROM parts, unnest(doubtful_calls) c;
END
$$;

-- Each transcript, and each result, is a run of its own. So are the rows of two workflows.
CREATE PROCEDURE tell_runs_apart() LANGUAGE plpgsql AS $$
DECLARE
    renamed bigint;
BEGIN
    INSERT INTO notes
    SELECT 31, 'warning', format('"%s" and "%s" are taken as two tenants.', min(tenant), max(tenant))
    FROM (SELECT DISTINCT tenant FROM parts) tenants
    GROUP BY btrim(lower(normalize(tenant, NFKC)), '.')
    HAVING count(*) > 1
    LIMIT 3;

    UPDATE parts p
    SET tenant = one.tenant
    FROM (SELECT run_id, min(tenant) AS tenant FROM parts GROUP BY run_id HAVING min(tenant) = max(tenant)) one
    WHERE p.run_id = one.run_id AND p.tenant IS NULL;

    WITH changed AS (
        UPDATE parts p
        SET run_id = p.run_id || '-' || n
        FROM (SELECT part, row_number() OVER (PARTITION BY format, tenant, run_id ORDER BY part) AS n
              FROM parts
              WHERE format IN ('transcripts', 'results', 'BrowserBash')) numbered
        WHERE p.part = numbered.part AND n > 1
        RETURNING p.run_id)
    SELECT count(*) INTO renamed FROM changed WHERE NOT is_made_up(run_id);
    PERFORM note(31, 'text', 'Given a number, for having another run''s id: %s.', renamed, 'run');

    WITH changed AS (
        UPDATE parts p
        SET run_id = p.workflow || '/' || p.run_id
        FROM (SELECT run_id, tenant FROM parts WHERE format = 'rows' GROUP BY 1, 2 HAVING min(workflow) <> max(workflow)) shared
        WHERE p.run_id = shared.run_id AND p.tenant IS NOT DISTINCT FROM shared.tenant AND p.format = 'rows' AND p.workflow
            IS NOT NULL
        RETURNING p.run_id)
    SELECT count(DISTINCT run_id) INTO renamed FROM changed;
    PERFORM note(31, 'warning', 'Named WORKFLOW/ID, for sharing an id with another workflow: %s.', renamed, 'run');
END
$$;

-- The rows of an id are one run, also across files. But files that each count their runs from 1 give
-- themselves away: many of their ids have other first steps, verdicts, tasks or times.
CREATE PROCEDURE tell_rows_apart() LANGUAGE plpgsql AS $$
DECLARE
    ids bigint;
    at_odds bigint;
BEGIN
    CREATE TEMP TABLE shared ON COMMIT DROP AS
    SELECT run_id, tenant, is_run_row,
           (bool_or(verified) <> bool_and(verified) OR min(task) <> max(task) OR min(version) <> max(version)
            OR min(ts) <> max(ts)
            OR min((steps[1]).step) = max((steps[1]).step) AND count(DISTINCT md5(steps[:fewest]::text)) > 1)
                IS TRUE AS is_at_odds
    FROM (SELECT *, steps IS NULL AS is_run_row, min(cardinality(steps)) OVER (PARTITION BY run_id, tenant) AS fewest
          FROM parts
          WHERE format = 'rows'
            AND run_id IN (SELECT run_id FROM parts GROUP BY run_id, steps IS NULL HAVING min(file) <> max(file))) p
    GROUP BY 1, 2, 3
    HAVING min(file) <> max(file);
    SELECT count(DISTINCT (run_id, tenant)), count(DISTINCT (run_id, tenant)) FILTER (WHERE is_at_odds) INTO ids, at_odds
    FROM shared;

    IF at_odds > 0 AND at_odds >= ids / 10.0 THEN
        UPDATE parts p
        SET run_id = p.run_id || '-' || n
        FROM (SELECT part, CASE WHEN min(folder) OVER run <> max(folder) OVER run
                                THEN dense_rank() OVER (run ORDER BY folder)
                                ELSE dense_rank() OVER (PARTITION BY run_id, tenant, steps IS NULL ORDER BY file) END AS n
              FROM parts, regexp_replace(file, '[^/]*$', '') folder
              WHERE format = 'rows' AND run_id IN (SELECT run_id FROM shared)
              WINDOW run AS (PARTITION BY run_id, tenant)) numbered
        WHERE p.part = numbered.part AND n > 1;
        PERFORM note(31, 'warning', 'Given a number in the later files, whose rows show them to be other runs: %s.', ids, 'id');
    ELSE
        PERFORM note(31, 'warning', 'Taken as one, though its rows in several files disagree: %s.', at_odds, 'run');
    END IF;
END
$$;

CREATE PROCEDURE drop_steps_given_twice() LANGUAGE plpgsql AS $$
DECLARE
    runs bigint;
BEGIN
    UPDATE parts r
    SET steps = '{}'
    FROM parts t
    WHERE r.format = 'rows' AND r.steps <> '{}' AND t.format <> 'rows' AND t.steps <> '{}'
      AND r.run_id = t.run_id AND r.tenant IS NOT DISTINCT FROM t.tenant;
    GET DIAGNOSTICS runs = ROW_COUNT;
    PERFORM note(32, 'text', 'Taken from its transcript or spans, though rows have its steps too: %s.', runs, 'run');
END
$$;
