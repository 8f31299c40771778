// Shapes and pictures.

#include "save/ui/widgets/canvas.hpp"

#include <cmath>

#include "save/base/require.hpp"

namespace save::ui {
namespace {

constexpr float pleasant_height = 480;

}  // namespace

int scale_for(ImVec2 display) {
  return std::max(1, std::min({static_cast<int>(display.x) / least_screen.x,
                               static_cast<int>(display.y) / least_screen.y,
                               static_cast<int>(std::lround(display.y / pleasant_height))}));
}

Canvas::Canvas(Host host) : host_(std::move(host)) {
  detail::require(host_.make_texture && host_.free_texture,
                  "set Host::make_texture and Host::free_texture");
}

Canvas::~Canvas() { free_retired(); }

void Canvas::begin(ImDrawList& list) {
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  list_ = &list;
  scale_ = scale_for(display);
  const auto units = [&](float pixels) { return (static_cast<int>(pixels) + scale_ - 1) / scale_; };
  screen_ = {0, 0, units(display.x), units(display.y)};
  animating_ = false;
  shown_.clear();
  free_retired();
}

void Canvas::free_retired() {
  for (ImTextureID texture : retired_) host_.free_texture(texture);
  retired_.clear();
}

ImVec2 Canvas::to_pixels(int x, int y) const {
  return {static_cast<float>(x * scale_), static_cast<float>(y * scale_)};
}

void Canvas::fill(Box box, ImU32 color) {
  if (box.w <= 0 || box.h <= 0) return;
  list_->AddRectFilled(to_pixels(box.x, box.y), to_pixels(box.right(), box.bottom()), color);
}

void Canvas::outline(Box box, ImU32 color) {
  fill(box.cut_top(1).inset(1, 0), color);
  fill(box.cut_bottom(1).inset(1, 0), color);
  fill(box.cut_left(1), color);
  fill(box.cut_right(1), color);
}

void Canvas::panel(Box box, ImU32 color, ImU32 edge) {
  fill(box.inset(1), color);
  outline(box, edge == 0 ? color : edge);
}

void Canvas::icon(Box box, Icon icon, ImU32 color, int zoom) {
  const Point corner{box.x + (box.w - icon_side * zoom) / 2,
                     box.y + (box.h - icon_side * zoom + 1) / 2};
  for (int y = 0; y < icon_side; ++y) {
    for (int x = 0; x < icon_side; ++x) {
      if (is_lit(icon, x, y)) fill({corner.x + x * zoom, corner.y + y * zoom, zoom, zoom}, color);
    }
  }
}

void Canvas::picture(Box box, const Picture& picture, ImU32 tint) {
  if (box.w <= 0 || box.h <= 0) return;
  if (picture == nullptr) return fill(box, theme().ink);
  const ImVec2 room = to_pixels(box.w, box.h);
  const ImVec2 size(static_cast<float>(picture->width), static_cast<float>(picture->height));
  float zoom = std::max(room.x / size.x, room.y / size.y);
  if (theme().pixel_art) zoom = zoom > 1 ? std::ceil(zoom) : 1 / std::floor(1 / zoom);
  const ImVec2 part(room.x / zoom, room.y / zoom);
  const ImVec2 from(std::floor((size.x - part.x) / 2), std::floor((size.y - part.y) / 2));
  list_->AddImage(picture->id, to_pixels(box.x, box.y), to_pixels(box.right(), box.bottom()),
                  {from.x / size.x, from.y / size.y},
                  {(from.x + part.x) / size.x, (from.y + part.y) / size.y}, tint);
}

Picture Canvas::make_picture(const Pixels& pixels) {
  if (pixels.rgba.empty()) return nullptr;
  const auto retire = [this](const Texture* texture) {
    retired_.push_back(texture->id);
    delete texture;
  };
  return {new Texture{host_.make_texture(pixels), static_cast<int>(pixels.width),
                      static_cast<int>(pixels.height)},
          retire};
}

void Canvas::clip(Box box) {
  list_->PushClipRect(to_pixels(box.x, box.y), to_pixels(box.right(), box.bottom()), true);
}

void Canvas::unclip() { list_->PopClipRect(); }

}  // namespace save::ui
