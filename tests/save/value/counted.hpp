#pragma once

#include <new>

namespace save {

/// A record that counts its instances and copies, and can make a copy fail.
struct Counted {
  static inline int alive = 0;
  static inline int copies = 0;
  static inline int copies_until_failure = 0;  ///< 0 is never.

  Counted() { ++alive; }
  Counted(const Counted& /*other*/) {
    if (copies_until_failure > 0 && --copies_until_failure == 0) throw std::bad_alloc();
    ++alive;
    ++copies;
  }
  Counted& operator=(const Counted&) = default;
  ~Counted() { --alive; }
};

}  // namespace save
