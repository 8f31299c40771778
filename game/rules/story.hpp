#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/content/content.hpp"
#include "game/rules/step.hpp"
#include "game/state/state.hpp"

namespace game {

/// The items that give the player a power. The rules know no other content by name.
namespace gear {
inline constexpr std::string_view sword = "sword";
inline constexpr std::string_view sling = "sling";
inline constexpr std::string_view pebble = "pebble";
inline constexpr std::string_view spanner = "spanner";
inline constexpr std::string_view axe = "axe";
inline constexpr std::string_view stopped_watch = "stopped_watch";
inline constexpr std::string_view wood = "wood";
inline constexpr std::string_view stone = "stone";
}  // namespace gear

bool carries(const State& state, std::string_view item);

std::int32_t value_of(const Content& content, const State& state, const Fact& fact);
/// As `--set` spells it: a stage, a time or a number.
std::string shown_value(const Content& content, const State& state, const Fact& fact);
bool holds(const Content& content, const State& state, const Condition& condition);
bool hold(const Content& content, const State& state, const Conditions& conditions);

/// The stage that an open quest is at. While the content lacks that stage the record keeps it, and
/// the first unfinished stage, or else the last, stands in.
const Stage& stage_of(const Content& content, const State& state, save::Id quest);
/// The open quests for which a stage is standing in, by name.
std::vector<save::Id> quests_at_missing_stages(const Content& content, const State& state);

/// Notes that something has happened once more, here and now.
void count(const State& state, Tally& tally, std::int32_t times = 1);
void count(State& state, save::Table<Tally>& table, save::Id id);

/// Makes things happen in the story, with the log lines, sounds and milestones that go with them.
class Storyteller {
 public:
  Storyteller(const Content& content, State& state, Outcome& outcome)
      : content_(content), state_(state), outcome_(outcome) {}

  void apply(const Effect& effect);
  void apply(const Effects& effects);
  /// Takes away if `amount` is negative.
  void give(save::Id id, std::int32_t amount);
  /// Starts the quests that are due, and moves on those whose stage is complete.
  void review_quests();
  /// Moves an open quest on by a stage, whatever that stage asks.
  void skip_stage(save::Id quest);

 private:
  void announce(save::Id id, const Item& item, std::int32_t amount);
  void move_quest(save::Id id, std::int32_t to);

  const Content& content_;
  State& state_;
  Outcome& outcome_;
  /// Ends the chain if content has items or rewards that give each other.
  int effects_left_ = 1000;
};

}  // namespace game
