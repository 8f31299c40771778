#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/checker.hpp"
#include "game/content/read_objects.hpp"

namespace game {

/// Gives an object's custom properties their types. A mistake is reported and gives a stand-in.
class PropertyReader {
 public:
  PropertyReader(const ObjectText& object, Checker& checker) : object_(object), checker_(checker) {}

  const Origin& origin() const { return object_.origin; }
  void fail(std::string_view message) const;

  /// An empty property counts as absent, as Tiled leaves one that was added and not filled in.
  bool has(std::string_view key) { return !text(key).empty(); }
  std::string_view text(std::string_view key);
  std::string_view required(std::string_view key);
  bool boolean(std::string_view key);
  /// The number times `scale`, rounded: seconds become ticks, and tiles sub-pixels.
  std::int32_t scaled(std::string_view key, std::int32_t scale, double least, double most,
                      double absent = 0);
  /// The position of the value in `names`, or 0 if it is absent.
  std::size_t choice(std::string_view key, const std::vector<std::string>& names);

  save::Id name(std::string_view key);
  save::Id sprite(std::string_view absent);
  save::Id reference(std::string_view key, FactKind kind);
  Conditions conditions(std::string_view key);
  Effects effects(std::string_view key);

  /// Reports the properties that nobody asked for.
  void finish() const;

 private:
  const ObjectText& object_;
  Checker& checker_;
  std::vector<std::string> asked_;
};

}  // namespace game
