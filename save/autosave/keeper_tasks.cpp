// Store's calls, each handed to the thread that suits it.

#include <format>

#include "save/autosave/keeper_parts.hpp"

namespace save {

const Path& Keeper::folder() const { return workers_->store.folder(); }

const std::shared_ptr<FileSystem>& Keeper::files() const { return workers_->options.files; }

Task<std::vector<Slot>> Keeper::list() {
  return workers_->read<std::vector<Slot>>(
      workers_->browser, [&store = workers_->store](const OnProgress& on_progress) {
        return store.list(on_progress);
      });
}

Task<Slot> Keeper::inspect(SlotId id) {
  return workers_->read<Slot>(workers_->decoder,
                              [&store = workers_->store, id = std::move(id)](const OnProgress&) {
                                return store.inspect(id);
                              });
}

Task<std::vector<Checkpoint>> Keeper::history(SlotId id) {
  return workers_->read<std::vector<Checkpoint>>(
      workers_->browser, [&store = workers_->store, id = std::move(id)](const OnProgress&) {
        return store.history(id);
      });
}

Task<Pixels> Keeper::thumbnail(SlotId id, std::optional<CheckpointId> at) {
  return workers_->read<Pixels>(
      workers_->browser, [&store = workers_->store, id = std::move(id), at](const OnProgress&) {
        return store.thumbnail(id, at);
      });
}

Task<std::vector<DeletedSlot>> Keeper::bin() {
  return workers_->read<std::vector<DeletedSlot>>(
      workers_->browser, [&store = workers_->store](const OnProgress&) { return store.bin(); });
}

Task<Pixels> Keeper::picture(SlotId id, CheckpointId at) {
  if (!workers_->schema->paint) return thumbnail(std::move(id), at);
  return workers_->read<Pixels>(workers_->decoder, [&store = workers_->store, id = std::move(id),
                                                    at](const OnProgress& on_progress) {
    const auto moment = store.peek(id, at, on_progress);
    return moment ? attempt([&] { return store.schema().paint(moment->get()); })
                  : store.thumbnail(id, at);
  });
}

Task<Loaded> Keeper::read_ahead(SlotId id, std::optional<CheckpointId> at) {
  return workers_->read<Loaded>(workers_->decoder, [&store = workers_->store, id = std::move(id),
                                                    at](const OnProgress& on_progress) {
    return store.read(id, at, on_progress);
  });
}

void Keeper::forget_reads() {
  workers_->decoder.post([&store = workers_->store] { store.forget_reads(); });
}

Task<Loaded> Keeper::load(SlotId id, std::optional<CheckpointId> at) {
  return workers_->read<Loaded>(workers_->decoder, [&store = workers_->store, id = std::move(id),
                                                    at](const OnProgress& on_progress) {
    return store.load(id, at, on_progress);
  });
}

Task<Loaded> Keeper::load_newest(bool include_tests) {
  return workers_->read<Loaded>(
      workers_->decoder,
      [&store = workers_->store, include_tests](const OnProgress& on_progress) -> Result<Loaded> {
        const std::vector<Slot> slots = store.list().value();
        if (const Slot* slot = slot_to_continue(slots, include_tests))
          return store.load(slot->id, {}, on_progress);
        return Error(Error::Kind::not_found,
                     std::format("There is no saved game in {}.", store.folder().string()));
      });
}

Task<> Keeper::rename(SlotId id, std::string name) {
  return workers_->change<std::monostate>(
      [&store = workers_->store, id = std::move(id), name = std::move(name)](const OnProgress&) {
        return store.rename(id, name);
      });
}

Task<> Keeper::set_bookmark(SlotId id, CheckpointId at, std::optional<std::string> name) {
  return workers_->change<std::monostate>(
      [&store = workers_->store, id = std::move(id), at,
       name = std::move(name)](const OnProgress&) { return store.set_bookmark(id, at, name); });
}

Task<SlotId> Keeper::duplicate(SlotId id, std::string name) {
  return workers_->change<SlotId>([&store = workers_->store, id = std::move(id),
                                   name = std::move(name)](const OnProgress& on_progress) {
    return store.duplicate(id, name, on_progress);
  });
}

Task<> Keeper::export_to(SlotId id, Path file) {
  return workers_->change<std::monostate>([&store = workers_->store, id = std::move(id),
                                           file = std::move(file)](const OnProgress& on_progress) {
    return store.export_to(id, file, on_progress);
  });
}

Task<SlotId> Keeper::import_from(Path file) {
  return workers_->change<SlotId>(
      [&store = workers_->store, file = std::move(file)](const OnProgress& on_progress) {
        return store.import_from(file, on_progress);
      });
}

Task<> Keeper::remove(SlotId id) {
  return workers_->change<std::monostate>([&store = workers_->store, id = std::move(id)](
                                              const OnProgress&) { return store.remove(id); });
}

Task<> Keeper::undo_remove(SlotId id) {
  return workers_->change<std::monostate>([&store = workers_->store, id = std::move(id)](
                                              const OnProgress&) { return store.undo_remove(id); });
}

Task<> Keeper::purge(SlotId id) {
  return workers_->change<std::monostate>([&store = workers_->store, id = std::move(id)](
                                              const OnProgress&) { return store.purge(id); });
}

}  // namespace save
