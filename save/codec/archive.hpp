#pragma once

// One value to bytes and back, for the same build to read.

#include "save/base/result.hpp"
#include "save/codec/decoder.hpp"
#include "save/codec/encoder.hpp"

namespace save {

template <class T>
std::string to_bytes(const T& value) {
  return std::string(Encoder()(value).bytes());
}

template <class T>
Result<T> from_bytes(std::string_view bytes) {
  return attempt([&] {
    T value{};
    Decoder().read_whole(bytes, value);
    return value;
  });
}

}  // namespace save
