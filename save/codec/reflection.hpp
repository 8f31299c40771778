#pragma once

// For a game that is compiled with C++26 reflection: a struct needs no serialize(), and an enum is
// matched by its names. struct_fields.hpp includes this where it can.

#include <array>
#include <meta>

#include "save/codec/struct_fields.hpp"

namespace save::detail {

/// Gives what a serialize() would that listed each base, and each member with CEREAL_NVP.
template <class T>
  requires std::is_class_v<T>
struct Reflected<T> {
  static void visit(auto& ar, T& value) {
    constexpr auto anyone = std::meta::access_context::unchecked();
    template for (constexpr auto base : std::define_static_array(bases_of(^^T, anyone))) {
      ar(cereal::base_class<typename[:type_of(base):]>(&value));
    }
    template for (constexpr auto member :
                  std::define_static_array(nonstatic_data_members_of(^^T, anyone))) {
      constexpr const char* name = std::define_static_string(identifier_of(member));
      ar(cereal::make_nvp(name, value.[:member:]));
    }
  }
};

template <class T>
  requires std::is_enum_v<T>
struct Reflected<T> {
  static constexpr auto enumerators = [] consteval {
    std::array<Enumerator, enumerators_of(^^T).size()> all{};
    for (std::size_t i = 0; const auto each : enumerators_of(^^T)) {
      all[i++] = {std::define_static_string(identifier_of(each)),
                  static_cast<std::uint64_t>(extract<T>(constant_of(each)))};
    }
    return all;
  }();
};

}  // namespace save::detail
