#pragma once

#include <SDL.h>

#include "engine/image.hpp"
#include "engine/sdl/handles.hpp"

namespace engine {

/// A texture that blends by alpha and is stretched without smoothing. Null if the renderer refuses.
Owned<SDL_Texture> make_texture(SDL_Renderer* renderer, const Image& image);

/// What has been drawn since the last present. Slow: for screenshots and tests.
Image read_back(SDL_Renderer* renderer);

}  // namespace engine
