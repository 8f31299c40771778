#pragma once

// Deleting slots. The bin is a hidden name in the same folder, so deleting is one atomic rename.
// These throw Error.

#include "save/slots/saves_folder.hpp"

namespace save::detail {

/// Only days on which the game is played count, one each, so no clock can hurry them.
inline constexpr std::chrono::days bin_time{30};

void move_to_bin(SavesFolder& folder, const SlotId& id);
void take_from_bin(const SavesFolder& folder, const SlotId& id);
Path path_in_bin(const SavesFolder& folder, const SlotId& id);

/// Most recently deleted first.
std::vector<DeletedSlot> list_bin(const SavesFolder& folder);

/// Counts today against each slot in the bin, and removes those whose time is up, and drafts that a
/// crash left. Never fails.
void sweep_saves_folder(const SavesFolder& folder);

}  // namespace save::detail
