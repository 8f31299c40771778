#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "engine/problem.hpp"
#include "game/content/content.hpp"

namespace game {

/// Where something was written.
struct Origin {
  std::string file;
  std::int32_t line = 0;
};

/// Reads the names and phrases of one content folder. Files may refer to each other in any order,
/// so what they refer to is looked up at the end, and blamed on the place that named it.
class Checker {
 public:
  /// Returns what is wrong, if anything.
  using Check = std::function<std::optional<std::string>(const Content&)>;

  explicit Checker(engine::Problems& problems) : problems_(problems) {}

  void fail(const Origin& origin, std::string message);
  void later(const Origin& origin, Check check);
  /// Each report searches a whole catalog for near matches, so there is a limit to them.
  void finish(const Content& content, std::size_t most_reports = 50);

  /// These report a mistake and return a harmless stand-in.
  save::Id name(const Origin& origin, std::string_view text);
  save::Id sprite(const Origin& origin, std::string_view text);
  /// The name of a flag, item, level or whatever else facts of this kind are about.
  save::Id reference(const Origin& origin, FactKind kind, std::string_view text);
  Condition condition(const Origin& origin, std::string_view text);
  Effect effect(const Origin& origin, std::string_view text);

  /// The name of a new definition. A folder may define each only once.
  save::Id define(const Origin& origin, std::string_view kind, std::string_view text);
  bool defines(std::string_view kind, std::string_view text) const;

 private:
  template <class Phrase>
  Phrase checked(const Origin& origin, const engine::Result<Phrase>& phrase);

  engine::Problems& problems_;
  std::vector<std::pair<Origin, Check>> checks_;
  std::unordered_set<std::string> defined_;
};

}  // namespace game
