#pragma once

// Every header of the library includes this one first.

#if !defined(__cpp_exceptions) || !defined(__cpp_rtti)
#error "Keepsake::save needs exceptions and RTTI: turn them on for the files that include it."
#endif

namespace save {}  // namespace save

// cereal calls functions named save() without qualification. With a function of that name in its
// own namespace it never finds our namespace instead, whichever library is included first.
namespace cereal {
struct NotAnArchive;
void save(NotAnArchive&);
}  // namespace cereal
