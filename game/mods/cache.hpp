#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "engine/file.hpp"
#include "game/mods/fingerprint.hpp"

namespace game::mods {

/// A folder of checksummed files. Nothing here fails: at worst an entry is not found. Several
/// programs may use one folder at once, since an entry appears whole and is only ever replaced.
class Cache {
 public:
  struct Limits {
    std::uint64_t bytes = std::uint64_t{1} << 30;
    std::size_t entries = 16;
  };

  Cache(std::filesystem::path folder, Limits limits)
      : folder_(std::move(folder)), limits_(limits) {}

  /// Maps the entry into memory and checks every byte of it.
  std::optional<engine::MappedFile> find(Fingerprint name) const;

  /// Stores the pieces one after another, and removes the least recently used entries that exceed
  /// the limits. It leaves other files in the folder alone.
  void store(Fingerprint name, std::span<const std::string_view> pieces) const;

 private:
  std::filesystem::path file_of(Fingerprint name) const;
  void trim(const std::filesystem::path& newest) const;

  std::filesystem::path folder_;
  Limits limits_;
};

}  // namespace game::mods
