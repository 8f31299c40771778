# shellcheck shell=bash
# Sourced by each script here, whose first argument is the folder that holds the programs.
set -euo pipefail
PATH=$(readlink -f "$1"):$PATH
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill -KILL 2>/dev/null; rm -rf "$work"' EXIT
cd "$work"
export XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# field NAME: prints the value of each "NAME" in the JSON on standard input.
field() { sed -n "s/.*\"$1\": \?\"\?\([^\",}]*\).*/\1/p"; }

# last_event EVENT NAME FILE: a field of the last such event, or nothing.
last_event() { { grep "\"event\":\"$1\"" "$3" || true; } | tail -n 1 | field "$2"; }

# refuses TEXT COMMAND...: the command must fail with one line that holds the text.
refuses() {
  local text=$1
  shift
  "$@" >output 2>errors && fail "this succeeded: $*"
  [[ $(wc -l <errors) == 1 && $(<errors) == *"$text"* ]] || fail "$* said: $(cat errors)"
}
