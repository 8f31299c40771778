#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "save/base/require.hpp"
#include "save/codec/archive.hpp"
#include "save/codec/record_writer.hpp"
#include "save/state/table.hpp"

namespace save::detail {

/// Some records of one table, as read from a file.
struct RecordBatch {
  std::span<const Id> ids;
  std::span<const std::optional<std::string_view>> values;  ///< Nothing if the record was erased.
};

/// One member of the state. A member that is not a Table is a table of one nameless record.
struct Column {
  std::string name;
  std::uint32_t version;
  std::ptrdiff_t offset;

  /// Hands the writer what differs between two members; all of `after` if `before` is null.
  void (*write)(const void* before, const void* after, RecordWriter&);
  void (*read)(void* member, Decoder&, const RecordBatch&);
  void (*clear)(void* member);

  const void* in(const void* state) const {
    return state == nullptr ? nullptr : static_cast<const std::byte*>(state) + offset;
  }
  void* in(void* state) const { return static_cast<std::byte*>(state) + offset; }
};

template <class Member>
struct ColumnType {
  using Record = Member;

  static void write(const void* before, const void* after, RecordWriter& writer) {
    writer.add(Id(), static_cast<const Member*>(before), static_cast<const Member*>(after));
  }
  static void read(void* member, Decoder& decoder, const RecordBatch& batch) {
    if (batch.ids.size() != 1 || !batch.ids[0].empty() || !batch.values[0]) {
      throw_damaged("a single value is stored as a table");
    }
    Member value{};
    decoder.read_whole(*batch.values[0], value);
    *static_cast<Member*>(member) = std::move(value);
  }
};

template <class T>
struct ColumnType<Table<T>> {
  using Record = T;

  static void write(const void* before, const void* after, RecordWriter& writer) {
    const Table<T> nothing;
    const auto& table = *static_cast<const Table<T>*>(after);
    writer.begin_table(table.size());
    table.diff(before == nullptr ? nothing : *static_cast<const Table<T>*>(before),
               [&](Id id, const T* was, const T* is) { writer.add(id, was, is); });
  }
  static void read(void* member, Decoder& decoder, const RecordBatch& batch) {
    auto& table = *static_cast<Table<T>*>(member);
    for (std::size_t i = 0; i < batch.ids.size(); ++i) {
      if (batch.values[i]) {
        T value{};
        decoder.read_whole(*batch.values[i], value);
        table.set(batch.ids[i], std::move(value));
      } else {
        table.erase(batch.ids[i]);
      }
    }
  }
};

/// The archive that State::serialize() is given, once, to learn the state's members.
class ColumnFinder {
 public:
  template <class State>
  static std::vector<Column> columns_of() {
    const auto example = std::make_unique<State>();
    ColumnFinder finder(std::as_bytes(std::span(example.get(), 1)));
    cereal::access::member_serialize(finder, *example);
    require(finder.columns_.size() <= limits::tables, "the state has too many members");
    return std::move(finder.columns_);
  }

  template <class... Members>
  ColumnFinder& operator()(const Members&... members) {
    static_assert((is_a<Members, cereal::NameValuePair> && ...),
                  "Saves find the state's members by name: wrap each in CEREAL_NVP().");
    (add(members.name, members.value), ...);
    return *this;
  }

 private:
  explicit ColumnFinder(std::span<const std::byte> state) : state_(state) {}

  template <class Member>
  void add(const std::string& name, const Member& member) {
    using Type = ColumnType<Member>;
    const auto* address = reinterpret_cast<const std::byte*>(&member);
    require(address >= state_.data() && address < state_.data() + state_.size(),
            "the state's serialize() may name only the state's own members");
    require(!name.empty() && name.size() <= limits::name_bytes,
            "give each member of the state a name of 1 to 255 bytes");
    for (const Column& other : columns_)
      require(other.name != name, "two members of the state share a name");
    columns_.push_back({name, VersionSum::of<typename Type::Record>(), address - state_.data(),
                        &Type::write, &Type::read,
                        [](void* cleared) { *static_cast<Member*>(cleared) = Member{}; }});
  }

  std::span<const std::byte> state_;
  std::vector<Column> columns_;
};

}  // namespace save::detail
