-- The demo's rate alert: each statement, then its answer.

\pset footer off
\set ECHO queries
\o /dev/null
SELECT agentrel.add_source('simulated', steps => 'steps', runs => 'jobs', requests => 'requests');
\o
CALL agentrel.refresh();
SELECT tenant, started_at, ended_at, value AS peak, threshold FROM agentrel.alerts WHERE rule = 'human_rate';
