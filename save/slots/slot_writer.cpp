#include "save/slots/slot_writer.hpp"

#include <format>
#include <future>
#include <set>

#include "save/format/picture.hpp"
#include "save/slots/diagnosis.hpp"
#include "save/slots/durable.hpp"
#include "save/slots/upkeep.hpp"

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

SlotWriter::SlotWriter(Store& store, SlotId id, Label label, Duration played,
                       const Cadence& cadence)
    : store_(store),
      id_(std::move(id)),
      cadence_(cadence),
      label_(std::move(label)),
      played_before_(played) {}

SlotWriter::SlotWriter(Store& store, const Loaded& loaded, const Cadence& cadence)
    : store_(store),
      id_(loaded.slot.id),
      cadence_(cadence),
      lock_(loaded.claim == nullptr ? nullptr : std::move(*loaded.claim)),
      chosen_(loaded.chosen),
      last_(loaded.checkpoint),
      baseline_{.state = loaded.any_state} {}

Inventory SlotWriter::survey() const {
  return {*store_.files_, store_.path_of(id_), store_.schema()};
}

void SlotWriter::open() {
  if (opened_) return;
  for (const Slot& slot : store_.list().value()) stamp_ = std::max(stamp_, slot.stamp);
  if (last_) {
    lock_ = store_.lock(id_);
    Inventory inventory = survey();
    refuse_newer(inventory);
    // The load may have passed over a tip that only its checksums show to be damaged.
    if (const auto tips = inventory.tips(); tips.empty() || tips.front().id != last_->id)
      inventory.deepen(Depth::verified);
    inherit(inventory);
  } else {
    label_.stamp = next_stamp();
    make_folder();
  }
  opened_ = true;
}

void SlotWriter::inherit(const Inventory& inventory) {
  const std::vector<Checkpoint> tips = inventory.tips();
  const auto is_ours = [&](const Checkpoint& tip) { return tip.id == last_->id; };
  going_back_ = std::none_of(tips.begin(), tips.end(), is_ours) || (chosen_ && tips.size() > 1);
  std::vector<CheckpointId> parents{last_->id};
  played_before_ = last_->played;
  label_ = inventory.label();
  if (going_back_) {
    label_ = change_label(*store_.files_, inventory, [&](Label& label) {
      for (const Checkpoint& tip : tips) {
        if (!is_ours(tip)) label.leave_behind(tip.id);
        parents.push_back(tip.id);
        played_before_ = std::max(played_before_, tip.played);
      }
    });
  }
  ancestry_ = inventory.ancestry_after(parents);
}

void SlotWriter::make_folder() {
  lock_.reset();
  make_folders(*store_.files_, store_.path_of(id_));
  lock_ = store_.lock(id_);
  write_label(*store_.files_, store_.path_of(id_), label_, survey().files());
}

std::optional<Checkpoint> SlotWriter::commit(const Snapshot& snapshot) {
  const Schema& schema = store_.schema();
  if (const auto broken = schema.validate ? schema.validate(snapshot.state.get()) : std::nullopt)
    throw_refused(*broken);
  open();
  Changes changes;
  if (last_) {
    changes = RecordWriter::changes(schema.columns, baseline_.state.get(), snapshot.state.get());
    if (changes.count == 0 && snapshot.marks.empty() && !snapshot.bookmark && !going_back_)
      return std::nullopt;
  }

  Checkpoint checkpoint = describe(snapshot, changes);
  doubled_ = false;
  if (needs_new_file(checkpoint.played)) {
    begin_file(snapshot, checkpoint);
  } else if (!append(snapshot, checkpoint, changes)) {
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
  label_ = change_label(*store_.files_, survey(), [&](Label& label) {
    label.merge(label_);
    for (const auto& [checkpoint, name] : unwritten_bookmarks_)
      label.set_bookmark(checkpoint, name);
  });
  unwritten_bookmarks_.clear();
}

std::int64_t SlotWriter::next_stamp() {
  return stamp_ = std::max(store_.clock_().time_since_epoch().count(), stamp_ + 1);
}

bool SlotWriter::needs_new_file(Duration played) const {
  return !file_ || played - file_->begun_at >= cadence_.file_time ||
         file_->size - file_->first_frame_end >
             std::max(file_->first_frame_end, cadence_.file_growth);
}

Checkpoint SlotWriter::describe(const Snapshot& snapshot, const Changes& changes) {
  const Schema& schema = store_.schema();
  Checkpoint checkpoint{.played = played_before_ + snapshot.played, .saved_at = store_.clock_()};
  ++newest_id_.sequence;
  checkpoint.id = newest_id_;
  checkpoint.stamp = next_stamp();
  checkpoint.marks = unless_too_large(snapshot.marks);
  if (going_back_) checkpoint.marks.insert(checkpoint.marks.begin(), {Mark::Kind::went_back, ""});
  if (last_) {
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
    if (store_.schema().paint) {
      bytes = pack_picture(store_.schema().paint(snapshot.state.get()));
    } else if (snapshot.picture != nullptr) {
      bytes = pack_picture(*snapshot.picture);
    }
  });
  return bytes;
}

