#pragma once

// The cereal archives of the start-up cache. Unlike a save's, they need be neither portable nor
// wary, and content holds what a save may not: shared tilesets and hash maps. The names come
// first, so that they can be interned in one go, and are numbers from then on.

#include <cassert>
#include <cstring>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <cereal/cereal.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/unordered_map.hpp>
#include <cereal/types/vector.hpp>

#include "save/state/id.hpp"

namespace game::mods {

class CacheWriter : public cereal::OutputArchive<CacheWriter, cereal::AllowEmptyClassElision> {
 public:
  CacheWriter() : OutputArchive(this) {}

  template <class... Values>
  CacheWriter& operator()(const Values&... values) {
    (write(values), ...);
    return *this;
  }

  std::string bytes() const {
    CacheWriter list;
    list(names_);
    return list.bytes_ + bytes_;
  }

 private:
  template <class T>
  void write(const T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      OutputArchive::operator()(value);
    }
  }
  template <class T>
  void write(const cereal::NameValuePair<T>& pair) {
    write(pair.value);
  }
  template <class T>
  void write(const cereal::SizeTag<T>& tag) {
    write(static_cast<std::uint32_t>(tag.size));
  }
  template <class T>
  void write(const std::vector<T>& list) {
    write(cereal::make_size_tag(list.size()));
    for (const T& element : list) write(element);
  }
  void write(const std::string& text) {
    write(cereal::make_size_tag(text.size()));
    bytes_ += text;
  }
  void write(save::Id id) {
    const auto [known, is_new] =
        numbers_.try_emplace(id, static_cast<std::uint32_t>(numbers_.size()));
    write(known->second);
    if (is_new) names_.emplace_back(id.name());
  }

  std::string bytes_;
  std::vector<std::string> names_;
  std::unordered_map<save::Id, std::uint32_t> numbers_;
};

class CacheReader : public cereal::InputArchive<CacheReader, cereal::AllowEmptyClassElision> {
 public:
  explicit CacheReader(std::string_view bytes) : InputArchive(this), rest_(bytes) {
    std::vector<std::string_view> names(number());
    for (std::string_view& name : names) name = take(number());
    ids_.resize(names.size());
    save::reserve_names(names.size());
    save::intern(names, ids_);
  }

  template <class... Values>
  CacheReader& operator()(Values&&... values) {
    (read(values), ...);
    return *this;
  }

  std::string_view take(std::size_t count) {
    assert(count <= rest_.size() && "a serialize() reads other fields than it writes");
    const std::string_view taken(rest_.data(), count);
    rest_.remove_prefix(count);
    return taken;
  }

 private:
  template <class T>
  void read(T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    } else {
      InputArchive::operator()(value);
    }
  }
  template <class T>
  void read(cereal::NameValuePair<T>& pair) {
    read(pair.value);
  }
  template <class T>
  void read(cereal::SizeTag<T>& tag) {
    tag.size = number();
  }
  template <class T>
  void read(std::vector<T>& list) {
    list.resize(number());
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
      const std::string_view bytes = take(list.size() * sizeof(T));
      bytes.copy(reinterpret_cast<char*>(list.data()), bytes.size());
    } else {
      for (T& element : list) read(element);
    }
  }
  void read(std::string& text) { text = take(number()); }
  void read(save::Id& id) { id = ids_[number()]; }

  std::uint32_t number() {
    std::uint32_t value = 0;
    read(value);
    return value;
  }

  std::string_view rest_;
  std::vector<save::Id> ids_;
};

}  // namespace game::mods

CEREAL_SETUP_ARCHIVE_TRAITS(game::mods::CacheReader, game::mods::CacheWriter)
