#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/color.hpp"
#include "engine/geometry.hpp"
#include "engine/problem.hpp"

namespace engine {

class TomlDocument;

/// A value in a TOML file, or the place of one that is absent. Valid only inside `read_toml`.
///
/// Reading never stops at a mistake: a missing value, a wrong type or a number out of range adds a
/// problem with file and line, and gives a harmless stand-in. So a reader is straight-line code:
///
///     item.title = entry["title"].text();
///     item.limit = entry["limit"].integer_or(1, {1, 99});
class Toml {
 public:
  template <class Number>
  struct Range {
    Number min;
    Number max;
  };
  template <class T>
  using Choices = std::initializer_list<std::pair<std::string_view, T>>;

  explicit operator bool() const { return node_ != nullptr; }
  bool is_text() const;
  bool is_array() const;
  bool is_table() const;
  bool is_boolean() const;

  /// The key under which this value, or the array that holds it, stands.
  const std::string& key() const { return key_; }
  const std::string& file() const;
  /// For an absent value, the line of the table that lacks it.
  std::int32_t line() const { return line_; }
  /// Reports a problem at this value.
  void fail(std::string message) const;

  /// A table's value for `key`. Keys that nobody asks for are reported as unknown.
  Toml operator[](std::string_view key) const;
  /// All of a table's values, in the file's order; none if absent. Ask each for its `key()`.
  std::vector<Toml> entries() const;
  /// An array's items. A lone value counts as an array of one, an absent one as empty.
  std::vector<Toml> items() const;
  /// The items of an array that must have exactly `count`. Always gives that many.
  std::vector<Toml> tuple(std::size_t count) const;

  std::string text() const;
  bool boolean() const;
  std::int32_t integer(Range<std::int32_t> range) const;
  double number(Range<double> range) const;
  /// "#rrggbb" or "#aarrggbb".
  Color color() const;
  /// [x, y], both in `range`.
  Point point(Range<std::int32_t> range) const;

  template <class T>
  T choice(Choices<T> choices) const {
    std::vector<std::string_view> names;
    for (const auto& option : choices) names.push_back(option.first);
    return choices.begin()[choose(names)].second;
  }

  std::string text_or(std::string_view absent) const {
    return *this ? text() : std::string(absent);
  }
  bool boolean_or(bool absent) const { return *this ? boolean() : absent; }
  std::int32_t integer_or(std::int32_t absent, Range<std::int32_t> range) const {
    return *this ? integer(range) : absent;
  }
  double number_or(double absent, Range<double> range) const {
    return *this ? number(range) : absent;
  }
  template <class T>
  T choice_or(T absent, Choices<T> choices) const {
    return *this ? choice(choices) : absent;
  }

 private:
  friend class TomlDocument;

  Toml(TomlDocument& document, const void* node, std::string key, std::int32_t line)
      : document_(&document), node_(node), key_(std::move(key)), line_(line) {}
  bool expect(bool is_right, std::string_view wanted) const;
  std::size_t choose(const std::vector<std::string_view>& names) const;

  TomlDocument* document_;
  const void* node_;  ///< A toml::node, whose header is too heavy to share.
  std::string key_;
  std::int32_t line_;
};

using TomlReader = std::function<void(const Toml& root)>;

/// Calls `read` with the file's top table, then reports the keys that it did not ask for. If the
/// file cannot be read or parsed, reports that and does not call it. Files may be 32 MB long.
void read_toml(const std::filesystem::path& file, Problems& problems, const TomlReader& read);

/// The same for text that is already in memory. `file` is used in problems only.
void parse_toml(std::string_view text, std::string file, Problems& problems,
                const TomlReader& read);

}  // namespace engine
