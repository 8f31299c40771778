#include <deque>

#include "save/codec/member_builder.hpp"
#include "save/codec/patch.hpp"
#include "save/os/pipeline.hpp"

namespace save::detail {
namespace {

/// What one frame does to one range of most_in_block elements.
struct Slice {
  std::size_t frame;
  const PackedBlock* block;
  const Rows* rows =
      nullptr;  ///< Of a block that reaches into other ranges, and so is unpacked once.
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// The stored bytes of one range, as frames are applied to them.
class RangeValues {
 public:
  RangeValues(const MemberLayout& stored, std::uint64_t first, std::size_t count)
      : stored_(stored), first_(first), values_(count) {}

  void apply(const Slice& slice) {
    if (slice.rows != nullptr) return apply(*slice.rows, slice.begin, slice.end);
    Rows rows = slice.block->unpack(*slice.block, stored_);
    apply(rows, 0, rows.values.size());
    if (rows.operation == Operation::set)
      std::ranges::move(rows.storage, std::back_inserter(owner_.storage));
  }

  std::span<const std::string_view> values() const {
    if (std::ranges::any_of(values_, [](std::string_view it) { return it.data() == nullptr; }))
      throw_damaged("an Array has a gap");
    return values_;
  }

 private:
  void apply(const Rows& rows, std::size_t begin, std::size_t end) {
    // Elements past the end were there for a while, and are gone by the frame that is wanted.
    while (end > begin && rows.positions[end - 1] - first_ >= values_.size()) --end;
    const auto value = [&](std::size_t i) -> std::string_view& {
      return values_[rows.positions[i] - first_];
    };
    if (rows.operation == Operation::set) {
      for (std::size_t i = begin; i < end; ++i) value(i) = rows.values[i];
    } else if (rows.operation == Operation::patch) {
      for (std::size_t i = begin; i < end; ++i) {
        std::string& patched = patched_[rows.positions[i]];
        if (value(i).data() != patched.data()) patched = value(i);
        apply_patch(rows.values[i], patched);
        value(i) = patched;
      }
    } else if (begin < end) {
      const std::size_t width = stored_.record_widths.total();
      char* sums = owner_.keep((end - begin) * width);
      std::memcpy(sums, rows.values[begin].data(), (end - begin) * width);
      std::vector<const char*> bases(end - begin);
      for (std::size_t i = begin; i < end; ++i) {
        if (value(i).size() != width) throw_damaged("a change has nothing to apply to");
        bases[i - begin] = std::exchange(value(i), {sums + (i - begin) * width, width}).data();
      }
      stored_.record_widths.add_bases(bases, sums);
    }
  }

  const MemberLayout& stored_;
  std::uint64_t first_;
  std::vector<std::string_view> values_;
  Rows owner_;
  std::map<std::uint64_t, std::string> patched_;
};

/// Takes each range from the first frame to the one that is wanted, while it is in the cache.
class ArrayBuilder final : public MemberBuilder {
 public:
  ArrayBuilder(const MemberLayout& stored, const LoadPlan::Destination& destination)
      : stored_(stored), destination_(destination) {}

  void add(std::size_t frame, const PackedBlock& block) override {
    if (block.operation == Operation::resize) {
      sizes_[frame] = block.count;
      return;
    }
    if (block.operation == Operation::set) ever_set_ += block.count;
    if (block.first / most_in_block == block.last / most_in_block)
      return ranges_[block.first / most_in_block].push_back({frame, &block});
    const Rows& rows = unpacked_.emplace_back(block.unpack(block, stored_));
    for (std::size_t begin = 0, end = 0; begin < rows.positions.size(); begin = end) {
      const std::uint64_t range = rows.positions[begin] / most_in_block;
      while (end < rows.positions.size() && rows.positions[end] / most_in_block == range) ++end;
      ranges_[range].push_back({frame, &block, &rows, begin, end});
    }
  }

  void build(void* member, std::optional<std::size_t> from, std::size_t to,
             const OnBlock& on_block) override {
    const MemberFunctions& functions = *destination_.member->functions;
    const auto [resized_in, size] = size_at(to);
    if (size > ever_set_)
      throw FrameError({Error::Kind::damaged, "an Array has a gap"}, resized_in);
    const std::uint64_t size_before = from ? size_at(*from).second : 0;
    if (!from) functions.clear(member);
    functions.resize(member, size);

    Pipeline<std::size_t> fillers(on_block);
    for (std::uint64_t first = 0; first < size; first += most_in_block) {
      const std::size_t count = std::min<std::uint64_t>(most_in_block, size - first);
      const std::vector<Slice>& slices = ranges_[first / most_in_block];
      const auto is_passed = [&](const Slice& slice) {
        return lies_between(slice.frame, *from, to);
      };
      if (first + count <= size_before && std::ranges::none_of(slices, is_passed)) continue;
      fillers.add(
          [=, this, &slices, fill = functions.open_range(member, first, count)] {
            return fill_range(RangeValues(stored_, first, count), slices, to, fill);
          },
          size > 2 * most_in_block);
    }
    fillers.finish();
  }

 private:
  /// And the frame that made it so.
  std::pair<std::size_t, std::uint64_t> size_at(std::size_t frame) const {
    return *std::prev(sizes_.upper_bound(frame));
  }

  /// Returns how many bytes of the first frame it has dealt with.
  std::size_t fill_range(RangeValues range, std::span<const Slice> slices, std::size_t to,
                         const RangeFiller& fill) const {
    std::size_t frame = 0;
    std::size_t bytes = 0;
    FrameError::blame(frame, [&] {
      for (const Slice& slice : slices) {
        if (slice.frame > to) break;
        frame = slice.frame;
        if (frame == 0) bytes += slice.block->file_bytes;
        range.apply(slice);
      }
      frame = std::max(frame, size_at(to).first);
      RecordReader reader(destination_.reading);
      fill(range.values(), reader);
    });
    return bytes;
  }

  const MemberLayout& stored_;
  const LoadPlan::Destination& destination_;
  std::map<std::size_t, std::uint64_t> sizes_{{0, 0}};  ///< By frame.
  std::map<std::uint64_t, std::vector<Slice>> ranges_;
  std::deque<Rows> unpacked_;
  std::uint64_t ever_set_ = 0;
};

}  // namespace

std::unique_ptr<MemberBuilder> make_array_builder(const MemberLayout& stored,
                                                  const LoadPlan::Destination& destination) {
  return std::make_unique<ArrayBuilder>(stored, destination);
}

}  // namespace save::detail
