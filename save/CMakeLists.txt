keepsake_library(keepsake_save FOLDERS . detail
  PUBLIC cereal::cereal Threads::Threads
  PRIVATE fmt::fmt PkgConfig::libzstd PkgConfig::libxxhash)
add_library(Keepsake::save ALIAS keepsake_save)
