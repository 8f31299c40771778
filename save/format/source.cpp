#include "save/format/source.hpp"

#include "save/base/hash.hpp"
#include "save/base/result.hpp"

namespace save::detail {

std::string_view Source::read(std::uint64_t offset, std::uint64_t count) {
  constexpr std::uint64_t least = 4096;
  if (offset > size() || count > size() - offset) throw_damaged("it is cut short");
  if (count == 0) return "";
  if (offset < start_ || offset + count > start_ + held_) {
    std::uint64_t wanted = std::min(std::max(count, least), size() - offset);
    if (wanted > capacity_) {
      buffer_ = std::make_unique_for_overwrite<char[]>(wanted);
      capacity_ = wanted;
    }
    held_ = 0;
    const auto fill = [&] { read_into(offset, {buffer_.get(), wanted}); };
    // A bad sector in what was only read ahead must not cost what was asked for.
    if (wanted == count || !attempt(fill)) {
      wanted = count;
      fill();
    }
    start_ = offset;
    held_ = wanted;
  }
  return {buffer_.get() + (offset - start_), count};
}

void Source::read_into(std::uint64_t offset, std::span<char> into) try {
  reader_->read(base_ + offset, into);
} catch (const Error& error) {
  if (error.kind() == Error::Kind::damaged) throw BadSector(error);
  throw;
}

std::uint64_t Source::checksum(std::uint64_t offset, std::uint64_t count) {
  if (count <= piece_bytes) return hash_bytes(read(offset, count));
  Hasher hasher;
  read_pieces(offset, count, [&](std::string_view piece) { hasher.add(piece); });
  return hasher.value();
}

}  // namespace save::detail
