-- One world of test/server/same_findings.sh. Takes seed, faults (the arguments of plant) and wanted, its costliest faults in order.

CALL plant(:seed, :faults);
SELECT FROM drop_source('planted');
SELECT FROM add_source('planted', steps => 'planted_steps', runs => 'planted_runs');
CALL refresh('planted');

SELECT report_html('planted', :'since', :'until') AS page, shown('reliability: What to fix first', '{}', :'since', :'until') AS panel \gset
-- Without the columns that plant the faults, which would give them away as segments
CREATE TEMP VIEW recorded AS SELECT run_id, ts, finished_at, tenant, workflow, model, version, claimed, verified, cost FROM planted_runs;
CREATE TEMP TABLE direct AS SELECT * FROM diagnose('planted_steps', 'recorded', :'since', :'until') WITH ORDINALITY;
CREATE TEMP TABLE listed AS
SELECT place, r ->> 'Workflow' AS workflow, replace(lower(r ->> 'Finding'), ' ', '_') AS finding, (r ->> 'Jobs lost')::float8 AS jobs_lost,
       r ->> 'Detail' AS detail
FROM jsonb_array_elements(:'panel') WITH ORDINALITY e (r, place);

SELECT expect('diagnose puts the costliest first', (array_agg(workflow || ' ' || finding ORDER BY ordinality))[:cardinality(:'wanted'::text[])], :'wanted')
FROM direct WHERE rank = 1;
SELECT expect('so does the dashboard', (array_agg(workflow || ' ' || finding ORDER BY place))[:cardinality(:'wanted'::text[])], :'wanted') FROM listed;

-- diagnose can date a change to the hour, and the rollups of six days only to the day,
-- so a fall that is mere chance may show in one alone
SELECT expect(format('both find %s in %s, with the same loss', finding, workflow),
              d.rank IS NOT NULL AND l.place IS NOT NULL
              AND coalesce(abs(d.jobs_lost - l.jobs_lost) <= CASE finding WHEN 'regression' THEN 0.15 * d.jobs_lost ELSE 0 END,
                           d.jobs_lost IS NOT DISTINCT FROM l.jobs_lost))
FROM direct d FULL JOIN listed l USING (workflow, finding)
WHERE finding <> 'regression' OR workflow = 'released';

SELECT expect('the report lists what the dashboard does, in its words and order',
              ARRAY(SELECT item[1] || ' ' || replace(item[2], '&quot;', '"')
                    FROM regexp_matches(replace(:'page', '<wbr>', ''), '<li><h3><span><b class="name">(\w+?)</b>.*?<p>([^<]*?)</p>', 'gn') item),
              array_agg(workflow || ' ' || detail ORDER BY place))
FROM listed WHERE finding <> 'healthy';
SELECT expect('the harmless step is not blamed', :'page' !~ 'keeps failing: search'),
       expect('the healthy workflow is called so', :'page' ~ 'Nothing stands out: [^\n]*?>well</b>'
                                                   AND :'panel'::jsonb @> '[{"Workflow": "well", "Finding": "Healthy"}]');

SELECT expect(format('%s runs, on the dashboard', ending),
              shown('reliability: How the runs ended', '{}', :'since', :'until')
                  @> jsonb_build_array(jsonb_build_object('Ending', initcap(ending), 'Runs', now, 'Runs before', before))),
       expect(format('%s runs, in the report', ending),
              :'page' ~ format('%s</span><b>%s</b>.*?Before:</small> %s <small>of&nbsp;2,160', initcap(ending), to_char(now, 'FM9,990'),
                               _say_percent(before / 2160.0)))
FROM (SELECT ending, count(*) FILTER (WHERE ts >= :'since') AS now, count(*) FILTER (WHERE ts < :'since') AS before
      FROM planted_endings GROUP BY ending) counts;
DROP TABLE direct, listed;
DROP VIEW recorded;
