#include <cstdlib>
#include <print>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "tools/bench/harness.hpp"

namespace bench {
namespace {

using Json = nlohmann::ordered_json;

std::vector<std::pair<std::string, Samples>> strongest_first(const Row& row) {
  std::vector<std::pair<std::string, Samples>> peers(row.peers.begin(), row.peers.end());
  std::ranges::sort(peers, {}, [](const auto& peer) { return quantile(peer.second, 0.5); });
  return peers;
}

Json figures(const Row& row, double fraction) {
  Json out{{"ours", quantile(row.ours, fraction)}, {"peers", Json::object()}};
  for (const auto& [name, samples] : strongest_first(row))
    out["peers"][name] = quantile(samples, fraction);
  for (const auto& [name, samples] : row.references)
    out["references"][name] = quantile(samples, fraction);
  return out;
}

Json to_json(const Row& row) {
  Json out{{"case", row.name}, {"entries", row.entries}, {"unit", row.unit}};
  if (!row.record.empty()) out["record"] = row.record;
  out.update(figures(row, 0.5));
  out["p99"] = figures(row, 0.99);
  out["worst"] = figures(row, 1);
  return out;
}

void print_row(const Row& row) {
  std::print("\n{}: {} entries{}{}, in {}\n  {:<22}{:>13}{:>13}{:>13}{:>13}\n", row.name,
             row.entries, row.record.empty() ? "" : ", ", row.record, row.unit, "", "median",
             "99th", "worst", "over ours");
  const auto line = [&](const std::string& name, const Samples& samples) {
    std::print("  {:<22}{:>13.1f}{:>13.1f}{:>13.1f}{:>12.2f}x\n", name, quantile(samples, 0.5),
               quantile(samples, 0.99), quantile(samples, 1),
               quantile(samples, 0.5) / quantile(row.ours, 0.5));
  };
  line("ours", row.ours);
  for (const auto& [name, samples] : strongest_first(row)) line(name, samples);
  for (const auto& [name, samples] : row.references) line("(" + name + ")", samples);
  std::fflush(stdout);
}

/// A folder that is removed with the object.
struct Scratch {
  explicit Scratch(const std::filesystem::path& parent)
      : path(std::filesystem::absolute(parent) / "keepsake-bench-XXXXXX") {
    if (mkdtemp(path.data()) == nullptr)
      throw std::system_error(errno, std::generic_category(), path);
  }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
  std::string path;
};

int run(int argc, char** argv) {
  Settings settings;
  std::vector<std::string> only;
  std::string folder = "/var/tmp";
  bool json = false;
  CLI::App app("Measures Keepsake beside other ways of doing the same work. Lower is better.",
               "keepsake-bench");
  app.add_flag("--json", json, "Print one JSON array");
  app.add_option("--only", only, "Cases to run")
      ->delimiter(',')
      ->check(CLI::IsMember(cases()).description("CASE"));
  app.add_option("--entries", settings.entries, "Sizes of state, in place of each case's own")
      ->delimiter(',')
      ->check(CLI::Range(200, 100'000'000));
  app.add_option("--record", settings.records, "Kinds of record, in the cases that have several")
      ->delimiter(',')
      ->check(CLI::IsMember({"plain", "heavy", "numbered", "body"}));
  app.add_option("--folder", folder, "A folder on the disk to measure")
      ->check(CLI::ExistingDirectory)
      ->capture_default_str();
  app.add_flag("--quick", settings.quick, "Take too few samples to trust, to see that it runs");
  std::string names = "Cases:";
  for (const auto& [name, run_case] : cases()) names += " " + name;
  app.footer(names);
  CLI11_PARSE(app, argc, argv);

  Json rows = Json::array();
  for (const auto& [name, run_case] : cases()) {
    if (!only.empty() && std::find(only.begin(), only.end(), name) == only.end()) continue;
    const Scratch scratch(folder);
    settings.scratch = scratch.path;
    run_case(settings,
             [&](const Row& row) { json ? rows.push_back(to_json(row)) : print_row(row); });
  }
  if (json) std::print("{}\n", rows.dump(2));
  return 0;
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  try {
    return bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::print(stderr, "keepsake-bench: {}\n", error.what());
    return 1;
  }
}
