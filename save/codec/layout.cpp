#include "save/codec/layout.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <format>
#include <utility>

#include "save/limits.hpp"

namespace save {
namespace {

using Kind = Type::Kind;

struct Word {
  std::string_view text;
  std::size_t least_parts = 0;
  std::size_t most_parts = 0;
};

constexpr std::size_t any_number = SIZE_MAX;
constexpr auto words = std::to_array<Word>({
    {"bool"},
    {"int"},
    {"uint"},
    {"float"},
    {"string"},
    {"id"},
    {"bytes"},
    {"enum", 1, any_number},
    {"time", 3, 3},
    {"list", 1, 1},
    {"set", 1, 1},
    {"map", 1, 1},
    {"array", 1, 1},
    {"tuple", 0, any_number},
    {"optional", 1, 1},
    {"variant", 1, any_number},
    {"struct", 0, any_number},
    {"back"},
    {"table", 2, 2},
    {"paged", 1, 1},
    {"opaque"},
    {"is"},
    {"was"},
});
static_assert(words.size() == std::to_underlying(Kind::former) + 1);

constexpr std::string_view punctuation = "<>,:%";

void require_well_formed(bool holds) {
  if (!holds) detail::throw_damaged("its layout is malformed");
}

class LayoutParser {
 public:
  static Type parse(std::string_view text) {
    require_well_formed(text.size() <= limits::layout_bytes);
    LayoutParser parser(text);
    Type type = parser.type(0);
    require_well_formed(parser.rest_.empty());
    return type;
  }

 private:
  explicit LayoutParser(std::string_view text) : rest_(text) {}

  Type type(int depth) {
    require_well_formed(depth < 4 * limits::nesting);
    Type made;
    std::string_view word = token();
    if (accept(':')) made.name = unescaped(std::exchange(word, token()));
    const std::size_t letters = std::min(word.find_first_of("0123456789"), word.size());
    const auto* known = std::ranges::find(words, word.substr(0, letters), &Word::text);
    require_well_formed(known != words.end());
    made.kind = static_cast<Kind>(known - words.begin());
    if (letters < word.size()) made.number = number(word.substr(letters), 10);
    if (accept('<') && !accept('>')) {
      do {
        made.parts.push_back(type(depth + 1));
      } while (accept(','));
      require_well_formed(accept('>'));
    }
    require_well_formed(made.parts.size() >= known->least_parts &&
                        made.parts.size() <= known->most_parts);
    return made;
  }

  std::string_view token() {
    const std::string_view found = rest_.substr(0, rest_.find_first_of("<>,:"));
    rest_.remove_prefix(found.size());
    return found;
  }

  bool accept(char mark) {
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  static std::uint64_t number(std::string_view digits, int base) {
    std::uint64_t value = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value, base);
    require_well_formed(error == std::errc() && stop == end);
    return value;
  }

  static std::string unescaped(std::string_view text) {
    std::string name;
    for (std::size_t i = 0; i < text.size(); i += text[i] == '%' ? 3 : 1)
      name += text[i] == '%' ? static_cast<char>(number(text.substr(i + 1, 2), 16)) : text[i];
    require_well_formed(name.size() <= limits::name_bytes);
    return name;
  }

