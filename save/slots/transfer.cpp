#include "save/slots/transfer.hpp"

#include <format>
#include <set>

#include "save/codec/archive.hpp"
#include "save/slots/diagnosis.hpp"
#include "save/slots/durable.hpp"

namespace save::detail {
namespace {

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
std::vector<Piece> pieces_of(FileSystem& files, const Inventory& inventory) {
  std::vector<Piece> pieces;
  std::set<std::string_view> names;
  for (const SlotFile& file : inventory.files()) {
    if (!names.insert(file.name).second) continue;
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
  const auto kind = kind_of(source);
  if (kind == FileKind::save)
    return {{{.size = source.size(), .checksum = source.checksum(0, source.size())}, file}};
  if (kind != FileKind::bundle) throw_damaged("it is not an exported save");
  const Envelope envelope = unseal(source);
  if (envelope.format > newest_format) throw_newer();
  const auto entries = from_bytes<std::vector<BundleEntry>>(envelope.body).value();
  if (entries.size() > bundle_file_limit) throw_damaged("it lists too many files");
  std::vector<Piece> pieces;
  std::uint64_t offset = envelope.size();
  for (const BundleEntry& entry : entries) {
    if (!Section{offset, entry.size, entry.checksum}.is_intact(source))
      throw_damaged("it fails its checksum");
    pieces.push_back({entry, file, offset});
    offset += entry.size;
  }
  return pieces;
}

void copy_piece(FileSystem& files, const Piece& piece, Draft& draft) {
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
    std::string name = new_file_name(piece.entry.is_label ? FileKind::label : FileKind::save);
    if (piece.entry.set_aside) name += SlotFile::set_aside_suffix;
    Draft draft(files, folder);
    copy_piece(files, piece, draft);
    draft.publish(name)->close();
  });
}

/// `fill` leaves the folder synced. The slot appears whole or not at all.
SlotId assemble_slot(const SavesFolder& folder, const std::function<void(const Path&)>& fill) {
  FileSystem& files = folder.files();
  SlotId id = new_slot_id();
  const Path draft = folder.path() / Draft::new_name();
  make_folders(files, folder.path());
  files.make_folder(draft);
  try {
    const auto held = files.lock(draft);
    fill(draft);
    files.rename(draft, folder.path_of(id));
  } catch (...) {
    if_possible([&] { files.remove(draft); });
    throw;
  }
  files.sync_folder(folder.path());
  return id;
}

void require_replaceable(FileSystem& files, const Path& target, const SlotId& id,
                         Inventory& inventory) {
  auto existing = attempt([&] { return Source(files, target); });
  if (!existing && existing.error().kind() == Error::Kind::not_found) return;
  if (existing->size() == 0) return;
  if (kind_of(*existing) != FileKind::bundle)
    throw_refused(std::format("{} exists and is not an exported save. Choose another name.",
                              target.string()));
  inventory.deepen(Depth::verified);
  if (diagnose(id, inventory).status == Slot::Status::ok) return;
  throw_refused(std::format(
      "{} may hold more than can be read in this slot, so it was kept. Export to another place.",
      target.string()));
}

}  // namespace

SlotId duplicate_slot(const SavesFolder& folder, const SlotId& id, const std::string& name,
                      const OnProgress& on_progress) {
  FileSystem& files = folder.files();
  return folder.read(id, [&](const Inventory& original) {
    original.require_no_obstacle();
    if (const SlotFile* file = original.unreadable_file())
      throw Error(Error::Kind::io, file->problem);
    if (original.is_stale()) throw Error(Error::Kind::not_found, "The slot's files keep changing.");
    Label label = original.label();
    label.rename(name);
    std::vector<Piece> pieces = pieces_of(files, original);
    std::erase_if(pieces, [](const Piece& piece) { return piece.entry.is_label; });
    return assemble_slot(folder, [&](const Path& draft) {
      unpack(files, pieces, draft, on_progress);
      write_label(files, draft, label, {});
    });
  });
}

void export_slot(const SavesFolder& folder, const SlotId& id, const Path& file,
                 const OnProgress& on_progress) {
  FileSystem& files = folder.files();
  const Path target = files.follow_links(std::filesystem::absolute(file));
  folder.read(id, [&](Inventory& inventory) {
    require_replaceable(files, target, id, inventory);
    const std::vector<Piece> pieces = pieces_of(files, inventory);
    if (pieces.size() > bundle_file_limit) throw_refused("The slot has too many files to export.");
    std::vector<BundleEntry> entries;
    entries.reserve(pieces.size());
    for (const Piece& piece : pieces) entries.push_back(piece.entry);

    Draft draft(files, target.parent_path());
    draft.append(seal(FileKind::bundle, {.body = to_bytes(entries)}));
    for_each_piece(pieces, on_progress,
                   [&](const Piece& piece) { copy_piece(files, piece, draft); });
    draft.publish(target.filename().string())->close();
    files.sync_folder(target.parent_path());
  });
}

SlotId import_slot(const SavesFolder& folder, const Path& file, const OnProgress& on_progress) try {
  FileSystem& files = folder.files();
  const std::vector<Piece> pieces = pieces_in(files, file);
  return assemble_slot(folder, [&](const Path& draft) {
    unpack(files, pieces, draft, on_progress);
    Inventory inventory = folder.inventory_of(draft);
    inventory.deepen(Depth::verified);
    if (const SlotFile* unread = inventory.unreadable_file())
      throw Error(Error::Kind::io, unread->problem);
    if (inventory.tips().empty() && !inventory.obstacle())
      throw_damaged("no save in it can be loaded");
    files.sync_folder(draft);
  });
} catch (const Error& error) {
  if (error.kind() != Error::Kind::damaged) throw;
  throw Error(error.kind(),
              std::format("Could not import {}: {}.", file.string(), error.message()));
}

}  // namespace save::detail
