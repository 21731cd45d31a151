-- Runs on the user's server, in one transaction. The new rows are copied into these two tables, and
-- load merges them into the user's. It adds and fills in, and never deletes.

-- A run without an id has file_keys:
--   1        the id that was made up from its file's path
--   2        a hash of that file, with the run's place in it
--   3, 4, 5  the file's volume, inode and time of change
--   6, 7     a hash of the file's runs up to this one, and of them all
CREATE TEMP TABLE new_runs (
    run_id text NOT NULL, tenant text, workflow text, task text, model text, version text,
    ts timestamptz, finished_at timestamptz,
    verified boolean, claimed boolean, harmful boolean, escalated boolean, cancelled boolean, waiting boolean,
    cost float8, tokens float8, has_end boolean, file_keys text[], fields jsonb
);

CREATE TEMP TABLE new_steps (
    run_id text NOT NULL, tenant text, step bigint, ts timestamptz, step_name text, ok boolean, arguments jsonb, error text,
    failure_mode text, call text, cost float8, tokens float8, tier text, confirmed boolean,
    step_key text, is_numbered boolean
);

CREATE FUNCTION pg_temp.columns_of(relation regclass) RETURNS SETOF text LANGUAGE sql AS $$
    SELECT attname::text
    FROM pg_catalog.pg_attribute
    WHERE attrelid = relation AND attnum > 0 AND NOT attisdropped
    ORDER BY attnum
$$;

CREATE FUNCTION pg_temp.prepare_table(name text, model regclass, left_out text[]) RETURNS regclass LANGUAGE plpgsql AS $$
DECLARE
    quoted text := (SELECT string_agg(quote_ident(part), '.') FROM unnest(parse_ident(name)) part);
    needed text[] := ARRAY(SELECT c FROM pg_temp.columns_of(model) c WHERE c <> ALL (left_out));
    missing text;
BEGIN
    IF to_regclass(quoted) IS NULL THEN
        EXECUTE format('CREATE TABLE %s AS SELECT %s, now() AS updated_at FROM %s WITH NO DATA', quoted,
                       array_to_string(needed, ', '), model);
        EXECUTE format('CREATE INDEX ON %1$s (run_id); CREATE INDEX ON %1$s (ts); CREATE INDEX ON %1$s (updated_at)', quoted);
    END IF;
    SELECT c INTO missing FROM unnest(needed || '{updated_at}') c WHERE c NOT IN (SELECT pg_temp.columns_of(quoted::regclass));
    IF FOUND THEN
        RAISE 'there is a table % that load did not make', name
            USING DETAIL = format('It has no column "%s".', missing), HINT = 'Name other tables with --steps and --runs.';
    END IF;
    RETURN quoted::regclass;
END
$$;

-- A table has finished_at from the first run on whose end its file tells. The runs before it were over.
CREATE FUNCTION pg_temp.add_columns(runs regclass) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    name text;
BEGIN
    IF EXISTS (SELECT FROM pg_temp.new_runs WHERE has_end) AND 'finished_at' NOT IN (SELECT pg_temp.columns_of(runs)) THEN
        EXECUTE format($sql$ALTER TABLE %1$s ADD finished_at timestamptz;
                            UPDATE %1$s SET finished_at = '-infinity';
                            CREATE INDEX ON %1$s (finished_at)$sql$, runs);
    END IF;
    FOR name IN SELECT jsonb_object_keys(fields) FROM pg_temp.new_runs EXCEPT SELECT pg_temp.columns_of(runs) ORDER BY 1 LOOP
        EXECUTE format('ALTER TABLE %s ADD %I text', runs, name);
    END LOOP;
END
$$;

-- The new runs without ids, and the id of each in the user's table
CREATE TEMP TABLE known (new_id text PRIMARY KEY, old_id text UNIQUE);

-- Such a run is one that has its path and its content, or else its content, or else its path. Equal ones pair off.
-- But two models may well get equal bare results, so those must also be in the very file: a move keeps its time, and
-- within a volume its inode. A file that has grown too has its inode, and starts with all that it had.
CREATE FUNCTION pg_temp.pair_by_keys(runs regclass) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    key text;
    proviso text;
