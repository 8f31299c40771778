#include "engine/problem.hpp"

#include <fmt/core.h>

#include "engine/text.hpp"

namespace engine {

std::string describe(const Problem& problem) {
  if (problem.file.empty()) return printable(problem.message);
  const std::string line = problem.line > 0 ? fmt::format(":{}", problem.line) : "";
  return printable(fmt::format("{}{}: {}", problem.file, line, problem.message));
}

}  // namespace engine
