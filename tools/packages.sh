# shellcheck shell=bash
# The Debian packages that each job needs. Sourced by the scripts beside it.

build_packages=(
  g++ cmake ninja-build pkg-config
  libcereal-dev libfmt-dev libxxhash-dev libzstd-dev
  libimgui-dev fonts-unifont
  libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libstb-dev
  libpugixml-dev libmodpbase64-dev zlib1g-dev libtomlplusplus-dev libutf8proc-dev
  libcli11-dev nlohmann-json3-dev libsqlite3-dev liblmdb-dev
)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev git)
clang_packages=(clang-16 libclang-rt-16-dev llvm-16)
# clang-tidy 22 skips system headers, which makes it three times as fast as 16.
lint_packages=(clang-format-16 clang-tidy-22)

# Installs those of the given packages that are missing, and says which.
install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. CMake will name any missing library." >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
