#pragma once

// The ways of measuring a checkpoint, which take any contestant.

#include <functional>

#include "tools/bench/saving/world.hpp"

namespace bench {

/// play() makes a second's changes, and commit() returns once they are durable.
struct Committer {
  std::function<void()> play;
  std::function<void()> commit;
};
using Measure = std::function<Samples(const Committer&)>;

/// The microseconds of each commit, a frame or more apart.
Measure commit_times(const Settings& settings);

/// The mean of what the process writes for each of `checkpoints`.
Measure mean_bytes(const Settings& settings, int checkpoints);

/// The least that a durable checkpoint can cost.
Samples append_and_sync(const Settings& settings);

/// `play` is given the world.
template <class World>
Samples measure_ours(const Settings& settings, std::size_t entries, const Measure& measure,
                     auto play) {
  return isolated([&] {
    Ours<World> ours(settings.scratch / "ours", entries);
    ours.start();
    return measure({[&] {
                      play(ours.world);
                      ours.pass_a_second();
                    },
                    [&] { ours.commit(); }});
  });
}

}  // namespace bench
