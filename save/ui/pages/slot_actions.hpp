#pragma once

// What the player can do to a slot. Each asks what it needs to, works on the keeper's threads, and
// says how it went.

#include "save/ui/pages/context.hpp"

namespace save::ui {

/// Whether it is for another build of the game, so that this one may neither play nor change it.
bool is_left_alone(const Slot& slot);

/// Loads the newest moment, or offers the next step if that cannot simply be done.
void play_slot(PageContext& context, const Slot& slot);
void play_moment(PageContext& context, const Slot& slot, std::optional<CheckpointId> at);
void play_copy(PageContext& context, const Slot& slot, std::optional<CheckpointId> at = {});
void play_branch(PageContext& context, const Slot& slot, CheckpointId at);
void play_latest_bookmark(PageContext& context);

void rename_slot(PageContext& context, const Slot& slot);
void duplicate_slot(PageContext& context, const Slot& slot);
void delete_slot(PageContext& context, const Slot& slot);
void restore_slot(PageContext& context, const Slot& slot);
void purge_slot(PageContext& context, const Slot& slot);
void export_slot(PageContext& context, const Slot& slot);
void import_slot(PageContext& context, const Path& file);
void choose_import(PageContext& context);
void show_folder(PageContext& context, const Path& folder);

}  // namespace save::ui
