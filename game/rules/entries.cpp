#include "game/rules/entries.hpp"

#include <algorithm>
#include <array>
#include <format>

namespace game {
namespace {

constexpr std::size_t entries_per_region = 1000;
constexpr std::int32_t region_width = 64 * tile;

save::Id entry_id(std::size_t number) {
  std::array<char, 64> name{};
  const char* end = std::format_to(name.data(), "region{:05}/object{:03}",
                                   number / entries_per_region, number % entries_per_region);
  return save::Id({name.data(), end});
}

}  // namespace

void add_entries(State& state, std::size_t count) {
  const std::size_t first = state.entries.size();
  Random random{.seed = first};
  save::reserve_names(first + count);
  for (std::size_t number = first; number < first + count; ++number) {
    const Vec position{random.below(region_width), random.below(region_width)};
    state.entries.set(entry_id(number), {position, 1 + random.below(most_health)});
  }
}

void step_entries(State& state) {
  const std::size_t count = state.entries.size();
  Random random{.seed = static_cast<std::uint64_t>(state.clock.tick)};
  // One from each of 200 equal shares, so that none is picked twice.
  const std::size_t shares = std::min(count, entries_changed_each_tick);
  for (std::size_t share = 0; share < shares; ++share) {
    const std::size_t first = share * count / shares;
    const auto width = static_cast<std::int32_t>((share + 1) * count / shares - first);
    state.entries.edit(entry_id(first + random.below(width)), [&](Entry& entry) {
      entry.position += unit(static_cast<Facing>(random.below(4))) * pixel;
      ++entry.flags;
    });
  }
}

}  // namespace game
