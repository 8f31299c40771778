#include "game/play/script.hpp"

#include <algorithm>
#include <format>

#include "engine/file.hpp"
#include "engine/text.hpp"
#include "game/content/names.hpp"
#include "game/content/phrase.hpp"
#include "game/rules/story.hpp"

namespace game {
namespace {

/// In the order of `Button`, and then the word for none.
const std::vector<std::string> button_words{"up",    "down",  "left",    "right", "use",
                                            "sword", "sling", "journal", "map",   "wait"};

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
  if (text.find('\0') != std::string_view::npos) {
    return engine::Problem{file, 0, "this is not UTF-8 text; save it as UTF-8"};
  }
  Script script;
  script.file_ = std::move(file);
  for (std::int32_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    if (auto wrong =
            script.add_line(content, trimmed(line.substr(0, line.find('#'))), number, now)) {
      return engine::Problem{script.file_, number, std::move(*wrong)};
    }
  }
  if (script.holds_.empty() && script.expectations_.empty()) {
    return engine::Problem{script.file_, 0, "the script has no buttons and no expectations"};
  }
  if (script.end_ < now) {
    return engine::Problem{
        script.file_, 0,
        std::format("the script ends at tick {} and the game is at tick {}; to play it from here, "
                    "make its first line 'start now'",
                    script.end_, now)};
  }
  return script;
}

std::optional<std::string> Script::add_line(const Content& content, std::string_view line,
                                            std::int32_t number, Tick now) {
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
    end_ = now;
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

Input Script::input(const State& state) const {
  const auto hold = std::partition_point(
      holds_.begin(), holds_.end(), [&](const Hold& it) { return it.until <= state.clock.tick; });
  return hold == holds_.end() ? Input{} : hold->input;
}

std::optional<engine::Problem> Script::check(const Content& content, const State& state) const {
  const Tick tick = state.clock.tick;
  auto due = std::partition_point(expectations_.begin(), expectations_.end(),
                                  [&](const Expectation& it) { return it.tick < tick; });
  for (; due != expectations_.end() && due->tick == tick; ++due) {
    if (holds(content, state, due->condition)) continue;
    const Fact& fact = due->condition.fact;
    return engine::Problem{file_, due->line,
                           std::format("expected {}, but at tick {} {} is {}", due->text, tick,
                                       name_of(fact), shown_value(content, state, fact))};
  }
  return std::nullopt;
}

}  // namespace game
