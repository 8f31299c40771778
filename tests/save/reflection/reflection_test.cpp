#include "game/state/state.hpp"
#include "tests/save/codec/releases.hpp"

namespace save::test {
namespace {

struct Place {
  std::int32_t x = 0;
  std::vector<std::string> notes;
};
struct Plain {
  Table<Place> places;
  std::uint8_t day = 0;
};

struct ListedPlace {
  std::int32_t x = 0;
  std::vector<std::string> notes;
  void serialize(auto& ar) { ar(CEREAL_NVP(x), CEREAL_NVP(notes)); }
};
struct Listed {
  Table<ListedPlace> places;
  std::uint8_t day = 0;
  void serialize(auto& ar) { ar(CEREAL_NVP(places), CEREAL_NVP(day)); }
};

TEST(Reflection, AStructNeedsNoSerializeAndGivesTheSameFile) {
  Plain plain{.day = 3};
  plain.places.set(Id("mill"), {4, {"dusty"}});
  Releases releases;
  releases.write(plain);
  EXPECT_EQ(layout_of<Plain>(), layout_of<Listed>());
  EXPECT_EQ(releases.read<Listed>().places.get(Id("mill")).notes.at(0), "dusty");
  EXPECT_EQ(state_hash(releases.read<Listed>()), state_hash(plain));
}

enum class Weather : std::uint8_t { sun, rain };
enum class LaterWeather : std::uint8_t { fog, rain, snow, sun };

TEST(Reflection, EnumsGoByName) {
  Releases releases;
  releases.write(Holding<Weather>{Weather::sun});
  EXPECT_EQ(releases.read<Holding<LaterWeather>>().it, LaterWeather::sun);
  Releases later;
  later.write(Holding<LaterWeather>{LaterWeather::fog});
  EXPECT_THAT(later.refusal<Holding<Weather>>(Error::Kind::newer), HasSubstr("it.fog"));
}

/// The members, at any depth, that a serialize() does not hand over.
class LeftOut {
 public:
  template <class T>
  void check() {
    if constexpr (requires { typename T::Record; }) {
      check<typename T::Record>();
    } else if constexpr (detail::OneOf<T, std::pair, std::tuple, std::variant>) {
      [this]<template <class...> class Of, class... Parts>(Of<Parts...>*) {
        (check<std::remove_const_t<Parts>>(), ...);
      }(static_cast<T*>(nullptr));
    } else if constexpr (requires { typename T::value_type; }) {
      check<typename T::value_type>();
    } else if constexpr (std::is_class_v<T> && detail::WholeStruct<T>) {
      check_struct<T>();
    }
  }

  std::vector<std::string> names;

 private:
  struct Addresses : detail::Archive<false> {
    void operator()(const auto&... fields) { (seen.insert(&detail::field_value(fields)), ...); }
    std::set<const void*> seen;
  };

  template <class T>
  struct Members : detail::Archive<false> {
    void operator()(const auto& field) {
      if (!listed.seen.contains(&detail::field_value(field)))
        out.names.emplace_back(detail::field_name(field));
      out.check<detail::FieldType<std::remove_cvref_t<decltype(field)>>>();
    }
    const Addresses& listed;
    LeftOut& out;
  };

  template <class T>
  void check_struct() {
    T value{};
    Addresses listed;
    detail::visit_fields(listed, value, detail::version_of<T>());
    Members<T> members{.listed = listed, .out = *this};
    detail::Reflected<T>::visit(members, value);
  }
};

struct Forgetful {
  std::int32_t kept = 0;
  std::int32_t forgotten = 0;
  void serialize(auto& ar) { ar(kept); }
};

TEST(Reflection, NoMemberOfTheGamesStateIsLeftOutOfItsSerialize) {
  LeftOut left_out;
  left_out.check<game::State>();
  EXPECT_THAT(left_out.names, testing::IsEmpty());
  left_out.check<Holding<Table<std::vector<Forgetful>>>>();
  EXPECT_THAT(left_out.names, testing::ElementsAre("forgotten"));
}

}  // namespace
}  // namespace save::test
