#include "save/slots/inventory.hpp"

#include <map>
#include <numeric>
#include <ranges>
#include <tuple>

#include "save/base/result.hpp"

namespace save::detail {
namespace {

const Checkpoint& last_of(const SlotFile* file) { return file->frames.back().checkpoint; }

bool descends_from(const SlotFile* file, CheckpointId id) {
  const auto inherited = std::ranges::lower_bound(file->header->ancestry, id);
  return inherited != file->header->ancestry.end() && inherited->run == id.run;
}

}  // namespace

Inventory::Inventory(FileSystem& files, Path folder, const LoadPlans& plans, WallTime now)
    : file_system_(&files), folder_(std::move(folder)), plans_(&plans), now_(now) {
  list_files();
  walk_last_files();
  if (has_new_damage() || tip_files().size() > 1) deepen(Depth::verified);
}

// A writer makes new files before it removes those that they replace. A listing that is taken
// meanwhile may have neither, which shows as a file that is gone or as no label at all.
void Inventory::list_files() {
  constexpr int most_tries = 16;
  std::vector<SlotFile> found;
  for (int tries = 0; tries < most_tries; ++tries) {
    found.clear();
    is_stale_ = false;
    for (const FileSystem::Entry& entry : file_system_->list(folder_)) {
      if (entry.is_folder) continue;
      const Depth needed =
          entry.name.ends_with(SlotFile::set_aside_suffix) ? Depth::verified : Depth::header;
      auto read = attempt(
          [&] { return read_slot_file(*file_system_, folder_ / entry.name, *plans_, needed); });
      if (read || read.error().kind() != Error::Kind::not_found) {
        found.append_range(*read | std::views::as_rvalue);
      } else {
        is_stale_ = true;
      }
    }
    const bool has_label = std::ranges::contains(found, FileKind::label, &SlotFile::kind);
    if (!is_stale_ && (has_label || tries > 0)) break;
  }
  // Positions are quicker to sort than the thousand saves that a slot may have.
  std::vector<std::pair<CheckpointId, std::size_t>> order;
  order.reserve(found.size());
  for (const SlotFile& file : found) order.emplace_back(file.first(), order.size());
  std::ranges::sort(order, [&](const auto& a, const auto& b) {
    return a.first == b.first ? found[a.second].name < found[b.second].name : a.first > b.first;
  });
  files_.reserve(found.size());
  for (const auto& [first, index] : order) files_.push_back(std::move(found[index]));
}

void Inventory::deepen(Depth depth) {
  for (SlotFile& file : files_) deepen(file, depth);
}

void Inventory::deepen(SlotFile& file, Depth depth) {
  if (file.depth >= depth || (!file.header && !file.entry)) return;
  auto again = attempt([&] { return read_deeper(*file_system_, folder_, file, *plans_, depth); });
  const bool is_gone = !again && again.error().kind() == Error::Kind::not_found;
  is_stale_ = is_stale_ || is_gone;
  // A file that has gone stays in its place, as one that holds nothing.
  file = is_gone ? SlotFile{.name = file.name, .depth = Depth::verified} : *std::move(again);
}

/// A run ends in the file that it began last, or in a copy of that file. A merged save is left
/// unread if another is known to descend from it, as all of them are unless files have been lost.
void Inventory::walk_last_files() {
  std::vector<const SlotFile*> walked;
  std::vector<SlotFile*> merged;
  const auto walk = [&](SlotFile& file) {
    deepen(file, Depth::frames);
    if (!file.frames.empty()) walked.push_back(&file);
    return !file.frames.empty();
  };
  CheckpointId last_begun;
  for (SlotFile& file : files_) {
    const CheckpointId first = file.first();
    if (file.entry) {
      merged.push_back(&file);
    } else if ((first.run != last_begun.run || first == last_begun) && walk(file)) {
      last_begun = first;
    }
  }
  std::ranges::stable_sort(merged, std::greater(),
                           [](const SlotFile* it) { return it->entry->to; });
  for (SlotFile* file : merged) {
    const auto comes_later = [last = file->entry->last](const SlotFile* other) {
      return descends_from(other, last) ||
             (other->first().run == last.run && last_of(other).id >= last);
    };
    if (std::ranges::none_of(walked, comes_later)) walk(*file);
  }
}

std::vector<const SlotFile*> Inventory::holders(CheckpointId id, Depth depth) {
  std::vector<const SlotFile*> found;
  for (SlotFile& file : files_) {
    if (file.first().run != id.run || file.first() > id) continue;
    if (file.depth == Depth::index && file.entry->last < id) continue;
    deepen(file, Depth::frames);
    if (file.find(id) != nullptr) deepen(file, depth);
    if (file.find(id) != nullptr) {
      found.push_back(&file);
    } else if (!found.empty()) {
      break;
    }
  }
  return found;
}

std::vector<const SlotFile*> Inventory::require_holders(CheckpointId id, Depth depth) {
  auto found = holders(id, depth);
  if (!found.empty()) return found;
  if (const SlotFile* file = unreadable_file()) throw Error(Error::Kind::io, file->problem);
  throw Error(Error::Kind::not_found, "The slot has no intact checkpoint " + id.text() + ".");
}

void Inventory::mark_damaged(const SlotFile& file, CheckpointId from, const std::string& problem) {
  SlotFile& ours = files_[&file - files_.data()];
  std::erase_if(ours.frames, [&](const Frame& frame) { return frame.checkpoint.id >= from; });
  ours.depth = Depth::verified;
  ours.condition = SlotFile::Condition::damaged;
  ours.problem = problem;
}

std::vector<const SlotFile*> Inventory::tip_files() const {
  std::map<std::uint64_t, const SlotFile*> by_run;
  for (const SlotFile& file : files_) {
    if (file.frames.empty()) continue;
    const SlotFile*& end = by_run[file.first().run];
    if (end == nullptr || last_of(end).id < last_of(&file).id) end = &file;
  }
  // The longest ancestry is nearly always the one that settles it.
  auto ends = by_run | std::views::values | std::ranges::to<std::vector>();
  std::ranges::sort(ends, std::greater(),
                    [](const SlotFile* it) { return it->header->ancestry.size(); });
  std::vector<const SlotFile*> tips;
  for (const SlotFile* file : ends) {
    const auto continues = [&](const SlotFile* other) {
      return descends_from(other, last_of(file).id);
    };
    if (std::ranges::none_of(ends, continues)) tips.push_back(file);
  }
  return tips;
}

// Stamps cannot say which of two machines played later, since one wrong clock raises them for good.
std::vector<Checkpoint> Inventory::tips() const {
  constexpr std::chrono::days clocks_may_differ{1};
  const std::vector<const SlotFile*> ends = tip_files();
  std::vector<const SlotFile*> sorted = ends;
  std::ranges::sort(sorted, std::greater(), [&](const SlotFile* file) {
    const Checkpoint& tip = last_of(file);
    const bool was_passed_over = std::ranges::any_of(ends, [&](const SlotFile* other) {
      return std::ranges::contains(other->header->passed_over, tip.id);
    });
    const bool is_from_the_future = tip.saved_at > now_ + clocks_may_differ;
    return std::tuple(!was_passed_over, !is_from_the_future, tip.saved_at, tip.stamp, tip.id);
  });
  return sorted | std::views::transform(last_of) | std::ranges::to<std::vector>();
}

std::vector<Checkpoint> Inventory::history() const {
  const Label pins = label();
  std::vector<Checkpoint> all;
  for (const SlotFile& file : files_) {
    for (const Frame& frame : file.frames) all.push_back(pins.annotated(frame.checkpoint));
  }
  const auto order = [](const Checkpoint& it) { return std::tie(it.played, it.stamp, it.id); };
  std::ranges::sort(all, {}, order);
  std::vector<Checkpoint> shown;
  for (Checkpoint& each : all) {
    if (!shown.empty()) {
      const Checkpoint& before = shown.back();
      const bool idled_on = before.idle && each.idle && before.id.run == each.id.run &&
                            !pins.pins.contains(before.id);
      if (before.id == each.id || idled_on) shown.pop_back();
    }
    shown.push_back(std::move(each));
  }
  return shown;
}

std::vector<CheckpointId> Inventory::ancestry_after(const std::vector<CheckpointId>& parents) {
  std::map<std::uint64_t, std::uint64_t> last;
  const auto inherit = [&](CheckpointId id) { last[id.run] = std::max(last[id.run], id.sequence); };
  for (const CheckpointId parent : parents) {
    inherit(parent);
    for (SlotFile& file : files_) {
      if (file.first().run != parent.run) continue;
      deepen(file, Depth::header);
      if (!file.header) continue;
      std::ranges::for_each(file.header->ancestry, inherit);
      break;
    }
  }
  std::vector<CheckpointId> ancestry;
  ancestry.reserve(last.size());
  for (const auto& [run, sequence] : last) ancestry.push_back({run, sequence});
  return ancestry;
}

Label Inventory::label() const {
  Label merged;
  for (const SlotFile& file : files_) {
    if (file.label) merged.merge(*file.label);
  }
  return merged;
}

// A file that later play descends from may no longer fit, and that costs only its own moments.
std::optional<Error> Inventory::obstacle() const {
  const std::vector<const SlotFile*> tips = tip_files();
  for (const SlotFile& file : files_) {
    if (file.condition == SlotFile::Condition::newer) return attempt(throw_newer).error();
    if (!file.header || !file.header->plan->obstacle) continue;
    const auto has_left_it_behind = [&](const SlotFile* tip) {
      return descends_from(tip, file.first());
    };
    if (std::ranges::none_of(tips, has_left_it_behind)) return file.header->plan->obstacle;
  }
  return std::nullopt;
}

void Inventory::require_no_obstacle() const {
  if (const auto error = obstacle()) throw Error(*error);
}

const SlotFile* Inventory::unreadable_file() const {
  const auto found = std::ranges::find_if(files_, [](const SlotFile& file) {
    return file.condition == SlotFile::Condition::unreadable && !file.is_set_aside();
  });
  return found == files_.end() ? nullptr : &*found;
}

bool Inventory::has_saves() const {
  return std::ranges::contains(files_, FileKind::save, &SlotFile::kind);
}

bool Inventory::has_new_damage() const {
  return std::ranges::any_of(
      files_, [](const SlotFile& it) { return it.is_damaged() && !it.is_set_aside(); });
}

}  // namespace save::detail
