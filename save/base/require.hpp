#pragma once

#include <cstdio>
#include <cstdlib>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

/// An assertion that release builds keep, for misuse that would otherwise spoil a save.
inline void require(bool holds, const char* advice) {
  if (holds) [[likely]]
    return;
  std::fprintf(stderr, "save: %s\n", advice);
  std::abort();
}

}  // namespace save::detail
