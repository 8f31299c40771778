#include "save/format/source.hpp"

#include "save/base/hash.hpp"
#include "save/codec/saved_types.hpp"

namespace save::detail {

std::string_view Source::read(std::uint64_t offset, std::uint64_t count) {
  constexpr std::uint64_t least = 4096;
  if (offset > size() || count > size() - offset) throw_damaged("it is cut short");
  if (count == 0) return "";
  if (offset < start_ || offset + count > start_ + held_) {
    std::uint64_t wanted = std::min(std::max(count, least), size() - offset);
    if (wanted > capacity_) {
      buffer_ = allocate(wanted);
      capacity_ = wanted;
    }
    held_ = 0;
    const auto fill = [&] {
      reader_->read(offset, {reinterpret_cast<char*>(buffer_.get()), wanted});
    };
    // A bad sector in what was only read ahead must not cost what was asked for.
    if (wanted == count || !attempt(fill)) {
      wanted = count;
      fill();
    }
    start_ = offset;
    held_ = wanted;
  }
  return {reinterpret_cast<char*>(buffer_.get()) + (offset - start_), count};
}

std::uint64_t Source::checksum(std::uint64_t offset, std::uint64_t count) {
  if (count <= piece_bytes) return hash_bytes(read(offset, count));
  Hasher hasher;
  read_pieces(offset, count, [&](std::string_view piece) { hasher.add(piece); });
  return hasher.value();
}

}  // namespace save::detail
