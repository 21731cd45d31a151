\i test/prelude.sql
\i test/monitoring.sql
\i test/incidents.sql

-- One page for each incident, from its start to its end

CALL make_plan(36, 100);
SELECT set_policy('s', target => 0.9) \g /dev/null
UPDATE plan SET fails = 'pay', cause = 'rate_limit' WHERE ts >= t('30:20') AND ts < t('31:50') AND dice < 0.7;
CALL watch('30:00', '35:00');
SELECT expect_rows('an outage pages once, and names the step and its cause', 'SELECT tenant, first_step FROM paged',
                   '("","Check the service behind ""pay"", whose calls fail with rate_limit.")');
SELECT expect('within half an hour, and until an hour after its end at most', first_at <= '30:50' AND last_at BETWEEN '31:50' AND '32:40') FROM paged;
SELECT expect('its id is that of its first alert, and it has every other', (SELECT array_agg(id) FROM paged), array_agg(DISTINCT incident))
FROM alerts HAVING min(id) = min(incident) AND count(DISTINCT rule) >= 3 AND count(DISTINCT tenant) = 3;
SELECT expect('its examples are runs that failed', array_agg(verified), '{f, f, f}')
FROM paged, regexp_matches(detail, 'run (r\d+)', 'g') m JOIN runs ON run_id = m[1];
SELECT expect('alerts keeps the page', array_agg(DISTINCT cause), (SELECT array_agg(detail) FROM paged)) FROM alerts;

CALL make_plan(32, 200, 4);
SELECT set_policy('s', target => 0.85) \g /dev/null
UPDATE plan SET fails = 'pay' WHERE ts >= t('30:30') AND (tenant = 't0' OR dice < 0.25);
CALL watch('30:42', '31:10', '2 minutes');
SELECT expect_rows('it is the incident of all, though one tenant''s alert comes first', 'SELECT p.tenant, a.tenant FROM paged p JOIN alerts a USING (id)',
                   '("",t0)');

CALL make_plan(32, 60, 1);
UPDATE plan SET fails = 'pay', cause = 'auth' WHERE ts >= t('30:56') AND (ts < t('31:05') OR ts > t('31:06') AND dice < 0.7);
CALL watch('31:05', '31:35', '2 minutes');
SELECT expect_rows('a tool that passes a few calls stays on the pager', 'SELECT rule, count(*) FROM pages GROUP BY id, rule', '(tool_down,16)');

CALL make_plan(36, 100);
UPDATE plan SET fails = 'pay' WHERE ts >= t('30:00') AND ts < t('31:02') OR ts >= t('31:58');
CALL watch('30:00', '33:00');
SELECT expect('an outage that comes back pages again', array_agg(last_at >= '33:00' ORDER BY id), '{f, t}') FROM paged;

CALL make_plan(60, 100);
SELECT set_policy('s', target => 0.8) \g /dev/null
SELECT setseed(0.3) \g /dev/null
UPDATE plan SET fails = CASE WHEN random() < 0.25 THEN 'pay' END WHERE ts >= t('30:00');
CALL watch('30:00', '50:00', '30 minutes');
SELECT expect('one that hovers stays on the pager', count(*), 1 + extract(epoch FROM max(at) - min(at))::bigint / 1800) FROM pages;
SELECT expect_rows('as one page', 'SELECT last_at FROM paged', '("2 days 02:00:00")');

-- What people do about one incident hides no other

CALL make_plan(40, 100);
UPDATE plan SET fails = 'pay' WHERE ts >= t('30:00') AND dice < CASE WHEN ts < t('34:00') THEN 0.35 ELSE 0.9 END;
CALL watch('30:00', '31:00', '30 minutes');
SELECT acknowledge(id) FROM pager \g /dev/null
CALL watch('31:30', '34:00', '30 minutes');
SELECT expect_rows('an acknowledged incident stays quiet while more tenants'' alerts join it', 'TABLE pager', '');
CALL watch('34:15', '35:00', '15 minutes');
SELECT expect_rows('until it is much worse', $$SELECT rule, detail ~ 'much worse.*"pay" failed' FROM pager$$, '(escalation,t)');
SELECT expect_rows('alerts keeps both pages', 'SELECT id, detail FROM paged EXCEPT SELECT incident, cause FROM alerts', '');
SELECT acknowledge(id) FROM pager \g /dev/null
UPDATE plan SET tokens = 5000;
CALL watch('37:30', '39:00', '30 minutes');
SELECT expect_rows('another fault pages by itself', 'SELECT rule FROM pager', '(cost_rise)');
SELECT accept_as_usual(id) FROM pager \g /dev/null
CALL look('40:00');
SELECT expect_rows('and is accepted for every tenant', $$SELECT DISTINCT state FROM alerts WHERE rule = 'cost_rise'$$, '(resolved)');

