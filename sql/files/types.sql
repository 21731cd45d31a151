
CREATE TYPE agentrel.file_step AS (
    step bigint,
    step_id text,
    step_name text,
    ok boolean,
    arguments jsonb,
    error text,
    failure_mode text,
    call text,
    ts timestamptz,
    cost float8,
    tokens float8,
    tier text,
    confirmed boolean
);
COMMENT ON TYPE agentrel.file_step IS 'a step of a run in a file';

CREATE TYPE agentrel.read_file_row AS (
    format text,
    run_id text,
    tenant text,
    workflow text,
    task text,
    model text,
    version text,
    ts timestamptz,
    finished_at timestamptz,
    unfinished boolean,
    verified boolean,
    claimed boolean,
    harmful boolean,
    escalated boolean,
    cancelled boolean,
    waiting boolean,
    cost float8,
    tokens float8,
    verdict_key text,
    score float8,
    likely_verdicts text[],
    fields jsonb,
    steps agentrel.file_step[]
);
COMMENT ON TYPE agentrel.read_file_row IS 'a run in a file';

CREATE TYPE agentrel._file_run AS (
    run agentrel.read_file_row,
    -- Those of an earlier session, which are not among its steps
    copied_calls agentrel.tool_calls_row[],
    -- The failed ones that a person may have refused
    doubtful_calls agentrel.tool_calls_row[]
);
COMMENT ON TYPE agentrel._file_run IS 'A run in a file, with the calls that the command remarks on.';

CREATE TYPE agentrel._file_entry AS (
    run agentrel.read_file_row,
    -- A transcript or spans, for their reader
    doc jsonb,
    -- Whether it takes all of the file's lines
    is_log boolean,
    place text
);
COMMENT ON TYPE agentrel._file_entry IS 'A run in a file, before its calls are read.';
