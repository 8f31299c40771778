#include "tools/bench/saving/checkpoints.hpp"

namespace bench {

Measure commit_times(const Settings& settings) {
  return [count = settings.quick ? 5U : 100U](const Committer& committer) {
    return paced(count, std::chrono::seconds(2), [&] {
      committer.play();
      return microseconds(committer.commit);
    });
  };
}

Measure mean_bytes(const Settings& settings, int checkpoints) {
  return [count = settings.quick ? 3 : checkpoints](const Committer& committer) {
    const double before = process_figure("io", "wchar:");
    for (int i = 0; i < count; ++i) {
      committer.play();
      committer.commit();
    }
    return Samples{(process_figure("io", "wchar:") - before) / count};
  };
}

Samples append_and_sync(const Settings& settings) {
  const auto file = save::system_files()->create(settings.scratch / "floor");
  const std::string bytes(3000, 'x');
  return commit_times(settings)({[] {},
                                 [&] {
                                   file->append(bytes);
                                   file->sync();
                                 }});
}

}  // namespace bench
