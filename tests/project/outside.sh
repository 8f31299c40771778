#!/usr/bin/env bash
# usage: outside.sh CHECK SOURCE BUILD
set -euo pipefail
source=$2 build=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Builds the guide's example where pkg-config knows neither SDL nor ImGui, and plays it twice.
play_garden() {
  mkdir pc
  for module in libzstd libxxhash; do
    cp "$(pkg-config --variable=pcfiledir $module)/$module.pc" pc
  done
  PKG_CONFIG_LIBDIR=$work/pc cmake -S "$source/examples/minimal" -B garden -G Ninja "$@"
  cmake --build garden
  echo rose fern rose | garden/garden
  echo rose | garden/garden | tee output
  grep -q 'Day 4: the rose is 3 tall' output
  grep -q 'moments to go back to' output
}

find_package() {
  cmake --install "$build" --component library --prefix installed
  mv installed moved
  play_garden -DCMAKE_PREFIX_PATH="$work/moved"
  # The guide shows this very program.
  diff "$source/examples/minimal/main.cpp" \
    <(awk '/^```cpp/ { on = 1; next } on && /^```/ { exit } on' "$source/docs/library.md")
}

fetch_content() {
  [[ -e $source/.git ]] || exit 77
  play_garden -DKEEPSAKE_GIT_URL="file://$source" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
}

misuse() {
  cat >misuse.cpp <<'CPP'
#include "save/saves.hpp"
template <class T> struct Named { T it; void serialize(auto& ar) { ar(CEREAL_NVP(it)); } };
struct Unnamed { int it; void serialize(auto& ar) { ar(it); } };
save::Saves<Unnamed> unnamed({});
save::Saves<Named<std::shared_ptr<int>>> pointer({});
save::Saves<Named<std::unordered_map<int, int>>> unordered({});
save::Saves<Named<Named<save::Table<int>>>> nested({});
void overlook(save::Store& store) { store.remove({}); }
void reach_in(save::Table<int>& table) { *table.find({}) = 1; }
CPP
  "$CXX" -std=c++23 -fsyntax-only -Werror -I"$source" misuse.cpp 2>errors && exit 1
  for advice in 'wrap each in CEREAL_NVP' 'A pointer cannot be saved' 'Equal states must give' \
    'must be a direct member' 'nodiscard' 'read-only'; do
    grep -q "$advice" errors || { cat errors; echo "No error says: $advice"; exit 1; }
  done
}

installed_game() {
  cmake --install "$build" --component game --prefix installed
  mv installed moved
  [[ -z $(find moved -type l) ]]
  export XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache
  moved/bin/keepsake --version | grep -E '^keepsake [0-9]+\.[0-9]+\.[0-9]+$'
  moved/bin/keepsake --new Ada --headless --bot 1 --ticks 120
  moved/bin/keepsake-save list "$(find data -name saves)" | grep Ada
  rm -r moved/share/keepsake/assets/maps
  if moved/bin/keepsake --test --headless --ticks 1; then
    echo "The installed game found assets that are not its own."
    exit 1
  fi
}

"$1"
