#include "game/app/process.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

namespace game::app {
namespace {

std::atomic<bool> stop_signalled = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler must take no lock");

}  // namespace

void open_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // open() gives the lowest free descriptor, which is this one.
    if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0) {
      throw std::system_error(errno, std::generic_category(), "cannot open /dev/null");
    }
  }
}

void catch_signals() {
  struct sigaction stop{};
  stop.sa_handler = [](int) { stop_signalled = true; };
  stop.sa_flags = SA_RESTART;
  // A shell ignores SIGINT in every background job, so that says nothing of what the user wants.
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &stop, nullptr);
  struct sigaction hangup{};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &stop, nullptr);
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

bool stop_was_signalled() { return stop_signalled; }

}  // namespace game::app
