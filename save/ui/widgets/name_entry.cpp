#include "save/ui/widgets/name_entry.hpp"

#include <array>

#include <utf8proc.h>

#include "save/ui/widgets/unicode.hpp"

namespace save::ui {
namespace {

constexpr int keys_across = 12;
constexpr int key_rows = 4;
constexpr int key_pitch = 32;
constexpr int key_gap = 2;

struct Alphabet {
  std::string_view label;
  std::u32string_view letters;
};

constexpr std::array alphabets{Alphabet{"abc", U"abcdefghijklmnopqrstuvwxyz0123456789-_'.,!?&#+()"},
                               Alphabet{"àéñ", U"àáâãäåæąçćčďèéêëęěìíîïłñńňòóôõöøœřśšßťùúûüůýźżžğ"},
                               Alphabet{"абв", U"абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўђјљњћџѓќѕ-"},
                               Alphabet{"あいう",
                                        U"あいうえおかきくけこさしすせそたちつてとなにぬねのはひふ"
                                        U"へほまみむめもやゆよらりるれろわをんっー"}};

}  // namespace

void NameEntry::draw_letter_keys(Layer& layer, Box box) {
  const std::u32string_view letters = alphabets.at(alphabet_).letters;
  for (int index = 0; index < std::ssize(letters); ++index) {
    const auto small = static_cast<utf8proc_int32_t>(letters[index]);
    const std::u32string letter(1,
                                static_cast<char32_t>(capital_ ? utf8proc_toupper(small) : small));
    const Box row{box.x, box.y + index / keys_across * (button_height + key_gap), box.w,
                  button_height};
    const std::string id = "key " + std::to_string(index);
    if (layer.button(row.column(index % keys_across, keys_across, key_gap), encode(letter),
                     {.id = id})) {
      field_.insert(letter);
      capital_ = false;
    }
  }
}

void NameEntry::draw_other_keys(Layer& layer, Box row) {
  const auto key = [&](int index) { return row.column(index, 4, key_gap); };
  const std::size_t following = (alphabet_ + 1) % alphabets.size();
  if (layer.button(key(0), "Shift", {.primary = capital_}) || layer.take(Intent::previous)) {
    capital_ = !capital_;
  }
  if (layer.button(key(1), alphabets.at(following).label, {.id = "Alphabet"}))
    alphabet_ = following;
  if (layer.button(key(2), "Space") || layer.take(Intent::shortcut)) field_.insert(U" ");
  if (layer.button(key(3), "Erase", {.icon = Icon::back})) field_.erase();
}

void NameEntry::draw(Layer& layer) {
  constexpr int keys_height = key_rows * (button_height + key_gap);
  constexpr int answer_width = 80;
  Box box = layer.dialog(request_.title, keys_across * key_pitch - key_gap,
                         3 * button_height + keys_height + 5 * gap);
  layer.prefer("Done");
  // Someone who types expects Enter to finish, wherever the mouse has left the focus.
  if (field_.edit(layer) && layer.device() == Device::keyboard) layer.focus("Done");
  if (layer.take(Intent::next)) layer.focus("Done");
  field_.draw(layer.canvas(), box.cut_top(button_height, 2 * gap), true);
  draw_letter_keys(layer, box.cut_top(keys_height));
  draw_other_keys(layer, box.cut_top(button_height, 3 * gap));

  const bool done = layer.button(box.cut_right(answer_width, gap), "Done", {.primary = true});
  if (layer.button(box.cut_right(answer_width, gap), "Cancel") || layer.take(Intent::back)) close();
  if (layer.device() == Device::controller) {
    layer.hints(box, {{Intent::erase, "Erase"}, {Intent::shortcut, "Space"}});
  }
  if (!done) return;
  close();
  const std::string text = field_.text();
  request_.on_done(text.empty() && !request_.may_be_empty ? request_.offer : text);
}

}  // namespace save::ui
