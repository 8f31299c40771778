#pragma once

#include "save/base/progress.hpp"
#include "save/codec/load_plan.hpp"

namespace save::detail {

class MemberBuilder;

/// Makes the state at any frame of one file. The first call costs about what the file's size does.
/// A later one, forwards or backwards, costs only the records that changed in between.
///
/// Changes are applied to the stored bytes, and only the result is turned into today's types. So a
/// file reads the same whatever has become of the structs that wrote it.
class StateBuilder {
 public:
  /// The blocks of each frame. The first frame's are a whole state.
  using Frames = std::vector<std::vector<PackedBlock>>;

  StateBuilder(std::shared_ptr<const LoadPlan> plan, Frames frames);
  StateBuilder(const StateBuilder&) = delete;
  StateBuilder& operator=(const StateBuilder&) = delete;
  ~StateBuilder();

  /// Throws Error, after which only a new builder will do.
  AnyState state_at(std::size_t frame, const OnProgress& on_progress);

  /// After Error (damaged): the first frame that cannot be loaded.
  std::size_t failed_frame() const { return failed_frame_; }

 private:
  std::shared_ptr<const LoadPlan> plan_;
  Frames frames_;
  std::vector<std::unique_ptr<MemberBuilder>> members_;
  std::shared_ptr<void> state_;
  std::optional<std::size_t> frame_;  ///< Of state_.
  std::size_t failed_frame_ = 0;
};

}  // namespace save::detail
