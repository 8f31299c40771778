keepsake_library(keepsake_save_ui FOLDERS . detail
  PUBLIC keepsake_save keepsake_imgui
  PRIVATE PkgConfig::libutf8proc)
add_library(Keepsake::save_ui ALIAS keepsake_save_ui)
