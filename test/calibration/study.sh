# shellcheck shell=bash
# The calibration study, for scripts/calibrate and for its quick form among the tests.

# choose_worlds [NAME...]: every file of worlds, if none is named.
choose_worlds() {
    local name file
    world_files=()
    for name in "${@:-*}"; do
        for file in test/calibration/worlds/$name.sql; do
            [ -f "$file" ] || { echo "There are no worlds named \"$name\"." >&2 && exit 2; }
            world_files+=(-f "$file")
        done
    done
}

# run_study SETS DETAIL [SEED]: in the database that the clients use.
run_study() {
    test/with_assertions psql -X -v sets="$1" -v detail="$2" -v seed="${3:-0}" \
        -f test/calibration/prelude.sql "${world_files[@]}" -f test/calibration/results.sql
}
