\i test/prelude.sql
\i test/monitoring.sql

-- reliability

SELECT add_source('s', steps => 'steps');
CALL add_runs('09:00', 0, 1, 'one');
CALL add_runs('09:00', 50, 100, 'half');
CALL add_runs('09:00', 75, 100, 'unclear');
CALL add_runs('09:00', 300, 400, 'barely');
CALL refresh('s', t('09:10'));
SELECT expect_rows('without a target the rule is off', 'TABLE alerts', '');
CREATE VIEW of_tenants AS SELECT * FROM alerts WHERE tenant IS NOT NULL;
SELECT set_policy('s', target => 0.8);
CALL refresh('s', t('09:11'));
SELECT expect_rows('50 of 100 fires at once', 'SELECT tenant, subject, state, threshold FROM of_tenants', '(half,w,firing,0.8)');
SELECT expect_near('its value is Wilson''s upper limit', value, 0.596168) FROM of_tenants;
CALL refresh('s', t('10:04'));
SELECT expect_rows('an hour is not over until its runs have settled', 'SELECT tenant FROM of_tenants', '(half)');
CALL refresh('s', t('10:05'));
SELECT expect_rows('weaker evidence waits for the whole hour', 'SELECT tenant FROM of_tenants', '(barely) (half)');

CALL add_runs('50:00', 5, 5, 'half');
CALL add_runs('52:00', 15, 20, 'half');
CALL refresh('s', t('60:00'));
SELECT expect_rows('no runs, few runs and unclear runs resolve nothing', 'SELECT state FROM of_tenants', '(firing) (firing)');
CALL add_runs('61:00', 19, 20, 'half');
CALL refresh('s', t('62:05'));
SELECT expect_rows('a good hour does', $$SELECT rule, started_at - t('0'), ended_at - t('0') FROM of_tenants$$, '(reliability,09:00:00,"2 days 13:00:00") (reliability,09:00:00,)');
SELECT reset_policy('s', settings => '{target}');
CALL refresh('s', t('63:00'));
CALL refresh('s', t('63:01'));
CALL refresh('s', t('70:00'));
SELECT expect_rows('so does unsetting the target', 'SELECT state FROM of_tenants', '(resolved) (resolved)');

-- Both are surely below 80%. Against 15% of failures, their log likelihood ratios are 8.6 and 10.6.
CALL start_over();
SELECT add_source('s', steps => 'steps'), set_policy('s', 'unlucky', target => 0.8), set_policy('s', 'ill', target => 0.8) \g /dev/null
CALL add_runs('09:00', 9, 20, 'unlucky');
CALL add_runs('09:00', 8, 20, 'ill');
CALL refresh('s', t('10:05'));
SELECT expect_rows('a few runs must be worse than a healthy tenant''s bad luck', 'SELECT tenant FROM alerts', '(ill)');

-- Wilson's upper limits at 99.9% and 95%: .785 and .736 for 65 of 100, .806 and .761 for 75 of 110
CALL start_over();
SELECT add_source('s', steps => 'steps'), set_policy('s', target => 0.8);
CALL add_runs('09:00', 65, 100);
CALL refresh('s', t('09:10'));
SELECT id FROM alerts \gset
CALL add_runs('09:10', 10, 10);
CALL refresh('s', t('09:20'));
SELECT expect_rows('a few good runs do not make an alert flap', 'SELECT id, state FROM alerts', format('(%s,firing)', :id));
CALL add_runs('09:20', 90, 90);
CALL refresh('s', t('09:30'));
SELECT expect_rows('many take its ground away', $$SELECT id, state, detail ~ 'ground away$' FROM alerts$$, format('(%s,resolved,t)', :id));

CALL start_over();
SELECT add_source('s', steps => 'steps', runs => 'runs'), set_policy('s', target => 0.8);
INSERT INTO steps (run_id, step, ts, ok, tenant, workflow)
SELECT n, 1, t('00:30') + n / 4 * interval '1 hour', tenant = 'silent', tenant, 'w'
FROM generate_series(0, 23) n, unnest('{silent, recovers}'::text[]) tenant;
INSERT INTO runs (run_id, ts, finished_at, tenant, verified) SELECT run_id, ts, ts, tenant, NOT ok FROM steps;
CALL refresh('s', t('07:00'));
SELECT expect_rows('verdicts outrank steps, and a slow workflow is judged by its day',
                   $$SELECT tenant, started_at::time, split_part(detail, ';', 1) FROM of_tenants$$,
                   '(silent,04:00:00,"0 of 20 runs went well in the day from 2025-12-31 05:00 to 2026-01-01 05:00 UTC, '
                   'below the target of 0.8")');
