#!/usr/bin/env bash
# The X server goes away in the middle of play. The final tick must be saved all the same.
# shellcheck source=tests/process/prelude.sh
source "$(dirname "$0")/../../process/prelude.sh"

# Runs a command until it succeeds, for as long as the last job lives.
while_it_runs() {
  until "$@"; do
    kill -0 $! || fail "it ended before: $*"
    sleep 0.02
  done
}

Xvfb -displayfd 3 -screen 0 1280x720x24 3>display &
server=$!
while_it_runs grep -qs . display

DISPLAY=:$(<display) SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=none \
  keepsake --new Ada --bot 1 --events >events 2>errors &
game=$!
while_it_runs grep -qs '"saved".*"tick":[1-9]' events
kill $server
wait $server
wait $game && fail "losing the display is a failure"
grep -q 'the display has gone' errors || fail "it said: $(<errors)"

keepsake --headless --continue --ticks 0 --events >continued
hash=$(last_event exit hash events)
[[ -n $hash && $(last_event loaded hash continued) == "$hash" ]] || fail "the final tick is lost"
