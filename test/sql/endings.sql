\i test/prelude.sql
\i test/fixtures/planted_faults.sql
CALL plant(0.1, 0.4, 0.1, 0.2, 0.3);
INSERT INTO planted_runs (run_id, ts, tenant, workflow, model, length) VALUES ('open', now() - interval '1 second', 'tenant 0', 'well', 'model 0', 0);
CALL refresh('planted');

CREATE FUNCTION counted(source text, since timestamptz, until timestamptz, tenants text[] DEFAULT NULL,
                        workflows text[] DEFAULT NULL, models text[] DEFAULT NULL) RETURNS numeric[]
RETURN (SELECT ARRAY[sum(started), sum(succeeded), sum(failed), sum(died), sum(hung), sum(unchecked), sum(running), sum(judged_runs)]
        FROM endings(source, since, until, tenants, workflows, models));

CREATE FUNCTION by_hand(condition text) RETURNS numeric[] LANGUAGE plpgsql AS $$
DECLARE
    counts numeric[];
BEGIN
    EXECUTE $q$SELECT ARRAY[count(*), count(*) FILTER (WHERE ending = 'succeeded'), count(*) FILTER (WHERE ending = 'failed'),
                            count(*) FILTER (WHERE ending = 'died'), count(*) FILTER (WHERE ending = 'hung'),
                            count(*) FILTER (WHERE ending = 'unchecked'), count(*) FILTER (WHERE ending = 'running'),
                            count(verified) FILTER (WHERE finished_at IS NOT NULL)]
               FROM planted_endings WHERE $q$ || condition INTO counts;
    RETURN counts;
END $$;

SELECT expect('all time', counted('planted', NULL, NULL), by_hand('true')), expect('with every ending', 0 < ALL (by_hand('true')));

-- Whole days come from one view and the hours around them from another
SELECT expect(format('%s hours, ending %s before midnight', hours, ago), counted('planted', since, until),
              by_hand(format('ts >= %L AND ts < %L', since, until)))
FROM (VALUES (1, 0), (48, 5), (49, 7), (72, 24), (200, 13)) c (hours, ago),
     LATERAL (SELECT timestamptz :'until' - ago * interval '1 hour') u (until), LATERAL (SELECT until - hours * interval '1 hour') s (since);

SELECT expect('chosen labels', counted('planted', NULL, NULL, '{tenant 1, tenant 2}', '{dying, hanging}', '{model 1}'),
              by_hand($$tenant <> 'tenant 0' AND workflow IN ('dying', 'hanging') AND model = 'model 1'$$));
SELECT expect('an empty list chooses nothing', count(*), 0::bigint) FROM endings('planted', NULL, NULL, '{}');
SELECT expect_error($$SELECT endings('plant', NULL, NULL)$$, '22023', 'no source "plant"');
SELECT expect_error($$SELECT endings('planted', now(), now() - interval '1 day')$$, '22023', 'since must be before until');

CREATE ROLE regress_endings_reader;
SELECT FROM grant_read('regress_endings_reader', '{tenant 2}');
SET ROLE regress_endings_reader;
SELECT counted('planted', NULL, NULL) AS own, counted('planted', NULL, NULL, '{tenant 1}') AS others \gset
RESET ROLE;
SELECT expect('a tenant''s reader counts its own runs', :'own', by_hand($$tenant = 'tenant 2'$$)),
       expect('and no others', (:'others'::numeric[])[1], NULL);

SET client_min_messages = error;
SELECT FROM add_source('runs alone', runs => 'planted_runs');
CALL refresh('runs alone');
SELECT expect('where no steps are recorded, no run is said to have died', (got[:2], got[4], got[3] + got[6]),
              (want[:2], 0::numeric, want[3] + want[4] + want[6]))
FROM counted('runs alone', NULL, NULL) got, by_hand('true') want;

-- An hour belongs to the day in which it starts
SELECT expect('the days of ' || zone,
              ARRAY(SELECT (time, sum(started)::bigint)::text FROM endings('planted', NULL, NULL, time_zone => zone) GROUP BY time ORDER BY time),
              ARRAY(SELECT (day, count(*))::text FROM planted_runs, date_trunc('day', date_trunc('hour', ts), zone) day GROUP BY day ORDER BY day))
FROM unnest('{UTC, America/New_York, Asia/Kolkata}'::text[]) zone;
SELECT expect('the parts of days at the ends are by hour', array_agg(DISTINCT time >= :'since'), '{t}'),
       expect('and are all there', sum(started), (by_hand(format('ts >= %L AND ts < %L', :'since', :'until')))[1])
FROM endings('planted', :'since', :'until', time_zone => 'America/New_York');
SELECT expect_error(format($$SELECT endings('planted', NULL, NULL, time_zone => %L)$$, zone), '22023', 'time zone')
FROM unnest('{New York, UTC+5, -05:00, 5, "", NULL}'::text[]) zone;

SELECT expect('every lost job has one row of _lost_by_reason',
              ARRAY(SELECT (workflow, sum(jobs)::bigint)::text FROM _lost_by_reason('planted', NULL, NULL) GROUP BY workflow ORDER BY workflow),
              ARRAY(SELECT (workflow, count(*))::text FROM planted_endings WHERE ending IN ('failed', 'died', 'hung')
                    GROUP BY workflow ORDER BY workflow));
SELECT expect_near('the step that fails has its jobs', jobs,
                   (SELECT count(*) FROM planted_endings WHERE unpaid AND NOT verified), 8)
FROM (SELECT sum(jobs) AS jobs FROM _lost_by_reason('planted', NULL, NULL) WHERE (reason, subject) = ('failing_step', 'pay')) l;
SELECT expect_near(workflow || ': as many have no reason as diagnose_source estimates', jobs, runs, 1)
FROM diagnose_source('planted', NULL, NULL) LEFT JOIN (SELECT * FROM _lost_by_reason('planted', NULL, NULL) WHERE reason IS NULL) l USING (workflow)
WHERE finding = 'unexplained_failures';
SELECT expect('and jobs lost by chance have no reason', array_agg(reason), '{NULL}')
FROM _lost_by_reason('planted', NULL, NULL, workflows => '{well}');

ALTER TABLE planted_runs ADD cancelled boolean, ADD waiting boolean;
INSERT INTO planted_runs (run_id, ts, finished_at, tenant, workflow, cancelled, waiting)
SELECT 'person ' || n, :'since', CASE WHEN n <= 3 THEN timestamptz :'since' END, 'tenant 0', 'paused', n <= 3, n > 3 FROM generate_series(1, 5) n;
CALL backfill('planted', :'since', timestamptz :'since' + interval '1 hour');
SELECT expect('runs that a person stopped or paused', ARRAY[sum(started), sum(cancelled), sum(waiting)], '{5, 3, 2}')
FROM endings('planted', NULL, NULL, workflows => '{paused}');
SELECT expect('are not lost', count(*), 0::bigint) FROM _lost_by_reason('planted', NULL, NULL, workflows => '{paused}');
SELECT expect('the report''s shortcut gives the same rows',
              ARRAY(SELECT e::text FROM unnest(_endings_in(ARRAY(SELECT b FROM _buckets('{planted}', :'since', :'until', NULL, NULL, NULL) b))) e ORDER BY 1),
              ARRAY(SELECT e::text FROM endings('planted', :'since', :'until') e ORDER BY 1));

SELECT FROM drop_source('planted') a, drop_source('runs alone') b, revoke_read('regress_endings_reader');
DROP ROLE regress_endings_reader;
