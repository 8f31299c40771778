#include "game/mods/mod.hpp"

#include <algorithm>
#include <format>
#include <future>
#include <span>
#include <sstream>
#include <tuple>

#include "engine/content_folder.hpp"
#include "engine/text.hpp"
#include "engine/toml.hpp"

namespace game::mods {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view manifest_name = "mod.toml";
constexpr std::size_t longest_label = 100;

/// What follows a "-" or a "+", as in "1.0-beta", does not count.
Version read_version(const engine::Toml& place, const std::string& text) {
  Version numbers;
  std::istringstream parts(text.substr(0, text.find_first_of("-+")) + '.');
  for (std::string part; std::getline(parts, part, '.');) {
    const auto number = engine::parse_integer<std::uint32_t>(part);
    if (!number) {
      if (place.is_text()) place.fail(std::format("'{}' is not a version such as \"1.2.0\"", text));
      return {};
    }
    numbers.push_back(*number);
  }
  while (!numbers.empty() && numbers.back() == 0) numbers.pop_back();
  return numbers;
}

/// "other" or "other >= 1.2".
Dependency read_dependency(const engine::Toml& value) {
  const std::string text = value.text();
  const std::size_t sign = text.find(">=");
  Dependency dependency{
      .id = std::string(engine::trimmed(text.substr(0, sign))), .text = text, .line = value.line()};
  if (sign != std::string::npos)
    dependency.at_least = read_version(value, std::string(engine::trimmed(text.substr(sign + 2))));
  return dependency;
}

/// `label` is left as it is if the value will not do.
void read_label(const engine::Toml& value, std::string& label) {
  const std::string text = value.text();
  if (!text.empty() && text.size() <= longest_label) {
    label = engine::printable(text);
  } else if (value.is_text()) {
    value.fail(std::format("'{}' must be 1 to {} bytes long", value.key(), longest_label));
  }
}

void read_manifest(const engine::Toml& root, Mod& mod) {
  if (const engine::Toml id = root["id"]) read_label(id, mod.id);
  read_label(root["name"], mod.name);
  read_label(root["version"], mod.version);
  if (!mod.version.empty()) mod.version_numbers = read_version(root["version"], mod.version);
  mod.description = root["description"].text_or("");
  for (const engine::Toml& value : root["dependencies"].items()) {
    mod.dependencies.push_back(read_dependency(value));
  }
}

std::vector<fs::directory_entry> entries_of(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!engine::is_hidden(entry->path().filename().native())) entries.push_back(*entry);
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

Mod read_mod(const fs::path& path, const fs::path& assets) {
  const std::string folder_name = engine::printable(path.filename().native());
  Mod mod{.id = folder_name, .name = folder_name, .files = engine::ContentFolder(path, assets)};
  mod.folder = mod.files.root();
  for (const fs::directory_entry& entry : entries_of(mod.folder)) {
    if (engine::lowercase(entry.path().filename().native()) == manifest_name)
      mod.manifest = entry.path();
  }
  if (mod.manifest.empty()) {
    mod.manifest = mod.folder / manifest_name;
    mod.problems.push_back(
        {mod.manifest, 0, "is missing; a mod has one directly inside its folder"});
  } else if (const auto file = mod.files.resolve(mod.manifest, mod.manifest); !file) {
    mod.problems.push_back(file.error());
  } else {
    engine::read_toml(*file, mod.problems,
                      [&](const engine::Toml& root) { read_manifest(root, mod); });
  }
  return mod;
}

std::vector<Mod> read_mods(std::span<const fs::directory_entry> entries, const fs::path& assets) {
  std::vector<Mod> mods;
  for (const fs::directory_entry& entry : entries) {
    std::error_code ignored;
    if (entry.is_directory(ignored)) mods.push_back(read_mod(entry.path(), assets));
  }
  return mods;
}

}  // namespace

std::vector<Mod> find_mods(const fs::path& folder, const fs::path& assets,
                           const std::set<std::string>& disabled) {
  const std::vector<fs::directory_entry> entries = entries_of(folder);
  const std::size_t half = entries.size() / 2;
  auto later = std::async(std::launch::async, read_mods, std::span(entries).subspan(half), assets);
  std::vector<Mod> mods = read_mods(std::span(entries).first(half), assets);
  for (Mod& mod : later.get()) mods.push_back(std::move(mod));
  std::stable_sort(mods.begin(), mods.end(), [](const Mod& a, const Mod& b) {
    return std::tuple(std::string_view(a.id), !a.problems.empty()) <
           std::tuple(std::string_view(b.id), !b.problems.empty());
  });
  for (std::size_t i = 0; i < mods.size(); ++i) {
    Mod& mod = mods[i];
    mod.enabled = !disabled.contains(mod.id);
    if (i > 0 && mods[i - 1].id == mod.id) {
      mod.problems.push_back({mod.manifest, 0,
                              std::format("the mod in {} has the id '{}' too; remove one",
                                          mods[i - 1].folder.string(), mod.id)});
    }
  }
  return mods;
}

}  // namespace game::mods
