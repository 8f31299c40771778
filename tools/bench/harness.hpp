#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace bench {

struct Settings {
  std::vector<std::size_t> entries;  ///< Empty for each case's own sizes.
  std::vector<std::string> records;  ///< Empty for every kind.
  std::filesystem::path scratch;     ///< An empty folder on the disk being measured.
  bool quick = false;                ///< Few samples and small inputs: shows only that it runs.

  std::vector<std::size_t> sizes(const std::vector<std::size_t>& usual) const {
    return entries.empty() ? usual : entries;
  }
  bool wants(const std::string& record) const {
    return records.empty() || std::ranges::contains(records, record);
  }
};

using Samples = std::vector<double>;

/// One line of the report. Lower is better.
struct Row {
  std::string name;
  std::size_t entries = 0;
  std::string unit;
  Samples ours;
  std::map<std::string, Samples> peers;
  std::map<std::string, Samples> references;  ///< Floors and parts: context, not rivals.
  std::string record;                         ///< Empty if the case has no records.
};

using Report = std::function<void(const Row&)>;

/// Define one at namespace scope to add a case to the program.
struct Case {
  using Run = void (*)(const Settings&, const Report&);
  Case(const char* name, Run run) noexcept;
};

std::map<std::string, Case::Run>& cases();

/// How long `work` takes.
double microseconds(auto&& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - began)
      .count();
}

/// Keeps the compiler from dropping the work that made a value.
void keep(const auto& value) { asm volatile("" : : "g"(&value) : "memory"); }

/// `fraction` is 0.5 for the median and 1 for the worst.
double quantile(Samples samples, double fraction);

/// Calls frame() 60 times a second and collects what it returns, after a tenth as many unrecorded
/// calls. Stops early, with at least five samples, once `budget` has passed.
Samples paced(std::size_t frames, std::chrono::seconds budget,
              const std::function<double()>& frame);

/// The number after a label in /proc/self/`file`.
double process_figure(const std::string& file, const std::string& label);

double resident_megabytes();

/// The results of `count` calls.
Samples repeated(std::size_t count, const std::function<double()>& measure);

/// Runs `measure` in a new process, so that it starts with no interned names, a fresh heap and no
/// memory of another contestant's. The caller must have no other threads.
Samples isolated(const std::function<Samples()>& measure);

}  // namespace bench
