#include "tools/bench/game/generated_mods.hpp"

#include <array>
#include <format>
#include <random>
#include <stdexcept>

#include "engine/file.hpp"
#include "engine/png.hpp"
#include "engine/text.hpp"

namespace bench {
namespace {

constexpr int mod_flags = 40;
constexpr int mod_items = 70;
constexpr int mod_quests = 20;
constexpr int mod_enemies = 15;
constexpr int mod_emitters = 5;
constexpr int mod_people = 20;
constexpr int topics_per_person = 4;
static_assert(mod_flags + mod_items + mod_quests + mod_enemies + mod_emitters +
                  mod_people * (1 + topics_per_person) ==
              definitions_per_mod);

constexpr int mod_icons = 15;
constexpr int mod_sheets = 10;
constexpr engine::Size mod_map_size{56, 40};

// In these {0} is the mod, {1} the number of the definition, and {2} to {4} are sentences.

constexpr std::string_view flag_text = "{0}_flag{1} = \"{2}\"\n";

constexpr std::string_view item_text = R"([item.{0}_item{1}]
name = "Trinket {1}"
about = "{2}"
kind = "treasure"
limit = 9
)";

constexpr std::string_view quest_text = R"([quest.{0}_quest{1}]
title = "Errand {1}"
epilogue = "{2}"
reward = ["item.{0}_item{1} += 1", "flag.{0}_flag{1} = 2"]
[quest.{0}_quest{1}.stage.gather]
text = "{3}"
count = "item.{0}_item{1} >= 3"
[quest.{0}_quest{1}.stage.return]
text = "{4}"
until = "flag.{0}_flag{1} >= 1"
)";

constexpr std::string_view enemy_text = R"([enemy.{0}_enemy{1}]
name = "Pest {1}"
behaviour = "hop"
health = 3
speed = 4.5
drops = ["{0}_item{1}"]
)";

constexpr std::string_view person_text = R"([npc.{0}_npc{1}]
name = "Neighbour {1}"
[talk.{0}_npc{1}.hello]
once = true
say = ["{2}", "{3}"]
answers = [{{ text = "I will help.", next = "agreed" }}, {{ text = "Not today." }}]
[talk.{0}_npc{1}.agreed]
reply = true
say = "{4}"
do = "quest.{0}_quest{1} = gather"
[talk.{0}_npc{1}.thanks]
when = ["item.{0}_item{1} >= 3", "flag.{0}_flag{1} < 1"]
say = ["{3}", "{4}"]
do = ["item.{0}_item{1} -= 3", "flag.{0}_flag{1} = 1"]
[talk.{0}_npc{1}.idle]
say = "{2}"
)";

constexpr std::string_view emitter_text = R"([emitter.{0}_emitter{1}]
count = 20
life = [0.3, 0.8]
speed = [10, 60]
colors = ["#ffffff", "#ffe070", "#00f08030"]
)";

constexpr std::string_view sheet_text = R"(frame = [16, 24]
origin = [8, 22]
[sprites]
"{0}_npc{1}.walk.down" = {{ frames = [0, 1, 2, 3] }}
"{0}_npc{1}.walk.up" = {{ frames = [4, 5, 6, 7] }}
"{0}_npc{1}.walk.side" = {{ frames = [8, 9, 10, 11] }}
)";

constexpr std::string_view tile_text = " <tile id=\"{1}\" type=\"solid\"/>\n";

constexpr std::string_view object_text =
    R"(<object id="1{1}" type="chest" x="{1}6" y="64" width="16" height="16">
 <properties><property name="item" value="{0}_item{1}"/></properties>
</object>
<object id="9{1}0" name="{0}_npc{1}" type="npc" x="{1}6" y="128" width="16" height="16"/>
)";

class ModWriter {
 public:
  ModWriter(const std::filesystem::path& mods, std::size_t number)
      : number_(number), id_(id_of(number)), folder_(mods / id_), random_(number + 1) {}

