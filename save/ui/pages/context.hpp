#pragma once

#include <optional>
#include <string>

#include "save/ui/hooks.hpp"
#include "save/ui/widgets/question.hpp"
#include "save/ui/widgets/wait.hpp"

namespace save::ui {

/// What the pages of one LoadScreen share.
struct PageContext {
  /// Opens a page that close() will close.
  template <class SomePage, class... Arguments>
  void open(Arguments&&... arguments) {
    menus.open<SomePage>(std::forward<Arguments>(arguments)...).belong_to(this);
  }
  void close() { menus.close_all(this); }

  /// Waits for a task, and calls `use` with its value or tells the player why it failed.
  template <class T, class Use>
  void then(const std::string& doing, const Task<T>& task, const Use& use) {
    open<Wait>(doing, task, [this, doing, use](const Result<T>& result) {
      result ? use(*result) : report(doing, result.error());
    });
  }

  void report(const std::string& doing, const Error& error) {
    open<Question>(doing + " failed", error.message());
  }

  /// Has the pages read the folder again, and select a slot if one is given.
  void note_change(std::optional<SlotId> to_select = {}) {
    ++changes;
    select = std::move(to_select);
  }

  Caution caution(const Checkpoint& checkpoint) const {
    return hooks.caution ? hooks.caution(*checkpoint.summary) : Caution();
  }

  PageStack& menus;
  Keeper& keeper;
  LoadHooks hooks;

  int changes = 0;  ///< Counts the calls of note_change().
  std::optional<SlotId> select;
  std::optional<Slot> just_deleted;
  Path last_folder;  ///< Where the player last exported to or imported from.
};

}  // namespace save::ui
