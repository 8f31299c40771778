#include "save/codec/patch.hpp"

#include <algorithm>
#include <unordered_map>

#include "save/limits.hpp"

namespace save::detail {
namespace {

std::size_t equal_start(std::string_view a, std::string_view b) {
  constexpr std::size_t stride = 64;
  const std::size_t size = std::min(a.size(), b.size());
  std::size_t at = 0;
  while (at + stride <= size && std::memcmp(&a[at], &b[at], stride) == 0) at += stride;
  while (at < size && a[at] == b[at]) ++at;
  return at;
}

/// Is given the two records piece by piece, from start to end.
class PatchWriter {
 public:
  explicit PatchWriter(ByteWriter& out) : out_(out) {}

  void add(const StoredValue& was, const StoredValue& is) {
    if (was.bytes == is.bytes) return keep(was.bytes);
    const Type& type = is.type->resolved();
    const bool same_size = was.bytes.size() == is.bytes.size();
    const bool is_sequence = type.kind >= Type::Kind::list && type.kind <= Type::Kind::map;
    const bool is_flat_list = type.kind == Type::Kind::list && type.parts[0].usual_size;
    if (is_flat_list || type.kind == Type::Kind::string || type.kind == Type::Kind::bytes) {
      constexpr std::size_t count = sizeof(std::uint32_t);
      add_bytes(was.bytes.substr(0, count), is.bytes.substr(0, count));
      add_shifted(was.bytes.substr(count), is.bytes.substr(count));
    } else if (type.parts.empty() || (same_size && (type.usual_size || is.bytes.size() < small))) {
      add_bytes(was.bytes, is.bytes);
    } else if (is_sequence) {
      add_elements(was, is);
    } else {
      add_fields(was, is);
    }
  }

  void finish() { end_replacement(); }

 private:
  /// Fewer equal bytes than this cost less to repeat than to step over.
  static constexpr std::size_t least_kept = 3;
  static constexpr std::size_t small = 128;

  void keep(std::string_view equal) {
    if (equal.empty()) return;
    end_replacement();
    kept_ += equal.size();
  }

  void replace(std::string_view was, std::string_view is) {
    removed_ += was.size();
    added_ += is;
  }

  void end_replacement() {
    if (removed_ == 0 && added_.empty()) return;
    const bool resizes = removed_ != added_.size();
    out_.append_varint(std::exchange(kept_, 0));
    out_.append_varint(2 * added_.size() + (resizes ? 1 : 0));
    if (resizes) out_.append_varint(removed_);
    out_.append(added_);
    removed_ = 0;
    added_.clear();
  }

  /// Compares the two position by position.
  void add_bytes(std::string_view was, std::string_view is) {
    const std::size_t size = std::min(was.size(), is.size());
    for (std::size_t at = 0; at < size;) {
      const std::size_t equal = equal_start(was.substr(at), is.substr(at));
      keep(was.substr(at, equal));
      at += equal;
      std::size_t end = at;
      for (std::size_t next = at; next < size && next - end < least_kept; ++next) {
        if (was[next] != is[next]) end = next + 1;
      }
      replace(was.substr(at, end - at), is.substr(at, end - at));
      at = end;
    }
    replace(was.substr(size), is.substr(size));
  }

  /// The same where a stretch was put in or taken out: finds the place for it that leaves the
  /// fewest bytes different.
  void add_shifted(std::string_view was, std::string_view is) {
    const std::size_t size = std::min(was.size(), is.size());
    const std::string_view was_end = was.substr(was.size() - size);
    const std::string_view is_end = is.substr(is.size() - size);
    std::size_t place = size;
    if (was.size() != is.size()) {
      std::ptrdiff_t gain = 0;
      std::ptrdiff_t best = 0;
      for (std::size_t at = size; at-- > 0;) {
        gain += int{was_end[at] == is_end[at]} - int{was[at] == is[at]};
        if (gain > best) best = gain, place = at;
      }
    }
    add_bytes(was.substr(0, was.size() - size + place), is.substr(0, is.size() - size + place));
    add_bytes(was_end.substr(place), is_end.substr(place));
  }

