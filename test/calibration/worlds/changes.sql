-- change_point. Runs come at even times through ten days, and are stamped with their own time or with its hour.
CALL reseed(0.14);

-- The rate changes once, at about this share of the ten days. It also swings with the time of day, and each
-- hour has luck of its own. Busy worlds draw an hour's successes at once, from the normal approximation.
CREATE TABLE change_worlds (world, runs, hourly, before, after, share, swing, luck, clear) AS
VALUES ('steady, 30 runs', 30, false, .5::float8, .5::float8, .5::float8, 0::float8, 0::float8, false),
       ('steady, 200 runs', 200, false, .7, .7, .5, 0, 0, false),
       ('steady, 1,000 runs', 1000, false, .5, .5, .5, 0, 0, false),
       ('steady, rare failures', 1000, false, .99, .99, .5, 0, 0, false),
       ('steady, by the hour', 240000, true, .8, .8, .5, 0, 0, false),
       ('good and bad hours', 240000, true, .8, .8, .5, 0, .05, false),
       ('slightly good and bad hours', 240000, true, .8, .8, .5, 0, .01, false),
       ('a daily swing', 240000, true, .8, .8, .5, .03, 0, false),
       ('a fall, 30 runs', 30, false, .95, .2, .5, 0, 0, false),
       ('a fall, 200 runs', 200, false, .9, .55, .5, 0, 0, true),
       ('a faint fall', 500, false, .8, .67, .5, 0, 0, false),
       ('a late fall', 1000, false, .95, .7, .93, 0, 0, true),
       ('a rise in rare failures', 1000, false, .995, .93, .4, 0, 0, true),
       ('a gain, by the hour', 240000, true, .8, .81, .3, 0, 0, true),
       ('a fall within an hour', 240000, true, .9, .6, .7, 0, 0, true),
       ('a fall among good and bad hours', 240000, true, .8, .76, .6, 0, .05, true),
       ('a fall under a daily swing', 240000, true, .8, .72, .6, .03, 0, true);

CREATE TABLE changes AS
SELECT world, before, after, clear, to_timestamp(3600 * at) AS truth, c
FROM (SELECT *, 240 * share + random() AS at FROM change_worlds, generate_series(1, :sets) WHERE NOT hourly) data_sets,
     LATERAL (SELECT change_point(to_timestamp(3600 * hour), random() < CASE WHEN hour < at THEN before ELSE after END)
              FROM (SELECT 240 * random() AS hour FROM generate_series(1, runs)) r) g(c)
UNION ALL
SELECT world, before, after, clear, to_timestamp(3600 * at), c
FROM (SELECT *, 240 * share + random() AS at FROM change_worlds, generate_series(1, :sets) WHERE hourly) data_sets,
     LATERAL (SELECT change_point(to_timestamp(3600 * hour),
                                  round(trials * rate + sqrt(-2 * trials * rate * (1 - rate) * ln(1 - random())) * cos(2 * pi() * random()))::bigint,
                                  trials)
              FROM (SELECT hour, round(runs / 240 * (1 + .5 * cos(2 * pi() * hour / 24)))::bigint AS trials,
                           after + (before - after) * greatest(0, least(1, at - hour))
                               + swing * sin(2 * pi() * hour / 24) + luck * (2 * random() - 1) AS rate
                    FROM generate_series(0, 239) hour) h) g(c);

INSERT INTO alarms
SELECT 'change_point', world, before <> after,
       CASE WHEN before = after THEN (c).verdict <> 'none' ELSE (c).verdict = CASE WHEN after < before THEN 'worse' ELSE 'better' END END,
       clear OR before = after
FROM changes;

INSERT INTO promises
SELECT 'the interval of a change that is found covers', world, truth BETWEEN (c).changed_at_low AND (c).changed_at_high, .9
FROM changes WHERE before <> after AND (c).verdict <> 'none';
