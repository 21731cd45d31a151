
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA agentrel;

CREATE EXTENSION IF NOT EXISTS agentrel WITH SCHEMA agentrel;

COMMENT ON EXTENSION agentrel IS 'reliability of AI agents, measured from their traces';

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.forms (
    type text,
    name text,
    as_text text,
    as_binary bytea,
    on_disk bytea
);

CREATE TABLE public.kept_profiles (
    name text,
    value agentrel.profile
);

CREATE TABLE public.kept_spends (
    name text,
    value agentrel.spend
);

CREATE TABLE public.kept_summaries (
    name text,
    value agentrel.summary
);

CREATE TABLE public.kept_traces (
    name text,
    value agentrel.trace
);

CREATE TABLE public.kept_traffics (
    name text,
    value agentrel.traffic
);

CREATE TABLE public.kept_trajectories (
    name text,
    value agentrel.trajectory
);

CREATE TABLE public.steps (
    run_id text,
    step integer,
    ts timestamp with time zone,
    ok boolean,
    tenant text,
    workflow text,
    model text,
    step_name text,
    failure_mode text,
    tier text,
    call text,
    cost numeric,
    tokens integer
);

CREATE VIEW public.trajectories AS
 SELECT steps.run_id AS name,
    agentrel.trajectory_agg((steps.step)::bigint, steps.ok, steps.step_name, steps.failure_mode, steps.call) AS value
   FROM public.steps
  WHERE ((steps.run_id ~~ 'run 1%'::text) AND (steps.ts < '2026-01-02 02:30:00+00'::timestamp with time zone))
  GROUP BY steps.run_id
UNION ALL
 SELECT 'a loop'::text AS name,
    agentrel.trajectory_agg((n.n)::bigint, ((n.n % 2) = 0), (('Zoë "'::text || (n.n % 2)) || '"'::text), NULL::text, 'same'::text) AS value
   FROM generate_series(1, 12) n(n);

CREATE VIEW public.profiles AS
 SELECT 'verdicts'::text AS name,
    agentrel.profile_agg(trajectories.name, trajectories.value, NULLIF(((length(trajectories.name) % 2) = 0), (trajectories.name = 'run 12'::text))) AS value
   FROM public.trajectories
UNION ALL
 SELECT 'only an empty run'::text AS name,
    agentrel.profile_agg('r'::text, NULL::agentrel.trajectory, false) AS value;

CREATE TABLE public.requests (
    ts timestamp with time zone,
    tenant text,
    is_agent boolean,
    status integer,
    requests integer
);

CREATE TABLE public.runs (
    run_id text,
    tenant text,
    workflow text,
    model text,
    ts timestamp with time zone,
    finished_at timestamp with time zone,
    claimed boolean,
    verified boolean,
    version text
);

CREATE TABLE public.shown (
    view text,
    fields jsonb
);

CREATE VIEW public.spends AS
 SELECT steps.tenant AS name,
    agentrel.spend_agg((steps.cost)::double precision, steps.ok) AS value
   FROM public.steps
  WHERE (steps.ts < '2026-01-02 02:30:00+00'::timestamp with time zone)
  GROUP BY steps.tenant
UNION ALL
 SELECT 'extremes'::text AS name,
    agentrel.spend_agg(amount.amount, true) AS value
   FROM unnest('{0,1e-09,1,100,1e+15,NULL}'::double precision[]) amount(amount);

CREATE VIEW public.traces AS
 SELECT steps.run_id AS name,
    agentrel.trace_agg((steps.step)::bigint, steps.ok) AS value
   FROM public.steps
  WHERE ((steps.run_id ~~ 'run 1%'::text) AND (steps.ts < '2026-01-02 02:30:00+00'::timestamp with time zone))
  GROUP BY steps.run_id
UNION ALL
 SELECT 'empty'::text AS name,
    ''::agentrel.trace AS value
UNION ALL
 SELECT 'long'::text AS name,
    (repeat('..x.r?'::text, 40))::agentrel.trace AS value;

CREATE VIEW public.summaries AS
 SELECT steps.tenant AS name,
    agentrel.summarize(steps.run_id, steps.step, steps.ok) AS value
   FROM public.steps
  WHERE (steps.ts < '2026-01-02 02:30:00+00'::timestamp with time zone)
  GROUP BY steps.tenant
UNION ALL
 SELECT 'verdicts'::text AS name,
    agentrel.summarize(traces.value, NULLIF(((length(traces.name) % 2) = 0), (traces.name = 'long'::text))) AS value
   FROM public.traces
UNION ALL
 SELECT 'large counts'::text AS name,
    agentrel.summarize('.x'::agentrel.trace, ((n.n % 3) = 0)) AS value
   FROM generate_series(1, 20000) n(n)
UNION ALL
 SELECT 'only an empty run'::text AS name,
    agentrel.summarize(NULL::agentrel.trace) AS value;

CREATE VIEW public.traffics AS
 SELECT requests.tenant AS name,
    agentrel.traffic_agg(requests.ts, (requests.requests)::bigint) AS value
   FROM public.requests
  WHERE (requests.ts < '2026-01-02 02:30:00+00'::timestamp with time zone)
  GROUP BY requests.tenant
UNION ALL
 SELECT 'extremes'::text AS name,
    agentrel.traffic_agg(ts.ts, ((1)::bigint << 50)) AS value
   FROM unnest('{"0044-03-15 12:00:00+00 BC","1969-12-31 23:59:59+00","200000-01-01 00:00:00+00"}'::timestamp with time zone[]) ts(ts)
UNION ALL
 SELECT 'empty'::text AS name,
    'v1'::agentrel.traffic AS value;

COPY agentrel._alerts (id, source, tenant, rule, subject, started_at, ended_at, closed_at, value, threshold, detail, workflow, worst_at, first_detail, acknowledged_at, acknowledged_by, acknowledged_to, about, incident, withdrawn, advice, usual_share) FROM stdin;
1	prod	Zoë & co	cost_budget	run 5	2026-01-01 21:25:01+00	2026-01-01 21:25:08+00	2026-01-01 22:25:08+00	4.5	4	the run cost 4.5, above the budget of 4	checkout	2026-01-01 21:25:01+00	the run cost 4.5, above the budget of 4	\N	\N	\N	\N	\N	f	\N	\N
2	prod	Zoë & co	irreversible	run 7	2026-01-01 21:35:02+00	2026-01-01 21:35:04+00	2026-01-01 22:35:04+00	4	1	irreversible actions: 4 done, budget 1	checkout	2026-01-01 21:35:02+00	irreversible actions: 4 done, budget 1	\N	\N	\N	\N	\N	f	\N	\N
3	prod	Zoë & co	cost_budget	run 11	2026-01-01 21:55:01+00	2026-01-01 21:55:08+00	2026-01-01 22:55:08+00	4.5	4	the run cost 4.5, above the budget of 4	checkout	2026-01-01 21:55:01+00	the run cost 4.5, above the budget of 4	\N	\N	\N	\N	\N	f	\N	\N
4	prod	Zoë & co	cost_budget	run 17	2026-01-01 22:25:01+00	2026-01-01 22:25:08+00	2026-01-01 23:25:08+00	4.5	4	the run cost 4.5, above the budget of 4	checkout	2026-01-01 22:25:01+00	the run cost 4.5, above the budget of 4	\N	\N	\N	\N	\N	f	\N	\N
5	prod	Zoë & co	cost_budget	run 23	2026-01-01 22:55:01+00	2026-01-01 22:55:08+00	2026-01-01 23:55:08+00	4.5	4	the run cost 4.5, above the budget of 4	checkout	2026-01-01 22:55:01+00	the run cost 4.5, above the budget of 4	\N	\N	\N	\N	\N	f	\N	\N
6	prod	Zoë & co	cost_budget	run 29	2026-01-01 23:25:01+00	2026-01-01 23:25:08+00	2026-01-02 00:25:08+00	4.5	4	the run cost 4.5, above the budget of 4	checkout	2026-01-01 23:25:01+00	the run cost 4.5, above the budget of 4	\N	\N	\N	\N	\N	f	\N	\N
7	prod	Zoë & co	cost_budget	run 35	2026-01-01 23:55:01+00	2026-01-01 23:55:08+00	2026-01-02 00:55:08+00	4.5	4	the run cost 4.5, above the budget of 4	checkout	2026-01-01 23:55:01+00	the run cost 4.5, above the budget of 4	\N	\N	\N	\N	\N	f	\N	\N
8	prod	acme	human_rate		2026-01-01 23:59:40+00	2026-01-02 00:01:50+00	2026-01-02 00:06:50+00	180	20	60 agent requests in a minute, above 20: 10 times the typical human rate of 2; at its worst, at 2026-01-02 00:00 UTC: 180 agent requests in a minute, above 20: 10 times the typical human rate of 2	\N	2026-01-02 00:00:00+00	60 agent requests in a minute, above 20: 10 times the typical human rate of 2; at its worst, at 2026-01-02 00:00 UTC: 180 agent requests in a minute, above 20: 10 times the typical human rate of 2	\N	\N	\N	\N	\N	f	\N	\N
9	prod	acme	throttled		2026-01-01 23:59:40+00	2026-01-02 00:01:40+00	2026-01-02 00:06:40+00	90	10	30 responses of 429 in a minute, above 10; at its worst, at 2026-01-02 00:00 UTC: 90 responses of 429 in a minute, above 10	\N	2026-01-02 00:00:00+00	30 responses of 429 in a minute, above 10; at its worst, at 2026-01-02 00:00 UTC: 90 responses of 429 in a minute, above 10	\N	\N	\N	\N	\N	f	\N	\N
10	prod	acme	rate_limit		2026-01-02 00:00:10+00	2026-01-02 00:01:20+00	2026-01-02 00:06:20+00	180	100	180 requests in a minute, above the limit of 100	\N	2026-01-02 00:00:10+00	180 requests in a minute, above the limit of 100	\N	\N	\N	\N	\N	f	\N	\N
11	prod	Zoë & co	cost_budget	run 41	2026-01-02 00:25:01+00	2026-01-02 00:25:08+00	2026-01-02 01:25:08+00	4.5	4	the run cost 4.5, above the budget of 4	checkout	2026-01-02 00:25:01+00	the run cost 4.5, above the budget of 4	\N	\N	\N	\N	\N	f	\N	\N
12	prod	Zoë & co	cost_budget	run 47	2026-01-02 00:55:01+00	2026-01-02 00:55:08+00	2026-01-02 01:55:08+00	4.5	4	the run cost 4.5, above the budget of 4	checkout	2026-01-02 00:55:01+00	the run cost 4.5, above the budget of 4	\N	\N	\N	\N	\N	f	\N	\N
13	prod	Zoë & co	cost_budget	run 53	2026-01-02 01:25:01+00	2026-01-02 01:25:08+00	2026-01-02 02:25:08+00	4.5	4	the run cost 4.5, above the budget of 4	checkout	2026-01-02 01:25:01+00	the run cost 4.5, above the budget of 4	\N	\N	\N	\N	\N	f	\N	\N
15	prod	Zoë & co	reliability	checkout	2026-01-02 00:00:00+00	\N	infinity	0.6976761109230024	0.9	2 of 6 runs went well in the hour from 2026-01-02 00:00 to 2026-01-02 01:00 UTC, below the target of 0.9; at its worst: 16 of 30 runs went well in the day from 2026-01-01 02:00 to 2026-01-02 02:00 UTC, below the target of 0.9	checkout	2026-01-02 01:00:00+00	2 of 6 runs went well in the hour from 2026-01-02 00:00 to 2026-01-02 01:00 UTC, below the target of 0.9; at its worst: 16 of 30 runs went well in the day from 2026-01-01 02:00 to 2026-01-02 02:00 UTC, below the target of 0.9	\N	\N	\N	\N	14	f	\N	\N
17	prod	Zoë & co	cost_budget	run 59	2026-01-02 01:55:01+00	\N	infinity	4.5	4	the run cost 4.5, above the budget of 4	checkout	2026-01-02 01:55:01+00	the run cost 4.5, above the budget of 4	\N	\N	\N	\N	14	f	\N	\N
18	prod	Zoë & co	human_rate		2026-01-02 02:28:50+00	\N	infinity	180	30	180 agent requests in a minute, above 30: 10 times the typical human rate of 3	\N	2026-01-02 02:28:50+00	180 agent requests in a minute, above 30: 10 times the typical human rate of 3	\N	\N	\N	\N	18	f	\N	\N
19	prod	Zoë & co	throttled		2026-01-02 02:28:40+00	\N	infinity	90	10	90 responses of 429 in a minute, above 10	\N	2026-01-02 02:28:40+00	90 responses of 429 in a minute, above 10	\N	\N	\N	\N	18	f	\N	\N
16	prod	acme	reliability	checkout	2026-01-02 01:00:00+00	\N	infinity	0.7418021417443758	0.9	11 of 20 runs went well in the day from 2026-01-01 02:00 to 2026-01-02 02:00 UTC, below the target of 0.9	checkout	2026-01-02 01:00:00+00	11 of 20 runs went well in the day from 2026-01-01 02:00 to 2026-01-02 02:00 UTC, below the target of 0.9. "click" failed in 9 of 29 runs (31%), mostly with timeout. See run run 58, run run 56, run run 42.	\N	\N	\N	\N	14	f	Check the service behind "click", whose calls fail with timeout.	\N
14	prod		reliability	checkout	2026-01-01 21:00:00+00	\N	infinity	0.6032218525388546	0.9	3 of 10 runs went well in the hour from 2026-01-01 21:00 to 2026-01-01 22:00 UTC, below the target of 0.9	checkout	2026-01-01 21:00:00+00	3 of 10 runs went well in the hour from 2026-01-01 21:00 to 2026-01-01 22:00 UTC, below the target of 0.9	2027-01-02 04:52:49.642493+00	postgres	2026-01-02 02:30:00+00	\N	14	f	\N	\N
\.

COPY agentrel._arrivals ("time", source, kind, tenant, last_row_at, arrivals) FROM stdin;
2026-01-01 23:00:00+00	prod	requests		2026-01-01 23:59:50+00	v1 2026-01-01T23:00:00Z=1 +3580=1 +10=1
2026-01-01 22:00:00+00	prod	requests		2026-01-01 22:58:30+00	v1 2026-01-01T22:01:30Z=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1 +90=1
2026-01-02 02:00:00+00	prod	requests		2026-01-02 02:29:50+00	v1 2026-01-02T02:28:40Z=1 +10=1 +10=1 +10=1 +10=1 +10=1 +10=1 +10=1
2026-01-02 00:00:00+00	prod	requests		2026-01-02 00:00:50+00	v1 2026-01-02T00:00:00Z=1 +10=1 +10=1 +10=1 +10=1 +10=1
2026-01-02 01:00:00+00	prod	runs		2026-01-02 01:55:08+00	v1 2026-01-02T01:00:01Z=2 +1=1 +1=1 +298=2 +1=1 +1=1 +1=1 +297=2 +1=1 +1=1 +1=1 +1=1 +296=2 +1=1 +1=1 +1=1 +1=1 +1=1 +295=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +294=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +293=2 +1=1 +1=1 +298=2 +1=1 +1=1 +1=1 +297=2 +1=1 +1=1 +1=1 +1=1 +296=2 +1=1 +1=1 +1=1 +1=1 +1=1 +295=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +294=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1
2026-01-01 23:00:00+00	prod	runs		2026-01-01 23:55:08+00	v1 2026-01-01T23:00:01Z=2 +1=1 +1=1 +298=2 +1=1 +1=1 +1=1 +297=2 +1=1 +1=1 +1=1 +1=1 +296=2 +1=1 +1=1 +1=1 +1=1 +1=1 +295=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +294=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +293=2 +1=1 +1=1 +298=2 +1=1 +1=1 +1=1 +297=2 +1=1 +1=1 +1=1 +1=1 +296=2 +1=1 +1=1 +1=1 +1=1 +1=1 +295=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +294=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1
2026-01-01 22:00:00+00	prod	runs		2026-01-01 22:55:08+00	v1 2026-01-01T22:00:01Z=2 +1=1 +1=1 +298=2 +1=1 +1=1 +1=1 +297=2 +1=1 +1=1 +1=1 +1=1 +296=2 +1=1 +1=1 +1=1 +1=1 +1=1 +295=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +294=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +293=2 +1=1 +1=1 +298=2 +1=1 +1=1 +1=1 +297=2 +1=1 +1=1 +1=1 +1=1 +296=2 +1=1 +1=1 +1=1 +1=1 +1=1 +295=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +294=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1
2026-01-01 21:00:00+00	prod	runs		2026-01-01 21:55:08+00	v1 2026-01-01T21:05:01Z=2 +1=1 +1=1 +1=1 +297=2 +1=1 +1=1 +1=1 +1=1 +296=2 +1=1 +1=1 +1=1 +1=1 +1=1 +295=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +294=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +293=2 +1=1 +1=1 +298=2 +1=1 +1=1 +1=1 +297=2 +1=1 +1=1 +1=1 +1=1 +296=2 +1=1 +1=1 +1=1 +1=1 +1=1 +295=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +294=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1
2026-01-02 02:00:00+00	prod	runs		2026-01-02 02:00:03+00	v1 2026-01-02T02:00:01Z=2 +1=1 +1=1
2026-01-02 00:00:00+00	prod	runs		2026-01-02 00:55:08+00	v1 2026-01-02T00:00:01Z=2 +1=1 +1=1 +298=2 +1=1 +1=1 +1=1 +297=2 +1=1 +1=1 +1=1 +1=1 +296=2 +1=1 +1=1 +1=1 +1=1 +1=1 +295=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +294=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +293=2 +1=1 +1=1 +298=2 +1=1 +1=1 +1=1 +297=2 +1=1 +1=1 +1=1 +1=1 +296=2 +1=1 +1=1 +1=1 +1=1 +1=1 +295=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +294=2 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1 +1=1
\.

COPY agentrel._baselines ("time", source, tenant, human_rate) FROM stdin;
2026-01-02 02:00:00+00	prod	Zoë & co	\N
2026-01-01 22:00:00+00	prod	acme	\N
2026-01-01 23:00:00+00	prod	acme	2
2026-01-02 00:00:00+00	prod	acme	2
\.

COPY agentrel._changed_hours ("time", source, tenant) FROM stdin;
\.

COPY agentrel._clocks (source, kind, newest_row_at, hours_ahead, sightings) FROM stdin;
prod	requests	2026-01-02 02:29:50+00	0	0
prod	steps	2026-01-02 02:00:03+00	0	0
prod	runs	2026-01-02 02:00:01+00	0	0
\.

COPY agentrel._fingerprints ("time", rows, hash, source, kind) FROM stdin;
2026-01-01 23:00:00+00	1	106463163	prod	requests
2026-01-01 22:55:00+00	3	282494013	prod	requests
2026-01-01 22:35:00+00	3	557372742	prod	requests
2026-01-01 22:30:00+00	4	613910349	prod	requests
2026-01-01 22:05:00+00	3	-188637789	prod	requests
2026-01-01 22:10:00+00	3	-37722401	prod	requests
2026-01-01 22:50:00+00	3	533844843	prod	requests
2026-01-01 22:25:00+00	3	-2178564829	prod	requests
2026-01-01 22:40:00+00	3	-232161757	prod	requests
2026-01-01 22:20:00+00	3	-3269165373	prod	requests
2026-01-01 22:45:00+00	4	-1537565930	prod	requests
2026-01-01 22:00:00+00	3	-2743380906	prod	requests
2026-01-02 00:00:00+00	6	-1698180878	prod	requests
2026-01-01 23:55:00+00	2	-3334257873	prod	requests
2026-01-01 22:15:00+00	4	-151859705	prod	requests
2026-01-02 02:25:00+00	8	-565065266	prod	requests
2026-01-02 02:00:00+00	1	1969150272	prod	runs
2026-01-02 02:00:00+00	3	-1158190559	prod	steps
2026-01-01 21:45:00+00	6	3363082739	prod	steps
2026-01-02 01:30:00+00	3	2852250703	prod	steps
2026-01-02 01:20:00+00	1	-1882309122	prod	runs
2026-01-02 01:00:00+00	3	3817310910	prod	steps
2026-01-01 21:20:00+00	7	2981094783	prod	steps
2026-01-01 23:50:00+00	7	-5534221218	prod	steps
2026-01-01 22:55:00+00	1	-1585159685	prod	runs
2026-01-02 00:20:00+00	1	901613644	prod	runs
2026-01-01 21:20:00+00	1	1298444670	prod	runs
2026-01-01 22:00:00+00	3	3003219189	prod	steps
2026-01-02 01:15:00+00	6	-678033558	prod	steps
2026-01-01 23:55:00+00	1	-126347936	prod	runs
2026-01-01 23:45:00+00	6	-4769769760	prod	steps
2026-01-02 01:40:00+00	5	1413851846	prod	steps
2026-01-01 22:55:00+00	8	-6060232476	prod	steps
2026-01-02 01:35:00+00	1	1248006238	prod	runs
2026-01-02 01:50:00+00	1	-720277022	prod	runs
2026-01-01 23:55:00+00	8	3039299417	prod	steps
2026-01-01 21:55:00+00	1	1975876251	prod	runs
2026-01-01 22:25:00+00	8	2822072761	prod	steps
2026-01-01 23:20:00+00	7	-346303703	prod	steps
2026-01-01 22:50:00+00	1	1317143149	prod	runs
2026-01-02 00:10:00+00	5	1372532056	prod	steps
2026-01-02 01:10:00+00	1	-1644284342	prod	runs
2026-01-02 01:00:00+00	1	-173317338	prod	runs
2026-01-01 22:15:00+00	1	856523403	prod	runs
2026-01-01 23:35:00+00	1	-726816293	prod	runs
2026-01-01 21:45:00+00	1	-2121470235	prod	runs
2026-01-01 22:20:00+00	7	-1385042890	prod	steps
2026-01-02 00:10:00+00	1	-1960529848	prod	runs
2026-01-02 01:05:00+00	4	843562937	prod	steps
2026-01-01 22:40:00+00	5	-2624681294	prod	steps
2026-01-01 21:25:00+00	8	-6574281565	prod	steps
2026-01-01 23:10:00+00	1	230667448	prod	runs
2026-01-01 21:15:00+00	6	1703946673	prod	steps
2026-01-02 01:10:00+00	5	-1362450456	prod	steps
2026-01-01 23:35:00+00	4	-3161757507	prod	steps
2026-01-01 22:25:00+00	1	962833080	prod	runs
2026-01-02 01:40:00+00	1	167618658	prod	runs
2026-01-02 01:55:00+00	1	-1449738021	prod	runs
2026-01-01 21:10:00+00	1	151976973	prod	runs
2026-01-01 23:45:00+00	1	1609645872	prod	runs
2026-01-01 22:45:00+00	6	4998935786	prod	steps
2026-01-02 01:45:00+00	1	1152164093	prod	runs
2026-01-01 22:00:00+00	1	1636837675	prod	runs
2026-01-02 01:05:00+00	1	1524382837	prod	runs
2026-01-01 23:30:00+00	1	-2115723190	prod	runs
2026-01-02 00:40:00+00	5	2914100400	prod	steps
2026-01-01 22:05:00+00	4	43734627	prod	steps
2026-01-02 00:20:00+00	7	1683053006	prod	steps
2026-01-02 00:35:00+00	4	-2135462248	prod	steps
2026-01-02 00:40:00+00	1	1810001293	prod	runs
2026-01-02 00:50:00+00	7	2500056704	prod	steps
2026-01-01 23:50:00+00	1	782992771	prod	runs
2026-01-01 21:15:00+00	1	1274337037	prod	runs
2026-01-01 23:15:00+00	6	-419980040	prod	steps
2026-01-01 23:00:00+00	1	2088188823	prod	runs
2026-01-01 21:35:00+00	1	579484398	prod	runs
2026-01-02 00:55:00+00	1	362572444	prod	runs
2026-01-01 22:30:00+00	3	-118150849	prod	steps
2026-01-02 00:55:00+00	8	-5224864878	prod	steps
2026-01-02 00:25:00+00	1	1357208152	prod	runs
2026-01-01 22:45:00+00	1	641848438	prod	runs
2026-01-01 22:35:00+00	1	-87578354	prod	runs
2026-01-01 21:50:00+00	1	982831562	prod	runs
2026-01-01 21:50:00+00	7	-3806496441	prod	steps
2026-01-01 22:10:00+00	1	-62186409	prod	runs
2026-01-01 21:40:00+00	5	-1680306491	prod	steps
2026-01-02 00:15:00+00	6	1111457081	prod	steps
2026-01-01 23:05:00+00	4	-437010770	prod	steps
2026-01-01 23:30:00+00	3	1936868698	prod	steps
2026-01-02 01:25:00+00	1	894766424	prod	runs
2026-01-02 00:30:00+00	3	1194802846	prod	steps
2026-01-02 01:50:00+00	7	515426546	prod	steps
2026-01-02 00:30:00+00	1	1499256454	prod	runs
2026-01-02 01:30:00+00	1	-793613954	prod	runs
2026-01-01 21:05:00+00	1	1263626917	prod	runs
2026-01-02 00:45:00+00	6	-5041911724	prod	steps
2026-01-01 21:25:00+00	1	-268139682	prod	runs
2026-01-02 00:25:00+00	8	-567934620	prod	steps
2026-01-01 23:00:00+00	3	-395694867	prod	steps
2026-01-02 00:15:00+00	1	-912156505	prod	runs
2026-01-01 21:55:00+00	8	-10738885604	prod	steps
2026-01-01 22:10:00+00	5	-309090302	prod	steps
2026-01-01 22:50:00+00	7	-2386144448	prod	steps
2026-01-01 22:05:00+00	1	304503701	prod	runs
2026-01-01 21:35:00+00	4	-946526107	prod	steps
2026-01-02 00:35:00+00	1	-422095640	prod	runs
2026-01-01 21:30:00+00	1	865332848	prod	runs
2026-01-01 23:25:00+00	8	3768476347	prod	steps
2026-01-02 00:00:00+00	1	1561961348	prod	runs
2026-01-01 22:30:00+00	1	-306743921	prod	runs
2026-01-02 00:05:00+00	1	-42801905	prod	runs
2026-01-01 22:20:00+00	1	1128970641	prod	runs
2026-01-01 21:40:00+00	1	4536210	prod	runs
2026-01-01 23:10:00+00	5	-2443939359	prod	steps
2026-01-01 22:15:00+00	6	2454591121	prod	steps
2026-01-02 01:20:00+00	7	951045022	prod	steps
2026-01-02 00:05:00+00	4	3698526375	prod	steps
2026-01-02 01:35:00+00	4	446923014	prod	steps
2026-01-02 01:15:00+00	1	-614902964	prod	runs
2026-01-02 01:55:00+00	8	1366576734	prod	steps
2026-01-02 01:25:00+00	8	-1887698453	prod	steps
2026-01-02 00:50:00+00	1	1777341234	prod	runs
2026-01-01 21:05:00+00	4	2244237121	prod	steps
2026-01-02 01:45:00+00	6	3413633505	prod	steps
2026-01-01 23:15:00+00	1	1822902158	prod	runs
2026-01-01 23:20:00+00	1	885533364	prod	runs
2026-01-01 22:35:00+00	4	1154873047	prod	steps
2026-01-01 22:40:00+00	1	-1825319174	prod	runs
2026-01-01 23:40:00+00	5	3884644760	prod	steps
2026-01-02 00:45:00+00	1	-918572200	prod	runs
2026-01-01 23:25:00+00	1	-51227484	prod	runs
2026-01-02 00:00:00+00	3	4932324281	prod	steps
2026-01-01 21:10:00+00	5	-2949397149	prod	steps
2026-01-01 23:40:00+00	1	547106686	prod	runs
2026-01-01 23:05:00+00	1	-1001813068	prod	runs
2026-01-01 21:30:00+00	3	-721609780	prod	steps
\.

COPY agentrel._forgotten (source, tenant_hash, workflow_hash, times) FROM stdin;
\.

COPY agentrel._forgotten_runs ("time", source, run_hash, until) FROM stdin;
\.

COPY agentrel._human_minutes ("time", source, tenant, active_minutes, rates, frequencies) FROM stdin;
2026-01-01 22:00:00+00	prod	acme	39	{2}	{39}
2026-01-01 23:00:00+00	prod	acme	1	{2}	{1}
\.

COPY agentrel._incidents (id, source, tenant, workflow, rule, subject, started_at, opened_at, reviewed_at, ended_at, recovered, began_muted, judged_by, onset, share, detail, first_step, quoted_tenants, awaits_cause) FROM stdin;
14	prod		checkout	reliability	checkout	2026-01-01 21:00:00+00	2026-01-02 02:30:00+00	2026-01-02 02:30:00+00	\N	f	f	14	2026-01-01 21:10:01+00	0.4482758620689655	3 of 10 runs went well in the hour from 2026-01-01 21:00 to 2026-01-01 22:00 UTC, below the target of 0.9. "search" failed in 19 of 58 runs (33%), mostly with timeout. It hits 2 of 2 tenants, most of all tenant "Zoë & co", tenant "acme". See run run 59, run run 58, run run 56.	Check the service behind "search", whose calls fail with timeout.	{"Zoë & co",acme}	f
18	prod	Zoë & co		human_rate		2026-01-02 02:28:50+00	2026-01-02 02:30:00+00	2026-01-02 02:30:00+00	\N	f	f	18	\N	\N	180 agent requests in a minute, above 30: 10 times the typical human rate of 3	\N	{"Zoë & co"}	f
\.

COPY agentrel._labels (source, tenant, workflow, model) FROM stdin;
prod	Zoë & co	checkout	model 0
prod	acme	checkout	model 0
prod	Zoë & co	checkout	model 1
prod	acme	checkout	model 1
\.

COPY agentrel._mutes (source, rule, tenant, workflow, until) FROM stdin;
prod	loop			infinity
\.

COPY agentrel._policies (source, tenant, factor, human_rate, fallback_human_rate, hold, rate_limit, max_throttled, target, min_runs, irreversible_budget, stale_after, cost_budget, workflow) FROM stdin;
prod		\N	\N	3	\N	\N	\N	0.9	5	1	\N	\N	
prod	acme	\N	\N	\N	\N	100	\N	\N	\N	\N	\N	\N	
prod		\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	4	checkout
\.

COPY agentrel._progress (source, kind, settings, seen_to, seen_updates, ran_ahead, recorded_from, read_from, untimed_rows, covered, unread, outdated, unreadable, held_runs, unjudged) FROM stdin;
prod	requests	9c36e4369d832e0f9a48f553a4c0038ddaed4ddcfe768a9a46bae1280c06375b	2026-01-02 02:30:00+00	{}	f	2025-12-02 00:00:00+00	2025-10-04 00:00:00+00	0	{["2025-10-04 00:00:00+00",infinity)}	{}	{}	{}	{}	{}
prod	runs	004690d8f4e93273765191fe08eada9a73cca6656b763e33b2fc37d339039f27	2026-01-02 02:30:00+00	{}	f	2025-12-02 00:00:00+00	2025-10-04 00:00:00+00	0	{["2025-10-04 00:00:00+00",infinity)}	{}	{}	{}	{}	{}
\.

COPY agentrel._rates_by_minute ("time", source, tenant, agent_requests, human_requests, throttled, peak, threshold, total_peak, rate_limit) FROM stdin;
2026-01-02 00:00:00+00	prod	acme	180	0	90	180	20	180	100
2026-01-01 23:00:00+00	prod	acme	0	2	0	0	20	2	100
2026-01-01 23:59:00+00	prod	acme	60	0	30	60	20	60	100
2026-01-01 22:01:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:03:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:04:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:06:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:07:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:09:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:10:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:12:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:13:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:15:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:16:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:18:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:19:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:21:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:22:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:24:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:25:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:27:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:28:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:30:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:31:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:33:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:34:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:36:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:37:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:39:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:40:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:42:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:43:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:45:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:46:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:48:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:49:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:51:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:52:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:54:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:55:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:57:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-01 22:58:00+00	prod	acme	0	2	0	0	30	2	100
2026-01-02 02:28:00+00	prod	Zoë & co	60	0	30	60	30	60	\N
2026-01-02 02:29:00+00	prod	Zoë & co	180	0	90	180	30	180	\N
\.

COPY agentrel._rates_daily ("time", source, tenant, agent_requests, human_requests, throttled, peak, threshold, total_peak, rate_limit) FROM stdin;
2026-01-01 00:00:00+00	prod	acme	60	80	30	60	20	60	100
2026-01-02 00:00:00+00	prod	Zoë & co	240	0	120	180	30	180	\N
2026-01-02 00:00:00+00	prod	acme	180	0	90	180	20	180	100
\.

COPY agentrel._rates_hourly ("time", source, tenant, agent_requests, human_requests, throttled, peak, threshold, total_peak, rate_limit) FROM stdin;
2026-01-01 22:00:00+00	prod	acme	0	78	0	0	30	2	100
2026-01-01 23:00:00+00	prod	acme	60	2	30	60	20	60	100
2026-01-02 00:00:00+00	prod	acme	180	0	90	180	20	180	100
2026-01-02 02:00:00+00	prod	Zoë & co	240	0	120	180	30	180	\N
\.

COPY agentrel._readers (reader, tenants) FROM stdin;
compat_reader	{acme}
\.

COPY agentrel._refusals ("time", source, tenant, refused, waits_begun, waits_ended) FROM stdin;
2026-01-02 00:00:00+00	prod	acme	v1 2026-01-02T00:00:00Z=30 +20=30 +20=30	\N	\N
2026-01-02 02:25:00+00	prod	Zoë & co	v1 2026-01-02T02:28:40Z=30 +20=30 +20=30 +20=30	\N	\N
2026-01-01 23:55:00+00	prod	acme	v1 2026-01-01T23:59:40Z=30	\N	\N
\.

COPY agentrel._renames (source, of_tenant, old_name, renamed_at, new_name) FROM stdin;
\.

COPY agentrel._request_seconds ("time", source, tenant, is_tail, agent, human, throttled) FROM stdin;
2026-01-02 02:00:00+00	prod	Zoë & co	f	v1 2026-01-02T02:28:40Z=30 +10=30 +10=30 +10=30 +10=30 +10=30 +10=30 +10=30	\N	v1 2026-01-02T02:28:40Z=30 +20=30 +20=30 +20=30
2026-01-01 23:00:00+00	prod	acme	f	\N	v1 2026-01-01T23:00:00Z=2	\N
2026-01-02 00:00:00+00	prod	acme	f	v1 2026-01-02T00:00:00Z=30 +10=30 +10=30 +10=30 +10=30 +10=30	\N	v1 2026-01-02T00:00:00Z=30 +20=30 +20=30
2026-01-01 22:00:00+00	prod	acme	f	\N	v1 2026-01-01T22:01:30Z=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2	\N
2026-01-01 23:00:00+00	prod	acme	t	v1 2026-01-01T23:59:40Z=30 +10=30	\N	v1 2026-01-01T23:59:40Z=30
\.

