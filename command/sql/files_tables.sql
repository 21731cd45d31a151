-- From the parts of runs to the tables steps and runs.

-- step_key lets a later load know the steps that it has seen
CREATE TABLE file_steps (
    run_id text, tenant text, step bigint, ts timestamptz, step_name text, ok boolean, arguments jsonb, error text,
    failure_mode text, call text, cost float8, tokens float8, tier text, confirmed boolean,
    step_key text, is_numbered boolean
);

-- A session that was resumed or forked repeats the calls of the first, under ids that are unique the world over
CREATE FUNCTION lasting_id(step agentrel.file_step) RETURNS text LANGUAGE sql IMMUTABLE
RETURN CASE WHEN length((step).step_id) >= 16 AND (step).ts IS NOT NULL THEN (step).step_id END;

CREATE PROCEDURE find_repeated_calls() LANGUAGE plpgsql AS $$
BEGIN
    CREATE TEMP TABLE repeats ON COMMIT DROP AS
    SELECT part, step, tokens, most_tokens, part <> first_part AS is_copy
    FROM (SELECT p.part, s.step, s.tokens, max(s.tokens) OVER same AS most_tokens, first_value(p.part) OVER same AS first_part,
                 min(p.file) OVER same <> max(p.file) OVER same AS is_repeated
          FROM parts p, unnest(p.steps) s
          WHERE p.format = 'transcripts' AND p.verdict_key IS NULL AND lasting_id(s) IS NOT NULL
          WINDOW same AS (PARTITION BY s.step_id, s.ts ORDER BY p.finished_at, p.part
                          ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)) calls
    WHERE is_repeated;
    ANALYZE repeats;

    UPDATE parts p
    SET tokens = p.tokens + change
    FROM (SELECT part, sum(CASE WHEN is_copy THEN 0 ELSE most_tokens END - tokens) AS change FROM repeats GROUP BY part) r
    WHERE p.part = r.part AND change <> 0;
    PERFORM note(33, 'text', 'Counted once, though a resumed session repeats it: %s.', count(*), 'call') FROM repeats
    WHERE is_copy;
END
$$;

CREATE PROCEDURE add_calls() LANGUAGE plpgsql AS $$
BEGIN
    CALL find_repeated_calls();
    INSERT INTO public.steps
    SELECT p.run_id, p.tenant, s.step, coalesce(s.ts, p.ts), s.step_name, s.ok, s.arguments, s.error, s.failure_mode, s.call,
           s.cost, coalesce(r.most_tokens, s.tokens), s.tier, s.confirmed,
           CASE p.format WHEN 'spans' THEN 'span ' || s.step_id
                         ELSE coalesce('call ' || lasting_id(s) || ' ' || extract(epoch FROM s.ts), 'step ' || s.step) END,
           p.format <> 'spans'
    FROM parts p
    CROSS JOIN unnest(p.steps) s
    LEFT JOIN repeats r ON (r.part, r.step) = (p.part, s.step)
    WHERE p.format <> 'rows' AND r.is_copy IS NOT TRUE;
    DROP TABLE repeats;
END
$$;

-- A row that is also in another file counts once, if a number, an id or a time shows it to be the same.
-- Rows without a number go by their time, and then by their order in the files.
CREATE PROCEDURE add_rows() LANGUAGE plpgsql AS $$
DECLARE
    added bigint;
