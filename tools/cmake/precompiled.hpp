#pragma once

// The large headers that most targets include.

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <expected>
#include <filesystem>
#include <format>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <print>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <thread>
#include <unordered_map>
#include <variant>
#include <vector>

#include <cereal/cereal.hpp>

/// Never called. It has the bulk of std::format instantiated here, once.
inline std::string keepsake_instantiate_format() { return std::format("{}", 1); }
