#pragma once

#include "game/app/screens/shell.hpp"

namespace game::app {

class PausePage : public ui::Page {
 public:
  explicit PausePage(Shell& shell) : shell_(shell) {}
  void draw(ui::Layer& layer) override;

 private:
  void draw_buttons(ui::Layer& layer, ui::Box column);
  void draw_controls(ui::Canvas& canvas, ui::Box box) const;
  void draw_saving(ui::Canvas& canvas, ui::Box box) const;
  void ask_for_bookmark();

  Shell& shell_;
};

}  // namespace game::app
