#pragma once

// The header for a tool to include: a folder of slots, with no threads of its own.

#include "save/codec/stored_state.hpp"
#include "save/slots/store.hpp"