  std::string_view rest_;
};

bool is_integer(const Type& type) {
  return type.kind == Kind::signed_integer || type.kind == Kind::unsigned_integer;
}

/// Whether a type may stand where it does, and have the number and the parts that it has.
bool makes_sense(const Type& type) {
  const Type* parent = type.parent;
  const bool is_member = parent != nullptr && parent->parent == nullptr &&
                         parent->kind == Kind::structure && &type >= parent->parts.data() &&
                         &type < parent->parts.data() + parent->parts.size();
  const bool is_constant = parent != nullptr && &type != parent->parts.data() &&
                           (parent->kind == Kind::enumeration || parent->kind == Kind::time);
  if (is_constant != (type.kind == Kind::constant)) return false;
  switch (type.kind) {
    case Kind::signed_integer:
    case Kind::unsigned_integer:
      return type.number == 8 || type.number == 16 || type.number == 32 || type.number == 64;
    case Kind::real: return type.number == 32 || type.number == 64;
    case Kind::enumeration: return is_integer(type.parts[0]);
    case Kind::time: return is_integer(type.parts[0]) || type.parts[0].kind == Kind::real;
    case Kind::map: return type.parts[0].kind == Kind::tuple && type.parts[0].parts.size() == 2;
    case Kind::array: return type.parts[0].usual_size != 0 && type.number <= limits::state_bytes;
    case Kind::structure: return type.number <= limits::type_version;
    case Kind::recursion: return type.target != nullptr;
    case Kind::table:
    case Kind::paged:
    case Kind::former: return is_member;
    case Kind::opaque:
      return parent != nullptr && parent->kind == Kind::table && &type == &parent->parts[1];
    default: return true;
  }
}

using Size = std::optional<std::uint64_t>;

Size size_of(const Type& type, Size Type::* size) {
  switch (type.kind) {
    case Kind::boolean: return 1;
    case Kind::signed_integer:
    case Kind::unsigned_integer:
    case Kind::real: return type.number / 8;
    case Kind::enumeration:
    case Kind::time: return type.parts[0].*size;
    case Kind::array:
      return (type.parts[0].*size).transform([&](std::uint64_t each) {
        require_well_formed(type.number <= limits::state_bytes / each);
        return type.number * each;
      });
    case Kind::structure:
      if (size == &Type::fixed_size) return std::nullopt;
      [[fallthrough]];
    case Kind::tuple: {
      std::uint64_t sum = type.kind == Kind::structure ? 1 : 0;
      for (const Type& part : type.parts) {
        if (!(part.*size)) return std::nullopt;
        sum += *(part.*size);
      }
      return sum;
    }
    default: return std::nullopt;
  }
}

std::string step_to(const Type& field) {
  if (!field.name.empty()) return field.name;
  if (field.parent == nullptr || field.parent->kind != Kind::structure) return "";
  const auto& fields = field.parent->parts;
  const auto found = std::ranges::find(fields, &field, [](const Type& each) { return &each; });
  return found == fields.end() ? "?" : std::to_string(found - fields.begin());
}

}  // namespace

std::string Type::text() const {
  std::string written(words[std::to_underlying(kind)].text);
  if (number != 0 || kind == Kind::constant) written += std::to_string(number);
  for (char before = '<'; const Type& part : parts) {
    written += std::exchange(before, ',');
    detail::append_name(written, part.name);
    written += part.text();
  }
  return parts.empty() ? written : written + '>';
}

std::string Type::path() const {
  const std::string above = parent == nullptr ? "" : parent->path();
  const std::string step = step_to(*this);
  return above.empty() || step.empty() ? above + step : above + '.' + step;
}

Layout::Layout(std::string_view text, Renames renames)
    : renames_(std::move(renames)), root_(LayoutParser::parse(text)) {
  link(root_, nullptr);
}

const Type& Layout::spelled_field(const Type& structure, std::string_view text) const {
  const std::lock_guard lock(mutex_);
  auto& known = spelled_[&structure];
  if (const auto found = known.find(text); found != known.end()) return *found->second;
  auto field = std::make_unique<Type>(LayoutParser::parse(text));
  link(*field, &structure);
  return *known.emplace(text, std::move(field)).first->second;
}

void Layout::link(Type& type, const Type* parent) const {
  type.parent = parent;
  type.layout = this;
  if (!renames_.empty() && parent != nullptr && type.kind != Kind::former) rename(type);
  if (type.kind == Kind::recursion) {
    std::uint64_t levels = 0;
    for (const Type* outer = parent; outer != nullptr; outer = outer->parent) {
      if (outer->kind == Kind::structure && ++levels == type.number) type.target = outer;
    }
  }
  for (Type& part : type.parts) link(part, &type);
  require_well_formed(makes_sense(type));
  type.fixed_size = size_of(type, &Type::fixed_size);
  type.usual_size = size_of(type, &Type::usual_size);
}

void Layout::rename(Type& field) const {
  const std::string step = field.name;
  if (step.empty()) return;
  auto found = renames_.find(field.path());
  if (found == renames_.end() && field.parent != &root_) found = renames_.find("*." + step);
  if (found == renames_.end()) return;
  const std::string_view prefix(found->first.data(), found->first.size() - step.size());
  const std::string& today = found->second;
  field.dropped = today.empty();
  if (!field.dropped) field.name = today.substr(today.starts_with(prefix) ? prefix.size() : 0);
}

void detail::append_name(std::string& text, std::string_view name) {
  if (name.size() > limits::name_bytes) throw_refused("the name of a field is too long");
  for (const char letter : name) {
    if (punctuation.contains(letter)) {
      text += std::format("%{:02x}", letter);
    } else {
      text += letter;
    }
  }
  if (!name.empty()) text += ':';
}

}  // namespace save
