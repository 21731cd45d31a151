-- Fills every store with :runs runs, :spacing apart and up to :until, and makes each a source.
-- The schemas and the sources get the name of the store and :size, as in phoenix_small.
\i test/stores/schemas.sql
TRUNCATE runs, tries;
CALL simulate_runs(:runs, :'until', :'spacing');
-- Refresh looks hung runs up for a week, so a longer history must not have more of those
WITH killed AS (DELETE FROM runs WHERE finished_at IS NULL AND ts < timestamptz :'until' - interval '1 day' RETURNING run)
DELETE FROM tries USING killed WHERE tries.run = killed.run;
CALL write_stores();
CALL write_verdicts(tstzrange(NULL, :'until'));
SELECT format('ALTER SCHEMA %s RENAME TO %1$s_%s', store, :'size') FROM unnest('{phoenix,mlflow,mastra,dify,dbos,litellm}'::text[]) store \gexec
SET client_min_messages = warning;
ANALYZE;

CREATE TEMP TABLE made AS
SELECT source, min(relation::text) FILTER (WHERE kind = 'steps')::regclass AS steps,
       min(relation::text) FILTER (WHERE kind = 'runs')::regclass AS runs,
       min(relation::text) FILTER (WHERE kind = 'requests')::regclass AS requests
FROM unnest('{phoenix,mlflow,mastra,dify,dbos,litellm}'::text[]) store, concat(store, '_', :'size') source,
     create_views(store, source, source, verdict => CASE WHEN store IN ('phoenix', 'mlflow', 'mastra') THEN 'correctness' END)
GROUP BY source;

-- The only indexes added are those that check_source asks for
CREATE TABLE IF NOT EXISTS advice (source text, statement text);
INSERT INTO advice
SELECT DISTINCT source, (regexp_matches(treated_as, 'CREATE INDEX .*?\)', 'g'))[1] FROM made, check_source(steps, runs, requests);
SELECT replace(statement, 'CONCURRENTLY', '') FROM advice JOIN made USING (source) \gexec

SELECT FROM made, add_source(source, steps, runs, requests);
DROP TABLE made;
CALL refresh(as_of => :'until');
-- The second still looks at what the first did; those after it are routine
CALL refresh(as_of => :'until');
