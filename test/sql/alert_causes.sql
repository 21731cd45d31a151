\i test/prelude.sql
\i test/monitoring.sql
\i test/incidents.sql

-- What pages with no setting, what stays quiet, and whom a page blames. Each change is in a workflow of its own.

CALL make_plan(34, 50);
CREATE TABLE steady AS TABLE plan;
TRUNCATE plan;
INSERT INTO plan (n, ts, dice, tenant, workflow, fails)
SELECT n + 10000 * number, ts, dice, tenant, name, fails
FROM steady, unnest('{canary, harmless canary, guilty, guilty half, innocent half, came later, came earlier, provider, skips,
                      stops early, batch skips, tokens, lost key, known cause, cancels, approvals,
                      old ones pause}'::text[]) WITH ORDINALITY w (name, number);
CREATE VIEW late AS SELECT * FROM plan WHERE ts >= t('30:00');
UPDATE late SET version = 'v2', fails = 'pay' WHERE workflow = 'canary' AND dice < 0.1;
UPDATE late SET version = 'v2' WHERE workflow = 'harmless canary' AND dice < 0.1 OR workflow = 'guilty' OR workflow ~ 'half' AND n % 2 = 0;
UPDATE plan SET version = 'v2' WHERE ts >= CASE workflow WHEN 'came later' THEN t('30:25') WHEN 'came earlier' THEN t('29:00') END;
UPDATE plan SET model = 'm2' WHERE workflow = 'provider' AND n % 2 = 0;
UPDATE late SET fails = 'pay' WHERE workflow ~ 'guilty$|innocent|came' AND dice < 0.6 OR workflow ~ 'guilty half|provider' AND n % 2 = 0;
-- The old version keeps a small share, which by chance has no run in the 20 minutes before the page
UPDATE late SET fails = 'pay', version = CASE WHEN n % 25 IN (3, 8) THEN 'v1' ELSE 'v2' END WHERE workflow = 'old ones pause';
UPDATE plan SET checked = false WHERE workflow ~ 'skips';
UPDATE plan SET skips = 'mail', version = 'v2', fails = CASE WHEN ts < t('30:00') THEN fails END WHERE workflow = 'skips' AND ts >= t('29:45');
UPDATE late SET skips = 'mail', fails = 'pay' WHERE workflow = 'stops early';
UPDATE plan SET skips = 'mail' WHERE workflow = 'batch skips' AND extract(hour FROM ts) IN (7, 8);
UPDATE late SET tokens = 5000 WHERE workflow = 'tokens';
UPDATE plan SET tenant = 'small', fails = NULL WHERE workflow ~ 'lost key|known cause' AND n % 25 = 0;
UPDATE plan SET fails = 'pay', cause = 'auth' WHERE tenant = 'small' AND (ts >= t('30:00') OR workflow = 'known cause' AND ts = t('5:00'));
UPDATE late SET checked = false, fails = 'pay', cancelled = true WHERE workflow = 'cancels' AND dice < 0.8;
UPDATE late SET checked = false, waiting = true WHERE workflow = 'approvals' AND dice < 0.8;
SELECT set_policy('s', workflow => name, target => 0.8) FROM unnest('{cancels, approvals}'::text[]) name \g /dev/null
CALL watch('30:00', '34:00', '30 minutes');
SELECT expect_rows('these page, once each', 'SELECT workflow, tenant FROM paged',
    '("came earlier","") ("came later","") ("guilty half","") ("innocent half","") ("lost key",small) ("old ones pause","") '
    '("stops early","") (canary,"") (guilty,"") (provider,"") (skips,"") (tokens,"")');
SELECT expect_rows('only a guilty version or model is named', $$SELECT workflow, first_step FROM paged WHERE detail ~ '"[vm][12]"'$$,
    '("guilty half","Roll back version ""v2"".") (canary,"Roll back version ""v2"".") (guilty,"Roll back version ""v2"".") '
    '(provider,"Move runs away from model ""m2"", and check what only it depends on.") (skips,"Roll back version ""v2"".")');
SELECT expect_rows('the new causes have their rules, in time', $$
    SELECT DISTINCT a.rule, about FROM alerts a JOIN paged ON paged.id = incident
    WHERE a.rule NOT IN ('success_drop', 'failing_steps') AND first_at <= CASE a.rule WHEN 'skipped_step' THEN interval '32:00' ELSE '34:00' END AND paged.workflow IN ('canary', 'skips', 'tokens', 'lost key')$$,
    '(cost_rise,) (failing_canary,"version ""v2""") (skipped_step,mail) (tool_down,pay)');
