#include "save/slots/bin.hpp"

#include <format>

#include "save/slots/diagnosis.hpp"
#include "save/slots/durable.hpp"
#include "save/slots/last_played.hpp"

namespace save::detail {
namespace {

/// Inside a deleted slot: ".days-<how many have been counted>-<the date of the last>".
constexpr std::string_view days_prefix = ".days-";

WallTime deleted_at(const NumberedName& entry) {
  return WallTime(WallTime::duration(entry.number));
}

std::string day_of(WallTime time) {
  return std::to_string(std::chrono::floor<std::chrono::days>(time).time_since_epoch().count());
}

NumberedName days_counted(const SavesFolder& folder, const NumberedName& entry) {
  const auto counts =
      NumberedName::among(folder.files().list(folder.path() / entry.whole), days_prefix);
  return counts.empty() ? NumberedName{.rest = day_of(deleted_at(entry))} : counts.front();
}

void count_today(const SavesFolder& folder, const NumberedName& entry) {
  const NumberedName days = days_counted(folder, entry);
  const WallTime now = folder.now();
  if (days.rest == day_of(now)) return;
  // Two machines whose clocks differ would count a day each time that they take turns.
  const bool is_too_soon = now >= deleted_at(entry) && now < deleted_at(entry) + bin_time;
  if (days.number >= bin_time.count() && !is_too_soon)
    return folder.files().remove(folder.path() / entry.whole);
  NumberedName::set(folder.files(), folder.path() / entry.whole, days_prefix, days.number + 1,
                    day_of(now));
}

void remove_numbered(FileSystem& files, const Path& folder, std::string_view prefix,
                     const auto& is_wanted) {
  for (const NumberedName& name : NumberedName::among(files.list(folder), prefix)) {
    if (is_wanted(name)) files.remove(folder / name.whole);
  }
}

}  // namespace

void move_to_bin(SavesFolder& folder, const SlotId& id) {
  FileSystem& files = folder.files();
  if (folder.holds_lock(id))
    throw Error(Error::Kind::in_use, "This is the game being played. Leave it first.");
  const auto entries = folder.entries();
  const auto last = LastPlayed::among(entries);
  const bool was_played_last = last && last->slot == id;
  if (!was_played_last || std::ranges::contains(entries, id.text, &FileSystem::Entry::name)) {
    const auto held = folder.lock(id);
    if (const auto obstacle = folder.survey(id).obstacle();
        obstacle && obstacle->kind() == Error::Kind::newer)
      throw Error(*obstacle);
    remove_numbered(files, folder.path_of(id), days_prefix, [](const auto&) { return true; });
    const auto now = std::max<std::int64_t>(folder.now().time_since_epoch().count(), 0);
    files.rename(folder.path_of(id),
                 folder.path() / std::format("{}{}-{}", bin_prefix, now, id.text));
    files.sync_folder(folder.path());
  }
  if_possible([&] {
    remove_numbered(files, folder.path(), last_played_prefix,
                    [&](const auto& it) { return it.rest == id.text; });
  });
  sweep_saves_folder(folder);
}

Path path_in_bin(const SavesFolder& folder, const SlotId& id) {
  for (const NumberedName& entry : NumberedName::among(folder.entries(), bin_prefix)) {
    if (entry.rest == id.text) return folder.path() / entry.whole;
  }
  throw Error(Error::Kind::not_found, std::format("There is no slot \"{}\" in the bin.", id.text));
}

void take_from_bin(const SavesFolder& folder, const SlotId& id) {
  folder.files().rename(path_in_bin(folder, id), folder.path_of(id));
  folder.files().sync_folder(folder.path());
}

std::vector<DeletedSlot> list_bin(const SavesFolder& folder) {
  std::vector<DeletedSlot> slots;
  for (const NumberedName& entry : NumberedName::among(folder.entries(), bin_prefix)) {
    const auto found = attempt([&] {
      const auto days_left =
          std::max<std::int64_t>(bin_time.count() - days_counted(folder, entry).number, 0);
      return DeletedSlot{diagnose({entry.rest}, folder.inventory_of(folder.path() / entry.whole)),
                         deleted_at(entry), static_cast<int>(days_left)};
    });
    slots.push_back(found ? *found
                          : DeletedSlot{{.id = {entry.rest},
                                         .status = Slot::Status::unreadable,
                                         .notice = found.error().message()},
                                        deleted_at(entry),
                                        static_cast<int>(bin_time.count())});
  }
  return slots;
}

void sweep_saves_folder(const SavesFolder& folder) {
  const auto entries = attempt([&] { return folder.entries(); });
  if (!entries) return;
  for (const NumberedName& entry : NumberedName::among(*entries, bin_prefix))
    if_possible([&] { count_today(folder, entry); });
  for (const FileSystem::Entry& entry : *entries) {
    if (!entry.is_folder || !Draft::is_draft(entry.name)) continue;
    // An import that is still under way holds its folder's lock.
    if_possible([&, draft = folder.path() / entry.name] {
      if (!folder.files().is_locked(draft)) folder.files().remove(draft);
    });
  }
}

}  // namespace save::detail