  void add_fields(const StoredValue& was, const StoredValue& is) {
    const std::vector<StoredValue> old_parts = was.parts();
    const std::vector<StoredValue> new_parts = is.parts();
    const char* old_at = was.bytes.data();
    const char* new_at = is.bytes.data();
    for (std::size_t i = 0; i < std::min(old_parts.size(), new_parts.size()); ++i) {
      const StoredValue& a = old_parts[i];
      const StoredValue& b = new_parts[i];
      add_bytes({old_at, a.bytes.data()}, {new_at, b.bytes.data()});
      a.type == b.type ? add(a, b) : add_bytes(a.bytes, b.bytes);
      old_at = a.bytes.data() + a.bytes.size();
      new_at = b.bytes.data() + b.bytes.size();
    }
    add_bytes({old_at, was.bytes.data() + was.bytes.size()},
              {new_at, is.bytes.data() + is.bytes.size()});
  }

  /// Lines up a map's elements by key, and any other's by what they hold.
  void add_elements(const StoredValue& was, const StoredValue& is) {
    constexpr std::size_t count = sizeof(std::uint32_t);
    add_bytes(was.bytes.substr(0, count), is.bytes.substr(0, count));
    const Type& element = is.type->parts[0];
    const auto key_of = [&](const StoredValue& it) {
      if (is.type->kind != Type::Kind::map) return it.bytes;
      ByteReader in(it.bytes);
      return take_value(element.parts[0], in).bytes;
    };
    const std::vector<StoredValue> old_parts = was.parts();
    const std::vector<StoredValue> new_parts = is.parts();
    const bool by_position =
        is.type->kind == Type::Kind::list && old_parts.size() == new_parts.size();

    // The last place of each key among the old elements and among the new.
    std::unordered_map<std::string_view, std::array<std::size_t, 2>> last;
    std::size_t a = 0;
    std::size_t b = 0;
    while (a < old_parts.size() && b < new_parts.size()) {
      const std::string_view old_key = key_of(old_parts[a]);
      const std::string_view new_key = key_of(new_parts[b]);
      bool was_removed = false;
      bool was_added = false;
      if (old_key != new_key && !by_position) {
        if (last.empty()) {
          for (std::size_t i = a; i < old_parts.size(); ++i) last[key_of(old_parts[i])][0] = i;
          for (std::size_t i = b; i < new_parts.size(); ++i) last[key_of(new_parts[i])][1] = i;
        }
        was_removed = last[new_key][0] > a;
        was_added = last[old_key][1] > b;
      }
      if (was_removed == was_added) {
        add(old_parts[a++], new_parts[b++]);
      } else if (was_removed) {
        replace(old_parts[a++].bytes, {});
      } else {
        replace({}, new_parts[b++].bytes);
      }
    }
    while (a < old_parts.size()) replace(old_parts[a++].bytes, {});
    while (b < new_parts.size()) replace({}, new_parts[b++].bytes);
  }

  ByteWriter& out_;
  std::size_t kept_ = 0;
  std::size_t removed_ = 0;
  std::string added_;
};

}  // namespace

void write_patch(const Type& type, std::string_view was, std::string_view is, ByteWriter& out) {
  PatchWriter writer(out);
  writer.add({&type, was}, {&type, is});
  writer.finish();
}

// The record is changed in place up to the first change of length, and rebuilt from there on.
void apply_patch(std::string_view patch, std::string& record) {
  ByteReader old(record);
  std::optional<std::size_t> rebuilt_from;
  std::string rebuilt;
  for (ByteReader in(patch); !in.rest().empty();) {
    const std::string_view kept = old.take(in.take_varint());
    const std::uint64_t length = in.take_varint();
    const std::size_t at = record.size() - old.rest().size();
    old.take(length % 2 == 1 ? in.take_varint() : length / 2);
    const std::string_view added = in.take(length / 2);
    if (rebuilt_from) {
      rebuilt.append(kept).append(added);
    } else if (length % 2 == 1) {
      rebuilt_from = at;
      rebuilt = added;
    } else {
      std::ranges::copy(added, record.data() + at);
    }
  }
  if (rebuilt_from) record.replace(*rebuilt_from, record.size(), rebuilt.append(old.rest()));
}

}  // namespace save::detail
