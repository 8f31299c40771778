#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "save/base/checkpoint.hpp"
#include "save/base/progress.hpp"

namespace save_tool {

using Json = nlohmann::ordered_json;
enum class Format : std::uint8_t { table, json };

/// Bytes that are not UTF-8 are replaced, and all but printable ASCII is escaped.
std::string json_text(const Json& json, int indent = -1);

Json to_json(const save::Checkpoint& checkpoint);

/// Prints rows under the first in aligned columns. No cell can send the terminal a command.
void print_table(const std::vector<std::vector<std::string>>& rows);

std::string clock_text(save::Duration played);  ///< "1:02:03"
std::string date_text(save::WallTime time);     ///< "2027-01-02 17:45:09", in local time.

/// Shows a percentage on standard error once work has taken half a second, if that is a terminal.
class ProgressLine {
 public:
  explicit ProgressLine(std::string_view doing) : doing_(doing) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(double fraction);
  save::OnProgress callback() {
    return [this](double fraction) { show(fraction); };
  }

 private:
  std::string doing_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  int shown_ = -1;
};

}  // namespace save_tool
