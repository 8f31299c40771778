#pragma once

#include <vector>

#include "game/app/screens/shell.hpp"
#include "game/play/test_setup.hpp"

namespace game::app {

/// F3: the tiers, the frame times and, in test mode, the keys that --set takes.
class Overlay {
 public:
  void toggle() { open_ = !open_; }
  bool is_open() const { return open_; }
  void draw(const Shell& shell, const save::Status& status, const Timings& timings);

 private:
  void draw_settings(const Shell& shell);

  bool open_ = false;
  std::vector<Setting> settings_;
  double listed_at_ = -1;
};

}  // namespace game::app
