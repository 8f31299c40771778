#include "engine/sprite_sheet.hpp"

#include <format>

#include "engine/toml.hpp"

namespace engine {
namespace {

constexpr std::int32_t max_sheet_coordinate = 8192;
constexpr std::int32_t max_implied_frames = 4096;
constexpr std::size_t max_sheet_frames = 65'536;

/// The keys that a sheet sets for all its sprites, and that each may set for itself.
struct SheetSettings {
  Size cell;
  Point origin;
  std::int32_t ticks = 8;
  bool loops = true;
};

SheetSettings read_settings(const Toml& table, SheetSettings settings) {
  if (const Toml frame = table["frame"]) {
    const Point size = frame.point({1, max_sheet_coordinate});
    settings.cell = {size.x, size.y};
  }
  if (const Toml origin = table["origin"]) {
    settings.origin = origin.point({-max_sheet_coordinate, max_sheet_coordinate});
  }
  settings.ticks = table["ticks"].integer_or(settings.ticks, {1, 3600});
  settings.loops = table["loop"].boolean_or(settings.loops);
  return settings;
}

std::vector<Region> read_rects(const Toml& rects, Size image) {
  std::vector<Region> frames;
  for (const Toml& item : rects.items()) {
    const std::vector<Toml> numbers = item.tuple(4);
    const Point corner{numbers[0].integer({0, image.w - 1}), numbers[1].integer({0, image.h - 1})};
    frames.push_back({0, Rect::at(corner, {numbers[2].integer({1, image.w - corner.x}),
                                           numbers[3].integer({1, image.h - corner.y})})});
  }
  return frames;
}

std::vector<Region> read_cells(const Toml& numbers, Size cell, Size image) {
  const Size grid{image.w / cell.w, image.h / cell.h};
  const auto count = static_cast<std::int32_t>(grid.area());
  std::vector<Region> frames;
  const auto add = [&](std::int32_t index) {
    frames.push_back({0, Rect::at({index % grid.w * cell.w, index / grid.w * cell.h}, cell)});
  };
  for (const Toml& number : numbers.items()) {
    if (count > 0) add(number.integer({0, count - 1}));
  }
  if (!numbers && count > max_implied_frames) {
    numbers.fail(std::format("'frames' must be listed in an image of over {}", max_implied_frames));
    add(0);
  } else if (!numbers) {
    for (std::int32_t index = 0; index < count; ++index) add(index);
  }
  return frames;
}

}  // namespace

SpriteSheet read_sprite_sheet(const std::filesystem::path& file, Size image, Problems& problems) {
  SpriteSheet sheet;
  std::size_t all_frames = 0;
  read_toml(file, problems, [&](const Toml& root) {
    const auto add = [&](const std::string& name, const Toml& table,
                         const SheetSettings& settings) {
      if (all_frames > max_sheet_frames) return;
      const Toml rects = table["rects"];
      auto frames =
          rects ? read_rects(rects, image) : read_cells(table["frames"], settings.cell, image);
      all_frames += frames.size();
      if (all_frames > max_sheet_frames) {
        table.fail(std::format("the sheet has over {} frames", max_sheet_frames));
      } else if (frames.empty()) {
        table.fail(
            std::format("'{}' has no frame inside its image of {} by {}", name, image.w, image.h));
      } else {
        sheet.emplace_back(
            name, Sprite{std::move(frames), settings.origin, settings.ticks, settings.loops});
      }
    };
    const SheetSettings shared = read_settings(root, {.cell = image});
    const Toml sprites = root["sprites"];
    if (!sprites) add(file.stem().string(), root, shared);
    for (const Toml& table : sprites.entries())
      add(table.key(), table, read_settings(table, shared));
  });
  return sheet;
}

}  // namespace engine
