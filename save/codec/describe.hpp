#pragma once

// From a C++ type to the text of its layout.
//
// A struct's layout is the fields that its default value hands to serialize(). A value that hands
// over others has branched, which its signature shows, and is saved with its fields spelled out.

#include <cstring>
#include <functional>
#include <source_location>
#include <typeindex>

#include "save/codec/layout.hpp"
#include "save/codec/saved_types.hpp"

namespace save {
class Encoder;
}

namespace save::detail {

class Description;

/// One argument of a serialize() function's archive.
struct Field {
  std::string_view name;
  const void* address;
  void (*describe)(Description&);
  void (*encode)(Encoder&, const void* address);
  const void* memory;  ///< What it is read from: binary_data() is only a view of that.
};
using FieldVisitor = std::function<void(const Field&)>;

/// A struct with its type erased.
struct AnyStruct {
  template <class T>
  static AnyStruct of(const T& value);

  const void* address;
  std::size_t size;
  void (*visit)(const void* address, const FieldVisitor&);
  std::shared_ptr<const void> (*copy)(const void* address);  ///< Null if it cannot be copied.

  /// Throws Error (refused) if a copy would share a field with it, as after ar(*shared_pointer).
  void require_own_fields() const;
};

/// The text of a layout, as it is written. Throws Error (refused) at a struct that cannot be saved.
class Description {
 public:
  template <class T>
  void add();

  std::string text;

 private:
  template <class... Parts>
  void add_with_parts(std::string_view word) {
    text += word;
    [[maybe_unused]] char before = '<';
    ((text += std::exchange(before, ','), add<std::remove_const_t<Parts>>()), ...);
    if (sizeof...(Parts) != 0) text += '>';
  }

  template <template <class...> class Of, class... Parts>
  void add_arguments(std::string_view word, const Of<Parts...>* /*type*/) {
    add_with_parts<Parts...>(word);
  }

  template <class T>
  void add_number() {
    const bool is_signed = std::is_signed_v<T> || std::same_as<T, char>;
    text += std::floating_point<T> ? "float" : is_signed ? "int" : "uint";
    text += std::to_string(8 * sizeof(T));
  }

  void add_constants(std::span<const Enumerator> constants);
  void add_struct(std::type_index type, std::uint32_t version, const AnyStruct* example);

  std::vector<std::type_index> open_structs_;
};

template <class T>
void Description::add() {
  constexpr Form form = form_of<T>();
  if constexpr (std::same_as<T, bool>) {
    text += "bool";
  } else if constexpr (std::is_enum_v<T>) {
    text += "enum<";
    add_number<std::underlying_type_t<T>>();
    if constexpr (requires { Reflected<T>::enumerators; }) add_constants(Reflected<T>::enumerators);
    text += '>';
  } else if constexpr (form == Form::scalar) {
    add_number<T>();
  } else if constexpr (form == Form::text) {
    text += std::same_as<T, Id> ? "id" : "string";
  } else if constexpr (form == Form::time) {
    text += "time<";
    add_number<typename T::rep>();
    add_constants(std::array<Enumerator, 2>{{{"", T::period::num}, {"", T::period::den}}});
    text += '>';
  } else if constexpr (form == Form::count) {
    add_number<std::uint32_t>();
  } else if constexpr (form == Form::bytes) {
    text += "bytes";
  } else if constexpr (form == Form::minimal) {
    add<decltype(to_minimal(std::declval<T>()))>();
  } else if constexpr (form == Form::sequence) {
    add_with_parts<typename T::value_type>(OneOf<T, std::map, std::unordered_map>   ? "map"
                                           : OneOf<T, std::set, std::unordered_set> ? "set"
                                                                                    : "list");
  } else if constexpr (form == Form::array) {
    using Element = std::remove_cvref_t<decltype(std::declval<const T&>()[0])>;
    add_with_parts<Element>("array" + std::to_string(array_length<T>()));
  } else if constexpr (std::same_as<T, std::monostate>) {
    add_with_parts<>("tuple");
  } else if constexpr (form != Form::structure) {
    add_arguments(form == Form::tuple     ? "tuple"
                  : form == Form::variant ? "variant"
                                          : "optional",
                  static_cast<const T*>(nullptr));
  } else if constexpr (HasDefault<T>) {
    const AnyStruct example = AnyStruct::of(default_value<T>());
    add_struct(typeid(T), version_of<T>(), &example);
  } else {
    add_struct(typeid(T), version_of<T>(), nullptr);
  }
}

template <class T>
const Type& type_of() {
  static const Layout& layout = *new Layout([] {
    Description description;
    description.add<T>();
    return description.text;
  }());
  return layout.root();
}

/// Defined in encoder.hpp.
template <class T>
void encode_field(Encoder& encoder, const void* address);

struct FieldLister : Archive<false> {
  FieldLister& operator()(const auto&... fields) {
    (add(field_name(fields), field_value(fields)), ...);
    return *this;
  }

  template <class T>
  void add(std::string_view name, const T& value) const {
    const void* memory = &value;
    if constexpr (is_a<T, cereal::BinaryData>) memory = value.size == 0 ? memory : value.data;
    visit({name, &value, [](Description& it) { it.add<T>(); }, &encode_field<T>, memory});
  }

  const FieldVisitor& visit;
};

template <class T>
AnyStruct AnyStruct::of(const T& value) {
  return {&value, sizeof value,
          [](const void* it, const FieldVisitor& visitor) {
            FieldLister lister{.visit = visitor};
            visit_fields(lister, *static_cast<const T*>(it), version_of<T>());
          },
          []([[maybe_unused]] const void* it) -> std::shared_ptr<const void> {
            if constexpr (std::copy_constructible<T>) {
              return std::shared_ptr<const void>(
                  new T(*static_cast<const T*>(it)),
                  [](const void* made) { delete static_cast<const T*>(made); });
            } else {
              return nullptr;
            }
          }};
}

/// A hash of the names and types of the fields that one value hands over. It is a constant, which
/// costs nothing, for a serialize() that does not branch.
struct Signature : Archive<false> {
  template <class... Fields>
  [[gnu::always_inline]] Signature& operator()(const Fields&... fields) {
    (add(field_name(fields), type_hash<FieldType<Fields>>()), ...);
    return *this;
  }

  template <class T>
  static consteval std::uint64_t type_hash() {
    std::uint64_t sum = 0;
    for (const char* letter = std::source_location::current().function_name(); *letter; ++letter)
      sum = mixed(sum, *letter);
    return sum;
  }

  static constexpr std::uint64_t mixed(std::uint64_t sum, std::uint64_t more) {
    return std::rotl((sum ^ more) * 0x9E3779B97F4A7C15, 29) + 1;
  }

  [[gnu::always_inline]] void add(std::string_view name, std::uint64_t type) {
    all_named = all_named && !name.empty();
    hash = mixed(hash, type + name.size());
#pragma GCC unroll 32
    for (const char letter : name) hash = mixed(hash, letter);
  }

  std::uint64_t hash = 0;
  bool all_named = true;
};

template <class T>
[[gnu::flatten]] Signature signature_of(const T& value, std::uint32_t version) {
  Signature signature;
  visit_fields(signature, value, version);
  return signature;
}

/// Whether a struct hands over other fields than its layout has.
template <class T>
bool has_branched(const T& value) {
  if constexpr (HasDefault<T>) {
    static const std::uint64_t usual = signature_of(default_value<T>(), version_of<T>()).hash;
    return signature_of(value, version_of<T>()).hash != usual;
  } else {
    return true;
  }
}

}  // namespace save::detail
