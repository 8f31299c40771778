#include "save/slots/slot_writer.hpp"

#include <format>
#include <future>
#include <set>

#include "save/codec/archive.hpp"
#include "save/format/picture.hpp"
#include "save/slots/bin.hpp"
#include "save/slots/durable.hpp"
#include "save/slots/last_played.hpp"
#include "save/slots/tidying.hpp"

namespace save::detail {
namespace {

void check_size(std::uint64_t records, std::int64_t raw_size) {
  if (records > limits::records || static_cast<std::uint64_t>(raw_size) > limits::state_bytes) {
    throw_refused("the state is larger than a save can be");
  }
}

/// A summary or a mark that is too large is left out: it must not cost the player a save.
template <class T>
T unless_too_large(T value) {
  return to_bytes(value).size() < limits::summary_bytes / 3 ? std::move(value) : T();
}

}  // namespace

SlotWriter::SlotWriter(SavesFolder& folder, SlotId id, Label label, Duration played,
                       const WritePolicy& policy)
    : folder_(folder),
      schema_(folder.schema()),
      id_(std::move(id)),
      policy_(policy),
      label_(std::move(label)),
      played_before_(played) {}

SlotWriter::SlotWriter(SavesFolder& folder, const Loaded& loaded, const WritePolicy& policy)
    : folder_(folder),
      schema_(loaded.schema),
      id_(loaded.slot.id),
      policy_(policy),
      label_{.name = loaded.slot.name, .test = loaded.slot.test},
      reservation_(loaded.reservation),
      chosen_(loaded.chosen),
      last_(loaded.checkpoint),
      baseline_{.state = loaded.any_state} {}

void SlotWriter::unlock() {
  if (reservation_ != nullptr) std::exchange(reservation_, nullptr)->end();
  lock_.reset();
}

Inventory SlotWriter::survey() const { return folder_.inventory_of(folder_.path_of(id_)); }

void SlotWriter::open() {
  if (opened_) return;
  for (const Slot& slot : folder_.list(no_progress)) stamp_ = std::max(stamp_, slot.stamp);
  if (last_) {
    retake_if_disturbed();
    Inventory inventory = survey();
    inventory.require_no_obstacle();
    // The load may have passed over a tip that only its checksums show to be damaged.
    if (const auto tips = inventory.tips(); tips.empty() || tips.front().id != last_->id)
      inventory.deepen(Depth::verified);
    if (const SlotFile* file = inventory.unreadable_file(); file != nullptr && !chosen_)
      throw Error(Error::Kind::io, file->problem);
    inherit(inventory);
    may_be_missing_ = false;
  } else {
    label_.stamp = next_stamp();
    make_folder();
  }
  opened_ = true;
}

/// Another program may have moved the slot, or put a copy in its place.
void SlotWriter::retake_if_disturbed() {
  if (lock_ != nullptr && lock_->is_in_place()) return;
  may_be_missing_ = true;
  has_two_copies_ = false;
  file_.reset();
  lock_.reset();
  auto taken = attempt([&] { return folder_.lock(id_); });
  if (taken || taken.error().kind() != Error::Kind::not_found) {
    lock_ = *std::move(taken);
  } else {
    make_folder();
  }
  if (reservation_ != nullptr) std::exchange(reservation_, nullptr)->end();
}

void SlotWriter::inherit(Inventory& inventory) {
  const std::vector<Checkpoint> tips = inventory.tips();
  const auto is_ours = [&](const Checkpoint& tip) { return tip.id == last_->id; };
  going_back_ = std::ranges::none_of(tips, is_ours) || (chosen_ && tips.size() > 1);
  std::vector<CheckpointId> parents{last_->id};
  played_before_ = last_->played;
  label_.merge(inventory.label());
  if (going_back_) {
    label_ = change_label(inventory, [&](Label& label) {
      for (const Checkpoint& tip : tips) {
        if (!is_ours(tip)) label.leave_behind(tip.id);
        parents.push_back(tip.id);
        played_before_ = std::max(played_before_, tip.played);
      }
    });
  }
  ancestry_ = inventory.ancestry_after(parents);
  passed_over_.clear();
  for (const Checkpoint& tip : tips) {
    if (!going_back_ && !is_ours(tip)) passed_over_.push_back(tip.id);
  }
}

void SlotWriter::make_folder() {
  lock_.reset();
  make_folders(folder_.files(), folder_.path());
  folder_.files().make_folder(folder_.path_of(id_));
  folder_.files().sync_folder(folder_.path());
  noted_as_played_ = false;
  lock_ = folder_.lock(id_);
  write_label(folder_.files(), folder_.path_of(id_), label_, survey().files());
}

std::optional<Checkpoint> SlotWriter::commit(const Snapshot& snapshot) {
  if (schema_->flaw) throw Error(*schema_->flaw);
  if (const auto broken = schema_->broken_invariant(snapshot.state.get(), baseline_.state.get()))
    throw_refused(*broken);
  open();
  retake_if_disturbed();
  Changes changes;
  if (last_) {
    changes = changes_between(*schema_, baseline_.state.get(), snapshot.state.get());
    if (changes.count == 0 && snapshot.marks.empty() && !snapshot.bookmark && !going_back_ &&
        !may_be_missing_)
      return std::nullopt;
  }

  Checkpoint checkpoint = describe(snapshot, changes);
  has_two_copies_ = false;
  if (needs_new_file(checkpoint.played)) {
    begin_file(snapshot, checkpoint);
  } else if (!append(snapshot, checkpoint, changes)) {
    retake_if_disturbed();
    begin_file(snapshot, checkpoint = describe(snapshot, changes));
  }
  ++commits_;
  going_back_ = false;

  baseline_ = {.state = snapshot.state, .played = snapshot.played, .picture = snapshot.picture};
  if (snapshot.bookmark) unwritten_bookmarks_[checkpoint.id] = *snapshot.bookmark;
  checkpoint.bookmark = snapshot.bookmark;
  return last_ = std::move(checkpoint);
}

void SlotWriter::write_bookmarks() {
  if (unwritten_bookmarks_.empty()) return;
  label_ = change_label(survey(), [&](Label& label) {
    label.merge(label_);
    for (const auto& [checkpoint, name] : unwritten_bookmarks_)
      label.set_bookmark(checkpoint, name);
  });
  unwritten_bookmarks_.clear();
}

std::int64_t SlotWriter::next_stamp() {
  return stamp_ = std::max(folder_.now().time_since_epoch().count(), stamp_ + 1);
}

// A new file repeats the whole state, so it waits until that is little beside the changes. The
// bytes written for each checkpoint then do not grow with the state.
bool SlotWriter::needs_new_file(Duration played) const {
  constexpr std::uint64_t small_state = 128U << 10;
  constexpr std::uint64_t least_growth = 1U << 20;
  constexpr std::uint64_t quick_load = 32U << 20;
  if (!file_ || policy_.retention.bytes == 0) return true;
  const std::uint64_t whole = file_->first_frame_end;
  const std::uint64_t growth = file_->size - whole;
  const std::uint64_t changes = file_->record_bytes;
  const std::uint64_t share_of_cap = policy_.retention.bytes.value_or(UINT64_MAX) / 8;
  const bool has_grown =
      growth > std::min(least_growth, share_of_cap) && (changes > 2 * whole || growth > 3 * whole);
  const bool is_slow_to_load =
      file_->load_work > std::max<std::uint64_t>(32 * raw_size_, quick_load);
  const bool is_old = played - file_->begun_at >= policy_.file_time;
  return has_grown || is_slow_to_load || (is_old && (whole <= small_state || changes >= whole / 2));
}

Checkpoint SlotWriter::describe(const Snapshot& snapshot, const Changes& changes) {
  const Schema& schema = *schema_;
  Checkpoint checkpoint{.played = played_before_ + snapshot.played, .saved_at = folder_.now()};
  ++newest_id_.sequence;
  checkpoint.id = newest_id_;
  checkpoint.idle = snapshot.idle && snapshot.marks.empty() && !going_back_;
  checkpoint.stamp = next_stamp();
  checkpoint.marks = unless_too_large(snapshot.marks);
  if (going_back_) checkpoint.marks.insert(checkpoint.marks.begin(), {Mark::Kind::went_back, ""});
  if (last_) {
    checkpoint.tick = last_->tick;
    checkpoint.hash = last_->hash + changes.hash;
    checkpoint.records = last_->records + changes.records;
  }
  if (schema.tick) checkpoint.tick = schema.tick(snapshot.state.get());
  if (last_ && changes.count == 0) {
    checkpoint.summary = last_->summary;
  } else if (schema.summarize) {
    if_possible([&] {
      checkpoint.summary =
          std::make_shared<const Summary>(unless_too_large(schema.summarize(snapshot.state.get())));
    });
  }
  return checkpoint;
}

std::string SlotWriter::picture_of(const Snapshot& snapshot) const {
  std::string bytes;
  if_possible([&] {
    if (schema_->paint) {
      bytes = pack_picture(schema_->paint(snapshot.state.get()));
    } else if (snapshot.picture != nullptr) {
      bytes = pack_picture(*snapshot.picture);
    }
  });
  return bytes;
}

/// Sets the checkpoint's hash and count from the whole state.
void SlotWriter::begin_file(const Snapshot& snapshot, Checkpoint& checkpoint) {
  FileSystem& files = folder_.files();
  const Path folder = folder_.path_of(id_);
  if (const auto old = std::exchange(file_, std::nullopt))
    if_possible([&] { old->writer->close(); });
  const auto found = attempt([&] { survey().require_no_obstacle(); });
  if (!found && found.error().kind() == Error::Kind::not_found) {
    make_folder();
  } else {
    found.value();
  }
  // First, so that a folder which cannot be written to costs no encoding.
  Draft draft(files, folder);

  auto painting = std::async([&] { return picture_of(snapshot); });
  const Changes whole = changes_between(*schema_, nullptr, snapshot.state.get());
  check_size(whole.records, whole.raw_size);
  checkpoint.hash = whole.hash;
  checkpoint.records = whole.records;
  const FileHeader header{random_id(), checkpoint.id, ancestry_, passed_over_};
  std::string start = seal_header(header, schema_->layout_text, checkpoint.stamp);
  const std::string picture = painting.get();
  start += begin_frame(header.file, start.size(), checkpoint, nullptr, picture, whole.blocks);
  draft.append(start);
  std::uint64_t size = start.size();
  for (const ByteWriter& block : whole.blocks) {
    draft.append(block.bytes());
    size += block.size();
  }
  auto writer = publish_save(draft, folder_.plans());
  if (!noted_as_played_ && !label_.test) {
    noted_as_played_ = attempt([&] {
                         LastPlayed{id_, checkpoint.stamp}.write(files, folder_.path());
                       }).has_value();
  }

  may_be_missing_ = false;
  file_ = OpenFile{std::move(writer), draft.path(),     header.file, size, size,
                   checkpoint.played, checkpoint.played};
  if (picture.empty()) file_->pictured_at -= policy_.picture_time;
  raw_size_ = whole.raw_size;
  bytes_written_ += size;
  tidying_due_ = true;
}

bool SlotWriter::is_where_it_was(const OpenFile& file) const {
  return lock_->is_in_place() && folder_.files().open(file.path)->size() == file.size;
}

/// Returns false if another program has moved, removed or replaced the file.
bool SlotWriter::append(const Snapshot& snapshot, const Checkpoint& checkpoint,
                        const Changes& changes) {
  check_size(checkpoint.records, raw_size_ + changes.raw_size);
  // Only success puts the file back, so nothing is ever written after a failure.
  OpenFile file = *std::exchange(file_, std::nullopt);
  const std::uint64_t size_before = file.size;
  std::string picture;
  if (checkpoint.played - file.pictured_at >= policy_.picture_time ||
      checkpoint.summary->place != last_->summary->place || snapshot.picture != baseline_.picture ||
      snapshot.bookmark) {
    picture = picture_of(snapshot);
    if (!picture.empty()) file.pictured_at = checkpoint.played;
  }
  std::string frame =
      begin_frame(file.id, file.size, checkpoint, last_->summary.get(), picture, changes.blocks);
  file.size += frame.size();
  for (const ByteWriter& block : changes.blocks) {
    constexpr std::size_t worth_a_write = 64U << 10;
    if (frame.size() >= worth_a_write) file.writer->append(std::exchange(frame, {}));
    frame += block.bytes();
    file.size += block.size();
    file.record_bytes += block.size();
  }
  file.writer->append(frame);
  const auto landed = attempt([&] {
    file.writer->sync();
    return is_where_it_was(file);
  });
  if (!landed && landed.error().kind() == Error::Kind::not_found) return false;
  if (!*landed) return false;
  file.load_work += changes.load_work;
  bytes_written_ += file.size - size_before;
  file_ = std::move(file);
  raw_size_ += changes.raw_size;
  return true;
}

Checkpoint SlotWriter::make_second_copy() {
  open();
  retake_if_disturbed();
  if (has_two_copies_) return *last_;
  std::set<std::uint64_t> copies;
  std::set<std::string> names;
  bool is_tip = false;
  if_possible([&] {
    // A file that a failed try or a killed process left may not be durable yet.
    folder_.files().sync_folder(folder_.path_of(id_));
    Inventory inventory = survey();
    for (const SlotFile* file : inventory.holders(last_->id, Depth::verified)) {
      if (file->is_usable() && file->is_ours() && names.insert(file->name).second)
        copies.insert(file->header->file);
    }
    for (const Checkpoint& tip : inventory.tips()) is_tip = is_tip || tip.id == last_->id;
    tidying_due_ = tidying_due_ || copies.size() >= 2;
  });
  // Only its own run may write a checkpoint again, and a failed write may have left a later one.
  if (!is_tip || (copies.size() < 2 && last_->id != newest_id_)) {
    Checkpoint renewed = describe(baseline_, {});
    begin_file(baseline_, renewed);
    last_ = renewed;
    copies = {file_->id};
  }
  while (copies.size() < 2) {
    begin_file(baseline_, *last_);
    copies.insert(file_->id);
  }
  has_two_copies_ = true;
  may_be_missing_ = false;
  return *last_;
}

void SlotWriter::tidy() {
  if (!unwritten_bookmarks_.empty() || !std::exchange(tidying_due_, false)) return;
  if_possible([&] {
    Inventory inventory = survey();
    inventory.require_holders(last_->id, Depth::frames);
    label_.merge(inventory.label());
    tidy_slot(inventory, label_, policy_.retention, last_->played);
  });
  sweep_saves_folder(folder_);
}

}  // namespace save::detail
