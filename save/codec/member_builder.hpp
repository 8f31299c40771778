#pragma once

#include "save/codec/load_plan.hpp"

namespace save::detail {

/// Damage that was found in a frame's blocks.
class FrameError : public Error {
 public:
  FrameError(const Error& error, std::size_t in_frame) : Error(error), frame(in_frame) {}

  /// Runs `work`, and puts any failure that has no frame yet down to `frame`.
  static void blame(const std::size_t& frame, const auto& work) {
    try {
      work();
    } catch (const FrameError&) {
      throw;
    } catch (const Error& error) {
      throw FrameError(error, frame);
    }
  }

  std::size_t frame;
};

/// StateBuilder's work on one member.
class MemberBuilder {
 public:
  /// Told the size in the file of each block as it is dealt with.
  using OnBlock = std::function<void(std::size_t)>;

  virtual ~MemberBuilder() = default;

  /// Is given every block of the member, in order. The block outlives the builder.
  virtual void add(std::size_t frame, const PackedBlock& block) = 0;

  /// Takes a member that is as it was at frame `from`, or as in a new state, to frame `to`.
  virtual void build(void* member, std::optional<std::size_t> from, std::size_t to,
                     const OnBlock& on_block) = 0;
};

/// For a Table or a single value. `fresh` is the member in a default state.
std::unique_ptr<MemberBuilder> make_keyed_builder(const MemberLayout& stored,
                                                  const LoadPlan::Destination& destination,
                                                  const void* fresh);
std::unique_ptr<MemberBuilder> make_array_builder(const MemberLayout& stored,
                                                  const LoadPlan::Destination& destination);

/// Whether going from one frame to another passes this one's changes.
inline bool lies_between(std::size_t frame, std::size_t from, std::size_t to) {
  return frame > std::min(from, to) && frame <= std::max(from, to);
}

}  // namespace save::detail
