// A few cells of a large map change, held in each way that a game might hold it.

#include "tools/bench/saving/checkpoints.hpp"

namespace bench {
namespace {

using Cell = std::uint16_t;

/// Patches of ground, with something scattered on one cell in four.
Cell cell_at(std::size_t x, std::size_t y) {
  const std::uint64_t bits = noise(y << 32 | x);
  return static_cast<Cell>(bits % 4 == 0 ? 16 + (bits >> 8) % 48 : noise(y / 8 << 32 | x / 8) % 16);
}

constexpr std::size_t grid_side = 4096;

/// Row after row.
template <class Cells>
struct FlatGrid {
  void fill(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) cells.push_back(cell_at(i % grid_side, i / grid_side));
  }
  void set(std::size_t index, Cell cell) {
    if constexpr (std::same_as<Cells, save::Array<Cell>>) {
      cells.set(index, cell);
    } else {
      cells[index] = cell;
    }
  }
  std::size_t size() const { return cells.size(); }
  void serialize(auto& ar) { ar(CEREAL_NVP(cells)); }

  Cells cells;
};

struct ChunkedGrid {
  static constexpr std::size_t side = 32;

  struct Place {
    std::int32_t x = 0;
    std::int32_t y = 0;
    void serialize(auto& ar) { ar(CEREAL_NVP(x), CEREAL_NVP(y)); }
  };
  struct Chunk {
    std::array<Cell, side * side> cells{};
    void serialize(auto& ar) { ar(CEREAL_NVP(cells)); }
  };

  void fill(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) set(i, cell_at(i % grid_side, i / grid_side));
  }
  void set(std::size_t index, Cell cell) {
    const std::size_t x = index % grid_side;
    const std::size_t y = index / grid_side;
    chunks.edit({static_cast<std::int32_t>(x / side), static_cast<std::int32_t>(y / side)},
                [&](Chunk& chunk) { chunk.cells[y % side * side + x % side] = cell; });
  }
  std::size_t size() const { return chunks.size(); }
  void serialize(auto& ar) { ar(CEREAL_NVP(chunks)); }

  save::Table<Chunk, Place> chunks;
};

template <class Grid>
void race_grid(const char* record, std::size_t cells, const Settings& settings,
               const Report& report) {
  if (settings.quick) cells = 4 * grid_side;
  Scatter scatter(cells);
  const auto measure = [&](const Measure& how) {
    return measure_ours<Grid>(settings, cells, how, [&, changes = 0UZ](Grid& grid) mutable {
      for (const std::size_t index : scatter.next(ArrayWorld::key_at))
        grid.set(index, static_cast<Cell>(noise(++changes) % 64));
    });
  };
  report({.name = "grid",
          .entries = cells,
          .unit = "us",
          .ours = measure(commit_times(settings)),
          .peers = {{"append_and_sync", append_and_sync(settings)}},
          .record = record});
  report({.name = "grid_bytes",
          .entries = cells,
          .unit = "bytes",
          .ours = measure(mean_bytes(settings, 900)),
          .record = record});
  clear_scratch(settings);
}

void grid_case(const Settings& settings, const Report& report) {
  race_grid<FlatGrid<save::Array<Cell>>>("array", grid_side * grid_side, settings, report);
  race_grid<ChunkedGrid>("chunks", grid_side * grid_side, settings, report);
  race_grid<FlatGrid<std::vector<Cell>>>("vector", 2'000'000, settings, report);
}

const Case grid_cases("grid", grid_case);

}  // namespace
}  // namespace bench
