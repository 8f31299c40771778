#pragma once

#include <set>
#include <string>

#include "game/app/screens/shell.hpp"
#include "save/ui/widgets/list.hpp"

namespace game::app {

/// Turns mods on and off. The content is loaded again when the page is left.
class ModsPage : public ui::Page {
 public:
  explicit ModsPage(Shell& shell) : shell_(shell), disabled_(shell.settings.disabled_mods) {}
  void draw(ui::Layer& layer) override;
  bool covers() const override { return true; }

 private:
  void draw_mods(ui::Layer& layer, ui::Box box, const std::vector<mods::Mod>& mods);
  void draw_row(ui::Canvas& canvas, ui::Box row, const mods::Mod& mod) const;

  Shell& shell_;
  std::set<std::string> disabled_;
  ui::List list_;
};

}  // namespace game::app
