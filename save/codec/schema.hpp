#pragma once

#include <memory>
#include <mutex>
#include <typeinfo>

#include "save/codec/game.hpp"
#include "save/codec/member_finder.hpp"

namespace save {

/// A state of the type that some Schema describes.
using AnyState = std::shared_ptr<const void>;

/// A game's state type and functions with the type erased, so that the library is compiled once.
struct Schema {
  /// Each member that State::serialize() names with CEREAL_NVP becomes a table in the file.
  template <class State>
  static std::shared_ptr<const Schema> of(Game<State> game = {});

  /// For a tool that has no game's types: each save is read by its own layout, as a StoredState.
  /// `format_1_layout` is as in Game.
  static std::shared_ptr<const Schema> of_any_game(std::string format_1_layout = {});

  /// The invariant that a state breaks. `valid` is an earlier state that broke none, or null.
  std::optional<std::string> broken_invariant(const void* state, const void* valid) const;

  /// Sets `layout` and `member_layouts`.
  void set_layout(std::string text);

  const std::type_info* type = nullptr;  ///< Null for any game.
  std::string layout_text;
  std::shared_ptr<const Layout> layout;
  std::vector<MemberLayout> member_layouts;
  std::vector<detail::Member> members;  ///< In the same order.
  std::optional<Error> flaw;            ///< Why the state cannot be saved, if it cannot.
  Renames renamed;
  std::string format_1_layout;

  AnyState fresh;  ///< A default state.
  std::shared_ptr<void> (*copy)(const void*) = nullptr;

  // The Game's functions. Each is empty if the game gave none.
  std::function<Summary(const void*)> summarize;
  std::function<std::uint64_t(const void*)> tick;
  std::function<Pixels(const void*)> paint;
  std::function<std::optional<std::string>(const void*)> validate;
  std::function<std::optional<std::string>(const void*, const void*)> validate_changes;
  std::function<void(void*)> upgrade;

 private:
  void take_members(detail::MemberFinder found);
};

namespace detail {

template <class State>
std::shared_ptr<void> copy_state(const void* state) {
  return std::make_shared<State>(*static_cast<const State*>(state));
}

/// All of `after` if `before` is null. Throws Error (refused) past a limit.
Changes changes_between(const Schema& schema, const void* before, const void* after,
                        ChangeBatch::Output output = ChangeBatch::Output::blocks);

}  // namespace detail

/// Equal for equal states, in any run and on any machine. Costs one pass over the state.
std::uint64_t state_hash(const Schema& schema, const void* state);

template <class State>
std::uint64_t state_hash(const State& state) {
  static const auto schema = Schema::of<State>();
  return state_hash(*schema, &state);
}

/// The names and types of everything in a state, as each save file holds them.
template <class State>
std::string layout_of() {
  return Schema::of<State>()->layout_text;
}

template <class State>
std::shared_ptr<const Schema> Schema::of(Game<State> game) {
  static_assert(std::default_initializable<State> && std::copyable<State>,
                "The state is a plain value: default-constructible and copyable.");
  static_assert(detail::HasSerialize<State> ||
                    (detail::ReflectedStruct<State> && !detail::WholeStruct<State>),
                "Give the state a member `void serialize(auto& ar)`, with no version.");
  const auto erased =
      []<class R, class... States>(const std::function<R(const States&...)>& typed) {
        std::function<R(std::conditional_t<true, const void*, States>...)> call;
        if (typed)
          call = [typed](auto... states) { return typed(*static_cast<const States*>(states)...); };
        return call;
      };

  auto schema = std::make_shared<Schema>();
  const auto fresh = std::make_shared<const State>();
  schema->type = &typeid(State);
  schema->fresh = fresh;
  schema->copy = detail::copy_state<State>;
  schema->renamed = std::move(game.renamed);
  schema->format_1_layout = std::move(game.format_1_layout);
  schema->take_members(detail::MemberFinder(*fresh));
  schema->summarize = erased(game.summarize);
  schema->tick = erased(game.tick);
  schema->validate = erased(game.validate);
  schema->validate_changes = erased(game.validate_changes);
  if (game.paint) {
    schema->paint = [paint = erased(game.paint),
                     turn = std::make_shared<std::mutex>()](const void* state) {
      const std::lock_guard lock(*turn);
      return paint(state);
    };
  }
  if (game.upgrade) {
    schema->upgrade = [upgrade = game.upgrade](void* state) {
      upgrade(*static_cast<State*>(state));
    };
  }
  return schema;
}

}  // namespace save
