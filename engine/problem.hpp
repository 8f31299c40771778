#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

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
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Problem problem) : problem_(std::move(problem)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return value_.value(); }
  const T& operator*() const { return value_.value(); }
  T* operator->() { return &value_.value(); }
  const T* operator->() const { return &value_.value(); }

  const Problem& problem() const {
    assert(!value_ && "test the result before asking for its problem");
    return problem_;
  }

 private:
  std::optional<T> value_;
  Problem problem_;
};

}  // namespace engine
