#pragma once

#include <map>
#include <mutex>

#include "save/base/progress.hpp"
#include "save/base/result.hpp"
#include "save/os/clock.hpp"
#include "save/slots/inventory.hpp"

namespace save::detail {

/// Finds, describes and locks the slots in a folder. For any threads at once. Throws Error.
class SavesFolder {
 public:
  using Lock = std::shared_ptr<FileSystem::Lock>;

  SavesFolder(const Path& path, std::shared_ptr<const Schema> schema,
              std::shared_ptr<FileSystem> files, WallClock clock);

  const Path& path() const { return path_; }
  const std::shared_ptr<const Schema>& schema() const { return schema_; }
  FileSystem& files() const { return *files_; }
  const LoadPlans& plans() const { return plans_; }
  WallTime now() const { return clock_(); }

  /// None if the folder is missing.
  std::vector<FileSystem::Entry> entries() const;

  Path path_of(const SlotId& id) const;

  /// The id in the letter case of its folder, so that one slot has one lock on any file system.
  SlotId as_stored(const SlotId& id) const;

  /// Of any folder, whether or not it is a slot.
  Inventory inventory_of(Path folder) const { return {*files_, std::move(folder), plans_, now()}; }

  /// Throws not_found if there is no such slot.
  Inventory survey(const SlotId& id) const;

  /// Gives what look(survey(id)) does. Looks again if a writer removed a file meanwhile.
  auto read(const SlotId& id, const auto& look) const {
    constexpr int most_tries = 8;
    for (int tries = 1;; ++tries) {
      Inventory inventory = survey(id);
      auto outcome = attempt([&] { return look(inventory); });
      const bool lost_a_file =
          inventory.is_stale() ||
          (!outcome && outcome.error().kind() == Error::Kind::not_found && tries == 1);
      if (!lost_a_file || tries == most_tries) return *std::move(outcome);
    }
  }

  Slot describe(const SlotId& id, const Inventory& inventory) const;

  /// The one played last comes first.
  std::vector<Slot> list(const OnProgress& on_progress) const;

  /// One lock for each slot serves all of this object's users. Throws in_use if another has it.
  Lock lock(const SlotId& id);
  bool holds_lock(const SlotId& id) const;

 private:
  std::optional<Slot> slot_or_trouble(const SlotId& id) const;

  Path path_;
  std::shared_ptr<const Schema> schema_;
  LoadPlans plans_;
  std::shared_ptr<FileSystem> files_;
  WallClock clock_;

  mutable std::mutex locks_mutex_;
  std::map<SlotId, std::weak_ptr<FileSystem::Lock>> locks_;
};

}  // namespace save::detail
