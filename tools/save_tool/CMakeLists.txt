# It is built with the library alone too, so it takes only these few files of the engine.
keepsake_sources(sources .)
foreach(name file png problem text)
  list(APPEND sources ${PROJECT_SOURCE_DIR}/engine/${name}.cpp)
endforeach()
add_executable(keepsake-save ${sources})
keepsake_target(keepsake-save)
target_compile_definitions(keepsake-save PRIVATE KEEPSAKE_VERSION="${PROJECT_VERSION}")
target_link_libraries(keepsake-save PRIVATE
  Keepsake::save CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::stb)
