# shellcheck shell=bash
# Runs every sql block of the manual, each page in a fresh database prepared by
# test/manual/PAGE.sql if there is one. A text block right after a sql block is its output.
# A page with the line "<!-- continues the tutorial -->" starts where docs/tutorial.md ends.
# One with the line "<!-- needs several servers -->" is left to the tests that start those.
# PAGES narrows the pages.
source test/lib.sh

CONTINUES='<!-- continues the tutorial -->'

# split_page PAGE DIR: writes DIR/LINE.sql, and DIR/LINE.want where the page shows output.
split_page() {
    awk -v dir="$2" '
        file && /^```/ { close(file); file = ""; next }
        file           { print > file; next }
        /^```sql$/     { block = sprintf("%s/%05d", dir, NR); file = block ".sql"; next }
        /^```text$/    { file = block ? block ".want" : "/dev/null"; block = ""; next }
        /./            { block = "" }' "$1"
}

tidy() {
    sed 's/ *$//; /^$/d' "$1"
}

# run_page PAGE DIR: in one connection, as a user would type it, and with DIR for its files.
run_page() {
    local page=$1 dir=$2 block fixture template=template0
    fixture=test/manual/$(basename "$page" .md).sql
    if grep -qx "$CONTINUES" "$page"; then template=docs_tutorial_md; fi
    createdb --template="$template" "$(basename "$dir")"
    {
        if [ $template = template0 ] && ! grep -q '^CREATE EXTENSION agentrel' "$dir"/*.sql; then echo 'CREATE EXTENSION agentrel;'; fi
        if [ -f "$fixture" ]; then printf '%s\n' "\\set page_dir '$dir'" "\\i $fixture"; fi
        echo "\\cd '$dir'"
        for block in "$dir"/*.sql; do
            printf '%s\n' "\\o '${block%.sql}.got'" "\\i '$block'"
        done
    } | psql -Xq -v ON_ERROR_STOP=1 -P footer=off -d "$(basename "$dir")" >/dev/null || fail "$page: an example failed"
    for block in "$dir"/*.want; do
        diff <(tidy "$block") <(tidy "${block%.want}.got") || fail "$page: other output at line $(basename "$block" .want)"
    done
}

shopt -s nullglob
read -ra pages <<<"${PAGES:-$(echo README.md docs/*.md docs/*/*.md)}"
if grep -qx "$CONTINUES" "${pages[@]}"; then pages=(docs/tutorial.md "${pages[@]}"); fi
ran=0
for page in "${pages[@]}"; do
    dir=$WORK/${page//[\/.]/_}
    if [ -d "$dir" ] || grep -qx '<!-- needs several servers -->' "$page"; then continue; fi
    mkdir "$dir"
    split_page "$page" "$dir"
    if compgen -G "$dir/*.sql" >/dev/null; then
        run_page "$page" "$dir"
        ran=$((ran + 1))
    fi
done
[ $ran -gt 0 ] || fail "found no examples"
