#include "save/slots/durable.hpp"

#include <format>

#include "save/base/result.hpp"
#include "save/codec/archive.hpp"

namespace save::detail {
namespace {

constexpr std::string_view draft_prefix = ".draft-";

std::string random_name() { return std::format("{:012x}", random_id() >> 16); }

}  // namespace

Draft::Draft(FileSystem& files, const Path& folder)
    : files_(files), path_(folder / new_name()), writer_(files.create(path_)) {}

Draft::~Draft() {
  if (writer_ != nullptr) if_possible([&] { files_.remove(path_); });
}

std::unique_ptr<FileSystem::Writer> Draft::publish(const std::string& name) {
  writer_->sync();
  files_.rename(path_, path_.parent_path() / name);
  path_.replace_filename(name);
  return std::move(writer_);
}

std::string Draft::new_name() { return std::string(draft_prefix) + random_name(); }

bool Draft::is_draft(std::string_view name) { return name.starts_with(draft_prefix); }

std::unique_ptr<FileSystem::Writer> publish_save(Draft& draft, const LoadPlans& plans) {
  FileSystem& files = draft.files();
  const Path folder = draft.path().parent_path();
  auto writer = draft.publish(new_file_name(FileKind::save));
  try {
    files.sync_folder(folder);
    for (SlotFile& save : read_slot_file(files, draft.path(), plans, Depth::verified)) {
      if (save.entry) save = read_deeper(files, folder, save, plans, Depth::verified);
      if (save.condition == SlotFile::Condition::unreadable)
        throw Error(Error::Kind::io, save.problem);
      if (!save.is_usable())
        throw Error(
            Error::Kind::io,
            std::format("A save in {} did not read back as it was written.", folder.string()));
    }
  } catch (...) {
    if_possible([&] { files.remove(draft.path()); });
    throw;
  }
  return writer;
}

std::string new_file_name(FileKind kind) { return random_name() + std::string(extension(kind)); }

SlotId new_slot_id() { return {random_name()}; }

// A folder that exists may be one that an earlier try made and could not sync. One that refuses
// twice is not ours, and must not stop saving.
void make_folders(FileSystem& files, const Path& folder) {
  Path above = folder.root_path();
  for (const Path& part : folder.relative_path()) {
    files.make_folder(above / part);
    const auto sync = [&] { files.sync_folder(above); };
    if (!attempt(sync)) if_possible(sync);
    above /= part;
  }
}

void write_label(FileSystem& files, const Path& folder, const Label& label,
                 const std::vector<SlotFile>& replaced) {
  const std::string bytes = seal(FileKind::label, {.body = to_bytes(label)});
  for (int copy = 0; copy < 2; ++copy) {
    Draft draft(files, folder);
    draft.append(bytes);
    draft.publish(new_file_name(FileKind::label))->close();
  }
  files.sync_folder(folder);
  for (const SlotFile& file : replaced) {
    if (file.label && file.is_ours()) if_possible([&] { files.remove(folder / file.name); });
  }
}

Label change_label(const Inventory& inventory, const std::function<void(Label&)>& change) {
  inventory.require_no_obstacle();
  // A label that cannot be read now would outvote one made from nothing.
  if (const SlotFile* file = inventory.unreadable_file();
      file != nullptr && inventory.label() == Label())
    throw Error(Error::Kind::io, file->problem);
  Label label = inventory.label();
  change(label);
  write_label(inventory.file_system(), inventory.folder(), label, inventory.files());
  return label;
}

}  // namespace save::detail
