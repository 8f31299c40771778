// The real program, as a script or a person at a terminal runs it.

#include <csignal>
#include <cstdio>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include "engine/sdl/load_atlas.hpp"
#include "tests/game/app/at_the_window.hpp"

namespace game::app {
namespace {

using nlohmann::json;
using testing::HasSubstr;

struct Ending {
  int status = -1;
  std::vector<json> events;
  std::string errors;

  /// The last of that name, or null.
  json event(std::string_view name) const {
    json last;
    for (const json& each : events) last = each.at("event") == name ? each : last;
    return last;
  }
};

class CommandLine : public InOwnHome {
 protected:
  using OnEvent = std::function<void(pid_t, const json&)>;

  /// `arguments` go through the shell, in the home folder.
  Ending run(const std::string& arguments, const OnEvent& on_event = {}) const {
    const support::TempFolder scratch;
    const std::string errors = scratch.path() / "errors";
    const std::string command = "cd && echo $$ && exec '" KEEPSAKE_PROGRAM "' --events " +
                                arguments + " 2>'" + errors + "'";
    FILE* output = popen(command.c_str(), "r");  // NOLINT(bugprone-command-processor)
    Ending ending;
    pid_t pid = 0;
    for (std::array<char, 4096> line{}; std::fgets(line.data(), line.size(), output) != nullptr;) {
      const json parsed = json::parse(line.data());
      if (parsed.is_number()) pid = parsed;
      if (!parsed.is_object()) continue;
      ending.events.push_back(parsed);
      if (on_event) on_event(pid, parsed);
    }
    const int status = pclose(output);
    ending.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    ending.errors = support::read_file(errors);
    return ending;
  }

  /// Runs it without a window, and gives its exit event.
  json play(const std::string& arguments) const {
    const Ending ending = run("--headless " + arguments);
    EXPECT_EQ(ending.status, 0) << arguments << '\n' << ending.errors;
    return ending.event("exit");
  }

  void expect_refusal(const std::string& arguments, const std::string& cause) const {
    const Ending ending = run(arguments);
    EXPECT_GT(ending.status, 0) << arguments;
    EXPECT_THAT(ending.errors, HasSubstr(cause)) << arguments;
    EXPECT_EQ(std::ranges::count(ending.errors, '\n'), 1) << ending.errors;
  }

  std::vector<std::filesystem::path> save_files() const {
    std::vector<std::filesystem::path> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(saves_folder())) {
      if (entry.path().extension() == ".save") found.push_back(entry);
    }
    return found;
  }
};

TEST_F(CommandLine, QuittingAtAnyTickAndContinuingGivesTheSameHash) {
  const json straight = play("--saves straight --new Ada --bot 7 --ticks 2500");
  json last = play("--new Ada --bot 7 --ticks 0");
  for (const int ticks : {1, 58, 0, 613, 977, 851}) {
    const Ending ending = run("--headless --continue --bot 7 --ticks " + std::to_string(ticks));
    EXPECT_EQ(ending.event("loaded").at("hash"), last.at("hash"));
    last = ending.event("exit");
    if (ticks > 0) {
      EXPECT_EQ(ending.event("saved").at("hash"), last.at("hash"));
    }
  }
  EXPECT_EQ(last.at("tick"), 2500);
  EXPECT_EQ(last.at("hash"), straight.at("hash"));
}

TEST_F(CommandLine, AWindowPlaysTheSameGameAsNone) {
  const Ending windowed = run("--test --entries 500 --bot 3 --ticks 20 --screenshot window.png");
  const json headless = play("--test --entries 500 --bot 3 --ticks 20 --screenshot none.png");
  EXPECT_EQ(windowed.event("exit"), headless);
  for (const char* name : {"window.png", "none.png"}) {
    const auto image = engine::decode_image(support::read_file(home.path() / name), name);
    ASSERT_TRUE(image) << name;
    EXPECT_NE(std::ranges::count(image->colors(), image->colors().front()), image->size().area());
  }
}

TEST_F(CommandLine, SignalsSaveTheFinalTick) {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    const std::string mode = number == SIGTERM ? "" : "--headless ";
    const Ending stopped = run(mode + "--new Ada --bot 1", [&](pid_t pid, const json& event) {
      if (event.at("event") == "saved") kill(pid, number);
    });
    EXPECT_EQ(stopped.status, 0) << stopped.errors;
    EXPECT_EQ(play("--continue --ticks 0"), stopped.event("exit"));
  }
}

TEST_F(CommandLine, UnderNohupAHangupDoesNotStopTheGame) {
  const auto usual = std::signal(SIGHUP, SIG_IGN);
  const Ending ending = run("--headless --realtime --new Ada --ticks 30",
                            [](pid_t pid, const json&) { kill(pid, SIGHUP); });
  std::signal(SIGHUP, usual);
  EXPECT_EQ(ending.event("exit").at("tick"), 30);
}

