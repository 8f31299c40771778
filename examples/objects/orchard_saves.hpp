#pragma once

// All that the orchard needs for autosave, recovery, history and a load screen.

#include "examples/objects/orchard.hpp"
#include "save/ui/load_screen.hpp"

namespace orchard {

/// The orchard as a value: names in place of pointers.
struct Snapshot {
  save::Table<std::int32_t> apples;
  save::Id nearest;
  std::int32_t basket = 0;
  void serialize(auto& ar) { ar(CEREAL_NVP(apples), CEREAL_NVP(nearest), CEREAL_NVP(basket)); }
};

inline Snapshot capture(const Orchard& orchard) {
  Snapshot snapshot{.basket = orchard.basket};
  for (const auto& tree : orchard.trees) snapshot.apples.set(save::Id(tree->name), tree->apples);
  if (orchard.nearest != nullptr) snapshot.nearest = save::Id(orchard.nearest->name);
  return snapshot;
}

inline Orchard rebuild(const Snapshot& snapshot) {
  Orchard orchard{.basket = snapshot.basket};
  Tree* nearest = nullptr;
  snapshot.apples.for_each([&](save::Id name, std::int32_t apples) {
    orchard.plant(std::string(name.name()), apples);
    if (name == snapshot.nearest) nearest = orchard.nearest;
  });
  orchard.nearest = nearest;
  return orchard;
}

inline save::Summary summarize(const Snapshot& snapshot) {
  return {"The orchard", {{"Apples", std::to_string(snapshot.basket)}}};
}

class OrchardSaves {
 public:
  OrchardSaves(Orchard& orchard, const save::Path& folder, save::ui::Host host)
      : orchard_(orchard),
        saves_({.folder = folder}, {.summarize = summarize}),
        menus_(std::move(host)),
        load_screen_(menus_, saves_, {[this](const auto& choice) { load(choice); }}) {}

  void new_game(const std::string& name) { saves_.start({name}, capture(orchard_)).value(); }
  void open_load_screen() { load_screen_.open(); }
  bool is_paused() const { return menus_.top() != nullptr; }

  /// After each tick. `screenshot` gives a small picture of the frame, about twice a minute.
  void update(save::Duration elapsed, const std::function<save::Pixels()>& screenshot) {
    if (saves_.wants_picture()) saves_.offer_picture(screenshot());
    saves_.update([&] { return capture(orchard_); }, elapsed,
                  {.unsafe = orchard_.on_ladder ? "on a ladder" : ""});
  }

  /// In each ImGui frame.
  void draw() { menus_.draw(saves_.status()); }

  save::Result<save::Checkpoint> quit() { return saves_.finish(capture(orchard_)).get(); }

  save::ui::Menus& menus() { return menus_; }

 private:
  void load(const save::ui::Choice& choice) {
    Snapshot snapshot = capture(orchard_);
    save::ui::play(choice, saves_, snapshot);
    orchard_ = rebuild(snapshot);
  }

  Orchard& orchard_;
  save::Saves<Snapshot> saves_;
  save::ui::Menus menus_;
  save::ui::LoadScreen load_screen_;
};

}  // namespace orchard
