#include "save/codec/member_layout.hpp"

#include "save/limits.hpp"

namespace save {

std::vector<MemberLayout> MemberLayout::all_in(const Layout& layout) {
  const Type& root = layout.root();
  if (root.kind != Type::Kind::structure) detail::throw_damaged("its layout is not of a state");
  std::vector<MemberLayout> members;
  for (const Type& part : root.parts) {
    if (part.kind != Type::Kind::former) members.emplace_back(part);
  }
  if (members.size() > limits::tables) detail::throw_damaged("it lists too many tables");
  return members;
}

MemberLayout::MemberLayout(const Type& member)
    : type(&member),
      shape(member.kind == Type::Kind::table   ? Shape::table
            : member.kind == Type::Kind::paged ? Shape::array
                                               : Shape::value),
      key(shape == Shape::table ? &member.parts.front() : nullptr),
      record(shape == Shape::value ? &member : &member.parts.back()),
      key_widths(key == nullptr ? Type() : *key),
      record_widths(*record) {}

}  // namespace save
