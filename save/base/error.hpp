#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>

#include "save/base/cereal_lookup.hpp"

namespace save {

/// Why something could not be done. what() is a sentence for the player.
class Error : public std::exception {
 public:
  enum class Kind : std::uint8_t {
    io,         ///< The system refused, failed or ran short. Another try may succeed.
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

namespace detail {

[[noreturn]] void throw_refused(const std::string& why);
[[noreturn]] void throw_damaged(const char* why);
[[noreturn]] void throw_newer();

/// In a handler: the exception being handled, as an Error.
Error caught_error();

}  // namespace detail
}  // namespace save
