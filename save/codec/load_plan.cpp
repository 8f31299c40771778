#include "save/codec/load_plan.hpp"

#include "save/codec/stored_state.hpp"

namespace save::detail {
namespace {

LoadPlan::Destination destination_of(const MemberLayout& stored, const Schema& schema) {
  const auto ours = std::ranges::find(schema.member_layouts, stored.type->name,
                                      [](const MemberLayout& it) { return it.type->name; });
  if (stored.type->dropped || ours == schema.member_layouts.end()) return {};
  RecordReader::Plan reading{stored.key, stored.record};
  // A map that has become a Table, or a list that has become an Array.
  if (stored.shape == MemberLayout::Shape::value && ours->shape != stored.shape) {
    const Type& element = stored.record->parts.at(0);
    reading = ours->key == nullptr ? RecordReader::Plan{nullptr, &element}
                                   : RecordReader::Plan{&element.parts.at(0), &element.parts.at(1)};
  }
  reading.same_record =
      reading.record->kind == Type::Kind::opaque || reading.record->text() == ours->record->text();
  reading.same_key = ours->key != nullptr && reading.key->text() == ours->key->text();
  return {&schema.members[ours - schema.member_layouts.begin()], ours->shape, reading};
}

}  // namespace

LoadPlan::LoadPlan(std::shared_ptr<const Schema> ours, const std::string& stored_layout)
    : schema(std::move(ours)),
      layout(stored_layout, schema->renamed),
      stored(MemberLayout::all_in(layout)) {
  if (schema->type == nullptr) {
    schema = schema_for_layout(stored_layout);
    for (std::size_t i = 0; i < stored.size(); ++i)
      destinations.push_back(
          {&schema->members[i], stored[i].shape, {stored[i].key, stored[i].record}});
    return;
  }
  obstacle = schema->flaw ? schema->flaw : obstacle_between(layout.root(), schema->layout->root());
  if (layout.root().number != 0 ||
      std::ranges::any_of(stored, [](const MemberLayout& it) { return it.type->name.empty(); }))
    throw_damaged("its layout is not of a state");
  is_unchanged = stored_layout == schema->layout_text;
  if (obstacle) return;
  for (const MemberLayout& member : stored) destinations.push_back(destination_of(member, *schema));
}

std::shared_ptr<const LoadPlan> LoadPlans::find(
    std::string_view key, const std::function<std::string()>& layout_of) const {
  constexpr std::size_t most_kept = 32;
  const std::lock_guard lock(mutex_);
  if (const auto known = plans_.find(key); known != plans_.end()) return known->second;
  if (plans_.size() == most_kept) plans_.clear();
  return plans_.emplace(key, std::make_shared<const LoadPlan>(schema_, layout_of())).first->second;
}

}  // namespace save::detail
