// Turning a slot's files back into a state.

#include <format>

#include "save/slots/diagnosis.hpp"
#include "save/slots/replay.hpp"
#include "save/slots/slot_writer.hpp"
#include "save/slots/store.hpp"

namespace save {
namespace {

/// What the game makes of a state as it was stored.
AnyState upgraded_and_valid(const Schema& schema, AnyState state) {
  if (schema.upgrade) {
    const std::shared_ptr<void> changed = schema.copy(state.get());
    schema.upgrade(changed.get());
    state = schema.copy(changed.get());
  }
  if (const auto broken = schema.validate ? schema.validate(state.get()) : std::nullopt) {
    detail::throw_refused(
        std::format("This save cannot be played: {}. An earlier moment may work.", *broken));
  }
  return state;
}

FileReport::Verdict verdict_on(const detail::SlotFile& file) {
  using Condition = detail::SlotFile::Condition;
  if (file.is_harmed()) return FileReport::Verdict::damaged;
  if (file.condition == Condition::newer) return FileReport::Verdict::newer;
  return file.condition == Condition::intact ? FileReport::Verdict::intact
                                             : FileReport::Verdict::unfinished;
}

}  // namespace

// Each turn of the loop loads a checkpoint or learns that one cannot be loaded.
Loaded Store::decode(const SlotId& id, std::optional<CheckpointId> at,
                     const OnProgress& on_progress) const {
  const std::lock_guard guard(replay_mutex_);
  detail::Inventory inventory = survey(id);
  detail::refuse_newer(inventory);
  while (true) {
    const std::vector<Checkpoint> tips = inventory.tips();
    if (tips.empty()) throw Error(Error::Kind::damaged, describe(id, inventory).notice);
    const CheckpointId wanted = at.value_or(tips.front().id);
    const auto holders = at ? inventory.require_holders(wanted, detail::Depth::verified)
                            : inventory.holders(wanted, detail::Depth::verified);
    if (holders.empty()) {
      inventory.deepen(detail::Depth::verified);
      continue;
    }
    const detail::SlotFile& file = *holders.front();
    replay_->open(inventory.folder(), file);
    auto state = attempt([&] { return replay_->state_at(*files_, *schema_, wanted, on_progress); });
    if (!state && state.error().kind() == Error::Kind::damaged) {
      inventory.condemn(file.name, replay_->failed_at(), state.error().message());
      inventory.deepen(detail::Depth::verified);
      continue;
    }
    if (!state && state.error().kind() == Error::Kind::newer) throw detail::newer_error();
    return {.slot = describe(id, inventory),
            .checkpoint = inventory.label().annotated(file.find(wanted)->checkpoint),
            .chosen = at.has_value(),
            .any_state = upgraded_and_valid(*schema_, std::move(state).value()),
            .type = schema_->type};
  }
}

Result<Loaded> Store::read(const SlotId& id, std::optional<CheckpointId> at,
                           const OnProgress& on_progress) const {
  return attempt([&] { return decode(id, at, on_progress); });
}

Result<AnyState> Store::peek(const SlotId& id, CheckpointId at,
                             const OnProgress& on_progress) const {
  return attempt([&] {
    std::unique_lock guard(replay_mutex_);
    if (replay_->holds(path_of(id), at))
      return upgraded_and_valid(*schema_, replay_->state_at(*files_, *schema_, at, on_progress));
    guard.unlock();
    return decode(id, at, on_progress).any_state;
  });
}

Result<Loaded> Store::load(const SlotId& id, std::optional<CheckpointId> at,
                           const OnProgress& on_progress) {
  return attempt([&] {
    auto held = lock(id);
    Loaded loaded = decode(id, at, on_progress);
    loaded.claim = std::make_shared<decltype(held)>(std::move(held));
    forget_reads();
    return loaded;
  });
}

void Store::forget_reads() const {
  const std::lock_guard guard(replay_mutex_);
  *replay_ = {};
}

Result<Checkpoint> Store::restore(const SlotId& id, CheckpointId at,
                                  const OnProgress& on_progress) {
  return attempt([&] {
    const Loaded loaded = load(id, at, on_progress).value();
    detail::SlotWriter writer(*this, loaded);
    writer.commit({.state = loaded.any_state});
    Checkpoint newest = writer.make_second_copy();
    writer.keep_up();
    return newest;
  });
}

Result<std::vector<FileReport>> Store::verify(const SlotId& id,
                                              const OnProgress& on_progress) const {
  return attempt([&] {
    detail::Inventory inventory = survey(id);
    inventory.deepen(detail::Depth::verified);
    const auto count = static_cast<double>(inventory.files().size());
    std::vector<FileReport> reports;
    for (const detail::SlotFile& file : inventory.files()) {
      const auto done = static_cast<double>(reports.size());
      FileReport& report = reports.emplace_back(
          FileReport{file.name, verdict_on(file), file.problem, file.size, file.frames.size()});
      if (!file.is_sound() || file.frames.empty()) continue;
      const Checkpoint& last = file.frames.back().checkpoint;
      const auto decoded = attempt([&] {
        detail::Replay replay;
        replay.open(inventory.folder(), file);
        const AnyState state = replay.state_at(
            *files_, *schema_, last.id, [&](double part) { on_progress((done + part) / count); });
        // Another version of a table encodes differently, and so hashes differently.
        if (file.header->tables == detail::table_versions(*schema_) &&
            state_hash(*schema_, state.get()) != last.hash) {
          detail::throw_damaged("its records do not add up to the state that was saved");
        }
      });
      if (decoded) continue;
      report.verdict = decoded.error().kind() == Error::Kind::newer ? FileReport::Verdict::newer
                                                                    : FileReport::Verdict::damaged;
      report.problem = decoded.error().message();
    }
    return reports;
  });
}

}  // namespace save
