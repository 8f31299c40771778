#pragma once

// The data that every contestant gets, held our way and the usual way.

#include <random>
#include <string>
#include <unordered_map>
#include <vector>

#include "save/saves.hpp"
#include "tools/bench/harness.hpp"

namespace bench {

inline constexpr std::size_t edits_per_frame = 200;
inline constexpr save::Duration frame_time{16'667};

/// Well-mixed bits that depend only on the argument.
std::uint64_t noise(std::uint64_t seed);

/// 23 characters, such as "zone00042/barrel/518203".
std::string name_of(std::size_t index);

struct Plain {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::uint32_t timer = 0;
  std::uint16_t health = 0;
  std::uint8_t kind = 0;
  std::uint8_t flags = 0;

  static Plain at(std::size_t index);
  void change() { x += 3, y -= 2, ++timer; }
  std::int32_t look() const { return x; }
  void serialize(auto& ar) { ar(x, y, timer, health, kind, flags); }
};
static_assert(sizeof(Plain) == 16);

struct Heavy {
  Plain plain;
  std::string title;  ///< Too long to be stored inside the string.
  std::vector<std::uint32_t> items;

  static Heavy at(std::size_t index);
  void change() { plain.change(), ++items.front(); }
  std::int32_t look() const { return plain.x; }
  void serialize(auto& ar) { ar(plain, title, items); }
};

template <class Record>
struct World {
  save::Table<Record> things;
  void serialize(auto& ar) { ar(CEREAL_NVP(things)); }
};

/// A picture of tiles that packs to about the size of the game's thumbnails.
save::Pixels tile_picture();

/// Our contestant: a game that uses the public API and nothing else.
template <class Record>
struct Ours {
  Ours(const std::filesystem::path& folder, std::size_t entries, save::Options options = {})
      : saves((options.folder = folder, options),
              {.summarize =
                   [](const World<Record>& state) {
                     return save::Summary{"Meadow",
                                          {{"Things", std::to_string(state.things.size())}}};
                   },
               .paint = [](const World<Record>&) { return tile_picture(); }}) {
    ids.reserve(entries);
    for (std::size_t i = 0; i < entries; ++i)
      world.things.set(ids.emplace_back(name_of(i)), Record::at(i));
  }

  /// Makes a slot and waits until the whole state is durable.
  void start() {
    saves.start({"Bench"}, world).value();
    saves.save_now(world).get().value();
  }

  void edit(save::Id id) {
    world.things.edit(id, [](Record& record) { record.change(); });
  }

  save::Saves<World<Record>> saves;
  World<Record> world;
  std::vector<save::Id> ids;
};

/// A snapshot and a write in every frame.
inline const save::Options every_frame{.snapshot_interval = {}, .write_interval = {}};

template <class Key>
Key key_of(std::size_t index) {
  if constexpr (std::is_same_v<Key, std::string>) {
    return name_of(index);
  } else {
    return static_cast<Key>(index);
  }
}

template <class Key, class Record>
std::unordered_map<Key, Record> make_map(std::size_t entries) {
  std::unordered_map<Key, Record> map;
  map.reserve(entries);
  for (std::size_t i = 0; i < entries; ++i) map.emplace(key_of<Key>(i), Record::at(i));
  return map;
}

/// The same scattered places, frame after frame, for every contestant. Fetching the keys is not
/// part of what is timed.
class Scatter {
 public:
  explicit Scatter(std::size_t entries) : entries_(entries) {}

  auto next(auto key_at, std::size_t count = edits_per_frame) {
    std::vector<std::decay_t<decltype(key_at(0))>> keys;
    keys.reserve(count);
    while (keys.size() < count) keys.push_back(key_at(noise(++draws_) % entries_));
    return keys;
  }

 private:
  std::size_t entries_;
  std::uint64_t draws_ = 0;
};

/// Calls fill<Record>(row) for each size and kind of record that was asked for, and reports each
/// row.
void for_each_world(const char* name, const char* unit, const Settings& settings,
                    const Report& report, auto fill) {
  for (const std::string& record : settings.records) {
    for (const std::size_t entries : settings.entries) {
      Row row{.name = name, .entries = entries, .unit = unit, .record = record};
      record == "plain" ? fill.template operator()<Plain>(row)
                        : fill.template operator()<Heavy>(row);
      report(row);
      for (const auto& left : std::filesystem::directory_iterator(settings.scratch))
        std::filesystem::remove_all(left);
    }
  }
}

/// Adds measure<Key>() as a peer twice: with string keys, and as `name`_int with integer keys.
void add_peers(Row& row, const std::string& name, auto measure) {
  row.peers[name] = measure.template operator()<std::string>();
  row.peers[name + "_int"] = measure.template operator()<std::uint32_t>();
}

/// The same, each in a process of its own.
void add_isolated_peers(Row& row, const std::string& name, auto measure) {
  add_peers(row, name, [&]<class Key>() {
    return isolated([&] { return measure.template operator()<Key>(); });
  });
}

/// The results of `count` calls.
Samples repeated(std::size_t count, auto measure) {
  Samples samples;
  while (samples.size() < count) samples.push_back(measure());
  return samples;
}

}  // namespace bench
