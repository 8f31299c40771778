#include "engine/png.hpp"

#include <stb_image_write.h>

#include "engine/file.hpp"

namespace engine {

std::string encode_png(const Image& image) {
  std::string bytes;
  const auto append = [](void* context, void* data, int size) {
    static_cast<std::string*>(context)->append(static_cast<const char*>(data), size);
  };
  stbi_write_png_to_func(append, &bytes, image.size().w, image.size().h, sizeof(Color),
                         image.colors().data(), 0);
  return bytes;
}

std::optional<Problem> write_png(const std::filesystem::path& file, const Image& image) {
  return write_file(file, encode_png(image));
}

}  // namespace engine
