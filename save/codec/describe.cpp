#include "save/codec/describe.hpp"

#include <format>

#include "save/limits.hpp"

namespace save::detail {

// A field outside the struct may be a temporary or an element of a vector, which are fine, or what
// a pointer leads to. A copy tells them apart, if it is visited while such a temporary still lives.
void AnyStruct::require_own_fields() const {
  constexpr int most_checked = 16;  // A loop over a vector hands over any number.
  const auto* start = static_cast<const std::byte*>(address);
  std::shared_ptr<const void> twin;
  int checked = 0;
  visit(address, [&](const Field& field) {
    const auto* memory = static_cast<const std::byte*>(field.memory);
    const bool is_inside = !std::less()(memory, start) && std::less()(memory, start + size);
    if (is_inside || ++checked > most_checked) return;
    if (twin == nullptr) twin = copy(address);
    if (twin == nullptr) return;
    visit(twin.get(), [&](const Field& other) {
      if (other.memory != field.memory) return;
      throw_refused(std::format(
          "the field {}is behind a pointer or is a global, so a snapshot would share it with the "
          "running game; hold it by value",
          field.name.empty() ? "that a serialize() hands over "
                             : std::format("\"{}\" ", field.name)));
    });
  });
}

void Description::add_constants(std::span<const Enumerator> constants) {
  for (const Enumerator& constant : constants) {
    text += ',';
    append_name(text, constant.name);
    text += std::format("is{}", constant.bits);
  }
}

void Description::add_struct(std::type_index type, std::uint32_t version,
                             const AnyStruct* example) {
  if (const auto open = std::ranges::find(open_structs_, type); open != open_structs_.end()) {
    text += std::format("back{}", open_structs_.end() - open);
    return;
  }
  if (version > limits::type_version) throw_refused("a struct's version is above 255");
  text += version == 0 ? "struct" : std::format("struct{}", version);
  if (example == nullptr) return;
  example->require_own_fields();
  open_structs_.push_back(type);
  char before = '<';
  example->visit(example->address, [&](const Field& field) {
    text += std::exchange(before, ',');
    append_name(text, field.name);
    field.describe(*this);
  });
  if (before == ',') text += '>';
  open_structs_.pop_back();
}

}  // namespace save::detail
