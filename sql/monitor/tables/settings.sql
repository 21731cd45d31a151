
-- No table of monitoring has a foreign key: a parallel pg_restore would lose rows to them.
-- Where a table has a tenant, '' stands for the whole source. No real tenant has that name.

CREATE TABLE agentrel._sources (
    name text PRIMARY KEY,
    -- Qualified names, since a regclass dies when its view is recreated
    steps text,
    runs text,
    requests text,
    lookback interval NOT NULL,
    settle interval NOT NULL,
    abandon_after interval NOT NULL,
    retention interval NOT NULL,
    -- The role that must be able to read all of those relations. A name, since a dump must load without the role.
    registered_by name NOT NULL DEFAULT current_user,
    attempted_at timestamptz,
    refreshed_at timestamptz,
    rolled_up_to timestamptz,
    -- Signals from here on have yet to become alerts
    unannounced_from timestamptz,
    last_error text,
    -- Refreshes begun since one last came to its end
    unfinished_attempts integer NOT NULL DEFAULT 0
);
COMMENT ON TABLE agentrel._sources IS
    'Each source''s settings and progress. Whoever writes a source''s rollups locks its row first.';

CREATE TABLE agentrel._readers (
    reader regrole PRIMARY KEY,
    tenants text[]
);
COMMENT ON TABLE agentrel._readers IS 'The tenants that each role may read. NULL is all of them.';

CREATE TABLE agentrel._renames (
    source text,
    of_tenant boolean,
    old_name text,
    -- Runs that begin later keep the old name, which may be someone else's by then
    renamed_at timestamptz,
    new_name text NOT NULL,
    PRIMARY KEY (source, of_tenant, old_name, renamed_at)
);
COMMENT ON TABLE agentrel._renames IS 'The tenants and workflows whose old rows count under a new name.';

CREATE TYPE agentrel._rename AS (of_tenant boolean, old_name text, new_name text, renamed_at timestamptz);
COMMENT ON TYPE agentrel._rename IS 'A row of _renames.';

-- Names are hashed, so that an erased tenant leaves none behind. NULL is any.
CREATE TABLE agentrel._forgotten (
    source text NOT NULL,
    tenant_hash bigint,
    workflow_hash bigint,
    times tstzmultirange NOT NULL
);
ALTER TABLE agentrel._forgotten REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._forgotten IS 'What forget has deleted, and only a backfill may bring back.';

CREATE TABLE agentrel._forgotten_runs (
    time timestamptz NOT NULL,
    source text,
    run_hash bigint,
    -- A run of that id that begins later is another
    until timestamptz NOT NULL,
    PRIMARY KEY (source, run_hash)
);
CREATE INDEX _forgotten_runs_source_time_idx ON agentrel._forgotten_runs (source, time);
COMMENT ON TABLE agentrel._forgotten_runs IS 'The runs among those whose later rows would otherwise begin new runs.';
