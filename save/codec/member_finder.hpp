#pragma once

#include "save/codec/member.hpp"

namespace save::detail {

/// The archive that a state's serialize() is given, once, to learn its members.
class MemberFinder : public Archive<false> {
 public:
  template <class State>
  explicit MemberFinder(const State& state) : state_(std::as_bytes(std::span(&state, 1))) {
    visit_fields(*this, state, 0);
  }

  template <class... Fields>
  MemberFinder& operator()(const Fields&... fields) {
    (add(fields), ...);
    return *this;
  }

  std::vector<Member> members;
  std::string layout;  ///< Of each member, with a comma before it.

  /// Why this state cannot be saved, if it cannot.
  std::optional<Error> flaw;

 private:
  template <class Field>
  void add(const Field& field) {
    if constexpr (is_a<Field, cereal::base_class>) {
      visit_fields(*this, field_value(field), 0);
    } else {
      static_assert(is_a<Field, cereal::NameValuePair>,
                    "Saves find the state's members by name: wrap each in CEREAL_NVP().");
      using Type = MemberType<FieldType<Field>>;
      add(field_name(field), &field_value(field), Type::functions, Type::describe);
    }
  }

  void add(std::string_view name, const void* address, const MemberFunctions& functions,
           void (*describe)(Description&));

  std::span<const std::byte> state_;
  std::set<std::string, std::less<>> names_;
};

}  // namespace save::detail
