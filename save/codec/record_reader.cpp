#include "save/codec/record_reader.hpp"

#include <cstring>

#include "save/codec/block.hpp"
#include "save/codec/compression.hpp"
#include "save/os/pipeline.hpp"

namespace save::detail {
namespace {

struct PackedBlock {
  BlockHeader header;
  std::string_view packed;
};

/// Finds the blocks, and refuses what is past a limit before anything is unpacked.
std::vector<PackedBlock> split_blocks(std::string_view bytes, std::size_t tables) {
  std::vector<PackedBlock> blocks;
  std::uint64_t records = 0;
  std::uint64_t raw_size = 0;
  for (Decoder decoder(bytes); !decoder.rest().empty();) {
    BlockHeader header;
    header.fields(decoder);
    if (header.table >= tables) throw_damaged("a block belongs to no table");
    if (header.raw_size > block_limit_bytes)
      throw_damaged("a block claims to be larger than any can be");
    if (header.count == 0 ||
        header.count >
            std::min<std::size_t>(header.raw_size, 2 * block_target_bytes) / record_overhead) {
      throw_damaged("a block claims more records than fit in it");
    }
    // A frame of changes may erase one whole state and add another.
    records += header.count;
    raw_size += header.raw_size;
    if (records > 2 * limits::records || raw_size > 2 * limits::state_bytes) {
      throw_damaged("a checkpoint claims to be larger than any can be");
    }
    blocks.push_back({header, decoder.take(header.packed_size)});
  }
  // Each record's share of the file bounds what a false count can make us allocate.
  reserve_names(std::min<std::uint64_t>(records, bytes.size()));
  return blocks;
}

/// A block's records, as views of memory that it owns.
struct UnpackedBlock {
  explicit UnpackedBlock(const PackedBlock& block)
      : table(block.header.table),
        raw(std::make_unique_for_overwrite<char[]>(block.header.raw_size)),
        names(block.header.count),
        values(block.header.count) {
    decompress(block.packed, {raw.get(), block.header.raw_size});
    Decoder in({raw.get(), block.header.raw_size});
    Decoder sizes(in.take(names.size() * sizeof(std::uint32_t)));
    read_names(in);
    for (auto& value : values) {
      const auto size = sizes.read<std::uint32_t>();
      if (size != erased_record) value = in.take(size);
    }
    if (!in.rest().empty()) throw_damaged("a block is longer than its records");
  }

  /// Each name is stored as how much it shares with the one before, and the rest of it.
  void read_names(Decoder& in) {
    std::size_t total = 0;
    Decoder measure(in.rest());
    for (std::size_t i = 0; i < names.size(); ++i) {
      total += measure.read<std::uint8_t>();
      total += measure.take(measure.read<std::uint8_t>()).size();
    }
    text = std::make_unique_for_overwrite<char[]>(total);
    std::string_view previous(text.get(), 0);
    char* end = text.get();
    for (std::string_view& name : names) {
      const std::size_t shared = in.read<std::uint8_t>();
      const std::string_view rest = in.take(in.read<std::uint8_t>());
      if (shared > previous.size() || shared + rest.size() > limits::name_bytes)
        throw_damaged("a record's name is malformed");
      std::memcpy(end, previous.data(), shared);
      std::memcpy(end + shared, rest.data(), rest.size());
      previous = name = {end, shared + rest.size()};
      end += name.size();
    }
  }

  std::uint16_t table;
  std::unique_ptr<char[]> raw;
  std::unique_ptr<char[]> text;
  std::vector<std::string_view> names;
  std::vector<std::optional<std::string_view>> values;
};

}  // namespace

void read_records(std::string_view blocks, std::span<const Column* const> columns, void* state,
                  const OnProgress& on_progress) {
  Decoder decoder;
  std::vector<Id> ids;
  Pipeline<UnpackedBlock> unpacker([&](const UnpackedBlock& block) {
    ids.resize(block.names.size());
    intern(block.names, ids);
    columns[block.table]->read(columns[block.table]->in(state), decoder, {ids, block.values});
  });
  for (const PackedBlock& block : split_blocks(blocks, columns.size())) {
    on_progress(static_cast<double>(block.packed.data() - blocks.data()) /
                static_cast<double>(blocks.size()));
    if (columns[block.header.table] == nullptr) continue;
    unpacker.add([block] { return UnpackedBlock(block); },
                 block.header.raw_size >= block_target_bytes);
  }
  unpacker.finish();
}

}  // namespace save::detail
