#include "save/codec/member_finder.hpp"

#include <format>

#include "save/base/require.hpp"
#include "save/base/result.hpp"

namespace save::detail {

void MemberFinder::add(std::string_view name, const void* address, const MemberFunctions& functions,
                       void (*describe)(Description&)) {
  require(!name.empty() && name.size() <= limits::name_bytes,
          "give each member of the state a name of 1 to 255 bytes");
  require(names_.emplace(name).second, "two members of the state share a name");
  require(members.size() < limits::tables, "the state has too many members");
  const auto described = attempt([&] {
    const auto* start = static_cast<const std::byte*>(address);
    if (std::less()(start, state_.data()) || !std::less()(start, state_.data() + state_.size()))
      throw_refused("it is not inside the state, so a snapshot would not hold it");
    Description description{};
    description.text = ",";
    append_name(description.text, name);
    describe(description);
    layout += description.text;
    members.push_back({&functions, [offset = start - state_.data()](void* state) {
                         return static_cast<std::byte*>(state) + offset;
                       }});
  });
  if (!described && !flaw)
    flaw = Error(described.error().kind(),
                 std::format("in {}, {}", name, described.error().message()));
}

}  // namespace save::detail