SELECT expect('a step that is missed after a failure is not skipped', count(*), 0) FROM alerts WHERE (workflow, rule) = ('stops early', 'skipped_step');
SELECT expect_rows('alert_runs lists what each counts', $$
    SELECT p.workflow, count(*) FROM paged p, alert_runs(id) WHERE p.workflow IN ('canary', 'skips', 'tokens', 'lost key') GROUP BY 1$$,
    format('("lost key",8) (canary,%s) (skips,200) (tokens,200)', (SELECT count(*) FROM runs WHERE (workflow, version) = ('canary', 'v2'))));

INSERT INTO plan (n, ts, dice, tenant, workflow)
SELECT 500000 + n + 10000 * number, ts + interval '34 hours', dice, CASE WHEN n % 25 = 0 THEN 'small' ELSE tenant END, name
FROM steady, unnest('{canary, skips, lost key}'::text[]) WITH ORDINALITY w (name, number) WHERE ts < t('2:00');
CALL look('35:30');
SELECT expect_rows('each resolves when it is mended', $$SELECT rule, state FROM alerts WHERE workflow IN ('canary', 'skips', 'lost key') AND about > ''$$,
                   '(failing_canary,resolved) (skipped_step,resolved) (tool_down,resolved)');

-- A search that fails in 3 runs of 10, good and bad alike, is the commonest failure and loses no job
CALL make_plan(34, 100, 1);
UPDATE plan SET workflow = CASE n % 2 WHEN 0 THEN 'pay loses' ELSE 'no step loses' END, fails = NULL;
UPDATE plan SET fails = CASE WHEN n % 2 = 0 THEN 'pay' END, skips = CASE WHEN n % 2 = 1 THEN 'nothing' END WHERE n / 2 % 7 = 0;
CALL look('30:00');
UPDATE steps s SET ok = false, failure_mode = 'empty' WHERE step_name = 'search' AND substr(run_id, 2)::int / 2 % 10 < 3;
SELECT drop_source('s'), add_source('s', 'steps', 'runs', retention => '100 years'), set_policy('s', target => 0.97) \g /dev/null
TRUNCATE pages;
CALL look('30:00');
SELECT expect_rows('a missed target is not put down to a harmless step', $$SELECT workflow, substring(detail FROM '"(\w+)" failed in') FROM paged$$,
                   '("no step loses",) ("pay loses",pay)');

-- Runs that stop. The first day is a Thursday, so hour 226 is 10:00 on a Saturday.

CALL make_plan(232, 50, 1);
DROP TABLE steady;
CREATE TABLE steady AS TABLE plan;
TRUNCATE plan;
INSERT INTO plan (n, ts, tenant, workflow, skips, waiting)
SELECT n + 100000 * number, ts, tenant, name, 'search', CASE WHEN name = 'waits' AND ts >= t('226:00') THEN true END
FROM steady, unnest('{stops, thins, office, batch, waits}'::text[]) WITH ORDINALITY w (name, number)
WHERE CASE name WHEN 'office' THEN extract(isodow FROM ts) < 6 AND extract(hour FROM ts) BETWEEN 9 AND 16
                WHEN 'batch' THEN extract(hour FROM ts) - extract(day FROM ts) % 2 IN (9, 10) AND ts < t('226:00')
                WHEN 'stops' THEN ts < t('226:10') WHEN 'thins' THEN ts < t('226:30') OR n % 5 = 0 ELSE true END;
UPDATE plan SET checked = false;
CALL watch('226:00', '231:00', '30 minutes');
SELECT expect_rows('runs that stop or thin out page within two hours; a weekend, a batch and waiting runs do not',
                   $$SELECT workflow, rule, first_at <= CASE workflow WHEN 'stops' THEN interval '228:00' ELSE '228:30' END,
                            last_at = '231:00' FROM paged$$,
                   '(stops,traffic_drop,t,t) (thins,traffic_drop,t,t)');
INSERT INTO plan (n, ts, tenant, workflow, checked) SELECT n, ts, tenant, 'thins', false FROM steady WHERE ts >= t('231:00');
CALL look('231:30');
SELECT expect_rows('their return ends it', 'SELECT workflow FROM pager', '(stops)');
CALL look('394:59');
SELECT expect_rows('staying away does not', $$SELECT state FROM alerts WHERE workflow = 'stops'$$, '(firing)');
CALL look('395:00');
SELECT expect_rows('until a week has passed', $$SELECT state, detail ~ 'no run for a week$' FROM alerts WHERE workflow = 'stops'$$, '(resolved,t)');

CALL make_plan(236, 50, 1);
DELETE FROM plan WHERE ts >= t('226:00') AND n % 10 > 0;
CALL watch('226:00', '229:00', '1 hour');
SELECT expect_rows('a fall that was meant pages too', 'SELECT rule FROM pager', '(traffic_drop)');
SELECT accept_as_usual(id) FROM pager \g /dev/null
CALL watch('230:00', '235:00', '1 hour');
SELECT expect_rows('and no more once it is accepted', 'SELECT rule, state FROM alerts', '(traffic_drop,resolved)');

