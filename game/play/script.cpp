#include "game/play/script.hpp"

#include <algorithm>
#include <format>

#include "engine/file.hpp"
#include "engine/text.hpp"
#include "game/content/names.hpp"
#include "game/content/phrase.hpp"
#include "game/play/rewinder.hpp"
#include "game/rules/new_game.hpp"
#include "game/rules/story.hpp"
#include "save/saves.hpp"

namespace game {
namespace {

/// In the order of `Button`, and then the word for none.
const std::vector<std::string> button_words{"up",    "down",    "left", "right",  "use", "sword",
                                            "sling", "journal", "map",  "rewind", "wait"};

engine::Result<Input> parse_buttons(std::string_view text) {
  Input input;
  for (const std::string_view word : split(text, "+")) {
    const auto found = std::find(button_words.begin(), button_words.end(), engine::lowercase(word));
    if (found == button_words.end()) {
      return engine::Problem{.message = no_such("button", word, button_words)};
    }
    const auto number = found - button_words.begin();
    if (number < button_count) input = input.with(static_cast<Button>(number));
  }
  return input;
}

}  // namespace

std::string spelling_of(Input input) {
  std::vector<std::string> words;
  for (int button = 0; button < button_count; ++button) {
    if (input.has(static_cast<Button>(button))) words.push_back(button_words[button]);
  }
  return words.empty() ? button_words.back() : engine::joined(words, "+");
}

engine::Result<Script> Script::read(const Content& content, const std::filesystem::path& file,
                                    Tick now) {
  const auto text = engine::read_file(file);
  if (!text) return text.error();
  return parse(content, *text, file.string(), now);
}

engine::Result<Script> Script::parse(const Content& content, std::string_view text,
                                     std::string file, Tick now) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (text.contains('\0')) {
    return engine::Problem{file, 0, "this is not UTF-8 text; save it as UTF-8"};
  }
  Script script;
  script.file_ = std::move(file);
  for (std::int32_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    if (auto wrong = script.add_line(content, trimmed(line.substr(0, line.find('#'))), number)) {
      return engine::Problem{script.file_, number, std::move(*wrong)};
    }
  }
  if (script.holds_.empty() && script.expectations_.empty()) {
    return engine::Problem{script.file_, 0, "the script has no buttons and no expectations"};
  }
  if (script.starts_now_ || now == 0) return script;
  const std::vector<Place> places = script.places_at(now);
  if (places.empty()) {
    return engine::Problem{
        script.file_, 0,
        std::format("the script ends before tick {}, where the game is; to play it from here, "
                    "make its first line 'start now'",
                    now)};
  }
  script.place_ = places.back();
  return script;
}

std::optional<std::string> Script::add_line(const Content& content, std::string_view line,
                                            std::int32_t number) {
  const auto words = split(line, " \t");
  if (words.empty()) return std::nullopt;
  const std::string first = engine::lowercase(words[0]);

  if (first == "expect") {
    const std::string_view text = trimmed(line.substr(first.size()));
    const auto condition = parse_condition(text);
    if (!condition) return condition.error().message;
    expectations_.push_back({end_, number, std::string(text), *condition});
    return unknown_in(content, condition->fact, condition->value);
  }
  if (first == "start") {
    if (words.size() != 2 || engine::lowercase(words[1]) != "now" || !holds_.empty() ||
        !expectations_.empty()) {
      return "write 'start now', before any other line";
    }
    starts_now_ = true;
    holds_.push_back({end_});
    return std::nullopt;
  }
  const auto input = parse_buttons(words[0]);
  if (!input) return input.error().message;
  const auto ticks = engine::parse_integer<std::int32_t>(words.size() > 1 ? words[1] : "1");
  if (words.size() > 2 || !ticks || *ticks < 1) {
    return "write the buttons and then how many ticks to hold them, as in 'up+left 30'";
  }
  end_ += *ticks;
  holds_.push_back({end_, *input});
  return std::nullopt;
}

std::vector<Script::Place> Script::places_at(Tick tick) const {
  std::vector<Place> places;
  Place place = 0;
  Tick reached = 0;
  for (const Hold& hold : holds_) {
    const Tick way = hold.input.has(Button::rewind) ? -1 : 1;
    const Tick ticks = hold.until - place;
    const Tick into_hold = (tick - reached) * way;
    if (into_hold > 0 && into_hold <= ticks) places.push_back(place + into_hold);
    reached = std::max<Tick>(reached + ticks * way, 0);
    place = hold.until;
  }
  return places;
}

void Script::find_place(const Content& content, const State& state, Rewinder& rewinder) {
  const std::vector<Place> places = places_at(state.clock.tick);
  if (starts_now_ || state.clock.tick == 0) return;
  if (places.size() < 2 && !input_at(place_).has(Button::rewind)) return;
  const std::uint64_t hash = save::state_hash(state);
  State first = new_game(content, state.wilds.name);
  first.wilds = state.wilds;
  // Returns the last of the places on the way at which the replay made `state`.
  const auto replay_to = [&](Place last) {
    State replayed = first;
    rewinder.restart(replayed);
    std::optional<Place> match;
    for (place_ = 0; place_ < last;) {
      rewinder.tick(content, replayed, next_input());
      const bool in_time = replayed.clock.tick == state.clock.tick;
      if (in_time && save::state_hash(replayed) == hash) match = place_;
    }
    return match;
  };
  const std::optional<Place> match = replay_to(places.back());
  if (!match) {
    rewinder.restart(state);
  } else if (*match != place_) {
    replay_to(*match);
  }
}

Input Script::input_at(Place place) const {
  const auto hold = std::ranges::upper_bound(holds_, place, {}, &Hold::until);
  return hold == holds_.end() ? Input{} : hold->input;
}

std::optional<engine::Problem> Script::check(const Content& content, const State& state) const {
  const Tick tick = state.clock.tick;
  auto due = std::ranges::lower_bound(expectations_, place_, {}, &Expectation::place);
  for (; due != expectations_.end() && due->place == place_; ++due) {
    if (holds(content, state, due->condition)) continue;
    const Fact& fact = due->condition.fact;
    return engine::Problem{file_, due->line,
                           std::format("expected {}, but at tick {} {} is {}", due->text, tick,
                                       name_of(fact), shown_value(content, state, fact))};
  }
  return std::nullopt;
}

}  // namespace game
