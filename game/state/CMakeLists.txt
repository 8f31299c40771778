keepsake_library(keepsake_state FOLDERS .
  PUBLIC keepsake_save keepsake_effects keepsake_wilds
  PRIVATE PkgConfig::libxxhash)