CALL make_plan(40, 100);
UPDATE plan SET tenant = 'c' || n % 700 WHERE tenant <> 't0';
UPDATE plan SET fails = 'pay' WHERE tenant = 't0' AND ts >= t('30:00') OR ts >= t('34:00') AND dice < 0.5;
CALL watch('30:00', '34:00', '20 minutes');
SELECT expect_rows('one large tenant''s fault is its own, though it moves the whole', 'SELECT tenant FROM paged', '(t0)');
CALL watch('34:20', '36:00', '20 minutes');
SELECT expect_rows('it pages anew when it spreads to tenants too small for an alert', $$SELECT tenant, detail ~ 'spread' FROM paged$$, '("",t) (t0,f)');

CALL make_plan(40, 100);
UPDATE plan SET fails = 'pay' WHERE tenant = 't0' AND ts >= t('30:00');
CALL look('32:00');
SELECT mute('s', rule, 't0') FROM alert_rules() \g /dev/null
CALL look('33:00');
SELECT expect_rows('a muted tenant counts toward no alert over all', $$SELECT DISTINCT tenant, muted FROM alerts WHERE state = 'firing'$$, '(t0,t)');
SELECT expect_rows('and pages nobody', 'TABLE pager', '');
UPDATE _mutes SET until = now() - interval '1 second';
CALL look('34:00');
SELECT expect_rows('until its mute ends', $$SELECT tenant, (SELECT bool_or(tenant IS NULL) FROM alerts WHERE state = 'firing') FROM pager$$, '(t0,t)');

SELECT expect('a few bad runs that happen to be one tenant''s do not make it that tenant''s incident',
              ARRAY(SELECT _main_tenant(array_agg((now(), 't' || n % 4, n, NULL, NULL, NULL, true, n % 4 = 0 AND n <= 4 * bad OR n < 3)::_sampled),
                                        0, 0.75, 0.99)
                    FROM unnest('{6, 14}'::int[]) bad, generate_series(1, 60) n GROUP BY bad ORDER BY bad), '{NULL, t0}');

CALL make_plan(32, tenants => 1);
UPDATE plan SET checked = false, skips = CASE WHEN ts >= t('30:00') THEN 'mail' END;
SELECT mute('s', 'slow_runs', 't0', 'w') \g /dev/null
CALL look('32:00');
SELECT expect_rows('a mute of one rule does not blind those that judge only all tenants', 'SELECT rule FROM pager', '(skipped_step)');

-- The tenant t0 fails and costs more from 28:00
CALL make_plan(32, 90);
UPDATE plan SET fails = 'pay', tokens = 100000 WHERE tenant = 't0' AND ts >= t('28:00');
SELECT mute('s', 'success_drop', 't0'), mute('s', 'failing_canary', 't0'), set_policy('s', target => 0.5) \g /dev/null
CALL look('32:00');
SELECT expect_rows('it is left out of that rule over all tenants, and of no other', 'SELECT rule FROM alerts WHERE tenant IS NULL',
                   '(cost_rise) (failing_steps)');
SELECT expect('the whole''s budget counts it', runs, 32 * 90) FROM budgets WHERE tenant IS NULL;
SELECT mute('s', 'reliability', 't0'), mute('s', 'cost_rise', 't0'), unmute('s', 'success_drop', 't0') \g /dev/null
CALL look('32:01');
SELECT expect('unless it is muted for reliability', runs, 32 * 60) FROM budgets WHERE tenant IS NULL;
SELECT expect_rows('each rule follows its own mutes', $$SELECT rule FROM alerts WHERE tenant IS NULL AND state = 'firing'$$,
                   '(failing_steps) (success_drop)');

CALL make_plan(3, 30 * 31, 1);
UPDATE plan SET workflow = 'w' || n % 31, fails = CASE WHEN ts >= t('2:00') THEN 'pay' END;
CREATE ROLE regress_tenant;
SELECT grant_read('regress_tenant', '{t0}') \g /dev/null
CALL look('3:00');
SELECT expect_rows('31 incidents page at once, most with their cause', $$SELECT count(*), sum((first_step ~ '"pay"')::int) FROM pager$$, '(31,25)');
CALL look('3:01');
SELECT expect_rows('the next refresh adds the others', $$SELECT count(DISTINCT id), count(*) FILTER (WHERE detail ~ '"pay" failed') FROM paged$$, '(31,31)');
SET ROLE regress_tenant;
SELECT expect_rows('for a tenant''s reader too', $$SELECT count(*), sum((detail ~ '"pay" failed')::int) FROM pager$$, '(31,31)');
RESET ROLE;
SELECT revoke_read('regress_tenant') \g /dev/null
DROP ROLE regress_tenant;

