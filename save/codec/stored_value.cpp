#include "save/codec/stored_value.hpp"

#include <algorithm>

#include "save/limits.hpp"

namespace save {

std::optional<StoredValue::Scalar> StoredValue::scalar() const {
  detail::ByteReader in(bytes);
  std::uint64_t bits = 0;
  switch (type->kind) {
    case Type::Kind::boolean: return in.take_bool();
    case Type::Kind::signed_integer:
    case Type::Kind::unsigned_integer: {
      std::ranges::copy(in.take(type->number / 8), reinterpret_cast<char*>(&bits));
      if (type->kind == Type::Kind::unsigned_integer) return bits;
      const std::uint64_t unused = 64 - type->number;
      return static_cast<std::int64_t>(bits << unused) >> unused;
    }
    case Type::Kind::real:
      return type->number == 32 ? Scalar(in.take_number<float>()) : in.take_number<double>();
    case Type::Kind::string:
    case Type::Kind::id:
    case Type::Kind::bytes: return in.take(in.take_count());
    case Type::Kind::opaque: return bytes;
    case Type::Kind::enumeration:
    case Type::Kind::time: return StoredValue{type->parts.data(), bytes}.scalar();
    default: return std::nullopt;
  }
}

const Type* StoredValue::enumerator() const {
  if (type->kind != Type::Kind::enumeration) return nullptr;
  const Scalar value = *scalar();
  const auto* is_signed = std::get_if<std::int64_t>(&value);
  const std::uint64_t bits = is_signed ? *is_signed : std::get<std::uint64_t>(value);
  const auto constants = std::span(type->parts).subspan(1);
  const auto found = std::ranges::find(constants, bits, &Type::number);
  return found == constants.end() ? nullptr : &*found;
}

void StoredValue::for_each_part(const std::function<void(const StoredValue&)>& visit) const {
  detail::ByteReader in(bytes);
  detail::PartReader reader(*type, in);
  while (const Type* part = reader.next()) visit(detail::take_value(*part, in));
}

std::vector<StoredValue> StoredValue::parts() const {
  std::vector<StoredValue> all;
  for_each_part([&](const StoredValue& part) { all.push_back(part); });
  return all;
}

void StoredValue::check() const {
  detail::ByteReader in(bytes);
  detail::take_value(*type, in);
  in.require_end();
}

namespace detail {

PartReader::PartReader(const Type& type, ByteReader& in) : type_(type.resolved()), in_(in) {
  switch (type_.kind) {
    case Type::Kind::list:
    case Type::Kind::set:
    case Type::Kind::map: count_ = in.take_count(); break;
    case Type::Kind::array: count_ = type_.number; break;
    case Type::Kind::tuple: count_ = type_.parts.size(); break;
    case Type::Kind::optional: count_ = in.take_bool() ? 0 : 1; break;
    case Type::Kind::variant:
      count_ = 1;
      alternative_ = in.take_number<std::uint32_t>();
      if (alternative_ >= type_.parts.size())
        throw_damaged("a variant holds an unknown alternative");
      break;
    case Type::Kind::structure: {
      const auto mark = in.take_number<std::uint8_t>();
      is_spelled_ = mark == static_cast<std::uint8_t>(type_.number + 1);
      if (!is_spelled_ && mark != type_.number) throw_damaged("a struct is of another version");
      count_ = is_spelled_ ? in.take_count() : type_.parts.size();
      break;
    }
    default: throw_damaged("a value does not fit its layout");
  }
}

const Type* PartReader::next() {
  if (given_ == count_) return nullptr;
  const std::uint64_t index = given_++;
  if (is_spelled_) {
    const std::string_view text = in_.take(in_.take_varint());
    if (!text.empty() || index == 0) last_spelled_ = &type_.layout->spelled_field(type_, text);
    return last_spelled_;
  }
  const bool parts_differ = type_.kind == Type::Kind::structure || type_.kind == Type::Kind::tuple;
  return &type_.parts[parts_differ ? index : alternative_];
}

StoredValue take_value(const Type& type, ByteReader& in, int depth) {
  if (type.fixed_size) return {&type, in.take(*type.fixed_size)};
  if (type.kind == Type::Kind::opaque) return {&type, in.take(in.rest().size())};
  if (depth > 8 * limits::nesting) throw_damaged("structs are nested too deeply");
  const std::string_view start = in.rest();
  if (type.kind == Type::Kind::string || type.kind == Type::Kind::id ||
      type.kind == Type::Kind::bytes) {
    in.take(in.take_count());
  } else if (PartReader reader(type, in);
             (type.kind == Type::Kind::list || type.kind == Type::Kind::set ||
              type.kind == Type::Kind::map) &&
             type.parts[0].fixed_size) {
    const std::uint64_t each = *type.parts[0].fixed_size;
    in.take(reader.count() * std::min<std::uint64_t>(each, UINT32_MAX));
  } else {
    while (const Type* part = reader.next()) take_value(*part, in, depth + 1);
  }
  return {&type, start.substr(0, start.size() - in.rest().size())};
}

}  // namespace detail
}  // namespace save
