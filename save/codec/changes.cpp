#include "save/codec/changes.hpp"

#include <format>

#include "save/base/hash.hpp"
#include "save/codec/block.hpp"
#include "save/codec/patch.hpp"

namespace save::detail {

static_assert(ChangeBatch::most_entries == most_in_block);

namespace {

[[noreturn, gnu::noinline]] void refuse_long_key(const MemberLayout& layout) {
  throw_refused(std::format("a key of {} is over {} bytes", layout.type->name, limits::key_bytes));
}

}  // namespace

void Changes::add(Changes more) {
  std::ranges::move(more.blocks, std::back_inserter(blocks));
  count += more.count;
  hash += more.hash;
  records += more.records;
  raw_size += more.raw_size;
  load_work += more.load_work;
}

/// Chooses how each changed record is stored, and writes a block for each way.
class ChangeBatch::Sorter {
 public:
  Sorter(const MemberLayout& layout, std::size_t expected) : layout_(layout), expected_(expected) {}

  /// A value with null data() is absent. Returns whether it is a patch that changes the length.
  bool add(std::string_view key, std::uint64_t position, std::string_view was,
           std::string_view is) {
    const std::size_t usual = layout_.record_widths.total();
    const bool is_usual = usual != 0 && is.size() == usual;
    const auto put = [&](Rows& rows, std::string_view value) {
      if (rows.values.empty()) reserve(rows);
      is_array() ? rows.positions.push_back(position) : rows.keys.push_back(key);
      rows.values.push_back(value);
    };
    if (is.data() == nullptr) {
      if (!is_array()) put(erased_, is);
    } else if (is_usual && was.size() == usual) {
      put(differences_, is);
      if (bases_.empty()) bases_.reserve(expected_);
      bases_.push_back(was.data());
    } else if (is_usual || was.data() == nullptr || !patch(was, is)) {
      put(is_usual ? usual_ : unusual_, is);
    } else {
      put(patched_, {});
      return was.size() != is.size();
    }
    return false;
  }

  [[gnu::noinline]] void write(std::size_t member, ByteWriter& out) {
    for (std::size_t i = 0, start = 0; i < patch_ends_.size(); start = patch_ends_[i++])
      patched_.values[i] = patches_.bytes().substr(start, patch_ends_[i] - start);
    for (const Rows* rows : {&usual_, &unusual_, &differences_, &patched_, &erased_}) {
      if (!rows->values.empty())
        write_block(member, layout_, *rows, rows == &differences_ ? bases_.data() : nullptr, out);
    }
  }

 private:
  bool is_array() const { return layout_.shape == MemberLayout::Shape::array; }

  [[gnu::noinline]] void reserve(Rows& rows) const {
    is_array() ? rows.positions.reserve(expected_) : rows.keys.reserve(expected_);
    rows.values.reserve(expected_);
  }

  /// False if the record is better stored whole.
  [[gnu::noinline]] bool patch(std::string_view was, std::string_view is) {
    one_patch_.clear();
    write_patch(*layout_.record, was, is, one_patch_);
    if (one_patch_.size() >= is.size()) return false;
    patches_.append(one_patch_.bytes());
    patch_ends_.push_back(patches_.size());
    return true;
  }

  const MemberLayout& layout_;
  std::size_t expected_;
  Rows usual_;
  Rows unusual_;
  Rows differences_{.operation = Operation::add_difference};
  Rows patched_{.operation = Operation::patch};
  Rows erased_{.operation = Operation::erase};
  std::vector<const char*> bases_;
  ByteWriter one_patch_;
  ByteWriter patches_;
  std::vector<std::size_t> patch_ends_;
};

ChangeBatch::ChangeBatch(std::size_t member, const MemberLayout& layout, Output output)
    : member_(member), layout_(layout), output_(output) {}

void ChangeBatch::reserve(std::size_t count, std::size_t record_bytes) {
  count = std::min(count, most_entries);
  entries_.reserve(count);
  values_.extend(std::min(2 * count * (record_bytes + 1), most_bytes));
  values_.clear();
}

void ChangeBatch::resize(std::uint64_t size) {
  if (output_ == Output::blocks) write_resize(member_, size, changes_.blocks.emplace_back());
}

[[gnu::flatten]] void ChangeBatch::flush() {
  constexpr std::uint64_t position_spread = 0x9E3779B97F4A7C15;
  constexpr std::uint64_t work_for_a_record = 32;
  const bool is_array = layout_.shape == MemberLayout::Shape::array;
  const std::uint64_t member_seed = hash_bytes(layout_.type->name);
  const char* next = values_.size() == 0 ? "" : values_.bytes().data();
  const auto take = [&](std::size_t size) {
    return size == absent ? std::string_view()
                          : std::string_view(std::exchange(next, next + size), size);
  };

  Sorter sorter(layout_, entries_.size());
  Changes found;
  for (std::size_t key_start = 0; const Entry& entry : entries_) {
    std::string_view key;
    if (!is_array)
      key = keys_.bytes().substr(0, entry.key).substr(std::exchange(key_start, entry.key));
    const std::string_view was = take(entry.was_size);
    const std::string_view is = take(entry.is_size);
    if (entry.was_size == entry.is_size && was == is) continue;
    if (key.size() > limits::key_bytes) refuse_long_key(layout_);

    const std::uint64_t seed =
        is_array ? member_seed + entry.key * position_spread : hash_bytes(key, member_seed);
    const auto count = [&](std::string_view value, std::int64_t sign) {
      if (value.data() == nullptr) return;
      found.hash += hash_bytes(value, seed) * static_cast<std::uint64_t>(sign);
      found.records += sign;
      found.raw_size += sign * static_cast<std::int64_t>(key.size() + value.size());
    };
    count(was, -1);
    count(is, +1);
    ++found.count;
    found.load_work += work_for_a_record;
    if (output_ == Output::blocks && sorter.add(key, entry.key, was, is))
      found.load_work += is.size();
  }
  if (found.count != 0) sorter.write(member_, found.blocks.emplace_back());
  changes_.add(std::move(found));
  entries_.clear();
  keys_.clear();
  values_.clear();
}

Changes ChangeBatch::finish() && {
  flush();
  return std::move(changes_);
}

}  // namespace save::detail
