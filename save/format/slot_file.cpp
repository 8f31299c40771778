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
  if (!file.is_usable()) return;
  file.condition = condition;
  file.problem = problem;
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
    if (!frame && frame.error().kind() == Error::Kind::io) throw Error(frame.error());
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
  } catch (const BadSector&) {
    throw;
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::damaged) throw;
    // A merged file was whole before it got its name.
    const bool damage =
        note_later_frames(source, file, offset) || file.frames.empty() || file.entry;
    note_flaw(file, damage ? Condition::damaged : Condition::unfinished, error.message());
  }
}

/// Gives a merged file's saves, and otherwise nothing.
std::vector<SlotFile> read_contents(Source& source, SlotFile& file, const LoadPlans& plans) {
  file.size = source.size();
  const auto kind = kind_of(source);
  if (!kind || kind == FileKind::bundle || (file.entry && kind != FileKind::save))
    throw_damaged(file.size == 0 ? "it is empty" : "it does not begin as a save does");
  file.kind = *kind;
  const Envelope envelope = unseal(source);
  file.stamp = std::clamp<std::int64_t>(envelope.stamp, 0, largest_count);
  if (envelope.format > newest_format) {
    file.condition = Condition::newer;
    return {};
  }
  if (file.kind == FileKind::label) {
    file.label = from_bytes<Label>(envelope.body).value();
    return {};
  }
  auto header = read_header(envelope, plans);
  if (auto* own = std::get_if<FileHeader>(&header)) {
    if (file.entry && file.entry->first != own->first) throw_damaged("its index is malformed");
    file.header = std::move(*own);
    if (file.depth > Depth::header) walk_frames(source, file, envelope.size());
    if (file.entry && !file.frames.empty() && file.frames.back().checkpoint.id != file.entry->last)
      note_flaw(file, Condition::damaged, "it is cut short");
    return {};
  }
  if (file.entry) throw_damaged("its index is malformed");
  std::vector<SlotFile> merged;
  merged.reserve(std::get<Index>(header).size());
  std::uint64_t offset = envelope.size();
  for (const IndexEntry& entry : std::get<Index>(header)) {
    const bool is_whole = offset + entry.size <= file.size;
    merged.push_back({file.name, offset, entry, FileKind::save, Depth::index, Condition::intact, "",
                      entry.size});
    if (!is_whole) note_flaw(merged.back(), Condition::damaged, "it is cut short");
    offset = std::min(offset + entry.size, file.size);
  }
  return merged;
}

/// Leaves in `file` what was read before any failure.
std::vector<SlotFile> read_twice_if_need_be(FileSystem& files, const Path& folder,
                                            const LoadPlans& plans, SlotFile& file) {
  const auto read = [&, unread = file] {
    Source source = (file = unread).open(files, folder);
    return read_contents(source, file, plans);
  };
  auto outcome = attempt(read);
  if (!outcome) outcome = attempt(read);
  if (outcome) return *std::move(outcome);
  const Error::Kind kind = outcome.error().kind();
  if (kind == Error::Kind::not_found) throw Error(outcome.error());
  const bool is_damage = kind == Error::Kind::damaged || kind == Error::Kind::newer;
  note_flaw(file, is_damage ? Condition::damaged : Condition::unreadable,
            outcome.error().message());
  return {};
}

}  // namespace

bool SlotFile::is_ours() const { return kind_by_name(name).has_value(); }

const Frame* SlotFile::find(CheckpointId id) const {
  const auto found = std::partition_point(
      frames.begin(), frames.end(), [&](const Frame& frame) { return frame.checkpoint.id < id; });
  return found != frames.end() && found->checkpoint.id == id ? &*found : nullptr;
}

Source SlotFile::open(FileSystem& files, const Path& folder) const {
  return {files, folder / name, offset, entry ? entry->size : UINT64_MAX};
}

std::vector<SlotFile> read_slot_file(FileSystem& files, const Path& path, const LoadPlans& plans,
                                     Depth depth) {
  SlotFile file{.name = path.filename().string(), .depth = depth};
  if (file.name.starts_with('.')) return {};
  file.kind = kind_by_name(file.name).value_or(FileKind::save);
  std::vector<SlotFile> found = read_twice_if_need_be(files, path.parent_path(), plans, file);
  const bool is_foreign =
      !file.is_ours() && !file.is_usable() && file.condition != Condition::newer;
  if (found.empty() && !is_foreign) found.push_back(std::move(file));
  return found;
}

SlotFile read_deeper(FileSystem& files, const Path& folder, const SlotFile& known,
                     const LoadPlans& plans, Depth depth) {
  SlotFile file{known.name, known.offset, known.entry, known.kind, depth};
  read_twice_if_need_be(files, folder, plans, file);
  return file;
}

}  // namespace save::detail
