#include "save/format/slot_file.hpp"

#include <cctype>

namespace save::detail {
namespace {

using Condition = SlotFile::Condition;

std::optional<FileKind> kind_by_name(std::string name) {
  for (char& letter : name)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (name.ends_with(SlotFile::set_aside_suffix))
    name.resize(name.size() - SlotFile::set_aside_suffix.size());
  for (const FileKind kind : {FileKind::save, FileKind::label}) {
    if (name.ends_with(extension(kind))) return kind;
  }
  return std::nullopt;
}

void note_flaw(SlotFile& file, Condition condition, const std::string& problem) {
  if (!file.is_sound()) return;
  file.condition = condition;
  file.problem = problem;
}

bool is_from_a_newer_game(const FileHeader& header, const Schema& schema) {
  return std::any_of(header.tables.begin(), header.tables.end(), [&](const TableVersion& table) {
    const auto column = schema.column_for(table.name);
    return !column || (*column != nullptr && table.version > (*column)->version);
  });
}

/// Reads one frame, and as much of its contents as the file's depth asks for.
Frame check_frame(Source& source, SlotFile& file, std::uint64_t offset, const Frame* previous) {
  Frame frame = read_frame(source, *file.header, offset,
                           previous == nullptr ? nullptr : previous->checkpoint.summary);
  const CheckpointId id = frame.checkpoint.id;
  if (previous == nullptr ? id != file.header->first : id <= previous->checkpoint.id) {
    throw_damaged("its checkpoints are out of order");
  }
  file.reached = frame.checkpoint.played;
  // The first frame was synced before the file got its name; only a later last one can be torn.
  const bool may_be_torn = previous != nullptr && frame.records.end() == source.size();
  if (file.depth != Depth::verified && !may_be_torn) return frame;
  if (!frame.records.is_intact(source)) throw_damaged("a checkpoint fails its checksum");
  if (!frame.picture.is_intact(source)) {
    note_flaw(file, may_be_torn ? Condition::unfinished : Condition::damaged,
              "a thumbnail fails its checksum");
    frame.picture = {};
  }
  return frame;
}

/// A frame is begun only once the one before it is durable. So any frame after a bad one proves
/// damage, and tells how much play that cost.
bool note_later_frames(Source& source, SlotFile& file, std::uint64_t bad_offset) {
  const auto any_summary = std::make_shared<const Summary>();
  auto later = find_frame(source, *file.header, bad_offset + 1);
  const bool found = later.has_value();
  while (later) {
    const auto frame =
        attempt([&] { return read_frame(source, *file.header, *later, any_summary); });
    if (frame) file.reached = frame->checkpoint.played;
    later = find_frame(source, *file.header, frame ? frame->records.end() : *later + 1);
  }
  return found;
}

void walk_frames(Source& source, SlotFile& file, std::uint64_t offset) {
  try {
    while (file.frames.empty() || offset < source.size()) {
      file.frames.push_back(
          check_frame(source, file, offset, file.frames.empty() ? nullptr : &file.frames.back()));
      offset = file.frames.back().records.end();
    }
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::io) throw;
    const bool damage = note_later_frames(source, file, offset) || file.frames.empty();
    note_flaw(file, damage ? Condition::damaged : Condition::unfinished, error.message());
  }
}

void read_contents(Source& source, SlotFile& file, const Schema& schema) {
  const Envelope envelope = unseal(source);
  file.stamp = std::clamp<std::int64_t>(envelope.stamp, 0, INT64_MAX / 2);
  if (envelope.format > format_version) {
    file.condition = Condition::newer;
  } else if (file.kind == FileKind::label) {
    file.label = from_bytes<Label>(envelope.body).value();
  } else {
    auto header = from_bytes<FileHeader>(envelope.body).value();
    if (!std::is_sorted(header.ancestry.begin(), header.ancestry.end()))
      throw_damaged("its ancestry is out of order");
    if (header.tables.size() > limits::tables) throw_damaged("it lists too many tables");
    file.header = std::move(header);
    if (is_from_a_newer_game(*file.header, schema)) file.condition = Condition::newer;
    if (file.depth != Depth::header) walk_frames(source, file, envelope.size());
  }
}

/// Throws Error if the system fails, leaving in `file` what was read before that.
void read_once(FileSystem& files, const Path& path, const Schema& schema, SlotFile& file) {
  Source source(files, path);
  file.size = source.size();
  const auto kind = kind_of(source);
  if (!kind || kind == FileKind::bundle) {
    note_flaw(file, Condition::damaged,
              file.size == 0 ? "it is empty" : "it does not begin as a save does");
    return;
  }
  file.kind = *kind;
  try {
    read_contents(source, file, schema);
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::io) throw;
    note_flaw(file, Condition::damaged, error.message());
  }
}

}  // namespace

bool SlotFile::is_ours() const { return kind_by_name(name).has_value(); }

const Frame* SlotFile::find(CheckpointId id) const {
  const auto found = std::partition_point(
      frames.begin(), frames.end(), [&](const Frame& frame) { return frame.checkpoint.id < id; });
  return found != frames.end() && found->checkpoint.id == id ? &*found : nullptr;
}

std::optional<SlotFile> read_slot_file(FileSystem& files, const Path& path, const Schema& schema,
                                       Depth depth) {
  SlotFile file{.name = path.filename().string(), .depth = depth};
  if (file.name.starts_with('.')) return std::nullopt;
  file.kind = kind_by_name(file.name).value_or(FileKind::save);

  const auto read = [&, unread = file] { read_once(files, path, schema, file = unread); };
  auto outcome = attempt(read);
  if (!outcome) outcome = attempt(read);
  if (!outcome && outcome.error().kind() == Error::Kind::not_found) return std::nullopt;
  if (!outcome) note_flaw(file, Condition::unreadable, outcome.error().message());
  if (file.is_harmed() && !file.is_ours()) return std::nullopt;
  return file;
}

std::vector<TableVersion> table_versions(const Schema& schema) {
  std::vector<TableVersion> tables;
  tables.reserve(schema.columns.size());
  for (const Column& column : schema.columns) tables.push_back({column.name, column.version});
  return tables;
}

}  // namespace save::detail
