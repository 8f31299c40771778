#pragma once

#include <SDL.h>

namespace key {

inline constexpr auto up = SDL_SCANCODE_UP;
inline constexpr auto down = SDL_SCANCODE_DOWN;
inline constexpr auto left = SDL_SCANCODE_LEFT;
inline constexpr auto right = SDL_SCANCODE_RIGHT;
inline constexpr auto enter = SDL_SCANCODE_RETURN;
inline constexpr auto escape = SDL_SCANCODE_ESCAPE;

}  // namespace key

namespace pad {

inline constexpr auto up = SDL_CONTROLLER_BUTTON_DPAD_UP;
inline constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
inline constexpr auto left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
inline constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
inline constexpr auto a = SDL_CONTROLLER_BUTTON_A;
inline constexpr auto b = SDL_CONTROLLER_BUTTON_B;
inline constexpr auto x = SDL_CONTROLLER_BUTTON_X;
inline constexpr auto y = SDL_CONTROLLER_BUTTON_Y;
inline constexpr auto start = SDL_CONTROLLER_BUTTON_START;
inline constexpr auto left_shoulder = SDL_CONTROLLER_BUTTON_LEFTSHOULDER;
inline constexpr auto right_shoulder = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;

}  // namespace pad
