#include "game/saving/absent_mods.hpp"

#include <format>
#include <ranges>
#include <sstream>

#include "engine/text.hpp"
#include "save/limits.hpp"

namespace game {
namespace {

/// A line for each mod: its id, a tab and its name.
constexpr const char* mods_tag = "mods";

ModNames not_loaded(ModNames used, const std::vector<mods::Mod>& mods) {
  for (const std::string& id : loaded_mods(mods) | std::views::keys) used.erase(id);
  return used;
}

}  // namespace

ModNames loaded_mods(const std::vector<mods::Mod>& mods) {
  ModNames names;
  for (const mods::Mod& mod : mods) {
    if (mod.loaded()) names[mod.id] = engine::printable(mod.name);
  }
  return names;
}

ModNames mods_used(const save::Summary& summary) {
  const auto tag = summary.tags.find(mods_tag);
  if (tag == summary.tags.end()) return {};
  ModNames names;
  std::istringstream lines(tag->second);
  for (std::string id, name; std::getline(lines, id, '\t') && std::getline(lines, name);) {
    if (!id.empty() && id.size() <= save::limits::name_bytes) names[id] = name;
  }
  return names;
}

void tag_mods_used(save::Summary& summary, const State& state, const std::vector<mods::Mod>& mods) {
  ModNames names = loaded_mods(mods);
  state.absent_mods.for_each(
      [&](save::Id id, const std::string& name) { names.emplace(id.name(), name); });
  for (const auto& [id, name] : names) summary.tags[mods_tag] += std::format("{}\t{}\n", id, name);
}

std::vector<std::string> missing_mods(const save::Summary& summary,
                                      const std::vector<mods::Mod>& mods) {
  return not_loaded(mods_used(summary), mods) | std::views::values | std::ranges::to<std::vector>();
}

bool note_absent_mods(State& state, const ModNames& used, const std::vector<mods::Mod>& mods) {
  for (const std::string& id : loaded_mods(mods) | std::views::keys) {
    state.absent_mods.erase(save::Id(id));
  }
  const std::size_t known = state.absent_mods.size();
  for (const auto& [id, name] : not_loaded(used, mods)) state.absent_mods.set(save::Id(id), name);
  return state.absent_mods.size() > known;
}

}  // namespace game
