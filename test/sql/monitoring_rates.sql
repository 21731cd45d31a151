\i test/prelude.sql
\i test/monitoring.sql

-- Sliding minutes

SELECT add_source('s', requests => 'requests'), set_policy('s', rate_limit => 5);
CALL add_requests('09:00:58', 4);
CALL add_requests('09:01:02', 4, is_agent => false);
CALL refresh('s', t('09:02'));
SELECT expect_rows('it fires', 'SELECT rule, state, value, threshold, ended_at FROM alerts', '(rate_limit,firing,8,5,)');
SELECT expect_rows('the status shows it', 'SELECT tenant, rule FROM alert_status WHERE firing = 1', '(acme,rate_limit)');
CREATE TABLE first_id AS SELECT id FROM alerts;
CALL refresh('s', t('09:07'));
SELECT expect_rows('one episode across clock minutes', 'TABLE episodes', '(rate_limit,09:01:02,09:01:58)');
SELECT expect('it keeps its id', alerts.id, first_id.id) FROM alerts, first_id;
SELECT expect_rows('minutes', 'SELECT time::time, agent_requests, human_requests, peak, total_peak FROM request_rates',
                   '(09:00:00,4,0,4,4) (09:01:00,0,4,0,8)');
SELECT expect_rows('days', 'SELECT agent_requests, human_requests, peak, total_peak, rate_limit FROM request_rates_daily',
                   '(4,4,4,8,5)');

CALL add_requests('09:59:01', 3);
CALL add_requests('10:00:00', 3);
CALL add_requests('10:59:00', 3);
CALL add_requests('11:00:00', 3);
CALL add_requests('11:59:30', 6);
CALL refresh('s', t('13:00'));
SELECT expect_rows('windows cross hours, and a minute apart is outside', $$SELECT * FROM episodes WHERE started > '09:30'$$,
                   '(rate_limit,10:00:00,10:00:01) (rate_limit,11:59:30,12:00:30)');

CALL add_requests('13:03', 9);
CALL refresh('s', t('13:15'));
SELECT expect_rows('a late burst has its own times', $$SELECT * FROM episodes WHERE started > '13:00'$$,
                   '(rate_limit,13:03:00,13:04:00)');
CALL add_requests('13:13', 9);
CALL refresh('s', t('13:30'));
CALL add_requests('13:08', 9);
CALL refresh('s', t('13:31'));
SELECT expect_rows('a late burst joins its neighbours', $$SELECT * FROM episodes WHERE started > '13:00'$$,
                   '(rate_limit,13:03:00,13:14:00)');
UPDATE requests SET is_agent = false WHERE ts > t('13:00');
CALL refresh('s', t('13:32'));
SELECT expect_rows('a change of sender is followed', $$SELECT sum(agent_requests), sum(human_requests) FROM request_rates WHERE time > t('13:00')$$,
                   '(0,27)');
DELETE FROM requests WHERE ts > t('13:00');
CALL refresh('s', t('13:33'));
SELECT expect_rows('deleted rows leave their alert', $$SELECT * FROM episodes WHERE started > '13:00'$$,
                   '(rate_limit,13:03:00,13:14:00)');

CALL start_over();
SELECT add_source('s', requests => 'requests'), set_policy('s', rate_limit => 5);
INSERT INTO requests (ts, tenant, requests) SELECT t('09:30') + i * interval '1 minute', 'acme', 6 - i % 2 FROM generate_series(0, 60) i;
DO $$ BEGIN
    FOR i IN 0..10 LOOP
        CALL refresh('s', t('09:31') + i * interval '7 minutes');
    END LOOP;
END $$;
SELECT expect_rows('hovering for an hour is one alert', 'TABLE episodes', '(rate_limit,09:30:00,10:31:00)');

-- The typical human rate

CALL start_over();
SELECT add_source('s', requests => 'requests');
INSERT INTO requests (ts, tenant, is_agent, actor, requests)
SELECT t('07:45') + i * interval '1 minute', tenant, false, actor, 3
FROM generate_series(1, 30) i,
     (VALUES ('at', NULL), ('over', NULL), ('team', 'ann'), ('team', 'bo'), ('pool', NULL), ('pool', NULL), ('few', NULL)) p (tenant, actor)
