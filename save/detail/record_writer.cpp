#include "save/detail/record_writer.hpp"

#include <fmt/core.h>

#include "save/detail/block.hpp"
#include "save/detail/column.hpp"
#include "save/detail/compression.hpp"
#include "save/detail/hash.hpp"

namespace save::detail {

Changes RecordWriter::write(std::span<const Column> columns, const void* before,
                            const void* after) && {
  for (const Column& column : columns) {
    table_seed_ = hash_bytes(column.name);
    column.write(column.in(before), column.in(after), *this);
    end_block();
    ++table_;
  }
  return std::move(changes_);
}

void RecordWriter::add_bytes(Id id, Value was, Value is) {
  if (was == is) return;
  const std::string_view name = id.name();
  const std::uint64_t seed = hash_bytes(name, table_seed_);
  const auto count = [&](std::string_view value, std::int64_t sign) {
    changes_.hash += hash_bytes(value, seed) * static_cast<std::uint64_t>(sign);
    changes_.records += sign;
    changes_.raw_size +=
        sign * static_cast<std::int64_t>(record_overhead + name.size() + value.size());
  };
  if (was) count(*was, -1);
  if (is) count(*is, +1);
  ++changes_.count;
  if (output_ == Output::hash_only) return;

  if (is && is->size() > limits::record_bytes) {
    refuse(
        fmt::format("the record \"{}\" takes more than {} MB", name, limits::record_bytes >> 20));
  }
  const auto shared = static_cast<std::size_t>(
      std::mismatch(name.begin(), name.end(), previous_name_.begin(), previous_name_.end()).first -
      name.begin());
  names_(static_cast<std::uint8_t>(shared), static_cast<std::uint8_t>(name.size() - shared));
  names_.append(name.substr(shared));
  previous_name_ = name;
  sizes_(is ? static_cast<std::uint32_t>(is->size()) : erased_record);
  if (is) values_.append(*is);
  ++block_count_;
  if (sizes_.bytes().size() + names_.bytes().size() + values_.bytes().size() >= block_target_bytes)
    end_block();
}

void RecordWriter::end_block() {
  if (block_count_ == 0) return;
  sizes_.append(names_.bytes());
  sizes_.append(values_.bytes());
  std::string packed;
  compress(sizes_.bytes(), packed);
  Encoder header;
  BlockHeader{table_, block_count_, static_cast<std::uint32_t>(sizes_.bytes().size()),
              static_cast<std::uint32_t>(packed.size())}
      .fields(header);
  changes_.blocks += header.bytes();
  changes_.blocks += packed;
  block_count_ = 0;
  previous_name_ = {};
  for (Encoder* part : {&sizes_, &names_, &values_}) part->clear();
}

}  // namespace save::detail
