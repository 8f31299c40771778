#include "save/slots/diagnosis.hpp"

#include <format>

namespace save::detail {
namespace {

std::string recovery_notice(const Inventory& inventory, const Checkpoint& newest) {
  int files = 0;
  bool cost_is_known = true;
  Duration lost{};
  for (const SlotFile& file : inventory.files()) {
    if (!file.is_harmed() || file.is_set_aside()) continue;
    ++files;
    if (file.reached) lost = std::max(lost, *file.reached - newest.played);
    if (file.kind == FileKind::save && !file.reached) cost_is_known = false;
  }
  const std::string what =
      files == 1 ? "A save file was damaged." : std::format("{} save files were damaged.", files);
  if (lost > Duration()) {
    return std::format("{} The game goes on from the last good save, about {} earlier.", what,
                       in_words(std::max<Duration>(lost, std::chrono::seconds(1))));
  }
  return what + (cost_is_known ? " No progress was lost."
                               : " The game goes on from the newest good save.");
}

std::string damage_notice(const Inventory& inventory) {
  std::string notice = "No save in this slot can be loaded. Its files have been left as they are.";
  for (const SlotFile& file : inventory.files()) {
    if (file.kind != FileKind::save || !file.is_harmed()) continue;
    if (file.condition == SlotFile::Condition::unreadable)
      return std::format("{} {}", notice, file.problem);
    return std::format("{} {} is damaged: {}.", notice, file.name, file.problem);
  }
  return notice;
}

}  // namespace

Slot diagnose(SlotId id, const Inventory& inventory) {
  const Label label = inventory.label();
  Slot slot{.id = std::move(id),
            .name = label.name,
            .test = label.test,
            .stamp = std::clamp<std::int64_t>(label.stamp, 0, INT64_MAX / 2),
            .tips = inventory.tips()};
  for (const SlotFile& file : inventory.files()) slot.stamp = std::max(slot.stamp, file.stamp);
  for (Checkpoint& tip : slot.tips) {
    tip = label.annotated(std::move(tip));
    slot.stamp = std::max(slot.stamp, tip.stamp);
  }
  if (inventory.is_newer()) {
    slot.status = Slot::Status::newer;
    slot.notice = newer_error().message();
  } else if (slot.tips.empty()) {
    slot.status = Slot::Status::damaged;
    slot.notice = damage_notice(inventory);
  } else if (inventory.has_new_damage()) {
    slot.status = Slot::Status::recovered;
    slot.notice = recovery_notice(inventory, slot.tips.front());
  }
  return slot;
}

Error newer_error() {
  return {Error::Kind::newer,
          "A newer version of the game wrote this save. Update the game to play it."};
}

void refuse_newer(const Inventory& inventory) {
  if (inventory.is_newer()) throw newer_error();
}

}  // namespace save::detail
