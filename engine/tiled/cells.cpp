#include "engine/tiled/cells.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <format>
#include <optional>
#include <span>

#include <modp_b64.h>
#include <zlib.h>
#include <zstd.h>

namespace engine::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "Tiled's cells are copied as they are");

bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

std::string without_spaces(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, is_space);
  return kept;
}

std::vector<Cell> read_tile_elements(const Element& holder) {
  std::vector<Cell> cells;
  for (const Element& tile : holder.children("tile")) {
    cells.push_back(tile.has("gid") ? tile.to_cell(tile.text("gid")) : 0);
  }
  return cells;
}

std::vector<Cell> read_csv(const Element& holder, std::size_t count) {
  std::vector<Cell> cells;
  std::string_view rest = holder.content();
  cells.reserve(std::min(count, rest.size()));
  while (cells.size() <= count) {
    while (!rest.empty() && is_space(rest.front())) rest.remove_prefix(1);
    if (rest.empty()) break;
    std::string_view number = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(number.size() + 1, rest.size()));
    while (!number.empty() && is_space(number.back())) number.remove_suffix(1);
    cells.push_back(holder.to_cell(number));
  }
  return cells;
}

/// Reads both the zlib and the gzip wrapping.
bool inflate_exactly(std::string& packed, std::span<std::byte> out) {
  constexpr int either_header = 32;
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = reinterpret_cast<Bytef*>(out.data()),
                  .avail_out = static_cast<uInt>(out.size())};
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) return false;
  const bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  return ended && stream.avail_out == 0;
}

std::vector<Cell> read_base64(const Element& data, const Element& holder, std::size_t count) {
  std::string bytes = without_spaces(holder.content());
  if (modp::b64_decode(bytes).empty()) holder.fail("the layer's data is not valid base64");

  std::vector<Cell> cells(count);
  const std::span<std::byte> out = std::as_writable_bytes(std::span(cells));
  const std::string_view compression = data.text("compression");
  bool is_exact = false;
  if (compression.empty()) {
    is_exact = bytes.size() == out.size();
    if (is_exact) std::memcpy(out.data(), bytes.data(), out.size());
  } else if (compression == "zlib" || compression == "gzip") {
    is_exact = inflate_exactly(bytes, out);
  } else if (compression == "zstd") {
    is_exact = ZSTD_decompress(out.data(), out.size(), bytes.data(), bytes.size()) == out.size();
  } else {
    data.fail(std::format("unknown compression '{}'; use zlib, gzip or zstd", compression));
  }
  if (!is_exact) holder.fail(std::format("the layer's data is damaged, or is not {} tiles", count));
  return cells;
}

}  // namespace

std::vector<Cell> read_cells(const Element& data, const Element& holder, std::size_t count) {
  const std::string_view encoding = data.text("encoding");
  if (encoding == "base64") return read_base64(data, holder, count);
  if (encoding != "csv" && !encoding.empty()) {
    data.fail(std::format("unknown encoding '{}'; use csv or base64", encoding));
  }
  std::vector<Cell> cells = encoding.empty() ? read_tile_elements(holder) : read_csv(holder, count);
  if (cells.size() != count) {
    holder.fail(std::format("the layer has too {} tiles; its size calls for {}",
                            cells.size() < count ? "few" : "many", count));
  }
  return cells;
}

}  // namespace engine::tiled
