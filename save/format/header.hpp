#pragma once

// What the envelope of a save file holds: a header for the frames that follow, or the index of
// other saves that have been merged into it.

#include <variant>

#include "save/base/checkpoint.hpp"
#include "save/codec/load_plan.hpp"
#include "save/format/envelope.hpp"

namespace save::detail {

struct FileHeader {
  std::uint64_t file = 0;  ///< Random. Seeds the checksums of the frames.
  CheckpointId first;
  std::vector<CheckpointId> ancestry;     ///< The last checkpoint inherited from each run, by run.
  std::vector<CheckpointId> passed_over;  ///< The other tips that there were when this run began.

  // Known once it has been read.
  std::uint32_t format = newest_format;
  std::shared_ptr<const LoadPlan> plan;
};

/// One save inside a merged file.
struct IndexEntry {
  std::uint64_t size = 0;
  std::uint64_t first_frame_end = 0;
  CheckpointId first;
  CheckpointId last;
  Duration from{};  ///< The play times of those two.
  Duration to{};
  void serialize(auto& ar) { ar(size, first_frame_end, first, last, from, to); }
};
using Index = std::vector<IndexEntry>;

// The whole start of a file. These throw Error (refused) past a limit.
std::string seal_header(const FileHeader& header, std::string_view layout, std::int64_t stamp);
std::string seal_index(const Index& index);

/// Throws Error (damaged).
std::variant<FileHeader, Index> read_header(const Envelope& envelope, const LoadPlans& plans);

}  // namespace save::detail
