#include <cstdlib>
#include <exception>

#include "game/app/app.hpp"
#include "game/app/process.hpp"

int main(int argc, char** argv) {
  using namespace game::app;
  constexpr int bad_usage = 2;
  try {
    open_standard_streams();
    catch_signals();
    if (const std::optional<Options> options = parse_options(argc, argv)) App(*options).run();
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    print_message(error.what());
    return dynamic_cast<const UsageError*>(&error) == nullptr ? EXIT_FAILURE : bad_usage;
  }
}
