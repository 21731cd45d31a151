\i test/prelude.sql
\i test/monitoring.sql
\i test/incidents.sql

-- A tenant keeps nothing of runs that turn out to be another's

CREATE FUNCTION tables_that_tie(word text, tenant text) RETURNS text LANGUAGE sql AS $$
    SELECT string_agg(t::text, ' ') FROM _tables_with('tenant') t
    WHERE rows_of(format('SELECT FROM %s r WHERE tenant = %L AND r::text ~ %L', t, tenant, word)) <> ''
$$;

CREATE FUNCTION alerts_after_move(seen_at interval, moved_at interval) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    CALL start_over();
    PERFORM add_source('s', steps => 'steps'), set_policy('s', irreversible_budget => 0);
    INSERT INTO steps (run_id, step, ts, ok, tenant, workflow, step_name, tier)
    VALUES ('secret run', 1, t('09:00'), true, 'wrong', 'w', 'secret step', 'irreversible'),
           ('own run', 1, t('09:00'), true, 'wrong', 'w', 'own step', 'irreversible');
    CALL refresh('s', t(seen_at));
    CALL refresh('s', t(moved_at - '1 minute'));
    UPDATE steps SET tenant = 'right', updated_at = t(moved_at) WHERE run_id = 'secret run';
    CALL refresh('s', t(moved_at));
    PERFORM expect('no table ties the run to it', tables_that_tie('secret', 'wrong'), NULL);
    RETURN rows_of($q$SELECT tenant, subject, state, detail ~ 'another tenant' FROM alerts WHERE rule = 'irreversible'$q$);
END $$;

SELECT expect('an alert that paged stays, and says why it is over', alerts_after_move('09:01', '09:03'),
              '(right,"secret run",firing,f) (wrong,"own run",firing,f) (wrong,,resolved,t)');
SELECT expect_rows('the right tenant is paged', $$SELECT subject FROM pager WHERE tenant = 'right'$$, '("secret run")');
SELECT expect('also ' || moved_at || ' later', alerts_after_move('09:01', moved_at),
              '(right,"secret run",resolved,f) (wrong,"own run",resolved,f) (wrong,,resolved,t)')
FROM unnest('{5 days, 40 days}'::interval[]) moved_at;
SELECT expect('one that never paged goes', alerts_after_move('20:00', '21:00'),
              '(right,"secret run",resolved,f) (wrong,"own run",resolved,f)');

-- The page of a workflow quotes runs and steps

CREATE ROLE regress_tenant;
SELECT grant_read('regress_tenant', '{wrong}') \g /dev/null
CALL make_plan(32);
UPDATE plan SET tenant = 'wrong', fails = CASE WHEN ts >= t('30:00') THEN 'pay' END;
CALL look('32:00');
SET ROLE regress_tenant;
SELECT substring(detail FROM 'run (r\d+)') AS quoted FROM pager \gset
RESET ROLE;
UPDATE steps SET tenant = 'right' WHERE run_id = :'quoted';
UPDATE runs SET tenant = 'right' WHERE run_id = :'quoted';
CALL refresh('s', t('32:00:01'));
SET ROLE regress_tenant;
SELECT expect_rows('its page lasts without the run', format($$SELECT detail ~ '%s\M' FROM pager$$, :'quoted'), '(f)');
RESET ROLE;
UPDATE steps SET tenant = 'right' WHERE run_id IN (SELECT run_id FROM runs WHERE ts >= t('30:00'));
UPDATE runs SET tenant = 'right' WHERE ts >= t('30:00');
CALL refresh('s', t('32:00:02'));
SET ROLE regress_tenant;
SELECT expect_rows('and without them all it says nothing of them',
                   $$SELECT DISTINCT state, workflow, value, about, a::text ~ 'pay|run r' FROM alerts a WHERE rule <> 'traffic_drop'$$,
                   '(resolved,,,,f)');
RESET ROLE;
SELECT revoke_read('regress_tenant') \g /dev/null
DROP ROLE regress_tenant;
CALL start_over();
