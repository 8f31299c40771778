#include "engine/sdl/load_atlas.hpp"

#include <format>
#include <map>
#include <set>

#include <SDL_image.h>
#include <stb_image.h>

#include "engine/file.hpp"
#include "engine/packing.hpp"
#include "engine/sdl/handles.hpp"
#include "engine/sprite_sheet.hpp"
#include "engine/text.hpp"

namespace engine {
namespace {

constexpr int max_image_side = 8192;
constexpr std::int64_t max_atlas_pixels = std::int64_t{1} << 28;

/// An image to pack, and what the atlas is to call it or its parts.
struct Picture {
  ImageSource source;
  bool is_for_maps = false;
  std::filesystem::path sheet_file;  ///< Empty for a sprite that is the whole image.
  SpriteSheet sprites;
};

void list_sprites(const ContentFolder& folder, std::vector<Picture>& pictures, Problems& problems) {
  const auto files = folder.list("sprites", "", problems);
  const auto without_extension = [](std::filesystem::path file) {
    return lowercase(file.replace_extension().native());
  };
  std::map<std::string, std::filesystem::path> sheets;
  for (const auto& file : files) {
    if (lowercase(file.extension().native()) == ".toml") sheets[without_extension(file)] = file;
  }
  for (const auto& file : files) {
    if (lowercase(file.extension().native()) != ".png") continue;
    Picture& picture = pictures.emplace_back(Picture{{file.string()}});
    if (const auto sheet = sheets.extract(without_extension(file)))
      picture.sheet_file = sheet.mapped();
  }
  for (const auto& [name, file] : sheets) {
    problems.push_back({file.string(), 0, "has no PNG of the same name beside it"});
  }
}

Result<Image> load_image(const ImageSource& source) {
  const auto bytes = read_file(source.file);
  if (!bytes) return bytes.error();
  auto image = decode_image(*bytes, source.file);
  if (image && source.transparent.a != 0) {
    std::replace(image->colors().begin(), image->colors().end(), source.transparent, Color{});
  }
  return image;
}

SpriteSheet cut_sprites(const Picture& picture, Size size, Problems& problems) {
  if (picture.is_for_maps) return {};
  if (!picture.sheet_file.empty()) return read_sprite_sheet(picture.sheet_file, size, problems);
  return {{std::filesystem::path(picture.source.file).stem().string(),
           Sprite{{{0, Rect::at({}, size)}}}}};
}

void enter(Picture& picture, const Region& region, Atlas& atlas) {
  if (picture.is_for_maps) atlas.images[picture.source.key()] = region;
  for (auto& [name, sprite] : picture.sprites) {
    for (Region& frame : sprite.frames) frame = region.part(frame.rect);
    atlas.sprites[name] = std::move(sprite);
  }
}

}  // namespace

Result<Image> decode_image(std::string_view bytes, std::string_view file) {
  // SDL_image would start its decoders on first use, which two threads must not do at once.
  [[maybe_unused]] static const int started = IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG);
  const auto refuse = [&](std::string why) {
    return Problem{std::string(file), 0, std::move(why)};
  };

  // It also cannot tell an image's size without making room for it.
  const auto length = static_cast<int>(std::min(bytes.size(), max_file_bytes));
  Size size;
  if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), length, &size.w,
                            &size.h, nullptr) == 0) {
    return refuse("is not an image that can be read; save it as a PNG");
  }
  if (std::max(size.w, size.h) > max_image_side) {
    return refuse(std::format("is over the limit of {0} by {0} pixels", max_image_side));
  }
  Owned<SDL_Surface> surface(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), length), 1));
  if (surface && surface->format->format != SDL_PIXELFORMAT_RGBA32) {
    surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0));
  }
  if (!surface) return refuse(std::format("cannot be decoded: {}", SDL_GetError()));
  if (surface->w == 0 || surface->h == 0) return refuse("has no pixels");

  Image image = Image::filled({surface->w, surface->h});
  SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_RGBA32, surface->pixels, surface->pitch,
                    SDL_PIXELFORMAT_RGBA32, image.colors().data(), surface->w * int{sizeof(Color)});
  return image;
}

Atlas load_atlas(std::span<const ContentFolder> folders, std::span<const ImageSource> images,
                 Problems& problems, const std::function<void(float)>& progress) {
  std::vector<Picture> wanted;
  for (const ContentFolder& folder : folders) list_sprites(folder, wanted, problems);
  std::set<std::string> keys;
  for (const ImageSource& source : images) {
    if (keys.insert(source.key()).second) wanted.push_back({source, true});
  }

  std::vector<Picture*> decoded;
  std::vector<Image> pixels;
  std::int64_t room = max_atlas_pixels;
  for (Picture& picture : wanted) {
    if (progress)
      progress(static_cast<float>(&picture - wanted.data()) / static_cast<float>(wanted.size()));
    auto image = load_image(picture.source);
    if (!image) {
      problems.push_back(image.error());
    } else if (room -= image->size().area(); room < 0) {
      problems.push_back(
          {picture.source.file, 0, "takes the images past their limit of 1 GB in all"});
      break;
    } else {
      picture.sprites = cut_sprites(picture, image->size(), problems);
      decoded.push_back(&picture);
      pixels.push_back(std::move(*image));
    }
  }

  Atlas atlas;
  const std::vector<Region> regions = pack(pixels, atlas.pages);
  for (std::size_t i = 0; i < decoded.size(); ++i) enter(*decoded[i], regions[i], atlas);
  return atlas;
}

}  // namespace engine
