#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "engine/content_folder.hpp"
#include "engine/problem.hpp"

namespace game::mods {

/// The numbers of "1.2.3", without zeros at the end, so that versions compare as vectors do.
using Version = std::vector<std::uint32_t>;

struct Dependency {
  std::string id;
  Version at_least;
  std::string text;  ///< As the manifest has it.
  std::int32_t line = 0;
};

/// A folder in the mods folder, and what its `mod.toml` says.
struct Mod {
  std::string id;  ///< What saves, settings and other mods know it by.
  std::string name;
  std::string version;
  std::string description;
  Version version_numbers;
  std::vector<Dependency> dependencies;
  engine::ContentFolder files;
  std::filesystem::path folder;  ///< With links resolved, as the paths in problems are.
  std::string manifest;

  bool enabled = true;
  engine::Problems problems;  ///< Why it is left out.

  bool loaded() const { return enabled && problems.empty(); }
};

/// Every mod in `folder`, which need not exist, by id. Files beside the mods are passed over.
std::vector<Mod> find_mods(const std::filesystem::path& folder, const std::filesystem::path& assets,
                           const std::set<std::string>& disabled);

}  // namespace game::mods
