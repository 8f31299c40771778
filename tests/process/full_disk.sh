#!/usr/bin/env bash
# usage: full_disk.sh PROGRAMS
# Plays on a real file system of 2 MB, mounted where only this script can see it.
if [[ -z ${IN_OWN_MOUNTS-} ]]; then
  unshare -rm mount -t tmpfs none /tmp || exit 77
  IN_OWN_MOUNTS=1 exec unshare -rm bash "$0" "$@"
fi
source "$(dirname "$0")/prelude.sh"
mkdir disk
mount -t tmpfs -o size=2m none disk
trap 'jobs -p | xargs -r kill -KILL; umount -l "$work/disk"; rm -rf "$work"' EXIT
game=(keepsake --saves disk/saves --headless --bot 3 --events)
fill() { cat /dev/zero >disk/filler 2>/dev/null || true; }
await() { until tail -n 1 events | grep -q "$1"; do kill -0 $! || fail "no $1"; sleep 0.02; done; }

"${game[@]}" --test --new Ada --entries 5000 --ticks 300 >events
fill
refuses "No space left" "${game[@]}" --continue --ticks 300
grep -q save_failed output || fail "no save_failed event"
keepsake-save verify disk/saves >/dev/null
rm disk/filler

# The disk fills during play, and is then freed.
"${game[@]}" --continue --realtime >events &
await '"saved"'
[[ $(last_event loaded tick events) == 300 ]] || fail "the old save did not stand"
fill
await save_failed
rm disk/filler
await '"saved"'
kill -TERM $!
wait $!
final=$(last_event exit hash events)
keepsake-save verify disk/saves >/dev/null

mount -o remount,ro disk
"${game[@]}" --continue --ticks 0 >events
[[ $(last_event loaded hash events) == "$final" ]] || fail "a read-only folder did not load"
refuses disk/saves "${game[@]}" --continue --ticks 300
[[ -z $(find . -name '*.save' -not -path './disk/*') ]] || fail "a save went somewhere else"
