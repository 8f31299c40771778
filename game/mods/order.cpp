#include "game/mods/order.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <set>

namespace game::mods {
namespace {

Mod* mod_with_id(std::vector<Mod>& mods, const std::string& id) {
  const auto found =
      std::partition_point(mods.begin(), mods.end(), [&](const Mod& mod) { return mod.id < id; });
  return found != mods.end() && found->id == id ? &*found : nullptr;
}

/// Empty if nothing is wrong.
std::string why_unmet(const Dependency& dependency, const Mod* other) {
  if (other == nullptr) return "is not installed";
  if (!other->enabled) return "is turned off";
  if (!other->problems.empty()) return "could not be loaded";
  if (other->version_numbers < dependency.at_least) return "is only at version " + other->version;
  return {};
}

void leave_out(Mod& mod, const Dependency& dependency, std::string_view why) {
  mod.problems.push_back(
      {mod.manifest, dependency.line, std::format("needs '{}', which {}", dependency.text, why)});
}

void check_dependencies(Mod& mod, std::vector<Mod>& mods) {
  if (!mod.loaded()) return;
  for (const Dependency& dependency : mod.dependencies) {
    const std::string why = why_unmet(dependency, mod_with_id(mods, dependency.id));
    if (!why.empty()) leave_out(mod, dependency, why);
  }
}

}  // namespace

std::vector<Mod*> load_order(std::vector<Mod>& mods) {
  std::set<Mod*> ready;
  std::map<Mod*, std::set<Mod*>> awaited;
  std::map<Mod*, std::set<Mod*>> dependents;
  for (Mod& mod : mods) {
    for (const Dependency& dependency : mod.dependencies) {
      Mod* other = mod_with_id(mods, dependency.id);
      if (other == nullptr || !mod.loaded()) continue;
      awaited[&mod].insert(other);
      dependents[other].insert(&mod);
    }
    if (!awaited.contains(&mod)) ready.insert(&mod);
  }

  std::vector<Mod*> order;
  while (!ready.empty()) {
    Mod* mod = ready.extract(ready.begin()).value();
    check_dependencies(*mod, mods);
    if (mod->loaded()) order.push_back(mod);
    for (Mod* dependent : dependents[mod]) {
      awaited[dependent].erase(mod);
      if (awaited[dependent].empty()) ready.insert(dependent);
    }
  }

  for (const auto& [mod, others] : awaited) {
    for (const Dependency& dependency : mod->dependencies) {
      if (others.contains(mod_with_id(mods, dependency.id))) {
        leave_out(*mod, dependency, "leads to a circle of dependencies");
      }
    }
  }
  return order;
}

}  // namespace game::mods
