#pragma once

// Which form each C++ type takes in a save, and how to go through the parts of those that have any.
// Every archive is written over these.

#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

#include "save/base/error.hpp"
#include "save/codec/struct_fields.hpp"
#include "save/state/id.hpp"

namespace save::detail {

enum class Form : std::uint8_t {
  scalar,    ///< A bool, a number or an enum.
  text,      ///< std::string or Id.
  time,      ///< A duration or a point in time.
  count,     ///< cereal::make_size_tag().
  bytes,     ///< cereal::binary_data().
  minimal,   ///< Stands for one number or string.
  sequence,  ///< A list, a set or a map.
  array,     ///< A fixed number of one type.
  tuple,
  optional,
  variant,
  structure,
};

/// A type for which every pattern of bits is a value.
template <class T>
concept Number = (std::is_arithmetic_v<T> && !std::same_as<T, bool>) || std::is_enum_v<T>;

template <class T>
concept Unordered = OneOf<T, std::unordered_map, std::unordered_set>;

template <class T>
concept Keyed = Unordered<T> || OneOf<T, std::map, std::multimap, std::set, std::multiset>;

template <class T>
inline constexpr bool is_bitset = false;
template <std::size_t Bits>
inline constexpr bool is_bitset<std::bitset<Bits>> = true;

template <class T>
inline constexpr bool is_std_array = false;
template <class T, std::size_t Length>
inline constexpr bool is_std_array<std::array<T, Length>> = true;

/// glm's vectors, matrices and quaternions, known without including glm.
template <class T>
concept GlmLike = requires(T& value) {
  typename T::length_type;
  T::length();
  value[0];
};

template <class T>
constexpr Form form_of() {
  static_assert(!std::is_pointer_v<T> && !OneOf<T, std::shared_ptr, std::unique_ptr, std::weak_ptr>,
                "A pointer cannot be saved. Store the key or the index of what it points to.");
  static_assert(!std::same_as<T, long double> && !std::same_as<T, wchar_t>,
                "This type's width differs between platforms.");
  static_assert(
      !requires(T& container) { container.edit_all([](auto&) {}); },
      "A save::Table or a save::Array must be a direct member of the state.");
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return Form::scalar;
  } else if constexpr (std::same_as<T, std::string> || std::same_as<T, Id>) {
    return Form::text;
  } else if constexpr (OneOf<T, std::chrono::duration, std::chrono::time_point>) {
    return Form::time;
  } else if constexpr (is_a<T, cereal::SizeTag>) {
    return Form::count;
  } else if constexpr (is_a<T, cereal::BinaryData>) {
    return Form::bytes;
  } else if constexpr (Keyed<T> ||
                       OneOf<T, std::vector, std::deque, std::list, std::basic_string>) {
    return Form::sequence;
  } else if constexpr (std::is_array_v<T> || is_std_array<T> || is_bitset<T> ||
                       (GlmLike<T> && !WholeStruct<T> && !SplitStruct<T>)) {
    return Form::array;
  } else if constexpr (OneOf<T, std::pair, std::tuple> || std::same_as<T, std::monostate>) {
    return Form::tuple;
  } else if constexpr (is_a<T, std::optional>) {
    return Form::optional;
  } else if constexpr (is_a<T, std::variant>) {
    return Form::variant;
  } else if constexpr (Minimal<T>) {
    return Form::minimal;
  } else {
    static_assert(WholeStruct<T> || SplitStruct<T> || ReflectedStruct<T> || std::is_pointer_v<T>,
                  "Give this struct a member `void serialize(auto& ar)` that lists its fields.");
    return Form::structure;
  }
}

template <class T>
constexpr std::size_t array_length() {
  if constexpr (std::is_array_v<T>) {
    return std::extent_v<T>;
  } else if constexpr (is_std_array<T>) {
    return std::tuple_size_v<T>;
  } else if constexpr (is_bitset<T>) {
    return T().size();
  } else {
    return T::length();
  }
}

template <class T>
auto& array_element(T& array, std::size_t index) {
  if constexpr (GlmLike<T>) {
    return array[static_cast<T::length_type>(index)];
  } else {
    return array[index];
  }
}

/// A sequence or an array whose memory is already what a save holds.
template <class T>
concept NumbersInARow = std::ranges::contiguous_range<T> && Number<std::ranges::range_value_t<T>>;

/// A duration itself, or a time point's since its epoch.
auto duration_of(const auto& time) {
  if constexpr (requires { time.time_since_epoch(); }) {
    return time.time_since_epoch();
  } else {
    return time;
  }
}

