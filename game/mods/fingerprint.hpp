#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "engine/content_folder.hpp"

namespace game::mods {

/// A 128-bit hash of a sequence of texts.
struct Fingerprint {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  friend bool operator==(Fingerprint, Fingerprint) = default;

  Fingerprint& add(std::string_view bytes);
  Fingerprint& add(Fingerprint other);
  std::string hex() const;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(high, low);
  }
};

/// All in a folder that each stage of start-up can depend on.
struct FolderPrints {
  Fingerprint definitions;
  Fingerprint sprites;

  friend bool operator==(const FolderPrints&, const FolderPrints&) = default;
};

/// Hashes the names and the contents of a folder's files, and never looks at a date. `problems`
/// gets what listing them found, such as a link that leads outside.
FolderPrints fingerprint(const engine::ContentFolder& folder, engine::Problems& problems);

/// The linker's hash of the running program.
std::string_view build_id();

}  // namespace game::mods
