#include "save/slots/pruning.hpp"

#include <map>
#include <ranges>
#include <set>

#include "save/base/result.hpp"
#include "save/slots/durable.hpp"

namespace save::detail {
namespace {

/// Only usable files of our own take part, so no other kind is removed or pushes one out.
std::vector<std::size_t> prunable_saves(const Inventory& inventory) {
  std::set<std::string_view> flawed;
  for (const SlotFile& file : inventory.files()) {
    if (!file.is_usable()) flawed.insert(file.name);
  }
  std::vector<std::size_t> saves;
  for (std::size_t i = 0; const SlotFile& file : inventory.files()) {
    if ((file.header || file.entry) && !flawed.contains(file.name) && file.is_ours() &&
        !file.is_set_aside())
      saves.push_back(i);
    ++i;
  }
  return saves;
}

auto pins_within(const Label& label, CheckpointId first, CheckpointId last) {
  return std::ranges::subrange(label.pins.lower_bound(first), label.pins.upper_bound(last));
}

SaveSpan span_of(const SlotFile& file, std::span<const Checkpoint> tips, const Label& label) {
  if (file.frames.empty()) {
    const IndexEntry& entry = *file.entry;
    return {entry.first, entry.last,
            entry.from,  entry.to,
            entry.size,  entry.first_frame_end,
            entry.size,  std::ranges::contains(tips, entry.last, &Checkpoint::id)};
  }
  const Checkpoint& first = file.frames.front().checkpoint;
  const Checkpoint& last = file.frames.back().checkpoint;
  SaveSpan span{first.id,
                last.id,
                first.played,
                last.played,
                file.frames.back().records.end(),
                file.frames.front().records.end()};
  span.holds_tip = std::ranges::contains(tips, last.id, &Checkpoint::id);
  for (const Frame& frame : file.frames) {
    if (!frame.checkpoint.idle) span.active_length = frame.records.end();
  }
  for (const auto& [id, pin] : pins_within(label, first.id, last.id)) {
    const Frame* frame = file.find(id);
    if (frame == nullptr) continue;
    span.active_length = std::max(span.active_length, frame->records.end());
    if (pin.bookmark) span.bookmarked_length = frame->records.end();
    if (pin.left_behind)
      span.left_length = frame->records.end(), span.left_at_tick = frame->checkpoint.tick;
  }
  return span;
}

/// Files that are to become one, or none.
struct Group {
  struct Part {
    std::size_t save;  ///< In the inventory.
    std::uint64_t length;
  };

