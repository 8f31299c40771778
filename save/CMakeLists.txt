keepsake_library(keepsake_save FOLDERS . base os state codec format slots autosave
  PUBLIC cereal::cereal Threads::Threads
  PRIVATE PkgConfig::libzstd PkgConfig::libxxhash)
set_target_properties(keepsake_save PROPERTIES POSITION_INDEPENDENT_CODE ON)
add_library(Keepsake::save ALIAS keepsake_save)
