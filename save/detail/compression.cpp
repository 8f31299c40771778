#include "save/detail/compression.hpp"

#include <memory>

#include <zstd.h>

#include "save/detail/saved_types.hpp"

namespace save::detail {

void compress(std::string_view raw, std::string& out) {
  constexpr int level = 1;
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
  const std::size_t start = out.size();
  out.resize(start + ZSTD_compressBound(raw.size()));
  const std::size_t size = ZSTD_compressCCtx(context.get(), out.data() + start, out.size() - start,
                                             raw.data(), raw.size(), level);
  if (ZSTD_isError(size) != 0) refuse(ZSTD_getErrorName(size));
  out.resize(start + size);
}

void decompress(std::string_view packed, std::span<char> raw) {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                  ZSTD_freeDCtx);
  if (ZSTD_decompressDCtx(context.get(), raw.data(), raw.size(), packed.data(), packed.size()) !=
      raw.size()) {
    reject("compressed data does not unpack to its stated size");
  }
}

}  // namespace save::detail