COPY agentrel._run_records ("time", key, started_at, last_row_at, spans_from, due_at, seconds, cost, tokens, steps, rows, counted, timed, has_task, claimed, verified, escalated, harmful, cut_short, gone, borrows, source, tenant, workflow, model, version, ending, run_id, trajectory, parts) FROM stdin;
2026-01-02 01:25:00+00	-7436638665045677202	2026-01-02 01:25:01+00	2026-01-02 01:25:08+00	\N	\N	7	4.5	3600	8	9	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 1	v6	succeeded	run 53	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049 .search#634bfbe44596f83	\\x00095a6fc3ab202620636f22058781c001e8aebbba18380008636865636b6f757400076d6f64656c20310002763601095a6fc3ab202620636f80030d87e301e8aebbba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031690865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c20313108004634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c20316108047de7b12c8b54e9d23fe80000000000004082c000000000000008636865636b6f757400076d6f64656c2031390865705465b4b940493fec0000000000004085e000000000000008636865636b6f757400076d6f64656c203169084634bfbe44596f833ff000000000000040890000000000000008636865636b6f757400076d6f64656c2031
2026-01-02 00:45:00+00	-2926898594128563677	2026-01-02 00:45:01+00	2026-01-02 00:45:06+00	\N	\N	5	2.625	2100	6	7	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 1	v6	failed	run 45	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 xsearch:timeout#25705465b4b94049 .search#3de7b12c8b54e9d2	\\x00095a6fc3ab202620636f22068781c001e898baba18280008636865636b6f757400076d6f64656c20310002763601095a6fc3ab202620636fb5020d87e301e898baba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c20316e8fe30108a5705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c2031000774696d656f75743587e30108004634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c20316108047de7b12c8b54e9d23fe80000000000004082c000000000000008636865636b6f757400076d6f64656c2031
2026-01-02 00:55:00+00	-8817022389347869398	2026-01-02 00:55:01+00	2026-01-02 00:55:08+00	\N	\N	7	4.5	3600	8	9	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 1	v6	failed	run 47	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 ?click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049 xsearch:timeout#634bfbe44596f83	\\x00095a6fc3ab202620636f22068781c001a8bebaba18380008636865636b6f757400076d6f64656c20310002763601095a6fc3ab202620636f8c030d87e301a8bebaba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031690865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c2031300800c634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c20316108047de7b12c8b54e9d23fe80000000000004082c000000000000008636865636b6f757400076d6f64656c2031390865705465b4b940493fec0000000000004085e000000000000008636865636b6f757400076d6f64656c20316e8fe301088634bfbe44596f833ff000000000000040890000000000000008636865636b6f757400076d6f64656c2031000774696d656f7574
2026-01-01 23:50:00+00	-8775708744872247245	2026-01-01 23:50:01+00	2026-01-01 23:50:07+00	\N	\N	6	3.5	2800	7	8	t	t	f	t	f	f	f	f	f	f	prod	acme	checkout	model 0	v6	failed	run 34	v1 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2 ?click#634bfbe44596f83 xsearch:timeout#25705465b4b94049 xsearch:timeout#3de7b12c8b54e9d2 xclick:timeout#25705465b4b94049	\\x000461636d6522068781c001c8cab8ba18300008636865636b6f757400076d6f64656c203000027636010461636d6581020e8fe301c8cab8ba18a5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b000774696d656f75740d87e301084634bfbe44596f833fd00000000000004069000000000000010200067365617263683e8fe30108bde7b12c8b54e9d23fd80000000000004072c000000000000102045a08a5705465b4b940493fe00000000000004079000000000000010204300800c634bfbe44596f833fe4000000000000407f400000000000010204520804bde7b12c8b54e9d23fe80000000000004082c000000000000102043a08a5705465b4b940493fec0000000000004085e00000000000010204
2026-01-02 01:05:00+00	-203987892306570061	2026-01-02 01:05:01+00	2026-01-02 01:05:04+00	\N	\N	3	1.25	1000	4	5	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 1	v6	succeeded	run 49	v1 .click#25705465b4b94049 .search#634bfbe44596f83 ?click#3de7b12c8b54e9d2 .search#25705465b4b94049	\\x00095a6fc3ab202620636f22058781c001e8e3baba18180008636865636b6f757400076d6f64656c20310002763601095a6fc3ab202620636fd9010d87e301e8e3baba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c203100067365617263683c8fe30108fde7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031000774696d656f75746d87e3010865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c2031
2026-01-01 21:45:00+00	8782648643263582558	2026-01-01 21:45:01+00	2026-01-01 21:45:06+00	\N	\N	5	2.625	2100	6	7	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v5	failed	run 9	v1 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2 .click#634bfbe44596f83 ?search#25705465b4b94049 .search#3de7b12c8b54e9d2	\\x00095a6fc3ab202620636f22068781c001e8f5b4ba18280008636865636b6f757400076d6f64656c20300002763501095a6fc3ab202620636fe4010e8fe301e8f5b4ba18a5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b000774696d656f75740d87e301084634bfbe44596f833fd00000000000004069000000000000010200067365617263683e8fe30108bde7b12c8b54e9d23fd80000000000004072c000000000000102045c87e30108e5705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f40000000000001025108047de7b12c8b54e9d23fe80000000000004082c000000000000102
2026-01-02 00:40:00+00	-6387027118512293077	2026-01-02 00:40:01+00	2026-01-02 00:40:05+00	\N	\N	4	1.875	1500	5	6	t	t	f	t	t	f	f	f	f	f	prod	acme	checkout	model 1	v6	succeeded	run 44	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049	\\x000461636d6522058781c0018886baba18200008636865636b6f757400076d6f64656c203100027636010461636d65f8010d87e3018886baba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031690865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c20313108004634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c2031
2026-01-02 01:35:00+00	2930605448860891275	2026-01-02 01:35:01+00	2026-01-02 01:35:04+00	\N	\N	3	1.25	1000	4	5	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 1	v6	failed	run 55	v1 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2 xsearch:timeout#25705465b4b94049	\\x00095a6fc3ab202620636f22068781c001a8d4bbba18180008636865636b6f757400076d6f64656c20310002763601095a6fc3ab202620636fdb010e8fe301a8d4bbba18a5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b000774696d656f75740d87e301084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c203100067365617263683e8fe30108bde7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031047a08a5705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c203104
2026-01-01 21:40:00+00	-7076192975550445996	2026-01-01 21:40:01+00	2026-01-01 21:40:05+00	\N	\N	4	1.875	1500	5	6	t	t	f	t	f	f	f	f	f	f	prod	acme	checkout	model 0	v5	failed	run 8	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 ?click#634bfbe44596f83 xsearch:timeout#25705465b4b94049	\\x000461636d6522068781c00188e3b4ba18200008636865636b6f757400076d6f64656c203000027635010461636d65c3010d87e30188e3b4ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c0000000000001024e8fe30108a5705465b4b940493fe000000000000040790000000000000102000774696d656f75743487e3010800c634bfbe44596f833fe4000000000000407f4000000000000102
2026-01-01 23:05:00+00	8151093846188063031	2026-01-01 23:05:01+00	2026-01-01 23:05:04+00	\N	\N	3	1.25	1000	4	5	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	succeeded	run 25	v1 ?click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .search#25705465b4b94049	\\x00095a6fc3ab202620636f22058781c001e8a1b7ba18180008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636f97010c87e301e8a1b7ba18e5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe000000000000040790000000000000102
2026-01-01 21:50:00+00	-8536205198426347900	2026-01-01 21:50:01+00	2026-01-01 21:50:07+00	\N	\N	6	3.5	2800	7	8	t	t	f	t	t	f	f	f	f	f	prod	acme	checkout	model 0	v6	succeeded	run 10	v1 .click#25705465b4b94049 .search#634bfbe44596f83 ?click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049	\\x000461636d6522058781c001c888b5ba18300008636865636b6f757400076d6f64656c203000027636010461636d65ed010d87e301c888b5ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd00000000000004069000000000000010200067365617263683808fde7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f40000000000001024108047de7b12c8b54e9d23fe80000000000004082c000000000000102390865705465b4b940493fec0000000000004085e000000000000102
2026-01-01 21:25:00+00	4688747064314188494	2026-01-01 21:25:01+00	2026-01-01 21:25:08+00	\N	\N	7	4.5	3600	8	9	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v5	failed	run 5	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 xclick:timeout#25705465b4b94049 ?search#634bfbe44596f83	\\x00095a6fc3ab202620636f22068781c001e8aab4ba18380008636865636b6f757400076d6f64656c20300002763501095a6fc3ab202620636f98020d87e301e8aab4ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f40000000000001024108047de7b12c8b54e9d23fe80000000000004082c0000000000001023e8fe30108a5705465b4b940493fec0000000000004085e000000000000102000774696d656f75744c87e30108c634bfbe44596f833ff000000000000040890000000000000102
2026-01-02 00:30:00+00	4306326616673536472	2026-01-02 00:30:01+00	2026-01-02 00:30:03+00	\N	\N	2	0.75	600	3	4	t	t	f	t	\N	f	f	f	f	f	prod	acme	checkout	model 1	v6	unchecked	run 42	v1 .click#25705465b4b94049 .search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2	\\x000461636d6522048781c001c8e0b9ba18100008636865636b6f757400076d6f64656c203100027636010461636d65a9010d87e301c8e0b9ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c203100067365617263683e8fe30108bde7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031000774696d656f7574
2026-01-01 21:15:00+00	7973935085460854634	2026-01-01 21:15:01+00	2026-01-01 21:15:06+00	\N	\N	5	2.625	2100	6	7	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v5	failed	run 3	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 xsearch:timeout#3de7b12c8b54e9d2	\\x00095a6fc3ab202620636f22068781c001a885b4ba18280008636865636b6f757400076d6f64656c20300002763501095a6fc3ab202620636fdd010d87e301a885b4ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f4000000000000102468fe3010804bde7b12c8b54e9d23fe80000000000004082c000000000000102000774696d656f7574
2026-01-01 23:35:00+00	3172749576421077748	2026-01-01 23:35:01+00	2026-01-01 23:35:04+00	\N	\N	3	1.25	1000	4	5	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	failed	run 31	v1 xclick:timeout#25705465b4b94049 xsearch:timeout#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2 .search#25705465b4b94049	\\x00095a6fc3ab202620636f22068781c001a892b8ba18180008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636fa5010e8fe301a892b8ba18a5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b000774696d656f75740a088634bfbe44596f833fd0000000000000406900000000000001020006736561726368043a08bde7b12c8b54e9d23fd80000000000004072c000000000000102045d87e3010865705465b4b940493fe000000000000040790000000000000102
2026-01-01 23:20:00+00	7931619096453538491	2026-01-01 23:20:01+00	2026-01-01 23:20:07+00	\N	\N	6	3.5	2800	7	8	t	t	f	t	t	f	f	f	f	f	prod	acme	checkout	model 0	v6	succeeded	run 28	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049	\\x000461636d6522058781c00188dab7ba18300008636865636b6f757400076d6f64656c203000027636010461636d65ed010d87e30188dab7ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f40000000000001024108047de7b12c8b54e9d23fe80000000000004082c000000000000102390865705465b4b940493fec0000000000004085e000000000000102
2026-01-01 22:40:00+00	2957976499887309870	2026-01-01 22:40:01+00	2026-01-01 22:40:05+00	\N	\N	4	1.875	1500	5	6	t	t	f	t	f	f	f	f	f	f	prod	acme	checkout	model 0	v6	failed	run 20	v1 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2 xclick:timeout#634bfbe44596f83 xsearch:timeout#25705465b4b94049	\\x000461636d6522068781c00188c4b6ba18200008636865636b6f757400076d6f64656c203000027636010461636d65c6010e8fe30188c4b6ba18a5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b000774696d656f75740d87e301084634bfbe44596f833fd00000000000004069000000000000010200067365617263683e8fe30108bde7b12c8b54e9d23fd80000000000004072c000000000000102045a08a5705465b4b940493fe000000000000040790000000000000102043208008634bfbe44596f833fe4000000000000407f400000000000010204
2026-01-01 21:05:00+00	-4789829554945251311	2026-01-01 21:05:01+00	2026-01-01 21:05:04+00	\N	\N	3	1.25	1000	4	5	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v5	succeeded	run 1	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .search#25705465b4b94049	\\x00095a6fc3ab202620636f22058781c001e8dfb3ba18180008636865636b6f757400076d6f64656c20300002763501095a6fc3ab202620636f97010d87e301e8dfb3ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe000000000000040790000000000000102
2026-01-01 23:30:00+00	-5753219444445083836	2026-01-01 23:30:01+00	2026-01-01 23:30:03+00	\N	\N	2	0.75	600	3	4	t	t	f	t	\N	f	f	f	f	f	prod	acme	checkout	model 0	v6	unchecked	run 30	v1 .click#25705465b4b94049 .search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2	\\x000461636d6522048781c001c8ffb7ba18100008636865636b6f757400076d6f64656c203000027636010461636d6587010d87e301c8ffb7ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd00000000000004069000000000000010200067365617263683e8fe30108bde7b12c8b54e9d23fd80000000000004072c000000000000102000774696d656f7574
2026-01-02 01:20:00+00	7157076958702719926	2026-01-02 01:20:01+00	2026-01-02 01:20:07+00	\N	\N	6	3.5	2800	7	8	t	t	f	t	t	f	f	f	f	f	prod	acme	checkout	model 1	v6	succeeded	run 52	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049	\\x000461636d6522058781c001889cbbba18300008636865636b6f757400076d6f64656c203100027636010461636d65d3020d87e301889cbbba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031690865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c20313108004634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c20316108047de7b12c8b54e9d23fe80000000000004082c000000000000008636865636b6f757400076d6f64656c2031390865705465b4b940493fec0000000000004085e000000000000008636865636b6f757400076d6f64656c2031
2026-01-02 01:00:00+00	4958148090557721919	2026-01-02 01:00:01+00	2026-01-02 01:00:03+00	\N	\N	2	0.75	600	3	4	t	t	f	t	\N	f	f	f	f	f	prod	acme	checkout	model 1	v6	unchecked	run 48	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2	\\x000461636d6522048781c00188d1baba18100008636865636b6f757400076d6f64656c203100027636010461636d659d010d87e30188d1baba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031
2026-01-02 00:05:00+00	79928624300100330	2026-01-02 00:05:01+00	2026-01-02 00:05:04+00	\N	\N	3	1.25	1000	4	5	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	succeeded	run 37	v1 .click#25705465b4b94049 ?search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .search#25705465b4b94049	\\x00095a6fc3ab202620636f22058781c001e882b9ba18180008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636fa6010d87e301e882b9ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b0c8fe30108c634bfbe44596f833fd0000000000000406900000000000001020006736561726368000774696d656f75743d87e301087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe000000000000040790000000000000102
2026-01-01 22:45:00+00	-605427851907687140	2026-01-01 22:45:01+00	2026-01-01 22:45:06+00	\N	\N	5	2.625	2100	6	7	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	succeeded	run 21	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 ?click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2	\\x00095a6fc3ab202620636f22058781c001e8d6b6ba18280008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636fd1010d87e301e8d6b6ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe000000000000040790000000000000102300800c634bfbe44596f833fe4000000000000407f40000000000001024108047de7b12c8b54e9d23fe80000000000004082c000000000000102
2026-01-01 23:00:00+00	-3111111344600435812	2026-01-01 23:00:01+00	2026-01-01 23:00:03+00	\N	\N	2	0.75	600	3	4	t	t	f	t	\N	f	f	f	f	f	prod	acme	checkout	model 0	v6	unchecked	run 24	v1 .click#25705465b4b94049 ?search#634bfbe44596f83 .click#3de7b12c8b54e9d2	\\x000461636d6522048781c001888fb7ba18100008636865636b6f757400076d6f64656c203000027636010461636d657b0d87e301888fb7ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b0808c634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102
2026-01-01 23:45:00+00	5651477205283611204	2026-01-01 23:45:01+00	2026-01-01 23:45:06+00	\N	\N	5	2.625	2100	6	7	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	succeeded	run 33	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 ?search#3de7b12c8b54e9d2	\\x00095a6fc3ab202620636f22058781c001e8b7b8ba18280008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636fd1010d87e301e8b7b8ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f4000000000000102400804fde7b12c8b54e9d23fe80000000000004082c000000000000102
2026-01-01 21:20:00+00	7765492823584816773	2026-01-01 21:20:01+00	2026-01-01 21:20:07+00	\N	\N	6	3.5	2800	7	8	t	t	f	t	f	f	f	f	f	f	prod	acme	checkout	model 0	v5	failed	run 4	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 xsearch:timeout#3de7b12c8b54e9d2 .click#25705465b4b94049	\\x000461636d6522068781c0018898b4ba18300008636865636b6f757400076d6f64656c203000027635010461636d65fc010d87e3018898b4ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f4000000000000102468fe3010804bde7b12c8b54e9d23fe80000000000004082c000000000000102000774696d656f75743d87e3010865705465b4b940493fec0000000000004085e000000000000102
2026-01-01 22:25:00+00	-483312642206728594	2026-01-01 22:25:01+00	2026-01-01 22:25:08+00	\N	\N	7	4.5	3600	8	9	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	succeeded	run 17	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049 .search#634bfbe44596f83	\\x00095a6fc3ab202620636f22058781c001e88bb6ba18380008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636f89020d87e301e88bb6ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f40000000000001024108047de7b12c8b54e9d23fe80000000000004082c000000000000102390865705465b4b940493fec0000000000004085e00000000000010249084634bfbe44596f833ff000000000000040890000000000000102
2026-01-01 23:40:00+00	-4172459668964368912	2026-01-01 23:40:01+00	2026-01-01 23:40:05+00	\N	\N	4	1.875	1500	5	6	t	t	f	t	f	f	f	f	f	f	prod	acme	checkout	model 0	v6	failed	run 32	v1 .click#25705465b4b94049 .search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049	\\x000461636d6522068781c00188a5b8ba18200008636865636b6f757400076d6f64656c203000027636010461636d65c3010d87e30188a5b8ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd00000000000004069000000000000010200067365617263683e8fe30108bde7b12c8b54e9d23fd80000000000004072c000000000000102000774696d656f75744d87e3010865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f4000000000000102
2026-01-01 22:15:00+00	7579976620460011090	2026-01-01 22:15:01+00	2026-01-01 22:15:06+00	\N	\N	5	2.625	2100	6	7	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	failed	run 15	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 xclick:timeout#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2	\\x00095a6fc3ab202620636f22068781c001a8e6b5ba18280008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636fe0010d87e301a8e6b5ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe000000000000040790000000000000102368fe30108008634bfbe44596f833fe4000000000000407f4000000000000102000774696d656f75744587e30108047de7b12c8b54e9d23fe80000000000004082c000000000000102
2026-01-01 21:35:00+00	3555928305821196117	2026-01-01 21:35:01+00	2026-01-01 21:35:04+00	\N	\N	3	1.25	1000	4	5	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v5	succeeded	run 7	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .search#25705465b4b94049	\\x00095a6fc3ab202620636f22058781c001a8d0b4ba18180008636865636b6f757400076d6f64656c20300002763501095a6fc3ab202620636f97010d87e30da8d0b4ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe000000000000040790000000000000102
2026-01-01 22:35:00+00	5108690280184985756	2026-01-01 22:35:01+00	2026-01-01 22:35:04+00	\N	\N	3	1.25	1000	4	5	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	succeeded	run 19	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .search#25705465b4b94049	\\x00095a6fc3ab202620636f22058781c001a8b1b6ba18180008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636f97010d87e301a8b1b6ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe000000000000040790000000000000102
2026-01-02 00:20:00+00	6660842793312867578	2026-01-02 00:20:01+00	2026-01-02 00:20:07+00	\N	\N	6	3.5	2800	7	8	t	t	f	t	f	f	f	f	f	f	prod	acme	checkout	model 1	v6	failed	run 40	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 xsearch:timeout#3de7b12c8b54e9d2 .click#25705465b4b94049	\\x000461636d6522068781c00188bbb9ba18300008636865636b6f757400076d6f64656c203100027636010461636d65e2020d87e30188bbb9ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031690865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c20313108004634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c2031668fe3010804bde7b12c8b54e9d23fe80000000000004082c000000000000008636865636b6f757400076d6f64656c2031000774696d656f75743d87e3010865705465b4b940493fec0000000000004085e000000000000008636865636b6f757400076d6f64656c2031
2026-01-01 21:30:00+00	5018763011507701831	2026-01-01 21:30:01+00	2026-01-01 21:30:03+00	\N	\N	2	0.75	600	3	4	t	t	f	t	\N	f	f	f	f	f	prod	acme	checkout	model 0	v5	unchecked	run 6	v1 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2	\\x000461636d6522048781c001c8bdb4ba18100008636865636b6f757400076d6f64656c203000027635010461636d6587010e8fe301c8bdb4ba18a5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b000774696d656f75740d87e301084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102
2026-01-01 22:20:00+00	5107861662295375001	2026-01-01 22:20:01+00	2026-01-01 22:20:07+00	\N	\N	6	3.5	2800	7	8	t	t	f	t	t	f	f	f	f	f	prod	acme	checkout	model 0	v6	succeeded	run 16	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049	\\x000461636d6522058781c00188f9b5ba18300008636865636b6f757400076d6f64656c203000027636010461636d65ed010d87e30188f9b5ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f40000000000001024108047de7b12c8b54e9d23fe80000000000004082c000000000000102390865705465b4b940493fec0000000000004085e000000000000102
2026-01-02 00:50:00+00	5893660371092053443	2026-01-02 00:50:01+00	2026-01-02 00:50:07+00	\N	\N	6	3.5	2800	7	8	t	t	f	t	t	f	f	f	f	f	prod	acme	checkout	model 1	v6	succeeded	run 46	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 ?search#3de7b12c8b54e9d2 .click#25705465b4b94049	\\x000461636d6522058781c001c8abbaba18300008636865636b6f757400076d6f64656c203100027636010461636d65e2020d87e301c8abbaba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031690865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c20313108004634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c2031648fe3010804fde7b12c8b54e9d23fe80000000000004082c000000000000008636865636b6f757400076d6f64656c2031000774696d656f75743d87e3010865705465b4b940493fec0000000000004085e000000000000008636865636b6f757400076d6f64656c2031
2026-01-01 23:25:00+00	-7393963760464685057	2026-01-01 23:25:01+00	2026-01-01 23:25:08+00	\N	\N	7	4.5	3600	8	9	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	succeeded	run 29	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049 .search#634bfbe44596f83	\\x00095a6fc3ab202620636f22058781c001e8ecb7ba18380008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636f89020d87e301e8ecb7ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f40000000000001024108047de7b12c8b54e9d23fe80000000000004082c000000000000102390865705465b4b940493fec0000000000004085e00000000000010249084634bfbe44596f833ff000000000000040890000000000000102
2026-01-02 00:25:00+00	-4933259396705739856	2026-01-02 00:25:01+00	2026-01-02 00:25:08+00	\N	\N	7	4.5	3600	8	9	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 1	v6	failed	run 41	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 xclick:timeout#634bfbe44596f83 xsearch:timeout#25705465b4b94049 xsearch:timeout#3de7b12c8b54e9d2 .click#25705465b4b94049 .search#634bfbe44596f83	\\x00095a6fc3ab202620636f22068781c001e8cdb9ba18380008636865636b6f757400076d6f64656c20310002763601095a6fc3ab202620636f91030d87e301e8cdb9ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c20316e8fe30108a5705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c2031000774696d656f75743208008634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c20310b620804bde7b12c8b54e9d23fe80000000000004082c000000000000008636865636b6f757400076d6f64656c20310b3d87e3010865705465b4b940493fec0000000000004085e000000000000008636865636b6f757400076d6f64656c203169084634bfbe44596f833ff000000000000040890000000000000008636865636b6f757400076d6f64656c2031
2026-01-02 01:40:00+00	298835946838886423	2026-01-02 01:40:01+00	2026-01-02 01:40:05+00	\N	\N	4	1.875	1500	5	6	t	t	f	t	f	f	f	f	f	f	prod	acme	checkout	model 1	v6	failed	run 56	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 xclick:timeout#634bfbe44596f83 xsearch:timeout#25705465b4b94049	\\x000461636d6522068781c00188e7bbba18200008636865636b6f757400076d6f64656c203100027636010461636d6585020d87e30188e7bbba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c20316e8fe30108a5705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c2031000774696d656f75743208008634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c20310b
2026-01-01 22:05:00+00	-4047638817655400656	2026-01-01 22:05:01+00	2026-01-01 22:05:04+00	\N	\N	3	1.25	1000	4	5	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	failed	run 13	v1 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 xsearch:timeout#25705465b4b94049	\\x00095a6fc3ab202620636f22068781c001e8c0b5ba18180008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636fa7010e8fe301e8c0b5ba18a5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b000774696d656f75740d87e301084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c0000000000001025e8fe30108a5705465b4b940493fe00000000000004079000000000000010204
2026-01-02 01:55:00+00	-4729789382171423595	2026-01-02 01:55:01+00	2026-01-02 01:55:08+00	\N	\N	7	4.5	3600	8	9	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 1	v6	failed	run 59	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 ?search#3de7b12c8b54e9d2 .click#25705465b4b94049 xsearch:timeout#634bfbe44596f83	\\x00095a6fc3ab202620636f22068781c001a89fbcba18380008636865636b6f757400076d6f64656c20310002763601095a6fc3ab202620636f8c030d87e301a89fbcba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031690865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c20313108004634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c2031600804fde7b12c8b54e9d23fe80000000000004082c000000000000008636865636b6f757400076d6f64656c2031390865705465b4b940493fec0000000000004085e000000000000008636865636b6f757400076d6f64656c20316e8fe301088634bfbe44596f833ff000000000000040890000000000000008636865636b6f757400076d6f64656c2031000774696d656f7574
2026-01-02 00:00:00+00	1429614757305619842	2026-01-02 00:00:01+00	2026-01-02 00:00:03+00	\N	\N	2	0.75	600	3	4	t	t	f	t	\N	f	f	f	f	f	prod	acme	checkout	model 0	v6	unchecked	run 36	v1 .click#25705465b4b94049 .search#634bfbe44596f83 ?click#3de7b12c8b54e9d2	\\x000461636d6522048781c00188f0b8ba18100008636865636b6f757400076d6f64656c203000027636010461636d657b0d87e30188f0b8ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd00000000000004069000000000000010200067365617263683808fde7b12c8b54e9d23fd80000000000004072c000000000000102
2026-01-02 00:10:00+00	7901922464913999009	2026-01-02 00:10:01+00	2026-01-02 00:10:05+00	\N	\N	4	1.875	1500	5	6	t	t	f	t	t	f	f	f	f	f	prod	acme	checkout	model 0	v6	succeeded	run 38	v1 ?click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049	\\x000461636d6522058781c001c895b9ba18200008636865636b6f757400076d6f64656c203000027636010461636d65b4010c87e301c895b9ba18e5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f4000000000000102
2026-01-01 21:10:00+00	-8825586331635881042	2026-01-01 21:10:01+00	2026-01-01 21:10:05+00	\N	\N	4	1.875	1500	5	6	t	t	f	t	f	f	f	f	f	f	prod	acme	checkout	model 0	v5	failed	run 2	v1 .click#25705465b4b94049 .search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2 .click#634bfbe44596f83 xsearch:timeout#25705465b4b94049	\\x000461636d6522068781c001c8f2b3ba18200008636865636b6f757400076d6f64656c203000027635010461636d65c4010d87e301c8f2b3ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd00000000000004069000000000000010200067365617263683e8fe30108bde7b12c8b54e9d23fd80000000000004072c000000000000102000774696d656f75744a08a5705465b4b940493fe000000000000040790000000000000102053587e30108004634bfbe44596f833fe4000000000000407f4000000000000102
2026-01-01 22:00:00+00	-5536907029133407806	2026-01-01 22:00:01+00	2026-01-01 22:00:03+00	\N	\N	2	0.75	600	3	4	t	t	f	t	\N	f	f	f	f	f	prod	acme	checkout	model 0	v6	unchecked	run 12	v1 ?click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2	\\x000461636d6522048781c00188aeb5ba18100008636865636b6f757400076d6f64656c203000027636010461636d657b0c87e30188aeb5ba18e5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102
2026-01-02 01:50:00+00	1326108585315514131	2026-01-02 01:50:01+00	2026-01-02 01:50:07+00	\N	\N	6	3.5	2800	7	8	t	t	f	t	f	f	f	f	f	f	prod	acme	checkout	model 1	v6	failed	run 58	v1 .click#25705465b4b94049 .search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 xsearch:timeout#3de7b12c8b54e9d2 ?click#25705465b4b94049	\\x000461636d6522068781c001c88cbcba18300008636865636b6f757400076d6f64656c203100027636010461636d65e7020d87e301c88cbcba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c203100067365617263683e8fe30108bde7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031000774696d656f75746d87e3010865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c20313108004634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c2031668fe3010804bde7b12c8b54e9d23fe80000000000004082c000000000000008636865636b6f757400076d6f64656c2031093808e5705465b4b940493fec0000000000004085e000000000000008636865636b6f757400076d6f64656c203109
2026-01-02 01:30:00+00	7336134058651348669	2026-01-02 01:30:01+00	2026-01-02 01:30:03+00	\N	\N	2	0.75	600	3	4	t	t	f	t	\N	f	f	f	f	f	prod	acme	checkout	model 1	v6	unchecked	run 54	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2	\\x000461636d6522048781c001c8c1bbba18100008636865636b6f757400076d6f64656c203100027636010461636d659d010d87e301c8c1bbba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031
2026-01-02 01:15:00+00	-767383011507549061	2026-01-02 01:15:01+00	2026-01-02 01:15:06+00	\N	\N	5	2.625	2100	6	7	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 1	v6	succeeded	run 51	v1 ?click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2	\\x00095a6fc3ab202620636f22058781c001a889bbba18280008636865636b6f757400076d6f64656c20310002763601095a6fc3ab202620636fa6020c87e301a889bbba18e5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031690865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c20313108004634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c20316108047de7b12c8b54e9d23fe80000000000004082c000000000000008636865636b6f757400076d6f64656c2031
2026-01-01 23:15:00+00	-2782398623238425426	2026-01-01 23:15:01+00	2026-01-01 23:15:06+00	\N	\N	5	2.625	2100	6	7	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	failed	run 27	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 xsearch:timeout#3de7b12c8b54e9d2	\\x00095a6fc3ab202620636f22068781c001a8c7b7ba18280008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636fdd010d87e301a8c7b7ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f4000000000000102468fe3010804bde7b12c8b54e9d23fe80000000000004082c000000000000102000774696d656f7574
2026-01-02 01:45:00+00	-7266513874455985315	2026-01-02 01:45:01+00	2026-01-02 01:45:06+00	\N	\N	5	2.625	2100	6	7	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 1	v6	succeeded	run 57	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2	\\x00095a6fc3ab202620636f22058781c001e8f9bbba18280008636865636b6f757400076d6f64656c20310002763601095a6fc3ab202620636fa6020d87e301e8f9bbba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031690865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c20313108004634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c20316108047de7b12c8b54e9d23fe80000000000004082c000000000000008636865636b6f757400076d6f64656c2031
2026-01-02 00:35:00+00	-1663324982009999368	2026-01-02 00:35:01+00	2026-01-02 00:35:04+00	\N	\N	3	1.25	1000	4	5	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 1	v6	succeeded	run 43	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .search#25705465b4b94049	\\x00095a6fc3ab202620636f22058781c001a8f3b9ba18180008636865636b6f757400076d6f64656c20310002763601095a6fc3ab202620636fca010d87e301a8f3b9ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b09084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031690865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c2031
2026-01-02 00:15:00+00	-1780738074834506063	2026-01-02 00:15:01+00	2026-01-02 00:15:06+00	\N	\N	5	2.625	2100	6	7	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	failed	run 39	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 xsearch:timeout#3de7b12c8b54e9d2	\\x00095a6fc3ab202620636f22068781c001a8a8b9ba18280008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636fdd010d87e301a8a8b9ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f4000000000000102468fe3010804bde7b12c8b54e9d23fe80000000000004082c000000000000102000774696d656f7574
2026-01-01 22:55:00+00	6140069249963864948	2026-01-01 22:55:01+00	2026-01-01 22:55:08+00	\N	\N	7	4.5	3600	8	9	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	succeeded	run 23	v1 .click#25705465b4b94049 .search#634bfbe44596f83 ?click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049 .search#634bfbe44596f83	\\x00095a6fc3ab202620636f22058781c001a8fcb6ba18380008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636f89020d87e301a8fcb6ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd00000000000004069000000000000010200067365617263683808fde7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f40000000000001024108047de7b12c8b54e9d23fe80000000000004082c000000000000102390865705465b4b940493fec0000000000004085e00000000000010249084634bfbe44596f833ff000000000000040890000000000000102
2026-01-01 22:50:00+00	-5189253848660920898	2026-01-01 22:50:01+00	2026-01-01 22:50:07+00	\N	\N	6	3.5	2800	7	8	t	t	f	t	t	f	f	f	f	f	prod	acme	checkout	model 0	v6	succeeded	run 22	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 ?search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049	\\x000461636d6522058781c001c8e9b6ba18300008636865636b6f757400076d6f64656c203000027636010461636d65ed010d87e301c8e9b6ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c0000000000001024808e5705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f40000000000001024108047de7b12c8b54e9d23fe80000000000004082c000000000000102390865705465b4b940493fec0000000000004085e000000000000102
2026-01-02 02:00:00+00	7815283480788896385	2026-01-02 02:00:01+00	2026-01-02 02:00:03+00	\N	2026-01-03 02:00:01+00	\N	0.75	600	3	4	f	t	f	t	\N	f	f	f	f	f	prod	acme	checkout	model 1	v6	running	run 60	v1 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2	\\x000461636d6521048781800188b2bcba180008636865636b6f757400076d6f64656c203100027636010461636d65a9010e8fe30188b2bcba18a5705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b000774696d656f75740d87e301084634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031
2026-01-01 23:55:00+00	-4970604338040615379	2026-01-01 23:55:01+00	2026-01-01 23:55:08+00	\N	\N	7	4.5	3600	8	9	t	t	f	t	t	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	succeeded	run 35	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 ?search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049 .search#634bfbe44596f83	\\x00095a6fc3ab202620636f22058781c001a8ddb8ba18380008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636f98020d87e301a8ddb8ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c0000000000001024c8fe30108e5705465b4b940493fe000000000000040790000000000000102000774696d656f75743587e30108004634bfbe44596f833fe4000000000000407f40000000000001024108047de7b12c8b54e9d23fe80000000000004082c000000000000102390865705465b4b940493fec0000000000004085e00000000000010249084634bfbe44596f833ff000000000000040890000000000000102
2026-01-01 21:55:00+00	-21554554900688124	2026-01-01 21:55:01+00	2026-01-01 21:55:08+00	\N	\N	7	4.5	3600	8	9	t	t	f	t	f	f	f	f	f	f	prod	Zoë & co	checkout	model 0	v6	failed	run 11	v1 .click#25705465b4b94049 ?search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2 .click#634bfbe44596f83 xsearch:timeout#25705465b4b94049 .search#3de7b12c8b54e9d2 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83	\\x00095a6fc3ab202620636f22068781c001a89bb5ba18380008636865636b6f757400076d6f64656c20300002763601095a6fc3ab202620636fa0020d87e301a89bb5ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b0808c634bfbe44596f833fd00000000000004069000000000000010200067365617263683e8fe30108bde7b12c8b54e9d23fd80000000000004072c000000000000102000774696d656f75744a08a5705465b4b940493fe000000000000040790000000000000102053587e30108004634bfbe44596f833fe4000000000000407f40000000000001024108047de7b12c8b54e9d23fe80000000000004082c0000000000001023e8fe30108a5705465b4b940493fec0000000000004085e000000000000102054d87e301084634bfbe44596f833ff000000000000040890000000000000102
2026-01-02 01:10:00+00	-2066879905405444238	2026-01-02 01:10:01+00	2026-01-02 01:10:05+00	\N	\N	4	1.875	1500	5	6	t	t	f	t	t	f	f	f	f	f	prod	acme	checkout	model 1	v6	succeeded	run 50	v1 .click#25705465b4b94049 ?search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049	\\x000461636d6522058781c001c8f6baba18200008636865636b6f757400076d6f64656c203100027636010461636d65f8010d87e301c8f6baba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20310005636c69636b0808c634bfbe44596f833fd000000000000040690000000000000008636865636b6f757400076d6f64656c2031000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000008636865636b6f757400076d6f64656c2031690865705465b4b940493fe000000000000040790000000000000008636865636b6f757400076d6f64656c20313108004634bfbe44596f833fe4000000000000407f4000000000000008636865636b6f757400076d6f64656c2031
2026-01-01 23:10:00+00	1203233775311129234	2026-01-01 23:10:01+00	2026-01-01 23:10:05+00	\N	\N	4	1.875	1500	5	6	t	t	f	t	t	f	f	f	f	f	prod	acme	checkout	model 0	v6	succeeded	run 26	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049	\\x000461636d6522058781c001c8b4b7ba18200008636865636b6f757400076d6f64656c203000027636010461636d65b4010d87e301c8b4b7ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f4000000000000102
2026-01-01 22:10:00+00	2700152188909533479	2026-01-01 22:10:01+00	2026-01-01 22:10:05+00	\N	\N	4	1.875	1500	5	6	t	t	f	t	t	f	f	f	f	f	prod	acme	checkout	model 0	v6	succeeded	run 14	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049	\\x000461636d6522058781c001c8d3b5ba18200008636865636b6f757400076d6f64656c203000027636010461636d65b4010d87e301c8d3b5ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102490865705465b4b940493fe0000000000000407900000000000001023108004634bfbe44596f833fe4000000000000407f4000000000000102
2026-01-01 22:30:00+00	-6868355167506554681	2026-01-01 22:30:01+00	2026-01-01 22:30:03+00	\N	\N	2	0.75	600	3	4	t	t	f	t	\N	f	f	f	f	f	prod	acme	checkout	model 0	v6	unchecked	run 18	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2	\\x000461636d6522048781c001c89eb6ba18100008636865636b6f757400076d6f64656c203000027636010461636d657b0d87e301c89eb6ba1865705465b4b940493fc000000000000040590000000000000008636865636b6f757400076d6f64656c20300005636c69636b09084634bfbe44596f833fd000000000000040690000000000000102000673656172636839087de7b12c8b54e9d23fd80000000000004072c000000000000102
\.

