#include "engine/x11/display_loss.hpp"

#include <cstdlib>
#include <utility>

#include <X11/Xlib.h>

namespace engine {
namespace {

std::move_only_function<void() noexcept> on_display_loss;

}  // namespace

OnDisplayLoss::OnDisplayLoss(std::move_only_function<void() noexcept> before_exit) {
  on_display_loss = std::move(before_exit);
  XSetIOErrorHandler([](Display*) -> int {
    on_display_loss();
    // exit() would destroy what other threads are still using.
    std::_Exit(EXIT_FAILURE);
  });
}

OnDisplayLoss::~OnDisplayLoss() {
  XSetIOErrorHandler(nullptr);
  on_display_loss = nullptr;
}

}  // namespace engine
