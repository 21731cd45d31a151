
CREATE FUNCTION agentrel._target_score(vitals bytea, min_runs bigint, OUT runs bigint, OUT good_runs bigint)
    AS 'MODULE_PATHNAME', 'vitals_score' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._target_score IS 'The runs that count toward a target, and those that went well.';

CREATE FUNCTION agentrel._burn_rate(runs bigint, good_runs bigint, target float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN (runs - good_runs) / nullif(runs * (1 - target), 0);
COMMENT ON FUNCTION agentrel._burn_rate IS 'The bad runs, as a multiple of those that a target allows.';

CREATE VIEW agentrel.budgets WITH (security_barrier) AS
SELECT w.source, nullif(w.tenant, '') AS tenant, w.workflow, p.target, month.runs, month.good_runs,
       month.good_runs::float8 / nullif(month.runs, 0) AS success,
       1 - agentrel._burn_rate(month.runs, month.good_runs, p.target) AS budget_left,
       agentrel._burn_rate(day.runs, day.good_runs, p.target) AS burn_rate,
       agentrel._burn_rate(latest.runs, latest.good_runs, p.target) AS fast_burn_rate
FROM agentrel._watches w
JOIN (SELECT name, agentrel._floor(rolled_up_to, '1 hour') AS hour FROM agentrel._sources
      WHERE name IN (SELECT source FROM agentrel._policies WHERE target IS NOT NULL)) s ON s.name = w.source,
     agentrel._most_specific(ARRAY(SELECT p FROM agentrel._policies p
                                   WHERE p.source = w.source AND p.tenant IN (w.tenant, '') AND p.workflow IN (w.workflow, ''))) p,
     LATERAL (SELECT agentrel._vitals_agg(vitals), agentrel._vitals_agg(vitals) FILTER (WHERE time > hour - interval '24 hours'),
                     agentrel._vitals_agg(vitals) FILTER (WHERE time >= hour - interval '1 hour')
              FROM (SELECT time, vitals FROM agentrel._runs_hourly h
                    WHERE w.tenant <> '' AND (h.source || '', h.tenant, h.workflow) = (w.source, w.tenant, w.workflow)
                    UNION ALL
                    SELECT time, vitals FROM agentrel._vitals_of_all h
                    WHERE w.tenant = '' AND (h.source, h.workflow) = (w.source, w.workflow) AND 'target' <> ALL (muted_for)) hours
              WHERE p.target IS NOT NULL AND time > hour - interval '720 hours') vitals (of_month, of_day, of_latest),
     agentrel._target_score(of_month, p.min_runs) month, agentrel._target_score(of_day, p.min_runs) day,
     -- The latest hours go by verdicts if the day does
     agentrel._target_score(of_latest, CASE WHEN (agentrel._target_score(of_day, 0)) = day THEN 1 ELSE p.min_runs END) latest
WHERE w.workflow <> '' AND of_month IS NOT NULL
  AND ((SELECT sees_all FROM agentrel._reader) OR w.tenant IN (TABLE agentrel._own_tenants));
COMMENT ON VIEW agentrel.budgets IS 'The error budget of each target over 30 days. The tenant is NULL for a workflow as a whole.';
