#pragma once

// How a Table places and compares its keys, with nothing asked of their type but its fields.

#include <concepts>
#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include <cereal/access.hpp>
#include <cereal/details/helpers.hpp>

#include "save/state/id.hpp"

namespace save::detail {

/// A key that is its own position, so that neighbours share a page and nothing is hashed.
template <class Key>
concept NumberedKey = (std::integral<Key> || std::is_enum_v<Key> || std::same_as<Key, Id>) &&
                      sizeof(Key) <= sizeof(std::uint64_t);

std::uint64_t hash_key_bytes(std::string_view bytes, std::uint64_t seed);

/// An archive that hands the bytes of a key's fields, without padding, to sink(std::string_view).
template <class Sink>
class KeyFields {
 public:
  using is_loading = std::false_type;
  using is_saving = std::true_type;

  explicit KeyFields(Sink sink) : sink_(sink) {}

  template <class... Fields>
  KeyFields& operator()(const Fields&... fields) {
    (add(fields), ...);
    return *this;
  }

 private:
  template <class T>
  void add(const cereal::NameValuePair<T>& field) {
    add(field.value);
  }

  template <class T>
  void add(const T& field) {
    static_assert(!std::is_pointer_v<T> && !std::same_as<T, std::string_view>,
                  "A key holds its own value: use std::string or save::Id, and not a pointer.");
    auto& fields = const_cast<T&>(field);
    if constexpr (std::has_unique_object_representations_v<T>) {
      add_bytes(field);
    } else if constexpr (std::floating_point<T>) {
      add_bytes(static_cast<double>(field) + 0.0);  // The sum makes both zeros one.
    } else if constexpr (std::same_as<T, std::string>) {
      sink_(field);
      add(field.size());
    } else if constexpr (std::ranges::sized_range<T>) {
      for (const auto& element : field) add(element);
      add(std::ranges::size(field));
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
      std::apply(*this, field);
    } else if constexpr (requires { cereal::access::member_serialize(*this, fields); }) {
      cereal::access::member_serialize(*this, fields);
    } else if constexpr (requires { cereal::access::member_serialize(*this, fields, 0U); }) {
      cereal::access::member_serialize(*this, fields, cereal::detail::Version<T>::version);
    } else {
      static_assert(
          requires { serialize(*this, fields); },
          "Give this key a serialize() that names its fields: numbers, Ids, strings or structs.");
      serialize(*this, fields);
    }
  }

  void add_bytes(const auto& value) {
    sink_({reinterpret_cast<const char*>(&value), sizeof value});
  }

  Sink sink_;
};

/// Orders numbered keys as their numbers do. Other keys may share a position.
template <class Key>
std::uint64_t position_of(const Key& key) {
  if constexpr (!NumberedKey<Key>) {
    std::uint64_t hash = 0;
    KeyFields([&](std::string_view bytes) { hash = hash_key_bytes(bytes, hash); })(key);
    return hash;
  } else if constexpr (std::same_as<Key, Id>) {
    return key.index();
  } else if constexpr (std::is_enum_v<Key>) {
    return position_of(std::to_underlying(key));
  } else {
    return static_cast<std::uint64_t>(key) ^ std::uint64_t{std::is_signed_v<Key>} << 63;
  }
}

template <class Key>
bool same_key(const Key& a, const Key& b) {
  if constexpr (std::equality_comparable<Key>) {
    return a == b;
  } else {
    const auto flattened = [](const Key& key) {
      std::string all;
      KeyFields([&](std::string_view bytes) { all += bytes; })(key);
      return all;
    };
    return flattened(a) == flattened(b);
  }
}

}  // namespace save::detail
