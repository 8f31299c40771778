#pragma once

// Copying whole slots: to another slot, into one file, and out of one. Store describes each. They
// throw Error.

#include "save/slots/saves_folder.hpp"

namespace save::detail {

SlotId duplicate_slot(const SavesFolder& folder, const SlotId& id, const std::string& name,
                      const OnProgress& on_progress);
void export_slot(const SavesFolder& folder, const SlotId& id, const Path& file,
                 const OnProgress& on_progress);
SlotId import_slot(const SavesFolder& folder, const Path& file, const OnProgress& on_progress);

}  // namespace save::detail
