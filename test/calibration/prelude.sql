-- Each file in worlds/ simulates :sets data sets a world and size, and records what came of each.
\i test/prelude.sql
SET work_mem = '256MB';
SET max_parallel_workers_per_gather = 0;

-- Each file has a seed of its own, which that of the study shifts
\if :{?seed}
\else
\set seed 0
\endif
SET calibration.seed = :seed;
CREATE PROCEDURE reseed(own float8) LANGUAGE sql AS $$ SELECT setseed(own - current_setting('calibration.seed')::float8 / 1009) $$;

-- A row for each data set. Sizes are 30 and 200 runs (or tasks, or jobs), and 1000 if need be.
CREATE UNLOGGED TABLE estimates (
    estimator text NOT NULL,
    world text NOT NULL,
    size int NOT NULL,
    own_model boolean NOT NULL, -- false where the world breaks its assumptions: shown, but held to no target
    truth float8 NOT NULL,
    estimate float8,            -- NULL for a refusal, which is counted apart
    low float8,                 -- NULL for an unbounded end; with both NULL there is no interval
    high float8,
    has_interval boolean NOT NULL DEFAULT true -- false for an estimator that never claims one
);

-- A row for each data set, for whatever answers yes or no
CREATE UNLOGGED TABLE alarms (
    alarm text NOT NULL,
    world text NOT NULL,
    planted boolean NOT NULL,
    raised boolean NOT NULL,
    has_target boolean NOT NULL DEFAULT true -- power of 90%, or at most 5% of false alarms
);

-- A row for each data set, for a promise with a target of its own
CREATE UNLOGGED TABLE promises (
    promise text NOT NULL,
    world text NOT NULL,
    kept boolean NOT NULL,
    target float8 NOT NULL -- the least share of the data sets in which it is kept
);
