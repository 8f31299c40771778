#include "save/os/clock.hpp"

#include <ctime>

namespace save {

WallTime system_time() {
  return std::chrono::floor<WallTime::duration>(std::chrono::system_clock::now());
}

std::chrono::local_seconds local_time(WallTime time) {
  const auto since_epoch = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch();
  const std::time_t seconds = since_epoch.count();
  std::tm parts{};
  ::localtime_r(&seconds, &parts);
  return std::chrono::local_seconds(since_epoch + std::chrono::seconds(parts.tm_gmtoff));
}

}  // namespace save
