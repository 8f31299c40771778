#include "save/codec/compression.hpp"

#include <memory>

#include <zstd.h>

#include "save/codec/saved_types.hpp"

namespace save::detail {

std::string_view compress(std::initializer_list<std::string_view> parts) {
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
  thread_local std::string buffer;
  std::size_t size = 0;
  std::size_t room = 0;
  for (const std::string_view part : parts)
    size += part.size(), room += ZSTD_compressBound(part.size());
  if (buffer.size() < room) buffer.resize(room);
  ZSTD_CCtx_reset(context.get(), ZSTD_reset_session_only);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
  // Shorter matches among numbers take twice the time and save nothing.
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, 7);
  ZSTD_CCtx_setPledgedSrcSize(context.get(), size);
  ZSTD_outBuffer out{buffer.data(), room, 0};
  for (const std::string_view& part : parts) {
    ZSTD_inBuffer in{part.data(), part.size(), 0};
    const std::size_t left = ZSTD_compressStream2(
        context.get(), &out, &in, &part + 1 == parts.end() ? ZSTD_e_end : ZSTD_e_flush);
    if (left != 0) throw_refused(std::string("compression failed: ") + ZSTD_getErrorName(left));
  }
  return {buffer.data(), out.pos};
}

void decompress(std::string_view packed, std::span<char> raw) {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                  ZSTD_freeDCtx);
  if (ZSTD_decompressDCtx(context.get(), raw.data(), raw.size(), packed.data(), packed.size()) !=
      raw.size()) {
    throw_damaged("compressed data does not unpack to its stated size");
  }
}

}  // namespace save::detail
