#include "save/format/format_1.hpp"

#include <format>

#include "save/codec/archive.hpp"
#include "save/codec/compression.hpp"

namespace save::detail::format_1 {
namespace {

constexpr std::size_t most_block_bytes = (16U << 20) + (256U << 10);
constexpr std::size_t most_block_records = 43'690;
constexpr std::uint32_t erased = UINT32_MAX;

struct TableName {
  std::string name;
  std::uint32_t version = 0;
  void serialize(auto& ar) { ar(name, version); }
};

struct Header {
  std::uint64_t file = 0;
  CheckpointId first;
  std::vector<TableName> tables;
  std::vector<CheckpointId> ancestry;
  void serialize(auto& ar) { ar(file, first, tables, ancestry); }
};

std::string layout_for(const std::vector<TableName>& tables, const std::string& given) {
  const auto is_named_as = [](const MemberLayout& member, const TableName& table) {
    return member.type->name == table.name;
  };
  if (!given.empty() &&
      std::ranges::equal(MemberLayout::all_in(Layout(given)), tables, is_named_as))
    return given;
  std::string text = "struct<";
  for (const TableName& table : tables) {
    if (table.name.size() > limits::name_bytes) throw_damaged("a name is too long");
    if (&table != tables.data()) text += ',';
    append_name(text, table.name);
    text += "table<id,opaque>";
  }
  return text + '>';
}

Rows unpack(const PackedBlock& block, const MemberLayout& /*layout*/) {
  ByteReader packed(block.contents);
  const auto raw_size = packed.take_number<std::uint32_t>();
  packed.take_number<std::uint32_t>();
  Rows rows;
  char* raw = rows.keep(raw_size);
  decompress(packed.rest(), {raw, raw_size});
  ByteReader in({raw, raw_size});
  ByteReader sizes(in.take(block.count * sizeof(std::uint32_t)));
  read_shortened_keys(
      in, block.count,
      [](ByteReader& it) -> std::uint64_t { return it.take_number<std::uint8_t>(); }, rows);
  rows.values.resize(block.count);
  for (std::string_view& value : rows.values) {
    if (const auto size = sizes.take_number<std::uint32_t>(); size != erased) value = in.take(size);
  }
  if (!in.rest().empty()) throw_damaged("a block is longer than its records");
  return rows;
}

}  // namespace

FileHeader read_header(std::string_view body, const LoadPlans& plans) {
  Header stored = from_bytes<Header>(body).value();
  if (stored.tables.size() > limits::tables) throw_damaged("it lists too many tables");
  return {.file = stored.file,
          .first = stored.first,
          .ancestry = std::move(stored.ancestry),
          .format = 1,
          .plan = plans.find('1' + to_bytes(stored.tables), [&] {
            return layout_for(stored.tables, plans.schema().format_1_layout);
          })};
}

std::vector<PackedBlock> split_blocks(std::string_view bytes,
                                      std::span<const MemberLayout> members) {
  std::vector<PackedBlock> blocks;
  std::uint64_t total = 0;
  for (ByteReader in(bytes); !in.rest().empty();) {
    const std::size_t before = in.rest().size();
    PackedBlock block{.member = in.take_number<std::uint16_t>(),
                      .count = in.take_number<std::uint32_t>(),
                      .unpack = unpack};
    ByteReader sizes = in;
    const auto raw_size = sizes.take_number<std::uint32_t>();
    const std::uint64_t packed_size = sizes.take_number<std::uint32_t>();
    if (block.member >= members.size() || members[block.member].shape == MemberLayout::Shape::array)
      throw_damaged("a block belongs to no table");
    total += raw_size;
    if (raw_size > most_block_bytes || total > 2 * limits::state_bytes)
      throw_damaged("a block claims to be larger than any can be");
    if (block.count == 0 || block.count > most_block_records)
      throw_damaged("a block claims more records than fit in it");
    block.contents = in.take(2 * sizeof raw_size + packed_size);
    block.file_bytes = before - in.rest().size();
    blocks.push_back(block);
  }
  return blocks;
}

Error misfit_error(const Error& cause) {
  return {
      Error::Kind::refused,
      std::format("This save is intact, but is of format 1 and does not fit this version of the "
                  "game: {}.",
                  cause.message())};
}

}  // namespace save::detail::format_1
