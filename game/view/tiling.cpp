#include "game/view/tiling.hpp"

#include <algorithm>
#include <vector>

namespace game {
namespace {

/// A run of a picture's columns or rows, and the run of the target's that it covers.
struct Slice {
  std::int32_t from = 0;
  std::int32_t from_length = 0;
  std::int32_t to = 0;
  std::int32_t to_length = 0;
};

std::vector<Slice> slices(std::int32_t picture, std::int32_t corner, Middle middle,
                          std::int32_t target) {
  const std::int32_t end = std::min({corner, (picture - 1) / 2, target / 2});
  const std::int32_t pattern_start = std::min(corner, (picture - 1) / 2);
  const std::int32_t pattern = picture - 2 * pattern_start;
  std::vector<Slice> cut{{0, end, 0, end}, {picture - end, end, target - end, end}};
  for (std::int32_t at = end; at < target - end; at += cut.back().to_length) {
    const std::int32_t left = target - end - at;
    const std::int32_t piece = std::min(pattern, left);
    cut.push_back({pattern_start, piece, at, middle == Middle::repeated ? piece : left});
  }
  return cut;
}

}  // namespace

void nine_slice(const engine::Region& picture, engine::Size corner, Middle middle,
                engine::Rect target, engine::Color tint, engine::Quads& out) {
  const std::vector<Slice> columns = slices(picture.rect.w, corner.w, middle, target.w);
  for (const Slice& row : slices(picture.rect.h, corner.h, middle, target.h)) {
    for (const Slice& column : columns) {
      const engine::Rect piece{column.to, row.to, column.to_length, row.to_length};
      if (piece.empty()) continue;
      out.push_back({picture.part({column.from, row.from, column.from_length, row.from_length}),
                     piece.moved(target.corner()),
                     {.tint = tint}});
    }
  }
}

}  // namespace game
