#pragma once

// What each stage of start-up makes, and its form in the cache.

#include <optional>

#include "engine/atlas.hpp"
#include "engine/problem.hpp"
#include "game/content/content.hpp"
#include "game/mods/cache.hpp"

namespace game::mods {

/// A stage that found problems has no value. That is cached too, so that a broken mod which is left
/// in its folder does not slow every start.
template <class T>
struct StageResult {
  T value;
  engine::Problems problems;
};

void store_stage(const Cache& cache, Fingerprint key, const StageResult<Content>& result);
void store_stage(const Cache& cache, Fingerprint key, const StageResult<engine::Atlas>& result);

/// Returns false if the cache lacks it. An entry is trusted once its checksum holds: its key
/// includes the build, so this same code wrote it.
bool find_stage(const Cache& cache, Fingerprint key, StageResult<Content>& result);
bool find_stage(const Cache& cache, Fingerprint key, StageResult<engine::Atlas>& result);

}  // namespace game::mods
