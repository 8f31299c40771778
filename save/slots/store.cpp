#include "save/slots/store.hpp"

#include "save/slots/bin.hpp"
#include "save/slots/durable.hpp"
#include "save/slots/loading.hpp"
#include "save/slots/slot_writer.hpp"
#include "save/slots/transfer.hpp"

namespace save {

using detail::Depth;
using detail::Inventory;

static_assert(Store::bin_time == detail::bin_time);

Store::Store(const Path& folder, std::shared_ptr<const Schema> schema,
             std::shared_ptr<FileSystem> files, WallClock clock)
    : folder_(std::make_unique<detail::SavesFolder>(folder, std::move(schema), std::move(files),
                                                    std::move(clock))),
      loader_(std::make_unique<detail::Loader>(*folder_)) {}

Store::~Store() = default;

const Path& Store::folder() const { return folder_->path(); }
const Schema& Store::schema() const { return *folder_->schema(); }

auto Store::look_into(const SlotId& id, const auto& look) const {
  return attempt([&] { return folder_->read(folder_->as_stored(id), look); });
}

Result<std::vector<Slot>> Store::list(const OnProgress& on_progress) const {
  return attempt([&] { return folder_->list(on_progress); });
}

Result<Slot> Store::inspect(const SlotId& id) const {
  return look_into(id, [&](Inventory& inventory) {
    inventory.deepen(Depth::verified);
    return folder_->describe({inventory.folder().filename().string()}, inventory);
  });
}

Result<std::vector<Checkpoint>> Store::history(const SlotId& id) const {
  return look_into(id, [](Inventory& inventory) {
    inventory.deepen(Depth::verified);
    return inventory.history();
  });
}

Result<Pixels> Store::thumbnail(const SlotId& id, std::optional<CheckpointId> at) const {
  const auto look = [&](Inventory& inventory) { return detail::stored_picture(inventory, at); };
  // The load screen asks for many at once, by ids that are already as they are stored.
  if (auto pixels = attempt([&] { return folder_->read(id, look); })) return pixels;
  auto deleted = attempt([&] { return folder_->inventory_of(detail::path_in_bin(*folder_, id)); });
  return deleted ? attempt([&] { return look(*deleted); }) : look_into(id, look);
}

Result<Loaded> Store::read(const SlotId& id, std::optional<CheckpointId> at,
                           const OnProgress& on_progress) const {
  return attempt([&] { return loader_->read(folder_->as_stored(id), at, on_progress); });
}

Result<AnyState> Store::peek(const SlotId& id, CheckpointId at,
                             const OnProgress& on_progress) const {
  return attempt([&] { return loader_->peek(id, at, on_progress); });
}

Result<Loaded> Store::load(const SlotId& id, std::optional<CheckpointId> at,
                           const OnProgress& on_progress) {
  return attempt([&] {
    const SlotId stored = folder_->as_stored(id);
    auto reservation = std::make_shared<Reservation>(folder_->lock(stored));
    Loaded loaded = loader_->read(stored, at, on_progress);
    loaded.reservation = std::move(reservation);
    loader_->forget();
    return loaded;
  });
}

Result<Loaded> Store::load_newest(bool include_tests, const OnProgress& on_progress) {
  const auto slots = list();
  if (!slots) return slots.error();
  const Slot* slot = slot_to_continue(*slots, include_tests);
  if (slot == nullptr)
    return Error(Error::Kind::not_found, "There is no saved game in " + folder().string() + '.');
  if (slot->status == Slot::Status::damaged) return Error(Error::Kind::damaged, slot->notice);
  auto loaded = load(slot->id, {}, on_progress);
  // To a caller, not_found means that there is nothing to continue.
  if (!loaded && loaded.error().kind() == Error::Kind::not_found)
    return Error(Error::Kind::io, loaded.error().message());
  return loaded;
}

void Store::forget_reads() const { loader_->forget(); }

Result<std::vector<FileReport>> Store::verify(const SlotId& id,
                                              const OnProgress& on_progress) const {
  return look_into(
      id, [&](Inventory& inventory) { return detail::verify_files(inventory, on_progress); });
}

Result<std::vector<TableUsage>> Store::usage(const SlotId& id) const {
  return look_into(id, detail::table_usage);
}

Result<> Store::edit_label(const SlotId& id,
                           const std::function<void(detail::Label&, Inventory&)>& change) {
  return attempt([&] {
    const SlotId stored = folder_->as_stored(id);
    const auto held = folder_->lock(stored);
    Inventory inventory = folder_->survey(stored);
    detail::change_label(inventory, [&](detail::Label& label) { change(label, inventory); });
  });
}

Result<> Store::rename(const SlotId& id, const std::string& name) {
  return edit_label(id, [&](detail::Label& label, Inventory&) { label.rename(name); });
}

Result<> Store::set_bookmark(const SlotId& id, CheckpointId at,
                             const std::optional<std::string>& name) {
  return edit_label(id, [&](detail::Label& label, Inventory& inventory) {
    if (name) inventory.require_holders(at, Depth::frames);
    label.set_bookmark(at, name);
  });
}

Result<Checkpoint> Store::restore(const SlotId& id, CheckpointId at,
                                  const OnProgress& on_progress) {
  return attempt([&] {
    const Loaded loaded = *load(id, at, on_progress);
    if (loaded.schema->layout_text.contains("table<id,opaque>"))
      detail::throw_refused(
          "That moment is of format 1, so only the game itself can go back to it.");
    detail::Snapshot snapshot{.state = loaded.any_state};
    detail::if_possible(
        [&] { snapshot.picture = std::make_shared<const Pixels>(*thumbnail(id, at)); });
    // The game may keep more history than the default, so pruning is left to it.
    detail::SlotWriter writer(*folder_, loaded, {.retention = {.bytes = UINT64_MAX}});
    writer.commit(snapshot);
    Checkpoint newest = writer.make_second_copy();
    writer.tidy();
    return newest;
  });
}

Result<SlotId> Store::duplicate(const SlotId& id, const std::string& name,
                                const OnProgress& on_progress) {
  return attempt(
      [&] { return detail::duplicate_slot(*folder_, folder_->as_stored(id), name, on_progress); });
}

Result<> Store::export_to(const SlotId& id, const Path& file, const OnProgress& on_progress) const {
  return attempt([&] { detail::export_slot(*folder_, folder_->as_stored(id), file, on_progress); });
}

Result<SlotId> Store::import_from(const Path& file, const OnProgress& on_progress) {
  return attempt([&] { return detail::import_slot(*folder_, file, on_progress); });
}

Result<> Store::remove(const SlotId& id) {
  return attempt([&] { detail::move_to_bin(*folder_, folder_->as_stored(id)); });
}

Result<> Store::undo_remove(const SlotId& id) {
  return attempt([&] { detail::take_from_bin(*folder_, id); });
}

Result<> Store::purge(const SlotId& id) {
  return attempt([&] { folder_->files().remove(detail::path_in_bin(*folder_, id)); });
}

Result<std::vector<DeletedSlot>> Store::bin() const {
  return attempt([&] { return detail::list_bin(*folder_); });
}

}  // namespace save