WHERE i > 1 OR tenant <> 'few';
INSERT INTO requests (ts, tenant, requests)
VALUES (t('09:10'), 'at', 30), (t('09:10'), 'over', 31), (t('09:10'), 'team', 31), (t('09:10'), 'pool', 31),
       (t('09:10'), 'few', 31), (t('08:30'), 'over', 500), (t('09:10'), 'new', 435);
CALL refresh('s', t('09:30'));
SELECT expect_rows('above ten times the rate of earlier hours, per person', 'SELECT tenant, rule, value, threshold FROM alerts',
                   '(over,human_rate,31,30) (team,human_rate,31,30)');
SELECT expect_rows('29 active minutes are too few', 'SELECT tenant, human_rate FROM tenants',
                   '(at,3) (few,) (new,) (over,3) (pool,6) (team,3)');
SELECT expect('health says so', tenants_without_baseline, 2::bigint) FROM health;

SELECT set_policy('s', fallback_human_rate => 1), set_policy('s', 'at', human_rate => 2),
       set_policy('s', 'new', factor => 100, fallback_human_rate => 4.35);
CALL refresh('s', t('09:31'));
SELECT expect_rows('a set rate comes first, the fallback last', $$SELECT tenant, threshold FROM alerts WHERE started_at > t('09:00')$$,
                   '(at,20) (few,10) (over,30) (team,30)');
SELECT expect('now all have one', tenants_without_baseline, 0::bigint) FROM health;
SELECT reset_policy('s'), reset_policy('s', 'at');

CALL add_requests('175:30', 31, 'over');
CALL add_requests('176:30', 31, 'over');
CALL refresh('s', t('180:00'));
SELECT expect_rows('the baseline lasts seven days', $$SELECT time - t('0'), threshold FROM request_rates WHERE time > t('100:00')$$,
                   '("7 days 07:30:00",30) ("7 days 08:30:00",)');

INSERT INTO requests (ts, tenant, is_agent, requests)
SELECT t('08:20') + i * interval '1 minute', 'over', false, 4 FROM generate_series(1, 30) i;
CALL backfill('s', t('08:00'), t('09:00'));
SELECT expect_rows('a backfill carries on to later baselines', $$SELECT threshold FROM request_rates WHERE time > t('100:00')$$,
                   '(35) (40)');

SELECT setseed(0.4) \g /dev/null
CREATE TABLE samples AS
SELECT i / 6 AS place, floor(random() ^ 3 * 40)::bigint AS rate FROM generate_series(1, 900) i WHERE random() < 0.5;
SELECT expect('the sliding median is that of its frame', bool_and(got IS NOT DISTINCT FROM (
    SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY rate) FROM samples WHERE place BETWEEN here - 3 AND here - 1)))
FROM (SELECT place, _histogram_median(rates, counts) OVER (ORDER BY place RANGE BETWEEN 3 PRECEDING AND 1 PRECEDING)
      FROM (SELECT place, array_agg(rate ORDER BY rate), array_agg(n ORDER BY rate)
            FROM (SELECT place, rate, count(*) AS n FROM samples GROUP BY 1, 2) bins GROUP BY 1) h (place, rates, counts)
     ) medians (here, got);
SELECT expect_error($$SELECT _histogram_median('{1,2}', '{1}')$$, '22', 'one length');
SELECT expect_error($$SELECT _histogram_median('{NULL}', '{1}')$$, '22', 'without NULL');
SELECT expect_error($$SELECT _histogram_median('{2,1}', '{1,1}')$$, '22', 'rate');

-- 429s

CALL start_over();
SELECT add_source('s', requests => 'requests');
CALL add_requests('09:00', 10, 'a', status => 429);
CALL add_requests('09:00', 11, 'b', status => 429);
CALL add_requests('09:00', 50, 'c', status => 500);
CALL refresh('s', t('09:30'));
SELECT expect_rows('more than ten in a minute', 'SELECT tenant, rule, value, threshold FROM alerts', '(b,throttled,11,10)');
SELECT expect('its text says no more than that', detail, '11 responses of 429 in a minute, above 10') FROM alerts;
SELECT expect_rows('they are counted', 'SELECT tenant, throttled FROM request_rates_hourly', '(a,10) (b,11) (c,0)');
CALL start_over();
