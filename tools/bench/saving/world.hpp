#pragma once

// The data that every contestant gets, held our way and the usual way.

#include <ranges>
#include <string>
#include <vector>

#include <tsl/robin_map.h>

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

/// Something that walks on uneven ground.
struct Body {
  float x = 0, y = 0, z = 0;
  float vx = 0, vy = 0, vz = 0;
  std::int32_t health = 0;
  std::uint32_t kind = 0;

  static Body at(std::size_t index);
  void change() { x += vx * seconds, y += vy * seconds, z += vz * seconds; }
  void serialize(auto& ar) {
    ar(CEREAL_NVP(x), CEREAL_NVP(y), CEREAL_NVP(z), CEREAL_NVP(vx), CEREAL_NVP(vy), CEREAL_NVP(vz),
       CEREAL_NVP(health), CEREAL_NVP(kind));
  }

  static constexpr float seconds = 1.0F / 60;
};
static_assert(sizeof(Body) == 32);

template <class Key>
Key key_of(std::size_t index) {
  if constexpr (std::integral<Key>) {
    return static_cast<Key>(index);
  } else {
    return Key(name_of(index));
  }
}

template <class RecordType, class Key>
struct TableWorld {
  using Thing = RecordType;
  /// What a peer needs in order to save the same keys.
  using SavedKey = std::conditional_t<std::integral<Key>, Key, std::string>;

  static Key key_at(std::size_t index) { return key_of<Key>(index); }
  void fill(std::size_t entries) {
    for (std::size_t i = 0; i < entries; ++i) things.set(key_at(i), Thing::at(i));
  }
  void edit(Key key) {
    things.edit(key, [](Thing& thing) { thing.change(); });
  }
  std::size_t size() const { return things.size(); }
  void serialize(auto& ar) { ar(CEREAL_NVP(things)); }

  save::Table<Thing, Key> things;
};

struct ArrayWorld {
  static std::size_t key_at(std::size_t index) { return index; }
  void fill(std::size_t entries) {
    for (std::size_t i = 0; i < entries; ++i) things.push_back(Body::at(i));
  }
  void edit(std::size_t index) {
    things.edit(index, [](Body& body) { body.change(); });
  }
  std::size_t size() const { return things.size(); }
  void serialize(auto& ar) { ar(CEREAL_NVP(things)); }

  save::Array<Body> things;
};

using PlainWorld = TableWorld<Plain, save::Id>;
using HeavyWorld = TableWorld<Heavy, save::Id>;
using NumberedWorld = TableWorld<Plain, std::uint32_t>;

/// The name that --record knows a world by.
template <class World>
inline constexpr const char* record_name = "body";
template <>
inline constexpr const char* record_name<PlainWorld> = "plain";
template <>
inline constexpr const char* record_name<HeavyWorld> = "heavy";
template <>
inline constexpr const char* record_name<NumberedWorld> = "numbered";

/// A picture of tiles that packs to about the size of the game's thumbnails.
save::Pixels tile_picture();

/// Our contestant: a game that uses the public API and nothing else.
template <class World>
struct Ours {
  Ours(const std::filesystem::path& folder, std::size_t entries, save::Options options = {})
      : saves((options.folder = folder, options),
              {.summarize =
                   [](const World& state) {
                     return save::Summary{"Meadow", {{"Things", std::to_string(state.size())}}};
                   },
               .paint = [](const World&) { return tile_picture(); }}) {
    world.fill(entries);
  }

  /// Makes a slot and waits until the whole state is durable.
  void start() {
    saves.start({"Bench"}, world).value();
    commit();
  }

  /// Lets play time pass with no autosave.
  void pass_a_second() {
    saves.update(world, std::chrono::seconds(1), {.unsafe = "the benchmark saves"});
  }
  void commit() { saves.save_now(world).get().value(); }

  save::Saves<World> saves;
  World world;
};

/// A snapshot and a write in every frame.
inline const save::Options every_frame{.snapshot_interval = {}, .write_interval = {}};

template <class Map>
Map make_map(std::size_t entries) {
  Map map;
  map.reserve(entries);
  for (std::size_t i = 0; i < entries; ++i)
    map.emplace(key_of<typename Map::key_type>(i), Map::mapped_type::at(i));
  return map;
}

inline std::vector<Body> make_vector(std::size_t entries) {
  return {std::from_range, std::views::iota(0UZ, entries) | std::views::transform(Body::at)};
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

void clear_scratch(const Settings& settings);

/// Calls fill<World>(row) for each of these worlds and sizes that was asked for, and reports the
/// row.
template <class... Worlds>
void for_each_world(Row row, const std::vector<std::size_t>& usual_sizes, const Settings& settings,
                    const Report& report, auto fill) {
  const auto run = [&]<class World>() {
    row.record = record_name<World>;
    if (!settings.wants(row.record)) return;
    for (const std::size_t entries : settings.sizes(usual_sizes)) {
      Row filled = row;
      filled.entries = entries;
      fill.template operator()<World>(filled);
      report(filled);
      clear_scratch(settings);
    }
  };
  (run.template operator()<Worlds>(), ...);
}

inline const std::vector<std::size_t> table_sizes{20'000, 1'000'000};
inline const std::vector<std::size_t> body_sizes{100'000, 1'000'000};
inline const std::vector<std::size_t> a_million{1'000'000};

}  // namespace bench
