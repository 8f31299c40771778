#include "save/slots/upkeep.hpp"

#include "save/slots/diagnosis.hpp"
#include "save/slots/durable.hpp"

namespace save::detail {
namespace {

FileSpan span_of(const SlotFile& file, const std::vector<Checkpoint>& tips, const Label& label) {
  const Checkpoint& first = file.frames.front().checkpoint;
  const Checkpoint& last = file.frames.back().checkpoint;
  FileSpan span{first.id,    last.id,   first.played,
                last.played, file.size, file.frames.front().records.end()};
  span.holds_tip = std::any_of(tips.begin(), tips.end(),
                               [&](const Checkpoint& tip) { return tip.id == last.id; });
  for (auto pin = label.pins.lower_bound(first.id); pin != label.pins.upper_bound(last.id); ++pin) {
    const Frame* frame = file.find(pin->first);
    if (frame == nullptr) continue;
    span.holds_bookmark = span.holds_bookmark || pin->second.bookmark.has_value();
    if (pin->second.left_behind) span.left_at_tick = frame->checkpoint.tick;
  }
  return span;
}

/// Only sound files of our own take part, so no other kind is removed or pushes one out.
std::vector<std::string> prunable(const Inventory& inventory, const Label& label,
                                  const Retention& retention, Duration now) {
  const std::vector<Checkpoint> tips = inventory.tips();
  std::vector<const SlotFile*> files;
  std::vector<FileSpan> spans;
  for (const SlotFile& file : inventory.files()) {
    if (!file.is_sound() || file.frames.empty() || !file.is_ours() || file.is_set_aside()) continue;
    files.push_back(&file);
    spans.push_back(span_of(file, tips, label));
  }
  std::vector<std::string> names;
  for (const std::size_t i : files_to_prune(spans, retention, now)) names.push_back(files[i]->name);
  return names;
}

}  // namespace

void keep_up(FileSystem& files, Inventory& inventory, const Label& known,
             const Retention& retention, Duration now) {
  const Path& folder = inventory.folder();
  refuse_newer(inventory);
  Label label = inventory.label();
  label.merge(known);
  const auto is_unread_label = [](const SlotFile& file) {
    return file.kind == FileKind::label && file.condition == SlotFile::Condition::unreadable;
  };
  // It may name bookmarks that we have not seen.
  if (inventory.label() == Label() &&
      std::any_of(inventory.files().begin(), inventory.files().end(), is_unread_label))
    return;
  int copies = 0;
  for (const SlotFile& file : inventory.files()) {
    if (file.label == label && file.is_ours()) ++copies;
    if (file.is_harmed() && !file.is_set_aside()) {
      files.rename(folder / file.name,
                   folder / (file.name + std::string(SlotFile::set_aside_suffix)));
    }
  }
  if (copies != 2) write_label(files, folder, label, inventory.files());
  for (const FileSystem::Entry& entry : files.list(folder)) {
    if (Draft::is_draft(entry.name)) files.remove(folder / entry.name);
  }

  inventory.deepen(Depth::frames);
  if (prunable(inventory, label, retention, now).empty()) return;
  inventory.deepen(Depth::verified);
  for (const std::string& name : prunable(inventory, label, retention, now))
    files.remove(folder / name);
}

}  // namespace save::detail
