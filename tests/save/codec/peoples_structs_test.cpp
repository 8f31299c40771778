// Types and ways of writing serialize() that games already have.

#include <thread>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include "save/codec/archive.hpp"
#include "tests/save/codec/releases.hpp"

namespace save::test {
namespace {

struct Creature {
  std::int32_t health = 0;
  bool operator==(const Creature&) const = default;
  void serialize(auto& ar) { ar(CEREAL_NVP(health)); }
};

class Bag {
 public:
  Bag() = default;
  explicit Bag(std::vector<std::int16_t> items) : items_(std::move(items)) {}
  bool operator==(const Bag&) const = default;

 private:
  friend class cereal::access;
  void save(auto& ar) const {
    ar(cereal::make_size_tag(items_.size()), cereal::binary_data(items_.data(), 2 * items_.size()));
  }
  void load(auto& ar) {
    cereal::size_type size = 0;
    ar(cereal::make_size_tag(size));
    items_.resize(size);
    ar(cereal::binary_data(items_.data(), 2 * items_.size()));
  }
  std::vector<std::int16_t> items_;
};

struct Colour {
  std::uint32_t rgb = 0;
  bool operator==(const Colour&) const = default;
  std::uint32_t save_minimal(const auto& /*ar*/) const { return rgb; }
  void load_minimal(const auto& /*ar*/, const std::uint32_t& stored) { rgb = stored; }
};

struct Hero : Creature {
  std::unordered_map<std::string, std::int32_t> skills;
  std::unordered_set<std::int64_t> seen;
  std::deque<std::string> log;
  std::bitset<70> flags;
  Bag bag;
  Colour colour;
  glm::vec3 position{};
  glm::mat2 transform{};
  glm::quat turn{};
  std::uint8_t stats[3]{};
  bool operator==(const Hero&) const = default;
  void serialize(auto& ar) {
    ar(cereal::base_class<Creature>(this), CEREAL_NVP(skills), CEREAL_NVP(seen), CEREAL_NVP(log),
       CEREAL_NVP(flags), CEREAL_NVP(bag), CEREAL_NVP(colour), CEREAL_NVP(position),
       CEREAL_NVP(transform), CEREAL_NVP(turn), CEREAL_NVP(stats));
  }
};

struct LaterHero : Hero {
  bool has_hat = true;
  void serialize(auto& ar) {
    ar(CEREAL_NVP(has_hat));
    Hero::serialize(ar);
  }
};

Hero example_hero() {
  return {{5},
          {{"swim", 1}, {"cook", 2}, {"ride", 3}},
          {9, -4, 1000},
          {"woke", "ate"},
          std::bitset<70>(5) << 66,
          Bag({1, 2, 3}),
          {0xff8000},
          {1, 2, 3},
          {1, 2, 3, 4},
          {1, 2, 3, 4},
          {7, 8, 9}};
}

TEST(PeoplesStructs, ComeBackAndCanChange) {
  Releases releases;
  releases.write(Holding<Hero>(), Holding<Hero>{example_hero()});
  EXPECT_TRUE(releases.verifies());
  EXPECT_TRUE(releases.read<Holding<Hero>>().it == example_hero());
  EXPECT_TRUE(releases.read<Holding<LaterHero>>().it == example_hero());
}

TEST(PeoplesStructs, UnorderedContainersAreSavedInKeyOrder) {
  const Hero hero = example_hero();
  EXPECT_EQ(to_bytes(hero.skills), to_bytes(std::map(hero.skills.begin(), hero.skills.end())));
  EXPECT_EQ(to_bytes(hero.seen), to_bytes(std::set(hero.seen.begin(), hero.seen.end())));
}

template <bool StartsNull>
struct Sharing {
  std::shared_ptr<std::int32_t> gold = StartsNull ? nullptr : std::make_shared<std::int32_t>();
  void serialize(auto& ar) {
    if (gold != nullptr) ar(cereal::make_nvp("gold", *gold));
  }
};

TEST(PeoplesStructs, AFieldBehindASharedPointerIsRefused) {
  const auto why_not = [](const auto& state) {
    return attempt([&] { Releases().write(state); })
        .error_or(Error(Error::Kind::io, "it was saved"))
        .message();
  };
  EXPECT_THAT(why_not(Holding<Sharing<false>>()), HasSubstr("\"gold\" is behind a pointer"));
  EXPECT_THAT(why_not(Holding<Sharing<true>>{{std::make_shared<std::int32_t>(600)}}),
              HasSubstr("\"gold\" is behind a pointer"));
  EXPECT_THAT(why_not(Sharing<false>()), HasSubstr("not inside the state"));
}

TEST(PeoplesStructs, AMemberLargerThanAThreadsStackLoads) {
  using State = Holding<std::array<std::uint8_t, 9'000'000>>;
  const auto state = std::make_unique<State>();
  state->it.back() = 7;
  Releases releases;
  releases.write(*state);
  std::jthread([&] {
    EXPECT_EQ(releases.open<State>().read(releases.id)->state<State>().it.back(), 7);
  }).join();
}

}  // namespace
}  // namespace save::test
