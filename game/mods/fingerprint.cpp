#include "game/mods/fingerprint.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <format>

#include <link.h>
#include <xxhash.h>

#include "engine/file.hpp"
#include "engine/text.hpp"

namespace game::mods {
namespace {

Fingerprint hash_of(const void* bytes, std::size_t size) {
  const XXH128_hash_t hash = XXH3_128bits(bytes, size);
  return {hash.high64, hash.low64};
}

struct Readers {
  bool definitions = true;
  bool sprites = true;
};

/// Which stages can read a file. One of an unknown kind may be a tileset or an image, so both can.
Readers readers_of(std::string_view relative_path) {
  const std::string name = engine::lowercase(relative_path);
  const bool is_sheet = relative_path.starts_with("sprites/") && name.ends_with(".toml");
  if (name.ends_with(".png") || is_sheet) return {.definitions = false};
  for (const std::string_view text : {".toml", ".tmx", ".tsx", ".tx"}) {
    if (name.ends_with(text)) return {.sprites = false};
  }
  if (name.ends_with(".wav") || name.ends_with(".ogg")) return {false, false};
  return {};
}

std::string_view build_id_among(std::string_view notes) {
  const auto padded = [](std::size_t size) { return (size + 3) & ~std::size_t{3}; };
  for (ElfW(Nhdr) note; notes.size() >= sizeof note;) {
    std::memcpy(&note, notes.data(), sizeof note);
    const std::size_t content = sizeof note + padded(note.n_namesz);
    if (note.n_type == NT_GNU_BUILD_ID) return notes.substr(content, note.n_descsz);
    notes.remove_prefix(std::min(notes.size(), content + padded(note.n_descsz)));
  }
  return {};
}

}  // namespace

Fingerprint& Fingerprint::add(std::string_view bytes) {
  return add(hash_of(bytes.data(), bytes.size()));
}

Fingerprint& Fingerprint::add(Fingerprint other) {
  const std::array both{high, low, other.high, other.low};
  return *this = hash_of(both.data(), sizeof both);
}

std::string Fingerprint::hex() const { return std::format("{:016x}{:016x}", high, low); }

FolderPrints fingerprint(const engine::ContentFolder& folder, engine::Problems& problems) {
  FolderPrints prints;
  const std::size_t root_length = folder.root().native().size() + 1;
  for (const std::string& file : folder.list_as_text("", "", problems)) {
    // Whether a file exists decides what a map's reference means, whatever is in it.
    prints.definitions.add(file);
    const Readers readers = readers_of(std::string_view(file).substr(root_length));
    if (!readers.definitions && !readers.sprites) continue;
    const auto bytes = engine::read_file(file);
    Fingerprint contents;
    contents.add(file);
    if (bytes) contents.add(*bytes);
    if (readers.definitions) prints.definitions.add(contents);
    if (readers.sprites) prints.sprites.add(contents);
  }
  for (const engine::Problem& problem : problems) {
    prints.definitions.add(problem.file);
    prints.sprites.add(problem.file);
  }
  return prints;
}

std::string_view build_id() {
  // The first object that the loader visits is the program itself.
  const auto visit = [](dl_phdr_info* program, std::size_t /*size*/, void* result) {
    auto& id = *static_cast<std::string_view*>(result);
    for (const ElfW(Phdr) & segment : std::span(program->dlpi_phdr, program->dlpi_phnum)) {
      if (segment.p_type != PT_NOTE || !id.empty()) continue;
      id = build_id_among(
          {std::bit_cast<const char*>(program->dlpi_addr + segment.p_vaddr), segment.p_memsz});
    }
    return 1;
  };
  std::string_view id;
  dl_iterate_phdr(visit, &id);
  return id;
}

}  // namespace game::mods
