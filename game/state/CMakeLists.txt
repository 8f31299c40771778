keepsake_library(keepsake_state FOLDERS . PUBLIC keepsake_save PRIVATE PkgConfig::libxxhash)
