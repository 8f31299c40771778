keepsake_library(keepsake_widgets FOLDERS widgets
  PUBLIC keepsake_imgui keepsake_save
  PRIVATE PkgConfig::libutf8proc)
add_library(Keepsake::widgets ALIAS keepsake_widgets)

keepsake_library(keepsake_save_ui FOLDERS . pages PUBLIC keepsake_widgets keepsake_save)
add_library(Keepsake::save_ui ALIAS keepsake_save_ui)
