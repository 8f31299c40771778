#include "engine/sdl/window_painter.hpp"

#include <algorithm>
#include <array>
#include <complex>
#include <numbers>

#include "engine/paint.hpp"
#include "engine/sdl/texture.hpp"

namespace engine {
namespace {

/// With colours multiplied by their alpha beforehand, this one mode does both alpha blending and,
/// for a vertex whose alpha is zero, addition. So the two share a batch.
SDL_BlendMode premultiplied_blend() {
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                    SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ZERO,
                                    SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
}

Color premultiplied(Color color) { return color * Color{color.a, color.a, color.a, 255}; }

bool can_render(SDL_Renderer* renderer, const Atlas& atlas) {
  SDL_RendererInfo info;
  const bool blends = SDL_SetRenderDrawBlendMode(renderer, premultiplied_blend()) == 0;
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
  return blends && SDL_RenderTargetSupported(renderer) == SDL_TRUE &&
         SDL_GetRendererInfo(renderer, &info) == 0 &&
         std::all_of(atlas.pages.begin(), atlas.pages.end(), [&](const Page& page) {
           return page.size.w <= info.max_texture_width && page.size.h <= info.max_texture_height;
         });
}

}  // namespace

WindowPainter::WindowPainter(SDL_Renderer* renderer, const Atlas& atlas)
    : renderer_(renderer),
      atlas_(atlas),
      uses_renderer_(can_render(renderer, atlas)),
      pages_(atlas.pages.size()) {}

void WindowPainter::draw(const DrawList& list, std::int32_t scale) {
  if (list.size != size_) resize(list.size);
  if (uses_renderer_) {
    render(list);
  } else {
    SDL_UpdateTexture(frame_.get(), nullptr, paint(list, atlas_).rgba.data(),
                      size_.w * int{sizeof(Color)});
  }
  const SDL_Rect target{0, 0, size_.w * scale, size_.h * scale};
  SDL_RenderCopy(renderer_, frame_.get(), nullptr, &target);
}

void WindowPainter::resize(Size size) {
  const auto make = [&](SDL_BlendMode blend) {
    const auto access = uses_renderer_ ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STREAMING;
    Owned<SDL_Texture> texture(
        SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, access, size.w, size.h));
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
    SDL_SetTextureBlendMode(texture.get(), blend);
    return texture;
  };
  size_ = size;
  frame_ = make(SDL_BLENDMODE_NONE);
  if (uses_renderer_) light_ = make(SDL_BLENDMODE_MOD);
}

void WindowPainter::render(const DrawList& list) {
  const bool is_lit = list.ambient != white;
  if (is_lit) {
    begin(light_.get(), list.ambient);
    render_quads(list.lights, Blend::add);
  }
  begin(frame_.get(), list.background);
  render_quads(list.world);
  if (is_lit) SDL_RenderCopy(renderer_, light_.get(), nullptr, nullptr);
  render_quads(list.overlay);
  SDL_SetRenderTarget(renderer_, nullptr);
  SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
}

void WindowPainter::begin(SDL_Texture* target, Color color) {
  SDL_SetRenderTarget(renderer_, target);
  SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, 255);
  SDL_RenderClear(renderer_);
}

void WindowPainter::render_quads(const Quads& quads, std::optional<Blend> forced) {
  std::int32_t page = Region::solid;
  bool multiplies = false;
  for (const Quad& quad : quads) {
    if (is_blank(quad)) continue;
    const Blend blend = forced.value_or(quad.style.blend);
    if (quad.source.page != page || (blend == Blend::multiply) != multiplies) {
      flush(page, multiplies);
      page = quad.source.page;
      multiplies = blend == Blend::multiply;
    }
    add_vertices(quad, blend);
  }
  flush(page, multiplies);
}

void WindowPainter::add_vertices(const Quad& quad, Blend blend) {
  const auto real = [](std::int32_t n) { return static_cast<float>(n); };
  const Style& style = quad.style;
  const Rect from = quad.source.rect;
  const Size page =
      quad.source.page == Region::solid ? Size{1, 1} : atlas_.pages[quad.source.page].size;
  const Color tint = premultiplied(style.tint);
  const SDL_Color color{tint.r, tint.g, tint.b, blend == Blend::add ? Uint8{0} : tint.a};
  const std::complex<float> half(real(quad.target.w) / 2, real(quad.target.h) / 2);
  const std::complex<float> middle = half + std::complex(real(quad.target.x), real(quad.target.y));
  const std::complex<float> turn =
      std::polar(1.0F, style.degrees * std::numbers::pi_v<float> / 180);

  constexpr std::array<Point, 6> two_triangles{{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}};
  for (const Point corner : two_triangles) {
    const auto place = middle + turn * std::complex(half.real() * real(2 * corner.x - 1),
                                                    half.imag() * real(2 * corner.y - 1));
    Point texel{style.flip.horizontal ? 1 - corner.x : corner.x,
                style.flip.vertical ? 1 - corner.y : corner.y};
    if (style.flip.diagonal) std::swap(texel.x, texel.y);
    vertices_.push_back({{place.real(), place.imag()},
                         color,
                         {real(from.x + texel.x * from.w) / real(page.w),
                          real(from.y + texel.y * from.h) / real(page.h)}});
  }
}

void WindowPainter::flush(std::int32_t page, bool multiplies) {
  if (vertices_.empty()) return;
  const SDL_BlendMode blend = multiplies ? SDL_BLENDMODE_MUL : premultiplied_blend();
  SDL_Texture* texture = page == Region::solid ? nullptr : page_texture(page);
  if (texture != nullptr) SDL_SetTextureBlendMode(texture, blend);
  SDL_SetRenderDrawBlendMode(renderer_, blend);
  SDL_RenderGeometry(renderer_, texture, vertices_.data(), static_cast<int>(vertices_.size()),
                     nullptr, 0);
  vertices_.clear();
}

SDL_Texture* WindowPainter::page_texture(std::int32_t page) {
  Owned<SDL_Texture>& texture = pages_[page];
  if (!texture) {
    const Page& source = atlas_.pages[page];
    Image image = Image::filled(source.size);
    std::transform(source.pixels.begin(), source.pixels.end(), image.colors().begin(),
                   premultiplied);
    texture = make_texture(renderer_, image);
  }
  return texture.get();
}

}  // namespace engine