COPY agentrel._runs_daily ("time", source, tenant, workflow, model, succeeded, failed, died, unchecked, cancelled, waiting, hung, running, judged_runs, correct, escalated, harmful, unverified, claims, checked_claims, false_claims, gone_runs, summary, profile, cost, tokens, seconds, steps, example_hung, example_failed, example_false_claim, step_counts) FROM stdin;
2026-01-01 00:00:00+00	prod	Zoë & co	checkout	model 0	10	8	0	0	0	0	0	0	18	10	0	0	0	18	18	8	0	v1 runs=18 steps=100 failed=14 retried=0 unknown=8 incomplete=5 shapes=[0/3+ 0/4+*3 2/4x- 3/4- 0/5+*2 2/5- 1/6- 1/6x-*2 0/7+*2 1/7x- 3/7- 0/8+*2] reached=[17*4 10 11 6 5] failed_at=[3 1 3 2 1 2*2 0] at_risk=[17 14*2 13 8*2 5 4] first_failures=[3 0 1*2 0 2 1 0] after_pass=[9 15 33] after_failure=[2 4 6] burst_pairs=2	v2 plain(runs=18 failed_jobs=8 succeeded_jobs=10 clean_succeeded_jobs=10) name click(runs=18 calls=51 call_squares=159 failed_runs=6 failed_squares=15 products=27 sole_runs=3 failed_jobs=6 unknown_calls=3 clean_succeeded_jobs=10) cause timeout(runs=6 failed=9)[5:"run 31" 5:"run 15" 5:"run 13"] name search(runs=18 calls=49 call_squares=143 passed_last=14 failed_runs=5 failed_squares=5 products=13 sole_runs=2 failed_jobs=5 unknown_calls=5 clean_succeeded_jobs=10 clean_places=10) cause timeout(runs=5 failed=5)[5:"run 31" 5:"run 27" 5:"run 13"] set 4[](succeeded_jobs=4) set 6[](succeeded_jobs=2) set 8[](succeeded_jobs=4) set 6[1](failed_jobs=2) set 8x[1](failed_jobs=1) set 6x[2](failed_jobs=2) set 4[1 2](failed_jobs=1) set 4x[1 2](failed_jobs=1) set 8[1 2](failed_jobs=1)	v1 total=28.25/22/0 1.25=4/2/0 2.64=2/4/0 4.5=4/2/0	v1 total=22600/17600/0 1000=4/2/0 2100=2/4/0 3600=4/2/0	v1 total=50/40/0 3=4/2/0 5=2/4/0 7=4/2/0	v1 total=60/48/0 4=4/2/0 6=2/4/0 8=4/2/0	\N	run 11	run 11	\N
2026-01-01 00:00:00+00	prod	acme	checkout	model 0	6	6	0	5	0	0	0	0	12	6	0	0	5	17	12	6	0	v1 runs=17 steps=81 failed=16 retried=0 unknown=6 incomplete=4 shapes=[0/2*2 0/3 1/3 1/3x 1/4x- 0/5+*2 1/5- 2/5x- 4/5x- 0/6+*2 5/6x- 0/7+*2 1/7-] reached=[16*3 10 11 6*2] failed_at=[3 0 5 1 4 2 1] at_risk=[16 13*2 7*2 5 4] first_failures=[3 0 3 0 1*2 0] after_pass=[8 10 21] after_failure=[5 13 18] burst_pairs=3	v2 plain(runs=17 failed_jobs=6 succeeded_jobs=6 clean_succeeded_jobs=6) name click(runs=17 calls=48 call_squares=148 passed_last=9 failed_runs=6 failed_squares=22 products=28 sole_runs=3 failed_jobs=4 unknown_calls=4 clean_succeeded_jobs=6) cause timeout(runs=6 failed=10)[5:"run 34" 5:"run 32" 5:"run 20"] name search(runs=17 calls=33 call_squares=77 passed_last=3 failed_runs=5 failed_squares=8 products=15 sole_runs=2 failed_jobs=5 unknown_calls=2 unknown_runs=1 clean_succeeded_jobs=6 clean_places=6) cause timeout(runs=5 failed=6)[5:"run 34" 5:"run 20" 5:"run 8"] set 5[](succeeded_jobs=2) set 7[](succeeded_jobs=4) set 5[1](failed_jobs=1) set 5x[2](failed_jobs=1) set 7[2](failed_jobs=1) set 5x[1 2](failed_jobs=2) set 7x[1 2](failed_jobs=1)	v1 total=17.75/14.5/3.75 0.75=0/0/5 1.88=2/4/0 3.5=4/2/0	v1 total=14200/11600/3000 600=0/0/5 1500=2/4/0 2800=4/2/0	v1 total=32/28/10 2=0/0/5 4=2/4/0 6=4/2/0	v1 total=38/34/15 3=0/0/5 5=2/4/0 7=4/2/0	\N	run 2	run 2	\N
2026-01-02 00:00:00+00	prod	Zoë & co	checkout	model 0	1	1	0	0	0	0	0	0	2	1	0	0	0	2	2	1	0	v1 runs=2 steps=9 failed=1 retried=0 unknown=1 incomplete=1 shapes=[0/3+ 1/6x-] reached=[2 1 2*2 1*2] failed_at=[0*5 1] at_risk=[2 1 2*2 1*2] first_failures=[0*5 1] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=2 failed_jobs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=5 call_squares=13 clean_succeeded_jobs=1) name search(runs=2 calls=4 call_squares=10 passed_last=1 failed_runs=1 failed_squares=1 products=3 sole_runs=1 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=1 failed=1)[5:"run 39"] set 4[](succeeded_jobs=1) set 6x[2](failed_jobs=1)	v1 total=1.25/2.625/0 1.25=1/0/0 2.64=0/1/0	v1 total=1000/2100/0 1000=1/0/0 2100=0/1/0	v1 total=3/5/0 3=1/0/0 5=0/1/0	v1 total=4/6/0 4=1/0/0 6=0/1/0	\N	run 39	run 39	\N
2026-01-02 00:00:00+00	prod	Zoë & co	checkout	model 1	5	5	0	0	0	0	0	0	10	5	0	0	0	10	10	5	0	v1 runs=10 steps=58 failed=9 retried=0 unknown=4 incomplete=2 shapes=[0/3+ 0/4+ 3/4x- 0/5+ 0/6+ 1/6- 1/7x-*2 0/8+ 3/8-] reached=[9 10 9*2 7 6 4*2] failed_at=[1 0 1 2*2 1 0 2] at_risk=[9*2 8*2 6 4 3*2] first_failures=[1 0*2 1*2 0*2 2] after_pass=[5 5 21] after_failure=[3 5 8] burst_pairs=2	v2 plain(runs=10 failed_jobs=5 succeeded_jobs=5 clean_succeeded_jobs=5) name click(runs=10 calls=28 call_squares=88 failed_runs=2 failed_squares=5 products=8 failed_jobs=2 unknown_calls=3 clean_succeeded_jobs=5) cause timeout(runs=2 failed=3)[5:"run 55" 5:"run 41"] name search(runs=10 calls=30 call_squares=96 passed_last=7 failed_runs=5 failed_squares=8 products=20 sole_runs=3 failed_jobs=5 unknown_calls=1 clean_succeeded_jobs=5 clean_places=5) cause timeout(runs=5 failed=6)[5:"run 59" 5:"run 55" 5:"run 47"] set 4[](succeeded_jobs=2) set 6[](succeeded_jobs=2) set 8[](succeeded_jobs=1) set 6[2](failed_jobs=1) set 8x[2](failed_jobs=2) set 4x[1 2](failed_jobs=1) set 8[1 2](failed_jobs=1)	v1 total=12.25/17.375/0 1.25=2/1/0 2.64=2/1/0 4.5=1/3/0	v1 total=9800/13900/0 1000=2/1/0 2100=2/1/0 3600=1/3/0	v1 total=23/29/0 3=2/1/0 5=2/1/0 7=1/3/0	v1 total=28/34/0 4=2/1/0 6=2/1/0 8=1/3/0	\N	run 41	run 41	\N
2026-01-02 00:00:00+00	prod	acme	checkout	model 0	1	0	0	1	0	0	0	0	1	1	0	0	1	2	1	0	0	v1 runs=2 steps=6 failed=0 retried=0 unknown=2 incomplete=2 shapes=[0/2 0/4+] reached=[1 2 1*3] failed_at=[0*5] at_risk=[1 2 1*3] first_failures=[0*5] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=2 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=3 call_squares=5 unknown_calls=2 clean_succeeded_jobs=1) name search(runs=2 calls=3 call_squares=5 passed_last=2 clean_succeeded_jobs=1 clean_places=1) set 5[](succeeded_jobs=1)	v1 total=1.875/0/0.75 0.75=0/0/1 1.88=1/0/0	v1 total=1500/0/600 600=0/0/1 1500=1/0/0	v1 total=4/0/2 2=0/0/1 4=1/0/0	v1 total=5/0/3 3=0/0/1 5=1/0/0	\N	\N	\N	\N
2026-01-02 00:00:00+00	prod	acme	checkout	model 1	4	3	0	3	0	0	0	1	7	4	0	0	3	10	7	3	0	v1 runs=10 steps=49 failed=6 retried=0 unknown=3 incomplete=2 shapes=[0/3*2 1/3x 0/4+ 0/5+ 2/5x- 0/6+ 2/6x- 0/7+ 1/7-] reached=[10 9 10 7*2 3*2] failed_at=[0*2 2 1*2 2 0] at_risk=[10 9 10 6 5 2*2] first_failures=[0*2 2 1 0 1 0] after_pass=[5 7 18] after_failure=[1 1 1] burst_pairs=0	v2 plain(runs=10 failed_jobs=3 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=10 calls=30 call_squares=96 passed_last=5 failed_runs=3 failed_squares=3 products=8 sole_runs=1 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=4) cause timeout(runs=3 failed=3)[5:"run 58" 5:"run 56" 4:"run 42"] name search(runs=10 calls=19 call_squares=43 passed_last=2 failed_runs=3 failed_squares=3 products=8 sole_runs=1 failed_jobs=3 unknown_calls=2 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=3 failed=3)[5:"run 58" 5:"run 56" 5:"run 40"] set 5[](succeeded_jobs=2) set 7[](succeeded_jobs=2) set 7[2](failed_jobs=1) set 5x[1 2](failed_jobs=1) set 7x[1 2](failed_jobs=1)	v1 total=10.75/8.875/2.25 0.75=0/0/3 1.88=2/1/0 3.5=2/2/0	v1 total=8600/7100/1800 600=0/0/3 1500=2/1/0 2800=2/2/0	v1 total=20/16/6 2=0/0/3 4=2/1/0 6=2/2/0	v1 total=24/19/9 3=0/0/3 5=2/1/0 7=2/2/0	\N	run 40	run 40	\N
\.

COPY agentrel._runs_hourly ("time", source, tenant, workflow, model, succeeded, failed, died, unchecked, cancelled, waiting, hung, running, judged_runs, correct, escalated, harmful, unverified, claims, checked_claims, false_claims, gone_runs, summary, profile, cost, tokens, seconds, steps, example_hung, example_failed, example_false_claim, rows, vitals, step_counts) FROM stdin;
2026-01-01 21:00:00+00	prod	Zoë & co	checkout	model 0	2	4	0	0	0	0	0	0	6	2	0	0	0	6	6	4	0	v1 runs=6 steps=33 failed=7 retried=0 unknown=3 incomplete=0 shapes=[0/4+*2 2/5- 1/6x- 1/7x- 3/7-] reached=[6 5 6*2 3 4 2 1] failed_at=[1 0 2 0 1*2 2 0] at_risk=[6 4 5 4 2*2 1 0] first_failures=[1 0 1 0*2 1*2 0] after_pass=[6 12 22] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=6 failed_jobs=4 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=6 calls=18 call_squares=58 failed_runs=3 failed_squares=9 products=18 sole_runs=2 failed_jobs=3 clean_succeeded_jobs=2) cause timeout(runs=3 failed=5)[5:"run 11" 5:"run 9" 5:"run 5"] name search(runs=6 calls=15 call_squares=39 passed_last=4 failed_runs=2 failed_squares=2 products=6 sole_runs=1 failed_jobs=2 unknown_calls=3 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=2 failed=2)[5:"run 11" 5:"run 3"] set 4[](succeeded_jobs=2) set 6[1](failed_jobs=1) set 8x[1](failed_jobs=1) set 6x[2](failed_jobs=1) set 8[1 2](failed_jobs=1)	v1 total=2.5/14.25/0 1.25=2/0/0 2.64=0/2/0 4.5=0/2/0	v1 total=2000/11400/0 1000=2/0/0 2100=0/2/0 3600=0/2/0	v1 total=6/24/0 3=2/0/0 5=0/2/0 7=0/2/0	v1 total=8/28/0 4=2/0/0 6=0/2/0 8=0/2/0	\N	run 11	run 11	42	\\x0111041e08280c29b0052aa09e032b0c2ca8092df8cc07	\N
2026-01-01 21:00:00+00	prod	acme	checkout	model 0	1	3	0	1	0	0	0	0	4	1	0	0	1	5	4	3	0	v1 runs=5 steps=25 failed=5 retried=0 unknown=2 incomplete=1 shapes=[1/3 1/4x- 2/5x- 0/6+ 1/7-] reached=[5*2 4 3 4 2*2] failed_at=[1 0 1 0 2 1 0] at_risk=[5 4 3 2 3 2 1] first_failures=[1 0 1 0 1*2 0] after_pass=[4 6 14] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=5 failed_jobs=3 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=5 calls=14 call_squares=42 passed_last=3 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=1 unknown_calls=2 clean_succeeded_jobs=1) cause timeout(runs=2 failed=2)[5:"run 2" 4:"run 6"] name search(runs=5 calls=11 call_squares=27 failed_runs=3 failed_squares=3 products=7 sole_runs=2 failed_jobs=3 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=3 failed=3)[5:"run 8" 5:"run 4" 5:"run 2"] set 7[](succeeded_jobs=1) set 5x[2](failed_jobs=1) set 7[2](failed_jobs=1) set 5x[1 2](failed_jobs=1)	v1 total=3.5/7.25/0.75 0.75=0/0/1 1.88=0/2/0 3.5=1/1/0	v1 total=2800/5800/600 600=0/0/1 1500=0/2/0 2800=1/1/0	v1 total=6/14/2 2=0/0/1 4=0/2/0 6=1/1/0	v1 total=7/17/3 3=0/0/1 5=0/2/0 7=1/1/0	\N	run 2	run 2	32	\\x01060211021e06280a29bc032a88ff012b0a2c88072d88b305	\N
2026-01-01 22:00:00+00	prod	Zoë & co	checkout	model 0	4	2	0	0	0	0	0	0	6	4	0	0	0	6	6	2	0	v1 runs=6 steps=34 failed=3 retried=0 unknown=2 incomplete=2 shapes=[0/4+ 2/4x- 0/5+ 1/6- 0/7+ 0/8+] reached=[6*2 5*2 4*2 2*2] failed_at=[1 0*2 2 0*4] at_risk=[6 5 4*2 3*2 2*2] first_failures=[1 0*2 1 0*4] after_pass=[2 2 6] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=6 failed_jobs=2 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=6 calls=16 call_squares=46 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=2 unknown_calls=2 clean_succeeded_jobs=4) cause timeout(runs=2 failed=2)[5:"run 15" 5:"run 13"] name search(runs=6 calls=18 call_squares=58 passed_last=5 failed_runs=1 failed_squares=1 products=2 failed_jobs=1 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=1 failed=1)[5:"run 13"] set 4[](succeeded_jobs=1) set 6[](succeeded_jobs=1) set 8[](succeeded_jobs=2) set 6[1](failed_jobs=1) set 4x[1 2](failed_jobs=1)	v1 total=12.875/3.875/0 1.25=1/1/0 2.64=1/1/0 4.5=2/0/0	v1 total=10300/3100/0 1000=1/1/0 2100=1/1/0 3600=2/0/0	v1 total=22/8/0 3=1/1/0 5=1/1/0 7=2/0/0	v1 total=26/10/0 4=1/1/0 6=1/1/0 8=2/0/0	\N	run 13	run 13	42	\\x0111081e04280c29b0052aa09e032b0c2ca8092df8cc07	\N
2026-01-01 22:00:00+00	prod	acme	checkout	model 0	3	1	0	2	0	0	0	0	4	3	0	0	2	6	4	1	0	v1 runs=6 steps=28 failed=4 retried=0 unknown=2 incomplete=2 shapes=[0/2 0/3 0/5+ 4/5x- 0/6+ 0/7+] reached=[5 6*2 4 3 2*2] failed_at=[1 0 1*3 0*2] at_risk=[5*3 3 2*3] first_failures=[1 0*6] after_pass=[1 1 1] after_failure=[2 4 6] burst_pairs=1	v2 plain(runs=6 failed_jobs=1 succeeded_jobs=3 clean_succeeded_jobs=3) name click(runs=6 calls=17 call_squares=55 passed_last=4 failed_runs=1 failed_squares=9 products=9 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=3) cause timeout(runs=1 failed=3)[5:"run 20"] name search(runs=6 calls=11 call_squares=23 passed_last=1 failed_runs=1 failed_squares=1 products=2 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=3 clean_places=3) cause timeout(runs=1 failed=1)[5:"run 20"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=2) set 5x[1 2](failed_jobs=1)	v1 total=8.875/1.875/1.5 0.75=0/0/2 1.88=1/1/0 3.5=2/0/0	v1 total=7100/1500/1200 600=0/0/2 1500=1/1/0 2800=2/0/0	v1 total=16/4/4 2=0/0/2 4=1/1/0 6=2/0/0	v1 total=19/5/6 3=0/0/2 5=1/1/0 7=2/0/0	\N	run 20	run 20	36	\\x01050411061f02280c2998032a9084022b0c2ce0072da8d105	\N
2026-01-01 23:00:00+00	prod	Zoë & co	checkout	model 0	4	2	0	0	0	0	0	0	6	4	0	0	0	6	6	2	0	v1 runs=6 steps=33 failed=4 retried=0 unknown=3 incomplete=3 shapes=[0/3+ 3/4- 0/5+ 1/6x- 0/7+ 0/8+] reached=[5 6*3 3*2 2*2] failed_at=[1*3 0*2 1 0*2] at_risk=[5*4 3*2 2*2] first_failures=[1 0*4 1 0*2] after_pass=[1 1 5] after_failure=[2 4 6] burst_pairs=2	v2 plain(runs=6 failed_jobs=2 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=6 calls=17 call_squares=55 failed_runs=1 failed_squares=4 products=4 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=4) cause timeout(runs=1 failed=2)[5:"run 31"] name search(runs=6 calls=16 call_squares=46 passed_last=5 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=2 unknown_calls=2 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=2 failed=2)[5:"run 31" 5:"run 27"] set 4[](succeeded_jobs=1) set 6[](succeeded_jobs=1) set 8[](succeeded_jobs=2) set 6x[2](failed_jobs=1) set 4[1 2](failed_jobs=1)	v1 total=12.875/3.875/0 1.25=1/1/0 2.64=1/1/0 4.5=2/0/0	v1 total=10300/3100/0 1000=1/1/0 2100=1/1/0 3600=2/0/0	v1 total=22/8/0 3=1/1/0 5=1/1/0 7=2/0/0	v1 total=26/10/0 4=1/1/0 6=1/1/0 8=2/0/0	\N	run 27	run 27	42	\\x0111081e021f02280c29b0052aa09e032b0c2ca8092df8cc07	\N
2026-01-01 23:00:00+00	prod	acme	checkout	model 0	2	2	0	2	0	0	0	0	4	2	0	0	2	6	4	2	0	v1 runs=6 steps=28 failed=7 retried=0 unknown=2 incomplete=1 shapes=[0/2 1/3x 0/5+ 1/5- 5/6x- 0/7+] reached=[6 5 6 3 4 2*2] failed_at=[1 0 3 0 1*3] at_risk=[6 4 5 2*2 1*2] first_failures=[1 0 2 0*4] after_pass=[3 3 6] after_failure=[3 9 12] burst_pairs=2	v2 plain(runs=6 failed_jobs=2 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=6 calls=17 call_squares=51 passed_last=2 failed_runs=3 failed_squares=11 products=14 sole_runs=2 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=2) cause timeout(runs=3 failed=5)[5:"run 34" 5:"run 32" 4:"run 30"] name search(runs=6 calls=11 call_squares=27 passed_last=2 failed_runs=1 failed_squares=4 products=6 failed_jobs=1 unknown_calls=1 unknown_runs=1 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=1 failed=2)[5:"run 34"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=1) set 5[1](failed_jobs=1) set 7x[1 2](failed_jobs=1)	v1 total=5.375/5.375/1.5 0.75=0/0/2 1.88=1/1/0 3.5=1/1/0	v1 total=4300/4300/1200 600=0/0/2 1500=1/1/0 2800=1/1/0	v1 total=10/10/4 2=0/0/2 4=1/1/0 6=1/1/0	v1 total=12/12/6 3=0/0/2 5=1/1/0 7=1/1/0	\N	run 32	run 32	36	\\x010502060211041e021f02280c2998032a9084022b0c2ce0072da8d105	\N
2026-01-02 00:00:00+00	prod	Zoë & co	checkout	model 0	1	1	0	0	0	0	0	0	2	1	0	0	0	2	2	1	0	v1 runs=2 steps=9 failed=1 retried=0 unknown=1 incomplete=1 shapes=[0/3+ 1/6x-] reached=[2 1 2*2 1*2] failed_at=[0*5 1] at_risk=[2 1 2*2 1*2] first_failures=[0*5 1] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=2 failed_jobs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=5 call_squares=13 clean_succeeded_jobs=1) name search(runs=2 calls=4 call_squares=10 passed_last=1 failed_runs=1 failed_squares=1 products=3 sole_runs=1 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=1 failed=1)[5:"run 39"] set 4[](succeeded_jobs=1) set 6x[2](failed_jobs=1)	v1 total=1.25/2.625/0 1.25=1/0/0 2.64=0/1/0	v1 total=1000/2100/0 1000=1/0/0 2100=0/1/0	v1 total=3/5/0 3=1/0/0 5=0/1/0	v1 total=4/6/0 4=1/0/0 6=0/1/0	\N	run 39	run 39	12	\\x0111021e0228042998012a903f2b042cda022daaf201	\N
2026-01-02 00:00:00+00	prod	Zoë & co	checkout	model 1	1	3	0	0	0	0	0	0	4	1	0	0	0	4	4	3	0	v1 runs=4 steps=25 failed=5 retried=0 unknown=1 incomplete=0 shapes=[0/4+ 1/6- 1/7x- 3/8-] reached=[4*3 3*3 2*2] failed_at=[0*3 1 2 1 0 1] at_risk=[4*3 3 2 1*3] first_failures=[0*3 1*2 0*2 1] after_pass=[3 3 14] after_failure=[2 4 6] burst_pairs=2	v2 plain(runs=4 failed_jobs=3 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=4 calls=12 call_squares=38 failed_runs=1 failed_squares=1 products=4 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=1) cause timeout(runs=1 failed=1)[5:"run 41"] name search(runs=4 calls=13 call_squares=45 passed_last=3 failed_runs=3 failed_squares=6 products=15 sole_runs=2 failed_jobs=3 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=3 failed=4)[5:"run 47" 5:"run 45" 5:"run 41"] set 4[](succeeded_jobs=1) set 6[2](failed_jobs=1) set 8x[2](failed_jobs=1) set 8[1 2](failed_jobs=1)	v1 total=1.25/11.625/0 1.25=1/0/0 2.64=0/1/0 4.5=0/2/0	v1 total=1000/9300/0 1000=1/0/0 2100=0/1/0 3600=0/2/0	v1 total=3/19/0 3=1/0/0 5=0/1/0 7=0/2/0	v1 total=4/22/0 4=1/0/0 6=0/1/0 8=0/2/0	\N	run 41	run 41	30	\\x0111021e0628082998042a90df022b082cce062dceda05	\N
2026-01-02 00:00:00+00	prod	acme	checkout	model 0	1	0	0	1	0	0	0	0	1	1	0	0	1	2	1	0	0	v1 runs=2 steps=6 failed=0 retried=0 unknown=2 incomplete=2 shapes=[0/2 0/4+] reached=[1 2 1*3] failed_at=[0*5] at_risk=[1 2 1*3] first_failures=[0*5] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=2 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=3 call_squares=5 unknown_calls=2 clean_succeeded_jobs=1) name search(runs=2 calls=3 call_squares=5 passed_last=2 clean_succeeded_jobs=1 clean_places=1) set 5[](succeeded_jobs=1)	v1 total=1.875/0/0.75 0.75=0/0/1 1.88=1/0/0	v1 total=1500/0/600 600=0/0/1 1500=1/0/0	v1 total=4/0/2 2=0/0/1 4=1/0/0	v1 total=5/0/3 3=0/0/1 5=1/0/0	\N	\N	\N	10	\\x01050211022804292c2a881e2b042c8a022d829a01	\N
2026-01-02 00:00:00+00	prod	acme	checkout	model 1	2	1	0	1	0	0	0	0	3	2	0	0	1	4	3	1	0	v1 runs=4 steps=21 failed=2 retried=0 unknown=1 incomplete=1 shapes=[1/3x 0/5+ 0/6+ 1/7-] reached=[4*3 3*2 1 2] failed_at=[0*2 1 0*2 1 0] at_risk=[4*3 3*2 1*2] first_failures=[0*2 1 0*2 1 0] after_pass=[2 2 7] after_failure=[0 0 0] burst_pairs=0	v2 plain(runs=4 failed_jobs=1 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=4 calls=13 call_squares=45 passed_last=2 failed_runs=1 failed_squares=1 products=2 sole_runs=1 clean_succeeded_jobs=2) cause timeout(runs=1 failed=1)[4:"run 42"] name search(runs=4 calls=8 call_squares=18 passed_last=1 failed_runs=1 failed_squares=1 products=3 sole_runs=1 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=1 failed=1)[5:"run 40"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=1) set 7[2](failed_jobs=1)	v1 total=5.375/3.5/0.75 0.75=0/0/1 1.88=1/0/0 3.5=1/1/0	v1 total=4300/2800/600 600=0/0/1 1500=1/0/0 2800=1/1/0	v1 total=10/6/2 2=0/0/1 4=1/0/0 6=1/1/0	v1 total=12/7/3 3=0/0/1 5=1/0/0 7=1/1/0	\N	run 40	run 40	26	\\x01060211041e02280829ec022a88e6012b082cd6052da6b704	\N
2026-01-02 01:00:00+00	prod	Zoë & co	checkout	model 1	4	2	0	0	0	0	0	0	6	4	0	0	0	6	6	2	0	v1 runs=6 steps=33 failed=4 retried=0 unknown=3 incomplete=2 shapes=[0/3+ 3/4x- 0/5+ 0/6+ 1/7x- 0/8+] reached=[5 6 5 6 4 3 2*2] failed_at=[1 0 1*2 0*3 1] at_risk=[5*2 4 5 4 3 2*2] first_failures=[1 0*6 1] after_pass=[2 2 7] after_failure=[1 1 2] burst_pairs=0	v2 plain(runs=6 failed_jobs=2 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=6 calls=16 call_squares=50 failed_runs=1 failed_squares=4 products=4 failed_jobs=1 unknown_calls=2 clean_succeeded_jobs=4) cause timeout(runs=1 failed=2)[5:"run 55"] name search(runs=6 calls=17 call_squares=51 passed_last=4 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=2 failed=2)[5:"run 59" 5:"run 55"] set 4[](succeeded_jobs=1) set 6[](succeeded_jobs=2) set 8[](succeeded_jobs=1) set 8x[2](failed_jobs=1) set 4x[1 2](failed_jobs=1)	v1 total=11/5.75/0 1.25=1/1/0 2.64=2/0/0 4.5=1/1/0	v1 total=8800/4600/0 1000=1/1/0 2100=2/0/0 3600=1/1/0	v1 total=20/10/0 3=1/1/0 5=2/0/0 7=1/1/0	v1 total=24/12/0 4=1/1/0 6=2/0/0 8=1/1/0	\N	run 55	run 55	42	\\x0111081e021f02280c29b0052aa09e032b0c2ca8092df8cc07	\N
2026-01-02 01:00:00+00	prod	acme	checkout	model 1	2	2	0	2	0	0	0	0	4	2	0	0	2	6	4	2	0	v1 runs=6 steps=28 failed=4 retried=0 unknown=2 incomplete=1 shapes=[0/3*2 0/4+ 2/5x- 2/6x- 0/7+] reached=[6 5 6 4*2 2 1] failed_at=[0*2 1*4 0] at_risk=[6 5 6 3 2 1*2] first_failures=[0*2 1*2 0*3] after_pass=[3 5 11] after_failure=[1 1 1] burst_pairs=0	v2 plain(runs=6 failed_jobs=2 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=6 calls=17 call_squares=51 passed_last=3 failed_runs=2 failed_squares=2 products=6 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=2) cause timeout(runs=2 failed=2)[5:"run 58" 5:"run 56"] name search(runs=6 calls=11 call_squares=25 passed_last=1 failed_runs=2 failed_squares=2 products=5 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=2 failed=2)[5:"run 58" 5:"run 56"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=1) set 5x[1 2](failed_jobs=1) set 7x[1 2](failed_jobs=1)	v1 total=5.375/5.375/1.5 0.75=0/0/2 1.88=1/1/0 3.5=1/1/0	v1 total=4300/4300/1200 600=0/0/2 1500=1/1/0 2800=1/1/0	v1 total=10/10/4 2=0/0/2 4=1/1/0 6=1/1/0	v1 total=12/12/6 3=0/0/2 5=1/1/0 7=1/1/0	\N	run 56	run 56	36	\\x01050411041e04280c2998032a9084022b0c2ce0072da8d105	\N
2026-01-02 02:00:00+00	prod	acme	checkout	model 1	0	0	0	0	0	0	0	1	0	0	0	0	0	0	0	0	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	4	\\x013002	\N
\.