SELECT expect('a later figure comes with its time', detail ~ 'at its worst.* 0 of 24 runs went well in the day .* to 2026-01-01 06:00 UTC') FROM of_tenants;

-- A source that no refresh has ever got through

CALL start_over();
SELECT add_source('s', steps => 'steps'), set_policy('s', stale_after => '1 hour');
SELECT expect_rows('is stale', 'SELECT rule, firing FROM alert_status', '(stale,1)');
SELECT mute('s', 'stale');
SELECT expect_rows('unless that is muted', 'SELECT rule, firing FROM alert_status', '(stale,0)');
SELECT unmute('s', 'stale');
CALL refresh();
SELECT expect_rows('until one does', 'SELECT rule, firing FROM alert_status', '(stale,0)');

-- irreversible

CALL start_over();
SELECT add_source('s', steps => 'steps');
INSERT INTO steps (run_id, step, ts, ok, tier, confirmed)
SELECT run_id, step, t('09:00') + step * interval '1 minute', ok, tier, confirmed
FROM (VALUES ('within', 1, true, 'irreversible', true), ('within', 1, true, 'irreversible', true),
             ('within', 1, NULL, 'irreversible', NULL), ('within', 2, true, 'reversible', false),
             ('over', 1, true, 'irreversible', true), ('over', 2, true, ' Irreversible', true),
             ('maybe', 1, false, 'irreversible', true), ('maybe', 3, NULL, 'irreversible', true),
             ('retried', 1, false, 'irreversible', true), ('retried', 1, true, 'irreversible', true),
             ('unasked', 1, true, 'irreversible', NULL)) s (run_id, step, ok, tier, confirmed);
CALL refresh('s', t('09:04'));
SELECT expect_rows('without a budget the rule is off', 'TABLE alerts', '');
SELECT set_policy('s', irreversible_budget => 1);
CALL refresh('s', t('09:04'));
SELECT expect_rows('it fires while the runs are still open',
    $$SELECT subject, state, started_at::time, value, detail ~ 'possible', detail ~ 'unconfirmed' FROM alerts$$,
    '(maybe,firing,09:03:00,2,t,f) (over,firing,09:02:00,2,f,f) (retried,firing,09:01:00,2,t,f) (unasked,firing,09:01:00,1,f,t)');
CALL refresh('s', t('10:02'));
SELECT expect_rows('for an hour', $$SELECT subject FROM alerts WHERE state = 'firing'$$, '(maybe)');

CREATE VIEW unasked AS SELECT run_id, step, ts, ok, tier FROM steps;
SELECT alter_source('s', steps => 'unasked');
CALL refresh('s', t('10:30'));
SELECT expect_rows('without the column nothing is unconfirmed', $$SELECT subject FROM alerts WHERE detail !~ 'ground away'$$, '(maybe) (over) (retried)');
UPDATE steps SET tier = 'destructive' WHERE run_id = 'over';
CALL refresh('s', t('10:31'));
SELECT expect('an unknown tier is an error', last_error ~ 'destructive') FROM health;

-- stale

CALL start_over();
SELECT add_source('s', steps => 'steps', requests => 'requests'),
       set_policy('s', stale_after => '10 minutes', rate_limit => 5), set_policy('s', 'watched', stale_after => '3 hours');
CALL add_run('a', '08:00', '.', 'watched');
CALL add_requests('08:10', 1, 'idle');
CALL add_requests('08:15', 9);
CALL refresh('s', t('08:24'));
SELECT expect_rows('rows every ten minutes are not stale', 'TABLE episodes', '(rate_limit,08:15:00,)');
CALL refresh('s', t('08:26'));
CALL refresh('s', t('15:00'));
SELECT expect_rows('silence fires, and resolves nothing', 'SELECT tenant, rule, started_at::time, state FROM alerts',
                   '(,stale,08:25:00,firing) (acme,rate_limit,08:15:00,firing) (watched,stale,11:00:00,firing)');
CALL add_requests('15:30', 1);
CALL refresh('s', t('15:31'));
SELECT expect_rows('the next row ends it', 'TABLE episodes',
                   '(rate_limit,08:15:00,08:16:00) (stale,08:25:00,15:30:00) (stale,11:00:00,)');
SELECT reset_policy('s', 'watched');
CALL refresh('s', t('15:32'));
SELECT expect_rows('as does unsetting the rule', $$SELECT FROM alerts WHERE state = 'firing'$$, '');

UPDATE _sources SET refreshed_at = now() - interval '11 minutes';
SELECT expect_rows('a refresh that no longer runs shows in the status',
                   'SELECT tenant, rule FROM alert_status WHERE firing = 1', '("",stale)');
SELECT expect('and in health', seconds_since_refresh >= 660) FROM health;
CALL start_over();
