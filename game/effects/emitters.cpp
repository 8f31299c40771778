#include "game/effects/emitters.hpp"

#include <algorithm>
#include <bit>
#include <format>

#include "engine/frame_clock.hpp"
#include "engine/scramble.hpp"
#include "game/effects/emitter_kinds.hpp"
#include "save/limits.hpp"

namespace game::effects {
namespace {

constexpr int cells_swept_per_tick = 2;
constexpr std::int64_t longest_span = std::int64_t{11} * 60 * engine::ticks_per_second;

save::Id sweep_record() {
  static const save::Id name("sweep");
  return name;
}

/// "12,-3@village". Levels whose names are cut to the same text only share their effects.
std::string_view cell_name(std::string& text, save::Id level, engine::Point cell) {
  std::format_to(std::back_inserter(text), "{},{}@{}", cell.x, cell.y, level.name());
  return {text.data(), std::min<std::size_t>(text.size(), save::limits::name_bytes)};
}

/// The cell that the sweep passed last; empty if there is no ring.
save::Id last_swept(const Emitters& emitters) {
  const EmitterCell* sweep = emitters.find(sweep_record());
  return sweep != nullptr && emitters.contains(sweep->next) ? sweep->next : save::Id();
}

void link(Emitters& emitters, save::Id from, save::Id to) {
  emitters.edit(from, [to](EmitterCell& cell) { cell.next = to; });
}

void join_ring(Emitters& emitters, save::Id name) {
  const save::Id last = last_swept(emitters);
  link(emitters, name, last.empty() ? name : emitters.find(last)->next);
  if (!last.empty()) link(emitters, last, name);
  link(emitters, sweep_record(), name);
}

/// Returns whether the cell has emitters left.
bool remove_finished(Emitters& emitters, save::Id name, const EmitterKinds& kinds,
                     std::int64_t tick) {
  const auto is_finished = [&](const Emitter& emitter) {
    const EmitterKind* kind = kinds.find(emitter.kind);
    return emitter.start <= tick - (kind != nullptr ? kind->particles.span : longest_span);
  };
  const std::vector<Emitter>& held = emitters.find(name)->emitters;
  if (std::none_of(held.begin(), held.end(), is_finished)) return !held.empty();
  return emitters.edit(name, [&](EmitterCell& cell) {
    std::erase_if(cell.emitters, is_finished);
    return !cell.emitters.empty();
  });
}

/// A long ring takes the sweep long to go round, so a busy cell is also tidied whenever it doubles.
bool is_due_for_tidying(const EmitterCell& cell, std::size_t added) {
  return std::bit_width(cell.emitters.size() + added) > std::bit_width(cell.emitters.size());
}

void sweep_one_cell(Emitters& emitters, const EmitterKinds& kinds, std::int64_t tick) {
  const save::Id last = last_swept(emitters);
  const save::Id name = last.empty() ? last : emitters.find(last)->next;
  if (!emitters.contains(name)) {
    emitters.erase(sweep_record());
  } else if (remove_finished(emitters, name, kinds, tick)) {
    if (name != last) link(emitters, sweep_record(), name);
  } else {
    link(emitters, last, emitters.find(name)->next);
    emitters.erase(name);
    if (name == last) emitters.erase(sweep_record());
  }
}

}  // namespace

void emit(Emitters& emitters, const EmitterKinds& kinds, save::Id kind, save::Id level,
          engine::Point place, std::int64_t tick) {
  const EmitterKind* definition = kinds.find(kind);
  if (definition == nullptr) return;
  std::string text;
  const save::Id name(cell_name(text, level, engine::floor_div(place, EmitterCell::side)));
  if (const EmitterCell* cell = emitters.find(name); cell == nullptr) {
    join_ring(emitters, name);
  } else if (is_due_for_tidying(*cell, 1 + definition->with.size())) {
    remove_finished(emitters, name, kinds, tick);
  }

  const std::uint64_t chance = engine::scramble(engine::scramble(tick, place.x), place.y);
  emitters.edit(name, [&](EmitterCell& cell) {
    const auto add = [&](save::Id part) {
      const auto seed = static_cast<std::uint32_t>(engine::scramble(chance, cell.emitters.size()));
      cell.emitters.push_back({part, place.x, place.y, seed, tick});
    };
    std::for_each(definition->with.begin(), definition->with.end(), add);
    add(kind);
  });
}

void expire(Emitters& emitters, const EmitterKinds& kinds, std::int64_t tick) {
  for (int i = 0; i < cells_swept_per_tick && !emitters.empty(); ++i) {
    sweep_one_cell(emitters, kinds, tick);
  }
}

const EmitterCell* find_cell(const Emitters& emitters, save::Id level, engine::Point cell) {
  std::string text;
  const auto name = save::Id::find(cell_name(text, level, cell));
  return name ? emitters.find(*name) : nullptr;
}

}  // namespace game::effects
