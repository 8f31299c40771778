#include "game/app/screens/leaving.hpp"

#include <format>

#include "game/app/screens/title.hpp"
#include "save/ui/widgets/file_picker.hpp"
#include "save/ui/widgets/question.hpp"
#include "save/ui/widgets/wait.hpp"

namespace game::app {
namespace {

/// The group of the pages that this file opens.
constexpr char leaving_pages = 0;

template <class SomePage, class... Arguments>
void open_leaving_page(Shell& shell, Arguments&&... arguments) {
  shell.menus.open<SomePage>(std::forward<Arguments>(arguments)...).belong_to(&leaving_pages);
}

void go_to(Shell& shell, Destination destination) {
  if (destination == Destination::desktop) {
    shell.has_quit = true;
    return;
  }
  shell.session.stop();
  shell.menus.close_all();
  shell.menus.open<TitlePage>(shell);
}

void ask_after_failure(Shell& shell, Destination destination, const save::Error& failure);

void save_to(Shell& shell, Destination destination, const save::Path& folder) {
  const auto leave = [&shell, destination] {
    shell.has_saved_elsewhere = destination == Destination::desktop;
    go_to(shell, destination);
  };
  const auto then = [=, &shell](const save::Result<std::vector<save::SlotId>>& slots) {
    if (!slots) return ask_after_failure(shell, destination, slots.error());
    std::string text = std::format("Your game is in {}", (folder / slots->back().text).string());
    if (slots->size() > 1) text += ", beside the unsaved play that came before it";
    text += std::format(".\nTo play on, copy it into {}.", shell.session.saves().folder().string());
    open_leaving_page<ui::Question>(shell, "Saved", text, ui::Answers{{"OK", leave}});
  };
  Session& session = shell.session;
  open_leaving_page<ui::Wait>(
      shell, "Saving", session.saves().save_elsewhere(session.state(), folder, session.name()),
      then);
}

void ask_after_failure(Shell& shell, Destination destination, const save::Error& failure) {
  const auto pick_folder = [&shell, destination] {
    open_leaving_page<ui::FilePicker>(
        shell,
        ui::FilePicker::Request{.title = "Save to another folder",
                                .pick_folder = "Save here",
                                .on_picked = std::bind_front(save_to, std::ref(shell), destination),
                                .files = shell.session.saves().files()});
  };
  const std::optional<save::SlotId> failing = shell.session.saves().status().failing_slot;
  const bool was_left_earlier = failing && failing != shell.session.saves().current();
  const auto give_up = [=, &shell] {
    if (!was_left_earlier) return go_to(shell, destination);
    open_leaving_page<ui::Wait>(
        shell, "Giving up", shell.session.saves().give_up(*failing),
        [=, &shell](const save::Result<>&) { leave_game(shell, destination); });
  };
  open_leaving_page<ui::Question>(
      shell, "Your game could not be saved",
      failure.message() + "\nIf you quit now, you lose what you have done since the last save.",
      ui::Answers{{"Stay"},
                  {"Try again", [&shell, destination] { leave_game(shell, destination); }},
                  {"Another folder", pick_folder},
                  {was_left_earlier ? "Give it up" : "Quit anyway", give_up, true}});
}

}  // namespace

void leave_game(Shell& shell, Destination destination) {
  shell.menus.close_all(&leaving_pages);
  save::Saves<State>& saves = shell.session.saves();
  // A game that was left earlier may still be waiting for the disk.
  const auto go_unless_failing = [&shell, destination] {
    const std::optional<save::Error> failure = shell.session.saves().status().failure;
    failure ? ask_after_failure(shell, destination, *failure) : go_to(shell, destination);
  };
  if (!saves.current()) return go_unless_failing();
  open_leaving_page<ui::Wait>(shell, "Saving", saves.finish(shell.session.state()),
                              [=, &shell](const save::Result<save::Checkpoint>& saved) {
                                saved ? go_unless_failing()
                                      : ask_after_failure(shell, destination, saved.error());
                              });
}

}  // namespace game::app
