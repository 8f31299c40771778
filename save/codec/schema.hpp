#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <typeinfo>

#include "save/codec/column.hpp"
#include "save/codec/game.hpp"

namespace save {

/// A state of the type that some Schema describes.
using AnyState = std::shared_ptr<const void>;

/// A game's state type and functions with the type erased, so that the library is compiled once.
struct Schema {
  /// Each member that State::serialize() names with CEREAL_NVP becomes a table in the file.
  template <class State>
  static std::shared_ptr<const Schema> of(Game<State> game = {});

  /// The column that a file's table belongs in. Null if the table is retired, and nothing if this
  /// build has never heard of it.
  std::optional<const detail::Column*> column_for(const std::string& table) const;

  /// Asserts that no former name is still in use, and that each new one is.
  void check_renamed() const;

  const std::type_info* type = nullptr;
  std::vector<detail::Column> columns;
  std::map<std::string, std::string> renamed;

  /// A copy of a state, or a default state if given null.
  std::shared_ptr<void> (*copy)(const void*) = nullptr;

  // The Game's functions. Each is empty if the game gave none.
  std::function<Summary(const void*)> summarize;
  std::function<std::uint64_t(const void*)> tick;
  std::function<Pixels(const void*)> paint;
  std::function<std::optional<std::string>(const void*)> validate;
  std::function<void(void*)> upgrade;
};

/// Equal for equal states, in any run and on any machine. Costs one pass over the state.
std::uint64_t state_hash(const Schema& schema, const void* state);

template <class State>
std::uint64_t state_hash(const State& state) {
  static const auto schema = Schema::of<State>();
  return state_hash(*schema, &state);
}

template <class State>
std::shared_ptr<const Schema> Schema::of(Game<State> game) {
  static_assert(std::default_initializable<State> && std::copyable<State>,
                "The state is a plain value: default-constructible and copyable.");
  static_assert(cereal::traits::has_member_serialize<State, Encoder>::value,
                "Give the state a member `void serialize(auto& ar)`, with no version.");
  const auto erased = []<class R>(const std::function<R(const State&)>& typed) {
    std::function<R(const void*)> call;
    if (typed)
      call = [typed](const void* state) { return typed(*static_cast<const State*>(state)); };
    return call;
  };

  auto schema = std::make_shared<Schema>();
  schema->type = &typeid(State);
  schema->columns = detail::ColumnFinder::columns_of<State>();
  schema->renamed = std::move(game.renamed);
  schema->check_renamed();
  schema->copy = [](const void* state) -> std::shared_ptr<void> {
    return state == nullptr ? std::make_shared<State>()
                            : std::make_shared<State>(*static_cast<const State*>(state));
  };
  schema->summarize = erased(game.summarize);
  schema->tick = erased(game.tick);
  schema->validate = erased(game.validate);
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
