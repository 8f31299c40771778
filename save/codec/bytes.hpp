#pragma once

// Writing bytes to memory and reading them back.

#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>
#include <utility>

#include "save/base/error.hpp"

namespace save::detail {

static_assert(std::endian::native == std::endian::little,
              "Saves are little-endian: a port must swap bytes in save/codec/.");

template <class Number>
Number load_number(const char* bytes) {
  Number number;
  std::memcpy(&number, bytes, sizeof number);
  return number;
}

class ByteWriter {
 public:
  ByteWriter() = default;
  ByteWriter(ByteWriter&& other) noexcept { *this = std::move(other); }
  ByteWriter& operator=(ByteWriter&& other) noexcept {
    std::swap(buffer_, other.buffer_);
    std::swap(next_, other.next_);
    std::swap(end_, other.end_);
    return *this;
  }

  /// Adds `count` bytes for the caller to fill in.
  char* extend(std::size_t count) {
    if (static_cast<std::size_t>(end_ - next_) < count) [[unlikely]]
      grow(count);
    return std::exchange(next_, next_ + count);
  }

  void append(std::string_view bytes) {
    if (!bytes.empty()) std::memcpy(extend(bytes.size()), bytes.data(), bytes.size());
  }

  /// Seven bits to a byte, the low ones first. The high bit says that more follow.
  void append_varint(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) *extend(1) = static_cast<char>(number | 0x80);
    *extend(1) = static_cast<char>(number);
  }

  /// Valid until more is added.
  std::string_view bytes() const { return {buffer_.get(), size()}; }
  std::size_t size() const { return next_ - buffer_.get(); }
  char* data() { return buffer_.get(); }
  void clear() { next_ = buffer_.get(); }

 private:
  void grow(std::size_t count);

  std::unique_ptr<char[]> buffer_;
  char* next_ = nullptr;
  char* end_ = nullptr;
};

/// Reads bytes that it does not own and does not trust. Throws Error (damaged) at their end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes = {}) : rest_(bytes) {}

  std::string_view take(std::uint64_t count) {
    if (count > rest_.size()) throw_damaged("a length is larger than the data");
    const std::string_view taken(rest_.data(), count);
    rest_.remove_prefix(count);
    return taken;
  }

  template <class Number>
  Number take_number() {
    return load_number<Number>(take(sizeof(Number)).data());
  }

  bool take_bool() {
    const auto byte = take_number<std::uint8_t>();
    if (byte > 1) throw_damaged("a flag is neither true nor false");
    return byte == 1;
  }

  /// The length of a list, each of whose elements takes at least a byte.
  std::uint32_t take_count() {
    const auto count = take_number<std::uint32_t>();
    if (count > rest_.size()) throw_damaged("a length is larger than the data");
    return count;
  }

  std::uint64_t take_varint() {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const auto byte = take_number<std::uint8_t>();
      number |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return number;
    }
    throw_damaged("a number is too long");
  }

  std::string_view rest() const { return rest_; }
  void restart(std::string_view bytes) { rest_ = bytes; }

  void require_end() const {
    if (!rest_.empty()) throw_damaged("a record is longer than its fields");
  }

 private:
  std::string_view rest_;
};

}  // namespace save::detail
