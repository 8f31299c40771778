#include "save/codec/converter.hpp"

#include <format>
#include <ranges>

namespace save::detail {

Converter::OpenStruct::OpenStruct(const StoredValue& stored, bool all_named,
                                  const OpenStruct* outer)
    : fields_(stored.parts()),
      matcher_(fields_ | std::views::transform(&StoredValue::type) | std::ranges::to<std::vector>(),
               all_named),
      depth_(outer == nullptr ? 1 : outer->depth_ + 1) {
  if (depth_ > limits::nesting) throw_damaged("structs are nested too deeply");
}

const StoredValue* Converter::OpenStruct::claim(std::string_view name) {
  const auto index = matcher_.claim(name);
  return index ? &fields_[*index] : nullptr;
}

void Converter::OpenStruct::require_all_claimed(bool same_version) const {
  if (const Type* field = matcher_.unclaimed())
    throw unknown_field_error(*field, same_version && !matcher_.met_new_field());
}

std::optional<std::uint64_t> Converter::enumerator_named_as(const StoredValue& stored,
                                                            std::span<const Enumerator> ours) {
  if (stored.type->kind != Type::Kind::enumeration) return std::nullopt;
  const auto ours_for = [&](const Type& constant) -> std::optional<std::uint64_t> {
    const auto found = std::ranges::find(ours, constant.name, &Enumerator::name);
    return found == ours.end() ? std::nullopt : std::optional(found->bits);
  };
  if (const Type* named = stored.enumerator()) {
    if (const auto bits = ours_for(*named)) return bits;
    throw unknown_field_error(*named, false);
  }
  // A value with no name, such as several flags together, means the same only if no name has moved.
  for (const Type& constant : stored.type->parts | std::views::drop(1)) {
    if (ours_for(constant) == constant.number) continue;
    throw_refused(std::format("This save has a value of {} with no name, and {} has changed since.",
                              stored.type->path(), constant.name));
  }
  return std::nullopt;
}

void Converter::require_fit(const Type& stored, const Type& ours) {
  if (fitting_.contains({&stored, &ours})) return;
  if (const auto obstacle = obstacle_between(stored, ours)) throw Error(*obstacle);
  fitting_.emplace(&stored, &ours);
}

}  // namespace save::detail
