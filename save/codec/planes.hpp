#pragma once

// Records that are all of one size compress far better, and faster, as planes: the first byte of
// every record, then the second, and so on.

#include <cstdint>
#include <span>
#include <vector>

#include "save/codec/layout.hpp"

namespace save::detail {

/// The widths of the numbers in a record of its usual size, in order.
class NumberWidths {
 public:
  static constexpr std::size_t widest_record = 256;

  /// Empty if the type has no usual size, or a larger one.
  explicit NumberWidths(const Type& type);

  /// Of a whole record, or 0.
  std::size_t total() const { return total_; }

  /// Fills total() planes of a byte for each record. Given `bases`, each number is first made its
  /// difference from the base's, zigzagged so that a small step either way has zeros on top.
  void split(std::span<const char* const> records, const char* const* bases, char* planes) const;

  /// Puts `count` records together again, one after another.
  void join(const char* planes, std::size_t count, char* records) const;

  /// Turns differences, which lie one after another, into records. A base may be an earlier one.
  void add_bases(std::span<const char* const> bases, char* records) const;

 private:
  void add(const Type& type);
  void for_each_number(const auto& visit) const;

  std::vector<std::uint8_t> widths_;
  std::size_t total_ = 0;
};

}  // namespace save::detail
