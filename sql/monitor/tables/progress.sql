
-- What refresh remembers, so that it reads only what has changed and loses nothing that it has read

CREATE TABLE agentrel._progress (
    source text,
    -- runs, for the steps and runs relations, or requests. One goes on when the other fails.
    kind text,
    -- A hash of all that decides what rows come to
    settings text,
    -- When changes were last looked for, and a hash for each group of old rows that had a recent updated_at then
    seen_to timestamptz,
    seen_updates bigint[] NOT NULL DEFAULT '{}',
    -- Whether that was with an as_of in the future
    ran_ahead boolean NOT NULL DEFAULT false,
    -- Every run that started from here on has a record
    recorded_from timestamptz NOT NULL DEFAULT '-infinity',
    -- No earlier row was ever read. Those, and rows without a usable time, are untimed.
    read_from timestamptz NOT NULL,
    untimed_rows bigint NOT NULL DEFAULT 0,
    -- The times of which the refresh or backfill that is under way sees every row
    covered tstzmultirange NOT NULL DEFAULT '{}',
    -- Slices to read; those of them to recompute though no row has changed; and those that had a bad row
    unread tstzmultirange NOT NULL DEFAULT '{}',
    outdated tstzmultirange NOT NULL DEFAULT '{}',
    unreadable tstzmultirange NOT NULL DEFAULT '{}',
    -- A hash for each run that has rows in those, which is not over until they are read
    held_runs bigint[] NOT NULL DEFAULT '{}',
    -- Hours for the rules to look at
    unjudged tstzmultirange NOT NULL DEFAULT '{}',
    PRIMARY KEY (source, kind)
);
COMMENT ON TABLE agentrel._progress IS 'How far refresh has come with each half of a source, and what work is left.';

CREATE TABLE agentrel._fingerprints (
    time timestamptz,
    rows bigint NOT NULL,
    hash bigint NOT NULL,
    source text,
    -- steps, runs or requests
    kind text,
    PRIMARY KEY (source, kind, time)
);
COMMENT ON TABLE agentrel._fingerprints IS
    'The count and the summed hashes of each slice''s rows, as they were last read.';

CREATE TABLE agentrel._clocks (
    source text,
    kind text,
    newest_row_at timestamptz NOT NULL,
    -- How many whole hours ahead of the clock the newest row lay when it came, and in how many refreshes in a row
    hours_ahead integer NOT NULL DEFAULT 0,
    sightings integer NOT NULL DEFAULT 0,
    PRIMARY KEY (source, kind)
);
COMMENT ON TABLE agentrel._clocks IS 'The newest row of each relation, to notice one that is written in local time.';

-- Most columns are those of _run
CREATE TABLE agentrel._run_records (
    -- The slice of its start
    time timestamptz NOT NULL,
    -- A hash of source and run_id, as an id can be too long to index
    key bigint NOT NULL,
    started_at timestamptz NOT NULL,
    last_row_at timestamptz NOT NULL,
    -- Its first row, if it has one outside that slice
    spans_from timestamptz,
    due_at timestamptz,
    seconds float8,
    cost float8,
    tokens float8,
    steps integer NOT NULL,
    rows integer NOT NULL,
    counted boolean NOT NULL,
    timed boolean NOT NULL,
    has_task boolean NOT NULL,
    claimed boolean,
    verified boolean,
    escalated boolean NOT NULL,
    harmful boolean NOT NULL,
    cut_short boolean NOT NULL,
    gone boolean NOT NULL,
    borrows boolean NOT NULL,
    source text NOT NULL,
    -- '' for the rows of an id whose tenant cannot be told
    tenant text COLLATE "C" NOT NULL,
    workflow text COLLATE "C" NOT NULL,
    model text COLLATE "C" NOT NULL,
    version text COLLATE "C",
    ending text COLLATE "C" NOT NULL,
    run_id text COLLATE "C" NOT NULL,
    trajectory agentrel.trajectory,
    parts bytea NOT NULL
);
CREATE INDEX _run_records_key_tenant_idx ON agentrel._run_records (key, tenant);
CREATE INDEX _run_records_time_source_idx ON agentrel._run_records (time, source);
CREATE INDEX _run_records_borrows_idx ON agentrel._run_records (key) WHERE borrows;
CREATE INDEX _run_records_due_idx ON agentrel._run_records (source, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX _run_records_open_idx ON agentrel._run_records (source, time) WHERE ending IN ('waiting', 'hung', 'running');
CREATE INDEX _run_records_long_idx ON agentrel._run_records (source, last_row_at, spans_from) WHERE spans_from IS NOT NULL;
CREATE INDEX _run_records_cut_idx ON agentrel._run_records (source) WHERE cut_short;
ALTER TABLE agentrel._run_records REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._run_records IS 'Each run of the last month, with every row that it ever had, packed.';

CREATE TABLE agentrel._changed_hours (
    time timestamptz NOT NULL,
    source text NOT NULL,
    tenant text COLLATE "C" NOT NULL
);
CREATE INDEX _changed_hours_source_time_idx ON agentrel._changed_hours (source, time);
ALTER TABLE agentrel._changed_hours REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._changed_hours IS
    'The hours of each tenant whose records have changed since they were rolled up.';
