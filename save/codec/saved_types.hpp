#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <memory>
#include <set>
#include <tuple>
#include <typeindex>
#include <unordered_map>
#include <unordered_set>
#include <variant>

#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include "save/base/result.hpp"

namespace save::detail {

static_assert(std::endian::native == std::endian::little,
              "Saves are little-endian: a port must swap bytes in Encoder and Decoder.");

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

/// A type for which every pattern of bits is a value.
template <class T>
concept Number = std::is_arithmetic_v<T> && !std::same_as<T, bool>;

/// What cereal's own headers serialise. None of it needs a version.
template <class T>
concept StandardType =
    !std::is_class_v<T> || is_a<T, std::pair> || is_a<T, std::tuple> || is_a<T, std::variant> ||
    is_a<T, cereal::MapItem> || std::same_as<T, std::monostate>;

template <class T, class Archive>
concept SavedStruct =
    !StandardType<T> && (cereal::traits::has_member_serialize<T, Archive>::value ||
                         cereal::traits::has_member_versioned_serialize<T, Archive>::value ||
                         cereal::traits::has_non_member_serialize<T, Archive>::value ||
                         cereal::traits::has_non_member_versioned_serialize<T, Archive>::value);

template <class T>
std::uint32_t version_of() {
  return cereal::detail::Version<T>::version;
}

template <class Archive, SavedStruct<Archive> T>
void serialize_struct(Archive& archive, T& value, std::uint32_t version) {
  if constexpr (cereal::traits::has_member_versioned_serialize<T, Archive>::value) {
    cereal::access::member_serialize(archive, value, version);
  } else if constexpr (cereal::traits::has_member_serialize<T, Archive>::value) {
    cereal::access::member_serialize(archive, value);
  } else if constexpr (cereal::traits::has_non_member_serialize<T, Archive>::value) {
    serialize(archive, value);
  } else {
    serialize(archive, value, version);
  }
}

template <class T>
constexpr void check_saved_type() {
  static_assert(!std::is_pointer_v<T> && !is_a<T, std::shared_ptr> && !is_a<T, std::unique_ptr> &&
                    !is_a<T, std::weak_ptr>,
                "A pointer cannot be saved. Store the save::Id of what it points to.");
  static_assert(!is_a<T, std::unordered_map> && !is_a<T, std::unordered_set>,
                "Equal states must give equal bytes. Use std::map, std::set or a save::Table.");
  static_assert(!std::same_as<T, long double> && !std::same_as<T, wchar_t>,
                "This type's width differs between platforms.");
  static_assert(
      !requires { typename T::Record; }, "A save::Table must be a direct member of the state.");
}

/// Sums the versions of T and of every struct that any version of T can hold. The sum rises when
/// one of them does, which lets a file's header say that it is newer before any record is read.
class VersionSum {
 public:
  using is_loading = std::false_type;
  using is_saving = std::true_type;

  template <class T>
  static std::uint32_t of() {
    VersionSum sum;
    sum.add<T>();
    return sum.total_;
  }

  template <class... Fields>
  VersionSum& operator()(const Fields&... /*fields*/) {
    (add<Fields>(), ...);
    return *this;
  }

 private:
  template <class Field>
  void add() {
    using T = std::remove_cvref_t<Field>;
    if constexpr (is_a<T, cereal::NameValuePair>) {
      add<decltype(T::value)>();
    } else if constexpr (is_a<T, std::pair> || is_a<T, std::tuple> || is_a<T, std::variant>) {
      add_parts(static_cast<const T*>(nullptr));
    } else if constexpr (SavedStruct<T, VersionSum>) {
      if (!seen_.emplace(typeid(T)).second) return;
      total_ += version_of<T>();
      for (std::uint32_t version = 0; version <= version_of<T>(); ++version) {
        T example{};
        serialize_struct(*this, example, version);
      }
    } else if constexpr (requires { typename T::value_type; }) {
      add<typename T::value_type>();
    }
  }

  template <template <class...> class Of, class... Parts>
  void add_parts(const Of<Parts...>* /*type*/) {
    (add<Parts>(), ...);
  }

  std::set<std::type_index> seen_;
  std::uint32_t total_ = 0;
};

}  // namespace save::detail
