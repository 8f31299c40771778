#!/usr/bin/env bash
# usage: kill.sh PROGRAMS KILLS
# Kills the game at random moments. What then loads must be no older than the last save reported,
# and must equal the same tick of a game that was never killed.
source "$(dirname "$0")/prelude.sh"
RANDOM=1
game=(keepsake --headless --bot 7 --events)
for folder in killed steady; do
  "${game[@]}" --saves $folder --test --new Ada --entries 5000 --ticks 0 >/dev/null
done

reached=0 interrupted=0
for ((kill = 1; kill <= $2; kill++)); do
  "${game[@]}" --saves killed --continue >events &
  # Most kills wait for play to begin. The rest may fall in the load, or in the first new file.
  while ((kill % 4 != 0)) && ! grep -q saved events; do
    kill -0 $! || fail "the game ended by itself"
    sleep 0.005
  done
  sleep "$(printf '0.%03d' $((RANDOM % 100)))"
  kill -KILL $!
  wait $! 2>/dev/null || true
  reported=$(last_event saved tick events)

  # The slot is looked at through a copy, so that the next start meets what the kill left.
  rm -rf copy && cp -r killed copy
  "${game[@]}" --saves copy --continue --ticks 0 >events
  tick=$(last_event loaded tick events)
  ((tick >= ${reported:-$reached})) || fail "kill $kill: tick ${reported:-$reached} was saved, and $tick loaded"
  grep -q recovered events && fail "kill $kill looked like damage"
  "${game[@]}" --saves steady --continue --ticks $((tick - reached)) >expected
  [[ $(last_event loaded hash events) == "$(last_event exit hash expected)" ]] ||
    fail "kill $kill: the state at tick $tick is wrong"
  ((tick == reached)) || interrupted=$((interrupted + 1))
  reached=$tick
done

keepsake-save verify killed >/dev/null
[[ $(keepsake-save list killed --json | field diverged) == false ]] || fail "the slot diverged"
((interrupted >= $2 / 2)) || fail "only $interrupted kills interrupted play"
echo "$2 kills, $interrupted of them after new saves, to tick $reached: nothing reported saved was lost"
