#include "game/content/read_story.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <set>
#include <utility>

#include "engine/text.hpp"
#include "game/content/names.hpp"
#include "game/content/phrase.hpp"
#include "game/content/read_level.hpp"
#include "game/state/player.hpp"
#include "game/state/story.hpp"

namespace game {
namespace {

using engine::Toml;

Origin origin_of(const Toml& value) { return {value.file(), value.line()}; }

/// Names a topic from which no choice of answers leads to the end of the talk.
std::optional<std::string> endless_talk(const Npc& npc) {
  std::multimap<save::Id, save::Id> leading_to;
  std::set<save::Id> endless;
  for (const Topic& topic : npc.topics) {
    endless.insert(topic.id);
    for (const Answer& answer : topic.answers) leading_to.emplace(answer.next, topic.id);
    const auto may_be_hidden = [](const Answer& answer) { return !answer.when.empty(); };
    if (std::all_of(topic.answers.begin(), topic.answers.end(), may_be_hidden))
      leading_to.emplace(topic.next, topic.id);
  }
  std::vector<save::Id> ends;
  for (const auto& [next, topic] : leading_to) {
    if (!endless.contains(next)) ends.push_back(next);
  }
  while (!ends.empty()) {
    const save::Id end = ends.back();
    ends.pop_back();
    while (const auto way = leading_to.extract(end)) {
      if (endless.erase(way.mapped()) != 0) ends.push_back(way.mapped());
    }
  }
  if (endless.empty()) return std::nullopt;
  return std::format("the talk can never end after '{}': leave out a 'next'",
                     endless.begin()->name());
}

class StoryReader {
 public:
  StoryReader(Checker& checker, Content& content) : checker_(checker), content_(content) {}

  void read(const Toml& root, std::vector<Placement>& placements) {
    if (const Toml game = root["game"]) read_premise(game);
    if (const Toml wilds = root["wilds"]) read_wilds(wilds);
    for (const Toml& it : root["flag"].entries()) read_flag(it);
    for (const Toml& it : root["item"].entries()) {
      content_.items[define("item", it, FactKind::item)] = item(it);
    }
    for (const Toml& it : root["quest"].entries()) read_quest(it);
    for (const Toml& it : root["enemy"].entries()) {
      content_.species[define("enemy", it, FactKind::defeated)] = species(it);
    }
    for (const Toml& it : root["npc"].entries()) read_npc(it);
    for (const Toml& it : root["talk"].entries()) read_talk(it);
    for (const Toml& it : root["place"].entries()) placements.push_back(placement(it));
  }

 private:
  save::Id define(std::string_view kind, const Toml& entry) {
    return checker_.define(origin_of(entry), kind, entry.key());
  }
  /// For a definition that saves know by its name, and that may therefore say what it `was`.
  save::Id define(std::string_view kind, const Toml& entry, FactKind saved_as) {
    const save::Id id = define(kind, entry);
    for (const save::Id old : earlier_names(entry)) content_.renames.push_back({saved_as, old, id});
    return id;
  }
  std::vector<save::Id> earlier_names(const Toml& entry) {
    std::vector<save::Id> names;
    if (!entry.is_table()) return names;
    for (const Toml& it : entry["was"].items()) names.push_back(name(it));
    return names;
  }
  save::Id name(const Toml& value) { return checker_.name(origin_of(value), value.text()); }
  save::Id reference(FactKind kind, const Toml& value) {
    return checker_.reference(origin_of(value), kind, value.text());
  }
  save::Id sprite(const Toml& entry, std::string_view prefix) {
    const Toml value = entry["sprite"];
    return checker_.sprite(origin_of(value), value.text_or(std::string(prefix) + entry.key()));
  }

  Conditions conditions(const Toml& list) {
    Conditions all;
    for (const Toml& it : list.items()) all.push_back(checker_.condition(origin_of(it), it.text()));
    return all;
  }
  Effects effects(const Toml& list) {
    Effects all;
    for (const Toml& it : list.items()) all.push_back(checker_.effect(origin_of(it), it.text()));
    return all;
  }
  static std::vector<std::string> lines(const Toml& list) {
    std::vector<std::string> all;
    for (const Toml& it : list.items()) all.push_back(it.text());
    if (all.empty()) list.fail(std::format("'{}' needs at least one line of text", list.key()));
    return all;
  }

