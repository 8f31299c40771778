#include "save/slots/replay.hpp"

#include "save/codec/record_reader.hpp"

namespace save::detail {

void Replay::open(const Path& folder, const SlotFile& file) {
  if (folder != folder_ || file.name != file_.name || file.header->file != file_.header->file)
    waypoints_.clear();
  folder_ = folder;
  file_ = file;
}

AnyState Replay::state_at(FileSystem& files, const Schema& schema, CheckpointId id,
                          const OnProgress& on_progress) {
  // Waypoints pay only while changes are small: after large ones they would share few pages.
  constexpr std::size_t grid = 32;
  constexpr std::uint64_t small_file_bytes = 4U << 20;
  const auto is_on_grid = [&](std::size_t frame) {
    return frame == 0 || (frame % grid == 0 && file_.size <= small_file_bytes);
  };

  const auto target = static_cast<std::size_t>(file_.find(id) - file_.frames.data());
  std::vector<const Column*> columns;
  for (const TableVersion& table : file_.header->tables)
    columns.push_back(schema.column_for(table.name).value());

  const auto after = waypoints_.upper_bound(target);
  const bool from_start = after == waypoints_.begin();
  const std::size_t first = from_start ? 0 : std::prev(after)->first + 1;
  if (first > target) return std::prev(after)->second;
  const std::shared_ptr<void> state =
      schema.copy(from_start ? nullptr : std::prev(after)->second.get());
  for (const Column* column : columns) {
    if (from_start && column != nullptr) column->clear(column->in(state.get()));
  }

  Source source(files, folder_ / file_.name);
  const std::uint64_t begin = file_.frames[first].about.offset;
  const auto total = static_cast<double>(file_.frames[target].records.end() - begin);
  for (std::size_t i = first; i <= target; ++i) {
    const Section& records = file_.frames[i].records;
    failed_at_ = file_.frames[i].checkpoint.id;
    read_records(records.read(source), columns, state.get(), [&](double part) {
      on_progress(
          (static_cast<double>(records.offset - begin) + part * static_cast<double>(records.size)) /
          total);
    });
    if (i != target && is_on_grid(i)) waypoints_[i] = schema.copy(state.get());
  }
  if (!is_on_grid(latest_)) waypoints_.erase(latest_);
  latest_ = target;
  // A copy, so that the result is a snapshot which any thread may read and copy.
  return waypoints_[target] = schema.copy(state.get());
}

}  // namespace save::detail
