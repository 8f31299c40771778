#include "game/content/load.hpp"

#include <limits>
#include <unordered_set>

#include "engine/tiled/map_loader.hpp"
#include "engine/toml.hpp"
#include "game/content/names.hpp"
#include "game/content/read_level.hpp"
#include "game/content/read_story.hpp"

namespace game {
namespace {

/// Lays one folder after another over the content so far.
class ContentLoader {
 public:
  ContentLoader(Content& content, engine::Problems& problems)
      : content_(content), problems_(problems) {}

  void add(const engine::ContentFolder& folder) {
    const std::size_t earlier_problems = problems_.size();
    Checker checker(problems_);
    for (const auto& file : folder.list("maps", ".tmx", problems_)) add_map(folder, file, checker);
    for (const auto& file : folder.list("maps", ".tmj", problems_)) {
      // An export beside its map is a stray file. Alone, it gets the loader's advice.
      if (!checker.defines("level", file.stem().string())) add_map(folder, file, checker);
    }

    std::vector<Placement> placements;
    for (const auto& file : folder.list("story", ".toml", problems_)) {
      engine::read_toml(file, problems_, [&](const engine::Toml& root) {
        read_story(root, checker, content_, placements);
      });
    }
    for (Placement& placement : placements) {
      if (content_.levels.contains(placement.level)) place(placement, checker);
      placements_[placement.level].push_back(std::move(placement));
    }
    // A file that could not be read would make every mention of its names a second problem, also in
    // the folders after it.
    half_read_ = half_read_ || problems_.size() != earlier_problems;
    if (!half_read_) checker.finish(content_);
  }

 private:
  void add_map(const engine::ContentFolder& folder, const std::filesystem::path& file,
               Checker& checker) {
    const save::Id id = checker.define({file.string()}, "level", file.stem().string());
    auto map = maps_.load(folder, file);
    auto level = map ? bare_level(id, std::move(*map)) : map.error();
    if (!level) return problems_.push_back(level.error());
    add_objects(*level, objects_on(level->map, checker), checker);
    ensure_spawn(*level);
    const Vec drift = level->origin() - content_.levels[id].origin();
    if (const auto was = level->map.properties.find("was"); was != level->map.properties.end()) {
      for (const std::string_view name : split(was->second, ",\n")) {
        content_.renames.push_back({FactKind::level, checker.name({file.string()}, name), id});
      }
    }
    content_.levels[id] = std::move(*level);

    // What earlier folders placed in a level stays when its map is replaced. It was checked then.
    engine::Problems ignored;
    Checker lenient(ignored);
    for (Placement& placement : placements_[id]) {
      for (ObjectText& object : placement.objects) object.drift += drift;
      place(placement, lenient);
    }
  }

  void place(const Placement& placement, Checker& checker) {
    Level& level = content_.levels[placement.level];
    add_objects(level, placement.objects, checker);
    ensure_spawn(level);
  }

  Content& content_;
  engine::Problems& problems_;
  engine::MapLoader maps_;
  std::map<save::Id, std::vector<Placement>> placements_;
  bool half_read_ = false;
};

}  // namespace

Content load_content(std::span<const engine::ContentFolder> folders, engine::Problems& problems,
                     const std::function<void(float)>& progress) {
  Content content;
  content.emitters = effects::load_emitter_kinds(folders, problems);
  content.worlds = wilds::load_models(folders, problems);
  ContentLoader loader(content, problems);
  for (std::size_t i = 0; i < folders.size(); ++i) {
    loader.add(folders[i]);
    if (progress) progress(static_cast<float>(i + 1) / static_cast<float>(folders.size()));
  }
  for (const auto& [id, quest] : content.quests) {
    if (quest.starts) content.self_starting.push_back(id);
  }
  if (problems.empty() && content.premise.first_level.empty()) {
    problems.push_back({folders.empty() ? "" : folders.front().root().string(), 0,
                        "no file in story/ has a [game] table with a first_level"});
  }
  return content;
}

engine::Result<save::Id> add_map_file(Content& content, const std::filesystem::path& file,
                                      const std::filesystem::path& assets,
                                      engine::Problems& warnings) {
  const save::Id id(file.stem().string().substr(0, longest_name));
  auto map = engine::MapLoader().load(engine::ContentFolder::anywhere(assets), file);
  auto read = map ? bare_level(id, std::move(*map)) : map.error();
  if (!read) return read.error();

  Level& level = content.levels[id] = std::move(*read);
  engine::Problems faults;
  Checker checker(faults);
  std::vector<ObjectText> objects = objects_on(level.map, checker);
  add_objects(level, objects, checker);
  ensure_spawn(level);
  checker.finish(content, std::numeric_limits<std::size_t>::max());

  std::unordered_set<std::int32_t> faulty_lines;
  for (const engine::Problem& fault : faults) faulty_lines.insert(fault.line);
  for (const ObjectText& object : objects) {
    if (faulty_lines.contains(object.origin.line)) remove_object(level, id_in(level, object));
  }
  ensure_spawn(level);
  warnings.insert(warnings.end(), faults.begin(), faults.end());
  return id;
}

}  // namespace game
