\i test/prelude.sql
\i test/fixtures/odd_tenants.sql

SELECT last_hour, last_hour - interval '96 hours' AS since FROM odd_tenants LIMIT 1 \gset
SELECT format('report_html(%L, %L, %L', 'odd', :'since', :'last_hour') AS call \gset

CREATE FUNCTION words(page text) RETURNS text RETURN regexp_replace(page, '<[^>]*>', '', 'g');
CREATE FUNCTION part(n bigint, whole bigint, noun text DEFAULT NULL) RETURNS text
RETURN format('%s of %s (%s%%)', n, concat_ws(' ', whole, noun), trim_scale(round(100.0 * n / whole, (50 * n < whole)::int)));

-- The lead as the raw rows give it
CREATE FUNCTION lead_of(since timestamptz, until timestamptz, label text) RETURNS text
RETURN (SELECT concat(count(*) FILTER (WHERE now), ' runs started',
                      ', against ' || nullif(count(*) FILTER (WHERE NOT now), 0) || ' in the period before', '. ',
                      part(count(*) FILTER (WHERE now AND verdict), count(verdict) FILTER (WHERE now), 'checked jobs'), ' succeeded',
                      CASE WHEN bool_or(NOT now) THEN ', against '
                          || part(count(*) FILTER (WHERE NOT now AND verdict), count(verdict) FILTER (WHERE NOT now)) END, '.')
        FROM odd_runs, LATERAL (SELECT ts >= since, CASE WHEN finished_at IS NOT NULL THEN verified END) r (now, verdict)
        WHERE ts >= since - (until - since) AND ts < until AND coalesce(coalesce(tenant, 'unknown') = label, true));

-- Whole days come from one view and the hours around them from another
SELECT expect(format('%s hours, %s', hours, coalesce(label, 'all tenants')),
              strpos(words(report_html('odd', until - hours * interval '1 hour', until, label)),
                     lead_of(until - hours * interval '1 hour', until, label)) > 0)
FROM (VALUES (96, 0, NULL), (49, 7, NULL), (48, 0, NULL), (60, 13, 'o''hara'), (30, 1, 'a"b'), (72, 0, 'unknown')) c(hours, ago, label),
     LATERAL (SELECT timestamptz :'last_hour' - ago * interval '1 hour') u(until);

SELECT :call) AS page \gset
SELECT expect('names stay text', :'page' !~ '<(i>flow|b>x|img|script)' AND :'page' ~ 'a&quot;b' AND :'page' ~ '%s &amp;lt;');
SELECT expect('nothing is fetched', :'page' !~ '(href|src)="|url\(|@import');
SELECT expect('every number can be drawn', :'page' !~ 'NaN|Infinity|(x|y|width)=""');
SELECT expect('the sections, in order', ARRAY(SELECT title[1] FROM regexp_matches(:'page', '<h2>(.*?)</h2>', 'g') title),
              ARRAY['How the runs ended', 'Why jobs were lost', 'What to fix first', 'Where lost runs leave the usual path', 'Incidents',
                    'Workflows', 'Job success over time', 'What a success takes', 'From steps to runs', 'Why steps failed']);
SELECT expect('run ids stay text', :'page' ~ '<code>&lt;u&gt;\d+</code>' AND :'page' !~ '<u>');
SELECT expect('the step that loses jobs is named for each workflow', regexp_count(:'page', 'keeps failing: &lt;img src=x&gt; 3<'), 6);
SELECT expect('the first sentence is the top fix', strpos(words(:'page'), format(
                  'UTCFix first, in %s: a step keeps failing (%s), which costs about %s jobs.',
                  words(_html(workflow)), words(_html(subject)), round(jobs_lost::numeric))) > 0)
FROM (SELECT * FROM diagnose_source('odd', :'since', :'last_hour') LIMIT 1) top;
SELECT expect('hung runs are in the lead', strpos(words(:'page'), part(6, count(*), 'runs') || ' died or hung.') > 0) FROM odd_runs;
SELECT expect('false claims', strpos(:'page', part(count(*) FILTER (WHERE NOT verified), count(verified), 'checked claims')) > 0)
FROM odd_runs WHERE claimed AND finished_at IS NOT NULL;
SELECT expect('failed steps', words(:'page') ~ format('of %s failed steps', count(*)))
FROM odd_steps JOIN odd_runs USING (run_id) WHERE NOT ok AND finished_at IS NOT NULL;
SELECT expect('chain success, with its count', report_html('odd', :'since', :'last_hour', 'a"b')
                  ~ format('"Chain success">%s%% <small>of&nbsp;%s<', round(100 * avg(clean::int)), count(*)))
