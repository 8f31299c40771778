#include "engine/toml.hpp"

#include <algorithm>
#include <format>

#include <toml++/toml.h>

#include "engine/file.hpp"
#include "engine/text.hpp"

namespace engine {
namespace {

constexpr std::size_t max_toml_bytes = std::size_t{32} << 20;
constexpr std::size_t max_unknown_keys = 20;
constexpr int max_dots_in_a_line = 500;

const toml::node* as_node(const void* node) { return static_cast<const toml::node*>(node); }

template <class T>
auto node_as(const void* node) {
  return node != nullptr ? as_node(node)->as<T>() : nullptr;
}

std::int32_t first_line(const toml::source_region& region) {
  return static_cast<std::int32_t>(region.begin.line);
}

/// toml++ limits the nesting of brackets but not of dotted keys, which it then frees recursively.
/// Gives the first line with too many dots, or 0.
std::int32_t overly_dotted_line(std::string_view text) {
  std::int32_t line = 1;
  int dots = 0;
  for (const char c : text) {
    if (c == '\n') {
      ++line;
      dots = 0;
    } else if (c == '.' && ++dots > max_dots_in_a_line) {
      return line;
    }
  }
  return 0;
}

}  // namespace

/// Remembers what was asked for, to tell a misspelt key from a known one.
class TomlDocument {
 public:
  TomlDocument(std::string file, Problems& problems)
      : file_(std::move(file)), problems_(problems) {}

  const std::string& file() const { return file_; }
  void report(std::int32_t line, std::string message) {
    problems_.push_back({file_, line, std::move(message)});
  }

  Toml present(const toml::node& node, std::string_view key) {
    asked_.push_back(&node);
    return {*this, &node, std::string(key), first_line(node.source())};
  }

  Toml absent(const Toml& parent, std::string_view key) {
    missed_.emplace_back(parent.node_, key);
    return {*this, nullptr, std::string(key), parent.line_};
  }

  /// Keeps quiet about the keys inside a value that is reported as a whole. Returns false if it has
  /// just been.
  bool reject(const void* node) {
    if (!rejected_.empty() && rejected_.back() == node) return false;
    rejected_.push_back(node);
    return true;
  }

  void read(const toml::table& root, const TomlReader& reader) {
    const auto earlier = static_cast<std::ptrdiff_t>(problems_.size());
    reader(present(root, ""));
    const auto found_by_reader = static_cast<std::ptrdiff_t>(problems_.size());
    std::sort(asked_.begin(), asked_.end());
    std::sort(rejected_.begin(), rejected_.end());
    report_unknown_keys(root);
    // A misspelt key is the likely cause of a missing one, so it is told first.
    std::rotate(problems_.begin() + earlier, problems_.begin() + found_by_reader, problems_.end());
  }

 private:
  void report_unknown_keys(const toml::node& node) {
    if (std::binary_search(rejected_.begin(), rejected_.end(), &node)) return;
    if (const auto* array = node.as_array()) {
      for (const toml::node& item : *array) report_unknown_keys(item);
    }
    const auto* table = node.as_table();
    if (table == nullptr) return;
    for (const auto& [key, value] : *table) {
      if (std::binary_search(asked_.begin(), asked_.end(), &value)) {
        report_unknown_keys(value);
      } else if (++unknown_keys_ <= max_unknown_keys) {
        report(first_line(key.source()),
               std::format("unknown key '{}'{}", key.str(), did_you_mean(key, missed_in(node))));
      }
    }
  }

  std::vector<std::string> missed_in(const toml::node& table) const {
    std::vector<std::string> keys;
    for (const auto& [parent, key] : missed_) {
      if (parent == &table) keys.push_back(key);
    }
    return keys;
  }

