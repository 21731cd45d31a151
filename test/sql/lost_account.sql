\i test/prelude.sql
-- The account of lost jobs against the simulated truth. In each workflow 3% of the jobs are lost by luck, and a quarter of
-- some group's by its fault: unseen in the steps, or by a skipped receipt or a failed payment. Some have other faults besides.

SELECT setseed(.24) \g /dev/null
CREATE TABLE world AS
SELECT *, CASE WHEN other = 'pay' AND random() < 0.15 THEN 'pay' WHEN other = 'loop' AND random() < 0.08 THEN 'loop'
               WHEN other = 'skip' AND random() < 0.1 THEN 'skip' WHEN in_group AND random() < 0.25 THEN way
               WHEN random() < 0.03 THEN 'luck' END AS cause
FROM (SELECT concat_ws(' ', kind, way, other) AS workflow, kind, way, other, n,
             CASE WHEN kind ~ 'release' THEN n >= 1200 WHEN kind <> 'nobody' THEN n % 3 = 0 ELSE false END AS in_group
      FROM (VALUES ('release', 'unseen', NULL), ('release', 'unseen', 'pay'), ('release', 'unseen', 'loop'), ('release', 'unseen', 'skip'),
                   ('release', 'skip', NULL), ('release', 'pay', NULL), ('release twice named', 'unseen', NULL),
                   ('model', 'unseen', NULL), ('model', 'unseen', 'pay'), ('model', 'skip', NULL), ('canary', 'unseen', NULL),
                   ('canary', 'skip', NULL), ('region', 'unseen', 'pay'), ('region', 'pay', NULL), ('nobody', NULL, 'loop')) w (kind, way, other),
           generate_series(0, 1999) n) planned;
CREATE TABLE runs AS
SELECT workflow || n AS run_id, workflow, timestamptz '2026-03-01Z' + n / 50 * interval '6 hours' AS ts, cause IS NULL AS verified,
       CASE WHEN in_group AND kind ~ 'release|canary' THEN 'v2' ELSE 'v1' END AS version,
       CASE WHEN in_group AND kind = 'model' THEN 'small' ELSE 'large' END AS model,
       CASE WHEN in_group AND kind ~ 'region|twice' THEN 'east' ELSE 'west' END AS region
FROM world;
CREATE TABLE steps AS
SELECT run_id, step, ts, step_name, (cause, step_name) IS DISTINCT FROM ('pay', 'pay') AS ok, step_name AS call
FROM world JOIN runs ON run_id = world.workflow || n,
     unnest(CASE cause WHEN 'skip' THEN '{find, pay, close}' WHEN 'loop' THEN '{find, pay, pay, pay, pay}'
                       ELSE '{find, pay, receipt, close}' END::text[]) WITH ORDINALITY s (step_name, step);
ANALYZE runs, steps;
SET client_min_messages = error;
SELECT add_source('accounted', 'steps', 'runs') \g /dev/null
CALL refresh('accounted', '2026-03-12Z');

CREATE TABLE truth AS
SELECT workflow, count(cause) AS lost, count(*) FILTER (WHERE cause = 'unseen') AS unseen, count(*) FILTER (WHERE cause = 'luck') AS luck
FROM world GROUP BY workflow;
CREATE TABLE found AS
SELECT 'rows' AS read, * FROM diagnose('steps', 'runs') UNION ALL SELECT 'rollups', * FROM diagnose_source('accounted', NULL, NULL);
CREATE TABLE pages (read, page) AS
VALUES ('rows', diagnose_html('steps', 'runs', time_zone => 'America/New_York')),
       ('rollups', report_html('accounted', '2026-03-01Z', '2026-03-11Z', time_zone => 'America/New_York'));
CREATE TABLE drawn AS
SELECT read, figure[1] AS workflow, regexp_replace(bar[1], '<[^>]*>', '', 'g') AS label, bar[2]::bigint AS jobs
FROM pages,
     regexp_matches(page, '<figure><h3><b class="name">([a-z ]+?)</b></h3><p>\d+ jobs lost(.*?)</figure>', 'g') figure,
     regexp_matches(figure[2], '<li><span>(.*?)</span>.*?<b>(\d+?)</b></li>', 'g') bar;
