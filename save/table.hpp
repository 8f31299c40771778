#pragma once

// For the headers that declare a game's state, which need none of the rest.

#include "save/state/array.hpp"
#include "save/state/table.hpp"
