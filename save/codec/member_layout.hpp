#pragma once

#include "save/codec/planes.hpp"

namespace save {

/// How one member of a state is stored: as records, each with a key.
struct MemberLayout {
  enum class Shape : std::uint8_t {
    value,  ///< One record, whose key is empty.
    table,
    array,  ///< The keys are positions.
  };

  /// Of each member of a state's layout. Throws Error (damaged).
  static std::vector<MemberLayout> all_in(const Layout& layout);

  explicit MemberLayout(const Type& member);

  /// The key's bytes are then its letters, with no length before them.
  bool has_text_keys() const {
    return key == nullptr || key->kind == Type::Kind::id || key->kind == Type::Kind::string;
  }

  const Type* type;  ///< With the member's name.
  Shape shape;
  const Type* key;  ///< Null unless it is a table.
  const Type* record;
  detail::NumberWidths key_widths;
  detail::NumberWidths record_widths;
};

}  // namespace save
