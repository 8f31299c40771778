#include "game/rules/dialogue.hpp"

#include <algorithm>

#include "game/rules/journal.hpp"
#include "game/rules/player.hpp"

namespace game {
namespace {

constexpr std::int32_t ticks_between_blips = 5;

/// Who or what is speaking, and all their lines.
struct Talk {
  const Npc* npc = nullptr;
  const Topic* topic = nullptr;
  const std::vector<std::string>* lines = nullptr;
};

/// Nothing also if an update has taken the speaker or the line away.
std::optional<Talk> talk_under_way(const World& world) {
  const Reading& reading = world.state.reading;
  if (reading.page != Page::dialogue) return std::nullopt;
  Talk talk;
  if (const Sign* sign = with_id(world.level.signs, reading.object)) talk.lines = &sign->lines;
  if (const Person* person = with_id(world.level.people, reading.object)) {
    talk.npc = &world.content.npcs.at(person->npc);
    talk.topic = with_id(talk.npc->topics, reading.topic);
    if (talk.topic != nullptr) talk.lines = &talk.topic->lines;
  }
  return talk.lines == nullptr ? std::nullopt : std::optional(talk);
}

/// If an update has shortened the topic, its last line stands in, so that its effects still come.
std::size_t line_number(const Reading& reading, const Talk& talk) {
  return std::min<std::size_t>(reading.line, talk.lines->size() - 1);
}

bool on_last_line(const Reading& reading, const Talk& talk) {
  return line_number(reading, talk) + 1 == talk.lines->size();
}

std::size_t bytes_revealed(std::string_view text, std::int32_t ticks) {
  std::size_t bytes =
      ticks == longest_count ? text.size() : std::min<std::size_t>(ticks, text.size());
  const auto continues_a_character = [](char byte) { return (byte & 0xc0) == 0x80; };
  while (bytes < text.size() && continues_a_character(text[bytes])) ++bytes;
  return bytes;
}

std::vector<const Answer*> open_answers(const World& world, const Talk& talk) {
  std::vector<const Answer*> answers;
  if (talk.topic == nullptr || !on_last_line(world.state.reading, talk)) return answers;
  for (const Answer& answer : talk.topic->answers) {
    if (hold(world.content, world.state, answer.when)) answers.push_back(&answer);
  }
  return answers;
}

const Topic* opening_topic(const World& world, const Person& person) {
  for (const Topic& topic : world.content.npcs.at(person.npc).topics) {
    if (topic.reply || (topic.once && world.state.said.contains(topic.id))) continue;
    if (hold(world.content, world.state, topic.when)) return &topic;
  }
  return nullptr;
}

void open_talk(const Turn& turn, save::Id speaker, save::Id topic) {
  turn.state.reading = {.page = Page::dialogue, .object = speaker, .topic = topic};
}

/// The effects, and the move to what follows, are all in one tick: no save can fall between them.
void finish_topic(const Turn& turn, const Topic& topic, save::Id next) {
  const save::Id speaker = turn.state.reading.object;
  turn.state.reading = {};
  if (!next.empty()) open_talk(turn, speaker, next);
  count(turn.state, turn.state.said, topic.id);
  turn.story().apply(topic.effects);
}

}  // namespace

std::optional<Speech> current_speech(const World& world) {
  const auto talk = talk_under_way(world);
  if (!talk) return std::nullopt;
  const Reading& reading = world.state.reading;
  Speech speech{.text = (*talk->lines)[line_number(reading, *talk)], .selected = reading.cursor};
  if (talk->npc != nullptr) {
    speech.speaker = talk->npc->name;
    speech.sprite = talk->npc->sprite;
  }
  speech.revealed = bytes_revealed(speech.text, reading.ticks);
  if (speech.revealed == speech.text.size()) {
    for (const Answer* answer : open_answers(world, *talk))
      speech.answers.emplace_back(answer->text);
  }
  return speech;
}

bool has_news(const World& world, const Person& person) {
  const Topic* topic = opening_topic(world, person);
  if (topic == nullptr || world.state.said.contains(topic->id)) return false;
  const auto matters = [](const Effect& effect) { return effect.fact.kind != FactKind::health; };
  return !topic->answers.empty() || !topic->next.empty() ||
         std::any_of(topic->effects.begin(), topic->effects.end(), matters);
}

bool is_marked(const World& world, const Person& person) {
  return hold(world.content, world.state, world.content.npcs.at(person.npc).marked) &&
         has_news(world, person);
}

void talk_to(const Turn& turn, const Person& person) {
  const Topic* topic = opening_topic(turn, person);
  if (topic == nullptr) return;
  begin(turn.state.player, Action::stand);
  open_talk(turn, person.id, topic->id);
}

void read_sign(const Turn& turn, const Sign& sign) {
  begin(turn.state.player, Action::stand);
  open_talk(turn, sign.id, {});
}

void step_dialogue(const Turn& turn) {
  Reading& reading = turn.state.reading;
  const auto talk = talk_under_way(turn);
  if (!talk) {
    reading = {};
    return;
  }
  const std::string& text = (*talk->lines)[line_number(reading, *talk)];
  if (bytes_revealed(text, reading.ticks) < text.size()) {
    if (reading.ticks % ticks_between_blips == 1) turn.play(sounds::talk);
    if (turn.pressed.has(Button::use)) reading.ticks = longest_count;
    return;
  }
  const auto answers = open_answers(turn, *talk);
  move_cursor(turn, answers.size());
  if (!turn.pressed.has(Button::use)) return;

  if (!on_last_line(reading, *talk)) {
    ++reading.line;
    reading.ticks = 0;
  } else if (talk->topic == nullptr) {
    reading = {};
  } else {
    if (!answers.empty()) turn.play(sounds::confirm);
    finish_topic(turn, *talk->topic,
                 answers.empty() ? talk->topic->next : answers[reading.cursor]->next);
  }
}

}  // namespace game
