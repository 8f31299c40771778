#include <format>

#include <gmock/gmock.h>
#include <modp_b64.h>
#include <zlib.h>
#include <zstd.h>

#include "engine/map_drawing.hpp"
#include "engine/paint.hpp"
#include "engine/png.hpp"
#include "engine/sdl/load_atlas.hpp"
#include "engine/tiled/map_loader.hpp"
#include "tests/engine/pictures.hpp"
#include "tests/support/temp_folder.hpp"

namespace engine {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Pair;

const std::string external_tileset = "<tileset firstgid='1' source='tiles.tsx'/>\n";

std::string layer_of(std::string_view csv, std::string_view attributes = "") {
  return std::format("<layer width='2' height='1' {}><data encoding='csv'>{}</data></layer>",
                     attributes, csv);
}

std::string deflated(std::string bytes, int window_bits) {
  std::string packed(100, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_in = static_cast<uInt>(bytes.size()),
                  .next_out = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_out = static_cast<uInt>(packed.size())};
  deflateInit2(&stream, 9, Z_DEFLATED, window_bits, 8, Z_DEFAULT_STRATEGY);
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  return packed.substr(0, stream.total_out);
}

std::string packed_layer(std::string_view compression, const std::string& bytes) {
  return std::format(
      "<layer width='2' height='1'><data encoding='base64' compression='{}'>\r\n "
      "{}\r\n</data></layer>",
      compression, modp::b64_encode(bytes));
}

/// Maps of two tiles by one, whose tiles are "ab/cd" and "ef/gh".
struct TiledMaps : ::testing::Test {
  TiledMaps() {
    temp.write("tiles.png", encode_png(testing::picture("xxxxxxx/xabxefx/xcdxghx/xxxxxxx")));
    temp.write("tall.png", encode_png(testing::picture("p/q/r")));
    write_tileset("");
  }

  void write_tileset(std::string_view inside, std::string_view attributes = "") const {
    temp.write("tiles.tsx",
               std::format("<tileset tilewidth='2' tileheight='2' margin='1' spacing='1' {}>"
                           "<image source='tiles.png'/>{}</tileset>",
                           attributes, inside));
  }

  Result<TileMap> load_text(std::string_view text) const {
    return MapLoader().load(ContentFolder(temp.path()), temp.write("map.tmx", text));
  }

  Result<TileMap> load(std::string_view inside, std::string_view attributes = "") const {
    return load_text(
        std::format("<map orientation='orthogonal' width='2' height='1' tilewidth='2' "
                    "tileheight='2' {}>\n{}</map>",
                    attributes, inside));
  }

  std::string drawn(std::string_view inside, Rect camera = {0, 0, 4, 2},
                    std::uint64_t milliseconds = 0, std::string_view attributes = "") const {
    const auto map = load(inside, attributes);
    if (!map) return describe(map.error());
    Problems problems;
    const Atlas atlas = load_atlas({}, map->images(), problems);
    DrawList list{.size = camera.size()};
    for (const Layer& layer : map->layers)
      MapDrawing(*map, atlas, camera, milliseconds).draw(layer, list.world);
    return testing::letters(paint(list, atlas));
  }

