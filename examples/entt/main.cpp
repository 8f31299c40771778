// Autosaves an EnTT registry in which sparks are born and die in every tick. A load brings back the
// same entities in the same order, so ids that components hold stay true, as do those yet to come.
//
//     swarm TICKS

#include <iostream>
#include <print>
#include <ranges>

#include <entt/entity/registry.hpp>

#include "save/saves.hpp"

namespace {

struct Motion {
  float x = 0, speed = 0;
  void serialize(auto& ar) { ar(CEREAL_NVP(x), CEREAL_NVP(speed)); }
};

struct Life {
  std::int32_t ticks_left = 0;
  entt::entity parent = entt::null;
  void serialize(auto& ar) { ar(CEREAL_NVP(ticks_left), CEREAL_NVP(parent)); }
};

void step(entt::registry& registry, std::int32_t tick) {
  for (auto [entity, motion] : registry.view<Motion>().each()) motion.x += motion.speed;
  for (auto [entity, life] : registry.view<Life>().each()) {
    if (--life.ticks_left == 0) registry.destroy(entity);
  }
  entt::entity parent = entt::null;
  for (std::int32_t i = 0; i < 10; ++i) {
    const entt::entity spark = registry.create();
    registry.emplace<Life>(spark, 1 + (tick * 31 + i * 17) % 200, std::exchange(parent, spark));
    if (i % 2 == 0) registry.emplace<Motion>(spark, 0.0F, static_cast<float>(i) / 7);
  }
}

// All that follows is the saving. A new component is one member of Swarm, and a word in each list.

template <class Component>
struct Owned {
  entt::entity owner = entt::null;
  Component component;
  void serialize(auto& ar) { ar(CEREAL_NVP(owner), CEREAL_NVP(component)); }
};

struct Swarm {
  std::int32_t tick = 0;
  save::Array<entt::entity> entities;  // The living, and then those that wait to be used again.
  std::uint64_t living = 0;
  save::Array<Owned<Motion>> motions;
  save::Array<Owned<Life>> lives;

  void serialize(auto& ar) {
    ar(CEREAL_NVP(tick), CEREAL_NVP(entities), CEREAL_NVP(living), CEREAL_NVP(motions),
       CEREAL_NVP(lives));
  }
};

template <class Component>
save::Array<Owned<Component>> capture_all(entt::registry& registry) {
  save::Array<Owned<Component>> all;
  for (auto [owner, component] : registry.storage<Component>().reach())
    all.push_back({owner, component});
  return all;
}

Swarm capture(entt::registry& registry, std::int32_t tick) {
  const auto& entities = registry.storage<entt::entity>();
  return {tick,
          {std::from_range, std::span(entities.data(), entities.size())},
          entities.free_list(),
          capture_all<Motion>(registry),
          capture_all<Life>(registry)};
}

template <class Component>
void restore_all(entt::registry& registry, const save::Array<Owned<Component>>& all) {
  for (const auto& [owner, component] : all) registry.emplace<Component>(owner, component);
}

entt::registry restore(const Swarm& swarm) {
  entt::registry registry;
  auto& entities = registry.storage<entt::entity>();
  for (const entt::entity entity : swarm.entities) entities.generate(entity);
  entities.free_list(swarm.living);
  restore_all(registry, swarm.motions);
  restore_all(registry, swarm.lives);
  return registry;
}

}  // namespace

int main(int argc, char** argv) try {
  save::Saves<Swarm> saves({.folder = "saves"});
  const Swarm loaded = saves.continue_or_start("Swarm").value();
  entt::registry registry = restore(loaded);
  std::int32_t tick = loaded.tick;

  for (int left = argc > 1 ? std::stoi(argv[1]) : 600; left > 0; --left) {
    step(registry, ++tick);
    // The function is called about once a second, and only what differs is written.
    saves.update([&] { return capture(registry, tick); }, std::chrono::microseconds(16'667));
  }
  saves.finish(capture(registry, tick)).get().value();

  std::println("Tick {}", tick);
  for (auto [entity, life, motion] : registry.view<Life, Motion>().each()) {
    std::println("Spark {} of {} is at {}", entt::to_integral(entity),
                 entt::to_integral(life.parent), motion.x);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
