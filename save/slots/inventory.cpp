#include "save/slots/inventory.hpp"

#include <map>
#include <tuple>

namespace save::detail {
namespace {

CheckpointId first_of(const SlotFile& file) {
  return file.header ? file.header->first : CheckpointId{};
}

bool descends_from(const FileHeader& header, CheckpointId id) {
  const auto inherited = std::lower_bound(header.ancestry.begin(), header.ancestry.end(), id);
  return inherited != header.ancestry.end() && inherited->run == id.run;
}

}  // namespace

Inventory::Inventory(FileSystem& files, Path folder, const Schema& schema)
    : file_system_(&files), folder_(std::move(folder)), schema_(&schema) {
  for (const FileSystem::Entry& entry : files.list(folder_)) {
    if (entry.is_folder) continue;
    const Depth needed =
        entry.name.ends_with(SlotFile::set_aside_suffix) ? Depth::verified : Depth::header;
    if (auto file = read_slot_file(files, folder_ / entry.name, schema, needed))
      files_.push_back(*std::move(file));
  }
  std::sort(files_.begin(), files_.end(), [](const SlotFile& a, const SlotFile& b) {
    return first_of(a) == first_of(b) ? a.name < b.name : first_of(a) > first_of(b);
  });
  walk_last_files();
  if (has_new_damage() || tips().size() > 1) deepen(Depth::verified);
}

void Inventory::deepen(Depth depth) {
  for (SlotFile& file : files_) deepen(file, depth);
}

void Inventory::deepen(SlotFile& file, Depth depth) {
  if (file.depth >= depth || !file.header) return;
  auto again = read_slot_file(*file_system_, folder_ / file.name, *schema_, depth);
  // A file that has gone meanwhile stays in its place, as one that holds nothing.
  file = again ? *std::move(again) : SlotFile{.name = file.name, .depth = Depth::verified};
}

/// A run ends in the file that it began last, or in a copy of that file.
void Inventory::walk_last_files() {
  CheckpointId last_begun;
  for (SlotFile& file : files_) {
    const CheckpointId first = first_of(file);
    if (first.run == last_begun.run && first != last_begun) continue;
    deepen(file, Depth::frames);
    if (!file.frames.empty()) last_begun = first;
  }
}

std::vector<const SlotFile*> Inventory::holders(CheckpointId id, Depth depth) {
  std::vector<const SlotFile*> found;
  for (SlotFile& file : files_) {
    const CheckpointId first = first_of(file);
    if (first.run != id.run || first > id) continue;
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
  if (found.empty())
    throw Error(Error::Kind::not_found, "The slot has no intact checkpoint " + id.text() + ".");
  return found;
}

void Inventory::condemn(const std::string& name, CheckpointId from, const std::string& problem) {
  for (SlotFile& file : files_) {
    if (file.name != name) continue;
    std::erase_if(file.frames, [&](const Frame& frame) { return frame.checkpoint.id >= from; });
    file.depth = Depth::verified;
    file.condition = SlotFile::Condition::damaged;
    file.problem = problem;
  }
}

std::vector<Checkpoint> Inventory::tips() const {
  std::map<std::uint64_t, const SlotFile*> ends;
  for (const SlotFile& file : files_) {
    if (file.frames.empty()) continue;
    const SlotFile*& end = ends[file.header->first.run];
    if (end == nullptr || end->frames.back().checkpoint.id < file.frames.back().checkpoint.id)
      end = &file;
  }
  std::vector<Checkpoint> tips;
  for (const auto& [run, file] : ends) {
    const Checkpoint& last = file->frames.back().checkpoint;
    const auto continues = [&](const auto& other) {
      return descends_from(*other.second->header, last.id);
    };
    if (std::none_of(ends.begin(), ends.end(), continues)) tips.push_back(last);
  }
  std::sort(tips.begin(), tips.end(), [](const Checkpoint& a, const Checkpoint& b) {
    return std::tie(b.stamp, b.id) < std::tie(a.stamp, a.id);
  });
  return tips;
}

std::vector<Checkpoint> Inventory::history() const {
  const Label pins = label();
  std::vector<Checkpoint> all;
  for (const SlotFile& file : files_) {
    for (const Frame& frame : file.frames) all.push_back(pins.annotated(frame.checkpoint));
  }
  std::sort(all.begin(), all.end(), [](const Checkpoint& a, const Checkpoint& b) {
    return std::tie(a.played, a.stamp, a.id) < std::tie(b.played, b.stamp, b.id);
  });
  all.erase(std::unique(all.begin(), all.end(),
                        [](const Checkpoint& a, const Checkpoint& b) { return a.id == b.id; }),
            all.end());
  return all;
}

std::vector<CheckpointId> Inventory::ancestry_after(
    const std::vector<CheckpointId>& parents) const {
  std::map<std::uint64_t, std::uint64_t> last;
  const auto inherit = [&](CheckpointId id) { last[id.run] = std::max(last[id.run], id.sequence); };
  for (const CheckpointId parent : parents) {
    inherit(parent);
    const auto file = std::find_if(files_.begin(), files_.end(), [&](const SlotFile& each) {
      return each.header && each.header->first.run == parent.run;
    });
    if (file != files_.end())
      std::for_each(file->header->ancestry.begin(), file->header->ancestry.end(), inherit);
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

bool Inventory::has_saves() const {
  return std::any_of(files_.begin(), files_.end(),
                     [](const SlotFile& file) { return file.kind == FileKind::save; });
}

bool Inventory::is_newer() const {
  return std::any_of(files_.begin(), files_.end(), [](const SlotFile& file) {
    return file.condition == SlotFile::Condition::newer;
  });
}

bool Inventory::has_new_damage() const {
  return std::any_of(files_.begin(), files_.end(),
                     [](const SlotFile& file) { return file.is_harmed() && !file.is_set_aside(); });
}

}  // namespace save::detail
