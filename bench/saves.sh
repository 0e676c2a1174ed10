#!/usr/bin/env bash
# Times `parlour show` on saved games of 100,000 and 1,000,000 actions.
#
# PARLOUR names the program (default: build/parlour).
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
parlour=${PARLOUR:-$root/build/parlour}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

XDG_DATA_HOME=$scratch "$parlour" basic --text --save "$scratch/start" \
    </dev/null >/dev/null
for actions in 100000 1000000; do
    awk -v actions="$actions" '/^--- end/ {
        for (i = 0; i < actions; i += 4) print "A2-A3\nA7-A6\nA3-A2\nA6-A7"
    } { print }' "$scratch/start" >"$scratch/long.parlour"
    TIMEFORMAT="$actions actions: %R s"
    time "$parlour" show "$scratch/long.parlour" >/dev/null
done
