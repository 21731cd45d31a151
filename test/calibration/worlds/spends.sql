-- efficiency and cutoff. A run's amount is log-normal with the given spread, and a failed job's is `dearer` times that.
CALL reseed(0.7);
CREATE TABLE spend_worlds (world text, p float8, spread float8, dearer float8, whole boolean, own_model boolean);
INSERT INTO spend_worlds VALUES
    ('one price',             .9,  0,  1,  false, true),
    ('failures cost more',    .7,  .6, 3,  false, true),
    ('failures end early',    .5,  .6, .1, false, true),
    ('rare, costly failures', .95, .5, 5,  false, true),
    ('rare successes',        .2,  .8, 1,  false, true),
    ('a long tail',           .8,  1,  1,  false, true),
    ('whole steps',           .7,  .7, 2,  true,  true),
    ('a very long tail',      .8,  2,  1,  false, false);

-- Rounding up or down by chance keeps the mean
CREATE FUNCTION spend_draw(w spend_worlds, ok boolean) RETURNS float8 LANGUAGE sql AS $$
    SELECT CASE WHEN w.whole THEN floor(amount + random()) ELSE amount END
    FROM (SELECT 5 * CASE WHEN ok THEN 1 ELSE w.dearer END
                 * exp(w.spread * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random())) OFFSET 0) a(amount)
$$;

CREATE UNLOGGED TABLE spend_sets AS
SELECT w, size, spend_agg(spend_draw(w, ok), ok) AS s
FROM (SELECT w, size, data_set, random() < p AS ok
      FROM spend_worlds w, unnest('{30, 200}'::int[]) size, generate_series(1, :sets) data_set, generate_series(1, size)) runs
GROUP BY w, size, data_set;

INSERT INTO estimates
SELECT 'per_success, as a share of the truth', (w).world, size, (w).own_model, 1,
       per_success / truth, per_success_low / truth, per_success_high / truth
FROM spend_sets, efficiency(s),
     LATERAL (SELECT 5 * exp((w).spread ^ 2 / 2) * (1 + (w).dearer * (1 - (w).p) / (w).p)) t(truth);

-- A row for each of five successes that the cap was not chosen on
INSERT INTO promises
SELECT format('a cap for a loss of %s, chosen on %s runs, spares a later success', loss, size), (w).world,
       spend_draw(w, true) <= cap, 1 - loss
FROM spend_sets, LATERAL (VALUES (CASE size WHEN 30 THEN .2 ELSE .05 END)) l(loss), cutoff(s, loss), generate_series(1, 5)
WHERE cap IS NOT NULL;
