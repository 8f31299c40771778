#include <iostream>

#include "save/saves.hpp"

struct Plant {
  std::int32_t height = 0;
  void serialize(auto& ar) { ar(height); }
};

struct Garden {
  std::int32_t day = 0;
  save::Table<Plant> plants;
  void serialize(auto& ar) { ar(CEREAL_NVP(day), CEREAL_NVP(plants)); }
};

int main() try {
  save::Saves<Garden> saves({.folder = "saves"});
  Garden garden = saves.continue_or_start("My garden").value();
  std::cout << saves.status().notice;  // Empty, unless it had to recover from damage.

  for (std::string name; std::cin >> name;) {  // The game: type what to water.
    const int height = garden.plants.edit(save::Id(name), [](Plant& it) { return ++it.height; });
    std::cout << "Day " << ++garden.day << ": the " << name << " is " << height << " tall\n";
    saves.update(garden, std::chrono::seconds(1));  // Autosaves, and never waits for the disk.
  }

  saves.finish(garden).get().value();
  std::cout << saves.history(*saves.current()).get()->size() << " moments to go back to\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
