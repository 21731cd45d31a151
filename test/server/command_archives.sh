# shellcheck shell=bash
# The command on Inspect AI's archives (.eval), as Python's zipfile writes them.
source test/command.sh
for program in python3 zstd; do
    command -v "$program" >/dev/null || skip "$program is not installed"
done

# archive FILE deflate|zstd NAME JSON...: zipfile has no zstd before Python 3.14, so that is stored packed, and relabelled.
archive() {
    python3 -W ignore -c '
import subprocess, sys, zipfile
path, method, *members = sys.argv[1:]
with zipfile.ZipFile(path, "w") as archive:
    for name, text in zip(members[::2], members[1::2]):
        if method == "deflate":
            archive.writestr(name, text, zipfile.ZIP_DEFLATED)
        else:
            archive.writestr(name, subprocess.check_output(["zstd", "-c"], input=text.encode()))
            archive.filelist[-1].compress_type = 93
' "$@"
}

# sample ID SCORE TOOL:REPLY...
sample() {
    echo "{\"id\": $1, \"epoch\": 1, \"scores\": {\"match\": {\"value\": \"$2\"}}, \"messages\": $(messages "${@:3}")}"
}

header='{"eval": {"task": "sums", "model": "small"}, "results": {"scores": [{"scorer": "match"}]}}'
samples=(samples/1_epoch_1.json "$(sample 1 I add:fine)" samples/2_epoch_1.json "$(sample 2 I add:fine add:Error:)"
    summaries.json '[{"id": 1, "epoch": 1, "scores": {"match": {"value": "C"}}}]'
    samples/1_epoch_1.json "$(sample 1 C add:fine)")
mkdir logs
archive logs/deflate.eval deflate _journal/start.json '{"eval": {"task": "old"}}' "${samples[@]}" header.json "$header"
archive zstd.eval zstd "${samples[@]}" header.json "$header"
archive running.eval deflate _journal/start.json "$header" "${samples[@]}"
for input in logs zstd.eval running.eval; do
    check "$input: the last word on each sample" \
        "$(ask "SELECT workflow, model, task, verified, count(*), every(ok) FROM runs JOIN steps USING (run_id) GROUP BY 1, 2, 3, 4 ORDER BY 3" $input)" \
        "sums|small|1|t|1|t
sums|small|2|f|2|f"
done

archive other.eval deflate notes.json '{}'
cp logs/deflate.eval short.eval && truncate --size -30 short.eval
cp running.eval flipped.eval && printf XXXX | dd of=flipped.eval bs=1 seek=60 conv=notrunc status=none
exits 2 diagnose other.eval short.eval flipped.eval logs --format json
says error '"other.eval": it is a zip archive, but no log of Inspect AI'
says error '"short.eval": its zip data is damaged'
says error '"flipped.eval": its'
check "the rest" "$(totals)" "runs=2 steps=3 failed_steps=1 succeeded=1 failed=1"
