#include "game/app/session.hpp"

#include <format>
#include <tuple>

#include "engine/text.hpp"
#include "game/app/output.hpp"
#include "game/rules/saving.hpp"

namespace game::app {
namespace {

/// Rounded up, so that sixty make a whole second.
constexpr save::Duration tick_length =
    std::chrono::ceil<save::Duration>(std::chrono::duration<double>(1.0 / ticks_per_second));

/// A shorter rewind leaves nothing on the timeline.
constexpr Tick long_rewind_ticks = 10 * ticks_per_second;

save::Options keeper_options(const Options& options, std::shared_ptr<save::FileSystem> files) {
  save::Options chosen{.folder = options.saves, .files = std::move(files)};
  if (options.snapshot_every_tick) chosen.snapshot_interval = chosen.write_interval = {};
  return chosen;
}

}  // namespace

std::string missing_mods_notice(const save::Summary& summary, const mods::Loaded& assets) {
  const std::vector<std::string> names = missing_mods(summary, assets.mods);
  if (names.empty()) return {};
  return std::format("Missing {}: {}. What belongs to {} is kept.",
                     names.size() == 1 ? "mod" : "mods", engine::joined(names, ", "),
                     names.size() == 1 ? "it" : "them");
}

Session::Session(const Options& options, const Library& library, Timings& timings,
                 std::shared_ptr<save::FileSystem> files)
    : options_(options),
      library_(library),
      timings_(timings),
      saves_(keeper_options(options, std::move(files)),
             saved_game([&library] { return library.assets(); })) {}

void Session::begin_play(const std::string& name) {
  slot_ = saves_.current();
  name_ = name;
  playing_ = true;
  quest_step_unsaved_ = false;
  mods_in_play_ = loaded_mods(library_.assets()->mods);
  forget_the_past();
}

void Session::forget_the_past() {
  previous_.reset();
  rewound_from_.reset();
  marks_ = {};
  rewinder_.restart(state_);
}

void Session::start(State state, const std::optional<save::NewSlot>& slot) {
  saves_.replace(state_, std::move(state));
  if (slot) saves_.start(*slot, state_).value();
  begin_play(slot ? slot->name : "");
  waiting_ = false;
}

void Session::resume(const save::Loaded& loaded) {
  if (options_.test && loaded.slot.id != saves_.current()) return branch(loaded, std::nullopt);
  report_load(loaded);
  saves_.resume(loaded, state_);
  fit(state_);
  begin_play(loaded.slot.name);
  if (note_absent_mods(state_, mods_used(*loaded.checkpoint.summary), library_.assets()->mods))
    save_soon();
  forget_the_past();
  wait_for_player();
}

void Session::branch(const save::Loaded& loaded, const std::optional<save::NewSlot>& slot) {
  start(take_state(loaded), slot);
  wait_for_player();
}

void Session::stop() {
  saves_.leave();
  playing_ = false;
}

State Session::take_state(const save::Loaded& loaded) {
  report_load(loaded);
  State state = loaded.state<State>();
  fit(state);
  note_absent_mods(state, mods_used(*loaded.checkpoint.summary), library_.assets()->mods);
  return state;
}

void Session::report_load(const save::Loaded& loaded) {
  if (loaded.slot.status == save::Slot::Status::recovered) {
    if (options_.events) print_event("recovered", loaded.slot.id, loaded.slot.notice);
    notify(loaded.slot.notice, true);
  }
  if (loaded.slot.diverged() && !loaded.chosen) {
    notify("This save was played on in more than one place. This is the latest of them.", true);
  }
  const std::string missing = missing_mods_notice(*loaded.checkpoint.summary, *library_.assets());
  if (!missing.empty()) notify(missing, true);
  if (options_.events) {
    print_event("loaded", loaded.slot.id, loaded.checkpoint.tick,
                save::state_hash(loaded.state<State>()));
  }
}

void Session::fit(State& state) {
  for (std::string& text : settle(library_.assets()->content, state)) notify(std::move(text), true);
}

void Session::fit_to_content() {
  if (!playing_) return;
  fit(state_);
  const Assets assets = library_.assets();
  note_absent_mods(state_, std::exchange(mods_in_play_, loaded_mods(assets->mods)), assets->mods);
  forget_the_past();
}

Outcome Session::tick(Input input) {
  if (waiting_ && !input.any()) return {};
  waiting_ = false;
  Outcome outcome;
  {
    const auto stopwatch = timings_.measure(Timings::Part::rules);
    if (!options_.headless) previous_ = state_;
    if (input.has(Button::rewind) && rewinder_.held_ticks() == 0) rewound_from_ = state_;
    outcome = rewinder_.tick(library_.assets()->content, state_, input,
                             options_.script ? Rewinder::Pace::exact : Rewinder::Pace::quickening);
  }
  const auto stopwatch = timings_.measure(Timings::Part::saving);
  for (const Milestone& milestone : outcome.milestones) {
    saves_.save_soon(marks_.mark(milestone, state_.clock.tick));
    if (milestone.kind == MilestoneKind::quest) quest_step_unsaved_ = true;
  }
  outcome.rewound ? follow_rewind() : rewound_from_.reset();
  tell_keeper(tick_length, outcome.acted || options_.snapshot_every_tick);
  return outcome;
}

/// Autosave waits for a rewind to end. A long one first saves the moment that it left.
void Session::follow_rewind() {
  marks_.rewound_to(state_.clock.tick);
  if (!rewound_from_ || rewound_from_->clock.tick - state_.clock.tick < long_rewind_ticks) return;
  const State left = *std::exchange(rewound_from_, std::nullopt);
  if (!saves_.current() || in_no_save_area(library_.assets()->content, left)) return;
  saves_.save_soon(save::Mark{save::Mark::Kind::went_back, "Before a long rewind"});
  // A failure shows in the status, as an autosave's does.
  std::ignore = saves_.save_now(left);
}

void Session::tell_keeper(save::Duration elapsed, bool acted) {
  const Assets assets = library_.assets();
  auto held = why_saving_is_held(assets->content, state_);
  if (rewinder_.speed() > 0) held = "while rewinding";
  // A quest step is worth more than a calm place to come back to.
  if (quest_step_unsaved_ && !in_no_save_area(assets->content, state_)) {
    quest_step_unsaved_ = false;
    held.reset();
  }
  saves_.update(state_, elapsed, {.active = acted, .unsafe = held.value_or("")});
}

void Session::set_write_interval(save::Duration interval) {
  if (!options_.snapshot_every_tick) saves_.set_write_interval(interval);
}

void Session::save_soon() {
  rewinder_.let_go();
  saves_.save_soon();
  tell_keeper({}, false);
}

std::optional<std::string> Session::obstacle_to_saving() const {
  if (!saves_.current()) return "Test mode saves nothing. F8 makes a slot.";
  const auto held = why_saving_is_held(library_.assets()->content, state_);
  return held ? std::optional(std::format("Can't save {}.", *held)) : std::nullopt;
}

void Session::bookmark(std::string name) {
  if (auto obstacle = obstacle_to_saving()) return notify(*std::move(obstacle), true);
  tell_keeper({}, false);
  bookmarking_ = saves_.bookmark(state_, std::move(name));
}

void Session::poll() {
  const auto stopwatch = timings_.measure(Timings::Part::saving);
  for (const save::Event& event : saves_.take_events()) {
    if (!options_.events) continue;
    if (event.outcome) {
      print_event("saved", event.slot, event.outcome->tick, event.outcome->hash);
    } else {
      print_event("save_failed", event.slot, event.outcome.error().message());
    }
  }
  if (bookmarking_ && bookmarking_->ready()) {
    const save::Result<save::Checkpoint>& made = bookmarking_->get();
    notify(made ? "Bookmarked." : made.error().message(), !made);
    bookmarking_.reset();
  }
}

void Session::notify(std::string text, bool is_warning) {
  notices_.push_back({std::move(text), is_warning});
}

}  // namespace game::app
