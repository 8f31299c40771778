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
      case 1: visit(std::uint8_t(), offset); break;
      case 2: visit(std::uint16_t(), offset); break;
      case 4: visit(std::uint32_t(), offset); break;
      default: visit(std::uint64_t(), offset); break;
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
  const std::size_t stride = total_;
  for (std::size_t first = 0; first < count; first += lane_count) {
    const std::size_t some = std::min(lane_count, count - first);
    for_each_number([&]<class Bits>(Bits, std::size_t offset) {
      std::array<std::array<std::uint8_t, lane_count>, sizeof(Bits)> bytes{};
      for (std::size_t byte = 0; byte < sizeof(Bits); ++byte) {
        const char* from = planes + (offset + byte) * count + first;
        some == lane_count ? std::memcpy(bytes[byte].data(), from, lane_count)
                           : std::memcpy(bytes[byte].data(), from, some);
      }
      std::array<std::uint8_t, lane_count * sizeof(Bits)> numbers;
      for (std::size_t i = 0; i < lane_count; ++i) {
#pragma GCC unroll 8
        for (std::size_t byte = 0; byte < sizeof(Bits); ++byte)
          numbers[i * sizeof(Bits) + byte] = bytes[byte][i];
      }
      char* into = records + first * stride + offset;
#pragma GCC unroll 4
      for (std::size_t i = 0; i < some; ++i)
        std::memcpy(into + i * stride, &numbers[i * sizeof(Bits)], sizeof(Bits));
    });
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
