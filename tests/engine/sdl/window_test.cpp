#include "engine/sdl/window.hpp"

#include <cstdlib>
#include <random>

#include <gtest/gtest.h>

#include "engine/paint.hpp"
#include "engine/sdl/sounds.hpp"
#include "engine/sdl/texture.hpp"
#include "engine/sdl/window_painter.hpp"

namespace engine {
namespace {

int largest_difference(const Image& a, const Image& b) {
  int largest = 0;
  for (std::size_t i = 0; i < a.colors().size(); ++i) {
    const Color x = a.colors()[i];
    const Color y = b.colors()[i];
    largest = std::max({largest, std::abs(x.r - y.r), std::abs(x.g - y.g), std::abs(x.b - y.b)});
  }
  return largest;
}

void expect_the_picture_of_the_painter_in_memory(bool from_renderer) {
  auto window = Window::open({.title = "test", .size = {640, 400}});
  ASSERT_TRUE(window) << describe(window.error());
  const Viewport viewport = (*window)->viewport();
  ASSERT_EQ(viewport, (Viewport{{320, 200}, 2}));

  std::mt19937 random(1);
  const auto below = [&](unsigned bound) { return static_cast<std::int32_t>(random() % bound); };
  const auto any_color = [&] { return std::bit_cast<Color>(static_cast<std::uint32_t>(random())); };
  Image noise = Image::filled({32, 32});
  std::generate(noise.colors().begin(), noise.colors().end(), any_color);
  const Atlas atlas{{Page::holding(noise)}};
  DrawList list{
      .size = viewport.view, .background = Color::rgb(0x406080), .ambient = Color::rgb(0x8070a0)};
  for (Quads* quads : {&list.world, &list.lights, &list.overlay}) {
    for (int i = 0; i < 150; ++i) {
      quads->push_back({{below(2) - 1, {below(24), below(24), 8, 8}},
                        {below(340) - 20, below(220) - 20, 8 << below(3), 8 << below(3)},
                        {any_color(),
                         static_cast<Blend>(below(3)),
                         {below(2) == 0, below(2) == 0, below(2) == 0},
                         static_cast<float>(90 * below(4))}});
    }
  }
  WindowPainter painter((*window)->renderer(), atlas);
  ASSERT_EQ(painter.uses_renderer(), from_renderer);
  painter.draw(list, viewport.scale);
  EXPECT_LE(largest_difference(read_back((*window)->renderer()),
                               enlarged(paint(list, atlas), viewport.scale)),
            4);
}

TEST(RealDisplay, TheRendererDrawsWhatThePainterInMemoryDoes) {
  setenv("SDL_VIDEODRIVER", "x11", 1);
  expect_the_picture_of_the_painter_in_memory(true);
}

TEST(Window, WithoutACapableRendererShowsThePictureThatWasPaintedInMemory) {
  setenv("SDL_VIDEODRIVER", "dummy", 1);
  expect_the_picture_of_the_painter_in_memory(false);
}

TEST(Sounds, PlayWithADeviceAndAreSilentWithout) {
  for (const std::string driver : {"dummy", "none"}) {
    setenv("SDL_AUDIODRIVER", driver.c_str(), 1);
    Sounds sounds;
    Problems problems;
    sounds.load(std::array{ContentFolder(KEEPSAKE_SOURCE_DIR "/assets")}, problems);
    sounds.set_volume(0.5F);
    EXPECT_EQ(problems, Problems{});
    EXPECT_FALSE(sounds.play("no such sound"));
    for (int more_than_voices = 0; more_than_voices < 40; ++more_than_voices) {
      ASSERT_EQ(sounds.play("door"), driver == "dummy");
    }
  }
}

}  // namespace
}  // namespace engine
