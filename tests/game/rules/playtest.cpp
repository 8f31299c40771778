#include "tests/game/rules/playtest.hpp"

#include <algorithm>
#include <format>
#include <list>

#include "engine/text.hpp"
#include "game/content/load.hpp"
#include "game/content/phrase.hpp"
#include "game/play/test_setup.hpp"
#include "game/rules/log.hpp"
#include "game/rules/new_game.hpp"
#include "game/rules/saving.hpp"
#include "game/rules/story.hpp"
#include "save/saves.hpp"
#include "tests/support/temp_folder.hpp"

namespace game {
namespace {

Content load_with(const std::vector<Files>& mods, std::vector<std::string>& described) {
  const std::filesystem::path assets = KEEPSAKE_SOURCE_DIR "/assets";
  std::list<support::TempFolder> kept;
  std::vector<engine::ContentFolder> folders{engine::ContentFolder(assets)};
  for (const Files& mod : mods) {
    const support::TempFolder& folder = kept.emplace_back();
    for (const auto& [name, text] : mod) folder.write(name, text);
    folders.emplace_back(folder.path(), assets);
  }
  engine::Problems problems;
  Content content = load_content(folders, problems);
  for (engine::Problem& problem : problems) {
    problem.file = std::filesystem::path(problem.file).filename();
    described.push_back(engine::describe(problem));
  }
  return content;
}

}  // namespace

Content content_with(const std::vector<Files>& mods) {
  std::vector<std::string> problems;
  Content content = load_with(mods, problems);
  if (!problems.empty()) throw std::runtime_error(problems.front());
  return content;
}

std::vector<std::string> problems_with(const std::vector<Files>& mods) {
  std::vector<std::string> problems;
  load_with(mods, problems);
  return problems;
}

std::string map_text(const std::vector<std::string>& rows, std::string_view objects) {
  std::vector<std::size_t> cells;
  for (const std::string& row : rows) {
    for (const char letter : row) cells.push_back(std::string_view(".#~_").find(letter));
  }
  return std::format(
      R"(<map orientation="orthogonal" width="{0}" height="{1}" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../tilesets/mill.png"/>
<tile id="0" type="solid"/><tile id="1" type="water"/><tile id="2" class="Pit"/></tileset>
<layer width="{0}" height="{1}"><data encoding="csv">{2}</data></layer>
<objectgroup>{3}</objectgroup></map>)",
      rows.front().size(), rows.size(), engine::joined(cells, ","), objects);
}

Files arena(const std::vector<std::string>& rows, std::string_view story) {
  return {{"maps/arena.tmx", map_text(rows)},
          {"story/arena.toml", std::format("[place.arena]\n{}", story)}};
}

Script playthrough(const Content& content) {
  auto script = Script::read(content, KEEPSAKE_SOURCE_DIR "/tests/game/play/playthrough.txt");
  if (!script) throw std::runtime_error(engine::describe(script.error()));
  return *script;
}

std::uint64_t hash_of(const State& state) { return save::state_hash(state); }

Playtest::Playtest(Content loaded) : content(std::move(loaded)), state(new_game(content, "Test")) {}

Playtest::Playtest(const Files& arena_mod, std::string_view spot)
    : Playtest(content_with({arena_mod})) {
  start_in("arena", spot);
}

void Playtest::start_in(std::string_view level, std::string_view spot) {
  ASSERT_EQ(go_to_level(content, state, level), std::nullopt);
  if (!spot.empty()) {
    ASSERT_EQ(go_to_spot(content, state, spot), std::nullopt);
  }
}

void Playtest::set(std::initializer_list<std::string_view> settings) {
  for (const std::string_view setting : settings) {
    ASSERT_EQ(apply_setting(content, state, setting), std::nullopt);
  }
}

void Playtest::play(std::string_view lines) {
  std::string text = std::format("start now;{}", lines);
  std::replace(text.begin(), text.end(), ';', '\n');
  auto script = Script::parse(content, text, "test", state.clock.tick);
  ASSERT_TRUE(script) << engine::describe(script.error());
  std::optional<Rewinder> rewinder;
  if (lines.contains("rewind")) rewinder.emplace(state);
  while (!script->finished()) {
    const Input input = script->next_input();
    note(rewinder ? rewinder->tick(content, state, input) : step(content, state, input));
    ASSERT_EQ(validate(state), std::nullopt);
  }
}

void Playtest::tick(Input input) { note(step(content, state, input)); }

void Playtest::note(const Outcome& outcome) {
  for (const std::string_view sound : outcome.sounds) {
    const std::string file = std::format(KEEPSAKE_SOURCE_DIR "/assets/sounds/{}.wav", sound);
    EXPECT_TRUE(std::filesystem::exists(file)) << file;
    seen.sounds.push_back(sound);
  }
  seen.milestones.insert(seen.milestones.end(), outcome.milestones.begin(),
                         outcome.milestones.end());
  seen.acted = seen.acted || outcome.acted;
}

void Playtest::hear_out() {
  for (int presses = 0; state.reading.page == Page::dialogue; ++presses) {
    ASSERT_LT(presses, 100);
    play("wait; use");
  }
}

void Playtest::reload() {
  const support::TempFolder folder;
  const save::Game<State> game{.validate = validate};
  {
    save::Saves<State> quitting({.folder = folder.path()}, game);
    quitting.start({"Test"}, state).value();
    quitting.finish(state).get().value();
  }
  state = save::Saves<State>({.folder = folder.path()}, game).load_newest().get()->state<State>();
}

bool Playtest::is(std::string_view condition) const {
  const Condition parsed = *parse_condition(condition);
  EXPECT_EQ(unknown_in(content, parsed.fact, parsed.value), std::nullopt);
  return holds(content, state, parsed);
}

save::Id Playtest::id(std::string_view name) const {
  const Object* object = object_named(level(), save::Id(name));
  if (object == nullptr) throw std::runtime_error(std::format("no object is called {}", name));
  return object->id;
}

std::string_view Playtest::held_back() const {
  return why_saving_is_held(content, state).value_or("");
}

std::string Playtest::last_log_line() const { return recent_log(state, 1).at(0).text; }

}  // namespace game
