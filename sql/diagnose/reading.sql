
-- Reading raw rows, for diagnose and lost_jobs, and saying what was left out

-- As for a source, except that ts may be missing where nothing needs it.
-- No finding reads the columns that only alerts use, so they may mean something else here.
CREATE FUNCTION agentrel._relations_to_diagnose(steps regclass, runs regclass, period tstzrange) RETURNS agentrel._relation[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relations agentrel._relation[] := ARRAY(
        SELECT agentrel._without_columns(r, 'tier', 'confirmed', 'escalated')
        FROM unnest(agentrel._relations(agentrel._relation_name(steps), agentrel._relation_name(runs), NULL)) r);
    faults text;
BEGIN
    SELECT string_agg(fault, '; ') INTO faults
    FROM (SELECT agentrel._column_faults(ARRAY(
              SELECT (kind, name, '{"ts": "timestamp with time zone"}' || types, ignored, false, NULL, NULL)::agentrel._relation
              FROM unnest(relations)))
          UNION ALL
          SELECT format('steps relation %s needs a column "step" or "ts", to put its steps in order', name)
          FROM unnest(relations) r WHERE kind = 'steps' AND agentrel._column(r, 'ts') IS NULL AND NOT types ? 'step'
          UNION ALL
          SELECT 'since and until need a column "ts"'
          FROM unnest(relations) r HAVING period <> '(,)' AND every(agentrel._column(r, 'ts') IS NULL)) f (fault);
    IF relations = '{}' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'this call needs steps or runs',
            HINT = 'For a source that is monitored, call diagnose_source.';
    END IF;
    PERFORM agentrel._refuse_columns(faults);
    RETURN relations;
END
$$;
COMMENT ON FUNCTION agentrel._relations_to_diagnose IS 'Describes the relations, or says what is wrong with their columns.';

CREATE FUNCTION agentrel._warn_of_unread(relation agentrel._relation, period tstzrange, as_of timestamptz) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ts text := agentrel._column(relation, 'ts');
    bounded boolean := period <> '(,)' AND ts IS NOT NULL;
    keyless text := CASE WHEN bounded THEN format('%I IS NULL OR %s AND (%s)', ts, agentrel._time_filter(relation, 'ts', period),
                                                  agentrel._keyless(relation))
                         ELSE agentrel._keyless(relation) END;
    infinite text := CASE ts WHEN 'ts' THEN $t$ts IN ('infinity', '-infinity')$t$ ELSE 'false' END;
    future text := CASE WHEN bounded THEN agentrel._time_filter(relation, 'ts', period * tstzrange(as_of + '1 us', NULL))
                        ELSE 'false' END;
    fault text;
    unread bigint;
    ignored record;
BEGIN
    FOR fault, unread IN EXECUTE format($sql$
        SELECT CASE WHEN %2$s THEN $1 WHEN %3$s THEN 'an infinite ts' ELSE 'a ts in the future' END, count(*)
        FROM %1$s WHERE %2$s OR %3$s OR %4$s GROUP BY 1 ORDER BY 1$sql$, relation.name, keyless, infinite, future)
        USING 'no ' || concat_ws(' or ', 'run_id', CASE WHEN relation.kind = 'steps' AND relation.types ? 'step' THEN 'step' END,
                                 CASE WHEN bounded THEN ts END)
    LOOP
        RAISE WARNING 'left out % of % with %', agentrel._say_count(unread, 'row'), relation.name, fault;
    END LOOP;
    FOR ignored IN SELECT * FROM jsonb_each_text(relation.ignored) LOOP
        RAISE WARNING 'ignored column "%" of %: %', ignored.key, relation.name, ignored.value;
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._warn_of_unread IS 'Warns of the rows and columns that diagnose cannot use.';

-- Without finished_at no run can be told to be running, so each counts as it stands. The far time fits in nanoseconds.
CREATE FUNCTION agentrel._diagnosed_as_of(relations agentrel._relation[]) RETURNS timestamptz
LANGUAGE sql STABLE
RETURN CASE WHEN agentrel._finishes(relations) THEN now() ELSE '2200-01-01Z' END;
COMMENT ON FUNCTION agentrel._diagnosed_as_of IS 'The time at which raw runs are looked at.';

-- A run without a time would be in every period, and outweigh the runs of a short one
CREATE FUNCTION agentrel._flaw_of(started_at timestamptz, tenant text, run_rows int, cut_short boolean, period tstzrange)
RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN started_at IS NULL AND period <> '(,)' THEN 'no time'
            WHEN tenant = '' THEN 'no tenant'
            WHEN cut_short THEN 'too long'
            WHEN run_rows = 0 THEN 'no row' END;
COMMENT ON FUNCTION agentrel._flaw_of IS 'What is wrong with the rows of a run, or NULL.';

CREATE FUNCTION agentrel._is_left_out(flaw text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN coalesce(flaw IN ('no time', 'no tenant'), false);
COMMENT ON FUNCTION agentrel._is_left_out IS 'Whether a run with this flaw is left out of every figure.';

CREATE TYPE agentrel._flawed_runs AS (flaw text, runs bigint, example_run text);
COMMENT ON TYPE agentrel._flawed_runs IS 'The runs with one flaw.';

CREATE FUNCTION agentrel._warn_of_flaws(flawed agentrel._flawed_runs[], relations agentrel._relation[]) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    runs_name text := (SELECT name FROM unnest(relations) WHERE kind = 'runs');
    f agentrel._flawed_runs;
BEGIN
    FOR f IN SELECT * FROM unnest(flawed) ORDER BY flaw LOOP
        IF f.flaw = 'no time' THEN
            RAISE WARNING 'left out % with no ts in any row', agentrel._say_count(f.runs, 'run');
        ELSIF f.flaw = 'no tenant' THEN
            RAISE WARNING 'left out rows of % whose tenant cannot be told', agentrel._say_count(f.runs, 'run id')
                USING HINT = 'Give steps and runs both a tenant.';
        ELSIF f.flaw = 'too long' THEN
            RAISE WARNING 'counted only the first steps of run %, which is too long', agentrel._label(f.example_run)
                USING DETAIL = format('That is so of %s in all.', agentrel._say_count(f.runs, 'run')),
                      HINT = 'Check that different runs have different ids.';
        ELSIF runs_name IS NOT NULL THEN
            RAISE WARNING 'found steps of % with no row in %', agentrel._say_count(f.runs, 'run'), runs_name
                USING DETAIL = CASE WHEN agentrel._finishes(relations) THEN 'Such a run counts as unfinished.'
                                    ELSE 'Such a run has no verdict.' END,
                      HINT = 'Check that run_id and tenant agree, and that both relations are filtered alike.';
        END IF;
    END LOOP;
END
$$;
COMMENT ON FUNCTION agentrel._warn_of_flaws IS 'Warns of the runs that were left out, or read in part.';
