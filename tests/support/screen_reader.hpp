#pragma once

#include <chrono>
#include <functional>
#include <set>
#include <string>
#include <thread>

#include <gtest/gtest.h>

#include "save/ui/menus.hpp"
#include "save/ui/widgets/wait.hpp"

namespace support {

/// Uses menus as a player does: by what they show. A subclass runs the frames and moves the mouse.
class ScreenReader {
 public:
  virtual ~ScreenReader() = default;
  virtual save::ui::Menus& menus() = 0;

  void frames(int count) {
    for (; count > 0; --count) {
      run_frame();
      for (const save::ui::Shown& shown : menus().canvas().shown()) seen_.insert(shown.text);
    }
  }

  /// Runs frames until `holds`. Throws if it never does, which ends the test.
  void wait_until(const std::function<bool()>& holds, const std::string& what = "a condition") {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!holds()) {
      if (std::chrono::steady_clock::now() > deadline) {
        throw std::runtime_error("gave up waiting for " + what + " on this screen:" + screen());
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      frames(1);
    }
  }

  /// Lets the last input take effect, and waits for the work that it began.
  void settle() {
    for (int calm = 0; calm < 3;) {
      frames(1);
      calm = menus().find<save::ui::Wait>() == nullptr ? calm + 1 : 0;
      wait_until([&] { return menus().find<save::ui::Wait>() == nullptr; }, "the work to end");
    }
  }

  void wait_for(const std::string& part) {
    wait_until([&] { return shows(part); }, '"' + part + '"');
    settle();
  }

  bool shows(std::string_view part) { return screen().contains(part); }

  /// Also true of a notice that has gone.
  bool has_shown(std::string_view part) const {
    return std::any_of(seen_.begin(), seen_.end(),
                       [&](const std::string& text) { return text.contains(part); });
  }

  /// Each piece of text on a line of its own, in the order of drawing.
  std::string screen() {
    std::string all = "\n";
    for (const save::ui::Shown& shown : menus().canvas().shown()) all += shown.text + '\n';
    return all;
  }

  /// Waits for exactly this text, and clicks it. `nth` counts from the last drawn, which is on top.
  void click(const std::string& text, int nth = 0) {
    wait_for('\n' + text + '\n');
    const auto& shown = menus().canvas().shown();
    const auto found = std::find_if(shown.rbegin(), shown.rend(), [&](const auto& each) {
      return each.text == text && !is_prompt(each.box) && nth-- == 0;
    });
    ASSERT_NE(found, shown.rend()) << text << screen();
    click(found->box.centre());
  }

  void click(save::ui::Point place) {
    const int scale = menus().canvas().scale();
    for (const bool down : {true, false}) {
      set_mouse(place.x * scale, place.y * scale, down);
      frames(1);
    }
    settle();
    frames(20);  // So that the next is no double click.
  }

 private:
  virtual void run_frame() = 0;
  virtual void set_mouse(int x, int y, bool down) = 0;

  /// The row at the foot of a page repeats the buttons' words.
  bool is_prompt(save::ui::Box box) {
    return menus().is_covered() && box.y > menus().canvas().screen().h - 2 * save::ui::line_height;
  }

  std::set<std::string> seen_;
};

}  // namespace support
