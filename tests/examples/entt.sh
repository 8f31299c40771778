#!/usr/bin/env bash
# usage: entt.sh SWARM
# A swarm that is quit and continued ends with the same entities as one that ran straight through.
set -euo pipefail
swarm=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/straight" "$work/interrupted"

cd "$work/straight"
"$swarm" 700 >../expected
grep -qx 'Tick 700' ../expected
(($(grep -c '^Spark' ../expected) > 100))

cd "$work/interrupted"
for ticks in 3 250 0 446; do "$swarm" "$ticks" >/dev/null; done
"$swarm" 1 | diff ../expected -
