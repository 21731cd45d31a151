
CREATE TYPE agentrel._cohort_jobs AS (name text, jobs integer, lost integer);
COMMENT ON TYPE agentrel._cohort_jobs IS 'The jobs of one version or one model, and those that failed or died.';

CREATE TABLE agentrel._vitals_of_all (
    time timestamptz,
    source text,
    -- '' is the whole source, in which only runs without a workflow go wrong
    workflow text,
    vitals bytea NOT NULL,
    profile agentrel.profile,
    cohorts agentrel._cohort_jobs[],
    -- Tenants that are muted for some rules have rows apart, which name the topics of those
    muted_for text[],
    PRIMARY KEY (source, workflow, time, muted_for)
);
CREATE INDEX _vitals_of_all_source_time_idx ON agentrel._vitals_of_all (source, time);
COMMENT ON TABLE agentrel._vitals_of_all IS 'What a watch needs of each hour, over all tenants.';

-- A refresh updates a row several times, which is cheap while its page has room and no index changes
CREATE TABLE agentrel._watches (
    source text,
    tenant text,
    workflow text,
    -- The first hour whose signals may be out of date
    open_from timestamptz NOT NULL,
    -- When they will be: at once after a change, or else when the passing of time alone matters
    due_at timestamptz NOT NULL,
    -- Earlier hours were held to another target, and only a backfill holds them to this one
    target_from timestamptz,
    -- Earlier hours were judged by other rules, and only a backfill changes their signals
    kept_before timestamptz,
    -- Whether its signals have changed since they last became alerts
    has_news boolean NOT NULL DEFAULT false,
    -- Over all tenants, the newest hour and its runs, and how many seconds late the rows of the last hours came
    newest_hour timestamptz,
    newest_runs bigint,
    waits integer[],
    PRIMARY KEY (source, tenant, workflow)
) WITH (fillfactor = 50);
COMMENT ON TABLE agentrel._watches IS 'Each workflow of each tenant, and of all tenants, with what is left to judge.';

CREATE TABLE agentrel._watch_states (
    source text,
    tenant text,
    workflow text,
    midnight timestamptz,
    state bytea NOT NULL,
    PRIMARY KEY (source, tenant, workflow, midnight)
);
COMMENT ON TABLE agentrel._watch_states IS
    'What each watch had learnt by its last few midnights, so that it need not read all history again.';

CREATE TABLE agentrel._watch_restarts (
    source text,
    tenant text,
    workflow text,
    topic text,
    time timestamptz,
    PRIMARY KEY (source, tenant, workflow, topic, time)
);
COMMENT ON TABLE agentrel._watch_restarts IS 'The hours from which a person took a new level for the usual one.';
