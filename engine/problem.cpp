#include "engine/problem.hpp"

#include <format>

#include "engine/text.hpp"

namespace engine {

std::string describe(const Problem& problem) {
  if (problem.file.empty()) return printable(problem.message);
  const std::string line = problem.line > 0 ? std::format(":{}", problem.line) : "";
  return printable(std::format("{}{}: {}", problem.file, line, problem.message));
}

}  // namespace engine
