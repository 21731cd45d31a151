
-- From parts to runs, for refresh, diagnose and the lists of runs alike

CREATE TYPE agentrel._action AS (
    -- Its place in the trajectory, from 1
    step integer,
    ts timestamptz,
    name text COLLATE "C",
    -- A hash of its arguments, or without those of its call
    call bigint,
    -- Whether an attempt passed, and whether one failed or has no outcome
    done boolean,
    possible boolean,
    confirmed boolean
);
COMMENT ON TYPE agentrel._action IS 'An irreversible step.';

CREATE TYPE agentrel._run AS (
    run_id text COLLATE "C",
    -- '' for the rows of an id whose tenant cannot be told, which make no run
    tenant text COLLATE "C",
    workflow text COLLATE "C",
    model text COLLATE "C",
    version text COLLATE "C",
    task text COLLATE "C",
    started_at timestamptz,
    finished_at timestamptz,
    ending text COLLATE "C",
    -- Whether it is a job, whose steps and verdict count: succeeded, failed, died or unchecked
    counted boolean,
    -- Whether it can be overdue: its source says when runs finish, and it has not waited for a person
    timed boolean,
    -- When the passing of time alone changes its ending
    due_at timestamptz,
    seconds float8,
    claimed boolean,
    verified boolean,
    escalated boolean,
    harmful boolean,
    cost float8,
    tokens float8,
    steps integer,
    -- Each is NULL without such a step
    trajectory agentrel.trajectory,
    step_times timestamptz[],
    actions agentrel._action[],
    -- The digest of each step's arguments, and the columns in _relation.extras. Refresh reads neither.
    step_arguments bytea[],
    extras text[],
    -- Its rows in each relation
    step_rows integer,
    run_rows integer,
    first_row_at timestamptz,
    last_row_at timestamptz,
    -- Whether rows were past a limit, have vanished since refresh read them, or name no tenant
    cut_short boolean,
    gone boolean,
    borrows boolean,
    -- The time of its first row that refresh had stored before
    stored_from timestamptz,
    -- All its rows, for refresh to store
    parts bytea,
    -- Whether rows of its id may have gone to, or come from, a time at which refresh has not looked
    in_doubt boolean
);
COMMENT ON TYPE agentrel._run IS 'One run.';

CREATE TYPE agentrel._run_rules AS (
    has_steps boolean,
    -- Whether the source says when its runs finish
    finishes boolean,
    settle interval,
    abandon_after interval,
    as_of timestamptz,
    renames agentrel._rename[]
);
COMMENT ON TYPE agentrel._run_rules IS 'All that decides what the rows of a run come to.';

CREATE FUNCTION agentrel._finishes(relations agentrel._relation[]) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM unnest(relations) r WHERE r.kind = 'runs' AND agentrel._column(r, 'finished_at') IS NOT NULL);
END
$$;
COMMENT ON FUNCTION agentrel._finishes IS 'Whether a source says when its runs finish.';

CREATE FUNCTION agentrel._rules_for(relations agentrel._relation[], settle interval, abandon_after interval,
                                    as_of timestamptz, renames agentrel._rename[])
RETURNS agentrel._run_rules LANGUAGE sql STABLE
RETURN (EXISTS (SELECT FROM unnest(relations) WHERE kind = 'steps'), agentrel._finishes(relations), settle, abandon_after,
        as_of, renames)::agentrel._run_rules;
COMMENT ON FUNCTION agentrel._rules_for IS 'The rules for the runs of some relations.';

CREATE FUNCTION agentrel._assemble_runs(run_id text, rules agentrel._run_rules, parts bytea)
RETURNS SETOF agentrel._run LANGUAGE c STABLE STRICT PARALLEL SAFE ROWS 1 AS 'MODULE_PATHNAME', 'runs_of_parts';
COMMENT ON FUNCTION agentrel._assemble_runs IS 'The runs of one id, from all their parts.';

-- Unlike refresh this has no record of a run's other rows, so it looks for them at all other times, by id
CREATE FUNCTION agentrel._runs(relations agentrel._relation[], period tstzrange DEFAULT '(,)',
                               settle interval DEFAULT '5 minutes', abandon_after interval DEFAULT '1 day',
                               as_of timestamptz DEFAULT now(), renames agentrel._rename[] DEFAULT '{}')
