#pragma once

#include <optional>
#include <vector>

#include "engine/draw_list.hpp"
#include "game/app/screens/shell.hpp"

namespace game::app {

/// What lies behind the title screen.
engine::DrawList title_scene(const engine::Atlas& atlas, engine::Size size, std::uint64_t tick,
                             bool with_logo);

class TitlePage : public ui::Page {
 public:
  explicit TitlePage(Shell& shell) : shell_(shell) {}
  void draw(ui::Layer& layer) override;
  void come_to_top() override { listing_ = shell_.session.saves().list(); }

 private:
  void take_listing(ui::Layer& layer);
  void draw_continue(ui::Layer& layer, ui::Box box, const save::Slot& slot);

  Shell& shell_;
  std::optional<save::Task<std::vector<save::Slot>>> listing_;
  std::optional<std::vector<save::Slot>> slots_;
  float seconds_listing_ = 0;
};

}  // namespace game::app
