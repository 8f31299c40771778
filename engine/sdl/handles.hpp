#pragma once

#include <memory>

#include <SDL.h>

namespace engine {

struct SdlDeleter {
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_GameController* controller) const { SDL_GameControllerClose(controller); }
};

template <class T>
using Owned = std::unique_ptr<T, SdlDeleter>;

/// Keeps parts of SDL running for as long as it lives. SDL counts their users.
class Subsystem {
 public:
  explicit Subsystem(Uint32 flags) : flags_(SDL_InitSubSystem(flags) == 0 ? flags : 0) {}
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  ~Subsystem() { SDL_QuitSubSystem(flags_); }

  /// If it is false, SDL_GetError() says why.
  explicit operator bool() const { return flags_ != 0; }

 private:
  Uint32 flags_;
};

}  // namespace engine