BEGIN
    FOR key, proviso IN VALUES
        ('file_keys[:2]', 'true'),
        ($t$substring(file_keys[2] FROM '^(?!results).*')$t$, 'true'),
        ('file_keys[2:5]', 'n.file_keys[4] IS NOT NULL'),
        ('ARRAY[file_keys[2], file_keys[5]]', 'n.file_keys[3] <> o.file_keys[3]'),
        ('file_keys[3:4] || file_keys[6]',
         'n.file_keys[7] <> o.file_keys[7]
          AND (o.file_keys[3], o.file_keys[4], o.file_keys[7]) IN (SELECT file_keys[3], file_keys[4], file_keys[6] FROM pg_temp.new_runs)'),
        ('file_keys[1]', 'true')
    LOOP
        EXECUTE format($sql$
            INSERT INTO pg_temp.known
            SELECT n.run_id, o.run_id
            FROM (SELECT run_id, file_keys, %2$s AS key, row_number() OVER (PARTITION BY %2$s ORDER BY run_id) AS place
                  FROM pg_temp.new_runs
                  WHERE file_keys IS NOT NULL AND NOT EXISTS (SELECT FROM pg_temp.known WHERE new_id = run_id)) n
            JOIN (SELECT run_id, file_keys, %2$s AS key, row_number() OVER (PARTITION BY %2$s ORDER BY run_id) AS place
                  FROM %1$s
                  WHERE file_keys IS NOT NULL AND NOT EXISTS (SELECT FROM pg_temp.known WHERE old_id = run_id)) o
                USING (key, place)
            WHERE %3$s
            ON CONFLICT DO NOTHING$sql$, runs, key, proviso);
    END LOOP;
END
$$;

-- One that has both moved and grown holds the last call of its earlier state
CREATE FUNCTION pg_temp.pair_by_calls(steps regclass, runs regclass) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format($sql$
        INSERT INTO pg_temp.known
        SELECT n.run_id, o.run_id
        FROM pg_temp.new_steps n
        JOIN %1$s o USING (ts, step_key)
        WHERE step_key LIKE 'call %%'
          AND n.run_id IN (SELECT run_id FROM pg_temp.new_runs WHERE file_keys IS NOT NULL)
          AND o.run_id IN (SELECT run_id FROM %2$s WHERE file_keys IS NOT NULL)
          AND NOT EXISTS (SELECT FROM %1$s later WHERE later.run_id = o.run_id AND later.step > o.step)
        ORDER BY 1, 2
        ON CONFLICT DO NOTHING$sql$, steps, runs);
END
$$;

-- Gives the runs of a file that has moved the ids that they were loaded under
CREATE FUNCTION pg_temp.follow_moves(steps regclass, runs regclass, OUT equal_results bigint) LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_temp.new_runs WHERE file_keys IS NOT NULL) THEN
        RETURN;
    END IF;
    PERFORM pg_temp.pair_by_keys(runs), pg_temp.pair_by_calls(steps, runs);

    -- Those of a file that starts with all of another, and may be its copy
    EXECUTE format($sql$
        SELECT count(*)
        FROM pg_temp.new_runs n
        WHERE file_keys[2] LIKE 'results%%' AND NOT EXISTS (SELECT FROM pg_temp.known WHERE new_id = n.run_id)
          AND file_keys[6] IN (SELECT file_keys[6] FROM %s o
                               WHERE NOT EXISTS (SELECT FROM pg_temp.known WHERE old_id = o.run_id)
                                 AND file_keys[7] IN (SELECT file_keys[6] FROM pg_temp.new_runs))
        $sql$, runs) INTO equal_results;

    -- A new file may lie where one has moved from, and then needs another id
    EXECUTE format($sql$
        INSERT INTO pg_temp.known
        SELECT run_id, run_id || '-' || left(md5(o.file_keys::text || n.file_keys::text), 6)
        FROM pg_temp.new_runs n
        JOIN %1$s o USING (run_id)
        WHERE n.file_keys IS NOT NULL AND o.file_keys IS NOT NULL
        ON CONFLICT DO NOTHING;

        UPDATE pg_temp.new_runs SET run_id = old_id FROM pg_temp.known WHERE run_id = new_id AND new_id <> old_id;
        UPDATE pg_temp.new_steps SET run_id = old_id FROM pg_temp.known WHERE run_id = new_id AND new_id <> old_id;

        UPDATE %1$s o
        SET file_keys = n.file_keys
        FROM pg_temp.new_runs n
        WHERE o.run_id = n.run_id AND o.file_keys <> n.file_keys$sql$, runs);
