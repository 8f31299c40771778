#include "save/codec/stored_state.hpp"

namespace save::detail {
namespace {

template <class Container>
Member member_at(std::size_t index, Container StoredMember::* container) {
  return {&MemberType<Container>::functions, [=](void* state) -> void* {
            return &(static_cast<StoredState*>(state)->members[index].*container);
          }};
}

}  // namespace

std::shared_ptr<const Schema> schema_for_layout(std::string layout) {
  using enum MemberLayout::Shape;
  auto schema = std::make_shared<Schema>();
  auto fresh = std::make_shared<StoredState>();
  schema->set_layout(std::move(layout));
  for (const MemberLayout& member : schema->member_layouts) {
    const std::size_t index = fresh->members.size();
    fresh->members.push_back({&member});
    schema->members.push_back(member.shape == value   ? member_at(index, &StoredMember::value)
                              : member.shape == table ? member_at(index, &StoredMember::table)
                                                      : member_at(index, &StoredMember::array));
  }
  schema->type = &typeid(StoredState);
  schema->fresh = std::move(fresh);
  schema->copy = copy_state<StoredState>;
  return schema;
}

}  // namespace save::detail
