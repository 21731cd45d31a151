
-- The views of runs. Each has a twin by day, which differs in nothing but its table.

CREATE FUNCTION agentrel._jobs(succeeded integer, failed integer, died integer, unchecked integer) RETURNS bigint
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN succeeded::bigint + failed + died + unchecked;
COMMENT ON FUNCTION agentrel._jobs IS 'The runs that came to their own end, whose steps and verdicts count.';

CREATE VIEW agentrel.runs_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs + cancelled + waiting + hung + running AS started,
       succeeded::bigint, failed::bigint, died::bigint, unchecked::bigint, cancelled::bigint, waiting::bigint,
       hung::bigint, running::bigint, judged_runs::bigint,
       jobs, correct::bigint, escalated::bigint, harmful::bigint, unverified::bigint, claims::bigint,
       checked_claims::bigint, false_claims::bigint, example_hung, example_failed, example_false_claim,
       summary, profile, cost, tokens, seconds, steps
FROM agentrel._runs_hourly, LATERAL (SELECT agentrel._jobs(succeeded, failed, died, unchecked) AS jobs) j
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
COMMENT ON VIEW agentrel.runs_hourly IS 'All that is kept of the runs that started in each hour.';

CREATE VIEW agentrel.runs_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs + cancelled + waiting + hung + running AS started,
       succeeded::bigint, failed::bigint, died::bigint, unchecked::bigint, cancelled::bigint, waiting::bigint,
       hung::bigint, running::bigint, judged_runs::bigint,
       jobs, correct::bigint, escalated::bigint, harmful::bigint, unverified::bigint, claims::bigint,
       checked_claims::bigint, false_claims::bigint, example_hung, example_failed, example_false_claim,
       summary, profile, cost, tokens, seconds, steps
FROM agentrel._runs_daily, LATERAL (SELECT agentrel._jobs(succeeded, failed, died, unchecked) AS jobs) j
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
COMMENT ON VIEW agentrel.runs_daily IS 'All that is kept of the runs that started on each UTC day.';

CREATE VIEW agentrel.versions_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, version,
       succeeded::bigint, failed::bigint, died::bigint, unchecked::bigint, cancelled::bigint, waiting::bigint,
       hung::bigint, running::bigint, judged_runs::bigint
FROM agentrel._versions_hourly
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
COMMENT ON VIEW agentrel.versions_hourly IS 'How the runs of each version that started in each hour ended.';

CREATE VIEW agentrel.versions_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, version,
       succeeded::bigint, failed::bigint, died::bigint, unchecked::bigint, cancelled::bigint, waiting::bigint,
       hung::bigint, running::bigint, judged_runs::bigint
FROM agentrel._versions_daily
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
COMMENT ON VIEW agentrel.versions_daily IS 'How the runs of each version that started on each UTC day ended.';

CREATE VIEW agentrel.profiles_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs AS runs, hung, profile
FROM agentrel.runs_hourly
WHERE jobs + hung > 0;
COMMENT ON VIEW agentrel.profiles_hourly IS 'The profile of the runs that started in each hour.';

CREATE VIEW agentrel.profiles_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs AS runs, hung, profile
FROM agentrel.runs_daily
WHERE jobs + hung > 0;
COMMENT ON VIEW agentrel.profiles_daily IS 'The profile of the runs that started on each UTC day.';

CREATE VIEW agentrel.spend_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs AS runs, hung, cost, tokens, seconds, steps
FROM agentrel.runs_hourly
WHERE jobs + hung + cancelled > 0;
COMMENT ON VIEW agentrel.spend_hourly IS 'What was spent by the runs that started in each hour.';

CREATE VIEW agentrel.spend_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, jobs AS runs, hung, cost, tokens, seconds, steps
FROM agentrel.runs_daily
WHERE jobs + hung + cancelled > 0;
COMMENT ON VIEW agentrel.spend_daily IS 'What was spent by the runs that started on each UTC day.';

CREATE FUNCTION agentrel._both(one agentrel.profile, other agentrel.profile) RETURNS agentrel.profile
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN other IS NULL THEN one
            ELSE (SELECT agentrel.rollup(profile) FROM (VALUES (one), (other)) parts (profile)) END;
COMMENT ON FUNCTION agentrel._both IS 'Two profiles merged.';

CREATE VIEW agentrel.step_failures_hourly WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, step_name, failure_mode, f.steps, failed_steps
FROM agentrel._runs_hourly, agentrel._step_failures(agentrel._both(profile, step_counts)) f
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
COMMENT ON VIEW agentrel.step_failures_hourly IS
    'Steps by name and failure mode, of the runs that started in each hour.';

CREATE VIEW agentrel.step_failures_daily WITH (security_barrier) AS
SELECT time, source, tenant, workflow, model, step_name, failure_mode, f.steps, failed_steps
FROM agentrel._runs_daily, agentrel._step_failures(agentrel._both(profile, step_counts)) f
WHERE (SELECT sees_all FROM agentrel._reader) OR tenant IN (TABLE agentrel._own_tenants);
COMMENT ON VIEW agentrel.step_failures_daily IS
    'Steps by name and failure mode, of the runs that started on each UTC day.';
