\i test/prelude.sql
\i test/monitoring.sql

-- The rules that judge a workflow against its past, and the target

ALTER TABLE runs ADD version text, ADD cost float8;

-- 40 runs an hour, of which the first few fail; each takes a minute and one step
CREATE PROCEDURE add_hours(first_hour int, last_hour int, failures int, workflow text DEFAULT 'w', tenants int DEFAULT 1,
                           version text DEFAULT 'v1')
LANGUAGE sql AS $$
    WITH added AS (
        INSERT INTO runs (run_id, ts, finished_at, tenant, workflow, verified, version, cost)
        SELECT concat_ws(' ', workflow, hour, n), ts, ts + interval '1 minute', 't' || (n + hour) % tenants, workflow,
               n >= failures, version, 0.1
        FROM generate_series(first_hour, last_hour) hour, generate_series(0, 39) n,
             LATERAL (SELECT t(hour * interval '1 hour' + n * interval '80 seconds')) s (ts)
        RETURNING *)
    INSERT INTO steps (run_id, step, ts, ok, tenant, step_name) SELECT run_id, 1, ts, true, tenant, 'pay' FROM added
$$;

CREATE VIEW told AS
SELECT workflow, rule, extract(epoch FROM started_at - t('0'))::int / 3600 AS started,
       extract(epoch FROM ended_at - t('0'))::int / 3600 AS ended
FROM alerts;

SELECT add_source('s', 'steps', 'runs', retention => '100 years');
CALL add_hours(0, 47, 4);
CALL refresh('s', t('48:00'));
SELECT expect_rows('a steady workflow is quiet', 'TABLE alerts', '');

CALL add_hours(48, 48, 30, version => 'v2');
UPDATE steps SET ok = false, failure_mode = 'timeout' WHERE run_id = 'w 48 0';
CALL refresh('s', t('48:30'));
SELECT id, detail AS first_words FROM pager \gset
CALL refresh('s', t('49:00'));
SELECT expect_rows('a fall fires once', 'SELECT id, tenant, value, round(threshold::numeric, 6), detail FROM alerts',
    format('(%s,t0,0.25,0.900000,"the share of runs that ended well fell to 25%% from a usual 90%%: 10 of 40 runs '
           'from 2026-01-03 00:00 to 2026-01-03 01:00 UTC")', :id));
SELECT expect('its page names the version', first_step, 'Roll back version "v2".') FROM pager;
SELECT expect('the pager keeps its first words', (SELECT detail FROM pager), :'first_words');
SELECT expect_rows('its runs are the failed ones', format('SELECT count(*), min(ending), max(ending) FROM alert_runs(%s)', :id),
                   '(30,failed,failed)');