  support::TempFolder temp;
  const std::string two_then_one{"\2\0\0\0\1\0\0\0", 8};
};

TEST_F(TiledMaps, EveryEncodingGivesTheSamePicture) {
  std::string zstd(100, '\0');
  zstd.resize(ZSTD_compress(zstd.data(), zstd.size(), two_then_one.data(), two_then_one.size(), 1));
  for (const std::string& layer :
       {layer_of("\r\n2,\r\n1\r\n"), packed_layer("", two_then_one),
        packed_layer("zlib", deflated(two_then_one, 15)),
        packed_layer("gzip", deflated(two_then_one, 31)), packed_layer("zstd", zstd),
        std::string(
            "<layer width='2' height='1'><data><tile gid='2'/><tile gid='1'/></data></layer>")}) {
    EXPECT_EQ(drawn(external_tileset + layer), "efab/ghcd") << layer;
  }
}

TEST_F(TiledMaps, TilesFlipAndAnimate) {
  EXPECT_EQ(drawn(external_tileset + layer_of("2147483649,536870914")), "baeg/dcfh");
  write_tileset(
      "<tile id='0'><animation><frame tileid='0' duration='100'/><frame tileid='1' "
      "duration='50'/></animation></tile>");
  EXPECT_EQ(drawn(external_tileset + layer_of("1,0"), {0, 0, 2, 1}, 149), "ef");
  EXPECT_EQ(drawn(external_tileset + layer_of("1,0"), {0, 0, 2, 1}, 150), "ab");
}

TEST_F(TiledMaps, ATallTileFromACollectionShowsAboveItsCell) {
  const std::string collection =
      "<tileset firstgid='5' tilewidth='1' tileheight='3'><tileoffset x='1' y='0'/>"
      "<tile id='7'><image source='tall.png'/></tile></tileset>";
  EXPECT_EQ(drawn(collection + layer_of("0,12"), {2, -1, 2, 1}), ".p");
}

TEST_F(TiledMaps, AnInfiniteMapIsMovedToTheOriginWithItsObjects) {
  const std::string inside = external_tileset +
                             "<layer width='2' height='1'><data encoding='csv'><chunk x='-1' "
                             "y='-1' width='1' height='1'>1</chunk>"
                             "<chunk x='0' y='0' width='1' height='1'>2</chunk></data></layer>"
                             "<objectgroup><object gid='1' x='0' y='0'/></objectgroup>";
  EXPECT_EQ(drawn(inside, {0, 0, 4, 4}, 0, "infinite='1'"), "abab/cdcd/..ef/..gh");
}

TEST_F(TiledMaps, GroupsPassOnOffsetOpacityAndVisibility) {
  EXPECT_EQ(drawn(external_tileset + "<group offsetx='2'>" + layer_of("1,0", "offsetx='-1'") +
                  "<group visible='0'>" + layer_of("2,2") + "</group></group>"),
            ".ab./.cd.");
  const auto map =
      load("<group opacity='0.5' tintcolor='#ff0000'><objectgroup opacity='0.4'/></group>");
  EXPECT_EQ(map->layers.at(0).tint, (Color{255, 0, 0, 51}));
}

TEST_F(TiledMaps, ImageLayersRepeatLagAndHaveAClearColour) {
  const std::string image = "><image source='tall.png' trans='717171'/></imagelayer>";
  EXPECT_EQ(drawn("<imagelayer repeatx='1'" + image, {-7, 0, 2, 3}), "pp/../rr");
  EXPECT_EQ(drawn("<imagelayer parallaxx='0'" + image, {100, 0, 2, 1}), ".p");
}

TEST_F(TiledMaps, TileObjectsAreAlignedStretchedAndTurned) {
  const auto object = [](std::string_view attributes) {
    return std::format("{}<objectgroup><object gid='1' {}/></objectgroup>", external_tileset,
                       attributes);
  };
  EXPECT_EQ(drawn(object("x='0' y='2' width='4' height='2'")), "aabb/ccdd");
  EXPECT_EQ(drawn(object("x='1' y='0' rotation='90'")), ".ca./.db.");
  write_tileset("", "objectalignment='topright'");
  EXPECT_EQ(drawn(object("x='4' y='0'")), "..ab/..cd");
}

TEST_F(TiledMaps, AnObjectInheritsFromItsTemplateAndThenItsTile) {
  write_tileset(
      "<tile id='1' class='chest'><properties><property name='a' value='tile'/>"
      "<property name='b' value='tile'/></properties></tile>");
  temp.write("templates/t.tx",
             "<template><tileset firstgid='10' source='../tiles.tsx'/>"
             "<object name='loot' gid='11' width='2' height='2'><properties><property name='b' "
             "value='template'/>"
             "<property name='c' value='template'/></properties></object></template>");
  const std::string objects =
      "<objectgroup>\n<object id='4' template='templates/t.tx' x='2' y='2'><properties>"
      "<property name='c'>two\nlines</property><property name='d' type='class'><properties>"
      "<property name='e' value='1'/></properties></property></properties></object></objectgroup>";
  EXPECT_EQ(drawn(external_tileset + objects), "..ef/..gh");
  EXPECT_EQ(drawn(objects), "..ef/..gh");

  const MapObject object = load(objects)->layers.at(0).objects.at(0);
  EXPECT_EQ(std::tie(object.id, object.name, object.type, object.line),
            std::tuple(4, "loot", "chest", 3));
  EXPECT_THAT(object.properties, ElementsAre(Pair("a", "tile"), Pair("b", "template"),
                                             Pair("c", "two\nlines"), Pair("d.e", "1")));
}

TEST_F(TiledMaps, OtherOrientationsAndFormatsAreToldWhatToDo) {
  EXPECT_THAT(load_text("<map orientation='isometric'/>").error().message,
              HasSubstr("Orientation to Orthogonal"));
  for (const char* exported : {"{\"height\": 1}", "return { version = \"1.5\" }", "1,2\n", ""}) {
    EXPECT_THAT(load_text(exported).error().message, HasSubstr("save it as a .tmx file"));
  }
}

TEST_F(TiledMaps, AFaultIsNamedWithItsLine) {
  std::string groups;
  for (int depth = 0; depth < 100; ++depth) groups = "<group>" + std::move(groups) + "</group>";
  const std::vector<std::pair<std::string, std::string>> faults{
      {layer_of("1"), "too few tiles"},
      {layer_of("1,1,1"), "too many tiles"},
      {layer_of("1,x"), "'x' is not a tile's number"},
      {packed_layer("zlib", deflated(std::string(9000, 'x'), 15)), "is damaged"},
      {packed_layer("lzma", two_then_one), "unknown compression"},
      {"<tileset firstgid='9' source='gone.tsx'/>", "'gone.tsx' is missing"},
      {"<imagelayer><image source='../a.png'/></imagelayer>", "outside this folder"},
      {"<objectgroup><object x='1e30'/></objectgroup>", "'x' of <object>"},
      {"<layer><data><chunk x='0' y='0' width='1' height='1'/><chunk x='999999' y='0' width='1' "
       "height='1'/></data></layer>",
       "over 8192 tiles across"},
      {groups, "nested over 64 deep"},
      {"<layer></group>", "bad XML"}};
  for (const auto& [inside, message] : faults) {
    EXPECT_THAT(drawn(external_tileset + inside),
                ::testing::AllOf(HasSubstr("map.tmx:3: "), HasSubstr(message)));
  }
}

}  // namespace
}  // namespace engine
