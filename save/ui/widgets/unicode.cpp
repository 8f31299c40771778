#include "save/ui/widgets/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <vector>

#include <utf8proc.h>

namespace save::ui {
namespace {

constexpr char32_t replacement_letter = U'\uFFFD';

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

std::u32string decode(std::string_view utf8) {
  std::vector<utf8proc_int32_t> letters;
  letters.reserve(utf8.size());
  while (!utf8.empty()) {
    utf8proc_int32_t letter = 0;
    const auto length = utf8proc_iterate(bytes_of(utf8), std::ssize(utf8), &letter);
    if (length < 0) letter = replacement_letter;
    if (letter != '\n' && utf8proc_category(letter) == UTF8PROC_CATEGORY_CC) letter = ' ';
    letters.push_back(letter);
    utf8.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
  }
  const auto count =
      utf8proc_normalize_utf32(letters.data(), std::ssize(letters), UTF8PROC_COMPOSE);
  return {letters.begin(), letters.begin() + count};
}

std::string encode(std::u32string_view letters) {
  std::string utf8;
  for (const char32_t letter : letters) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data());
    utf8.append(bytes.begin(), bytes.begin() + length);
  }
  return utf8;
}

std::string search_key(std::string_view text) {
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                          UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
  utf8proc_uint8_t* folded = nullptr;
  const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &folded, options);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(folded, std::free);
  return length < 0 ? std::string(text) : std::string(folded, folded + length);
}

}  // namespace save::ui
