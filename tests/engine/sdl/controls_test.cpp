#include "engine/sdl/controls.hpp"

#include <gmock/gmock.h>

namespace engine {
namespace {

using ::testing::ElementsAre;

struct Playing : ::testing::Test {
  static constexpr std::uint32_t use = 1;
  static constexpr std::uint32_t left = 2;

  void key(SDL_Scancode code, Uint32 type) {
    SDL_Event event{};
    event.key = {.type = type, .keysym = {.scancode = code}};
    controls.handle(event);
  }

  /// Returns whether any event asked for a pause.
  bool pump() {
    bool pause = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) pause = controls.handle(event) || pause;
    return pause;
  }

  std::vector<std::uint32_t> ticks(std::size_t count) {
    std::vector<std::uint32_t> held(count);
    for (std::uint32_t& actions : held) actions = controls.next_tick();
    return held;
  }

  SDL_Joystick* plug_in() {
    device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0);
    pump();
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
  }

  Controls controls{{{{SDL_SCANCODE_E, SDL_SCANCODE_SPACE}, {SDL_CONTROLLER_BUTTON_A}},
                     {{SDL_SCANCODE_A}, {}, {{SDL_CONTROLLER_AXIS_LEFTX, false}}}}};
  int device = -1;
};

TEST_F(Playing, TapsBetweenTwoTicksAreNotLost) {
  for (int tap = 0; tap < 2; ++tap) {
    key(SDL_SCANCODE_E, SDL_KEYDOWN);
    key(SDL_SCANCODE_E, SDL_KEYUP);
  }
  EXPECT_THAT(ticks(5), ElementsAre(use, 0, use, 0, 0));
}

TEST_F(Playing, AnActionIsHeldWhileAnyOfItsKeysIs) {
  key(SDL_SCANCODE_E, SDL_KEYDOWN);
  key(SDL_SCANCODE_SPACE, SDL_KEYDOWN);
  key(SDL_SCANCODE_E, SDL_KEYUP);
  EXPECT_THAT(ticks(3), ElementsAre(use, use, use));
}

TEST_F(Playing, LosingTheFocusPausesAndLetsGoOfEverything) {
  key(SDL_SCANCODE_A, SDL_KEYDOWN);
  SDL_Event event{};
  event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
  EXPECT_TRUE(controls.handle(event));
  EXPECT_EQ(controls.next_tick(), 0);
}

TEST_F(Playing, AControllerPlaysOncePluggedInAndPausesWhenPulledOut) {
  SDL_Joystick* pad = plug_in();
  ASSERT_NE(pad, nullptr);
  EXPECT_EQ(controls.label(0), "E");
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
  EXPECT_FALSE(pump());
  EXPECT_EQ(controls.next_tick(), use);
  EXPECT_EQ(controls.label(0), "A");

  SDL_JoystickDetachVirtual(device);
  EXPECT_TRUE(pump());
  EXPECT_EQ(controls.next_tick(), 0);
  EXPECT_EQ(controls.device(), Device::keyboard);
}

TEST_F(Playing, AStickIgnoresDriftAndDoesNotChatter) {
  SDL_Joystick* pad = plug_in();
  std::vector<std::uint32_t> held;
  for (const int push : {-11000, -14000, -11000, -5000}) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(push));
    pump();
    held.push_back(controls.next_tick());
  }
  EXPECT_THAT(held, ElementsAre(0, left, left, 0));
  SDL_JoystickDetachVirtual(device);
}

TEST_F(Playing, RebindingATakenKeySwapsTheTwo) {
  Bindings bindings = controls.bindings();
  rebind(bindings, 0, SDL_SCANCODE_A);
  controls.set_bindings(bindings);
  key(SDL_SCANCODE_A, SDL_KEYDOWN);
  EXPECT_EQ(controls.next_tick(), use);
  EXPECT_THAT(bindings[1].keys, ElementsAre(SDL_SCANCODE_E));
}

}  // namespace
}  // namespace engine
