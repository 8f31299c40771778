#include "tools/save_tool/output.hpp"

#include <format>
#include <print>

#include <unistd.h>

#include "engine/text.hpp"
#include "save/os/clock.hpp"

namespace save_tool {
namespace {

auto whole_seconds(save::WallTime time) { return std::chrono::floor<std::chrono::seconds>(time); }

}  // namespace

std::string json_text(const Json& json, int indent) {
  return json.dump(indent, ' ', true, Json::error_handler_t::replace);
}

Json to_json(const save::Checkpoint& checkpoint) {
  constexpr std::array mark_kinds = {"progress", "place", "setback", "went_back"};
  const save::Summary& summary = *checkpoint.summary;
  const auto level = summary.tags.find("level");
  Json json{{"checkpoint", checkpoint.id.text()},
            {"tick", checkpoint.tick},
            {"level", level == summary.tags.end() ? "" : level->second},
            {"place", summary.place},
            {"played", std::chrono::duration<double>(checkpoint.played).count()},
            {"saved_at", std::format("{:%FT%TZ}", whole_seconds(checkpoint.saved_at))},
            {"hash", std::format("{:016x}", checkpoint.hash)},
            {"records", checkpoint.records},
            {"summary", Json::object()},
            {"tags", summary.tags},
            {"marks", Json::array()},
            {"bookmark", checkpoint.bookmark ? Json(*checkpoint.bookmark) : Json()},
            {"left_behind", checkpoint.left_behind}};
  for (const auto& [label, value] : summary.lines) json["summary"][label] = value;
  for (const auto& [kind, text] : checkpoint.marks) {
    json["marks"].push_back(
        {{"kind", mark_kinds.at(static_cast<std::size_t>(kind))}, {"text", text}});
  }
  return json;
}

// The last column is left ragged, so put there what may be long or not in Latin letters.
void print_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += std::format("{:<{}}", engine::printable(row[i]), widths[i] + 2);
    std::print("{}\n", line.erase(line.find_last_not_of(' ') + 1));
  }
}

std::string clock_text(save::Duration played) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(played).count();
  return std::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string date_text(save::WallTime time) {
  return std::format("{:%F %T}", save::local_time(time));
}

ProgressLine::~ProgressLine() {
  if (shown_ >= 0) std::print(stderr, "\r{:{}}\r", "", doing_.size() + 5);
}

void ProgressLine::show(double fraction) {
  const auto percent = static_cast<int>(fraction * 100);
  if (percent == shown_ ||
      std::chrono::steady_clock::now() - began_ < std::chrono::milliseconds(500))
    return;
  if (isatty(STDERR_FILENO) == 0) return;
  shown_ = percent;
  std::print(stderr, "\r{} {:3}%", doing_, percent);
}

}  // namespace save_tool
