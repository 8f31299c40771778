#include <deque>
#include <unordered_map>

#include "save/codec/member_builder.hpp"
#include "save/codec/patch.hpp"
#include "save/os/pipeline.hpp"

namespace save::detail {
namespace {

/// Streams the first frame into the member, and keeps aside only the records that change later.
class KeyedBuilder final : public MemberBuilder {
 public:
  KeyedBuilder(const MemberLayout& stored, const LoadPlan::Destination& destination,
               const void* fresh)
      : stored_(stored), destination_(destination), fresh_(fresh) {}

  void add(std::size_t frame, const PackedBlock& block) override {
    if (frame == 0) return first_frame_.push_back(&block);
    Rows rows = block.unpack(block, stored_);
    for (std::size_t i = 0; i < rows.keys.size(); ++i) {
      const auto [known, is_new] = by_key_.try_emplace(rows.keys[i], changing_.size());
      if (is_new) changing_.push_back({rows.keys[i]});
      changing_[known->second].steps.push_back({frame, rows.operation, rows.values[i]});
    }
    std::ranges::move(rows.storage, std::back_inserter(storage_));
  }

  void build(void* member, std::optional<std::size_t> from, std::size_t to,
             const OnBlock& on_block) override {
    RecordReader reader(destination_.reading);
    if (!from) FrameError::blame(0, [&] { read_first_frame(member, reader, on_block); });

    Rows rows;
    std::deque<std::string> values;
    std::size_t latest = 0;
    const auto put_rows = [&] {
      FrameError::blame(latest, [&] { put(member, rows, reader); });
      rows = {};
      values.clear();
      on_block(0);
    };
    for (const Changing& record : changing_) {
      const auto is_passed = [&](const Step& step) { return lies_between(step.frame, *from, to); };
      if (from && std::ranges::none_of(record.steps, is_passed)) continue;
      std::optional<std::string> value = value_at(record, to, latest);
      rows.keys.push_back(record.key);
      rows.values.push_back(value ? values.emplace_back(*std::move(value)) : std::string_view());
      if (rows.keys.size() == most_in_block) put_rows();
    }
    if (!rows.keys.empty()) put_rows();
  }

 private:
  struct Step {
    std::size_t frame;
    Operation operation;
    std::string_view value;
  };

  struct Changing {
    std::string_view key;
    std::optional<std::string> origin;  ///< In the first frame.
    std::vector<Step> steps;
  };

  /// A block of the first frame, less the records that change later.
  struct Sifted {
    Rows rows;
    std::vector<std::pair<std::size_t, std::string_view>> origins;
  };

  Sifted sift(const PackedBlock& block) const {
    if (block.operation != Operation::set) throw_damaged("a change has nothing to apply to");
    Sifted sifted{block.unpack(block, stored_)};
    if (by_key_.empty()) return sifted;
    Rows& rows = sifted.rows;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < rows.keys.size(); ++i) {
      if (const auto found = by_key_.find(rows.keys[i]); found != by_key_.end()) {
        sifted.origins.emplace_back(found->second, rows.values[i]);
      } else {
        rows.keys[kept] = rows.keys[i];
        rows.values[kept++] = rows.values[i];
      }
    }
    rows.keys.resize(kept);
    rows.values.resize(kept);
    return sifted;
  }

  void read_first_frame(void* member, RecordReader& reader, const OnBlock& on_block) {
    constexpr std::size_t many_blocks = 3;
    if (const auto clear = destination_.member->functions->clear) clear(member);
    if (stored_.key != nullptr && stored_.key->kind == Type::Kind::id) {
      // Each name's share of the file bounds what a false count can make us allocate.
      std::size_t names = 0;
      for (const PackedBlock* block : first_frame_)
        names += std::min<std::size_t>(block->count, 4 * block->file_bytes);
      reserve_names(names);
    }
    Pipeline<Sifted> unpacker([&](const Sifted& sifted) {
      for (const auto& [index, value] : sifted.origins) {
        if (value.data() != nullptr) changing_[index].origin = value;
      }
      if (!sifted.rows.keys.empty()) put(member, sifted.rows, reader);
    });
    for (const PackedBlock* block : first_frame_) {
      on_block(block->file_bytes);
      unpacker.add([this, block] { return sift(*block); }, first_frame_.size() >= many_blocks);
    }
    unpacker.finish();
  }

  /// Raises `latest` to the last frame that it takes a change from.
  std::optional<std::string> value_at(const Changing& record, std::size_t frame,
                                      std::size_t& latest) const {
    const auto end = std::ranges::upper_bound(record.steps, frame, {}, &Step::frame);
    auto step = end;
    while (step != record.steps.begin() && is_relative(step[-1])) --step;
    std::optional<std::string> value;
    if (step == record.steps.begin()) {
      value = record.origin;
    } else if (step[-1].value.data() != nullptr) {
      value = step[-1].value;
    }
    if (end != record.steps.begin()) latest = std::max(latest, end[-1].frame);
    for (; step != end; ++step) FrameError::blame(step->frame, [&] { apply(*step, value); });
    return value;
  }

  static bool is_relative(const Step& step) {
    return step.operation == Operation::patch || step.operation == Operation::add_difference;
  }

  void apply(const Step& step, std::optional<std::string>& value) const {
    if (value && step.operation == Operation::patch) return apply_patch(step.value, *value);
    if (!value || value->size() != step.value.size())
      throw_damaged("a change has nothing to apply to");
    std::array<char, NumberWidths::widest_record> sum;
    std::ranges::copy(step.value, sum.data());
    stored_.record_widths.add_bases(std::array<const char*, 1>{value->data()}, sum.data());
    std::copy_n(sum.data(), value->size(), value->data());
  }

  void put(void* member, const Rows& rows, RecordReader& reader) const {
    const MemberFunctions& functions = *destination_.member->functions;
    if (stored_.shape != MemberLayout::Shape::value || destination_.shape == stored_.shape)
      return functions.put(member, rows, reader, fresh_);

    // A map has become a Table, or a list an Array.
    const StoredValue whole{stored_.record, rows.values.at(0)};
    whole.check();
    Rows parts;
    whole.for_each_part([&](const StoredValue& part) {
      if (destination_.shape == MemberLayout::Shape::array)
        return parts.values.push_back(part.bytes);
      const std::vector<StoredValue> pair = part.parts();
      const bool is_text =
          pair[0].type->kind == Type::Kind::id || pair[0].type->kind == Type::Kind::string;
      parts.keys.push_back(pair[0].bytes.substr(is_text ? sizeof(std::uint32_t) : 0));
      parts.values.push_back(pair[1].bytes);
    });
    functions.clear(member);
    if (functions.put != nullptr) return functions.put(member, parts, reader, fresh_);
    functions.resize(member, parts.values.size());
    functions.open_range(member, 0, parts.values.size())(parts.values, reader);
  }

  const MemberLayout& stored_;
  const LoadPlan::Destination& destination_;
  const void* fresh_;
  std::vector<const PackedBlock*> first_frame_;
  std::deque<Changing> changing_;
  std::unordered_map<std::string_view, std::size_t> by_key_;
  std::vector<std::unique_ptr<char[]>> storage_;
};

}  // namespace

std::unique_ptr<MemberBuilder> make_keyed_builder(const MemberLayout& stored,
                                                  const LoadPlan::Destination& destination,
                                                  const void* fresh) {
  return std::make_unique<KeyedBuilder>(stored, destination, fresh);
}

}  // namespace save::detail