BEGIN
    INSERT INTO public.steps
    SELECT run_id, tenant,
           CASE WHEN is_numbered THEN step
               ELSE dense_rank() OVER (PARTITION BY run_id, tenant ORDER BY first_ts, first_place) END,
           ts, step_name, ok, arguments, error, failure_mode, call, cost, tokens, tier, confirmed,
           'row ' || hash || ' ' || occurrence, is_numbered
    FROM (SELECT *, every(step IS NOT NULL) OVER (PARTITION BY run_id, tenant) AS is_numbered,
                 min(ts) OVER one_step AS first_ts, min(place) OVER one_step AS first_place
          FROM (SELECT DISTINCT ON (run_id, tenant, hash, occurrence) *
                FROM (SELECT *, row_number() OVER (PARTITION BY run_id, tenant, hash, copy ORDER BY place) AS occurrence
                      FROM (SELECT p.run_id, p.tenant, s.*, (p.number << 32) + s.ordinality AS place,
                                   left(md5((s.step, s.step_id, s.step_name, s.ok, s.arguments, s.error, s.ts)::text),
                                        16) AS hash,
                                   CASE WHEN num_nonnulls(s.step, s.step_id, s.ts) > 0 THEN p.file END AS copy
                            FROM (SELECT *, row_number() OVER (ORDER BY part) AS number FROM parts WHERE format = 'rows') p,
                                 unnest(p.steps) WITH ORDINALITY s) hashed) counted
                ORDER BY run_id, tenant, hash, occurrence, place) once
          WINDOW one_step AS (PARTITION BY run_id, tenant, coalesce(step_id, place::text))) placed;
    GET DIAGNOSTICS added = ROW_COUNT;
    PERFORM note(33, 'text', 'Counted once, though in several files: %s.', sum(cardinality(steps)) - added, 'step')
    FROM parts
    WHERE format = 'rows';
END
$$;

-- A field's column has a plain name, which diagnose must not take for one of its own
CREATE FUNCTION column_name(key text) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN regexp_replace(name, '_[mn]s$', '') IN (SELECT c.name FROM agentrel._columns() c WHERE kind = 'runs')
                     OR name ~ '^(fields|file_keys|has_end|tableoid|ctid|[cx](min|max))$'
                THEN name || '_field' ELSE name END
    FROM regexp_replace(key, '([a-z])([A-Z])', '\1_\2', 'g') words,
         regexp_replace(lower(words), '[^[:alnum:]\u0080-\U0010ffff]+', '_', 'g') plain,
         btrim(plain::name::text, '_') whole,
         -- Leaves room for the suffix in the 63 bytes of a name
         left(whole, CASE WHEN octet_length(whole) > 57 THEN length(whole) - 6 ELSE 57 END) name
$$;

CREATE TABLE field_columns (name text, keys text[], type text);

CREATE PROCEDURE choose_field_columns() LANGUAGE plpgsql AS $$
BEGIN
    TRUNCATE field_columns;
    INSERT INTO field_columns
    SELECT column_name(key), array_agg(key ORDER BY key),
           CASE WHEN every(is_boolean) THEN 'boolean' WHEN every(is_number) THEN 'numeric' ELSE 'text' END
    FROM (SELECT key, count(*) AS runs, every(lower(value) IN ('true', 'false')) AS is_boolean,
                 every(value ~ '^-?(0|[1-9]\d*)(\.\d+)?$') AS is_number
          FROM parts, jsonb_each_text(fields)
          GROUP BY key) keys
    WHERE column_name(key) <> ''
    GROUP BY 1
    ORDER BY sum(runs) DESC, 1;
    PERFORM note(34, 'text', 'Left out, past the 100 commonest: %s.', count(*) - 100, 'field') FROM field_columns;
    DELETE FROM field_columns WHERE ctid NOT IN (SELECT ctid FROM field_columns LIMIT 100);
END
$$;

CREATE AGGREGATE merge_fields(jsonb) (SFUNC = jsonb_concat, STYPE = jsonb);

