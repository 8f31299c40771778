#include "save/autosave/writer_thread.hpp"

#include <format>
#include <set>

#include "save/os/system.hpp"

namespace save::detail {
namespace {

constexpr auto icon_time = std::chrono::seconds(1);
constexpr auto slow_write = std::chrono::milliseconds(400);

// Waking a sleeping thread costs the waker more than a snapshot does. So for a while after a write
// the writer looks for the next by itself, and a game that saves every frame never has to wake it.
constexpr auto watch_time = std::chrono::milliseconds(40);
constexpr auto watch_step = std::chrono::milliseconds(5);

constexpr std::size_t most_marks = 64;
constexpr std::size_t most_events = 4096;

bool is_replaceable(const WriterThread::Request& request) {
  return !request.snapshot.bookmark && request.reply == nullptr;
}

/// Gives a request what the older one that it replaces was to say.
void take_over(WriterThread::Request& newer, WriterThread::Request& older) {
  auto& marks = newer.snapshot.marks;
  marks.insert(marks.begin(), older.snapshot.marks.begin(), older.snapshot.marks.end());
  if (marks.size() > most_marks) marks.erase(marks.begin(), marks.end() - most_marks);
  newer.due = newer.due || older.due;
  newer.announced = newer.announced || older.announced;
}

/// An Error that the player can act on.
Error explained(const Error& error) {
  if (error.kind() != Error::Kind::refused) return error;
  return {error.kind(), std::format("This moment was not saved: {}. The save before it stands.",
                                    error.message())};
}

}  // namespace

WriterThread::WriterThread(Duration retry_interval, std::shared_ptr<const Schema> schema)
    : retry_interval_(retry_interval), schema_(std::move(schema)) {}

WriterThread::~WriterThread() {
  {
    const Lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void WriterThread::open(std::unique_ptr<SlotWriter> writer, std::string name,
                        Duration played_before) {
  const Lock lock(mutex_);
  const SlotId slot = writer->id();
  sittings_.push_back({slot, std::move(name), played_before, std::move(writer)});
  totals_.last_saved.reset();
}

void WriterThread::close() {
  Lock lock(mutex_);
  enqueue(sittings_.back(), {.twice = true});
  sittings_.back().closed = true;
  lock.unlock();
  wake_.notify_one();
}

void WriterThread::submit(Request request) {
  Lock lock(mutex_);
  const bool wake = request.announced || request.reply != nullptr || (request.due && !watching_);
  request.serial = ++serial_;
  if (request.announced) icon_until_ = Clock::now() + icon_time;
  // Whoever waits for an answer wants a try now, on this slot and on any it has to wait for.
  if (request.reply != nullptr) {
    for (Sitting& sitting : sittings_) sitting.retry_at = {};
  }
  enqueue(sittings_.back(), std::move(request));
  lock.unlock();
  if (wake) wake_.notify_one();
}

void WriterThread::enqueue(Sitting& sitting, Request request) {
  if (!sitting.queue.empty() && is_replaceable(sitting.queue.back()) &&
      request.snapshot.state != nullptr) {
    take_over(request, sitting.queue.back());
    janitor_.tend([&schema = *schema_, understudy = sitting.understudy,
                   old = std::move(sitting.queue.back())] {
      if (old.snapshot.state != nullptr) understudy->offer(schema, old.serial, old.snapshot);
    });
    sitting.queue.pop_back();
  }
  if (!sitting.queue.empty()) sitting.queue.back().due = true;
  sitting.queue.push_back(std::move(request));
}

void WriterThread::release() {
  Lock lock(mutex_);
  if (!sittings_.back().queue.empty()) sittings_.back().queue.back().due = true;
  lock.unlock();
  wake_.notify_one();
}

void WriterThread::post(std::function<void()> chore) {
  Lock lock(mutex_);
  chores_.push_back(std::move(chore));
  lock.unlock();
  wake_.notify_one();
}

std::vector<WriterThread::Unsaved> WriterThread::stranded() const {
  const Lock lock(mutex_);
  std::vector<Unsaved> games;
  for (const Sitting& sitting : sittings_) {
    const auto newest =
        std::find_if(sitting.queue.rbegin(), sitting.queue.rend(),
                     [](const Request& each) { return each.snapshot.state != nullptr; });
    if (!sitting.closed || newest == sitting.queue.rend()) continue;
    games.push_back(
        {sitting.name, {newest->snapshot.state, sitting.played_before + newest->snapshot.played}});
  }
  return games;
}

void WriterThread::fill_in(Status& status) const {
  const Lock lock(mutex_);
  const auto now = Clock::now();
  status.writing = totals_.writing;
  status.show_icon = now < icon_until_ || (totals_.writing && now - write_began_ > slow_write);
  status.last_saved = totals_.last_saved;
  status.checkpoints = totals_.checkpoints;
  status.bytes_written = totals_.bytes_written;
  status.write_time = totals_.write_time;
  status.waiting = totals_.writing ? 1 : 0;
  for (const Sitting& sitting : sittings_) {
    status.waiting += sitting.queue.size();
    if (sitting.failure) status.failure = sitting.failure;
  }
}

std::vector<Event> WriterThread::take_events() {
  const Lock lock(mutex_);
  std::vector<Event> events(std::make_move_iterator(events_.begin()),
                            std::make_move_iterator(events_.end()));
  events_.clear();
  return events;
}

void WriterThread::run() {
  run_in_background();
  Lock lock(mutex_);
  bool last_round = false;
  Clock::time_point busy_at;
  while (true) {
    if (stopping_ && !std::exchange(last_round, true)) {
      for (Sitting& sitting : sittings_) sitting.retry_at = {};
      retry_interval_ = std::chrono::hours(24);
    }
    std::size_t chores = chores_.size();
    const bool busy = write_some(lock) || chores != 0;
    for (; chores > 0; --chores) {
      auto chore = std::move(chores_.front());
      chores_.pop_front();
      lock.unlock();
      std::exchange(chore, nullptr)();
      lock.lock();
    }
    if (busy) {
      busy_at = Clock::now();
      continue;
    }
    if (stopping_) return;
    watching_ = Clock::now() - busy_at < watch_time;
    if (watching_) {
      wake_.wait_for(lock, watch_step);
    } else if (const auto retry = next_retry()) {
      wake_.wait_until(lock, *retry);
    } else {
      wake_.wait(lock);
    }
  }
}

/// Tries what is waiting now. Runs in one slot are written in order.
bool WriterThread::write_some(Lock& lock) {
  bool wrote = false;
  std::map<SlotId, const Sitting*> unfinished;
  for (auto sitting = sittings_.begin(); sitting != sittings_.end();) {
    if (const auto earlier = unfinished.find(sitting->slot); earlier != unfinished.end()) {
      for (Request& request : sitting->queue) {
        if (request.reply != nullptr && earlier->second->failure)
          std::exchange(request.reply, nullptr)->set_value(*earlier->second->failure);
      }
      ++sitting;
      continue;
    }
    // A slot that is left meanwhile is finished first, so that Continue finds the one after it.
    const auto is_ending = [&] { return sitting->closed && !sitting->failure; };
    for (auto left = std::ssize(sitting->queue); left > 0 || is_ending(); --left) {
      if (sitting->queue.empty() || !sitting->queue.front().due) break;
      if (Clock::now() < sitting->retry_at) break;
      write_next(*sitting, lock);
      wrote = true;
    }
    if (sitting->closed && sitting->queue.empty()) {
      auto writer = std::move(sitting->writer);
      sitting = sittings_.erase(sitting);
      lock.unlock();
      writer.reset();
      lock.lock();
      wrote = true;
      continue;
    }
    unfinished.emplace(sitting->slot, &*sitting);
    ++sitting;
  }
  return wrote;
}

/// What is done is taken out of the request, so that a retry does not repeat it.
void WriterThread::write(const Sitting& sitting, Request& request) {
  if (request.snapshot.state != nullptr) commit(sitting, request);
  request.snapshot = {};
  sitting.writer->write_bookmarks();
  if (request.twice && sitting.writer->last()) sitting.writer->make_second_copy();
}

void WriterThread::commit(const Sitting& sitting, const Request& request) {
  const auto outcome = attempt([&] { sitting.writer->commit(request.snapshot); });
  if (!outcome && outcome.error().kind() != Error::Kind::refused) throw Error(outcome.error());
  if (!outcome) {
    janitor_.catch_up();
    if (const auto valid = sitting.understudy->before(request.serial))
      sitting.writer->commit(*valid);
  }
  sitting.understudy->dismiss(request.serial);
  outcome.value();
}

void WriterThread::write_next(Sitting& sitting, Lock& lock) {
  Request request = std::move(sitting.queue.front());
  sitting.queue.pop_front();
  totals_.writing = true;
  write_began_ = Clock::now();
  lock.unlock();

  SlotWriter& writer = *sitting.writer;
  const std::uint64_t bytes_before = writer.bytes_written();
  const std::uint64_t commits_before = writer.commits();
  const bool had_state = request.snapshot.state != nullptr;
  const auto outcome = attempt([&] { write(sitting, request); });
  const bool refused = !outcome && outcome.error().kind() == Error::Kind::refused;
  if (refused) request.snapshot = {};

  lock.lock();
  const auto now = Clock::now();
  totals_.writing = false;
  totals_.bytes_written += writer.bytes_written() - bytes_before;
  if (now - write_began_ > slow_write)
    icon_until_ = std::max(icon_until_, std::max(now, write_began_ + slow_write + icon_time));
  if (writer.commits() != commits_before) {
    totals_.write_time = now - write_began_;
    totals_.last_saved = writer.last();
    ++totals_.checkpoints;
    report(sitting, *writer.last());
  }
  if (outcome) {
    // A refusal is put right only by a state that is accepted.
    if (had_state || (sitting.failure && sitting.failure->kind() != Error::Kind::refused))
      sitting.failure.reset();
    if (request.reply != nullptr) request.reply->set_value(*writer.last());
    lock.unlock();
    writer.keep_up();
    lock.lock();
    return;
  }

  const Error error = explained(outcome.error());
  if (!sitting.failure || sitting.failure->kind() != error.kind()) report(sitting, error);
  sitting.failure = error;
  if (request.reply != nullptr) std::exchange(request.reply, nullptr)->set_value(error);
  if (refused) return;
  sitting.retry_at = now + retry_interval_;
  std::deque<Request> later = std::exchange(sitting.queue, {});
  enqueue(sitting, std::move(request));
  for (Request& each : later) {
    if (each.reply != nullptr) std::exchange(each.reply, nullptr)->set_value(error);
    enqueue(sitting, std::move(each));
  }
}

void WriterThread::report(const Sitting& sitting, Result<Checkpoint> outcome) {
  if (events_.size() == most_events) events_.pop_front();
  events_.push_back({sitting.slot, std::move(outcome)});
}

std::optional<WriterThread::Clock::time_point> WriterThread::next_retry() const {
  std::optional<Clock::time_point> soonest;
  std::set<SlotId> seen;
  for (const Sitting& sitting : sittings_) {
    if (!seen.insert(sitting.slot).second || sitting.queue.empty() || !sitting.queue.front().due)
      continue;
    soonest = std::min(sitting.retry_at, soonest.value_or(sitting.retry_at));
  }
  return soonest;
}

}  // namespace save::detail
