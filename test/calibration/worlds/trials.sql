-- pass_k. The size is the number of tasks, whose chances of success follow a beta distribution.
INSERT INTO estimates
SELECT e.estimator, format('%s, k = %s', world, k), size, own_model, e.truth, e.estimate, e.low, e.high
FROM (VALUES (1, 'alike tasks', .7, 0, 4, true),
             (2, 'varied tasks', .45, .4, 4, true),
             (3, 'a few hopeless tasks', .93, .7, 12, true),
             (4, 'trials stop at a failure', .7, .2, 4, false)) w(id, world, p, rho, trials, own_model),
     unnest('{30, 200}'::int[]) size,
     generate_series(1, :sets) data_set,
     LATERAL (SELECT summarize(run_id, step, ok)
              FROM simulate(size, trials, p, rho, stop_on_failure => NOT own_model, seed => 100000 * (id + 10 * :seed) + data_set)) g(s),
     pass_k(s) r,
     LATERAL (VALUES ('pass_hat_k', chain_success(p, k, rho, 'exchangeable'), pass_hat_k, pass_hat_k_low, pass_hat_k_high),
                     ('pass_at_k', 1 - chain_success(1 - p, k, rho, 'exchangeable'), pass_at_k, pass_at_k_low, pass_at_k_high))
         e(estimator, truth, estimate, low, high)
WHERE k IN (1, 2, 4);
