
#include <format>
#include <print>

#include "engine/text.hpp"
#include "game/state/state.hpp"
#include "tools/save_tool/reports.hpp"

namespace save_tool {
namespace {

using save::detail::is_a;

/// A cereal archive that writes one record on one line, so that dumps can be searched and compared.
/// A struct with named fields becomes an object, and any other an array.
class RecordText {
 public:
  using is_loading = std::false_type;
  using is_saving = std::true_type;

  explicit RecordText(Format format) : json_(format == Format::json) {}

  const std::string& of(const auto& record) {
    text_.clear();
    put(record);
    return text_;
  }

  template <class... Fields>
  void operator()(const Fields&... fields) {
    const bool named = (is_a<Fields, cereal::NameValuePair> && ...);
    if (closer_ == '\0') {
      text_ += named ? '{' : '[';
      closer_ = named ? '}' : ']';
    }
    (put_field(fields), ...);
  }

 private:
  template <class Field>
  void put_field(const Field& field) {
    if (text_.back() != '{' && text_.back() != '[') text_ += ", ";
    if constexpr (is_a<Field, cereal::NameValuePair>) {
      if (closer_ == '}')
        text_.append(json_ ? "\"" : "").append(field.name).append(json_ ? "\": " : ": ");
      put(field.value);
    } else {
      put(field);
    }
  }

  template <class T>
  void put(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      std::format_to(std::back_inserter(text_), "{}", value);
    } else if constexpr (std::is_enum_v<T>) {
      put(static_cast<std::int64_t>(value));
    } else if constexpr (std::same_as<T, save::Id>) {
      put(std::string(value.name()));
    } else if constexpr (std::same_as<T, std::string>) {
      text_ += json_ ? json_text(value) : '"' + engine::printable(value) + '"';
    } else if constexpr (is_a<T, std::optional>) {
      value ? put(*value) : static_cast<void>(text_ += "null");
    } else {
      const char outer = std::exchange(closer_, '\0');
      if constexpr (save::detail::SavedStruct<T, RecordText>) {
        save::detail::serialize_struct(*this, const_cast<T&>(value), save::detail::version_of<T>());
      } else if constexpr (is_a<T, std::pair>) {
        (*this)(value.first, value.second);
      } else {
        for (const auto& element : value) (*this)(element);
      }
      text_ += closer_ == '\0' ? std::string("[]") : std::string(1, closer_);
      closer_ = outer;
    }
  }

  bool json_;
  std::string text_;
  char closer_ = '\0';  ///< Of the object or array being written, once it has been opened.
};

/// The archive for the state itself: prints each member.
class StatePrinter {
 public:
  explicit StatePrinter(Format format)
      : json_(format == Format::json), names_(format), records_(format) {}

  void operator()(const auto&... members) { (print_member(members.name, members.value), ...); }

 private:
  template <class Member>
  void print_member(const char* name, const Member& member) {
    if (json_) std::print("{}\n    \"{}\": ", std::exchange(separator_, ","), name);
    if constexpr (is_a<Member, save::Table>) {
      print_records(name, member);
    } else if (json_) {
      std::print("{}", records_.of(member));
    } else {
      std::print("{}  {}\n", name, records_.of(member));
    }
  }

  void print_records(const char* table, const auto& records) {
    ProgressLine progress("Writing");
    std::size_t done = 0;
    if (json_) std::print("{{");
    for (const auto& [id, record] : records.sorted()) {
      if (json_) {
        std::print("{}\n      {}: {}", done == 0 ? "" : ",", names_.of(id), records_.of(*record));
      } else {
        std::print("{}  {}  {}\n", table, names_.of(id), records_.of(*record));
      }
      if (++done % 4096 == 0)
        progress.show(static_cast<double>(done) / static_cast<double>(records.size()));
    }
    if (json_) std::print("{}}}", records.empty() ? "" : "\n    ");
  }

  bool json_;
  const char* separator_ = "";
  RecordText names_;
  RecordText records_;
};

}  // namespace

void print_state(const save::Loaded& loaded, Format format) {
  Json heading{{"id", loaded.slot.id.text}, {"name", loaded.slot.name}};
  heading.update(to_json(loaded.checkpoint));
  if (format == Format::json) {
    std::print("{{\n");
    for (const auto& [key, value] : heading.items())
      std::print("  \"{}\": {},\n", key, json_text(value));
    std::print("  \"state\": {{");
  } else {
    std::print("{}, checkpoint {}, tick {}, hash {:016x}\n\n", engine::printable(loaded.slot.name),
               loaded.checkpoint.id.text(), loaded.checkpoint.tick, loaded.checkpoint.hash);
  }
  StatePrinter printer(format);
  game::State(loaded.state<game::State>()).serialize(printer);
  if (format == Format::json) std::print("\n  }}\n}}\n");
}

}  // namespace save_tool
