# shellcheck shell=bash
# shellcheck disable=SC2034  # The lists are for the scripts that source this.
# The Debian packages that each job needs. GCC 16 and CMake 4.4 are not among them: Debian 12's own
# are too old.

build_packages=(
  ninja-build pkg-config
  libcereal-dev libxxhash-dev libzstd-dev
  libimgui-dev fonts-unifont
  libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libx11-dev libstb-dev
  libpugixml-dev libmodpbase64-dev zlib1g-dev libtomlplusplus-dev libutf8proc-dev
  libcli11-dev nlohmann-json3-dev libsqlite3-dev liblmdb-dev robin-map-dev
)
test_packages=(
  libgtest-dev libgmock-dev librapidcheck-dev libglm-dev git
  xvfb xauth libgl1 libgl1-mesa-dri
)
clang_packages=(clang-22 libclang-rt-22-dev llvm-22 mold)
lint_packages=(clang-format-22 clang-tidy-22 shellcheck)
# What conda-forge's build of Dear ImGui is linked with.
conda_imgui_packages=(libvulkan1)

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
