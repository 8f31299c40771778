#include "tests/fuzz/targets.hpp"

#include <ranges>

#include "save/base/hash.hpp"
#include "save/codec/archive.hpp"
#include "save/codec/pieces.hpp"
#include "save/codec/state_builder.hpp"
#include "save/slots/slot_writer.hpp"
#include "save/store.hpp"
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
  std::int16_t unless_flag = 0;
  void serialize(auto& ar) {
    ar(flag, shade, real, id, text, numbers, pair, maybe, map, either, children);
    if (!flag) ar(CEREAL_NVP(unless_flag));
  }
};

struct Collection {
  Specimen single;
  Table<Specimen> specimens;
  Table<std::int32_t, std::int16_t> counts;
  Array<std::pair<float, std::uint8_t>> cells;
  Array<std::string> lines;
  void serialize(auto& ar) {
    ar(CEREAL_NVP(single), CEREAL_NVP(specimens), CEREAL_NVP(counts), CEREAL_NVP(cells),
       CEREAL_NVP(lines));
  }
};

const std::shared_ptr<const Schema>& schema() {
  static const auto made = Schema::of<Collection>(
      {.summarize =
           [](const Collection&) { return Summary{"Place", {{"Label", "value"}}, {{"tag", "x"}}}; },
       .paint = [](const Collection&) { return Pixels{1, 1, {1, 2, 3, 4}}; }});
  return made;
}

/// Three states, between which every kind of change happens.
std::vector<AnyState> examples() {
  Collection state;
  std::vector<AnyState> states;
  state.specimens.set(Id("a/1"), {.children = {Specimen{.flag = false}}});
  state.specimens.set(Id("a/2"), {});
  state.counts.set(4, 3);
  state.cells.resize(3);
  state.lines.push_back("a line of text");
  states.push_back(std::make_shared<Collection>(state));
  state.specimens.erase(Id("a/2"));
  state.single.text = "longer text";
  state.counts.set(4, 5);
  state.cells.set(1, {0.5F, 2});
  state.lines.set(0, "a line of test");
  states.push_back(std::make_shared<Collection>(state));
  state.cells.pop_back();
  states.push_back(std::make_shared<Collection>(state));
  return states;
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
    // A merged file's saves each begin with an envelope of their own.
    for (std::uint64_t start = 0; start < bytes.size();) {
      const std::uint64_t sealed = 24 + std::uint64_t{number(std::uint32_t(), start + 20)};
      mend(start + sealed, start, sealed, 0);
      const auto file = number(std::uint64_t(), start + 25);
      std::uint64_t frame = start + sealed + 8;
      while (frame < bytes.size() && bytes[frame] != 'K') {
        std::uint64_t end = frame + 60;
        for (std::uint64_t field = frame + 4; field < frame + 52; field += 16) {
          const std::uint64_t size =
              std::min<std::uint64_t>(number(std::uint64_t(), field), bytes.size());
          mend(field + 8, std::min<std::uint64_t>(end, bytes.size()), size, 0);
          end += size;
        }
        mend(frame + 52, frame, 52, file + frame - start);
        frame = end;
      }
      start = frame;
    }
  }));
  return bytes;
}

bool read_every_way(std::string_view bytes, const std::shared_ptr<const Schema>& reader) {
  const auto disk = std::make_shared<support::SimulatedFiles>();
  disk->put("/saves/slot/a.save", std::string(bytes));
  Store store("/saves", reader, disk);
  const SlotId id{"slot"};
  detail::require(
      store.list() && store.inspect(id).operator bool() == store.verify(id).operator bool(),
      "listing failed");
  static_cast<void>(store.thumbnail(id));
  static_cast<void>(store.usage(id));
  static_cast<void>(store.import_from("/saves/slot/a.save"));
  if (const auto history = store.history(id); history && !history->empty())
    static_cast<void>(store.peek(id, history->front().id));
  return static_cast<bool>(store.read(id));
}

std::string joined(const std::vector<detail::ByteWriter>& blocks) {
  std::string bytes;
  for (const detail::ByteWriter& block : blocks) bytes += block.bytes();
  return bytes;
}

/// The state after the last frame, having been to the first and back.
AnyState build(const std::shared_ptr<const detail::LoadPlan>& plan,
               std::span<const std::string_view> frames) {
  detail::StateBuilder::Frames blocks;
  for (const std::string_view frame : frames)
    blocks.push_back(detail::split_blocks(frame, plan->stored));
  detail::StateBuilder builder(plan, std::move(blocks));
  builder.state_at(frames.size() - 1, no_progress);
  builder.state_at(0, no_progress);
  return builder.state_at(frames.size() - 1, no_progress);
}

