#!/usr/bin/env bash
# Measures the random actions a second of `parlour match` on one thread, as a
# share of what a program written for Breakthrough alone manages.
#
# usage: bench/speed.sh [YARDSTICK.c]
#
# A yardstick takes a number of games and prints "N games/s, mean length L".
# Each figure is the best of several rounds, by processor time. PARLOUR names
# the program (default: build/parlour). Exits with 1 if a target is missed.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
parlour=${PARLOUR:-$root/build/parlour}
yardstick=${1:-$root/bench/yardstick.c}
rounds=7

# The game, enough games for about half a second, and the share to reach.
targets='breakthrough 500000 0.5
flank 80000 0.25
ataxx 80000 0.15
lines-of-action 30000 0.04
checkers 80000 0.08
reversi 120000 0.08
four-in-a-row 500000 0.08'

if [[ ! -x $parlour ]]; then
    echo "$parlour is missing. Build it, or name it in PARLOUR." >&2
    exit 1
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"${CC:-cc}" -O3 -march=native "$yardstick" -o "$scratch/yardstick"

yardstick_rate() {
    "$scratch/yardstick" 500000 | awk '{ print $1 * $5 }'
}

parlour_rate() {
    local game=$1 games=$2 TIMEFORMAT='%U %S' seconds
    local files=("$root"/tests/data/counts/rules*/"$game.rules")
    seconds=$({ time "$parlour" match "${files[0]}" --games "$games" \
        --threads 1 --json >"$scratch/match" 2>&3; } 3>&2 2>&1)
    sed -n 's/.*"mean_length": *\([0-9.]*\).*/\1/p' "$scratch/match" |
        awk -v games="$games" -v seconds="$seconds" \
            '{ split(seconds, s); print games * $1 / (s[1] + s[2]); exit }'
}

# Rounds are interleaved, so that a busy spell slows every program alike.
for ((round = 0; round < rounds; round++)); do
    yardstick_rate >>"$scratch/yardstick.rates"
    while read -r game games _; do
        parlour_rate "$game" "$games" >>"$scratch/$game.rates"
    done <<<"$targets"
done

best() {
    sort -g "$scratch/$1.rates" | tail -n 1
}

while read -r game _ target; do
    echo "$game $(best "$game") $target"
done <<<"$targets" | awk -v yardstick="$(best yardstick)" '
    BEGIN {
        printf "%-16s %11s %6s %7s\n", "game", "M actions/s", "share", "target"
        printf "%-16s %11.1f\n", "(yardstick)", yardstick / 1e6
    }
    {
        share = $2 / yardstick
        missed += share < $3
        printf "%-16s %11.1f %6.3f %7.2f%s\n", $1, $2 / 1e6, share, $3,
            share < $3 ? "  missed" : ""
    }
    END { exit missed > 0 }'
