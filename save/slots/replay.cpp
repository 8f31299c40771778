#include "save/slots/replay.hpp"

#include "save/base/hash.hpp"
#include "save/base/result.hpp"
#include "save/format/format_1.hpp"
#include "save/os/memory.hpp"

namespace save::detail {

void Replay::open(const Path& folder, const SlotFile& file) {
  if (folder != folder_ || file.header->file != file_.header->file ||
      file.frames.size() != file_.frames.size())
    builder_.reset();
  folder_ = folder;
  file_ = file;
}

StateBuilder::Frames Replay::read_blocks(FileSystem& files) {
  builder_.reset();
  failed_frame_ = 0;
  Source source = file_.open(files, folder_);
  const std::uint64_t size = std::min(file_.frames.back().records.end(), source.size());
  bytes_ = make_file_buffer(size);
  source.read_into(0, {bytes_.get(), size});

  const auto split = file_.header->format == 1 ? format_1::split_blocks : split_blocks;
  StateBuilder::Frames frames;
  for (const Frame& frame : file_.frames) {
    failed_frame_ = frames.size();
    if (frame.records.end() > size) throw_damaged("it is cut short");
    const std::string_view records(bytes_.get() + frame.records.offset, frame.records.size);
    if (hash_bytes(records) != frame.records.checksum)
      throw_damaged("a checkpoint fails its checksum");
    frames.push_back(split(records, file_.header->plan->stored));
  }
  return frames;
}

void Replay::prepare(FileSystem& files) {
  if (builder_ == nullptr)
    builder_ = std::make_unique<StateBuilder>(file_.header->plan, read_blocks(files));
}

AnyState Replay::state_at(FileSystem& files, CheckpointId id, const OnProgress& on_progress) {
  prepare(files);
  auto state = attempt(
      [&] { return builder_->state_at(file_.find(id) - file_.frames.data(), on_progress); });
  if (state) return *std::move(state);
  failed_frame_ = std::exchange(builder_, nullptr)->failed_frame();
  if (file_.header->format == 1 && state.error().kind() == Error::Kind::damaged)
    throw format_1::misfit_error(state.error());
  throw Error(state.error());
}

}  // namespace save::detail
