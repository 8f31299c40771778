#pragma once

#include <map>
#include <string>
#include <vector>

#include "game/app/screens/shell.hpp"
#include "save/ui/widgets/text_field.hpp"

namespace game::app {

/// Asks for a name and a model of the Wilds, and offers both, so that confirming alone begins.
class NewGamePage : public ui::Page {
 public:
  /// The name that is offered is none of `slots`'.
  NewGamePage(Shell& shell, const std::vector<save::Slot>& slots);
  void draw(ui::Layer& layer) override;
  void come_to_top() override { has_arrived_ = true; }
  bool covers() const override { return true; }

 private:
  struct Preview {
    std::string name;
    ui::Picture picture;
  };

  std::string name() const;
  void draw_name(ui::Layer& layer, ui::Box row);
  void draw_worlds(ui::Layer& layer, ui::Box box);
  void draw_world(ui::Canvas& canvas, ui::Box card, std::size_t index, bool focused);
  void refresh_a_preview(ui::Canvas& canvas, std::size_t first, std::size_t count);
  void begin();

  Shell& shell_;
  Assets assets_;
  std::string offer_;
  ui::TextField field_;
  bool has_arrived_ = false;
  std::size_t world_ = 0;
  std::map<std::size_t, Preview> previews_;
};

}  // namespace game::app
