keepsake_sources(sources . game saving)
add_executable(keepsake-bench ${sources})
keepsake_target(keepsake-bench)
target_link_libraries(keepsake-bench PRIVATE
  keepsake_saving keepsake_play tsl::robin_map CLI11::CLI11 nlohmann_json::nlohmann_json
  PkgConfig::libzstd PkgConfig::sqlite3 PkgConfig::lmdb)
