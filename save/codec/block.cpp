#include "save/codec/block.hpp"

#include <algorithm>

#include "save/codec/pieces.hpp"
#include "save/limits.hpp"

namespace save::detail {
namespace {

using Shape = MemberLayout::Shape;

enum BlockFlag : std::uint8_t { keys_in_planes = 1, values_in_planes = 2 };

bool fit_planes(std::span<const std::string_view> all, const NumberWidths& widths) {
  return widths.total() != 0 &&
         std::ranges::all_of(all, [&](std::string_view it) { return it.size() == widths.total(); });
}

std::vector<const char*> starts_of(std::span<const std::string_view> all) {
  std::vector<const char*> starts(all.size());
  std::ranges::transform(all, starts.begin(), [](std::string_view it) { return it.data(); });
  return starts;
}

/// What the first key in planes is a difference from.
constexpr std::array<char, NumberWidths::widest_record> no_key{};

void write_planes(std::span<const char* const> records, const char* const* bases,
                  const NumberWidths& widths, ByteWriter& out) {
  constexpr std::size_t worth_packing_alone = 1024;
  const std::size_t size = records.size() * widths.total();
  const auto planes = std::make_unique_for_overwrite<char[]>(size);
  widths.split(records, bases, planes.get());
  if (records.size() < worth_packing_alone) return write_pieces({planes.get(), size}, out);
  for (std::size_t at = 0; at < size; at += records.size())
    write_pieces({planes.get() + at, records.size()}, out, Content::plane);
}

void write_keys(const Rows& rows, ByteWriter& out) {
  ByteWriter raw;
  for (std::uint64_t next = rows.positions.empty() ? 0 : rows.positions.front();
       const std::uint64_t position : rows.positions) {
    raw.append_varint(position - std::exchange(next, position + 1));
  }
  for (std::string_view previous; const std::string_view key : rows.keys) {
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(key, previous).in1 - key.begin());
    raw.append_varint(shared);
    raw.append_varint(key.size() - shared);
    raw.append(key.substr(shared));
    previous = key;
  }
  write_pieces(raw.bytes(), out);
}

void write_values(std::span<const std::string_view> values, ByteWriter& out) {
  ByteWriter raw;
  for (const std::string_view value : values) raw.append_varint(value.size());
  if (values.size() == 1 && values[0].size() > most_in_block) {
    write_pieces(raw.bytes(), out);
    return write_pieces(values[0], out);
  }
  for (const std::string_view value : values) raw.append(value);
  write_pieces(raw.bytes(), out);
}

char* read_planes(ByteReader& in, std::size_t count, const NumberWidths& widths,
                  std::vector<std::string_view>& into, Rows& rows) {
  const std::size_t width = widths.total();
  if (width == 0) throw_damaged("a block does not fit its layout");
  const char* planes = in.take(count * width).data();
  char* records = rows.keep(count * width);
  widths.join(planes, count, records);
  into.resize(count);
  for (std::size_t i = 0; i < count; ++i) into[i] = {records + i * width, width};
  return records;
}

void read_positions(ByteReader& in, const PackedBlock& block, Rows& rows) {
  rows.positions.resize(block.count);
  for (std::uint64_t next = block.first; std::uint64_t& position : rows.positions) {
    const std::uint64_t gap = in.take_varint();
    if (next > block.last || gap > block.last - next)
      throw_damaged("an element is outside its block");
    position = next + gap;
    next = position + 1;
  }
}

Rows unpack_block(const PackedBlock& block, const MemberLayout& layout) {
  Rows rows{.operation = block.operation};
  ByteReader packed(block.contents);
  const auto flags = packed.take_number<std::uint8_t>();
  const std::uint64_t size = unpacked_size(packed.rest());
  char* raw = rows.keep(size);
  read_pieces(packed.rest(), raw);
  ByteReader in({raw, size});

  if (layout.shape == Shape::array) {
    read_positions(in, block, rows);
  } else if (layout.shape == Shape::value) {
    rows.keys.assign(1, "");
  } else if ((flags & keys_in_planes) != 0) {
    char* keys = read_planes(in, block.count, layout.key_widths, rows.keys, rows);
    std::vector<const char*> bases = starts_of(rows.keys);
    std::shift_right(bases.begin(), bases.end(), 1);
    bases.front() = no_key.data();
    layout.key_widths.add_bases(bases, keys);
  } else {
    read_shortened_keys(in, block.count, [](ByteReader& it) { return it.take_varint(); }, rows);
  }

  if (block.operation == Operation::erase) {
    rows.values.resize(block.count);
  } else if ((flags & values_in_planes) != 0 || block.operation == Operation::add_difference) {
    read_planes(in, block.count, layout.record_widths, rows.values, rows);
  } else {
    ByteReader sizes = in;
    for (std::size_t i = 0; i < block.count; ++i) in.take_varint();
    rows.values.resize(block.count);
    for (std::string_view& value : rows.values) value = in.take(sizes.take_varint());
  }
  if (!in.rest().empty()) throw_damaged("a block is longer than its records");
  return rows;
}

void write_start(std::size_t member, Operation operation, std::uint64_t count, ByteWriter& out) {
  out.append_varint(member);
  out.append_varint(std::to_underlying(operation));
  out.append_varint(count);
}

PackedBlock read_block(ByteReader& in, std::span<const MemberLayout> members) {
  PackedBlock block{.member = in.take_varint(), .unpack = unpack_block};
  const std::uint64_t operation = in.take_varint();
  block.count = in.take_varint();
  if (block.member >= members.size()) throw_damaged("a block belongs to no table");
  const Shape shape = members[block.member].shape;
  block.operation = static_cast<Operation>(operation);
  if (operation > std::to_underlying(Operation::resize) ||
      (block.operation == Operation::resize && shape != Shape::array) ||
      (block.operation == Operation::erase && shape != Shape::table)) {
    throw_damaged("a block does not fit its layout");
  }
  if (block.operation == Operation::resize) return block;
  if (block.count == 0 || block.count > (shape == Shape::value ? 1 : most_in_block))
    throw_damaged("a block claims more records than fit in it");
  if (shape == Shape::array) {
    block.first = in.take_varint();
    block.last = block.first + in.take_varint();
    if (block.last < block.first || block.last >= limits::records)
      throw_damaged("an Array claims to be larger than any can be");
  }
  block.contents = in.take(in.take_varint());
  return block;
}

}  // namespace

