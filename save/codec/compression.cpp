#include "save/codec/compression.hpp"

#include <memory>
#include <new>
#include <string>

#define ZSTD_STATIC_LINKING_ONLY  // For the name of one parameter.
#include <zstd.h>

#include "save/base/error.hpp"

namespace save::detail {

std::string_view compress(std::string_view raw, Content content) {
  thread_local std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(nullptr, ZSTD_freeCCtx);
  thread_local std::string buffer;
  if (context == nullptr) {
    context.reset(ZSTD_createCCtx());
    if (context == nullptr) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_literalCompressionMode, ZSTD_ps_enable);
    // Shorter matches among numbers take twice the time and save nothing.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, 7);
  }
  // A plane gains nearly all from the coding of single bytes, so it is hardly searched for matches.
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel,
                         content == Content::plane ? -20 : 1);
  buffer.resize(std::max(buffer.size(), ZSTD_compressBound(raw.size())));
  const std::size_t size =
      ZSTD_compress2(context.get(), buffer.data(), buffer.size(), raw.data(), raw.size());
  // With room enough for any result, only memory can run short.
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return {buffer.data(), size};
}

void decompress(std::string_view packed, std::span<char> raw) {
  thread_local std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(nullptr, ZSTD_freeDCtx);
  if (context == nullptr) context.reset(ZSTD_createDCtx());
  if (context == nullptr) throw std::bad_alloc();
  if (ZSTD_decompressDCtx(context.get(), raw.data(), raw.size(), packed.data(), packed.size()) !=
      raw.size()) {
    throw_damaged("compressed data does not unpack to its stated size");
  }
}

}  // namespace save::detail
