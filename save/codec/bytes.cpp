#include "save/codec/bytes.hpp"

#include <algorithm>

namespace save::detail {

void ByteWriter::grow(std::size_t count) {
  constexpr std::size_t least = 256;
  const std::string_view held = bytes();
  const std::size_t capacity = std::max(2 * held.size(), held.size() + count + least);
  auto larger = std::make_unique_for_overwrite<char[]>(capacity);
  next_ = std::ranges::copy(held, larger.get()).out;
  end_ = larger.get() + capacity;
  buffer_ = std::move(larger);
}

}  // namespace save::detail
