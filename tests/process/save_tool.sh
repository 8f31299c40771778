#!/usr/bin/env bash
# usage: save_tool.sh PROGRAMS
# Each command of keepsake-save, on a real game's saves.
source "$(dirname "$0")/prelude.sh"
[[ $(keepsake-save list saves --json) == '[]' ]] || fail "a missing folder has slots"
refuses "no folder saves" keepsake-save verify saves

mkdir -p empty/lost+found
refuses "nothing was checked" keepsake-save verify empty

keepsake --saves saves --headless --new $'Ада %s {}\e[2J' --ticks 0
id=$(keepsake-save list saves --json | field id)
first=$(keepsake-save history saves "$id" --json | field checkpoint)
keepsake --saves saves --headless --continue --bot 1 --ticks 2000 --events >events
keepsake-save list saves --json >listed
[[ $(field status <listed) == ok && $(field tick <listed) == 2000 ]] || fail "list: $(<listed)"
[[ $(field hash <listed) == "$(last_event exit hash events)" ]] || fail "list has another hash"
for command in "list saves" "dump saves $id"; do
  read -ra words <<<"$command"
  keepsake-save "${words[@]}" >output
  [[ $(<output) == *'Ада %s {}'* && $(<output) != *$'\e'* ]] || fail "$command: $(head -n 2 output)"
done

keepsake-save dump saves "$id" --json >dump.json
# shellcheck disable=SC2016  # These variables are CMake's.
echo 'file(READ dump.json text)
string(JSON tick GET "${text}" state clock tick)
message(STATUS ${tick})' >read.cmake
[[ $(cmake -P read.cmake) == '-- 2000' ]] || fail "the dump is not JSON with the tick in it"
last=$(field checkpoint <listed)
keepsake-save diff saves "$id" "$first" "$last" >output
grep -qx 'clock  tick  0 -> 2000' output || fail "diff: $(head -n 3 output)"
[[ $(keepsake-save diff saves "$id" "$last" "$last" --json) == '[]' ]] || fail "a moment differs from itself"
keepsake-save usage saves "$id" >output
grep -qE '^1 +[0-9]+ +[0-9.]+ +player$' output || fail "usage: $(cat output)"
keepsake-save thumbnail saves "$id" picture.png
grep -qa PNG picture.png || fail "no thumbnail"

keepsake-save export saves "$id" sent.keepsake
copy=$(keepsake-save import friend sent.keepsake)
diff <(keepsake-save history saves "$id") <(keepsake-save history friend "$copy")
diff <(keepsake-save dump saves "$id") <(keepsake-save dump friend "$copy")
refuses "not an exported save" keepsake-save import friend picture.png
refuses "picture.png exists" keepsake-save export saves "$id" picture.png

keepsake-save restore friend "$copy" "$first" >/dev/null
[[ $(keepsake-save list friend --json | field tick) == 0 ]] || fail "restore did not go back"
keepsake-save history friend "$copy" >output
grep -q ' 2000 .*left behind' output || fail "restore lost the later game"
refuses "not a checkpoint" keepsake-save restore friend "$copy" yesterday
refuses 'no slot "nobody"' keepsake-save dump friend nobody

keepsake-save verify saves >/dev/null
files=("saves/$id"/*.save)
printf 'xx' | dd of="${files[0]}" bs=1 seek=40 conv=notrunc status=none
refuses "1 damaged file" keepsake-save verify saves
[[ $(keepsake-save list saves --json | field status) == recovered ]] || fail "damage is not listed"
keepsake --saves saves --headless --continue --ticks 0 --events >events 2>/dev/null
[[ $(<events) == *recovered* && $(last_event loaded tick events) == 2000 ]] || fail "no recovery"