CREATE VIEW account AS
SELECT read, workflow, sum(jobs) AS drawn, sum(jobs) FILTER (WHERE label = 'No reason found') AS no_reason,
       coalesce(sum(jobs) FILTER (WHERE label ~ '^(Came with|Gathered in)'), 0) AS of_groups
FROM drawn GROUP BY 1, 2;

SELECT expect('each picture holds all the lost jobs', count(*) FILTER (WHERE drawn = lost), 30) FROM account JOIN truth USING (workflow);
SELECT expect('and as many without a reason as the findings say', count(*) FILTER (WHERE no_reason = runs), 30)
FROM account JOIN found USING (read, workflow) WHERE finding = 'unexplained_failures';
SELECT expect('no finding costs plainly more jobs than have a reason', count(*) FILTER (WHERE jobs_lost > 1.1 * (drawn - no_reason)), 0)
FROM account JOIN found USING (read, workflow);

-- Rollups know no region
SELECT expect_near(format('%s, from %s', workflow, read), of_groups, CASE WHEN workflow ~ 'region' AND read = 'rollups' THEN 0 ELSE unseen END,
                   0.15 * unseen)
FROM account JOIN truth USING (workflow) ORDER BY workflow, read;
SELECT expect('a release with no other fault beside it has its whole cost, from ' || read, of_groups, round(jobs_lost::numeric)),
       expect('and the last row says so', (SELECT detail FROM found f WHERE (f.read, f.workflow, rank) = (a.read, a.workflow, 2))
              ~ format('^About %s of %s .* no reason. Another %s are put down to the fall in success with v2.$', no_reason, drawn, of_groups))
FROM account a JOIN found USING (read, workflow) WHERE (workflow, finding) = ('release unseen', 'regression');
SELECT expect('a run that ends in a loop has not also skipped what follows, from ' || read, array_agg(finding ORDER BY rank),
              '{loops, unexplained_failures}')
FROM found WHERE workflow = 'nobody loop' GROUP BY read ORDER BY read;
SELECT expect('no example of a job without a reason has one in its steps, from ' || read,
              count(*) > 10 AND every(cause IN ('luck', 'unseen')))
FROM found f JOIN world w ON w.workflow || n = ANY (example_runs) WHERE finding = 'unexplained_failures' GROUP BY read ORDER BY read;
SELECT expect('the dashboard has the page''s account',
              ARRAY(SELECT (workflow, jobs)::text FROM _lost_by_reason('accounted', NULL, NULL) ORDER BY 1),
              ARRAY(SELECT (workflow, jobs)::text FROM drawn WHERE read = 'rollups' ORDER BY 1));

-- The releases came at midnight of 7 March in UTC, which in New York was the evening before
SELECT expect('findings are in the page''s zone', page ~ 'around 2026-03-06 19:00 America/(<wbr>)?New'), expect('and nothing is in UTC', page !~ 'UTC')
FROM pages;
SELECT expect('so are incidents', bool_or(page ~ '<small>[^<]* from 2026-03-0\d \d\d:00 to 2026-03-\d\d \d\d:00 America')) FROM pages;
SELECT expect(said, _in_zone(said, zone), coalesce(want, said))
FROM (VALUES ('12 of 21 from 2026-03-08 06:00 to 2026-03-08 07:00 UTC, "a"', 'America/New_York',
              '12 of 21 from 2026-03-08 01:00 to 2026-03-08 03:00 America/New_York, "a"'),
             ('at 2026-12-31 23:59 UTC: 1', 'Asia/Kolkata', 'at 2027-01-01 05:29 Asia/Kolkata: 1'),
             (E'version "2026-03-08 06:00 UTC" came\nin', 'Asia/Kolkata', NULL), ('2026-13-01 25:00 UTC and "', 'Asia/Kolkata', NULL),
             ('2026-02-31 10:00 UTC', 'Asia/Kolkata', NULL)) cases (said, zone, want);
SELECT drop_source('accounted') \g /dev/null
