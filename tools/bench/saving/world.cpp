#include "tools/bench/saving/world.hpp"

#include <array>
#include <format>

namespace bench {

std::uint64_t noise(std::uint64_t seed) {
  for (int round = 0; round < 3; ++round)
    seed = (seed ^ (seed >> 31) ^ 0x51ed270b) * 0xd6e8feb86659fd93;
  return seed ^ (seed >> 32);
}

std::string name_of(std::size_t index) {
  constexpr std::array kinds = {"barrel", "beetle", "candle", "flower",
                                "hopper", "ladder", "statue", "walker"};
  return std::format("zone{:05}/{}/{:06}", index / 1000, kinds[noise(index) % kinds.size()],
                     index * 7919 % 1'000'000);
}

Plain Plain::at(std::size_t index) {
  const std::uint64_t bits = noise(~index);
  const auto field = [&](int shift, int width) {
    return static_cast<std::uint16_t>(bits >> shift & ((1U << width) - 1));
  };
  return {field(0, 16),
          field(16, 16),
          field(32, 12),
          field(44, 7),
          static_cast<std::uint8_t>(field(51, 4)),
          static_cast<std::uint8_t>(field(55, 3))};
}

Heavy Heavy::at(std::size_t index) {
  Heavy heavy{Plain::at(index), std::format("A weathered thing, number {}", noise(index) % 10'000)};
  heavy.items.resize(1 + noise(index + 1) % 8);
  for (std::size_t i = 0; i < heavy.items.size(); ++i)
    heavy.items[i] = static_cast<std::uint32_t>(noise(index * 8 + i) % 500);
  return heavy;
}

Body Body::at(std::size_t index) {
  auto between = [draw = index * 8](float low, float high) mutable {
    return low + (high - low) * static_cast<float>(noise(++draw) >> 40) / (1 << 24);
  };
  return {.x = between(0, 1000),
          .y = between(0, 50),
          .z = between(0, 1000),
          .vx = between(-5, 5),
          .vz = between(-5, 5),
          .health = static_cast<std::int32_t>(between(1, 101)),
          .kind = static_cast<std::uint32_t>(between(0, 8))};
}

void clear_scratch(const Settings& settings) {
  for (const auto& left : std::filesystem::directory_iterator(settings.scratch))
    std::filesystem::remove_all(left);
}

save::Pixels tile_picture() {
  save::Pixels pixels{320, 180};
  for (std::uint64_t y = 0; y < pixels.height; ++y) {
    for (std::uint64_t x = 0; x < pixels.width; ++x) {
      const std::uint64_t tile = noise(y / 16 * 20 + x / 16) % 100;
      const std::uint64_t colour =
          noise(tile % 12 * 4 + noise(tile << 8 | (y % 16) << 4 | x % 16) % 4);
      for (const int shift : {0, 8, 16})
        pixels.rgba.push_back(static_cast<std::uint8_t>(colour >> shift));
      pixels.rgba.push_back(255);
    }
  }
  return pixels;
}

}  // namespace bench
