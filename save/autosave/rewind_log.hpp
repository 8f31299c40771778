#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

/// A stack of ticks, each some bytes, that forgets its oldest to stay within a budget. All but the
/// newest few kilobytes are compressed.
class RewindLog {
 public:
  explicit RewindLog(std::size_t budget);
  RewindLog(RewindLog&&) noexcept;
  RewindLog& operator=(RewindLog&&) noexcept;
  ~RewindLog();

  void push(std::string_view tick);

  /// There must be a tick.
  std::string pop();

  std::size_t ticks() const;
  std::size_t bytes() const;
  void clear();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace save::detail
