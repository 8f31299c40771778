#include "save/codec/schema.hpp"

#include "save/base/require.hpp"
#include "save/base/result.hpp"
#include "save/os/pipeline.hpp"

namespace save {
namespace {

bool is_untouched(const Type& renamed, const Type& original) {
  return !renamed.dropped && renamed.name == original.name &&
         std::ranges::equal(renamed.parts, original.parts, is_untouched);
}

}  // namespace

std::shared_ptr<const Schema> Schema::of_any_game(std::string format_1_layout) {
  auto schema = std::make_shared<Schema>();
  schema->format_1_layout = std::move(format_1_layout);
  return schema;
}

std::optional<std::string> Schema::broken_invariant(const void* state, const void* valid) const {
  if (validate_changes && valid != nullptr) return validate_changes(valid, state);
  return validate ? validate(state) : std::nullopt;
}

void Schema::set_layout(std::string text) {
  layout_text = std::move(text);
  layout = std::make_shared<const Layout>(layout_text);
  member_layouts = MemberLayout::all_in(*layout);
}

void Schema::take_members(detail::MemberFinder found) {
  using detail::require;
  members = std::move(found.members);
  flaw = std::move(found.flaw);
  // The names that were given up tell an earlier build that this one is later.
  for (const auto& [former, today] : renamed) {
    require(!former.empty(), "a former name in Game::renamed is empty");
    found.layout += ',';
    detail::append_name(found.layout, former);
    found.layout += "was";
  }
  const std::string text =
      found.layout.empty() ? "struct" : "struct<" + found.layout.substr(1) + '>';
  require(attempt([&] { set_layout(text); }).has_value(),
          "the state's types are past a limit, or it has an array of things with no bytes");

  require(is_untouched(Layout(text, renamed).root(), layout->root()),
          "a former name in Game::renamed cannot be used again");
  for (const auto& [former, today] : renamed) {
    const auto is_it = [&](const MemberLayout& member) { return member.type->name == today; };
    require(
        flaw || today.empty() || former.contains('.') || std::ranges::any_of(member_layouts, is_it),
        "Game::renamed must give a current member's name, or \"\"");
  }
  require(
      format_1_layout.empty() || attempt([&] { MemberLayout::all_in(Layout(format_1_layout)); }),
      "Game::format_1_layout must be what save::layout_of() gave");
}

detail::Changes detail::changes_between(const Schema& schema, const void* before, const void* after,
                                        ChangeBatch::Output output) {
  if (schema.flaw) throw Error(*schema.flaw);
  Changes all;
  Pipeline<Changes> pipeline([&](Changes some) { all.add(std::move(some)); });
  for (std::size_t i = 0; i < schema.members.size(); ++i) {
    const Member& member = schema.members[i];
    member.functions->write(member.in(before), member.in(after), [&](auto fill, bool is_large) {
      pipeline.add(
          [&layout = schema.member_layouts[i], i, output, fill = std::move(fill)] {
            ChangeBatch batch(i, layout, output);
            fill(batch);
            return std::move(batch).finish();
          },
          is_large);
    });
  }
  pipeline.finish();
  return all;
}

std::uint64_t state_hash(const Schema& schema, const void* state) {
  return changes_between(schema, nullptr, state, detail::ChangeBatch::Output::hash_only).hash;
}

}  // namespace save