  std::vector<std::string> names;
  std::vector<Part> parts;
  std::uint64_t kept = 0;
  std::uint64_t freed = 0;
  Duration to{};
  bool holds_tip = false;
  bool changes = false;
};

/// Each file, oldest first. Those with nothing left go. Others are rewritten only for the cap's
/// sake, those that free the most first, so that most stay as they are.
std::vector<Group> files_to_thin(const Inventory& inventory, const Label& label,
                                 const Retention& retention, Duration now) {
  const std::vector<Checkpoint> tips = inventory.tips();
  const std::vector<std::size_t> saves = prunable_saves(inventory);
  std::vector<SaveSpan> spans;
  spans.reserve(saves.size());
  for (const std::size_t i : saves) spans.push_back(span_of(inventory.files()[i], tips, label));
  const RetentionPlan plan = plan_retention(spans, retention, now);

  std::map<std::string, Group> by_name;
  for (std::size_t i = 0; i < saves.size(); ++i) {
    const std::string& name = inventory.files()[saves[i]].name;
    Group& group = by_name[name];
    if (group.names.empty()) group.names = {name};
    group.parts.push_back({saves[i], plan.lengths[i]});
    group.kept += plan.lengths[i];
    group.freed += spans[i].active_length - std::min(spans[i].active_length, plan.lengths[i]);
    group.to = std::max(group.to, spans[i].to);
    group.holds_tip = group.holds_tip || spans[i].holds_tip;
  }
  auto groups =
      by_name | std::views::values | std::views::as_rvalue | std::ranges::to<std::vector>();
  std::ranges::stable_sort(groups, std::greater(),
                           [](const Group& it) { return std::pair(it.kept == 0, it.freed); });
  for (std::uint64_t freed = 0; Group& group : groups) {
    group.changes =
        !group.holds_tip && (group.kept == 0 || (group.freed != 0 && freed < plan.excess));
    if (group.changes) freed += group.freed;
  }
  std::ranges::stable_sort(groups, {}, &Group::to);
  return groups;
}

/// Joins neighbours that are small and alike, so that each byte is copied only a few times.
void merge_until_few(std::vector<Group>& groups, std::size_t most) {
  while (true) {
    std::vector<Group*> open;
    std::size_t count = 0;
    for (Group& group : groups) {
      count += group.kept == 0 ? 0 : 1;
      if (group.kept != 0 && !group.holds_tip) open.push_back(&group);
    }
    if (count <= most || open.size() < 2) return;
    const auto cost = [&](std::size_t i) {
      const auto [small, large] = std::minmax(open[i]->kept, open[i + 1]->kept);
      return static_cast<double>(small + large) * static_cast<double>(large) /
             static_cast<double>(small);
    };
    const std::size_t best =
        std::ranges::min(std::views::iota(std::size_t{0}, open.size() - 1), {}, cost);
    Group& older = *open[best];
    const Group newer = std::exchange(*open[best + 1], {});
    older.names.append_range(newer.names);
    older.parts.append_range(newer.parts);
    older.kept += newer.kept;
    older.changes = true;
  }
}

void write_merged(const Inventory& inventory, const Group& group) {
  FileSystem& files = inventory.file_system();
  auto parts =
      group.parts | std::views::filter([](const Group::Part& it) { return it.length != 0; });
  Index index;
  for (const auto [save, length] : parts) {
    const std::vector<Frame>& frames = inventory.files()[save].frames;
    const auto end_of = [](const Frame& frame) { return frame.records.end(); };
    const auto last = std::ranges::find(frames, length, end_of);
    if (last == frames.end()) throw_damaged("its index is malformed");
    index.push_back({length, end_of(frames.front()), frames.front().checkpoint.id,
                     last->checkpoint.id, frames.front().checkpoint.played,
                     last->checkpoint.played});
  }
  Draft draft(files, inventory.folder());
  draft.append(seal_index(index));
  for (const auto [save, length] : parts) {
    inventory.files()[save]
        .open(files, inventory.folder())
        .read_pieces(0, length, [&](std::string_view bytes) { draft.append(bytes); });
  }
  publish_save(draft, inventory.plans())->close();
}

/// Reads whole whatever is about to go, and whatever is to stand in for it. False if any was new.
bool is_checked(Inventory& inventory, const std::vector<Group>& groups) {
  std::set<std::uint64_t> runs;
  for (const Group& group : groups) {
    for (const Group::Part& part : group.parts) {
      if (group.changes) runs.insert(inventory.files()[part.save].first().run);
    }
  }
  bool was_checked = true;
  for (const Group& group : groups) {
    for (const Group::Part& part : group.parts) {
      const SlotFile& file = inventory.files()[part.save];
      if (file.depth == Depth::verified || runs.empty()) continue;
      if (!group.holds_tip && !runs.contains(file.first().run)) continue;
      const auto may_repeat = [&](const Group& other) {
        return other.changes && std::ranges::any_of(other.parts, [&](const Group::Part& it) {
                 const CheckpointId first = inventory.files()[it.save].first();
                 return file.frames.empty()
                            ? file.entry && file.entry->first <= first && first <= file.entry->last
                            : file.find(first) != nullptr;
               });
      };
      if (!group.changes && !group.holds_tip && std::ranges::none_of(groups, may_repeat)) continue;
      inventory.deepen(part.save, Depth::verified);
      was_checked = false;
    }
  }
  return was_checked;
}

}  // namespace

void prune_and_merge(Inventory& inventory, const Label& label, const Retention& retention,
                     Duration now) {
  for (const std::size_t i : prunable_saves(inventory)) {
    const auto& entry = inventory.files()[i].entry;
    if (!entry || !pins_within(label, entry->first, entry->last).empty())
      inventory.deepen(i, Depth::frames);
  }
  std::vector<Group> groups;
  do {
    groups = files_to_thin(inventory, label, retention, now);
    merge_until_few(groups, retention.files);
  } while (!is_checked(inventory, groups));

  for (const Group& group : groups) {
    if (!group.changes) continue;
    // One file that cannot be changed holds up no other.
    if (group.kept != 0 && !attempt([&] { write_merged(inventory, group); })) continue;
    for (const std::string& name : group.names)
      if_possible([&] { inventory.file_system().remove(inventory.folder() / name); });
  }
}

}  // namespace save::detail