FROM (SELECT every(ok) AS clean FROM odd_steps s JOIN odd_runs USING (run_id)
      WHERE s.tenant = 'a"b' AND finished_at IS NOT NULL GROUP BY run_id) r;
SELECT expect('time per success', report_html('odd', :'since', :'last_hour', 'a"b')
                  ~ format('"Time per success">%s s <small>over %s successes', trim_scale(round(5.0 * count(verified) / sum(verified::int), 2)),
                           sum(verified::int)))
FROM odd_runs WHERE tenant = 'a"b' AND finished_at IS NOT NULL;
SELECT expect('a measure that is not recorded has no column', :'page' !~ 'Cost per success');
SELECT expect('each measured rate in a table has its count', count(*) > 20 AND every(cell[2] ~ '^[^<]*% <small>of&nbsp;\d'))
FROM regexp_matches(:'page', 'data-heading="([^"]*?)">([^<]*?%.*?)</td>', 'g') cell
WHERE cell[1] NOT IN ('If independent', 'Fr&eacute;chet bounds', 'Model', 'Cause', 'What happened');
SELECT expect('each flood is listed', regexp_count(:'page', 'times the typical human rate'), 6);
SELECT expect('no warning while all is well', :'page' !~ 'class="warning"');

SELECT expect('the period is the hours that start in it',
              report_html('odd', timestamptz :'since' - interval '59 minutes', timestamptz :'last_hour' - interval '1 second'), :'page');
SET timezone = 'Asia/Kolkata';
SET datestyle = German;
SET extra_float_digits = -12;
SET search_path = '';
SELECT test.expect('settings change nothing', agentrel.:call), :'page');
RESET extra_float_digits;
SET search_path = test, agentrel;
SET datestyle = ISO;

SELECT expect('times are of the zone', strpos(words(page), to_char(timestamptz :'last_hour' AT TIME ZONE 'America/New_York', 'FMDD Mon YYYY HH24:MI')
                                                           || ' America/New_York') > 0),
       expect('and the figures the same', strpos(words(page), lead_of(:'since', :'last_hour', NULL)) > 0)
FROM report_html('odd', :'since', :'last_hour', time_zone => 'America/New_York') page;
SELECT expect_error($$SELECT report_html('odd', '2001-01-01', now(), time_zone => 'New York')$$, '22023', 'time zone "New York"');

SELECT expect('a period without runs says so', words(page) ~ 'No run started' AND page !~ '<svg|>100%|>0%')
FROM report_html('odd', '2001-01-01Z', '2001-02-01Z') page;
SELECT expect('all time', strpos(words(report_html('odd', '0001-01-01Z', '9999-12-31Z')), lead_of(:'since', now(), NULL)) > 0);
SELECT expect('NULL in, NULL out', report_html('odd', NULL, now()), NULL);
SELECT expect_error($$SELECT report_html('odd', now(), now() - interval '1 day')$$, '22023', 'since must be before until');
SELECT expect_error($$SELECT report_html('odd', '-infinity', now())$$, '22023', 'finite');
SELECT expect_error($$SELECT report_html('odd', '2001-01-01 09:10Z', '2001-01-01 09:50Z')$$, '22023', 'no hour starts');
SELECT expect_error($$SELECT report_html('od', '2001-01-01', now())$$, '22023', 'no source "od"');

-- A reader of one tenant gets the page that it would get if there were no others
CREATE VIEW lone_steps AS SELECT * FROM odd_steps WHERE tenant = 'a"b';
CREATE VIEW lone_runs AS SELECT * FROM odd_runs WHERE tenant = 'a"b';
CREATE VIEW lone_requests AS SELECT * FROM odd_requests WHERE tenant = 'a"b';
CREATE ROLE regress_report_reader;
SET client_min_messages = error;
SELECT FROM add_source('lone', 'lone_steps', 'lone_runs', 'lone_requests'), set_policy('lone', human_rate => 2, rate_limit => 100);
SELECT expect('a source that was never refreshed says so', report_html('lone', :'since', now()) ~ 'never been refreshed');
CALL refresh('lone');
SELECT replace(report_html('lone', :'since', :'last_hour'), ': lone', ': odd') AS lone_page \gset