COPY agentrel._signals ("time", source, tenant, rule, subject, all_clear, started_at, ended_at, hold, value, threshold, detail, workflow, about) FROM stdin;
2026-01-02 00:00:00+00	prod	acme	human_rate		f	2026-01-02 00:00:00+00	2026-01-02 00:01:50+00	00:05:00	180	20	180 agent requests in a minute, above 20: 10 times the typical human rate of 2	\N	\N
2026-01-02 00:00:00+00	prod	acme	rate_limit		f	2026-01-02 00:00:10+00	2026-01-02 00:01:20+00	00:05:00	180	100	180 requests in a minute, above the limit of 100	\N	\N
2026-01-02 00:00:00+00	prod	acme	throttled		f	2026-01-02 00:00:00+00	2026-01-02 00:01:40+00	00:05:00	90	10	90 responses of 429 in a minute, above 10	\N	\N
2026-01-01 23:00:00+00	prod	acme	human_rate		f	2026-01-01 23:59:40+00	2026-01-02 00:00:00+00	00:05:00	60	20	60 agent requests in a minute, above 20: 10 times the typical human rate of 2	\N	\N
2026-01-01 23:00:00+00	prod	acme	throttled		f	2026-01-01 23:59:40+00	2026-01-02 00:00:00+00	00:05:00	30	10	30 responses of 429 in a minute, above 10	\N	\N
2026-01-02 02:00:00+00	prod	Zoë & co	human_rate		f	2026-01-02 02:28:50+00	2026-01-02 02:30:40+00	00:05:00	180	30	180 agent requests in a minute, above 30: 10 times the typical human rate of 3	\N	\N
2026-01-02 02:00:00+00	prod	Zoë & co	throttled		f	2026-01-02 02:28:40+00	2026-01-02 02:30:40+00	00:05:00	90	10	90 responses of 429 in a minute, above 10	\N	\N
2026-01-02 01:25:00+00	prod	Zoë & co	cost_budget	run 53	f	2026-01-02 01:25:01+00	2026-01-02 01:25:08+00	01:00:00	4.5	4	the run cost 4.5, above the budget of 4	checkout	\N
2026-01-02 00:55:00+00	prod	Zoë & co	cost_budget	run 47	f	2026-01-02 00:55:01+00	2026-01-02 00:55:08+00	01:00:00	4.5	4	the run cost 4.5, above the budget of 4	checkout	\N
2026-01-01 21:25:00+00	prod	Zoë & co	cost_budget	run 5	f	2026-01-01 21:25:01+00	2026-01-01 21:25:08+00	01:00:00	4.5	4	the run cost 4.5, above the budget of 4	checkout	\N
2026-01-01 22:25:00+00	prod	Zoë & co	cost_budget	run 17	f	2026-01-01 22:25:01+00	2026-01-01 22:25:08+00	01:00:00	4.5	4	the run cost 4.5, above the budget of 4	checkout	\N
2026-01-01 21:35:00+00	prod	Zoë & co	irreversible	run 7	f	2026-01-01 21:35:02+00	2026-01-01 21:35:04+00	01:00:00	4	1	irreversible actions: 4 done, budget 1	checkout	\N
2026-01-01 23:25:00+00	prod	Zoë & co	cost_budget	run 29	f	2026-01-01 23:25:01+00	2026-01-01 23:25:08+00	01:00:00	4.5	4	the run cost 4.5, above the budget of 4	checkout	\N
2026-01-02 00:25:00+00	prod	Zoë & co	cost_budget	run 41	f	2026-01-02 00:25:01+00	2026-01-02 00:25:08+00	01:00:00	4.5	4	the run cost 4.5, above the budget of 4	checkout	\N
2026-01-02 01:55:00+00	prod	Zoë & co	cost_budget	run 59	f	2026-01-02 01:55:01+00	2026-01-02 01:55:08+00	01:00:00	4.5	4	the run cost 4.5, above the budget of 4	checkout	\N
2026-01-01 22:55:00+00	prod	Zoë & co	cost_budget	run 23	f	2026-01-01 22:55:01+00	2026-01-01 22:55:08+00	01:00:00	4.5	4	the run cost 4.5, above the budget of 4	checkout	\N
2026-01-01 23:55:00+00	prod	Zoë & co	cost_budget	run 35	f	2026-01-01 23:55:01+00	2026-01-01 23:55:08+00	01:00:00	4.5	4	the run cost 4.5, above the budget of 4	checkout	\N
2026-01-01 21:55:00+00	prod	Zoë & co	cost_budget	run 11	f	2026-01-01 21:55:01+00	2026-01-01 21:55:08+00	01:00:00	4.5	4	the run cost 4.5, above the budget of 4	checkout	\N
2026-01-01 22:00:00+00	prod		reliability	checkout	f	2026-01-01 22:00:00+00	\N	00:00:00	0.7007019918017876	0.9	10 of 20 runs went well in the day from 2025-12-31 23:00 to 2026-01-01 23:00 UTC, below the target of 0.9	checkout	\N
2026-01-02 01:00:00+00	prod		reliability	checkout	f	2026-01-02 01:00:00+00	\N	00:00:00	0.8318196702937638	0.9	6 of 10 runs went well in the hour from 2026-01-02 01:00 to 2026-01-02 02:00 UTC, below the target of 0.9	checkout	\N
2026-01-02 00:00:00+00	prod	Zoë & co	reliability	checkout	f	2026-01-02 00:00:00+00	\N	00:00:00	0.7000066848616078	0.9	2 of 6 runs went well in the hour from 2026-01-02 00:00 to 2026-01-02 01:00 UTC, below the target of 0.9	checkout	\N
2026-01-02 01:00:00+00	prod	Zoë & co	reliability	checkout	f	2026-01-02 01:00:00+00	\N	00:00:00	0.6976761109230024	0.9	16 of 30 runs went well in the day from 2026-01-01 02:00 to 2026-01-02 02:00 UTC, below the target of 0.9	checkout	\N
2026-01-01 23:00:00+00	prod		reliability	checkout	f	2026-01-01 23:00:00+00	\N	00:00:00	0.8318196702937638	0.9	6 of 10 runs went well in the hour from 2026-01-01 23:00 to 2026-01-02 00:00 UTC, below the target of 0.9	checkout	\N
2026-01-02 01:00:00+00	prod	acme	reliability	checkout	f	2026-01-02 01:00:00+00	\N	00:00:00	0.7418021417443758	0.9	11 of 20 runs went well in the day from 2026-01-01 02:00 to 2026-01-02 02:00 UTC, below the target of 0.9	checkout	\N
2026-01-01 21:00:00+00	prod		reliability	checkout	f	2026-01-01 21:00:00+00	\N	00:00:00	0.6032218525388546	0.9	3 of 10 runs went well in the hour from 2026-01-01 21:00 to 2026-01-01 22:00 UTC, below the target of 0.9	checkout	\N
2026-01-02 00:00:00+00	prod		reliability	checkout	f	2026-01-02 00:00:00+00	\N	00:00:00	0.763406909487436	0.9	5 of 10 runs went well in the hour from 2026-01-02 00:00 to 2026-01-02 01:00 UTC, below the target of 0.9	checkout	\N
\.

COPY agentrel._skipped_rows ("time", source, kind, tenant, skipped_rows) FROM stdin;
\.

COPY agentrel._sources (name, steps, runs, requests, lookback, settle, abandon_after, retention, registered_by, attempted_at, refreshed_at, rolled_up_to, unannounced_from, last_error, unfinished_attempts) FROM stdin;
prod	public.steps	public.runs	public.requests	01:00:00	00:05:00	1 day	90 days	postgres	2027-01-02 04:52:49.413531+00	2027-01-02 04:52:49.594652+00	2026-01-02 02:30:00+00	\N	\N	0
\.

COPY agentrel._tenants (source, tenant, newest_row_at, has_agents, observed_human_rate) FROM stdin;
prod	Zoë & co	2026-01-02 02:29:50+00	t	\N
prod	acme	2026-01-02 02:00:03+00	t	2
\.

COPY agentrel._versions_daily ("time", source, tenant, workflow, model, version, succeeded, failed, died, unchecked, cancelled, waiting, hung, running, judged_runs) FROM stdin;
2026-01-01 00:00:00+00	prod	Zoë & co	checkout	model 0	v5	2	3	0	0	0	0	0	0	5
2026-01-01 00:00:00+00	prod	Zoë & co	checkout	model 0	v6	8	5	0	0	0	0	0	0	13
2026-01-01 00:00:00+00	prod	acme	checkout	model 0	v5	0	3	0	1	0	0	0	0	3
2026-01-01 00:00:00+00	prod	acme	checkout	model 0	v6	6	3	0	4	0	0	0	0	9
2026-01-02 00:00:00+00	prod	Zoë & co	checkout	model 0	v6	1	1	0	0	0	0	0	0	2
2026-01-02 00:00:00+00	prod	Zoë & co	checkout	model 1	v6	5	5	0	0	0	0	0	0	10
2026-01-02 00:00:00+00	prod	acme	checkout	model 0	v6	1	0	0	1	0	0	0	0	1
2026-01-02 00:00:00+00	prod	acme	checkout	model 1	v6	4	3	0	3	0	0	0	1	7
\.

COPY agentrel._versions_hourly ("time", source, tenant, workflow, model, version, succeeded, failed, died, unchecked, cancelled, waiting, hung, running, judged_runs) FROM stdin;
2026-01-01 21:00:00+00	prod	Zoë & co	checkout	model 0	v5	2	3	0	0	0	0	0	0	5
2026-01-01 21:00:00+00	prod	Zoë & co	checkout	model 0	v6	0	1	0	0	0	0	0	0	1
2026-01-01 21:00:00+00	prod	acme	checkout	model 0	v5	0	3	0	1	0	0	0	0	3
2026-01-01 21:00:00+00	prod	acme	checkout	model 0	v6	1	0	0	0	0	0	0	0	1
2026-01-01 22:00:00+00	prod	Zoë & co	checkout	model 0	v6	4	2	0	0	0	0	0	0	6
2026-01-01 22:00:00+00	prod	acme	checkout	model 0	v6	3	1	0	2	0	0	0	0	4
2026-01-01 23:00:00+00	prod	Zoë & co	checkout	model 0	v6	4	2	0	0	0	0	0	0	6
2026-01-01 23:00:00+00	prod	acme	checkout	model 0	v6	2	2	0	2	0	0	0	0	4
2026-01-02 00:00:00+00	prod	Zoë & co	checkout	model 0	v6	1	1	0	0	0	0	0	0	2
2026-01-02 00:00:00+00	prod	Zoë & co	checkout	model 1	v6	1	3	0	0	0	0	0	0	4
2026-01-02 00:00:00+00	prod	acme	checkout	model 0	v6	1	0	0	1	0	0	0	0	1
2026-01-02 00:00:00+00	prod	acme	checkout	model 1	v6	2	1	0	1	0	0	0	0	3
2026-01-02 01:00:00+00	prod	Zoë & co	checkout	model 1	v6	4	2	0	0	0	0	0	0	6
2026-01-02 01:00:00+00	prod	acme	checkout	model 1	v6	2	2	0	2	0	0	0	0	4
2026-01-02 02:00:00+00	prod	acme	checkout	model 1	v6	0	0	0	0	0	0	0	1	0
\.

COPY agentrel._vitals_of_all ("time", source, workflow, vitals, profile, cohorts, muted_for) FROM stdin;
2026-01-01 21:00:00+00	prod	checkout	\\x01060211061e0e281629ec082aa89d052b162cb0102d80800d	v2 plain(runs=11 failed_jobs=7 succeeded_jobs=3 clean_succeeded_jobs=3) name click(runs=11 calls=32 call_squares=100 passed_last=3 failed_runs=5 failed_squares=11 products=23 sole_runs=3 failed_jobs=4 unknown_calls=2 clean_succeeded_jobs=3) cause timeout(runs=5 failed=7)[5:"run 11" 5:"run 9" 5:"run 5"] name search(runs=11 calls=26 call_squares=66 passed_last=4 failed_runs=5 failed_squares=5 products=13 sole_runs=3 failed_jobs=5 unknown_calls=3 clean_succeeded_jobs=3 clean_places=3) cause timeout(runs=5 failed=5)[5:"run 11" 5:"run 8" 5:"run 4"] set 4[](succeeded_jobs=2) set 7[](succeeded_jobs=1) set 6[1](failed_jobs=1) set 8x[1](failed_jobs=1) set 5x[2](failed_jobs=1) set 6x[2](failed_jobs=1) set 7[2](failed_jobs=1) set 5x[1 2](failed_jobs=1) set 8[1 2](failed_jobs=1)	{"(\\"model \\"\\"model 0\\"\\"\\",11,7)","(\\"version \\"\\"v5\\"\\"\\",9,6)","(\\"version \\"\\"v6\\"\\"\\",2,1)"}	{}
2026-01-01 22:00:00+00	prod	checkout	\\x010504110e1e041f02281829c8082ab0a2052b182c88112da09e0d	v2 plain(runs=12 failed_jobs=3 succeeded_jobs=7 clean_succeeded_jobs=7) name click(runs=12 calls=33 call_squares=101 passed_last=4 failed_runs=3 failed_squares=11 products=14 sole_runs=1 failed_jobs=3 unknown_calls=3 clean_succeeded_jobs=7) cause timeout(runs=3 failed=5)[5:"run 20" 5:"run 15" 5:"run 13"] name search(runs=12 calls=29 call_squares=81 passed_last=6 failed_runs=2 failed_squares=2 products=4 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=7 clean_places=7) cause timeout(runs=2 failed=2)[5:"run 20" 5:"run 13"] set 4[](succeeded_jobs=1) set 5[](succeeded_jobs=1) set 6[](succeeded_jobs=1) set 7[](succeeded_jobs=2) set 8[](succeeded_jobs=2) set 6[1](failed_jobs=1) set 4x[1 2](failed_jobs=1) set 5x[1 2](failed_jobs=1)	{"(\\"model \\"\\"model 0\\"\\"\\",12,3)","(\\"version \\"\\"v6\\"\\"\\",12,3)"}	{}
2026-01-01 23:00:00+00	prod	checkout	\\x0105020602110c1e041f04281829c8082ab0a2052b182c88112da09e0d	v2 plain(runs=12 failed_jobs=4 succeeded_jobs=6 clean_succeeded_jobs=6) name click(runs=12 calls=34 call_squares=106 passed_last=2 failed_runs=4 failed_squares=15 products=18 sole_runs=2 failed_jobs=3 unknown_calls=2 clean_succeeded_jobs=6) cause timeout(runs=4 failed=7)[5:"run 34" 5:"run 32" 5:"run 31"] name search(runs=12 calls=27 call_squares=73 passed_last=7 failed_runs=3 failed_squares=6 products=11 sole_runs=1 failed_jobs=3 unknown_calls=3 unknown_runs=1 clean_succeeded_jobs=6 clean_places=6) cause timeout(runs=3 failed=4)[5:"run 34" 5:"run 31" 5:"run 27"] set 4[](succeeded_jobs=1) set 5[](succeeded_jobs=1) set 6[](succeeded_jobs=1) set 7[](succeeded_jobs=1) set 8[](succeeded_jobs=2) set 5[1](failed_jobs=1) set 6x[2](failed_jobs=1) set 4[1 2](failed_jobs=1) set 7x[1 2](failed_jobs=1)	{"(\\"model \\"\\"model 0\\"\\"\\",12,4)","(\\"version \\"\\"v6\\"\\"\\",12,4)"}	{}
2026-01-01 21:00:00+00	prod		\\x0101162b162cb0102d80800d	\N	\N	{}
2026-01-01 23:00:00+00	prod		\\x0101182b182c88112da09e0d	\N	\N	{}
2026-01-01 22:00:00+00	prod		\\x0101182b182c88112da09e0d	\N	\N	{}
2026-01-02 00:00:00+00	prod	checkout	\\x0105020602110a1e0a281829c8082ab0a2052b182c88112da09e0d	v2 plain(runs=12 failed_jobs=5 succeeded_jobs=5 clean_succeeded_jobs=5) name click(runs=12 calls=33 call_squares=101 passed_last=2 failed_runs=2 failed_squares=2 products=6 sole_runs=1 failed_jobs=1 unknown_calls=3 clean_succeeded_jobs=5) cause timeout(runs=2 failed=2)[5:"run 41" 4:"run 42"] name search(runs=12 calls=28 call_squares=78 passed_last=7 failed_runs=5 failed_squares=8 products=21 sole_runs=4 failed_jobs=5 unknown_calls=2 clean_succeeded_jobs=5 clean_places=5) cause timeout(runs=5 failed=6)[5:"run 47" 5:"run 45" 5:"run 41"] set 4[](succeeded_jobs=2) set 5[](succeeded_jobs=2) set 7[](succeeded_jobs=1) set 6[2](failed_jobs=1) set 6x[2](failed_jobs=1) set 7[2](failed_jobs=1) set 8x[2](failed_jobs=1) set 8[1 2](failed_jobs=1)	{"(\\"model \\"\\"model 0\\"\\"\\",4,1)","(\\"model \\"\\"model 1\\"\\"\\",8,4)","(\\"version \\"\\"v6\\"\\"\\",12,5)"}	{}
2026-01-02 01:00:00+00	prod	checkout	\\x010504110c1e061f02281829c8082ab0a2052b182c88112da09e0d	v2 plain(runs=12 failed_jobs=4 succeeded_jobs=6 clean_succeeded_jobs=6) name click(runs=12 calls=33 call_squares=101 passed_last=3 failed_runs=3 failed_squares=6 products=10 failed_jobs=3 unknown_calls=3 clean_succeeded_jobs=6) cause timeout(runs=3 failed=4)[5:"run 58" 5:"run 56" 5:"run 55"] name search(runs=12 calls=28 call_squares=76 passed_last=5 failed_runs=4 failed_squares=4 products=10 sole_runs=1 failed_jobs=4 unknown_calls=2 clean_succeeded_jobs=6 clean_places=6) cause timeout(runs=4 failed=4)[5:"run 59" 5:"run 58" 5:"run 56"] set 4[](succeeded_jobs=1) set 5[](succeeded_jobs=1) set 6[](succeeded_jobs=2) set 7[](succeeded_jobs=1) set 8[](succeeded_jobs=1) set 8x[2](failed_jobs=1) set 4x[1 2](failed_jobs=1) set 5x[1 2](failed_jobs=1) set 7x[1 2](failed_jobs=1)	{"(\\"model \\"\\"model 1\\"\\"\\",12,4)","(\\"version \\"\\"v6\\"\\"\\",12,4)"}	{}
2026-01-02 02:00:00+00	prod	checkout	\\x013002	\N	{"(\\"model \\"\\"model 1\\"\\"\\",0,0)","(\\"version \\"\\"v6\\"\\"\\",0,0)"}	{}
2026-01-02 02:00:00+00	prod		\\x010102	\N	\N	{}
2026-01-02 01:00:00+00	prod		\\x0101182b182c88112da09e0d	\N	\N	{}
2026-01-02 00:00:00+00	prod		\\x0101182b182c88112da09e0d	\N	\N	{}
\.

COPY agentrel._watch_restarts (source, tenant, workflow, topic, "time") FROM stdin;
\.

COPY agentrel._watch_states (source, tenant, workflow, midnight, state) FROM stdin;
prod			2026-01-02 00:00:00+00	\\x030000000030e9c70080000000000000008000000000000000800000000000000080000000000000008000000000000000800000000000000000000000000000000040418000000000000000000000000000000000000000000000000000000000000003000000000000000000004041800000000000000000000000000000000000000000000000000000000000000300004007db9bfd2236cd40416638c626f67f40416638c626f67f0000000000000000000000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f00000000000000000000000000000000000040080000000000004041800000000000404180000000000000000000000000003ff000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f0000000000000000000000000000000000000000000000000000404180000000000000000000000000000000000000000000000000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f40491a3bf2a6a1a640539ec0c8573ab000004007db9bfd2236cd40416638c626f67f40416638c626f67f0000000000000000000000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f0000000000000000000000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f0000000000000000000000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f000000000000000000000000000000000000000000000000000040418000000000000000000000000000000000000000000000000000000000000000000000000030e1de00000000
prod	Zoë & co	checkout	2026-01-02 00:00:00+00	\\x030000000030e9c700800000000000000080000000000000008000000000000000800000000000000080000000000000008000000000000000004007db9bfd2236cd4031e4b4fdd9a91a4031e4b4fdd9a91a401fc35f784d607b40095a92286402e2000040080000000000004032000000000000403200000000000040200000000000003ff000000000000000004007db9bfd2236cd4031e4b4fdd9a91a4031e4b4fdd9a91a401fc35f784d607b40095a92286402e2000040080000000000004032000000000000403200000000000040200000000000003ff000000000000000004007db9bfd2236cd4031e4b4fdd9a91a4031e4b4fdd9a91a3ff0000000000000000000000000000000004007db9bfd2236cd4031e4b4fdd9a91a4031e4b4fdd9a91a401fc35f784d607b40095a92286402e2000040080000000000004032000000000000403200000000000040200000000000003ff000000000000000004007db9bfd2236cd4031e4b4fdd9a91a4031e4b4fdd9a91a0000000000000000000000000000000000004007db9bfd2236cd4031e4b4fdd9a91a4031e4b4fdd9a91a4030078cce12fcd240334d8e952e4e9600004007db9bfd2236cd4031e4b4fdd9a91a4031e4b4fdd9a91a403bc5a394a9d3cb4046ab0c89d6ce0a00004007db9bfd2236cd4031e4b4fdd9a91a4031e4b4fdd9a91a0000000000000000000000000000000000004007db9bfd2236cd4031e4b4fdd9a91a4031e4b4fdd9a91a0000000000000000000000000000000000004007db9bfd2236cd4031e4b4fdd9a91a4031e4b4fdd9a91a0000000000000000000000000000000000004007db9bfd2236cd4031e4b4fdd9a91a4031e4b4fdd9a91a0000000000000000000000000000000000000000000000000000403200000000000000000000000000000000000000000000000000000000000000e500000410010000001000000000000020000000010000000000040000000000000000000000002000000000000030e1de00000000
prod	acme	checkout	2026-01-02 00:00:00+00	\\x030000000030e9c700800000000000000080000000000000008000000000000000800000000000000080000000000000008000000000000000004007db9bfd2236cd4030e7bc8e7443e44030e7bc8e7443e44017d59179bc45153ffe1db0d7e7e372000040080000000000004031000000000000403100000000000040180000000000003ff000000000000000004007db9bfd2236cd4030e7bc8e7443e44027db9bfd2236cd4017d59179bc4515400524dc4baba8b2000040080000000000004031000000000000402800000000000040180000000000003ff000000000000000004007db9bfd2236cd4030e7bc8e7443e44030e7bc8e7443e43fffe7b103ee1a3d000000000000000000004007db9bfd2236cd4030e7bc8e7443e44030e7bc8e7443e4401fc9733751d9ec4010a872058d8b53000040080000000000004031000000000000403100000000000040200000000000003ff000000000000000004007db9bfd2236cd4030e7bc8e7443e44030e7bc8e7443e40000000000000000000000000000000000004007db9bfd2236cd4030e7bc8e7443e44030e7bc8e7443e44023914c0c604c9a4028160092f6d96c00004007db9bfd2236cd4030e7bc8e7443e44030e7bc8e7443e440366ed450a36f824040927506d7a75700004007db9bfd2236cd4030e7bc8e7443e44030e7bc8e7443e40000000000000000000000000000000000004007db9bfd2236cd4030e7bc8e7443e44030e7bc8e7443e40000000000000000000000000000000000004007db9bfd2236cd4030e7bc8e7443e44030e7bc8e7443e40000000000000000000000000000000000004007db9bfd2236cd4030e7bc8e7443e44030e7bc8e7443e40000000000000000000000000000000000000000000000000000403100000000000000000000000000000000000000000000000000000000000000e500000410010000001000000000000020000000010000000000040000000000000000000000002000000000000030e1de00000000
prod		checkout	2026-01-02 00:00:00+00	\\x030000000030e9c700800000000000000080000000000000008000000000000000800000000000000080000000000000008000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f402bcc787904d2c940172239a171cd250000400800000000000040418000000000004041800000000000402c0000000000003ff000000000000000004007db9bfd2236cd40416638c626f67f403dd282fc6ac480402bcc787904d2c9401a6e104ab7104c000040080000000000004041800000000000403e000000000000402c0000000000003ff000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f4007f3d881f70d1e3fc745d1745d174600004007db9bfd2236cd40416638c626f67f40416638c626f67f402fc66957cf9d34401f93963fceda08000040080000000000004041800000000000404180000000000040300000000000003ff000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f0000000000000000000000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f4039d032d443231e403f588edea9bb4c00004007db9bfd2236cd40416638c626f67f40416638c626f67f40491a3bf2a6a1a640539ec0c8573ab000004007db9bfd2236cd40416638c626f67f40416638c626f67f0000000000000000000000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f0000000000000000000000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f0000000000000000000000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f0000000000000000000000000000000000000000000000000000404180000000000000000000000000000000000000000000000000000000000000e500000410010000001000000000000020000000010000000000040000000000000000000000002000000000000030e1de000000000000000030e9c70000030000000c0000000c0000000b000000000000000000000000000000000000000000000000000000000000000000000000000000000005636c69636b0000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f0000000000000000000000000000000000000000000000000000000000000000067365617263680000000000000000004007db9bfd2236cd40416638c626f67f40416638c626f67f00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f6d6f64656c20226d6f64656c2030220000000030e99cd00000000030e9b8f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000c76657273696f6e20227635220000000030e99cd00000000030e99cd0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000c76657273696f6e20227636220000000030e99cd00000000030e9b8f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
\.

COPY agentrel._watches (source, tenant, workflow, open_from, due_at, target_from, kept_before, has_news, newest_hour, newest_runs, waits) FROM stdin;
prod			2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
prod	Zoë & co	checkout	2026-01-02 23:00:00+00	2026-01-03 00:05:00+00	\N	\N	f	\N	\N	\N
prod	acme	checkout	2026-01-02 02:00:00+00	2026-01-02 03:01:00+00	\N	\N	f	\N	\N	\N
prod		checkout	2026-01-02 02:00:00+00	2026-01-02 03:00:00+00	\N	\N	f	2026-01-02 02:00:00+00	1	\N
\.

COPY agentrel.failure_patterns (pattern, failure_mode, priority) FROM stdin;
out of stock	inventory	0
\.

COPY public.forms (type, name, as_text, as_binary, on_disk) FROM stdin;
trace	run 1	....	\\x012e2e2e2e	\\x012e2e2e2e
trace	run 10	..?...	\\x012e2e3f2e2e2e	\\x012e2e3f2e2e2e
trace	run 11	.?xr.x.	\\x012e3f78722e782e	\\x012e3f78722e782e
trace	run 12	?..	\\x013f2e2e	\\x013f2e2e
trace	run 13	x..x	\\x01782e2e78	\\x01782e2e78
trace	run 14	....	\\x012e2e2e2e	\\x012e2e2e2e
trace	run 15	...r.	\\x012e2e2e722e	\\x012e2e2e722e
trace	run 16	......	\\x012e2e2e2e2e2e	\\x012e2e2e2e2e2e
trace	run 17	.......	\\x012e2e2e2e2e2e2e	\\x012e2e2e2e2e2e2e
trace	run 18	...	\\x012e2e2e	\\x012e2e2e
trace	run 19	....	\\x012e2e2e2e	\\x012e2e2e2e
trace	empty		\\x01	\\x01
trace	long	..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?	\\x012e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f	\\x012e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f2e2e782e723f
summary	acme	v1 runs=30 steps=122 failed=20 retried=1 unknown=8 incomplete=7 shapes=[0/2*3 0/3*5 1/3*2 1/3x*2 0/4*3 1/4*2 1/4x*2 3/4x 0/5*2 2/5x 0/6*4 1/6*2 5/6x] reached=[28*3 20 9*2] failed_at=[4 0 7 4*2 1] at_risk=[28 24*2 15 7 6] first_failures=[4 0 5 2*2 0] after_pass=[12 14 30] after_failure=[4 10 14] burst_pairs=2	\\x010108070c0e1e040a0e020d020003010005000802000c02010003000802000c02001c01010002001401010004000802002c01061c041c041c0018001c07180514040f020904070209010600	\\x010108070c0e1e040a0e020d020003010005000802000c02010003000802000c02001c01010002001401010004000802002c01061c041c041c0018001c07180514040f020904070209010600
summary	Zoë & co	v1 runs=30 steps=151 failed=20 retried=3 unknown=9 incomplete=6 shapes=[0/3*3 0/4*6 2/4x 3/4 3/4x 0/5*4 1/5x*3 2/5 0/6 1/6x*2 2/6 0/7*4 1/7x 2/7] reached=[28*3 30 18 10 9] failed_at=[4 1 4 3 4 2*2] at_risk=[28 24*2 25 15 8 7] first_failures=[4 0 1*2 3 1 2] after_pass=[12 14 43] after_failure=[4 6 10] burst_pairs=3	\\x010309060c0e2b04060a030e030003010006001401001801001c01010004000c03001001010001000c02001001010004000c01001001071c041c041c0118001c0418011e03190112040f030a02080109020702	\\x010309060c0e2b04060a030e030003010006001401001801001c01010004000c03001001010001000c02001001010004000c01001001071c041c041c0118001c0418011e03190112040f030a02080109020702
summary	verdicts	v1 runs=12 steps=250 failed=44 retried=42 unknown=43 incomplete=2 shapes=[0/0 0/2+ 0/3+ 0/4 0/4+*2 2/4x+ 0/5+*2 0/6+ 2/6+ 0/7+ 40/200] reached=[11*3 10 6 4 3 1*4 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5] failed_at=[1 0 2 1 0 1 0*2 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*2] at_risk=[11 10*2 7 4 3 1 0*232] first_failures=[1 0 2 0*236] after_pass=[43 1605 6368] after_failure=[0 0 0] burst_pairs=0	\\x012a2b022bc50ce031000000000b000001020201010201010001000202001601010202010201001201010201c101c00201ef010b010b010b000a000b020a020a01070006000400040103000300010001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000	\\x012a2b022bc50ce031000000000b000001020201010201010001000202001601010202010201001201010201c101c00201ef010b010b010b000a000b020a020a01070006000400040103000300010001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000000000000100000001000000010100000100000001000000
summary	large counts	v1 runs=20000 steps=40000 failed=20000 retried=0 unknown=0 incomplete=0 shapes=[1/2x-*13334 1/2x+*6666] reached=[20000*2] failed_at=[0 20000] at_risk=[20000*2] first_failures=[0 20000] after_pass=[20000 20000 20000] after_failure=[0 0 0] burst_pairs=0	\\x01000000a09c01a09c01a09c010000000002020d9668000e8a3402a09c0100a09c0100a09c01a09c01a09c01a09c01	\\x01000000a09c01a09c01a09c010000000002020d9668000e8a3402a09c0100a09c0100a09c01a09c01a09c01a09c01
summary	only an empty run	v1 runs=0 steps=0 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/0] reached=[] failed_at=[] at_risk=[] first_failures=[] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0	\\x01000000000000000000000100000100	\\x01000000000000000000000100000100
traffic	acme	v1 2026-01-01T22:01:30Z=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +3580=30 +10=30 +10=30 +10=30 +10=30 +10=30 +10=30 +10=30	\\x01f4bab7950d02b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102f8371e141e141e141e141e141e141e141e	\\x01f4bab7950d02b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102b40102f8371e141e141e141e141e141e141e141e
traffic	Zoë & co	v1 2026-01-02T02:28:40Z=30 +10=30 +10=30 +10=30 +10=30 +10=30 +10=30 +10=30	\\x01b0b5b9950d1e141e141e141e141e141e141e141e	\\x01b0b5b9950d1e141e141e141e141e141e141e141e
traffic	extremes	v1 -0043-03-15T12:00:00Z=1125899906842624 +63517780799=1125899906842624 +6249223180801=1125899906842624	\\x01ffaca39fd9038080808080808002feaca39fd903808080808080800282c8d2abe0eb028080808080808002	\\x01ffaca39fd9038080808080808002feaca39fd903808080808080800282c8d2abe0eb028080808080808002
traffic	empty	v1	\\x01	\\x01
trajectory	run 1	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .search#25705465b4b94049	\\x01040905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d21925705465b4b94049	\\x01040905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d21925705465b4b94049
trajectory	run 10	v1 .click#25705465b4b94049 .search#634bfbe44596f83 ?click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049	\\x01070905636c69636b25705465b4b9404919067365617263680634bfbe44596f83083de7b12c8b54e9d2090634bfbe44596f831925705465b4b94049193de7b12c8b54e9d20925705465b4b94049	\\x01070905636c69636b25705465b4b9404919067365617263680634bfbe44596f83083de7b12c8b54e9d2090634bfbe44596f831925705465b4b94049193de7b12c8b54e9d20925705465b4b94049
trajectory	run 11	v1 .click#25705465b4b94049 ?search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2 .click#634bfbe44596f83 xsearch:timeout#25705465b4b94049 .search#3de7b12c8b54e9d2 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83	\\x01080905636c69636b25705465b4b9404918067365617263680634bfbe44596f830e020774696d656f75743de7b12c8b54e9d2090634bfbe44596f831e0225705465b4b94049193de7b12c8b54e9d20e0225705465b4b94049190634bfbe44596f83	\\x01080905636c69636b25705465b4b9404918067365617263680634bfbe44596f830e020774696d656f75743de7b12c8b54e9d2090634bfbe44596f831e0225705465b4b94049193de7b12c8b54e9d20e0225705465b4b94049190634bfbe44596f83
trajectory	run 12	v1 ?click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2	\\x01030805636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d2	\\x01030805636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d2
trajectory	run 13	v1 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 xsearch:timeout#25705465b4b94049	\\x01040e05636c69636b010774696d656f757425705465b4b9404929067365617263680634bfbe44596f83093de7b12c8b54e9d22e0125705465b4b94049	\\x01040e05636c69636b010774696d656f757425705465b4b9404929067365617263680634bfbe44596f83093de7b12c8b54e9d22e0125705465b4b94049
trajectory	run 14	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049	\\x01050905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d2090634bfbe44596f831925705465b4b94049	\\x01050905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d2090634bfbe44596f831925705465b4b94049
trajectory	run 15	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 xclick:timeout#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2	\\x01060905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d20e020774696d656f75740634bfbe44596f831925705465b4b94049193de7b12c8b54e9d2	\\x01060905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d20e020774696d656f75740634bfbe44596f831925705465b4b94049193de7b12c8b54e9d2
trajectory	run 16	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049	\\x01070905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d2090634bfbe44596f831925705465b4b94049193de7b12c8b54e9d20925705465b4b94049	\\x01070905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d2090634bfbe44596f831925705465b4b94049193de7b12c8b54e9d20925705465b4b94049
trajectory	run 17	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049 .search#634bfbe44596f83	\\x01080905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d2090634bfbe44596f831925705465b4b94049193de7b12c8b54e9d20925705465b4b94049190634bfbe44596f83	\\x01080905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d2090634bfbe44596f831925705465b4b94049193de7b12c8b54e9d20925705465b4b94049190634bfbe44596f83
trajectory	run 18	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2	\\x01030905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d2	\\x01030905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d2
trajectory	run 19	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .search#25705465b4b94049	\\x01040905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d21925705465b4b94049	\\x01040905636c69636b25705465b4b9404919067365617263680634bfbe44596f83093de7b12c8b54e9d21925705465b4b94049
trajectory	a loop	v1 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070	\\x010c0a085a6fc3ab202231222b9c197724fc207019085a6fc3ab202230222b9c197724fc20700a2b9c197724fc2070192b9c197724fc20700a2b9c197724fc2070192b9c197724fc20700a2b9c197724fc2070192b9c197724fc20700a2b9c197724fc2070192b9c197724fc20700a2b9c197724fc2070192b9c197724fc2070	\\x010c0a085a6fc3ab202231222b9c197724fc207019085a6fc3ab202230222b9c197724fc20700a2b9c197724fc2070192b9c197724fc20700a2b9c197724fc2070192b9c197724fc20700a2b9c197724fc2070192b9c197724fc20700a2b9c197724fc2070192b9c197724fc20700a2b9c197724fc2070192b9c197724fc2070
profile	verdicts	v2 plain(runs=11 succeeded_jobs=9 clean_succeeded_jobs=6) looping(runs=1 succeeded_jobs=1 loop_steps=12)[0:"a loop"] name "Zoë ""0"""(runs=1 calls=6 call_squares=36 passed_last=1 looping_runs=1) name "Zoë ""1"""(runs=1 calls=6 call_squares=36 failed_runs=1 failed_squares=36 products=36 sole_runs=1 succeeded_jobs=1 looping_runs=1) cause unknown(runs=1 failed=6)[3:"a loop"] name click(runs=11 calls=30 call_squares=92 passed_last=4 failed_runs=3 failed_squares=6 products=13 sole_runs=1 succeeded_jobs=3 unknown_calls=2 clean_succeeded_jobs=6) cause timeout(runs=3 failed=4)[3:"run 15" 3:"run 13" 3:"run 11"] name search(runs=11 calls=26 call_squares=70 passed_last=6 failed_runs=2 failed_squares=2 products=5 succeeded_jobs=2 unknown_calls=1 clean_succeeded_jobs=6 clean_places=6) cause timeout(runs=2 failed=2)[3:"run 13" 3:"run 11"] set 3[](succeeded_jobs=1) set 4[](succeeded_jobs=1) set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=2) set 8[](succeeded_jobs=1) set 12[2](succeeded_jobs=1) set 6[3](succeeded_jobs=1) set 4x[3 4](succeeded_jobs=1) set 8[3 4](succeeded_jobs=1)	\\x02250b0906000d01010c01000661206c6f6f70000004085a6fc3ab202230228f080106240101085a6fc3ab20223122f70d01062401242401010105636c69636bff550b1e5c0403060d0103020606736561726368ffd4010b1a460602020502010606030107756e6b6e6f776e03010601030661206c6f6f70020774696d656f757403030403030672756e203135030672756e203133030672756e203131030774696d656f757403020202030672756e203133030672756e2031310906000201080002010a0002010e0002021000020118010102010c01020201090202030201100202030201	\\x02250b0906000d01010c01000661206c6f6f70000004085a6fc3ab202230228f080106240101085a6fc3ab20223122f70d01062401242401010105636c69636bff550b1e5c0403060d0103020606736561726368ffd4010b1a460602020502010606030107756e6b6e6f776e03010601030661206c6f6f70020774696d656f757403030403030672756e203135030672756e203133030672756e203131030774696d656f757403020202030672756e203133030672756e2031310906000201080002010a0002010e0002021000020118010102010c01020201090202030201100202030201
profile	only an empty run	v1 stepless(runs=1 failed_jobs=1)[2:r]	\\x010000000003010101020172000000	\\x010000000003010101020172000000
spend	acme	v1 total=45.625/10.75/4.875 0.125=24/4/2 0.25=28/0/2 0.376=21/7/2 0.5=14/5/1 0.625=16/2/2 0.75=5/4/1 0.875=8/1/1	\\x01048080de93d3fba7920c0a8080aceceba0a2b40a2d8080fac484c69cd608aff201020418a506021cff03020715f70301050ecf01020210cf01010405cf01010108	\\x01048080de93d3fba7920c0a8080aceceba0a2b40a2d8080fac484c69cd608aff201020418a506021cff03020715f70301050ecf01020210cf01010405cf01010108
spend	Zoë & co	v1 total=64.75/12.75/6.25 0.125=24/4/2 0.25=27/1/2 0.376=24/4/2 0.5=23/5/2 0.625=16/2/2 0.75=14/4/2 0.875=8/2/0 1=7/2/1	\\x01068080e4ceceb58bbc030c8080aceceba0a2b40a408080aceceba0a2b40aaff201020418a70602011bff03020418f703020517cf01020210cf0102040ece010208cf01010207	\\x01068080e4ceceb58bbc030c8080aceceba0a2b40a408080aceceba0a2b40aaff201020418a70602011bff03020418f703020517cf01020210cf0102040ece010208cf01010207
spend	extremes	v1 total=1000000000000101.000000001/0/0 unpriced=1/0/0 0=1/0/0 1e-09=1/0/0 1=1/0/0 100=1/0/0 1e+15=1/0/0	\\x0100000000e5809aa6eaafe3018094ebdc0304010c01dc4101f4c40101e42b01b49c0201	\\x0100000000e5809aa6eaafe3018094ebdc0304010c01dc4101f4c40101e42b01b49c0201
\.

