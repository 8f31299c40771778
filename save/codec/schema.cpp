#include "save/codec/schema.hpp"

namespace save {

std::optional<const detail::Column*> Schema::column_for(const std::string& table) const {
  const auto former = renamed.find(table);
  const std::string& name = former == renamed.end() ? table : former->second;
  if (former != renamed.end() && name.empty()) return nullptr;
  for (const detail::Column& column : columns) {
    if (column.name == name) return &column;
  }
  return std::nullopt;
}

void Schema::check_renamed() const {
  for (const detail::Column& column : columns) {
    detail::require(!renamed.contains(column.name),
                    "a former name in Game::renamed cannot be used for a member again");
  }
  for (const auto& [former, name] : renamed) {
    detail::require(column_for(former).has_value(),
                    "Game::renamed must give a current member's name, or \"\"");
  }
}

std::uint64_t state_hash(const Schema& schema, const void* state) {
  return detail::RecordWriter::changes(schema.columns, nullptr, state,
                                       detail::RecordWriter::Output::hash_only)
      .hash;
}

}  // namespace save