SET ROLE regress_report_reader;
SELECT expect_error('SELECT ' || :'call' || ')', '42501', 'permission denied');
RESET ROLE;
SELECT FROM grant_read('regress_report_reader', '{a\"b}');
SET ROLE regress_report_reader;
SELECT expect('without the raw rows, a finding gives what to type', words(page) ~ 'run_steps\(&#39;steps&#39;, &#39;&lt;u&gt;3' AND page !~ '<details')
FROM report_html('odd', :'since', :'last_hour') page;
RESET ROLE;
GRANT SELECT ON odd_steps, odd_runs TO regress_report_reader;
SET ROLE regress_report_reader;
SELECT expect('other tenants leave no mark', :call), :'lone_page');
SELECT expect_error(format('SELECT %s, %L)', :'call', tenant), '22023', '^source "odd" has no tenant ".*" that you may read +See')
FROM unnest('{=1+1, nobody}'::text[]) tenant;
RESET ROLE;
SELECT expect('nor on a page made for one tenant', replace(:call, 'a"b'), ': odd, a&quot;b', ': odd'), :'lone_page');

SELECT expect('harm that is not recorded is not reported as none', :'page' !~ 'Did harm');
SELECT FROM reset_policy('odd');
SELECT expect('an alert that cannot fire is announced', :call) ~ 'For 6 tenants, the typical human rate is not known');

-- An error can quote another tenant's data
ALTER TABLE odd_requests RENAME TO hidden_requests;
CALL refresh('odd');
SELECT expect('a failed refresh is announced, but not quoted',
              page ~ 'last refresh of this source failed' AND words(page) ~ '1 incident is still open' AND words(page) !~ 'odd_requests')
FROM report_html('odd', :'since', now() + interval '1 hour', 'a"b') page;

TRUNCATE odd_steps, odd_runs;
INSERT INTO odd_steps SELECT 1, 1, step, timestamptz :'since', step % 1000 > 0, 'a"b' FROM generate_series(1, 5000) step;
INSERT INTO odd_steps SELECT NULL, 1, 1, timestamptz :'since', false, 'a"b';
SELECT FROM drop_source('lone');
SELECT FROM add_source('lone', 'lone_steps');
CALL refresh('lone');
SELECT expect('data that stops is announced', page ~ 'The newest data is from'),
       expect('so is a row that is left out', page ~ '1 row that could not be used'),
       expect('unchecked jobs are not called successes', page ~ 'whether the jobs succeeded is not known'),
       expect('nor drawn as such', page ~ 'Succeeded</span><b>&ndash;</b><span>not known' AND page !~ '<h2>Job success'
                                   AND page ~ '<h2>Runs with no failed step'),
       expect('a long run makes no long page', length(page) < 30000)
FROM report_html('lone', :'since', now()) page;

-- Whole workflows at the edges
TRUNCATE odd_steps, odd_runs;
INSERT INTO odd_runs (run_id, ts, finished_at, tenant, workflow, verified)
SELECT workflow || n, ts, CASE WHEN workflow <> 'hung' THEN ts END, workflow, workflow, CASE workflow WHEN 'stepless' THEN true WHEN 'dead' THEN false END
FROM unnest('{hung, dead, stepless, single, unknown outcomes}'::text[]) workflow, generate_series(1, CASE workflow WHEN 'single' THEN 1 ELSE 40 END) n,
     LATERAL (SELECT timestamptz :'since' + n * interval '1 hour') t (ts);
INSERT INTO odd_steps (run_id, step, ts, ok, tenant)
SELECT run_id, 1, ts, CASE workflow WHEN 'single' THEN false END, tenant FROM odd_runs WHERE workflow IN ('single', 'unknown outcomes');
SELECT FROM drop_source('odd');
SELECT FROM add_source('odd', 'odd_steps', 'odd_runs');
CALL refresh('odd');
SELECT expect(tenant, words(page) ~ says AND page ~ 'How the runs ended.*What to fix first.*Workflows' AND page !~ 'NaN|Infinity|(x|y)=""')
FROM (VALUES ('hung', '40 of 40 runs \(100%\) died or hung.*Runs never finish'),
             ('dead', '40 of 40 runs \(100%\) died or hung.*Runs end without a step'),
             ('stepless', '40 of 40 checked jobs \(100%\) succeeded.*Nothing stands out'),
             ('single', '1 run started.*Too little data'),
             ('unknown outcomes', '40 runs started.*Too little data')) c (tenant, says),
     report_html('odd', :'since', :'last_hour', tenant) page;

SELECT FROM drop_source('odd') odd, drop_source('lone') lone, revoke_read('regress_report_reader');
DROP OWNED BY regress_report_reader;
DROP ROLE regress_report_reader;
