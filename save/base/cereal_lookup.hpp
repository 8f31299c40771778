#pragma once

// cereal calls functions named save() without qualification. With a function of that name in its
// own namespace it never finds our namespace instead, whichever library is included first.
namespace cereal {
struct NotAnArchive;
void save(NotAnArchive&);
}  // namespace cereal