void write_block(std::size_t member, const MemberLayout& layout, const Rows& rows,
                 const char* const* bases, ByteWriter& out) {
  const bool has_values = rows.operation != Operation::erase;
  const bool key_planes = fit_planes(rows.keys, layout.key_widths);
  const bool value_planes = has_values && rows.operation != Operation::patch &&
                            fit_planes(rows.values, layout.record_widths);
  ByteWriter contents;
  contents.append_varint((key_planes ? keys_in_planes : 0) | (value_planes ? values_in_planes : 0));
  if (key_planes) {
    std::vector<const char*> keys = starts_of(rows.keys);
    keys.insert(keys.begin(), no_key.data());
    write_planes(std::span(keys).subspan(1), keys.data(), layout.key_widths, contents);
  } else if (layout.shape != Shape::value) {
    write_keys(rows, contents);
  }
  if (value_planes) {
    write_planes(starts_of(rows.values), bases, layout.record_widths, contents);
  } else if (has_values) {
    write_values(rows.values, contents);
  }

  write_start(member, rows.operation, rows.values.size(), out);
  if (layout.shape == Shape::array) {
    out.append_varint(rows.positions.front());
    out.append_varint(rows.positions.back() - rows.positions.front());
  }
  out.append_varint(contents.size());
  out.append(contents.bytes());
}

void write_resize(std::size_t member, std::uint64_t size, ByteWriter& out) {
  write_start(member, Operation::resize, size, out);
}

std::vector<PackedBlock> split_blocks(std::string_view bytes,
                                      std::span<const MemberLayout> members) {
  std::vector<PackedBlock> blocks;
  std::uint64_t records = 0;
  std::uint64_t raw_size = 0;
  for (ByteReader in(bytes); !in.rest().empty();) {
    const std::size_t before = in.rest().size();
    PackedBlock& block = blocks.emplace_back(read_block(in, members));
    block.file_bytes = before - in.rest().size();
    if (block.contents.empty()) continue;
    records += block.count;
    raw_size += unpacked_size(block.contents.substr(1));
    // A frame of changes may erase one whole state and add another.
    if (records > 2 * limits::records || raw_size > 2 * limits::state_bytes)
      throw_damaged("a checkpoint claims to be larger than any can be");
  }
  return blocks;
}

void read_shortened_keys(ByteReader& in, std::size_t count,
                         std::uint64_t (*take_length)(ByteReader&), Rows& rows) {
  std::size_t total = 0;
  ByteReader measure = in;
  for (std::size_t i = 0, previous = 0; i < count; ++i) {
    const std::uint64_t shared = take_length(measure);
    if (shared > previous) throw_damaged("a record's name is malformed");
    previous = shared + measure.take(take_length(measure)).size();
    if (previous > limits::key_bytes) throw_damaged("a record's name is malformed");
    total += previous;
  }
  char* end = rows.keep(total);
  const char* previous = end;
  rows.keys.resize(count);
  for (std::string_view& key : rows.keys) {
    const std::size_t shared = take_length(in);
    const std::string_view rest = in.take(take_length(in));
    std::memcpy(end, previous, shared);
    std::memcpy(end + shared, rest.data(), rest.size());
    key = {end, shared + rest.size()};
    previous = std::exchange(end, end + key.size());
  }
}

}  // namespace save::detail