SELECT expect_rows('with the first failed step', format(
    'SELECT run_id, first_failed_step, first_failed_name, cause, failed_names FROM alert_runs(%s) WHERE cause > ''''', :id),
    '("w 48 0",1,pay,timeout,{pay})');

CALL add_hours(49, 239, 30, version => 'v2');
CALL refresh('s', t('240:00'));
SELECT expect_rows('eight days of it do not become usual', 'TABLE told', '(w,success_drop,48,)');
CALL add_hours(240, 290, 4);
CALL refresh('s', t('291:00'));
SELECT expect_rows('two good hours end it', 'TABLE told', '(w,success_drop,48,241)');

-- A small fall shows in whole days, and a change can be accepted
CALL add_hours(291, 383, 7);
CALL refresh('s', t('384:10'));
SELECT expect_rows('a small fall fires in days', 'TABLE told', '(w,success_drop,288,) (w,success_drop,48,241)');
SELECT accept_as_usual(id) FROM pager;
CALL add_hours(384, 460, 7);
CALL refresh('s', t('461:00'));
SELECT expect_rows('until it is accepted', 'TABLE told', '(w,success_drop,288,384) (w,success_drop,48,241)');
SELECT expect_error(format('SELECT accept_as_usual(%s)', :id), '22', 'resolved already');

-- Among 40 busy tenants an alert takes ten times the odds that it does among four

CALL start_over();
SELECT add_source('s', runs => 'runs', retention => '100 years') \g /dev/null
INSERT INTO runs (run_id, ts, finished_at, tenant, workflow, verified)
SELECT concat_ws(' ', workflow, tenant, n), ts, ts, 't' || tenant, workflow, n % 10 > 0 AND (tenant > 1 OR n < 450)
FROM (VALUES ('few', 4), ('many', 40)) w (workflow, tenants), generate_series(1, tenants) tenant, generate_series(0, 479) n,
     t(n * interval '4 minutes') ts;
SELECT expect_near('the caution is the logarithm of that', _caution_among(array_fill(360, '{40}')), ln(10::float8));
SELECT expect_near('and small tenants count by their runs', _caution_among(array_fill(3, '{4000}')), ln(10::float8));
CREATE TABLE first_seen (workflow text PRIMARY KEY, at timestamptz);
SELECT format('CALL refresh(''s'', %L)', as_of),
       format('INSERT INTO first_seen SELECT workflow, %L FROM alerts WHERE tenant = ''t1'' ON CONFLICT DO NOTHING', as_of)
FROM generate_series(t('30:34'), t('31:50'), '4 minutes') as_of \gexec
SELECT expect('so one that fails every run is found a few runs later',
              max(at) FILTER (WHERE workflow = 'many') - max(at) FILTER (WHERE workflow = 'few') BETWEEN '4 minutes' AND '20 minutes')
FROM first_seen;

-- A run an hour, of which none fails in the first three days

CALL start_over();
SELECT add_source('s', runs => 'runs', retention => '100 years') \g /dev/null
INSERT INTO runs (run_id, ts, finished_at, tenant, workflow, verified)
SELECT workflow || n, t(n * interval '1 hour'), t(n * interval '1 hour'), 't', workflow, n < 72 OR n % one_in > 0
FROM generate_series(0, 719) n, (VALUES ('lucky', 10), ('worse', 3)) w (workflow, one_in);
CALL refresh('s', t('721:00'));
SELECT expect_rows('a lucky start is no promise of perfection', 'SELECT workflow, rule FROM alerts', '(worse,success_drop)');

-- Each other measure, in a workflow of its own; one source is refreshed as the rows come, and one afterwards

CALL start_over();
SELECT add_source(name, 'steps', 'runs', retention => '100 years') FROM unnest('{live, later}'::text[]) name;
SELECT format('CALL add_hours(0, 33, 4, %L)', w) FROM unnest('{hangs, dies, breaks, dear, slow, checked}'::text[]) w \gexec
CALL add_hours(0, 29, 4, 'spread', 100);
CALL add_hours(30, 33, 20, 'spread', 100);
UPDATE runs SET finished_at = NULL WHERE workflow = 'hangs' AND ts >= t('30:00');
DELETE FROM steps WHERE run_id ~ '^dies' AND ts >= t('30:00');
UPDATE steps SET ok = false WHERE run_id ~ '^breaks' AND ts >= t('30:00');
UPDATE runs SET cost = 0.3 WHERE workflow = 'dear' AND ts >= t('30:00');
UPDATE runs SET cost = 1e9 WHERE run_id = 'slow 28 7';
UPDATE runs SET finished_at = ts + interval '3 minutes' WHERE workflow = 'slow' AND ts >= t('30:00');
UPDATE runs SET claimed = true, verified = CASE WHEN ts >= t('30:00') THEN false END WHERE workflow = 'checked';
SELECT format('CALL refresh(''live'', %L)', as_of) FROM generate_series(t('29:40'), t('34:00'), '20 minutes') as_of \gexec
CALL refresh('later', t('34:00'));
SELECT expect_rows('each fires its own rule; a huge run, or the first verdicts, fire none',
                   $$SELECT tenant, workflow, rule, started_at - t('0'), state FROM alerts WHERE source = 'live'$$,
                   '(,spread,success_drop,"1 day 06:00:00",firing) (t0,breaks,failing_steps,"1 day 06:00:00",firing) '
                   '(t0,breaks,tool_down,"1 day 06:00:00",firing) '
                   '(t0,dear,cost_rise,"1 day 06:00:00",firing) (t0,dies,no_steps,"1 day 06:00:00",firing) '
                   '(t0,hangs,unfinished,"1 day 06:00:00",firing) (t0,slow,slow_runs,"1 day 06:00:00",firing)');
SELECT expect_rows('however it was refreshed',
    'SELECT FROM alerts GROUP BY tenant, rule, subject, started_at, ended_at, value, threshold, detail HAVING count(*) <> 2', '');
SELECT expect_rows('and has its runs', $$SELECT rule, count(*) FROM alerts, alert_runs(id) WHERE source = 'live' GROUP BY 1$$,
                   '(cost_rise,160) (failing_steps,160) (no_steps,160) (slow_runs,160) (success_drop,80) (tool_down,160) (unfinished,160)');
SELECT detail FROM alerts WHERE source = 'live' ORDER BY rule;

CREATE ROLE regress_tenant;
SELECT grant_read('regress_tenant', '{t7}');
SELECT id AS of_all FROM alerts WHERE tenant IS NULL AND source = 'live' \gset
SET ROLE regress_tenant;
SELECT expect_rows('a tenant sees no figure over all', $$SELECT FROM alerts UNION ALL SELECT FROM budgets
    UNION ALL SELECT FROM pager UNION ALL SELECT FROM alert_status WHERE firing = 1$$, '');
SELECT expect_error(format('SELECT alert_runs(%s)', :of_all), '22', 'there is no alert');
SELECT expect_error($$SELECT runs('live', t('0'), t('34:00'))$$, '42501', 'GRANT SELECT');
RESET ROLE;
GRANT SELECT ON steps, runs TO regress_tenant;
SET ROLE regress_tenant;
SELECT expect_rows('and only its own runs', $$SELECT DISTINCT tenant FROM runs('live', t('0'), t('34:00'))$$, '(t7)');
RESET ROLE;
SELECT revoke_read('regress_tenant');
DROP OWNED BY regress_tenant;
DROP ROLE regress_tenant;

SELECT set_policy('later', workflow => 'hangs', target => 0.5);
CALL refresh('later', t('34:01'));
SELECT expect_rows('hung runs count against a target', $$SELECT subject FROM alerts WHERE (source, rule) = ('later', 'reliability')$$, '(hangs)');

CALL refresh('later', t('201:59'));
SELECT expect_rows('a workflow that is gone', $$SELECT DISTINCT state FROM alerts WHERE source = 'later'$$, '(firing)');
CALL refresh('later', t('202:00'));
SELECT expect_rows('resolves after a week, and says why',
    $$SELECT DISTINCT state, detail ~ 'resolved: the workflow has had no run for a week$' FROM alerts WHERE source = 'later'$$,
    '(resolved,t)');

DELETE FROM runs WHERE ts < t('01:00');
DELETE FROM steps WHERE ts < t('01:00');
SELECT expect_rows('rows that are gone are missed', $$SELECT count(run_id), max(note) FROM runs('live', t('0'), t('02:00'), 't0', 'dear')$$,
                   '(40,"the rows of 40 runs of these hours are gone, or hidden from this role")');
SELECT expect_error($$SELECT runs('none', t('0'), t('1:00'))$$, '22', 'there is no source');
SELECT expect_error($$SELECT runs('live', t('1:00'), t('0'))$$, '22', 'must be before');

SELECT alter_source('later', retention => '1 day');
CALL refresh('later', t('203:00'));
SELECT expect_rows('retention forgets it', 'SELECT source FROM _watches UNION SELECT source FROM _watch_states', '(live)');

-- A target counts every run that started

CALL start_over();
SELECT add_source('s', 'steps', 'runs', retention => '100 years'), set_policy('s', target => 0.8);
INSERT INTO runs (run_id, ts, finished_at, tenant, workflow, claimed, verified)
SELECT workflow || n, t('09:00'), t('09:00'), 'acme', workflow, claimed, verified
FROM generate_series(1, 1000) n,
     LATERAL (VALUES ('crashes', n <= 100, NULL), ('one verdict', NULL, CASE n WHEN 1 THEN false END),
                     ('sampled', n > 100, CASE WHEN n > 900 THEN true END), ('needs no step', true, NULL)) w (workflow, claimed, verified);
INSERT INTO steps (run_id, step, ts, ok) SELECT run_id, 1, ts, claimed IS TRUE FROM runs WHERE claimed IS NOT FALSE AND workflow !~ 'step';
CALL refresh('s', t('11:00'));
SELECT expect_rows('crashes and failed steps fire; a sample of verdicts does not magnify a few crashes',
                   $$SELECT subject, substring(detail, '.* of 1000') FROM alerts$$, '("one verdict","0 of 1000") (crashes,"100 of 1000")');

-- One fault pages once
CALL start_over();
SELECT add_source('s', 'steps', 'runs', retention => '100 years');
CALL add_hours(0, 23, 4, tenants => 2);
CALL add_hours(24, 26, 40, tenants => 2);
CALL refresh('s', t('27:00'));
SELECT expect_rows('the alert over all tenants speaks for theirs', 'SELECT tenant, (SELECT count(*) FROM alerts) FROM pager', '("",3)');
CREATE ROLE regress_tenant;
SELECT grant_read('regress_tenant', '{t1}');
SET ROLE regress_tenant;
SELECT expect_rows('but not to a tenant', 'SELECT tenant FROM pager', '(t1)');
RESET ROLE;
SELECT revoke_read('regress_tenant');
DROP ROLE regress_tenant;

SELECT mute(source, rule, tenant, workflow) FROM pager;
SELECT expect_rows('the empty text of pager means any', $$SELECT count(*), (SELECT count(*) FROM pager)
                   FROM runs('s', t('24:00'), t('27:00'), '', '')$$, '(120,0)');

-- A second tenant's fault is news, whatever was done about the first
CALL start_over();
SELECT add_source('s', 'steps', 'runs', retention => '100 years');
CALL add_hours(0, 35, 4, tenants => 2);
UPDATE runs SET verified = false WHERE ts >= CASE tenant WHEN 't0' THEN t('24:00') ELSE t('30:10') END;
CALL refresh('s', t('30:05'));
SELECT acknowledge(id) FROM pager;
CALL refresh('s', t('36:00'));
SELECT expect_rows('a fault that begins after the acknowledgement pages', 'SELECT tenant FROM pager', '(t1)');

-- An outage begins while one new tenant runs alone, and a new model is no version
CALL start_over();
SELECT add_source('s', 'steps', 'runs', retention => '100 years');
CALL add_hours(0, 23, 4, tenants => 100);
CALL add_hours(24, 29, 40, tenants => 100);
UPDATE runs SET version = NULL, model = CASE WHEN ts < t('24:00') THEN 'm1' ELSE 'm2' END;
UPDATE runs SET tenant = 'night' WHERE ts >= t('24:00') AND ts < t('27:00');
UPDATE steps SET tenant = NULL;
CALL refresh('s', t('30:00'));
SELECT expect_rows('it fires for all, and names the model', $$SELECT tenant, started_at - t('0'), first_step FROM pager$$,
                   '("","1 day","Roll back model ""m2"".")');

-- Only steps name the workflow. Runs then die or hang before the first.
CALL start_over();
SELECT add_source('s', 'steps', 'runs', retention => '100 years');
CALL add_hours(0, 27, 4);
UPDATE steps SET workflow = 'w';
UPDATE runs SET workflow = NULL, finished_at = CASE WHEN ts < t('26:00') THEN finished_at END;
DELETE FROM steps WHERE ts >= t('24:00');
INSERT INTO runs (run_id, ts, finished_at, workflow) SELECT 'needs no step ' || run_id, ts, ts + '1 minute', 'chat' FROM runs;
CALL refresh('s', t('28:00'));
SELECT expect_rows('runs without a workflow are held to the past of the source',
                   $$SELECT rule, workflow, started_at - t('0'), detail ~ 'name no workflow' FROM alerts WHERE tenant IS NULL$$,
                   '(no_steps,,"1 day",t) (unfinished,,"1 day 02:00:00",t)');
SELECT expect_rows('and are listed alone', $$SELECT r.workflow, count(*) FROM alerts, alert_runs(id) r WHERE rule = 'no_steps' GROUP BY 1$$,
                   '(unknown,80)');
SELECT expect_rows('once', $$SELECT tenant, workflow FROM pager WHERE rule = 'unfinished'$$, '("","")');
DELETE FROM steps WHERE ts < t('01:00');
DELETE FROM runs WHERE ts >= t('01:00') AND ts < t('02:00') AND workflow IS NULL;
SELECT expect_rows('rows that are gone from one relation are missed', $$SELECT count(run_id), max(note) FROM runs('s', t('0'), t('03:00'))$$,
                   '(240,"the rows of 80 runs of these hours are gone, or hidden from this role")');

-- Traffic falls to 8 runs an hour during an outage
CALL start_over();
SELECT add_source('s', runs => 'runs', retention => '100 years'), set_policy('s', target => 0.5);
CREATE OR REPLACE VIEW told AS
SELECT workflow, rule, extract(epoch FROM started_at - t('0'))::int / 3600 AS started, extract(epoch FROM ended_at - t('0'))::int / 3600 AS ended
FROM alerts WHERE rule = 'reliability' AND detail !~ 'took its ground away';
CALL add_hours(0, 23, 0);
CALL add_hours(24, 27, 40);
CALL add_hours(28, 33, 0);
DELETE FROM runs WHERE ts >= t('25:00') AND run_id !~ '[05]$';
CALL refresh('s', t('35:00'));
SELECT expect_rows('a target is met again by the latest 20 runs, not by the day''s', 'TABLE told', '(w,reliability,24,29)');

-- Then one run in two hours, after another outage. A run that stays open keeps the hours after its start open too.
CALL add_hours(60, 60, 40);
CALL add_hours(61, 90, 0);
DELETE FROM runs WHERE ts >= t('61:00') AND run_id !~ '[02468] 0$';
UPDATE runs SET finished_at = NULL WHERE run_id = 'w 86 0';
CALL refresh('s', t('91:00'));
SELECT expect_rows('or by a day of half as many', 'TABLE told', '(w,reliability,24,29) (w,reliability,60,84)');
CALL add_hours(91, 91, 40);
CALL add_hours(92, 99, 0);
CALL refresh('s', t('100:00'));
SELECT set_policy('s', target => 0);
CALL refresh('s', t('111:00'));
SELECT expect('a new target leaves earlier hours alone', count(*), 1) FROM told WHERE started = 91;
CALL backfill('s', t('86:00'), t('100:00'));
SELECT expect('until a backfill', count(*), 0) FROM told WHERE started = 91;

-- The runs of hour 112 end late, after a target has been set that does not govern them
SELECT set_policy('s', workflow => 'w', target => 0.9);
CALL add_hours(112, 112, 40);
UPDATE runs SET finished_at = t('118:00') WHERE ts >= t('112:00');
CALL refresh('s', t('117:00'));
SELECT set_policy('s', target => 0.1);
CALL refresh('s', t('119:00'));
SELECT expect('another target does not keep them from being judged', count(*), 1) FROM told WHERE started = 112;

-- An alert of many days reads few of its signals, and keeps its figures
CALL start_over();
SELECT add_source(name, 'steps', 'runs', retention => '100 years'), set_policy(name, target => 0.95) FROM unnest('{live, later}'::text[]) name;
CALL add_hours(0, 1, 20);
CALL add_hours(2, 2, 30);
CALL add_hours(3, 100, 20);
SELECT format('CALL refresh(''live'', %L)', as_of) FROM generate_series(t('02:00'), t('101:00'), '33 hours') as_of \gexec
CALL refresh('later', t('101:00'));
SELECT expect_rows('a long alert', $$SELECT count(*), detail ~ 'at its worst: 10 of 40' FROM alerts GROUP BY started_at, value, detail$$, '(2,t)');

-- A state with a streak, usual steps and a canary in it
CREATE FUNCTION is_state(bytes bytea) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM _watch(bytes, array_agg(h ORDER BY time), true, t('102:00'), 0, 0, 0.9, 20) FROM _hours_since('live', '', 'w', t('98:00')) h;
    RETURN true;
EXCEPTION WHEN data_exception THEN
    RETURN false;
END $$;
UPDATE steps SET ok = false, failure_mode = 'auth' WHERE ts >= t('95:00');
CALL refresh('live', t('101:00'));
CALL backfill('live', t('95:00'), t('101:00'));
SELECT state FROM _watch_states WHERE (source, tenant, workflow, midnight) = ('live', '', 'w', t('96:00')) \gset
SELECT expect('a stored state is one', is_state(:'state'));
SELECT expect('no part of it is, but that of a tenant, nor more', count(*) FILTER (WHERE is_state(substr(:'state'::bytea || '\x00', 1, n))), 2)
FROM generate_series(0, length(:'state'::bytea) + 1) n;
SELECT expect('a changed byte is refused or harmless', count(DISTINCT is_state(set_byte(:'state', n, byte))), 2)
FROM generate_series(0, length(:'state'::bytea) - 1) n, unnest('{0, 127, 255}'::int[]) byte;

SELECT expect_error($$SELECT _vitals_agg(v) FROM (VALUES (bytea '\x01ff'), ('\x01')) b (v)$$, '22', 'not the vitals');
SELECT expect_error($$SELECT _watch('\x00', NULL, false, now(), 0)$$, '22', 'not the state');
SELECT expect_error($$SELECT _watch(NULL, ARRAY[(now(), NULL, NULL, NULL, NULL)::_hour], false, now(), 0)$$, '22', 'needs a time and vitals');
SELECT expect_error($$SELECT _watch(NULL, NULL, false, now(), 0, tests => '{"(cost,price,hour,1,2,3)"}')$$, '22', 'no room for a test of "price"');
SELECT expect_error($$SELECT _watch(NULL, NULL, false, now(), 0, tests => _tests() || _tests())$$, '22', 'no room');
SELECT expect('a run is overdue at the first deadline that is four times the typical run',
              ARRAY(SELECT _overdue_after(s) FROM unnest('{0, 150, 151, 900, 3600, 3601, 1e9}'::float8[]) s),
              '{600, 600, 3600, 3600, 14400, 86400, 86400}');
CALL start_over();

-- The rule discounts failures that show only because more runs were checked. Its words do not.
SELECT add_source('s', 'steps', 'runs', retention => '100 years');
CALL add_hours(0, 47, 4);
UPDATE runs SET claimed = true, verified = CASE WHEN run_id ~ '[05]$' THEN verified END;
CALL add_hours(48, 48, 38);
CALL refresh('s', t('49:00'));
SELECT expect_rows('an alert quotes what was recorded', $$SELECT substring(detail, '\d+ of \d+') FROM alerts$$, '("2 of 40")');
CALL start_over();
