#include "tools/save_tool/value_text.hpp"

#include <cmath>
#include <format>

#include "engine/text.hpp"

namespace save_tool {
namespace {

using Kind = save::Type::Kind;

void append_scalar(const save::StoredValue& value, const save::StoredValue::Scalar& scalar,
                   Format format, std::string& text) {
  if (const save::Type* named = value.enumerator()) {
    text += in_quotes(named->name, format);
  } else if (value.type->kind == Kind::bytes || value.type->kind == Kind::opaque) {
    text += '"';
    for (const char byte : std::get<std::string_view>(scalar))
      std::format_to(std::back_inserter(text), "{:02x}", static_cast<unsigned char>(byte));
    text += '"';
  } else {
    std::visit(
        [&]<class T>(T held) {
          if constexpr (std::same_as<T, std::string_view>) {
            text += in_quotes(held, format);
          } else if (std::floating_point<T> && !std::isfinite(static_cast<double>(held))) {
            text += std::format("\"{}\"", held);
          } else {
            std::format_to(std::back_inserter(text), "{}", held);
          }
        },
        scalar);
  }
}

void append_value(const save::StoredValue& value, Format format, std::string& text) {
  if (const auto scalar = value.scalar()) return append_scalar(value, *scalar, format, text);
  const Kind kind = value.type->resolved().kind;
  const std::vector<save::StoredValue> parts = value.parts();
  if (kind == Kind::optional || kind == Kind::variant)
    return parts.empty() ? void(text += "null") : append_value(parts[0], format, text);
  const bool is_object = !parts.empty() && std::ranges::none_of(parts, [](const auto& it) {
    return it.type->name.empty();
  });
  text += is_object ? '{' : '[';
  for (const save::StoredValue& part : parts) {
    if (&part != parts.data()) text += ", ";
    if (is_object) {
      text += format == Format::json ? in_quotes(part.type->name, format)
                                     : engine::printable(part.type->name);
      text += ": ";
    }
    append_value(part, format, text);
  }
  text += is_object ? '}' : ']';
}

bool comes_before(const save::StoredValue& a, const save::StoredValue& b) {
  const auto scalar = a.scalar();
  if (!scalar) return std::ranges::lexicographical_compare(a.parts(), b.parts(), comes_before);
  // NaN has no place in an order, so reals go by their bytes.
  return a.type->kind == Kind::real ? a.bytes < b.bytes : scalar < b.scalar();
}

}  // namespace

std::string value_text(const save::StoredValue& value, Format format) {
  std::string text;
  append_value(value, format, text);
  return text;
}

std::string in_quotes(std::string_view text, Format format) {
  const auto is_plain = [](char it) { return it >= ' ' && it <= '~' && it != '"' && it != '\\'; };
  if (std::ranges::all_of(text, is_plain)) return '"' + std::string(text) + '"';
  return format == Format::json ? json_text(text) : '"' + engine::printable(text) + '"';
}

std::string key_text(const save::MemberLayout& table, const std::string& key, Format format) {
  if (table.has_text_keys()) return in_quotes(key, format);
  const std::string text = value_text({table.key, key}, format);
  return format == Format::json && !text.starts_with('"') ? in_quotes(text, format) : text;
}

bool key_comes_before(const save::MemberLayout& table, const std::string& a, const std::string& b) {
  return table.has_text_keys() ? a < b : comes_before({table.key, a}, {table.key, b});
}

}  // namespace save_tool
