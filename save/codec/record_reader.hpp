#pragma once

#include "save/codec/changes.hpp"
#include "save/codec/converter.hpp"

namespace save::detail {

/// Turns the stored keys and records of one member into today's types. For one thread.
class RecordReader {
 public:
  struct Plan {
    const Type* key = nullptr;
    const Type* record = nullptr;
    bool same_record = false;  ///< Today's type has the very same layout.
    bool same_key = false;
  };

  explicit RecordReader(const Plan& plan)
      : plan_(plan),
        decoder_({}, plan.record->kind == Type::Kind::opaque ? Decoder::Source::format_1
                                                             : Decoder::Source::same_layout) {}

  /// What the stored record lacks comes from `fresh`.
  template <class T>
  void read(std::string_view bytes, T& record, const T& fresh) {
    if constexpr (std::same_as<T, StoredRecord>) {
      StoredValue{plan_.record, bytes}.check();
      record.bytes = bytes;
    } else {
      read_as(*plan_.record, plan_.same_record, bytes, record, fresh);
    }
  }

  template <class Key>
  Key key(std::string_view bytes) {
    if constexpr (std::same_as<Key, std::string>) {
      // A program with no types holds every key as its bytes.
      if (plan_.key->kind != Type::Kind::id && plan_.key->kind != Type::Kind::string)
        StoredValue{plan_.key, bytes}.check();
      return Key(bytes);
    } else {
      Key read{};
      read_as(*plan_.key, plan_.same_key, bytes, read, default_value<Key>());
      return read;
    }
  }

 private:
  template <class T>
  void read_as(const Type& type, bool& is_same, std::string_view bytes, T& value, const T& fresh) {
    value = fresh;
    if (is_same) [[likely]] {
      try {
        return decoder_.read_whole(bytes, value);
      } catch (const Error&) {
        if (type.kind == Type::Kind::opaque) throw;
        // A struct has branched, or the bytes are amiss. The slower reader can tell which.
        is_same = false;
        value = fresh;
      }
    }
    convert(type, bytes, value);
  }

  [[gnu::noinline]] void convert(const Type& type, std::string_view bytes, auto& value) {
    converter_.read({&type, bytes}, value);
  }

  Plan plan_;
  Decoder decoder_;
  Converter converter_;
};

}  // namespace save::detail
