#include "engine/content_folder.hpp"

#include <algorithm>
#include <format>
#include <optional>

#include "engine/text.hpp"

namespace engine {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view out_of_bounds = "hidden, or outside this folder and the game's assets";

fs::path real_folder(const fs::path& folder) {
  if (folder.empty()) return {};
  std::error_code error;
  fs::path real = fs::canonical(folder, error);
  return error ? folder : real;
}

/// Hidden files do not count, so that all that content can read is also listed.
bool is_within(const fs::path& folder, const fs::path& path) {
  if (folder.empty() || !folder.has_relative_path()) return !folder.empty();
  const auto [rest, inner] = std::mismatch(folder.begin(), folder.end(), path.begin(), path.end());
  return rest == folder.end() && std::none_of(inner, path.end(), [](const fs::path& part) {
           return is_hidden(part.native());
         });
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::string_view file_name(const fs::path& path) {
  const std::string_view whole = path.native();
  return whole.substr(whole.rfind('/') + 1);
}

/// The longest ending of `path` that names a file in `folder`.
std::optional<fs::path> find_by_ending(const fs::path& folder, const fs::path& path) {
  std::optional<fs::path> found;
  fs::path ending;
  for (auto part = path.end(); --part != path.begin();) {
    ending = ending.empty() ? *part : *part / ending;
    if (is_file(folder / ending)) found = folder / ending;
  }
  return found;
}

}  // namespace

bool is_hidden(std::string_view name) { return name.starts_with('.') || name == "__MACOSX"; }

ContentFolder::ContentFolder(const fs::path& root, const fs::path& assets)
    : root_(real_folder(root)), assets_(real_folder(assets)) {}

ContentFolder ContentFolder::anywhere(const fs::path& assets) { return ContentFolder("/", assets); }

bool ContentFolder::permits(const fs::path& path) const {
  return is_within(root_, path) || is_within(assets_, path);
}

bool ContentFolder::leads_inside(const fs::path& path) const {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return !error && permits(real);
}

std::vector<fs::path> ContentFolder::list(const fs::path& subfolder, std::string_view extension,
                                          Problems& problems) const {
  const std::vector<std::string> files = list_as_text(subfolder, extension, problems);
  return {files.begin(), files.end()};
}

std::vector<std::string> ContentFolder::list_as_text(const fs::path& subfolder,
                                                     std::string_view extension,
                                                     Problems& problems) const {
  const fs::path top = root_ / subfolder;
  std::vector<std::string> files;
  std::error_code error;
  if (!fs::is_directory(top, error)) return files;
  if (!subfolder.empty() && fs::is_symlink(top, error)) {
    problems.push_back({top.string(), 0, "is a link to a folder; copy the folder here instead"});
    return files;
  }
  for (fs::recursive_directory_iterator walk(top, error), end; !error && walk != end;
       walk.increment(error)) {
    const fs::path& path = walk->path();
    std::error_code ignored;
    if (is_hidden(file_name(path))) {
      walk.disable_recursion_pending();
    } else if (walk->is_symlink(ignored) && walk->is_directory(ignored)) {
      problems.push_back({path.string(), 0, "is a link to a folder; copy the folder here instead"});
    } else if (walk->is_symlink(ignored) && !leads_inside(path)) {
      problems.push_back(
          {path.string(), 0, std::format("links to a file that is missing, {}", out_of_bounds)});
    } else if (walk->is_regular_file(ignored) && lowercase(file_name(path)).ends_with(extension)) {
      files.push_back(path.native());
    }
  }
  if (error) problems.push_back({top.string(), 0, "cannot be listed: " + error.message()});
  std::sort(files.begin(), files.end());
  return files;
}

Result<fs::path> ContentFolder::resolve(const fs::path& from, std::string_view reference) const {
  std::string portable(reference);
  std::replace(portable.begin(), portable.end(), '\\', '/');
  std::error_code ignored;
  fs::path path = fs::absolute(from.parent_path() / portable, ignored).lexically_normal();
  if (!path.empty() && !assets_.empty() && !(permits(path) && is_file(path))) {
    path = find_by_ending(assets_, path).value_or(path);
  }
  const auto refuse = [&](std::string_view why) {
    return Problem{from.string(), 0, std::format("'{}' is {}", reference, why)};
  };
  if (!permits(path)) return refuse(out_of_bounds);
  if (!is_file(path)) return refuse("missing");
  if (!leads_inside(path)) return refuse(out_of_bounds);
  return path;
}

}  // namespace engine