  void write_all() {
    const std::string needs = number_ % 4 == 3 ? std::format("'{}'", id_of(number_ / 2)) : "";
    write("mod.toml",
          std::format("name = '{}'\nversion = '1.0'\ndependencies = [{}]\n", id_, needs));
    write("story/flags.toml", "[flag]\n" + repeated(flag_text, mod_flags));
    write("story/items.toml", repeated(item_text, mod_items));
    write("story/quests.toml", repeated(quest_text, mod_quests));
    write("story/enemies.toml", repeated(enemy_text, mod_enemies));
    write("story/people.toml", repeated(person_text, mod_people));
    write("emitters/effects.toml", repeated(emitter_text, mod_emitters));
    for (int i = 0; i < mod_icons; ++i) {
      write(std::format("sprites/item.{}_item{}.png", id_, i), pixel_art({16, 16}));
    }
    for (int i = 0; i < mod_sheets; ++i) {
      write(std::format("sprites/npc{}.png", i), pixel_art({64, 72}));
      write(std::format("sprites/npc{}.toml", i), std::format(sheet_text, id_, i));
    }
    write("tilesets/ground.png", pixel_art({128, 128}));
    write("tilesets/ground.tsx",
          "<tileset name='ground' tilewidth='16' tileheight='16'>\n"
          " <image source='ground.png'/>\n" +
              repeated(tile_text, 16) + "</tileset>\n");
    for (const char* name : {"field", "cave"})
      write(std::format("maps/{}_{}.tmx", id_, name), map());
  }

 private:
  static std::string id_of(std::size_t number) { return std::format("mod{:03}", number); }

  void write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    if (const auto problem = engine::write_file(folder_ / name, bytes)) {
      throw std::runtime_error(engine::describe(*problem));
    }
  }

  std::string sentence() {
    constexpr std::array words{"the", "old",   "lantern", "by",   "river",
                               "was", "never", "quite",   "lost", "again"};
    std::string text = "Well,";
    for (auto left = 6 + random_() % 8; left > 0; --left)
      (text += ' ') += words[random_() % words.size()];
    return text + '.';
  }

  std::string repeated(std::string_view pattern, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
      const std::array sentences{sentence(), sentence(), sentence()};
      text += std::vformat(pattern,
                           std::make_format_args(id_, i, sentences[0], sentences[1], sentences[2]));
    }
    return text;
  }

  /// Patches of a few colours, as pixel art has.
  std::string pixel_art(engine::Size size) {
    std::array<engine::Color, 12> palette{};
    for (engine::Color& color : std::span(palette).subspan(3))
      color = engine::Color::rgb(static_cast<std::uint32_t>(random_()));
    engine::Image image = engine::Image::filled(size);
    for (engine::Point p{1, 1}; p.y < size.h; ++p.y) {
      for (p.x = 1; p.x < size.w; ++p.x) {
        const auto roll = random_() % 8;
        image[p] = roll == 0 ? palette[random_() % palette.size()]
                             : image[p - (roll < 4 ? engine::Point{1, 0} : engine::Point{0, 1})];
      }
    }
    return engine::encode_png(image);
  }

  std::string map() {
    const std::string size = std::format("width='{}' height='{}'", mod_map_size.w, mod_map_size.h);
    std::string text = std::format(
        "<map orientation='orthogonal' {} tilewidth='16' tileheight='16'>\n"
        "<tileset firstgid='1' source='../tilesets/ground.tsx'/>\n",
        size);
    for (const unsigned one_in : {1, 4, 10}) {
      std::vector<std::size_t> cells(mod_map_size.area());
      for (std::size_t& cell : cells) cell = random_() % one_in == 0 ? 1 + random_() % 64 : 0;
      text += std::format("<layer {}><data encoding='csv'>\n{}\n</data></layer>\n", size,
                          engine::joined(cells, ","));
    }
    return text + "<objectgroup>\n" + repeated(object_text, 15) + "</objectgroup>\n</map>\n";
  }

  std::size_t number_;
  std::string id_;
  std::filesystem::path folder_;
  std::minstd_rand random_;
};

}  // namespace

void generate_mods(const std::filesystem::path& folder, std::size_t count) {
  for (std::size_t number = 0; number < count; ++number) ModWriter(folder, number).write_all();
}

}  // namespace bench
