#pragma once

#include "save/codec/schema.hpp"

namespace save::detail {

/// How the members in a file become those of this build's state.
struct LoadPlan {
  struct Destination {
    const Member* member = nullptr;  ///< Null if it has been dropped.
    MemberLayout::Shape shape{};
    RecordReader::Plan reading;
  };

  /// Throws Error (damaged).
  LoadPlan(std::shared_ptr<const Schema> ours, const std::string& stored_layout);

  std::shared_ptr<const Schema> schema;  ///< Of the state that is loaded.
  Layout layout;
  std::vector<MemberLayout> stored;
  std::vector<Destination> destinations;  ///< One for each of those.
  bool is_unchanged = true;               ///< The state will give the very bytes that were stored.
  std::optional<Error> obstacle;          ///< Newer or refused: nothing may be loaded.
};

/// The plans for one Schema, since most files share a layout. For any threads at once.
class LoadPlans {
 public:
  explicit LoadPlans(std::shared_ptr<const Schema> schema) : schema_(std::move(schema)) {}

  const Schema& schema() const { return *schema_; }

  /// `layout_of(key)` is called only if no plan is known by that key.
  std::shared_ptr<const LoadPlan> find(std::string_view key,
                                       const std::function<std::string()>& layout_of) const;

 private:
  std::shared_ptr<const Schema> schema_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::shared_ptr<const LoadPlan>, std::less<>> plans_;
};

}  // namespace save::detail
