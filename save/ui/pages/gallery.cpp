#include "save/ui/pages/gallery.hpp"

namespace save::ui {

Picture Gallery::thumbnail(const SlotId& slot, CheckpointId at) {
  const auto [entry, is_new] = entries_.try_emplace({false, slot, at});
  if (is_new) entry->second.task = keeper_.thumbnail(slot, at);
  entry->second.wanted_in = frame_;
  return entry->second.picture;
}

Picture Gallery::painting(const SlotId& slot, CheckpointId at) {
  const Key key{true, slot, at};
  if (!entries_.contains(key)) {
    // Another slot's picture may take long to decode, and nobody wants it now.
    if (being_painted_ && std::get<SlotId>(*being_painted_) == slot) return nullptr;
    if (being_painted_) entries_.erase(*being_painted_);
    being_painted_ = key;
    entries_[key].task = keeper_.picture(slot, at);
  }
  Entry& entry = entries_[key];
  entry.wanted_in = frame_;
  if (!entry.task) last_painting_ = entry.picture;
  return entry.picture;
}

void Gallery::update(Canvas& canvas) {
  std::erase_if(entries_, [&](const auto& pair) {
    return pair.second.task && pair.second.wanted_in != frame_ && pair.first != being_painted_;
  });
  for (auto& [key, entry] : entries_) {
    if (!entry.task) continue;
    canvas.animate();
    if (!entry.task->ready()) continue;
    if (const Result<Pixels>& pixels = entry.task->get())
      entry.picture = canvas.make_picture(*pixels);
    entry.task.reset();
    if (key != being_painted_) continue;
    being_painted_.reset();
    last_painting_ = entry.picture;
  }
  make_room();
  ++frame_;
}

void Gallery::make_room() {
  const auto bytes_of = [](const Entry& entry) {
    constexpr std::size_t bookkeeping = 4096;
    return bookkeeping + (entry.picture ? 4UL * entry.picture->width * entry.picture->height : 0);
  };
  std::size_t bytes = 0;
  for (const auto& [key, entry] : entries_) bytes += bytes_of(entry);
  while (bytes > most_bytes) {
    const auto stalest = std::min_element(
        entries_.begin(), entries_.end(),
        [](const auto& a, const auto& b) { return a.second.wanted_in < b.second.wanted_in; });
    if (stalest->second.wanted_in == frame_ || stalest->second.task) return;
    bytes -= bytes_of(stalest->second);
    entries_.erase(stalest);
  }
}

}  // namespace save::ui
