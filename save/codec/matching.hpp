#pragma once

// Whether what one build saved fits another's types, and which field goes where.

#include <span>

#include "save/codec/layout.hpp"

namespace save::detail {

/// Gives each of today's fields the stored one that it takes its value from.
class FieldMatcher {
 public:
  /// `all_named` is whether all of today's fields have names.
  FieldMatcher(std::vector<const Type*> stored, bool all_named);

  /// A position among the stored fields, or nothing if this field is new. Fields with no name go
  /// in order, and so do those that have been given names since.
  std::optional<std::size_t> claim(std::string_view name);

  /// A stored field that nothing has claimed and that was not dropped, or null.
  const Type* unclaimed() const;
  bool met_new_field() const { return met_new_field_; }

 private:
  std::optional<std::size_t> claim_first(const auto& is_wanted);

  std::vector<const Type*> open_;  ///< Null once claimed.
  std::size_t first_open_ = 0;
  bool all_named_;
  bool any_unnamed_;
  bool met_new_field_ = false;
};

/// Why values of one type cannot become another's without loss: newer, or refused.
std::optional<Error> obstacle_between(const Type& stored, const Type& ours);

/// For a stored field that this build does not have.
Error unknown_field_error(const Type& stored, bool is_newer);

}  // namespace save::detail
