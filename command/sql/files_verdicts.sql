-- Verdicts and labels that lie in another file than their run.

CREATE PROCEDURE apply_folder_labels() LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM parts WHERE format = 'labels') THEN
        UPDATE parts p
        SET workflow = coalesce(p.workflow, nearest.workflow), model = coalesce(p.model, nearest.model)
        FROM (SELECT DISTINCT ON (f.name) f.name, l.workflow, l.model
              FROM (SELECT DISTINCT name FROM parts) f
              CROSS JOIN generate_subscripts(folders(f.name), 1) depth
              JOIN parts l ON folders(l.name) = (folders(f.name))[:depth] AND l.format = 'labels'
              ORDER BY f.name, depth DESC, l.part) nearest
        WHERE p.name = nearest.name;
        DELETE FROM parts WHERE format = 'labels';
    END IF;
END
$$;

-- Harnesses keep a verdict apart from its transcript, whose id, file or folder is named after the trial or the task
CREATE PROCEDURE pair_results() LANGUAGE plpgsql AS $$
BEGIN
    CREATE TEMP TABLE candidates ON COMMIT DROP AS
    SELECT t.part AS transcript, r.part AS result, max(cardinality(t.steps)) AS steps,
           bool_or(rk.is_id AND tk.is_folder) AS is_in_trial,
           max(rk.is_id::int * 1000 + coalesce(nearness(t.name, r.name), 0)) AS fit
    FROM parts t
    CROSS JOIN LATERAL (SELECT unnest(folders(t.name)), true
                        UNION ALL
                        SELECT unnest(ARRAY[t.run_id, t.task, substring(t.name FROM '([^/]*?)(?:\.[a-z]+)*$')]),
                               false) tk (key, is_folder)
    JOIN (parts r CROSS JOIN LATERAL (VALUES (r.run_id, true),
                                      (CASE r.format WHEN 'results' THEN r.task END, false)) rk (key, is_id))
      ON rk.key = tk.key AND r.steps IS NULL AND (r.format = 'results' OR NOT tk.is_folder AND tk.key IS DISTINCT FROM t.task)
    WHERE t.format = 'transcripts' AND (t.verdict_key IS NULL OR t.run_id = r.run_id)
    GROUP BY 1, 2;

    -- Where two fit equally well there is no telling, unless they are the same trial's
    CREATE TEMP TABLE pairs ON COMMIT DROP AS
    SELECT *, count(*) OVER (PARTITION BY result, fit) AS rivals,
           row_number() OVER (PARTITION BY result ORDER BY fit DESC, steps DESC, transcript) AS place
    FROM (SELECT *, rank() OVER (PARTITION BY transcript ORDER BY fit DESC) AS choice,
                 count(*) OVER (PARTITION BY transcript, fit) AS ties
          FROM candidates) ranked
    WHERE choice = 1 AND ties = 1;

    UPDATE parts t
    SET run_id = r.run_id, tenant = r.tenant, workflow = coalesce(r.workflow, t.workflow), task = coalesce(r.task, t.task),
        model = coalesce(r.model, t.model)
    FROM pairs, parts r
    WHERE t.part = transcript AND r.part = result AND place = 1 AND (rivals = 1 OR is_in_trial);
    DELETE FROM parts WHERE part IN (SELECT transcript FROM pairs WHERE place > 1 AND is_in_trial);

    PERFORM note(32, 'text', 'Passed over, as its trial has a longer one: %s.', count(*), 'transcript')
    FROM pairs
    WHERE place > 1 AND is_in_trial;
    PERFORM note(32, 'warning', 'Left without a verdict, as several results could be its own: %s.',
                 count(DISTINCT transcript), 'transcript')
    FROM candidates
    WHERE transcript NOT IN (SELECT transcript FROM pairs WHERE is_in_trial OR place = 1 AND rivals = 1);
END
$$;

CREATE PROCEDURE settle_verdicts() LANGUAGE plpgsql AS $$
BEGIN
    -- read_file does this within a file
    UPDATE parts
    SET verified = NULL
    WHERE score IS NOT NULL AND verified IS NOT NULL AND verdict_key IN (SELECT verdict_key FROM parts WHERE score > 1);

    INSERT INTO notes
    SELECT 20, CASE WHEN max(score) > 1 THEN 'warning' ELSE 'text' END,
           CASE WHEN max(score) > 1
                THEN format('"%s" goes up to %s, so it is not known what passes. Say so, as in --verdict ''$.%1$s >= %2$s''.',
                            verdict_key, max(score))
                ELSE concat('Verdicts are from "', verdict_key, '".',
                            ' Only full marks are a success, and '
                                || say(nullif(count(*) FILTER (WHERE score > 0 AND NOT verified), 0), 'run')
                            || ' got part of them.') END
    FROM parts
    WHERE verdict_key IS NOT NULL
    GROUP BY verdict_key
    HAVING count(verified) > 0 OR max(score) > 1
    ORDER BY count(*) DESC, verdict_key
    LIMIT 5;

    PERFORM note(21, 'warning', 'Unchecked, though its root span failed: %s. --verdict root_ok counts those as failed.',
                 count(*), 'run')
    FROM parts
    WHERE format = 'spans' AND verified IS NULL AND fields @> '{"root_ok": false}';

    INSERT INTO likely_verdicts
    SELECT key
    FROM parts, unnest(parts.likely_verdicts || verdict_key) key
    WHERE key IS DISTINCT FROM (SELECT verdict FROM scope) AND key IS NOT NULL
    GROUP BY key
    ORDER BY count(*) DESC, key;
END
$$;
