#pragma once

// Going through saved bytes by their layout, with no C++ type to put them in.

#include <span>
#include <variant>

#include "save/codec/bytes.hpp"
#include "save/codec/layout.hpp"

namespace save {

/// A view of one value in a save. All of its functions throw Error (damaged).
struct StoredValue {
  const Type* type = nullptr;  ///< Its `name` is the field's.
  std::string_view bytes;

  using Scalar = std::variant<bool, std::int64_t, std::uint64_t, float, double, std::string_view>;

  /// Nothing for a value that has parts. An enum is its number, and a time its count.
  std::optional<Scalar> scalar() const;

  /// The name of an enum's value, if the game was compiled with reflection.
  const Type* enumerator() const;

  /// Calls visit(part) for each field or element, or for what an optional or a variant holds.
  void for_each_part(const std::function<void(const StoredValue&)>& visit) const;
  std::vector<StoredValue> parts() const;

  /// Throws unless the bytes are exactly one value of the type.
  void check() const;
};

namespace detail {

/// Reads what comes before the parts of a value, and then gives the type of each.
class PartReader {
 public:
  PartReader(const Type& type, ByteReader& in);

  std::uint64_t count() const { return count_; }
  std::uint32_t alternative() const { return alternative_; }

  /// Null after the last. The caller takes that value from the reader before asking again.
  const Type* next();

 private:
  const Type& type_;
  ByteReader& in_;
  std::uint64_t count_ = 0;
  std::uint64_t given_ = 0;
  std::uint32_t alternative_ = 0;
  bool is_spelled_ = false;
  const Type* last_spelled_ = nullptr;
};

StoredValue take_value(const Type& type, ByteReader& in, int depth = 0);

}  // namespace detail
}  // namespace save
