// Finding, locking, describing and labelling slots.

#include "save/slots/store.hpp"

#include <format>

#include "save/format/picture.hpp"
#include "save/os/pipeline.hpp"
#include "save/slots/diagnosis.hpp"
#include "save/slots/durable.hpp"
#include "save/slots/replay.hpp"

namespace save {

using detail::Depth;
using detail::Inventory;

Store::Store(const Path& folder, std::shared_ptr<const Schema> schema,
             std::shared_ptr<FileSystem> files, WallClock clock)
    : folder_(std::filesystem::absolute(folder.empty() ? "." : folder)),
      schema_(std::move(schema)),
      files_(std::move(files)),
      clock_(std::move(clock)),
      replay_(std::make_unique<detail::Replay>()) {
  if (!folder_.has_filename()) folder_ = folder_.parent_path();
}

Store::~Store() = default;

Path Store::path_of(const SlotId& id) const {
  if (id.text.empty() || id.text.starts_with('.') || Path(id.text).filename() != id.text) {
    throw Error(Error::Kind::not_found, std::format("\"{}\" is not the id of a slot.", id.text));
  }
  return folder_ / id.text;
}

Inventory Store::survey(const SlotId& id) const {
  auto inventory = attempt([&, path = path_of(id)] { return Inventory(*files_, path, *schema_); });
  if (inventory ? !inventory->has_saves() : inventory.error().kind() == Error::Kind::not_found) {
    throw Error(Error::Kind::not_found,
                std::format("There is no slot \"{}\" in {}.", id.text, folder_.string()));
  }
  return std::move(inventory).value();
}

std::vector<FileSystem::Entry> Store::folders() const {
  auto entries = attempt([&] { return files_->list(folder_); });
  if (!entries && entries.error().kind() == Error::Kind::not_found) return {};
  std::erase_if(*entries, [](const FileSystem::Entry& entry) { return !entry.is_folder; });
  return std::move(entries).value();
}

std::shared_ptr<FileSystem::Lock> Store::lock(const SlotId& id) {
  const std::lock_guard guard(locks_mutex_);
  std::shared_ptr<FileSystem::Lock> held = locks_[id].lock();
  if (held == nullptr) {
    auto taken = attempt([&] { return files_->lock(path_of(id)); });
    if (!taken) survey(id);  // For its plainer message, if the slot does not exist.
    locks_[id] = held = std::move(taken).value();
  }
  if (held == nullptr)
    throw Error(Error::Kind::in_use, "This save is open in another copy of the game.");
  return held;
}

bool Store::holds_lock(const SlotId& id) const {
  const std::lock_guard guard(locks_mutex_);
  return locks_.contains(id) && !locks_.at(id).expired();
}

Slot Store::describe(const SlotId& id, const Inventory& inventory) const {
  Slot slot = detail::diagnose(id, inventory);
  detail::if_possible(
      [&] { slot.in_use = !holds_lock(id) && files_->is_locked(inventory.folder()); });
  return slot;
}

Result<std::vector<Slot>> Store::list(const OnProgress& on_progress) const {
  const auto describe_all = [this](std::span<const FileSystem::Entry> entries) {
    std::vector<Slot> slots;
    for (const FileSystem::Entry& entry : entries) {
      const SlotId id{entry.name};
      auto slot = attempt([&] { return describe(id, survey(id)); });
      if (slot) {
        slots.push_back(std::move(slot).value());
      } else if (slot.error().kind() != Error::Kind::not_found) {
        slots.push_back(
            {.id = id, .status = Slot::Status::damaged, .notice = slot.error().message()});
      }
    }
    return slots;
  };
  return attempt([&] {
    constexpr std::size_t at_once = 16;
    const auto entries = folders();
    std::vector<Slot> slots;
    detail::Pipeline<std::vector<Slot>> readers([&](std::vector<Slot> some) {
      std::move(some.begin(), some.end(), std::back_inserter(slots));
    });
    for (std::size_t first = 0; first < entries.size(); first += at_once) {
      on_progress(static_cast<double>(first) / static_cast<double>(entries.size()));
      const auto some =
          std::span(entries).subspan(first, std::min(at_once, entries.size() - first));
      readers.add([&describe_all, some] { return describe_all(some); }, some.size() == at_once);
    }
    readers.finish();
    std::sort(slots.begin(), slots.end(), [](const Slot& a, const Slot& b) {
      return std::tie(b.stamp, a.id) < std::tie(a.stamp, b.id);
    });
    return slots;
  });
}

Result<Slot> Store::inspect(const SlotId& id) const {
  return attempt([&] {
    Inventory inventory = survey(id);
    inventory.deepen(Depth::verified);
    return describe(id, inventory);
  });
}

Result<std::vector<Checkpoint>> Store::history(const SlotId& id) const {
  return attempt([&] {
    Inventory inventory = survey(id);
    inventory.deepen(Depth::verified);
    return inventory.history();
  });
}

Result<Pixels> Store::thumbnail(const SlotId& id, std::optional<CheckpointId> at) const {
  return attempt([&] {
    auto found = attempt([&] { return survey(id); });
    if (!found) detail::if_possible([&] { found = Inventory(*files_, path_in_bin(id), *schema_); });
    Inventory inventory = std::move(found).value();
    if (const auto tips = inventory.tips(); !at && !tips.empty()) at = tips.front().id;
    for (const detail::SlotFile* file :
         inventory.holders(at.value_or(CheckpointId()), Depth::frames)) {
      detail::Source source(*files_, inventory.folder() / file->name);
      for (auto frame = std::make_reverse_iterator(file->find(*at) + 1);
           frame.base() != file->frames.data(); ++frame) {
        if (frame->picture.size == 0) continue;
        auto pixels = attempt([&] { return detail::unpack_picture(frame->picture.read(source)); });
        if (pixels) return std::move(pixels).value();
      }
    }
    throw Error(Error::Kind::not_found,
                std::format("The slot \"{}\" has no picture of that moment.", id.text));
  });
}

void Store::edit_label(const SlotId& id,
                       const std::function<void(detail::Label&, Inventory&)>& change) {
  const auto held = lock(id);
  Inventory inventory = survey(id);
  detail::change_label(*files_, inventory, [&](detail::Label& label) { change(label, inventory); });
}

Result<> Store::rename(const SlotId& id, const std::string& name) {
  return attempt(
      [&] { edit_label(id, [&](detail::Label& label, Inventory&) { label.rename(name); }); });
}

Result<> Store::set_bookmark(const SlotId& id, CheckpointId at,
                             const std::optional<std::string>& name) {
  return attempt([&] {
    edit_label(id, [&](detail::Label& label, Inventory& inventory) {
      if (name) inventory.require_holders(at, Depth::frames);
      label.set_bookmark(at, name);
    });
  });
}

}  // namespace save
