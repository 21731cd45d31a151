\i test/prelude.sql

CREATE FUNCTION words(page text) RETURNS text RETURN regexp_replace(page, '<[^>]*>', '', 'g');
CREATE FUNCTION section(page text, title text) RETURNS text RETURN substring(page FROM '<h2>' || title || '{1,1}?</h2>(.*?)</section>');
CREATE FUNCTION bars(section text) RETURNS text[]
RETURN ARRAY(SELECT words(bar[1]) || ' ' || bar[2] FROM regexp_matches(section, '<li><span>(.*?)</span>.*?<b>(\d+?)</b></li>', 'g') bar);

-- Of 400 simulated runs, 40 fail to pay, 30 send no receipt, 10 die and 20 are lost with no sign. Two do harm.
CREATE TABLE jobs AS
SELECT 'run ' || n AS run_id, 'shop' AS workflow, n > 100 AS verified, n IN (390, 391) AS harmful,
       CASE WHEN n <= 40 THEN 'unpaid' WHEN n <= 70 THEN 'silent' WHEN n <= 80 THEN 'dead' END AS fault
FROM generate_series(1, 400) n;
CREATE TABLE calls AS
SELECT run_id, step, step_name, ok, jsonb_build_object('card', 'tok_4242424242424242', 'amy@example.com', 1) AS arguments,
       CASE WHEN NOT ok THEN 'card 4000056655665556 of amy@example.com was declined <script>' END AS error
FROM jobs, unnest('{look_up, pay, send_receipt}'::text[]) WITH ORDINALITY s (step_name, step),
     LATERAL (SELECT (fault, step_name) IS DISTINCT FROM ('unpaid', 'pay')) o (ok)
WHERE step <= CASE fault WHEN 'dead' THEN 0 WHEN 'silent' THEN 2 ELSE 3 END;
CREATE VIEW verdicts AS SELECT run_id, workflow, verified, harmful FROM jobs;

SELECT diagnose_html('calls', 'verdicts') AS page \gset
SELECT expect('the findings of diagnose, and no others',
              ARRAY(SELECT item[1] FROM regexp_matches(section(:'page', 'What to fix first'), '</h3><p>(.*?)</p>', 'g') item),
              array_agg(_html(detail) ORDER BY rank))
FROM diagnose('calls', 'verdicts');
SELECT expect('where the lost runs leave the path', bars(section(:'page', 'Where lost runs leave the usual path')),
              '{Before any step 10, look_up 0, pay 40, send_receipt 30, Took every usual step 20}');
SELECT expect('every lost job by its reason', bars(section(:'page', 'Why jobs were lost')),
              '{Failed at pay 40, Skipped send_receipt 30, Took no step 10, No reason found 20}');
SELECT expect('one figure, rounded once', count(*) > 0 AND every(item[1] = item[2]))
FROM regexp_matches(:'page', 'costs about (\d+) jobs</span></h3><p>[^<]* about (\d+) jobs', 'g') item;
SELECT expect('plain words', regexp_match(replace(words(substring(:'page' FROM '<main>.*')), 'send_receipt', ''),
                                          '\y(?!look_up|run_id)[a-z]+_[a-z]+|\ygate\y'), NULL);

SELECT expect('a finding opens onto a run and a success',
              :'page' ~ '<code>run \d\d?</code> failed</th><th><code>run \d\d\d</code> succeeded.*2\. pay <b class="worse">failed'),
       expect('the error is masked', :'page' ~ 'was declined &lt;script&gt;' AND :'page' !~ '4000056655665556|amy@'),
       expect('arguments show their keys alone', :'page' ~ '<small>[^<]*card' AND words(:'page') !~ 'tok_4242'),
       expect('a run that died is set beside a success', :'page' ~ '</code> died</th>.*?<i>not taken</i></td><td>1\. look_<wbr>up'),
       expect('the runs that did harm are listed', words(:'page') ~ 'run 390 run 391'),
       expect('no script', :'page' !~ '<script|<hr');
SELECT expect('values are shown when asked for', words(page) ~ 'tok_4242' AND words(page) ~ 'card 4000056655665556 of amy@example.com was declined &lt;script')
FROM diagnose_html('calls', 'verdicts', show_values => true) page;

