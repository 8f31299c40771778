// libFuzzer's way in. tools/fuzz sets the two variables.

#include <cstdint>
#include <cstdlib>
#include <fstream>

#include "tests/fuzz/targets.hpp"

namespace {

bool is_file_target() {
  const char* target = std::getenv("KEEPSAKE_FUZZ_TARGET");
  return target != nullptr && std::string_view(target) == "file";
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  if (const char* corpus = std::getenv("KEEPSAKE_FUZZ_CORPUS")) {
    int number = 0;
    for (const std::string& seed : is_file_target() ? fuzz::file_seeds() : fuzz::state_seeds()) {
      std::ofstream(std::string(corpus) + "/seed-" + std::to_string(++number), std::ios::binary)
          << seed;
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto target = is_file_target() ? fuzz::read_file : fuzz::decode_state;
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
