#pragma once

// What the program prints.

#include <cstdint>
#include <optional>
#include <string_view>

#include "save/base/checkpoint.hpp"

namespace game::app {

/// One harmless line on standard error.
void print_message(std::string_view message);

// Lines of --events, on standard output.
void print_event(std::string_view event, const std::optional<save::SlotId>& slot,
                 std::uint64_t tick, std::uint64_t hash);
void print_event(std::string_view event, const save::SlotId& slot, std::string_view message);

}  // namespace game::app
