#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/rules/turn.hpp"

namespace game {

/// What the dialogue box shows. Its text is borrowed from the content.
struct Speech {
  std::string_view speaker;  ///< Empty for a sign.
  save::Id sprite;
  std::string_view text;
  std::size_t revealed = 0;  ///< How many bytes have appeared. Never splits a character.
  std::vector<std::string_view> answers;  ///< Offered once all of the last line has appeared.
  std::int32_t selected = 0;
};

/// Nothing unless a talk is under way.
std::optional<Speech> current_speech(const World& world);

/// Whether talking to them now would move the story on.
bool has_news(const World& world, const Person& person);
/// Whether they have news, and it is time to point the player at it.
bool is_marked(const World& world, const Person& person);

void talk_to(const Turn& turn, const Person& person);
void read_sign(const Turn& turn, const Sign& sign);
void step_dialogue(const Turn& turn);

}  // namespace game
