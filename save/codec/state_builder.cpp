#include "save/codec/state_builder.hpp"

#include "save/codec/member_builder.hpp"

namespace save::detail {

StateBuilder::StateBuilder(std::shared_ptr<const LoadPlan> plan, Frames frames)
    : plan_(std::move(plan)), frames_(std::move(frames)) {
  if (plan_->obstacle) throw Error(*plan_->obstacle);
  const Schema& schema = *plan_->schema;
  state_ = schema.copy(schema.fresh.get());
  for (std::size_t i = 0; i < plan_->stored.size(); ++i) {
    const MemberLayout& stored = plan_->stored[i];
    const LoadPlan::Destination& to = plan_->destinations[i];
    members_.push_back(to.member == nullptr ? nullptr
                       : stored.shape == MemberLayout::Shape::array
                           ? make_array_builder(stored, to)
                           : make_keyed_builder(stored, to, to.member->in(schema.fresh.get())));
  }
}

StateBuilder::~StateBuilder() = default;

AnyState StateBuilder::state_at(std::size_t frame, const OnProgress& on_progress) try {
  std::size_t total = 1;
  for (std::size_t i = 0; !frame_ && i < frames_.size(); ++i) {
    FrameError::blame(i, [&] {
      for (const PackedBlock& block : frames_[i]) {
        if (members_[block.member] != nullptr) members_[block.member]->add(i, block);
        if (i == 0) total += block.file_bytes;
      }
    });
  }
  std::size_t done = 0;
  const MemberBuilder::OnBlock on_block = [&](std::size_t bytes) {
    done = std::min(done + bytes, total);
    on_progress(static_cast<double>(done) / static_cast<double>(total));
  };
  for (std::size_t i = 0; i < members_.size(); ++i) {
    if (members_[i] != nullptr)
      members_[i]->build(plan_->destinations[i].member->in(state_.get()), frame_, frame, on_block);
  }
  frame_ = frame;
  // A copy, so that the result is a snapshot which any thread may read and copy.
  return plan_->schema->copy(state_.get());
} catch (const FrameError& error) {
  failed_frame_ = error.frame;
  throw;
}

}  // namespace save::detail
