#pragma once

// The archives of the start-up cache: a save's, with two more kinds of value. Names come first, so
// that they can be interned in one go, and are numbers from then on. What maps share, such as a
// tileset, is stored once and shared again.

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "save/codec/archive.hpp"

namespace game::mods {

class CacheWriter : public save::Encoder {
 public:
  std::string finish() const { return save::to_bytes(names_).append(bytes()); }

  void put_own(save::Id id) {
    if (put_number(id_numbers_, id)) names_.emplace_back(id.name());
  }

  template <class T>
  void put_own(const std::shared_ptr<const T>& shared) {
    if (put_number(shared_numbers_, shared.get())) (*this)(*shared);
  }

 private:
  /// Returns whether this is the first time.
  bool put_number(auto& numbers, auto key) {
    const auto [known, is_new] =
        numbers.try_emplace(key, static_cast<std::uint32_t>(numbers.size()));
    (*this)(known->second);
    return is_new;
  }

  std::vector<std::string> names_;
  std::unordered_map<save::Id, std::uint32_t> id_numbers_;
  std::unordered_map<const void*, std::uint32_t> shared_numbers_;
};

class CacheReader : public save::Decoder {
 public:
  explicit CacheReader(std::string_view bytes) : Decoder(bytes) {
    std::vector<std::string_view> names(take_count());
    for (std::string_view& name : names) name = take(take_count());
    ids_.resize(names.size());
    save::reserve_names(names.size());
    save::intern(names, ids_);
  }

  void get_own(save::Id& id) { id = ids_.at(take_number<std::uint32_t>()); }

  template <class T>
  void get_own(std::shared_ptr<const T>& shared) {
    const auto number = take_number<std::uint32_t>();
    if (number == shared_.size()) {
      const auto made = std::make_shared<T>();
      shared_.push_back(made);
      (*this)(*made);
    }
    shared = std::static_pointer_cast<const T>(shared_.at(number));
  }

 private:
  std::vector<save::Id> ids_;
  std::vector<std::shared_ptr<const void>> shared_;
};

}  // namespace game::mods
