#include <format>
#include <print>

#include "engine/text.hpp"
#include "tools/save_tool/reports.hpp"
#include "tools/save_tool/value_text.hpp"

namespace save_tool {
namespace {

using Shape = save::MemberLayout::Shape;

/// Prints the records of one Table or Array, a line each.
class RecordPrinter {
 public:
  RecordPrinter(const save::StoredMember& member, std::size_t count, Format format)
      : member_(member),
        name_(engine::printable(member.layout->type->name)),
        count_(count),
        format_(format) {}

  /// An Array's elements have no key in JSON.
  void print(const std::string& key, const save::StoredRecord& record) {
    const std::string value = value_text(member_.value_of(record), format_);
    if (format_ == Format::table) {
      std::print("{}  {}  {}\n", name_, key, value);
    } else {
      std::print("{}\n      {}{}", done_ == 0 ? "" : ",",
                 member_.layout->shape == Shape::table ? key + ": " : "", value);
    }
    if (++done_ % 4096 == 0)
      progress_.show(static_cast<double>(done_) / static_cast<double>(count_));
  }

 private:
  const save::StoredMember& member_;
  std::string name_;
  std::size_t count_;
  Format format_;
  std::size_t done_ = 0;
  ProgressLine progress_{"Writing"};
};

void print_records(const save::StoredMember& member, Format format) {
  const save::MemberLayout& layout = *member.layout;
  const std::size_t count = member.table.size() + member.array.size();
  const std::string_view brackets = layout.shape == Shape::table ? "{}" : "[]";
  if (format == Format::json) std::print("{}", brackets.front());
  std::vector<std::pair<std::string, const save::StoredRecord*>> sorted;
  sorted.reserve(member.table.size());
  member.table.for_each(
      [&](const std::string& key, const auto& record) { sorted.emplace_back(key, &record); });
  std::ranges::sort(sorted, [&](const auto& a, const auto& b) {
    return key_comes_before(layout, a.first, b.first);
  });

  RecordPrinter printer(member, count, format);
  for (const auto& [key, record] : sorted) printer.print(key_text(layout, key, format), *record);
  for (std::size_t i = 0; const save::StoredRecord& record : member.array)
    printer.print(std::to_string(i++), record);
  if (format == Format::json) std::print("{}{}", count == 0 ? "" : "\n    ", brackets.back());
}

}  // namespace

void print_state(const save::Loaded& loaded, Format format) {
  const bool is_json = format == Format::json;
  Json heading{{"id", loaded.slot.id.text}, {"name", loaded.slot.name}};
  heading.update(to_json(loaded.checkpoint));
  if (is_json) {
    std::print("{{\n");
    for (const auto& [key, value] : heading.items())
      std::print("  \"{}\": {},\n", key, json_text(value));
    std::print("  \"state\": {{");
  } else {
    std::print("{}, checkpoint {}, tick {}, hash {:016x}\n\n", engine::printable(loaded.slot.name),
               loaded.checkpoint.id.text(), loaded.checkpoint.tick, loaded.checkpoint.hash);
  }
  for (const char* separator = "";
       const save::StoredMember& member : loaded.state<save::StoredState>().members) {
    const std::string& name = member.layout->type->name;
    if (is_json) std::print("{}\n    {}: ", std::exchange(separator, ","), in_quotes(name, format));
    if (member.layout->shape != Shape::value) {
      print_records(member, format);
    } else if (const std::string text = value_text(member.value_of(member.value), format);
               is_json) {
      std::print("{}", text);
    } else {
      std::print("{}  {}\n", engine::printable(name), text);
    }
  }
  if (is_json) std::print("\n  }}\n}}\n");
}

}  // namespace save_tool
