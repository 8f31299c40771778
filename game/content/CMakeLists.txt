keepsake_library(keepsake_content FOLDERS .
  PUBLIC keepsake_state keepsake_engine_core
  PRIVATE PkgConfig::libxxhash)
