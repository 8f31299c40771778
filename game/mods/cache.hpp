#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "game/mods/fingerprint.hpp"

namespace game::mods {

/// A folder of checksummed files, each named by the fingerprint of all that it was made from. So an
/// entry is never stale, only unwanted. Nothing here fails: at worst an entry is not found. Several
/// programs may use one folder at once, since an entry appears whole and is never changed.
class Cache {
 public:
  struct Limits {
    std::uint64_t bytes = std::uint64_t{1} << 30;
    std::size_t entries = 16;
  };

  /// An entry's bytes, which last as long as `owner` does.
  struct Entry {
    std::string_view bytes;
    std::shared_ptr<const void> owner;
  };

  Cache(std::filesystem::path folder, Limits limits)
      : folder_(std::move(folder)), limits_(limits) {}

  /// Maps the entry into memory and checks every byte of it.
  std::optional<Entry> find(Fingerprint key) const;

  /// Stores the pieces one after another, and removes the least recently used entries that exceed
  /// the limits. It leaves other files in the folder alone.
  void store(Fingerprint key, std::span<const std::string_view> pieces) const;

 private:
  std::filesystem::path file_of(Fingerprint key) const;
  void trim(const std::filesystem::path& newest) const;

  std::filesystem::path folder_;
  Limits limits_;
};

}  // namespace game::mods