/// Sets the checkpoint's hash and count from the whole state.
void SlotWriter::begin_file(const Snapshot& snapshot, Checkpoint& checkpoint) {
  FileSystem& files = *store_.files_;
  const Path folder = store_.path_of(id_);
  if (const auto old = std::exchange(file_, std::nullopt))
    if_possible([&] { old->writer->close(); });
  const auto found = attempt([&] { refuse_newer(survey()); });
  if (!found && found.error().kind() == Error::Kind::not_found) {
    make_folder();
  } else {
    found.value();
  }
  // First, so that a folder which cannot be written to costs no encoding.
  Draft draft(files, folder);

  auto painting = std::async(std::launch::async, [&] { return picture_of(snapshot); });
  const Changes whole =
      RecordWriter::changes(store_.schema().columns, nullptr, snapshot.state.get());
  check_size(whole.records, whole.raw_size);
  checkpoint.hash = whole.hash;
  checkpoint.records = whole.records;
  const FileHeader header{random_id(), checkpoint.id, table_versions(store_.schema()), ancestry_};
  std::string start = seal(FileKind::save, {.stamp = checkpoint.stamp, .body = to_bytes(header)});
  const std::string picture = painting.get();
  start += begin_frame(header.file, start.size(), checkpoint, nullptr, picture, whole.blocks);
  draft.append(start);
  std::uint64_t size = start.size();
  for (const std::string& block : whole.blocks) {
    draft.append(block);
    size += block.size();
  }
  auto writer = draft.publish(new_file_name(FileKind::save));
  try {
    files.sync_folder(folder);
    const auto written = read_slot_file(files, draft.path(), store_.schema(), Depth::verified);
    if (!written || !written->is_sound()) {
      throw Error(Error::Kind::io, std::format("A save in {} did not read back as it was written.",
                                               folder.string()));
    }
  } catch (const Error&) {
    if_possible([&] { files.remove(draft.path()); });
    throw;
  }

  file_ = OpenFile{std::move(writer), draft.path(),     header.file, size, size,
                   checkpoint.played, checkpoint.played};
  if (picture.empty()) file_->pictured_at -= cadence_.picture_time;
  raw_size_ = whole.raw_size;
  bytes_written_ += size;
  upkeep_due_ = true;
}

/// Returns false if another program has moved or removed the file.
bool SlotWriter::append(const Snapshot& snapshot, const Checkpoint& checkpoint,
                        const Changes& changes) {
  check_size(checkpoint.records, raw_size_ + changes.raw_size);
  // Only success puts the file back, so nothing is ever written after a failure.
  OpenFile file = *std::exchange(file_, std::nullopt);
  std::string picture;
  if (checkpoint.played - file.pictured_at >= cadence_.picture_time ||
      checkpoint.summary->place != last_->summary->place || snapshot.picture != baseline_.picture ||
      snapshot.bookmark) {
    picture = picture_of(snapshot);
    if (!picture.empty()) file.pictured_at = checkpoint.played;
  }
  std::string frame =
      begin_frame(file.id, file.size, checkpoint, last_->summary.get(), picture, changes.blocks);
  for (const std::string& block : changes.blocks) frame += block;
  file.writer->append(frame);
  const auto synced = attempt([&] {
    file.writer->sync();
    store_.files_->open(file.path);
  });
  if (!synced && synced.error().kind() == Error::Kind::not_found) return false;
  synced.value();
  file.size += frame.size();
  file_ = std::move(file);
  raw_size_ += changes.raw_size;
  bytes_written_ += frame.size();
  return true;
}

Checkpoint SlotWriter::make_second_copy() {
  if (doubled_) return *last_;
  open();
  std::set<std::uint64_t> copies;
  bool is_tip = false;
  if_possible([&] {
    // A file that a failed try or a killed process left may not be durable yet.
    store_.files_->sync_folder(store_.path_of(id_));
    Inventory inventory = survey();
    for (const SlotFile* file : inventory.holders(last_->id, Depth::verified)) {
      if (file->is_sound() && file->is_ours()) copies.insert(file->header->file);
    }
    for (const Checkpoint& tip : inventory.tips()) is_tip = is_tip || tip.id == last_->id;
    upkeep_due_ = upkeep_due_ || copies.size() >= 2;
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
  doubled_ = true;
  return *last_;
}

void SlotWriter::keep_up() {
  if (!unwritten_bookmarks_.empty() || !std::exchange(upkeep_due_, false)) return;
  if_possible([&] {
    Inventory inventory = survey();
    inventory.require_holders(last_->id, Depth::verified);
    label_.merge(inventory.label());
    detail::keep_up(*store_.files_, inventory, label_, cadence_.retention, last_->played);
  });
  if_possible([&] { store_.drop_expired(); });
}

}  // namespace save::detail
