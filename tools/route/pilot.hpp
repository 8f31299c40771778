#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "game/play/rewinder.hpp"
#include "game/rules/world.hpp"

namespace game::route {

/// This attempt will not do, though one at another moment may.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// One attempt at a stretch of play. It presses the buttons and keeps a list of them, and it looks
/// ahead by playing copies of the state. A fall, a faint or a goal out of reach throws Failure.
///
/// A spot is the name of an object in the level, or X,Y in tiles.
class Pilot {
 public:
  Pilot(const Content& content, State state, std::uint64_t seed);

  const State& state() const { return state_; }
  const std::vector<Input>& inputs() const { return inputs_; }
  /// In half hearts.
  std::int32_t damage() const { return damage_; }

  void hold(Input input, std::int32_t ticks = 1);
  /// Rewinds to where this attempt began.
  void undo();

  /// Rides platforms, waits for gates and fights what comes close. An exit is followed through.
  void go(std::string_view spot);
  /// Faces the spot and presses the button. A talk is heard out, with its first answers.
  void press_at(std::string_view spot, Button button);
  void push(std::string_view block, Facing way, std::int32_t tiles);
  /// Wounds the enemy at least once, after a feint chosen by chance: an echo, if it is wary.
  void wound(std::string_view enemy);
  bool has_defeated(std::string_view enemy) const;

 private:
  World world() const { return {content_, state_, *level_}; }
  const Enemy& enemy_named(std::string_view name) const;
  TilePos tile_of(std::string_view spot) const;
  /// The state after these inputs, which are not pressed.
  State imagine(const std::vector<Input>& inputs) const;

  void repeat_until(std::string_view aim, const std::function<bool()>& done,
                    const std::function<void()>& act);
  void wait_until_free();
  void step_towards(TilePos goal);
  void walk_onto(TilePos next);
  /// Swings or slings in any direction in which that would wound. Returns whether it did.
  bool attack(Button weapon);

  const Content& content_;
  State state_;
  std::shared_ptr<const Level> level_;
  Rewinder rewinder_;
  Random random_;
  Tick began_at_;
  std::vector<Input> inputs_;
  std::int32_t damage_ = 0;
};

}  // namespace game::route
