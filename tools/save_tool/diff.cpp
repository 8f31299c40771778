#include <format>
#include <print>

#include "engine/text.hpp"
#include "tools/save_tool/reports.hpp"
#include "tools/save_tool/value_text.hpp"

namespace save_tool {
namespace {

using Kind = save::Type::Kind;
using Value = std::optional<save::StoredValue>;

/// Each part of a value, under the step that leads to it: ".name", "[3]" or "[key]".
std::vector<std::pair<std::string, save::StoredValue>> steps_into(const save::StoredValue& value) {
  std::vector<std::pair<std::string, save::StoredValue>> steps;
  value.for_each_part([&](const save::StoredValue& part) {
    if (value.type->kind == Kind::map) {
      const std::vector<save::StoredValue> pair = part.parts();
      steps.emplace_back('[' + value_text(pair[0], Format::table) + ']', pair[1]);
    } else if (value.type->kind == Kind::set) {
      steps.emplace_back('[' + value_text(part, Format::table) + ']', part);
    } else if (value.type->kind == Kind::optional || value.type->kind == Kind::variant) {
      steps.emplace_back("", part);
    } else {
      steps.emplace_back(
          part.type->name.empty() ? std::format("[{}]", steps.size()) : '.' + part.type->name,
          part);
    }
  });
  return steps;
}

class DifferencePrinter {
 public:
  explicit DifferencePrinter(Format format) : format_(format) {}

  /// Either may be null, if only the other moment has that member.
  void compare(const save::StoredMember* before, const save::StoredMember* after) {
    static const save::StoredMember nothing;
    const save::StoredMember& was = before == nullptr ? nothing : *before;
    const save::StoredMember& is = after == nullptr ? nothing : *after;
    const auto value = [](const save::StoredMember& member, const save::StoredRecord* record) {
      return record == nullptr ? Value() : member.value_of(*record);
    };
    const auto single = [&](const save::StoredMember& member) {
      const bool has_one =
          member.layout != nullptr && member.layout->shape == save::MemberLayout::Shape::value;
      return value(member, has_one ? &member.value : nullptr);
    };
    table_ = (after == nullptr ? was : is).layout->type->name;
    key_.clear();
    compare("", single(was), single(is));

    std::vector<std::tuple<std::string, const save::StoredRecord*, const save::StoredRecord*>>
        records;
    is.table.diff(was.table, [&](const std::string& key, const auto* a, const auto* b) {
      if (a == nullptr || b == nullptr || *a != *b) records.emplace_back(key, a, b);
    });
    std::ranges::sort(records);
    for (const auto& [key, a, b] : records) {
      key_ = key_text(*(b == nullptr ? was : is).layout, key, format_);
      compare("", value(was, a), value(is, b));
    }
    for (std::size_t i = 0; i < std::max(was.array.size(), is.array.size()); ++i) {
      const auto* a = i < was.array.size() ? &was.array[i] : nullptr;
      const auto* b = i < is.array.size() ? &is.array[i] : nullptr;
      if (a != nullptr && b != nullptr && *a == *b) continue;
      key_ = std::to_string(i);
      compare("", value(was, a), value(is, b));
    }
  }

  void finish() const {
    if (format_ == Format::json) std::print("{}\n", printed_any_ ? "\n]" : "[]");
  }

 private:
  void compare(const std::string& field, const Value& was, const Value& is) {
    if (!was && !is) return;
    if (was && is && was->type == is->type && was->bytes == is->bytes) return;
    if (!was || !is || was->scalar() || is->scalar()) return print(field, was, is);
    const auto old_steps = steps_into(*was);
    std::multimap<std::string_view, save::StoredValue> unmatched(old_steps.begin(),
                                                                 old_steps.end());
    for (const auto& [step, part] : steps_into(*is)) {
      const auto found = unmatched.lower_bound(step);
      const bool is_old = found != unmatched.end() && found->first == step;
      compare(field + step, is_old ? Value(unmatched.extract(found).mapped()) : Value(), part);
    }
    for (const auto& [step, part] : old_steps) {
      if (unmatched.contains(step)) compare(field + step, part, {});
    }
  }

  void print(std::string_view field, const Value& was, const Value& is) {
    const auto text = [&](const Value& it) { return it ? value_text(*it, format_) : ""; };
    const std::string a = text(was);
    const std::string b = text(is);
    if (a == b) return;
    if (field.starts_with('.')) field.remove_prefix(1);
    if (format_ == Format::json) {
      std::print("{}\n  {{\"table\": {}, \"key\": {}, \"field\": {}{}{}}}",
                 printed_any_ ? "," : "[", in_quotes(table_, format_), key_.empty() ? "null" : key_,
                 in_quotes(field, format_), was ? ", \"was\": " + a : "",
                 is ? ", \"is\": " + b : "");
    } else {
      const auto column = [](std::string_view it) {
        return it.empty() ? "" : engine::printable(it) + "  ";
      };
      std::print("{}{}{}{} -> {}\n", column(table_), column(key_), column(field),
                 was ? a : "(none)", is ? b : "(none)");
    }
    printed_any_ = true;
  }

  Format format_;
  std::string table_;
  std::string key_;
  bool printed_any_ = false;
};

const save::StoredMember* member_like(const save::StoredMember& member,
                                      const save::StoredState& state) {
  const auto name = [](const save::StoredMember& it) { return it.layout->type->name; };
  const auto found = std::ranges::find(state.members, name(member), name);
  return found == state.members.end() ? nullptr : &*found;
}

}  // namespace

void print_differences(const save::Loaded& before, const save::Loaded& after, Format format) {
  const auto& was = before.state<save::StoredState>();
  const auto& is = after.state<save::StoredState>();
  DifferencePrinter printer(format);
  for (const save::StoredMember& member : is.members)
    printer.compare(member_like(member, was), &member);
  for (const save::StoredMember& member : was.members) {
    if (member_like(member, is) == nullptr) printer.compare(&member, nullptr);
  }
  printer.finish();
}

}  // namespace save_tool
