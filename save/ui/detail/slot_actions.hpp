#pragma once

// What the player can do to a slot. Each asks what it needs to, works on the keeper's threads, and
// says how it went.

#include "save/ui/detail/desk.hpp"

namespace save::ui::detail {

/// Loads the newest moment, or offers the next step if that cannot simply be done.
void play_slot(Desk& desk, const Slot& slot);
void play_moment(Desk& desk, const Slot& slot, std::optional<CheckpointId> at);
void play_copy(Desk& desk, const Slot& slot, std::optional<CheckpointId> at = {});
void play_branch(Desk& desk, const Slot& slot, CheckpointId at);
void play_latest_bookmark(Desk& desk);

void rename_slot(Desk& desk, const Slot& slot);
void duplicate_slot(Desk& desk, const Slot& slot);
void delete_slot(Desk& desk, const Slot& slot);
void restore_slot(Desk& desk, const Slot& slot);
void purge_slot(Desk& desk, const Slot& slot);
void export_slot(Desk& desk, const Slot& slot);
void import_slot(Desk& desk, const Path& file);
void choose_import(Desk& desk);
void show_folder(Desk& desk, const Path& folder);

}  // namespace save::ui::detail