TEST_F(CommandLine, WithStandardStreamsClosedNoEventGetsIntoASave) {
  ASSERT_EQ(run("--headless --realtime --new Ada --bot 1 --ticks 70 <&- >&-").status, 0);
  ASSERT_FALSE(save_files().empty());
  for (const auto& file : save_files()) {
    EXPECT_FALSE(support::read_file(file).contains("\"event\"")) << file;
  }
  EXPECT_EQ(play("--continue --ticks 0").at("tick"), 70);
}

TEST_F(CommandLine, AnEmptyOrRelativeDataHomeCountsAsUnset) {
  for (const char* value : {"", "relative"}) {
    setenv("XDG_DATA_HOME", value, 1);
    setenv("XDG_CACHE_HOME", value, 1);
    const std::string slot = play("--new Ada --ticks 0").at("slot");
    EXPECT_TRUE(std::filesystem::exists(saves_folder() / slot)) << value;
  }
  EXPECT_FALSE(std::filesystem::exists(home.path() / "relative"));
}

TEST_F(CommandLine, WithNoDisplayItSaysSoAndMakesNoSlot) {
  for (const char* name : {"SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"}) unsetenv(name);
  setenv("XDG_RUNTIME_DIR", home.path().c_str(), 1);
  expect_refusal("--new Ada --ticks 1", "try --headless");
  EXPECT_FALSE(std::filesystem::exists(saves_folder()));
}

TEST_F(CommandLine, TestModeWritesNothingAndLeavesItsSlotAlone) {
  EXPECT_EQ(play("--test --level mill --set item.sword=1 --bot 1 --ticks 600").at("slot"), nullptr);
  EXPECT_TRUE(std::filesystem::is_empty(home.path()));

  const json saved = play("--new Ada --ticks 5");
  const std::string slot = saved.at("slot");
  EXPECT_EQ(play("--test --slot " + slot + " --bot 1 --ticks 600").at("tick"), 605);
  EXPECT_EQ(play("--slot " + slot + " --ticks 0"), saved);
}

TEST_F(CommandLine, ABadOptionIsNamedInOneLineAndMakesNoSlot) {
  home.write("bad.tmx", "<map>\n<oops");
  home.write("bad.txt", "left 3\njump\n");
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--frobnicate", "--frobnicate"},
           {"--new Ada --ticks -1", "'-1'"},
           {"--new Ada --continue", "--continue"},
           {"--new ''", "--new"},
           {"--continue --level mill", "--test"},
           {"--ticks 5", "--new NAME"},
           {"--continue", "no saved game"},
           {"--slot ../elsewhere", "../elsewhere"},
           {"--new Ada --world mars", "mars"},
           {"--new Ada --mods nowhere", "nowhere"},
           {"--new Ada --script bad.txt", "bad.txt:2"},
           {"--test --new Ada --level mil", "'mill'"},
           {"--test --new Ada --level bad.tmx", "bad.tmx:2"},
           {"--test --new Ada --set helth=2", "'health'"},
           {"--test --new Ada --at 9999,9999", "9999"}}) {
    expect_refusal("--headless " + arguments, cause);
  }
  EXPECT_FALSE(std::filesystem::exists(saves_folder()));
}

TEST_F(CommandLine, AnUnmetExpectationFailsButIsSaved) {
  home.write("script.txt", "wait 5\nexpect item.sword\nwait 5\n");
  expect_refusal("--headless --new Ada --script script.txt", "script.txt:2");
  EXPECT_EQ(play("--continue --ticks 0").at("tick"), 5);
}

TEST_F(CommandLine, DamageIsReportedAndADamagedSlotIsLeftAsItIs) {
  const json saved = play("--new Ada --ticks 0");
  const auto both = save_files();
  ASSERT_EQ(both.size(), 2U);
  home.write(both[0], "rubbish");
  const Ending recovered = run("--headless --test --continue --ticks 0");
  EXPECT_THAT(recovered.event("recovered").at("message"), HasSubstr("damaged"));
  EXPECT_EQ(recovered.event("exit").at("hash"), saved.at("hash"));

  home.write(both[1], "rubbish");
  expect_refusal("--headless --continue", saved.at("slot"));
  EXPECT_THAT(save_files(), testing::UnorderedElementsAreArray(both));
}

TEST_F(CommandLine, AFinalSaveThatFailsIsNotZeroAndNamesTheFolder) {
  home.write("in-the-way", "");
  const std::string arguments = "--headless --saves in-the-way/saves --new Ada --bot 1 --ticks 99";
  expect_refusal(arguments, "in-the-way");
  const Ending ending = run(arguments);
  EXPECT_THAT(ending.event("save_failed").at("message"), HasSubstr("in-the-way"));
  EXPECT_EQ(ending.event("saved"), nullptr);
}

TEST_F(CommandLine, ASecondCopyIsToldThatTheSlotIsInUse) {
  bool asked = false;
  run("--headless --realtime --new Ada", [&](pid_t pid, const json&) {
    if (std::exchange(asked, true)) return;
    expect_refusal("--headless --continue --ticks 0", "another copy");
    kill(pid, SIGTERM);
  });
  EXPECT_TRUE(asked);
}

}  // namespace
}  // namespace game::app
