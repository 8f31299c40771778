#include <gtest/gtest.h>

#include "tests/fuzz/targets.hpp"

namespace fuzz {
namespace {

/// Runs the target with each byte of each seed set to two extremes. Returns how many it accepted.
int accepted_mutations(const std::vector<std::string>& seeds, bool (*target)(std::string_view),
                       int& tried) {
  int accepted = 0;
  for (const std::string& seed : seeds) {
    for (std::size_t at = 0; at < seed.size(); ++at) {
      for (const char byte : {'\0', '\xff'}) {
        std::string mutated = seed;
        mutated[at] = byte;
        accepted += target(mutated) ? 1 : 0;
        ++tried;
      }
    }
  }
  return accepted;
}

TEST(Mutations, OfFilesReachBehindTheChecksumsAndAreSurvived) {
  int tried = 0;
  const int accepted = accepted_mutations(file_seeds(), read_file, tried);
  EXPECT_GT(accepted, tried / 10);
  EXPECT_LT(accepted, tried);
}

TEST(Mutations, OfRecordsAreRefusedOrRoundTrip) {
  for (const std::string& seed : state_seeds()) EXPECT_TRUE(decode_state(seed));
  int tried = 0;
  const int accepted = accepted_mutations(state_seeds(), decode_state, tried);
  EXPECT_GT(accepted, tried / 10);
  EXPECT_LT(accepted, tried);
}

}  // namespace
}  // namespace fuzz
