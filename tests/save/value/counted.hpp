#pragma once

#include <algorithm>
#include <new>
#include <utility>

namespace save {

/// A record that counts its instances and copies, and can make a copy fail.
struct Counted {
  static inline int alive = 0;
  static inline int copies = 0;
  static inline int copies_until_failure = 0;  ///< 0 is never.

  Counted() { ++alive; }
  Counted(const Counted& /*other*/) {
    if (std::exchange(copies_until_failure, std::max(copies_until_failure - 1, 0)) == 1)
      throw std::bad_alloc();
    ++alive;
    ++copies;
  }
  Counted& operator=(const Counted&) = default;
  ~Counted() { --alive; }
};

}  // namespace save
