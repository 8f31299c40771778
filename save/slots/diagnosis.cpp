#include "save/slots/diagnosis.hpp"

#include <format>
#include <set>

namespace save::detail {
namespace {

std::string recovery_notice(const Inventory& inventory, const Checkpoint& newest) {
  std::set<std::string_view> files;
  bool cost_is_known = true;
  Duration lost{};
  for (const SlotFile& file : inventory.files()) {
    if (!file.is_damaged() || file.is_set_aside()) continue;
    files.insert(file.name);
    if (file.reached) lost = std::max(lost, *file.reached - newest.played);
    if (file.kind == FileKind::save && !file.reached) cost_is_known = false;
  }
  const std::string what = files.size() == 1
                               ? "A save file was damaged."
                               : std::format("{} save files were damaged.", files.size());
  if (lost > Duration()) {
    return std::format("{} The game goes on from the last good save, about {} earlier.", what,
                       in_words(std::max<Duration>(lost, std::chrono::seconds(1))));
  }
  return what + (cost_is_known ? " No progress was lost."
                               : " The game goes on from the newest good save.");
}

std::string damage_notice(const Inventory& inventory) {
  if (!inventory.has_saves()) return "This save was played last, but its folder has been emptied.";
  std::string notice = "No save in this slot can be loaded. Its files have been left as they are.";
  for (const SlotFile& file : inventory.files()) {
    if (file.kind != FileKind::save || !file.is_damaged()) continue;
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
  if (const auto obstacle = inventory.obstacle()) {
    slot.status =
        obstacle->kind() == Error::Kind::newer ? Slot::Status::newer : Slot::Status::incompatible;
    slot.notice = obstacle->message();
  } else if (const SlotFile* file = inventory.unreadable_file()) {
    slot.status = Slot::Status::unreadable;
    slot.notice = file->problem + " Nothing has been changed, so try again once that is put right.";
  } else if (slot.tips.empty()) {
    slot.status = Slot::Status::damaged;
    slot.notice = damage_notice(inventory);
  } else if (inventory.has_new_damage()) {
    slot.status = Slot::Status::recovered;
    slot.notice = recovery_notice(inventory, slot.tips.front());
  }
  return slot;
}

}  // namespace save::detail
