#include "save/slots/loading.hpp"

#include <format>
#include <future>
#include <ranges>

#include "save/format/picture.hpp"

namespace save::detail {
namespace {

/// What the game makes of a state as it was stored.
AnyState upgraded_and_valid(const Schema& schema, AnyState state) {
  if (schema.upgrade) {
    const std::shared_ptr<void> changed = schema.copy(state.get());
    schema.upgrade(changed.get());
    state = schema.copy(changed.get());
  }
  if (const auto broken = schema.broken_invariant(state.get(), nullptr))
    throw_refused(
        std::format("This save cannot be played: {}. An earlier moment may work.", *broken));
  return state;
}

/// While a large checkpoint's files are verified, another thread reads the one that will most
/// likely be played. If that fails, the load meets the same failure again and deals with it.
std::future<void> read_meanwhile(Replay& replay, Inventory& inventory, CheckpointId wanted) {
  constexpr std::uint64_t worth_a_thread = 2U << 20;
  const auto holders = inventory.holders(wanted, Depth::frames);
  if (holders.empty() || holders.front()->frames.back().records.end() < worth_a_thread) return {};
  replay.open(inventory.folder(), *holders.front());
  return std::async([&replay, &files = inventory.file_system()] { replay.prepare(files); });
}

}  // namespace

// Each turn of the loop loads a checkpoint or learns that one cannot be loaded.
Loaded Loader::decode(const SlotId& id, Inventory& inventory, std::optional<CheckpointId> at,
                      const OnProgress& on_progress) {
  while (true) {
    inventory.require_no_obstacle();
    const std::vector<Checkpoint> tips = inventory.tips();
    if (inventory.unreadable_file() != nullptr && (!at || tips.empty()))
      throw Error(Error::Kind::io, folder_.describe(id, inventory).notice);
    if (tips.empty()) throw Error(Error::Kind::damaged, folder_.describe(id, inventory).notice);
    const CheckpointId wanted = at.value_or(tips.front().id);
    std::future<void> reading = read_meanwhile(*replay_, inventory, wanted);
    const auto holders = at ? inventory.require_holders(wanted, Depth::verified)
                            : inventory.holders(wanted, Depth::verified);
    if (reading.valid()) reading.wait();
    if (holders.empty() || (!at && inventory.unreadable_file() != nullptr)) {
      inventory.deepen(Depth::verified);
      continue;
    }
    const SlotFile& file = *holders.front();
    replay_->open(inventory.folder(), file);
    auto state = attempt([&] { return replay_->state_at(folder_.files(), wanted, on_progress); });
    if (!state && state.error().kind() == Error::Kind::damaged) {
      inventory.mark_damaged(file, replay_->failed_at(), state.error().message());
      inventory.deepen(Depth::verified);
      continue;
    }
    if (!state && state.error().kind() == Error::Kind::newer && file.header->format == 1)
      throw_newer();
    return {.slot = folder_.describe(id, inventory),
            .checkpoint = inventory.label().annotated(file.find(wanted)->checkpoint),
            .chosen = at.has_value(),
            .schema = file.header->plan->schema,
            .any_state = upgraded_and_valid(*folder_.schema(), *std::move(state))};
  }
}

Loaded Loader::read(const SlotId& id, std::optional<CheckpointId> at,
                    const OnProgress& on_progress) {
  const std::lock_guard guard(mutex_);
  return folder_.read(id,
                      [&](Inventory& inventory) { return decode(id, inventory, at, on_progress); });
}

AnyState Loader::peek(const SlotId& id, CheckpointId at, const OnProgress& on_progress) {
  if (const std::lock_guard guard(mutex_); replay_->holds(folder_.path_of(id), at)) {
    auto state = attempt([&] { return replay_->state_at(folder_.files(), at, on_progress); });
    if (state) return upgraded_and_valid(*folder_.schema(), *std::move(state));
  }
  return read(id, at, on_progress).any_state;
}

void Loader::forget() {
  const std::lock_guard guard(mutex_);
  replay_.emplace();
}

Pixels stored_picture(Inventory& inventory, std::optional<CheckpointId> at) {
  if (const auto tips = inventory.tips(); !at && !tips.empty()) at = tips.front().id;
  for (const SlotFile* file : inventory.holders(at.value_or(CheckpointId()), Depth::frames)) {
    Source source = file->open(inventory.file_system(), inventory.folder());
    for (const Frame& frame :
         std::span(file->frames.data(), file->find(*at) + 1) | std::views::reverse) {
      if (frame.picture.size == 0) continue;
      auto pixels = attempt([&] { return unpack_picture(frame.picture.read(source)); });
      if (pixels) return *std::move(pixels);
    }
  }
  throw Error(Error::Kind::not_found, "The slot has no picture of that moment.");
}

}  // namespace save::detail
