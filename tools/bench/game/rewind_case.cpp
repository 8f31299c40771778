// The history of an hour of the game, played by the bot, with every tick kept.

#include <limits>

#include "game/mods/load.hpp"
#include "game/play/bot.hpp"
#include "game/rules/new_game.hpp"
#include "game/rules/step.hpp"
#include "game/saving/folders.hpp"
#include "save/rewind.hpp"
#include "tools/bench/harness.hpp"

namespace bench {
namespace {

void rewind_game(const Settings& settings, const Report& report) {
  const std::size_t ticks = settings.quick ? 100 : 60 * 60 * 60;
  Samples times = isolated([&] {
    const game::Content content = game::mods::load({.assets = game::assets_folder()}).content;
    game::State state = game::new_game(content, "Bench");
    save::Rewind<game::State> rewind({.bytes = std::numeric_limits<std::size_t>::max()});
    rewind.record(state);
    Samples figures = repeated(ticks, [&] {
      game::step(content, state, game::bot_input(content, state, 1));
      return microseconds([&] { rewind.record(state); });
    });
    figures.push_back(static_cast<double>(rewind.bytes()) / (1 << 20));
    return figures;
  });
  report({.name = "rewind_game", .entries = ticks, .unit = "MB", .ours = {times.back()}});
  times.pop_back();
  report({.name = "rewind_game_record", .entries = ticks, .unit = "us", .ours = times});
}

const Case rewind_game_case("rewind_game", rewind_game);

}  // namespace
}  // namespace bench
