#pragma once

// What a tool can ask about the files of a slot.

#include <cstdint>
#include <string>
#include <vector>

#include "save/base/progress.hpp"

namespace save {

/// The verdict on one file of a slot.
struct FileReport {
  enum class Verdict : std::uint8_t {
    intact,
    unfinished,
    damaged,
    newer,
    unreadable,
    incompatible
  };
  std::string name;
  Verdict verdict = Verdict::intact;
  std::string problem;
  std::uint64_t bytes = 0;
  std::size_t checkpoints = 0;
};

/// What one member of the state takes on disk, after compression.
struct TableUsage {
  std::string name;
  std::uint64_t records = 0;  ///< In the latest whole state, as are the next bytes.
  std::uint64_t whole_bytes = 0;
  double bytes_per_checkpoint = 0;  ///< The mean of those that store only changes.
};

namespace detail {

class Inventory;

/// Checks every checksum, and decodes every file. These throw Error.
std::vector<FileReport> verify_files(Inventory& inventory, const OnProgress& on_progress);
std::vector<TableUsage> table_usage(Inventory& inventory);

}  // namespace detail
}  // namespace save
