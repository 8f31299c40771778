#include "engine/packing.hpp"

#include <algorithm>
#include <cmath>

#include <stb_rect_pack.h>

namespace engine {
namespace {

constexpr int page_side = 2048;

/// Narrow enough that a few small images make a small page.
int page_width(const std::vector<stbrp_rect>& waiting) {
  double area = 0;
  int widest = 0;
  for (const stbrp_rect& box : waiting) {
    area += static_cast<double>(box.w) * box.h;
    widest = std::max(widest, box.w);
  }
  return std::clamp(static_cast<int>(std::sqrt(area)), widest, page_side);
}

/// Takes what fits on one page out of `waiting`.
std::vector<stbrp_rect> fill_page(std::vector<stbrp_rect>& waiting) {
  const int width = page_width(waiting);
  std::vector<stbrp_node> nodes(width);
  stbrp_context packer;
  stbrp_init_target(&packer, width, page_side, nodes.data(), width);
  stbrp_pack_rects(&packer, waiting.data(), static_cast<int>(waiting.size()));
  const auto packed = std::stable_partition(
      waiting.begin(), waiting.end(), [](const stbrp_rect& box) { return box.was_packed == 0; });
  std::vector<stbrp_rect> page(packed, waiting.end());
  waiting.erase(packed, waiting.end());
  return page;
}

}  // namespace

std::vector<Region> pack(std::span<const Image> images, std::vector<Page>& pages) {
  std::vector<Region> regions(images.size());
  const auto add_page = [&](const std::vector<stbrp_rect>& boxes) {
    Rect used;
    for (const stbrp_rect& box : boxes) {
      regions[box.id] = {static_cast<std::int32_t>(pages.size()), {box.x, box.y, box.w, box.h}};
      used = used.joined(regions[box.id].rect);
    }
    Image page = Image::filled({used.right(), used.bottom()});
    for (const stbrp_rect& box : boxes) {
      for (int y = 0; y < box.h; ++y) {
        std::copy_n(&images[box.id][{0, y}], box.w, &page[{box.x, box.y + y}]);
      }
    }
    pages.push_back(Page::holding(std::move(page)));
  };

  std::vector<stbrp_rect> waiting;
  for (int index = 0; const Image& image : images) {
    const stbrp_rect box{.id = index++, .w = image.size().w, .h = image.size().h};
    if (std::max(box.w, box.h) > page_side) {
      add_page({box});
    } else {
      waiting.push_back(box);
    }
  }
  while (!waiting.empty()) add_page(fill_page(waiting));
  return regions;
}

}  // namespace engine
