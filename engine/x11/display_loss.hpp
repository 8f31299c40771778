#pragma once

#include <functional>

namespace engine {

/// When the X server goes away, Xlib ends the process from inside whichever SDL call notices. While
/// this lives, `before_exit` runs first, and the exit status is a failure. It must not use the
/// window.
class OnDisplayLoss {
 public:
  explicit OnDisplayLoss(std::move_only_function<void() noexcept> before_exit);
  OnDisplayLoss(const OnDisplayLoss&) = delete;
  OnDisplayLoss& operator=(const OnDisplayLoss&) = delete;
  ~OnDisplayLoss();
};

}  // namespace engine
