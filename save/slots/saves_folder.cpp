#include "save/slots/saves_folder.hpp"

#include <cctype>
#include <format>
#include <ranges>

#include "save/os/pipeline.hpp"
#include "save/slots/diagnosis.hpp"
#include "save/slots/last_played.hpp"

namespace save::detail {
namespace {

/// Those that systems make at the top of a drive, and let nobody read.
bool is_system_folder(std::string_view name) {
  return name == "lost+found" || name == "System Volume Information" || name == "$RECYCLE.BIN";
}

}  // namespace

SavesFolder::SavesFolder(const Path& path, std::shared_ptr<const Schema> schema,
                         std::shared_ptr<FileSystem> files, WallClock clock)
    : path_(std::filesystem::absolute(path.empty() ? "." : path)),
      schema_(std::move(schema)),
      plans_(schema_),
      files_(std::move(files)),
      clock_(std::move(clock)) {
  if (!path_.has_filename()) path_ = path_.parent_path();
}

std::vector<FileSystem::Entry> SavesFolder::entries() const {
  auto entries = attempt([&] { return files_->list(path_); });
  if (!entries && entries.error().kind() == Error::Kind::not_found) return {};
  return *std::move(entries);
}

Path SavesFolder::path_of(const SlotId& id) const {
  if (id.text.empty() || id.text.starts_with('.') || Path(id.text).filename() != id.text)
    throw Error(Error::Kind::not_found, std::format("\"{}\" is not the id of a slot.", id.text));
  return path_ / id.text;
}

SlotId SavesFolder::as_stored(const SlotId& id) const {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  SlotId found = id;
  for (const auto& [name, is_folder] : entries()) {
    if (name == id.text) return id;
    if (is_folder && std::ranges::equal(name, id.text, {}, lower, lower)) found = {name};
  }
  return found;
}

Inventory SavesFolder::survey(const SlotId& id) const {
  auto inventory = attempt([&, path = path_of(id)] { return inventory_of(path); });
  if (inventory ? inventory->has_saves() : inventory.error().kind() != Error::Kind::not_found)
    return *std::move(inventory);
  // A crash can leave a folder with no save in it. One that was played has been emptied.
  const auto last = inventory ? LastPlayed::among(entries()) : std::nullopt;
  if (last && last->slot == id) return *std::move(inventory);
  throw Error(Error::Kind::not_found,
              std::format("There is no slot \"{}\" in {}.", id.text, path_.string()));
}

Slot SavesFolder::describe(const SlotId& id, const Inventory& inventory) const {
  Slot slot = diagnose(id, inventory);
  if_possible([&] { slot.in_use = !holds_lock(id) && files_->is_locked(inventory.folder()); });
  return slot;
}

std::optional<Slot> SavesFolder::slot_or_trouble(const SlotId& id) const {
  auto slot =
      attempt([&] { return read(id, [&](const Inventory& it) { return describe(id, it); }); });
  if (slot) return *std::move(slot);
  if (slot.error().kind() == Error::Kind::not_found) return std::nullopt;
  return Slot{.id = id, .status = Slot::Status::unreadable, .notice = slot.error().message()};
}

std::vector<Slot> SavesFolder::list(const OnProgress& on_progress) const {
  constexpr std::size_t at_once = 16;
  const std::vector<FileSystem::Entry> all = entries();
  std::vector<SlotId> ids;
  for (const auto& [name, is_folder] : all) {
    if (is_folder && !name.starts_with('.') && !is_system_folder(name)) ids.push_back({name});
  }
  std::vector<Slot> slots;
  Pipeline<std::vector<Slot>> readers(
      [&](std::vector<Slot> some) { slots.append_range(some | std::views::as_rvalue); });
  for (std::size_t first = 0; first < ids.size(); first += at_once) {
    on_progress(static_cast<double>(first) / static_cast<double>(ids.size()));
    const auto some = std::span(ids).subspan(first, std::min(at_once, ids.size() - first));
    readers.add(
        [this, some] {
          std::vector<Slot> found;
          for (const SlotId& id : some) {
            if (auto slot = slot_or_trouble(id)) found.push_back(*std::move(slot));
          }
          return found;
        },
        some.size() == at_once);
  }
  readers.finish();

  const auto last = LastPlayed::among(all);
  if (last && !slots.empty() && !std::ranges::contains(slots, last->slot, &Slot::id)) {
    slots.push_back({.id = last->slot,
                     .status = Slot::Status::damaged,
                     .notice = std::format("The save that was played last, {}, is no longer there.",
                                           (path_ / last->slot.text).string())});
  }
  for (Slot& slot : slots) {
    if (last && slot.id == last->slot) slot.stamp = std::max(slot.stamp, last->stamp);
  }
  // With no note of which was played last, it may be one that cannot say when it was.
  const auto rank = [&](const Slot& slot) {
    const bool cannot_say =
        slot.status == Slot::Status::unreadable || slot.status == Slot::Status::damaged;
    return std::pair(!last && cannot_say, slot.stamp);
  };
  std::ranges::sort(slots, [&](const Slot& a, const Slot& b) {
    return rank(a) == rank(b) ? a.id < b.id : rank(a) > rank(b);
  });
  return slots;
}

SavesFolder::Lock SavesFolder::lock(const SlotId& id) {
  const std::lock_guard guard(locks_mutex_);
  Lock held = locks_[id].lock();
  if (held == nullptr || !held->is_in_place()) {
    held.reset();
    auto taken = attempt([&] { return files_->lock(path_of(id)); });
    if (!taken) survey(id);  // For its plainer message, if the slot does not exist.
    locks_[id] = held = *std::move(taken);
  }
  if (held == nullptr)
    throw Error(Error::Kind::in_use, "This save is open in another copy of the game.");
  return held;
}

bool SavesFolder::holds_lock(const SlotId& id) const {
  const std::lock_guard guard(locks_mutex_);
  return locks_.contains(id) && !locks_.at(id).expired();
}

}  // namespace save::detail
