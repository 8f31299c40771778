#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "save/base/result.hpp"

namespace engine {

/// Something wrong with a file, told so that its author can mend it.
struct Problem {
  std::string file;
  std::int32_t line = 0;  ///< From 1; 0 stands for the file as a whole.
  std::string message;

  friend bool operator==(const Problem&, const Problem&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(file, line, message);
  }
};

using Problems = std::vector<Problem>;

/// "file:line: message", on one line and safe to print.
std::string describe(const Problem& problem);

/// A value, or the reason that there is none.
template <class T>
using Result = save::Result<T, Problem>;

}  // namespace engine
