#include "save/autosave/slot_queue.hpp"

#include <format>
#include <ranges>

namespace save::detail {
namespace {

/// An Error that the player can act on.
Error explained(const Error& error) {
  if (error.kind() != Error::Kind::refused) return error;
  return {error.kind(), std::format("This moment was not saved: {}. The save before it stands.",
                                    error.message())};
}

}  // namespace

SlotQueue::SlotQueue(std::unique_ptr<SlotWriter> writer, std::string name, Duration played_before,
                     const Schema& schema, Janitor& janitor)
    : writer_(std::move(writer)),
      name_(std::move(name)),
      played_before_(played_before),
      schema_(schema),
      janitor_(janitor) {}

void SlotQueue::push(WriteRequest request) {
  request.serial = ++serial_;
  replace_previous(requests_.insert(requests_.end(), std::move(request)));
}

void SlotQueue::replace_previous(std::list<WriteRequest>::iterator newer) {
  constexpr std::ptrdiff_t most_marks = 64;
  if (newer == requests_.begin()) return;
  const auto older = std::prev(newer);
  if (is_writing_ && older == requests_.begin()) return;
  if (older->snapshot.bookmark || older->reply || newer->snapshot.state == nullptr) {
    older->due = true;
    return;
  }
  auto& marks = newer->snapshot.marks;
  marks.insert_range(marks.begin(), older->snapshot.marks);
  if (std::ssize(marks) > most_marks) marks.erase(marks.begin(), marks.end() - most_marks);
  newer->due = newer->due || older->due;
  newer->snapshot.idle = newer->snapshot.idle && older->snapshot.idle;
  janitor_.run_unless_behind(
      [&schema = schema_, last_valid = last_valid_, old = std::move(*older)] {
        if (old.snapshot.state != nullptr) last_valid->offer(schema, old.serial, old.snapshot);
      });
  requests_.erase(older);
}

void SlotQueue::make_last_due() {
  if (requests_.size() > (is_writing_ ? 1 : 0)) requests_.back().due = true;
}

void SlotQueue::close() {
  push({.twice = true});
  is_closed_ = true;
}

std::optional<UnsavedGame> SlotQueue::newest_unsaved() const {
  for (const WriteRequest& request : requests_ | std::views::reverse) {
    const Snapshot& snapshot = request.snapshot;
    if (snapshot.state != nullptr)
      return UnsavedGame{name_, {snapshot.state, played_before_ + snapshot.played}};
  }
  return std::nullopt;
}

std::optional<SlotQueue::Clock::time_point> SlotQueue::next_try() const {
  return requests_.empty() || !requests_.front().due ? std::nullopt : std::optional(retry_at_);
}

void SlotQueue::answer_all(const Error& error) {
  for (WriteRequest& request : requests_) request.answer(error);
}

WriteRequest& SlotQueue::begin_write() {
  is_writing_ = true;
  had_state_ = requests_.front().snapshot.state != nullptr;
  return requests_.front();
}

// What is done is taken out of the request, so that a retry does not repeat it.
Result<> SlotQueue::write(WriteRequest& request) {
  auto outcome = attempt([&] {
    if (request.snapshot.state != nullptr) commit(request);
    request.snapshot = {};
    writer_->write_bookmarks();
    if (request.twice && writer_->last()) writer_->make_second_copy();
  });
  if (!outcome && outcome.error().kind() == Error::Kind::refused) request.snapshot = {};
  return outcome;
}

void SlotQueue::commit(const WriteRequest& request) {
  const auto outcome = attempt([&] { writer_->commit(request.snapshot); });
  if (outcome) return last_valid_->note_written(request.serial, request.snapshot);
  if (outcome.error().kind() == Error::Kind::refused) {
    janitor_.catch_up();
    if (const auto valid = last_valid_->unwritten_before(request.serial)) {
      writer_->commit(*valid);
      last_valid_->note_written(request.serial, *valid);
    }
  }
  throw Error(outcome.error());
}

bool SlotQueue::end_write(const Result<>& outcome, Clock::time_point retry_at) {
  is_writing_ = false;
  if (outcome) {
    // A refusal is put right only by a state that is accepted.
    if (had_state_ || (failure_ && failure_->kind() != Error::Kind::refused)) failure_.reset();
    if (requests_.front().reply) requests_.front().answer(*writer_->last());
    requests_.pop_front();
    return false;
  }
  const bool is_new = !failure_ || failure_->kind() != outcome.error().kind();
  failure_ = explained(outcome.error());
  if (failure_->kind() == Error::Kind::refused) {
    requests_.front().answer(*failure_);
    requests_.pop_front();
    return is_new;
  }
  retry_at_ = retry_at;
  answer_all(*failure_);
  for (auto request = requests_.begin(); request != requests_.end(); ++request)
    replace_previous(request);
  return is_new;
}

}  // namespace save::detail
