#pragma once

#include <cstdint>
#include <string>

#include "save/table.hpp"

/// The state that a host and its game library both edit.
struct Purse {
  save::Table<std::int32_t> items;
  save::Array<std::string> notes;
  save::Id last;
};