  void read_premise(const Toml& table) {
    Premise& premise = content_.premise;
    if (const Toml it = table["first_level"]) premise.first_level = reference(FactKind::level, it);
    // The game's own opening is not for a story that begins elsewhere.
    if (table["first_level"]) premise.opening = {};
    if (const Toml it = table["opening"]) premise.opening = lines(it);
    if (const Toml it = table["ending"]) premise.ending = lines(it);
    premise.all_done = table["all_done"].text_or(premise.all_done);
  }

  void read_wilds(const Toml& table) {
    const save::Id id(table.key());
    Level& level = content_.levels[id];
    level.id = id;
    level.title = table["title"].text_or(level.title);
    level.outdoors = true;
    level.generated = true;
    ensure_spawn(level);
  }

  void read_flag(const Toml& entry) {
    content_.flags[define("flag", entry, FactKind::flag)] = {
        entry.is_table() ? entry["about"].text() : entry.text()};
  }

  Item item(const Toml& entry) {
    const auto kind =
        entry["kind"].choice_or<ItemKind>(ItemKind::supply, {{"supply", ItemKind::supply},
                                                             {"treasure", ItemKind::treasure},
                                                             {"keepsake", ItemKind::keepsake},
                                                             {"instant", ItemKind::instant}});
    constexpr std::int32_t usual_limit = 99;
    return {.name = entry["name"].text(),
            .about = entry["about"].text_or(""),
            .sprite = sprite(entry, "item."),
            .kind = kind,
            .limit = entry["limit"].integer_or(usual_limit, {1, largest_count}),
            .effects = effects(entry["do"])};
  }

  Stage stage(const Toml& entry) {
    Stage stage{.id = checker_.name(origin_of(entry), entry.key()),
                .text = entry["text"].text(),
                .until = conditions(entry["until"]),
                .was = earlier_names(entry)};
    if (entry.key() == stage_none || entry.key() == stage_done) {
      entry.fail(
          std::format("every quest has a stage '{}' already: choose another name", entry.key()));
    }
    if (const Toml count = entry["count"]) {
      stage.counter = checker_.condition(origin_of(count), count.text());
      if (stage.counter->comparison != Comparison::at_least) {
        count.fail("write a count as 'item.NAME >= 3' or the like");
      }
    }
    return stage;
  }

  Quest quest(const Toml& entry) {
    Quest quest{.title = entry["title"].text(),
                .epilogue = entry["epilogue"].text_or(""),
                .priority = entry["priority"].integer_or(0, {-100, 100}),
                .reward = effects(entry["reward"])};
    if (const Toml starts = entry["starts"]) quest.starts = conditions(starts);
    for (const Toml& it : entry["stage"].entries()) quest.stages.push_back(stage(it));
    if (quest.stages.empty()) {
      entry.fail(std::format("add at least one stage, as [quest.{}.stage.NAME]", entry.key()));
    }
    return quest;
  }

  void read_quest(const Toml& entry) {
    Quest& place = content_.quests[define("quest", entry, FactKind::quest)];
    const Quest replaced = std::exchange(place, quest(entry));
    for (const Stage& old : replaced.stages) {
      if (with_id(place.stages, old.id) != nullptr) continue;
      return entry.fail(
          std::format("this replaces a quest, so it must keep the stage '{}', which other files "
                      "and saves may name",
                      old.id.name()));
    }
  }

  Species species(const Toml& entry) {
    const auto in_sub_pixels = [](double tiles) {
      return static_cast<std::int32_t>(std::lround(tiles * tile));
    };
    Species species{
        .name = entry["name"].text(),
        .sprite = sprite(entry, ""),
        .behaviour = entry["behaviour"].choice<Behaviour>({{"hop", Behaviour::hop},
                                                           {"charge", Behaviour::charge},
                                                           {"shoot", Behaviour::shoot},
                                                           {"boss", Behaviour::boss}}),
        .health = entry["health"].integer({1, 1000}),
        .damage = entry["damage"].integer_or(1, {0, most_health}),
        .speed = in_sub_pixels(entry["speed"].number_or(4, {0.5, 15})) / ticks_per_second,
        .sight = in_sub_pixels(entry["sight"].number_or(5, {1, 16})),
        .radius = in_sub_pixels(entry["size"].number_or(0.75, {0.25, 4})) / 2};
    for (const Toml& it : entry["drops"].items()) {
      species.drops.push_back(reference(FactKind::item, it));
    }
    return species;
  }

