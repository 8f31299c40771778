#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "engine/frame_clock.hpp"
#include "game/app/opening.hpp"
#include "game/app/output.hpp"
#include "game/app/settings.hpp"

namespace game::app {

class Frontend;

/// The program: one loop, with or without a window. Failures are thrown, as a line for the user.
class App {
 public:
  /// Loads the content, and the game if the options name one.
  explicit App(Options options, std::shared_ptr<save::FileSystem> files = save::system_files());
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  /// Plays until it is time to quit, and then finishes.
  void run();

  /// Takes input, runs the ticks that fall in `elapsed` and lays out the menus, without painting or
  /// waiting. Returns whether to go on.
  bool frame(std::chrono::nanoseconds elapsed);

  /// Saves the exact tick and waits until that is durable. Throws if it failed.
  void finish();

  Session& session() { return session_; }
  /// Null without a window.
  Frontend* frontend() { return frontend_.get(); }

 private:
  void load_content();
  void open_window();
  void tick();
  void check_script();
  bool is_done() const;
  void keep_reading_ahead();
  void pass_on_notices();
  void finish_without_display() noexcept;
  std::optional<std::string> save_final_tick();
  std::optional<std::string> write_screenshot();

  Options options_;
  Settings settings_;
  Library library_{options_};
  Timings timings_;
  Session session_;
  std::unique_ptr<Frontend> frontend_;

  engine::FrameClock clock_;
  std::optional<Script> script_;
  std::optional<engine::Problem> unmet_expectation_;
  std::int64_t ticks_run_ = 0;
  std::optional<save::Task<save::Loaded>> reading_ahead_;
};

}  // namespace game::app