  std::string file_;
  Problems& problems_;
  std::vector<const void*> asked_;
  std::vector<const void*> rejected_;
  std::vector<std::pair<const void*, std::string>> missed_;
  std::size_t unknown_keys_ = 0;
};

bool Toml::is_text() const { return node_as<std::string>(node_) != nullptr; }
bool Toml::is_array() const { return node_as<toml::array>(node_) != nullptr; }
bool Toml::is_table() const { return node_as<toml::table>(node_) != nullptr; }
bool Toml::is_boolean() const { return node_as<bool>(node_) != nullptr; }

const std::string& Toml::file() const { return document_->file(); }
void Toml::fail(std::string message) const { document_->report(line_, std::move(message)); }

bool Toml::expect(bool is_right, std::string_view wanted) const {
  if (is_right) return true;
  if (*this && !document_->reject(node_)) return false;
  fail(std::format("'{}' {}must be {}", key_, *this ? "" : "is missing; it ", wanted));
  return false;
}

Toml Toml::operator[](std::string_view key) const {
  if (*this && expect(is_table(), "a table")) {
    if (const auto* value = node_as<toml::table>(node_)->get(key)) {
      return document_->present(*value, key);
    }
  }
  return document_->absent(*this, key);
}

std::vector<Toml> Toml::entries() const {
  std::vector<Toml> values;
  if (!*this || !expect(is_table(), "a table")) return values;
  for (const auto& [key, value] : *node_as<toml::table>(node_)) {
    values.push_back(document_->present(value, key));
  }
  std::sort(values.begin(), values.end(), [](const Toml& a, const Toml& b) {
    return as_node(a.node_)->source().begin < as_node(b.node_)->source().begin;
  });
  return values;
}

std::vector<Toml> Toml::items() const {
  if (!*this) return {};
  if (!is_array()) return {*this};
  std::vector<Toml> values;
  for (const toml::node& item : *node_as<toml::array>(node_)) {
    values.push_back(document_->present(item, key_));
  }
  return values;
}

std::vector<Toml> Toml::tuple(std::size_t count) const {
  std::vector<Toml> values = items();
  if (values.size() != count) expect(false, std::format("an array of {} values", count));
  values.resize(count, values.empty() ? *this : Toml(values.back()));
  return values;
}

std::string Toml::text() const {
  return expect(is_text(), "text in quotes") ? node_as<std::string>(node_)->get() : "";
}

bool Toml::boolean() const {
  return expect(is_boolean(), "true or false") && node_as<bool>(node_)->get();
}

std::int32_t Toml::integer(Range<std::int32_t> range) const {
  const auto* value = node_as<std::int64_t>(node_);
  if (value != nullptr && value->get() >= range.min && value->get() <= range.max) {
    return static_cast<std::int32_t>(value->get());
  }
  expect(false, std::format("a whole number from {} to {}", range.min, range.max));
  return std::clamp(0, range.min, range.max);
}

double Toml::number(Range<double> range) const {
  const auto value = *this ? as_node(node_)->value<double>() : std::nullopt;
  if (value && *value >= range.min && *value <= range.max) return *value;
  expect(false, std::format("a number from {} to {}", range.min, range.max));
  return std::clamp(0.0, range.min, range.max);
}

Color Toml::color() const {
  const auto color = is_text() ? parse_color(text()) : std::nullopt;
  expect(color.has_value(), "a colour such as \"#ffaa00\"");
  return color.value_or(white);
}

Point Toml::point(Range<std::int32_t> range) const {
  const std::vector<Toml> pair = tuple(2);
  return {pair[0].integer(range), pair[1].integer(range)};
}

std::size_t Toml::choose(const std::vector<std::string_view>& names) const {
  const auto found = is_text() ? std::find(names.begin(), names.end(), text()) : names.end();
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  expect(false, std::format("one of \"{}\"", joined(names, "\", \"")));
  return 0;
}

void parse_toml(std::string_view text, std::string file, Problems& problems,
                const TomlReader& read) {
  TomlDocument document(std::move(file), problems);
  if (const std::int32_t line = overly_dotted_line(text)) {
    return document.report(line,
                           std::format("a line may hold {} dots; split it", max_dots_in_a_line));
  }
  try {
    document.read(toml::parse(text), read);
  } catch (const toml::parse_error& error) {
    document.report(first_line(error.source()), std::string(error.description()));
  }
}

void read_toml(const std::filesystem::path& file, Problems& problems, const TomlReader& read) {
  const auto text = read_file(file, max_toml_bytes);
  if (text) {
    parse_toml(*text, file.string(), problems, read);
  } else {
    problems.push_back(text.error());
  }
}

}  // namespace engine
