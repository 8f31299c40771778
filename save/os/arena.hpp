#pragma once

#include <span>
#include <utility>
#include <vector>

#include "save/os/system.hpp"

namespace save::detail {

/// Hands out memory that lasts as long as it does: small slabs at first, then large ones.
class Arena {
 public:
  std::byte* take(std::size_t bytes) {
    bytes += -bytes % cache_line_bytes;
    if (free_.size() < bytes) {
      const std::size_t size = total_ < huge_page_bytes ? bytes : bytes + -bytes % huge_page_bytes;
      free_ = {slabs_.emplace_back(allocate(size)).get(), size};
      total_ += size;
    }
    return std::exchange(free_, free_.subspan(bytes)).data();
  }

 private:
  std::vector<Memory> slabs_;
  std::span<std::byte> free_;
  std::size_t total_ = 0;
};

}  // namespace save::detail