CALL make_plan(200, 30, 1);
CALL look('178:00', '176:00');
SELECT format('CALL look(%L, %L)', hour * interval '1 hour', hour / 4 * interval '4 hours') FROM generate_series(179, 191) hour \gexec
SELECT expect_rows('a source that is loaded every four hours never pages', 'TABLE paged', '');
CALL look('196:00', '188:00');
SELECT expect_rows('until a load is long overdue', 'SELECT rule FROM pager', '(traffic_drop)');

CALL make_plan(270, 30, 1);
SELECT format('CALL look(%L, %L)', hour * interval '1 hour', (hour - 5) / 12 * interval '12 hours') FROM generate_series(206, 268, 5) hour \gexec
SELECT expect_rows('nor does one that gets half a day at a time, hours later', 'TABLE paged', '');

CALL make_plan(206, 50, 1);
CALL watch('176:00', '200:00', '1 hour');
CALL look('203:00', '200:00');
CALL look('203:10');
CALL look('205:10', '203:10');
SELECT expect_rows('a live source pages when all its runs stop, though its rows were once held up', 'SELECT first_at::text FROM paged',
                   '("8 days 11:00:00") ("8 days 13:10:00")');

-- A mix of jobs that changes with the hour. From the third night on a batch has dearer and harder jobs.

CALL make_plan(240, 40, 1);
CREATE VIEW nightly AS SELECT * FROM plan WHERE ts >= t('48:00') AND extract(hour FROM ts) - extract(day FROM ts) % 2 IN (1, 2, 3);
INSERT INTO plan (n, ts, dice, tenant, workflow, fails)
SELECT n + 100000 * number, ts, dice, tenant, name, fails FROM plan, unnest('{harder, down}'::text[]) WITH ORDINALITY w (name, number);
UPDATE nightly SET tokens = CASE WHEN ts < t('216:00') THEN 8000 ELSE 40000 END WHERE workflow = 'w';
UPDATE plan SET tokens = 8000 WHERE workflow = 'w' AND ts BETWEEN t('180:00') AND t('182:00');
UPDATE nightly SET fails = 'pay' WHERE workflow = 'harder' AND dice < 0.3 OR workflow = 'down';
SELECT format('CALL look(%L)', hour * interval '1 hour') FROM generate_series(60, 240, 36) hour \gexec
SELECT expect_rows('it is learnt; but not another hour, a further rise, or a nightly outage', $$
    SELECT workflow, array_agg(extract(day FROM started_at + interval '3 hours' - t('0')) ORDER BY started_at) FROM alerts
    WHERE rule IN ('cost_rise', 'success_drop') GROUP BY 1$$, '(down,"{2,3,4,5,6,7,8,9}") (harder,"{2,3,4}") (w,"{2,3,7,9}")');

-- Budgets

CALL make_plan(48, 50);
SELECT set_policy('s', target => 0.8), set_policy('s', 't1', target => 0.5) \g /dev/null
UPDATE plan SET fails = CASE WHEN n % 10 = 0 OR ts >= t('47:00') AND n % 2 = 0 THEN 'pay' END;
UPDATE plan SET checked = false, cancelled = true, fails = 'pay' WHERE n % 10 = 1;
CALL look('47:59');
SELECT expect('there is one for the whole and one for each tenant', count(*), 4) FROM budgets;
SELECT expect_near('as the raw rows have them', ARRAY[b.runs, success, budget_left, burn_rate, fast_burn_rate],
                   ARRAY[count(verified), avg(verified::int), 1 - (1 - avg(verified::int)) / (1 - target),
                         (1 - avg(verified::int) FILTER (WHERE ts >= t('24:00'))) / (1 - target),
                         (1 - avg(verified::int) FILTER (WHERE ts >= t('46:00'))) / (1 - target)])
FROM budgets b JOIN runs r ON r.tenant = coalesce(b.tenant, r.tenant)
GROUP BY b.tenant, b.runs, target, success, budget_left, burn_rate, fast_burn_rate;
SELECT expect_rows('a fast burn fires before the day is below target', $$SELECT detail ~ 'in the hour' FROM alerts WHERE rule = 'reliability' AND tenant IS NULL$$, '(t)');

CALL make_plan(30, 50, 1000);
SELECT set_policy('s', target => 0.8) \g /dev/null
UPDATE plan SET fails = 'pay' WHERE dice < 0.25;
CALL look('30:00');
SELECT expect_rows('a slow burn over small tenants fires for the whole', $$SELECT tenant, rule, detail ~ 'in the day' FROM pager$$, '("",reliability,t)');
CALL start_over();
