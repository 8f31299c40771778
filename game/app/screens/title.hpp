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

 private:
  void keep_listing(ui::Layer& layer);
  void draw_continue(ui::Layer& layer, ui::Box box, const save::Slot& slot);

  Shell& shell_;
  std::optional<save::Task<std::vector<save::Slot>>> listing_;
  std::optional<std::vector<save::Slot>> slots_;
  bool was_on_top_ = false;
};

}  // namespace game::app
