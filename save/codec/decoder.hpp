#pragma once

#include "save/codec/bytes.hpp"
#include "save/codec/describe.hpp"
#include "save/limits.hpp"

namespace save {

/// The archive that reads what an Encoder wrote of the same type, field after field.
/// Throws Error: newer at a struct of a later version, and damaged at anything else amiss.
///
/// A subclass takes over any type for which it has a get_own(value).
class Decoder : public detail::ByteReader, public detail::Archive<true> {
 public:
  enum class Source : std::uint8_t {
    same_type,
    same_layout,  ///< Also throws at a struct that has branched, or whose serialize() now would.
    format_1,     ///< A struct with save() and load() has no version byte.
  };

  explicit Decoder(std::string_view bytes = {}, Source source = Source::same_type)
      : ByteReader(bytes), source_(source) {}

  template <class Self, class... Fields>
  Self&& operator()(this Self&& self, Fields&&... fields) {
    using detail::field_value;
    if constexpr ((detail::Number<detail::FieldType<Fields>> && ...)) {
      [[maybe_unused]] const char* next = self.take((sizeof(field_value(fields)) + ... + 0)).data();
      (fetch(next, field_value(fields)), ...);
    } else {
      (self.get(field_value(fields)), ...);
    }
    return std::forward<Self>(self);
  }

  template <class T>
  T read(this auto&& self) {
    T value{};
    self.get(value);
    return value;
  }

  /// Reads `bytes` as exactly one value.
  void read_whole(this auto&& self, std::string_view bytes, auto& value) {
    self.restart(bytes);
    self.depth_ = 0;
    self.get(value);
    self.require_end();
  }

 private:
  template <class T>
  static void fetch(const char*& next, T& number) {
    number = detail::load_number<T>(std::exchange(next, next + sizeof number));
  }

  template <class T>
  void get(this auto& self, T& value) {
    if constexpr (requires { self.get_own(value); }) {
      self.get_own(value);
    } else {
      self.template get_as<detail::form_of<std::remove_const_t<T>>()>(value);
    }
  }

  template <detail::Form Form, class T>
  void get_as(this auto& self, T& value) {
    using enum detail::Form;
    if constexpr (std::same_as<T, bool>) {
      value = self.take_bool();
    } else if constexpr (Form == scalar) {
      self(value);
    } else if constexpr (std::same_as<T, Id>) {
      const std::string_view name = self.take(self.take_count());
      if (name.size() > limits::name_bytes) detail::throw_damaged("a name is too long");
      value = Id(name);
    } else if constexpr (Form == text) {
      value = self.take(self.take_count());
    } else if constexpr (Form == time) {
      value = T(decltype(detail::duration_of(value))(self.template read<typename T::rep>()));
    } else if constexpr (Form == count) {
      value.size = self.take_count();
    } else if constexpr (Form == bytes) {
      const std::string_view stored = self.take(self.take_count());
      if (stored.size() != value.size)
        detail::throw_refused("a binary_data() field is not of the size that was saved");
      std::ranges::copy(stored, reinterpret_cast<char*>(value.data));
    } else if constexpr (Form == minimal) {
      detail::from_minimal(value, self.template read<decltype(detail::to_minimal(value))>());
    } else if constexpr (Form == structure) {
      self.get_struct(value);
    } else {
      std::size_t parts = 0;
      if constexpr (Form == sequence) parts = self.take_count();
      if constexpr (Form == array) parts = detail::array_length<T>();
      if constexpr (Form == optional) parts = self.take_bool() ? 0 : 1;
      if constexpr (Form == variant) parts = self.template take_number<std::uint32_t>();
      self.get_parts(value, parts);
    }
  }

  template <class T>
  void get_parts(this auto& self, T& value, std::size_t count) {
    if constexpr (detail::NumbersInARow<T>) {
      const std::string_view numbers = self.take(count * sizeof value[0]);
      if constexpr (requires { value.resize(count); }) value.resize(count);
      std::ranges::copy(numbers, reinterpret_cast<char*>(std::data(value)));
    } else {
      detail::fill_parts(value, count, [&](auto& part) { self.get(part); });
    }
  }

  template <class Self, class T>
  void get_struct(this Self& self, T& value) {
    const bool has_version = !detail::SplitStruct<T> || self.source_ != Source::format_1;
    const std::uint32_t version = has_version ? self.template take_number<std::uint8_t>() : 0;
    if (version > detail::version_of<T>()) detail::throw_newer();
    if (++self.depth_ > limits::nesting) detail::throw_damaged("structs are nested too deeply");
    const bool same_layout = self.source_ == Source::same_layout;
    if (same_layout && version != detail::version_of<T>()) throw_branched();
    detail::visit_fields(self, value, version);
    if constexpr (std::same_as<Self, Decoder>) {
      if (same_layout && detail::has_branched(value)) throw_branched();
    }
    --self.depth_;
  }

  [[noreturn]] static void throw_branched() { detail::throw_damaged("a struct has branched"); }

  // clang does not see that these are used through `self`.
  [[maybe_unused]] Source source_;
  [[maybe_unused]] int depth_ = 0;
};

}  // namespace save
