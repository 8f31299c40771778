#pragma once

#include "game/app/screens/shell.hpp"

namespace game::app {

class SettingsPage : public ui::Page {
 public:
  explicit SettingsPage(Shell& shell) : shell_(shell) {}
  void draw(ui::Layer& layer) override;
  bool covers() const override { return true; }

 private:
  void draw_general(ui::Layer& layer, ui::Box box);
  void draw_keys(ui::Layer& layer, ui::Box box);

  Shell& shell_;
};

/// Waits for the key that a button is to have.
class KeyCapture : public ui::Page {
 public:
  KeyCapture(Shell& shell, std::size_t button) : shell_(shell), button_(button) {}
  void draw(ui::Layer& layer) override;

  /// Returns whether it took the key.
  bool offer(SDL_Scancode key);

 private:
  Shell& shell_;
  std::size_t button_;
};

}  // namespace game::app
