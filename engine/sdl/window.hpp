#pragma once

#include <chrono>
#include <memory>
#include <string>

#include <SDL.h>

#include "engine/image.hpp"
#include "engine/problem.hpp"
#include "engine/sdl/handles.hpp"
#include "engine/viewport.hpp"

namespace engine {

struct WindowOptions {
  std::string title;
  Size smallest_view{320, 180};
  Size size{1280, 720};  ///< Made smaller if the desktop is.
  bool full_screen = false;
};

/// A resizable window and its renderer. It belongs to the main thread.
class Window {
 public:
  static Result<std::unique_ptr<Window>> open(const WindowOptions& options);

  SDL_Window* handle() const { return window_.get(); }
  SDL_Renderer* renderer() const { return renderer_.get(); }

  /// For the window as it is now, in the display's real pixels.
  Viewport viewport() const;
  /// While it is true there is no need to draw.
  bool is_minimised() const;

  void set_full_screen(bool full_screen);
  void set_icon(const Image& icon);

  /// Shows the frame, and returns when it is time for the display's next one, whether or not the
  /// driver waits for it.
  void present();

  /// Sleeps until an event is waiting or `limit` has passed. For frames in which nothing moves.
  static void wait_for_event(std::chrono::milliseconds limit);

 private:
  explicit Window(Size smallest_view) : smallest_view_(smallest_view) {}
  std::chrono::nanoseconds frame_period() const;

  Subsystem video_{SDL_INIT_VIDEO};
  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
  Size smallest_view_;
  std::chrono::steady_clock::time_point next_frame_;
};

}  // namespace engine
