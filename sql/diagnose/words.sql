
CREATE FUNCTION agentrel._say_count(n numeric, noun text DEFAULT NULL) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN to_char(n, 'FM999,999,999,999,999,999,990') || coalesce(' ' || noun || CASE WHEN round(n) = 1 THEN '' ELSE 's' END, '');
COMMENT ON FUNCTION agentrel._say_count IS 'A whole number, with its noun if there is one.';

CREATE FUNCTION agentrel._say_percent(share float8) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN share > 0 AND share < 0.001 THEN 'under 0.1'
            WHEN share < 1 AND share > 0.999 THEN 'over 99.9'
            ELSE trim_scale(round(100 * share::numeric, (share NOT BETWEEN 0.02 AND 0.98)::int))::text END || '%';
COMMENT ON FUNCTION agentrel._say_percent IS 'A share as a percentage, never rounded to none or all.';

CREATE FUNCTION agentrel._say_part(part numeric, whole numeric, noun text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._say_count(part) || ' of ' || agentrel._say_count(whole, noun)
       || ' (' || agentrel._say_percent(part::float8 / nullif(whole, 0)) || ')';
COMMENT ON FUNCTION agentrel._say_part IS '"3 of 12 runs (25%)"; NULL where the whole is 0.';

CREATE FUNCTION agentrel._say_amount(amount float8, measure text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN amount >= 100 OR amount = 0 THEN agentrel._say_count(amount::numeric)
            ELSE trim_scale(round(amount::numeric, 2 - floor(log(amount))::int))::text END
       || ' ' || rtrim(CASE measure WHEN 'cost' THEN 'cost units' ELSE measure END,
                       CASE WHEN amount = 1 AND measure <> 's' THEN 's' ELSE '' END);
COMMENT ON FUNCTION agentrel._say_amount IS 'An amount of cost, tokens, seconds or steps, to three digits or more.';

CREATE FUNCTION agentrel._say_time(ts timestamptz) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN to_char(ts AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI "UTC"');
COMMENT ON FUNCTION agentrel._say_time IS 'A time in UTC, to the minute.';

-- Steps without a name are counted under "unknown"
CREATE FUNCTION agentrel._say_name(name text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE name WHEN 'unknown' THEN 'An unnamed step' ELSE '"' || name || '"' END;
COMMENT ON FUNCTION agentrel._say_name IS 'A step''s name, to begin a sentence.';

CREATE FUNCTION agentrel._advise_on(reason text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE reason
    WHEN 'missing_step' THEN 'Say in the prompt that the job needs this step, and check that it was taken before a run may end.'
    WHEN 'failing_step' THEN 'Make this step''s error message say what to try next.'
    WHEN 'loops' THEN 'Stop a run at its third identical call, and tell the agent that it is repeating itself or hand the job '
                      'to a person.'
    WHEN 'extra_step' THEN 'This goes with losing, and may be the cause or only a symptom. If the job does not need it, '
                           'say so in the tool''s description or take the tool away.'
    WHEN 'wrong_arguments' THEN 'See where the value came from. Say in the tool''s description what to send, '
                                'and have the tool refuse what cannot be right.'
END || ' Read an example beside a run that succeeded.';
COMMENT ON FUNCTION agentrel._advise_on IS 'What to try about the reason of some jobs.';
