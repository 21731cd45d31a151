# shellcheck shell=bash
# pg_upgrade, from PG_CONFIG's version to that of the pg_config given, keeps stored values and monitoring.
source test/release/lib.sh
source test/compat/lib.sh

# stage NAME PG_CONFIG: pg_upgrade wants every program in one directory.
stage() {
    stage_extension "$2" "$WORK/$1-install"
    cp -sn "$("$2" --bindir)"/{pg_*,psql,vacuumdb} "$SERVER_BIN"
    cluster_create "$1"
    # Both sides must agree, and from version 18 checksums are on by default
    as_server "$SERVER_BIN/pg_checksums" --disable -D "$WORK/$1/data" >/dev/null 2>&1 || true
}

stage old "$PG_CONFIG"
old_bin=$SERVER_BIN
cluster_ctl old start
cluster_use old
create_roles
for release in $(releases); do
    for world in "${WORLDS[@]}"; do restore "$world$release" "test/compat/$release/${world}dump.sql" "$release"; done
done
cluster_ctl old stop

stage new "$1"
as_server env -C "$WORK/new" "$SERVER_BIN/pg_upgrade" --no-sync -U postgres \
    -b "$old_bin" -B "$SERVER_BIN" -d "$WORK/old/data" -D "$WORK/new/data" >"$WORK/output" 2>&1 ||
    fail "$(tail "$WORK/output" && grep -rh -B3 -A40 error: "$WORK/new/data/pg_upgrade_output.d" --include "*.log")"
cluster_ctl new start
export PGHOST=$WORK/new
for release in $(releases); do
    for world in "${WORLDS[@]}"; do
        PGDATABASE=$world$release
        # With no update to write them afresh, definitions stay as pg_upgrade spelt them
        if [ "$(sql -c "SELECT default_version FROM pg_available_extensions WHERE name = 'agentrel'")" != "$release" ]; then
            update
            same_as_fresh "$world"
        fi
        check_world "$world"
    done
done
echo "ok: upgraded from $("$PG_CONFIG" --version) to $(sql -c 'SHOW server_version')"
