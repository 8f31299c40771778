#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "engine/atlas.hpp"
#include "engine/content_folder.hpp"
#include "engine/problem.hpp"
#include "engine/sdl/handles.hpp"

struct Mix_Chunk;

namespace engine {

/// Short sound effects. Without an audio device it is silent, and no less usable. Keep only one.
class Sounds {
 public:
  Sounds();
  Sounds(const Sounds&) = delete;
  Sounds& operator=(const Sounds&) = delete;
  ~Sounds();

  /// Replaces the sounds with the WAV and Ogg files under each folder's `sounds/`, each named as
  /// its file is. A later folder's replaces an earlier one's.
  void load(std::span<const ContentFolder> folders, Problems& problems);

  /// Returns whether it can be heard. When all voices are busy, the oldest gives way.
  bool play(std::string_view name);

  /// From 0 to 1, in steps that sound even.
  void set_volume(float volume);

 private:
  struct FreeChunk {
    void operator()(Mix_Chunk* chunk) const;
  };

  Subsystem audio_;
  bool has_device_ = false;
  ByName<std::unique_ptr<Mix_Chunk, FreeChunk>> chunks_;
};

}  // namespace engine
