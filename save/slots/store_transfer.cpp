// Copying whole slots: to another slot, into one file, and out of one.

#include <format>

#include "save/slots/diagnosis.hpp"
#include "save/slots/durable.hpp"
#include "save/slots/store.hpp"

namespace save {
namespace {

using detail::FileKind;
using detail::Source;

/// One file of a slot. An export lists these and then holds their bytes in order. It holds no
/// names, so nothing in it can become a path.
struct BundleEntry {
  bool is_label = false;
  bool set_aside = false;
  std::uint64_t size = 0;
  std::uint64_t checksum = 0;
  void serialize(auto& ar) { ar(is_label, set_aside, size, checksum); }
};
constexpr std::size_t bundle_file_limit = 65'536;

/// Bytes to copy, and where they are.
struct Piece {
  BundleEntry entry;
  Path file;
  std::uint64_t offset = 0;
};

/// Files only grow, so their first `size` bytes are a valid save even while the game plays on.
std::vector<Piece> pieces_of(FileSystem& files, const detail::Inventory& inventory) {
  std::vector<Piece> pieces;
  for (const detail::SlotFile& file : inventory.files()) {
    const Path path = inventory.folder() / file.name;
    Source source(files, path);
    pieces.push_back({{file.kind == FileKind::label, file.is_set_aside(), source.size(),
                       source.checksum(0, source.size())},
                      path});
  }
  return pieces;
}

std::vector<Piece> pieces_in(FileSystem& files, const Path& file) {
  Source source(files, file);
  const auto kind = detail::kind_of(source);
  if (kind == FileKind::save)
    return {{{.size = source.size(), .checksum = source.checksum(0, source.size())}, file}};
  if (kind != FileKind::bundle) detail::throw_damaged("it is not an exported save");
  const detail::Envelope envelope = detail::unseal(source);
  if (envelope.format > detail::format_version) throw detail::newer_error();
  const auto entries = from_bytes<std::vector<BundleEntry>>(envelope.body).value();
  if (entries.size() > bundle_file_limit) detail::throw_damaged("it lists too many files");
  std::vector<Piece> pieces;
  std::uint64_t offset = envelope.size();
  for (const BundleEntry& entry : entries) {
    if (!detail::Section{offset, entry.size, entry.checksum}.is_intact(source))
      detail::throw_damaged("it fails its checksum");
    pieces.push_back({entry, file, offset});
    offset += entry.size;
  }
  return pieces;
}

void copy_piece(FileSystem& files, const Piece& piece, detail::Draft& draft) {
  Source(files, piece.file)
      .read_pieces(piece.offset, piece.entry.size,
                   [&](std::string_view bytes) { draft.append(bytes); });
}

void for_each_piece(const std::vector<Piece>& pieces, const OnProgress& on_progress, auto copy) {
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    on_progress(static_cast<double>(i) / static_cast<double>(pieces.size()));
    copy(pieces[i]);
  }
}

void unpack(FileSystem& files, const std::vector<Piece>& pieces, const Path& folder,
            const OnProgress& on_progress) {
  for_each_piece(pieces, on_progress, [&](const Piece& piece) {
    std::string name =
        detail::new_file_name(piece.entry.is_label ? FileKind::label : FileKind::save);
    if (piece.entry.set_aside) name += detail::SlotFile::set_aside_suffix;
    detail::Draft draft(files, folder);
    copy_piece(files, piece, draft);
    draft.publish(name)->close();
  });
}

}  // namespace

// `fill` leaves the folder synced. The slot appears whole or not at all.
SlotId Store::assemble_slot(const std::function<void(const Path&)>& fill) {
  SlotId id = detail::new_slot_id();
  const Path draft = folder_ / detail::Draft::new_name();
  detail::make_folders(*files_, folder_);
  files_->make_folder(draft);
  try {
    const auto held = files_->lock(draft);
    fill(draft);
    files_->rename(draft, path_of(id));
  } catch (...) {
    detail::if_possible([&] { files_->remove(draft); });
    throw;
  }
  files_->sync_folder(folder_);
  return id;
}

Result<SlotId> Store::duplicate(const SlotId& id, const std::string& name,
                                const OnProgress& on_progress) {
  return attempt([&] {
    const detail::Inventory original = survey(id);
    detail::refuse_newer(original);
    detail::Label label = original.label();
    label.rename(name);
    std::vector<Piece> pieces = pieces_of(*files_, original);
    std::erase_if(pieces, [](const Piece& piece) { return piece.entry.is_label; });
    return assemble_slot([&](const Path& folder) {
      unpack(*files_, pieces, folder, on_progress);
      detail::write_label(*files_, folder, label, {});
    });
  });
}

Result<> Store::export_to(const SlotId& id, const Path& file, const OnProgress& on_progress) const {
  return attempt([&] {
    const Path target = std::filesystem::absolute(file);
    auto existing = attempt([&] { return Source(*files_, target); });
    const bool replaces =
        (existing || existing.error().kind() != Error::Kind::not_found) && existing->size() != 0;
    if (replaces && detail::kind_of(*existing) != FileKind::bundle) {
      detail::throw_refused(std::format(
          "{} exists and is not an exported save. Choose another name.", target.string()));
    }
    if (replaces && inspect(id).value().status != Slot::Status::ok) {
      detail::throw_refused(
          std::format("{} may hold more than can be read in this slot, so it was kept. Export to "
                      "another place.",
                      target.string()));
    }
    const std::vector<Piece> pieces = pieces_of(*files_, survey(id));
    if (pieces.size() > bundle_file_limit)
      detail::throw_refused("The slot has too many files to export.");
    std::vector<BundleEntry> entries;
    entries.reserve(pieces.size());
    for (const Piece& piece : pieces) entries.push_back(piece.entry);

    detail::Draft draft(*files_, target.parent_path());
    draft.append(detail::seal(FileKind::bundle, {.body = to_bytes(entries)}));
    for_each_piece(pieces, on_progress,
                   [&](const Piece& piece) { copy_piece(*files_, piece, draft); });
    draft.publish(target.filename().string())->close();
    files_->sync_folder(target.parent_path());
  });
}

Result<SlotId> Store::import_from(const Path& file, const OnProgress& on_progress) {
  auto imported = attempt([&] {
    const std::vector<Piece> pieces = pieces_in(*files_, file);
    return assemble_slot([&](const Path& folder) {
      unpack(*files_, pieces, folder, on_progress);
      detail::Inventory inventory(*files_, folder, *schema_);
      inventory.deepen(detail::Depth::verified);
      if (inventory.tips().empty() && !inventory.is_newer())
        detail::throw_damaged("no save in it can be loaded");
      files_->sync_folder(folder);
    });
  });
  if (imported || imported.error().kind() != Error::Kind::damaged) return imported;
  return Error(Error::Kind::damaged,
               std::format("Could not import {}: {}.", file.string(), imported.error().message()));
}

}  // namespace save
