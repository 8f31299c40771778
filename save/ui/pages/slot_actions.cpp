#include "save/ui/pages/slot_actions.hpp"

#include <format>

#include "save/ui/pages/diverged_page.hpp"
#include "save/ui/text.hpp"
#include "save/ui/widgets/file_picker.hpp"
#include "save/ui/widgets/name_entry.hpp"
#include "save/ui/widgets/unicode.hpp"

namespace save::ui {
namespace {

constexpr std::string_view export_extension = ".keepsake";

/// Short enough to type on from, however often it is copied.
std::string name_after(const Slot& slot, std::string_view suffix) {
  const std::size_t room = TextField::most_letters - suffix.size();
  return encode(decode(title_of(slot)).substr(0, room)) + std::string(suffix);
}

void choose(PageContext& context, const Choice& choice) {
  context.close();
  context.hooks.on_choice(choice);
}

void offer_copy(PageContext& context, const Slot& slot, std::optional<CheckpointId> at) {
  context.open<Question>(
      "Already open",
      std::format("\"{}\" is open in another copy of the game. Close that one, or play a copy of "
                  "the save here.",
                  title_of(slot)),
      Answers{{"Cancel"}, {"Play a copy", [&context, slot, at] { play_copy(context, slot, at); }}});
}

void load_moment(PageContext& context, const Slot& slot, std::optional<CheckpointId> at,
                 const std::string& notice = {}) {
  const auto arrive = [&context, slot, at, notice](const Result<Loaded>& loaded) {
    if (loaded) {
      if (!notice.empty()) context.menus.notify(notice);
      choose(context, {*loaded});
    } else if (loaded.error().kind() == Error::Kind::in_use) {
      offer_copy(context, slot, at);
    } else {
      context.report("Loading", loaded.error());
      context.note_change();
    }
  };
  context.open<Wait>("Loading", context.keeper.load(slot.id, at), arrive, true);
}

}  // namespace

bool is_left_alone(const Slot& slot) {
  return slot.status == Slot::Status::newer || slot.status == Slot::Status::incompatible;
}

void play_slot(PageContext& context, const Slot& slot) {
  if (is_left_alone(slot) || slot.status == Slot::Status::damaged) {
    const Path folder = context.keeper.folder() / slot.id.text;
    context.open<Question>(
        std::format("\"{}\" cannot be played", title_of(slot)), slot.notice,
        Answers{{"OK"}, {"Show its files", [&context, folder] { show_folder(context, folder); }}});
  } else if (slot.diverged() && slot.status != Slot::Status::unreadable) {
    context.open<DivergedPage>(context, slot);
  } else if (slot.id == context.keeper.current()) {
    context.menus.close_all();
  } else {
    load_moment(context, slot, {});
  }
}

void play_moment(PageContext& context, const Slot& slot, std::optional<CheckpointId> at) {
  const bool is_newest =
      slot.tips.size() == 1 && slot.tips.front().id == at && slot.id != context.keeper.current();
  load_moment(context, slot, at, is_newest ? "" : "What you left is still on the timeline.");
}

void play_copy(PageContext& context, const Slot& slot, std::optional<CheckpointId> at) {
  context.then("Copying", context.keeper.duplicate(slot.id, name_after(slot, " (copy)")),
               [&context, at](const SlotId& copy) {
                 context.note_change(copy);
                 load_moment(context, {.id = copy}, at, "You are playing a copy.");
               });
}

void play_branch(PageContext& context, const Slot& slot, CheckpointId at) {
  const auto branch = [&context, slot, at](const std::string& name) {
    context.then(
        "Loading", context.keeper.read_ahead(slot.id, at), [&context, name](const Loaded& loaded) {
          context.menus.notify(std::format("You are playing a new save, \"{}\".", name));
          choose(context, {loaded, NewSlot{name, loaded.slot.test, loaded.checkpoint.played}});
        });
  };
  context.open<NameEntry>(
      NameEntry::Request{"Name the new save", name_after(slot, " (branch)"), branch});
}

void play_latest_bookmark(PageContext& context) {
  const std::optional<SlotId> id = context.keeper.current();
  if (!id) return context.menus.notify("This game has no slot, and so no bookmarks.", Tone::bad);
  context.then("Loading", context.keeper.history(*id),
               [&context, id](const std::vector<Checkpoint>& all) {
                 const auto latest = std::find_if(
                     all.rbegin(), all.rend(),
                     [](const Checkpoint& checkpoint) { return checkpoint.bookmark.has_value(); });
                 if (latest == all.rend())
                   return context.menus.notify("There is no bookmark yet.", Tone::bad);
                 load_moment(context, {.id = *id}, latest->id,
                             "Back at the bookmark. What you left is still on the timeline.");
               });
}

void rename_slot(PageContext& context, const Slot& slot) {
  const auto rename = [&context, id = slot.id](const std::string& name) {
    context.then("Renaming", context.keeper.rename(id, name),
                 [&context, id](auto) { context.note_change(id); });
  };
  context.open<NameEntry>(NameEntry::Request{"Rename this save", title_of(slot), rename});
}

void duplicate_slot(PageContext& context, const Slot& slot) {
  context.then("Copying", context.keeper.duplicate(slot.id, name_after(slot, " (copy)")),
               [&context](const SlotId& copy) {
                 context.note_change(copy);
                 context.menus.notify("Copied, with all its history.");
               });
}

void delete_slot(PageContext& context, const Slot& slot) {
  const auto remove = [&context, slot] {
    context.then("Deleting", context.keeper.remove(slot.id), [&context, slot](auto) {
      context.just_deleted = slot;
      context.note_change();
    });
  };
  context.open<Question>("Delete this save?",
                         std::format("\"{}\" will wait in the bin for {} days, and then be gone.",
                                     title_of(slot), Store::bin_time.count()),
                         Answers{{"Cancel"}, {"Delete", remove, true}});
}

void restore_slot(PageContext& context, const Slot& slot) {
  context.then("Restoring", context.keeper.undo_remove(slot.id), [&context, slot](auto) {
    context.just_deleted.reset();
    context.note_change(slot.id);
    context.menus.notify(std::format("\"{}\" is back.", title_of(slot)));
  });
}

void purge_slot(PageContext& context, const Slot& slot) {
  const auto purge = [&context, id = slot.id] {
    context.then("Deleting", context.keeper.purge(id), [&context](auto) {
      context.just_deleted.reset();
      context.note_change();
    });
  };
  context.open<Question>(
      "Delete it for good?",
      std::format("\"{}\" and all its history cannot be brought back.", title_of(slot)),
      Answers{{"Cancel"}, {"Delete for good", purge, true}});
}

void export_slot(PageContext& context, const Slot& slot) {
  const auto write = [&context, id = slot.id](const Path& folder) {
    const Path file = folder / (id.text + std::string(export_extension));
    context.last_folder = folder;
    context.then("Exporting", context.keeper.export_to(id, file), [&context, file](auto) {
      context.open<Question>(
          "Exported",
          std::format("The save and all its history are in one file:\n{}", file.string()),
          Answers{{"OK"},
                  {"Show it", [&context, file] { show_folder(context, file.parent_path()); }}});
    });
  };
  context.open<FilePicker>(FilePicker::Request{std::format("Export \"{}\"", title_of(slot)),
                                               "Export here", write, context.last_folder,
                                               context.keeper.files()});
}

void import_slot(PageContext& context, const Path& file) {
  context.last_folder = file.parent_path();
  context.then("Importing", context.keeper.import_from(file), [&context](const SlotId& imported) {
    context.note_change(imported);
    context.menus.notify("Imported as a new save.");
  });
}

void choose_import(PageContext& context) {
  context.open<FilePicker>(
      FilePicker::Request{.title = "Choose a save to import, or drop one on the window",
                          .on_picked = [&context](const Path& file) { import_slot(context, file); },
                          .start = context.last_folder,
                          .files = context.keeper.files()});
}

void show_folder(PageContext& context, const Path& folder) {
  const auto& open_folder = context.menus.canvas().host().open_folder;
  if (open_folder && open_folder(folder)) {
    context.menus.notify(std::format("Opening {}", folder.string()));
  } else {
    context.open<Question>("The files are here", folder.string());
  }
}

}  // namespace save::ui
