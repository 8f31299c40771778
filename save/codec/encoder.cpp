#include "save/codec/encoder.hpp"

namespace save {

void Encoder::spell_out(const detail::AnyStruct& value, std::uint32_t version) {
  value.require_own_fields();
  std::uint32_t count = 0;
  (*this)(static_cast<std::uint8_t>(version + 1), count);
  const std::size_t count_at = size() - sizeof count;
  std::string spelling;
  std::string previous;
  value.visit(value.address, [&](const detail::Field& field) {
    std::string& type = descriptions_[field.describe];
    if (type.empty()) {
      detail::Description description;
      field.describe(description);
      type = std::move(description.text);
    }
    spelling.clear();
    detail::append_name(spelling, field.name);
    spelling += type;
    const std::string_view stored = spelling == previous ? std::string_view() : spelling;
    append_varint(stored.size());
    append(stored);
    spelling.swap(previous);
    field.encode(*this, field.address);
    ++count;
  });
  std::memcpy(data() + count_at, &count, sizeof count);
}

}  // namespace save
