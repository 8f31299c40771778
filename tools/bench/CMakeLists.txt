keepsake_sources(sources . saving)
add_executable(keepsake-bench ${sources})
keepsake_target(keepsake-bench)
target_link_libraries(keepsake-bench PRIVATE
  Keepsake::save CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
  PkgConfig::libzstd PkgConfig::sqlite3 PkgConfig::lmdb)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/game/CMakeLists.txt)
  add_subdirectory(game)
endif()
