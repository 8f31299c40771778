#pragma once

#include <functional>

#include "save/base/cereal_lookup.hpp"

namespace save {

/// Told how far long work has come, from 0 to 1, on the thread that does it. Throwing an Error
/// stops the work.
using OnProgress = std::function<void(double)>;

inline const OnProgress no_progress = [](double) {};

}  // namespace save
