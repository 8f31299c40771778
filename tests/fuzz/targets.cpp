#include "tests/fuzz/targets.hpp"

#include <numeric>

#include "save/base/hash.hpp"
#include "save/codec/block.hpp"
#include "save/codec/compression.hpp"
#include "save/codec/record_reader.hpp"
#include "save/slots/slot_writer.hpp"
#include "tests/support/simulated_files.hpp"

namespace fuzz {
namespace {

using namespace save;

/// One of each kind of field.
struct Specimen {
  enum class Shade : std::uint8_t { light, dark };
  bool flag = true;
  Shade shade = Shade::dark;
  float real = 1;
  Id id{"other"};
  std::string text = "text";
  std::vector<std::uint16_t> numbers{1, 2};
  std::array<std::int8_t, 2> pair{};
  std::optional<std::int64_t> maybe = 5;
  std::map<Id, std::set<std::int32_t>> map{{Id("key"), {1}}};
  std::variant<std::monostate, std::int32_t, std::string> either = 7;
  std::vector<Specimen> children;
  void serialize(auto& ar) {
    ar(flag, shade, real, id, text, numbers, pair, maybe, map, either, children);
  }
};

struct Collection {
  Specimen single;
  Table<Specimen> specimens;
  Table<std::int32_t> counts;
  void serialize(auto& ar) { ar(CEREAL_NVP(single), CEREAL_NVP(specimens), CEREAL_NVP(counts)); }
};

const std::shared_ptr<const Schema>& schema() {
  static const auto made = Schema::of<Collection>(
      {.summarize =
           [](const Collection&) { return Summary{"Place", {{"Label", "value"}}, {{"tag", "x"}}}; },
       .paint = [](const Collection&) { return Pixels{1, 1, {1, 2, 3, 4}}; }});
  return made;
}

Collection example() {
  Collection state;
  state.specimens.set(Id("a/1"), {.children = {Specimen()}});
  state.specimens.set(Id("a/2"), {});
  state.counts.set(Id("count"), 3);
  return state;
}

/// Makes every checksum that can be found right, so that mutations reach what lies behind them.
std::string with_checksums_mended(std::string bytes) {
  const auto number = [&]<class T>(T, std::uint64_t at) {
    return Decoder(std::string_view(bytes).substr(at)).read<T>();
  };
  const auto mend = [&](std::uint64_t at, std::uint64_t start, std::uint64_t size,
                        std::uint64_t seed) {
    number(std::uint64_t(), at);
    bytes.replace(at, 8,
                  to_bytes(detail::hash_bytes(std::string_view(bytes).substr(start, size), seed)));
  };
  static_cast<void>(attempt([&] {
    const std::uint64_t sealed = 24 + std::uint64_t{number(std::uint32_t(), 20)};
    mend(sealed, 0, sealed, 0);
    const auto file = number(std::uint64_t(), 25);
    for (std::uint64_t frame = sealed + 8; frame < bytes.size();) {
      std::uint64_t end = frame + 60;
      for (std::uint64_t field = frame + 4; field < frame + 52; field += 16) {
        const std::uint64_t size =
            std::min<std::uint64_t>(number(std::uint64_t(), field), bytes.size());
        mend(field + 8, std::min<std::uint64_t>(end, bytes.size()), size, 0);
        end += size;
      }
      mend(frame + 52, frame, 52, file + frame);
      frame = end;
    }
  }));
  return bytes;
}

bool read_every_way(std::string_view bytes) {
  const auto disk = std::make_shared<support::SimulatedFiles>();
  disk->put("/saves/slot/a.save", std::string(bytes));
  Store store("/saves", schema(), disk);
  const SlotId id{"slot"};
  detail::require(
      store.list() && store.inspect(id).operator bool() == store.verify(id).operator bool(),
      "listing failed");
  static_cast<void>(store.thumbnail(id));
  static_cast<void>(store.import_from("/saves/slot/a.save"));
  if (const auto history = store.history(id); history && !history->empty())
    static_cast<void>(store.peek(id, history->front().id));
  return static_cast<bool>(store.read(id));
}

bool decode_blocks(std::string_view blocks) {
  std::vector<const detail::Column*> columns;
  for (const detail::Column& column : schema()->columns) columns.push_back(&column);
  Collection state;
  if (!attempt([&] { detail::read_records(blocks, columns, &state); })) return false;
  const detail::Changes written = detail::RecordWriter::changes(schema()->columns, nullptr, &state);
  Collection again;
  detail::read_records(std::accumulate(written.blocks.begin(), written.blocks.end(), std::string()),
                       columns, &again);
  detail::require(state_hash(again) == written.hash, "a state changed when it was written again");
  return true;
}

}  // namespace

bool read_file(std::string_view bytes) {
  const bool as_it_is = read_every_way(bytes);
  return read_every_way(with_checksums_mended(std::string(bytes))) || as_it_is;
}

std::vector<std::string> file_seeds() {
  const auto disk = std::make_shared<support::SimulatedFiles>();
  Store store("/saves", schema(), disk);
  detail::SlotWriter writer(store, {"slot"}, {}, {});
  Collection state = example();
  writer.commit({.state = std::make_shared<Collection>(state)});
  state.specimens.erase(Id("a/2"));
  writer.commit({.state = std::make_shared<Collection>(state),
                 .marks = {{Mark::Kind::place, "Mill"}},
                 .bookmark = "camp"});
  writer.write_bookmarks();
  store.export_to({"slot"}, "/export").value();
  std::vector<std::string> seeds{disk->get("/export")};
  for (const Path& file : disk->files_in("/saves/slot")) seeds.push_back(disk->get(file));
  return seeds;
}

// The first two bytes choose the table and the count.
bool decode_state(std::string_view bytes) {
  if (bytes.size() < 2) return false;
  const std::string packed(detail::compress({bytes.substr(2)}));
  detail::BlockHeader header{
      static_cast<std::uint8_t>(bytes[0]), static_cast<std::uint8_t>(bytes[1]),
      static_cast<std::uint32_t>(bytes.size() - 2), static_cast<std::uint32_t>(packed.size())};
  Encoder block;
  header.fields(block);
  block.append(packed);
  const bool as_contents = decode_blocks(block.bytes());
  return decode_blocks(bytes) || as_contents;
}

std::vector<std::string> state_seeds() {
  const Collection state = example();
  std::vector<std::string> seeds;
  for (const std::string& block :
       detail::RecordWriter::changes(schema()->columns, nullptr, &state).blocks) {
    Decoder in(block);
    detail::BlockHeader header;
    header.fields(in);
    std::string raw(header.raw_size, '\0');
    detail::decompress(in.rest(), raw);
    seeds.push_back(std::string{static_cast<char>(header.table), static_cast<char>(header.count)} +
                    raw);
    seeds.push_back(block);
  }
  return seeds;
}

}  // namespace fuzz
