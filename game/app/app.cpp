#include "game/app/app.hpp"

#include <format>
#include <iostream>
#include <thread>

#include "engine/paint.hpp"
#include "engine/png.hpp"
#include "engine/x11/display_loss.hpp"
#include "game/app/frontend.hpp"
#include "game/app/process.hpp"
#include "game/play/bot.hpp"

namespace game::app {
namespace {

using RealClock = std::chrono::steady_clock;

constexpr auto one_tick = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
constexpr std::size_t frames_in_overlay = 120;
constexpr std::size_t frames_in_report = 1'000'000;
constexpr int headless_screenshot_scale = 4;

}  // namespace

App::App(Options options, std::shared_ptr<save::FileSystem> files)
    : options_(std::move(options)),
      timings_(options_.timings ? frames_in_report : frames_in_overlay),
      session_(options_, library_, timings_, std::move(files)) {
  engine::Problems problems;
  settings_ = read_settings(options_.settings, problems);
  if (!problems.empty()) {
    session_.notify("The settings are back to their defaults: " + describe(problems.front()), true);
  }
  session_.set_write_interval(std::chrono::seconds(settings_.write_seconds));
  load_content();

  // A new game makes a slot, which must not be left behind if there can be no window.
  if (options_.new_name) open_window();
  Opening opening = options_.names_a_game() ? open_game(options_, library_, session_) : Opening();
  script_ = std::move(opening.script);
  if (script_) {
    script_->find_place(library_.assets()->content, session_.state(), session_.rewinder());
  }
  check_script();
  open_window();
  if (frontend_) frontend_->begin(opening.undecided);
}

App::~App() = default;

void App::open_window() {
  if (options_.headless || frontend_) return;
  frontend_ = std::make_unique<Frontend>(options_, settings_, library_, session_, timings_);
}

void App::load_content() {
  constexpr auto unnoticed = std::chrono::milliseconds(300);
  const auto began = RealClock::now();
  const auto show_progress = [&](std::string_view doing, float fraction) {
    if (RealClock::now() - began > unnoticed) open_window();
    if (frontend_) frontend_->show_progress(doing, fraction);
  };
  for (std::string& left_out : library_.load(settings_.disabled_mods, show_progress)) {
    session_.notify(std::move(left_out), true);
  }
}

void App::run() {
  const engine::OnDisplayLoss on_display_loss([this] noexcept { finish_without_display(); });
  auto last = RealClock::now();
  auto next = last;
  for (bool goes_on = true; goes_on;) {
    const auto began = RealClock::now();
    goes_on = frame(began - std::exchange(last, began));
    if (frontend_) {
      frontend_->show();
    } else if (options_.realtime) {
      next = std::max(next + one_tick, began - std::chrono::seconds(1));
      std::this_thread::sleep_until(next);
    }
    timings_.end_frame(RealClock::now() - began);
  }
  finish();
}

bool App::frame(std::chrono::nanoseconds elapsed) {
  // A world that stands still is drawn seldom, and must not leap when it is woken.
  const bool stood_still =
      session_.is_waiting() || (frontend_ && frontend_->is_paused() && session_.is_playing());
  const auto played = stood_still ? std::min(elapsed, one_tick) : elapsed;
  if (frontend_) frontend_->take_events();
  for (int due = frontend_ ? clock_.advance(played) : 1; due > 0 && !is_done(); --due) tick();
  session_.poll();
  if (options_.read_ahead) keep_reading_ahead();
  pass_on_notices();
  if (frontend_) frontend_->lay_out(elapsed, clock_.fraction());
  return !is_done();
}

void App::tick() {
  if (!session_.is_playing()) {
    ++ticks_run_;
    return;
  }
  if (frontend_ && frontend_->is_paused()) return;
  Input input = frontend_ ? frontend_->next_input() : Input();
  if (script_) input = script_->next_input();
  if (options_.bot) input = bot_input(library_.assets()->content, session_.state(), *options_.bot);
  const Outcome outcome = session_.tick(input);
  ++ticks_run_;
  if (frontend_) frontend_->play_sounds(outcome);
  check_script();
}

void App::check_script() {
  if (script_) unmet_expectation_ = script_->check(library_.assets()->content, session_.state());
}

bool App::is_done() const {
  if (stop_was_signalled() || unmet_expectation_ || (frontend_ && frontend_->has_quit()))
    return true;
  if (options_.ticks) return ticks_run_ >= *options_.ticks;
  return script_ && script_->finished();
}

void App::keep_reading_ahead() {
  if (reading_ahead_ && !reading_ahead_->ready()) return;
  if (reading_ahead_ && !reading_ahead_->get()) {
    session_.notify("--read-ahead: " + reading_ahead_->get().error().message(), true);
    options_.read_ahead.reset();
    return;
  }
  const auto stopwatch = timings_.measure(Timings::Part::saving);
  reading_ahead_.reset();
  session_.saves().forget_reads();
  reading_ahead_ = session_.saves().read_ahead({*options_.read_ahead});
}

void App::pass_on_notices() {
  for (const Notice& notice : session_.take_notices()) {
    if (notice.is_warning) print_message(notice.text);
    if (frontend_) frontend_->notify(notice);
  }
}

std::optional<std::string> App::save_final_tick() {
  save::Saves<State>& saves = session_.saves();
  if (frontend_ && frontend_->has_saved_elsewhere()) return std::nullopt;
  std::optional<save::Error> failure;
  if (saves.current()) {
    if (const auto saved = saves.finish(session_.state()).get(); !saved) failure = saved.error();
  }
  if (!failure) failure = saves.status().failure;
  if (!failure) return std::nullopt;
  return "the game could not be saved: " + failure->message();
}

std::optional<std::string> App::write_screenshot() {
  if (!options_.screenshot) return std::nullopt;
  const auto paint_in_memory = [&] {
    const Assets assets = library_.assets();
    const engine::DrawList list = view(assets->content, assets->atlas, session_.state());
    return engine::enlarged(engine::paint(list, assets->atlas), headless_screenshot_scale);
  };
  const auto problem =
      engine::write_png(*options_.screenshot, frontend_ ? frontend_->capture() : paint_in_memory());
  return problem ? std::optional(describe(*problem)) : std::nullopt;
}

void App::finish_without_display() noexcept {
  options_.screenshot.reset();
  try {
    finish();
    print_message("the display has gone");
  } catch (const std::exception& error) {
    print_message(std::format("the display has gone, and {}", error.what()));
  }
}

void App::finish() {
  reading_ahead_.reset();
  const std::optional<std::string> unsaved = save_final_tick();
  const std::optional<std::string> unpictured = write_screenshot();
  session_.poll();
  if (options_.events) {
    print_event("exit", session_.last_slot(), session_.state().clock.tick,
                save::state_hash(session_.state()));
  }
  if (options_.timings) std::cerr << timings_.report();
  if (unsaved) throw std::runtime_error(*unsaved);
  if (unmet_expectation_) throw std::runtime_error(describe(*unmet_expectation_));
  if (unpictured) throw std::runtime_error(*unpictured);
}

}  // namespace game::app
