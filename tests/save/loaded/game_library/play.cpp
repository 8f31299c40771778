#include "tests/save/loaded/purse.hpp"

/// Leaves pages, a frozen version and new names behind, all made by this library's code.
extern "C" void chop_wood(Purse& purse) {
  purse.items.edit(save::Id("wood"), [](std::int32_t& count) { ++count; });
  purse.last = save::Id("axe/" + std::to_string(purse.notes.size()));
  purse.notes.push_back("Chopped beside the " + std::string(purse.items.sorted()[0].first.name()));
  static_cast<void>(Purse(purse));
}
