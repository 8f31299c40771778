// When to save: the main thread's half of autosaving.

#include "save/autosave/keeper.hpp"

#include <format>

#include "save/autosave/keeper_parts.hpp"
#include "save/slots/durable.hpp"

namespace save {
namespace {

using Request = detail::WriterThread::Request;
using Unsaved = detail::WriterThread::Unsaved;

/// Play time stops this long after the player does, so that a night idle ages no history.
constexpr Duration patience = std::chrono::seconds(20);

Task<Checkpoint> reply_to(Request& request) {
  request.reply = std::make_shared<std::promise<Result<Checkpoint>>>();
  return {request.reply->get_future(), std::make_shared<std::atomic<double>>()};
}

Task<Checkpoint> refusal(Error error) {
  Request request;
  auto task = reply_to(request);
  request.reply->set_value(std::move(error));
  return task;
}

Error no_slot() { return {Error::Kind::not_found, "This game has no slot to save in."}; }

detail::Label label_for(NewSlot slot) {
  detail::Label label{.test = slot.test};
  label.rename(std::move(slot.name));
  return label;
}

}  // namespace

detail::Snapshot Keeper::Rhythm::take(const Schema& schema, const void* state) {
  const auto began = std::chrono::steady_clock::now();
  detail::Snapshot snapshot{schema.copy(state), played, std::exchange(marks, {}), std::nullopt,
                            picture};
  snapshot_time = std::chrono::steady_clock::now() - began;
  ++snapshots;
  since_snapshot = {};
  played_at_snapshot = played;
  changed = urgent = held = false;
  return snapshot;
}

Keeper::Keeper(Options options, const std::shared_ptr<const Schema>& schema)
    : workers_(std::make_unique<Workers>(std::move(options), schema)),
      rhythm_(std::make_unique<Rhythm>()),
      snapshot_interval_(workers_->options.snapshot_interval),
      write_interval_(workers_->options.write_interval) {
  detail::require(!workers_->options.folder.empty(),
                  "set Options::folder to where the saves should go");
}

Keeper::~Keeper() {
  leave();
  workers_->closing = true;
}

Result<SlotId> Keeper::start(NewSlot slot, const void* state) {
  return attempt([&] {
    const detail::Label label = label_for(slot);
    leave();
    current_ = detail::new_slot_id();
    rhythm_->played_before = slot.played;
    workers_->writer.open(
        std::make_unique<detail::SlotWriter>(workers_->store, *current_, label, slot.played),
        std::move(slot.name), rhythm_->played_before);
    workers_->writer.submit(
        {.snapshot = rhythm_->take(*workers_->schema, state), .announced = true});
    return *current_;
  });
}

void Keeper::resume(const Loaded& loaded, const void* running) {
  detail::require(loaded.claim != nullptr,
                  "resume() needs the result of load(), not of read_ahead()");
  if (current_) static_cast<void>(save_now(running, Copies::two));
  leave();
  current_ = loaded.slot.id;
  rhythm_->played_before = loaded.checkpoint.played;
  rhythm_->notice = loaded.slot.notice;
  workers_->writer.open(std::make_unique<detail::SlotWriter>(workers_->store, loaded),
                        loaded.slot.name, rhythm_->played_before);
  // The writer stores this only if it means going back in time.
  workers_->writer.submit({.snapshot = {.state = loaded.any_state}});
}

void Keeper::leave() {
  if (current_) workers_->writer.close();
  current_.reset();
  *rhythm_ = {};
}

bool Keeper::advance(Duration elapsed, Moment moment) {
  Rhythm& rhythm = *rhythm_;
  rhythm.unsafe = moment.unsafe;
  if (!current_) return false;
  elapsed = std::max(elapsed, Duration());
  rhythm.idle = moment.active ? Duration() : rhythm.idle + elapsed;
  if (rhythm.idle < patience) rhythm.played += elapsed;
  rhythm.since_snapshot += elapsed;
  rhythm.since_write += elapsed;
  rhythm.changed = rhythm.changed || moment.active;

  const bool wanted =
      rhythm.urgent || (rhythm.changed && rhythm.since_snapshot >= snapshot_interval_);
  if (wanted && moment.unsafe.empty()) return true;
  if (rhythm.held && rhythm.since_write >= write_interval_) {
    workers_->writer.release();
    rhythm.held = false;
    rhythm.since_write = {};
  }
  return false;
}

void Keeper::autosave(const void* state) {
  Rhythm& rhythm = *rhythm_;
  const bool urgent = rhythm.urgent;
  const bool due = urgent || rhythm.since_write >= write_interval_;
  workers_->writer.submit(
      {.snapshot = rhythm.take(*workers_->schema, state), .due = due, .announced = urgent});
  rhythm.held = !due;
  if (due) rhythm.since_write = {};
}

void Keeper::save_soon(std::optional<Mark> mark) {
  if (!current_) return;
  rhythm_->urgent = true;
  if (!mark) return;
  if (mark->kind == Mark::Kind::place) rhythm_->pictured_at.reset();
  rhythm_->marks.push_back(*std::move(mark));
}

Task<Checkpoint> Keeper::bookmark(const void* state, std::string name) {
  if (!current_) return refusal(no_slot());
  if (!rhythm_->unsafe.empty())
    return refusal({Error::Kind::refused, std::format("No bookmark now: {}.", rhythm_->unsafe)});
  if (const auto title = attempt([&] { detail::check_title(name); }); !title)
    return refusal(title.error());
  Request request{.snapshot = rhythm_->take(*workers_->schema, state), .announced = true};
  request.snapshot.bookmark = std::move(name);
  auto task = reply_to(request);
  workers_->writer.submit(std::move(request));
  return task;
}

Task<Checkpoint> Keeper::save_now(const void* state, Copies copies) {
  if (!current_) return refusal(no_slot());
  Request request{.snapshot = rhythm_->take(*workers_->schema, state),
                  .twice = copies == Copies::two};
  auto task = reply_to(request);
  workers_->writer.submit(std::move(request));
  return task;
}

Task<std::vector<SlotId>> Keeper::save_elsewhere(const void* state, Path folder, std::string name) {
  const Unsaved running{std::move(name),
                        {workers_->schema->copy(state), rhythm_->played_before + rhythm_->played}};
  return workers_->change<std::vector<SlotId>>(
      [&workers = *workers_, running, folder = std::move(folder)](const OnProgress&) {
        return attempt([&] {
          const auto hash = [&](const Unsaved& game) {
            return state_hash(*workers.schema, game.snapshot.state.get());
          };
          std::vector<Unsaved> games = workers.writer.stranded();
          std::erase_if(games, [&](const Unsaved& game) { return hash(game) == hash(running); });
          games.push_back(running);
          Store other(folder, workers.schema, workers.options.files, workers.options.clock);
          std::vector<SlotId> ids;
          for (const Unsaved& game : games) {
            detail::SlotWriter writer(other, ids.emplace_back(detail::new_slot_id()),
                                      label_for({game.name}), {});
            writer.commit(game.snapshot);
            writer.make_second_copy();
          }
          return ids;
        });
      });
}

void Keeper::discard(AnyState garbage) { workers_->writer.janitor().discard(std::move(garbage)); }

bool Keeper::wants_picture() const {
  const auto& last = rhythm_->pictured_at;
  return current_ && !workers_->schema->paint &&
         (!last || rhythm_->played - *last >= detail::Cadence().picture_time);
}

void Keeper::offer_picture(Pixels pixels) {
  rhythm_->picture = std::make_shared<const Pixels>(std::move(pixels));
  rhythm_->pictured_at = rhythm_->played;
}

Status Keeper::status() const {
  Status status{.slot = current_,
                .notice = rhythm_->notice,
                .held_back = rhythm_->unsafe,
                .unsaved = rhythm_->played - rhythm_->played_at_snapshot,
                .snapshots = rhythm_->snapshots,
                .snapshot_time = rhythm_->snapshot_time};
  workers_->writer.fill_in(status);
  return status;
}

std::vector<Event> Keeper::take_events() { return workers_->writer.take_events(); }

}  // namespace save
