#include "save/codec/pieces.hpp"

#include <algorithm>

namespace save::detail {
namespace {

// These keep what a few bytes can claim within bounds.
constexpr std::size_t longest_piece = 256U << 10;
constexpr std::size_t longest_repeat = 8U << 10;
constexpr std::size_t shortest_zstd_frame = 10;

struct PackedPiece {
  explicit PackedPiece(ByteReader& in) : size(in.take_varint()), packed(in.take(in.take_varint())) {
    const std::size_t most = packed.size() == 1                    ? longest_repeat
                             : packed.size() < shortest_zstd_frame ? packed.size()
                                                                   : longest_piece;
    if (size > most) throw_damaged("a block claims to be larger than any can be");
  }

  std::uint64_t size;
  std::string_view packed;  ///< As it is, if it has `size` bytes; one byte to repeat; or zstd.
};

std::string_view smallest_form(std::string_view raw, Content content) {
  constexpr std::size_t worth_compressing = 48;
  if (raw.size() <= longest_repeat && raw.substr(1) == raw.substr(0, raw.size() - 1))
    return raw.substr(0, 1);
  if (raw.size() < worth_compressing) return raw;
  const std::string_view packed = compress(raw, content);
  return packed.size() < raw.size() ? packed : raw;
}

}  // namespace

void write_pieces(std::string_view raw, ByteWriter& out, Content content) {
  for (std::size_t at = 0; at < raw.size(); at += longest_piece) {
    const std::string_view piece = raw.substr(at, longest_piece);
    const std::string_view packed = smallest_form(piece, content);
    out.append_varint(piece.size());
    out.append_varint(packed.size());
    out.append(packed);
  }
}

std::uint64_t unpacked_size(std::string_view pieces) {
  std::uint64_t size = 0;
  for (ByteReader in(pieces); !in.rest().empty();) size += PackedPiece(in).size;
  return size;
}

void read_pieces(std::string_view pieces, char* raw) {
  for (ByteReader in(pieces); !in.rest().empty();) {
    const PackedPiece piece(in);
    if (piece.packed.size() == piece.size) {
      std::ranges::copy(piece.packed, raw);
    } else if (piece.packed.size() == 1) {
      std::memset(raw, piece.packed[0], piece.size);
    } else {
      decompress(piece.packed, {raw, piece.size});
    }
    raw += piece.size;
  }
}

}  // namespace save::detail