END
$$;

-- A judged run no longer grows, so one that comes with other labels is another run, and would overwrite it
CREATE FUNCTION pg_temp.refuse_reused_ids(runs regclass) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    clash record;
BEGIN
    EXECUTE format($sql$
        SELECT n.run_id, label, here, given
        FROM pg_temp.new_runs n
        JOIN %s o ON (o.run_id, coalesce(o.tenant, '')) = (n.run_id, coalesce(n.tenant, '')),
             unnest('{model, version, task, workflow}'::text[], ARRAY[o.model, o.version, o.task, o.workflow],
                    ARRAY[n.model, n.version, n.task, n.workflow]) l (label, here, given)
        WHERE o.verified IS NOT NULL AND n.verified IS NOT NULL AND here <> given
        LIMIT 1$sql$, runs) INTO clash;
    IF clash IS NOT NULL THEN
        RAISE 'table % has another run with the id "%"', runs, clash.run_id
            USING DETAIL = format('Its %s is "%s", and this one''s is "%s".', clash.label, clash.here, clash.given),
                  HINT = 'Give the runs ids of their own, or name other tables with --steps and --runs.';
    END IF;
END
$$;

CREATE FUNCTION pg_temp.merge_runs(runs regclass, OUT new_runs bigint, OUT changed_runs bigint) LANGUAGE plpgsql AS $$
DECLARE
    same CONSTANT text := $sql$o.run_id = n.run_id AND coalesce(o.tenant, '') = coalesce(n.tenant, '')$sql$;
    names text;
    old text;
    new text;
    merged text;
BEGIN
    SELECT string_agg(quote_ident(c), ', '), string_agg(format('o.%I', c), ', '), string_agg(value, ', '),
           string_agg(CASE WHEN c = 'ts' THEN 'least(n.ts, o.ts)'
                           WHEN c IN ('finished_at', 'cost', 'tokens') THEN format('greatest(n.%1$s, o.%1$s)', c)
                           WHEN c = 'waiting' THEN value
                           ELSE format('coalesce(%s, o.%I)', value, c) END, ', ')
    INTO names, old, new, merged
    FROM pg_temp.columns_of(runs) c,
         LATERAL (SELECT CASE WHEN c IN (SELECT pg_temp.columns_of('pg_temp.new_runs')) THEN format('n.%I', c)
                              WHEN c IN (SELECT jsonb_object_keys(fields) FROM pg_temp.new_runs)
                                  THEN format('n.fields ->> %L', c) END) v (value)
    WHERE value IS NOT NULL;

    EXECUTE format($sql$
        UPDATE %1$s o
        SET (%2$s, updated_at) = (%3$s, now())
        FROM pg_temp.new_runs n
        WHERE %4$s AND (%5$s) IS DISTINCT FROM (%3$s)$sql$, runs, names, merged, same, old);
    GET DIAGNOSTICS changed_runs = ROW_COUNT;

    EXECUTE format($sql$
        INSERT INTO %1$s (%2$s, updated_at)
        SELECT %3$s, now()
        FROM pg_temp.new_runs n
        WHERE NOT EXISTS (SELECT FROM %1$s o WHERE %4$s)$sql$, runs, names, new, same);
    GET DIAGNOSTICS new_runs = ROW_COUNT;
END
$$;