  void read_npc(const Toml& entry) {
    Npc& npc = content_.npcs[define("npc", entry)];
    npc.name = entry["name"].text();
    npc.sprite = sprite(entry, "");
    npc.marked = conditions(entry["marked"]);
    if (npc.name.empty()) entry.fail("an npc needs a name");
  }

  static save::Id topic_id(save::Id npc, save::Id topic) {
    return save::Id(std::format("{}.{}", npc.name(), topic.name()));
  }

  save::Id next_topic(save::Id npc, const Toml& value) {
    if (!value) return {};
    const Fact said{FactKind::said, topic_id(npc, name(value))};
    checker_.later(origin_of(value),
                   [said](const Content& content) { return unknown_in(content, said, {}); });
    return said.subject;
  }

  Topic topic(save::Id npc, const Toml& entry) {
    Topic topic{.id = topic_id(npc, define(std::format("{}'s topic", npc.name()), entry)),
                .reply = entry["reply"].boolean_or(false),
                .once = entry["once"].boolean_or(false),
                .when = conditions(entry["when"]),
                .lines = lines(entry["say"]),
                .effects = effects(entry["do"]),
                .next = next_topic(npc, entry["next"])};
    for (const save::Id old : earlier_names(entry)) {
      content_.renames.push_back({FactKind::said, topic_id(npc, old), topic.id});
    }
    for (const Toml& it : entry["answers"].items()) {
      topic.answers.push_back(
          {it["text"].text(), conditions(it["when"]), next_topic(npc, it["next"])});
    }
    return topic;
  }

  /// A topic replaces one of the same name. New ones go first, so that a mod's are heard.
  void read_talk(const Toml& table) {
    const save::Id npc = checker_.name(origin_of(table), table.key());
    checker_.later(origin_of(table), [npc](const Content& content) -> std::optional<std::string> {
      if (!content.npcs.at(npc).name.empty()) return std::nullopt;
      return std::format("there is no npc '{0}': add [npc.{0}] with a name", npc.name());
    });
    checker_.later(origin_of(table),
                   [npc](const Content& content) { return endless_talk(content.npcs.at(npc)); });
    std::vector<Topic>& topics = content_.npcs[npc].topics;
    std::vector<Topic> added;
    for (const Toml& entry : table.entries()) {
      Topic read = topic(npc, entry);
      const auto same = std::find_if(topics.begin(), topics.end(),
                                     [&](const Topic& old) { return old.id == read.id; });
      (same == topics.end() ? added.emplace_back() : *same) = std::move(read);
    }
    topics.insert(topics.begin(), std::move_iterator(added.begin()),
                  std::move_iterator(added.end()));
  }

  /// Spells a value as Tiled would a property.
  static std::string property_text(const Toml& value) {
    std::vector<std::string> parts;
    for (const Toml& it : value.items()) {
      parts.push_back(it.is_text()      ? it.text()
                      : it.is_boolean() ? std::format("{}", it.boolean())
                                        : std::format("{}", it.number({-1e9, 1e9})));
    }
    return engine::joined(parts, "\n");
  }

  Placement placement(const Toml& table) {
    Placement placement{checker_.reference(origin_of(table), FactKind::level, table.key())};
    for (const Toml& entry : table.entries()) {
      const save::Id key = define(std::format("{}'s object", table.key()), entry);
      const Box corner = area_of(entry["at"].point({-largest_map, largest_map}));
      const TilePos size = entry["size"] ? entry["size"].point({1, largest_map}) : TilePos{1, 1};
      ObjectText object{.origin = origin_of(entry),
                        .key = std::string(key.name()),
                        .name = std::string(key.name()),
                        .type = entry["class"].text(),
                        .area = {corner.low, corner.low + Vec{size.x, size.y} * tile},
                        .placed = true};
      for (const Toml& it : entry.entries()) {
        if (it.key() == "at" || it.key() == "size" || it.key() == "class") continue;
        object.properties[it.key()] = property_text(it);
      }
      placement.objects.push_back(std::move(object));
    }
    return placement;
  }

  Checker& checker_;
  Content& content_;
};

}  // namespace

void read_story(const engine::Toml& root, Checker& checker, Content& content,
                std::vector<Placement>& placements) {
  StoryReader(checker, content).read(root, placements);
}

}  // namespace game
