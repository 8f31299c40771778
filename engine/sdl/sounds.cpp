#include "engine/sdl/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include <SDL_mixer.h>

#include "engine/text.hpp"

namespace engine {
namespace {

constexpr int sample_rate = 44100;
constexpr int stereo = 2;
constexpr int buffer_samples = 512;
constexpr int voices = 16;
constexpr int every_voice = -1;

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// Where there is no sound card, ALSA would print eight lines of errors. SDL loads that library by
/// itself and has no way to stop it.
void hush_alsa() {
  static void* const alsa = SDL_LoadObject("libasound.so.2");
  if (alsa == nullptr) return;
  if (void* setter = SDL_LoadFunction(alsa, "snd_lib_error_set_handler")) {
    reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(setter)(ignore_alsa_error);
  }
}

Subsystem start_audio() {
  hush_alsa();
  return Subsystem(SDL_INIT_AUDIO);
}

}  // namespace

void Sounds::FreeChunk::operator()(Mix_Chunk* chunk) const { Mix_FreeChunk(chunk); }

Sounds::Sounds()
    : audio_(start_audio()),
      has_device_(audio_ &&
                  Mix_OpenAudio(sample_rate, MIX_DEFAULT_FORMAT, stereo, buffer_samples) == 0) {
  if (has_device_) Mix_AllocateChannels(voices);
}

Sounds::~Sounds() {
  chunks_.clear();
  if (!has_device_) return;
  Mix_CloseAudio();
  Mix_Quit();
}

void Sounds::load(std::span<const ContentFolder> folders, Problems& problems) {
  chunks_.clear();
  if (!has_device_) return;
  for (const ContentFolder& folder : folders) {
    for (const auto& file : folder.list("sounds", "", problems)) {
      const std::string extension = lowercase(file.extension().native());
      if (extension != ".wav" && extension != ".ogg") continue;
      if (Mix_Chunk* chunk = Mix_LoadWAV_RW(SDL_RWFromFile(file.c_str(), "rb"), 1)) {
        chunks_[file.stem().string()].reset(chunk);
      } else {
        problems.push_back({file.string(), 0, std::format("cannot be played: {}", SDL_GetError())});
      }
    }
  }
}

bool Sounds::play(std::string_view name) {
  const auto found = chunks_.find(name);
  if (found == chunks_.end()) return false;
  const int idle = Mix_GroupAvailable(every_voice);
  return Mix_PlayChannel(idle >= 0 ? idle : Mix_GroupOldest(every_voice), found->second.get(), 0) >=
         0;
}

void Sounds::set_volume(float volume) {
  const float level = std::clamp(volume, 0.0F, 1.0F);
  if (has_device_)
    Mix_Volume(every_voice, static_cast<int>(std::ceil(level * level * MIX_MAX_VOLUME)));
}

}  // namespace engine
