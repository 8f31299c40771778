#pragma once

#include <expected>
#include <type_traits>
#include <utility>
#include <variant>

#include "save/base/error.hpp"

namespace save {

/// A value, or the reason that there is none. Unlike a bare std::expected, reading the value of a
/// failure in any way throws the failure itself.
template <class T = std::monostate, class E = Error>
class [[nodiscard]] Result : public std::expected<T, E> {
  using Expected = std::expected<T, E>;

 public:
  Result(T value) : Expected(std::move(value)) {}
  Result(E error) : Expected(std::unexpect, std::move(error)) {}

  /// A temporary gives its value away, so that no reference to it can dangle.
  template <class Self>
  decltype(auto) value(this Self&& self) {
    if (!self) throw E(self.error());
    if constexpr (std::is_lvalue_reference_v<Self>) {
      return self.Expected::operator*();
    } else {
      return T(std::move(self.Expected::operator*()));
    }
  }
  template <class Self>
  decltype(auto) operator*(this Self&& self) {
    return std::forward<Self>(self).value();
  }
  auto* operator->(this auto&& self) { return &self.value(); }
};

/// Runs `work` and returns what it returned or threw. Inside the library failures travel as
/// exceptions; this is where they stop.
template <class Work>
auto attempt(Work&& work) {
  using Returned = std::invoke_result_t<Work>;
  using Outcome = Result<std::conditional_t<std::is_void_v<Returned>, std::monostate, Returned>>;
  try {
    if constexpr (std::is_void_v<Returned>) {
      work();
      return Outcome(std::monostate());
    } else {
      return Outcome(work());
    }
  } catch (const std::exception&) {
    return Outcome(detail::caught_error());
  }
}

namespace detail {

/// Runs work whose failure loses nothing.
void if_possible(auto&& work) { static_cast<void>(attempt(work)); }

}  // namespace detail
}  // namespace save
