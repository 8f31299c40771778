keepsake_library(keepsake_wilds FOLDERS .
  PUBLIC keepsake_engine_core keepsake_save
  PRIVATE PkgConfig::libxxhash)
