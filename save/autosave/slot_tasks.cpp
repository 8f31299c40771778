#include "save/autosave/slot_tasks.hpp"

#include "save/autosave/workers.hpp"

namespace save {
namespace {

/// Work for Workers: one of Store's calls, which is told of progress if it can be.
template <class Call, class... Arguments>
auto calling(Store& store, Call call, Arguments... arguments) {
  return [&store, call, ... arguments = std::move(arguments)](const OnProgress& on_progress) {
    if constexpr (std::invocable<Call, Store&, Arguments..., OnProgress>) {
      return (store.*call)(arguments..., on_progress);
    } else {
      return (store.*call)(arguments...);
    }
  };
}

auto browse(detail::Workers& workers, auto... call) {
  return workers.read(workers.browser, calling(workers.store, std::move(call)...));
}
auto decode(detail::Workers& workers, auto... call) {
  return workers.read(workers.decoder, calling(workers.store, std::move(call)...));
}
auto change(detail::Workers& workers, auto... call) {
  return workers.change(calling(workers.store, std::move(call)...));
}

/// Returns whether the slot had anything unwritten.
bool give_up_writes(detail::Workers& workers, const SlotId& id) {
  bool found = false;
  workers.writer.visit_left([&](const detail::SlotQueue& queue) {
    found = found || queue.slot() == id;
    return queue.slot() == id;
  });
  return found;
}

}  // namespace

SlotTasks::SlotTasks(Options options, std::shared_ptr<const Schema> schema)
    : workers_(std::make_unique<detail::Workers>(std::move(options), std::move(schema))) {
  detail::require(!workers_->options.folder.empty(),
                  "set Options::folder to where the saves should go");
}

SlotTasks::~SlotTasks() = default;

const Path& SlotTasks::folder() const { return workers_->store.folder(); }
const std::shared_ptr<FileSystem>& SlotTasks::files() const { return workers_->options.files; }

Task<std::vector<Slot>> SlotTasks::list() { return browse(workers(), &Store::list); }
Task<std::vector<DeletedSlot>> SlotTasks::bin() { return browse(workers(), &Store::bin); }
Task<Slot> SlotTasks::inspect(SlotId id) {
  return decode(workers(), &Store::inspect, std::move(id));
}
Task<std::vector<Checkpoint>> SlotTasks::history(SlotId id) {
  return browse(workers(), &Store::history, std::move(id));
}
Task<Pixels> SlotTasks::thumbnail(SlotId id, std::optional<CheckpointId> at) {
  return browse(workers(), &Store::thumbnail, std::move(id), at);
}
Task<Loaded> SlotTasks::read_ahead(SlotId id, std::optional<CheckpointId> at) {
  return decode(workers(), &Store::read, std::move(id), at);
}
Task<Loaded> SlotTasks::load(SlotId id, std::optional<CheckpointId> at) {
  return decode(workers(), &Store::load, std::move(id), at);
}
Task<Loaded> SlotTasks::load_newest(bool include_tests) {
  return decode(workers(), &Store::load_newest, include_tests);
}
Task<> SlotTasks::rename(SlotId id, std::string name) {
  return change(workers(), &Store::rename, std::move(id), std::move(name));
}
Task<> SlotTasks::set_bookmark(SlotId id, CheckpointId at, std::optional<std::string> name) {
  return change(workers(), &Store::set_bookmark, std::move(id), at, std::move(name));
}
Task<SlotId> SlotTasks::duplicate(SlotId id, std::string name) {
  return change(workers(), &Store::duplicate, std::move(id), std::move(name));
}
Task<> SlotTasks::export_to(SlotId id, Path file) {
  return change(workers(), &Store::export_to, std::move(id), std::move(file));
}
Task<SlotId> SlotTasks::import_from(Path file) {
  return change(workers(), &Store::import_from, std::move(file));
}
Task<> SlotTasks::undo_remove(SlotId id) {
  return change(workers(), &Store::undo_remove, std::move(id));
}
Task<> SlotTasks::purge(SlotId id) { return change(workers(), &Store::purge, std::move(id)); }

Task<Pixels> SlotTasks::picture(SlotId id, CheckpointId at) {
  Store& store = workers_->store;
  if (!store.schema().paint) return thumbnail(std::move(id), at);
  return workers_->read(
      workers_->decoder, [&store, id = std::move(id), at](const OnProgress& on_progress) {
        const auto moment = store.peek(id, at, on_progress);
        return moment ? attempt([&] { return store.schema().paint(moment->get()); })
                      : store.thumbnail(id, at);
      });
}

void SlotTasks::forget_reads() {
  workers_->decoder.post([&store = workers_->store] { store.forget_reads(); });
}

Task<> SlotTasks::remove(SlotId id) {
  return workers_->change(
      [&workers = workers(), id = std::move(id)](const OnProgress&) -> Result<> {
        workers.writer.visit_left([&](detail::SlotQueue& queue) {
          if (queue.slot() == id) queue.writer().unlock();
          return false;
        });
        Result<> removed = workers.store.remove(id);
        // A slot none of whose writes succeeded has no files.
        const bool is_gone = removed || removed.error().kind() == Error::Kind::not_found;
        if (is_gone && give_up_writes(workers, id)) return std::monostate();
        return removed;
      });
}

Task<> SlotTasks::give_up(SlotId id) {
  return workers_->change([&workers = workers(),
                           id = std::move(id)](const OnProgress&) -> Result<> {
    if (give_up_writes(workers, id)) return std::monostate();
    return Error(Error::Kind::not_found, "Nothing waits to be written in a slot that was left.");
  });
}

}  // namespace save
