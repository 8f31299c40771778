#include "save/autosave/keeper.hpp"

#include <format>

#include "save/autosave/workers.hpp"
#include "save/slots/durable.hpp"

namespace save {
namespace {

using detail::WriteRequest;

Task<Checkpoint> reply_to(WriteRequest& request) {
  return {request.reply.emplace().get_future(), std::make_shared<std::atomic<double>>()};
}

Task<Checkpoint> refusal(const Error& error) {
  WriteRequest request;
  auto task = reply_to(request);
  request.answer(error);
  return task;
}

Error no_slot() { return {Error::Kind::not_found, "This game has no slot to save in."}; }

detail::Label label_for(NewSlot slot) {
  detail::Label label{.test = slot.test};
  label.rename(std::move(slot.name));
  return label;
}

detail::WritePolicy policy_of(const Options& options) {
  return {.retention = {.bytes = options.history_bytes}};
}

std::vector<SlotId> save_all_in(const Path& folder, detail::Workers& workers,
                                const detail::UnsavedGame& running) {
  const auto& schema = workers.store.saves_folder().schema();
  const auto hash = [&](const detail::UnsavedGame& game) {
    return state_hash(*schema, game.snapshot.state.get());
  };
  std::vector<detail::UnsavedGame> games;
  workers.writer.visit_left([&, running_hash = hash(running)](const detail::SlotQueue& queue) {
    if (auto game = queue.newest_unsaved(); game && hash(*game) != running_hash)
      games.push_back(*std::move(game));
    return false;
  });
  games.push_back(running);
  detail::SavesFolder other(folder, schema, workers.options.files, workers.options.clock);
  std::vector<SlotId> ids;
  for (const detail::UnsavedGame& game : games) {
    detail::SlotWriter writer(other, ids.emplace_back(detail::new_slot_id()),
                              label_for({game.name}), {});
    writer.commit(game.snapshot);
    writer.make_second_copy();
  }
  return ids;
}

}  // namespace

Keeper::Keeper(Options options, std::shared_ptr<const Schema> schema)
    : SlotTasks(std::move(options), std::move(schema)),
      intervals_{workers().options.snapshot_interval, workers().options.write_interval} {}

void Keeper::enter(std::unique_ptr<detail::SlotWriter> writer, std::string name, Duration played) {
  SlotId id = writer->id();
  auto queue = std::make_unique<detail::SlotQueue>(std::move(writer), std::move(name), played,
                                                   workers().store.schema(), workers().janitor);
  leave();
  workers().writer.open(std::move(queue));
  playing_.slot = std::move(id);
  playing_.played_before = played;
}

void Keeper::leave() {
  if (current()) workers().writer.close();
  playing_ = {};
}

Result<SlotId> Keeper::start(NewSlot slot, const void* state) {
  return attempt([&] {
    enter(std::make_unique<detail::SlotWriter>(workers().store.saves_folder(),
                                               detail::new_slot_id(), label_for(slot), slot.played,
                                               policy_of(workers().options)),
          slot.name, slot.played);
    submit(state, {}, true);
    return *current();
  });
}

void Keeper::resume(const Loaded& loaded, const void* running) {
  detail::require(loaded.reservation != nullptr,
                  "resume() needs the result of load(), not of read_ahead()");
  if (current()) static_cast<void>(save_now(running, Copies::two));
  enter(std::make_unique<detail::SlotWriter>(workers().store.saves_folder(), loaded,
                                             policy_of(workers().options)),
        loaded.slot.name, loaded.checkpoint.played);
  playing_.notice = loaded.slot.notice;
  // The writer stores this only if it means going back in time.
  workers().writer.submit({.snapshot = {.state = loaded.any_state}});
}

bool Keeper::advance(Duration elapsed, Moment moment) {
  using enum detail::SaveSchedule::Action;
  playing_.unsafe = moment.unsafe;
  if (!current()) return false;
  const auto action = playing_.schedule.advance(elapsed, moment, intervals_);
  if (action == write_held) workers().writer.write_held();
  // Snapshots must not be made faster than replaced ones are freed. This one stays due.
  return action == take_snapshot && !workers().janitor.is_overloaded();
}

void Keeper::submit(const void* state, WriteRequest request, bool show_icon) {
  const auto began = std::chrono::steady_clock::now();
  detail::Snapshot& snapshot = request.snapshot;
  snapshot.state = workers().store.schema().copy(state);
  playing_.snapshot_time = std::chrono::steady_clock::now() - began;
  ++playing_.snapshots;

  auto occasion = playing_.schedule.snapshot_taken(request.due, intervals_);
  snapshot.played = playing_.schedule.played();
  snapshot.marks = std::move(occasion.marks);
  snapshot.picture = playing_.picture;
  snapshot.idle = occasion.is_idle;
  show_icon = show_icon || (occasion.is_event && !request.due);
  request.due = occasion.is_due;
  workers().writer.submit(std::move(request), show_icon);
}

void Keeper::autosave(const void* state) { submit(state, {.due = false}); }

void Keeper::save_soon(std::optional<Mark> mark) {
  if (!current()) return;
  if (mark && mark->kind == Mark::Kind::place) playing_.pictured_at.reset();
  playing_.schedule.hurry(std::move(mark));
}

Task<Checkpoint> Keeper::bookmark(const void* state, std::string name) {
  if (!current()) return refusal(no_slot());
  if (!playing_.unsafe.empty())
    return refusal({Error::Kind::refused, std::format("No bookmark now: {}.", playing_.unsafe)});
  if (const auto title = attempt([&] { detail::check_title(name); }); !title)
    return refusal(title.error());
  WriteRequest request{.snapshot = {.bookmark = std::move(name)}};
  auto task = reply_to(request);
  submit(state, std::move(request), true);
  return task;
}

Task<Checkpoint> Keeper::save_now(const void* state, Copies copies) {
  if (!current()) return refusal(no_slot());
  WriteRequest request{.twice = copies == Copies::two};
  auto task = reply_to(request);
  submit(state, std::move(request));
  return task;
}

Task<std::vector<SlotId>> Keeper::save_elsewhere(const void* state, Path folder, std::string name) {
  detail::UnsavedGame running{
      std::move(name),
      {workers().store.schema().copy(state), playing_.played_before + playing_.schedule.played()}};
  return workers().change([&all = workers(), running = std::move(running),
                           folder = std::move(folder)](const OnProgress&) {
    return Result<std::vector<SlotId>>(save_all_in(folder, all, running));
  });
}

void Keeper::discard(AnyState garbage) { workers().janitor.discard(std::move(garbage)); }

bool Keeper::wants_picture() const {
  const auto& last = playing_.pictured_at;
  return current() && !workers().store.schema().paint &&
         (!last || playing_.schedule.played() - *last >= detail::WritePolicy().picture_time);
}

void Keeper::offer_picture(Pixels pixels) {
  playing_.picture = std::make_shared<const Pixels>(std::move(pixels));
  playing_.pictured_at = playing_.schedule.played();
}

Status Keeper::status() const {
  Status status{.slot = current(),
                .notice = playing_.notice,
                .held_back = playing_.unsafe,
                .unsaved = playing_.schedule.since_snapshot(),
                .snapshots = playing_.snapshots,
                .snapshot_time = playing_.snapshot_time};
  workers().writer.fill_in(status);
  return status;
}

std::vector<Event> Keeper::take_events() { return workers().writer.take_events(); }

}  // namespace save
