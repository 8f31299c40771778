#pragma once

// A game of ordinary mutable objects, written with no thought of saving.

#include <memory>
#include <string>
#include <vector>

namespace orchard {

struct Tree {
  std::string name;
  int apples = 0;
};

struct Orchard {
  std::vector<std::unique_ptr<Tree>> trees;
  Tree* nearest = nullptr;
  int basket = 0;
  bool on_ladder = false;

  void plant(const std::string& name, int apples) {
    nearest = trees.emplace_back(std::make_unique<Tree>(Tree{name, apples})).get();
  }

  void pick() {
    if (nearest == nullptr || nearest->apples == 0) return;
    --nearest->apples;
    ++basket;
  }
};

}  // namespace orchard
