#pragma once

// What Table and Array ask of the values that they hold, and of the calls that edit them.

#include <concepts>
#include <cstddef>
#include <cstring>
#include <type_traits>

#include "save/base/require.hpp"

namespace save::detail {

/// Called from a function, since a record declared inside its state is not yet whole in the class.
template <class T>
constexpr void check_record() {
  static_assert(std::default_initializable<T> && std::copyable<T> && !std::is_pointer_v<T>,
                "A record is a plain value: default-constructible, copyable, and not a pointer.");
  static_assert(alignof(T) <= 16, "A record may not be aligned to more than 16 bytes.");
}

/// True only if the two are surely equal.
template <class T>
bool same_bits(const T& a, const T& b) {
  return std::is_trivially_copyable_v<T> &&
         std::memcmp(static_cast<const void*>(&a), static_cast<const void*>(&b), sizeof(T)) == 0;
}

/// Counts the calls of a container's edit() that have not returned.
class OpenEdit {
 public:
  explicit OpenEdit(int& count) : count_(++count) {}
  OpenEdit(const OpenEdit&) = delete;
  OpenEdit& operator=(const OpenEdit&) = delete;
  ~OpenEdit() { --count_; }

 private:
  int& count_;
};

inline void require_no_edit(int open_edits) {
  require(open_edits == 0,
          "a Table or Array was copied, replaced or cut short inside edit(); do it after the call");
}

}  // namespace save::detail
