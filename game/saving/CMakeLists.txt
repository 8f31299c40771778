keepsake_library(keepsake_saving FOLDERS .
  PUBLIC keepsake_mods keepsake_save
  PRIVATE keepsake_rules keepsake_view PkgConfig::sdl2)

# Programs find the assets relative to themselves, in the build tree as after an install.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/keepsake)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/keepsake/assets SYMBOLIC)
