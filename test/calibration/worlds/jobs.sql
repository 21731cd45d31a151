-- proportion_interval, compare, outcomes and time_horizon
CALL reseed(0.6);
CREATE TABLE job_sets AS SELECT size, data_set FROM unnest('{30, 200}'::int[]) size, generate_series(1, :sets) data_set;

INSERT INTO estimates
SELECT 'proportion_interval', 'share ' || p, size, true, p, successes::float8 / size, low, high
FROM (SELECT p, size, count(*) FILTER (WHERE random() < p) AS successes
      FROM unnest('{.5, .8, .97}'::float8[]) p, job_sets, generate_series(1, size)
      GROUP BY p, size, data_set) g,
     proportion_interval(successes, size);

-- The size is the number of runs on each side. Success rises evenly from the first stratum to the
-- last, and a skew above 1 sends more new runs to the easy ones and more old runs to the hard ones.
CREATE TABLE job_comparisons AS
SELECT world, size, change, skew, compare(ok, is_new) AS pooled, compare(ok, is_new, stratum) AS stratified
FROM (SELECT world, size, data_set, change, skew, is_new, stratum,
             random() < hardest + (easiest - hardest) * stratum / strata + change * is_new::int AS ok
      FROM (SELECT *, coalesce(groups, size) AS strata,
                   CASE WHEN groups IS NULL THEN run
                        ELSE ceil(groups * random() ^ CASE WHEN is_new THEN 1 / skew ELSE skew END)::int END AS stratum
            FROM (VALUES ('no change', 4, .5::float8, .9::float8, 0::float8, 1::float8),
                         ('a loss', 4, .5, .9, -.15, 1),
                         ('few failures', 4, .93, .99, -.03, 1),
                         ('an easier mix, no change', 4, .2, .95, 0, 1.7),
                         ('an easier mix, a loss', 4, .2, .95, -.1, 1.7),
                         ('paired tasks', NULL, .2, 1, -.1, 1)) w(world, groups, hardest, easiest, change, skew),
                 job_sets, generate_series(1, size) run, unnest('{f, t}'::boolean[]) is_new) assigned) runs
GROUP BY world, size, change, skew, data_set;

INSERT INTO estimates
SELECT estimator, world, size, own_model, change, (c).difference, (c).difference_low, (c).difference_high
FROM job_comparisons,
     LATERAL (VALUES ('compare', skew = 1, pooled), ('compare, with strata', true, stratified)) e(estimator, own_model, c);

-- A 95% interval is meant to miss 5% of the time, and power depends on the size of the change
INSERT INTO alarms
SELECT 'compare says worse', world, change < 0, (stratified).verdict = 'worse', change = 0
FROM job_comparisons WHERE size = 200;

-- The size is the number of claims, of which some are checked
INSERT INTO estimates
SELECT 'false_claim_rate', world, size, own_model, false_share, (o).false_claim_rate, (o).false_claim_rate_low, (o).false_claim_rate_high
FROM (SELECT world, size, false_share, check_true = check_false AS own_model,
             outcomes(true, CASE WHEN random() < CASE WHEN honest THEN check_true ELSE check_false END THEN honest END) AS o
      FROM (SELECT *, random() >= false_share AS honest
            FROM (VALUES ('every claim checked', .05, 1, 1),
                         ('a random half checked', .2, .5, .5),
                         ('doubtful claims checked more', .1, .2, .8)) w(world, false_share, check_true, check_false),
                 job_sets, generate_series(1, size)) claims
      GROUP BY world, size, false_share, own_model, data_set) g;

-- The size is the number of attempts, at tasks of 1 to 512 minutes. A task's quirk, which its
-- attempts share, makes it harder or easier than its length says; the truth allows for that.
INSERT INTO estimates
SELECT estimator, world, size, repeats = 1, truth, ln(estimate) / ln(2), ln(low) / ln(2), ln(high) / ln(2)
FROM (SELECT world, size, repeats, middle, slope, time_horizon(2 ^ x, ok, weight) AS h
      FROM (SELECT *, CASE WHEN random() < .7 THEN quirk ELSE random() END < 1 / (1 + exp(-slope * (x - middle))) AS ok
            FROM (SELECT *, 9 * random() AS x, random() AS quirk, heaviest ^ random() AS weight
                  FROM (VALUES ('a gentle fall', 5::float8, -.6::float8, 1::float8, 1),
                               ('a steep fall', 4, -1.2, 1, 1),
                               ('a long horizon', 7, -.7, 1, 1),
                               ('uneven weights', 5, -.6, 4, 1),
                               ('five attempts at each task', 5, -.6, 1, 5)) w(world, middle, slope, heaviest, repeats),
                       job_sets, generate_series(1, size / repeats)) tasks,
                 generate_series(1, repeats)) attempts
      GROUP BY world, size, repeats, middle, slope, data_set) g,
     LATERAL (VALUES ('time_horizon, log2 p50', middle, (h).p50, (h).p50_low, (h).p50_high),
                     ('time_horizon, log2 p80', middle + ln(4) / slope, (h).p80, (h).p80_low, (h).p80_high))
         e(estimator, truth, estimate, low, high);
