#include "save/codec/record_writer.hpp"

#include <format>

#include "save/base/hash.hpp"
#include "save/codec/block.hpp"
#include "save/codec/column.hpp"
#include "save/codec/compression.hpp"
#include "save/os/pipeline.hpp"

namespace save::detail {

Changes RecordWriter::changes(std::span<const Column> columns, const void* before,
                              const void* after, Output output) {
  RecordWriter writer;
  Pipeline<std::string> packer(
      [&](std::string block) { writer.changes_.blocks.push_back(std::move(block)); });
  if (output == Output::blocks) writer.packer_ = &packer;
  for (const Column& column : columns) {
    writer.table_seed_ = hash_bytes(column.name);
    column.write(column.in(before), column.in(after), writer);
    writer.add_pending();
    writer.end_block();
    ++writer.table_;
    writer.table_size_ = 0;
  }
  packer.finish();
  return std::move(writer.changes_);
}

void RecordWriter::add_pending() {
  std::array<std::string_view, batch_size> names;
  for (std::size_t i = 0; i < pending_.size(); ++i) names[i] = pending_[i].id.name();
  const char* next = encoded_.bytes().data();
  const auto take = [&](std::size_t size) {
    return size == absent ? Value() : Value({std::exchange(next, next + size), size});
  };
  for (std::size_t i = 0; i < pending_.size(); ++i) {
    const Value was = take(pending_[i].old_size);
    const Value is = take(pending_[i].new_size);
    if (was != is) add_bytes(names[i], was, is);
  }
  pending_.clear();
  encoded_.clear();
}

void RecordWriter::add_bytes(std::string_view name, Value was, Value is) {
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
  if (packer_ == nullptr) return;

  if (is && is->size() > limits::record_bytes) {
    throw_refused(
        std::format("the record \"{}\" takes more than {} MB", name, limits::record_bytes >> 20));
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
  if (block_bytes() >= block_target_bytes) end_block();
}

std::size_t RecordWriter::block_bytes() const {
  return sizes_.bytes().size() + names_.bytes().size() + values_.bytes().size();
}

void RecordWriter::end_block() {
  if (block_count_ == 0) return;
  BlockHeader header{table_, std::exchange(block_count_, 0),
                     static_cast<std::uint32_t>(block_bytes())};
  sizes_.append(names_.bytes());
  auto pack = [header, keys = std::string(sizes_.bytes()),
               values = std::string(values_.bytes())]() mutable {
    const std::string_view packed = compress({keys, values});
    header.packed_size = static_cast<std::uint32_t>(packed.size());
    Encoder start;
    header.fields(start);
    return std::string(start.bytes()).append(packed);
  };
  // A second thread takes more memory than a small state does.
  const bool is_large = table_size_ >= 100'000 || changes_.blocks.size() >= 32;
  packer_->add(std::move(pack), is_large && header.raw_size >= block_target_bytes);
  previous_name_ = {};
  for (Encoder* part : {&sizes_, &names_, &values_}) part->clear();
}

}  // namespace save::detail
