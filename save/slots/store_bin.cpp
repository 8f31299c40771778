// Deleting slots. The bin is a hidden name in the same folder, so deleting is one atomic rename.

#include <charconv>
#include <format>

#include "save/slots/diagnosis.hpp"
#include "save/slots/durable.hpp"
#include "save/slots/store.hpp"

namespace save {
namespace {

constexpr std::string_view bin_prefix = ".deleted-";

struct BinEntry {
  std::string folder;  ///< ".deleted-<milliseconds>-<id>"
  SlotId id;
  WallTime deleted_at;
};

std::vector<BinEntry> bin_entries(const std::vector<FileSystem::Entry>& folders) {
  std::vector<BinEntry> entries;
  for (const auto& [name, is_folder] : folders) {
    if (!name.starts_with(bin_prefix)) continue;
    WallTime::rep time = 0;
    const char* end = name.data() + name.size();
    const auto [rest, error] = std::from_chars(name.data() + bin_prefix.size(), end, time);
    if (error != std::errc() || rest == end) continue;
    entries.push_back({name, {std::string(rest + 1, end)}, WallTime(WallTime::duration(time))});
  }
  std::sort(entries.begin(), entries.end(),
            [](const BinEntry& a, const BinEntry& b) { return a.deleted_at > b.deleted_at; });
  return entries;
}

}  // namespace

Result<> Store::remove(const SlotId& id) {
  return attempt([&] {
    if (holds_lock(id))
      throw Error(Error::Kind::in_use, "This is the game being played. Leave it first.");
    const auto held = lock(id);
    const detail::Inventory inventory = survey(id);
    detail::refuse_newer(inventory);
    // A clock that is behind must not shorten the slot's time in the bin.
    const std::int64_t now =
        std::max(clock_().time_since_epoch().count(), detail::diagnose(id, inventory).stamp);
    files_->rename(path_of(id), folder_ / std::format("{}{}-{}", bin_prefix, now, id.text));
    files_->sync_folder(folder_);
    detail::if_possible([&] { drop_expired(); });
  });
}

Path Store::path_in_bin(const SlotId& id) const {
  for (const BinEntry& entry : bin_entries(folders())) {
    if (entry.id == id) return folder_ / entry.folder;
  }
  throw Error(Error::Kind::not_found, std::format("There is no slot \"{}\" in the bin.", id.text));
}

Result<> Store::undo_remove(const SlotId& id) {
  return attempt([&] {
    files_->rename(path_in_bin(id), path_of(id));
    files_->sync_folder(folder_);
  });
}

Result<> Store::purge(const SlotId& id) {
  return attempt([&] { files_->remove(path_in_bin(id)); });
}

Result<std::vector<DeletedSlot>> Store::bin() const {
  return attempt([&] {
    std::vector<DeletedSlot> slots;
    for (const BinEntry& entry : bin_entries(folders())) {
      detail::if_possible([&] {
        slots.push_back({detail::diagnose(entry.id, detail::Inventory(
                                                        *files_, folder_ / entry.folder, *schema_)),
                         entry.deleted_at, static_cast<int>(bin_time.count())});
      });
    }
    return slots;
  });
}

void Store::drop_expired() {
  const auto entries = folders();
  for (const BinEntry& entry : bin_entries(entries)) {
    if (entry.deleted_at < clock_() - bin_time) files_->remove(folder_ / entry.folder);
  }
  // An import that is still under way holds its folder's lock.
  for (const auto& [name, is_folder] : entries) {
    if (detail::Draft::is_draft(name) && !files_->is_locked(folder_ / name))
      files_->remove(folder_ / name);
  }
}

}  // namespace save
