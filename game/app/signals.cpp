#include "game/app/signals.hpp"

#include <atomic>
#include <csignal>

namespace game::app {
namespace {

std::atomic<bool> stop_signalled = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler must take no lock");

}  // namespace

void catch_signals() {
  struct sigaction stop{};
  stop.sa_handler = [](int) { stop_signalled = true; };
  stop.sa_flags = SA_RESTART;
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) sigaction(number, &stop, nullptr);
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

bool stop_was_signalled() { return stop_signalled; }

}  // namespace game::app
