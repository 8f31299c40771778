#include "save/format/picture.hpp"

#include "save/codec/archive.hpp"
#include "save/codec/compression.hpp"

namespace save::detail {
namespace {

/// Zero if the picture is empty or past the limit.
std::size_t picture_bytes(const Pixels& pixels) {
  const bool fits = std::max(pixels.width, pixels.height) <= limits::picture_side;
  return fits ? std::size_t{4} * pixels.width * pixels.height : 0;
}

}  // namespace

std::string pack_picture(const Pixels& pixels) {
  if (pixels.rgba.empty() || pixels.rgba.size() != picture_bytes(pixels))
    throw_refused("a picture has the wrong size");
  return std::string(Encoder()(pixels.width, pixels.height).bytes())
      .append(compress({reinterpret_cast<const char*>(pixels.rgba.data()), pixels.rgba.size()}));
}

Pixels unpack_picture(std::string_view bytes) {
  Pixels pixels;
  Decoder decoder(bytes);
  decoder(pixels.width, pixels.height);
  if (picture_bytes(pixels) == 0) throw_damaged("a picture has an impossible size");
  pixels.rgba.resize(picture_bytes(pixels));
  decompress(decoder.rest(), {reinterpret_cast<char*>(pixels.rgba.data()), pixels.rgba.size()});
  return pixels;
}

}  // namespace save::detail
