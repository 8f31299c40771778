#include "save/ui/detail/slot_actions.hpp"

#include <format>

#include "save/ui/detail/lines_page.hpp"
#include "save/ui/file_picker.hpp"
#include "save/ui/name_entry.hpp"
#include "save/ui/text.hpp"

namespace save::ui::detail {
namespace {

constexpr std::string_view export_extension = ".keepsake";

/// Short enough to type on from, however often it is copied.
std::string name_after(const Slot& slot, std::string_view suffix) {
  const std::size_t room = TextField::most_letters - suffix.size();
  return encode(decode(title_of(slot)).substr(0, room)) + std::string(suffix);
}

void choose(Desk& desk, const Choice& choice) {
  desk.close();
  desk.hooks.on_choice(choice);
}

void offer_copy(Desk& desk, const Slot& slot, std::optional<CheckpointId> at) {
  desk.open<Question>(
      "Already open",
      std::format("\"{}\" is open in another copy of the game. Close that one, or play a copy of "
                  "the save here.",
                  title_of(slot)),
      Answers{{"Cancel"}, {"Play a copy", [&desk, slot, at] { play_copy(desk, slot, at); }}});
}

void load_moment(Desk& desk, const Slot& slot, std::optional<CheckpointId> at,
                 const std::string& notice = {}) {
  const auto arrive = [&desk, slot, at, notice](const Result<Loaded>& loaded) {
    if (loaded) {
      if (!notice.empty()) desk.menus.notify(notice);
      choose(desk, {*loaded});
    } else if (loaded.error().kind() == Error::Kind::in_use) {
      offer_copy(desk, slot, at);
    } else {
      desk.report("Loading", loaded.error());
      desk.note_change();
    }
  };
  desk.open<Wait>("Loading", desk.keeper.load(slot.id, at), arrive, true);
}

}  // namespace

void play_slot(Desk& desk, const Slot& slot) {
  if (slot.status == Slot::Status::newer || slot.status == Slot::Status::damaged) {
    const Path folder = desk.keeper.folder() / slot.id.text;
    desk.open<Question>(
        std::format("\"{}\" cannot be played", title_of(slot)), slot.notice,
        Answers{{"OK"}, {"Show its files", [&desk, folder] { show_folder(desk, folder); }}});
  } else if (slot.diverged()) {
    desk.open<LinesPage>(desk, slot);
  } else if (slot.id == desk.keeper.current()) {
    desk.menus.close_all();
  } else {
    load_moment(desk, slot, {});
  }
}

void play_moment(Desk& desk, const Slot& slot, std::optional<CheckpointId> at) {
  const bool is_newest = slot.tips.size() == 1 && slot.tips.front().id == at;
  load_moment(desk, slot, at, is_newest ? "" : "What you left is still on the timeline.");
}

void play_copy(Desk& desk, const Slot& slot, std::optional<CheckpointId> at) {
  desk.then("Copying", desk.keeper.duplicate(slot.id, name_after(slot, " (copy)")),
            [&desk, at](const SlotId& copy) {
              desk.note_change(copy);
              load_moment(desk, {.id = copy}, at, "You are playing a copy.");
            });
}

void play_branch(Desk& desk, const Slot& slot, CheckpointId at) {
  const auto branch = [&desk, slot, at](const std::string& name) {
    desk.then("Loading", desk.keeper.read_ahead(slot.id, at), [&desk, name](const Loaded& loaded) {
      desk.menus.notify(std::format("You are playing a new save, \"{}\".", name));
      choose(desk, {loaded, NewSlot{name, loaded.slot.test, loaded.checkpoint.played}});
    });
  };
  desk.open<NameEntry>(
      NameEntry::Request{"Name the new save", name_after(slot, " (branch)"), branch});
}

void play_latest_bookmark(Desk& desk) {
  const std::optional<SlotId> id = desk.keeper.current();
  if (!id) return desk.menus.notify("This game has no slot, and so no bookmarks.", Tone::bad);
  desk.then("Loading", desk.keeper.history(*id), [&desk, id](const std::vector<Checkpoint>& all) {
    const auto latest = std::find_if(all.rbegin(), all.rend(), [](const Checkpoint& checkpoint) {
      return checkpoint.bookmark.has_value();
    });
    if (latest == all.rend()) return desk.menus.notify("There is no bookmark yet.", Tone::bad);
    load_moment(desk, {.id = *id}, latest->id,
                "Back at the bookmark. What you left is still on the timeline.");
  });
}

void rename_slot(Desk& desk, const Slot& slot) {
  const auto rename = [&desk, id = slot.id](const std::string& name) {
    desk.then("Renaming", desk.keeper.rename(id, name),
              [&desk, id](auto) { desk.note_change(id); });
  };
  desk.open<NameEntry>(NameEntry::Request{"Rename this save", title_of(slot), rename});
}

void duplicate_slot(Desk& desk, const Slot& slot) {
  desk.then("Copying", desk.keeper.duplicate(slot.id, name_after(slot, " (copy)")),
            [&desk](const SlotId& copy) {
              desk.note_change(copy);
              desk.menus.notify("Copied, with all its history.");
            });
}

void delete_slot(Desk& desk, const Slot& slot) {
  const auto remove = [&desk, slot] {
    desk.then("Deleting", desk.keeper.remove(slot.id), [&desk, slot](auto) {
      desk.just_deleted = slot;
      desk.note_change();
    });
  };
  desk.open<Question>("Delete this save?",
                      std::format("\"{}\" will wait in the bin for {} days, and then be gone.",
                                  title_of(slot), Store::bin_time.count()),
                      Answers{{"Cancel"}, {"Delete", remove, true}});
}

void restore_slot(Desk& desk, const Slot& slot) {
  desk.then("Restoring", desk.keeper.undo_remove(slot.id), [&desk, slot](auto) {
    desk.just_deleted.reset();
    desk.note_change(slot.id);
    desk.menus.notify(std::format("\"{}\" is back.", title_of(slot)));
  });
}

void purge_slot(Desk& desk, const Slot& slot) {
  const auto purge = [&desk, id = slot.id] {
    desk.then("Deleting", desk.keeper.purge(id), [&desk](auto) {
      desk.just_deleted.reset();
      desk.note_change();
    });
  };
  desk.open<Question>(
      "Delete it for good?",
      std::format("\"{}\" and all its history cannot be brought back.", title_of(slot)),
      Answers{{"Cancel"}, {"Delete for good", purge, true}});
}

void export_slot(Desk& desk, const Slot& slot) {
  const auto write = [&desk, id = slot.id](const Path& folder) {
    const Path file = folder / (id.text + std::string(export_extension));
    desk.last_folder = folder;
    desk.then("Exporting", desk.keeper.export_to(id, file), [&desk, file](auto) {
      desk.open<Question>(
          "Exported",
          std::format("The save and all its history are in one file:\n{}", file.string()),
          Answers{{"OK"}, {"Show it", [&desk, file] { show_folder(desk, file.parent_path()); }}});
    });
  };
  desk.open<FilePicker>(FilePicker::Request{std::format("Export \"{}\"", title_of(slot)),
                                            "Export here", write, desk.last_folder});
}

void import_slot(Desk& desk, const Path& file) {
  desk.last_folder = file.parent_path();
  desk.then("Importing", desk.keeper.import_from(file), [&desk](const SlotId& imported) {
    desk.note_change(imported);
    desk.menus.notify("Imported as a new save.");
  });
}

void choose_import(Desk& desk) {
  desk.open<FilePicker>(
      FilePicker::Request{.title = "Choose a save to import, or drop one on the window",
                          .on_picked = [&desk](const Path& file) { import_slot(desk, file); },
                          .start = desk.last_folder});
}

void show_folder(Desk& desk, const Path& folder) {
  const auto& open_folder = desk.menus.canvas().host().open_folder;
  if (open_folder && open_folder(folder)) {
    desk.menus.notify(std::format("Opening {}", folder.string()));
  } else {
    desk.open<Question>("The files are here", folder.string());
  }
}

}  // namespace save::ui::detail