CREATE FUNCTION pg_temp.merge_steps(steps regclass, OUT new_steps bigint, OUT changed_steps bigint) LANGUAGE plpgsql AS $$
BEGIN
    -- A call gets its result when its file grows
    EXECUTE format($sql$
        UPDATE %s o
        SET (ok, error, call, tokens, updated_at) = (n.ok, n.error, n.call, greatest(n.tokens, o.tokens), now())
        FROM pg_temp.new_steps n
        WHERE (o.run_id, coalesce(o.tenant, ''), o.step_key) = (n.run_id, coalesce(n.tenant, ''), n.step_key)
          AND (n.ok IS NOT NULL OR o.ok IS NULL)
          AND (o.ok, o.error, o.call, o.tokens) IS DISTINCT FROM (n.ok, n.error, n.call, greatest(n.tokens, o.tokens))$sql$,
              steps);
    GET DIAGNOSTICS changed_steps = ROW_COUNT;

    -- A session that was resumed in another file repeats calls that are here under the first one's id
    EXECUTE format($sql$
        WITH repeated AS (
            DELETE FROM pg_temp.new_steps n
            WHERE n.step_key LIKE 'call %%'
              AND EXISTS (SELECT FROM %1$s o WHERE (o.ts, o.step_key) = (n.ts, n.step_key) AND o.run_id <> n.run_id)
              AND NOT EXISTS (SELECT FROM %1$s o WHERE (o.run_id, o.step_key) = (n.run_id, n.step_key))
            RETURNING run_id, tokens)
        UPDATE pg_temp.new_runs r
        SET tokens = r.tokens - spent
        FROM (SELECT run_id, sum(tokens) AS spent FROM repeated GROUP BY run_id) s
        WHERE r.run_id = s.run_id AND spent > 0;

        DELETE FROM pg_temp.new_steps n
        USING %1$s o
        WHERE (o.run_id, coalesce(o.tenant, ''), o.step_key) = (n.run_id, coalesce(n.tenant, ''), n.step_key)$sql$, steps);

    -- Steps that came without numbers go after those that the run has, and then all are put in the order of their times
    EXECUTE format($sql$
        CREATE TEMP TABLE extended AS
        SELECT run_id, coalesce(tenant, '') AS tenant, max(step) AS last_step
        FROM %1$s
        WHERE (run_id, coalesce(tenant, '')) IN (SELECT run_id, coalesce(tenant, '') FROM pg_temp.new_steps WHERE NOT is_numbered)
        GROUP BY 1, 2;

        INSERT INTO %1$s (run_id, tenant, step, ts, step_name, ok, arguments, error, failure_mode, call, cost, tokens, tier,
                          confirmed, step_key, updated_at)
        SELECT n.run_id, n.tenant, step + coalesce(last_step, 0), ts, step_name, ok, arguments, error, failure_mode, call, cost,
               tokens, tier, confirmed, step_key, now()
        FROM pg_temp.new_steps n
        LEFT JOIN pg_temp.extended e ON (e.run_id, e.tenant) = (n.run_id, coalesce(n.tenant, ''));

        UPDATE %1$s o
        SET step = r.place, updated_at = now()
        FROM (SELECT s.run_id, e.tenant, s.step,
              row_number() OVER (PARTITION BY s.run_id, e.tenant ORDER BY min(s.ts), s.step) AS place
              FROM %1$s s
              JOIN pg_temp.extended e ON (e.run_id, e.tenant) = (s.run_id, coalesce(s.tenant, ''))
              GROUP BY 1, 2, 3) r
        WHERE (o.run_id, coalesce(o.tenant, ''), o.step) = (r.run_id, r.tenant, r.step) AND o.step <> r.place$sql$, steps);
    SELECT count(*) INTO new_steps FROM pg_temp.new_steps;
END
$$;

CREATE FUNCTION pg_temp.load(steps_name text, runs_name text) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    steps regclass;
    runs regclass;
    added jsonb;
BEGIN
    -- One load at a time, or two could each add the same run
    PERFORM pg_advisory_xact_lock(hashtext('agentrel load'));
    steps := pg_temp.prepare_table(steps_name, 'pg_temp.new_steps', '{is_numbered}');
    runs := pg_temp.prepare_table(runs_name, 'pg_temp.new_runs', '{finished_at, has_end, fields}');
    PERFORM pg_temp.add_columns(runs);
    ANALYZE pg_temp.new_runs, pg_temp.new_steps;
    added := jsonb_build_object('equal_results', pg_temp.follow_moves(steps, runs));
    PERFORM pg_temp.refuse_reused_ids(runs);
    added := added || to_jsonb(pg_temp.merge_steps(steps));
    RETURN added || to_jsonb(pg_temp.merge_runs(runs));
END
$$;
