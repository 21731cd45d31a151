-- clustered. The size is the number of clusters.
CALL reseed(0.11);

-- A cluster's chance of a clean run of three steps is lowest + (highest - lowest) * (1 - u ^ skew), for an even
-- draw u, and its job succeeds as often. Its runs number ceil(least_runs * spread ^ (v ^ tail)), for an even draw v.
CREATE TABLE cluster_worlds (world, lowest, highest, skew, least_runs, spread, tail) AS
VALUES ('alike clusters', .7::float8, .7::float8, 1::float8, 4, 1::float8, 1::float8),
       ('varied tasks', 0, 1, 1, 4, 1, 1),
       ('unequal sizes', .2, 1, 2, 1, 12, 1),
       ('a few giants', .1, .9, 1, 1, 60, 5),
       ('a few hard tasks', 0, 1, 8, 5, 1, 1),
       ('a few hard tasks, unequal sizes', .1, .98, 6, 1, 20, 2);

-- Clusters are drawn from a pool, which is the whole population and so gives the truth
CREATE TABLE cluster_pool AS
SELECT world, member, summarize(trace, succeeded) AS summary
FROM (SELECT world, member, random() < chance AS succeeded,
             (SELECT trace_agg(step, random() < chance ^ (1 / 3.0)) FROM generate_series(1, 3) step WHERE run > 0) AS trace
      FROM (SELECT world, member, lowest + (highest - lowest) * (1 - random() ^ skew) AS chance,
                   ceil(least_runs * spread ^ (random() ^ tail))::int AS runs
            FROM cluster_worlds, generate_series(1, 2000) member) clusters,
           generate_series(1, runs) run) runs
GROUP BY world, member;

INSERT INTO estimates
SELECT e.estimator, world, size, e.own_model, e.truth, e.estimate, e.low, e.high
FROM (SELECT world, size, clustered(summary) AS c, report(rollup(summary)) AS plain
      FROM (SELECT world, size, data_set, 1 + floor(2000 * random())::int AS member
            FROM cluster_worlds, unnest('{30, 200}'::int[]) size, generate_series(1, :sets) data_set, generate_series(1, size)) drawn
      JOIN cluster_pool USING (world, member)
      GROUP BY world, size, data_set) g
JOIN (SELECT world, report(rollup(summary)) AS whole FROM cluster_pool GROUP BY world) truths USING (world),
     LATERAL (VALUES ('clustered step_success', true, (whole).step_success, (c).step_success, (c).step_success_low, (c).step_success_high),
                     ('clustered chain_success', true, (whole).chain_success, (c).chain_success, (c).chain_success_low, (c).chain_success_high),
                     ('clustered job_success', true, (whole).job_success, (c).job_success, (c).job_success_low, (c).job_success_high),
                     ('job_success of clustered runs', false, (whole).job_success, (plain).job_success, (plain).job_success_low, (plain).job_success_high))
         e(estimator, own_model, truth, estimate, low, high);

INSERT INTO promises
SELECT estimator || ' covers from 30 clusters', world, coalesce(truth BETWEEN low AND high, false), .92
FROM estimates WHERE starts_with(estimator, 'clustered ') AND size = 30;