-- A run is over unless its file says that it is not. If nothing says when, it ended at "-infinity".
CREATE PROCEDURE merge_runs() LANGUAGE plpgsql AS $$
BEGIN
    DROP TABLE IF EXISTS merged_runs CASCADE;
    CREATE TABLE merged_runs AS
    SELECT r.run_id, r.tenant, r.workflow, task, model, version, least(r.ts, first_at) AS ts,
           CASE WHEN r.finished_at IS NOT NULL OR unfinished THEN r.finished_at
                ELSE coalesce(greatest(last_at, r.ts), '-infinity') END AS finished_at,
           verified, claimed, harmful, escalated, cancelled, waiting, cost, tokens, fields,
           r.finished_at IS NOT NULL OR unfinished AS has_end,
           records_steps, s.run_id IS NOT NULL AS took_steps, is_transcript, file, part, content_key
    FROM (SELECT run_id, tenant, min(workflow) AS workflow, min(task) AS task, min(model) AS model, min(version) AS version,
                 min(ts) AS ts, max(finished_at) AS finished_at, bool_or(unfinished) AS unfinished,
                 bool_and(verified) AS verified, bool_and(claimed) AS claimed, bool_or(harmful) AS harmful,
                 bool_or(escalated) AS escalated, bool_or(cancelled) AS cancelled, bool_or(waiting) AS waiting,
                 max(cost) AS cost, max(tokens) AS tokens, merge_fields(fields ORDER BY part) AS fields,
                 bool_or(steps IS NOT NULL) AS records_steps, every(format = 'transcripts') AS is_transcript,
                 coalesce(min(file) FILTER (WHERE steps IS NOT NULL), min(file)) AS file, min(part) AS part,
                 max(content_key) AS content_key
          FROM parts
          GROUP BY run_id, tenant) r
    LEFT JOIN (SELECT run_id, tenant, min(ts) AS first_at, max(ts) AS last_at FROM public.steps GROUP BY 1, 2) s
      ON s.run_id = r.run_id AND coalesce(s.tenant, '') = coalesce(r.tenant, '');

    UPDATE merged_runs SET workflow = 'transcripts' WHERE workflow IS NULL AND is_transcript;

    -- A file of results that has nothing to do with the steps in other files
    UPDATE merged_runs
    SET workflow = 'results'
    WHERE workflow IS NULL AND EXISTS (SELECT FROM merged_runs WHERE records_steps)
      AND file IN (SELECT file FROM merged_runs WHERE NOT records_steps
                   EXCEPT
                   SELECT p.file FROM parts p JOIN merged_runs m USING (run_id) WHERE m.records_steps);
END
$$;

CREATE PROCEDURE set_stepless_apart() LANGUAGE plpgsql AS $$
BEGIN
    -- Where no run takes a step and yet some succeed, as in a test of questions and answers, none has died
    INSERT INTO stepless_workflows
    SELECT workflow
    FROM merged_runs
    GROUP BY workflow
    HAVING NOT bool_or(records_steps) OR NOT bool_or(took_steps) AND bool_or(verified);
    IF FOUND AND (SELECT count(*) FROM stepless_workflows) < (SELECT count(DISTINCT coalesce(workflow, '')) FROM merged_runs) THEN
        CREATE VIEW runs_with_steps AS
        SELECT * FROM public.runs WHERE coalesce(workflow, '') NOT IN (SELECT coalesce(workflow, '') FROM stepless_workflows);
        CREATE VIEW runs_without_steps AS
        SELECT * FROM public.runs WHERE coalesce(workflow, '') IN (SELECT coalesce(workflow, '') FROM stepless_workflows);
    END IF;
END
$$;

CREATE PROCEDURE make_tables() LANGUAGE plpgsql AS $$
BEGIN
    CREATE TABLE public.steps (LIKE file_steps);
    ALTER TABLE public.steps ALTER arguments SET STORAGE external, ALTER error SET STORAGE external;
    CALL add_calls();
    CALL add_rows();
    CALL merge_runs();
    CALL choose_field_columns();

    EXECUTE format($sql$
        CREATE TABLE public.runs AS
        SELECT run_id, tenant, workflow, task, model, version, ts, %s
               verified, claimed, harmful, escalated, cancelled, waiting, cost, tokens %s
        FROM merged_runs$sql$,
        (SELECT CASE WHEN bool_or(has_end) THEN 'finished_at,' END FROM merged_runs),
        (SELECT string_agg(format(', coalesce(%s)::%s AS %I',
                                  (SELECT string_agg(format('fields ->> %L', key), ', ') FROM unnest(keys) key), type, name),
                           '' ORDER BY name)
         FROM field_columns));

    UPDATE public.steps s
    SET ts = r.ts
    FROM merged_runs r
    WHERE s.ts IS NULL AND r.ts IS NOT NULL AND s.run_id = r.run_id AND coalesce(s.tenant, '') = coalesce(r.tenant, '');
    INSERT INTO run_files SELECT run_id, tenant, file FROM merged_runs;
    CALL set_stepless_apart();
    ANALYZE public.steps (run_id, tenant), public.runs (run_id, tenant);
END
$$;
