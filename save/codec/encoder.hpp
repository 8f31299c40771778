#pragma once

#include "save/codec/bytes.hpp"
#include "save/codec/describe.hpp"
#include "save/limits.hpp"

namespace save {

/// The archive that turns values into bytes: fixed-width and little-endian, with a version byte
/// before each struct. Throws Error (refused) past a limit.
///
/// A subclass takes over any type for which it has a put_own(value).
class Encoder : public detail::ByteWriter, public detail::Archive<false> {
 public:
  /// With `for_layout`, the bytes can be read from the type's layout alone. Otherwise a struct
  /// that branches can be read only by its own serialize().
  enum class Use : std::uint8_t { for_same_type, for_layout };

  Encoder() = default;
  explicit Encoder(Use use) : use_(use) {}

  template <class Self, class... Fields>
  Self&& operator()(this Self&& self, const Fields&... fields) {
    using detail::field_value;
    if constexpr (((std::is_arithmetic_v<detail::FieldType<Fields>> ||
                    std::is_enum_v<detail::FieldType<Fields>>) &&
                   ...)) {
      [[maybe_unused]] char* next = self.extend((sizeof(field_value(fields)) + ... + 0));
      (store(next, field_value(fields)), ...);
    } else {
      (self.put(field_value(fields)), ...);
    }
    return std::forward<Self>(self);
  }

 private:
  template <class T>
  static void store(char*& next, T scalar) {
    static_assert(detail::form_of<T>() == detail::Form::scalar);
    std::memcpy(std::exchange(next, next + sizeof scalar), &scalar, sizeof scalar);
  }

  template <class T>
  void put(this auto& self, const T& value) {
    if constexpr (requires { self.put_own(value); }) {
      self.put_own(value);
    } else {
      self.template put_as<detail::form_of<T>()>(value);
    }
  }

  template <detail::Form Form, class T>
  void put_as(this auto& self, const T& value) {
    using enum detail::Form;
    if constexpr (Form == scalar) {
      self(value);
    } else if constexpr (std::same_as<T, Id>) {
      self.put_sized(value.name());
    } else if constexpr (Form == text) {
      self.put_sized(value);
    } else if constexpr (Form == time) {
      self(detail::duration_of(value).count());
    } else if constexpr (Form == count) {
      self.put_count(value.size);
    } else if constexpr (Form == detail::Form::bytes) {
      self.put_sized({reinterpret_cast<const char*>(value.data), value.size});
    } else if constexpr (Form == minimal) {
      self.put(detail::to_minimal(value));
    } else if constexpr (Form == structure) {
      self.put_struct(value);
    } else {
      if constexpr (Form == sequence) self.put_count(value.size());
      if constexpr (Form == optional) self(!value.has_value());
      if constexpr (Form == variant) self(static_cast<std::int32_t>(value.index()));
      self.put_parts(value);
    }
  }

  template <class T>
  void put_parts(this auto& self, const T& value) {
    if constexpr (detail::NumbersInARow<T>) {
      self.append(
          {reinterpret_cast<const char*>(std::data(value)), std::size(value) * sizeof value[0]});
    } else {
      detail::for_each_part(
          value, [&](const auto& part) { self.put(part); },
          [](const auto& key) { return std::string(Encoder()(key).bytes()); });
    }
  }

  template <class Self, class T>
  void put_struct(this Self& self, const T& value) {
    const std::uint32_t version = detail::version_of<T>();
    if (++self.depth_ > limits::nesting) detail::throw_refused("structs are nested too deeply");
    bool is_spelled = false;
    if constexpr (std::same_as<Self, Encoder>) {
      is_spelled = self.use_ == Use::for_layout && detail::has_branched(value);
      if (is_spelled) [[unlikely]]
        self.spell_out(detail::AnyStruct::of(value), version);
    }
    if (!is_spelled) {
      self(static_cast<std::uint8_t>(version));
      detail::visit_fields(self, value, version);
    }
    --self.depth_;
  }

  void put_count(std::uint64_t count) {
    if (count > UINT32_MAX) detail::throw_refused("a list is too long");
    (*this)(static_cast<std::uint32_t>(count));
  }

  void put_sized(std::string_view sized) {
    put_count(sized.size());
    append(sized);
  }

  void spell_out(const detail::AnyStruct& value, std::uint32_t version);

  Use use_ = Use::for_same_type;
  int depth_ = 0;
  std::map<void (*)(detail::Description&), std::string> descriptions_;
};

template <class T>
void detail::encode_field(Encoder& encoder, const void* address) {
  encoder(*static_cast<const T*>(address));
}

}  // namespace save
