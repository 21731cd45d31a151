
CREATE TABLE agentrel._policies (
    source text,
    tenant text,
    factor float8,
    human_rate float8,
    fallback_human_rate float8,
    hold interval,
    rate_limit float8,
    max_throttled bigint,
    target float8,
    min_runs bigint,
    irreversible_budget bigint,
    stale_after interval,
    cost_budget float8,
    -- '' is any workflow
    workflow text DEFAULT '',
    PRIMARY KEY (source, tenant, workflow)
);
COMMENT ON TABLE agentrel._policies IS 'Alert settings as they were set. NULL is unset.';

CREATE TABLE agentrel._signals (
    time timestamptz NOT NULL,
    source text NOT NULL,
    tenant text NOT NULL,
    rule text NOT NULL,
    subject text NOT NULL,
    all_clear boolean NOT NULL,
    started_at timestamptz NOT NULL,
    -- NULL lasts until the next all-clear
    ended_at timestamptz,
    hold interval NOT NULL,
    value float8,
    threshold float8,
    detail text,
    workflow text,
    -- The step, version or model that the rule found at fault
    about text
);
CREATE INDEX _signals_source_time_idx ON agentrel._signals (source, time);
CREATE INDEX _signals_source_started_at_idx ON agentrel._signals (source, started_at);
CREATE INDEX _signals_source_tenant_rule_subject_started_at_idx
    ON agentrel._signals (source, tenant, rule, subject, started_at);
ALTER TABLE agentrel._signals REPLICA IDENTITY FULL;
COMMENT ON TABLE agentrel._signals IS 'What each rule makes of each hour. Alerts are these, joined into episodes.';

CREATE SEQUENCE agentrel._alert_ids;
COMMENT ON SEQUENCE agentrel._alert_ids IS 'The ids of alerts.';

CREATE TABLE agentrel._alerts (
    id bigint PRIMARY KEY DEFAULT nextval('agentrel._alert_ids'),
    source text NOT NULL,
    tenant text NOT NULL,
    rule text NOT NULL,
    subject text NOT NULL,
    started_at timestamptz NOT NULL,
    ended_at timestamptz,
    -- A signal up to this time would prolong it; infinity while it fires
    closed_at timestamptz NOT NULL,
    value float8,
    threshold float8,
    detail text,
    workflow text,
    -- The start of the signal that gave the value
    worst_at timestamptz,
    -- The text as it first was, since a pager takes a new text for a new alert
    first_detail text,
    acknowledged_at timestamptz,
    acknowledged_by text,
    -- How far the source had been read then
    acknowledged_to timestamptz,
    about text,
    -- NULL if it was over when first seen, and so never paged
    incident bigint,
    -- Whether it has paged and its signals are gone, so that nothing changes it any more
    withdrawn boolean NOT NULL DEFAULT false,
    -- What its tenant's readers are told to do, once it has a page for them
    advice text,
    -- The share of its incident's runs that were like those behind it before it began
    usual_share float8
);
CREATE INDEX _alerts_incident_tenant_idx ON agentrel._alerts (incident, tenant) WHERE incident IS NOT NULL;
CREATE INDEX _alerts_firing_idx ON agentrel._alerts (source, incident, rule, tenant) WHERE closed_at = 'infinity';
CREATE INDEX _alerts_source_closed_at_idx ON agentrel._alerts (source, closed_at);
CREATE INDEX _alerts_to_blank_idx ON agentrel._alerts (source) WHERE withdrawn AND detail IS NULL;
CREATE INDEX _alerts_started_at_idx ON agentrel._alerts (started_at);
COMMENT ON TABLE agentrel._alerts IS 'Alert episodes.';

CREATE TABLE agentrel._incidents (
    -- That of its first alert
    id bigint PRIMARY KEY,
    source text NOT NULL,
    -- '' where several are hit
    tenant text NOT NULL,
    workflow text NOT NULL,
    rule text NOT NULL,
    subject text NOT NULL,
    started_at timestamptz NOT NULL,
    -- The as_of of the refreshes that opened it, last looked at its runs, and took it off the pager
    opened_at timestamptz NOT NULL,
    reviewed_at timestamptz NOT NULL,
    ended_at timestamptz,
    -- Whether it ended because its latest runs were well, whatever its alerts do
    recovered boolean NOT NULL DEFAULT false,
    began_muted boolean NOT NULL,
    -- The alert whose rule tells its bad runs from the good, when those began, and their share since
    judged_by bigint NOT NULL,
    onset timestamptz,
    share float8,
    -- The page. forget takes it away if it quotes a tenant that is forgotten.
    detail text,
    first_step text,
    quoted_tenants text[] NOT NULL DEFAULT '{}',
    -- Whether its page has only its alert's figures, until a refresh has time to read its runs
    awaits_cause boolean NOT NULL DEFAULT false
);
CREATE INDEX _incidents_source_workflow_tenant_idx ON agentrel._incidents (source, workflow, tenant, ended_at);
CREATE INDEX _incidents_source_ended_at_idx ON agentrel._incidents (source, ended_at);
CREATE INDEX _incidents_awaiting_idx ON agentrel._incidents (source) WHERE awaits_cause;
COMMENT ON TABLE agentrel._incidents IS 'The alerts that belong together and page once.';

-- A mute holds for any tenant, or any workflow, where that is ''
CREATE TABLE agentrel._mutes (
    source text,
    rule text,
    tenant text,
    workflow text,
    until timestamptz NOT NULL,
    PRIMARY KEY (source, rule, tenant, workflow)
);
COMMENT ON TABLE agentrel._mutes IS 'The rules whose alerts are recorded, but page nobody.';
