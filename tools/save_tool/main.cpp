#include <format>
#include <print>

#include <CLI/CLI.hpp>

#include "engine/png.hpp"
#include "engine/text.hpp"
#include "game/saving/format_1_layout.hpp"
#include "tools/save_tool/reports.hpp"

namespace save_tool {
namespace {

struct Arguments {
  std::string folder;
  save::SlotId slot;
  std::string file;
  std::string checkpoint;
  std::string other_checkpoint;
  bool json = false;

  Format format() const { return json ? Format::json : Format::table; }

  std::optional<save::CheckpointId> at() const {
    return checkpoint.empty() ? std::nullopt : std::optional(parse(checkpoint));
  }

  static save::CheckpointId parse(const std::string& text) {
    if (const auto id = save::CheckpointId::parse(text)) return *id;
    throw std::runtime_error(
        std::format("\"{}\" is not a checkpoint. `keepsake-save history` lists them.", text));
  }
};

/// Files of format 1 hold no layout. Keepsake's own is known, and any other game's are only bytes.
save::Store open_store(const Arguments& arguments) {
  return {arguments.folder, save::Schema::of_any_game(game::format_1_layout)};
}

void verify(save::Store& store, const Arguments& arguments) {
  const std::vector<save::Slot> slots = store.list().value();
  if (slots.empty()) {
    throw std::runtime_error(std::format(
        "There {} {}, so nothing was checked.",
        std::filesystem::is_directory(store.folder()) ? "are no slots in" : "is no folder",
        arguments.folder));
  }
  const auto [damaged, unchecked] = print_verdicts(store, slots, arguments.format());
  const auto files = [](int count) { return count == 1 ? "file" : "files"; };
  if (damaged > 0)
    throw std::runtime_error(
        std::format("{} damaged {} in {}.", damaged, files(damaged), arguments.folder));
  if (unchecked > 0)
    throw std::runtime_error(std::format("{} {} in {} could not be checked.", unchecked,
                                         files(unchecked), arguments.folder));
}

void diff(save::Store& store, const Arguments& arguments) {
  const auto read = [&](const std::string& checkpoint) {
    return store
        .read(arguments.slot, Arguments::parse(checkpoint), ProgressLine("Reading").callback())
        .value();
  };
  const save::Loaded before = read(arguments.checkpoint);
  print_differences(before, read(arguments.other_checkpoint), arguments.format());
}

void dump(save::Store& store, const Arguments& arguments) {
  const save::Loaded loaded =
      store.read(arguments.slot, arguments.at(), ProgressLine("Reading").callback()).value();
  if (!loaded.slot.notice.empty())
    std::print(stderr, "keepsake-save: {}\n", engine::printable(loaded.slot.notice));
  print_state(loaded, arguments.format());
}

void thumbnail(save::Store& store, const Arguments& arguments) {
  const engine::Image image = store.thumbnail(arguments.slot, arguments.at()).value();
  if (const auto problem = engine::write_png(arguments.file, image))
    throw std::runtime_error(engine::describe(*problem));
}

void export_slot(save::Store& store, const Arguments& arguments) {
  store.export_to(arguments.slot, arguments.file, ProgressLine("Exporting").callback()).value();
  if (arguments.json)
    std::print("{}\n", json_text({{"id", arguments.slot.text}, {"file", arguments.file}}));
}

void import_slot(save::Store& store, const Arguments& arguments) {
  const save::SlotId id =
      store.import_from(arguments.file, ProgressLine("Importing").callback()).value();
  std::print("{}\n", arguments.json ? json_text({{"id", id.text}}) : id.text);
}

void restore(save::Store& store, const Arguments& arguments) {
  const save::Checkpoint newest =
      store
          .restore(arguments.slot, Arguments::parse(arguments.checkpoint),
                   ProgressLine("Restoring").callback())
          .value();
  if (arguments.json) return std::print("{}\n", json_text(to_json(newest), 2));
  std::print("The slot goes on from tick {}. What came after it stays in the history.\n",
             newest.tick);
}

int run(int argc, char** argv) {
  CLI::App app("Looks into, checks and moves the saves of any game that uses Keepsake::save.",
               "keepsake-save");
  app.set_version_flag("--version", "keepsake-save " KEEPSAKE_VERSION);
  app.require_subcommand(1);
  app.footer("Keepsake itself saves in ~/.local/share/keepsake/saves, or under XDG_DATA_HOME.");
  app.failure_message([](const CLI::App*, const CLI::Error& error) {
    return std::format("keepsake-save: {}; see --help\n", engine::printable(error.what()));
  });

  Arguments arguments;
  const auto command = [&](const char* name, const char* description,
                           const std::function<void(save::Store&, const Arguments&)>& perform) {
    CLI::App* added = app.add_subcommand(name, description);
    added->add_option("DIR", arguments.folder, "The saves folder")->required();
    added->add_flag("--json", arguments.json, "Print JSON");
    return added->callback([&arguments, perform] {
      save::Store store = open_store(arguments);
      perform(store, arguments);
    });
  };
  const auto slot_command = [&](const char* name, const char* description, const auto& perform) {
    CLI::App* added = command(name, description, perform);
    added->add_option("ID", arguments.slot.text, "A slot, as `list` shows it")->required();
    return added;
  };
  const auto at_any_moment = [&](CLI::App* added) {
    added->add_option("--at", arguments.checkpoint,
                      "A checkpoint, as `history` shows it; by default the newest");
    return added;
  };

  command("list", "List the slots, newest first",
          [](auto& store, auto& given) { print_list(store, given.format()); });
  command("verify", "Check and decode every file; fail if any is damaged", verify);
  slot_command("history", "List a slot's checkpoints, oldest first",
               [](auto& store, auto& given) { print_history(store, given.slot, given.format()); });
  at_any_moment(slot_command("dump", "Print every record of a saved state", dump));
  at_any_moment(slot_command("thumbnail", "Write a slot's picture as a PNG", thumbnail))
      ->add_option("OUT", arguments.file, "The PNG to write")
      ->required();
  slot_command("export", "Pack a slot and its history into one file", export_slot)
      ->add_option("FILE", arguments.file, "The file to write")
      ->required();
  command("import", "Make a new slot from an export, and print its id", import_slot)
      ->add_option("FILE", arguments.file, "An export, or one .save file")
      ->required();
  const auto with_checkpoint = [](CLI::App* added, const char* name, std::string& text) {
    added->add_option(name, text, "A checkpoint, as `history` shows it")->required();
    return added;
  };
  with_checkpoint(slot_command("restore", "Make an earlier checkpoint the newest", restore),
                  "CHECKPOINT", arguments.checkpoint);
  with_checkpoint(
      with_checkpoint(
          slot_command("diff", "Print what changed between two moments, by field", diff), "A",
          arguments.checkpoint),
      "B", arguments.other_checkpoint);
  slot_command("usage", "Print the bytes that each table takes, whole and per checkpoint",
               [](auto& store, auto& given) { print_usage(store, given.slot, given.format()); });
  CLI11_PARSE(app, argc, argv);
  if (std::fflush(stdout) != 0)
    throw std::system_error(errno, std::generic_category(), "Could not write the output");
  return 0;
}

}  // namespace
}  // namespace save_tool

int main(int argc, char** argv) {
  try {
    return save_tool::run(argc, argv);
  } catch (const std::exception& error) {
    std::print(stderr, "keepsake-save: {}\n", engine::printable(error.what()));
    return 1;
  }
}
