#include "save/base/error.hpp"

#include <format>
#include <new>
#include <system_error>

namespace save::detail {

void throw_refused(const std::string& why) { throw Error(Error::Kind::refused, why); }

void throw_damaged(const char* why) { throw Error(Error::Kind::damaged, why); }

void throw_newer() {
  throw Error(Error::Kind::newer,
              "A newer version of the game wrote this save. Update the game to play it.");
}

Error caught_error() {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return {Error::Kind::io, "Out of memory."};  // Short enough to need none.
  } catch (const std::system_error& error) {
    return {Error::Kind::io, std::format("The system refused: {}.", error.what())};
  } catch (const std::exception& other) {
    return {Error::Kind::refused, other.what()};
  }
}

}  // namespace save::detail
