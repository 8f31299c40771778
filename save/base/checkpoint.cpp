#include "save/base/checkpoint.hpp"

#include <charconv>
#include <format>

namespace save {

std::string CheckpointId::text() const { return std::format("{:016x}-{}", run, sequence); }

std::optional<CheckpointId> CheckpointId::parse(std::string_view text) {
  CheckpointId id;
  const char* end = text.data() + text.size();
  const auto run = std::from_chars(text.data(), end, id.run, 16);
  if (run.ec != std::errc() || run.ptr == end || *run.ptr != '-') return std::nullopt;
  const auto sequence = std::from_chars(run.ptr + 1, end, id.sequence);
  if (sequence.ec != std::errc() || sequence.ptr != end) return std::nullopt;
  return id;
}

const Slot* slot_to_continue(const std::vector<Slot>& slots, bool include_tests) {
  for (const Slot& slot : slots) {
    if (include_tests || !slot.test) return &slot;
  }
  return nullptr;
}

std::string in_words(Duration duration) {
  const auto count = [](std::int64_t amount, std::string_view unit) {
    return std::format("{} {}{}", amount, unit, amount == 1 ? "" : "s");
  };
  const std::int64_t seconds = std::chrono::round<std::chrono::seconds>(duration).count();
  if (seconds < 60) return count(seconds, "second");
  if (seconds < 3600) return count(seconds / 60, "minute");
  return count(seconds / 3600, "hour") + ' ' + count(seconds / 60 % 60, "minute");
}

}  // namespace save
