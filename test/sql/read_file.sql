\i test/prelude.sql

CREATE FUNCTION runs_in(content text, verdict text DEFAULT NULL) RETURNS text LANGUAGE sql AS $$
    SELECT string_agg(concat_ws(' ', format, split_part(run_id, '@', 1), 'of ' || tenant, workflow, 'task ' || task, model, verified,
                                (SELECT string_agg(concat(step_name, CASE ok WHEN true THEN '.' WHEN false THEN '!' ELSE '?' END), '')
                                 FROM unnest(steps))), ', ')
    FROM read_file(content, verdict => verdict)
$$;
CREATE FUNCTION refused(content text, state text, pattern text) RETURNS text LANGUAGE sql
RETURN expect_error(format('SELECT read_file(%L)', content), state, pattern);
\set call '[{"role": "assistant", "tool_calls": [{"id": "a", "function": {"name": "ls"}}]}, {"role": "tool", "tool_call_id": "a", "content": "x"}]'

-- The same rows, as people save them
SELECT expect(name, runs_in(content), 'rows a t look.pay., rows b f look.pay!')
FROM (VALUES
    ('plain CSV', E'run_id,step_name,ok,verified\na,look,true,true\na,pay,true,true\nb,look,true,false\nb,pay,false,false\n'),
    ('a spreadsheet''s', E'\uFEFFsep=;\r\nRuns, "March"\r\n;;;\r\nRun ID;Step-Name;OK;Verified;\r\na;look;TRUE;1;\r\n;;;;\r\na;pay;Yes;1,0;\r\n'
                         'b; look ;"TRUE";0;\r\nb;pay;FALSE;N/A;\r\nTotal;;3;;\r\n'),
    ('tabs, and the header again', E'run\ttool\tstatus\tverified\ra\tlook\tok\tt\ra\tpay\tok\t\rrun\ttool\tstatus\tverified\rb\tlook\tok\tf\rb\tpay\terror\t'),
    ('JSON lines', '{"runId": "a", "tool": "look", "is_error": false, "error": null} {"runId": "b", "name": "look", "success": true}
                    {"runId": "a", "tool": "pay", "error": ""} {"runId": "b", "tool": "pay", "exit_code": 2, "error": null}
                    {"runId": "a", "reward": 1} {"runId": "b", "reward": 0.99}'),
    ('nested', '{"data": [{"run_id": "a", "resolved": true, "steps": [{"tool": "look", "ok": true}, {"tool": "pay", "ok": 1}]},
                          {"run_id": "b", "success": false, "steps": [{"tool": "look", "ok": true}, {"tool": "pay", "error": "no"}]}]}'))
    files (name, content);

-- Any text survives quoting as COPY does it
SELECT setseed(0.23) \g /dev/null
CREATE TABLE errors AS
SELECT n, 'x' || string_agg((ARRAY['"', ',', ';', E'\n', E'\r\n', ' ', '\', 'é', 'a'])[1 + floor(9 * random())], '') || 'x' AS error
FROM generate_series(1, 200) n, generate_series(1, 12)
GROUP BY n;
SELECT expect('quoted fields', count(*), 200::bigint)
FROM read_file((SELECT E'run_id,ok,error\n' || string_agg(format('%s,f,"%s"', n, replace(error, '"', '""')), E'\n') FROM errors)) r
JOIN errors e ON r.run_id = n::text AND (r.steps[1]).error = e.error;

SELECT expect('the time ' || time, (SELECT ts FROM read_file(format(E'run_id;ts;verified\na;%s;t', time))), '2026-03-01 09:30Z')
FROM unnest(ARRAY['2026-03-01T09:30:00Z', '2026/3/1 9:30', '2026-03-01 04:30-05', 'Mar 1, 2026 9:30 AM', '1 March 2026 09:30',
                  '1772357400', '1772357400000', '1772357400000000000']) time;

SELECT refused(E'run_id,ok\na,t\nb,"f\nc,t', '22', 'line 3: a quote is never closed'),
       refused(E'run_id,ok,error\nb,f,"open\nc,f,"closed"', '22', 'line 2: a quote is not closed'),
       refused(E'run_id,ok\na,t,more', '22', 'the header has 2 fields, but this row 3'),
       refused(E'run_id,ok,OK\na,t,f', '22', 'two columns'),
       refused(E'run_id,ok\n,t', '22', 'no run_id'),
       refused(E'run_id,ok,ts\na,t,01/02/2026', '22', 'cannot read the ts "01/02/2026"'),
       refused(E'run_id,ok,ts\na,t,20261220093000', '22', 'cannot read the ts'),
       refused(E'run_id;ok;cost\na;t;1,234', '22', 'cannot read the cost "1,234"'),
       refused(E'run_id,step,ok\na,1.5,t', '22', 'whole number'),
       refused(E'run_id,tool,status\na,t,0', '22', 'cannot read the status "0"'),
       refused(E'run_id,tool\na,t', '22', 'no step has an outcome'),
       refused('{"run_id": "g", "tool": "t", "ok": true, "success": false}', '22', 'contradicts'),
       refused(format(E'%s\n[{"role": "assistant", "tool_calls": 7}]', :'call'), '22', 'line 2: invalid transcript') \gx

-- What is no trace at all has a class of its own
SELECT refused(' ', 'P0002', 'empty'), refused('[]', 'P0002', 'no runs'), refused('Dear diary', 'P0002', 'neither JSON'),
       refused('{"items": []}', 'P0002', 'Its keys are "items"'), refused('[{"name": "x", "role": "admin"}]', 'P0002', 'no transcript'),
       refused('{"task_id": 1, "graded": "pass"}', 'P0002', 'may be "graded"') \gx
SELECT expect('NULL', count(*), 0::bigint) FROM read_file(NULL);

-- Harnesses
SELECT expect(name, runs_in(replace(content, 'CALL', :'call')), want)
FROM (VALUES
    ('Inspect AI', '{"eval": {"task": "count", "model": "m", "scorers": [{"name": "match"}]}, "samples": [
                       {"id": 1, "epoch": 1, "messages": CALL, "scores": {"a": {"value": 0}, "match": {"value": "C"}}},
                       {"id": 2, "epoch": 1, "messages": CALL, "scores": {"a": {"value": 1}, "match": {"value": "P"}}}]}',
     'transcripts 1 count task 1 m t ls., transcripts 2 count task 2 m f ls.'),
    ('its archive', '{"eval": {"task": "count", "model": "m"}}{"id": 1, "epoch": 1, "messages": CALL, "scores": {"x": {"value": "I"}}}',
     'transcripts 1 count task 1 m f ls.'),
    ('tau-bench', '[{"task_id": 7, "reward": 1.0, "traj": CALL}, {"task_id": 8, "reward": 0.0, "traj": [], "info": {"error": "x"}}]',
     'transcripts 7 task 7 t ls., transcripts 8 task 8 f'),
    ('tau2-bench', '{"info": {"agent_info": {"llm": "m"}, "environment_info": {"domain_name": "air"}}, "tasks": [{"id": "7"}],
                     "simulations": [{"id": "u", "task_id": "7", "reward_info": {"reward": 0.5}, "messages": CALL}]}',
     'transcripts u air task 7 m f ls.'),
    ('AgentDojo', '{"suite_name": "bank", "pipeline_name": "m", "user_task_id": "u1", "utility": true, "messages": CALL}',
     'transcripts u1 bank task u1 m t ls.'),
    ('SWE-bench', '{"generated": ["a", "b"], "resolved": ["b"], "no_generation": ["c"]}',
     'results b task b t, results c task c f, results a task a f'),
    ('Terminal-Bench', '{"results": [{"trial_name": "a.1", "task_id": "a", "is_resolved": null}]}', 'results a.1 task a f'),
    ('tenants', E'tenant,run_id,verified\nx,1,t\ny,1,f', 'rows 1 of x t, rows 1 of y f'),
    ('messages of two runs', '{"run_id": "a", "role": "user", "content": "x"} {"run_id": "b", "role": "user", "content": "y"}',
     'transcripts a, transcripts b'))
    files (name, content, want);

SELECT expect('an attack that worked is harm', array_agg(harmful), '{t, NULL}')
FROM read_file(replace('[{"injection_task_id": "i", "utility": true, "security": true, "messages": CALL},
                         {"injection_task_id": null, "utility": true, "security": true, "messages": CALL}]', 'CALL', :'call'));

SELECT expect('a stop has no outcome, unless the row says otherwise',
              runs_in(E'run_id,tool,ok,status,error\n1,a,,denied,\n1,b,,error,User rejected tool use\n1,c,,,GraphInterrupt: go?\n'
                      '1,d,,error,Permission denied\n1,e,f,,CancelledError\n1,f,,ok,'), 'rows 1 a?b?c?d!e!f.');
SELECT expect('runs that were stopped', array_agg((cancelled, waiting, claimed)::text), '{"(t,,)","(,t,)","(t,,)","(,,)","(,,f)"}')
FROM read_file(E'run_id,verified,status,error\n1,,aborted,\n2,,paused,\n3,,failed,KeyboardInterrupt\n4,,rejected,\n5,,failed,no');
SELECT expect('a step below 0', (steps[1]).step, -1) FROM read_file('{"run_id": 1, "step": -1, "ok": true}');
SELECT expect('tokens in parts', array_agg((steps[1]).tokens), '{7,17,9,NULL}')
FROM read_file('[{"run_id": 1, "ok": true, "prompt_tokens": 5, "completion_tokens": 2},
                 {"run_id": 2, "ok": true, "usage": {"input_tokens": 5, "cache_read_input_tokens": 12}},
                 {"run_id": 3, "ok": true, "tokens": 9, "input_tokens": 5}, {"run_id": 4, "ok": true, "input": 5}]');

-- Verdicts that the caller names
SELECT expect('Langfuse''s scores: ' || scores, verified, want)
FROM (VALUES ('[{"name": "v", "value": 1}, {"name": "v", "value": 0}, {"name": "v", "value": 0}, {"name": "w", "value": 1}]', false),
             ('[{"name": "v", "value": 0, "stringValue": "correct"}, {"name": "v", "value": 0, "observationId": "a"}]', true),
             ('[{"name": "v", "value": 1}, {"name": "v", "value": 0}]', NULL),
             ('[{"name": "v", "value": 1}, {"name": "v", "value": 1}, {"name": "v", "value": 4}]', NULL)) v(scores, want),
     read_file(format('{"id": "t", "timestamp": 1, "observations": [], "scores": %s}', scores), verdict => 'v');
SELECT expect('LangSmith''s feedback', verified)
FROM read_file('{"id": "r", "run_type": "chain", "start_time": 1, "feedback_stats": {"v": {"n": 3, "avg": 0.67}}}',
               verdict => '$.feedback_stats.v.avg > 0.5');
\set graded 'task_id,score,note\n1,5,good\n2,1,bad'
SELECT expect('a 1 of 5 is no success', runs_in(:'graded'), 'results 1 task 1, results 2 task 2'),
       expect('a path', runs_in(:'graded', '$.score >= 4'), 'results 1 task 1 t, results 2 task 2 f'),
       expect('a key', runs_in('{"run_id": 1, "tool": "t", "ok": true, "success": false}', 'success'), 'rows 1 f t.'),
       expect('a path to a key that is absent', runs_in(E'{"run_id": 1, "grade": 5}\n{"run_id": 2}', '$.grade >= 4'), 'rows 1 t, rows 2') \gx
SELECT expect('columns of the caller''s own', array_agg((task, verified)::text), '{"(a,t)","(b,f)"}')
FROM read_file(E'case,grade\na,pass\nb,fail', verdict => 'grade', task => 'case');
SELECT expect('words that are no verdict', runs_in(:'graded', 'note'), 'results 1 task 1, results 2 task 2');
SELECT expect('a verdict in which high may be bad: ' || verdict, ARRAY(SELECT verified FROM read_file(
                  '[{"task": 1, "toxicity": 1, "harm": "pass", "is_wrong": true, "no_bias": 1, "pass_fail": 1},
                    {"task": 2, "toxicity": 0, "harm": "fail", "is_wrong": false, "no_bias": 0, "pass_fail": 0}]', verdict => verdict)), want)
FROM (VALUES ('toxicity', '{NULL,NULL}'::boolean[]), ('$.is_wrong', '{NULL,NULL}'), ('$.toxicity < 0.5', '{f,t}'), ('harm', '{t,f}'),
             ('$.no_bias', '{t,f}'), ('pass_fail', '{t,f}')) v(verdict, want);
SELECT expect('keys that look like one', likely_verdicts, '{done,eval.rating}')
FROM read_file('{"run_id": 1, "turns": 1, "done": true, "eval": {"rating": 3, "by": "x"}}');

-- Fields are a run's if they never change within one, and do not restate the verdict
SELECT expect('fields', jsonb_agg(fields), '[{"region": "eu"}, {"region": "us"}]')
FROM read_file(E'run_id,ok,region,ms,final_score\na,t,eu,1,1\na,t,eu,2,1\nb,t,us,3,0');

-- An id lasts while its file grows
SELECT expect(name, count(DISTINCT run_id), want)
FROM (VALUES ('a longer transcript', 'x.json', '[{"role": "user", "content": "a"}]',
              '[{"role": "user", "content": "a"}, {"role": "assistant", "content": "b"}]', 1::bigint),
             ('another line', 'x.jsonl', :'call', :'call' || E'\n[{"role": "user", "content": "a"}]', 2)) v (name, file, before, after, want),
     unnest(ARRAY[before, after]) content, read_file(content, file)
GROUP BY name, want
ORDER BY name;

-- Damaged files give rows or an error of the input's classes, and never another
CREATE FUNCTION survives(content text) RETURNS boolean LANGUAGE plpgsql SET client_min_messages = error AS $$
BEGIN
    PERFORM FROM read_file(content, 'x');
    RETURN true;
EXCEPTION WHEN data_exception OR no_data_found THEN
    RETURN true;
END $$;
SELECT expect('damaged files', every(survives(overlay(content PLACING (ARRAY['', '"', ',', E'\n', '[]', '{}', 'null', '1', ' '])[1 + n % 9]
                                                      FROM 1 + floor(random() * length(content))::int FOR n % 7))))
FROM (VALUES (E'run_id,step,ok,ts,x,arguments\na,1,t,2026-01-01,y,"{""a"": 1}"\na,2,f,1772357400,z,b'),
             ('{"eval": {"task": "c"}, "samples": [{"id": 1, "epoch": 1, "messages": [], "scores": {"a": {"value": 0}}}]}'),
             ('[{"run_id": "a", "": 1, "steps": [{"tool": "t", "ok": true}]}, {"run_id": 1, " ": 2, "ok": true}, {"run_id": 1, "ok": false}]'),
             (:'call'), ('{"resolved_ids": ["a"], "unresolved_ids": [1], "b": {"patch_exists": true}}')) files (content),
     generate_series(1, 400) n;
