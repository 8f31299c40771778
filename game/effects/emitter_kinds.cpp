#include "game/effects/emitter_kinds.hpp"

#include <format>

#include "engine/toml.hpp"
#include "save/limits.hpp"

namespace game::effects {
namespace {

/// A name under `with`, and what to report if no file defines it.
using Mention = std::pair<save::Id, engine::Problem>;

save::Id kind_name(const engine::Toml& place, const std::string& name) {
  if (name.size() <= save::limits::name_bytes) return save::Id(name);
  place.fail(std::format("an emitter's name may be {} bytes long", save::limits::name_bytes));
  return {};
}

EmitterKind read_kind(const engine::Toml& table, std::vector<Mention>& mentions) {
  EmitterKind kind{engine::read_particle_kind(table)};
  for (const engine::Toml& other : table["with"].items()) {
    const save::Id name = kind.with.emplace_back(kind_name(other, other.text()));
    mentions.emplace_back(name, engine::Problem{other.file(), other.line(),
                                                std::format("unknown emitter '{}'", name.name())});
  }
  return kind;
}

}  // namespace

EmitterKinds load_emitter_kinds(std::span<const engine::ContentFolder> folders,
                                engine::Problems& problems) {
  EmitterKinds kinds;
  std::vector<Mention> mentions;
  for (const engine::ContentFolder& folder : folders) {
    for (const auto& file : folder.list("emitters", ".toml", problems)) {
      engine::read_toml(file, problems, [&](const engine::Toml& root) {
        for (const engine::Toml& table : root["emitter"].entries()) {
          kinds.by_name[kind_name(table, table.key())] = read_kind(table, mentions);
        }
      });
    }
  }
  for (const auto& [name, problem] : mentions) {
    if (kinds.find(name) == nullptr) problems.push_back(problem);
  }
  for (const auto& [name, kind] : kinds.by_name) {
    kinds.reach = kinds.reach.joined(kind.particles.reach);
  }
  return kinds;
}

}  // namespace game::effects
