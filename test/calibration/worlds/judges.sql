-- judge and second_check
CALL reseed(0.12);

-- The size is the number of labels, and the first runs are the labelled ones
CREATE TABLE judge_audits AS
SELECT world, size, success, sensitivity, specificity, useful,
       judge(random() < CASE WHEN good THEN sensitivity ELSE 1 - specificity END, CASE WHEN run <= size THEN good END) AS j,
       count(*) FILTER (WHERE good AND run <= size) AS good_labels
FROM (SELECT *, random() < success AS good
      FROM (VALUES ('a lenient judge', .46::float8, .95::float8, .6::float8, 400, true),
                   ('a good judge', .7, .95, .9, 400, true),
                   ('a near-perfect judge', .6, .99, .99, 400, true),
                   ('a harsh judge', .8, .75, .95, 400, true),
                   ('few failures', .93, .98, .7, 400, false),
                   ('a judge that guesses', .5, .7, .3, 200, false),
                   ('a judge that passes nearly all', .6, .99, .04, 200, false),
                   ('few unlabelled runs', .5, .9, .8, 60, false)) w(world, success, sensitivity, specificity, runs, useful),
           unnest('{50, 200}'::int[]) size, generate_series(1, :sets) data_set, generate_series(1, greatest(runs, size)) run) runs
GROUP BY world, size, success, sensitivity, specificity, useful, data_set;

INSERT INTO estimates
SELECT estimator, world, size, true, truth, estimate, low, high
FROM judge_audits,
     LATERAL (VALUES ('judge success', success, (j).success, (j).success_low, (j).success_high),
                     ('judge sensitivity', sensitivity, (j).sensitivity, (j).sensitivity_low, (j).sensitivity_high),
                     ('judge specificity', specificity, (j).specificity, (j).specificity_low, (j).specificity_high))
         e(estimator, truth, estimate, low, high);

INSERT INTO promises
SELECT 'judge success covers from 50 labels', world, coalesce(success BETWEEN (j).success_low AND (j).success_high, false), .92
FROM judge_audits WHERE size = 50
UNION ALL
SELECT 'judge is narrower on average than the labels alone', world,
       avg((j).success_high - (j).success_low) < avg(high - low), 1
FROM judge_audits, proportion_interval(good_labels, size) WHERE useful GROUP BY world, size;

INSERT INTO alarms
SELECT 'judge says labels_not_random', world, false, coalesce((j).note LIKE '%labels_not_random%', false) FROM judge_audits;

-- The size is the number of bad jobs. Each check catches a subtle one less often than a plain one.
CREATE TABLE second_checks AS
SELECT world, size, on_subtle < on_plain AS alike,
       (subtle_share * (1 - on_subtle) * on_subtle + (1 - subtle_share) * (1 - on_plain) * on_plain)
           / (subtle_share * (1 - on_subtle) + (1 - subtle_share) * (1 - on_plain)) AS truth,
       second_check(random() >= chance, random() >= chance, false) AS c
FROM (SELECT *, CASE WHEN random() < subtle_share THEN on_subtle ELSE on_plain END AS chance
      FROM (VALUES ('independent checks', 0::float8, .7::float8, .7::float8),
                   ('weak independent checks', 0, .3, .3),
                   ('shared blind spots', .3, .2, .92)) w(world, subtle_share, on_subtle, on_plain),
           unnest('{30, 200}'::int[]) size, generate_series(1, :sets) data_set, generate_series(1, size)) jobs
GROUP BY world, size, subtle_share, on_subtle, on_plain, data_set;

INSERT INTO estimates
SELECT 'catch_rate', world, size, true, truth, (c).catch_rate, (c).catch_rate_low, (c).catch_rate_high FROM second_checks;

INSERT INTO alarms
SELECT 'second_check says shared_blind_spots', world, alike, coalesce((c).note LIKE '%shared_blind_spots%', false)
FROM second_checks WHERE size = 200;