CALL make_plan(32);
CALL look('30:00');
UPDATE runs SET verified = false WHERE ts >= t('29:00');
CALL look('30:01');
UPDATE runs SET verified = true WHERE ts >= t('29:00');
CALL look('30:02');
SELECT expect_rows('an alert that has paged stays, and says why it is over',
                   $$SELECT state, a.detail ~ 'took its ground away$', (SELECT count(*) FROM pager) FROM paged JOIN alerts a USING (id)$$, '(resolved,t,0)');

CALL make_plan(1, 40, 20);
UPDATE plan SET fails = NULL;
ALTER TABLE steps ADD call text;
INSERT INTO steps (run_id, step, ts, tenant, step_name, ok, call) SELECT 'r' || n, step, ts, tenant, 'poll', true, 'same' FROM plan, generate_series(4, 30) step;
CALL look('1:00');
SELECT expect_rows('forty runs that loop are one incident', 'SELECT rule, tenant, (SELECT count(*) FROM alerts) FROM pager', '(loop,"",40)');

-- Each tenant's reader has a page from its own runs, and an erased tenant leaves none

CALL make_plan(32);
UPDATE plan SET tenant = 'secret' || n % 3, fails = CASE WHEN ts >= t('30:00') THEN 'pay' ELSE fails END;
CREATE ROLE regress_tenant;
SELECT grant_read('regress_tenant', '{secret1}') \g /dev/null
SELECT set_policy('s', target => 0.9) \g /dev/null
CALL look('32:00');
SELECT expect('the page names the tenants', detail ~ 'secret0' AND detail ~ 'secret2') FROM pager;
SET ROLE regress_tenant;
SELECT expect_rows('a reader has one page, with the cause, and its own runs only',
    $$SELECT tenant, first_step ~ '"pay"', (SELECT array_agg(DISTINCT m[1]::int % 3) FROM regexp_matches(detail, 'run r(\d+)', 'g') m) FROM pager$$,
    '(secret1,t,{1})');
SELECT expect_rows('no view tells it of another tenant', $$
    SELECT FROM (SELECT p::text FROM pager p UNION ALL SELECT a::text FROM alerts a UNION ALL SELECT b::text FROM budgets b) seen (line)
    WHERE line ~ 'secret[02]|tenants' OR line !~ 'secret1'$$, '');
SELECT expect('nor of another id', array_agg(DISTINCT incident), (SELECT array_agg(id) FROM pager)) FROM alerts;
RESET ROLE;
SELECT revoke_read('regress_tenant') \g /dev/null
DROP ROLE regress_tenant;

CREATE FUNCTION tables_that_say(word text) RETURNS text LANGUAGE sql AS $$
    SELECT string_agg(t::text, ' ') FROM _tables_with('source') t WHERE rows_of(format('SELECT FROM %s r WHERE r::text ~ %L', t, word)) <> ''
$$;
SELECT rename('s', tenant => 'secret0', new_name => 'renamed') \g /dev/null
SELECT expect('a new name reaches the page', detail ~ 'renamed' AND detail !~ 'secret0') FROM pager;
SELECT forget('s', tenant => 'secret2') \g /dev/null
SELECT expect('an erased tenant is in no table', tables_that_say('secret2'), NULL);
SELECT expect('though the others are', tables_that_say('secret1') ~ '_alerts');
SELECT expect_rows('and the incident goes on', 'SELECT count(*) FROM pager JOIN paged USING (id)', '(1)');
SELECT rename('s', workflow => 'w', new_name => 'orders') \g /dev/null
CALL look('32:10');
SELECT expect_rows('under a new name too', 'SELECT DISTINCT id = (SELECT min(id) FROM paged), workflow FROM pager', '(t,orders)');

CALL make_plan(32);
UPDATE plan SET fails = 'pay' WHERE ts >= t('30:00') AND tenant = 't1';
CALL look('32:00');
SELECT expect_rows('a tenant''s incident', 'SELECT tenant FROM pager', '(t1)');
SELECT forget('s', tenant => 't1') \g /dev/null
CALL look('32:01');
SELECT expect_rows('goes with the tenant', $$SELECT FROM pager UNION ALL SELECT FROM _incidents i WHERE i::text ~ 't1'$$, '');
CALL start_over();
