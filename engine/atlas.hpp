#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "engine/geometry.hpp"
#include "engine/image.hpp"

namespace engine {

/// An image that never changes, so its pixels can be shared, or lie in a mapped file.
struct Page {
  Size size;
  std::span<const Color> pixels;
  std::shared_ptr<const void> owner;  ///< Keeps `pixels` alive.

  static Page holding(Image image) {
    const auto kept = std::make_shared<const Image>(std::move(image));
    return {kept->size(), kept->colors(), kept};
  }

  friend bool operator==(const Page& a, const Page& b) {
    return a.size == b.size && std::equal(a.pixels.begin(), a.pixels.end(), b.pixels.begin());
  }
};

/// A rectangle of pixels on one page of an atlas.
struct Region {
  /// In place of a page: plain white, for filled rectangles.
  static constexpr std::int32_t solid = -1;

  std::int32_t page = solid;
  Rect rect;

  friend bool operator==(const Region&, const Region&) = default;

  /// The piece at `inner`, which is measured from this region's corner and cut to fit it.
  Region part(Rect inner) const { return {page, inner.moved(rect.corner()).clipped(rect)}; }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(page, rect);
  }
};

/// A named picture or animation.
struct Sprite {
  std::vector<Region> frames;  ///< Never empty.
  Point origin;                ///< The pixel that is put at the place where the sprite is drawn.
  std::int32_t ticks_per_frame = 1;
  bool loops = true;  ///< Otherwise it stays on its last frame.

  friend bool operator==(const Sprite&, const Sprite&) = default;

  /// The frame that shows `ticks` after the animation began.
  const Region& frame_at(std::uint64_t ticks) const {
    const std::size_t index = ticks / static_cast<std::uint64_t>(ticks_per_frame);
    return frames[loops ? index % frames.size() : std::min(index, frames.size() - 1)];
  }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(frames, origin, ticks_per_frame, loops);
  }
};

struct NameHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view name) const {
    return std::hash<std::string_view>{}(name);
  }
};

template <class T>
using ByName = std::unordered_map<std::string, T, NameHash, std::equal_to<>>;

/// Every picture in the game, packed into a few pages. Any thread may read it.
struct Atlas {
  std::vector<Page> pages;
  ByName<Sprite> sprites;
  ByName<Region> images;  ///< The images of tilesets and image layers, by `ImageSource::key()`.

  friend bool operator==(const Atlas&, const Atlas&) = default;

  /// Null if there is no such sprite.
  const Sprite* find(std::string_view name) const {
    const auto found = sprites.find(name);
    return found == sprites.end() ? nullptr : &found->second;
  }
};

}  // namespace engine
