#pragma once

#include <string>

#include "save/saves.hpp"

namespace support {

struct Crate {
  std::int32_t x = 0;
  bool open = false;
  std::vector<std::string> contents;
  bool operator==(const Crate&) const = default;
  void serialize(auto& ar) { ar(x, open, contents); }
};

/// A world whose every tick is known, so that any loaded state can be checked.
struct Toy {
  std::uint64_t tick = 0;
  save::Table<Crate> crates;
  save::Table<std::int64_t> counters;

  void step() {
    ++tick;
    const auto crate = [&](std::uint64_t stride) {
      return save::Id("crate/" + std::to_string(tick * stride % 11));
    };
    crates.set(crate(3),
               {static_cast<std::int32_t>(tick), tick % 2 == 0, {"apple", std::to_string(tick)}});
    if (tick % 3 == 0) crates.erase(crate(5));
    counters.edit(save::Id("counter/" + std::to_string(tick % 4)),
                  [](std::int64_t& count) { ++count; });
  }

  static Toy at(std::uint64_t tick) {
    Toy toy;
    while (toy.tick < tick) toy.step();
    return toy;
  }

  bool operator==(const Toy&) const = default;
  void serialize(auto& ar) { ar(CEREAL_NVP(tick), CEREAL_NVP(crates), CEREAL_NVP(counters)); }
};

/// One pixel, whose red is the tick.
inline save::Pixels toy_picture(const Toy& toy) {
  return {1, 1, {static_cast<std::uint8_t>(toy.tick), 0, 0, 255}};
}

/// It changes room every hundred ticks, and a counter named "broken" breaks its invariant.
inline save::Game<Toy> toy_game() {
  return {.summarize =
              [](const Toy& toy) {
                return save::Summary{"Room " + std::to_string(toy.tick / 100),
                                     {{"Crates", std::to_string(toy.crates.size())}}};
              },
          .tick = [](const Toy& toy) { return toy.tick; },
          .paint = toy_picture,
          .validate =
              [](const Toy& toy) {
                return toy.counters.contains(save::Id("broken"))
                           ? std::optional<std::string>("a counter is broken")
                           : std::nullopt;
              }};
}

}  // namespace support
