#include "save/slots/tidying.hpp"

#include <set>

#include "save/base/result.hpp"
#include "save/slots/durable.hpp"
#include "save/slots/pruning.hpp"

namespace save::detail {

// Each step that fails is left for the next time, and holds up no other.
void tidy_slot(Inventory& inventory, const Label& known, const Retention& retention, Duration now) {
  FileSystem& files = inventory.file_system();
  const Path& folder = inventory.folder();
  inventory.require_no_obstacle();
  const auto is_unread_label = [](const SlotFile& file) {
    return file.kind == FileKind::label && file.condition == SlotFile::Condition::unreadable;
  };
  // It may name bookmarks that we have not seen.
  if (inventory.label() == Label() && std::ranges::any_of(inventory.files(), is_unread_label))
    return;
  Label label = inventory.label();
  label.merge(known);

  int copies = 0;
  std::set<std::string> damaged;
  for (const SlotFile& file : inventory.files()) {
    if (file.label == label && file.is_ours()) ++copies;
    if (file.is_damaged() && file.is_ours() && !file.is_set_aside()) damaged.insert(file.name);
  }
  for (const std::string& name : damaged)
    if_possible([&] {
      files.rename(folder / name, folder / (name + std::string(SlotFile::set_aside_suffix)));
    });
  if (copies != 2) if_possible([&] { write_label(files, folder, label, inventory.files()); });
  for (const FileSystem::Entry& entry : files.list(folder)) {
    if (Draft::is_draft(entry.name)) if_possible([&] { files.remove(folder / entry.name); });
  }
  prune_and_merge(inventory, label, retention, now);
}

}  // namespace save::detail
