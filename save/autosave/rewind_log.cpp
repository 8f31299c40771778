#include "save/autosave/rewind_log.hpp"

#include <algorithm>
#include <cstring>
#include <deque>
#include <new>
#include <utility>

#include <zstd.h>

namespace save::detail {

struct RewindLog::Parts {
  /// Compressing this much takes a small part of a frame.
  static constexpr std::size_t largest_segment = 16U << 10;

  /// Ticks, each followed by its size.
  struct Segment {
    std::string bytes;
    std::size_t ticks = 0;

    std::size_t footprint() const { return sizeof(Segment) + bytes.capacity(); }
  };

  /// With sound input, zstd fails only for want of memory.
  static std::size_t checked(std::size_t result) {
    if (ZSTD_isError(result) != 0) throw std::bad_alloc();
    return result;
  }

  void pack() {
    if (packer == nullptr) packer.reset(ZSTD_createCCtx());
    if (packer == nullptr) throw std::bad_alloc();
    std::string out(ZSTD_compressBound(open.bytes.size()), '\0');
    out.resize(checked(ZSTD_compressCCtx(packer.get(), out.data(), out.size(), open.bytes.data(),
                                         open.bytes.size(), 1)));
    out.shrink_to_fit();
    packed_bytes += packed.emplace_back(std::move(out), open.ticks).footprint();
    std::exchange(open, {});
  }

  void unpack() {
    const auto& [in, count] = packed.back();
    open = {std::string(ZSTD_getFrameContentSize(in.data(), in.size()), '\0'), count};
    checked(ZSTD_decompress(open.bytes.data(), open.bytes.size(), in.data(), in.size()));
    packed_bytes -= packed.back().footprint();
    packed.pop_back();
  }

  std::size_t budget;
  std::size_t ticks = 0;
  std::size_t packed_bytes = 0;
  std::deque<Segment> packed;
  Segment open;
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer{nullptr, ZSTD_freeCCtx};
};

RewindLog::RewindLog(std::size_t budget) : parts_(std::make_unique<Parts>(budget)) {}
RewindLog::RewindLog(RewindLog&&) noexcept = default;
RewindLog& RewindLog::operator=(RewindLog&&) noexcept = default;
RewindLog::~RewindLog() = default;

void RewindLog::push(std::string_view tick) {
  Parts& log = *parts_;
  const std::size_t size = tick.size();
  log.open.bytes.append(tick).append(reinterpret_cast<const char*>(&size), sizeof size);
  ++log.open.ticks;
  ++log.ticks;
  if (log.open.bytes.size() >= std::min(Parts::largest_segment, log.budget / 8)) log.pack();
  for (; bytes() > log.budget && !log.packed.empty(); log.packed.pop_front()) {
    log.packed_bytes -= log.packed.front().footprint();
    log.ticks -= log.packed.front().ticks;
  }
}

std::string RewindLog::pop() {
  Parts& log = *parts_;
  if (log.open.ticks == 0) log.unpack();
  std::string& bytes = log.open.bytes;
  std::size_t size = 0;
  std::memcpy(&size, &bytes[bytes.size() - sizeof size], sizeof size);
  const std::size_t start = bytes.size() - sizeof size - size;
  std::string tick = bytes.substr(start, size);
  bytes.resize(start);
  if (bytes.capacity() > 4 * Parts::largest_segment) bytes.shrink_to_fit();
  --log.open.ticks;
  --log.ticks;
  return tick;
}

std::size_t RewindLog::ticks() const { return parts_->ticks; }

std::size_t RewindLog::bytes() const {
  return parts_->packed_bytes + (parts_->open.ticks == 0 ? 0 : parts_->open.bytes.capacity());
}

void RewindLog::clear() {
  parts_->packed.clear();
  std::exchange(parts_->open, {});
  parts_->ticks = parts_->packed_bytes = 0;
}

}  // namespace save::detail
