// Turns a plan of where to go into a script of buttons. docs/content.md has the plan's format.

#include <algorithm>
#include <cstdio>
#include <format>
#include <optional>
#include <print>
#include <ranges>

#include "engine/file.hpp"
#include "game/content/load.hpp"
#include "game/content/names.hpp"
#include "game/play/script.hpp"
#include "game/rules/new_game.hpp"
#include "tools/route/pilot.hpp"

namespace game::route {
namespace {

constexpr std::int32_t most_attempts = 400;
/// After this many, a line is let off with the attempt that hurt least.
constexpr std::int32_t attempts_at_no_damage = 40;
constexpr std::int32_t ticks_between_attempts = 7;

Facing facing_named(std::string_view word) {
  for (const Facing way : {Facing::up, Facing::down, Facing::left, Facing::right}) {
    if (spelling_of(towards(way)) == word) return way;
  }
  throw std::runtime_error(std::format("'{}' is not up, down, left or right", word));
}

void obey(const Content& content, Pilot& pilot, std::string_view command) {
  const auto words = split(command, " ");
  const auto is = [&](std::string_view verb, std::size_t arguments) {
    return words[0] == verb && words.size() == 1 + arguments;
  };
  if (is("go", 1)) return pilot.go(words[1]);
  if (is("visit", 1)) return pilot.press_at(words[1], Button::use);
  if (is("cut", 1)) return pilot.press_at(words[1], Button::sword);
  if (is("undo", 0)) return pilot.undo();
  if (const auto tiles = engine::parse_integer<std::int32_t>(words.back());
      tiles && is("push", 3)) {
    return pilot.push(words[1], facing_named(words[2]), *tiles);
  }
  auto script = Script::parse(content, command, "");
  if (!script) throw std::runtime_error(script.error().message);
  while (!script->finished()) pilot.hold(script->next_input());
  if (const auto unmet = script->check(content, pilot.state())) throw Failure(unmet->message);
}

class Recorder {
 public:
  explicit Recorder(const Content& content)
      : content_(content), state_(new_game(content, "Robin")) {}

  /// Prints the script for one line of the plan.
  void record(std::string_view line) {
    const auto words = split(line, " ");
    if (words.empty() || line.starts_with('#')) return std::println("{}", line);
    if (words[0] == "defeat" && words.size() == 2) {
      while (!Pilot(content_, state_, 0).has_defeated(words[1])) {
        keep_best([&](Pilot& pilot, std::int32_t /*attempt*/) { pilot.wound(words[1]); });
      }
      return;
    }
    keep_best(
        [&](Pilot& pilot, std::int32_t attempt) {
          pilot.hold({}, attempt * ticks_between_attempts);
          for (const std::string_view command : split(line, ";")) obey(content_, pilot, command);
        },
        words[0] == "expect" ? 1 : attempts_at_no_damage);
    if (words[0] == "expect") std::println("{}", line);
  }

 private:
  void keep_best(const std::function<void(Pilot&, std::int32_t)>& play,
                 std::int32_t attempts = most_attempts) {
    std::unique_ptr<Pilot> best;
    std::string failure;
    for (std::int32_t attempt = 0; attempt < attempts; ++attempt) {
      if (best && (best->damage() == 0 || attempt >= attempts_at_no_damage)) break;
      auto pilot = std::make_unique<Pilot>(content_, state_, state_.clock.tick + attempt);
      try {
        play(*pilot, attempt);
        if (!best || pilot->damage() < best->damage()) best = std::move(pilot);
      } catch (const Failure& reason) {
        failure = reason.what();
      }
    }
    if (!best) throw Failure(failure);
    state_ = best->state();
    for (const auto run : best->inputs() | std::views::chunk_by(std::equal_to())) {
      std::println("{}{}", spelling_of(run.front()),
                   run.size() > 1 ? std::format(" {}", run.size()) : "");
    }
  }

  const Content& content_;
  State state_;
};

/// Returns what went wrong.
std::optional<engine::Problem> record_plan(const std::string& file) {
  engine::Problems problems;
  const std::array folders{engine::ContentFolder(KEEPSAKE_ASSETS)};
  const Content content = load_content(folders, problems);
  if (!problems.empty()) return problems.front();
  const auto plan = engine::read_file(file);
  if (!plan) return plan.error();

  Recorder recorder(content);
  std::int32_t number = 0;
  for (const auto line : trimmed(*plan) | std::views::split('\n')) {
    ++number;
    try {
      recorder.record(trimmed(std::string_view(line)));
    } catch (const std::runtime_error& error) {
      return engine::Problem{file, number, error.what()};
    }
  }
  return std::nullopt;
}

}  // namespace
}  // namespace game::route

int main(int argc, char** argv) try {
  if (argc != 2) {
    std::println(stderr, "usage: keepsake-route PLAN > SCRIPT");
    return 2;
  }
  const auto problem = game::route::record_plan(argv[1]);
  if (problem) std::println(stderr, "keepsake-route: {}", engine::describe(*problem));
  return problem ? 1 : 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