COPY public.kept_profiles (name, value) FROM stdin;
verdicts	v2 plain(runs=11 succeeded_jobs=9 clean_succeeded_jobs=6) looping(runs=1 succeeded_jobs=1 loop_steps=12)[0:"a loop"] name "Zoë ""0"""(runs=1 calls=6 call_squares=36 passed_last=1 looping_runs=1) name "Zoë ""1"""(runs=1 calls=6 call_squares=36 failed_runs=1 failed_squares=36 products=36 sole_runs=1 succeeded_jobs=1 looping_runs=1) cause unknown(runs=1 failed=6)[3:"a loop"] name click(runs=11 calls=30 call_squares=92 passed_last=4 failed_runs=3 failed_squares=6 products=13 sole_runs=1 succeeded_jobs=3 unknown_calls=2 clean_succeeded_jobs=6) cause timeout(runs=3 failed=4)[3:"run 15" 3:"run 13" 3:"run 11"] name search(runs=11 calls=26 call_squares=70 passed_last=6 failed_runs=2 failed_squares=2 products=5 succeeded_jobs=2 unknown_calls=1 clean_succeeded_jobs=6 clean_places=6) cause timeout(runs=2 failed=2)[3:"run 13" 3:"run 11"] set 3[](succeeded_jobs=1) set 4[](succeeded_jobs=1) set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=2) set 8[](succeeded_jobs=1) set 12[2](succeeded_jobs=1) set 6[3](succeeded_jobs=1) set 4x[3 4](succeeded_jobs=1) set 8[3 4](succeeded_jobs=1)
only an empty run	v1 stepless(runs=1 failed_jobs=1)[2:r]
\.

COPY public.kept_spends (name, value) FROM stdin;
acme	v1 total=45.625/10.75/4.875 0.125=24/4/2 0.25=28/0/2 0.376=21/7/2 0.5=14/5/1 0.625=16/2/2 0.75=5/4/1 0.875=8/1/1
Zoë & co	v1 total=64.75/12.75/6.25 0.125=24/4/2 0.25=27/1/2 0.376=24/4/2 0.5=23/5/2 0.625=16/2/2 0.75=14/4/2 0.875=8/2/0 1=7/2/1
extremes	v1 total=1000000000000101.000000001/0/0 unpriced=1/0/0 0=1/0/0 1e-09=1/0/0 1=1/0/0 100=1/0/0 1e+15=1/0/0
\.

COPY public.kept_summaries (name, value) FROM stdin;
acme	v1 runs=30 steps=122 failed=20 retried=1 unknown=8 incomplete=7 shapes=[0/2*3 0/3*5 1/3*2 1/3x*2 0/4*3 1/4*2 1/4x*2 3/4x 0/5*2 2/5x 0/6*4 1/6*2 5/6x] reached=[28*3 20 9*2] failed_at=[4 0 7 4*2 1] at_risk=[28 24*2 15 7 6] first_failures=[4 0 5 2*2 0] after_pass=[12 14 30] after_failure=[4 10 14] burst_pairs=2
Zoë & co	v1 runs=30 steps=151 failed=20 retried=3 unknown=9 incomplete=6 shapes=[0/3*3 0/4*6 2/4x 3/4 3/4x 0/5*4 1/5x*3 2/5 0/6 1/6x*2 2/6 0/7*4 1/7x 2/7] reached=[28*3 30 18 10 9] failed_at=[4 1 4 3 4 2*2] at_risk=[28 24*2 25 15 8 7] first_failures=[4 0 1*2 3 1 2] after_pass=[12 14 43] after_failure=[4 6 10] burst_pairs=3
verdicts	v1 runs=12 steps=250 failed=44 retried=42 unknown=43 incomplete=2 shapes=[0/0 0/2+ 0/3+ 0/4 0/4+*2 2/4x+ 0/5+*2 0/6+ 2/6+ 0/7+ 40/200] reached=[11*3 10 6 4 3 1*4 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5 0 1*5] failed_at=[1 0 2 1 0 1 0*2 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*5 1 0*2] at_risk=[11 10*2 7 4 3 1 0*232] first_failures=[1 0 2 0*236] after_pass=[43 1605 6368] after_failure=[0 0 0] burst_pairs=0
large counts	v1 runs=20000 steps=40000 failed=20000 retried=0 unknown=0 incomplete=0 shapes=[1/2x-*13334 1/2x+*6666] reached=[20000*2] failed_at=[0 20000] at_risk=[20000*2] first_failures=[0 20000] after_pass=[20000 20000 20000] after_failure=[0 0 0] burst_pairs=0
only an empty run	v1 runs=0 steps=0 failed=0 retried=0 unknown=0 incomplete=0 shapes=[0/0] reached=[] failed_at=[] at_risk=[] first_failures=[] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0
\.

COPY public.kept_traces (name, value) FROM stdin;
run 1	....
run 10	..?...
run 11	.?xr.x.
run 12	?..
run 13	x..x
run 14	....
run 15	...r.
run 16	......
run 17	.......
run 18	...
run 19	....
empty	
long	..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?..x.r?
\.

COPY public.kept_traffics (name, value) FROM stdin;
acme	v1 2026-01-01T22:01:30Z=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +90=2 +3580=30 +10=30 +10=30 +10=30 +10=30 +10=30 +10=30 +10=30
Zoë & co	v1 2026-01-02T02:28:40Z=30 +10=30 +10=30 +10=30 +10=30 +10=30 +10=30 +10=30
extremes	v1 -0043-03-15T12:00:00Z=1125899906842624 +63517780799=1125899906842624 +6249223180801=1125899906842624
empty	v1
\.

COPY public.kept_trajectories (name, value) FROM stdin;
run 1	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .search#25705465b4b94049
run 10	v1 .click#25705465b4b94049 .search#634bfbe44596f83 ?click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049
run 11	v1 .click#25705465b4b94049 ?search#634bfbe44596f83 xclick:timeout#3de7b12c8b54e9d2 .click#634bfbe44596f83 xsearch:timeout#25705465b4b94049 .search#3de7b12c8b54e9d2 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83
run 12	v1 ?click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2
run 13	v1 xclick:timeout#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 xsearch:timeout#25705465b4b94049
run 14	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049
run 15	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 xclick:timeout#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2
run 16	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049
run 17	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .click#634bfbe44596f83 .search#25705465b4b94049 .search#3de7b12c8b54e9d2 .click#25705465b4b94049 .search#634bfbe44596f83
run 18	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2
run 19	v1 .click#25705465b4b94049 .search#634bfbe44596f83 .click#3de7b12c8b54e9d2 .search#25705465b4b94049
a loop	v1 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070 x"Zoë ""1"""#2b9c197724fc2070 ."Zoë ""0"""#2b9c197724fc2070
\.

COPY public.requests (ts, tenant, is_agent, status, requests) FROM stdin;
2026-01-01 22:01:30+00	acme	f	200	2
2026-01-01 22:03:00+00	acme	f	200	2
2026-01-01 22:04:30+00	acme	f	200	2
2026-01-01 22:06:00+00	acme	f	200	2
2026-01-01 22:07:30+00	acme	f	200	2
2026-01-01 22:09:00+00	acme	f	200	2
2026-01-01 22:10:30+00	acme	f	200	2
2026-01-01 22:12:00+00	acme	f	200	2
2026-01-01 22:13:30+00	acme	f	200	2
2026-01-01 22:15:00+00	acme	f	200	2
2026-01-01 22:16:30+00	acme	f	200	2
2026-01-01 22:18:00+00	acme	f	200	2
2026-01-01 22:19:30+00	acme	f	200	2
2026-01-01 22:21:00+00	acme	f	200	2
2026-01-01 22:22:30+00	acme	f	200	2
2026-01-01 22:24:00+00	acme	f	200	2
2026-01-01 22:25:30+00	acme	f	200	2
2026-01-01 22:27:00+00	acme	f	200	2
2026-01-01 22:28:30+00	acme	f	200	2
2026-01-01 22:30:00+00	acme	f	200	2
2026-01-01 22:31:30+00	acme	f	200	2
2026-01-01 22:33:00+00	acme	f	200	2
2026-01-01 22:34:30+00	acme	f	200	2
2026-01-01 22:36:00+00	acme	f	200	2
2026-01-01 22:37:30+00	acme	f	200	2
2026-01-01 22:39:00+00	acme	f	200	2
2026-01-01 22:40:30+00	acme	f	200	2
2026-01-01 22:42:00+00	acme	f	200	2
2026-01-01 22:43:30+00	acme	f	200	2
2026-01-01 22:45:00+00	acme	f	200	2
2026-01-01 22:46:30+00	acme	f	200	2
2026-01-01 22:48:00+00	acme	f	200	2
2026-01-01 22:49:30+00	acme	f	200	2
2026-01-01 22:51:00+00	acme	f	200	2
2026-01-01 22:52:30+00	acme	f	200	2
2026-01-01 22:54:00+00	acme	f	200	2
2026-01-01 22:55:30+00	acme	f	200	2
2026-01-01 22:57:00+00	acme	f	200	2
2026-01-01 22:58:30+00	acme	f	200	2
2026-01-01 23:00:00+00	acme	f	200	2
2026-01-01 23:59:40+00	acme	t	429	30
2026-01-02 02:28:40+00	Zoë & co	t	429	30
2026-01-01 23:59:50+00	acme	t	200	30
2026-01-02 02:28:50+00	Zoë & co	t	200	30
2026-01-02 00:00:00+00	acme	t	429	30
2026-01-02 02:29:00+00	Zoë & co	t	429	30
2026-01-02 00:00:10+00	acme	t	200	30
2026-01-02 02:29:10+00	Zoë & co	t	200	30
2026-01-02 00:00:20+00	acme	t	429	30
2026-01-02 02:29:20+00	Zoë & co	t	429	30
2026-01-02 00:00:30+00	acme	t	200	30
2026-01-02 02:29:30+00	Zoë & co	t	200	30
2026-01-02 00:00:40+00	acme	t	429	30
2026-01-02 02:29:40+00	Zoë & co	t	429	30
2026-01-02 00:00:50+00	acme	t	200	30
2026-01-02 02:29:50+00	Zoë & co	t	200	30
\.

COPY public.runs (run_id, tenant, workflow, model, ts, finished_at, claimed, verified, version) FROM stdin;
run 1	Zoë & co	checkout	model 0	2026-01-01 21:05:01+00	2026-01-01 21:05:04+00	t	t	v5
run 2	acme	checkout	model 0	2026-01-01 21:10:01+00	2026-01-01 21:10:05+00	t	f	v5
run 3	Zoë & co	checkout	model 0	2026-01-01 21:15:01+00	2026-01-01 21:15:06+00	t	f	v5
run 4	acme	checkout	model 0	2026-01-01 21:20:01+00	2026-01-01 21:20:07+00	t	f	v5
run 5	Zoë & co	checkout	model 0	2026-01-01 21:25:01+00	2026-01-01 21:25:08+00	t	f	v5
run 6	acme	checkout	model 0	2026-01-01 21:30:01+00	2026-01-01 21:30:03+00	t	\N	v5
run 7	Zoë & co	checkout	model 0	2026-01-01 21:35:01+00	2026-01-01 21:35:04+00	t	t	v5
run 8	acme	checkout	model 0	2026-01-01 21:40:01+00	2026-01-01 21:40:05+00	t	f	v5
run 9	Zoë & co	checkout	model 0	2026-01-01 21:45:01+00	2026-01-01 21:45:06+00	t	f	v5
run 10	acme	checkout	model 0	2026-01-01 21:50:01+00	2026-01-01 21:50:07+00	t	t	v6
run 11	Zoë & co	checkout	model 0	2026-01-01 21:55:01+00	2026-01-01 21:55:08+00	t	f	v6
run 12	acme	checkout	model 0	2026-01-01 22:00:01+00	2026-01-01 22:00:03+00	t	\N	v6
run 13	Zoë & co	checkout	model 0	2026-01-01 22:05:01+00	2026-01-01 22:05:04+00	t	f	v6
run 14	acme	checkout	model 0	2026-01-01 22:10:01+00	2026-01-01 22:10:05+00	t	t	v6
run 15	Zoë & co	checkout	model 0	2026-01-01 22:15:01+00	2026-01-01 22:15:06+00	t	f	v6
run 16	acme	checkout	model 0	2026-01-01 22:20:01+00	2026-01-01 22:20:07+00	t	t	v6
run 17	Zoë & co	checkout	model 0	2026-01-01 22:25:01+00	2026-01-01 22:25:08+00	t	t	v6
run 18	acme	checkout	model 0	2026-01-01 22:30:01+00	2026-01-01 22:30:03+00	t	\N	v6
run 19	Zoë & co	checkout	model 0	2026-01-01 22:35:01+00	2026-01-01 22:35:04+00	t	t	v6
run 20	acme	checkout	model 0	2026-01-01 22:40:01+00	2026-01-01 22:40:05+00	t	f	v6
run 21	Zoë & co	checkout	model 0	2026-01-01 22:45:01+00	2026-01-01 22:45:06+00	t	t	v6
run 22	acme	checkout	model 0	2026-01-01 22:50:01+00	2026-01-01 22:50:07+00	t	t	v6
run 23	Zoë & co	checkout	model 0	2026-01-01 22:55:01+00	2026-01-01 22:55:08+00	t	t	v6
run 24	acme	checkout	model 0	2026-01-01 23:00:01+00	2026-01-01 23:00:03+00	t	\N	v6
run 25	Zoë & co	checkout	model 0	2026-01-01 23:05:01+00	2026-01-01 23:05:04+00	t	t	v6
run 26	acme	checkout	model 0	2026-01-01 23:10:01+00	2026-01-01 23:10:05+00	t	t	v6
run 27	Zoë & co	checkout	model 0	2026-01-01 23:15:01+00	2026-01-01 23:15:06+00	t	f	v6
run 28	acme	checkout	model 0	2026-01-01 23:20:01+00	2026-01-01 23:20:07+00	t	t	v6
run 29	Zoë & co	checkout	model 0	2026-01-01 23:25:01+00	2026-01-01 23:25:08+00	t	t	v6
run 30	acme	checkout	model 0	2026-01-01 23:30:01+00	2026-01-01 23:30:03+00	t	\N	v6
run 31	Zoë & co	checkout	model 0	2026-01-01 23:35:01+00	2026-01-01 23:35:04+00	t	f	v6
run 32	acme	checkout	model 0	2026-01-01 23:40:01+00	2026-01-01 23:40:05+00	t	f	v6
run 33	Zoë & co	checkout	model 0	2026-01-01 23:45:01+00	2026-01-01 23:45:06+00	t	t	v6
run 34	acme	checkout	model 0	2026-01-01 23:50:01+00	2026-01-01 23:50:07+00	t	f	v6
run 35	Zoë & co	checkout	model 0	2026-01-01 23:55:01+00	2026-01-01 23:55:08+00	t	t	v6
run 36	acme	checkout	model 0	2026-01-02 00:00:01+00	2026-01-02 00:00:03+00	t	\N	v6
run 37	Zoë & co	checkout	model 0	2026-01-02 00:05:01+00	2026-01-02 00:05:04+00	t	t	v6
run 38	acme	checkout	model 0	2026-01-02 00:10:01+00	2026-01-02 00:10:05+00	t	t	v6
run 39	Zoë & co	checkout	model 0	2026-01-02 00:15:01+00	2026-01-02 00:15:06+00	t	f	v6
run 40	acme	checkout	model 1	2026-01-02 00:20:01+00	2026-01-02 00:20:07+00	t	f	v6
run 41	Zoë & co	checkout	model 1	2026-01-02 00:25:01+00	2026-01-02 00:25:08+00	t	f	v6
run 42	acme	checkout	model 1	2026-01-02 00:30:01+00	2026-01-02 00:30:03+00	t	\N	v6
run 43	Zoë & co	checkout	model 1	2026-01-02 00:35:01+00	2026-01-02 00:35:04+00	t	t	v6
run 44	acme	checkout	model 1	2026-01-02 00:40:01+00	2026-01-02 00:40:05+00	t	t	v6
run 45	Zoë & co	checkout	model 1	2026-01-02 00:45:01+00	2026-01-02 00:45:06+00	t	f	v6
run 46	acme	checkout	model 1	2026-01-02 00:50:01+00	2026-01-02 00:50:07+00	t	t	v6
run 47	Zoë & co	checkout	model 1	2026-01-02 00:55:01+00	2026-01-02 00:55:08+00	t	f	v6
run 48	acme	checkout	model 1	2026-01-02 01:00:01+00	2026-01-02 01:00:03+00	t	\N	v6
run 49	Zoë & co	checkout	model 1	2026-01-02 01:05:01+00	2026-01-02 01:05:04+00	t	t	v6
run 50	acme	checkout	model 1	2026-01-02 01:10:01+00	2026-01-02 01:10:05+00	t	t	v6
run 51	Zoë & co	checkout	model 1	2026-01-02 01:15:01+00	2026-01-02 01:15:06+00	t	t	v6
run 52	acme	checkout	model 1	2026-01-02 01:20:01+00	2026-01-02 01:20:07+00	t	t	v6
run 53	Zoë & co	checkout	model 1	2026-01-02 01:25:01+00	2026-01-02 01:25:08+00	t	t	v6
run 54	acme	checkout	model 1	2026-01-02 01:30:01+00	2026-01-02 01:30:03+00	t	\N	v6
run 55	Zoë & co	checkout	model 1	2026-01-02 01:35:01+00	2026-01-02 01:35:04+00	t	f	v6
run 56	acme	checkout	model 1	2026-01-02 01:40:01+00	2026-01-02 01:40:05+00	t	f	v6
run 57	Zoë & co	checkout	model 1	2026-01-02 01:45:01+00	2026-01-02 01:45:06+00	t	t	v6
run 58	acme	checkout	model 1	2026-01-02 01:50:01+00	2026-01-02 01:50:07+00	t	f	v6
run 59	Zoë & co	checkout	model 1	2026-01-02 01:55:01+00	2026-01-02 01:55:08+00	t	f	v6
run 60	acme	checkout	model 1	2026-01-02 02:00:01+00	\N	t	\N	v6
\.

