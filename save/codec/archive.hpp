#pragma once

// The cereal archives that records pass through. They write what cereal's portable binary archive
// does, fixed-width and little-endian, with three differences that saves need:
//  - Every length is checked against the bytes that remain before anything is allocated.
//  - Every struct starts with its own version byte, whether or not its serialize() takes one. So a
//    record can be hashed, compared and read alone, and any struct can gain a version later.
//  - They work on memory and not on streams, which is several times faster.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "save/base/result.hpp"
#include "save/codec/saved_types.hpp"
#include "save/limits.hpp"
#include "save/state/id.hpp"

namespace save {

/// Appends values to a buffer. Throws Error (refused) past a limit.
class Encoder : public cereal::OutputArchive<Encoder, cereal::AllowEmptyClassElision> {
 public:
  Encoder() : OutputArchive(this) {}

  template <class... Values>
  Encoder& operator()(const Values&... values) {
    (put(values), ...);
    return *this;
  }

  void append(std::string_view bytes) {
    std::memcpy(extend(bytes.size()), bytes.data(), bytes.size());
  }

  /// Adds `count` bytes for the caller to fill in.
  char* extend(std::size_t count) {
    if (buffer_.size() - size_ < count) [[unlikely]]
      buffer_.resize(2 * (size_ + count));
    size_ += count;
    return buffer_.data() + size_ - count;
  }

  std::string_view bytes() const { return {buffer_.data(), size_}; }
  void clear() { size_ = 0; }

 private:
  template <class T>
  void put(const T& value) {
    static_assert((detail::check_saved_type<T>(), true));  // So that its errors come first.
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
      std::memcpy(extend(sizeof(T)), &value, sizeof(T));
    } else if constexpr (detail::is_a<T, cereal::NameValuePair>) {
      put(value.value);
    } else if constexpr (detail::is_a<T, cereal::SizeTag>) {
      put_size(value.size);
    } else if constexpr (std::same_as<T, Id>) {
      put_text(value.name());
    } else if constexpr (std::same_as<T, std::string>) {
      put_text(value);
    } else if constexpr (detail::is_a<T, std::vector>) {
      put_size(value.size());
      if constexpr (detail::Number<typename T::value_type>) {
        if (!value.empty())
          append({reinterpret_cast<const char*>(value.data()), value.size() * sizeof(value[0])});
      } else {
        for (const typename T::value_type& element : value) put(element);
      }
    } else if constexpr (detail::SavedStruct<T, Encoder>) {
      const std::uint32_t version = detail::version_of<T>();
      if (version > limits::type_version) detail::throw_refused("a struct's version is above 255");
      if (++depth_ > limits::nesting) detail::throw_refused("structs are nested too deeply");
      put(static_cast<std::uint8_t>(version));
      detail::serialize_struct(*this, const_cast<T&>(value), version);
      --depth_;
    } else {
      static_assert(
          detail::StandardType<T> || requires { typename T::value_type; } ||
              requires { typename T::rep; },
          "Give this struct one serialize() function, so that it can be given a version later.");
      OutputArchive::operator()(value);
    }
  }

  void put_size(std::uint64_t size) {
    if (size > UINT32_MAX) detail::throw_refused("a list is too long");
    put(static_cast<std::uint32_t>(size));
  }
  void put_text(std::string_view text) {
    put_size(text.size());
    append(text);
  }

  std::string buffer_;
  std::size_t size_ = 0;
  int depth_ = 0;
};

/// Reads values from bytes that it does not own and does not trust.
/// Throws Error: newer at a struct of a later version, and damaged at anything else amiss.
class Decoder : public cereal::InputArchive<Decoder, cereal::AllowEmptyClassElision> {
 public:
  explicit Decoder(std::string_view bytes = {}) : InputArchive(this), rest_(bytes) {}

  template <class... Values>
  Decoder& operator()(Values&&... values) {
    (get(values), ...);
    return *this;
  }

  template <class T>
  T read() {
    T value{};
    get(value);
    return value;
  }

  /// Reads `bytes` as exactly one value.
  template <class T>
  void read_whole(std::string_view bytes, T& value) {
    rest_ = bytes;
    get(value);
    if (!rest_.empty()) detail::throw_damaged("a record is longer than its fields");
  }

  std::string_view take(std::uint64_t count) {
    if (count > rest_.size()) detail::throw_damaged("a length is larger than the data");
    const std::string_view taken(rest_.data(), count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::string_view rest() const { return rest_; }

 private:
  template <class T>
  void get(T& value) {
    if constexpr (std::same_as<T, bool>) {
      const auto byte = read<std::uint8_t>();
      if (byte > 1) detail::throw_damaged("a flag is neither true nor false");
      value = byte == 1;
    } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
      std::memcpy(&value, take(sizeof(T)).data(), sizeof(T));
    } else if constexpr (detail::is_a<T, cereal::NameValuePair>) {
      get(value.value);
    } else if constexpr (detail::is_a<T, cereal::SizeTag>) {
      value.size = get_size();
    } else if constexpr (std::same_as<T, Id>) {
      const std::string_view name = take(get_size());
      if (name.size() > limits::name_bytes) detail::throw_damaged("a name is too long");
      value = Id(name);
    } else if constexpr (std::same_as<T, std::string>) {
      value = take(get_size());
    } else if constexpr (detail::is_a<T, std::vector>) {
      get_vector(value);
    } else if constexpr (detail::is_a<T, std::variant>) {
      get_alternative(value, read<std::int32_t>());
    } else if constexpr (detail::SavedStruct<T, Decoder>) {
      const auto version = read<std::uint8_t>();
      if (version > detail::version_of<T>()) detail::throw_newer();
      if (++depth_ > limits::nesting) detail::throw_damaged("structs are nested too deeply");
      detail::serialize_struct(*this, value, version);
      --depth_;
    } else {
      InputArchive::operator()(value);
    }
  }

  /// An element takes at least a byte.
  std::size_t get_size() {
    const auto size = read<std::uint32_t>();
    if (size > rest_.size()) detail::throw_damaged("a length is larger than the data");
    return size;
  }

  template <class Element>
  void get_vector(std::vector<Element>& vector) {
    const std::size_t size = get_size();
    if constexpr (detail::Number<Element>) {
      const std::string_view bytes = take(size * sizeof(Element));
      vector.resize(size);
      if (size != 0) std::memcpy(vector.data(), bytes.data(), bytes.size());
    } else {
      // Elements may be far larger in memory than on disk, so only those really read get room.
      vector.clear();
      vector.reserve(std::min<std::size_t>(size, 256));
      while (vector.size() < size) vector.push_back(read<Element>());
    }
  }

  /// cereal's own loader lets a negative index through.
  template <std::int32_t Index = 0, class Variant>
  void get_alternative(Variant& variant, std::int32_t index) {
    if constexpr (Index == std::variant_size_v<Variant>) {
      detail::throw_damaged("a variant holds an unknown alternative");
    } else if (index == Index) {
      get(variant.template emplace<Index>());
    } else {
      get_alternative<Index + 1>(variant, index);
    }
  }

  std::string_view rest_;
  int depth_ = 0;
};

template <class T>
std::string to_bytes(const T& value) {
  Encoder encoder;
  return std::string(encoder(value).bytes());
}

template <class T>
Result<T> from_bytes(std::string_view bytes) {
  return attempt([&] {
    T value{};
    Decoder().read_whole(bytes, value);
    return value;
  });
}

}  // namespace save

CEREAL_SETUP_ARCHIVE_TRAITS(save::Decoder, save::Encoder)
