#include "game/wilds/model.hpp"

#include <format>
#include <unordered_map>

#include "engine/toml.hpp"
#include "save/limits.hpp"

namespace game::wilds {
namespace {

Model read_model(const engine::Toml& table) {
  const engine::Toml::Range<std::int32_t> share{0, 100};
  Model model{table.key(), table["title"].text(), table["description"].text_or(""),
              Climate{.size = table["size"].integer({smallest_world, largest_world}),
                      .sea_level = table["sea_level"].integer(share),
                      .mountains = table["mountains"].integer(share),
                      .forests = table["forests"].integer(share),
                      .deserts = table["deserts"].integer(share),
                      .ice = table["ice"].integer(share)}};
  if (model.name.size() > save::limits::name_bytes) {
    table.fail(std::format("a world's name may be {} bytes long", save::limits::name_bytes));
  }
  if (model.climate.deserts + model.climate.ice > share.max) {
    table["ice"].fail("'deserts' and 'ice' add up to more than 100");
  }
  return model;
}

}  // namespace

std::vector<Model> load_models(std::span<const engine::ContentFolder> folders,
                               engine::Problems& problems) {
  std::vector<Model> models;
  std::unordered_map<std::string, std::size_t> places;
  for (const engine::ContentFolder& folder : folders) {
    for (const auto& file : folder.list("worlds", ".toml", problems)) {
      engine::read_toml(file, problems, [&](const engine::Toml& root) {
        for (const engine::Toml& table : root["world"].entries()) {
          const auto [place, is_new] = places.try_emplace(table.key(), models.size());
          if (is_new) models.emplace_back();
          models[place->second] = read_model(table);
        }
      });
    }
  }
  return models;
}

}  // namespace game::wilds
