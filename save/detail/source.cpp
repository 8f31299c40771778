#include "save/detail/source.hpp"

#include "save/detail/hash.hpp"
#include "save/detail/saved_types.hpp"

namespace save::detail {

std::string_view Source::read(std::uint64_t offset, std::uint64_t count) {
  constexpr std::uint64_t least = 4096;
  if (offset > size() || count > size() - offset) reject("it is cut short");
  if (count == 0) return "";
  if (offset < start_ || offset + count > start_ + held_) {
    const std::uint64_t wanted = std::min(std::max(count, least), size() - offset);
    if (wanted > capacity_) {
      buffer_ = std::make_unique_for_overwrite<char[]>(wanted);
      capacity_ = wanted;
    }
    held_ = 0;
    reader_->read(offset, {buffer_.get(), wanted});
    start_ = offset;
    held_ = wanted;
  }
  return {buffer_.get() + (offset - start_), count};
}

std::uint64_t Source::checksum(std::uint64_t offset, std::uint64_t count) {
  if (count <= piece_bytes) return hash_bytes(read(offset, count));
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  XXH3_64bits_reset(state.get());
  read_pieces(offset, count, [&](std::string_view piece) {
    XXH3_64bits_update(state.get(), piece.data(), piece.size());
  });
  return XXH3_64bits_digest(state.get());
}

}  // namespace save::detail