bool decode_and_write_again(const std::shared_ptr<const Schema>& reader, const std::string& layout,
                            std::span<const std::string_view> frames) {
  std::shared_ptr<const Schema> loaded;
  const auto state = attempt([&] {
    const auto plan = std::make_shared<const detail::LoadPlan>(reader, layout);
    loaded = plan->schema;
    return build(plan, frames);
  });
  if (!state) return false;
  const detail::Changes written = detail::changes_between(*loaded, nullptr, state->get());
  const std::string whole = joined(written.blocks);
  const auto plan = std::make_shared<const detail::LoadPlan>(reader, loaded->layout_text);
  const auto again = attempt([&] { return build(plan, std::array{std::string_view(whole)}); });
  // With no type to start from, a value that the file left out has no bytes to be written.
  if (!again && reader->type == nullptr) return false;
  detail::require(state_hash(*plan->schema, again->get()) == written.hash,
                  "a state changed when it was written again");
  return true;
}

/// The same blocks with nothing compressed, so that mutations reach the records.
std::string uncompressed(std::string_view blocks) {
  detail::ByteWriter out;
  for (const detail::PackedBlock& block : detail::split_blocks(blocks, schema()->member_layouts)) {
    for (const std::uint64_t number :
         {block.member, std::uint64_t{std::to_underlying(block.operation)}, block.count})
      out.append_varint(number);
    if (block.contents.empty()) continue;
    if (schema()->member_layouts[block.member].shape == MemberLayout::Shape::array) {
      out.append_varint(block.first);
      out.append_varint(block.last - block.first);
    }
    const std::string_view pieces = block.contents.substr(1);
    const std::uint64_t size = detail::unpacked_size(pieces);
    detail::ByteWriter contents;
    contents.append(block.contents.substr(0, 1));
    contents.append_varint(size);
    contents.append_varint(size);
    detail::read_pieces(pieces, contents.extend(size));
    out.append_varint(contents.size());
    out.append(contents.bytes());
  }
  return std::string(out.bytes());
}

constexpr std::string_view separator = "\n--\n";

}  // namespace

bool read_file(std::string_view bytes) {
  static const auto any_game = Schema::of_any_game();
  const std::string mended = with_checksums_mended(std::string(bytes));
  read_every_way(mended, any_game);
  const bool as_it_is = read_every_way(bytes, schema());
  return read_every_way(mended, schema()) || as_it_is;
}

std::vector<std::string> file_seeds() {
  const auto disk = std::make_shared<support::SimulatedFiles>();
  Store store("/saves", schema(), disk);
  detail::SlotWriter writer(store.saves_folder(), {"slot"}, {}, {}, {.retention = {.files = 2}});
  const std::vector<AnyState> states = examples();
  writer.commit({.state = states[0]});
  writer.commit({.state = states[1], .marks = {{Mark::Kind::place, "Mill"}}, .bookmark = "camp"});
  writer.write_bookmarks();
  store.export_to({"slot"}, "/export").value();
  writer.commit({.state = states[2], .played = std::chrono::hours(1)});
  writer.commit({.state = states[0], .played = std::chrono::hours(2)});
  writer.tidy();
  std::vector<std::string> seeds{disk->get("/export")};
  for (const Path& file : disk->files_in("/saves/slot")) seeds.push_back(disk->get(file));
  return seeds;
}

bool decode_state(std::string_view bytes) {
  static const auto any_game = Schema::of_any_game();
  std::vector<std::string_view> parts;
  for (const auto part : std::views::split(bytes, separator)) parts.emplace_back(part);
  if (parts.size() < 2) return false;
  const auto frames = std::span(parts).subspan(1);
  decode_and_write_again(any_game, std::string(parts[0]), frames);
  return decode_and_write_again(schema(), std::string(parts[0]), frames);
}

std::vector<std::string> state_seeds() {
  std::string seed = schema()->layout_text;
  for (const void* before = nullptr; const AnyState& state : examples()) {
    seed += separator;
    seed += uncompressed(joined(detail::changes_between(*schema(), before, state.get()).blocks));
    before = state.get();
  }
  return {seed};
}

}  // namespace fuzz
