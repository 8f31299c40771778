#include "tools/save_tool/reports.hpp"

#include <format>
#include <print>

#include "engine/text.hpp"

namespace save_tool {
namespace {

const char* name_of(save::Slot::Status status) {
  static constexpr std::array names{"ok",    "recovered",  "damaged",
                                    "newer", "unreadable", "incompatible"};
  return names.at(static_cast<std::size_t>(status));
}

const char* name_of(save::FileReport::Verdict verdict) {
  static constexpr std::array names{"intact", "unfinished", "damaged",
                                    "newer",  "unreadable", "incompatible"};
  return names.at(std::to_underlying(verdict));
}

/// With every checksum checked, so that the status is exact.
std::vector<save::Slot> inspected_slots(const save::Store& store) {
  ProgressLine progress("Checking");
  std::vector<save::Slot> slots = store.list().value();
  for (std::size_t i = 0; i < slots.size(); ++i) {
    progress.show(static_cast<double>(i) / static_cast<double>(slots.size()));
    if (auto inspected = store.inspect(slots[i].id)) slots[i] = std::move(inspected).value();
  }
  return slots;
}

Json slot_json(const save::Slot& slot) {
  Json json{{"id", slot.id.text},
            {"name", slot.name},
            {"status", name_of(slot.status)},
            {"tick", nullptr},
            {"level", nullptr}};
  if (!slot.tips.empty()) json.update(to_json(slot.tips.front()));
  json.update({{"notice", slot.notice},
               {"test", slot.test},
               {"in_use", slot.in_use},
               {"diverged", slot.diverged()},
               {"tips", Json::array()}});
  for (const save::Checkpoint& tip : slot.tips) json["tips"].push_back(tip.id.text());
  return json;
}

std::string happenings(const save::Checkpoint& checkpoint) {
  std::vector<std::string> parts;
  if (checkpoint.bookmark) parts.push_back(std::format("[bookmark] {}", *checkpoint.bookmark));
  if (checkpoint.left_behind) parts.emplace_back("[left behind]");
  for (const auto& [kind, text] : checkpoint.marks)
    parts.push_back(kind == save::Mark::Kind::went_back ? "[went back]" : text);
  return engine::joined(parts, "; ");
}

}  // namespace

void print_list(const save::Store& store, Format format) {
  const std::vector<save::Slot> slots = inspected_slots(store);
  if (format == Format::json) {
    Json list = Json::array();
    for (const save::Slot& slot : slots) list.push_back(slot_json(slot));
    return std::print("{}\n", json_text(list, 2));
  }
  if (slots.empty())
    return std::print("No saved games in {}\n", engine::printable(store.folder().string()));
  std::vector<std::vector<std::string>> rows{{"ID", "STATUS", "SAVED", "PLAYED", "PLACE", "NAME"}};
  for (const save::Slot& slot : slots) {
    const std::string status =
        std::format("{}{}{}{}", name_of(slot.status), slot.diverged() ? ", diverged" : "",
                    slot.in_use ? ", in use" : "", slot.test ? ", test" : "");
    const save::Checkpoint* tip = slot.tips.empty() ? nullptr : &slot.tips.front();
    rows.push_back({slot.id.text, status, tip ? date_text(tip->saved_at) : "",
                    tip ? clock_text(tip->played) : "", tip ? tip->summary->place : "", slot.name});
  }
  print_table(rows);
  for (const save::Slot& slot : slots) {
    if (!slot.notice.empty())
      std::print("\n{}\n", engine::printable(slot.id.text + ": " + slot.notice));
  }
}

void print_history(const save::Store& store, const save::SlotId& id, Format format) {
  const std::vector<save::Checkpoint> history = store.history(id).value();
  if (history.empty()) throw save::Error(save::Error::Kind::damaged, store.inspect(id)->notice);
  if (format == Format::json) {
    Json list = Json::array();
    for (const save::Checkpoint& checkpoint : history) list.push_back(to_json(checkpoint));
    return std::print("{}\n", json_text(list, 2));
  }
  std::vector<std::vector<std::string>> rows{
      {"CHECKPOINT", "SAVED", "PLAYED", "TICK", "PLACE", "WHAT HAPPENED"}};
  for (const save::Checkpoint& each : history) {
    rows.push_back({each.id.text(), date_text(each.saved_at), clock_text(each.played),
                    std::to_string(each.tick), each.summary->place, happenings(each)});
  }
  print_table(rows);
}

Failures print_verdicts(const save::Store& store, const std::vector<save::Slot>& slots,
                        Format format) {
  using enum save::FileReport::Verdict;
  std::vector<std::vector<std::string>> rows{{"SLOT", "FILE", "BYTES", "CHECKPOINTS", "VERDICT"}};
  Json list = Json::array();
  Failures failures;
  {
    ProgressLine progress("Verifying");
    for (std::size_t i = 0; i < slots.size(); ++i) {
      auto files = store.verify(slots[i].id, [&](double part) {
        progress.show((static_cast<double>(i) + part) / static_cast<double>(slots.size()));
      });
      if (!files || files->empty()) {
        const bool is_unread = slots[i].status == save::Slot::Status::unreadable;
        files = std::vector<save::FileReport>{
            {"", is_unread ? unreadable : damaged,
             slots[i].notice.empty() && !files ? files.error().message() : slots[i].notice}};
      }
      for (const save::FileReport& file : *files) {
        failures.damaged += file.verdict == damaged ? 1 : 0;
        failures.unchecked += file.verdict > damaged ? 1 : 0;
        rows.push_back({slots[i].id.text, file.name, std::to_string(file.bytes),
                        std::to_string(file.checkpoints),
                        name_of(file.verdict) + (file.problem.empty() ? "" : ": " + file.problem)});
        list.push_back({{"slot", slots[i].id.text},
                        {"file", file.name},
                        {"bytes", file.bytes},
                        {"checkpoints", file.checkpoints},
                        {"verdict", name_of(file.verdict)},
                        {"problem", file.problem}});
      }
    }
  }
  format == Format::json ? std::print("{}\n", json_text(list, 2)) : print_table(rows);
  return failures;
}

void print_usage(const save::Store& store, const save::SlotId& id, Format format) {
  std::vector<save::TableUsage> tables = store.usage(id).value();
  std::ranges::stable_sort(tables, std::greater(), &save::TableUsage::whole_bytes);
  std::vector<std::vector<std::string>> rows{{"RECORDS", "WHOLE BYTES", "PER CHECKPOINT", "TABLE"}};
  Json list = Json::array();
  for (const auto& [name, records, whole, each] : tables) {
    rows.push_back(
        {std::to_string(records), std::to_string(whole), std::format("{:.1f}", each), name});
    list.push_back({{"table", name},
                    {"records", records},
                    {"whole_bytes", whole},
                    {"bytes_per_checkpoint", each}});
  }
  format == Format::json ? std::print("{}\n", json_text(list, 2)) : print_table(rows);
}

}  // namespace save_tool
