#pragma once

#include "save/codec/schema.hpp"

namespace save {

/// One member of a saved state. Of its three containers, the one for its shape is used.
struct StoredMember {
  const MemberLayout* layout = nullptr;
  StoredRecord value;
  Table<StoredRecord, std::string> table;
  Array<StoredRecord> array;

  StoredValue value_of(const StoredRecord& record) const { return {layout->record, record.bytes}; }
};

/// What a Store with Schema::of_any_game() loads. It lasts as long as Loaded::schema does.
struct StoredState {
  std::vector<StoredMember> members;
};

namespace detail {

/// The schema of a StoredState with this layout. Throws Error (damaged).
std::shared_ptr<const Schema> schema_for_layout(std::string layout);

}  // namespace detail
}  // namespace save
