#pragma once

#include <cstdint>

#include "save/base/cereal_lookup.hpp"

namespace save::ui {

enum class Icon : std::uint8_t {
  none,
  play,
  back,
  clock,
  star,
  flag,
  skull,
  ribbon,
  rewind,
  branch,
  search,
  folder,
  file,
  bin,
  pencil,
  copy,
  arrow_out,
  arrow_in,
  warning,
  check,
};

inline constexpr int icon_side = 9;

/// Whether a pixel of the icon is drawn.
bool is_lit(Icon icon, int x, int y);

}  // namespace save::ui
