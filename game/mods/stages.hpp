#pragma once

// What each stage of start-up makes, and its form in the cache.

#include "engine/atlas.hpp"
#include "engine/problem.hpp"
#include "game/content/content.hpp"
#include "game/mods/cache.hpp"

namespace game::mods {

/// A stage that found problems has no value. That is cached too, so that a broken mod which is left
/// in its folder does not slow every start.
template <class T>
struct StageResult {
  Fingerprint sources;  ///< Of all the files that it was made from.
  T value;
  engine::Problems problems;
};

void store_stage(const Cache& cache, Fingerprint name, const StageResult<Content>& result);
void store_stage(const Cache& cache, Fingerprint name, const StageResult<engine::Atlas>& result);

/// Leaves `result` as it is if the cache lacks it. An entry is trusted once its checksum holds: its
/// name includes the build, so this same code wrote it.
void find_stage(const Cache& cache, Fingerprint name, StageResult<Content>& result);
void find_stage(const Cache& cache, Fingerprint name, StageResult<engine::Atlas>& result);

}  // namespace game::mods
