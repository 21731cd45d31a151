
-- Evaluations, as verdicts. A verdict is right or absent: one whose scale or direction is in doubt is NULL.

CREATE FUNCTION agentrel._score(label text, score float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN abs(score) < 'Infinity' THEN score
            WHEN label ~* '^ *-?[0-9]{1,15}([.][0-9]{1,40})?(e[-+]?[0-9]{1,2})? *$' THEN label::float8 END;
COMMENT ON FUNCTION agentrel._score IS 'the score of an evaluation, or the number in its label; NULL unless finite';

-- "Yes" answers the evaluation's own question, so it has a direction, as a score does
CREATE FUNCTION agentrel._vote(label text, score float8, pass_score float8, higher_is_better boolean,
                               is_from_0_to_1 boolean)
RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (
    SELECT CASE WHEN number IS NOT NULL AND pass_score IS NOT NULL
                THEN CASE higher_is_better WHEN true THEN number >= pass_score WHEN false THEN number <= pass_score END
                WHEN word = ANY ('{pass, passed, correct, success, factual, grounded, faithful, relevant, safe, non-toxic}')
                THEN true
                WHEN word = ANY ('{fail, failed, incorrect, failure, hallucinated, ungrounded, unfaithful, irrelevant,
                                   unrelated, unsafe, toxic}')
                THEN false
                WHEN word IN ('yes', 'true', 'no', 'false') THEN (word IN ('yes', 'true')) = higher_is_better
                WHEN number IS NOT NULL
                THEN CASE WHEN is_from_0_to_1 AND number BETWEEN 0 AND 1 THEN (number >= 0.5) = higher_is_better END
                WHEN word IN ('ok', 'succeeded', 'completed') THEN true
                -- With NaN for a score, it is the judge that broke
                WHEN word IN ('error', 'exception', 'timeout', 'crashed') AND score IS NULL THEN false END
    FROM lower(btrim(label) COLLATE "C") word, agentrel._score(label, score) number);
COMMENT ON FUNCTION agentrel._vote IS 'whether one evaluation passed, by its label or its score';

CREATE FUNCTION agentrel._may_be_high_when_bad(verdict text) RETURNS boolean
AS 'MODULE_PATHNAME', 'may_be_high_when_bad' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION agentrel._may_be_high_when_bad IS 'whether an evaluation is named for something bad';

-- A 1 passes on a scale from 0 to 1, and fails on one from 1 to 5. One stray score does not change the scale.
CREATE FUNCTION agentrel._scale_query(evaluations text) RETURNS text
LANGUAGE sql STABLE
RETURN format($$(
    SELECT count(*) FILTER (WHERE number NOT BETWEEN 0 AND 1)
               <= greatest(count(*) FILTER (WHERE number > 0 AND number < 1), count(number) / 20)
    FROM (SELECT agentrel._score(label, score) FROM (%s) e WHERE word = :verdict LIMIT 100) sample (number))$$, evaluations);
COMMENT ON FUNCTION agentrel._scale_query IS 'a subquery for whether a sample of the scores is on a scale from 0 to 1';

-- Each rater's last word counts once. Where nobody is named, a tie is taken for a correction.
CREATE FUNCTION agentrel._majority_query(votes text) RETURNS text
LANGUAGE sql STABLE
RETURN format($$(
    SELECT CASE WHEN 2 * count(*) FILTER (WHERE vote) <> count(*) THEN 2 * count(*) FILTER (WHERE vote) > count(*)
                WHEN count(rater) < 2 THEN (array_agg(vote ORDER BY given_at DESC, vote))[1] END
    FROM (SELECT *, row_number() OVER (PARTITION BY rater ORDER BY given_at DESC, vote) AS age
          FROM (SELECT rater, given_at, :vote AS vote
                FROM (%s OFFSET 0) given (rater, given_at, label, score) OFFSET 0) votes) ranked
    WHERE :verdict IS NOT NULL AND vote IS NOT NULL AND (age = 1 OR rater IS NULL))$$, votes);
COMMENT ON FUNCTION agentrel._majority_query IS 'a subquery for a verdict, from a query for its raters, times, labels and scores';
