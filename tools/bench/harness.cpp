#include "tools/bench/harness.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <thread>

#include <malloc.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bench {

Case::Case(const char* name, Run run) noexcept { cases().emplace(name, run); }

std::map<std::string, Case::Run>& cases() {
  static std::map<std::string, Case::Run> all;
  return all;
}

double quantile(Samples samples, double fraction) {
  std::sort(samples.begin(), samples.end());
  return samples.at(
      std::min(static_cast<std::size_t>(fraction * static_cast<double>(samples.size())),
               samples.size() - 1));
}

Samples paced(std::size_t frames, std::chrono::seconds budget,
              const std::function<double()>& frame) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::nanoseconds period(1'000'000'000 / 60);
  const auto began = Clock::now();
  auto next = began;
  Samples samples;
  while (samples.size() < frames + frames / 10 &&
         (samples.size() < 6 || Clock::now() - began < budget)) {
    next = std::max(next + period, Clock::now());
    std::this_thread::sleep_until(next);
    samples.push_back(frame());
  }
  samples.erase(samples.begin(),
                samples.begin() + std::max<std::ptrdiff_t>(1, std::ssize(samples) / 11));
  return samples;
}

double process_figure(const std::string& file, const std::string& label) {
  std::ifstream in("/proc/self/" + file);
  double figure = 0;
  for (std::string word; in >> word;) {
    if (word == label && in >> figure) return figure;
  }
  throw std::runtime_error("/proc/self/" + file + " has no " + label);
}

double resident_megabytes() { return process_figure("status", "VmRSS:") / 1024; }

Samples repeated(std::size_t count, const std::function<double()>& measure) {
  Samples samples;
  while (samples.size() < count) samples.push_back(measure());
  return samples;
}

Samples isolated(const std::function<Samples()>& measure) {
  std::FILE* results = std::tmpfile();
  std::fflush(nullptr);
  // Memory that earlier cases freed would look free of charge, and be copied when it is touched.
  malloc_trim(0);
  const pid_t child = results == nullptr ? -1 : fork();
  if (child < 0)
    throw std::system_error(errno, std::generic_category(), "cannot start a measurement");
  if (child == 0) {
    try {
      const Samples samples = measure();
      if (!samples.empty()) std::fwrite(samples.data(), sizeof(double), samples.size(), results);
      _exit(std::fflush(results));
    } catch (const std::exception& error) {
      std::fprintf(stderr, "%s\n", error.what());
      _exit(1);
    }
  }
  int status = 0;
  waitpid(child, &status, 0);
  std::fseek(results, 0, SEEK_SET);
  Samples samples;
  for (double sample = 0; std::fread(&sample, sizeof sample, 1, results) == 1;)
    samples.push_back(sample);
  std::fclose(results);
  if (status != 0) throw std::runtime_error("a measurement failed");
  return samples;
}

}  // namespace bench