SELECT expect('without times there is no time figure', :'page' ~ 'These runs have no times' AND :'page' !~ 'over time</h2>|Time per| UTC|\d s\y');
CREATE VIEW timed AS
SELECT *, timestamptz '2025-03-08 05:00Z' + substr(run_id, 5)::int % 3 * interval '47 hours' AS ts FROM verdicts;
SELECT expect('days are those of the zone, also when its clocks change',
              ARRAY(SELECT day[1] FROM regexp_matches(section(page, 'Job success over time'), 'y="177"[^>]*>([^<]*)', 'g') day),
              '{8 Mar, 9 Mar, 10 Mar, 11 Mar}'),
       expect('and have their year', page ~ 'y="192"[^>]*>2025<'),
       expect('the period is that of the runs', words(page) ~ '8 Mar 2025 00:00 to 11 Mar 2025 23:00 America/New_York')
FROM diagnose_html('calls', 'timed', time_zone => 'America/New_York') page;

SELECT expect('without verdicts success is not known', page ~ 'Succeeded</span><b>&ndash;' AND page !~ 'Why jobs were lost')
FROM diagnose_html('calls') page;
SELECT expect('without steps no run died', page ~ 'Died</span><b>&ndash;' AND page !~ '<details' AND words(page) !~ 'run_steps')
FROM diagnose_html(runs => 'verdicts', title => '<b>') page;
SELECT expect('a title stays text', diagnose_html(runs => 'verdicts', title => '<b>') ~ '<h1>Agent reliability: &lt;b&gt;</h1>');
SELECT expect('no runs', words(diagnose_html('calls', 'timed', until => '2001-01-01Z')) ~ 'No run started');
SELECT expect_error('SELECT diagnose_html()', '22023', 'needs steps or runs');

-- Another tenant has the same ids, and other steps
CREATE TABLE shared_runs AS
SELECT tenant, run_id, workflow, verified OR tenant = 'theirs' AS verified, date_trunc('hour', now()) - interval '3 hours' AS ts
FROM jobs, unnest('{ours, theirs}'::text[]) tenant;
CREATE TABLE shared_steps AS
SELECT 'ours' AS tenant, run_id, step, step_name, ok, error, ts FROM calls JOIN shared_runs USING (run_id) WHERE tenant = 'ours'
UNION ALL
SELECT tenant, run_id, 1, 'their_secret', true, NULL, ts FROM shared_runs WHERE tenant = 'theirs';
SET client_min_messages = error;
SELECT FROM add_source('shared', 'shared_steps', 'shared_runs');
CALL refresh('shared');
SELECT expect('a page for one tenant opens onto its own runs alone', page ~ '<details.*pay <b class="worse">failed' AND words(page) !~ 'their_secret|theirs')
FROM report_html('shared', now() - interval '1 day', now(), 'ours') page;
INSERT INTO shared_steps SELECT NULL, run_id, 9, 'their_secret', false, NULL, ts FROM shared_runs WHERE tenant = 'theirs';
SELECT expect('nor onto steps that may be either tenant''s', page ~ '<details' AND words(page) !~ 'their_secret')
FROM report_html('shared', now() - interval '1 day', now(), 'ours') page;
DELETE FROM shared_steps WHERE tenant IS NULL;

INSERT INTO shared_runs
SELECT 'busy', n, 'busy', n % 2 = 0, date_trunc('hour', now()) - interval '2 hours' + n * interval '0.24 seconds' FROM generate_series(0, 14999) n;
INSERT INTO shared_steps SELECT tenant, run_id, 1, 'pay', verified, NULL, ts FROM shared_runs WHERE tenant = 'busy';
CALL backfill('shared', now() - interval '3 hours', now());
SELECT expect('the path of many runs is drawn from the latest, and says so', page ~ 'A sample: 5,000 of 7,500 lost jobs')
FROM report_html('shared', now() - interval '3 days', now(), 'busy') page;
DROP TABLE shared_steps;
SELECT expect('a page outlives the raw rows', report_html('shared', now() - interval '1 day', now()) ~ 'keeps failing: pay');
SELECT FROM drop_source('shared');
