#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

#include "save/detail/cereal_lookup.hpp"

namespace save {

/// Why something could not be done. what() is a sentence for the player.
class Error : public std::exception {
 public:
  enum class Kind : std::uint8_t {
    io,         ///< The system refused or failed.
    not_found,  ///< There is no such slot, checkpoint or file.
    damaged,    ///< The bytes are not what was written.
    newer,      ///< A later version of the game wrote it.
    in_use,     ///< Another copy of the game has the slot.
    refused,    ///< The state breaks the game's invariants or one of the limits.
  };

  Error(Kind kind, std::string message) : kind_(kind), message_(std::move(message)) {}

  Kind kind() const { return kind_; }
  const std::string& message() const { return message_; }
  const char* what() const noexcept override { return message_.c_str(); }

 private:
  Kind kind_;
  std::string message_;
};

/// A value or an Error. Reading the value of a failure throws its Error.
template <class T = std::monostate>
class [[nodiscard]] Result {
 public:
  Result(T value) : outcome_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : outcome_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return outcome_.index() == 0; }
  const Error& error() const { return std::get<1>(outcome_); }

  T& value() & { return checked(*this); }
  const T& value() const& { return checked(*this); }
  T value() && { return std::move(checked(*this)); }
  T& operator*() & { return value(); }
  const T& operator*() const& { return value(); }
  T operator*() && { return std::move(*this).value(); }
  T* operator->() { return &value(); }
  const T* operator->() const { return &value(); }

 private:
  static auto& checked(auto& self) {
    if (!self) throw Error(self.error());
    return std::get<0>(self.outcome_);
  }

  std::variant<T, Error> outcome_;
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
  } catch (const Error& error) {
    return Outcome(error);
  } catch (const std::exception& other) {
    return Outcome(Error(Error::Kind::refused, other.what()));
  }
}

}  // namespace save
