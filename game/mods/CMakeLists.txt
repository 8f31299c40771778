keepsake_library(keepsake_mods FOLDERS .
  PUBLIC keepsake_content keepsake_engine_core
  PRIVATE keepsake_engine Threads::Threads PkgConfig::libxxhash)
# The start-up cache tells one build from another by this note.
target_link_options(keepsake_mods INTERFACE LINKER:--build-id)
