#pragma once

// The commands that print what a saves folder holds. They throw save::Error.

#include "save/store.hpp"
#include "tools/save_tool/output.hpp"

namespace save_tool {

void print_list(const save::Store& store, Format format);
void print_history(const save::Store& store, const save::SlotId& id, Format format);

struct Failures {
  int damaged = 0;
  int unchecked = 0;
};
Failures print_verdicts(const save::Store& store, const std::vector<save::Slot>& slots,
                        Format format);

void print_usage(const save::Store& store, const save::SlotId& id, Format format);

/// A line for each field that differs.
void print_differences(const save::Loaded& before, const save::Loaded& after, Format format);

/// Every record, by table and name.
void print_state(const save::Loaded& loaded, Format format);

}  // namespace save_tool
