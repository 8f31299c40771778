#pragma once

#include <format>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "engine/png.hpp"
#include "game/mods/load.hpp"
#include "tests/support/temp_folder.hpp"

namespace game::mods {

/// A tiny game with a mods folder and a cache.
struct Installation : ::testing::Test {
  Installation() {
    temp.write("assets/story/game.toml", "[game]\nfirst_level = 'home'\n[item.cup]\nname = 'base'");
    temp.write("assets/tilesets/ground.tsx", tileset("ground.png"));
    temp.write("assets/tilesets/ground.png", dot(engine::white));
    temp.write("assets/maps/home.tmx", map_using("../tilesets/ground.tsx"));
    temp.write("assets/sprites/cup.png", dot(engine::white));
  }

  static std::string dot(engine::Color color) {
    return engine::encode_png(engine::Image::filled({1, 1}, color));
  }
  static std::string tileset(std::string_view image) {
    return std::format("<tileset tilewidth='1' tileheight='1'><image source='{}'/></tileset>",
                       image);
  }
  static std::string map_using(std::string_view tileset_file) {
    return std::format(
        "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>\n"
        "<tileset firstgid='1' source='{}'/></map>",
        tileset_file);
  }

  /// A mod that renames the cup after itself.
  void add_mod(const std::string& id, std::string_view dependencies = "") const {
    temp.write(
        "mods/" + id + "/mod.toml",
        std::format("name = 'The {}'\nversion = '1.2'\ndependencies = [{}]", id, dependencies));
    temp.write("mods/" + id + "/story/cup.toml", std::format("[item.cup]\nname = '{}'", id));
  }

  static std::string cup_name(const Loaded& loaded) {
    return loaded.content.items.at(save::Id("cup")).name;
  }
  static engine::Color color_at(const Loaded& loaded, const engine::Region& region) {
    const engine::Page& page = loaded.atlas.pages.at(region.page);
    return page.pixels[page.size.index(region.rect.corner())];
  }
  static engine::Color cup_color(const Loaded& loaded) {
    return color_at(loaded, loaded.atlas.find("cup")->frames[0]);
  }

  static std::vector<std::string> order_of(const Loaded& loaded) {
    std::vector<std::string> names;
    names.reserve(loaded.folders.size());
    for (const engine::ContentFolder& folder : loaded.folders)
      names.push_back(folder.root().filename());
    return names;
  }

  /// The first problem of each mod that has any.
  static std::vector<std::string> complaints(const Loaded& loaded) {
    std::vector<std::string> lines;
    for (const Mod& mod : loaded.mods) {
      if (!mod.problems.empty()) lines.push_back(mod.id + ": " + describe(mod.problems.front()));
    }
    return lines;
  }

  support::TempFolder temp;
  LoadOptions options{.assets = temp.path() / "assets",
                      .mods = temp.path() / "mods",
                      .cache = temp.path() / "cache"};
};

}  // namespace game::mods
