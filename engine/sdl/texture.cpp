#include "engine/sdl/texture.hpp"

namespace engine {

Owned<SDL_Texture> make_texture(SDL_Renderer* renderer, const Image& image) {
  Owned<SDL_Texture> texture(SDL_CreateTexture(
      renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, image.size().w, image.size().h));
  if (!texture) return texture;
  SDL_UpdateTexture(texture.get(), nullptr, image.colors().data(),
                    image.size().w * int{sizeof(Color)});
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
  return texture;
}

Image read_back(SDL_Renderer* renderer) {
  Size size;
  SDL_GetRendererOutputSize(renderer, &size.w, &size.h);
  Image image = Image::filled(size, black);
  SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, image.colors().data(),
                       size.w * int{sizeof(Color)});
  for (Color& color : image.colors()) color.a = 255;
  return image;
}

}  // namespace engine
