#include <dlfcn.h>
#include <gtest/gtest.h>

#include "tests/save/loaded/purse.hpp"

// Names, heaps and blank pages last as long as the process, since the host may still use them. Once
// the library that made them is unloaded, LeakSanitizer cannot see what holds them.
extern "C" int __lsan_is_turned_off() { return 1; }  // NOLINT(bugprone-reserved-identifier)

namespace save {
namespace {

TEST(LoadedLibrary, SharesNamesAndPagesWithItsHostAcrossReloads) {
  Purse purse;
  purse.items.set(Id("gold"), 600);
  for (int loads = 0; loads < 2; ++loads) {
    void* library = dlopen(GAME_LIBRARY, RTLD_NOW | RTLD_LOCAL);
    ASSERT_NE(library, nullptr) << dlerror();
    reinterpret_cast<void (*)(Purse&)>(dlsym(library, "chop_wood"))(purse);
    ASSERT_EQ(dlclose(library), 0);
    ASSERT_EQ(dlopen(GAME_LIBRARY, RTLD_NOW | RTLD_NOLOAD), nullptr) << "it was not unloaded";
  }
  EXPECT_EQ(purse.items.get(Id("gold")), 600);
  EXPECT_EQ(purse.items.get(Id("wood")), 2);
  EXPECT_EQ(purse.last.name(), "axe/1");
  EXPECT_EQ(purse.notes.back(), "Chopped beside the gold");
}

}  // namespace
}  // namespace save
