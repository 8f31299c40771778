#include "save/autosave/rewind_members.hpp"

namespace save::detail {

void RewoundMembers::record(const void* older, const void* newer, RewindLog& log) const {
  TickWriter out;
  for (std::size_t number = 0; number < members_.size(); ++number) {
    const Member& member = members_[number];
    out.begin_member(number);
    member.record(static_cast<const std::byte*>(older) + member.offset,
                  static_cast<const std::byte*>(newer) + member.offset, out);
  }
  log.push(out.tick());
}

void RewoundMembers::undo(void* state, RewindLog& log) const {
  const std::string tick = log.pop();
  for (TickReader in(tick); !in.done();) {
    const Member& member = members_[in.number()];
    member.undo(static_cast<std::byte*>(state) + member.offset, in.number(), in);
  }
}

}  // namespace save::detail
