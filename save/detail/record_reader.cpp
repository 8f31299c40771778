#include "save/detail/record_reader.hpp"

#include <cstring>

#include "save/detail/block.hpp"
#include "save/detail/compression.hpp"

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
    if (header.table >= tables) reject("a block belongs to no table");
    if (header.raw_size > block_limit_bytes) reject("a block claims to be larger than any can be");
    if (header.count == 0 ||
        header.count >
            std::min<std::size_t>(header.raw_size, 2 * block_target_bytes) / record_overhead) {
      reject("a block claims more records than fit in it");
    }
    // A frame of changes may erase one whole state and add another.
    records += header.count;
    raw_size += header.raw_size;
    if (records > 2 * limits::records || raw_size > 2 * limits::state_bytes) {
      reject("a checkpoint claims to be larger than any can be");
    }
    blocks.push_back({header, decoder.take(header.packed_size)});
  }
  // Each record's share of the file bounds what a false count can make us allocate.
  reserve_names(std::min<std::uint64_t>(records, bytes.size()));
  return blocks;
}

/// Unpacks blocks into buffers that it reuses.
class BlockUnpacker {
 public:
  RecordBatch unpack(const PackedBlock& block) {
    const std::size_t count = block.header.count;
    raw_.resize(block.header.raw_size);
    decompress(block.packed, raw_);
    Decoder raw(raw_);
    Decoder sizes(raw.take(count * sizeof(std::uint32_t)));
    read_names(raw, count);
    values_.resize(count);
    for (auto& value : values_) {
      const auto size = sizes.read<std::uint32_t>();
      value = size == erased_record ? std::nullopt : std::optional(raw.take(size));
    }
    if (!raw.rest().empty()) reject("a block is longer than its records");
    return {ids_, values_};
  }

 private:
  /// Each name is stored as a part of the one before and the rest of it.
  void read_names(Decoder& raw, std::size_t count) {
    constexpr std::size_t at_once = 128;
    std::array<char, at_once * limits::name_bytes> text;
    std::array<std::string_view, at_once> names;
    std::string_view previous = "";
    ids_.resize(count);
    for (std::size_t first = 0; first < count; first += at_once) {
      const std::size_t some = std::min(at_once, count - first);
      char* end = text.data();
      for (std::size_t i = 0; i < some; ++i) {
        const std::size_t shared = raw.read<std::uint8_t>();
        const std::string_view rest = raw.take(raw.read<std::uint8_t>());
        if (shared > previous.size() || shared + rest.size() > limits::name_bytes)
          reject("a record's name is malformed");
        std::memmove(end, previous.data(), shared);
        std::memcpy(end + shared, rest.data(), rest.size());
        previous = names[i] = {end, shared + rest.size()};
        end += previous.size();
      }
      intern(std::span(names).first(some), std::span(ids_).subspan(first, some));
    }
  }

  std::string raw_;
  std::vector<Id> ids_;
  std::vector<std::optional<std::string_view>> values_;
};

}  // namespace

void read_records(std::string_view blocks, std::span<const Column* const> columns, void* state,
                  const OnProgress& on_progress) {
  BlockUnpacker unpacker;
  Decoder decoder;
  for (const PackedBlock& block : split_blocks(blocks, columns.size())) {
    on_progress(static_cast<double>(block.packed.data() - blocks.data()) /
                static_cast<double>(blocks.size()));
    if (const Column* column = columns[block.header.table]) {
      column->read(column->in(state), decoder, unpacker.unpack(block));
    }
  }
}

}  // namespace save::detail
