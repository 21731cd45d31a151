-- In a database that world.sql made under some release, once updated: it shows what it showed, and its monitoring carries on.
\i test/compat/values.sql

-- A row of today in the words of 1.0 and 1.1, by the steps that CHANGELOG.md gives
CREATE FUNCTION in_old_words(r jsonb) RETURNS jsonb LANGUAGE sql
RETURN (SELECT r || jsonb_build_object(
                   'abandoned', r -> 'hung', 'example_abandoned', r -> 'example_hung', 'still_open', r -> 'running',
                   'refuted', judged_runs - succeeded, 'gave_up', succeeded + failed + died - judged_runs,
                   'failed', jobs - correct - escalated - harmful - unverified)
        FROM jsonb_to_record(r) n (succeeded int, failed int, died int, judged_runs int, jobs int, correct int,
                                   escalated int, harmful int, unverified int));
-- The texts of a rule are today's
UPDATE shown SET fields = fields - '{missing_runs, raw_retention, rule_set, stepless_succeeded, stepless_refuted, stepless_gave_up,
                                     stepless_unchecked, stepless_abandoned, stepless_open, headline, first_step}'::text[];

SELECT format($sql$
    WITH now AS MATERIALIZED (SELECT CASE WHEN %4$L THEN in_old_words(to_jsonb(v)) ELSE to_jsonb(v) END AS fields FROM agentrel.%2$I v)
    SELECT expect('rows of %1$s', count(*) = (SELECT count(*) FROM now) OR %3$L),
           expect('a row that %1$s has lost', min(fields::text) FILTER (
               WHERE NOT EXISTS (SELECT FROM now WHERE now.fields @> shown.fields)), NULL)
    FROM shown WHERE view = %1$L $sql$, view, today, view ~ '^(outcomes_.*|policies|alert_status)$',
    EXISTS (SELECT FROM shown WHERE fields ? 'abandoned'))
FROM shown, LATERAL (SELECT CASE view WHEN 'alert_details' THEN 'alerts' WHEN 'workflow_policies' THEN 'policies'
                                      ELSE replace(view, 'outcomes_', 'runs_') END) t (today)
GROUP BY view, today \gexec
SELECT expect('there are alerts of both states', count(DISTINCT state), 2) FROM alerts;

SELECT expect('a pattern of one''s own', classify_failure('Item is out of stock'), 'inventory');

SET ROLE compat_reader;
SELECT expect('a reader sees its tenant alone', array_agg(DISTINCT tenant), '{acme}') FROM reliability_hourly;
RESET ROLE;

-- The open run ends, a flood ends, and another comes
UPDATE public.runs SET finished_at = '2026-01-02 02:35Z' WHERE finished_at IS NULL;
INSERT INTO public.requests VALUES ('2026-01-02 03:00Z', 'Zoë & co', true, 200, 1), ('2026-01-02 03:30Z', 'acme', true, 200, 50);
CREATE TABLE earlier AS SELECT id, state AS was FROM alerts;
CALL refresh(as_of => '2026-01-02 03:31Z');

SELECT expect('refresh carries on', last_error, NULL) FROM health;
SELECT expect('every run counts once', sum(started), 60) FROM runs_daily;
SELECT expect('no alert has gone', count(*), 0::bigint) FROM earlier WHERE id NOT IN (SELECT id FROM alerts);
SELECT expect('a target that is still missed keeps its alert', array_agg(DISTINCT state), '{firing}')
FROM earlier JOIN alerts USING (id) WHERE was = 'firing' AND rule = 'reliability';
CALL refresh(as_of => '2026-01-11Z');
SELECT expect('and that can still end', count(*), 0::bigint) FROM alerts WHERE state = 'firing' AND rule = 'reliability';

CALL backfill('prod', '2026-01-01Z', '2026-01-02 02:00Z');
SELECT expect('the rollups equal the direct aggregate', (SELECT rollup(summary) FROM reliability_daily), summarize(trace, verified))
FROM (SELECT run_id, trajectory_agg(step, ok, step_name)::trace AS trace FROM public.steps GROUP BY 1) t JOIN public.runs USING (run_id);
SELECT expect('every request counts once', sum(agent_requests + human_requests), (SELECT sum(requests) FROM public.requests))
FROM request_rates;
SELECT expect('the flood that was firing is resolved under its id', array_agg(state), '{resolved}')
FROM earlier JOIN alerts USING (id) WHERE was = 'firing' AND rule = 'human_rate';
SELECT expect('a new flood has a new id', max(id) > (SELECT max(id) FROM earlier))
FROM alerts WHERE rule = 'human_rate' AND started_at = '2026-01-02 03:30Z';
