#include "save/format/label.hpp"

#include <format>
#include <tuple>

#include "save/base/error.hpp"
#include "save/limits.hpp"

namespace save::detail {

void check_title(const std::string& title) {
  if (title.size() > limits::title_bytes) {
    throw_refused(
        std::format("That name is too long: the limit is {} bytes.", limits::title_bytes));
  }
}

void Label::rename(std::string new_name) {
  check_title(new_name);
  name = std::move(new_name);
  name_revision = ++revision;
}

void Label::set_bookmark(CheckpointId id, std::optional<std::string> bookmark) {
  if (bookmark) check_title(*bookmark);
  pins[id].bookmark = std::move(bookmark);
  pins[id].revision = ++revision;
}

void Label::leave_behind(CheckpointId id) {
  pins[id].left_behind = true;
  pins[id].revision = ++revision;
}

// Ties go by content, so that the order in which files are read does not matter.
void Label::merge(const Label& other) {
  revision = std::max(revision, other.revision);
  test = test || other.test;
  stamp = std::max(stamp, other.stamp);
  if (std::tie(other.name_revision, other.name) > std::tie(name_revision, name)) {
    name_revision = other.name_revision;
    name = other.name;
  }
  for (const auto& [id, theirs] : other.pins) {
    Pin& ours = pins[id];
    const bool left_behind = ours.left_behind || theirs.left_behind;
    if (std::tie(theirs.revision, theirs.bookmark) > std::tie(ours.revision, ours.bookmark))
      ours = theirs;
    ours.left_behind = left_behind;
  }
}

Checkpoint Label::annotated(Checkpoint checkpoint) const {
  if (const auto pin = pins.find(checkpoint.id); pin != pins.end()) {
    checkpoint.bookmark = pin->second.bookmark;
    checkpoint.left_behind = pin->second.left_behind;
  }
  return checkpoint;
}

}  // namespace save::detail
