#include "game/app/opening.hpp"

#include <format>

#include "engine/text.hpp"
#include "game/play/test_setup.hpp"
#include "game/rules/entries.hpp"
#include "game/rules/new_game.hpp"

namespace game::app {
namespace {

save::Slot wanted_slot(const Options& options, save::Keeper& keeper) {
  if (options.slot) return keeper.inspect({*options.slot}).get().value();
  const std::vector<save::Slot> slots = keeper.list().get().value();
  if (const save::Slot* slot = save::slot_to_continue(slots, options.test)) return *slot;
  throw std::runtime_error(std::format("there is no saved game in {}", keeper.folder().string()));
}

save::Loaded load_slot(const Options& options, save::Keeper& keeper, const save::SlotId& id) {
  save::Result<save::Loaded> loaded =
      (options.test ? keeper.read_ahead(id) : keeper.load(id)).get();
  keeper.forget_reads();
  if (loaded) return std::move(loaded).value();
  throw std::runtime_error(std::format("cannot load {}: {}", (keeper.folder() / id.text).string(),
                                       loaded.error().message()));
}

State fresh_state(const Options& options, const Content& content) {
  const std::string name = options.new_name.value_or("Test");
  if (!options.world) return new_game(content, name);
  std::vector<std::string_view> models;
  for (const wilds::Model& model : content.worlds) {
    if (model.name == *options.world) return new_game(content, name, save::Id(model.name));
    models.push_back(model.name);
  }
  throw UsageError(
      std::format("--world: '{}' is none of {}", *options.world, engine::joined(models, ", ")));
}

void set_up_test(const Options& options, const Library& library, State& state) {
  const Assets assets = library.assets();
  const auto require = [](std::string_view option, const Refusal& refusal) {
    if (refusal) throw UsageError(std::format("{}: {}", option, *refusal));
  };
  if (const auto& level = library.first_level()) {
    require("--level", go_to_level(assets->content, state, *level));
  }
  for (const std::string& setting : options.set) {
    require("--set", apply_setting(assets->content, state, setting));
  }
  if (options.at) require("--at", go_to_spot(assets->content, state, *options.at));
  if (options.entries > 0) add_entries(state, options.entries);
}

std::optional<Script> read_script(const Options& options, const Content& content, Tick now) {
  if (!options.script) return std::nullopt;
  engine::Result<Script> script = Script::read(content, *options.script, now);
  if (!script) throw std::runtime_error(engine::describe(script.error()));
  return std::move(*script);
}

}  // namespace

Opening open_game(const Options& options, const Library& library, Session& session) {
  const Assets assets = library.assets();
  std::optional<save::Loaded> loaded;
  if (options.continues || options.slot) {
    save::Slot slot = wanted_slot(options, session.saves());
    if (options.is_attended() && !options.test && (slot.in_use || slot.diverged())) {
      return {.undecided = std::move(slot)};
    }
    loaded = load_slot(options, session.saves(), slot.id);
  }

  Opening opening{
      read_script(options, assets->content, loaded ? loaded->state<State>().clock.tick : 0)};
  if (loaded && !options.test) {
    session.resume(*loaded);
    return opening;
  }
  State state = loaded ? session.take_state(*loaded) : fresh_state(options, assets->content);
  set_up_test(options, library, state);
  const bool set_up = options.test || library.first_level() || options.at || !options.set.empty();
  if (options.is_attended() && !set_up) begin_opening(assets->content, state);
  session.start(std::move(state),
                options.new_name ? std::optional(save::NewSlot{*options.new_name}) : std::nullopt);
  if (loaded) session.wait_for_player();
  return opening;
}

}  // namespace game::app
