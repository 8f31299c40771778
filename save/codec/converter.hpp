#pragma once

#include "save/codec/decoder.hpp"
#include "save/codec/encoder.hpp"
#include "save/codec/matching.hpp"
#include "save/codec/stored_value.hpp"

namespace save::detail {

/// The archive that reads a value of another layout, finding each field by its name.
/// Throws Error: newer or refused at what does not fit, and damaged at bytes that are amiss.
class Converter : public Archive<true> {
 public:
  /// What the stored value lacks stays as it is in `value`.
  template <class T>
  void read(const StoredValue& stored, T& value) {
    current_ = nullptr;
    record_bytes_ = stored.bytes.size();
    stored.check();
    get_checked(stored, value);
  }

  Converter& operator()(auto&&... fields) {
    (get_field(field_name(fields), field_value(fields)), ...);
    return *this;
  }

 private:
  /// The stored struct whose serialize() is running.
  class OpenStruct {
   public:
    OpenStruct(const StoredValue& stored, bool all_named, const OpenStruct* outer);
    const StoredValue* claim(std::string_view name);
    void require_all_claimed(bool same_version) const;

   private:
    std::vector<StoredValue> fields_;
    FieldMatcher matcher_;
    int depth_;
  };

  void get_field(std::string_view name, auto& value) {
    if (const StoredValue* stored = current_->claim(name)) get_checked(*stored, value);
  }

  template <class T>
  void get_checked(const StoredValue& stored, T& value) {
    require_fit(*stored.type, type_of<std::remove_const_t<T>>());
    get(stored, value);
  }

  template <class T>
  void get(const StoredValue& stored, T& value) {
    constexpr Form form = form_of<std::remove_const_t<T>>();
    if constexpr (form == Form::scalar) {
      value = number<T>(stored);
    } else if constexpr (form == Form::text || form == Form::bytes) {
      Decoder().read_whole(stored.bytes, value);
    } else if constexpr (form == Form::time) {
      value = T(decltype(duration_of(value))(number<typename T::rep>(stored)));
    } else if constexpr (form == Form::count) {
      value.size = number<std::uint32_t>(stored);
      if (value.size > record_bytes_) throw_damaged("a length is larger than the data");
    } else if constexpr (form == Form::minimal) {
      decltype(to_minimal(value)) minimal{};
      get(stored, minimal);
      from_minimal(value, minimal);
    } else if constexpr (form == Form::structure) {
      get_struct(stored, value);
    } else {
      get_parts(stored, value);
    }
  }

  template <class T>
  void get_parts(const StoredValue& stored, T& value) {
    if constexpr (form_of<T>() == Form::optional) {
      if (stored.type->kind != Type::Kind::optional)
        return get(stored, value.emplace(default_value<typename T::value_type>()));
    }
    ByteReader in(stored.bytes);
    PartReader parts(*stored.type, in);
    fill_parts(value, form_of<T>() == Form::variant ? parts.alternative() : parts.count(),
               [&](auto& part) { get(take_value(*parts.next(), in), part); });
  }

  template <class T>
  void get_struct(const StoredValue& stored, T& value) {
    const auto version = static_cast<std::uint32_t>(stored.type->resolved().number);
    OpenStruct open(stored, signature_of(value, version_of<T>()).all_named, current_);
    OpenStruct* outer = std::exchange(current_, &open);
    visit_fields(*this, value, version);
    current_ = outer;
    open.require_all_claimed(version == version_of<T>());
  }

  template <class T>
  static T number(const StoredValue& stored) {
    if constexpr (requires { Reflected<T>::enumerators; }) {
      if (const auto bits = enumerator_named_as(stored, Reflected<T>::enumerators))
        return static_cast<T>(*bits);
    }
    const StoredValue::Scalar scalar = *stored.scalar();
    if constexpr (std::floating_point<T>) {
      if (const auto* real = std::get_if<float>(&scalar)) return *real;
      if (const auto* real = std::get_if<double>(&scalar)) return static_cast<T>(*real);
    }
    if (const auto* whole = std::get_if<std::int64_t>(&scalar)) return static_cast<T>(*whole);
    if (const auto* whole = std::get_if<std::uint64_t>(&scalar)) return static_cast<T>(*whole);
    return static_cast<T>(std::get<bool>(scalar));
  }

  /// Nothing if the stored number is to be kept.
  static std::optional<std::uint64_t> enumerator_named_as(const StoredValue& stored,
                                                          std::span<const Enumerator> ours);
  void require_fit(const Type& stored, const Type& ours);

  OpenStruct* current_ = nullptr;
  std::size_t record_bytes_ = 0;
  std::set<std::pair<const Type*, const Type*>> fitting_;
};

}  // namespace save::detail