COPY public.shown (view, fields) FROM stdin;
alert_status	{"rule": "loop", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "cost_budget", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "no_steps", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "tool_down", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "rate_limit", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "human_rate", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "irreversible", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "escalation", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "throttled", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "tool_down", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "loop", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "slow_runs", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "escalation", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "cost_rise", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "no_steps", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "success_drop", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "human_rate", "firing": 1, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "success_drop", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "cost_budget", "firing": 1, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "failing_steps", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "throttled", "firing": 1, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "rate_limit", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "repeated_action", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "failing_steps", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "reliability", "firing": 1, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "slow_runs", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "unfinished", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "reliability", "firing": 1, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "cost_rise", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "no_backoff", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "repeated_action", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "irreversible", "firing": 0, "source": "prod", "tenant": "Zoë & co"}
alert_status	{"rule": "unfinished", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "no_backoff", "firing": 0, "source": "prod", "tenant": "acme"}
alert_status	{"rule": "stale", "firing": 0, "source": "prod", "tenant": ""}
alert_status	{"rule": "reliability", "firing": 1, "source": "prod", "tenant": ""}
alerts	{"id": 1, "rule": "cost_budget", "about": null, "cause": null, "muted": false, "state": "resolved", "detail": "the run cost 4.5, above the budget of 4", "source": "prod", "tenant": "Zoë & co", "subject": "run 5", "ended_at": "2026-01-01T21:25:08+00:00", "headline": "A run is over its cost budget", "incident": null, "workflow": "checkout", "threshold": 4, "first_step": "Stop the run if it is still going, and see what it spent its steps on.", "started_at": "2026-01-01T21:25:01+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 2, "rule": "irreversible", "about": null, "cause": null, "muted": false, "state": "resolved", "value": 4, "detail": "irreversible actions: 4 done, budget 1", "source": "prod", "tenant": "Zoë & co", "subject": "run 7", "ended_at": "2026-01-01T21:35:04+00:00", "headline": "A run took too many irreversible actions", "incident": null, "workflow": "checkout", "threshold": 1, "first_step": "Stop the run if it is still going, and review each action that it took.", "started_at": "2026-01-01T21:35:02+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 3, "rule": "cost_budget", "about": null, "cause": null, "muted": false, "state": "resolved", "detail": "the run cost 4.5, above the budget of 4", "source": "prod", "tenant": "Zoë & co", "subject": "run 11", "ended_at": "2026-01-01T21:55:08+00:00", "headline": "A run is over its cost budget", "incident": null, "workflow": "checkout", "threshold": 4, "first_step": "Stop the run if it is still going, and see what it spent its steps on.", "started_at": "2026-01-01T21:55:01+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 4, "rule": "cost_budget", "about": null, "cause": null, "muted": false, "state": "resolved", "detail": "the run cost 4.5, above the budget of 4", "source": "prod", "tenant": "Zoë & co", "subject": "run 17", "ended_at": "2026-01-01T22:25:08+00:00", "headline": "A run is over its cost budget", "incident": null, "workflow": "checkout", "threshold": 4, "first_step": "Stop the run if it is still going, and see what it spent its steps on.", "started_at": "2026-01-01T22:25:01+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 5, "rule": "cost_budget", "about": null, "cause": null, "muted": false, "state": "resolved", "detail": "the run cost 4.5, above the budget of 4", "source": "prod", "tenant": "Zoë & co", "subject": "run 23", "ended_at": "2026-01-01T22:55:08+00:00", "headline": "A run is over its cost budget", "incident": null, "workflow": "checkout", "threshold": 4, "first_step": "Stop the run if it is still going, and see what it spent its steps on.", "started_at": "2026-01-01T22:55:01+00:00", "acknowledged_at": null, "acknowledged_by": null}
request_rates	{"peak": 0, "time": "2026-01-01T22:25:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
alerts	{"id": 6, "rule": "cost_budget", "about": null, "cause": null, "muted": false, "state": "resolved", "detail": "the run cost 4.5, above the budget of 4", "source": "prod", "tenant": "Zoë & co", "subject": "run 29", "ended_at": "2026-01-01T23:25:08+00:00", "headline": "A run is over its cost budget", "incident": null, "workflow": "checkout", "threshold": 4, "first_step": "Stop the run if it is still going, and see what it spent its steps on.", "started_at": "2026-01-01T23:25:01+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 7, "rule": "cost_budget", "about": null, "cause": null, "muted": false, "state": "resolved", "detail": "the run cost 4.5, above the budget of 4", "source": "prod", "tenant": "Zoë & co", "subject": "run 35", "ended_at": "2026-01-01T23:55:08+00:00", "headline": "A run is over its cost budget", "incident": null, "workflow": "checkout", "threshold": 4, "first_step": "Stop the run if it is still going, and see what it spent its steps on.", "started_at": "2026-01-01T23:55:01+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 8, "rule": "human_rate", "about": null, "cause": null, "muted": false, "state": "resolved", "value": 180, "detail": "60 agent requests in a minute, above 20: 10 times the typical human rate of 2; at its worst, at 2026-01-02 00:00 UTC: 180 agent requests in a minute, above 20: 10 times the typical human rate of 2", "source": "prod", "tenant": "acme", "subject": null, "ended_at": "2026-01-02T00:01:50+00:00", "headline": "Agents are sending far faster than people", "incident": null, "workflow": null, "threshold": 20, "first_step": "Look for a run that loops or fans out, and limit the tenant if others suffer.", "started_at": "2026-01-01T23:59:40+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 9, "rule": "throttled", "about": null, "cause": null, "muted": false, "state": "resolved", "value": 90, "detail": "30 responses of 429 in a minute, above 10; at its worst, at 2026-01-02 00:00 UTC: 90 responses of 429 in a minute, above 10", "source": "prod", "tenant": "acme", "subject": null, "ended_at": "2026-01-02T00:01:40+00:00", "headline": "Many requests are being refused", "incident": null, "workflow": null, "threshold": 10, "first_step": "Lower how many of its agents run at once, or ask for more quota.", "started_at": "2026-01-01T23:59:40+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 10, "rule": "rate_limit", "about": null, "cause": null, "muted": false, "state": "resolved", "value": 180, "detail": "180 requests in a minute, above the limit of 100", "source": "prod", "tenant": "acme", "subject": null, "ended_at": "2026-01-02T00:01:20+00:00", "headline": "Requests are over the rate limit", "incident": null, "workflow": null, "threshold": 100, "first_step": "Find which agent is sending, and slow it down or raise the limit.", "started_at": "2026-01-02T00:00:10+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 11, "rule": "cost_budget", "about": null, "cause": null, "muted": false, "state": "resolved", "detail": "the run cost 4.5, above the budget of 4", "source": "prod", "tenant": "Zoë & co", "subject": "run 41", "ended_at": "2026-01-02T00:25:08+00:00", "headline": "A run is over its cost budget", "incident": null, "workflow": "checkout", "threshold": 4, "first_step": "Stop the run if it is still going, and see what it spent its steps on.", "started_at": "2026-01-02T00:25:01+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 12, "rule": "cost_budget", "about": null, "cause": null, "muted": false, "state": "resolved", "detail": "the run cost 4.5, above the budget of 4", "source": "prod", "tenant": "Zoë & co", "subject": "run 47", "ended_at": "2026-01-02T00:55:08+00:00", "headline": "A run is over its cost budget", "incident": null, "workflow": "checkout", "threshold": 4, "first_step": "Stop the run if it is still going, and see what it spent its steps on.", "started_at": "2026-01-02T00:55:01+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 13, "rule": "cost_budget", "about": null, "cause": null, "muted": false, "state": "resolved", "detail": "the run cost 4.5, above the budget of 4", "source": "prod", "tenant": "Zoë & co", "subject": "run 53", "ended_at": "2026-01-02T01:25:08+00:00", "headline": "A run is over its cost budget", "incident": null, "workflow": "checkout", "threshold": 4, "first_step": "Stop the run if it is still going, and see what it spent its steps on.", "started_at": "2026-01-02T01:25:01+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 15, "rule": "reliability", "about": null, "cause": "3 of 10 runs went well in the hour from 2026-01-01 21:00 to 2026-01-01 22:00 UTC, below the target of 0.9. \\"search\\" failed in 19 of 58 runs (33%), mostly with timeout. It hits 2 of 2 tenants, most of all tenant \\"Zoë & co\\", tenant \\"acme\\". See run run 59, run run 58, run run 56.", "muted": false, "state": "firing", "detail": "2 of 6 runs went well in the hour from 2026-01-02 00:00 to 2026-01-02 01:00 UTC, below the target of 0.9; at its worst: 16 of 30 runs went well in the day from 2026-01-01 02:00 to 2026-01-02 02:00 UTC, below the target of 0.9", "source": "prod", "tenant": "Zoë & co", "subject": "checkout", "ended_at": null, "headline": "Success is below target", "incident": 14, "workflow": "checkout", "first_step": "See how its runs ended, and look for a common failed step.", "started_at": "2026-01-02T00:00:00+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 17, "rule": "cost_budget", "about": null, "cause": "3 of 10 runs went well in the hour from 2026-01-01 21:00 to 2026-01-01 22:00 UTC, below the target of 0.9. \\"search\\" failed in 19 of 58 runs (33%), mostly with timeout. It hits 2 of 2 tenants, most of all tenant \\"Zoë & co\\", tenant \\"acme\\". See run run 59, run run 58, run run 56.", "muted": false, "state": "firing", "detail": "the run cost 4.5, above the budget of 4", "source": "prod", "tenant": "Zoë & co", "subject": "run 59", "ended_at": null, "headline": "A run is over its cost budget", "incident": 14, "workflow": "checkout", "threshold": 4, "first_step": "Stop the run if it is still going, and see what it spent its steps on.", "started_at": "2026-01-02T01:55:01+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 18, "rule": "human_rate", "about": null, "cause": "180 agent requests in a minute, above 30: 10 times the typical human rate of 3", "muted": false, "state": "firing", "value": 180, "detail": "180 agent requests in a minute, above 30: 10 times the typical human rate of 3", "source": "prod", "tenant": "Zoë & co", "subject": null, "ended_at": null, "headline": "Agents are sending far faster than people", "incident": 18, "workflow": null, "threshold": 30, "first_step": "Look for a run that loops or fans out, and limit the tenant if others suffer.", "started_at": "2026-01-02T02:28:50+00:00", "acknowledged_at": null, "acknowledged_by": null}
request_rates	{"peak": 0, "time": "2026-01-01T22:27:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
alerts	{"id": 19, "rule": "throttled", "about": null, "cause": "180 agent requests in a minute, above 30: 10 times the typical human rate of 3", "muted": false, "state": "firing", "value": 90, "detail": "90 responses of 429 in a minute, above 10", "source": "prod", "tenant": "Zoë & co", "subject": null, "ended_at": null, "headline": "Many requests are being refused", "incident": 18, "workflow": null, "threshold": 10, "first_step": "Lower how many of its agents run at once, or ask for more quota.", "started_at": "2026-01-02T02:28:40+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 16, "rule": "reliability", "about": null, "cause": "3 of 10 runs went well in the hour from 2026-01-01 21:00 to 2026-01-01 22:00 UTC, below the target of 0.9. \\"search\\" failed in 19 of 58 runs (33%), mostly with timeout. It hits 2 of 2 tenants, most of all tenant \\"Zoë & co\\", tenant \\"acme\\". See run run 59, run run 58, run run 56.", "muted": false, "state": "firing", "detail": "11 of 20 runs went well in the day from 2026-01-01 02:00 to 2026-01-02 02:00 UTC, below the target of 0.9", "source": "prod", "tenant": "acme", "subject": "checkout", "ended_at": null, "headline": "Success is below target", "incident": 14, "workflow": "checkout", "first_step": "Check the service behind \\"click\\", whose calls fail with timeout.", "started_at": "2026-01-02T01:00:00+00:00", "acknowledged_at": null, "acknowledged_by": null}
alerts	{"id": 14, "rule": "reliability", "about": null, "cause": "3 of 10 runs went well in the hour from 2026-01-01 21:00 to 2026-01-01 22:00 UTC, below the target of 0.9. \\"search\\" failed in 19 of 58 runs (33%), mostly with timeout. It hits 2 of 2 tenants, most of all tenant \\"Zoë & co\\", tenant \\"acme\\". See run run 59, run run 58, run run 56.", "muted": false, "state": "firing", "detail": "3 of 10 runs went well in the hour from 2026-01-01 21:00 to 2026-01-01 22:00 UTC, below the target of 0.9", "source": "prod", "tenant": null, "subject": "checkout", "ended_at": null, "headline": "Success is below target", "incident": 14, "workflow": "checkout", "first_step": "See how its runs ended, and look for a common failed step.", "started_at": "2026-01-01T21:00:00+00:00", "acknowledged_at": "2027-01-02T04:52:49.642493+00:00", "acknowledged_by": "postgres"}
budgets	{"runs": 50, "source": "prod", "tenant": null, "workflow": "checkout", "good_runs": 27}
budgets	{"runs": 30, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "good_runs": 16}
budgets	{"runs": 20, "source": "prod", "tenant": "acme", "workflow": "checkout", "good_runs": 11}
health	{"source": "prod", "gone_runs": 0, "last_error": null, "refreshed_at": "2027-01-02T04:52:49.594652+00:00", "skipped_rows": 0, "newest_row_at": "2026-01-02T02:29:50+00:00", "tenants_without_baseline": 0}
labels	{"model": "model 0", "source": "prod", "tenant": "Zoë & co", "workflow": "checkout"}
labels	{"model": "model 0", "source": "prod", "tenant": "acme", "workflow": "checkout"}
labels	{"model": "model 1", "source": "prod", "tenant": "Zoë & co", "workflow": "checkout"}
labels	{"model": "model 1", "source": "prod", "tenant": "acme", "workflow": "checkout"}
mutes	{"rule": "loop", "until": "infinity", "source": "prod", "tenant": null, "workflow": null}
pager	{"id": 18, "rule": "human_rate", "detail": "180 agent requests in a minute, above 30: 10 times the typical human rate of 3", "source": "prod", "tenant": "Zoë & co", "subject": "", "headline": "Agents are sending far faster than people", "workflow": "", "first_step": "Look for a run that loops or fans out, and limit the tenant if others suffer.", "started_at": "2026-01-02T02:28:50+00:00"}
policies	{"hold": "00:05:00", "factor": 10, "source": "prod", "tenant": null, "min_runs": 5, "workflow": null, "human_rate": null, "rate_limit": null, "cost_budget": null, "stale_after": null, "max_throttled": 10, "fallback_human_rate": 3, "irreversible_budget": 1}
policies	{"hold": "00:05:00", "factor": 10, "source": "prod", "tenant": "acme", "min_runs": 5, "workflow": null, "human_rate": null, "rate_limit": 100, "cost_budget": null, "stale_after": null, "max_throttled": 10, "fallback_human_rate": 3, "irreversible_budget": 1}
policies	{"hold": "00:05:00", "factor": 10, "source": "prod", "tenant": null, "min_runs": 5, "workflow": "checkout", "human_rate": null, "rate_limit": null, "cost_budget": 4, "stale_after": null, "max_throttled": 10, "fallback_human_rate": 3, "irreversible_budget": 1}
profiles_daily	{"hung": 0, "runs": 18, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "Zoë & co", "profile": "v2 plain(runs=18 failed_jobs=8 succeeded_jobs=10 clean_succeeded_jobs=10) name click(runs=18 calls=51 call_squares=159 failed_runs=6 failed_squares=15 products=27 sole_runs=3 failed_jobs=6 unknown_calls=3 clean_succeeded_jobs=10) cause timeout(runs=6 failed=9)[5:\\"run 31\\" 5:\\"run 15\\" 5:\\"run 13\\"] name search(runs=18 calls=49 call_squares=143 passed_last=14 failed_runs=5 failed_squares=5 products=13 sole_runs=2 failed_jobs=5 unknown_calls=5 clean_succeeded_jobs=10 clean_places=10) cause timeout(runs=5 failed=5)[5:\\"run 31\\" 5:\\"run 27\\" 5:\\"run 13\\"] set 4[](succeeded_jobs=4) set 6[](succeeded_jobs=2) set 8[](succeeded_jobs=4) set 6[1](failed_jobs=2) set 8x[1](failed_jobs=1) set 6x[2](failed_jobs=2) set 4[1 2](failed_jobs=1) set 4x[1 2](failed_jobs=1) set 8[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_daily	{"hung": 0, "runs": 17, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "acme", "profile": "v2 plain(runs=17 failed_jobs=6 succeeded_jobs=6 clean_succeeded_jobs=6) name click(runs=17 calls=48 call_squares=148 passed_last=9 failed_runs=6 failed_squares=22 products=28 sole_runs=3 failed_jobs=4 unknown_calls=4 clean_succeeded_jobs=6) cause timeout(runs=6 failed=10)[5:\\"run 34\\" 5:\\"run 32\\" 5:\\"run 20\\"] name search(runs=17 calls=33 call_squares=77 passed_last=3 failed_runs=5 failed_squares=8 products=15 sole_runs=2 failed_jobs=5 unknown_calls=2 unknown_runs=1 clean_succeeded_jobs=6 clean_places=6) cause timeout(runs=5 failed=6)[5:\\"run 34\\" 5:\\"run 20\\" 5:\\"run 8\\"] set 5[](succeeded_jobs=2) set 7[](succeeded_jobs=4) set 5[1](failed_jobs=1) set 5x[2](failed_jobs=1) set 7[2](failed_jobs=1) set 5x[1 2](failed_jobs=2) set 7x[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_daily	{"hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "Zoë & co", "profile": "v2 plain(runs=2 failed_jobs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=5 call_squares=13 clean_succeeded_jobs=1) name search(runs=2 calls=4 call_squares=10 passed_last=1 failed_runs=1 failed_squares=1 products=3 sole_runs=1 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=1 failed=1)[5:\\"run 39\\"] set 4[](succeeded_jobs=1) set 6x[2](failed_jobs=1)", "workflow": "checkout"}
profiles_daily	{"hung": 0, "runs": 10, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "source": "prod", "tenant": "Zoë & co", "profile": "v2 plain(runs=10 failed_jobs=5 succeeded_jobs=5 clean_succeeded_jobs=5) name click(runs=10 calls=28 call_squares=88 failed_runs=2 failed_squares=5 products=8 failed_jobs=2 unknown_calls=3 clean_succeeded_jobs=5) cause timeout(runs=2 failed=3)[5:\\"run 55\\" 5:\\"run 41\\"] name search(runs=10 calls=30 call_squares=96 passed_last=7 failed_runs=5 failed_squares=8 products=20 sole_runs=3 failed_jobs=5 unknown_calls=1 clean_succeeded_jobs=5 clean_places=5) cause timeout(runs=5 failed=6)[5:\\"run 59\\" 5:\\"run 55\\" 5:\\"run 47\\"] set 4[](succeeded_jobs=2) set 6[](succeeded_jobs=2) set 8[](succeeded_jobs=1) set 6[2](failed_jobs=1) set 8x[2](failed_jobs=2) set 4x[1 2](failed_jobs=1) set 8[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_daily	{"hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "acme", "profile": "v2 plain(runs=2 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=3 call_squares=5 unknown_calls=2 clean_succeeded_jobs=1) name search(runs=2 calls=3 call_squares=5 passed_last=2 clean_succeeded_jobs=1 clean_places=1) set 5[](succeeded_jobs=1)", "workflow": "checkout"}
profiles_daily	{"hung": 0, "runs": 10, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "source": "prod", "tenant": "acme", "profile": "v2 plain(runs=10 failed_jobs=3 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=10 calls=30 call_squares=96 passed_last=5 failed_runs=3 failed_squares=3 products=8 sole_runs=1 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=4) cause timeout(runs=3 failed=3)[5:\\"run 58\\" 5:\\"run 56\\" 4:\\"run 42\\"] name search(runs=10 calls=19 call_squares=43 passed_last=2 failed_runs=3 failed_squares=3 products=8 sole_runs=1 failed_jobs=3 unknown_calls=2 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=3 failed=3)[5:\\"run 58\\" 5:\\"run 56\\" 5:\\"run 40\\"] set 5[](succeeded_jobs=2) set 7[](succeeded_jobs=2) set 7[2](failed_jobs=1) set 5x[1 2](failed_jobs=1) set 7x[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 6, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "Zoë & co", "profile": "v2 plain(runs=6 failed_jobs=4 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=6 calls=18 call_squares=58 failed_runs=3 failed_squares=9 products=18 sole_runs=2 failed_jobs=3 clean_succeeded_jobs=2) cause timeout(runs=3 failed=5)[5:\\"run 11\\" 5:\\"run 9\\" 5:\\"run 5\\"] name search(runs=6 calls=15 call_squares=39 passed_last=4 failed_runs=2 failed_squares=2 products=6 sole_runs=1 failed_jobs=2 unknown_calls=3 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=2 failed=2)[5:\\"run 11\\" 5:\\"run 3\\"] set 4[](succeeded_jobs=2) set 6[1](failed_jobs=1) set 8x[1](failed_jobs=1) set 6x[2](failed_jobs=1) set 8[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 5, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "acme", "profile": "v2 plain(runs=5 failed_jobs=3 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=5 calls=14 call_squares=42 passed_last=3 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=1 unknown_calls=2 clean_succeeded_jobs=1) cause timeout(runs=2 failed=2)[5:\\"run 2\\" 4:\\"run 6\\"] name search(runs=5 calls=11 call_squares=27 failed_runs=3 failed_squares=3 products=7 sole_runs=2 failed_jobs=3 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=3 failed=3)[5:\\"run 8\\" 5:\\"run 4\\" 5:\\"run 2\\"] set 7[](succeeded_jobs=1) set 5x[2](failed_jobs=1) set 7[2](failed_jobs=1) set 5x[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 6, "time": "2026-01-01T22:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "Zoë & co", "profile": "v2 plain(runs=6 failed_jobs=2 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=6 calls=16 call_squares=46 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=2 unknown_calls=2 clean_succeeded_jobs=4) cause timeout(runs=2 failed=2)[5:\\"run 15\\" 5:\\"run 13\\"] name search(runs=6 calls=18 call_squares=58 passed_last=5 failed_runs=1 failed_squares=1 products=2 failed_jobs=1 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=1 failed=1)[5:\\"run 13\\"] set 4[](succeeded_jobs=1) set 6[](succeeded_jobs=1) set 8[](succeeded_jobs=2) set 6[1](failed_jobs=1) set 4x[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 6, "time": "2026-01-01T22:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "acme", "profile": "v2 plain(runs=6 failed_jobs=1 succeeded_jobs=3 clean_succeeded_jobs=3) name click(runs=6 calls=17 call_squares=55 passed_last=4 failed_runs=1 failed_squares=9 products=9 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=3) cause timeout(runs=1 failed=3)[5:\\"run 20\\"] name search(runs=6 calls=11 call_squares=23 passed_last=1 failed_runs=1 failed_squares=1 products=2 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=3 clean_places=3) cause timeout(runs=1 failed=1)[5:\\"run 20\\"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=2) set 5x[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 6, "time": "2026-01-01T23:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "Zoë & co", "profile": "v2 plain(runs=6 failed_jobs=2 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=6 calls=17 call_squares=55 failed_runs=1 failed_squares=4 products=4 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=4) cause timeout(runs=1 failed=2)[5:\\"run 31\\"] name search(runs=6 calls=16 call_squares=46 passed_last=5 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=2 unknown_calls=2 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=2 failed=2)[5:\\"run 31\\" 5:\\"run 27\\"] set 4[](succeeded_jobs=1) set 6[](succeeded_jobs=1) set 8[](succeeded_jobs=2) set 6x[2](failed_jobs=1) set 4[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 6, "time": "2026-01-01T23:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "acme", "profile": "v2 plain(runs=6 failed_jobs=2 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=6 calls=17 call_squares=51 passed_last=2 failed_runs=3 failed_squares=11 products=14 sole_runs=2 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=2) cause timeout(runs=3 failed=5)[5:\\"run 34\\" 5:\\"run 32\\" 4:\\"run 30\\"] name search(runs=6 calls=11 call_squares=27 passed_last=2 failed_runs=1 failed_squares=4 products=6 failed_jobs=1 unknown_calls=1 unknown_runs=1 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=1 failed=2)[5:\\"run 34\\"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=1) set 5[1](failed_jobs=1) set 7x[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "Zoë & co", "profile": "v2 plain(runs=2 failed_jobs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=5 call_squares=13 clean_succeeded_jobs=1) name search(runs=2 calls=4 call_squares=10 passed_last=1 failed_runs=1 failed_squares=1 products=3 sole_runs=1 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=1 failed=1)[5:\\"run 39\\"] set 4[](succeeded_jobs=1) set 6x[2](failed_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 4, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "source": "prod", "tenant": "Zoë & co", "profile": "v2 plain(runs=4 failed_jobs=3 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=4 calls=12 call_squares=38 failed_runs=1 failed_squares=1 products=4 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=1) cause timeout(runs=1 failed=1)[5:\\"run 41\\"] name search(runs=4 calls=13 call_squares=45 passed_last=3 failed_runs=3 failed_squares=6 products=15 sole_runs=2 failed_jobs=3 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=3 failed=4)[5:\\"run 47\\" 5:\\"run 45\\" 5:\\"run 41\\"] set 4[](succeeded_jobs=1) set 6[2](failed_jobs=1) set 8x[2](failed_jobs=1) set 8[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "source": "prod", "tenant": "acme", "profile": "v2 plain(runs=2 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=3 call_squares=5 unknown_calls=2 clean_succeeded_jobs=1) name search(runs=2 calls=3 call_squares=5 passed_last=2 clean_succeeded_jobs=1 clean_places=1) set 5[](succeeded_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 4, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "source": "prod", "tenant": "acme", "profile": "v2 plain(runs=4 failed_jobs=1 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=4 calls=13 call_squares=45 passed_last=2 failed_runs=1 failed_squares=1 products=2 sole_runs=1 clean_succeeded_jobs=2) cause timeout(runs=1 failed=1)[4:\\"run 42\\"] name search(runs=4 calls=8 call_squares=18 passed_last=1 failed_runs=1 failed_squares=1 products=3 sole_runs=1 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=1 failed=1)[5:\\"run 40\\"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=1) set 7[2](failed_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 6, "time": "2026-01-02T01:00:00+00:00", "model": "model 1", "source": "prod", "tenant": "Zoë & co", "profile": "v2 plain(runs=6 failed_jobs=2 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=6 calls=16 call_squares=50 failed_runs=1 failed_squares=4 products=4 failed_jobs=1 unknown_calls=2 clean_succeeded_jobs=4) cause timeout(runs=1 failed=2)[5:\\"run 55\\"] name search(runs=6 calls=17 call_squares=51 passed_last=4 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=2 failed=2)[5:\\"run 59\\" 5:\\"run 55\\"] set 4[](succeeded_jobs=1) set 6[](succeeded_jobs=2) set 8[](succeeded_jobs=1) set 8x[2](failed_jobs=1) set 4x[1 2](failed_jobs=1)", "workflow": "checkout"}
profiles_hourly	{"hung": 0, "runs": 6, "time": "2026-01-02T01:00:00+00:00", "model": "model 1", "source": "prod", "tenant": "acme", "profile": "v2 plain(runs=6 failed_jobs=2 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=6 calls=17 call_squares=51 passed_last=3 failed_runs=2 failed_squares=2 products=6 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=2) cause timeout(runs=2 failed=2)[5:\\"run 58\\" 5:\\"run 56\\"] name search(runs=6 calls=11 call_squares=25 passed_last=1 failed_runs=2 failed_squares=2 products=5 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=2 failed=2)[5:\\"run 58\\" 5:\\"run 56\\"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=1) set 5x[1 2](failed_jobs=1) set 7x[1 2](failed_jobs=1)", "workflow": "checkout"}
reliability_daily	{"hung": 0, "runs": 18, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": 100, "source": "prod", "tenant": "Zoë & co", "summary": "v1 runs=18 steps=100 failed=14 retried=0 unknown=8 incomplete=5 shapes=[0/3+ 0/4+*3 2/4x- 3/4- 0/5+*2 2/5- 1/6- 1/6x-*2 0/7+*2 1/7x- 3/7- 0/8+*2] reached=[17*4 10 11 6 5] failed_at=[3 1 3 2 1 2*2 0] at_risk=[17 14*2 13 8*2 5 4] first_failures=[3 0 1*2 0 2 1 0] after_pass=[9 15 33] after_failure=[2 4 6] burst_pairs=2", "recovery": 0, "workflow": "checkout", "clean_runs": 10, "empty_runs": 0, "judged_runs": 18, "failed_steps": 14, "retried_steps": 0, "unknown_steps": 8, "silent_failure": 0, "incomplete_runs": 5}
reliability_daily	{"hung": 0, "runs": 17, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": 81, "source": "prod", "tenant": "acme", "summary": "v1 runs=17 steps=81 failed=16 retried=0 unknown=6 incomplete=4 shapes=[0/2*2 0/3 1/3 1/3x 1/4x- 0/5+*2 1/5- 2/5x- 4/5x- 0/6+*2 5/6x- 0/7+*2 1/7-] reached=[16*3 10 11 6*2] failed_at=[3 0 5 1 4 2 1] at_risk=[16 13*2 7*2 5 4] first_failures=[3 0 3 0 1*2 0] after_pass=[8 10 21] after_failure=[5 13 18] burst_pairs=3", "recovery": 0, "workflow": "checkout", "clean_runs": 9, "empty_runs": 0, "judged_runs": 12, "failed_steps": 16, "retried_steps": 0, "unknown_steps": 6, "silent_failure": 0, "incomplete_runs": 4}
reliability_daily	{"hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 9, "source": "prod", "tenant": "Zoë & co", "summary": "v1 runs=2 steps=9 failed=1 retried=0 unknown=1 incomplete=1 shapes=[0/3+ 1/6x-] reached=[2 1 2*2 1*2] failed_at=[0*5 1] at_risk=[2 1 2*2 1*2] first_failures=[0*5 1] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0", "recovery": 0, "workflow": "checkout", "clean_runs": 1, "empty_runs": 0, "independent": null, "judged_runs": 2, "failed_steps": 1, "retried_steps": 0, "unknown_steps": 1, "silent_failure": 0, "incomplete_runs": 1}
reliability_daily	{"hung": 0, "runs": 10, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 58, "source": "prod", "tenant": "Zoë & co", "summary": "v1 runs=10 steps=58 failed=9 retried=0 unknown=4 incomplete=2 shapes=[0/3+ 0/4+ 3/4x- 0/5+ 0/6+ 1/6- 1/7x-*2 0/8+ 3/8-] reached=[9 10 9*2 7 6 4*2] failed_at=[1 0 1 2*2 1 0 2] at_risk=[9*2 8*2 6 4 3*2] first_failures=[1 0*2 1*2 0*2 2] after_pass=[5 5 21] after_failure=[3 5 8] burst_pairs=2", "recovery": 0, "workflow": "checkout", "clean_runs": 5, "empty_runs": 0, "judged_runs": 10, "failed_steps": 9, "retried_steps": 0, "unknown_steps": 4, "silent_failure": 0, "incomplete_runs": 2}
reliability_daily	{"hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 6, "source": "prod", "tenant": "acme", "summary": "v1 runs=2 steps=6 failed=0 retried=0 unknown=2 incomplete=2 shapes=[0/2 0/4+] reached=[1 2 1*3] failed_at=[0*5] at_risk=[1 2 1*3] first_failures=[0*5] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0", "recovery": null, "workflow": "checkout", "clean_runs": 2, "empty_runs": 0, "independent": 1, "job_success": 1, "judged_runs": 1, "failed_steps": 0, "step_success": 1, "chain_success": 1, "retried_steps": 0, "unknown_steps": 2, "silent_failure": 0, "incomplete_runs": 2, "first_try_success": 1}
request_rates	{"peak": 0, "time": "2026-01-01T22:28:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
reliability_daily	{"hung": 0, "runs": 10, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 49, "source": "prod", "tenant": "acme", "summary": "v1 runs=10 steps=49 failed=6 retried=0 unknown=3 incomplete=2 shapes=[0/3*2 1/3x 0/4+ 0/5+ 2/5x- 0/6+ 2/6x- 0/7+ 1/7-] reached=[10 9 10 7*2 3*2] failed_at=[0*2 2 1*2 2 0] at_risk=[10 9 10 6 5 2*2] first_failures=[0*2 2 1 0 1 0] after_pass=[5 7 18] after_failure=[1 1 1] burst_pairs=0", "recovery": 0, "workflow": "checkout", "clean_runs": 6, "empty_runs": 0, "judged_runs": 7, "failed_steps": 6, "retried_steps": 0, "unknown_steps": 3, "silent_failure": 0, "incomplete_runs": 2}
reliability_hourly	{"hung": 0, "runs": 6, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": 33, "source": "prod", "tenant": "Zoë & co", "summary": "v1 runs=6 steps=33 failed=7 retried=0 unknown=3 incomplete=0 shapes=[0/4+*2 2/5- 1/6x- 1/7x- 3/7-] reached=[6 5 6*2 3 4 2 1] failed_at=[1 0 2 0 1*2 2 0] at_risk=[6 4 5 4 2*2 1 0] first_failures=[1 0 1 0*2 1*2 0] after_pass=[6 12 22] after_failure=[0 0 0] burst_pairs=0", "recovery": 0, "workflow": "checkout", "clean_runs": 2, "empty_runs": 0, "judged_runs": 6, "failed_steps": 7, "retried_steps": 0, "unknown_steps": 3, "silent_failure": 0, "incomplete_runs": 0}
reliability_hourly	{"hung": 0, "runs": 5, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": 25, "source": "prod", "tenant": "acme", "summary": "v1 runs=5 steps=25 failed=5 retried=0 unknown=2 incomplete=1 shapes=[1/3 1/4x- 2/5x- 0/6+ 1/7-] reached=[5*2 4 3 4 2*2] failed_at=[1 0 1 0 2 1 0] at_risk=[5 4 3 2 3 2 1] first_failures=[1 0 1 0 1*2 0] after_pass=[4 6 14] after_failure=[0 0 0] burst_pairs=0", "recovery": 0, "workflow": "checkout", "clean_runs": 1, "empty_runs": 0, "judged_runs": 4, "failed_steps": 5, "retried_steps": 0, "unknown_steps": 2, "silent_failure": 0, "incomplete_runs": 1}
reliability_hourly	{"hung": 0, "runs": 6, "time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": 34, "source": "prod", "tenant": "Zoë & co", "summary": "v1 runs=6 steps=34 failed=3 retried=0 unknown=2 incomplete=2 shapes=[0/4+ 2/4x- 0/5+ 1/6- 0/7+ 0/8+] reached=[6*2 5*2 4*2 2*2] failed_at=[1 0*2 2 0*4] at_risk=[6 5 4*2 3*2 2*2] first_failures=[1 0*2 1 0*4] after_pass=[2 2 6] after_failure=[0 0 0] burst_pairs=0", "recovery": 0, "workflow": "checkout", "clean_runs": 4, "empty_runs": 0, "judged_runs": 6, "failed_steps": 3, "retried_steps": 0, "unknown_steps": 2, "silent_failure": 0, "incomplete_runs": 2}
reliability_hourly	{"hung": 0, "runs": 6, "time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": 28, "source": "prod", "tenant": "acme", "summary": "v1 runs=6 steps=28 failed=4 retried=0 unknown=2 incomplete=2 shapes=[0/2 0/3 0/5+ 4/5x- 0/6+ 0/7+] reached=[5 6*2 4 3 2*2] failed_at=[1 0 1*3 0*2] at_risk=[5*3 3 2*3] first_failures=[1 0*6] after_pass=[1 1 1] after_failure=[2 4 6] burst_pairs=1", "recovery": 0, "workflow": "checkout", "clean_runs": 5, "empty_runs": 0, "judged_runs": 4, "failed_steps": 4, "retried_steps": 0, "unknown_steps": 2, "silent_failure": 0, "incomplete_runs": 2}
reliability_hourly	{"hung": 0, "runs": 6, "time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": 33, "source": "prod", "tenant": "Zoë & co", "summary": "v1 runs=6 steps=33 failed=4 retried=0 unknown=3 incomplete=3 shapes=[0/3+ 3/4- 0/5+ 1/6x- 0/7+ 0/8+] reached=[5 6*3 3*2 2*2] failed_at=[1*3 0*2 1 0*2] at_risk=[5*4 3*2 2*2] first_failures=[1 0*4 1 0*2] after_pass=[1 1 5] after_failure=[2 4 6] burst_pairs=2", "recovery": 0, "workflow": "checkout", "clean_runs": 4, "empty_runs": 0, "judged_runs": 6, "failed_steps": 4, "retried_steps": 0, "unknown_steps": 3, "silent_failure": 0, "incomplete_runs": 3}
reliability_hourly	{"hung": 0, "runs": 6, "time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": 28, "source": "prod", "tenant": "acme", "summary": "v1 runs=6 steps=28 failed=7 retried=0 unknown=2 incomplete=1 shapes=[0/2 1/3x 0/5+ 1/5- 5/6x- 0/7+] reached=[6 5 6 3 4 2*2] failed_at=[1 0 3 0 1*3] at_risk=[6 4 5 2*2 1*2] first_failures=[1 0 2 0*4] after_pass=[3 3 6] after_failure=[3 9 12] burst_pairs=2", "recovery": 0, "workflow": "checkout", "clean_runs": 3, "empty_runs": 0, "judged_runs": 4, "failed_steps": 7, "retried_steps": 0, "unknown_steps": 2, "silent_failure": 0, "incomplete_runs": 1}
reliability_hourly	{"hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 9, "source": "prod", "tenant": "Zoë & co", "summary": "v1 runs=2 steps=9 failed=1 retried=0 unknown=1 incomplete=1 shapes=[0/3+ 1/6x-] reached=[2 1 2*2 1*2] failed_at=[0*5 1] at_risk=[2 1 2*2 1*2] first_failures=[0*5 1] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0", "recovery": 0, "workflow": "checkout", "clean_runs": 1, "empty_runs": 0, "independent": null, "judged_runs": 2, "failed_steps": 1, "retried_steps": 0, "unknown_steps": 1, "silent_failure": 0, "incomplete_runs": 1}
reliability_hourly	{"hung": 0, "runs": 4, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 25, "source": "prod", "tenant": "Zoë & co", "summary": "v1 runs=4 steps=25 failed=5 retried=0 unknown=1 incomplete=0 shapes=[0/4+ 1/6- 1/7x- 3/8-] reached=[4*3 3*3 2*2] failed_at=[0*3 1 2 1 0 1] at_risk=[4*3 3 2 1*3] first_failures=[0*3 1*2 0*2 1] after_pass=[3 3 14] after_failure=[2 4 6] burst_pairs=2", "recovery": 0, "workflow": "checkout", "clean_runs": 1, "empty_runs": 0, "judged_runs": 4, "failed_steps": 5, "retried_steps": 0, "unknown_steps": 1, "silent_failure": 0, "incomplete_runs": 0}
reliability_hourly	{"hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 6, "source": "prod", "tenant": "acme", "summary": "v1 runs=2 steps=6 failed=0 retried=0 unknown=2 incomplete=2 shapes=[0/2 0/4+] reached=[1 2 1*3] failed_at=[0*5] at_risk=[1 2 1*3] first_failures=[0*5] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0", "recovery": null, "workflow": "checkout", "clean_runs": 2, "empty_runs": 0, "independent": 1, "job_success": 1, "judged_runs": 1, "failed_steps": 0, "step_success": 1, "chain_success": 1, "retried_steps": 0, "unknown_steps": 2, "silent_failure": 0, "incomplete_runs": 2, "first_try_success": 1}
request_rates	{"peak": 0, "time": "2026-01-01T22:30:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
reliability_hourly	{"hung": 0, "runs": 4, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 21, "source": "prod", "tenant": "acme", "summary": "v1 runs=4 steps=21 failed=2 retried=0 unknown=1 incomplete=1 shapes=[1/3x 0/5+ 0/6+ 1/7-] reached=[4*3 3*2 1 2] failed_at=[0*2 1 0*2 1 0] at_risk=[4*3 3*2 1*2] first_failures=[0*2 1 0*2 1 0] after_pass=[2 2 7] after_failure=[0 0 0] burst_pairs=0", "recovery": 0, "workflow": "checkout", "clean_runs": 2, "empty_runs": 0, "judged_runs": 3, "failed_steps": 2, "retried_steps": 0, "unknown_steps": 1, "silent_failure": 0, "incomplete_runs": 1}
reliability_hourly	{"hung": 0, "runs": 6, "time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": 33, "source": "prod", "tenant": "Zoë & co", "summary": "v1 runs=6 steps=33 failed=4 retried=0 unknown=3 incomplete=2 shapes=[0/3+ 3/4x- 0/5+ 0/6+ 1/7x- 0/8+] reached=[5 6 5 6 4 3 2*2] failed_at=[1 0 1*2 0*3 1] at_risk=[5*2 4 5 4 3 2*2] first_failures=[1 0*6 1] after_pass=[2 2 7] after_failure=[1 1 2] burst_pairs=0", "recovery": 0, "workflow": "checkout", "clean_runs": 4, "empty_runs": 0, "judged_runs": 6, "failed_steps": 4, "retried_steps": 0, "unknown_steps": 3, "silent_failure": 0, "incomplete_runs": 2}
reliability_hourly	{"hung": 0, "runs": 6, "time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": 28, "source": "prod", "tenant": "acme", "summary": "v1 runs=6 steps=28 failed=4 retried=0 unknown=2 incomplete=1 shapes=[0/3*2 0/4+ 2/5x- 2/6x- 0/7+] reached=[6 5 6 4*2 2 1] failed_at=[0*2 1*4 0] at_risk=[6 5 6 3 2 1*2] first_failures=[0*2 1*2 0*3] after_pass=[3 5 11] after_failure=[1 1 1] burst_pairs=0", "recovery": 0, "workflow": "checkout", "clean_runs": 4, "empty_runs": 0, "judged_runs": 4, "failed_steps": 4, "retried_steps": 0, "unknown_steps": 2, "silent_failure": 0, "incomplete_runs": 1}
request_rates	{"peak": 180, "time": "2026-01-02T00:00:00+00:00", "source": "prod", "tenant": "acme", "threshold": 20, "throttled": 90, "rate_limit": 100, "total_peak": 180, "agent_requests": 180, "human_requests": 0}
request_rates	{"peak": 0, "time": "2026-01-01T23:00:00+00:00", "source": "prod", "tenant": "acme", "threshold": 20, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 60, "time": "2026-01-01T23:59:00+00:00", "source": "prod", "tenant": "acme", "threshold": 20, "throttled": 30, "rate_limit": 100, "total_peak": 60, "agent_requests": 60, "human_requests": 0}
request_rates	{"peak": 0, "time": "2026-01-01T22:01:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:03:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:04:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:06:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:07:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:09:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:10:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:12:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:13:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:15:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:16:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:18:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:19:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:21:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:22:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:24:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:31:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:33:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:34:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:36:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:37:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:39:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:40:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:42:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:43:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:45:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:46:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:48:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:49:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:51:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:52:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:54:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:55:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:57:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 0, "time": "2026-01-01T22:58:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 2}
request_rates	{"peak": 60, "time": "2026-01-02T02:28:00+00:00", "source": "prod", "tenant": "Zoë & co", "threshold": 30, "throttled": 30, "rate_limit": null, "total_peak": 60, "agent_requests": 60, "human_requests": 0}
request_rates	{"peak": 180, "time": "2026-01-02T02:29:00+00:00", "source": "prod", "tenant": "Zoë & co", "threshold": 30, "throttled": 90, "rate_limit": null, "total_peak": 180, "agent_requests": 180, "human_requests": 0}
request_rates_daily	{"peak": 60, "time": "2026-01-01T00:00:00+00:00", "source": "prod", "tenant": "acme", "threshold": 20, "throttled": 30, "rate_limit": 100, "total_peak": 60, "agent_requests": 60, "human_requests": 80}
request_rates_daily	{"peak": 180, "time": "2026-01-02T00:00:00+00:00", "source": "prod", "tenant": "Zoë & co", "threshold": 30, "throttled": 120, "rate_limit": null, "total_peak": 180, "agent_requests": 240, "human_requests": 0}
request_rates_daily	{"peak": 180, "time": "2026-01-02T00:00:00+00:00", "source": "prod", "tenant": "acme", "threshold": 20, "throttled": 90, "rate_limit": 100, "total_peak": 180, "agent_requests": 180, "human_requests": 0}
request_rates_hourly	{"peak": 0, "time": "2026-01-01T22:00:00+00:00", "source": "prod", "tenant": "acme", "threshold": 30, "throttled": 0, "rate_limit": 100, "total_peak": 2, "agent_requests": 0, "human_requests": 78}
request_rates_hourly	{"peak": 60, "time": "2026-01-01T23:00:00+00:00", "source": "prod", "tenant": "acme", "threshold": 20, "throttled": 30, "rate_limit": 100, "total_peak": 60, "agent_requests": 60, "human_requests": 2}
request_rates_hourly	{"peak": 180, "time": "2026-01-02T00:00:00+00:00", "source": "prod", "tenant": "acme", "threshold": 20, "throttled": 90, "rate_limit": 100, "total_peak": 180, "agent_requests": 180, "human_requests": 0}
request_rates_hourly	{"peak": 180, "time": "2026-01-02T02:00:00+00:00", "source": "prod", "tenant": "Zoë & co", "threshold": 30, "throttled": 120, "rate_limit": null, "total_peak": 180, "agent_requests": 240, "human_requests": 0}
runs_daily	{"cost": "v1 total=28.25/22/0 1.25=4/2/0 2.64=2/4/0 4.5=4/2/0", "died": 0, "hung": 0, "jobs": 18, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": "v1 total=60/48/0 4=4/2/0 6=2/4/0 8=4/2/0", "claims": 18, "failed": 8, "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=22600/17600/0 1000=4/2/0 2100=2/4/0 3600=4/2/0", "correct": 10, "harmful": 0, "profile": "v2 plain(runs=18 failed_jobs=8 succeeded_jobs=10 clean_succeeded_jobs=10) name click(runs=18 calls=51 call_squares=159 failed_runs=6 failed_squares=15 products=27 sole_runs=3 failed_jobs=6 unknown_calls=3 clean_succeeded_jobs=10) cause timeout(runs=6 failed=9)[5:\\"run 31\\" 5:\\"run 15\\" 5:\\"run 13\\"] name search(runs=18 calls=49 call_squares=143 passed_last=14 failed_runs=5 failed_squares=5 products=13 sole_runs=2 failed_jobs=5 unknown_calls=5 clean_succeeded_jobs=10 clean_places=10) cause timeout(runs=5 failed=5)[5:\\"run 31\\" 5:\\"run 27\\" 5:\\"run 13\\"] set 4[](succeeded_jobs=4) set 6[](succeeded_jobs=2) set 8[](succeeded_jobs=4) set 6[1](failed_jobs=2) set 8x[1](failed_jobs=1) set 6x[2](failed_jobs=2) set 4[1 2](failed_jobs=1) set 4x[1 2](failed_jobs=1) set 8[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=50/40/0 3=4/2/0 5=2/4/0 7=4/2/0", "started": 18, "summary": "v1 runs=18 steps=100 failed=14 retried=0 unknown=8 incomplete=5 shapes=[0/3+ 0/4+*3 2/4x- 3/4- 0/5+*2 2/5- 1/6- 1/6x-*2 0/7+*2 1/7x- 3/7- 0/8+*2] reached=[17*4 10 11 6 5] failed_at=[3 1 3 2 1 2*2 0] at_risk=[17 14*2 13 8*2 5 4] first_failures=[3 0 1*2 0 2 1 0] after_pass=[9 15 33] after_failure=[2 4 6] burst_pairs=2", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 10, "unchecked": 0, "unverified": 0, "judged_runs": 18, "example_hung": null, "false_claims": 8, "checked_claims": 18, "example_failed": "run 11", "example_false_claim": "run 11"}
runs_daily	{"cost": "v1 total=17.75/14.5/3.75 0.75=0/0/5 1.88=2/4/0 3.5=4/2/0", "died": 0, "hung": 0, "jobs": 17, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": "v1 total=38/34/15 3=0/0/5 5=2/4/0 7=4/2/0", "claims": 17, "failed": 6, "source": "prod", "tenant": "acme", "tokens": "v1 total=14200/11600/3000 600=0/0/5 1500=2/4/0 2800=4/2/0", "correct": 6, "harmful": 0, "profile": "v2 plain(runs=17 failed_jobs=6 succeeded_jobs=6 clean_succeeded_jobs=6) name click(runs=17 calls=48 call_squares=148 passed_last=9 failed_runs=6 failed_squares=22 products=28 sole_runs=3 failed_jobs=4 unknown_calls=4 clean_succeeded_jobs=6) cause timeout(runs=6 failed=10)[5:\\"run 34\\" 5:\\"run 32\\" 5:\\"run 20\\"] name search(runs=17 calls=33 call_squares=77 passed_last=3 failed_runs=5 failed_squares=8 products=15 sole_runs=2 failed_jobs=5 unknown_calls=2 unknown_runs=1 clean_succeeded_jobs=6 clean_places=6) cause timeout(runs=5 failed=6)[5:\\"run 34\\" 5:\\"run 20\\" 5:\\"run 8\\"] set 5[](succeeded_jobs=2) set 7[](succeeded_jobs=4) set 5[1](failed_jobs=1) set 5x[2](failed_jobs=1) set 7[2](failed_jobs=1) set 5x[1 2](failed_jobs=2) set 7x[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=32/28/10 2=0/0/5 4=2/4/0 6=4/2/0", "started": 17, "summary": "v1 runs=17 steps=81 failed=16 retried=0 unknown=6 incomplete=4 shapes=[0/2*2 0/3 1/3 1/3x 1/4x- 0/5+*2 1/5- 2/5x- 4/5x- 0/6+*2 5/6x- 0/7+*2 1/7-] reached=[16*3 10 11 6*2] failed_at=[3 0 5 1 4 2 1] at_risk=[16 13*2 7*2 5 4] first_failures=[3 0 3 0 1*2 0] after_pass=[8 10 21] after_failure=[5 13 18] burst_pairs=3", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 6, "unchecked": 5, "unverified": 5, "judged_runs": 12, "example_hung": null, "false_claims": 6, "checked_claims": 12, "example_failed": "run 2", "example_false_claim": "run 2"}
runs_daily	{"cost": "v1 total=1.25/2.625/0 1.25=1/0/0 2.64=0/1/0", "died": 0, "hung": 0, "jobs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": "v1 total=4/6/0 4=1/0/0 6=0/1/0", "claims": 2, "failed": 1, "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=1000/2100/0 1000=1/0/0 2100=0/1/0", "correct": 1, "harmful": 0, "profile": "v2 plain(runs=2 failed_jobs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=5 call_squares=13 clean_succeeded_jobs=1) name search(runs=2 calls=4 call_squares=10 passed_last=1 failed_runs=1 failed_squares=1 products=3 sole_runs=1 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=1 failed=1)[5:\\"run 39\\"] set 4[](succeeded_jobs=1) set 6x[2](failed_jobs=1)", "running": 0, "seconds": "v1 total=3/5/0 3=1/0/0 5=0/1/0", "started": 2, "summary": "v1 runs=2 steps=9 failed=1 retried=0 unknown=1 incomplete=1 shapes=[0/3+ 1/6x-] reached=[2 1 2*2 1*2] failed_at=[0*5 1] at_risk=[2 1 2*2 1*2] first_failures=[0*5 1] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 1, "unchecked": 0, "unverified": 0, "judged_runs": 2, "example_hung": null, "false_claims": 1, "checked_claims": 2, "example_failed": "run 39", "example_false_claim": "run 39"}
runs_daily	{"cost": "v1 total=12.25/17.375/0 1.25=2/1/0 2.64=2/1/0 4.5=1/3/0", "died": 0, "hung": 0, "jobs": 10, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": "v1 total=28/34/0 4=2/1/0 6=2/1/0 8=1/3/0", "claims": 10, "failed": 5, "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=9800/13900/0 1000=2/1/0 2100=2/1/0 3600=1/3/0", "correct": 5, "harmful": 0, "profile": "v2 plain(runs=10 failed_jobs=5 succeeded_jobs=5 clean_succeeded_jobs=5) name click(runs=10 calls=28 call_squares=88 failed_runs=2 failed_squares=5 products=8 failed_jobs=2 unknown_calls=3 clean_succeeded_jobs=5) cause timeout(runs=2 failed=3)[5:\\"run 55\\" 5:\\"run 41\\"] name search(runs=10 calls=30 call_squares=96 passed_last=7 failed_runs=5 failed_squares=8 products=20 sole_runs=3 failed_jobs=5 unknown_calls=1 clean_succeeded_jobs=5 clean_places=5) cause timeout(runs=5 failed=6)[5:\\"run 59\\" 5:\\"run 55\\" 5:\\"run 47\\"] set 4[](succeeded_jobs=2) set 6[](succeeded_jobs=2) set 8[](succeeded_jobs=1) set 6[2](failed_jobs=1) set 8x[2](failed_jobs=2) set 4x[1 2](failed_jobs=1) set 8[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=23/29/0 3=2/1/0 5=2/1/0 7=1/3/0", "started": 10, "summary": "v1 runs=10 steps=58 failed=9 retried=0 unknown=4 incomplete=2 shapes=[0/3+ 0/4+ 3/4x- 0/5+ 0/6+ 1/6- 1/7x-*2 0/8+ 3/8-] reached=[9 10 9*2 7 6 4*2] failed_at=[1 0 1 2*2 1 0 2] at_risk=[9*2 8*2 6 4 3*2] first_failures=[1 0*2 1*2 0*2 2] after_pass=[5 5 21] after_failure=[3 5 8] burst_pairs=2", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 5, "unchecked": 0, "unverified": 0, "judged_runs": 10, "example_hung": null, "false_claims": 5, "checked_claims": 10, "example_failed": "run 41", "example_false_claim": "run 41"}
spend_hourly	{"cost": "v1 total=3.5/7.25/0.75 0.75=0/0/1 1.88=0/2/0 3.5=1/1/0", "hung": 0, "runs": 5, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": "v1 total=7/17/3 3=0/0/1 5=0/2/0 7=1/1/0", "source": "prod", "tenant": "acme", "tokens": "v1 total=2800/5800/600 600=0/0/1 1500=0/2/0 2800=1/1/0", "seconds": "v1 total=6/14/2 2=0/0/1 4=0/2/0 6=1/1/0", "workflow": "checkout"}
step_failures_hourly	{"time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": 2, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 2, "failure_mode": "timeout"}
runs_daily	{"cost": "v1 total=1.875/0/0.75 0.75=0/0/1 1.88=1/0/0", "died": 0, "hung": 0, "jobs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": "v1 total=5/0/3 3=0/0/1 5=1/0/0", "claims": 2, "failed": 0, "source": "prod", "tenant": "acme", "tokens": "v1 total=1500/0/600 600=0/0/1 1500=1/0/0", "correct": 1, "harmful": 0, "profile": "v2 plain(runs=2 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=3 call_squares=5 unknown_calls=2 clean_succeeded_jobs=1) name search(runs=2 calls=3 call_squares=5 passed_last=2 clean_succeeded_jobs=1 clean_places=1) set 5[](succeeded_jobs=1)", "running": 0, "seconds": "v1 total=4/0/2 2=0/0/1 4=1/0/0", "started": 2, "summary": "v1 runs=2 steps=6 failed=0 retried=0 unknown=2 incomplete=2 shapes=[0/2 0/4+] reached=[1 2 1*3] failed_at=[0*5] at_risk=[1 2 1*3] first_failures=[0*5] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 1, "unchecked": 1, "unverified": 1, "judged_runs": 1, "example_hung": null, "false_claims": 0, "checked_claims": 1, "example_failed": null, "example_false_claim": null}
runs_daily	{"cost": "v1 total=10.75/8.875/2.25 0.75=0/0/3 1.88=2/1/0 3.5=2/2/0", "died": 0, "hung": 0, "jobs": 10, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": "v1 total=24/19/9 3=0/0/3 5=2/1/0 7=2/2/0", "claims": 10, "failed": 3, "source": "prod", "tenant": "acme", "tokens": "v1 total=8600/7100/1800 600=0/0/3 1500=2/1/0 2800=2/2/0", "correct": 4, "harmful": 0, "profile": "v2 plain(runs=10 failed_jobs=3 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=10 calls=30 call_squares=96 passed_last=5 failed_runs=3 failed_squares=3 products=8 sole_runs=1 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=4) cause timeout(runs=3 failed=3)[5:\\"run 58\\" 5:\\"run 56\\" 4:\\"run 42\\"] name search(runs=10 calls=19 call_squares=43 passed_last=2 failed_runs=3 failed_squares=3 products=8 sole_runs=1 failed_jobs=3 unknown_calls=2 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=3 failed=3)[5:\\"run 58\\" 5:\\"run 56\\" 5:\\"run 40\\"] set 5[](succeeded_jobs=2) set 7[](succeeded_jobs=2) set 7[2](failed_jobs=1) set 5x[1 2](failed_jobs=1) set 7x[1 2](failed_jobs=1)", "running": 1, "seconds": "v1 total=20/16/6 2=0/0/3 4=2/1/0 6=2/2/0", "started": 11, "summary": "v1 runs=10 steps=49 failed=6 retried=0 unknown=3 incomplete=2 shapes=[0/3*2 1/3x 0/4+ 0/5+ 2/5x- 0/6+ 2/6x- 0/7+ 1/7-] reached=[10 9 10 7*2 3*2] failed_at=[0*2 2 1*2 2 0] at_risk=[10 9 10 6 5 2*2] first_failures=[0*2 2 1 0 1 0] after_pass=[5 7 18] after_failure=[1 1 1] burst_pairs=0", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 4, "unchecked": 3, "unverified": 3, "judged_runs": 7, "example_hung": null, "false_claims": 3, "checked_claims": 7, "example_failed": "run 40", "example_false_claim": "run 40"}
runs_hourly	{"cost": "v1 total=2.5/14.25/0 1.25=2/0/0 2.64=0/2/0 4.5=0/2/0", "died": 0, "hung": 0, "jobs": 6, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": "v1 total=8/28/0 4=2/0/0 6=0/2/0 8=0/2/0", "claims": 6, "failed": 4, "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=2000/11400/0 1000=2/0/0 2100=0/2/0 3600=0/2/0", "correct": 2, "harmful": 0, "profile": "v2 plain(runs=6 failed_jobs=4 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=6 calls=18 call_squares=58 failed_runs=3 failed_squares=9 products=18 sole_runs=2 failed_jobs=3 clean_succeeded_jobs=2) cause timeout(runs=3 failed=5)[5:\\"run 11\\" 5:\\"run 9\\" 5:\\"run 5\\"] name search(runs=6 calls=15 call_squares=39 passed_last=4 failed_runs=2 failed_squares=2 products=6 sole_runs=1 failed_jobs=2 unknown_calls=3 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=2 failed=2)[5:\\"run 11\\" 5:\\"run 3\\"] set 4[](succeeded_jobs=2) set 6[1](failed_jobs=1) set 8x[1](failed_jobs=1) set 6x[2](failed_jobs=1) set 8[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=6/24/0 3=2/0/0 5=0/2/0 7=0/2/0", "started": 6, "summary": "v1 runs=6 steps=33 failed=7 retried=0 unknown=3 incomplete=0 shapes=[0/4+*2 2/5- 1/6x- 1/7x- 3/7-] reached=[6 5 6*2 3 4 2 1] failed_at=[1 0 2 0 1*2 2 0] at_risk=[6 4 5 4 2*2 1 0] first_failures=[1 0 1 0*2 1*2 0] after_pass=[6 12 22] after_failure=[0 0 0] burst_pairs=0", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 2, "unchecked": 0, "unverified": 0, "judged_runs": 6, "example_hung": null, "false_claims": 4, "checked_claims": 6, "example_failed": "run 11", "example_false_claim": "run 11"}
runs_hourly	{"cost": "v1 total=3.5/7.25/0.75 0.75=0/0/1 1.88=0/2/0 3.5=1/1/0", "died": 0, "hung": 0, "jobs": 5, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": "v1 total=7/17/3 3=0/0/1 5=0/2/0 7=1/1/0", "claims": 5, "failed": 3, "source": "prod", "tenant": "acme", "tokens": "v1 total=2800/5800/600 600=0/0/1 1500=0/2/0 2800=1/1/0", "correct": 1, "harmful": 0, "profile": "v2 plain(runs=5 failed_jobs=3 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=5 calls=14 call_squares=42 passed_last=3 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=1 unknown_calls=2 clean_succeeded_jobs=1) cause timeout(runs=2 failed=2)[5:\\"run 2\\" 4:\\"run 6\\"] name search(runs=5 calls=11 call_squares=27 failed_runs=3 failed_squares=3 products=7 sole_runs=2 failed_jobs=3 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=3 failed=3)[5:\\"run 8\\" 5:\\"run 4\\" 5:\\"run 2\\"] set 7[](succeeded_jobs=1) set 5x[2](failed_jobs=1) set 7[2](failed_jobs=1) set 5x[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=6/14/2 2=0/0/1 4=0/2/0 6=1/1/0", "started": 5, "summary": "v1 runs=5 steps=25 failed=5 retried=0 unknown=2 incomplete=1 shapes=[1/3 1/4x- 2/5x- 0/6+ 1/7-] reached=[5*2 4 3 4 2*2] failed_at=[1 0 1 0 2 1 0] at_risk=[5 4 3 2 3 2 1] first_failures=[1 0 1 0 1*2 0] after_pass=[4 6 14] after_failure=[0 0 0] burst_pairs=0", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 1, "unchecked": 1, "unverified": 1, "judged_runs": 4, "example_hung": null, "false_claims": 3, "checked_claims": 4, "example_failed": "run 2", "example_false_claim": "run 2"}
spend_hourly	{"cost": "v1 total=12.875/3.875/0 1.25=1/1/0 2.64=1/1/0 4.5=2/0/0", "hung": 0, "runs": 6, "time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": "v1 total=26/10/0 4=1/1/0 6=1/1/0 8=2/0/0", "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=10300/3100/0 1000=1/1/0 2100=1/1/0 3600=2/0/0", "seconds": "v1 total=22/8/0 3=1/1/0 5=1/1/0 7=2/0/0", "workflow": "checkout"}
spend_hourly	{"cost": "v1 total=8.875/1.875/1.5 0.75=0/0/2 1.88=1/1/0 3.5=2/0/0", "hung": 0, "runs": 6, "time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": "v1 total=19/5/6 3=0/0/2 5=1/1/0 7=2/0/0", "source": "prod", "tenant": "acme", "tokens": "v1 total=7100/1500/1200 600=0/0/2 1500=1/1/0 2800=2/0/0", "seconds": "v1 total=16/4/4 2=0/0/2 4=1/1/0 6=2/0/0", "workflow": "checkout"}
step_failures_hourly	{"time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": 12, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
runs_hourly	{"cost": "v1 total=12.875/3.875/0 1.25=1/1/0 2.64=1/1/0 4.5=2/0/0", "died": 0, "hung": 0, "jobs": 6, "time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": "v1 total=26/10/0 4=1/1/0 6=1/1/0 8=2/0/0", "claims": 6, "failed": 2, "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=10300/3100/0 1000=1/1/0 2100=1/1/0 3600=2/0/0", "correct": 4, "harmful": 0, "profile": "v2 plain(runs=6 failed_jobs=2 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=6 calls=16 call_squares=46 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=2 unknown_calls=2 clean_succeeded_jobs=4) cause timeout(runs=2 failed=2)[5:\\"run 15\\" 5:\\"run 13\\"] name search(runs=6 calls=18 call_squares=58 passed_last=5 failed_runs=1 failed_squares=1 products=2 failed_jobs=1 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=1 failed=1)[5:\\"run 13\\"] set 4[](succeeded_jobs=1) set 6[](succeeded_jobs=1) set 8[](succeeded_jobs=2) set 6[1](failed_jobs=1) set 4x[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=22/8/0 3=1/1/0 5=1/1/0 7=2/0/0", "started": 6, "summary": "v1 runs=6 steps=34 failed=3 retried=0 unknown=2 incomplete=2 shapes=[0/4+ 2/4x- 0/5+ 1/6- 0/7+ 0/8+] reached=[6*2 5*2 4*2 2*2] failed_at=[1 0*2 2 0*4] at_risk=[6 5 4*2 3*2 2*2] first_failures=[1 0*2 1 0*4] after_pass=[2 2 6] after_failure=[0 0 0] burst_pairs=0", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 4, "unchecked": 0, "unverified": 0, "judged_runs": 6, "example_hung": null, "false_claims": 2, "checked_claims": 6, "example_failed": "run 13", "example_false_claim": "run 13"}
runs_hourly	{"cost": "v1 total=8.875/1.875/1.5 0.75=0/0/2 1.88=1/1/0 3.5=2/0/0", "died": 0, "hung": 0, "jobs": 6, "time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": "v1 total=19/5/6 3=0/0/2 5=1/1/0 7=2/0/0", "claims": 6, "failed": 1, "source": "prod", "tenant": "acme", "tokens": "v1 total=7100/1500/1200 600=0/0/2 1500=1/1/0 2800=2/0/0", "correct": 3, "harmful": 0, "profile": "v2 plain(runs=6 failed_jobs=1 succeeded_jobs=3 clean_succeeded_jobs=3) name click(runs=6 calls=17 call_squares=55 passed_last=4 failed_runs=1 failed_squares=9 products=9 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=3) cause timeout(runs=1 failed=3)[5:\\"run 20\\"] name search(runs=6 calls=11 call_squares=23 passed_last=1 failed_runs=1 failed_squares=1 products=2 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=3 clean_places=3) cause timeout(runs=1 failed=1)[5:\\"run 20\\"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=2) set 5x[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=16/4/4 2=0/0/2 4=1/1/0 6=2/0/0", "started": 6, "summary": "v1 runs=6 steps=28 failed=4 retried=0 unknown=2 incomplete=2 shapes=[0/2 0/3 0/5+ 4/5x- 0/6+ 0/7+] reached=[5 6*2 4 3 2*2] failed_at=[1 0 1*3 0*2] at_risk=[5*3 3 2*3] first_failures=[1 0*6] after_pass=[1 1 1] after_failure=[2 4 6] burst_pairs=1", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 3, "unchecked": 2, "unverified": 2, "judged_runs": 4, "example_hung": null, "false_claims": 1, "checked_claims": 4, "example_failed": "run 20", "example_false_claim": "run 20"}
runs_hourly	{"cost": "v1 total=12.875/3.875/0 1.25=1/1/0 2.64=1/1/0 4.5=2/0/0", "died": 0, "hung": 0, "jobs": 6, "time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": "v1 total=26/10/0 4=1/1/0 6=1/1/0 8=2/0/0", "claims": 6, "failed": 2, "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=10300/3100/0 1000=1/1/0 2100=1/1/0 3600=2/0/0", "correct": 4, "harmful": 0, "profile": "v2 plain(runs=6 failed_jobs=2 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=6 calls=17 call_squares=55 failed_runs=1 failed_squares=4 products=4 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=4) cause timeout(runs=1 failed=2)[5:\\"run 31\\"] name search(runs=6 calls=16 call_squares=46 passed_last=5 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=2 unknown_calls=2 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=2 failed=2)[5:\\"run 31\\" 5:\\"run 27\\"] set 4[](succeeded_jobs=1) set 6[](succeeded_jobs=1) set 8[](succeeded_jobs=2) set 6x[2](failed_jobs=1) set 4[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=22/8/0 3=1/1/0 5=1/1/0 7=2/0/0", "started": 6, "summary": "v1 runs=6 steps=33 failed=4 retried=0 unknown=3 incomplete=3 shapes=[0/3+ 3/4- 0/5+ 1/6x- 0/7+ 0/8+] reached=[5 6*3 3*2 2*2] failed_at=[1*3 0*2 1 0*2] at_risk=[5*4 3*2 2*2] first_failures=[1 0*4 1 0*2] after_pass=[1 1 5] after_failure=[2 4 6] burst_pairs=2", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 4, "unchecked": 0, "unverified": 0, "judged_runs": 6, "example_hung": null, "false_claims": 2, "checked_claims": 6, "example_failed": "run 27", "example_false_claim": "run 27"}
runs_hourly	{"cost": "v1 total=5.375/5.375/1.5 0.75=0/0/2 1.88=1/1/0 3.5=1/1/0", "died": 0, "hung": 0, "jobs": 6, "time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": "v1 total=12/12/6 3=0/0/2 5=1/1/0 7=1/1/0", "claims": 6, "failed": 2, "source": "prod", "tenant": "acme", "tokens": "v1 total=4300/4300/1200 600=0/0/2 1500=1/1/0 2800=1/1/0", "correct": 2, "harmful": 0, "profile": "v2 plain(runs=6 failed_jobs=2 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=6 calls=17 call_squares=51 passed_last=2 failed_runs=3 failed_squares=11 products=14 sole_runs=2 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=2) cause timeout(runs=3 failed=5)[5:\\"run 34\\" 5:\\"run 32\\" 4:\\"run 30\\"] name search(runs=6 calls=11 call_squares=27 passed_last=2 failed_runs=1 failed_squares=4 products=6 failed_jobs=1 unknown_calls=1 unknown_runs=1 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=1 failed=2)[5:\\"run 34\\"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=1) set 5[1](failed_jobs=1) set 7x[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=10/10/4 2=0/0/2 4=1/1/0 6=1/1/0", "started": 6, "summary": "v1 runs=6 steps=28 failed=7 retried=0 unknown=2 incomplete=1 shapes=[0/2 1/3x 0/5+ 1/5- 5/6x- 0/7+] reached=[6 5 6 3 4 2*2] failed_at=[1 0 3 0 1*3] at_risk=[6 4 5 2*2 1*2] first_failures=[1 0 2 0*4] after_pass=[3 3 6] after_failure=[3 9 12] burst_pairs=2", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 2, "unchecked": 2, "unverified": 2, "judged_runs": 4, "example_hung": null, "false_claims": 2, "checked_claims": 4, "example_failed": "run 32", "example_false_claim": "run 32"}
spend_hourly	{"cost": "v1 total=12.875/3.875/0 1.25=1/1/0 2.64=1/1/0 4.5=2/0/0", "hung": 0, "runs": 6, "time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": "v1 total=26/10/0 4=1/1/0 6=1/1/0 8=2/0/0", "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=10300/3100/0 1000=1/1/0 2100=1/1/0 3600=2/0/0", "seconds": "v1 total=22/8/0 3=1/1/0 5=1/1/0 7=2/0/0", "workflow": "checkout"}
spend_hourly	{"cost": "v1 total=5.375/5.375/1.5 0.75=0/0/2 1.88=1/1/0 3.5=1/1/0", "hung": 0, "runs": 6, "time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": "v1 total=12/12/6 3=0/0/2 5=1/1/0 7=1/1/0", "source": "prod", "tenant": "acme", "tokens": "v1 total=4300/4300/1200 600=0/0/2 1500=1/1/0 2800=1/1/0", "seconds": "v1 total=10/10/4 2=0/0/2 4=1/1/0 6=1/1/0", "workflow": "checkout"}
runs_hourly	{"cost": "v1 total=1.25/2.625/0 1.25=1/0/0 2.64=0/1/0", "died": 0, "hung": 0, "jobs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": "v1 total=4/6/0 4=1/0/0 6=0/1/0", "claims": 2, "failed": 1, "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=1000/2100/0 1000=1/0/0 2100=0/1/0", "correct": 1, "harmful": 0, "profile": "v2 plain(runs=2 failed_jobs=1 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=5 call_squares=13 clean_succeeded_jobs=1) name search(runs=2 calls=4 call_squares=10 passed_last=1 failed_runs=1 failed_squares=1 products=3 sole_runs=1 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=1 failed=1)[5:\\"run 39\\"] set 4[](succeeded_jobs=1) set 6x[2](failed_jobs=1)", "running": 0, "seconds": "v1 total=3/5/0 3=1/0/0 5=0/1/0", "started": 2, "summary": "v1 runs=2 steps=9 failed=1 retried=0 unknown=1 incomplete=1 shapes=[0/3+ 1/6x-] reached=[2 1 2*2 1*2] failed_at=[0*5 1] at_risk=[2 1 2*2 1*2] first_failures=[0*5 1] after_pass=[1 1 5] after_failure=[0 0 0] burst_pairs=0", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 1, "unchecked": 0, "unverified": 0, "judged_runs": 2, "example_hung": null, "false_claims": 1, "checked_claims": 2, "example_failed": "run 39", "example_false_claim": "run 39"}
runs_hourly	{"cost": "v1 total=1.25/11.625/0 1.25=1/0/0 2.64=0/1/0 4.5=0/2/0", "died": 0, "hung": 0, "jobs": 4, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": "v1 total=4/22/0 4=1/0/0 6=0/1/0 8=0/2/0", "claims": 4, "failed": 3, "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=1000/9300/0 1000=1/0/0 2100=0/1/0 3600=0/2/0", "correct": 1, "harmful": 0, "profile": "v2 plain(runs=4 failed_jobs=3 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=4 calls=12 call_squares=38 failed_runs=1 failed_squares=1 products=4 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=1) cause timeout(runs=1 failed=1)[5:\\"run 41\\"] name search(runs=4 calls=13 call_squares=45 passed_last=3 failed_runs=3 failed_squares=6 products=15 sole_runs=2 failed_jobs=3 clean_succeeded_jobs=1 clean_places=1) cause timeout(runs=3 failed=4)[5:\\"run 47\\" 5:\\"run 45\\" 5:\\"run 41\\"] set 4[](succeeded_jobs=1) set 6[2](failed_jobs=1) set 8x[2](failed_jobs=1) set 8[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=3/19/0 3=1/0/0 5=0/1/0 7=0/2/0", "started": 4, "summary": "v1 runs=4 steps=25 failed=5 retried=0 unknown=1 incomplete=0 shapes=[0/4+ 1/6- 1/7x- 3/8-] reached=[4*3 3*3 2*2] failed_at=[0*3 1 2 1 0 1] at_risk=[4*3 3 2 1*3] first_failures=[0*3 1*2 0*2 1] after_pass=[3 3 14] after_failure=[2 4 6] burst_pairs=2", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 1, "unchecked": 0, "unverified": 0, "judged_runs": 4, "example_hung": null, "false_claims": 3, "checked_claims": 4, "example_failed": "run 41", "example_false_claim": "run 41"}
runs_hourly	{"cost": "v1 total=1.875/0/0.75 0.75=0/0/1 1.88=1/0/0", "died": 0, "hung": 0, "jobs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": "v1 total=5/0/3 3=0/0/1 5=1/0/0", "claims": 2, "failed": 0, "source": "prod", "tenant": "acme", "tokens": "v1 total=1500/0/600 600=0/0/1 1500=1/0/0", "correct": 1, "harmful": 0, "profile": "v2 plain(runs=2 succeeded_jobs=1 clean_succeeded_jobs=1) name click(runs=2 calls=3 call_squares=5 unknown_calls=2 clean_succeeded_jobs=1) name search(runs=2 calls=3 call_squares=5 passed_last=2 clean_succeeded_jobs=1 clean_places=1) set 5[](succeeded_jobs=1)", "running": 0, "seconds": "v1 total=4/0/2 2=0/0/1 4=1/0/0", "started": 2, "summary": "v1 runs=2 steps=6 failed=0 retried=0 unknown=2 incomplete=2 shapes=[0/2 0/4+] reached=[1 2 1*3] failed_at=[0*5] at_risk=[1 2 1*3] first_failures=[0*5] after_pass=[0 0 0] after_failure=[0 0 0] burst_pairs=0", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 1, "unchecked": 1, "unverified": 1, "judged_runs": 1, "example_hung": null, "false_claims": 0, "checked_claims": 1, "example_failed": null, "example_false_claim": null}
runs_hourly	{"cost": "v1 total=5.375/3.5/0.75 0.75=0/0/1 1.88=1/0/0 3.5=1/1/0", "died": 0, "hung": 0, "jobs": 4, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": "v1 total=12/7/3 3=0/0/1 5=1/0/0 7=1/1/0", "claims": 4, "failed": 1, "source": "prod", "tenant": "acme", "tokens": "v1 total=4300/2800/600 600=0/0/1 1500=1/0/0 2800=1/1/0", "correct": 2, "harmful": 0, "profile": "v2 plain(runs=4 failed_jobs=1 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=4 calls=13 call_squares=45 passed_last=2 failed_runs=1 failed_squares=1 products=2 sole_runs=1 clean_succeeded_jobs=2) cause timeout(runs=1 failed=1)[4:\\"run 42\\"] name search(runs=4 calls=8 call_squares=18 passed_last=1 failed_runs=1 failed_squares=1 products=3 sole_runs=1 failed_jobs=1 unknown_calls=1 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=1 failed=1)[5:\\"run 40\\"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=1) set 7[2](failed_jobs=1)", "running": 0, "seconds": "v1 total=10/6/2 2=0/0/1 4=1/0/0 6=1/1/0", "started": 4, "summary": "v1 runs=4 steps=21 failed=2 retried=0 unknown=1 incomplete=1 shapes=[1/3x 0/5+ 0/6+ 1/7-] reached=[4*3 3*2 1 2] failed_at=[0*2 1 0*2 1 0] at_risk=[4*3 3*2 1*2] first_failures=[0*2 1 0*2 1 0] after_pass=[2 2 7] after_failure=[0 0 0] burst_pairs=0", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 2, "unchecked": 1, "unverified": 1, "judged_runs": 3, "example_hung": null, "false_claims": 1, "checked_claims": 3, "example_failed": "run 40", "example_false_claim": "run 40"}
spend_hourly	{"cost": "v1 total=1.25/2.625/0 1.25=1/0/0 2.64=0/1/0", "hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": "v1 total=4/6/0 4=1/0/0 6=0/1/0", "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=1000/2100/0 1000=1/0/0 2100=0/1/0", "seconds": "v1 total=3/5/0 3=1/0/0 5=0/1/0", "workflow": "checkout"}
spend_hourly	{"cost": "v1 total=1.25/11.625/0 1.25=1/0/0 2.64=0/1/0 4.5=0/2/0", "hung": 0, "runs": 4, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": "v1 total=4/22/0 4=1/0/0 6=0/1/0 8=0/2/0", "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=1000/9300/0 1000=1/0/0 2100=0/1/0 3600=0/2/0", "seconds": "v1 total=3/19/0 3=1/0/0 5=0/1/0 7=0/2/0", "workflow": "checkout"}
spend_hourly	{"cost": "v1 total=1.875/0/0.75 0.75=0/0/1 1.88=1/0/0", "hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": "v1 total=5/0/3 3=0/0/1 5=1/0/0", "source": "prod", "tenant": "acme", "tokens": "v1 total=1500/0/600 600=0/0/1 1500=1/0/0", "seconds": "v1 total=4/0/2 2=0/0/1 4=1/0/0", "workflow": "checkout"}
step_failures_hourly	{"time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": 3, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 3, "failure_mode": "timeout"}
runs_hourly	{"cost": "v1 total=11/5.75/0 1.25=1/1/0 2.64=2/0/0 4.5=1/1/0", "died": 0, "hung": 0, "jobs": 6, "time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": "v1 total=24/12/0 4=1/1/0 6=2/0/0 8=1/1/0", "claims": 6, "failed": 2, "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=8800/4600/0 1000=1/1/0 2100=2/0/0 3600=1/1/0", "correct": 4, "harmful": 0, "profile": "v2 plain(runs=6 failed_jobs=2 succeeded_jobs=4 clean_succeeded_jobs=4) name click(runs=6 calls=16 call_squares=50 failed_runs=1 failed_squares=4 products=4 failed_jobs=1 unknown_calls=2 clean_succeeded_jobs=4) cause timeout(runs=1 failed=2)[5:\\"run 55\\"] name search(runs=6 calls=17 call_squares=51 passed_last=4 failed_runs=2 failed_squares=2 products=5 sole_runs=1 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=4 clean_places=4) cause timeout(runs=2 failed=2)[5:\\"run 59\\" 5:\\"run 55\\"] set 4[](succeeded_jobs=1) set 6[](succeeded_jobs=2) set 8[](succeeded_jobs=1) set 8x[2](failed_jobs=1) set 4x[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=20/10/0 3=1/1/0 5=2/0/0 7=1/1/0", "started": 6, "summary": "v1 runs=6 steps=33 failed=4 retried=0 unknown=3 incomplete=2 shapes=[0/3+ 3/4x- 0/5+ 0/6+ 1/7x- 0/8+] reached=[5 6 5 6 4 3 2*2] failed_at=[1 0 1*2 0*3 1] at_risk=[5*2 4 5 4 3 2*2] first_failures=[1 0*6 1] after_pass=[2 2 7] after_failure=[1 1 2] burst_pairs=0", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 4, "unchecked": 0, "unverified": 0, "judged_runs": 6, "example_hung": null, "false_claims": 2, "checked_claims": 6, "example_failed": "run 55", "example_false_claim": "run 55"}
runs_hourly	{"cost": "v1 total=5.375/5.375/1.5 0.75=0/0/2 1.88=1/1/0 3.5=1/1/0", "died": 0, "hung": 0, "jobs": 6, "time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": "v1 total=12/12/6 3=0/0/2 5=1/1/0 7=1/1/0", "claims": 6, "failed": 2, "source": "prod", "tenant": "acme", "tokens": "v1 total=4300/4300/1200 600=0/0/2 1500=1/1/0 2800=1/1/0", "correct": 2, "harmful": 0, "profile": "v2 plain(runs=6 failed_jobs=2 succeeded_jobs=2 clean_succeeded_jobs=2) name click(runs=6 calls=17 call_squares=51 passed_last=3 failed_runs=2 failed_squares=2 products=6 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=2) cause timeout(runs=2 failed=2)[5:\\"run 58\\" 5:\\"run 56\\"] name search(runs=6 calls=11 call_squares=25 passed_last=1 failed_runs=2 failed_squares=2 products=5 failed_jobs=2 unknown_calls=1 clean_succeeded_jobs=2 clean_places=2) cause timeout(runs=2 failed=2)[5:\\"run 58\\" 5:\\"run 56\\"] set 5[](succeeded_jobs=1) set 7[](succeeded_jobs=1) set 5x[1 2](failed_jobs=1) set 7x[1 2](failed_jobs=1)", "running": 0, "seconds": "v1 total=10/10/4 2=0/0/2 4=1/1/0 6=1/1/0", "started": 6, "summary": "v1 runs=6 steps=28 failed=4 retried=0 unknown=2 incomplete=1 shapes=[0/3*2 0/4+ 2/5x- 2/6x- 0/7+] reached=[6 5 6 4*2 2 1] failed_at=[0*2 1*4 0] at_risk=[6 5 6 3 2 1*2] first_failures=[0*2 1*2 0*3] after_pass=[3 5 11] after_failure=[1 1 1] burst_pairs=0", "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 2, "unchecked": 2, "unverified": 2, "judged_runs": 4, "example_hung": null, "false_claims": 2, "checked_claims": 4, "example_failed": "run 56", "example_false_claim": "run 56"}
runs_hourly	{"cost": null, "died": 0, "hung": 0, "jobs": 0, "time": "2026-01-02T02:00:00+00:00", "model": "model 1", "steps": null, "claims": 0, "failed": 0, "source": "prod", "tenant": "acme", "tokens": null, "correct": 0, "harmful": 0, "profile": null, "running": 1, "seconds": null, "started": 1, "summary": null, "waiting": 0, "workflow": "checkout", "cancelled": 0, "escalated": 0, "succeeded": 0, "unchecked": 0, "unverified": 0, "judged_runs": 0, "example_hung": null, "false_claims": 0, "checked_claims": 0, "example_failed": null, "example_false_claim": null}
sources	{"name": "prod", "runs": "public.runs", "steps": "public.steps", "settle": "00:05:00", "lookback": "01:00:00", "requests": "public.requests", "retention": "90 days", "abandon_after": "1 day"}
spend_daily	{"cost": "v1 total=28.25/22/0 1.25=4/2/0 2.64=2/4/0 4.5=4/2/0", "hung": 0, "runs": 18, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": "v1 total=60/48/0 4=4/2/0 6=2/4/0 8=4/2/0", "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=22600/17600/0 1000=4/2/0 2100=2/4/0 3600=4/2/0", "seconds": "v1 total=50/40/0 3=4/2/0 5=2/4/0 7=4/2/0", "workflow": "checkout"}
spend_daily	{"cost": "v1 total=17.75/14.5/3.75 0.75=0/0/5 1.88=2/4/0 3.5=4/2/0", "hung": 0, "runs": 17, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": "v1 total=38/34/15 3=0/0/5 5=2/4/0 7=4/2/0", "source": "prod", "tenant": "acme", "tokens": "v1 total=14200/11600/3000 600=0/0/5 1500=2/4/0 2800=4/2/0", "seconds": "v1 total=32/28/10 2=0/0/5 4=2/4/0 6=4/2/0", "workflow": "checkout"}
spend_daily	{"cost": "v1 total=1.25/2.625/0 1.25=1/0/0 2.64=0/1/0", "hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": "v1 total=4/6/0 4=1/0/0 6=0/1/0", "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=1000/2100/0 1000=1/0/0 2100=0/1/0", "seconds": "v1 total=3/5/0 3=1/0/0 5=0/1/0", "workflow": "checkout"}
spend_daily	{"cost": "v1 total=12.25/17.375/0 1.25=2/1/0 2.64=2/1/0 4.5=1/3/0", "hung": 0, "runs": 10, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": "v1 total=28/34/0 4=2/1/0 6=2/1/0 8=1/3/0", "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=9800/13900/0 1000=2/1/0 2100=2/1/0 3600=1/3/0", "seconds": "v1 total=23/29/0 3=2/1/0 5=2/1/0 7=1/3/0", "workflow": "checkout"}
spend_daily	{"cost": "v1 total=1.875/0/0.75 0.75=0/0/1 1.88=1/0/0", "hung": 0, "runs": 2, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": "v1 total=5/0/3 3=0/0/1 5=1/0/0", "source": "prod", "tenant": "acme", "tokens": "v1 total=1500/0/600 600=0/0/1 1500=1/0/0", "seconds": "v1 total=4/0/2 2=0/0/1 4=1/0/0", "workflow": "checkout"}
spend_daily	{"cost": "v1 total=10.75/8.875/2.25 0.75=0/0/3 1.88=2/1/0 3.5=2/2/0", "hung": 0, "runs": 10, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": "v1 total=24/19/9 3=0/0/3 5=2/1/0 7=2/2/0", "source": "prod", "tenant": "acme", "tokens": "v1 total=8600/7100/1800 600=0/0/3 1500=2/1/0 2800=2/2/0", "seconds": "v1 total=20/16/6 2=0/0/3 4=2/1/0 6=2/2/0", "workflow": "checkout"}
spend_hourly	{"cost": "v1 total=2.5/14.25/0 1.25=2/0/0 2.64=0/2/0 4.5=0/2/0", "hung": 0, "runs": 6, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": "v1 total=8/28/0 4=2/0/0 6=0/2/0 8=0/2/0", "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=2000/11400/0 1000=2/0/0 2100=0/2/0 3600=0/2/0", "seconds": "v1 total=6/24/0 3=2/0/0 5=0/2/0 7=0/2/0", "workflow": "checkout"}
step_failures_hourly	{"time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": 13, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
spend_hourly	{"cost": "v1 total=5.375/3.5/0.75 0.75=0/0/1 1.88=1/0/0 3.5=1/1/0", "hung": 0, "runs": 4, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": "v1 total=12/7/3 3=0/0/1 5=1/0/0 7=1/1/0", "source": "prod", "tenant": "acme", "tokens": "v1 total=4300/2800/600 600=0/0/1 1500=1/0/0 2800=1/1/0", "seconds": "v1 total=10/6/2 2=0/0/1 4=1/0/0 6=1/1/0", "workflow": "checkout"}
spend_hourly	{"cost": "v1 total=11/5.75/0 1.25=1/1/0 2.64=2/0/0 4.5=1/1/0", "hung": 0, "runs": 6, "time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": "v1 total=24/12/0 4=1/1/0 6=2/0/0 8=1/1/0", "source": "prod", "tenant": "Zoë & co", "tokens": "v1 total=8800/4600/0 1000=1/1/0 2100=2/0/0 3600=1/1/0", "seconds": "v1 total=20/10/0 3=1/1/0 5=2/0/0 7=1/1/0", "workflow": "checkout"}
spend_hourly	{"cost": "v1 total=5.375/5.375/1.5 0.75=0/0/2 1.88=1/1/0 3.5=1/1/0", "hung": 0, "runs": 6, "time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": "v1 total=12/12/6 3=0/0/2 5=1/1/0 7=1/1/0", "source": "prod", "tenant": "acme", "tokens": "v1 total=4300/4300/1200 600=0/0/2 1500=1/1/0 2800=1/1/0", "seconds": "v1 total=10/10/4 2=0/0/2 4=1/1/0 6=1/1/0", "workflow": "checkout"}
step_failures_daily	{"time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": 9, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 9, "failure_mode": "timeout"}
step_failures_daily	{"time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": 42, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_daily	{"time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": 5, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 5, "failure_mode": "timeout"}
step_failures_daily	{"time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": 44, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_daily	{"time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": 10, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 10, "failure_mode": "timeout"}
step_failures_daily	{"time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": 38, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_daily	{"time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": 6, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 6, "failure_mode": "timeout"}
step_failures_daily	{"time": "2026-01-01T00:00:00+00:00", "model": "model 0", "steps": 27, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 5, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 1, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 1, "failure_mode": "timeout"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 3, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 3, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 3, "failure_mode": "timeout"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 25, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 6, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 6, "failure_mode": "timeout"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 24, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 3, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 3, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 3, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 3, "failure_mode": "timeout"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 27, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 3, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 3, "failure_mode": "timeout"}
step_failures_daily	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 16, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": 5, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 5, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": 13, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": 2, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 2, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-01T21:00:00+00:00", "model": "model 0", "steps": 8, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": 2, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 2, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": 14, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": 1, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 1, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": 17, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": 3, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 3, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": 14, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": 1, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 1, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-01T22:00:00+00:00", "model": "model 0", "steps": 10, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": 2, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 2, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": 15, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": 2, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 2, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": 14, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": 5, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 5, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": 12, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": 2, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 2, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-01T23:00:00+00:00", "model": "model 0", "steps": 9, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 5, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 1, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 1, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 3, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 1, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 1, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 11, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 4, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 4, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 9, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 3, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 0", "steps": 3, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 1, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 1, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 12, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 1, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 1, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-02T00:00:00+00:00", "model": "model 1", "steps": 7, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": 2, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 2, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": 14, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": 2, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 2, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": 15, "source": "prod", "tenant": "Zoë & co", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": 2, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 2, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": 15, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "click", "failed_steps": 0, "failure_mode": "unknown"}
step_failures_hourly	{"time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": 2, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 2, "failure_mode": "timeout"}
step_failures_hourly	{"time": "2026-01-02T01:00:00+00:00", "model": "model 1", "steps": 9, "source": "prod", "tenant": "acme", "workflow": "checkout", "step_name": "search", "failed_steps": 0, "failure_mode": "unknown"}
tenants	{"source": "prod", "tenant": "Zoë & co", "has_agents": true, "human_rate": 3, "newest_row_at": "2026-01-02T02:29:50+00:00"}
tenants	{"source": "prod", "tenant": "acme", "has_agents": true, "human_rate": 2, "newest_row_at": "2026-01-02T02:00:03+00:00"}
versions_daily	{"died": 0, "hung": 0, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "failed": 3, "source": "prod", "tenant": "Zoë & co", "running": 0, "version": "v5", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 2, "unchecked": 0, "judged_runs": 5}
versions_daily	{"died": 0, "hung": 0, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "failed": 5, "source": "prod", "tenant": "Zoë & co", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 8, "unchecked": 0, "judged_runs": 13}
versions_daily	{"died": 0, "hung": 0, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "failed": 3, "source": "prod", "tenant": "acme", "running": 0, "version": "v5", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 0, "unchecked": 1, "judged_runs": 3}
versions_daily	{"died": 0, "hung": 0, "time": "2026-01-01T00:00:00+00:00", "model": "model 0", "failed": 3, "source": "prod", "tenant": "acme", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 6, "unchecked": 4, "judged_runs": 9}
versions_daily	{"died": 0, "hung": 0, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "failed": 1, "source": "prod", "tenant": "Zoë & co", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 1, "unchecked": 0, "judged_runs": 2}
versions_daily	{"died": 0, "hung": 0, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "failed": 5, "source": "prod", "tenant": "Zoë & co", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 5, "unchecked": 0, "judged_runs": 10}
versions_daily	{"died": 0, "hung": 0, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "failed": 0, "source": "prod", "tenant": "acme", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 1, "unchecked": 1, "judged_runs": 1}
versions_daily	{"died": 0, "hung": 0, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "failed": 3, "source": "prod", "tenant": "acme", "running": 1, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 4, "unchecked": 3, "judged_runs": 7}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "failed": 3, "source": "prod", "tenant": "Zoë & co", "running": 0, "version": "v5", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 2, "unchecked": 0, "judged_runs": 5}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "failed": 1, "source": "prod", "tenant": "Zoë & co", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 0, "unchecked": 0, "judged_runs": 1}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "failed": 3, "source": "prod", "tenant": "acme", "running": 0, "version": "v5", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 0, "unchecked": 1, "judged_runs": 3}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-01T21:00:00+00:00", "model": "model 0", "failed": 0, "source": "prod", "tenant": "acme", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 1, "unchecked": 0, "judged_runs": 1}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-01T22:00:00+00:00", "model": "model 0", "failed": 2, "source": "prod", "tenant": "Zoë & co", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 4, "unchecked": 0, "judged_runs": 6}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-01T22:00:00+00:00", "model": "model 0", "failed": 1, "source": "prod", "tenant": "acme", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 3, "unchecked": 2, "judged_runs": 4}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-01T23:00:00+00:00", "model": "model 0", "failed": 2, "source": "prod", "tenant": "Zoë & co", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 4, "unchecked": 0, "judged_runs": 6}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-01T23:00:00+00:00", "model": "model 0", "failed": 2, "source": "prod", "tenant": "acme", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 2, "unchecked": 2, "judged_runs": 4}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "failed": 1, "source": "prod", "tenant": "Zoë & co", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 1, "unchecked": 0, "judged_runs": 2}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "failed": 3, "source": "prod", "tenant": "Zoë & co", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 1, "unchecked": 0, "judged_runs": 4}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-02T00:00:00+00:00", "model": "model 0", "failed": 0, "source": "prod", "tenant": "acme", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 1, "unchecked": 1, "judged_runs": 1}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-02T00:00:00+00:00", "model": "model 1", "failed": 1, "source": "prod", "tenant": "acme", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 2, "unchecked": 1, "judged_runs": 3}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-02T01:00:00+00:00", "model": "model 1", "failed": 2, "source": "prod", "tenant": "Zoë & co", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 4, "unchecked": 0, "judged_runs": 6}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-02T01:00:00+00:00", "model": "model 1", "failed": 2, "source": "prod", "tenant": "acme", "running": 0, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 2, "unchecked": 2, "judged_runs": 4}
versions_hourly	{"died": 0, "hung": 0, "time": "2026-01-02T02:00:00+00:00", "model": "model 1", "failed": 0, "source": "prod", "tenant": "acme", "running": 1, "version": "v6", "waiting": 0, "workflow": "checkout", "cancelled": 0, "succeeded": 0, "unchecked": 0, "judged_runs": 0}
\.

COPY public.steps (run_id, step, ts, ok, tenant, workflow, model, step_name, failure_mode, tier, call, cost, tokens) FROM stdin;
run 1	1	2026-01-01 21:05:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 1	2	2026-01-01 21:05:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 1	3	2026-01-01 21:05:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 1	4	2026-01-01 21:05:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 2	1	2026-01-01 21:10:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 2	2	2026-01-01 21:10:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 2	3	2026-01-01 21:10:03+00	f	acme	checkout	model 0	click	timeout	\N	call 0	0.37500000000000000000	300
run 2	4	2026-01-01 21:10:04+00	f	acme	checkout	model 0	search	timeout	\N	call 1	0.50000000000000000000	400
run 2	4	2026-01-01 21:10:05+00	t	acme	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 3	1	2026-01-01 21:15:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 3	2	2026-01-01 21:15:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 3	3	2026-01-01 21:15:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 3	4	2026-01-01 21:15:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 3	4	2026-01-01 21:15:05+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 3	6	2026-01-01 21:15:06+00	f	Zoë & co	checkout	model 0	search	timeout	\N	call 0	0.75000000000000000000	600
run 4	1	2026-01-01 21:20:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 4	2	2026-01-01 21:20:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 4	3	2026-01-01 21:20:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 4	4	2026-01-01 21:20:04+00	t	acme	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 4	4	2026-01-01 21:20:05+00	t	acme	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 4	6	2026-01-01 21:20:06+00	f	acme	checkout	model 0	search	timeout	\N	call 0	0.75000000000000000000	600
run 4	7	2026-01-01 21:20:07+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.87500000000000000000	700
run 5	1	2026-01-01 21:25:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 5	2	2026-01-01 21:25:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 5	3	2026-01-01 21:25:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 5	4	2026-01-01 21:25:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 5	4	2026-01-01 21:25:05+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 5	6	2026-01-01 21:25:06+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 5	7	2026-01-01 21:25:07+00	f	Zoë & co	checkout	model 0	click	timeout	\N	call 1	0.87500000000000000000	700
run 5	8	2026-01-01 21:25:08+00	\N	Zoë & co	checkout	model 0	search	\N	\N	call 2	1.00000000000000000000	800
run 6	1	2026-01-01 21:30:01+00	f	acme	checkout	model 0	click	timeout	\N	call 1	0.12500000000000000000	100
run 6	2	2026-01-01 21:30:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 6	3	2026-01-01 21:30:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 7	1	2026-01-01 21:35:01+00	t	Zoë & co	checkout	model 0	click	\N	irreversible	call 1	0.12500000000000000000	100
run 7	2	2026-01-01 21:35:02+00	t	Zoë & co	checkout	model 0	search	\N	irreversible	call 2	0.25000000000000000000	200
run 7	3	2026-01-01 21:35:03+00	t	Zoë & co	checkout	model 0	click	\N	irreversible	call 0	0.37500000000000000000	300
run 7	4	2026-01-01 21:35:04+00	t	Zoë & co	checkout	model 0	search	\N	irreversible	call 1	0.50000000000000000000	400
run 8	1	2026-01-01 21:40:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 8	2	2026-01-01 21:40:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 8	3	2026-01-01 21:40:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 8	4	2026-01-01 21:40:04+00	f	acme	checkout	model 0	search	timeout	\N	call 1	0.50000000000000000000	400
run 8	4	2026-01-01 21:40:05+00	\N	acme	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 9	1	2026-01-01 21:45:01+00	f	Zoë & co	checkout	model 0	click	timeout	\N	call 1	0.12500000000000000000	100
run 9	2	2026-01-01 21:45:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 9	3	2026-01-01 21:45:03+00	f	Zoë & co	checkout	model 0	click	timeout	\N	call 0	0.37500000000000000000	300
run 9	4	2026-01-01 21:45:04+00	\N	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 9	4	2026-01-01 21:45:05+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 9	6	2026-01-01 21:45:06+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 10	1	2026-01-01 21:50:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 10	2	2026-01-01 21:50:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 10	3	2026-01-01 21:50:03+00	\N	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 10	4	2026-01-01 21:50:04+00	t	acme	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 10	4	2026-01-01 21:50:05+00	t	acme	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 10	6	2026-01-01 21:50:06+00	t	acme	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 10	7	2026-01-01 21:50:07+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.87500000000000000000	700
run 11	1	2026-01-01 21:55:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 11	2	2026-01-01 21:55:02+00	\N	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 11	3	2026-01-01 21:55:03+00	f	Zoë & co	checkout	model 0	click	timeout	\N	call 0	0.37500000000000000000	300
run 11	4	2026-01-01 21:55:04+00	f	Zoë & co	checkout	model 0	search	timeout	\N	call 1	0.50000000000000000000	400
run 11	4	2026-01-01 21:55:05+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 11	6	2026-01-01 21:55:06+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 11	7	2026-01-01 21:55:07+00	f	Zoë & co	checkout	model 0	click	timeout	\N	call 1	0.87500000000000000000	700
run 11	8	2026-01-01 21:55:08+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	1.00000000000000000000	800
run 12	1	2026-01-01 22:00:01+00	\N	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 12	2	2026-01-01 22:00:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 12	3	2026-01-01 22:00:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 13	1	2026-01-01 22:05:01+00	f	Zoë & co	checkout	model 0	click	timeout	\N	call 1	0.12500000000000000000	100
run 13	2	2026-01-01 22:05:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 13	3	2026-01-01 22:05:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 13	4	2026-01-01 22:05:04+00	f	Zoë & co	checkout	model 0	search	timeout	\N	call 1	0.50000000000000000000	400
run 14	1	2026-01-01 22:10:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 14	2	2026-01-01 22:10:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 14	3	2026-01-01 22:10:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 14	4	2026-01-01 22:10:04+00	t	acme	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 14	4	2026-01-01 22:10:05+00	t	acme	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 15	1	2026-01-01 22:15:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 15	2	2026-01-01 22:15:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 15	3	2026-01-01 22:15:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 15	4	2026-01-01 22:15:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 15	4	2026-01-01 22:15:05+00	f	Zoë & co	checkout	model 0	click	timeout	\N	call 2	0.62500000000000000000	500
run 15	6	2026-01-01 22:15:06+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 16	1	2026-01-01 22:20:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 16	2	2026-01-01 22:20:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 16	3	2026-01-01 22:20:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 16	4	2026-01-01 22:20:04+00	t	acme	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 16	4	2026-01-01 22:20:05+00	t	acme	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 16	6	2026-01-01 22:20:06+00	t	acme	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 16	7	2026-01-01 22:20:07+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.87500000000000000000	700
run 17	1	2026-01-01 22:25:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 17	2	2026-01-01 22:25:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 17	3	2026-01-01 22:25:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 17	4	2026-01-01 22:25:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 17	4	2026-01-01 22:25:05+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 17	6	2026-01-01 22:25:06+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 17	7	2026-01-01 22:25:07+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.87500000000000000000	700
run 17	8	2026-01-01 22:25:08+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	1.00000000000000000000	800
run 18	1	2026-01-01 22:30:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 18	2	2026-01-01 22:30:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 18	3	2026-01-01 22:30:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 19	1	2026-01-01 22:35:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 19	2	2026-01-01 22:35:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 19	3	2026-01-01 22:35:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 19	4	2026-01-01 22:35:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 20	1	2026-01-01 22:40:01+00	f	acme	checkout	model 0	click	timeout	\N	call 1	0.12500000000000000000	100
run 20	2	2026-01-01 22:40:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 20	3	2026-01-01 22:40:03+00	f	acme	checkout	model 0	click	timeout	\N	call 0	0.37500000000000000000	300
run 20	4	2026-01-01 22:40:04+00	f	acme	checkout	model 0	search	timeout	\N	call 1	0.50000000000000000000	400
run 20	4	2026-01-01 22:40:05+00	f	acme	checkout	model 0	click	timeout	\N	call 2	0.62500000000000000000	500
run 21	1	2026-01-01 22:45:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 21	2	2026-01-01 22:45:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 21	3	2026-01-01 22:45:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 21	4	2026-01-01 22:45:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 21	4	2026-01-01 22:45:05+00	\N	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 21	6	2026-01-01 22:45:06+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 22	1	2026-01-01 22:50:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 22	2	2026-01-01 22:50:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 22	3	2026-01-01 22:50:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 22	4	2026-01-01 22:50:04+00	\N	acme	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 22	4	2026-01-01 22:50:05+00	t	acme	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 22	6	2026-01-01 22:50:06+00	t	acme	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 22	7	2026-01-01 22:50:07+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.87500000000000000000	700
run 23	1	2026-01-01 22:55:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 23	2	2026-01-01 22:55:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 23	3	2026-01-01 22:55:03+00	\N	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 23	4	2026-01-01 22:55:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 23	4	2026-01-01 22:55:05+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 23	6	2026-01-01 22:55:06+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 23	7	2026-01-01 22:55:07+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.87500000000000000000	700
run 23	8	2026-01-01 22:55:08+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	1.00000000000000000000	800
run 24	1	2026-01-01 23:00:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 24	2	2026-01-01 23:00:02+00	\N	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 24	3	2026-01-01 23:00:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 25	1	2026-01-01 23:05:01+00	\N	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 25	2	2026-01-01 23:05:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 25	3	2026-01-01 23:05:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 25	4	2026-01-01 23:05:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 26	1	2026-01-01 23:10:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 26	2	2026-01-01 23:10:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 26	3	2026-01-01 23:10:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 26	4	2026-01-01 23:10:04+00	t	acme	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 26	4	2026-01-01 23:10:05+00	t	acme	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 27	1	2026-01-01 23:15:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 27	2	2026-01-01 23:15:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 27	3	2026-01-01 23:15:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 27	4	2026-01-01 23:15:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 27	4	2026-01-01 23:15:05+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 27	6	2026-01-01 23:15:06+00	f	Zoë & co	checkout	model 0	search	timeout	\N	call 0	0.75000000000000000000	600
run 28	1	2026-01-01 23:20:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 28	2	2026-01-01 23:20:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 28	3	2026-01-01 23:20:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 28	4	2026-01-01 23:20:04+00	t	acme	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 28	4	2026-01-01 23:20:05+00	t	acme	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 28	6	2026-01-01 23:20:06+00	t	acme	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 28	7	2026-01-01 23:20:07+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.87500000000000000000	700
run 29	1	2026-01-01 23:25:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 29	2	2026-01-01 23:25:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 29	3	2026-01-01 23:25:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 29	4	2026-01-01 23:25:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 29	4	2026-01-01 23:25:05+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 29	6	2026-01-01 23:25:06+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 29	7	2026-01-01 23:25:07+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.87500000000000000000	700
run 29	8	2026-01-01 23:25:08+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	1.00000000000000000000	800
run 30	1	2026-01-01 23:30:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 30	2	2026-01-01 23:30:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 30	3	2026-01-01 23:30:03+00	f	acme	checkout	model 0	click	timeout	\N	call 0	0.37500000000000000000	300
run 31	1	2026-01-01 23:35:01+00	f	Zoë & co	checkout	model 0	click	timeout	\N	call 1	0.12500000000000000000	100
run 31	2	2026-01-01 23:35:02+00	f	Zoë & co	checkout	model 0	search	timeout	\N	call 2	0.25000000000000000000	200
run 31	3	2026-01-01 23:35:03+00	f	Zoë & co	checkout	model 0	click	timeout	\N	call 0	0.37500000000000000000	300
run 31	4	2026-01-01 23:35:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 32	1	2026-01-01 23:40:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 32	2	2026-01-01 23:40:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 32	3	2026-01-01 23:40:03+00	f	acme	checkout	model 0	click	timeout	\N	call 0	0.37500000000000000000	300
run 32	4	2026-01-01 23:40:04+00	t	acme	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 32	4	2026-01-01 23:40:05+00	t	acme	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 33	1	2026-01-01 23:45:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 33	2	2026-01-01 23:45:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 33	3	2026-01-01 23:45:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 33	4	2026-01-01 23:45:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 33	4	2026-01-01 23:45:05+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 33	6	2026-01-01 23:45:06+00	\N	Zoë & co	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 34	1	2026-01-01 23:50:01+00	f	acme	checkout	model 0	click	timeout	\N	call 1	0.12500000000000000000	100
run 34	2	2026-01-01 23:50:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 34	3	2026-01-01 23:50:03+00	f	acme	checkout	model 0	click	timeout	\N	call 0	0.37500000000000000000	300
run 34	4	2026-01-01 23:50:04+00	f	acme	checkout	model 0	search	timeout	\N	call 1	0.50000000000000000000	400
run 34	4	2026-01-01 23:50:05+00	\N	acme	checkout	model 0	click	timeout	\N	call 2	0.62500000000000000000	500
run 34	6	2026-01-01 23:50:06+00	f	acme	checkout	model 0	search	timeout	\N	call 0	0.75000000000000000000	600
run 34	7	2026-01-01 23:50:07+00	f	acme	checkout	model 0	click	timeout	\N	call 1	0.87500000000000000000	700
run 35	1	2026-01-01 23:55:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 35	2	2026-01-01 23:55:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 35	3	2026-01-01 23:55:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 35	4	2026-01-01 23:55:04+00	\N	Zoë & co	checkout	model 0	search	timeout	\N	call 1	0.50000000000000000000	400
run 35	4	2026-01-01 23:55:05+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 35	6	2026-01-01 23:55:06+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 0	0.75000000000000000000	600
run 35	7	2026-01-01 23:55:07+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.87500000000000000000	700
run 35	8	2026-01-01 23:55:08+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	1.00000000000000000000	800
run 36	1	2026-01-02 00:00:01+00	t	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 36	2	2026-01-02 00:00:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 36	3	2026-01-02 00:00:03+00	\N	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 37	1	2026-01-02 00:05:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 37	2	2026-01-02 00:05:02+00	\N	Zoë & co	checkout	model 0	search	timeout	\N	call 2	0.25000000000000000000	200
run 37	3	2026-01-02 00:05:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 37	4	2026-01-02 00:05:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 38	1	2026-01-02 00:10:01+00	\N	acme	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 38	2	2026-01-02 00:10:02+00	t	acme	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 38	3	2026-01-02 00:10:03+00	t	acme	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 38	4	2026-01-02 00:10:04+00	t	acme	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 38	4	2026-01-02 00:10:05+00	t	acme	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 39	1	2026-01-02 00:15:01+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 1	0.12500000000000000000	100
run 39	2	2026-01-02 00:15:02+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 2	0.25000000000000000000	200
run 39	3	2026-01-02 00:15:03+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 0	0.37500000000000000000	300
run 39	4	2026-01-02 00:15:04+00	t	Zoë & co	checkout	model 0	search	\N	\N	call 1	0.50000000000000000000	400
run 39	4	2026-01-02 00:15:05+00	t	Zoë & co	checkout	model 0	click	\N	\N	call 2	0.62500000000000000000	500
run 39	6	2026-01-02 00:15:06+00	f	Zoë & co	checkout	model 0	search	timeout	\N	call 0	0.75000000000000000000	600
run 40	1	2026-01-02 00:20:01+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 40	2	2026-01-02 00:20:02+00	t	acme	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 40	3	2026-01-02 00:20:03+00	t	acme	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 40	4	2026-01-02 00:20:04+00	t	acme	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 40	4	2026-01-02 00:20:05+00	t	acme	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 40	6	2026-01-02 00:20:06+00	f	acme	checkout	model 1	search	timeout	\N	call 0	0.75000000000000000000	600
run 40	7	2026-01-02 00:20:07+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.87500000000000000000	700
run 41	1	2026-01-02 00:25:01+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 41	2	2026-01-02 00:25:02+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 41	3	2026-01-02 00:25:03+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 41	4	2026-01-02 00:25:04+00	f	Zoë & co	checkout	model 1	search	timeout	\N	call 1	0.50000000000000000000	400
run 41	4	2026-01-02 00:25:05+00	f	Zoë & co	checkout	model 1	click	timeout	\N	call 2	0.62500000000000000000	500
run 41	6	2026-01-02 00:25:06+00	f	Zoë & co	checkout	model 1	search	timeout	\N	call 0	0.75000000000000000000	600
run 41	7	2026-01-02 00:25:07+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.87500000000000000000	700
run 41	8	2026-01-02 00:25:08+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	1.00000000000000000000	800
run 42	1	2026-01-02 00:30:01+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 42	2	2026-01-02 00:30:02+00	t	acme	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 42	3	2026-01-02 00:30:03+00	f	acme	checkout	model 1	click	timeout	\N	call 0	0.37500000000000000000	300
run 43	1	2026-01-02 00:35:01+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 43	2	2026-01-02 00:35:02+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 43	3	2026-01-02 00:35:03+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 43	4	2026-01-02 00:35:04+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 44	1	2026-01-02 00:40:01+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 44	2	2026-01-02 00:40:02+00	t	acme	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 44	3	2026-01-02 00:40:03+00	t	acme	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 44	4	2026-01-02 00:40:04+00	t	acme	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 44	4	2026-01-02 00:40:05+00	t	acme	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 45	1	2026-01-02 00:45:01+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 45	2	2026-01-02 00:45:02+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 45	3	2026-01-02 00:45:03+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 45	4	2026-01-02 00:45:04+00	f	Zoë & co	checkout	model 1	search	timeout	\N	call 1	0.50000000000000000000	400
run 45	4	2026-01-02 00:45:05+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 45	6	2026-01-02 00:45:06+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 0	0.75000000000000000000	600
run 46	1	2026-01-02 00:50:01+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 46	2	2026-01-02 00:50:02+00	t	acme	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 46	3	2026-01-02 00:50:03+00	t	acme	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 46	4	2026-01-02 00:50:04+00	t	acme	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 46	4	2026-01-02 00:50:05+00	t	acme	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 46	6	2026-01-02 00:50:06+00	\N	acme	checkout	model 1	search	timeout	\N	call 0	0.75000000000000000000	600
run 46	7	2026-01-02 00:50:07+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.87500000000000000000	700
run 47	1	2026-01-02 00:55:01+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 47	2	2026-01-02 00:55:02+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 47	3	2026-01-02 00:55:03+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 47	4	2026-01-02 00:55:04+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 47	4	2026-01-02 00:55:05+00	\N	Zoë & co	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 47	6	2026-01-02 00:55:06+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 0	0.75000000000000000000	600
run 47	7	2026-01-02 00:55:07+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.87500000000000000000	700
run 47	8	2026-01-02 00:55:08+00	f	Zoë & co	checkout	model 1	search	timeout	\N	call 2	1.00000000000000000000	800
run 48	1	2026-01-02 01:00:01+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 48	2	2026-01-02 01:00:02+00	t	acme	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 48	3	2026-01-02 01:00:03+00	t	acme	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 49	1	2026-01-02 01:05:01+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 49	2	2026-01-02 01:05:02+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 49	3	2026-01-02 01:05:03+00	\N	Zoë & co	checkout	model 1	click	timeout	\N	call 0	0.37500000000000000000	300
run 49	4	2026-01-02 01:05:04+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 50	1	2026-01-02 01:10:01+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 50	2	2026-01-02 01:10:02+00	\N	acme	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 50	3	2026-01-02 01:10:03+00	t	acme	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 50	4	2026-01-02 01:10:04+00	t	acme	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 50	4	2026-01-02 01:10:05+00	t	acme	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 51	1	2026-01-02 01:15:01+00	\N	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 51	2	2026-01-02 01:15:02+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 51	3	2026-01-02 01:15:03+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 51	4	2026-01-02 01:15:04+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 51	4	2026-01-02 01:15:05+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 51	6	2026-01-02 01:15:06+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 0	0.75000000000000000000	600
run 52	1	2026-01-02 01:20:01+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 52	2	2026-01-02 01:20:02+00	t	acme	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 52	3	2026-01-02 01:20:03+00	t	acme	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 52	4	2026-01-02 01:20:04+00	t	acme	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 52	4	2026-01-02 01:20:05+00	t	acme	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 52	6	2026-01-02 01:20:06+00	t	acme	checkout	model 1	search	\N	\N	call 0	0.75000000000000000000	600
run 52	7	2026-01-02 01:20:07+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.87500000000000000000	700
run 53	1	2026-01-02 01:25:01+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 53	2	2026-01-02 01:25:02+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 53	3	2026-01-02 01:25:03+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 53	4	2026-01-02 01:25:04+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 53	4	2026-01-02 01:25:05+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 53	6	2026-01-02 01:25:06+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 0	0.75000000000000000000	600
run 53	7	2026-01-02 01:25:07+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.87500000000000000000	700
run 53	8	2026-01-02 01:25:08+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	1.00000000000000000000	800
run 54	1	2026-01-02 01:30:01+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 54	2	2026-01-02 01:30:02+00	t	acme	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 54	3	2026-01-02 01:30:03+00	t	acme	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 55	1	2026-01-02 01:35:01+00	f	Zoë & co	checkout	model 1	click	timeout	\N	call 1	0.12500000000000000000	100
run 55	2	2026-01-02 01:35:02+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 55	3	2026-01-02 01:35:03+00	f	Zoë & co	checkout	model 1	click	timeout	\N	call 0	0.37500000000000000000	300
run 55	4	2026-01-02 01:35:04+00	f	Zoë & co	checkout	model 1	search	timeout	\N	call 1	0.50000000000000000000	400
run 56	1	2026-01-02 01:40:01+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 56	2	2026-01-02 01:40:02+00	t	acme	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 56	3	2026-01-02 01:40:03+00	t	acme	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 56	4	2026-01-02 01:40:04+00	f	acme	checkout	model 1	search	timeout	\N	call 1	0.50000000000000000000	400
run 56	4	2026-01-02 01:40:05+00	f	acme	checkout	model 1	click	timeout	\N	call 2	0.62500000000000000000	500
run 57	1	2026-01-02 01:45:01+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 57	2	2026-01-02 01:45:02+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 57	3	2026-01-02 01:45:03+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 57	4	2026-01-02 01:45:04+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 57	4	2026-01-02 01:45:05+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 57	6	2026-01-02 01:45:06+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 0	0.75000000000000000000	600
run 58	1	2026-01-02 01:50:01+00	t	acme	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 58	2	2026-01-02 01:50:02+00	t	acme	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 58	3	2026-01-02 01:50:03+00	f	acme	checkout	model 1	click	timeout	\N	call 0	0.37500000000000000000	300
run 58	4	2026-01-02 01:50:04+00	t	acme	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 58	4	2026-01-02 01:50:05+00	t	acme	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 58	6	2026-01-02 01:50:06+00	f	acme	checkout	model 1	search	timeout	\N	call 0	0.75000000000000000000	600
run 58	7	2026-01-02 01:50:07+00	\N	acme	checkout	model 1	click	timeout	\N	call 1	0.87500000000000000000	700
run 59	1	2026-01-02 01:55:01+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.12500000000000000000	100
run 59	2	2026-01-02 01:55:02+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 59	3	2026-01-02 01:55:03+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
run 59	4	2026-01-02 01:55:04+00	t	Zoë & co	checkout	model 1	search	\N	\N	call 1	0.50000000000000000000	400
run 59	4	2026-01-02 01:55:05+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 2	0.62500000000000000000	500
run 59	6	2026-01-02 01:55:06+00	\N	Zoë & co	checkout	model 1	search	\N	\N	call 0	0.75000000000000000000	600
run 59	7	2026-01-02 01:55:07+00	t	Zoë & co	checkout	model 1	click	\N	\N	call 1	0.87500000000000000000	700
run 59	8	2026-01-02 01:55:08+00	f	Zoë & co	checkout	model 1	search	timeout	\N	call 2	1.00000000000000000000	800
run 60	1	2026-01-02 02:00:01+00	f	acme	checkout	model 1	click	timeout	\N	call 1	0.12500000000000000000	100
run 60	2	2026-01-02 02:00:02+00	t	acme	checkout	model 1	search	\N	\N	call 2	0.25000000000000000000	200
run 60	3	2026-01-02 02:00:03+00	t	acme	checkout	model 1	click	\N	\N	call 0	0.37500000000000000000	300
\.

SELECT pg_catalog.setval('agentrel._alert_ids', 19, true);

CREATE INDEX kept_profiles_value_idx ON public.kept_profiles USING btree (value);

CREATE INDEX kept_spends_value_idx ON public.kept_spends USING btree (value);

CREATE INDEX kept_summaries_value_idx ON public.kept_summaries USING btree (value);

CREATE INDEX kept_traces_value_idx ON public.kept_traces USING btree (value);

CREATE INDEX kept_traffics_value_idx ON public.kept_traffics USING btree (value);

CREATE INDEX kept_trajectories_value_idx ON public.kept_trajectories USING btree (value);

GRANT SELECT ON TABLE agentrel.runs_daily TO compat_reader;

GRANT SELECT ON TABLE agentrel.sources TO compat_reader;

GRANT SELECT ON TABLE agentrel.labels TO compat_reader;

GRANT SELECT ON TABLE agentrel._readable_sources TO compat_reader;

GRANT SELECT ON TABLE agentrel.budgets TO compat_reader;

GRANT SELECT ON TABLE agentrel.policies TO compat_reader;

GRANT SELECT ON TABLE agentrel.tenants TO compat_reader;

GRANT SELECT ON TABLE agentrel.runs_hourly TO compat_reader;

GRANT SELECT ON TABLE agentrel.alerts TO compat_reader;

GRANT SELECT ON TABLE agentrel.health TO compat_reader;

GRANT SELECT ON TABLE agentrel.alert_status TO compat_reader;

GRANT SELECT ON TABLE agentrel.mutes TO compat_reader;

GRANT SELECT ON TABLE agentrel.pager TO compat_reader;

GRANT SELECT ON TABLE agentrel.profiles_daily TO compat_reader;

GRANT SELECT ON TABLE agentrel.profiles_hourly TO compat_reader;

GRANT SELECT ON TABLE agentrel.reliability_daily TO compat_reader;

GRANT SELECT ON TABLE agentrel.reliability_hourly TO compat_reader;

GRANT SELECT ON TABLE agentrel.request_rates TO compat_reader;

GRANT SELECT ON TABLE agentrel.request_rates_daily TO compat_reader;

GRANT SELECT ON TABLE agentrel.request_rates_hourly TO compat_reader;

GRANT SELECT ON TABLE agentrel.spend_daily TO compat_reader;

GRANT SELECT ON TABLE agentrel.spend_hourly TO compat_reader;

GRANT SELECT ON TABLE agentrel.step_failures_daily TO compat_reader;

GRANT SELECT ON TABLE agentrel.step_failures_hourly TO compat_reader;

GRANT SELECT ON TABLE agentrel.versions_daily TO compat_reader;

GRANT SELECT ON TABLE agentrel.versions_hourly TO compat_reader;

