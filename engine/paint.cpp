#include "engine/paint.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace engine {
namespace {

constexpr int fixed_bits = 16;

template <Blend Mode>
void blend_pixel(Color& under, Color over) {
  if (over.a == 0) return;
  if constexpr (Mode == Blend::alpha) {
    under = over.a == 255 ? over : mix(under, over.with_alpha(255), over.a);
  } else if constexpr (Mode == Blend::add) {
    const auto add = [&](int base, int more) {
      return static_cast<std::uint8_t>(std::min(255, base + scale_channel(more, over.a)));
    };
    under = {add(under.r, over.r), add(under.g, over.g), add(under.b, over.b), 255};
  } else {
    under = under * mix(white, over.with_alpha(255), over.a);
  }
}

/// A quad's source, with its flips turned into steps through the atlas page.
struct Texels {
  const Color* first = &white;
  std::ptrdiff_t right = 0;
  std::ptrdiff_t down = 0;
  Size size{1, 1};

  Texels(const Quad& quad, const Atlas& atlas) {
    if (quad.source.page == Region::solid) return;
    const Page& page = atlas.pages[quad.source.page];
    first = &page.pixels[page.size.index(quad.source.rect.corner())];
    right = 1;
    down = page.size.w;
    size = quad.source.rect.size();
    if (quad.style.flip.diagonal) {
      std::swap(right, down);
      std::swap(size.w, size.h);
    }
    if (quad.style.flip.horizontal) first += (size.w - 1) * std::exchange(right, -right);
    if (quad.style.flip.vertical) first += (size.h - 1) * std::exchange(down, -down);
  }
};

template <Blend Mode>
void paint_upright(const Quad& quad, const Texels& texels, Image& canvas) {
  const Rect area = quad.target.clipped(Rect::at({}, canvas.size()));
  if (area.empty()) return;
  const Color tint = quad.style.tint;
  const bool is_tinted = tint != white;
  // Each pixel takes the texel under its middle, as a GPU does.
  const std::int64_t step = (std::int64_t{texels.size.w} << fixed_bits) / quad.target.w;
  const std::int64_t start = (std::int64_t{texels.size.w} << fixed_bits) *
                             (2 * (area.x - quad.target.x) + 1) / (2 * quad.target.w);
  const std::ptrdiff_t right = texels.right;
  for (std::int32_t y = area.y; y < area.bottom(); ++y) {
    const std::int64_t v =
        std::int64_t{texels.size.h} * (2 * (y - quad.target.y) + 1) / (2 * quad.target.h);
    const Color* row = texels.first + v * texels.down;
    Color* out = &canvas[{area.x, y}];
    for (std::int64_t u = start, left = area.w; left > 0; --left, u += step) {
      const Color texel = row[(u >> fixed_bits) * right];
      blend_pixel<Mode>(*out++, is_tinted ? texel * tint : texel);
    }
  }
}

template <Blend Mode>
void paint_turned(const Quad& quad, const Texels& texels, Image& canvas) {
  const double radians = quad.style.degrees * std::numbers::pi / 180;
  const double cos = std::cos(radians);
  const double sin = std::sin(radians);
  const Rect target = quad.target;
  const Rect area = covered(quad).clipped(Rect::at({}, canvas.size()));
  for (Point p = area.corner(); p.y < area.bottom(); ++p.y) {
    for (p.x = area.x; p.x < area.right(); ++p.x) {
      const double dx = p.x + 0.5 - target.x - target.w / 2.0;
      const double dy = p.y + 0.5 - target.y - target.h / 2.0;
      const double u = ((dx * cos + dy * sin) / target.w + 0.5) * texels.size.w;
      const double v = ((dy * cos - dx * sin) / target.h + 0.5) * texels.size.h;
      if (u < 0 || v < 0 || u >= texels.size.w || v >= texels.size.h) continue;
      const Color texel =
          texels.first[static_cast<int>(u) * texels.right + static_cast<int>(v) * texels.down];
      blend_pixel<Mode>(canvas[p], texel * quad.style.tint);
    }
  }
}

template <Blend Mode>
void paint_quad(const Quad& quad, const Atlas& atlas, Image& canvas) {
  if (is_blank(quad)) return;
  const Texels texels(quad, atlas);
  if (quad.style.degrees == 0) {
    paint_upright<Mode>(quad, texels, canvas);
  } else {
    paint_turned<Mode>(quad, texels, canvas);
  }
}

void paint_quads(const Quads& quads, const Atlas& atlas, Image& canvas) {
  for (const Quad& quad : quads) {
    switch (quad.style.blend) {
      case Blend::alpha: paint_quad<Blend::alpha>(quad, atlas, canvas); break;
      case Blend::add: paint_quad<Blend::add>(quad, atlas, canvas); break;
      case Blend::multiply: paint_quad<Blend::multiply>(quad, atlas, canvas); break;
    }
  }
}

void paint_light(const DrawList& list, const Atlas& atlas, Image& canvas) {
  Image light = Image::filled(list.size, list.ambient.with_alpha(255));
  for (const Quad& quad : list.lights) paint_quad<Blend::add>(quad, atlas, light);
  std::transform(canvas.colors().begin(), canvas.colors().end(), light.colors().begin(),
                 canvas.colors().begin(), std::multiplies<>{});
}

}  // namespace

Image paint(const DrawList& list, const Atlas& atlas) {
  Image canvas = Image::filled(list.size, list.background.with_alpha(255));
  paint_quads(list.world, atlas, canvas);
  if (list.ambient != white) paint_light(list, atlas, canvas);
  paint_quads(list.overlay, atlas, canvas);
  return canvas;
}

Image enlarged(const Image& image, int scale) {
  Image result = Image::filled({image.size().w * scale, image.size().h * scale});
  for (Point p; p.y < result.size().h; ++p.y) {
    for (p.x = 0; p.x < result.size().w; ++p.x) result[p] = image[floor_div(p, scale)];
  }
  return result;
}

}  // namespace engine
