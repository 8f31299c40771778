#pragma once

// The ways in which a struct can say what its fields are: cereal's, and reflection.

#include <concepts>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include <cereal/cereal.hpp>
#include <cereal/types/base_class.hpp>

#include "save/base/cereal_lookup.hpp"

namespace cereal {

/// Every archive derives from this, so that it finds the functions that a game declares in this
/// namespace. They are called from here, where `save` is not the name of our namespace.
struct FreeFunctions {
#define SAVE_FREE_FUNCTION(name)                                                \
  static auto free_##name(auto&... arguments) -> decltype(name(arguments...)) { \
    return name(arguments...);                                                  \
  }
  SAVE_FREE_FUNCTION(serialize)
  SAVE_FREE_FUNCTION(save)
  SAVE_FREE_FUNCTION(load)
  SAVE_FREE_FUNCTION(save_minimal)
  SAVE_FREE_FUNCTION(load_minimal)
#undef SAVE_FREE_FUNCTION
};

}  // namespace cereal

namespace save::detail {

/// What a serialize() function may expect of its archive, beside operator().
template <bool Loading>
struct Archive : cereal::FreeFunctions {
  using is_loading = std::bool_constant<Loading>;
  using is_saving = std::bool_constant<!Loading>;

  auto& operator&(this auto& self, auto&& field) { return self(field); }
  auto& operator<<(this auto& self, auto&& field) { return self(field); }
  auto& operator>>(this auto& self, auto&& field) { return self(field); }
};

/// Only for asking which functions a type has.
struct AnyArchive : Archive<false> {
  AnyArchive& operator()(const auto&... /*fields*/) { return *this; }
};

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T, template <class...> class... Templates>
concept OneOf = (is_a<T, Templates> || ...);

struct Enumerator {
  std::string_view name;
  std::uint64_t bits;
};

/// reflection.hpp gives a struct's `visit(archive, value)` and an enum's `enumerators`.
template <class T>
struct Reflected {};

template <class T>
std::uint32_t version_of() {
  return cereal::detail::Version<T>::version;
}

template <class T, class... Version>
concept HasSerialize = requires(AnyArchive& ar, T& value, const Version&... version) {
  cereal::access::member_serialize(ar, value, version...);
} || requires(AnyArchive& ar, T& value, const Version&... version) {
  cereal::FreeFunctions::free_serialize(ar, value, version...);
};

template <class T, class... Version>
concept HasSave = requires(AnyArchive& ar, const T& value, const Version&... version) {
  cereal::access::member_save(ar, value, version...);
} || requires(AnyArchive& ar, const T& value, const Version&... version) {
  cereal::FreeFunctions::free_save(ar, value, version...);
};

template <class T>
concept WholeStruct = HasSerialize<T> || HasSerialize<T, std::uint32_t>;

/// It has save() and load() in place of serialize().
template <class T>
concept SplitStruct = !WholeStruct<T> && (HasSave<T> || HasSave<T, std::uint32_t>);

template <class T>
concept ReflectedStruct = requires(AnyArchive& ar, T& value) { Reflected<T>::visit(ar, value); };

template <class Visitor, class T>
void call_serialize(Visitor& ar, T& value, const auto&... version) {
  using cereal::access;
  if constexpr (requires { access::member_serialize(ar, value, version...); }) {
    access::member_serialize(ar, value, version...);
  } else if constexpr (WholeStruct<T>) {
    cereal::FreeFunctions::free_serialize(ar, value, version...);
  } else if constexpr (Visitor::is_loading::value) {
    if constexpr (requires { access::member_load(ar, value, version...); }) {
      access::member_load(ar, value, version...);
    } else {
      cereal::FreeFunctions::free_load(ar, value, version...);
    }
  } else if constexpr (requires { access::member_save(ar, value, version...); }) {
    access::member_save(ar, value, version...);
  } else {
    cereal::FreeFunctions::free_save(ar, std::as_const(value), version...);
  }
}

/// Hands a struct's fields to an archive. One that saves leaves `value` as it is.
template <class Visitor, class T>
void visit_fields(Visitor& ar, const T& value, std::uint32_t version) {
  auto& fields = const_cast<T&>(value);
  if constexpr (HasSerialize<T, std::uint32_t> || (SplitStruct<T> && HasSave<T, std::uint32_t>)) {
    call_serialize(ar, fields, version);
  } else if constexpr (WholeStruct<T> || SplitStruct<T>) {
    call_serialize(ar, fields);
  } else {
    Reflected<T>::visit(ar, fields);
  }
}

/// cereal's save_minimal() and load_minimal() store a type as one number or string.
template <class T>
concept Minimal = requires(const AnyArchive& ar, const T& value) {
  cereal::access::member_save_minimal(ar, value);
} || requires(const AnyArchive& ar, const T& value) {
  cereal::FreeFunctions::free_save_minimal(ar, value);
};

template <Minimal T>
auto to_minimal(const T& value) {
  const AnyArchive ar;
  if constexpr (requires { cereal::access::member_save_minimal(ar, value); }) {
    return cereal::access::member_save_minimal(ar, value);
  } else {
    return cereal::FreeFunctions::free_save_minimal(ar, value);
  }
}

template <Minimal T>
void from_minimal(T& value, const auto& minimal) {
  const AnyArchive ar;
  if constexpr (requires { cereal::access::member_load_minimal(ar, value, minimal); }) {
    cereal::access::member_load_minimal(ar, value, minimal);
  } else {
    cereal::FreeFunctions::free_load_minimal(ar, value, minimal);
  }
}

/// What an argument to an archive stands for, without its name or cereal's wrapper for a base.
template <class Field>
[[gnu::always_inline]] inline auto& field_value(Field& field) {
  using Plain = std::remove_const_t<Field>;
  if constexpr (is_a<Plain, cereal::NameValuePair>) {
    return field_value(field.value);
  } else if constexpr (OneOf<Plain, cereal::base_class, cereal::virtual_base_class>) {
    return *field.base_ptr;
  } else {
    return field;
  }
}

template <class Field>
using FieldType = std::remove_cvref_t<decltype(field_value(std::declval<Field&>()))>;

/// Empty if it has none.
template <class Field>
[[gnu::always_inline]] inline std::string_view field_name(const Field& field) {
  if constexpr (is_a<Field, cereal::NameValuePair>) {
    return field.name;
  } else {
    return "";
  }
}

}  // namespace save::detail

#ifdef __cpp_impl_reflection
#include "save/codec/reflection.hpp"
#endif
