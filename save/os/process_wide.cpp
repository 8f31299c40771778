// Each copy of this code leaves an ELF note that points to its own Share, and reads the others'.

#include "save/os/process_wide.hpp"

#include <cstddef>
#include <cstring>
#include <span>
#include <string_view>

#include <link.h>

#include "save/base/require.hpp"

namespace save::detail {

struct Share {
  void* object;
  std::uint32_t layout;
};

extern "C" {
[[gnu::used, gnu::visibility("hidden")]] Share keepsake_share{};
}

asm(R"(.pushsection .note.keepsake, "a", %note
       .balign 4
       .long 16, 4, 0x4b53
       .ascii "Keepsake names\0\0"
       .long keepsake_share - .
       .popsection)");

namespace {

/// Null if none of the notes is ours, or if its copy of the code has not asked yet. Linkers differ
/// in how they align the notes of a segment, so this searches, and does not step from note to note.
const Share* share_among(std::string_view notes) {
  constexpr std::string_view our_name("Keepsake names\0\0", 16);
  const std::size_t name = notes.find(our_name);
  if (name == std::string_view::npos) return nullptr;
  const char* description = notes.data() + name + our_name.size();
  std::int32_t distance = 0;
  std::memcpy(&distance, description, sizeof distance);
  const auto* share = reinterpret_cast<const Share*>(description + distance);
  return share->object == nullptr ? nullptr : share;
}

int adopt_share(dl_phdr_info* module, std::size_t /*size*/, void* /*data*/) {
  for (const auto& segment : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
    if (segment.p_type != PT_NOTE) continue;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto* notes = reinterpret_cast<const char*>(module->dlpi_addr + segment.p_vaddr);
    if (const Share* share = share_among({notes, segment.p_memsz})) {
      keepsake_share = *share;
      return 1;
    }
  }
  return 0;
}

}  // namespace

void* process_wide(std::uint32_t layout, void* (*make)()) {
  if (dl_iterate_phdr(adopt_share, nullptr) == 0) keepsake_share = {make(), layout};
  require(keepsake_share.layout == layout,
          "this program and a library that it loads have different versions of Keepsake::save; "
          "build both with the same one");
  return keepsake_share.object;
}

}  // namespace save::detail
