-- From files to runs. read_file sees one piece of one file, and gives parts. A run may have parts in
-- several files, or be in several whole: join_files has the other files_*.sql sort that out.

CREATE TABLE parts (part bigserial, piece bigint, file text, name text, LIKE agentrel.read_file_row, content_key text,
                    copied_calls agentrel.tool_calls_row[], doubtful_calls agentrel.tool_calls_row[]);
ALTER TABLE parts ALTER steps SET STORAGE external;

CREATE TABLE span_pieces (piece bigint PRIMARY KEY, content text);
ALTER TABLE span_pieces ALTER content SET STORAGE external;

CREATE TABLE failed_files (file text);

-- The volume, inode and time of change of each piece's file
CREATE TABLE file_stamps (file text, stamp text[]);

CREATE FUNCTION piece_header(content text, piece bigint, file text, name text, stamp text) RETURNS text LANGUAGE sql AS $$
    SELECT agentrel._piece_header(content, verdict, task) FROM scope
$$;

-- Whether read_file had to make the id up
CREATE FUNCTION is_made_up(run_id text) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN run_id ~ '@[0-9a-f]{12}(-\d+)?$';

-- Several run at once. The numbers of parts are those of their order in the files all the same.
CREATE FUNCTION add_piece(content text, piece bigint, file text, name text, stamp text) RETURNS void
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    WITH added AS (
        INSERT INTO parts
        SELECT (add_piece.piece << 32) + row_number() OVER (), add_piece.piece, add_piece.file, add_piece.name, (r.run).*,
               CASE WHEN (r.run).format <> 'rows' AND is_made_up((r.run).run_id)
                    THEN concat_ws(' ', (r.run).format, (SELECT hashtextextended(add_piece.content, 0)), row_number() OVER ()) END,
               r.copied_calls, r.doubtful_calls
        FROM scope s, agentrel._file_runs(add_piece.content, add_piece.name, s.verdict, s.task, s.workflow) r
        RETURNING format)
    INSERT INTO span_pieces
    SELECT add_piece.piece, add_piece.content
    WHERE EXISTS (SELECT FROM added WHERE format = 'spans');
    INSERT INTO file_stamps VALUES (add_piece.file, string_to_array(add_piece.stamp, ' '));
END
$$;

CREATE FUNCTION folders(name text) RETURNS text[] LANGUAGE sql IMMUTABLE
RETURN trim_array(string_to_array(name, '/'), 1);

-- How many folders two files have in common, from the top
CREATE FUNCTION nearness(a text, b text) RETURNS int LANGUAGE sql IMMUTABLE AS $$
    SELECT coalesce(min(n) FILTER (WHERE x IS DISTINCT FROM y) - 1, count(*))
    FROM unnest(folders(a), folders(b)) WITH ORDINALITY f (x, y, n)
$$;

CREATE FUNCTION join_files(unrelated bigint, unreadable bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    passed_over text := say(nullif(unrelated, 0), 'unrelated file');
BEGIN
    DELETE FROM parts WHERE file IN (TABLE failed_files);
    IF NOT EXISTS (SELECT FROM parts WHERE format <> 'labels') THEN
        RAISE 'found no runs%', concat(', and passed over ' || passed_over);
    END IF;
    INSERT INTO notes
    SELECT 10, CASE WHEN unreadable > 0 THEN 'warning' ELSE 'text' END,
           concat('Read ', say(count(DISTINCT file), 'file'), ' of ', string_agg(DISTINCT format, ', ')
                  FILTER (WHERE format <> 'labels'), '.',
                  ' Passed over ' || passed_over || '.', ' Could not read ' || say(nullif(unreadable, 0), 'file') || '.')
    FROM parts;

    ANALYZE parts (format, run_id, name, task, tenant);
    CALL reread_split_traces();
    CALL apply_folder_labels();
    CALL drop_copies();
    CALL note_unsure_calls();
    CALL tell_runs_apart();
    CALL tell_rows_apart();
    UPDATE parts SET workflow = format WHERE workflow IS NULL AND format = 'results';
    IF EXISTS (SELECT FROM parts WHERE steps IS NULL) AND EXISTS (SELECT FROM parts WHERE format = 'transcripts') THEN
        CALL pair_results();
    END IF;
    CALL drop_steps_given_twice();
    CALL settle_verdicts();
    CALL make_tables();
    TRUNCATE parts, span_pieces, failed_files;
END
$$;
