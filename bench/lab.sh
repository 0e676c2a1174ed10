#!/usr/bin/env bash
# Measures how `parlour match` scales to two threads, whether its memory grows,
# and how long `parlour lab` takes on two threads. Run it on a quiet machine.
#
# usage: bench/lab.sh [GAME...]
#
# PARLOUR names the program (default: build/parlour). Exits with 1 if two
# threads give less than 1.8 times one, or a check-up takes over 30 seconds.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
parlour=${PARLOUR:-$root/build/parlour}
rounds=3
missed=0

if [[ ! -x $parlour ]]; then
    echo "$parlour is missing. Build it, or name it in PARLOUR." >&2
    exit 1
fi
(($#)) || set -- basic breakthrough sumo

# Prints the wall-clock seconds that parlour takes with these arguments.
seconds() {
    local TIMEFORMAT=%R
    { time "$parlour" "$@" --seed 1 >/dev/null; } 2>&1
}

fastest() {
    for ((i = 0; i < rounds; i++)); do seconds "$@"; done | sort -n | sed -n 1p
}

scaling() {
    local one two
    one=$(fastest match "$@" --threads 1)
    two=$(fastest match "$@" --threads 2)
    awk -v one="$one" -v two="$two" -v what="$*" 'BEGIN {
        printf "%5.2f s %5.2f s %5.2f   %s\n", one, two, one / two, what
        exit one / two < 1.8 }' || missed=1
}

# Prints the most kilobytes resident in a match of this many games.
memory() {
    python3 -c 'import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)' \
        "$parlour" match clobber --seed 1 --csv --games "$1"
}

echo 'Matches on one thread, on two, and the ratio:'
scaling breakthrough --games 2000000
scaling breakthrough --games 2000000 --csv
scaling pig --games 2000000 --blue hold:20 --red hold:25

echo "Memory: $(memory 100000) KB for 100,000 games," \
    "$(memory 5000000) KB for 5,000,000."

echo 'Check-ups on two threads:'
for game; do
    taken=$(seconds lab "$game" --threads 2)
    printf '%5.1f s   %s\n' "$taken" "$game"
    ((${taken%.*} < 30)) || missed=1
done
exit $missed
