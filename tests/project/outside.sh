#!/usr/bin/env bash
# usage: outside.sh CHECK SOURCE BUILD CONFIGURATION
set -euo pipefail
source=$2 build=$3 config=${4-}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Makes pc/ a folder in which pkg-config finds these modules.
offer_modules() {
  mkdir -p pc
  for module; do cp "$(pkg-config --variable=pcfiledir "$module")/$module.pc" pc; done
}

# Builds the guide's example where pkg-config knows neither SDL nor ImGui, and plays it twice.
play_garden() {
  offer_modules libzstd libxxhash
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
  # The tool that is installed with the library serves this game too.
  slot=$(ls saves)
  moved/bin/keepsake-save dump saves "$slot" | grep -F 'plants  "rose"  [3]'
  moved/bin/keepsake-save verify saves
  for file in saves/*/*.save; do printf 'xx' | dd of="$file" bs=1 seek=40 conv=notrunc status=none; done
  if moved/bin/keepsake-save verify saves; then exit 1; fi
  # The guide shows this very program.
  diff "$source/examples/minimal/main.cpp" \
    <(awk '/^```cpp/ { on = 1; next } on && /^```/ { exit } on' "$source/docs/library.md")
}

# finds ARGUMENTS EXPECTED [OPTION...]: what find_package(Keepsake ARGUMENTS) must come to.
finds() {
  mkdir -p finder
  cat >finder/CMakeLists.txt <<CMAKE
cmake_minimum_required(VERSION 4.4)
project(Finder LANGUAGES CXX)
find_package(Keepsake $1)
message("found=\${Keepsake_FOUND} ui=\${Keepsake_ui_FOUND}.")
CMAKE
  cmake -S finder -B finder/build -G Ninja -U '*_FOUND' -U '__pkg_config_*' \
    -DCMAKE_PREFIX_PATH="$work/installed" "${@:3}" >said 2>&1 || true
  grep -qF -- "$2" said || { cat said; echo "find_package(Keepsake $1) did not say: $2"; exit 1; }
}

package_components() {
  cmake --install "$build" --component library --prefix installed
  finds '0.1 REQUIRED COMPONENTS ui' 'found=1 ui=TRUE.'
  finds 'QUIET COMPONENTS sound' 'found=0'
  finds 'REQUIRED COMPONENTS sound' 'Keepsake has only'
  finds 'QUIET OPTIONAL_COMPONENTS sound' 'found=1'
  offer_modules
  PKG_CONFIG_LIBDIR=$work/pc finds QUIET 'found=0'
  offer_modules libzstd libxxhash
  PKG_CONFIG_LIBDIR=$work/pc finds 'QUIET COMPONENTS ui' 'found=0 ui=FALSE.'
  PKG_CONFIG_LIBDIR=$work/pc finds 'REQUIRED OPTIONAL_COMPONENTS ui' 'found=1 ui=FALSE.'
  finds QUIET 'found=0' -DCMAKE_DISABLE_FIND_PACKAGE_cereal=ON
}

# The installed headers are all that the load screen's guide needs.
installed_load_screen() {
  cmake --install "$build" --component library --prefix installed
  mkdir menus
  cat >menus/CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 4.4)
project(Menus LANGUAGES CXX)
find_package(Keepsake 0.1 REQUIRED COMPONENTS ui)
add_executable(menus main.cpp)
target_link_libraries(menus PRIVATE Keepsake::save_ui)
CMAKE
  cat >menus/main.cpp <<'CPP'
#include "save/ui/load_screen.hpp"
using namespace save::ui;
static_assert(std::derived_from<NameEntry, Page> && std::derived_from<FilePicker, Page> &&
              std::derived_from<Wait, Page>);
int main() {
  Menus menus({.make_texture = [](const save::Pixels&) { return ImTextureID(); },
               .free_texture = [](ImTextureID) {}});
  return &menus.open<Question>("Title", "Text") == menus.top() ? 0 : 1;
}
CPP
  cmake -S menus -B menus/build -G Ninja -DCMAKE_PREFIX_PATH="$work/installed"
  cmake --build menus/build
  menus/build/menus
}

fetch_content() {
  [[ -e $source/.git ]] || exit 77
  play_garden -DKEEPSAKE_GIT_URL="file://$source" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
}

# advises TEXT CODE: the code must not compile, and its first error must hold the text.
advises() {
  cat >misuse.cpp <<CPP
#include "save/saves.hpp"
template <class T> struct Named { T it; void serialize(auto& ar) { ar(CEREAL_NVP(it)); } };
struct Unnamed { int it; void serialize(auto& ar) { ar(it); } };
$2
CPP
  "$CXX" -std=c++23 -fsyntax-only -Werror -Wfatal-errors -I"$source" misuse.cpp 2>errors || true
  [[ $(grep -m 1 'error:' errors) == *"$1"* ]] ||
    { cat errors; echo "The first error does not say: $1"; exit 1; }
}

misuse() {
  advises 'wrap each in CEREAL_NVP' 'save::Saves<Unnamed> saves({});'
  advises 'A pointer cannot be saved' 'save::Saves<Named<std::shared_ptr<int>>> saves({});'
  advises 'must be a direct member' 'save::Saves<Named<Named<save::Table<int>>>> saves({});'
  advises 'A pointer cannot be saved' 'save::Saves<Named<Named<int*>>> saves({});'
  advises 'Give this struct a member' 'struct Bare { int x; }; save::Saves<Named<Bare>> saves({});'
  advises 'nodiscard' 'void overlook(save::Store& store) { store.remove({}); }'
  advises 'read-only' 'void reach_in(save::Table<int>& table) { *table.find({}) = 1; }'
}

installed_game() {
  cmake --install "$build" --component game --prefix installed
  mv installed moved
  [[ -z $(find moved -type l) ]]
  [[ -f moved/share/icons/hicolor/192x192/apps/keepsake.png ]]
  if [[ $config == Release ]] && readelf --dynamic moved/bin/* | grep -e libstdc++ -e libgcc_s; then
    echo "The programs would not start where GCC is older."
    exit 1
  fi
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
