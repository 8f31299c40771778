#include "engine/sdl/window.hpp"

#include <format>
#include <thread>

#include "engine/frame_clock.hpp"

namespace engine {
namespace {

/// `wanted`, less whole steps of scale until it fits the desktop.
Size first_size(Size wanted, Size step) {
  SDL_Rect desktop;
  if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return wanted;
  while ((wanted.w > desktop.w || wanted.h > desktop.h) && wanted.w >= 2 * step.w &&
         wanted.h >= 2 * step.h) {
    wanted = {wanted.w - step.w, wanted.h - step.h};
  }
  return wanted;
}

/// With no display SDL falls back, unasked, on a driver that shows nothing.
bool would_be_invisible() {
  const char* asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return (driver == "offscreen" || driver == "dummy") &&
         (asked_for == nullptr || *asked_for == '\0');
}

Problem no_window() { return {"", 0, std::format("cannot open a window: {}", SDL_GetError())}; }

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const WindowOptions& options) {
  std::unique_ptr<Window> window(new Window(options.smallest_view));
  if (!window->video_) return no_window();
  if (would_be_invisible()) return Problem{"", 0, "cannot open a window: there is no display"};

  const Size size = first_size(options.size, options.smallest_view);
  const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                       (options.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  window->window_.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                         SDL_WINDOWPOS_CENTERED, size.w, size.h, flags));
  if (!window->window_) return no_window();
  SDL_SetWindowMinimumSize(window->handle(), options.smallest_view.w, options.smallest_view.h);

  window->renderer_.reset(SDL_CreateRenderer(window->handle(), -1, SDL_RENDERER_PRESENTVSYNC));
  if (!window->renderer_) return no_window();
  return window;
}

Viewport Window::viewport() const {
  Size pixels;
  SDL_GetRendererOutputSize(renderer(), &pixels.w, &pixels.h);
  return Viewport::filling(pixels, smallest_view_);
}

bool Window::is_minimised() const {
  return (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::set_full_screen(bool full_screen) {
  SDL_SetWindowFullscreen(handle(), full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_icon(const Image& icon) {
  Image copy = icon;
  const Owned<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
      copy.colors().data(), copy.size().w, copy.size().h, 32, copy.size().w * int{sizeof(Color)},
      SDL_PIXELFORMAT_RGBA32));
  SDL_SetWindowIcon(handle(), surface.get());
}

std::chrono::nanoseconds Window::frame_period() const {
  const std::chrono::nanoseconds second = std::chrono::seconds(1);
  SDL_DisplayMode mode;
  if (SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode) != 0 ||
      mode.refresh_rate <= 0) {
    return second / ticks_per_second;
  }
  // SDL cuts 59.94 to 59. Erring on the fast side leaves the pace to vsync where that works.
  return second / (mode.refresh_rate + 1);
}

void Window::present() {
  SDL_RenderPresent(renderer());
  std::this_thread::sleep_until(next_frame_);
  const auto period = frame_period();
  next_frame_ = std::max(next_frame_ + period, std::chrono::steady_clock::now() + period / 2);
}

void Window::wait_for_event(std::chrono::milliseconds limit) {
  SDL_WaitEventTimeout(nullptr, static_cast<int>(limit.count()));
}

}  // namespace engine
