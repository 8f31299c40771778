#include "engine/color.hpp"

#include "engine/text.hpp"

namespace engine {

std::optional<Color> parse_color(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  const auto hex = parse_integer<std::uint32_t>(text, 16);
  if (!hex || (text.size() != 6 && text.size() != 8)) return std::nullopt;
  const Color color = Color::rgb(*hex);
  return text.size() == 6 ? color : color.with_alpha(static_cast<std::uint8_t>(*hex >> 24));
}

}  // namespace engine
