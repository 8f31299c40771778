#include "save/codec/planes.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "save/codec/bytes.hpp"

namespace save::detail {
namespace {

/// Records are taken this many at a time: they stay in the nearest cache while each of their
/// numbers has its turn, and a loop of a known length is one that compilers vectorise.
constexpr std::size_t lane_count = 128;

template <class Bits>
Bits zigzag(Bits difference) {
  const auto sign = static_cast<Bits>(0 - (difference >> (std::numeric_limits<Bits>::digits - 1)));
  return static_cast<Bits>(difference << 1) ^ sign;
}

template <class Bits>
Bits unzigzag(Bits stored) {
  return static_cast<Bits>(stored >> 1) ^ static_cast<Bits>(0 - (stored & 1));
}

constexpr std::size_t tile_side = 16;
using TileRow [[gnu::vector_size(tile_side)]] = std::uint8_t;
using Tile = std::array<TileRow, tile_side>;

/// Each round rotates the bits of a byte's row and column by one, so four swap the two.
[[gnu::always_inline]] inline void transpose(Tile& tile) {
#pragma GCC unroll 4
  for (int round = 0; round < 4; ++round) {
    const Tile old = tile;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < tile_side / 2; ++i) {
      const TileRow a = old[i];
      const TileRow b = old[i + tile_side / 2];
      tile[2 * i] =
          __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      tile[2 * i + 1] = __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29,
                                                14, 30, 15, 31);
    }
  }
}

}  // namespace

NumberWidths::NumberWidths(const Type& type) {
  if (!type.usual_size || *type.usual_size > widest_record) return;
  total_ = *type.usual_size;
  add(type);
}

void NumberWidths::add(const Type& type) {
  if (type.kind == Type::Kind::structure) widths_.push_back(1);
  if (type.kind == Type::Kind::array) {
    for (std::uint64_t i = 0; i < type.number; ++i) add(type.parts[0]);
  } else if (type.kind == Type::Kind::structure || type.kind == Type::Kind::tuple) {
    for (const Type& part : type.parts) add(part);
  } else {
    widths_.push_back(static_cast<std::uint8_t>(*type.usual_size));
  }
}

/// Calls visit(an unsigned zero of the number's width, its offset).
void NumberWidths::for_each_number(const auto& visit) const {
  for (std::size_t offset = 0; const std::uint8_t width : widths_) {
    switch (width) {
      case 1: visit(std::uint8_t{0}, offset); break;
      case 2: visit(std::uint16_t{0}, offset); break;
      case 4: visit(std::uint32_t{0}, offset); break;
      default: visit(std::uint64_t{0}, offset); break;
    }
    offset += width;
  }
}

void NumberWidths::split(std::span<const char* const> records, const char* const* bases,
                         char* planes) const {
  for (std::size_t first = 0; first < records.size(); first += lane_count) {
    const std::size_t count = std::min(lane_count, records.size() - first);
    const char* const* some = records.data() + first;
    for_each_number([&]<class Bits>(Bits, std::size_t offset) {
      std::array<Bits, lane_count> numbers{};
      if (bases == nullptr) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i) numbers[i] = load_number<Bits>(some[i] + offset);
      } else {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i) {
          numbers[i] = static_cast<Bits>(load_number<Bits>(some[i] + offset) -
                                         load_number<Bits>(bases[first + i] + offset));
        }
        for (Bits& number : numbers) number = zigzag(number);
      }
#pragma GCC unroll 8
      for (std::size_t byte = 0; byte < sizeof(Bits); ++byte) {
        std::array<std::uint8_t, lane_count> plane;
        for (std::size_t i = 0; i < lane_count; ++i)
          plane[i] = static_cast<std::uint8_t>(numbers[i] >> 8 * byte);
        char* into = planes + (offset + byte) * records.size() + first;
        count == lane_count ? std::memcpy(into, plane.data(), lane_count)
                            : std::memcpy(into, plane.data(), count);
      }
    });
  }
}

void NumberWidths::join(const char* planes, std::size_t count, char* records) const {
  // Planes are a power of two apart, so they share few places in the cache. Each is read by the
  // line.
  constexpr std::size_t line = 64;
  std::array<std::array<char, line>, widest_record> lines;
  std::array<char, line * widest_record + tile_side> joined;
  const std::size_t width = total_;
  const std::size_t tiles = (width + tile_side - 1) / tile_side;
  std::fill_n(lines.begin(), tiles * tile_side, std::array<char, line>{});
  for (std::size_t first = 0; first < count; first += line) {
    const std::size_t some = std::min(line, count - first);
    for (std::size_t plane = 0; plane < width; ++plane) {
      const char* from = planes + plane * count + first;
      some == line ? std::memcpy(lines[plane].data(), from, line)
                   : std::memcpy(lines[plane].data(), from, some);
    }
    for (std::size_t record = 0; record < some; record += tile_side) {
      // The last tile runs over into the start of each next record, so it goes first.
      for (std::size_t offset = tiles * tile_side; offset > 0;) {
        offset -= tile_side;
        Tile tile;
#pragma GCC unroll 16
        for (std::size_t i = 0; i < tile_side; ++i)
          tile[i] = load_number<TileRow>(&lines[offset + i][record]);
        transpose(tile);
#pragma GCC unroll 16
        for (std::size_t i = 0; i < tile_side; ++i)
          std::memcpy(&joined[(record + i) * width + offset], &tile[i], tile_side);
      }
    }
    std::memcpy(records + first * width, joined.data(), some * width);
  }
}

void NumberWidths::add_bases(std::span<const char* const> bases, char* records) const {
  const std::size_t stride = total_;
  for_each_number([&]<class Bits>(Bits, std::size_t offset) {
    char* at = records + offset;
    for (const char* base : bases) {
      const auto sum =
          static_cast<Bits>(load_number<Bits>(base + offset) + unzigzag(load_number<Bits>(at)));
      std::memcpy(at, &sum, sizeof sum);
      at += stride;
    }
  });
}

}  // namespace save::detail
