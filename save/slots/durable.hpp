#pragma once

// How files and folders come into being so that a power cut leaves them whole or absent.

#include <functional>
#include <memory>

#include "save/slots/inventory.hpp"

namespace save::detail {

/// A file that is written under a hidden name, and removed unless it is published.
class Draft {
 public:
  Draft(FileSystem& files, const Path& folder);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  void append(std::string_view bytes) { writer_->append(bytes); }
  FileSystem& files() const { return files_; }
  const Path& path() const { return path_; }

  /// Syncs the contents, then renames. The name is durable once the caller syncs the folder.
  std::unique_ptr<FileSystem::Writer> publish(const std::string& name);

  /// A crash may leave a file or folder with such a name behind.
  static std::string new_name();
  static bool is_draft(std::string_view name);

 private:
  FileSystem& files_;
  Path path_;
  std::unique_ptr<FileSystem::Writer> writer_;
};

/// Gives a save its name, durably, and reads it back. Removes it again if any of that fails.
std::unique_ptr<FileSystem::Writer> publish_save(Draft& draft, const LoadPlans& plans);

/// A name for a new file of a slot, or for a new slot.
std::string new_file_name(FileKind kind);
SlotId new_slot_id();

/// Makes the saves folder and those above it, durably.
void make_folders(FileSystem& files, const Path& folder);

/// Writes a label twice, durably, and then removes the labels in `replaced`.
void write_label(FileSystem& files, const Path& folder, const Label& label,
                 const std::vector<SlotFile>& replaced);

/// Reads a slot's label, changes it and writes it. The caller holds the slot's lock.
Label change_label(const Inventory& inventory, const std::function<void(Label&)>& change);

}  // namespace save::detail
