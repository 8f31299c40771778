#pragma once

#include <cstddef>
#include <cstdint>

#include "save/base/cereal_lookup.hpp"

/// The writer refuses whatever the reader would: both use these.
namespace save::limits {

inline constexpr std::size_t name_bytes = 255;           ///< Of an Id or a field.
inline constexpr std::size_t key_bytes = 4096;           ///< Any other key of a Table.
inline constexpr std::uint32_t names = 1U << 27;         ///< Distinct Ids in one process.
inline constexpr std::uint64_t records = 1'000'000'000;  ///< And elements of Arrays, in a state.
inline constexpr std::size_t layout_bytes = 1U << 20;  ///< The names and types of a state, as text.
inline constexpr int nesting = 64;                     ///< Structs within structs.
inline constexpr std::uint32_t type_version = 255;     ///< CEREAL_CLASS_VERSION of one struct.
inline constexpr std::size_t tables = 4096;            ///< Members of the state.
inline constexpr std::uint64_t state_bytes = 16ULL << 30;  ///< One checkpoint, before compression.
inline constexpr std::size_t header_bytes = 16U << 20;     ///< A file's header, or a label.
inline constexpr std::size_t summary_bytes = 1U << 20;     ///< A checkpoint's summary and marks.
inline constexpr std::uint32_t picture_side = 2048;        ///< Pixels along a thumbnail's edge.
inline constexpr std::size_t title_bytes = 1024;           ///< The name of a slot or a bookmark.

}  // namespace save::limits