RETURNS SETOF agentrel._run LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET timezone = UTC
SET datestyle = ISO SET jit = off SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    rules agentrel._run_rules := agentrel._rules_for(relations, settle, abandon_after, as_of, renames);
    -- For all time every row is read, also one whose ts is NULL or after as_of
    seen tstzrange := CASE period WHEN '(,)' THEN period ELSE tstzrange(NULL, as_of + interval '1 us') END;
    -- Rows without a time are all read at once, and are of every period
    timed boolean := (SELECT bool_and(agentrel._column(r, 'ts') IS NOT NULL) FROM unnest(relations) r
                      WHERE kind <> 'requests');
    inside tstzrange := CASE WHEN timed THEN period * seen ELSE seen END;
BEGIN
    IF timed IS NULL OR isempty(inside) THEN
        RETURN;
    END IF;
    RETURN QUERY
    -- Parts are kept aside only if their ids are needed first
    WITH part AS MATERIALIZED (SELECT * FROM agentrel._parts(relations, multirange(inside)) WHERE inside <> seen),
    ids AS (
        SELECT array_agg(id) AS run_ids
        FROM (SELECT p.run_id AS id, row_number() OVER () AS number FROM part p WHERE p.run_id <> '' GROUP BY 1) numbered
        GROUP BY number / 50000)
    SELECT run.*
    FROM (SELECT p.run_id AS id, string_agg(p.part, '') AS parts
          FROM (SELECT * FROM agentrel._parts(relations, multirange(inside)) WHERE inside = seen
                UNION ALL
                TABLE part
                UNION ALL
                SELECT p.* FROM ids, agentrel._parts(relations, multirange(seen) - multirange(inside), run_ids) p
                WHERE inside <> seen) p
          GROUP BY 1) whole,
         agentrel._assemble_runs(id, rules, parts) run
    WHERE (run.started_at <@ period) IS NOT FALSE;
END
$$;
COMMENT ON FUNCTION agentrel._runs IS
    'The runs that started in a period, running ones too, each read whole with the caller''s rights.';

CREATE FUNCTION agentrel._is_lost(ending text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN ending IN ('failed', 'died', 'hung');
COMMENT ON FUNCTION agentrel._is_lost IS 'Whether a run with this ending lost its job.';

CREATE TYPE agentrel._run_counts AS (
    succeeded bigint,
    failed bigint,
    died bigint,
    unchecked bigint,
    cancelled bigint,
    waiting bigint,
    hung bigint,
    running bigint,
    -- The rest are of jobs. Those that gave up unchecked are failed + died - (judged_runs - succeeded).
    judged_runs bigint,
    correct bigint,
    escalated bigint,
    harmful bigint,
    unverified bigint,
    claims bigint,
    checked_claims bigint,
    false_claims bigint
);
COMMENT ON TYPE agentrel._run_counts IS 'Some runs by their ending, and their jobs as outcomes counts them.';

CREATE FUNCTION agentrel._count_runs_add(bigint[], boolean, boolean, boolean, boolean, text) RETURNS bigint[]
LANGUAGE c IMMUTABLE PARALLEL SAFE AS 'MODULE_PATHNAME', 'count_runs_add';
COMMENT ON FUNCTION agentrel._count_runs_add IS 'Transition function of _count_runs.';

CREATE FUNCTION agentrel._count_runs_final(bigint[]) RETURNS agentrel._run_counts
LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE AS 'MODULE_PATHNAME', 'count_runs_final';
COMMENT ON FUNCTION agentrel._count_runs_final IS 'Final function of _count_runs.';

CREATE AGGREGATE agentrel._count_runs(claimed boolean, verified boolean, escalated boolean, harmful boolean, ending text) (
    STYPE = bigint[], SSPACE = 160, INITCOND = '{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}',
    SFUNC = agentrel._count_runs_add, FINALFUNC = agentrel._count_runs_final, PARALLEL = SAFE);
COMMENT ON FUNCTION agentrel._count_runs IS 'Turns runs into counts.';
