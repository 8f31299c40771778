#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "engine/problem.hpp"

namespace engine {

/// Whether a file of this name is one that editors and archivers leave about: "._map.tmx", ".git".
bool is_hidden(std::string_view name);

/// The game's assets or one mod. Content finds its files only through this class, which never
/// gives out a path that leads outside the folder and the game's assets, links included.
class ContentFolder {
 public:
  /// `assets` is the game's own folder, from which a mod may borrow.
  explicit ContentFolder(const std::filesystem::path& root,
                         const std::filesystem::path& assets = {});

  /// For a map that the player names on the command line, which may refer to any file.
  static ContentFolder anywhere(const std::filesystem::path& assets = {});

  const std::filesystem::path& root() const { return root_; }

  /// The files in and below `subfolder` that end in `extension` (".toml", in any letter case; ""
  /// for all), sorted. Hidden files are passed over, and so is a `subfolder` that does not exist.
  std::vector<std::filesystem::path> list(const std::filesystem::path& subfolder,
                                          std::string_view extension, Problems& problems) const;

  /// The same for thousands of files, whose paths cost more to take apart than to find.
  std::vector<std::string> list_as_text(const std::filesystem::path& subfolder,
                                        std::string_view extension, Problems& problems) const;

  /// The file that `reference`, written inside the file `from`, stands for. One that is not there
  /// is looked for in the game's assets by the last parts of its path ("tilesets/village.tsx"), so
  /// that a mod works wherever it and the game are installed. A problem has no line.
  Result<std::filesystem::path> resolve(const std::filesystem::path& from,
                                        std::string_view reference) const;

 private:
  bool permits(const std::filesystem::path& path) const;
  bool leads_inside(const std::filesystem::path& path) const;

  std::filesystem::path root_;
  std::filesystem::path assets_;
};

}  // namespace engine
