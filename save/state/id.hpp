#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "save/base/cereal_lookup.hpp"

namespace save {

/// A stable name such as "village/12", interned so that it is as cheap as an integer.
///
/// Usable on any thread. Names live until the process ends. An Id is saved and ordered by its name,
/// because the number behind it differs between runs.
class Id {
 public:
  /// The empty name.
  constexpr Id() = default;

  /// Costs one hash look-up, so keep the Id where it is used often.
  /// Throws std::length_error past limits::name_bytes or limits::names.
  explicit Id(std::string_view name);

  /// The Id of a name that has been interned already.
  static std::optional<Id> find(std::string_view name);

  std::string_view name() const;
  constexpr bool empty() const { return index_ == 0; }

  /// For hash tables and arrays only: nothing that is saved may depend on it.
  constexpr std::uint32_t index() const { return index_; }

  friend constexpr bool operator==(Id, Id) = default;
  friend std::strong_ordering operator<=>(Id a, Id b) { return a.name() <=> b.name(); }

  template <class Archive>
  std::string save_minimal(const Archive& /*archive*/) const {
    return std::string(name());
  }
  template <class Archive>
  void load_minimal(const Archive& /*archive*/, const std::string& name) {
    *this = Id(name);
  }

 private:
  friend void intern(std::span<const std::string_view> names, std::span<Id> ids);

  static constexpr Id at(std::uint32_t index) {
    Id id;
    id.index_ = index;
    return id;
  }

  std::uint32_t index_ = 0;
};

/// Sets ids[i] to Id(names[i]), several times faster than one by one.
void intern(std::span<const std::string_view> names, std::span<Id> ids);

/// Makes room for this many names in all, which speeds up interning them.
void reserve_names(std::size_t count);

}  // namespace save

template <>
struct std::hash<save::Id> {
  std::size_t operator()(save::Id id) const noexcept { return id.index(); }
};