/// Unlike the standard's traits, this is not fooled by having been asked about a nested struct
/// before the one around it was complete. Nor is copying default_value().
template <class T>
concept HasDefault = requires { T(); };

/// A default T, which may be too large for the stack.
template <class T>
const T& default_value() {
  static const T& value = *new T();
  return value;
}

template <class T>
const auto& key_of(const typename T::value_type& element) {
  if constexpr (requires { typename T::mapped_type; }) {
    return element.first;
  } else {
    return element;
  }
}

/// Calls visit(part) for each part of a sequence, array, tuple, optional or variant. Unordered
/// containers go by key, or by bytes_of(key) where keys have no order.
template <class T>
void for_each_part(const T& value, const auto& visit, const auto& bytes_of) {
  constexpr Form form = form_of<T>();
  if constexpr (Unordered<T>) {
    const auto order_of = [&](const auto& key) {
      if constexpr (std::totally_ordered<typename T::key_type>) {
        return key;
      } else {
        return bytes_of(key);
      }
    };
    using Element = const T::value_type*;
    std::vector<std::pair<decltype(order_of(key_of<T>(*Element()))), Element>> sorted;
    sorted.reserve(value.size());
    for (const auto& element : value) sorted.emplace_back(order_of(key_of<T>(element)), &element);
    std::ranges::sort(sorted);
    for (const auto& each : sorted) visit(*each.second);
  } else if constexpr (form == Form::sequence) {
    for (const typename T::value_type& element : value) visit(element);
  } else if constexpr (is_bitset<T>) {
    for (std::size_t i = 0; i < value.size(); ++i) visit(value.test(i));
  } else if constexpr (form == Form::array) {
    for (std::size_t i = 0; i < array_length<T>(); ++i) visit(array_element(value, i));
  } else if constexpr (form == Form::optional) {
    if (value) visit(*value);
  } else if constexpr (form == Form::variant) {
    std::visit(visit, value);
  } else if constexpr (!std::same_as<T, std::monostate>) {
    std::apply([&](const auto&... parts) { (visit(parts), ...); }, value);
  }
}

template <class T>
void fill_keyed(T& value, std::size_t count, const auto& read) {
  value.clear();
  if constexpr (Unordered<T>) value.reserve(count);
  for (; count > 0; --count) {
    if constexpr (requires { typename T::mapped_type; }) {
      std::pair<typename T::key_type, typename T::mapped_type> element(typename T::key_type{},
                                                                       typename T::mapped_type{});
      read(element);
      value.emplace_hint(value.end(), std::move(element));
    } else {
      typename T::key_type key{};
      read(key);
      value.emplace_hint(value.end(), std::move(key));
    }
  }
}

template <class T>
void fill_list(T& value, std::size_t count, const auto& read) {
  // Elements may be far larger in memory than on disk, so a count is trusted only so far.
  constexpr std::size_t trusted_bytes = 1U << 20;
  using Element = T::value_type;
  value.clear();
  if constexpr (is_a<T, std::vector>)
    value.reserve(std::min(count, trusted_bytes / sizeof(Element)));
  for (; count > 0; --count) {
    if constexpr (std::is_arithmetic_v<Element>) {
      Element element{};
      read(element);
      value.push_back(element);
    } else {
      read(value.emplace_back());
    }
  }
}

/// The other way: makes `count` parts, or a variant's alternative number `count`, and calls
/// read(part) for each.
template <class T>
void fill_parts(T& value, std::size_t count, const auto& read) {
  constexpr Form form = form_of<T>();
  if constexpr (Keyed<T>) {
    fill_keyed(value, count, read);
  } else if constexpr (form == Form::sequence) {
    fill_list(value, count, read);
  } else if constexpr (is_bitset<T>) {
    for (std::size_t i = 0; i < count; ++i) {
      bool bit = false;
      read(bit);
      value[i] = bit;
    }
  } else if constexpr (form == Form::array) {
    for (std::size_t i = 0; i < count; ++i) read(array_element(value, i));
  } else if constexpr (form == Form::optional) {
    count == 0 ? value.reset() : read(value.emplace(default_value<typename T::value_type>()));
  } else if constexpr (form == Form::variant) {
    if (count >= std::variant_size_v<T>) throw_damaged("a variant holds an unknown alternative");
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      ((count == Index ? read(value.template emplace<Index>(
                             default_value<std::variant_alternative_t<Index, T>>()))
                       : void()),
       ...);
    }(std::make_index_sequence<std::variant_size_v<T>>());
  } else if constexpr (!std::same_as<T, std::monostate>) {
    std::apply([&](auto&... parts) { (read(parts), ...); }, value);
  }
}

}  // namespace save::detail
