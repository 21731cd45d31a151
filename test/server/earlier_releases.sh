# shellcheck shell=bash
# What each release stored opens whole: under today's library, after the update, and from the next dump.
source test/lib.sh
source test/compat/lib.sh

create_roles
sql -f test/compat/symbols.sql >"$WORK/symbols"
# The dumps of releases up to this one need its tables
last_old=1.1

# Until the update, values read as they did, and refresh either works or says what to do. The update then mends it.
before_the_update() (
    createdb --template="$PGDATABASE" --maintenance-db=postgres waiting
    export PGDATABASE=waiting
    # json_documents counts its arguments, and only the update declares vitals_of_counts
    check "C functions that are no longer what $release declares, and are not in src/retired.c" "$(
        sql -f test/compat/symbols.sql | while read -r symbol rest; do
            grep -qF "$symbol $rest" "$WORK/symbols" || grep -qw "$symbol" src/retired.c || echo "$symbol"
        done | grep -vx 'json_documents\|vitals_of_counts' | sort -u
    )" ""
    sql -v file="$PGHOST/compat_value" -f test/compat/values.sql >/dev/null
    sql -c "INSERT INTO steps (run_id, step, ts, ok) VALUES ('new', 1, '2026-01-02 02:31Z', true)" \
        -c "CALL agentrel.refresh(as_of => '2026-01-02 02:40Z')" 2>/dev/null
    check "refresh" "$(sql -c "SELECT last_error FROM agentrel.health WHERE last_error !~ 'ALTER EXTENSION agentrel UPDATE'")" ""
    check "classify_failure" "$(sql -c "SELECT agentrel.classify_failure('out of stock'), agentrel.classify_failure('timed out')")" \
        'inventory|timeout'
    update
    sql -c "CALL agentrel.refresh(as_of => '2026-01-02 02:41Z')"
    check "runs after the update" "$(sql -c 'SELECT last_error, (SELECT sum(started) FROM agentrel.runs_daily) FROM agentrel.health')" '|61'
    dropdb waiting
)

# restore_as_advised DATABASE DUMP: the way that a plain restore gives
restore_as_advised() {
    restore "$1" <(echo 'CREATE EXTENSION agentrel;') "$last_old"
    check "errors of the restore" "$(psql -Xq <"$2" 2>&1 >/dev/null)" 'ERROR:  schema "agentrel" already exists'
}

for release in $(releases); do
    is_old=$(sort -CV <<<"$release"$'\n'"$last_old" && echo true || echo false)
    for world in "${WORLDS[@]}"; do
        dump=test/compat/$release/${world}dump.sql
        if $is_old && [ "$world" = stores_ ]; then restore_as_advised updated "$dump"; else restore updated "$dump" "$release"; fi
        if [ -z "$world" ]; then before_the_update; fi
        # Default privileges must reach no new table
        sql -c 'ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO compat_reader'
        update
        sql -c 'ALTER DEFAULT PRIVILEGES REVOKE ALL ON TABLES FROM compat_reader'
        same_as_fresh "$world"
        grep -q 'CREATE FUNCTION agentrel._floor' "$WORK/fresh_${world}catalogue" || fail "the listing lacks private functions"
        if [ "$world" = stores_ ]; then pg_dump --role=compat_admin --schema=agentrel --extension=agentrel >/dev/null; fi
        pg_dump | tidy_dump >"$WORK/again.sql"
        check_world "$world"

        dropdb updated

        # What the update converted and granted must outlast the next dump
        [ "$release" = "$last_old" ] || continue
        restore again "$WORK/again.sql"
        same_as_fresh "$world"
        if [ "$world" = history_ ]; then check_world "$world"; fi
        dropdb again
    done

    if $is_old; then
        said=$(restore plain "test/compat/$release/dump.sql" 2>&1) && fail "a plain restore of $release passed"
        [[ $said = *"CREATE EXTENSION agentrel VERSION '$last_old'"* ]] || fail "a plain restore of $release said: $said"
    else
        (restore plain "test/compat/$release/dump.sql")
    fi
    dropdb plain
done
