
-- Whatever a user wrote reaches the page through _html. Every other argument named for
-- content holds markup.

-- A browser breaks a line after a hyphen, but not between the other parts of a name. A number stays whole.
CREATE FUNCTION agentrel._html(words text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN regexp_replace(replace(replace(replace(replace(replace(words COLLATE "C", '&', '&amp;'), '<', '&lt;'), '>', '&gt;'),
                                              '"', '&quot;'), '''', '&#39;'),
                      '([^ _/.][_/]+(?=[^ ])|[^ 0-9_/.][.](?=[[:alnum:]])|[0-9][.](?=[[:alpha:]]))', E'\\1<wbr>', 'g') COLLATE "default";
COMMENT ON FUNCTION agentrel._html IS 'Text as markup that shows it, and may wrap after an underscore, a slash or a dot.';

CREATE FUNCTION agentrel._html_name(name text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '<b class="name">' || agentrel._html(name) || '</b>';
COMMENT ON FUNCTION agentrel._html_name IS 'A workflow, model, tenant or step.';

CREATE FUNCTION agentrel._html_rate(part numeric, whole numeric) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN coalesce(agentrel._say_percent(part::float8 / nullif(whole, 0)) || ' <small>of&nbsp;' || agentrel._say_count(whole) || '</small>',
                '&ndash;');
COMMENT ON FUNCTION agentrel._html_rate IS 'A percentage, with the count that it is over.';

CREATE FUNCTION agentrel._html_code(words text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '<code>' || agentrel._html(words) || '</code>';
COMMENT ON FUNCTION agentrel._html_code IS 'A run id, or something to type.';

CREATE FUNCTION agentrel._html_time(ts timestamptz, time_zone text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN to_char(ts AT TIME ZONE time_zone, 'FMDD Mon YYYY HH24:MI');
COMMENT ON FUNCTION agentrel._html_time IS 'A time to the minute.';

CREATE FUNCTION agentrel._clock_in_zone(clock text, time_zone text) RETURNS text
LANGUAGE sql STABLE STRICT PARALLEL SAFE
RETURN (SELECT to_char((day + right(clock, 5)::time) AT TIME ZONE 'UTC' AT TIME ZONE time_zone, 'YYYY-MM-DD HH24:MI')
        FROM CAST(make_date(left(clock, 4)::int, substr(clock, 6, 2)::int, 1) + (substr(clock, 9, 2)::int - 1) AS date) day
        WHERE to_char(day::timestamp, 'YYYY-MM-DD') = left(clock, 10));
COMMENT ON FUNCTION agentrel._clock_in_zone IS 'A time in UTC, as a sentence gives it, in another zone; NULL if there is no such day.';

-- Alerts are stored as sentences, so their times can only be found by their form. What is in quotes is a user's name.
CREATE FUNCTION agentrel._in_zone(words text, time_zone text) RETURNS text
LANGUAGE sql STABLE STRICT PARALLEL SAFE
BEGIN ATOMIC
    SELECT string_agg(coalesce(CASE WHEN part[2] IS NULL THEN '' ELSE agentrel._clock_in_zone(part[2], time_zone) || ' to ' END
                               || agentrel._clock_in_zone(part[3], time_zone) || ' ' || time_zone, part[1]), '' ORDER BY place)
    FROM CAST('[12][0-9]{3}-(?:0[1-9]|1[0-2])-[0-3][0-9] (?:[01][0-9]|2[0-3]):[0-5][0-9]' AS text) clock,
         regexp_matches(words COLLATE "C", format('("[^"]*"|(?:(%s) to )?(%1$s) UTC|[^"12]+|.)', clock), 'g') WITH ORDINALITY m (part, place);
END;
COMMENT ON FUNCTION agentrel._in_zone IS 'The sentences of a finding or an alert, with their times in a zone.';

CREATE FUNCTION agentrel._report_period(since timestamptz, until timestamptz, time_zone text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._html_time(since, time_zone) || ' to ' || agentrel._html_time(until, time_zone) || ' ' || agentrel._html(time_zone);
COMMENT ON FUNCTION agentrel._report_period IS 'The line under the title, which names the zone of the times on the page.';

CREATE FUNCTION agentrel._html_section(title text, content text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '<section><h2>' || title || '</h2>' || content || E'</section>\n';
COMMENT ON FUNCTION agentrel._html_section IS 'A titled section; NULL if it has no content.';

CREATE FUNCTION agentrel._html_aside(content text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN coalesce('<p class="aside">' || nullif(content, '') || '</p>', '');
COMMENT ON FUNCTION agentrel._html_aside IS 'A remark in small print, or nothing.';

CREATE FUNCTION agentrel._html_warning(content text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '<p class="warning">' || content || '</p>';
COMMENT ON FUNCTION agentrel._html_warning IS 'A remark that must not be missed; NULL without content.';

CREATE FUNCTION agentrel._html_figure(workflow text, content text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '<figure><h3>' || agentrel._html_name(workflow) || '</h3>' || content || E'</figure>\n';
COMMENT ON FUNCTION agentrel._html_figure IS 'A picture of one workflow; NULL if it has no content.';

-- On a phone a row becomes a card, so each cell carries its heading
CREATE FUNCTION agentrel._html_row(headings text[], VARIADIC cells text[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN (SELECT '<tr>' || string_agg(format('<td data-heading="%s">%s</td>', heading, cell), '' ORDER BY n) || E'</tr>\n'
        FROM unnest(headings, cells) WITH ORDINALITY c (heading, cell, n) WHERE heading IS NOT NULL);
COMMENT ON FUNCTION agentrel._html_row IS 'A table row. A column whose heading is NULL is left out.';

CREATE FUNCTION agentrel._html_table(class text, headings text[], content text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN format(E'<table class="%s"><thead><tr><th>%s</th></tr></thead>\n', class, array_to_string(headings, '</th><th>'))
       || content || '</table>';
COMMENT ON FUNCTION agentrel._html_table IS 'A table; NULL if it has no rows.';

CREATE FUNCTION agentrel._html_left_out(total bigint, shown bigint, noun text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN agentrel._html_aside(CASE WHEN total > shown THEN format('Not shown: %s.', agentrel._say_count(total - shown, noun)) END);
COMMENT ON FUNCTION agentrel._html_left_out IS 'Owns up to a list that was cut short.';
